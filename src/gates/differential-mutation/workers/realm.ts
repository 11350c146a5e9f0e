import { randomUUID } from 'node:crypto';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Page, saveGlobals } from './globals.js';
import { ACTIVE_MUTANT, type Failure, type Job, NO_MUTANT, type Outcome, TIMED_OUT, TRACER } from './protocol.js';
import { now, Tracer } from './tracer.js';

export const TITLE_GAP = ' > ';
/** Modules that were loaded again are never all freed. */
const MAX_RUNS = 400;
/** Nor does a new realm free them. Past this, and twice its size after the first run, a process is replaced. */
const BLOATED_BYTES = 2 ** 30;
const CLOSING_MILLISECONDS = 50;
const PASSING_RESOURCES = /^(Timeout|Immediate|CloseReq|SimpleWriteWrap|WriteWrap|MessagePort)$/;

let firstBytes: number | undefined;

/** A global object in which test files run one after another, each time with newly loaded modules. */
export class Realm {
  readonly #id = randomUUID();
  readonly #tracer = new Tracer();
  readonly #restore: () => boolean;
  #runs = 0;
  #wanted?: Set<string>;
  #ran = new Set<string>();
  #failure?: Failure;
  #isDoubtful = false;
  #start = 0;
  #testStart = 0;
  #testMilliseconds = 0;
  #resources = 0;

  constructor(private readonly global: typeof globalThis) {
    Object.defineProperty(global, TRACER, { value: this.#tracer, configurable: true });
    this.#restore = saveGlobals(global);
  }

  begin(job: Job): void {
    this.#wanted = job.tests && new Set(job.tests);
    this.#ran = new Set();
    this.#failure = undefined;
    this.#isDoubtful = false;
    this.#resources = openResources();
    for (const { env } of [process, this.global.process]) env[ACTIVE_MUTANT] = job.mutant ?? NO_MUTANT;
    this.#start = now();
    this.#testMilliseconds = 0;
    this.#tracer.begin(job);
  }

  wants(test: string): boolean {
    return !this.#failure && !this.#tracer.ranAway && (this.#wanted?.has(test) ?? true);
  }

  enter(test: string, isConcurrent: boolean | undefined): void {
    this.#tracer.test = isConcurrent ? undefined : test;
    this.#testStart = now();
  }

  leave(test: string): void {
    this.#ran.add(test);
    if (this.#tracer.test) this.#testMilliseconds += now() - this.#testStart;
    this.#tracer.test = undefined;
  }

  fail(error: unknown, test?: string): void {
    if (this.#failure) return;
    this.#failure = { test, message: String((error as Error | undefined)?.message ?? error).slice(0, 1000) };
    this.#isDoubtful ||= TIMED_OUT.test(this.#failure.message);
  }

  /** For an error that no test owns. */
  failOutside(error: unknown): void {
    this.fail(error);
    this.#isDoubtful = true;
  }

  async finish(keepsPackages = false): Promise<Outcome> {
    // Lets a rejection that nobody handles come to light.
    await setImmediate();
    // A process or socket that was told to close takes a moment to do so.
    for (const end = now() + CLOSING_MILLISECONDS; openResources() > this.#resources && now() < end; )
      await setTimeout(1);
    const { ranAway, probes, reach, steps, isLate } = this.#tracer;
    this.#tracer.begin({});
    this.#runs += 1;
    const isClean = this.#restore() && openResources() <= this.#resources && !this.#isDoubtful;
    const bytes = process.memoryUsage.rss();
    firstBytes ??= bytes;
    const isBloated = bytes > Math.max(BLOATED_BYTES, 2 * firstBytes);
    return {
      ran: [...this.#ran],
      failure: this.#failure,
      ranAway,
      probes: [...probes],
      reach,
      steps,
      milliseconds: now() - this.#start,
      testMilliseconds: this.#testMilliseconds,
      realm: this.#id,
      wasFresh: this.#runs === 1,
      keepsState: keepsPackages || Boolean((this.global as Page).document),
      isDoubtful: this.#isDoubtful || isLate,
      isSpent: !isClean || isBloated || this.#runs >= MAX_RUNS,
      isBloated,
    };
  }
}

/** Servers, sockets, processes and reads that are under way. */
function openResources(): number {
  return process.getActiveResourcesInfo().filter((kind) => !PASSING_RESOURCES.test(kind)).length;
}

/** Makes a function that tells tests of the same name apart. */
export function testNamer(): (titles: string[]) => string {
  const counts = new Map<string, number>();
  return (titles) => {
    const name = titles.join(TITLE_GAP);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  };
}
