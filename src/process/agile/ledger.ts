import { cleaned } from '../markdown.js';
import type { StageRecord } from '../model.js';
import { quoted } from '../wording.js';
import { storyIds } from './layout.js';

/** A line of `execution.log`. Its time is ignored, since real logs run backwards at times. */
export interface Transition {
  line: number;
  stage: string;
  wave?: number;
  /** Empty when it is about a wave or the sprint. */
  stories: string[];
  isSprintWide: boolean;
  isStart: boolean;
  /** Where the line ends a stage. */
  record?: StageRecord;
}

const LINE = /^\S+\s+(?:wave-(\d+)|sprint\S*)\s+(red|scaffold|green|review|gate|final-gate)\s+(\S+)\s+(\S+)/i;

/** Use through `derive`. A line of any other form, such as the stage `merge`, proves nothing and is passed over. */
export function readLedger(text: string, file: string): Transition[] {
  return cleaned(text)
    .split('\n')
    .flatMap((raw, index): Transition[] => {
      const [, wave, word, subject = '', verb = ''] = LINE.exec(raw.trim().toLowerCase()) ?? [];
      if (!word || verb === 'note') return [];
      const [line, stage] = [index + 1, word.endsWith('gate') ? 'final' : word];
      const isFailure = /^(fail|retry|reject|abort|escalat|re-?plan|block|halt|error)/.test(verb);
      const isStart = /^(start|begin|began|dispatch|pending|running|queued|in.?progress)/.test(verb);
      // Reviews and gates end with a remark as often as with `complete`.
      const isEnd =
        isFailure ||
        /^(complete|noop|done|ok|pass)/.test(verb) ||
        ((stage === 'review' || stage === 'final') && !isStart && !/^(skip|defer)/.test(verb));
      const record: StageRecord = {
        stage,
        file,
        line,
        verdict: isFailure ? 'fail' : 'pass',
        gaps: [{ text: `the log says ${quoted(verb)}` }],
      };
      const about = { stories: storyIds(subject), isSprintWide: !wave || subject.startsWith('sprint') };
      return [
        {
          line,
          stage,
          wave: wave ? Number(wave) : undefined,
          ...about,
          isStart,
          record: isEnd ? record : undefined,
        },
      ];
    });
}
