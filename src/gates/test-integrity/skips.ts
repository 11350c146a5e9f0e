import { countOf } from '../../code/testing/body.js';
import type { State } from '../../code/testing/dialect.js';
import type { Mark } from '../../code/testing/marks.js';
import type { Test } from '../../code/testing/test.js';
import type { Rule } from '../../finding.js';
import { excerpt, type Judged, namesOf, placeOf } from './judged.js';
import type { Pairing } from './pairing.js';
import { rules } from './rules.js';
import type { Sides } from './sides.js';

interface Meaning {
  rule: Rule;
  effect: string;
  fix: string;
  /** The states from which this one is no step down. */
  excusedBy: State[];
  /** On a new test it weakens nothing. */
  isSoundWhenNew?: boolean;
}

const NOT_RUN: State[] = ['skipped', 'todo', 'manual'];
const skip = { rule: rules.skipped, fix: 'Take the mark away and make the test pass.', excusedBy: NOT_RUN };

const MEANINGS: Record<Exclude<State, 'runs'>, Meaning> = {
  skipped: { ...skip, effect: 'skips' },
  manual: { ...skip, effect: 'keeps the usual run from starting', isSoundWhenNew: true },
  todo: { ...skip, effect: 'gives no body to', fix: 'Write the body of the test.', isSoundWhenNew: true },
  focused: { rule: rules.focused, effect: 'runs only', fix: 'Take the mark away.', excusedBy: ['focused'] },
  'expected-failure': {
    rule: rules.expectedFailure,
    effect: 'expects a failure of',
    fix: 'Take the mark away and mend the code, so that the test passes.',
    excusedBy: [...NOT_RUN, 'expected-failure'],
    isSoundWhenNew: true,
  },
  conditional: {
    rule: rules.conditionalSkip,
    effect: 'may skip',
    fix: 'Make sure that one CI job meets the condition, or take the condition away.',
    excusedBy: [...NOT_RUN, 'conditional'],
  },
};

/** One finding for each mark, however many tests it covers. */
export function judgeSkips({ before: oldTests, after }: Sides, pairing: Pairing, touched: Set<Test>): Judged[] {
  const covered = new Map<string, { mark: Mark; tests: Test[] }>();
  for (const test of after) {
    const old = pairing.before.get(test);
    const marks = touched.has(test) ? [...test.marks, ...newlyExpected(old, test)] : gained(old as Test, test);
    for (const mark of marks) {
      const key = `${mark.offset} ${mark.state}`;
      const group = covered.get(key) ?? { mark, tests: [] };
      group.tests.push(test);
      covered.set(key, group);
    }
  }
  // A subtest's skip is a partial one of its parent too.
  const certain = new Set(
    [...covered.values()].flatMap(({ mark }) => (mark.state === 'conditional' ? [] : mark.offset)),
  );
  return [...covered.values()].flatMap(({ mark, tests }) => {
    if (mark.state === 'conditional' && certain.has(mark.offset)) return [];
    const { rule, effect, fix, excusedBy, isSoundWhenNew } = MEANINGS[mark.state as keyof typeof MEANINGS];
    const isExcused = (old: Test): boolean => old.marks.some(({ state }) => excusedBy.includes(state));
    const olds = tests.flatMap((test) => pairing.before.get(test) ?? []);
    const isOuter = (tests[0] as Test).outerMarks.some(({ offset }) => offset === mark.offset);
    const isOld = olds.length
      ? olds.every(isExcused)
      : isOuter && oldTests.some((old) => old.outerMarks.some((each) => isSame(each, mark)));
    if (isOld && isOuter) return [];
    const [first] = tests as [Test];
    return {
      rule,
      ...placeOf(first, mark.offset),
      // A waiver of one test must not cover its whole group.
      subject: tests.length > 1 ? first.parts.scope.names.join(' > ') || undefined : first.name,
      message: `\`${excerpt(mark.text)}\` ${effect} ${namesOf(tests)}.`,
      fix,
      severity: isSoundWhenNew && olds.length === 0 ? 'warning' : undefined,
      isOld,
    };
  });
}

function isSame(a: Mark, b: Mark): boolean {
  return a.state === b.state && a.text === b.text;
}

/** What an unedited test can gain from its groups. */
function gained(old: Test, test: Test): Mark[] {
  return test.outerMarks.filter((mark) => !old.outerMarks.some((each) => isSame(each, mark)));
}

/** `#[should_panic]` or `expected = AssertionError` on a test that is otherwise as it was turns its failure into a pass. */
function newlyExpected(old: Test | undefined, test: Test): Mark[] {
  const pattern = /#\[should_panic\b|\bexpected(Exceptions)?=(Assert|Throwable)\w*/;
  const text = pattern.exec(test.parts.header)?.[0];
  if (!text || !old || pattern.test(old.parts.header) || countOf(old.assertions) === 0) return [];
  const codeOf = ({ tokens }: Test): string => tokens.slice(tokens.indexOf('{')).join(' ');
  return codeOf(old) === codeOf(test) ? [{ state: 'expected-failure', offset: test.parts.span.start, text }] : [];
}
