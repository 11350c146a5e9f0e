import type { Commit } from '../../change/commits.js';
import { isSourceFile } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import { valueAt } from '../../policy/manifest.js';
import { unverifiable } from '../checks/unrecorded.js';
import { readJson } from '../json.js';
import type { Place, Progress, StageRecord } from '../model.js';
import { ifReadable, parsed } from '../reading.js';
import { listed } from '../wording.js';
import { rulesOf } from './context.js';
import { type Issues, ruleIds } from './issues.js';
import type { Atdd, Story } from './layout.js';
import type { Report } from './reports.js';

/** What one scenario pull request delivers: an issue, or without `issues.json` a business rule. */
interface Unit extends Place {
  name: string;
  key?: string;
  number?: number;
  rules: string[];
}

type Fate = 'merged' | 'escalated';

/** The final pull request: each scenario is merged or escalated. A `waived` record is an escalation. */
export async function mergedScenarios(
  atdd: Atdd,
  story: Story,
  issues: Issues | undefined,
  verification: Report | undefined,
): Promise<Pick<Progress, 'records' | 'findings'>> {
  const findings: Draft[] = [];
  const [units, declared, commits] = await Promise.all([
    unitsOf(atdd, story, issues),
    declaredFates(atdd, story, verification, findings),
    atdd.change.commits(),
  ]);
  const { found, spare } = matchCommits(units, commits);
  const fateOf = (unit: Unit): Fate | undefined =>
    found.get(unit) === 'issue' ? 'merged' : (declared(unit) ?? (found.has(unit) ? 'merged' : undefined));
  const missing = units.filter((unit) => !fateOf(unit));
  // A squash may leave a subject that names neither the issue nor the rule.
  const isHidden = spare > 0 && (spare >= missing.length || !found.size);
  if (isHidden && missing.length) {
    findings.push(
      unverifiable({
        file: issues?.file ?? story.file,
        subject: 'scenarios',
        message: `No commit message names ${listed(missing.map(({ name }) => name))}, so it cannot be told whether every scenario was merged.`,
        fix: "Keep `green(R-NN):` or the issue's number in the message of each scenario's squashed commit.",
      }),
    );
  }
  const records = units.flatMap((unit): StageRecord[] => {
    const about = { stage: 'scenarios', subject: unit.name, file: unit.file, line: unit.line };
    const fate = fateOf(unit);
    if (fate) return [{ ...about, verdict: fate === 'merged' ? 'pass' : 'waived' }];
    return isHidden ? [] : [{ ...about, verdict: 'fail', gaps: [{ text: 'it is neither merged nor escalated' }] }];
  });
  return { records, findings };
}

async function unitsOf(atdd: Atdd, story: Story, issues: Issues | undefined): Promise<Unit[]> {
  if (issues?.entries.length) {
    return issues.entries.map((entry) => ({
      ...entry,
      file: issues.file,
      name: entry.number ? `#${entry.number}` : entry.key,
    }));
  }
  return ((await rulesOf(atdd.change.head, story)) ?? []).map(({ id, file, line }) => ({
    name: id,
    rules: [id],
    file,
    line,
  }));
}

/** The rules of each `green(` line. A squash lists the subjects in its body. */
function greensOf(message: string): string[][] {
  return [...message.matchAll(/^[* -]*green ?\(([^)\n]*)\)/gim)].map(([, scope = '']) => ruleIds(scope));
}

/** `spare` counts the commits with code that no scenario accounts for. */
function matchCommits(units: Unit[], commits: Commit[]): { found: Map<Unit, 'issue' | 'rule'>; spare: number } {
  const found = new Map<Unit, 'issue' | 'rule'>();
  const unclaimed = commits.filter(({ message, files }) => {
    const numbers = [...message.matchAll(/(?:#|scenario-)(\d+)/g)].map(([, number]) => Number(number));
    // A commit of documents, such as an escalation, may name an issue too, and so may one that is only red.
    const isOnlyRed = /^red\b/i.test(message) && !greensOf(message).length;
    const isWork = /^Merge /.test(message) || (!isOnlyRed && files.some(({ path }) => isSourceFile(path)));
    const named = isWork ? units.filter(({ number = 0 }) => numbers.includes(number)) : [];
    for (const unit of named) found.set(unit, 'issue');
    return !named.length;
  });
  const spare = unclaimed.filter(({ message, files }) => {
    const greens = greensOf(message);
    for (const ids of greens) {
      const open = units.filter((unit) => !found.has(unit) && unit.rules.some((id) => ids.includes(id)));
      // One green commit closes one issue, and may close several rules.
      for (const unit of open[0]?.key ? open.slice(0, 1) : open) found.set(unit, 'rule');
    }
    return !greens.length && !/^(red|fix)\b/i.test(message) && files.some(({ path }) => isSourceFile(path));
  });
  return { found, spare: spare.length };
}

/** What `escalations.md`, `run-state.json` and `verify.md` say, where they are committed. */
async function declaredFates(
  { change: { head } }: Atdd,
  { folder }: Story,
  verification: Report | undefined,
  findings: Draft[],
): Promise<(unit: Unit) => Fate | undefined> {
  const stateFile = `${folder}/run-state.json`;
  const [escalations = '', state] = await Promise.all([
    ifReadable(findings, head.readIfPresent(`${folder}/escalations.md`)),
    parsed(head, stateFile, readJson, findings),
  ]);
  const words = new Set(escalations.match(/#?[\w-]+/g));
  return ({ name, key = '', number = 0 }) => {
    const status = valueAt(state?.value, ['scenarios', key, 'status']);
    const verified = verification?.scenarios.get(number)?.word;
    if (status === 'merged' || (verified && verified !== 'SKIPPED')) return 'merged';
    return status === 'escalated' || verified || words.has(name) || words.has(key) ? 'escalated' : undefined;
  };
}
