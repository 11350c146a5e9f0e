import type { Test } from '../../code/testing/test.js';

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

function wordSet(compute: (test: Test) => string[]): (test: Test) => Set<string> {
  const known = new WeakMap<Test, Set<string>>();
  return (test) => {
    const words = known.get(test) ?? new Set(compute(test));
    known.set(test, words);
    return words;
  };
}

/** The names and the words of literals in a test's code. */
export const vocabularyOf = wordSet((test) => wordsOf(test.tokens.join(' ')));

export function sharedCount(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let count = 0;
  for (const word of a) if (b.has(word)) count++;
  return count;
}

/** Degrees of `likeness`. */
export const ALIKE = { faintly: 0.4, half: 0.5, mostly: 0.7, nearly: 0.9 };

/** The share of their words that two tests have in common, from 0 to 1. */
export function likeness(a: Test, b: Test): number {
  const [first, second] = [vocabularyOf(a), vocabularyOf(b)];
  return (2 * sharedCount(first, second)) / (first.size + second.size);
}

const COMMON =
  /^(eql?|equal(To)?|be(_\w+)?|Be|is|to|not_to|raise_error|should\w*|unwrap\w*|expect|len|push|append|map|to_?[sS]tring|Run|fn|(list|array|set|map)Of|\w+!)$/;

/** What a test calls, less what any test may. */
export const subjectsOf = wordSet((test) => [...test.body.calls].filter((name) => !COMMON.test(name)));

/** Whether two tests are about the same code, as far as their calls show. */
export function areRelated(a: Test, b: Test): boolean {
  const [first, second] = [subjectsOf(a), subjectsOf(b)];
  if (first.size > 0 && second.size > 0) return sharedCount(first, second) > 0;
  return first.size === second.size || a.file.path === b.file.path;
}

/** The calls that a test is about, as against its set-up: those that its title names or that it asserts on. */
const focusOf = wordSet((test) => {
  const plain = (text: string): string => text.replace(/[\W_]/g, '').toLowerCase();
  const subjects = [...subjectsOf(test)];
  const named = subjects.filter((name) => name.length > 2 && plain(test.parts.title).includes(plain(name)));
  const lines = test.assertions.map(({ offset }) => test.file.text.slice(offset, offset + 200).split('\n', 1)[0]);
  const asserted = new Set(wordsOf(lines.join(' ')));
  return [...named, ...subjects.filter((name) => asserted.has(name))];
});

/** Whether a test reaches what an earlier one was about. Sharing its set-up is not enough. */
export function keepsFocus(test: Test, old: Test): boolean {
  const focus = focusOf(old);
  return focus.size === 0 || sharedCount(focus, test.body.names) + sharedCount(focus, vocabularyOf(test)) > 0;
}

/** The words of its strings and numbers. */
export const valuesOf = wordSet((test) => test.literals.flatMap(wordsOf));
