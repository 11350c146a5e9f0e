import { isWithin } from '../../../change/paths.js';
import { CannotCheck } from '../../../finding.js';
import { idOf, isDetected, isPending, type Killer, type Mutant, type Verdict } from '../mutant.js';
import type { Subject } from '../source/subjects.js';
import type { Witness } from '../source/witness.js';
import type { Detection, Trial } from './batch.js';
import { FailingTests, OutOfTime } from './lane.js';
import type { Pool, TestFile } from './pool.js';
import type { Meter } from './progress.js';
import type { Project } from './projects.js';
import type { TestBed } from './test-bed.js';
import { trialOf } from './test-order.js';
import { Trials } from './trials.js';

/** A function to mutate. */
export interface Order {
  subject: Subject;
  /** Those that are left out stay pending. */
  wants: (mutant: Mutant) => boolean;
  /** The test to try first. */
  hint: (mutant: Mutant) => Killer | undefined;
}

/** A mutant that is to be run. */
export interface Candidate {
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

/** Takes mutants through the tests of each project that may reach them, and writes their verdicts. */
export class Round {
  constructor(
    private readonly bed: TestBed,
    private readonly meter: Meter,
  ) {}

  async run(candidates: Candidate[]): Promise<void> {
    try {
      for (let open = candidates; open.length; open = open.filter(({ mutant }) => isPending(mutant))) {
        const project = open[0]?.projects[0];
        if (!project) return;
        const pool = await this.bed.pools.of(project);
        const due = open.filter(({ projects }) => projects.includes(project));
        await this.#runIn(pool, due);
      }
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
  }

  async #runIn(pool: Pool, candidates: Candidate[]): Promise<void> {
    pool.wake(lanesFor(candidates));
    const hinted = candidates.flatMap((candidate): [Candidate, Trial][] => {
      const hint = candidate.order.hint(candidate.mutant);
      const file = hint && pool.files.get(hint.file);
      return file ? [[candidate, { mutant: candidate.id, steps: [{ file, tests: [hint.test] }], passed: [] }]] : [];
    });
    await this.#try(pool, hinted);

    const rest = candidates.filter(({ mutant }) => !isDetected(mutant));
    const related = new Map<string, TestFile[]>();
    for (const path of new Set(rest.map(({ order }) => order.subject.path)))
      related.set(path, await pool.related(this.bed.state, path));
    try {
      await pool.survey([...related.values()].flat(), this.bed.instruments, lanesFor(rest));
    } catch (error) {
      return this.#fallBack(pool, error);
    }
    await this.#try(
      pool,
      rest.map((each) => [each, trialOf(each.id, related.get(each.order.subject.path) ?? [])]),
    );
  }

  /** Tests that fail in our worker may pass under their own command. If not, the worker names the failure best. */
  async #fallBack({ isCommand, project }: Pool, error: unknown): Promise<void> {
    if (isCommand || !(error instanceof FailingTests)) throw error;
    const pool = await this.bed.pools.fallBack(project);
    await pool.survey([...pool.files.values()], this.bed.instruments).catch(() => {
      throw error;
    });
  }

  async #try(pool: Pool, pairs: [Candidate, Trial][]): Promise<void> {
    const trials = pairs.map(([, trial]) => trial);
    const isOver = ({ detection, steps, passed, hits }: Trial): boolean =>
      Boolean(detection) || (hits !== undefined && passed.length === steps.length);
    try {
      await new Trials(pool, trials, () => this.meter.show(trials.filter(isOver).length)).run();
    } finally {
      if (trials.length) for (const engine of pool.engines) this.bed.engines.add(engine);
      for (const [candidate, trial] of pairs.filter(([, each]) => isOver(each))) {
        if (trial.detection) this.#detected(pool, candidate, trial.detection);
        else this.#passed(pool, candidate, trial);
      }
    }
  }

  #detected({ isOneFile, project }: Pool, { mutant, witness }: Candidate, { status, killer, probes }: Detection): void {
    const fired = [...new Set(probes)].flatMap((number) => this.bed.instruments.probes[number] ?? []);
    for (const { path, name, isWhole } of fired) {
      if (isWhole) witness.addWhole(path);
      else witness.add(path, name);
    }
    // A package of the workspace that left no trace may have been loaded from its build output.
    const built = project.uses.filter((folder) => !fired.some(({ path }) => isWithin(folder, path)));
    for (const path of built.length ? this.bed.state.scripts : []) {
      if (built.some((folder) => isWithin(folder, path))) witness.addWhole(path);
    }
    witness.hasEveryTest ||= isOneFile;
    this.#settle(mutant, { status, killer, isTraced: probes !== undefined });
  }

  #passed({ project, isOneFile }: Pool, candidate: Candidate, { steps, passed }: Trial): void {
    const { mutant, order } = candidate;
    const named = passed.map((tests, at) =>
      tests.map((test) => (isOneFile ? test : `${steps[at]?.file.name}: ${test}`)),
    );
    candidate.passed = [...candidate.passed, ...named.flat()];
    candidate.isReached ||= steps.length > 0;
    candidate.projects = candidate.projects.filter((each) => each !== project);
    if (candidate.projects.length) return;
    if (candidate.isReached && !candidate.passed.length) {
      throw new CannotCheck(
        `No test ran for the mutant ${mutant.mutation} of ${idOf(order.subject)}, though tests reach it.`,
      );
    }
    const tests = { testCount: candidate.passed.length, tests: candidate.passed.toSorted().slice(0, SHOWN_TESTS) };
    this.#settle(mutant, candidate.isReached ? { status: 'Survived', ...tests } : { status: 'NoCoverage' });
  }

  #settle(mutant: Mutant, verdict: Verdict): void {
    Object.assign(mutant, verdict);
    this.meter.done += 1;
  }
}

function lanesFor(candidates: Candidate[]): number {
  return Math.ceil(candidates.length / MUTANTS_WORTH_A_LANE);
}
