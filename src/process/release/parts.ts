import type { Commit } from '../../change/commits.js';
import { matcher } from '../../policy/globs.js';
import { mergedBranch, subjectOf } from '../commits.js';
import type { Context } from '../model.js';

/** One pull request that a release carries, or a run of commits that were made on its branch directly. */
export interface Part {
  base: string;
  last: Commit;
  /** The branch that it came from. Empty where history does not tell. */
  branch: string;
  /** `merge-edits`: what a merge of two long-lived branches altered beyond taking each side's files. */
  kind: 'direct' | 'merged' | 'squashed' | 'merge-edits' | 'uncommitted';
}

const SQUASH_SUBJECT = / \(#\d+\)$/;

/**
 * The parts of a release, oldest first; nothing for any other change. Anyone can name a branch `develop`, so its
 * history must also show work that was merged into it.
 */
export async function partsOfRelease(context: Context): Promise<Part[] | undefined> {
  const { change } = context;
  const { branch = '', squashed } = change.platform;
  if (!squashed && !isLongLived(context, branch)) return undefined;
  const commits = await change.commits();
  const tip = commits.at(-1);
  // In a merge queue and after the merge, only the subject tells where the change came from.
  if (!tip || (squashed && !isLongLived(context, mergedBranch(tip)))) return undefined;
  const parts = split(context, new Map(commits.map((commit) => [commit.id, commit])), tip.id, branch);
  return parts.some(({ kind }) => kind === 'merged' || kind === 'squashed') ? parts : undefined;
}

function isLongLived({ change, policy }: Context, branch: string): boolean {
  const { long_lived: names } = policy.git;
  return branch === change.platform.defaultBranch || (branch !== '' && names.length > 0 && matcher(names)(branch));
}

/** The parts of the branch that ends at `tip`. Takes its commits out of `unseen`, so that none is in two parts. */
function split(context: Context, unseen: Map<string, Commit>, tip: string, branch: string): Part[] {
  const line: Commit[] = [];
  for (let commit = unseen.get(tip); commit; commit = unseen.get(commit.parents[0] ?? '')) {
    line.push(commit);
    unseen.delete(commit.id);
  }
  const parts: Part[] = [];
  for (const commit of line.reverse()) {
    const previous = parts.at(-1);
    const own = partsOfCommit(context, unseen, commit, branch);
    if (own[0]?.kind === 'direct' && previous?.kind === 'direct' && previous.last.id === own[0].base) {
      previous.last = (own.shift() as Part).last;
    }
    parts.push(...own);
  }
  return parts;
}

function partsOfCommit(context: Context, unseen: Map<string, Commit>, last: Commit, branch: string): Part[] {
  const [base = context.change.baseCommit as string, merged] = last.parents;
  if (!merged) {
    const isSquash = SQUASH_SUBJECT.test(subjectOf(last));
    return [isSquash ? { base, last, kind: 'squashed', branch: '' } : { base, last, kind: 'direct', branch }];
  }
  const source = mergedBranch(last);
  const isNew = unseen.has(merged);
  if (isNew && !isLongLived(context, source)) return [{ base, last, kind: 'merged', branch: source }];
  // A merge of the base brings nothing new, and one of another long-lived branch brings that branch's parts.
  const edits: Part = { base: isNew ? merged : base, last, kind: 'merge-edits', branch: '' };
  return [...split(context, unseen, merged, source), ...(last.files.length ? [edits] : [])];
}
