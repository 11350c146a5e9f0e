import type { Language } from '../../language.js';

export const python: Language<'python'> = {
  id: 'python',
  extensions: ['py'],
  testFile: /^(test_.*|.*_test|tests|conftest)\.py$/,
  grammar: 'tree-sitter-python/tree-sitter-python.wasm',
  family: { unit: 'module', index: /(^|\/)__init__\.py$/, importsAllItUses: true, load: () => import('./imports.js') },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
