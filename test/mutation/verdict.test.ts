import { readdirSync, readFileSync } from 'node:fs';
import { RULES_HASH } from '../../src/gates/differential-mutation/manifest/file.js';
import { pullRequest } from '../support/repo.js';
import { edited, JEST, mutate, project, textOf, undetected, verdicts } from './project.js';

const FEE = `exports.fee = function fee(amount) {
  console.log('fee', amount > 0);
  if (amount >= 100) return 0;
  return amount * 0.1;
};
exports.unused = (a) => a;
`;
const tests = (...checks) =>
  `const { fee } = require('./fee');\n${checks.map(([amount, fee]) => `test('${amount}', () => expect(fee(${amount})).toBe(${fee}));\n`).join('')}`;
const THOROUGH = tests([50, 5], [100, 0]);
const MANIFEST = 'mutation-manifest.json';

describe('the verdict', () => {
  test('a function in another language is named as unchecked, not shown as killed', async () => {
    const head = { 'notes.txt': 'A note.\n', 'tools/rate.py': 'def rate(n):\n    return n * 2\n' };
    const { code, found, gate } = await mutate((await project(JEST, {})).branch('topic').commit(head));
    expect([code, found, gate.details.mutants]).toEqual([0, ['warning mutation/unchecked tools/rate.py:1'], []]);
  });

  test('blocks weak tests, shows each line once, and passes the mended twin', async () => {
    const repo = (await project(JEST, {}))
      .branch('topic')
      .commit({ 'src/fee.js': FEE, 'src/fee.test.js': tests([50, 5]) });
    const bad = await mutate(repo, '--mutation-json', 'out/report.json', '--mutation-html', 'out/report.html');
    expect(bad.code).toBe(1);
    expect(bad.found).toEqual(['error mutation/survivor src/fee.js:3', 'error mutation/survivor src/fee.js:6']);
    expect(bad.findings[0]).toMatchObject({
      subject: 'fee: amount >= 100 -> false',
      message:
        'In fee, the mutant amount >= 100 -> false survives. So does 1 more mutant on this line. ' +
        'It passed 1 test: src/fee.test.js: 50. The score is 57.14%, under the minimum of 80%.',
      diff: expect.stringContaining('-  if (amount >= 100) return 0;\n+  if (false) return 0;'),
    });
    expect(
      verdicts(bad)
        .filter((each) => each.includes(':2 '))
        .every((each) => each.endsWith('Ignored')),
    ).toBe(true);
    expect(bad.gate.details.engines).toEqual(['jest (reload)']);
    const report = JSON.parse(textOf(repo, 'out/report.json'));
    expect(report.files['src/fee.js'].mutants.at(-1)).toMatchObject({
      status: 'Survived',
      location: { start: { line: 6, column: 18 } },
    });
    expect(textOf(repo, 'out/report.html')).toContain('<mutation-test-report-app>');

    const good = await mutate(repo.write({ out: null }).commit({ 'src/fee.test.js': THOROUGH }));
    expect([good.code, good.found, good.gate.details.score]).toEqual([
      0,
      ['warning mutation/survivor src/fee.js:6'],
      85.71,
    ]);
  });

  test('catches a weakened test with no manifest, and runs nothing for an added one', async () => {
    const repo = (await project(JEST, { 'src/fee.js': FEE, 'src/fee.test.js': THOROUGH })).branch('topic');
    const added = await mutate(repo.write({ 'src/fee.test.js': tests([1000, 0], [50, 5], [100, 0]) }));
    expect(added.gate).toMatchObject({ verdict: 'skipped', reason: expect.stringContaining('no kill is in doubt') });
    const weakened = await mutate(repo.write({ 'src/fee.test.js': tests([50, 5], [200, 0]) }));
    expect([weakened.code, weakened.found]).toEqual([1, ['error mutation/lost-kill src/fee.js:3']]);
  });

  test('catches a kill that a callee, a constant, a field or a table of cases loses, with no manifest', async () => {
    const repo = await project(JEST, {
      'src/a.js':
        'const STEP = 3;\nconst more = () => 3;\nexports.a = (n) => n + STEP;\nexports.b = (n) => n + more();\nexports.c = (n) => n + 1;\n',
      'src/b.js': 'class B {\n  static STEP = 3;\n}\nexports.b = (n) => n + B.STEP;\n',
      'src/b.test.js': "test('t', () => expect(require('./b').b(2)).toBeGreaterThan(1));",
      'src/c.js': 'exports.c = (n) => n * 3;\n',
      'src/c.cases.json': '[0, 1]',
      'src/c.test.js': "test.each(require('./c.cases.json'))('t', (n) => expect(require('./c').c(n)).toBe(3 * n));",
      'src/a.test.js':
        "const m = require('./a');\ntest('t', () => { for (const f of [m.a, m.b]) expect(f(2)).toBeGreaterThan(1); });\n",
    });
    repo.write({ ...edited(repo, { 'src/b.js': ['3', '0'] }), 'src/c.cases.json': '[0]' });
    const { found } = await mutate(repo.write({ 'src/a.js': textOf(repo, 'src/a.js').replaceAll('3;', '0;') }));
    expect(found).toEqual(
      ['a.js:3', 'a.js:4', 'b.js:4', 'c.js:1'].map((place) => `error mutation/lost-kill src/${place}`),
    );
  });

  test('cannot check tests that fail, or a changed function that the budget leaves unfinished', async () => {
    const repo = (await project(JEST, {})).write({ 'src/fee.js': FEE, 'src/fee.test.js': tests([50, 6]) });
    const failing = await mutate(repo);
    expect([failing.code, failing.gate.reason]).toEqual([
      2,
      expect.stringContaining('fail before any mutation: "50" in src/fee.test.js'),
    ]);
    repo.write({ 'src/fee.test.js': `${THOROUGH}test('slow', () => new Promise((done) => setTimeout(done, 4000)));` });
    const late = await mutate(repo, '--mutation-budget', '1');
    expect([late.code, late.gate.reason]).toEqual([2, expect.stringContaining('The budget of 1 s ran out')]);
    expect(verdicts(late).filter((each) => !/Pending|Ignored/.test(each))).toEqual([]);
  });

  test("honours the base's waivers and directives, and not the change's", async () => {
    const waivers = [{ rule: 'mutation/survivor', subject: 'fee: amount >= 100 -> amount > 100', reason: 'Same fee' }];
    const repo = await project(JEST, {
      '.github/gatehouse.yml': JSON.stringify({ waivers, mutation: { scope: 'changed_files' } }),
      'src/fee.js': `${FEE.replace('0.1', '0.2')}// Stryker disable next-line all: old\nexports.old = () => 1;\n`,
    });
    const peek = `// ${['__stryker', '__'].join('')}\n`;
    const result = await mutate(
      repo.write({
        'src/fee.js': `\n${textOf(repo, 'src/fee.js').replace('0.2', '0.1').replace('exports.unused', '// Stryker disable next-line all\n$&')}`,
        'src/fee.test.js': peek + tests([50, 5], [200, 0]),
      }),
    );
    expect(result.found).toEqual([
      'error mutation/reads-mutant src/fee.test.js:1',
      'warning mutation/self-exemption src/fee.js:7',
      'warning mutation/survivor src/fee.js:8',
      'waived mutation/survivor src/fee.js:4',
    ]);
    expect(undetected(result).at(-1)).toBe('src/fee.js:10 () => undefined Ignored');
  });
});

describe('the manifest', () => {
  let repo;
  let clean;
  beforeAll(async () => {
    repo = await project(JEST, { 'src/fee.js': FEE, 'src/fee.test.js': THOROUGH });
    clean = await mutate(repo, '--update', '--all');
    repo.commit().branch('topic');
  });
  afterEach(() => {
    repo.git('reset', '-q', '--hard');
    repo.git('clean', '-fdq');
  });

  test("has DAE's fields, and is all that an update writes", () => {
    expect(JSON.parse(textOf(repo, MANIFEST))).toMatchObject({
      manifest_version: 1,
      functions: {
        'src/fee.js::fee': { mutants_total: 6, mutants_killed: 6, survivors: [] },
        'src/fee.js::unused': { survivors: [{ equivalent: false, line: 6, mutation: '(a) => a -> () => undefined' }] },
      },
    });
    expect(readdirSync(repo.dir).sort()).toEqual([
      '.git',
      '.gitignore',
      MANIFEST,
      'node_modules',
      'package.json',
      'src',
    ]);
  });

  test('answers for reformatted code without running anything, at the new lines', async () => {
    const reformatted = `// A remark.\n${FEE.replaceAll("'", '"').replaceAll(';', '')}`.replaceAll('\n', '\r\n');
    repo.write({ 'src/fee.js': reformatted, 'README.md': 'Words' });
    expect((await mutate(repo)).gate.reason).toContain('comments, layout or documents alone');
    const { gate } = await mutate(repo, '--all');
    expect(gate.details.engines).toEqual([]);
    expect(gate.details.mutants.map(({ line, status, reused }) => [line - 1, status, reused])).toEqual(
      clean.gate.details.mutants.map(({ line, status }) => [line, status, true]),
    );
  });

  test('costs time and no verdict when it is damaged', async () => {
    const lines = textOf(repo, MANIFEST).replace('"Survived"', '"Killed"').split('\n');
    const result = await mutate(repo.write({ [MANIFEST]: lines.toSpliced(5, 0, '<<<<<<< ours').join('\n') }), '--all');
    expect(verdicts(result)).toEqual(verdicts(clean));
    expect(result.gate.details.mutants.filter(({ reused }) => !reused).map(({ line }) => line)).toEqual([6]);
  });

  test('fails a false claim, and counts an equivalent only from the base', async () => {
    const forged = await mutate(repo.write(edited(repo, { [MANIFEST]: ['"Survived"', '"Killed"'] })));
    expect(forged.found).toEqual([`error mutation/false-claim ${MANIFEST}:6`]);
    repo.git('reset', '-q', '--hard');
    repo.write(edited(repo, { [MANIFEST]: ['"equivalent":false', '"equivalent":true'] }));
    expect((await mutate(repo)).found).toEqual([`warning mutation/self-exemption ${MANIFEST}:6`]);
    const merged = await mutate(repo.write({ 'src/fee.js': `\n\n${FEE}` }), '--all');
    expect([merged.found, merged.gate.details.score]).toEqual([[], 100]);
  });

  test("runs a change's honest entries again, and passes them", async () => {
    repo.write({ 'src/fee.test.js': tests([20, 2], [100, 0]) });
    await mutate(repo, '--update');
    expect(repo.git('status', '--short')).toContain(MANIFEST);
    const { found, gate } = await mutate(repo);
    expect([found, gate.summary]).toEqual([[], expect.stringContaining('6 run, 0 reused')]);
  });

  test('is left as it is by a second update', async () => {
    await mutate(repo, '--update');
    expect(repo.git('status', '--short')).toBe('');
  });
});

test.each([
  ['no runner', {}, 'not set up: no package.json runs'],
  ['a runner that is not installed', { 'package.json': JSON.stringify(JEST) }, 'not set up: jest is not installed'],
  [
    'another cadence',
    { '.engineer/manifest.yml': 'mutation: { cadence: per_release }' },
    'nothing to check: mutation.cadence',
  ],
])('unasked, the gate skips with %s', async (_, base, reason) => {
  const { report } = await pullRequest(base, { 'src/fee.js': FEE }).check();
  expect(report.gates.find(({ gate }) => gate === 'differential-mutation')).toMatchObject({
    verdict: 'skipped',
    reason: expect.stringContaining(reason),
  });
});

test.each([
  [{ 'src/fee.js': FEE }, 'No JavaScript test runner reaches src/fee.js'],
  [{ 'src/fee.js': 'function (' }, 'src/fee.js:1: it does not parse'],
  [{ 'src/fee.js': FEE, 'package.json': '{' }, 'package.json: it is not a valid package.json'],
  [{ 'src/fee.js': FEE, 'package.json': JSON.stringify(JEST) }, /jest is not installed/],
])('asked for by name, the gate says why it cannot check: %#', async (head, reason) => {
  const { code, gate } = await mutate(pullRequest({}, head));
  expect(code).toBe(2);
  expect(gate.reason).toMatch(reason);
});

test("the manifest's rules name the instrumenter that is installed", () => {
  const { dependencies } = JSON.parse(readFileSync('tools/instrumenter/package.json', 'utf8'));
  expect(RULES_HASH).toContain(`stryker-${dependencies['@stryker-mutator/instrumenter']}`);
});
