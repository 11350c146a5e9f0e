import { treeParser } from '../../syntax/tree-sitter.js';

export const parse = treeParser('ruby');
