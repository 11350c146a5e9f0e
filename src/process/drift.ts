import type { Change } from '../change/change.js';
import { type ChangedFile, diffFiles } from '../change/diff.js';
import { gitAnswer } from '../change/git.js';
import { isWithin } from '../change/paths.js';
import { type Snapshot, snapshotAt } from '../change/snapshot.js';
import { roleOf } from '../code/roles.js';
import { groupBy } from '../collections.js';
import { ancestry } from './history.js';
import type { Context, Watch } from './model.js';

/** The paths of those files that `watch` chooses, by either name. */
export async function watched(context: Context, files: readonly ChangedFile[], watch: Watch): Promise<string[]> {
  const { change, policy } = context;
  const isWatched = async (path: string): Promise<boolean> =>
    isWithin(change.scope, path) && watch(path, (await roleOf(change, policy, path)) === 'production');
  const chosen = files.map(async ({ path, basePath = path }) =>
    (await isWatched(path)) || (basePath !== path && (await isWatched(basePath))) ? [path] : [],
  );
  return (await Promise.all(chosen)).flat();
}

/** The watched files that the change itself altered after a commit. What came in from the base does not count. */
export async function changedSince(context: Context, commit: string, watch: Watch): Promise<string[]> {
  const { change } = context;
  const tip = change.platform.tip ?? change.platform.head;
  if (commit === tip) return [];
  const [files, commits] = await Promise.all([
    diffFiles(change.root, tip ? [commit, tip] : [commit]),
    change.commits(),
  ]);
  const paths = await watched(context, [...files, ...change.files.filter((file) => file.untracked)], watch);
  const own = commits.find(({ id }) => id === commit);
  const before = own && ancestry(commits, own);
  const isLinear = before && commits.every((each) => before.has(each) || each.parents.length === 1);
  // A merge that is not committed yet shows only in the base having moved past the commits.
  const isOnBase = tip || commits.some(({ parents }) => parents.includes(change.baseCommit as string));
  if ((isLinear && isOnBase) || !paths.length) return paths;

  const sides = await sidesOf(change, commit, tip);
  const altered = await Promise.all(paths.map((path) => isAltered(change, sides, path, files)));
  return paths.filter((_, index) => altered[index]);
}

/** The change then and now, each with the base that it stood on. */
type Sides = [oldBase: Snapshot, then: Snapshot, newBase: Snapshot, now: Snapshot];

function sidesOf(change: Change, commit: string, tip: string | undefined): Promise<Sides> {
  const { store } = change.head;
  const baseOf = async (id: string): Promise<Snapshot> => {
    const fork = await gitAnswer(change.root, ['merge-base', change.baseCommit as string, id]);
    return fork ? snapshotAt(store, fork) : change.base;
  };
  return Promise.all([
    baseOf(commit),
    snapshotAt(store, commit),
    tip ? baseOf(tip) : change.base,
    tip ? snapshotAt(store, tip) : change.head,
  ]);
}

type Texts = [oldBase: string, then: string, newBase: string, now: string];

async function isAltered(change: Change, sides: Sides, path: string, files: ChangedFile[]): Promise<boolean> {
  // Either side may have renamed it.
  const oldPath = files.find((file) => file.path === path)?.basePath ?? path;
  const names = [[oldPath, change.basePath(path)], [oldPath], [path, change.basePath(path)], [path]];
  const textIn = async (side: Snapshot, index: number): Promise<string> => {
    const name = names[index]?.find((each) => each !== undefined && side.has(each));
    return name === undefined ? '' : (await side.bytes(name)).toString('latin1').replaceAll('\r\n', '\n');
  };
  const texts = (await Promise.all(sides.map(textIn))) as Texts;
  const [oldBase, then, newBase, now] = texts;
  if (then === now && oldPath !== path) return change.basePath(path) !== path;
  if (oldBase === then) return now !== newBase;
  return oldBase === newBase || !(await onlyCombines(texts));
}

/** Every line is one side's, none is lost that the change added or both sides kept, and none moved of itself. */
async function onlyCombines(texts: Texts): Promise<boolean> {
  const { diffLines } = await import('../change/lines.js');
  const sides = texts.map((text) => text.split('\n').filter((line) => line.trim()));
  const [oldBase, then, newBase, now] = sides.map((lines) => `${lines.join('\n')}\n`) as Texts;
  const distance = (before: string, after: string): number => {
    const { added, removed } = diffLines(before, after);
    return added.size + removed.size;
  };
  const tallies = sides.map((lines) => groupBy(lines, (line) => line));
  const isAccountedFor = (line: string): boolean => {
    const [was = 0, ours = 0, theirs = 0, result = 0] = tallies.map((tally) => tally.get(line)?.length);
    return result === ours || result === Math.max(0, ours + theirs - was);
  };
  return sides.flat().every(isAccountedFor) && distance(then, now) <= distance(oldBase, newBase);
}
