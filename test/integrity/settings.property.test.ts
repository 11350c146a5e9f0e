import fc from 'fast-check';
import { runs } from '../support/fuzz.js';
import { pullRequest } from '../support/repo.js';

const NAMES = [
  'jest.config.js',
  'vite.config.ts',
  'pyproject.toml',
  'pom.xml',
  'build.gradle',
  'Makefile',
  '.coveragerc',
];
const PIECES = [
  'exclude',
  'include',
  'omit',
  'lines',
  'test',
  '[tool.pytest]',
  '--ignore',
  '<exclude>',
  '90',
  'a/*',
  ...'[]{}()<>:="\'#\\ \n\n',
];

test('settings that are only saved another way are never narrower, whatever they hold', async () => {
  const file = fc.tuple(
    fc.constantFrom(...NAMES),
    fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }),
  );
  const property = fc.asyncProperty(fc.array(file, { minLength: 100, maxLength: 100 }), async (files) => {
    const texts = files.map(([name, pieces], index) => [`p${index}/${name}`, pieces.join('')]);
    const saved = texts.map(([path, text]) => [path, `\ufeff${text.replaceAll('\n', '\r\n')}`]);
    const { gate } = await pullRequest(Object.fromEntries(texts), Object.fromEntries(saved)).check('test-integrity');
    expect(gate).toMatchObject({ verdict: 'skipped', findings: [] });
  });
  await fc.assert(property, { ...runs(1), endOnFailure: true });
});
