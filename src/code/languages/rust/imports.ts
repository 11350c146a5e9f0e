import { folderOf, nameOf, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import type { Edge, Resolver } from '../../imports/edge.js';
import { walkFrom } from '../../imports/places.js';
import { scanned } from '../../imports/source.js';
import { deriveOr, unlessUnreadable } from '../../unreadable.js';
import { Crates, readCrate } from './imports/crates.js';
import { type Declarations, type Module, type Path, readDeclarations, readItems } from './imports/declarations.js';

/** A module: a file, or an inline module in one. */
interface Site {
  file: string;
  scope: string[];
}

/** `isItem`: the path names something in that module, and not the module. */
type Found = (Site & { isItem?: boolean }) | 'external' | 'unresolved';

/** How many re-exports are followed. */
const MAX_HOPS = 8;

/** A module sees all that those above it hold, private or not. */
function leadsUp({ segments }: Path): boolean {
  return segments.every((segment) => segment === 'super' || segment === 'crate');
}

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  return new ModuleTree(snapshot, await Crates.of(snapshot));
}

/** Follows a path down the `mod` declarations and through re-exports, to the file that defines what it names. */
export class ModuleTree implements Resolver {
  readonly #declarationsOf = remembered(
    (file): Promise<Declarations> =>
      unlessUnreadable(scanned(this.snapshot, file, readDeclarations), { modules: [], paths: [], uses: new Map() }),
  );

  /** The file that declares a file as its module, by where the two lie. */
  readonly #parentOf = remembered(async (file): Promise<string | undefined> => {
    if (this.units.isRoot(file)) return undefined;
    const own = nameOf(file) === 'mod.rs' ? folderOf(file) : file.slice(0, -'.rs'.length);
    for (let folder = folderOf(own); ; folder = folderOf(folder)) {
      const usual = [pathIn(folder, 'mod.rs'), `${folder}.rs`, ...this.units.rootsIn(folder)];
      const candidates = usual.filter((each) => each !== file && each !== `${own}.rs` && this.snapshot.has(each));
      const declarations = await Promise.all(candidates.map(this.#declarationsOf));
      const declares = declarations.findIndex(({ modules }) => modules.some(({ name }) => name === nameOf(own)));
      if (candidates.length) return candidates[Math.max(0, declares)];
      if (!folder || this.snapshot.has(pathIn(folder, 'Cargo.toml'))) return undefined;
    }
  });

  /** By the importer's folder, then by name. */
  readonly #crateNamed = remembered((folder) =>
    remembered((name) => this.units.named(name, pathIn(folder, 'Cargo.toml'))),
  );

  constructor(
    private readonly snapshot: Snapshot,
    readonly units: Crates,
  ) {}

  async importsOf(from: string): Promise<Edge[]> {
    const { modules, paths } = await scanned(this.snapshot, from, readDeclarations);
    const edges = modules
      .filter((module) => this.#siteOf(module, from) === 'unresolved')
      .map(({ name, line }): Edge => ({ specifier: `mod ${name}`, line, kind: 'mention', from, to: 'unresolved' }));
    const seen = new Set<string>();
    for (const path of paths) {
      const found = await this.#resolve(path, from, 0);
      const target = typeof found === 'string' ? found : found.file;
      // A `use` counts once for each file that it reaches, and a path in the code only where nothing else did.
      const [inFile, inLine] = [`${path.isTest} ${target}`, `${path.line} ${target}`];
      if (target === from || seen.has(path.binding ? inLine : inFile) || (!path.binding && typeof found === 'string'))
        continue;
      seen.add(inFile).add(inLine);
      const to = typeof found === 'string' ? found : [target];
      edges.push({
        specifier: path.segments.join('::'),
        line: path.line,
        kind: path.isTest ? 'test-only' : 'eager',
        from,
        to,
      });
    }
    return edges;
  }

  /** The modules that a file declares and that are files of their own. */
  async moduleFilesOf(file: string): Promise<(Module & { path: string })[]> {
    return (await this.#declarationsOf(file)).modules.flatMap((module) => {
      const site = this.#siteOf(module, file);
      return module.isInline || typeof site === 'string' ? [] : { ...module, path: site.file };
    });
  }

  checkSettings(path: string): Promise<unknown> {
    return this.snapshot.derive(path, readCrate);
  }

  async otherNamesOf(paths: string[]): Promise<string[]> {
    return paths.flatMap((path) => this.units.namesOfLibrary(path));
  }

  async #resolve(path: Path, file: string, hops: number): Promise<Found> {
    const [first = '', ...rest] = path.segments;
    let found = await this.#start(first, { file, scope: path.scope }, path, hops);
    for (const [index, segment] of rest.entries()) {
      if (typeof found === 'string' || found.isItem) break;
      found = await this.#step(found, segment, index === rest.length - 1, hops);
    }
    return found;
  }

  async #start(name: string, site: Site, path: Path, hops: number): Promise<Found> {
    if (name === 'crate') return this.#rootOf(site.file);
    if (name === 'self') return site;
    if (name === 'super') return this.#above(site);
    const child = await this.#child(site, name);
    if (child) return child;
    const crate = this.#crateNamed(folderOf(site.file))(name);
    if (crate) return this.snapshot.has(crate.library) ? { file: crate.library, scope: [] } : 'unresolved';
    const named = (await this.#usesIn(site)).find(({ binding, segments }) => binding === name && segments[0] !== name);
    if (named && hops < MAX_HOPS) return this.#resolve(named, site.file, hops + 1);
    const inherited = hops ? undefined : await this.#throughGlobs(site, name, hops, leadsUp);
    if (typeof inherited === 'object' && !inherited.isItem) return inherited;
    const atRoot =
      path.binding && this.#isBefore2018(site.file) && (await this.#child(await this.#rootOf(site.file), name));
    return atRoot || 'external';
  }

  /** A `use` then starts at the crate's root. */
  #isBefore2018(file: string): boolean {
    const [crate] = this.units.around(folderOf(file));
    return (crate?.manifest.package?.edition ?? '2015') === '2015';
  }

  async #step(site: Site, name: string, isLast: boolean, hops: number): Promise<Found> {
    if (name === 'super') return this.#above(site);
    const child = await this.#child(site, name);
    if (child) return child;
    const uses = (await this.#usesIn(site)).filter(({ binding }) => binding === name || binding === '*');
    const named = uses.find(({ binding }) => binding === name);
    if (uses.length && hops < MAX_HOPS) {
      const found = await (named ? this.#resolve(named, site.file, hops + 1) : this.#throughGlobs(site, name, hops));
      if (typeof found === 'object') return found;
    }
    return isLast || uses.length || !/^[a-z]/.test(name) ? { ...site, isItem: true } : 'unresolved';
  }

  /** Looks for a name in a module, then in those that its globs open, nearest first. */
  async #throughGlobs(start: Site, name: string, hops: number, follows?: typeof leadsUp): Promise<Found | undefined> {
    const sites = new Map([[`${start.file} ${start.scope}`, start]]);
    for (const site of sites.values()) {
      const uses = (await this.#usesIn(site)).filter(({ isExported }) => isExported || follows || site === start);
      const globs = uses.filter((use) => use.binding === '*' && (follows?.(use) ?? true));
      if (site === start && !globs.length) break;
      const child = await this.#child(site, name);
      if (child) return child;
      const items = site.scope.length ? [] : await deriveOr(this.snapshot, site.file, readItems, []);
      if (items.includes(name)) return { ...site, isItem: true };
      const named = uses.find(({ binding, segments }) => binding === name && segments[0] !== name);
      if (named) return this.#resolve(named, site.file, hops + 1);
      for (const glob of globs) {
        const opened = await this.#resolve(glob, site.file, MAX_HOPS);
        if (typeof opened === 'object' && !opened.isItem) sites.set(`${opened.file} ${opened.scope}`, opened);
      }
    }
    return undefined;
  }

  async #usesIn({ file, scope }: Site): Promise<Path[]> {
    const { uses } = await this.#declarationsOf(file);
    return uses.get(String(scope)) ?? [];
  }

  async #child({ file, scope }: Site, name: string): Promise<Found | undefined> {
    const { modules } = await this.#declarationsOf(file);
    const module = modules.find((each) => each.name === name && String(each.scope) === String(scope));
    return module && this.#siteOf(module, file);
  }

  #siteOf({ name, scope, isInline, file: named }: Module, file: string): Found {
    if (isInline) return { file, scope: [...scope, name] };
    // A file that `#[path]` named keeps its modules beside it, as mod.rs does.
    const [beside, below] = [folderOf(file), file.slice(0, -'.rs'.length)];
    const ownsFolder = nameOf(file) === 'mod.rs' || this.units.isRoot(file) || (named && !scope.length);
    const places = (ownsFolder ? [beside] : [below, beside]).flatMap((folder) =>
      (named ? [named] : [`${name}.rs`, `${name}/mod.rs`]).map((each) => walkFrom(folder, [...scope, each].join('/'))),
    );
    const found = places.find((path) => path && this.snapshot.has(path));
    return found ? { file: found, scope: [] } : 'unresolved';
  }

  async #above({ file, scope }: Site): Promise<Found> {
    if (scope.length) return { file, scope: scope.slice(0, -1) };
    const parent = await this.#parentOf(file);
    if (!parent) return 'unresolved';
    const { modules } = await this.#declarationsOf(parent);
    const declaration = modules.find((module) => (this.#siteOf(module, parent) as Site).file === file);
    return { file: parent, scope: declaration?.scope ?? [] };
  }

  async #rootOf(file: string): Promise<Site> {
    const parent = await this.#parentOf(file);
    return parent ? this.#rootOf(parent) : { file, scope: [] };
  }
}
