import { type Import as Lexed, parse } from 'es-module-lexer';
import { extensionOf } from '../../../../change/paths.js';
import type { Import } from '../../../imports/edge.js';
import { scriptsOf } from '../../../syntax/scripts.js';
import { lineCounter } from '../../../text.js';

export interface ScriptImport extends Import {
  offset: number;
  /** dependency-cruiser's name for the syntax. */
  form: 'import' | 'export' | 'require' | 'dynamic-import' | 'import-equals' | 'type-import' | 'triple-slash-directive';
}

const JSX_END = /<\/[\w.:-]*\s*>|\/>/;
const JSX_START = /<[A-Za-z>]/;
/** Only a path may hold a space, so that `from "a friend"` in JSX text is none. */
const SPECIFIER =
  /\b(?:from|import|(?:import|require)\s*\()(?:\s*(?:\/\*[^*]*\*\/|\/\/.*\n)){0,10}\s*(['"`])([^'"`\s]+|[.@~#][^'"`\n]+)\1/g;
export const COMMENT_LINE = /^\s*(\/\/|\/?\*+ (?!as |.*\*\/))/;
/** No string, comment or tag starts in it. */
const PLAIN_CODE = /^[^'"`/<]*$/;
const BEFORE_VALUE = /(?:\bawait|\breturn|\) *=>) *$/;
const AFTER_PROMISE = /^\)\s*\.(?:then|catch)\(/;
const CALL = /\b(?:import|require)\s*\(/;
// The lexer knows no `require`, and passes over type declarations. Words of equal length put both right.
const DISGUISED = /\b(?:require(?=\s*\()|type(?= +[\w$]+ *[<=])|interface(?= )|import(?= +(?:type +)?[\w$]+ *=))/g;
const TOP_LEVEL_REQUIRE =
  /^(?:(?:(?:const|let|var) [\w$\s{},:]+|module\.exports[\w$. ]*|exports\.[\w$ ]+)= *|\} *= *)?$/;
const TYPE_ONLY =
  /^\w+\s+type(?:of)?(?:\s*[{*]|\s+(?!from\s*['"])[\w$])|^\w+\s*\{(?:\s*type(?:of)?\s+[\w$][^,}]*,?)+\s*\}/;
const SCRIPT_TAG = /^<script\b[^<>]*\ssrc=["']([^"']+)/gm;
const REFERENCE = /^\/\/\/\s*<reference\s+path=["']([^"']+)/gm;

/** Twenty times as fast as the parser. Gives nothing for a file where it could be wrong. */
export function lexImports(text: string, path: string): ScriptImport[] | undefined {
  const { code, extension } = scriptsOf(text, extensionOf(path));
  return extension.endsWith('ts') || !JSX_END.test(code) ? lex(code) : lexAroundJsx(code);
}

/** `/// <reference path>` comments, which neither the lexer nor the parser reports. */
export function readReferences(text: string): ScriptImport[] {
  const header = text.slice(0, 5000);
  if (!header.includes('<reference')) return [];
  const lineAt = lineCounter(header);
  return [...header.matchAll(REFERENCE)].map(({ 1: file = '', index }) => ({
    specifier: file.startsWith('.') ? file : `./${file}`,
    offset: index,
    line: lineAt(index),
    kind: 'type-only',
    form: 'triple-slash-directive',
  }));
}

/** A Vue component may keep its script in a file of its own. */
export function readScriptTags(text: string, path: string): ScriptImport[] {
  if (!path.endsWith('.vue')) return [];
  const lineAt = lineCounter(text);
  return [...text.matchAll(SCRIPT_TAG)].map(({ 1: specifier = '', index }) => ({
    specifier,
    offset: index,
    line: lineAt(index),
    kind: 'eager',
    form: 'import',
  }));
}

/** JSX misleads the lexer. But imports nearly always come before any, and a later `import()` is easy to know. */
function lexAroundJsx(code: string): ScriptImport[] | undefined {
  const lineAt = lineCounter(code);
  let end = 0;
  let later: ScriptImport[] = [];
  for (const { 0: whole, 2: specifier = '', index: offset } of code.matchAll(SPECIFIER)) {
    const before = lineBefore(code, offset);
    if (COMMENT_LINE.test(before)) continue;
    if (offset >= end && whole.startsWith('import') && isPlainCall(code, offset, before, offset + whole.length)) {
      later.push({ specifier, offset, line: lineAt(offset), kind: 'deferred', form: 'dynamic-import' });
    } else [end, later] = [code.indexOf('\n', offset + whole.length) + 1 || code.length, []];
  }
  const header = code.slice(0, end);
  return JSX_START.test(header) ? undefined : lex(header)?.concat(later);
}

/** True for an `import()` that is certainly a call: no type, no text and no comment. */
function isPlainCall(code: string, start: number, before: string, end: number): boolean {
  if (mayAwaitAtTop(code, start)) return false;
  if (!PLAIN_CODE.test(before) || code[end] !== ')' || code.slice(start, end).includes('`')) return false;
  const after = code.slice(end, end + 80);
  const isProperty = before.endsWith(': ') && after.startsWith('),');
  if (!BEFORE_VALUE.test(before) && !AFTER_PROMISE.test(after) && !isProperty) return false;
  const isInComment = code.lastIndexOf('/*', start) > code.lastIndexOf('*/', start);
  return !isInComment && code.slice(0, start).split('`').length % 2 === 1;
}

/** True for an awaited `import()` with no `async` before it in its top-level statement. */
function mayAwaitAtTop(code: string, offset: number): boolean {
  if (!/\bawait\s*$/.test(code.slice(Math.max(0, offset - 20), offset))) return false;
  const lastAsync = code.lastIndexOf('async', offset);
  return lastAsync < 0 || /\n[a-z]/.test(code.slice(lastAsync, offset));
}

/** As much of it as is worth a look: a minified file is one line. */
export function lineBefore(code: string, offset: number): string {
  const near = code.slice(Math.max(0, offset - 300), offset);
  return near.slice(near.lastIndexOf('\n') + 1);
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
    const offset = each.importStart;
    imports.push({ specifier: each.specifier, offset, line: lineAt(offset), kind: nature[0], form: nature[1] });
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
    if (mayAwaitAtTop(code, importStart)) return undefined;
    return lexed.probablyTypeOnly ? ['type-only', 'type-import'] : ['deferred', 'dynamic-import'];
  }
  return TOP_LEVEL_REQUIRE.test(lineBefore(code, importStart)) ? ['eager', 'require'] : undefined;
}
