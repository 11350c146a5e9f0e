import { pullRequest, repoWith } from '../support/repo.js';
import { lines, POLICY, policy, trialsOn } from './support.js';

const layers = [
  { name: 'domain', paths: ['src/domain/**'], may_not_import: ['infra'] },
  { name: 'infra', paths: ['src/infra/**'] },
];
const filler = (count) => 'export {};\n'.repeat(count);
const OLD = `import '../infra/db.js';\nconsole.log('old');\n${filler(6)}`;

describe("the manifest's rules", () => {
  const trial = trialsOn({
    '.engineer/manifest.yml': lines(
      'methodology_version: 0.2',
      'architecture:',
      `  layers: ${JSON.stringify(layers)}`,
      '  forbidden_patterns:',
      "    - { pattern: '(?i)(?P<o>console)\\.log\\(', paths: [src/domain/**], reason: Use the logger. }",
      '  naming:',
      "    - { filename_must_match: '\\A[a-zé-]+\\.\\w+\\Z', paths: [src/**] }",
      '  file_size:',
      '    max_lines: 5',
      '    overrides: [{ paths: [src/**], max_lines: 1 }, { paths: [src/domain/**], max_lines: 6 }]',
    ),
    'src/domain/order.ts': "import './later.js';\nimport '../infra/queue.js';\n",
    'src/domain/old.ts': OLD,
    'src/infra/db.ts': 'export const db = 1;\n',
    'src/infra/Mail.ts': 'export const mail = 1;\n',
  });
  const inherited = (file, shift = 0) => [
    `inherited arch/layer ${file}:${1 + shift}`,
    `inherited arch/forbidden-pattern ${file}:${2 + shift}`,
    `inherited arch/file-size ${file}:7`,
  ];

  test('say what is wrong', async () => {
    const head = { 'src/domain/Bad.ts': `import type { D } from '../infra/db';\nCONSOLE.log(1);\n${filler(5)}` };
    const { code, findings } = await trial(head);
    expect(code).toBe(1);
    expect(findings.map(({ line, message }) => `${line} ${message}`)).toEqual([
      '1 domain may not import infra: "../infra/db" is src/infra/db.ts.',
      '1 The name Bad.ts does not match \\A[a-zé-]+\\.\\w+\\Z.',
      '2 "CONSOLE.log(" matches the forbidden pattern (?i)(?P<o>console)\\.log\\( (Use the logger).',
      '7 The file has 7 lines, and the limit is 6.',
    ]);
  });

  test.each([
    ['good work', { 'src/infra/cafe\u0301.ts': "import '../domain/order.js';", 'src/domain/six.ts': filler(6) }, []],
    ['other kinds of file', { 'src/domain/Read Me.md': `console.log(\n${filler(9)}`, 'src/infra/db.ts': '' }, []],
    [
      'generated code',
      { 'src/domain/Api.generated.ts': OLD, 'src/infra/db.ts': '' },
      ['warning policy/unjudged-code src/domain/Api.generated.ts:1'],
    ],
    [
      'old faults, reformatted',
      { 'src/domain/old.ts': OLD.replaceAll("'", '"').replaceAll('\n', '\r\n') },
      inherited('src/domain/old.ts'),
    ],
    [
      'old faults, moved',
      { 'src/domain/old.ts': null, 'src/domain/sub/old.ts': OLD.replace('../', '../../') },
      inherited('src/domain/sub/old.ts'),
    ],
    [
      'a long file that grows',
      { 'src/domain/old.ts': `\n${OLD}` },
      ['error arch/file-size src/domain/old.ts:7', ...inherited('src/domain/old.ts', 1).slice(0, 2)],
    ],
    ['an old bad name', { 'src/infra/Mail.ts': '' }, ['inherited arch/naming src/infra/Mail.ts:1']],
    ['the limit outside the overrides', { 'tool.swift': filler(6) }, ['error arch/file-size tool.swift:6']],
    ['a missing file', { 'src/infra/db.ts': "import './gone';" }, ['warning arch/unresolved src/infra/db.ts:1']],
    ['a new file that an old import reaches', { 'src/infra/queue.ts': '' }, ['error arch/layer src/domain/order.ts:2']],
    [
      'a deleted file that is still imported',
      { 'src/infra/db.ts': null },
      ['warning arch/unresolved src/domain/old.ts:1'],
    ],
    [
      'a syntax error',
      { 'src/domain/x.ts': "\nimport { from '../infra/db';" },
      ['error arch/unreadable src/domain/x.ts:2'],
    ],
    [
      'UTF-16',
      { 'src/domain/x.ts': Buffer.from(`\uFEFF${OLD}`, 'utf16le') },
      ['error arch/unreadable src/domain/x.ts:1'],
    ],
    ['a broken sample', { 'test/x.ts': 'import {' }, ['warning arch/unreadable test/x.ts:1']],
    ['a broken tsconfig', { 'tsconfig.json': '{', 'x.ts': "import 'y';" }, ['error arch/unreadable tsconfig.json:1']],
    [
      'a language that is not read',
      { 'src/domain/x.swift': '', 'src/domain/x.sql': '' },
      ['warning arch/unreadable src/domain/x.swift:1'],
    ],
  ])('%s', async (_, head, expected) => {
    expect((await trial(head)).found).toEqual(expected);
  });

  test('a change with no code is skipped', async () => {
    const { gate } = await trial({ 'README.md': '' });
    expect(gate).toMatchObject({ verdict: 'skipped', reason: 'nothing to check: no source file changed' });
  });
});

describe('a deleted file that importers know by another name is missed', () => {
  const trial = trialsOn({
    'package.json': '{ "workspaces": ["packages/*"], "imports": { "#log": "./tools/print.js" } }',
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@db": ["./tools/client.ts"] } } }',
    'packages/one/package.json':
      '{ "name": "@x/core", "exports": { ".": "./dist/index.js", "./pay": "./src/cash.ts" } }',
    'packages/one/src/index.ts': '',
    'packages/one/src/cash.ts': '',
    'tools/print.js': '',
    'tools/client.ts': '',
    'app.ts': lines("import '@x/core';", "import '@x/core/pay';", "import '#log';", "import '@db';"),
  });

  test.each([
    ['packages/one/src/index.ts', 1],
    ['packages/one/src/cash.ts', 2],
    ['tools/print.js', 3],
    ['tools/client.ts', 4],
  ])('%s', async (path, line) => {
    expect((await trial({ [path]: null })).found).toEqual([`warning arch/unresolved app.ts:${line}`]);
  });
});

test('production code that starts to import test code warns', async () => {
  const repo = pullRequest(
    { 'src/old.ts': "import './tests/a.js';\n", 'src/tests/a.ts': '', 'src/tests/b.ts': '' },
    {
      'src/old.ts': lines("import './tests/a.js';", "import './tests/b.js';"),
      'src/new.ts': lines("import type { A } from './tests/a.js';", "import './test-utils.js';"),
      'src/test-utils.ts': '',
      'src/new.test.ts': "import './tests/a.js';\n",
    },
  );
  const { found } = await repo.check('arch-fitness');
  expect(found).toEqual(['warning arch/test-import src/old.ts:2', 'inherited arch/test-import src/old.ts:1']);
});

test('a rule that matches no file warns on every change', async () => {
  const text = lines(
    'architecture:',
    '  layers:',
    '    - { name: a, paths: [src/**] }',
    '    - { name: b, paths: [src/b/**] }',
    '  naming:',
    '    - { filename_must_match: x, paths: [scr/**] }',
  );
  const repo = pullRequest({ [POLICY]: text, 'src/b/b.ts': '' }, { 'src/a.ts': 'export {};' });
  const { code, findings } = await repo.check('arch-fitness');
  expect(code).toBe(0);
  expect(findings.map(({ rule, line, message }) => `${rule} ${line} ${message}`)).toEqual([
    'arch/idle-rule 4 The paths of architecture.layers[1] (src/b/**) match only files of an earlier layer, so it checks nothing.',
    'arch/idle-rule 6 The paths of architecture.naming[0] (scr/**) match no source file, so it checks nothing.',
  ]);
});

test('an unresolved import blocks under strict, unless it is waived', async () => {
  const waivers = [{ rule: 'arch/unresolved', subject: './made', reason: 'Generated.' }];
  const repo = pullRequest(policy({}, { strict: true, waivers }), { 'a.ts': "import './gone';\nimport './made';" });
  const { found, gate } = await repo.check('arch-fitness');
  expect(found).toEqual(['error arch/unresolved a.ts:1', 'waived arch/unresolved a.ts:2']);
  expect(gate.details).toEqual({ files: 1, edges: 0, unresolved: 2 });
});

describe("patterns in Python's dialect", () => {
  const repo = repoWith({});
  const withPatterns = (patterns, text) =>
    repo
      .write({ ...policy({ forbidden_patterns: patterns.map((pattern) => ({ pattern })) }), 'a.swift': text })
      .check('arch-fitness', '--all');

  test('match what Python matches', async () => {
    const cases = [
      ['(?P<q>["\'])x(?P=q)', '"x"', '"x\''],
      ['(?x) b \\s* c [ ] # remark', 'bc ', 'bc'],
      ['^d{,2}e(?#remark)$', 'dde', 'ddde'],
      ['f{g} \\-\\_\\# []h]', 'f{g} -_# ]', 'f{g} -_# i'],
      ['^j\\w[\\w\\-]\\W\\d$', 'jéñ ٣', 'jéñé3'],
      ['(?<!k)l\\U0001F600\\x41\\040+?', 'l😀A ', 'kl😀A '],
      ['m\\++', 'm++', 'm'],
    ];
    const { findings } = await withPatterns(
      cases.map(([pattern]) => pattern),
      lines(...cases.flatMap(([, ...samples]) => samples)),
    );
    expect(findings.map(({ subject, line }) => [subject, line])).toEqual(cases.map(([each], n) => [each, 2 * n + 1]));
  });

  test.each([
    ['(?>a)', 'must do without an atomic group'],
    ['a*+', 'must do without a possessive quantifier'],
    ['(a)(?(1)b)', 'must do without a conditional group'],
    ['a(?i:b)', 'must do without flags that do not open the pattern'],
    ['(a', 'is no regular expression (unterminated group)'],
  ])('%s is refused by name', async (pattern, words) => {
    const { code, gate } = await withPatterns([pattern], '');
    expect(code).toBe(2);
    expect(gate.reason).toContain(`architecture.forbidden_patterns[0].pattern ${words}`);
  });

  test('one that would hang is stopped', async () => {
    const { code, gate } = await withPatterns(['^(a+)+$'], `${'a'.repeat(60)}!`);
    expect(code).toBe(2);
    expect(gate.reason).toMatch(/^The pattern \^\(a\+\)\+\$ did not finish/);
  });

  test('a layer that does not exist is refused', async () => {
    const { gate } = await repo.write(policy({ layers: layers.slice(0, 1) })).check('arch-fitness', '--all');
    expect(gate.reason).toContain('architecture.layers has no layer "infra"');
  });
});

describe('loosening', () => {
  const [domain, infra] = layers;
  const architecture = {
    layers,
    count_in_cycles: ['deferred'],
    forbidden_patterns: [{ pattern: 'a', paths: ['src/**'] }, { pattern: 'b' }],
    naming: [{ filename_must_match: 'c' }],
    file_size: { max_lines: 100, overrides: [{ paths: ['src/domain/**'], max_lines: 50 }] },
  };
  const duplication = { block: true };
  const trial = trialsOn(policy(architecture, { duplication }));
  const words = async (edits, rest = { duplication }) =>
    (await trial(policy({ ...architecture, ...edits }, rest))).findings
      .map(({ message }) => message.replace(/^Looser policy: (architecture\.)?|\. It applies.*/g, ''))
      .sort();

  test('tighter rules are none', async () => {
    const edits = {
      layers: [{ name: 'ui', paths: ['src/ui/**'] }, { ...domain, may_not_import: ['infra', 'ui'] }, infra],
      forbidden_patterns: [{ pattern: 'a' }, { pattern: 'b', reason: 'Why.' }, { pattern: 'z' }],
      file_size: {
        max_lines: 90,
        overrides: [
          { paths: ['src/domain/**'], max_lines: 40 },
          { paths: ['lib'], max_lines: 80 },
        ],
      },
    };
    expect(await words(edits)).toEqual([]);
  });

  test('each way to let more through is put in words', async () => {
    const edits = {
      layers: [
        { name: 'free', paths: ['src/domain/x.ts'] },
        { ...domain, paths: [...domain.paths, '!**/y.ts'], may_not_import: [], allow_type_imports: true },
      ],
      count_in_cycles: [],
      forbidden_patterns: [{ pattern: 'b', paths: ['lib/**'] }],
      naming: [],
      file_size: { max_lines: 200, overrides: [{ paths: ['lib/**'], max_lines: 300 }] },
    };
    expect(await words(edits, { duplication: { block: true, min_lines: 9 } })).toEqual([
      'count_in_cycles loses "deferred"',
      'duplication has a min_lines that goes from 5 to 9',
      'file_size allows 300 lines in lib/**',
      'file_size has a max_lines that goes from 100 to 200',
      'file_size loses the limit of 50 lines in src/domain/**',
      'forbidden_patterns loses a',
      'forbidden_patterns no longer applies b to **',
      'layers lets domain import infra',
      'layers lets domain import types from any layer',
      'layers loses the layer infra',
      'layers puts src/domain/x.ts in a layer that comes before domain',
      'layers takes **/y.ts out of domain',
      'naming loses c',
    ]);
    expect(await words({}, {})).toEqual(['duplication no longer blocks']);
  });
});
