import { groupBy } from '../../collections.js';
import { type Draft, plural } from '../../finding.js';
import type { Case, Progress, Stage, StageRecord } from '../model.js';
import { rules } from '../rules.js';

/** The stage's records, oldest first, for each subject. */
export function runsOf(records: StageRecord[], stage: string): StageRecord[][] {
  const own = records.filter((record) => record.stage === stage);
  return [...groupBy(own, ({ subject }) => subject).values()];
}

/** The latest record of each subject. */
export function deciding(records: StageRecord[], stage: string): StageRecord[] {
  return runsOf(records, stage).flatMap((run) => run.slice(-1));
}

export function passes({ verdict }: StageRecord): boolean {
  return verdict !== 'fail';
}

export function isComplete(records: StageRecord[], stage: string): boolean {
  const latest = deciding(records, stage);
  return latest.length > 0 && latest.every(passes);
}

export function completeStages({ stages, records }: Progress): string[] {
  return stages.map(({ id }) => id).filter((id) => isComplete(records, id));
}

/** Such as "Green of T1". */
export function nameOfRun(stage: Stage, { subject }: StageRecord): string {
  return subject ? `${stage.label} of ${subject}` : stage.label;
}

export function complete({ item, stages, records }: Case): Draft[] {
  const rule = rules.handoff.incomplete;
  return stages
    .filter(({ required }) => required)
    .flatMap((stage): Draft[] => {
      const about = { rule, subject: stage.id, fix: stage.remedy };
      const latest = deciding(records, stage.id);
      if (!latest.length)
        return [{ ...about, file: item.file, message: `${item.id} has no record of ${stage.label}.` }];
      return latest
        .filter((record) => !passes(record))
        .map((record) => {
          const [first = { text: 'its latest record does not pass' }, ...others] = record.gaps ?? [];
          const more = others.length ? ` (and ${plural(others.length, 'more gap')})` : '';
          const message = `${nameOfRun(stage, record)} is incomplete: ${first.text}${more}.`;
          const identity = `${stage.id} ${record.subject ?? ''}`;
          return { ...about, file: record.file, line: first.line ?? record.line, message, identity };
        });
    });
}
