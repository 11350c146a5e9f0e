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
  const isRestricted = layer !== undefined && layer.may_not_import.length > 0;
  const edges = await (isRestricted ? graph.usesOf(path) : graph.importsOf(path));
  const drafts = edges.filter(({ to }) => to === 'unresolved').map(unresolved);
  if (!isRestricted) return drafts;
  const blamed = new Set<string>();
  for (const edge of edges) {
    const target = forbiddenTarget(edge, layer, layerOf);
    if (!target || (edge.kind === 'mention' && blamed.has(target))) continue;
    if (layer.allow_type_imports && (await isTypeOnly(graph, edge))) continue;
    for (const each of targetsOf(edge)) blamed.add(each);
    const identity = edge.isPackage
      ? { identity: renamed(graph.unitOf(target) ?? edge.specifier) }
      : { identity: '', related: [target] };
    drafts.push({ ...breach(edge, target, layer, layerOf(target) as Layer), ...identity });
  }
  return drafts;
}

async function isTypeOnly({ resolver }: Graph, edge: Edge): Promise<boolean> {
  return edge.kind === 'type-only' || (await resolver.isErased?.(edge)) === true;
}

function breach({ from, line, specifier, isPackage }: Edge, target: string, { name }: Layer, other: Layer): Draft {
  return {
    rule: rules.layer,
    file: from,
    line,
    message: `${name} may not import ${other.name}: "${specifier}" ${isPackage ? 'holds' : 'is'} ${target}.`,
    fix:
      `Remove the import. Declare what ${name} needs as an interface of its own that ${other.name} supplies, ` +
      `or move that code to a layer that ${name} may import.`,
    subject: specifier,
  };
}

function forbiddenTarget(edge: Edge, layer: Layer, layerOf: LayerOf): string | undefined {
  if (edge.kind === 'test-only' || edge.kind === 'package-init') return undefined;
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
