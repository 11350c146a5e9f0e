import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { CannotCheck } from '../finding.js';
import { entrust } from './keeper.js';

export interface ChildOptions {
  cwd: string;
  /** Laid over our environment, from which credentials are gone. */
  env?: NodeJS.ProcessEnv;
  /** Run `command` as a line of the system's shell. */
  shell?: boolean;
  /** Open a channel for `process.send` and `message` events. */
  ipc?: boolean;
  /** After this many milliseconds it is stopped. */
  timeout?: number;
}

export interface Ending {
  /** Null when a signal ended it. */
  status: number | null;
  timedOut: boolean;
  /** The last `OUTPUT_LIMIT` characters of each. Have large results written to a file. */
  stdout: string;
  stderr: string;
}

export interface Child {
  process: ChildProcess;
  /** Rejects only when the program could not be started. */
  ended: Promise<Ending>;
  /** Ends it and whatever it started. */
  stop: () => void;
}

const OUTPUT_LIMIT = 2 ** 20;
/** How long a process that left the group may keep the output open. */
const DRAIN_MILLISECONDS = 500;

/** The runner's own variables hold tokens, name the files that steer later steps, or lead to the real checkout. */
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_|GITHUB_|GH_|RUNNER_|GIT_|SSH_AUTH_SOCK$|SSH_ASKPASS$|INIT_CWD$|(OLD)?PWD$)/i;

/** Our environment without the token, under any name. */
export function safeEnvironment(): NodeJS.ProcessEnv {
  const variables = Object.entries(process.env) as [string, string][];
  const tokens = variables
    .filter(([name, value]) => WITHHELD.test(name) && /TOKEN$/i.test(name) && value.length >= 8)
    .flatMap(([, token]) => [token, Buffer.from(`x-access-token:${token}`).toString('base64')]);
  return Object.fromEntries(
    variables.filter(([name, value]) => !WITHHELD.test(name) && !tokens.some((token) => value.includes(token))),
  );
}

/** An empty value makes git forget the helpers and headers that its configuration files gave. */
const NO_GIT_CREDENTIALS = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_CONFIG_COUNT: '2',
  GIT_CONFIG_KEY_0: 'credential.helper',
  GIT_CONFIG_VALUE_0: '',
  GIT_CONFIG_KEY_1: 'http.extraheader',
  GIT_CONFIG_VALUE_1: '',
};

/** Starts a program that is handed no credential and does not outlive us. */
export function startChild(command: string, args: string[], options: ChildOptions): Child {
  const { cwd, env, shell, ipc, timeout } = options;
  const child = spawn(command, args, {
    cwd,
    shell,
    env: { ...safeEnvironment(), ...NO_GIT_CREDENTIALS, ...env },
    detached: process.platform !== 'win32',
    windowsHide: true,
    stdio: ipc ? ['ignore', 'pipe', 'pipe', 'ipc'] : ['ignore', 'pipe', 'pipe'],
  });
  const { pid } = child;
  const release = pid === undefined ? undefined : entrust(pid);
  let isOver = pid === undefined;
  const stop = (): void => {
    if (!isOver) endGroup(pid as number);
  };
  const ending: Ending = { status: null, timedOut: false, stdout: '', stderr: '' };
  const expire = (): void => {
    ending.timedOut = true;
    stop();
  };
  let timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text: string) => {
      ending[name] = (ending[name] + text).slice(-OUTPUT_LIMIT);
    });
  }
  child.on('exit', () => {
    // Windows has no groups, and may already have given the id to another process.
    if (process.platform !== 'win32') stop();
    isOver = true;
    release?.();
    clearTimeout(timer);
    timer = setTimeout(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()), DRAIN_MILLISECONDS);
  });
  const ended = new Promise<Ending>((resolve, reject) => {
    child.on('close', (status) => resolve({ ...ending, status }));
    child.on('error', (error) => {
      // Otherwise a message was sent to a child that has ended, which `close` reports.
      if (pid === undefined) reject(new CannotCheck(`${command} could not be started (${error.message}).`));
    });
  }).finally(() => clearTimeout(timer));
  return { process: child, ended, stop };
}

export function runChild(command: string, args: string[], options: ChildOptions): Promise<Ending> {
  return startChild(command, args, options).ended;
}

function endGroup(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)], { cwd: tmpdir() });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of the group is left.
  }
}
