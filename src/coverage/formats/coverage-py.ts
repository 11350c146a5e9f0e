import type { FileCoverage } from '../file-coverage.js';
import type { OpenSection } from '../section.js';
import { type JsonMap, listOf, mapOf, parseJson } from './json.js';

export function read(chunks: Iterable<string>, open: OpenSection): void {
  for (const [name, data] of Object.entries(mapOf(parseJson(chunks).files))) {
    const file = open({ name });
    if (file) readFile(mapOf(data), file);
  }
}

function readFile({ executed_lines, missing_lines, excluded_lines = [] }: JsonMap, into: FileCoverage): void {
  const excluded = new Set(listOf(excluded_lines));
  for (const line of listOf(executed_lines)) if (!excluded.has(line)) into.addLine(Number(line), true);
  for (const line of listOf(missing_lines)) into.addLine(Number(line), false);
}
