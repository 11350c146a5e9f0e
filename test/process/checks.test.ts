import { withinAttempts } from '../../src/process/checks/attempts.js';
import { closed } from '../../src/process/checks/closure.js';
import { complete } from '../../src/process/checks/complete.js';
import { independent } from '../../src/process/checks/independent.js';
import { order } from '../../src/process/checks/order.js';
import { onItsBranch } from '../../src/process/checks/scope.js';

const item = { id: 'pay', file: 'pay.md' };
const stage = (id, more) => ({ id, label: id.toUpperCase(), required: true, remedy: `Do ${id}.`, ...more });
/** Each record is on the next line of one log, unless it names a file. */
const log = (...records) => records.map((each, index) => ({ file: 'log', line: index + 1, verdict: 'pass', ...each }));
const said = (findings) => findings.map(({ file, line, identity, message }) => [`${file}:${line}`, identity, message]);

test('each subject of a stage is complete by its own latest record', () => {
  const gaps = [{ text: 'one', line: 9 }, { text: 'two' }, { text: 'three' }];
  const records = log(
    { stage: 'a', subject: 'T1', verdict: 'fail' },
    { stage: 'a', subject: 'T2', verdict: 'fail', gaps },
    { stage: 'a', subject: 'T1', verdict: 'waived' },
    { stage: 'a', verdict: 'fail' },
  );
  expect(said(complete({ item, stages: [stage('a')], records }))).toEqual([
    ['log:9', 'a T2', 'A of T2 is incomplete: one (and 2 more gaps).'],
    ['log:4', 'a ', 'A is incomplete: its latest record does not pass.'],
  ]);
});

test('the last attempt over the cap is reported, where there is a cap', () => {
  const records = log(
    { stage: 'a', subject: 'T1', attempt: 3 },
    { stage: 'a', subject: 'T1', attempt: 4 },
    { stage: 'a', subject: 'T2', attempt: 2 },
    { stage: 'a', attempt: 3 },
    { stage: 'b', attempt: 9 },
  );
  const findings = withinAttempts({ stages: [stage('a', { maxAttempts: 2 }), stage('b')], records });
  expect(said(findings)).toEqual([
    ['log:2', 'a T1', 'A of T1 took 4 attempts; the cap is 2.'],
    ['log:4', 'a ', 'A took 3 attempts; the cap is 2.'],
  ]);
  expect(findings.map(({ subject, size }) => [subject, size])).toEqual([
    ['T1', 4],
    ['a', 3],
  ]);
});

test('in a log, a stage follows a passing record of its own subject', async () => {
  const records = log(
    { stage: 'a', subject: 'T1' },
    { stage: 'a', subject: 'T2', verdict: 'fail' },
    { stage: 'b', subject: 'T1' },
    { stage: 'b', subject: 'T2' },
    { stage: 'b' },
    { stage: 'b', subject: 'T3' },
    { stage: 'a', subject: 'T2' },
  );
  expect(said(await order({ stages: [stage('a'), stage('b', { after: ['a'] })], records }))).toEqual([
    ['log:4', 'a b T2', 'B of T2 came before A, which it must follow.'],
  ]);
});

describe('independence', () => {
  const stages = [stage('code'), stage('review', { distinctFrom: ['code'] })];
  const judge = (author, reviewer) =>
    independent({
      stages,
      records: log({ stage: 'code', file: 'a/code.md', actor: author }, { stage: 'review', actor: reviewer }),
    }).map(({ message }) => message);

  test.each([
    ['Zoë  Two', 'zoe\u0308 two', 'REVIEW was done by "zoe\u0308 two", who also did CODE (code.md).'],
    ['a+b', 'A + B +', 'REVIEW was done by "A + B +", who also did CODE (code.md).'],
    ['a (first)', 'a (second)', 'REVIEW names "a (second)", which overlaps CODE (code.md).'],
    ['a + b', 'b + c', 'REVIEW names "b + c", which overlaps CODE (code.md).'],
  ])('%j is not reviewed by %j', (author, reviewer, message) => {
    expect(judge(author, reviewer)).toEqual([message]);
  });

  test.each([
    ['a b', 'ab'],
    ['a + b', 'ab'],
    ['a +', 'b +'],
  ])('%j may be reviewed by %j', (author, reviewer) => {
    expect(judge(author, reviewer)).toEqual([]);
  });

  test('two records without an agent are not one agent', () => {
    expect(judge(undefined, undefined)).toEqual([
      'REVIEW names no agent, so it may not be independent.',
      'This record names no agent, so its reviewer may be its author.',
    ]);
  });

  test('a nameless record counts only once it is reviewed, and is reported once', () => {
    expect(independent({ stages, records: log({ stage: 'code' }) })).toEqual([]);
    expect(independent({ stages, records: log({ stage: 'review', alsoDid: ['code'] }) })).toHaveLength(1);
  });

  test('each subject needs a reviewer of its own', () => {
    const records = log(
      { stage: 'code', actor: 'a' },
      { stage: 'review', subject: 'T1', actor: 'a' },
      { stage: 'review', subject: 'T2', actor: 'b' },
    );
    expect(independent({ stages, records }).map(({ line }) => line)).toEqual([2]);
  });
});

test('a closure names each fault once', () => {
  const node = (id, file, line, more) => ({ id, kind: 'rule', file, line, ...more });
  const required = [
    node('R1', 'a.md'),
    node('R1', 'b.md', 2),
    node('R2', 'a.md', 3),
    node('R2', 'a.md', 4, { kind: 'task' }),
  ];
  const heading = { id: 'R9', line: 1 };
  const covering = [
    node('s', 'c.md', 5, { refs: [{ id: 'R2' }, heading] }),
    node('t', 'c.md', 6, { refs: [heading, { id: 'R8' }] }),
    node('u', 'c.md', 7),
  ];
  expect(said(closed([{ required, covering, by: 'test', remedy: String }]))).toEqual([
    ['b.md:2', undefined, 'R1 is defined again; the first is at a.md:1.'],
    ['c.md:1', undefined, 'R9 is referred to here, but is not defined in a.md.'],
    ['c.md:6', undefined, 'R8 is referred to here, but is not defined in a.md.'],
    ['a.md:undefined', 'R1 test', 'R1 has no test.'],
  ]);
});

test.each([
  [{ branch: 'other', target: 'other' }, ['branch', 'target']],
  [{ branch: 'pay', target: 'main' }, []],
  [{}, []],
  [{ branch: 'other', target: 'other', squashed: true }, []],
])('on %j the wrong ones are %j', (platform, expected) => {
  const subject = { change: { platform }, policy: { git: {} }, item, branch: 'pay', target: 'main' };
  expect(onItsBranch(subject).map(({ identity }) => identity)).toEqual(expected);
});
