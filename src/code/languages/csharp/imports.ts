import { folderOf, isWithin } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import type { IsTest, Resolver } from '../../imports/edge.js';
import { filesLike } from '../../imports/files.js';
import { type Header, NamespaceResolver, type NamespaceRules } from '../../imports/namespace-resolver.js';
import { enclosing, joined } from '../../imports/namespaces.js';
import { anyOf, codeOf, endOfLast, LITERALS, type LiteralSyntax, leavesOpen } from '../../imports/scan.js';
import type { Source } from '../../imports/source.js';
import { lineCounter } from '../../text.js';
import { textOrEmpty } from '../../unreadable.js';
import { parse } from './syntax.js';

const LITERAL_SYNTAX: LiteralSyntax = {
  literal: anyOf(
    LITERALS.slashComment,
    '^[ \\t]*#.*',
    '("{3,})[^]*?(?:\\1|$(?![^]))',
    '(?:\\$@|@\\$?)"[^"]*(?:""[^"]*)*"?',
    LITERALS.inLine('"'),
    LITERALS.inLine("'"),
  ),
  isDoubtful: (literal) => /^@?\$/.test(literal) && leavesOpen(literal, '{'),
  parse,
};

interface CSharpHeader extends Header {
  /** The namespaces that `global using` opens for the whole project. */
  opened: string[];
}

const HEADER_LINE =
  /(?:^[ \t]*|[;{] *)(?:(?:global\s+)?using\s+(?:static\s+|\w+\s*=\s*)?[\p{L}\w.:@]+\s*[;<]|namespace\s+[\p{L}\w.]+)/gmu;
const STATEMENT =
  /\bnamespace\s+([\p{L}\w.@]+)|\b(global\s+)?using\s+(?:static\s+|(?:unsafe\s+)?\w+\s*=\s*)?(?:global::)?([\p{L}\w.@]+)\s*(?:;|<(?![^;=]{0,200}=))/gu;
const TYPE =
  /\b(?:class|struct|interface|enum|record|delegate [^\n(]{1,200}?)[ \t]+(\p{Lu}[\p{L}\w]*)\s*(?=[:<({;/]|where\b|$)/gmu;
/** After `new`, before a variable's name, as a base type or as a type argument. Elsewhere a name may be a member's. */
const TYPE_USE =
  /(?<=\bnew )[A-Z]\w*|(?<![.\w])[A-Z]\w*(?=(?:\?|\[\])*[ \t]+(?!is\b|as\b)[\w@])|(?<=<|\bclass \w+ *: *)[A-Z]\w*/g;

const BUILD_FILE = /\.csproj$|(^|\/)Directory\.Build\.props$/;
const PROJECT_USING = /(?<=<Using\s+Include\s*=\s*["'])[\w.]+/g;

const CSHARP: NamespaceRules = {
  sources: /\.cs$/i,
  projectFile: /\.(csproj|asmdef)$/,
  ownerLength: 1,
  shared: /^(System|Microsoft)(\.|$)/,
  readHeader,
  literalsOf: () => LITERAL_SYNTAX,
  scopesOf: (namespace) => [...enclosing(namespace), ''],
  hasRelativeImports: true,
  typeUse: TYPE_USE,
  qualified: (heads) => new RegExp(String.raw`\b(?<!\.)(?:${heads})(?:\.\w+)+`, 'g'),
};

export async function createResolver(snapshot: Snapshot, isTest: IsTest): Promise<Resolver> {
  const resolver = await NamespaceResolver.of(snapshot, CSHARP, isTest);
  const { units } = resolver;
  const openedIn = remembered(async (project) => {
    const builds = filesLike(snapshot, BUILD_FILE).filter((file) => isWithin(folderOf(file), project));
    const texts = await Promise.all(builds.map((file) => textOrEmpty(snapshot, file)));
    const inCode = [...units.declared].flatMap(([path, header]) =>
      units.projectOf(folderOf(path)) === project ? ((header as CSharpHeader).opened ?? []) : [],
    );
    return [...inCode, ...(texts.join('').match(PROJECT_USING) ?? [])];
  });
  return {
    units,
    otherNamesOf: (paths) => resolver.otherNamesOf(paths),
    importsOf: (path) => resolver.importsOf(path),
    mentionsOf: async (path) => resolver.mentionsOf(path, await openedIn(units.projectOf(folderOf(path)))),
  };
}

async function readHeader(source: Source): Promise<CSharpHeader> {
  const { text } = source;
  const code = await codeOf(source, LITERAL_SYNTAX, endOfLast(text, HEADER_LINE));
  const lineAt = lineCounter(text);
  const header: CSharpHeader = { namespace: '', names: [], imports: [], opened: [], end: 0 };
  const namespaces = new NamespaceNesting(code);
  for (const { 0: whole, 1: declared, 2: isGlobal, 3: specifier = '', index } of code.matchAll(STATEMENT)) {
    const name = (declared ?? specifier).replaceAll('@', '');
    if (declared) namespaces.declare(name, index);
    else header.imports.push({ specifier, name, line: lineAt(index) });
    if (isGlobal) header.opened.push(name);
    if (namespaces.count < 2) header.end = index + whole.length;
  }
  const types = [...text.matchAll(TYPE)];
  header.namespace = namespaces.at(types[0]?.index ?? Infinity) || namespaces.at(Infinity);
  header.names = [...new Set(types.map(({ 1: name = '', index }) => joined(namespaces.at(index), name)))];
  return header;
}

/** The namespaces of one file, with their full names. Declare them in the order of the source. */
class NamespaceNesting {
  readonly #declared: { offset: number; depth: number; name: string }[] = [];
  #scanned = 0;
  #depth = 0;

  constructor(private readonly code: string) {}

  get count(): number {
    return this.#declared.length;
  }

  declare(name: string, offset: number): void {
    for (; this.#scanned < offset; this.#scanned++) {
      if (this.code[this.#scanned] === '{') this.#depth++;
      else if (this.code[this.#scanned] === '}') this.#depth--;
    }
    const outer = this.#declared.findLast(({ depth }) => depth < this.#depth);
    this.#declared.push({ offset, depth: this.#depth, name: joined(outer?.name ?? '', name) });
  }

  /** The last one that is declared before the offset. */
  at(offset: number): string {
    return this.#declared.findLast((each) => each.offset < offset)?.name ?? '';
  }
}
