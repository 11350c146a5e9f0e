import { CannotCheck, plural } from '../../../finding.js';
import type { Order } from '../engine/round.js';
import { rowsOf } from '../manifest/entry.js';
import { isDetected, isPending, isUndetected, type Mutant, type Tested } from '../mutant.js';
import { Body, type Subject } from '../source/subjects.js';
import type { Ground } from './ground.js';
import type { Task } from './task.js';

interface Question {
  task: Task;
  /** Undetected on the head. */
  survivors: Mutant[];
}

/** Marks the survivors that the base's tests detected. Returns what it could not find out. */
export async function markLostKills(ground: Ground, done: [Task, Tested][], deadline: number): Promise<string[]> {
  const open: Question[] = [];
  for (const [task, tested] of done.filter(([{ reasons }]) => reasons.size > Number(reasons.has('upkeep')))) {
    const survivors = await comparable(ground, task, tested);
    const unanswered = survivors.length ? answer({ task, survivors }, await provenOnBase(ground, task)) : [];
    if (unanswered.length) open.push({ task, survivors: unanswered });
  }
  if (!open.length) return [];
  const orders = open.map(
    ({ task, survivors }): Order => ({
      subject: task.pair.before as Subject,
      wants: (old) => survivors.some((mutant) => isSame(task, old, mutant)),
      hint: (old) => task.hint(old),
    }),
  );
  const gap = (count: number, why: string): string[] =>
    count ? [`For ${plural(count, 'survivor')} it is not known whether the base detected them. ${why}`] : [];
  try {
    const { runStages } = await import('../engine/session.js');
    const { filled } = await runStages(ground.context, ground.base, [{ orders, deadline }]);
    const left = open.flatMap((question, at) => answer(question, filled.get(orders[at] as Order)?.mutants));
    return gap(left.length, 'The time ran out.');
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    return gap(open.flatMap(({ survivors }) => survivors).length, `On the base: ${error.message}`);
  }
}

/** In a changed function, only a mutant on an untouched line is surely the one that the base had. */
async function comparable({ context }: Ground, { pair }: Task, { mutants }: Tested): Promise<Mutant[]> {
  const survivors = pair.before ? mutants.filter(isUndetected) : [];
  if (!pair.isChanged || !survivors.length) return survivors;
  const { added } = await context.change.lines(pair.subject.path);
  return survivors.filter(({ line, mutation }) => (pair.isAlike || !added.has(line)) && !hasTwin(mutation, mutants));
}

function hasTwin(mutation: string, mutants: Mutant[]): boolean {
  return mutants.some((other) => other.mutation === `${mutation.replace(/ \(\d+\)$/, '')} (2)`);
}

function isSame({ pair }: Task, old: Mutant, mutant: Mutant): boolean {
  return pair.isChanged ? old.mutation === mutant.mutation : old.key === mutant.key;
}

/** Every mutant of the base's function, pending where the manifest proves nothing. */
async function provenOnBase({ base }: Ground, { pair, onBase }: Task): Promise<Mutant[] | undefined> {
  if (!onBase.entry) return undefined;
  const isProven = (key: string): boolean => onBase.rows.some((row) => row.key === key);
  const rows = rowsOf(onBase.entry).map((row) => ({
    ...row,
    status: isProven(row.key) ? row.status : 'Pending',
    reused: true,
  }));
  return (await Body.of(base.snapshot, pair.before as Subject)).locate(rows);
}

/** Returns the survivors on which the base's mutants give no verdict. */
function answer({ task, survivors }: Question, before: Mutant[] | undefined): Mutant[] {
  if (!before) return survivors;
  return survivors.filter((mutant) => {
    const old = before.find((each) => isSame(task, each, mutant));
    if (!old || (task.pair.isChanged && hasTwin(old.mutation, before))) return false;
    if (isDetected(old)) mutant.isLost = true;
    return isPending(old);
  });
}
