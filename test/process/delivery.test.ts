import { pullRequest } from '../support/repo.js';
import {
  CRITERIA,
  code,
  documents,
  feature,
  featureFile,
  frontmatter,
  handoff,
  handoffPath,
  handoffs,
  handoffText,
  project,
  SPEC,
} from './dae-sample.js';
import { BOTH, brancher, found, onPlatform } from './support.js';

const ID = '003-pay';
const CODE = { 'src/pay.js': code(150) };
const BUILT = { ...documents(ID), ...handoffs(ID, [2, 3, 4, 5]), ...CODE };
const REVIEWS = handoffs(ID, [6, 7]);
const MISSING = 'error handoff/incomplete feature.md:1';
const CAPS = 'autonomy:\n  path_overrides:\n    - paths: db/**\n      max_level: low\n';

// 001 is sound. 002 carries debt: it was self-verified, and its second criterion has no scenario.
const BASE = {
  ...project(CAPS),
  ...feature('001-cart', { status: 'done' }),
  ...feature('002-old', { status: 'done' }),
  ...handoff('002-old', 7, { agent_id: 'main' }),
  'features/002-old/spec.md': SPEC.replace('@AC-2', ''),
};
const branch = brancher(BASE);
const gate = (repo, ...args) => found(repo, 'handoff-gate', ...args);

describe('which feature a change delivers', () => {
  test('a whole delivery passes, and shows its pipeline, roadmap position and matrix', async () => {
    const items =
      '- [ ] **Pay** `id:pay` priority:2 → feature:pay\n- [x] **Cart** `id:cart` priority:1 status:shipped\n';
    const roadmap = { '.engineer/roadmap.md': `<!-- DAE-ROADMAP -->\n## now\n${items}<!-- /DAE-ROADMAP -->\n` };
    const repo = branch('pay', { ...BUILT, ...roadmap }, REVIEWS);
    expect((await repo.run('check', ...BOTH)).out).toBe(`✓ handoff-gate pass  delivers 003-pay
  │ 003-pay: ✓ CP2 ACs → ✓ CP3 Spec → ✓ CP4 Plan → ✓ CP5 Implement → ✓ CP6 Refine → ✓ CP7 Verify → · CP8 Harden
  │ Roadmap: Pay is 2 of 2 in "now", planned.

✓ ontology-check pass  1 work item, 2 requirements, 0 uncovered
  │ 003-pay
  │ criterion             scenario
  │ AC-1 A customer pays  Paying
  │ AC-2 A declined card  Declined

Passed
`);
    expect((await repo.check(...BOTH)).report.gates.map(({ details }) => details)).toEqual([
      { items: [{ id: ID, complete: ['2', '3', '4', '5', '6', '7'] }] },
      { items: [{ id: ID, requirements: ['AC-1', 'AC-2'], uncovered: [], scenarios: 2 }] },
    ]);
  });

  const SKIPPED = { ...documents(ID), ...handoffs(ID, [2, 3, 4]), 'src/pay.js': code(3) };
  const WRONG = 'error handoff/wrong-branch feature.md:1';
  test.each([
    ['by its branch, with no handoff for the code', 'pay', SKIPPED, [MISSING, MISSING, MISSING]],
    [
      'by the branch that it names',
      'work/1',
      { ...SKIPPED, ...featureFile(ID, { branch: 'work/1' }) },
      [MISSING, MISSING, MISSING],
    ],
    ['by a new CP5 handoff, from the wrong branch', 'other', BUILT, [MISSING, MISSING, WRONG]],
    [
      'from any branch, when it names a trunk',
      'other',
      { ...BUILT, ...REVIEWS, ...featureFile(ID, { branch: 'main' }) },
      [],
    ],
    ['not by earlier handoffs', 'other', SKIPPED, ['notice handoff/unplanned-code src/pay.js:1']],
    [
      'not with only specs, tests and docs',
      'pay',
      { ...documents(ID), ...handoffs(ID, [2, 5]), 'test/pay.test.js': code(200), 'README.md': 'Pay' },
      [],
    ],
    [
      'a parked one fails',
      'pay',
      { ...BUILT, ...REVIEWS, ...featureFile(ID, { status: 'parked' }) },
      ['error dae/parked feature.md:3'],
    ],
    [
      'one with no frontmatter fails',
      'pay',
      { ...BUILT, ...REVIEWS, [`features/${ID}/feature.md`]: '# Pay\n' },
      ['error ontology/unreadable feature.md:1'],
    ],
    [
      'an unreadable handoff is not passed over',
      'other',
      { ...SKIPPED, [handoffPath(ID, 5)]: '---\na: 1\na: 2\n---\n' },
      ['error ontology/unreadable implement:3', 'notice handoff/unplanned-code src/pay.js:1'],
    ],
    [
      "above a touched path's cap",
      'pay',
      { ...BUILT, ...REVIEWS, 'db/notes.txt': 'x' },
      ['error dae/autonomy feature.md:4'],
    ],
    [
      'within that cap',
      'pay',
      { ...BUILT, ...REVIEWS, 'db/notes.txt': 'x', ...featureFile(ID, { autonomy_level: 'low' }) },
      [],
    ],
    [
      'with no level, under that cap',
      'pay',
      { ...BUILT, ...REVIEWS, 'db/notes.txt': 'x', ...featureFile(ID, { autonomy_level: undefined }) },
      ['error dae/autonomy feature.md:1'],
    ],
  ])('%s', async (_, name, files, expected) => {
    expect(await gate(branch(name, files))).toEqual(expected);
  });

  test("another feature's debt is inherited, and the delivered one's is not", async () => {
    const note = { 'features/002-old/notes.md': 'A note' };
    const debt = (label) => [`${label} handoff/not-independent verify:3`, `${label} ontology/uncovered acs.md:8`];
    expect(await found(branch('pay', { ...BUILT, ...note }, REVIEWS), ...BOTH)).toEqual(debt('inherited'));
    expect(await found(branch('old', { 'src/shop.js': code(2) }), ...BOTH)).toEqual(debt('error'));
  });

  test('debt stays inherited when its folder is renumbered', async () => {
    const repo = branch('tidy');
    repo.git('mv', 'features/002-old', 'features/009-old');
    expect(await found(repo.commit(), 'ontology-check')).toEqual([
      'inherited ontology/uncovered acs.md:8',
      'inherited handoff/not-independent verify:3',
    ]);
  });

  test('a change of neither code nor artifacts has nothing to check', async () => {
    const { report } = await branch('docs', { 'README.md': 'Shop' }).check(...BOTH);
    expect(report.gates.map(({ verdict, reason }) => `${verdict} ${reason.split(':')[0]}`)).toEqual(
      Array(2).fill('skipped nothing to check'),
    );
  });

  test('without a methodology both gates are skipped, even by name', async () => {
    const { code: exit, report } = await pullRequest({ 'a.md': '' }, CODE).check(...BOTH);
    expect([exit, ...report.gates.map(({ verdict, reason }) => `${verdict} ${reason.split(':')[0]}`)]).toEqual([
      0,
      'skipped not set up',
      'skipped not set up',
    ]);
  });

  test('a feature with nothing approved may be removed', async () => {
    const repo = pullRequest({ ...project(), ...documents(ID) }, { [`features/${ID}`]: null });
    expect(await gate(repo)).toEqual([]);
  });

  test('the roadmap that the manifest names gives the position, by `roadmap_ref` first', async () => {
    const items = [
      '**Other** `id:other` feature:pay',
      '**Pay** `id:cards` priority:1 status:shipped',
      '**Third** `id:c`',
    ];
    const repo = pullRequest(
      {
        '.engineer/manifest.yml': 'roadmap: {type: local, ref: docs/plan.md}\n',
        'docs/plan.md': `<!-- DAE-ROADMAP -->\n${items
          .slice(0, 2)
          .map((item) => `- [ ] ${item}\n`)
          .join('')}## later\n- [ ] ${items[2]}\n<!-- /DAE-ROADMAP -->\n`,
      },
      featureFile(ID, { roadmap_ref: 'cards' }),
    );
    const { summary, exhibits } = (await repo.check('handoff-gate')).gate;
    expect([summary, exhibits[1].text]).toEqual([
      'delivers no work item; read 1 work item',
      'Roadmap: Pay is 1 of 2 in "no horizon", shipped.',
    ]);
  });

  test('removing the manifest does not turn the gates off', async () => {
    const findings = await found(branch('other', { '.engineer/manifest.yml': null, ...CODE }), ...BOTH);
    expect(findings).toEqual([
      'error handoff/unplanned-code src/pay.js:1',
      'warning dae/manifest .engineer/manifest.yml:1',
      'error policy/loosened .engineer/manifest.yml:1',
    ]);
  });

  test('a stacked change needs only what it claims', async () => {
    const repo = branch('pay', BUILT);
    repo.git('branch', '-f', 'stack', 'main');
    expect(await gate(repo, '--base', 'stack')).toEqual([]);
    expect(await gate(repo, '--base', 'main')).toEqual([MISSING, MISSING]);
    expect(await gate(repo.commit(handoff(ID, 6, { status: 'interrupted' })), '--base', 'stack')).toEqual([]);
    expect(await gate(repo.commit(handoff(ID, 7)), '--base', 'stack')).toEqual(['error handoff/incomplete refine:4']);
  });

  test("a stacked change may aim at the feature's branch", async () => {
    const repo = branch('pay', { ...documents(ID), ...handoffs(ID, [2, 3, 4]) });
    repo.git('checkout', '-q', '-B', 'pay-code');
    expect(await gate(repo.commit(BUILT), '--base', 'pay')).toEqual([]);
  });

  test('a new feature is not taken for one that the change removes', async () => {
    const later = Object.assign({}, ...[2, 3, 4, 5, 6, 7].map((checkpoint) => handoff(ID, checkpoint, { day: 2 })));
    const repo = branch('other', {
      'features/001-cart': null,
      ...documents(ID, { branch: 'main' }),
      ...later,
      ...CODE,
    });
    expect(await found(repo, ...BOTH)).toEqual(['warning dae/contract-edited feature.md:1']);
  });

  test.each(['009-cart', '009-basket'])('moving a folder to %s hides no loss from it', async (id) => {
    const repo = branch('tidy');
    repo.git('mv', 'features/001-cart', `features/${id}`);
    repo.commit({ ...featureFile(id), [`features/${id}/spec.md`]: null, [handoffPath(id, 7)]: null });
    expect(await found(repo, ...BOTH)).toEqual([
      'warning dae/handoff-edited verify:1',
      'error ontology/uncovered acs.md:4',
      'error ontology/uncovered acs.md:8',
    ]);
  });

  test('a merge queue has no branch name or commit order to judge', async () => {
    const repo = branch('queue', { ...BUILT, ...REVIEWS }, { 'src/pay.js': code(151) });
    expect((await onPlatform(repo, { squashed: true })).found).toEqual([]);
    expect((await onPlatform(repo, {})).found).toEqual([WRONG, 'error handoff/stale verify:3']);
  });
});

describe('settings', () => {
  const SELF = { ...BUILT, ...handoff(ID, 6, { agent_id: 'main' }), ...handoff(ID, 7) };
  const POLICY = '.github/gatehouse.yml';
  test.each([
    ['harden.required', project('harden:\n  required: true\n'), 'pay', { ...BUILT, ...REVIEWS }, [MISSING]],
    [
      'its older name',
      project('mutation:\n  default_per_feature: Required\n'),
      'pay',
      { ...BUILT, ...REVIEWS },
      [MISSING],
    ],
    ['both, with CP8', project('harden:\n  required: yes\n'), 'pay', { ...BUILT, ...REVIEWS, ...handoff(ID, 8) }, []],
    ['through', { ...project(), [POLICY]: 'handoff:\n  through: 5\n' }, 'pay', BUILT, []],
    ['git.manual', project('git:\n  manual: true\n'), 'other', { ...BUILT, ...REVIEWS }, []],
    ['enforce_independence', project('verification:\n  enforce_independence: false\n'), 'pay', SELF, []],
    ['apply_to_checkpoints', project('verification:\n  apply_to_checkpoints: [7, CP8]\n'), 'pay', SELF, []],
    [
      'max_unplanned_lines',
      { ...project(), [POLICY]: 'handoff:\n  max_unplanned_lines: 150\n' },
      'other',
      CODE,
      ['notice handoff/unplanned-code src/pay.js:1'],
    ],
    [
      'a waiver of one checkpoint',
      { ...project(), [POLICY]: 'waivers:\n  - {rule: handoff/incomplete, subject: "6", reason: No refiner}\n' },
      'pay',
      { ...BUILT, ...handoff(ID, 7) },
      ['waived handoff/incomplete feature.md:1'],
    ],
  ])('%s', async (_, base, name, files, expected) => {
    expect(await gate(pullRequest(base, files, name))).toEqual(expected);
  });

  test('--through and --strict', async () => {
    const repo = branch('pay', { ...BUILT, ...handoff(ID, 6, { agent_id: undefined }) });
    expect(await gate(repo, '--through', '6', '--strict')).toEqual(['error handoff/independence-unproven refine:1']);
    expect((await repo.run('check', '--through', '9')).err).toContain('handoff.through must be');
  });

  test('each way of loosening them is named', async () => {
    const strict = project(`harden: {required: true}\n${CAPS}  allowed_levels: [low]\n`);
    const loose = {
      ...project(
        'verification: {enforce_independence: false, apply_to_checkpoints: [6, 7]}\nautonomy: {allowed_levels: [medium]}\n',
      ),
      [POLICY]: 'handoff: {through: 5, max_unplanned_lines: 500}\nontology: {allowed_terms: SQL}\n',
    };
    const { findings } = await pullRequest(strict, loose).check('handoff-gate');
    expect(findings.map(({ message }) => /: (.*)\. It/.exec(message)[1]).sort()).toEqual([
      'autonomy.allowed_levels goes from ["low"] to ["medium"]',
      'autonomy.path_overrides no longer caps db/** at low',
      'handoff.max_unplanned_lines goes from 100 to 500',
      'handoff.through goes from unset to 5',
      'harden.required goes from true to false',
      'ontology.allowed_terms gains "SQL"',
      'verification.apply_to_checkpoints loses 8',
      'verification.enforce_independence goes from true to false',
    ]);
  });

  test('a root in a subfolder, CRLF and a byte-order mark change nothing', async () => {
    const saved = (files) =>
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [`shop/${path}`, `\ufeff${text.replaceAll('\n', '\r\n')}`]),
      );
    const head = {
      ...BUILT,
      ...handoff(ID, 7, { met: false }),
      'db/a.txt': '',
      [`features/${ID}/spec.md`]: SPEC.replace('@AC-2', '@AC-3'),
    };
    const clean = await found(branch('pay', head), ...BOTH);
    const repo = pullRequest(saved(BASE), { ...saved(head), 'elsewhere/big.js': code(500) }, 'pay');
    expect(clean).toHaveLength(5);
    for (const args of [[], ['-C', 'shop/src']]) {
      expect((await found(repo, ...BOTH, ...args)).map((each) => each.replace('shop/', ''))).toEqual(clean);
    }
  });

  test.each(['features_root: docs/work/\n', 'paths:\n  features: docs/work\n'])(
    'features elsewhere, on first adoption: %j',
    async (key) => {
      const moved = Object.fromEntries(
        Object.entries(BUILT).map(([path, text]) => [path.replace('features/', 'docs/work/'), text]),
      );
      const missing = `error handoff/incomplete docs/work/${ID}/feature.md:1`;
      const repo = pullRequest({ 'CHARTER.md': project()['CHARTER.md'] }, { ...project(key), ...moved }, 'pay');
      expect(await found(repo, ...BOTH)).toEqual([missing, missing]);
    },
  );
});

describe('code outside any pipeline', () => {
  const OVER = 'error handoff/unplanned-code src/pay.js:1';
  const fix = (status) => ({
    '.engineer/fixes/2030-01-01-total.md': frontmatter({
      status,
      handoff_path: 'a.md',
      gap_analysis: '[{category: none}]',
      harden_results: '{mutation_score: 1, arch_check: ok, bug_line_mutation_confirmed: true}',
    }),
  });
  const express = featureFile(ID, { gate_profile: '{lane: express}' });
  test.each([
    [
      '100 lines pass with a notice',
      'other',
      { 'src/pay.js': code(100) },
      ['notice handoff/unplanned-code src/pay.js:1'],
    ],
    ['101 fail, in however many files', 'other', { 'src/pay.js': code(51), 'lib/b.py': code(50, 'b') }, [OVER]],
    ['a fix record that the change closes covers it', 'fix/total', { ...CODE, ...fix('closed') }, []],
    ['an open one does not', 'fix-total', { ...CODE, ...fix('fixed') }, [OVER]],
    [
      'the express lane, within the limit',
      'pay',
      { ...express, 'src/pay.js': code(5) },
      ['notice handoff/unplanned-code src/pay.js:1'],
    ],
    ['the express lane, above it', 'pay', { ...express, ...CODE }, [OVER]],
    [
      'a file that cannot be counted',
      'other',
      { 'src/pay.js': Buffer.from(code(200), 'utf16le') },
      ['error ontology/unreadable src/pay.js:1'],
    ],
  ])('%s', async (_, name, files, expected) => {
    expect(await gate(branch(name, files))).toEqual(expected);
  });

  test('a record that was closed already covers nothing, and its debt is inherited', async () => {
    const [[path, text]] = Object.entries(fix('closed'));
    const old = text.replace('handoff_path', 'other');
    const repo = pullRequest({ ...project(), [path]: old }, { ...CODE, [path]: `${old}More.\n` });
    expect(await gate(repo)).toEqual([OVER, `inherited dae/fix-evidence ${path}:1`]);
  });
});

describe('edits to what was committed', () => {
  const CART = '001-cart';
  const [acs, spec] = ['acs', 'spec'].map((name) => `features/${CART}/${name}.md`);
  const messages = async (repo) =>
    (await repo.check('handoff-gate')).findings.map(({ severity, rule, message }) => `${severity} ${rule} ${message}`);

  test('a flipped verdict, a rewritten agent and a nulled checkpoint show both values', async () => {
    const edits = {
      ...handoff(CART, 3, { met: 'partial', status: 'aborted' }),
      ...handoff(CART, 7, { agent_id: 'auditor', checkpoint: 'null' }),
    };
    expect(await messages(branch('edit', edits))).toEqual([
      'warning dae/handoff-edited `status` was "complete" when this handoff was committed, and is now "aborted".',
      'warning dae/handoff-edited `met` of "The work is done" was "true" when this handoff was committed, and is now "partial".',
      'warning dae/handoff-edited `checkpoint` was "7" when this handoff was committed, and is now "null".',
      'warning dae/handoff-edited `agent_id` was "verifier" when this handoff was committed, and is now "auditor".',
    ]);
  });

  const EDITED = 'warning dae/handoff-edited';
  const FAILED = handoff(CART, 7, { day: 2, met: false });
  const REWORDED = { [acs]: CRITERIA.replace('stays open', 'may stay open') };
  test.each([
    ['prose in a handoff', [handoff(CART, 7, { recommended_next: 'rest', met: 'yes' })], []],
    [
      'a handoff committed earlier in the change',
      [handoff(CART, 8, { met: false }), handoff(CART, 8)],
      [`${EDITED} harden:7`],
    ],
    [
      'an unmet criterion that is swapped for another',
      [handoff(CART, 8, { met: false }), handoff(CART, 8, { exit_criteria: '[{criterion: Easy, met: true}]' })],
      [`${EDITED} harden:1`],
    ],
    ['a deleted handoff', [{ [handoffPath(CART, 5)]: null }], [`${EDITED} implement:1`]],
    [
      'one that is added and deleted',
      [handoff(CART, 8, { met: false }), handoff(CART, 8, { day: 2 }), { [handoffPath(CART, 8)]: null }],
      [`${EDITED} harden:1`],
    ],
    [
      'one that is moved out of the way',
      [
        FAILED,
        {
          [handoffPath(CART, 7, 2)]: null,
          [`features/${CART}/handoffs/old/verify.md`]: handoffText(7, { met: false }),
        },
      ],
      [`${EDITED} verify2:1`],
    ],
    [
      'one that is dated back',
      [FAILED, { [handoffPath(CART, 7, 2)]: null, ...handoff(CART, 7, { day: 0, met: false }) }],
      [`${EDITED} verify0:1`],
    ],
    ['a deleted feature', [{ [`features/${CART}`]: null }], ['warning dae/contract-edited feature.md:1']],
    ['a reworded criterion', [REWORDED], ['warning dae/contract-edited acs.md:8']],
    ['a removed criterion', [{ [acs]: CRITERIA.split('## AC-2')[0] }], ['warning dae/contract-edited acs.md:1']],
    [
      'a criterion that is added or rewrapped',
      [{ [acs]: `${CRITERIA.replace('order is', 'order\nis')}\n## AC-3: More\n` }],
      [],
    ],
    ['a reworded criterion with a newer handoff', [REWORDED, handoff(CART, 2, { day: 2 })], []],
    ['or with a feature edit', [{ ...REWORDED, ...handoff(CART, 'null', { day: 2 }) }], []],
    [
      'reworded again after that handoff',
      [handoff(CART, 2, { day: 2 }), REWORDED],
      ['warning dae/contract-edited acs.md:8'],
    ],
    [
      "the implementer's handoff approves no rewording",
      [{ ...REWORDED, ...handoff(CART, 5, { day: 2 }) }],
      ['warning dae/contract-edited acs.md:8'],
    ],
    [
      'a weakened background',
      [
        { [spec]: SPEC.replace('\n\n', '\nBackground:\n  Given a shop\n'), ...handoff(CART, 3, { day: 2 }) },
        { [spec]: SPEC.replace('\n\n', '\nBackground:\n  Given any shop\n') },
      ],
      ['warning dae/contract-edited spec.md:3'],
    ],
    [
      'a renamed scenario',
      [{ [spec]: SPEC.replace('Declined', 'Refused') }],
      ['warning dae/contract-edited spec.md:10'],
    ],
    ['a scenario with other keywords', [{ [spec]: SPEC.replace('When', 'And') }], []],
    ['a handoff that loses its metadata', [{ [handoffPath(CART, 2)]: 'A note\n' }], Array(3).fill(`${EDITED} acs:1`)],
    [
      'an off-pipeline handoff that is added and deleted',
      [handoff(CART, 'null'), { [handoffPath(CART, 'null')]: null }],
      [],
    ],
    [
      'the only handoff of a checkpoint, redated',
      [{ [handoffPath(CART, 4)]: null, ...handoff(CART, 4, { day: 2 }) }],
      [],
    ],
    [
      'a weakened scenario',
      [{ [spec]: SPEC.replace('    Then the order is paid\n', '') }],
      ['warning dae/contract-edited spec.md:4'],
    ],
    [
      'a scenario that is only indented or tagged',
      [{ [spec]: SPEC.replaceAll('  ', ' ').replace('@AC-1', '@AC-1 @fast') }],
      [],
    ],
  ])('%s', async (_, commits, expected) => {
    expect(await gate(branch('edit', ...commits))).toEqual(expected);
  });
});

describe('approvals: required', () => {
  const approving = brancher({ ...project(), '.github/gatehouse.yml': 'approvals: required\n' });
  const by = (commit) => ({ approvals: async () => (commit ? [{ login: 'owner', commit, via: 'review' }] : []) });
  const UNAPPROVED = ['error handoff/unapproved feature.md:1'];

  test('cannot be verified from the command line', async () => {
    const repo = approving('pay', BUILT, REVIEWS);
    expect(await gate(repo)).toEqual(['warning handoff/unapproved feature.md:1']);
    expect(await gate(repo, '--strict')).toEqual(UNAPPROVED);
  });

  test('needs an approval, which stands while the approved documents do', async () => {
    const repo = approving('pay', { ...documents(ID), ...handoffs(ID, [2, 3, 4]) });
    const approved = by(repo.head);
    repo.commit({ ...BUILT, ...REVIEWS });
    expect((await onPlatform(repo, by())).found).toEqual(UNAPPROVED);
    expect((await onPlatform(repo, approved)).found).toEqual([]);
    const { findings } = await onPlatform(repo.commit({ [`features/${ID}/plan.md`]: 'Another plan' }), approved);
    expect(findings.map(({ message }) => message)).toEqual([
      "003-pay needs a person's approval of CP4 Plan, and there is none for the files as they are now.",
    ]);
  });

  test('covers the code at low autonomy, and raising the level is no way out', async () => {
    const low = featureFile(ID, { autonomy_level: 'low' });
    const repo = approving('pay', { ...documents(ID), ...low });
    const early = by(repo.head);
    repo.commit({ ...BUILT, ...REVIEWS, ...low });
    expect((await onPlatform(repo, early)).found).toEqual(UNAPPROVED);
    expect((await onPlatform(repo, by(repo.head))).found).toEqual([]);
    expect((await onPlatform(repo.commit(featureFile(ID, { autonomy_level: 'high' })), early)).found).toEqual(
      UNAPPROVED,
    );
  });
});
