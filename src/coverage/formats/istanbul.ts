import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type Section } from '../section.js';
import { type JsonMap, mapOf, parseJson } from './json.js';

export function sections(text: string): Section[] {
  // Merging tools may leave each file wrapped in `data`.
  return Object.entries(parseJson(text)).map(([name, file]) => ({
    name,
    read: (into) => readFile(mapOf(mapOf(file).data ?? file), into),
  }));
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
