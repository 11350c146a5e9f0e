import type { Change } from './change.js';
import { diffFiles } from './diff.js';
import type { Approval } from './platform.js';

/** An approval given when the change's `watched` files were as they are now. */
export async function standingApproval(
  change: Change,
  byComment: boolean,
  watched: (path: string) => boolean,
): Promise<Approval | undefined> {
  const { approvals, tip, head } = change.platform;
  const now = tip ?? head ?? 'HEAD';
  for (const approval of (await approvals?.(byComment)) ?? []) {
    const since = await diffFiles(change.root, [approval.commit, now]);
    // What a merge of the base brought in is no part of this change.
    if (!since.some(({ path }) => change.touches(path) && watched(path))) return approval;
  }
  return undefined;
}
