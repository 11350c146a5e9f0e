import { isWithin } from '../../../change/paths.js';
import { CannotCheck } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { idOf, isDetected, type Killer, type Mutant, type Verdict } from '../mutant.js';
import { isTestCode } from '../source/inputs.js';
import type { State } from '../source/state.js';
import { Body, type Subject } from '../source/subjects.js';
import { Witness } from '../source/witness.js';
import type { Placed } from '../workers/instrumenter.js';
import type { Crew, TestFile } from './crew.js';
import { OutOfTime } from './lane.js';
import { Meter } from './meter.js';
import { type Project, projectsFor } from './projects.js';
import type { Detection, Trial } from './sitting.js';
import { trialOf } from './test-order.js';
import { Trials } from './trials.js';
import { Workshop } from './workshop.js';

/** A function to mutate. */
export interface Order {
  subject: Subject;
  /** Those that are left out stay pending. */
  wants: (mutant: Mutant) => boolean;
  /** The test to try first. */
  hint: (mutant: Mutant) => Killer | undefined;
}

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

/** A mutant that is to be run. */
interface Entrant {
  id: string;
  mutant: Mutant;
  order: Order;
  witness: Witness;
  /** The projects that have yet to try it. */
  projects: Project[];
  passed: string[];
  isReached?: boolean;
}

const SHOWN_TESTS = 3;
const MUTANTS_WORTH_A_LANE = 40;

export function runStages(
  context: GateContext,
  state: State,
  stages: Stage[],
): Promise<{ filled: Map<Order, Filled>; engines: string[] }> {
  return Workshop.open(context, state, async (workshop) => {
    const orders = stages.flatMap((stage) => stage.orders);
    const subjects = orders.map(({ subject }) => subject);
    workshop.deadline = stages[0]?.deadline ?? 0;
    const placed = await workshop.prepare(subjects, projectsFor(workshop.projects, subjects[0]?.path ?? '')[0]);
    const filled = new Map<Order, Filled>();
    const entrants = new Map<Order, Entrant[]>();
    for (const order of orders) {
      const { ids, mutants } = await mutantsOf(state, order.subject, placed.get(order.subject.path) ?? []);
      const witness = new Witness();
      const projects = projectsFor(workshop.projects, order.subject.path);
      const all = mutants.map((mutant, at) => ({
        id: ids[at] as string,
        mutant,
        order,
        witness,
        projects,
        passed: [],
      }));
      filled.set(order, { mutants, witness });
      entrants.set(
        order,
        all.filter(({ mutant }) => mutant.status === 'Pending' && order.wants(mutant)),
      );
    }
    const meter = new Meter([...entrants.values()].flat().length, context.progress);
    for (const { orders, deadline } of stages) {
      if (performance.now() >= deadline) break;
      workshop.deadline = deadline;
      await new Round(workshop, meter).run(orders.flatMap((order) => entrants.get(order) ?? []));
    }
    const ambient = workshop.ambientScripts();
    for (const { witness } of filled.values()) for (const path of ambient) witness.addWhole(path);
    return { filled, engines: [...workshop.engines] };
  });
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

/** Takes mutants through the tests of each project that may reach them, and writes their verdicts. */
class Round {
  constructor(
    private readonly workshop: Workshop,
    private readonly meter: Meter,
  ) {}

  async run(entrants: Entrant[]): Promise<void> {
    try {
      for (let open = entrants; open.length; open = open.filter(({ mutant }) => mutant.status === 'Pending')) {
        const project = open[0]?.projects[0];
        if (!project) return;
        const crew = await this.workshop.crewOf(project);
        const due = open.filter(({ projects }) => projects.includes(project));
        await this.#runIn(crew, due).finally(() => {
          for (const engine of crew.engines) this.workshop.engines.add(engine);
        });
      }
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
  }

  async #runIn(crew: Crew, entrants: Entrant[]): Promise<void> {
    crew.wake(lanesFor(entrants));
    const hinted = entrants.flatMap((entrant): [Entrant, Trial][] => {
      const hint = entrant.order.hint(entrant.mutant);
      const file = hint && crew.files.get(hint.file);
      return file ? [[entrant, { mutant: entrant.id, steps: [{ file, tests: [hint.test] }], passed: [] }]] : [];
    });
    await this.#try(crew, hinted);

    const rest = entrants.filter(({ mutant }) => !isDetected(mutant));
    const related = new Map<string, TestFile[]>();
    for (const path of new Set(rest.map(({ order }) => order.subject.path)))
      related.set(path, await crew.related(path));
    await crew.survey([...related.values()].flat(), this.workshop.instruments, lanesFor(rest));
    await this.#try(
      crew,
      rest.map((each) => [each, trialOf(each.id, related.get(each.order.subject.path) ?? [])]),
    );
  }

  async #try(crew: Crew, pairs: [Entrant, Trial][]): Promise<void> {
    const trials = pairs.map(([, trial]) => trial);
    const isOver = ({ detection, steps, passed, hits }: Trial): boolean =>
      Boolean(detection) || (hits !== undefined && passed.length === steps.length);
    try {
      await new Trials(crew, trials, () => this.meter.show(trials.filter(isOver).length)).run();
    } finally {
      for (const [entrant, trial] of pairs.filter(([, each]) => isOver(each))) {
        if (trial.detection) this.#detected(crew, entrant, trial.detection);
        else this.#passed(crew, entrant, trial);
      }
    }
  }

  #detected({ isOneFile, project }: Crew, { mutant, witness }: Entrant, { status, killer, probes }: Detection): void {
    const fired = [...new Set(probes)].flatMap((number) => this.workshop.instruments.probes[number] ?? []);
    for (const { path, name } of fired) {
      if (isTestCode(path)) witness.addWhole(path);
      else witness.add(path, name);
    }
    // A package of the workspace that left no trace may have been loaded from its build output.
    const built = project.uses.filter((folder) => !fired.some(({ path }) => isWithin(folder, path)));
    for (const path of built.length ? this.workshop.state.scripts : []) {
      if (built.some((folder) => isWithin(folder, path))) witness.addWhole(path);
    }
    witness.hasEveryTest ||= isOneFile;
    this.#settle(mutant, { status, killer, isTraced: probes !== undefined });
  }

  #passed({ project, isOneFile }: Crew, entrant: Entrant, { steps, passed }: Trial): void {
    const { mutant, order } = entrant;
    const named = passed.map((tests, at) =>
      tests.map((test) => (isOneFile ? test : `${steps[at]?.file.name}: ${test}`)),
    );
    entrant.passed = [...entrant.passed, ...named.flat()];
    entrant.isReached ||= steps.length > 0;
    entrant.projects = entrant.projects.filter((each) => each !== project);
    if (entrant.projects.length) return;
    if (entrant.isReached && !entrant.passed.length) {
      throw new CannotCheck(
        `No test ran for the mutant ${mutant.mutation} of ${idOf(order.subject)}, though tests reach it.`,
      );
    }
    const tests = { testCount: entrant.passed.length, tests: entrant.passed.slice(0, SHOWN_TESTS) };
    this.#settle(mutant, entrant.isReached ? { status: 'Survived', ...tests } : { status: 'NoCoverage' });
  }

  #settle(mutant: Mutant, verdict: Verdict): void {
    Object.assign(mutant, verdict);
    this.meter.done += 1;
  }
}

function lanesFor(entrants: Entrant[]): number {
  return Math.ceil(entrants.length / MUTANTS_WORTH_A_LANE);
}
