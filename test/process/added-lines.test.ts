import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { repoWith } from '../support/repo.js';
import { code, project } from './dae-sample.js';
import { brancher, withChangeOf } from './support.js';

const BIG = code(120, 'big');
const CALLS = Array.from({ length: 40 }, (_, n) => `run('job${n}', first, (x) => x + ${n});\n`).join('');
const WRAPPED = CALLS.replace(/run\('(\w+)', first, \(x\) => (.*)\);/g, 'run(\n  "$1",\n  first,\n  x => $2,\n)');
const BASE = {
  ...project(),
  'src/big.js': BIG,
  'src/calls.js': CALLS,
  'src/wrapped.js': WRAPPED,
  'test/kit.js': code(110, 'kit'),
  'vendor/old.js': code(1, 'old'),
};
const branch = brancher(BASE);

async function counted(repo) {
  const { findings } = await repo.check('handoff-gate');
  expect(findings.map(({ rule }) => rule)).toEqual(['handoff/unplanned-code']);
  return Number(/adds (\d+) line/.exec(findings[0].message)[1]);
}

const [FIRST, SECOND] = [BIG.slice(0, BIG.indexOf('export const big50')), BIG.slice(BIG.indexOf('export const big50'))];
test.each([
  ['a renamed file', { 'src/big.js': null, 'lib/large.js': BIG }, 0],
  [
    'a file split in two, with one new line',
    { 'src/big.js': FIRST, 'src/rest.js': `import './big.js';\n${SECOND}` },
    1,
  ],
  ['blocks that swap places', { 'src/big.js': SECOND + FIRST }, 0],
  ['a copy whose original stays', { 'src/copy.js': BIG }, 120],
  ['one move and one copy', { 'src/big.js': null, 'src/a.js': BIG, 'src/b.js': BIG }, 120],
  [
    'indentation, blank lines and line ends',
    { 'src/big.js': BIG.replaceAll('\n', '\r\n\r\n').replaceAll('export', '\texport') },
    0,
  ],
  ['statements that are wrapped', { 'src/calls.js': WRAPPED }, 0],
  ['statements that are joined', { 'src/wrapped.js': CALLS }, 0],
  ['an edit among reformatted lines', { 'src/big.js': BIG.replaceAll(';', '').replace('= 7\n', '= 8 - 1\n') }, 1],
  ['a shortened line', { 'src/calls.js': CALLS.replace('x + 3)', 'x)') }, 1],
  ['new statements count with their closing lines', { 'src/new.js': 'start(\n  now,\n);\n' }, 3],
  ['a test that becomes production code', { 'test/kit.js': null, 'src/kit.js': code(110, 'kit') }, 110],
  ['a deletion', { 'src/big.js': null }, 0],
  [
    'beside tests, docs and vendored code',
    { 'src/new.js': code(2), 'test/a.js': BIG, 'a.md': BIG, 'vendor/a.js': BIG },
    2,
  ],
])('%s', async (_, files, lines) => {
  expect(await counted(branch('topic', files))).toBe(lines);
});

test('a link counts the code that it brings in from elsewhere', async () => {
  const repo = branch('topic').write({ 'notes.txt': BIG });
  symlinkSync('../notes.txt', join(repo.dir, 'src/hidden.js'));
  symlinkSync('big.js', join(repo.dir, 'src/alias.js'));
  expect(await counted(repo.commit())).toBe(120);
});

describe('reverts', () => {
  const KEPT = code(10, 'kept');
  const removed = () => {
    const repo = repoWith({
      ...project(),
      'src/big.js': KEPT + BIG,
      'src/gone.js': code(30, 'gone'),
      'src/old.js': code(9, 'old'),
    });
    repo.git('mv', 'src/old.js', 'src/new.js');
    return repo.commit({ 'src/big.js': KEPT, 'src/gone.js': null, 'notes.md': 'Removed' });
  };

  test('an exact one adds nothing, whatever its message, and beside other work', async () => {
    const repo = removed()
      .commit({ 'src/big.js': `// A later edit\n${KEPT}` })
      .branch('topic');
    repo.git('revert', '--no-commit', 'HEAD~1');
    expect(await counted(repo.commit({}, 'Bring it back'))).toBe(0);
    expect(await counted(repo.commit({ 'src/more.js': code(3) }))).toBe(3);
  });

  test('one that is partial or edited is new code, whatever its message', async () => {
    const repo = removed().branch('topic');
    repo.git('revert', '--no-edit', 'HEAD');
    expect(await counted(repo.commit({ 'src/big.js': `${KEPT + BIG}more();\n` }))).toBe(151);
    expect(await counted(repo.commit({ 'src/big.js': KEPT + BIG, 'src/gone.js': null }))).toBe(120);
  });
});

test('a merge commit lists what it changes itself, and not what it brings in', async () => {
  const repo = branch('side', { 'src/side.js': code(1) });
  branch('topic', { 'src/own.js': code(2, 'own') }).git('merge', '--no-commit', 'side');
  repo.commit({ 'src/slipped.js': code(3, 'slipped'), 'src/big.js': null, 'src/own.js': code(1, 'own') });
  const { files } = (await withChangeOf(repo, (change) => change.commits())).at(-1);
  expect(files.map(({ status, path, after }) => [status, path, after?.id])).toEqual([
    ['deleted', 'src/big.js', undefined],
    ['modified', 'src/own.js', repo.git('rev-parse', 'HEAD:src/own.js')],
    ['added', 'src/slipped.js', repo.git('rev-parse', 'HEAD:src/slipped.js')],
  ]);
});
