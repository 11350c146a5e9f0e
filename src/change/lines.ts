import diffSequences from '@jest/diff-sequences';

/** Line numbers, from 1. */
export interface ChangedLines {
  /** In the head. */
  added: Set<number>;
  /** In the base. */
  removed: Set<number>;
}

export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function diffLines(before: string, after: string): ChangedLines {
  const [base, head] = [splitLines(before), splitLines(after)];
  // A line that only one side has cannot match. Leaving those out keeps a rewritten file quick.
  const left = numbersOfLinesIn(new Set(head), base);
  const right = numbersOfLinesIn(new Set(base), head);
  const removed = new Set(base.map((_, index) => index + 1));
  const added = new Set(head.map((_, index) => index + 1));
  const leftText = left.map((line) => base[line - 1]);
  const rightText = right.map((line) => head[line - 1]);
  diffSequences(
    left.length,
    right.length,
    (a, b) => leftText[a] === rightText[b],
    (length, a, b) => {
      for (const line of left.slice(a, a + length)) removed.delete(line);
      for (const line of right.slice(b, b + length)) added.delete(line);
    },
  );
  return { added, removed };
}

function numbersOfLinesIn(wanted: Set<string>, lines: string[]): number[] {
  return lines.flatMap((line, index) => (wanted.has(line) ? [index + 1] : []));
}
