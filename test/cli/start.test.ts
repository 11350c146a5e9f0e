import { spawnSync } from 'node:child_process';

test.each([
  ['cli', 'stderr', ''],
  ['action', 'stdout', '::error::'],
])('on a Node that is too old, the %s says so and does not pass', (entry, stream, prefix) => {
  const script = `delete process.getBuiltinModule; require('./dist/index.js').${entry}()`;
  expect(spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    [stream]: `${prefix}Gatehouse needs Node 20.19 or later, and this is ${process.version}.\n`,
  });
});
