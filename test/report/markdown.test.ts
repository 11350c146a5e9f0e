import { digestsOf } from '../../src/report/digest.js';
import { COMMENT, fitted, render } from '../../src/report/markdown.js';
import { pullRequest } from '../support/repo.js';
import { finding, gate, reportOf } from './sample.js';

const outline = (text) => text.match(/^#+ .*|```mermaid|(?<=<summary>).*(?=<\/summary>)/gm);

test('the CLI prints the verdict, a row for each gate and then the findings', async () => {
  const { code, out } = await pullRequest({}, { 'AGENTS.md': '' }).run(
    'check',
    'test-integrity',
    '--format',
    'markdown',
  );
  expect(code).toBe(0);
  expect(out.split('\n')).toEqual([
    '## ✅ Gatehouse: the policy passed, 1 warning',
    '',
    '|  | Gate | Result | Summary |',
    '| :-- | :-- | :-- | :-- |',
    '| ⚠️ | **policy** | passed, 1 warning |  |',
    expect.stringMatching(/^\| ➖ \| \*\*test-integrity\*\* \| skipped \| nothing to check/),
    '',
    '### Policy',
    '',
    "- `AGENTS.md:1` · This change edits agents' instructions. <sub>policy/guard-edited</sub>" +
      '<br>**Fix:** Have a person read the change to this file.',
    '',
  ]);
});

test('the policy comes first, then the worst, and what needs no action is folded', () => {
  const steps = [
    { label: 'Spec', state: 'done' },
    { label: 'Verify', state: 'open' },
  ];
  const notice = { severity: 'notice' };
  const text = render(
    reportOf(
      'error',
      gate('handoff-gate', 'fail', { findings: [finding()], exhibits: [{ kind: 'pipeline', title: 'Fees', steps }] }),
      gate('arch-fitness', 'fail', {
        findings: [
          finding({ loop: ['a', 'b'] }),
          finding({ severity: 'warning' }),
          finding({ ...notice, waived: 'Agreed' }),
          finding({ ...notice, inherited: true }),
        ],
        repaired: [finding(), finding()],
        exhibits: [{ kind: 'table', title: 'Layers', columns: ['Name'], rows: [['web']] }],
      }),
      gate('crap-diff', 'error', { reason: 'No report.\nnpm said so' }),
      gate('policy', 'fail', { findings: [finding()] }),
    ),
  );
  expect(outline(text)).toEqual([
    '## ⛔ Gatehouse: 1 gate could not check, 3 errors, 1 warning',
    '### Policy',
    '### Could not check',
    '### To fix',
    '#### handoff-gate',
    '```mermaid',
    '#### arch-fitness',
    '```mermaid',
    '### Warnings',
    '#### arch-fitness',
    '🎉 This change repairs 2 findings',
    '1 waived finding',
    '1 inherited finding, which the base has too',
    'Details',
    '#### arch-fitness',
  ]);
  expect(text).toContain('n0("a") --> n1("b") --> n0');
  expect(text).toContain('**crap-diff**: No report.\n> ```text\n> npm said so\n> ```');
  expect(text).toContain('**Reason:** Agreed');
});

test('a rare rule is shown among thousands of another', () => {
  const findings = [
    ...Array(3000).fill(finding({ rule: 'arch/layer' })),
    finding({ rule: 'arch/cycle', file: 'z.ts' }),
  ];
  const text = render(reportOf('fail', gate('arch-fitness', 'fail', { findings })));
  expect(text).toContain('<sub>arch/cycle</sub>');
  expect(text.match(/\*\*Fix.*?\*\*/g)).toEqual(['**Fix, also for the next 9:**', '**Fix, also for the next 19:**']);
  expect(text).toContain('2971 more are left out: 2971 `arch/layer`.');
});

test('huge texts and hundreds of jobs still fit, and a failure is never what gets dropped', () => {
  const huge = '<é|'.repeat(50_000);
  const findings = Array(50).fill(finding({ file: huge.slice(0, 4000), message: huge, fix: huge, diff: huge }));
  const exhibits = [{ kind: 'table', title: 'Rows', columns: ['Text'], rows: Array(50).fill([huge.slice(0, 500)]) }];
  const [failed, passed] = digestsOf(
    reportOf(
      'fail',
      gate('crap-diff', 'fail', { findings, exhibits }),
      gate('arch-fitness', 'pass', { summary: huge }),
    ),
  );
  const jobs = Array.from({ length: 300 }, (_, at) => ({ ...passed, part: `packages/${at}` }));
  for (const digests of [[failed], [...jobs, failed]]) {
    const text = fitted(digests, COMMENT);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_536);
    expect(text).toMatch(/^## ❌ Gatehouse: 1 gate failed, 50 errors\n.*more are left out.*more rows are left out/s);
    expect(/\d+ more gates did not fit/.test(text)).toBe(digests.length > 1);
  }
});
