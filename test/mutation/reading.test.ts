import { openChange } from '../../src/change/open.js';
import { parseScript } from '../../src/code/syntax/babel.js';
import { readTestScript } from '../../src/gates/differential-mutation/engine/test-script.js';
import { editedTests } from '../../src/gates/differential-mutation/plan/edited-tests.js';
import { isArid } from '../../src/gates/differential-mutation/workers/arid.js';
import { pullRequest, repoWith } from '../support/repo.js';
import { mutate } from './project.js';

test.each([
  [
    'TZ=UTC jest --coverage -c "my config.js" --maxWorkers 2',
    { runner: 'jest', args: ['-c', 'my config.js'], env: { TZ: 'UTC' } },
  ],
  [
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    { args: [], env: { NODE_OPTIONS: '--experimental-vm-modules' } },
  ],
  ['pnpm lint && vitest run --typecheck --dir unit', { runner: 'vitest', args: ['--dir', 'unit'] }],
  ['npm run build && nyc --reporter=lcov mocha', { runner: 'mocha', builds: ['tsc'], command: 'mocha --bail' }],
  ['c8 --exclude test -r text mocha -R dot', { args: ['-R', 'dot'], isWrapped: false }],
  [
    'npm ci && cd web && tsc && jest',
    { builds: ['cd web && tsc'], command: 'cd web && jest --ci --bail', isWrapped: true },
  ],
  ['jest unit && jest slow', [{ args: ['unit'] }, { args: ['slow'], command: 'jest slow --ci --bail' }]],
  ['jest --coverageProvider v8 --reporters default summary -t a', { args: ['--coverageProvider', 'v8', '-t', 'a'] }],
  ['export RATE=3 && jest', { env: { RATE: '3' }, isWrapped: false }],
  ['dotenv -e .env.test -- jest', { isWrapped: true }],
  ['npm run check:types && vitest', { builds: [] }],
  ['node test/index.js', { command: 'node test/index.js' }],
  ['mocha -g @slow -i --ui bdd --watch', { args: ['-g', '@slow', '-i', '--ui', 'bdd'] }],
  ['npm run test:format', { args: ['format'], builds: ['node generate.js'] }],
  ['run-s lint test:*', [{ args: ['format'] }, { args: ['unit'] }]],
  ['npm run site && jest', { builds: ['(cd site && make)'], isWrapped: false }],
  ['node test/plain.js && mocha', [{ runner: 'mocha' }, { runner: 'command', command: 'node test/plain.js' }]],
  ['xo && ava', { command: 'ava' }],
])('reads the test script %s', (test, expected) => {
  const others = {
    lint: 'eslint .',
    build: 'tsc',
    'check:types': 'tsc -b',
    site: 'cd site && make',
    'pretest:format': 'node generate.js',
    'test:format': 'jest format',
    'test:unit': 'jest unit',
  };
  expect(readTestScript({ test, ...others })).toMatchObject([expected].flat());
});

test("npm's placeholder is no test script", () => {
  expect(readTestScript({ test: 'echo "Error: no test specified" && exit 1' })).toEqual([]);
});

test('tells which tests an edit may have weakened', async () => {
  const base =
    "import { a } from 'a';\ndescribe('g', () => {\n  it('one', () => a(1));\n  it.each([2])('%i', a);\n});\ntest('two', a);\n";
  const rows = [
    [`import { b } from 'b';\n${base}describe('new', () => { beforeEach(b); it('x', b); });`, []],
    [base.replace('a(1)', 'a(0)'), ['one']],
    [base.replace("test('two'", "test.skip('two'"), undefined],
    [base.replace('[2]', '[]'), undefined],
    [`${base}it.only('x', a);`, undefined],
    [base.replace("from 'a'", "from 'b'"), undefined],
    ['(', undefined],
  ];
  const files = (textOf) => Object.fromEntries(rows.map((row, at) => [`${at}.test.js`, textOf(row)]));
  const change = await openChange({
    directory: pullRequest(
      files(() => base),
      files(([head]) => head),
    ).dir,
  });
  const answers = await Promise.all(
    rows.map((_, at) => editedTests(change.base, change.head, `${at}.test.js`, `${at}.test.js`)),
  );
  change.close();
  expect(answers).toEqual(rows.map(([, titles]) => titles));
});

describe('an edit that a test could notice', () => {
  const page = 'export const page = <p>one <b>two</b></p>;\n';
  const repo = repoWith({ 'page.jsx': page, 'docs/a.md': 'a', 'test/a.md': 'a' });
  test.each([
    [{ 'page.jsx': "export const page = (\n  <p>\n    one{' '}\n    <b>two</b>\n  </p>\n)\n" }, false],
    [{ 'page.jsx': `\uFEFF/* Remark */\r\n${page}` }, false],
    [{ 'docs/a.md': 'b' }, false],
    [{ 'page.jsx': page.replace('one ', 'one') }, true],
    [{ 'page.jsx': `/** @jsx h */\n${page}` }, true],
    [{ 'test/a.md': 'b' }, true],
  ])('%j: %s', async (edit, matters) => {
    repo.git('checkout', '-q', '.');
    const { gate } = await mutate(repo.write(edit));
    expect(!gate.reason.includes('comments, layout or documents alone')).toBe(matters);
  });
});

test('a new name or other types do not put a function up for its score', async () => {
  const source =
    'export function old(a, b) {\n  return a > 1 ? a + b : a - b;\n}\nexport const f = (a: any) => a * 2;\n';
  const head = source.replace('old', 'renamed').replace('(a: any) => a', '(a?: number): number => a!');
  const { gate } = await mutate(pullRequest({ 'a.ts': source }, { 'a.ts': head }));
  expect(gate.reason).toContain('no function changed');
});

test('a package cannot shed its test runner', async () => {
  const base = { 'a/package.json': '{"scripts":{"test":"jest"}}', 'a/i.js': 'exports.f = () => 1;' };
  const { code, gate } = await mutate(pullRequest(base, { 'a/package.json': '{}' }));
  expect([code, gate.reason]).toEqual([2, expect.stringContaining('had a test runner for a/i.js')]);
});

test.each([
  ['if (a > 1) this.logger.warn(format(a));', true],
  ['if (import.meta.vitest) it("t", f);', true],
  ['if (!save(a)) console.error("failed");', false],
  ['console.log(count++);', false],
  ['Math.log(a);', false],
])('%s is arid: %s', (code, expected) => {
  expect(isArid(parseScript(code, 'a.js').program.body[0])).toBe(expected);
});
