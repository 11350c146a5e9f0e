import type { Dialect } from './dialect.js';
import type { Term } from './term.js';

interface Link {
  /** The name before the arguments; empty where a call's result is called. */
  name: string;
  args: Term[];
}

/** A chain of calls and member accesses, such as `expect(total).not.toBe(0)`. */
export interface Chain {
  names: string[];
  /** The names with dots between. A Rust macro's ends with `!`. */
  path: string;
  /** Each call of the chain. */
  links: Link[];
  /** Parts that are neither name nor argument, such as a literal whose method is called. */
  operands: Term[];
  endsInCall: boolean;
}

export function chainOf(term: Term): Chain {
  const chain: Chain = { names: [], path: '', links: [], operands: [], endsInCall: false };
  if (term.kind === 'name') chain.names.push(term.text);
  else extend(chain, term);
  chain.path = chain.names.join('.');
  return chain;
}

function extend(chain: Chain, term: Term): void {
  for (const child of term.children) {
    if (child.kind === 'call') extend(chain, child);
    else if (child.kind === 'name') {
      chain.names.push(child.syntax.text[child.end] === '!' && isMacro(term) ? `${child.text}!` : child.text);
      chain.endsInCall = false;
    } else if (child.kind === 'arguments') addCall(chain, child.children);
    else if (child.kind !== 'lambda') chain.operands.push(child);
    else if (chain.endsInCall) chain.links.at(-1)?.args.push(child);
    else addCall(chain, [child]);
  }
}

function isMacro(call: Term): boolean {
  return /^[\w:]+!\s*[([{]/.test(call.text);
}

function addCall(chain: Chain, args: Term[]): void {
  chain.links.push({ name: chain.endsInCall ? '' : (chain.names.at(-1) ?? ''), args: [...args] });
  chain.endsInCall = true;
}

export function argumentsOf(chain: Chain): Term[] {
  return chain.links.flatMap(({ args }) => args);
}

/** Ruby calls a method by its bare name, and inside a Rust macro a call is only a name and brackets. */
export function isBareCall(term: Term, dialect: Dialect): boolean {
  const { start, end } = term;
  const { text } = term.syntax;
  if (!dialect.bareCall?.test(text.slice(start, end + 80))) return false;
  return /[(<]/.test(text.charAt(end)) || !isValue(term);
}

/** It is an argument or an operand, and no statement. */
export function isValue({ syntax: { text }, start }: Term): boolean {
  return /[,([=+]\s*$/.test(text.slice(Math.max(0, start - 80), start));
}
