import { pullRequest } from '../support/repo.js';

const POLICY = '.github/gatehouse.yml';
const CODE = { 'src/a.ts': 'export const a = 1;\n' };
const limit = (crap) => `quality_thresholds:\n  crap_max: ${crap}\n`;
const waiver = (rest = '') => `waivers:\n  - rule: arch/cycle\n    path: README.md\n    reason: Old.\n${rest}`;
const judge = (base, head, ...args) =>
  pullRequest({ 'README.md': 'a\n', ...base }, head).check('test-integrity', ...args);

describe('a loosening', () => {
  test('warns when it comes alone', async () => {
    const { code, found, findings } = await judge({ [POLICY]: limit(10) }, { [POLICY]: limit(40) });
    expect([code, found]).toEqual([0, [`warning policy/loosened ${POLICY}:2`]]);
    expect(findings[0].message).toBe(
      'Looser policy: quality_thresholds.crap_max goes from 10 to 40. It applies once this is merged.',
    );
  });

  test('fails beside code', async () => {
    const { code, found, report } = await judge({ [POLICY]: limit(10) }, { [POLICY]: limit(40), ...CODE });
    expect([code, found]).toEqual([1, [`error policy/loosened ${POLICY}:2`]]);
    expect(report.gates.at(-1)).toMatchObject({ gate: 'policy', verdict: 'fail' });
  });

  test('fails beside code that is only deleted', async () => {
    const { found } = await judge({ [POLICY]: limit(10), ...CODE }, { [POLICY]: limit(40), 'src/a.ts': null });
    expect(found).toEqual([`error policy/loosened ${POLICY}:2`]);
  });

  test.each([
    ['deleting the file', limit(10), null, 'quality_thresholds.crap_max goes from 10 to 20'],
    ['a first file', undefined, limit(21), 'quality_thresholds.crap_max goes from 20 to 21'],
    [
      'a dropped floor',
      'quality_thresholds: {coverage_min: 5}\n',
      '',
      'quality_thresholds.coverage_min goes from 5 to unset',
    ],
    ['a gate left out', 'gates: [crap-diff, arch-fitness]\n', 'gates: [crap-diff]\n', 'gates leaves out arch-fitness'],
    ['a gate no longer required', 'gates: [crap-diff]\n', '', 'gates no longer requires crap-diff'],
    ['strict turned off', 'strict: yes\n', 'strict: no\n', 'strict goes from true to false'],
    ['approvals turned off', 'approvals: required\n', 'approvals: off\n', 'approvals goes from "required" to "off"'],
    ['approval by comment', '', 'approve_by_comment: true\n', 'approve_by_comment goes from false to true'],
    ['more generated code', '', 'generated: {paths: src}\n', 'generated.paths gains "src"'],
    ['a new waiver', '', waiver(), 'waivers gains a waiver of arch/cycle in README.md: Old.'],
    [
      'a later expiry',
      waiver('    expires: 2098-01-01\n'),
      waiver('    expires: 2099-01-01\n'),
      'waivers gains a waiver',
    ],
  ])('is put in words: %s', async (_, before, after, words) => {
    const { findings } = await judge(before === undefined ? {} : { [POLICY]: before }, { [POLICY]: after, ...CODE });
    expect(findings.map(({ severity, message }) => `${severity} ${message}`)).toEqual([
      expect.stringContaining(`error Looser policy: ${words}`),
    ]);
  });

  test('is seen in the settings of other tools', async () => {
    const { found } = await judge({}, { '.crap-analyzer.json': '{\n"threshold": 99\n}', ...CODE });
    expect(found).toEqual(['error policy/loosened .crap-analyzer.json:1']);
  });

  test.each([
    ['a lower limit', limit(10), limit(5)],
    ['a comment', limit(10), `# Why.\n${limit(10)}`],
    ['an earlier expiry', waiver(), waiver('    expires: 2099-01-01\n')],
    ['a reworded reason', waiver(), waiver().replace('Old', 'Older')],
    ['Windows line ends and a byte-order mark', limit(10), `\uFEFF${limit(10).replaceAll('\n', '\r\n')}`],
  ])('is not %s', async (_, before, after) => {
    expect((await judge({ [POLICY]: before }, { [POLICY]: after, ...CODE })).found).toEqual([]);
  });
});

describe('a broken policy', () => {
  test.each([
    ['stict: true\n', ':1: unknown key "stict". Did you mean "strict"?'],
    ['quality_thresholds:\n  crap_mx: 3\n', ':2: unknown key "quality_thresholds.crap_mx". Did you mean "crap_max"?'],
    [limit('high'), ':2: quality_thresholds.crap_max must be a number, not "high".'],
    [limit(-1), ':2: quality_thresholds.crap_max must be at least 0, not -1.'],
    ['strict: maybe\n', ':1: strict must be true or false, not "maybe".'],
    ['gates: []\n', ':1: gates must name a gate.'],
    ['- strict\n', ':1: the file must be a map, not a list.'],
    ['strict: true\nstrict: false\n', ':2: invalid YAML'],
    ['waivers:\n  - rule: arch/cycle\n    path: a\n', ':2: waivers[0].reason is missing.'],
    ['waivers:\n  - rule: arch/cycle\n    reason: Old.\n', ':2: waivers[0] needs a `path` or a `subject`.'],
    [Buffer.from('\uFEFFstrict: true\n', 'utf16le'), ':1: it is UTF-16 or binary, not UTF-8 text; save it as UTF-8.'],
  ])('in the head gives exit 2: %j', async (text, message) => {
    const { code, report } = await judge({}, { [POLICY]: text });
    expect([code, report.verdict]).toEqual([2, 'error']);
    expect(report.gates.at(-1).reason).toContain(`This change breaks the policy. ${POLICY}${message}`);
  });

  test('has each problem as a finding, and the first ten in the reason', async () => {
    const keys = Array.from({ length: 12 }, (_, at) => `strict${at}`);
    const { report, findings } = await judge({}, { [POLICY]: keys.map((key) => `${key}: true\n`).join('') });
    const problems = keys.map((key) => `unknown key "${key}". Did you mean "strict"?`);
    expect(findings.map(({ message, fix }) => [message, fix])).toEqual(
      problems.map((each) => [each, 'Correct this line.']),
    );
    const listed = problems.slice(0, 10).map((each, at) => `${POLICY}:${at + 1}: ${each}`);
    expect(report.gates.at(-1).reason).toBe(`This change breaks the policy. ${listed.join(' ')} And 2 more.`);
  });

  test('in the base stops every change', async () => {
    const { code, gate } = await judge({ [POLICY]: 'stict: true\n' }, CODE);
    expect([code, gate.verdict]).toEqual([2, 'error']);
    expect(gate.reason).toBe(`The policy is broken. ${POLICY}:1: unknown key "stict". Did you mean "strict"?`);
  });

  test('but not the change that repairs it', async () => {
    const { code, found, findings } = await judge({ [POLICY]: 'gates: []\n' }, { [POLICY]: 'strict: true\n' });
    expect([code, found]).toEqual([0, [`notice policy/repaired ${POLICY}:1`]]);
    expect(findings[0]).toMatchObject({
      message: "The base's policy is broken (gates must name a gate), so this change is judged on the defaults.",
      fix: 'Nothing: the repaired policy applies once this is merged.',
    });
  });

  test("in the head's manifest fails, and keys that no gate uses are passed over", async () => {
    const manifest = '.engineer/manifest.yml';
    const bad = await judge({}, { [manifest]: `owner: us\n${limit('high')}` });
    expect([bad.code, bad.found]).toEqual([1, [`error policy/invalid ${manifest}:3`]]);
    expect((await judge({}, { [manifest]: `owner: us\n${limit(10)}  speed: 3\n` })).found).toEqual([]);
  });
});

describe("the policy's list of gates", () => {
  let repo;
  beforeAll(() => {
    repo = pullRequest({ [POLICY]: 'gates: [test-integrity, arch-fitness]\n' }, CODE);
  });

  const ran = async (...args) => (await repo.check(...args)).report.gates.map(({ gate }) => gate);

  test('chooses what runs, unless gates are named', async () => {
    expect(await ran()).toEqual(['arch-fitness', 'test-integrity']);
    expect(await ran('handoff-gate')).toEqual(['handoff-gate']);
  });

  test('comes from the base, unless the head is asked for', async () => {
    repo.write({ [POLICY]: 'gates: [handoff-gate, test-integrity, arch-fitness]\n' });
    expect(await ran()).toEqual(['arch-fitness', 'test-integrity']);
    expect(await ran('--policy', 'head')).toEqual(['handoff-gate', 'arch-fitness', 'test-integrity']);
    expect(await ran('--all')).toEqual(['handoff-gate', 'arch-fitness', 'test-integrity']);
    expect(await ran('--all', '--base', 'main')).toEqual(['arch-fitness', 'test-integrity']);
  });
});

test('what steers agents is known by its whole name', async () => {
  const guards = {
    'the charter': ['CHARTER.md', 'a/charter.md'],
    'the code owners': ['CODEOWNERS', 'docs/CODEOWNERS'],
    "agents' instructions": ['CLAUDE.md', 'a/.cursorrules', '.github/copilot-instructions.md', '.github/agents/a.md'],
    "agents' instructions or hooks": ['a/.codex/config.toml'],
    'the git hooks': ['.githooks/pre-push', '.pre-commit-config.yaml', 'lefthook.yml', 'lefthook.yaml'],
    'settings that arch-fitness obeys once they are merged': ['.dependency-cruiser.json', 'a/.jscpd.json'],
    'the workflow that runs the gates': ['.github/workflows/ci.yaml', '.github/actions/ci/gates/action.yml'],
    'which code the gates take as generated': ['a/.gitattributes'],
  };
  const edits = Object.entries(guards).flatMap(([guard, paths]) => paths.map((path) => [path, guard]));
  const paths = edits.map(([path]) => path);
  const lookalikes = [
    ...paths.filter((path) => !/^\.github\/agents|\.codex|\.githooks|cruiser/.test(path)).map((path) => `${path}.old`),
    ...paths.filter((path) => !path.startsWith('a/')).map((path) => `x${path}`),
    ...['a/CODEOWNERS', 'x.codex/a', '.dependency-cruiser/a', 'node_modules/a/CLAUDE.md', 'a/node_modules/CLAUDE.md'],
  ];
  const files = (text) => Object.fromEntries([...paths, ...lookalikes].map((path) => [path, text]));
  const old = '# Gatehouse\nold linguist-vendored\n';
  const { findings } = await judge(
    { ...files(old), 'b/.gitattributes': old },
    {
      ...files(`${old}new linguist-generated\n`),
      'b/.gitattributes': `# More\n${old}`,
      '.github/workflows/new.yml': old,
    },
  );
  expect(findings.map(({ file, message, fix }) => [file, `${message} ${fix}`])).toEqual(
    edits
      .sort()
      .map(([path, guard]) => [path, `This change edits ${guard}. Have a person read the change to this file.`]),
  );
});

test('edits to what steers agents and runs the gates are pointed out', async () => {
  const base = {
    '.github/workflows/gates.yml': 'uses: OWNER/gatehouse@v1\n',
    '.github/workflows/docs.yml': 'name: docs\n',
    '.husky/pre-push': 'npm test\n',
    'CHARTER.md': 'Be careful.\n',
  };
  const { code, findings } = await judge(base, {
    '.github/workflows/gates.yml': 'name: nothing\n',
    '.github/workflows/docs.yml': 'name: pages\n',
    '.github/CODEOWNERS': '* @team\n',
    '.claude/settings.json': '{}\n',
    '.gitattributes': 'src/** linguist-generated\n',
    'web/.gitattributes': '* text=auto\n',
    '.husky/pre-push': null,
    '.jscpd.json': '{}\n',
    'CHARTER.md': null,
    'docs/old-rules.md': 'Be careful.\n',
    'web/AGENTS.md': 'Be quick.\n',
    'node_modules/x/AGENTS.md': 'Not ours.\n',
  });
  expect(code).toBe(0);
  expect(findings.map(({ severity, file, message }) => `${severity} ${file} ${message}`)).toEqual([
    "warning .claude/settings.json This change edits agents' instructions or hooks.",
    'warning .gitattributes This change edits which code the gates take as generated.',
    'warning .github/CODEOWNERS This change edits the code owners.',
    'warning .github/workflows/gates.yml This change edits the workflow that runs the gates.',
    'warning .husky/pre-push This change deletes the git hooks.',
    'warning .jscpd.json This change edits settings that arch-fitness obeys once they are merged.',
    'warning docs/old-rules.md This change edits the charter.',
    "warning web/AGENTS.md This change edits agents' instructions.",
  ]);
});

test('attributes that were saved as UTF-16 can be repaired', async () => {
  const text = '* text=auto\n';
  const { code, found } = await judge({ '.gitattributes': Buffer.from(text, 'utf16le') }, { '.gitattributes': text });
  expect([code, found]).toEqual([0, []]);
});
