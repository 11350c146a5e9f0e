import { CannotCheck } from '../../src/finding.js';
import { runSuite } from '../../src/suite/run.js';
import { stage } from '../change/support.js';
import { filler, POLICY } from '../support/markers.js';
import { repoWith } from '../support/repo.js';

const limit = (crap) => `approve_by_comment: true\nquality_thresholds:\n  crap_max: ${crap}\n`;
const limitInForce = {
  name: 'crap-diff',
  load: async () => ({ check: async ({ policy }) => ({ summary: policy.quality_thresholds.crap_max }) }),
};

/** The limit that the gates got, and what is said of the policy. */
async function judged(repo, platform) {
  const request = { directory: repo.dir, gates: [limitInForce], options: {} };
  const { gates } = await runSuite({ ...request, platform: { head: repo.head, ...platform } });
  const { findings = [], reason = gates[0].reason } = gates[1] ?? {};
  const said = findings.map(
    ({ severity, file, line, message, fix }) => `${severity} ${file}:${line} ${message} ${fix}`,
  );
  return [gates[0].summary, ...said, ...(reason ? [reason] : [])];
}

const approving = (...commits) => ({
  approvals: async (byComment) => (byComment ? commits.map((commit) => ({ login: 'keeper', commit })) : []),
});
const LOOSER = 'Looser policy: quality_thresholds.crap_max goes from 10 to 40.';
const applied = (place) => [40, `warning ${place} ${LOOSER} keeper approved it, so it applies. Nothing.`];
const refused = (place) => [
  10,
  `error ${place} ${LOOSER} It comes beside code and no person has approved it, so it does not apply. ` +
    'Undo it, move it to a pull request of its own, or have a person with write access approve this one.',
];

describe('a loosening beside code', () => {
  const PLACE = `${POLICY}:3`;
  let repo;
  let at;
  beforeAll(() => {
    repo = repoWith({ [POLICY]: limit(10) }).branch('topic');
    at = { code: repo.commit({ 'a.ts': '1', [POLICY]: limit(30) }).head };
    at.policy = repo.commit({ [POLICY]: limit(40) }).head;
    at.notes = repo.commit({ 'notes.txt': '' }).head;
    repo.git('checkout', '-q', 'main');
    repo.commit({ 'theirs.ts': '' }).git('checkout', '-q', 'topic');
    repo.git('merge', '-q', '--no-edit', 'main');
    at.merged = repo.head;
    at.recoded = repo.commit({ 'a.ts': '2' }).head;
  });

  test('applies once approved, whatever notes or merges of the base came since', async () => {
    expect(await judged(repo, { head: at.merged, ...approving(at.code, at.policy) })).toEqual(applied(PLACE));
    expect(await judged(repo, { tip: at.notes, ...approving(at.policy) })).toEqual(applied(PLACE));
  });

  test('needs a new approval after an edit to the policy or the code', async () => {
    expect(await judged(repo, { head: at.merged, ...approving(at.code) })).toEqual(refused(PLACE));
    expect(await judged(repo, approving(at.notes))).toEqual(refused(PLACE));
  });

  test('cannot be checked when GitHub cannot be asked', async () => {
    const failing = (error) => ({ approvals: () => Promise.reject(error) });
    expect(await judged(repo, failing(new CannotCheck('Outage.')))).toEqual([...refused(PLACE), 'Outage.']);
    expect(await judged(repo, failing(new Error('Bug')))).toEqual([
      undefined,
      expect.stringMatching(/itself failed: Bug/),
    ]);
  });
});

test('a loosening behind a link is seen, and its approval ends with the next edit', async () => {
  const repo = stage(repoWith({ 'ci/rules.yml': limit(10) }), '120000', { [POLICY]: '../ci/rules.yml' }).branch(
    'topic',
  );
  const early = stage(repo, '100644', { 'ci/rules.yml': limit(30), 'a.ts': '' }).head;
  stage(repo, '100644', { 'ci/rules.yml': limit(40) });
  expect(await judged(repo, approving(early))).toEqual(refused(`${POLICY}:1`));
  expect(await judged(repo, approving(repo.head))).toEqual(applied(`${POLICY}:1`));
});

test('a deleted setting is reported in the file that had it, and code that is renamed away is code', async () => {
  const manifest = '.engineer/manifest.yml';
  const repo = repoWith({ [manifest]: limit(40), [POLICY]: limit(10), 'a.ts': filler('a') }).branch('topic');
  expect(await judged(repo.commit({ [POLICY]: null }))).toEqual([
    10,
    `warning ${POLICY}:1 ${LOOSER} It applies once this is merged. Have a person confirm it.`,
  ]);
  expect(await judged(repo.commit({ 'a.ts': null, 'a.txt': filler('a') }))).toEqual(refused(`${POLICY}:1`));
});

test('an approval ends with an edit to a file of settings that the base does not have', async () => {
  const repo = repoWith({ '.engineer/manifest.yml': limit(10), [POLICY]: 'approve_by_comment: true\n' }).branch(
    'topic',
  );
  const renamed = '.github/gatehouse.yaml';
  const early = repo.commit({ [POLICY]: null, [renamed]: limit(30), 'a.ts': '' }).head;
  expect(await judged(repo.commit({ [renamed]: limit(40) }), approving(early))).toEqual(refused(`${renamed}:3`));
});
