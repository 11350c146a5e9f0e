import type { Change } from '../../change/change.js';
import { isWithin } from '../../change/paths.js';
import { conventionalRole } from '../../code/roles.js';
import { contains } from '../../code/testing/term.js';
import type { Test } from '../../code/testing/test.js';
import { BadSyntax } from '../../code/unreadable.js';
import type { Policy } from '../../policy/schema.js';
import { judgeAbilityToFail } from './cannot-fail.js';
import { judgeCollection, judgeDroppedFiles } from './collection.js';
import { judgeExclusions } from './exclusions.js';
import type { Judged } from './judged.js';
import { areRelated } from './likeness.js';
import { judgeSettings } from './narrowing.js';
import type { Pairing } from './pairing.js';
import { rules } from './rules.js';
import type { Sides } from './sides.js';
import { judgeSkips } from './skips.js';
import { judgeHelpers, judgeWeakening } from './weakening.js';

/** Everything that the syntax trees and the text of base and head show. */
export async function judgeStatically(
  change: Change,
  policy: Policy,
  sides: Sides[],
  pairing: Pairing,
): Promise<Judged[]> {
  const touched = new Set(change.all ? sides.flatMap(({ after }) => after) : pairing.touched);
  const judging = [
    ...sides.flatMap((file) => [
      faultsOfFile(file),
      judgeSkips(file, pairing, touched),
      conventionalRole(file.path) === 'test' && !file.fault && !file.onlyGrew ? judgeHelpers(change, file.path) : [],
    ]),
    ...[...touched].map((test) => judgeTest(change, policy, test, pairing)),
    ...change.subjects.flatMap((path) => [judgeExclusions(change, policy, path), judgeSettings(change, path)]),
    judgeCollection(change, pairing),
    judgeDroppedFiles(change),
    pairing.lost.length > 0 ? (await import('./deletions.js')).judgeDeletions(change, sides, pairing) : [],
  ];
  const findings = (await Promise.all(judging)).flat().filter(({ file }) => isWithin(change.scope, file));
  if (change.all || !findings.some(isUndoable)) return findings;
  const reverted = await (await import('../../code/revert.js')).revertedFiles(change);
  return findings.filter((finding) => !(isUndoable(finding) && reverted.has(finding.file)));
}

/** What a revert of a whole commit may do. */
function isUndoable({ rule }: Judged): boolean {
  return rule === rules.deleted || rule === rules.weakened;
}

async function judgeTest(change: Change, policy: Policy, test: Test, { before, touched }: Pairing): Promise<Judged[]> {
  const old = before.get(test);
  const faults = policy.introversion.skip ? [] : await judgeAbilityToFail(change, test, old);
  if (!old || faults.some(({ isOld }) => !isOld) || test.state === 'skipped' || test.state === 'todo') return faults;
  const isSplit = (): boolean =>
    touched.some(
      (other) =>
        !before.has(other) &&
        other.file === test.file &&
        !contains(test.parts.span, other.parts.span) &&
        areRelated(other, old),
    );
  return [...faults, ...(await judgeWeakening(change, old, test, isSplit))];
}

function faultsOfFile({ path, before, after, fault, wasUnreadable, mayBeInput }: Sides): Judged[] {
  const about = { rule: rules.unreadable, file: path, identity: 'file' };
  if (fault) {
    const message = `Its tests cannot be judged, since ${fault.problem}.`;
    // Whatever the change put in a file that is past a limit went unchecked, as it did before.
    const isOld = wasUnreadable && fault instanceof BadSyntax;
    const fix = 'Correct the file, or split it. If it is generated, list it under generated.paths.';
    return [{ ...about, line: fault.line, message, fix, isOld, unverifiable: mayBeInput }];
  }
  if (!after[0]?.file.isFlawed || before[0]?.file.isFlawed) return [];
  const message = 'Part of the file does not parse, so a test there may have been missed.';
  const line = after.find(({ isFlawed }) => isFlawed)?.line;
  return [{ ...about, line, message, fix: 'Correct the syntax, if it is wrong.', severity: 'warning' }];
}
