// Writes the files that are derived from the sources. With --check, only fails when one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';

register('./source-hooks.js', import.meta.url);

const root = new URL('..', import.meta.url);
const load = (path) => import(new URL(`src/${path}`, root).href);

for (const part of readdirSync(new URL('scripts/generate', root)).sort()) {
  const files = await (await import(`./generate/${part}`)).default({ load });
  for (const [path, content] of Object.entries(files)) {
    const file = new URL(path, root);
    if (existsSync(file) && readFileSync(file, 'utf8') === content) continue;
    if (process.argv.includes('--check')) {
      console.error(`${path} is stale. Run: npm run generate`);
      process.exitCode = 1;
    } else {
      mkdirSync(new URL('.', file), { recursive: true });
      writeFileSync(file, content);
    }
  }
}
