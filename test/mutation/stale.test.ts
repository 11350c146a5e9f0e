import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { edited, JEST, mutate, project, textOf, verdicts } from './project.js';

// In each case the tests of the base kill `a + b -> a - b`. After the edit they no longer do.
const sum = 'exports.sum = (a, b) => a + b;\n';
const suite = (name, body, top = '') => `const m = require('../src/${name}');\n${top}test('t', () => { ${body} });\n`;
const sumsTo = (expected) => `expect(m.sum(2, 3)).toBe(${expected});`;
const checks = (b) => `expect(m.sum(2, ${b})).toBe(2 + ${b});`;

const LOCAL = {
  'another line of the function': {
    files: {
      'src/c1.js': 'exports.sum = (a, b) => {\n  b = Number(b);\n  return a + b;\n};\n',
      'test/c1.test.js': suite('c1', 'expect(m.sum(2, 3)).toBeGreaterThan(1);'),
    },
    edit: { 'src/c1.js': ['Number(b)', 'Number()'] },
    lost: 'src/c1.js:3',
  },
  'a callee in the same file': {
    files: {
      'src/c2.js': 'exports.sum = (a) => a + step();\nconst step = () => 3;\n',
      'test/c2.test.js': suite('c2', 'expect(m.sum(2)).toBeGreaterThan(1);'),
    },
    edit: { 'src/c2.js': ['=> 3', '=> 0'] },
    lost: 'src/c2.js:1',
  },
  'a callee in another file': {
    files: {
      'src/c3.js': "exports.sum = (a) => a + other.step();\nconst other = require('./c3-step');\n",
      'src/c3-step.js': 'exports.step = () => 3;\n',
      'test/c3.test.js': suite('c3', 'expect(m.sum(2)).toBeGreaterThan(1);'),
    },
    edit: { 'src/c3-step.js': ['=> 3', '=> 0'] },
    lost: 'src/c3.js:1',
  },
  'a caller that drops the result': {
    files: {
      'src/c4.js': 'const add = (a, b) => a + b;\nexports.sum = (a, b) => add(a, b);\n',
      'test/c4.test.js': suite('c4', sumsTo(5)),
    },
    edit: { 'src/c4.js': ['=> add(a, b)', '=> (add(a, b), 5)'] },
    lost: 'src/c4.js:1',
  },
  'a module-level constant': {
    files: {
      'src/c5.js': 'exports.sum = (a) => a + STEP;\nconst STEP = 3;\n',
      'test/c5.test.js': suite('c5', 'expect(m.sum(2)).toBeGreaterThan(1);'),
    },
    edit: { 'src/c5.js': ['= 3', '= 0'] },
    lost: 'src/c5.js:1',
  },
  'a weakened assertion helper': {
    files: {
      'src/c6.js': sum,
      'test/same.js': 'module.exports = (a, b) => expect(a).toBe(b);\n',
      'test/c6.test.js': suite('c6', "require('./same')(m.sum(2, 3), 5);"),
    },
    edit: { 'test/same.js': ['toBe(b)', 'toBeDefined()'] },
    lost: 'src/c6.js:1',
  },
  'a beforeEach': {
    files: { 'src/c7.js': sum, 'test/c7.test.js': suite('c7', checks('b'), 'let b;\nbeforeEach(() => { b = 3; });\n') },
    edit: { 'test/c7.test.js': ['b = 3', 'b = 0'] },
    lost: 'src/c7.js:1',
  },
  'a new file that shadows an import': {
    files: {
      'src/c13.js': sum,
      'test/operand/index.js': 'module.exports = 3;\n',
      'test/c13.test.js': suite('c13', checks("require('./operand')")),
    },
    add: { 'test/operand.js': 'module.exports = 0;\n' },
    lost: 'src/c13.js:1',
  },
  'a function that only the mutant reaches': {
    files: {
      'src/c14.js': "exports.sum = (a, b) => (a + b === 5 ? 5 : other.fail());\nconst other = require('./c14-fail');\n",
      'src/c14-fail.js': 'exports.fail = () => 0;\n',
      'test/c14.test.js': suite('c14', sumsTo(5)),
    },
    edit: { 'src/c14-fail.js': ['=> 0', '=> 5'] },
    lost: 'src/c14.js:1',
  },
  'a variable that the code reads': {
    files: { 'src/c12.js': sum, 'test/c12.test.js': suite('c12', checks('Number(process.env.SAMPLE_OPERAND ?? 3)')) },
    lost: 'src/c12.js:1',
  },
};

// Here a survivor of the base is killed afterwards.
const STRENGTHENED = {
  'src/c15.js': sum,
  'test/near.js': 'module.exports = (a, b) => expect(a).toBeDefined();\n',
  'test/c15.test.js': suite('c15', "require('./near')(m.sum(2, 3), 5);"),
  'src/c16.js': 'const add = (a, b) => a + b;\nexports.total = add(2, 3);\n',
  'test/c16.test.js': suite('c16', 'expect(m.total).toBeDefined();'),
};

const SHARED = {
  'a fixture': [
    checks("JSON.parse(require('fs').readFileSync('test/b.json'))"),
    { 'test/b.json': '3' },
    { 'test/b.json': '0' },
  ],
  'a snapshot and its serializer': [
    'expect(m.sum(2, 3)).toMatchSnapshot();',
    {
      'test/__snapshots__/g1.test.js.snap': snapshot('5'),
      'test/serializer.cjs': 'module.exports = { test: () => false };',
    },
    {
      'test/__snapshots__/g1.test.js.snap': snapshot('n'),
      'test/serializer.cjs': "module.exports = { test: () => true, print: () => 'n' };",
    },
  ],
  "the runner's settings": [checks('OPERAND'), { 'jest.config.json': config(3) }, { 'jest.config.json': config(0) }],
  'an installed package': [
    checks("require('operand')"),
    { 'package-lock.json': '{"operand":"3.0.0"}', 'test/node_modules/operand/index.js': 'module.exports = 3;' },
    { 'package-lock.json': '{"operand":"0.0.0"}', 'test/node_modules/operand/index.js': 'module.exports = 0;' },
  ],
};

function snapshot(value) {
  return `// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[\`t 1\`] = \`${value}\`;\n`;
}

function config(OPERAND) {
  return JSON.stringify({ transform: {}, globals: { OPERAND }, snapshotSerializers: ['./test/serializer.cjs'] });
}

describe('a verdict is never stale', () => {
  const cases = Object.values(LOCAL);

  test('after edits to what a kill ran, and to what a survivor escaped', async () => {
    const bystander = { 'src/other.js': sum, 'test/other.test.js': suite('other', sumsTo(5)) };
    const repo = await project(
      JEST,
      Object.assign({ ...bystander, ...STRENGTHENED }, ...cases.map(({ files }) => files)),
    );
    const before = verdicts(await mutate(repo, '--all', '--update'));
    repo.commit().branch('topic');
    const sums = (list) =>
      Object.fromEntries(
        list.filter((each) => / a - /.test(each)).map((each) => [each.split(' ')[0], each.split(' ').at(-1)]),
      );
    const all = (status) => Object.fromEntries(cases.map(({ lost }) => [lost, status]));
    expect(sums(before)).toEqual({
      ...all('Killed'),
      'src/other.js:1': 'Killed',
      'src/c15.js:1': 'Survived',
      'src/c16.js:1': 'Survived',
    });

    for (const { edit = {}, add } of cases) repo.write({ ...edited(repo, edit), ...add });
    repo.commit({
      ...edited(repo, { 'test/near.js': ['toBeDefined()', 'toBe(b)'] }),
      'test/c16-more.test.js': suite('c16', 'expect(m.total).toBe(5);'),
    });
    const pull = await mutate(repo);
    const lost = pull.found.filter((each) => each.includes('lost-kill'));
    const expected = cases.filter(({ edit, add }) => edit ?? add).map(({ lost }) => `error mutation/lost-kill ${lost}`);
    expect(lost).toEqual(expected.sort());
    expect(verdicts(pull).filter((each) => each.startsWith('src/other.js'))).toEqual([]);

    process.env.SAMPLE_OPERAND = '0';
    const cached = await mutate(repo, '--all').finally(() => delete process.env.SAMPLE_OPERAND);
    expect(sums(verdicts(cached))).toEqual({
      ...all('Survived'),
      'src/other.js:1': 'Killed',
      'src/c15.js:1': 'Killed',
      'src/c16.js:1': 'Killed',
    });
    expect([...new Set(cached.gate.details.mutants.filter(({ reused }) => reused).map(({ file }) => file))]).toContain(
      'src/other.js',
    );
  });

  test('after an edit to what any test may read', async () => {
    const rows = Object.values(SHARED);
    const files = rows.map(([body, base], at) => ({
      [`src/g${at}.js`]: sum,
      [`test/g${at}.test.js`]: suite(`g${at}`, body),
      ...base,
    }));
    const repo = await project({ scripts: { test: 'jest' } }, Object.assign({}, ...files));
    expect((await mutate(repo, '--all', '--update')).gate.details.score).toBe(100);
    repo.commit();
    for (const [at, [, base, head]] of rows.entries()) {
      const { found } = await mutate(repo.write(head));
      expect(found).toEqual([`error mutation/lost-kill src/g${at}.js:1`]);
      repo.write(base);
    }
    expect(textOf(repo, 'mutation-manifest.json').split('\n')).toHaveLength(rows.length + 7);
  });
});

test('a manifest still holds once a link that was new beside it is committed', async () => {
  const repo = await project(JEST, {
    'a.js': 'exports.f = () => 1;\n',
    'a.test.js': "test('t', () => expect(require('./a').f()).toBe(1));",
    'data/a.txt': '',
  });
  symlinkSync('data', join(repo.dir, 'link'));
  await mutate(repo, '--all', '--update');
  const { gate } = await mutate(repo.commit(), '--all');
  expect(gate.details.mutants.map(({ reused }) => reused)).toEqual([true]);
});
