import type { Finding } from '../finding.js';

/** Takes one finding of each rule in turn, so that a list which is cut short still shows every kind of fault. */
export function inTurns(findings: Finding[]): Finding[] {
  const seen = new Map<string, number>();
  const numbered = findings.map((finding) => {
    const turn = seen.get(finding.rule) ?? 0;
    seen.set(finding.rule, turn + 1);
    return { finding, turn };
  });
  return numbered.sort((a, b) => a.turn - b.turn).map(({ finding }) => finding);
}

/** At most `limit` UTF-16 units, and never half a character. */
export function clipped(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}
