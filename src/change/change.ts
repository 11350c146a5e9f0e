import { type Commit, listCommits } from './commits.js';
import type { ChangedFile } from './diff.js';
import type { ChangedLines } from './lines.js';
import { isWithin } from './paths.js';
import type { Platform } from './platform.js';
import { isFile, type Snapshot } from './snapshot.js';

export interface ChangeParts {
  /** Empty when there is no base. */
  base: Snapshot;
  head: Snapshot;
  baseCommit: string | undefined;
  /** In the whole repository. */
  diff: ChangedFile[];
  scope: string;
  all: boolean;
  trustHead: boolean;
  platform: Platform;
}

/** What a pull request brings, or under `--all` the whole tree. */
export class Change {
  /** The repository's folder on disk. */
  readonly root: string;
  readonly base: Snapshot;
  readonly head: Snapshot;
  /** Where the policy and other tools' settings are read: the base, unless there is none or `--policy head` is given. */
  readonly trusted: Snapshot;
  /** Absent only under `--all`. */
  readonly baseCommit: string | undefined;
  /** The project folder that is judged; `''` for the whole repository. */
  readonly scope: string;
  readonly all: boolean;
  /** Always holds the branch names, as far as they are known. */
  readonly platform: Platform;
  /** What differs from the base, within the scope, sorted by path. */
  readonly files: readonly ChangedFile[];
  /** The same in the whole repository, submodules included. */
  readonly everyFile: readonly ChangedFile[];
  readonly #byPath: Map<string, ChangedFile>;
  readonly #byBasePath: Map<string | undefined, ChangedFile>;

  constructor({ base, head, baseCommit, diff, scope, all, trustHead, platform }: ChangeParts) {
    this.root = head.store.root;
    this.base = base;
    this.head = head;
    this.trusted = trustHead || !baseCommit ? head : base;
    this.baseCommit = baseCommit;
    this.scope = scope;
    this.all = all;
    this.platform = platform;
    this.everyFile = diff;
    this.files = diff.filter(
      ({ path, basePath = path, before, after }) =>
        isFile(after ?? before) && (isWithin(scope, path) || isWithin(scope, basePath)),
    );
    this.#byPath = new Map(diff.map((file) => [file.path, file]));
    this.#byBasePath = new Map(diff.map((file) => [file.basePath, file]));
  }

  /** The head's files that are to be judged: the changed ones, or under `--all` every one in the scope. */
  get subjects(): readonly string[] {
    return this.all ? this.head.under(this.scope) : this.files.filter((file) => file.after).map((file) => file.path);
  }

  file(path: string): ChangedFile | undefined {
    return this.#byPath.get(path);
  }

  /** True for both names of a renamed file. */
  touches(path: string): boolean {
    return this.#byPath.has(path) || this.#byBasePath.has(path);
  }

  /** What the head calls a file of the base. */
  headPath(basePath: string): string {
    return this.#byBasePath.get(basePath)?.path ?? basePath;
  }

  /** What the base calls a file of the head; nothing for a new file. */
  basePath(path: string): string | undefined {
    const file = this.#byPath.get(path);
    return file ? file.basePath : this.base.has(path) ? path : undefined;
  }

  lines(path: string): Promise<ChangedLines> {
    return this.head.store.once(Change, path, async () => {
      const basePath = this.basePath(path);
      const [{ diffLines }, before, after] = await Promise.all([
        import('./lines.js'),
        basePath === undefined ? '' : this.base.read(basePath),
        this.head.readIfPresent(path),
      ]);
      return diffLines(before, after ?? '');
    });
  }

  /** The change's own commits, parents first. Uncommitted work is in none of them. */
  commits(): Promise<Commit[]> {
    return this.head.store.once(listCommits, 'own', async () => {
      const { tip, head, fetchHistory } = this.platform;
      if (!this.baseCommit) return [];
      await fetchHistory?.(0);
      return listCommits(this.root, [`${this.baseCommit}..${tip ?? head ?? 'HEAD'}`]);
    });
  }

  close(): void {
    this.head.store.close();
  }
}
