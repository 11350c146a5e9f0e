import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openChange } from '../../src/change/open.js';
import { runChild } from '../../src/scratch/child.js';
import { withTree } from '../../src/scratch/tree.js';
import { repoWith, scratch } from '../support/repo.js';

const node = (code, options) => runChild(process.execPath, ['-e', code], { cwd: scratch(), ...options });

async function inTree(repo, use) {
  const change = await openChange({ directory: repo.dir });
  try {
    return await withTree(change.head, use);
  } finally {
    change.close();
  }
}

test('a tree reaches packages and build output, and keeps workspace links and writes to itself', async () => {
  const repo = repoWith({
    '.gitignore': 'node_modules\ndist\n',
    'package.json': '{}',
    'packages/a/index.js': 'module.exports = "committed";',
  }).write({ 'node_modules/dep/index.js': 'module.exports = "dep";', 'dist/built.js': 'module.exports = "built";' });
  mkdirSync(join(repo.dir, 'node_modules/@own'));
  symlinkSync('../../packages/a', join(repo.dir, 'node_modules/@own/a'));
  symlinkSync('../outside', join(repo.dir, 'escape'));
  repo.git('config', 'http.https://example.com/.extraheader', 'AUTHORIZATION: basic c2VjcmV0');

  const dir = await inTree(repo, async (tree) => {
    tree.write('packages/a/index.js', 'module.exports = "rewritten";');
    const code = `console.log(require('dep'), require('@own/a'), require('./dist/built'), fs.readdirSync('.').join());
      fs.writeFileSync('dist/built.js', ''); console.log(String(child_process.execSync('git config --list; git ls-files')))`;
    const { stdout } = await node(code, { cwd: tree.dir, env: tree.env });
    expect(stdout.split('\n')[0]).toBe('dep rewritten built .git,.gitignore,dist,node_modules,package.json,packages');
    expect(stdout).toContain('packages/a/index.js');
    expect(stdout).not.toContain('c2VjcmV0');
    return tree.dir;
  });
  expect(existsSync(dir)).toBe(false);
  expect(readFileSync(join(repo.dir, 'dist/built.js'), 'utf8')).toContain('built');
  expect(repo.git('status', '--short')).toBe('?? escape');
});

test('a child gets the token under no name', async () => {
  const token = 'made-up-token-value';
  const given = { 'INPUT_GITHUB-TOKEN': token, ACTIONS_RUNTIME_TOKEN: 'other-made-up', ALIAS: `x:${token}`, KEPT: '1' };
  Object.assign(process.env, given);
  const { stdout } = await node('console.log(JSON.stringify(process.env))');
  for (const name of Object.keys(given)) delete process.env[name];
  expect(Object.keys(JSON.parse(stdout)).filter((name) => name in given)).toEqual(['KEPT']);
});

test('a child is stopped at its time limit, and a missing program is named', async () => {
  expect(await node('for (;;);', { timeout: 200 })).toMatchObject({ status: null, timedOut: true });
  await expect(runChild('no-such-program', [], { cwd: scratch() })).rejects.toThrow('could not be started');
});
