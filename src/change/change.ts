import { CannotCheck } from '../finding.js';
import { type Commit, listCommits } from './commits.js';
import type { ChangedFile } from './diff.js';
import type { ChangedLines } from './lines.js';
import { isWithin } from './paths.js';
import type { Platform } from './platform.js';
import { isFile, type Snapshot } from './snapshot.js';

const MAX_COMMITS = 10_000;

interface ChangeParts {
  /** Empty when there is no base. */
  base: Snapshot;
  head: Snapshot;
  baseCommit: string | undefined;
  /** In the whole repository. */
  diff: ChangedFile[];
  scope: string;
  all: boolean;
  trustHead: boolean;
  /** Where settings are read, in place of either side. */
  trusted?: Snapshot;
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
  readonly #headPaths = new Map<string, string>();

  constructor({ base, head, baseCommit, diff, scope, all, trustHead, trusted, platform }: ChangeParts) {
    this.root = head.store.root;
    this.base = base;
    this.head = head;
    this.trusted = trusted ?? (trustHead || !baseCommit ? head : base);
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
    for (const { path, basePath = path } of diff) {
      this.#headPaths.set(basePath, path);
      head.store.changedPaths.add(path).add(basePath);
    }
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
    return this.#byPath.has(path) || this.#headPaths.has(path);
  }

  /** What the head calls a file of the base. */
  headPath(basePath: string): string {
    return this.#headPaths.get(basePath) ?? basePath;
  }

  /** What the base calls a file of the head; nothing for a new file. */
  basePath(path: string): string | undefined {
    const name = this.#byPath.get(path)?.basePath ?? path;
    return this.base.has(name) ? name : undefined;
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
      const range = `${this.baseCommit}..${tip ?? head ?? 'HEAD'}`;
      const commits = await listCommits(this.root, [`--max-count=${MAX_COMMITS + 1}`, range]);
      if (commits.length <= MAX_COMMITS) return commits;
      throw new CannotCheck(
        `The change has more than the limit of ${MAX_COMMITS} commits. Split it, or name a nearer base.`,
      );
    });
  }

  close(): Promise<void> {
    return this.head.store.close();
  }
}
