import type { Change } from '../change/change.js';
import type { Platform } from '../change/platform.js';
import type { Gate, Options } from '../gate.js';
import { suggest } from '../policy/nearest.js';
import type { Policy } from '../policy/schema.js';
import { GATES } from './gates.js';

/** What the CLI or an action asks of the suite. */
export interface Request {
  directory: string;
  /** Empty leaves the choice to the policy. */
  gates: Gate[];
  options: Options;
  /** `--policy head`. */
  trustHead?: boolean;
  platform?: Platform;
  progress: (line: string) => void;
  /** Called once the policy that governs the run is known. */
  observe?: (change: Change, policy: Policy) => void;
}

/** The request itself is wrong, so there is no report. */
export class BadUsage extends Error {}

export function gatesNamed(names: string[]): Gate[] {
  const known: string[] = GATES.map((gate) => gate.name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new BadUsage(`There is no gate "${unknown}". ${suggest(unknown, known)}`);
  return GATES.filter((gate) => names.includes(gate.name));
}
