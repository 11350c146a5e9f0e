import { isWithin, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { isSourceFile, roleOf } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import type { Project } from '../model.js';
import { ifReadable } from '../reading.js';
import { rules } from './rules.js';

// The brackets keep this file from matching itself.
const MARKER = /SUB-AGENT-TOD[O]|agentic:shi[m]\b/;

/** The stubs and shims in those of the snapshot's files. */
export async function markersIn(project: Project, snapshot: Snapshot, paths: readonly string[]): Promise<Draft[]> {
  const { root } = project;
  // An agent's own tools, in folders such as `.claude`, speak of the markers.
  const isSearched = (path: string): boolean =>
    isSourceFile(path) &&
    isWithin(root, path) &&
    !isWithin(pathIn(root, 'docs'), path) &&
    !/(^|\/)\.[^/]+\//.test(path);
  const files = paths.filter((path) => snapshot.has(path) && isSearched(path));
  return (await Promise.all(files.map((file) => markerIn(project, snapshot, file)))).flat();
}

async function markerIn({ change, policy }: Project, snapshot: Snapshot, file: string): Promise<Draft[]> {
  const findings: Draft[] = [];
  const text = (await ifReadable(findings, snapshot.bytes(file)))?.toString('latin1') ?? '';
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
