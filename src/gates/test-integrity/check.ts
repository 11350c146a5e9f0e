import { isWithin } from '../../change/paths.js';
import { plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import { pairTests } from './pairing.js';
import { readSides } from './sides.js';
import { judgeStatically } from './static-rules.js';

export async function check(context: GateContext): Promise<GateResult> {
  const { change, policy } = context;
  const sides = await readSides(change, policy);
  const pairing = pairTests(sides);
  const findings = await judgeStatically(change, policy, sides, pairing);
  const files = sides.filter(
    ({ path, before, after }) => isWithin(change.scope, path) && before.length + after.length > 0,
  );
  const tests = files.flatMap(({ after }) => after);
  const touched = new Set(pairing.touched);
  const added = tests.filter((test) => !pairing.before.has(test)).length;
  const edited = tests.filter((test) => touched.has(test)).length - added;
  const removed = pairing.lost.filter((test) => isWithin(change.scope, pairing.homeOf(test))).length;
  if (files.length === 0 && findings.length === 0) return { skipped: 'nothing to check: the change touches no test' };
  return {
    findings,
    baseFindings: findings
      .filter(({ isOld }) => isOld)
      .map((draft) => ({ ...draft, file: change.basePath(draft.file) ?? draft.file })),
    summary: `${plural(tests.length, 'test')} in ${plural(files.length, 'file')}: ${added} new, ${edited} edited or moved, ${removed} removed`,
    details: { tests: tests.length, added, edited, removed },
  };
}
