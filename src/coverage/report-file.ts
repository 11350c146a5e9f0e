import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { leadsOut, pathFrom } from '../change/disk-path.js';
import { decode } from '../change/snapshot.js';
import { MEGABYTE, Unreadable } from '../finding.js';

/** Just under the longest string that Node can hold, which a JSON report must fit. */
const MAX_REPORT_BYTES = 500 * MEGABYTE;
const CHUNK_BYTES = 2 ** 15;

export interface ReportFile {
  /** The path with links followed. */
  real: string;
  /** The text, read anew by each loop over it, so that a large report is never in memory as a whole. */
  chunks: Iterable<string>;
}

/** Reports come from the disk, since git ignores them. One that is named by a path inside the repository stays inside. */
export function openReport(root: string, path: string): ReportFile {
  const file = resolve(root, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Unreadable(path, 'there is no such report');
  const real = pathFrom(realpathSync(root), realpathSync(file));
  if (!isAbsolute(path) && leadsOut(real)) {
    throw new Unreadable(path, 'it is a link that leads out of the repository; give its real path with --coverage');
  }
  if (stats.size > MAX_REPORT_BYTES) {
    throw new Unreadable(path, `it is larger than the limit of ${MAX_REPORT_BYTES / MEGABYTE} MB`);
  }
  return { real, chunks: { [Symbol.iterator]: () => chunksOf(file, path) } };
}

function* chunksOf(file: string, path: string): Generator<string> {
  const descriptor = openSync(file, 'r');
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const next = (): Buffer => buffer.subarray(0, readSync(descriptor, buffer));
  const decoder = new StringDecoder();
  try {
    const first = next();
    // Refuses UTF-16, as for any other file.
    decode(first.subarray(0, 4), path);
    yield decoder.write(first).replace(/^\uFEFF/, '');
    for (let bytes = next(); bytes.length > 0; bytes = next()) yield decoder.write(bytes);
  } finally {
    closeSync(descriptor);
  }
}
