import type { Approval } from '../change/platform.js';
import { CannotCheck } from '../finding.js';
import {
  type Api,
  commentsOf,
  connect,
  findPull,
  getPull,
  type Pull,
  refusalOf,
  reviewsOf,
  unlessMissing,
} from './api.js';
import { type Clone, NoSuchRevision } from './clone.js';
import type { Comparison } from './events.js';
import { COMMIT_ID, type Job } from './job.js';

export const APPROVE_COMMAND = /^\/gatehouse[ \t]+approve\b[ \t]*(\S*)/i;

interface ApprovalQuery {
  job: Job;
  clone: Clone;
  comparison: Comparison;
  byComment: boolean;
}

export async function approvalsOf({ job, clone, comparison, byComment }: ApprovalQuery): Promise<Approval[]> {
  const { pull, approvals } = await readApprovals(job, comparison.head, byComment).catch((error: unknown) => {
    throw new CannotCheck(`The approvals could not be read: ${refusalOf(error, job, 'pull-requests: read')}`);
  });
  const present = approvals.map(async (approval): Promise<Approval[]> => {
    // In a queue and after a merge, the head is GitHub's own merge of the last commit.
    if (!comparison.tip && approval.commit === pull?.head) return [{ ...approval, commit: comparison.head }];
    try {
      await clone.ensure(approval.commit);
      return [approval];
    } catch (error) {
      if (error instanceof NoSuchRevision) return [];
      throw error;
    }
  });
  return (await Promise.all(present)).flat();
}

async function readApprovals(
  job: Job,
  head: string,
  byComment: boolean,
): Promise<{ pull?: Pull; approvals: Approval[] }> {
  const api = connect(job);
  const found = await findPull(api, job, head);
  if (!found) return { approvals: [] };
  const pull = found.author ? found : await getPull(api, found.number);
  const given = (await Promise.all([byReview(api, pull), byComment ? byCommand(api, pull, job) : []])).flat();
  const logins = [...new Set(given.map(({ login }) => login))];
  const allowed = await Promise.all(logins.map((login) => canWrite(api, login)));
  return { pull, approvals: given.filter(({ login }) => allowed[logins.indexOf(login)]) };
}

/** A person's last word counts. A review that only comments is no such word. */
async function byReview(api: Api, { number, author }: Pull): Promise<Approval[]> {
  const reviews = await reviewsOf(api, number);
  const decisive = reviews.filter(({ state }) => ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'].includes(state));
  const last = new Map(decisive.map((review) => [review.user?.login, review]));
  return [...last.values()].flatMap(({ state, user, commit_id: commit }) =>
    state === 'APPROVED' && user?.type === 'User' && user.login !== author && commit && COMMIT_ID.test(commit)
      ? [{ login: user.login, commit, via: 'review' as const }]
      : [],
  );
}

async function byCommand(api: Api, { number }: Pull, job: Job): Promise<Approval[]> {
  const comments = await commentsOf(api, number);
  return comments.flatMap(({ body = '', user, created_at, updated_at, performed_via_github_app: app }) => {
    const commit = APPROVE_COMMAND.exec(body.trim())?.[1]?.replaceAll('`', '').toLowerCase();
    if (commit === undefined || user?.type !== 'User') return [];
    // Any token that can write can edit anyone's comment, and a commit can be made to match a short id.
    const fault =
      (updated_at !== created_at && 'it was edited') ||
      (app && 'an app posted it') ||
      (!COMMIT_ID.test(commit) && "it lacks the commit's full id");
    if (!fault) return [{ login: user.login, commit, via: 'comment' as const }];
    job.warn(`A \`/gatehouse approve\` comment by ${user.login} does not count, because ${fault}.`);
    return [];
  });
}

/** `author_association` is no permission, so we ask. */
export async function canWrite({ octokit, repo }: Api, username: string): Promise<boolean> {
  const answer = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).catch(unlessMissing);
  return ['admin', 'write'].includes(answer?.data.permission ?? '');
}
