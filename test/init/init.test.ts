import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { branchy, checkWith, section } from '../crap/support.js';
import { documents, handoffs, project } from '../process/dae-sample.js';
import { repoWith, scratch } from '../support/repo.js';

const POLICY = '.github/gatehouse.yml';
const WORKFLOW = '.github/workflows/gatehouse.yml';

const read = (repo, path) => readFileSync(join(repo.dir, path), 'utf8');
const commandsOf = ({ steps }) => steps.slice(1).map(({ uses, run }) => uses ?? run);

function expectSoundWorkflows(repo) {
  const { status, stdout, error } = spawnSync('actionlint', { cwd: repo.dir, encoding: 'utf8' });
  expect({ status, stdout, error }).toEqual({ status: 0, stdout: '' });
}

const SHOP = {
  'package.json': JSON.stringify({ devDependencies: { jest: '30' } }),
  'package-lock.json': '{}',
  'src/web/page.js': "import '../core/a.js';\nexport const page = () => 1;\n",
  'src/core/a.js': "import './b.js';\n",
  'src/core/b.js': "import './a.js';\n",
  'test/a.test.js': "test('a', () => {});\n",
};

test('sets up a project so that its adoption passes and its layers then hold', async () => {
  const done = (id) => ({ ...documents(id, { status: 'done' }), ...handoffs(id, [2, 3, 4]) });
  const repo = repoWith({ ...project(), ...SHOP, ...done('001-pay'), ...done('002-ship') });
  const { code, out } = await repo.run('init');
  expect(code).toBe(0);
  expect(out).toMatch(/Methodology +DAE \(2 work items\)/);
  expect(out).toMatch(/Tests +jest, with npm; coverage goes to coverage\/lcov.info/);
  expect(out.match(/\d of 2/g)).toEqual([...Array(3).fill('2 of 2'), ...Array(4).fill('0 of 2')]);
  expect(out).toMatch(
    /arch-fitness +1 arch\/cycle\n.*crap-diff +not measured.*\n.*test-integrity +1 tests\/no-assertion/,
  );
  expect(out).toMatch(
    /gatehouse +handoff-gate, ontology-check, arch-fitness, test-integrity\n.*gatehouse-tests +crap-diff, diff/,
  );

  expectSoundWorkflows(repo);
  const { permissions, jobs } = load(read(repo, WORKFLOW));
  expect([permissions, jobs.gatehouse.permissions]).toEqual([{}, { contents: 'read', 'pull-requests': 'write' }]);
  expect(commandsOf(jobs['gatehouse-tests'])).toEqual([
    'npm ci',
    'npx jest --coverage --coverageReporters=lcovonly',
    'OWNER/gatehouse/actions/crap-diff@v1',
    'OWNER/gatehouse/actions/differential-mutation@v1',
  ]);
  expect(readFileSync('docs/actions.md', 'utf8')).toContain(
    read(repo, '.github/workflows/gatehouse-recheck.yml').replace(/^#.*\n/, ''),
  );
  expect(load(read(repo, POLICY)).handoff).toEqual({ through: 4 });

  const adoption = await repo.check();
  expect([adoption.code, adoption.found]).toEqual([0, [`warning policy/loosened ${POLICY}:6`]]);
  repo.commit().branch('topic').commit({ 'src/core/c.js': "import '../web/page.js';\n" });
  expect((await repo.check('arch-fitness')).found).toEqual(['error arch/layer src/core/c.js:1']);
});

test('gives each tested project of a polyglot repository its tools', async () => {
  const repo = repoWith({
    'api/go.mod': 'module api\n',
    'api/a.go': 'package a\n',
    'api/b.go': 'package a\n',
    'api/a_test.go': 'package a\n',
    'api/tool/go.mod': 'module tool\n',
    'api/tool/a.go': 'package a\n',
    'api/tool/a_test.go': 'package a\n',
    '.gitmodules': '',
    'jobs/pyproject.toml': '',
    'jobs/uv.lock': '',
    'jobs/.python-version': '3.13',
    'jobs/job.py': '',
    'jobs/test_job.py': '',
    'site/package.json': '{}',
    'site/untested.js': '',
  });
  await repo.run('init', '--uses', 'acme/gates@v2');
  expectSoundWorkflows(repo);
  const { steps } = load(read(repo, WORKFLOW)).jobs['gatehouse-tests'];
  expect(
    steps.slice(1).map((step) => step.uses ?? `${step['working-directory']}: ${step.run.split(' ', 2).join(' ')}`),
  ).toEqual([
    ...['actions/setup-go@v6', 'api: go mod', 'api: go test'],
    ...['actions/setup-go@v6', 'api/tool: go mod', 'api/tool: go test'],
    ...['actions/setup-python@v6', 'jobs: pipx install', 'jobs: uv sync', 'jobs: uv run'],
    'acme/gates/actions/crap-diff@v2',
  ]);
  expect(steps[0].with.submodules).toBe('recursive');
  expect(read(repo, POLICY)).toContain('/acme/gates/v2/gatehouse.schema.json');
});

test('a workspace that hands its tests to its packages gets a report from each', async () => {
  const member = (name, test) => ({
    [`packages/${name}/package.json`]: JSON.stringify({ scripts: { test } }),
    [`packages/${name}/a.js`]: '',
    [`packages/${name}/a.test.js`]: '',
  });
  const repo = repoWith({
    'package.json': JSON.stringify({
      scripts: { test: 'turbo run test', build: 'turbo run build' },
      packageManager: 'pnpm@10.3.0+sha1.a; true',
      devDependencies: { vitest: '4' },
    }),
    'pnpm-lock.yaml': '',
    'pnpm-workspace.yaml': '',
    ...member('aside'),
    ...member('api', 'jest'),
    ...member('web', 'vitest'),
  });
  await repo.run('init');
  expectSoundWorkflows(repo);
  const { steps } = load(read(repo, WORKFLOW)).jobs['gatehouse-tests'];
  expect(
    steps.filter(({ run }) => run).map((step) => [step['working-directory'], step.run.split(' ', 4).join(' ')]),
  ).toEqual([
    [undefined, 'npm install --global pnpm@10.3.0'],
    [undefined, 'pnpm install --frozen-lockfile'],
    [undefined, 'pnpm run build'],
    ['packages/api', 'pnpm run test --coverage'],
    ['packages/web', 'pnpm add -D @vitest/coverage-v8@$(node'],
    ['packages/web', 'pnpm exec vitest run'],
  ]);
});

test('a subfolder gets a policy, workflows and checks of its own', async () => {
  const repo = repoWith({ 'apps/My ${{Shop/package.json': '{}', 'apps/My ${{Shop/a.js': '' });
  const { out } = await repo.run('init', '-C', 'apps/My ${{Shop');
  expect(out).toMatch(/Tests +none/);
  expectSoundWorkflows(repo);
  expect(existsSync(join(repo.dir, 'apps/My ${{Shop', POLICY))).toBe(true);
  const { jobs } = load(read(repo, '.github/workflows/gatehouse-apps-my-shop.yml'));
  expect(Object.entries(jobs).map(([name, { steps }]) => [name, steps[1].with])).toEqual([
    [
      'gatehouse-apps-my-shop',
      { gates: 'arch-fitness, test-integrity', 'working-directory': "apps/My ${{ '${{' }}Shop" },
    ],
  ]);
});

test('replaces a file only when asked to', async () => {
  const own = { '.github/gatehouse.yaml': 'broken: [', [WORKFLOW]: '# Ours\n' };
  const repo = repoWith({ ...SHOP, ...own });
  const { out } = await repo.run('init');
  expect(out.match(/kept as it was/g)).toHaveLength(2);
  expect(repo.git('status', '--short')).toBe('?? .github/workflows/gatehouse-recheck.yml');

  await repo.run('init', '--force');
  await repo.run('init', '--force');
  expect(load(read(repo, '.github/gatehouse.yaml')).architecture.layers).toHaveLength(2);
  expect(read(repo, WORKFLOW)).toContain('jobs:');
});

test("leaves the manifest's layers in force", async () => {
  const repo = repoWith({ ...SHOP, ...project('architecture:\n  layers:\n    - { name: all, paths: [src/**] }\n') });
  await repo.run('init');
  expect(read(repo, POLICY)).not.toMatch(/^\w/m);
});

test('writes nothing through a link, or with a bad --uses', async () => {
  const [repo, outside] = [repoWith(SHOP), scratch()];
  symlinkSync(outside, join(repo.dir, '.github'));
  expect(await repo.run('init')).toMatchObject({ code: 2, err: expect.stringContaining('.github is a symbolic link') });
  expect(await repo.run('init', '--uses', 'nonsense')).toMatchObject({
    code: 2,
    err: expect.stringContaining('--uses'),
  });
  expect(readdirSync(outside)).toEqual([]);
});

test('names a manifest that it cannot read, and writes nothing', async () => {
  const repo = repoWith({ 'pyproject.toml': '[project', 'a.py': '', 'test_a.py': '' });
  expect(await repo.run('init')).toMatchObject({
    code: 2,
    err: expect.stringContaining('pyproject.toml:1: it is not valid TOML'),
  });
  expect(repo.git('status', '--short')).toBe('');
});

test('examples that no test runs are held to complexity alone', async () => {
  const folders = ['_examples/a', 'packages/a/examples', 'src/examples', 'lib/com/example', 'tested/examples'];
  const examples = Object.fromEntries(folders.map((folder) => [`${folder}/a.js`, '']));
  const repo = repoWith({ ...SHOP, ...examples, 'tested/examples/a.test.js': '' });
  await repo.run('init');
  expect(load(read(repo, POLICY)).quality_thresholds).toEqual({
    overrides: [{ paths: ['_examples/**', 'packages/a/examples/**'], crap_max: 420 }],
  });
  repo
    .commit()
    .branch('topic')
    .commit({ '_examples/a/a.js': branchy('shown', 20) + branchy('tangled', 21) });
  const { found } = await checkWith(repo, { 'lcov.info': section('src/core/a.js', {}) });
  expect(found).toEqual(['error crap/score _examples/a/a.js:23']);
});
