import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { git, gitAnswer } from '../../src/change/git.js';
import { guarded, marks } from '../support/markers.js';
import { onPosix, pullRequest, repoWith, scratch, withEnv } from '../support/repo.js';
import { open, summary } from './support.js';

const BAD = '// BAD\n';

describe('no name becomes an option of git', () => {
  const loot = scratch();
  const option = `--output=${join(loot, 'written')}`;
  afterEach(() => expect(readdirSync(loot)).toEqual([]));

  test('not the value of --base', async () => {
    const repo = guarded();
    for (const base of [option, '--all', '-h', '--', '--default=main', '']) {
      await expect(marks(repo, `--base=${base}`)).rejects.toThrow(
        `The base "${base}" is no branch or commit of this clone. Fetch it, or name another.`,
      );
    }
  });

  test("not the base's branch, the default branch or our own", async () => {
    const repo = guarded().commit({ 'a.ts': BAD });
    repo.git('update-ref', 'refs/remotes/origin/--octopus', 'main');
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/--octopus');
    repo.git('update-ref', 'refs/heads/--all', 'HEAD');
    repo.git('symbolic-ref', 'HEAD', 'refs/heads/--all');
    expect(await marks(repo, '--base=--octopus')).toEqual(['error a.ts:1']);
    const [platform, commits] = await open(repo, async (change) => [change.platform, await change.commits()]);
    expect([platform, commits.length]).toEqual([
      { branch: '--all', target: '--octopus', defaultBranch: '--octopus' },
      1,
    ]);
  });

  test('not a file, nor is a file that is named like a commit taken for one', async () => {
    const repo = repoWith({});
    const names = ['--cached', '-p', repo.head, `${repo.head}..HEAD`, 'HEAD'].sort();
    repo.branch('topic').write(Object.fromEntries(names.map((name) => [name, name])));
    const added = names.map((name) => `added ${name}`);
    expect(await open(repo, ({ files }) => summary(files))).toEqual(added);
    expect(await open(repo.commit(), async (change) => summary((await change.commits())[0].files))).toEqual(added);
  });
});

test('a path is never a pattern', async () => {
  const repo = repoWith({ '[a].ts': '', 'a.ts': '' });
  expect(await gitAnswer(repo.dir, ['ls-files', '--', '[a].ts'])).toBe('[a].ts');
});

test("a hook's variables do not aim git at another repository", async () => {
  const [repo, other] = [guarded().write({ 'a.ts': BAD }), repoWith({ 'b.ts': BAD })];
  const home = join(other.dir, '.git');
  const hook = { GIT_DIR: home, GIT_WORK_TREE: other.dir, GIT_INDEX_FILE: join(home, 'index') };
  expect(await withEnv(hook, () => marks(repo))).toEqual(['error a.ts:1']);
});

onPosix('a git that the change commits is not run, even where the working directory is searched', async () => {
  const repo = guarded();
  writeFileSync(join(repo.dir, 'git'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  expect(await withEnv({ PATH: `.:${process.env.PATH}` }, () => marks(repo))).toEqual([]);
});

test('where git is missing or fails, its own words are passed on', async () => {
  const repo = guarded();
  await expect(git(repo.dir, ['cat-file', '-t', 'absent'])).rejects.toThrow(
    /^git cat-file failed: fatal: Not a valid object name absent$/,
  );
  await withEnv({ PATH: scratch() }, async () => {
    const missing = /^git could not be started \(.*ENOENT\)\. Install git\.$/;
    await expect(gitAnswer(repo.dir, ['version'])).rejects.toThrow(missing);
    await expect(marks(repo)).rejects.toThrow(missing);
  });
  await expect(marks(repo, '-C', '.git')).rejects.toThrow(/^git rev-parse failed: .*work tree/);
});

describe('the checkout', () => {
  test('with CRLF line ends gives the bytes that were committed', async () => {
    const repo = pullRequest({ 'a.txt': 'a\n', 'same.txt': 's\n' }, { 'a.txt': 'b\n' });
    repo.git('config', 'core.autocrlf', 'true');
    repo.git('config', 'core.safecrlf', 'true');
    repo.write({ 'a.txt': null, 'same.txt': null }).git('-c', 'core.autocrlf=true', 'checkout', '--', '.');
    for (const name of ['a.txt', 'same.txt']) utimesSync(join(repo.dir, name), 1e9, 1e9);
    repo.git('-c', 'core.autocrlf=true', 'update-index', '--refresh');
    expect(readFileSync(join(repo.dir, 'a.txt'), 'utf8')).toBe('b\r\n');
    await open(repo.write({ 'new.txt': 'n\n' }), async ({ files, head }) => {
      expect([summary(files), String(await head.bytes('a.txt'))]).toEqual([['modified a.txt', 'added new.txt'], 'b\n']);
    });
  });

  test('may have new file times and no other change', async () => {
    const repo = pullRequest({ 'a.txt': 'a\n' }, {});
    repo.git('config', 'diff.autoRefreshIndex', 'false');
    utimesSync(join(repo.dir, 'a.txt'), 1e9, 1e9);
    expect(await open(repo, ({ files }) => files)).toEqual([]);
  });

  onPosix('may have a link to the outside where a folder was, and nothing behind it is read', async () => {
    const [repo, outside] = [guarded({ 'src/a.ts': '' }), scratch()];
    for (const name of ['a.ts', 'b.ts']) writeFileSync(join(outside, name), BAD);
    symlinkSync(outside, join(repo.write({ src: null }).dir, 'src'));
    expect(await open(repo, ({ files }) => summary(files))).toEqual(['added src', 'deleted src/a.ts']);
    expect(await marks(repo, '--all')).toEqual([]);
    expect(existsSync(join(outside, 'a.ts'))).toBe(true);
  });

  // Other systems allow no such name.
  (process.platform === 'linux' ? test : test.skip)('may hold a name that is not UTF-8', async () => {
    const repo = guarded().write({ 'real\uFFFD.ts': BAD });
    expect(await marks(repo)).toEqual(['error real\uFFFD.ts:1']);
    writeFileSync(Buffer.from(join(repo.dir, 'caf\xe9.ts'), 'latin1'), BAD);
    await expect(marks(repo)).rejects.toThrow(
      'The name of caf\uFFFD.ts is not UTF-8. Rename the file, or have git ignore it.',
    );
    expect(await marks(repo.commit())).toEqual(['error caf\uFFFD.ts:1', 'error real\uFFFD.ts:1']);
  });
});
