import type { Change } from '../../../change/change.js';
import type { ChangedFile } from '../../../change/diff.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { changedFunctions, type HeadFunction } from '../../../code/functions/changed.js';
import type { SourceFunction } from '../../../code/functions/outline.js';
import { isSourceFile } from '../../../code/roles.js';
import { mayHoldTests } from '../../../code/testing/discover.js';
import type { Test } from '../../../code/testing/test.js';
import { textOrEmpty } from '../../../code/unreadable.js';
import { sharedCount, subjectsOf, valuesOf, vocabularyOf, wordsOf } from '../likeness.js';
import { testsOrNone } from '../sides.js';
import { codeBeforeTests, isTestMaterial, stemOf } from '../test-material.js';
import { mayReach } from './reach.js';

/** What became of the code that a test ran. */
export type Fate = 'gone' | 'unsure' | 'stays';

/** `siblings` are the tests that its file has in the head. */
export type FateOf = (test: Test, siblings: Test[]) => Promise<Fate>;

const DEPRECATION = /deprecat|\[Obsolete/i;
const NO_CODE =
  /\.(md|mdx|rst|txt|adoc|lock|sum|snap)$|lock\.(json|yaml)$|(^|\/)(\.github|docs?)\/|(^|\/)(CHANGE|HISTORY|NEWS)/;

/** Lines that speak of code and hold none. */
const REMARK = /^[ \t]*(\/\/|\/\*|\*[ /]|# ).*/gm;
/** Where a name is only used, so that its going says nothing of the code that bears it. */
const USE = /^[ \t]*(import|from|use|using) .*|(?<=([.=(,+!&|?]|=>|\b(return|await|new)) ?)\b\w+(?=\(|\.\w+\()/gm;
const KEYWORD = /^(true|false|null|nil|none|undefined|self|this|const|let|var|new|class|def|end|return|async|await)$/i;
const LOCAL = /\b(?:const|let|va[lr]|mut) (\w+)|^[ \t]*(?:[\w<>[\]]+ |\$)?(\w+) :?= /gm;

interface Code {
  /** Its words. */
  before: string[];
  after: string[];
  /** The words of the base that are more than a call or an import. */
  declared: string[];
  hasFewerLines: boolean;
}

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
  const dropped = new Set(texts.flatMap(({ declared }) => declared).filter((word) => vanished.has(word)));
  const deletedFiles = files.filter(({ after }) => !after).map(({ path }) => path);
  const { deleted, shrunk, present, shrunkFiles } = await functionLosses(
    change,
    files.map(({ path }) => path),
  );
  const shorter = files.filter((_, index) => deleted.size === 0 && texts[index]?.hasFewerLines);
  const lessened = [...shrunkFiles, ...shorter.map(({ path, basePath = path }) => basePath)];
  const deprecated = new Set((await Promise.all(files.map((file) => deprecatedIn(change, file)))).flat());
  return async (test, siblings) => {
    const { names } = test.body;
    const calls = subjectsOf(test);
    const words = new Set(mentionsOf(test, siblings));
    const used = new Set([...calls, ...receiversOf(test)]);
    const isGone = sharedCount(calls, deleted) + sharedCount(used, dropped) + sharedCount(words, removed) > 0;
    const isModule = (path: string): boolean =>
      stemOf(path) === stemOf(test.file.path) && (isSourceFile(path) || siblings.length === 0);
    if (isGone || deletedFiles.some(isModule)) return 'gone';
    const isRenamed = [...names].some((name) => words.has(name) && vanished.has(name));
    if (isRenamed || sharedCount(names, shrunk) + sharedCount(names, deprecated) > 0) return 'unsure';
    if (lessened.length === 0 || sharedCount(calls, present) > 0) return 'stays';
    return (await mayReach(change.base, test.file.path, lessened)) ? 'unsure' : 'stays';
  };
}

/** Such as `Rates` in `Rates.of(1)`. */
function receiversOf({ text }: Test): string[] {
  return text.match(/\b[A-Z]\w*(?=\.|::)/g) ?? [];
}

/** The words that may name what it tests, less its calls and its own variables. */
function mentionsOf(test: Test, siblings: Test[]): string[] {
  const locals = new Set([...test.text.matchAll(LOCAL)].map(([, declared, assigned]) => declared ?? assigned));
  const receivers = new Set(receiversOf(test));
  const written = [...test.body.names].filter((name) => vocabularyOf(test).has(name) && !receivers.has(name));
  return [...written, ...valuesOf(test), ...wordsOf(test.parts.header), ...lostSetUp(test, siblings)].filter(
    (word) => !locals.has(word) && !test.body.calls.has(word) && !KEYWORD.test(word),
  );
}

/** The words of a test's group outside its tests, where the whole group is gone. They may name its subject. */
function lostSetUp({ file, parts: { scope } }: Test, siblings: Test[]): string[] {
  if (!scope.span || siblings.some(({ parts }) => parts.scope.names.join() === scope.names.join())) return [];
  const first = file.tests.find(({ parts }) => parts.scope === scope) as Test;
  return wordsOf(file.text.slice(scope.span.start, first.parts.span.start));
}

/** The names of code on and just below each new line that speaks of deprecation. */
async function deprecatedIn(change: Change, { path }: ChangedFile): Promise<string[]> {
  const text = await textOrEmpty(change.head, path);
  if (!DEPRECATION.test(text)) return [];
  const lines = text.split('\n');
  const { added } = await change.lines(path);
  const near = [...added].flatMap((line) =>
    DEPRECATION.test(lines[line - 1] ?? '') ? lines.slice(line - 1, line + 3) : [],
  );
  return near.flatMap((line) => line.match(/(?<=['`]|class )\w+|\b\w+(?=\()/g) ?? []);
}

async function codeOf(change: Change, { path, basePath }: ChangedFile): Promise<Code> {
  const [before, after] = await Promise.all([codeIn(change.base, basePath), codeIn(change.head, path)]);
  const linesOf = (text: string): number => text.match(/\S.*/g)?.length ?? 0;
  return {
    before: wordsOf(before),
    after: wordsOf(after),
    declared: wordsOf(before.replace(USE, '')),
    hasFewerLines: linesOf(after) > 0 && linesOf(after) < linesOf(before),
  };
}

/** Less the comments and the tests that the file holds. */
async function codeIn(snapshot: Snapshot, path = ''): Promise<string> {
  const tests = await testsOrNone(snapshot, path);
  const outermost = tests.filter(({ parent }) => !parent);
  const text = outermost[0]?.file.without(outermost) ?? (await textOrEmpty(snapshot, path));
  return codeBeforeTests(text).replaceAll('#[cfg(test)]', '').replace(REMARK, '');
}

/** By name. A function counts as shrunk when it, or a changed file's function that it calls, lost a branch or a line. */
async function functionLosses(
  change: Change,
  paths: string[],
): Promise<Record<'deleted' | 'shrunk' | 'present' | 'shrunkFiles', Set<string>>> {
  const { changed, unchanged, deleted } = await changedFunctions(change, paths);
  const namesOf = (fn: SourceFunction): string[] => wordsOf(fn.name.replace(/<[^<>]*>/g, ''));
  const living = [...changed, ...unchanged].map(({ fn }) => fn);
  const present = new Set(living.flatMap(namesOf));
  const gone = new Set(deleted.flatMap(({ fn }) => (fn.parent ? [] : namesOf(fn).slice(-1))));
  const linesOf = ({ tokenLines }: SourceFunction): number => new Set(tokenLines.filter(Boolean)).size;
  const hasLost = ({ fn, before }: HeadFunction): boolean =>
    before !== undefined &&
    (fn.complexity < before.fn.complexity ||
      linesOf(fn) < linesOf(before.fn) ||
      before.fn.tokens.some((token) => gone.has(token)));
  const losers = changed.filter(hasLost);
  const shrunk = new Set(losers.flatMap(({ fn }) => namesOf(fn)));
  for (let size = 0; size < shrunk.size; ) {
    size = shrunk.size;
    const callers = living.filter(({ tokens }) => tokens.some((token) => shrunk.has(token)));
    for (const name of callers.flatMap(namesOf)) shrunk.add(name);
  }
  return {
    deleted: gone,
    shrunk,
    present,
    shrunkFiles: new Set(losers.map(({ path, before }) => before?.path ?? path)),
  };
}
