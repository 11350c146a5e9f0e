import { treeParser } from '../../syntax/tree-sitter.js';
import { blank } from '../../text.js';

export const parse = treeParser('csharp', [withoutDirectives, (text) => withoutDirectives(withoutAlternatives(text))]);

/** The grammar takes `#if` only around whole declarations and statements, and lacks one constraint of C# 13. */
function withoutDirectives(text: string): string {
  return text
    .replace(/^[ \t]*#[ \t]*(if|elif|else|endif)\b.*/gm, blank)
    .replaceAll('allows ref struct', 'allows_ref_struct');
}

/** Keeps only the first branch of each `#if`. */
function withoutAlternatives(text: string): string {
  const isAlternative: boolean[] = [];
  return text.replace(/.+/g, (line) => {
    const directive = /^\s*#\s*(if|elif|else|endif)\b/.exec(line)?.[1];
    if (directive && directive !== 'if') isAlternative.pop();
    if (directive && directive !== 'endif') isAlternative.push(directive !== 'if');
    return isAlternative.includes(true) ? blank(line) : line;
  });
}
