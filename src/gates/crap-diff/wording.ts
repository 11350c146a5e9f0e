const MAX_RANGES = 12;

/** Such as "lines 3-5, 9". A range runs on over lines that cannot run. */
export function uncoveredLines(lines: Iterable<[line: number, ran: boolean]>): string {
  const ranges: number[][] = [];
  let isOpen = false;
  for (const [line, ran] of [...lines].sort(([a], [b]) => a - b)) {
    if (!ran && isOpen) (ranges.at(-1) as number[])[1] = line;
    else if (!ran) ranges.push([line]);
    isOpen = !ran;
  }
  const listed = ranges.slice(0, MAX_RANGES).map((range) => range.join('-'));
  const noun = ranges.flat().length === 1 ? 'line' : 'lines';
  return ranges.length ? `${noun} ${listed.join(', ')}${ranges.length > MAX_RANGES ? ' and more' : ''}` : '';
}

/** Rounded down, so that 100% means all. */
export function percentOf(covered: number, total: number): string {
  return `${Math.floor((100 * covered) / total)}%`;
}

/** `Math.ceil`, but for a number that floating point has put a hair above a whole one. */
export function roundedUp(number: number): number {
  return Math.ceil(number - 1e-9);
}
