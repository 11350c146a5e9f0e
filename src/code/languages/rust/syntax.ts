import { treeParser } from '../../syntax/tree-sitter.js';
import { blank } from '../../text.js';

export const parse = treeParser('rust', [olderRust]);

/** A variable called `raw`, the `extern` blocks of edition 2024, and a macro's `~`. */
function olderRust(text: string): string {
  return text
    .replace(/&raw\b(?! (const|mut)\b)/g, '&RAW')
    .replace(/\bsafe(?= (fn|static) )|\bunsafe(?= extern ("[\w-]+" )?\{)/g, blank)
    .replaceAll('~', '-');
}
