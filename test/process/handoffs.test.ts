import { feature, frontmatter, handoff, handoffPath, handoffText, project } from './dae-sample.js';
import { audit, says } from './support.js';

const done = (id, fields = {}) => feature(id, { status: 'done', ...fields });
const withHandoff = (checkpoint, fields) => (id) => ({ ...done(id), ...handoff(id, checkpoint, fields) });
const withText = (checkpoint, edit) => (id) => ({
  ...done(id),
  [handoffPath(id, checkpoint)]: edit(handoffText(checkpoint)),
});
const withFile = (name, text) => (id) => ({ ...done(id), [`features/${id}/${name}`]: text });
const without =
  (...checkpoints) =>
  (id) => ({
    ...done(id),
    ...Object.fromEntries(checkpoints.map((checkpoint) => [handoffPath(id, checkpoint), null])),
  });
const MISSING = 'error handoff/incomplete feature.md:1';

describe('complete checkpoints', () => {
  audit('handoff-gate', project(), [
    ['2 to 7 pass', done, [], (_, { complete }) => expect(complete).toEqual(['2', '3', '4', '5', '6', '7'])],
    ['one that is skipped fails, though the last is there', without(4), [MISSING], says('no record of CP4 Plan')],
    ['5 then 8 skips two', (id) => ({ ...without(6, 7)(id), ...handoff(id, 8) }), [MISSING, MISSING]],
    ['4 may come before 3', (id) => ({ ...without(3)(id), ...handoff(id, 3, { day: 2 }) }), []],
    [
      'a feature that is not finished owes none',
      (id) => ({ ...without(5, 6, 7)(id), ...feature(id), [handoffPath(id, 4)]: null }),
      [],
    ],
    [
      'merged-unverified is judged',
      (id) => ({ ...feature(id, { status: 'merged-unverified' }), [handoffPath(id, 7)]: null }),
      [MISSING],
    ],
    ...['partial', 'aborted', 'interrupted', 'complete-pending-merge'].map((status) => [
      `the status ${status} is named`,
      withHandoff(5, { status }),
      ['error handoff/incomplete implement:4'],
      says(`its status is "${status}"`),
    ]),
    [
      'no status',
      withHandoff(5, { status: undefined }),
      ['error handoff/incomplete implement:1'],
      says('status is missing'),
    ],
    [
      'met: false',
      withHandoff(3, { met: false }),
      ['error handoff/incomplete spec:7'],
      says('"false" for "The work is done"'),
    ],
    ['met: partial', withHandoff(3, { met: 'partial' }), ['error handoff/incomplete spec:7']],
    ['met: no, with a remark', withHandoff(3, { met: 'no (true once approved)' }), ['error handoff/incomplete spec:7']],
    ...['on hold', 'true/false', 'true | false | partial'].map((met) => [
      `met: ${met}`,
      withHandoff(3, { met }),
      ['error handoff/incomplete spec:7'],
    ]),
    ...['yes', 'on', 'True', '"true"', 'true # approved', 'yes — by the owner'].map((met) => [
      `met: ${met}`,
      withHandoff(3, { met }),
      [],
    ]),
    ['criteria that are left out', withHandoff(3, { exit_criteria: undefined }), ['error handoff/incomplete spec:1']],
    ['an empty list of criteria', withHandoff(3, { exit_criteria: '[]' }), ['error handoff/incomplete spec:5']],
    [
      'criteria as bare strings',
      withHandoff(3, { exit_criteria: '\n  - it works' }),
      ['error handoff/incomplete spec:6'],
    ],
    ['criteria as a map', withHandoff(3, { exit_criteria: '\n  works: true' }), ['error handoff/incomplete spec:5']],
    ['any way of verifying', withText(3, (text) => text.replace('judgment', 'inspection')), []],
    ['artifacts need not exist', withHandoff(5, { artifacts: '["src/**/*.js (all of them)", gone.js]' }), []],
    [
      'a later handoff that fails decides',
      withHandoff(5, { day: 2, met: false }),
      ['error handoff/incomplete implement2:7'],
    ],
    [
      'a later one that passes decides',
      (id) => ({ ...withHandoff(5, { met: false })(id), ...handoff(id, 5, { day: 2 }) }),
      [],
    ],
    [
      'names order handoffs, not their times',
      withHandoff(5, { day: 2, met: false, started: '2020-01-01T1000', ended: '2019-01-01T1000' }),
      ['error handoff/incomplete implement2:7'],
    ],
    [
      'an older name with the skill first',
      withFile('handoffs/implement-2029-12-31.md', handoffText(5, { met: false })),
      [],
    ],
    [
      'a name with only the date comes first that day',
      withFile('handoffs/2030-01-01-z.md', handoffText(5, { met: false })),
      [],
    ],
    [
      'a second round of the same minute is the later',
      withFile('handoffs/2030-01-01T0500-implement-2.md', handoffText(5, { met: false })),
      ['error handoff/incomplete handoffs/2030-01-01T0500-implement-2.md:7'],
    ],
    ...['5-partial', 'implement -> done', '5 (phase one)', 'null'].map((checkpoint) => [
      `checkpoint: ${checkpoint} counts for nothing`,
      withText(5, (text) => text.replace('checkpoint: 5', `checkpoint: ${checkpoint}`)),
      [MISSING],
    ]),
    ['an incomplete CP8 that is not required', withHandoff(8, { met: false }), []],
    ['a gauntlet that ends clear', withHandoff(5, { gauntlet_rounds: '[{stopped_by: cap}, {stopped_by: clear}]' }), []],
    [
      'a gauntlet that ends at its cap',
      withHandoff(5, { gauntlet_rounds: '[{stopped_by: clear}, {stopped_by: cap}]' }),
      ['error handoff/incomplete implement:15'],
    ],
    [
      'the express lane needs none',
      (id) => ({
        ...without(2, 3, 4, 5, 6, 7)(id),
        [`features/${id}/feature.md`]: frontmatter({ status: 'done', gate_profile: '{lane: express}' }),
      }),
      [],
    ],
  ]);
});

describe('frontmatter', () => {
  const UNREADABLE = (line) => [MISSING, `error ontology/unreadable implement:${line}`];
  const withLine = (line) => withText(5, (text) => text.replace('checkpoint:', `${line}\ncheckpoint:`));
  audit('handoff-gate', project(), [
    ['unquoted prose with a colon, and the keys after it', withLine('findings_summary: Result: all good: really'), []],
    [
      'several such lines, one in a list',
      withText(5, (text) => text.replace('The work is', 'Tests: all are').replace('next checkpoint', 'step: 6')),
      [],
    ],
    [
      'a repair keeps the lines',
      withText(5, (text) => text.replace('main', 'a: b').replace('true', 'false')),
      ['error handoff/incomplete implement:7'],
    ],
    ['a value that opens with a backtick', withLine('note: `npm test` passes'), []],
    ['a value that opens with stars', withLine('note: **done**\nother: *all* of it'), []],
    ['a number sign in prose', withLine('note: closes #12 and more'), []],
    ['colour codes in evidence', withLine('note: "\u001b[32mok\u001b[0m"'), []],
    ['folded and wrapped text', withLine('note: >-\n  one\n  two\nother: one\n  two'), []],
    ['a list flush with its key', withText(5, (text) => text.replace(/^ {2}/gm, '')), []],
    [
      'an anchor and its alias',
      withText(5, (text) =>
        text.replace('checkpoint:', 'a: &ok complete\ncheckpoint:').replace('status: complete', 'status: *ok'),
      ),
      [],
    ],
    ['CRLF and a byte-order mark', withText(5, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`), []],
    [
      'a yaml fence after the title',
      withText(5, (text) => `# Handoff\n\n${text.replace('---', '```yaml').replace('---', '```')}`),
      [],
    ],
    [
      'a yaml fence has true lines',
      withText(
        5,
        (text) => `# Handoff\n\n${text.replace('---', '```yaml').replace('---', '```').replace('true', 'false')}`,
      ),
      ['error handoff/incomplete implement:9'],
    ],
    [
      'a yaml fence further down is an example',
      withText(5, (text) => `# Handoff\n\nLike so:\n${text.replace('---', '```yaml').replace('---', '```')}`),
      [MISSING],
    ],
    ['no metadata proves nothing', withText(5, () => '# Done\n\nAll complete.\n'), [MISSING]],
    [
      'a key set twice names both lines',
      withText(5, (text) => text.replace('skill:', 'status: partial\nskill:')),
      UNREADABLE(9),
      (findings) => expect(findings[1].message).toContain('"status" is set twice, on lines 4 and 9'),
    ],
    ['a block scalar that opens too deep', withLine('note: |\n    deep\n  shallow'), UNREADABLE(4)],
    ['a broken quoted value is not repaired', withLine('note: "quoted" and: more'), UNREADABLE(2)],
    ['no closing line', withText(5, (text) => text.replace(/---\n$/, '')), UNREADABLE(1)],
    ['a list for frontmatter', withText(5, () => '---\n- one\n---\n'), UNREADABLE(2)],
    ['UTF-16', withText(5, (text) => Buffer.from(`\ufeff${text}`, 'utf16le')), UNREADABLE(1)],
    ['too large', withLine(`note: ${'x'.repeat(300_000)}`), UNREADABLE(1)],
    ['too deep', withLine(`note: ${'['.repeat(5000)}`), UNREADABLE(2)],
    ['an alias of itself', withLine('note: &loop [*loop]'), UNREADABLE(2)],
    [
      'aliases that multiply',
      withLine(`note: [&a0 x, ${Array.from({ length: 40 }, (_, n) => `&a${n + 1} [*a${n}, *a${n}]`).join(', ')}]`),
      UNREADABLE(2),
    ],
    [
      'an unreadable extra handoff fails too',
      withFile('handoffs/2030-01-02T0900-note.md', '---\na: "\n---\n'),
      ['error ontology/unreadable note2:3'],
    ],
  ]);
});

describe('independence', () => {
  const and =
    (...builds) =>
    (id) =>
      Object.assign({}, done(id), ...builds.map(([checkpoint, fields]) => handoff(id, checkpoint, fields)));
  const BREACH = 'error handoff/not-independent';
  const UNPROVEN = 'warning handoff/independence-unproven';
  audit('handoff-gate', project(), [
    [
      'the implementer verifies',
      and([7, { agent_id: 'main' }]),
      [`${BREACH} verify:3`],
      says('who also did CP5 Implement'),
    ],
    ['the implementer refines', and([6, { agent_id: 'main' }]), [`${BREACH} refine:3`]],
    ['the implementer hardens, though that is not required', and([8, { agent_id: 'main' }]), [`${BREACH} harden:3`]],
    [
      'the refiner verifies, which only later kits forbid',
      and([7, { agent_id: 'refiner' }]),
      [`${UNPROVEN} verify:3`],
      says('who also did CP6 Refine'),
    ],
    ['the verifier may harden', and([8, { agent_id: 'verifier' }]), []],
    ['case and spacing make no other agent', and([7, { agent_id: '" Main "' }]), [`${BREACH} verify:3`]],
    ['ids are compared whole', and([6, { agent_id: 'main-refiner' }]), []],
    ['a later implementer counts too', and([5, { day: 2, agent_id: 'verifier' }]), [`${BREACH} verify:3`]],
    ['and one of a team of implementers', and([5, { agent_id: 'main + verifier' }]), [`${BREACH} verify:3`]],
    ['a review redone by another clears the breach', and([6, { agent_id: 'main' }], [6, { day: 2 }]), []],
    ["the implementer's note after a passed review is none", and([7, { day: 2, agent_id: 'main' }]), []],
    [
      'but cannot overrule a failed one',
      and([7, { day: 2, met: false }], [7, { day: 3, agent_id: 'main' }]),
      [`${BREACH} verify3:3`],
    ],
    [
      'a composite that names the implementer',
      and([7, { agent_id: 'verifier + main (browser)' }]),
      [`${UNPROVEN} verify:3`],
    ],
    ['a composite that does not', and([7, { agent_id: 'verifier + auditor' }]), []],
    ['no id on the review', and([7, { agent_id: undefined }]), [`${UNPROVEN} verify:1`]],
    ['no id on the code', and([5, { agent_id: undefined }]), [`${UNPROVEN} implement:1`]],
    [
      'implement+harden proves neither CP5 nor independence',
      (id) => ({ ...without(5)(id), ...handoff(id, 8, { skill: 'implement+harden' }) }),
      [MISSING, `${BREACH} harden:3`],
    ],
  ]);
});

describe('claims', () => {
  const progress =
    (rows, build = without(7)) =>
    (id) => ({
      ...build(id),
      ...feature(id),
      [handoffPath(id, 7)]: null,
      [`features/${id}/progress.md`]: `> Any header at all\n\n| CP | Stage | Status |\n|---|---|---|\n${rows}\n`,
    });
  const UNBACKED = ['error dae/unbacked-progress progress.md:5'];
  const panel =
    (entry, level = 'medium') =>
    (id) => ({
      ...done(id, { autonomy_level: level }),
      ...handoff(id, 4, { panel_findings: `\n  - {role: advocate, claim: It leaks, ${entry}}` }),
    });
  const PANEL = ['error dae/panel-error plan:16'];
  const runbook = (step) =>
    withFile('runbook.md', frontmatter({ status: 'open', steps: `\n  - {id: backup, owner: human, ${step}}` }));
  audit('handoff-gate', project('autonomy:\n  allowed_levels: [low, medium]\n'), [
    ...['done', '**done**', 'Done — at last', '✅ done'].map((cell) => [
      `the row "${cell}" needs its handoff`,
      progress(`| 7 | Verify | ${cell} |`),
      UNBACKED,
    ]),
    ...['not done', 'abandoned', 'aborted', '~~done~~'].map((cell) => [
      `"${cell}" is not done`,
      progress(`| 7 | Verify | ${cell} |`),
      [],
    ]),
    [
      'rows in any order, and ones that need no handoff',
      progress('| CP6 | Refine | done |\n| 2 | ACs | done |\n| — | Fix | done |\n| 1.5 | Ready | done |'),
      [],
    ],
    ...['| CP | Status |\n| checkpoint 7 | done |', '| No. | Stage | State |\n| 7: | Verify | ✅ ✅ done |'].map(
      (table) => [
        `the table ${JSON.stringify(table)}`,
        progress(`\n${table}`),
        ['error dae/unbacked-progress progress.md:7'],
      ],
    ),
    [
      'rows of other numbers',
      progress('| 17 | a | done |\n| 7.1 | a | done |\n| after 7 | a | done |\n| 7 | a | done-ish |\n| 7 |'),
      [],
    ],
    ['other tables are not read', progress('\n| Phase | What | Status |\n|---|---|---|\n| 7 | Polish | done |'), []],
    [
      'a row whose handoff is incomplete',
      (id) => ({ ...progress('| 3 | Spec | done |')(id), ...handoff(id, 3, { met: false }) }),
      UNBACKED,
      says('its latest handoff is incomplete'),
    ],
    ['a panel error with no answer', panel('severity: error'), PANEL],
    ['rejected with no disposition', panel('severity: error, accepted: no'), PANEL],
    ['accepted and not applied', panel('severity: error, accepted: yes, disposition: pending'), PANEL],
    ['accepted and applied', panel('severity: error, accepted: yes, disposition: Applied in the plan'), []],
    ['rejected with a disposition', panel('severity: error, accepted: no, disposition: It cannot happen'), []],
    [
      'accepted, with no word of what was done',
      panel('severity: error, accepted: yes'),
      ['warning dae/panel-error plan:16'],
    ],
    ['an advisory finding', panel('severity: advisory'), []],
    ['a panel error at low autonomy', panel('severity: error', 'low'), ['warning dae/panel-error plan:16']],
    [
      'a panel error in a superseded handoff',
      (id) => ({ ...panel('severity: error')(id), ...handoff(id, 4, { day: 2 }) }),
      [],
    ],
    [
      'autonomy above the allowed levels',
      (id) => done(id, { autonomy_level: 'high' }),
      ['error dae/autonomy feature.md:4'],
    ],
    [
      'an open step that blocks a criterion',
      runbook('completed: false, blocking_acs: [AC-1]'),
      ['error dae/open-runbook-step runbook.md:4'],
    ],
    ['a step that was completed on a date', runbook('completed: 2030-01-02, blocking_acs: [AC-1]'), []],
    [
      'steps as a map',
      withFile('runbook.md', frontmatter({ steps: '\n  backup: {completed: false, blocking_acs: [AC-1]}' })),
      ['warning dae/open-runbook-step runbook.md:3'],
    ],
    [
      'steps in the body',
      withFile('runbook.md', '# Runbook\n- backup, blocking_acs: AC-1\n'),
      ['warning dae/open-runbook-step runbook.md:2'],
    ],
    [
      "an agent's step with no id, beside one that blocks nothing",
      withFile(
        'runbook.md',
        frontmatter({
          steps: '\n  - {id: a}\n  - {description: Seed it, completed: by 2030-01-02, blocking_acs: [AC-1, AC-2]}',
        }),
      ),
      ['error dae/open-runbook-step runbook.md:4'],
    ],
    [
      'an unreadable runbook',
      withFile('runbook.md', '---\nblocking_acs: [\n---\n'),
      ['error ontology/unreadable runbook.md:3'],
    ],
    ['a runbook in prose', withFile('runbook.md', '# Runbook\nTake a backup.\n'), []],
    ['a completed step', runbook('completed: true, blocking_acs: [AC-1]'), []],
    ['an open step that blocks nothing', runbook('completed: false, blocking_acs: []'), []],
  ]);
});

describe('closed fix records', () => {
  const EVIDENCE = {
    status: 'closed  # at last',
    handoff_path: '.engineer/handoffs/fix.md',
    feature_refs: '[features/001-pay]',
    pin_confirmation: '{feature_refs: [{feature: pay, red_run: {result: red}}]}',
    harden_results: '{mutation_score: 0.9, arch_check: clean, bug_line_mutation_confirmed: true}',
    gap_analysis: '[{category: missing_ac}]',
    blocks_user: false,
    workaround: 'none',
  };
  const fix = (fields) => (id) => ({ [`.engineer/fixes/${id}.md`]: frontmatter({ ...EVIDENCE, ...fields }) });
  const cases = [
    ['with all its evidence', {}],
    ['an open one needs none', { status: 'fixed', handoff_path: undefined, harden_results: undefined }],
    ['a placeholder for the handoff', { handoff_path: 'TBD' }, 3],
    ['a placeholder for the hardening', { harden_results: 'pending' }, 6],
    ['no handoff', { handoff_path: undefined }, 1],
    ['no red run', { pin_confirmation: '{feature_refs: [{feature: features/001-pay, red_run: {result: green}}]}' }, 5],
    [
      'a feature that is not pinned',
      { pin_confirmation: '{feature_refs: [{feature: other, red_run: {result: red}}]}' },
      4,
    ],
    ['no hardening', { harden_results: undefined }, 1],
    [
      'a score in percent',
      { harden_results: '{mutation_score: 90, arch_check: ok, bug_line_mutation_confirmed: true}' },
      6,
    ],
    [
      'a score that does not apply',
      { harden_results: '{mutation_score: n/a, arch_check: ok, bug_line_mutation_confirmed: yes}' },
    ],
    [
      'a negative score',
      { harden_results: '{mutation_score: -1, arch_check: ok, bug_line_mutation_confirmed: true}' },
      6,
    ],
    [
      'a score of 0',
      { harden_results: '{mutation_score: 0, arch_check: pending no more, bug_line_mutation_confirmed: true}' },
    ],
    ['no score', { harden_results: '{arch_check: not tbd, bug_line_mutation_confirmed: true}' }, 6],
    ['question marks for the handoff', { handoff_path: '"??!!"' }, 3],
    [
      'one red run of two',
      { pin_confirmation: '{feature_refs: [{feature: pay}, {feature: pay, red_run: {result: red}}]}' },
    ],
    [
      'a gap twice, with one follow-up of two open',
      {
        gap_analysis: '[{category: architecture_violation}, {category: architecture_violation}, {}]',
        followups: '[{category: architecture_violation, status: applied}, {category: architecture_violation}]',
      },
      7,
    ],
    [
      "another gap's open follow-up",
      { blocks_user: true, followups: '[{category: missing_ac, status: applied}, {category: none, status: open}]' },
    ],
    ['no architecture check', { harden_results: '{mutation_score: 1, bug_line_mutation_confirmed: true}' }, 6],
    [
      'the mutant not confirmed',
      { harden_results: '{mutation_score: 1, arch_check: ok, bug_line_mutation_confirmed: false}' },
      6,
    ],
    ['an empty gap analysis', { gap_analysis: '[]' }, 7],
    ['an architecture violation with no follow-up', { gap_analysis: '[{category: architecture_violation}]' }, 7],
    [
      'a gap that blocks users, with an open follow-up',
      { blocks_user: true, followups: '[{category: missing_ac, status: open}]' },
      7,
    ],
    ['the same, applied', { blocks_user: true, followups: '[{category: missing_ac, status: applied}]' }],
    ['the same, with a workaround', { blocks_user: true, workaround: 'Reload the page' }],
  ];
  audit(
    'handoff-gate',
    project(),
    cases.map(([title, fields, line], index) => {
      const file = `.engineer/fixes/${String(index + 1).padStart(3, '0')}-case-${index + 1}x.md`;
      return [title, fix(fields), line ? [`error dae/fix-evidence ${file}:${line}`] : []];
    }),
  );
});
