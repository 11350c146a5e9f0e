import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { junit } from '../java/tests.js';
import { parse } from './syntax.js';

/** kotlin.test, JUnit, TestNG and Kotest. */
export const dialect: Dialect = {
  ...junit,
  kinds: {
    class: 'class_declaration object_declaration',
    function: 'function_declaration',
    lambda: 'lambda_literal anonymous_function',
    annotation: 'annotation',
    call: 'call_expression navigation_expression infix_expression',
    arguments: 'value_arguments',
    name: 'identifier this_expression',
    literal: 'string_literal multiline_string_literal character_literal number_literal float_literal',
    if: 'if_expression',
    switch: 'when_expression binary_expression',
    loop: 'for_statement while_statement do_while_statement',
    catch: 'catch_block',
    throw: 'throw_expression',
    return: 'return_expression',
    // The grammar takes an annotation with arguments before a class for an expression.
    wrapper: 'modifiers value_argument annotated_lambda annotated_expression',
    ignored: 'import type_arguments',
  },
  readSyntax: syntaxReader(parse),
  hint: /@[\w.]*Test|\btest[A-Z_]|Spec\b/,
  testCall: /^x?(test|it|should|[tT]hen|scenario|expect)(\.config)?$|^"(config)?$/,
  suiteCall: /^x?(context|describe|[gG]iven|`?[wW]hen`?|[aA]nd|feature)(\.config)?$/,
  marks: [
    ...junit.marks,
    [
      /^"!|^x(test|it|should|then|scenario|expect|context|describe|given|when|feature)\b|\.config\(.*enabled,false/i,
      'skipped',
    ],
    [/^"f:/, 'focused'],
    [/\.config\(.*enabled(Or\w+)?If/, 'conditional'],
  ],
  fileMarks: [[/^@file:Ignore\b/m, 'skipped']],
  asserts: new RegExp(`${junit.asserts.source}|(^|\\.)(coVerify\\w*|expectThat|isEqualTo)(\\.|$)`),
  // The grammar reads `assertThrows<Error> { }` as two comparisons.
  bareCall: /^\w+<[\w.?*, <>]+> *[({]/,
  implicit: /^(error|require|requireNotNull|checkNotNull)$|\.(getOrThrow|awaitItem|awaitComplete)$/,
  catchesAll: /^catch\s*\([^)]*\b(Throwable|Error|AssertionError)\b/,
  swallows: /^runCatching$/,
};
