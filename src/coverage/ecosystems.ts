import type { LanguageId } from '../code/languages.js';

export interface Toolchain {
  packageManager: string;
  /** Absent where the project names none that we know. */
  testRunner?: string;
  /** Installs the project's dependencies. */
  install: string;
  /** Adds what `coverage` needs beyond them. */
  addition?: string;
  /** Runs the tests and writes the report. */
  coverage: string;
  /** Where that lands, from the project's folder. It may be a glob. */
  report: string;
  /** What the project must have for `coverage` to work, where no command can add it. It follows "needs". */
  needs?: string;
}

/** The files of a project's folder and of those above it, where a workspace keeps its lockfile and tools. */
export interface Surroundings {
  has: (name: string) => boolean;
  /** Nearest first, joined. */
  read: (...names: string[]) => Promise<string>;
}

export interface Ecosystem {
  id: 'node' | 'python' | 'go' | 'maven' | 'gradle' | 'dotnet' | 'rust' | 'ruby' | 'php';
  languages: LanguageId[];
  /** Matches the name of a file that makes its folder a project. */
  marker: RegExp;
  toolchain: (files: Surroundings) => Promise<Toolchain>;
}

export const ECOSYSTEMS: readonly Ecosystem[] = [
  { id: 'go', languages: ['go'], marker: /^go\.mod$/, toolchain: go },
  { id: 'rust', languages: ['rust'], marker: /^Cargo\.toml$/, toolchain: rust },
  { id: 'maven', languages: ['java', 'kotlin'], marker: /^pom\.xml$/, toolchain: maven },
  { id: 'gradle', languages: ['java', 'kotlin'], marker: /^(build|settings)\.gradle(\.kts)?$/, toolchain: gradle },
  { id: 'dotnet', languages: ['csharp'], marker: /\.(slnx?|csproj)$/, toolchain: dotnet },
  { id: 'php', languages: ['php'], marker: /^composer\.json$/, toolchain: php },
  {
    id: 'python',
    languages: ['python'],
    marker: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|Pipfile)$/,
    toolchain: python,
  },
  { id: 'ruby', languages: ['ruby'], marker: /^Gemfile$/, toolchain: ruby },
  { id: 'node', languages: ['javascript'], marker: /^package\.json$/, toolchain: node },
];

const NODE_MANAGERS = [
  { lock: 'pnpm-lock.yaml', name: 'pnpm', install: 'pnpm install --frozen-lockfile', exec: 'pnpm exec' },
  { lock: '.yarnrc.yml', name: 'yarn', install: 'yarn install --immutable', exec: 'yarn' },
  { lock: 'yarn.lock', name: 'yarn', install: 'yarn install --frozen-lockfile', exec: 'yarn' },
  { lock: 'bun.lock', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
  { lock: 'bun.lockb', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
  { lock: 'package-lock.json', name: 'npm', install: 'npm ci', exec: 'npx' },
];
export const NODE_LOCKS = NODE_MANAGERS.map(({ lock }) => lock);
const UNLOCKED = { name: 'npm', install: 'npm install', exec: 'npx' };

async function node({ has, read }: Surroundings): Promise<Toolchain> {
  const { name, install, exec } = NODE_MANAGERS.find(({ lock }) => has(lock)) ?? UNLOCKED;
  const manifests = await read('package.json');
  const script = /"test"\s*:\s*"((?:[^"\\]|\\.){0,1000})"/.exec(manifests)?.[1] ?? '';
  const testRunner = runnerOf(script, manifests);
  const found = { packageManager: name, testRunner, install, report: 'coverage/lcov.info' };
  if (testRunner === 'bun') return { ...found, coverage: 'bun test --coverage --coverage-reporter=lcov' };
  if (testRunner === 'jest' || testRunner === 'react-scripts' || testRunner === 'craco') {
    // The script may hold flags that the tests need. Ours reach jest only if it is the last command.
    const isLast = script.split(/[&|;]/).at(-1)?.includes(testRunner);
    const direct = `${exec} ${testRunner}${testRunner === 'jest' ? '' : ' test'}`;
    const run = isLast ? `${name} run test${name === 'npm' ? ' --' : ''}` : direct;
    return { ...found, coverage: `${run} --coverage --coverageReporters=lcovonly` };
  }
  // Around nyc, c8 would measure the instrumented code.
  if (/\bnyc\b/.test(script))
    return { ...found, coverage: `${name} run test && ${exec} nyc report --reporter=lcovonly` };
  if (testRunner !== 'vitest') return { ...found, coverage: `npx --yes c8 --reporter=lcovonly ${name} run test` };
  const provider = /"@vitest\/coverage-(v8|istanbul)"/.exec(manifests)?.[1];
  const add = `${name} add -D${workspaceFlag(name, has, manifests)} @vitest/coverage-v8@$(node -p "require('vitest/package.json').version")`;
  return {
    ...found,
    addition: provider ? undefined : add,
    coverage: `${exec} vitest run --coverage --coverage.provider=${provider ?? 'v8'} --coverage.reporter=lcovonly`,
  };
}

const SCRIPTED_RUNNER = /\b(vitest|jest|mocha|ava|(?:bun|react-scripts|craco)(?= test)|node(?=.* --test\b))\b/;
const DELEGATION = /\b(turbo|nx|lerna|workspaces)\b|\s(-ws|--recursive|--filter)\b|\bpnpm (run )?-r\b/;

/** A script that hands over to the packages of a workspace has no runner of its own. */
function runnerOf(script: string, manifests: string): string | undefined {
  const scripted = SCRIPTED_RUNNER.exec(script)?.[1];
  return scripted ?? (DELEGATION.test(script) ? undefined : /"(vitest|jest|mocha|ava)"\s*:/.exec(manifests)?.[1]);
}

/** Without it, pnpm and Yarn 1 refuse to add to the root of a workspace. */
function workspaceFlag(manager: string, has: Surroundings['has'], manifests: string): string {
  if (manager === 'pnpm') return has('pnpm-workspace.yaml') ? ' -w' : '';
  return manager === 'yarn' && !has('.yarnrc.yml') && manifests.includes('"workspaces"') ? ' -W' : '';
}

async function python({ has, read }: Surroundings): Promise<Toolchain> {
  const [packageManager, install, run] = pythonManager(has, await read('pyproject.toml', 'setup.py'));
  const isDjango = has('manage.py') && !/pytest/.test(await read('pyproject.toml', 'requirements.txt', 'pytest.ini'));
  return {
    packageManager,
    testRunner: isDjango ? 'django' : 'pytest',
    install,
    coverage: `${run}coverage run ${isDjango ? 'manage.py test' : '-m pytest'} && ${run}coverage xml`,
    report: 'coverage.xml',
  };
}

function pythonManager(has: Surroundings['has'], build: string): [name: string, install: string, run: string] {
  const tools = 'pip install coverage pytest';
  if (has('uv.lock')) return ['uv', 'uv sync', 'uv run --with coverage --with pytest '];
  if (has('poetry.lock')) return ['poetry', `poetry install && poetry run ${tools}`, 'poetry run '];
  if (has('Pipfile')) return ['pipenv', `pipenv install --dev && pipenv run ${tools}`, 'pipenv run '];
  const lists = ['requirements.txt', 'requirements-dev.txt'].filter(has).map((name) => ` -r ${name}`);
  return ['pip', `${tools}${lists.join('')}${/^\[project\]|setup\(/m.test(build) ? ' -e .' : ''}`, ''];
}

async function go(): Promise<Toolchain> {
  const coverage = 'go test -coverpkg=./... -coverprofile=coverage.out ./...';
  return { packageManager: 'go', testRunner: 'go test', install: 'go mod download', coverage, report: 'coverage.out' };
}

async function rust(): Promise<Toolchain> {
  return {
    packageManager: 'cargo',
    testRunner: 'cargo test',
    install: 'rustup component add llvm-tools && cargo install --locked cargo-llvm-cov',
    coverage: 'cargo llvm-cov --workspace --lcov --output-path lcov.info',
    report: 'lcov.info',
  };
}

async function maven({ has, read }: Surroundings): Promise<Toolchain> {
  const mvn = has('mvnw') ? './mvnw -B' : 'mvn -B';
  const plugin = 'org.jacoco:jacoco-maven-plugin';
  // A second agent would crash the tests.
  const agent = (await read('pom.xml')).includes('prepare-agent') ? '' : ` ${plugin}:prepare-agent`;
  return {
    packageManager: 'maven',
    testRunner: 'surefire',
    install: `${mvn} -DskipTests install`,
    coverage: `${mvn}${agent} test ${plugin}:report`,
    report: 'target/site/jacoco/jacoco.xml',
  };
}

async function gradle({ has, read }: Surroundings): Promise<Toolchain> {
  const command = has('gradlew') ? './gradlew' : 'gradle';
  const found = { packageManager: 'gradle', testRunner: 'gradle test', install: `${command} testClasses` };
  return (await read('build.gradle.kts', 'build.gradle')).includes('kover')
    ? { ...found, coverage: `${command} koverXmlReport`, report: 'build/reports/kover/report.xml' }
    : {
        ...found,
        coverage: `${command} test jacocoTestReport`,
        report: 'build/reports/jacoco/test/jacocoTestReport.xml',
        needs: 'the jacoco plugin, with xml.required = true',
      };
}

async function dotnet(): Promise<Toolchain> {
  return {
    packageManager: 'dotnet',
    testRunner: 'dotnet test',
    install: 'dotnet restore',
    coverage: 'dotnet test --collect:"XPlat Code Coverage"',
    report: '**/TestResults/*/coverage.cobertura.xml',
    needs: 'the coverlet.collector package in each test project',
  };
}

async function ruby({ has }: Surroundings): Promise<Toolchain> {
  const isRspec = has('.rspec') || has('spec/spec_helper.rb');
  return {
    packageManager: 'bundler',
    testRunner: isRspec ? 'rspec' : 'minitest',
    install: 'bundle install',
    coverage: `COVERAGE=true bundle exec ${isRspec ? 'rspec' : 'rake test'}`,
    report: 'coverage/.resultset.json',
    needs: 'the simplecov gem, started at the top of the test helper',
  };
}

async function php({ read }: Surroundings): Promise<Toolchain> {
  const testRunner = (await read('composer.json')).includes('pestphp/pest') ? 'pest' : 'phpunit';
  return {
    packageManager: 'composer',
    testRunner,
    install: 'composer install',
    coverage: `vendor/bin/${testRunner} --coverage-clover clover.xml`,
    report: 'clover.xml',
    needs: 'the pcov or Xdebug extension',
  };
}
