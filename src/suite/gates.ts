import type { Gate, Option } from '../gate.js';
import { archFitness } from '../gates/arch-fitness/gate.js';
import { crapDiff } from '../gates/crap-diff/gate.js';
import { differentialMutation } from '../gates/differential-mutation/gate.js';
import { handoffGate } from '../gates/handoff-gate/gate.js';
import { ontologyCheck } from '../gates/ontology-check/gate.js';
import { testIntegrity } from '../gates/test-integrity/gate.js';

export const GATES: readonly Gate[] = [
  handoffGate,
  ontologyCheck,
  archFitness,
  crapDiff,
  differentialMutation,
  testIntegrity,
];

/** Options of the CLI and of every action. */
export const SHARED_OPTIONS: readonly Option[] = [
  { name: 'base', type: 'string', value: 'REF', description: 'The branch or commit to compare with' },
  { name: 'all', type: 'boolean', description: 'Audit the whole tree; nothing is inherited' },
  { name: 'coverage', type: 'list', value: 'GLOB', description: 'Coverage reports, where they are not found unaided' },
  { name: 'strict', type: 'boolean', description: 'Block on evidence that cannot be verified', setting: 'strict' },
];

export function optionsOf(gates: readonly Gate[]): Option[] {
  return [...new Set([...SHARED_OPTIONS, ...gates.flatMap((gate) => gate.options)])];
}
