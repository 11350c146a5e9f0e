import type { Commit } from '../change/commits.js';

const MERGE_SUBJECT =
  /^Merge (?:pull request #\d+ from [^/\s]+\/(\S+)|(?:remote-tracking )?branch '(?:origin\/)?([^'\s]+)')/;
const SHORT_ID = 7;

export function shortId({ id }: Commit): string {
  return id.slice(0, SHORT_ID);
}

export function subjectOf({ message }: Commit): string {
  return message.split('\n', 1)[0] as string;
}

export function isMerge({ parents }: Commit): boolean {
  return parents.length > 1;
}

export function hasFile({ files }: Commit, path: string | undefined): boolean {
  return files.some((file) => file.path === path);
}

/** The branch that the subject of a merge names, as GitHub or git words it. Empty for any other subject. */
export function mergedBranch({ message }: Commit): string {
  const [, byGitHub, byGit] = MERGE_SUBJECT.exec(message) ?? [];
  return byGitHub ?? byGit ?? '';
}
