import type { HeadFunction } from '../../code/functions/changed.js';
import type { Measure } from '../../coverage/measure.js';
import { type Draft, plural } from '../../finding.js';
import { rules } from './rules.js';
import { percentOf, uncoveredLines } from './wording.js';

export interface Scored extends HeadFunction {
  measure: Measure;
  crap: number;
  limit: number;
  isReported: boolean;
  /** Its changed lines that can run. */
  edited: () => [line: number, ran: boolean][];
}

/** To two places, so that the score which is shown is the one that is judged. */
export function crapOf(complexity: number, coverage: number): number {
  return Math.round((complexity ** 2 * (1 - coverage) ** 3 + complexity) * 100) / 100;
}

export function scoreFinding(scored: Scored): Draft[] {
  const { path, fn, before, measure, crap, limit } = scored;
  if (crap <= limit) return [];
  const was = before?.fn.complexity;
  const isOld = was !== undefined && was > limit;
  const isExcused = isOld && fn.complexity <= was && scored.edited().every(([, ran]) => ran);
  const uncovered = uncoveredLines(measure.lines);
  const message =
    `${fn.name} has a CRAP score of ${crap}, over the limit of ${limit}: complexity ${fn.complexity} ` +
    `(${was === undefined ? 'new' : `was ${was}`}), ${percentOf(measure.covered, measure.total)} covered.` +
    (uncovered && ` Not run: ${uncovered}.`);
  const fix = isExcused
    ? `The change makes it no worse. When you can, split it into functions of complexity ${Math.floor(limit)} or less.`
    : [unmeasured(scored), cheapestWay(scored), isOld && wayToKeep(scored, was)].filter(Boolean).join(' ');
  return [
    { rule: isExcused ? rules.legacy : rules.score, file: path, line: fn.nameLine, subject: fn.name, message, fix },
  ];
}

function unmeasured({ measure, isReported }: Scored): string {
  if (!isReported)
    return 'No coverage report mentions this file: load it in a test, and see that coverage includes it.';
  if (measure.isOnlyDeclared) {
    return 'The report shows that it was declared, not that it was called: give its body a line of its own.';
  }
  return measure.isMeasured
    ? ''
    : 'The report measures no line of it: run the tests again, and remove any ignore comment.';
}

function cheapestWay({ fn: { complexity }, measure: { covered, total, unit }, limit }: Scored): string {
  if (complexity > limit) {
    return `No coverage is enough; only splitting will do. Move at least ${plural(Math.ceil(complexity - limit), 'decision')} into other functions, and test them all.`;
  }
  let needed = covered;
  while (crapOf(complexity, needed / total) > limit) needed++;
  const share = Math.ceil(100 * (1 - Math.cbrt((limit - complexity) / complexity ** 2)) - 1e-9);
  let simple = complexity;
  while (simple > 0 && crapOf(simple, covered / total) > limit) simple--;
  const test = `Coverage of ${share}% would do: test ${needed - covered} more of its ${plural(total, unit)}.`;
  return simple > 0 ? `${test} Or split it into functions of complexity ${simple} or less.` : test;
}

function wayToKeep({ fn, edited }: Scored, was: number): string {
  const uncovered = uncoveredLines(edited());
  const steps = [fn.complexity > was && `keep its complexity at ${was}`, uncovered && `test the changed ${uncovered}`];
  return `As it was too complex before, it is also enough to ${steps.filter(Boolean).join(' and ')}.`;
}
