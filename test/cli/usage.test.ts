import { readFileSync } from 'node:fs';
import { pullRequest, Repo, repoWith } from '../support/repo.js';

const repo = pullRequest({ 'README.md': 'a\n' }, { 'README.md': 'b\n' });

test('--version is the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await repo.run('--version')).toEqual({ code: 0, out: `${version}\n`, err: '' });
});

test('--help names every command and gate', async () => {
  const { code, out } = await repo.run('--help');
  expect(code).toBe(0);
  expect([...out.matchAll(/^ {2}(\S+)/gm)].map((match) => match[1])).toEqual([
    ...['check', 'init', 'status', 'spec', 'impact', 'explain'],
    ...['handoff-gate', 'ontology-check', 'arch-fitness', 'crap-diff', 'differential-mutation', 'test-integrity'],
  ]);
});

test("a command's help lists its options", async () => {
  const { code, out } = await repo.run('check', '-h');
  expect(code).toBe(0);
  expect(out).toContain('Usage: gatehouse check [GATE...] [options]');
  expect(out).toMatch(/--base REF +The branch or commit to compare with/);
});

test('with no command, the help goes to standard error', async () => {
  expect(await repo.run()).toEqual({ code: 2, out: '', err: expect.stringContaining('Usage: gatehouse COMMAND') });
});

test.each([
  [['chek'], 'There is no command "chek". Did you mean "check"?'],
  [['constructor'], 'There is no command "constructor".'],
  [['check', 'crap'], 'There is no gate "crap".'],
  [['check', 'arch-fitnes', '--format', 'json'], 'Did you mean "arch-fitness"?'],
  [['check', '--bse', 'main'], 'There is no option --bse. Did you mean "--base"?'],
  [['check', '--base'], 'argument missing'],
  [['check', '--format', 'xml'], '--format must be one of text, json'],
  [['check', '--policy', 'mine'], '--policy must be one of base, head, not "mine".'],
  [
    ['check', '--mutation-budget', 'abc'],
    'Bad value for "mutation-budget": mutation.budget_seconds must be a number, not "abc".',
  ],
  [['init', 'now'], 'Unexpected argument "now".'],
  [['explain', 'policy/loosend'], 'There is no rule "policy/loosend". Did you mean "policy/loosened"?'],
])('bad usage %j gives exit 2 and no report', async (args, message) => {
  expect(await repo.run(...args)).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

test('explain prints one rule, or lists them all', async () => {
  const one = await repo.run('explain', 'policy/loosened');
  expect(one.out).toMatch(/^policy\/loosened \(policy, error\)\n\nThe change loosens.*Evidence: git/s);
  const ids = (await repo.run('explain')).out.match(/^ {2}\S+/gm);
  expect(ids).toEqual(expect.arrayContaining(['  policy/invalid', '  arch/cycle']));
  expect(new Set(ids).size).toBe(ids.length);
});

test('a change with nothing to judge skips every gate and says why', async () => {
  const { code, report } = await repo.check();
  expect([code, report.schema, report.verdict]).toEqual([0, 1, 'skipped']);
  expect(report.gates.map(({ reason }) => /^(nothing to check|not set up): /.test(reason))).toEqual(
    Array(6).fill(true),
  );
});

test('-C works before and after the command', async () => {
  const elsewhere = new Repo();
  expect((await elsewhere.run('-C', repo.dir, 'check')).code).toBe(0);
  expect((await elsewhere.run('check', '-C', repo.dir)).code).toBe(0);
});

describe('what stops a run gives exit 2, its cause, and no stack trace', () => {
  const unrelated = () => {
    const other = repoWith({ a: '1' });
    other.git('checkout', '-q', '--orphan', 'island');
    return other.commit({ b: '2' });
  };
  const renamed = () => {
    const other = repoWith({ a: '1' });
    other.git('branch', '-m', 'work');
    return other;
  };

  test.each([
    ['no repository', () => new Repo(), [], 'is not a git repository. Run Gatehouse inside a clone.'],
    ['no such folder', () => repo, ['-C', 'absent'], 'absent does not exist.'],
    ['a file for a folder', () => repo, ['-C', 'README.md'], 'README.md does not exist.'],
    ['a missing base', () => repo, ['--base', 'gone'], 'The base "gone" is no branch or commit of this clone.'],
    [
      'no default branch',
      renamed,
      [],
      'There is no base to compare with: no origin/HEAD and no branch named main, master, trunk, develop. Name one with --base, or audit the whole tree with --all.',
    ],
    ['unrelated histories', unrelated, [], 'The base "main" shares no history with the change. Name another base.'],
  ])('%s', async (_, make, args, cause) => {
    const where = make();
    const { code, out, err } = await where.run('check', ...args);
    expect([code, err, out.trim().split('\n').length]).toEqual([2, '', 1]);
    expect(out).toContain(cause);
    const { report } = await where.check(...args);
    expect(report.gates.map(({ verdict, findings }) => [verdict, findings])).toEqual(Array(6).fill(['error', []]));
    expect(report.gates[2].details).toMatchObject({ files: 0 });
  });
});
