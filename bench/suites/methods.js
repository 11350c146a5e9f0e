// Both process gates on one delivery, among few work items and among many, for each methodology besides DAE.
import { join } from 'node:path';
import { action, bareNode, cli } from '../contenders.js';
import { commit, git, pullRequest } from '../repository.js';

const GATES = ['handoff-gate', 'ontology-check'];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const lines = (count, write) => `${times(count, write).join('\n')}\n`;
const two = (number) => String(number).padStart(2, '0');
const prose = (seed) => `The customer of order ${seed} sees the total, the tax and the day of delivery before paying.`;
const code = (n) => ({ [`src/order-${n}.ts`]: lines(150, (line) => `export const price${line} = ${line * n};`) });
const tests = (n, count) => ({
  [`test/order-${n}.test.ts`]: lines(
    count,
    (at) => `test('case ${at}', () => {\n  expect(price${at}).toBe(${at * n});\n});`,
  ),
});

/** Each gives the nth item as the commits that deliver it, and the branch that they are on. */
function story(n) {
  const folder = `specs/order-${n}`;
  const scenario = (tag) =>
    `  @use-case @${tag}\n  Scenario: ${tag} ${n}\n    Given an order\n    When it is paid\n    Then it ships\n`;
  const feature = (rule) => [
    `${folder}/r-${rule}.feature`,
    `# Rule: R-${two(rule)}\nFeature: Rule ${rule}\n${['nominal', 'violation', 'limit'].map(scenario).join('\n')}`,
  ];
  const issue = (rule) => [
    `r-${rule}`,
    { issue: n * 10 + rule, feature: feature(rule)[0], level: 'use-case', rule: `R-${two(rule)}` },
  ];
  const spec = {
    '.atdd-pipeline.json': '{ "version": 1 }\n',
    [`${folder}/context.md`]: `# order-${n}\n${lines(20, prose)}## Business rules\n${lines(6, (rule) => `- R-${two(rule)}: ${prose(rule)}`)}`,
    ...Object.fromEntries(times(6, feature)),
    [`${folder}/review.md`]: `${lines(30, prose)}VERDICT: OK\n`,
    [`${folder}/issues.json`]: JSON.stringify({ scenarios: Object.fromEntries(times(6, issue)) }, null, 2),
  };
  const merged = times(6, (rule) => [`green(R-${two(rule)}): rule ${rule}`, { ...tests(n, rule), ...code(n) }]);
  return {
    branch: `atdd/order-${n}/integration`,
    commits: [
      ['Specify', spec],
      ...merged,
      ['Verify', { [`${folder}/verify.md`]: `${lines(30, prose)}VERDICT: OK\n` }],
    ],
  };
}

function record(n) {
  const ids = times(8, (id) => `R${id}`);
  const contract = {
    revision: 1,
    intent: prose(n),
    rationale: prose(n),
    risk: 'standard',
    change_type: 'business',
    vocabulary: { order: prose(n) },
    architecture: [prose(n)],
    requirements: ids.map((id) => ({ id, statement: prose(id), source: 'chat', in_scope: true, kind: 'confirmed' })),
    invariant_ids: ['R1'],
    required_checks: ['unit'],
  };
  const steps = [
    ['approve_contract', 'developer', { teach_back: prose(n) }],
    ['submit_implementation', 'implementer', { outcomes: ids }],
    [
      'submit_business_review',
      'business_reviewer',
      { alignment: 'aligned', review_order: 'scenarios_then_implementation', scenario_basis: 'contract', findings: [] },
    ],
    ['provisionally_approve', 'developer', { dispositions: {} }],
    [
      'submit_tests',
      'test_engineer',
      { status: 'pass', covered: ids, checks: [{ id: 'unit', status: 'pass', evidence: 'log' }] },
    ],
    ['accept', 'developer', { code_review: prose(n) }],
  ];
  const common = {
    revision: 1,
    candidate: 'A',
    source: 'chat',
    presented_by: 'architect',
    evidence: prose(n),
    delivery: 'd',
    report: 'r',
  };
  const events = steps.map(([type, actor, more]) => ({ type, actor, decision: type, ...common, ...more }));
  const text = JSON.stringify({ schema_version: 2, change_id: `order-${n}`, contracts: [contract], events }, null, 2);
  return {
    branch: 'topic',
    commits: [
      ['Implement', code(n)],
      ['Accept', { ...tests(n, 8), [`.agad/order-${n}.json`]: text }],
    ],
  };
}

/** Five stories to a sprint, so the one that is delivered brings the final gate. */
function sprintStory(n) {
  const [sprint, place] = [Math.ceil(n / 5), ((n - 1) % 5) + 1];
  const [top, id] = [`docs/agents/sprint${sprint}`, `S${sprint}-${two(place)}`];
  const folder = `${top}/${id.toLowerCase()}-order`;
  const page = (type, titles, body) =>
    `---\ntype: ${type}\nstage: "2"\n---\n${titles.map((title) => `## ${title}\n${lines(5, prose)}`).join('')}${body}`;
  const name = (at) => `\`test/order-${n}.test.ts::case ${at}\``;
  const boxes = (mark) =>
    lines(12, (at) => `${at % 4 === 1 ? `## T${Math.ceil(at / 4)}\n` : ''}- [${mark}] ${name(at)} — ${prose(at)}`);
  const block = (role, status) =>
    `## ${id} · attempt 1 · ${role} · 2030-01-01T00:00:00Z\nstatus: ok\n${lines(5, prose)}${status ? lines(12, (at) => `| ${name(at)} | ${status} | |`) : ''}`;
  const red = block('red-worker', 'FAIL');
  const planned = {
    [`${top}/stories.md`]: page(
      'stories',
      ['Sprint goal', 'Sprint demo', 'Definition of Done', 'Out of scope', 'Story dependency graph', 'User stories'],
      lines(place, (at) => `### S${sprint}-${two(at)}\n${lines(10, prose)}`),
    ),
    [`${top}/plan.md`]: page(
      'sprint-plan',
      ['Sprint goal', 'Critical path', 'Cross-cutting gates', 'Waves'],
      `| Wave | Stories |\n${lines(place, (at) => `| ${at} | S${sprint}-${two(at)} |`)}`,
    ),
    [`${folder}/tasks.md`]: page('tasks', ['T1', 'T2', 'T3'], ''),
    [`${folder}/validate.md`]: page('validate', ['Pre-flight', 'Final sign-off'], ''),
    [`${folder}/plan.md`]: page('plan', [], boxes(' ')),
  };
  const output =
    red +
    block('scaffolder') +
    block('green-worker', 'PASS') +
    block('structural-reviewer') +
    (place === 5 ? block('final-gate') : '');
  const green = {
    ...code(n),
    [`${folder}/plan-ready.md`]: page('plan-ready', [], boxes('x')),
    [`${folder}/output.md`]: output,
  };
  return {
    branch: 'topic',
    commits: [
      ['Plan', planned],
      ['RED', { ...tests(n, 12), [`${folder}/output.md`]: red }],
      ['GREEN', green],
    ],
  };
}

function ticket(n) {
  const id = `FEAT-${String(n).padStart(3, '0')}`;
  const items = (family, count) => lines(count, (at) => `- ${family}-${two(at)}: ${prose(at)}`);
  const documents = (entries) =>
    Object.fromEntries(
      Object.entries(entries).map(([stem, text]) => [
        `docs/daw/${stem}-${id}.md`,
        `# ${id}\n${lines(100, prose)}${text}`,
      ]),
    );
  const ids = items('FR', 8) + items('AC', 10);
  const commits = [
    ['Plan', documents({ 'prd/prd': ids, 'specs/spec': ids + lines(200, prose), 'security/threat': '' })],
    ['Code', { ...code(n), ...tests(n, 10) }],
    [
      'Report',
      {
        ...documents({ 'security/sast': 'Result: PASSED\n', 'reports/verify': `${ids}Result: PASSED\n` }),
        'CHANGELOG.md': id,
      },
    ],
  ];
  return {
    branch: `feat/${id}-order`,
    commits: commits.map(([subject, files]) => [`${subject}\n\nRefs: ${id}\nAI-full: yes`, files]),
  };
}

const METHODOLOGIES = { 'agentic-atdd': story, AGAD: record, 'agentic-agile': sprintStory, DAW: ticket };

function delivery(dir, make, count) {
  const earlier = times(count - 1, make).flatMap(({ commits }) =>
    commits.flatMap(([, files]) => Object.entries(files)),
  );
  const { branch, commits } = make(count);
  pullRequest(dir, Object.fromEntries(earlier), commits[0][1], branch);
  git(dir, 'commit', '-q', '--amend', '-m', commits[0][0]);
  for (const [message, files] of commits.slice(1)) commit(dir, files, message);
  return dir;
}

function isDelivered({ gates }) {
  return gates.every(
    ({ verdict, findings, details }) => verdict === 'pass' && !findings.length && details.items.length === 1,
  );
}

export default function* cases({ scratch, wanted }) {
  for (const [methodology, make] of Object.entries(METHODOLOGIES)) {
    for (const count of [20, 1000]) {
      const name = `${methodology}, a delivery among ${count} items`;
      if (!wanted(name)) continue;
      const dir = delivery(join(scratch, `${methodology}-${count}`), make, count);
      const both = action(dir, 'suite', { inputs: { gates: GATES.join(' ') } });
      yield { name, contenders: [cli(dir, GATES, isDelivered), both, bareNode] };
    }
  }
}
