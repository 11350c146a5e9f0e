import { extractGherkin } from '../../src/process/gherkin/extract.js';
import { readSpec } from '../../src/process/gherkin/spec.js';

/**
 * A Markdown file with a mark before each line: `+` is Gherkin, `-` is not, and `!` is a stray step. `~` stands for a
 * backtick.
 */
function expectMarks(marked) {
  const rows = marked.split('\n');
  const text = rows.map((row) => row.slice(1).replaceAll('~', '`')).join('\n');
  const { lines, strays } = extractGherkin(text, 'spec.md');
  const markOf = (index) => (strays.includes(index + 1) ? '!' : lines[index].trim() ? '+' : '-');
  expect(rows.map((row, index) => markOf(index) + row.slice(1))).toEqual(rows);
}

const FEATURE = '+Feature: F\n';
const SCENARIO = `${FEATURE}+Scenario: S\n+  Given a\n`;

test.each([
  [
    'a title above the feature',
    '-# Feature: Title\n-Scenario: early\n-Given early\n-\n-  # a note\n+Feature: F\n+# a comment',
  ],
  ['a heading as the feature', '+# Feature: F\n-## Feature: again\n+## Scenario: S\n+* Given a\n+* another'],
  ['a second feature line ends a scenario', `${SCENARIO}-Feature: G\n-\n!Given b`],
  ['a heading ends a scenario', `${SCENARIO}-## Notes\n!Given b\n-And c`],
  ['a comment does not', `${SCENARIO}+# note\n+  ## indented\n+#tight\n+  Then b`],
  ['a scenario that is commented out', `${SCENARIO}+# Scenario: Old\n+# Given b\n+#Scenario: Older\n+  Then c`],
  ['under a feature, a heading with a comment below is a scenario', `${FEATURE}+## Scenario: S\n+# note\n+Given a`],
  ['a feature that is commented out ends nothing', `${SCENARIO}+  # Feature: old\n+  Then b`],
  ['a comment that opens with "Rule:" ends nothing', `${SCENARIO}+# Rule: R-01\n+  Then b`],
  ['a level-one scenario with steps', `${FEATURE}+# Scenario: S\n-\n+Given a`],
  ['tags lead to a title', `${FEATURE}+@a @b # why\n-\n+  ~@c~\n+  # note\n+Scenario: S`],
  ['or are mentions', `${FEATURE}-@a\n-prose\n-@b and c\n-a@b\n-@\n+Scenario: S\n-@last`],
  ['rules', `${FEATURE}+Rule: R\n-prose\n-\n!Then a\n+## Rule: Q\n+Scenario: S\n+  Given a`],
  [
    'a background needs steps',
    `${FEATURE}-Background: history\n-of the shop\n-\n+Background:\n-\n-A description\n+  Given a.`,
  ],
  ['a sentence further down is no step', `${FEATURE}-Example: one\n-Some words\n-When it rains we close.`],
  ['but one straight below is', `${FEATURE}+Example: one\n+Given rain.`],
  ['and so is one with no full stop', `${FEATURE}+Example: one\n-Some words\n+Given rain`],
  ["another title's steps are not its own", `${FEATURE}-Example: one\n-words\n+Scenario: S\n+  Given a`],
  ['nor are those far below', `${FEATURE}-Example: one\n${'-words\n'.repeat(20)}-  Given a`],
  ['nor those after a blank line', `${FEATURE}-Example: one\n-words\n-  \n!  Given a\n-\n-Example: last`],
  ['examples with a table', `${SCENARIO}-\n+Examples:\n-\n+  | a |\n+  |---|\n+  | 1 |\n-\n-prose\n-| b |`],
  ['examples with a description', `${SCENARIO}+Examples: few\n-words\n+| a |`],
  ['examples in prose', `${SCENARIO}-\n-Examples: many\n-words\n+Scenario: T\n-Examples: some`],
  ['examples outside a scenario', `${FEATURE}!Examples:\n-| a |`],
  ['a table belongs to the step above it', `${SCENARIO}+  | a |\n+  | b |\n-\n-  | c |\n+Scenario: T\n-| d |`],
  ['a doc string', `${SCENARIO}+  """json\n+## Scenario: none\n+  a """\n+  """\n-prose`],
  ['but only after a step', `${FEATURE}-"""\n+Scenario: S\n-"""\n+  Given a\n-  b """`],
  ['a fence that only holds a step is none', `${SCENARIO}-\n-~~~\n-Given b\n-~~~`],
  ['prose that ends in a bar', `${SCENARIO}-  a |\n-\n-Examples: many\n-b |`],
  ['a dash or bold further on makes no step', `${SCENARIO}-  Gi- ven b\n-  Gi**ven** b`],
  ['a fence below a step is one', `${SCENARIO}+  ~~~json\n+  {}\n+  ~~~\n-~~~\n-x\n-~~~`],
  ['not a longer fence', `${SCENARIO}-~~~~\n-x\n-~~~~`],
  ['nor one below a stray', `${FEATURE}-Given a\n-~~~\n-x\n-~~~`],
  ['nor quotes in another fence', `${SCENARIO}-\n-~~~py\n-"""\n-~~~\n-prose`],
  ['a star is a step only among steps', `${SCENARIO}+  * b\n-\n-* a bullet\n-*emphasis*`],
  ['a description may open as a step does', `${FEATURE}+Scenario: S\n-Some words\n-When we can. \n+Given a`],
  ['a first step may end in a full stop', `${FEATURE}+Scenario: S\n-\n+Given a. \n-\n+Then b! \n-\n-And so on`],
  ['steps at the margin', `${FEATURE}+Scenario: S\n+Given a.b\n-\n+Then b\n-\n-When in doubt?\n-words\n-And more`],
  ['indented steps', `${SCENARIO}-\n-Then at the margin\n-words\n+  Then b\n+And c`],
  ['a lone "When" outside is prose', `${FEATURE}-When people pay\n-\n-Given time。\n-\n-Given time\n-we ship`],
  ['two steps outside are strays', `${FEATURE}!When a\n-And b`],
  ['a lone "Then" before a title or a tag', `${FEATURE}!Then a\n+Rule: R\n!- **Given** b\n+@a\n+Scenario: S`],
  [
    'bold titles',
    '+**Feature:** F\n+__Rule__: R\n+@a\n+ ## **Scenario: S**\n+-   **Given** a\n+**Examples:**\n+ | a |',
  ],
  [
    'bold labels',
    `${SCENARIO}-\n-**Examples:**\n-words\n-**Rule:** be kind\n-words\n-**Scenario:** none\n-a **Scenario:** b`,
  ],
])('unfenced: %s', (_, marked) => {
  expectMarks(marked);
});

const fenced = (body, language = 'gherkin') => `-~~~${language}\n${body}\n-~~~\n`;
const BODY = '+Scenario: S\n+  Given a';

test.each([
  [
    'each name of the language',
    `${FEATURE}${['Gherkin', 'feature', 'cucumber'].map((name) => fenced(BODY, name)).join('')}-`,
  ],
  [
    'other languages',
    `${FEATURE}${fenced(BODY)}${['features', 'x-gherkin'].map((name) => fenced('-Scenario: S\n-Given a', name)).join('')}-`,
  ],
  ['no language', `${FEATURE}${fenced(`-\n+  # note\n+@a\n${BODY} @b`, '')}-Scenario: prose`],
  [
    'no language and no steps',
    `${FEATURE}${fenced(BODY)}${fenced('-Scenario: S', '')}${fenced('-a #\n-Scenario: S\n-Given a', '')}-`,
  ],
  ['a feature in another fence', `${fenced('-Feature: Sample', 'text')}${fenced(`${FEATURE}${BODY}`)}-`],
  ['a description in the fence', `${fenced(`${FEATURE}-  As a @user\n+  # note\n+  @a\n${BODY}\n+  anything`)}-`],
  ['a stray at the end of a fence', `${fenced(`${FEATURE}!  Given a`)}${fenced('!Then b')}-`],
  ['no feature line', `${fenced('+anything')}-`],
  ['tags before a fence', `${FEATURE}+@a\n+@b\n-\n${fenced(BODY)}-@c\n${fenced('-x', 'js')}-@d\n-words\n-@e`],
  [
    'a title over its steps',
    `${FEATURE}+@a\n+### Scenario: S\n-\n${fenced('-\n+Given a')}-Scenario: T\n${fenced(BODY)}-Scenario: U`,
  ],
  [
    'a title over another fence',
    `${FEATURE}${fenced(BODY)}-Scenario: T\n${fenced('-Given a', 'text')}-Scenario: U\n-words\n-Given a`,
  ],
  ['tags over bare steps', `${FEATURE}${fenced(BODY)}-@a\n${fenced('+Then b')}-`],
  ['a doc string in a fence', `${fenced(`${FEATURE}${BODY}\n+"""\n+Feature: text\n+"""\n-Feature: again`)}-`],
])('fenced: %s', (_, marked) => {
  expectMarks(marked);
});

test('marks of Markdown are taken off what the parser gets', () => {
  const text =
    '# Feature: F  \n`@a`\n##  **Scenario:** S **b**\n-  **Given** a **b**\n|:--|\n| -- a |\n|-|\n*Given* c - d';
  expect(extractGherkin(text, 'a.MARKDOWN').lines).toEqual([
    'Feature: F',
    '@a',
    'Scenario: S **b**',
    'Given a **b**',
    '#',
    '| -- a |',
    '|-|',
    '',
  ]);
});

test('a scenario that is commented out, indented or not, holds no step', () => {
  const text = 'Feature: F\n# Scenario: A\n# Given a\n    # Scenario: B\n#Scenario: C\nGiven c\n**Examples:**\n| a |';
  expect(readSpec(text, 'spec.md')).toMatchObject({ scenarios: [], strays: [6] });
});

test('a bold label among prose is no scenario, as a heading either', () => {
  expect(readSpec('Feature: F\n  ## **Scenario:** to come\n\nScenario: a **b**', 'spec.md').scenarios).toMatchObject([
    { name: 'a **b**' },
  ]);
});

test('a fence with no language below a step is its doc string, whatever it holds', () => {
  const { scenarios } = readSpec('Feature: F\nScenario: S\nGiven a\n```\nScenario: T\nGiven b\n```', 'spec.md');
  expect(scenarios).toMatchObject([{ steps: [{ docString: 'Scenario: T\nGiven b' }] }]);
});

test('a file of another kind is Gherkin throughout, and a no-break space in a value stays', () => {
  const { lines, headings, strays } = extractGherkin('prose\n\u00a0 Given\u00a01\u00a0000', 'a.md.feature');
  expect([lines, headings, strays]).toEqual([['prose', '\u00a0 Given 1\u00a0000'], [], []]);
});

test('a spec is read whole', () => {
  const text = `# Title
@f
Feature: F
Background:
  Given a shop
## **Group**
### Part
@r
Rule: R
Background:
  Given a till
# # first

\`@s\`
#  second
Scenario Outline: S
  When <n> is paid
    | a | b |
  But noted
    """
    text
    """
@e
Examples:
  | n | m |
  | 1 | 2 |
### Other
Scenario: T`;
  const mark = (text, line) => ({ text, line });
  const ruleBackground = [{ keyword: 'Given', text: 'a till', line: 11 }];
  expect(readSpec(text, 'spec.md')).toEqual({
    name: 'F',
    background: [{ keyword: 'Given', text: 'a shop', line: 5 }],
    comments: [mark('first', 12), mark('second', 15)],
    strays: [],
    scenarios: [
      {
        name: 'S',
        line: 16,
        tags: [mark('@f', 2), mark('@r', 8), mark('@s', 14), mark('@e', 23)],
        comments: [mark('first', 12), mark('second', 15)],
        headings: [mark('Title', 1), mark('Group', 6), mark('Part', 7)],
        ruleBackground,
        steps: [
          { keyword: 'When', text: '<n> is paid', line: 17, table: [['a', 'b']] },
          { keyword: 'But', text: 'noted', line: 19, docString: 'text' },
        ],
        examples: [{ n: '1', m: '2' }],
        exampleRows: [{ line: 26, columns: ['n', 'm'] }],
        runs: true,
      },
      {
        name: 'T',
        line: 28,
        tags: [mark('@f', 2), mark('@r', 8)],
        comments: [],
        headings: [mark('Title', 1), mark('Group', 6), mark('Other', 27)],
        ruleBackground,
        steps: [],
        examples: [],
        exampleRows: [],
        runs: false,
      },
    ],
  });
});

test('a file with no feature has no scenario', () => {
  expect(readSpec('# note', 'a.feature')).toEqual({
    background: [],
    scenarios: [],
    comments: [{ text: 'note', line: 1 }],
    strays: [],
  });
});

const first = (text) => readSpec(`Feature: F\n${text}`, 'a.feature').scenarios[0];

test.each([
  ['Scenario Outline: S\nGiven a\nThen <total>', false],
  ['Scenario Outline: S\nGiven a <> b', true],
  ['Scenario: S\nGiven <total>', true],
  ['Scenario: S\nGiven a\nExamples:\n| n |', false],
])('%j runs: %s', (text, runs) => {
  expect(first(text).runs).toBe(runs);
});

test.each([
  ['@a\n# Scenario: Old\n# Given a\n# words\nScenario: S', { from: 2, to: 3 }],
  ['# Scenario Outline: Old\n# Given a\n@a\nScenario: S', { from: 2, to: 2 }],
  ['# Scenario: Old\n# words\nScenario: S', undefined],
  ['# Rule: Old\n# Given a\nScenario: S', undefined],
  ['# Scenario: Old\n# Given a\nBackground:\nGiven a@b\nScenario: S', undefined],
])('in %j, what is commented out is %j', (text, expected) => {
  expect(first(text).commentedOut).toEqual(expected);
});

test.each([
  ['#language:es', 'es'],
  ['text\n \t #  language  :  zh-CN  \nmore', 'zh-CN'],
  ['see # language: es', 'en'],
  ['# language: es or fr', 'en'],
])('%j is in the language %s', (text, language) => {
  expect(extractGherkin(text, 'a.feature').keywords.language).toBe(language);
});

test.each([
  ['\n\n# language: constructor\n\n', 'a.feature:3: Gherkin has no language "constructor"'],
  [
    `${'\n'.repeat(11)}${' '.repeat(11)}Given a`,
    'a.feature:12: invalid Gherkin ("Given a" comes before any `Feature:` line)',
  ],
  ['Feature: F\nScenario: S\nGiven a\nwords', 'a.feature:4: invalid Gherkin ("words" cannot stand here)'],
  [
    'Feature: F\nScenario: S\nGiven a\n|a|\n|b|c|',
    'a.feature:5: invalid Gherkin (inconsistent cell count within the table)',
  ],
])('%j is refused', (text, message) => {
  expect(() => readSpec(text, 'a.feature')).toThrow(message);
});

test('headings and backgrounds count towards what scenarios inherit', () => {
  const spec = (count) =>
    `Feature: F\n## ${'h'.repeat(15_000)}\nRule: R\nBackground:\n${'Given a\n'.repeat(500)}${'Scenario: S\n'.repeat(count)}`;
  expect(readSpec(spec(100), 'spec.md').scenarios).toHaveLength(100);
  expect(() => readSpec(spec(101), 'spec.md')).toThrow(
    'spec.md:605: its scenarios inherit more than 200000 tags, links and steps',
  );
});
