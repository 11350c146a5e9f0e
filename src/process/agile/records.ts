import type { StageRecord } from '../model.js';
import { parsed } from '../reading.js';
import type { Story } from './layout.js';
import type { Transition } from './ledger.js';
import { type Block, readBlocks } from './output.js';
import type { Sprint } from './sprint.js';
import { WORK_STAGES } from './stages.js';

/** What the log says of a story, of its wave and of the sprint as a whole. */
export function loggedFor({ ledger, waves }: Sprint, { id }: Story): StageRecord[] {
  const own = waves.get(id);
  const isAboutIt = ({ stories, wave, stage, isSprintWide }: Transition): boolean => {
    if (stories.length) return stories.includes(id);
    if (!isSprintWide || wave === own) return wave === own;
    if (wave === undefined || own === undefined) return true;
    // A sprint's tests may all be written in its first wave, and its code all be reviewed in its last.
    return stage === 'red' || stage === 'scaffold' ? wave < own : wave > own;
  };
  return ledger.filter(isAboutIt).flatMap(({ record }) => (record && record.stage !== 'final' ? [record] : []));
}

/** A record for each task of a block. A whole story's success settles a task's failure, and the other way round. */
function byTask(blocks: Block[]): StageRecord[] {
  const failing = new Map(WORK_STAGES.map(({ id }) => [id, new Set<string | undefined>()]));
  return blocks.flatMap((block) => {
    const { stage, tasks, verdict } = block;
    const open = failing.get(stage);
    if (!open) return [];
    const settled = verdict === 'pass' ? [...open].filter((task) => !task || !tasks.length) : [];
    const subjects = [...new Set([...(tasks.length ? tasks : [undefined]), ...settled])];
    for (const subject of subjects) {
      if (verdict === 'pass') open.delete(subject);
      else open.add(subject);
    }
    return subjects.map((subject) => ({ ...block, subject }));
  });
}

/** Each stage is read from the first place that records it: the story's report, the sprint's, the log. */
export function workRecords(sprint: Sprint, story: Story, blocks: Block[]): StageRecord[] {
  const own = sprint.waves.get(story.id);
  const shared = sprint.blocks.filter(({ stories, wave = own }) =>
    stories.length ? stories.includes(story.id) : wave === (own ?? wave),
  );
  const sources = [byTask(blocks), byTask(shared), loggedFor(sprint, story)];
  const sourceOf = new Map(
    WORK_STAGES.map(({ id }) => [id, sources.find((source) => source.some(({ stage }) => stage === id))]),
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

/** The final gate may report in any story. It counts once no green follows it in its file, and if it is not `earlier`'s. */
export async function finalRecords(sprint: Sprint, earlier?: Sprint): Promise<StageRecord[]> {
  const { snapshot, stories, blocks, ledger } = sprint;
  const old = earlier ? await finalRecords(earlier) : [];
  const isNew = ({ file, line }: StageRecord): boolean => !old.some((each) => each.file === file && each.line === line);
  const own = await Promise.all(stories.map(({ folder }) => parsed(snapshot, `${folder}/output.md`, readBlocks)));
  const reported = [...own, blocks].flatMap((each = []) => finalsOf(each)).filter(isNew);
  if (reported.length) return reported;
  const last = finalsOf(ledger).findLast(({ record, isStart }) => record || isStart);
  return last?.record && isNew(last.record) ? [last.record] : [];
}

function finalsOf<T extends { stage: string }>(entries: T[]): T[] {
  const lastGreen = entries.findLastIndex(({ stage }) => stage === 'green');
  return entries.slice(lastGreen + 1).filter(({ stage }) => stage === 'final');
}
