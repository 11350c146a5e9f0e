import type { FileCoverage } from '../file-coverage.js';
import { CUT_OFF, Malformed, type OpenSection } from '../section.js';
import { piecesOf } from './pieces.js';

const BLOCK = /^(\d+)\.(\d+),(\d+)\.(\d+)[ \t]+(\d+)[ \t]+(\d+)$/;
const NO_BLOCK = 'it has a line that is no block of a Go profile';
/** Blocks span a few lines each. With a bound on their sum, wild numbers cannot fill the memory. */
const SPARE_LINES = 100_000;

/** Each line is `file:line.column,line.column statements count`. */
export function read(chunks: Iterable<string>, open: OpenSection): void {
  let name: string | undefined;
  let file: FileCoverage | undefined;
  let isBroken = false;
  let spareLines = SPARE_LINES;
  for (const piece of piecesOf(chunks, /[\r\n]/)) {
    const record = piece.trim();
    // Profiles that were joined with `cat` repeat the first line.
    if (!record || record.startsWith('mode:')) continue;
    if (isBroken) throw new Malformed(NO_BLOCK);
    const colon = record.lastIndexOf(':');
    const block = record.slice(colon + 1);
    isBroken = !BLOCK.test(block);
    if (isBroken) continue;
    if (record.slice(0, colon) !== name) {
      name = record.slice(0, colon);
      file = open({ name });
    }
    if (file) spareLines += record.length - readBlock(block, file, spareLines);
  }
  if (isBroken) throw new Malformed(CUT_OFF);
}

/** Returns the number of lines that it spans. */
function readBlock(block: string, into: FileCoverage, mostLines: number): number {
  const [, line = 0, column = 0, endLine = 0, endColumn, statements = 0, count = 0] =
    BLOCK.exec(block)?.map(Number) ?? [];
  const span = Math.max(0, endLine - line);
  if (span > mostLines || !Number.isSafeInteger(endLine + 1)) {
    throw new Malformed('its blocks span more lines than any program has');
  }
  const ran = count > 0;
  into.addBlock(`${line}.${column},${endLine}.${endColumn}`, { line, column: column - 1, statements, ran });
  for (let each = line; statements > 0 && each <= endLine; each++) into.addLine(each, ran);
  return span;
}
