import type { Approval, Platform } from '../change/platform.js';
import type { Repository } from '../change/repository.js';
import type { Options } from '../gate.js';
import { Clone } from './clone.js';
import { comparisonOf, NO_COMMIT } from './events.js';
import type { Job } from './job.js';

/** These run with secrets and a write token, whoever wrote the change. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];

/** What GitHub knows about the change, and the options as the event completes them. */
export async function platformOf(
  job: Job,
  repository: Repository,
  options: Options,
): Promise<{ platform: Platform; options: Options }> {
  const given = options.base as string | undefined;
  const namedBase = given && !NO_COMMIT.test(given) ? given : undefined;
  const common: Platform = {
    defaultBranch: job.payload.repository?.default_branch,
    refusesCode: PRIVILEGED.includes(job.event)
      ? `This runs the change's code, which would get the secrets of a ${job.event} run. Use pull_request.`
      : undefined,
  };
  if (job.underAct) {
    const { base, head } = job.payload.pull_request ?? {};
    const all = options.all ?? job.event === 'schedule';
    const platform = { ...common, branch: head?.ref, target: base?.ref };
    return { platform, options: { ...options, base: namedBase ?? base?.ref, all } };
  }

  const clone = new Clone(repository, job);
  const comparison = await comparisonOf({ job, clone, namedBase });
  const { head, base, tip = head } = comparison;
  const asked = new Map<boolean, Promise<Approval[]>>();
  const platform: Platform = {
    ...common,
    ...comparison,
    async fetchHistory(baseDepth) {
      if (baseDepth) await clone.reach(base ?? head, baseDepth);
      if (base) await clone.join(base, tip);
    },
    approvals(byComment) {
      const answer =
        asked.get(byComment) ??
        import('./approvals.js').then(({ approvalsOf }) => approvalsOf({ job, clone, comparison, byComment }));
      asked.set(byComment, answer);
      return answer;
    },
  };
  return { platform, options: { ...options, base: undefined, all: options.all === true || !base } };
}
