import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromProject, nextJob, reply, serve, setup } from './channel.js';
import { type MochaClass, MochaRealm } from './mocha-realm.js';
import { ProjectModules } from './project-modules.js';

interface Options {
  require?: string[];
}

interface RunHelpers {
  handleRequires: (modules?: string[]) => Promise<object>;
  runMocha: (mocha: object, options: Options) => Promise<void>;
}

/** mocha's test files share hooks and globals, so they are loaded together and stand for one. */
const FILES = ['mocha'];

const home = dirname(fromProject.resolve('mocha/package.json'));

/** mocha 12 changed the endings. */
function internal<T>(path: string): T {
  const file = join(home, 'lib', path);
  return fromProject(existsSync(`${file}.cjs`) ? `${file}.cjs` : file);
}

// mocha's own command reads the settings. We take over where it would load the project's files.
serve(async () => {
  const modules = new ProjectModules(setup.root);
  const loader = internal<{ requireOrImport: (file: string) => Promise<unknown> }>('nodejs/esm-utils');
  const { requireOrImport } = loader;
  loader.requireOrImport = (file) => (modules.isEsm(file) ? import(pathToFileURL(file).href) : requireOrImport(file));

  const helpers = internal<RunHelpers>('cli/run-helpers');
  const { handleRequires } = helpers;
  const isPackage = (name: string): boolean => ![name, `${name}.js`].some((file) => existsSync(resolve(file)));
  helpers.handleRequires = (names = []) => handleRequires(names.filter(isPackage));
  // Where the command never gets that far, this process must not wait for jobs.
  const giveUp = (): void =>
    reply({ unsupported: 'mocha starts another process, as it does when given flags for Node' });
  process.once('beforeExit', giveUp).channel?.unref();
  const [mocha, options] = await new Promise<[object, Options]>((takeOver) => {
    helpers.runMocha = async (...args) => takeOver(args);
    startCommand();
  });
  process.off('beforeExit', giveUp).channel?.ref();

  const setUp = async (): Promise<object> => ({ ...options, ...(await handleRequires(options.require)) });
  const realm = new MochaRealm(mocha.constructor as MochaClass, testFiles(options), modules, setUp);
  reply({ files: FILES, hasOneRealm: true });
  for (let job = await nextJob(async () => FILES); job; job = await nextJob(async () => FILES)) {
    reply({ started: true });
    reply({ outcome: await realm.run(job) });
  }
});

function startCommand(): void {
  const command = join(home, fromProject('mocha/package.json').bin.mocha);
  process.argv.splice(1, 1, command, ...setup.args);
  fromProject(command);
}

function testFiles(options: Options): string[] {
  const collect = internal<(options: object) => string[] | { files: string[] }>('cli/collect-files');
  const found = collect({ ignore: [], extension: [], file: [], spec: [], ...options });
  // Up to mocha 10.4 it gave the bare list.
  return (Array.isArray(found) ? found : found.files).map((file) => resolve(file));
}
