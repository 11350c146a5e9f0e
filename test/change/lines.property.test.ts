import fc from 'fast-check';
import { diffLines } from '../../src/change/lines.js';
import { runs } from '../support/fuzz.js';
import { guarded } from '../support/markers.js';

// Each run of these starts git.
const slow = runs(10);

const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd', '', ' a', '@@ -1 +1 @@'), { maxLength: 30 });
const textOf = (list) => list.map((line) => `${line}\n`).join('');

function longestCommon(left, right) {
  let row = Array(right.length + 1).fill(0);
  for (const line of left) {
    const next = [0];
    for (const [at, other] of right.entries())
      next.push(line === other ? row[at] + 1 : Math.max(row[at + 1], next[at]));
    row = next;
  }
  return row.at(-1);
}

test('the lines that a diff keeps are a longest common subsequence', () => {
  const property = fc.property(lines, lines, (before, after) => {
    const { added, removed } = diffLines(textOf(before), textOf(after));
    const kept = after.filter((_, index) => !added.has(index + 1));
    expect(before.filter((_, index) => !removed.has(index + 1))).toEqual(kept);
    expect(kept).toHaveLength(longestCommon(before, after));
  });
  fc.assert(property, runs());
});

test('every changed file is found, whatever its name', async () => {
  const repo = guarded();
  const marks = process.platform === 'win32' ? [] : ['"', '\\', '\n', '\t', ':', '*'];
  const name = fc.string({ unit: fc.constantFrom('a', ' ', '-', "'", 'ß', '木', '😀', '#', ...marks), minLength: 1 });
  const property = fc.asyncProperty(
    fc.uniqueArray(name, { maxLength: 8 }),
    fc.boolean(),
    async (names, isCommitted) => {
      repo.git('reset', '-q', '--hard', 'main');
      repo.git('clean', '-qf');
      const paths = names.map((each) => `${each}.ts`).sort();
      repo.write(Object.fromEntries(paths.map((path) => [path, '// BAD\n'])));
      const { findings } = await (isCommitted ? repo.commit() : repo).check('arch-fitness');
      expect(findings.map(({ file }) => file)).toEqual(paths);
    },
  );
  await fc.assert(property, slow);
});

test('fingerprints are unique, and survive inserted lines', async () => {
  const repo = guarded();
  const fingerprints = async (list) =>
    (await repo.write({ 'a.ts': textOf(list) }).check('arch-fitness')).findings.map((each) => each.fingerprint);
  const rows = fc.array(fc.tuple(fc.constantFrom('// BAD', '// BAD too', '// fine'), fc.nat(3)), { minLength: 1 });
  const property = fc.asyncProperty(rows, async (list) => {
    const before = await fingerprints(list.map(([line]) => line));
    expect(new Set(before).size).toBe(list.filter(([line]) => line.includes('BAD')).length);
    expect(await fingerprints(list.flatMap(([line, gap]) => [...Array(gap).fill('// new'), line]))).toEqual(before);
  });
  await fc.assert(property, slow);
});
