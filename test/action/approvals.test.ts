import { bundled, checkout, hosting, openPull, person, sourced } from '../support/github.js';
import { RATE_LIMIT } from '../support/github-api.js';
import { Repo, repoWith } from '../support/repo.js';

const POLICY = '.github/gatehouse.yml';
const BASE = 'gates: [handoff-gate]\napprove_by_comment: true\n';
const permissions = { author: 'admin', keeper: 'write', reader: 'read', 'helper[bot]': 'write' };
const at = { gone: 'f'.repeat(40) };

let origin;
let github;
let pull;
let clone;

beforeAll(async () => {
  origin = repoWith({ [POLICY]: BASE, 'run.sh': 'a\n\n\n\nb\n' }).branch('topic');
  at.early = origin.commit({ [POLICY]: `${BASE}quality_thresholds: { crap_max: 99 }\n` }).head;
  at.code = origin.commit({ 'run.sh': 'A\n\n\n\nb\n' }).head;
  at.tip = origin.commit({ 'notes.txt': 'later' }).head;
  origin.git('checkout', '-q', 'main');
  // The base moves on, in a file that the pull request changes too.
  at.main = origin.commit({ 'run.sh': 'a\n\n\n\nB\n' }).head;
  github = await hosting(origin, { permissions });
  pull = { ...openPull(github, origin), inputs: { comment: 'never' } };
  clone = checkout(github, pull.sha);
});

beforeEach(() => Object.assign(github, { reviews: [], comments: [], runs: [], requests: [], readOnly: false }));

const review = (login, state = 'APPROVED', commit = 'tip') => ({
  user: login && { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' },
  state,
  commit_id: at[commit] ?? null,
});
const loosening = ({ found }) => found.filter((finding) => finding.includes('policy/loosened'));
const outcome = (counts) => [`${counts ? 'warning' : 'error'} policy/loosened ${POLICY}:3`];

test.each([
  ['no review', false, []],
  ['a person with write access', true, [['keeper']]],
  ['the author', false, [['author']]],
  ['a reader', false, [['reader']]],
  ['a stranger', false, [['stranger']]],
  ['a bot', false, [['helper[bot]']]],
  ['a deleted account', false, [[null]]],
  ['a later comment by the approver', true, [['keeper'], ['keeper', 'COMMENTED']]],
  ['a later request for changes', false, [['keeper'], ['keeper', 'CHANGES_REQUESTED']]],
  ['a dismissal', false, [['keeper', 'DISMISSED']]],
  ['an approval after which only notes changed', true, [['keeper', 'APPROVED', 'code']]],
  ['an approval after which code changed', false, [['keeper', 'APPROVED', 'early']]],
  ['an approval of a commit that is gone', false, [['keeper', 'APPROVED', 'gone']]],
  ['an approval of no commit', false, [['keeper', 'APPROVED', 'none']]],
  ['an approval on the second page', true, [...Array(120).fill(['reader', 'COMMENTED']), ['keeper']]],
])('with %s, a loosening applies: %s', async (_, counts, reviews) => {
  github.reviews = reviews.map((each) => review(...each));
  expect(loosening(await sourced('suite', github, clone, pull))).toEqual(outcome(counts));
});

test.each(
  [
    ["the author's comment", true, 'author', () => `/gatehouse approve ${at.tip}`],
    ['loose spelling', true, 'keeper', () => ` /Gatehouse  approve \`${at.tip.toUpperCase()}\`\r\nThanks`],
    ['a quotation', false, 'keeper', () => `> /gatehouse approve ${at.tip}`],
    ["a reader's comment", false, 'reader', () => `/gatehouse approve ${at.tip}`],
    ['a comment on an older commit', false, 'author', () => `/gatehouse approve ${at.early}`],
    ['a short id', false, 'author', () => `/gatehouse approve ${at.tip.slice(0, 7)}`, {}, 'full id'],
    ['an edited comment', false, 'author', () => `/gatehouse approve ${at.tip}`, { updated_at: '2031' }, 'edited'],
    [
      "an app's comment",
      false,
      'author',
      () => `/gatehouse approve ${at.tip}`,
      { performed_via_github_app: {} },
      'app',
    ],
  ].map((row) => [...row, ...Array(6 - row.length)]),
)('with %s, a loosening applies: %s', async (_, counts, login, body, more, why) => {
  github.comment(person(login), body(), more);
  const result = await sourced('suite', github, clone, pull);
  expect(loosening(result)).toEqual(outcome(counts));
  expect(result.commands.filter((line) => line.includes('does not count'))).toEqual(
    why ? [expect.stringContaining(why)] : [],
  );
});

test('an approval still counts in the merge queue and after the merge', async () => {
  const sha = origin.git('commit-tree', '-p', at.main, '-m', 'Squash', `${pull.sha}^{tree}`);
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-7-${at.main}`;
  const merge_group = { base_sha: at.main, head_sha: sha, base_ref: 'refs/heads/main', head_ref };
  const jobs = [
    { event: 'merge_group', ref: head_ref, sha, payload: { merge_group } },
    { event: 'push', ref: 'refs/heads/main', sha, payload: { before: at.main } },
  ];
  const merged = await hosting(origin, { permissions });
  merged.pulls = [{ ...github.pulls[0], merged_at: '2030', merge_commit_sha: sha }];
  const squashed = checkout(merged, sha);
  for (const job of jobs) {
    merged.reviews = [];
    expect(loosening(await sourced('suite', merged, squashed, job))).toEqual(outcome(false));
    merged.reviews = [review('keeper')];
    expect(loosening(await bundled('suite', merged, squashed, job))).toEqual(outcome(true));
  }
});

test('an approval that cannot be read is no pass', async () => {
  const limited = await hosting(origin, { intercept: RATE_LIMIT });
  const { code, report } = await sourced('suite', limited, clone, pull);
  expect([code, report.gates.at(-1).reason]).toEqual([
    2,
    expect.stringMatching(/approvals could not be read.*rate limit/),
  ]);
});

describe('recheck', () => {
  const finished = (id, conclusion, more) => ({
    id,
    event: 'pull_request',
    head_sha: at.tip,
    status: 'completed',
    conclusion,
    ...more,
  });
  const reviewed = (login, state, action = 'submitted') => ({
    event: 'pull_request_review',
    payload: { ...pull.payload, action, review: { state }, sender: person(login) },
  });
  const commented = (login, body, action = 'created', from = undefined) => ({
    event: 'issue_comment',
    payload: {
      action,
      issue: { number: 7, pull_request: {} },
      comment: { body },
      changes: from && { body: { from } },
      sender: person(login),
    },
  });
  const FAILED = ['POST /actions/runs/2/rerun-failed-jobs'];
  const WHOLE = ['POST /actions/runs/2/rerun'];

  test.each([
    ['an approval', () => reviewed('keeper', 'approved'), 'failure', FAILED],
    ['an approval of what passed', () => reviewed('keeper', 'approved'), 'success', []],
    ["a reader's approval", () => reviewed('reader', 'approved'), 'failure', []],
    ['a review that only comments', () => reviewed('keeper', 'commented'), 'failure', []],
    ['a dismissal', () => reviewed('keeper', 'dismissed', 'dismissed'), 'success', WHOLE],
    ['a dismissal, where another job failed', () => reviewed('keeper', 'dismissed', 'dismissed'), 'failure', WHOLE],
    ["an approver's change of mind", () => reviewed('keeper', 'changes_requested'), 'success', WHOLE],
    ["another's request for changes", () => reviewed('author', 'changes_requested'), 'success', []],
    ['the command', () => commented('author', '/gatehouse approve 1'), 'failure', FAILED],
    ['its deletion', () => commented('author', '/gatehouse approve 1', 'deleted'), 'success', WHOLE],
    [
      'an edit that takes it out',
      () => commented('author', 'Wait', 'edited', '/gatehouse approve 1'),
      'success',
      WHOLE,
    ],
    ["a stranger's command", () => commented('stranger', '/gatehouse approve 1'), 'failure', []],
    ['another comment', () => commented('author', 'Thanks'), 'failure', []],
  ])('after %s', async (_, job, conclusion, writes) => {
    github.reviews = [review('keeper')];
    github.runs = [finished(1, conclusion), finished(2, conclusion), finished(3, conclusion, { head_sha: at.code })];
    const { code, commands } = await sourced('recheck', github, new Repo(), job());
    expect([code, commands, github.writes]).toEqual([0, [], writes]);
  });

  test('waits for a run that is under way', async () => {
    const busy = await hosting(origin, { permissions, runs: [finished(2, null, { status: 'in_progress' })] });
    busy.intercept = () => {
      if (busy.requests.filter((route) => route.endsWith('/runs')).length > 1) busy.runs = [finished(2, 'failure')];
    };
    await bundled('recheck', busy, new Repo(), reviewed('keeper', 'approved'));
    expect(busy.writes).toEqual(FAILED);
  });

  test('says what to do when it may not start a run', async () => {
    Object.assign(github, { readOnly: true, runs: [finished(2, 'failure')] });
    const { code, commands } = await sourced('recheck', github, new Repo(), reviewed('keeper', 'approved'));
    expect([code, commands]).toEqual([0, [expect.stringMatching(/^::warning.*`actions: write`.*Checks tab/)]]);
  });
});
