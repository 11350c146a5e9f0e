import { mkdtempSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Tree } from '../../../scratch/tree.js';
import type { Outcome } from '../workers/protocol.js';
import { CommandLane } from './command-lane.js';
import type { Instruments } from './instrument.js';
import { FailingTests, type Lane, type Site } from './lane.js';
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
  /** It cannot run beside itself. */
  isExclusive?: boolean;
}

/** The lanes of one project. */
export class Crew {
  readonly files = new Map<string, TestFile>();
  readonly #lanes: Lane[];

  constructor(
    readonly project: Project,
    /** Each mutant gets a run of the project's test command. */
    readonly isCommand: boolean,
    tree: Tree,
    shared: Pick<Site, 'env' | 'deadline' | 'ambient'>,
    size: number,
  ) {
    const { folder, runner = '', args, command } = project;
    const cwd = join(tree.dir, folder);
    const PATH = [join(cwd, 'node_modules', '.bin'), tree.env.PATH].join(delimiter);
    const NODE_OPTIONS = [process.env, tree.env, project.env].map((env) => env.NODE_OPTIONS ?? '').join(' ');
    const env = { ...shared.env, ...tree.env, PATH, ...project.env, NODE_OPTIONS };
    const site = { ...shared, cwd, env };
    const setup = { root: tree.dir, home: join(tree.aside, 'w'), cache: join(tree.aside, 'cache'), args };
    this.#lanes = Array.from({ length: size }, () =>
      isCommand ? new CommandLane(site, mkdtempSync(setup.home), command) : new WorkerLane(site, runner, setup),
    );
  }

  get first(): Lane {
    return this.#lanes[0] as Lane;
  }

  /** How mutants were run, for the report. */
  get engines(): string[] {
    if (this.isCommand) return [`${this.project.runner ?? 'command'} (one run of the test command a mutant)`];
    const isolated = [...this.files.values()].filter(({ isFresh }) => isFresh).map(({ name }) => name);
    return [`${this.project.runner} (reload)`, ...isolated.map((name) => `${this.project.runner} (isolated: ${name})`)];
  }

  async start(): Promise<void> {
    for (const name of (await this.first.start()).sort()) this.files.set(name, { name, controls: new Map() });
  }

  /** Where no test imports the file, any might load it in another way. */
  async related(path: string, orElseAll = true): Promise<TestFile[]> {
    const names = new Set(await this.first.related(path));
    return [...this.files.values()].filter(({ name }) => (orElseAll && !names.size) || names.has(name));
  }

  /** Runs the files unmutated, to see that they pass and which tests reach which mutants. `lanes` will have work afterwards. */
  async survey(files: TestFile[], instruments: Instruments, lanes = 1): Promise<void> {
    const waiting = [...new Set(files)].filter(({ survey }) => !survey);
    const again: TestFile[] = [];
    const [first] = waiting;
    await this.spread(Math.max(waiting.length, lanes), (lane) => {
      const file = waiting.shift();
      // A lane that would stand idle gets its compilers going.
      if (!file)
        return first && !lane.file && !this.isCommand ? lane.run({ file: first.name, tests: [] }).then() : undefined;
      return lane.run({ file: file.name, survey: true }).then((outcome) => {
        if (outcome.failure || (outcome.keepsState && !outcome.wasFresh)) again.push(file);
        else file.survey = outcome;
      });
    });
    // Alone, in a new realm and with fewer probes, little of ours can be the cause.
    for (const file of again.sort((a, b) => (a.name < b.name ? -1 : 1))) {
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

  /** Gives each lane that is free to `take`, until none is busy and none gets work. A lane joins once it is up. */
  spread(most: number, take: (lane: Lane) => Promise<void> | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const free = new Set<Lane>();
      const errors: unknown[] = [];
      let busy = 0;
      const offer = (lane: Lane): void => {
        free.add(lane);
        for (const each of errors.length ? [] : free) {
          const work = take(each);
          if (!work) continue;
          free.delete(each);
          busy += 1;
          void work.catch((error) => errors.push(error)).then(() => release(each));
        }
        if (busy) return;
        if (errors.length) reject(errors[0]);
        else resolve();
        errors.push(new Error('No work is left for a lane that comes late.'));
      };
      const release = (lane: Lane): void => {
        busy -= 1;
        offer(lane);
      };
      offer(this.first);
      // The work goes on without a lane that cannot start, as when a global set-up holds a port.
      for (const lane of this.#lanes.slice(1, most))
        lane.start().then(
          () => offer(lane),
          () => {},
        );
    });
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
      'Run `pretest` and any build before the gate, or put them into mutation.command.',
  );
}
