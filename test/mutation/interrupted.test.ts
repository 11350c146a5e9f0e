import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { scratch } from '../support/repo.js';
import { JEST, project } from './project.js';

async function until(condition) {
  while (!condition()) await setTimeout(50);
}

/** A process that has ended may stay listed until it is collected. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync(`/proc/${pid}`) || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('an interrupted run', () => {
  test.each(['SIGINT', 'SIGKILL'])('leaves no process, no folder and no edit after %s', async (signal) => {
    const [temp, note] = [scratch(), join(scratch(), 'pids')];
    const repo = await project(JEST, {
      'a.js': 'exports.f = (n) => n * 3;\n',
      'a.test.js': `test('t', () => {
        const fs = require('fs');
        require('./a').f(1);
        fs.writeFileSync('a.js', 'overwritten');
        const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
        fs.writeFileSync(${JSON.stringify(`${note}.draft`)}, JSON.stringify([process.pid, child.pid]));
        fs.renameSync(${JSON.stringify(`${note}.draft`)}, ${JSON.stringify(note)});
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      });`,
    });
    const args = [resolve('dist/gatehouse.js'), 'check', 'differential-mutation', '--all', '--update'];
    const env = { ...process.env, TMPDIR: temp, TEMP: temp, NODE_DISABLE_COMPILE_CACHE: '1' };
    const gate = spawn(process.execPath, args, { cwd: repo.dir, env, stdio: 'ignore' });
    await until(() => existsSync(note) || gate.exitCode !== null);
    const pids = JSON.parse(readFileSync(note, 'utf8'));
    expect([pids.map(isRunning), readdirSync(temp).length]).toEqual([[true, true], 1]);

    gate.kill(signal);
    await until(() => !pids.some(isRunning) && readdirSync(temp).length === 0);
    expect(repo.git('status', '--short', '--ignored')).toBe('!! node_modules');
  });
});
