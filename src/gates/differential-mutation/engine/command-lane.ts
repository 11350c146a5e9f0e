import { join } from 'node:path';
import { type ChildOptions, type Ending, runChild } from '../../../scratch/child.js';
import { STEP_LIMIT, TRACE_FILE } from '../workers/probes.js';
import { ACTIVE_MUTANT, type Job, NO_MUTANT, type Outcome, TIMED_OUT } from '../workers/protocol.js';
import { type Lane, lastLines, lostOutcome, OutOfTime, type Site, takeTrace } from './lane.js';

/** Runs the test command anew for each mutant, as Stryker's command runner does. The command stands for a test file. */
export class CommandLane implements Lane {
  constructor(
    protected readonly site: Site,
    protected readonly home: string,
    protected readonly command: string,
  ) {}

  async start(): Promise<string[]> {
    return [this.command];
  }

  related(): Promise<string[]> {
    return this.start();
  }

  async run(job: Job): Promise<Outcome> {
    const { file, mutant, limits } = job;
    const { site } = this;
    const trace = join(this.home, 'trace');
    const env = {
      ...site.env,
      // The tree's paths are never seen again, so their compiled code must not pile up in the lasting cache.
      NODE_COMPILE_CACHE: join(this.home, 'compiled'),
      [TRACE_FILE]: trace,
      [ACTIVE_MUTANT]: mutant ?? NO_MUTANT,
      [STEP_LIMIT]: limits && `${limits.steps}`,
    };
    const start = performance.now();
    const [left, allowed] = [site.deadline() - start, limits?.milliseconds ?? Infinity];
    if (left <= 0) throw new OutOfTime();
    const ending = await this.execute(job, { cwd: site.cwd, env, timeout: Math.min(left, allowed) });
    const traced = takeTrace(trace);
    if (ending.timedOut && left < allowed) throw new OutOfTime();
    if (ending.timedOut) return lostOutcome(true, '');
    const output = ending.stdout + ending.stderr;
    const failure = ending.status === 0 ? undefined : { message: lastLines(output) };
    const isDoubtful = Boolean(failure) && TIMED_OUT.test(output);
    const milliseconds = performance.now() - start;
    return { ...traced, ran: this.testsIn(file), failure, isDoubtful, milliseconds, realm: '', wasFresh: true };
  }

  async close(): Promise<void> {}

  protected execute({ file }: Job, options: ChildOptions): Promise<Ending> {
    return runChild(file, [], { ...options, shell: true });
  }

  protected testsIn(command: string): string[] {
    return [command];
  }
}
