import type { Language } from '../../language.js';

export const ruby: Language<'ruby'> = {
  id: 'ruby',
  extensions: ['rb'],
  testFile: /_(spec|test)\.rb$/,
  grammar: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
  family: { unit: 'file', load: () => import('./imports.js') },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
