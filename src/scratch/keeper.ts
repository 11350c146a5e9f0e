import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder, or the id of a process that leads a group. */
type Charge = string | number;

// No handler of ours runs after `kill -9`, but our end of a pipe always closes. This program waits for that.
const KEEPER = `
const charges = new Set();
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => { const [verb, charge] = JSON.parse(line); charges[verb](charge); })
  .on('close', () => {
    for (const pid of charges) {
      if (typeof pid !== 'number') continue;
      if (process.platform === 'win32') require('node:child_process').spawnSync('taskkill', ['/T', '/F', '/PID', pid]);
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
    for (const folder of charges) {
      if (typeof folder === 'string') require('node:fs').rmSync(folder, { recursive: true, force: true, maxRetries: 9 });
    }
  });`;

let keeper: Socket | undefined;

function startKeeper(): Socket {
  const child = spawn(process.execPath, ['-e', KEEPER], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH },
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.unref();
  return (child.stdin as Socket).on('error', () => {}).unref();
}

/** Has a process group ended, or a folder removed, however we end. Returns the function that calls that off. */
export function entrust(charge: Charge): () => void {
  const tell = (verb: 'add' | 'delete'): void => {
    keeper ??= startKeeper();
    keeper.write(`${JSON.stringify([verb, charge])}\n`);
  };
  tell('add');
  return () => tell('delete');
}

/** Lends an empty folder, which is removed afterwards even if we are killed. */
export async function withFolder<T>(use: (folder: string) => Promise<T>, parent = tmpdir()): Promise<T> {
  const folder = realpathSync.native(mkdtempSync(join(parent, 'gatehouse-')));
  const release = entrust(folder);
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 9 });
    release();
  }
}
