import { CannotCheck } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';

export async function check({ named }: GateContext): Promise<GateResult> {
  if (named) throw new CannotCheck('This gate is not built yet.');
  return { skipped: 'not set up: this gate is not built yet' };
}
