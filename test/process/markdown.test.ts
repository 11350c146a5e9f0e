import { bulletsOf } from '../../src/process/bullets.js';
import { isMerge, mergedBranch } from '../../src/process/commits.js';
import { definitions, numberedId } from '../../src/process/definitions.js';
import {
  frontmatterSpan,
  readDocument,
  readLines,
  refuseOversized,
  sectionOf,
  tablesOf,
  unstyled,
} from '../../src/process/markdown.js';
import { brief, listed, quoted } from '../../src/process/wording.js';
import { pathFrom } from '../../src/process/written-paths.js';

describe('lines', () => {
  /** One letter for each line: a heading's level, `f` in a fence, `.` blank, `t` text. */
  const kinds = (text) =>
    readLines(text)
      .map(({ text, heading, fence }) => heading?.level ?? (fence ? 'f' : text ? 't' : '.'))
      .join('');

  test.each([
    ['# a\n###### b\n####### c\n#d\n   ## e\n    ## f\ng # h\n#\ti', '16tt2tt1'],
    ['```\n# a\n```\n# b', 'fff1'],
    ['  ~~~\n```\n  ~~~~  \n# a', 'fff1'],
    ['````\n```\n# a\n````\nb', 'fffft'],
    ['```\n``` js\n```x```\na ```\n~~~\n```\nb', 'fffffft'],
    ['``\n~~\n```a```\nb ```\n# c', 'tttt1'],
    ['```\n# never closed', 'ff'],
    ['<!-- a -->\nb\n  <!-- c\n# d\n-->\ne <!-- f\ng', '.t...tt'],
    ['```\n<!--\n```\na', 'ffft'],
    ['\n---  \n# a\n---\n# b', '....1'],
    ['a\n---\nb\n---', 'tttt'],
    ['----\na\n----', 'ttt'],
    ['a---\nb\n---', 'ttt'],
    ['---\n# a', 't1'],
    ['#\u00a0a\n\u001b[1;32m##\u001b[0m\u202fb', '12'],
  ])('%j is %s', (text, expected) => {
    expect(kinds(text)).toBe(expected);
  });

  test('a fence knows its language and its ends', () => {
    const fences = readLines('a\n```  Type-Script {1}\n```\n~~~\nb').map(({ fence }) => fence);
    expect([fences[1], fences[4]]).toEqual([
      { language: 'type-script', start: 2, end: 3 },
      { language: '', start: 4, end: 6 },
    ]);
  });

  test('a heading has its title, and each line its number', () => {
    expect(readLines('a\n##  B c  ')[1]).toEqual({ number: 2, text: '##  B c  ', heading: { level: 2, title: 'B c' } });
  });

  test('frontmatter may follow blank lines, and may lack its end', () => {
    const spans = [[' ', '---', 'a', '---'], ['---', 'a'], ['a'], ['']].map(frontmatterSpan);
    expect(spans).toEqual([{ start: 1, end: 3 }, { start: 0, end: -1 }, undefined, undefined]);
  });

  test('the limits are exact', () => {
    const OVER = 'a.md:1: it is over the limit of 50000 lines or 2 MB';
    expect(readDocument('\n'.repeat(49_999), 'a.md')).toHaveLength(50_000);
    expect(() => readDocument('\n'.repeat(50_000), 'a.md')).toThrow(OVER);
    expect(readDocument('x'.repeat(2 ** 21), 'a.md')).toHaveLength(1);
    expect(() => readDocument('x'.repeat(2 ** 21 + 1), 'a.md')).toThrow(OVER);
    expect(() => refuseOversized('x'.repeat(2 ** 20), 'a.md')).not.toThrow();
    expect(() => refuseOversized('x'.repeat(2 ** 20 + 1), 'a.md')).toThrow('a.md: it is larger than the limit of 1 MB');
  });

  test('a section runs to the next heading of its level or above', () => {
    const lines = readLines('## A\na\n### B\nb\n## C\nc\n# D\nd');
    const numbers = [/A/, /B/, /C/, /D/, /a/].map((title) => sectionOf(lines, title)?.map(({ number }) => number));
    expect(numbers).toEqual([[1, 2, 3, 4], [3, 4], [5, 6], [7, 8], undefined]);
  });
});

test.each([
  [' **a** `b` *c* ', 'a b c'],
  ['_a_ __b__ ___c___', 'a b c'],
  ['snake_case is_free', 'snake_case is_free'],
])('%j unstyled is %j', (text, expected) => {
  expect(unstyled(text)).toBe(expected);
});

test.each([
  ['| a | **b** |\n|:--| --: |\n  | 1 | 2 |  ', [['1 a,b', '3 1,2']]],
  ['a | b\n- | -x\n|-1|2-|', [['1 a,b', '2 -,-x', '3 -1,2-']]],
  ['| a \\| b | c \\|', [['1 a \\| b,c \\|']]],
  ['| a |\ntext\n| b |\n\n|---|', [['1 a'], ['3 b']]],
  ['```\n| a |\n```\n> | b |\n  > | c |\n| d > e |', [['6 d > e']]],
])('the tables of %j', (text, expected) => {
  const tables = tablesOf(readLines(text));
  expect(tables.map((rows) => rows.map(({ line, cells }) => `${line} ${cells}`))).toEqual(expected);
});

describe('bullets', () => {
  const read = (text) => bulletsOf(readLines(text)).map(({ line, indent, text }) => `${line} ${indent} ${text}`);
  test.each([
    ['- a \n*   b\n+ c\n• d\n1. e\n2024) f', ['1 0 a', '2 0 b', '3 0 c', '4 0 d', '5 0 e', '6 0 f']],
    ['-a\nb - c\n12345. d\n1 e', []],
    ['- a\n  b  \n\tc\n  - d\n\n  e', ['1 0 a b c', '4 2 d']],
    ['- a\nb c\n  d', ['1 0 a']],
    ['- a\n  ```\n  - b\n  ```\n  c', ['1 0 a']],
  ])('%j', (text, expected) => {
    expect(read(text)).toEqual(expected);
  });

  test('know the heading above them', () => {
    const bullets = bulletsOf(readLines('- a\n# H\ntext\n- b'));
    expect(bullets.map(({ heading }) => heading?.number)).toEqual([undefined, 2]);
  });
});

describe('definitions', () => {
  const read = (text) => definitions(readLines(text), /^(R)-(\d+)([a-z]?):/i, { file: 'a.md', kind: 'rule' });

  test('open a bullet, after any box', () => {
    expect(read('- [x]  **r-1B:** Pay [ ] now\n- [ ]R-120: Ship\n- see R-3: no')).toEqual([
      { file: 'a.md', kind: 'rule', id: 'R-01b', line: 1, title: 'Pay [ ] now' },
      { file: 'a.md', kind: 'rule', id: 'R-120', line: 2, title: 'Ship' },
    ]);
  });

  test('are repeated only in their own section and at their own depth', () => {
    const lines = read('# A\n- R-1: a\n  - R-1: remark\n- R-1: again\n# B\n- R-1: remark').map(({ line }) => line);
    expect(lines).toEqual([2, 4]);
  });

  test('have one spelling', () => {
    expect(numberedId('ac', '007')).toBe('AC-07');
  });
});

test.each([
  ['', ''],
  ['a', 'a'],
  ['ab', 'a and b'],
  ['abcd', 'a, b, c and d'],
  ['abcde', 'a, b, c and 2 more'],
])('the list of %j is %j', (letters, expected) => {
  expect(listed([...letters])).toBe(expected);
});

test('quoted text is one short line', () => {
  expect(quoted(' a \n\t b ')).toBe('"a b"');
  expect([brief('😀😀😀', 3), brief('😀😀😀😀', 3)]).toEqual(['😀😀😀', '😀😀…']);
  expect(brief('x'.repeat(5000))).toBe(`${'x'.repeat(99)}…`);
  expect(brief(`a${' '.repeat(1000)}b`)).toBe('a');
});

test.each([
  ['', '.', ''],
  ['', './src/', 'src'],
  ['app', '.\\src\\a.js', 'app/src/a.js'],
  ['app', '..', ''],
])('from %j, the path %j is %j', (root, written, expected) => {
  expect(pathFrom(root, written)).toBe(expected);
});

test.each([
  ['Merge pull request #12 from shop/feat/pay\n\nPay', 'feat/pay'],
  ["Merge branch 'feat/pay' into develop", 'feat/pay'],
  ["Merge remote-tracking branch 'origin/develop'", 'develop'],
  ['Revert "Merge branch \'pay\'"', ''],
  ['Pay (#12)', ''],
])('the subject %j names the branch %j', (message, expected) => {
  expect(mergedBranch({ message })).toBe(expected);
});

test('a merge has two parents or more', () => {
  expect([['a'], ['a', 'b']].map((parents) => isMerge({ parents }))).toEqual([false, true]);
});
