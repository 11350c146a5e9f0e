import { addTo } from '../../collections.js';
import { type Edge, type ImportKind, targetsOf } from './edge.js';
import type { Graph } from './graph.js';

/** The units that one unit imports, each with the imports that join them. */
type Reached = Map<string, Edge[]>;

export type Links = Map<string, Reached>;

export interface Search {
  kinds: ReadonlySet<ImportKind>;
  /** How many steps to take. Default: as far as the imports lead. */
  depth?: number;
  /** The links of a unit that an earlier search found, and that still hold. */
  known?: (unit: string) => Reached | undefined;
}

/** Past this many levels, waiting for git at each one costs more than fetching every file. */
const LONG_CHAIN = 1000;

/** The links of the given units and of all that they reach. */
export async function linksFrom(
  graph: Graph,
  roots: string[],
  { kinds, depth = Infinity, known }: Search,
): Promise<Links> {
  const links: Links = new Map();
  const seen = new Set(roots);
  const reachedFrom = async (unit: string): Promise<Reached> =>
    reachedBy(graph, unit, await Promise.all(graph.filesOf(unit).map((file) => graph.importsOf(file))), kinds);
  // A whole level is asked for at once, so that git is never idle.
  for (let level = [...seen], step = 0; level.length && step < depth; step++) {
    if (step === LONG_CHAIN) await graph.fetchAll();
    const found = await Promise.all(level.map((unit) => known?.(unit) ?? reachedFrom(unit)));
    const next: string[] = [];
    for (const [index, reached] of found.entries()) {
      links.set(level[index] as string, reached);
      for (const unit of reached.keys()) {
        if (seen.has(unit)) continue;
        seen.add(unit);
        next.push(unit);
      }
    }
    level = next;
  }
  return links;
}

function reachedBy(graph: Graph, own: string, imports: Edge[][], kinds: ReadonlySet<ImportKind>): Reached {
  const reached: Reached = new Map();
  for (const edges of imports) {
    for (const edge of edges) {
      if (!kinds.has(edge.kind)) continue;
      for (const unit of graph.unitsOf(targetsOf(edge))) {
        // The files of one package may use one another freely.
        if (unit !== own || !graph.resolver.units) addTo(reached, unit, edge);
      }
    }
  }
  return reached;
}

/** The links that rest on an import of one of the kinds; the same object where all do. */
export function linksBy(links: Links, kinds: ReadonlySet<ImportKind>): Links {
  const isKept = ({ kind }: Edge): boolean => kinds.has(kind);
  let narrowed = links;
  for (const [unit, reached] of links) {
    if ([...reached.values()].every((edges) => edges.every(isKept))) continue;
    if (narrowed === links) narrowed = new Map(links);
    const entries = [...reached].map(([other, edges]): [string, Edge[]] => [other, edges.filter(isKept)]);
    narrowed.set(unit, new Map(entries.filter(([, edges]) => edges.length)));
  }
  return narrowed;
}
