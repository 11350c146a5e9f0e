import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Change } from '../../change/change.js';
import { isWithin } from '../../change/paths.js';
import { Snapshot } from '../../change/snapshot.js';
import { conventionalRole } from '../../code/roles.js';
import type { Test } from '../../code/tests/test.js';
import { plural } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { groupBy } from '../../process/grouping.js';
import { type Tree, withTree } from '../../scratch/tree.js';
import { placeOf, type Run } from './judged.js';
import type { Pairing } from './pairing.js';
import { rules } from './rules.js';
import { explain, runTests } from './runner.js';
import { codeBeforeTests, isTestMaterial, textOf } from './words.js';

export interface Proof {
  file: string;
  test: string;
  /** `red-as-file`: the file fails without the change, and its tests could not be run one by one. */
  result: 'red' | 'red-as-file' | 'passes-either-way';
}

/** More new tests in one file are judged together. */
const MAX_SINGLE_RUNS = 50;
/** The new tests need these as the head has them: dependencies and tools' settings. */
const SET_UP =
  /(^|\/)(package(-lock)?\.json|pnpm-[\w-]+\.yaml|[\w.-]*\.(lock|toml|ini|cfg|gradle|kts|csproj|props)|go\.(mod|sum)|pom\.xml|Gemfile|composer\.json|requirements[\w-]*\.txt|tsconfig[\w.]*\.json|[\w.-]*\.(config|conf|setup)\.\w+|\.[^/]+)$|\.(md|rst)$|^\.github\//;

/** The change's new tests must pass with its production change, and each should fail without it. */
export async function proveRed(
  context: GateContext,
  command: string,
  pairing: Pairing,
): Promise<Run<Proof> | undefined> {
  const { change, progress } = context;
  const touched = pairing.touched.filter((test) => !test.parent && isWithin(change.scope, test.file.path));
  const fresh = touched.filter((test) => !pairing.before.has(test) && ['runs', 'conditional'].includes(test.state));
  if (fresh.length === 0) return undefined;
  const files = groupBy(fresh, (test) => test.file.path);
  return withTree(change.head, async (green) => {
    const run = (tree: Tree, paths: string[]) => runTests(context, tree, command, { files: paths });
    progress(`Red proof: running ${plural(fresh.length, 'new test')} with the change`);
    const outcome = await run(green, [...files.keys()]);
    if (!outcome.passed) {
      explain(context, outcome);
      const message = `\`${command}\` fails with the change, so its new tests prove nothing.`;
      const fix =
        'Make the tests pass. If they pass in the checkout, add what they need, such as a build, to the command.';
      return {
        findings: [{ rule: rules.notGreen, ...placeOf(fresh[0] as Test), message, fix }],
        results: [],
        note: 'Red proof: the tests fail with the change.',
      };
    }
    if (!(await changesProduction(change))) {
      return {
        findings: [],
        results: [],
        note: 'Red proof: the new tests pass, and there is no production change to take away.',
      };
    }
    const results = await withTree(withoutProduction(change, pairing), async (red) => {
      const found: [Test, Proof['result']][] = [];
      for (const [path, tests] of files) {
        progress(`Red proof: running ${path} without the change`);
        const trial: Trial = { change, path, green, red, passes: async (tree) => (await run(tree, [path])).passed };
        const verdicts = await judgeFile(
          trial,
          tests,
          touched.filter(({ file }) => file.path === path),
        );
        found.push(...tests.map((test, index): [Test, Proof['result']] => [test, verdicts[index] as Proof['result']]));
      }
      return found;
    });
    const idle = results.filter(([, result]) => result === 'passes-either-way');
    return {
      findings: idle.map(([test]) => ({
        rule: rules.neverRed,
        ...placeOf(test),
        message: `"${test.name}" passes without the production change too.`,
        fix: 'Assert on the behaviour that the change brings.',
      })),
      results: results.map(([test, result]) => ({ file: test.file.path, test: test.name, result })),
      note: `Red proof: ${idle.length} of ${plural(results.length, 'new test')} passed without the production change.`,
    };
  });
}

interface Trial {
  change: Change;
  path: string;
  green: Tree;
  red: Tree;
  passes: (tree: Tree) => Promise<boolean>;
}

/** An exit status speaks of a whole run, so a test is run alone by taking the other new and edited ones out. */
async function judgeFile(
  { change, path, green, red, passes }: Trial,
  fresh: Test[],
  touched: Test[],
): Promise<Proof['result'][]> {
  const [first] = fresh as [Test];
  const basePath = change.basePath(path);
  const isInline = conventionalRole(path) === 'production' && path.endsWith('.rs');
  // Without the change, a new module and the tests inside it do not exist.
  if (isInline && !change.base.has(path)) return fresh.map(() => 'red');
  const old = await textOf(change.base, basePath);
  const passesWithout = async (text: string): Promise<boolean> => {
    red.write(path, isInline ? withTestsOf(text, old) : text);
    const passed = await passes(red);
    if (change.base.has(path)) red.write(path, old);
    else rmSync(join(red.dir, path));
    return passed;
  };
  const alone = (test: Test): string =>
    test.file.without(
      touched.filter((other) => other !== test),
      test.file.dialect.standIn,
    );
  if (await passesWithout(first.file.text)) return fresh.map(() => 'passes-either-way');
  if (touched.length === 1) return ['red'];
  green.write(path, alone(first));
  const isSeparable = fresh.length <= MAX_SINGLE_RUNS && (await passes(green));
  green.write(path, first.file.text);
  const results: Proof['result'][] = [];
  for (const test of fresh) {
    results.push(!isSeparable ? 'red-as-file' : (await passesWithout(alone(test))) ? 'passes-either-way' : 'red');
  }
  return results;
}

/** The production code of one Rust file with the test module of another. */
function withTestsOf(tests: string, code: string): string {
  return codeBeforeTests(code) + tests.slice(codeBeforeTests(tests).length);
}

function isProduction(path: string): boolean {
  return !isTestMaterial(path) && !SET_UP.test(path);
}

async function changesProduction(change: Change): Promise<boolean> {
  const files = change.everyFile.filter(({ path }) => isProduction(path));
  const differing = files.map(async ({ path, basePath }) => {
    if (!path.endsWith('.rs')) return true;
    const [before, after] = await Promise.all([textOf(change.base, basePath), textOf(change.head, path)]);
    return codeBeforeTests(before).trim() !== codeBeforeTests(after).trim();
  });
  return (await Promise.all(differing)).includes(true);
}

/** The base, with the head's test support and set-up. Changed tests come in one file at a time. */
function withoutProduction(change: Change, { touched }: Pairing): Snapshot {
  const testFiles = new Set(touched.map(({ file }) => file.path));
  const entries = new Map(change.base.entries);
  for (const { path, basePath, after } of change.everyFile) {
    if (isProduction(path) || testFiles.has(path)) continue;
    if (basePath !== undefined) entries.delete(basePath);
    if (after) entries.set(path, after);
  }
  return new Snapshot(change.base.store, entries);
}
