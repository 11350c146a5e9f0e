import { dirname } from 'node:path';

const GRAMMARS = {
  python: 'tree-sitter-python/tree-sitter-python.wasm',
  go: 'tree-sitter-go/tree-sitter-go.wasm',
  java: 'tree-sitter-java/tree-sitter-java.wasm',
  kotlin: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  csharp: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
  rust: 'tree-sitter-rust/tree-sitter-rust.wasm',
  ruby: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
  php: 'tree-sitter-php/tree-sitter-php.wasm',
};

export default function grammars({ copy }) {
  copy('node_modules/web-tree-sitter/web-tree-sitter.js', 'grammars/web-tree-sitter.mjs');
  copy('node_modules/web-tree-sitter/web-tree-sitter.wasm', 'grammars/web-tree-sitter.wasm');
  copy('node_modules/web-tree-sitter/LICENSE', 'grammars/web-tree-sitter.LICENSE');
  for (const [language, file] of Object.entries(GRAMMARS)) {
    copy(`node_modules/${file}`, `grammars/${language}.wasm`);
    copy(`node_modules/${dirname(file)}/LICENSE`, `grammars/${language}.LICENSE`);
  }
}
