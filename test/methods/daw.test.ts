import { BRIEF, PRD, paths, SPEC, signed, TESTS, ticket, VERIFY } from './daw-sample.js';
import { code, POLICY, project, windows } from './support.js';

const { open, judge, cases } = project({ 'docs/daw/prd/PRD.md': '# The product\n' });
const at = paths();
const on = (commits, branch = 'feat/FEAT-001-fees') => ({ branch, commits });
const feature = (texts, more) => on(ticket(texts, more));
const [plan, write, report] = ticket();
const missing = (file, count = 1) => Array(count).fill(`error handoff/incomplete ${file}:1`);
const NONE = { prd: undefined, spec: undefined, threat: undefined, verify: undefined };
const tools = (lines) => ({ '.daw/scripts/gate.py': 'x = 1\n'.repeat(lines), '.opencode/plugins/daw.js': 'true\n' });
const big = { code: { 'src/fee.js': code(150) } };

describe('a feature', () => {
  cases([
    ['passes, and covers its code', feature({}, big), []],
    ['passes with CRLF and a byte-order mark', on(ticket().map(([message, files]) => [message, windows(files)])), []],
    ...['spec', 'threat', 'sast', 'verify'].map((kind) => [
      `lacks its ${kind}`,
      feature({ [kind]: undefined }),
      missing(at.prd),
    ]),
    ['lacks its PRD', feature({ prd: undefined }), missing(at.spec), 'no record of Define'],
    ['has a template for a threat model', feature({ threat: '# Threats\n\n[To do]\n' }), missing(at.threat), 'empty'],
    [
      'has a report that is no text',
      feature({ sast: '\0\0' }),
      [...missing(at.prd), ...Array(2).fill(`error ontology/unreadable ${at.sast}:1`)],
    ],
    ['has only the name of a branch', on([write, [signed('Log'), { 'CHANGELOG.md': 'x' }]]), missing(at.prd, 5)],
    ['has its code before the spec', on([write, plan, report]), ['error handoff/out-of-order src/fee.js:1']],
    [
      'has both in one commit',
      on([[plan[0], { ...plan[1], ...write[1] }], report]),
      ['warning handoff/out-of-order src/fee.js:1'],
    ],
    [
      'has its code committed and its spec not yet',
      { ...on([write]), uncommitted: { ...plan[1], ...report[1] } },
      ['error handoff/out-of-order src/fee.js:1'],
    ],
    [
      'needs approvals where the policy says so',
      { ...feature(), base: { [POLICY]: 'approvals: required\n' } },
      [`warning handoff/unapproved ${at.prd}:1`],
    ],
    ['had its spec merged earlier', { ...on([write, report]), base: plan[1] }, []],
    [
      'has its spec amended after the code',
      on([plan, write, [signed('Amend'), { [at.spec]: `${SPEC}More.\n` }], report]),
      [],
    ],
    [
      'is made of templates alone',
      feature({ verify: `${VERIFY}Result: BLOCKED\n` }, { code: { 'index.html': '' } }),
      [`error handoff/incomplete ${at.verify}:8`],
    ],
    [
      "installs the method's scripts first, and upgrades them last",
      on([[signed('Install'), tools(1)], plan, write, report, [signed('Upgrade'), tools(2)]]),
      [],
    ],
    ["is not needed to install the method's scripts", on([['Install', tools(150)]], 'topic'), []],
    ['needs only agreeing documents before any code', on([plan]), []],
    [
      'has no changelog entry',
      on([plan, write, report, [signed('Undo'), { 'CHANGELOG.md': null }]]),
      [`warning daw/changelog ${at.prd}:1`],
    ],
    ['lacks a trailer', on([plan, ['Code\n\nRefs: FEAT-001', write[1]], report]), [`warning daw/trailers ${at.prd}:1`]],
    [
      'names a co-author',
      on([plan, [`${write[0]}\nCo-Authored-By: x`, write[1]], report]),
      [`warning daw/trailers ${at.prd}:1`],
    ],
  ]);

  test('reports its stages and criteria', async () => {
    const { handoff, ontology } = await judge(feature({ verify: 'AC-01\nResult: PASSED\n' }));
    expect(handoff.details.items).toEqual([
      { id: 'FEAT-001', complete: ['define', 'spec', 'threat', 'code', 'sast', 'verify'] },
    ]);
    expect(ontology.details.items).toEqual([
      { id: 'FEAT-001', requirements: ['AC-01', 'AC-02', 'AC-03'], uncovered: ['AC-02', 'AC-03'], scenarios: 0 },
    ]);
  });
});

describe('the reports', () => {
  const tweak = [signed('Tweak'), { 'src/fee.js': code(2) }];
  const validation = { [at.verify.replace('.md', '.validation.md')]: '```\nResult: PASSED\n```\n' };
  cases([
    [
      'end in BLOCKED',
      feature({ sast: 'Result: PASSED\n## Ronda 2\nResultado: BLOQUEADO\n' }),
      [`error handoff/incomplete ${at.sast}:3`],
    ],
    [
      "are not replaced by a validator's printout",
      on([...ticket({ verify: undefined }), [signed('Validate'), validation]]),
      missing(at.prd),
    ],
    [
      'go stale with the code',
      on([plan, write, report, tweak]),
      [`error handoff/stale ${at.verify}:1`, `error handoff/stale ${at.sast}:1`],
    ],
    [
      'are renewed one by one',
      on([plan, write, report, tweak, [signed('Verify'), { [at.verify]: `${VERIFY}Round 2: PASSED\n` }]]),
      [`error handoff/stale ${at.sast}:1`],
    ],
    [
      'are renewed by edits that are not committed yet',
      {
        ...on([plan, write, report, tweak]),
        uncommitted: { [at.verify]: `${VERIFY}\n`, [at.sast]: 'Result: PASSED\n' },
      },
      [],
    ],
    [
      'survive closeout',
      on([
        plan,
        write,
        report,
        [signed('Close'), { 'CHANGELOG.md': 'x', 'docs/daw/prd/PRD.md': 'x', '.gitignore': 'y', 'test/a.js': '' }],
      ]),
      [],
    ],
    [
      'of an old ticket vouch for no new code',
      { ...on([[tweak[0], { ...tweak[1], 'CHANGELOG.md': 'x' }]]), base: { ...plan[1], ...write[1], ...report[1] } },
      [`error handoff/stale ${at.verify}:1`, `error handoff/stale ${at.sast}:1`],
    ],
  ]);
});

test('a report that went stale on its branch is renewed by a later round, before the release', async () => {
  const repo = open(on([plan, write, report, [signed('Tweak'), { 'src/fee.js': code(2) }]]));
  repo.git('checkout', '-q', '-B', 'develop', 'main');
  repo.git('merge', '-q', '--no-ff', '-m', "Merge branch 'feat/FEAT-001-fees'", 'feat/FEAT-001-fees');
  repo.commit({ [at.verify]: `${VERIFY}Round 2: PASSED\n` });
  expect((await repo.check('handoff-gate')).found).toEqual([`error handoff/stale ${at.sast}:1`]);
});

describe('the ids', () => {
  const uncovered = (line) => [`error ontology/uncovered ${at.prd}:${line}`];
  cases([
    [
      'an FR misses the spec, though an NFR has its number',
      feature({ spec: SPEC.replace('FR-01, ', '') }),
      uncovered(8),
      'in the spec',
    ],
    ['an AC misses the spec', feature({ spec: SPEC.replace('AC-02 and', '<!-- -->') }), uncovered(14), 'in the spec'],
    [
      'an AC misses the verify report',
      feature({ verify: 'AC-01 a AC-02\nResult: PASSED\n' }),
      uncovered(15),
      'in the verify report',
    ],
    ["another ticket's AC is no fault", feature({ spec: `${SPEC}See AC-09 of FEAT-000.\n` }), []],
    [
      'one is defined twice',
      feature({ prd: PRD.replace('## Out', '- AC-01: Again.\n## Out') }),
      [`error ontology/duplicate-id ${at.prd}:17`],
    ],
    [
      'there are too many',
      feature({ prd: `${PRD}${'- AC-04: More.\n'.repeat(1001)}` }),
      [`error ontology/unreadable ${at.prd}:1`],
      'limit',
    ],
    [
      'one has no colon',
      feature({ prd: PRD.replace('## Out', '- **AC-04** WHEN late, THE system SHALL warn.\n## Out') }),
      [...uncovered(17), ...uncovered(17)],
    ],
    ['a numbered part repeats none', feature({ prd: PRD.replace('- FR-02', '- FR-01.1: Daily.\n- FR-02') }), []],
    [
      'there are criteria, but no requirement',
      feature({ prd: PRD.replace(/^- FR-/gm, 'FR-') }),
      [`error ontology/empty ${at.prd}:1`],
    ],
    ['there are none', feature({ prd: '# PRD\nSome prose.\n' }), [`error ontology/empty ${at.prd}:1`]],
  ]);
});

describe('which ticket is delivered', () => {
  const parent = [
    signed('Split', 'FEAT-001a'),
    { [at.prd]: '| Status | Complete — both done |\n## Sub-tickets\n| FEAT-001a |\n' },
  ];
  const sub = (letter) => ticket({}, { id: `FEAT-001${letter}`, code: { [`src/${letter}.js`]: code(1, letter) } });
  const next = [signed('Define'), { [paths('FEAT-002').prd]: PRD }];
  const discovery = {
    'docs/daw/discovery/concept-DISC-001.md': 'An idea\n',
    'docs/daw/prd/prd-DISC-001-01.md': PRD,
    ...big.code,
  };
  cases([
    ['the one whose reports it adds, on any branch', on(ticket({ threat: undefined }), 'topic'), missing(at.prd)],
    [
      'the one that `Refs:` names',
      { ...on([[write[0], { ...write[1], 'CHANGELOG.md': 'x' }]], 'topic'), base: plan[1] },
      missing(at.prd, 2),
    ],
    [
      "one with a tracker's key",
      on(ticket({ sast: undefined }, { id: 'LIB-42' }), 'feat/lib-42-fees'),
      missing(paths('LIB-42').prd),
    ],
    [
      'the one whose reports it edits',
      {
        ...on([[write[0], { ...write[1], [at.verify]: `${VERIFY}\n`, CHANGES: 'x' }]], 'topic'),
        base: { ...plan[1], [at.verify]: VERIFY },
      },
      missing(at.prd),
    ],
    [
      'the one that it defines, for want of any other',
      on([[next[0], { ...next[1], ...write[1], '.changeset/a.md': 'x' }]], 'topic'),
      missing(paths('FEAT-002').prd, 4),
    ],
    [
      'none by a branch or a trailer with a key that has no documents',
      on([[signed('Code', 'LIB-7'), write[1]]], 'feat/LIB-7-fees'),
      ['notice handoff/unplanned-code src/fee.js:1'],
    ],
    [
      'none by a ticket whose status is split',
      on([['Split', { [at.prd]: 'Status: Split in two\n', ...write[1] }]]),
      ['notice handoff/unplanned-code src/fee.js:1'],
    ],
    [
      'the one whose spec it adds, before the one that it defines',
      on(
        [
          [plan[0], { ...plan[1], ...next[1] }],
          ['Code', { ...write[1], 'CHANGELOG.md': 'x' }],
        ],
        'topic',
      ),
      [...missing(at.prd, 2), `warning daw/trailers ${at.prd}:1`],
    ],
    [
      'none by an edit to an old plan',
      { ...on([['Edit', { ...write[1], [at.spec]: `${SPEC}\n`, [at.prd]: `${PRD}\n` }]], 'topic'), base: plan[1] },
      ['notice handoff/unplanned-code src/fee.js:1'],
    ],
    ['not the next, which it only defines', on([plan, write, report, next]), []],
    ['the sub-ticket, and not its parent', on([parent, ...sub('a')]), []],
    [
      'two, of which the first changed after its own reports',
      on([parent, ...sub('a'), [signed('Tweak', 'FEAT-001a'), { 'src/a.js': code(2) }], ...sub('b')]),
      ['verify', 'sast'].map((kind) => `error handoff/stale ${paths('FEAT-001a')[kind]}:1`),
    ],
    ['two stacked sub-tickets', on([parent, ...sub('a'), ...sub('b')]), []],
    [
      'none by discovery',
      on([['Explore', discovery]], 'discovery/DISC-001-idea'),
      ['error handoff/unplanned-code src/fee.js:1'],
    ],
  ]);
});

describe('the other tiers', () => {
  const fix = paths('FIX-001');
  const quick = (files, texts = {}) =>
    on(ticket({ ...NONE, brief: BRIEF, ...texts }, { id: 'FIX-001', code: files }), 'fix/FIX-001-sum');
  const full = (texts) =>
    on(
      ticket(
        { prd: undefined, spec: undefined, rca: 'Rounding\n', plan: 'Round it\n', ...texts },
        { id: 'FIX-001', ...big },
      ),
      'fix/FIX-001-sum',
    );
  cases([
    ['a FIX has a root cause and a fix plan', full(), []],
    ['a FIX is known by its later documents', full({ rca: undefined, plan: undefined }), missing(fix.threat, 2)],
    [
      'a QUICK-FIX is known by its branch alone',
      {
        ...on([[signed('Fix', 'FIX-001'), { 'src/sum.js': code(1), 'history.rst': 'x' }]], 'fix/FIX-001'),
        base: { '.ddw-installed.json': '{}' },
      },
      missing(paths('FIX-001', 'ddw').brief, 3),
    ],
    [
      "a QUICK-FIX does not count another ticket's code, but does count uncommitted work",
      {
        ...on([...ticket({}, big), ...quick({ 'src/sum.js': code(6) }).commits], 'topic'),
        uncommitted: { 'notes.txt': 'a\n'.repeat(5) },
      },
      [`error daw/quick-fix ${fix.brief}:1`],
    ],
    [
      'a QUICK-FIX needs approvals where the policy says so',
      { ...quick({ 'src/sum.js': code(1) }), base: { [POLICY]: 'approvals: required\n' } },
      [`warning handoff/unapproved ${fix.brief}:1`],
    ],
    [
      'a FIX needs criteria in its PRD, but no requirement',
      full({ prd: '- AC-01: It rounds.\n', verify: 'AC-01\nResult: PASSED\n' }),
      [],
    ],
    [
      'an audit asks for the stages of a QUICK-FIX once it has its SAST, and of a feature once it is verified',
      {
        ...on([...ticket({ verify: undefined }), ...quick({}, { brief: undefined }).commits], 'topic'),
        args: ['--all'],
      },
      missing(fix.sast),
    ],
    ['a FIX lacks its plan', full({ plan: undefined }), missing(fix.rca)],
    ['a QUICK-FIX adds ten lines, and a changelog entry', quick({ 'src/sum.js': code(10), 'docs/auth.md': '' }), []],
    [
      'a QUICK-FIX adds eleven, with its test',
      quick({ 'src/sum.js': code(6), 'test/sum.js': code(5) }),
      [`error daw/quick-fix ${fix.brief}:1`],
      'adds 11',
    ],
    ['a QUICK-FIX touches a sensitive path', quick({ 'API/sum.js': code(1) }), ['error daw/quick-fix API/sum.js:1']],
    [
      'a QUICK-FIX touches only sensitive settings',
      quick({ '.env.production': 'A=1\n' }),
      ['error daw/quick-fix .env.production:1'],
    ],
    ['a QUICK-FIX lacks SAST', quick({ 'src/sum.js': code(1) }, { sast: undefined }), missing(fix.brief)],
  ]);
});

describe('DDW', () => {
  const ddw = (texts) => feature(texts, { dialect: 'ddw' });
  const its = paths('FEAT-001', 'ddw');
  const vague = PRD.replace('The system caps', 'The system should cap');
  cases([
    ['passes', ddw(), []],
    ['needs a test report', ddw({ tests: undefined }), missing(its.prd)],
    [
      'counts a failed test',
      ddw({ tests: TESTS.replace('Passed: 3\nFailed: 0', 'Passed: 2\nFailed: 1') }),
      missing(its.tests),
    ],
    ['warns of prose', ddw({ prd: vague }), [`warning daw/prose ${its.prd}:1`], 'F-PRD-06'],
    ['while DAW does not', feature({ prd: vague }), []],
  ]);
});
