import { resolveCommit } from '../../change/git.js';
import { isWithin } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { unverifiable } from '../checks/unrecorded.js';
import type { Item, Progress, Project, Stage, StageRecord, Standing, Watch } from '../model.js';
import { ifReadable } from '../reading.js';
import { exportedAt, isUnder } from './layout.js';
import type { Exported } from './record.js';
import { type Replay, replay } from './replay.js';
import { rules } from './rules.js';
import { weaknesses } from './weaknesses.js';

/** Tests come after the code and its review. The replay holds the order. */
const STAGES = [
  { id: 'contract', label: 'Contract', step: 'Have the developer approve the contract', isHuman: true },
  { id: 'implement', label: 'Implement', step: 'Submit the present code as a new candidate' },
  { id: 'review', label: 'Review', step: 'Have the business reviewer review the candidate' },
  { id: 'approve', label: 'Provisional approval', step: 'Have the developer approve provisionally', isHuman: true },
  { id: 'test', label: 'Test', step: 'Have the test engineer submit passing tests' },
  { id: 'accept', label: 'Accept', step: 'Have the developer accept the change', isHuman: true },
];

export async function progressOf(
  project: Project,
  snapshot: Snapshot,
  { file }: Item,
  standing: Standing,
): Promise<Progress> {
  const findings: Draft[] = [];
  const exported = await exportedAt(snapshot, file, findings);
  if (!exported?.record) return { stages: [], records: [], findings };
  const run = replay(exported.record);
  const lineAt = (index: number): number => exported.lineOf('events', index);
  const records = run.steps.map(({ stage, index, event }): StageRecord => {
    const about = { stage, file, line: lineAt(index), pin: 'touched' as const };
    if (stage !== 'test' || event.status === 'pass') return { ...about, verdict: 'pass' };
    return { ...about, verdict: 'fail', gaps: [{ text: `its status is ${event.status}` }] };
  });
  if (run.breach) {
    const { index, law, message } = run.breach;
    const fix = 'Correct the event, or take the step that it skips, and export the record again.';
    findings.push({ rule: rules.handoff.event, file, line: lineAt(index), subject: law, message, fix });
  } else if (run.state === 'accepted') findings.push(...weaknesses(file, exported, exported.record.contracts, run));
  else {
    const gaps = [{ text: `the record ends in the state ${run.state}, and only accepted may merge` }];
    records.push({ stage: 'accept', file, line: lineAt(exported.record.events.length - 1), verdict: 'fail', gaps });
  }

  const isScoped = (path: string): boolean => isUnder(project, exported.scope?.production ?? [], path);
  const isProduction: Watch = (path, isCode) => (isCode && isWithin(project.root, path)) || isScoped(path);
  const implemented = records.find(({ stage }) => stage === 'implement');
  const isProven =
    standing === 'delivered' && implemented && (await pinCandidate(project, implemented, exported, run, findings));
  const stages = STAGES.map(
    ({ id, label, step, isHuman }): Stage => ({
      id,
      label,
      required: standing !== 'open' && !run.breach,
      remedy: `${step}, go on until the change is accepted, and export the record to ${file}.`,
      human: isHuman ? (path, isCode) => path === file || (id !== 'contract' && isProduction(path, isCode)) : undefined,
      // A fingerprint speaks only for the paths that it was made of.
      watches:
        id === 'implement' ? (path, isCode) => isProduction(path, isCode) && !(isProven && isScoped(path)) : undefined,
    }),
  );
  return { stages, records, findings, status: run.breach ? 'invalid' : run.state };
}

/** Ties the record to the commit that the candidate names. True when the candidate is the fingerprint of the head. */
async function pinCandidate(
  project: Project,
  record: StageRecord,
  { scope }: Exported,
  { round }: Replay,
  findings: Draft[],
): Promise<boolean> {
  const { change, root } = project;
  const candidate = round?.candidate.trim().toLowerCase() ?? '';
  const doubt = (why: string): void => {
    const message = `The candidate ${why}, so freshness is judged from the record's last commit.`;
    findings.push(
      unverifiable({
        file: record.file,
        line: record.line,
        subject: 'implement',
        message,
        fix: 'Use a commit of the pull request as the candidate, and do not rebase it away.',
      }),
    );
  };
  if (change.platform.squashed) return false;
  if (candidate.startsWith('sha256:')) {
    const { fingerprint } = await import('./fingerprint.js');
    if (scope && (await ifReadable([], fingerprint(change.head, root, scope.production))) === candidate) return true;
    // It takes in permission bits and ignored files, which a checkout need not share.
    doubt('is a fingerprint that cannot be reproduced from the committed files');
  }
  const id = /^(?:git:|commit:)?([0-9a-f]{7,64})$/.exec(candidate)?.[1];
  if (!id) return false;
  const own = (await change.commits()).find((commit) => commit.id.startsWith(id));
  record.commit = own?.id ?? (await resolveCommit(change.root, id));
  // Digits alone may as well be a date or a build number.
  if (!record.commit && /\D|.{40}/.test(candidate)) doubt('is no commit of this clone');
  return false;
}
