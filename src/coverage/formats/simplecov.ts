import type { FileCoverage } from '../file-coverage.js';
import { hasRun, type Section } from '../section.js';
import { listOf, mapOf, parseJson } from './json.js';

/** `coverage.json` is one run; `.resultset.json` holds a run for each test suite. */
export function sections(text: string): Section[] {
  const report = parseJson(text);
  return (report.coverage ? [report] : listOf(report))
    .flatMap((run) => Object.entries(mapOf(mapOf(run).coverage)))
    .map(([name, file]) => ({ name, read: (into) => readFile(file, into) }));
}

function readFile(file: unknown, into: FileCoverage): void {
  listOf(Array.isArray(file) ? file : (mapOf(file).lines ?? [])).forEach((count, index) => {
    if (count !== null && count !== 'ignored') into.addLine(index + 1, hasRun(count));
  });
}
