import type { Tree } from 'web-tree-sitter';
import type { ParseTree } from '../syntax/tree-sitter.js';
import { type Source, usingTree } from './source.js';

/** How a language writes what is not code. */
export interface LiteralSyntax {
  /** Matches each comment and string. One that is left open runs to the end. */
  literal: RegExp;
  /** True for a match that may have ended too early, because the language nests such things. `parse` then decides. */
  isDoubtful?: (literal: string) => boolean;
  parse: ParseTree;
}

/** Patterns that several languages share. They take linear time. */
export const LITERALS = {
  slashComment: String.raw`//.*|/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/)?`,
  /** Ends with its line, so a wrong guess spoils no more than that. */
  inLine: (quote: string): string => String.raw`${quote}[^${quote}\\\n]*(?:\\[^][^${quote}\\\n]*)*${quote}?`,
  overLines: (quote: string): string => String.raw`${quote}[^${quote}\\]*(?:\\[^][^${quote}\\]*)*${quote}?`,
  tripled: (quote: string): string =>
    String.raw`${quote}{3}[^${quote}\\]*(?:(?:\\[^]|${quote}(?!${quote}{2}))[^${quote}\\]*)*(?:${quote}{3})?`,
};

export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'gm');
}

export function nestsComment(literal: string): boolean {
  return literal.startsWith('/*') && literal.includes('/*', 2);
}

/** True for a string that ends inside an interpolation. */
export function leavesOpen(literal: string, opener: string): boolean {
  return literal.lastIndexOf(opener) > literal.lastIndexOf('}');
}

/** Where the last match ends; 0 when there is none. */
export function endOfLast(text: string, pattern: RegExp): number {
  let end = 0;
  for (pattern.lastIndex = 0; pattern.test(text); ) end = pattern.lastIndex;
  return end;
}

/**
 * The text up to `end`, with comments and strings turned to spaces and offsets kept. A string keeps its opening quote.
 * A scan does this over ten times as fast as tree-sitter, which is asked where the scan is in doubt.
 */
export async function codeOf(source: Source, literals: LiteralSyntax, end = source.text.length): Promise<string> {
  let isInDoubt = false;
  const code = source.text.slice(0, end).replace(literals.literal, (literal) => {
    isInDoubt ||= literals.isDoubtful?.(literal) === true;
    return masked(literal);
  });
  return isInDoubt ? usingTree(source, literals.parse, (tree) => parsedCodeOf(source.text, tree).slice(0, end)) : code;
}

function masked(literal: string): string {
  return (literal[0] === '"' || literal[0] === "'" || literal[0] === '`' ? '"' : '').padEnd(literal.length);
}

const LITERAL_NODES = (
  'comment line_comment block_comment string string_literal raw_string_literal multiline_string_literal char_literal ' +
  'character_literal verbatim_string_literal interpolated_string_expression encapsed_string heredoc nowdoc text ' +
  'heredoc_body regex string_array symbol_array subshell character uninterpreted preproc_arg'
).split(' ');

function parsedCodeOf(text: string, tree: Tree): string {
  let code = '';
  for (const { startIndex, endIndex } of tree.rootNode.descendantsOfType(LITERAL_NODES)) {
    if (startIndex >= code.length)
      code += text.slice(code.length, startIndex) + masked(text.slice(startIndex, endIndex));
  }
  return code + text.slice(code.length);
}

/** The contents of the string whose opening quote is at the offset. */
export function stringAt(text: string, offset: number): string {
  return text.slice(offset + 1, text.indexOf(text[offset] as string, offset + 1));
}
