import type { Language } from '../../language.js';

export const php: Language<'php'> = {
  id: 'php',
  extensions: ['php'],
  testFile: /Test\.php$/,
  grammar: 'tree-sitter-php/tree-sitter-php.wasm',
  family: { unit: 'namespace', load: () => import('./imports.js') },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
