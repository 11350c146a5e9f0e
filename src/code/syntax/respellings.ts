import type { LanguageId } from '../languages.js';

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/**
 * Valid code that a grammar rejects, spelled so that it does not. Each keeps the text's length and the line of every
 * token. They are tried in turn, and only on a file that has errors.
 */
export const RESPELLINGS: Partial<Record<LanguageId, ((text: string) => string)[]>> = {
  csharp: [withoutDirectives, (text) => withoutDirectives(withoutAlternatives(text))],
  kotlin: [(text) => withPlainWords(withPlainConstructors(text))],
};

/** The grammar takes `#if` only around whole declarations and statements. */
function withoutDirectives(text: string): string {
  return text.replace(/^[ \t]*#[ \t]*(if|elif|else|endif)\b.*/gm, blank);
}

function withoutAlternatives(text: string): string {
  const isAlternative: boolean[] = [];
  return text.replace(/.+/g, (line) => {
    const directive = /^\s*#\s*(if|elif|else|endif)\b/.exec(line)?.[1];
    if (directive && directive !== 'if') isAlternative.pop();
    if (directive && directive !== 'endif') isAlternative.push(directive !== 'if');
    return isAlternative.includes(true) ? blank(line) : line;
  });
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
