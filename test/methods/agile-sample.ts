export const SPRINT = 'docs/agents/sprint1';

const document = (type, body, more = '') => `---\ntype: ${type}\n${more}---\n${body}`;
const headings = (...titles) => titles.map((title) => `## ${title}\n`).join('');

export const STORIES = document(
  'stories',
  `### S1-01 — fee\n### S1-02 — cap\nUnlike S0-07, it is capped.\n${headings('Sprint goal', 'Sprint demo', 'Definition of Done', 'Out of scope', 'User stories', 'Story dependency graph')}`,
);
export const SPRINT_PLAN = document(
  'sprint-plan',
  `## Waves\n| Wave | Stories |\n|---|---|\n| 1 | S1-01 |\n| 2 | S1-02 |\n${headings('Sprint goal', 'Critical path', 'Cross-cutting gates')}\`\`\`\nexit 1\n\`\`\`\n`,
  'stage: "2"\n',
);

export const block = (role, rows = {}, { task = 'S1-01', attempt = 1, status = 'ok' } = {}) =>
  `## ${task} · attempt ${attempt} · ${role} · 2026-01-01T00:00:00Z\nstatus: ${status}\n### Result\n| Check | Status | Detail |\n` +
  Object.entries(rows)
    .map(([name, result]) => `| \`test::${name}\` | ${result} | |\n`)
    .join('');

/** A story with two tasks of one test each. The blocks of red and green have 6 lines, the others 4. */
export function story(id, name) {
  const folder = `${SPRINT}/${id.toLowerCase()}-${name}`;
  const paths = Object.fromEntries(
    ['tasks', 'validate', 'plan', 'plan-ready', 'output'].map((each) => [
      each.replace('plan-', ''),
      `${folder}/${each}.md`,
    ]),
  );
  const file = `test/${name}.test.js`;
  const boxes = (mark) =>
    `## T1 — one\n- [${mark}] \`${file}::is due\` — a late book\n## T02 — two\n- [${mark}]\n  \`${file}::is_free\` — on time\n`.replace(
      ']\n ',
      '] On time:\n ',
    );
  const both = (result) => ({ 'is due': result, is_free: result });
  const [red, scaffold, green, review] = [
    ['red-worker', both('FAIL')],
    ['scaffolder'],
    ['green-worker', both('PASS')],
    ['structural-reviewer'],
  ].map(([role, rows]) => block(role, rows, { task: id }));
  const planned = {
    [paths.tasks]: document('tasks', '## T1 — one\n## T2 — two\n'),
    [paths.validate]: document('validate', `${headings('Pre-flight', 'Final sign-off')}- [ ] Looked at\n`),
    [paths.plan]: document('plan', boxes(' ')),
  };
  const tests = {
    [file]: `test('is due', () => {\n  expect(${name}(1)).toBe(1);\n});\ntest('is_free', () => {\n  expect(${name}(0)).toBe(0);\n});\n`,
  };
  const done = {
    ...tests,
    [`src/${name}.js`]: `export const ${name} = (days) => days;\n`,
    [paths.ready]: document('plan-ready', boxes('x')),
    [paths.output]: red + scaffold + green + review,
  };
  return { paths: { ...paths, test: file }, planned, tests, done, red, scaffold, green, review };
}

export const fee = story('S1-01', 'fee');
export const cap = story('S1-02', 'cap');
export const PLANNED = {
  [`${SPRINT}/stories.md`]: STORIES,
  [`${SPRINT}/plan.md`]: SPRINT_PLAN,
  ...fee.planned,
  ...cap.planned,
};

/** The clock runs backwards. */
export const log = (...lines) => ({
  [`${SPRINT}/execution.log`]: lines.map((line, index) => `2026-01-01T00:00:${59 - index}Z ${line}\n`).join(''),
});
