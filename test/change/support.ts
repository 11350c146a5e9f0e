import { withChange } from '../../src/suite/run.js';

/** Lends the change as a gate gets it. */
export function open(repo, use, { base, all, directory = repo.dir, ...request } = {}) {
  return withChange({ directory, gates: [], options: { base, all }, ...request }, async (change) => use(change));
}

/** Such as "renamed a.ts b.ts". */
export function summary(files) {
  return files.map(({ status, basePath, path }) => [status, ...new Set([basePath ?? path, path])].join(' '));
}

/** Commits links and submodules without the file system, which may allow neither. */
export function stage(repo, mode, entries) {
  for (const [path, content] of Object.entries(entries)) {
    const id = mode === '160000' ? content : repo.feed(content, 'hash-object', '-w', '--stdin');
    repo.git('update-index', '--add', '--replace', '--cacheinfo', mode, id, path);
  }
  repo.git('commit', '-q', '-m', 'Stage');
  return repo;
}
