import { folderOf, foldersUpFrom, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { targetsOf } from '../../../code/imports/edge.js';
import { languageOf } from '../../../code/languages.js';
import { conventionalRole } from '../../../code/roles.js';
import { unlessUnreadable } from '../../../code/unreadable.js';

/** Whether a test file may run code of one of the files. False only where its imports show that it does not. */
export async function mayReach(snapshot: Snapshot, testFile: string, paths: string[]): Promise<boolean> {
  const language = languageOf(testFile);
  if (!language?.family.importsAllItUses || paths.some((path) => languageOf(path) !== language)) return true;
  const reached = await snapshot.store.once(mayReach, testFile, () =>
    unlessUnreadable(importedBy(snapshot, testFile), undefined),
  );
  // A test that imports no production code starts it some other way.
  if (!reached || ![...reached].some((path) => conventionalRole(path) === 'production')) return true;
  return paths.some((path) => reached.has(path));
}

/** Nothing where an import cannot be followed. */
async function importedBy(snapshot: Snapshot, testFile: string): Promise<Set<string> | undefined> {
  const { importsOf } = await import('../../../code/imports/graph.js');
  const fixtures = foldersUpFrom(folderOf(testFile)).map((folder) => pathIn(folder, 'conftest.py'));
  const reached = new Set([testFile, ...fixtures.filter((path) => snapshot.has(path))]);
  for (let level = [...reached]; level.length > 0; ) {
    const edges = (await Promise.all(level.map((path) => importsOf(snapshot, path)))).flat();
    if (edges.some(({ to }) => to === 'unresolved')) return undefined;
    level = [...new Set(edges.flatMap(targetsOf))].filter((path) => !reached.has(path));
    for (const path of level) reached.add(path);
  }
  return reached;
}
