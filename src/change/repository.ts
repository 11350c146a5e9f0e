import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CannotCheck } from '../finding.js';
import { GitFailure, git, gitAnswer, resolveCommit } from './git.js';

interface Location {
  root: string;
  /** The folder that we were started in, relative to the root. */
  folder: string;
  index: string;
  shallow: boolean;
  /** A merge is begun and not yet committed. */
  isMerging: boolean;
}

interface Branches {
  /** The commit of every local and remote branch, by its full ref. */
  refs: Map<string, string>;
  branch?: string;
  defaultBranch?: string;
}

export type Repository = Location & Branches;

const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
const LOCAL = 'refs/heads/';
const REMOTES = 'refs/remotes/';
const ORIGIN = `${REMOTES}origin/`;

export async function findRepository(directory: string): Promise<Repository> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CannotCheck(`The folder ${directory} does not exist.`);
  }
  try {
    const [location, branches] = await Promise.all([locate(directory), listBranches(directory)]);
    return { ...location, ...branches };
  } catch (error) {
    if (!(error instanceof GitFailure && error.message.includes('not a git repository'))) throw error;
    throw new CannotCheck(`${directory} is not a git repository. Run Gatehouse inside a clone.`);
  }
}

async function locate(directory: string): Promise<Location> {
  const questions = ['--show-toplevel', '--show-prefix', '--absolute-git-dir', '--is-shallow-repository'];
  const answers = await git(directory, ['rev-parse', ...questions]);
  const [root, prefix, gitFolder, shallow] = answers.split('\n') as [string, string, string, string];
  return {
    // On Windows, git writes it with `/`.
    root: resolve(root),
    folder: prefix.slice(0, -1),
    index: join(gitFolder, 'index'),
    shallow: shallow === 'true',
    isMerging: existsSync(join(gitFolder, 'MERGE_HEAD')),
  };
}

async function listBranches(directory: string): Promise<Branches> {
  const format = '--format=%(refname) %(objectname) %(symref) %(HEAD)';
  const listing = await git(directory, ['for-each-ref', format, LOCAL, REMOTES]);
  const branches: Branches = { refs: new Map() };
  for (const row of listing.split('\n').slice(0, -1)) {
    const [ref, commit, pointsTo, mark] = row.split(' ') as [string, string, string, string];
    branches.refs.set(ref, commit);
    if (mark === '*') branches.branch = ref.slice(LOCAL.length);
    if (ref === `${ORIGIN}HEAD` && pointsTo) branches.defaultBranch = pointsTo.slice(ORIGIN.length);
  }
  const { refs } = branches;
  branches.defaultBranch ??= USUAL_DEFAULTS.find((name) => refs.has(ORIGIN + name) || refs.has(LOCAL + name));
  return branches;
}

export interface Base {
  /** The merge base. */
  commit: string;
  /** The branch that the change aims at, where the base was named by one. */
  target?: string;
}

/** `head` is a commit; without it, the base is that of the working tree. */
export async function findBase(repository: Repository, named: string | undefined, head?: string): Promise<Base> {
  const { root, refs, defaultBranch, shallow, isMerging } = repository;
  const name = named ?? defaultBranch;
  if (name === undefined) {
    throw new CannotCheck(
      `There is no base to compare with: no origin/HEAD and no branch named ${USUAL_DEFAULTS.join(', ')}. ` +
        'Name one with --base, or audit the whole tree with --all.',
    );
  }
  // Unless told otherwise, compare with what a pull request would: the remote's branch.
  const prefixes = named === undefined ? [ORIGIN, LOCAL] : ['', LOCAL, REMOTES, ORIGIN];
  // HEAD is our own, though `origin/HEAD` is a ref too.
  const ref = name === 'HEAD' ? undefined : prefixes.map((prefix) => prefix + name).find((each) => refs.has(each));
  const tip = ref ? refs.get(ref) : await resolveCommit(root, name);
  if (!tip) {
    throw new CannotCheck(`The base "${name}" is no branch or commit of this clone. Fetch it, or name another.`);
  }
  const parents = isMerging ? ['HEAD', 'MERGE_HEAD'] : ['HEAD'];
  const commit = await gitAnswer(root, ['merge-base', tip, ...(head ? [head] : parents)]);
  if (!commit) {
    const remedy = shallow ? 'This clone is shallow: run `git fetch --unshallow`.' : 'Name another base.';
    throw new CannotCheck(`The base "${name}" shares no history with the change. ${remedy}`);
  }
  const target = ref?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
  return { commit, target: target === 'HEAD' ? defaultBranch : target };
}
