import type { Draft } from '../../finding.js';
import { rules } from '../rules.js';
import { listed } from '../wording.js';
import type { Story } from './layout.js';
import { isGreen, type Sprint } from './sprint.js';

/** A wave waits until every earlier one is green. `isRecorded` is false where the project commits no such evidence. */
export async function waveFindings(
  sprint: Sprint,
  story: Story,
  delivered: Story[],
  isRecorded: boolean,
): Promise<Draft[]> {
  const { waves, ledger, stories, folder } = sprint;
  const wave = waves.get(story.id);
  if (wave === undefined || !isRecorded) return [];
  const start = ledger.find((each) => each.stories.includes(story.id));
  const earlier = stories.filter(({ id }) => (waves.get(id) ?? wave) < wave);
  const late = earlier.map(async (other): Promise<string[]> => {
    const green = ledger.find(
      (each) => each.stage === 'green' && each.record?.verdict === 'pass' && each.stories.includes(other.id),
    );
    if (start && green && green.line > start.line) return [other.id];
    // One that is delivered here has its own findings.
    return delivered.some((each) => each.folder === other.folder) || (await isGreen(sprint, other)) ? [] : [other.id];
  });
  const waiting = (await Promise.all(late)).flat();
  if (!waiting.length) return [];
  return [
    {
      rule: rules.handoff.outOfOrder,
      ...(start ? { file: `${folder}/execution.log`, line: start.line } : { file: story.file }),
      subject: story.id,
      message: `${story.id} is in wave ${wave}, but began before ${listed(waiting)} of an earlier wave was green.`,
      fix: 'Finish the earlier wave first, or plan the waves again.',
    },
  ];
}
