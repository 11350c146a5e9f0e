import { folderOf, foldersUpFrom } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { addTo, remembered } from '../../collections.js';
import { textOrEmpty, unlessUnreadable } from '../unreadable.js';
import type { IsTest, Units } from './edge.js';
import { filesLike } from './files.js';
import { closest } from './places.js';
import { type Source, scanned } from './source.js';

/** What a file declares. Names are joined by dots, whatever the language writes. */
export interface Declared {
  namespace: string;
  /** Its top-level types and functions, with their namespaces. */
  names: string[];
}

export interface Conventions {
  sources: RegExp;
  /** Matches the file that makes its folder a project. */
  projectFile: RegExp;
  /** How many segments of a namespace it takes to tell whose it is. */
  ownerLength: number;
  /** Namespaces that a project may add to without owning them. */
  shared?: RegExp;
}

/** A library in a .csproj or a composer.json. Its name is close to its namespace. */
const REQUIRED = /<PackageReference\s+Include\s*=\s*["']([^"']+)|"([\w.-]+\/[\w.-]+)"\s*:/g;

function squashed(name: string): string {
  return name.toLowerCase().replace(/[\W_]/g, '');
}

function parentOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf('.')));
}

export function lastPartOf(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** The name itself, then each one that encloses it, without the empty one. */
export function enclosing(name: string): string[] {
  const names: string[] = [];
  for (let each = name; each; each = parentOf(each)) names.push(each);
  return names;
}

export function joined(namespace: string, name: string): string {
  return namespace ? `${namespace}.${name}` : name;
}

/** Where each name is declared, for languages whose imports name declarations and not files. */
export class Namespaces implements Units {
  readonly #byName = new Map<string, string[]>();
  readonly #byNamespace = new Map<string, string[]>();
  readonly #children = new Map<string, Set<string>>();
  readonly #projects: Set<string>;

  readonly projectOf = remembered((folder) => foldersUpFrom(folder).find((each) => this.#projects.has(each)) ?? '');

  /** Tests share their subject's package and may use anything, so they are in no unit. */
  readonly of = remembered((path): string | undefined => {
    const namespace = this.declared.get(path)?.namespace;
    if (!namespace || !this.#isProduction(path)) return undefined;
    const project = this.projectOf(folderOf(path));
    return project ? `${namespace} (${project})` : namespace;
  });

  readonly files = remembered((unit) =>
    this.#filesIn(unit.split(' ')[0] as string).filter((path) => this.of(path) === unit),
  );

  readonly #isProduction = remembered((path) => !this.isTest(path));

  readonly #productionIn = remembered((namespace) => this.#filesIn(namespace).filter(this.#isProduction));

  readonly isInOneFolder = remembered((namespace) => new Set(this.#productionIn(namespace).map(folderOf)).size < 2);

  private constructor(
    readonly declared: ReadonlyMap<string, Declared>,
    projects: string[],
    private readonly required: string[],
    private readonly conventions: Conventions,
    private readonly isTest: IsTest,
  ) {
    this.#projects = new Set(projects);
    for (const [path, { namespace, names }] of declared) {
      addTo(this.#byNamespace, namespace, path);
      for (const name of names) addTo(this.#byName, name, path);
    }
    for (const name of [...this.#byNamespace.keys()].flatMap(enclosing)) {
      const parent = parentOf(name);
      this.#children.set(
        parent,
        (this.#children.get(parent) ?? new Set()).add(name.slice(parent ? parent.length + 1 : 0)),
      );
    }
  }

  static async of(
    snapshot: Snapshot,
    conventions: Conventions,
    read: (source: Source) => Promise<Declared>,
    isTest: IsTest,
  ): Promise<Namespaces> {
    const paths = filesLike(snapshot, conventions.sources);
    const declared = await Promise.all(
      paths.map((path) => unlessUnreadable(scanned(snapshot, path, read), { namespace: '', names: [] })),
    );
    const projectFiles = filesLike(snapshot, conventions.projectFile);
    const texts = await Promise.all(projectFiles.map((file) => textOrEmpty(snapshot, file)));
    const required = [...texts.join('').matchAll(REQUIRED)].map(([, nuget, composer]) =>
      squashed(nuget ?? composer ?? ''),
    );
    const byPath = new Map(paths.map((path, index) => [path, declared[index] as Declared]));
    return new Namespaces(byPath, projectFiles.map(folderOf), required, conventions, isTest);
  }

  #filesIn(namespace: string): readonly string[] {
    return this.#byNamespace.get(namespace) ?? [];
  }

  childrenOf(namespace: string): ReadonlySet<string> {
    return this.#children.get(namespace) ?? new Set();
  }

  /** The files that declare the name, or the type that it is a member of. A test's stand-in is not seen from outside. */
  declaring(name: string, importer: string): readonly string[] | undefined {
    for (let each = name; each; each = parentOf(each)) {
      const files = this.#byName.get(each);
      const seen = files && this.#isProduction(importer) ? files.filter(this.#isProduction) : files;
      if (seen) return seen.length ? closest(importer, seen, String) : undefined;
      if (this.#byNamespace.has(each)) break;
    }
    return undefined;
  }

  packageSeenBy(importer: string, namespace: string): readonly string[] | undefined {
    const files = this.#isProduction(importer) ? this.#productionIn(namespace) : this.#filesIn(namespace);
    return files.length ? files : undefined;
  }

  isShared(name: string): boolean {
    return this.conventions.shared?.test(name) === true;
  }

  /** True for a name that is no namespace, and lies under one of ours or beside several, and is no library's. */
  looksInternal(name: string): boolean {
    if (this.isShared(name) || this.#children.has(name)) return false;
    const owner = enclosing(name).find((each) => this.#byNamespace.has(each) || this.#children.has(each));
    if (!owner || owner.split('.').length < this.conventions.ownerLength) return false;
    const branch = squashed(name.split('.', owner.split('.').length + 1).join(''));
    if (this.required.some((library) => library.startsWith(branch))) return false;
    return this.#byNamespace.has(owner) || this.childrenOf(owner).size > 1;
  }
}
