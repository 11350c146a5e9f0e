import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join, posix } from 'node:path';
import { linkOnTheWay } from '../change/disk-path.js';
import { gitAnswer } from '../change/git.js';
import { type Entry, LINK, type Snapshot, SUBMODULE } from '../change/snapshot.js';
import { Unreadable } from '../finding.js';
import { carryIgnored, makeLink } from './ignored.js';
import { withFolder } from './keeper.js';
import { adoptPlugNPlay } from './plug-n-play.js';

/** A snapshot on disk, in which the project's tests can run and write. */
export interface Tree {
  /** Stands for the repository's root. It is a real path, with no links in it. */
  dir: string;
  /** A folder beside it, for the caller's own files. */
  aside: string;
  /** For `startChild`: the project's programs on the path, and temporary files where they are cleared away. */
  env: NodeJS.ProcessEnv;
  write: (path: string, content: string | Uint8Array) => void;
}

const BATCH = 500;
const EXECUTABLE = '100755';
const LFS_POINTER = 'version https://git-lfs';
const UNSAFE_PATH = /(^|[/\\])(\.\.|\.git)([/\\]|$)/i;

/** Lends a tree that holds the snapshot and reaches what is installed or built in the working tree. */
export function withTree<T>(
  snapshot: Snapshot,
  use: (tree: Tree) => Promise<T>,
  { mayBuild = false } = {},
): Promise<T> {
  return withFolder(async (aside) => {
    const dir = join(aside, 'tree');
    const temp = join(aside, 'tmp');
    for (const folder of [dir, temp]) mkdirSync(folder);
    await lendHistory(snapshot.store.root, dir);
    await writeEntries(snapshot, dir);
    await carryIgnored(snapshot, dir, mayBuild);
    const env = {
      PATH: [join(dir, 'node_modules', '.bin'), dirname(process.execPath), process.env.PATH].join(delimiter),
      TMPDIR: temp,
      TEMP: temp,
      TMP: temp,
      ...adoptPlugNPlay(snapshot.store.root, dir),
    };
    const write: Tree['write'] = (path, content) => {
      // Whoever is reading the tree sees the old file or the new one.
      const [draft, file] = [join(aside, 'draft'), join(dir, path)];
      writeFile(draft, content, snapshot.entries.get(path)?.mode);
      mkdirSync(dirname(file), { recursive: true });
      renameSync(draft, file);
    };
    return use({ dir, aside, env, write });
  });
}

/** Tests may ask git about their project. A clone has the commits, and none of the settings that hold credentials. */
async function lendHistory(root: string, dir: string): Promise<void> {
  await gitAnswer(dir, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '--', root, '.']);
  if (!existsSync(join(dir, '.git'))) return;
  await Promise.all([gitAnswer(dir, ['read-tree', 'HEAD']), gitAnswer(dir, ['remote', 'remove', 'origin'])]);
}

async function writeEntries(snapshot: Snapshot, dir: string): Promise<void> {
  const entries = [...snapshot.entries].filter(([path, { mode }]) => mode !== SUBMODULE && !UNSAFE_PATH.test(path));
  const files = entries.filter(([, { mode }]) => mode !== LINK);
  for (let at = 0; at < files.length; at += BATCH) {
    await Promise.all(files.slice(at, at + BATCH).map(([path, entry]) => writeEntry(snapshot, dir, path, entry)));
  }
  // Last, so that no file is written through one.
  for (const [path] of entries.filter(([, { mode }]) => mode === LINK)) {
    const target = (await snapshot.bytes(path)).toString();
    const place = posix.join(posix.dirname(path), target);
    if (isAbsolute(target) || UNSAFE_PATH.test(place) || existsSync(join(dir, path))) continue;
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    makeLink(join(dir, place), join(dir, path));
  }
}

async function writeEntry(snapshot: Snapshot, dir: string, path: string, { mode }: Entry): Promise<void> {
  const checkedOut = join(snapshot.store.root, path);
  const bytes = await snapshot.bytes(path).catch((error: unknown) => {
    if (error instanceof Unreadable) return undefined;
    throw error;
  });
  writeFile(join(dir, path), bytes ?? '', mode);
  // Of an oversized file, and of one in Git LFS, only the checkout has the content.
  const isElsewhere = !bytes || bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER;
  if (!isElsewhere || !existsSync(checkedOut) || linkOnTheWay(snapshot.store.root, checkedOut)) return;
  copyFileSync(checkedOut, join(dir, path));
}

function writeFile(file: string, content: string | Uint8Array, mode?: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
}
