import { type Edge, type ImportKind, targetsOf } from './edge.js';
import type { Graph } from './graph.js';
import { addTo } from './places.js';

/** From each unit to those that it imports, with the imports that join them. */
export type Links = Map<string, Map<string, Edge[]>>;

/** The units that an edge joins its own to. Files of one package may use one another freely. */
export function unitsReached(graph: Graph, edge: Edge): string[] {
  const own = graph.resolver.units ? graph.unitOf(edge.from) : undefined;
  const units = targetsOf(edge).map((target) => graph.unitOf(target));
  return (units.length > 1 ? [...new Set(units)] : units).filter(
    (unit) => unit !== undefined && unit !== own,
  ) as string[];
}

/** The links of the given units, by imports of the given kinds, and to the given depth those of all that they reach. */
export async function linksFrom(
  graph: Graph,
  roots: Iterable<string>,
  kinds: ReadonlySet<ImportKind>,
  depth = Infinity,
): Promise<Links> {
  const links: Links = new Map([...roots].map((unit) => [unit, new Map()]));
  // A whole level is asked for at once, so that git is never idle.
  for (let level = [...links.keys()], left = depth; level.length && left > 0; left--) {
    const files = level.flatMap((unit) => graph.filesOf(unit));
    const edges = (await Promise.all(files.map((file) => graph.importsOf(file)))).flat();
    level = [];
    for (const edge of edges.filter(({ kind }) => kinds.has(kind))) {
      for (const unit of unitsReached(graph, edge)) {
        addTo(links.get(graph.unitOf(edge.from) as string) as Map<string, Edge[]>, unit, edge);
        if (!links.has(unit)) level.push(unit);
        links.set(unit, links.get(unit) ?? new Map());
      }
    }
  }
  return links;
}

/** The links that rest on an import of one of the kinds. */
export function linksBy(links: Links, kinds: ReadonlySet<ImportKind>): Links {
  const narrowed: Links = new Map();
  for (const [unit, reached] of links) {
    const kept = new Map<string, Edge[]>();
    for (const [other, edges] of reached) for (const edge of edges) if (kinds.has(edge.kind)) addTo(kept, other, edge);
    narrowed.set(unit, kept);
  }
  return narrowed;
}
