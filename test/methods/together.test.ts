import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPlatform } from '../process/support.js';
import { checkout, hosting, openPull, person, sourced } from '../support/github.js';
import { repoWith, scratch } from '../support/repo.js';
import { ACCEPTED, record } from './agad-sample.js';
import { fee, PLANNED, SPRINT, SPRINT_PLAN } from './agile-sample.js';
import { green, red, SETTINGS, story } from './atdd-sample.js';
import { paths, ticket } from './daw-sample.js';
import { code, POLICY, project } from './support.js';

const GATES = ['handoff-gate', 'ontology-check'];
const merged = (commits) => Object.assign({}, ...commits.map(([, files]) => files));

/**
 * A passing delivery in each. `file` is where its item is reported, and `stage` the last that it reaches.
 * `voids` names the approvals that an edit to a file takes away.
 */
const METHODOLOGIES = [
  {
    name: 'agentic-atdd',
    id: 'cart',
    base: SETTINGS,
    branch: 'atdd/cart/integration',
    commits: [
      ['Specify', story()],
      ['Deliver #11 and #12', { ...red[1], ...green[1] }],
      ['Verify', { 'specs/cart/verify.md': 'VERDICT: OK\n' }],
    ],
    file: 'specs/cart/context.md',
    voids: { 'specs/cart/verify.md': 'Spec' },
    stage: 'Verify',
  },
  {
    name: 'AGAD',
    id: 'late-fee',
    base: { '.agad/first.json': record([], { change_id: 'first' }) },
    branch: 'topic',
    commits: [
      ['Code', { 'src/late.js': code(150) }],
      ['Accept', { '.agad/late-fee.json': record() }],
    ],
    file: '.agad/late-fee.json',
    voids: {
      '.agad/late-fee.json': 'Contract, Provisional approval and Accept',
      'src/late.js': 'Provisional approval and Accept',
      'README.md': undefined,
    },
    stage: 'Accept',
  },
  {
    name: 'agentic-agile',
    id: 'S1-01',
    base: PLANNED,
    branch: 'topic',
    commits: [['Deliver', fee.done]],
    file: fee.paths.tasks,
    voids: { [fee.paths.tasks]: 'Plan', [fee.paths.validate]: undefined, 'docs/plan.md': undefined },
    stage: 'Ticks',
  },
  {
    name: 'DAW',
    id: 'FEAT-001',
    base: { 'docs/daw/prd/PRD.md': '' },
    branch: 'feat/FEAT-001-fees',
    commits: ticket(),
    file: paths().prd,
    voids: { [paths().spec]: 'Spec', 'src/fee.js': 'SAST and Verify', [paths().threat]: undefined },
    stage: 'Verify',
  },
];

describe.each(METHODOLOGIES)('$name', ({ name, id, base, branch, commits, file, stage, voids }) => {
  const { open, cases } = project(base);
  const loose = (lines) => ({ commits: [['Hack', { 'src/hack.js': code(lines) }]] });
  cases([
    ['lets a little code go outside any item', loose(100), ['notice handoff/unplanned-code src/hack.js:1']],
    ['but no more', loose(101), ['error handoff/unplanned-code src/hack.js:1']],
  ]);

  test.each(['--no-ff', '--squash'])(
    'passes a release that carries it beside other work, merged with %s',
    async (how) => {
      const repo = open({ branch, commits });
      repo.git('checkout', '-q', '-B', 'develop', 'main');
      repo.git('merge', '-q', '--no-commit', how, branch);
      repo.commit({}, how === '--squash' ? 'Deliver (#1)' : `Merge pull request #1 from shop/${branch}`);
      repo.commit({ 'lib/a.js': code(60, 'a') }, 'Tidy (#2)').commit({ 'lib/b.js': code(60, 'b') }, 'Tidy (#3)');
      const { found, gate } = await repo.check(...GATES);
      expect({ found, summary: gate.summary }).toEqual({
        found: ['notice handoff/unplanned-code lib/a.js:1', 'notice handoff/unplanned-code lib/b.js:1'],
        summary: `delivers ${id}`,
      });
    },
  );

  test('shows its status, and is set up by init', async () => {
    const repo = open({ commits });
    const { items } = JSON.parse((await repo.run('status', '--format', 'json')).out);
    expect(items.find((item) => item.id === id)).toMatchObject({ methodology: name, stage, gaps: [] });
    const { code: exit, out } = await repo.run('init');
    const workflow = readFileSync(join(repo.dir, '.github/workflows/gatehouse.yml'), 'utf8');
    repo.git('clean', '-qfd');
    expect({ exit, out }).toEqual({ exit: 0, out: expect.stringContaining(name) });
    for (const gate of GATES) expect(workflow).toContain(gate);
  });

  test('loses an approval by an edit to what it covers', async () => {
    const repo = open({ base: { [POLICY]: 'approvals: required\n' }, branch, commits });
    const voided = {};
    for (const path of Object.keys(voids)) {
      const approvals = [{ login: 'keeper', commit: repo.head, via: 'review' }];
      appendFileSync(join(repo.dir, path), '\n');
      const { findings } = await onPlatform(repo.commit(), { approvals: async () => approvals });
      const unapproved = findings.find(({ rule }) => rule === 'handoff/unapproved');
      voided[path] = unapproved && /approval of (.*), and there is none/.exec(unapproved.message)[1];
    }
    expect(voided).toEqual(voids);
  });

  test("needs a person's approval where the policy asks for it, and passes a merge queue", async () => {
    const origin = open({ base: { [POLICY]: 'approvals: required\n' }, branch, commits });
    const github = await hosting(origin, { permissions: { keeper: 'write', 'helper[bot]': 'write' } });
    const inputs = { comment: 'never', gates: GATES.join(' ') };
    const pull = { ...openPull(github, origin, branch), inputs };
    const clone = checkout(github, pull.sha);
    const reviewedBy = async (user) => {
      github.reviews = [{ user, state: 'APPROVED', commit_id: pull.tip }];
      return (await sourced('suite', github, clone, pull)).found;
    };
    expect(await reviewedBy({ login: 'helper[bot]', type: 'Bot' })).toEqual([`error handoff/unapproved ${file}:1`]);
    expect(await reviewedBy(person('keeper'))).toEqual([]);

    const base_sha = origin.git('rev-parse', 'main');
    const sha = origin.git('commit-tree', '-p', base_sha, '-m', 'Squashed (#7)', `${pull.tip}^{tree}`);
    const ref = `refs/heads/gh-readonly-queue/main/pr-7-${base_sha}`;
    const payload = { merge_group: { base_sha, head_sha: sha, base_ref: 'refs/heads/main', head_ref: ref } };
    const queued = await sourced('suite', github, checkout(github, sha), {
      event: 'merge_group',
      ref,
      sha,
      payload,
      inputs,
    });
    expect({ found: queued.found, summary: queued.report.gates[0].summary }).toEqual({
      found: [],
      summary: `delivers ${id}`,
    });
  });
});

test('one repository may use them all, and any of them accounts for the code', async () => {
  const repo = repoWith(Object.assign({}, ...METHODOLOGIES.map(({ base }) => base))).branch('topic');
  const { found, gate } = await repo.commit(merged(METHODOLOGIES[1].commits)).check(...GATES);
  expect({ found, summary: gate.summary }).toEqual({ found: [], summary: 'delivers late-fee' });
  const { items } = JSON.parse((await repo.run('status', '--format', 'json')).out);
  expect(items.map(({ id }) => id)).toEqual(['first', 'late-fee', 'S1-01', 'S1-02']);
});

test.each(METHODOLOGIES)(
  '$name may be kept in a subfolder, and governs only that',
  async ({ id, base, branch, commits }) => {
    const below = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
    const repo = repoWith(below(base))
      .branch(branch)
      .commit({ 'tool/big.js': code(150) }, commits[0][0]);
    for (const [message, files] of commits) repo.commit(below(files), message);
    const { found, gate } = await repo.check(...GATES);
    expect({ found, summary: gate.summary }).toEqual({ found: [], summary: `delivers ${id}` });
  },
);

test('a sprint with no story folder yet is known by its type', async () => {
  const status = async (text) => (await repoWith({ [`${SPRINT}/stories.md`]: text }).run('status')).out;
  expect(await status('---\ntype:"stories"\n---\n')).toBe('agentic-agile: 0 work items\n');
  expect(await status('The type: stories\n')).toMatch(/^not set up/);
});

test('files that only look like a methodology switch none on', async () => {
  const lookalikes = [
    'specs/001-x/spec.md',
    'specs/login/login.feature',
    'docs/agents/memory.md',
    'docs/agents/sprint1/stories.md',
    'docs/agents/sprint1/plan.md',
    'docs/daw/mixing.md',
    'docs/daw/specs/spec-midi.md',
    'docs/ddw/reports/2026.md',
    'my.agad/a.json',
    'examples/shop/.atdd-pipeline.json',
  ];
  const repo = repoWith(Object.fromEntries(lookalikes.map((path) => [path, '{}']))).branch('topic');
  const { report } = await repo.commit({ 'src/big.js': code(150) }).check(...GATES);
  expect(report.gates.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringMatching(/^not set up/)));
});

test('a command in an artifact is never run', async () => {
  const trace = join(scratch(), 'ran');
  const scope = { production: ['src'], tests: ['test'], documentation: ['docs'], checks: { unit: ['touch', trace] } };
  const repo = repoWith({
    ...PLANNED,
    [`${SPRINT}/plan.md`]: SPRINT_PLAN.replace('exit 1', `touch ${trace}`),
    '.atdd-pipeline.json': JSON.stringify({ verify: { start_command: `touch ${trace}` } }),
  });
  const { found, gate } = await repo
    .branch('topic')
    .commit({ ...fee.done, '.agad/a.json': record(ACCEPTED, { scope }) })
    .check(...GATES);
  expect([found, gate.summary, existsSync(trace)]).toEqual([[], 'delivers late-fee and S1-01', false]);
});
