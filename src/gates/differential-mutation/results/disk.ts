import { lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Change } from '../../../change/change.js';
import { refuseLinks, replaceFile } from '../../../change/disk-path.js';
import { decode } from '../../../change/snapshot.js';
import { CannotCheck, MEGABYTE, messageOf, Unreadable } from '../../../finding.js';

const MAX_BYTES = 256 * MEGABYTE;

/** Where to read what the user named. No link that the change commits may lead it elsewhere. */
export function placeOnDisk({ root, scope }: Change, name: string): string {
  const file = resolve(root, scope, name);
  refuseLinks(root, file);
  return file;
}

/** A file that an earlier step wrote. */
export function readJson(change: Change, name: string): unknown {
  const file = placeOnDisk(change, name);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Unreadable(name, 'there is no such file; an earlier step must write it');
  if (stats.size > MAX_BYTES) throw new Unreadable(name, `it is larger than the limit of ${MAX_BYTES / MEGABYTE} MB`);
  const text = decode(readFileSync(file), name);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable(name, `it is not JSON: ${messageOf(error)}`);
  }
}

/** Where to write. It is worth asking before a long run. */
export function outputPlace({ root, scope }: Change, name: string): string {
  const file = resolve(root, scope, name);
  refuseLinks(root, dirname(file));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isDirectory()) return file;
  throw new CannotCheck(`${name} is a folder. Name the file to write.`);
}

export function writeOutput(change: Change, name: string, text: string): void {
  const file = outputPlace(change, name);
  try {
    replaceFile(change.root, file, text);
  } catch (error) {
    throw new CannotCheck(`${name} cannot be written: ${messageOf(error)}`);
  }
}
