import type { Change } from '../../change/change.js';
import { languageOf } from '../../code/languages.js';
import { mayHoldTests, testFileOf } from '../../code/testing/discover.js';
import type { Test } from '../../code/testing/test.js';
import type { TestFile } from '../../code/testing/test-file.js';
import type { Range } from '../../code/text.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Draft } from '../../finding.js';
import { type Fate, type FateOf, readLostCode } from './deletions/lost-code.js';
import { addedOutsideTests, isFolded, isRelatedGain, type Rows } from './deletions/replacements.js';
import { ALIKE, likeness, sharedCount, subjectsOf, vocabularyOf, wordsOf } from './likeness.js';
import type { Pairing } from './pairing.js';
import { rules } from './rules.js';
import { type Sides, testsOrNone } from './sides.js';

/** Each reads every test file of the language. */
const MAX_TWIN_SEARCHES = 200;

/** What the change has that may account for a lost test. */
interface Evidence {
  change: Change;
  pairing: Pairing;
  fateOf: FateOf;
  rows: Rows;
}

export async function judgeDeletions(change: Change, sides: Sides[], pairing: Pairing): Promise<Draft[]> {
  const gone = new Set(pairing.lost);
  const lost = pairing.lost.filter(
    (test) =>
      !(test.parent && gone.has(test.parent)) &&
      !['skipped', 'todo'].includes(test.state) &&
      !assertsOnlyConstants(test),
  );
  if (lost.length === 0) return [];
  const [fateOf, rows] = await Promise.all([readLostCode(change), addedOutsideTests(change, sides)]);
  return (await Promise.all(lost.map((test) => judgeDeletion(test, { change, pairing, fateOf, rows })))).flat();
}

async function judgeDeletion(test: Test, { change, pairing, fateOf, rows }: Evidence): Promise<Draft[]> {
  const file = pairing.homeOf(test);
  const about = { file, subject: test.name };
  const now = change.head.has(file) && mayHoldTests(file) ? await testFileOf(change.head, file) : undefined;
  const line = now && commentHolding(test, now);
  if (line !== undefined) {
    const message = `"${test.name}" is commented out.`;
    return [{ rule: rules.commentedOut, ...about, line, message, fix: 'Restore the test and make it pass.' }];
  }
  const siblings = now?.tests ?? [];
  const fate = await fateOf(test, siblings);
  const related = pairing.touched.filter((each) => isRelatedGain(each, test, pairing));
  if (fate === 'gone' || siblings.some((other) => isDuplicate(other, test)) || isFolded(test, related, rows)) return [];
  // Most tests of a project share some call, so one in another file must have more in common.
  const mayReplace = (other: Test): boolean =>
    other.file === now ||
    likeness(other, test) >= ALIKE.faintly ||
    (!change.base.has(other.file.path) && sharesRareCall(other, test, siblings));
  const [replacement] = related.filter(mayReplace).sort((a, b) => likeness(b, test) - likeness(a, test));
  const doubt = replacement
    ? `check that "${replacement.name}" covers what it did`
    : (doubtAbout(test, now, fate) ??
      (pairing.lost.length <= MAX_TWIN_SEARCHES ? await twinOf(change, test) : undefined));
  const rest = doubt ? `; ${doubt}` : ', while the code that it tests stays and nothing replaces it';
  return [
    {
      rule: rules.deleted,
      ...about,
      line: test.line,
      message: `"${test.name}" is no longer a test${rest}.`,
      fix: 'Restore it and make it pass, or write a test that takes its place.',
      severity: doubt ? 'warning' : undefined,
    },
  ];
}

function doubtAbout(test: Test, now: TestFile | undefined, fate: Fate): string | undefined {
  if (fate === 'unsure') return 'check that the behaviour that it covered is gone';
  if (test.assertions.length === 0) return 'it had no assertion of its own';
  if (!now?.text.includes(test.parts.title) || now.tests.some(({ parts }) => parts.title === test.parts.title))
    return undefined;
  const isWrapped = test.parts.terms.every(({ kind, text }) => kind !== 'function' && now.text.includes(text));
  return isWrapped || now.isFlawed ? 'check that it still runs' : undefined;
}

/** In another group the same code may meet another set-up. */
function isDuplicate(other: Test, test: Test): boolean {
  return (
    other.parts.scope.names.join() === test.parts.scope.names.join() &&
    other.hash === test.hash &&
    other.state === 'runs'
  );
}

function sharesRareCall(other: Test, test: Test, siblings: Test[]): boolean {
  return [...subjectsOf(test)].some(
    (name) => other.body.calls.has(name) && !siblings.some(({ body }) => body.calls.has(name)),
  );
}

/** Points to an untouched file that has much the same test. */
async function twinOf(change: Change, test: Test): Promise<string | undefined> {
  const { title } = test.parts;
  const language = languageOf(test.file.path);
  const paths = change.head.paths.filter(
    (path) => languageOf(path) === language && !change.touches(path) && mayHoldTests(path),
  );
  const twins = paths.map(async (path) => {
    const others = (await textOrEmpty(change.head, path)).includes(title) ? await testsOrNone(change.head, path) : [];
    const hasTwin = others.some((other) => other.parts.title === title && likeness(other, test) >= ALIKE.nearly);
    return hasTwin ? `check that its twin in ${path} covers what it did` : undefined;
  });
  return (await Promise.all(twins)).find(Boolean);
}

function assertsOnlyConstants({ assertions }: Test): boolean {
  return assertions.length > 0 && assertions.every(({ constant }) => constant);
}

/** The line of a run of comments that holds the test's title and its code. */
function commentHolding(test: Test, file: TestFile): number | undefined {
  const code = vocabularyOf(test);
  const runs: Range[] = [];
  for (const { start, end } of file.comments) {
    const last = runs.at(-1);
    if (last && !file.text.slice(last.end, start).trim()) last.end = end;
    else runs.push({ start, end });
  }
  for (const { start, end } of runs) {
    const text = file.text.slice(start, end);
    const at = text.indexOf(test.parts.title);
    if (at < 0 || test.file.text.includes(text)) continue;
    if (sharedCount(code, new Set(wordsOf(text))) >= ALIKE.mostly * code.size) return file.lineAt(start + at);
  }
  return undefined;
}
