import { execFileSync } from 'node:child_process';
import { pullRequest, repoWith } from '../support/repo.js';
import { lines, policy, trialsOn } from './support.js';

const imports = (...names) => lines(...names.map((name) => `import './${name}.js';`));
const base = {
  'a.ts': imports('b'),
  'b.ts': imports('c'),
  'c.ts': 'export class C {}\n',
  'x.ts': `${imports('y')}export const long = 'enough to be known again when it is renamed';\n`,
  'y.ts': imports('z'),
  'z.ts': imports('x'),
  'shape.ts': "import { Area } from './area.js';\nexport let area: Area;\n",
  'area.ts': "import './shape.js';\nexport class Area {}\n",
};
const trial = trialsOn(base);

test('with no rules, blocks a new cycle and shows the import that closed it', async () => {
  const { code, findings, gate } = await trial({ 'c.ts': `export class C {}\n${imports('a')}` });
  expect(code).toBe(1);
  expect(findings).toMatchObject([
    {
      rule: 'arch/cycle',
      file: 'c.ts',
      line: 2,
      message: 'The import of "./a.js" closes a cycle of 3 files: c.ts → a.ts → b.ts → c.ts.',
      loop: ['c.ts', 'a.ts', 'b.ts'],
    },
  ]);
  expect(gate.details).toEqual({ files: 8, edges: 3, unresolved: 0 });
});

test.each([
  ['an import that closes nothing', { 'a.ts': imports('b', 'c') }, []],
  ['an old cycle in a touched file', { 'y.ts': `// note\n${imports('z')}` }, ['inherited arch/cycle y.ts:2']],
  ['an import of a file on an old cycle', { 'c.ts': imports('x') }, []],
  [
    'a new edge in an old cycle',
    { 'y.ts': imports('z', 'x') },
    ['error arch/cycle y.ts:2', 'inherited arch/cycle y.ts:1'],
  ],
  ['two new files, once', { 'm.ts': imports('n'), 'n.ts': imports('m') }, ['error arch/cycle m.ts:1']],
  ['only the new edge', { 'a.ts': `\n${imports('b')}`, 'c.ts': imports('a') }, ['error arch/cycle c.ts:1']],
  ['a file that imports itself', { 'c.ts': imports('c') }, ['error arch/cycle c.ts:1']],
  ['a renamed file', { 'x.ts': null, 'w.ts': base['x.ts'], 'z.ts': imports('w') }, ['inherited arch/cycle w.ts:1']],
  ['a type-only import', { 'c.ts': "import type { A } from './a.js';" }, []],
  ['an import that the compiler drops', { 'c.ts': "import { A } from './a.js';\nlet a: A;" }, []],
  [
    'a dropped import that comes alive',
    { 'shape.ts': `${base['shape.ts']}new Area();` },
    ['error arch/cycle shape.ts:1'],
  ],
  ['a dynamic import', { 'c.ts': "export const a = () => import('./a.js');" }, ['warning arch/weak-cycle c.ts:1']],
  ['require in a function', { 'c.ts': "export const a = () => require('./a');" }, ['warning arch/weak-cycle c.ts:1']],
  ['require at the top', { 'c.ts': "if (x) {\n  require('./a');\n}" }, ['error arch/cycle c.ts:2']],
  ["a test's sample", { 'test/m.ts': imports('n'), 'test/n.ts': imports('m') }, []],
])('%s', async (_, head, expected) => {
  expect((await trial(head)).found).toEqual(expected);
});

test('lists a cycle that the change breaks as repaired', async () => {
  const { found, gate } = await trial({ 'y.ts': '' });
  expect(found).toEqual([]);
  expect(gate.repaired).toMatchObject([{ rule: 'arch/cycle', loop: ['y.ts', 'z.ts', 'x.ts'] }]);
});

test('--all reports each loop once', async () => {
  const { found, gate } = await trial({}, '--all');
  expect(found).toEqual(['error arch/cycle x.ts:1']);
  expect(gate.details).toEqual({ files: 8, edges: 7, unresolved: 0 });
});

test('count_in_cycles makes type-only and deferred imports block', async () => {
  const head = { 'c.ts': lines("import type { A } from './a.js';", "import('./b.js');") };
  const repo = pullRequest({ ...base, ...policy({ count_in_cycles: ['type-only', 'deferred'] }) }, head);
  expect((await repo.check('arch-fitness')).found).toEqual(['error arch/cycle c.ts:1', 'error arch/cycle c.ts:2']);
});

test('a cycle that a tsconfig edit closes is new, though no source changed', async () => {
  const config = (target) => ({ 'tsconfig.json': JSON.stringify({ compilerOptions: { paths: { port: [target] } } }) });
  const repo = pullRequest({ ...base, 'c.ts': "import 'port';", ...config('./x.ts') }, config('./a.ts'));
  expect((await repo.check('arch-fitness')).found).toEqual(['error arch/cycle c.ts:1']);
});

test('an old file that cannot be read, and may hide a cycle, warns', async () => {
  const repo = pullRequest({ 'old.ts': 'import {' }, { 'a.ts': imports('old') });
  expect((await repo.check('arch-fitness')).found).toEqual(['warning arch/unreadable old.ts:1']);
});

test('a chain of 20,000 imports does not overflow the stack', async () => {
  const repo = repoWith({});
  const blob = (path, text) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`;
  const chain = Array.from({ length: 20_000 }, (_, n) => blob(`${n}.js`, n ? imports(n - 1) : ''));
  const commit = (branch, from, files) =>
    `commit refs/heads/${branch}\ncommitter T <t@example.com> 0 +0000\ndata 0\nfrom ${from}\n${files.join('')}\n`;
  const input =
    commit('chain', repo.head, chain) + commit('topic', 'refs/heads/chain', [blob('0.js', imports(19_999))]);
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo.dir, input });
  repo.git('checkout', '-q', 'topic');
  const { found, findings } = await repo.check('arch-fitness', '--base', 'chain');
  expect(found).toEqual(['error arch/cycle 0.js:1']);
  expect(findings[0].loop).toHaveLength(20_000);
  expect(findings[0].message).toMatch(
    /of 20000 files: 0\.js → 19999\.js → (\d+\.js → ){7}19991\.js → … → 1\.js → 0\.js\.$/,
  );
});
