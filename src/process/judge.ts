import type { Snapshot } from '../change/snapshot.js';
import type { Draft, Exhibit } from '../finding.js';
import { type Entry, inAreaOf } from './agenda.js';
import { approved } from './checks/approved.js';
import { withinAttempts } from './checks/attempts.js';
import { complete, isComplete } from './checks/complete.js';
import { fresh } from './checks/fresh.js';
import { independent } from './checks/independent.js';
import { order } from './checks/order.js';
import { redTestsIntact } from './checks/red-tests.js';
import { inScope, onItsBranch } from './checks/scope.js';
import { unrecorded } from './checks/unrecorded.js';
import type { Case, Context, Standing } from './model.js';

type Check = (subject: Case) => Draft[] | Promise<Draft[]>;

const OPEN: Check[] = [independent, withinAttempts];
const FINISHED = [...OPEN, complete];
const CHECKS: Record<Standing, Check[]> = {
  open: OPEN,
  finished: FINISHED,
  delivered: [...FINISHED, unrecorded, order, fresh, onItsBranch, inScope, redTestsIntact, approved],
};

/** Reads an item's progress and applies the shared rules. `findings` then holds theirs too. */
export async function judgeProgress(context: Context, snapshot: Snapshot, entry: Entry): Promise<Case> {
  const { change, policy } = context;
  const { reader, item, standing } = entry;
  const subject = { change, policy, item, ...(await reader.progress(snapshot, item, standing)) };
  const shared = await Promise.all(CHECKS[standing].map((check) => check(subject)));
  return { ...subject, findings: inAreaOf(item, [...subject.findings, ...shared.flat()]) };
}

export function pipelineOf({ item, stages, records }: Case): Extract<Exhibit, { kind: 'pipeline' }> {
  const steps = stages.map(({ id, label, required }) => ({
    label,
    state: isComplete(records, id) ? ('done' as const) : required ? ('open' as const) : ('optional' as const),
  }));
  return { kind: 'pipeline', title: item.id, steps };
}
