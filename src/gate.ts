import type { Change } from './change/change.js';
import type { Draft, Exhibit, GateName, Rule } from './finding.js';
import type { Policy } from './policy/schema.js';

/** A CLI flag and an action input of the same name. */
export interface Option {
  name: string;
  /** A list is a repeated flag, or an input with one value a line. */
  type: 'string' | 'number' | 'boolean' | 'list';
  /** What `--help` calls the value. */
  value?: string;
  description: string;
  /** The policy key that it overrides, with dots between the levels. */
  setting?: string;
}

export type Options = Record<string, string | number | boolean | string[] | undefined>;

export interface GateContext {
  change: Change;
  policy: Policy;
  options: Options;
  /** Asked for by name. It must then reach a verdict when the change holds work for it, and not skip as "not set up". */
  named: boolean;
  /** The gates of this run. */
  running: GateName[];
  /** One line for whoever waits. It is no part of the report. */
  progress: (line: string) => void;
}

export interface GateResult {
  /** On the head. */
  findings?: Draft[];
  /** The same rules on the base, under the base's paths, for the same ground as `findings`. A match is inherited. */
  baseFindings?: Draft[];
  /** Starts with "nothing to check: " or "not set up: ". */
  skipped?: string;
  /** Part of the work could not be checked. Throw `CannotCheck` when there is nothing else to show. */
  error?: string;
  summary?: string;
  exhibits?: Exhibit[];
  details?: Record<string, unknown>;
}

/** Loaded at every start, so it imports nothing: the gate's code comes through `load`. */
export interface Gate {
  name: GateName;
  summary: string;
  options: Option[];
  /** What `details` holds when the gate judged nothing. */
  emptyDetails: Record<string, unknown>;
  load: () => Promise<{ check: (context: GateContext) => Promise<GateResult> }>;
  loadRules: () => Promise<{ rules: Record<string, Rule> }>;
}
