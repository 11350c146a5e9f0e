import { block, cap, fee, log, PLANNED, SPRINT, SPRINT_PLAN, STORIES } from './agile-sample.js';
import { code, POLICY, project, windows } from './support.js';

const { open, judge, cases } = project(PLANNED);
const { tasks, plan, ready, output, test: tests } = fee.paths;
const { red, scaffold, green, review } = fee;
const [LIST, PLAN, LOG] = ['stories.md', 'plan.md', 'execution.log'].map((name) => `${SPRINT}/${name}`);

const present = (files) => Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined));
const deliver = (files = {}, base?) => ({ base, commits: [['Deliver', present({ ...fee.done, ...files })]] });
const reported = (...blocks) => deliver({ [output]: blocks.join('') });
const edited = (path, from, to) => ({ [path]: { ...PLANNED, ...fee.done }[path].replace(from, to) });
const planning = (files) => ({ commits: [['Plan', files]] });
const incomplete = (file, line = 1) => `error handoff/incomplete ${file}:${line}`;
const unknown = (file) => `warning handoff/unverifiable ${file}:1`;

describe('the plan', () => {
  const roadmap = edited(PLAN, '"2"', '"1"');
  const third = edited(LIST, 'Unlike', '### S1-03 — more\nUnlike');
  cases([
    ['is followed, which covers the code', deliver({ 'src/more.js': code(150) }), []],
    ['is followed, with CRLF and a byte-order mark', deliver(windows(fee.done), windows(PLANNED)), []],
    ['is at stage 1', deliver({}, roadmap), [incomplete(PLAN, 3)]],
    [
      'has a TBW in another story',
      deliver({}, edited(cap.paths.tasks, 'two', 'TBW')),
      [incomplete(cap.paths.tasks, 5)],
      'TBW',
    ],
    ['lacks a file', deliver({}, { [cap.paths.validate]: null }), [incomplete(PLAN, 3)], 'validate.md is missing'],
    ['is not there', deliver({}, { [PLAN]: null }), [incomplete(PLAN)]],
    [
      'has a TBW in its standards',
      deliver({}, { [`${SPRINT}/standards.md`]: 'TBW' }),
      [incomplete(`${SPRINT}/standards.md`)],
    ],
    [
      'is audited',
      { ...deliver({ ...cap.done, [output]: red + review }), args: ['--all'] },
      [incomplete(tasks), incomplete(cap.paths.tasks)],
    ],
    [
      'needs an approval where the policy says so',
      deliver({}, { [POLICY]: 'approvals: required\n' }),
      [`warning handoff/unapproved ${tasks}:1`],
    ],
    ['lacks a story, whatever the base did', deliver({}, third), [incomplete(LIST, 6)]],
    ['may be a roadmap while there is no code', planning({ ...roadmap, ...third, [tasks]: 'TBW\n' }), []],
    [
      'ignores other sprints and other folders',
      deliver({ [`${SPRINT}/c3-site/notes.md`]: 'TBW' }, { 'docs/agents/sprint0/stories.md': 'TBW' }),
      [],
    ],
    [
      'has a story with no folder',
      planning(third),
      [`error ontology/uncovered ${LIST}:6`, `warning agile/document ${PLAN}:8`],
    ],
    [
      'has a folder with no story',
      planning(edited(LIST, '### S1-02', 'S1-02')),
      [`error ontology/dangling-reference ${cap.paths.tasks}:1`, `warning agile/document ${PLAN}:8`],
    ],
    ['has no story', planning({ [LIST]: STORIES.replaceAll('### ', '') }), [`error ontology/empty ${LIST}:1`]],
    [
      'has a story in two waves',
      planning({ [PLAN]: SPRINT_PLAN.replace('| S1-02', '| S1-01, S1-02') }),
      [`warning agile/document ${PLAN}:8`],
      'two waves',
    ],
    [
      'has a task with no test',
      planning(edited(tasks, 'two\n', 'two\n## T3 — three\n')),
      [`error ontology/uncovered ${tasks}:6`],
    ],
    [
      'has a task twice',
      planning(edited(tasks, 'two\n', 'two\n### T2 notes\n## T2 — again\n')),
      [`error ontology/duplicate-id ${tasks}:7`],
    ],
    ['has a test of no task', planning(edited(plan, 'T1', 'T1, T7')), [`error ontology/dangling-reference ${plan}:4`]],
    [
      'has one heading for a range of tasks',
      planning({ [plan]: PLANNED[plan].replace('T1', 'T1-2').replace('## T02', '### More') }),
      [],
    ],
    [
      'has an oversized file',
      planning({ [tasks]: 'x'.repeat(2 ** 20 + 1) }),
      [`error ontology/unreadable ${tasks}:1`],
      'limit',
    ],
    ['has no task', planning(edited(tasks, /##/g, '')), [`error ontology/empty ${tasks}:1`]],
    ['has no test', planning(edited(plan, /\[ \]/g, '')), [`error ontology/empty ${plan}:1`]],
    ['has a box that names no test', planning(edited(plan, '::is due', '')), [`warning agile/document ${plan}:5`]],
    [
      'lacks a heading',
      planning(edited(fee.paths.validate, 'Pre-flight', 'Start')),
      [`warning agile/document ${fee.paths.validate}:1`],
    ],
  ]);

  test('reports its stages and tasks', async () => {
    const { handoff, ontology } = await judge(deliver());
    expect(handoff.details.items).toEqual([
      { id: 'S1-01', complete: ['plan', 'red', 'scaffold', 'green', 'review', 'tick'] },
    ]);
    expect(ontology.details.items).toEqual([{ id: 'S1-01', requirements: ['T1', 'T2'], uncovered: [], scenarios: 2 }]);
  });
});

describe('the ticks', () => {
  const extra = (reference, files = {}) => deliver({ [ready]: `${fee.done[ready]}- [x] \`${reference}\`\n`, ...files });
  const go = {
    'fee_test.go':
      'package fee\nfunc TestFee(t *testing.T) {\n\tfor _, c := range []string{"very late"} {\n\t\tt.Log(c)\n\t}\n}\n',
  };
  const bare = { ...edited(fee.paths.validate, '[ ]', '[x]'), [ready]: undefined, [output]: undefined };
  cases([
    ['one is open', deliver(edited(ready, '[x]', '[ ]')), [incomplete(ready, 5), `error ontology/uncovered ${plan}:5`]],
    [
      'one is left out',
      deliver(edited(ready, /- \[x\].*/, '')),
      [incomplete(ready), `error ontology/uncovered ${plan}:5`],
    ],
    ['there are none, though the reports are committed', deliver({ [ready]: undefined }), [incomplete(tasks)], 'Ticks'],
    ['the project commits neither', deliver(bare), Array(4).fill(unknown(tasks))],
    [
      'a test is only a comment',
      deliver(edited(tests, "test('is due'", "// is due\ntest('other'")),
      [`error agile/missing-test ${ready}:5`],
    ],
    [
      'a test was switched off long ago',
      deliver({ [tests]: undefined }, edited(tests, 'test(', 'test.skip(')),
      [`error agile/missing-test ${ready}:5`],
    ],
    ['a file is missing', extra('test/gone.test.js::x'), [`error agile/missing-test ${ready}:9`], 'does not exist'],
    ['a check names no file', extra('build::GoBuildAllSucceeds'), [`warning agile/missing-test ${ready}:9`]],
    [
      'a shell test is not in its file',
      extra('test/fee.sh::v2', { 'test/fee.sh': 'v1() { true; }\n' }),
      [`error agile/missing-test ${ready}:9`],
    ],
    ['a row is not in its Go table', extra('fee_test.go::TestFee/early', go), [`error agile/missing-test ${ready}:9`]],
    ['a test is named with parentheses, by a Windows path', extra('test\\fee.test.js::is_free()'), []],
    [
      'a test is named with the nearest of its groups',
      extra('test/b.test.js::inner > b', {
        'test/b.test.js': "describe('outer', () => describe('inner', () => test('b', () => {})));\n",
      }),
      [],
    ],
    ['a shell test exists', extra('test/fee.sh::v1_links', { 'test/fee.sh': 'v1_links() { true; }\n' }), []],
    ['a row of a Go table exists', extra('fee_test.go::TestFee/very_late', go), []],
    [
      'a test in a Python class exists',
      extra('test_fee.py::TestFee::test_due[3]', {
        'test_fee.py': 'class TestFee:\n    def test_due(self):\n        assert fee(3)\n',
      }),
      [],
    ],
  ]);
});

describe("the workers' blocks", () => {
  const late = (line) => `error handoff/out-of-order ${output}:${line}`;
  const retry = (attempt) => block('green-worker', {}, { attempt, status: 'retry' });
  const of = (task, role, rows) => block(role, rows, { task: `S1-01/${task}` });
  const guard = red.replace('FAIL', 'PASS');
  cases([
    ['have no red', reported(green, review), [incomplete(tasks), unknown(output)]],
    ['have no green', reported(red, review), [incomplete(tasks)]],
    ['have green before red', reported(green, red, review), [late(1)]],
    ['have the scaffold after green', reported(red, green, scaffold, review), [late(7)]],
    ['have the review before green', reported(red, review, green), [late(7)]],
    [
      "have only another wave's review",
      deliver({ [output]: red + green, [`${SPRINT}/output.md`]: block('structural-reviewer', {}, { task: 'wave-2' }) }),
      [unknown(tasks)],
    ],
    [
      "settle a task's failure in a block of the whole story",
      reported(red, block('green-worker', {}, { task: 'S1-01/T1', status: 'retry' }), green, review),
      [],
    ],
    [
      "settle the story's failure task by task",
      reported(red, retry(1), green.replace('S1-01', 'S1-01/T1-2'), review),
      [],
    ],
    [
      "hide some tasks' failure behind the success of others",
      reported(
        red,
        block('green-worker', {}, { task: 'S1-01/T1+T3', status: 'retry' }),
        green.replace('S1-01', 'S1-01/T2+T3'),
        review,
      ),
      [incomplete(output, 7)],
      'Green of T1',
    ],
    [
      'show a test going from FAIL to PASS in one cell',
      reported(red, green.replace('PASS', 'FAIL → PASS'), review),
      [],
    ],
    [
      'have no green, in a story that needs no production code',
      deliver({ 'src/fee.js': undefined, 'fee.css': '', [output]: red + review }),
      [incomplete(tasks)],
    ],
    ['have no scaffold', reported(red, green, review), []],
    ['have no review', reported(red, green), [unknown(tasks)]],
    [
      "have the review in the sprint's report",
      deliver({ [output]: red + green, [`${SPRINT}/output.md`]: block('structural-reviewer', {}, { task: 'wave-1' }) }),
      [],
    ],
    [
      'end in a review that sends it back',
      reported(red, green, review.replace(': ok', ': retry')),
      [incomplete(output, 13)],
    ],
    ['take three attempts', reported(red, retry(1), retry(2), green.replace('attempt 1', 'attempt 3'), review), []],
    [
      'take four',
      reported(red, green.replace('attempt 1', 'attempt 4'), review),
      [`error handoff/too-many-attempts ${output}:7`],
    ],
    [
      'take four that are all called the first',
      reported(red, retry(1), retry(1), retry(1), green, review),
      [`error handoff/too-many-attempts ${output}:19`],
    ],
    ['come back often, each time with success', reported(red, green, green, green, green, review), []],
    [
      'go task by task, with an expected FAIL on the way',
      reported(
        red,
        of('T1', 'green-worker', { 'is due': 'PASS', is_free: 'FAIL' }),
        of('T2', 'green-worker', { is_free: 'PASS' }),
        review,
      ),
      [],
    ],
    [
      'have a task with no red',
      reported(red.replace('S1-01', 'S1-01/T1'), green.replace('S1-01', 'S1-01/T2'), review),
      [incomplete(output, 7)],
    ],
    [
      'end with a test failing',
      reported(red, green.replace('PASS', 'FAIL'), review),
      [`error agile/test-result ${output}:11`],
    ],
    ['end with a test skipped', reported(red, green.replace('PASS', 'SKIP'), review), [unknown(output)]],
    ['have a test that never failed', reported(guard, green, review), [`error agile/test-result ${output}:5`]],
    [
      'have a planned guard',
      deliver({ [output]: guard + green + review }, edited(plan, 'a late book', 'a guard')),
      [`warning agile/test-result ${output}:5`],
    ],
    [
      'have a waived one',
      deliver(
        { [output]: guard + green + review },
        { [POLICY]: 'waivers:\n  - { rule: agile/test-result, subject: is due, reason: It holds already }\n' },
      ),
      [`waived agile/test-result ${output}:5`],
    ],
  ]);
});

describe('the log', () => {
  const first = ['wave-1 red S1-01 complete', 'wave-1 green S1-01 complete'];
  const untidy = log(
    'wave-0 gate sprint-1 start',
    'wave-1 red sprint-1 note slow',
    'wave-1 red sprint-1 complete',
    'wave-1 scaffold S1-01 noop',
    'S1-01 scaffolder ok',
    first[1],
    first[1],
    'wave-1 merge S1-01 complete',
    'wave-1 review S1-ALL clean',
  );
  const rewritten = (file, line) => [`error handoff/log-rewritten ${file}:${line}`];
  cases([
    ['stands in for the blocks, untidy as it is', deliver({ ...untidy, [output]: undefined }), []],
    ['has green before red', deliver(log(first[1], first[0])), [`error handoff/out-of-order ${LOG}:1`]],
    [
      'keeps its order where the blocks have only the red',
      deliver({ ...log(...first, 'wave-1 review S1-01 complete'), [output]: red }),
      [],
    ],
    ['grows, and loses its trailing spaces', deliver({ [LOG]: 'a\nb\n' }, { [LOG]: 'a \n\n' }), []],
    ['was empty', deliver({ [LOG]: 'a\n' }, { [LOG]: '\n' }), []],
    ['of another folder is none', deliver({ 'docs/execution.log': 'b\n' }, { 'docs/execution.log': 'a\n' }), []],
    ['grows', deliver(log(...first), log(first[0])), []],
    ['loses a line', deliver(log(...first), log(first[0], 'wave-1 green S1-01 failed')), rewritten(LOG, 2)],
    ['is deleted', { ...planning({ [LOG]: null }), base: log(...first) }, rewritten(LOG, 1)],
    ['a block is edited', deliver({}, { [output]: red.replace(': ok', ': reject') }), rewritten(output, 2)],
    ['gains a line at its start', deliver({ [LOG]: `a\nb\n` }, { [LOG]: 'b\n' }), rewritten(LOG, 1), 'before old ones'],
  ]);

  test("keeps the base's new lines after its own, as git merges them", async () => {
    const repo = open(
      deliver({ [LOG]: 'start\nours\n' }, { [LOG]: 'start\n', '.gitattributes': '*.log merge=union\n' }),
    );
    repo.git('checkout', '-q', 'main');
    repo.commit({ [LOG]: 'start\ntheirs\n' });
    repo.git('checkout', '-q', 'topic');
    repo.git('merge', '-q', '--no-edit', 'main');
    expect(repo.git('show', `HEAD:${LOG}`)).toBe('start\nours\ntheirs');
    expect((await repo.check('handoff-gate', '--base', 'main')).found).toEqual([]);
  });
});

describe('the last story', () => {
  const last = (files, base = fee.done) => ({ base, commits: [['Deliver', { ...cap.done, ...files }]] });
  const final = (status = 'ok') => ({ [`${SPRINT}/output.md`]: block('final-gate', {}, { task: 'sprint-1', status }) });
  const waves = [
    'wave-1 red S1-01 complete',
    'wave-1 green S1-01 complete',
    'wave-2 red S1-02 complete',
    'wave-2 green S1-02 complete',
  ];
  const closing = 'wave-2 gate sprint-1 complete';
  const stub = { 'src/old.js': `throw new Error('SUB-AGENT-${'TODO'}');\n` };
  cases([
    ['passes the final gate', last(final()), []],
    ['passes it by the log', last(log(...waves, closing)), []],
    ['comes with the first', last({ ...fee.done, ...final() }, {}), []],
    ['has no final gate', last({}), [incomplete(cap.paths.tasks)], 'Final gate'],
    [
      "has only an earlier wave's gate",
      last(log(...waves.toSpliced(2, 0, 'wave-1 gate S1-01 complete'))),
      [incomplete(cap.paths.tasks)],
    ],
    ['has only begun it', last(log(...waves, 'wave-2 gate sprint-1 started')), [incomplete(cap.paths.tasks)]],
    ['has one from before the story', last({}, { ...fee.done, ...final() }), [incomplete(cap.paths.tasks)]],
    [
      'has it before its green',
      last({ [cap.paths.output]: cap.red + block('final-gate') + cap.green + cap.review }),
      [incomplete(cap.paths.tasks)],
    ],
    [
      "comes after the first wave's review, in a log by sprint",
      last(
        log(
          ...[1, 2].flatMap((wave) =>
            ['red', 'green', 'review'].map(
              (stage) => `wave-${wave} ${stage} ${stage === 'review' ? 'sprint-1' : `S1-0${wave}`} complete`,
            ),
          ),
          closing,
        ),
      ),
      [],
    ],
    [
      'was finished before, with its gate',
      {
        base: { ...fee.done, ...cap.done, ...final() },
        commits: [['More', { [cap.paths.output]: cap.done[cap.paths.output] + cap.green, 'src/more.js': code(1) }]],
      },
      [],
    ],
    ['fails it', last(final('escalate')), [incomplete(`${SPRINT}/output.md`)]],
    ['reports it in prose', last({ [`${SPRINT}/final-gate.md`]: 'All good.\n' }), [unknown(cap.paths.tasks)]],
    ['passes it in its own report', last({ [cap.paths.output]: cap.done[cap.paths.output] + block('final-gate') }), []],
    [
      'passes it again, after an earlier one',
      last({ [`${SPRINT}/output.md`]: Object.values(final())[0].repeat(2) }, { ...fee.done, ...final() }),
      [],
    ],
    [
      'follows a story that is ticked only in part',
      last({}, { ...fee.done, ...edited(ready, '[x]', '[ ]') }),
      [`error handoff/out-of-order ${cap.paths.tasks}:1`],
    ],
    [
      'follows one that is green by its blocks alone',
      last(final(), { [output]: red + green + scaffold.replace(': ok', ': retry') }),
      [],
    ],
    ['follows one that is green by the log alone', last(log(...waves, closing), log(...waves.slice(0, 2))), []],
    [
      'began while the earlier wave had only failed',
      last(
        log(waves[0], 'wave-1 green S1-01 failed', ...waves.slice(2), waves[1], 'wave-2 green S1-02 complete', closing),
      ),
      [`error handoff/out-of-order ${LOG}:3`],
    ],
    ['jumps a wave', last({}, {}), [`error handoff/out-of-order ${cap.paths.tasks}:1`], 'before S1-01'],
    [
      'began before the earlier wave was green',
      last(log(...waves.toSpliced(1, 0, 'wave-2 red S1-02 start'), closing)),
      [`error handoff/out-of-order ${LOG}:2`],
    ],
    ['leaves an old stub', last(final(), { ...fee.done, ...stub }), ['error agile/scaffold-marker src/old.js:1']],
  ]);
});

describe('the code', () => {
  const shim = `// agentic:${'shim'}\n`;
  const weak = fee.tests[tests].replace('toBe(1)', 'toBeDefined()');
  const renamed = Object.fromEntries(
    Object.entries({ ...fee.planned, ...fee.done }).flatMap(([path, text]) => [
      [path, null],
      [path.replace('-fee/', '-fees/'), text],
    ]),
  );
  const thenWeakened = (first) => ({ commits: [first, ['Deliver', { ...fee.done, [tests]: weak }]] });
  const warned = [`warning handoff/red-test-changed ${tests}:1`];
  cases([
    [
      'skips a new test beside an old skip',
      deliver(
        { 'test/b.test.ts': "xit('b', () => {});\nxit('c', () => {});\n" },
        { 'test/b.test.ts': "xit('b', () => {});\n" },
      ),
      ['error agile/suppressed-test test/b.test.ts:2'],
    ],
    ['keeps a shim', deliver({ 'src/shim.js': `\n${shim}` }), ['error agile/scaffold-marker src/shim.js:2']],
    [
      'brings a shim outside any story',
      planning({ 'test/shim.js': shim }),
      ['error agile/scaffold-marker test/shim.js:1'],
    ],
    [
      'edits an old shim outside any story',
      { ...planning({ 'test/shim.js': `${shim}\n` }), base: { 'test/shim.js': shim } },
      ['inherited agile/scaffold-marker test/shim.js:1'],
    ],
    [
      'rides on a finished story that it renames',
      { base: fee.done, commits: [['More', { ...renamed, 'src/more.js': code(150) }]] },
      ['error handoff/unplanned-code src/more.js:1'],
    ],
    ['leaves an old stub before the last story', deliver({}, { 'src/old.js': shim }), []],
    ['has one in vendored code', deliver({ 'vendor/a.js': `${shim}\n` }, { 'vendor/a.js': shim }), []],
    ["has markers only in docs and an agent's tools", deliver({ 'docs/a.js': shim, '.agents/gate.sh': shim }), []],
    [
      'skips a TypeScript test',
      deliver({ 'test/b.test.ts': "it.skip('b', () => {});\n" }),
      ['error agile/suppressed-test test/b.test.ts:1'],
    ],
    [
      'keeps an old skip',
      deliver({ 'test/b.test.ts': "xit('b', () => {});\n\n" }, { 'test/b.test.ts': "xit('b', () => {});\n" }),
      [],
    ],
    [
      'skips in a Rust iterator',
      deliver({ 'src/lib.rs': '#[test]\nfn a() { assert_eq!((0..3).skip(1).count(), 2); }\n' }),
      [],
    ],
    [
      'skips where a tool is absent',
      deliver({
        'a_test.go': 'package a\nfunc TestA(t *testing.T) {\n\tif !hasTool() {\n\t\tt.Skip("no tool")\n\t}\n}\n',
      }),
      [],
    ],
    ['weakens a test after a commit that says RED', thenWeakened(['test: RED for S1-01', fee.tests]), warned],
    ['weakens it after a commit that opens with `red:`', thenWeakened(['Red: the tests', fee.tests]), warned],
    ['may rework it after one that is not red', thenWeakened(['A red herring\n\nRED', fee.tests]), []],
    ['or is green too', thenWeakened(['RED and GREEN', fee.tests]), []],
    ['weakens it after a commit with a red block', thenWeakened(['Tests', { ...fee.tests, [output]: red }]), warned],
    [
      'rides on a finished story',
      { base: fee.done, commits: [['More', { ...edited(tasks, 'one', 'One'), 'src/more.js': code(150) }]] },
      ['error handoff/unplanned-code src/more.js:1'],
    ],
    [
      'comes from a green worker who returns',
      { base: fee.done, commits: [['More', { [output]: fee.done[output] + green, 'src/more.js': code(150) }]] },
      [],
    ],
  ]);
});
