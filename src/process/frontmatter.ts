import type { Event } from 'js-yaml';
import { Unreadable } from '../finding.js';
import { readEvents, treeOf } from '../policy/yaml-tree.js';
import { Field } from './field.js';
import { frontmatterSpan, splitDocument } from './markdown.js';

const MAX_FRONTMATTER = 256 * 1024;
/** Each repair parses the block again. This bounds the characters parsed for one file. */
const PARSING_BUDGET = 64 * MAX_FRONTMATTER;

/** `key: text`, where the text opens with no quote, bracket, brace or block marker. */
const PLAIN_VALUE = /^( *(?:- +)*[\w.-]+:[ \t]+)([^\s"'[{|>].*)$/;

/** The YAML between the `---` lines that open a file; nothing when there are none. Use through `derive`. */
export function readFrontmatter(text: string, path: string): Field | undefined {
  const lines = splitDocument(text, path);
  const span = frontmatterSpan(lines);
  if (!span) return undefined;
  if (span.end < 0) throw new Unreadable(path, 'its frontmatter has no closing `---`', span.start + 1);
  return readFields(lines.slice(span.start + 1, span.end), path, span.start + 1);
}

/** `offset` counts the lines above the block. */
export function readFields(block: string[], path: string, offset: number): Field {
  // Evidence is pasted from terminals, and YAML allows none of their control characters.
  const lines = block.map((line) => line.replace(/[^\t -~\xa0-\ufffd]/g, ' '));
  const { events, source } = parseWithRepairs(lines, path, offset);
  const { value = new Map(), line } = treeOf(events, source, path, offset) ?? {};
  if (!(value instanceof Map)) throw new Unreadable(path, 'its frontmatter is not a map of keys', line);
  return new Field(offset, value);
}

/**
 * Strict YAML 1.2, with one repair: unquoted prose that breaks its own line is quoted. A parser's error recovery would
 * nest the following keys under the broken one.
 */
function parseWithRepairs(lines: string[], path: string, offset: number): { events: Event[]; source: string } {
  for (let spent = 0; ; ) {
    const source = `${lines.join('\n')}\n`;
    spent += source.length;
    if (source.length > MAX_FRONTMATTER) {
      throw new Unreadable(path, `its frontmatter is larger than the limit of ${MAX_FRONTMATTER / 1024} kB`, offset);
    }
    try {
      return { events: readEvents(source, path, offset), source };
    } catch (error) {
      const index = ((error as Unreadable).line as number) - offset - 1;
      const [, key, value] = PLAIN_VALUE.exec(lines[index] ?? '') ?? [];
      if (!value || spent > PARSING_BUDGET) throw error;
      lines[index] = key + JSON.stringify(value.trimEnd());
    }
  }
}
