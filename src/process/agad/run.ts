import * as v from 'valibot';
import type { Data } from '../../policy/schema.js';
import { listed } from '../wording.js';
import type { Contract } from './record.js';
import { faultOf, shape } from './shapes.js';

export type State =
  | 'dialogue'
  | 'authorized'
  | 'implemented'
  | 'reviewed'
  | 'test_authorized'
  | 'tested'
  | 'test_failed'
  | 'blocked'
  | 'accepted'
  | 'cancelled';

/** What holds for one candidate. A repair or a return to dialogue voids it. */
export interface Round {
  candidate: string;
  /** The review's findings: each id with its classification. */
  findings: Map<string, string>;
  /** For each outcome, the latest decision that lets it go untested. */
  gaps: Map<string, unknown>;
  delivery?: string;
  report?: string;
}

/** A replay in progress. */
export interface Run {
  state: State;
  contracts: Map<number, Contract>;
  /** The one that was approved last. */
  contract?: Contract;
  round?: Round;
  /** Decisions, candidates, deliveries and reports, each with its kind in front. */
  used: Set<string>;
}

/** The first fault ends a replay. `law` is a G-number; without one, the event's own is cited. */
export class Breach extends Error {
  constructor(
    message: string,
    readonly law?: string,
  ) {
    super(message);
  }
}

export function demand(holds: unknown, message: string, law?: string): asserts holds {
  if (!holds) throw new Breach(message, law);
}

/** `owner` names what `data` is, where that is not the event. */
export function fields<const T extends v.ObjectEntries>(
  data: unknown,
  entries: T,
  { law, owner }: { law?: string; owner?: string } = {},
): v.InferOutput<v.ObjectSchema<T, undefined>> & Data {
  const { issues, output } = v.safeParse(shape(entries), data, { abortEarly: true });
  if (issues) throw new Breach(`${owner ? `in ${owner}, ` : ''}${faultOf(issues[0]).text}`, law);
  return output as v.InferOutput<v.ObjectSchema<T, undefined>>;
}

export function demandFresh(run: Run, kind: string, id: string, law: string): void {
  demand(!run.used.has(`${kind} ${id}`), `its \`${kind}\` was used before`, law);
  run.used.add(`${kind} ${id}`);
}

export function outside(values: Iterable<string>, allowed: Iterable<string>): string[] {
  const known = new Set(allowed);
  return [...values].filter((value) => !known.has(value));
}

export function demandWithin(key: string, values: Iterable<string>, allowed: Iterable<string>, law?: string): void {
  const extra = outside(values, allowed);
  demand(!extra.length, `\`${key}\` must not name ${listed(extra)}`, law);
}

export function demandExactly(key: string, values: string[], wanted: string[], law?: string): void {
  const lacking = outside(wanted, values);
  demand(!lacking.length, `\`${key}\` lacks ${listed(lacking)}`, law);
  demandWithin(key, values, wanted, law);
}

/** The ids that are in scope. */
export function activeIds(contract: Contract | undefined): string[] {
  return (contract?.requirements ?? []).filter((each) => each.in_scope).map(({ id }) => id);
}
