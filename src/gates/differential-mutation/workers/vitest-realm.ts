import { connect } from 'node:net';
import { rememberPackageHooks } from './package-hooks.js';
import type { Job } from './protocol.js';
import { Realm, testNamer } from './realm.js';
import { wireOf } from './wire.js';

/** A test, or with `tasks` a group of them or a file. */
interface Task {
  name: string;
  mode: string;
  concurrent?: boolean;
  tasks?: Task[];
  result?: { state: string; errors?: Error[] };
}

interface WorkerState {
  filepath: string;
  ctx: { files: { filepath: string }[] };
  config: {
    snapshotOptions: { updateSnapshot: string; snapshotEnvironment: { saveSnapshotFile: () => Promise<void> } };
  };
  evaluatedModules?: { idToModuleMap: Map<string, unknown> };
  moduleCache?: Map<string, unknown>;
}

declare class StockRunner {
  workerState: WorkerState;
  __vitest_executor: { mocker: { reset: () => void } };
  importFile(path: string, source: string): Promise<unknown>;
  onBeforeRunTask(test: Task): Promise<void>;
  onAfterRunTask(test: Task): void;
  onAfterRunFiles(files: Task[]): void;
}

type Vi = Record<
  'useRealTimers' | 'unstubAllGlobals' | 'unstubAllEnvs' | 'restoreAllMocks' | 'resetModules' | 'resetConfig',
  () => void
>;
type StartTests = (files: { filepath: string }[], runner: StockRunner) => Promise<unknown>;

const RUNNER_PACKAGE = /node_modules\/(@vitest|vitest|vite|vite-node)\//;
const REPORTING = ['onTaskUpdate', 'onCollected', 'onCollectStart'];

/** vitest runs the files of a list in turn, and resets the modules between them. This runner keeps adding to it. */
export function runnerOf(
  Stock: typeof StockRunner,
  vi: Vi,
  address: string,
  startTests?: StartTests,
): typeof StockRunner {
  const wire = wireOf(connect(address));
  const names = new Map<Task, string>();
  let isLooping = false;
  let addPackageHooks: () => void;
  let realm: Realm;
  let job: Job | undefined;

  return class extends Stock {
    async onBeforeCollect(): Promise<void> {
      if (!realm) {
        job = await wire.receive<Job>();
        const { snapshotOptions } = this.workerState.config;
        snapshotOptions.updateSnapshot = 'none';
        // Another lane may be reading the file.
        snapshotOptions.snapshotEnvironment.saveSnapshotFile = async () => {};
        // These are set on the runner itself, and send every test to the main process.
        for (const hook of REPORTING) Reflect.deleteProperty(this, hook);
        addPackageHooks = rememberPackageHooks();
        realm = new Realm(globalThis);
        process.on('uncaughtException', (error) => realm.failOutside(error));
        process.on('unhandledRejection', (error) => realm.failOutside(error));
      }
      realm.begin(job as Job);
    }

    override async importFile(path: string, source: string): Promise<void> {
      await super.importFile(path, source);
      if (source === 'collect') addPackageHooks();
    }

    onBeforeRunFiles([file]: Task[]): void {
      names.clear();
      select(file as Task, [], testNamer());
    }

    override onBeforeRunTask(test: Task): Promise<void> {
      const name = names.get(test) as string;
      if (!realm.wants(name)) test.mode = 'skip';
      if (test.mode === 'run') realm.enter(name, test.concurrent);
      return super.onBeforeRunTask(test);
    }

    override onAfterRunTask(test: Task): void {
      realm.leave(names.get(test) as string);
      if (test.result?.state === 'fail') realm.fail(test.result.errors?.[0], names.get(test));
      super.onAfterRunTask(test);
    }

    override async onAfterRunFiles(files: Task[]): Promise<void> {
      super.onAfterRunFiles(files);
      files.forEach(noteFailures);
      for (const undo of ['useRealTimers', 'unstubAllGlobals', 'unstubAllEnvs', 'restoreAllMocks'] as const) vi[undo]();
      wire.send(await realm.finish(keepsPackages(this.workerState)));
      job = await wire.receive<Job>();
      const { files: queue } = this.workerState.ctx;
      if (job && !startTests) queue.push({ ...queue[0], filepath: job.file });
      else if (startTests && !isLooping) await this.#loop(startTests);
    }

    /** vitest 3 walks a copy of its list, so we do what it does between two files. */
    async #loop(start: StartTests): Promise<void> {
      isLooping = true;
      const { workerState } = this;
      while (job) {
        this.__vitest_executor.mocker.reset();
        vi.resetModules();
        vi.resetConfig();
        for (const id of workerState.moduleCache?.keys() ?? [])
          if (id.startsWith('mock:')) workerState.moduleCache?.delete(id);
        workerState.filepath = job.file;
        await start([{ filepath: job.file }], this);
      }
    }
  };

  function select(group: Task, titles: string[], nameOf: (titles: string[]) => string): boolean {
    const wanted = (group.tasks as Task[]).filter((task) => {
      const path = [...titles, task.name];
      if (!task.tasks) names.set(task, nameOf(path));
      const isWanted = task.tasks ? select(task, path, nameOf) : realm.wants(names.get(task) as string);
      if (!isWanted) task.mode = 'skip';
      return isWanted;
    });
    return wanted.length > 0;
  }

  function noteFailures(task: Task): void {
    // With only some tests run, snapshots seem obsolete.
    const error = task.result?.errors?.find(({ message }) => !message?.startsWith('Obsolete snapshots'));
    if (error && task.result?.state === 'fail') realm.fail(error, names.get(task));
    task.tasks?.forEach(noteFailures);
  }
}

/** Node loads a package once, whatever vitest resets. */
function keepsPackages({ evaluatedModules, moduleCache }: WorkerState): boolean {
  const ids = [...(evaluatedModules?.idToModuleMap ?? moduleCache ?? []).keys()].map(String);
  return ids.some((id) => id.includes('/node_modules/') && !RUNNER_PACKAGE.test(id));
}
