import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { takeTrace } from '../../src/gates/differential-mutation/engine/lane.js';
import { scratch } from '../support/repo.js';
import { JEST, mutate, project, undetected, verdicts } from './project.js';

/** Modules with their tests. In each, the lines that end in "survives" have a mutant that no test can notice. */
function suites(api) {
  const mock =
    api === 'vi'
      ? "vi.mock('./rate.js', () => ({ rate: () => 2 }));"
      : "jest.unstable_mockModule('./rate.js', () => ({ rate: () => 2 }));";
  const sources = {
    // A cache that a reload must empty.
    memo: [
      'const seen = new Map();\nexport const f = (n) => seen.get(n) ?? seen.set(n, n * 3).get(n);',
      "test('t', () => expect(f(2)).toBe(6));",
    ],
    global: [
      'export const f = () => { globalThis.calls = (globalThis.calls ?? 0) + 1;\n  return "unread"; }; // survives',
      "test('t', () => { f(); expect(globalThis.calls).toBe(1); });",
    ],
    patched: [
      'export function f() { Set.prototype.one = 1; }',
      "test('t', () => { f(); expect(new Set().one).toBe(1); });",
    ],
    // State that nothing resets: every second run in a realm would fail.
    leaky: [
      'export const f = (n) => n * 3; // survives',
      "test('t', () => { Reflect.used = (Reflect.used ?? 0) + 1; expect([Reflect.used, f(0)]).toEqual([1, 0]); });",
    ],
    // It fails once under a mutant, by chance as it were.
    flaky: [
      'export const f = (n) => n * 3; // survives',
      "const fs = await import('node:fs');\ntest('t', () => { expect(f(0)).toBe(0); if (f(1) < 1 && !fs.existsSync('once')) { fs.writeFileSync('once', ''); throw new Error('chance'); } });",
    ],
    // The second test alone would fail.
    ordered: [
      'export const f = (n) => n * 3; // survives',
      "let zero;\ntest('a', () => { zero = 0; });\ntest('b', () => expect(f(zero)).toBe(0));",
    ],
    loop: [
      'export function f(n) { let i = 0; while (i !== n) i++; return i; }',
      "test('t', () => expect(f(3)).toBe(3));",
    ],
    timers: [
      'export const f = (done) => setTimeout(done, 2 * 500);',
      `test('t', () => { ${api}.useFakeTimers(); const done = ${api}.fn(); f(done); ${api}.advanceTimersByTime(999); expect(done).not.toHaveBeenCalled(); ${api}.runAllTimers(); expect(done).toHaveBeenCalled(); });`,
    ],
    snapshot: [
      'export const f = (n) => n * 3;',
      "test('t', () => expect(f(2)).toMatchInlineSnapshot(`6`));\ntest('u', () => expect(f(1)).toMatchSnapshot());",
    ],
    mocked: [
      "import { rate } from './rate.js';\nexport const f = (n) => n * rate();",
      "test('t', () => expect(f(3)).toBe(6));",
      mock,
    ],
    page: [
      "export const f = () => { document.body.append('hello'); };",
      "test('t', () => { f(); expect(document.body.textContent).toContain('hello'); });",
      '/** @jest-environment jsdom */',
    ],
    table: [
      'const double = (n) => n * 2;\nexport const f = double(4);',
      "test.each([8])('is %i', (n) => expect(f).toBe(n));",
    ],
  };
  const from = api === 'vi' ? 'vitest' : '@jest/globals';
  const header =
    api === 'vi'
      ? '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html'
      : '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing';
  const files = {
    'src/rate.js': 'export const rate = Math.random;',
    'src/__snapshots__/snapshot.test.js.snap': `${header}\n\nexports[\`u 1\`] = \`3\`;\n`,
  };
  for (const [name, [source, tests, first = '']] of Object.entries(sources)) {
    files[`src/${name}.js`] = source;
    files[`src/${name}.test.js`] =
      `${first}\nimport { expect, test, ${api} } from '${from}';\nconst { f } = await import('./${name}.js');\n${tests}`;
  }
  return files;
}

const SURVIVORS = [
  'src/flaky.js:1 n / 3 Survived',
  'src/global.js:2 "" Survived',
  'src/leaky.js:1 n / 3 Survived',
  'src/ordered.js:1 n / 3 Survived',
];

describe('runners', () => {
  test.each([
    [
      'jest',
      'jest',
      {
        scripts: {
          test: 'npm run lint && npm run unit',
          lint: 'eslint .',
          unit: 'NODE_OPTIONS=--experimental-vm-modules jest --coverage',
        },
        jest: { transform: {} },
      },
    ],
    ['vitest', 'vi', { devDependencies: { vitest: '*' } }],
  ])(
    '%s: state, order, loops, timers, snapshots, mocks and jsdom give true verdicts',
    async (runner, api, manifest) => {
      const repo = await project({ type: 'module', ...manifest }, suites(api));
      const result = await repo.check('differential-mutation', '--all', '--mutation-workers', '2');
      expect(result.gate.reason).toBeUndefined();
      expect(undetected(result)).toEqual(SURVIVORS);
      expect(verdicts(result)).toContain('src/loop.js:1 i-- Timeout');
      expect(result.gate.details.engines).toEqual([`${runner} (isolated: src/leaky.test.js)`, `${runner} (reload)`]);
      expect(repo.git('status', '--short', '--ignored')).toBe('!! node_modules');
    },
  );

  test.each([
    ['commonjs', (name, value) => `exports.${name} = ${value};`, (name) => `require('${name}')`],
    ['module', (name, value) => `export const ${name} = ${value};`, (name) => `await import('${name}')`],
  ])('mocha reloads a project of type %s, with its set-up and hooks', async (type, exported, loaded) => {
    const testOf = (name, tests) =>
      `const { equal } = ${loaded('node:assert')};\nconst { f } = ${loaded(`${name}.js`)};\n${tests}`;
    const repo = await project(
      { type, scripts: { test: 'mocha --check-leaks' }, mocha: { require: 'test/support/setup.js' } },
      {
        'src/memo.js': `const seen = new Map();\n${exported('f', '(n) => seen.get(n) ?? seen.set(n, n * 3).get(n)')}`,
        'test/memo.js': testOf('../src/memo', "it('t', () => equal(f(2), 6));"),
        'src/table.js': `const double = (n) => n * 2;\n${exported('f', 'double(4)')}`,
        'test/table.js': testOf('../src/table', "it('t', () => equal(f, 8));"),
        'src/loop.js': exported('f', '(n) => { let i = 0; while (i !== n) i++; return i; }'),
        'test/loop.js': testOf('../src/loop', "describe('g', () => { it('t', () => equal(f(3), 3)); it('todo'); });"),
        'src/ordered.js': exported('f', '(n) => n * 3'),
        'test/ordered.js': testOf(
          '../src/ordered',
          "let zero;\nit('a', () => { zero = 0; });\nit('b', () => equal(f(zero), 0));",
        ),
        // What a run leaves in a package must not pass the next one's test.
        'src/node_modules/store/index.js': 'exports.state = {};',
        'src/stored.js': `const { state } = ${loaded('store')};\n${exported('f', '[() => { state.n = 1; }, state]')}`,
        'test/stored.js': testOf('../src/stored', "it('t', () => { f[0](); equal(f[1].n, 1); });"),
        // Only the hook of the set-up file looks at this.
        'src/hooked.js': exported('f', '(n) => n + 1'),
        'test/support/setup.js': testOf(
          '../../src/hooked',
          exported('mochaHooks', '{ afterEach: () => equal(f(1), 2) }'),
        ),
      },
    );
    const result = await mutate(repo, '--all');
    expect([result.gate.reason, undetected(result)]).toEqual([undefined, ['src/ordered.js:1 n / 3 Survived']]);
    expect(verdicts(result)).toContain('src/loop.js:1 i-- Timeout');
    expect(result.gate.details.engines).toEqual(['mocha (reload)']);
  });

  test('pretest builds what the tests load, once, and a step that rejects the probes does not stop the run', async () => {
    const repo = await project(
      { ...JEST, scripts: { pretest: 'node build.js', test: 'node -e "process.exit(1)" && jest' } },
      {
        '.gitignore': 'node_modules\nout\n',
        'build.js': "require('fs').mkdirSync('out');\nrequire('fs').copyFileSync('half.js', 'out/half.js');\n",
        'half.js': 'exports.half = (n) => n * 0.5;\n',
        'half.test.js': "test('t', () => expect(require('./out/half').half(0)).toBe(0));",
        'source.test.js': "test('t', () => expect(require('./half').half).toBeDefined());",
      },
    );
    const result = await mutate(repo, '--all');
    expect(verdicts(result)).toEqual(['half.js:1 () => undefined Killed', 'half.js:1 n / 0.5 Survived']);
    expect(repo.git('status', '--short', '--ignored')).toBe('!! node_modules');
  });

  test("jest's tests count when they reach the source through a helper outside its roots", async () => {
    const repo = await project(
      { ...JEST, jest: { transform: {}, roots: ['src'] } },
      {
        'src/a.js': 'exports.f = () => 1;\n',
        'src/direct.test.js': "test('t', () => expect(require('./a').f).toBeDefined());",
        'src/helped.test.js': "test('t', () => expect(require('../test/call')).toBe(1));",
        'test/call.js': "module.exports = require('../src/a').f();",
      },
    );
    expect(verdicts(await mutate(repo, '--all'))).toEqual(['src/a.js:1 () => undefined Killed']);
  });

  test.each([
    ['a command', 'node test/lock.js', "require('fs')"],
    ['a node:test file that may write', 'node --test', "require('fs')"],
    ['a node:test file that gets hold of fs in another way', 'node --test', "process.getBuiltinModule('fs')"],
  ])('runs of %s do not overlap, since one could fail the other', async (_, test, fs) => {
    const repo = await project(
      { scripts: { test } },
      {
        'a.js': 'exports.f = (n) => [n + 1, n > 3];\n',
        'test/lock.js': `const fs = ${fs};
          fs.mkdirSync('lock');
          require('../a').f(1);
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
          fs.rmdirSync('lock');`,
      },
    );
    const { gate } = await repo.check('differential-mutation', '--all', '--mutation-workers', '2');
    expect([gate.reason, gate.details.score]).toEqual([undefined, 0]);
  });

  test.each([
    ['nothing', '', true],
    ['a given date', 'new Date(0)', true],
    ['the date', 'new Date()', false],
    ['the clock', 'process.hrtime.bigint()', false],
    ['a timer', 'setTimeout(() => {})', false],
    ['a socket', "import('node:net')", false],
  ])('a node:test file that uses %s may run beside others, or may not', (_, use, mayOverlap) => {
    const trace = join(scratch(), 'trace');
    const script = `require('node:test')('t', () => void ${use || 0})`;
    const env = { ...process.env, GATEHOUSE_TRACE: trace };
    execFileSync(process.execPath, ['--require', './dist/mutation/contact-watcher.js', '-e', script], { env });
    expect(takeTrace(trace).isSelfContained).toBe(mayOverlap);
  });

  test('a worker whose memory grows with each run is replaced', async () => {
    const log = join(scratch(), 'log');
    const repo = await project(JEST, {
      'a.js': 'exports.f = (n) => [n + 1, n * 2];\n',
      'a.test.js': `const fs = require('fs');
        const kept = (require('os').constants.kept ??= []);
        test('t', () => {
          fs.appendFileSync(${JSON.stringify(log)}, String(kept.push(Buffer.alloc(2 ** 28, 1))) + ' ');
          expect(require('./a').f(0)[0]).toBe(1);
        });`,
    });
    expect(undetected(await mutate(repo, '--all'))).toEqual(['a.js:1 n / 2 Survived']);
    const counts = readFileSync(log, 'utf8').trim().split(' ').map(Number);
    expect([counts.length > 5, Math.max(...counts)]).toEqual([true, 4]);
  });

  test('under mocha, a new file with `only` loses the kills of the others', async () => {
    const repo = await project(
      { version: '1.2.3', scripts: { test: 'mocha' } },
      {
        'a.js': 'exports.f = () => process.env.npm_package_version;\n',
        'test/a.js': "it('t', () => require('node:assert').equal(require('../a').f(), '1.2.3'));",
      },
    );
    const { found } = await mutate(repo.branch('topic').commit({ 'test/b.js': "it.only('u', () => {});" }));
    expect(found).toEqual(['error mutation/lost-kill a.js:1']);
  });

  test.each([
    ['only the files that hold the wanted tests', '', false],
    ['every file once one turns out to need another', "require('node:assert')(globalThis.isLoaded)", true],
    ['every file once a test turns out to check less without another', 'if (!globalThis.isLoaded) return', true],
  ])('mocha loads %s, and always those with a hook for all', async (_, opening, isLoaded) => {
    const log = join(scratch(), 'log');
    const repo = await project(
      { scripts: { test: 'mocha' } },
      {
        'a.js': 'exports.half = (n) => n * 0.5;\nexports.one = () => 1;\n',
        'test/a.js': `it('t', () => {
          require('node:fs').writeFileSync(${JSON.stringify(log)}, String(Boolean(globalThis.isLoaded)));
          ${opening};
          globalThis.one = require('../a').one();
          require('node:assert').equal(require('../a').half(0), 0);
        });`,
        'test/b.js': "globalThis.isLoaded = true;\nit('u', () => {});",
        'test/c.js': "afterEach(() => require('node:assert').equal(globalThis.one, 1));\nit('v', () => {});",
      },
    );
    const result = await mutate(repo, '--all');
    expect([result.gate.reason, undetected(result)]).toEqual([undefined, ['a.js:1 n / 0.5 Survived']]);
    expect([readFileSync(log, 'utf8'), result.gate.details.engines]).toEqual([`${isLoaded}`, ['mocha (reload)']]);
  });

  test.each([
    [
      'a file undoes what another sets',
      'mocha --exit',
      {
        'test/a.js': "it('t', () => require('node:assert').equal(require('../a').half(0) + globalThis.n, 0));",
        'test/b.js': "globalThis.n = 1;\nit('u', () => void require('../a').half(0));",
        // The server leaves no process fit for a second run.
        'test/0.js': "globalThis.n = 0;\nrequire('node:net').createServer().listen(0, '127.0.0.1');",
        'test/c.js': "globalThis.n = 0;\nit('v', () => {});",
      },
    ],
    [
      'one file starts the run',
      'mocha --delay',
      {
        'test/a.js': "it('t', () => require('node:assert').equal(require('../a').half(0), 0));",
        'test/b.js': "it('u', () => {});\nsetImmediate(run);",
      },
    ],
  ])('under mocha, a kill is true where %s', async (_, test, files) => {
    const repo = await project({ scripts: { test } }, { 'a.js': 'exports.half = (n) => n * 0.5;\n', ...files });
    expect(verdicts(await mutate(repo, '--all'))).toEqual(['a.js:1 () => undefined Killed', 'a.js:1 n / 0.5 Survived']);
  });

  test('tests that pass only under their own command are run by it', async () => {
    const repo = await project(
      { scripts: { test: 'mocha' } },
      {
        'half.js': 'exports.half = (n) => n * 0.5;\n',
        'test/half.js': `it('t', () => {
          require('node:assert').match(process.argv.join(), /--bail/);
          require('node:assert').equal(require('../half.js').half(0), 0);
        });`,
      },
    );
    const result = await mutate(repo, '--all');
    expect(verdicts(result)).toEqual(['half.js:1 () => undefined Killed', 'half.js:1 n / 0.5 Survived']);
    expect(result.gate.details.engines).toEqual(['mocha (one run of the test command a mutant)']);
  });

  const half = 'exports.half = (n) => n * 0.5;\nexports.idle = () => 1;\n';
  const body = "it('t', () => require('node:assert').equal(require('../half.js').half(0), 0));";
  test.each([
    // mocha starts another process for Node's own flags.
    ['mocha', { scripts: { test: 'c8 mocha --no-warnings' } }, { 'test/half.js': body }],
    [
      'command',
      {},
      {
        '.github/gatehouse.yml': 'mutation: { command: node test/half.js }',
        'test/half.js': `const it = (_, run) => run();\n${body}`,
      },
    ],
  ])('%s runs anew for each mutant', async (runner, manifest, files) => {
    const result = await mutate(await project(manifest, { 'half.js': half, ...files }), '--all');
    expect(verdicts(result)).toEqual([
      'half.js:1 () => undefined Killed',
      'half.js:1 n / 0.5 Survived',
      'half.js:2 () => undefined Survived',
    ]);
    expect(result.gate.details.engines).toEqual([`${runner} (one run of the test command a mutant)`]);
  });

  test('node:test runs only the files that reach a mutant, with the flags of its command', async () => {
    const prelude = "const { it } = require('node:test');\n";
    const repo = await project(
      { scripts: { test: 'node --require ./zero.js --test' } },
      {
        'half.js': half,
        'zero.js': 'globalThis.zero = 0;\n',
        'test/half.js': prelude + body.replace('half(0)', 'half(zero)'),
        'test/other.js': `${prelude}it('u', () => {});`,
      },
    );
    const result = await repo.check('differential-mutation', '--all', '--mutation-workers', '2');
    expect(undetected(result)).toEqual(['half.js:1 n / 0.5 Survived', 'half.js:2 () => undefined Survived']);
    expect(result.findings[0].message).toContain('It passed 1 test: test/half.js: all tests.');
    expect(result.gate.details.engines).toEqual(['node:test (one process for each test file and mutant)']);
  });

  test("a workspace's package is tested through its sibling, in TypeScript, and through a child process", async () => {
    const manifest = (name, more) => JSON.stringify({ name, type: 'module', scripts: { test: 'vitest' }, ...more });
    const repo = await project(
      { workspaces: ['packages/*'] },
      {
        'packages/core/package.json': manifest('core', { main: 'index.ts' }),
        'packages/core/index.ts': 'export const half = (n: number): number => n * 0.5;\n',
        'packages/app/package.json': manifest('app', { dependencies: { core: '*' } }),
        'packages/app/cli.js': 'const shout = (text) => text.toUpperCase();\nprocess.stdout.write(shout("a"));\n',
        'packages/app/app.test.ts': `import { execFileSync } from 'node:child_process';
          import { half } from 'core';
          import { expect, test } from 'vitest';
          test('t', () => expect(half(4)).toBe(2));
          test('u', () => expect(String(execFileSync(process.execPath, ['cli.js']))).toBe('A'));`,
      },
    );
    mkdirSync(join(repo.dir, 'packages/app/node_modules'));
    symlinkSync(join(repo.dir, 'packages/core'), join(repo.dir, 'packages/app/node_modules/core'), 'junction');
    const result = await mutate(repo, '--all');
    expect([result.gate.reason, undetected(result), verdicts(result).length]).toEqual([undefined, [], 4]);
  });

  test('a mutant that ends the process is detected, the next one is not blamed, and a script may be read as text', async () => {
    const repo = await project(
      { scripts: { test: 'jest' }, jest: { transform: {} } },
      {
        'a.js': 'exports.f = (ok) => {\n  if (!ok) process.exit(1);\n  return 0 * 1;\n};\n',
        'sample.js': 'let a;',
        'b.test.js':
          "require('./a');\ntest('t', () => expect(require('fs').readFileSync('sample.js', 'utf8')).toBe('let a;'));",
        'a.test.js': "test('t', () => expect(require('./a').f(true)).toBe(0));",
      },
    );
    expect(undetected(await mutate(repo, '--all'))).toEqual([
      'a.js:2 false Survived',
      'a.js:2 ; NoCoverage',
      'a.js:3 0 / 1 Survived',
    ]);
  });
});
