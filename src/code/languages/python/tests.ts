import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { parse } from './syntax.js';

/** pytest and unittest. */
export const dialect: Dialect = {
  kinds: {
    class: 'class_definition',
    function: 'function_definition',
    lambda: 'lambda',
    annotation: 'decorator',
    call: 'call attribute',
    arguments: 'argument_list',
    name: 'identifier',
    literal: 'string integer float true false none',
    if: 'if_statement',
    switch: 'match_statement conditional_expression boolean_operator',
    loop: 'for_statement while_statement',
    catch: 'except_clause',
    with: 'with_statement',
    assert: 'assert_statement',
    throw: 'raise_statement',
    return: 'return_statement',
    wrapper: 'expression_statement decorated_definition parenthesized_expression await',
    ignored: 'import_statement import_from_statement',
  },
  readSyntax: syntaxReader(parse),
  hint: /\bdef\s+test/,
  isTest: ({ name, annotations }) =>
    name.startsWith('test') && !annotations.some((text) => /^@[\w.]*fixture\b/.test(text)),
  collects: /(^|\/)(test[^/]*|[^/]*_test)\.py$/,
  // A class that the file names again may be a mixin.
  hides: ({ name, text }, fileText) =>
    ((!name.startsWith('Test') && /^class \w+(\((object)?\))?:/.test(text)) || /^ +__test__ = False/m.test(text)) &&
    fileText.split(new RegExp(`\\b${name}\\b`)).length === 2,
  redefines: true,
  marks: [
    [/^@.*\bmarks=[\w.[(]*\b(skip|xfail)/, 'conditional'],
    [/^@[\w.]*\b(skip|disabled)(\(|$)/, 'skipped'],
    [/^@[\w.]*\bxfail\((?!\)|(reason|raises|strict|run)=|True)/, 'conditional'],
    [/^@[\w.]*\b(xfail|expectedFailure)\b/, 'expected-failure'],
    [/^@[\w.]*\b(skip|requires?_|needs_)/i, 'conditional'],
    [/^@pytest\.mark\.(only|focus)$/, 'focused'],
  ],
  skips: [
    [/^(pytest\.skip|self\.skipTest|(unittest\.)?SkipTest)$/, 'skipped'],
    [/^pytest\.xfail$/, 'expected-failure'],
    [/\bimportorskip$/, 'conditional'],
  ],
  fileMarks: [
    [/^pytestmark *=.*\bmark\.skip\b.*|^pytest\.skip\(.*|^__test__ *= *False/m, 'skipped'],
    [/^pytestmark *=.*\bmark\.xfail\b.*/m, 'expected-failure'],
    [/^pytestmark *=.*\bskipif\b.*|^(\w+ *= *)?pytest\.importorskip\(.*/m, 'conditional'],
  ],
  expects: /\braises=|^@raises\b|# *(type|pyright): *ignore/,
  asserts:
    /(^|\.)(raises|warns|deprecated_call|RaisesGroup|(fn|re_)match_lines|no_fnmatch_line)$|^(eq|ok|ne)_$|_regression\.check$/,
  fails: /^pytest\.fail$/,
  implicit: /(^|\.)(raise_for_status|check_(call|output|returncode)|benchmark|simplefilter)$/,
  handle: /^self$/,
  swallows: /^with (contextlib\.)?suppress\([^)]*\b(AssertionError|(Base)?Exception)\b/,
  assignmentDeclares: true,
  standIn: () => 'pass',
  catchesAll: /^except\s*(:|.{0,80}\b(Exception|BaseException|AssertionError)\b)/,
};
