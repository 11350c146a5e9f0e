import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { unverifiable } from '../checks/unrecorded.js';
import { readDocument, unstyled } from '../markdown.js';
import type { Gap, StageRecord } from '../model.js';
import { parsed } from '../reading.js';
import type { Story } from './layout.js';
import { rules } from './rules.js';

/** `review.md` or `verify.md`. */
export interface Report {
  file: string;
  verdict?: { word: string; line: number };
  flag?: { word: string; line: number };
  /** The commit that was verified. */
  commit?: string;
  /** By issue number. */
  scenarios: Map<number, { word: string; line: number }>;
}

/** The first ASCII word, whatever marks surround it. A template's `OK|REGENERATE` is one word. */
const VERDICT =
  /^\P{L}*(?:(?:final|overall) )?verdict\s*[:：][^a-z]*([a-z]+(?: ?[|/] ?(?:regenerate|partial|fail)\b)*)/iu;
const FLAG = /\b(MISSING|INCOHERENCE|GAP|TRIANGULATION|REGRESSION|WEAKENED-TEST)[:：](?!\s*(?:[Nn]one|0|无)(?:\W|$))/;

function readReport(text: string, file: string): Report {
  const report: Report = { file, scenarios: new Map() };
  for (const { text: raw, number: line } of readDocument(text, file)) {
    const plain = unstyled(raw).replace(/^[\s#>-]+(?!\d)/, '');
    const verdict = VERDICT.exec(plain)?.[1];
    if (verdict) report.verdict = { word: verdict.toUpperCase(), line };
    const flag = FLAG.exec(plain)?.[1];
    if (flag) report.flag ??= { word: flag, line };
    report.commit = /^integration\s*[:：][^@]*@\s*([0-9a-f]{7,64})\b/i.exec(plain)?.[1]?.toLowerCase() ?? report.commit;
    const [, issue, word] = /^#{2,4} #(\d+)\b.*[—–-] (PASS|FAIL|UNVERIFIED|SKIPPED)\b/.exec(unstyled(raw)) ?? [];
    if (word) report.scenarios.set(Number(issue), { word, line });
  }
  return report;
}

export function reportOf(
  snapshot: Snapshot,
  story: Story,
  name: string,
  findings: Draft[],
): Promise<Report | undefined> {
  const file = `${story.folder}/${name}`;
  return parsed(snapshot, file, readReport, findings);
}

export function recordOf(stage: string, { file, verdict, commit, scenarios }: Report): StageRecord {
  const accepted = stage === 'verify' ? ['OK', 'PARTIAL'] : ['OK'];
  const gaps: Gap[] = [...scenarios]
    .filter(([, { word }]) => word === 'FAIL')
    .map(([issue, { line }]) => ({ line, text: `scenario #${issue} failed` }));
  if (!verdict) gaps.unshift({ text: 'no line starts with `VERDICT:`' });
  else if (!accepted.includes(verdict.word)) gaps.unshift({ text: `its verdict is ${verdict.word}` });
  const pin = stage === 'verify' && commit ? { commit } : { pin: 'touched' as const };
  return { stage, file, line: verdict?.line, verdict: gaps.length ? 'fail' : 'pass', gaps, ...pin };
}

export function reportFindings({ file, verdict, flag }: Report): Draft[] {
  if (verdict?.word === 'PARTIAL' && file.endsWith('/verify.md')) {
    const message = 'The verification is PARTIAL: some scenarios were not seen to work.';
    return [unverifiable({ file, line: verdict.line, message, fix: 'Verify them in the running product.' })];
  }
  if (verdict?.word !== 'OK' || !flag) return [];
  const message = `The verdict is OK, but this line is flagged ${flag.word}.`;
  const fix = 'Resolve what is flagged, and run the stage again.';
  return [{ rule: rules.handoff.inconsistentVerdict, file, line: flag.line, identity: 'flag', message, fix }];
}
