import { expectWording } from '../process/wording.js';
import { repoWith } from '../support/repo.js';
import { ACCEPTED, acceptedWith, contract, onCandidate, record, requirement } from './agad-sample.js';

const second = (more) => ({ contracts: [contract({ requirements: [requirement('R1'), requirement('R2', more)] })] });
const trivial = { contracts: [contract({ risk: 'trivial', change_type: 'technical' })] };
const two = { contracts: [contract(), contract({ revision: 2 })] };
const delegated = second({ kind: 'delegated', owner: 'implementer', bounds: 'Rounding', escalation: 'Ask' });
const excluded = { in_scope: false, exclusion_decision: 'D1', exclusion_reason: 'Later', revisit: 'May' };
const choice = (owner) => ({ delegated_choices: { R2: { owner, choice: 'Half up', rationale: 'Usual' } } });
const finding = (classification, requirements = ['R1']) => ({
  findings: [{ id: 'F1', scenario: 's', evidence: 'e', impact: 'i', question: 'q', classification, requirements }],
});
const disposed = (action, more) => ({ dispositions: { F1: { reason: 'r', action, ...more } } });
const upTo = (name, ...rest) => [...ACCEPTED.slice(0, ACCEPTED.indexOf(name) + 1), ...rest];
const failing = { status: 'fail', reason: 'Sum', checks: [{ id: 'unit', status: 'fail', evidence: 'run' }] };
const again = { delivery: 'd2', report: 'r2' };
const gapped = (decision) => ['tests', { covered: ['R1'], gaps: { R2: { developer_decision: decision } } }];

/** Title, steps, the state that they reach, the rest of the record. */
const VALID = [
  ['the plain path', ACCEPTED, 'accepted'],
  ['no events', [], 'dialogue'],
  ['a waived review', ['approve', 'implement', 'waive', 'provisional', 'tests', 'accept'], 'accepted', trivial],
  ['an early test plan', ['approve', 'plan'], 'authorized'],
  ['a delegated choice', acceptedWith({ implement: choice('implementer') }), 'accepted', delegated],
  [
    'an exclusion',
    ['approve', ['implement', { outcomes: ['R1'] }]],
    'implemented',
    second({ ...excluded, kind: 'unknown' }),
  ],
  [
    'an accepted risk',
    acceptedWith({ review: finding('risk'), provisional: disposed('accepted_risk', { revisit: 'May' }) }),
    'accepted',
  ],
  ['an approved gap', upTo('provisional', 'gap', gapped('D5'), 'accept'), 'accepted'],
  [
    'a repair',
    upTo('provisional', ['tests', failing], 'repair', ...onCandidate('B', ['implement', 'review', 'provisional'])),
    'test_authorized',
  ],
  [
    'a test correction, which keeps the gap',
    upTo(
      'provisional',
      'gap',
      ['tests', failing],
      'correct',
      ['tests', { ...gapped('D5')[1], ...again }],
      ['accept', again],
    ),
    'accepted',
  ],
  ['the same revision approved again', ['approve', 'revise', ...ACCEPTED], 'accepted'],
  ['a block and a resumption', ['approve', 'block', 'resume'], 'dialogue'],
  [
    'blocked tests',
    upTo('provisional', ['tests', { status: 'blocked', reason: 'r', owner: 'o', next_action: 'n' }]),
    'blocked',
  ],
  ['a cancellation', ['approve', 'block', 'cancel'], 'cancelled'],
];

/** Title, steps of which the last is at fault, the start of what is said, the rest of the record. */
const INVALID = [
  ['an agent approves', [['approve', { actor: 'architect' }]], 'G01: only the developer'],
  ['an agent cancels', [['cancel', { actor: 'architect' }]], 'G01: only the developer'],
  ['code before the contract', ['implement'], 'G02: it needs the state authorized'],
  ['no teach-back', [['approve', { teach_back: ' ' }]], 'G02: `teach_back` must not be blank'],
  ['no such revision', [['approve', { revision: 7 }]], 'G02: no contract'],
  ['a revision as text', [['approve', { revision: '1' }]], 'G02: `revision` must be a number'],
  [
    'nothing in scope',
    ['approve'],
    'G02: no requirement',
    { contracts: [contract({ requirements: [requirement('R1', excluded)] })] },
  ],
  ['an unknown type', [['approve', { type: 'constructor' }]], 'G02: "constructor" is no type'],
  ['an unknown actor', [['approve', { actor: 'boss' }]], 'G02: `actor` must be'],
  ['an outcome left out', ['approve', ['implement', { outcomes: ['R1'] }]], 'G02: `outcomes` lacks R2'],
  ['no evidence', ['approve', ['implement', { evidence: undefined }]], 'G02: `evidence` is missing'],
  ['tests before the review', upTo('implement', 'tests'), 'G03: it needs the state test_authorized'],
  ['tests before the approval', upTo('review', 'tests'), 'G03: it needs'],
  ['approval before the review', upTo('implement', 'provisional'), 'G03: it needs'],
  [
    'an unknown in scope',
    ['approve'],
    'G04: requirement R2 is in scope and still unknown',
    second({ kind: 'unknown' }),
  ],
  [
    "another decision's exclusion",
    ['approve'],
    'G04: in requirement R2, `exclusion_decision`',
    second({ ...excluded, exclusion_decision: 'D9' }),
  ],
  [
    'an excluded invariant',
    ['approve'],
    'G05: `invariant_ids`',
    { contracts: [contract({ requirements: [requirement('R1', excluded), requirement('R2')] })] },
  ],
  ['an untested invariant', upTo('provisional', ['tests', { covered: ['R2'] }]), 'G05: the invariant R1'],
  [
    'an unbounded delegation',
    ['approve'],
    'G06: in requirement R2, `bounds`',
    second({ kind: 'delegated', owner: 'architect' }),
  ],
  ['an untold choice', upTo('implement'), 'G06: `delegated_choices` lacks R2', delegated],
  ["another role's choice", ['approve', ['implement', choice('architect')]], 'G06: the choice for R2', delegated],
  [
    'the implementer reviews',
    upTo('implement', ['review', { actor: 'implementer' }]),
    'G07: only the business_reviewer',
  ],
  [
    'a review that starts from the code',
    upTo('implement', ['review', { review_order: 'code' }]),
    'G07: `review_order`',
  ],
  ['doubt without a finding', upTo('implement', ['review', { alignment: 'uncertain' }]), 'G07: it is uncertain'],
  ['an unclassified finding', upTo('implement', ['review', finding('nit')]), 'G07: `findings[0].classification`'],
  ['a violation of nothing', upTo('implement', ['review', finding('violation', [])]), 'G07: the violation F1'],
  [
    'a finding about a stranger',
    upTo('implement', ['review', finding('risk', ['R9'])]),
    'G07: `requirements` must not name R9',
  ],
  ['no disposition', upTo('implement', ['review', finding('risk')], 'provisional'), 'G07: `dispositions` lacks F1'],
  [
    'dispositions as a list',
    upTo('review', ['provisional', { dispositions: [] }]),
    'G07: `dispositions` must be an object',
  ],
  [
    'a violation waved through',
    upTo('implement', ['review', finding('violation')], ['provisional', disposed('excluded', { revisit: 'May' })]),
    'G07: F1 is a violation',
  ],
  [
    'a resolution without evidence',
    upTo('implement', ['review', finding('risk')], ['provisional', disposed('resolved')]),
    'G07: in the disposition of F1, `evidence`',
  ],
  ['an older revision again', [['approve', { revision: 2 }], 'revise', 'approve'], 'G08: a later revision', two],
  ['a stale revision', [['approve', { revision: 2 }], 'implement'], 'G08: its `revision`', two],
  ['a stale candidate', upTo('implement', ['review', { candidate: 'B' }]), 'G08: its `candidate`'],
  ['a candidate used twice', upTo('implement', 'repair', 'implement'), 'G08: its `candidate` was used before'],
  ['a report used twice', upTo('tests', 'correct', ['tests', { delivery: 'd2' }]), 'G08: its `report` was used before'],
  ['an event after acceptance', [...ACCEPTED, 'revise'], 'G08: no event may follow'],
  ['a revision while blocked', ['block', 'revise'], 'G08: it needs the state'],
  ['acceptance of failed tests', upTo('provisional', ['tests', failing], 'accept'), 'G09: it needs the state tested'],
  [
    'a check that did not run',
    upTo('provisional', ['tests', { checks: [] }]),
    'G09: it passes, but the required check unit',
  ],
  [
    'a check that nobody asked for',
    upTo('provisional', ['tests', { checks: [{ id: 'x', status: 'pass', evidence: 'e' }] }]),
    'G09: `checks` must not name x',
  ],
  ['a failure with no failing check', upTo('provisional', ['tests', { status: 'fail', reason: 'r' }]), 'G09: it fails'],
  ['acceptance of another delivery', upTo('tests', ['accept', { delivery: 'd0' }]), 'G09: `delivery` must be "d1"'],
  ['no code review', upTo('tests', ['accept', { code_review: undefined }]), 'G09: `code_review` is missing'],
  ['no source', [['approve', { source: undefined }]], 'G11: `source` is missing'],
  ['a decision used twice', upTo('review', ['provisional', { decision: 'D1' }]), 'G11: its `decision` was used before'],
  ['a block with no owner', [['block', { owner: undefined }]], 'G12: `owner` is missing'],
  ['a resumption with no block', ['resume'], 'G12: it needs the state blocked'],
  ['blocked tests with no reason', upTo('provisional', ['tests', { status: 'blocked' }]), 'G12: `reason` is missing'],
  ['a waiver for business work', upTo('implement', 'waive'), 'G13: the change is not both'],
  [
    'a waiver that alters the architecture',
    upTo('implement', ['waive', { no_architecture_change: 1 }]),
    'G13: `no_architecture_change` must be true',
    trivial,
  ],
  ['early tests', ['approve', ['plan', { artifact_kind: 'tests' }]], 'G13: `artifact_kind`'],
  ['a gap in an invariant', upTo('provisional', ['gap', { outcomes: ['R1'] }]), 'G14: `outcomes` must not name R1'],
  ['an untold gap', upTo('provisional', ['tests', { covered: ['R1'] }]), 'G14: `gaps` lacks R2'],
  ['a gap that cites an older decision', upTo('provisional', 'gap', 'gap', gapped('D5')), 'G14: the gap of R2'],
  [
    'a gap that a repair voided',
    upTo('provisional', 'gap', 'repair', ...onCandidate('B', ['implement', 'review', 'provisional']), [
      'tests',
      { ...gapped('D5')[1], candidate: 'B' },
    ]),
    'G14: the gap of R2',
  ],
  [
    'a repair that changes meaning',
    upTo('implement', ['repair', { changes_business_semantics: true }]),
    'G15: `changes_business_semantics`',
  ],
  ['a correction before any tests', upTo('implement', 'correct'), 'G16: it needs the state'],
];

const SHAPES = [
  ['another version', { schema_version: 1 }, '`schema_version` must be 2'],
  ['no contract', { contracts: [] }, '`contracts` must not be empty'],
  ['a revision twice', { contracts: [contract(), contract()] }, '`contracts` must not repeat a revision'],
  ['an unknown risk', { contracts: [contract({ risk: 'low' })] }, '`contracts[0].risk` must be "trivial"'],
  ['no vocabulary', { contracts: [contract({ vocabulary: {} })] }, '`contracts[0].vocabulary` must not be empty'],
  ['an id twice', second({ id: 'R1' }), '`contracts[0].requirements` must not repeat an id'],
  [
    'a scope flag as text',
    second({ in_scope: 'true' }),
    '`contracts[0].requirements[1].in_scope` must be true or false',
  ],
  ['an unknown invariant', { contracts: [contract({ invariant_ids: ['R9'] })] }, '`contracts[0]` has an invariant'],
  ...['.', '../x', '/etc', 'a/node_modules'].map((path) => [
    `the scope ${path}`,
    { scope: { production: [path], tests: [] } },
    '`scope.production[0]` must be a file',
  ]),
  ['nested groups', { scope: { production: ['src'], tests: ['src/test/'] } }, '`scope` has a path in two'],
];

let items;
beforeAll(async () => {
  const rows = [...VALID, ...INVALID, ...SHAPES.map(([title, more]) => [title, ACCEPTED, '', more])];
  const files = rows.map(([title, steps, , more], index) => [
    `.agad/${index}.json`,
    record(steps, { ...more, change_id: title }),
  ]);
  const listed = JSON.parse((await repoWith(Object.fromEntries(files)).run('status', '--format', 'json')).out).items;
  items = new Map(rows.map(([title], index) => [title, listed.find(({ id }) => id === title || id === String(index))]));
});

test.each(VALID.map((row) => row.slice(0, 3)))('%s is valid', (title, _, state) => {
  expect(items.get(title).status).toBe(state);
  expect(items.get(title).gaps.filter(({ rule }) => state === 'accepted' || rule !== 'handoff/incomplete')).toEqual([]);
});

test.each(INVALID.map(([title, steps, said, more]) => [title, steps, said, more?.contracts.length ?? 1]))(
  '%s is a breach',
  (title, steps, said, contracts) => {
    expect(items.get(title).gaps).toMatchObject([
      {
        rule: 'agad/invalid-event',
        line: steps.length + contracts + 2,
        message: expect.stringContaining(`breaks ${said}`),
      },
    ]);
  },
);

test('each fault is put in these words', () => {
  const titles = [...INVALID, ...SHAPES].map(([title]) => title);
  expectWording([], ...titles.map((title) => `${title}: ${items.get(title).gaps[0].message}`));
});

test.each(SHAPES)('%s is no valid record', (title, _, said) => {
  expect(items.get(title).gaps).toMatchObject([
    { rule: 'agad/invalid-record', message: expect.stringContaining(said) },
  ]);
});
