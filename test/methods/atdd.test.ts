import { openChange } from '../../src/change/open.js';
import { redCommits } from '../../src/process/red-commits.js';
import { governingPolicy } from '../../src/suite/governing-policy.js';
import { checkout, hosting, openPull, sourced } from '../support/github.js';
import { feature, green, issues, red, SETTINGS, story, TEST } from './atdd-sample.js';
import { code, POLICY, project, windows } from './support.js';

const { open, judge, cases } = project({ ...SETTINGS, 'README.md': 'Shop\n' });
const [CONTEXT, FULL, PAID, REVIEW, ISSUES, VERIFY] =
  'context.md full.feature paid.feature review.md issues.json verify.md'.split(' ').map((name) => `specs/cart/${name}`);
const TEST_FILE = 'tests/use-case/cart.test.js';
const INTEGRATION = 'atdd/cart/integration';

const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
const spec = (files = {}, ...absent) => ({ commits: [['Specify', without({ ...story(), ...files }, ...absent)]] });
const scenario = (commits = [red, green], more = {}) => ({
  base: story(),
  target: INTEGRATION,
  branch: 'atdd/cart/scenario-11',
  commits,
  ...more,
});
const later = (text) => scenario([red, green, ['fix: feedback', { [TEST_FILE]: text }]]);

const verify = (verdict = 'OK', body = '') => [
  'Verify',
  (repo) => ({ [VERIFY]: `Integration: ${INTEGRATION} @ ${repo.head}\n${body}\nVERDICT: ${verdict}\n` }),
];
const first = ['green(R-01): full cart (#21)', { ...red[1], ...green[1] }];
const second = ['Pay for an order (#22)\n\nCloses #12', { 'src/pay.js': code(150) }];
const final = (commits, more = {}) => ({ branch: INTEGRATION, commits: [['Specify', story()], ...commits], ...more });

describe('the specification', () => {
  const more = (tags) => `@ui ${tags}\nScenario: More\n  Given more\n`;
  cases([
    ['a whole story passes', spec(), []],
    ['CRLF and a byte-order mark change nothing', spec(windows(story())), []],
    ['a story needs only a context at first', spec({}, FULL, PAID, REVIEW, ISSUES), []],
    ['no rule', spec({ [CONTEXT]: '# cart\n' }), [`error ontology/empty ${CONTEXT}:1`]],
    ['no context', spec({}, CONTEXT), [`error ontology/empty ${CONTEXT}:1`]],
    [
      'a rule twice',
      spec({ [CONTEXT]: '- R-01: a\n- R-02: b\n- R-01: c\n' }),
      [`error ontology/duplicate-id ${CONTEXT}:3`],
    ],
    [
      'rules are found by id, with any separator, and a remark repeats none',
      spec({
        [CONTEXT]:
          '# 净实收\n## 已确认口径\n- **R-01** label — text\n* R-2 text\n## Non-goals\n- R-01 does not cover gifts\n',
      }),
      [],
    ],
    ['a rule with no scenario', spec({}, PAID, ISSUES), [`error ontology/uncovered ${CONTEXT}:6`]],
    ['an unknown rule', spec({ [PAID]: feature('R-02 R-09') }), [`error ontology/dangling-reference ${PAID}:1`]],
    ['one file for several rules', spec({ [FULL]: feature('R-01 R-02 — both') }, PAID, ISSUES), []],
    [
      'a mention in prose links nothing',
      spec({ [FULL]: feature('R-01 — unlike R-02') }, PAID, ISSUES),
      [`error ontology/uncovered ${CONTEXT}:6`],
    ],
    ['a tag links too', spec({ [PAID]: feature('none', '@use-case @R-02') }), []],
    [
      'Chinese keywords, an inherited level and two branch tags',
      spec({
        [PAID]:
          '# language: zh-CN\n# Rule: R-02\n@use-case\n功能: 付款\n  @nominal @violation\n  场景: 已付\n    假如 有订单\n',
      }),
      [],
    ],
    ['no level', spec({ [PAID]: feature('R-02').replace('@use-case', '') }), [`error atdd/level ${PAID}:5`]],
    [
      'no violation',
      spec({ [PAID]: feature('R-02').replace('@violation', '') }),
      [`warning atdd/branches ${CONTEXT}:6`],
    ],
    [
      'a scenario with no steps',
      spec({ [PAID]: '# Rule: R-02\nFeature: Pay\n  @use-case\n  Scenario: Paid\n' }),
      [`error ontology/uncovered ${CONTEXT}:6`, `error ontology/empty ${PAID}:1`],
    ],
    [
      'broken Gherkin',
      spec({ [PAID]: `${feature('R-02')}Feature: again\n` }),
      [`error ontology/unreadable ${PAID}:13`],
    ],
    [
      'a link further down holds for the scenarios below it, beside the one at the top',
      spec(
        {
          [CONTEXT]: '- R-01: a\n- R-02: b\n- R-13a: c\n',
          [FULL]: `${feature('R-01')}# Rules ： r2, and R-13A\n${more('@nominal')}${more('@violation')}`,
        },
        PAID,
        ISSUES,
      ),
      [],
    ],
    [
      'one above the first scenario gives way to the next',
      spec(
        {
          [FULL]: `Feature: F\n# Rule: R-01\n${more('@nominal')}# Rule: R-02\n${more('@violation @XR-01 @R-01-old')}# No rule: R-09`,
        },
        PAID,
        ISSUES,
      ),
      [`warning atdd/branches ${CONTEXT}:5`, `warning atdd/branches ${CONTEXT}:6`],
    ],
    [
      'neither branch',
      spec({ [PAID]: `# Rule: R-02\nFeature: F\n${more('@e2e')}` }, ISSUES),
      [`warning atdd/branches ${CONTEXT}:6`],
    ],
    ['an oversized context', spec({ [CONTEXT]: '\n'.repeat(50_000) }), [`error ontology/unreadable ${CONTEXT}:1`]],
    ['a report with no feature is no story', { commits: [['Add', { 'specs/audit/review.md': 'Fine\n' }]] }, []],
    ['a folder of another tool', { commits: [['Add', { 'specs/001-x/spec.md': '# Spec\n' }]] }, []],
  ]);
});

describe('issues.json', () => {
  const wrong = (title, entry, words, line = 5) => [
    title,
    spec({ [ISSUES]: issues('cart', entry) }),
    [`error atdd/issues ${ISSUES}:${line}`],
    words,
  ];
  cases([
    wrong('another level', { level: 'ui' }, 'the level "ui"'),
    wrong("another file's rule", { rule: 'R-01 R-02' }, 'names R-02'),
    wrong('no rule', { rule: '' }, 'names no rule'),
    wrong('no number', { issue: null }, 'no issue number'),
    wrong('a number twice', { issue: 12 }, 'shares issue #12', 11),
    [
      'a missing file',
      spec({ [ISSUES]: issues('cart', { feature: 'specs/cart/gone.feature' }) }),
      [`error atdd/issues ${ISSUES}:5`, `warning atdd/issues ${ISSUES}:1`],
    ],
    [
      '`branch` is a tag, and unknown keys are ignored',
      spec({ [ISSUES]: issues('cart', { branch: 'nominal' }, { _comment: 'x' }) }),
      [],
    ],
    [
      'values may be spelt as people do',
      spec({
        [ISSUES]: issues('cart', {
          issue: ' #11',
          level: '@Use-Case',
          rule: ['r1', {}],
          feature: '.\\specs\\cart\\full.feature',
        }),
      }),
      [],
    ],
    wrong('a number with more to it', { issue: 'no. 11' }, 'no issue number'),
    wrong('a level that is only a tag', { level: 'nominal' }, 'the level "nominal"'),
    [
      'an entry that is no object',
      spec({ [ISSUES]: '{"scenarios": {"full": null}}' }),
      [...Array(2).fill(`error atdd/issues ${ISSUES}:1`), `warning atdd/issues ${ISSUES}:1`],
    ],
    ['no JSON', spec({ [ISSUES]: '{\n"a": 1,\n}' }), Array(2).fill(`error ontology/unreadable ${ISSUES}:3`)],
    ['no scenarios', spec({ [ISSUES]: '[]' }), Array(2).fill(`error ontology/unreadable ${ISSUES}:1`)],
    [
      'synced before the review passed',
      spec({ [REVIEW]: 'VERDICT: REGENERATE\n' }),
      [`error handoff/out-of-order ${ISSUES}:1`],
    ],
  ]);
});

describe('the review', () => {
  const reviewed = (text) => scenario(undefined, { base: { ...story(), [REVIEW]: text } });
  const edit = ['Reword', { [FULL]: feature('R-01').replace('one item', 'two items') }];
  cases([
    ['is missing', scenario(undefined, { base: without(story(), REVIEW) }), [`error handoff/incomplete ${CONTEXT}:1`]],
    [
      'asks for more',
      reviewed('VERDICT: OK\n\nVERDICT: REGENERATE\n- Run it again.\n'),
      [`error handoff/incomplete ${REVIEW}:3`],
    ],
    ['has marks around its verdict', reviewed('✅ VERDICT: ✅ OK\n'), []],
    [
      'ends in a marked refusal',
      reviewed('VERDICT: OK\nFinal verdict: ❌ REGENERATE\n'),
      [`error handoff/incomplete ${REVIEW}:2`],
    ],
    ['is still the template', reviewed('VERDICT: OK | REGENERATE\n'), [`error handoff/incomplete ${REVIEW}:1`]],
    [
      'has words that only look like a verdict or a flag',
      reviewed('> - overall verdict ： ok / done\nThe verdict: REGENERATE\nGAP:  0\nMISSING: None.\nSTOPGAP: yes\n'),
      [],
    ],
    [
      'is OK with two flags',
      reviewed('GAP: nonexistent\nREGRESSION: b\nVERDICT: OK\n'),
      [`warning atdd/inconsistent-verdict ${REVIEW}:1`],
    ],
    [
      'is partial, which only a verification may be',
      reviewed('GAP: a\nVERDICT: PARTIAL\n'),
      [`error handoff/incomplete ${REVIEW}:2`],
    ],
    ['has no verdict', reviewed('It looks OK.\n'), [`error handoff/incomplete ${REVIEW}:1`]],
    ['passes in its last round', reviewed('VERDICT: REGENERATE\n\n**VERDICT: OK**（通过）\n- GAP: none\n'), []],
    [
      'is OK with a flag',
      reviewed('- R-02: **MISSING: R-02** — unpaid\nVERDICT: OK\n'),
      [`warning atdd/inconsistent-verdict ${REVIEW}:1`],
    ],
    ['is older than a feature', scenario([edit, red, green]), [`error handoff/stale ${REVIEW}:3`]],
    ['is redone', scenario([edit, ['Review', { [REVIEW]: 'Round 2\nVERDICT: OK\n' }], red, green]), []],
    ['goes stale without code', { base: story(), commits: [edit] }, [`error handoff/stale ${REVIEW}:3`]],
    [
      'went stale in the base',
      scenario(undefined, { base: [story(), edit[1]] }),
      [`error handoff/stale ${REVIEW}:3`],
      'before this pull request',
    ],
  ]);
});

describe("a scenario's pull request", () => {
  const incomplete = [`error handoff/incomplete ${CONTEXT}:1`];
  const OLD = TEST.replace('accepts', 'counts').replace('tea', 'jam');
  const rust = (value) => ({
    'src/lib.rs': `fn one() -> u8 { ${value} }\n#[test]\nfn is_one() { assert_eq!(one(), 1); }\n`,
  });
  cases([
    ['passes', scenario(), []],
    ['needs no approval', scenario(undefined, { base: { ...story(), [POLICY]: 'approvals: required\n' } }), []],
    [
      'aims at trunk',
      scenario(undefined, { target: 'main' }),
      [`error handoff/wrong-branch ${CONTEXT}:1`],
      INTEGRATION,
    ],
    [
      'cannot name trunk as its integration branch',
      scenario(undefined, {
        target: 'main',
        base: { ...story(), [ISSUES]: issues('cart', {}, { integration_branch: 'main' }) },
      }),
      [`error handoff/wrong-branch ${CONTEXT}:1`],
    ],
    [
      'follows the branch pattern of the settings',
      scenario(undefined, {
        target: 'us/cart',
        base: { ...story(), '.atdd-pipeline.json': '{"integration_branch_pattern": "us/<us-slug>"}' },
      }),
      [],
    ],
    [
      'names a foreign issue',
      scenario(undefined, { branch: 'atdd/cart/scenario-99' }),
      [`error handoff/wrong-branch ${ISSUES}:1`],
    ],
    [
      'has no story',
      scenario(undefined, { base: undefined }),
      [...incomplete, ...incomplete, ...incomplete, `error ontology/empty ${CONTEXT}:1`],
    ],
    ['is known by its commits on a branch of another name', scenario([green], { branch: 'topic' }), incomplete],
    [
      'aims at trunk from a branch of another name',
      scenario(undefined, { branch: 'topic', target: 'main' }),
      ['error handoff/wrong-branch src/cart.js:1', 'notice handoff/unplanned-code src/cart.js:1'],
    ],
    [
      'names no rule in its commits',
      scenario([
        ['Red!: a full cart', red[1]],
        ['green (R-01): done', green[1]],
      ]),
      [],
    ],
    [
      'names none when green',
      scenario([
        ['red(R-01, R-02): both', red[1]],
        ['green: done', green[1]],
      ]),
      [],
    ],
    [
      "is red with only the story's files and a note",
      scenario([[red[0], { 'specs/cart/run-state.json': '{}', 'docs/test.md': 'x' }], green]),
      incomplete,
    ],
    [
      'keeps a helper in a folder of `paths.tests`',
      scenario([[red[0], { 'checks/cart.js': code(1) }], green], {
        base: { ...story(), '.atdd-pipeline.json': '{"paths": {"tests": {"ui": " checks "}}}' },
      }),
      [],
    ],
    [
      'edits a red shell test',
      scenario([
        [red[0], { 'tests/cart.sh': 'exit 1\n' }],
        [green[0], { ...green[1], 'tests/cart.sh': 'exit 0\n' }],
      ]),
      ['warning handoff/red-test-changed tests/cart.sh:1'],
    ],
    [
      'moves a red shell test, and edits its data',
      scenario([
        [red[0], { 'tests/cart.sh': 'exit 1\n', 'data.txt': 'a' }],
        [green[0], { ...green[1], 'tests/cart.sh': null, 'tests/shop.sh': 'exit 1\n', 'data.txt': 'b' }],
      ]),
      [],
    ],
    [
      'retitles and edits the red test',
      later(TEST.replace('accepts', 'takes').replace('tea', 'jam')),
      [`warning handoff/red-test-changed ${TEST_FILE}:1`],
    ],
    [
      'moves and edits it',
      scenario([red, green, ['fix: move', { [TEST_FILE]: null, 'tests/a.test.js': TEST.replace('tea', 'jam') }]]),
      ['warning handoff/red-test-changed tests/a.test.js:1'],
    ],
    [
      'deletes it from beside an older test, which it may edit',
      scenario(
        [
          [red[0], { [TEST_FILE]: OLD + TEST }],
          [green[0], { ...green[1], [TEST_FILE]: OLD.replace('jam', 'ham') }],
        ],
        {
          base: { ...story(), [TEST_FILE]: OLD },
        },
      ),
      [`error handoff/red-test-changed ${TEST_FILE}:1`],
    ],
    [
      'is none when it aims at another branch than trunk',
      scenario(undefined, { branch: 'topic', target: 'spike' }),
      ['notice handoff/unplanned-code src/cart.js:1'],
    ],
    [
      'is none with no red or green commit, from a branch of another name',
      scenario([['Tidy', { ...green[1], [ISSUES]: `${issues()}\n` }]], { branch: 'topic' }),
      ['notice handoff/unplanned-code src/cart.js:1'],
    ],
    [
      'focuses the red test, which edits it but leaves it running',
      later(TEST.replace('test(', 'test.only(')),
      [`warning handoff/red-test-changed ${TEST_FILE}:1`],
    ],
    [
      'drops a test in a later red commit',
      scenario([[red[0], { [TEST_FILE]: OLD + TEST }], [red[0], { [TEST_FILE]: TEST }], green]),
      [],
    ],
    ['has no red commit', scenario([green]), incomplete, 'no record of Red'],
    ['has no green commit', scenario([red]), incomplete, 'no record of Green'],
    ['is green first', scenario([green, red]), [`error handoff/out-of-order ${CONTEXT}:1`]],
    [
      'has its code ahead of red',
      scenario([['chore: prepare', green[1]], red, [green[0], { 'README.md': 'x' }]]),
      ['warning handoff/out-of-order src/cart.js:1'],
    ],
    ['is red for another rule', scenario([['red(R-02): x', red[1]], green]), incomplete, 'no red one'],
    ['is red with no test', scenario([[red[0], { 'README.md': 'x' }], green]), incomplete, 'brings no test'],
    [
      'has code in red',
      scenario([[red[0], { ...red[1], 'src/a.js': code(1) }], green]),
      ['error atdd/code-in-red src/a.js:1'],
    ],
    ['keeps its test outside `paths.tests`', scenario([[red[0], { 'src/cart.test.js': TEST }], green]), []],
    [
      'keeps a Rust test beside the code',
      scenario([
        [red[0], rust(0)],
        [green[0], rust(1)],
      ]),
      [],
    ],
    ['deletes the red test', later(null), [`error handoff/red-test-changed ${TEST_FILE}:1`], 'deleted'],
    [
      'skips it',
      later(TEST.replace('test(', 'test.skip(')),
      [`error handoff/red-test-changed ${TEST_FILE}:1`],
      'switched off',
    ],
    [
      'loosens it',
      later(TEST.replace('toBe(true)', 'toBeDefined()')),
      [`warning handoff/red-test-changed ${TEST_FILE}:1`],
      'edited',
    ],
    ['breaks its file', later('test(('), [`error ontology/unreadable ${TEST_FILE}:1`]],
    ['retitles and reformats it', later(`// Why.\n${TEST.replace('accepts', 'takes').replaceAll("'", '"')}`), []],
    ['moves it', scenario([red, green, ['fix: move', { [TEST_FILE]: null, 'tests/a.test.js': TEST }]]), []],
    [
      'corrects it in a new red commit',
      scenario([red, [red[0], { [TEST_FILE]: TEST.replace('tea', 'jam') }], green]),
      [],
    ],
    [
      'deletes a red shell test',
      scenario([
        [red[0], { 'tests/cart.sh': 'exit 1\n' }],
        [green[0], { ...green[1], 'tests/cart.sh': null }],
      ]),
      ['error handoff/red-test-changed tests/cart.sh:1'],
    ],
  ]);

  test('tells its red commits', async () => {
    const repo = open(scenario());
    const change = await openChange({ directory: repo.dir, base: INTEGRATION });
    const found = await redCommits({ change, policy: (await governingPolicy(change)).policy });
    change.close();
    expect(found).toEqual([repo.git('rev-parse', 'HEAD~')]);
  });
});

describe('the final pull request', () => {
  const escalate = ['Escalate #12', { 'specs/cart/escalations.md': '- scenario: paid · issue: #12 · phase: red\n' }];
  const state = (status) => [
    'State',
    { 'specs/cart/run-state.json': JSON.stringify({ scenarios: { paid: { status } } }) },
  ];
  cases([
    ['passes, though `verify.md` cannot name the head', final([first, second, verify()]), []],
    [
      'aims elsewhere',
      final([first, second, verify()], { target: 'release' }),
      [`error handoff/wrong-branch ${CONTEXT}:1`],
    ],
    [
      'comes from another branch',
      final([first, second, verify()], { branch: 'cart' }),
      [`error handoff/wrong-branch ${CONTEXT}:1`],
    ],
    [
      'comes from the branch that `issues.json` names',
      final([['Name', { [ISSUES]: issues('cart', {}, { integration_branch: 'big' }) }], first, second, verify()], {
        branch: 'big',
      }),
      [],
    ],
    ['lacks a scenario', final([first, verify()]), [`error handoff/incomplete ${ISSUES}:11`], '#12'],
    [
      'has one that is only red',
      final([first, ['red(R-02): unpaid, for #12', { 'tests/pay.test.js': TEST }], verify()]),
      [`error handoff/incomplete ${ISSUES}:11`],
    ],
    [
      'names a commit that the clone lacks, and changed after that report',
      final([first, ['Verify', { [VERIFY]: 'Integration: x @ abcdef12345\nVERDICT: OK\n' }], second]),
      [`error handoff/stale ${VERIFY}:2`, `warning handoff/stale ${VERIFY}:2`],
    ],
    [
      'has one that the run state calls escalated',
      final([first, state('escalated'), verify()]),
      [`warning handoff/unapproved ${CONTEXT}:1`],
    ],
    ['has one that the verification saw', final([first, verify('OK', '### #12 Paid — PASS')]), []],
    [
      'has one that it skipped',
      final([first, verify('OK', '## #12 - SKIPPED')]),
      [`warning handoff/unapproved ${CONTEXT}:1`],
    ],
    [
      'has one escalated by its key, where approvals are required anyway',
      final([first, ['Escalate', { 'specs/cart/escalations.md': '- paid\n' }], verify()], {
        base: { [POLICY]: 'approvals: required\napprove_by_comment: true\n' },
      }),
      [`warning handoff/unapproved ${CONTEXT}:1`],
    ],
    [
      'has each named in the body of a squash or in a merge',
      final([['Cart\n\n* red(R-01): a\n* green (R-01): b', first[1]], ['Merge atdd/cart/scenario-12', {}], verify()]),
      [],
    ],
    [
      'has a fix, which stands for no scenario',
      final([first, ['fix: a typo', second[1]], verify()]),
      [`error handoff/incomplete ${ISSUES}:11`],
    ],
    [
      'has one commit that names no scenario for the one that is missing',
      final([first, ['Pay', second[1]], verify()]),
      [`warning handoff/unverifiable ${ISSUES}:1`],
    ],
    [
      'comes from a branch that the pattern ends',
      final([first, second, verify()], {
        base: { '.atdd-pipeline.json': '{"integration_branch_pattern": "{us_slug}-all"}' },
        branch: 'cart-all',
      }),
      [],
    ],
    [
      'was squashed into one commit',
      final([['All', first[1]], verify()]),
      [`warning handoff/unverifiable ${ISSUES}:1`],
    ],
    [
      'has one green commit for two issues of one rule',
      final([
        ['Sync', { [ISSUES]: issues().replace('R-02', 'R-01'), [PAID]: feature('R-01 R-02') }],
        ['Review', { [REVIEW]: 'VERDICT: OK' }],
        first,
        verify(),
      ]),
      [`error handoff/incomplete ${ISSUES}:11`],
    ],
    [
      'has one for two rules, and no `issues.json`',
      final([['Drop', { [ISSUES]: null }], ['green(R-01, R-02): both', first[1]], verify()]),
      [`warning handoff/unverifiable ${CONTEXT}:1`],
    ],
    [
      'aims at the trunk of the settings',
      final([first, second, verify()], { base: { '.atdd-pipeline.json': '{"trunk_branch": "live"}' }, target: 'live' }),
      [],
    ],
    ['has one that the run state calls merged', final([first, state('merged'), verify()]), []],
    [
      'has one escalated, which needs a person',
      final([first, escalate, verify()]),
      [`warning handoff/unapproved ${CONTEXT}:1`],
      '#12',
    ],
    [
      'was squashed past telling',
      final([['One', first[1]], ['Two', second[1]], verify()]),
      [`warning handoff/unverifiable ${ISSUES}:1`],
    ],
    [
      'has no `issues.json`, so each rule needs a green commit',
      final([['Drop', { [ISSUES]: null }], first, verify()]),
      [`error handoff/incomplete ${CONTEXT}:6`, `warning handoff/unverifiable ${CONTEXT}:1`],
    ],
    ['commits no verification', final([first, second]), [`warning handoff/unverifiable ${CONTEXT}:1`]],
    [
      'commits none under `strict`',
      final([first, second], { base: { [POLICY]: 'strict: true\n' } }),
      [`error handoff/unverifiable ${CONTEXT}:1`],
    ],
    ['failed verification', final([first, second, verify('FAIL')]), [`error handoff/incomplete ${VERIFY}:3`]],
    [
      'failed one scenario',
      final([first, second, verify('OK', '### #12 Paid — FAIL · ui')]),
      [`error handoff/incomplete ${VERIFY}:2`],
    ],
    ['was verified in part', final([first, second, verify('PARTIAL')]), [`warning handoff/unverifiable ${VERIFY}:3`]],
    ['changed after verification', final([first, verify(), second]), [`error handoff/stale ${VERIFY}:3`], 'src/pay.js'],
    [
      'names a commit that the clone lacks',
      final([first, second, ['Verify', { [VERIFY]: 'Integration: x @ abcdef12345\nVERDICT: OK\n' }]]),
      [`warning handoff/stale ${VERIFY}:2`],
    ],
  ]);

  test('reports its stages and rules', async () => {
    const { handoff, ontology } = await judge(final([first, second, verify()]));
    expect(handoff.details.items).toEqual([
      { id: 'cart', complete: ['context', 'spec', 'review', 'sync', 'scenarios', 'verify'] },
    ]);
    expect(ontology.details.items).toEqual([
      { id: 'cart', requirements: ['R-01', 'R-02'], uncovered: [], scenarios: 4 },
    ]);
  });
});

describe('the project', () => {
  const moved = Object.fromEntries(
    Object.entries(without(story(), PAID, ISSUES)).map(([path, text]) => [`docs/${path}`, text]),
  );
  cases([
    [
      'keeps its stories where the base says',
      {
        base: { '.atdd-pipeline.json': '{"paths": {"specs": "./docs/specs/"}}' },
        commits: [['Add', { ...moved, '.atdd-pipeline.json': '{}' }]],
      },
      [`error ontology/uncovered docs/${CONTEXT}:6`],
    ],
    [
      'is found without settings',
      { ...spec({}, PAID, ISSUES), base: { '.atdd-pipeline.json': null } },
      [`error ontology/uncovered ${CONTEXT}:6`],
    ],
    [
      'has unreadable settings',
      { base: { '.atdd-pipeline.json': '[]' }, commits: [['Edit', { 'README.md': 'x' }]] },
      Array(2).fill('error ontology/unreadable .atdd-pipeline.json:1'),
    ],
    [
      'is audited with a failed verification, and a story that is not synced yet',
      { ...spec({ [VERIFY]: 'VERDICT: FAIL\n', 'specs/gift/context.md': '- R-01: a\n' }), args: ['--all'] },
      [`error handoff/incomplete ${VERIFY}:1`],
    ],
    [
      'cannot bring settings that hide its stories',
      {
        base: { '.atdd-pipeline.json': null, ...story() },
        commits: [['Hide', { '.atdd-pipeline.json': '{"paths": {"specs": "x"}}', [CONTEXT]: '' }]],
      },
      [`error handoff/stale ${REVIEW}:3`, `error ontology/empty ${CONTEXT}:1`],
    ],
    [
      'is audited',
      { ...spec({ [REVIEW]: 'VERDICT: REGENERATE\n' }), args: ['--all'] },
      [`error handoff/incomplete ${REVIEW}:1`],
    ],
  ]);
});

test('a red test that is skipped from the start blocks its pull request', async () => {
  const branch = 'atdd/cart/scenario-11';
  const origin = open(
    scenario([[red[0], { [TEST_FILE]: TEST.replace('test(', 'test.skip(') }], green], { target: 'main' }),
  );
  const github = await hosting(origin);
  const pull = { ...openPull(github, origin, branch), inputs: { comment: 'never' } };
  const { found } = await sourced('handoff-gate', github, checkout(github, pull.sha), pull);
  expect(found).toEqual([`error handoff/wrong-branch ${CONTEXT}:1`, `error handoff/red-test-changed ${TEST_FILE}:1`]);
});

test.each([
  ['a scenario, by its target', INTEGRATION, 'Accept a full cart (#21)'],
  ['the final pull request, by its branch', 'main', `Merge pull request #23 from shop/${INTEGRATION}`],
  ['the final pull request, by its subject', 'main', '[US] cart: check out (#23)'],
])('a merge queue finds %s', async (_, target, subject) => {
  const base = { ...story(), [VERIFY]: 'VERDICT: OK\n' };
  const origin = open({ base, target, commits: [[subject, second[1]]] });
  const github = await hosting(origin);
  const [sha, ref] = [origin.head, `refs/heads/gh-readonly-queue/${target}/pr-7-x`];
  const merge_group = {
    base_sha: origin.git('rev-parse', target),
    head_sha: sha,
    base_ref: `refs/heads/${target}`,
    head_ref: ref,
  };
  const job = { event: 'merge_group', ref, sha, payload: { merge_group }, inputs: { comment: 'never' } };
  const { found, report } = await sourced('handoff-gate', github, checkout(github, sha), job);
  expect({ found, summary: report.gates[0].summary }).toEqual({ found: [], summary: 'delivers cart' });
});
