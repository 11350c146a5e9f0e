import type { Finding, Report, Rule, Severity } from '../finding.js';
import { allRules } from '../suite/rules.js';
import { VERSION } from '../version.js';
import { toJson } from './json.js';
import { pathInUrl, plain } from './plain.js';
import { clipped, inTurns } from './selection.js';
import { findingsOf } from './tally.js';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', notice: 'note' };
/** Code scanning keeps this many results of a run. */
const MOST_RESULTS = 5000;
const TEXT_LIMIT = 1024;

export async function render(report: Report): Promise<string> {
  const findings = findingsOf(report);
  const kept = Object.keys(LEVELS)
    .flatMap((severity) => inTurns(findings.filter((finding) => finding.severity === severity)))
    .slice(0, MOST_RESULTS);
  const gates = report.gates.map(({ gate }) => gate).filter((gate) => gate !== 'policy');
  const rules = (await allRules())
    .filter(({ gate }) => gate === 'policy' || gates.includes(gate))
    .flatMap((group) => group.rules);
  const run = {
    tool: { driver: { name: 'Gatehouse', semanticVersion: VERSION, rules: rules.map(descriptorOf) } },
    // Code scanning replaces the earlier results of the same category.
    automationDetails: { id: `${['gatehouse', gates.join('+'), report.scope].filter(Boolean).join('/')}/` },
    invocations: [invocationOf(report, findings.length - kept.length)],
    results: kept.map(resultOf),
  };
  return toJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}

function descriptorOf({ id, severity, summary, help }: Rule): object {
  return {
    id,
    shortDescription: { text: clipped(summary, TEXT_LIMIT) },
    fullDescription: { text: clipped(help, TEXT_LIMIT) },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function invocationOf({ verdict, gates }: Report, leftOut: number): object {
  const failures = gates
    .filter((gate) => gate.verdict === 'error')
    .map(({ gate, reason }) => ({ level: 'error', message: sarifMessage(`${gate} could not check: ${reason}`) }));
  const cut = { level: 'warning', message: sarifMessage(`${leftOut} more results are left out.`) };
  return {
    executionSuccessful: verdict !== 'error',
    toolExecutionNotifications: leftOut ? [...failures, cut] : failures,
  };
}

function resultOf({ rule, severity, file, line, message, fix, fingerprint, inherited, waived }: Finding): object {
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: sarifMessage(`${message} Fix: ${fix}`),
    locations: [
      { physicalLocation: { artifactLocation: { uri: pathInUrl(file) }, region: { startLine: Math.max(line, 1) } } },
    ],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    baselineState: inherited ? 'unchanged' : 'new',
    suppressions: waived ? [{ kind: 'external', justification: waived }] : undefined,
  };
}

/** SARIF reads `[text](target)` in a message as a link. */
function sarifMessage(text: string): { text: string } {
  return { text: clipped(plain(text).replaceAll('](', '] ('), 4 * TEXT_LIMIT) };
}
