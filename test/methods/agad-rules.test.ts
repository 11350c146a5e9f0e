import { readExported } from '../../src/process/agad/record.js';
import { replay } from '../../src/process/agad/replay.js';
import { ACCEPTED, contract, EVENTS, record, requirement } from './agad-sample.js';

// A trivial, technical change, so that its review may be waived too.
const contracts = [contract({ risk: 'trivial', change_type: 'technical' })];
const run = (steps, more) => replay(readExported(record(steps, { contracts, ...more }), 'a.json').record);

const failing = { status: 'fail', reason: 'Sum', checks: [{ id: 'unit', status: 'fail', evidence: 'run' }] };
const STATES = {
  dialogue: [],
  authorized: ACCEPTED.slice(0, 1),
  implemented: ACCEPTED.slice(0, 2),
  reviewed: ACCEPTED.slice(0, 3),
  test_authorized: ACCEPTED.slice(0, 4),
  tested: ACCEPTED.slice(0, 5),
  test_failed: [...ACCEPTED.slice(0, 4), ['tests', failing]],
  blocked: ['block'],
  accepted: ACCEPTED,
  cancelled: ['cancel'],
};
const WITH_CANDIDATE = 'implemented reviewed test_authorized tested test_failed';
const ACTORS = 'developer architect scout implementer business_reviewer test_engineer';

/** The event, the states that allow it, who may do it, the state that follows, its G-number, and that of its order. */
const MACHINE = [
  ['approve', 'dialogue', 'developer', 'authorized', 'G02'],
  ['implement', 'authorized', 'implementer', 'implemented', 'G02'],
  ['review', 'implemented', 'business_reviewer', 'reviewed', 'G07', 'G03'],
  ['waive', 'implemented', 'developer', 'reviewed', 'G13', 'G03'],
  ['provisional', 'reviewed', 'developer', 'test_authorized', 'G07', 'G03'],
  ['gap', 'test_authorized', 'developer', 'test_authorized', 'G14'],
  ['tests', 'test_authorized', 'test_engineer', 'tested', 'G09', 'G03'],
  ['accept', 'tested', 'developer', 'accepted', 'G09'],
  ['plan', 'authorized implemented reviewed test_authorized', 'test_engineer', 'authorized', 'G13'],
  ['repair', WITH_CANDIDATE, 'architect', 'authorized', 'G15'],
  ['correct', 'test_authorized tested test_failed', 'architect', 'test_authorized', 'G16'],
  ['revise', `dialogue authorized ${WITH_CANDIDATE}`, 'developer architect', 'dialogue', 'G08'],
  ['block', `dialogue authorized ${WITH_CANDIDATE}`, ACTORS, 'blocked', 'G12'],
  ['resume', 'blocked', 'developer architect', 'dialogue', 'G12'],
  ['cancel', `dialogue authorized ${WITH_CANDIDATE} blocked`, 'developer', 'cancelled', 'G01'],
].map(([name, states, actors, next, law, orderLaw = law]) => ({ name, states, actors, next, law, orderLaw }));

describe.each(MACHINE)('the event $name', ({ name, states, actors, next, law, orderLaw }) => {
  const before = STATES[states.split(' ')[0]];
  const breachWith = (fields) => run([...before, [name, fields]]).breach;

  test('is allowed in its states alone', () => {
    const outcomes = Object.entries(STATES).map(([state, steps]) => [state, run([...steps, name]).breach?.law]);
    const expected = (state) => {
      if (states.split(' ').includes(state)) return undefined;
      return state === 'accepted' || state === 'cancelled' ? 'G08' : orderLaw;
    };
    expect(outcomes).toEqual(Object.keys(STATES).map((state) => [state, expected(state)]));
    expect(run([...before, name]).state).toBe(next);
  });

  test('is allowed to its actors alone', () => {
    const allowed = ACTORS.split(' ').filter((actor) => !breachWith({ actor, decision: 'D9', source: 'chat' }));
    expect(allowed.join(' ')).toBe(actors);
  });

  test('needs each of its fields', () => {
    const { type, actor, ...fields } = EVENTS[name];
    const isBound = (key) =>
      name !== 'approve' && (key === 'revision' || (key === 'candidate' && name !== 'implement'));
    const lawOf = (key) => (key === 'source' ? 'G11' : isBound(key) ? 'G08' : law);
    expect(Object.keys(fields).map((key) => breachWith({ [key]: undefined })?.message)).toEqual(
      Object.keys(fields).map((key) =>
        expect.stringMatching(`\\(${type}\\) breaks ${lawOf(key)}: (its )?\`${key}\` is`),
      ),
    );
  });
});

test.each([
  ['repair', 'contract'],
  ['correct', 'contract implement review approve'],
  ['revise', ''],
  ['block', 'contract implement review approve test'],
])('after the tests, %s leaves the stages %j', (name, stages) => {
  expect(run([...STATES.tested, name]).steps.map(({ stage }) => stage)).toEqual(stages.split(' ').filter(Boolean));
});

const finding = (more) => ({
  ...{ id: 'F1', scenario: 's', evidence: 'e', impact: 'i', question: 'q' },
  ...{ classification: 'risk', requirements: [], ...more },
});
const reviewed = (...findings) => [...STATES.implemented, ['review', { findings }]];
const tested = (fields) => [...STATES.test_authorized, ['tests', fields]];
const check = (id, status) => ({ id, status, evidence: 'run' });
const withContract = (more) => ({ contracts: [contract(more)] });
const withSecond = (more) => withContract({ requirements: [requirement('R1'), requirement('R2', more)] });
const delegation = { kind: 'delegated', owner: 'test_engineer', bounds: 'b', escalation: 'e' };
const exclusion = { in_scope: false, exclusion_decision: 'D1', exclusion_reason: 'r', revisit: 'May' };
const choices = (choice) => [['approve'], ['implement', { delegated_choices: { R2: choice } }]];

test.each(
  [
    ['a waived review', [...STATES.implemented, 'waive'], undefined],
    [
      'each kind of finding',
      reviewed(...['new_scenario', 'ambiguity'].map((id) => finding({ id, classification: id }))),
    ],
    [
      'a misalignment with a finding',
      [...STATES.implemented, ['review', { alignment: 'misaligned', findings: [finding()] }]],
    ],
    [
      'a delegation that is out of scope',
      ['approve', ['implement', { outcomes: ['R1'] }]],
      withSecond({ ...delegation, ...exclusion }),
    ],
    [
      'one failing check of two',
      tested({ ...failing, checks: [check('unit', 'pass'), check('e2e', 'fail')] }),
      withContract({ required_checks: ['unit', 'e2e'] }),
    ],
  ].map(([title, steps, more]) => ({ title, steps, more })),
)('$title is sound', ({ steps, more }) => {
  expect(run(steps, more).breach).toBeUndefined();
});

test.each(
  [
    ['G02: `revision` must be a whole number', [['approve', { revision: 1.5 }]]],
    ['G02: `revision` must be above 0', [['approve', { revision: 0 }]]],
    ['G02: `outcomes` must be a list', ['approve', ['implement', { outcomes: 'R1' }]]],
    ['G02: `outcomes` must not repeat a value', ['approve', ['implement', { outcomes: ['R1', 'R1'] }]]],
    ['G02: `outcomes` must not name R3', ['approve', ['implement', { outcomes: ['R1', 'R2', 'R3'] }]]],
    ['G04: in requirement R2, `revisit` is missing', ['approve'], withSecond({ ...exclusion, revisit: undefined })],
    [
      'G06: in requirement R2, `owner` must be "architect" or "implementer" or "test_engineer"',
      ['approve'],
      withSecond({ ...delegation, owner: 'scout' }),
    ],
    ['G06: `delegated_choices.R2.choice` is missing', choices({ owner: 'test_engineer' }), withSecond(delegation)],
    ['G06: `delegated_choices.R2` must be an object', choices('mine'), withSecond(delegation)],
    ['G07: `findings` must be a list', [...STATES.implemented, ['review', { findings: {} }]]],
    ['G07: `dispositions` must be an object', [...STATES.reviewed, ['provisional', { dispositions: null }]]],
    [
      'G07: `dispositions.F1.action` must be "resolved" or "excluded" or "accepted_risk"',
      [...reviewed(finding()), ['provisional', { dispositions: { F1: { reason: 'r', action: 'x' } } }]],
    ],
    [
      'G07: in the disposition of F1, `revisit` is missing',
      [...reviewed(finding()), ['provisional', { dispositions: { F1: { reason: 'r', action: 'excluded' } } }]],
    ],
    ['G08: its `delivery` was used before', [...STATES.tested, 'correct', ['tests', { report: 'r2' }]]],
    ['G09: `reason` is missing', tested({ ...failing, reason: undefined })],
    ['G09: `checks[0].status` is missing', tested({ checks: [{ id: 'unit' }] })],
    ['G09: it fails, but none of its checks does', tested({ ...failing, checks: [check('unit', 'blocked')] })],
    ['G09: it passes, but the required check unit did not', tested({ checks: [check('unit', 'fail')] })],
    ['G13: `outcomes` must not name R9', ['approve', ['plan', { outcomes: ['R9'] }]]],
    ['G13: `outcomes` must not be empty', ['approve', ['plan', { outcomes: [] }]]],
    [
      'G13: the change is not both trivial and technical',
      [...STATES.implemented, 'waive'],
      withContract({ risk: 'trivial' }),
    ],
    [
      'G13: the change is not both trivial and technical',
      [...STATES.implemented, 'waive'],
      withContract({ change_type: 'technical' }),
    ],
    ['G14: `gaps.R2.developer_decision` is missing', tested({ covered: ['R1'], gaps: { R2: {} } })],
    ['G15: `outcomes` must not name R9', [...STATES.implemented, ['repair', { outcomes: ['R9'] }]]],
    ['G12: only the architect or the developer may do this', ['block', ['resume', { actor: 'scout' }]]],
  ].map(([said, steps, more]) => ({ said, steps, more })),
)('$said', ({ said, steps, more }) => {
  expect(run(steps, more).breach).toMatchObject({
    index: steps.length - 1,
    message: expect.stringContaining(`breaks ${said}.`),
  });
});

describe('a record', () => {
  const faults = (value) =>
    readExported(JSON.stringify(value, null, 1), 'a.json').findings.map(({ line, message }) => `${line} ${message}`);
  const sound = JSON.parse(record());

  test.each([
    [{ events: 1 }, '1 In this record, `schema_version` is missing.'],
    [{ change_id: 1 }, '2 In this record, `change_id` must be text.'],
    [{ record: { contracts: 1 } }, '3 In this record, `contracts` must be a list.'],
    [{ events: 1 }, '2 In this record, `events` must be a list.'],
    [{ contracts: [contract({ requirements: [] })] }, '`contracts[0].requirements` must not be empty.'],
    [
      { contracts: [contract({ requirements: [requirement('R1', { kind: 'x' })] })] },
      '"confirmed" or "existing" or "delegated" or "unknown".',
    ],
    [{ scope: { production: [] }, record: sound }, '3 In this record, `scope.production` must not be empty.'],
    [{ scope: { production: 'src' }, ...sound }, '`scope.production` must be a list.'],
  ])('names its fault (%#)', (value, said) => {
    expect(faults(value).join('\n')).toContain(said);
  });

  test.each([
    [1, ['..', 'a/../..', 'C:\\src', './', '.git', 'a/.omp/b']],
    [0, ['..a', '.a', 'a.', 'src/c:d', 'my.git', '.github']],
  ])('has %i faults with each of the scopes %j', (count, paths) => {
    const counts = paths.map((path) => faults({ ...sound, scope: { production: [path], tests: [] } }).length);
    expect(counts).toEqual(paths.map(() => count));
  });

  test.each([
    { production: ['lib', 'src/a'], tests: ['test', 'src'] },
    { production: ['src'], tests: [], documentation: ['./src'] },
    { production: ['src'], tests: ['test'], documentation: ['test/a.md'] },
  ])('cannot have the scope %j', (scope) => {
    expect(faults({ scope, ...sound })).toEqual(['2 In this record, `scope` has a path in two of its groups.']);
  });

  test('has the lines of its own keys, also when it is wrapped', () => {
    expect(readExported(JSON.stringify({ scope: null, record: sound }, null, 1), 'a.json').lineOf('change_id')).toBe(5);
  });
});
