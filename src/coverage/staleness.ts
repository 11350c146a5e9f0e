import { splitLines } from '../change/lines.js';
import { languageOf } from '../code/languages.js';
import type { FileCoverage } from './file-coverage.js';

export interface Misfit {
  /** Measured lines at which the file has no code. */
  lines: number[];
  /** Too many to be a slip of a source map. */
  isPlain: boolean;
}

/** Their producers measure whole regions, blank lines and all. */
const BY_REGION = new Set(['go', 'rust', 'csharp']);

/** Signs that the coverage is of another version of the file. */
export function misfitOf(path: string, text: string, { lines: measured }: FileCoverage): Misfit {
  const language = languageOf(path)?.id ?? '';
  const source = splitLines(text);
  const numbers = [...measured.keys()].sort((a, b) => a - b);
  const beyond = numbers.filter((line) => line > source.length + 1);
  // The compiler numbers inlined code from the end of the file on.
  if (language === 'kotlin' && beyond.length < numbers.length) return { lines: [], isPlain: false };
  if (beyond.length * 2 > numbers.length) return { lines: beyond, isPlain: true };
  // c8 measures every line.
  const isDense = numbers.length > 0.9 * ((numbers.at(-1) ?? 0) - (numbers[0] ?? 0));
  if (isDense || BY_REGION.has(language)) return { lines: beyond, isPlain: false };
  const lines = [...numbers.filter((line) => source[line - 1]?.trim() === ''), ...beyond];
  return { lines, isPlain: lines.length >= Math.max(3, numbers.length / 10) };
}
