import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Change } from '../change/change.js';
import { diffFiles } from '../change/diff.js';
import { foldersUpFrom } from '../change/paths.js';
import { decode } from '../change/snapshot.js';
import { Unreadable } from '../finding.js';

/** Just under the longest string that Node can hold. */
export const MAX_REPORT_BYTES = 500 * 2 ** 20;

export interface ReportFile {
  /** The path with links followed. */
  real: string;
  text: string;
}

/** Reports come from the disk, since git ignores them. One that is named by a path inside the repository stays inside. */
export function readReport({ root }: Change, path: string): ReportFile {
  const file = resolve(root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Unreadable(path, 'there is no such report');
  const real = relative(realpathSync(root), realpathSync(file)).replaceAll(sep, '/');
  if (!isAbsolute(path) && (real.startsWith('../') || isAbsolute(real))) {
    throw new Unreadable(path, 'it is a link that leads out of the repository; give its real path with --coverage');
  }
  if (stats.size > MAX_REPORT_BYTES) {
    throw new Unreadable(path, `it is larger than the limit of ${MAX_REPORT_BYTES / 2 ** 20} MB`);
  }
  const bytes = readFileSync(file);
  // Refuses UTF-16. The readers take any line end, which spares a copy of the whole.
  decode(bytes.subarray(0, 4), path);
  return { real, text: bytes.toString('utf8', bytes[0] === 0xef ? 3 : 0) };
}

/** Whether the change's commits bring the file, or a link or submodule that leads to it. */
export async function isCommittedByChange(change: Change, paths: string[]): Promise<boolean> {
  const { root, baseCommit, platform } = change;
  const suspects = paths
    .flatMap(foldersUpFrom)
    .filter((path) => change.file(path)?.after && !change.file(path)?.untracked);
  if (suspects.length === 0) return false;
  // A tracked report that the tests have only rewritten on disk is in no commit.
  const committed = await change.head.store.once(isCommittedByChange, '', () =>
    diffFiles(root, [baseCommit as string, platform.head ?? 'HEAD']),
  );
  return committed.some(({ path, after }) => after && suspects.includes(path));
}

/** A report that still is as the base committed it was written before the change. */
export async function isLeftFromBase(change: Change, { real, text }: ReportFile): Promise<boolean> {
  if (change.all || !change.base.has(real)) return false;
  const before = await change.base.read(real).catch(() => undefined);
  return before === undefined ? !change.touches(real) : before === text.replace(/\r\n?/g, '\n');
}
