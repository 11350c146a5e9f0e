import { feature, project } from '../process/dae-sample.js';
import { bundled, checkout, hosting, openPull, person } from '../support/github.js';
import { repoWith } from '../support/repo.js';

test('a stage for a person passes once it is approved, in a clone of one commit', async () => {
  const origin = repoWith({ ...project(), '.github/gatehouse.yml': 'approvals: required' }).branch('pay');
  const approved = origin.commit({ ...feature('001-pay'), 'src/pay.js': 'export const pay = 1;\n' }).head;
  origin.commit({ 'notes.txt': 'later' });
  const github = await hosting(origin, { permissions: { keeper: 'write' } });
  const pull = { ...openPull(github, origin, 'pay'), inputs: { comment: 'never' } };
  const found = async () => (await bundled('handoff-gate', github, checkout(github, pull.sha), pull)).found;

  expect(await found()).toEqual(['error handoff/unapproved features/001-pay/feature.md:1']);
  github.reviews = [{ user: person('keeper'), state: 'APPROVED', commit_id: approved }];
  expect(await found()).toEqual([]);
});

test("the branch's name counts on a pull request, and not after a squash", async () => {
  const origin = repoWith(project());
  const before = origin.head;
  origin.branch('elsewhere').commit({ ...feature('001-pay'), 'src/pay.js': 'export const pay = 1;\n' });
  const github = await hosting(origin);
  const pull = { ...openPull(github, origin, 'elsewhere'), inputs: { comment: 'never' } };
  const push = { event: 'push', ref: 'refs/heads/main', sha: pull.tip, payload: { before } };
  const found = async (job) => (await bundled('handoff-gate', github, checkout(github, job.sha), job)).found;

  expect(await found(pull)).toEqual(['error handoff/wrong-branch features/001-pay/feature.md:1']);
  expect(await found(push)).toEqual([]);
});
