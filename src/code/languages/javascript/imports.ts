import { init } from 'es-module-lexer';
import { folderOf } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import { type Edge, type Resolution, type Resolver, targetsOf } from '../../imports/edge.js';
import { type Source, scanned } from '../../imports/source.js';
import { unlessUnreadable } from '../../unreadable.js';
import { aliasesOf } from './imports/aliases.js';
import { isPlainlyUsed, listsOnlyTypes } from './imports/erasure.js';
import { lexImports, readReferences, readScriptTags, type ScriptImport } from './imports/lexer.js';
import { checkManifest, Packages } from './imports/packages.js';
import { Specifiers } from './imports/specifiers.js';
import { type Project, Projects } from './imports/tsconfig.js';

export type ScriptEdge = Edge & ScriptImport;

const DECLARATIONS = /\.d\.[cm]?ts$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;
const KEEPS_IMPORTS = ['verbatimModuleSyntax', 'preserveValueImports'];
const DECORATOR = /(?:^|[(,{])[ \t]*@[\w$]/m;

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  const [packages] = await Promise.all([Packages.of(snapshot), init()]);
  return new ScriptResolver(snapshot, packages);
}

class ScriptResolver implements Resolver {
  readonly projects: Projects;
  readonly specifiers: Specifiers;
  readonly #answersIn = remembered((_: Project | undefined) => new Map<string, Promise<Resolution>>());
  readonly #erasedIn = remembered(async (path) =>
    (await import('./imports/parser.js')).erasedImports(this.snapshot, path),
  );

  constructor(
    readonly snapshot: Snapshot,
    readonly packages: Packages,
  ) {
    this.projects = new Projects(snapshot, packages);
    this.specifiers = new Specifiers(snapshot, packages, this.projects);
  }

  async importsOf(from: string): Promise<ScriptEdge[]> {
    const edges: ScriptEdge[] = [];
    for (const { specifier, offset, line, kind, form } of await scanned(this.snapshot, from, readImports)) {
      const file = this.specifiers.plain(specifier, from);
      edges.push({
        specifier,
        offset,
        line,
        kind,
        form,
        from,
        to: file ? [file] : await this.#resolve(specifier, from),
      });
    }
    return edges;
  }

  /** What cannot be read is not known to be dropped. */
  isErased(edge: Edge): Promise<boolean> {
    return unlessUnreadable(this.#isErased(edge as ScriptEdge), false);
  }

  otherNamesOf(paths: string[]): Promise<string[]> {
    return aliasesOf(paths, this);
  }

  checkSettings(path: string): Promise<void> {
    return checkManifest(this.snapshot, path);
  }

  /** The files of one package and project mostly name the same few modules. */
  async #resolve(specifier: string, importer: string): Promise<Resolution> {
    const project = await this.projects.of(importer);
    const folder = folderOf(importer);
    const isRelative = specifier.startsWith('.') || specifier.includes('./');
    const key = `${isRelative ? folder : this.packages.around(folder)[0]?.folder}\0${specifier}`;
    const answers = this.#answersIn(project);
    const answer = answers.get(key) ?? this.specifiers.resolve(specifier, importer, project);
    answers.set(key, answer);
    return answer;
  }

  async #isErased(edge: ScriptEdge): Promise<boolean> {
    const { from, form, offset } = edge;
    if ((form !== 'import' && form !== 'export') || !TYPESCRIPT.test(from)) return false;
    const options = (await this.projects.of(from))?.options ?? {};
    if (KEEPS_IMPORTS.some((option) => options[option])) return false;
    const text = await this.snapshot.read(from);
    if (form === 'import' && isPlainlyUsed(text, offset)) return false;
    const [target] = targetsOf(edge);
    if (target && listsOnlyTypes(text, offset, await this.snapshot.read(target))) return true;
    if (form === 'export' || (options.emitDecoratorMetadata && DECORATOR.test(text))) return false;
    return (await this.#erasedIn(from)).has(offset);
  }
}

async function readImports(source: Source): Promise<ScriptImport[]> {
  const { text, path } = source;
  const imports = lexImports(text, path) ?? (await (await import('./imports/parser.js')).parseImports(source));
  if (DECLARATIONS.test(path)) for (const each of imports) each.kind = 'type-only';
  return [...readReferences(text), ...readScriptTags(text, path), ...imports];
}
