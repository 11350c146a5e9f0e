import { compareText, GATE_NAMES, plural, type Verdict } from '../../finding.js';
import { worstOf } from '../../suite/verdicts.js';
import { type Digest, KINDS, type Kind, totalOf } from '../digest.js';
import { clipped } from '../selection.js';
import { block, code, prose } from './escape.js';
import { exhibitText, isUnfinished, type Pipeline, pipelinePicture, table } from './exhibits.js';
import { flatList, folded, openList } from './findings.js';

const VERDICTS: Record<Verdict, { mark: string; word: string }> = {
  pass: { mark: '✅', word: 'passed' },
  fail: { mark: '❌', word: 'failed' },
  error: { mark: '⛔', word: 'could not check' },
  skipped: { mark: '➖', word: 'skipped' },
};
const FOLDS: [Kind, (count: number) => string][] = [
  ['repaired', (count) => `🎉 This change repairs ${plural(count, 'finding')}`],
  ['notice', (count) => plural(count, 'notice')],
  ['waived', (count) => plural(count, 'waived finding')],
  ['inherited', (count) => `${plural(count, 'inherited finding')}, which the base has too`],
];
const ORDER = ['policy', ...GATE_NAMES];
const CELL_LIMIT = 200;
const MOST_PICTURES = 2;

/** The verdict and a row a gate, then what to fix, worst first. What asks for no action is folded. */
export function page(unsorted: Digest[], footer: string): string {
  const digests = unsorted
    .filter(({ gate, verdict }) => gate !== 'policy' || verdict !== 'skipped')
    .sort((a, b) => ORDER.indexOf(a.gate) - ORDER.indexOf(b.gate) || compareText(a.part ?? '', b.part ?? ''));
  const policies = digests.filter(({ gate }) => gate === 'policy');
  const gates = digests.filter(({ gate }) => gate !== 'policy');
  const parts = [
    headline(digests),
    table(['', 'Gate', 'Result', 'Summary'], digests.map(row)),
    ...section('Policy', policies.flatMap(policyLists)),
    ...section('Could not check', reasons(digests)),
    ...section('To fix', lists(gates, 'error')),
    ...section('Warnings', lists(gates, 'warning')),
    ...FOLDS.map(([kind, title]) => fold(digests, kind, title)),
    details(gates),
    footer && `<sub>${footer}</sub>`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function headline(digests: Digest[]): string {
  const verdict = worstOf(digests.map((digest) => digest.verdict));
  const { mark, word } = VERDICTS[verdict];
  const gates = digests.filter((digest) => digest.verdict === verdict && digest.gate !== 'policy').length;
  // Other jobs may have yet to report, so the count is part of the verdict.
  const said = verdict === 'skipped' ? 'nothing to check' : `${gates ? plural(gates, 'gate') : 'the policy'} ${word}`;
  return `## ${mark} Gatehouse: ${[said, counted(digests, ['error', 'warning'])].filter(Boolean).join(', ')}`;
}

function total(digests: Digest[], kind: Kind): number {
  return digests.reduce((sum, { lists }) => sum + totalOf(lists[kind]), 0);
}

function counted(digests: Digest[], kinds: readonly Kind[]): string {
  return kinds
    .map((kind) => ({ kind, count: total(digests, kind) }))
    .filter(({ count }) => count)
    .map(({ kind, count }) => (kind.endsWith('ed') ? `${count} ${kind}` : plural(count, kind)))
    .join(', ');
}

function nameOf(digest: Digest): string {
  return `**${prose(digest.gate)}**${partOf(digest)}`;
}

function headingOf(digest: Digest): string {
  return `#### ${prose(digest.gate)}${partOf(digest)}`;
}

function partOf({ part }: Digest): string {
  return part ? ` ${code(clipped(part, CELL_LIMIT))}` : '';
}

function row(digest: Digest): string[] {
  const { verdict } = digest;
  const { mark, word } = VERDICTS[verdict];
  const counts = counted([digest], KINDS);
  const result = verdict === 'fail' ? counts : [word, counts].filter(Boolean).join(', ');
  const warns = verdict === 'pass' && total([digest], 'warning') > 0;
  return [warns ? '⚠️' : mark, nameOf(digest), result, prose(summaryOf(digest).cell)];
}

/** A row holds one sentence. The reason of an error has a section of its own. */
function summaryOf({ verdict, about = '' }: Digest): { cell: string; whole?: string } {
  if (verdict === 'error') return { cell: '' };
  const cell = clipped(about.split(/\. |\n/)[0] ?? '', CELL_LIMIT);
  return { cell, whole: cell === about ? undefined : about };
}

function section(title: string, body: string[]): string[] {
  return body.some(Boolean) ? [`### ${title}`, ...body] : [];
}

function policyLists({ lists }: Digest): string[] {
  return [...openList(lists.error, 'error'), ...openList(lists.warning, 'warning')];
}

/** What stops every gate is said once. */
function reasons(digests: Digest[]): string[] {
  const stopped = digests.filter(({ verdict }) => verdict === 'error');
  return [...new Set(stopped.map(({ about }) => about))].map((about = '') => {
    const names = stopped.filter((digest) => (digest.about ?? '') === about).map(nameOf);
    const [first = '', ...output] = about.trim().split('\n');
    const quoted = output.length ? block(output.join('\n'), 'text') : [];
    return [`${names.join(', ')}: ${prose(first)}`, ...quoted].join('\n');
  });
}

function lists(digests: Digest[], kind: Kind): string[] {
  return having(digests, kind).flatMap((digest) => [
    headingOf(digest),
    ...(kind === 'error' ? pictured(digest).map(pipelinePicture) : []),
    ...openList(digest.lists[kind], kind),
  ]);
}

function having(digests: Digest[], kind: Kind): Digest[] {
  return digests.filter((digest) => totalOf(digest.lists[kind]));
}

/** A pipeline is drawn where it shows why its gate failed. */
function pictured(digest: Digest): Pipeline[] {
  return totalOf(digest.lists.error) ? digest.exhibits.filter(isUnfinished).slice(0, MOST_PICTURES) : [];
}

function fold(digests: Digest[], kind: Kind, title: (count: number) => string): string {
  const body = having(digests, kind).flatMap((digest) => [nameOf(digest), ...flatList(digest.lists[kind], kind)]);
  return body.length ? folded(title(total(digests, kind)), body.filter(Boolean)) : '';
}

function details(digests: Digest[]): string {
  const body = digests.flatMap((digest) => {
    const drawn: unknown[] = pictured(digest);
    const { whole } = summaryOf(digest);
    const texts = [
      ...(whole ? [exhibitText({ kind: 'note', text: whole })] : []),
      ...digest.exhibits.filter((exhibit) => !drawn.includes(exhibit)).map(exhibitText),
      ...(digest.cut ? [`${plural(digest.cut, 'more row is', 'more rows are')} left out.`] : []),
    ];
    return texts.length ? [headingOf(digest), ...texts] : [];
  });
  return body.length ? folded('Details', body) : '';
}
