import type { Language } from '../../language.js';

export const csharp: Language<'csharp'> = {
  id: 'csharp',
  extensions: ['cs'],
  testFile: /Tests?\.cs$/,
  grammar: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
  family: { unit: 'namespace', load: () => import('./imports.js') },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
