import { treeParser } from '../../syntax/tree-sitter.js';

export const parse = treeParser('go', [olderGo]);

/** The `new(value)` of Go 1.26. */
function olderGo(text: string): string {
  return text.replace(/\bnew(?=\((?!struct\b|func\b|interface\b)([\d"'`&!-]|[\w.]+ ?[-+*/({]))/g, 'NEW');
}
