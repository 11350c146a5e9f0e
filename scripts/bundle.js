// Builds dist/, or the folder given as the argument. Each file in bundle/ adds its own part.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';

// The actions do without the compile cache: a fresh runner would only write it.
const CLI = `#!/usr/bin/env node
require('node:module').enableCompileCache?.();
require('./index.js').cli();
`;

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const out = resolve(process.argv[2] ?? join(root, 'dist'));

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content, { mode });
}

function copy(from, name) {
  cpSync(join(root, from), join(out, name), { recursive: true });
}

function quickened(chunk) {
  return (
    chunk
      // Some packages carry source maps that are larger than their code.
      .replace(/^\/\/# sourceMappingURL=.*\n/gm, '')
      // V8 compiles a `function` in brackets at once. An arrow it parses twice.
      .replace(/^\/\*{3}\/ \(\((.*)\) => \{$/gm, '/***/ (function($1) {')
  );
}

// Node loads CommonJS chunks sooner than ES modules.
const options = {
  esm: false,
  cache: false,
  quiet: true,
  transpileOnly: true,
  assetBuilds: false,
  license: 'licenses.txt',
};
const { code, assets } = await ncc(join(root, 'src/main.ts'), options);

rmSync(out, { recursive: true, force: true });
write('index.js', code);
for (const [name, { source }] of Object.entries(assets)) write(name, quickened(String(source)));
write('package.json', '{ "type": "commonjs" }\n');
write('gatehouse.js', CLI, 0o755);

for (const part of readdirSync(join(root, 'scripts/bundle')).sort()) {
  await (await import(`./bundle/${part}`)).default({ root, write, copy });
}
