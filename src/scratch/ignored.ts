import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { leadsOut, pathFrom } from '../change/disk-path.js';
import { fields, git } from '../change/git.js';
import { folderOf, nameOf, pathIn } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';

const PACKAGES = 'node_modules';
/** Tools write to these, so the tree starts its own. */
const CACHE = /^\.(cache|vite|vite-temp|vitest|tmp|stryker-tmp)$/;
/** A larger folder, such as a virtual environment or a compiler's output, is linked and not copied, unless a build may write to it. */
const COPY_LIMIT = { files: 5000, bytes: 100 * 2 ** 20 };

interface Move {
  from: string;
  to: string;
}

/** What git ignores in the working tree. A folder is listed by its name alone. */
async function listIgnored(root: string): Promise<string[]> {
  const listing = await git(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  return fields(listing).map((path) => path.replace(/\/$/, ''));
}

/** Brings what no snapshot holds from the working tree into `dir`: packages, build output and submodules. */
export async function carryIgnored(snapshot: Snapshot, dir: string, mayBuild: boolean): Promise<void> {
  const roots = { from: realpathSync.native(snapshot.store.root), to: dir };
  const installed = snapshot.paths
    .filter((path) => nameOf(path) === 'package.json')
    .map((path) => pathIn(folderOf(path), PACKAGES));
  const submodules = [...snapshot.entries.keys()].filter((path) => !snapshot.has(path));
  for (const path of new Set([...installed, ...submodules, ...(await listIgnored(roots.from))])) {
    const move = { from: join(roots.from, path), to: join(dir, path) };
    if (!existsSync(move.from) || snapshot.has(folderOf(path))) continue;
    mkdirSync(dirname(move.to), { recursive: true });
    if (mayBuild || nameOf(path) === PACKAGES || isSmall(move.from, { ...COPY_LIMIT })) copy(move, roots);
    else link(move, roots);
  }
}

function within({ from, to }: Move, name: string): Move {
  return { from: join(from, name), to: join(to, name) };
}

function copy(move: Move, roots: Move): void {
  const { from, to } = move;
  const stats = lstatSync(from);
  if (from.endsWith(sep + PACKAGES)) linkPackages(move, roots);
  else if (stats.isSymbolicLink()) link(move, roots);
  else if (stats.isFile() && !existsSync(to)) copyFileSync(from, to, constants.COPYFILE_FICLONE);
  else if (stats.isDirectory()) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) if (name !== '.git' && !CACHE.test(name)) copy(within(move, name), roots);
  }
}

/** One link a package, so that a workspace's own packages lead into the tree and not to the user's files. */
function linkPackages(move: Move, roots: Move): void {
  if (!statSync(move.from, { throwIfNoEntry: false })?.isDirectory()) return;
  mkdirSync(move.to, { recursive: true });
  for (const name of readdirSync(move.from)) {
    if (name.startsWith('@') || name === '.bin') linkPackages(within(move, name), roots);
    else if (!CACHE.test(name)) link(within(move, name), roots);
  }
}

function link({ from, to }: Move, roots: Move): void {
  if (!existsSync(from) || lstatSync(to, { throwIfNoEntry: false })) return;
  const real = realpathSync.native(from);
  const inner = pathFrom(roots.from, real);
  const isOurs = real !== from && !leadsOut(inner) && !inner.split('/').includes(PACKAGES);
  makeLink(isOurs ? join(roots.to, inner) : real, to, real);
}

/** `model` is a file or folder like the target, which may not be there yet. */
export function makeLink(target: string, place: string, model = target): void {
  // Windows lets few users link a file.
  const isCopied = process.platform === 'win32' && statSync(model, { throwIfNoEntry: false })?.isFile();
  if (isCopied) copyFileSync(model, place);
  else symlinkSync(target, place, 'junction');
}

function isSmall(path: string, allowance: typeof COPY_LIMIT): boolean {
  const stats = lstatSync(path);
  allowance.files -= 1;
  allowance.bytes -= stats.size;
  if (allowance.files < 0 || allowance.bytes < 0) return false;
  if (!stats.isDirectory()) return true;
  return readdirSync(path).every((name) => name === PACKAGES || isSmall(join(path, name), allowance));
}
