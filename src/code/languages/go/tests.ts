import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { parse } from './syntax.js';

/** The testing package, testify, gocheck and Ginkgo. */
export const dialect: Dialect = {
  kinds: {
    function: 'function_declaration method_declaration',
    lambda: 'func_literal',
    call: 'call_expression selector_expression',
    arguments: 'argument_list',
    name: 'identifier field_identifier type_identifier',
    literal: 'interpreted_string_literal raw_string_literal int_literal float_literal rune_literal true false nil',
    if: 'if_statement',
    switch: 'expression_switch_statement type_switch_statement select_statement',
    loop: 'for_statement',
    return: 'return_statement',
    wrapper: 'expression_statement statement_list parenthesized_expression',
    ignored: 'import_declaration parameter_list',
  },
  readSyntax: syntaxReader(parse),
  hint: /\b(Test|It\()/,
  isTest: ({ name }) => /^Test(?![a-z]|Main$)/.test(name),
  collects: /^(?!(.*\/)?[_.])/,
  testCall: /^([tsc]|suite)\.Run$|^[FPX]?(It|Specify)$/,
  suiteCall: /^[FPX]?(Describe|Context|When)$/,
  nests: /\b([tsc]|suite)\.Run\(/,
  marks: [
    [/^[PX](It|Specify|Describe|Context|When)\b|[(,]Pending[,)]/, 'skipped'],
    [/^F(It|Specify|Describe|Context|When)\b|[(,]Focus[,)]/, 'focused'],
  ],
  skips: [[/^((t\d?|tb|tt|test|c|\w+\.T)\.)?Skip(f|Now)?$/, 'skipped']],
  fileMarks: [
    [/^\/\/(go:build| \+build)[ \t]+(ignore|never|skip|disabled?)[ \t]*$/m, 'skipped'],
    [/^\/\/go:build[ \t].*/m, 'conditional'],
  ],
  asserts:
    /^(require|must|is|qt|So|Eventually|Consistently|Ω)\b|^(s|suite|c|g|a|r)\.(Require|Check|(Not|No)?(Equal|Nil|Error|Empty|Contains|Zero|Panics)|True|False|Len)\w*|\.EXPECT\b/,
  fails: /^(t\d?|tb|tt|st|test|b|c|\w+\.T|\w+\.t)\.(Fatal|Error|Fail)(f|Now)?$|^(panic|log\.(Fatal|Panic)\w*)$/,
  implicit: /(^|\.)[mM]ust[A-Z]/,
  // An import that nothing uses does not compile, so the code stays under another name.
  standIn: (text) =>
    text.replace(/\bTest(?=\w*\(\w* ?[\w*.]*\) *\{)|^It(?=\()/, (name) => (name === 'It' ? 'XIt' : 'without')),
  handle: /^(t\d?|tb|tt|\w+\.T\(\))$/,
};
