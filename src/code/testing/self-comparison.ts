import { onlyCompares, type SelfComparison } from './assertions.js';
import { argumentsOf, type Chain, chainOf } from './chain.js';
import type { Term } from './term.js';

const ASSERTS_EQUAL = /(?:^|[._]|[a-z](?=[A-Z]))(?:equals?|eql?|equal_?to|same(?:as)?|be|is|match_?object)!?$/i;
const NEGATED = /not|refute|wont/i;
const BY_IDENTITY = /toBe$|[sS]ame(As)?$|^(assert\.)?strictEqual$|^t\.is$|assertIs$/;
/** The value comes first, as in `total.Should().Be(total)` and `total shouldBe total`. */
const SHOULD = /^([\w.]+?)(?:\.Should\(\)\.Be|\.ShouldBe|\.should\.equal|\.must_equal| shouldBe)[( ]\1\)?$/;
const CONDITION = /^([$\w.]+) ?(===?| is ) ?\1$/;
const MATCHER = /^(eq|eql|be|equal|equalTo|is|Equal|Is\.EqualTo)$/;
const ASSERTS_TRUE =
  /^(?:assert!?|[\w.$>-]*(?:assertTrue|\.ok|\.(?:Is)?True))[ (](?:t, )?(.*?)\)?$|^expect\((.*)\)\.toBe\(true\)$/;
/** Longer ones are not worth the search. */
const MAX_LENGTH = 1000;

export function selfComparisonOf(assertion: Term, chain: Chain): SelfComparison | undefined {
  const { text } = assertion;
  if (text.length > MAX_LENGTH || NEGATED.test(chain.path)) return undefined;
  const [isTruth, asserted, expected] = ASSERTS_TRUE.exec(text) ?? [];
  if (isTruth) return selfComparisonIn(asserted ?? expected ?? '');
  const subject = SHOULD.exec(text)?.[1];
  if (subject) return subject.includes('.') ? 'member' : 'equality';
  return onlyCompares(chain) ? betweenArguments(chain) : undefined;
}

function betweenArguments(chain: Chain): SelfComparison | undefined {
  const values = argumentsOf(chain).filter((each) => each.text !== 't');
  const [first, second] = values.map(withoutMatcher);
  const hasMatcher = second !== values[1];
  if (!first || !second || !(hasMatcher || ASSERTS_EQUAL.test(chain.path))) return undefined;
  if (!areSameCode(first, second) || mayRunCode(first)) return undefined;
  if (![first, second].every((each) => isWholeArgument(each, chain))) return undefined;
  return hasMember(first) ? 'member' : BY_IDENTITY.test(chain.path) ? 'identity' : 'equality';
}

/** For a condition such as `total == total`. */
export function selfComparisonIn(condition: string): SelfComparison | undefined {
  const [, value, operator] = (condition.length <= MAX_LENGTH && CONDITION.exec(condition)) || [];
  if (!value) return undefined;
  return value.includes('.') ? 'member' : operator === '==' ? 'equality' : 'identity';
}

/** `total` for `eq(total)`. */
function withoutMatcher(term: Term): Term {
  const chain = term.kind === 'call' ? chainOf(term) : undefined;
  return (chain && MATCHER.test(chain.path) && argumentsOf(chain)[0]) || term;
}

function areSameCode(first: Term, second: Term): boolean {
  const withoutLayout = ({ text }: Term): string => text.replace(/\s|,(?=\s*[\]}])/g, '');
  return withoutLayout(first) === withoutLayout(second);
}

/** In a Rust macro the arguments are loose tokens, so `-total` looks like `total`. */
function isWholeArgument({ syntax: { text }, start, end }: Term, { path }: Chain): boolean {
  return (
    !path.endsWith('!') ||
    (/[(,]\s*$/.test(text.slice(Math.max(0, start - 80), start)) && /^\s*[,)]/.test(text.slice(end, end + 80)))
  );
}

/** Two calls may give two results. */
function mayRunCode(term: Term): boolean {
  return /[(`]|\+\+|--|\b(new|await|yield)\b|<-/.test(term.text);
}

function hasMember(term: Term): boolean {
  return term.kind === 'call' || /\w\[/.test(term.text) || term.children.some(hasMember);
}
