import { type Edge, targetsOf } from '../../code/imports/edge.js';
import type { Graph } from '../../code/imports/graph.js';
import { conventionalRole } from '../../code/roles.js';
import { remembered } from '../../collections.js';
import type { Draft } from '../../finding.js';
import { matcher } from '../../policy/globs.js';
import type { Layer } from '../../policy/sections/architecture.js';
import { rules } from './rules.js';

export type LayerOf = (path: string) => Layer | undefined;

export function layerFinder(layers: readonly Layer[]): LayerOf {
  const matchers = layers.map((layer) => ({ layer, covers: matcher(layer.paths) }));
  return remembered((path) => matchers.find(({ covers }) => covers(path))?.layer);
}

export function forbids(layer: Layer | undefined, other: Layer | undefined): boolean {
  return layer !== undefined && other !== undefined && layer.may_not_import.includes(other.name);
}

/** The imports of one file that break a layer or do not resolve. */
export async function importFindings(
  graph: Graph,
  path: string,
  layerOf: LayerOf,
  renamed: (unit: string) => string = (unit) => unit,
): Promise<Draft[]> {
  const layer = layerOf(path);
  const drafts: Draft[] = [];
  const blamed = new Set<string>();
  for (const edge of await (layer?.may_not_import.length ? graph.usesOf(path) : graph.importsOf(path))) {
    if (edge.to === 'unresolved') drafts.push(unresolved(edge));
    const target = forbiddenTarget(edge, layer, layerOf);
    if (!layer || !target || (edge.kind === 'mention' && blamed.has(target))) continue;
    if (layer.allow_type_imports && (edge.kind === 'type-only' || (await graph.resolver.isErased?.(edge)))) continue;
    for (const each of targetsOf(edge)) blamed.add(each);
    const other = layerOf(target)?.name;
    drafts.push({
      rule: rules.layer,
      file: path,
      line: edge.line,
      message: `${layer.name} may not import ${other}: "${edge.specifier}" ${edge.isPackage ? 'holds' : 'is'} ${target}.`,
      fix:
        `Remove the import. Declare what ${layer.name} needs as an interface of its own that ${other} supplies, ` +
        `or move that code to a layer that ${layer.name} may import.`,
      subject: edge.specifier,
      identity: edge.isPackage ? renamed(graph.unitOf(target) ?? edge.specifier) : '',
      related: edge.isPackage ? [] : [target],
    });
  }
  return drafts;
}

function forbiddenTarget(edge: Edge, layer: Layer | undefined, layerOf: LayerOf): string | undefined {
  if (!layer || edge.kind === 'test-only' || edge.kind === 'package-init') return undefined;
  const isForbidden = (path: string): boolean => forbids(layer, layerOf(path));
  const isBeside = (path: string): boolean => !layerOf(path) && conventionalRole(path) !== 'production';
  const targets = targetsOf(edge);
  // A package that spans layers may have been imported for its permitted part. Generated code is no such part.
  return targets.every((each) => isForbidden(each) || isBeside(each)) ? targets.find(isForbidden) : undefined;
}

function unresolved({ from, line, specifier }: Edge): Draft {
  return {
    rule: rules.unresolved,
    file: from,
    line,
    message: `"${specifier}" looks internal but names no file in the repository, so no rule could judge it.`,
    fix: 'Correct the import, or commit the file that it names. If that file is generated, waive this finding.',
    subject: specifier,
    // Moving the importer changes the way there, not what is missing.
    identity: specifier.replace(/^[./]+/, ''),
    unverifiable: true,
  };
}
