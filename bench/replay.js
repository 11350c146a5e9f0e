// node bench/replay.js CHECKOUT [GATE...] [--commits N] [--skip N] [--warnings]
// Judges each of the last N first-parent commits as a pull request to its parent, and prints every failure.
// The checkout is left as it is.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { dist } from './contenders.js';
import { git } from './repository.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: 'string', default: '200' },
    skip: { type: 'string', default: '0' },
    warnings: { type: 'boolean' },
  },
});
const [checkout, ...gates] = positionals;
if (!checkout) throw new Error('Name the checkout whose history is to be replayed.');

const range = ['--first-parent', '--min-parents=1', `--max-count=${values.commits}`, `--skip=${values.skip}`];
const commits = git(checkout, 'log', ...range, '--format=%H %s').split('\n');
const tally = { pass: 0, skipped: 0, fail: 0, error: 0, warned: 0, 'not checked out': 0 };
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
  git(clone, 'clean', '-qfdx');
  const args = [join(dist, 'gatehouse.js'), 'check', ...gates, '--base', `${commit}^`, '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: clone, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (!stdout) throw new Error(stderr);
  const report = JSON.parse(stdout);
  const findings = report.gates.flatMap((gate) => gate.findings);
  tally[report.verdict]++;
  if (findings.some(({ severity }) => severity === 'warning')) tally.warned++;
  const lines = [
    ...report.gates.filter(({ verdict }) => verdict === 'error').map(({ gate, reason }) => `${gate}: ${reason}`),
    ...findings
      .filter(({ severity }) => severity === 'error' || (values.warnings && severity === 'warning'))
      .map(({ severity, rule, file, line, message }) => `${severity} ${rule} ${file}:${line} ${message}`),
  ];
  if (lines.length) console.log([`${commit.slice(0, 10)} ${report.verdict} ${subject}`, ...lines].join('\n    '));
}
