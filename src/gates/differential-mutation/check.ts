import { pathIn } from '../../change/paths.js';
import type { GateContext, GateResult } from '../../gate.js';
import { findProjects, isInstalled } from './engine/projects.js';
import { MANIFEST_NAME } from './source/inputs.js';

/** Each of these is a request for the gate. */
const DEMANDS = ['update', 'shard', 'merge-shards', 'mutation-report', 'mutation-json', 'mutation-html'];

export async function check(context: GateContext): Promise<GateResult> {
  const { change, options, named } = context;
  const isDemanded = DEMANDS.some((name) => options[name]);
  const skipped = named || isDemanded ? undefined : await whyNotRun(context);
  if (skipped) return { skipped };

  const [{ Ground }, { guardFindings }] = await Promise.all([import('./plan/ground.js'), import('./guards.js')]);
  const ground = new Ground(context);
  const [edits, guards] = await Promise.all([ground.edits(), guardFindings(change)]);
  if (!edits.length && !change.all && !isDemanded && !change.touches(pathIn(change.scope, MANIFEST_NAME))) {
    return { findings: guards, skipped: 'nothing to check: the change is to comments, layout or documents alone' };
  }
  const result = await (await import('./judge.js')).judge(ground);
  return { ...result, findings: [...guards, ...(result.findings ?? [])] };
}

/** For a gate that nobody asked for by name. */
async function whyNotRun(context: GateContext): Promise<string | undefined> {
  const { change, policy } = context;
  const { cadence } = policy.mutation;
  const isDue = cadence === 'per_pr' || (cadence === 'per_merge' && change.platform.squashed) || change.all;
  if (!isDue) return `nothing to check: mutation.cadence is ${cadence}`;
  // The base counts too, so that removing the test script does not switch the gate off.
  const sides = await Promise.all([change.head, change.base].map((side) => findProjects(context, side)));
  const known = sides.flat().filter(({ runner }) => runner);
  if (known.some((project) => isInstalled(change.root, project))) return undefined;
  return known[0]
    ? `not set up: ${known[0].runner} is not installed`
    : 'not set up: no package.json runs jest, vitest, mocha or node --test, and mutation.command is unset';
}
