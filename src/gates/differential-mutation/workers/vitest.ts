import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromProject, nameOf, nextJob, reply, serve, setup } from './channel.js';
import type { Job, Outcome } from './protocol.js';
import { type Wire, wireOf } from './wire.js';

interface Project {
  name: string;
  config: { root: string; runner?: string; pool: string; browser?: { enabled: boolean }; globalSetup?: string[] };
}

interface Specification {
  moduleId: string;
  project: Project;
}

interface Vitest {
  config: { related?: string[] };
  projects: Project[];
  state: { getUnhandledErrors: () => Error[] };
  getRelevantTestSpecifications: (filters: string[]) => Promise<Specification[]>;
  runTestSpecifications: (specifications: Specification[]) => Promise<unknown>;
  close: () => Promise<void>;
}

const OLDEST_MAJOR = 3;
const ENVIRONMENT_COMMENT = /@(vitest|jest)-environment.*/g;

const address = process.platform === 'win32' ? join('\\\\?\\pipe', setup.home) : join(setup.home, 's');
const server = createServer();
const specifications = new Map<string, Specification>();

serve(async () => {
  const [major = 0, minor = 0] = (fromProject('vitest/package.json').version as string).split('.').map(Number);
  if (major < OLDEST_MAJOR) throw new Error(`it has vitest ${major}`);
  const { createVitest, parseCLI } = await import(pathToFileURL(fromProject.resolve('vitest/node')).href);
  const { filter, options } = parseCLI(['vitest', 'run', ...setup.args]);
  const off = { enabled: false };
  const own = { watch: false, coverage: off, typecheck: off, reporters: [{}], bail: 0, allowOnly: true, cache: false };
  const vitest: Vitest = await createVitest('test', { ...options, ...own });
  for (const project of vitest.projects) adopt(project, major, minor);
  for (const each of await vitest.getRelevantTestSpecifications(filter)) {
    const name = nameOf(each.moduleId);
    if (each.project.config.pool === 'typescript') continue;
    specifications.set(specifications.has(name) ? `${name} (${each.project.name})` : name, each);
  }
  const related = async (source: string): Promise<string[]> => {
    vitest.config.related = [join(setup.root, source).split(sep).join('/')];
    const ids = new Set((await vitest.getRelevantTestSpecifications(filter)).map(({ moduleId }) => moduleId));
    return [...specifications].filter(([, { moduleId }]) => ids.has(moduleId)).map(([name]) => name);
  };
  server.listen(address);
  const hasTeardown = vitest.projects.some(({ config }) => config.globalSetup?.length);
  reply({ files: [...specifications.keys()], hasTeardown });
  const next = (): Promise<Job | undefined> => nextJob(related);
  for (let job = await next(); job; ) job = await runInNewRealm(vitest, job, next);
  await vitest.close();
});

/** Has the project's tests run by our runner, which must lie where it can import the project's vitest. */
function adopt({ config }: Project, major: number, minor: number): void {
  if (config.browser?.enabled || config.runner) throw new Error('it runs in a browser, or has a runner of its own');
  const runner = join(process.cwd(), `.gatehouse-runner-${process.pid}.mjs`);
  const isRunnerApart = major === 3 || (major === 4 && minor === 0);
  const [name, from] = isRunnerApart ? ['VitestTestRunner', 'vitest/runners'] : ['TestRunner', 'vitest'];
  const realm = JSON.stringify(join(__dirname, 'vitest-realm.js'));
  writeFileSync(
    runner,
    `import { createRequire } from 'node:module';
    import { vi } from 'vitest';
    import { ${name} } from '${from}';
    const load = createRequire(${JSON.stringify(fromProject.resolve('vitest/package.json'))});
    const startTests = ${major === 3 ? "load('@vitest/runner').startTests" : undefined};
    export default load(${realm}).runnerOf(${name}, vi, ${JSON.stringify(address)}, startTests);`,
  );
  const pool = config.pool === 'threads' ? 'threads' : 'forks';
  Object.assign(config, { runner, pool, isolate: true, poolOptions: {}, bail: 0, allowOnly: true });
}

/** Serves jobs for as long as they can share the realm. Returns the first that cannot. */
async function runInNewRealm(
  vitest: Vitest,
  first: Job,
  next: () => Promise<Job | undefined>,
): Promise<Job | undefined> {
  const connecting = once(server, 'connection');
  const running = vitest.runTestSpecifications([specifications.get(first.file) as Specification]);
  const [socket] = await Promise.race([connecting, running.then(() => [])]);
  if (!socket) throw new Error(`${first.file} could not be started: ${vitest.state.getUnhandledErrors()[0]?.message}`);
  const wire: Wire = wireOf(socket);
  let job: Job | undefined = first;
  for (let isUsable = true; job && isUsable; ) {
    reply({ started: true });
    wire.send({ ...job, file: (specifications.get(job.file) as Specification).moduleId });
    const outcome = await wire.receive<Outcome>();
    // The parent counts a lost realm as it counts a lost worker.
    if (!outcome) process.exit(1);
    reply({ outcome });
    job = await next();
    const isAlike = job?.file === first.file || (!outcome.keepsState && kindOf(job?.file) === kindOf(first.file));
    isUsable = isAlike && !outcome.isSpent && !job?.fresh;
  }
  socket.end();
  await running;
  return job;
}

/** Files of one kind get the same environment. */
function kindOf(file = ''): string | undefined {
  const { project, moduleId } = specifications.get(file) ?? {};
  if (!project || !moduleId || Reflect.get(project.config, 'environmentMatchGlobs')?.length) return file;
  return `${project.name} ${readFileSync(moduleId, 'utf8').match(ENVIRONMENT_COMMENT)}`;
}
