import { targetsOf } from '../../code/imports/edge.js';
import type { Graph } from '../../code/imports/graph.js';
import { conventionalRole, roleOf } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { rules } from './rules.js';

/** The imports by which these production files load test code. */
export async function testImports({ change, policy }: GateContext, graph: Graph, paths: string[]): Promise<Draft[]> {
  const edges = (await Promise.all(paths.map((path) => graph.importsOf(path)))).flat();
  const drafts: Draft[] = [];
  for (const edge of edges) {
    const [target] = targetsOf(edge);
    if (!target || edge.kind !== 'eager' || conventionalRole(target) !== 'test') continue;
    // The base's paths take in every deleted file, so the importer may be a test itself.
    const roles = await Promise.all([edge.from, target].map((path) => roleOf(change, policy, path)));
    if (roles[0] !== 'production' || roles[1] !== 'test' || (await graph.resolver.isErased?.(edge))) continue;
    drafts.push({
      rule: rules.testImport,
      file: edge.from,
      line: edge.line,
      message: `"${edge.specifier}" is test code (${target}), which no gate scores or mutates.`,
      fix: 'Move what production code needs out of the test code.',
      subject: edge.specifier,
      identity: '',
      related: [target],
    });
  }
  return drafts;
}
