import { isAnonymous, type Outline, type SourceFunction } from '../code/functions/outline.js';
import type { LanguageId } from '../code/languages.js';
import { addTo } from '../collections.js';
import type { Block, FileCoverage } from './file-coverage.js';

/** How much of one function ran. */
export interface Measure {
  /** Whether each of its own executable lines ran. */
  lines: Map<number, boolean>;
  covered: number;
  total: number;
  unit: 'line' | 'statement';
  /** False when the reports say nothing of it, and it is taken as uncovered. */
  isMeasured: boolean;
  /** All that they show is that the line which declares it ran, so it is taken as uncovered. */
  isOnlyDeclared?: boolean;
}

const RUNS_DECLARATIONS = new Set<LanguageId | undefined>(['javascript', 'python', 'ruby']);

/** Lays a file's coverage over its functions. Records are joined by position, never by name. */
export class MeasuredFile {
  readonly #byLine = new Map<number, SourceFunction[]>();
  readonly #blocks: Block[];

  constructor(
    private readonly outline: Outline,
    private readonly coverage: FileCoverage | undefined,
    private readonly language: LanguageId | undefined,
  ) {
    for (const fn of outline.functions) addTo(this.#byLine, fn.nameLine, fn);
    this.#blocks = [...(coverage?.blocks.values() ?? [])];
  }

  measure(fn: SourceFunction): Measure {
    const own = [...new Set(fn.tokenLines.slice(fn.bodyToken))].filter((line) => line > 0).sort((a, b) => a - b);
    const lines = this.#measuredLines(fn, own);
    const blocks = this.#blocksOf(fn);
    if (blocks.length > 0) {
      const [covered, total] = [statementsIn(blocks.filter(({ ran }) => ran)), statementsIn(blocks)];
      return { lines, covered, total, unit: 'statement', isMeasured: true };
    }
    if (this.#isOnlyDeclared(fn, lines)) {
      return { lines, covered: 0, total: 1, unit: 'line', isMeasured: false, isOnlyDeclared: true };
    }
    if (lines.size > 0) {
      return {
        lines,
        covered: [...lines.values()].filter(Boolean).length,
        total: lines.size,
        unit: 'line',
        isMeasured: true,
      };
    }
    const ran = this.#wasCalled(fn) ?? this.#statementRan(fn, own);
    const starts = own.filter((line, index) => index === 0 || !this.outline.statementLines.has(line));
    const assumed = new Map(starts.map((line) => [line, ran === true]));
    const total = Math.max(1, assumed.size);
    return { lines: assumed, covered: ran ? total : 0, total, unit: 'line', isMeasured: ran !== undefined };
  }

  /** The measured lines outside every function. */
  topLines(): Map<number, boolean> {
    return this.#measuredLines(this.outline.top, this.outline.top.tokenLines);
  }

  /** Those of `edited` that can run, each as the measured line that stands for it. */
  executable(edited: Iterable<number>, lines: Map<number, boolean>): [line: number, ran: boolean][] {
    const measured = [...edited].map((line) => (lines.has(line) ? line : (this.outline.statementLines.get(line) ?? 0)));
    return [...new Set(measured)].filter((line) => lines.has(line)).map((line) => [line, lines.get(line) === true]);
  }

  #measuredLines(fn: SourceFunction, own: number[]): Map<number, boolean> {
    const lines = new Map<number, boolean>();
    for (const line of own) {
      // The line that declares a function runs whether or not the function does.
      const ran = (line === fn.nameLine ? this.#wasCalled(fn) : undefined) ?? this.coverage?.lines.get(line);
      if (ran !== undefined) lines.set(line, ran);
    }
    return lines;
  }

  /** A callback, or a function inside another, is like a branch of its line. Any other is declared as the file loads. */
  #isOnlyDeclared(fn: SourceFunction, lines: Map<number, boolean>): boolean {
    if (!RUNS_DECLARATIONS.has(this.language) || fn.parent || isAnonymous(fn) || this.#callsAt(fn)) return false;
    return lines.size === 1 && lines.get(fn.nameLine) === true;
  }

  #callsAt(fn: SourceFunction): boolean[] | undefined {
    return this.coverage?.calls.get(fn.nameLine) ?? this.coverage?.calls.get(fn.line);
  }

  #wasCalled(fn: SourceFunction): boolean | undefined {
    const peers = this.#byLine.get(fn.nameLine) ?? [];
    const calls = this.#callsAt(fn);
    if (!calls || fn === this.outline.top) return undefined;
    if (calls.length === peers.length) return calls[peers.indexOf(fn)];
    // A generic function has a record for each instance.
    if (peers.length === 1) return calls.includes(true);
    return calls.includes(true) ? undefined : false;
  }

  /** coverage.py knows only the first line of a statement, and nothing of a lambda further down in it. */
  #statementRan(fn: SourceFunction, own: number[]): boolean | undefined {
    const isExpression = own.every(
      (line) => line === fn.body.line || this.outline.statementLines.get(line) === fn.body.line,
    );
    if (!fn.parent || !isExpression) return undefined;
    return this.coverage?.lines.get(this.outline.statementLines.get(fn.line) ?? fn.line);
  }

  #blocksOf(fn: SourceFunction): Block[] {
    const within = this.#blocks.filter((block) => block.statements > 0 && holds(fn, block));
    const nested = within.length ? this.outline.functions.filter(({ parent }) => parent === fn) : [];
    return within.filter((block) => !nested.some((inner) => holds(inner, block)));
  }
}

function holds({ body }: SourceFunction, { line, column }: Block): boolean {
  const startsBefore = (atLine: number, atColumn: number): boolean => (line - atLine || column - atColumn) < 0;
  return !startsBefore(body.line, body.column) && startsBefore(body.endLine, body.endColumn);
}

function statementsIn(blocks: Block[]): number {
  return blocks.reduce((sum, { statements }) => sum + statements, 0);
}
