import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { repoWith } from '../support/repo.js';
import { checkWith, scores } from './support.js';

// Each report was written by the producer that is named, in /ci/shop, for a run that calls `fee(11, false)`.
const fixture = (path) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

const CART = ['Cart.fee 4 0.8333', 'Cart.refund 5 0'];
const SCRIPT = [...CART, 'tier 5 0'];
const PYTHON = [...CART, 'heaviest 1 1', 'heaviest.<anonymous> 2 1'];

const PRODUCERS = {
  typescript: [
    ['jest', 'jest-lcov.info', 'coverage/lcov.info', SCRIPT],
    ['jest', 'jest-coverage-final.json', 'coverage/coverage-final.json', SCRIPT],
    ['jest', 'jest-cobertura-coverage.xml', 'coverage/cobertura-coverage.xml', SCRIPT],
    // It alone has no record of calls, and the line that declares `tier` did run.
    ['jest', 'jest-clover.xml', 'coverage/clover.xml', SCRIPT],
    ['Vitest', 'vitest-lcov.info', 'coverage/lcov.info', SCRIPT],
    ['Vitest', 'vitest-coverage-final.json', 'coverage/coverage-final.json', SCRIPT],
    ['c8', 'c8-lcov.info', 'coverage/lcov.info', SCRIPT],
  ],
  python: [
    ['coverage.py', 'coverage.xml', 'coverage.xml', PYTHON],
    ['coverage.py', 'coverage.json', 'coverage.json', PYTHON],
    ['coverage.py', 'coverage.lcov', 'coverage.lcov', PYTHON],
  ],
  go: [
    [
      'go test',
      'coverage.out',
      'coverage.out',
      ['Cart.Fee 4 0.8333', 'Cart.Refund 5 0', 'Counter 1 1', 'Counter.next 1 0'],
    ],
  ],
  java: [['JaCoCo', 'jacoco.xml', 'target/site/jacoco/jacoco.xml', CART]],
  kotlin: [['JaCoCo', 'jacoco.xml', 'build/reports/jacoco/test/jacocoTestReport.xml', CART]],
  ruby: [
    ['SimpleCov', 'resultset.json', 'coverage/.resultset.json', CART],
    ['SimpleCov', 'coverage.json', 'coverage/coverage.json', CART],
    ['SimpleCov 1', 'coverage-1.json', 'coverage/coverage.json', CART],
  ],
  php: [
    ['PHPUnit', 'clover.xml', 'build/logs/clover.xml', CART],
    ['PHPUnit', 'cobertura.xml', 'cobertura.xml', CART],
  ],
  rust: [['cargo-llvm-cov', 'lcov.info', 'lcov.info', CART]],
};

describe.each(Object.entries(PRODUCERS))('%s', (language, rows) => {
  const read = (name) => readFileSync(fixture(`${language}/reports/${name}`), 'utf8');
  let repo;
  beforeAll(() => {
    repo = repoWith({ 'README.md': 'Shop\n' }).branch('topic');
    cpSync(fixture(`${language}/project`), repo.dir, { recursive: true });
    repo.commit();
  });

  test.each(rows)('%s writes %s', async (_, name, place, expected) => {
    const result = await checkWith(repo, { [place]: read(name) });
    expect(scores(result)).toEqual(expected);
    const untested = expected.filter((row) => row.endsWith(' 5 0')).map((row) => `crap/score ${row.slice(0, -4)}`);
    expect(result.findings.map(({ rule, subject }) => `${rule} ${subject}`)).toEqual(untested);
  });

  test.each(rows)('%s: %s with a byte-order mark and CRLF, and then cut off', async (_, name, place, expected) => {
    const text = read(name);
    expect(scores(await checkWith(repo, { [place]: `\uFEFF${text.replaceAll('\n', '\r\n')}` }))).toEqual(expected);
    const cut = await checkWith(repo, { [place]: text.trimEnd().slice(0, -5) });
    expect([cut.code, cut.gate.reason]).toEqual([2, expect.stringContaining(`${place}: it is cut off`)]);
  });

  test('all formats of one run count once', async () => {
    const reports = Object.fromEntries(rows.map(([, name]) => [`reports/${name}`, read(name)]));
    expect(scores(await checkWith(repo, reports, '--coverage', 'reports/*'))).toEqual(rows[0][3]);
  });
});
