import { type Draft, plural } from '../../finding.js';
import { rules } from './rules.js';
import { percentOf, roundedUp, uncoveredLines } from './wording.js';

export interface EditedFile {
  path: string;
  /** In percent. */
  minimum: number;
  /** Whether each changed line that can run did. */
  lines: Map<number, boolean>;
}

/** Files with the same limit are judged together, so one line in a small file does not fail a well-tested change. */
export function changedLineFindings(files: EditedFile[]): Draft[] {
  return [...new Set(files.map(({ minimum }) => minimum))].flatMap((minimum) => {
    const group = files.filter((file) => file.minimum === minimum);
    const { covered, total, missing } = tally(group, minimum);
    if (missing <= 0) return [];
    return group
      .filter((file) => tally([file], minimum).missing > 0)
      .map(({ path, lines }) => ({
        rule: rules.changedLines,
        file: path,
        line: [...lines].reduce((first, [line, ran]) => (ran ? first : Math.min(first, line)), Infinity),
        identity: '',
        message:
          `Tests run ${covered} of ${plural(total, 'changed line')} (${percentOf(covered, total)}), under the limit ` +
          `of ${minimum}%. Not run in this file: ${uncoveredLines(lines)}.`,
        fix: `Test at least ${missing} more of the changed lines.`,
      }));
  });
}

function tally(files: EditedFile[], minimum: number): { covered: number; total: number; missing: number } {
  const states = files.flatMap(({ lines }) => [...lines.values()]);
  const covered = states.filter(Boolean).length;
  return { covered, total: states.length, missing: roundedUp((minimum * states.length) / 100) - covered };
}
