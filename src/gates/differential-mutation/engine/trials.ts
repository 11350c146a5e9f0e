import { addTo } from '../../../collections.js';
import type { Job } from '../workers/protocol.js';
import { Batch, ControlFailed, type Detection, type Trial } from './batch.js';
import type { Lane } from './lane.js';
import { failingTests, type Pool, type TestFile } from './pool.js';

type Remedy = 'isFresh' | 'isWhole' | 'isExclusive' | 'isUndivided';

/** Mutants that share their control runs. */
const BATCH = 12;
/** A slow file gets smaller batches, so that little is lost when time runs out. */
const BATCH_MILLISECONDS = 12_000;

/**
 * Runs trials until each is detected or out of steps. A failure counts only once the same tests have passed without
 * the mutant, afterwards and in the same realm. Where they do not, the file is run in a slower and safer way.
 */
export class Trials {
  readonly #waiting = new Map<TestFile, Trial[]>();
  readonly #lanesAt = new Map<TestFile, number>();

  constructor(
    private readonly pool: Pool,
    private readonly trials: Trial[],
    private readonly onProgress: () => void,
  ) {}

  run(): Promise<void> {
    for (const trial of this.trials) this.#enqueue(trial);
    const [sample] = this.#waiting.keys();
    return this.pool.spread(this.trials.length, sample, (lane) => this.#take(lane));
  }

  #enqueue(trial: Trial): void {
    const file = trial.steps[trial.passed.length]?.file;
    if (file) addTo(this.#waiting, file, trial);
  }

  /** A lane stays with its file, since a change costs a new realm. */
  #take(lane: Lane): Promise<void> | undefined {
    const lanesAt = (file: TestFile): number => this.#lanesAt.get(file) ?? 0;
    const running = [...this.#lanesAt.keys()].filter(lanesAt);
    if (running.some(({ isExclusive }) => isExclusive)) return undefined;
    const open = [...this.#waiting].filter(([file, trials]) => trials.length && !(file.isExclusive && running.length));
    open.sort(([a, some], [b, others]) => lanesAt(a) - lanesAt(b) || others.length - some.length);
    const [file, trials] = open.find(([{ name }]) => name === lane.file) ?? open[0] ?? [];
    if (!file || !trials) return undefined;
    this.#lanesAt.set(file, lanesAt(file) + 1);
    const share = trials.length / (open.length > 1 ? 1 : 2);
    const taken = trials.splice(
      0,
      Math.ceil(Math.min(BATCH, share, BATCH_MILLISECONDS / (file.survey?.milliseconds ?? 1))),
    );
    return this.#runBatch(lane, file, taken).finally(() => this.#lanesAt.set(file, lanesAt(file) - 1));
  }

  async #runBatch(lane: Lane, file: TestFile, trials: Trial[]): Promise<void> {
    const isAlone = this.pool.size === 1 || file.isExclusive || file.survey?.isSelfContained;
    const batch = new Batch(lane, file, isAlone === true);
    const isCurrent = (): boolean => wayOf(batch.way) === wayOf(file);
    try {
      const results = await batch.run(trials);
      // Another lane may have been in its way.
      if (batch.wasErratic && !file.isExclusive && this.pool.size > 1) this.#runAgain(file, 'isExclusive');
      if (isCurrent()) for (const [trial, result] of results) record(trial, result);
    } catch (error) {
      if (!(error instanceof ControlFailed)) throw error;
      if (isCurrent()) await this.#takeMoreCare(batch, file, isCurrent);
    }
    for (const trial of trials) if (!trial.detection) this.#enqueue(trial);
    this.onProgress();
  }

  async #takeMoreCare({ lane, failedControl }: Batch, file: TestFile, isCurrent: () => boolean): Promise<void> {
    if (failedControl?.parts) return this.#runAgain(file, 'isUndivided');
    const outcome = await lane.run({ ...(failedControl as Job), fresh: true });
    if (!isCurrent()) return;
    const likely = file.survey?.isSelfContained ? 'isExclusive' : outcome.failure ? 'isWhole' : 'isFresh';
    const remedies: Remedy[] = this.pool.isCommand ? [] : [likely, 'isExclusive', 'isWhole', 'isFresh'];
    const remedy = remedies.find((each) => !file[each]);
    const when = file.survey
      ? 'at times without any mutant, or once one has altered their files'
      : 'before any mutation';
    if (!remedy) throw failingTests(when, file, outcome);
    this.#runAgain(file, remedy);
  }

  /** Throws away what the file has detected so far. */
  #runAgain(file: TestFile, remedy: Remedy): void {
    file[remedy] = true;
    for (const trial of this.trials.filter(({ detection }) => detection?.file === file)) {
      trial.detection = undefined;
      this.#enqueue(trial);
    }
  }
}

function wayOf({ isFresh, isWhole, isExclusive, isUndivided }: TestFile): string {
  return [isFresh, isWhole, isExclusive, isUndivided].join();
}

function record(trial: Trial, result: Detection | string[]): void {
  if (Array.isArray(result)) trial.passed.push(result);
  else trial.detection = result;
}
