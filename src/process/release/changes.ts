import { standingApproval } from '../../change/approval.js';
import { Change } from '../../change/change.js';
import type { Commit } from '../../change/commits.js';
import { openChange } from '../../change/open.js';
import type { Platform } from '../../change/platform.js';
import { hasFile } from '../commits.js';
import type { Context } from '../model.js';
import type { Part } from './parts.js';

/** Each part as a change of its own. One is open at a time, since each holds the listing of a whole tree. */
export async function* changesOf(context: Context, committed: Part[]): AsyncGenerator<{ part: Part; change: Change }> {
  const { change: release, policy } = context;
  const { head, approvals, defaultBranch, fetchHistory } = release.platform;
  const parts = head ? committed : await withWorkingTree(release, committed);
  // Who approves the release approves all that it carries.
  const approval =
    policy.approvals === 'required' && (await standingApproval(release, policy.approve_by_comment, () => true));
  for (const part of parts) {
    const change = await changeOf(release, part, {
      base: part.base,
      head: head || part !== parts.at(-1) ? part.last.id : undefined,
      branch: part.branch,
      squashed: part.kind === 'squashed' || part.kind === 'merge-edits',
      defaultBranch,
      fetchHistory,
      approvals: approvals && (async () => (approval ? [{ ...approval, commit: part.last.id }] : [])),
    });
    try {
      yield { part, change };
    } finally {
      change.close();
    }
  }
}

/** The last part takes the uncommitted work. That goes with direct commits before it, or else stands alone. */
async function withWorkingTree(release: Change, parts: Part[]): Promise<Part[]> {
  const tip = (await release.commits()).at(-1) as Commit;
  const { kind, last } = parts.at(-1) as Part;
  if (kind === 'direct' && last === tip) return parts;
  return [...parts, { base: tip.id, last: tip, kind: 'uncommitted', branch: release.platform.branch as string }];
}

async function changeOf({ root, scope, trusted }: Change, { kind, last }: Part, platform: Platform): Promise<Change> {
  const whole = await openChange({ directory: root, platform });
  const diff = whole.everyFile.filter(({ path }) => kind !== 'merge-edits' || hasFile(last, path));
  // The settings are the release's, so that one part cannot loosen the gate for the next.
  return new Change({ ...whole, diff, scope, trusted, trustHead: false });
}
