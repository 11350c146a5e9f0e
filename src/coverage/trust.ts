import type { Change } from '../change/change.js';
import { diffFiles } from '../change/diff.js';
import { foldersUpFrom } from '../change/paths.js';
import { unlessUnreadable } from '../code/unreadable.js';
import type { ReportFile } from './report-file.js';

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
export async function isLeftFromBase(change: Change, { real, chunks }: ReportFile): Promise<boolean> {
  if (change.all || !change.base.has(real)) return false;
  const before = await unlessUnreadable(change.base.read(real), undefined);
  return before === undefined ? !change.touches(real) : before === [...chunks].join('').replace(/\r\n?/g, '\n');
}
