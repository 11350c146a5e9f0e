import { targetsOf } from '../../../code/imports/edge.js';
import { importsOf } from '../../../code/imports/graph.js';
import { unlessUnreadable } from '../../../code/unreadable.js';
import { addTo } from '../../../collections.js';
import type { State } from './state.js';

/** The scripts that import a file, directly or not. */
export async function importersOf({ snapshot, scripts }: State, path: string): Promise<Set<string>> {
  const direct = await snapshot.store.once(snapshot, 'direct importers', async () => {
    const byTarget = new Map<string, string[]>();
    const lists = await Promise.all(scripts.map((script) => unlessUnreadable(importsOf(snapshot, script), [])));
    for (const [at, edges] of lists.entries()) {
      for (const target of edges.filter(({ kind }) => kind !== 'type-only').flatMap(targetsOf))
        addTo(byTarget, target, scripts[at] as string);
    }
    return byTarget;
  });
  const found = new Set(direct.get(path));
  for (const importer of found) for (const next of direct.get(importer) ?? []) found.add(next);
  return found;
}
