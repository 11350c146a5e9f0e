import type { Draft } from '../../finding.js';
import { ancestry, momentOf } from '../history.js';
import type { Case, Stage, StageRecord } from '../model.js';
import { rules } from '../rules.js';
import { nameOfRun, passes, runsOf } from './complete.js';

/** The first record of a stage comes after a passing one of each stage that it follows. */
export async function order(subject: Case): Promise<Draft[]> {
  const { stages, records } = subject;
  const findings = stages.flatMap((stage) =>
    runsOf(records, stage.id).flatMap(([first]) =>
      stages
        .filter(({ id }) => stage.after?.includes(id))
        .map((earlier) => judgePair(subject, earlier, stage, first as StageRecord)),
    ),
  );
  return (await Promise.all(findings)).flat();
}

async function judgePair(subject: Case, earlier: Stage, stage: Stage, record: StageRecord): Promise<Draft[]> {
  const isAbout = (other: StageRecord): boolean =>
    !other.subject || !record.subject || other.subject === record.subject;
  const before = subject.records.find((other) => other.stage === earlier.id && passes(other) && isAbout(other));
  // A stage that never passed is incomplete, not late.
  const place = before ? await placeOf(subject, record, before) : 'after';
  if (place === 'after') return [];
  const name = nameOfRun(stage, record);
  return [
    {
      rule: rules.handoff.outOfOrder,
      file: record.file,
      line: record.line,
      subject: stage.id,
      identity: `${earlier.id} ${stage.id} ${record.subject ?? ''}`,
      unverifiable: place === 'together',
      message:
        place === 'together'
          ? `${name} and ${earlier.label} are in one commit, so their order cannot be told.`
          : `${name} came before ${earlier.label}, which it must follow.`,
      fix: `Finish and commit ${earlier.label} first, then ${stage.label}.`,
    },
  ];
}

async function placeOf(
  subject: Case,
  record: StageRecord,
  other: StageRecord,
): Promise<'after' | 'together' | 'before'> {
  const { change, records } = subject;
  if (record.file === other.file && !record.commit && !other.commit) {
    return records.indexOf(record) > records.indexOf(other) ? 'after' : 'before';
  }
  if (change.platform.squashed) return 'after';
  const moments = [record, other].map((each) => momentOf(change, { ...each, pin: undefined }));
  const [late = 'base', early = 'base'] = await Promise.all(moments);
  if (early === 'base') return 'after';
  if (late === early) return 'together';
  if (late === 'uncommitted') return 'after';
  if (late === 'base' || early === 'uncommitted') return 'before';
  return ancestry(await change.commits(), late).has(early) ? 'after' : 'before';
}
