import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runCli } from '../../src/cli/main.js';
// On Node 20, jest cannot link two overlapping module graphs at once, as the suite's lazy imports would have it do.
import '../../src/suite/judge.js';

const made = [];
afterAll(() => {
  for (const dir of made) rmSync(dir, { recursive: true, force: true });
});

/** A folder that is removed when the test file ends. */
export function scratch() {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), 'gatehouse-test-'))));
  return made.at(-1);
}

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.autocrlf=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'core.fsync=none',
];

/** A real git repository. In `files`, `null` deletes a path. */
export class Repo {
  constructor(public dir = scratch()) {}

  git(...args) {
    return this.feed('', ...args);
  }

  /** git, with `input` on its standard input. */
  feed(input, ...args) {
    const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
    return execFileSync('git', [...settings, ...args], {
      cwd: this.dir,
      input,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  write(files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.dir, path);
      if (content === null) rmSync(file, { recursive: true });
      else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }
    return this;
  }

  commit(files = {}, message = 'Change') {
    this.write(files).git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
    return this;
  }

  branch(name) {
    this.git('checkout', '-q', '-b', name);
    return this;
  }

  get head() {
    return this.git('rev-parse', 'HEAD');
  }

  /** The CLI, in this process, so that coverage and mutation see it. */
  async run(...args) {
    const result = { code: 0, out: '', err: '' };
    const append = (key) => (text) => {
      result[key] += text;
    };
    result.code = await runCli(args, { cwd: this.dir, colour: false, out: append('out'), err: append('err') });
    return result;
  }

  /** `gatehouse check`. `gate` is the first gate's report, and `found` lists every finding of the run. */
  async check(...args) {
    const { code, out, err } = await this.run('check', ...args, '--format', 'json');
    if (!out) throw new Error(err);
    const report = JSON.parse(out);
    const findings = report.gates.flatMap((gate) => gate.findings);
    return { code, report, gate: report.gates[0], findings, found: findings.map(brief) };
  }
}

/** Such as "error arch/layer src/a.ts:3". */
export function brief({ severity, inherited, waived, rule, file, line }) {
  return `${inherited ? 'inherited' : waived ? 'waived' : severity} ${rule} ${file}:${line}`;
}

/** A repository with one commit on `main`. */
export function repoWith(files) {
  const repo = new Repo();
  repo.git('init', '-q', '--template=', '-b', 'main');
  return repo.commit(files, 'Base');
}

/** `base` on `main`, and `head` committed on a branch that is checked out. */
export function pullRequest(base, head, branch = 'topic') {
  return repoWith(base).branch(branch).commit(head);
}

/** Windows allows neither every file name nor, to most users, links. */
export const onPosix = process.platform === 'win32' ? test.skip : test;

/** Runs `use` with these environment variables set. */
export async function withEnv(variables, use) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await use();
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name];
    Object.assign(process.env, before);
  }
}
