import { folderOf, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { Import, Resolution, Resolver } from '../../imports/edge.js';
import { filesLike, SAMPLE, textOr } from '../../imports/files.js';
import { closest, remembered, walkFrom } from '../../imports/places.js';
import { anyOf, codeOf, type Lexis, LITERALS, leavesOpen, lineCounter } from '../../imports/scan.js';

const LEXIS: Lexis = {
  // Only the parser can tell whether these open a heredoc, a pattern or a quoted list.
  literal: anyOf(
    '#.*',
    LITERALS.overLines('"'),
    LITERALS.overLines("'"),
    '<<[~-]?[\'"A-Z]|^=begin|^__END__|%[qQwWirx]?[^\\w\\s]|[/`]|[?$][\'"]',
  ),
  isDoubtful: (literal) => (literal.startsWith('"') ? leavesOpen(literal, '#{') : !/^[#']/.test(literal)),
};

const REQUIRE = /(?<![\w.:])(require_relative|require|autoload[ (]+:\w+,)[ (]*(['"])(#\{__dir__\}\/)?([^'"#\n]+)\2/g;
const LOAD_PATH = /^(?:.*?\/)??(?:lib|app\/[^/]+|spec|test)(?=\/)/;

interface Require extends Import {
  isRelative: boolean;
}

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  const sources = filesLike(snapshot, /\.rb$/).filter((path) => !SAMPLE.test(LOAD_PATH.exec(path)?.[0] ?? ''));
  const roots = [...new Set([...sources.flatMap((path) => LOAD_PATH.exec(path)?.[0] ?? []), ''])];
  const fileAt = (stem: string | undefined): string | undefined =>
    stem ? [`${stem}.rb`, stem].find((path) => path.endsWith('.rb') && snapshot.has(path)) : undefined;
  const onLoadPath = remembered((name) => roots.flatMap((root) => fileAt(pathIn(root, name)) ?? []));
  const gems = remembered(async () => {
    const texts = await Promise.all(
      filesLike(snapshot, /(^|\/)Gemfile$|\.gemspec$/).map((file) => textOr(snapshot, file)),
    );
    return [...texts.join('\n').matchAll(/(?:\bgem|_dependency)[ (]+['"]([\w-]+)/g)].map(([, name = '']) =>
      name.replaceAll('-', '/'),
    );
  });

  async function resolve({ specifier, isRelative }: Require, from: string): Promise<Resolution> {
    if (isRelative || specifier.startsWith('.')) {
      const file =
        fileAt(walkFrom(folderOf(from), specifier)) ?? (isRelative ? undefined : fileAt(walkFrom('', specifier)));
      return file ? [file] : 'unresolved';
    }
    // `app/models/json.rb` is not what `require 'json'` means, and no file means itself.
    const files = onLoadPath(specifier).filter(
      (file) => file !== from && (specifier.includes('/') || !/(^|\/)app\//.test(file)),
    );
    if (files.length) return closest(from, files, String).slice(0, 1);
    // A gem such as rack-test puts its files under another's folder.
    const top = specifier.split('/', 1)[0] as string;
    const isOurs = roots.some((root) => root.endsWith('lib') && snapshot.under(pathIn(root, top)).length);
    return isOurs && !(await gems('')).some((gem) => `${specifier}/`.startsWith(`${gem}/`)) ? 'unresolved' : 'external';
  }

  const constants = remembered(async () => (await import('./imports-constants.js')).constantFinder(snapshot, sources));
  const importsOf: Resolver['importsOf'] = async (from) =>
    Promise.all(
      (await snapshot.derive(from, readRequires)).map(async (each) => {
        const { specifier, line, kind } = each;
        return { specifier, line, kind, from, to: await resolve(each, from) };
      }),
    );
  return {
    importsOf,
    async mentionsOf(from) {
      const required = new Set((await importsOf(from)).map(({ to }) => to[0]));
      return (await (await constants(''))(from)).filter(({ to }) => !required.has(to[0]));
    },
  };
}

async function readRequires(text: string, path: string): Promise<Require[]> {
  const matches = [...text.matchAll(REQUIRE)];
  const last = matches.at(-1);
  if (!last) return [];
  const code = await codeOf(text, path, LEXIS, last.index + 1);
  const lineAt = lineCounter(text);
  return matches
    .filter(({ index }) => code[index] !== ' ')
    .map(({ 1: keyword = '', 3: ownFolder, 4: specifier = '', index }) => ({
      specifier,
      line: lineAt(index),
      kind: keyword.startsWith('require') && (index === 0 || text[index - 1] === '\n') ? 'eager' : 'deferred',
      isRelative: keyword === 'require_relative' || ownFolder !== undefined,
    }));
}
