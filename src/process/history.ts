import type { Change } from '../change/change.js';
import type { Commit } from '../change/commits.js';
import { type Entry, Snapshot } from '../change/snapshot.js';
import type { StageRecord } from './model.js';

/** Where something entered the history: before the change, in one of its commits, or in the working tree. */
export type Moment = 'base' | Commit | 'uncommitted';

/** A file as one commit of the change left it. */
export interface Version {
  commit: Commit;
  path: string;
  entry: Entry;
}

/** The versions that the change's commits made of a file of the head, oldest first, through renames. */
export async function versionsOf(change: Change, path: string): Promise<Version[]> {
  const versions: Version[] = [];
  let name = path;
  for (const commit of (await change.commits()).toReversed()) {
    const file = commit.files.find((each) => each.path === name);
    if (!file?.after) continue;
    versions.unshift({ commit, path: name, entry: file.after });
    name = file.basePath ?? name;
  }
  return versions;
}

/** When a file of the head was first added. An edit, a rename, or deleting and adding it again changes nothing. */
export async function addedAt(change: Change, path: string): Promise<Moment> {
  if (change.basePath(path) !== undefined) return 'base';
  const [first] = await versionsOf(change, path);
  if (!first) return 'uncommitted';
  // A rename and a rewrite in separate commits look like a new file from the base.
  return change.base.has(first.commit.files.find((file) => file.path === first.path)?.basePath ?? '')
    ? 'base'
    : first.commit;
}

export async function touchedAt(change: Change, path: string): Promise<Moment> {
  if (!change.touches(path)) return 'base';
  const last = (await versionsOf(change, path)).at(-1);
  if (!last) return 'uncommitted';
  const isEdited = !change.platform.head && (await textOf(change, last)) !== (await change.head.read(path));
  return isEdited ? 'uncommitted' : last.commit;
}

/** Nothing when the record names a commit that is none of the change's own. */
export async function momentOf(change: Change, { commit, pin, file }: StageRecord): Promise<Moment | undefined> {
  if (commit) return (await change.commits()).find(({ id }) => id.startsWith(commit));
  return pin === 'touched' ? touchedAt(change, file) : addedAt(change, file);
}

/** The commit and those of the change's commits that it descends from. */
export function ancestry(commits: Commit[], commit: Commit): Set<Commit> {
  const wanted = new Set([commit.id]);
  const found = new Set<Commit>();
  for (const each of commits.toReversed()) {
    if (!wanted.has(each.id)) continue;
    found.add(each);
    for (const parent of each.parents) wanted.add(parent);
  }
  return found;
}

/** Holds just that version, for `read` and `derive`. */
export function snapshotOf(change: Change, { path, entry }: Pick<Version, 'path' | 'entry'>): Snapshot {
  return new Snapshot(change.head.store, new Map([[path, entry]]));
}

export function textOf(change: Change, version: Pick<Version, 'path' | 'entry'>): Promise<string> {
  return snapshotOf(change, version).read(version.path);
}
