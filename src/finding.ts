export const GATE_NAMES = [
  'handoff-gate',
  'ontology-check',
  'arch-fitness',
  'crap-diff',
  'differential-mutation',
  'test-integrity',
] as const;
export type GateName = (typeof GATE_NAMES)[number];

export type Severity = 'error' | 'warning' | 'notice';
export type Verdict = 'pass' | 'fail' | 'skipped' | 'error';

/** What backs a claim: a file says so, history shows it, or GitHub authenticated it. */
export type Evidence = 'declared' | 'git' | 'platform';

/** `gatehouse explain`, SARIF and the rule reference are all written from these. */
export interface Rule {
  id: string;
  severity: Severity;
  /** One sentence: what is wrong when the rule fires. */
  summary: string;
  /** Why it matters, and how it is mended. Markdown. */
  help: string;
  evidence?: Evidence;
}

/** A finding as a gate makes it. The suite decides whether it is inherited or waived. */
export interface Draft {
  rule: Rule;
  file: string;
  line?: number;
  message: string;
  fix: string;
  /** In place of the rule's own. */
  severity?: Severity;
  /** The function, criterion, test or stage that it is about. A waiver can name it. */
  subject?: string;
  /** Tells it from the rule's other findings in the file. Holds no line or path. Default: subject, else message. */
  identity?: string;
  /** Other paths that belong to its identity, such as an import's target. Renames are followed. */
  related?: string[];
  /** How bad it is. A finding that grew since the base is not inherited. */
  size?: number;
  /** A folder: the finding is listed as inherited when the change touches anything in it. Default: `file` alone. */
  area?: string;
  /** The methodology need not commit this evidence, so it blocks only under `strict`. */
  unverifiable?: boolean;
  /** A few lines of unified diff to show with it. */
  diff?: string;
  /** The units of a cycle, in order, without the first repeated. */
  loop?: string[];
}

export interface Finding {
  rule: string;
  severity: Severity;
  file: string;
  line: number;
  message: string;
  fix: string;
  inherited: boolean;
  /** Survives moved lines. Unique within a gate's findings. */
  fingerprint: string;
  subject?: string;
  /** The reason of the waiver that covers it. */
  waived?: string;
  evidence?: Evidence;
  diff?: string;
  loop?: string[];
}

/** Something that a gate shows beside its findings. Every string is plain text. */
export type Exhibit =
  | { kind: 'note'; text: string }
  | { kind: 'table'; title: string; columns: string[]; rows: string[][] }
  | { kind: 'pipeline'; title: string; steps: { label: string; state: 'done' | 'open' | 'optional' }[] };

export interface GateReport {
  /** `policy` is listed only when there is something to say about the policy itself. */
  gate: GateName | 'policy';
  verdict: Verdict;
  /** Only for `skipped` and `error`. */
  reason?: string;
  /** One line on what was checked. */
  summary?: string;
  findings: Finding[];
  /** What the base had and the change removed. */
  repaired?: Finding[];
  exhibits?: Exhibit[];
  details: Record<string, unknown>;
}

export interface Report {
  schema: 1;
  verdict: Verdict;
  /** The folder that was judged, where that is not the whole repository. */
  scope?: string;
  gates: GateReport[];
}

/** Ends a gate as `error`. The message names the cause and the remedy, and is shown without a stack trace. */
export class CannotCheck extends Error {}

/** A file that cannot be taken as what it should be. A gate that catches this must report the file. */
export class Unreadable extends CannotCheck {
  constructor(
    readonly file: string,
    readonly problem: string,
    readonly line?: number,
  ) {
    super(`${file}${line ? `:${line}` : ''}: ${problem}`);
  }
}

/** For limits, which messages state in MB. */
export const MEGABYTE = 2 ** 20;

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}

/** What to tell the user about whatever stopped a check. */
export function reasonOf(error: unknown): string {
  if (error instanceof CannotCheck) return error.message;
  const detail = process.env.GATEHOUSE_DEBUG ? (error as Error).stack : messageOf(error);
  return `Gatehouse itself failed: ${detail}. Set GATEHOUSE_DEBUG=1 to see where, and report it.`;
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

/** By code unit, so that a report does not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
