import type { Change } from '../../change/change.js';
import type { Commit } from '../../change/commits.js';
import type { ChangedFile } from '../../change/diff.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Draft } from '../../finding.js';
import { hasFile, isMerge } from '../commits.js';
import { ifReadable } from '../reading.js';
import { rules } from '../rules.js';

/** A changed log starts with what the base has of it. */
export async function logIntact(change: Change, { path, basePath }: ChangedFile): Promise<Draft[]> {
  if (basePath === undefined) return [];
  const findings: Draft[] = [];
  const before = (await textOrEmpty(change.base, basePath)).trimEnd();
  const after = await ifReadable(findings, change.head.readIfPresent(path));
  if (!before || findings.length) return findings;
  const [old = [], now = []] = [before, after].map((text) => text?.split('\n').map((line) => line.trimEnd()));
  const index = old.findIndex((line, at) => line !== now[at]);
  if (index < 0) return [];
  const isKept = holdsInOrder(now, old);
  // Where two branches append, git's merge puts the change's own entries before those of the base.
  const mergesIt = (commit: Commit): boolean => isMerge(commit) && hasFile(commit, path);
  if (isKept && (change.platform.squashed || (await change.commits()).some(mergesIt))) return [];
  const what = isKept
    ? 'puts entries before old ones, at this line'
    : 'edits or removes what it held from this line on';
  const message = `This log may only grow at its end, but the change ${what}.`;
  const fix = 'Restore the old entries, and append the correction as a new one.';
  return [{ rule: rules.handoff.logRewritten, file: path, line: index + 1, message, fix }];
}

function holdsInOrder(lines: string[], wanted: string[]): boolean {
  let found = 0;
  for (const line of lines) if (line === wanted[found]) found++;
  return found === wanted.length;
}
