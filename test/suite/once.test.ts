import { pathToFileURL } from 'node:url';
import { jest } from '@jest/globals';
import { feature, project } from '../process/dae-sample.js';
import { repoWith } from '../support/repo.js';

// Each library still does its work. It is only watched.
const seen = [];
const watched = (name, original, textOf = (text) => text) =>
  function (...args) {
    seen.push(`${name}: ${textOf(...args)}`);
    return original.apply(this, args);
  };

async function watchModule(name, key, textOf) {
  const original = await import(name);
  jest.unstable_mockModule(name, () => ({ ...original, [key]: watched(name, original[key], textOf) }));
}

function watchMethod(name, { prototype }, key) {
  prototype[key] = watched(name, prototype[key]);
}

/** Several hold something that the quick scan of imports hands to a parser. */
const SOURCES = {
  'web/a.ts': (n) => `import { b } from './b.js';\nexport function a(x) {\n  return x ? b : ${n};\n}\n`,
  'web/b.ts': (n) => `export function b() {\n  return require('./c.js').c + ${n};\n}\n`,
  'web/c.jsx': (n) => `export const c = () => <p>${n}</p>;\nimport './d.js';\n`,
  'web/a.test.ts': (n) => `import { a } from './a.js';\ntest('a', () => expect(a(0)).toBe(${n}));\n`,
  'py/a.py': (n) => `def a(x):\n    return f"{x["k"]}${n}"\nimport b\n`,
  'py/test_a.py': (n) => `from a import a\ndef test_a():\n    assert a(1) == ${n}\n`,
  'go/a.go': (n) => `package a\nimport "fmt"\nfunc A() string {\n\treturn fmt.Sprint(${n})\n}\n`,
  'go/a_test.go': (n) =>
    `package a\nimport "testing"\nfunc TestA(t *testing.T) {\n\tif A() != "${n}" { t.Fail() }\n}\n`,
  'rs/src/lib.rs': (n) =>
    `/* /* in */ */\nmod b;\npub fn a() -> u8 { ${n} }\n#[test]\nfn t() { assert_eq!(a(), ${n}); }\n`,
  'rb/app/models/order.rb': (n) => `class Order\n  def total\n    Fee.new + ${n}\n  end\nend\n`,
  'java/shop/A.java': (n) => `package shop;\nclass A {\n  int a() { return ${n}; }\n}\n`,
};
const sources = (n) => Object.fromEntries(Object.entries(SOURCES).map(([path, text]) => [path, text(n)]));

const UNTOUCHED = {
  'web/d.js': "import './e.js';\n",
  'py/b.py': 'b = 1\n',
  'go/go.mod': 'module example.com/a\n',
  'rs/Cargo.toml': '[package]\nname = "a"\nedition = "2021"\n',
  'rs/src/b.rs': 'pub fn b() {}\n',
  'rb/Gemfile': "gem 'rails'\n",
  'rb/config/application.rb': "require 'rails'\n",
  'rb/app/models/fee.rb': 'class Fee\nend\n',
  '.gitignore': 'lcov.info\n',
  '.github/gatehouse.yml': 'architecture:\n  forbidden_patterns:\n    - pattern: BAD\n',
};

test('a run of all static gates reads no file twice, and gives no text to a parser twice', async () => {
  await watchModule('@babel/parser', 'parse');
  await watchModule('es-module-lexer', 'parse');
  await watchModule('js-yaml', 'parseEvents');
  await watchModule('smol-toml', 'parse');
  await watchModule('node:fs', 'readFileSync');
  watchMethod('gherkin', (await import('@cucumber/gherkin')).Parser, 'parse');
  watchMethod('tree-sitter', (await import(pathToFileURL('dist/grammars/web-tree-sitter.mjs').href)).Parser, 'parse');
  watchMethod('git', (await import('../../src/change/blobs.js')).Blobs, 'read');

  const moved = 'export function e(x) {\n  return x ?? 1;\n}\n';
  const id = '001-pay';
  const repo = repoWith({ ...project(), ...UNTOUCHED, ...sources(1), 'web/old.js': moved }).branch('pay');
  repo.commit({ ...sources(2), 'web/old.js': null, 'web/e.js': moved }).commit(feature(id));
  const lines = [1, 2, 3].map((line) => `DA:${line},1\n`).join('');
  repo.write({
    'web/b.ts': SOURCES['web/b.ts'](3),
    'web/untracked.ts': 'export const u = 1;\n',
    'lcov.info': [...Object.keys(SOURCES), 'web/e.js'].map((path) => `SF:${path}\n${lines}end_of_record\n`).join(''),
  });

  const gates = ['handoff-gate', 'ontology-check', 'arch-fitness', 'crap-diff', 'test-integrity'];
  const { report, found } = await repo.check(...gates);
  expect([report.gates.map(({ verdict, reason }) => reason ?? verdict), found]).toEqual([
    ['fail', 'pass', 'pass', 'pass', 'pass'],
    // The edits on disk came after the verification.
    ['error handoff/stale features/001-pay/handoffs/2030-01-01T0700-verify.md:3'],
  ]);
  expect([...new Set(seen.map((each) => each.split(': ')[0]))].sort()).toEqual([
    '@babel/parser',
    'es-module-lexer',
    'gherkin',
    'git',
    'js-yaml',
    'node:fs',
    'smol-toml',
    'tree-sitter',
  ]);
  // The imports of a moved file are scanned under both names, since they may resolve differently.
  expect(seen.filter((each, index) => seen.indexOf(each) !== index)).toEqual([`es-module-lexer: ${moved}`]);
});
