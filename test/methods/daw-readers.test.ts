import { referredTo } from '../../src/process/daw/delivery.js';
import { isPlaceholder, readTicketDocument } from '../../src/process/daw/document.js';
import { mentions } from '../../src/process/daw/mentions.js';
import { proseFindings } from '../../src/process/daw/prose.js';
import { documentAt } from '../../src/process/daw/ticket.js';
import { testGaps, verdictOf } from '../../src/process/daw/verdict.js';
import { PRD, SAST, SPEC, TESTS, THREAT, VERIFY } from './daw-sample.js';

const read = (text, file = 'a.md') => readTicketDocument(text, file);

test.each([
  ['app/docs/ddw/specs/fix-AB2-12b.md', { id: 'AB2-12b', kind: 'fixPlan' }],
  ['app/docs/daw/prd/fix-A-1.md', { id: 'A-1', kind: 'brief' }],
  ['app/docs/daw/prd/prd-DISC-001.md', undefined],
  ['app/docs/daw/prd/spec-A-1.md', undefined],
  ['app/docs/old/daw/prd/prd-A-1.md', undefined],
  ['app/docs/daw/prd/prd-A-1.md.bak', undefined],
  ['lib/docs/daw/prd/prd-A-1.md', undefined],
])('%s is the document %j', (path, expected) => {
  expect(documentAt({ root: 'app' }, path)).toEqual(expected);
});

test('a commit refers to the tickets of its `Refs:` lines', () => {
  expect(referredTo({ message: 'Undo refs: X-1\n\nrefs: AB2-12b, A-1\nRefs: none' })).toEqual(['AB2-12b', 'A-1']);
});

test('a placeholder is empty or all in brackets', () => {
  const texts = [' ', ' [To do] ', '{name}', '[x] done', 'see [x]', '{a} {b}'];
  expect(texts.map(isPlaceholder)).toEqual([true, true, true, false, false, false]);
});

test('a field is the last value of the first name that has one', () => {
  const document = read('| Status | old |\n - **STATUS** : new: yes | x\nOwner: [name]\nDuen\u0303o: Ada\nX:1');
  const values = [['status'], ['owner', 'dueño'], ['x'], ['absent']].map((names) => document.field(...names));
  expect(values).toEqual(['new: yes', 'Ada', '1', undefined]);
});

test('an id is defined by a bullet that sets it off from its text', () => {
  const defining = ['ac-1 : a', 'AC-2b — a', 'AC-3. a', 'AC-4 - a', 'AC-5 (x) a', 'AC-6 [x] a', 'AC-7 While a'];
  const mentioning = ['AC-8.1: a', 'AC-9 is old', 'AC-10-a', 'see AC-11: a', 'AC-12 iffy'];
  const document = read([...defining, ...mentioning, 'NFR-1: a', 'FR-1: b'].map((each) => `- ${each}`).join('\n'));
  const nodes = ['AC', 'NFR', 'FR'].flatMap((family) => document.defined(family));
  expect(nodes.map(({ kind, id, title }) => `${kind} ${id} ${title}`)).toEqual([
    'criterion AC-01 a',
    'criterion AC-02b a',
    'criterion AC-03 a',
    'criterion AC-04 a',
    'criterion AC-05 (x) a',
    'criterion AC-06 [x] a',
    'criterion AC-07 While a',
    'non-functional requirement NFR-01 a',
    'requirement FR-01 b',
  ]);
});

test.each([
  ['AC-02..AC-04', '02 02b 03 04'],
  ['AC-02b hasta `AC-03`', '02 02b 03'],
  ['AC-01, AC-03 THROUGH 04', '01 03 04'],
  ['AC-01/03..05', '01 03 04 05'],
  ['AC-01/02b', '01 02 02b'],
  ['AC-02bis', '02'],
  ['AC-04..AC-02', '02 04'],
  ['AC-01 and then 03, 1AC-05', '01'],
])('%j mentions %s', (text, expected) => {
  const known = ['01', '02', '02b', '03', '04', '05'].map((number) => `AC-${number}`);
  const found = mentions(read(`\n${text}\n${text}`).lines, 'AC', known);
  expect([...found].sort()).toEqual(
    expected
      .split(' ')
      .map((number) => [`AC-${number}`, 2])
      .sort(),
  );
});

describe('a verdict', () => {
  const word = (text, kind = 'sast') => verdictOf(read(text), kind)?.word;

  // Each follows a stated verdict, which only another stated one replaces.
  test.each([
    ['Result of the scan: ✅ — passed', 'PASSED'],
    ['Result: blocked. Result: passed', 'PASSED'],
    ['Resultado: no passed', 'NO PASSED'],
    ['Verdict: passed/blocked', 'PASSED/BLOCKED'],
    ['Verdict: passed | blocked', 'PASSED | BLOCKED'],
    ['> ✅ Final verdict | ❌ rejected', 'REJECTED'],
    ['Overall result:pendiente', 'PENDIENTE'],
    ['  # Scan FAILED', 'FAILED'],
    ['  \t# Scan NOT PASSED', 'NOT PASSED'],
    ['The second pasada was BLOCKED, then PASSED', 'PASSED'],
    ['/ddw-security gave PASSED', 'PASSED'],
    ['- ✅ PASSED', 'PASSED'],
    ['So it is **PASSED**', 'PASSED'],
    ['Results: passed', 'BLOQUEADO'],
    ['Result: 3 passed', 'BLOQUEADO'],
    ['Result: all passed', 'BLOQUEADO'],
    ['The result: pending', 'BLOQUEADO'],
    ['Result: failure', 'BLOQUEADO'],
    ['The run FAILED', 'BLOQUEADO'],
    ['Test #1 of the rerun PASSED', 'BLOQUEADO'],
  ])('after %j is %s', (text, expected) => {
    expect(word(`Resultado: BLOQUEADO\n${text}`)).toBe(expected);
  });

  test('of SAST alone may be its counts', () => {
    expect(verdictOf(read('0 critical, 0 high\n10 Critical / 10 High\nEnd'), 'sast')).toEqual({
      word: '10 Critical / 10 High',
      line: 2,
    });
    expect([word('0 critical, 0 high', 'verify'), word('Nothing')]).toEqual([undefined, undefined]);
  });

  test('of the tests is their count of failures', () => {
    const gaps = ['Fallaron: 12 de 20', 'Failed: 0', 'Total: 1'].map((text) => testGaps(read(text)));
    expect(gaps).toEqual([[{ text: 'its report counts 12 failed' }], [], []]);
  });
});

describe("DDW's catalogue", () => {
  const faults = (texts, tier = 'FEATURE') => {
    const documents = Object.fromEntries(Object.entries(texts).map(([kind, text]) => [kind, read(text, kind)]));
    return proseFindings(documents, tier).map(
      ({ subject, size, message }) => `${subject} ${size}: ${/for (.*)\.$/.exec(message)[1]}`,
    );
  };

  test('finds each lack in empty documents', () => {
    const kinds = ['prd', 'brief', 'spec', 'fixPlan', 'threat', 'tests', 'sast', 'verify'];
    expect(faults(Object.fromEntries(kinds.map((kind) => [kind, ''])))).toEqual([
      'F-PRD-04 1: this document',
      'F-PRD-05 3: FR, NFR and AC',
      'F-PRD-08 6: Context and Problem, Goals, Functional Requirements and 3 more',
      'brief 4: Bug, Change, Regression test and Risk',
      'F-SPEC-11 1: this document',
      'F-SPEC-11 1: this document',
      'F-SPEC-14 1: this document',
      'F-SPEC-15 1: this document',
      'F-TM-01 6: Spoofing, Tampering, Repudiation and 3 more',
      'F-TM-02 1: this document',
      'F-TM-03 1: this document',
      'F-TM-05 1: this document',
      'F-TEST-01 1: this document',
      'F-TEST-02 1: this document',
      'F-TEST-04 3: line coverage, branch coverage and function coverage',
      'F-SAST-COVERAGE 17: F-SAST-01, F-SAST-02, F-SAST-03 and 14 more',
      'F-VER-03 3: line coverage, branch coverage and function coverage',
      'F-VER-05 1: this document',
    ]);
  });

  const SPANISH = `Corredor: jest\nComando: npm test\nTotal: 7\nPasaron: 4\nFallaron: 2\nOmitidos: 1
Cobertura de líneas: 80%\nCobertura de ramas: 85%\nCobertura de funciones: 90%\n`;
  const prd = (from, to) => ({ prd: PRD.replace(from, to) });
  test.each([
    ['a report in Spanish', { tests: SPANISH }, []],
    ['its floor', { tests: `${SPANISH}Piso de cobertura: 85` }, ['F-TEST-04 1: line coverage']],
    [
      'a floor below 80',
      { tests: `${TESTS.replace('85%', '79%')}Coverage floor: 10` },
      ['F-TEST-04 1: branch coverage'],
    ],
    ['no command', { tests: TESTS.replace('npm test', '') }, ['F-TEST-01 1: this document']],
    ['a word that holds a vague one', prd('caps it', 'tells the mayor of his dismay'), []],
    ['a vague word with a loose accent', prd('caps it', 'podri\u0301a'), ['F-PRD-06 1: FR-02']],
    ['ids from 0', prd('NFR-01', 'NFR-00'), ['F-PRD-05 1: NFR']],
    ['a gap after the first', prd('AC-03', 'AC-04'), ['F-PRD-05 1: AC']],
    [
      'SHALL before its subject',
      prd('WHEN a book is late, THE system SHALL', 'SHALL THE system'),
      ['F-PRD-09 1: AC-01'],
    ],
    ...['Non-Functional', 'Nonfunctional', 'Non Functional'].map((name) => [
      `only a ${name} section`,
      { prd: PRD.replace('## Functional Requirements', '').replace('Non-Functional', name) },
      ['F-PRD-08 1: Functional Requirements'],
    ]),
    ['two loops', { prd: `PRD loops: 2\n${PRD}`, spec: `Spec loops: 3\n${SPEC}` }, ['F-SPEC-LOOP 1: this document']],
    [
      'a second block, and a heading that names one',
      {
        spec: `${SPEC}## Block 12\n### - Files\nThe error handling is none.\n## After block 3\n`,
        verify: `${VERIFY}Block 12`,
      },
      ['F-SPEC-05 1: Block 12', 'F-SPEC-06 1: Block 12', 'F-SPEC-10 1: Block 12'],
    ],
    [
      'risks under another heading',
      { threat: THREAT.replace('## Risks', '## Other risks') },
      ['F-TM-03 1: this document'],
    ],
    [
      'tests under another heading',
      { fixPlan: '# Dependencies\na\n# Rollback\na\n# No tests\nregression' },
      ['F-SPEC-14 1: this document'],
    ],
    [
      'a warning of high severity',
      { sast: SAST.replace('✅ F-SAST-13', '⚠ F-SAST-13') },
      ['F-SAST-VERDICT 1: F-SAST-13'],
    ],
    ['one of lower severity', { sast: SAST.replace('✅ F-SAST-14', '❌ F-SAST-14') }, []],
    ['one that blocks', { sast: SAST.replace('✅', '❌').replace('PASSED', 'BLOCKED') }, []],
    ['a check with no mark', { sast: SAST.replace('✅ F-SAST-02', 'F-SAST-02') }, ['F-SAST-COVERAGE 1: F-SAST-02']],
    ['a criterion that is only named again', { prd: PRD, verify: `${VERIFY}AC-01 is slow` }, []],
  ])('%s', (_, texts, expected) => {
    expect(faults(texts)).toEqual(expected);
  });

  test('only a feature needs an Out of Scope', () => {
    expect(faults(prd('- Refunds', ''), 'FIX')).toEqual([]);
  });
});
