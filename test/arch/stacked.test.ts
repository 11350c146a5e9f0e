import { repoWith } from '../support/repo.js';

const POLICY = '.github/gatehouse.yml';
const stack = (names, stacked = true) =>
  JSON.stringify({ architecture: { stacked, layers: names.map((name) => ({ name, paths: name })) } });
const repo = () =>
  repoWith({ [POLICY]: stack(['web', 'core', 'db']), 'web/a.ts': '', 'core/b.ts': '', 'db/c.ts': '' }).branch('topic');

test('in a stack, imports run down and never up', async () => {
  const head = { 'web/d.ts': "import '../db/c.js';\n", 'db/e.ts': "import '../web/a.js';\nimport './c.js';\n" };
  expect((await repo().commit(head).check('arch-fitness')).found).toEqual(['error arch/layer db/e.ts:1']);
});

test.each([
  ['reordering', stack(['web', 'db', 'core']), ['lets db import core']],
  [
    'unstacking',
    stack(['web', 'core', 'db'], false),
    ['lets core import web', 'lets db import web', 'lets db import core'],
  ],
])('%s the layers is a loosening', async (_, policy, expected) => {
  const { findings } = await repo()
    .commit({ [POLICY]: policy })
    .check('arch-fitness');
  expect(findings.map(({ message }) => /lets [\w ]+/.exec(message)[0]).sort()).toEqual(expected.sort());
});
