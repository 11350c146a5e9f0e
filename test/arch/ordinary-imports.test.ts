import { pullRequest } from '../support/repo.js';
import { graphOf, lines, policy, trialsOn } from './support.js';

const json = JSON.stringify;
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

test('an import that runs at load time blocks, however it is written', async () => {
  const pair = (name, ending, back, text) => ({ [`${name}.${ending}`]: text, [`${name}_back.${ending}`]: back });
  const script = (name, text, ending = 'js') => pair(name, ending, `import './${name}';`, text);
  const ruby = (name, ...text) => pair(name, 'rb', `require_relative '${name}'`, lines(...text));
  const { cycles } = await graphOf({
    ...script('a', "const { x } = await import('./a_back');"),
    ...script('b', lines('async function f() {}', 'try {', "  await import('./b_back');", '} catch {}')),
    ...script('c', lines('export async function f(', ') {', "  await import('./c_back');", '}')),
    ...script('d', lines('const A = <p/>;', "await import('./d_back');"), 'jsx'),
    ...ruby('e', 'module E', '  def f', '  end', '', '  begin', "    require_relative 'e_back'", '  end', 'end'),
    ...ruby(
      'f',
      'class F',
      '  def f',
      '    if x',
      '# why',
      "      require_relative 'f_back'",
      '    end',
      '  end',
      'end',
    ),
    ...ruby('g', 'task :g do', "  require_relative 'g_back'", 'end'),
    ...pair('h', 'py', 'import h', "back = importlib.import_module('h_back')"),
    ...pair('i', 'py', 'import i', lines('def f():', "    return import_module('i_back')")),
    ...pair('j', 'py', 'import j', lines('if (', '    TYPE_CHECKING', '):', '    import j_back')),
    ...pair('k', 'py', 'import k', lines('def f():', '    pass', "back = import_module('k_back')")),
  });
  expect(cycles.map((cycle) => cycle.replace(/\..*/, '')).sort()).toEqual([
    ...['a', 'b', 'd', 'e', 'h', 'k'].map((name) => `error ${name}`),
    ...['c', 'f', 'g', 'i'].map((name) => `warning ${name}`),
  ]);
});

test('scripts: no edge is guessed, and no alias passes for a library', async () => {
  const { edges, cycles } = await graphOf({
    'web/package.json': json({ dependencies: { redis: '5' } }),
    'web/src/user.ts': lines(
      ...['./types/user', '@infra/db', 'infra/db', '$infra/db', 'redis', 'hoisted'].map((s) => `import '${s}';`),
    ),
    'api/package.json': json({ devDependencies: { '@types/node': '24' } }),
    'api/tsconfig.json': json({ compilerOptions: { baseUrl: 'src', emitDecoratorMetadata: true } }),
    'api/src/crypto.ts': "import 'crypto';",
    'api/src/a.ts': "import { B } from './b';\nexport interface A { b: B }",
    'api/src/b.ts': "import './a';\nimport './c';\nexport class B {}",
    'api/src/c.ts': "import { B } from './b';\n@Injectable()\nexport class C { constructor(b: B) {} }",
    ...empty('web/src/infra/db.ts', 'web/src/redis.ts'),
  });
  expect(edges.filter((edge) => !/src\/[abc]\.ts:/.test(edge))).toEqual([
    'web/src/user.ts:1 ? ./types/user',
    'web/src/user.ts:2 ? @infra/db',
    'web/src/user.ts:3 ? infra/db',
    'web/src/user.ts:4 ? $infra/db',
  ]);
  expect(cycles).toEqual(['error api/src/b.ts > api/src/c.ts']);
});

test('scripts: a re-export of types is no cycle, and a script kept beside its component is', async () => {
  const { cycles } = await graphOf({
    'a.ts': "export { B, type C, D as E } from './b';",
    'b.ts': lines("import './a';", 'export interface B {}', 'export type C = 1;', 'export type D = 1;'),
    'c.ts': "export { D } from './d';",
    'd.ts': lines("import './c';", 'export type D = 1;', 'export const D = 1;'),
    'e.vue': '<script lang="ts" src="./f.ts"></script>',
    'f.ts': "import './e.vue';",
  });
  expect(cycles).toEqual(['error c.ts > d.ts', 'error e.vue > f.ts']);
});

test('Python: packages named like the standard library, or with no __init__.py', async () => {
  const { edges } = await graphOf({
    ...empty('statistics/__init__.py', 'statistics/models.py', 'shop/__init__.py', 'shop/bare/x.py', 'shop/db.py'),
    ...empty('src/json/__init__.py'),
    'shop/a.py': lines(
      'from statistics.models import Sale',
      "import_module('.db', package=__package__)",
      "import_module('.db', other)",
      'from . import bare',
      'import json',
    ),
  });
  expect(edges).toEqual(['shop/a.py:1 statistics/models.py', 'shop/a.py:2 shop/db.py']);
});

test('PHP: a name that goes on from an imported namespace', async () => {
  const { edges } = await graphOf({
    'Conn.php': '<?php\nnamespace App\\Infra\\Db;\nclass Conn {}',
    'a.php': '<?php\nnamespace App\\Domain;\nuse App\\Infra;\nnew Infra\\Db\\Conn();',
  });
  expect(edges).toEqual(['a.php:4 Conn.php']);
});

test("Python: a cycle through a package's __init__.py warns, and a library wins over a neighbour", async () => {
  const { edges, cycles } = await graphOf({
    'requirements.txt': 'redis==5.0\n',
    'shop/__init__.py': 'from . import orders',
    'shop/orders.py': 'from shop.billing.tax import rate',
    'shop/billing/__init__.py': 'from .invoice import Invoice',
    'shop/billing/invoice.py': 'from ..orders import Order',
    'shop/billing/tax.py': '',
    'app/infra/cache.py': 'import redis',
    'app/infra/redis.py': 'from app.infra import cache',
  });
  expect(edges).toEqual([
    'app/infra/redis.py:1 app/infra/cache.py',
    'shop/__init__.py:1 shop/orders.py',
    'shop/billing/__init__.py:1 shop/billing/invoice.py',
    'shop/billing/invoice.py:1 shop/orders.py',
    'shop/orders.py:1 shop/billing/tax.py',
  ]);
  expect(cycles).toEqual(['warning shop/billing/__init__.py > shop/billing/invoice.py > shop/orders.py']);
});

test('Ruby: a path that is built from the place of the file', async () => {
  const { edges } = await graphOf({
    ...empty('lib/db.rb'),
    'config/a.rb': lines(
      "require File.expand_path('../lib/db', __dir__)",
      "require File.expand_path('../../lib/db', __FILE__)",
      "require File.join(File.dirname(__FILE__), '..', 'lib', 'db')",
      "require File.dirname(__FILE__) + '/../lib/db'",
      "require Rails.root.join('lib', 'db.rb')",
      'require "#{Rails.root}/lib/db"',
      "require File.join(__dir__, 'plugins', name)",
      "require File.join(HOME, 'lib/db')",
    ),
  });
  expect(edges).toEqual([1, 2, 3, 4, 5, 6].map((line) => `config/a.rb:${line} lib/db.rb`));
});

test('Rust: a name that comes through a glob', async () => {
  const { edges } = await graphOf({
    'Cargo.toml': '[package]\nname = "shop"\nedition = "2021"\n',
    'src/lib.rs': lines('mod db;', 'mod order;', 'mod cart;', 'pub use order::*;', 'pub use db::*;', 'pub struct Own;'),
    'src/db.rs': 'pub struct Pool;\npub const fn open() {}',
    'src/order.rs': lines('use crate::Pool;', 'use crate::Own;', 'use crate::open;'),
    'src/cart.rs': lines('use super::*;', 'fn f(p:db::Pool) { std::mem::drop(1); }'),
  });
  expect(edges.filter((edge) => !edge.startsWith('src/lib.rs'))).toEqual([
    'src/cart.rs:1 src/lib.rs',
    'src/cart.rs:2 src/db.rs',
    'src/order.rs:1 src/db.rs',
    'src/order.rs:2 src/lib.rs',
    'src/order.rs:3 src/db.rs',
  ]);
});

test('Rust: a crate that loses its library is missed by those that use it', async () => {
  const base = {
    'app/Cargo.toml': '[package]\nname = "app"\nedition = "2021"\n[dependencies]\nshop-db = { path = "../db" }\n',
    'app/src/main.rs': lines('use std::fmt;', 'use shop_db::Pool;'),
    'db/Cargo.toml': '[package]\nname = "shop-db"\nedition = "2021"\n',
    'db/src/lib.rs': 'pub struct Pool;',
    'db/src/spare.rs': 'pub struct Spare;',
  };
  const without = async (path) => (await pullRequest(base, { [path]: null }).check('arch-fitness')).found;
  expect(await without('db/src/lib.rs')).toEqual(['warning arch/unresolved app/src/main.rs:2']);
  expect(await without('db/src/spare.rs')).toEqual([]);
});

test('layers that divide a package', async () => {
  const layers = [
    { name: 'web', paths: ['**/*Controller.*', '**/*_controller.go'], may_not_import: ['data'] },
    { name: 'data', paths: ['**/*Repository.*', '**/*_repository.go'] },
  ];
  const base = {
    ...policy({ layers }),
    'j/pet/PetRepository.java': 'package com.shop.pet;\ninterface PetRepository {}',
    'j/pet/Pet.java': 'package com.shop.pet;\nclass Pet {}',
    'c/Shop.csproj': '<Project><ItemGroup><Using Include="Shop.Data" /></ItemGroup></Project>',
    'c/Data/CarRepository.cs': 'namespace Shop.Data;\npublic class CarRepository {}',
    'c/Pets/PetRepository.cs': 'namespace Shop.Pets;\npublic class PetRepository {}',
    'c/Pets/Pet.cs': 'namespace Shop.Pets;\npublic class Pet {}',
    'p/PetRepository.php': '<?php\nnamespace App\\Pets;\nclass PetRepository {}',
    'go.mod': 'module shop\n',
    'g/db/pet_repository.go': 'package db\n',
    'g/db/pet.pb.go': 'package db\n',
  };
  const head = {
    'j/pet/PetController.java':
      'package com.shop.pet;\nclass PetController {\n  Pet pet; // PetRepository\n  PetRepository all;\n}',
    'j/web/AController.kt': 'package com.shop.web\nimport com.shop.pet.*\nclass A(val all: PetRepository)',
    'j/web/BController.java': 'package com.shop.web;\nimport com.shop.pet.*;\nclass BController { Pet pet; }',
    'j/pet/CController.java':
      'package com.shop.pet;\nimport org.lib.PetRepository;\nclass CController { PetRepository all; }',
    'c/Web/AController.cs': 'using Shop.Pets;\nnamespace Shop.Web;\nclass A { PetRepository all; }',
    'c/Web/BController.cs': 'namespace Shop.Web;\nclass B { CarRepository all; }',
    'c/Web/CController.cs': 'using Shop.Data;\nnamespace Shop.Web;\nclass C { CarRepository all; }',
    'p/PetController.php': '<?php\nnamespace App\\Pets;\nclass PetController {\n  function f(PetRepository $all) {}\n}',
    'g/web/pet_controller.go': 'package web\nimport "shop/g/db"\n',
  };
  expect((await pullRequest(base, head).check('arch-fitness')).found).toEqual(
    [
      'c/Web/AController.cs:3',
      'c/Web/BController.cs:2',
      'c/Web/CController.cs:1',
      'g/web/pet_controller.go:2',
      'j/pet/PetController.java:4',
      'j/web/AController.kt:3',
      'p/PetController.php:4',
    ].map((place) => `error arch/layer ${place}`),
  );
});

describe('a change that redirects the imports of an untouched file', () => {
  const paths = (target) => json({ compilerOptions: { paths: { port: [target] } } });
  const own = (range) => json({ dependencies: { '@x/db': range } });
  const layers = [
    { name: 'domain', paths: ['domain'], may_not_import: ['infra'] },
    { name: 'infra', paths: ['infra'] },
  ];
  const helper = 'package com.shop.text\n\nfun slug(text: String) = text\n';
  const trial = trialsOn({
    ...policy({ layers }),
    'package.json': own('^1.0.0'),
    'tsconfig.json': json({ extends: './tooling/base.json' }),
    'tooling/base.json': paths('../domain/port.ts'),
    'infra/package.json': json({ name: '@x/db' }),
    'domain/a.ts': lines("import 'port';", "import '@x/db';", "import './été';", "import './rates.json';"),
    'domain/rates.json': '{}',
    'domain/A.kt': 'package com.shop.a\nimport com.shop.text.slug\n',
    'domain/Helpers.kt': helper,
    ...empty('domain/port.ts', 'domain/été.ts', 'infra/index.ts'),
  });

  test.each([
    ['an extended config', { 'tooling/base.json': paths('../infra/index.ts') }, ['error arch/layer domain/a.ts:1']],
    ['a linked dependency', { 'package.json': own('file:infra') }, ['error arch/layer domain/a.ts:2']],
    ['a workspace', { 'pnpm-workspace.yaml': 'packages:\n  - infra\n' }, ['error arch/layer domain/a.ts:2']],
    ['a deleted file with an accent', { 'domain/été.ts': null }, ['warning arch/unresolved domain/a.ts:3']],
    ['a deleted data file', { 'domain/rates.json': null }, ['warning arch/unresolved domain/a.ts:4']],
    [
      'a moved file that no import names',
      { 'domain/Helpers.kt': null, 'infra/Helpers.kt': helper },
      ['error arch/layer domain/A.kt:2'],
    ],
    ['a new version', { 'package.json': own('^2.0.0'), 'data.json': '{}' }, []],
  ])('%s', async (_, head, expected) => {
    expect((await trial(head)).found).toEqual(expected);
  });
});

test('tabs, accents and the case of an extension hide no import', async () => {
  const { edges } = await graphOf({
    'go/go.mod': lines('module m', 'replace\tother\t=>\t./lib'),
    'go/a.go': lines('package a', 'import "other/b"'),
    'go/lib/b/b.go': 'package b',
    'cs/A.cs': lines('using\tShop.Café;', 'namespace Shop;', 'class A {}'),
    'cs/b/B.CS': lines('namespace Shop.Café;', 'class\tÉclair {}'),
    'php/A.php': lines('<?php', 'namespace Shop;', 'use Shop\\Café\\Crème;'),
    'php/Crème.php': lines('<?php', 'namespace Shop\\Café;', 'final\tclass\tCrème {}'),
    'rb/a.rb': "require_relative\t'b'",
    'rb/b.rb': '',
  });
  expect(edges).toEqual([
    'cs/A.cs:1 +cs/b/B.CS',
    'go/a.go:2 +go/lib/b/b.go',
    'php/A.php:3 php/Crème.php',
    'rb/a.rb:1 rb/b.rb',
  ]);
});

test('a manifest that the change breaks is named', async () => {
  const head = {
    'package.json': '{',
    'pnpm-workspace.yaml': 'packages: [',
    'Cargo.toml': '[package]\nname = "a"\n[',
    'fixtures/package.json': '{',
  };
  const { found } = await pullRequest(empty('a.js', 'src/lib.rs'), head).check('arch-fitness');
  expect(found.map((each) => each.replace(/:\d+$/, ''))).toEqual(
    ['Cargo.toml', 'package.json', 'pnpm-workspace.yaml'].map((file) => `warning arch/unreadable ${file}`),
  );
});
