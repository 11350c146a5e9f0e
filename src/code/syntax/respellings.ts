import type { LanguageId } from '../languages.js';

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/**
 * Valid code that a grammar rejects, spelled so that it does not. Each keeps the text's length and the line of every
 * token. They are tried in turn, and only on a file that has errors.
 */
export const RESPELLINGS: Partial<Record<LanguageId, ((text: string) => string)[]>> = {
  csharp: [withoutDirectives, (text) => withoutDirectives(withoutAlternatives(text))],
  kotlin: [olderKotlin, (text) => withClosedMembers(olderKotlin(text))],
  java: [olderJava],
  // The `new(value)` of Go 1.26.
  go: [(text) => text.replace(/\bnew(?=\((?!struct\b|func\b|interface\b)([\d"'`&!-]|[\w.]+ ?[-+*/({]))/g, 'NEW')],
  // The default of a type parameter.
  python: [
    (text) => text.replace(/\b(def|class|type) \w+\[.{1,300}?\](?=[(:]| =)/g, (all) => all.replaceAll('=', '|')),
  ],
  // Promoted properties of PHP 8.4, and the `clone` of 8.5.
  php: [
    (text) =>
      text
        .replace(/(?<=public |protected )\w+\(set\)/g, blank)
        .replace(/\bclone(?=\(\$\w+,)/g, (word) => `_${word.slice(1)}`),
  ],
  // A variable called `raw`, the `extern` blocks of edition 2024, and a macro's `~`.
  rust: [
    (text) =>
      text
        .replace(/&raw\b(?! (const|mut)\b)/g, '&RAW')
        .replace(/\bsafe(?= (fn|static) )|\bunsafe(?= extern ("[\w-]+" )?\{)/g, blank)
        .replaceAll('~', '-'),
  ],
};

/** Qualified record patterns, annotated varargs, module imports, and statements before `super()`. */
function olderJava(text: string): string {
  return text
    .replace(/\b(case|instanceof) [A-Z][\w.]*\([\w.,()<>? ]*/g, (pattern) => pattern.replaceAll('.', '_'))
    .replace(/@\w+(?= ?\.\.\.)|(?<=^import )module(?= \w)/gm, blank)
    .replace(/\b(super|this)(?=\()/g, (word) => word.toUpperCase());
}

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

/** The grammar takes `#if` only around whole declarations and statements, and lacks one constraint of C# 13. */
function withoutDirectives(text: string): string {
  return text
    .replace(/^[ \t]*#[ \t]*(if|elif|else|endif)\b.*/gm, blank)
    .replaceAll('allows ref struct', 'allows_ref_struct');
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
