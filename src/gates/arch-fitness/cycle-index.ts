import { componentsOf, shortestLoop } from '../../code/imports/components.js';
import type { Edge } from '../../code/imports/edge.js';
import type { Graph } from '../../code/imports/graph.js';
import type { Links } from '../../code/imports/links.js';

export interface Link {
  from: string;
  to: string;
  /** The first import that makes it, in a file that is judged. */
  edge: Edge;
}

export interface Loop extends Link {
  units: string[];
}

/** One strongly connected component of a large project can hold thousands of loops, and the first few show what is wrong. */
const LOOPS_PER_COMPONENT = 10;
/** Ruling out an import that the compiler drops takes a full parse, which a loop of any length cannot have. */
const STEPS_VERIFIED = 100;

/** The cycles among some links. */
export class CycleIndex {
  readonly #components: Map<string, number>;

  /** `dropsErased`: an import that the compiler drops is no link. */
  constructor(
    private readonly graph: Graph,
    private readonly links: Links,
    private readonly dropsErased: boolean,
  ) {
    this.#components = componentsOf(links);
  }

  has(from: string, to: string): boolean {
    return this.links.get(from)?.has(to) === true;
  }

  isOnCycle(from: string, to: string): boolean {
    return this.has(from, to) && this.#components.get(from) === this.#components.get(to);
  }

  async isErased(from: string, to: string): Promise<boolean> {
    const { resolver } = this.graph;
    if (!this.dropsErased || !resolver.isErased) return false;
    const edges = this.links.get(from)?.get(to) ?? [];
    return (await Promise.all(edges.map((edge) => resolver.isErased?.(edge)))).every(Boolean);
  }

  /** The links that these files make. */
  linksOf(files: ReadonlySet<string>): Link[] {
    return [...files].flatMap((file) => {
      const from = this.graph.unitOf(file) ?? '';
      return [...(this.links.get(from) ?? [])].flatMap(([to, edges]) => {
        const edge = edges.find((each) => files.has(each.from));
        return edge?.from === file ? [{ from, to, edge }] : [];
      });
    });
  }

  /** The shortest loop through each link, unless a loop before it runs through that link too. */
  async loopsThrough(links: Link[]): Promise<Loop[]> {
    const loops: Loop[] = [];
    const shown = new Set<string>();
    const counts = new Map<number | undefined, number>();
    for (const link of links) {
      const component = this.#components.get(link.from);
      const count = counts.get(component) ?? 0;
      if (count === LOOPS_PER_COMPONENT || shown.has(`${link.from}\0${link.to}`)) continue;
      const units = await this.#loopThrough(link);
      if (!units) continue;
      for (const [from, to] of stepsOf(units)) shown.add(`${from}\0${to}`);
      counts.set(component, count + 1);
      loops.push({ ...link, units });
    }
    return loops;
  }

  async #loopThrough({ from, to }: Link): Promise<string[] | undefined> {
    while (this.isOnCycle(from, to)) {
      const units = shortestLoop(this.links, from, to);
      if (!units) break;
      const steps = stepsOf(units).slice(0, STEPS_VERIFIED);
      const erased = await Promise.all(steps.map((step) => this.isErased(...step)));
      if (!erased.includes(true)) return units;
      for (const [a, b] of steps.filter((_, index) => erased[index])) this.links.get(a)?.delete(b);
    }
    return undefined;
  }
}

function stepsOf(units: string[]): [string, string][] {
  return units.map((unit, index) => [unit, units[(index + 1) % units.length] as string]);
}
