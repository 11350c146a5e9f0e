import type { Platform } from '../change/platform.js';
import { CannotCheck } from '../finding.js';
import { type Clone, NoSuchRevision } from './clone.js';
import { branchOf, type Job, type Payload } from './job.js';

/** What an event asks us to judge. With no base, that is the whole tree. */
export interface Comparison extends Pick<Platform, 'base' | 'tip' | 'branch' | 'target' | 'squashed'> {
  head: string;
}

interface EventContext {
  job: Job;
  clone: Clone;
  /** The `base` input. */
  namedBase: string | undefined;
}

export const NO_COMMIT = /^0+$/;

export function comparisonOf(context: EventContext): Promise<Comparison> {
  const { pull_request, merge_group } = context.job.payload;
  if (pull_request) return ofPullRequest(context, pull_request);
  return merge_group ? ofMergeGroup(context, merge_group) : ofRef(context);
}

async function ofPullRequest(context: EventContext, pull: NonNullable<Payload['pull_request']>): Promise<Comparison> {
  const { job, clone, namedBase } = context;
  const [tip, branch, target] = [pull.head?.sha, pull.head?.ref, pull.base?.ref];
  if (!tip || !target) throw new CannotCheck('The event names no head commit or no base branch of the pull request.');
  const checkedOut = await clone.read('HEAD');
  // An earlier step may have committed on top of GitHub's test merge.
  const isOurs = checkedOut?.id === tip || checkedOut?.parents[1] === tip;
  const commit = isOurs || !job.sha ? checkedOut : await clone.read(job.sha);
  if (commit?.parents.length === 2 && commit.parents[1] === tip) {
    // The first parent is what was merged into. The event's `base.sha` can be older.
    const base = namedBase ? forkPoint(clone, namedBase, commit.id) : clone.ensure(commit.parents[0] as string);
    return { head: commit.id, base: await base, tip, branch, target };
  }
  const head = checkedOut?.id === tip ? tip : await clone.ensure(tip);
  const other = await (namedBase ? clone.resolve(namedBase, head) : clone.branch(target));
  return { head, base: await clone.mergeBase(other, head), tip, branch, target };
}

async function ofMergeGroup(
  { clone, namedBase }: EventContext,
  group: NonNullable<Payload['merge_group']>,
): Promise<Comparison> {
  const head = await clone.ensure(group.head_sha);
  const base = await (namedBase ? forkPoint(clone, namedBase, head) : clone.ensure(group.base_sha));
  return { head, base, branch: branchOf(group.head_ref), target: branchOf(group.base_ref), squashed: true };
}

/** A push, a schedule, a manual run or any other event on a branch or a tag. */
async function ofRef(context: EventContext): Promise<Comparison> {
  const { job, clone, namedBase } = context;
  const isPush = job.event === 'push';
  const head = isPush && job.sha ? await clone.ensure(job.sha) : (await clone.read('HEAD'))?.id;
  if (!head) throw new CannotCheck('Nothing is checked out. Run actions/checkout before this step.');
  const branch = head === (job.sha ?? head) ? branchOf(job.ref) : clone.repository.branch;
  const trunk = job.payload.repository?.default_branch ?? clone.repository.defaultBranch;
  const squashed = branch === undefined || branch === trunk || branch.startsWith('gh-readonly-queue/');
  const comparison = { head, branch, target: trunk, squashed };
  if (namedBase) return { ...comparison, base: await forkPoint(clone, namedBase, head) };
  if (job.event === 'schedule') return comparison;
  if (!trunk) throw new CannotCheck('The event names no default branch. Name a base in the `base` input.');
  // A branch is judged as its pull request would be, so that a second push does not hide what the first one broke.
  if (branch !== trunk) return { ...comparison, base: await clone.mergeBase(await clone.branch(trunk), head) };
  return isPush ? { ...comparison, base: await beforePush(context, head) } : comparison;
}

async function beforePush({ job, clone }: EventContext, head: string): Promise<string | undefined> {
  const { before } = job.payload;
  if (!before || NO_COMMIT.test(before)) return undefined;
  try {
    await clone.ensure(before);
  } catch (error) {
    if (!(error instanceof NoSuchRevision)) throw error;
    throw new CannotCheck(`This push replaced ${before}, which is gone. Name another base in the \`base\` input.`);
  }
  return (await clone.read(head))?.parents.includes(before) ? before : clone.mergeBase(before, head);
}

async function forkPoint(clone: Clone, name: string, head: string): Promise<string> {
  return clone.mergeBase(await clone.resolve(name, head), head);
}
