import fc from 'fast-check';
import { Unreadable } from '../../src/finding.js';
import { readExported } from '../../src/process/agad/record.js';
import { replay } from '../../src/process/agad/replay.js';
import { readLedger } from '../../src/process/agile/ledger.js';
import { readBlocks } from '../../src/process/agile/output.js';
import { boxesOf, readPlan, storiesOf, tasksOf, wavesOf } from '../../src/process/agile/plans.js';
import { readTicketDocument } from '../../src/process/daw/document.js';
import { mentions } from '../../src/process/daw/mentions.js';
import { proseFindings } from '../../src/process/daw/prose.js';
import { readJson } from '../../src/process/json.js';
import { runs } from '../support/fuzz.js';
import { ACCEPTED, record } from './agad-sample.js';
import { fee, SPRINT_PLAN, STORIES } from './agile-sample.js';
import { PRD, SPEC, TESTS, THREAT } from './daw-sample.js';

const settings = runs();
const holds = (...parts) => fc.assert(fc.property(...parts), settings);

test('each value of a JSON text is found on its line', () => {
  holds(fc.dictionary(fc.stringMatching(/^[a-z]+$/), fc.array(fc.jsonValue({ maxDepth: 3 }))), (data) => {
    const text = JSON.stringify(data, null, 1);
    const { lineOf } = readJson(text, 'a.json');
    for (const [key, values] of Object.entries(data)) {
      for (const [index, value] of values.entries()) {
        const opening = JSON.stringify(value, null, 1).split('\n')[0];
        expect(text.split('\n')[lineOf(key, index) - 1].replace(/,$/, '')).toBe(`  ${opening}`);
      }
    }
  });
});

test('JSON that nests without end is refused', () => {
  expect(() => readJson(`${'['.repeat(1000)}${']'.repeat(1000)}`, 'a.json')).toThrow(Unreadable);
});

test('no sequence of events is accepted without each stage, in order', () => {
  const others = ['waive', 'gap', 'plan', 'repair', 'correct', 'revise', 'block', 'resume', 'cancel', ...ACCEPTED];
  const edits = fc.array(fc.tuple(fc.nat(6), fc.nat(1), fc.subarray(others, { maxLength: 1 })), { maxLength: 3 });
  holds(edits, (each) => {
    const steps = each.reduce((all, [at, removed, added]) => all.toSpliced(at, removed, ...added), ACCEPTED);
    const run = replay(readExported(record(steps), 'a.json').record);
    if (run.state === 'accepted') expect(run.steps.map(({ index }) => steps[index])).toEqual(ACCEPTED);
    else expect(steps).not.toEqual(ACCEPTED);
  });
});

test('any value in any field of an event gives a verdict, not a crash', () => {
  const { events } = JSON.parse(record());
  holds(fc.nat(5), fc.nat(), fc.jsonValue({ maxDepth: 2 }), (at, field, value) => {
    const keys = Object.keys(events[at]);
    const steps = ACCEPTED.with(at, [ACCEPTED[at], { [keys[field % keys.length]]: value }]);
    const { state, breach } = replay(readExported(record(steps), 'a.json').record);
    expect(breach?.law ?? state).toMatch(/^(G\d\d|accepted)$/);
  });
});

test('a range names just the ids between its ends', () => {
  const id = (number) => `AC-${String(number).padStart(2, '0')}`;
  const known = Array.from({ length: 20 }, (_, index) => id(index + 1));
  holds(
    fc.integer({ min: 1, max: 20 }),
    fc.nat(30),
    fc.constantFrom('..', ' a ', '…', ' to ', '–'),
    (from, length, link) => {
      const found = mentions([{ number: 1, text: `Ver (${id(from)}${link}${id(from + length)}).` }], 'AC', known);
      expect([...found.keys()].sort()).toEqual(known.slice(from - 1, from + length));
    },
  );
});

test('shuffled and broken documents are read, with lines that exist', () => {
  const sample = [
    PRD,
    SPEC,
    THREAT,
    TESTS,
    STORIES,
    SPRINT_PLAN,
    ...Object.values(fee.done),
    'x wave-1 red S1-01 complete',
  ]
    .join('\n')
    .split('\n');
  const line = fc
    .tuple(fc.constantFrom(...sample), fc.nat(120), fc.string())
    .map(([text, cut, more]) => text.slice(0, cut) + more);
  holds(fc.array(line, { maxLength: 40, size: 'max' }), (lines) => {
    const text = lines.join('\n');
    const [plan, document] = [readPlan(text, 'a.md'), readTicketDocument(text, 'a.md')];
    const all = Object.fromEntries(
      ['prd', 'brief', 'spec', 'fixPlan', 'threat', 'tests', 'sast', 'verify'].map((kind) => [kind, document]),
    );
    const found = [
      ...[boxesOf, tasksOf, storiesOf, wavesOf].flatMap((read) => read(plan)),
      ...[readBlocks, readLedger].flatMap((read) => read(text, 'a.md')),
      ...document.defined('AC'),
      ...proseFindings(all, 'FEATURE'),
    ];
    expect(found.filter(({ line = 1 }) => line < 1 || line > Math.max(1, lines.length))).toEqual([]);
  });
});
