import type { Change } from '../../change/change.js';
import type { Commit } from '../../change/commits.js';
import type { ChangedFile } from '../../change/diff.js';
import { isSourceFile } from '../../code/roles.js';
import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import { attempt } from '../attempt.js';
import type { Case } from '../model.js';
import { rules } from '../rules.js';

/** A changed log starts with what the base has of it. */
export async function logIntact(change: Change, { path, basePath }: ChangedFile): Promise<Draft[]> {
  if (basePath === undefined) return [];
  const findings: Draft[] = [];
  const before = (await attempt([], change.base.read(basePath)))?.trimEnd();
  const after = await attempt(findings, change.head.readIfPresent(path));
  if (!before || findings.length) return findings;
  const [old = [], now = []] = [before, after].map((text) => text?.split('\n').map((line) => line.trimEnd()));
  const index = old.findIndex((line, at) => line !== now[at]);
  if (index < 0) return [];
  const isKept = now.reduce((kept, line) => kept + Number(line === old[kept]), 0) === old.length;
  // Where two branches append, git's merge puts the change's own entries before those of the base.
  const mergesIt = ({ parents, files }: Commit): boolean =>
    parents.length > 1 && files.some((file) => file.path === path);
  if (isKept && (change.platform.squashed || (await change.commits()).some(mergesIt))) return [];
  const what = isKept
    ? 'puts entries before old ones, at this line'
    : 'edits or removes what it held from this line on';
  const message = `This log may only grow at its end, but the change ${what}.`;
  const fix = 'Restore the old entries, and append the correction as a new one.';
  return [{ rule: rules.handoff.logRewritten, file: path, line: index + 1, message, fix }];
}

const MAY_BE_OFF = /skip|ignore|disabled|todo|pending|\bx(it|test|describe)\b/i;

/** The tests of the red commits reach the head as they were. */
export async function redTestsIntact({ change, redCommits = [] }: Case): Promise<Draft[]> {
  const versions = groupBy(
    redCommits.flatMap(({ files }) => files),
    ({ path }) => path,
  );
  // Mostly nothing touched them since and none was born switched off, so no parser need be loaded.
  const isSuspect = async (path: string, files: ChangedFile[]): Promise<boolean> =>
    files.some(({ after }) => after && after.id !== change.head.entries.get(path)?.id) ||
    (isSourceFile(path) && MAY_BE_OFF.test((await attempt([], change.head.readIfPresent(path))) ?? ''));
  const suspects = await Promise.all([...versions].map(([path, files]) => isSuspect(path, files)));
  const edited = [...versions].filter((_, index) => suspects[index]);
  if (!edited.length) return [];
  const { judgeRedFile } = await import('./red-tests.js');
  const findings: Draft[] = [];
  for (const [path, files] of edited)
    findings.push(...((await attempt(findings, judgeRedFile(change, path, files))) ?? []));
  return findings;
}
