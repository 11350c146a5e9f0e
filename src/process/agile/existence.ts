import type { Snapshot } from '../../change/snapshot.js';
import { languageOf } from '../../code/languages.js';
import { mayHoldTests, testsOf } from '../../code/testing/discover.js';
import type { Test } from '../../code/testing/test.js';
import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import { isSwitchedOff } from '../checks/red-test-edits.js';
import { ifReadable } from '../reading.js';
import { quoted } from '../wording.js';
import { pathFrom } from '../written-paths.js';
import type { Box } from './plans.js';
import { nameKey } from './results.js';
import { rules } from './rules.js';

/** Each of these boxes names a test that is in the tree, and is not switched off. */
export async function missingTests(snapshot: Snapshot, root: string, boxes: Box[]): Promise<Draft[]> {
  const findings: Draft[] = [];
  const byFile = groupBy(boxes, ({ test }) => test && pathFrom(root, test.path));
  const judged = [...byFile].map(async ([path, own]): Promise<Draft[]> => {
    if (path === undefined) return [];
    const holds = snapshot.has(path) ? await ifReadable(findings, finder(snapshot, path)) : () => false;
    const isFile = snapshot.has(path) || /\.\w{1,5}$/.test(path);
    return own.flatMap(({ file, line, test: { name = '' } = {} }): Draft[] => {
      if (!holds || holds(name)) return [];
      const message = `The test ${quoted(name)} ${whyMissing(snapshot, path, isFile)}.`;
      const fix = 'Write the test, or correct its `path::name`.';
      return [{ rule: rules.ontology.missingTest, file, line, subject: name, unverifiable: !isFile, message, fix }];
    });
  });
  return [...(await Promise.all(judged)).flat(), ...findings];
}

function whyMissing(snapshot: Snapshot, path: string, isFile: boolean): string {
  if (snapshot.has(path)) return `is not in ${path}, or is switched off there`;
  return isFile ? `is not there: ${path} does not exist` : 'names no file, so it cannot be looked for';
}

async function finder(snapshot: Snapshot, path: string): Promise<(name: string) => boolean> {
  const tests = mayHoldTests(path) ? await testsOf(snapshot, path) : [];
  // A shell script, or a check that no test runner finds.
  if (!tests.length && !(languageOf(path) && mayHoldTests(path))) {
    const text = await snapshot.read(path);
    return (name) => text.includes(name);
  }
  const live = tests.filter((test) => !isSwitchedOff(test));
  const keys = new Set(live.flatMap(keysOf));
  return (name) => {
    const bare = name.replace(/\[.*|\(\)$/, '');
    if ([name, bare, bare.replace(/^tests::/, '')].some((each) => keys.has(nameKey(each)))) return true;
    // A row of a table of cases, such as `TestFee/late`.
    const [parent = '', row] = name.split('/');
    return (
      !!row && live.some((test) => nameKey(test.name) === nameKey(parent) && nameKey(test.text).includes(nameKey(row)))
    );
  };
}

/** A plan may give a test with all, some or none of its groups. */
function keysOf({ parts: { scope, title } }: Test): string[] {
  const names = [...scope.names, title];
  return names.map((_, from) => nameKey(names.slice(from).join('')));
}
