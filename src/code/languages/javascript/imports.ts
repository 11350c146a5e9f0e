import { init } from 'es-module-lexer';
import { folderOf } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import { type Edge, type Resolution, type Resolver, targetsOf } from '../../imports/edge.js';
import { walkFrom } from '../../imports/places.js';
import { type Source, scanned } from '../../imports/source.js';
import { unlessUnreadable } from '../../unreadable.js';
import { aliasesOf } from './imports/aliases.js';
import { isPlainlyUsed, listsOnlyTypes } from './imports/erasure.js';
import { lexImports, readReferences, readScriptTags, type ScriptImport } from './imports/lexer.js';
import { mapped, Packages, splitSpecifier } from './imports/packages.js';
import { Specifiers } from './imports/specifiers.js';
import { type Project, Projects } from './imports/tsconfig.js';

export type ScriptEdge = Edge & ScriptImport;

const DECLARATIONS = /\.d\.[cm]?ts$/;
const KEEPS_IMPORTS = ['verbatimModuleSyntax', 'preserveValueImports'];
const DECORATOR = /(?:^|[(,{])[ \t]*@[\w$]/m;

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  const [packages] = await Promise.all([Packages.of(snapshot), init()]);
  const projects = new Projects(snapshot, (specifier, importer) => {
    const [name, subpath] = splitSpecifier(specifier);
    const local = packages.named(name, importer);
    const paths = local ? [...mapped(local.data.exports, subpath), subpath] : [];
    return paths.flatMap((path) => walkFrom(local?.folder ?? '', path) ?? []);
  });
  const specifiers = new Specifiers(snapshot, packages, projects);
  const known = new Map<Project | undefined, Map<string, Promise<Resolution>>>();

  /** The files of one package and project mostly name the same few modules. */
  async function resolve(specifier: string, importer: string): Promise<Resolution> {
    const project = await projects.of(importer);
    const answers = known.get(project) ?? new Map<string, Promise<Resolution>>();
    known.set(project, answers);
    const folder = folderOf(importer);
    const key = `${specifier.includes('./') || specifier[0] === '.' ? folder : packages.around(folder)[0]?.folder}\0${specifier}`;
    const answer = answers.get(key) ?? specifiers.resolve(specifier, importer, project);
    answers.set(key, answer);
    return answer;
  }

  const erasedIn = remembered(async (path) => (await import('./imports/parser.js')).erasedImports(snapshot, path));
  async function isErased(edge: ScriptEdge): Promise<boolean> {
    const { from, form, offset } = edge;
    if ((form !== 'import' && form !== 'export') || !/\.[cm]?tsx?$/.test(from)) return false;
    const options = (await projects.of(from))?.options ?? {};
    if (KEEPS_IMPORTS.some((option) => options[option])) return false;
    const text = await snapshot.read(from);
    if (form === 'import' && isPlainlyUsed(text, offset)) return false;
    const [target] = targetsOf(edge);
    if (target && listsOnlyTypes(text, offset, await snapshot.read(target))) return true;
    if (form === 'export' || (options.emitDecoratorMetadata && DECORATOR.test(text))) return false;
    return (await erasedIn(from)).has(offset);
  }

  return {
    async importsOf(from) {
      const edges: ScriptEdge[] = [];
      for (const { specifier, offset, line, kind, form } of await scanned(snapshot, from, readImports)) {
        const file = specifiers.plain(specifier, from);
        edges.push({ specifier, offset, line, kind, form, from, to: file ? [file] : await resolve(specifier, from) });
      }
      return edges;
    },
    otherNamesOf: (paths) => aliasesOf(paths, { snapshot, packages, projects, specifiers }),
    // What cannot be read is not known to be dropped.
    isErased: (edge) => unlessUnreadable(isErased(edge as ScriptEdge), false),
  };
}

async function readImports(source: Source): Promise<ScriptImport[]> {
  const { text, path } = source;
  const imports = lexImports(text, path) ?? (await (await import('./imports/parser.js')).parseImports(source));
  if (DECLARATIONS.test(path)) for (const each of imports) each.kind = 'type-only';
  return [...readReferences(text), ...readScriptTags(text, path), ...imports];
}
