import type { Killer } from '../mutant.js';
import type { Job, Outcome } from '../workers/protocol.js';
import { type Crew, failingTests, type TestFile } from './crew.js';
import type { Lane } from './lane.js';

/** Some tests of one file. Without `tests`, all of them. */
export interface Step {
  file: TestFile;
  tests?: string[];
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

/** Mutants that share their control runs. */
const BATCH = 12;
/** A slow file gets smaller batches, so that little is lost when time runs out. */
const BATCH_MILLISECONDS = 12_000;
/** Stryker's. */
const HIT_FACTOR = 100;
const SPARE_STEPS = 1e7;
const SPARE_MILLISECONDS = { first: 1500, careful: 5000, hint: 10_000 };

/** A control run failed, so what was found with the file in that way cannot be trusted. */
class Unsettled extends Error {}

/**
 * Runs trials until each is detected or out of steps. A failure counts only once the same tests have passed without
 * the mutant, afterwards and in the same realm. Where they do not, the file is run in a slower and safer way.
 */
export class Trials {
  readonly #waiting = new Map<TestFile, Trial[]>();
  readonly #lanesAt = new Map<TestFile, number>();

  constructor(
    private readonly crew: Crew,
    private readonly trials: Trial[],
    private readonly onProgress: () => void,
  ) {}

  run(): Promise<void> {
    for (const trial of this.trials) this.#enqueue(trial);
    return this.crew.spread(this.trials.length, (lane) => this.#take(lane));
  }

  #enqueue(trial: Trial): void {
    const file = trial.steps[trial.passed.length]?.file;
    if (file && !this.#waiting.get(file)?.push(trial)) this.#waiting.set(file, [trial]);
  }

  /** A lane stays with its file, since a change costs a new realm. */
  #take(lane: Lane): Promise<void> | undefined {
    const lanesAt = (file: TestFile): number => this.#lanesAt.get(file) ?? 0;
    const open = [...this.#waiting].filter(([file, trials]) => trials.length && !(file.isExclusive && lanesAt(file)));
    open.sort(([a, some], [b, others]) => lanesAt(a) - lanesAt(b) || others.length - some.length);
    const [file, trials] = open.find(([{ name }]) => name === lane.file) ?? open[0] ?? [];
    if (!file || !trials) return undefined;
    this.#lanesAt.set(file, lanesAt(file) + 1);
    const share = trials.length / (open.length > 1 ? 1 : 2);
    const batch = trials.splice(
      0,
      Math.ceil(Math.min(BATCH, share, BATCH_MILLISECONDS / (file.survey?.milliseconds ?? 1))),
    );
    return this.#runBatch(lane, file, batch).finally(() => this.#lanesAt.set(file, lanesAt(file) - 1));
  }

  async #runBatch(lane: Lane, file: TestFile, batch: Trial[]): Promise<void> {
    const sitting = new Sitting(lane, file);
    const isCurrent = (): boolean => wayOf(sitting.way) === wayOf(file);
    try {
      const results = await sitting.run(batch);
      if (isCurrent()) for (const [trial, result] of results) record(trial, result);
    } catch (error) {
      if (!(error instanceof Unsettled)) throw error;
      if (isCurrent()) await this.#takeMoreCare(sitting, file, isCurrent);
    }
    for (const trial of batch) if (!trial.detection) this.#enqueue(trial);
    this.onProgress();
  }

  async #takeMoreCare({ lane, failedControl }: Sitting, file: TestFile, isCurrent: () => boolean): Promise<void> {
    const outcome = await lane.run({ ...(failedControl as Job), fresh: true });
    if (!isCurrent()) return;
    const likely = outcome.failure ? 'isWhole' : 'isFresh';
    const remedies = this.crew.isCommand ? [] : ([likely, 'isExclusive', 'isWhole', 'isFresh'] as const);
    const remedy = [...remedies, 'isExclusive' as const].find((each) => !file[each]);
    const when = file.survey
      ? 'at times without any mutant, or once one has altered their files'
      : 'before any mutation';
    if (!remedy) throw failingTests(when, file, outcome);
    file[remedy] = true;
    for (const trial of this.trials.filter(({ detection }) => detection?.file === file)) {
      trial.detection = undefined;
      this.#enqueue(trial);
    }
  }
}

function wayOf({ isFresh, isWhole, isExclusive }: TestFile): string {
  return [isFresh, isWhole, isExclusive].join();
}

function record(trial: Trial, result: Detection | string[]): void {
  if (Array.isArray(result)) trial.passed.push(result);
  else trial.detection = result;
}

const isCaught = ({ failure, ranAway }: Outcome): boolean => Boolean(failure || ranAway);

/** One batch, on one lane and one test file. */
class Sitting {
  readonly way: TestFile;
  failedControl?: Job;
  readonly #controls = new Map<string, Outcome>();
  /** A detection, or the tests that passed. A trial that is left out is run again. */
  readonly #results = new Map<Trial, Detection | string[]>();

  constructor(
    readonly lane: Lane,
    private readonly file: TestFile,
  ) {
    this.way = { ...file };
  }

  async run(batch: Trial[]): Promise<Map<Trial, Detection | string[]>> {
    const catches: Catch[] = [];
    for (const trial of batch) {
      const outcome = await this.#mutate(trial, false);
      const isRealmGone = !outcome.probes || outcome.isSpent;
      if (isCaught(outcome)) catches.push({ trial, outcome });
      else if (outcome.keepsState && !outcome.wasFresh && trial.hits) catches.push({ trial, outcome });
      else this.#results.set(trial, outcome.ran);
      // The others' controls would need the realm that has just been lost.
      if (isRealmGone && !outcome.wasFresh) catches.splice(0, catches.length - Number(catches.at(-1)?.trial === trial));
    }
    const unsure: Trial[] = [];
    for (const each of catches) if (!(await this.#confirm(each))) unsure.push(each.trial);
    for (const trial of unsure) await this.#runWithCare(trial);
    return this.#results;
  }

  #testsOf({ steps, passed }: Trial): string[] | undefined {
    return this.way.isWhole ? undefined : steps[passed.length]?.tests;
  }

  async #mutate(trial: Trial, isCareful: boolean, tests = this.#testsOf(trial)): Promise<Outcome> {
    const { name, survey } = this.file;
    const spare = SPARE_MILLISECONDS[trial.hits ? (isCareful ? 'careful' : 'first') : 'hint'];
    const limits = {
      hits: HIT_FACTOR * (trial.hits ?? SPARE_STEPS),
      steps: HIT_FACTOR * (survey?.steps ?? 0) + SPARE_STEPS,
      milliseconds: 2 * (survey?.milliseconds ?? 0) + spare,
    };
    const job = { file: name, mutant: trial.mutant, limits, fresh: isCareful || this.way.isFresh };
    const outcome = await this.lane.run({ ...job, tests });
    // Some titles differ from run to run.
    const isShort = tests && trial.hits && !isCaught(outcome) && outcome.ran.length < tests.length;
    if (!isShort) return outcome;
    (trial.steps[trial.passed.length] as Step).tests = undefined;
    return this.lane.run(job);
  }

  async #control(tests: string[] | undefined, fresh = this.way.isFresh): Promise<Outcome> {
    const job = { file: this.file.name, tests, fresh };
    const key = JSON.stringify(job);
    const limits = {
      hits: 0,
      steps: Number.MAX_VALUE,
      milliseconds: 10 * (this.file.survey?.milliseconds ?? 0) + 60_000,
    };
    const outcome = this.#controls.get(key) ?? (await this.lane.run({ ...job, limits }));
    this.#controls.set(key, outcome);
    if (!isCaught(outcome)) return outcome;
    this.failedControl = { ...job, limits };
    throw new Unsettled();
  }

  async #confirm({ trial, outcome }: Catch): Promise<boolean> {
    const { failure, ranAway, ran, probes, isDoubtful, wasFresh, keepsState, realm } = outcome;
    if (!isCaught(outcome) || !probes || isDoubtful || (ranAway && !trial.hits)) return false;
    const tests = failure?.test && !this.way.isWhole ? ran : this.#testsOf(trial);
    const control = await this.#control(tests);
    if (tests && control.ran.length < tests.length) return false;
    if (!wasFresh && control.realm !== realm) return false;
    // The run that failed may have cleared up what made it fail.
    if (!wasFresh && keepsState && !isCaught(await this.#mutate(trial, false, tests))) return false;
    this.#detect(trial, outcome, control);
    return true;
  }

  /** In realms of their own, with time to spare. */
  async #runWithCare(trial: Trial): Promise<void> {
    const outcome = trial.hits ? await this.#mutate(trial, true) : undefined;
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
