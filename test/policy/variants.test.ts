import { repoWith } from '../support/repo.js';

const [POLICY, MANIFEST] = ['.github/gatehouse.yml', '.engineer/manifest.yml'];
const SHARED = `architecture:
  forbidden_patterns:
    - pattern: BAD
      paths: [src/old/**, 'src/\\[id\\]']
  file_size:
    max_lines: 1
mutation:
  scope: changed_files
`;
const OURS = `${SHARED}strict: yes\ngates: [arch-fitness]\n`;

const repo = repoWith({
  'src/old/a.ts': "// BAD\nimport './absent.js';\n",
  'src/[id]/b.ts': '// BAD\n',
  'src/i/c.ts': '// BAD\n',
});

async function judged(path, text) {
  const { found, gate } = await repo.write({ [path]: text }).check('arch-fitness', '--all');
  repo.write({ [path]: null });
  return gate.reason ?? found;
}

const CLEAN = [
  'error arch/forbidden-pattern src/[id]/b.ts:1',
  'error arch/forbidden-pattern src/old/a.ts:1',
  'error arch/file-size src/old/a.ts:2',
  'error arch/unresolved src/old/a.ts:2',
];

test.each([
  ['a number in quotes', (text) => text.replace('max_lines: 1', 'max_lines: "1"')],
  ['a boolean in quotes', (text) => text.replace('yes', '"true"')],
  ['words in capitals', (text) => text.replace(/yes|changed_files|arch-fitness/g, (word) => word.toUpperCase())],
  ['no-break spaces', (text) => text.replace(/^ +|(?<=[:-]) /gm, (spaces) => '\u00a0'.repeat(spaces.length))],
  ['a Windows path', (text) => text.replace('src/old/**', '.\\src\\old\\*.ts')],
  ['a path with steps to spare', (text) => text.replace('src/old/**', '/src//new/../old/')],
])('a policy with %s gives the clean result', async (_, type) => {
  expect(await judged(POLICY, type(OURS))).toEqual(CLEAN);
});

test('so does one whose name is in another case', async () => {
  expect(await judged('.github/Gatehouse.YAML', OURS)).toEqual(CLEAN);
});

test.each([
  ['architecture', 'Architecture', ':1: unknown key "Architecture". Did you mean "architecture"?'],
  ['file_size', 'file-size', ':5: unknown key "architecture.file-size". Did you mean "file_size"?'],
  ['max_lines: 1', 'max_lines: 1,000', ':6: architecture.file_size.max_lines must be a number, not "1,000".'],
])('in a manifest, %s written as %s is not passed over', async (clean, typed, problem) => {
  expect(await judged(MANIFEST, SHARED.replace(clean, typed))).toBe(`The policy is broken. ${MANIFEST}${problem}`);
});
