import { feature, project } from '../process/dae-sample.js';
import { bundled, checkout, hosting, openPull, person, sourced } from '../support/github.js';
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

test("under pull_request_target the change's code is not run", async () => {
  const origin = repoWith({ 'package.json': '{ "devDependencies": { "jest": "30" } }' });
  const trunk = origin.head;
  origin.branch('topic').commit({ 'src/a.js': 'exports.a = () => 1;\n' });
  const github = await hosting(origin);
  const job = { ...openPull(github, origin), event: 'pull_request_target', sha: trunk, inputs: { comment: 'never' } };
  const { code, commands } = await sourced('differential-mutation', github, checkout(github, trunk), job);
  expect([code, commands]).toEqual([2, [expect.stringContaining('secrets of a pull_request_target run')]]);
});

test('the impact output names the scenarios that a change affects', async () => {
  const spec = 'features/001-pay/spec.md';
  const map = JSON.stringify({ scenario_hashes: {}, file_map: { 'src/shop.js': ['Paying'] } });
  const origin = repoWith({ ...project(), ...feature('001-pay'), 'features/001-pay/.build/impact-map.json': map });
  origin.branch('pay').commit({ 'src/shop.js': 'export const shop = 2;\n' });
  const github = await hosting(origin);
  const pull = openPull(github, origin, 'pay');
  const clone = checkout(github, pull.sha);
  const run = (impact) => sourced('test-integrity', github, clone, { ...pull, inputs: { comment: 'never', impact } });

  expect(JSON.parse((await run('TRUE')).outputs.impact)).toContainEqual({ spec, line: 4, scenario: 'Paying' });
  expect(Object.keys((await run('false')).outputs)).toEqual(['verdict', 'errors', 'warnings', 'report']);
});
