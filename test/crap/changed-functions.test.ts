import { openChange } from '../../src/change/open.js';
import { changedFunctions } from '../../src/code/functions/changed.js';
import { pullRequest } from '../support/repo.js';

const fee = 'function fee(a) {\n  return a > 1 ? "x" : [a, 2].map((b) => b + 1);\n}\n';
const other = (name) => `export function ${name}() {\n  return '${name}';\n}\n`;

test('a function is changed when its tokens are', async () => {
  const repo = pullRequest(
    {
      'src/format.tsx': `${fee}const View = () => <p a="b">one two{" "}<b/></p>;\nconst o = { f() { return {'a': 1.0}; } };\n`,
      'src/from.ts': other('moved') + other('stays') + other('gone'),
      'src/nested.ts': 'function outer(a) { return a.map((b) => b + 1).map((c) => c * 2); }\n',
      'src/deletion.ts': 'class Cart { get total() { log(); return 1; } }\n',
      'src/rename.ts': 'function before(a) { return a ?? 7; }\n',
      'test/support.ts': other('fromTests'),
    },
    {
      'src/format.tsx':
        "const o = { f() { return { a: 1, } } }\nconst View = () => (\n<p a='b'>\n one\n two <b />{/* c */}\n</p>)\n" +
        "// Why.\nfunction fee(a) { return (a > 1) ? 'x' : [a, 2,].map(b => b + 1) /* So. */ }\n",
      'src/from.ts': other('stays'),
      'src/to.ts': other('moved') + other('stays') + other('fromTests'),
      'src/nested.ts': 'function outer(a) { return a.map((b) => b + 1).map((c) => c * 3); }\n',
      'src/deletion.ts': 'class Cart { get total() { return 1; } }\n',
      'src/rename.ts': 'function after(a) { return a ?? 7; }\n',
      'src/broken.ts': 'function (\n',
      'test/support.ts': null,
    },
  );
  const change = await openChange({ directory: repo.dir, base: 'main' });
  const paths = change.files.map(({ path }) => path).filter((path) => path.startsWith('src/'));
  const { changed, deleted, unreadable } = await changedFunctions(change, paths).finally(() => change.close());

  expect(changed.map(({ path, fn, before }) => [path, fn.name, before?.fn.name])).toEqual([
    ['src/deletion.ts', 'Cart.total', 'Cart.total'],
    ['src/nested.ts', 'outer.<map callback>', 'outer.<map callback>'],
    ['src/rename.ts', 'after', 'before'],
    ['src/to.ts', 'stays', undefined],
    ['src/to.ts', 'fromTests', undefined],
  ]);
  expect(deleted.map(({ fn }) => fn.name)).toEqual(['gone']);
  expect(unreadable.map(({ file }) => file)).toEqual(['src/broken.ts']);
});
