import { diffLines } from '../../change/lines.js';
import type { SourceFunction } from './outline.js';

/** Comparing tokens is quadratic at worst. Past this many pairs, every line that differs counts. */
const MAX_TOKEN_PAIRS = 25_000_000;

interface Row {
  tokens: string[];
  lines: number[];
}

/** The lines of a function's own code that hold a token which it did not have. Lines that were wrapped anew hold none. */
export function editedLines(fn: SourceFunction, before: SourceFunction | undefined): Set<number> {
  const [old, now] = [before ? rowsOf(before) : [], rowsOf(fn)];
  // Whole lines first, since tokens alone would also match across the edge of an inserted line.
  const { added, removed } = diffLines(asText(old.map((row) => row.tokens)), asText(now.map((row) => row.tokens)));
  const gone = old.filter((_, index) => removed.has(index + 1)).flatMap(({ tokens }) => tokens);
  const fresh = now.filter((_, index) => added.has(index + 1));
  const tokens = fresh.flatMap((row) => row.tokens);
  const lines = fresh.flatMap((row) => row.lines);
  const unmatched = diffLines(gone.length * tokens.length > MAX_TOKEN_PAIRS ? '' : asText(gone), asText(tokens)).added;
  return new Set(lines.filter((line, index) => line > 0 && unmatched.has(index + 1)));
}

function rowsOf({ tokens, tokenLines }: SourceFunction): Row[] {
  const rows: Row[] = [];
  let last = -1;
  tokenLines.forEach((line, index) => {
    if (line > last) rows.push({ tokens: [], lines: [] });
    last = Math.max(last, line);
    rows.at(-1)?.tokens.push(tokens[index] as string);
    rows.at(-1)?.lines.push(line);
  });
  return rows;
}

function asText(items: unknown[]): string {
  return items.map((item) => JSON.stringify(item)).join('\n');
}
