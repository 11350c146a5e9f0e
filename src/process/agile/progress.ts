import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { order } from '../checks/order.js';
import type { Progress, Stage, StageRecord, Standing } from '../model.js';
import { parsed } from '../reading.js';
import { finishedBefore, redCommitsOf } from './delivery.js';
import { type Agile, agentsFolder, type Story } from './layout.js';
import { readBlocks } from './output.js';
import { boxesOf, readPlan } from './plans.js';
import { finalRecords, loggedFor, workRecords } from './records.js';
import { resultFindings, tickRecord } from './results.js';
import { isGreen, planRecord, type Sprint, sprintOf } from './sprint.js';
import { WORK_STAGES } from './stages.js';
import { waveFindings } from './waves.js';

const MAX_ATTEMPTS = 3;

export async function progressOf(
  agile: Agile,
  snapshot: Snapshot,
  story: Story,
  standing: Standing,
): Promise<Progress> {
  const findings: Draft[] = [];
  const [sprint, plan, ready, blocks = []] = await Promise.all([
    sprintOf(agile, snapshot, story.sprint),
    parsed(snapshot, `${story.folder}/plan.md`, readPlan, findings),
    parsed(snapshot, `${story.folder}/plan-ready.md`, readPlan, findings),
    parsed(snapshot, `${story.folder}/output.md`, readBlocks, findings),
  ]);
  const isDue = standing !== 'open';
  const planned = plan ? boxesOf(plan) : [];
  const work = workRecords(sprint, story, blocks);
  // What holds for the whole sprint is said once: of its first story here, and the final gate of its last.
  const peers = standing === 'delivered' ? agile.delivered.filter((each) => each.sprint === story.sprint) : [story];
  const isFirst = peers[0]?.folder === story.folder;
  const isLast = isDue && (await closesSprint(sprint, story, standing === 'delivered' ? peers : []));
  const final = isLast ? await finalRecords(sprint, await sprintBefore(agile, story, standing)) : [];
  const keepsTicks = await commitsTicks(agile);
  const stages = [
    planStage(sprint, isDue && isFirst),
    ...workStages(story, work, isDue),
    tickStage(story, isDue && keepsTicks),
    ...(isLast ? [finalStage(sprint, work.length > 0, final)] : []),
  ];
  const records = [await planRecord(sprint), ...work, ...(ready ? [tickRecord(planned, ready)] : []), ...final];
  if (isDue) findings.push(...resultFindings(planned, blocks), ...(isFirst ? sprint.findings : []));
  if (standing !== 'delivered') return { stages, records, findings };

  const [redCommits, ...more] = await Promise.all([
    redCommitsOf(agile, story, planned),
    waveFindings(sprint, story, peers, keepsTicks || sprint.ledger.length > 0),
    orderInLog(agile, sprint, story, work),
    story === agile.delivered.at(-1) ? import('./leftovers.js').then(({ leftovers }) => leftovers(agile, isLast)) : [],
  ]);
  return { stages, records, findings: [...findings, ...more.flat()], redCommits };
}

/** Where the reports are the source of `work`, the log must keep the order too. */
async function orderInLog(agile: Agile, sprint: Sprint, story: Story, work: StageRecord[]): Promise<Draft[]> {
  const logged = loggedFor(sprint, story);
  const used = logged.filter((record) => work.includes(record));
  const isJudgedAlready = used.length === logged.length || used.some(({ stage }) => stage === 'green');
  if (isJudgedAlready) return [];
  return order({ ...agile, item: story, findings: [], records: logged, stages: workStages(story, logged, true) });
}

/** The base's sprint, where its final gate cannot have seen this story. */
async function sprintBefore(agile: Agile, story: Story, standing: Standing): Promise<Sprint | undefined> {
  if (standing !== 'delivered' || (await finishedBefore(agile, story))) return undefined;
  return sprintOf(agile, agile.change.base, story.sprint);
}

/** Some projects commit the planner's files and none of the supervisor's. */
function commitsTicks(agile: Agile): Promise<boolean> {
  const { base, head } = agile.change;
  return head.store.once(commitsTicks, '', async () =>
    [head, base].some((snapshot) =>
      snapshot.under(agentsFolder(agile)).some((path) => /\/(plan-ready|init|output)\.md$/.test(path)),
    ),
  );
}

/** `delivered` is empty in an audit. */
async function closesSprint(sprint: Sprint, story: Story, delivered: Story[]): Promise<boolean> {
  const { stories, listed } = sprint;
  if ((delivered.at(-1) ?? stories.at(-1))?.folder !== story.folder) return false;
  const others = stories.filter(({ folder }) => !delivered.some((each) => each.folder === folder));
  const isPlanned = listed.every(({ id }) => stories.some((each) => each.id === id));
  return isPlanned && (await Promise.all(others.map((other) => isGreen(sprint, other)))).every(Boolean);
}

function planStage({ folder }: Sprint, required: boolean): Stage {
  return {
    id: 'plan',
    label: 'Plan',
    required,
    remedy: `Bring ${folder} to stage 2, with tasks.md, validate.md and plan.md for each story and no \`TBW\`.`,
    human: (path) => path.startsWith(`${folder}/`) && /\/(stories|plan|tasks)\.md$/.test(path),
  };
}

function workStages({ folder }: Story, records: StageRecord[], isDue: boolean): Stage[] {
  const fileOf = (id: string): string | undefined => records.find(({ stage }) => stage === id)?.file;
  const isRecorded = !!(fileOf('red') ?? fileOf('green'));
  return WORK_STAGES.map(({ id, label, worker, follows }) => ({
    id,
    label,
    // A scaffold may have nothing to do, and a review covers a wave and often leaves no block.
    required: isDue && (!!fileOf(id) || (isRecorded && (id === 'red' || id === 'green'))),
    expected: id !== 'scaffold',
    // Only the position in one file tells the order.
    after: follows.filter((earlier) => fileOf(earlier) === fileOf(id)),
    maxAttempts: MAX_ATTEMPTS,
    remedy: `Dispatch the ${worker}, and commit its block with \`status: ok\` in ${folder}/output.md.`,
  }));
}

function tickStage({ folder }: Story, required: boolean): Stage {
  const remedy = `Tick each test in ${folder}/plan-ready.md once it is green.`;
  return { id: 'tick', label: 'Ticks', required, expected: true, remedy };
}

function finalStage({ folder, snapshot }: Sprint, isRecorded: boolean, records: StageRecord[]): Stage {
  return {
    id: 'final',
    label: 'Final gate',
    // A report in free prose cannot be read for its verdict.
    required: records.length > 0 || (isRecorded && !snapshot.has(`${folder}/final-gate.md`)),
    expected: true,
    remedy: `This is the sprint's last story: dispatch the final-gate, and commit its block with \`status: ok\` in ${folder}/output.md.`,
  };
}
