export const requirement = (id, more = {}) => ({
  id,
  statement: `Outcome ${id} holds`,
  source: 'dialogue',
  in_scope: true,
  kind: 'confirmed',
  ...more,
});

export const contract = (more = {}) => ({
  revision: 1,
  intent: 'Charge a late fee',
  rationale: 'Loans come back late',
  risk: 'standard',
  change_type: 'business',
  vocabulary: { fee: 'What a late reader owes' },
  architecture: ['Fees live in the billing module'],
  requirements: [requirement('R1'), requirement('R2')],
  invariant_ids: ['R1'],
  required_checks: ['unit'],
  ...more,
});

const bound = { revision: 1, candidate: 'A' };
const developer = { actor: 'developer', source: 'chat' };
const fix = {
  actor: 'architect',
  ...bound,
  reason: 'Wrong sum',
  changes_business_semantics: false,
  outcomes: ['R1'],
  evidence: 'log',
};
const why = { reason: 'Cheap', revisit: 'Next year' };

export const EVENTS = {
  approve: {
    type: 'approve_contract',
    ...developer,
    revision: 1,
    presented_by: 'architect',
    teach_back: 'A fee a day',
  },
  implement: {
    type: 'submit_implementation',
    actor: 'implementer',
    ...bound,
    outcomes: ['R1', 'R2'],
    evidence: 'diff',
  },
  review: {
    type: 'submit_business_review',
    actor: 'business_reviewer',
    ...bound,
    evidence: 'notes',
    alignment: 'aligned',
    review_order: 'scenarios_then_implementation',
    scenario_basis: 'contract',
    findings: [],
  },
  waive: {
    type: 'waive_business_review',
    ...developer,
    ...bound,
    presented_by: 'architect',
    reason: 'A rename',
    no_business_change: true,
    no_architecture_change: true,
  },
  provisional: { type: 'provisionally_approve', ...developer, ...bound, presented_by: 'architect', dispositions: {} },
  gap: { type: 'approve_test_gap', ...developer, ...bound, outcomes: ['R2'], impact: 'Small', ...why },
  tests: {
    type: 'submit_tests',
    actor: 'test_engineer',
    ...bound,
    evidence: 'run',
    status: 'pass',
    covered: ['R1', 'R2'],
    checks: [{ id: 'unit', status: 'pass', evidence: 'run' }],
    delivery: 'd1',
    report: 'r1',
  },
  accept: { type: 'accept', ...developer, ...bound, delivery: 'd1', report: 'r1', code_review: 'Read it' },
  plan: {
    type: 'plan_tests',
    actor: 'test_engineer',
    revision: 1,
    artifact_kind: 'scenario_plan',
    outcomes: ['R1'],
    evidence: 'plan',
  },
  repair: { type: 'request_repair', ...fix },
  correct: { type: 'request_test_correction', ...fix },
  revise: { type: 'revise', actor: 'architect', reason: 'New case' },
  block: { type: 'block', actor: 'scout', reason: 'No access', owner: 'developer', next_action: 'Grant it' },
  resume: { type: 'resume', actor: 'architect', reason: 'Granted' },
  cancel: { type: 'cancel', ...developer, reason: 'Not needed' },
};

export const ACCEPTED = ['approve', 'implement', 'review', 'provisional', 'tests', 'accept'];

/** A step is the name of an event, or `[name, fields]`. Event N is on line N + 3, where there is one contract. */
export function record(steps = ACCEPTED, { contracts = [contract()], ...more } = {}) {
  const events = steps.map((step, index) => {
    const [name, fields] = [step].flat();
    return { ...EVENTS[name], ...(EVENTS[name].actor === 'developer' && { decision: `D${index + 1}` }), ...fields };
  });
  const lines = (values) => values.map((value) => JSON.stringify(value)).join(',\n');
  const top = JSON.stringify({ schema_version: 2, change_id: 'late-fee', ...more }).slice(0, -1);
  return `${top}, "contracts": [\n${lines(contracts)}\n], "events": [\n${lines(events)}\n]}\n`;
}

/** The accepted steps, with other fields in some. */
export const acceptedWith = (changes) => ACCEPTED.map((name) => [name, changes[name]]);

export const onCandidate = (candidate, steps = ACCEPTED) => steps.map((name) => [name, { candidate }]);
