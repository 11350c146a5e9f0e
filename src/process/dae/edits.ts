import type { Change } from '../../change/change.js';
import { folderOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { attempt } from '../attempt.js';
import { deciding, passes } from '../checks/complete.js';
import type { Field } from '../field.js';
import { addedAt, ancestry, type Moment, snapshotOf, type Version, versionsOf } from '../history.js';
import type { StageRecord } from '../model.js';
import { quoted } from '../wording.js';
import { readCriteria } from './criteria.js';
import { type Handoff, OFF_PIPELINE, readHandoff, stageOf } from './handoff.js';
import { type Feature, isMarkdown } from './layout.js';
import { rules } from './rules.js';

type Old = Pick<Version, 'path' | 'entry'>;

function inBase(change: Change, file: string): Old | undefined {
  const path = change.basePath(file);
  const entry = change.base.entries.get(path ?? '');
  return path !== undefined && entry ? { path, entry } : undefined;
}

/** What `parse` makes of an old version; nothing when it is unreadable, or the same as the head's. */
async function ifChanged<T>(
  change: Change,
  old: Old | undefined,
  file: string,
  parse: Parse<T>,
): Promise<T | undefined> {
  if (!old || old.entry.id === change.head.entries.get(file)?.id) return undefined;
  const snapshot = snapshotOf(change, old);
  const texts = await attempt([], Promise.all([snapshot.read(old.path), change.head.readIfPresent(file)]));
  return texts && texts[0] !== texts[1] ? attempt([], parse(snapshot, old.path)) : undefined;
}

type Parse<T> = (snapshot: Snapshot, path: string) => Promise<T>;

const metadata: Parse<Field | undefined> = (snapshot, path) => snapshot.derive(path, readHandoff);

/** Against the base's version, or the first that the change committed. */
export async function editedHandoffs(change: Change, feature: Feature, handoffs: Handoff[]): Promise<Draft[]> {
  if (!change.files.some(({ path, basePath = path }) => [path, basePath].some((each) => isHandoffOf(feature, each))))
    return [];
  const edits = handoffs.map(async ({ file, fields }): Promise<Draft[]> => {
    if (!change.touches(file)) return [];
    const before = await ifChanged(change, inBase(change, file) ?? (await versionsOf(change, file))[0], file, metadata);
    return before ? differences(file, claimsOf(before), claimsOf(fields)) : [];
  });
  return [...(await Promise.all(edits)).flat(), ...(await deletedHandoffs(change, feature))];
}

function isHandoffOf({ folder }: Feature, path: string): boolean {
  return folderOf(path) === `${folder}/handoffs` && isMarkdown(path);
}

function claimsOf(fields: Field | undefined): Map<string, Field> {
  if (!fields) return new Map();
  const criteria = fields.get('exit_criteria').items;
  return new Map([
    ...['checkpoint', 'status', 'agent_id'].map((key): [string, Field] => [`\`${key}\``, fields.get(key)]),
    ...criteria.map((each, index): [string, Field] => [
      `\`met\` of ${quoted(each.get('criterion').text ?? `criterion ${index + 1}`)}`,
      each.get('met'),
    ]),
  ]);
}

function differences(file: string, before: Map<string, Field>, after: Map<string, Field>): Draft[] {
  return [...before].flatMap(([name, old]): Draft[] => {
    const now = after.get(name);
    // A criterion that was met may be reworded; one that was not must not vanish.
    if (now ? (now.flag ?? now.choice) === (old.flag ?? old.choice) : old.flag) return [];
    return [
      {
        rule: rules.handoff.handoffEdited,
        file,
        line: now?.line,
        identity: name,
        message: `${name} was ${old.shown} when this handoff was committed, and is now ${now?.shown ?? 'gone'}.`,
        fix: 'Have a person confirm the edit, or restore the handoff and add a new one.',
      },
    ];
  });
}

async function deletedHandoffs(change: Change, feature: Feature): Promise<Draft[]> {
  const files = [...(await change.commits()).filter(({ parents }) => parents.length < 2), change].flatMap(
    (each) => each.files,
  );
  const gone = files.filter(({ status, path }) => status === 'deleted' && isHandoffOf(feature, path));
  const renamed = new Set(change.files.filter(({ status }) => status === 'renamed').map(({ basePath }) => basePath));
  const findings = [...new Map(gone.map((file) => [file.path, file])).values()].map(async ({ path, before }) => {
    if (!before || change.head.has(path) || renamed.has(path)) return [];
    const fields = await attempt([], metadata(snapshotOf(change, { path, entry: before }), path));
    const stage = fields && stageOf(fields);
    if (!fields || !stage || stage === OFF_PIPELINE) return [];
    const message = `This change deletes a committed handoff for CP${stage}, by ${fields.get('agent_id').shown}.`;
    const fix = 'Restore it; a newer handoff supersedes an old one. Otherwise have a person confirm the deletion.';
    return [{ rule: rules.handoff.handoffEdited, file: path, identity: 'deleted', message, fix }];
  });
  return (await Promise.all(findings)).flat();
}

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
    if (!change.touches(file) || !deciding(records, stage).some(passes)) return [];
    const latest = records.findLast((record) => record.stage === stage || record.stage === OFF_PIPELINE) as StageRecord;
    const before = await ifChanged(
      change,
      await versionAt(change, file, await addedAt(change, latest.file)),
      file,
      parse,
    );
    const after = before && (change.head.has(file) ? await attempt([], parse(change.head, file)) : []);
    return before && after ? lostClauses(file, stage, before, after) : [];
  });
  return (await Promise.all(findings)).flat();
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
