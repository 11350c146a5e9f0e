import fc from 'fast-check';
import { Unreadable } from '../../src/finding.js';
import { readCriteria } from '../../src/process/dae/criteria.js';
import { readHandoff } from '../../src/process/dae/handoff.js';
import { leaks } from '../../src/process/dae/leakage.js';
import { readRoadmap } from '../../src/process/dae/roadmap.js';
import { readFrontmatter } from '../../src/process/frontmatter.js';
import { readSpec } from '../../src/process/gherkin/spec.js';
import { readLines, tablesOf } from '../../src/process/markdown.js';
import { runs } from '../support/fuzz.js';

const options = runs();

const PIECES = [
  ...[
    '---',
    '```',
    '```gherkin',
    '```yaml',
    '~~~',
    '"""',
    '<!--',
    '-->',
    '#',
    '## ',
    '- ',
    '* ',
    '  ',
    '\t',
    '|',
    '| a | b |',
    '**',
    '`',
  ],
  ...[
    'Feature: ',
    'Rule: ',
    'Background:',
    'Scenario: ',
    'Scenario Outline: ',
    'Examples:',
    'Example: ',
    'Given ',
    'And ',
    '<a>',
  ],
  ...[
    '@AC-1',
    '@',
    'AC-2b',
    '# language: fr',
    'key: ',
    ': ',
    '[',
    ']',
    '{',
    '}',
    '"',
    "'",
    '&a ',
    '*a',
    '!',
    '? ',
    '>-',
    '...',
    '%',
  ],
  ...['<!-- DAE-ROADMAP -->', '<!-- /DAE-ROADMAP -->', '- [ ] ', '`id:a`', '__proto__'],
];
const line = fc.array(
  fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'grapheme', maxLength: 4 })),
  { maxLength: 3 },
);
const soup = fc
  .array(line, { maxLength: 25, size: 'max' })
  .map((lines) => lines.map((pieces) => pieces.join('')).join('\n'));

const READERS = {
  frontmatter: (text) => readFrontmatter(`---\n${text}\n---`, 'a.md'),
  handoff: (text) => readHandoff(text, 'a.md'),
  spec: (text) => leaks('a.md', readSpec(`Feature: a\n${text}`, 'a.md'), []),
  'spec with no feature': (text) => readSpec(text, 'a.md'),
  'feature file': (text) => readSpec(text, 'a.feature'),
  criteria: (text) => readCriteria(text, 'a.md'),
  roadmap: (text) => readRoadmap(`<!-- DAE-ROADMAP -->\n${text}\n<!-- /DAE-ROADMAP -->`, 'a.md'),
  tables: (text) => tablesOf(readLines(text)),
};

/** The line that a reader refuses, or 1. Any other error fails the test. */
function refusedLine(read, text) {
  try {
    read(text);
    return 1;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return error.line;
  }
}

test.each(Object.entries(READERS))('the %s reader reads any text, or names a line of it', (_, read) => {
  const property = fc.property(soup, (text) => {
    const refused = refusedLine(read, text);
    return refused >= 1 && refused <= text.split('\n').length + 2;
  });
  fc.assert(property, options);
});

// A reader that is quadratic in any of these runs into jest's timeout.
test.each(Object.entries(READERS))('the %s reader copes with long runs of one piece', (_, read) => {
  for (const piece of [
    ' ',
    '`',
    '#',
    '_',
    '-',
    '|',
    '- ',
    'AC-1,',
    '@a ',
    '\n',
    '# AC-1\n',
    '## AC-1\n',
    '```\n',
    'a: b: c\n',
    'Scenario: a\n',
  ]) {
    expect(refusedLine(read, `${piece.repeat(30_000 / piece.length)}x`)).toBeGreaterThan(0);
  }
});

test('prose in frontmatter never costs a later key its value or line', () => {
  const words = fc.array(fc.constantFrom('a', 'b: c', 'd:', '`e`', '- f', '"g"', '[h', '@i', '*j*', '100%'), {
    minLength: 1,
    maxLength: 5,
  });
  const prose = words.map((each) => each.join(' ')).filter((text) => !/^["[]/.test(text));
  const property = fc.property(fc.array(prose, { maxLength: 6 }), (values) => {
    const lines = values.map((value, index) => `key${index}: ${value}\n`).join('');
    const fields = readFrontmatter(`---\n${lines}status: complete\n---\n`, 'a.md');
    expect(values.map((_, index) => fields.get(`key${index}`).text)).toEqual(values);
    expect(fields.get('status')).toEqual({ line: values.length + 2, value: 'complete' });
  });
  fc.assert(property, options);
});

test('scenarios keep their steps and true lines among any prose, fenced or not', () => {
  const prose = fc.array(
    fc.constantFrom(
      'Some words.',
      '> A quote',
      '## A heading',
      '| a | b |',
      '- a bullet',
      '---',
      'Example: this',
      '<!-- Scenario: no -->',
    ),
    { maxLength: 4 },
  );
  const parts = fc.array(fc.tuple(prose, fc.integer({ min: 1, max: 4 })), { minLength: 1, maxLength: 6 });
  const property = fc.property(parts, fc.boolean(), (scenarios, isFenced) => {
    const lines = ['# Title', 'Feature: F'];
    const expected = scenarios.map(([between, steps], index) => {
      lines.push('', ...between, '', ...(isFenced ? ['```gherkin'] : []), `Scenario: S${index}`);
      const place = { name: `S${index}`, line: lines.length, steps };
      lines.push(...Array(steps).fill('  Given a step'), ...(isFenced ? ['```'] : []));
      return place;
    });
    const { scenarios: read } = readSpec(lines.join('\n'), 'spec.md');
    expect(read.map(({ name, line, steps }) => ({ name, line, steps: steps.length }))).toEqual(expected);
  });
  fc.assert(property, options);
});
