import { pullRequest } from '../support/repo.js';
import { lines, policy, trialsOn } from './support.js';

const body = (seed, extra = 1) =>
  lines(
    `export function total${seed}(items) {`,
    ...Array.from(
      { length: 8 },
      (_, n) => `  const ${seed}${n} = items[${n}].price * ${n ? `${seed}${n - 1}` : extra} + '${seed}';`,
    ),
    '}',
  );
const base = {
  '.jscpd.json': JSON.stringify({ ignore: ['**/legacy/**'], reporters: ['html'], threshold: 0, output: 'out' }),
  'src/one.js': body('a'),
  'src/twin.js': `${body('b')}export const x = 1;\n${body('c')}`,
  'src/twin-too.js': body('b'),
};
const trial = trialsOn({ ...base, ...policy({}, { duplication: { tool: 'jscpd' } }) });

test('a new clone warns, and shows both places', async () => {
  const { code, found, findings } = await trial({ 'src/copy.js': `const y = 2;\n${body('a')}` });
  expect([code, found]).toEqual([0, ['warning arch/duplicate src/copy.js:2']]);
  expect(findings[0].message).toBe('Lines 2-11 repeat src/one.js:1-10.');
});

test.each([
  [
    'an edit to both halves of an old clone',
    { 'src/twin.js': `${body('b', 2)}export const x = 1;\n${body('c')}`, 'src/twin-too.js': body('b', 2) },
  ],
  [
    'half of an old clone, moved and reformatted',
    { 'src/twin.js': body('c'), 'src/one.js': body('a') + body('b').replaceAll('  ', '\t') },
  ],
  ['what .jscpd.json ignores, and tests', { 'src/legacy/copy.js': body('a'), 'src/one.test.js': body('a') }],
])('%s is no new clone', async (_, head) => {
  const { gate, found } = await trial(head);
  expect([gate.verdict, found]).toEqual(['pass', []]);
});

test('--all lists every clone', async () => {
  expect((await trial({}, '--all')).found).toEqual(['warning arch/duplicate src/twin.js:1']);
});

test.each([
  [{ block: true }, ['error arch/duplicate src/copy.vue:2']],
  [{ block: true, min_lines: 20 }, []],
  [{ block: true, skip: true }, []],
])('with duplication %j', async (duplication, expected) => {
  const head = { 'src/copy.vue': `<script>\n${body('a')}</script>\n` };
  const repo = pullRequest({ ...base, ...policy({}, { duplication }) }, head);
  expect((await repo.check('arch-fitness')).found).toEqual(expected);
});
