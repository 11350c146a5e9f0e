import type { FileCoverage } from '../file-coverage.js';
import type { Section } from '../section.js';
import { type JsonMap, listOf, mapOf, parseJson } from './json.js';

export function sections(text: string): Section[] {
  const files = Object.entries(mapOf(parseJson(text).files));
  return files.map(([name, file]) => ({ name, read: (into) => readFile(mapOf(file), into) }));
}

function readFile({ executed_lines, missing_lines, excluded_lines = [] }: JsonMap, into: FileCoverage): void {
  const excluded = new Set(listOf(excluded_lines));
  for (const line of listOf(executed_lines)) if (!excluded.has(line)) into.addLine(Number(line), true);
  for (const line of listOf(missing_lines)) into.addLine(Number(line), false);
}
