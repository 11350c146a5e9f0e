import { styleText } from 'node:util';
import { type Exhibit, type Finding, type GateReport, plural, type Report, type Verdict } from '../finding.js';
import { plain, STEP_MARKS } from './plain.js';
import { findingsOf, kindOf, policyFirst, tally } from './tally.js';

type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

const VERDICTS: Record<Verdict, { mark: string; style: Style; word: string }> = {
  pass: { mark: '✓', style: 'green', word: 'Passed' },
  fail: { mark: '✗', style: 'red', word: 'Failed' },
  error: { mark: '!', style: 'magenta', word: 'Could not check' },
  skipped: { mark: '-', style: 'dim', word: 'Nothing to check' },
};
const SEVERITIES: Record<Finding['severity'], Style> = { error: 'red', warning: 'yellow', notice: 'dim' };
const DIFF_STYLES: Record<string, Style> = { '+': 'green', '-': 'red' };
const INHERITED_SHOWN = 10;

export function painter(colour: boolean): Paint {
  return (style, text) => (colour ? styleText(style, text, { validateStream: false }) : text);
}

export function render(report: Report, { colour = false }: { colour?: boolean } = {}): string {
  const paint = painter(colour);
  const { style, word } = VERDICTS[report.verdict];
  const [first, ...others] = report.gates;
  // What stops every gate is said once.
  if (first?.verdict === 'error' && others.length && others.every(({ reason }) => reason === first.reason)) {
    return `${paint(style, `${word}:`)} ${plain(first.reason ?? '')}\n`;
  }
  const scope = report.scope ? ` in ${plain(report.scope)}` : '';
  const counts = tally(findingsOf(report));
  const last = paint('bold', paint(style, word + scope)) + (counts ? `: ${counts}` : '');
  const blocks = policyFirst(report.gates).map((gate) => gateLines(gate, paint));
  // A gate with more than its one line is set off by single blank lines.
  const lines = blocks.flatMap((block) => (block.length > 1 ? ['', ...block, ''] : block));
  const text = [...lines, '', last].join('\n').replace(/\n{3,}/g, '\n\n');
  return `${text.trimStart()}\n`;
}

function gateLines(gate: GateReport, paint: Paint): string[] {
  const { mark, style } = VERDICTS[gate.verdict];
  const about = gate.reason ?? gate.summary;
  const inherited = gate.findings.filter((finding) => finding.inherited);
  const hidden = inherited.length - INHERITED_SHOWN;
  return [
    `${paint(style, mark)} ${paint('bold', gate.gate)} ${paint(style, gate.verdict)}${about ? `  ${plain(about)}` : ''}`,
    ...gate.findings.filter((finding) => !finding.inherited).flatMap((finding) => findingLines(finding, paint)),
    ...inherited.slice(0, INHERITED_SHOWN).flatMap((finding) => findingLines(finding, paint)),
    ...(hidden > 0 ? [paint('dim', `  and ${hidden} more inherited; --format json lists them`)] : []),
    ...(gate.repaired ? [paint('green', `  repaired ${plural(gate.repaired.length, 'finding')} of the base`)] : []),
    ...(gate.exhibits ?? []).flatMap((exhibit) => exhibitLines(exhibit, paint)),
  ];
}

function findingLines(finding: Finding, paint: Paint): string[] {
  const { severity, inherited, waived, file, line, rule, message, fix, diff } = finding;
  const label = paint(SEVERITIES[severity], kindOf(finding));
  const head = `  ${label} ${paint('cyan', `${plain(file)}:${line}`)}  ${plain(message)} ${paint('dim', `[${rule}]`)}`;
  if (inherited) return [head];
  if (waived) return [head, `    ${paint('dim', 'reason:')} ${plain(waived)}`];
  const changes = (diff?.split('\n') ?? []).map(
    (each) => `    │ ${paint(DIFF_STYLES[each[0] ?? ''] ?? 'dim', plain(each))}`,
  );
  return [head, ...changes, `    ${paint('dim', 'fix:')} ${plain(fix)}`];
}

export function exhibitLines(exhibit: Exhibit, paint: Paint): string[] {
  if (exhibit.kind === 'note') return [`  │ ${plain(exhibit.text)}`];
  const title = paint('bold', plain(exhibit.title));
  if (exhibit.kind === 'pipeline') {
    return [
      `  │ ${title}: ${exhibit.steps.map(({ label, state }) => `${STEP_MARKS[state]} ${plain(label)}`).join(' → ')}`,
    ];
  }
  const rows = [exhibit.columns, ...exhibit.rows].map((row) => row.map(plain));
  const widths = exhibit.columns.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const aligned = rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return [title, ...aligned].map((row) => `  │ ${row}`);
}
