import type { Draft } from '../../finding.js';
import { watched } from '../drift.js';
import type { Case } from '../model.js';
import { rules } from '../rules.js';
import { quoted } from '../wording.js';

export function onItsBranch({ change, policy, item, branch, target }: Case): Draft[] {
  const { platform } = change;
  if (platform.squashed) return [];
  const about = { rule: rules.handoff.wrongBranch, file: item.file, subject: item.id };
  const findings: Draft[] = [];
  if (branch && platform.branch && platform.branch !== branch && !policy.git.manual) {
    const message = `${item.id} belongs on the branch ${quoted(branch)}, but this change is on ${quoted(platform.branch)}.`;
    const fix = 'Open the pull request from that branch, or correct the branch that the work item names.';
    findings.push({ ...about, identity: 'branch', message, fix });
  }
  if (target && platform.target && platform.target !== target) {
    const message = `${item.id} must aim at ${quoted(target)}, but this change aims at ${quoted(platform.target)}.`;
    const fix = `Change the pull request's base branch. In a local check, pass \`--base ${target}\`.`;
    findings.push({ ...about, identity: 'target', message, fix });
  }
  return findings;
}

export async function inScope(subject: Case): Promise<Draft[]> {
  const { change, item, mayWrite } = subject;
  if (!mayWrite) return [];
  return (await watched(subject, change.files, (path, isCode) => !mayWrite(path, isCode))).map((file) => ({
    rule: rules.handoff.outOfScope,
    file,
    subject: item.id,
    message: `This file is outside the scope of ${item.id}.`,
    fix: 'Undo the edit, or move it to a work item of its own.',
  }));
}
