import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest, scratch } from '../support/repo.js';
import { mutate } from './project.js';

const SOURCE = 'def fee(amount):\n    return amount * 2\n\n\ndef old(amount):\n    return amount + 1\n';
const at = (line, status, replacement = 'amount / 2') => ({
  mutatorName: 'Arithmetic',
  replacement,
  status,
  location: { start: { line, column: 12 }, end: { line, column: 22 } },
});
const standard = (mutants, source = SOURCE, path = 'app/fee.py') =>
  JSON.stringify({ schemaVersion: '2', files: { [path]: { source, mutants } } });
const dae = (entry, id = 'app/fee.py::fee') => JSON.stringify({ manifest_version: 1, functions: { [id]: entry } });

const repo = pullRequest(
  { 'app/fee.py': SOURCE.replace('* 2', '* 3'), '.gitignore': 'report.json\n' },
  { 'app/fee.py': SOURCE },
);
const judge = (report) => mutate(repo.write({ 'report.json': report }), '--mutation-report', 'report.json');

test.each([
  ['kills', standard([at(2, 'Killed'), at(2, 'CompileError'), at(6, 'Survived')]), 100, []],
  ['a survivor', standard([at(2, 'Timeout'), at(2, 'NoCoverage')]), 50, ['error mutation/survivor app/fee.py:2']],
  [
    'Windows habits',
    `\uFEFF${standard([at(2, 'Killed')], SOURCE.replaceAll('\n', '\r\n'), 'C:\\ci\\app\\fee.py')}`,
    100,
    [],
  ],
  ["a path from the tool's own folder", standard([at(2, 'Killed')], SOURCE, './fee.py'), 100, []],
  [
    "DAE's manifest",
    dae({ mutants_total: 4, mutants_killed: 2, survivors: [{ line: 2, mutation: '* -> /', equivalent: false }] }),
    50,
    ['error mutation/survivor app/fee.py:1', 'error mutation/survivor app/fee.py:2'],
  ],
])('judges only the changed functions of a report with %s', async (_, report, score, found) => {
  const result = await judge(report);
  expect([result.gate.reason, result.gate.details.score, result.found]).toEqual([undefined, score, found]);
});

test('shows the survivor as a diff', async () => {
  const { findings } = await judge(standard([at(2, 'Survived')]));
  expect(findings).toMatchObject([
    {
      subject: 'fee: amount * 2 -> amount / 2',
      diff: '@@ Arithmetic @@\n-    return amount * 2\n+    return amount / 2',
    },
  ]);
});

test.each([
  [standard([at(2, 'Killed')], SOURCE.replace('* 2', '* 3')), 'of another version of app/fee.py'],
  [standard([], SOURCE, 'other.py'), 'No mutation report holds app/fee.py::fee'],
  [dae({ mutants_total: 1, mutants_killed: 1 }, 'app/fee.py::old'), 'No mutation report holds app/fee.py::fee'],
  [standard([at(2, 'Pending')]), 'app/fee.py::fee'],
  [standard([at(2, 'Eaten')]), 'no standard mutation report or DAE manifest'],
  [dae({ mutants_total: 1e9, mutants_killed: 1e9 }), 'no standard mutation report or DAE manifest'],
  ['{', 'it is not JSON'],
  [null, 'there is no such file'],
])('cannot check from a report that does not fit: %#', async (report, reason) => {
  const { code, gate } = await judge(report);
  expect([code, gate.reason]).toEqual([2, expect.stringContaining(reason)]);
});

test('writes through no link that leaves the repository', async () => {
  const linked = pullRequest({}, {});
  symlinkSync(scratch(), join(linked.dir, 'out'), 'junction');
  expect((await mutate(linked, '--mutation-json', 'out/report.json')).gate.reason).toContain('out is a symbolic link');
});

test("a folder is refused as a report's name", async () => {
  const { gate } = await mutate(pullRequest({ 'out/a.txt': '' }, {}), '--mutation-html', 'out');
  expect(gate.reason).toBe('out is a folder. Name the file to write.');
});
