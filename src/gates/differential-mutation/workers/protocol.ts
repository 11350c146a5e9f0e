// The files of this folder run in child processes, beside the project's code. They import only each other.

/** The global through which instrumented code reaches its tracer. */
export const TRACER = '__gatehouse__';
/** Stryker's name. It reaches the processes that a test starts. */
export const ACTIVE_MUTANT = '__STRYKER_ACTIVE_MUTANT__';

/** Its value in a run without a mutant, so that code which fails whenever it is set fails its control too. */
export const NO_MUTANT = '0.-1';

/** Names the file in which the processes of `node --test` list themselves. */
export const START_LIST = 'GATEHOUSE_STARTS';

/** In a failure that a busy machine may have caused. */
export const TIMED_OUT = /timed out|exceeded timeout|timeout of \d+ms exceeded/i;

/** Past one of these a mutant has run away. */
export interface Limits {
  /** Of the mutant itself. */
  hits: number;
  /** Function calls and turns of loops. */
  steps: number;
  milliseconds: number;
}

/** One run of one test file. */
export interface Job {
  file: string;
  /** Without it, every test. */
  tests?: string[];
  /** Of the survey's `parts`, only those that hold one of `tests` are loaded. */
  parts?: string[];
  mutant?: string;
  limits?: Limits;
  /** In a realm, meaning a global object, that has run nothing yet. */
  fresh?: boolean;
  /** Record which tests reach which mutants. */
  survey?: boolean;
}

export interface Reach {
  hits: number;
  /** Null when it is reached outside a test, so that every test may depend on it. */
  tests: string[] | null;
}

export interface Failure {
  test?: string;
  message: string;
}

export interface Outcome {
  /** The tests that ran, up to the first that failed. */
  ran: string[];
  failure?: Failure;
  ranAway?: boolean;
  /** The probes that fired. Absent when the process was lost. */
  probes?: number[];
  reach: Record<string, Reach>;
  steps: number;
  milliseconds: number;
  /** Of those, the time that passed inside tests, where the runner tells. */
  testMilliseconds?: number;
  realm: string;
  wasFresh: boolean;
  /** The realm holds state that a reload does not reset: a document, or packages that stay loaded. */
  keepsState?: boolean;
  /** It used no file, port, other process or clock, so another run cannot be in its way. */
  isSelfContained?: boolean;
  /** Where one "file" stands for many: those of them that declare tests, and no hook for the others. */
  parts?: string[];
  /** The failure may have come from an earlier run, or from a busy machine. */
  isDoubtful?: boolean;
  /** The realm can run nothing more. */
  isSpent?: boolean;
  /** Nor should its process. */
  isBloated?: boolean;
}

export type Request = { run: Job } | { related: string } | { close: true };

export interface Listing {
  /** Test files. */
  files: string[];
  /** The worker must be left to end by itself. */
  hasTeardown?: boolean;
  /** A new realm takes a new worker. */
  hasOneRealm?: boolean;
}

export type Reply = Listing | { unsupported: string } | { started: true } | { outcome: Outcome };

/** What a runner's worker is started with. */
export interface Setup {
  /** The tree. Test files are named relative to it. */
  root: string;
  /** A folder of the worker's own. */
  home: string;
  /** A folder that the workers share. */
  cache: string;
  /** From the project's test script. */
  args: string[];
}
