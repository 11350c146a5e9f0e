import { addTo } from '../../../collections.js';
import { compareText, type Draft, type Exhibit, plural, type Rule } from '../../../finding.js';
import type { GateContext, GateResult } from '../../../gate.js';
import { waiverFinder } from '../../../policy/waivers.js';
import { equivalentsOf } from '../manifest/entry.js';
import type { Ledger } from '../manifest/ledger.js';
import { idOf, isDetected, isPending, isUndetected, type Mutant, type Results, type Tested } from '../mutant.js';
import { rules } from '../rules.js';
import { MANIFEST_NAME } from '../source/inputs.js';
import { findingFor, type Survivor, subjectOf } from './survivors.js';

const SHOWN_FUNCTIONS = 5;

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
  const { policy } = context;
  const functions = inOrder(results.functions);
  const { open, waived, accepted } = sortSurvivors(context, ledger, functions);
  const scored = functions.filter(({ isScored }) => isScored);
  const detected = scored.flatMap(({ mutants }) => mutants).filter(isDetected).length;
  const total = detected + open.filter(({ tested }) => tested.isScored).length;
  const unfinished = scored.filter(({ mutants }) => mutants.some(isPending));
  const score = total && !unfinished.length ? Math.floor((10_000 * detected) / total) / 100 : null;
  const least = policy.quality_thresholds.mutation_score_min;
  const isLow = score !== null && !isPart && 100 * detected < least * total;
  const standing = isLow ? `The score is ${score}%, under the minimum of ${least}%.` : '';

  const lines = [...byLine(open), ...waived.map(({ rule, survivor }): [Rule, Survivor[]] => [rule, [survivor]])];
  const findings = lines.map(async ([rule, survivors]): Promise<Draft> => {
    const draft = findingFor(
      rule,
      survivors,
      await context.change.head.read(survivors[0]?.tested.path as string),
      standing,
    );
    return (rule === rules.lostKill && !isPart) || isLow ? draft : { ...draft, severity: 'warning' };
  });
  const mutants = functions.flatMap(({ path, mutants }) => mutants.map((mutant) => detailOf(path, mutant, accepted)));
  const engines = results.engines.toSorted();
  const share = `Score ${score}% (${detected} of ${total}) in ${plural(scored.length, 'function')}. `;
  const lost = open.filter(({ mutant }) => mutant.isLost).length;
  const [run, reused] = [false, true].map(
    (flag) => mutants.filter((each) => each.reused === flag && (isDetected(each) || isUndetected(each))).length,
  );
  return {
    findings: [
      ...(await Promise.all(findings)),
      ...gapFindings(
        context.change.files.map(({ path }) => path),
        functions,
        results.gaps,
      ),
    ],
    error: unfinished.length ? outOfTime(unfinished, policy.mutation.budget_seconds) : undefined,
    summary: `${score === null ? '' : share}Mutants: ${run} run, ${reused} reused${lost ? `, ${plural(lost, 'kill')} lost` : ''}`,
    exhibits: engines.map((engine): Exhibit => ({ kind: 'note', text: `Verdicts from: ${engine}` })),
    details: { score, engines, mutants },
  };
}

/** An accepted survivor is an equivalent mutant, and counts for nothing. */
function sortSurvivors(
  { policy }: GateContext,
  ledger: Ledger,
  functions: Tested[],
): { open: Survivor[]; waived: { rule: Rule; survivor: Survivor }[]; accepted: Set<Mutant> } {
  const waiverOf = waiverFinder(policy.waivers);
  const sorted: ReturnType<typeof sortSurvivors> = { open: [], waived: [], accepted: new Set() };
  for (const tested of functions) {
    const equivalents = equivalentsOf(ledger.trusted.entries.get(tested.baseId ?? idOf(tested)));
    for (const mutant of tested.mutants.filter((each) => isUndetected(each) && (tested.isScored || each.isLost))) {
      const survivor = { tested, mutant };
      const rule = [rules.survivor, ...(mutant.isLost ? [rules.lostKill] : [])].find(({ id }) =>
        waiverOf({ rule: id, file: tested.path, subject: subjectOf(survivor) }),
      );
      if (rule) sorted.waived.push({ rule, survivor });
      if (rule || equivalents.includes(mutant.mutation)) sorted.accepted.add(mutant);
      else sorted.open.push(survivor);
    }
  }
  return sorted;
}

/** A lost kill speaks for its line. */
function byLine(survivors: Survivor[]): [Rule, Survivor[]][] {
  const lines = new Map<string, Survivor[]>();
  for (const survivor of survivors) {
    const line = `${survivor.mutant.line} ${survivor.tested.path}`;
    addTo(lines, line, survivor);
  }
  return [...lines.values()].map((all) => {
    const lost = all.filter(({ mutant }) => mutant.isLost);
    return lost.length ? [rules.lostKill, lost] : [rules.survivor, all];
  });
}

function detailOf(file: string, mutant: Mutant, accepted: Set<Mutant>): Pick<Mutant, 'status' | 'reused'> {
  const { line, column, mutator, replacement, status, reused } = mutant;
  const detail = {
    file,
    line,
    column,
    mutator,
    replacement,
    status,
    reused,
    accepted: accepted.has(mutant) || undefined,
  };
  return detail;
}

function listed(functions: Tested[]): string {
  return (
    functions.slice(0, SHOWN_FUNCTIONS).map(idOf).join(', ') + (functions.length > SHOWN_FUNCTIONS ? ' and others' : '')
  );
}

function outOfTime(unfinished: Tested[], seconds: number): string {
  return (
    `The budget of ${seconds} s ran out before the mutants of ${listed(unfinished)} were all run. ` +
    'Raise mutation.budget_seconds, or share the work with --shard.'
  );
}

/** Each lies on a changed file, where it can be one that it names. */
function gapFindings(paths: string[], functions: Tested[], gaps: string[]): Draft[] {
  const left = functions.filter(({ isScored, mutants }) => !isScored && mutants.some(isPending));
  const count = left.flatMap(({ mutants }) => mutants).filter(isPending).length;
  const late = `The budget ran out before ${plural(count, 'mutant')} outside the changed functions could be checked again: ${listed(left)}.`;
  return [...(count ? [late] : []), ...gaps].map((message) => ({
    rule: rules.unchecked,
    file:
      (message === late ? left[0]?.path : paths.find((path) => message.includes(path))) ?? paths[0] ?? MANIFEST_NAME,
    message,
    fix:
      message === late
        ? 'Raise mutation.budget_seconds, or share the work with --shard.'
        : 'Remove the cause, or review this by eye.',
  }));
}
