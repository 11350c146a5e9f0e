import { createHash } from 'node:crypto';
import { fingerprint } from '../../src/process/agad/fingerprint.js';
import { storiesAt as agileStories } from '../../src/process/agile/layout.js';
import { ruleIds } from '../../src/process/atdd/issues.js';
import { reportOf } from '../../src/process/atdd/reports.js';
import { withChangeOf } from '../process/support.js';
import { repoWith } from '../support/repo.js';

const REPORT = `### #3 Paid - late – PASS
#### **#12** — UNVERIFIED · ui
# #4 — FAIL
##### #5 — FAIL
See ## #6 — FAIL
## #7 — FAILED
> - **Integration** ： atdd/cart/integration @  ABCDEF12345
The integration: x @ 1111111
Integration: x @ 123456
Integration:x@${'2'.repeat(65)}
1. Verdict:partial|fail
`;
const SPRINT = 'docs/agents/sprint1';
const FOLDERS = ['s1-02', 'S10-11B-fee', 'old-s1-03', 's1-04x2'];

let repo;
beforeAll(() => {
  repo = repoWith({
    'specs/cart/verify.md': REPORT,
    'app/src/b.js': 'b',
    'app/src/a/c.js': 'c',
    ...Object.fromEntries(FOLDERS.map((name) => [`${SPRINT}/${name}/tasks.md`, ''])),
    [`${SPRINT}/s1-05-notes.md`]: '',
  });
});
const inHead = (read) => withChangeOf(repo, ({ head }) => read(head), { all: true });

test("a verification's verdict, commit and scenarios are read from their own lines alone", async () => {
  expect(await inHead((head) => reportOf(head, { folder: 'specs/cart' }, 'verify.md', []))).toEqual({
    file: 'specs/cart/verify.md',
    verdict: { word: 'PARTIAL|FAIL', line: 11 },
    commit: 'abcdef12345',
    scenarios: new Map([
      [3, { word: 'PASS', line: 1 }],
      [12, { word: 'UNVERIFIED', line: 2 }],
    ]),
  });
});

test('business rules have one spelling', () => {
  expect(ruleIds('r1, R-012B FR-03 R-04th')).toEqual(['R-01', 'R-12b']);
});

test("a sprint's stories are the folders that open with an id, in order", async () => {
  const paths = [...FOLDERS, 's1-06'].map((name) => `${SPRINT}/${name}/tasks.md`);
  const stories = await inHead((head) => agileStories({ root: '' }, head, [...paths, `${SPRINT}/s1-05-notes.md`]));
  expect(stories.map(({ id }) => id)).toEqual(['S10-11b', 'S1-02']);
});

test('a fingerprint takes its paths in order, missing ones too', async () => {
  const walked =
    '["gone","missing"]["src","directory"]["src/a","directory"]["src/a/c.js",33188,1]c["src/b.js",33188,1]b';
  expect(await inHead((head) => fingerprint(head, 'app', ['src', 'gone']))).toBe(
    `sha256:${createHash('sha256').update(walked).digest('hex')}`,
  );
});
