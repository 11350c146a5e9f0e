import { gatesNamed } from '../../src/suite/request.js';
import { runSuite } from '../../src/suite/run.js';
import { SETTINGS, story } from '../methods/atdd-sample.js';
import { pullRequest, repoWith } from '../support/repo.js';

const tests = (...lines) =>
  [
    `const { it } = require('node:test'), assert = require('node:assert'), { fee } = require('../fee.js');`,
    ...lines,
    '',
  ].join('\n');
const fee = (body) => `exports.fee = (n) => ${body};\n`;
const OLD = "it('doubles', () => assert.equal(fee(1), 2));";
const RED = "it('is free for nothing', () => assert.equal(fee(-1), 0));";
const IDLE = "it('grows', () => assert.ok(fee(5) > fee(4)));";
const base = { 'fee.js': fee('n * 2'), 'test/fee.test.js': tests(OLD) };
const mended = fee('Math.max(0, n * 2)');

describe('red proof', () => {
  const prove = (repo, command = 'node {files}') => repo.check('test-integrity', '--red-proof', command);

  test('tells apart the new tests of one file, and leaves the checkout alone', async () => {
    const odd = "test/it's $(odd).test.js";
    const repo = pullRequest(base, {
      'fee.js': mended,
      'test/fee.test.js': tests(OLD, RED, IDLE),
      [odd]: tests(IDLE.replace('5', '6')),
    });
    const { code, found, gate } = await prove(repo, 'node "{files}"');
    expect(found).toEqual(['warning tests/never-red test/fee.test.js:4', `warning tests/never-red ${odd}:2`]);
    expect(gate.details.redProof).toEqual([
      { file: 'test/fee.test.js', test: 'is free for nothing', result: 'red' },
      { file: 'test/fee.test.js', test: 'grows', result: 'passes-either-way' },
      { file: odd, test: 'grows', result: 'passes-either-way' },
    ]);
    expect([code, repo.git('status', '--porcelain')]).toEqual([0, '']);
  });

  test("takes the command from the base's policy, not from the head's", async () => {
    const policy = (command) => ({ '.github/gatehouse.yml': `tests:\n  red_proof: ${command}\n` });
    const head = { 'fee.js': mended, 'test/fee.test.js': tests(OLD, RED), ...policy('exit 0') };
    const { found, gate } = await pullRequest({ ...base, ...policy('node {files}') }, head).check('test-integrity');
    expect(gate.details.redProof).toEqual([{ file: 'test/fee.test.js', test: 'is free for nothing', result: 'red' }]);
    expect(found).toEqual(['error policy/loosened .github/gatehouse.yml:2']);
  });

  test('fails a new test that does not pass, and passes one that comes with no production change', async () => {
    const failing = await prove(pullRequest(base, { 'test/fee.test.js': tests(OLD, RED) }));
    expect([failing.code, failing.found]).toEqual([1, ['error tests/not-green test/fee.test.js:3']]);
    const alone = await prove(pullRequest(base, { 'test/fee.test.js': tests(OLD, IDLE), 'README.md': 'Fees' }));
    expect([alone.code, alone.found, alone.gate.details.redProof]).toEqual([0, [], []]);
  });

  test("runs a methodology's red commit as it is", async () => {
    const cycle = (...commits) => {
      const repo = repoWith({ ...base, ...SETTINGS, ...story() })
        .branch('atdd/cart/integration')
        .branch('atdd/cart/scenario-11');
      for (const [stage, files] of commits) repo.commit(files, `${stage}(R-01): fees`);
      return repo.check('test-integrity', '--base', 'atdd/cart/integration', '--red-proof', 'node {files}');
    };
    const [red, green] = [{ 'test/fee.test.js': tests(OLD, RED) }, { 'fee.js': mended }];
    const honest = await cycle(['red', red], ['green', green]);
    expect(honest.gate.details.redProof).toEqual([
      { file: 'test/fee.test.js', test: 'is free for nothing', result: 'red', commit: expect.any(String) },
    ]);
    expect(honest.found).toEqual([]);
    expect((await cycle(['chore', green], ['red', red])).found).toEqual(['error tests/never-red test/fee.test.js:3']);
  });

  test("gives a Rust file's new tests to its old code", async () => {
    const file = (code, test) => `pub fn fee() -> i32 { ${code} }\n#[cfg(test)]\nmod tests {\n${test}\n}\n`;
    const repo = pullRequest(
      { 'src/lib.rs': file(1, '') },
      { 'src/lib.rs': file(2, '#[test]\nfn works() { assert!(fee() > 0); }') },
    );
    const hasBoth = `node -e "assert(/ [12] }.*works/s.test(fs.readFileSync('src/lib.rs')))"`;
    expect((await prove(repo, hasBoth)).found).toEqual(['warning tests/never-red src/lib.rs:5']);
    expect((await prove(repo, hasBoth.replace('[12]', '2'))).gate.details.redProof).toEqual([
      { file: 'src/lib.rs', test: 'tests > works', result: 'red' },
    ]);
  });

  test('cannot check with a command that does not start or end, or where code must not run', async () => {
    const repo = pullRequest(
      { ...base, '.github/gatehouse.yml': 'tests:\n  timeout: 1\n' },
      { 'test/fee.test.js': tests(OLD.replace('it', 'it.skip'), RED) },
    );
    for (const [command, reason] of [
      ['no-such-runner {files}', 'could not be started'],
      ['sh -c "node {files}"', 'inside a longer quoted text'],
      ['node -e "setInterval(() => {}, 99)"', 'did not end within 1 seconds'],
    ]) {
      const { code, gate, found } = await prove(repo, command);
      expect([code, gate.reason, found]).toEqual([
        2,
        expect.stringContaining(reason),
        ['error tests/skipped test/fee.test.js:2'],
      ]);
    }
    const { gates } = await runSuite({
      directory: repo.dir,
      gates: gatesNamed(['test-integrity']),
      options: { 'red-proof': 'node {files}' },
      platform: { refusesCode: 'Not here.' },
      progress() {},
    });
    expect(gates[0]).toMatchObject({ verdict: 'error', reason: 'Not here.' });
  });
});

describe('acceptance wiring', () => {
  const spec = (...rows) =>
    [
      '# Fees',
      '',
      'Feature: Fees',
      '',
      'Scenario Outline: Charge',
      '  Given <who> buys <n>',
      '  Then the fee is <fee>',
      '  Examples:',
      '    | who | n | fee |',
      ...rows,
      '',
    ].join('\n');
  const [ANN, BOB] = ['    | Ann | 1 | 2 |', '    | Bob | 3 | 6 |'];
  const project = {
    'features/001-fees/spec.md': spec(ANN),
    'from-ir.js':
      "for (const row of require(process.argv[2]).scenarios[0].examples) require('assert').equal(row.n * 2, row.fee);",
  };
  const wire = (repo, command) => repo.check('test-integrity', '--acceptance-wiring', command);

  test('reports each cell that makes no difference, and an old row as inherited', async () => {
    const repo = pullRequest(project, { 'features/001-fees/spec.md': spec(ANN, BOB) });
    const { code, found, gate } = await wire(repo, 'node from-ir.js {ir}');
    expect(found).toEqual([
      'warning tests/unwired-example features/001-fees/spec.md:11',
      'inherited tests/unwired-example features/001-fees/spec.md:10',
    ]);
    expect(gate.details.wiring.map(({ line, column, noticed }) => `${line} ${column} ${noticed}`)).toEqual([
      '10 who false',
      '10 n true',
      '10 fee true',
      '11 who false',
      '11 n true',
      '11 fee true',
    ]);
    expect(code).toBe(0);
  });

  test('fails tests that ignore the spec, passes those that read it, and needs them green first', async () => {
    const repo = pullRequest({ 'README.md': '' }, { 'fees.feature': spec(ANN).slice(8) });
    const deaf = await wire(repo, 'exit 0');
    expect([deaf.code, deaf.found]).toEqual([1, Array(3).fill('error tests/unwired-example fees.feature:8')]);
    const wired = await wire(
      repo,
      `node -e "assert(fs.readFileSync(process.argv[1]).includes('| Ann | 1 | 2 |'))" {spec}`,
    );
    expect([wired.code, wired.found]).toEqual([0, []]);
    const broken = await wire(repo, 'exit 1');
    expect([broken.code, broken.gate.reason]).toEqual([2, expect.stringContaining('fails on fees.feature as it is')]);
  });
});
