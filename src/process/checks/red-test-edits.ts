import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import type { Entry } from '../../change/snapshot.js';
import { languageOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { testsOf } from '../../code/testing/discover.js';
import type { Test } from '../../code/testing/test.js';
import type { Draft } from '../../finding.js';
import { snapshotOf, textOf } from '../history.js';
import { ifReadable } from '../reading.js';
import { rules } from '../rules.js';
import { quoted } from '../wording.js';

/** A conditional test runs wherever its tool or credential is present. */
export function isSwitchedOff({ state }: Test): boolean {
  return state !== 'runs' && state !== 'conditional' && state !== 'focused';
}

/** `versions` are what the red commits did to the file, oldest first. */
export async function judgeRedFile(change: Change, path: string, versions: ChangedFile[]): Promise<Draft[]> {
  if (!languageOf(path)) return judgeUnparsed(change, path, versions.at(-1)?.after);
  const red = new Map<string, Test>();
  const known = new Set<string>();
  for (const file of versions) {
    const [before, after] = await Promise.all([testsIn(change, path, file.before), testsIn(change, path, file.after)]);
    const [had, has] = [before, after].map((tests) => new Set(tests.map(keyOf))) as [Set<string>, Set<string>];
    // A later red commit may rework the tests of an earlier one.
    for (const test of before) if (!has.has(keyOf(test))) red.delete(test.name);
    for (const test of after) if (!had.has(keyOf(test))) red.set(test.name, test);
    for (const { name } of after) known.add(name);
  }
  if (!red.size) return [];
  const here = await testsOf(change.head, path);
  const findings = [...red.values()].map(async (test) => {
    const same = ({ name }: Test): boolean => name === test.name;
    const now =
      here.find((each) => same(each) && each.hash === test.hash) ??
      here.find(same) ??
      (await changedTests(change)).find((each) => each.hash === test.hash || (same(each) && !change.head.has(path))) ??
      here.find(({ name }) => !known.has(name));
    return judgeTest(path, test, now);
  });
  return (await Promise.all(findings)).flat();
}

function keyOf({ name, hash }: Test): string {
  return `${hash} ${name}`;
}

function testsIn(change: Change, path: string, entry: Entry | undefined): Promise<Test[]> | Test[] {
  return entry ? testsOf(snapshotOf(change, { path, entry }), path) : [];
}

/** Where a test may have moved. */
async function changedTests({ files, head }: Change): Promise<Test[]> {
  const tests = await Promise.all(files.map(({ path }) => ifReadable([], testsOf(head, path))));
  return tests.flatMap((each) => each ?? []);
}

function judgeTest(path: string, test: Test, now: Test | undefined): Draft[] {
  const about = { file: now?.file.path ?? path, line: now?.line, subject: test.name };
  const what = `The test ${quoted(test.name)}`;
  if (!now) return [changed(about, what, 'deleted')];
  if (isSwitchedOff(now)) return [changed(about, what, 'switched off')];
  return now.hash === test.hash ? [] : [changed(about, what, 'edited')];
}

/** In a language that we do not parse, the file stands for its tests. */
async function judgeUnparsed(change: Change, path: string, entry: Entry | undefined): Promise<Draft[]> {
  if (!entry || conventionalRole(path) !== 'test') return [];
  const [before, after] = await Promise.all([textOf(change, { path, entry }), change.head.readIfPresent(path)]);
  if (before === after || (after === undefined && change.files.some((file) => file.after?.id === entry.id))) return [];
  return [changed({ file: path }, 'This test file', after === undefined ? 'deleted' : 'edited')];
}

function changed(about: Pick<Draft, 'file' | 'line' | 'subject'>, what: string, how: string): Draft {
  return {
    ...about,
    rule: rules.handoff.redTestChanged,
    severity: how === 'edited' ? 'warning' : 'error',
    message: `${what} was ${how} after its red commit.`,
    fix: 'Restore it and make the code pass it. If the test was wrong, correct it in a new red commit.',
  };
}
