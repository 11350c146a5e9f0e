import { expectWording } from '../process/wording.js';
import { repoWith } from '../support/repo.js';
import { BRIEF, PRD, SAST, SPEC, TESTS, THREAT, ticket, VERIFY } from './daw-sample.js';

const VERDICTS = [
  ['**Veredicto: PASSED**', true],
  ['| Result | **PASSED** (tras 1 loop) |', true],
  ['│  /daw-verify-module FEAT-001 — PASSED  │', true],
  ['Verdict: passed', true],
  ['Verdict: **BLOCKED** — FAILs: 2\n## Ronda 2\nTodo bien. **PASSED.**', true],
  ['Result: PASSED (the first try was BLOCKED)', true],
  ['Result: PASSED\nThe login is BLOCKED after three tries.', true],
  ['Total: 15 revisadas (0 Critical, 0 High).', true],
  ['All is well, so it PASSED', true],
  ['Result: BLOCKED\n- ✅ SAST (CODE phase): PASSED\ntest_fee PASSED', false],
  ['## Run 1 — PASSED\n## Run 2 — BLOCKED', false],
  ['Result: FAILED', false],
  ['Result: NOT PASSED', false],
  ['Result: PASSED | BLOCKED', false],
  ['Result: PENDING\nThe linter PASSED', false],
  ['Result: PASSED\n## Round 2\n**Result:** FAIL', false],
  ['## Run 1 — PASSED\n## Run 2 — FAILED', false],
  ['0 Critical, 0 High\n## Round 2\n1 Critical, 0 High', false],
  ['Tests: 62 passed, 0 failed', false],
  ['<!-- Result: PASSED -->\nLater.', false],
];

const RANGES = [
  ...[
    'AC-01..AC-03',
    'AC-01 a AC-03',
    'AC-01…AC-03',
    'AC-01 to AC-03',
    'AC-01–03',
    '**AC-1**..**AC-3**',
    'AC-01/02/03',
    'ac-01, 02, 03',
    '```\nAC-01..AC-999999999\n```',
  ].map((text) => [text, []]),
  ['AC-01/AC-03', ['AC-02']],
  ['AC-01/03', ['AC-02']],
  ['AC-01 a 3 usuarios', ['AC-02', 'AC-03']],
  ['AC-010, MAC-02, AC-03a', ['AC-01', 'AC-02']],
];

const FIX = { prd: undefined, spec: undefined, rca: 'Rounding\n' };
const PLAN = '## Dependencies\nNone\n## Tests\nA regression test\n## Rollback plan\nRevert\n';
const PROSE = [
  ['none', {}],
  ['none', { ...FIX, plan: PLAN }],
  ['none', { ...FIX, rca: undefined, brief: BRIEF }],
  ['F-PRD-01', { prd: PRD.replace(' (FR-02)', '') }],
  ['F-PRD-03', { prd: PRD.replace('within 200 ms', 'soon') }],
  ['F-PRD-04', { prd: PRD.replace('- Refunds', '') }],
  ['F-PRD-05', { prd: PRD.replace('NFR-01', 'NFR-02'), spec: SPEC.replace('NFR-01', 'NFR-02') }],
  ['F-PRD-06', { prd: PRD.replace('caps it', 'debería limitarla') }],
  ['F-PRD-08', { prd: PRD.replace('Fewer late books.', '[Goals]') }],
  ['F-PRD-09', { prd: PRD.replace('SHALL stop', 'stops') }],
  ['F-PRD-LOOP', { prd: `| PRD loops | 3 |\n${PRD}` }],
  ['none', { prd: `| PRD loops | 3 |\n| Loops since last human decision | 1 |\n${PRD}` }],
  ['brief', { ...FIX, rca: undefined, brief: BRIEF.replace('none', '[...]') }],
  ['F-SPEC-03', { spec: SPEC.replace(', NFR-01', '') }],
  ...[
    ['04', 'Files'],
    ['05', 'Completion'],
    ['06', 'Required'],
    ['10', 'Error'],
    ['11', 'Dependencies'],
  ].map(([id, word]) => [`F-SPEC-${id}`, { spec: SPEC.replace(word, 'Other') }]),
  ['F-SPEC-14', { ...FIX, plan: PLAN.replace('regression', 'unit') }],
  ['F-SPEC-15', { ...FIX, plan: PLAN.replace('Revert', '') }],
  ...[
    ['01', 'Spoofing'],
    ['02', '- The desk'],
    ['03', 'Tests'],
    ['05', 'Public.'],
  ].map(([id, word]) => [`F-TM-${id}`, { threat: THREAT.replace(word, '') }]),
  ['F-TEST-01', { tests: TESTS.replace('jest', '') }],
  ['F-TEST-02', { tests: TESTS.replace('Total: 3', 'Total: 4') }],
  ['F-TEST-04', { tests: `${TESTS}Coverage floor: 88%\n` }],
  ['F-SAST-COVERAGE', { sast: SAST.replace('✅ F-SAST-17', '') }],
  ['F-SAST-VERDICT', { sast: SAST.replace('✅', '❌') }],
  ['F-VER-01', { verify: `${VERIFY}- ❌ AC-02\n` }],
  ['none', { verify: `- ❌ AC-02\n${VERIFY}` }],
  ['F-VER-02', { verify: VERIFY.replace('Block 1', 'Block 10') }],
  ['F-VER-03', { verify: VERIFY.replace('85%', '79%') }],
  ['F-VER-05', { verify: VERIFY.replace('Lint', '') }],
];

let result;
beforeAll(async () => {
  const tickets = [
    ...VERDICTS.map(([sast], index) => ticket({ sast }, { id: `SAY-${index}` })),
    ...RANGES.map(([text], index) => ticket({ verify: `${text}\nResult: PASSED\n` }, { id: `RANGE-${index}` })),
    ...PROSE.map(([, texts], index) => ticket(texts, { id: `PROSE-${index}`, dialect: 'ddw' })),
  ];
  const files = Object.assign({}, ...tickets.flat().map(([, each]) => each));
  result = await repoWith(files).check('handoff-gate', 'ontology-check', '--all');
});

const numbered = (rows) => rows.map((row, index) => [...row, index]);
const findingsOf = (id) => result.findings.filter(({ file }) => file.endsWith(`-${id}.md`));

test.each(numbered(VERDICTS))('the verdict %j passes: %s', (_, passes, index) => {
  expect(findingsOf(`SAY-${index}`).map(({ rule }) => rule)).toEqual(passes ? [] : ['handoff/incomplete']);
});

test.each(numbered(RANGES))('%j leaves out %j', (_, uncovered, index) => {
  expect(findingsOf(`RANGE-${index}`).map(({ subject }) => subject)).toEqual(uncovered);
});

test.each(numbered(PROSE))('DDW warns of %s (%#)', (id, _, index) => {
  expect(findingsOf(`PROSE-${index}`).map(({ severity, subject }) => `${severity} ${subject}`)).toEqual(
    id === 'none' ? [] : [`warning ${id}`],
  );
  expectWording(findingsOf(`PROSE-${index}`));
});
