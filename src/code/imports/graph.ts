import type { Snapshot } from '../../change/snapshot.js';
import { Unreadable } from '../../finding.js';
import type { Family } from '../language.js';
import { FAMILIES, familyOf } from '../languages.js';
import { conventionalRole } from '../roles/paths.js';
import { textOrEmpty } from '../unreadable.js';
import type { Edge, Resolver } from './edge.js';

/** The imports of one family of languages in one snapshot. A file is read when it is first asked for. */
export class Graph {
  /** Files that were asked for and could not be read. They have no edges; whoever judges one must report it. */
  readonly unreadable = new Map<string, Unreadable>();
  /** Among the files that have been read. */
  readonly tally = { edges: 0, unresolved: 0 };
  readonly #packages = new Map<readonly string[], string[]>();
  readonly #imports = new Map<string, Promise<Edge[]>>();

  constructor(
    readonly snapshot: Snapshot,
    readonly family: Family,
    readonly resolver: Resolver,
  ) {}

  /** In the order of their lines. */
  importsOf(path: string): Promise<Edge[]> {
    let edges = this.#imports.get(path);
    if (!edges) {
      edges = this.resolver.importsOf(path).then(
        (found) => this.#count(found),
        (error) => this.#note(path, error),
      );
      this.#imports.set(path, edges);
    }
    return edges;
  }

  /** The imports, and the uses that need none. */
  async usesOf(path: string): Promise<Edge[]> {
    const mentions = this.resolver.mentionsOf?.(path).catch((error) => this.#note(path, error));
    return mentions ? [...(await this.importsOf(path)), ...(await mentions)] : this.importsOf(path);
  }

  async fetchAll(): Promise<void> {
    const paths = this.snapshot.paths.filter((path) => familyOf(path) === this.family);
    await Promise.all(paths.map((path) => textOrEmpty(this.snapshot, path)));
  }

  unitOf(path: string): string | undefined {
    if (this.resolver.units) return this.resolver.units.of(path);
    return familyOf(path) === this.family ? path : undefined;
  }

  /** A package's files are one list for all who import it, so they are looked at once. */
  unitsOf(files: readonly string[]): string[] {
    if (files.length === 1) {
      const unit = this.unitOf(files[0] as string);
      return unit === undefined ? [] : [unit];
    }
    const units = this.#packages.get(files) ?? [...new Set(files.flatMap((file) => this.unitOf(file) ?? []))];
    if (files.length) this.#packages.set(files, units);
    return units;
  }

  filesOf(unit: string): readonly string[] {
    return this.resolver.units?.files(unit) ?? [unit];
  }

  #count(edges: Edge[]): Edge[] {
    for (const { to, kind } of edges) {
      if (to !== 'external' && kind !== 'package-init') this.tally[to === 'unresolved' ? to : 'edges']++;
    }
    return edges;
  }

  #note(path: string, error: unknown): Edge[] {
    if (!(error instanceof Unreadable)) throw error;
    this.unreadable.set(path, error);
    return [];
  }
}

export function graphOf(snapshot: Snapshot, family: Family): Promise<Graph> {
  return snapshot.store.once(snapshot, `graph ${FAMILIES.indexOf(family)}`, async () => {
    const { createResolver } = await family.load();
    return new Graph(snapshot, family, await createResolver(snapshot, (path) => conventionalRole(path) === 'test'));
  });
}

/** What one file imports, resolved against the snapshot. Empty for a language that we cannot read. Throws `Unreadable`. */
export async function importsOf(snapshot: Snapshot, path: string): Promise<Edge[]> {
  const family = familyOf(path);
  if (!family) return [];
  const graph = await graphOf(snapshot, family);
  const edges = await graph.usesOf(path);
  if (graph.unreadable.has(path)) throw graph.unreadable.get(path);
  return edges;
}
