import type { Verdict } from '../finding.js';

export const WORST_FIRST: readonly Verdict[] = ['error', 'fail', 'pass', 'skipped'];

export function worstOf(verdicts: Verdict[]): Verdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'skipped';
}
