import { register } from 'node:module';
import { dirname } from 'node:path';

register('../source-hooks.js', import.meta.url);

export default async function grammars({ copy }) {
  copy('node_modules/web-tree-sitter/web-tree-sitter.js', 'grammars/web-tree-sitter.mjs');
  copy('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'grammars/web-tree-sitter.wasm');
  copy('node_modules/web-tree-sitter/LICENSE', 'grammars/web-tree-sitter.LICENSE');
  const { LANGUAGES } = await import('../../src/code/languages.js');
  for (const { id, grammar } of LANGUAGES.filter((language) => language.grammar)) {
    copy(`node_modules/${grammar}`, `grammars/${id}.wasm`);
    copy(`node_modules/${dirname(grammar)}/LICENSE`, `grammars/${id}.LICENSE`);
  }
}
