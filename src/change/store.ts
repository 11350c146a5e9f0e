import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Blobs, MAX_FILE_BYTES } from './blobs.js';

const ON_DISK = 'disk:';

/** The id of a file in the working tree that git may not have stored. */
export function diskId(path: string): string {
  return ON_DISK + path;
}

/** Contents by id, and what was worked out from them. All snapshots share one, so nothing is read or parsed twice. */
export class Store {
  readonly #blobs: Blobs;
  readonly #results = new Map<unknown, Map<string, Promise<unknown>>>();

  constructor(readonly root: string) {
    this.#blobs = new Blobs(root);
  }

  /** Resolves to nothing for a file over `MAX_FILE_BYTES`. */
  async bytes(id: string): Promise<Buffer | undefined> {
    if (!id.startsWith(ON_DISK)) return this.#blobs.read(id);
    const file = join(this.root, id.slice(ON_DISK.length));
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return readlinkSync(file, 'buffer');
    return stats.size > MAX_FILE_BYTES ? undefined : readFileSync(file);
  }

  once<T>(kind: unknown, key: string, compute: () => Promise<T>): Promise<T> {
    const results = this.#results.get(kind) ?? new Map<string, Promise<unknown>>();
    this.#results.set(kind, results);
    const result = results.get(key) ?? compute();
    results.set(key, result);
    return result as Promise<T>;
  }

  close(): void {
    this.#blobs.close();
  }
}
