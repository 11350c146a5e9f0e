import { testsOf } from '../../src/code/testing/discover.js';
import { withChange } from '../../src/suite/run.js';
import { pullRequest } from '../support/repo.js';
import { LANGUAGES } from './languages.js';

const languages = Object.entries(LANGUAGES);
const sample = ({ file, test, skipped, equal, comment }, gap) =>
  file(
    test(gap ? 'renamed' : 'first', `${gap ? `${comment('why')}\n` : ''}${equal(2, `fee(${gap}1)`)}`),
    skipped('second', equal(gap ? 5 : 4, 'fee(2)')),
  );
const files = (gap) => Object.fromEntries(languages.map(([, each]) => [each.path('fee'), sample(each, gap)]));

test('tests are found with their state, and a hash that only an edit of the code changes', async () => {
  const request = { directory: pullRequest(files(''), files(' ')).dir, gates: [], options: {}, progress() {} };
  const seen = await withChange(request, (change) =>
    Promise.all(
      languages.map(async ([id, { path }]) => {
        const [before, after] = [await testsOf(change.base, path('fee')), await testsOf(change.head, path('fee'))];
        return [id, after.map((each, index) => [each.state, each.assertions.length, each.hash === before[index].hash])];
      }),
    ),
  );
  const expected = [
    ['runs', 1, true],
    ['skipped', 1, false],
  ];
  expect(Object.fromEntries(seen)).toEqual({
    ...Object.fromEntries(languages.map(([id]) => [id, expected])),
    rust: [expected[0], ['manual', 1, false]],
  });
});
