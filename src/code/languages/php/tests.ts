import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { parse } from './syntax.js';

/** PHPUnit and Pest. */
export const dialect: Dialect = {
  kinds: {
    class: 'class_declaration trait_declaration',
    function: 'method_declaration function_definition',
    lambda: 'anonymous_function arrow_function',
    annotation: 'attribute',
    call:
      'function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression ' +
      'member_access_expression object_creation_expression',
    arguments: 'arguments',
    name: 'name relative_scope',
    literal: 'string encapsed_string heredoc nowdoc integer float boolean null',
    if: 'if_statement conditional_expression',
    switch: 'switch_statement match_expression binary_expression',
    loop: 'for_statement foreach_statement while_statement do_statement',
    catch: 'catch_clause',
    throw: 'throw_expression',
    return: 'return_statement',
    wrapper:
      'expression_statement attribute_list attribute_group argument variable_name parenthesized_expression qualified_name',
    ignored: 'namespace_use_declaration namespace_name',
  },
  readSyntax: syntaxReader(parse),
  hint: /test|\bit\(/i,
  isTest: ({ name, annotations, owner, text }) =>
    owner !== undefined &&
    !/^[^(]*\b(private|protected|static)\s/.test(text) &&
    (name.startsWith('test') || annotations.some((each) => /^([\w\\]*\\)?Test$|@test(?!dox|With)/.test(each))),
  collects: /(Test|Cest|Spec)\.php$/,
  docTag: /@(test\b|requires|expectedException|doesNotPerformAssertions)/,
  testCall: /^(it|test)(\.\w+)*$/,
  suiteCall: /^describe(\.\w+)*$/,
  marks: [
    [/^[\w.]*\.(skip(\(("|'|true)|\.|$)|todo\b)/, 'skipped'],
    [/^[\w.]*\.only\b/, 'focused'],
    [/^[\w.]*\.fails\b/, 'expected-failure'],
    [/^[\w.]*\.(skip|onlyOn)|^Requires|@requires/, 'conditional'],
  ],
  skips: [[/^(this|self|static)\.markTest(Skipped|Incomplete)$/, 'skipped']],
  expects: /@expectedException|[dD]oesNotPerformAssertions|^(it|test)\.(.*\.)?(throws|expect|assert)/,
  asserts: /\.expects(\.|$)/,
  implicit: /\.(addToAssertionCount|expectNotToPerformAssertions)$/,
  catchesAll: /^catch\s*\([^)]*(?<!\w)(Throwable|Exception|AssertionFailedError|ExpectationFailedException)\b/,
};
