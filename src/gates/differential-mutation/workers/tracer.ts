import { performance } from 'node:perf_hooks';
import type { Job, Limits, Reach } from './protocol.js';

// Tests may fake the clock.
export const now: () => number = performance.now.bind(performance);

const UNLIMITED: Limits = { hits: Infinity, steps: Infinity, milliseconds: Infinity };
const STEPS_PER_LOOK_AT_THE_CLOCK = 4096;

/** What instrumented code calls. Its functions are used apart from it. */
export class Tracer {
  /** The test that is running, where only one is. */
  test?: string;
  ranAway = false;
  /** It was stopped by the clock, which a busy machine can cause too. */
  isLate = false;
  steps = 0;
  probes = new Set<number>();
  #reach?: Map<string, { hits: number; tests: Set<string | undefined> }>;
  #mutant?: string;
  #limits = UNLIMITED;
  #hits = 0;
  #deadline = Infinity;

  begin({ mutant, limits = UNLIMITED, survey }: Omit<Job, 'file'>): void {
    this.test = undefined;
    this.ranAway = false;
    this.isLate = false;
    this.steps = 0;
    this.probes = new Set();
    this.#reach = survey ? new Map() : undefined;
    this.#mutant = mutant;
    this.#limits = limits;
    this.#hits = 0;
    this.#deadline = now() + limits.milliseconds;
  }

  get reach(): Record<string, Reach> {
    return Object.fromEntries(
      [...(this.#reach ?? [])].map(([id, { hits, tests }]) => [
        id,
        { hits, tests: tests.has(undefined) ? null : ([...tests] as string[]) },
      ]),
    );
  }

  /** A module or function begins; with no probe, a turn of a loop. */
  readonly step = (probe?: number): void => {
    if (probe !== undefined) this.probes.add(probe);
    this.steps += 1;
    this.isLate ||= this.steps % STEPS_PER_LOOK_AT_THE_CLOCK === 0 && now() > this.#deadline;
    if (this.ranAway || this.isLate || this.steps > this.#limits.steps) this.#stop();
  };

  readonly cover = (...mutants: string[]): void => {
    if (!this.#reach) return;
    for (const id of mutants) {
      const reach = this.#reach.get(id) ?? { hits: 0, tests: new Set() };
      this.#reach.set(id, reach);
      reach.hits += 1;
      reach.tests.add(this.test);
    }
  };

  readonly isActive = (id: string): boolean => {
    if (id !== this.#mutant) return false;
    this.#hits += 1;
    if (this.#hits > this.#limits.hits) this.#stop();
    return true;
  };

  #stop(): never {
    this.ranAway = true;
    throw new Error('The mutant ran away.');
  }
}
