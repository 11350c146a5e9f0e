import { conventionalRole } from '../../src/code/roles.js';

const PATHS = {
  production: [
    'core/src/main/java/shop/test/Sample.java',
    'src/commonMain/kotlin/AbTest.kt',
    'app/models/lab_test.rb',
    'app/Models/LabTest.php',
    'lib/build/compile.js',
    'src/dist/a.js',
    'packages/build/index.js',
    'tools/build/src/a.js',
    'src/it/messages.ts',
    'shop/conf.py',
  ],
  test: [
    'core/src/testFixtures/java/Carts.java',
    'src/jmh/java/Speed.java',
    'benches/parse.rs',
    'src/menu.test.helpers.tsx',
    'test/fixtures/src/main/java/A.java',
    'spec/dummy/app/models/a.rb',
    'src/main/window.test.ts',
  ],
  other: ['docs/conf.py', 'doc/source/conf.py', 'setup.py'],
  foreign: ['dist/src/a.js', 'web/build/a.js', 'lib/dist/a.js', 'coverage/lcov-report/sorter.js'],
};

test.each(Object.entries(PATHS))('%s code is told by its path', (role, paths) => {
  expect(paths.filter((path) => conventionalRole(path) !== role)).toEqual([]);
});
