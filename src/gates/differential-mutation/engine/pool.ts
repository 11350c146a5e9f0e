import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '../../../finding.js';
import type { Tree } from '../../../scratch/tree.js';
import { importersOf } from '../source/importers.js';
import type { State } from '../source/state.js';
import type { Outcome } from '../workers/protocol.js';
import { CommandLane } from './command-lane.js';
import type { Instruments } from './instrument.js';
import { FailingTests, type Lane, type Site } from './lane.js';
import { NodeTestLane } from './node-test-lane.js';
import type { Project } from './projects.js';
import { WorkerLane } from './worker-lane.js';

/** How a test file must be run, as far as its controls have shown. */
export interface TestFile {
  name: string;
  /** Its run before any mutation. */
  survey?: Outcome;
  /** Runs without a mutant that passed in a new realm, by their job. */
  controls: Map<string, Outcome>;
  /** It cannot be reloaded. */
  isFresh?: boolean;
  /** Its tests depend on one another. */
  isWhole?: boolean;
  /** Its parts depend on one another. */
  isUndivided?: boolean;
  /** Nothing may run beside it. */
  isExclusive?: boolean;
}

/** The lanes of one project. */
export class Pool {
  readonly files = new Map<string, TestFile>();
  readonly #lanes: Lane[];
  readonly #warmUps = new Map<Lane, Promise<unknown>>();

  constructor(
    readonly project: Project,
    /** Each mutant gets a run of the project's test command. */
    readonly isCommand: boolean,
    tree: Tree,
    site: Site,
    size: number,
  ) {
    const { runner = '', args, command } = project;
    const setup = { root: tree.dir, home: join(tree.aside, 'w'), cache: join(tree.aside, 'cache'), args };
    const starts = new Map<string, string[]>();
    const newLane = (): Lane =>
      runner === 'node:test'
        ? new NodeTestLane(site, mkdtempSync(setup.home), command, tree.dir, starts)
        : new WorkerLane(site, runner, setup);
    // Two runs of a command may want one port or file, and nothing would tell that failure from a kill.
    this.#lanes = isCommand
      ? [new CommandLane(site, mkdtempSync(setup.home), command)]
      : Array.from({ length: size }, newLane);
  }

  get size(): number {
    return this.#lanes.length;
  }

  get first(): Lane {
    return this.#lanes[0] as Lane;
  }

  /** One "file" stands for all of the project's test files. */
  get isOneFile(): boolean {
    return this.isCommand || this.project.runner === 'mocha';
  }

  /** How mutants were run, for the report. */
  get engines(): string[] {
    if (this.isCommand) return [`${this.project.runner ?? 'command'} (one run of the test command a mutant)`];
    if (this.project.runner === 'node:test') return ['node:test (one process for each test file and mutant)'];
    const isolated = [...this.files.values()].filter(({ isFresh }) => isFresh).map(({ name }) => name);
    return [`${this.project.runner} (reload)`, ...isolated.map((name) => `${this.project.runner} (isolated: ${name})`)];
  }

  async start(): Promise<void> {
    // As with a command, until its survey shows otherwise.
    const isExclusive = this.project.runner === 'node:test';
    for (const name of (await this.first.start()).sort())
      this.files.set(name, { name, controls: new Map(), isExclusive });
  }

  /** Where no test imports the file, or a build copies it, any might load it. */
  async related(state: State, path: string, orElseAll = true): Promise<TestFile[]> {
    const files = [...this.files.values()];
    if (orElseAll && this.project.builds.length) return files;
    const known = await this.first.related(path);
    if (orElseAll && !known.length) return files;
    // jest follows no import through a file outside its `roots`.
    const names = new Set([...known, ...(this.project.runner === 'jest' ? await importersOf(state, path) : [])]);
    return files.filter(({ name }) => names.has(name));
  }

  /** Starts the processes of so many lanes, which will soon have work. */
  wake(count: number): void {
    for (const lane of this.#lanes.slice(1, count)) lane.start().catch(() => {});
  }

  /** Runs the files unmutated, to see that they pass and which tests reach which mutants. `lanes` will have work afterwards. */
  async survey(files: TestFile[], instruments: Instruments, lanes = 1): Promise<void> {
    const waiting = [...new Set(files)].filter(({ survey }) => !survey);
    const again: TestFile[] = [];
    const most = waiting.some(({ isExclusive }) => isExclusive) ? 1 : Math.max(waiting.length, lanes);
    await this.spread(most, waiting[0], (lane) => {
      const file = waiting.shift();
      if (!file) return undefined;
      return lane.run({ file: file.name, survey: true }).then((outcome) => {
        if (outcome.failure || (outcome.keepsState && !outcome.wasFresh)) again.push(file);
        else file.survey = outcome;
        if (file.survey?.isSelfContained) file.isExclusive = false;
      });
    });
    if (again.length) await Promise.allSettled(this.#warmUps.values());
    // Alone, in a new realm and with fewer probes, little of ours can be the cause.
    for (const file of again.sort((a, b) => compareText(a.name, b.name))) {
      const run = (): Promise<Outcome> => this.first.run({ file: file.name, survey: true, fresh: true });
      let outcome = await run();
      if (outcome.failure) {
        const seen = [outcome, ...[...this.files.values()].map(({ survey }) => survey)];
        await instruments.spare(seen.flatMap((each) => each?.probes ?? []));
        outcome = await run();
      }
      if (outcome.failure) throw failingTests('before any mutation', file, outcome);
      file.survey = outcome;
    }
  }

  /** Gives each lane that is free to `take`, until none is busy and none gets work. A lane joins once it has loaded `sample`. */
  spread(most: number, sample: TestFile | undefined, take: (lane: Lane) => Promise<void> | undefined): Promise<void> {
    if (!sample) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const free = new Set<Lane>();
      const errors: unknown[] = [];
      let busy = 0;
      let isOver = false;
      const offer = (lane: Lane): void => {
        free.add(lane);
        for (const each of isOver || errors.length ? [] : free) {
          const work = take(each);
          if (!work) continue;
          free.delete(each);
          busy += 1;
          void work.catch((error) => errors.push(error)).then(() => release(each));
        }
        if (busy) return;
        isOver = true;
        if (errors.length) reject(errors[0]);
        else resolve();
      };
      const release = (lane: Lane): void => {
        busy -= 1;
        offer(lane);
      };
      offer(this.first);
      // The work goes on without a lane that cannot start, as when a global set-up holds a port.
      for (const lane of this.#lanes.slice(1, most))
        this.#warmUp(lane, sample).then(
          () => offer(lane),
          () => {},
        );
    });
  }

  /** A first load takes long, and no work should wait for it. */
  #warmUp(lane: Lane, { name }: TestFile): Promise<unknown> {
    const done = this.#warmUps.get(lane) ?? lane.warmUp?.(name) ?? Promise.resolve();
    this.#warmUps.set(lane, done);
    return done;
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes.map((lane) => lane.close()));
  }
}

export function failingTests(when: string, file: TestFile, { failure }: Outcome): FailingTests {
  const where = failure?.test ? `"${failure.test}" in ${file.name}` : file.name;
  // The scratch tree's own path would make each report differ.
  const message = failure?.message.trim().replace(/[^\s'"(]*gatehouse-\w{6}[/\\]tree[/\\]/g, '');
  return new FailingTests(
    `The tests fail ${when}: ${where}: ${message}\n` +
      'Make them pass. They run in a copy of the repository, on sources that hold extra code. ' +
      'A build that they need belongs in the `pretest` script.',
  );
}
