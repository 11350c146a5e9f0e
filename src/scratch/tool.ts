import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { assetPath } from '../assets.js';
import { CannotCheck } from '../finding.js';
import { runChild } from './child.js';
import { withFolder } from './keeper.js';

const INSTALL = 'npm ci --prefix . --ignore-scripts --legacy-peer-deps --prefer-offline --no-audit --no-fund';
const INSTALL_MILLISECONDS = 10 * 60_000;

/** Where tools stay between runs. */
export function cacheFolder(): string {
  const { GATEHOUSE_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(
    GATEHOUSE_CACHE || join(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || join(homedir(), '.cache'), 'gatehouse'),
  );
}

/** Installs `tools/<name>` from its lockfile on first use. Returns the folder that holds its `node_modules`. */
export function installTool(name: string, progress: (line: string) => void): Promise<string> {
  const read = (file: string): string => readFileSync(assetPath(`tools/${name}.${file}.json`), 'utf8');
  return installLocked(name, read('package'), read('lock'), progress);
}

/** The same, from the text of a `package.json` and of its lockfile. */
export async function installLocked(
  name: string,
  manifest: string,
  lock: string,
  progress: (line: string) => void,
): Promise<string> {
  const key = createHash('sha256').update(`${process.platform} ${process.arch} ${lock}`).digest('hex').slice(0, 16);
  const home = join(cacheFolder(), `${name}-${key}`);
  if (!existsSync(home)) {
    progress(`Installing ${name} into ${home}, once`);
    await installAt(home, manifest, lock).catch((error: Error) => {
      // Another run got there first.
      if (existsSync(home)) return;
      throw new CannotCheck(
        `${name} could not be installed into ${home}. That needs npm, its registry, and a folder that can be ` +
          `written, which GATEHOUSE_CACHE may name. ${error.message}`,
      );
    });
  }
  return realpathSync.native(home);
}

/** The folder appears whole or not at all. */
async function installAt(home: string, manifest: string, lock: string): Promise<void> {
  mkdirSync(cacheFolder(), { recursive: true });
  await withFolder(async (folder) => {
    const cwd = join(folder, 'tool');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), manifest);
    writeFileSync(join(cwd, 'package-lock.json'), lock);
    const { status, timedOut, stderr } = await runChild(INSTALL, [], {
      cwd,
      shell: true,
      timeout: INSTALL_MILLISECONDS,
    });
    if (status !== 0)
      throw new Error(timedOut ? 'npm did not finish.' : stderr.trim().split('\n').slice(0, 4).join(' '));
    renameSync(cwd, home);
  }, cacheFolder());
}
