import type { Change } from '../../change/change.js';
import { nameOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { targetsOf } from '../imports/edge.js';
import { importsOf } from '../imports/graph.js';
import { familyOf } from '../languages.js';
import { testsOf } from '../testing/discover.js';
import { textOrEmpty, unlessUnreadable } from '../unreadable.js';
import { conventionalRole, hasDoubtfulTestName } from './paths.js';

const TEST_WORD = /(?<![\w-])[\w-]{0,100}test[\w-]*/gi;

/** The change's files that are named like tests, hold none, and are imported by production code. */
export function importedByProduction(change: Change): Promise<Set<string>> {
  const { head } = change;
  return head.store.once(change, 'imported by production', async () => {
    const named = change.subjects.filter(hasDoubtfulTestName);
    // An audit reads every file anyway, and would have to parse every test.
    const suspects = change.all ? named : await withoutTests(head, named);
    const imported = await importedAmong(head, suspects);
    return new Set(await withoutTests(head, imported));
  });
}

async function withoutTests(head: Snapshot, paths: string[]): Promise<string[]> {
  const tests = await Promise.all(paths.map((path) => unlessUnreadable(testsOf(head, path), [])));
  return paths.filter((_, index) => tests[index]?.length === 0);
}

async function importedAmong(head: Snapshot, suspects: string[]): Promise<string[]> {
  const families = new Set(suspects.map(familyOf));
  const stems = new Set(suspects.map((path) => nameOf(path).replace(/\..*/, '')));
  const production = head.paths.filter(
    (path) => families.has(familyOf(path)) && conventionalRole(path) === 'production',
  );
  const reading = production.map(async (path) => {
    const mentionsOne = (await textOrEmpty(head, path)).match(TEST_WORD)?.some((word) => stems.has(word));
    const edges = mentionsOne ? await unlessUnreadable(importsOf(head, path), []) : [];
    return edges.filter(({ kind, isPackage }) => kind === 'eager' && !isPackage).flatMap(targetsOf);
  });
  const imported = new Set((await Promise.all(reading)).flat());
  return suspects.filter((path) => imported.has(path));
}
