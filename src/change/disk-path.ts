import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { CannotCheck } from '../finding.js';
import { foldersUpFrom } from './paths.js';

/** The way from a folder to a place on disk, with `/`. */
export function pathFrom(folder: string, place: string): string {
  return relative(folder, place).replaceAll(sep, '/');
}

/** For what `pathFrom` gives. On Windows, a place on another drive stays absolute. */
export function leadsOut(path: string): boolean {
  return isAbsolute(path) || path.split('/')[0] === '..';
}

/** The first symbolic link between `root` and a place below it, that place included. */
export function linkOnTheWay(root: string, place: string): string | undefined {
  const below = pathFrom(root, place);
  const steps = leadsOut(below) ? [] : foldersUpFrom(below).slice(0, -1).reverse();
  return steps.find((step) => lstatSync(join(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}

/** Refuses a folder below `root` that is reached through a symbolic link, since a change can point one anywhere. */
export function refuseLinks(root: string, folder: string): void {
  const link = linkOnTheWay(root, folder);
  if (link) throw new CannotCheck(`${link} is a symbolic link, which Gatehouse does not follow.`);
}

/** Writes a file without following any link below `root`. A link in the file's own place is replaced. */
export function replaceFile(root: string, file: string, content: string): void {
  refuseLinks(root, dirname(file));
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  writeFileSync(file, content);
}
