import { pullRequest } from '../support/repo.js';
import { graphOf, lines, policy } from './support.js';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

/** Each sample has imports in comments and strings, and libraries, none of which may give an edge. */
const SAMPLES = {
  Python: {
    files: {
      'pyproject.toml': '[project]\nname = "shop"\ndependencies = ["alembic>=1"]\n',
      'src/shop/__init__.py': 'from . import cart, VERSION\n',
      'src/shop/cart.py': lines(
        '"""',
        'import shop.db.conn',
        '"""',
        'import os, shop.db.conn as c  # import shop.json',
        'from .db import (  # (remark)',
        '    conn as other,',
        '    Pool,',
        ')',
        'from shop.missing import x',
        'from .. import nothing',
        'import json; from \\',
        '    shop.json import *',
        'importlib.import_module("shop.json")',
        'x = f"""{f"""',
        'import shop.json',
        '"""}"""',
        'try: import shop.café',
        'except ImportError: raise E from None',
      ),
      'tools/run.py': lines(
        'from shop.db import conn',
        'import sibling',
        'from space.inner import leaf',
        'import space.gone',
      ),
      'tools/redis.py': 'import redis\n',
      'alembic/env.py': 'from alembic import op\n',
      ...empty('src/shop/db/__init__.py', 'src/shop/db/conn.py', 'src/shop/json.py', 'src/shop/café.py'),
      ...empty('tools/sibling.py', 'space/inner/leaf.py', 'json.py'),
    },
    edges: [
      'src/shop/__init__.py:1 src/shop/cart.py',
      'src/shop/cart.py:4 src/shop/db/conn.py',
      'src/shop/cart.py:5 src/shop/db/__init__.py',
      'src/shop/cart.py:5 src/shop/db/conn.py',
      'src/shop/cart.py:9 ? shop.missing',
      'src/shop/cart.py:10 ? ..',
      'src/shop/cart.py:11 src/shop/json.py',
      'src/shop/cart.py:13 src/shop/json.py',
      'src/shop/cart.py:17 src/shop/café.py',
      'tools/run.py:1 src/shop/db/conn.py',
      'tools/run.py:2 tools/sibling.py',
      'tools/run.py:3 space/inner/leaf.py',
      'tools/run.py:4 ? space.gone',
    ],
    cycles: [],
  },
  Go: {
    files: {
      'go.mod':
        'module example.com/shop\n\nrequire (\n\texample.com/shop/sdk v1.0.0\n)\nreplace other.org/x => ./local\n',
      'main.go': lines(
        'package main',
        '/*',
        'import "example.com/shop/no"',
        '*/',
        'import (',
        '\t"fmt" // "example.com/shop/no" )',
        '\t_ "example.com/shop/db"',
        '\t"example.com/shop/gone"',
        '\t"example.com/shop/sdk/client"',
        '\tx `other.org/x`',
        ')',
        'const s = `',
        'import "example.com/shop/no"`',
      ),
      'db/a.go': 'package db\nimport "example.com/shop/log"\n',
      'db/b.go': 'package db\n',
      'log/a.go': 'package log\n',
      'log/b.go': 'package log\nimport db "example.com/shop/db"\n',
      'local/x.go': 'package x\n',
      'local/x_test.go': 'package x_test\nimport "example.com/shop"\n',
      'local/gen.go': '//go:build ignore\n\npackage main\nimport "example.com/shop"\n',
    },
    edges: [
      'db/a.go:2 +log/a.go',
      'local/gen.go:4 +main.go',
      'local/x_test.go:2 +main.go',
      'log/b.go:2 +db/a.go',
      'main.go:7 +db/a.go',
      'main.go:8 ? example.com/shop/gone',
      'main.go:10 +local/gen.go',
    ],
    cycles: ['error db > log'],
  },
  'Java and Kotlin': {
    files: {
      'app/pom.xml': '',
      'app/App.java': 'package com.shop;\nimport com.shop.cart.Cart;\n',
      'app/cart/Cart.java': lines(
        '/* import com.shop.no.No; */ package com.shop.cart;',
        'import java.util.List; import com.shop.db.Db.Row;',
        'import static com.shop.db.Db.open;',
        'import com.shop.text.*;',
        'import com.shop.db.Gone;',
        'import com.other.Lib; import com.shop.R;',
        'import com.shop.text.Texts;',
        'class Cart { String s = """',
        '  import com.shop.no.No; com.shop.App',
        '  """;',
        '  com.shop.App app; }',
      ),
      'app/db/Db.java': 'package com.shop.db;\nimport com.shop.cart.Cart;\n',
      'app/any/Strings.kt': lines(
        '@file:JvmName("Texts")',
        'package com.shop.text',
        'internal inline fun <T : List<T>> Map<T, () -> T>.shout(a: Int) = 1',
        'val String?.size: Int get() = 0',
        '@Serializable data class Word(val a: Int)',
      ),
      'app/any/Use.kt': lines(
        'package com.shop.`in`',
        '/* /* nested */',
        'import com.shop.no.No */',
        'import com.shop.text.shout as s',
        'import com.shop.text.size',
        'import com.shop.text.Word',
      ),
    },
    edges: [
      'app/App.java:2 app/cart/Cart.java',
      ...[4, 5, 6].map((line) => `app/any/Use.kt:${line} app/any/Strings.kt`),
      'app/cart/Cart.java:2 app/db/Db.java',
      'app/cart/Cart.java:3 app/db/Db.java',
      'app/cart/Cart.java:4 +app/any/Strings.kt',
      'app/cart/Cart.java:5 ? com.shop.db.Gone',
      'app/cart/Cart.java:7 app/any/Strings.kt',
      'app/cart/Cart.java:11 app/App.java',
      'app/db/Db.java:2 app/cart/Cart.java',
    ],
    cycles: ['error com.shop.cart (app) > com.shop.db (app)', 'warning com.shop (app) > com.shop.cart (app)'],
  },
  'C#': {
    files: {
      'Shop.csproj': '<PackageReference Include="Shop.Sdk" />',
      'Usings.cs': 'global using Shop.Mail;\n',
      'Cart/Cart.cs': lines(
        '\uFEFFusing System; using Shop.Sdk; using Microsoft.Extensions;',
        'using Shop.Data;',
        'using static Shop.Data.Db;',
        'using Short = global::Shop.Data.Db;',
        'using Shop.Gone;',
        '#region using Shop.No;',
        'namespace Shop.Cart;',
        'class Cart { string s = @"',
        'using Shop.No;", t = $@"{F(@"',
        'using Shop.No;")}";',
        '  void F() { using var x = Logs.Log.Open(); }',
        '  Mailer mailer; string Log { get; } }',
      ),
      'Data/Db.cs': 'namespace Shop {\n  namespace Data {\n    using Cart;\n    public static class Db {}\n  }\n}\n',
      'Other/Unused.cs': 'namespace Shop.Data { record Unused(int A); }',
      'Logs/Log.cs': 'namespace Shop.Logs;\npublic class Log {}\n',
      'Mail/Mailer.cs': 'namespace Shop.Mail;\ninterface Mailer {}\n',
      'Wiring.cs': 'namespace Microsoft.Extensions;\nstatic class Wiring {}\n',
    },
    edges: [
      'Cart/Cart.cs:2 +Data/Db.cs',
      'Cart/Cart.cs:3 Data/Db.cs',
      'Cart/Cart.cs:4 Data/Db.cs',
      'Cart/Cart.cs:5 ? Shop.Gone',
      'Cart/Cart.cs:11 Logs/Log.cs',
      'Cart/Cart.cs:12 Mail/Mailer.cs',
      'Data/Db.cs:3 +Cart/Cart.cs',
      'Usings.cs:1 +Mail/Mailer.cs',
    ],
    cycles: ['error Shop.Cart > Shop.Data'],
  },
  Rust: {
    files: {
      'Cargo.toml': '[workspace]\n[workspace.dependencies]\nstore = { path = "db", package = "shop-db" }\n',
      'app/Cargo.toml':
        '[package]\nname = "app"\nedition = "2021"\n[dependencies]\nstore.workspace = true\nlog = "1"\n',
      'app/src/lib.rs': lines(
        'pub mod cart;',
        'cfg_x! { mod tax; }',
        '#[path = "odd/name.rs"] mod odd;',
        'mod gone;',
        'pub use tax::vat::Vat;',
      ),
      'app/src/cart.rs': lines(
        '/* /* nested */ use crate::no; */',
        'const Q: char = \'"\'; const S: &\'static str = r#"use crate::no;"#;',
        'use crate::{odd::{self, A as B}, Vat};',
        'use store::pool::*; use log::info;',
        'use crate::nowhere::X;',
        'fn f() { super::tax::rate(); std::mem::drop(1); }',
        'mod inner { use super::super::odd::C; }',
        '#[cfg(test)]',
        'mod tests { use store::Fake; }',
      ),
      'app/src/tax/mod.rs': 'pub mod vat;\n',
      'app/src/tax/vat.rs': 'use crate::cart::f;\n',
      'app/tests/cart.rs': 'use app::cart;\n',
      'db/Cargo.toml':
        '[package]\nname = "shop-db"\n[lib]\npath = "root.rs"\n[dependencies]\napp = { path = "../app" }\n',
      'db/root.rs': 'pub mod pool;\nmod old;\n',
      'db/old.rs': 'use pool::P;\nextern crate app;\n',
      'log/Cargo.toml': '[package]\nname = "log"\n',
      'broken/Cargo.toml': '[{{',
      ...empty('app/src/odd/name.rs', 'db/pool.rs', 'log/src/lib.rs'),
    },
    edges: [
      'app/src/cart.rs:3 app/src/tax/vat.rs',
      'app/src/cart.rs:3 app/src/odd/name.rs',
      'app/src/cart.rs:4 db/pool.rs',
      'app/src/cart.rs:5 ? crate::nowhere::X',
      'app/src/cart.rs:6 app/src/tax/mod.rs',
      'app/src/cart.rs:7 app/src/odd/name.rs',
      'app/src/lib.rs:4 ? mod gone',
      'app/src/lib.rs:5 app/src/tax/vat.rs',
      'app/src/tax/vat.rs:1 app/src/cart.rs',
      'app/tests/cart.rs:1 app/src/cart.rs',
      'broken/Cargo.toml:1 The rules could not be checked: it is not valid TOML.',
      'db/old.rs:1 db/pool.rs',
      'db/old.rs:2 app/src/lib.rs',
    ],
    cycles: ['error app > db'],
  },
  Ruby: {
    files: {
      Gemfile: "gem 'shop-sdk'\n",
      'lib/shop.rb': lines(
        "require 'json' # require 'shop/no'",
        "require_relative 'shop/cart'",
        "require 'shop/gone'",
        "require 'shop/sdk'",
        'TEXT = <<~DOC',
        "  require 'shop/no' isn't code",
        'DOC',
        'autoload :Db, "#{__dir__}/shop/db"',
      ),
      'lib/shop/cart.rb': "require 'shop'\n",
      'lib/shop/db.rb': 'module Shop\n  class Db < Cart\n    Json = 1\n    def x = Json\n  end\nend\n',
      'app/models/json.rb':
        "class Json\n  # Shop::Db\n  def x = Billing::APIClient::URL + 'Shop::Db'\n  def y = ::Shop::Other\nend\n",
      'app/services/billing/api_client.rb': 'Json.new\n',
    },
    edges: [
      'app/models/json.rb:3 app/services/billing/api_client.rb',
      'app/services/billing/api_client.rb:1 app/models/json.rb',
      'lib/shop.rb:2 lib/shop/cart.rb',
      'lib/shop.rb:3 ? shop/gone',
      'lib/shop.rb:8 lib/shop/db.rb',
      'lib/shop/cart.rb:1 lib/shop.rb',
      'lib/shop/db.rb:2 lib/shop/cart.rb',
    ],
    cycles: ['error lib/shop.rb > lib/shop/cart.rb'],
  },
  PHP: {
    files: {
      'composer.json': '{ "require": { "app/sdk": "^1" } }',
      'src/Cart/Cart.php': lines(
        "<p>It's; use App\\No;</p><?php",
        'namespace App\\Cart;',
        'use App\\Data\\{Db, Row as R};',
        'use function App\\Data\\open;',
        'use App\\Data\\Gone, App\\Sdk\\Client, Psr\\Log; // use App\\No;',
        "require_once dirname(__DIR__, 2) . '/boot.php';",
        "require __DIR__ . '/../../vendor/autoload.php'; include './gone.php';",
        'final class Cart {',
        '  use Countable;',
        '  const S = <<<TEXT',
        'use App\\No; \\App\\Log\\Log',
        '  TEXT;',
        '  function f() { return function () use ($x) { new \\App\\Log\\Log(); }; }',
        '}',
      ),
      'src/Data/Db.php': '<?php\nnamespace App\\Data;\nuse App\\Cart;\nclass Db {}\nfunction open() {}\n',
      'src/Data/Row.php': '<?php namespace App\\Data; interface Row {}',
      'src/Log.php': '<?php\nnamespace App\\Log;\nenum Log {}\n',
      'boot.php': '',
    },
    edges: [
      'src/Cart/Cart.php:3 src/Data/Db.php',
      'src/Cart/Cart.php:3 src/Data/Row.php',
      'src/Cart/Cart.php:4 src/Data/Db.php',
      'src/Cart/Cart.php:5 ? App\\Data\\Gone',
      'src/Cart/Cart.php:6 boot.php',
      'src/Cart/Cart.php:7 ? ./gone.php',
      'src/Cart/Cart.php:13 src/Log.php',
      'src/Data/Db.php:3 +src/Cart/Cart.php',
    ],
    cycles: ['error App.Cart > App.Data'],
  },
};

const asOnWindows = (text) => `\uFEFF${text.replace('\uFEFF', '').replaceAll('\n', '\r\n')}`;

describe.each(Object.entries(SAMPLES))('%s', (_, { files, edges, cycles }) => {
  test('resolves imports by its conventions', async () => {
    expect(await graphOf(files)).toEqual({ edges, cycles });
  });

  test('gives the same graph for files saved on Windows', async () => {
    const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, asOnWindows(text)]));
    expect(await graphOf(saved)).toEqual({ edges, cycles });
  });
});

test("Python's imports under TYPE_CHECKING close no cycle, and those in functions a weak one", async () => {
  const back = (...each) => lines('import typing', ...each);
  const { cycles } = await graphOf({
    'hub.py': 'import a, b, c, d, e, f\n',
    'a.py': back('if typing.TYPE_CHECKING:', '    try:', '        import hub', '    except E: pass'),
    'b.py': back('if TYPE_CHECKING: import hub'),
    'c.py': back('if TYPE_CHECKING:', '\tpass', 'else:', '\timport hub'),
    'd.py': back(
      'class A:',
      '    async def f(',
      '        a,',
      '    ):',
      '        """',
      'text"""',
      '        import hub',
    ),
    'e.py': back('def f():', '    pass', 'class A:', '    import hub'),
    'f.py': back('if not TYPE_CHECKING:', '    import hub'),
  });
  expect(cycles).toEqual([
    'error c.py > hub.py',
    'error e.py > hub.py',
    'error f.py > hub.py',
    'warning d.py > hub.py',
  ]);
});

describe('between packages', () => {
  const java = (name, ...imports) =>
    lines(
      `package shop.${name.split('.')[0]};`,
      ...imports.map((each) => `import shop.${each};`),
      `class ${name.split('.')[1]} { int long_enough_to_be_known_again_after_a_rename; }`,
    );
  const base = {
    ...policy({
      layers: [
        { name: 'a', paths: ['a', 'z'], may_not_import: ['c'] },
        { name: 'c', paths: ['c'] },
      ],
    }),
    'a/A.java': java('a.A', 'b.B'),
    'b/B.java': java('b.B', 'a.A'),
    'c/C.java': java('c.C', 'a.A'),
  };

  test.each([
    [
      'another import along an old edge is inherited',
      { 'a/New.java': java('a.New', 'b.B') },
      ['inherited arch/cycle a/New.java:2'],
    ],
    ['a new edge is new', { 'b/New.java': java('b.New', 'c.C') }, ['error arch/cycle b/New.java:2']],
    ['a test may use anything', { 'b/NewTest.java': java('b.NewTest', 'c.C') }, []],
    [
      'a renamed package keeps its old cycle',
      {
        'a/A.java': null,
        'z/A.java': java('z.A', 'b.B'),
        'b/B.java': java('b.B', 'z.A'),
        'c/C.java': java('c.C', 'z.A'),
      },
      ['inherited arch/cycle b/B.java:2'],
    ],
  ])('%s', async (_, head, expected) => {
    expect((await pullRequest(base, head).check('arch-fitness')).found).toEqual(expected);
  });
});
