import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SETTINGS = ['user.name=Bench', 'user.email=bench@example.com', 'commit.gpgsign=false', 'gc.auto=0'];

export function git(dir, ...args) {
  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...settings, ...args], { cwd: dir, encoding: 'utf8', maxBuffer: 2 ** 28 }).trim();
}

export function write(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

export function commit(dir, files, message = 'Change') {
  write(dir, files);
  git(dir, 'add', '-A');
  git(dir, 'commit', '-q', '--allow-empty', '-m', message);
}

/** Commits what `dir` holds, plus `base`, on `main`, packed as a clone is. Then commits `head` on a branch. */
export function pullRequest(dir, base, head, branch = 'topic') {
  mkdirSync(dir, { recursive: true });
  git(dir, 'init', '-q', '-b', 'main');
  commit(dir, base, 'Base');
  git(dir, 'gc', '-q');
  git(dir, 'checkout', '-q', '-b', branch);
  // git rereads files that are as new as its index, which a clone of any age is spared.
  execFileSync('sleep', ['1']);
  commit(dir, head);
  return dir;
}
