import { pullRequest } from '../support/repo.js';

const POLICY = '.github/gatehouse.yml';
const CODE = { 'src/a.ts': 'export const a = 1;\n' };
const limit = (crap) => `quality_thresholds:\n  crap_max: ${crap}\n`;
const waiver = (rest = '') => `waivers:\n  - rule: arch/cycle\n    path: README.md\n    reason: Old.\n${rest}`;
const judge = (base, head, ...args) =>
  pullRequest({ 'README.md': 'a\n', ...base }, head).check('test-integrity', ...args);

describe('a loosening', () => {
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
});
