import { formFindings, waveTableFindings } from '../../src/process/agile/form.js';
import { sprintAt, storyIds } from '../../src/process/agile/layout.js';
import { readLedger } from '../../src/process/agile/ledger.js';
import { readBlocks } from '../../src/process/agile/output.js';
import { boxesOf, readPlan, storiesOf, taskIds, tasksOf, testOf, wavesOf } from '../../src/process/agile/plans.js';
import { loggedFor, workRecords } from '../../src/process/agile/records.js';
import { nameKey, resultFindings, tickRecord } from '../../src/process/agile/results.js';
import { block } from './agile-sample.js';

const plan = (text) => readPlan(text, 'plan.md');
const ledger = (...lines) => readLedger(lines.map((line) => `2030-01-01 ${line}`).join('\n'), 'log');

test('stories have one spelling', () => {
  expect(storyIds('s01-1, S12-103B; AS1-01 S1-01ab S1')).toEqual(['S1-01', 'S12-103b']);
});

test.each([
  ['app/docs/agents/sprint12/a.md', 'app/docs/agents/sprint12'],
  ['app/docs/agents/sprint-1/s1-01/a.md', 'app/docs/agents/sprint-1'],
  ['app/docs/agents/old-sprint1/a.md', undefined],
  ['app/docs/agents/sprint1.md', undefined],
  ['lib/docs/agents/sprint1/a.md', undefined],
])('%s is in the sprint %s', (path, sprint) => {
  expect(sprintAt({ root: 'app' }, path)).toBe(sprint);
});

test.each([
  ['**T01** — T2', 'T1'],
  ['t12B: x', 'T12b'],
  ['S12-01a: (Task T3)', 'T3'],
  ['S1-01/T1,T2 + T13a and T4', 'T1 T2 T13a T4'],
  ['T9-11', 'T9 T10 T11'],
  ['T9–T10', 'T9 T10'],
  ['T3-1', 'T3'],
  ['T1, Tests', 'T1'],
  ['See T1', ''],
  ['T1000px', ''],
])('%j opens with the tasks %j', (text, ids) => {
  expect(taskIds(text).join(' ')).toBe(ids);
});

test('a range of tasks ends after 30', () => {
  expect(taskIds('T1-999').at(-1)).toBe('T30');
});

describe('a plan', () => {
  test('has a flat header and its first placeholder', () => {
    const { header, unwritten } = plan(
      '---\nType :  "Sprint-Plan"\nstage:2\n  nested: x\nempty:\n---\nbody: TBWX\nTBW',
    );
    expect([Object.fromEntries(header), unwritten]).toEqual([
      { type: { value: 'sprint-plan', line: 2 }, stage: { value: '2', line: 3 }, empty: { value: '', line: 5 } },
      8,
    ]);
    expect(['type: a\nb', '---\ntype: a\nb'].map((text) => plan(text).header.size)).toEqual([0, 0]);
  });

  test('defines stories and tasks by its headings', () => {
    const text = plan('## Story **S1-01**: a\n### S1-01 notes\n## After S1-02\n## S1-03/S1-04\nS1-05\n### T1\n## \n');
    expect([...storiesOf(text), ...tasksOf(text)].map(({ id, kind, line }) => `${kind} ${id} ${line}`)).toEqual([
      'story S1-01 1',
      'story S1-03 4',
      'task T1 6',
    ]);
  });

  test('gives each box its task and its test', () => {
    const text =
      '- [ ] a::b\n## T1\n### Unit\n- [X] `x` then `a.js :: B::c `\n- no [x] box\n### T2\n- [x] `a.js::`\n### Notes\n- [ ] c';
    const boxes = boxesOf(plan(text)).map(({ line, isTicked, tasks, test }) => [line, isTicked, tasks, test]);
    expect(boxes).toEqual([
      [1, false, [], undefined],
      [4, true, [{ id: 'T1', line: 2 }], { path: 'a.js', name: 'B::c' }],
      [7, true, [{ id: 'T2', line: 6 }], undefined],
      [9, false, [], undefined],
    ]);
    expect(testOf('::name')).toEqual({ path: '', name: 'name' });
  });

  test.each([
    ['## 12. Waves', [{ wave: 10, stories: ['S1-01', 'S1-02'], line: 7 }]],
    ['## 1 Wave plan', [{ wave: 10, stories: ['S1-01', 'S1-02'], line: 7 }]],
    ['## About waves', []],
    ['## Wavelength', []],
  ])('has its waves under %j', (heading, rows) => {
    const text = `${heading}\n| By wave | x |\n| 9 | S1-09 |\n\n| Wave | Stories |\n|-|-|\n| W10 | S1-01 S1-02 |\n| last |`;
    expect(wavesOf(plan(text))).toEqual(rows);
  });

  test.each([
    ['stories', 7, 'the front matter `type: stories`, the heading "Sprint goal", the heading "Sprint demo" and 4 more'],
    ['sprint-plan', 4, 'the heading "Sprint goal", the heading "Critical path" and the heading "Cross-cutting gates"'],
    ['validate', 3, 'the heading "Pre-flight" and the heading "Final sign-off"'],
    ['tasks', 1, 'the front matter `type: tasks`'],
  ])('that is empty is no %s', (type, size, lacking) => {
    expect(formFindings(plan('# Other'), type)).toMatchObject([
      { size, identity: 'form', message: expect.stringContaining(`${lacking}.`) },
    ]);
  });

  test.each([
    ['| 1 | S1-01 S1-01 |', []],
    ['| 1 | S1-01 |\n| 2 | S1-01 |\n| 3 | S1-01 |', ['The plan has S1-01 in two waves.']],
    ['', []],
  ])('places its stories in %j', (rows, messages) => {
    const sprint = { plan: plan(`# Waves\n| Wave | Stories |\n${rows}`), listed: [{ id: 'S1-01' }] };
    expect(waveTableFindings(sprint).map(({ message }) => message)).toEqual(messages);
  });
});

describe('the log', () => {
  const outcome = (stage, verb) => {
    const [{ record, isStart }] = ledger(`wave-1 ${stage} S1-01 ${verb}`);
    return record?.verdict ?? (isStart ? 'start' : 'nothing');
  };

  test.each([
    ['green', 'pass', 'Completed noop done ok passed'],
    ['green', 'fail', 'failed retry rejected aborted escalated replan re-plan blocked halted error'],
    ['green', 'start', 'started begin began dispatched pending running queued in-progress inprogress'],
    ['green', 'nothing', 'clean incomplete unblocked restarted'],
    ['review', 'pass', 'clean no-skips'],
    ['final-gate', 'pass', 'clean'],
    ['gate', 'nothing', 'skipped deferred'],
    ['review', 'start', 'started'],
  ])('for %s, these mean %s: %s', (stage, expected, verbs) => {
    expect(verbs.split(' ').map((verb) => outcome(stage, verb))).toEqual(verbs.split(' ').map(() => expected));
  });

  test('tells what each line is about', () => {
    const lines = ledger(
      ' wave-12  red  S1-01,S1-02  failed',
      'sprint-1 gate all ok',
      'wave-2 review sprint-1 note',
      'wave-2 scaffold sprint-1 ok',
      'said wave-1 red S1-01 ok',
      'sprint red all-sprint ok',
    );
    expect(
      lines.map(({ line, stage, wave, stories, isSprintWide }) => [line, stage, wave, stories, isSprintWide]),
    ).toEqual([
      [1, 'red', 12, ['S1-01', 'S1-02'], false],
      [2, 'final', undefined, [], true],
      [4, 'scaffold', 2, [], true],
      [6, 'red', undefined, [], true],
    ]);
    expect(lines[0].record).toEqual({
      stage: 'red',
      file: 'log',
      line: 1,
      verdict: 'fail',
      gaps: [{ text: 'the log says "failed"' }],
    });
  });

  test.each([
    ['wave-9 red S1-01', true],
    ['wave-2 red S1-02', false],
    ['wave-2 green all', true],
    ['wave-1 red all', false],
    ['wave-2 red sprint-1', true],
    ['sprint red all', true],
    ['wave-1 red sprint-1', true],
    ['wave-1 scaffold sprint-1', true],
    ['wave-3 red sprint-1', false],
    ['wave-3 review sprint-1', true],
    ['wave-1 review sprint-1', false],
    ['wave-2 gate S1-01', false],
  ])('%j speaks for a story of wave 2: %s', (line, expected) => {
    const sprint = { ledger: ledger(`${line} ok`), waves: new Map([['S1-01', 2]]) };
    expect(loggedFor(sprint, { id: 'S1-01' })).toHaveLength(Number(expected));
  });

  test("the sprint's lines speak for a story of no wave", () => {
    const sprint = { ledger: ledger('wave-1 red sprint-1 ok', 'wave-1 green all ok'), waves: new Map() };
    expect(loggedFor(sprint, { id: 'S1-01' }).map(({ line }) => line)).toEqual([1]);
  });
});

describe("the workers' blocks", () => {
  const read = (text) => readBlocks(text, 'output.md');

  test('are read from their headings and tables', () => {
    const text = `# Report
## **S1-01/T1** - Attempt 12 - Red-Worker
The status: bad
 - **Status** :  Re-Plan
| a.js::one | fail |
| a.js::two | FAIL => PASSED |
| a.js::three | FAIL→skip |
| a.js::four | BYPASS |
| a.js::five | 1 PASS -> none |
| build | PASS |
## S1-01 · attempt 1 · planner
status: ok
## Wave 10 |attempt 1| final-gate
## wave3 • attempt 1 • scaffolder
status:ok`;
    const about = { file: 'output.md', attempt: 1, stories: [], tasks: [], results: [] };
    expect(read(text)).toEqual([
      {
        ...about,
        stage: 'red',
        line: 2,
        verdict: 'fail',
        gaps: [{ text: 'its status is "re-plan"' }],
        attempt: 12,
        stories: ['S1-01'],
        tasks: ['T1'],
        results: [
          { name: 'one', status: 'FAIL', line: 5 },
          { name: 'two', status: 'PASS', line: 6 },
          { name: 'three', status: 'SKIP', line: 7 },
          { name: 'five', status: 'PASS', line: 9 },
        ],
      },
      { ...about, stage: 'final', line: 13, wave: 10, verdict: 'fail', gaps: [{ text: 'it has no `status:` line' }] },
      { ...about, stage: 'scaffold', line: 14, wave: 3, verdict: 'pass', gaps: expect.any(Array) },
    ]);
  });

  test('count the failures of a task in a row, until it passes or is planned again', () => {
    const statuses = ['retry', 'retry', 're-plan', 'retry', 'ok', 'retry'];
    const text = statuses.map((status) => block('green-worker', {}, { status })).join('');
    const other = block('green-worker', {}, { task: 'S1-02' });
    expect(read(text + other).map(({ attempt }) => attempt)).toEqual([1, 2, 3, 1, 2, 1, 1]);
  });

  const by = (role, task, status = 'ok') => block(role, {}, { task, status });
  const records = (own, shared = '', waves = [['S1-01', 2]]) =>
    workRecords({ waves: new Map(waves), blocks: read(shared), ledger: [] }, { id: 'S1-01' }, read(own)).map(
      ({ stage, subject = 'all', verdict }) => `${stage} ${subject} ${verdict}`,
    );

  test("of the sprint's report count for their story or wave, where the story's own report is silent", () => {
    const shared = [
      by('red-worker', 'S1-01', 'retry'),
      by('scaffolder', 'S1-02'),
      by('green-worker', 'S1-01'),
      by('structural-reviewer', 'sprint'),
    ];
    expect(records(by('red-worker', 'S1-01'), shared.join(''))).toEqual([
      'red all pass',
      'green all pass',
      'review all pass',
    ]);
    expect(records('', by('scaffolder', 'wave-7'), [])).toEqual(['scaffold all pass']);
  });

  test('settle a failure only once, and only by a success', () => {
    const green = (task, status) => by('green-worker', `S1-01${task}`, status);
    expect(
      records(green('/T1', 'retry') + green('', 'retry') + green('') + green('') + by('final-gate', 'S1-01')),
    ).toEqual(['green T1 fail', 'green all fail', 'green all pass', 'green T1 pass', 'green all pass']);
  });

  test('need a red for each green task, and for no other stage', () => {
    const own = [
      by('red-worker', 'T1'),
      by('red-worker', 'T2'),
      by('green-worker', 'T1'),
      by('green-worker', 'S1-01'),
      by('scaffolder', 'T3'),
    ];
    expect(records(own.join('')).filter((each) => each.endsWith('fail'))).toEqual([]);
  });
});

describe('ticks and results', () => {
  const planned = boxesOf(plan('- [ ] `a::Is due (late)` is a safeguard\n- [ ] a remark'));

  test('a name is its letters and digits', () => {
    expect(nameKey('Cafe\u0301_au-Lait #2')).toBe('caféaulait2');
  });

  test.each([
    ['- [x] `b::is_due late`\n- [x] more', []],
    ['- [ ]  a remark', ['"a remark" is not ticked', 'the planned test "Is due (late)" has no box']],
    ['', ['the planned test "Is due (late)" has no box', 'it has no box']],
  ])('%j has the gaps %j', (text, gaps) => {
    expect(tickRecord(planned, plan(text)).gaps.map(({ text }) => text)).toEqual(gaps);
  });

  const UNSEEN = 'unverifiable The tables do not show "Is due (late)" going from FAIL to PASS.';
  test.each([
    ['red-worker:PASS red-worker:FAIL green-worker:PASS scaffolder:FAIL red-worker:FAIL', []],
    ['red-worker:PASS green-worker:PASS', ['error "Is due (late)" passed before there was any code.']],
    ['red-worker:SKIP green-worker:PASS', [UNSEEN]],
    ['scaffolder:FAIL green-worker:PASS', [UNSEEN]],
    ['red-worker:FAIL green-worker:n/a', [UNSEEN]],
    ['red-worker:PASS', []],
  ])('%s', (rows, expected) => {
    const text = rows.split(' ').map((row) => block(row.split(':')[0], { 'is due (new)': row.split(':')[1] }));
    const findings = resultFindings(planned, readBlocks(text.join(''), 'output.md'));
    expect(findings.map(({ severity = 'unverifiable', message }) => `${severity} ${message}`)).toEqual(expected);
  });
});
