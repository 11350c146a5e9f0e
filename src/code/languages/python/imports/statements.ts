import type { ImportKind } from '../../../imports/edge.js';
import { anyOf, codeOf, endOfLast, LITERALS, type LiteralSyntax, leavesOpen, stringAt } from '../../../imports/scan.js';
import type { Source } from '../../../imports/source.js';
import { lineCounter } from '../../../text.js';
import { parse } from '../syntax.js';

export interface PythonImport {
  /** With its leading dots. */
  module: string;
  /** What `from … import` takes from it. */
  names: string[];
  line: number;
  kind: ImportKind;
}

const LITERAL_SYNTAX: LiteralSyntax = {
  literal: anyOf(
    '#.*',
    `(?:\\b[fF][rR]?)?(?:${LITERALS.tripled('"')}|${LITERALS.tripled("'")})`,
    LITERALS.inLine('"'),
    LITERALS.inLine("'"),
  ),
  isDoubtful: (literal) => /^f/i.test(literal) && leavesOpen(literal, '{'),
  parse,
};

const KEYWORD = /\bimport(?:_module)?\b/g;
const NEXT_DEFINITION = /\n *(?:def|class) /g;
const REST = String.raw`(?:[ \t]*\([^)]*|[^\n;\\]*(?:\\\n[^\n;\\]*)*)`;
/** The head of a block, an `import` statement, or a call of `import_module`. */
const STATEMENT = anyOf(
  String.raw`^[ \t]*(?:(?:async +)?(?:def|with|for)|class|if|elif|else|try|except|finally|while|match|case)\b(?: \(\s+)?[^\n:]*`,
  String.raw`(?:^|[:;])[ \t]*(?:from\b[ \t\\\n]*([^\s:;]+?)[ \t\\\n]*\b)?import\b(${REST})`,
  String.raw`(?:^[ \t]*(?:[\w.]+ = )?(?:importlib\.)?|\b)import_module\(\s*(")`,
);
const OWN_PACKAGE = /^\s*,\s*(?:package *= *)?__package__/;
const CHECKS_TYPES = /^\s*(?:el)?if[\s(]+(?:\w+\.)?TYPE_CHECKING[\s)]*(?:$|and\b)/;
const RUNS_LATER = /^\s*(?:(?:async +)?def\b|if +__name__ *==)/;

interface Block {
  indent: number;
  kind: ImportKind;
}

export async function readImports(source: Source): Promise<PythonImport[]> {
  const { text } = source;
  NEXT_DEFINITION.lastIndex = endOfLast(text, KEYWORD);
  if (!NEXT_DEFINITION.lastIndex) return [];
  const code = await codeOf(source, LITERAL_SYNTAX, NEXT_DEFINITION.exec(text)?.index);
  const lineAt = lineCounter(text);
  const blocks: Block[] = [];
  const imports: PythonImport[] = [];
  for (const { 0: whole, 1: module, 2: list, 3: quote, index } of code.matchAll(STATEMENT)) {
    // In the middle of a line, the statement is in the block that its line is in or opens.
    const opensLine = index === 0 || code[index - 1] === '\n';
    const indent = opensLine && !/^[:;]/.test(whole) ? whole.length - whole.trimStart().length : Infinity;
    while ((blocks.at(-1)?.indent ?? -1) >= indent) blocks.pop();
    const kind = blocks.at(-1)?.kind ?? 'eager';
    if (quote) {
      const name = importedByCall(text, code, index + whole.length);
      // Inside an expression, it may be a lambda's.
      if (name) imports.push({ module: name, names: [], line: lineAt(index), kind: opensLine ? kind : 'deferred' });
    } else if (list === undefined) blocks.push({ indent, kind: kindInside(whole, kind) });
    else imports.push(...importsIn(module, list, lineAt(index + whole.search(/\w/)), kind));
  }
  return imports;
}

/** The module that `import_module` is given in a string whose contents start at the offset, where that says it all. */
function importedByCall(text: string, code: string, offset: number): string | undefined {
  const name = stringAt(text, offset - 1);
  const isKnown = !name.startsWith('.') || OWN_PACKAGE.test(code.slice(offset, offset + 300));
  return isKnown && /^\.*\w+(\.\w+)*$/.test(name) ? name : undefined;
}

function kindInside(header: string, outer: ImportKind): ImportKind {
  if (outer === 'type-only' || CHECKS_TYPES.test(header)) return 'type-only';
  return RUNS_LATER.test(header) ? 'deferred' : outer;
}

function importsIn(module: string | undefined, list: string, line: number, kind: ImportKind): PythonImport[] {
  const names = list.split(',').flatMap((each) => /[^\s(\\]+/.exec(each)?.[0] ?? []);
  return module ? [{ module, names, line, kind }] : names.map((name) => ({ module: name, names: [], line, kind }));
}
