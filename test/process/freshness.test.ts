import { checkout, hosting, openPull, sourced } from '../support/github.js';
import { pullRequest } from '../support/repo.js';
import { code, documents, handoff, handoffPath, handoffs, handoffText, project } from './dae-sample.js';
import { brancher, found, onPlatform } from './support.js';

const ID = '001-pay';
const SHARED = code(20, 'shared');
const branch = brancher({ ...project(), 'src/shared.js': SHARED });
const BUILT = {
  ...documents(ID),
  ...handoffs(ID, [2, 3, 4, 5, 6]),
  'src/pay.js': code(5),
  'src/shared.js': SHARED.replace('= 1;', '= "ours";'),
};
const VERIFIED = handoff(ID, 7);
const LATE = { 'src/pay.js': code(6) };
const STALE = ['error handoff/stale verify:3'];
const gate = (repo, ...args) => found(repo, 'handoff-gate', ...args);

test.each([
  ['code after the verification', [LATE], STALE],
  ['a deleted file', [{ 'src/shop.js': null }], STALE],
  ["a file put back to the base's", [{ 'src/shared.js': SHARED }], STALE],
  ['tests, docs and the changelog', [{ 'test/pay.test.js': code(3), 'README.md': 'Pay', 'CHANGELOG.md': 'Pay' }], []],
  ['a renamed file', [{ 'src/pay.js': null, 'src/paying.js': code(5) }], STALE],
  ['a file moved among the tests', [{ 'src/pay.js': null, 'test/pay.js': code(5) }], STALE],
  ['an edit that is undone again', [LATE, { 'src/pay.js': code(5) }], []],
  ['editing the handoff renews nothing', [LATE, handoff(ID, 7, { ended: '2030-02-02T0900' })], STALE],
  ['nor does deleting it and adding it again', [{ ...LATE, [handoffPath(ID, 7)]: null }, VERIFIED], STALE],
  [
    'nor renaming it',
    [LATE, { [handoffPath(ID, 7)]: null, ...handoff(ID, 7, { day: 2 }) }],
    ['error handoff/stale verify2:3'],
  ],
  ["nor the implementer's own check", [LATE, handoff(ID, 7, { day: 2, agent_id: 'main' })], STALE],
  ['a new verification does', [LATE, handoff(ID, 7, { day: 2 })], []],
  ['in the same commit too', [{ ...LATE, ...handoff(ID, 7, { day: 2 }) }], []],
  ['and so does independent hardening', [LATE, handoff(ID, 8)], []],
  ['but not when it is incomplete', [LATE, handoff(ID, 8, { met: false })], STALE],
])('%s', async (_, commits, expected) => {
  expect(await gate(branch('pay', BUILT, VERIFIED, ...commits))).toEqual(expected);
});

test('hardening that the implementer may do renews nothing', async () => {
  const repo = pullRequest(project('verification:\n  apply_to_checkpoints: [7]\n'), { ...BUILT, ...VERIFIED }, 'pay');
  expect(await gate(repo.commit({ ...LATE, ...handoff(ID, 8, { agent_id: 'main' }) }))).toEqual(STALE);
});

test('uncommitted work counts from the command line', async () => {
  const repo = branch('pay', BUILT, VERIFIED).write({ 'src/new.js': code(1, 'fresh') });
  const { findings } = await repo.check('handoff-gate');
  expect(findings.map(({ message }) => message)).toEqual(['src/new.js changed after this record of CP7 Verify.']);
  expect(await gate(repo.write({ [handoffPath(ID, 7, 2)]: handoffText(7) }))).toEqual([]);
});

test('a verification that the base holds is older than any code of the change', async () => {
  const merged = brancher({ ...project(), ...BUILT, ...VERIFIED });
  expect(await gate(merged('pay', LATE))).toEqual(STALE);
});

describe('when the base moves on', () => {
  const THEIRS = SHARED.replace('= 18;', '= "theirs";');
  const MERGED = THEIRS.replace('= 1;', '= "ours";');
  const moved = brancher({ ...project(), 'src/shared.js': SHARED });
  const verified = (shared = THEIRS) => {
    moved('trunk', { 'src/other.js': code(3, 'other'), 'src/shared.js': shared });
    return moved('pay', BUILT, VERIFIED);
  };
  const onTrunk = (repo) => gate(repo, '--base', 'trunk');
  const merging = (repo, files) => {
    try {
      repo.git('merge', '--no-commit', 'trunk');
    } catch {
      // A conflict, which `files` resolves.
    }
    return repo.commit(files);
  };

  test('a merge is fresh, also where both sides edited a file', async () => {
    const repo = merging(verified(), {});
    expect(await onTrunk(repo)).toEqual([]);
    expect(await onTrunk(repo.commit(LATE))).toEqual(STALE);
  });

  test('so is a merge that is not committed yet, but not code beside it', async () => {
    const repo = verified();
    repo.git('merge', '--no-commit', 'trunk');
    expect(await onTrunk(repo)).toEqual([]);
    expect(await onTrunk(repo.write(LATE))).toEqual(STALE);
  });

  test('a file that the base renames is fresh, and one that the merge renames is stale', async () => {
    moved('trunk', { 'src/shop.js': null, 'src/store.js': project()['src/shop.js'] });
    const repo = merging(moved('pay', BUILT, VERIFIED), {});
    expect(await onTrunk(repo)).toEqual([]);
    expect(await onTrunk(repo.commit({ 'src/shared.js': null, 'src/common.js': BUILT['src/shared.js'] }))).toEqual(
      STALE,
    );
  });

  test('a conflict is fresh when resolved with our line alone, or with blank lines added', async () => {
    const clash = SHARED.replace('= 1;', '= "theirs";');
    expect(await onTrunk(merging(verified(clash), { 'src/shared.js': `\n${BUILT['src/shared.js']}  \n` }))).toEqual([]);
  });

  test('a rebase is fresh', async () => {
    const repo = verified();
    repo.git('rebase', 'trunk');
    expect(await onTrunk(repo)).toEqual([]);
  });

  test.each([
    ['a new file', { 'src/slipped.js': code(1, 'slipped') }],
    ['a line in a file that both sides edited', { 'src/shared.js': `${MERGED}steal();\n` }],
    ['a line taken out of it', { 'src/shared.js': MERGED.replace('export const shared9 = 9;\n', '') }],
    ['two of its lines swapped', { 'src/shared.js': MERGED.replace(/(.*= 9;\n)(.*\n)/, '$2$1') }],
    ["the base's version of it", { 'src/shared.js': THEIRS }],
    ['an edit to what the base brought', { 'src/other.js': code(4, 'other') }],
  ])('slipped into the merge commit: %s', async (_, files) => {
    expect(await onTrunk(merging(verified(), files))).toEqual(STALE);
  });

  test('a conflict is fresh when resolved with the lines of its sides, and stale with new ones', async () => {
    const clash = SHARED.replace('= 1;', '= "theirs";');
    const both = SHARED.replace('= 1;', '= "ours";\nexport const shared1 = "theirs";');
    expect(await onTrunk(merging(verified(clash), { 'src/shared.js': both }))).toEqual([]);
    expect(await onTrunk(merging(verified(clash), { 'src/shared.js': SHARED.replace('= 1;', '= "new";') }))).toEqual(
      STALE,
    );
  });

  test("GitHub's test merge is judged by the pull request's own commits", async () => {
    const onGitHub = async (repo) => {
      const [tip, base] = [repo.head, repo.git('rev-parse', 'trunk')];
      repo.git('checkout', '-q', '--detach', 'trunk');
      repo.git('merge', '-q', '--no-ff', '-m', 'Merge', tip);
      return (await onPlatform(repo, { base, tip, branch: 'pay', target: 'main' })).found;
    };
    expect(await onGitHub(verified().commit({ 'README.md': 'Pay' }))).toEqual([]);
    expect(await onGitHub(merging(verified(), {}))).toEqual([]);
    expect(await onGitHub(verified().commit(LATE))).toEqual(STALE);
  });

  test('code from a side branch that is merged in later is stale, whatever its date', async () => {
    const repo = branch('side', { 'src/side.js': code(2, 'side') });
    branch('pay', BUILT, VERIFIED).git('merge', '-q', '-m', 'Merge', 'side');
    expect(await gate(repo)).toEqual(STALE);
  });
});

test("code outside the methodology's folder is none of its business", async () => {
  const inShop = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`shop/${path}`, text]));
  const repo = pullRequest(inShop(project()), inShop({ ...BUILT, ...VERIFIED }), 'pay');
  expect(await gate(repo.commit({ 'blog/post.js': code(2) }))).toEqual([]);
});

test('the action tells a merge of the base from new code in a clone of one commit', async () => {
  const origin = pullRequest({ ...project(), 'src/shared.js': SHARED }, BUILT, 'pay').commit(VERIFIED);
  origin.git('checkout', '-q', 'main');
  origin
    .commit({ 'src/shared.js': SHARED.replace('= 18;', '= "theirs";') })
    .commit({ 'src/other.js': code(1, 'other') });
  origin.git('checkout', '-q', 'pay');
  origin.git('merge', '-q', '-m', 'Merge', 'main');
  const github = await hosting(origin);
  const run = async () => {
    const job = openPull(github, origin, 'pay');
    const { code: exit, report } = await sourced('handoff-gate', github, checkout(github, job.sha), job);
    return [exit, ...report.gates.flatMap(({ findings }) => findings).map(({ message }) => message)];
  };
  expect(await run()).toEqual([0]);
  origin.commit(LATE);
  expect(await run()).toEqual([1, 'src/pay.js changed after this record of CP7 Verify.']);
});
