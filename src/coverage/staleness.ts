import { splitLines } from '../change/lines.js';
import { languageOf } from '../code/languages.js';
import type { FileCoverage } from './file-coverage.js';

export interface Misfit {
  /** Measured lines at which the file has no code. */
  lines: number[];
  /** Too many to be a slip of a source map. */
  isCertain: boolean;
}

/** Their producers measure whole regions, blank lines and all. */
const BY_REGION = new Set(['go', 'rust', 'csharp']);

/** c8 measures every line, so with more than this share of lines measured, a blank one proves nothing. */
const DENSE = 0.9;
/** This many blank lines, and this share of the measured ones, are no slip. */
const MANY_BLANKS = { count: 3, share: 0.1 };

/** Signs that the coverage is of another version of the file. */
export function misfitOf(path: string, text: string, { lines: measured }: FileCoverage): Misfit {
  const language = languageOf(path)?.id ?? '';
  const source = splitLines(text);
  const numbers = [...measured.keys()].sort((a, b) => a - b);
  const beyond = numbers.filter((line) => line > source.length + 1);
  // The compiler numbers inlined code from the end of the file on.
  if (language === 'kotlin' && beyond.length < numbers.length) return { lines: [], isCertain: false };
  if (beyond.length * 2 > numbers.length) return { lines: beyond, isCertain: true };
  const isDense = numbers.length > DENSE * ((numbers.at(-1) ?? 0) - (numbers[0] ?? 0));
  if (isDense || BY_REGION.has(language)) return { lines: beyond, isCertain: false };
  const lines = [...numbers.filter((line) => source[line - 1]?.trim() === ''), ...beyond];
  return { lines, isCertain: lines.length >= Math.max(MANY_BLANKS.count, numbers.length * MANY_BLANKS.share) };
}
