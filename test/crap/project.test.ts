import { openChange } from '../../src/change/open.js';
import { detectProject } from '../../src/coverage/project.js';
import { repoWith } from '../support/repo.js';

const manifest = (test, ...tools) =>
  JSON.stringify({ scripts: { test }, devDependencies: Object.fromEntries(tools.map((tool) => [tool, '1'])) });

const PROJECTS = [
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
  [{ 'pyproject.toml': '[project]\n', 'package.json': '{}' }, 'pytest -e .', 'coverage run -m pytest && coverage xml'],
  [{ 'pyproject.toml': '', 'uv.lock': '' }, 'uv sync', 'uv run --with coverage'],
  [{ 'pyproject.toml': '', 'poetry.lock': '' }, 'poetry install', 'poetry run coverage'],
  [{ 'requirements.txt': '', 'manage.py': '' }, '-r requirements.txt', 'coverage run manage.py test'],
  [{ 'go.mod': '' }, 'go mod download', '-coverprofile=coverage.out'],
  [{ 'Cargo.toml': '' }, 'cargo-llvm-cov', 'cargo llvm-cov'],
  [{ 'pom.xml': '', mvnw: '', 'src/pom.xml': '' }, './mvnw', ':prepare-agent test'],
  [{ 'pom.xml': 'prepare-agent' }, 'mvn', 'mvn -B test org.jacoco'],
  [{ 'build.gradle.kts': 'kover', gradlew: '' }, './gradlew', 'koverXmlReport'],
  [{ 'build.gradle': '' }, 'gradle', 'jacocoTestReport'],
  [{ 'Shop.sln': '', 'src/Shop.csproj': '' }, 'dotnet restore', 'XPlat Code Coverage'],
  [{ Gemfile: '', '.rspec': '' }, 'bundle install', 'bundle exec rspec'],
  [{ 'composer.json': '{"pestphp/pest":"3"}' }, 'composer install', 'vendor/bin/pest --coverage-clover'],
];

let change;
beforeAll(async () => {
  const files = PROJECTS.flatMap(([own], index) =>
    Object.entries(own).map(([name, text]) => [`p${index}/${name}`, text]),
  );
  change = await openChange({ directory: repoWith(Object.fromEntries(files)).dir, all: true });
});
afterAll(() => change.close());

test.each(PROJECTS.map((row, index) => [...row, `p${index}`]))('%j', async (_, install, coverage, folder) => {
  expect(await detectProject(change.head, `${folder}/src`)).toMatchObject({
    folder,
    install: expect.stringContaining(install),
    coverage: expect.stringContaining(coverage),
  });
});

test('a language picks among the ecosystems of a folder', async () => {
  expect((await detectProject(change.head, 'p6', 'javascript')).ecosystem).toBe('node');
  expect(await detectProject(change.head, 'p6', 'go')).toBeUndefined();
});
