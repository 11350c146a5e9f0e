import type { Change } from '../../../change/change.js';
import { type Draft, plural } from '../../../finding.js';
import { idOf, isPending, type Tested } from '../mutant.js';
import { rules } from '../rules.js';
import { MANIFEST_NAME } from '../source/inputs.js';

const SHOWN_FUNCTIONS = 5;
const MORE_TIME = 'Raise mutation.budget_seconds, or share the work with --shard.';

/** Why the gate could not check, if a scored function is unfinished. */
export function outOfTime(functions: Tested[], seconds: number): string | undefined {
  const left = functions.filter(({ isScored, mutants }) => isScored && mutants.some(isPending));
  if (!left.length) return undefined;
  return `The budget of ${seconds} s ran out before the mutants of ${listed(left)} were all run. ${MORE_TIME}`;
}

/** Warnings about what was not checked and does not hold up the verdict. */
export function gapFindings(change: Change, functions: Tested[], gaps: string[]): Draft[] {
  const paths = change.files.map(({ path }) => path);
  const others = gaps.map((message) => ({
    rule: rules.unchecked,
    file: paths.find((path) => message.includes(path)) ?? paths[0] ?? MANIFEST_NAME,
    message,
    fix: 'Remove the cause, or review this by eye.',
  }));
  const left = functions.filter(({ isScored, mutants }) => !isScored && mutants.some(isPending));
  if (!left[0]) return others;
  const count = plural(left.flatMap(({ mutants }) => mutants).filter(isPending).length, 'mutant');
  const message = `The budget ran out before ${count} outside the changed functions could be checked again: ${listed(left)}.`;
  return [{ rule: rules.unchecked, file: left[0].path, message, fix: MORE_TIME }, ...others];
}

function listed(functions: Tested[]): string {
  const shown = functions.slice(0, SHOWN_FUNCTIONS).map(idOf).join(', ');
  return functions.length > SHOWN_FUNCTIONS ? `${shown} and others` : shown;
}
