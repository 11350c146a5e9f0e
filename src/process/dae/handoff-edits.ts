import type { Change } from '../../change/change.js';
import { isWithin, nameOf } from '../../change/paths.js';
import type { Entry } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import type { Field } from '../field.js';
import { ifChanged, inBase, type Old, type Parse, snapshotOf, versionsOf } from '../history.js';
import { ifReadable } from '../reading.js';
import { quoted } from '../wording.js';
import { type Handoff, isHandoffIn, OFF_PIPELINE, readHandoff, stageOf, stampOf } from './handoff.js';
import type { Dae, Feature } from './layout.js';
import { formerFolder } from './moves.js';
import { rules } from './rules.js';

const metadata: Parse<Field | undefined> = (snapshot, path) => snapshot.derive(path, readHandoff);

/** Against the base's version, or the first that the change committed. */
export async function editedHandoffs(dae: Dae, feature: Feature, handoffs: Handoff[]): Promise<Draft[]> {
  const { change } = dae;
  const folders = [feature.folder, formerFolder(dae, feature)];
  const isInside = (path: string): boolean => folders.some((folder) => isWithin(folder, path));
  if (!change.files.some(({ path, basePath = path }) => isInside(path) || isInside(basePath))) return [];

  const lost = await committedFiles(change, (path) => folders.some((folder) => isHandoffIn(folder, path)));
  for (const path of lost.keys()) if (change.head.has(`${feature.folder}/handoffs/${nameOf(path)}`)) lost.delete(path);
  const edits = await Promise.all(
    handoffs.map(async (handoff): Promise<Draft[]> => {
      const { file, fields } = handoff;
      if (!change.touches(file)) return [];
      const versions = [inBase(change, file) ?? [], await versionsOf(change, file)].flat();
      for (const { path } of versions) lost.delete(path);
      const before = await ifChanged(change, versions[0], file, metadata);
      return [
        ...(before ? differences(file, claimsOf(before), claimsOf(fields)) : []),
        ...redated(handoff, versions[0]?.path ?? file, handoffs),
      ];
    }),
  );
  const deletions = await Promise.all([...lost].map(([path, entry]) => deletion(change, { path, entry })));
  return [...edits, ...deletions].flat();
}

/** The last version of each file that the change took from the base or committed itself. */
async function committedFiles(change: Change, isWanted: (path: string) => boolean): Promise<Map<string, Entry>> {
  const versions = [
    ...change.files.map(({ basePath = '', before }) => ({ path: basePath, entry: before })),
    ...(await change.commits()).flatMap(({ files }) => files.map(({ path, after }) => ({ path, entry: after }))),
  ];
  return new Map(versions.flatMap(({ path, entry }) => (entry && isWanted(path) ? [[path, entry]] : [])));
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

/** The date in its name says which of a checkpoint's handoffs decides. */
function redated({ file, fields }: Handoff, oldPath: string, handoffs: Handoff[]): Draft[] {
  const stage = checkpointOf(fields);
  if (!stage || stampOf(oldPath) === stampOf(file)) return [];
  if (!handoffs.some((other) => other.file !== file && checkpointOf(other.fields) === stage)) return [];
  const message = `This handoff was committed as ${nameOf(oldPath)}, and its date orders those of CP${stage}.`;
  const fix = 'Have a person confirm the new date, or restore the name.';
  return [{ rule: rules.handoff.handoffEdited, file, identity: 'date', message, fix }];
}

async function deletion(change: Change, old: Old): Promise<Draft[]> {
  const fields = await ifReadable([], metadata(snapshotOf(change, old), old.path));
  const stage = checkpointOf(fields);
  if (!fields || !stage) return [];
  const message = `This change removes a committed handoff for CP${stage}, by ${fields.get('agent_id').shown}.`;
  const fix = 'Restore it; a newer handoff supersedes an old one. Otherwise have a person confirm the removal.';
  return [{ rule: rules.handoff.handoffEdited, file: old.path, identity: 'deleted', message, fix }];
}

function checkpointOf(fields: Field | undefined): string | undefined {
  const stage = fields && stageOf(fields);
  return stage === OFF_PIPELINE ? undefined : stage;
}
