import { nameOf } from '../../change/paths.js';
import type { Draft } from '../../finding.js';
import type { Progress, Stage, StageRecord } from '../model.js';
import { rules } from '../rules.js';
import { quoted } from '../wording.js';
import { passes, runsOf } from './complete.js';

type History = Pick<Progress, 'stages' | 'records'>;

/** The records of the work that a stage reviews. */
function reviewed({ distinctFrom = [] }: Stage, records: StageRecord[]): StageRecord[] {
  return records.filter(({ stage, alsoDid = [] }) => [stage, ...alsoDid].some((id) => distinctFrom.includes(id)));
}

function spelling(actor: string): string {
  return actor.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}

function members(actor = ''): string[] {
  return actor.split('+').map(spelling).filter(Boolean);
}

/** Ids are compared whole: `x-refiner` is not `x`. */
function isSameActor({ actor }: StageRecord, author: StageRecord): boolean {
  const own = members(actor).join('+');
  const theirs = members(author.actor);
  return own !== '' && (own === theirs.join('+') || theirs.includes(own));
}

function sharesMember({ actor }: StageRecord, author: StageRecord): boolean {
  const bare = (member: string): string => member.split(' (')[0] as string;
  const theirs = members(author.actor).map(bare);
  return members(actor).some((member) => theirs.includes(bare(member)));
}

/** Those of a stage's records that are not by an author of what it reviews. */
export function independentRecords(stage: Stage, records: StageRecord[]): StageRecord[] {
  const authors = reviewed(stage, records);
  return records.filter((each) => each.stage === stage.id && !authors.some((author) => isSameActor(each, author)));
}

export function independent(history: History): Draft[] {
  const { stages, records } = history;
  const findings = stages.flatMap((stage) => runsOf(records, stage.id).flatMap((run) => judgeRun(history, stage, run)));
  const reviews = stages.filter(({ id }) => records.some((record) => record.stage === id));
  const nameless = new Set(reviews.flatMap((stage) => reviewed(stage, records)).filter(({ actor }) => !actor));
  // One that is a review itself has been reported as such.
  const unreported = [...nameless].filter(({ file }) => !findings.some((finding) => finding.file === file));
  return [
    ...findings,
    ...unreported.map((record) => unproven(record, 'This record names no agent, so its reviewer may be its author.')),
  ];
}

function judgeRun({ stages, records }: History, stage: Stage, run: StageRecord[]): Draft[] {
  if (!stage.distinctFrom?.length) return [];
  const authors = reviewed(stage, records);
  const latest = run.at(-1) as StageRecord;
  const outside = independentRecords(stage, records).findLast((record) => run.includes(record));
  const work = ({ stage: id, alsoDid = [], file }: StageRecord): string => {
    const done = alsoDid.find((each) => stage.distinctFrom?.includes(each)) ?? id;
    return `${stages.find((each) => each.id === done)?.label} (${nameOf(file)})`;
  };
  const doneByAuthor = (record: StageRecord, author: StageRecord): Omit<Draft, 'rule'> => ({
    file: record.file,
    line: record.line,
    subject: stage.id,
    message: `${stage.label} was done by ${quoted(record.actor ?? '')}, who also did ${work(author)}.`,
    fix: `Have an agent that had no part in that work redo ${stage.label}, and commit its record as a new file.`,
  });

  // An author may add a note after a review that passed, but cannot overrule one that did not.
  if (!outside || (outside !== latest && !passes(outside))) {
    const author = authors.find((each) => isSameActor(latest, each)) as StageRecord;
    return [{ rule: rules.handoff.notIndependent, ...doneByAuthor(latest, author) }];
  }
  if (!outside.actor) return [unproven(outside, `${stage.label} names no agent, so it may not be independent.`)];
  const overlap = authors.find((author) => sharesMember(outside, author));
  if (overlap) {
    return [unproven(outside, `${stage.label} names ${quoted(outside.actor)}, which overlaps ${work(overlap)}.`)];
  }
  const earlier = records.find((each) => stage.betterDistinctFrom?.includes(each.stage) && isSameActor(outside, each));
  if (!earlier) return [];
  return [{ rule: rules.handoff.independenceUnproven, unverifiable: true, ...doneByAuthor(outside, earlier) }];
}

function unproven({ file, line, stage }: StageRecord, message: string): Draft {
  const fix = 'Name the one agent that did this stage.';
  return { rule: rules.handoff.independenceUnproven, file, line, subject: stage, message, fix, unverifiable: true };
}
