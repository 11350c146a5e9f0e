import type { LanguageId } from '../code/languages.js';
import { toolchain as node } from './ecosystems/node.js';
import type { ProjectFiles, Toolchain } from './toolchain.js';

export interface Ecosystem {
  id: 'node' | 'python' | 'go' | 'maven' | 'gradle' | 'dotnet' | 'rust' | 'ruby' | 'php';
  languages: LanguageId[];
  /** Matches the name of a file that makes its folder a project. */
  marker: RegExp;
  /** Every module is built from the top, where the wrapper or the solution is. */
  isBuiltFromTop?: boolean;
  /** A project's tests leave out the projects inside it. */
  skipsNested?: boolean;
  toolchain: (files: ProjectFiles) => Promise<Toolchain>;
}

const JVM: LanguageId[] = ['java', 'kotlin'];

export const ECOSYSTEMS: readonly Ecosystem[] = [
  { id: 'go', languages: ['go'], marker: /^go\.mod$/, skipsNested: true, toolchain: go },
  { id: 'rust', languages: ['rust'], marker: /^Cargo\.toml$/, isBuiltFromTop: true, toolchain: rust },
  { id: 'maven', languages: JVM, marker: /^pom\.xml$/, isBuiltFromTop: true, toolchain: maven },
  {
    id: 'gradle',
    languages: JVM,
    marker: /^(build|settings)\.gradle(\.kts)?$/,
    isBuiltFromTop: true,
    toolchain: gradle,
  },
  { id: 'dotnet', languages: ['csharp'], marker: /\.(slnx?|csproj)$/, isBuiltFromTop: true, toolchain: dotnet },
  { id: 'php', languages: ['php'], marker: /^composer\.json$/, toolchain: php },
  {
    id: 'python',
    languages: ['python'],
    marker: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|Pipfile)$/,
    toolchain: async (files) => (await import('./ecosystems/python.js')).toolchain(files),
  },
  { id: 'ruby', languages: ['ruby'], marker: /^Gemfile$/, toolchain: ruby },
  { id: 'node', languages: ['javascript'], marker: /^package\.json$/, toolchain: node },
];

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

async function maven({ has, read }: ProjectFiles): Promise<Toolchain> {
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

async function gradle({ has, read }: ProjectFiles): Promise<Toolchain> {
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

async function ruby({ has }: ProjectFiles): Promise<Toolchain> {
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

async function php({ read }: ProjectFiles): Promise<Toolchain> {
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
