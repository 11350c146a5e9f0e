import { type ChangedFile, RAW_DIFF, readRawRecord } from './diff.js';
import { git } from './git.js';

export interface Commit {
  id: string;
  parents: string[];
  /** The subject line, a blank line and the body. */
  message: string;
  /** Against its parent. Empty for a merge. */
  files: ChangedFile[];
}

/** Parents before children. `range` is made of commit ids that git gave us, never of a user's text. */
export async function listCommits(root: string, range: string[]): Promise<Commit[]> {
  const format = ['--topo-order', '--reverse', '--root', '--encoding=UTF-8', '--format=%H %P%x00%B'];
  const records = (await git(root, ['log', ...format, ...RAW_DIFF, ...range, '--'])).split('\0').values();
  const commits: Commit[] = [];
  for (const record of records) {
    const text = record.trim();
    if (text.startsWith(':')) commits.at(-1)?.files.push(readRawRecord(text, records));
    else if (text) {
      const [id = '', ...parents] = text.split(' ');
      commits.push({ id, parents, message: (records.next().value ?? '').trim(), files: [] });
    }
  }
  return commits;
}
