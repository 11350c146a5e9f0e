import { createHash } from 'node:crypto';
import type { Snapshot } from '../../change/snapshot.js';
import { compareText } from '../../finding.js';
import { pathFrom, plainPath } from '../written-paths.js';

/** The `sha256:` candidate that AGAD's Oh My Pi integration would give a clean checkout of these paths. */
export async function fingerprint(snapshot: Snapshot, root: string, production: string[]): Promise<string> {
  const visit = async (shown: string): Promise<(string | Buffer)[]> => {
    const path = pathFrom(root, shown);
    const entry = snapshot.entries.get(path);
    if (entry) {
      const bytes = await snapshot.bytes(path);
      return [JSON.stringify([shown, Number.parseInt(entry.mode, 8), bytes.length]), bytes];
    }
    const names = new Set(snapshot.under(path).map((each) => each.slice(path.length + 1).split('/', 1)[0] as string));
    const parts = await Promise.all([...names].sort(compareText).map((name) => visit(`${plainPath(shown)}/${name}`)));
    return [JSON.stringify([shown, names.size ? 'directory' : 'missing']), ...parts.flat()];
  };
  const hash = createHash('sha256');
  for (const part of (await Promise.all(production.toSorted(compareText).map(visit))).flat()) hash.update(part);
  return `sha256:${hash.digest('hex')}`;
}
