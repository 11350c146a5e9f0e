import { plural, type Report, type Severity } from '../finding.js';
import { inTurns } from '../report/selection.js';
import { kindOf, policyFirst } from '../report/tally.js';
import type { Annotation } from './runner.js';

/** GitHub shows this many of each severity for a step, and drops the rest unsaid. */
const MOST_OF_SEVERITY = 10;

/** Worst first. `warnings` are about the run itself, such as a comment that was refused. */
export function annotationsOf(report: Report, warnings: string[]): Annotation[] {
  const findings = policyFirst(report.gates).flatMap((gate) => gate.findings);
  const ofSeverity = (severity: Severity): Annotation[] =>
    inTurns(findings.filter((finding) => kindOf(finding) === severity)).map(({ rule, file, line, message, fix }) => ({
      severity,
      title: rule,
      file,
      line,
      text: [message, `Fix: ${fix}`],
    }));
  const own = warnings.map((text): Annotation => ({ severity: 'warning', title: 'Gatehouse', text: [text] }));
  const all = [
    [...uncheckedGates(report), ...ofSeverity('error')],
    [...own, ...ofSeverity('warning')],
    ofSeverity('notice'),
  ];
  const shown = all.flatMap((list, at) =>
    list.slice(0, at === all.length - 1 ? MOST_OF_SEVERITY - 1 : MOST_OF_SEVERITY),
  );
  const leftOut = all.flat().length - shown.length;
  const text = `${plural(leftOut, 'more finding has', 'more findings have')} no annotation. The log lists them all.`;
  return leftOut ? [...shown, { severity: 'notice', title: 'Gatehouse', text: [text] }] : shown;
}

function uncheckedGates({ gates }: Report): Annotation[] {
  const stopped = gates.filter(({ verdict }) => verdict === 'error');
  return [...new Set(stopped.map(({ reason }) => reason))].map((reason) => {
    const [first, ...others] = stopped.filter((gate) => gate.reason === reason);
    const title = `${others.length ? 'Gatehouse' : first?.gate} could not check`;
    return { severity: 'error', title, text: (reason ?? '').split('\n') };
  });
}
