import { parse, TomlError } from 'smol-toml';
import { folderOf, foldersUpFrom, isWithin, pathIn } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import { remembered } from '../../../../collections.js';
import { Unreadable } from '../../../../finding.js';
import { componentsOf } from '../../../imports/components.js';
import type { Units } from '../../../imports/edge.js';
import { filesLike } from '../../../imports/files.js';
import { closest, walkFrom } from '../../../imports/places.js';
import { deriveOr } from '../../../unreadable.js';

type Dependencies = Record<string, string | { path?: string; package?: string; workspace?: boolean }>;

interface Manifest {
  package?: { name?: string; edition?: unknown; autotests?: boolean };
  lib?: { name?: string; path?: string };
  dependencies?: Dependencies;
  'dev-dependencies'?: Dependencies;
  'build-dependencies'?: Dependencies;
  target?: Record<string, Manifest>;
  workspace?: { dependencies?: Dependencies };
  patch?: unknown;
}

export interface Crate {
  folder: string;
  manifest: Manifest;
  library: string;
  /** The files that `[lib]`, `[[bin]]` and their like name. */
  roots: string[];
}

const ROOT = /(^|\/)(lib|main)\.rs$/;
const ROOT_IN_CRATE = /^(build|(src\/bin|tests|examples|benches)\/[^/]+)\.rs$/;

/** The Cargo packages of the repository. */
export class Crates implements Units {
  readonly #byFolder: Map<string, Crate>;
  readonly #onCycles: Set<Crate>;

  readonly around = remembered((folder) => foldersUpFrom(folder).flatMap((each) => this.#byFolder.get(each) ?? []));

  private constructor(
    private readonly snapshot: Snapshot,
    private readonly all: Crate[],
  ) {
    this.#byFolder = new Map(all.map((crate) => [crate.folder, crate]));
    const needs = (crate: Crate): [string, Crate][] =>
      Object.keys(crate.manifest.dependencies ?? {}).flatMap((name) => {
        const other = this.named(spelled(name), pathIn(crate.folder, 'Cargo.toml'));
        return other && other !== crate ? [[other.folder, other]] : [];
      });
    const links = new Map(all.map((crate) => [crate.folder, new Map(needs(crate))]));
    const components = componentsOf(links);
    const isOnCycle = ({ folder }: Crate): boolean =>
      [...(links.get(folder)?.keys() ?? [])].some((other) => components.get(other) === components.get(folder));
    this.#onCycles = new Set(all.filter(isOnCycle));
  }

  static async of(snapshot: Snapshot): Promise<Crates> {
    const files = filesLike(snapshot, /(^|\/)Cargo\.toml$/);
    const crates = await Promise.all(files.map((file) => deriveOr(snapshot, file, readCrate, undefined)));
    return new Crates(
      snapshot,
      crates.flatMap((crate) => crate ?? []),
    );
  }

  /** Only crates whose manifests need one another can be on a cycle, so no other is read for one. */
  of(path: string): string | undefined {
    const [crate] = this.around(folderOf(path));
    return crate && this.#onCycles.has(crate) && isWithin(folderOf(crate.library), path)
      ? crate.folder || '.'
      : undefined;
  }

  files(unit: string): string[] {
    return this.snapshot
      .under(unit === '.' ? '' : unit)
      .filter((path) => path.endsWith('.rs') && this.of(path) === unit);
  }

  isRoot(path: string): boolean {
    const [crate] = this.around(folderOf(path));
    const inner = path.slice(crate?.folder ? crate.folder.length + 1 : 0);
    const isFound =
      ROOT_IN_CRATE.test(inner) && !(inner.startsWith('tests/') && crate?.manifest.package?.autotests === false);
    return ROOT.test(path) || isFound || crate?.roots.includes(path) === true;
  }

  rootsIn(folder: string): string[] {
    const listed = this.around(folder)[0]?.roots.filter((root) => folderOf(root) === folder) ?? [];
    return [pathIn(folder, 'lib.rs'), pathIn(folder, 'main.rs'), ...listed].filter((path) => this.snapshot.has(path));
  }

  /** What code calls the crate whose library the file is the root of. */
  namesOfLibrary(path: string): string[] {
    const [crate] = this.around(folderOf(path));
    return crate?.library === path ? [spelled(crate.manifest.lib?.name ?? crate.manifest.package?.name)] : [];
  }

  /** The crate of this repository that code in a file means by a name. */
  named(name: string, importer: string): Crate | undefined {
    const around = this.around(folderOf(importer));
    const own = around[0]?.manifest ?? {};
    const tables = [own, ...Object.values(own.target ?? {})].flatMap((each) => [
      each?.dependencies,
      each?.['dev-dependencies'],
      each?.['build-dependencies'],
    ]);
    const entries = [...tables, ...around.map(({ manifest }) => manifest.workspace?.dependencies)]
      .flatMap((table) => Object.entries(table ?? {}))
      .flatMap(([key, entry]) => (spelled(key) === name ? [typeof entry === 'object' ? entry : {}] : []));
    const isLocal = entries.some(({ path }) => path) || around.some(({ manifest }) => manifest.patch);
    if (entries.length && !isLocal) return undefined;
    const wanted = spelled(entries.find((entry) => entry.package)?.package ?? name);
    const namesakes = this.all.filter(({ manifest }) =>
      [manifest.lib, manifest.package].some((each) => spelled(each?.name) === wanted),
    );
    const nearest = closest(importer, namesakes, ({ folder }) => `${folder}/`);
    // One that is listed by its path is meant even when it has lost its library.
    const isListed = (crate: Crate): boolean =>
      entries.some(
        ({ path }) => typeof path === 'string' && around.some(({ folder }) => walkFrom(folder, path) === crate.folder),
      );
    return nearest.find(({ library }) => this.snapshot.has(library)) ?? nearest.find(isListed);
  }
}

/** As code writes it. */
function spelled(name: unknown): string {
  return String(name ?? '').replaceAll('-', '_');
}

export function readCrate(text: string, path: string): Crate {
  try {
    const data = parse(text);
    const folder = folderOf(path);
    const placeOf = (target: unknown): string[] => {
      const file = (target as Manifest['lib'])?.path;
      return typeof file === 'string' ? [walkFrom(folder, file) ?? ''] : [];
    };
    const roots = ['lib', 'bin', 'test', 'example', 'bench'].flatMap((key) => [data[key]].flat().flatMap(placeOf));
    return { folder, manifest: data as Manifest, library: placeOf(data.lib)[0] ?? pathIn(folder, 'src/lib.rs'), roots };
  } catch (error) {
    throw error instanceof TomlError ? new Unreadable(path, 'it is not valid TOML', error.line) : error;
  }
}
