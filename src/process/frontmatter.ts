import { isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument, type YAMLMap } from 'yaml';
import { Unreadable } from '../finding.js';
import { Field } from './field.js';
import { frontmatterSpan } from './markdown.js';

export const MAX_FRONTMATTER = 256 * 1024;
export const MAX_DEPTH = 50;
/** Each repair parses the block again. This bounds the characters parsed for one file. */
const PARSING_BUDGET = 8 * MAX_FRONTMATTER;

/** `key: text`, where the text opens with no quote, bracket, brace or block marker. */
const PLAIN_VALUE = /^( *(?:- +)*[\w.-]+:[ \t]+)([^\s"'[{|>].*)$/;

/** The YAML between the `---` lines that open a file; nothing when there are none. Use through `derive`. */
export function readFrontmatter(text: string, path: string): Field | undefined {
  const lines = text.split('\n');
  const span = frontmatterSpan(lines);
  if (!span) return undefined;
  if (span.end < 0) throw new Unreadable(path, 'its frontmatter has no closing `---`', span.start + 1);
  return readFields(lines.slice(span.start + 1, span.end), path, span.start + 1);
}

/**
 * Strict YAML 1.2, with one repair: unquoted prose that breaks its own line is quoted. The library's error recovery
 * is of no use, since it nests the following keys under the broken one. `offset` counts the lines above the block.
 */
export function readFields(block: string[], path: string, offset: number): Field {
  const lines = [...block];
  for (let spent = 0; ; ) {
    const source = lines.join('\n');
    spent += source.length;
    if (source.length > MAX_FRONTMATTER) {
      throw new Unreadable(path, `its frontmatter is larger than the limit of ${MAX_FRONTMATTER / 1024} kB`, offset);
    }
    const lineCounter = new LineCounter();
    const options = {
      lineCounter,
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'error',
    } as const;
    const { contents, errors } = parseDocument(source, options);
    const lineAt = (position: number): number => lineCounter.linePos(position).line + offset;
    if (!errors[0]) return new Converter(path, lineAt).root(contents, offset);

    const line = lineAt(errors[0].pos[0]);
    const [, key, value] = PLAIN_VALUE.exec(lines[line - offset - 1] ?? '') ?? [];
    if (!value || spent > PARSING_BUDGET) throw new Unreadable(path, `invalid YAML (${errors[0].message})`, line);
    lines[line - offset - 1] = key + JSON.stringify(value.trimEnd());
  }
}

class Converter {
  readonly #anchors = new Map<string, Field['value']>();

  constructor(
    private readonly path: string,
    private readonly lineAt: (position: number) => number,
  ) {}

  root(node: ParsedNode | null, line: number): Field {
    if (node && !isMap(node)) throw new Unreadable(this.path, 'its frontmatter is not a map of keys', line + 1);
    return new Field(line, node ? this.#value(node, 0) : new Map());
  }

  #value(node: ParsedNode | null, depth: number): Field['value'] {
    if (!node) return '';
    if (depth > MAX_DEPTH) {
      throw new Unreadable(this.path, `it nests deeper than ${MAX_DEPTH} levels`, this.lineAt(node.range[0]));
    }
    // With no such anchor, it is prose that opens with a star.
    if (isAlias(node)) return this.#anchors.get(node.source) ?? `*${node.source}`;
    const value = isSeq(node)
      ? node.items.map((item) => new Field(this.lineAt(item.range[0]), this.#value(item, depth + 1)))
      : isMap(node)
        ? this.#entries(node, depth)
        : String(node.value ?? '');
    if (node.anchor) this.#anchors.set(node.anchor, value);
    return value;
  }

  #entries(map: YAMLMap.Parsed, depth: number): Map<string, Field> {
    const entries = new Map<string, Field>();
    for (const { key, value } of map.items) {
      const name = isScalar(key) ? String(key.value) : '';
      const line = this.lineAt((key ?? map).range[0]);
      const first = entries.get(name);
      if (first) throw new Unreadable(this.path, `"${name}" is set twice, on lines ${first.line} and ${line}`, line);
      entries.set(name, new Field(line, this.#value(value, depth + 1)));
    }
    return entries;
  }
}
