import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installLocked } from '../../src/scratch/tool.js';
import { repoWith } from '../support/repo.js';

const read = (name) => readFileSync(join('test/mutation/runners', name), 'utf8');

/** A `node_modules` with real jest, vitest and mocha. */
export async function runners() {
  return join(
    await installLocked('test-runners', read('package.json'), read('package-lock.json'), () => {}),
    'node_modules',
  );
}

export const JEST = { scripts: { test: 'jest' }, jest: { transform: {} } };

/** A repository whose packages are installed. */
export async function project(manifest, files) {
  const repo = repoWith({ '.gitignore': 'node_modules\n', 'package.json': JSON.stringify(manifest), ...files });
  symlinkSync(await runners(), join(repo.dir, 'node_modules'), 'junction');
  return repo;
}

/** One worker is cheapest for so few mutants. */
export function mutate(repo, ...args) {
  return repo.check('differential-mutation', '--mutation-workers', '1', ...args);
}

export function textOf(repo, path) {
  return readFileSync(join(repo.dir, path), 'utf8');
}

/** For `write` and `commit`: each file with one piece of text replaced. */
export function edited(repo, edits) {
  return Object.fromEntries(
    Object.entries(edits).map(([path, [before, after]]) => {
      expect(textOf(repo, path)).toContain(before);
      return [path, textOf(repo, path).replace(before, () => after)];
    }),
  );
}

/** Such as "src/a.js:1 a - b Killed". */
export function verdicts({ gate }) {
  return gate.details.mutants.map(({ file, line, replacement, status }) => `${file}:${line} ${replacement} ${status}`);
}

export function undetected(result) {
  return verdicts(result).filter((each) => !/(Killed|Timeout)$/.test(each));
}
