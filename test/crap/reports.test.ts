import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pullRequest, Repo, scratch } from '../support/repo.js';
import { branchy, checkWith, range, scores, section } from './support.js';

/** Lines 2 and 3 can run. */
const two = (name) => `export function ${name}() {\n  log('${name}');\n  return 1;\n}\n`;
const HALF = { 2: 1, 3: 0 };
const ALL = { 2: 1, 3: 1 };
const LCOV = 'coverage/lcov.info';

const cobertura = (roots, classes) =>
  `<?xml version="1.0"?><coverage><sources>${roots.map((root) => `<source>${root}</source>`).join('')}</sources>` +
  `<packages><package><classes>${classes}</classes></package></packages></coverage>`;
const lines = (hits) =>
  `<lines>${Object.entries(hits).map(([line, count]) => `<line number="${line}" hits="${count}"/>`)}</lines>`;
const classOf = (name, hits) =>
  `<class filename="${name}"><methods><method name="m">${lines(hits)}</method></methods>${lines(hits)}</class>`;

describe('one changed file', () => {
  let repo;
  beforeAll(() => {
    const base = {
      'package.json': '{"devDependencies":{"jest":"30"}}',
      'src/b.ts': '',
      'lib/a.ts': '',
      'src/coverage.json': '["fire", "theft"]',
    };
    repo = pullRequest(base, { 'src/a.ts': two('a') });
  });
  const other = section('src/b.ts', {});
  const at = (start) => ({ start: { line: start, column: 2 }, end: { line: start, column: null } });
  const istanbul = {
    statementMap: { 0: at(2), 1: at(3) },
    fnMap: { 0: { name: '(anonymous_0)', decl: at(1), loc: at(1) } },
    s: { 0: 1, 1: 1 },
    f: { 0: 1 },
  };

  test.each([
    ['a Windows path', section('D:\\ci\\repo\\src\\a.ts', HALF), 0.5],
    ['a relative Windows path', section('.\\src\\a.ts', HALF), 0.5],
    ['a file URL', section('file:///ci/my%20repo/src/a.ts', HALF), 0.5],
    ['a path from the folder of the report', section('../src/a.ts', HALF), 0.5],
    ['two sections', section('src/a.ts', { 2: 3, 3: 0 }) + section('src/a.ts', { 2: 0, 3: 0 }), 0.5],
    ['two sections, the other way', section('src/a.ts', { 2: 0, 3: 0 }) + section('src/a.ts', { 2: 3, 3: 0 }), 0.5],
    ['shards of two machines', section('/ci/src/a.ts', HALF) + section('C:/w/x/src/a.ts', { 2: 0, 3: 1 }), 1],
    ['FN with an end line', section('src/a.ts', {}, 'FN:1,4,load\nFNDA:2,load\n'), 1],
    ['FNL and FNA', section('src/a.ts', {}, 'FNL:0,1,4\nFNA:0,0,alias\nFNA:0,2,load\n'), 1],
    ['odd records', section('src/a.ts', { 2: 1 }, 'VER:1\nDA:3,0,SFabc\nDA:0,1\nDA:-1,1\nBRDA:3,None,1,-\n'), 0.5],
    ['no record inside the function', section('src/a.ts', { 1: 1 }), 0],
    ['only a namesake', section('lib/a.ts', ALL), 0],
    ['a namesake that is gone', other + section('a.ts', ALL) + section('gone/src/a.ts', ALL), 0],
    ['a namesake among the dependencies', section('/ci/src/b.ts', {}) + section('/ci/node_modules/x/src/a.ts', ALL), 0],
    ['a namesake in an ignored folder', section('/ci/src/b.ts', {}) + section('/ci/tmp/src/a.ts', ALL), 0],
    [
      'classes that share a file',
      cobertura([''], classOf('src/a.ts', { 2: 0 }) + classOf('src/a.ts', { 2: 4, 3: 0 })),
      0.5,
    ],
    [
      'classes of other files, one empty and one with a bracket in its name',
      cobertura(
        [''],
        `${classOf('src/b.ts', ALL)}<class filename="c"/><class name="a>" filename="d"></class>${classOf('src/a.ts', HALF)}`,
      ),
      0.5,
    ],
    ['a root that picks the namesake', cobertura(['/ci/lib'], classOf('a.ts', ALL)), 0],
    ['a root that picks the file', cobertura(['<![CDATA[C:\\ci\\src]]>'], classOf('&#97;.ts', ALL)), 1],
    ["coverlet's root", cobertura(['/'], classOf('ci/repo/src/a.ts', HALF)), 0.5],
    ['an anonymous function in istanbul JSON', JSON.stringify({ '/ci/src/a.ts': istanbul }), 1],
    ['an old resultset', '{"RSpec":{"coverage":{"/ci/src/a.ts":[1,1,0,null]}}}', 0.5],
    [
      'two suites',
      '{"A":{"coverage":{"/ci/src/a.ts":{"lines":[1,1,0]}}},"B":{"coverage":{"/ci/src/a.ts":[1,0,1]}}}',
      1,
    ],
    ['a record of calls in SimpleCov 1', '{"coverage":{"src/a.ts":{"methods":[{"start_line":1,"coverage":2}]}}}', 1],
    ['an ignored line', '{"meta":{},"coverage":{"src/a.ts":{"lines":[1,"ignored",0]}}}', 0],
  ])('%s', async (_, report, coverage) => {
    expect(scores(await checkWith(repo, { [LCOV]: report }))).toEqual([`a 1 ${coverage}`]);
  });

  test('a path under the repository itself', async () => {
    const report = section(join(repo.dir, 'src/a.ts'), HALF) + section(join(repo.dir, 'copy/src/a.ts'), ALL);
    expect(scores(await checkWith(repo, { [LCOV]: report }))).toEqual(['a 1 0.5']);
  });

  test('XML loads no entity and no DTD, and a path in a report leads to no file outside', async () => {
    const outside = scratch();
    writeFileSync(join(outside, 'name.txt'), 'src/a.ts');
    writeFileSync(join(outside, 'name.dtd'), '<!ENTITY a "src/a.ts">');
    const doctypes = [
      `[<!ENTITY a SYSTEM "${outside}/name.txt">]`,
      `SYSTEM "${outside}/name.dtd"`,
      '[<!ENTITY a "src/a.ts">]',
    ];
    for (const doctype of doctypes) {
      const report = `<!DOCTYPE coverage ${doctype}><coverage>${classOf('&a;', ALL)}</coverage>`;
      expect(scores(await checkWith(repo, { [LCOV]: report }))).toContain('not well-formed XML (undefined entity)');
    }
    const escapes = section(join(outside, 'name.txt'), ALL) + section(`../../${basename(outside)}/name.txt`, ALL);
    expect(scores(await checkWith(repo, { [LCOV]: escapes }))).toContain('it is of other code');
  });

  test('a report past the limit of size is refused unread', async () => {
    truncateSync(join(repo.write({ [LCOV]: '' }).dir, LCOV), 501 * 2 ** 20);
    const result = await repo.check('crap-diff');
    repo.write({ [LCOV]: null });
    expect(scores(result)).toContain('it is larger than the limit of 500 MB');
  });

  test('a report is read across chunks, whatever character lies on their border', async () => {
    const report = cobertura([''], `<!-- ${'é'.repeat(40_000)} -->${classOf('src/a.ts', HALF)}`);
    expect(scores(await checkWith(repo, { [LCOV]: report }))).toEqual(['a 1 0.5']);
  });

  test.each([
    ['', 'it is empty'],
    ['TN:\n', 'it is empty'],
    ['{}', 'it is empty'],
    ['mode: set\n', 'it is empty'],
    ['<coverage><packages/></coverage>', 'it is empty'],
    ['Name  Stmts  Miss\n', 'it is in none of these formats'],
    [Buffer.from(`\uFEFF${other}`, 'utf16le'), 'it is UTF-16'],
    ['SF:src/a.ts\nDA:2,1\n', 'it is cut off'],
    [`<coverage>${classOf('src/a.ts', ALL)}<class filename="b"><li`, 'it is cut off'],
    [`SF:src/a.ts\nDA:2,1\n${other}`, 'it has a section without end_of_record'],
    [section('src/a.ts', { 2: 'many' }), 'it holds a count that is no number'],
    ['mode: set\nwhat\nm/a.go:1.1,2.2 1 1\n', 'it has a line that is no block'],
    ['{"src/a.ts":{"statementMap":{"0":{}}}}', 'it lacks a part'],
    [`<coverage>${'<a>'.repeat(100)}`, 'it is nested more deeply than the limit of 100'],
    [section('a/'.repeat(2049), ALL), 'longer than the limit of 4096 characters'],
    ['mode: set\nsrc/a.ts:1.1,999999999.1 1 1\n', 'its blocks span more lines than any program has'],
    [section('/other/app/main.ts', ALL) + section('/other/app/a.ts', ALL), 'it is of other code'],
    [section('src/a.ts', range(40, 50, 1)), 'src/a.ts: the report is of another version of this file'],
    [
      cobertura(['/ci/src', '/ci/lib'], classOf('a.ts', ALL)),
      'it is ambiguous: its a.ts could be lib/a.ts or src/a.ts',
    ],
  ])('%#: a report that cannot be used', async (report, cause) => {
    const { code, gate } = await checkWith(repo, { [LCOV]: report });
    expect([code, gate.reason]).toEqual([2, expect.stringContaining(cause)]);
    expect(gate.reason).toContain(
      '`npx jest --coverage --coverageReporters=lcovonly`, which writes coverage/lcov.info',
    );
  });

  test('without a report, the gate cannot check if it is asked for, and is not set up if not', async () => {
    const asked = await repo.check('crap-diff');
    expect([asked.code, asked.gate.reason]).toEqual([2, expect.stringMatching(/^No coverage report .* `npx jest/)]);
    const unasked = (await repo.check()).report.gates.find(({ gate }) => gate === 'crap-diff');
    expect([unasked.verdict, unasked.reason]).toEqual(['skipped', expect.stringMatching(/^not set up: .* `npx jest/)]);
  });

  test('a few lines that do not fit are a warning', async () => {
    const { found } = await checkWith(repo, { [LCOV]: section('src/a.ts', { ...ALL, 9: 1 }) });
    expect(found).toEqual(['warning crap/stale-report src/a.ts:1']);
  });

  test('reports are merged, and other files of the same names are passed over', async () => {
    const reports = {
      'coverage/unit/lcov.info': section('src/a.ts', HALF),
      'reports/e2e/cobertura.xml': cobertura([], classOf('src/a.ts', { 2: 0, 3: 1 })),
      'coverage.txt': 'All files | 100 |\n',
    };
    const result = await checkWith(repo, reports);
    expect(scores(result)).toEqual(['a 1 1']);
    expect(result.gate.details.reports.map(({ format }) => format)).toEqual(['lcov', 'Cobertura']);
  });

  test('--coverage takes a file, a folder, a glob or a path outside the repository', async () => {
    const reports = { 'out (1)/x/lcov.info': section('src/a.ts', HALF), [LCOV]: section('src/a.ts', ALL) };
    const outside = join(new Repo().write(reports).dir, 'out (1)/x/lcov.info');
    for (const pattern of ['out (1)/x/lcov.info', 'out (1)', './out*/*/*.info', '**/x/lcov.*', outside]) {
      expect(scores(await checkWith(repo, reports, '--coverage', pattern))).toEqual(['a 1 0.5']);
    }
    expect(scores(await repo.check('crap-diff', '--coverage', 'none.info'))).toContain('none.info: there is no such');
    expect(scores(await repo.check('crap-diff', '--coverage', 'none/*'))).toContain('none/*: it matches no report');

    symlinkSync(outside, join(repo.dir, 'lcov.info'));
    expect(scores(await repo.check('crap-diff'))).toContain('a link that leads out of the repository');
    symlinkSync(dirname(outside), join(repo.dir, 'linked'));
    for (const pattern of ['linked/lcov.info', 'linked/*.info', 'linked']) {
      expect(scores(await repo.check('crap-diff', '--coverage', pattern))).toContain('a link that leads out');
    }
  });
});

describe('a monorepo', () => {
  let repo;
  beforeAll(() => {
    const projects = { 'packages/a/package.json': '{}', 'packages/b/package.json': '{}', 'e2e/package.json': '{}' };
    repo = pullRequest(
      { ...projects, 'src/index.ts': '', 'packages/a/src/only.ts': '' },
      { 'packages/a/src/index.ts': two('a'), 'packages/b/src/index.ts': two('b') },
    );
  });
  const index = section('src/index.ts', ALL);
  const docker = section('/app/src/index.ts', ALL);

  test.each([
    [{ 'packages/a/coverage/lcov.info': index, 'packages/b/coverage/lcov.info': section('src/index.ts', { 2: 0 }) }],
    [{ 'packages/a/coverage/lcov.info': docker }],
    [{ 'packages/a/coverage/lcov.info': section('/ci/packages/a/src/index.ts', ALL), 'e2e/coverage/lcov.info': '' }],
    [{ 'coverage/packages/a/lcov.info': index }],
    [{ 'e2e/coverage/lcov.info': section('../packages/a/src/index.ts', ALL) }],
    [{ 'packages/b/coverage/lcov.info': section('packages/a/src/index.ts', ALL) }],
    [{ 'lcov.info': section('a/src/index.ts', ALL) }],
  ])('%j credits a alone', async (reports) => {
    expect(scores(await checkWith(repo, reports))).toEqual(['a 1 1', 'b 1 0']);
  });

  test("the fix for an untested function says when another package's tests count", async () => {
    const untested = { 'packages/b/src/c.ts': branchy('c', 5), 'packages/a/coverage/lcov.info': index };
    const fixOf = async (files) => (await checkWith(repo, files)).findings.map(({ fix }) => /not its build/.test(fix));
    expect(await fixOf(untested)).toEqual([false]);
    expect(await fixOf({ ...untested, 'packages/b/coverage/lcov.info': index })).toEqual([true]);
  });

  test('the empty report of a changed package is an error, whatever others there are', async () => {
    const reports = { 'packages/a/coverage/lcov.info': index, 'packages/b/coverage/lcov.info': '' };
    expect(scores(await checkWith(repo, reports))).toContain('packages/b/coverage/lcov.info: it is empty');
  });

  test('a report that lies apart is placed by its other files, and a tie is an error', async () => {
    repo.commit({ 'src/index.ts': null });
    const only = section('src/only.ts', {});
    expect(scores(await checkWith(repo, { [LCOV]: index + only }))).toEqual(['a 1 1', 'b 1 0']);
    expect(scores(await checkWith(repo, { [LCOV]: index }))).toContain(
      'its src/index.ts could be packages/a/src/index.ts or packages/b/src/index.ts',
    );
  });
});

test('packages, modules and installed copies lead to their sources', async () => {
  const java = (name) => `package com.shop;\nclass Util { int ${name}() {\n  return 1;\n} }\n`;
  const go = (name) => `package x\nfunc ${name}() {\n\tlog()\n}\n`;
  const repo = pullRequest(
    { 'api/go.mod': 'module "example.com/m/v2"\n', 'go.mod': 'module example.com/m\n', 'web/pom.xml': '' },
    {
      'core/src/main/java/com/shop/Util.java': java('core'),
      'web/src/main/java/com/shop/Util.java': java('web'),
      'api/x/y.go': go('Api'),
      'x/y.go': go('Root'),
      'src/größe/cart.py': 'def total():\n    return 1\n',
    },
  );
  const util = '<package name="com/shop"><sourcefile name="Util.java"><line nr="3" ci="2"/></sourcefile></package>';
  const jacoco = (body) =>
    `<!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd"><report>${body}</report>`;
  const covered = async (reports) => scores(await checkWith(repo, reports)).filter((row) => row.endsWith(' 1'));

  expect(await covered({ 'web/target/site/jacoco/jacoco.xml': jacoco(util) })).toEqual(['Util.web 1 1']);
  expect(await covered({ 'jacoco.xml': jacoco(`<group name="core">${util}</group>`) })).toEqual(['Util.core 1 1']);
  expect(scores(await checkWith(repo, { 'jacoco.xml': jacoco(util) }))).toContain('it is ambiguous');
  const block = (count) => `mode: count\nexample.com/m/v2/x/y.go:2.12,4.2 1 ${count}\n`;
  expect(await covered({ 'cover.out': block(2) + block(0) })).toEqual(['Api 1 1']);
  const installed = '.tox/py/lib/site-packages/größe/cart.py'.normalize('NFD');
  expect(await covered({ 'coverage.lcov': section(installed, { 2: 1 }) })).toEqual(['total 1 1']);
});

describe('a committed report', () => {
  const report = section('src/a.ts', ALL);

  test('is not believed when the change brings it, directly or behind a link', async () => {
    const repo = pullRequest({ 'a.md': '' }, { 'src/a.ts': two('a'), [LCOV]: report, 'notes.txt': report });
    for (const args of [[], ['--coverage', LCOV]]) {
      expect(scores(await repo.check('crap-diff', ...args))).toContain(`${LCOV}: it is committed by this change`);
    }
    const beside = await checkWith(repo, { 'lcov.info': section('src/a.ts', HALF) });
    expect([scores(beside), beside.found]).toEqual([['a 1 0.5'], [`warning crap/committed-report ${LCOV}:1`]]);

    symlinkSync('notes.txt', join(repo.dir, 'lcov.info'));
    expect(scores(await repo.check('crap-diff', '--coverage', 'lcov.info'))).toContain(
      'it is committed by this change',
    );
  });

  test('from the base counts once the tests have written it anew', async () => {
    const repo = pullRequest({ [LCOV]: report }, { 'src/a.ts': two('a') });
    expect(scores(await repo.check('crap-diff'))).toContain('No coverage report of this change was found');
    expect(scores(await checkWith(repo, { [LCOV]: section('src/a.ts', HALF) }))).toEqual(['a 1 0.5']);
  });
});
