import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { FileCoverage } from '../../src/coverage/file-coverage.js';
import { formatOf } from '../../src/coverage/formats.js';
import { Malformed, sectionsOf } from '../../src/coverage/section.js';
import { runs } from '../support/fuzz.js';
import { section } from './support.js';

const options = runs();

function* chunksOf(text, length) {
  for (let start = 0; start < text.length; start += length) yield text.slice(start, start + length);
}

async function linesOf(text, chunkLength = text.length) {
  const merged = new FileCoverage();
  const format = await formatOf(text)?.load();
  for (const { name, coverage } of format ? sectionsOf(format.read, chunksOf(text, chunkLength), () => true) : []) {
    expect(typeof name).toBe('string');
    merged.merge(coverage);
  }
  return merged.lines;
}

const each = (hits, write) => Object.entries(hits).map(write).join('');
const linesWith = (hits, ran) =>
  Object.keys(hits)
    .filter((line) => hits[line] > 0 === ran)
    .map(Number);
const byIndex = (runs, write) => JSON.stringify(Object.fromEntries(runs.map((hits, index) => [index, write(hits)])));

const WRITERS = {
  lcov: (runs) => runs.map((hits) => section('a', hits)).join(''),
  Go: (runs) =>
    `mode: count\n${runs.map((hits) => each(hits, ([line, count]) => `m/a.go:${line}.1,${line}.9 1 ${count}\n`)).join('')}`,
  Cobertura: (runs) =>
    `<coverage>${runs.map((hits) => `<class filename="a">${each(hits, ([line, count]) => `<line number="${line}" hits="${count}"/>`)}</class>`)}</coverage>`,
  Clover: (runs) =>
    `<coverage><project>${runs.map((hits) => `<file name="a">${each(hits, ([line, count]) => `<line num="${line}" count="${count}"/>`)}</file>`)}</project></coverage>`,
  JaCoCo: (runs) =>
    `<report>${runs.map((hits) => `<sourcefile name="a">${each(hits, ([line, count]) => `<line nr="${line}" mi="1" ci="${count}"/>`)}</sourcefile>`)}</report>`,
  istanbul: (runs) =>
    byIndex(runs, (hits) => ({
      statementMap: Object.fromEntries(Object.keys(hits).map((line) => [line, { start: { line: Number(line) } }])),
      s: hits,
    })),
  'coverage.py': (runs) =>
    `{"files":${byIndex(runs, (hits) => ({ executed_lines: linesWith(hits, true), missing_lines: linesWith(hits, false) }))}}`,
  SimpleCov: (runs) =>
    byIndex(runs, (hits) => ({ coverage: { a: Array.from({ length: 30 }, (_, index) => hits[index + 1] ?? null) } })),
};

test.each(Object.entries(WRITERS))('%s: a line ran if it ran in any run, wherever the chunks end', async (_, write) => {
  const runs = fc.array(fc.dictionary(fc.integer({ min: 1, max: 30 }).map(String), fc.nat(2)), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(runs, fc.integer({ min: 1, max: 60 }), async (all, chunkLength) => {
      const expected = all.flatMap(Object.keys).map((line) => [Number(line), all.some((hits) => hits[line] > 0)]);
      expect(await linesOf(write(all), chunkLength)).toEqual(new Map(expected));
    }),
    options,
  );
});

test('a damaged report is read or refused, and never crashes a reader', async () => {
  const fixtures = new URL('fixtures/', import.meta.url);
  const reports = readdirSync(fixtures, { recursive: true })
    .filter((path) => /reports[\\/]/.test(path))
    .sort()
    .map((path) => readFileSync(new URL(path, fixtures), 'utf8'));
  const insert = fc.oneof(
    fc.string(),
    fc.constantFrom('null', '[]', '{}', '-1', '9'.repeat(30), '\n', '<a>', '&', '""'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...reports),
      fc.array(fc.tuple(fc.nat(), fc.nat(20), insert), { maxLength: 3 }),
      async (report, edits) => {
        const text = edits.reduce(
          (old, [at, length, added]) => old.slice(0, at % old.length) + added + old.slice((at % old.length) + length),
          report,
        );
        const outcome = await linesOf(text).catch((error) => error);
        if (!(outcome instanceof Malformed)) expect(outcome).toBeInstanceOf(Map);
      },
    ),
    runs(500),
  );
});
