import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { diffLines } from '../../src/change/lines.js';
import { pullRequest, repoWith } from '../support/repo.js';
import { open, stage } from './support.js';

const committed = (repo, use) => open(repo, use, { platform: { head: repo.head } });
const outcome = (reading) => reading.catch((error) => error.message);

describe('a snapshot', () => {
  let long;
  let small;
  let repo;
  beforeAll(() => {
    long = Array.from({ length: 40_000 }, (_, line) => `line ${line}\n`).join('');
    small = Array.from({ length: 3000 }, (_, index) => [`many/${index}`, `${index}`]);
    repo = repoWith({
      ...{ 'a.ts': 'a\n', 'a/b': '', 'a/c/d': '', a0: '', 'a-b/c': '', 'long.txt': long, 'late.txt': 'text\0' },
      ...{ 'mixed.txt': '\uFEFFa\r\nb\rc\n', 'le.txt': Buffer.from([255, 254, 65, 1]), 'nul.txt': 'abc\0' },
      ...{
        'be.txt': Buffer.from([254, 255, 1, 65]),
        'lines.txt': '\n'.repeat(1e6),
        'over.txt': `${'\n'.repeat(1e6)}a`,
      },
      ...{ 'wide.txt': 'a'.repeat(1e6 + 1), 'wide-lines.txt': 'a\n'.repeat(1e6) },
    }).branch('topic');
    const files = small.map(([path, text]) => `M 100644 inline ${path}\ndata ${text.length}\n${text}\n`).join('');
    repo.feed(
      `commit refs/heads/topic\ncommitter T <t@t> 0 +0000\ndata 0\nfrom refs/heads/main\n${files}`,
      'fast-import',
    );
  });

  test('lists a folder, and not those with like names', () =>
    committed(repo, ({ base }) => {
      expect([base.under('a'), base.under('a/c'), base.under('b')]).toEqual([['a/b', 'a/c/d'], ['a/c/d'], []]);
      expect(base.under('').slice(0, 5)).toEqual(['a-b/c', 'a.ts', 'a/b', 'a/c/d', 'a0']);
    }));

  test('gives each of many readers its own file, however git cuts its output', () =>
    committed(repo, async ({ head }) => {
      const wanted = [['a/b', ''], ['long.txt', long], ...small];
      expect(await Promise.all(wanted.map(async ([path]) => [path, await head.read(path)]))).toEqual(wanted);
      expect([await head.readIfPresent('a.ts'), await head.readIfPresent('a')]).toEqual(['a\n', undefined]);
    }));

  test('gives clean text, or says why it cannot', () =>
    committed(repo, async ({ head }) => {
      expect([await head.read('mixed.txt'), await head.read('late.txt')]).toEqual(['a\nb\nc\n', 'text\0']);
      expect(String(await head.bytes('mixed.txt'))).toBe('\uFEFFa\r\nb\rc\n');
      for (const path of ['le.txt', 'be.txt', 'nul.txt']) {
        expect(await outcome(head.read(path))).toBe(
          `${path}: it is UTF-16 or binary, not UTF-8 text; save it as UTF-8`,
        );
      }
      const lengths = ['lines.txt', 'wide.txt', 'wide-lines.txt'].map(async (path) => (await head.read(path)).length);
      expect(await Promise.all(lengths)).toEqual([1e6, 1e6 + 1, 2e6]);
      expect(await outcome(head.read('over.txt'))).toBe('over.txt: it has more than the limit of 1000000 lines');
    }));
});

test('a file is parsed once for both sides, unless it differs', async () => {
  const repo = pullRequest({ same: 'a', twin: 'a', edited: 'b' }, { edited: 'c' });
  const parsed = [];
  const parse = (text, path) => parsed.push(`${path} ${text}`);
  await open(repo, async ({ base, head }) => {
    for (const path of ['same', 'twin', 'edited'])
      for (const side of [base, head, head]) await side.derive(path, parse);
    expect(await head.bytes('twin')).toBe(await base.bytes('same'));
  });
  expect(parsed).toEqual(['same a', 'twin a', 'edited b', 'edited c']);
});

test('links lead through links and folders, and never out of the repository', async () => {
  const chain = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`hop${at + 1}`, at ? `hop${at}` : 'lib/a']));
  const repo = stage(repoWith({ 'lib/a': 'old', 'etc/passwd': 'ours' }), '120000', {
    ...chain,
    ...{ 'web/up': '../lib/a', 'web/folder': '../lib', through: './web/folder/a', back: 'web/folder/../lib/a' },
    ...{ absolute: '/etc/passwd', outside: '../lib/a', 'web/out': '../..', far: 'web/out/lib/a', dead: 'absent' },
  });
  stage(repo.branch('topic'), '100644', { 'lib/a': 'new' });
  await committed(repo, async ({ base, head }) => {
    for (const link of ['hop8', 'web/up', 'through', 'back']) {
      expect([await base.read(link), await head.read(link), await head.realPath(link)]).toEqual([
        'old',
        'new',
        'lib/a',
      ]);
    }
    expect(await outcome(head.read('hop9'))).toBe('hop9: it leads through more than the limit of 8 links');
    for (const link of ['absolute', 'outside', 'far', 'dead', 'web/folder']) {
      expect(await outcome(head.read(link))).toBe(
        `${link}: it is a symbolic link that leads to no file in the repository`,
      );
    }
  });
});

test('what goes missing during a run is named, and nothing waits for ever', async () => {
  const repo = pullRequest({ lost: 'lost', kept: 'kept', late: 'late' }, {}).write({ fleeting: 'a' });
  const id = repo.git('rev-parse', 'HEAD:lost');
  await open(repo, async ({ head }) => {
    rmSync(join(repo.dir, '.git/objects', id.slice(0, 2), id.slice(2)), { force: true });
    repo.write({ fleeting: null });
    expect(await Promise.all(['lost', 'kept', 'fleeting'].map((path) => outcome(head.read(path))))).toEqual([
      `The git object ${id} is missing from this clone. Fetch it again.`,
      'kept',
      'fleeting: it is not a regular file',
    ]);
  });
  await open(
    repo,
    async ({ head }) => {
      repo.write({ '.git/HEAD': null });
      for (const path of ['kept', 'late']) {
        expect(await outcome(head.read(path))).toMatch(/^git cat-file ended early: fatal: not a git repository.*\S$/s);
      }
    },
    { all: true, platform: { head: repo.head } },
  );
});

test('lines that are too costly to match count as changed, and those around them do not', () => {
  const lines = Array.from({ length: 20_000 }, (_, line) => `${line}\n`);
  const { added, removed } = diffLines(`a\n${lines.join('')}z\n`, `a\n${lines.toReversed().join('')}z\n`);
  expect([added.size, removed.size, added.has(1), added.has(20_002)]).toEqual([20_000, 20_000, false, false]);
});
