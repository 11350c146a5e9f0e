import { Change } from '../../../change/change.js';
import type { Commit } from '../../../change/commits.js';
import { isWithin } from '../../../change/paths.js';
import { snapshotAt } from '../../../change/snapshot.js';
import type { Test } from '../../../code/testing/test.js';
import { textOrEmpty } from '../../../code/unreadable.js';
import { type Draft, plural } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { redCommits } from '../../../process/red-commits.js';
import { withTree } from '../../../scratch/tree.js';
import { placeOf, type Run } from '../judged.js';
import { type Pairing, pairTests } from '../pairing.js';
import { rules } from '../rules.js';
import { readSides } from '../sides.js';
import { codeBeforeTests, isTestMaterial } from '../test-material.js';
import { type Result, runTrial, type TestRig, type Trial } from './red-trial.js';
import { runTests, showFailure } from './runner.js';

export interface Proof {
  file: string;
  /** Absent for a file in which no test is known, such as a Gherkin feature. */
  test?: string;
  result: Result;
  /** The red commit at which it was run. */
  commit?: string;
}

interface Proven {
  proofs: Proof[];
  findings: Draft[];
}

const FIX = 'Assert on the behaviour that the change brings.';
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
  const trial = trialOf(change, pairing, isProduction);
  const ids = change.platform.squashed ? [] : await redCommits(context);
  const commits = ids.length > 0 ? (await change.commits()).filter(({ id }) => ids.includes(id)) : [];
  const features = commits.flatMap((commit) => featuresOf(change, commit)).filter((path) => change.head.has(path));
  const files = [...new Set([...trial.fresh.map(({ file }) => file.path), ...features])];
  if (files.length === 0) return undefined;
  return withTree(change.head, async (green) => {
    progress(`Red proof: running ${plural(files.length, 'file')} with the change`);
    const outcome = await runTests(context, green, command, { files });
    if (!outcome.passed) {
      showFailure(context, outcome);
      const finding = {
        rule: rules.notGreen,
        ...(trial.fresh[0] ? placeOf(trial.fresh[0]) : { file: files[0] as string }),
        message: `\`${command}\` fails with the change, so its new tests prove nothing.`,
        fix: 'Make the tests pass. If they pass in the checkout, add what they need, such as a build, to the command.',
      };
      return { findings: [finding], results: [], note: 'Red proof: the tests fail with the change.' };
    }
    const passes: TestRig['passes'] = async (tree, path) => {
      progress(`Red proof: running ${path}`);
      return (await runTests(context, tree, command, { files: [path] })).passed;
    };
    return proveAll(context, trial, commits, { green, head: change.head, passes });
  });
}

async function proveAll(context: GateContext, trial: Trial, commits: Commit[], rig: TestRig): Promise<Run<Proof>> {
  const parts: Proven[] = [];
  for (const commit of commits) parts.push(await proveCommit(context, commit, rig));
  const done = new Set(parts.flatMap(({ proofs }) => proofs.map(({ file, test }) => `${file} ${test}`)));
  const fresh = trial.fresh.filter(({ file, name }) => !done.has(`${file.path} ${name}`));
  if (await changesProduction(trial.change)) {
    parts.push(provenBy(await runTrial({ ...trial, fresh }, rig), 'without the production change too'));
  }
  const results = parts.flatMap(({ proofs }) => proofs);
  const failed = results.filter(({ result }) => result !== 'passes-either-way').length;
  const note = results.length
    ? `Red proof: ${failed} of ${plural(results.length, 'new test')} failed without the production change.`
    : 'Red proof: the new tests pass, and there is no production change to take away.';
  return { findings: parts.flatMap(({ findings }) => findings), results, note };
}

/** A commit that is recorded as red is run as it is. */
async function proveCommit(
  { change, policy }: GateContext,
  { id, parents, files }: Commit,
  rig: TestRig,
): Promise<Proven> {
  const [baseCommit] = parents as [string];
  const { store } = change.head;
  const [base, head] = await Promise.all([snapshotAt(store, baseCommit), snapshotAt(store, id)]);
  const own = new Change({
    base,
    head,
    baseCommit,
    diff: files,
    scope: change.scope,
    all: false,
    trustHead: false,
    platform: {},
  });
  const trial = trialOf(own, pairTests(await readSides(own, policy)), () => false);
  const where = `at ${id.slice(0, 7)}, which is recorded as red`;
  const { proofs, findings } = provenBy(await runTrial(trial, rig), where);
  for (const file of featuresOf(change, { files })) {
    const passed = await withTree(head, (tree) => rig.passes(tree, file));
    proofs.push({ file, result: passed ? 'passes-either-way' : 'red' });
    if (passed)
      findings.push({ rule: rules.neverRed, file, identity: id, message: `Its scenarios pass ${where}.`, fix: FIX });
  }
  const isGreen = proofs.every(({ result }) => result === 'passes-either-way');
  const fix = 'Commit the tests while they fail, and the code that makes them pass after them.';
  return {
    proofs: proofs.map((proof) => ({ ...proof, commit: id })),
    findings: isGreen ? findings.map((draft) => ({ ...draft, severity: 'error', fix })) : findings,
  };
}

function trialOf(change: Change, { before, touched: all }: Pairing, isWithheld: Trial['isWithheld']): Trial {
  const touched = all.filter((test) => !test.parent && isWithin(change.scope, test.file.path));
  const fresh = touched.filter((test) => !before.has(test) && ['runs', 'conditional'].includes(test.state));
  return { change, touched, fresh, isWithheld };
}

function featuresOf({ scope }: Change, { files }: Pick<Commit, 'files'>): string[] {
  return files
    .filter(({ path, after }) => after && path.endsWith('.feature') && isWithin(scope, path))
    .map(({ path }) => path);
}

function provenBy(results: [Test, Result][], where: string): Proven {
  return {
    proofs: results.map(([test, result]) => ({ file: test.file.path, test: test.name, result })),
    findings: results
      .filter(([, result]) => result === 'passes-either-way')
      .map(([test]) => ({
        rule: rules.neverRed,
        ...placeOf(test),
        message: `"${test.name}" passes ${where}.`,
        fix: FIX,
      })),
  };
}

function isProduction(path: string): boolean {
  return !isTestMaterial(path) && !SET_UP.test(path);
}

async function changesProduction(change: Change): Promise<boolean> {
  const files = change.everyFile.filter(({ path }) => isProduction(path));
  const differing = files.map(async ({ path, basePath }) => {
    if (!path.endsWith('.rs')) return true;
    const [before, after] = await Promise.all([textOrEmpty(change.base, basePath), textOrEmpty(change.head, path)]);
    return codeBeforeTests(before).trim() !== codeBeforeTests(after).trim();
  });
  return (await Promise.all(differing)).includes(true);
}
