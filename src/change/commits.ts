import { type ChangedFile, RAW_DIFF, readRawRecord } from './diff.js';
import { git } from './git.js';

export interface Commit {
  id: string;
  parents: string[];
  /** The subject line, a blank line and the body. */
  message: string;
  /** Against its first parent. A merge lists the files that differ from every parent, so not what it only brought in. */
  files: ChangedFile[];
}

/** Parents before children. `range` is made of commit ids that git gave us, never of a user's text. */
export async function listCommits(root: string, range: string[]): Promise<Commit[]> {
  const format = ['--topo-order', '--reverse', '--root', '-c', '--encoding=UTF-8', '--format=%H %P%x00%B'];
  const records = (await git(root, ['log', ...format, ...RAW_DIFF, ...range, '--'])).split('\0').values();
  const commits: Commit[] = [];
  for (const record of records) {
    const text = record.trim();
    if (text.startsWith('::')) commits.at(-1)?.files.push(readRawRecord(againstFirstParent(text), records));
    else if (text.startsWith(':')) commits.at(-1)?.files.push(readRawRecord(text, records));
    else if (text) {
      const [id, ...parents] = text.split(' ') as [string, ...string[]];
      commits.push({ id, parents, message: (records.next().value as string).trim(), files: [] });
    }
  }
  return commits;
}

/** A merge's header has a colon, a mode, an id and a status letter for each parent, and is followed by one path. */
function againstFirstParent(header: string): string {
  const parents = header.lastIndexOf(':') + 1;
  const parts = header.slice(parents).split(' ');
  const [modes, ids] = [parts.slice(0, parents + 1), parts.slice(parents + 1, -1)];
  // The old name of a renamed file is not given.
  const status = (parts.at(-1) as string).charAt(0).replace('R', 'M');
  return `:${modes[0]} ${modes.at(-1)} ${ids[0]} ${ids.at(-1)} ${status}`;
}
