import fc from 'fast-check';
import { cellMutants, mutate } from '../../src/process/dae/ir-mutator.js';
import { readSpec } from '../../src/process/gherkin/spec.js';
import { runs } from '../support/fuzz.js';

const settings = runs();

test.each([
  ['a, 7', /^(x, 7|a, (8|9|1[0-6]))$/],
  ['True', /^False$/],
  ['FALSE', /^TRUE$/],
  ['null', /^value$/],
  ['-5', /^-(6|7|8|9|1[0-4])$/],
  ['1.50', /^([2-9]|10)\.50$/],
  ['2026-12-31', /^2027-01-0\d$/],
  ['2026-12-31T10:00:00Z', /^2027-01-0\dT10:00:00Z$/],
  ['"ab"', /^"(xb|ax)"$/],
])('%s is changed by its own rule', (value, expected) => {
  expect(mutate(value, 'path')).toMatch(expected);
});

test('each mutant, read again, differs from the spec in its own cell alone', () => {
  const cell = fc.oneof(fc.string(), fc.integer().map(String), fc.constantFrom('', 'a|b', 'a\\', 'ü, 1', '2026-99-99'));
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 });
  const line = (cells) => `| ${cells.map((each) => each.replace(/[\\|]/g, '\\$&')).join(' | ')} |`;
  const property = fc.property(rows, rows, (first, second) => {
    const table = (header, body) => ['Examples:', line(header), ...body.map(line)];
    const lines = [
      'Feature: F',
      'Scenario Outline: S',
      'Given <a>',
      '| a | 2 |',
      ...table(['a', '2'], first),
      ...table(['2', 'c'], second),
    ];
    const read = (text) => readSpec(text, 'a.feature').scenarios;
    const scenarios = read(lines.join('\n'));
    const mutants = cellMutants(lines.join('\n'), scenarios);
    expect(mutants).toHaveLength(2 * (first.length + second.length));
    for (const { row, column, line, text, original, mutated } of mutants) {
      expect(mutated).not.toBe(original);
      const expected = scenarios[0].examples.map((each) => (each === row ? { ...row, [column]: mutated } : each));
      expect(read(lines.with(line - 1, text).join('\n'))[0].examples).toEqual(expected);
    }
  });
  fc.assert(property, settings);
});
