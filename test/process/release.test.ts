import { checkout, hosting, openPull, sourced } from '../support/github.js';
import { repoWith } from '../support/repo.js';
import { code, documents, featureFile, handoff, handoffs, project } from './dae-sample.js';
import { BOTH, found, onPlatform } from './support.js';

const [PAY, SHIP] = ['001-pay', '002-ship'];
const CAPS = 'autonomy:\n  path_overrides:\n    - paths: db/**\n      max_level: low\n';
const built = (id, name) => ({
  ...documents(id),
  ...handoffs(id, [2, 3, 4, 5, 6]),
  [`src/${name}.js`]: code(150, name),
});
const PAYING = [built(PAY, 'pay'), handoff(PAY, 7)];
const LOW = featureFile(SHIP, { autonomy_level: 'low' });
const SHIPPING = [{ ...built(SHIP, 'ship'), ...LOW, 'db/ship.txt': '' }, handoff(SHIP, 7)];
const LATE = { 'src/pay.js': code(151, 'pay') };
const STALE = 'error handoff/stale verify:3';
const WRONG = 'error handoff/wrong-branch feature.md:1';

let repo;
let start;
beforeAll(() => {
  repo = repoWith(project(CAPS));
  start = repo.head;
});

/** Starts again from the first commit, with `base` on main, and on a branch of that name. */
function on(branch, base) {
  repo.git('checkout', '-qf', '-B', 'main', start);
  repo.git('clean', '-fdq');
  if (base) repo.commit(base);
  repo.git('checkout', '-q', '-B', branch);
}

/** Merges a new branch of those commits into the present one, with `slipped` in the merge commit. */
function land(branch, commits, slipped = {}) {
  const target = repo.git('branch', '--show-current');
  repo.git('checkout', '-q', '-B', branch);
  for (const files of commits) repo.commit(files);
  merge(branch, target, slipped);
}

function merge(branch, target, slipped = {}) {
  repo.git('checkout', '-q', target);
  repo.git('merge', '--no-ff', '--no-commit', branch);
  repo.commit(slipped, `Merge pull request #1 from shop/${branch}`);
}

const gate = (...args) => found(repo, 'handoff-gate', ...args);

describe('a release of two features and two small changes', () => {
  const SMALL = ['notice handoff/unplanned-code src/a.js:1', 'notice handoff/unplanned-code src/b.js:1'];
  let develop;
  beforeAll(() => {
    on('develop');
    land('pay', PAYING);
    land('ship', SHIPPING);
    repo.commit({ 'src/a.js': code(90, 'a') }, 'Tidy (#3)').commit({ 'src/b.js': code(90, 'b') }, 'Bump the version');
    develop = repo.head;
  });
  const again = (branch = 'develop', base) => {
    on(branch, base);
    repo.git('reset', '-q', '--hard', develop);
  };

  test('passes', async () => {
    const { code: exit, gate, findings } = await repo.check(...BOTH);
    expect([exit, gate.summary, ...findings.map(({ message }) => message)]).toEqual([
      0,
      'delivers 001-pay and 002-ship',
      `As of ${repo.git('rev-parse', '--short=7', 'HEAD~')} ("Tidy (#3)"): This change adds 90 lines of production code outside any pipeline (90 in src/a.js); the limit is 100.`,
      `As of ${develop.slice(0, 7)} ("Bump the version"): This change adds 90 lines of production code outside any pipeline (90 in src/b.js); the limit is 100.`,
    ]);
  });

  test('also in the action, in a clone of one commit', async () => {
    again();
    const github = await hosting(repo);
    const job = openPull(github, repo, 'develop');
    expect((await sourced('handoff-gate', github, checkout(github, job.sha), job)).found).toEqual(SMALL);
  });

  test('by way of another long-lived branch, and in a merge queue', async () => {
    again();
    repo.git('branch', '-f', 'release/1.0', 'main');
    merge('develop', 'release/1.0');
    expect(await gate()).toEqual(SMALL);
    expect((await onPlatform(repo, { branch: 'queue', squashed: true })).found).toEqual(SMALL);
  });

  test('after a hotfix was merged back, but not with code slipped into that merge', async () => {
    again('develop', { 'src/hot.js': code(200, 'hot') });
    merge('main', 'develop', { 'src/slipped.js': code(101, 'slipped') });
    expect(await gate()).toEqual(['error handoff/unplanned-code src/slipped.js:1', ...SMALL]);
  });

  test('uncommitted work counts with the direct commits before it', async () => {
    again();
    repo.write({ 'src/c.js': code(11, 'c') });
    expect(await gate()).toEqual(['error handoff/unplanned-code src/b.js:1', SMALL[0]]);
  });

  test('from a branch of another name only if the settings call that long-lived', async () => {
    again('qa');
    expect(await gate()).toEqual([WRONG, 'error dae/autonomy feature.md:4', STALE, WRONG, STALE]);
    expect((await onPlatform(repo, { base: start, defaultBranch: 'qa', target: 'main' })).found).toEqual(SMALL);
    again('qa', { '.github/gatehouse.yml': 'git:\n  long_lived: qa\n' });
    merge('main', 'qa');
    expect(await gate()).toEqual(SMALL);
  });
});

describe('the name `develop` excuses nothing', () => {
  beforeEach(() => on('develop'));

  test('commits made on it are one change, as on any branch', async () => {
    for (const files of [...PAYING, LATE]) repo.commit(files);
    expect(await gate()).toEqual([WRONG, STALE]);
    land('docs', [{ 'README.md': 'Shop' }]);
    expect(await gate()).toEqual([WRONG, STALE]);
  });

  test('uncommitted work after a merge is a change of its own', async () => {
    land('pay', PAYING);
    repo.write({ 'src/c.js': code(101, 'c') });
    expect(await gate()).toEqual(['error handoff/unplanned-code src/c.js:1']);
  });

  test('a feature that was stale when merged needs a new, independent verification', async () => {
    land('pay', [...PAYING, LATE]);
    expect(await gate()).toEqual([STALE]);
    repo.commit(handoff(PAY, 7, { day: 2, agent_id: 'main' }));
    expect(await gate()).toEqual([STALE]);
    repo.commit(handoff(PAY, 7, { day: 3 }));
    expect(await gate()).toEqual([]);
  });

  test('a feature that is only planned owes no checkpoint', async () => {
    land('plan', [documents(PAY)]);
    const { gate, findings } = await repo.check('handoff-gate');
    expect([gate.summary, findings]).toEqual(['delivers no work item; read 1 work item', []]);
  });

  test('a gap in the records hides no fault of the history', async () => {
    land('pay', [{ ...PAYING[0], ...handoff(PAY, 6, { met: false }) }, PAYING[1], LATE]);
    expect(await gate()).toEqual(['error handoff/incomplete refine:7', STALE]);
  });

  test('code in the merge commit is late too', async () => {
    land('pay', PAYING, LATE);
    expect(await gate()).toEqual([STALE]);
  });

  test('so is a second pull request from its branch', async () => {
    on('develop', { ...PAYING[0], ...PAYING[1] });
    land('pay', [LATE]);
    expect(await gate()).toEqual([STALE]);
  });

  test('an unfinished feature fails until it is finished, even if its folder is removed', async () => {
    land('pay', [PAYING[0]]);
    expect(await gate()).toEqual(['error handoff/incomplete feature.md:1']);
    repo.commit(handoff(PAY, 7));
    expect(await gate()).toEqual([]);
    repo.commit({ [`features/${PAY}`]: null });
    expect(await gate()).toEqual(['error handoff/incomplete feature.md:1']);
  });

  test('one part cannot switch the gate off for the next', async () => {
    repo.commit({ '.engineer/manifest.yml': null }, 'Off (#1)');
    repo.commit({ 'src/big.js': code(101, 'big') }, 'Code (#2)').commit(project(CAPS), 'On (#3)');
    expect(await gate()).toEqual(['error handoff/unplanned-code src/big.js:1']);
  });

  test('where approvals are required, that of the release counts for all that it carries', async () => {
    on('develop', { '.github/gatehouse.yml': 'approvals: required\n' });
    land('pay', PAYING);
    const early = repo.head;
    repo.commit({ 'README.md': 'Shop' });
    const by = (commit) => onPlatform(repo, { approvals: async () => [{ login: 'owner', commit, via: 'review' }] });
    expect((await by(early)).found).toEqual(['error handoff/unapproved feature.md:1']);
    expect((await by(repo.head)).found).toEqual([]);
  });
});
