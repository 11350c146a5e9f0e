import { isWithin, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { isSourceFile, roleOf } from '../../code/roles.js';
import { mayHoldTests, testsOf } from '../../code/tests/discover.js';
import type { Test } from '../../code/tests/test.js';
import type { Draft } from '../../finding.js';
import { attempt } from '../attempt.js';
import { isSwitchedOff } from '../checks/red-tests.js';
import type { Project } from '../model.js';
import { quoted } from '../wording.js';
import { rules } from './rules.js';

// The brackets keep this file from matching itself.
const MARKER = /SUB-AGENT-TOD[O]|agentic:shi[m]\b/;

/** Stubs, shims and tests that are switched off. With the final gate, markers are looked for in every file. */
export async function leftovers(project: Project, isFinal: boolean): Promise<Draft[]> {
  const { change, root } = project;
  const changed = change.subjects.filter((path) => change.touches(path) && isWithin(root, path));
  // An agent's own tools, in folders such as `.claude`, speak of the markers.
  const isSearched = (path: string): boolean =>
    isSourceFile(path) && !isWithin(pathIn(root, 'docs'), path) && !/(^|\/)\.[^/]+\//.test(path);
  const findings: Draft[] = [];
  const found = await Promise.all([
    ...(isFinal ? change.head.under(root) : changed).filter(isSearched).map((path) => markerIn(project, path)),
    ...changed.filter(mayHoldTests).map((path) => attempt(findings, suppressionsIn(project, path))),
  ]);
  return [...findings, ...found.flatMap((each) => each ?? [])];
}

async function markerIn({ change, policy }: Project, file: string): Promise<Draft[]> {
  const findings: Draft[] = [];
  const text = (await attempt(findings, change.head.bytes(file)))?.toString('latin1') ?? '';
  const match = MARKER.exec(text);
  if ((!match && !findings.length) || (await roleOf(change, policy, file)) === 'foreign') return [];
  if (!match) return findings;
  const line = text.slice(0, match.index).split('\n').length;
  const message = `The marker \`${match[0]}\` is left here.`;
  return [
    {
      rule: rules.handoff.marker,
      file,
      line,
      identity: 'marker',
      message,
      fix: 'Implement the stub, or delete the shim.',
    },
  ];
}

async function suppressionsIn({ change }: Project, file: string): Promise<Draft[]> {
  const switchedOff = async (snapshot: Snapshot, path = ''): Promise<Test[]> =>
    (await testsOf(snapshot, path)).filter(isSwitchedOff);
  const now = await switchedOff(change.head, file);
  const before = now.length ? await attempt([], switchedOff(change.base, change.basePath(file))) : [];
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
