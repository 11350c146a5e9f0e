import { openChange } from '../../src/change/open.js';
import { Projects } from '../../src/coverage/project.js';
import { pullRequest, repoWith } from '../support/repo.js';

const manifest = (test, ...tools) =>
  JSON.stringify({ scripts: { test }, devDependencies: Object.fromEntries(tools.map((tool) => [tool, '1'])) });

const pyproject = (text) => ({ 'pyproject.toml': `[project]\nname = "a"\n${text}` });

const NODE = [
  [{ 'package.json': manifest('cross-env A=1 jest'), 'package-lock.json': '' }, 'npm ci', 'npm run test -- --coverage'],
  [
    { 'package.json': manifest('jest && tsc'), 'yarn.lock': '' },
    'yarn install --frozen-lockfile',
    'yarn jest --coverage',
  ],
  [
    {
      'pnpm-lock.yaml': '',
      'pnpm-workspace.yaml': '',
      'package.json': manifest('', 'vitest'),
      'src/package.json': '{}',
    },
    'pnpm install',
    'pnpm exec vitest run --coverage --coverage.provider=v8',
  ],
  [{ 'package.json': manifest('vitest', '@vitest/coverage-istanbul') }, 'npm install', '--coverage.provider=istanbul'],
  [{ 'package.json': manifest('node --test') }, 'npm install', 'c8 --reporter=lcovonly npm run test'],
  [{ 'package.json': manifest('nyc mocha') }, 'npm install', 'npm run test && npx nyc report'],
  [{ 'package.json': manifest('react-scripts test') }, 'npm install', 'npm run test -- --coverage'],
  [{ 'package.json': manifest('bun test'), 'bun.lock': '' }, 'bun install', 'bun test --coverage'],
  [{ 'package.json': '{"directories":{"test":"test"},"scripts":{"test":"nyc mocha"}}' }, 'npm install', 'nyc report'],
  [{ 'package.json': '{"scripts":{"pretest":"tsc","test":"vitest"}}' }, 'npm install', 'npm run pretest && npx vitest'],
];

const PYTHON = [
  [pyproject('optional-dependencies = { dev = [], tests = [] }'), '-e ".[tests]"', 'coverage run'],
  [pyproject('[dependency-groups]\ntest = []'), '--group test -e .', 'coverage run'],
  [{ ...pyproject('[dependency-groups]\ntests = []'), 'uv.lock': '' }, 'uv sync --group tests', 'uv run'],
  [pyproject('[tool.pytest.ini_options]\naddopts = "--cov=a"'), 'pytest-cov', 'pytest --cov --cov-report=xml'],
  [{ 'setup.py': '', 'pytest.ini': 'addopts = -n auto' }, 'pytest-cov pytest -e .', 'pytest --cov'],
  [{ 'setup.cfg': '', 'requirements/test.txt': '' }, '-r requirements/test.txt', 'coverage run'],
  [{ 'pyproject.toml': '[project]\n', 'package.json': '{}' }, 'pytest -e .', 'coverage run -m pytest && coverage xml'],
  [{ 'pyproject.toml': '', 'uv.lock': '' }, 'uv sync', 'uv run --with coverage'],
  [{ 'pyproject.toml': '', 'poetry.lock': '' }, 'poetry install', 'poetry run coverage'],
  [{ 'requirements.txt': '', 'manage.py': '' }, '-r requirements.txt', 'coverage run manage.py test'],
];

const OTHERS = [
  // PowerShell saves `pip freeze` as UTF-16.
  [{ 'requirements.txt': Buffer.from('\uFEFFdjango', 'utf16le'), 'manage.py': '' }, '-r', 'manage.py', 'python'],
  [{ 'go.mod': '' }, 'go mod download', '-coverprofile=coverage.out', 'go'],
  [{ 'Cargo.toml': '' }, 'cargo-llvm-cov', 'cargo llvm-cov', 'rust'],
  [{ 'pom.xml': '', mvnw: '', 'src/pom.xml': '' }, './mvnw', ':prepare-agent test', 'java'],
  [{ 'pom.xml': 'prepare-agent' }, 'mvn', 'mvn -B test org.jacoco', 'java'],
  [{ 'build.gradle.kts': 'kover', gradlew: '' }, './gradlew', 'koverXmlReport', 'kotlin'],
  [{ 'build.gradle': '' }, 'gradle', 'jacocoTestReport', 'java'],
  [{ 'Shop.sln': '', 'src/Shop.csproj': '' }, 'dotnet restore', 'XPlat Code Coverage', 'csharp'],
  [{ Gemfile: '', '.rspec': '' }, 'bundle install', 'bundle exec rspec', 'ruby'],
  [{ 'composer.json': '{"pestphp/pest":"3"}' }, 'composer install', 'vendor/bin/pest --coverage-clover', 'php'],
];

const PROJECTS = [...NODE.map((row) => [...row, 'javascript']), ...PYTHON.map((row) => [...row, 'python']), ...OTHERS];

let change;
beforeAll(async () => {
  const files = PROJECTS.flatMap(([own], index) =>
    Object.entries(own).map(([name, text]) => [`p${index}/${name}`, text]),
  );
  change = await openChange({ directory: repoWith(Object.fromEntries(files)).dir, all: true });
});
afterAll(() => change.close());

test.each(PROJECTS.map((row, index) => [...row, `p${index}`]))('%j', async (_, install, coverage, language, folder) => {
  expect(await new Projects(change.head, language).holding([`${folder}/src/a`])).toMatchObject([
    { folder, install: expect.stringContaining(install), coverage: expect.stringContaining(coverage) },
  ]);
});

test('the advice names the projects whose tests would run the changed files', async () => {
  const members = ['a', 'b', 'c', 'd'].flatMap((name) => [
    [`packages/${name}/package.json`, manifest('jest')],
    [`packages/${name}/a.test.js`, ''],
  ]);
  const base = {
    ...Object.fromEntries(members),
    ...pyproject(''),
    'package.json': manifest('pnpm --color -r run test'),
  };
  const repo = pullRequest({ ...base, 'tools/requirements.txt': '', 'tests/test_a.py': '' }, {});
  const adviceFor = async (files) => {
    const { reason } = (await repo.write(files).check('crap-diff')).gate;
    repo.git('clean', '-fd');
    return [...reason.matchAll(/writes (\S+?)[;.]? |\d more project/g)].map(([all, report]) => report ?? all);
  };
  const script = (name) => `export const ${name} = () => 1;\n`;
  const scripts = ['a', 'b', 'c', 'd'].map((name) => [`packages/${name}/a.js`, script(name)]);

  expect(await adviceFor({ 'tools/a.py': 'def a():\n    pass\n' })).toEqual(['coverage.xml']);
  expect(await adviceFor({ 'examples/a.js': script('e'), ...Object.fromEntries(scripts) })).toEqual([
    ...['a', 'b', 'c'].map((name) => `packages/${name}/coverage/lcov.info`),
    '1 more project',
  ]);
  const broken = await repo.write({ 'package.json': '{', 'a.js': script('a') }).check('crap-diff');
  expect(broken.gate.reason).toContain('Before this gate, run the tests with coverage on');
});
