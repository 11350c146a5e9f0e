import { type Line, unstyled } from '../markdown.js';
import type { Gap } from '../model.js';
import type { Document } from './document.js';

const WORDS = /\b(?:NOT )?(?:PASSED|BLOCKED|BLOQUEADO|FAILED)\b/g;
/** A template's `PASSED | BLOCKED` is one word. */
const LABELLED =
  /\b(?:result|resultado|verdict|veredicto)\b[^:|\n]{0,30}[:|][^\p{L}\d]{0,12}(passed ?[|/] ?blocked|(?:not |no )?passed|blocked|bloqueado|failed)\b/giu;
/** These are no words of the method, so they count only on a line of their own. */
const UNFINISHED =
  /^\P{L}{0,12}(?:final |overall )?(?:result|resultado|verdict|veredicto)\s*[:|][^\p{L}\d]{0,12}(fail|rejected|rechazado|pending|pendiente)\b/iu;
const COUNTS = /\b(\d+) critical\W+(\d+) high\b/i;
/** A heading, a round, a command's own line, or a word that opens its line or stands in bold. */
const STATED =
  /^\s*#|\b(ronda|round|run|pasada)\b|\/d[ad]w-|^\P{L}{0,12}(PASSED|BLOCKED|BLOQUEADO)|\*\*(PASSED|BLOCKED|BLOQUEADO)/iu;

export interface Verdict {
  word: string;
  line: number;
}

/** Rounds are appended, so the last verdict decides. A word in passing counts only where none is stated. */
export function verdictOf({ lines }: Document, kind: 'sast' | 'verify'): Verdict | undefined {
  let stated: Verdict | undefined;
  let inPassing: Verdict | undefined;
  for (const { text, heading, number: line } of lines) {
    if (!/passed|blocked|bloqueado|fail|result|verdict|veredicto/i.test(text)) continue;
    const plain = unstyled(text);
    const labelled = ([...plain.matchAll(LABELLED)].at(-1) ?? UNFINISHED.exec(plain))?.[1]?.toUpperCase();
    // Outside a heading, FAILED is a test runner's word.
    const word = text.match(WORDS)?.findLast((each) => heading || each !== 'FAILED');
    if (labelled) stated = { word: labelled, line };
    else if (word && STATED.test(text)) stated = { word, line };
    else if (word) inPassing = { word, line };
  }
  return stated ?? inPassing ?? (kind === 'sast' ? countedVerdict(lines) : undefined);
}

/** Some SAST reports end with their counts alone. */
function countedVerdict(lines: Line[]): Verdict | undefined {
  const last = lines.findLast(({ text }) => COUNTS.test(text));
  const [counts = '', critical, high] = COUNTS.exec(last?.text ?? '') ?? [];
  return last && { word: Number(critical) + Number(high) ? counts : 'PASSED', line: last.number };
}

export function verdictGaps(verdict: Verdict | undefined): Gap[] {
  if (!verdict) return [{ text: 'its report states no result, PASSED or BLOCKED' }];
  return verdict.word === 'PASSED' ? [] : [{ text: `its last result is ${verdict.word}` }];
}

export function testGaps(report: Document): Gap[] {
  const failed = Number.parseInt(report.field('failed', 'fallaron') ?? '', 10);
  return failed > 0 ? [{ text: `its report counts ${failed} failed` }] : [];
}
