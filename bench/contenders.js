import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { git } from './repository.js';

export const dist = fileURLToPath(new URL('../dist', import.meta.url));

export const bareNode = { name: 'node -e 0', baseline: true, command: [process.execPath, '-e', '0'] };

/** `verify` gets the parsed JSON report, and returns false when that is not what the case was built to give. */
export function cli(dir, args, verify) {
  return {
    name: 'gatehouse (CLI)',
    ours: true,
    command: [process.execPath, join(dist, 'gatehouse.js'), 'check', ...args, '--format', 'json'],
    cwd: dir,
    verify: ({ stdout }) => verify(JSON.parse(stdout)),
  };
}

/** A gate's action, as a runner starts it for a pull request from the checked-out branch to `main`. */
export function action(dir, gate, { inputs = {}, fails = false } = {}) {
  const temp = join(dir, '.git', `runner-${gate}`);
  mkdirSync(temp, { recursive: true });
  const [sha, ref] = [git(dir, 'rev-parse', 'HEAD'), git(dir, 'branch', '--show-current')];
  const base = { ref: 'main', sha: git(dir, 'rev-parse', 'main') };
  const event = { pull_request: { number: 1, head: { ref, sha }, base }, repository: { default_branch: 'main' } };
  git(dir, 'update-ref', 'refs/remotes/origin/main', base.sha);
  writeFileSync(join(temp, 'event.json'), JSON.stringify(event));
  const files = { GITHUB_OUTPUT: join(temp, 'output'), GITHUB_STEP_SUMMARY: join(temp, 'summary') };
  const given = Object.entries({ comment: 'never', ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ]);
  return {
    name: 'gatehouse (action)',
    ours: true,
    command: [process.execPath, join(dist, `${gate}.js`)],
    cwd: dir,
    env: {
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_REPOSITORY: 'example/project',
      GITHUB_SHA: sha,
      GITHUB_WORKSPACE: dir,
      RUNNER_TEMP: temp,
      ...files,
      ...Object.fromEntries(given),
    },
    before: () => Object.values(files).map((file) => writeFileSync(file, '')),
    verify: ({ status }) => status === (fails ? 1 : 0),
  };
}

/** Installs packages, such as `fallow@3.54.0`, from the registry. Returns their `node_modules`. */
export function install(scratch, ...packages) {
  const dir = join(scratch, `peer-${packages[0].replace(/\W/g, '-')}`);
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'package.json'), '{}');
  execFileSync('npm', ['install', '--ignore-scripts', '--legacy-peer-deps', '--silent', ...packages], { cwd: dir });
  return join(dir, 'node_modules');
}
