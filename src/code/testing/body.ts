import {
  type Assertion,
  comparesConstants,
  fixedOutcome,
  isConstant,
  isFixedName,
  neverHolds,
  type SelfComparison,
  type Strength,
  strengthOf,
  strengthOfCondition,
} from './assertions.js';
import { argumentsOf, type Chain, chainOf, isBareCall } from './chain.js';
import type { Dialect, State } from './dialect.js';
import { type Mark, skipMadeBy } from './marks.js';
import { selfComparisonIn, selfComparisonOf } from './self-comparison.js';
import { contains, type Term } from './term.js';

/** What a test or a helper does. */
export interface Body {
  assertions: Assertion[];
  marks: Mark[];
  /** The names that it calls or mentions, outside the assertions' own vocabulary. */
  names: Set<string>;
  /** Those of them that it calls. */
  calls: Set<string>;
  hasLoop: boolean;
}

export interface Surroundings {
  dialect: Dialect;
  /** A function of the same file. */
  helper(name: string): Body | undefined;
}

interface Place {
  /** Under a condition or in a handler. */
  guarded: boolean;
  /** Under a condition that looks at nothing but literals. */
  pointless: boolean;
  /** Under a condition that a value differs from itself. */
  selfComparison?: SelfComparison;
  /** How many functions deep, the test's own being 1. */
  depth: number;
}

type Details = Partial<Pick<Assertion, 'constant' | 'selfComparison' | 'count'>>;

export function readBody(terms: Term[], surroundings: Surroundings): Body {
  const reader = new BodyReader(surroundings, terms.map(({ text }) => text).join('\n'));
  for (const term of terms) reader.read(term);
  return reader.body;
}

class BodyReader {
  readonly body: Body = { assertions: [], marks: [], names: new Set(), calls: new Set(), hasLoop: false };
  /** How the rest of the test is reached, after a `return`. */
  #rest: 'always' | 'conditional' | 'never' = 'always';

  constructor(
    readonly surroundings: Surroundings,
    readonly code: string,
  ) {}

  read(term: Term): void {
    this.#rest = 'always';
    this.#visit(term, { guarded: false, pointless: false, depth: 0 });
  }

  #visit(term: Term, place: Place): void {
    const { kind } = term;
    if (kind === 'name' || kind === 'call') this.#chain(term, place);
    else if (kind === 'if') this.#branches(term, place);
    else if (kind === 'switch' || kind === 'loop') this.#children(term, { ...place, guarded: true });
    else if (kind === 'function' || kind === 'lambda') this.#children(term, { ...place, depth: place.depth + 1 });
    else if (kind === 'with') this.#swallow(term.text, () => this.#children(term, place));
    else if (kind !== 'annotation') this.#children(term, place);
    this.#statement(term, place);
  }

  #statement(term: Term, place: Place): void {
    if (term.kind === 'loop') this.body.hasLoop = true;
    else if (term.kind === 'assert') {
      const condition = term.children[0] as Term;
      const constant = !place.guarded && isConstant(condition, this.#isFixed);
      const selfComparison = constant || place.guarded ? undefined : selfComparisonIn(condition.text);
      this.#add(term, strengthOfCondition(condition.text), place, { constant, selfComparison });
    } else if (term.kind === 'throw' || term.kind === 'propagate') {
      this.#add(term, 'implicit', place);
    } else if (term.kind === 'return' && place.depth === 1 && this.#rest !== 'never') {
      if (!place.guarded) this.#rest = 'never';
      else if (this.body.assertions.length === 0) this.#rest = 'conditional';
    }
  }

  #children(term: Term, place: Place): void {
    const { assertions } = this.body;
    const first = assertions.length;
    let tried: Assertion[] | undefined;
    const ownName = term.kind === 'function' ? term.field('name') : undefined;
    for (const child of term.children) {
      if (contains(ownName, child)) continue;
      if (child.kind !== 'catch') {
        this.#visit(child, place);
        continue;
      }
      tried ??= assertions.slice(first);
      const handled = this.#made(() => this.#children(child, { ...place, guarded: true }));
      if (handled.length === 0 && this.#drops(child)) restrict(tried, 'swallowed');
      if (tried.length === 0) restrict(handled, 'conditional');
    }
  }

  /** A handler that keeps the error may assert on it later. */
  #drops({ text }: Term): boolean {
    return (
      this.surroundings.dialect.catchesAll?.test(text) === true &&
      !/ = \$?(e|ex|err|error|t)\b|\.(set|add|push|append)\(/i.test(text)
    );
  }

  #branches(term: Term, place: Place): void {
    const [condition, initializer] = [term.field('condition'), term.field('initializer')];
    const pointless = !initializer && condition !== undefined && isConstant(condition);
    const outcome = fixedOutcome(term);
    if (outcome !== undefined) {
      const [first, ...rest] = term.children.filter((child) => !contains(condition, child));
      for (const child of outcome && first ? [first] : rest) this.#visit(child, place);
      return;
    }
    const isInequality = condition?.text.includes('!=') === true;
    const selfComparison = isInequality ? selfComparisonIn(condition.text.replace('!=', '==')) : undefined;
    const branches: Assertion[][] = [];
    for (const child of term.children) {
      if (contains(condition, child) || contains(initializer, child)) this.#visit(child, place);
      else branches.push(this.#made(() => this.#visit(child, { ...place, guarded: true, pointless, selfComparison })));
    }
    if (branches.filter((branch) => branch.length > 0).length < 2) restrict(branches.flat(), 'conditional');
  }

  #chain(term: Term, place: Place): void {
    const { dialect } = this.surroundings;
    const chain = chainOf(term);
    if (term.kind === 'name' && isBareCall(term, dialect)) chain.links.push({ name: chain.path, args: [] });
    this.#swallow(chain.path, () => {
      for (const part of [...chain.operands, ...argumentsOf(chain)]) this.#visit(part, place);
    });
    if (/(^|\.)(for_?each|each\w*)$/i.test(chain.path)) this.body.hasLoop = true;
    const isCalled = chain.links.length + chain.operands.length > 0 || chain.names.length > 1;
    const skip = isCalled ? skipMadeBy(term, chain, dialect, this.code) : undefined;
    if (skip) this.#mark(term, skip, place);
    // Only in a callback does `done()` show that something happened.
    else if (place.depth > 1 || term.text !== 'done()') this.#use(term, chain, place, isCalled);
  }

  #use(term: Term, chain: Chain, place: Place, isCalled: boolean): void {
    const { dialect } = this.surroundings;
    const strength = isCalled ? strengthOf(chain, dialect) : undefined;
    if (!strength || chain.names.length > 1) this.#mention(chain, strength);
    const isOwn = this.#helpers(term, chain, place);
    if (isOwn && (!strength || chain.names.length === 1)) return;
    if (strength) this.#assertion(term, chain, strength, place);
    else if (argumentsOf(chain).some(({ text }) => dialect.handle?.test(text))) this.#add(term, 'implicit', place);
  }

  #assertion(term: Term, chain: Chain, strength: Strength, place: Place): void {
    const constant = !place.guarded && comparesConstants(chain, this.#isFixed);
    const own = constant || place.guarded ? undefined : selfComparisonOf(term, chain);
    this.#add(term, strength, place, { constant, selfComparison: strength === 'failure' ? place.selfComparison : own });
  }

  #mention(chain: Chain, strength: Strength | undefined): void {
    if (strength && /^(this|self|t|assert|expect|require)/i.test(chain.path)) return;
    for (const name of chain.names) this.body.names.add(name);
    for (const { name } of chain.links) if (name) this.body.calls.add(name);
  }

  /** Takes in what the functions of this file do that the chain names. True when one of them asserts. */
  #helpers(term: Term, { names, links }: Chain, place: Place): boolean {
    let asserts = false;
    for (const name of names) {
      const helper = this.surroundings.helper(name);
      if (!helper) continue;
      for (const each of helper.names) this.body.names.add(each);
      if (links.some((link) => link.name === name)) {
        for (const { state } of helper.marks) this.#mark(term, state, place);
      }
      const real = helper.assertions.filter(({ constant }) => !constant);
      if (real.length === 0) continue;
      const count = countOf(real);
      this.#add(term, count ? 'exact' : 'implicit', place, { count });
      asserts = true;
    }
    return asserts;
  }

  #mark({ start, text }: Term, state: State, { guarded, pointless, depth }: Place): void {
    const isCertain = (!guarded || pointless) && depth <= 1 && this.#rest === 'always';
    this.body.marks.push({ state: isCertain ? state : 'conditional', offset: start, text });
  }

  #add(term: Term, strength: Strength, place: Place, details: Details = {}): void {
    if (this.#rest === 'never') return;
    const { constant = false, selfComparison, count } = details;
    const isTrap = constant && neverHolds(term);
    this.body.assertions.push({
      offset: term.start,
      strength: isTrap ? 'failure' : strength,
      constant: (constant && !isTrap) || selfComparison !== undefined || (place.pointless && strength === 'failure'),
      selfComparison,
      reach: this.#rest,
      count,
    });
  }

  #swallow(opening: string, read: () => void): void {
    const made = this.#made(read);
    if (made.length > 0 && this.surroundings.dialect.swallows?.test(opening)) restrict(made, 'swallowed');
  }

  readonly #isFixed = (name: Term): boolean => isFixedName(name, this.code, this.surroundings.dialect);

  #made(read: () => void): Assertion[] {
    const first = this.body.assertions.length;
    read();
    return this.body.assertions.slice(first);
  }
}

function restrict(assertions: Assertion[], reach: Assertion['reach']): void {
  for (const assertion of assertions) {
    const isCheck = assertion.strength === 'failure' || assertion.strength === 'implicit';
    if (assertion.reach !== 'swallowed' && (reach === 'swallowed' || !isCheck)) assertion.reach = reach;
  }
}

/** How many checks the assertions make, those of helpers included. */
export function countOf(assertions: Assertion[]): number {
  return assertions.reduce((sum, { strength, count = 1 }) => sum + (strength === 'implicit' ? 0 : count), 0);
}
