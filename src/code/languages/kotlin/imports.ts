import { anyOf, LITERALS, type LiteralSyntax, leavesOpen, nestsComment } from '../../imports/scan.js';
import { parse } from './syntax.js';

export const KOTLIN: LiteralSyntax = {
  literal: anyOf(LITERALS.slashComment, '"""[^"]*(?:"(?!"")[^"]*)*"*', LITERALS.inLine('"'), LITERALS.inLine("'")),
  isDoubtful: (literal) => nestsComment(literal) || (literal.startsWith('"""') && leavesOpen(literal, '${')),
  parse,
};

const TOP_LEVEL =
  /^(?:@[\w:.]+(?:\([^)\n]*\))? +|[a-z]+ +){0,8}?(?:fun +interface|class|interface|object|typealias|fun|val|var)\b(.{0,400})/gm;
const BRACKETED = /<[^<>]*>|(?<=^\s*)\(.*?\)(?=\.)/g;

/** The names of a file's top-level declarations, which start in the first column. */
export function topLevelNames(text: string): string[] {
  return [...text.matchAll(TOP_LEVEL)].flatMap(([, rest = '']) => {
    // Type parameters and a receiver come before the name.
    let plain = rest.replaceAll('->', '').replaceAll('`', '');
    for (let depth = 0; depth < 4 && /[<(]/.test(plain); depth++) plain = plain.replace(BRACKETED, '');
    return /^[\s.]*(?:[^\s.(:={<]+\.)*([^\s.(:={<;]+)/.exec(plain)?.[1] ?? [];
  });
}
