import { compareText } from '../finding.js';
import { fields, type GitOptions, git } from './git.js';
import type { Entry } from './snapshot.js';

export interface ChangedFile {
  status: 'added' | 'modified' | 'renamed' | 'deleted';
  /** Where it is now; for a deleted file, where it was. */
  path: string;
  /** Where it was. Absent for an added file. */
  basePath?: string;
  before?: Entry;
  after?: Entry;
  /** In the working tree, and unknown to git. */
  untracked?: boolean;
}

/** git follows edited files among this many added and as many deleted ones. Past it, only unedited ones. */
const MAX_RENAME_CANDIDATES = 5000;

/** Only names and ids come from git. Lines are compared here, where no attribute or diff driver has a say. */
export const RAW_DIFF = [
  '--raw',
  '-z',
  '--no-abbrev',
  '--find-renames',
  `-l${MAX_RENAME_CANDIDATES}`,
  '--no-ext-diff',
  '--no-textconv',
  '--ignore-submodules=dirty',
];

/** One commit against another, or against the working tree when only one is given. */
export async function diffFiles(root: string, commits: string[], options?: GitOptions): Promise<ChangedFile[]> {
  const records = fields(await git(root, ['diff', ...RAW_DIFF, ...commits, '--'], options)).values();
  const files: ChangedFile[] = [];
  for (const header of records) files.push(readRawRecord(header, records));
  return files.sort((a, b) => compareText(a.path, b.path));
}

/** Takes the one or two paths that follow a header, `:<mode> <mode> <id> <id> <status>`, from `rest`. */
export function readRawRecord(header: string, rest: Iterator<string>): ChangedFile {
  const [oldMode, mode, oldId, id, status] = header.slice(1).split(' ') as [string, string, string, string, string];
  const before = { mode: oldMode, id: oldId };
  const after = { mode, id };
  const path: string = rest.next().value;
  if (status === 'A') return { status: 'added', path, after };
  if (status === 'D') return { status: 'deleted', path, basePath: path, before };
  if (status.startsWith('R')) return { status: 'renamed', path: rest.next().value, basePath: path, before, after };
  return { status: 'modified', path, basePath: path, before, after };
}
