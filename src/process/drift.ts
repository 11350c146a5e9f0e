import type { Change } from '../change/change.js';
import { type ChangedFile, diffFiles } from '../change/diff.js';
import { gitAnswer } from '../change/git.js';
import { isWithin } from '../change/paths.js';
import { type Snapshot, snapshotAt } from '../change/snapshot.js';
import { roleOf } from '../code/roles.js';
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
  if (isLinear || !paths.length) return paths;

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

async function isAltered(change: Change, sides: Sides, path: string, files: ChangedFile[]): Promise<boolean> {
  // The base may have renamed it in between.
  const oldPath = files.find((file) => file.path === path)?.basePath ?? path;
  const names = [[oldPath, change.basePath(path)], [oldPath], [path, change.basePath(path)], [path]];
  const [oldBase, then, newBase, now] = await Promise.all(
    sides.map(async (side, index) => {
      const name = names[index]?.find((each) => each !== undefined && side.has(each));
      return name === undefined ? '' : (await side.bytes(name)).toString('latin1').replaceAll('\r\n', '\n');
    }),
  );
  if (oldBase === newBase) return true;
  if (oldBase === then) return now !== newBase;
  return !isMergeOf(...([oldBase, then, newBase, now].map((text) => tally(text as string)) as Tallies));
}

type Tally = Map<string, number>;
type Tallies = [Tally, Tally, Tally, Tally];

function tally(text: string): Tally {
  const counts: Tally = new Map();
  for (const line of text.split('\n')) if (line.trim()) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/** Every line of the result is one side's, and none is lost that the change had added or both sides kept. */
function isMergeOf(...[oldBase, then, newBase, now]: Tallies): boolean {
  return [...new Set([...then.keys(), ...now.keys()])].every((line) => {
    const [was = 0, ours = 0, theirs = 0, result = 0] = [oldBase, then, newBase, now].map((side) => side.get(line));
    return result === ours || result === Math.max(0, ours + theirs - was);
  });
}
