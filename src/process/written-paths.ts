import { posix } from 'node:path';

/** A path as a document writes it, such as `.\src\` on Windows, in git's spelling. The top folder is `.`. */
export function plainPath(written: string): string {
  return posix.join(written.replaceAll('\\', '/'), '.');
}

/** The repository's path for one that a document gives from `root`. */
export function pathFrom(root: string, written: string): string {
  const path = posix.join(root, plainPath(written));
  return path === '.' ? '' : path;
}
