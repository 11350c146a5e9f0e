import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { repoWith } from '../support/repo.js';

const SPEC = 'Feature: Fees\nScenario: Refund\n  Then the fee comes back\n';
const [FEES, TAX] = ['001-fees', '002-tax'].map((id) => `shop/features/${id}`);
const MAP = `${FEES}/.build/impact-map.json`;
const MANIFEST = 'shop/.engineer/manifest.yml';
const BASE = {
  [MANIFEST]: 'acceptance: {impact_analysis: on}\n',
  [`${FEES}/spec.md`]: SPEC,
  [`${TAX}/spec.md`]: SPEC,
  [MAP]: JSON.stringify({
    scenario_hashes: { Refund: '0479c92812aa' },
    file_map: { '.\\src\\refund.js': ['Refund'], 'lib/round.js': ['Refund'], 'src/idle.js': [] },
  }),
  'shop/src/refund.js': 'refund();\n',
};
const [IN_FEES, IN_TAX] = [FEES, TAX].map((folder) => `./${folder}/spec.md:2 Refund\n`);

describe('with a committed map, in a subfolder', () => {
  let repo;
  beforeAll(() => {
    repo = repoWith(BASE).branch('topic');
  });
  beforeEach(() => {
    repo.git('reset', '-q', '--hard');
    repo.git('clean', '-qfd');
  });

  test.each([
    ['prose and records', ['a.rst', 'LICENSE', 'shop/NOTICE.txt', 'shop/.engineer/a.json'], '', ''],
    ['a file that no scenario runs, for a feature with no map', ['shop/src/idle.js'], IN_TAX, ''],
    ["a file named from the project's folder", ['shop/src/refund.js'], IN_FEES + IN_TAX, ''],
    ['one outside it', ['lib/round.js'], IN_FEES + IN_TAX, ''],
    ...['a.md.js', 'MY-LICENSE', 'NOTICE.js'].map((path) => [
      path,
      [path],
      'ALL\n',
      `gatehouse: Every scenario may be affected: no impact map names ${path}.\n`,
    ]),
  ])('%s', async (_, paths, out, err) => {
    repo.write(Object.fromEntries(paths.map((path) => [path, 'edited\n'])));
    expect(await repo.run('impact')).toEqual({ code: 0, out, err });
  });

  test('an audit takes in every scenario', async () => {
    expect((await repo.check('test-integrity', '--impact', '--all')).gate.details.impact).toBe('ALL');
  });
});

test.each(['off', 'false'])('`impact_analysis: %s` takes in every scenario', async (value) => {
  const repo = repoWith({ ...BASE, [MANIFEST]: `acceptance: {impact_analysis: ${value}}\n` }).branch('topic');
  expect(await repo.run('impact')).toMatchObject({
    out: 'ALL\n',
    err: expect.stringContaining('the manifest turns acceptance.impact_analysis off'),
  });
});

test('a map behind a symbolic link is not read', async () => {
  const { [MAP]: map, ...files } = BASE;
  const repo = repoWith({ ...files, '.gitignore': '.build\n', 'maps/impact-map.json': map }).branch('topic');
  mkdirSync(join(repo.dir, FEES, '.build'));
  symlinkSync(join(repo.dir, 'maps/impact-map.json'), join(repo.dir, MAP));
  expect(await repo.run('impact')).toMatchObject({
    out: 'ALL\n',
    err: expect.stringContaining('a symbolic link leads to it'),
  });
});
