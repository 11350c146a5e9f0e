import { getOctokit } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { CannotCheck, messageOf } from '../finding.js';
import type { Job } from './job.js';

type Octokit = ReturnType<typeof getOctokit>;
type Reviews = Awaited<ReturnType<Octokit['rest']['pulls']['listReviews']>>['data'];
type Comments = Awaited<ReturnType<Octokit['rest']['issues']['listComments']>>['data'];

export interface Api {
  octokit: Octokit;
  /** To spread into a request. */
  repo: { owner: string; repo: string };
}

export interface Pull {
  number: number;
  author: string | undefined;
  head: string | undefined;
}

export const PAGE = { per_page: 100 };
/** A merge queue names its branch after the pull request. */
const QUEUE_BRANCH = /\/pr-(\d+)-\w+$/;
const LONGEST_WAIT_SECONDS = 60;
const RETRIES = 2;
const TIMEOUT_MS = 20_000;

export function connect({ token, apiUrl, repository }: Job): Api {
  if (!token) throw new CannotCheck('the `github-token` input is empty');
  const onLimit = (seconds: number, _options: unknown, _octokit: unknown, tries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
  const proxied = defaults.request?.fetch as typeof fetch;
  const options = {
    baseUrl: apiUrl,
    request: {
      fetch: (url: string, init: object) => proxied(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    },
    // Limits are left to the throttling plugin, which knows how long to wait.
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    throttle: { id: apiUrl, onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
  };
  const [owner = '', repo = ''] = repository.split('/');
  return { octokit: getOctokit(token, options, retry, throttling), repo: { owner, repo } };
}

function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

/** For `catch`, where it is no fault that something does not exist. */
export function unlessMissing(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
}

/** Why a request failed, and what to do where `permission` may be what it lacked. */
export function refusalOf(error: unknown, job: Job, permission: string): string {
  const said = messageOf(error).replace(/\.?( - https?:\S+)?$/, '');
  if (/rate limit/i.test(said)) return "GitHub's rate limit is reached. Run the job again later.";
  const status = statusOf(error);
  if (status === undefined) return `${said}.`;
  if (status !== 403 && status !== 404) return `GitHub's API failed (${status}: ${said}).`;
  const source = job.payload.pull_request?.head?.repo?.full_name ?? job.repository;
  const isReadOnly = source !== job.repository && permission.endsWith('write');
  const remedy = isReadOnly ? "A fork's pull request gets a read-only token." : `Give the job \`${permission}\`.`;
  return `GitHub refused (${status}: ${said}). ${remedy}`;
}

export async function getPull({ octokit, repo }: Api, number: number): Promise<Pull> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
  return { number, author: data.user?.login, head: data.head.sha };
}

/** Oldest first. */
export function reviewsOf({ octokit, repo }: Api, number: number): Promise<Reviews> {
  return octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, ...PAGE, pull_number: number });
}

/** Oldest first. */
export function commentsOf({ octokit, repo }: Api, number: number): Promise<Comments> {
  return octokit.paginate(octokit.rest.issues.listComments, { ...repo, ...PAGE, issue_number: number });
}

/** The pull request that the event is about, or whose last commit or merge is `commit`. */
export async function findPull(api: Api, { payload }: Job, commit: string | undefined): Promise<Pull | undefined> {
  const { pull_request: pull, merge_group: group, issue } = payload;
  if (pull?.number) return { number: pull.number, author: pull.user?.login, head: pull.head?.sha };
  const number = issue?.pull_request ? issue.number : Number(QUEUE_BRANCH.exec(group?.head_ref ?? '')?.[1]);
  if (number) return getPull(api, number);
  if (!commit) return undefined;
  const { octokit, repo } = api;
  const request = { ...repo, ...PAGE, commit_sha: commit };
  const found = (await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, request)).find(
    (each) => (each.merged_at ? each.merge_commit_sha : each.state === 'open' && each.head.sha) === commit,
  );
  return found && { number: found.number, author: found.user?.login, head: found.head.sha };
}
