import type { Language } from '../../language.js';

export const rust: Language<'rust'> = {
  id: 'rust',
  extensions: ['rs'],
  testFile: /^(tests?|.*_tests?)\.rs$/,
  hasInlineTests: true,
  grammar: 'tree-sitter-rust/tree-sitter-rust.wasm',
  family: {
    unit: 'crate',
    index: /(^|\/)(mod|lib)\.rs$/,
    settings: {
      files: /(^|\/)Cargo\.toml$/,
      relevantPart: (text) => String(text.match(/\b(name|path|package) *= *\S+/g)),
    },
    load: () => import('./imports.js'),
  },
  loadFunctions: () => import('./functions.js'),
  loadTests: () => import('./tests.js'),
};
