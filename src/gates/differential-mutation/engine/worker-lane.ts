import { on } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../../../assets.js';
import { type Child, startChild } from '../../../scratch/child.js';
import { TRACE_FILE } from '../workers/probes.js';
import type { Job, Listing, Outcome, Reply, Request, Setup } from '../workers/protocol.js';
import { type Lane, lastLines, lostOutcome, OutOfTime, type Site, takeTrace, Unsupported } from './lane.js';

/** The tracer stops a mutant in time wherever our probes are. The watchdog is for the rest. */
const WATCHDOG_GRACE = 300;
const TEARDOWN_MILLISECONDS = 30_000;

interface Worker {
  child: Child;
  replies: AsyncIterator<[Reply]>;
  trace: string;
  /** The files that it has compiled, which a time limit must not count. */
  warm: Set<string>;
  listing?: Listing;
  /** Of its latest job. */
  outcome?: Outcome;
}

/** A test runner that stays up. One that hangs or dies is replaced. */
export class WorkerLane implements Lane {
  file?: string;
  #worker?: Worker;
  #files?: Promise<string[]>;

  constructor(
    private readonly site: Site,
    private readonly runner: string,
    private readonly setup: Setup,
  ) {}

  start(): Promise<string[]> {
    this.#files ??= this.#boot();
    return this.#files;
  }

  async related(path: string): Promise<string[]> {
    await this.start();
    return (await this.#listing(await this.#ask({ related: path }))).files;
  }

  warmUp(file: string): Promise<unknown> {
    return this.run({ file, tests: [] });
  }

  async run(job: Job): Promise<Outcome> {
    const worker = await this.#workerFor(job);
    const { child, warm, trace } = worker;
    this.file = job.file;
    warm.add(job.file);
    const reply =
      (await this.#ask({ run: job })) && (await this.#reply((job.limits?.milliseconds ?? Infinity) + WATCHDOG_GRACE));
    const outside = takeTrace(trace);
    for (const number of outside.probes) this.site.ambient.add(number);
    worker.outcome = reply && 'outcome' in reply ? reply.outcome : undefined;
    if (worker.outcome) return { ...worker.outcome, reach: { ...worker.outcome.reach, ...outside.reach } };
    const { status, stderr } = await child.ended;
    return lostOutcome(status === null, stderr);
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    worker.child.process.send({ close: true } satisfies Request);
    const timer = setTimeout(worker.child.stop, worker.listing?.hasTeardown ? TEARDOWN_MILLISECONDS : 0);
    await worker.child.ended;
    clearTimeout(timer);
  }

  async #workerFor({ file, mutant, fresh }: Job): Promise<Worker> {
    await this.start();
    const { listing, outcome } = this.#worker as Worker;
    const isDone = listing?.hasOneRealm ? fresh || outcome?.isSpent : outcome?.isBloated;
    if (outcome && isDone) this.#files = this.close().then(() => this.#boot());
    await this.start();
    if (mutant && !listing?.hasOneRealm && !this.#worker?.warm.has(file)) await this.warmUp(file);
    await this.start();
    return this.#worker as Worker;
  }

  async #boot(): Promise<string[]> {
    const { cwd, env } = this.site;
    const home = mkdtempSync(this.setup.home);
    const trace = join(home, 'trace');
    const args = [assetPath(`mutation/${this.runner}.js`), JSON.stringify({ ...this.setup, home })];
    const child = startChild(process.execPath, args, { cwd, env: { ...env, [TRACE_FILE]: trace }, ipc: true });
    const replies = on(child.process, 'message', { close: ['close'] }) as AsyncIterator<[Reply]>;
    const worker: Worker = { child, replies, trace, warm: new Set() };
    this.#worker = worker;
    worker.listing = await this.#listing(await this.#reply(Infinity), child);
    return worker.listing.files;
  }

  #ask(request: Request): Promise<Reply | undefined> {
    this.#worker?.child.process.send(request);
    return this.#reply(Infinity);
  }

  async #listing(reply: Reply | undefined, child?: Child): Promise<Listing> {
    if (reply && 'files' in reply) return reply;
    throw new Unsupported(`${this.runner} ended early. ${lastLines((await child?.ended)?.stderr ?? '')}`);
  }

  /** Nothing when the worker has died, or was stopped for taking longer than `allowed`. */
  async #reply(allowed: number): Promise<Reply | undefined> {
    const { child, replies } = this.#worker as Worker;
    const left = this.site.deadline() - performance.now();
    const timer = setTimeout(child.stop, Math.max(0, Math.min(left, allowed, 2 ** 30)));
    const [reply] = ((await replies.next()).value ?? []) as [Reply?];
    clearTimeout(timer);
    if (reply && 'unsupported' in reply) throw new Unsupported(reply.unsupported);
    if (reply) return reply;
    this.#files = undefined;
    if (performance.now() + 2 >= this.site.deadline()) throw new OutOfTime();
    return undefined;
  }
}
