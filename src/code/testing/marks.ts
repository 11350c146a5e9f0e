import { type Chain, isValue } from './chain.js';
import type { Dialect, Marks, State } from './dialect.js';
import type { Term } from './term.js';

/** What keeps a test from running as usual. */
export interface Mark {
  state: State;
  offset: number;
  /** As it is written. */
  text: string;
}

const SKIP_HELPER = /(^|\.)(maybe_?)?skip_?(if|unless|on|without|when)\w*$/i;

export function stateIn(marks: Marks | undefined, text: string): State | undefined {
  return marks?.find(([pattern]) => pattern.test(text))?.[1];
}

/** Conditional skips whose condition is a literal, or that have none. */
const ALWAYS_SKIPS = [
  /(skip_?if|assumeFalse|Skip\.(If|When))\s*\(\s*(true|1)\s*[,)]/i,
  /(skip_?unless|runIf|assume(True)?)\s*\(\s*(false|0)\s*[,)]/i,
  /^test\.(skip|fixme)\(\s*(true\b|\))/i,
  /^(ctx|context)\.skip\(\s*(true\b|[)'"`])/i,
];

/** The state, unless the mark's text shows that its condition always holds. */
export function settled(state: State, text: string): State {
  return state === 'conditional' && ALWAYS_SKIPS.some((pattern) => pattern.test(text)) ? 'skipped' : state;
}

/** The state in which a call leaves the test whose `code` holds it, where the call is a skip. */
export function skipMadeBy(call: Term, { path, names }: Chain, dialect: Dialect, code: string): State | undefined {
  const state = stateIn(dialect.skips, path) ?? (SKIP_HELPER.test(path) ? 'conditional' : undefined);
  if (!state || (names.length === 1 ? isValue(call) : isOwnObject(call, names[0] as string, code))) return undefined;
  return settled(state, call.text);
}

/** A cursor or an iterator whose method only shares its name with the framework's. */
function isOwnObject({ text }: Term, receiver: string, code: string): boolean {
  const isDeclared = /^\w+$/.test(receiver) && new RegExp(`\\b${receiver}(, \\w+)? :?= `).test(code);
  return /\(\d+\)$/.test(text) || (isDeclared && !/\(["'`]/.test(text));
}
