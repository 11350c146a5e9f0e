import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type OpenSection } from '../section.js';
import { type JsonMap, mapOf, parseJson } from './json.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  for (const [name, data] of Object.entries(parseJson(chunks))) {
    const file = open({ name });
    // Merging tools may leave each file wrapped in `data`.
    if (file) readFile(mapOf(mapOf(data).data ?? data), file);
  }
}

/** The lines are those of istanbul's other formats, so the score does not depend on which one is read. */
function readFile({ statementMap, s, fnMap = {}, f }: JsonMap, into: FileCoverage): void {
  for (const [id, range] of Object.entries(mapOf(statementMap))) into.addLine(lineOf(range), hasRun(mapOf(s)[id]));
  for (const [id, fn] of Object.entries(mapOf(fnMap))) {
    into.addCall(lineOf(mapOf(fn).decl ?? mapOf(fn).loc), hasRun(mapOf(f)[id]));
  }
}

function lineOf(range: unknown): number {
  return Number(mapOf(mapOf(range).start).line);
}
