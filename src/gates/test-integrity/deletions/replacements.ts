import type { Change } from '../../../change/change.js';
import type { Test } from '../../../code/testing/test.js';
import { replaceRanges } from '../../../code/text.js';
import { textOrEmpty } from '../../../code/unreadable.js';
import { areRelated, keepsFocus, sharedCount, subjectsOf, valuesOf, vocabularyOf, wordsOf } from '../likeness.js';
import type { Pairing } from '../pairing.js';
import type { Sides } from '../sides.js';
import { isTestMaterial, stemOf } from '../test-material.js';

/** Words by file. */
export type Rows = Map<string, Set<string>>;

/** The share of a test's values that a table need not repeat. */
const DROPPED_SHARE = 0.2;

/** A test of the head that is about the same code, and is new or has grown. */
export function isRelatedGain(test: Test, lost: Test, { before, homeOf }: Pairing): boolean {
  const old = before.get(test);
  if (old && test.tokens.length <= old.tokens.length && test.name === old.name) return false;
  if (old?.hash === test.hash || test.state === 'skipped' || test.state === 'todo') return false;
  if (!keepsFocus(test, lost)) return false;
  return homeOf(test) === homeOf(lost) ? areRelated(test, lost) : sharedCount(subjectsOf(test), subjectsOf(lost)) > 0;
}

/** Its inputs and expected values turn up in a related test, or in a table or fixture that the change adds to. */
export function isFolded(test: Test, related: Test[], rows: Rows): boolean {
  const values = valuesOf(test);
  const words = [...(values.size > 0 ? values : vocabularyOf(test))];
  const missing = words.filter((word) => !related.some((other) => vocabularyOf(other).has(word)));
  const spare = values.size * DROPPED_SHARE;
  // One or two values may turn up in any file by chance.
  const tables = [...rows].filter(([path]) => values.size > 2 || stemOf(path) === stemOf(test.file.path));
  return (
    missing.length <= spare || tables.some(([, added]) => missing.filter((word) => !added.has(word)).length <= spare)
  );
}

/** The words of lines that are added to test code or its data, outside every test and comment. */
export async function addedOutsideTests(change: Change, sides: Sides[]): Promise<Rows> {
  const tests = new Map(sides.map(({ path, after }) => [path, after]));
  const files = change.everyFile.filter(
    ({ path, after }) => after && (tests.get(path)?.length || isTestMaterial(path)),
  );
  const words = files.map(async ({ path, basePath }): Promise<[string, Set<string>]> => {
    const [before, after] = await Promise.all([textOrEmpty(change.base, basePath), textOrEmpty(change.head, path)]);
    const inside = tests.get(path) ?? [];
    const spans = [...inside.map(({ parts }) => parts.span), ...(inside[0]?.file.comments ?? [])];
    const outside = replaceRanges(after, spans, () => '\n');
    const known = new Set(before.split('\n').map((line) => line.trim()));
    const added = outside.split('\n').filter((line) => !known.has(line.trim()));
    return [path, new Set(added.flatMap(wordsOf))];
  });
  return new Map(await Promise.all(words));
}
