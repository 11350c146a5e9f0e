import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { CannotCheck, MEGABYTE } from '../finding.js';

/** About a million paths. */
const MAX_OUTPUT_BYTES = 128 * MEGABYTE;

/** Settings with which a user's configuration could hide a change or alter what we parse. */
const SETTINGS = [
  'core.fsmonitor=false',
  'core.ignoreStat=false',
  'core.checkStat=default',
  'core.untrackedCache=false',
  'core.splitIndex=false',
  'core.safecrlf=false',
  'diff.autoRefreshIndex=true',
  'log.showSignature=false',
  'color.ui=false',
].flatMap((setting) => ['-c', setting]);

const ENVIRONMENT = {
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_LITERAL_PATHSPECS: '1',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
  // git sets these for a hook. They would aim a command in a scratch clone at the user's own repository.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
}

/** git ran, and exited with an error. */
export class GitFailure extends CannotCheck {}

export function startGit(folder: string, args: string[], env?: GitOptions['env']): ChildProcessWithoutNullStreams {
  const child = spawn('git', ['-C', folder, ...SETTINGS, ...args], {
    // Windows looks for a program in the working directory first, and a change could commit a `git.exe`.
    cwd: dirname(process.execPath),
    env: { ...process.env, ...ENVIRONMENT, ...env },
  });
  // A closed pipe means that git ended, which its exit status reports.
  child.stdin.on('error', () => {});
  return child;
}

export function git(folder: string, args: string[], { input, env }: GitOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = startGit(folder, args, env);
    const output: Buffer[] = [];
    const errors: Buffer[] = [];
    let size = 0;
    child.stdout.on('data', (chunk: Buffer) => {
      output.push(chunk);
      size += chunk.length;
      if (size <= MAX_OUTPUT_BYTES) return;
      child.stdout.destroy();
      const limit = `${MAX_OUTPUT_BYTES / MEGABYTE} MB`;
      reject(new CannotCheck(`The repository is too large: git ${args[0]} lists more than the limit of ${limit}.`));
    });
    child.stderr.on('data', (chunk: Buffer) => errors.push(chunk));
    child.on('error', (error) => reject(new CannotCheck(`git could not be started (${error.message}). Install git.`)));
    child.on('close', (status) => {
      if (status === 0) resolve(Buffer.concat(output).toString());
      else reject(new GitFailure(`git ${args[0]} failed: ${Buffer.concat(errors).toString().trim()}`));
    });
    child.stdin.end(input);
  });
}

/** One line of output, or nothing where git's failure is itself the answer. */
export async function gitAnswer(folder: string, args: string[]): Promise<string | undefined> {
  try {
    return (await git(folder, args)).trim();
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

/** Safe for a user's text, which git cannot take for an option here. */
export function resolveCommit(folder: string, revision: string): Promise<string | undefined> {
  return gitAnswer(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}

/** The fields of `-z` output. */
export function fields(output: string): string[] {
  return output.split('\0').slice(0, -1);
}
