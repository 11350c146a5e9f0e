import { folderOf, foldersUpFrom, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import type { Import, Resolution, Resolver } from '../../imports/edge.js';
import { filesLike, SAMPLE } from '../../imports/files.js';
import { closest, walkFrom } from '../../imports/places.js';
import { anyOf, codeOf, type Lexis, LITERALS, leavesOpen } from '../../imports/scan.js';
import { type Source, scanned } from '../../imports/source.js';
import { lineCounter } from '../../text.js';
import { textOrEmpty } from '../../unreadable.js';
import { parse } from './syntax.js';

const LEXIS: Lexis = {
  // Only the parser can tell whether these open a heredoc, a pattern or a quoted list.
  literal: anyOf(
    '#.*',
    LITERALS.overLines('"'),
    LITERALS.overLines("'"),
    '<<[~-]?[\'"A-Z]|^=begin|^__END__|%[qQwWirx]?[^\\w\\s]|[/`]|[?$][\'"]',
  ),
  isDoubtful: (literal) => (literal.startsWith('"') ? leavesOpen(literal, '#{') : !/^[#']/.test(literal)),
  parse,
};

const REQUIRE =
  /(?<![\w.:])(require_relative|require|autoload[ (]+:\w+,)[ (]*(?:(['"])([^'"#\n]+)\2|((?:File\.|Rails\.root|__dir__|"#\{).*))/g;
const PLACE_WORDS = /File\.(?:expand_path|join|dirname)|Rails\.root(?:\.join)?|__dir__|__FILE__|\.to_s/g;
/** What opens a block that runs as the file loads. */
const RUNS_AT_ONCE = /^\s*(?:module|class|begin|rescue|ensure|if|unless|elsif|else|case|when)\b/;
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
      filesLike(snapshot, /(^|\/)Gemfile$|\.gemspec$/).map((file) => textOrEmpty(snapshot, file)),
    );
    return [...texts.join('\n').matchAll(/(?:\bgem|_dependency)[ (]+['"]([\w-]+)/g)].map(([, name = '']) =>
      name.replaceAll('-', '/'),
    );
  });

  async function resolve({ specifier, isRelative }: Require, from: string): Promise<Resolution> {
    if (isRelative || specifier.startsWith('.')) {
      // The working folder, and the root of a Rails application, lie somewhere above.
      const folders = isRelative ? [folderOf(from)] : foldersUpFrom(folderOf(from));
      const file = folders.map((folder) => fileAt(walkFrom(folder, specifier))).find(Boolean);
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

  const constants = remembered(async () => (await import('./imports/constants.js')).constantFinder(snapshot, sources));
  const importsOf: Resolver['importsOf'] = async (from) =>
    Promise.all(
      (await scanned(snapshot, from, readRequires)).map(async (each) => {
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

async function readRequires(source: Source): Promise<Require[]> {
  const { text } = source;
  const matches = [...text.matchAll(REQUIRE)];
  const last = matches.at(-1);
  if (!last) return [];
  const code = await codeOf(source, LEXIS, last.index + 1);
  const lineAt = lineCounter(text);
  const lines = text.split('\n');
  return matches
    .filter(({ index }) => code[index] !== ' ')
    .flatMap(({ 1: keyword = '', 3: literal, 4: expression = '', index }): Require[] => {
      const path = literal ? { specifier: literal, isRelative: keyword === 'require_relative' } : builtPath(expression);
      const line = lineAt(index);
      return path ? [{ ...path, line, kind: runsAtOnce(lines, line - 1) ? 'eager' : 'deferred' }] : [];
    });
}

/** A path that is put together from literals and the place of the file or of the application. */
function builtPath(written: string): Pick<Require, 'specifier' | 'isRelative'> | undefined {
  const expression = written.replace(/ +(?:#(?!\{)|if |unless ).*/, '').replace(/"#\{([^}]*)\}/, '$1 "');
  const parts: string[] = [];
  const rest = expression.replace(/'([^']*)'|"([^"#]*)"/g, (_, single, double) => {
    parts.push(single ?? double);
    return '';
  });
  if (/\w/.test(rest.replace(PLACE_WORDS, '')) || !/__|Rails/.test(rest)) return undefined;
  // From the file itself, the first step up leads to its folder.
  const path = /(?<!dirname\()__FILE__/.test(rest) ? parts.join('/').replace('../', '') : parts.join('/');
  return { specifier: `./${path.replace(/^\.?\//, '')}`, isRelative: !rest.includes('Rails') };
}

/** True for a `require` that no method or block holds, going by the indentation. */
function runsAtOnce(lines: string[], at: number): boolean {
  let indent = (lines[at] as string).search(/\S/);
  if (!lines[at]?.startsWith('require', indent)) return false;
  while (indent > 0 && at--) {
    const own = (lines[at] as string).search(/\S/);
    if (own < 0 || own >= indent || lines[at]?.[own] === '#') continue;
    if (!RUNS_AT_ONCE.test(lines[at] as string)) return false;
    indent = own;
  }
  return true;
}
