import { setTimeout as sleep } from 'node:timers/promises';
import { CannotCheck } from '../finding.js';
import { type Api, connect, findPull, PAGE, type Pull, refusalOf, reviewsOf } from './api.js';
import { APPROVE_COMMAND, canWrite } from './approvals.js';
import type { Job } from './job.js';

const EVENTS = ['pull_request', 'pull_request_review'];
const POLL_MS = [1000, 2000, 5000, 10_000];
const SLOWEST_POLL_MS = 30_000;

type ApprovalChange = 'given' | 'withdrawn';

/**
 * A review starts a check of its own and leaves the pull request's check as it was, so that one is run again.
 * Resolves to what was done, in words.
 */
export async function recheck(job: Job, workflow: string): Promise<string> {
  try {
    const api = connect(job);
    const pull = await findPull(api, job, undefined);
    const change = pull && (await approvalChangeOf(api, job, pull));
    if (!change) return 'This event neither gives nor withdraws an approval.';
    // In a run that failed, the gates' own job may still have passed on the approval that is now withdrawn.
    const finished = await finishedRuns(api, workflow, pull);
    const runs = finished.filter(({ conclusion }) => change === 'withdrawn' || conclusion === 'failure');
    const { actions } = api.octokit.rest;
    const again = change === 'given' ? actions.reRunWorkflowFailedJobs : actions.reRunWorkflow;
    for (const { id } of runs) await again({ ...api.repo, run_id: id });
    return runs.length ? `Started ${workflow} again.` : `No run of ${workflow} needs to be repeated.`;
  } catch (error) {
    const why = refusalOf(error, job, 'actions: write');
    throw new CannotCheck(`${workflow} was not started again: ${why} Re-run it from the Checks tab.`);
  }
}

/** What this event did to an approval. */
async function approvalChangeOf(api: Api, { payload }: Job, pull: Pull): Promise<ApprovalChange | undefined> {
  const { action, review, comment, changes, sender } = payload;
  if (action === 'dismissed') return 'withdrawn';
  const [isCommand, wasCommand] = [comment?.body, changes?.body?.from].map((body) =>
    APPROVE_COMMAND.test(body?.trim() ?? ''),
  );
  if (wasCommand || (isCommand && action !== 'created')) return 'withdrawn';
  const state = review?.state.toLowerCase();
  const isDecisive = isCommand || state === 'approved' || state === 'changes_requested';
  if (!isDecisive || sender?.type !== 'User' || !(await canWrite(api, sender.login))) return undefined;
  if (state !== 'changes_requested') return 'given';
  const reviews = await reviewsOf(api, pull.number);
  const hadApproved = reviews.some((each) => each.user?.login === sender.login && each.state === 'APPROVED');
  return hadApproved ? 'withdrawn' : undefined;
}

/** The newest run for each event. One that is under way may have read the reviews already, so we wait for it. */
async function finishedRuns(api: Api, workflow: string, pull: Pull): Promise<{ id: number; conclusion: unknown }[]> {
  const request = { ...api.repo, ...PAGE, workflow_id: workflow, head_sha: pull.head };
  for (let polls = 0; ; polls++) {
    const { data } = await api.octokit.rest.actions.listWorkflowRuns(request);
    const runs = EVENTS.flatMap((event) => data.workflow_runs.find((run) => run.event === event) ?? []);
    if (runs.every(({ status }) => status === 'completed')) return runs;
    await sleep(POLL_MS[polls] ?? SLOWEST_POLL_MS);
  }
}
