import { pullRequest } from '../support/repo.js';

const POLICY = '.github/gatehouse.yml';
const CODE = { 'src/a.ts': 'export const a = 1;\n' };
const limit = (crap) => `quality_thresholds:\n  crap_max: ${crap}\n`;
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
});

describe('a broken policy', () => {
  test('in the head gives exit 2', async () => {
    const { code, report } = await judge({}, { [POLICY]: 'gates: []\n' });
    expect([code, report.gates.at(-1).reason]).toEqual([
      2,
      `This change breaks the policy. ${POLICY}:1: gates must name a gate.`,
    ]);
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
