import { posix } from 'node:path';
import { folderOf, nameOf, pathIn } from '../../../change/paths.js';
import type { SourceFunction } from '../../../code/functions/outline.js';
import { outlineOf } from '../../../code/functions/read.js';
import { textOrEmpty, unlessUnreadable } from '../../../code/unreadable.js';
import { findProjects, type Project, projectsFor } from '../engine/projects.js';
import type { Doubt } from '../engine/reach.js';
import { definitionsOf } from '../source/definitions.js';
import { isMutable, isRunnerSettings, isTestCode, isTestData } from '../source/inputs.js';
import { readPackage } from '../source/packages.js';
import { editedTests } from './edited-tests.js';
import type { Ground } from './ground.js';
import type { Pair, Pairs } from './pairs.js';

// Where no manifest says what killed a function's mutants, these two guess which kills a change can have lost.

/** Tests of the base that may be weaker now. */
export async function doubtedTests(ground: Ground): Promise<Doubt[]> {
  const { change } = ground.context;
  // A file that a test command names holds settings, whatever it is called.
  const projects = await findProjects(ground.context, change.head);
  const doubts = (await ground.edits()).map(async ({ path, basePath }): Promise<Doubt[]> => {
    if (projects.some(({ folder, command }) => command.includes(posix.relative(folder, path)) && !isTestCode(path)))
      return [{}];
    if (ground.bearingOf(basePath ?? path) !== 'script') return doubtsFromSharedFile(ground, path, basePath);
    if (await silencesOthers(ground, projects, path)) return [{}];
    if (basePath === undefined || !isTestCode(basePath)) return [];
    const titles = await editedTests(change.base, change.head, basePath, path);
    return titles?.length === 0 ? [] : [{ path: basePath, titles }];
  });
  return (await Promise.all(doubts)).flat();
}

/** Under mocha, `only` acts on every file. */
async function silencesOthers({ context: { change } }: Ground, projects: Project[], path: string): Promise<boolean> {
  const isMochaTest = isTestCode(path) && projectsFor(projects, path).some(({ runner }) => runner === 'mocha');
  return isMochaTest && /\.only\b/.test((await change.head.readIfPresent(path)) ?? '');
}

async function doubtsFromSharedFile(ground: Ground, path: string, basePath: string | undefined): Promise<Doubt[]> {
  const { change } = ground.context;
  // New settings and mocks act by themselves. A new fixture is read only by a new test.
  if (isRunnerSettings(path) || path.includes('__mocks__/')) return [{}];
  if (basePath === undefined) return [];
  if (path.endsWith('.snap'))
    return (await change.lines(path)).removed.size ? [{ path: testOfSnapshot(basePath) }] : [];
  if (isTestData(basePath)) return [{}];
  if (nameOf(path) !== 'package.json') return testsNaming(ground, basePath);
  const [before, after] = await Promise.all([
    change.base.derive(basePath, readPackage).catch(() => undefined),
    change.head.derive(path, readPackage).catch(() => undefined),
  ]);
  return before && before.testSettings !== after?.testSettings ? [{}] : [];
}

async function testsNaming({ base }: Ground, data: string): Promise<Doubt[]> {
  const [name, stem] = [nameOf(data), nameOf(data).replace(/\.json$/, '')];
  const tests = base.scripts.filter(isTestCode);
  const texts = await Promise.all(tests.map((path) => textOrEmpty(base.snapshot, path)));
  const spellings = [name, `/${stem}'`, `/${stem}"`];
  return tests.filter((_, at) => spellings.some((each) => texts[at]?.includes(each))).map((path) => ({ path }));
}

function testOfSnapshot(path: string): string {
  return pathIn(folderOf(folderOf(path)), nameOf(path).replace(/\.snap$/, ''));
}

/** Functions that call or are called by a changed one, going by names, and those under changed module-level code. */
export async function neighbours(ground: Ground, pairs: Pairs): Promise<Pair[]> {
  const { change } = ground.context;
  const changed = pairs.touched.filter(
    ({ isChanged, isAlike, before, subject }) => isChanged && !isAlike && before && isMutable(subject.path),
  );
  const redefined = await redefinedNames(ground);
  if (!changed.length && !redefined.length) return [];
  const wordsOf = (members: SourceFunction[] = []): string[] => members.flatMap(({ tokens }) => tokens);
  const callees = new Set(changed.flatMap(({ before }) => wordsOf(before?.members)));
  const called = new Set([...changed.map(({ subject }) => subject.fn.ownName), ...redefined]);
  const homes = new Set(change.files.map(({ path }) => path));
  const importsOf = async (path: string): Promise<string[]> => (await outlineOf(change.head, path)).top.tokens;
  const imported = new Set((await Promise.all(changed.map(({ subject }) => importsOf(subject.path)))).flat());
  const found: Pair[] = [];
  for (const pair of await pairs.all()) {
    const { path, fn, members } = pair.subject;
    const isCallee = callees.has(fn.ownName) && (homes.has(path) || imported.has(fn.name.split('.')[0] as string));
    const known = homes.has(path) ? undefined : await importsOf(path);
    const isCaller = wordsOf(members).some((word) => called.has(word) && (known?.includes(word) ?? true));
    if (isCallee || isCaller) found.push(pair);
  }
  return found;
}

/** The names outside functions that stand for something else than before. */
async function redefinedNames(ground: Ground): Promise<string[]> {
  const { base, head } = ground.context.change;
  const modified = (await ground.edits()).filter(({ status, path }) => status === 'modified' && isMutable(path));
  const lists = (await ground.production(modified.map(({ path }) => path))).map(async (path) => {
    // A base that does not parse had no kills to lose.
    const [before = [], after = []] = await Promise.all(
      [base, head].map((side) => unlessUnreadable(definitionsOf(side, path), [])),
    );
    const kept = new Set(after.map(({ digest }) => digest));
    return before.filter(({ digest }) => !kept.has(digest)).map(({ name }) => name);
  });
  return (await Promise.all(lists)).flat();
}
