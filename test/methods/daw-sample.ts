export const PRD = `# PRD: Late fees

## Context and Problem
Books come back late.
## Goals
Fewer late books.
## Functional Requirements
- FR-01: The system charges a fee.
- FR-02: The system caps it.
## Non-Functional Requirements
- NFR-01: A fee is known within 200 ms.
## Acceptance Criteria
- AC-01 (FR-01): WHEN a book is late, THE system SHALL charge a fee.
- **AC-02** (FR-01): IF it is on time, THEN THE system SHALL charge nothing.
- AC-03: WHEN the fee reaches the cap,
  THE system SHALL stop (FR-02).
## Out of Scope
- Refunds
## Dependencies
None.
`;

export const SPEC = `# Spec
## Coverage: PRD → blocks
| FR-01, FR-02, NFR-01 | Block 1 |
## Dependencies between blocks
None.
## Block 1 — fees
**Files**: \`src/fee.js\`
**Error handling**: none
**Required tests**
- [ ] AC-01, AC-02 and AC-03
**Completion criterion**: they pass
`;

export const THREAT = `# Threats
## Trust boundaries
- The desk
## STRIDE analysis
Spoofing, Tampering, Repudiation, Information disclosure, Denial of service, Elevation of privilege: none.
## Risks
| Risk | Mitigation |
| Wrong fee | Tests |
## Data classification
Public.
`;

const COVERAGE = '| Line coverage | 90% |\n| Branch coverage | 85% |\n| Function coverage | 100% |\n';
export const TESTS = `Runner: jest\nCommand: npm test\nTotal: 3\nPassed: 3\nFailed: 0\nSkipped: 0\n${COVERAGE}`;
export const SAST = `Result: PASSED\n${Array.from({ length: 17 }, (_, at) => `- ✅ F-SAST-${String(at + 1).padStart(2, '0')}\n`).join('')}`;
export const VERIFY = `Result: PASSED\n- ✅ AC-01..AC-03\n- ✅ Block 1\n- ✅ Lint\n${COVERAGE}`;
export const BRIEF = '- **Bug**: wrong sum\n- **Change**: round it\n- **Regression test**: rounds\n- **Risk**: none\n';

export const paths = (id = 'FEAT-001', dialect = 'daw') => {
  const stems = {
    prd: 'prd/prd',
    brief: 'prd/fix',
    rca: 'specs/rca',
    spec: 'specs/spec',
    plan: 'specs/fix',
    threat: 'security/threat',
    tests: 'reports/tests',
    sast: 'security/sast',
    verify: 'reports/verify',
  };
  return Object.fromEntries(Object.entries(stems).map(([kind, stem]) => [kind, `docs/${dialect}/${stem}-${id}.md`]));
};

export const signed = (subject, id = 'FEAT-001') => `${subject}\n\nRefs: ${id}\nAI-assisted: yes`;

/** The commits of a ticket: plan, code, reports. In `texts`, `undefined` leaves a document out. */
export function ticket(
  texts = {},
  { id = 'FEAT-001', dialect = 'daw', code = { 'src/fee.js': 'export const fee = 1;\n' } } = {},
) {
  const all = {
    prd: PRD,
    spec: SPEC,
    threat: THREAT,
    tests: dialect === 'ddw' ? TESTS : undefined,
    sast: SAST,
    verify: VERIFY,
    ...texts,
  };
  const files = (...kinds) =>
    Object.fromEntries(
      kinds.filter((kind) => all[kind] !== undefined).map((kind) => [paths(id, dialect)[kind], all[kind]]),
    );
  return [
    [signed('Plan', id), files('prd', 'brief', 'rca', 'spec', 'plan', 'threat')],
    [signed('Code', id), code],
    [signed('Report', id), { ...files('tests', 'sast', 'verify'), 'CHANGELOG.md': `- ${id}\n` }],
  ];
}
