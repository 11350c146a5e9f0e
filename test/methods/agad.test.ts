import { createHash } from 'node:crypto';
import { ACCEPTED, acceptedWith, contract, onCandidate, record, requirement } from './agad-sample.js';
import { code, project, windows } from './support.js';

const { judge, cases } = project({ 'README.md': 'Library\n' });
const FILE = '.agad/late-fee.json';
const FEE = { 'src/fee.js': code(120) };
const scope = { production: ['src/'], tests: ['./test'], documentation: ['README.md'], checks: { unit: ['false'] } };

const deliver = (text = record(), files = {}, more = {}) => ({
  commits: [['Charge a fee', { ...FEE, [FILE]: text, ...files }]],
  ...more,
});
const edit = (before, after, files = {}) => ({
  base: { [FILE]: before },
  commits: [['Edit', { [FILE]: after, ...files }]],
});
const started = ACCEPTED.slice(0, 2);
const incomplete = (line, count = 1) => Array(count).fill(`error handoff/incomplete ${FILE}:${line}`);

describe('a delivery', () => {
  const violation = {
    findings: [
      {
        id: 'F1',
        scenario: 's',
        evidence: 'e',
        impact: 'i',
        question: 'q',
        classification: 'violation',
        requirements: ['R1'],
      },
    ],
  };
  const resolved = { dispositions: { F1: { action: 'resolved', reason: 'r', evidence: 'e' } } };
  const failed = { id: 'unit', status: 'fail', evidence: 'run' };
  const gapped = { covered: ['R1'], gaps: { R2: { developer_decision: 'D5' } } };
  const excluded = { in_scope: false, exclusion_decision: 'D1', exclusion_reason: 'Later', revisit: 'May' };
  const withExclusion = contract({ requirements: [requirement('R1'), requirement('R2'), requirement('R3', excluded)] });
  const revised = {
    contracts: [contract(), contract({ revision: 2, requirements: ['R1', 'R2', 'R3'].map((id) => requirement(id)) })],
  };
  const weak = (line) => [`warning agad/weak-acceptance ${FILE}:${line}`];
  cases([
    ['passes when accepted, on first adoption', deliver(), []],
    ['passes with CRLF and a byte-order mark', deliver('', windows({ [FILE]: record() })), []],
    [
      'has its tests after the code',
      {
        commits: [
          ['Code', FEE],
          ['Test', { 'test/fee.test.js': 'test("a", () => {});\n', [FILE]: record() }],
        ],
      },
      [],
    ],
    ['has no events', deliver(record([])), incomplete(3).concat(incomplete(1, 5)).sort()],
    ['is only tested', deliver(record(ACCEPTED.slice(0, 5))), incomplete(8), 'the state tested'],
    ['is cancelled', deliver(record([...ACCEPTED.slice(0, 5), 'cancel'])), incomplete(9), 'the state cancelled'],
    [
      'lost its review to a repair',
      deliver(record([...ACCEPTED.slice(0, 5), 'repair', ['implement', { candidate: 'B' }]])),
      [...incomplete(1, 3), ...incomplete(10)],
    ],
    [
      'comes with the cancellation of another',
      deliver(record(), { '.agad/old.json': record(['cancel'], { change_id: 'old' }) }),
      [],
    ],
    [
      'breaks the state machine',
      deliver(record(['approve', 'implement', 'tests'])),
      [`error agad/invalid-event ${FILE}:6`],
      'G03',
    ],
    [
      'leaves a requirement untested',
      deliver(record(acceptedWith({ tests: { covered: ['R1', 'R9'] } }))),
      [
        `error agad/invalid-event ${FILE}:8`,
        `error ontology/uncovered ${FILE}:2`,
        `error ontology/dangling-reference ${FILE}:8`,
      ],
    ],
    [
      'has an object for a type',
      deliver(record([['approve', { type: { toString: 1 } }]])),
      [`error agad/invalid-event ${FILE}:4`],
      'must be text',
    ],
    ['is no JSON', deliver('{\n"events": [],,\n}'), Array(2).fill(`error ontology/unreadable ${FILE}:2`)],
    [
      'has a broken contract',
      deliver(record(ACCEPTED, { contracts: [contract({ intent: '' })] })),
      Array(2).fill(`error agad/invalid-record ${FILE}:2`),
    ],
    [
      'requires no check',
      deliver(record(acceptedWith({ tests: { checks: [] } }), { contracts: [contract({ required_checks: [] })] })),
      weak(2),
    ],
    [
      'meets an older contract',
      deliver(record(ACCEPTED, { contracts: [contract(), contract({ revision: 2 })] })),
      weak(3),
    ],
    [
      'resolved a violation without new code',
      deliver(record(acceptedWith({ review: violation, provisional: resolved }))),
      weak(7),
    ],
    [
      'copies an accepted record',
      deliver(record(), {}, { base: { '.agad/old.json': record() } }),
      [`error ontology/duplicate-id ${FILE}:1`],
    ],
    [
      'only touches an accepted record',
      edit(record(), `${record()}\n`, FEE),
      ['error handoff/unplanned-code src/fee.js:1'],
    ],
    ['is not made by other JSON', deliver('{ "theme": "dark" }'), ['error handoff/unplanned-code src/fee.js:1']],
    ['nor by JSON that is no object', deliver('[]'), ['error handoff/unplanned-code src/fee.js:1']],
    [
      'nor by a record in a subfolder',
      deliver(null, { '.agad/old/a.json': record(), '.agad/a.json.txt': record() }, { base: { [FILE]: '{}' } }),
      ['error handoff/unplanned-code src/fee.js:1'],
    ],
    [
      'is due with a file that its scope calls production',
      { commits: [['Rates', { [FILE]: record(ACCEPTED.slice(0, 5), { scope }), 'src/rates.json': '[]' }]] },
      incomplete(8),
    ],
    [
      'has failed its tests',
      deliver(record([...ACCEPTED.slice(0, 4), ['tests', { status: 'fail', reason: 'Sum', checks: [failed] }]])),
      incomplete(8, 2),
    ],
    [
      'has an approved gap, and a requirement out of scope',
      deliver(record([...ACCEPTED.slice(0, 4), 'gap', ['tests', gapped], 'accept'], { contracts: [withExclusion] })),
      [],
    ],
    [
      'has an event that is no object',
      deliver(record([]).replace('"events": [\n', '"events": [\nnull')),
      [`error agad/invalid-event ${FILE}:4`],
    ],
    [
      'is traced by the approved revision, and not by the tests of an earlier one',
      {
        commits: [
          ['Agree', { [FILE]: record([...ACCEPTED.slice(0, 5), 'revise', ['approve', { revision: 2 }]], revised) }],
        ],
      },
      [],
    ],
    ['is traced by its last draft', { commits: [['Draft', { [FILE]: record([], revised) }]] }, []],
    [
      'accepts a risk, which is no weakness',
      deliver(
        record(
          acceptedWith({
            review: { findings: [{ ...violation.findings[0], classification: 'risk' }] },
            provisional: resolved,
          }),
        ),
      ),
      [],
    ],
    ['is not due without code', { commits: [['Agree', { [FILE]: record(['approve']) }]] }, []],
  ]);

  test('reports its stages and requirements', async () => {
    const { handoff, ontology } = await judge(deliver());
    expect(handoff.details.items).toEqual([
      { id: 'late-fee', complete: ['contract', 'implement', 'review', 'approve', 'test', 'accept'] },
    ]);
    expect(ontology.details.items).toEqual([
      { id: 'late-fee', requirements: ['R1', 'R2'], uncovered: [], scenarios: 0 },
    ]);
  });
});

describe('history', () => {
  const rewritten = (line) => [`error handoff/log-rewritten ${FILE}:${line}`];
  const wider = { scope: { ...scope, production: ['src', 'lib'] } };
  cases([
    ['grows, in another layout', edit(record(started), JSON.stringify(JSON.parse(record()), null, 4), FEE), []],
    ['loses an event', edit(record(started), record(['approve'])), rewritten(3)],
    [
      'has an event edited',
      edit(record(started), record(['approve', ['implement', { evidence: 'other' }]])),
      rewritten(5),
    ],
    [
      'has an approved contract edited',
      edit(record(started), record(started, { contracts: [contract({ risk: 'trivial' })] })),
      rewritten(2),
    ],
    ['has a draft edited', edit(record([]), record([], { contracts: [contract({ risk: 'trivial' })] })), []],
    ['has a fault repaired', edit(record(['approve', 'review']), record(started)), []],
    ['changes its id', edit(record(), record(ACCEPTED, { change_id: 'other' })), rewritten(1)],
    [
      'has its first event edited',
      edit(record(started), record([['approve', { teach_back: 'Other' }], 'implement'])),
      rewritten(4),
    ],
    [
      'has its scope widened beside a new event',
      edit(record(['approve'], { scope }), record(started, wider)),
      rewritten(1),
    ],
    [
      'gains a revision above the approved one',
      edit(record(started), record(started, { contracts: [contract({ revision: 2 }), contract()] })),
      [],
    ],
    ['is made unreadable', edit(record(), '{'), Array(2).fill(`error ontology/unreadable ${FILE}:1`)],
    ['has the scope of a draft widened', edit(record([], { scope }), record([], wider)), []],
    ['gains its first scope', edit(record(started), record(started, { scope })), []],
    [
      'is moved out of its folder',
      edit(record(), null, { 'old/late-fee.json': record() }),
      ['error handoff/log-rewritten old/late-fee.json:1'],
    ],
    ['is deleted', edit(record(), null), rewritten(1)],
    ['has its scope widened', edit(record(started, { scope }), record(started, wider)), rewritten(1)],
    [
      'has a wider scope approved',
      edit(record(started, { scope }), record([...started, 'revise', 'approve'], wider)),
      [],
    ],
  ]);
});

describe('freshness', () => {
  const tweak = ['Tweak', { 'src/fee.js': code(121) }];
  const stale = [`error handoff/stale ${FILE}:5`];
  const doubt = [`warning handoff/unverifiable ${FILE}:5`];
  const exported = (revision) => [
    'Export',
    (repo) => ({ [FILE]: record(onCandidate(repo.git('rev-parse', revision))) }),
  ];
  const hashed = createHash('sha256')
    .update(`["src/","directory"]["src/fee.js",33188,${FEE['src/fee.js'].length}]${FEE['src/fee.js']}`)
    .digest('hex');
  const fingerprinted = record(onCandidate(`sha256:${hashed}`), { scope });
  cases([
    [
      'holds since the candidate commit',
      { commits: [['Code', FEE], ['Docs', { 'README.md': 'x' }], exported('HEAD~')] },
      [],
    ],
    ['is lost after it, even before the export', { commits: [['Code', FEE], tweak, exported('HEAD~')] }, stale],
    ['is lost after the record, with an opaque candidate', { commits: [...deliver().commits, tweak] }, stale],
    ['is lost to uncommitted code', deliver(record(), {}, { uncommitted: tweak[1] }), stale],
    [
      'takes in all that the scope calls production',
      { commits: [...deliver(record(ACCEPTED, { scope })).commits, ['Rates', { 'src/rates.json': '[]' }]] },
      stale,
    ],
    ['is in doubt when the commit is gone', deliver(record(onCandidate('a'.repeat(40)))), doubt],
    [
      'is proved by a fingerprint',
      {
        commits: [
          ['Export', { [FILE]: fingerprinted }],
          ['Code', FEE],
        ],
      },
      [],
    ],
    ['is in doubt when a short id is gone', deliver(record(onCandidate('abc1234'))), doubt],
    [
      'is lost after a commit that is named with a prefix',
      {
        commits: [
          ['Code', FEE],
          tweak,
          ['Export', (repo) => ({ [FILE]: record(onCandidate(` Git:${repo.git('rev-parse', '--short', 'HEAD~')}`)) })],
        ],
      },
      stale,
    ],
    ['is in doubt when an id of digits is gone', deliver(record(onCandidate('1'.repeat(40)))), doubt],
    ['is in no doubt for a name that holds an id', deliver(record(onCandidate('build-abc1234'))), []],
    ['is in no doubt for a build number', deliver(record(onCandidate('20260104'))), []],
    [
      'is lost to code that the fingerprint leaves out',
      {
        commits: [
          ...deliver(record(onCandidate(`sha256:${hashed}`), { scope: { ...scope, tests: ['lib'] } })).commits,
          ['More', { 'lib/a.js': code(1) }],
        ],
      },
      stale,
    ],
    ['is in doubt when the fingerprint differs', deliver(fingerprinted, tweak[1]), doubt],
  ]);
});

describe('the scope', () => {
  const wrapped = JSON.stringify({ record: JSON.parse(record()), scope, phase: 'accepted' });
  const other = record(ACCEPTED, { change_id: 'other', scope: { production: ['lib'], tests: [] } });
  cases([
    [
      'holds code, tests and documentation',
      deliver(record(ACCEPTED, { scope }), { 'test/a.js': '', 'README.md': 'x' }),
      [],
    ],
    ['is a prefix of whole names', deliver(wrapped, { 'tests/a.js': '' }), ['error handoff/out-of-scope tests/a.js:1']],
    ['adds up over two records', deliver(wrapped, { '.agad/other.json': other, 'lib/a.js': code(1) }), []],
    ['does not apply where none is given', deliver(record(), { 'lib/a.js': code(1) }), []],
  ]);
});
