import { type Line, readLines, tablesOf, unstyled } from '../markdown.js';
import type { StageRecord } from '../model.js';
import { quoted } from '../wording.js';
import { storyIds } from './layout.js';
import { taskIds, testOf } from './plans.js';
import { WORK_STAGES } from './stages.js';

/** What one worker reported in `output.md`. */
export interface Block extends StageRecord {
  /** Empty when it is about a wave or the sprint. */
  stories: string[];
  /** Where its heading names one. */
  wave?: number;
  /** Empty when it is about a whole story, or more. */
  tasks: string[];
  /** The rows of its table that are tests. The name is without the path, which workers shorten. */
  results: { name: string; status: string; line: number }[];
}

const STAGE_OF_WORKER = new Map(WORK_STAGES.map(({ id, worker }) => [worker, id])).set('final-gate', 'final');

/** Use through `derive`. */
export function readBlocks(text: string, file: string): Block[] {
  const lines = readLines(text);
  const starts = lines.flatMap(({ heading }, index) =>
    heading && /[·•|-]\s*attempt \d/i.test(heading.title) ? [index] : [],
  );
  const failures = new Map<string, number>();
  return starts.flatMap((start, index): Block[] => {
    const own = lines.slice(start, starts[index + 1]);
    const { heading, number: line } = own[0] as Required<Line>;
    const [task = '', attempt = '', role = ''] = unstyled(heading.title)
      .split(/[·•|]| - /)
      .map((part) => part.trim());
    const stage = STAGE_OF_WORKER.get(role.toLowerCase());
    if (!stage) return [];
    const status = own
      .map((each) => /^[\s-]*status\s*:\s*([\w-]+)/i.exec(unstyled(each.text))?.[1]?.toLowerCase())
      .find(Boolean);
    const wave = /\bwave[- ]?(\d+)/i.exec(task)?.[1];
    // A worker may restart the count, so the failures in a row count too. A new plan does restart it.
    const tries = (failures.get(`${stage} ${task}`) ?? 0) + 1;
    failures.set(`${stage} ${task}`, status === 'ok' || status === 're-plan' ? 0 : tries);
    return [
      {
        stage,
        file,
        line,
        verdict: status === 'ok' ? 'pass' : 'fail',
        gaps: [{ text: status ? `its status is ${quoted(status)}` : 'it has no `status:` line' }],
        attempt: Math.max(tries, Number(/\d+/.exec(attempt)?.[0] ?? 1)),
        stories: storyIds(task),
        wave: wave ? Number(wave) : undefined,
        tasks: taskIds(task),
        results: resultsOf(own),
      },
    ];
  });
}

function resultsOf(lines: Line[]): Block['results'] {
  return tablesOf(lines)
    .flat()
    .flatMap(({ cells: [check = '', cell = ''], line }) => {
      const name = testOf(check)?.name;
      // As in `FAIL → PASS`.
      const status = /\b(PASS|FAIL|SKIP)/i.exec(cell.replace(/^\w+ ?(→|[-=]>)/, ''))?.[1]?.toUpperCase();
      return name && status ? [{ name, status, line }] : [];
    });
}
