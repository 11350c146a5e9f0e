import type { Snapshot } from '../../change/snapshot.js';
import { remembered } from '../../collections.js';
import { lineCounter } from '../text.js';
import { type Edge, type IsTest, type Resolver, targetsOf } from './edge.js';
import { type Conventions, type Declared, joined, lastPartOf, Namespaces } from './namespaces.js';
import { closest } from './places.js';
import { codeOf, type LiteralSyntax } from './scan.js';
import { type Source, scanned } from './source.js';

export interface NamedImport {
  specifier: string;
  /** Joined by dots. */
  name: string;
  line: number;
}

export interface Header extends Declared {
  imports: NamedImport[];
  /** The offset at which the imports end. */
  end: number;
}

export interface NamespaceRules extends Conventions {
  readHeader: (source: Source) => Promise<Header>;
  literalsOf: (path: string) => LiteralSyntax;
  /** The namespaces from which a name in the given one is looked up, innermost first. `''` is the top. */
  scopesOf: (namespace: string) => string[];
  /** Imports and simple names are looked up in those too, and not only from the top. */
  hasRelativeImports?: boolean;
  /** Matches a qualified name in code that starts with one of `heads`, which are joined by `|`. */
  qualified: (heads: string) => RegExp;
  /** Matches a type's name in code. */
  typeUse: RegExp;
  /** Turns a name as written into one joined by dots. */
  normalise?: (written: string) => string;
}

/** Names that a file gives to a type of its own, or to an import. */
const OWN_NAME = /\b(?:class|interface|enum|record|object) +(\w+)|\b(?:import|use) [\w.\\]+ as (\w+)|\busing (\w+) *=/g;

/** Resolves imports, and qualified names in the code, to the files that declare them. */
export class NamespaceResolver implements Resolver {
  readonly #qualifiedIn = remembered((namespace) => {
    const heads = this.rules.scopesOf(namespace).flatMap((scope) => [...this.units.childrenOf(scope)]);
    const words = [...new Set(heads)].filter((head) => /^\w+$/.test(head));
    return words.length ? this.rules.qualified(words.join('|')) : undefined;
  });

  constructor(
    private readonly snapshot: Snapshot,
    private readonly rules: NamespaceRules,
    readonly units: Namespaces,
  ) {}

  static async of(snapshot: Snapshot, rules: NamespaceRules, isTest: IsTest): Promise<NamespaceResolver> {
    return new NamespaceResolver(snapshot, rules, await Namespaces.of(snapshot, rules, rules.readHeader, isTest));
  }

  async importsOf(from: string): Promise<Edge[]> {
    const [header, text] = await Promise.all([
      scanned(this.snapshot, from, this.rules.readHeader),
      this.snapshot.read(from),
    ]);
    const scopes = this.rules.scopesOf(header.namespace);
    const edges = header.imports.map((each) => this.#edge(each, this.#imported(each.name, scopes, from, text), from));
    const seen = new Set([from, ...edges.flatMap((edge) => (edge.isPackage ? [] : targetsOf(edge)))]);
    for (const each of await this.#qualifiedNames(text, from, header)) {
      const to = scopes.map((scope) => this.units.declaring(joined(scope, each.name), from)).find(Boolean);
      if (!to || seen.has(to[0] as string)) continue;
      seen.add(to[0] as string);
      edges.push(this.#edge(each, { to }, from));
    }
    return edges;
  }

  /** Types that no import names: those of the file's own scopes, of packages imported whole, and of `opened`. */
  async mentionsOf(from: string, opened: string[] = []): Promise<Edge[]> {
    const { readHeader, scopesOf, literalsOf, typeUse, hasRelativeImports } = this.rules;
    const [header, text] = await Promise.all([scanned(this.snapshot, from, readHeader), this.snapshot.read(from)]);
    const code = await codeOf({ snapshot: this.snapshot, path: from, text }, literalsOf(from));
    const imported = header.imports.map(({ name }) => name);
    const isPackage = (name: string): boolean => this.units.packageSeenBy(from, name) !== undefined;
    const own = hasRelativeImports ? scopesOf(header.namespace) : [header.namespace];
    const scopes = [...own, ...imported.filter(isPackage), ...opened];
    const seen = new Set([
      ...imported.filter((name) => !isPackage(name)).map(lastPartOf),
      ...[...code.matchAll(OWN_NAME)].map((match) => match.slice(1).join('')),
    ]);
    const lineAt = lineCounter(text);
    const edges: Edge[] = [];
    for (const { 0: specifier, index } of code.matchAll(typeUse)) {
      if (index < header.end || seen.has(specifier)) continue;
      seen.add(specifier);
      // In PHP, a name may go on from one that was imported.
      const [head = '', ...rest] = (this.rules.normalise?.(specifier) ?? specifier).split('.');
      const names = rest.length
        ? imported.filter((name) => lastPartOf(name) === head).map((name) => [name, ...rest].join('.'))
        : scopes.map((scope) => joined(scope, head));
      const to = names.map((name) => this.units.declaring(name, from)).find(Boolean);
      if (to && !to.includes(from)) edges.push({ specifier, line: lineAt(index), kind: 'mention', from, to });
    }
    return edges;
  }

  async otherNamesOf(paths: string[]): Promise<string[]> {
    return paths.flatMap((path) => this.units.declared.get(path)?.names.map(lastPartOf) ?? []);
  }

  #edge({ specifier, line }: NamedImport, found: Pick<Edge, 'to' | 'isPackage'>, from: string): Edge {
    const { declared } = this.units;
    const target = typeof found.to === 'string' ? undefined : declared.get(found.to[0] as string);
    const isInward = target?.namespace.startsWith(`${declared.get(from)?.namespace}.`);
    return { specifier, line, kind: isInward ? 'subpackage' : 'eager', from, ...found };
  }

  #imported(name: string, scopes: string[], from: string, text: string): Pick<Edge, 'to' | 'isPackage'> {
    for (const scope of this.rules.hasRelativeImports ? scopes.toReversed() : ['']) {
      const full = joined(scope, name);
      const declaring = this.units.declaring(full, from);
      if (declaring) return { to: declaring };
      const files = this.units.packageSeenBy(from, full);
      if (files) return { to: this.#meant(full, files, from, text), isPackage: true };
    }
    return { to: this.units.looksInternal(name) ? 'unresolved' : 'external' };
  }

  /** A namespace may be spread over folders and projects. The importer means the part whose names it uses. */
  #meant(namespace: string, files: readonly string[], from: string, text: string): Edge['to'] {
    const isShared = this.units.isShared(namespace);
    if (!isShared && this.units.isInOneFolder(namespace)) return files;
    const words = new Set(text.match(/\w+/g)?.map(this.rules.normalise ?? String));
    const used = files.filter((file) =>
      this.units.declared.get(file)?.names.some((name) => words.has(name.slice(namespace.length + 1))),
    );
    return used.length ? used : isShared ? 'external' : closest(from, files, String);
  }

  async #qualifiedNames(text: string, path: string, { namespace, end }: Header): Promise<NamedImport[]> {
    const pattern = this.#qualifiedIn(namespace);
    if (!pattern) return [];
    pattern.lastIndex = end;
    const matches = [...text.matchAll(pattern)];
    const last = matches.at(-1);
    if (!last) return [];
    const code = await codeOf({ snapshot: this.snapshot, path, text }, this.rules.literalsOf(path), last.index + 1);
    const lineAt = lineCounter(text);
    return matches
      .filter(({ index }) => code[index] !== ' ')
      .map(({ 0: specifier, index }) => ({
        specifier,
        name: this.rules.normalise?.(specifier) ?? specifier,
        line: lineAt(index),
      }));
  }
}
