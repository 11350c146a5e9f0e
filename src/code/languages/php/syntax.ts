import { treeParser } from '../../syntax/tree-sitter.js';
import { blank } from '../../text.js';

export const parse = treeParser('php', [olderPhp]);

/** Promoted properties of PHP 8.4, and the `clone` of 8.5. */
function olderPhp(text: string): string {
  return text
    .replace(/(?<=public |protected )\w+\(set\)/g, blank)
    .replace(/\bclone(?=\(\$\w+,)/g, (word) => `_${word.slice(1)}`);
}
