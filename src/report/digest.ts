import type { Exhibit, Finding, GateReport, Report, Verdict } from '../finding.js';
import { clipped, inTurns } from './selection.js';
import { kindOf } from './tally.js';

export const KINDS = ['error', 'warning', 'notice', 'waived', 'inherited', 'repaired'] as const;
export type Kind = (typeof KINDS)[number];

export type Entry = Pick<Finding, 'rule' | 'file' | 'line' | 'message' | 'diff' | 'loop'> & {
  /** The fix, or the reason of the waiver. */
  advice?: string;
  url?: string;
};

export interface Listing {
  shown: Entry[];
  /** By rule, shown or not. */
  counts: Record<string, number>;
}

/** What people are shown of one gate. It is small enough to keep in a comment, for other jobs to render again. */
export interface Digest {
  gate: GateReport['gate'];
  /** The folder or shard, where several jobs run the gate. */
  part?: string;
  verdict: Verdict;
  /** The reason or the summary. */
  about?: string;
  lists: Record<Kind, Listing>;
  exhibits: Exhibit[];
  /** Exhibits and table rows that were cut. */
  cut: number;
}

export type Linker = (finding: Finding, kind: Kind) => string | undefined;

const MOST_ENTRIES = 1000;
const TEXT_LIMIT = 1000;
const REASON_LIMIT = 3000;
const MOST_STEPS = 20;

export function digestsOf(report: Report, link?: Linker): Digest[] {
  return report.gates.map(({ gate, verdict, reason, summary, findings, repaired = [], exhibits = [] }) => {
    const ofKind = (kind: Kind): Finding[] =>
      kind === 'repaired' ? repaired : findings.filter((finding) => kindOf(finding) === kind);
    const about = reason ?? summary;
    return {
      gate,
      part: report.scope,
      verdict,
      about: about && clipped(about, REASON_LIMIT),
      lists: byKind((kind) => listingOf(ofKind(kind), kind, link)),
      exhibits,
      cut: 0,
    };
  });
}

export function totalOf({ counts }: Listing): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

/** Keeps `most` errors, and half as many of everything else. */
export function shortened<D extends Digest>(digest: D, most: number): D {
  const fewer = Math.ceil(most / 2);
  const exhibits = digest.exhibits
    .slice(0, fewer)
    .map((exhibit) => (exhibit.kind === 'table' ? { ...exhibit, rows: exhibit.rows.slice(0, fewer) } : exhibit));
  const lists = byKind((kind) => {
    const { shown, counts } = digest.lists[kind];
    return { shown: shown.slice(0, kind === 'error' ? most : fewer), counts };
  });
  return { ...digest, lists, exhibits, cut: digest.cut + rowsOf(digest.exhibits) - rowsOf(exhibits) };
}

function rowsOf(exhibits: Exhibit[]): number {
  return exhibits.reduce((sum, exhibit) => sum + (exhibit.kind === 'table' ? exhibit.rows.length : 1), 0);
}

function byKind(make: (kind: Kind) => Listing): Digest['lists'] {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Digest['lists'];
}

function listingOf(findings: Finding[], kind: Kind, link?: Linker): Listing {
  const counts: Listing['counts'] = {};
  for (const { rule } of findings) counts[rule] = (counts[rule] ?? 0) + 1;
  const shown = inTurns(findings)
    .slice(0, MOST_ENTRIES)
    .map((finding): Entry => {
      const { rule, file, line, message, fix, waived, diff, loop } = finding;
      const entry = { rule, file, line, message: clipped(message, TEXT_LIMIT), url: link?.(finding, kind) };
      if (kind === 'inherited' || kind === 'repaired') return entry;
      return {
        ...entry,
        advice: clipped(waived ?? fix, TEXT_LIMIT),
        diff: diff && clipped(diff, TEXT_LIMIT),
        loop: loop && loop.length <= MOST_STEPS ? loop : undefined,
      };
    });
  return { shown, counts };
}
