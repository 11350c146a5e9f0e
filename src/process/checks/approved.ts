import { standingApproval } from '../../change/approval.js';
import type { Draft } from '../../finding.js';
import { watched } from '../drift.js';
import type { Case, Stage } from '../model.js';
import { rules } from '../rules.js';
import { listed } from '../wording.js';

/** Under `approvals: required`, a person approved each human stage as it now stands. */
export async function approved(subject: Case): Promise<Draft[]> {
  const { change, policy, item, stages } = subject;
  if (policy.approvals !== 'required') return [];
  const isReadable = change.platform.approvals !== undefined;
  const lacking: Stage[] = [];
  for (const stage of stages) {
    if (!stage.human || !stage.required) continue;
    const paths = new Set(await watched(subject, change.files, stage.human));
    const covers = (path: string): boolean => paths.has(change.headPath(path));
    if (!(await standingApproval(change, policy.approve_by_comment, covers))) lacking.push(stage);
  }
  if (!lacking.length) return [];

  const needs = `${item.id} needs a person's approval of ${listed(lacking.map(({ label }) => label))}`;
  const byComment = policy.approve_by_comment ? ', or comment `/gatehouse approve <sha>`' : '';
  return [
    {
      rule: rules.handoff.unapproved,
      file: item.file,
      subject: item.id,
      unverifiable: !isReadable,
      message: isReadable
        ? `${needs}, and there is none for the files as they are now.`
        : `${needs}, which can be read only on a pull request in GitHub.`,
      fix: `Have a person with write access, other than the author, approve the pull request${byComment}.`,
    },
  ];
}
