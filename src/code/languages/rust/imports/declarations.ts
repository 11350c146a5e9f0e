import { groupBy } from '../../../../collections.js';
import { anyOf, codeOf, LITERALS, type LiteralSyntax, nestsComment, stringAt } from '../../../imports/scan.js';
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
  const reader = new DeclarationReader(source.text);
  for (const token of (await codeOf(source, LITERAL_SYNTAX)).matchAll(TOKEN)) reader.take(token);
  const { modules, paths } = reader;
  const uses = groupBy(
    paths.filter(({ binding }) => binding),
    ({ scope }) => String(scope),
  );
  return { modules, paths, uses };
}

type Block = Pick<Place, 'scope' | 'isTest'>;

class DeclarationReader {
  readonly modules: Module[] = [];
  readonly paths: Path[] = [];
  readonly #lineAt: (offset: number) => number;
  readonly #outer: Block[] = [];
  #block: Block = { scope: [], isTest: false };
  /** What attributes say of the item that follows them. */
  #next: { isTest?: boolean; file?: string } = {};

  constructor(private readonly text: string) {
    this.#lineAt = lineCounter(text);
  }

  take({ 0: token, 1: attribute, 2: module, 3: opener = token, 4: useTree, index }: RegExpExecArray): void {
    const isTest = this.#block.isTest || this.#next.isTest === true;
    const place = { scope: this.#block.scope, line: this.#lineAt(index), isTest };
    if (attribute?.startsWith('cfg')) this.#next.isTest = true;
    else if (attribute) this.#next.file = stringAt(this.text, index + token.length - 1);
    else if (module) this.modules.push({ ...place, name: module, isInline: opener === '{', file: this.#next.file });
    else if (useTree) this.#use(useTree, index, place);
    else if (token.length > 1) this.paths.push({ ...place, segments: token.split('::').filter(Boolean) });
    if (opener.length === 1) this.#punctuation(opener, module, place);
  }

  #use(tree: string, offset: number, place: Place): void {
    const isExported = /\b(?:pub|crate\)|super\)) $/.test(this.text.slice(Math.max(0, offset - 8), offset));
    for (const [segments, binding] of leavesOf(tree)) this.paths.push({ ...place, segments, binding, isExported });
  }

  #punctuation(mark: string, module: string | undefined, { scope, isTest }: Place): void {
    if (mark === '{') {
      this.#outer.push(this.#block);
      this.#block = { scope: module ? [...scope, module] : scope, isTest };
    } else if (mark === '}') this.#block = this.#outer.pop() ?? this.#block;
    this.#next = {};
  }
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
      if (segments.length) leaves.push(leafOf([...(prefixes.at(-1) ?? []), ...segments], alias));
      [segments, alias] = [[], undefined];
      if (word === '}') prefixes.pop();
    } else segments.push(word);
  }
  return leaves;
}

/** `a::self` and `a::*` both name `a`. */
function leafOf(full: string[], alias: string | undefined): [segments: string[], binding: string] {
  const last = full.at(-1);
  const segments = last === '*' || (last === 'self' && full.length > 1) ? full.slice(0, -1) : full;
  return [segments, alias ?? (last === '*' ? last : (segments.at(-1) as string))];
}
