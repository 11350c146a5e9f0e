import { isWithin } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { mayHoldTests, testsOf } from '../../code/testing/discover.js';
import type { Test } from '../../code/testing/test.js';
import type { Draft } from '../../finding.js';
import { isSwitchedOff } from '../checks/red-test-edits.js';
import type { Project } from '../model.js';
import { ifReadable } from '../reading.js';
import { quoted } from '../wording.js';
import { markersIn } from './markers.js';
import { rules } from './rules.js';

/** Stubs, shims and tests that are switched off. With the final gate, markers are looked for in every file. */
export async function leftovers(project: Project, isFinal: boolean): Promise<Draft[]> {
  const { change, root } = project;
  const changed = change.subjects.filter((path) => change.touches(path) && isWithin(root, path));
  const findings: Draft[] = [];
  const found = await Promise.all([
    markersIn(project, change.head, isFinal ? change.head.under(root) : changed),
    ...changed.filter(mayHoldTests).map((path) => ifReadable(findings, suppressionsIn(project, path))),
  ]);
  return [...findings, ...found.flatMap((each) => each ?? [])];
}

async function suppressionsIn({ change }: Project, file: string): Promise<Draft[]> {
  const switchedOff = async (snapshot: Snapshot, path = ''): Promise<Test[]> =>
    (await testsOf(snapshot, path)).filter(isSwitchedOff);
  const now = await switchedOff(change.head, file);
  const before = now.length ? await ifReadable([], switchedOff(change.base, change.basePath(file))) : [];
  return now
    .filter(({ name }) => !before?.some((old) => old.name === name))
    .map(({ name, line }) => ({
      rule: rules.handoff.suppression,
      file,
      line,
      subject: name,
      message: `The test ${quoted(name)} is switched off.`,
      fix: 'Let it run, and make it pass.',
    }));
}
