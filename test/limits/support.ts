import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { scratch } from '../support/repo.js';

const HEAP_MEGABYTES = 256;
/** Only a hang takes this long. */
const HANG_MILLISECONDS = 100_000;

export const MB = 2 ** 20;

/** `gatehouse check` from the bundle, with little memory. `said` holds each reason and each error. */
export function capped(repo, ...args) {
  const temp = scratch();
  const command = [`--max-old-space-size=${HEAP_MEGABYTES}`, resolve('dist/gatehouse.js'), 'check', '--format', 'json'];
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, [...command, ...args], {
    cwd: repo.dir,
    env: { ...process.env, TMPDIR: temp, TEMP: temp, NODE_DISABLE_COMPILE_CACHE: '1' },
    encoding: 'utf8',
    timeout: HANG_MILLISECONDS,
  });
  const noise = stderr.replace(/^gatehouse: .*\n/gm, '');
  expect({ signal, noise, leftBehind: readdirSync(temp) }).toEqual({ signal: null, noise: '', leftBehind: [] });
  const said = JSON.parse(stdout).gates.flatMap(({ verdict, reason, findings }) =>
    verdict === 'error'
      ? reason
      : findings.filter(({ severity }) => severity === 'error').map(({ file, message }) => `${file}: ${message}`),
  );
  return { code: status, said };
}

export const holding = (...texts) => texts.map((text) => expect.stringContaining(text));
