import type { EventEmitter } from 'node:events';
import { nameOf } from './channel.js';
import type { ProjectModules } from './project-modules.js';
import type { Job, Outcome } from './protocol.js';
import { Realm, testNamer } from './realm.js';

/** A test or a hook. */
interface Runnable {
  file?: string;
  titlePath: () => string[];
  retriedTest?: () => Runnable | undefined;
}

interface Suite {
  tests: Runnable[];
  suites: Suite[];
}

interface Mocha {
  files: string[];
  loadFilesAsync: () => Promise<void>;
  run: (done: () => void) => void;
  dispose: () => void;
}

export type MochaClass = new (options: object) => Mocha;

/** Runs a project's mocha tests again and again in this process. */
export class MochaRealm {
  readonly #realm = new Realm(globalThis);
  readonly #names = new Map<Runnable, string>();
  #running?: string;

  constructor(
    private readonly Mocha: MochaClass,
    private readonly files: string[],
    private readonly modules: ProjectModules,
    /** Loads the set-up files, and gives the settings with their hooks. */
    private readonly setUp: () => Promise<object>,
  ) {
    process.on('uncaughtException', (error) => this.#realm.failOutside(error));
    process.on('unhandledRejection', (error) => this.#realm.failOutside(error));
  }

  async run(job: Job): Promise<Outcome> {
    this.modules.reset();
    this.#names.clear();
    this.#realm.begin(job);
    await this.#loadAndRun().catch((error) => this.#realm.fail(error));
    const outcome = await this.#realm.finish(this.modules.keepsPackages);
    return { ...outcome, isSpent: outcome.isSpent || !this.modules.canReload };
  }

  async #loadAndRun(): Promise<void> {
    const follow = this.#follow.bind(this);
    class Reporter {
      constructor(runner: EventEmitter) {
        follow(runner);
      }
    }
    const mocha = new this.Mocha({ ...(await this.setUp()), reporter: Reporter, bail: true, parallel: false });
    mocha.files = this.files;
    await mocha.loadFilesAsync();
    await new Promise<void>((done) => mocha.run(done));
    mocha.dispose();
  }

  #follow(runner: EventEmitter): void {
    const nameFor = (test: Runnable): string | undefined => this.#names.get(test.retriedTest?.() ?? test);
    runner.once('suite', (root: Suite) => this.#select(root, testNamer()));
    // A test's `afterEach` hooks run after mocha has announced its end.
    for (const event of ['test', 'suite', 'suite end']) runner.on(event, () => this.#leave());
    runner.on('hook', ({ originalTitle = '', title }) => {
      if ((originalTitle || title).startsWith('"after all"')) this.#leave();
    });
    runner.on('test', (test: Runnable) => {
      this.#running = nameFor(test);
      if (this.#running) this.#realm.enter(this.#running, false);
    });
    runner.on('fail', (test: Runnable, error: unknown) => this.#realm.fail(error, nameFor(test)));
  }

  #leave(): void {
    if (this.#running) this.#realm.leave(this.#running);
    this.#running = undefined;
  }

  /** mocha passes over a suite that is left with no test, hooks and all. */
  #select(suite: Suite, unique: (titles: string[]) => string): void {
    suite.tests = suite.tests.filter((test) => {
      const name = unique([nameOf(test.file ?? ''), ...test.titlePath()]);
      this.#names.set(test, name);
      return this.#realm.wants(name);
    });
    for (const inner of suite.suites) this.#select(inner, unique);
  }
}
