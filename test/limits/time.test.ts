import { POLICY } from '../support/markers.js';
import { pullRequest } from '../support/repo.js';
import { capped, holding } from './support.js';

const ENDLESS = 'node -e "setInterval(() => {}, 99)"';
const withPolicy = (policy, head) => pullRequest({ [POLICY]: JSON.stringify(policy) }, head);

test('a pattern', () => {
  const repo = withPolicy(
    { architecture: { forbidden_patterns: [{ pattern: '(a+)+b' }] } },
    { 'a.sh': 'a'.repeat(99) },
  );
  expect(capped(repo, 'arch-fitness')).toEqual({ code: 2, said: holding('did not finish in 3 seconds') });
});

test('a parser that has lost its way', () => {
  const repo = withPolicy({}, { 'a.kt': '/*'.repeat(20_000) }).write({ 'lcov.info': 'SF:a.kt\nend_of_record\n' });
  expect(capped(repo, 'crap-diff')).toEqual({ code: 1, said: holding('does not parse within the limit of 3 seconds') });
});

test('a test command', () => {
  const repo = withPolicy(
    { tests: { timeout: 1 } },
    { 'a.js': 'exports.a = 1;\n', 'a.test.js': "test('a', () => expect(require('./a').a).toBe(1));\n" },
  );
  expect(capped(repo, 'test-integrity', '--red-proof', ENDLESS)).toEqual({
    code: 2,
    said: holding('did not end within 1 seconds'),
  });
});

test('mutants', () => {
  const repo = withPolicy({ mutation: { command: ENDLESS, budget_seconds: 1 } }, { 'a.js': 'exports.a = () => 1;\n' });
  expect(capped(repo, 'differential-mutation')).toEqual({ code: 2, said: holding('The budget of 1 s ran out') });
});
