import { parseYaml } from '../../src/policy/yaml.js';
import { panelErrors } from '../../src/process/dae/claims.js';
import { decisionNumber } from '../../src/process/dae/decisions.js';
import { handoffFindings } from '../../src/process/dae/documents.js';
import { isHandoffIn, readHandoff, recordsOf, stampOf } from '../../src/process/dae/handoff.js';
import { bareSlug, nameIn, namesOf, resolveFeature, resolvePath } from '../../src/process/dae/layout.js';
import { manifestFindings } from '../../src/process/dae/manifest.js';
import { readRoadmap } from '../../src/process/dae/roadmap.js';
import { handoffText, MANIFEST } from './dae-sample.js';

const handoffOf = (text) => ({ file: 'h.md', fields: readHandoff(text, 'h.md') });

describe('a handoff', () => {
  const recordOf = (fields) => recordsOf([handoffOf(handoffText(6, fields))])[0];

  test.each([
    ['a/2030-01-02T0304-x.md', '20300102030400'],
    ['x-2030-01-02t03:04:05.md', '20300102030405'],
    ['2030-01-02_030405.md', '20300102030405'],
    ['2030-01-02-03.04-x.md', '20300102030400'],
    ['2030-01-02-12345.md', '20300102000000'],
    ['2030-01-02/verify.md', '~'],
  ])('%s is dated %s', (path, stamp) => {
    expect(stampOf(path)).toBe(stamp);
  });

  test('is Markdown, directly in `handoffs`', () => {
    const paths = ['f/handoffs/a.MD', 'f/handoffs/a.md.txt', 'f/handoffs/old/a.md', 'g/handoffs/a.md'];
    expect(paths.map((path) => isHandoffIn('f', path))).toEqual([true, false, false, false]);
  });

  test.each([
    ['# T\n  \n```yml\n--- \na: 1\n---\n```', 5],
    ['```YAML\na: 1', 2],
    ['```yaml5\na: 1\n```', undefined],
    ['```kyaml\na: 1\n```', undefined],
    ['# T', undefined],
  ])('%j has its key on line %s', (text, line) => {
    expect(readHandoff(text, 'h.md')?.get('a').line).toBe(line);
  });

  test('is a record', () => {
    expect(recordOf({ agent_id: '[a, {b: 1}, c]' })).toEqual({
      stage: '6',
      file: 'h.md',
      line: 3,
      verdict: 'pass',
      gaps: [],
      actor: 'a + c',
      alsoDid: [],
    });
    expect(recordOf({ checkpoint: 'null' }).stage).toBe('off-pipeline');
  });

  test.each([
    [['5'], ['Implement & refine', 'refine, engineer:implement', 'refine and kit.implement', 'implement/refine']],
    [[], ['implement', 'reimplement+refine', 'implementer+refine', undefined]],
  ])('tells by its skills that the agent also did %j', (stages, skills) => {
    expect(skills.map((skill) => recordOf({ skill }).alsoDid)).toEqual(skills.map(() => stages));
  });

  test('names each of its gaps', () => {
    const exit_criteria = '\n  - bare words\n  - {met: no}\n  - {criterion: Fine, met: yes}';
    expect(recordOf({ status: 'partial', exit_criteria, gauntlet_rounds: '[{}]' }).gaps).toEqual([
      { line: 4, text: 'its status is "partial"' },
      { line: 6, text: '`met` is missing for "bare words"' },
      { line: 7, text: '`met` is "no" for "a criterion"' },
      { line: 15, text: '`stopped_by` of its last gauntlet round is missing, not "clear"' },
    ]);
  });

  test('lacks fields, and the evidence of a tool', () => {
    const text = `---
checkpoint: 2
exit_criteria:
  - {criterion: A, met: true, verified_by: tool}
  - {criterion: B, met: true, verified_by: tool, evidence: 3 passed}
  - {criterion: C, met: false, verified_by: tool}
---`;
    expect(handoffFindings(handoffOf(text)).map(({ line, message }) => `${line} ${message}`)).toEqual([
      '1 `skill`, `agent_id`, `started`, `ended`, `artifacts`, `human_action_needed`, `recommended_next` and `status` are missing.',
      '4 The criterion "A" is verified by a tool, but has no `evidence`.',
    ]);
  });

  test.each([
    [1, ['n/a', 'TBD.', 'todo!!', 'open', 'not applied', 'not yet applied', '???']],
    [0, ['open to the owner', 'left open', '{what: applied}']],
  ])("leaves %i of a panel's errors unanswered", (count, dispositions) => {
    const unanswered = (disposition) => {
      const panel_findings = `\n  - severity: error\n    accepted: no\n    disposition: ${disposition}`;
      const handoffs = [handoffOf(handoffText(4, { panel_findings }))];
      return panelErrors(handoffs, recordsOf(handoffs), false).length;
    };
    expect(dispositions.map(unanswered)).toEqual(dispositions.map(() => count));
  });
});

test.each([
  ['adr/0012-queues.md', 12],
  ['docs/ADRs/payments/12.adoc', 12],
  ['docs/decision-records/12-03-x.rst', 12],
  ['ADR_12 queues.txt', 12],
  ['docs/adr12.md', 12],
  ['docs/adr/2030-01-02-queues.md', undefined],
  ['docs/adr/1234567.md', undefined],
  ['docs/adr-1234567.md', undefined],
  ['docs/adr/a/b/12.md', undefined],
  ['docs/adr/12/notes.md', undefined],
  ['docs/adr-12/notes.md', undefined],
  ['docs/madr/12.md', undefined],
  ['docs/madr-12.md', undefined],
  ['docs/adr/12.md.png', undefined],
])('%s is the decision record %s', (path, number) => {
  expect(decisionNumber(path)).toBe(number);
});

describe('names of features', () => {
  const features = ['007-login', '008-login', 'login', '010-pay-2-x', 'cart-3-y'].map((id) => ({ id }));

  test.each([
    ['login', ['login']],
    ['7', ['007-login']],
    ['features/007-login/feature.md', ['007-login']],
    ['features/008-login/', ['008-login']],
    ['0010', ['010-pay-2-x']],
    ['pay-2-x', ['010-pay-2-x']],
    ['1', []],
    ['NaN', []],
  ])('%s means %j', (reference, ids) => {
    expect(resolveFeature(features, reference).map(({ id }) => id)).toEqual(ids);
  });

  test('a number counts only at the start', () => {
    expect([bareSlug('cart-3-y'), nameIn('a100'), nameIn('007a'), namesOf(features[4])]).toEqual([
      'cart-3-y',
      'a100',
      '007a',
      ['cart-3-y'],
    ]);
  });
});

test.each([
  [' docs\\work/ ', 'app/docs/work'],
  ['..', ''],
  ['../..a', '..a'],
  ['a/~b:c', 'app/a/~b:c'],
  ...['../..', '../../a', ' /etc', '\\a', '~/a', 'C:\\a', 'https://example.com', 7].map((path) => [path, undefined]),
])('in the manifest of app/, %j is %j', (written, path) => {
  expect(resolvePath('app', written)).toBe(path);
});

describe('the roadmap', () => {
  const read = (body) => readRoadmap(`<!--DAE-ROADMAP-->\n${body}\n<!--/DAE-ROADMAP-->`, 'roadmap.md');

  test('gives each item its horizon and fields', () => {
    const items = read(
      '- [ ] Loose id:none\n##  Next up\n### later\na ## now\n*  [X] **Pay** `id:pay` priority: 12 feature:features/001-pay/ priority:3\n' +
        '  - [ ] A note\n- [ ] `id:ship` status: area:x',
    );
    expect(
      items.map(({ fields, ...item }) => ({ ...item, line: fields.line, status: fields.get('status').text })),
    ).toEqual([
      { title: 'Loose id:none', priority: 99, feature: '', line: 2 },
      { title: 'Pay', horizon: 'next', id: 'pay', priority: 12, feature: '001-pay', line: 6 },
      { title: '', horizon: 'next', id: 'ship', priority: 99, feature: '', line: 8 },
    ]);
  });

  test.each(['<!-- DAE-ROADMAP -->', 'x\n<!-- /DAE-ROADMAP -->', '<!-- /DAE-ROADMAP -->\n<!-- DAE-ROADMAP -->'])(
    '%j is not read',
    (text) => {
      expect(readRoadmap(text, 'roadmap.md')).toBeUndefined();
    },
  );
});

describe('the manifest', () => {
  const findings = (text) => manifestFindings({ root: '' }, 'manifest.yml', parseYaml(text, 'manifest.yml'));
  const said = (text) =>
    findings(text).map(({ severity, line, message, fix }) => `${severity} ${line} ${message} ${fix}`);

  test('with every key right has no finding', () => {
    const text = `methodology_version: 0.1
features_root: work
roadmap: {type: other, platform: wiki, ref: a page, access: MCP}
tracker: {type: Jira}
team: {default_roles: [Verifier]}
verification: {enforce_independence: yes}
mutation: {cadence: per_merge, default_per_feature: opt_in}
autonomy: {default_level: low, stuck_loop_threshold: 2}
acceptance: {impact_analysis: off, fixture_parity: {check: make parity}}
agentic_summary: {format: markdown}
validation: {feature_flags: {tool: unleash}, clis: {available: [gh], suggested: []}}
infra:
  default_teardown: always
  web: {health: {type: http, url: /health}, start: {command: make web}, teardown: session-end}
infra_quirks: {runtime_pins: {}, recovery_commands: {}, framework_constraints: [a], port_map_file: a, worktree_preview: b}
repos: [{name: app}]
quality_thresholds: {crap_max: 30, coverage_min: 80}
`;
    expect(said(text)).toEqual([]);
  });

  test('with every key wrong is told what each must be', () => {
    const text = `methodology_version: 3
paths: {features: /work}
roadmap: {type: wall}
tracker: {type: wall}
team: {default_roles: all}
mutation: {cadence: daily, default_per_feature: sometimes}
autonomy: {default_level: total, stuck_loop_threshold: 1}
acceptance: {impact_analysis: maybe, fixture_parity: {check: " "}}
agentic_summary: {format: html}
validation: {feature_flags: {tool: ours}, clis: {available: gh, suggested: [1]}}
infra:
  default_teardown: never
  web: {health: {type: http}, start: {command: a}}
  db: {health: {type: process}, start: {command: a}}
  job: {health: {type: command}, start: {command: a}}
  my_cache: {health: {type: ping}}
infra_quirks: {runtime_pins: [], recovery_commands: a, framework_constraints: a, port_map_file: 1, worktree_preview: 1}
repos: [{quality_thresholds: {crap_max: 1}}]
quality: {mutation: {threshold: 0.8}}
`;
    expect(said(text).join('\n')).toMatchSnapshot();
  });

  test('with a roadmap elsewhere must say how to reach it', () => {
    const text = MANIFEST.replace('type: local', 'type: other\n  access: phone');
    expect(said(text)).toEqual([
      'warning 2 `roadmap.platform` is missing. Add it, and set it to text.',
      'warning 2 `roadmap.url` is missing. Add it, and set it to text.',
      'warning 4 `roadmap.access` is not one of mcp, cli, api. Make it one of mcp, cli, api.',
    ]);
  });

  test.each([
    ['verification: {enforce_independence: yes}', ['team.default_roles']],
    ['verification: {enforce_independence: false}', []],
    ['infra: {db: {health: {type: tcp, port: 1}, start: {command: a}}}', []],
    ['infra: [a]\nrepos: a\nquality_thresholds: [a]\nteam:\n  default_roles:', []],
  ])('with %j is wrong in %j', (text, keys) => {
    expect(findings(`${MANIFEST}${text}\n`).map(({ subject }) => subject)).toEqual(keys);
  });
});
