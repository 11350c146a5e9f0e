import { bundled, checkout, hosting, openPull, person, sourced } from '../support/github.js';
import { ACTIONS_BOT, RATE_LIMIT, SECONDARY_LIMIT, TOKEN } from '../support/github-api.js';
import { repoWith } from '../support/repo.js';

let origin;
let clones;
let pulls;

beforeAll(async () => {
  origin = repoWith({ 'old/AGENTS.md': 'old\n' });
  origin.branch('first').commit({ 'first/AGENTS.md': 'first\n' });
  origin.branch('second').commit({ 'first/AGENTS.md': null, 'old/AGENTS.md': null, 'sec ond/AGENTS.md': 'second\n' });
  const github = await hosting(origin);
  pulls = { first: openPull(github, origin, 'first'), second: openPull(github, origin, 'second') };
  clones = { first: checkout(github, pulls.first.sha, 2), second: checkout(github, pulls.second.sha, 2) };
});

/** A stand-in where the pull request has reached its second commit. */
const host = (state) => hosting(origin, { pulls: [pulls.second.payload.pull_request], ...state });
const run = (github, { commit = 'second', name = 'suite', start = sourced, ...job } = {}) =>
  start(name, github, clones[commit], { ...pulls[commit], ...job });
const rowsOf = ({ body }) => [...body.matchAll(/^\| \S+ \| \*\*(.*?)\*\*/gm)].map(([, gate]) => gate);
const ownWarnings = ({ commands }) => commands.filter((line) => line.startsWith('::warning title=Gatehouse'));

test('posts one comment, with links to the lines, and edits it after a push', async () => {
  const github = await host();
  await run(github, { commit: 'first' });
  expect(github.comments[0].body).toContain('first/AGENTS.md');
  await run(github, { env: { GITHUB_RUN_ID: '101' } });

  expect(github.writes).toEqual(['POST /issues/7/comments', 'PATCH /issues/comments/1']);
  const [{ body }] = github.comments;
  const [base, blob] = [origin.git('rev-parse', 'main'), `${github.url}/example/project/blob`];
  expect([...body.matchAll(/\]\((.*?)\)/g)].map(([, url]) => url)).toEqual([
    `${blob}/${base}/old/AGENTS.md?plain=1#L1`,
    `${blob}/${pulls.second.sha}/sec%20ond/AGENTS.md?plain=1#L1`,
    `${github.url}/example/project/actions/runs/101`,
  ]);
  expect(body).toContain(`For ${pulls.second.tip.slice(0, 7)}`);
});

test('finds its comment on a later page, and leaves those of others alone', async () => {
  const github = await host();
  await run(github, { commit: 'first' });
  const [{ body }] = github.comments.splice(0);
  const others = [github.comment(person('quoter'), body), github.comment({ login: 'echo[bot]', type: 'Bot' }, body)];
  while (github.comments.length < 130) {
    const isOurs = github.comments.length === 119;
    github.comment(ACTIONS_BOT, isOurs ? body : `Another workflow quotes ${body}`);
  }
  github.requests = [];
  await run(github);
  expect(github.writes).toEqual([`PATCH /issues/comments/${github.comments[119].id}`]);
  expect(others.map((other) => other.body)).toEqual([body, body]);
});

test("knows its own comment under an app's token, even when it was damaged", async () => {
  const github = await host({ viewer: { login: 'our-app[bot]', type: 'Bot' } });
  await run(github);
  github.comments[0].body = github.comments[0].body.replace(/(gatehouse 1 ).{8}/, '$1');
  await run(github);
  expect(github.writes).toEqual(['POST /issues/7/comments', 'PATCH /issues/comments/1']);
  expect(rowsOf(github.comments[0])).toHaveLength(7);
});

/** Holds every write until `count` jobs have one ready, so that all have read before any writes. */
function collide(github, count) {
  const waiting = [];
  github.intercept = (route) =>
    route.startsWith('GET') || waiting.length >= count
      ? undefined
      : new Promise((resolve) => {
          if (waiting.push(resolve) === count) for (const release of waiting) release();
        });
}

test.concurrent.each([
  ['no comment yet', false],
  ['a comment on an older commit', true],
])('parallel jobs that all read %s end with one comment that has every gate', async (_, hasComment) => {
  const github = await host();
  if (hasComment) await run(github, { commit: 'first', start: bundled });
  const gates = ['handoff-gate', 'ontology-check', 'test-integrity'];
  collide(github, gates.length);
  await Promise.all(gates.map((name) => run(github, { name, start: bundled })));
  expect(github.comments.map(rowsOf)).toEqual([['policy', ...gates]]);
  expect(github.comments[0].body).not.toContain('first/AGENTS.md');
});

test('each shard has a row of its own', async () => {
  const github = await host();
  const shard = (part) => run(github, { name: 'differential-mutation', start: bundled, inputs: { shard: part } });
  await Promise.all([shard('1/2'), shard('2/2')]);
  const rows = github.comments.map(({ body }) => body.match(/(?<=\| \*\*differential-mutation\*\* )`.*?`/g));
  expect(rows).toEqual([['`shard 1/2`', '`shard 2/2`']]);
});

test('an older commit or an older run never overwrites a newer one, but a re-run does', async () => {
  const github = await host();
  await run(github, { env: { GITHUB_RUN_ID: '102' } });
  await run(github, { commit: 'first', env: { GITHUB_RUN_ID: '100', GITHUB_RUN_ATTEMPT: '2' } });
  await run(github, { env: { GITHUB_RUN_ID: '101' } });
  expect(github.writes).toEqual(['POST /issues/7/comments']);
  await run(github, { env: { GITHUB_RUN_ID: '101', GITHUB_RUN_ATTEMPT: '2' } });
  expect(github.comments.map(({ body }) => /runs\/(\d+)/.exec(body)[1])).toEqual(['101']);
});

test('of two jobs of one run that judge the same gate, the worse is shown until the next attempt', async () => {
  const github = await host();
  await run(github, { inputs: { base: 'no:such' } });
  await run(github);
  expect(github.comments[0].body).toContain('6 gates could not check');
  await run(github, { env: { GITHUB_RUN_ATTEMPT: '2' } });
  expect(github.comments[0].body).not.toContain('could not check');
});

test.each([
  ['a read-only token', { readOnly: true }, {}, 'Give the job `pull-requests: write`', 2],
  ["a fork's token", { readOnly: true }, { repo: { full_name: 'someone/project' } }, 'read-only token', 2],
  ['a spent rate limit', { intercept: RATE_LIMIT }, {}, 'rate limit is reached', 1],
  ['an outage', { intercept: () => [503, { message: 'Unavailable' }] }, {}, 'failed (503: Unavailable)', 3],
])('%s gives a warning and leaves the verdict alone', async (_, state, head, warning, requests) => {
  const github = await host(state);
  const pull = pulls.second.payload.pull_request;
  const result = await run(github, { payload: { pull_request: { ...pull, head: { ...pull.head, ...head } } } });
  expect(ownWarnings(result)).toEqual([expect.stringContaining(warning)]);
  expect([result.code, result.outputs.verdict, github.requests.length]).toEqual([0, 'pass', requests]);
  expect(result.summary).toMatch(/^## ✅/);
  expect(result.log).not.toContain(TOKEN);
});

test('waits out a short limit', async () => {
  const answers = [SECONDARY_LIMIT];
  const github = await host({ intercept: () => answers.shift() });
  expect(ownWarnings(await run(github))).toEqual([]);
  expect(github.comments).toHaveLength(1);
});

const push = () => ({ event: 'push', ref: 'refs/heads/second', sha: pulls.second.tip, payload: {} });
const always = { comment: 'always' };

test.each([
  ['with `comment: never`', () => ({ inputs: { comment: 'Never' } }), 0, []],
  ['under act', () => ({ env: { ACT: 'true' }, inputs: { base: 'HEAD^1' } }), 0, []],
  ['under act, when asked', () => ({ env: { ACT: 'true' }, inputs: { ...always, base: 'HEAD^1' } }), 1, []],
  ['on a push', push, 0, []],
  ['on a push, when asked', () => ({ ...push(), inputs: always }), 1, []],
  ['with no pull request', () => ({ ...push(), sha: pulls.first.tip, inputs: always }), 0, ['no open pull request']],
  ['with no token', () => ({ inputs: { 'github-token': '' } }), 0, ['input is empty']],
])('%s', async (_, job, comments, warnings) => {
  const github = await host();
  const clone = checkout(github, pulls.second.sha, 0);
  const result = await sourced('suite', github, clone, { ...pulls.second, ...job() });
  expect([result.code, github.comments.length]).toEqual([0, comments]);
  expect(ownWarnings(result)).toEqual(warnings.map((text) => expect.stringContaining(text)));
});

test("heeds `comment` in the base's policy", async () => {
  const silent = repoWith({ '.github/gatehouse.yml': 'comment: never' }).branch('topic').commit({ 'AGENTS.md': '' });
  const github = await hosting(silent);
  const pull = openPull(github, silent);
  const { found } = await sourced('suite', github, checkout(github, pull.sha), pull);
  expect([found, github.requests]).toEqual([['warning policy/guard-edited AGENTS.md:1'], []]);
});
