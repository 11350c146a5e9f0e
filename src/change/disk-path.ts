import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { CannotCheck } from '../finding.js';
import { foldersUpFrom } from './paths.js';

/** Refuses a folder below `root` that is reached through a symbolic link, since a change can point one anywhere. */
export function refuseLinks(root: string, folder: string): void {
  const below = relative(root, folder).replaceAll(sep, '/');
  if (isAbsolute(below) || below.split('/')[0] === '..') return;
  const steps = foldersUpFrom(below).slice(0, -1).reverse();
  const link = steps.find((step) => lstatSync(join(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
  if (link) throw new CannotCheck(`${link} is a symbolic link, which Gatehouse does not follow.`);
}

/** Writes a file without following any link below `root`. A link in the file's own place is replaced. */
export function replaceFile(root: string, file: string, content: string): void {
  refuseLinks(root, dirname(file));
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  writeFileSync(file, content);
}
