import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refuseLinks, replaceFile } from '../../src/change/disk-path.js';
import { extensionOf, folderOf, foldersUpFrom, isWithin, nameOf, pathIn } from '../../src/change/paths.js';

test.each([
  ['a.TS', '', 'a.TS', 'ts'],
  ['src/v1.2/Makefile', 'src/v1.2', 'Makefile', ''],
  ['src/a.test.js', 'src', 'a.test.js', 'js'],
  ['LICENSE', '', 'LICENSE', ''],
])('%s lies in %j, is named %j and has the extension %j', (path, folder, name, extension) => {
  expect([folderOf(path), nameOf(path), extensionOf(path), pathIn(folder, name)]).toEqual([
    folder,
    name,
    extension,
    path,
  ]);
});

test('a folder holds itself and what is below it, and not its namesakes', () => {
  expect(foldersUpFrom('a/b')).toEqual(['a/b', 'a', '']);
  expect(['', 'a', 'a/b', 'a/bc', 'a/bc/d', 'bc'].filter((folder) => isWithin(folder, 'a/bc'))).toEqual([
    '',
    'a',
    'a/bc',
  ]);
});

test('a file is written through no link in the checkout, though the checkout may lie behind one', () => {
  const home = mkdtempSync(join(tmpdir(), 'gatehouse-test-'));
  try {
    const [real, root, outside] = ['real', 'root', 'outside'].map((name) => join(home, name));
    for (const folder of [join(real, 'a'), outside]) mkdirSync(folder, { recursive: true });
    symlinkSync(real, root, 'junction');
    for (const link of [join(root, 'a/out'), join(home, 'beside'), join(outside, 'again')])
      symlinkSync(outside, link, 'junction');

    for (const text of ['old', 'new']) replaceFile(root, join(root, 'b/c/file'), text);
    expect(readFileSync(join(real, 'b/c/file'), 'utf8')).toBe('new');
    expect(() => replaceFile(root, join(root, 'a/out/again/file'), '')).toThrow(
      /^a\/out is a symbolic link, which Gatehouse does not follow\.$/,
    );
    expect(readdirSync(outside)).toEqual(['again']);
    // What lies outside the checkout is the user's own choice.
    expect(() => refuseLinks(root, join(home, 'beside'))).not.toThrow();
  } finally {
    rmSync(home, { recursive: true });
  }
});
