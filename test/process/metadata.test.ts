import { Field } from '../../src/process/field.js';
import { readFrontmatter } from '../../src/process/frontmatter.js';
import { readJson } from '../../src/process/json.js';

const read = (yaml) => readFrontmatter(`---\n${yaml}\n---\n`, 'a.md');
const field = (value) => new Field(1, value);

describe('a field', () => {
  test.each([undefined, '', ' ~ ', 'NULL', 'none', '-', '–', '—', [], new Map()].map((value) => [value]))(
    '%j is blank',
    (value) => {
      expect(field(value)).toMatchObject({ isBlank: true, text: undefined, word: undefined, items: [] });
    },
  );

  test.each(['none of them', 'not null', '--', '0'])('%j is text', (value) => {
    expect(field(` ${value} `)).toMatchObject({ isBlank: false, text: value, items: [field(` ${value} `)] });
  });

  test.each([
    [true, ['true', 'Yes', 'on', 'true (at last)', 'yes, or no', 'true / seen', 'true / nothing else']],
    [false, ['false', 'no', 'OFF', 'no — later']],
    [undefined, ['', 'truely', 'not true', 'no-op', 'on hold', 'move on', 'true/false', 'yes | no', 'no|partial']],
  ])('the flag is %s', (flag, values) => {
    expect(values.map((value) => field(value).flag)).toEqual(values.map(() => flag));
  });

  test('has its first word, and its choice, in lower case', () => {
    expect(field('In-Progress (Since May)')).toMatchObject({ word: 'in-progress', choice: 'in-progress (since may)' });
    expect(field('(red)').word).toBeUndefined();
  });

  test('is shown by its kind or its text, and knows its line', () => {
    const fields = read('map: {a: 1}\nlist:\n  - x\n  - y\ntext: Hi\nempty:\nspaces: " "');
    const keys = ['map', 'list', 'text', 'empty', 'spaces', 'absent'];
    expect(keys.map((key) => fields.get(key)).map(({ shown, line, exists }) => [shown, line, exists])).toEqual([
      ['a map', 2, true],
      ['a list', 3, true],
      ['"Hi"', 6, true],
      ['missing', 7, true],
      ['missing', 8, true],
      ['missing', 1, false],
    ]);
    expect(fields.get('list').items.map(({ line, text }) => [line, text])).toEqual([
      [4, 'x'],
      [5, 'y'],
    ]);
    expect([fields.get('list').text, fields.get('text').get('a').line]).toEqual([undefined, 6]);
  });
});

describe('frontmatter', () => {
  test.each([
    ['a: b: c  ', 'b: c'],
    ['a:  \t`b` c', '`b` c'],
    ['a:\u00a0b\u00a0c', 'b c'],
    ['a: \u001b[32mok\u001b[0m', 'ok'],
    ['a: b\u0007c\td é😀', 'b c\td é😀'],
  ])('%j has the value %j', (yaml, value) => {
    expect(read(yaml).get('a').value).toBe(value);
  });

  test('prose is repaired at any depth, and in lists of lists', () => {
    const [inner] = read('a:\n  -   - long-key.x: b: c').get('a').items;
    expect(inner.items[0].get('long-key.x').value).toBe('b: c');
  });

  test('may be empty or absent', () => {
    expect([read('').isMap, readFrontmatter('a: 1\n', 'a.md')]).toEqual([true, undefined]);
  });

  test.each([
    ['\n---\na: 1\n', 'a.md:2: its frontmatter has no closing `---`'],
    ['---\ntext\n---\n', 'a.md:2: its frontmatter is not a map of keys'],
    ['---\na: [b: c: d\n---\n', 'invalid YAML'],
    ['---\n"a b": c: d\n---\n', 'invalid YAML'],
    [`---\na: ${'x'.repeat(2 ** 18 - 3)}\n---\n`, 'a.md:1: its frontmatter is larger than the limit of 256 kB'],
  ])('is refused (%#)', (text, message) => {
    expect(() => readFrontmatter(text, 'a.md')).toThrow(message);
  });

  test('may have exactly 256 kB', () => {
    expect(read(`a: ${'x'.repeat(2 ** 18 - 4)}`).get('a').exists).toBe(true);
  });
});

describe('JSON', () => {
  const TEXT = `
{"list": [
  10,
  "a \\" [ , : b",
  {"key" :
    -1.5e+3},
  [
    true]
  ],
  "long key": {
    "list": null }
}`;
  test.each([
    [[], 1],
    [['list'], 2],
    [['list', 0], 3],
    [['list', 1], 4],
    [['list', 2, 'key'], 5],
    [['list', 3], 7],
    [['list', 3, 0], 8],
    [['list', 4], 2],
    [['long key'], 10],
    [['long key', 'list'], 11],
    [['long key', 'list', 'deeper', 0], 11],
    [['absent'], 1],
  ])('%j is on line %i', (keys, line) => {
    expect(readJson(TEXT, 'a.json').lineOf(...keys)).toBe(line);
  });

  test('nests up to 50 levels', () => {
    const nested = (depth) => `\n${'['.repeat(depth)}${']'.repeat(depth)}`;
    expect(readJson(nested(50), 'a.json').value).toHaveLength(1);
    expect(() => readJson(nested(51), 'a.json')).toThrow('a.json:2: it nests deeper than 50 levels');
  });

  test.each([
    ['{\n"first": 1,\n"second": 2,\n}\n\n', 'a.json:4: '],
    ['', 'a.json: '],
  ])('%j is refused', (text, place) => {
    expect(() => readJson(text, 'a.json')).toThrow(
      `${place}it is not valid JSON (look for a comment, a stray comma or a missing quote)`,
    );
  });
});
