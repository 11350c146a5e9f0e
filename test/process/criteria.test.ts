import { groupBy } from '../../src/collections.js';
import { readCriteria } from '../../src/process/dae/criteria.js';
import { leadingId, rangeEnd, withoutOrnament } from '../../src/process/dae/criterion-ids.js';
import { leaks } from '../../src/process/dae/leakage.js';
import { linksOf, withRanges } from '../../src/process/dae/links.js';
import { readSpec } from '../../src/process/gherkin/spec.js';

test.each([
  ['AC-1', 'AC-1', ''],
  ['ac007: x', 'AC-7', ': x'],
  ['AC 12B x', 'AC-12b', ' x'],
  ['AC‑3.12. x', 'AC-3.12', '. x'],
  ['AC-0000000123456', 'AC-123456', ''],
  ['AC-1234567'],
  ['AC-1st'],
  ['MAC-1'],
  ['AC_1'],
])('the id that opens %j', (text, ...expected) => {
  const found = leadingId(text);
  expect(found ? [found.id, found.rest] : []).toEqual(expected);
});

test.each([
  ['AC-13', ['..AC-13', '...13', ' to AC-13)', ' THROUGH ac13 — x', '–13:', '…13 (x)', '-AC-13, x', ' — AC-13 and x']],
  [undefined, ['', '.13', '-13', ' ..13', ' to 13', ', AC-13', 'x..AC-13', '..AC-13 and', '..AC-13 is next: x']],
])('a range ends at %s', (id, rests) => {
  expect(rests.map((rest) => rangeEnd(rest)?.id)).toEqual(rests.map(() => id));
});

test.each(['AC-1 2. x', '✅ - AC-1 2. x', '12 AC-1 2. x', '§ 1.22.3) AC-1 2. x', '2. AC-1 2. x'])(
  '%j loses its ornament',
  (title) => {
    expect(withoutOrnament(title)).toBe('AC-1 2. x');
  },
);

describe('criteria', () => {
  const read = (text) => readCriteria(text, 'acs.md').map(({ id, line, title, words }) => [id, line, title, words]);

  test('under headings hold their section, whatever its layout', () => {
    const text = `## AC-1 :. Pay: now
The  **order**
-----  
is paid ---
--- in full
### Notes
#### AC-1 examples
### AC-1b: Tip
## AC-2
# End
Not part of it`;
    expect(read(text)).toEqual([
      ['AC-1', 1, 'Pay: now', 'Pay: now The order is paid --- --- in full ### Notes #### AC-1 examples'],
      ['AC-1b', 8, 'Tip', 'Tip'],
      ['AC-2', 9, '', ''],
    ]);
  });

  test.each([
    ['## AC-1\n### AC-1: Again', [1, 2]],
    ['## AC-1\n## AC-1 again', [1, 2]],
    ['## AC-1\n### AC-2 other', [1, 2]],
    ['## AC-1\n## Other\n### AC-1 again', [1, 3]],
    ['## AC-1\n### Other\n### AC-1 again', [1]],
    ['## AC-1 to AC-2\n### AC-1 pay', [2]],
    ['## AC-1\n### AC-1 — a b', [1, 2]],
  ])('%j defines one on each of the lines %j', (text, lines) => {
    expect(read(text).map(([, line]) => line)).toEqual(lines);
  });

  test('as bullets hold their indented lines', () => {
    const text =
      '*  [x]  **AC-1** Pay\n  in full\n\nProse - **AC-7**\n+ __AC-2__\n```\n- **AC-8**\n```\n- [ ] **AC-3**';
    expect(read(text)).toEqual([
      ['AC-1', 1, 'Pay', 'Pay in full'],
      ['AC-2', 5, '', ''],
      ['AC-3', 9, '', ''],
    ]);
    expect(readCriteria('# AC-4b', 'acs.md')).toMatchObject([{ number: 4, kind: 'criterion', file: 'acs.md' }]);
  });
});

describe('links', () => {
  const links = (above) => linksOf(readSpec(`Feature: F\n${above}\nScenario: S\nGiven a`, 'spec.md').scenarios[0]);
  const RETIRED = '# Scenario: Old\n#   Given a';

  test.each([
    ['# AC-1,AC-2 , and AC-3 & @AC-4/AC-5   AC-6 and AC-7', '1 2 3 4 5 6 7'],
    ['# AC-1 or AC-2', '1'],
    ['# AC-1     \t AC-2', '1'],
    ['# ===   AC-1 ===', '1'],
    ['# - AC-1', ''],
    ['# AC-1,and AC-2', '1 2'],
    ['# A--C-1', ''],
    ['## AC-1 to AC-3\n@AC-2', '2'],
    ['# see -- AC-1', ''],
    ['@AC-1, @AC-2,AC-3 @AC-4-slow @AC-5,x', '1 2 3'],
    ['# words\n# AC-1  (so)\n# AC-2\n# AC-3 is: not', '1 2'],
    ['# words\n\n# AC-1 is next', '1'],
    ['# AC-1\n\n# AC-2\n@slow\n@AC-3', '3 2'],
    [`@AC-1\n${RETIRED}\n@AC-2`, '2'],
    [`@AC-1\n${RETIRED}`, '1'],
    [`## AC-1\n### Group\n#### AC-2\n@AC-3`, '3 1 2'],
  ])('%j names %j', (above, numbers) => {
    expect(links(above).map(({ id }) => id.slice(3))).toEqual(numbers.split(' ').filter(Boolean));
  });

  test("a feature's tag outlives a retired scenario, and a tag on examples displaces no comment", () => {
    const text = `@AC-1\nFeature: F\n@AC-2\n${RETIRED}\n\n# AC-3\nScenario: S\nGiven <n>\n@AC-4\nExamples:\n|n|\n|1|`;
    expect(linksOf(readSpec(text, 'spec.md').scenarios[0])).toEqual([
      { id: 'AC-1', line: 1 },
      { id: 'AC-4', line: 10 },
      { id: 'AC-3', line: 7 },
    ]);
  });

  test('a range spans up to 100 numbers', () => {
    const byNumber = groupBy(readCriteria('# AC-4\n# AC-50\n# AC-107', 'acs.md'), ({ number }) => number);
    const ids = (tag) => withRanges(links(tag), byNumber).map(({ id, line }) => `${id}:${line}`);
    expect(ids('@AC-5..AC-105')).toEqual(['AC-5:2', 'AC-50:2', 'AC-105:2']);
    expect(ids('@AC-5..AC-106')).toEqual(['AC-5:2', 'AC-106:2']);
  });
});

describe('leaks', () => {
  const specOf = (steps) =>
    readSpec(`Feature: F\nScenario: S\n${steps.map((each) => `Given ${each}\n`).join('')}`, 'a.feature');
  const found = (step, allowed = []) => leaks('spec.md', specOf([step]), allowed).map(({ message }) => message);

  // Square brackets mark the term.
  const LEAKS = {
    SQL: [
      '"[SELECT a, b FROM] t"',
      '[INSERT INTO] t',
      '[UPDATE users SET] a',
      '[DELETE FROM] t',
      '[DROP TABLE] t',
      '[select * from] t',
    ],
    'an endpoint': [
      '"[GET /orders/{id}]"',
      "[POST request to '/a-b.c]'",
      '[PUT to /]',
      'at [/api/a/b]',
      'at [/v2/]',
      'a [PATCH request] comes',
    ],
    'a status code': [
      '[HTTP 200]',
      '[HTTP status code is 404]',
      '[status code of 500]',
      '[response code should be 301]',
      'a [404 Not Found]',
    ],
    'a source file': ['"[src/pay-ment/card.test.mts]"', '[a/b.jsx]', '[lib/tax.py]'],
    'a class': ['"[Ipv4CardService]"', 'a [NotFoundError]'],
    'a function': ['[cart.add_item()]', '[f()]'],
    'a table or column': ['the [line_item_v2 column]', 'a [database row]'],
    'the framework': ['the [cache key]', 'the [ORM]'],
  };
  test.each(Object.entries(LEAKS).flatMap(([kind, steps]) => steps.map((step) => [step, kind])))(
    '%s names %s',
    (step, kind) => {
      const [, term] = /\[(.*)\]/.exec(step);
      expect(found(step.replace(/[[\]]/g, ''))).toEqual([`This step names ${kind}: "${term}".`]);
    },
  );

  test.each([
    'the SELECTION comes FROM us',
    'a TARGET /mo',
    'see example.com/api/docs',
    'HTTP 999',
    'HTTP 2000 or 1200 OK',
    'the text "HTTP 404" and "f()" and "my_own table" and "middleware"',
    'the value <the middleware>',
    'index.js',
    'see /srv/app.js and a/b.json',
    'the Service',
    'a myCardService or CardServices',
    '1.total()',
    'the orders table',
    'the FORM',
    `${'x'.repeat(997)} ORM`,
  ])('case %# is none', (step) => {
    expect(found(step)).toEqual([]);
  });

  test('a term or a kind may be allowed, in any case', () => {
    const step = 'the CardService runs INSERT INTO';
    expect(found(step, ['Sql', 'other'])).toEqual(['This step names a class: "CardService".']);
    expect(found(step, ['CARD'])).toEqual(['This step names SQL: "INSERT INTO".']);
  });

  test('a term is reported once, at its first step, and a background counts once', () => {
    const text =
      'Feature: F\nBackground:\nGiven the ORM\nRule: R\nBackground:\nGiven the ORM\nScenario: S\nScenario: T';
    expect(leaks('spec.md', readSpec(text, 'a.feature'), [])).toMatchObject([
      { file: 'spec.md', line: 3, subject: 'ORM', size: 2, message: '2 steps name the framework: "ORM".' },
    ]);
  });
});
