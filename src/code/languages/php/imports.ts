import { folderOf } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { Edge, Import, IsTest, Resolver } from '../../imports/edge.js';
import { type Header, NamespaceResolver, type NamespaceRules } from '../../imports/namespace-resolver.js';
import { joined } from '../../imports/namespaces.js';
import { walkFrom } from '../../imports/places.js';
import { anyOf, codeOf, endOfLast, LITERALS, type LiteralSyntax } from '../../imports/scan.js';
import { type Source, scanned } from '../../imports/source.js';
import { lineCounter } from '../../text.js';
import { parse } from './syntax.js';

const LITERAL_SYNTAX: LiteralSyntax = {
  literal: anyOf(
    String.raw`(?://|#(?!\[))(?:[^?\n]|\?(?!>))*`,
    LITERALS.slashComment,
    // The page around the code.
    String.raw`(?:\?>|(?<![^])(?!<\?))[^<]*(?:<(?!\?)[^<]*)*`,
    String.raw`<<<[ \t]*["']?(\w+)[^]*?(?:\n[ \t]*\1\b|$(?![^]))`,
    LITERALS.overLines('"'),
    LITERALS.overLines("'"),
  ),
  isDoubtful: (literal) => literal.startsWith('"') && literal.lastIndexOf('{$') > literal.lastIndexOf('}'),
  parse,
};

const HEADER_STATEMENT = /(?:^|<\?php|[;{])[ \t]*(?:namespace|use)\s+[\w\\][^;]{0,20000};?/gim;
const STATEMENT =
  /(?<![\w$>:\\])(?:namespace\s+([\w\\\x80-\uffff]+)|use\s+(?:function\s+|const\s+)?([\w\\][^;]*)|(?:class|trait|enum)\s+\w)/gi;
const DECLARATION =
  /(?:^|<\?php|;)[ \t]*(?:(?:abstract|final|readonly)[ \t]+)*(?:class|interface|trait|enum)[ \t]+([\w\x80-\uffff]+)|^(?:function +&?|const +)(\w+)|function_exists\(.{0,200}?(\w{1,200})['"]\)/gim;
const INCLUDE =
  /\b(?:require|include)(?:_once)?[\s(]*((?:dirname\(){0,5}__(?:DIR|FILE)__[\d, )]*\.\s*)?['"]([^'"$\n]+\.php)['"]/g;

const PHP: NamespaceRules = {
  sources: /\.php$/i,
  projectFile: /(^|\/)composer\.json$/,
  ownerLength: 1,
  readHeader,
  literalsOf: () => LITERAL_SYNTAX,
  scopesOf: (namespace) => [namespace, ''],
  qualified: (heads) => new RegExp(String.raw`(?<![\w\\])\\?(?:${heads})(?:\\\w+)+`, 'g'),
  typeUse: /(?<![\w\\$>:]|function |const |case )[A-Z][\w\\]*/g,
  normalise: dotted,
};

export async function createResolver(snapshot: Snapshot, isTest: IsTest): Promise<Resolver> {
  const resolver = await NamespaceResolver.of(snapshot, PHP, isTest);
  const resolve = (from: string, { specifier, line, kind }: Import): Edge => {
    // A bare path is looked for in the working folder too.
    const places = [walkFrom(folderOf(from), specifier), walkFrom('', specifier)];
    const file = places.slice(0, specifier.startsWith('.') ? 1 : 2).find((path) => path && snapshot.has(path));
    const isOurs = specifier.startsWith('.') && !specifier.includes('vendor/');
    return { specifier, line, kind, from, to: file ? [file] : isOurs ? 'unresolved' : 'external' };
  };
  return {
    units: resolver.units,
    otherNamesOf: (paths) => resolver.otherNamesOf(paths),
    mentionsOf: (path) => resolver.mentionsOf(path),
    async importsOf(from) {
      const [named, included] = await Promise.all([resolver.importsOf(from), scanned(snapshot, from, readIncludes)]);
      return [...named, ...included.map((each) => resolve(from, each))];
    },
  };
}

function dotted(written: string): string {
  return written.replace(/^\\/, '').replaceAll('\\', '.');
}

async function readHeader(source: Source): Promise<Header> {
  const { text } = source;
  const code = await codeOf(source, LITERAL_SYNTAX, endOfLast(text, HEADER_STATEMENT));
  const lineAt = lineCounter(text);
  const header: Header = { namespace: '', names: [], imports: [], end: 0 };
  let isPastClass = false;
  for (const { 0: whole, 1: namespace, 2: list, index } of code.matchAll(STATEMENT)) {
    // Inside a class, `use` takes in a trait.
    if (list && isPastClass && code[index - 1] !== '\n') continue;
    isPastClass = !namespace && !list;
    if (!isPastClass) header.end = index + whole.length;
    if (namespace) header.namespace ||= dotted(namespace);
    for (const specifier of namesIn(list ?? ''))
      header.imports.push({ specifier, name: dotted(specifier), line: lineAt(index) });
  }
  const names = [...text.matchAll(DECLARATION)].map(([, type, other, guarded]) => type ?? other ?? guarded ?? '');
  header.names = [...new Set(names)].map((name) => joined(header.namespace, name));
  return header;
}

/** Spells out `A\{B, C as D}` and `A, B`. */
function namesIn(list: string): string[] {
  const brace = list.indexOf('{');
  const prefix = list.slice(0, Math.max(0, brace)).trim();
  const items = list.slice(brace + 1).split(',');
  return items
    .flatMap((item) => /(?:(?:function|const)\s+)?([\w\\\x80-\uffff]+)/.exec(item)?.[1] ?? [])
    .map((name) => prefix + name);
}

async function readIncludes(source: Source): Promise<Import[]> {
  const { text } = source;
  const matches = [...text.matchAll(INCLUDE)];
  if (!matches.length) return [];
  const code = await codeOf(source, LITERAL_SYNTAX);
  const lineAt = lineCounter(text);
  return matches
    .filter(({ index }) => code[index] !== ' ')
    .map(({ 1: anchor, 2: file = '', index }) => ({
      specifier: anchor ? `./${'../'.repeat(levelsUp(anchor))}${file.replace(/^\//, '')}` : file,
      line: lineAt(index),
      kind: 'eager',
    }));
}

/** How far above the file's folder `dirname(__DIR__, 2)` and its like lead. */
function levelsUp(anchor: string): number {
  const levels = anchor.split('dirname').length - 1 + Number(/\d\d?/.exec(anchor)?.[0] ?? 1) - 1;
  return Math.max(0, anchor.includes('FILE') ? levels - 1 : levels);
}
