import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, hosting, openPull, sourced } from '../support/github.js';
import { TOKEN } from '../support/github-api.js';
import { repoWith, scratch } from '../support/repo.js';

async function judge(base, head, job = {}) {
  const origin = repoWith(base).branch('topic').commit(head);
  const github = await hosting(origin);
  const pull = openPull(github, origin);
  const clone = checkout(github, pull.sha);
  return { github, clone, ...(await sourced('suite', github, clone, { ...pull, ...job })) };
}

test('3,000 findings stay within every limit, and each place says how many it left out', async () => {
  const waiver = (_, at) => ({ rule: 'arch/layer', subject: `function number ${at}`, reason: 'Agreed' });
  const policy = JSON.stringify({ waivers: Array.from({ length: 3000 }, waiver) });
  const head = { '.github/gatehouse.yml': policy, 'run.sh': '', 'AGENTS.md': '' };
  const { code, outputs, commands, summary, github, log } = await judge({}, head);

  expect([code, outputs.verdict, outputs.errors, outputs.warnings]).toEqual([1, 'fail', '3000', '1']);
  expect(commands.map((line) => /\w+/.exec(line)[0])).toEqual([...Array(10).fill('error'), 'warning', 'notice']);
  expect(commands.at(-1)).toContain('2990 more findings have no annotation');
  expect(log.match(/^ {2}error /gm)).toHaveLength(3000);
  for (const [text, limit] of [
    [summary, 2 ** 20],
    [github.comments[0].body, 65_536],
  ]) {
    const shown = text.match(/<sub>policy\/loosened/g).length;
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    expect(text).toContain(`${3000 - shown} more are left out`);
  }
});

// Windows has no such file names.
(process.platform === 'win32' ? test.skip : test)(
  'a file name makes no command, and the token goes nowhere',
  async () => {
    const folder = `a,b%0A\n::error::forged ##[error]forged ${TOKEN}`;
    const env = { GITHUB_TOKEN: 'another', ACTIONS_RUNTIME_TOKEN: 'runtime', REMOTE: `https://x:${TOKEN}@host` };
    const job = { env, inputs: { 'sarif-file': 'out/gates.sarif' } };
    const result = await judge({}, { [`${folder}/AGENTS.md`]: '' }, job);

    expect(result.commands).toEqual([
      '::warning title=policy/guard-edited,file=a%2Cb%250A %3A%3Aerror%3A%3Aforged ##\\[error]forged ***/AGENTS.md,line=1' +
        "::This change edits agents' instructions.%0AFix: Have a person read the change to this file.",
    ]);
    const sarif = readFileSync(join(result.clone.dir, 'out/gates.sarif'), 'utf8');
    expect(JSON.parse(sarif).runs[0].results.map(({ ruleId }) => ruleId)).toEqual(['policy/guard-edited']);
    const everything = [result.log, result.summary, result.report, result.env, result.github.comments, sarif];
    expect(JSON.stringify(everything)).not.toContain(TOKEN);
    expect(Object.keys(result.env).filter((name) => /^INPUT_|^(GITHUB|ACTIONS)_.*TOKEN$/.test(name))).toEqual([]);
  },
);

test('a SARIF file that cannot be written is an error with no stack trace', async () => {
  const { code, commands, log } = await judge({ out: 'a file' }, {}, { inputs: { 'sarif-file': 'out/gates.sarif' } });
  expect([code, commands]).toEqual([2, [expect.stringMatching(/^::error.*could not write its report::.*out/)]]);
  expect(log).not.toMatch(/^\s+at /m);
});

test('no input leads through a link in the checkout', async () => {
  const origin = repoWith({}).branch('topic').commit({ 'docs/a.md': '' });
  const github = await hosting(origin);
  const pull = openPull(github, origin);
  const [clone, outside] = [checkout(github, pull.sha), scratch()];
  symlinkSync(outside, join(clone.dir, 'out'));
  symlinkSync('docs', join(clone.dir, 'web'));
  for (const [input, value, link] of [
    ['sarif-file', 'out/new/gates.sarif', 'out'],
    ['working-directory', 'web', 'web'],
  ]) {
    const job = { ...pull, inputs: { [input]: value, comment: 'never' } };
    const { code, commands } = await sourced('test-integrity', github, clone, job);
    expect([code, commands]).toEqual([2, [expect.stringContaining(`::${link} is a symbolic link`)]]);
  }
  expect(readdirSync(outside)).toEqual([]);
});
