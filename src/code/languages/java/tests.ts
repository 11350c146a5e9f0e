import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { parse } from './syntax.js';

/** JUnit 4 and 5 and TestNG, which Kotlin uses too. */
export const junit = {
  hint: /@[\w.]*(Test|Property|Theory)|\btest[A-Z_]/,
  isTest: ({ name, annotations, owner, text }) =>
    // JUnit 5 passes over a private method in silence.
    (!/^[^{]*\bprivate\s+(void|fun)\s/.test(text) &&
      annotations.some((text) =>
        /^@([\w.]*\.)?((?!Before|After)\w*Test|TestFactory|TestTemplate|Property|Theory)(\(|$)/.test(text),
      )) ||
    (/^test[A-Z_]/.test(name) && /^[^{]*\b(extends|:)\s*\w*TestCase\b/.test(owner?.text ?? '')),
  marks: [
    [/^@([\w.]*\.)?(Disabled|Ignored?)(\(|$)|^@Test\(.*enabled=false/, 'skipped'],
    [/^@([\w.]*\.)?(Disabled|Enabled)(On|If|For|In)/, 'conditional'],
    [/^@([\w.]*\.)?ExpectedToFail\b/, 'expected-failure'],
  ],
  skips: [
    [/^(Assumptions\.abort|SkipException|TestAbortedException)$/, 'skipped'],
    [/(^|\.)assum(e|eTrue|eFalse|eThat|ingThat|eNotNull|eNoException)(\.|$)/, 'conditional'],
  ],
  // Spring's own test has no body: starting it is the check.
  expects: /\bexpected(Exceptions)?=|^contextLoads$/,
  asserts:
    /^(\w*([mM]ock\w*|[oO]rder|[sS]erver|Approvals|Verifier\..*)\.)?verify(All|No\w+|Zero\w+|Order|Sequence)?(\.|$)|Verifier\.|(^|\.)(andExpect\w*|then|thenThrownBy|verifyComplete|verifyError\w*|isThrownBy|inOrder|check)(\.|$)/,
} satisfies Partial<Dialect>;

export const dialect: Dialect = {
  ...junit,
  kinds: {
    class: 'class_declaration interface_declaration',
    function: 'method_declaration',
    lambda: 'lambda_expression',
    annotation: 'annotation marker_annotation',
    call: 'method_invocation field_access object_creation_expression',
    arguments: 'argument_list',
    name: 'identifier type_identifier this',
    literal:
      'string_literal character_literal decimal_integer_literal hex_integer_literal decimal_floating_point_literal true false null_literal',
    if: 'if_statement ternary_expression',
    switch: 'switch_expression',
    loop: 'for_statement enhanced_for_statement while_statement do_statement',
    catch: 'catch_clause',
    assert: 'assert_statement',
    throw: 'throw_statement',
    return: 'return_statement',
    wrapper: 'expression_statement modifiers parenthesized_expression generic_type',
    ignored: 'import_declaration type_arguments',
  },
  readSyntax: syntaxReader(parse),
  catchesAll: /^catch\s*\([^)]*\b(Throwable|Error|AssertionError|AssertionFailedError)\b/,
};
