import type { Change } from '../../../change/change.js';
import type { Dialect, DroppedFile } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { textOrEmpty } from '../../unreadable.js';
import { parse } from './syntax.js';

/** `#[test]`, and the attributes that stand for it, such as `#[tokio::test]` and `#[rstest]`. */
export const dialect: Dialect = {
  kinds: {
    class: 'mod_item',
    function: 'function_item macro_definition',
    lambda: 'closure_expression async_block',
    annotation: 'attribute_item',
    call: 'call_expression field_expression scoped_identifier macro_invocation',
    arguments: 'arguments token_tree',
    name: 'identifier field_identifier type_identifier self',
    literal: 'string_literal raw_string_literal char_literal integer_literal float_literal boolean_literal',
    if: 'if_expression',
    switch: 'match_expression let_declaration',
    loop: 'for_expression while_expression loop_expression',
    propagate: 'try_expression',
    return: 'return_expression',
    wrapper: 'expression_statement generic_function await_expression',
    ignored: 'use_declaration type_arguments struct_item enum_item',
  },
  readSyntax: syntaxReader(parse),
  hint: /#\s*\[[\w:\s]*(test|quickcheck)/,
  isTest: ({ annotations }) => annotations.some((text) => /^#\[([\w:]*test|test_case|quickcheck)[(\]]/.test(text)),
  droppedFiles,
  marks: [
    [/^#\[ignore\b/, 'manual'],
    [/^#\[cfg\((any\(\)|false|FALSE|never|not\(test\))\)\]/, 'skipped'],
    [/^#\[cfg_attr\(.*,ignore\b|^#\[cfg\(.*\b(unix|windows|target_\w+|miri)\b/, 'conditional'],
  ],
  expects: /#\[(should_panic|quickcheck|test_case\(.*=>)/,
  asserts:
    /^(?!(e?print(ln)?|dbg|vec|format|write(ln)?|json|log|trace|debug|info|warn|error|include_\w+|concat|cfg|env|matches)!$).*!$/,
  bareCall: /^\w+\(/,
  fails: /^(panic|unreachable|bail)!$/,
  swallows: /catch_unwind$/,
  implicit: /\.(unwrap|unwrap_err|expect|expect_err|compile_fail)(\.|$)|^Err$/,
};

/** A `mod` that names a file, with what stands before it on its line and the attributes above. */
const FILE_MODULE = /^(?:[ \t]*#\[.*\n){0,5}.{0,200}\bmod\s+\w+\s*;/gm;

/** The module tree is read only for a file that loses a declaration, or gains an attribute on one. */
async function droppedFiles(change: Change, paths: string[]): Promise<DroppedFile[]> {
  const losers = paths.map(async (path) => {
    const texts = await Promise.all([textOrEmpty(change.base, change.basePath(path)), textOrEmpty(change.head, path)]);
    const [before = [], after = []] = texts.map((text) => [
      ...(text.replace(/\/\*[\s\S]*?(\*\/|$)/g, '').match(FILE_MODULE) ?? []),
    ]);
    return before.some((declaration) => !after.includes(declaration)) ? path : [];
  });
  const found = (await Promise.all(losers)).flat();
  return found.length > 0 ? (await import('./dropped-modules.js')).droppedModules(change, found) : [];
}
