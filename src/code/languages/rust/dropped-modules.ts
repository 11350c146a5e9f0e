import type { Change } from '../../../change/change.js';
import { folderOf } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { DroppedFile } from '../../testing/dialect.js';
import { textOrEmpty } from '../../unreadable.js';
import { Crates } from './imports/crates.js';
import type { Module } from './imports/declarations.js';
import { ModuleTree } from './imports.js';

const SWITCHED_OFF = /#\[cfg\((any\(\)|false|FALSE|never|not\(test\))\)\]/;
/** These take in files with no `mod` for each. */
const TAKES_FILES = /\bautomod::|\binclude!\s*\(/;
const TEST_PATH = /(^|[/_])tests?([/_]|\.rs$)/;

interface Declared extends Module {
  path: string;
}

/** The files of test modules whose `mod` the change takes out of one of `paths`, with the modules inside them. */
export async function droppedModules(change: Change, paths: string[]): Promise<DroppedFile[]> {
  const [base, head] = await Promise.all([treeOf(change.base), treeOf(change.head)]);
  const folders = new Set(change.everyFile.map(({ path }) => folderOf(path)));
  const declarers = change.head.paths.filter((path) => path.endsWith('.rs') && folders.has(folderOf(path)));
  const kept = (await Promise.all(declarers.map((path) => declaredIn(change.head, head, path)))).flat();
  const isBuilt = (path: string): boolean => head.units.isRoot(path) || kept.some((each) => each.path === path);

  const dropped = paths.map(async (by): Promise<DroppedFile[]> => {
    const isDoubtful = TAKES_FILES.test(await textOrEmpty(change.head, by));
    const files: DroppedFile[] = [];
    for (const old of await declaredIn(change.base, base, change.basePath(by) as string)) {
      const root = change.headPath(old.path);
      // A module of production code takes its tests with it.
      if (!(old.isTest || TEST_PATH.test(root)) || !change.head.has(root) || isBuilt(root)) continue;
      const inside = new Set([root]);
      for (const path of inside) for (const each of await declaredIn(change.head, head, path)) inside.add(each.path);
      files.push(...[...inside].map((path) => ({ path, by, statement: `mod ${old.name};`, isDoubtful })));
    }
    return files;
  });
  return (await Promise.all(dropped)).flat();
}

async function treeOf(snapshot: Snapshot): Promise<ModuleTree> {
  return new ModuleTree(snapshot, await Crates.of(snapshot));
}

async function declaredIn(snapshot: Snapshot, tree: ModuleTree, file: string): Promise<Declared[]> {
  const lines = (await textOrEmpty(snapshot, file)).split('\n');
  const isSwitchedOff = ({ line }: Module): boolean => {
    let first = line - 1;
    while (lines[first - 1]?.trim().match(/^#\[.*\]$/)) first--;
    return SWITCHED_OFF.test(lines.slice(first, line).join(''));
  };
  return (await tree.moduleFilesOf(file)).filter((module) => !isSwitchedOff(module));
}
