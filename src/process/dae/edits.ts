import type { Change } from '../../change/change.js';
import type { Draft } from '../../finding.js';
import { isComplete } from '../checks/complete.js';
import { addedAt, ancestry, ifChanged, inBase, type Moment, type Old, type Parse, versionsOf } from '../history.js';
import type { StageRecord } from '../model.js';
import { ifReadable } from '../reading.js';
import { quoted } from '../wording.js';
import { readCriteria } from './criteria.js';
import { handoffsOf, OFF_PIPELINE, recordsOf } from './handoff.js';
import type { Dae, Feature } from './layout.js';
import { removedFeatures } from './moves.js';
import { rules } from './rules.js';

/** A criterion or a scenario. `words` holds all of it that was approved, whatever the layout. */
interface Clause {
  name: string;
  line: number;
  words: string;
}

const criteria: Parse<Clause[]> = async (snapshot, path) =>
  (await snapshot.derive(path, readCriteria)).map(({ id, line, words }) => ({ name: id, line, words }));

const scenarios: Parse<Clause[]> = async (snapshot, path) => {
  const spec = await snapshot.derive(path, (await import('../gherkin/spec.js')).readSpec);
  const clause = (name: string, line: number, content: unknown): Clause => ({
    name,
    line,
    words: JSON.stringify(content, (key, value) => (key === 'line' || key === 'keyword' ? undefined : value)),
  });
  return [
    ...(spec.background[0] ? [clause('The background', spec.background[0].line, spec.background)] : []),
    ...spec.scenarios.map(({ name, line, ruleBackground, steps, examples }) =>
      clause(`The scenario ${quoted(name)}`, line, [ruleBackground, steps, examples]),
    ),
  ];
};

const CONTRACTS = [
  { stage: '2', document: 'acs.md', parse: criteria },
  { stage: '3', document: 'spec.md', parse: scenarios },
];

/** Each document is compared with what it was at its checkpoint's latest handoff, or a later off-pipeline one. */
export async function editedContract(change: Change, { folder }: Feature, records: StageRecord[]): Promise<Draft[]> {
  const findings = CONTRACTS.map(async ({ stage, document, parse }): Promise<Draft[]> => {
    const file = `${folder}/${document}`;
    if (!change.touches(file) || !isComplete(records, stage)) return [];
    const latest = records.findLast((record) => record.stage === stage || record.stage === OFF_PIPELINE) as StageRecord;
    const approved = await versionAt(change, file, await addedAt(change, latest.file));
    const before = await ifChanged(change, approved, file, parse);
    const after = before && (change.head.has(file) ? await ifReadable([], parse(change.head, file)) : []);
    return before && after ? lostClauses(file, stage, before, after) : [];
  });
  return (await Promise.all(findings)).flat();
}

/** Nothing when the change removes no feature's folder. */
export async function removedContracts(dae: Dae): Promise<Draft[] | undefined> {
  const findings = removedFeatures(dae).map(async (feature): Promise<Draft[]> => {
    const records = recordsOf(await handoffsOf(dae.change.base, feature, []));
    if (!CONTRACTS.some(({ stage }) => isComplete(records, stage))) return [];
    const message = `This change removes ${feature.id}, with its approved criteria and its handoffs.`;
    const fix = 'Restore the folder, or have a person confirm the removal.';
    return [{ rule: rules.handoff.contractEdited, file: feature.file, subject: feature.id, message, fix }];
  });
  return findings.length ? (await Promise.all(findings)).flat() : undefined;
}

async function versionAt(change: Change, file: string, moment: Moment): Promise<Old | undefined> {
  if (moment === 'uncommitted') return undefined;
  if (moment === 'base') return inBase(change, file);
  const earlier = ancestry(await change.commits(), moment);
  return (await versionsOf(change, file)).findLast(({ commit }) => earlier.has(commit)) ?? inBase(change, file);
}

function lostClauses(file: string, stage: string, before: Clause[], after: Clause[]): Draft[] {
  const kept = new Set(after.map(({ name, words }) => name + words));
  const byName = new Map(after.map((clause) => [clause.name, clause]));
  const byWords = new Map(after.map((clause) => [clause.words, clause]));
  return before
    .filter(({ name, words }) => !kept.has(name + words))
    .map(({ name, words }) => {
      const now = byName.get(name) ?? byWords.get(words);
      return {
        rule: rules.handoff.contractEdited,
        file,
        line: now?.line,
        subject: name.replace(/^The scenario "(.*)"$/, '$1'),
        message: `${name} was approved at CP${stage}, and this change ${now ? 'rewords' : 'removes'} it with no newer handoff.`,
        fix: `Restore it, or have the edit approved and add a new handoff for checkpoint ${stage}.`,
      };
    });
}
