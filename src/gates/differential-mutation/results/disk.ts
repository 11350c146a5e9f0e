import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Change } from '../../../change/change.js';
import { decode } from '../../../change/snapshot.js';
import { CannotCheck, messageOf, Unreadable } from '../../../finding.js';

const MAX_BYTES = 256 * 2 ** 20;

/** Where a name that the user gave lies. No link that the change commits may lead it out of the repository. */
export function placeOnDisk({ root, scope }: Change, name: string): string {
  const file = resolve(root, scope, name);
  const isInside = (parent: string, path: string): boolean => {
    const inner = relative(parent, path);
    return !isAbsolute(inner) && inner.split(sep)[0] !== '..';
  };
  let known = file;
  while (!existsSync(known)) known = dirname(known);
  if (isInside(root, file) && !isInside(realpathSync(root), realpathSync(known))) {
    throw new Unreadable(name, 'a symbolic link leads it out of the repository');
  }
  return file;
}

/** A file that an earlier step wrote. */
export function readJson(change: Change, name: string): unknown {
  const file = placeOnDisk(change, name);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Unreadable(name, 'there is no such file; an earlier step must write it');
  if (stats.size > MAX_BYTES) throw new Unreadable(name, `it is larger than the limit of ${MAX_BYTES / 2 ** 20} MB`);
  const text = decode(readFileSync(file), name);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable(name, `it is not JSON: ${messageOf(error)}`);
  }
}

/** Where to write. It is worth asking before a long run. */
export function outputPlace(change: Change, name: string): string {
  const file = placeOnDisk(change, name);
  if (!statSync(file, { throwIfNoEntry: false })?.isDirectory()) return file;
  throw new CannotCheck(`${name} is a folder. Name the file to write.`);
}

export function writeOutput(change: Change, name: string, text: string): void {
  const file = outputPlace(change, name);
  try {
    mkdirSync(dirname(file), { recursive: true });
    // It may be a link to a file that is not there yet.
    rmSync(file, { force: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new Unreadable(name, `it cannot be written: ${messageOf(error)}`);
  }
}
