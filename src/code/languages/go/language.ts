import type { Language } from '../../language.js';

export const go: Language<'go'> = {
  id: 'go',
  extensions: ['go'],
  testFile: /_test\.go$/,
  grammar: 'tree-sitter-go/tree-sitter-go.wasm',
  family: {
    unit: 'package',
    index: /\.go$/,
    settings: { files: /(^|\/)go\.mod$/, relevantPart: (text) => String(text.match(/^[ \t]*module.*|^.*=>.*/gm)) },
    load: () => import('./imports.js'),
  },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
