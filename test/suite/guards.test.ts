import { pullRequest } from '../support/repo.js';

const judge = (base, head) => pullRequest(base, head).check('handoff-gate');

test('what steers agents is known by its whole name', async () => {
  const guards = {
    'the charter': ['CHARTER.md', 'a/charter.md'],
    'the code owners': ['CODEOWNERS', 'docs/CODEOWNERS'],
    "agents' instructions": ['CLAUDE.md', 'a/.cursorrules', '.github/copilot-instructions.md', '.github/agents/a.md'],
    "agents' instructions or hooks": ['a/.codex/config.toml'],
    'the git hooks': ['.githooks/pre-push', '.pre-commit-config.yaml', 'lefthook.yml', 'lefthook.yaml'],
    'settings that arch-fitness obeys once they are merged': ['.dependency-cruiser.json', 'a/.jscpd.json'],
    'the workflow that runs the gates': ['.github/workflows/ci.yaml', '.github/actions/ci/gates/action.yml'],
    'which code the gates take as generated': ['a/.gitattributes'],
  };
  const edits = Object.entries(guards).flatMap(([guard, paths]) => paths.map((path) => [path, guard]));
  const paths = edits.map(([path]) => path);
  const lookalikes = [
    ...paths.filter((path) => !/^\.github\/agents|\.codex|\.githooks|cruiser/.test(path)).map((path) => `${path}.old`),
    ...paths.filter((path) => !path.startsWith('a/')).map((path) => `x${path}`),
    ...['a/CODEOWNERS', 'x.codex/a', '.dependency-cruiser/a', 'node_modules/a/CLAUDE.md', 'a/node_modules/CLAUDE.md'],
  ];
  const files = (text) => Object.fromEntries([...paths, ...lookalikes].map((path) => [path, text]));
  const old = '# Gatehouse\nold linguist-vendored\n';
  const { findings } = await judge(
    { ...files(old), 'b/.gitattributes': old },
    {
      ...files(`${old}new linguist-generated\n`),
      'b/.gitattributes': `# More\n${old}`,
      '.github/workflows/new.yml': old,
    },
  );
  expect(findings.map(({ file, message, fix }) => [file, `${message} ${fix}`])).toEqual(
    edits
      .sort()
      .map(([path, guard]) => [path, `This change edits ${guard}. Have a person read the change to this file.`]),
  );
});

test('edits to what steers agents and runs the gates are pointed out', async () => {
  const base = {
    '.github/workflows/gates.yml': 'uses: OWNER/gatehouse@v1\n',
    '.github/workflows/docs.yml': 'name: docs\n',
    '.husky/pre-push': 'npm test\n',
    'CHARTER.md': 'Be careful.\n',
  };
  const { code, findings } = await judge(base, {
    '.github/workflows/gates.yml': 'name: nothing\n',
    '.github/workflows/docs.yml': 'name: pages\n',
    '.github/CODEOWNERS': '* @team\n',
    '.claude/settings.json': '{}\n',
    '.gitattributes': 'src/** linguist-generated\n',
    'web/.gitattributes': '* text=auto\n',
    '.husky/pre-push': null,
    '.jscpd.json': '{}\n',
    'CHARTER.md': null,
    'docs/old-rules.md': 'Be careful.\n',
    'web/AGENTS.md': 'Be quick.\n',
    'node_modules/x/AGENTS.md': 'Not ours.\n',
  });
  expect(code).toBe(0);
  expect(findings.map(({ severity, file, message }) => `${severity} ${file} ${message}`)).toEqual([
    "warning .claude/settings.json This change edits agents' instructions or hooks.",
    'warning .gitattributes This change edits which code the gates take as generated.',
    'warning .github/CODEOWNERS This change edits the code owners.',
    'warning .github/workflows/gates.yml This change edits the workflow that runs the gates.',
    'warning .husky/pre-push This change deletes the git hooks.',
    'warning .jscpd.json This change edits settings that arch-fitness obeys once they are merged.',
    'warning docs/old-rules.md This change edits the charter.',
    "warning web/AGENTS.md This change edits agents' instructions.",
  ]);
});

test('attributes that were saved as UTF-16 can be repaired', async () => {
  const text = '* text=auto\n';
  const { code, found } = await judge({ '.gitattributes': Buffer.from(text, 'utf16le') }, { '.gitattributes': text });
  expect([code, found]).toEqual([0, []]);
});
