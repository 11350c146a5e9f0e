import { diffLines } from '../../src/change/lines.js';

const textOf = (letters) => [...letters].map((letter) => `${letter}\n`).join('');

// Each letter is a line. Of equal lines, those at the edges are the ones that stay.
test.each([
  ['', '', [], []],
  ['ab', 'ab', [], []],
  ['', 'ab', [], [1, 2]],
  ['a', 'aa', [], [2]],
  ['ab', 'aab', [], [2]],
  ['aaa', 'a', [2, 3], []],
  ['xa', 'yaa', [1], [1, 2]],
  ['xab', 'yabab', [1], [1, 2, 3]],
  ['xaab', 'yab', [1, 2], [1]],
  ['axbcyd', 'abzcd', [2, 5], [3]],
  ['xabcy', 'zcabw', [1, 4, 5], [1, 2, 5]],
  ['abcd', 'bcda', [1], [4]],
])('from %j to %j, lines %j go and lines %j come', (before, after, removed, added) => {
  expect(diffLines(textOf(before), textOf(after))).toEqual({ removed: new Set(removed), added: new Set(added) });
});

test('the last line counts whether or not it ends, and so does an empty one', () => {
  expect(diffLines('a', 'a\n')).toEqual({ removed: new Set(), added: new Set() });
  expect(diffLines('a', 'a\n\nb')).toEqual({ removed: new Set(), added: new Set([2, 3]) });
});
