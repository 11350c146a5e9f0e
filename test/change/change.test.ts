import { join } from 'node:path';
import { rootOf } from '../../src/change/roots.js';
import { filler } from '../support/markers.js';
import { pullRequest, Repo, repoWith } from '../support/repo.js';
import { open, stage, summary } from './support.js';

describe('a change', () => {
  let repo;
  beforeAll(() => {
    repo = pullRequest(
      {
        'app/package.json': '{}',
        'app/edited.ts': 'a\nb\nc\nd\n',
        'app/gone.ts': 'x\ny\n',
        'app/leaves.ts': filler('leaves'),
        'app/same.ts': 'same\n',
        'app2/beside.ts': '1\n',
        'lib/comes.ts': filler('comes'),
      },
      {
        'app/added.ts': 'new\n',
        'app/came.ts': `${filler('comes')}more\n`,
        'app/edited.ts': 'a\nB\nc\nd\ne',
        'app/gone.ts': null,
        'app/leaves.ts': null,
        'app2/beside.ts': '2\n',
        'lib/comes.ts': null,
        'lib/left.ts': filler('leaves'),
      },
    ).write({ 'app/Untracked.ts': 'u\n' });
  });

  const inApp = (use, request) => open(repo, use, { directory: join(repo.dir, 'app'), ...request });

  test('holds what enters, leaves or changes in the project, in the order of code units', () =>
    inApp(({ files, everyFile, subjects, scope, root, all }) => {
      expect([root, scope, all]).toEqual([repo.dir, 'app', false]);
      expect(summary(files)).toEqual([
        'added app/Untracked.ts',
        'added app/added.ts',
        'renamed lib/comes.ts app/came.ts',
        'modified app/edited.ts',
        'deleted app/gone.ts',
        'renamed app/leaves.ts lib/left.ts',
      ]);
      expect(summary(everyFile.filter((file) => !files.includes(file)))).toEqual(['modified app2/beside.ts']);
      expect(files.filter((file) => file.untracked).map(({ path }) => path)).toEqual(['app/Untracked.ts']);
      expect(subjects).toEqual(['app/Untracked.ts', 'app/added.ts', 'app/came.ts', 'app/edited.ts', 'lib/left.ts']);
    }));

  test("knows each file by both sides' names", () =>
    inApp((change) => {
      const about = (path) => [
        change.file(path)?.status,
        change.touches(path),
        change.head.isChanged(path),
        change.basePath(path),
        change.headPath(path),
        change.head.has(path),
      ];
      expect(about('app/same.ts')).toEqual([undefined, false, false, 'app/same.ts', 'app/same.ts', true]);
      expect(about('app/added.ts')).toEqual(['added', true, true, undefined, 'app/added.ts', true]);
      expect(about('app/came.ts')).toEqual(['renamed', true, true, 'lib/comes.ts', 'app/came.ts', true]);
      expect(about('lib/comes.ts')).toEqual([undefined, true, true, 'lib/comes.ts', 'app/came.ts', false]);
      expect(about('app/gone.ts')).toEqual(['deleted', true, true, 'app/gone.ts', 'app/gone.ts', false]);
      expect(about('never.ts')).toEqual([undefined, false, false, undefined, 'never.ts', false]);
    }));

  test('gives the lines that came and went', () =>
    inApp(async (change) => {
      const lines = async (path) => Object.values(await change.lines(path)).map((numbers) => [...numbers]);
      expect(await lines('app/edited.ts')).toEqual([[2, 5], [2]]);
      expect(await lines('app/added.ts')).toEqual([[1], []]);
      expect(await lines('app/gone.ts')).toEqual([[], [1, 2]]);
      expect(await lines('app/came.ts')).toEqual([[21], []]);
      expect(await lines('app/same.ts')).toEqual([[], []]);
    }));

  test('under --all, has every file of the project to judge, and needs no base', () =>
    inApp(
      async (change) => {
        const names = ['Untracked.ts', 'added.ts', 'came.ts', 'edited.ts', 'package.json', 'same.ts'];
        expect(change.subjects).toEqual(names.map((name) => `app/${name}`));
        expect([change.baseCommit, change.base.paths, change.everyFile]).toEqual([undefined, [], []]);
        expect(await change.commits()).toEqual([]);
        expect(change.trusted).toBe(change.head);
      },
      { all: true },
    ));

  test("on GitHub, is the named commits and knows GitHub's branch names", async () => {
    const [base, head] = [repo.git('rev-parse', 'main'), repo.head];
    const platform = { base, head, branch: 'theirs', target: 'next', defaultBranch: 'stable' };
    await open(
      repo,
      (change) => {
        expect(change.platform).toEqual(platform);
        expect([change.baseCommit, change.head.has('app/Untracked.ts')]).toEqual([base, false]);
        expect(change.trusted).toBe(change.base);
      },
      { platform },
    );
    const audited = await open(repo, ({ subjects }) => subjects, { all: true, platform: { head: base } });
    expect(audited).toEqual(repo.git('ls-tree', '-r', '--name-only', 'main').split('\n'));
    expect(await open(repo, ({ everyFile }) => everyFile, { platform: { head: base } })).toEqual([]);
  });
});

test('an audit may have a base, or not even a commit', async () => {
  const repo = new Repo().write({ 'a.ts': '' });
  repo.git('init', '-q', '-b', 'main');
  expect(await open(repo, ({ subjects }) => subjects, { all: true })).toEqual(['a.ts']);
  repo.commit({ 'gone.ts': '1' }).write({ 'gone.ts': null });
  await open(
    repo,
    ({ files, head }) => {
      expect([summary(files), [...head.entries.keys()]]).toEqual([['deleted gone.ts'], ['a.ts']]);
    },
    { all: true, base: 'main' },
  );
});

test('a submodule is in the diff, and is no file', async () => {
  const [first, second] = ['1'.repeat(40), '2'.repeat(40)];
  const repo = stage(repoWith({}), '160000', { 'moved.ts': first, 'opened.ts': first }).branch('topic');
  stage(repo, '160000', { 'moved.ts': second });
  stage(repo, '100644', { 'opened.ts': 'a\n' });
  const use = async (change) => {
    expect(summary(change.everyFile)).toEqual(['modified moved.ts', 'modified opened.ts']);
    expect([summary(change.files), change.head.paths]).toEqual([['modified opened.ts'], ['opened.ts']]);
    expect([...(await change.lines('opened.ts')).added]).toEqual([1]);
    await expect(change.head.read('moved.ts')).rejects.toThrow('moved.ts: there is no such file');
  };
  await open(repo, use, { platform: { head: repo.head } });
});

describe("the change's commits", () => {
  let repo;
  let base;
  let ids;
  beforeAll(() => {
    repo = repoWith({ 'a.txt': filler('a'), 'both.txt': 'base\n' });
    base = repo.head;
    ids = {};
    repo.branch('topic').commit({ 'a.txt': null, 'b.txt': filler('a'), 'both.txt': 'ours\n' }, 'Möve\n\n:why\n');
    ids.first = repo.head;
    ids.empty = repo.commit({}, 'Nothing').head;
    repo.git('checkout', '-q', 'main');
    ids.main = repo.commit({ 'both.txt': 'theirs\n', 'main.txt': 'm\n' }).head;
    repo.git('checkout', '-q', 'topic');
    repo.git('merge', '-q', '--no-commit', '-X', 'ours', 'main');
    ids.merge = repo.commit({ 'both.txt': 'merged\n', 'slipped.txt': 'in\n' }, 'Merge').head;
    repo.git('config', 'i18n.logOutputEncoding', 'ISO-8859-1');
  });

  const entry = (revision) => ({ mode: '100644', id: repo.git('rev-parse', revision) });

  test('come parents first, and a merge holds only what it did itself', async () => {
    const commits = await open(repo, (change) => change.commits());
    expect(commits.map(({ files, ...commit }) => ({ ...commit, files: summary(files) }))).toEqual([
      { id: ids.first, parents: [base], message: 'Möve\n\n:why', files: ['renamed a.txt b.txt', 'modified both.txt'] },
      { id: ids.empty, parents: [ids.first], message: 'Nothing', files: [] },
      {
        id: ids.merge,
        parents: [ids.empty, ids.main],
        message: 'Merge',
        files: ['modified both.txt', 'added slipped.txt'],
      },
    ]);
    expect(commits[2].files[0]).toMatchObject({ before: entry('HEAD^:both.txt'), after: entry('HEAD:both.txt') });
  });

  test("end at the pull request's own tip, and are fetched first", async () => {
    const depths = [];
    const listed = async (platform) =>
      (await open(repo, (change) => change.commits(), { platform })).map(({ id }) => id);
    const fetchHistory = async (depth) => depths.push(depth);
    expect(await listed({ base, head: ids.merge, tip: ids.first, fetchHistory })).toEqual([ids.first]);
    expect(await listed({ base, head: ids.empty })).toEqual([ids.first, ids.empty]);
    expect(depths).toEqual([0]);
  });
});

describe('the project that governs a change', () => {
  const marker = { name: 'marker', pattern: /project\.txt\0/g };
  const marked = ['b', 'a', 'a/deep', 'tests/x', 'c/fixture', 'contests'];
  let repo;
  beforeAll(() => {
    repo = repoWith({
      ...Object.fromEntries(marked.map((folder) => [`${folder}/project.txt`, folder])),
      ...Object.fromEntries(['a/deep/in', 'c', 'd'].map((folder) => [`${folder}/package.json`, '{}'])),
      'd/not-project.txt': '',
    }).branch('topic');
  });

  const root = (folder, request, confirm) =>
    open(repo, (change) => rootOf(change, change.head, { ...marker, confirm }), {
      directory: join(repo.dir, folder),
      ...request,
    });

  afterEach(() => repo.git('clean', '-fq'));

  test('is the nearest above, and never a sample or a like name', async () => {
    expect([await root('a/deep/in'), await root('c'), await root('d')]).toEqual(['a/deep', undefined, undefined]);
    expect(await root('a/deep/in', {}, (_, path) => path === 'a/project.txt')).toBe('a');
  });

  test('or else the one below that the change touches, or the first', async () => {
    expect(await root('')).toBe('a');
    repo.write({ 'contests/new.txt': '', 'tests/x/new.txt': '' });
    expect(await root('')).toBe('contests');
  });

  test('and several are refused', async () => {
    await expect(root('', { all: true })).rejects.toThrow('a and a/deep and b and contests each have');
    repo.write({ 'b/new.txt': '', 'contests/new.txt': '' });
    await expect(root('')).rejects.toThrow(
      'b and contests each have their own marker. Judge each folder by itself, with -C or working-directory.',
    );
    repo.write({ 'project.txt': '' });
    expect(await root('')).toBe('');
  });
});

test('each kind of project file makes a folder a project of its own', async () => {
  const names = [
    ...['.github/gatehouse.yml', '.engineer/manifest.yml', '.atdd-pipeline.json', 'package.json', 'pyproject.toml'],
    ...['setup.py', 'go.mod', 'Cargo.toml', 'pom.xml', 'build.gradle', 'build.gradle.kts', 'Gemfile', 'composer.json'],
  ];
  const repo = repoWith(Object.fromEntries(names.map((name, at) => [`p${at}/${name}`, ''])));
  const request = { all: true, platform: { head: repo.head } };
  const scopeIn = (at) => open(repo, ({ scope }) => scope, { ...request, directory: join(repo.dir, `p${at}`) });
  expect(await Promise.all([...names.keys()].map(scopeIn))).toEqual(names.map((_, at) => `p${at}`));
});
