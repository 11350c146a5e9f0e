import { linkSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { project } from '../process/dae-sample.js';
import { guarded, POLICY } from '../support/markers.js';
import { onPosix } from '../support/repo.js';
import { capped, holding, MB } from './support.js';

const repo = guarded({ 'go.mod': 'module m\n' });
afterEach(() => {
  repo.git('checkout', '-q', '.');
  repo.git('clean', '-fdq');
});

/** Zeros that take no room on the disk. */
function sparse(path, bytes) {
  truncateSync(join(repo.write({ [path]: '' }).dir, path), bytes);
  return repo;
}

const FUNCTION = 'export function f(a) {\n  return a;\n}\n';
const LCOV = 'SF:a.ts\nDA:2,1\nend_of_record\n';
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');

describe('the policy', () => {
  const aliases = times(9, (level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]\n`);
  const overlong = { generated: { paths: ['a'.repeat(501), '*a*a*a*a*b', '**/a/'.repeat(5)] } };

  test.each([
    ['size', `# ${'x'.repeat(MB)}\n`, ['it is larger than the limit of 1 MB']],
    ['nesting', `a: ${'['.repeat(100_000)}`, ['nesting exceeded maxDepth (100)']],
    ['aliases', `a0: &a0 x\n${aliases}`, ['its aliases expand to more than 100000 values']],
    [
      'globs and patterns',
      JSON.stringify({ ...overlong, architecture: { forbidden_patterns: [{ pattern: 'a'.repeat(2001) }] } }),
      [
        'paths[0] must have at most 500',
        'paths[1] must have at most 4',
        'paths[2] must have at most 4',
        'at most 2000',
      ],
    ],
  ])('%s', (_, text, problems) => {
    const { code, said } = capped(repo.write({ [POLICY]: text }), 'arch-fitness');
    expect([code, said.length]).toEqual([2, 1]);
    for (const problem of problems) expect(said[0]).toContain(problem);
  });
});

describe('source files', () => {
  test('size and lines; a huge file that no gate needs is never read', () => {
    sparse('huge.ts', 2000 * MB);
    sparse('video.mp4', 2000 * MB).write({ 'lines.py': '\n'.repeat(19 * MB) });
    expect(capped(repo, 'arch-fitness')).toEqual({
      code: 1,
      said: holding('it is larger than the limit of 20 MB', 'it has more than the limit of 1000000 lines'),
    });
  });

  test('a line may be as long as a file', () => {
    repo.write({ 'a.ts': `export const a = '${'x'.repeat(19 * MB)}'; // BAD` });
    expect(capped(repo, 'arch-fitness')).toEqual({ code: 1, said: holding('a.ts: "BAD" matches') });
  });

  test('size and nesting for a parser', () => {
    repo.write({
      'a.ts': FUNCTION.repeat((6 * MB) / FUNCTION.length),
      'b.py': 'def f(a):\n    return a\n'.repeat(MB / 4),
      'c.ts': `function f() { return ${'('.repeat(20_000)}1${')'.repeat(20_000)}; }`,
      'lcov.info': LCOV,
    });
    expect(capped(repo, 'crap-diff')).toEqual({
      code: 1,
      said: holding('limit of 5 MB', 'limit of 5 MB', 'nested too deeply'),
    });
  });

  test('text in all', () => {
    repo.write({ 'a.sh': `# ${'x'.repeat(19 * MB)}` });
    for (let copy = 0; copy < 7; copy++) linkSync(join(repo.dir, 'a.sh'), join(repo.dir, `${copy}.sh`));
    expect(capped(repo, 'arch-fitness')).toEqual({ code: 2, said: holding("MB, a quarter of Node's heap") });
  });

  test('syntax trees in all', () => {
    repo.write({ 'a.ts': FUNCTION.repeat(2000), 'lcov.info': LCOV });
    for (let copy = 0; copy < 100; copy++) linkSync(join(repo.dir, 'a.ts'), join(repo.dir, `${copy}.ts`));
    expect(capped(repo, 'crap-diff')).toEqual({ code: 2, said: holding("nearly fill Node's heap") });
  });

  onPosix('links on the way to a file', () => {
    repo.write({ hop9: 'architecture: {}\n', [POLICY]: null });
    for (let hop = 1; hop < 9; hop++) symlinkSync(`hop${hop + 1}`, join(repo.dir, `hop${hop}`));
    symlinkSync('../hop1', join(repo.dir, POLICY));
    expect(capped(repo, 'arch-fitness')).toEqual({ code: 2, said: holding('through more than the limit of 8 links') });
  });

  test('findings', () => {
    expect(capped(repo.write({ 'a.sh': 'BAD\n'.repeat(100_001) }), 'arch-fitness')).toEqual({
      code: 2,
      said: holding('There are more findings than the limit of 100000.'),
    });
  });
});

describe('reports', () => {
  const go = 'package m\nfunc F() int {\n\treturn 1\n}\n';

  test.each([
    ['size', undefined, 'it is larger than the limit of 500 MB'],
    ['nesting', `<coverage>${'<a>'.repeat(100_000)}`, 'it is nested more deeply than the limit of 100'],
    ['a path', `SF:${'a/'.repeat(3000)}a.go\nend_of_record\n`, 'longer than the limit of 4096 characters'],
    [
      'files',
      () => times(1_000_001, (index) => `SF:${index}\nend_of_record\n`),
      'more files than the limit of 1000000',
    ],
    ['lines in a Go profile', 'mode: set\nm/a.go:1.1,999999999.1 1 1\n', 'span more lines than any program has'],
  ])('of coverage: %s', (_, text, problem) => {
    if (text) repo.write({ report: typeof text === 'function' ? text() : text });
    else sparse('report', 501 * MB);
    const result = capped(repo.write({ 'a.go': go }), 'crap-diff', '--coverage', 'report');
    expect(result).toEqual({ code: 2, said: holding(problem) });
  });

  test('of mutation: size', () => {
    sparse('report', 257 * MB).write({ 'a.go': go });
    expect(capped(repo, 'differential-mutation', '--mutation-report', 'report')).toEqual({
      code: 2,
      said: holding('it is larger than the limit of 256 MB'),
    });
  });

  test('of mutation: mutants of one function', () => {
    const functions = { 'a.go::F': { mutants_total: 1e9, mutants_killed: 1e9 } };
    repo.write({ 'a.go': go, report: JSON.stringify({ functions }) });
    expect(capped(repo, 'differential-mutation', '--mutation-report', 'report')).toEqual({
      code: 2,
      said: holding('it is more than the limit of 100000'),
    });
  });

  test('of mutation: shards', () => {
    repo.write({ 'a.go': go, 'mutation-shards/1-of-999999999.json': '{}' });
    expect(capped(repo, 'differential-mutation', '--merge-shards')).toEqual({ code: 2, said: holding('at most 256') });
  });
});

describe("a methodology's files", () => {
  const scenarios = times(201, (index) => `  Scenario: s${index}\n    Given a\n`);
  const ids = times(1001, (index) => `- AC-${index + 1}: x\n`);

  test.each([
    [
      'DAE',
      {
        ...project(),
        'features/001-a/acs.md': 'x\n'.repeat(50_001),
        'features/001-a/feature.md': `---\na: ${'x'.repeat(300_000)}\n---\n`,
        'features/001-a/spec.md': `${times(1000, (index) => `@t${index} `)}\nFeature: a\n${scenarios}`,
        'features/002-b/feature.md': `---\na: ${'['.repeat(200)}\n---\n`,
      },
      ['limit of 50000 lines or 2 MB', 'limit of 256 kB', 'inherit more than 200000', 'maxDepth (100)'],
    ],
    [
      'DAW',
      { 'docs/daw/prd/prd-FEAT-001.md': 'x'.repeat(MB + 1), 'docs/daw/prd/prd-FEAT-002.md': ids },
      ['it is larger than the limit of 1 MB', 'more than the limit of 1000 ids'],
    ],
    ['AGAD', { '.agad/a.json': '['.repeat(100_000) + ']'.repeat(100_000) }, ['it nests deeper than 50 levels']],
  ])('%s', (_, files, problems) => {
    const { code, said } = capped(repo.write(files), 'ontology-check', '--all');
    expect([code, said.filter((each) => each.includes('cannot be read'))]).toEqual([1, holding(...problems)]);
  });

  test('cells of Examples', () => {
    const rows = times(2001, (index) => `      | ${index} |\n`);
    repo.write({
      'a.feature': `Feature: a\n  Scenario Outline: s\n    Given <n>\n    Examples:\n      | n |\n${rows}`,
    });
    expect(capped(repo, 'test-integrity', '--acceptance-wiring', 'node -v')).toEqual({
      code: 2,
      said: holding('2001 Examples cells; the limit is 2000.'),
    });
  });
});
