/** Stryker's names. `Pending` was not run. */
export const STATUSES = ['Killed', 'Timeout', 'Survived', 'NoCoverage', 'Ignored', 'Pending'] as const;
export type Status = (typeof STATUSES)[number];

export interface Killer {
  file: string;
  test: string;
}

export interface Verdict {
  status: Status;
  killer?: Killer;
  /** A detection for which we know all the code that ran. */
  isTraced?: boolean;
  /** How many tests a survivor passed, and the first few of them. */
  testCount?: number;
  tests?: string[];
}

/** Lines and columns count from 1. The end is exclusive. */
export interface Place {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Mutant extends Verdict, Place {
  /** Unique in its function, and the same for as long as the function's code is. */
  key: string;
  mutator: string;
  replacement: string;
  /** Such as `a > b -> a >= b`. Unique in its function, and free of positions. */
  mutation: string;
  reused: boolean;
  /** The base detected it. */
  isLost?: boolean;
}

/** A function and what became of its mutants. It is plain data, so that shards can hand it on. */
export interface Tested {
  path: string;
  name: string;
  line: number;
  /** Its id in the base's manifest. */
  baseId?: string;
  /** It counts for the score. */
  isScored: boolean;
  mutants: Mutant[];
  /** For the manifest. Absent where another tool gave the verdicts. */
  evidence?: { codeHash: string; witness: string };
}

/** All that a run, or one shard of it, found out. */
export interface Results {
  functions: Tested[];
  /** Which ran, such as `jest (reload)`. */
  engines: string[];
  /** What could not be looked at, and does not hold up the verdict. */
  gaps: string[];
}

export function isDetected({ status }: Pick<Verdict, 'status'>): boolean {
  return status === 'Killed' || status === 'Timeout';
}

export function isUndetected({ status }: Pick<Verdict, 'status'>): boolean {
  return status === 'Survived' || status === 'NoCoverage';
}

export function isPending({ status }: Pick<Verdict, 'status'>): boolean {
  return status === 'Pending';
}

export function idOf({ path, name }: { path: string; name: string }): string {
  return `${path}::${name}`;
}

const SHOWN_CHARACTERS = 60;

/** Makes a function that puts the mutations of one function in words, numbering those that read alike. */
export function describer(): (original: string, replacement: string) => string {
  const counts = new Map<string, number>();
  return (original, replacement) => {
    const words = `${squash(original)} -> ${squash(replacement)}`;
    const count = (counts.get(words) ?? 0) + 1;
    counts.set(words, count);
    return count > 1 ? `${words} (${count})` : words;
  };
}

/** On one line, and without what formatters disagree on. */
function squash(code: string): string {
  const line = code
    .slice(0, SHOWN_CHARACTERS * 20)
    .replace(/(?<=.);(?=\s*(\n|\}|$))/g, ' ')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/'/g, '"')
    .replace(/,(?= ?[)\]}])/g, '')
    .replace(/(?<=[([]) | (?=[)\].])/g, '');
  return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}...` : line;
}
