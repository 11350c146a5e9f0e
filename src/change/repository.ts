import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { CannotCheck } from '../finding.js';
import { GitFailure, git, gitAnswer, resolveCommit } from './git.js';

export interface Repository {
  root: string;
  /** The folder that we were started in, relative to the root. */
  folder: string;
  index: string;
  shallow: boolean;
  /** The commit of every local and remote branch, by its full ref. */
  refs: Map<string, string>;
  branch?: string;
  defaultBranch?: string;
}

const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
const LOCAL = 'refs/heads/';
const ORIGIN = 'refs/remotes/origin/';

export async function findRepository(directory: string): Promise<Repository> {
  if (!existsSync(directory)) throw new CannotCheck(`The folder ${directory} does not exist.`);
  const [place, listing] = await Promise.all([
    git(directory, ['rev-parse', '--show-toplevel', '--show-prefix', '--git-path', 'index', '--is-shallow-repository']),
    git(directory, ['for-each-ref', '--format=%(refname) %(objectname) %(symref) %(HEAD)', LOCAL, 'refs/remotes/']),
  ]).catch((error: unknown) => {
    if (!(error instanceof GitFailure && error.message.includes('not a git repository'))) throw error;
    throw new CannotCheck(`${directory} is not a git repository. Run Gatehouse inside a clone.`);
  });
  const [root = '', prefix = '', index = '', shallow] = place.split('\n');
  const rows = listing.split('\n').map((row) => row.split(' '));
  const refs = new Map(rows.map(([ref = '', commit = '']) => [ref, commit]));
  const remoteHead = rows.find(([ref]) => ref === `${ORIGIN}HEAD`)?.[2]?.slice(ORIGIN.length);
  const branch = rows.find((row) => row[3] === '*')?.[0]?.slice(LOCAL.length);
  const usual = USUAL_DEFAULTS.find((name) => refs.has(ORIGIN + name) || refs.has(LOCAL + name));
  return {
    root,
    folder: prefix.replace(/\/$/, ''),
    index: resolve(directory, index),
    shallow: shallow === 'true',
    refs,
    branch,
    defaultBranch: remoteHead || usual,
  };
}

export interface Base {
  /** The merge base. */
  commit: string;
  /** The branch that the change aims at, where the base was named by one. */
  target?: string;
}

export async function findBase(repository: Repository, named: string | undefined, head = 'HEAD'): Promise<Base> {
  const { root, refs, defaultBranch, shallow } = repository;
  const name = named ?? defaultBranch;
  if (name === undefined) {
    throw new CannotCheck(
      `There is no base to compare with: no origin/HEAD and no branch named ${USUAL_DEFAULTS.join(', ')}. ` +
        'Name one with --base, or audit the whole tree with --all.',
    );
  }
  // Unless told otherwise, compare with what a pull request would: the remote's branch.
  const spellings = named === undefined ? [ORIGIN, LOCAL] : ['', LOCAL, 'refs/remotes/', ORIGIN];
  const ref = name === 'HEAD' ? undefined : spellings.map((prefix) => prefix + name).find((each) => refs.has(each));
  const tip = ref ? refs.get(ref) : await resolveCommit(root, name);
  if (!tip)
    throw new CannotCheck(`The base "${name}" is no branch or commit of this clone. Fetch it, or name another.`);
  const commit = await gitAnswer(root, ['merge-base', tip, head]);
  if (!commit) {
    const remedy = shallow ? 'This clone is shallow: run `git fetch --unshallow`.' : 'Name another base.';
    throw new CannotCheck(`The base "${name}" shares no history with the change. ${remedy}`);
  }
  const target = ref?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
  return { commit, target: target === 'HEAD' ? defaultBranch : target };
}
