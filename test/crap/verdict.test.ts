import { pullRequest } from '../support/repo.js';
import { branchy, checkWith, range, scores, section } from './support.js';

const POLICY = '.github/gatehouse.yml';
const lcov = (files) => ({
  'coverage/lcov.info': Object.entries(files)
    .map(([path, hits]) => section(path, hits))
    .join(''),
});
const words = ({ findings }) => findings.map(({ message, fix }) => `${message} ${fix}`);

test('a complex, untested function is blocked, and its tested twin passes', async () => {
  const repo = pullRequest({ 'src/fee.ts': branchy('fee', 3) }, { 'src/fee.ts': branchy('fee', 10) });

  const bad = await checkWith(repo, lcov({ 'src/fee.ts': { ...range(2, 11, 0), 2: 1, 6: 1 } }));
  expect([bad.code, bad.found]).toEqual([1, ['error crap/score src/fee.ts:1']]);
  expect(words(bad)).toEqual([
    'fee has a CRAP score of 61.2, over the limit of 20: complexity 10 (was 3), 20% covered. Not run: lines 3-5, 7-11. ' +
      'Coverage of 54% would do: test 4 more of its 10 lines. Or split it into functions of complexity 5 or less.',
  ]);
  expect(bad.gate.details.functions).toEqual([
    { file: 'src/fee.ts', name: 'fee', line: 1, complexity: 10, baseComplexity: 3, coverage: 0.2, crap: 61.2 },
  ]);

  const almost = await checkWith(repo, lcov({ 'src/fee.ts': { ...range(2, 11, 0), ...range(2, 6, 1) } }));
  const mended = await checkWith(repo, lcov({ 'src/fee.ts': { ...range(2, 11, 0), ...range(2, 7, 1) } }));
  expect([almost.code, mended.code, mended.found]).toEqual([1, 0, []]);
});

test('what the reports leave out is uncovered, and a score at the limit passes', async () => {
  const repo = pullRequest(
    { 'src/old.ts': '' },
    { 'src/absent.ts': branchy('absent', 5), 'src/blank.ts': branchy('blank', 10), 'src/edge.ts': branchy('edge', 4) },
  );
  const result = await checkWith(repo, lcov({ 'src/old.ts': {}, 'src/blank.ts': {} }));
  expect(result.gate.details.functions.map(({ name, crap }) => `${name} ${crap}`)).toEqual([
    'blank 110',
    'absent 30',
    'edge 20',
  ]);
  expect(words(result)).toEqual([
    expect.stringContaining('No coverage report mentions this file'),
    expect.stringContaining('The report measures no line of it'),
  ]);
});

test('an old, complex function only warns when it gets no worse and its changed lines run', async () => {
  const base = Object.fromEntries(
    ['kept', 'grown', 'untested', 'from', 'cut'].map((name) => [`src/${name}.ts`, branchy(name, 22)]),
  );
  const repo = pullRequest(
    { ...base, 'src/from.ts': `${base['src/from.ts']}${branchy('stays', 40)}` },
    {
      // Line 2 does not run, and is only written another way.
      'src/kept.ts': branchy('kept', 22, 1).replace("(n === 0) log('kept');", '((n===0))log("kept")'),
      'src/grown.ts': branchy('grown', 23),
      'src/untested.ts': branchy('untested', 22, '[\n1]'),
      'src/from.ts': branchy('stays', 40),
      'src/to.ts': branchy('from', 22, 1),
      'src/cut.ts': branchy('cut', 21),
    },
  );
  const last = { 2: 0, 23: 1 };
  const hits = {
    'src/kept.ts': last,
    'src/to.ts': last,
    'src/grown.ts': range(2, 24, 1),
    'src/untested.ts': { 2: 1, 23: 0 },
  };
  const result = await checkWith(repo, lcov(hits));
  expect(result.found).toEqual([
    'error crap/score src/grown.ts:1',
    'error crap/score src/untested.ts:1',
    'warning crap/legacy src/cut.ts:1',
    'warning crap/legacy src/kept.ts:1',
    'warning crap/legacy src/to.ts:1',
  ]);
  expect(result.findings.slice(0, 2).map(({ fix }) => fix)).toEqual([
    expect.stringMatching(
      /^As .* keep its complexity at 22, by moving 1 decision .* only splitting will do\. Move at least 3 /,
    ),
    expect.stringMatching(/it is enough to test the changed line 23\. Or /),
  ]);

  const audit = await checkWith(repo, lcov(hits), '--all');
  expect(audit.findings.map(({ rule }) => rule)).toEqual(Array(6).fill('crap/score'));
});

test('functions that share a line take their own calls', async () => {
  const repo = pullRequest(
    { 'a.md': '' },
    { 'src/a.js': 'export const f = (a) => a.map((b) => b).filter((c) => c);\n' },
  );
  const calls = 'FN:1,f\nFN:1,x\nFN:1,x\nFNDA:1,f\nFNDA:1,x\nFNDA:0,x\n';
  expect(scores(await checkWith(repo, { 'lcov.info': section('src/a.js', { 1: 1 }, calls) }))).toEqual([
    'f 1 1',
    'f.<filter callback> 1 0',
    'f.<map callback> 1 1',
  ]);
});

test('tests, generated code, comments and docs need no report', async () => {
  const complex = branchy('f', 9);
  const repo = pullRequest(
    { '.gitattributes': 'src/api.ts linguist-generated\n', 'src/a.ts': complex },
    { 'README.md': '', 'src/a.test.ts': complex, 'src/api.ts': complex, 'vendor/x.js': complex },
  );
  const outcome = async () => repo.check('crap-diff').then(({ code, gate }) => [code, gate.reason]);
  expect(await outcome()).toEqual([0, 'nothing to check: no production code changed']);
  repo.write({ 'src/main.c': 'int main() {}\n' });
  expect(await outcome()).toEqual([0, expect.stringContaining('a language that is not scored, such as src/main.c')]);
  repo.write({ 'src/a.ts': `// Why.\n${complex}` });
  expect(await outcome()).toEqual([0, 'nothing to check: no function changed']);
});

test('a change cannot mark its code as generated, nor hide it behind bad syntax', async () => {
  const stumbled = 'def old(:\n    pass\n\n\ndef fine():\n    return 1\n';
  const repo = pullRequest(
    { 'src/old.py': stumbled, 'src/brace.go': 'package a\nfunc f() {\n\tif x {\n\t}\n}\n' },
    {
      '.gitattributes': 'src/a.ts linguist-generated\n',
      'src/a.ts': `// @generated\n${branchy('f', 5)}`,
      'src/b.ts': 'const a = 1;\nfunction (\n',
      'src/b2.ts': 'retrun 1;\n',
      'src/brace.go': 'package a\nfunc f() {\n\tif x {\n}\n',
      'src/c.py': 'def f():\n    return 1 +* ?\n',
      'src/deep.rb': `x = ${'['.repeat(20_000)}${']'.repeat(20_000)}\n`,
      'src/hard.kt': '/*'.repeat(6000),
      'src/later.kt': 'fun later() = 1\n',
      'src/old.py': stumbled.replace('1', '2'),
    },
  );
  const result = await checkWith(repo, lcov({ 'src/old.py': { 6: 1 } }));
  expect(result.found.filter((row) => row.includes('crap/'))).toEqual([
    'error crap/score src/a.ts:2',
    'error crap/unparsed src/b.ts:2',
    'error crap/unparsed src/b2.ts:1',
    expect.stringMatching(/^error crap\/unparsed src\/brace.go:/),
    'error crap/unparsed src/c.py:2',
    'error crap/unparsed src/deep.rb:1',
    'error crap/unparsed src/hard.kt:1',
  ]);
  expect(scores(result)).toEqual(['f 5 0', 'fine 1 1', 'later 1 0']);
});

test('limits come from .crap-analyzer.json, the policy and its overrides, and a waiver names a function', async () => {
  const policy =
    'quality_thresholds:\n  overrides:\n    - {paths: src/legacy, crap_max: 100}\n    - {paths: "**/pay.ts", crap_max: 5}\n' +
    'waivers:\n  - {rule: crap/score, subject: parse, reason: A table}\n';
  const repo = pullRequest(
    { '.crap-analyzer.json': '{"threshold": 30}', [POLICY]: policy },
    {
      'src/a.ts': branchy('five', 5) + branchy('six', 6) + branchy('parse', 9),
      'src/legacy/b.ts': branchy('nine', 9),
      'src/legacy/pay.ts': branchy('two', 2),
    },
  );
  expect((await checkWith(repo, lcov({ 'src/a.ts': {} }))).found).toEqual([
    'error crap/score src/a.ts:8',
    'error crap/score src/legacy/pay.ts:1',
    'waived crap/score src/a.ts:16',
  ]);
});

test('coverage_min applies to the changed lines of all files together', async () => {
  const policy = 'quality_thresholds:\n  coverage_min: 75\n  overrides: [{paths: scripts, coverage_min: 0}]\n';
  const before = 'export function f(a) {\n  one(a, 1);\n  two(\n    a,\n    2,\n  );\n}\n';
  const after = 'export function f(a) {\n  one(\n    a, 1);\n  two(\n    a,\n    3,\n  );\n}\nstart();\n';
  const repo = pullRequest(
    { [POLICY]: policy, 'src/a.ts': before },
    {
      'src/a.ts': after,
      'src/b.ts': branchy('b', 2),
      'src/types.ts': 'export type A = 1;\n',
      'scripts/c.js': branchy('c', 2),
    },
  );
  const check = (top) => checkWith(repo, lcov({ 'src/a.ts': { 2: 0, 4: 0, 9: top }, 'src/b.ts': range(2, 3, 1) }));
  const result = await check(0);
  expect(result.found).toEqual(['error crap/changed-lines src/a.ts:4']);
  expect(words(result)).toEqual([
    'Tests run 2 of 4 changed lines (50%), under the limit of 75%. Not run in this file: lines 4-9. ' +
      'Test at least 1 more of the changed lines.',
  ]);
  expect((await check(1)).found).toEqual([]);
});

test('only an override that lets more through is a loosening', async () => {
  const policy = (...rows) => ({ [POLICY]: `quality_thresholds:\n  overrides: [${rows.join(', ')}]\n` });
  const strict = '{paths: pay, crap_max: 10, coverage_min: 90}';
  const repo = pullRequest(policy(strict), {});
  const loosened = async (...rows) =>
    (await repo.write(policy(...rows)).check('crap-diff')).findings.map(({ message }) => message);

  expect(await loosened(strict, '{paths: auth, crap_max: 8}')).toEqual([]);
  expect(await loosened(strict, '{paths: old, crap_max: 50}')).toEqual([
    expect.stringContaining('for old: crap_max goes from 20 to 50'),
  ]);
  expect(await loosened(strict.replace('90', '80'))).toEqual([
    expect.stringContaining('for pay: coverage_min goes from 90 to 80'),
  ]);
  expect(await loosened()).toEqual(
    [expect.stringContaining('from 10 to 20'), expect.stringContaining('from 90 to unset')].reverse(),
  );
});

test('a lambda further down in a Python statement ran as far as the statement did', async () => {
  const code = 'def top(items):\n    return max(\n        items,\n        key=lambda item: item or 0,\n    )\n';
  const repo = pullRequest({ 'a.md': '' }, { 'a.py': code });
  for (const hits of [0, 1]) {
    const expected = [`top 1 ${hits}`, `top.<anonymous> 2 ${hits}`];
    expect(scores(await checkWith(repo, lcov({ 'a.py': { 1: 1, 2: hits } })))).toEqual(expected);
  }
});

test('a line that ran as the file loaded does not cover the function that it declares', async () => {
  const repo = pullRequest(
    { 'a.md': '' },
    {
      'a.py': 'def tier(a): return a or b or c or d or e\n',
      'a.rb': 'def rank(a) = a || b || c || d || e\n',
      'A.kt': 'fun level() = a || b || c || d || e\n',
    },
  );
  const result = await checkWith(repo, lcov({ 'a.py': { 1: 1 }, 'a.rb': { 1: 1 }, 'A.kt': { 1: 1 } }));
  expect(result.found).toEqual(['error crap/score a.py:1', 'error crap/score a.rb:1']);
  expect(result.findings[0].fix).toContain('give its body a line of its own');
});

test('a change cannot rename its code into being generated', async () => {
  const repo = pullRequest(
    { 'src/pay.ts': branchy('pay', 9), 'src/lib.ts': branchy('lib', 8) },
    {
      'src/pay.ts': null,
      'src/pay.gen.ts': branchy('pay', 10),
      'src/lib.ts': null,
      'vendor/lib.ts': branchy('lib', 8),
    },
  );
  expect((await checkWith(repo, lcov({ 'src/pay.gen.ts': {} }))).found).toEqual([
    'error crap/score src/pay.gen.ts:1',
    'warning policy/unjudged-code src/pay.gen.ts:1',
    'warning policy/unjudged-code vendor/lib.ts:1',
  ]);
});
