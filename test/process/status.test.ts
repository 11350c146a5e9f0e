import { toPolicy } from '../../src/policy/read.js';
import { survey } from '../../src/process/survey.js';
import { repoWith } from '../support/repo.js';
import { documents, feature, featureFile, handoff, handoffs, project } from './dae-sample.js';
import { withChangeOf } from './support.js';

const repo = repoWith({
  ...project(),
  ...feature('001-cart', { status: 'done' }),
  ...documents('002-pay', { status: 'in-progress' }),
  ...handoffs('002-pay', [2, 3]),
  ...featureFile('003-gifts', { status: 'parked' }),
  ...featureFile('004-typo', { gate_profile: '{lane: express}' }),
}).write(handoff('002-pay', 4, { met: false }));

test("status shows each feature's stage, gaps and next step, uncommitted work included", async () => {
  expect(await repo.run('status')).toEqual({
    code: 0,
    err: '',
    out: `DAE: 4 work items

001-cart  done, reached CP7 Verify
  │ stages: ✓ CP2 ACs → ✓ CP3 Spec → ✓ CP4 Plan → ✓ CP5 Implement → ✓ CP6 Refine → ✓ CP7 Verify → · CP8 Harden

002-pay  in-progress, reached CP3 Spec
  │ stages: ✓ CP2 ACs → ✓ CP3 Spec → ✗ CP4 Plan → ✗ CP5 Implement → ✗ CP6 Refine → ✗ CP7 Verify → · CP8 Harden
  gap features/002-pay/handoffs/2030-01-01T0400-plan.md:7  CP4 Plan is incomplete: \`met\` is "false" for "The work is done".
  next: Run CP4 Plan, and add a handoff to features/002-pay/handoffs/ with \`checkpoint: 4\`, \`status: complete\` and every exit criterion met.

003-gifts  parked
  │ stages: ✗ CP2 ACs → ✗ CP3 Spec → ✗ CP4 Plan → ✗ CP5 Implement → ✗ CP6 Refine → ✗ CP7 Verify → · CP8 Harden
  gap features/003-gifts/feature.md:3  003-gifts is parked, so it cannot be delivered.
  next: Have the feature made ready, with an \`autonomy_level\`, before any of its code is merged.

004-typo  ready
  │ 004-typo takes the express lane, which needs no handoffs.
  next: No stage is missing, so it can be merged.
`,
  });
});

test('status as JSON', async () => {
  const { items } = JSON.parse((await repo.run('status', '--format', 'json')).out);
  expect(
    items.map(({ methodology, id, stage, complete, gaps }) => [methodology, id, stage, complete.join(''), gaps.length]),
  ).toEqual([
    ['DAE', '001-cart', 'CP7 Verify', '234567', 0],
    ['DAE', '002-pay', 'CP3 Spec', '23', 4],
    ['DAE', '003-gifts', undefined, '', 7],
    ['DAE', '004-typo', undefined, '', 0],
  ]);
});

test('status lists the gaps by stage, those of no stage first, and leaves out warnings and what is waived', async () => {
  const team = repoWith({
    ...project(),
    '.github/gatehouse.yml': 'waivers:\n  - {rule: handoff/incomplete, subject: "4", reason: No plan}\n',
    ...documents('001-a', { status: 'done' }),
    ...handoffs('001-a', [2, 5]),
    ...handoff('001-a', 6, { met: false, agent_id: undefined }),
    'features/001-a/runbook.md': '---\n',
    'features/001-a/handoffs/note.md': '---\n',
  });
  const [{ gaps }] = JSON.parse((await team.run('status', '--format', 'json')).out).items;
  expect(gaps.map(({ file, message }) => `${file.split('/').at(-1)} ${message.slice(0, 26)}`)).toEqual([
    'note.md This file cannot be read: ',
    'runbook.md This file cannot be read: ',
    'feature.md 001-a has no record of CP3',
    '2030-01-01T0600-refine.md CP6 Refine is incomplete: ',
    'feature.md 001-a has no record of CP7',
  ]);
});

test.each([
  ['half of them complete each stage', [[2, 3, 4, 5, 6, 7], [2]], {}],
  ['most stop before the last', [[2, 3, 4, 5, 6]], { handoff: { through: 6 } }],
  ['most skip the first', [[3, 4]], {}],
  ['they harden too', [[2, 3, 4, 5, 6, 7, 8]], {}],
])('the settings that suit a team where %s', async (_, features, expected) => {
  const files = features.map((done, index) => ({
    ...featureFile(`00${index}-a`, { status: 'done' }),
    ...handoffs(`00${index}-a`, done),
  }));
  const surveyed = (change) => survey({ change, policy: toPolicy({}) });
  const [{ settings }] = await withChangeOf(repoWith(Object.assign(project(), ...files)), surveyed, { all: true });
  expect(settings).toEqual(expected);
});

test('status without a methodology says so', async () => {
  const { code, out } = await repoWith({ 'a.md': '' }).run('status');
  expect([code, out]).toEqual([0, expect.stringContaining('found no files of DAE')]);
});

test('the survey tells which stages a team really completes', async () => {
  const team = repoWith({
    ...project(),
    ...feature('001-a', { status: 'done' }),
    ...Object.assign(
      {},
      ...['002-b', '003-c'].map((id) => ({ ...featureFile(id, { status: 'done' }), ...handoffs(id, [2, 3, 4, 5]) })),
    ),
    ...featureFile('004-d'),
  });
  const [{ stages, settings }] = await withChangeOf(team, (change) => survey({ change, policy: toPolicy({}) }), {
    all: true,
  });
  expect(stages.map(({ id, completed, of }) => `${id}: ${completed}/${of}`)).toEqual([
    '2: 3/3',
    '3: 3/3',
    '4: 3/3',
    '5: 3/3',
    '6: 1/3',
    '7: 1/3',
    '8: 0/3',
  ]);
  expect(settings).toEqual({ handoff: { through: 5 } });
});
