import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type OpenSection } from '../section.js';
import { type JsonMap, listOf, mapOf, parseJson } from './json.js';

/** `coverage.json` is one run; `.resultset.json` holds a run for each test suite. */
export function read(chunks: Iterable<string>, open: OpenSection): void {
  const report = parseJson(chunks);
  for (const run of report.coverage ? [report] : listOf(report)) {
    for (const [name, data] of Object.entries(mapOf(mapOf(run).coverage))) {
      const file = open({ name });
      // Before 0.18, a file is just its lines.
      if (file) readFile(Array.isArray(data) ? { lines: data } : mapOf(data), file);
    }
  }
}

function readFile({ lines = [], methods }: JsonMap, into: FileCoverage): void {
  listOf(lines).forEach((count, index) => {
    if (isMeasured(count)) into.addLine(index + 1, hasRun(count));
  });
  // Only `coverage.json` lists them. The resultset keeps them under keys in Ruby's syntax.
  for (const { start_line: line, coverage: count } of Array.isArray(methods) ? methods.map(mapOf) : []) {
    if (isMeasured(count)) into.addCall(Number(line), hasRun(count));
  }
}

function isMeasured(count: unknown): boolean {
  return count !== null && count !== 'ignored';
}
