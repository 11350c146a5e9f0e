import { folderOf, isWithin } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { addTo, remembered } from '../../../collections.js';
import type { Import, Resolution, Resolver } from '../../imports/edge.js';
import { filesLike } from '../../imports/files.js';
import { closest, walkFrom } from '../../imports/places.js';
import { anyOf, codeOf, endOfLast, LITERALS, type LiteralSyntax, stringAt } from '../../imports/scan.js';
import { type Source, scanned } from '../../imports/source.js';
import { lineCounter } from '../../text.js';
import { deriveOr } from '../../unreadable.js';
import { parse } from './syntax.js';

const LITERAL_SYNTAX: LiteralSyntax = {
  literal: anyOf(LITERALS.slashComment, LITERALS.inLine('"'), LITERALS.inLine("'"), '`[^`]*`?'),
  parse,
};
const KEYWORD = /^[ \t]*import\b|; *import\b/gm;
const NEXT_DECLARATION = /^(?:func|type|var|const)\b/gm;
const DECLARATION = /\bimport\b\s*(?:\([^)]*|[^"\n]{0,200}")/g;

interface Module {
  /** Absent for a module that is downloaded. */
  folder?: string;
  name: string;
}

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  const manifests = filesLike(snapshot, /(^|\/)go\.mod$/);
  const known = await Promise.all(manifests.map((file) => deriveOr(snapshot, file, readModules, [])));
  const own = known.flatMap((modules) => modules.slice(0, 1));
  const packages = new Map<string, string[]>();
  for (const file of filesLike(snapshot, /(?<!_test)\.go$/)) addTo(packages, folderOf(file), file);

  /** The importer's go.mod may require or replace a module whose name lies under one of ours. */
  const resolverIn = remembered((manifest) => {
    const modules = [...own, ...(known[manifests.indexOf(manifest)] ?? [])];
    return remembered((specifier): Resolution => {
      const fitting = modules.filter(({ name }) => isWithin(name, specifier));
      const longest = Math.max(...fitting.map(({ name }) => name.length));
      const local = fitting.filter(({ name, folder }) => name.length === longest && folder !== undefined);
      const [module] = closest(manifest, local, ({ folder }) => `${folder}/`);
      if (module?.folder === undefined) return 'external';
      const folder = walkFrom(module.folder, specifier.slice(longest));
      return (folder !== undefined && packages.get(folder)) || 'unresolved';
    });
  });
  const manifestOf = remembered(
    (folder) =>
      manifests.filter((file) => isWithin(folderOf(file), folder)).sort((a, b) => b.length - a.length)[0] ?? '',
  );

  return {
    async importsOf(from) {
      const resolve = resolverIn(manifestOf(folderOf(from)));
      const imports = await scanned(snapshot, from, readImports);
      return imports.map((each) => ({ ...each, from, to: resolve(each.specifier), isPackage: true }));
    },
    checkSettings: (path) => snapshot.derive(path, readModules),
    units: {
      of: (path) => (path.endsWith('_test.go') ? undefined : folderOf(path) || '.'),
      files: (unit) => packages.get(unit === '.' ? '' : unit) ?? [],
    },
  };
}

/** The module itself, then those that it replaces with a folder, then those that it requires. */
function readModules(text: string, path: string): Module[] {
  const folder = folderOf(path);
  const name = /^[ \t]*module[\s("]+([^\s"]+)/m.exec(text)?.[1];
  if (!name) return [];
  const replaced = [...text.matchAll(/^(?:replace)?[ \t]*(\S+)(?:[ \t]+v\S+)?[ \t]*=>[ \t]*(\.\S*)/gm)];
  const required = [...text.matchAll(/^(?:require)?[ \t]*(\S+)[ \t]+v\d/gm)];
  return [
    { name, folder },
    ...replaced.map(([, other = '', place = '']) => ({ name: other, folder: walkFrom(folder, place) })),
    ...required.map(([, other = '']) => ({ name: other })),
  ];
}

async function readImports(source: Source): Promise<Import[]> {
  const { text } = source;
  NEXT_DECLARATION.lastIndex = endOfLast(text, KEYWORD);
  if (!NEXT_DECLARATION.lastIndex) return [];
  const code = await codeOf(source, LITERAL_SYNTAX, NEXT_DECLARATION.exec(text)?.index);
  // A generator that lies in a package's folder is no part of the package.
  const kind = /^\/\/go:build[ \t]+ignore\b/m.test(text.slice(0, code.length)) ? 'mention' : 'eager';
  const lineAt = lineCounter(text);
  return [...code.matchAll(DECLARATION)].flatMap(({ 0: declaration, index: start }) =>
    [...declaration.matchAll(/"/g)].map(
      ({ index }): Import => ({ specifier: stringAt(text, start + index), line: lineAt(start + index), kind }),
    ),
  );
}
