import { hash } from 'node:crypto';
import { irOf, irText } from '../../src/process/dae/ir.js';
import { isSpec, isUnchanged } from '../../src/process/dae/ir-impact.js';
import { isMapped } from '../../src/process/dae/ir-impact-map.js';
import { cellMutants, mutate } from '../../src/process/dae/ir-mutator.js';
import { readSpec } from '../../src/process/gherkin/spec.js';

test('a cell gets the same other value in every run', () => {
  const values = [
    ...['true', 'false', 'False', 'TRUE', 'fALSE', 'true love', 'not true', '', 'NIL', 'nonesuch', 'a null'],
    ...['41', '+7', '-12.25', '1.', 'v12', '12 kg', '99999999999999999999'],
    ...['2030-01-31', '2030-01-31 10:00', '2030-13-45', '2030-01-31x', 'on 2030-01-31'],
    ...['red, green, blue', '1,2,3', 'X', '«é»', '?!'],
  ];
  expect(values.map((value) => `${value} → ${mutate(value, 'path')}`).join('\n')).toMatchSnapshot();
});

test('each cell of the examples is changed on its own line, though a step has the same table', () => {
  const text = `Feature: F
Scenario: Plain
  Given a
    | 1 |
Scenario Outline: S
  Given <a>
    | a | b |
    | 1 | true |
  Examples: not | a | row
    | a | b |
    |:--|--:|
    | 1 | true |
    | -1 | \\|\\\\\\n7 |
  Examples:
    | c |
    | - |
Scenario Outline: Next
  Given <c>
  Examples:
    | c |
    | 5 |`;
  const mutants = cellMutants(text, readSpec(text, 'spec.md').scenarios);
  const lines = mutants.map(({ scenario, line, column, text }) => `${scenario.name} ${line} ${column} ${text}`);
  expect(lines.join('\n')).toMatchSnapshot();
});

test("the IR puts a rule's background before its steps, and keeps tables and doc strings", () => {
  const spec = readSpec(
    'Feature: F\nRule: R\nBackground:\nGiven <año_1> <a b>\n|x|\nScenario: S\nThen b\n"""\nc\n"""',
    'a.feature',
  );
  const steps = [
    { keyword: 'Given', text: '<año_1> <a b>', parameters: ['año_1'], table: [['x']] },
    { keyword: 'Then', text: 'b', parameters: [], docString: 'c' },
  ];
  const ir = { name: 'F', background: [], scenarios: [{ name: 'S', steps, examples: [] }] };
  expect(irText(irOf(spec, 'a.feature'))).toBe(`${JSON.stringify(ir, null, 2)}\n`);
});

test.each([
  ['{"examples":[{"a":"é","b":"~"}],"name":"S","steps":[]}', true],
  ['{"examples": [{"a": "\\u00e9", "b": "~"}], "name": "S", "steps": []}', true],
  ['{"name":"S","steps":[],"examples":[{"a":"é","b":"~"}]}', false],
])('a map that hashed %s was built from the scenario: %s', (json, expected) => {
  const map = { hashes: new Map([['S', hash('sha1', json).slice(0, 12)]]) };
  expect(isMapped(map, { name: 'S', steps: [], examples: [{ b: '~', a: 'é' }] })).toBe(expected);
});

test('a spec is known by its name', () => {
  expect(['spec.md', 'a/b.Spec.md', 'a/respec.md', 'spec.md.txt'].map(isSpec)).toEqual([true, true, false, false]);
});

test('a scenario of a new spec has changed, and one that only moved has not', () => {
  const [spec, base] = ['', 'Scenario: T\n'].map((above) => readSpec(`Feature: F\n${above}Scenario: S`, 'a.feature'));
  expect([base, undefined].map((each) => isUnchanged(spec.scenarios[0], spec, each))).toEqual([true, false]);
});
