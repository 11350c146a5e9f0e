import { execFileSync } from 'node:child_process';
import { pullRequest, repoWith } from '../support/repo.js';
import { lines, trialsOn } from './support.js';

const json = JSON.stringify;
const rule = (name, from, to, severity = 'error') => ({ name, severity, from, to });
const noDb = { ...rule('no-db', { path: '^src/ui' }, { path: '^src/db' }), comment: 'Go through the service.' };

/** The real tool's API. Its command line refuses Node 20. */
function cruiseWithTheRealTool(cwd) {
  const script = `
    const from = ${json(new URL('../../node_modules/dependency-cruiser/src/', import.meta.url).href)};
    const { cruise } = await import(from + 'main/index.mjs');
    const { default: read } = await import(from + 'config-utl/extract-depcruise-config/index.mjs');
    const config = await read('./.dependency-cruiser.json');
    const { output } = await cruise(['src'], { ...config.options, ruleSet: config, validate: true });
    console.log(JSON.stringify(output.summary.violations));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' }));
}

test.each([true, false])(
  'agrees with dependency-cruiser, with tsPreCompilationDeps %s',
  async (tsPreCompilationDeps) => {
    const repo = repoWith({
      '.gitignore': 'node_modules\n',
      ...Object.fromEntries(['dev', 'stray', 'both'].map((name) => [`node_modules/${name}/index.js`, ''])),
      'package.json': json({
        scripts: { lint: 'depcruise src --config .dependency-cruiser.json && tsc' },
        devDependencies: { dev: '1', both: '1' },
        peerDependencies: { both: '1' },
      }),
      'rules/base.json': json({ forbidden: [{ ...noDb, severity: 'warn' }, rule('off', {}, {})] }),
      '.dependency-cruiser.json': json({
        extends: './rules/base',
        forbidden: [
          { name: 'no-db', severity: 'error' },
          { name: 'off', severity: 'ignore' },
          rule('circular', {}, { circular: true }),
          rule('orphan', { orphan: true }, {}, 'warn'),
          rule('siblings', { path: '^src/parts/([^/]+)/' }, { path: '^src/parts/', pathNot: '^src/parts/$1/' }),
          rule('core', {}, { dependencyTypes: ['core'], path: '^fs$' }, 'info'),
          rule('dev', {}, { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] }),
          rule('undeclared', {}, { dependencyTypes: ['npm-no-pkg'] }),
          rule('twice', {}, { moreThanOneDependencyType: true }),
          rule('missing', {}, { couldNotResolve: true }),
          rule('lazy', {}, { dynamic: true }),
          rule('reaches', { path: '^src/main' }, { path: '^src/db/pool', reachable: true }),
          rule('dead', { path: '^src/main' }, { path: '^src/parts', reachable: false }),
          rule('unstable', { path: '^src/db' }, { moreUnstable: true }),
          { name: 'shared', from: { path: '^src' }, module: { path: '^src/db/pool', numberOfDependentsLessThan: 5 } },
        ],
        required: [{ name: 'base', module: { path: '^src/ui' }, to: { path: 'pool' } }],
        allowed: [{ from: {}, to: { pathNot: '^src/parts/b' } }],
        options: { tsPreCompilationDeps, exclude: 'skipped', doNotFollow: { path: 'node_modules' } },
      }),
      'src/main.ts': lines("import './ui/page';", "import 'node:fs';", "import('./parts/a/a');", "import './gone';"),
      'src/ui/page.ts': lines("import '../db/db';", "import 'dev';", "import 'stray';", "require('both');"),
      'src/ui/types.ts': lines(
        "import type { P } from '../db/pool';",
        "import { D } from '../db/db';",
        "import '../main';",
        'export let d: D | P;',
      ),
      'src/db/db.ts': lines("import './pool';", 'export class D {}'),
      'src/db/pool.ts': lines("import './db';", "import '../skipped';", 'export class P {}'),
      'src/parts/a/a.ts': "export * from '../b/b';",
      'src/parts/b/b.ts': 'export {};',
      'src/parts/c/c.ts': 'export {};',
      'src/skipped.ts': "import './gone';",
      'scripts/run.js': "import './gone';",
    });
    const severities = { error: 'error', warn: 'warning', info: 'notice' };
    const theirs = cruiseWithTheRealTool(repo.dir).map(
      ({ rule, from }) => `${severities[rule.severity]} ${rule.name} ${from}`,
    );
    const { findings, gate } = await repo.check('arch-fitness', '--all');
    expect(gate.reason).toBeUndefined();
    const ours = findings.filter((each) => each.rule === 'arch/dependency-cruiser');
    expect(ours.map(({ severity, subject, file }) => `${severity} ${subject} ${file}`).sort()).toEqual(theirs.sort());
    expect(new Set(ours.map(({ subject }) => subject)).size).toBeGreaterThanOrEqual(15);
  },
);

describe('a config that is a script', () => {
  const trial = trialsOn({
    'rules.cjs': `module.exports = ${json([noDb, rule('types', {}, { circular: true })])};`,
    '.dependency-cruiser.cjs': lines(
      "if (process.env.GITHUB_TOKEN) throw new Error('saw the token');",
      "module.exports = { forbidden: require('./rules.cjs'), options: { tsPreCompilationDeps: true } };",
    ),
    'src/ui/old.ts': "import '../db/db';",
    'src/db/db.ts': "import './pool';",
    'src/db/pool.ts': '',
  });

  test("is the base's, runs without the token, and blocks only what is new", async () => {
    process.env.GITHUB_TOKEN = 'stand-in-token';
    const { found, findings } = await trial({
      '.dependency-cruiser.cjs': 'module.exports = {};',
      'src/ui/old.ts': "\nimport '../db/db';",
      'src/ui/new.ts': "import 'node:fs';\nimport '../db/db';",
      'src/db/pool.ts': "import type { A } from './db';",
    }).finally(() => delete process.env.GITHUB_TOKEN);
    expect(found.filter((each) => each.includes('arch/'))).toEqual([
      'error arch/dependency-cruiser src/db/pool.ts:1',
      'error arch/dependency-cruiser src/ui/new.ts:2',
      'inherited arch/dependency-cruiser src/ui/old.ts:2',
    ]);
    expect(findings[1]).toMatchObject({
      message: 'This import breaks the dependency-cruiser rule no-db: src/ui/new.ts → src/db/db.ts.',
      fix: 'Go through the service.',
    });
  });
});

test("a package's config may read its folders and extend a preset, and what cannot be honoured is named", async () => {
  const config = lines(
    "import { readdirSync } from 'node:fs';",
    "const parts = readdirSync('parts').map((name) => ({ name, from: {}, to: { path: `^parts/${name}` } }));",
    `const more = ${json([rule('gpl', {}, { license: 'GPL' }), { ...rule('folders', {}, { circular: true }), scope: 'folder' }])};`,
    "export default { extends: 'dependency-cruiser/configs/recommended-strict', forbidden: [...parts, ...more],",
    "  options: { webpackConfig: { fileName: 'webpack.config.js' } } };",
  );
  const repo = pullRequest(
    { 'web/.dependency-cruiser.mjs': config, 'web/package.json': '{}', 'web/parts/cart/a.js': '' },
    { 'web/a.js': "import './parts/cart/a.js';\nimport 'Alias/b';\nimport 'punycode';" },
  );
  const { findings } = await repo.check('arch-fitness');
  expect(findings.map(({ severity, file, line, subject }) => `${severity} ${file}:${line} ${subject}`)).toEqual([
    'error web/a.js:3 no-deprecated-core',
    'warning web/.dependency-cruiser.mjs:1 webpackConfig',
    'warning web/.dependency-cruiser.mjs:1 folders',
    'warning web/.dependency-cruiser.mjs:1 gpl',
    'warning web/.dependency-cruiser.mjs:1 not-to-deprecated',
    'warning web/a.js:1 cart',
    'warning web/a.js:2 no-non-package-json',
  ]);
});

test.each([
  ['json', '{ "forbidden": 1 }', 'dependency-cruiser refuses it'],
  ['json', '{ "extends": "./gone" }', 'it extends ./gone, which is not in the repository'],
  ['json', '{ "extends": "./.dependency-cruiser" }', 'which extends it'],
  ['json', '{ "extends": "our-rules" }', "Cannot find module 'our-rules'"],
  ['js', "throw new Error('No.');", '(Error: No.)'],
])('a broken .%s config is an error: %s', async (ending, text, words) => {
  const repo = repoWith({ [`.dependency-cruiser.${ending}`]: text, 'a.js': "import './a.js';" });
  const { code, gate, found } = await repo.check('arch-fitness', '--all');
  expect([code, found]).toEqual([2, ['error arch/cycle a.js:1']]);
  expect(gate.reason).toContain(words);
});
