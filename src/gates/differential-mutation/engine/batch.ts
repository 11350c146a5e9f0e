import type { Killer } from '../mutant.js';
import type { Job, Outcome } from '../workers/protocol.js';
import type { Lane } from './lane.js';
import type { TestFile } from './pool.js';

/** Some tests of one file. Without `tests`, all of them. */
interface Step {
  file: TestFile;
  tests?: string[];
  /** How often they reach the mutant. */
  hits?: number;
}

export interface Detection {
  status: 'Killed' | 'Timeout';
  file: TestFile;
  killer?: Killer;
  /** All that fired, with the mutant and without. Absent when the process was lost. */
  probes?: number[];
}

/** One mutant on its way through the tests that may detect it. */
export interface Trial {
  mutant: string;
  steps: Step[];
  /** How often the tests reach it. Absent where a step is only a hint, which nothing but a failing test can settle. */
  hits?: number;
  /** The tests that it passed, for each step so far. */
  passed: string[][];
  detection?: Detection;
}

interface Catch {
  trial: Trial;
  outcome: Outcome;
}

/** Stryker's. */
const HIT_FACTOR = 100;
const SPARE_HITS = 1e5;
const SPARE_STEPS = 1e7;
const SPARE_MILLISECONDS = { first: 1500, careful: 5000, hint: 10_000, control: 60_000 };

/** A control run failed, so what was found with the file in that way cannot be trusted. */
export class ControlFailed extends Error {}

const isHint = ({ hits }: Trial): boolean => hits === undefined;
const isCaught = ({ failure, ranAway }: Outcome): boolean => Boolean(failure || ranAway);

/** One busy test file must not let an endless loop run long in all the others. */
function hitLimit({ hits = Infinity, steps, passed }: Trial): number {
  const here = steps[passed.length]?.hits ?? SPARE_STEPS;
  return Math.min(HIT_FACTOR * hits, HIT_FACTOR * here + SPARE_HITS);
}

/** Trials that share a lane, a test file and their control runs. */
export class Batch {
  readonly way: TestFile;
  failedControl?: Job;
  /** A mutant failed the same tests once and passed them once. */
  wasErratic = false;
  readonly #controls = new Map<string, Outcome>();
  /** A detection, or the tests that passed. A trial that is left out is run again. */
  readonly #results = new Map<Trial, Detection | string[]>();

  constructor(
    readonly lane: Lane,
    private readonly file: TestFile,
    /** No other lane can be in its way. */
    private readonly isAlone: boolean,
  ) {
    this.way = { ...file };
  }

  async run(trials: Trial[]): Promise<Map<Trial, Detection | string[]>> {
    let catches: Catch[] = [];
    for (const trial of trials) {
      const outcome = await this.#mutate(trial, false);
      // The earlier catches' controls would need the realm that has just been lost, so they are run again.
      if ((!outcome.probes || outcome.isSpent) && !outcome.wasFresh) catches = [];
      // State from an earlier run may have let the mutant pass.
      const isInDoubt = outcome.keepsState && !outcome.wasFresh && !isHint(trial);
      if (isCaught(outcome) || isInDoubt) catches.push({ trial, outcome });
      else this.#results.set(trial, outcome.ran);
    }
    const unsure: Trial[] = [];
    for (const each of catches) if (!(await this.#confirm(each))) unsure.push(each.trial);
    for (const trial of unsure) await this.#runWithCare(trial);
    return this.#results;
  }

  #testsOf({ steps, passed }: Trial): string[] | undefined {
    return this.way.isWhole ? undefined : steps[passed.length]?.tests;
  }

  #jobFor(tests: string[] | undefined, fresh: boolean | undefined): Job {
    const { name, survey, isUndivided } = this.way;
    return { file: name, tests, fresh, parts: tests && !isUndivided ? survey?.parts : undefined };
  }

  async #mutate(trial: Trial, isCareful: boolean, tests = this.#testsOf(trial)): Promise<Outcome> {
    const { survey } = this.file;
    const spare = SPARE_MILLISECONDS[isHint(trial) ? 'hint' : isCareful ? 'careful' : 'first'];
    const limits = {
      hits: hitLimit(trial),
      steps: HIT_FACTOR * (survey?.steps ?? 0) + SPARE_STEPS,
      milliseconds: 2 * (survey?.milliseconds ?? 0) + spare,
    };
    const job = { ...this.#jobFor(tests, isCareful || this.way.isFresh), mutant: trial.mutant, limits };
    const divided = await this.lane.run(job);
    if (isHint(trial) || isCaught(divided)) return divided;
    // A test may check less without the files that were left out.
    const outcome = job.parts ? await this.lane.run({ ...job, parts: undefined }) : divided;
    if (isCaught(outcome)) this.#distrust(job);
    // Some titles differ from run to run.
    if (!tests || outcome.ran.length >= tests.length) return outcome;
    (trial.steps[trial.passed.length] as Step).tests = undefined;
    return this.lane.run({ ...job, tests: undefined, parts: undefined });
  }

  /** Runs tests without a mutant, or recalls how that went. */
  async #unmutated(tests: string[] | undefined, fresh = this.way.isFresh): Promise<{ job: Job; outcome: Outcome }> {
    const milliseconds = 10 * (this.file.survey?.milliseconds ?? 0) + SPARE_MILLISECONDS.control;
    const job = { ...this.#jobFor(tests, fresh), limits: { hits: 0, steps: Number.MAX_VALUE, milliseconds } };
    const key = JSON.stringify([tests, fresh, Boolean(job.parts)]);
    // New realms are alike, so their controls keep. One a batch still runs, in case a mutant has altered files.
    const kept = fresh && this.#controls.size ? this.file.controls.get(key) : undefined;
    const outcome = this.#controls.get(key) ?? kept ?? (await this.lane.run(job));
    this.#controls.set(key, outcome);
    if (fresh && !isCaught(outcome)) this.file.controls.set(key, outcome);
    return { job, outcome };
  }

  /** The same, for tests that must pass. */
  async #control(tests: string[] | undefined, fresh?: boolean): Promise<Outcome> {
    const { job, outcome } = await this.#unmutated(tests, fresh);
    return isCaught(outcome) ? this.#distrust(job) : outcome;
  }

  #distrust(job: Job): never {
    this.failedControl = job;
    throw new ControlFailed();
  }

  async #confirm({ trial, outcome }: Catch): Promise<boolean> {
    const { probes, isDoubtful, ranAway } = outcome;
    if (!isCaught(outcome) || !probes || isDoubtful || (ranAway && isHint(trial))) return false;
    return (await this.#confirmByKiller(trial, outcome)) || this.#confirmByAll(trial, outcome);
  }

  /** The failed test alone is the cheapest proof, and the one that later edits are least likely to void. */
  async #confirmByKiller(trial: Trial, { failure, ran, ranAway, keepsState }: Outcome): Promise<boolean> {
    if (!failure?.test || ran.length < 2 || ranAway || keepsState || this.way.isWhole) return false;
    const { outcome: control } = await this.#unmutated([failure.test]);
    if (isCaught(control) || !control.ran.length) return false;
    const again = await this.#mutate(trial, false, [failure.test]);
    const isAlike = again.realm === control.realm || (again.wasFresh && control.wasFresh);
    if (!isAlike || again.failure?.test !== failure.test || again.isDoubtful) return false;
    this.#detect(trial, again, control);
    return true;
  }

  async #confirmByAll(trial: Trial, outcome: Outcome): Promise<boolean> {
    const { failure, ranAway, ran, wasFresh, realm, keepsState } = outcome;
    const tests = failure?.test && !this.way.isWhole ? ran : this.#testsOf(trial);
    const control = await this.#control(tests);
    if (tests && control.ran.length < tests.length) return false;
    if (!wasFresh && control.realm !== realm) return false;
    // Then the control may have loaded fewer files than the mutant's run did.
    const isDivided = Boolean(this.#jobFor(tests, false).parts);
    // One failure may be chance, another lane, or state that the run itself cleared up. A hint's test has killed before.
    const isEnough = ranAway || (wasFresh && this.isAlone && !isDivided) || (isHint(trial) && !keepsState);
    if (!isEnough && !isCaught(await this.#mutate(trial, false, tests))) {
      this.wasErratic = true;
      return false;
    }
    this.#detect(trial, outcome, control);
    return true;
  }

  /** In realms of their own, with time to spare. */
  async #runWithCare(trial: Trial): Promise<void> {
    const outcome = isHint(trial) ? undefined : await this.#mutate(trial, true);
    if (outcome && isCaught(outcome)) this.#detect(trial, outcome, await this.#control(this.#testsOf(trial), true));
    else this.#results.set(trial, outcome?.ran ?? []);
  }

  #detect(trial: Trial, { ranAway, failure, probes }: Outcome, control: Outcome): void {
    const { file } = this;
    this.#results.set(trial, {
      status: ranAway ? 'Timeout' : 'Killed',
      file,
      killer: failure?.test && !ranAway ? { file: file.name, test: failure.test } : undefined,
      probes: probes && [...probes, ...(control.probes ?? [])],
    });
  }
}
