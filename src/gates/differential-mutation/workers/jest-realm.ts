import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromProject } from './channel.js';
import { compileOnce, withoutStacks } from './jest-savings.js';
import type { Job, Outcome } from './protocol.js';
import { Realm, testNamer } from './realm.js';

export interface ProjectConfig {
  runner: string;
  testRunner: string;
  setupFiles: string[];
  globalTeardown?: string;
}

interface Timers {
  useRealTimers: () => void;
}

interface Environment {
  global: typeof globalThis;
  fakeTimersModern?: Timers;
  handleTestEvent?: (event: CircusEvent, state: CircusState) => unknown;
}

interface Runtime {
  requireModule: (path: string) => unknown;
  requireInternalModule: (path: string) => Record<string, () => void>;
  unstable_shouldLoadAsEsm: (path: string) => boolean;
  unstable_importModule: (path: string) => Promise<unknown>;
  resetModules: () => void;
  restoreAllMocks: () => void;
  enterTestCode?: () => void;
}

/** A test, or with `children` a group of them. */
interface Block {
  name: string;
  mode?: string;
  concurrent?: boolean;
  children?: Block[];
  errors: unknown[];
}

interface Globals {
  test: object;
  expect: { getState: () => { snapshotState: { save: () => object } } };
}

interface CircusEvent {
  name: string;
  test?: Block;
  error?: unknown;
  runtimeGlobals?: Globals;
}

interface CircusState {
  rootDescribeBlock: Block;
  unhandledErrors: unknown[];
}

export type FrameworkArguments = [globalConfig: object, config: object, Environment, Runtime, path: string];

const HANDLERS = Symbol.for('EVENT_HANDLERS');
const RETRIES = Symbol.for('RETRY_TIMES');

/** Runs one test file again and again through jest-circus, in the environment that jest made for it. */
export class JestRealm {
  /** jest's own record of the latest run. */
  result: unknown = { testResults: [] };
  readonly #realm: Realm;
  readonly #forgetHandlers: () => void;
  #resetState?: () => void;
  #globals?: Globals;
  #names = new Map<Block, string>();

  constructor(
    private readonly config: ProjectConfig,
    private readonly args: FrameworkArguments,
  ) {
    const [, , environment, runtime] = args;
    const own = environment.handleTestEvent?.bind(environment);
    environment.handleTestEvent = (event, state) => {
      this.#handle(event, state);
      return own?.(event, state);
    };
    this.#forgetHandlers = loadCircus(config.testRunner, environment, runtime);
    compileOnce(runtime);
    this.#realm = new Realm(environment.global);
  }

  async run(job: Job): Promise<Outcome> {
    const [globalConfig, config, environment, runtime, path] = this.args;
    if (this.#resetState) {
      runtime.resetModules();
      this.#resetState();
      this.#forgetHandlers();
      // After a test, jest 30 refuses to load a module until the next begins.
      runtime.enterTestCode?.();
    }
    this.#realm.begin(job);
    try {
      for (const file of this.config.setupFiles) await runSetupFile(runtime, file);
      const circus = fromProject(this.config.testRunner);
      // The argument after these would have each test reported.
      this.result = await (circus.default ?? circus)(globalConfig, config, environment, runtime, path);
      runtime.restoreAllMocks();
      environment.fakeTimersModern?.useRealTimers();
      return await this.#realm.finish();
    } catch (error) {
      this.#realm.fail(error);
      // jest-circus has not cleared up after itself.
      return { ...(await this.#realm.finish()), isSpent: true };
    }
  }

  #handle({ name, test, error, runtimeGlobals }: CircusEvent, state: CircusState): void {
    if (test) this.#follow(name, test);
    else if (name === 'setup') this.#setUp(runtimeGlobals as Globals, state);
    else if (name === 'error') this.#realm.failOutside(error);
    else if (name === 'run_start') {
      // Even with --ci, jest writes a snapshot file anew when some of its tests did not run. Another lane may be reading it.
      if (this.#globals) this.#globals.expect.getState().snapshotState.save = () => ({});
      this.#names = new Map();
      this.#select(state.rootDescribeBlock, [], testNamer());
      if (!this.#names.size) this.#realm.fail('It holds no test.');
    } else if (name === 'run_finish') {
      for (const each of this.#names.keys()) this.#noteFailure(each);
      if (state.unhandledErrors.length) this.#realm.fail(causeOf(state.unhandledErrors));
      // jest would go on to format results that nobody reads.
      state.rootDescribeBlock.children = [];
    }
  }

  #setUp(globals: Globals, state: CircusState): void {
    const { global } = this.args[2];
    this.#resetState ??= resetterOf(state);
    this.#globals = globals;
    const test = withoutStacks(globals.test, global.Error);
    for (const owner of [globals, global]) if ('test' in owner) Object.assign(owner, { test, it: test });
  }

  #follow(event: string, test: Block): void {
    const name = this.#names.get(test) as string;
    if (event === 'test_start') {
      if (this.#realm.wants(name)) this.#realm.enter(name, test.concurrent);
      else test.mode = 'skip';
    } else if (event === 'test_done') {
      this.#realm.leave(name);
      if (!Reflect.get(this.args[2].global, RETRIES)) this.#noteFailure(test);
    }
  }

  #noteFailure(test: Block): void {
    if (test.errors.length) this.#realm.fail(causeOf(test.errors), this.#names.get(test));
  }

  /** Drops the tests that are not wanted, which is quicker than skipping them. */
  #select(group: Block, titles: string[], nameOf: (titles: string[]) => string): boolean {
    group.children = group.children?.filter((child) => {
      if (child.children) return this.#select(child, [...titles, child.name], nameOf);
      const name = nameOf([...titles, child.name]);
      this.#names.set(child, name);
      return this.#realm.wants(name);
    });
    return Boolean(group.children?.length);
  }
}

/** Each start of jest-circus adds its event handlers again. Returns the function that keeps them from piling up. */
function loadCircus(testRunner: string, { global }: Environment, runtime: Runtime): () => void {
  const build = join(dirname(testRunner).replace(/[/\\]build$/, ''), 'build');
  // Up to jest 29.
  if (existsSync(join(build, 'state.js'))) {
    runtime.requireInternalModule(join(build, 'legacy-code-todo-rewrite', 'jestAdapterInit.js'));
    const state = runtime.requireInternalModule(join(build, 'state.js'));
    return () => {
      state.addEventHandler = () => {};
    };
  }
  runtime.requireInternalModule(join(build, 'jestAdapterInit.js'));
  const handlers: unknown[] = Reflect.get(global, HANDLERS);
  const { length } = handlers;
  return () => handlers.splice(length);
}

/** Takes the state before any test is declared. */
function resetterOf(state: CircusState): () => void {
  const blank = { ...state };
  return () => {
    const root = { ...blank.rootDescribeBlock, children: [], hooks: [], tests: [] };
    Object.assign(state, blank, { rootDescribeBlock: root, currentDescribeBlock: root, unhandledErrors: [] });
  };
}

async function runSetupFile(runtime: Runtime, path: string): Promise<void> {
  if (runtime.unstable_shouldLoadAsEsm(path)) await runtime.unstable_importModule(path);
  else {
    const exported = runtime.requireModule(path);
    if (typeof exported === 'function') await exported();
  }
}

function causeOf(errors: unknown[]): unknown {
  return errors.flat().find(Boolean);
}
