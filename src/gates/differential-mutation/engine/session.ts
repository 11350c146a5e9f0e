import { folderOf } from '../../../change/paths.js';
import type { GateContext } from '../../../gate.js';
import { isPending, type Mutant } from '../mutant.js';
import type { State } from '../source/state.js';
import { Body, type Subject } from '../source/subjects.js';
import { Witness } from '../source/witness.js';
import type { Placed } from '../workers/instrumenter.js';
import { Meter } from './progress.js';
import { projectsFor } from './projects.js';
import { type Candidate, type Order, Round } from './round.js';
import { TestBed } from './test-bed.js';

/** Orders that are finished before the next stage begins. */
export interface Stage {
  orders: Order[];
  /** In `performance.now()`'s terms. */
  deadline: number;
}

export interface Filled {
  mutants: Mutant[];
  witness: Witness;
}

export function runStages(
  context: GateContext,
  state: State,
  stages: Stage[],
): Promise<{ filled: Map<Order, Filled>; engines: string[] }> {
  return TestBed.open(context, state, async (bed) => {
    const orders = stages.flatMap((stage) => stage.orders);
    const subjects = orders.map(({ subject }) => subject);
    bed.deadline = stages[0]?.deadline ?? 0;
    const [first] = projectsFor(bed.projects, subjects[0]?.path ?? '');
    const placed = await bed.prepare(subjects, first, detailFor(context, subjects));
    const filled = new Map<Order, Filled>();
    const candidates = new Map<Order, Candidate[]>();
    for (const order of orders) {
      const { ids, mutants } = await mutantsOf(state, order.subject, placed.get(order.subject.path) ?? []);
      const witness = new Witness();
      const projects = projectsFor(bed.projects, order.subject.path);
      const all = mutants.map((mutant, at) => ({
        id: ids[at] as string,
        mutant,
        order,
        witness,
        projects,
        passed: [],
      }));
      filled.set(order, { mutants, witness });
      candidates.set(
        order,
        all.filter(({ mutant }) => isPending(mutant) && order.wants(mutant)),
      );
    }
    const meter = new Meter([...candidates.values()].flat().length, context.progress);
    for (const { orders, deadline } of stages) {
      if (performance.now() >= deadline) break;
      bed.deadline = deadline;
      await new Round(bed, meter).run(orders.flatMap((order) => candidates.get(order) ?? []));
    }
    const ambient = bed.ambientScripts();
    for (const { witness } of filled.values()) for (const path of ambient) witness.addWhole(path);
    return { filled, engines: [...bed.engines] };
  });
}

/**
 * Which scripts get a probe in each function, at the cost of parsing them. A manifest needs that everywhere.
 * Otherwise it only serves to stop a loop that a mutant has made endless, which is likely to lie nearby.
 */
function detailFor({ options }: GateContext, subjects: Subject[]): (path: string) => boolean {
  const folders = new Set(subjects.map(({ path }) => folderOf(path)));
  return (path) => Boolean(options.update || options.shard) || folders.has(folderOf(path));
}

async function mutantsOf(
  state: State,
  subject: Subject,
  placed: Placed[],
): Promise<{ ids: string[]; mutants: Mutant[] }> {
  const body = await Body.of(state.snapshot, subject);
  const keyOf = body.keyer();
  const own = placed.flatMap(({ id, location: { start, end }, mutatorName, replacement, status }) => {
    const place = { line: start.line + 1, column: start.column + 1, endLine: end.line + 1, endColumn: end.column + 1 };
    const key = keyOf(place, mutatorName);
    return key ? [{ id, mutant: { key, replacement, status: status ?? ('Pending' as const), reused: false } }] : [];
  });
  return { ids: own.map(({ id }) => id), mutants: body.locate(own.map(({ mutant }) => mutant)) };
}
