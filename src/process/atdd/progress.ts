import { resolveCommit } from '../../change/git.js';
import { isWithin } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { approved } from '../checks/approved.js';
import { fresh } from '../checks/fresh.js';
import { momentOf } from '../history.js';
import type { Case, Progress, Stage, StageRecord, Standing } from '../model.js';
import { rules } from '../rules.js';
import { listed } from '../wording.js';
import { cycleOf } from './cycle.js';
import { type Lane, laneOf } from './delivery.js';
import { type Issues, issuesOf } from './issues.js';
import { type Atdd, featureFiles, isSpecification, type Story } from './layout.js';
import { mergedScenarios } from './merged.js';
import { type Report, recordOf, reportFindings, reportOf } from './reports.js';
import { staleInBase, syncedTooEarly } from './review.js';

export async function progressOf(atdd: Atdd, snapshot: Snapshot, story: Story, standing: Standing): Promise<Progress> {
  const findings: Draft[] = [];
  const [review, verification, issues, lane] = await Promise.all([
    reportOf(snapshot, story, 'review.md', findings),
    reportOf(snapshot, story, 'verify.md', findings),
    issuesOf(snapshot, story, findings),
    standing === 'delivered' ? laneOf(atdd, story) : undefined,
  ]);
  const written = {
    context: snapshot.has(story.file) && story.file,
    spec: featureFiles(snapshot, story)[0],
    sync: issues?.file,
  };
  const records = Object.entries(written).flatMap(([stage, file]): StageRecord[] =>
    file ? [{ stage, file, verdict: 'pass' }] : [],
  );
  const reviewed = review && recordOf('review', review);
  if (reviewed) records.push(reviewed);
  const reviewStage = reviewStageOf(story, standing !== 'open');
  const stages = [
    ...writingStages(story, standing !== 'open', !!lane?.isFinal),
    reviewStage,
    syncStage(story, !!lane?.isFinal),
  ];
  const own = { ...atdd, item: story, stages, records, findings };

  findings.push(
    ...(review ? reportFindings(review) : []),
    ...(await reviewFindings(own, snapshot, standing, reviewStage)),
  );
  if (lane && !lane.isFinal) return scenarioProgress(own, lane, issues);
  if (verification) {
    records.push(recordOf('verify', verification));
    findings.push(...reportFindings(verification));
  }
  const verify = verifyStage(atdd, story, standing !== 'open' && !!verification);
  return lane
    ? finalProgress(own, lane, issues, verification, verify)
    : { stages: [...stages, verify], records, findings };
}

type Own = Atdd & Case & { item: Story };

async function reviewFindings(own: Own, snapshot: Snapshot, standing: Standing, stage: Stage): Promise<Draft[]> {
  const [review, sync] = [stage.id, 'sync'].map((id) => own.records.find((record) => record.stage === id));
  if (review?.verdict !== 'pass') return standing === 'open' && sync ? [syncedTooEarly(sync.file, stage)] : [];
  if (standing === 'delivered') return staleInBase(own, own.item, stage, review);
  // A change to the specification alone makes its review stale as well.
  return snapshot === own.change.head && !own.change.all ? fresh({ ...own, stages: [stage] }) : [];
}

async function scenarioProgress(own: Own, { integration, issue }: Lane, issues: Issues | undefined): Promise<Progress> {
  if (own.change.platform.squashed) return own;
  const { records, findings, redCommits } = await cycleOf(own, own.item);
  if (issues && issue && !issues.entries.some(({ number }) => number === issue)) {
    const message = `The branch names issue #${issue}, which is no scenario of ${own.item.id}.`;
    const fix = "Name the branch after the scenario's issue, or sync the issues again.";
    findings.push({ rule: rules.handoff.wrongBranch, file: issues.file, subject: own.item.id, message, fix });
  }
  const stages: Stage[] = [
    { id: 'red', label: 'Red', required: true, remedy: 'Commit the failing test by itself, as `red(R-NN): ...`.' },
    { id: 'green', label: 'Green', required: true, after: ['red'], remedy: 'Commit the code as `green(R-NN): ...`.' },
  ];
  return {
    stages: [...own.stages, ...stages],
    records: [...own.records, ...records],
    findings: [...own.findings, ...findings],
    target: integration,
    redCommits,
  };
}

async function finalProgress(
  own: Own,
  { integration }: Lane,
  issues: Issues | undefined,
  verification: Report | undefined,
  verify: Stage,
): Promise<Progress> {
  const { change, policy, item } = own;
  const { records, findings } = change.platform.squashed
    ? { records: [], findings: [] }
    : await mergedScenarios(own, item, issues, verification);
  const scenarios: Stage = {
    id: 'scenarios',
    label: 'Delivery',
    required: records.length > 0 || !(findings.length || change.platform.squashed),
    remedy: `Merge each scenario's pull request into ${integration}, or list it in ${item.folder}/escalations.md.`,
  };
  const escalated = records.filter(({ verdict }) => verdict === 'waived').map(({ subject = '' }) => subject);
  // Only a person may let a story through without one of its scenarios, whatever the policy says of other stages.
  if (escalated.length && policy.approvals !== 'required') {
    const stages = [
      { ...scenarios, label: `leaving out the escalated ${listed(escalated)}`, human: (): boolean => true },
    ];
    findings.push(...(await approved({ ...own, policy: { ...policy, approvals: 'required' }, stages })));
  }
  findings.push(...(await staleWithoutItsCommit(own, verify)));
  return {
    stages: [...own.stages, scenarios, verify],
    records: [...own.records, ...records],
    findings: [...own.findings, ...findings],
    branch: integration,
    target: own.trunk,
  };
}

/** Whichever commit was verified, it came before the report. So one that cannot be found excuses no later change. */
async function staleWithoutItsCommit(own: Own, verify: Stage): Promise<Draft[]> {
  const { change, records } = own;
  const record = records.find(({ stage }) => stage === verify.id);
  if (!record?.commit || (await momentOf(change, record)) || (await resolveCommit(change.root, record.commit)))
    return [];
  return fresh({ ...own, stages: [verify], records: [{ ...record, commit: undefined, pin: 'touched' }] });
}

/** Scenario pull requests merge unattended, so a person approves everything once, on the final one. */
function writingStages({ file, folder }: Story, required: boolean, isFinal: boolean): Stage[] {
  return [
    { id: 'context', label: 'Context', required, remedy: `Commit the story and its business rules as ${file}.` },
    {
      id: 'spec',
      label: 'Spec',
      required,
      remedy: `Commit a feature file for each business rule in ${folder}/.`,
      human: isFinal ? () => true : undefined,
    },
  ];
}

function reviewStageOf(story: Story, required: boolean): Stage {
  return {
    id: 'review',
    label: 'Review',
    required,
    remedy: `Review the specification, and commit ${story.folder}/review.md with \`VERDICT: OK\`.`,
    watches: (path) => isSpecification(story, path),
  };
}

function syncStage({ folder }: Story, expected: boolean): Stage {
  return {
    id: 'sync',
    label: 'Sync',
    required: false,
    expected,
    remedy: `Sync the issues, and commit ${folder}/issues.json.`,
  };
}

function verifyStage({ root }: Atdd, { folder }: Story, required: boolean): Stage {
  return {
    id: 'verify',
    label: 'Verify',
    required,
    expected: true,
    remedy: `Verify the integration branch as it is now, and commit ${folder}/verify.md.`,
    watches: (path) => isWithin(root, path) && !isWithin(folder, path),
  };
}
