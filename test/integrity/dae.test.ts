import { Repo, repoWith } from '../support/repo.js';

const SPEC = `# Fees

\`\`\`gherkin
Feature: Fees

Background:
  Given a shop

@AC-1
Scenario Outline: Charge
  When <who> buys <n> for <who>
  But nothing else
  Examples:
    | who | n |
    | Zoë | 1 |

Scenario: Refund
  Then the fee comes back
\`\`\`
`;

describe('gatehouse spec', () => {
  const step = (keyword, text, parameters = []) => ({ keyword, text, parameters });

  test('prints the IR of a file or a folder, however it is saved, outside a repository too', async () => {
    const folder = new Repo().write({ 'a/spec.md': SPEC, 'b.md': `\ufeff${SPEC.replaceAll('\n', '\r\n')}` });
    const { code, out } = await folder.run('spec', 'a');
    expect(JSON.parse(out)).toEqual({
      name: 'Fees',
      background: [step('Given', 'a shop')],
      scenarios: [
        {
          name: 'Charge',
          steps: [step('When', '<who> buys <n> for <who>', ['who', 'n', 'who']), step('But', 'nothing else')],
          examples: [{ who: 'Zoë', n: '1' }],
        },
        { name: 'Refund', steps: [step('Then', 'the fee comes back')], examples: [] },
      ],
    });
    expect([code, (await folder.run('spec', 'b.md')).out]).toEqual([0, out]);
  });

  test.each([
    [[], 'Name one spec'],
    [['gone.md'], 'gone.md: there is no such file'],
    [['prose.md'], 'prose.md: it has no `Feature:` line'],
    [['bare.md'], 'bare.md: it has no scenario'],
    [['wide.md'], 'wide.md:15: invalid Gherkin'],
  ])('refuses %j', async (args, message) => {
    const folder = new Repo().write({
      'bare.md': 'Feature: Fees\n',
      'prose.md': '# Fees\n',
      'wide.md': SPEC.replace('| 1 |', '| 1 | 2 |'),
    });
    expect(await folder.run('spec', ...args)).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
  });
});

describe('gatehouse impact', () => {
  const [spec, map] = ['features/001-fees/spec.md', 'features/001-fees/.build/impact-map.json'];
  // From Python's json.dumps(scenario, sort_keys=True).
  const MAP = JSON.stringify({
    scenario_hashes: { Charge: '9c0a2f67d9be', Refund: '0479c92812aa' },
    file_map: { 'src/charge.js': ['Charge'], 'src/refund.js': ['Refund'] },
  });
  const files = { '.gitignore': '.build/\n', [spec]: SPEC, [map]: MAP, 'src/charge.js': '1', 'src/refund.js': '2' };
  const [CHARGE, REFUND] = [`./${spec}:10 Charge\n`, `./${spec}:17 Refund\n`];
  let repo;
  beforeAll(() => {
    repo = repoWith(files).branch('topic');
  });
  beforeEach(() => {
    repo.git('clean', '-qfd');
    repo.write(files);
  });

  test.each([
    ['prose', { 'README.md': 'Fees' }, '', ''],
    ['a mapped file', { 'src/charge.js': '3' }, CHARGE, ''],
    ['a deleted file', { 'src/refund.js': null }, REFUND, ''],
    ['a scenario', { [spec]: SPEC.replace('comes back', 'returns') }, REFUND, ''],
    ['the background', { [spec]: SPEC.replace('a shop', 'a mall') }, CHARGE + REFUND, ''],
    ['a map from another scenario', { [map]: MAP.replace('0479c92812aa', '0') }, REFUND, ''],
    ['an unmapped file', { 'prices.json': '{}' }, 'ALL\n', 'no impact map names prices.json'],
    ['no map', { [map]: null }, 'ALL\n', 'no feature has'],
    ['a broken map', { [map]: '{"file_map": []}' }, 'ALL\n', 'it is not JSON with'],
    ['a broken spec', { [spec]: SPEC.replace('| 1 |', '| 1 | 2 |') }, 'ALL\n', 'invalid Gherkin'],
  ])('with %s', async (_, edits, out, why) => {
    expect(await repo.write(edits).run('impact')).toEqual({ code: 0, out, err: why && expect.stringContaining(why) });
  });

  test('gives the same list as JSON and in the details of the gate', async () => {
    const list = [{ spec, line: 10, scenario: 'Charge' }];
    expect(JSON.parse((await repo.write({ 'src/charge.js': '3' }).run('impact', '--format', 'json')).out)).toEqual(
      list,
    );
    expect((await repo.check('test-integrity', '--impact')).gate.details.impact).toEqual(list);
  });

  test('does not trust a map that the change brings', async () => {
    const { out, err } = await repo.write({ '.gitignore': '', 'src/charge.js': '3' }).run('impact');
    expect([out, err]).toEqual(['ALL\n', expect.stringContaining('the change edits it')]);
  });
});
