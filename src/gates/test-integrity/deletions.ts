import type { Change } from '../../change/change.js';

import { languageOf } from '../../code/languages.js';
import { mayHoldTests, testFileOf } from '../../code/tests/discover.js';
import type { Test } from '../../code/tests/test.js';
import type { TestFile } from '../../code/tests/test-file.js';
import type { Draft } from '../../finding.js';
import { readLostCode } from './lost-code.js';
import type { Pairing } from './pairing.js';
import { rules } from './rules.js';
import { attempt, type Sides } from './sides.js';
import {
  areRelated,
  isTestMaterial,
  likeness,
  sharedCount,
  subjectsOf,
  textOf,
  vocabularyOf,
  wordsOf,
} from './words.js';

export async function judgeDeletions(change: Change, sides: Sides[], pairing: Pairing): Promise<Draft[]> {
  const gone = new Set(pairing.lost);
  const lost = pairing.lost.filter(
    (test) => !(test.parent && gone.has(test.parent)) && !['skipped', 'todo'].includes(test.state) && !isHollow(test),
  );
  if (lost.length === 0) return [];
  const [fateOf, rows] = await Promise.all([readLostCode(change), addedOutsideTests(change, sides)]);
  const standing = new Set(sides.flatMap(({ after }) => after.map(({ hash }) => hash)));
  const drafts = lost.map(async (test): Promise<Draft[]> => {
    const file = pairing.homeOf(test);
    const now = change.head.has(file) && mayHoldTests(file) ? await testFileOf(change.head, file) : undefined;
    const comment = now && commentHolding(test, now);
    if (comment !== undefined) {
      const message = `"${test.name}" is commented out.`;
      return [
        {
          rule: rules.commentedOut,
          file,
          line: comment,
          subject: test.name,
          message,
          fix: 'Restore the test and make it pass.',
        },
      ];
    }
    const fate = fateOf(test);
    const heirs = pairing.touched.filter((each) => isHeir(each, test, pairing));
    if (fate === 'gone' || standing.has(test.hash) || isFolded(test, heirs, rows)) return [];
    // Most tests of a project share some call, so one in another file must have more in common.
    const near = heirs.filter(
      (heir) =>
        pairing.homeOf(heir) === file || likeness(heir, test) >= 0.4 || (!now && !change.base.has(heir.file.path)),
    );
    const [heir] = near.sort((a, b) => likeness(b, test) - likeness(a, test));
    const doubt = doubtAbout(test, now, heir, fate === 'unsure');
    if (!doubt && (await hasTwin(change, test))) return [];
    return [
      {
        rule: rules.deleted,
        file,
        line: test.line,
        subject: test.name,
        message: `"${test.name}" is no longer a test${doubt ? `; ${doubt}` : ', while the code that it tests stays and nothing replaces it'}.`,
        fix: 'Restore it and make it pass, or write a test that takes its place.',
        severity: doubt ? 'warning' : undefined,
      },
    ];
  });
  return (await Promise.all(drafts)).flat();
}

function doubtAbout(
  test: Test,
  now: TestFile | undefined,
  heir: Test | undefined,
  hasShrunk: boolean,
): string | undefined {
  if (heir) return `check that "${heir.name}" covers what it did`;
  if (hasShrunk) return 'check that the behaviour that it covered is gone';
  if (test.assertions.length === 0) return 'it had no assertion of its own';
  const isWrapped =
    test.parts.terms[0]?.kind !== 'function' &&
    now?.text.includes(test.parts.title) &&
    now.text.includes(test.parts.terms.at(-1)?.text ?? '\0');
  return isWrapped || (now?.isFlawed && now.text.includes(test.parts.title)) ? 'check that it still runs' : undefined;
}

/** An untouched file has the same test, so this one was a duplicate. */
async function hasTwin(change: Change, test: Test): Promise<boolean> {
  const language = languageOf(test.file.path);
  const paths = change.head.paths.filter(
    (path) => languageOf(path) === language && !change.touches(path) && mayHoldTests(path),
  );
  const twins = paths.map(async (path) => {
    const others = (await textOf(change.head, path)).includes(test.parts.title) ? await attempt(change.head, path) : [];
    return (
      Array.isArray(others) &&
      others.some(
        (other) => other.parts.title === test.parts.title && other.state === 'runs' && likeness(other, test) >= 0.9,
      )
    );
  });
  return (await Promise.all(twins)).includes(true);
}

function isHollow({ assertions }: Test): boolean {
  return assertions.length > 0 && assertions.every(({ constant }) => constant);
}

/** A test of the head that is about the same code, and is new or has grown. */
function isHeir(test: Test, lost: Test, { before, homeOf }: Pairing): boolean {
  const old = before.get(test);
  if (old && test.tokens.length <= old.tokens.length && test.name === old.name) return false;
  if (old?.hash === test.hash || test.state === 'skipped' || test.state === 'todo') return false;
  return homeOf(test) === homeOf(lost) ? areRelated(test, lost) : sharedCount(subjectsOf(test), subjectsOf(lost)) > 0;
}

/** Its inputs and expected values turn up in a related test, or in a table or fixture that the change adds to. */
function isFolded(test: Test, heirs: Test[], rows: Set<string>): boolean {
  const values = new Set(test.literals.flatMap(wordsOf));
  const words = values.size > 0 ? values : vocabularyOf(test);
  const found = [...words].filter((word) => rows.has(word) || heirs.some((heir) => vocabularyOf(heir).has(word)));
  return found.length >= 0.8 * words.size;
}

/** The words of lines that are added to test code or its data, outside every test and comment. */
async function addedOutsideTests(change: Change, sides: Sides[]): Promise<Set<string>> {
  const tests = new Map(sides.map(({ path, after }) => [path, after]));
  const files = change.everyFile.filter(
    ({ path, after }) => after && (tests.get(path)?.length || isTestMaterial(path)),
  );
  const words = files.map(async ({ path, basePath }) => {
    const [before, after] = await Promise.all([textOf(change.base, basePath), textOf(change.head, path)]);
    const inside = tests.get(path) ?? [];
    const spans = [...inside.map(({ parts }) => parts.span), ...(inside[0]?.file.comments ?? [])];
    let rest = '';
    let from = 0;
    for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
      rest += `${after.slice(from, start)}\n`;
      from = Math.max(from, end);
    }
    const known = new Set(before.split('\n').map((line) => line.trim()));
    return (rest + after.slice(from)).split('\n').flatMap((line) => (known.has(line.trim()) ? [] : wordsOf(line)));
  });
  return new Set((await Promise.all(words)).flat());
}

/** The line of a run of comments that holds the test's title and its code. */
function commentHolding(test: Test, file: TestFile): number | undefined {
  const code = vocabularyOf(test);
  const runs: { start: number; end: number }[] = [];
  for (const { start, end } of file.comments) {
    const last = runs.at(-1);
    if (last && !file.text.slice(last.end, start).trim()) last.end = end;
    else runs.push({ start, end });
  }
  for (const { start, end } of runs) {
    const text = file.text.slice(start, end);
    const at = text.indexOf(test.parts.title);
    if (at < 0 || test.file.text.includes(text)) continue;
    if (sharedCount(code, new Set(wordsOf(text))) >= 0.7 * code.size) return file.lineAt(start + at);
  }
  return undefined;
}
