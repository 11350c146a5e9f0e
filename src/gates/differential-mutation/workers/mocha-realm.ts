import type { EventEmitter } from 'node:events';
import { nameOf } from './channel.js';
import type { ProjectModules } from './project-modules.js';
import type { Job, Outcome } from './protocol.js';
import { Realm, TITLE_GAP, testNamer } from './realm.js';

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

interface RootSuite extends Suite, EventEmitter {}

interface Mocha {
  suite: RootSuite;
  options: { delay?: boolean };
  files: string[];
  loadFilesAsync: () => Promise<void>;
  run: (done: () => void) => void;
  dispose: () => void;
}

export type MochaClass = new (options: object) => Mocha;

const HOOKS = ['beforeAll', 'beforeEach', 'afterEach', 'afterAll'];

/** Runs a project's mocha tests again and again in this process. */
export class MochaRealm {
  readonly #realm = new Realm(globalThis);
  readonly #names = new Map<Runnable, string>();
  /** The files that have given the root suite a hook, which acts on the tests of the others too. */
  readonly #hooked = new Set<string>();
  /** Then any file may be the one that starts the run. */
  #isDelayed?: boolean;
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
    await this.#loadAndRun(this.#filesFor(job)).catch((error) => this.#realm.fail(error));
    const outcome = await this.#realm.finish(this.modules.keepsPackages);
    const parts = job.survey && !this.#isDelayed ? this.#parts() : undefined;
    return { ...outcome, parts, isSpent: outcome.isSpent || !this.modules.canReload };
  }

  /** Declaring every test of a project takes far longer than running a few. */
  #filesFor({ tests, parts }: Job): string[] {
    const idle = new Set(parts?.filter((part) => !tests?.some((test) => test.startsWith(part + TITLE_GAP))));
    return this.files.filter((file) => !idle.has(nameOf(file)));
  }

  #parts(): string[] | undefined {
    const declaring = new Set([...this.#names.keys()].map(({ file }) => file));
    const parts = this.files.filter((file) => declaring.has(file) && !this.#hooked.has(file));
    return parts.length > 1 ? parts.map(nameOf) : undefined;
  }

  async #loadAndRun(files: string[]): Promise<void> {
    const follow = this.#follow.bind(this);
    class Reporter {
      constructor(runner: EventEmitter) {
        follow(runner);
      }
    }
    const mocha = new this.Mocha({ ...(await this.setUp()), reporter: Reporter, bail: true, parallel: false });
    mocha.files = files;
    this.#isDelayed = mocha.options.delay;
    let loading = '';
    mocha.suite.on('pre-require', (_, file: string) => {
      loading = file;
    });
    for (const hook of HOOKS) mocha.suite.on(hook, () => this.#hooked.add(loading));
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
