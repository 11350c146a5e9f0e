import { pullRequest, repoWith } from '../support/repo.js';

const it = (name, call) => `it('${name}', () => {\n  expect(${call}).toBe(1);\n});\n`;
const fn = (name, body = 'return n * 2;') => `export function ${name}(n) {\n  ${body}\n}\n`;
const found = async (repo, ...args) => (await repo.check('test-integrity', ...args)).found;

describe('deleted tests', () => {
  const base = {
    'src/fee.ts': fn('fee', 'if (n < 0) throw new Error();\n  return n * 2;'),
    'src/tax.ts': fn('tax'),
    'test/fee.test.ts': it('charges', 'fee(7)'),
    'test/tax.test.ts': it('taxes', 'tax(8)'),
  };

  test('a test file may go with its module, and no other', async () => {
    const repo = pullRequest(base, { 'src/fee.ts': null, 'test/fee.test.ts': null, 'test/tax.test.ts': null });
    expect(await found(repo)).toEqual(['error tests/deleted test/tax.test.ts:1']);
  });

  test('a file that is renamed out of reach of the runner loses its tests', async () => {
    const repo = pullRequest(base, { 'test/tax.test.ts': null, 'test/tax.test.ts.off': base['test/tax.test.ts'] });
    expect(await found(repo)).toEqual(['error tests/deleted test/tax.test.ts.off:1']);
  });

  test('it warns where the code shrank or a related test came', async () => {
    const head = {
      'src/fee.ts': fn('fee'),
      'test/fee.test.ts': '',
      'test/tax.test.ts': "it('rises', () => {\n  assert.ok(tax(high) > tax(low));\n});\n",
    };
    expect(await found(pullRequest(base, head))).toEqual([
      'warning tests/deleted test/fee.test.ts:1',
      'warning tests/deleted test/tax.test.ts:1',
    ]);
  });

  test('an edit near the code, or a test that shares only the set-up, excuses nothing', async () => {
    const cart = (name, call) =>
      `it('${name}', () => {\n  const cart = open(5);\n  expect(cart.${call}()).toBe(5);\n});\n`;
    const before = {
      'src/cut.ts': fn('cut', 'return n * 2 + 1;'),
      'src/note.ts': `// Rounds to cents.\n${fn('note', 'return Math.floor(rate(n));')}`,
      'old/rate.json': '{}',
      'test/cut.test.ts': it('cuts', 'cut(3)'),
      'test/rate.test.ts': it('stays', 'other()') + it('works', "Math.floor(rate('cents'))"),
      'test/cart.test.ts': cart('sums', 'total'),
    };
    const head = {
      'src/cut.ts': fn('cut'),
      'src/note.ts': fn('note'),
      'old/rate.json': null,
      'test/cut.test.ts': '',
      'test/rate.test.ts': it('stays', 'other()'),
      'test/cart.test.ts': cart('counts', 'count'),
    };
    expect(await found(pullRequest(before, head))).toEqual([
      'error tests/deleted test/cart.test.ts:1',
      'error tests/deleted test/cut.test.ts:1',
      'error tests/deleted test/rate.test.ts:4',
    ]);
  });

  test('shrunk code excuses only the tests whose imports lead to it', async () => {
    const before = {
      ...base,
      'src/sum.ts': `import { fee } from './fee.js';\n${fn('sum', 'return fee(n);')}`,
      'test/sum.test.ts': `import { sum } from '../src/sum.js';\n${it('sums', 'sum(4)')}`,
      'test/tax.test.ts': `import { tax } from '../src/tax.js';\n${it('taxes', 'tax(8)')}`,
    };
    const head = { 'src/fee.ts': fn('fee'), 'test/sum.test.ts': null, 'test/tax.test.ts': null };
    expect(await found(pullRequest(before, head))).toEqual([
      'error tests/deleted test/tax.test.ts:2',
      'warning tests/deleted test/sum.test.ts:2',
    ]);
  });

  test('a test with another title and other values is no mere rename', async () => {
    const head = { 'test/tax.test.ts': "it('is free', () => {\n  expect(tax(0)).toBe(0);\n});\n" };
    expect(await found(pullRequest(base, head))).toEqual(['warning tests/deleted test/tax.test.ts:1']);
  });

  test('an unlike test in another file is no replacement', async () => {
    const other =
      "it('sums', async () => {\n  const cart = await open(store, owner);\n  assert.ok(cart.total > tax(cart.net));\n});\n";
    const head = { 'test/tax.test.ts': '', 'test/fee.test.ts': base['test/fee.test.ts'] + other };
    expect(await found(pullRequest(base, head))).toEqual(['error tests/deleted test/tax.test.ts:1']);
  });

  test('a group may go with the class that its set-up names, and a test of deprecated code warns', async () => {
    const before = {
      'shop.py': 'class Ordered:\n    size = 1\n\nclass Charset:\n    size = 2\n',
      'a_test.py': 'class TestA:\n    kind = Ordered\n    def test_a(self):\n        assert self.kind.size\n',
      'b_test.py': 'def test_b():\n    assert Charset().size\n',
    };
    const head = { 'shop.py': '@deprecated\nclass Charset:\n    size = 2\n', 'a_test.py': null, 'b_test.py': null };
    expect(await found(pullRequest(before, head))).toEqual(['warning tests/deleted b_test.py:1']);
  });

  test('an exact revert may take a test out, and a message that says so may not', async () => {
    const repo = repoWith(base).commit({
      'src/tax.ts': fn('tax', 'return n * 3;'),
      'test/new.test.ts': it('triples', 'tax(9)'),
    });
    repo.branch('topic').commit({ 'test/new.test.ts': null }, `Revert\n\nThis reverts commit ${repo.head}.`);
    expect(await found(repo)).toEqual(['error tests/deleted test/new.test.ts:1']);
    expect(await found(repo.commit({ 'src/tax.ts': base['src/tax.ts'] }))).toEqual([]);
  });

  test('a test may become a fixture, and one with a twin in another file only warns', async () => {
    const before = { ...base, 'test/copy.test.ts': it('taxes', 'tax(8)') };
    const head = { 'test/copy.test.ts': null, 'test/fee.test.ts': null, 'test/fixtures/fee.csv': '7,1\n' };
    expect(await found(pullRequest(before, head))).toEqual(['warning tests/deleted test/copy.test.ts:1']);
  });
});

test('a file may not take a name that its runner passes over, unless something else reaches it', async () => {
  const py = (name) => `class ${name}:\n    def test_a(self):\n        assert ${name.toLowerCase()}()\n`;
  const moves = [
    ['a/test/fee.test.js', 'a/test/fee.off.js', it('a', 'a()')],
    ['b/tests/test_fee.py', 'b/tests/_test_fee.py', py('TestB')],
    ['c/fee_test.go', 'c/_fee_test.go', 'package c\nfunc TestC(t *testing.T) {\nrequire.True(t, c())\n}\n'],
    ['d/spec/fee_spec.rb', 'd/spec/fee_off.rb', "it 'd' do\nexpect(d).to eq(1)\nend\n"],
    ['e/tests/FeeTest.php', 'e/tests/FeeOff.php', "<?php\nit('e', fn () => expect(e())->toBe(1));\n"],
    ['f/test/fee.test.js', 'f/test/fee.slow.js', it('f', 'f()')],
    ['g/test/fee.test.js', 'g/test/fee.spec.js', it('g', 'g()')],
    ['h/test/fee.test.js', 'h/test/charges.js', it('h', 'h()')],
    ['i/tests/test_fee.py', 'i/tests/contract.py', py('TestI')],
  ];
  const base = { 'h/test/tax.js': it('tax', 'tax()') };
  const head = { 'i/tests/test_all.py': 'from .contract import *\n', 'f/.runner.json': '["*.slow.js"]' };
  for (const [from, to, text] of moves) {
    base[from] = text;
    Object.assign(head, { [from]: null, [to]: text });
  }
  expect((await found(pullRequest(base, head))).sort()).toEqual([
    'error tests/skipped a/test/fee.off.js:1',
    'error tests/skipped b/tests/_test_fee.py:2',
    'error tests/skipped c/_fee_test.go:2',
    'error tests/skipped d/spec/fee_off.rb:1',
    'error tests/skipped e/tests/FeeOff.php:2',
    'warning tests/skipped f/test/fee.slow.js:1',
  ]);
});

test('a change with no test is skipped, as are samples and what the base marks as generated', async () => {
  const empty = "it('works', () => {});\n";
  const repo = pullRequest(
    { '.gitattributes': 'test/made/** linguist-generated\n' },
    {
      'src/a.ts': fn('a'),
      'test/fixtures/a.test.ts': empty,
      'test/made/a.test.ts': empty,
      'test/broken-input.js': 'it(',
    },
  );
  expect((await repo.check('test-integrity')).gate).toMatchObject({ verdict: 'skipped', findings: [] });
});

test("the manifest's introversion.skip leaves the other rules on, and --all judges old tests", async () => {
  const tests = { 'a.test.js': "it('works', () => { fee(); });\nit.skip('later', () => assert(fee()));\n" };
  const repo = pullRequest({ '.engineer/manifest.yml': 'introversion:\n  skip: true\n  backend: exit 1\n' }, tests);
  expect(await found(repo)).toEqual(['error tests/skipped a.test.js:2']);
  expect(await found(repoWith(tests), '--all')).toEqual([
    'error tests/no-assertion a.test.js:1',
    'error tests/skipped a.test.js:2',
  ]);
});

test('line ends, a byte-order mark and accents change nothing, and UTF-16 is named', async () => {
  const text = '# größe\ndef test_größe():\n    größe()\n\n@pytest.mark.skip\ndef test_b():\n    assert b()\n';
  const head = {
    'a_test.py': `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'b_test.py': Buffer.from(`\ufeff${text}`, 'utf16le'),
  };
  expect(await found(pullRequest({ 'README.md': '' }, head))).toEqual([
    'error tests/no-assertion a_test.py:2',
    'error tests/skipped a_test.py:5',
    'error tests/unreadable b_test.py:1',
  ]);
});

test('code that is nested past the limit is reported', async () => {
  const head = { 'a_test.py': `def test_a():\n    x = ${'['.repeat(20_000)}${']'.repeat(20_000)}\n` };
  const { code, gate } = await pullRequest({ 'README.md': '' }, head).check('test-integrity');
  expect([code, gate.reason]).toEqual([2, 'a_test.py: its code is nested too deeply to be read']);
});

/** A file, the same with narrower settings, and what is said. The way back is each one's passing twin. */
const SETTINGS = {
  'jest.config.js': [
    "module.exports = {\n  testPathIgnorePatterns: ['a'],\n  coverageThreshold: { global: { lines: 90 } },\n};\n",
    "module.exports = {\n  testPathIgnorePatterns: ['a', 'slow'],\n  coverageThreshold: { global: { lines: 70 } },\n};\n",
    ['2 `slow` is newly left out or let through.', '3 The threshold `lines` goes from 90 to 70.'],
  ],
  'vite.config.ts': [
    "export default {\n  build: { exclude: ['x'] },\n  test: {\n    include: ['src/**', 'e2e/**'],\n  },\n};\n",
    "export default {\n  build: { exclude: ['y'] },\n  test: {\n    include: ['src/**'],\n  },\n};\n",
    ['4 `e2e/**` is no longer included.'],
  ],
  'package.json': [
    '{\n  "scripts": {\n    "test": "jest"\n  }\n}\n',
    '{\n  "scripts": {\n    "test": "jest --passWithNoTests || true"\n  }\n}\n',
    ['3 `--passWithNoTests` is newly left out or let through.', '3 `|| true` is newly left out or let through.'],
  ],
  'pyproject.toml': [
    '[tool.ruff]\nexclude = ["a"]\n[tool.coverage.report]\nfail_under = 95\n',
    '[tool.ruff]\nexclude = ["b"]\n[tool.coverage.report]\nomit = [\n  "shop/pay.py",\n]\n',
    ['1 The threshold `fail_under` goes from 95 to none.', '5 `shop/pay.py` is newly left out or let through.'],
  ],
  'web/package.json': [
    '{"jest":{"coverageThreshold":{"global":{"lines":90}}},"size":{"ignore":["a"]}}',
    '{"jest":{"coverageThreshold":{"global":{"lines":50}}},"size":{"ignore":["b"]}}',
    ['1 The threshold `lines` goes from 90 to 50.'],
  ],
  'setup.cfg': [
    '[tool:pytest]\n',
    '[tool:pytest]\naddopts = --ignore=tests/pay --deselect \t tests/tax\n',
    [
      '2 `--deselect tests/tax` is newly left out or let through.',
      '2 `--ignore=tests/pay` is newly left out or let through.',
    ],
  ],
  '.coveragerc': [
    '[run]\nomit =\n    a/*\n',
    '[run]\nomit =\n    a/*\n    b/*\n',
    ['4 `b/*` is newly left out or let through.'],
  ],
  Makefile: [
    'test:\n\tgo test ./...\n',
    'test:\n\tgo test -skip TestPay ./...\n',
    ['2 `-skip TestPay` is newly left out or let through.'],
  ],
  'pom.xml': [
    '<plugin><artifactId>maven-surefire-plugin</artifactId>\n</plugin>\n',
    '<plugin><artifactId>maven-surefire-plugin</artifactId>\n<exclude>**/PayTest.java</exclude>\n</plugin>\n',
    ['2 `**/PayTest.java` is newly left out or let through.'],
  ],
  'build.gradle.kts': [
    'tasks.test {\n}\n',
    'tasks.test { \n  exclude("**/Pay*")\n}\n',
    ['2 `**/Pay*` is newly left out or let through.'],
  ],
  'ci.runsettings': [
    '<Exclude></Exclude>\n',
    '<Exclude>[Pay]*</Exclude>\n',
    ['1 `[Pay]*` is newly left out or let through.'],
  ],
  'tarpaulin.toml': ['fail-under = 80\n', 'fail-under = 8\n', ['1 The threshold `fail-under` goes from 80 to 8.']],
  '.simplecov': [
    'SimpleCov.start do\nend\n',
    'SimpleCov.start do\n  add_filter "pay"\nend\n',
    ['2 `pay` is newly left out or let through.'],
  ],
  'phpunit.xml': [
    '<testsuite>\n</testsuite>\n',
    '<testsuite>\n  <exclude>tests/Pay</exclude>\n</testsuite>\n',
    ['2 `tests/Pay` is newly left out or let through.'],
  ],
};

test('narrowed settings warn, and widened ones do not', async () => {
  const side = (index) => Object.fromEntries(Object.entries(SETTINGS).map(([path, row]) => [path, row[index]]));
  const { findings } = await pullRequest(side(0), side(1)).check('test-integrity');
  const said = (path) => findings.filter(({ file }) => file === path).map(({ line, message }) => `${line} ${message}`);
  expect(Object.fromEntries(Object.keys(SETTINGS).map((path) => [path, said(path)]))).toEqual(side(2));
  expect(await found(pullRequest(side(1), side(0)))).toEqual([]);
});

test('a function in conftest.py is no test, and can be a helper', async () => {
  const repo = pullRequest(
    { 'shop.py': 'fee = 1\n' },
    {
      'tests/conftest.py': 'def test_client():\n    return make()\n\ndef costs(fee):\n    assert fee == 1\n',
      'tests/test_fee.py':
        'from conftest import costs\n\ndef test_fee():\n    costs(fee())\n\ndef test_idle():\n    fee()\n',
    },
  );
  expect(await found(repo)).toEqual(['error tests/no-assertion tests/test_fee.py:6']);
});

test('Rust tests are skipped when their module is no longer declared', async () => {
  const tests = (name) => `#[test]\nfn ${name}() {\n    assert_eq!(super::${name}(), 1);\n}\n`;
  const declared = '#[cfg(test)]\nmod tests;\n';
  const edits = {
    dropped: '',
    commented: `/*\n${declared}*/\n`,
    disabled: '#[cfg(any())]\nmod tests;\n',
    included: 'include!("included/tests.rs");\n',
    renamed: '#[cfg(test)]\n#[path = "renamed/tests.rs"]\nmod checks;\n',
    reworded: '#[cfg(test)] mod tests;\n',
  };
  const [base, head] = [{ 'Cargo.toml': '[package]\nname = "a"\n', 'src/old.rs': tests('old') }, {}];
  for (const [name, edited] of Object.entries(edits)) {
    base[`src/${name}.rs`] = `fn ${name}() {}\n${declared}`;
    head[`src/${name}.rs`] = `fn ${name}() {}\n${edited}`;
    base[`src/${name}/tests.rs`] = tests(name);
  }
  base['src/dropped/tests.rs'] += 'mod inner;\n';
  base['src/dropped/tests/inner.rs'] = tests('inner');
  head['src/lib.rs'] = Object.keys(edits)
    .map((name) => `mod ${name};\n`)
    .join('');
  base['src/lib.rs'] = `${head['src/lib.rs']}mod old;\n`;
  expect(await found(pullRequest(base, head))).toEqual([
    'error tests/skipped src/commented/tests.rs:2',
    'error tests/skipped src/disabled/tests.rs:2',
    'error tests/skipped src/dropped/tests.rs:2',
    'error tests/skipped src/dropped/tests/inner.rs:2',
    'warning tests/skipped src/included/tests.rs:2',
  ]);
});
