import { COMMENT_LINE, lineBefore } from './lexer.js';

const CLAUSE = /import\b([^'"]*)/y;
const BINDING = /(?<![\w$])(?=[\w$])(?<!\btype\s+)[\w$]+(?=\s*(?:[,}]|from\s*$))/g;

/** Only a value is called, constructed, rendered or compared. */
const AFTER_VALUE = /^(?:\.[\w$]+)*\(|^\s+[\w-]+=["{]/;
const BEFORE_VALUE = /(?:\b(?:new|instanceof|return|case)|[=!]==|&&|\|\||<\/)\s*$/;
/** Types are written in Pascal case. */
const VALUE_NAME = /^(?:[a-z]|[A-Z]+_)/;

const LIST = /\w+\s*\{([\w$\s,]+)\}/y;

/** True where all that the `import` or `export` at the offset lists are interfaces and type aliases of `source`. */
export function listsOnlyTypes(text: string, offset: number, source: string): boolean {
  LIST.lastIndex = offset;
  const names = LIST.exec(text)?.[1]?.match(/(?=[\w$])(?<!\bas\s+|[\w$])(?!as\b|type\b)[\w$]+/g) ?? [];
  const declares = (keywords: string, name: string): boolean =>
    new RegExp(`\\b(?:${keywords}) +${name.replaceAll('$', '\\$')}(?![\\w$])`).test(source);
  const isType = (name: string): boolean =>
    declares('export (?:interface|type)', name) && !declares('class|const|let|var|function|enum|namespace', name);
  return names.length > 0 && names.every(isType);
}

/** True where a glance shows that the import at the offset is needed at run time, which saves parsing the file. */
export function isPlainlyUsed(text: string, offset: number): boolean {
  CLAUSE.lastIndex = offset;
  const names = CLAUSE.exec(text)?.[1]?.match(BINDING) ?? [];
  if (!names.length) return true;
  const uses = new RegExp(`(?<![\\w$.])(?:${names.join('|').replaceAll('$', '\\$')})(?![\\w$])`, 'g');
  uses.lastIndex = text.indexOf('\n', CLAUSE.lastIndex) + 1 || text.length;
  for (const { 0: name, index } of text.matchAll(uses)) {
    const before = lineBefore(text, index);
    const after = text.slice(index + name.length, index + 200);
    if (COMMENT_LINE.test(before) || /\btypeof $/.test(before)) continue;
    if (
      AFTER_VALUE.test(after) ||
      BEFORE_VALUE.test(before) ||
      (VALUE_NAME.test(name) && /^\s*[,;)\]]/.test(after) && !/[:|]\s*$/.test(before))
    )
      return true;
  }
  return false;
}
