import type { Change } from '../change/change.js';
import { unjudgedCodeIn } from '../code/roles/first-uses.js';
import { type GateReport, reasonOf } from '../finding.js';
import type { Gate, GateContext } from '../gate.js';
import { GATES } from './gates.js';
import { governingPolicy } from './governing-policy.js';
import { guardEdits } from './guards.js';
import { overridesOf } from './overrides.js';
import { gatesNamed, type Request } from './request.js';
import { settle } from './settle.js';
import { staleWaivers } from './waiver-upkeep.js';

/** One report a gate, and a last one on the policy where there is something to say about it. */
export async function judge(change: Change, request: Request): Promise<GateReport[]> {
  const { options, progress } = request;
  const governing = await governingPolicy(change, overridesOf(options));
  const { policy, error } = governing;
  request.observe?.(change, policy);
  const named = request.gates.length ? request.gates : gatesNamed(policy.gates ?? []);
  const gates = named.length ? named : GATES;
  const running = gates.map(({ name }) => name);
  const context: GateContext = { change, policy, options, named: named.length > 0, running, progress };
  const reports = await Promise.all(gates.map((gate) => runGate(gate, context)));

  const findings = [
    ...governing.findings,
    ...(await guardEdits(change)),
    ...(await unjudgedCodeIn(change, policy)),
    ...(await staleWaivers(change, governing, reports)),
  ];
  if (!findings.length) return reports;
  return [...reports, await settle('policy', { findings, error }, change, { strict: false, waivers: [] })];
}

async function runGate(gate: Gate, context: GateContext): Promise<GateReport> {
  const { change, policy } = context;
  try {
    const result = await (await gate.load()).check(context);
    return await settle(gate.name, { ...result, details: { ...gate.emptyDetails, ...result.details } }, change, policy);
  } catch (error) {
    return settle(gate.name, { error: reasonOf(error), details: gate.emptyDetails }, change, policy);
  }
}
