import type { Change } from '../change/change.js';
import {
  CannotCheck,
  compareText,
  type Draft,
  type Finding,
  type GateReport,
  type Severity,
  type Verdict,
} from '../finding.js';
import type { GateResult } from '../gate.js';
import type { Policy } from '../policy/schema.js';
import { waiverFinder } from '../policy/waivers.js';
import { identityOf, sortByOrigin } from './inherit.js';

const MAX_FINDINGS = 100_000;
const RANK: Record<Severity, number> = { error: 0, warning: 1, notice: 2 };

/** Turns what a gate found into its report: inherited findings, waivers, `strict`, order and verdict. */
export async function settle(
  gate: GateReport['gate'],
  result: GateResult,
  change: Change,
  policy: Pick<Policy, 'strict' | 'waivers'>,
): Promise<GateReport> {
  const { fresh, inherited, repaired } = await sortByOrigin(change, result.findings ?? [], result.baseFindings ?? []);
  if (fresh.length + inherited.length > MAX_FINDINGS) {
    throw new CannotCheck(
      `There are more findings than the limit of ${MAX_FINDINGS}. Narrow the rules, or judge one folder at a time.`,
    );
  }
  const waiverOf = waiverFinder(policy.waivers);
  const fingerprint = fingerprinter();
  const finish = (draft: Draft, isInherited: boolean): Finding => {
    const { rule, file, line = 1, message, fix, subject, diff, loop } = draft;
    const waived = waiverOf({ rule: rule.id, file, subject })?.reason;
    const severity = isInherited || waived ? 'notice' : severityOf(draft, policy.strict);
    const extras = { fingerprint: fingerprint(draft), subject, waived, evidence: rule.evidence, diff, loop };
    return { rule: rule.id, severity, file, line, message, fix, inherited: isInherited, ...extras };
  };
  // Inherited ones are numbered first, so that an old finding keeps its fingerprint beside a new twin.
  const findings = [
    ...inherited.toSorted(byPlace).map((draft) => finish(draft, true)),
    ...fresh.toSorted(byPlace).map((draft) => finish(draft, false)),
  ].sort((a, b) => RANK[a.severity] - RANK[b.severity] || Number(a.inherited) - Number(b.inherited));
  const verdict = verdictOf(result, findings);
  return {
    gate,
    verdict,
    reason: verdict === 'skipped' ? result.skipped : result.error,
    summary: result.summary,
    findings,
    repaired: repaired.length ? repaired.sort(byPlace).map((draft) => finish(draft, true)) : undefined,
    exhibits: result.exhibits?.length ? result.exhibits : undefined,
    details: result.details ?? {},
  };
}

function severityOf({ rule, severity, unverifiable }: Draft, strict: boolean): Severity {
  if (unverifiable) return strict ? 'error' : 'warning';
  return severity ?? rule.severity;
}

function byPlace(a: Draft, b: Draft): number {
  return (
    compareText(a.file, b.file) ||
    (a.line ?? 1) - (b.line ?? 1) ||
    compareText(a.rule.id, b.rule.id) ||
    compareText(a.message, b.message)
  );
}

/** Twins are told apart by a count. */
function fingerprinter(): (draft: Draft) => string {
  const seen = new Map<string, number>();
  return (draft) => {
    // Loaded here, since most runs have no finding.
    const hash = process.getBuiltinModule('node:crypto').hash('sha256', identityOf(draft)).slice(0, 16);
    const count = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, count);
    return `${hash}:${count}`;
  };
}

function verdictOf({ error, skipped }: GateResult, findings: Finding[]): Verdict {
  if (error !== undefined) return 'error';
  if (findings.some(({ severity }) => severity === 'error')) return 'fail';
  return skipped === undefined ? 'pass' : 'skipped';
}
