import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { parse } from './syntax.js';

/** xUnit, NUnit and MSTest. */
export const dialect: Dialect = {
  kinds: {
    class: 'class_declaration record_declaration',
    function: 'method_declaration local_function_statement',
    lambda: 'lambda_expression anonymous_method_expression',
    annotation: 'attribute',
    call: 'invocation_expression member_access_expression object_creation_expression',
    arguments: 'argument_list',
    name: 'identifier',
    literal:
      'string_literal verbatim_string_literal raw_string_literal character_literal integer_literal real_literal boolean_literal null_literal',
    if: 'if_statement conditional_expression preproc_if',
    switch: 'switch_statement switch_expression',
    loop: 'for_statement foreach_statement while_statement do_statement',
    catch: 'catch_clause',
    throw: 'throw_statement throw_expression',
    return: 'return_statement',
    wrapper: 'expression_statement attribute_list argument generic_name await_expression parenthesized_expression',
    ignored: 'using_directive type_argument_list modifier',
  },
  readSyntax: syntaxReader(parse),
  hint: /Fact|Theory|Test/,
  isTest: ({ annotations }) =>
    annotations.some((text) =>
      /^([\w.]*\.)?(\w*(Fact|Theory)|Test|TestCase|TestCaseSource|(Data)?TestMethod)(Attribute)?(\(|$)/.test(text),
    ),
  marks: [
    [/^\w*(Fact|Theory)\(.*\bSkip(When|Unless)=|^Platform\(|^OSCondition\b/, 'conditional'],
    [/^\w*(Fact|Theory)\((.*,)?Skip=|^Ignore(\(|$)/, 'skipped'],
    [/^(InlineData|TestCase|DataRow)\(.*,(Skip|Ignore\w*)=/, 'conditional'],
    [/^Explicit(\(|$)|^\w*(Fact|Theory)\(.*Explicit=true/, 'manual'],
  ],
  skips: [
    [/^Assert\.(Ignore|Inconclusive|Skip)$/, 'skipped'],
    [/^(Skip\.\w+|Assume\.That|Assert\.Skip(When|Unless))$/, 'conditional'],
  ],
  expects: /\bExpectedException|\bExpectedResult=/,
  asserts: /(^|\.)(Received|DidNotReceive|MustHaveHappened|MustNotHaveHappened|Verify)\w*(\.|$)/,
  implicit: /\.(EnsureSuccessStatusCode|Single)$/,
  catchesAll: /^catch\s*(\{|\(\s*(System\.)?(Exception|\w*(Assert|Xunit)\w*Exception)\b)/,
};
