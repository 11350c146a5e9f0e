import { folderOf, foldersUpFrom, isWithin, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import { type Edge, type Import, type Resolution, type Resolver, targetsOf } from '../../imports/edge.js';
import { filesLike, SAMPLE } from '../../imports/files.js';
import { closest, walkFrom } from '../../imports/places.js';
import { anyOf, codeOf, LITERALS, type LiteralSyntax, leavesOpen } from '../../imports/scan.js';
import { type Source, scanned } from '../../imports/source.js';
import { lineCounter } from '../../text.js';
import { textOrEmpty } from '../../unreadable.js';
import { parse } from './syntax.js';

const LITERAL_SYNTAX: LiteralSyntax = {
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
  /(?<![\w.:])(require_relative|require|autoload[ \t(]+:\w+,)[ \t(]*(?:(['"])([^'"#\n]+)\2|((?:File\.|Rails\.root|__dir__|"#\{).*))/g;
const GEM = /(?:\bgem|_dependency)[ \t(]+['"]([\w-]+)/g;
const PLACE_WORDS = /File\.(?:expand_path|join|dirname)|Rails\.root(?:\.join)?|__dir__|__FILE__|\.to_s/g;
/** What opens a block that runs as the file loads. */
const RUNS_AT_ONCE = /^\s*(?:module|class|begin|rescue|ensure|if|unless|elsif|else|case|when)\b/;
const LOAD_PATH = /^(?:.*?\/)??(?:lib|app\/[^/]+|spec|test)(?=\/)/;

interface Require extends Import {
  isRelative: boolean;
}

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  return new LoadPath(snapshot);
}

/** Finds files as Ruby would with each of the repository's `lib`, `app/*` and test folders on its load path. */
class LoadPath implements Resolver {
  readonly #sources: string[];
  readonly #roots: string[];
  readonly #filesNamed = remembered((name) => this.#roots.flatMap((root) => this.#fileAt(pathIn(root, name)) ?? []));
  #gems?: Promise<string[]>;
  #constantsIn?: Promise<(path: string) => Promise<Edge[]>>;

  constructor(private readonly snapshot: Snapshot) {
    this.#sources = filesLike(snapshot, /\.rb$/).filter((path) => !SAMPLE.test(LOAD_PATH.exec(path)?.[0] ?? ''));
    this.#roots = [...new Set([...this.#sources.flatMap((path) => LOAD_PATH.exec(path)?.[0] ?? []), ''])];
  }

  async importsOf(from: string): Promise<Edge[]> {
    const edges = (await scanned(this.snapshot, from, readRequires)).map(async (each) => {
      const { specifier, line, kind } = each;
      return { specifier, line, kind, from, to: await this.#resolve(each, from) };
    });
    return Promise.all(edges);
  }

  async mentionsOf(from: string): Promise<Edge[]> {
    this.#constantsIn ??= import('./imports/constants.js').then(({ constantFinder }) =>
      constantFinder(this.snapshot, this.#sources),
    );
    const constantsIn = await this.#constantsIn;
    const required = new Set((await this.importsOf(from)).flatMap(targetsOf));
    return (await constantsIn(from)).filter((edge) => !targetsOf(edge).some((file) => required.has(file)));
  }

  async #resolve({ specifier, isRelative }: Require, from: string): Promise<Resolution> {
    if (isRelative || specifier.startsWith('.')) {
      // The working folder, and the root of a Rails application, lie somewhere above.
      const folders = isRelative ? [folderOf(from)] : foldersUpFrom(folderOf(from));
      const file = folders.map((folder) => this.#fileAt(walkFrom(folder, specifier))).find(Boolean);
      return file ? [file] : 'unresolved';
    }
    // `app/models/json.rb` is not what `require 'json'` means, and no file means itself.
    const files = this.#filesNamed(specifier).filter(
      (file) => file !== from && (specifier.includes('/') || !/(^|\/)app\//.test(file)),
    );
    if (files.length) return closest(from, files, String).slice(0, 1);
    return (await this.#looksInternal(specifier)) ? 'unresolved' : 'external';
  }

  async #looksInternal(specifier: string): Promise<boolean> {
    const top = specifier.split('/', 1)[0] as string;
    if (!this.#roots.some((root) => root.endsWith('lib') && this.snapshot.under(pathIn(root, top)).length))
      return false;
    // A gem such as rack-test puts its files under another's folder.
    this.#gems ??= gemFolders(this.snapshot);
    return !(await this.#gems).some((gem) => isWithin(gem, specifier));
  }

  #fileAt(stem: string | undefined): string | undefined {
    return stem ? [`${stem}.rb`, stem].find((path) => path.endsWith('.rb') && this.snapshot.has(path)) : undefined;
  }
}

/** Such as `rack/test` for each gem that the project requires. */
async function gemFolders(snapshot: Snapshot): Promise<string[]> {
  const texts = await Promise.all(
    filesLike(snapshot, /(^|\/)Gemfile$|\.gemspec$/).map((file) => textOrEmpty(snapshot, file)),
  );
  return [...texts.join('\n').matchAll(GEM)].map(([, name = '']) => name.replaceAll('-', '/'));
}

async function readRequires(source: Source): Promise<Require[]> {
  const { text } = source;
  const matches = [...text.matchAll(REQUIRE)];
  const last = matches.at(-1);
  if (!last) return [];
  const code = await codeOf(source, LITERAL_SYNTAX, last.index + 1);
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
  const expression = written.replace(/ (?:#(?!\{)|if |unless ).*/, '').replace(/"#\{([^}]*)\}/, '$1 "');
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
