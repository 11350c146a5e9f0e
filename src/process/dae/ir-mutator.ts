import { hash } from 'node:crypto';
import type { Scenario } from '../gherkin/spec.js';

/** One Examples cell, and another value for it. */
export interface CellMutant {
  scenario: Scenario;
  row: Record<string, string>;
  column: string;
  line: number;
  original: string;
  mutated: string;
  /** The spec's line with the other value. */
  text: string;
}

type Mutator = [RegExp, (value: string, seed: number) => string | undefined];

const DAY = 86_400_000;

/** The first that gives a value decides. */
const MUTATORS: Mutator[] = [
  [/,/, changeItem],
  [/^(true|false)$/i, flip],
  [/^(null|nil|none|)$/i, () => 'value'],
  [/^[+-]?\d+(\.\d+)?$/, offset],
  [/^\d{4}-\d\d-\d\d($|[T ])/, shift],
];

/** The same cell always gets the same other value. */
export function mutate(value: string, path: string): string {
  return mutateWith(value, hash('sha1', `${path}\0${value}`, 'buffer').readUInt32BE());
}

function mutateWith(value: string, seed: number): string {
  for (const [pattern, change] of MUTATORS) {
    const mutated = pattern.test(value) ? change(value, seed) : undefined;
    if (mutated !== undefined) return mutated;
  }
  const letters = [...value];
  const words = letters.flatMap((letter, index) => (/[\p{L}\p{N}]/u.test(letter) ? [index] : []));
  const at = words[seed % words.length] ?? 0;
  return letters.with(at, letters[at]?.toLowerCase() === 'x' ? 'y' : 'x').join('');
}

function changeItem(value: string, seed: number): string {
  const items = value.split(',');
  const at = seed % items.length;
  const item = items[at] as string;
  const mutated = item.replace(item.trim(), (bare) => mutateWith(bare, seed >>> 8));
  return items.with(at, mutated).join(',');
}

function flip(value: string): string {
  const other = /^t/i.test(value) ? 'false' : 'true';
  if (value === value.toUpperCase()) return other.toUpperCase();
  return /^[TF]/.test(value) ? other.replace(/./, (first) => first.toUpperCase()) : other;
}

/** Upwards in size, so that the sign and the number of decimals stay. */
function offset(value: string, seed: number): string {
  return value.replace(/\d+/, (whole) => String(BigInt(whole) + BigInt(1 + (seed % 9))));
}

function shift(value: string, seed: number): string | undefined {
  const date = new Date(Date.parse(value.slice(0, 10)) + DAY * (1 + (seed % 9)));
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10) + value.slice(10);
}

/** One for each Examples cell of the scenarios, which were read from `text`. */
export function cellMutants(text: string, scenarios: Scenario[]): CellMutant[] {
  const lines = text.split('\n');
  return scenarios.flatMap((scenario, index) =>
    scenario.exampleRows.flatMap(({ line, columns }, rowIndex) => {
      const row = scenario.examples[rowIndex] as Record<string, string>;
      const parts = splitRow(lines[line - 1] as string);
      return columns.map((column, place): CellMutant => {
        const original = row[column] as string;
        const mutated = mutate(original, `$.scenarios[${index}].examples[${rowIndex}].${column}`);
        return {
          scenario,
          row,
          column,
          line,
          original,
          mutated,
          text: parts.with(place + 1, ` ${escaped(mutated)} `).join('|'),
        };
      });
    }),
  );
}

/** At each bar that is not escaped. */
function splitRow(line: string): string[] {
  const parts = [''];
  for (const [piece] of line.matchAll(/\\.|./gs)) {
    if (piece === '|') parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts;
}

function escaped(cell: string): string {
  return cell.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n');
}
