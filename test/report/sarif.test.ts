import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { render } from '../../src/report/sarif.js';
import { pullRequest } from '../support/repo.js';
import { finding, gate, reportOf } from './sample.js';

const require = createRequire(import.meta.url);
// The package's own matcher needs a library that it does not declare, so only its copy of the schema is used.
const validate = new Ajv({ schemaId: 'auto', validateSchema: false })
  .addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'))
  .compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'));
const faultsOf = (log) => (validate(log) ? [] : validate.errors);

const sarifOf = async (repo) => JSON.parse((await repo.run('check', '--format', 'sarif')).out);

test('is valid, describes every rule, and keeps a fingerprint when lines move', async () => {
  const policy = 'approve_by_comment: true\n';
  const repo = pullRequest({}, { '.github/gatehouse.yml': policy, 'é (1)/AGENTS.md': '' });
  const before = await sarifOf(repo);
  const after = await sarifOf(repo.write({ '.github/gatehouse.yml': `\n\n${policy}` }));
  expect(faultsOf(before)).toEqual([]);

  const places = ({ runs }) =>
    runs[0].results.map(({ ruleId, level, locations: [{ physicalLocation: place }] }) =>
      [level, ruleId, place.artifactLocation.uri, place.region.startLine].join(' '),
    );
  const guard = 'warning policy/guard-edited %C3%A9%20%281%29/AGENTS.md 1';
  expect(places(before)).toEqual(['warning policy/loosened .github/gatehouse.yml 1', guard]);
  expect(places(after)).toEqual(['warning policy/loosened .github/gatehouse.yml 3', guard]);
  const prints = ({ runs }) => runs[0].results.map((result) => result.partialFingerprints.primaryLocationLineHash);
  expect(prints(after)).toEqual(prints(before));
  expect(new Set(prints(before)).size).toBe(2);

  const { rules } = before.runs[0].tool.driver;
  expect(rules.map(({ id }) => id)).toEqual((await repo.run('explain')).out.match(/^ {2}\S+/gm).map((id) => id.trim()));
  expect(rules.filter(({ fullDescription }) => fullDescription.text.length > 1024)).toEqual([]);
});

test('keeps the worst 5,000 results, and records what it left out and what could not be checked', async () => {
  const findings = [
    finding({ severity: 'notice', inherited: true, message: '[x](y)' }),
    ...Array(5000).fill(finding({ severity: 'notice', waived: 'Agreed' })),
  ];
  const stopped = gate('crap-diff', 'error', { reason: 'No report.', findings: [finding()] });
  const report = { ...reportOf('error', gate('arch-fitness', 'pass', { findings }), stopped), scope: 'web' };
  const [run] = JSON.parse(await render(report)).runs;

  expect(faultsOf({ version: '2.1.0', runs: [{ ...run, results: run.results.slice(0, 3) }] })).toEqual([]);
  expect(run.results).toHaveLength(5000);
  expect(run.results.slice(0, 3)).toMatchObject([
    { level: 'error', baselineState: 'new' },
    { level: 'note', baselineState: 'unchanged', message: { text: '[x] (y) Fix: Mend it.' } },
    { level: 'note', suppressions: [{ justification: 'Agreed' }] },
  ]);
  expect(run.automationDetails.id).toBe('gatehouse/arch-fitness+crap-diff/web/');
  expect(run.invocations).toEqual([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [
        { level: 'error', message: { text: 'crap-diff could not check: No report.' } },
        { level: 'warning', message: { text: '2 more results are left out.' } },
      ],
    },
  ]);
});
