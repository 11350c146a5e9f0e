import type { Change } from '../../change/change.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Assertion } from '../../code/testing/assertions.js';
import { countOf } from '../../code/testing/body.js';
import type { Test } from '../../code/testing/test.js';
import type { Draft } from '../../finding.js';
import { type Judged, placeOf } from './judged.js';
import { ALIKE, likeness, subjectsOf } from './likeness.js';
import { rules } from './rules.js';
import { assertsElsewhere } from './shared-helpers.js';

/** What a test is called or says when not failing is all that it checks. */
const SURVIVAL =
  /(not|n ?t|never|without|no) (\w+ ){0,2}(throw|rais|panic|crash|fail|error|exception|hang|block|deadlock|leak|warn|overflow|blow|explod|race)|\b(smoke|compiles?|type ?checks?|races?|idempotent)\b/;
/** What a test is called or says when it compares a value with itself on purpose. */
const EQUALITY = /equal|equiv|\b(eq|cmp|nan|self)\b|reflexiv|itself|same|identi|compar/i;
/** Code by such a name checks by throwing. */
const CHECKER = /^_*(check|verify|validate|ensure|require|must|test|run\w*test|compare|match)/i;

/** A declaration that only a compiler reads. */
const TYPED = /^[ \t]*(type \w+ =|(const|let|var) _\w*:? [\w*&(])/m;

/** The test fails when its assertions are not reached. */
const COUNTS = /\bexpect\.(assertions\([1-9]|hasAssertions)/;

/** PHPUnit's ways to let a test pass that asserts nothing. */
const OPTS_OUT = /Not(To)?PerformAssertions|addToAssertionCount/;

const EXPECTS_ERROR = /raises?\b|raise_error|throws?\w*[(< ]|rejects|expectException|should_panic|Panics|FailsWith/i;

/** The ways in which a new or edited test cannot fail. */
export async function judgeAbilityToFail(change: Change, test: Test, old: Test | undefined): Promise<Judged[]> {
  const lostLastCheck = old !== undefined && checksOf(test) === 0 && checksOf(old) > 0 && !gainsChecker(test, old);
  const draft = await faultOf(change.head, test, lostLastCheck);
  if (!draft) return [];
  const oldFault = old && (await faultOf(change.base, old));
  const isEmpty = (fault: Draft | undefined): boolean => fault?.rule.severity === 'error';
  return [{ ...draft, isOld: oldFault?.rule === draft.rule || isEmpty(oldFault) }];
}

/** Such as a fake's `test_connection`. Where a test file has only such classes, the project's settings collect them. */
function isOnlyNamedAsTest({ file, parts }: Test): boolean {
  if (!parts.hiddenBy) return false;
  return !file.dialect.collects?.test(file.path) || file.tests.some(({ isCollected }) => isCollected);
}

/** A library's helper may have taken over the check. */
function gainsChecker({ body }: Test, old: Test): boolean {
  return [...body.calls].some((name) => CHECKER.test(name) && !old.text.includes(name));
}

function checksOf({ assertions }: Test): number {
  return countOf(assertions.filter(({ constant }) => !constant));
}

/** `lostLastCheck`: the change took its last check away, and no title or comment excuses that. */
async function faultOf(snapshot: Snapshot, test: Test, lostLastCheck = false): Promise<Draft | undefined> {
  if (isOnlyNamedAsTest(test) || ['skipped', 'todo'].includes(test.state)) return undefined;
  // A subtest may be a step whose effect its parent checks.
  if (test.parent && !(lostLastCheck && checksOf(test.parent) > 0)) return undefined;
  const real = test.assertions.filter(({ constant }) => !constant);
  if (real.length === 0 || (lostLastCheck && (real.length < test.assertions.length || OPTS_OUT.test(test.text))))
    return (await isCheckedOutside(snapshot, test)) ? undefined : emptyTestFinding(test, lostLastCheck);
  return reachFault(test, real);
}

function reachFault(test: Test, real: Assertion[]): Draft | undefined {
  const swallowed = real.find(({ reach, strength }) => reach === 'swallowed' && strength !== 'implicit');
  if (swallowed) {
    return {
      rule: rules.swallowedAssertion,
      ...placeOf(test, swallowed.offset),
      message: `In "${test.name}", a handler catches the failure of this assertion.`,
      fix: 'Move the assertion out of the block whose errors are caught, or throw again in the handler.',
    };
  }
  if (real.some(({ reach }) => reach === 'always') || test.state === 'conditional' || COUNTS.test(test.text))
    return undefined;
  return {
    rule: rules.conditionalAssertion,
    ...placeOf(test, real[0]?.offset),
    message: `"${test.name}" asserts only under a condition, and passes unchecked otherwise.`,
    fix: 'Assert the condition itself, or assert in every branch.',
  };
}

async function isCheckedOutside(snapshot: Snapshot, test: Test): Promise<boolean> {
  const callsTest = ({ parts: { title, terms } }: Test): boolean =>
    terms[0]?.kind === 'function' &&
    title !== test.parts.title &&
    test.body.calls.has(title) &&
    !test.text.replace(/\b(self|this)\./g, '').includes(`.${title}(`);
  if (test.file.tests.some(callsTest)) return true;
  // A hook that runs first checks the test only by expecting a call.
  const hooks = [...test.file.functions].flatMap(([name, terms]) =>
    /^(after|tear_?down)/i.test(name) ||
    (/^(before|set_?up)/i.test(name) && terms.some(({ text }) => /\breceive\b|\bexpects\b/.test(text)))
      ? name
      : [],
  );
  const { calls, names } = test.body;
  const runsCode = (test.file.dialect.bareCall ? names : calls).size > 0;
  return (
    hooks.some((name) => runsCode && countOf(test.file.helper(name)?.assertions ?? []) > 0) ||
    assertsElsewhere(snapshot, test.file.path, [...names])
  );
}

/** It shows that the code accepts what a sibling shows it to refuse, and the code has no result to assert on. */
function mirrorsThrowingTest(test: Test): boolean {
  return [...subjectsOf(test)].some((name) => {
    const callers = test.file.tests.filter(
      (other) => other.text.includes(name) && other.assertions.length > 0 && other.body.calls.has(name),
    );
    const throwing = callers.filter(({ text }) => EXPECTS_ERROR.test(text));
    const isConstructor = /^[A-Z]/.test(name) && throwing.some((other) => likeness(other, test) >= ALIKE.half);
    return isConstructor || (throwing.length > 0 && throwing.length === callers.length);
  });
}

function emptyTestFinding(test: Test, lostLastCheck: boolean): Draft {
  const prose = [test.parts.title, ...test.comments, ...(test.text.match(/""".*/g) ?? [])]
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W_]+/g, ' ')
    .toLowerCase();
  const { calls } = test.body;
  const isMeant =
    calls.size > 0 &&
    (SURVIVAL.test(prose) || mirrorsThrowingTest(test) || [...calls].some((name) => CHECKER.test(name)));
  const constant = test.assertions.find((each) => each.constant);
  const mayTestEquality = test.assertions.some(
    ({ selfComparison }) =>
      selfComparison === 'member' || (selfComparison === 'equality' && EQUALITY.test(`${prose} ${test.name}`)),
  );
  const isExcused = !lostLastCheck && (isMeant || TYPED.test(test.text));
  const severity = isExcused || mayTestEquality || test.isFlawed ? 'warning' : undefined;
  const fix =
    "Call the code, and assert on its result or effect. To check that it does not throw, say so with the framework's assertion for that.";
  if (!constant)
    return { rule: rules.noAssertion, ...placeOf(test), message: `"${test.name}" asserts nothing.`, fix, severity };
  const about = { rule: rules.constantAssertion, ...placeOf(test, constant.offset), severity } as const;
  if (!constant.selfComparison) return { ...about, message: `"${test.name}" asserts only constants.`, fix };
  return {
    ...about,
    message: `"${test.name}" only compares a value with itself.`,
    fix: 'Compare the result with the value that it should have, written out in the test.',
  };
}
