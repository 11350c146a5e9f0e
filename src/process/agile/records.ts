import type { StageRecord } from '../model.js';
import { parsed, type Story } from './layout.js';
import { type Block, readBlocks } from './output.js';
import type { Sprint } from './sprint.js';

export const WORK_STAGES = ['red', 'scaffold', 'green', 'review'];

/** What the log says of a story, of its wave and of the sprint as a whole. */
export function loggedFor({ ledger, waves }: Sprint, { id }: Story): StageRecord[] {
  return ledger
    .filter(({ stories, wave, isSprintWide }) =>
      stories.length ? stories.includes(id) : isSprintWide || wave === waves.get(id),
    )
    .flatMap(({ record }) => (record && record.stage !== 'final' ? [record] : []));
}

/** Each stage is read from the first place that records it: the story's report, the sprint's, the log. */
export function workRecords(sprint: Sprint, story: Story, blocks: Block[]): StageRecord[] {
  const shared = sprint.blocks.filter(({ stories }) => !stories.length || stories.includes(story.id));
  const sources: StageRecord[][] = [blocks, shared, loggedFor(sprint, story)];
  const sourceOf = new Map(
    WORK_STAGES.map((id) => [id, sources.find((source) => source.some(({ stage }) => stage === id))]),
  );
  const records = sources.flatMap((source) => source.filter(({ stage }) => sourceOf.get(stage) === source));
  const reds = records.filter(({ stage }) => stage === 'red');
  const unopposed = records.filter(
    ({ stage, subject }) =>
      stage === 'green' && subject && reds.length && reds.every((red) => red.subject && red.subject !== subject),
  );
  const gaps = [{ text: 'the task has a green block, but no red one' }];
  return [
    ...records,
    ...unopposed.map(
      ({ subject, file, line }): StageRecord => ({ stage: 'red', subject, file, line, verdict: 'fail', gaps }),
    ),
  ];
}

/** The final gate may report in any story. In the log, a gate counts once no green follows it. */
export async function finalRecords({ snapshot, stories, blocks, ledger }: Sprint): Promise<StageRecord[]> {
  const own = await Promise.all(stories.map(({ folder }) => parsed(snapshot, `${folder}/output.md`, readBlocks)));
  const reported = [...own.flatMap((each) => each ?? []), ...blocks].filter(({ stage }) => stage === 'final');
  if (reported.length) return reported;
  const last = ledger
    .slice(ledger.findLastIndex(({ stage }) => stage === 'green') + 1)
    .findLast(({ stage, record, isStart }) => stage === 'final' && (record || isStart));
  return last?.record ? [last.record] : [];
}
