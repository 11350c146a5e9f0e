import type { Test } from '../../code/testing/test.js';
import { groupBy } from '../../collections.js';
import { ALIKE, areRelated, keepsFocus, likeness, sharedCount, valuesOf } from './likeness.js';
import type { Sides } from './sides.js';

export interface Pairing {
  /** What each test of the head was in the base. */
  before: Map<Test, Test>;
  /** Tests of the head that are new or edited. */
  touched: Test[];
  /** Tests of the base that became none of the head's. */
  lost: Test[];
  /** The head's name for the file that a test is or was in. */
  homeOf: (test: Test) => string;
}

/** Past this many pairs, tests are compared by likeness only within a file. */
const MAX_COMPARISONS = 250_000;

/** Follows each test through edits, renames and moves. The surest signs go first. */
export function pairTests(files: Sides[]): Pairing {
  const homes = new Map(files.flatMap(({ path, before, after }) => [...before, ...after].map((test) => [test, path])));
  const homeOf = (test: Test): string => homes.get(test) as string;
  const lost = new Set(files.flatMap(({ before }) => before));
  const fresh = new Set(files.flatMap(({ after }) => after));
  const before = new Map<Test, Test>();
  const join = (old: Test, now: Test): void => {
    before.set(now, old);
    lost.delete(old);
    fresh.delete(now);
  };
  const joinBy = (keyOf: (test: Test) => string, accepts = (_old: Test, _now: Test): boolean => true): void => {
    if (lost.size === 0 || fresh.size === 0) return;
    const waiting = groupBy(lost, keyOf);
    for (const now of fresh) {
      const old = waiting.get(keyOf(now))?.find((each) => lost.has(each) && accepts(each, now));
      if (old) join(old, now);
    }
  };
  joinBy((test) => `${homeOf(test)}\0${test.name}\0${test.text}`);
  const touched = [...fresh];
  joinBy((test) => `${homeOf(test)}\0${test.name}`);
  joinBy((test) => `${test.parts.title}\0${test.hash}`);
  joinBy((test) => test.hash);
  joinBy((test) => `${homeOf(test)}\0${test.parts.title}`, areRelated);
  joinBy(
    (test) => test.parts.title,
    (old, now) => likeness(old, now) >= ALIKE.half && areRelated(old, now),
  );
  const mayCross = lost.size * fresh.size <= MAX_COMPARISONS;
  for (const { old, now } of alike([...lost], [...fresh], (a, b) => mayCross || homeOf(a) === homeOf(b))) {
    if (lost.has(old) && fresh.has(now)) join(old, now);
  }
  return { before, touched, lost: [...lost], homeOf };
}

/** Short tests all look alike. One with another title and other values is another test. */
function isSuccessor(old: Test, now: Test): boolean {
  const values = valuesOf(old);
  const keepsValues = sharedCount(values, valuesOf(now)) >= values.size / 2;
  return areRelated(old, now) && keepsFocus(now, old) && (keepsValues || old.assertions.length === 0);
}

/** The most alike first. */
function alike(lost: Test[], fresh: Test[], mayCompare: (a: Test, b: Test) => boolean): { old: Test; now: Test }[] {
  const pairs = lost.flatMap((old) =>
    fresh.flatMap((now) => {
      const score = mayCompare(old, now) ? likeness(old, now) : 0;
      return score >= ALIKE.mostly && isSuccessor(old, now) ? [{ old, now, score }] : [];
    }),
  );
  return pairs.sort((a, b) => b.score - a.score);
}
