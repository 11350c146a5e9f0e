import { type Finding, type GateReport, plural, type Report, type Severity } from '../finding.js';

export function countOf(findings: Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

export function findingsOf(report: Report): Finding[] {
  return report.gates.flatMap((gate) => gate.findings);
}

/** Such as "2 errors, 1 inherited". Empty when there is nothing to count. */
export function tally(findings: Finding[]): string {
  const errors = countOf(findings, 'error');
  const warnings = countOf(findings, 'warning');
  const inherited = findings.filter((finding) => finding.inherited).length;
  const waived = findings.filter((finding) => finding.waived && !finding.inherited).length;
  return [
    errors && plural(errors, 'error'),
    warnings && plural(warnings, 'warning'),
    inherited && `${inherited} inherited`,
    waived && `${waived} waived`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** What concerns the policy heads a report for people. */
export function policyFirst(gates: GateReport[]): GateReport[] {
  return gates.toSorted((a, b) => Number(b.gate === 'policy') - Number(a.gate === 'policy'));
}
