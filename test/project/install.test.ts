import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pullRequest, repoWith, scratch } from '../support/repo.js';

const shell = process.platform === 'win32';
const npm = (cwd, ...args) => execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8', shell }).trim();

const sources = {
  'npm pack': () => {
    const dir = scratch();
    return join(dir, npm('.', 'pack', '--pack-destination', dir));
  },
  'a git URL': () => {
    const clone = repoWith({});
    for (const name of ['package.json', 'package-lock.json', 'dist']) {
      cpSync(name, join(clone.dir, name), { recursive: true });
    }
    return `git+${pathToFileURL(clone.commit().dir)}`;
  },
};

// Python needs the grammar files that lie beside the bundle.
const project = pullRequest(
  { 'a.ts': "import './b.js';\n", 'b.ts': 'export {};\n', 'c.py': 'import d\n', 'd.py': 'x = 1\n' },
  { 'b.ts': "import './a.js';\n", 'd.py': 'import c\n' },
);

test.each(Object.keys(sources))('installed from %s, gatehouse check works and brings no other package', (source) => {
  const home = scratch();
  npm(home, 'install', '--prefix', home, '--offline', '--no-audit', sources[source]());
  expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['gatehouse']);

  const command = join(home, 'node_modules', '.bin', 'gatehouse');
  const run = spawnSync(command, ['check', 'arch-fitness', '--format', 'json'], { cwd: project.dir, shell });
  expect(run.status).toBe(1);
  const { findings } = JSON.parse(run.stdout).gates[0];
  expect(findings.map(({ rule, file }) => `${rule} ${file}`)).toEqual(['arch/cycle b.ts', 'arch/cycle d.py']);
});
