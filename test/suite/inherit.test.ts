import { filler, guarded, marks, NO_BAD, POLICY } from '../support/markers.js';
import { pullRequest } from '../support/repo.js';

const BAD = '// BAD\n';

test('an old finding is listed where the change touches its file, and never fails', async () => {
  const repo = guarded({ 'a.ts': BAD, 'untouched.ts': BAD }).commit({ 'a.ts': `\n\n${BAD}` });
  const { code, gate, findings } = await repo.check('arch-fitness');
  expect([code, gate.verdict]).toEqual([0, 'pass']);
  expect(findings).toMatchObject([{ file: 'a.ts', line: 3, severity: 'notice', inherited: true }]);
  expect(await marks(repo, '--all')).toEqual(['error a.ts:3', 'error untouched.ts:1']);
  expect(await marks(repo, '--all', '--base', 'main')).toEqual(['error a.ts:3', 'error untouched.ts:1']);
});

test('a second copy of an old fault is new, and the added line takes the blame', async () => {
  const repo = guarded({ 'a.ts': filler('a', 3) + BAD });
  expect(await marks(repo.write({ 'a.ts': BAD + filler('a', 3) + BAD }))).toEqual(['error a.ts:1', 'inherited a.ts:5']);
  expect(await marks(repo.write({ 'a.ts': filler('a', 3) + BAD + filler('b', 1) + BAD }))).toEqual([
    'error a.ts:6',
    'inherited a.ts:4',
  ]);
});

test('a copy of a file whose original stays is new', async () => {
  const text = filler('a') + BAD;
  expect(await marks(guarded({ 'a.ts': text }).commit({ 'b.ts': text }))).toEqual(['error b.ts:21']);
});

test('moving a file that holds a complex function and part of a cycle brings nothing new', async () => {
  const branches = Array.from({ length: 8 }, (_, index) => `  if (n === ${index}) return ${index};\n`).join('');
  const text = `import '../lib/b.js';\nexport function pick(n) {\n${branches}}\n`;
  const repo = pullRequest(
    { 'src/a.js': text, 'lib/b.js': "import '../src/a.js';\n", '.gitignore': 'coverage\n' },
    { 'src/a.js': null, 'src/c.js': text, 'lib/b.js': "import '../src/c.js';\n" },
  ).write({ 'coverage/lcov.info': 'SF:src/c.js\nDA:3,0\nend_of_record\n' });
  const { code, found } = await repo.check('arch-fitness', 'crap-diff');
  expect([code, found]).toEqual([0, ['inherited arch/cycle lib/b.js:1']]);
});

test('a move fails where the new path itself breaks a rule', async () => {
  const text = filler('a') + BAD;
  const repo = guarded({ [POLICY]: `${NO_BAD}      paths: src\n`, 'old/a.ts': text, 'src/b.ts': '' });
  expect(await marks(repo.commit({ 'old/a.ts': null, 'src/a.ts': text }))).toEqual(['error src/a.ts:21']);
});

test('what a change repairs gets credit', async () => {
  const repo = guarded({ 'a.ts': filler('a') + BAD }).commit({ 'a.ts': null, 'b.ts': filler('a') });
  const { gate } = await repo.check('arch-fitness');
  expect(gate).toMatchObject({ findings: [], repaired: [{ rule: 'arch/forbidden-pattern', file: 'b.ts' }] });
  expect((await repo.run('check', 'arch-fitness')).out).toContain('repaired 1 finding of the base');
});

test('the same input gives the same report, wherever the clone lies', async () => {
  const report = async () => {
    const repo = guarded({ 'a.ts': BAD }).commit({ 'a.ts': BAD + BAD, 'B.ts': BAD, 'é.ts': BAD });
    return (await repo.run('check', '--format', 'json')).out;
  };
  const first = await report();
  expect(await report()).toBe(first);
  expect(JSON.parse(first).gates[2].findings.map(({ file }) => file)).toEqual(['B.ts', 'a.ts', 'é.ts', 'a.ts']);
});
