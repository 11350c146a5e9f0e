import { treeParser } from '../../syntax/tree-sitter.js';
import { blank } from '../../text.js';

export const parse = treeParser('kotlin', [olderKotlin, (text) => withClosedMembers(olderKotlin(text))]);

/** Context parameters, `$$` strings and guards in `when`, whose `if` becomes a comma. */
function olderKotlin(text: string): string {
  return withPlainWords(withPlainConstructors(text))
    .replace(/(?<=^[ \t]{0,40})context\(\w+: [^()\n]*\)|(?<=[\s(=,])\${2,9}(?=")/gm, blank)
    .replace(/^([ \t]*!?is [\w.<>*?]+ )if(?= .*->)/gm, '$1, ');
}

/** The grammar wants a line end or a semicolon after the last member of a class. */
function withClosedMembers(text: string): string {
  return text.replace(/\b(class|object|interface)\b.*/g, (line) => line.replace(/(?<=[^\s{;]) \}/g, ';}'));
}

/** A primary constructor on a line of its own, as ktfmt and ktlint put it. */
function withPlainConstructors(text: string): string {
  const heading =
    /(\bclass \w+(?:<.{1,200}>)?)(\n(?:\s{0,40}(?:@[\w.]+(?:\([^()\n]{0,200}\))?|public|internal|protected|private|actual)(?=\s)){0,8}\s{0,40}constructor)\(/g;
  return text.replace(heading, (_, name: string, modifiers: string) => `${name}(${blank(modifiers)}`);
}

/** Annotated accessors, and soft keywords that serve as names. */
function withPlainWords(text: string): string {
  return text
    .replace(/@\w+(?= [gs]et\()/g, blank)
    .replace(/\b(in(?=\d)|open(?=\(| [-+]?=|\.|\))|[gs]et(?= [-+]?=))/g, (word) => word.toUpperCase());
}
