import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filler, guarded, marks, NO_BAD, POLICY } from '../support/markers.js';
import { onPosix, Repo, repoWith, scratch } from '../support/repo.js';
import { open } from './support.js';

const BAD = '// BAD\n';

onPosix('files are checked under their real names', async () => {
  const names = ['--output=x.ts', ':(top)a.ts', 'größe.ts', 'new\nline.ts', 'say "hi".ts', 'tab\t.ts', 'two words.ts'];
  const repo = guarded().write(Object.fromEntries(names.map((name) => [name, BAD])));
  const expected = names.map((name) => `error ${name}:1`);
  expect(await marks(repo)).toEqual(expected);
  expect(await marks(repo.commit())).toEqual(expected);
});

test('binary bytes that look like a patch leave other files alone', async () => {
  const pdf = (last) => Buffer.from(`%PDF\n\xff\xfe\x0c@@ -1,2 +9,9 @@\n+++ b/a.py\n${last}`, 'latin1');
  const repo = guarded({ 'doc.pdf': pdf('a'), 'a.py': 'x = 1\n' });
  expect(await marks(repo.commit({ 'doc.pdf': pdf('b'), 'a.py': 'x = 1\n# BAD\n' }))).toEqual(['error a.py:2']);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['no last line end', (text) => text.trimEnd()],
])('lines are counted right with %s', async (_, save) => {
  const repo = guarded({ 'a.ts': save('// BAD\n// two\n// three\n') });
  expect(await marks(repo.commit({ 'a.ts': save('// BAD\n// two\n// BAD too\n') }))).toEqual([
    'error a.ts:3',
    'inherited a.ts:1',
  ]);
});

describe('nothing hides a change', () => {
  test("not the change's own attributes", async () => {
    const attributes = '*.ts -diff binary export-ignore linguist-generated linguist-vendored\n';
    const repo = guarded({ 'a.ts': '' }).commit({ '.gitattributes': attributes, 'a.ts': BAD, 'b.ts': BAD });
    expect(await marks(repo)).toEqual(['error a.ts:1', 'error b.ts:1', 'warning policy/guard-edited .gitattributes:1']);
  });

  test("not the user's git settings", async () => {
    const repo = guarded({ 'src/a.ts': '', 'lib/b.ts': '', '.gitattributes': '*.ts diff=quiet\n' });
    repo.commit({ 'src/a.ts': BAD }).write({ 'lib/b.ts': BAD, 'c.ts': BAD });
    const settings = {
      'diff.external': 'true',
      'diff.quiet.textconv': 'true',
      'diff.noprefix': 'true',
      'diff.relative': 'true',
      'diff.renames': 'copies',
      'color.ui': 'always',
      'status.showUntrackedFiles': 'no',
    };
    for (const [key, value] of Object.entries(settings)) repo.git('config', key, value);
    expect(await marks(repo, '-C', 'src')).toEqual(['error c.ts:1', 'error lib/b.ts:1', 'error src/a.ts:1']);
  });

  test('not a mark in the index, which stays as it was', async () => {
    const repo = guarded({ 'a.ts': '', 'b.ts': '' });
    repo.git('update-index', '--assume-unchanged', 'a.ts');
    repo.git('update-index', '--skip-worktree', 'b.ts');
    repo.write({ 'a.ts': BAD, 'b.ts': BAD, 'c.ts': BAD });
    const index = () => readFileSync(join(repo.dir, '.git/index'));
    const before = index();
    expect(await marks(repo)).toEqual(['error a.ts:1', 'error b.ts:1', 'error c.ts:1']);
    expect(index()).toEqual(before);
  });

  test('not a replaced object', async () => {
    const repo = guarded({ 'a.ts': '' }).commit({ 'a.ts': BAD });
    repo.git('replace', 'main^{tree}', 'HEAD^{tree}');
    expect(await marks(repo)).toEqual(['error a.ts:1']);
  });
});

describe('the working tree', () => {
  test('is the head: staged, edited and untracked files count, ignored and mended ones do not', async () => {
    const repo = guarded({ '.gitignore': 'ignored.ts\n', 'edited.ts': '' });
    repo.commit({ 'mended.ts': BAD, 'gone.ts': BAD }).write({ 'staged.ts': BAD });
    repo.git('add', 'staged.ts');
    repo.write({ 'edited.ts': BAD, 'new.ts': BAD, 'ignored.ts': BAD, 'mended.ts': '', 'gone.ts': null });
    expect(await marks(repo)).toEqual(['error edited.ts:1', 'error new.ts:1', 'error staged.ts:1']);
  });

  test('may hold a file that was moved without telling git', async () => {
    const text = filler('a') + BAD;
    const repo = guarded({ 'a.ts': text }).write({ 'a.ts': null, 'b.ts': `// Moved.\n${text}` });
    expect(await marks(repo)).toEqual(['inherited b.ts:22']);
  });

  test('may be sparse', async () => {
    const repo = guarded({ 'far/a.ts': BAD }).commit({ 'near/b.ts': BAD });
    repo.git('sparse-checkout', 'set', 'near', '.github');
    expect(await marks(repo, '--all')).toEqual(['error far/a.ts:1', 'error near/b.ts:1']);
  });

  test('may be a linked one', async () => {
    const linked = new Repo(join(scratch(), 'linked'));
    guarded().git('worktree', 'add', '-q', '-b', 'other', linked.dir);
    expect(await marks(linked.write({ 'a.ts': BAD }))).toEqual(['error a.ts:1']);
  });

  test('may hold another repository, or a submodule', async () => {
    const repo = guarded();
    repo.git('clone', '-q', repoWith({ 'a.ts': BAD }).dir, 'inner.ts');
    expect(await open(repo, ({ everyFile }) => everyFile)).toEqual([]);
    expect(await marks(repo.commit())).toEqual([]);
    const inner = new Repo(join(repo.dir, 'inner.ts')).commit({ 'b.ts': BAD });
    repo.git('config', 'diff.ignoreSubmodules', 'all');
    const [{ after }] = await open(repo, ({ everyFile }) => everyFile);
    expect([after.mode, after.id]).toEqual(['160000', expect.stringMatching(`^(0+|${inner.head})$`)]);
  });

  test('can be audited before the first commit', async () => {
    const repo = new Repo();
    repo.git('init', '-q');
    expect(await marks(repo.write({ [POLICY]: NO_BAD, 'a.ts': BAD }), '--all')).toEqual(['error a.ts:1']);
  });

  onPosix('may differ only in a mode', async () => {
    const repo = guarded({ 'a.ts': BAD });
    chmodSync(join(repo.dir, 'a.ts'), 0o755);
    expect(await marks(repo)).toEqual(['inherited a.ts:1']);
  });
});

test('commit ids may be SHA-256', async () => {
  const repo = new Repo();
  repo.git('init', '-q', '-b', 'main', '--object-format=sha256');
  repo.commit({ [POLICY]: NO_BAD }).branch('topic');
  expect(await marks(repo.commit({ 'a.ts': BAD }).write({ 'b.ts': BAD }))).toEqual(['error a.ts:1', 'error b.ts:1']);
});

describe('a file that cannot be read is reported, not passed', () => {
  const reasons = async (repo) =>
    (await repo.check('arch-fitness')).findings.map(({ rule, file, message }) => `${rule} ${file} ${message}`);

  onPosix('links are followed inside the repository, and never out of it', async () => {
    const outside = join(scratch(), 'secret.ts');
    writeFileSync(outside, '// BAD secret\n');
    const repo = guarded({ 'notes/a.txt': BAD });
    const links = { 'in.ts': 'notes/a.txt', 'loop.ts': 'loop.ts', 'out.ts': outside, 'up.ts': '../secret.ts' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(repo.dir, name));
    const nowhere = (name) => expect.stringMatching(`^arch/unreadable ${name} .*leads to no file in the repository`);
    const expected = [
      expect.stringMatching(/^arch\/forbidden-pattern in.ts/),
      expect.stringMatching(/^arch\/unreadable loop.ts .*more than the limit of 8 links/),
      ...['out.ts', 'up.ts'].map(nowhere),
    ];
    expect(await reasons(repo)).toEqual(expected);
    expect(await reasons(repo.commit())).toEqual(expected);
  });

  test('one in UTF-16, and one over the limit', async () => {
    const repo = guarded().write({
      'big.ts': Buffer.alloc(20 * 2 ** 20 + 1, '/'),
      'wide.ts': Buffer.from(`\uFEFF${BAD}`, 'utf16le'),
    });
    const expected = [
      expect.stringMatching(/^arch\/unreadable big.ts .*larger than the limit of 20 MB/),
      expect.stringMatching(/^arch\/unreadable wide.ts .*UTF-16/),
    ];
    expect(await reasons(repo)).toEqual(expected);
    // With the files gone from the working tree's diff, they are read from git.
    expect((await repo.commit().check('arch-fitness', '--all')).found).toEqual([
      'error arch/unreadable big.ts:1',
      'error arch/unreadable wide.ts:1',
    ]);
  });
});
