import { CannotCheck } from '../../src/finding.js';
import { runSuite } from '../../src/suite/run.js';
import { filler, POLICY } from '../support/markers.js';
import { pullRequest } from '../support/repo.js';

// What the suite makes of a gate's result, seen through a gate that returns what it is told to.
const rule = { id: 'arch/cycle', severity: 'error', evidence: 'git' };
const other = { id: 'arch/a', severity: 'error' };
const draft = (fields) => ({ rule, file: 'a.ts', message: 'm', fix: 'f', ...fields });
const gateOf = (name, result) => ({
  name,
  emptyDetails: { files: 0, edges: 0 },
  load: async () => ({ check: typeof result === 'function' ? result : async () => result }),
});

const repo = pullRequest(
  {
    [POLICY]: 'waivers: [{ rule: arch/cycle, subject: known, reason: Old. }]\n',
    'a.ts': '1\n2\n',
    'old.ts': filler('old'),
    'calm/c.ts': '',
  },
  { 'a.ts': '0\n1\n2\n', 'old.ts': null, 'moved/new.ts': filler('old') },
);
const platform = { base: repo.git('rev-parse', 'main'), head: repo.head };
const run = (gates, options = {}) => runSuite({ directory: repo.dir, gates, options, platform });
const settled = async (result, options) => (await run([gateOf('arch-fitness', result)], options)).gates[0];
const brief = (findings) =>
  findings.map(({ severity, file, line, message }) => `${severity} ${file}:${line} ${message}`);

test('a report holds what the gate gave, and its empty details for the rest', async () => {
  const exhibits = [{ kind: 'note', text: 'n' }];
  const findings = [draft({ line: 2, subject: 's', diff: '-a', loop: ['a', 'b'] })];
  expect(await run([gateOf('arch-fitness', { findings, exhibits, summary: 'all', details: { files: 3 } })])).toEqual({
    schema: 1,
    verdict: 'fail',
    gates: [
      {
        ...{ gate: 'arch-fitness', verdict: 'fail', summary: 'all', exhibits, details: { files: 3, edges: 0 } },
        findings: [
          {
            ...{ rule: 'arch/cycle', severity: 'error', file: 'a.ts', line: 2, message: 'm', fix: 'f' },
            ...{ inherited: false, subject: 's', evidence: 'git', diff: '-a', loop: ['a', 'b'] },
            // Code scanning knows a finding by this, so it must not change between releases.
            fingerprint: '66b8be2fc87df8a7:1',
          },
        ],
      },
    ],
  });
});

test('each gate gets its own verdict, and the run the worst', async () => {
  const refuse = () => Promise.reject(new CannotCheck('No report.'));
  const cases = [
    [{ skipped: 'nothing to check: x', exhibits: [] }, 'skipped', 'nothing to check: x'],
    [{ findings: [draft({ severity: 'warning' })] }, 'pass', undefined],
    [{ skipped: 'not set up: x', findings: [draft(), draft({ severity: 'warning' })] }, 'fail', undefined],
    [{ error: 'Half.', skipped: 'x', findings: [draft()] }, 'error', 'Half.'],
    [refuse, 'error', 'No report.'],
    [() => undefined.x, 'error', expect.stringMatching(/^Gatehouse itself failed: /)],
  ];
  const gates = cases.map(([result]) => gateOf('crap-diff', result));
  const reports = (await run(gates)).gates;
  expect(reports.map(({ verdict, reason, exhibits, details }) => [verdict, reason, exhibits, details])).toEqual(
    cases.map(([, verdict, reason]) => [verdict, reason, undefined, { files: 0, edges: 0 }]),
  );
  const worst = await Promise.all([1, 2, 3, 4].map(async (count) => (await run(gates.slice(0, count))).verdict));
  expect(worst).toEqual(['skipped', 'pass', 'fail', 'error']);
});

test('a gate is told which gates run, and what flags set', async () => {
  const tell = async ({ named, running, policy }) => ({ details: { named, running, ...policy.mutation } });
  const options = { 'mutation-budget': 5, 'mutation-workers': 3 };
  const { gates } = await run([gateOf('crap-diff', tell), gateOf('handoff-gate', {})], options);
  expect(gates[0].details).toMatchObject({
    ...{ named: true, running: ['crap-diff', 'handoff-gate'] },
    ...{ budget_seconds: 5, workers: 3 },
  });
});

test('findings come worst first, new before inherited, then by file, line, rule and message', async () => {
  const old = [draft({ line: 3, message: 'old' }), draft({ message: 'older' })];
  const findings = [
    ...old,
    draft({ file: 'z.ts', subject: 'known' }),
    draft({ file: 'b.ts', severity: 'notice' }),
    draft({ unverifiable: true, message: 'unsure' }),
    draft({ file: 'b.ts' }),
    draft({ line: 10 }),
    draft({ line: 2, message: 'b' }),
    draft({ line: 2, message: 'a' }),
    draft({ line: 2, message: 'z', rule: other }),
    draft({ message: 'top' }),
  ];
  expect(brief((await settled({ findings, baseFindings: old })).findings)).toEqual([
    ...['error a.ts:1 top', 'error a.ts:2 z', 'error a.ts:2 a', 'error a.ts:2 b', 'error a.ts:10 m', 'error b.ts:1 m'],
    ...['warning a.ts:1 unsure', 'notice b.ts:1 m', 'notice z.ts:1 m', 'notice a.ts:1 older', 'notice a.ts:3 old'],
  ]);
  const strict = await settled({ findings: [draft({ unverifiable: true, severity: 'notice' })] }, { strict: true });
  expect(brief(strict.findings)).toEqual(['error a.ts:1 m']);
});

test('a finding is inherited when the base has the same, and no smaller', async () => {
  // The base's fields, the head's, and what the finding then is.
  const cases = {
    'same identity': [{ identity: 'i', subject: 'x' }, { identity: 'i', subject: 'y' }, 'inherited'],
    'same subject': [{ subject: 's', message: 'before' }, { subject: 's' }, 'inherited'],
    'other rule': [{ rule: other }, {}, 'new'],
    'other file': [{ file: 'calm/c.ts' }, {}, 'new'],
    renamed: [{ file: 'old.ts' }, { file: 'moved/new.ts' }, 'inherited'],
    'related file renamed': [{ related: ['old.ts'] }, { related: ['moved/new.ts'] }, 'inherited'],
    'other related file': [{ related: ['old.ts'] }, { related: ['calm/c.ts'] }, 'new'],
    grown: [{ size: 2 }, { size: 3 }, 'new'],
    'as large': [{ size: 2 }, { size: 2 }, 'inherited'],
    shrunk: [{ size: 2 }, { size: 1 }, 'inherited'],
    untouched: [{ file: 'calm/c.ts' }, { file: 'calm/c.ts' }, 'unlisted'],
    'untouched area': [{ file: 'calm/c.ts' }, { file: 'calm/c.ts', area: 'calm' }, 'unlisted'],
    'touched area': [{ file: 'calm/c.ts' }, { file: 'calm/c.ts', area: 'moved' }, 'inherited'],
  };
  const side = (at) => Object.entries(cases).map(([message, sides]) => draft({ message, ...sides[at] }));
  const { findings, repaired } = await settled({ baseFindings: side(0), findings: side(1) });
  const outcome = (title) => {
    const finding = findings.find(({ message }) => message === title);
    return [title, finding ? ['new', 'inherited'][Number(finding.inherited)] : 'unlisted'];
  };
  expect(Object.keys(cases).map(outcome)).toEqual(Object.entries(cases).map(([title, sides]) => [title, sides[2]]));
  expect(brief(repaired)).toEqual([
    'notice a.ts:1 other rule',
    'notice a.ts:1 other related file',
    'notice calm/c.ts:1 other file',
  ]);
});

test('of twins, the one on an added line is new, and the old one keeps its fingerprint', async () => {
  const twins = (...lines) => lines.map((line) => draft({ line }));
  const { findings } = await settled({ baseFindings: twins(1, 2), findings: twins(1, 2, 3) });
  expect(findings.map(({ line, inherited, fingerprint }) => [line, inherited, fingerprint.slice(16)])).toEqual([
    [1, false, ':3'],
    [2, true, ':1'],
    [3, true, ':2'],
  ]);
  const fewer = await settled({ baseFindings: twins(1, 2), findings: twins(2) });
  expect([brief(fewer.findings), brief(fewer.repaired)]).toEqual([['notice a.ts:2 m'], ['notice a.ts:2 m']]);
});

test('under --all nothing is inherited or repaired', async () => {
  const gate = await settled({ findings: [draft()], baseFindings: [draft(), draft()] }, { all: true });
  expect([brief(gate.findings), gate.repaired]).toEqual([['error a.ts:1 m'], undefined]);
});

test('only a gate that reached a verdict can show that a waiver covers nothing', async () => {
  const results = [{}, { findings: [draft()] }, { skipped: 'not set up: x' }, { error: 'No.' }];
  const reports = await Promise.all(results.map((result) => run([gateOf('arch-fitness', result)], { all: true })));
  expect(reports.map(({ gates }) => gates[1]?.findings[0].rule)).toEqual([
    ...['policy/unused-waiver', 'policy/unused-waiver', undefined, undefined],
  ]);
});
