import type { HeadFunction } from '../../code/functions/changed.js';
import { languageOf } from '../../code/languages.js';
import type { Measure } from '../../coverage/measure.js';
import { type Draft, plural } from '../../finding.js';
import { rules } from './rules.js';
import { percentOf, roundedUp, uncoveredLines } from './wording.js';

export interface Scored extends HeadFunction {
  measure: Measure;
  crap: number;
  limit: number;
  /** Some report mentions its file. */
  isReported: boolean;
  hasSeveralReports: boolean;
  /** Its changed lines that can run. */
  edited: () => [line: number, ran: boolean][];
}

/** To two places, so that the score which is shown is the one that is judged. */
export function crapOf(complexity: number, coverage: number): number {
  return Math.round((complexity ** 2 * (1 - coverage) ** 3 + complexity) * 100) / 100;
}

export function scoreFinding(scored: Scored): Draft[] {
  const { path, fn, before, crap, limit } = scored;
  if (crap <= limit) return [];
  const finding = { file: path, line: fn.nameLine, subject: fn.name, message: messageOf(scored) };
  const was = before?.fn.complexity ?? 0;
  const stepsToExcuse = was > limit ? stepsToStayNoWorse(scored, was) : undefined;
  if (stepsToExcuse?.length === 0) {
    const fix = `The change makes it no worse. When you can, split it into functions of complexity ${Math.floor(limit)} or less.`;
    return [{ ...finding, rule: rules.legacy, fix }];
  }
  const excuse =
    stepsToExcuse &&
    `As it was too complex before, it is enough to ${stepsToExcuse.join(', and ')}. Or get it under the limit.`;
  const fix = [coverageHint(scored), excuse, wayUnderLimit(scored), workspaceHint(scored)].filter(Boolean).join(' ');
  return [{ ...finding, rule: rules.score, fix }];
}

function messageOf({ fn, before, measure, crap, limit }: Scored): string {
  const uncovered = uncoveredLines(measure.lines);
  return (
    `${fn.name} has a CRAP score of ${crap}, over the limit of ${limit}: complexity ${fn.complexity} ` +
    `(${before ? `was ${before.fn.complexity}` : 'new'}), ${percentOf(measure.covered, measure.total)} covered.` +
    (uncovered && ` Not run: ${uncovered}.`)
  );
}

/** Why the coverage may be lower than the author expects. */
function coverageHint({ measure, isReported }: Scored): string {
  if (!isReported)
    return 'No coverage report mentions this file: load it in a test, and see that coverage includes it.';
  if (measure.isOnlyDeclared) {
    return 'The report shows that it was declared, not that it was called: give its body a line of its own.';
  }
  return measure.isMeasured
    ? ''
    : 'The report measures no line of it: run the tests again, and remove any ignore comment.';
}

/** In a JavaScript workspace, a package imports the build of another, which its report leaves out. */
function workspaceHint({ path, measure, hasSeveralReports }: Scored): string {
  const mayRunElsewhere = hasSeveralReports && measure.covered === 0 && languageOf(path)?.id === 'javascript';
  return mayRunElsewhere
    ? "Another package's tests count only if they import and measure this source, not its build."
    : '';
}

function wayUnderLimit({ fn: { complexity }, measure: { covered, total, unit }, limit }: Scored): string {
  if (complexity > limit) {
    return `No coverage is enough; only splitting will do. Move at least ${plural(Math.ceil(complexity - limit), 'decision')} into other functions, and test them all.`;
  }
  let needed = covered;
  while (crapOf(complexity, needed / total) > limit) needed++;
  // The formula, solved for coverage.
  const share = roundedUp(100 * (1 - Math.cbrt((limit - complexity) / complexity ** 2)));
  let simple = complexity;
  while (simple > 0 && crapOf(simple, covered / total) > limit) simple--;
  const test = `Coverage of ${share}% would do: test ${needed - covered} more of its ${plural(total, unit)}.`;
  return simple > 0 ? `${test} Or split it into functions of complexity ${simple} or less.` : test;
}

/** What a function that was over the limit already must do to merge all the same. */
function stepsToStayNoWorse({ fn, edited }: Scored, was: number): string[] {
  const gained = fn.complexity - was;
  const uncovered = uncoveredLines(edited());
  const steps = [
    gained > 0 ? `keep its complexity at ${was}, by moving ${plural(gained, 'decision')} into another function` : '',
    uncovered && `test the changed ${uncovered}`,
  ];
  return steps.filter(Boolean);
}
