import { posix } from 'node:path';
import { Unreadable } from '../finding.js';
import { MAX_FILE_BYTES } from './blobs.js';
import { fields, git } from './git.js';
import type { Store } from './store.js';

export const LINK = '120000';
export const SUBMODULE = '160000';
const MAX_LINK_HOPS = 8;

export interface Entry {
  /** git's file mode. */
  mode: string;
  /** Equal ids mean equal bytes. An uncommitted file has an id of its own. */
  id: string;
}

export function isFile(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.mode !== SUBMODULE;
}

/** The files of a commit or of the working tree. Paths are relative to the repository, with `/`. */
export class Snapshot {
  #paths?: string[];

  constructor(
    readonly store: Store,
    readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  /** Sorted. A submodule is in `entries` alone: it is no file, though it may be named like one. */
  get paths(): readonly string[] {
    this.#paths ??= [...this.entries.keys()].filter((path) => this.has(path)).sort();
    return this.#paths;
  }

  has(path: string): boolean {
    return isFile(this.entries.get(path));
  }

  /** Every path below a folder, sorted. The repository itself is `''`. */
  under(folder: string): readonly string[] {
    // `0` is the character after `/`.
    return folder ? this.paths.slice(this.#rank(`${folder}/`), this.#rank(`${folder}0`)) : this.paths;
  }

  /** The stored bytes; for a symbolic link, its target. Not kept in memory. */
  async bytes(path: string): Promise<Buffer> {
    const entry = this.#entry(path);
    const bytes = await this.store.bytes(entry.id);
    if (!bytes) throw new Unreadable(path, `it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return bytes;
  }

  /** The text, with no byte-order mark and with `\n` line ends. Ask for many files at once, not one after another. */
  read(path: string): Promise<string> {
    return this.#once(path, decode, async (file) => decode(await this.bytes(file), path));
  }

  async readIfPresent(path: string): Promise<string | undefined> {
    return this.has(path) ? this.read(path) : undefined;
  }

  /** `parse` of the text, computed once for all gates and snapshots. Pass the same function each time. */
  derive<T>(path: string, parse: (text: string, path: string) => T | Promise<T>): Promise<T> {
    return this.#once(path, parse, async () => parse(await this.read(path), path));
  }

  async #once<T>(path: string, kind: unknown, compute: (file: string) => Promise<T>): Promise<T> {
    const file = this.#entry(path).mode === LINK ? await this.#follow(path) : path;
    return this.store.once(kind, `${this.#entry(file).id} ${path}`, () => compute(file));
  }

  /** Links are followed inside the snapshot, never on disk, so none leads out of the repository. */
  async #follow(link: string): Promise<string> {
    let path = link;
    for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
      const target = (await this.bytes(path)).toString();
      path = posix.join(posix.dirname(path), target);
      if (posix.isAbsolute(target) || !this.has(path)) break;
      if (this.#entry(path).mode !== LINK) return path;
    }
    throw new Unreadable(link, 'it is a symbolic link that leads to no file in the repository');
  }

  #entry(path: string): Entry {
    const entry = this.entries.get(path);
    if (!isFile(entry)) throw new Unreadable(path, 'there is no such file');
    return entry as Entry;
  }

  #rank(path: string): number {
    let low = 0;
    let high = this.paths.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.paths[middle] as string) < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const utf8 = new TextDecoder();

export function decode(bytes: Uint8Array, path: string): string {
  // Read as UTF-8, such a file would match no pattern and so pass unseen.
  if (bytes.subarray(0, 4).includes(0) || bytes[0] === 0xff || bytes[0] === 0xfe) {
    throw new Unreadable(path, 'it is UTF-16 or binary, not UTF-8 text; save it as UTF-8');
  }
  const text = utf8.decode(bytes);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function snapshotAt(store: Store, commit: string): Promise<Snapshot> {
  return store.once(snapshotAt, commit, async () => {
    const entries = new Map<string, Entry>();
    for (const record of fields(await git(store.root, ['ls-tree', '-r', '-z', '--full-tree', commit]))) {
      const tab = record.indexOf('\t');
      entries.set(record.slice(tab + 1), {
        mode: record.slice(0, 6),
        id: record.slice(record.lastIndexOf(' ', tab) + 1, tab),
      });
    }
    return new Snapshot(store, entries);
  });
}
