import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { Blobs } from '../../src/change/blobs.js';
import { diskId, Store } from '../../src/change/store.js';
import { onPosix, Repo, repoWith, scratch } from '../support/repo.js';

const MB = 2 ** 20;

function sized(repo, path, bytes) {
  truncateSync(join(repo.write({ [path]: '' }).dir, path), bytes);
  return repo;
}

test('a file may have exactly 20 MB, on disk and in git, and the next one is still read', async () => {
  const repo = sized(sized(repoWith({ small: 'abc' }), 'full', 20 * MB), 'over', 20 * MB + 1);
  const names = ['full', 'over', 'small'];
  const store = new Store(repo.dir);
  for (const ids of [names.map(diskId), repo.git('hash-object', '-w', ...names).split('\n')]) {
    const contents = await Promise.all(ids.map((id) => store.bytes(id)));
    expect(contents.map((bytes) => bytes?.length)).toEqual([20 * MB, undefined, 3]);
  }
  await store.close();
});

test('bytes are kept up to 64 MB in all, and read anew past that', async () => {
  const repo = new Repo().write({ last: 'a' });
  const store = new Store(repo.dir);
  const isKept = async (path) => {
    const first = await store.bytes(diskId(path));
    return first === (await store.bytes(diskId(path)));
  };
  const kept = [];
  for (const path of ['a', 'b', 'c', 'd']) {
    sized(repo, path, 16 * MB);
    kept.push(await isKept(path));
  }
  expect([...kept, await isKept('last'), await isKept('a')]).toEqual([true, true, true, true, false, true]);
});

test("text may fill a quarter of Node's heap, and no more", () => {
  const quarter = getHeapStatistics().heap_size_limit / 4;
  const store = new Store('');
  store.reserveText(quarter - 1);
  store.reserveText(1);
  expect(() => store.reserveText(1)).toThrow(
    `The files to read hold more than the limit of ${Math.floor(quarter / MB)} MB, a quarter of Node's heap. ` +
      'Mark generated code as such, or raise --max-old-space-size in NODE_OPTIONS.',
  );
});

onPosix('a link on disk reads as its target, as git would store it', async () => {
  const repo = new Repo().write({ 'folder/a': 'content' });
  symlinkSync('folder/a', join(repo.dir, 'link'));
  const store = new Store(repo.dir);
  expect(await store.bytes(diskId('link'))).toEqual(Buffer.from('folder/a'));
  await expect(store.bytes(diskId('folder'))).rejects.toThrow('folder: it is not a regular file');
});

test('git has ended once it is closed, and closing needs no read', async () => {
  const repo = repoWith({ a: 'a' });
  const id = repo.git('rev-parse', 'HEAD:a');
  const blobs = new Blobs(repo.dir);
  await blobs.close();
  expect([String(await blobs.read(id)), String(await blobs.read(id))]).toEqual(['a', 'a']);
  await blobs.close();
  await expect(blobs.read(id)).rejects.toThrow(/^git cat-file ended early: $/);
  await blobs.close();
});

test('a git that cannot start fails each reader', async () => {
  const blobs = new Blobs(join(scratch(), 'absent'));
  await expect(blobs.read('a')).rejects.toThrow('git cat-file ended early');
});
