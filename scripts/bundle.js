// Builds dist/, or the folder given as the argument. Each file in bundle/ adds its own part.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ncc from '@vercel/ncc';

const SOURCE_MAP = /^\/\/# sourceMappingURL=.*\n/gm;

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const out = resolve(process.argv[2] ?? join(root, 'dist'));

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content, { mode });
}

function copy(from, name) {
  cpSync(join(root, from), join(out, name), { recursive: true });
}

const options = { cache: false, quiet: true, transpileOnly: true, assetBuilds: false, license: 'licenses.txt' };
const { code, assets } = await ncc(join(root, 'src/main.ts'), options);

rmSync(out, { recursive: true, force: true });
write('index.js', code);
// Some packages carry source maps that are larger than their code.
for (const [name, { source }] of Object.entries(assets)) write(name, String(source).replace(SOURCE_MAP, ''));
write('gatehouse.js', "#!/usr/bin/env node\nimport { cli } from './index.js';\n\ncli();\n", 0o755);

for (const part of readdirSync(join(root, 'scripts/bundle')).sort()) {
  await (await import(`./bundle/${part}`)).default({ root, write, copy });
}
