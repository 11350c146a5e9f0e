import { addTo } from '../../../../collections.js';
import { anyOf, codeOf, LITERALS, type LiteralSyntax, nestsComment } from '../../../imports/scan.js';
import type { Source } from '../../../imports/source.js';
import { lineCounter } from '../../../text.js';
import { parse } from '../syntax.js';

interface Place {
  /** The inline modules around it, outermost first. */
  scope: string[];
  line: number;
  isTest: boolean;
}

export interface Module extends Place {
  name: string;
  isInline: boolean;
  /** From `#[path]`. */
  file?: string;
}

export interface Path extends Place {
  segments: string[];
  /** The name that a `use` gives it; `*` for a glob. Absent for a path in the code. */
  binding?: string;
  /** A `pub use`. */
  isExported?: boolean;
}

export interface Declarations {
  modules: Module[];
  paths: Path[];
  /** The paths that a `use` binds, by their scope. */
  uses: Map<string, Path[]>;
}

const LITERAL_SYNTAX: LiteralSyntax = {
  literal: anyOf(
    LITERALS.slashComment,
    String.raw`\b[bc]?r(#*)"[^]*?(?:"\1|$(?![^]))`,
    LITERALS.overLines('"'),
    String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`,
  ),
  isDoubtful: nestsComment,
  parse,
};

// The text is scanned and not parsed, so what stands inside a macro's braces is seen too.
const TOKEN =
  /[{};]|#\[(cfg\((?:all\()?test\b|path\s*=\s*")|\bmod\s+(?:r#)?(\w+)\s*([;{])|\b(?:use|extern\s+crate)\s+([\w:{$][^;]*)|(?<![\w.]|::)(?:::)?[a-z_]\w*(?:::\w+)+/g;

export async function readDeclarations(source: Source): Promise<Declarations> {
  const { text } = source;
  const lineAt = lineCounter(text);
  const declarations: Declarations = { modules: [], paths: [], uses: new Map() };
  const outer: Pick<Place, 'scope' | 'isTest'>[] = [];
  let here: (typeof outer)[number] = { scope: [], isTest: false };
  // What attributes say of the item that follows them.
  let next: { isTest?: boolean; file?: string } = {};
  const code = await codeOf(source, LITERAL_SYNTAX);
  for (const { 0: token, 1: attribute, 2: name, 3: opener, 4: tree, index } of code.matchAll(TOKEN)) {
    const place = { scope: here.scope, line: lineAt(index), isTest: here.isTest || next.isTest === true };
    if (attribute?.startsWith('cfg')) next.isTest = true;
    else if (attribute) next.file = text.slice(index + token.length, text.indexOf('"', index + token.length));
    else if (name) declarations.modules.push({ ...place, name, isInline: opener === '{', file: next.file });
    else if (tree) {
      const isExported = /\b(?:pub|crate\)|super\)) $/.test(text.slice(Math.max(0, index - 8), index));
      for (const [segments, binding] of leavesOf(tree))
        declarations.paths.push({ ...place, segments, binding, isExported });
    } else if (token.length > 1) declarations.paths.push({ ...place, segments: token.split('::').filter(Boolean) });

    const mark = opener ?? token;
    if (mark === '{') {
      outer.push(here);
      here = { scope: name ? [...here.scope, name] : here.scope, isTest: place.isTest };
    } else if (mark === '}') here = outer.pop() ?? here;
    if (mark.length === 1) next = {};
  }
  for (const each of declarations.paths) if (each.binding) addTo(declarations.uses, String(each.scope), each);
  return declarations;
}

const ITEM =
  /^(?:pub(?:\([^)\n]*\))? +)?(?:(?:async|unsafe|const|extern "\w+") +)*(?:struct|enum|union|trait|type|fn|const|static) +(\w+)/gm;

/** The names that a file defines at its top, which start in the first column. */
export function readItems(text: string): string[] {
  return [...text.matchAll(ITEM)].map(([, name = '']) => name);
}

/** Spells out `a::{b, c::{self, d as e}}`. */
function leavesOf(tree: string): [segments: string[], binding: string][] {
  // In a macro's definition, only `$crate` is known.
  if (/[$#](?!crate\b)/.test(tree.replaceAll('r#', ''))) return [];
  const leaves: [string[], string][] = [];
  const prefixes: string[][] = [];
  let segments: string[] = [];
  let alias: string | undefined;
  for (const [word, renamed] of `${tree.replaceAll('r#', '')},`.matchAll(/\bas\s+(\w+)|[{},*]|\w+/g)) {
    if (renamed) alias = renamed;
    else if (word === '{') prefixes.push([...(prefixes.at(-1) ?? []), ...segments.splice(0)]);
    else if (word === ',' || word === '}') {
      const full = [...(prefixes.at(-1) ?? []), ...segments];
      const last = full.at(-1) as string;
      const named = last === '*' || (last === 'self' && full.length > 1) ? full.slice(0, -1) : full;
      if (segments.length) leaves.push([named, alias ?? (last === '*' ? last : (named.at(-1) as string))]);
      [segments, alias] = [[], undefined];
      if (word === '}') prefixes.pop();
    } else segments.push(word);
  }
  return leaves;
}
