import { posix } from 'node:path';
import { MEGABYTE, Unreadable } from '../finding.js';
import { MAX_FILE_BYTES } from './blobs.js';
import { fields, git } from './git.js';
import type { Store } from './store.js';

/** git's modes. */
export const LINK = '120000';
export const SUBMODULE = '160000';
const MAX_LINK_HOPS = 8;
const MAX_LINES = 1_000_000;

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

  /** Whether the change touches the file, so that other gates are likely to parse it too. */
  isChanged(path: string): boolean {
    return this.store.changedPaths.has(path);
  }

  /** Every path below a folder, sorted. The repository itself is `''`. */
  under(folder: string): readonly string[] {
    // `0` is the character after `/`.
    return folder ? this.paths.slice(this.#rank(`${folder}/`), this.#rank(`${folder}0`)) : this.paths;
  }

  /** The stored bytes; for a symbolic link, its target. */
  async bytes(path: string): Promise<Buffer> {
    const entry = this.#entry(path);
    const bytes = await this.store.bytes(entry.id);
    if (!bytes) throw new Unreadable(path, `it is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
    return bytes;
  }

  /** The text, with no byte-order mark and with `\n` line ends. Ask for many files at once, not one after another. */
  read(path: string): Promise<string> {
    return this.once(decode, path, async (file) => {
      const bytes = await this.bytes(file);
      this.store.reserveText(bytes.length);
      const text = decode(bytes, path);
      if (hasTooManyLines(text)) throw new Unreadable(path, `it has more than the limit of ${MAX_LINES} lines`);
      return text;
    });
  }

  async readIfPresent(path: string): Promise<string | undefined> {
    return this.has(path) ? this.read(path) : undefined;
  }

  /** `parse` of the text, computed once for all gates and snapshots. Pass the same function each time. */
  derive<T>(path: string, parse: (text: string, path: string) => T | Promise<T>): Promise<T> {
    return this.once(parse, path, async () => parse(await this.read(path), path));
  }

  /** Computed once for each kind, path and content, for all gates and snapshots. `compute` gets the real path. */
  async once<T>(kind: unknown, path: string, compute: (file: string) => Promise<T>): Promise<T> {
    const file = this.#entry(path).mode === LINK ? await this.realPath(path) : path;
    return this.store.once(kind, `${this.#entry(file).id} ${path}`, () => compute(file));
  }

  /** The file that a path leads to. Links are followed inside the snapshot, never on disk, so none leads out of it. */
  async realPath(path: string): Promise<string> {
    const names = path.split('/');
    let reached = '';
    let hops = 0;
    for (let name = names.shift(); name !== undefined; name = names.shift()) {
      const next = posix.join(reached, name);
      if (this.entries.get(next)?.mode === LINK) {
        const target = (await this.bytes(next)).toString();
        if (posix.isAbsolute(target)) throw leadsNowhere(path);
        if (++hops > MAX_LINK_HOPS)
          throw new Unreadable(path, `it leads through more than the limit of ${MAX_LINK_HOPS} links`);
        names.unshift(...target.split('/'));
      } else reached = next;
    }
    if (!this.has(reached)) throw leadsNowhere(path);
    return reached;
  }

  #entry(path: string): Entry {
    const entry = this.entries.get(path);
    if (!isFile(entry)) throw new Unreadable(path, 'there is no such file');
    return entry as Entry;
  }

  /** How many paths sort before this one. */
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

function leadsNowhere(link: string): Unreadable {
  return new Unreadable(link, 'it is a symbolic link that leads to no file in the repository');
}

function hasTooManyLines(text: string): boolean {
  if (text.length <= MAX_LINES) return false;
  let next = 0;
  for (let line = 0; line < MAX_LINES; line++) {
    next = text.indexOf('\n', next) + 1;
    if (next === 0) return false;
  }
  return next < text.length;
}

const utf8 = new TextDecoder();

/** UTF-8 text, with no byte-order mark and with `\n` line ends. */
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
      // Such as "100644 blob <id>\t<path>".
      const tab = record.indexOf('\t');
      entries.set(record.slice(tab + 1), {
        mode: record.slice(0, 6),
        id: record.slice(record.lastIndexOf(' ', tab) + 1, tab),
      });
    }
    return new Snapshot(store, entries);
  });
}
