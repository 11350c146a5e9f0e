import { addTo } from '../collections.js';

/** A run of statements in a Go profile. Its column is in bytes, from 0. */
export interface Block {
  line: number;
  column: number;
  statements: number;
  ran: boolean;
}

/** What reports say about one file. Whatever ran in any of them ran, so hearing of a run twice changes nothing. */
export class FileCoverage {
  /** Whether each measured line ran. */
  readonly lines = new Map<number, boolean>();
  /** Whether each function that starts on a line was called, from left to right. */
  readonly calls = new Map<number, boolean[]>();
  readonly blocks = new Map<string, Block>();

  addLine(line: number, ran: boolean): void {
    if (line >= 1 && (ran || !this.lines.has(line))) this.lines.set(line, ran);
  }

  addCall(line: number, called: boolean): void {
    addTo(this.calls, line, called);
  }

  addBlock(key: string, block: Block): void {
    if (block.ran || !this.blocks.has(key)) this.blocks.set(key, block);
  }

  merge(other: FileCoverage): void {
    for (const [line, ran] of other.lines) this.addLine(line, ran);
    for (const [key, block] of other.blocks) this.addBlock(key, block);
    for (const [line, calls] of other.calls) {
      const known = this.calls.get(line) ?? [];
      // Producers that disagree on how many functions a line holds cannot be paired.
      const paired = known.length === calls.length;
      this.calls.set(
        line,
        paired ? calls.map((called, index) => called || known[index] === true) : [...known, ...calls],
      );
    }
  }
}
