import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ChangedFile, diffFiles } from './diff.js';
import { fields, git, gitAnswer } from './git.js';
import type { Repository } from './repository.js';
import { SUBMODULE } from './snapshot.js';
import { diskId } from './store.js';

/** Files that `git diff` would pass over. */
export interface Unseen {
  untracked: Set<string>;
  /** Marked assume-unchanged or skip-worktree, yet on disk. */
  flagged: string[];
}

export async function listUnseen(root: string): Promise<Unseen> {
  const unseen: Unseen = { untracked: new Set(), flagged: [] };
  for (const record of fields(
    await git(root, ['ls-files', '-z', '-v', '--cached', '--others', '--exclude-standard']),
  )) {
    const path = record.slice(2);
    // A nested repository is listed as a folder.
    if (record.startsWith('?') && !path.endsWith('/')) unseen.untracked.add(path);
    else if (/^[Sa-z]/.test(record) && existsSync(join(root, path))) unseen.flagged.push(path);
  }
  return unseen;
}

/** What differs between a commit and the working tree, uncommitted and untracked files included. */
export async function diffWorkingTree(repository: Repository, commit: string, unseen: Unseen): Promise<ChangedFile[]> {
  const paths = [...unseen.untracked, ...unseen.flagged];
  const files = paths.length ? await diffWith(repository, commit, paths) : await diffFiles(repository.root, [commit]);
  for (const file of files) {
    if (!file.after) continue;
    // git may name an id that it computed and never stored.
    if (file.after.id !== file.before?.id && file.after.mode !== SUBMODULE) file.after.id = diskId(file.path);
    if (unseen.untracked.has(file.path)) file.untracked = true;
  }
  return files;
}

/** Enters the paths into a copy of the index with no file times, so that git reads them and stores nothing. */
async function diffWith({ root, index }: Repository, commit: string, paths: string[]): Promise<ChangedFile[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'gatehouse-index-'));
  try {
    const env = { GIT_INDEX_FILE: join(scratch, 'index') };
    // git tells from the index's own time which entries to distrust.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    const placeholder = 'f'.repeat(commit.length);
    const input = paths.map((path) => `100644 ${placeholder}\t${path}\0`).join('');
    await git(root, ['update-index', '-z', '--index-info'], { input, env });
    return await diffFiles(root, [commit], { env });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Stands in for HEAD before the first commit. */
export async function emptyTree(root: string): Promise<string> {
  return (await gitAnswer(root, ['hash-object', '-t', 'tree', '--stdin'])) as string;
}
