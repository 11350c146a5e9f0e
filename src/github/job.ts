import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { CannotCheck, messageOf } from '../finding.js';

export const COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

// Never an option or a revision. An event file written for act may hold a made-up id.
const sha = v.pipe(v.string(), v.regex(/^\w*$/));
const account = v.nullish(v.object({ login: v.string(), type: v.optional(v.string()) }));
const repository = v.object({ full_name: v.optional(v.string()), default_branch: v.optional(v.string()) });
const side = v.object({ ref: v.optional(v.string()), sha: v.optional(sha), repo: v.nullish(repository) });

/** The little that we read. Under act any of it can be absent. */
const payloadSchema = v.partial(
  v.object({
    action: v.string(),
    repository,
    pull_request: v.partial(v.object({ number: v.number(), user: account, head: side, base: side })),
    merge_group: v.object({ base_sha: sha, head_sha: sha, base_ref: v.string(), head_ref: v.string() }),
    before: sha,
    deleted: v.boolean(),
    issue: v.object({ number: v.number(), pull_request: v.optional(v.unknown()) }),
    review: v.object({ state: v.string() }),
    comment: v.object({ body: v.nullish(v.string()) }),
    changes: v.object({ body: v.optional(v.object({ from: v.nullish(v.string()) })) }),
    sender: account,
  }),
);

export type Payload = v.InferOutput<typeof payloadSchema>;

/** The job that we run in, as the runner describes it. */
export interface Job {
  event: string;
  payload: Payload;
  /** `GITHUB_REF` and `GITHUB_SHA`. */
  ref: string;
  sha?: string;
  /** `owner/name`. */
  repository: string;
  serverUrl: string;
  apiUrl: string;
  run: number;
  attempt: number;
  underAct: boolean;
  token: string;
  warn: (message: string) => void;
}

export function readJob(env: NodeJS.ProcessEnv, token: string, warn: Job['warn']): Job {
  return {
    event: env.GITHUB_EVENT_NAME ?? '',
    payload: env.GITHUB_EVENT_PATH ? readPayload(env.GITHUB_EVENT_PATH) : {},
    ref: env.GITHUB_REF ?? '',
    sha: env.GITHUB_SHA?.match(COMMIT_ID)?.[0],
    repository: env.GITHUB_REPOSITORY ?? '',
    serverUrl: env.GITHUB_SERVER_URL || 'https://github.com',
    apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
    run: Number(env.GITHUB_RUN_ID ?? 0),
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    underAct: env.ACT === 'true',
    token,
    warn,
  };
}

function readPayload(file: string): Payload {
  try {
    return v.parse(payloadSchema, JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    const key = v.isValiError(error) ? `${v.getDotPath(error.issues[0])}: ` : '';
    throw new CannotCheck(`The event file cannot be read (${key}${messageOf(error)}).`);
  }
}

export function branchOf(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}

/** The token as git sends it. */
export function basicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}
