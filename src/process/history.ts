import type { Change } from '../change/change.js';
import type { Commit } from '../change/commits.js';
import type { ChangedFile } from '../change/diff.js';
import { folderOf, nameOf } from '../change/paths.js';
import { type Entry, Snapshot } from '../change/snapshot.js';
import type { StageRecord } from './model.js';
import { ifReadable } from './reading.js';

/** Where something entered the history: before the change, in one of its commits, or in the working tree. */
export type Moment = 'base' | Commit | 'uncommitted';

/** A file as one commit of the change left it. */
export interface Version {
  commit: Commit;
  path: string;
  entry: Entry;
}

export type Old = Pick<Version, 'path' | 'entry'>;

/**
 * Where a record was before. Records come from one template, so git pairs any deleted one with any new one. A true move
 * keeps the folder or the name.
 */
export function formerPath({ path, basePath }: Pick<ChangedFile, 'path' | 'basePath'>): string | undefined {
  const isSame = basePath && (folderOf(basePath) === folderOf(path) || nameOf(basePath) === nameOf(path));
  return isSame ? basePath : undefined;
}

/** The paths of the files, with the old one of each that was renamed. */
export function bothNames(files: readonly ChangedFile[]): string[] {
  return files.flatMap(({ path, basePath = path }) => (basePath === path ? [path] : [path, basePath]));
}

/** The base's version of a record of the head. */
export function inBase(change: Change, file: string): Old | undefined {
  const path = formerPath({ path: file, basePath: change.basePath(file) });
  const entry = change.base.entries.get(path ?? '');
  return path && entry ? { path, entry } : undefined;
}

/** The versions that the change's commits made of a file of the head, oldest first, through renames. */
export async function versionsOf(change: Change, path: string): Promise<Version[]> {
  const versions: Version[] = [];
  let name = path;
  for (const commit of (await change.commits()).toReversed()) {
    const file = commit.files.find((each) => each.path === name);
    if (!file?.after) continue;
    versions.unshift({ commit, path: name, entry: file.after });
    name = formerPath(file) ?? name;
  }
  return versions;
}

/** When a file of the head was first added. An edit, a rename, or deleting and adding it again changes nothing. */
export async function addedAt(change: Change, path: string): Promise<Moment> {
  if (inBase(change, path)) return 'base';
  const [first] = await versionsOf(change, path);
  if (!first) return 'uncommitted';
  // A rename and a rewrite in separate commits look like a new file from the base.
  const file = first.commit.files.find((each) => each.path === first.path) as ChangedFile;
  return change.base.has(formerPath(file) ?? '') ? 'base' : first.commit;
}

async function touchedAt(change: Change, path: string): Promise<Moment> {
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
export function snapshotOf(change: Change, { path, entry }: Old): Snapshot {
  return new Snapshot(change.head.store, new Map([[path, entry]]));
}

export function textOf(change: Change, version: Old): Promise<string> {
  return snapshotOf(change, version).read(version.path);
}

export type Parse<T> = (snapshot: Snapshot, path: string) => Promise<T>;

/** What `parse` makes of an old version of a file; nothing when it is unreadable, or the same as the head's. */
export async function ifChanged<T>(
  change: Change,
  old: Old | undefined,
  file: string,
  parse: Parse<T>,
): Promise<T | undefined> {
  if (!old || old.entry.id === change.head.entries.get(file)?.id) return undefined;
  const snapshot = snapshotOf(change, old);
  const texts = await ifReadable([], Promise.all([snapshot.read(old.path), change.head.readIfPresent(file)]));
  return texts && texts[0] !== texts[1] ? ifReadable([], parse(snapshot, old.path)) : undefined;
}
