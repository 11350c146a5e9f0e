import { guarded } from '../support/markers.js';
import { capped, holding } from './support.js';

/** A change that deletes the files of a tree which, like `depth` nested loops, lists `width` names at each level. */
function deleting({ width, depth, name }) {
  const repo = guarded();
  let entry = `100644 blob ${repo.feed('', 'hash-object', '-w', '--stdin')}`;
  for (let level = 0; level < depth; level++) {
    const rows = Array.from({ length: width }, (_, index) => `${entry}\t${name}${index}\n`);
    entry = `040000 tree ${repo.feed(rows.join(''), 'mktree')}`;
  }
  const base = repo.git('commit-tree', '-m', 'Wide', entry.split(' ')[2]);
  repo.git('update-ref', 'refs/heads/main', base);
  repo.git('update-ref', 'HEAD', repo.git('commit-tree', '-m', 'Narrow', '-p', base, 'HEAD^{tree}'));
  return repo;
}

test('changed files', () => {
  expect(capped(deleting({ width: 317, depth: 2, name: 'a' }), 'arch-fitness')).toEqual({
    code: 2,
    said: [
      'The change has 100490 files, more than the limit of 100000. Split it, or have git ignore what is installed or built.',
    ],
  });
});

test('the listing of a repository', () => {
  expect(capped(deleting({ width: 9, depth: 5, name: 'a'.repeat(500) }), 'arch-fitness')).toEqual({
    code: 2,
    said: [expect.stringMatching(/^The repository is too large: git \S+ lists more than the limit of 128 MB\.$/)],
  });
});

test('commits', () => {
  const repo = guarded({ 'docs/daw/prd/PRD.md': '' });
  const commit = 'commit refs/heads/topic\ncommitter T <t@t> 0 +0000\ndata 0\n';
  repo.feed(`${commit}from refs/heads/main\n${commit.repeat(10_000)}`, 'fast-import');
  expect(capped(repo.write({ 'a.ts': 'export {};\n' }), 'handoff-gate')).toEqual({
    code: 2,
    said: holding('The change has more than the limit of 10000 commits.'),
  });
});
