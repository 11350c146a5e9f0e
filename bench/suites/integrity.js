// test-integrity's static rules, beside a bare start of Node. The target is 5 times that for a change of 20 files.
import { join } from 'node:path';
import { action, bareNode, cli } from '../contenders.js';
import { pullRequest } from '../repository.js';

const range = (count) => Array.from({ length: count }, (_, index) => index);

const LANGUAGES = {
  TypeScript: {
    source: (n) => `src/m${n % 50}/unit${n}.ts`,
    test: (n) => `src/m${n % 50}/unit${n}.test.ts`,
    fn: (name, rate) =>
      `export function ${name}(order: Order): number {\n  if (order.total < 0) throw new RangeError('negative');\n  return order.total * ${rate};\n}\n`,
    suite: (n, tests) => `import * as unit from './unit${n}.js';\n\ndescribe('unit ${n}', () => {\n${tests}});\n`,
    case: (name, k, mark) =>
      `  it${mark ? '.skip' : ''}('${name} handles order ${k}', async () => {\n    const order = await makeOrder({ total: ${k}, items: ['a', 'b'] });\n    const result = unit.${name}(order);\n    expect(result).toBe(${k * 2});\n    expect(order.items).toEqual(['a', 'b']);\n  });\n\n`,
  },
  Python: {
    source: (n) => `shop/m${n % 50}/unit${n}.py`,
    test: (n) => `tests/m${n % 50}/test_unit${n}.py`,
    fn: (name, rate) =>
      `def ${name}(order):\n    if order.total < 0:\n        raise ValueError("negative")\n    return order.total * ${rate}\n\n`,
    suite: (n, tests) => `from shop.m${n % 50} import unit${n} as unit\n\n${tests}`,
    case: (name, k, mark) =>
      `${mark ? '@pytest.mark.skip\n' : ''}def test_${name}_${k}():\n    order = make_order(total=${k}, items=["a", "b"])\n    result = unit.${name}(order)\n    assert result == ${k * 2}\n    assert order.items == ["a", "b"]\n\n`,
  },
};

/**
 * A module of 10 functions and its file of 30 tests. The change edits every function and adds 3 tests. In every
 * third file it also edits a test, and in the first it skips one.
 */
function unit(language, n, isChanged) {
  const tests = range(isChanged ? 33 : 30).map((k) =>
    language.case(`rate${k % 10}`, k, isChanged && n === 0 && k === 0),
  );
  return [
    [
      language.source(n),
      range(10)
        .map((k) => language.fn(`rate${k}`, isChanged ? 3 : 2))
        .join('\n'),
    ],
    [language.test(n), language.suite(n, tests.join('').replace('14', isChanged && n % 3 === 0 ? '21' : '14'))],
  ];
}

export default function* cases({ scratch, wanted }) {
  for (const [id, language] of Object.entries(LANGUAGES)) {
    for (const [files, changed] of [
      [200, 20],
      [10_000, 20],
      [10_000, 500],
    ]) {
      const name = `${id}, ${changed} of ${files} files changed`;
      if (!wanted(name)) continue;
      const units = (count, isChanged) =>
        Object.fromEntries(range(count / 2).flatMap((n) => unit(language, n, isChanged)));
      const dir = pullRequest(join(scratch, `${id}-${files}-${changed}`), units(files, false), units(changed, true));
      const isRight = ({ gates: [{ findings, details }] }) =>
        findings.length === 1 && details.added === (3 * changed) / 2;
      yield {
        name,
        contenders: [bareNode, cli(dir, ['test-integrity'], isRight), action(dir, 'test-integrity', { fails: true })],
      };
    }
  }
}
