import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderOf, foldersUpFrom } from '../../change/paths.js';
import { CannotCheck, messageOf } from '../../finding.js';

/** Writes the files that are not there yet, or with `force` all. Returns a line on each. */
export function writeFiles(root: string, files: Record<string, string>, force: boolean): [string, string][] {
  try {
    for (const path of Object.keys(files)) refuseLinks(root, path);
    return Object.entries(files).map(([path, content]) => [path, writeOne(join(root, path), content, force)]);
  } catch (error) {
    throw new CannotCheck(`The files could not be written: ${messageOf(error)}`);
  }
}

function writeOne(file: string, content: string, force: boolean): string {
  const exists = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  if (exists && !force) return 'kept as it was; --force replaces it';
  mkdirSync(dirname(file), { recursive: true });
  // Removed first, so that a link is replaced and not followed.
  rmSync(file, { force: true });
  writeFileSync(file, content);
  return exists ? 'replaced' : 'written';
}

function refuseLinks(root: string, path: string): void {
  const isLink = (folder: string): boolean =>
    folder !== '' && lstatSync(join(root, folder), { throwIfNoEntry: false })?.isSymbolicLink() === true;
  const link = foldersUpFrom(folderOf(path)).find(isLink);
  if (link) throw new Error(`${link} is a symbolic link, which GitHub does not follow.`);
}
