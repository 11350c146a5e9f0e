import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { openChange } from '../../src/change/open.js';
import { findRepository } from '../../src/change/repository.js';
import { platformOf } from '../../src/github/platform.js';
import { bundled, checkout, hosting, openPull, sourced } from '../support/github.js';
import { REPOSITORY, TOKEN } from '../support/github-api.js';
import { Repo, repoWith } from '../support/repo.js';

// Each edit to an AGENTS.md is a finding, so the findings spell out the diff that was judged.
const edit = (name) => ({ [`${name}/AGENTS.md`]: `${name}\n` });
const judged = ({ found }) => found.map((finding) => /(\w+)\/AGENTS/.exec(finding)[1]).join(' ');
const ZERO = '0'.repeat(40);
const GATE = 'arch-fitness';

let origin;
let github;
let pull;
const at = {};

beforeAll(async () => {
  origin = repoWith(edit('root'));
  const commit = (name) => {
    at[name] = origin.commit(edit(name), name).head;
  };
  commit('fork');
  origin.branch('topic');
  commit('one');
  commit('two');
  origin.git('checkout', '-q', '-b', 'replaced', 'main');
  commit('dropped');
  origin.git('checkout', '-q', 'main');
  origin.git('branch', '-q', '-D', 'replaced');
  // More commits than the first deepening brings.
  for (let count = 0; count < 17; count++) origin.git('commit', '-q', '--allow-empty', '-m', `Empty ${count}`);
  commit('early');
  commit('middle');
  commit('late');
  origin.git('tag', 'v1', at.early);
  github = await hosting(origin);
  pull = openPull(github, origin);
  pull.payload.pull_request.base.sha = at.fork;
  // A tag of the base branch's name must not stand in for it.
  origin.git('tag', 'main', at.two);
  at.merge = pull.sha;
  at.queued = origin.git('commit-tree', '-p', at.late, '-m', 'Squash', `${pull.sha}^{tree}`);
});

const on = (event, branch, sha, payload = {}) => ({ event, ref: `refs/heads/${branch}`, sha, payload });
const queue = () => {
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-7-${at.late}`;
  const merge_group = { base_sha: at.late, head_sha: at.queued, base_ref: 'refs/heads/main', head_ref };
  return { event: 'merge_group', ref: head_ref, sha: at.queued, payload: { merge_group } };
};
const quiet = (job, inputs) => ({ ...job, inputs: { comment: 'never', ...inputs } });

const EVENTS = [
  ['pull_request, whose base.sha lags', () => pull, 'merge', 'one two'],
  ['pull_request_review', () => ({ ...pull, event: 'pull_request_review' }), 'merge', 'one two'],
  ['pull_request with its head checked out', () => pull, 'two', 'one two'],
  ['pull_request_target', () => ({ ...pull, event: 'pull_request_target', sha: at.late }), 'late', 'one two'],
  ['merge_group', queue, 'queued', 'one two'],
  ['a push to the default branch', () => on('push', 'main', at.late, { before: at.early }), 'late', 'late middle'],
  ['a force push to it', () => on('push', 'main', at.late, { before: at.dropped }), 'late', 'early late middle'],
  ['a push of a new branch', () => on('push', 'topic', at.two, { before: ZERO }), 'two', 'one two'],
  ['a force push to a branch', () => on('push', 'topic', at.two, { before: 'f'.repeat(40) }), 'two', 'one two'],
  ['workflow_dispatch on a branch', () => on('workflow_dispatch', 'topic', at.two), 'two', 'one two'],
  ['schedule', () => on('schedule', 'main', at.late, { repository: undefined }), 'late', ''],
];

describe.each([
  ['the bundle', bundled],
  ['the sources', sourced],
])('%s, in a clone of one commit with no credentials', (_, run) => {
  test.each(EVENTS)('judges %s', async (_title, job, checkedOut, expected) => {
    const result = await run(GATE, github, checkout(github, at[checkedOut]), quiet(job()));
    expect([result.code, judged(result)]).toEqual([0, expected]);
  });
});

async function situated(job, clone, options = {}) {
  const { event, payload, ref, sha } = job;
  const whole = { repository: { default_branch: 'main' }, ...payload };
  const runner = { event, payload: whole, ref, sha, repository: REPOSITORY, serverUrl: github.url, token: TOKEN };
  return platformOf(runner, await findRepository(clone.dir), options);
}

test.each([
  ['a pull request', () => pull, { branch: 'topic', target: 'main' }],
  ['a merge queue', queue, { squashed: true, target: 'main', branch: expect.stringContaining('queue') }],
  ['a push to a branch', () => on('push', 'topic', at.two), { branch: 'topic', target: 'main', squashed: false }],
  ['the first push', () => on('push', 'main', at.late, { before: ZERO }), { squashed: true, all: true }],
  ['a schedule', () => on('schedule', 'main', at.late), { squashed: true, all: true }],
  ['a manual run on main', () => on('workflow_dispatch', 'main', at.late), { squashed: true, all: true }],
  ['a tag', () => ({ ...on('push', '', at.early), ref: 'refs/tags/v1' }), { squashed: true, branch: undefined }],
  [
    'pull_request_target',
    () => ({ ...pull, event: 'pull_request_target' }),
    { refusesCode: expect.stringContaining('pull_request_target') },
  ],
])('tells the gates about %s', async (_, job, expected) => {
  const { platform, options } = await situated(job(), checkout(github, job().sha, 0));
  expect({ ...platform, all: options.all }).toMatchObject({ all: false, refusesCode: undefined, ...expected });
});

test('fetches one commit, and the history only when a gate asks for it', async () => {
  const clone = checkout(github, pull.sha);
  github.fetches = 0;
  const { platform } = await situated(pull, clone);
  expect([github.fetches, clone.git('rev-list', '--count', platform.base)]).toEqual([1, '1']);

  const change = await openChange({ directory: clone.dir, platform });
  const [commits] = await Promise.all([change.commits(), platform.fetchHistory(20)]);
  change.close();
  expect(commits.map(({ message }) => message)).toEqual(['one', 'two']);
  expect(Number(clone.git('rev-list', '--count', platform.base))).toBeGreaterThanOrEqual(20);
});

test.each([
  ['two commits', 'merge', 2],
  ['everything', 'two', 0],
])('fetches nothing into a clone of %s', async (_, checkedOut, depth) => {
  const clone = checkout(github, at[checkedOut], depth);
  github.fetches = 0;
  expect(judged(await sourced(GATE, github, clone, quiet(pull)))).toBe('one two');
  expect([github.fetches, clone.git('rev-parse', '--is-shallow-repository')]).toEqual([0, String(depth > 0)]);
});

test('is not misled by what earlier steps left in the clone', async () => {
  const clone = checkout(github, pull.sha).commit(edit('committed')).write(edit('uncommitted'));
  clone.write({ '.hooks/reference-transaction': '#!/bin/sh\ntouch hooked\n' });
  chmodSync(join(clone.dir, '.hooks/reference-transaction'), 0o755);
  clone.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  clone.git('config', 'core.hooksPath', '.hooks');
  clone.git('config', `http.${github.url}/.extraheader`, 'AUTHORIZATION: basic persisted');
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  expect(judged(await sourced(GATE, github, clone, { ...quiet(pull, { base: 'main' }), env }))).toBe('one two');
  expect(existsSync(join(clone.dir, 'hooked'))).toBe(false);
});

test("does not take a fork's own main for the base", async () => {
  const clone = checkout(github, at.two, 0);
  clone.git('update-ref', 'refs/remotes/origin/main', at.two);
  clone.git('remote', 'set-url', 'origin', `${github.url}/someone/project.git`);
  const head = { ref: 'main', sha: at.two, repo: { full_name: 'Someone/project' } };
  const job = { ...pull, payload: { pull_request: { ...pull.payload.pull_request, head } } };
  expect(judged(await sourced(GATE, github, clone, quiet(job)))).toBe('one two');
});

test.each([
  ['a tag', () => 'v1', 'late middle one two'],
  ['a commit', () => at.middle, 'late one two'],
  ['an ancestor', () => 'HEAD~2', 'late one two'],
  ['a remote branch', () => 'origin/main', 'one two'],
  ["a new branch's `before`", () => ZERO, 'one two'],
])('takes %s as the base input', async (_, base, expected) => {
  expect(judged(await sourced(GATE, github, checkout(github, pull.sha), quiet(pull, { base: base() })))).toBe(expected);
});

test('judges a subfolder on its own policy', async () => {
  const mono = repoWith({ 'web/package.json': '{}', 'api/.github/gatehouse.yml': 'nonsense: 1' });
  const hub = await hosting(mono.branch('topic').commit({ 'web/.github/gatehouse.yml': 'approve_by_comment: true' }));
  const job = openPull(hub, mono);
  const { report, found } = await bundled(
    GATE,
    hub,
    checkout(hub, job.sha),
    quiet(job, { 'working-directory': 'web' }),
  );
  expect([report.scope, found]).toEqual(['web', ['warning policy/loosened web/.github/gatehouse.yml:1']]);
});

test('has nothing to check when a branch is deleted', async () => {
  const { code, outputs } = await sourced('suite', github, new Repo(), on('push', 'old', at.late, { deleted: true }));
  expect([code, outputs.verdict]).toEqual([0, 'skipped']);
});

test.each([
  ['a base that does not exist', () => quiet(pull, { base: 'nowhere' }), 'no branch or commit nowhere'],
  ['a base like an option', () => quiet(pull, { base: '--upload-pack=x' }), 'no branch or commit --upload-pack=x'],
  ['a base like a refspec', () => quiet(pull, { base: 'main:other' }), 'no branch or commit main:other'],
  ['a token that cannot read', () => quiet(pull, { 'github-token': 'wrong' }), 'Give the job `contents: read`'],
  ['a replaced commit that is gone', () => on('push', 'main', at.merge, { before: 'f'.repeat(40) }), 'which is gone'],
  ['a broken event', () => ({ ...pull, payload: '{"before":"--all"}' }), 'The event file cannot be read (before: '],
  ['an event with no head', () => quiet({ ...pull, payload: { pull_request: {} } }), 'names no head commit'],
  ['a misspelt gate', () => quiet(pull, { gates: 'crap-diff, arch-fitnes' }), 'There is no gate "arch-fitnes"'],
  ['a bad flag', () => quiet(pull, { all: 'constructor' }), 'The input "all" must be true or false'],
  ['a bad number', () => quiet(pull, { 'mutation-workers': 'two' }), 'must be a number, not "two"'],
  ['a bad choice', () => quiet(pull, { comment: 'yes' }), 'must be one of auto, always, never'],
  ['a missing folder', () => quiet(pull, { 'working-directory': 'nowhere' }), 'does not exist'],
])('cannot check with %s', async (_, job, reason) => {
  const { code, outputs, commands, summary, log } = await sourced('suite', github, checkout(github, pull.sha), job());
  expect([code, outputs.verdict]).toEqual([2, 'error']);
  expect(commands).toEqual([expect.stringContaining(reason)]);
  expect(summary).toMatch(/^## ⛔ Gatehouse: 6 gates could not check/);
  expect(log).not.toMatch(/^\s+at /m);
});

test('cannot check without a checkout', async () => {
  const { code, commands } = await sourced(GATE, github, new Repo(), quiet(pull));
  expect([code, commands]).toEqual([2, [expect.stringContaining('actions/checkout')]]);
});
