/** Spaces in place of all but the line ends, so that offsets and lines hold. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/** Turns offsets into positions. */
export class LineIndex {
  readonly #starts = [0];

  constructor(text: string) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.#starts.push(at + 1);
  }

  /** From 1. */
  lineAt(offset: number): number {
    let low = 0;
    let high = this.#starts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#starts[middle] as number) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** From 0. */
  columnAt(offset: number): number {
    return offset - (this.#starts[this.lineAt(offset) - 1] as number);
  }
}

/** Gives the lines of offsets that come in rising order, and reads no further than the last of them. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

/** What is left of code once a formatter has had its say. */
export function withoutLayout(code: string): string {
  return code.replace(/[\s'"`,;]/g, '');
}

export interface Range {
  start: number;
  end: number;
}

/** The text with `standIn` of each range in its place. Ranges may overlap, and come in any order. */
export function replaceRanges(text: string, ranges: Range[], standIn: (part: string) => string): string {
  let result = '';
  let from = 0;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, start) + standIn(text.slice(start, end));
    from = Math.max(from, end);
  }
  return result + text.slice(from);
}
