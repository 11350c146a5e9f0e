import { unstyled } from '../markdown.js';
import type { StageRecord } from '../model.js';
import type { Document } from './document.js';

type Gaps = NonNullable<StageRecord['gaps']>;

const WORDS = /\b(PASSED|BLOCKED|BLOQUEADO|FAILED)\b/g;
const LABELLED =
  /\b(?:result|resultado|verdict|veredicto)\b[^:|\n]{0,30}[:|][^\p{L}\d]{0,12}(passed|blocked|bloqueado|failed)\b/giu;
/** A heading, a round, a command's own line, or a word that opens its line or stands in bold. */
const STATED =
  /^\s*#|\b(ronda|round|run|pasada)\b|\/d[ad]w-|^\P{L}{0,12}(PASSED|BLOCKED|BLOQUEADO)|\*\*(PASSED|BLOCKED|BLOQUEADO)/iu;

export interface Verdict {
  word: string;
  line: number;
}

/** Rounds are appended, so the last verdict decides. A word in passing counts only where none is stated. */
export function verdictOf({ lines }: Document): Verdict | undefined {
  let stated: Verdict | undefined;
  let inPassing: Verdict | undefined;
  let counted: Verdict | undefined;
  for (const { text, number: line } of lines) {
    // Some SAST reports end with their counts alone.
    if (/\b0 critical\W+0 high\b/i.test(text)) counted = { word: 'PASSED', line };
    if (!/passed|blocked|bloqueado|failed/i.test(text)) continue;
    const labelled = [...unstyled(text).matchAll(LABELLED)].at(-1)?.[1]?.toUpperCase();
    const word = text.match(WORDS)?.findLast((each) => each !== 'FAILED');
    if (labelled) stated = { word: labelled, line };
    else if (word && STATED.test(text)) stated = { word, line };
    else if (word) inPassing = { word, line };
  }
  return stated ?? inPassing ?? counted;
}

export function verdictGaps(verdict: Verdict | undefined): Gaps {
  if (!verdict) return [{ text: 'its report states no result, PASSED or BLOCKED' }];
  return verdict.word === 'PASSED' ? [] : [{ text: `its last result is ${verdict.word}` }];
}

export function testGaps(report: Document): Gaps {
  const failed = Number.parseInt(report.field('failed', 'fallaron') ?? '', 10);
  return failed > 0 ? [{ text: `its report counts ${failed} failed` }] : [];
}
