import fc from 'fast-check';
import { readTestScript } from '../../src/gates/differential-mutation/engine/test-script.js';
import { parseManifest } from '../../src/gates/differential-mutation/manifest/file.js';
import { Witness } from '../../src/gates/differential-mutation/source/witness.js';
import { runs } from '../support/fuzz.js';
import { JEST, mutate, project, verdicts } from './project.js';

const settings = runs();

// A program is a list of knobs. Each group of five is a module, its callee, its test and the test's helper.
const GROUPS = 8;
const KNOBS = ['operator', 'constant', 'step', 'input', 'matcher'];
const knob = fc.integer({ min: 0, max: 2 });

function filesOf(knobs) {
  const files = {};
  for (let group = 0; group < GROUPS; group++) {
    const [operator, constant, step, input, matcher] = knobs.slice(group * KNOBS.length);
    const [sign, check] = [
      ['+', '-', '*'][operator],
      ['toBe(b)', 'toBeDefined()', 'toBeGreaterThanOrEqual(b)'][matcher],
    ];
    const expected = [input + constant, input - constant, input * constant][operator] + (input > 1 ? step * input : 0);
    files[`src/m${group}.js`] =
      `const { more } = require('./n${group}');\nconst K = ${constant};\nexports.f = (n) => (n ${sign} K) + (n > 1 ? more(n) : 0);\n`;
    files[`src/n${group}.js`] = `exports.more = function (n) { return ${step} * n; };\n`;
    files[`test/check${group}.js`] = `module.exports = (a, b) => expect(a + 0).${check};\n`;
    files[`test/m${group}.test.js`] =
      `test('t', () => require('./check${group}')(require('../src/m${group}').f(${input}), ${expected}));\n`;
  }
  return files;
}

describe('the cache', () => {
  test('gives the verdicts of an uncached run after any edits', async () => {
    const size = GROUPS * KNOBS.length;
    const edits = fc.array(fc.tuple(fc.nat(size - 1), knob), { minLength: 6, maxLength: 9 });
    const [start] = fc.sample(fc.array(knob, { minLength: size, maxLength: size }), { ...settings, numRuns: 1 });
    const repo = await project(JEST, filesOf(start));
    await mutate(repo, '--all', '--update');
    // Each step starts from the manifest that the one before wrote, and costs two real runs.
    const property = fc.asyncProperty(edits, async (step) => {
      for (const [at, value] of step) start[at] = value;
      const cached = await mutate(repo.write(filesOf(start)), '--all', '--update');
      const uncached = await mutate(repo, '--all', '--no-cache');
      expect([cached.gate.reason, verdicts(cached)]).toEqual([undefined, verdicts(uncached)]);
      expect(uncached.gate.details.mutants.length).toBeGreaterThan(GROUPS);
    });
    await fc.assert(property, { ...runs(2), endOnFailure: true });
  });
});

test('a damaged manifest yields only entries that it held', () => {
  const functions = { 'a.js::f': { n: 1 }, 'b.js::g': { n: [2] } };
  const lines = [
    '{',
    '"manifest_version": 1,',
    '"functions": {',
    '"a.js::f": {"n":1},',
    '"b.js::g": {"n":[2]}',
    '}',
    '}',
  ];
  const junk = fc.oneof(fc.constantFrom('<<<<<<< ours', '=======', '', ...lines), fc.string());
  const damage = fc.property(fc.nat(lines.length), fc.nat(2), junk, (at, removed, line) => {
    const read = parseManifest(lines.toSpliced(at, removed, line).join('\n')).functions ?? {};
    for (const id of Object.keys(functions).filter((each) => each in read)) expect(read[id]).toEqual(functions[id]);
  });
  fc.assert(damage, settings);
});

test('a witness reads back as it was written', () => {
  const marks = fc.array(
    fc.tuple(fc.constantFrom('a.js', 'b.js', 'é.js'), fc.option(fc.string(), { nil: undefined }), fc.boolean()),
  );
  const roundTrip = fc.property(marks, (list) => {
    const witness = new Witness();
    for (const [path, name, isWhole] of list) isWhole ? witness.addWhole(path) : witness.add(path, name);
    expect(new Witness().addText(String(witness)).files).toEqual(witness.files);
  });
  fc.assert(roundTrip, settings);
});

test('no test script makes a runner watch, or its reader fail', () => {
  const words = fc.constantFrom(
    'jest',
    'vitest',
    '--watch',
    '&&',
    'npm test',
    'npm run a',
    '"',
    "'",
    'A=1',
    '--bail',
    '1',
  );
  const script = fc.array(fc.oneof(words, fc.string())).map((list) => list.join(' '));
  const neverWatches = fc.property(script, script, (test, a) => {
    expect(readTestScript({ test, a }).flatMap(({ args }) => args)).not.toContain('--watch');
  });
  fc.assert(neverWatches, settings);
});
