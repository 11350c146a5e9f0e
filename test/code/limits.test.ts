import { repoWith } from '../support/repo.js';

const DEEP = `${'('.repeat(20_000)}x${')'.repeat(20_000)}`;
const report = (...paths) => paths.map((path) => `SF:${path}\nDA:1,1\nend_of_record\n`).join('');

test('an oversized file is reported by each gate that needs it', async () => {
  const huge = `//${'x'.repeat(21 * 2 ** 20)}\n`;
  const paths = ['src/a.ts', 'src/A.java', 'src/a.test.ts', 'test/maybe.js'];
  const repo = repoWith({ 'README.md': '' }).write(Object.fromEntries(paths.map((path) => [path, huge])));
  const { findings, found } = await repo
    .write({ 'lcov.info': report('src/a.ts', 'src/A.java') })
    .check('arch-fitness', 'crap-diff', 'test-integrity');
  expect(found).toEqual([
    'error arch/unreadable src/A.java:1',
    'error arch/unreadable src/a.ts:1',
    'warning arch/unreadable src/a.test.ts:1',
    'warning arch/unreadable test/maybe.js:1',
    'error crap/unparsed src/A.java:1',
    'error crap/unparsed src/a.ts:1',
    'error tests/unreadable src/a.test.ts:1',
    'warning tests/unreadable src/A.java:1',
    'warning tests/unreadable src/a.ts:1',
    'warning tests/unreadable test/maybe.js:1',
  ]);
  expect(findings.filter(({ message }) => !message.includes('larger than the limit of 20 MB'))).toEqual([]);
});

test('code that is nested too deeply is reported by each gate that needs its tree', async () => {
  const repo = repoWith({ 'README.md': '' }).write({
    'src/a.js': `export function a(x) {\n  return require('./b.js') + ${DEEP};\n}\n`,
    'src/a.py': `def a(x):\n    return ${DEEP}\n`,
    'test/test_a.py': `def test_a():\n    assert ${DEEP}\n`,
    'lcov.info': report('src/a.js', 'src/a.py'),
  });
  const result = await repo.check('arch-fitness', 'crap-diff', 'test-integrity');
  const { findings, found } = result;
  expect(found).toEqual([
    'error arch/unreadable src/a.js:1',
    'error crap/unparsed src/a.js:1',
    'error crap/unparsed src/a.py:1',
  ]);
  expect(result.report.gates[2].reason).toBe('test/test_a.py: its code is nested too deeply to be read');
  expect(findings.filter(({ message }) => !message.includes('nested too deeply'))).toEqual([]);
});

test('a file that is too large to parse is reported, and its imports are still judged', async () => {
  const filler = 'x'.repeat(6 * 2 ** 20);
  const repo = repoWith({ 'README.md': '' }).write({
    'src/a.js': `import './a.js';\n//${filler}\n`,
    'test/test_a.py': `def test_a():\n    pass\n#${filler}\n`,
    'lcov.info': report('src/a.js'),
  });
  const { findings, found } = await repo.check('arch-fitness', 'crap-diff', 'test-integrity');
  expect(found).toEqual([
    'error arch/cycle src/a.js:1',
    'error crap/unparsed src/a.js:1',
    'error tests/unreadable test/test_a.py:1',
  ]);
  expect(findings.slice(1).filter(({ message }) => !message.includes('limit of 5 MB for parsing'))).toEqual([]);
});
