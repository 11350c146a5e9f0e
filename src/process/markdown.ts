import { MEGABYTE, Unreadable } from '../finding.js';

export interface Line {
  /** From 1. */
  number: number;
  /** Frontmatter and HTML comments are blanked. */
  text: string;
  /** Inside a code fence, or one of its two marks. */
  fence?: Fence;
  heading?: { level: number; title: string };
}

export interface Fence {
  /** Lower case; empty when the fence names none. */
  language: string;
  /** The lines of its marks. One that is never closed runs past the end of the file. */
  start: number;
  end: number;
}

const FENCE = /^\s*(`{3,}(?!`)(?!.*`)|~{3,}(?!~))\s*([\w-]*)/;
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const RULER = /^---\s*$/;

const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 * MEGABYTE;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;

/** Without what pasting from a terminal or a web page leaves in it. */
export function cleaned(text: string): string {
  return text.replace(COLOUR_CODE, '').replace(NO_BREAK_SPACE, ' ');
}

/** Its cleaned lines. Throws `Unreadable` for a document that is past the limits. */
export function splitDocument(text: string, path: string): string[] {
  return splitVerbatim(cleaned(text), path);
}

export function splitVerbatim(text: string, path: string): string[] {
  const lines = text.length > MAX_CHARACTERS ? undefined : text.split('\n');
  if (lines && lines.length <= MAX_LINES) return lines;
  throw new Unreadable(path, `it is over the limit of ${MAX_LINES} lines or ${MAX_CHARACTERS / MEGABYTE} MB`, 1);
}

/** For a document whose ranges of ids are expanded, which can multiply it. Real ones stay under a tenth of this. */
export function refuseOversized(text: string, path: string): void {
  if (text.length > MEGABYTE) throw new Unreadable(path, 'it is larger than the limit of 1 MB');
}

/** `readLines` within the limits. Use through `derive`. */
export function readDocument(text: string, path: string): Line[] {
  return linesOf(splitDocument(text, path));
}

/** The indexes of the two `---` lines; `end` is -1 when the second is missing. */
export function frontmatterSpan(lines: string[]): { start: number; end: number } | undefined {
  const start = lines.findIndex((line) => line.trim() !== '');
  if (!RULER.test(lines[start] ?? '')) return undefined;
  return { start, end: lines.findIndex((line, index) => index > start && RULER.test(line)) };
}

/** As much of Markdown as the methodologies' documents rely on, with true line numbers. */
export function readLines(text: string): Line[] {
  return linesOf(cleaned(text).split('\n'));
}

export function linesOf(texts: string[]): Line[] {
  const bodyStart = (frontmatterSpan(texts)?.end ?? -1) + 1;
  let open: { fence: Fence; mark: string } | undefined;
  let inComment = false;
  return texts.map((raw, index): Line => {
    const number = index + 1;
    if (index < bodyStart) return { number, text: '' };
    if (open) {
      const { fence, mark } = open;
      const trimmed = raw.trim();
      if (trimmed.startsWith(mark) && /^(`+|~+)$/.test(trimmed)) {
        fence.end = number;
        open = undefined;
      }
      return { number, text: raw, fence };
    }
    if (inComment || raw.trimStart().startsWith('<!--')) {
      inComment = !raw.includes('-->');
      return { number, text: '' };
    }
    const [, mark, language = ''] = FENCE.exec(raw) ?? [];
    if (mark) {
      open = { fence: { language: language.toLowerCase(), start: number, end: texts.length + 1 }, mark };
      return { number, text: raw, fence: open.fence };
    }
    const [, hashes, title = ''] = HEADING.exec(raw) ?? [];
    return { number, text: raw, heading: hashes ? { level: hashes.length, title: title.trim() } : undefined };
  });
}

/** The heading at `index`, and the lines below it up to the next one of its level or above. */
export function sectionAt(lines: Line[], index: number): Line[] {
  const level = lines[index]?.heading?.level ?? 0;
  let end = index + 1;
  while (end < lines.length && (lines[end]?.heading?.level ?? Infinity) > level) end++;
  return lines.slice(index, end);
}

/** The first section whose heading matches, or nothing. */
export function sectionOf(lines: Line[], title: RegExp): Line[] | undefined {
  const index = lines.findIndex(({ heading }) => heading && title.test(heading.title));
  return index < 0 ? undefined : sectionAt(lines, index);
}

/** Without the marks of bold, italics and code. */
export function unstyled(text: string): string {
  return text.replace(/[*`]|(?<!\w)_{1,3}|_{1,3}(?!\w)/g, '').trim();
}

export interface Row {
  line: number;
  /** Unstyled. */
  cells: string[];
}

/** Each table as its rows, the header first. */
export function tablesOf(lines: Line[]): Row[][] {
  const tables: Row[][] = [];
  let previous = -1;
  for (const { number, text, fence } of lines) {
    if (fence || !text.includes('|') || /^\s*>/.test(text)) continue;
    if (previous !== number - 1) tables.push([]);
    previous = number;
    const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
    if (!/^[\s:|-]+$/.test(inner)) tables.at(-1)?.push({ line: number, cells: inner.split(/(?<!\\)\|/).map(unstyled) });
  }
  return tables.filter((rows) => rows.length > 0);
}
