import { type Import as Lexed, parse } from 'es-module-lexer';
import type { Import } from '../../imports/edge.js';
import { lineCounter } from '../../imports/scan.js';
import { extensionOf } from '../../languages.js';
import { scriptsOf } from '../../syntax/scripts.js';

export interface ScriptImport extends Import {
  /** dependency-cruiser's name for the syntax. */
  form: 'import' | 'export' | 'require' | 'dynamic-import' | 'import-equals' | 'type-import' | 'triple-slash-directive';
}

const JSX_END = /<\/[\w.:-]*\s*>|\/>/;
const JSX_START = /<[A-Za-z>]/;
const SPECIFIER = /\b(?:from|import|(?:import|require)\s*\((?:\s*\/\*[^*]*\*\/)*)\s*(['"`])[^'"`\s]+\1/g;
const CALL = /\b(?:import|require)\s*\(/;
// The lexer knows no `require`, and passes over type declarations. Words of equal length put both right.
const DISGUISED = /\b(?:require(?=\s*\()|type(?= +[\w$]+ *[<=])|interface(?= )|import(?= +(?:type +)?[\w$]+ *=))/g;
const TOP_LEVEL_REQUIRE =
  /^(?:(?:(?:const|let|var) [\w$\s{},:]+|module\.exports[\w$. ]*|exports\.[\w$ ]+)= *|\} *= *)?$/;
const TYPE_ONLY =
  /^\w+\s+type(?:of)?(?:\s*[{*]|\s+(?!from\s*['"])[\w$])|^\w+\s*\{(?:\s*type(?:of)?\s+[\w$][^,}]*,?)+\s*\}/;
const REFERENCE = /^\/\/\/\s*<reference\s+path=["']([^"']+)/gm;

/** Twenty times as fast as the parser. Gives nothing for a file where it could be wrong. */
export function lexImports(text: string, path: string): ScriptImport[] | undefined {
  const { code, extension } = scriptsOf(text, extensionOf(path));
  const part = extension.endsWith('ts') || !JSX_END.test(code) ? code : beforeJsx(code);
  return part === undefined ? undefined : lex(part);
}

/** `/// <reference path>` comments, which neither the lexer nor the parser reports. */
export function readReferences(text: string): ScriptImport[] {
  const header = text.slice(0, 5000);
  if (!header.includes('<reference')) return [];
  const lineAt = lineCounter(header);
  return [...header.matchAll(REFERENCE)].map(({ 1: file = '', index }) => ({
    specifier: file.startsWith('.') ? file : `./${file}`,
    line: lineAt(index),
    kind: 'type-only',
    form: 'triple-slash-directive',
  }));
}

/** JSX misleads the lexer, but imports nearly always come before any. */
function beforeJsx(code: string): string | undefined {
  let end = 0;
  for (const match of code.matchAll(SPECIFIER)) end = match.index + match[0].length;
  const part = end ? code.slice(0, code.indexOf('\n', end) + 1 || code.length) : '';
  return JSX_START.test(part) ? undefined : part;
}

function lex(code: string): ScriptImport[] | undefined {
  let lexed: readonly Lexed[];
  try {
    [lexed] = parse(CALL.test(code) ? code.replace(DISGUISED, disguise) : code);
  } catch {
    return undefined;
  }
  const lineAt = lineCounter(code);
  const imports: ScriptImport[] = [];
  for (const each of lexed) {
    if (!each.specifier || (each.type === 'dynamic' && each.glob)) continue;
    const nature = natureOf(each, code);
    if (!nature) return undefined;
    imports.push({ specifier: each.specifier, line: lineAt(each.importStart), kind: nature[0], form: nature[1] });
  }
  return imports;
}

function disguise(word: string): string {
  return word === 'require' ? 'import ' : word.toUpperCase();
}

/** Nothing where it takes a parser to tell. */
function natureOf(lexed: Lexed, code: string): [ScriptImport['kind'], ScriptImport['form']] | undefined {
  const { importStart, start } = lexed;
  if (lexed.type !== 'dynamic') {
    const clause = code.slice(importStart, start).replace(/\/\/.*|\/\*[^*]*\*\//g, '');
    const isType = clause.includes('type') && TYPE_ONLY.test(clause);
    return [isType ? 'type-only' : 'eager', clause.startsWith('export') ? 'export' : 'import'];
  }
  if (code.startsWith('import', importStart)) {
    return lexed.probablyTypeOnly ? ['type-only', 'type-import'] : ['deferred', 'dynamic-import'];
  }
  const before = code.slice(code.lastIndexOf('\n', importStart) + 1, importStart);
  return TOP_LEVEL_REQUIRE.test(before) ? ['eager', 'require'] : undefined;
}
