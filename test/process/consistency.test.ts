import { readSettings, toPolicy } from '../../src/policy/read.js';
import { repoWith } from '../support/repo.js';
import {
  CHARTER,
  documents,
  feature,
  featureFile,
  frontmatter,
  handoff,
  handoffPath,
  handoffText,
  MANIFEST,
  PLAN,
  project,
} from './dae-sample.js';
import { audit, brancher, found, says, withChangeOf } from './support.js';
import { expectWording } from './wording.js';

const fields = (values) => (id) => featureFile(id, values);
const withFile =
  (name, text, build = documents) =>
  (id) => ({ ...build(id), [`features/${id}/${name}`]: text });
const ILLEGAL = 'error dae/illegal-value';
const roadmap = (items) => ({
  '.engineer/roadmap.md': `# Roadmap\n<!-- DAE-ROADMAP -->\n## now\n${items}\n<!-- /DAE-ROADMAP -->\n`,
});

describe('feature.md and handoffs', () => {
  const withHandoff =
    (values, checkpoint = 2) =>
    (id) => ({ ...featureFile(id), ...handoff(id, checkpoint, values) });
  audit('ontology-check', project(), [
    ['a whole feature', (id) => feature(id, { status: 'done' }), []],
    [
      'extra keys, a trunk for a branch, legal options',
      fields({ mood: 'good', branch: 'main', assignee: 'cloud', gate_profile: '{verify: heavy}' }),
      [],
    ],
    ['and the same trunk again', fields({ branch: 'main' }), []],
    ['a numbered slug', (id) => featureFile(id, { slug: id }), []],
    ['an illegal status', fields({ status: 'finished' }), [`${ILLEGAL} feature.md:3`], says('"finished"')],
    ['an illegal level', fields({ autonomy_level: 'total' }), [`${ILLEGAL} feature.md:4`]],
    ['an illegal assignee', fields({ assignee: '[a, b]' }), [`${ILLEGAL} feature.md:9`]],
    ['no level', fields({ autonomy_level: undefined }), ['error dae/missing-field feature.md:1']],
    ['no level when parked', fields({ status: 'parked', autonomy_level: 'null' }), []],
    [
      'no slug or status',
      fields({ slug: undefined, status: undefined }),
      ['error dae/missing-field feature.md:1'],
      says('`slug` and `status` are'),
    ],
    ["another folder's slug", fields({ slug: 'other' }), ['error dae/slug feature.md:2']],
    ['a malformed slug', (id) => featureFile(`${id}_Two`), ['error dae/slug feature.md:2']],
    ['a slug of 50 characters', (id) => featureFile(`${id}-${'a'.repeat(53 - id.length)}`), []],
    ['a slug that opens with a digit', (id) => featureFile(`999-${id}`), ['error dae/slug feature.md:2']],
    ['a folder with no number', (id) => featureFile(`x${id}`), []],
    [
      'an illegal gate profile',
      fields({ gate_profile: '{front: late, verify: none at all}' }),
      Array(2).fill(`${ILLEGAL} feature.md:9`),
    ],
    [
      'headings that only mention the intake',
      (id) => ({
        [`features/${id}/feature.md`]: frontmatter(
          { slug: id, status: 'parked' },
          '## The outcome\n## Out of scope\n## Resources\nSources\n',
        ),
      }),
      ['warning dae/missing-field feature.md:1'],
    ],
    [
      'a finished feature without criteria and spec',
      (id) => ({
        ...feature(id, { status: 'done' }),
        [`features/${id}/acs.md`]: null,
        [`features/${id}/spec.md`]: null,
      }),
      Array(2).fill('warning dae/missing-document feature.md:1'),
    ],
    ['a folder of handoffs in capitals', withFile('Handoffs/a.md', ''), ['error ontology/unreadable Handoffs/a.md:1']],
    [
      'other names in capitals',
      (id) => ({ ...withFile('Old-Spec.md', '')(id), [`features/${id}/Spec.md.bak`]: '' }),
      [],
    ],
    ['a slug that is too long', (id) => featureFile(`${id}-${'a'.repeat(50)}`), ['error dae/slug feature.md:2']],
    [
      'missing intake fields',
      fields({ outcome: undefined, scope: undefined }),
      ['warning dae/missing-field feature.md:1'],
    ],
    [
      'intake as headings',
      (id) => ({
        [`features/${id}/feature.md`]: frontmatter(
          { slug: id, status: 'parked' },
          '# Pay\n## Outcome\n## Scope\n## Source links\n',
        ),
      }),
      [],
    ],
    ['no frontmatter', withFile('feature.md', '# Pay\n'), ['error dae/missing-field feature.md:1']],
    [
      'unreadable frontmatter',
      withFile('feature.md', '---\nslug: a\nslug: b\n---\n'),
      ['error ontology/unreadable feature.md:3'],
    ],
    [
      'a name in capitals',
      withFile('Spec.md', '', featureFile),
      ['error ontology/unreadable Spec.md:1'],
      says('spelt "spec.md"'),
    ],
    [
      'an unreadable runbook',
      withFile('runbook.md', '---\na: 1\na: 2\n---\n'),
      ['error ontology/unreadable runbook.md:3'],
    ],
    ['an empty file', withFile('feature.md', '\n'), ['warning dae/missing-document feature.md:1']],
    ['no file', withFile('feature.md', null), ['warning dae/missing-document feature.md:1']],
    [
      'a finished feature without its plan',
      withFile('plan.md', null, (id) => feature(id, { status: 'done' })),
      ['warning dae/missing-document feature.md:1'],
    ],
    ...['5-partial', 'implement -> done', '7 (in the browser)', '9'].map((checkpoint) => [
      `checkpoint: ${checkpoint}`,
      withHandoff({ checkpoint }),
      [`${ILLEGAL} acs:2`],
    ]),
    ...['null', '0', '1.5', undefined].map((checkpoint) => [
      `checkpoint: ${checkpoint}`,
      withHandoff({ checkpoint }),
      [],
    ]),
    ['a handoff that lacks a field', withHandoff({ started: undefined }), ['warning dae/missing-field acs:1']],
    [
      'a tool with no evidence',
      withHandoff({ exit_criteria: '[{criterion: Green, met: true, verified_by: tool}]' }),
      ['warning dae/missing-field acs:5'],
    ],
    [
      'a handoff that is only a note',
      (id) => ({ ...featureFile(id), [handoffPath(id, 2)]: '## AC-1: Not a criterion\n' }),
      ['notice dae/missing-field acs:1'],
    ],
    [
      'the verifier is the implementer',
      (id) => ({ ...feature(id), ...handoff(id, 7, { agent_id: 'main' }) }),
      ['error handoff/not-independent verify:3'],
    ],
    [
      'a done row with no handoff',
      withFile('progress.md', '| Checkpoint | Stage | Status |\n|-|-|-|\n| 2 | ACs | done |\n'),
      ['error dae/unbacked-progress progress.md:3'],
    ],
  ]);
});

describe('plans, decisions and the IR', () => {
  const plan = (rest) => withFile('plan.md', PLAN + rest);
  const DEVIATION = '| Storage | ⚠️ a second database |\n';
  const ir = (last) =>
    JSON.stringify(
      {
        name: 'Checkout',
        scenarios: [
          {
            name: 'Paying',
            steps: ['an open order', 'the customer pays', 'the order is paid'].map((text) => ({ text })),
          },
          { name: 'Declined', steps: ['an open order', 'the card is declined', last].map((text) => ({ text })) },
        ],
      },
      null,
      '\t',
    );
  const base = {
    ...project(),
    'docs/adr/0010-queues.md': '',
    'docs/ADR-28-keys.md': '',
    'docs/decisions.md': '## ADR-003: Logs\nSee **ADR-55**\n###  **ADR61**\n|  ADR-62 |\n**ADR-63**\n',
    'CHARTER.md': `${CHARTER}\n-  **ADR 44** Money\n`,
  };
  const OUTLINE =
    'Feature: F\nBackground:\nGiven a shop\n@AC-1 @AC-2\nScenario Outline: S\nWhen <a>\nBut not <b>\nExamples:\n|a|b|\n|1|2|\n';
  const OUTLINE_IR = {
    background: [{ text: 'a shop' }],
    scenarios: [{ name: 'S', steps: [{ text: '<a>' }], examples: [{ b: '2', a: '1' }] }],
  };
  audit('ontology-check', base, [
    ['no Charter Check', withFile('plan.md', '# Plan\n'), ['warning dae/plan plan.md:1']],
    [
      'a heading in another case, and a sign in a sentence',
      withFile('plan.md', `${PLAN.replace('Check', 'check')}\nNo ⚠️ deviations.\n`),
      [],
    ],
    ['a deviation with no amendment', plan(`${DEVIATION}\n**Amendments:** none\n`), ['warning dae/plan plan.md:6']],
    ['an amendment in bold', plan(`${DEVIATION}\n**Amendments:** ADR-0010\n`), []],
    ['an amendment under a heading', plan(`${DEVIATION}\n### Amendments\n\n- See ADR 10.\n`), []],
    [
      'an ADR in a later section',
      plan(`${DEVIATION}\n## Amendments\n### None\n## Notes\nADR-10\n`),
      ['warning dae/plan plan.md:6'],
    ],
    ['an amendment below a subheading', plan(`${DEVIATION}\n## Amendment\n### Storage\nADR-10`), []],
    ['a sign in the header', withFile('plan.md', PLAN.replace('Status', '⚠️ if broken')), []],
    [
      'an ADR in prose, or in the name of the rule',
      plan('| ADR-10 | ⚠️ |\n\nNo amendments: ADR-10\n'),
      ['warning dae/plan plan.md:6'],
    ],
    ['signs that mark no deviation', plan('| A | ⚠️ No deviation |\n| B | was ⚠️ |\n| C | ⚠️ see docs/adr/x |\n'), []],
    ['the standard validation method', (id) => documents(id, { validation_method: 'Standard tests' }), []],
    [
      'a validation method under its own heading',
      withFile('plan.md', `${PLAN}## Validation method\n`, (id) =>
        documents(id, { validation_method: 'Not standard' }),
      ),
      [],
    ],
    [
      'decisions by address, with a title, and in the charter',
      fields({ relevant_adrs: '["https://example.com/a", "ADR 10 in/out", other/ADR_0028.md, 44, 61, 62, 63]' }),
      [],
    ],
    [
      'a decision file that is not there',
      fields({ relevant_adrs: '[docs/queues.md]' }),
      ['error ontology/dangling-reference feature.md:9'],
    ],
    [
      'a decision by the path of any file',
      fields({ relevant_adrs: '[docs/decisions.md, "http://example.com", ADR10]' }),
      [],
    ],
    [
      'a decision that a log only mentions',
      fields({ relevant_adrs: '[55]' }),
      ['error ontology/dangling-reference feature.md:9'],
    ],
    [
      'an IR with a background and examples, which may drop But',
      withFile('.build/spec.json', JSON.stringify(OUTLINE_IR), withFile('spec.md', OUTLINE)),
      [],
    ],
    [
      'an IR with another background and other examples',
      withFile(
        '.build/spec.json',
        JSON.stringify(OUTLINE_IR).replace('shop', 'mall').replace('"2"', '"3"'),
        withFile('spec.md', OUTLINE),
      ),
      ['error dae/stale-ir .build/spec.json:1'],
    ],
    [
      'an IR of another shape',
      withFile('.build/spec.json', '{"scenarios": [{}]}'),
      ['error ontology/unreadable .build/spec.json:1'],
    ],
    ['an amendment in the row', plan('| Storage | ⚠️ | Allowed by ADR-10 |\n'), []],
    [
      'a validation method that the plan leaves out',
      (id) => documents(id, { validation_method: 'A week of shadow traffic' }),
      ['warning dae/plan plan.md:1'],
    ],
    [
      'one that it mentions',
      withFile('plan.md', `${PLAN}\nWe run a week of shadow traffic.\n`, (id) =>
        documents(id, { validation_method: 'A week of shadow traffic' }),
      ),
      [],
    ],
    [
      'decisions with leading zeros, by name, in a log and by path',
      fields({ relevant_adrs: '[0010, 0028, ADR-3, docs/adr/0010-queues.md]' }),
      [],
    ],
    [
      '0010 is not 8',
      fields({ relevant_adrs: '[0008]' }),
      ['error ontology/dangling-reference feature.md:9'],
      says('"0008"'),
    ],
    [
      'a decision named in words',
      fields({ relevant_adrs: '[the one on queues]' }),
      ['warning ontology/dangling-reference feature.md:9'],
    ],
    ['an IR that matches', withFile('.build/spec.json', ir('the order stays open')), []],
    [
      'an IR that does not',
      withFile('.build/spec.json', ir('anything goes')),
      ['error dae/stale-ir .build/spec.json:1'],
      says('"Declined"'),
    ],
    ['an IR that is no JSON', withFile('.build/spec.json', '{"a": '), ['error ontology/unreadable .build/spec.json:1']],
  ]);
});

describe('between features', () => {
  const branch = brancher({
    ...project(),
    ...roadmap('- [ ] **Shop** `id:shop` → feature:shop\n- [ ] **Pay** `id:pay`'),
    'docs/adr/0001-money.md': '',
    ...featureFile('001-shop', { child_features: '[cart]', roadmap_ref: 'shop', branch: 'work' }),
    ...featureFile('003-cart', { parent_feature: '001-shop', relevant_adrs: '[0001]' }),
  });
  const places = async (files) => {
    const { findings } = await branch('topic', files).check('ontology-check');
    expectWording(findings);
    return findings.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file.split('/')[1]}:${line}`);
  };
  const DANGLING = 'error ontology/dangling-reference';
  test.each([
    [
      'a child that both sides name',
      {
        ...featureFile('004-pay', { parent_feature: 'cart', roadmap_ref: 'pay' }),
        ...featureFile('003-cart', { parent_feature: 'shop', child_features: '[004]' }),
      },
      [],
    ],
    [
      'a parent that does not name its child',
      featureFile('004-pay', { parent_feature: 'shop' }),
      ['warning dae/one-sided-link 004-pay:9'],
    ],
    ['a parent that does not exist', featureFile('004-pay', { parent_feature: 'till' }), [`${DANGLING} 004-pay:9`]],
    [
      'a bare name that may mean two',
      { ...featureFile('004-cart', { branch: 'other' }), ...featureFile('005-pay', { child_features: '[cart]' }) },
      [`${DANGLING} 001-shop:9`, `${DANGLING} 005-pay:9`],
    ],
    [
      'its own parent',
      featureFile('004-pay', { parent_feature: 'pay', child_features: 'pay' }),
      ['error dae/parent-cycle 004-pay:9'],
    ],
    [
      'a cycle through another',
      featureFile('001-shop', { child_features: '[cart]', parent_feature: 'cart' }),
      ['error dae/parent-cycle 001-shop:10', 'warning dae/one-sided-link 001-shop:10'],
    ],
    [
      'an old number, whose file is only edited',
      featureFile('001-shop', { child_features: '[cart]', title: 'Store' }),
      [],
    ],
    ['a branch that only holds the name of another', featureFile('004-pay', { branch: 'wor' }), []],
    [
      'a child of a cycle is not in it',
      {
        ...featureFile('004-a', { parent_feature: 'a', child_features: '[a, b]' }),
        ...featureFile('005-b', { parent_feature: 'a' }),
      },
      ['error dae/parent-cycle 004-a:9'],
    ],
    [
      'a parent with no file',
      { ...featureFile('005-b', { parent_feature: 'a' }), 'features/004-a/notes.md': '' },
      ['warning dae/missing-document 004-a:1', 'warning dae/one-sided-link 005-b:9'],
    ],
    [
      'numbered folders with no Markdown, and files, are no features',
      { 'features/004-a/a.txt': '', 'features/005-b.md': '', 'features/a-6-b/a.md': '' },
      [],
    ],
    [
      'the next horizon, and each status',
      roadmap(
        '## Next\n- [ ] **Shop** `id:shop` status:dropped priority:12\n- [ ] **A** `id:a` priority:1st\n- [ ] **B** `id:b` priority:p1',
      ),
      [`${ILLEGAL} roadmap.md:6`, `${ILLEGAL} roadmap.md:7`],
    ],
    ['no roadmap', { '.engineer/roadmap.md': null, ...featureFile('004-pay', { roadmap_ref: 'till' }) }, []],
    ['an unreadable one', { '.engineer/roadmap.md': '\0\0' }, ['error ontology/unreadable roadmap.md:1']],
    ['a number used twice', featureFile('003-pay'), ['warning dae/numbering 003-pay:1']],
    ['a number below the latest', featureFile('002-pay'), ['warning dae/numbering 002-pay:1']],
    ['a shared branch', featureFile('004-pay', { branch: 'work' }), ['warning dae/shared-value 004-pay:9']],
    ['a shared roadmap item', featureFile('004-pay', { roadmap_ref: 'shop' }), ['warning dae/shared-value 004-pay:9']],
    [
      'an item that is not on the roadmap',
      featureFile('004-pay', { roadmap_ref: 'till' }),
      ['warning dae/roadmap 004-pay:9'],
    ],
    [
      'deleting a parent breaks files that are not touched',
      { 'features/001-shop': null },
      [`${DANGLING} 003-cart:9`, 'warning dae/roadmap roadmap.md:4'],
    ],
    ['and so does deleting a decision', { 'docs/adr/0001-money.md': null }, [`${DANGLING} 003-cart:10`]],
    [
      'a sound roadmap',
      roadmap(
        '- [x] **A: b** `id:a` priority:1 status:shipped area:— → feature:none\n    - [ ] a note\n## later\n- [ ] **C** `id:c` feature:003-cart',
      ),
      [],
    ],
    [
      'items outside the markers',
      { '.engineer/roadmap.md': `- [ ] **A** \`id:A\`\n${roadmap('')['.engineer/roadmap.md']}- [ ] B\n` },
      [],
    ],
    [
      'a handoff of the project',
      { '.engineer/handoffs/a.md': handoffText('0'), '.engineer/handoffs/README.md': 'Notes' },
      [],
    ],
    ['an illegal one', { '.engineer/handoffs/a.md': handoffText('onboard') }, [`${ILLEGAL} handoffs:2`]],
    ['no markers', { '.engineer/roadmap.md': '## now\n' }, ['warning dae/roadmap roadmap.md:1']],
    [
      'faults in items',
      roadmap(
        '- [ ] **A** `id:Big_A`\n- [ ] **B** `id:b` priority:high\n- [ ] **B** `id:b` status:wip\n- [ ] **C**\n## soon\n- [ ] **D** `id:d`',
      ),
      [
        `${ILLEGAL} roadmap.md:4`,
        `${ILLEGAL} roadmap.md:5`,
        `${ILLEGAL} roadmap.md:6`,
        'error ontology/duplicate-id roadmap.md:6',
        'warning dae/roadmap roadmap.md:7',
        'warning dae/roadmap roadmap.md:9',
      ],
    ],
    [
      'a sound fix record',
      {
        '.engineer/fixes/a.md': frontmatter({
          slug: '2030-01-01-a',
          title: 'A',
          status: 'pinned # red',
          feature_refs: '[features/003-cart]',
        }),
      },
      [],
    ],
    [
      'a fix record with no frontmatter',
      { '.engineer/fixes/a.md': '# A fix\n' },
      ['warning dae/missing-field fixes:1'],
    ],
    [
      'an illegal follow-up, and a date with no name',
      {
        '.engineer/fixes/a.md': frontmatter({
          slug: '2030-01-01-a b',
          title: 'A',
          status: 'fixed',
          followups: '[{status: later}]',
          blocks_user: 'no',
        }),
      },
      [`${ILLEGAL} fixes:2`, `${ILLEGAL} fixes:5`],
    ],
    [
      'faults in one',
      {
        '.engineer/fixes/a.md': frontmatter({
          slug: 'a',
          status: 'done',
          severity: 'dire',
          blocks_user: 'maybe',
          gap_analysis: '[{category: luck}]',
          feature_refs: '[till]',
        }),
      },
      [
        'error dae/missing-field fixes:1',
        ...[2, 3, 4, 5, 6].map((line) => `${ILLEGAL} fixes:${line}`),
        `${DANGLING} fixes:7`,
      ],
    ],
  ])('%s', async (_, files, expected) => {
    expect(await places(files)).toEqual(expected);
  });
});

test('old debt stays inherited while it does not grow', async () => {
  const debt = (missing, count) => ({
    'CHARTER.md': CHARTER.replace(missing, 'Aims'),
    ...documents('001-a', { ac_count: count, title: undefined, ...(count > 3 && { scope: undefined }) }),
  });
  const branch = brancher({ ...project(), ...debt('Scope', 3) });
  const moved = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${text}\n`]));
  expect(await found(branch('topic', moved(debt('Conventions', 1))), 'ontology-check')).toEqual([
    'inherited dae/missing-document CHARTER.md:1',
    'inherited dae/missing-field feature.md:1',
    'inherited dae/criteria-count feature.md:8',
    'warning policy/guard-edited CHARTER.md:1',
  ]);
  expect(await found(branch('topic', debt(/Scope|Conventions/g, 4)), 'ontology-check')).toEqual([
    'error dae/criteria-count feature.md:7',
    'warning dae/missing-document CHARTER.md:1',
    'warning dae/missing-field feature.md:1',
    'warning policy/guard-edited CHARTER.md:1',
  ]);
});

describe('the manifest and the charter', () => {
  const FILE = '.engineer/manifest.yml';
  const branch = brancher(project());
  const messages = async (files) => {
    const { findings } = await branch('topic', files).check('ontology-check');
    expectWording(findings);
    return findings
      .filter(({ rule }) => !/guard|loosened/.test(rule))
      .map(({ severity, rule, message }) => `${severity} ${rule} ${message}`);
  };

  test('keys that no gate uses only warn', async () => {
    const text = `methodology_version: 0.3
roadmap: {type: other, platform: wiki}
verification: {enforce_independence: true}
team: {default_roles: [{owner: ada}]}
infra:
  Db: {health: {type: tcp}, teardown: never}
repos: [{path: .}]
`;
    expect(
      (await messages({ [FILE]: text })).map((each) => /^(\w+) dae\/manifest `(.*?)`/.exec(each).slice(1).join(' ')),
    ).toEqual(
      [
        'methodology_version',
        'tracker.type',
        'roadmap.access',
        'roadmap.url',
        'team.default_roles',
        'infra.Db.health.port',
        'infra.Db.start.command',
        'infra.Db.teardown',
        'infra.Db',
        'repos[0].name',
      ].map((key) => `warning ${key}`),
    );
  });

  test.each([
    [
      'the shapes that people write',
      'repos: {layout: single}\npaths: {features: features/}\nagentic_summary: Some text\nautonomy: careful\nacceptance: {impact_analysis: on}\nnovel: 1\n',
      [],
    ],
    [
      'a folder outside the repository',
      'features_root: ../features\n',
      ['error dae/manifest `features_root` is not a folder of this repository.'],
    ],
    [
      'a misspelt demand for hardening',
      'mutation: {default_per_feature: requried}\n',
      ['error dae/manifest `mutation.default_per_feature` is not one of required, opt_in.'],
    ],
    [
      'a bad key of a gate, which is reported once',
      'autonomy: {allowed_levels: [total]}\n',
      [expect.stringMatching(/^error policy\/invalid autonomy.allowed_levels/)],
    ],
    ['broken YAML, likewise', 'a: [\n', [expect.stringMatching(/^error policy\/invalid invalid YAML/)]],
    [
      'aliases and ignored keys are named',
      'quality_thresholds: {unit_coverage: 85, mutation_score: 90, speed: 1}\nautonomy: {level: low-to-medium}\n',
      [
        'notice dae/manifest `quality_thresholds.mutation_score` is taken as `quality_thresholds.mutation_score_min`.',
        'notice dae/manifest `quality_thresholds.speed` is ignored.',
        'notice dae/manifest `quality_thresholds.unit_coverage` is taken as `quality_thresholds.coverage_min`.',
        'notice dae/manifest `autonomy.level` is ignored.',
      ],
    ],
  ])('%s', async (_, text, expected) => {
    expect(await messages({ [FILE]: MANIFEST + text })).toEqual(expected);
  });

  test('a roadmap type of earlier kits warns', async () => {
    expect(await messages({ [FILE]: MANIFEST.replace('local', 'linear') })).toEqual([
      expect.stringMatching(/^warning dae\/manifest `roadmap.type`/),
    ]);
  });

  test.each([
    ['quality_thresholds: {unit_coverage: 70, mutation_score: 60}\n', [70, 60]],
    ['quality: {mutation: {threshold: 0.57}}\n', [undefined, 57]],
    ['quality_thresholds: {mutation_score_min: 95, mutation_score: 60}\n', [undefined, 95]],
  ])('thresholds from %j', async (text, expected) => {
    const read = async (change) => toPolicy((await readSettings(change, change.head)).data).quality_thresholds;
    const { coverage_min, mutation_score_min } = await withChangeOf(
      branch('topic').write({ [FILE]: MANIFEST + text }),
      read,
    );
    expect([coverage_min, mutation_score_min]).toEqual(expected);
  });

  const roles = (list) => ({
    [FILE]: `${MANIFEST}team: {default_roles: [${list}]}\n`,
    'CHARTER.md': CHARTER.replace(
      'Agent team\n',
      'Agent team\n- **spec-writer / author** writes\n- `verifier` checks\n',
    ),
  });
  test.each([
    ['an unreadable charter', { 'CHARTER.md': '\0\0' }, [expect.stringMatching(/^error ontology\/unreadable/)]],
    ['roles with owners, which are not compared', roles('verifier, {owner: ada}'), []],
    ['no charter', { 'CHARTER.md': null }, ['warning dae/missing-document The project has no charter.']],
    [
      'a missing section',
      { 'CHARTER.md': CHARTER.replace('Scope', 'Aims') },
      ['warning dae/missing-document The charter has no section on scope.'],
    ],
    [
      'no section at all',
      { 'CHARTER.md': '# Charter\n' },
      [
        'warning dae/missing-document The charter has no section on methodology, architecture, conventions, scope, agent team, quality and autonomy.',
      ],
    ],
    [
      'roles in a table, with spaces for hyphens',
      {
        ...roles('Spec-Writer'),
        'CHARTER.md': CHARTER.replace(
          'Agent team\n',
          'Agent team\n| Role |\n| Spec writer |\n| Tester |\n\nNot - **a role**\n',
        ),
      },
      ["warning dae/manifest The charter's agent team and the manifest's `team.default_roles` differ in tester."],
    ],
    ['roles that agree', roles('spec-writer, verifier'), []],
    [
      'roles that differ',
      roles('spec-writer, refiner'),
      [
        "warning dae/manifest The charter's agent team and the manifest's `team.default_roles` differ in refiner and verifier.",
      ],
    ],
  ])('%s', async (_, files, expected) => {
    expect(await messages(files)).toEqual(expected);
  });

  test('code in a folder that the manifest lists is governed too', async () => {
    const repo = repoWith({ [`process/${FILE}`]: `${MANIFEST}repos: [{name: app, path: ../app}]\n` }).branch('topic');
    expect(await found(repo.commit({ 'app/a.js': 'a();\n' }), 'handoff-gate')).toEqual([
      'notice handoff/unplanned-code app/a.js:1',
    ]);
  });
});
