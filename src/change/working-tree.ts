import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CannotCheck } from '../finding.js';
import { type ChangedFile, diffFiles } from './diff.js';
import { fields, git } from './git.js';
import type { Repository } from './repository.js';
import { SUBMODULE } from './snapshot.js';
import { diskId } from './store.js';

/** What the index holds, and the files that `git diff` would pass over. */
export interface WorkingTree {
  /** Ids of objects that git has stored. */
  staged: Set<string>;
  untracked: Set<string>;
  /** Marked assume-unchanged or skip-worktree, yet on disk. */
  flagged: string[];
}

/** `ls-files -v` tags a skip-worktree file with `S`, and an assume-unchanged one with a small letter. */
const FLAGGED = /^[Sa-z]/;
const BEFORE_ID = 'H 100644 '.length;

export async function listWorkingTree(root: string): Promise<WorkingTree> {
  const tree: WorkingTree = { staged: new Set(), untracked: new Set(), flagged: [] };
  const listing = await git(root, ['ls-files', '-z', '-v', '--stage', '--others', '--exclude-standard']);
  for (const record of fields(listing)) {
    if (record.startsWith('? ')) {
      // A nested repository is listed as a folder.
      if (!record.endsWith('/')) tree.untracked.add(record.slice(2));
      continue;
    }
    tree.staged.add(record.slice(BEFORE_ID, record.indexOf(' ', BEFORE_ID)));
    if (!FLAGGED.test(record)) continue;
    const path = record.slice(record.indexOf('\t') + 1);
    if (existsSync(join(root, path))) tree.flagged.push(path);
  }
  return tree;
}

/** What differs between a commit and the working tree, uncommitted and untracked files included. */
export async function diffWorkingTree(
  repository: Repository,
  commit: string,
  { staged, untracked, flagged }: WorkingTree,
): Promise<ChangedFile[]> {
  const { root } = repository;
  const unseen = [...untracked, ...flagged];
  // Such a name would not survive its way back to git, and the file would pass unseen.
  const garbled = unseen.find((path) => path.includes('\uFFFD') && !existsSync(join(root, path)));
  if (garbled) throw new CannotCheck(`The name of ${garbled} is not UTF-8. Rename the file, or have git ignore it.`);

  const files = unseen.length ? await diffIncluding(repository, commit, unseen) : await diffFiles(root, [commit]);
  for (const file of files) {
    const { path, before, after } = file;
    if (!after) continue;
    // A stored object is what GitHub will see, whatever line ends the checkout has. Other ids git only computed.
    const isStored = staged.has(after.id) || after.id === before?.id;
    if (!isStored && after.mode !== SUBMODULE) after.id = diskId(path);
    if (untracked.has(path)) file.untracked = true;
  }
  return files;
}

/** Enters the paths into a copy of the index with no file times, so that git reads them and stores nothing. */
async function diffIncluding({ root, index }: Repository, commit: string, paths: string[]): Promise<ChangedFile[]> {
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
