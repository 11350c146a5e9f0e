// node bench/own-mutants.js change|suite|process [FLAG...]
// Runs differential-mutation with --all on one folder of our last commit, against that folder's own tests.
// Nearly every test reaches these folders, so under the whole suite each survivor would cost minutes.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import config from '../jest.config.js';
import { dist } from './contenders.js';
import { commit, git } from './repository.js';

const TESTS = {
  change: ['change/*'],
  suite: ['suite/*'],
  process: ['process/*', 'methods/*', 'integrity/dae', 'integrity/mutator.property'],
};

const [folder, ...flags] = process.argv.slice(2);
if (!Object.hasOwn(TESTS, folder)) throw new Error(`Name one of: ${Object.keys(TESTS).join(', ')}.`);

const root = join(import.meta.dirname, '..');
const clone = mkdtempSync(join(tmpdir(), 'gatehouse-own-'));
try {
  git(clone, 'clone', '-q', '--shared', root, '.');
  const testMatch = TESTS[folder].map((name) => `<rootDir>/test/${name}.test.ts`);
  const mutation = { budget_seconds: 86_400, exclude: { paths: ['**', `!src/${folder}`] } };
  commit(clone, {
    'jest.config.js': `export default ${JSON.stringify({ ...config, testMatch })};\n`,
    '.github/gatehouse.yml': JSON.stringify({ mutation }),
  });
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'), 'junction');
  const args = [join(dist, 'gatehouse.js'), 'check', 'differential-mutation', '--all', ...flags];
  process.exitCode = spawnSync(process.execPath, args, { cwd: clone, stdio: 'inherit' }).status;
} finally {
  rmSync(clone, { recursive: true, force: true });
}
