import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CannotCheck } from '../../../finding.js';
import type { Tree } from '../../../scratch/tree.js';
import { CONTACT, RAN_AWAY, WATCHED } from '../workers/probes.js';
import type { Job, Outcome } from '../workers/protocol.js';
import type { Project } from './projects.js';

/** Runs one job at a time. */
export interface Lane {
  /** The test file of its last job. */
  file?: string;
  /** Resolves to the project's test files, once it can take a job. */
  start: () => Promise<string[]>;
  /** The test files that import a source file. */
  related: (path: string) => Promise<string[]>;
  /** Loads a test file, where that makes later jobs quicker. */
  warmUp?: (file: string) => Promise<unknown>;
  run: (job: Job) => Promise<Outcome>;
  close: () => Promise<void>;
}

/** What the lanes of a project have in common. */
export interface Site {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** In `performance.now()`'s terms. */
  deadline: () => number;
  /** Probes that fired outside the realm of the tests. */
  ambient: Set<number>;
}

export function siteOf(project: Project, tree: Tree, shared: Omit<Site, 'cwd'>): Site {
  const cwd = join(tree.dir, project.folder);
  const PATH = [join(cwd, 'node_modules', '.bin'), tree.env.PATH].join(delimiter);
  const NODE_OPTIONS = [process.env, tree.env, project.env].map((env) => env.NODE_OPTIONS ?? '').join(' ');
  return { ...shared, cwd, env: { ...shared.env, ...tree.env, PATH, ...project.env, NODE_OPTIONS } };
}

export class OutOfTime extends Error {}

export class FailingTests extends CannotCheck {}

/** Our worker cannot drive this project's runner. */
export class Unsupported extends CannotCheck {}

/** The outcome of a run whose process hung or died. */
export function lostOutcome(hung: boolean, output: string): Outcome {
  const failure = { message: hung ? 'It did not finish.' : `The process ended. ${lastLines(output)}` };
  return { ran: [], failure, ranAway: hung, reach: {}, steps: 0, milliseconds: 0, realm: '', wasFresh: false };
}

export function lastLines(output: string): string {
  const lines = output.split('\n').filter((line) => line.trim() && !/^\s+at /.test(line));
  return lines.slice(-12).join('\n').slice(-1000);
}

/** Reads and removes what processes without a tracer of ours wrote down. */
export function takeTrace(
  file: string,
): Pick<Outcome, 'reach' | 'ranAway' | 'steps' | 'isSelfContained'> & { probes: number[] } {
  if (!existsSync(file)) return { probes: [], reach: {}, steps: 0 };
  const keys = readFileSync(file, 'utf8').split('\n');
  rmSync(file);
  const mutants = keys.filter((key) => key.startsWith('m'));
  return {
    probes: keys.filter((key) => /^\d+$/.test(key)).map(Number),
    reach: Object.fromEntries(mutants.map((key) => [key.slice(1), { hits: 1, tests: null }])),
    steps: keys.reduce((most, key) => (/^s\d+$/.test(key) ? Math.max(most, Number(key.slice(1))) : most), 0),
    ranAway: keys.includes(RAN_AWAY),
    isSelfContained: keys.includes(WATCHED) && !keys.includes(CONTACT),
  };
}
