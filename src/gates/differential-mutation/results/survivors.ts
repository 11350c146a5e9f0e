import { type Draft, plural, type Rule } from '../../../finding.js';
import type { Mutant, Tested } from '../mutant.js';
import { rules } from '../rules.js';

export interface Survivor {
  tested: Tested;
  mutant: Mutant;
}

const SHOWN = { mutants: 3, lines: 4 };

export function subjectOf({ tested, mutant }: Survivor): string {
  return `${tested.name}: ${mutant.mutation}`;
}

/** One finding for the survivors of one line. `standing` says how the score is. */
export function findingFor(rule: Rule, survivors: Survivor[], text: string, standing: string): Draft {
  const first = survivors[0] as Survivor;
  const { tested, mutant } = first;
  const fate = rule === rules.lostKill ? "was detected by the base's tests, and now survives" : 'survives';
  const more =
    survivors.length > 1
      ? ` So ${survivors.length > 2 ? 'do' : 'does'} ${plural(survivors.length - 1, 'more mutant')} on this line.`
      : '';
  const remedy =
    rule === rules.lostKill ? 'Restore the test that caught it, or add one' : 'Add a test, or an assertion,';
  const diffs = survivors.slice(0, SHOWN.mutants).map((each) => diffOf(each.mutant, text.split('\n')));
  return {
    rule,
    file: tested.path,
    line: mutant.line,
    subject: subjectOf(first),
    message: `In ${tested.name}, the mutant ${mutant.mutation} ${fate}.${more} ${testsOf(mutant)}${standing}`.trim(),
    fix: `${remedy} that fails with this edit. If the edit cannot alter behaviour, waive ${rule.id} for the subject '${subjectOf(first)}'.`,
    diff: diffs.filter(Boolean).join('\n') || undefined,
  };
}

function testsOf({ status, testCount, tests = [] }: Mutant): string {
  if (status === 'NoCoverage') return 'No test reaches it. ';
  if (!testCount) return '';
  return `It passed ${plural(testCount, 'test')}: ${tests.join('; ')}${testCount > tests.length ? '; ...' : '.'} `;
}

function diffOf({ line, column, endLine, endColumn, replacement, mutator }: Mutant, lines: string[]): string {
  if (!replacement) return '';
  const before = lines.slice(line - 1, endLine);
  const after = `${before[0]?.slice(0, column - 1) ?? ''}${replacement}${before.at(-1)?.slice(endColumn - 1) ?? ''}`;
  const marked = (mark: string, rows: string[]): string[] =>
    [...rows.slice(0, SHOWN.lines), ...(rows.length > SHOWN.lines ? [' ...'] : [])].map(
      (row) => mark + row.slice(0, 200),
    );
  return [`@@ ${mutator} @@`, ...marked('-', before), ...marked('+', after.split('\n'))].join('\n');
}
