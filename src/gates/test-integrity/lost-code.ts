import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import type { Snapshot } from '../../change/snapshot.js';
import { changedFunctions, type HeadFunction } from '../../code/functions/changed.js';
import type { SourceFunction } from '../../code/functions/outline.js';

import { mayHoldTests } from '../../code/tests/discover.js';
import type { Test } from '../../code/tests/test.js';

import { attempt } from './sides.js';
import {
  codeBeforeTests,
  isTestMaterial,
  sharedCount,
  stemOf,
  subjectsOf,
  textOf,
  vocabularyOf,
  wordsOf,
} from './words.js';

/** What became of the code that a test ran. */
export type Fate = 'gone' | 'unsure' | 'stays';

/** `siblings` are the tests that its file has in the head. */
export type FateOf = (test: Test, siblings: Test[]) => Fate;

const DEPRECATION = /deprecat|\[Obsolete/i;
const NO_CODE =
  /\.(md|mdx|rst|txt|adoc|lock|sum|snap)$|lock\.(json|yaml)$|(^|\/)(\.github|docs?)\/|(^|\/)(CHANGE|HISTORY|NEWS)/;

/** Reads what the change takes out of production code. */
export async function readLostCode(change: Change): Promise<FateOf> {
  const files = change.everyFile.filter(
    ({ path }) => !isTestMaterial(path) && (path.endsWith('.rs') || !mayHoldTests(path)) && !NO_CODE.test(path),
  );

  const texts = await Promise.all(files.map((file) => codeOf(change, file)));
  const kept = new Set(texts.flatMap(({ after }) => after));
  const vanished = new Set(
    texts.flatMap(({ before }) => before).filter((word) => !kept.has(word) && /\p{L}.{2}/u.test(word)),
  );
  const removed = new Set(
    texts.flatMap(({ before, after }) =>
      after.length < before.length ? before.filter((word) => vanished.has(word)) : [],
    ),
  );
  const deletedFiles = new Set(files.filter(({ after }) => !after).map(({ path }) => stemOf(path)));
  const { deleted, shrunk, present } = await functionLosses(
    change,
    files.map(({ path }) => path),
  );
  const hasShrunk =
    shrunk.size > 0 ||
    texts.some(({ before, after }) => after.length > 0 && after.length < before.length && deleted.size === 0);
  const deprecated = new Set((await Promise.all(files.map((file) => deprecatedIn(change, file)))).flat());
  return (test, siblings) => {
    const { names } = test.body;
    const calls = subjectsOf(test);
    const words = new Set([...vocabularyOf(test), ...lostSetUp(test, siblings)]);
    const isGone = sharedCount(calls, deleted) + sharedCount(calls, vanished) + sharedCount(words, removed) > 0;
    if (isGone || deletedFiles.has(stemOf(test.file.path))) return 'gone';
    if ([shrunk, vanished, deprecated].some((lost) => sharedCount(names, lost) > 0)) return 'unsure';
    return hasShrunk && sharedCount(calls, present) === 0 ? 'unsure' : 'stays';
  };
}

/** The words of a test's group outside its tests, where the whole group is gone. They may name its subject. */
function lostSetUp({ file, parts: { scope } }: Test, siblings: Test[]): string[] {
  if (!scope.span || siblings.some(({ parts }) => parts.scope.names.join() === scope.names.join())) return [];
  const first = file.tests.find(({ parts }) => parts.scope === scope) as Test;
  return wordsOf(file.text.slice(scope.span.start, first.parts.span.start));
}

/** The names of code on and just below each new line that speaks of deprecation. */
async function deprecatedIn(change: Change, { path }: ChangedFile): Promise<string[]> {
  const text = await textOf(change.head, path);
  if (!DEPRECATION.test(text)) return [];
  const lines = text.split('\n');
  const { added } = await change.lines(path);
  const near = [...added].flatMap((line) =>
    DEPRECATION.test(lines[line - 1] ?? '') ? lines.slice(line - 1, line + 3) : [],
  );
  return near.flatMap((line) => line.match(/(?<=['`]|class )\w+|\b\w+(?=\()/g) ?? []);
}

async function codeOf(change: Change, { path, basePath }: ChangedFile): Promise<{ before: string[]; after: string[] }> {
  const [before, after] = await Promise.all([wordsIn(change.base, basePath), wordsIn(change.head, path)]);
  return { before, after };
}

/** Less the tests that the file holds. */
async function wordsIn(snapshot: Snapshot, path = ''): Promise<string[]> {
  const tests = await attempt(snapshot, path);
  const outermost = Array.isArray(tests) ? tests.filter(({ parent }) => !parent) : [];
  const text = outermost[0]?.file.without(outermost) ?? (await textOf(snapshot, path));
  return wordsOf(codeBeforeTests(text).replaceAll('#[cfg(test)]', ''));
}

/** By name. A function counts as shrunk when it, or a changed file's function that it calls, has less code. */
async function functionLosses(
  change: Change,
  paths: string[],
): Promise<Record<'deleted' | 'shrunk' | 'present', Set<string>>> {
  const { changed, unchanged, deleted } = await changedFunctions(change, paths);
  const namesOf = (fn: SourceFunction): string[] => wordsOf(fn.name.replace(/<[^>]*>/g, ''));
  const living = [...changed, ...unchanged].map(({ fn }) => fn);
  const present = new Set(living.flatMap(namesOf));
  const gone = new Set(deleted.flatMap(({ fn }) => (fn.parent ? [] : namesOf(fn).slice(-1))));
  const hasLost = ({ fn, before }: HeadFunction): boolean =>
    before !== undefined &&
    (fn.tokens.length < before.fn.tokens.length || before.fn.tokens.some((token) => gone.has(token)));
  const shrunk = new Set(changed.filter(hasLost).flatMap(({ fn }) => namesOf(fn)));
  for (let size = 0; size < shrunk.size; ) {
    size = shrunk.size;
    const callers = living.filter(({ tokens }) => tokens.some((token) => shrunk.has(token)));
    for (const name of callers.flatMap(namesOf)) shrunk.add(name);
  }
  return { deleted: gone, shrunk, present };
}
