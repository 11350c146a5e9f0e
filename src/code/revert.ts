import type { Change } from '../change/change.js';
import { type Commit, listCommits } from '../change/commits.js';
import type { ChangedFile } from '../change/diff.js';
import { gitAnswer } from '../change/git.js';
import { diffLines, splitLines } from '../change/lines.js';
import { type Entry, SUBMODULE } from '../change/snapshot.js';

/** How far back in the base a reverted commit is looked for, besides those that a commit message names. */
const REVERT_DEPTH = 200;

/**
 * The changed files, by the head's names, that only undo a commit of the base. The whole commit must be undone, line
 * for line; a message that says so proves nothing. It fetches history, so ask only when the answer matters.
 */
export function revertedFiles(change: Change): Promise<Set<string>> {
  return change.head.store.once(revertedFiles, '', async () => {
    const reverted = new Set<string>();
    for (const commit of await candidates(change)) {
      const pairs = commit.files.map((file) => ({ file, undoing: change.file(file.basePath ?? file.path) }));
      if (!pairs.every(({ undoing }) => undoing)) continue;
      const results = await Promise.all(pairs.map(({ file, undoing }) => undoes(change, undoing as ChangedFile, file)));
      if (results.every(Boolean)) for (const { undoing } of pairs) reverted.add(undoing?.path as string);
    }
    return reverted;
  });
}

async function candidates(change: Change): Promise<Commit[]> {
  const { root, baseCommit, platform } = change;
  if (!baseCommit) return [];
  await platform.fetchHistory?.(REVERT_DEPTH + 1);
  const list = (count: number, from: string): Promise<Commit[]> =>
    listCommits(root, ['--diff-merges=first-parent', `--max-count=${count}`, from]);
  const [own, commits] = await Promise.all([change.commits(), list(REVERT_DEPTH, baseCommit)]);
  const named = own.flatMap(({ message }) => /^This reverts commit ([0-9a-f]{7,64})\b/m.exec(message)?.[1] ?? []);
  for (const id of new Set(named)) {
    if (commits.some((commit) => commit.id.startsWith(id))) continue;
    const isInBase = (await gitAnswer(root, ['merge-base', '--is-ancestor', id, baseCommit])) !== undefined;
    if (isInBase) commits.push(...(await list(1, id)));
  }
  // The first commit, like the oldest of a shallow clone, seems to add every file.
  return commits.filter(({ parents }) => parents.length > 0);
}

async function undoes(change: Change, undoing: ChangedFile, done: ChangedFile): Promise<boolean> {
  if (!undoing.after !== !done.before || !undoing.before !== !done.after) return false;
  const texts = [done.before, done.after, undoing.after, undoing.before].map((entry) => contentOf(change, entry));
  const [was, became, now, base] = await Promise.all(texts);
  if (was === undefined || became === undefined || now === undefined || base === undefined) return false;
  // Where the file has changed since, the same lines must still come and go.
  return became === base ? was === now : patchOf(was, became) === patchOf(now, base);
}

async function contentOf(change: Change, entry: Entry | undefined): Promise<string | undefined> {
  if (!entry || entry.mode === SUBMODULE) return entry?.id ?? '';
  return (await change.head.store.bytes(entry.id))?.toString('latin1').replaceAll('\r\n', '\n');
}

function patchOf(before: string, after: string): string {
  const { added, removed } = diffLines(before, after);
  const pick = (text: string, numbers: Set<number>): string[] =>
    splitLines(text).filter((_, index) => numbers.has(index + 1));
  // Sorted, since two diffs may place the same block a line apart.
  return JSON.stringify([pick(before, removed).sort(), pick(after, added).sort()]);
}
