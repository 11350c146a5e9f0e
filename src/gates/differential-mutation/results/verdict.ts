import { addTo } from '../../../collections.js';
import { compareText, type Draft, type Exhibit, plural, type Rule } from '../../../finding.js';
import type { GateContext, GateResult } from '../../../gate.js';
import { waiverFinder } from '../../../policy/waivers.js';
import { equivalentsOf } from '../manifest/entry.js';
import type { Ledger } from '../manifest/ledger.js';
import { idOf, isDetected, isPending, isUndetected, type Mutant, type Results, type Tested } from '../mutant.js';
import { rules } from '../rules.js';
import { findingFor, type Survivor, subjectOf } from './survivors.js';
import { gapFindings, outOfTime } from './unchecked.js';

interface Score {
  functions: number;
  detected: number;
  total: number;
  /** Null when there is no mutant, or one is still to be run. */
  percent: number | null;
}

/** The survivors that share a finding. */
interface Group {
  rule: Rule;
  survivors: Survivor[];
}

export function inOrder(functions: Tested[]): Tested[] {
  return functions.toSorted((a, b) => compareText(a.path, b.path) || a.line - b.line || compareText(a.name, b.name));
}

/** With `isPart`, the results are one shard's, and the score is left to the merge. */
export async function verdictOn(
  context: GateContext,
  ledger: Ledger,
  results: Results,
  isPart: boolean,
): Promise<GateResult> {
  const { change, policy } = context;
  const functions = inOrder(results.functions);
  const { open, waived, accepted } = sortSurvivors(context, ledger, functions);
  const score = scoreOf(functions, open);
  const least = policy.quality_thresholds.mutation_score_min;
  const isLow = score.percent !== null && !isPart && 100 * score.detected < least * score.total;
  const standing = isLow ? `The score is ${score.percent}%, under the minimum of ${least}%.` : '';

  const findings = [...byLine(open), ...waived].map(async ({ rule, survivors }): Promise<Draft> => {
    const text = await change.head.read((survivors[0] as Survivor).tested.path);
    const draft = findingFor(rule, survivors, text, standing);
    const blocks = isLow || (rule === rules.lostKill && !isPart);
    return blocks ? draft : { ...draft, severity: 'warning' };
  });
  const engines = results.engines.toSorted();
  const mutants = functions.flatMap(({ path, mutants }) => mutants.map((mutant) => detailOf(path, mutant, accepted)));
  return {
    findings: [...(await Promise.all(findings)), ...gapFindings(change, functions, results.gaps)],
    error: outOfTime(functions, policy.mutation.budget_seconds),
    summary: summaryOf(functions, score, open),
    exhibits: engines.map((engine): Exhibit => ({ kind: 'note', text: `Verdicts from: ${engine}` })),
    details: { score: score.percent, engines, mutants },
  };
}

function scoreOf(functions: Tested[], open: Survivor[]): Score {
  const scored = functions.filter(({ isScored }) => isScored);
  const mutants = scored.flatMap((each) => each.mutants);
  const detected = mutants.filter(isDetected).length;
  const total = detected + open.filter(({ tested }) => tested.isScored).length;
  // Rounded down, so that a failing score never reads as the minimum.
  const percent = total && !mutants.some(isPending) ? Math.floor((10_000 * detected) / total) / 100 : null;
  return { functions: scored.length, detected, total, percent };
}

function summaryOf(functions: Tested[], score: Score, open: Survivor[]): string {
  const judged = functions.flatMap(({ mutants }) => mutants).filter((each) => isDetected(each) || isUndetected(each));
  const reused = judged.filter((each) => each.reused).length;
  const lost = open.filter(({ mutant }) => mutant.isLost).length;
  const counts = `Mutants: ${judged.length - reused} run, ${reused} reused${lost ? `, ${plural(lost, 'kill')} lost` : ''}`;
  if (score.percent === null) return counts;
  return `Score ${score.percent}% (${score.detected} of ${score.total}) in ${plural(score.functions, 'function')}. ${counts}`;
}

/** An accepted survivor is an equivalent mutant, and counts for nothing. */
function sortSurvivors(
  { policy }: GateContext,
  ledger: Ledger,
  functions: Tested[],
): { open: Survivor[]; waived: Group[]; accepted: Set<Mutant> } {
  const waiverOf = waiverFinder(policy.waivers);
  const sorted: ReturnType<typeof sortSurvivors> = { open: [], waived: [], accepted: new Set() };
  for (const tested of functions) {
    const equivalents = equivalentsOf(ledger.trusted.entries.get(tested.baseId ?? idOf(tested)));
    for (const mutant of tested.mutants.filter((each) => isUndetected(each) && (tested.isScored || each.isLost))) {
      const survivor = { tested, mutant };
      const rule = [rules.survivor, ...(mutant.isLost ? [rules.lostKill] : [])].find(({ id }) =>
        waiverOf({ rule: id, file: tested.path, subject: subjectOf(survivor) }),
      );
      if (rule) sorted.waived.push({ rule, survivors: [survivor] });
      if (rule || equivalents.includes(mutant.mutation)) sorted.accepted.add(mutant);
      else sorted.open.push(survivor);
    }
  }
  return sorted;
}

/** A lost kill speaks for its line. */
function byLine(survivors: Survivor[]): Group[] {
  const lines = new Map<string, Survivor[]>();
  for (const survivor of survivors) {
    const line = `${survivor.mutant.line} ${survivor.tested.path}`;
    addTo(lines, line, survivor);
  }
  return [...lines.values()].map((all) => {
    const lost = all.filter(({ mutant }) => mutant.isLost);
    return lost.length ? { rule: rules.lostKill, survivors: lost } : { rule: rules.survivor, survivors: all };
  });
}

function detailOf(file: string, mutant: Mutant, accepted: Set<Mutant>): object {
  const { line, column, mutator, replacement, status, reused } = mutant;
  return { file, line, column, mutator, replacement, status, reused, accepted: accepted.has(mutant) || undefined };
}
