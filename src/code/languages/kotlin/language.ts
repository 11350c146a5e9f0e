import type { Language } from '../../language.js';
import { java } from '../java/language.js';

export const kotlin: Language<'kotlin'> = {
  id: 'kotlin',
  extensions: ['kt'],
  testFile: /(Tests?|IT)\.kt$/,
  grammar: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  family: java.family,
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
