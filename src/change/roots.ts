import { CannotCheck } from '../finding.js';
import type { Change } from './change.js';
import { isWithin } from './paths.js';
import type { Snapshot } from './snapshot.js';

/** A sample project kept for tests or docs has no say over the repository. */
const SAMPLE = /(^|\/)(node_modules|vendor|tests?|__tests__|testdata|fixtures?|examples?|samples?|templates?)\//;

/** The files that show a folder to be a project of some kind. */
export interface Marker {
  /** As a message names them. */
  name: string;
  /** Global. Matches a path from the project's folder on, in a listing where `\0` ends each path. */
  pattern: RegExp;
  confirm?: (snapshot: Snapshot, path: string) => boolean;
}

const listings = new WeakMap<Snapshot, string>();

/** The marked folder that governs the change: the nearest one above the scope, else one below it. */
export function rootOf(change: Change, snapshot: Snapshot, marker: Marker): string | undefined {
  const roots = markedFolders(snapshot, marker);
  const above = roots.findLast((folder) => isWithin(folder, change.scope));
  if (above !== undefined) return above;
  const below = roots.filter((folder) => isWithin(change.scope, folder) && !SAMPLE.test(`${folder}/`));
  const touched = below.filter((folder) => change.all || change.files.some(({ path }) => isWithin(folder, path)));
  if (touched.length > 1) {
    throw new CannotCheck(
      `${touched.join(' and ')} each have their own ${marker.name}. Judge each folder by itself, with -C or working-directory.`,
    );
  }
  return touched[0] ?? below[0];
}

/** Sorted. One search of one string is quicker than a test of each path, and every run pays for it. */
function markedFolders(snapshot: Snapshot, { pattern, confirm }: Marker): string[] {
  const listing = listings.get(snapshot) ?? `\0${[...snapshot.entries.keys()].join('\0')}\0`;
  listings.set(snapshot, listing);
  const folders = new Set<string>();
  for (const { index } of listing.matchAll(pattern)) {
    const start = listing.lastIndexOf('\0', index) + 1;
    const prefix = listing.slice(start, index);
    // The match must begin where a name does.
    if (prefix && !prefix.endsWith('/')) continue;
    const folder = prefix.slice(0, -1);
    if (folders.has(folder)) continue;
    if (!confirm || confirm(snapshot, listing.slice(start, listing.indexOf('\0', index)))) folders.add(folder);
  }
  return [...folders].sort();
}
