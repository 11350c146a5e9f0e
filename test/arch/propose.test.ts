import { snapshotAt } from '../../src/change/snapshot.js';
import { Store } from '../../src/change/store.js';
import { importsOf } from '../../src/code/imports/graph.js';
import { proposeLayers } from '../../src/code/imports/propose.js';
import { repoWith } from '../support/repo.js';
import { policy } from './support.js';

const repo = repoWith({
  'src/cli/main.ts': "import '../app/run';",
  'src/app/run.ts': "import '../model/order';\nimport '../text/words';",
  'src/model/order.ts': '',
  'src/text/words.ts': '',
  'src/text/words.test.ts': "import '../app/run';\nimport '../../scripts/make';",
  'src/alone/bad.ts': 'import {',
  'scripts/make.ts': '',
});
const store = new Store(repo.dir);
afterAll(() => store.close());

test('proposes the layers that the code keeps, and it passes them', async () => {
  const layers = await proposeLayers(await snapshotAt(store, repo.head));
  expect(layers).toEqual([
    { name: 'cli', paths: ['src/cli/**'], may_not_import: [] },
    { name: 'app', paths: ['src/app/**'], may_not_import: ['cli'] },
    { name: 'text', paths: ['src/text/**'], may_not_import: ['cli'] },
    { name: 'model', paths: ['src/model/**'], may_not_import: ['app', 'cli'] },
  ]);
  const { found } = await repo.write(policy({ layers })).check('arch-fitness', '--all');
  expect(found).toEqual(['error arch/unreadable src/alone/bad.ts:1']);
});

test("gives one file's imports to other gates", async () => {
  const snapshot = await snapshotAt(store, repo.head);
  expect(await importsOf(snapshot, 'src/cli/main.ts')).toMatchObject([{ line: 1, to: ['src/app/run.ts'] }]);
  expect(await importsOf(snapshot, 'notes.txt')).toEqual([]);
  await expect(importsOf(snapshot, 'src/alone/bad.ts')).rejects.toThrow('does not parse');
});
