import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dump, load } from 'js-yaml';
import { repoWith } from '../support/repo.js';

const pages = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md'].concat(
  readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
);
const textOf = (page) => readFileSync(page, 'utf8');
const proseOf = (page) => textOf(page).replace(/^( *`{3,})[\s\S]*?^\1$/gm, '');

const examples = pages.flatMap((page) =>
  [...textOf(page).matchAll(/^ *```ya?ml\n([\s\S]*?)^ *```$/gm)].map(([, text], index) => ({
    name: `${page}, example ${index + 1}`,
    text,
    data: load(text),
  })),
);
const isWorkflow = ({ data }) => Array.isArray(data) || 'jobs' in data;
const fileOf = ({ text }) => /^ *# (\S+\.\w+)\s/.exec(text)?.[1] ?? '.github/gatehouse.yml';

test.each(examples.filter(isWorkflow))('$name is a valid workflow', ({ data }) => {
  const wrapped = { on: 'pull_request', jobs: { example: { 'runs-on': 'ubuntu-latest', steps: data } } };
  const workflow = Array.isArray(data) ? wrapped : data;
  const { status, stdout, error } = spawnSync('actionlint', ['-'], { input: dump(workflow), encoding: 'utf8' });
  expect({ status, stdout, error }).toEqual({ status: 0, stdout: '' });

  for (const step of Object.values(workflow.jobs).flatMap((job) => job.steps ?? [])) {
    const folder = /^OWNER\/gatehouse(.*)@v1$/.exec(step.uses)?.[1];
    if (folder === undefined) continue;
    const { inputs } = load(textOf(`.${folder}/action.yml`));
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
  }
});

test.each(examples.filter((example) => !isWorkflow(example)))('$name holds valid settings', async (example) => {
  const { gate, findings } = await repoWith({ [fileOf(example)]: example.text }).check('test-integrity', '--all');
  expect(gate.verdict === 'error' ? gate.reason : '').toBe('');
  expect(findings.filter(({ message }) => message.includes('names no rule'))).toEqual([]);
});

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
