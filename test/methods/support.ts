import { expectWording, overview } from '../process/wording.js';
import { repoWith } from '../support/repo.js';

export const POLICY = '.github/gatehouse.yml';

/** A module of that many lines. */
export const code = (lines, name = 'value') =>
  Array.from({ length: lines }, (_, index) => `export const ${name}${index} = ${index};\n`).join('');

/** As an editor on Windows saves them. */
export const windows = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]));

/**
 * One repository for many pull requests. Each starts from `files` plus `base`, on `target`. A commit is
 * `[message, files]`, where `files` may be a function of the repository.
 */
export function project(files) {
  let repo;
  let start;
  beforeAll(() => {
    repo = repoWith(files);
    start = repo.head;
  });
  const open = ({ base, target = 'main', branch = 'topic', commits = [], uncommitted = {} }) => {
    repo.git('checkout', '-qf', '-B', target, start);
    for (const each of [base ?? []].flat()) repo.commit(each);
    repo.git('checkout', '-q', '-B', branch);
    for (const [message, changes] of commits)
      repo.commit(typeof changes === 'function' ? changes(repo) : changes, message);
    return repo.write(uncommitted);
  };
  const judge = async (pull) => {
    const result = await open(pull).check(
      'handoff-gate',
      'ontology-check',
      ...(pull.args ?? ['--base', pull.target ?? 'main']),
    );
    if (pull.uncommitted) repo.git('clean', '-qfd');
    const [handoff, ontology] = ['handoff-gate', 'ontology-check'].map((name) =>
      result.report.gates.find(({ gate }) => gate === name),
    );
    return { ...result, handoff, ontology, messages: result.findings.map(({ message }) => message).join('\n') };
  };
  /** Rows are `[title, pull request, findings, words of a message?]`. */
  const cases = (rows) =>
    test.each(rows.map(([title, pull, expected, words = '']) => [title, pull, expected, words]))(
      '%s',
      async (_, pull, expected, words) => {
        const { found, code, messages, findings, handoff, ontology } = await judge(pull);
        expect({ found, code }).toEqual({
          found: expected,
          code: Number(expected.some((each) => each.startsWith('error'))),
        });
        expect(messages).toContain(words);
        // A file that neither gate can read is worded alike by both.
        const distinct = new Map(findings.map((each) => [JSON.stringify(each), each]));
        expectWording([...distinct.values()], overview(handoff), overview(ontology));
      },
    );
  return { open, judge, cases };
}
