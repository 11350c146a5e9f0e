import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../../change/change.js';
import { Snapshot } from '../../../change/snapshot.js';
import { conventionalRole } from '../../../code/roles.js';
import type { Test } from '../../../code/testing/test.js';
import { textOrEmpty } from '../../../code/unreadable.js';
import { groupBy } from '../../../collections.js';
import { type Tree, withTree } from '../../../scratch/tree.js';
import { codeBeforeTests } from '../test-material.js';

/** `red-as-file`: the file fails without the change, and its tests could not be run one by one. */
export type Result = 'red' | 'red-as-file' | 'passes-either-way';

export interface Trial {
  /** The pull request, or one commit of it. */
  change: Change;
  /** Its new and edited tests. */
  touched: Test[];
  /** Those that should fail. */
  fresh: Test[];
  /** Whether a file stays as it was before the change. */
  isWithheld: (path: string) => boolean;
}

export interface TestRig {
  /** A tree in which the tests pass, and what it holds. */
  green: Tree;
  head: Snapshot;
  passes: (tree: Tree, path: string) => Promise<boolean>;
}

/** More new tests in one file are judged together. */
const MAX_SINGLE_RUNS = 50;

/** Runs each new test where it should fail. */
export async function runTrial(trial: Trial, rig: TestRig): Promise<[Test, Result][]> {
  if (trial.fresh.length === 0) return [];
  return withTree(startingPoint(trial), async (red) => {
    const results: [Test, Result][] = [];
    for (const [path, fresh] of groupBy(trial.fresh, (test) => test.file.path)) {
      const touched = trial.touched.filter(({ file }) => file.path === path);
      const judge = await judgeFile({ ...trial, fresh, touched }, rig, red);
      for (const test of fresh) results.push([test, await judge(test)]);
    }
    return results;
  });
}

/** The change, less what is withheld and less its test files, which come in one at a time. */
function startingPoint({ change, touched, isWithheld }: Trial): Snapshot {
  const testFiles = new Set(touched.map(({ file }) => file.path));
  const entries = new Map(change.base.entries);
  for (const { path, basePath, after } of change.everyFile) {
    if (isWithheld(path) || testFiles.has(path)) continue;
    if (basePath !== undefined) entries.delete(basePath);
    if (after) entries.set(path, after);
  }
  return new Snapshot(change.base.store, entries);
}

/** An exit status speaks of a whole run, so a test is run alone by taking the other new and edited ones out. */
async function judgeFile(
  { change, fresh, touched, isWithheld }: Trial,
  { green, head, passes }: TestRig,
  red: Tree,
): Promise<(test: Test) => Promise<Result>> {
  const [first] = fresh as [Test];
  const { file } = first;
  const { path } = file;
  const isInline = path.endsWith('.rs') && conventionalRole(path) === 'production' && isWithheld(path);
  // Without the change, a new module and the tests inside it do not exist.
  if (isInline && !change.base.has(path)) return async () => 'red';
  const oldCode = codeBeforeTests(await textOrEmpty(change.base, path));
  const passesWith = async (tree: Tree, holds: Snapshot, text: string): Promise<boolean> => {
    tree.write(path, text);
    const passed = await passes(tree, path);
    if (holds.has(path)) tree.write(path, await holds.bytes(path));
    else rmSync(join(tree.dir, path), { force: true });
    return passed;
  };
  const passesWithout = (text: string): Promise<boolean> =>
    passesWith(red, change.base, isInline ? oldCode + text.slice(codeBeforeTests(text).length) : text);
  const alone = (test: Test): string =>
    file.without(
      touched.filter((other) => other !== test),
      file.dialect.standIn,
    );
  if (await passesWithout(file.text)) return async () => 'passes-either-way';
  if (touched.length === 1) return async () => 'red';
  if (fresh.length > MAX_SINGLE_RUNS || !(await passesWith(green, head, alone(first))))
    return async () => 'red-as-file';
  return async (test) => ((await passesWithout(alone(test))) ? 'passes-either-way' : 'red');
}
