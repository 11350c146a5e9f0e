import type { Change } from '../../change/change.js';
import { isWithin } from '../../change/paths.js';
import { CannotCheck, plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import type { Judged, Run } from './judged.js';
import { type Pairing, pairTests } from './pairing.js';
import { readSides, type Sides } from './sides.js';
import { judgeStatically } from './static-rules.js';

/** What the checks that must be asked for add. */
interface Extras {
  findings: Judged[];
  notes: string[];
  details: Record<string, unknown>;
  errors: string[];
}

export async function check(context: GateContext): Promise<GateResult> {
  const { change, policy } = context;
  const sides = await readSides(change, policy);
  const pairing = pairTests(sides);
  const found = await judgeStatically(change, policy, sides, pairing);
  const extras = await runExtras(context, pairing);
  const findings = [...found, ...extras.findings];
  const { files, ...counts } = countTests(change, sides, pairing);
  const { tests, added, edited, removed } = counts;
  const details = { ...counts, ...extras.details };
  if (files === 0 && findings.length === 0 && extras.errors.length === 0 && extras.notes.length === 0) {
    return { skipped: 'nothing to check: the change touches no test', details };
  }
  return {
    findings,
    baseFindings: findings
      .filter(({ isOld }) => isOld)
      .map((draft) => ({ ...draft, file: change.basePath(draft.file) ?? draft.file })),
    error: extras.errors.join(' ') || undefined,
    summary: `${plural(tests, 'test')} in ${plural(files, 'file')}: ${added} new, ${edited} edited or moved, ${removed} removed`,
    exhibits: extras.notes.map((text) => ({ kind: 'note', text })),
    details,
  };
}

function countTests(
  change: Change,
  sides: Sides[],
  { before, touched, lost, homeOf }: Pairing,
): Record<'files' | 'tests' | 'added' | 'edited' | 'removed', number> {
  const isOurs = (path: string): boolean => isWithin(change.scope, path);
  const files = sides.filter(({ path, before, after }) => isOurs(path) && before.length + after.length > 0);
  const changed = touched.filter((test) => isOurs(homeOf(test)));
  const edited = changed.filter((test) => before.has(test)).length;
  return {
    files: files.length,
    tests: files.reduce((sum, { after }) => sum + after.length, 0),
    added: changed.length - edited,
    edited,
    removed: lost.filter((test) => isOurs(homeOf(test))).length,
  };
}

async function runExtras(context: GateContext, pairing: Pairing): Promise<Extras> {
  const { red_proof, acceptance_wiring } = context.policy.tests;
  const extras: Extras = { findings: [], notes: [], details: {}, errors: [] };
  const add = async (key: string, running: Promise<Run | undefined>): Promise<void> => {
    try {
      const run = await running;
      if (!run) return;
      extras.findings.push(...run.findings);
      extras.notes.push(run.note);
      extras.details[key] = run.results;
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      extras.errors.push(error.message);
    }
  };
  if (context.options.impact) {
    extras.details.impact = (await (await import('../../process/dae/ir-impact.js')).impactOf(context)).scenarios;
  }
  if (red_proof && context.change.baseCommit)
    await add('redProof', (await import('./running/red-proof.js')).proveRed(context, red_proof, pairing));
  if (acceptance_wiring)
    await add('wiring', (await import('./running/wiring.js')).checkWiring(context, acceptance_wiring));
  return extras;
}
