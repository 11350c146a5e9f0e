import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { CannotCheck } from '../finding.js';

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

const ENVIRONMENT = { GIT_NO_REPLACE_OBJECTS: '1', GIT_LITERAL_PATHSPECS: '1', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
}

export class GitFailure extends CannotCheck {}

export function startGit(cwd: string, args: string[], env?: GitOptions['env']): ChildProcessWithoutNullStreams {
  const child = spawn('git', [...SETTINGS, ...args], { cwd, env: { ...process.env, ...ENVIRONMENT, ...env } });
  // A closed pipe means that git ended, which its exit status reports.
  child.stdin.on('error', () => {});
  return child;
}

export function git(cwd: string, args: string[], { input, env }: GitOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = startGit(cwd, args, env);
    const output: Buffer[] = [];
    const errors: Buffer[] = [];
    child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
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
export async function gitAnswer(cwd: string, args: string[]): Promise<string | undefined> {
  try {
    return (await git(cwd, args)).trim();
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

export function resolveCommit(cwd: string, revision: string): Promise<string | undefined> {
  return gitAnswer(cwd, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}

/** The fields of `-z` output. */
export function fields(output: string): string[] {
  return output.split('\0').slice(0, -1);
}
