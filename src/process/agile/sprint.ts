import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import type { Node, Project, StageRecord } from '../model.js';
import { parsed } from '../reading.js';
import { PLANNER_FILES, type Story, storiesAt } from './layout.js';
import { readLedger, type Transition } from './ledger.js';
import { type Block, readBlocks } from './output.js';
import { boxesOf, type Plan, readPlan, storiesOf, wavesOf } from './plans.js';

export interface Sprint {
  snapshot: Snapshot;
  folder: string;
  /** The stories that have a folder. */
  stories: Story[];
  /** Those of `stories.md`. */
  listed: Node[];
  plan?: Plan;
  /** Each story's first wave, by the plan or else by the log. */
  waves: Map<string, number>;
  ledger: Transition[];
  /** From the reports beside the stories. */
  blocks: Block[];
  /** Its unreadable files. */
  findings: Draft[];
}

export function sprintOf(project: Project, snapshot: Snapshot, folder: string): Promise<Sprint> {
  return snapshot.store.once(snapshot, `sprint ${folder}`, () => readSprint(project, snapshot, folder));
}

async function readSprint(project: Project, snapshot: Snapshot, folder: string): Promise<Sprint> {
  const findings: Draft[] = [];
  const [list, plan, ledger = [], ...blocks] = await Promise.all([
    parsed(snapshot, `${folder}/stories.md`, readPlan, findings),
    parsed(snapshot, `${folder}/plan.md`, readPlan, findings),
    parsed(snapshot, `${folder}/execution.log`, readLedger, findings),
    ...['output', 'structural-review', 'final-gate'].map((name) =>
      parsed(snapshot, `${folder}/${name}.md`, readBlocks, findings),
    ),
  ]);
  const rows = [...(plan ? wavesOf(plan) : []), ...ledger].toReversed();
  return {
    snapshot,
    folder,
    stories: storiesAt(project, snapshot, snapshot.under(folder)),
    listed: list ? storiesOf(list) : [],
    plan,
    waves: new Map(
      rows.flatMap(({ wave, stories }) => (wave === undefined ? [] : stories.map((id) => [id, wave] as const))),
    ),
    ledger,
    blocks: blocks.flatMap((each) => each ?? []),
    findings,
  };
}

export function isAtStageTwo({ plan }: Sprint): boolean {
  return plan?.header.get('stage')?.value === '2';
}

/** Stage 2 is due for the whole sprint before any code. */
export function planRecord(sprint: Sprint): Promise<StageRecord> {
  const { snapshot, folder, plan, stories, listed } = sprint;
  return snapshot.store.once(sprint, 'plan', async () => {
    const about = { stage: 'plan', file: `${folder}/plan.md`, line: plan?.header.get('stage')?.line };
    const failed = (text: string, place = {}): StageRecord => ({
      ...about,
      ...place,
      verdict: 'fail',
      gaps: [{ text }],
    });
    if (!isAtStageTwo(sprint))
      return failed(plan ? 'the sprint plan is not at `stage: "2"`' : 'the sprint has no plan.md');
    const files = [
      `${folder}/stories.md`,
      about.file,
      ...stories.flatMap((story) => PLANNER_FILES.map((name) => `${story.folder}/${name}`)),
    ];
    const absent = files.find((file) => !snapshot.has(file));
    if (absent) return failed(`${absent} is missing`);
    const homeless = listed.find(({ id }) => !stories.some((story) => story.id === id));
    if (homeless) return failed(`${homeless.id} has no folder`, { file: homeless.file, line: homeless.line });
    // The logs may speak of the placeholder, and cannot be edited.
    const plans = await Promise.all(
      [...files, `${folder}/intake.md`, `${folder}/standards.md`].map((file) => parsed(snapshot, file, readPlan)),
    );
    const open = plans.find((each) => each?.unwritten);
    return open ? failed('a `TBW` is left', { file: open.file, line: open.unwritten }) : { ...about, verdict: 'pass' };
  });
}

/** Every box is ticked; or, where there is no `plan-ready.md`, green is on record. */
export async function isGreen({ snapshot, ledger }: Sprint, story: Story): Promise<boolean> {
  const ready = await parsed(snapshot, `${story.folder}/plan-ready.md`, readPlan);
  if (ready) {
    const boxes = boxesOf(ready);
    return boxes.length > 0 && boxes.every(({ isTicked }) => isTicked);
  }
  const blocks = (await parsed(snapshot, `${story.folder}/output.md`, readBlocks)) ?? [];
  const logged = ledger.filter(({ stories }) => stories.includes(story.id)).flatMap(({ record }) => record ?? []);
  return [...logged, ...blocks].findLast(({ stage }) => stage === 'green')?.verdict === 'pass';
}
