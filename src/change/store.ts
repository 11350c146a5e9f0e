import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CannotCheck, MEGABYTE, Unreadable } from '../finding.js';
import { Blobs, MAX_FILE_BYTES } from './blobs.js';

const ON_DISK = 'disk:';
/** Enough for all that the static gates read. A scratch tree goes through every file, and needs each only once. */
const MAX_KEPT_BYTES = 64 * MEGABYTE;

/** The id of a file in the working tree that git may not have stored. */
export function diskId(path: string): string {
  return ON_DISK + path;
}

/** Contents by id, and what was worked out from them. All snapshots share one, so nothing is read or parsed twice. */
export class Store {
  /** The paths of the change, on either side. */
  readonly changedPaths = new Set<string>();
  readonly #blobs: Blobs;
  readonly #contents = new Map<string, Promise<Buffer | undefined>>();
  readonly #results = new Map<unknown, Map<unknown, Promise<unknown>>>();
  #loadedBytes = 0;
  #textBytes = 0;

  constructor(readonly root: string) {
    this.#blobs = new Blobs(root);
  }

  /** Resolves to nothing for a file over `MAX_FILE_BYTES`. */
  bytes(id: string): Promise<Buffer | undefined> {
    const content = this.#contents.get(id) ?? this.#load(id);
    this.#contents.set(id, content);
    return content;
  }

  /** The result of `compute`, which runs once for each kind and key. */
  once<T>(kind: unknown, key: unknown, compute: () => Promise<T>): Promise<T> {
    const results = this.#results.get(kind) ?? new Map<unknown, Promise<unknown>>();
    this.#results.set(kind, results);
    const result = results.get(key) ?? compute();
    results.set(key, result);
    return result as Promise<T>;
  }

  /** Text stays in memory for the whole run. Better to refuse than to have Node abort with no report. */
  reserveText(bytes: number): void {
    this.#textBytes += bytes;
    // Most runs end here, and so do not load `node:v8`.
    if (this.#textBytes <= MAX_KEPT_BYTES) return;
    const limit = process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit / 4;
    if (this.#textBytes <= limit) return;
    throw new CannotCheck(
      `The files to read hold more than the limit of ${Math.floor(limit / MEGABYTE)} MB, a quarter of Node's heap. ` +
        'Mark generated code as such, or raise --max-old-space-size in NODE_OPTIONS.',
    );
  }

  close(): Promise<void> {
    return this.#blobs.close();
  }

  async #load(id: string): Promise<Buffer | undefined> {
    const isOnDisk = id.startsWith(ON_DISK);
    const bytes = await (isOnDisk ? readFromDisk(this.root, id.slice(ON_DISK.length)) : this.#blobs.read(id));
    this.#loadedBytes += bytes?.length ?? 0;
    if (this.#loadedBytes > MAX_KEPT_BYTES) this.#contents.delete(id);
    return bytes;
  }
}

/** As git would store it: a link is its target, and is not followed. */
function readFromDisk(root: string, path: string): Buffer | undefined {
  const file = join(root, path);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return readlinkSync(file, 'buffer');
  if (!stats?.isFile()) throw new Unreadable(path, 'it is not a regular file');
  return stats.size > MAX_FILE_BYTES ? undefined : readFileSync(file);
}
