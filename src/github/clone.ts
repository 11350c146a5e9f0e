import { devNull } from 'node:os';
import { GitFailure, git, gitAnswer, resolveCommit } from '../change/git.js';
import type { Repository } from '../change/repository.js';
import { CannotCheck } from '../finding.js';
import { basicCredentials, COMMIT_ID, type Job } from './job.js';

/** The last is git's own number for "all of it". */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];
/** How far back `HEAD~N` may reach. */
const ANCESTORS = 128;
const NO_SUCH_REVISION = /not our ref|invalid refspec|couldn't find remote ref|unadvertised object|no such remote ref/;

/** The server answered, and has no such commit or branch. */
export class NoSuchRevision extends CannotCheck {}

/** Adds git settings to an environment, after those that it holds. Unlike `-c`, they show in no process list. */
export function gitSettings(settings: [string, string][]): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const pairs = settings.flatMap(([key, value], at) => [
    [`GIT_CONFIG_KEY_${first + at}`, key],
    [`GIT_CONFIG_VALUE_${first + at}`, value],
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + settings.length) };
}

/** The job's checkout. It fetches what it lacks, and no more. */
export class Clone {
  readonly #root: string;
  #depth = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #remote?: Promise<string>;

  constructor(
    readonly repository: Repository,
    private readonly job: Job,
  ) {
    this.#root = repository.root;
  }

  /** Parents are read from the object, since git hides those of a shallow commit. */
  async read(revision: string): Promise<{ id: string; parents: string[] } | undefined> {
    const output = await git(this.#root, ['cat-file', '--batch'], { input: `${revision}\n` });
    const [, id, parents = ''] = /^(\w+) commit \d+\ntree \w+\n((?:parent \w+\n)*)/.exec(output) ?? [];
    return id ? { id, parents: parents.match(/\w{40,}/g) ?? [] } : undefined;
  }

  ensure(commit: string): Promise<string> {
    // Asked inside the queue: were a deeper fetch to bring the commit meanwhile, this one would cut its history off.
    return this.#enqueue(async () => {
      if (!(await this.read(commit))) await this.#fetch([commit], 1);
      return commit;
    });
  }

  /** The commit that a branch is at now. */
  async branch(name: string): Promise<string> {
    // A full checkout has just fetched every branch. A shallow one may hold a branch from an earlier job.
    const isCurrent = !this.repository.shallow && (await this.#remoteName()) === 'origin';
    // In full, since git would prefer a tag of the same name.
    return (isCurrent && this.#lastSeen(name)) || this.#fetchTip(`refs/heads/${name}`);
  }

  /** A branch, a tag, a commit's id or an ancestor of `head` such as `HEAD~2`. */
  async resolve(name: string, head: string): Promise<string> {
    if (COMMIT_ID.test(name)) return this.ensure(name);
    if (/^HEAD[~^]/.test(name) && !(await resolveCommit(this.#root, name))) await this.reach(head, ANCESTORS);
    const short = name.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, '');
    const local = !this.#lastSeen(short) && (await resolveCommit(this.#root, name));
    if (local) return local;
    return this.branch(short).catch((error: unknown) => {
      if (!(error instanceof NoSuchRevision)) throw error;
      return this.#fetchTip(name);
    });
  }

  #lastSeen(branch: string): string | undefined {
    const { refs } = this.repository;
    return refs.get(`refs/remotes/origin/${branch}`) ?? refs.get(`refs/heads/${branch}`);
  }

  /** Where `head` left the history of `other`. */
  async mergeBase(other: string, head: string): Promise<string> {
    await this.join(other, head);
    const commit = await gitAnswer(this.#root, ['merge-base', other, head]);
    if (!commit) throw new CannotCheck('The base shares no history with the change. Name another in the `base` input.');
    return commit;
  }

  /** Fetches until nothing is missing between the two. To find some common commit is not enough: it may be too old. */
  join(base: string, head: string): Promise<void> {
    return this.#deepen([base, head], DEPTHS, async () => {
      return !(await git(this.#root, ['rev-list', '--max-parents=0', '--max-count=1', `${base}...${head}`, '--']));
    });
  }

  /** Fetches until `base` has `count` commits. */
  reach(base: string, count: number): Promise<void> {
    return this.#deepen([base], [count], async () => {
      return Number(await git(this.#root, ['rev-list', '--count', `--max-count=${count}`, base, '--'])) >= count;
    });
  }

  async #deepen(tips: string[], depths: number[], isEnough: () => Promise<boolean>): Promise<void> {
    if (!this.repository.shallow) return;
    await Promise.all(tips.map((tip) => this.ensure(tip)));
    await this.#enqueue(async () => {
      for (const depth of depths) {
        if (await isEnough()) return;
        // A smaller depth than an earlier one would cut history off again.
        this.#depth = Math.max(this.#depth, depth);
        await this.#fetch(tips, this.#depth);
      }
    });
  }

  async #fetchTip(name: string): Promise<string> {
    // git would read these as a refspec's own signs.
    if (/^[+^]|[:*]/.test(name)) throw new NoSuchRevision(`The repository has no branch or commit ${name}.`);
    return this.#enqueue(async () => {
      this.#depth = Math.max(this.#depth, DEPTHS[0] as number);
      await this.#fetch([name], this.#depth);
      return (await git(this.#root, ['rev-parse', 'FETCH_HEAD^{commit}'])).trim();
    });
  }

  /** git allows one fetch at a time into a shallow clone. */
  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work, work);
    this.#queue = result;
    return result;
  }

  async #fetch(names: string[], depth: number): Promise<void> {
    const limit = this.repository.shallow ? [`--depth=${depth}`] : [];
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', ...limit];
    try {
      await git(this.#root, ['fetch', ...options, '--', await this.#remoteName(), ...names], { env: this.#access() });
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      const wanted = names.join(' and ');
      if (NO_SUCH_REVISION.test(error.message))
        throw new NoSuchRevision(`The repository has no branch or commit ${wanted}.`);
      throw new CannotCheck(
        `Could not fetch ${wanted} (${error.message}). ` +
          'Give the job `contents: read`, or check out with `fetch-depth: 0`.',
      );
    }
  }

  #access(): Record<string, string> {
    const { serverUrl, token } = this.job;
    const header = `http.${serverUrl}/.extraheader`;
    // The empty value drops the header that a checkout may have left. A hook could be the change's own code.
    const login: [string, string][] = [
      [header, ''],
      [header, `AUTHORIZATION: basic ${basicCredentials(token)}`],
    ];
    return gitSettings([['core.hooksPath', devNull], ...(token ? login : [])]);
  }

  /** Where a fork was checked out, `origin` is the fork, and its branches say nothing about the base. */
  #remoteName(): Promise<string> {
    const { payload, repository, serverUrl } = this.job;
    const fork = payload.pull_request?.head?.repo?.full_name ?? repository;
    if (fork === repository) return Promise.resolve('origin');
    this.#remote ??= gitAnswer(this.#root, ['config', 'remote.origin.url']).then((url = '') => {
      const isFork = url
        .replace(/\.git$/, '')
        .replaceAll(':', '/')
        .toLowerCase()
        .endsWith(`/${fork.toLowerCase()}`);
      return isFork ? `${serverUrl}/${repository}` : 'origin';
    });
    return this.#remote;
  }
}
