import { argumentsOf, type Chain, chainOf } from './chain.js';
import type { Dialect } from './dialect.js';
import type { Term } from './term.js';

/**
 * `exact` compares values, and `loose` accepts many. `failure` fails outright, so the condition around it is the check.
 * `implicit` can fail the test while it does something else.
 */
export type Strength = 'exact' | 'loose' | 'failure' | 'implicit';

/**
 * How an assertion compares a value with itself. By `identity` it always holds. By `equality` it may run the type's
 * own comparison, and of a `member` it may run a getter twice.
 */
export type SelfComparison = 'identity' | 'equality' | 'member';

export interface Assertion {
  offset: number;
  strength: Strength;
  /** It looks at nothing but literals, or compares a value with itself. */
  constant: boolean;
  /** It counts as constant for this reason. */
  selfComparison?: SelfComparison;
  reach: 'always' | 'conditional' | 'swallowed';
  /** For a call of a helper, how many assertions that makes. Unset where that is not known. */
  count?: number;
}

const ASSERTS =
  /(^|\.)_*([aA]ssert|[eE]xpect(?!ed)|[sS]hould|refute)([A-Z_.!]|ions?\b|$)|[a-z_](Assert|_assert)|[a-z]Snapshot$/;
const FAILS = /^((this|self|static|[aA]ssert(ions)?|expect)\.)?([fF]ail(\w*)?|flunk|unreachable)$/;
const LOOSE =
  /truthy|fals[e]?y|(be|is)_?defined|not_?(to)?(be)?_?(nil|null|none|empty|eq|same|$)|contain|include|instance|be_an?$|greater|less|toMatch$|^ok$|exists?$|assert_?in$|toHaveBeenCalled$|assert_called$|_ne!/i;
/** Assertions that run no code of their own, so that with only literals they prove nothing. */
const COMPARES =
  /^((this|self|static|t|Assert|ClassicAssert|Assertions|assert|require)\.)?(assert|expect|refute|assertThat|That)?[._]?((not|to|be|is|are|deep|strict|Should|equals?|eql?|ne|same|true|false|truthy|falsy|ok|null|nil|none|defined|undefined|greater|less|than|operator|MatchObject)[._]?)*!?$/i;
/** On a longer path, `COMPARES` could backtrack for long. */
const MAX_PATH_LENGTH = 60;
const CONSTANTS = /^(true|false|null|nil|undefined|be_truthy|t)$/;
/** Those that are passed as an argument. */
const MATCHERS = /^(eq|eql|be|equal|equalTo|is|Is\.(True|False|EqualTo))$/;
/** An empty collection, or a condition that is made to hold. */
const FOREGONE = /^(\[\]|\{\})$|(\|\||\bor) true$/i;
/** Assertions on constants that cannot hold. They mark a line that must not be reached. */
const NEVER_HOLDS =
  /^(assert!?|[\w.$>-]*(assertTrue|\.ok|\.(Is)?True))[ (](t, )?false\b|^expect\((true\)\.to(Be|Equal)\(false|false\)\.to(Be|Equal)\(true)\)/i;
const WEAK_CONDITION =
  /\bis not None\b|!==? ?(null|nil|None|undefined)\b|\bisinstance\(|\.is_(ok|some|err)\(\)|>=?|<=?| in /;

export function strengthOf(chain: Chain, dialect: Dialect): Strength | undefined {
  const { path } = chain;
  if (FAILS.test(path) || dialect.fails?.test(path)) return 'failure';
  if (dialect.implicit?.test(path) || /[mM]ock\w*\.verify$/.test(path)) return 'implicit';
  if (!ASSERTS.test(path) && !dialect.asserts?.test(path)) return undefined;
  if (isUnfinished(chain)) return undefined;
  if (/^assert!?$/.test(path)) return strengthOfCondition(argumentText(chain));
  return LOOSE.test(matcherOf(chain)) ? 'loose' : 'exact';
}

function argumentText(chain: Chain): string {
  const args = argumentsOf(chain);
  return args[0]?.syntax.text.slice(args[0].start, args.at(-1)?.end) ?? '';
}

/** With `not` before it where it is negated. RSpec's is an argument. */
function matcherOf(chain: Chain): string {
  const isArgument = /\.(to|not_to|to_not)$/.test(chain.path);
  const name = isArgument ? /^\w*/.exec(argumentsOf(chain).at(-1)?.text ?? '')?.[0] : chain.names.at(-1);
  return `${/\.(not|not_to|to_not)\b/.test(chain.path) ? 'not' : ''}${name}`;
}

export function strengthOfCondition(text: string): Strength {
  return /==|\bis (None|True|False)\b/.test(text) || !(WEAK_CONDITION.test(text) || /^(assert )?[\w.]+$/.test(text))
    ? 'exact'
    : 'loose';
}

/** `expect(total)` with no matcher, or with one that is never called. */
function isUnfinished({ path, links, endsInCall }: Chain): boolean {
  if (/^(expect|assertThat|Expect)$|\.Should$/.test(path))
    return links.length <= 1 && (links[0]?.args.length ?? 0) < 2 && links[0]?.args[0]?.kind !== 'lambda';
  return !endsInCall && /^expect\.(.*\.)?to[A-Z]\w*$/.test(path);
}

export function onlyCompares({ path }: Chain): boolean {
  return path.length < MAX_PATH_LENGTH && COMPARES.test(path);
}

export function comparesConstants(chain: Chain, isFixed: (name: Term) => boolean): boolean {
  if (/^(Assert\.Pass|t\.pass|expect\.(assertions|hasAssertions))$/.test(chain.path)) return true;
  const parts = [...chain.operands, ...argumentsOf(chain)];
  return parts.length > 0 && onlyCompares(chain) && parts.every((part) => isConstant(part, isFixed));
}

export function isConstant(term: Term, isFixed?: (name: Term) => boolean): boolean {
  const areConstant = (terms: Term[]): boolean => terms.every((each) => isConstant(each, isFixed));
  if (term.kind === 'name') return CONSTANTS.test(term.text) || isFixed?.(term) === true;
  if (term.kind === 'literal') return !term.children.some(hasCode);
  if (term.kind === 'lambda') return false;
  if (term.kind !== 'call') return FOREGONE.test(term.text) || (term.children.length > 0 && areConstant(term.children));
  const chain = chainOf(term);
  return MATCHERS.test(chain.path) && areConstant(argumentsOf(chain));
}

export function neverHolds({ text }: Term): boolean {
  return NEVER_HOLDS.test(text);
}

/** Whether the first branch of an `if` is taken, where the condition is a plain literal. */
export function fixedOutcome(branching: Term): boolean | undefined {
  const condition = branching.field('condition');
  const match = condition && /^\(?(?:(true|1)|false|0)\)?$/i.exec(condition.text);
  if (!match) return undefined;
  const isInverted = branching.syntax.text.endsWith('unless ', condition.start);
  return (match[1] !== undefined) !== isInverted;
}

function hasCode(term: Term): boolean {
  return term.kind === 'name' || term.kind === 'call' || term.children.some(hasCode);
}

/** A key of an object literal, or a variable that the test's `code` sets to a literal and mentions only once more. */
export function isFixedName({ text: name, syntax, end }: Term, code: string, dialect: Dialect): boolean {
  if (dialect.hasBareKeys && syntax.text[end] === ':') return true;
  if (!/^\w+$/.test(name) || code.match(new RegExp(`\\b${name}\\b`, 'g'))?.length !== 2) return false;
  const keyword = dialect.assignmentDeclares ? '^' : String.raw`\b(const|let|va[lr]|int|bool(ean)?|string)\b`;
  const literal = String.raw`\d+|true|false|"[\w ]*"|'[\w ]*'`;
  return new RegExp(String.raw`(${keyword}[ \t]*${name}\s*=|\b${name}\s*:=)\s*(${literal});?[ \t]*$`, 'im').test(code);
}
