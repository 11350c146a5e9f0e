import type { Language } from '../../language.js';

export const java: Language<'java'> = {
  id: 'java',
  extensions: ['java'],
  testFile: /(Tests?|IT|TestCase)\.java$/,
  grammar: 'tree-sitter-java/tree-sitter-java.wasm',
  family: { unit: 'package', load: () => import('./imports.js') },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
