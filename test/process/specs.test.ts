import { readSpec } from '../../src/process/gherkin/spec.js';
import { pullRequest } from '../support/repo.js';
import { CRITERIA, documents, project, SPEC } from './dae-sample.js';
import { audit, brancher, found, says } from './support.js';

const withSpec = (spec) => (id) => ({ ...documents(id), [`features/${id}/spec.md`]: spec });
const withCriteria =
  (acs, spec = SPEC) =>
  (id) => ({ ...withSpec(spec)(id), [`features/${id}/acs.md`]: acs });
const has = (expected) => (_, details) => expect(details).toMatchObject(expected);
const TWO = has({ requirements: ['AC-1', 'AC-2'], uncovered: [], scenarios: 2 });
const UNCOVERED = 'error ontology/uncovered acs.md:8';
const STEPS = '  Given an order\n  Then it is paid\n';
const scenario = (name = 'Paying') => `Scenario: ${name}\n${STEPS}`;
const fence = (text, language = 'gherkin') => `\`\`\`${language}\n${text}\`\`\`\n`;
/** The first criterion is covered, and `rest` starts on line 6. */
const thenAlso = (rest) => withSpec(`Feature: Pay\n@AC-1\n${scenario()}${rest}`);

describe('styles of spec', () => {
  audit('ontology-check', project(), [
    ['plain Gherkin', documents, [], TWO],
    [
      'a title, a preamble and headings between unfenced scenarios',
      withSpec(
        `# Spec\n\n> When in doubt, ask.\n\nFeature: Pay\n  When people pay, we ship.\n\n## Paying\n\n# AC-1\n${scenario()}\n## Failing\n\nWhen it fails we say so.\n\n# AC-2\n${scenario()}`,
      ),
      [],
      TWO,
    ],
    [
      'prose and a table after a scenario',
      thenAlso(
        `\nSome notes follow.\nAnd they run on.\n\n| a | b |\n|---|---|\n| 1 |\n\n---\nExample: a remark\nBackground: another\n@alice please look\n\n@AC-2\n${scenario()}`,
      ),
      [],
      TWO,
    ],
    [
      'fences with prose between, and the feature in one',
      withSpec(
        `# Spec\n\nGiven time, prose.\n\n${fence('Feature: Pay\n')}\n## AC-1 — Paying\n\n${fence(scenario())}\nThen prose.\n${fence('Scenario: not one\n', '')}\n## AC-2\n${fence(scenario())}`,
      ),
      [],
      TWO,
    ],
    [
      'fences, with the feature outside',
      withSpec(`Feature: Pay\n\n${fence(`@AC-1\n${scenario()}`)}\n@AC-2\n${fence(scenario())}`),
      [],
      TWO,
    ],
    [
      'fences that each repeat the feature',
      withSpec([1, 2].map((n) => fence(`Feature: Pay\n  As a customer\n@AC-${n}\n${scenario()}`)).join('\n')),
      [],
      TWO,
    ],
    ['a fence that names no language', withSpec(fence(SPEC, '')), [], TWO],
    [
      'a title over its fenced steps',
      withSpec(`# Feature: Pay\n${[1, 2].map((n) => `@AC-${n}\n### Scenario: S${n}\n\n${fence(STEPS)}`).join('')}`),
      [],
      TWO,
    ],
    [
      'keywords as headings, steps as bullets, tags in backticks',
      withSpec(
        '# Feature: Pay\n\n`@AC-1`\n## Scenario: Paying\n\n- **Given** an order\n\n## AC-2\n### Scenario: Declined\n* Given an order\n',
      ),
      [],
      TWO,
    ],
    ...['**Scenario:** Declined', '**Scenario**: Declined', '__Scenario: Declined__', '### **Scenario:** Declined'].map(
      (title) => [title, thenAlso(`\n@AC-2\n${title}\n\n- **Given** an order\n`), [], TWO],
    ),
    [
      'every keyword in bold',
      withSpec(
        `**Feature:** Pay\n\n**Background:**\n${STEPS}\n**Rule:** Cards\n\n@AC-1\n**Scenario:** Paying\n${STEPS}\n` +
          '@AC-2\n**Scenario Outline:** Declined\n  Given <n>\n\n**Examples:**\n\n| n |\n|---|\n| 1 |\n',
      ),
      [],
      TWO,
    ],
    [
      'bold labels in prose are no keywords',
      withSpec(
        `**Feature:** 001-pay\n\n@AC-2\nFeature: Pay\n\n**Scenario:** someone pays.\n\n**Rule:** be kind\n\nOr not.\n\n**Examples:**\n| a |\n\nBackground:\n${STEPS}@AC-1\n${scenario()}`,
      ),
      [],
      has({ uncovered: [], scenarios: 1 }),
    ],
    [
      'rules, backgrounds, outlines, tables, doc strings and But',
      withSpec(
        'Feature: Pay\nBackground:\n  Given a shop\n@AC-1\nRule: Cards\nExample: Paying\n  Given items\n    | a | b |\n  But a note\n    """\n    ## AC-9\n    Scenario: none\n    """\n  * another\n```\n@AC-8\n```\n' +
          'Rule: Limits\nScenario Outline: Declined\n  Given <n>\n\n@AC-2\nExamples:\n\n  | n |\n  |---|\n  | 1 |\n',
      ),
      [],
      TWO,
    ],
    [
      'Spanish keywords',
      withSpec('# Pagos\n\n# language: es\nCaracterística: Pago\n@AC-1 @AC-2\nEscenario: Pagar\n  Dado un pedido\n'),
      [],
      has({ uncovered: [], scenarios: 1 }),
    ],
    [
      'Chinese keywords in a fence',
      withSpec(fence('# language: zh-CN\n功能: 支付\n# AC-1, AC-2\n场景: 付款\n  假如有一个订单\n')),
      [],
      has({ uncovered: [], scenarios: 1 }),
    ],
    ['titles and strings in another language', withSpec(SPEC.replace('Paying', '¿Pagó «él»?')), [], TWO],
    ['CRLF and a byte-order mark', withSpec(`\ufeff${SPEC.replaceAll('\n', '\r\n')}`), [], TWO],
    ['a no-break space after each keyword', withSpec(SPEC.replace(/(Given|When|Then) /g, '$1\u00a0')), [], TWO],
    ['no spec yet', withSpec(null), [], has({ requirements: ['AC-1', 'AC-2'], uncovered: [], scenarios: 0 })],
    [
      'a spec with no scenario',
      withSpec('# Spec\n\nFeature: Pay\n\nCovers AC-1 and AC-2.\n'),
      ['error ontology/empty spec.md:1'],
      has({ uncovered: ['AC-1', 'AC-2'] }),
    ],
    [
      'too many lines',
      withSpec(SPEC + '\n'.repeat(50_000)),
      ['error ontology/unreadable spec.md:1'],
      says('over the limit'),
    ],
    [
      'tags that multiply',
      withSpec(`${'@AC-1 '.repeat(2001)}\nFeature: F\n${'Scenario: S\n'.repeat(2000)}`),
      ['error ontology/unreadable spec.md:102'],
    ],
    ['an empty file', withSpec(''), ['error ontology/empty spec.md:1']],
    [
      'no feature line',
      withSpec(`# Spec\n\n@AC-1\n${scenario()}`),
      ['error ontology/unreadable spec.md:4'],
      says('comes before any `Feature:` line'),
    ],
    ['an unknown language', withSpec(`\n# language: xx\n${SPEC}`), ['error ontology/unreadable spec.md:2']],
    ['a row of the wrong width', thenAlso('Examples:\n| a | b |\n| 1 |\n'), ['error ontology/unreadable spec.md:8']],
    [
      'a misspelt step in a fence',
      withSpec(`Prose\n\n${fence(`Feature: Pay\n${scenario()}  Thne it ships\n`)}`),
      ['error ontology/unreadable spec.md:8'],
    ],
    [
      'examples outside a scenario',
      withSpec(SPEC.replace('\n\n', '\nExamples:\n| a |\n')),
      ['error dae/stray-step spec.md:2'],
    ],
    [
      'steps under a heading, with no scenario',
      thenAlso(`## AC-2\n\n${STEPS}`),
      [UNCOVERED, 'error dae/stray-step spec.md:8'],
    ],
    [
      'steps before the first fenced scenario',
      withSpec(fence(SPEC.replace('\n\n', `\n${STEPS}`))),
      ['error dae/stray-step spec.md:3'],
    ],
    [
      'a step outside a scenario',
      withSpec(SPEC.replace('\n\n', '\n  Given an orphan\n')),
      ['error dae/stray-step spec.md:2'],
    ],
    [
      '.feature files and steps beside the features are none',
      () => ({ 'features/a.feature': 'Broken', 'features/steps/README.md': '' }),
      [],
    ],
  ]);
});

describe('links from scenarios to criteria', () => {
  audit('ontology-check', project(), [
    ...[
      '@ac-2',
      '@browser @AC-02',
      '# AC-2',
      '  # AC-2 (durability)',
      '# AC-1, AC-2',
      '# AC-1 + AC-2 — a remark',
      '# AC-2\n@browser\n',
      '# ────\n# AC-2: so\n# more words',
    ].map((link) => [JSON.stringify(link), thenAlso(`${link}\n${scenario()}`), [], TWO]),
    [
      'a heading links all below it, through deeper ones',
      thenAlso(`## AC-1, AC-2 — Both\n### Detail\n${scenario()}`),
      [],
      TWO,
    ],
    ['a tag on the feature', withSpec(`@AC-2\n${SPEC.replace('@AC-2', '')}`), [], TWO],
    ['no link', thenAlso(scenario()), [UNCOVERED], has({ uncovered: ['AC-2'], scenarios: 2 })],
    [
      'a longer id is another',
      thenAlso(`@AC-20\n${scenario()}`),
      [UNCOVERED, 'error ontology/dangling-reference spec.md:6'],
    ],
    ['a mention in prose', thenAlso(`\nAC-2 is covered below, see @AC-2.\n\n${scenario('AC-2')}`), [UNCOVERED]],
    [
      'a comment with no scenario, above the next link',
      thenAlso(`# AC-2 — later\n\n# AC-1\n${scenario()}`),
      [UNCOVERED],
    ],
    ['a comment with a blank line and a remark below', thenAlso(`# AC-2\n\n# Slow\n${scenario()}`), []],
    ...['@AC-2', '# AC-2'].flatMap((link) => {
      const retired = `${link}\n# Scenario: Declined\n#   Given an order\n`;
      return [
        [`${link} of a scenario that was commented out`, thenAlso(`${retired}@AC-1\n${scenario()}`), [UNCOVERED]],
        [`${link} of one that is rewritten below it`, thenAlso(`${retired}${scenario()}`), []],
      ];
    }),
    ['a comment that is set as a banner', thenAlso(`# --- AC-2: Declined ---\n${scenario()}`), []],
    ['a numbered heading', thenAlso(`## 2. AC-2 Declined\n${scenario()}`), []],
    ['criteria under numbered headings', withCriteria('## 1. AC-1: Pay\n## ✅ AC-2: Decline\n'), [], TWO],
    [
      'a heading over a range of criteria',
      withCriteria('## AC-1 to AC-2: Cards\n### AC-1 Pay\n### AC-2 Decline\n'),
      [],
      TWO,
    ],
    ['a subheading that repeats its id', withCriteria('## AC-1: Pay\n### AC-1 examples\n## AC-2: Decline\n'), [], TWO],
    ['a mention in a comment', thenAlso(`# Like AC-2\n${scenario()}`), [UNCOVERED]],
    ['a remark that runs on to an id', thenAlso(`# AC-1 — but unlike\n# AC-2 it is quick\n${scenario()}`), [UNCOVERED]],
    ['a comment that is not directly above', thenAlso(`# AC-2\n  And more\n${scenario()}`), [UNCOVERED]],
    [
      'a heading with no scenario',
      thenAlso(`## AC-2 has none, on purpose\n\nWhy not.\n\n## Others\n${scenario()}`),
      [UNCOVERED],
    ],
    [
      'a scenario with no steps',
      thenAlso('@AC-2\nScenario: Later\n'),
      [UNCOVERED, 'warning dae/idle-scenario spec.md:7'],
    ],
    [
      'an outline with no rows',
      thenAlso('@AC-2\nScenario Outline: Later\n  Given <n>\nExamples:\n| n |\n'),
      [UNCOVERED, 'warning dae/idle-scenario spec.md:7'],
    ],
    [
      'a scenario in comments',
      thenAlso('# @AC-2\n# Scenario: Old\n#   Given an order\n'),
      [UNCOVERED],
      has({ scenarios: 1 }),
    ],
    ['a scenario in an HTML comment', thenAlso(`<!--\n@AC-2\n${scenario()}-->\n`), [UNCOVERED], has({ scenarios: 1 })],
    ['a scenario in a fence of another language', thenAlso(`\n${fence(`@AC-2\n${scenario()}`, 'text')}`), [UNCOVERED]],
    [
      'no links at all, where other specs have them',
      withSpec(SPEC.replace(/@AC-\d/g, '@backend')),
      ['error ontology/uncovered acs.md:4', UNCOVERED],
    ],
    [
      'links with no criteria',
      withCriteria(null),
      ['error ontology/dangling-reference spec.md:3', 'error ontology/dangling-reference spec.md:9'],
    ],
  ]);
});

describe('ranges of criteria', () => {
  const FIVE = '## AC-1: A\n## AC-2: B\n## AC-2b: C\n## AC-3: D\n## AC-4: E\n';
  const linked = (text, acs = FIVE) => withCriteria(acs, `Feature: Pay\n${text}\n${scenario()}`);
  const lacks = (...lines) => lines.map((line) => `error ontology/uncovered acs.md:${line}`);
  audit('ontology-check', project(), [
    ...[
      '@AC-1..AC-4',
      '@ac-1...ac-4',
      '@AC-1-AC-4',
      '# AC-1..4',
      '# AC-1–4: all',
      '# AC-1 … AC-4 (all)',
      '# AC-1 through AC-3 and AC-4',
      '# AC-4, AC-1 to AC-3',
      '## AC-1 — AC-4 — All',
    ].map((link) => [link, linked(link), []]),
    ['a range ends at its last id', linked('@AC-2..AC-3'), lacks(1, 5)],
    ['a remark that opens with an id is none', linked('# AC-1 — AC-4 is another matter'), lacks(2, 3, 4, 5)],
    ['nor is a number after a hyphen', linked('# AC-1 - 4'), lacks(2, 3, 4, 5)],
    ['one that runs backwards links its ends', linked('@AC-4..AC-1'), lacks(2, 3, 4)],
    ['its ends must exist', linked('@AC-1..AC-5'), ['error ontology/dangling-reference spec.md:2']],
    ['but not all between', linked('@AC-1..AC-3', '## AC-1\n## AC-3\n'), ['warning dae/numbering acs.md:2']],
    ['a heading only groups scenarios with a tag', linked('## AC-1 to AC-4\n@AC-3'), lacks(1, 2, 3, 5)],
    ['or with a heading', linked('## AC-1 to AC-4\n### AC-3'), lacks(1, 2, 3, 5)],
    ['the nearest of two headings counts', linked('## AC-1 to AC-4\n### AC-3 to AC-4'), lacks(1, 2, 3)],
  ]);
});

describe('criteria', () => {
  audit('ontology-check', project(), [
    [
      'at any level, out of order, with no frontmatter',
      withCriteria('## Group\n### AC-2: B\n## Other\n#### **AC-1** — A\n'),
      [],
      has({ requirements: ['AC-2', 'AC-1'] }),
    ],
    [
      'as bullets',
      withCriteria('- **AC-1 — A** and so on,\n  unlike AC-7\n- **AC-2 — B.** Too\n- AC-3 is a mention\n'),
      [],
      TWO,
    ],
    [
      'bullets, rows and fences beside headings are mentions',
      withCriteria(`${CRITERIA}- **AC-3** x\n| AC-4 | y |\n${fence('## AC-5: z\n', '')}`),
      [],
      TWO,
    ],
    [
      'a suffix makes another, which counts',
      withCriteria(`${CRITERIA.replace(': 2', ': 3')}## AC-2b: C\n`, SPEC.replace('@AC-1', '@AC-1 @ac-2B')),
      [],
      has({ requirements: ['AC-1', 'AC-2', 'AC-2b'], uncovered: [] }),
    ],
    ['a wrong count', withCriteria(CRITERIA.replace(': 2', ': 3')), ['error dae/criteria-count acs.md:2']],
    ['a wrong count in feature.md', (id) => documents(id, { ac_count: 5 }), ['error dae/criteria-count feature.md:9']],
    [
      'an id used twice',
      withCriteria(`${CRITERIA.replace(': 2', ': 3')}## AC-1: Again\n`),
      ['error ontology/duplicate-id acs.md:11'],
    ],
    [
      'a gap in the numbers',
      withCriteria(CRITERIA.replace('AC-2', 'AC-5'), SPEC.replace('AC-2', 'AC-5')),
      ['warning dae/numbering acs.md:8'],
      says('AC-2 to AC-4'),
    ],
    [
      'a gap of one number',
      withCriteria(CRITERIA.replace('AC-2', 'AC-3'), SPEC.replace('AC-2', 'AC-3')),
      ['warning dae/numbering acs.md:8'],
    ],
    ['a count with a remark', withCriteria(CRITERIA.replace(': 2', ': 2 for now')), []],
    ['a file that is no text, to which no link dangles', withCriteria('\0\0'), ['error ontology/unreadable acs.md:1']],
    ['none', withCriteria('# Criteria\n\nTo come.\n'), ['error ontology/empty acs.md:1']],
    [
      'broken frontmatter, with the body still read',
      withCriteria(CRITERIA.replace('ac_count: 2', 'a: [')),
      ['error ontology/unreadable acs.md:3'],
      TWO,
    ],
  ]);
});

describe('leakage', () => {
  const step = (text) => withSpec(SPEC.replace('the customer pays', text));
  const LEAKS = [
    'the PaymentService is called',
    'charge_card() returns',
    'I run "SELECT total FROM orders"',
    'I send a POST request to /api/orders',
    'the response status is 404',
    'src/pay/card.ts is loaded',
    'a row is in the order_items table',
    'the middleware runs',
  ];
  const SOUND = [
    'I select a card from the list',
    'I upload "reports/may.csv" from my iPhone',
    'I book a table at the store for 200',
    'I open the ShippingManager',
  ];
  audit(
    'ontology-check',
    { ...project(), '.github/gatehouse.yml': 'ontology:\n  allowed_terms: [shippingmanager]\n' },
    [
      ...LEAKS.map((text) => [text, step(text), ['warning dae/leakage spec.md:6']]),
      ...SOUND.map((text) => [text, step(text), []]),
    ],
  );
});

describe('in a change', () => {
  const UNLINKED = SPEC.replace(/@AC-\d/g, '@backend');
  const spec = 'features/001-pay/spec.md';
  const BOTH_UNCOVERED = ['error ontology/uncovered acs.md:4', UNCOVERED];
  const linked = brancher({ ...project(), ...documents('001-pay') });

  test('a spec with no links only warns where no spec has any', async () => {
    const repo = pullRequest(project(), { ...documents('001-pay'), [spec]: UNLINKED });
    expect(await found(repo, 'ontology-check')).toEqual(['warning dae/unlinked-spec spec.md:1']);
  });

  test('a mention in another spec is no link, and under `strict` the warning blocks', async () => {
    const other = { ...documents('000-ship'), 'features/000-ship/spec.md': `${UNLINKED}\nUnlike AC-1.\n` };
    const repo = pullRequest({ ...project(), ...other }, { ...documents('001-pay'), [spec]: UNLINKED });
    expect(await found(repo, 'ontology-check', '--strict')).toEqual(['error dae/unlinked-spec spec.md:1']);
  });

  test.each([
    ['taking every link away fails', { [spec]: UNLINKED }],
    ['so does deleting the spec', { [spec]: null }],
  ])('%s', async (_, files) => {
    expect(await found(linked('topic', files), 'ontology-check')).toEqual(BOTH_UNCOVERED);
  });

  test('a deliberate gap takes a waiver', async () => {
    const waiver =
      'waivers:\n  - {rule: ontology/uncovered, path: features/001-pay, subject: AC-2, reason: A unit test has it}\n';
    const repo = pullRequest(
      { ...project(), '.github/gatehouse.yml': waiver },
      { ...documents('001-pay'), [spec]: SPEC.replace('@AC-2', '') },
    );
    expect(await found(repo, 'ontology-check')).toEqual(['waived ontology/uncovered acs.md:8']);
  });
});

test('a paragraph between steps is skipped, and neither ends the scenario nor joins it', () => {
  const stepsOf = (indent) => {
    const text = `Feature: F\nScenario: S\n>Given a\n\nA note that runs\nAnd runs on\n\n>Then b\n\nWhen in doubt, ask.\n`;
    return readSpec(text.replaceAll('>', indent), 'spec.md').scenarios[0].steps.map(({ text }) => text);
  };
  expect([stepsOf('  '), stepsOf('')]).toEqual(Array(2).fill(['a', 'b']));
});
