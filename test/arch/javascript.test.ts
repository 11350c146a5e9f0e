import { graphOf, lines } from './support.js';

const json = JSON.stringify;
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

test('finds every form of import, and none in comments, strings or JSX text', async () => {
  const { edges } = await graphOf({
    ...empty('t.ts'),
    'a.ts': lines(
      '/// <reference path="t.ts" />',
      "import a from './t';",
      "export * from './t';",
      "export { b } from './t.js';",
      "const c = await import('./t');",
      "const d = require('./t');",
      "type E = import('./t').E;",
      "// import no from './no'; require('./no')",
      "const text = `import no from './no'; ${'require(\"./no\")'}`;",
      'import(`./${name}`); object.require("./no");',
      'import {',
      '  f,',
      "} from './t';",
    ),
    'b.ts': lines("import a = require('./t');", "function f() { return require(`./t`) as import('./t').T; }"),
    'c.tsx': lines("import a from './t';", "export const A = () => <p>It's {a}</p>;"),
    'd.jsx': lines(
      "export const A = () => <p>Don't import x from './no'</p>;",
      "export { b } from './t';",
      "const B = lazy(() => import('./t'));",
    ),
    'e.vue': lines(
      '<template><p>import "./no"</p></template>',
      '<script setup lang="ts">',
      "import './t'",
      '</script>',
    ),
    'f.svelte': lines('<script>', "  import F from './e.vue';", '</script>', "<p>it's</p>"),
    'g.cjs': "\uFEFF'use strict';\r\nmodule.exports = {\r\n  t: require('./t'),\r\n};\r\n",
  });
  expect(edges).toEqual([
    ...[1, 2, 3, 4, 5, 6, 7, 11].map((line) => `a.ts:${line} t.ts`),
    'b.ts:1 t.ts',
    'b.ts:2 t.ts',
    'b.ts:2 t.ts',
    'c.tsx:1 t.ts',
    'd.jsx:2 t.ts',
    'd.jsx:3 t.ts',
    'e.vue:3 t.ts',
    'f.svelte:2 e.vue',
    'g.cjs:3 t.ts',
  ]);
});

test('tells imports of types from the rest, with the lexer and with the parser alike', async () => {
  const source = lines(
    "import type A from './t';",
    "import { type B, type C } from './t';",
    "export type { D } from './t';",
    "export type * from './t';",
    "import { E } from './t';",
    "let e: E, f: typeof import('./t');",
    "import { type G, h } from './t';",
    "import type from './t';",
    "import { I } from './t';",
    'class J extends I { i: I }',
  );
  const files = { 'a.ts': source, 'b.ts': `${source}() => require('node:fs');`, 'c.d.ts': "import './t';", 't.ts': '' };
  const { edges } = await graphOf(files, { allow_type_imports: true });
  expect(edges).toEqual(['a.ts', 'b.ts'].flatMap((file) => [7, 8, 9].map((line) => `${file}:${line} t.ts`)));
});

test('resolves relative paths', async () => {
  const specifiers = [
    './b.js',
    './c.mjs',
    './d',
    '.',
    '..',
    './e.css?inline',
    'raw!./e.css',
    './f',
    './g',
    '../../out',
  ];
  const { edges } = await graphOf({
    ...empty('index.js', 'src.ts', 'src/b.ts', 'src/c.mts', 'src/d/index.tsx', 'src/index.ts', 'src/e.css'),
    ...empty('src/f.ios.tsx'),
    'src/a.ts': lines(
      ...[...specifiers, './$types', '../node_modules/x', 'node:fs', 'react'].map((s) => `import '${s}';`),
    ),
  });
  expect(edges.map((edge) => edge.replace(/^\S+ /, ''))).toEqual([
    'src/b.ts',
    'src/c.mts',
    'src/d/index.tsx',
    'src/index.ts',
    'index.js',
    'src/e.css',
    'src/e.css',
    'src/f.ios.tsx',
    '? ./g',
    '? ../../out',
  ]);
});

test("uses each importer's own tsconfig, as tsc reads it", async () => {
  const paths = (map, more) => ({ compilerOptions: { paths: map }, ...more });
  const { edges } = await graphOf({
    'tsconfig.json': '\uFEFF{ // comment\r\n "compilerOptions": { "baseUrl": ".", /* "x" */ }, }',
    'web/tsconfig.json': json(paths({ 'lib/*': ['shared/*'] }, { extends: '../tsconfig' })),
    'web/a.ts': lines(
      "import 'lib/x';",
      "import 'lib/gone';",
      "import 'shared/x';",
      "import 'shared/gone';",
      "import 'x';",
    ),
    'one/tsconfig.json': json(paths({ '@/*': ['./src/*'], '@/db/*': ['./none/*', './store/*'] })),
    'one/src/a.ts': lines("import '@/db';", "import '@/db/pg';"),
    'two/tsconfig.json': json({
      files: [],
      references: [{ path: './tsconfig.app.json' }, { path: './tsconfig.node.json' }],
    }),
    'two/tsconfig.app.json': json({ extends: ['@x/missing', '@x/config/app.json'], include: ['src'] }),
    'two/tsconfig.node.json': json(
      paths({ '@/*': ['./tools/*'] }, { include: ['*.ts'], extends: './tsconfig.node.json' }),
    ),
    'config/package.json': json({ name: '@x/config' }),
    'config/app.json': json(paths({ '@/*': ['${configDir}/src/*'] })),
    'two/src/a.ts': "import '@/db';",
    'two/b.ts': "import '@/db';",
    'three/jsconfig.json': json({ compilerOptions: { rootDirs: ['src', 'made'] } }),
    'three/src/a.js': "import './view';",
    ...empty('shared/x.ts', 'web/shared/x.ts', 'one/src/db.ts', 'one/store/pg.ts', 'two/src/db.ts', 'two/tools/db.ts'),
    ...empty('three/made/view.js'),
  });
  expect(edges).toEqual([
    'one/src/a.ts:1 one/src/db.ts',
    'one/src/a.ts:2 one/store/pg.ts',
    'three/src/a.js:1 three/made/view.js',
    'two/b.ts:1 two/tools/db.ts',
    'two/src/a.ts:1 two/src/db.ts',
    'web/a.ts:1 shared/x.ts',
    'web/a.ts:2 ? lib/gone',
    'web/a.ts:3 shared/x.ts',
    'web/a.ts:4 ? shared/gone',
  ]);
});

test('follows workspace packages to their sources, with nothing installed or built', async () => {
  const specifiers = [
    ...['@x/core', '@x/core/tax/vat', '@x/core/gone', '@x/old', '@x/old/lib/deep', 'linked', '@x/ghost'],
    ...['react', '#rt/clock', '#none', '#dep', '~/rt/clock', '@/nowhere'],
  ];
  const { edges } = await graphOf({
    'package.json': json({ private: true }),
    'pnpm-workspace.yaml': "packages:\n  # ours\n  - 'packages/*'\n  - app\ncatalog:\n  - examples/*\n",
    'packages/core/package.json': json({
      name: '@x/core',
      exports: { '.': { types: './dist/index.d.ts', import: './dist/esm/index.mjs' }, './tax/*': './made/taxes/*.js' },
    }),
    'packages/core/tsconfig.json': json({ compilerOptions: { rootDir: 'code', outDir: 'made' } }),
    'packages/old/package.json': json({ name: '@x/old', main: 'dist/old.umd.js' }),
    'examples/react/package.json': json({ name: 'react' }),
    'far/package.json': json({ name: 'other', main: 'main.js' }),
    'template/package.json': '{ "name": {{name}} }',
    'app/package.json': json({
      dependencies: { '@x/core': '^1.0.0', react: '^19', linked: 'file:../far', '@x/ghost': 'workspace:*' },
      imports: { '#rt/*': './dist/rt/*.mjs', '#dep': 'react' },
    }),
    'app/src/a.ts': lines(...specifiers.map((specifier) => `import '${specifier}';`)),
    ...empty('packages/core/code/index.ts', 'packages/core/code/taxes/vat.ts', 'packages/old/src/index.js'),
    ...empty('packages/old/src/deep.js', 'examples/react/index.js', 'far/main.js', 'app/src/rt/clock.ts'),
  });
  expect(edges.map((edge) => edge.replace('app/src/a.ts:', ''))).toEqual([
    '1 packages/core/code/index.ts',
    '2 packages/core/code/taxes/vat.ts',
    '3 ? @x/core/gone',
    '4 packages/old/src/index.js',
    '5 packages/old/src/deep.js',
    '6 far/main.js',
    '7 ? @x/ghost',
    '9 app/src/rt/clock.ts',
    '10 ? #none',
    '12 app/src/rt/clock.ts',
    '13 ? @/nowhere',
  ]);
});
