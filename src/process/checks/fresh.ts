import { resolveCommit } from '../../change/git.js';
import type { Draft } from '../../finding.js';
import { changedSince, watched } from '../drift.js';
import { momentOf } from '../history.js';
import type { Case, Stage, StageRecord, Watch } from '../model.js';
import { rules } from '../rules.js';
import { listed } from '../wording.js';
import { passes } from './complete.js';
import { independentRecords } from './independent.js';

export async function fresh(subject: Case): Promise<Draft[]> {
  if (subject.change.platform.squashed) return [];
  const findings = subject.stages.map((stage) => (stage.watches ? judgeStage(subject, stage, stage.watches) : []));
  return (await Promise.all(findings)).flat();
}

async function judgeStage(subject: Case, stage: Stage, watch: Watch): Promise<Draft[]> {
  const { stages, records } = subject;
  const latestOf = (each: Stage): StageRecord[] => independentRecords(each, records).slice(-1).filter(passes);
  // Without a record of its own the stage is incomplete, which is reported already.
  if (!latestOf(stage).length) return [];
  const vouching = [stage, ...stages.filter(({ id }) => stage.renewedBy?.includes(id))].flatMap(latestOf);
  vouching.sort((a, b) => records.indexOf(b) - records.indexOf(a));

  let finding: Draft | undefined;
  for (const record of vouching) {
    const paths = await changedAfter(subject, record, watch);
    if (paths?.length === 0) return [];
    const { label } = stages.find(({ id }) => id === record.stage) as Stage;
    finding ??= {
      rule: rules.handoff.stale,
      file: record.file,
      line: record.line,
      subject: stage.id,
      unverifiable: !paths,
      message: paths
        ? `${listed(paths)} changed after this record of ${label}.`
        : `${label} names the commit ${record.commit}, which this clone lacks, so it may be stale.`,
      fix: `${record.pin || record.commit ? '' : 'Editing this record does not renew it. '}${stage.remedy}`,
    };
  }
  return [finding as Draft];
}

/** Nothing when the record names a commit that cannot be found. */
async function changedAfter(subject: Case, record: StageRecord, watch: Watch): Promise<string[] | undefined> {
  const { change } = subject;
  const moment = await momentOf(change, record);
  if (moment === 'uncommitted') return [];
  if (moment === 'base') return watched(subject, change.files, watch);
  const commit = moment?.id ?? (await resolveCommit(change.root, record.commit as string));
  return commit === undefined ? undefined : changedSince(subject, commit, watch);
}
