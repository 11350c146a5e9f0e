import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Under other names, since npm leaves a `package-lock.json` out of a package. */
export default function tools({ root, copy }) {
  for (const name of readdirSync(join(root, 'tools'))) {
    const lock = `tools/${name}/package-lock.json`;
    if (readFileSync(join(root, lock), 'utf8').includes('"resolved":')) {
      throw new Error(`${lock} names a registry. Write it again with --omit-lockfile-registry-resolved.`);
    }
    copy(lock, `tools/${name}.lock.json`);
    copy(`tools/${name}/package.json`, `tools/${name}.package.json`);
  }
}
