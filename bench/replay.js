// node bench/replay.js CHECKOUT [GATE...] [--commits N] [--skip N] [--warnings] [--policy FILE] [--coverage COMMAND]
// Judges each of the last N first-parent commits as a pull request to its parent, and prints every failure.
//   --policy    Judge as if both sides had this file as their policy.
//   --coverage  A shell command that writes a coverage report. It runs at each commit that has work for crap-diff.
// The checkout is left as it is.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { dist } from './contenders.js';
import { git } from './repository.js';

const POLICY_PATH = '.github/gatehouse.yml';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '200' },
    skip: { type: 'string', default: '0' },
    warnings: { type: 'boolean' },
    policy: { type: 'string' },
    coverage: { type: 'string' },
  },
});
const [checkout, ...gates] = positionals;
if (!checkout) throw new Error('Name the checkout whose history is to be replayed.');

const range = ['--first-parent', '--min-parents=1', `--max-count=${values.commits}`, `--skip=${values.skip}`];
const commits = git(checkout, 'log', ...range, '--format=%H %s').split('\n');
const tally = { pass: 0, skipped: 0, fail: 0, error: 0, warned: 0, 'with coverage': 0, 'not checked out': 0 };
const clone = mkdtempSync(join(tmpdir(), 'gatehouse-replay-'));
try {
  git(clone, 'clone', '-q', '--shared', '--no-checkout', resolve(checkout), '.');
  for (const line of commits) replay(line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1));
} finally {
  rmSync(clone, { recursive: true, force: true });
}
const counts = Object.entries(tally).map(([verdict, count]) => `${count} ${verdict}`);
console.log(`\n${commits.length} commits from ${commits[0].slice(0, 10)} back: ${counts.join(', ')}`);

function replay(commit, subject) {
  // A partial clone may lack a file.
  if (spawnSync('git', ['checkout', '-q', '--force', '--detach', commit], { cwd: clone }).status !== 0) {
    tally['not checked out']++;
    return;
  }
  git(clone, 'clean', '-qfdx', '--exclude=node_modules');
  const base = values.policy ? recommitWithPolicy(commit) : `${commit}^`;
  const lines = values.coverage ? writeCoverage(base) : [];
  const report = check(gates, base);
  const findings = report.gates.flatMap((gate) => gate.findings);
  tally[report.verdict]++;
  if (findings.some(({ severity }) => severity === 'warning')) tally.warned++;
  lines.push(
    ...report.gates.filter(({ verdict }) => verdict === 'error').map(({ gate, reason }) => `${gate}: ${reason}`),
    ...findings
      .filter(({ severity }) => severity === 'error' || (values.warnings && severity === 'warning'))
      .map(({ severity, rule, file, line, message }) => `${severity} ${rule} ${file}:${line} ${message}`),
  );
  if (lines.length) console.log([`${commit.slice(0, 10)} ${report.verdict} ${subject}`, ...lines].join('\n    '));
}

/** Commits the parent's files and then the commit's, each with the policy added. Returns the first of the two. */
function recommitWithPolicy(commit) {
  git(clone, 'checkout', '-q', '--detach', `${commit}^`);
  for (const side of [`${commit}^`, commit]) {
    git(clone, 'read-tree', '--reset', '-u', side);
    cpSync(values.policy, join(clone, POLICY_PATH));
    git(clone, 'add', '--force', POLICY_PATH);
    git(clone, 'commit', '-q', '--allow-empty', `--reuse-message=${side}`);
  }
  return git(clone, 'rev-parse', 'HEAD^');
}

/** Returns what there is to say about the command. */
function writeCoverage(base) {
  if (check(['crap-diff'], base).verdict === 'skipped') return [];
  tally['with coverage']++;
  const { status } = spawnSync(values.coverage, { cwd: clone, shell: true, stdio: 'ignore' });
  // On GitHub the commit is judged, whatever an install did to a lockfile.
  git(clone, 'checkout', '-q', '--', '.');
  return status === 0 ? [] : [`the coverage command ended with ${status}`];
}

function check(names, base) {
  const args = [join(dist, 'gatehouse.js'), 'check', ...names, '--base', base, '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: clone, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}
