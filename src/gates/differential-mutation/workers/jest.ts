import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromProject, nameOf, nextJob, reply, serve, setup } from './channel.js';
import { type FrameworkArguments, JestRealm, type ProjectConfig } from './jest-realm.js';
import { loadCompiler } from './jest-savings.js';
import type { Job } from './protocol.js';

interface Test {
  path: string;
  context: { config: ProjectConfig };
}

/** jest remembers these for as long as the realm lives. */
const LASTING_MOCKS = /\b(doMock|dontMock|unstable_(un)?mockModule)\b/;

const jest = fromProject('jest');
const tests = new Map<string, Test>();
let found: Test[] = [];
let job: Job | undefined;

/** jest reads its settings, finds the tests and runs the global set-up. As its sequencer and reporter we then take over. */
export default class Takeover {
  constructor(private readonly globalConfig: { globalTeardown?: string }) {}

  sort(all: Test[]): Test[] {
    found = all;
    return all;
  }

  cacheResults(): void {}

  async onRunStart(): Promise<void> {
    for (const test of found.splice(0)) {
      const { runner, testRunner } = test.context.config;
      // Other runners lint or check types.
      if (!/[/\\]jest-runner[/\\]/.test(runner)) continue;
      if (!testRunner.includes('jest-circus')) return reply({ unsupported: 'its tests do not run on jest-circus' });
      const name = nameOf(test.path);
      tests.set(tests.has(name) ? `${name} (${tests.size})` : name, test);
    }
    reply({ files: [...tests.keys()], hasTeardown: Boolean(this.globalConfig.globalTeardown) });
    const [first] = tests.values();
    if (first) await loadCompiler(first.context.config, first.path);
    job = await nextJob(related);
    while (job) await runInNewRealm(job, this.globalConfig);
  }
}

async function related(source: string): Promise<string[]> {
  const paths = new Set<string>();
  for (const context of new Set([...tests.values()].map((test) => test.context))) {
    const search = await new jest.SearchSource(context).findRelatedTests(new Set([join(setup.root, source)]), false);
    for (const { path } of search.tests) paths.add(path);
  }
  return [...tests].filter(([, { path }]) => paths.has(path)).map(([name]) => name);
}

const framework = join(setup.home, 'framework.cjs');
writeFileSync(framework, '');
// Loaded here, so that the project's transformer never sees it.
const frameworkExports = Object.assign(require(framework), { __esModule: true });

/** Serves jobs for as long as they can share the realm. */
async function runInNewRealm(first: Job, globalConfig: object): Promise<void> {
  const test = tests.get(first.file) as Test;
  const { config } = test.context;
  const canReload = !LASTING_MOCKS.test(readFileSync(test.path, 'utf8'));
  frameworkExports.default = async (...args: FrameworkArguments): Promise<unknown> => {
    const realm = new JestRealm(config, args);
    for (let isUsable = true; job && isUsable; ) {
      reply({ started: true });
      const outcome = await realm.run(job);
      reply({ outcome });
      job = await nextJob(related);
      isUsable = canReload && !outcome.isSpent && job?.file === first.file && !job.fresh;
    }
    return realm.result;
  };
  const runner = new (fromProject(config.runner).default)(globalConfig, {});
  let fault: Error | undefined;
  runner.on('test-file-failure', ([, error]: [Test, Error]) => {
    fault = error;
  });
  // Set-up files run with each reload, so the realm runs them.
  const context = { ...test.context, config: { ...config, testRunner: framework, setupFiles: [] } };
  await runner.runTests([{ ...test, context }], { isInterrupted: () => false }, { serial: true });
  if (job !== first) return;
  reply({ unsupported: `${first.file} could not be started: ${fault?.message}` });
  job = await nextJob(related);
}

serve(async () => {
  const own = [`--testSequencer=${__filename}`, `--reporters=${__filename}`, `--cacheDirectory=${setup.cache}`];
  const flags = ['--ci', '--runInBand', '--coverage=false', '--watchman=false', '--passWithNoTests'];
  await jest.run([...setup.args, ...own, ...flags]);
});
