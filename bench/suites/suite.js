import { join } from 'node:path';
import { action, bareNode, cli } from '../contenders.js';
import { feature, MANIFEST } from '../dae-feature.js';
import { layeredProject } from '../layered-project.js';
import { commit, pullRequest, write } from '../repository.js';

const GATES = ['handoff-gate', 'ontology-check', 'arch-fitness', 'crap-diff', 'test-integrity'];

const TESTS = {
  typescript: (n) => [`test/part${n}.test.ts`, `test('part ${n}', () => {\n  expect(price(${n})).toBe(1);\n});\n`],
  python: (n) => [`tests/test_part${n}.py`, `def test_part${n}():\n    assert price(${n}) == 1\n`],
  java: (n) => [
    `test/Part${n}Test.java`,
    `class Part${n}Test {\n  @Test void adds() { assertEquals(1, price(${n})); }\n}\n`,
  ],
};

/** Every line that holds a `return` has run. */
function lcovOf(files) {
  const sections = Object.entries(files).map(([path, text]) => {
    const lines = text.split('\n').flatMap((line, index) => (line.includes('return') ? `DA:${index + 1},1\n` : []));
    return lines.length ? `SF:${path}\n${lines.join('')}end_of_record\n` : '';
  });
  return sections.join('');
}

/** A DAE delivery with twenty changed source files, five new test files and a coverage report of the whole project. */
export default function* cases({ scratch, wanted }) {
  for (const [language, testOf] of Object.entries(TESTS)) {
    for (const size of [100, 10_000]) {
      const name = `all static gates, 20 files of ${size.toLocaleString('en')} in ${language}`;
      if (!wanted(name)) continue;
      const { base, head } = layeredProject(language, size);
      const { slug, built, reviews } = feature(1);
      const edited = Object.entries(head).map(([path, text]) => [path, text.replace('count > 0', 'count > 99')]);
      const changed = Object.fromEntries([...edited, ...[1, 2, 3, 4, 5].map(testOf)]);
      const settled = { ...base, '.engineer/manifest.yml': MANIFEST, '.gitignore': 'coverage\n' };
      const dir = pullRequest(join(scratch, `${language}-${size}`), settled, { ...built, ...changed }, slug);
      commit(dir, reviews);
      write(dir, { 'coverage/lcov.info': lcovOf({ ...base, ...changed }) });
      // One import breaks the layers.
      const isRight = ({ gates }) => gates.map(({ verdict }) => verdict).join() === 'pass,pass,fail,pass,pass';
      const all = action(dir, 'suite', { inputs: { gates: GATES.join(' ') }, fails: true });
      yield { name, runs: 5, contenders: [cli(dir, GATES, isRight), all, bareNode] };
    }
  }
}
