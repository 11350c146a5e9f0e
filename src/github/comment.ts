import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, commentsOf, connect, findPull, getPull, refusalOf, unlessMissing } from './api.js';
import { bodyOf, type CommentState, latest, MARKER, type Section, stateOf } from './comment-state.js';
import type { Job } from './job.js';

const MOST_WRITES = 5;
/** Longer than another job takes from its read to its write. */
const SETTLE_MS = 1500;

export interface Post {
  sections: Section[];
  footer: string;
  /** Other jobs may be writing other sections. */
  shared: boolean;
}

/** Never throws: the verdict does not depend on the comment. */
export async function comment(job: Job, post: Post): Promise<void> {
  try {
    const api = connect(job);
    const pull = await findPull(api, job, job.sha);
    if (!pull) job.warn('No comment was posted: this commit heads no open pull request.');
    else await new StickyComment(api, pull.number).publish(pull.head ?? job.sha ?? '', post);
  } catch (error) {
    job.warn(`No comment was posted: ${refusalOf(error, job, 'pull-requests: write')} The job summary has the report.`);
  }
}

interface Posted {
  id: number;
  state: CommentState | undefined;
}

/** Our comment on one pull request. GitHub has no conditional write, so each write is read back and made again. */
class StickyComment {
  readonly #logins = new Set(['github-actions[bot]']);
  #viewer?: Promise<void>;

  constructor(
    private readonly api: Api,
    private readonly number: number,
  ) {}

  async publish(commit: string, { sections, footer, shared }: Post): Promise<void> {
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      const posted = await this.#read();
      const states = posted.flatMap(({ state }) => state ?? []);
      const isContested = states.some((state) => state.commit !== commit);
      if (isContested && (await getPull(this.api, this.number)).head !== commit) return;
      // That question took time, in which another job of this commit may have written.
      const current = isContested ? await this.#read() : posted;
      const theirs = current.flatMap(({ state }) => (state?.commit === commit ? state.sections : []));
      const merged = latest([...theirs, ...sections]);
      if (current.length === 1 && !merged.some((section) => sections.includes(section))) return;
      await this.#write(current, bodyOf({ commit, sections: merged }, footer));
      if (shared) await sleep(SETTLE_MS * (1 + Math.random() / 2));
    }
  }

  /** Oldest first. */
  async #read(): Promise<Posted[]> {
    const comments = await commentsOf(this.api, this.number);
    const marked = comments.filter(({ body }) => body?.startsWith(MARKER));
    const ours = marked.filter(({ user }) => this.#logins.has(user?.login ?? ''));
    if (ours.length === marked.length || this.#viewer)
      return ours.map(({ id, body = '' }) => ({ id, state: stateOf(body) }));
    this.#viewer = this.#learnLogin();
    await this.#viewer;
    return this.#read();
  }

  /** The token may be an app's or a person's. Only GraphQL tells both who they are. */
  async #learnLogin(): Promise<void> {
    const answer = await this.api.octokit
      .graphql<{ viewer: { login: string } }>('{ viewer { login } }')
      .catch(() => undefined);
    if (answer?.viewer) this.#logins.add(answer.viewer.login);
  }

  /** Jobs that found no comment have each made one. The oldest stays. */
  async #write([first, ...duplicates]: Posted[], body: string): Promise<void> {
    const { octokit, repo } = this.api;
    const { issues } = octokit.rest;
    if (first) {
      await issues.updateComment({ ...repo, comment_id: first.id, body }).catch(unlessMissing);
      for (const { id } of duplicates) await issues.deleteComment({ ...repo, comment_id: id }).catch(unlessMissing);
    } else {
      const { data } = await issues.createComment({ ...repo, issue_number: this.number, body });
      if (data.user) this.#logins.add(data.user.login);
    }
  }
}
