/** The commands that lead from a fresh checkout to a coverage report, in the order in which they run. */
export interface Toolchain {
  packageManager: string;
  /** Absent where the project names none that we know. */
  testRunner?: string;
  /** Installs the package manager, where a GitHub runner lacks it. */
  bootstrap?: string;
  /** Installs the project's dependencies. */
  install: string;
  /** Builds a workspace, whose packages may import each other's output. */
  build?: string;
  /** Adds what `coverage` needs beyond the dependencies. */
  addition?: string;
  /** Runs the tests and writes the report. */
  coverage: string;
  /** Where that lands, from the project's folder. It may be a glob. */
  report: string;
  /** What the project must have for `coverage` to work, where no command can add it. It follows "needs". */
  needs?: string;
}

/** The files of a project's folder and of those above it, where a workspace keeps its lockfile and tools. */
export interface ProjectFiles {
  has: (name: string) => boolean;
  /** In the project's folder itself. */
  hasOwn: (name: string) => boolean;
  /** All of those names that are text, joined. */
  read: (...names: string[]) => Promise<string>;
  /** All of that name, nearest first. */
  parse: <T>(name: string, parse: (text: string, path: string) => T) => Promise<T[]>;
}
