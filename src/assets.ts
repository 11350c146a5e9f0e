import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// `src/` and `dist/` are siblings, so this holds both for the sources and for the bundle.
const dist = join(dirname(dirname(fileURLToPath(import.meta.url))), 'dist');

/** A file that `scripts/bundle.js` puts beside the bundle. */
export function assetPath(name: string): string {
  return [dist, name].join('/');
}
