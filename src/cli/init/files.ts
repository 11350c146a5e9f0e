import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuseLinks, replaceFile } from '../../change/disk-path.js';
import { CannotCheck, messageOf } from '../../finding.js';

/** Writes the files that are not there yet, or with `force` all. Returns a line on each. */
export function writeFiles(root: string, files: Record<string, string>, force: boolean): [string, string][] {
  try {
    // First for all, so that a refusal leaves no file behind.
    for (const path of Object.keys(files)) refuseLinks(root, dirname(join(root, path)));
    return Object.entries(files).map(([path, content]) => [path, writeOne(root, join(root, path), content, force)]);
  } catch (error) {
    throw new CannotCheck(`The files could not be written: ${messageOf(error)}`);
  }
}

function writeOne(root: string, file: string, content: string, force: boolean): string {
  const exists = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  if (exists && !force) return 'kept as it was; --force replaces it';
  replaceFile(root, file, content);
  return exists ? 'replaced' : 'written';
}
