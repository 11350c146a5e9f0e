import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { guarded, marks, NO_BAD, POLICY } from '../support/markers.js';
import { Repo, repoWith } from '../support/repo.js';
import { open } from './support.js';

const BAD = '// BAD\n';

function cloneOf(origin, ...options) {
  const clone = new Repo();
  clone.git('clone', '-q', ...options, pathToFileURL(origin.dir).href, '.');
  return clone;
}

test('what the base gained since the branch left it is no part of the change', async () => {
  const repo = guarded({ 'old.ts': BAD }).commit({ 'a.ts': BAD });
  repo.git('checkout', '-q', 'main');
  repo.commit({ 'b.ts': BAD, 'old.ts': '' }).git('checkout', '-q', 'topic');
  expect(await marks(repo)).toEqual(['error a.ts:1']);
  repo.git('merge', '-q', '--no-commit', 'main');
  expect(await marks(repo)).toEqual(['error a.ts:1']);
  expect(await marks(repo.commit())).toEqual(['error a.ts:1']);
});

test('--base takes a branch, a tag or a revision', async () => {
  const repo = guarded().commit({ 'a.ts': BAD }).branch('stacked').commit({ 'b.ts': BAD }).write({ 'c.ts': BAD });
  repo.git('tag', '-a', '-m', 'First', 'v1', 'topic');
  for (const base of ['topic', 'refs/heads/topic', 'v1', 'HEAD~1']) {
    expect(await marks(repo, '--base', base)).toEqual(['error b.ts:1', 'error c.ts:1']);
  }
  expect(await marks(repo, '--base', 'HEAD')).toEqual(['error c.ts:1']);
});

test.each(['master', 'trunk', 'develop'])('the default branch may be %s', async (name) => {
  const repo = guarded().commit({ 'a.ts': BAD });
  repo.git('branch', '-m', 'main', name);
  expect(await marks(repo)).toEqual(['error a.ts:1']);
});

test("the remote's default branch is the base, so unpushed commits on it are judged", async () => {
  const origin = repoWith({ [POLICY]: NO_BAD })
    .branch('stable')
    .commit({ 'old.ts': BAD });
  const clone = cloneOf(origin).commit({ 'a.ts': BAD });
  expect(await marks(clone)).toEqual(['error a.ts:1']);
  expect(await marks(clone, '--base', 'stable')).toEqual([]);
  expect(await marks(clone, '--base', 'origin/stable')).toEqual(['error a.ts:1']);
  expect(await marks(clone, '--base', 'main')).toEqual(['error a.ts:1', 'error old.ts:1']);
});

test('the base names the branch that the change aims at', async () => {
  const clone = cloneOf(repoWith({}).branch('release/1').commit().branch('stable').commit()).branch('topic');
  clone.git('update-ref', 'refs/remotes/upstream/next', 'HEAD');
  const targets = { 'release/1': 'release/1', 'upstream/next': 'next', 'origin/HEAD': 'stable', HEAD: undefined };
  for (const [base, target] of Object.entries(targets)) {
    const { platform } = await open(clone, (change) => change, { base });
    expect(platform).toEqual({ branch: 'topic', target, defaultBranch: 'stable' });
  }
  // As in a checkout on GitHub: no branch is checked out, and the remote's HEAD is unknown.
  clone.git('checkout', '-q', '--detach');
  clone.git('update-ref', '--no-deref', 'refs/remotes/origin/HEAD', 'HEAD');
  expect((await open(clone, (change) => change)).platform).toEqual({ target: 'main', defaultBranch: 'main' });
});

test('a shallow clone with no merge base says how to get one', async () => {
  const clone = cloneOf(guarded().commit({ 'a.ts': BAD }), '--depth=1', '--no-single-branch');
  await expect(marks(clone, '--base', 'main')).rejects.toThrow('This clone is shallow: run `git fetch --unshallow`.');
});

test('a missing object is "could not check"', async () => {
  const repo = guarded().commit({ 'a.ts': BAD });
  const id = repo.git('rev-parse', `main:${POLICY}`);
  rmSync(join(repo.dir, '.git/objects', id.slice(0, 2), id.slice(2)), { force: true });
  await expect(marks(repo)).rejects.toThrow(id);
});

describe('in a subfolder', () => {
  let repo;
  beforeAll(() => {
    repo = guarded({
      'web/package.json': '{}',
      'api/package.json': '{}',
      'api/.github/gatehouse.yml': `${NO_BAD}      paths: src\n`,
    });
    repo.commit({ 'web/src/a.ts': BAD, 'web/b.ts': BAD, 'api/src/c.ts': BAD, 'api/d.ts': BAD, 'tools/e.ts': BAD });
  });

  test('the project around it is judged, on the nearest policy', async () => {
    expect(await marks(repo, '-C', 'web/src')).toEqual(['error web/b.ts:1', 'error web/src/a.ts:1']);
    expect((await repo.check('arch-fitness', '-C', 'web/src')).report.scope).toBe('web');
  });

  test("a policy's globs start at its own project", async () => {
    expect(await marks(repo, '-C', 'api')).toEqual(['error api/src/c.ts:1']);
  });

  test('a folder that is no project stands for the whole repository', async () => {
    expect(await marks(repo, '-C', 'tools')).toHaveLength(5);
  });
});
