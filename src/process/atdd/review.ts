import { git } from '../../change/git.js';
import type { Draft } from '../../finding.js';
import type { Stage, StageRecord } from '../model.js';
import { rules } from '../rules.js';
import { listed } from '../wording.js';
import { type Atdd, featureFiles, type Story } from './layout.js';

/** How far back a shallow clone is deepened. */
const BASE_DEPTH = 50;

/** Specifications are often pushed straight to a branch, where no pull request showed that they outran the review. */
export async function staleInBase({ change }: Atdd, story: Story, stage: Stage, review: StageRecord): Promise<Draft[]> {
  const { baseCommit, root, base, platform } = change;
  const paths = [review.file, story.file, ...featureFiles(base, story)];
  if (!baseCommit || paths.some((path) => change.touches(path))) return [];
  await platform.fetchHistory?.(BASE_DEPTH);
  const format = ['-1', '--root', '-c', '--format=', '--name-only', '--no-renames', '-z'];
  const last = (await git(root, ['log', ...format, baseCommit, '--', ...paths]))
    .split('\0')
    .filter((path) => path.trim());
  if (!last.length || last.includes(review.file)) return [];
  return [
    {
      rule: rules.handoff.stale,
      file: review.file,
      line: review.line,
      subject: stage.id,
      message: `${listed(last)} changed after this record of ${stage.label}, before this pull request.`,
      fix: stage.remedy,
    },
  ];
}

export function syncedTooEarly(file: string, stage: Stage): Draft {
  const message = 'The issues were synced, but the review has not said OK.';
  return { rule: rules.handoff.outOfOrder, file, subject: 'sync', message, fix: stage.remedy };
}
