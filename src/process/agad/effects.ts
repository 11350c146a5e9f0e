import * as v from 'valibot';
import type { Data } from '../../policy/schema.js';
import type { Contract } from './record.js';
import {
  activeIds,
  demand,
  demandExactly,
  demandFresh,
  demandWithin,
  fields,
  outside,
  type Round,
  type Run,
  type State,
} from './run.js';
import { filledList, list, listWithIds, mapOf, oneOf, revision, shape, text } from './shapes.js';

/** A run in a state that has an approved contract and a candidate. */
export type Bound = Run & { contract: Contract; round: Round };

const presented_by = oneOf('architect');
const status = oneOf('pass', 'fail', 'blocked');

export function approveContract(event: Data, run: Run): void {
  const contract = run.contracts.get(fields(event, { revision, presented_by, teach_back: text }).revision);
  demand(contract, 'no contract has its `revision`');
  demand(contract.revision >= (run.contract?.revision ?? 0), 'a later revision was approved before', 'G08');
  const active = activeIds(contract);
  demand(active.length, 'no requirement of the contract is in scope');
  demandWithin('invariant_ids', contract.invariant_ids, active, 'G05');
  for (const requirement of contract.requirements) {
    const owner = `requirement ${requirement.id}`;
    if (!requirement.in_scope) {
      const exclusion = { exclusion_decision: oneOf(event.decision as string), exclusion_reason: text, revisit: text };
      fields(requirement, exclusion, { owner, law: 'G04' });
      continue;
    }
    demand(requirement.kind !== 'unknown', `${owner} is in scope and still unknown`, 'G04');
    if (requirement.kind !== 'delegated') continue;
    const delegation = { owner: oneOf('architect', 'implementer', 'test_engineer'), bounds: text, escalation: text };
    fields(requirement, delegation, { owner, law: 'G06' });
  }
  run.contract = contract;
}

export function submitImplementation(event: Data, run: Bound): void {
  const { candidate, outcomes } = fields(event, { candidate: text, outcomes: list, evidence: text });
  demandFresh(run, 'candidate', candidate, 'G08');
  demandExactly('outcomes', outcomes, activeIds(run.contract));
  const choice = shape({ owner: text, choice: text, rationale: text });
  const choices = fields(event, { delegated_choices: v.optional(mapOf(choice), {}) }, { law: 'G06' }).delegated_choices;
  const delegated = run.contract.requirements.filter(({ in_scope, kind }) => in_scope && kind === 'delegated');
  demandExactly(
    'delegated_choices',
    [...choices.keys()],
    delegated.map(({ id }) => id),
    'G06',
  );
  for (const { id, owner } of delegated)
    demand(choices.get(id)?.owner === owner, `the choice for ${id} belongs to the ${owner}`, 'G06');
  run.round = { candidate, findings: new Map(), gaps: new Map() };
}

const finding = shape({
  id: text,
  scenario: text,
  evidence: text,
  impact: text,
  question: text,
  classification: oneOf('violation', 'new_scenario', 'ambiguity', 'risk'),
  requirements: list,
});

export function submitReview(event: Data, { contract, round }: Bound): void {
  const { alignment, findings } = fields(event, {
    evidence: text,
    alignment: oneOf('aligned', 'misaligned', 'uncertain'),
    review_order: oneOf('scenarios_then_implementation'),
    scenario_basis: text,
    findings: listWithIds(finding),
  });
  demand(alignment === 'aligned' || findings.length, `it is ${alignment}, but has no finding`);
  demandWithin(
    'requirements',
    findings.flatMap(({ requirements }) => requirements),
    activeIds(contract),
  );
  for (const { id, classification, requirements } of findings) {
    demand(classification !== 'violation' || requirements.length, `the violation ${id} names no requirement`);
    round.findings.set(id, classification);
  }
}

export function waiveReview(event: Data, { contract }: Bound): void {
  demand(
    contract.risk === 'trivial' && contract.change_type === 'technical',
    'the change is not both trivial and technical',
  );
  fields(event, { presented_by, reason: text, no_business_change: oneOf(true), no_architecture_change: oneOf(true) });
}

export function approveProvisionally(event: Data, { round }: Bound): void {
  const disposition = shape({ reason: text, action: oneOf('resolved', 'excluded', 'accepted_risk') });
  const { dispositions } = fields(event, { presented_by, dispositions: mapOf(disposition) });
  demandExactly('dispositions', [...dispositions.keys()], [...round.findings.keys()]);
  for (const [id, each] of dispositions) {
    const isResolved = each.action === 'resolved';
    demand(
      isResolved || round.findings.get(id) !== 'violation',
      `${id} is a violation, which only a repair or a new contract settles`,
    );
    fields(each, { [isResolved ? 'evidence' : 'revisit']: text }, { owner: `the disposition of ${id}` });
  }
}

export function approveGap(event: Data, { contract, round }: Bound): void {
  const { outcomes } = fields(event, { outcomes: filledList, reason: text, impact: text, revisit: text });
  demandWithin('outcomes', outcomes, outside(activeIds(contract), contract.invariant_ids));
  for (const id of outcomes) round.gaps.set(id, event.decision);
}

export function submitTests(event: Data, run: Bound): State {
  const { contract, round } = run;
  const checks = listWithIds(shape({ id: text, status, evidence: text }));
  const tests = fields(event, { evidence: text, status, covered: list, checks, delivery: text, report: text });
  demandWithin('covered', tests.covered, activeIds(contract));
  demandWithin(
    'checks',
    tests.checks.map(({ id }) => id),
    contract.required_checks,
  );
  for (const key of ['delivery', 'report'] as const) {
    demandFresh(run, key, tests[key], 'G08');
    round[key] = tests[key];
  }
  if (tests.status === 'blocked') {
    fields(event, { reason: text, owner: text, next_action: text }, { law: 'G12' });
    return 'blocked';
  }
  if (tests.status === 'fail') {
    fields(event, { reason: text });
    demand(
      tests.checks.some((check) => check.status === 'fail'),
      'it fails, but none of its checks does',
    );
    return 'test_failed';
  }
  const [unpassed] = outside(
    contract.required_checks,
    tests.checks.filter((check) => check.status === 'pass').map(({ id }) => id),
  );
  demand(unpassed === undefined, `it passes, but the required check ${unpassed} did not`);
  const [untested] = outside(contract.invariant_ids, tests.covered);
  demand(untested === undefined, `the invariant ${untested} is not covered`, 'G05');
  const { gaps } = fields(event, { gaps: v.optional(mapOf(shape({ developer_decision: text })), {}) }, { law: 'G14' });
  demandExactly('gaps', [...gaps.keys()], outside(activeIds(contract), tests.covered), 'G14');
  for (const [id, gap] of gaps) {
    demand(
      gap.developer_decision === round.gaps.get(id),
      `the gap of ${id} does not cite the developer's latest approval of it`,
      'G14',
    );
  }
  return 'tested';
}

export function accept(event: Data, { round }: Bound): void {
  fields(event, {
    delivery: oneOf(round.delivery as string),
    report: oneOf(round.report as string),
    code_review: text,
  });
}

export function planTests(event: Data, { contract }: Bound): void {
  const { outcomes } = fields(event, { artifact_kind: oneOf('scenario_plan'), outcomes: filledList, evidence: text });
  demandWithin('outcomes', outcomes, activeIds(contract));
}

/** A repair of the code, or a correction of the tests. */
export function requestFix(event: Data, { contract }: Bound): void {
  const { outcomes } = fields(event, {
    reason: text,
    changes_business_semantics: oneOf(false),
    outcomes: filledList,
    evidence: text,
  });
  demandWithin('outcomes', outcomes, activeIds(contract));
}

export function giveReason(event: Data): void {
  fields(event, { reason: text });
}

export function block(event: Data): void {
  fields(event, { reason: text, owner: text, next_action: text });
}
