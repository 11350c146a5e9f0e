import { type Finding, type GateReport, plural, type Report, type Severity } from '../finding.js';

export function countOf(findings: Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}

/** Being inherited or waived says more than the severity. */
export function kindOf({ inherited, waived, severity }: Finding): Severity | 'inherited' | 'waived' {
  if (inherited) return 'inherited';
  return waived ? 'waived' : severity;
}

export function findingsOf(report: Report): Finding[] {
  return report.gates.flatMap((gate) => gate.findings);
}

/** Such as "2 errors, 1 inherited". Empty when there is nothing to count. */
export function tally(findings: Finding[]): string {
  const [errors, warnings, inherited, waived] = ['error', 'warning', 'inherited', 'waived'].map(
    (kind) => findings.filter((finding) => kindOf(finding) === kind).length,
  );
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
