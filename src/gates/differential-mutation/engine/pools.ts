import { availableParallelism } from 'node:os';
import { CannotCheck } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { runChild } from '../../../scratch/child.js';
import type { Tree } from '../../../scratch/tree.js';
import { lastLines, OutOfTime, type Site, siteOf, Unsupported } from './lane.js';
import { Pool } from './pool.js';
import { isInstalled, type Project } from './projects.js';
import { RUNNERS } from './runners.js';

/** Starts the test processes of a tree's projects, for one project at a time. */
export class Pools {
  readonly #built = new Set<string>();
  readonly #byCommand = new Set<Project>();
  #current?: { project: Project; ready: Promise<Pool>; started: Pool[] };

  constructor(
    private readonly context: GateContext,
    private readonly tree: Tree,
    private readonly shared: Omit<Site, 'cwd'>,
  ) {}

  async of(project: Project): Promise<Pool> {
    if (this.#current?.project !== project) {
      const started: Pool[] = [];
      this.#current = { project, started, ready: this.close().then(() => this.#start(project, started)) };
    }
    return this.#current.ready;
  }

  /** From now on, each of the project's mutants gets a run of its test command. */
  fallBack(project: Project): Promise<Pool> {
    this.#byCommand.add(project);
    return this.close().then(() => this.of(project));
  }

  async close(): Promise<void> {
    const started = this.#current?.started ?? [];
    this.#current = undefined;
    await Promise.all(started.map((pool) => pool.close()));
  }

  async #start(project: Project, started: Pool[]): Promise<Pool> {
    const { change, policy, progress } = this.context;
    if (!isInstalled(change.root, project)) {
      throw new CannotCheck(
        `${project.runner} is not installed in ${project.folder || 'the repository'}/node_modules. Install the project's packages first.`,
      );
    }
    const site = siteOf(project, this.tree, this.shared);
    await this.#build(project, site);
    const open = async (isCommand: boolean): Promise<Pool> => {
      const pool = new Pool(project, isCommand, this.tree, site, policy.mutation.workers ?? availableParallelism());
      started.push(pool);
      await pool.start();
      return pool;
    };
    const isCommand = project.isWrapped || !RUNNERS.has(project.runner ?? 'command') || this.#byCommand.has(project);
    return open(isCommand).catch((error: unknown) => {
      if (!(error instanceof Unsupported) || this.#current?.started !== started) throw error;
      progress(`Running the whole test command for each mutant, since ${error.message}`);
      this.#byCommand.add(project);
      return open(true);
    });
  }

  /** Mutants are switched on at run time, so one build serves them all. */
  async #build({ folder, builds }: Project, { cwd, env, deadline }: Site): Promise<void> {
    for (const command of builds) {
      const key = `${folder} ${command}`;
      if (this.#built.has(key)) continue;
      const timeout = Math.max(0, deadline() - performance.now());
      const { status, timedOut, stdout, stderr } = await runChild(command, [], { cwd, env, shell: true, timeout });
      if (timedOut) throw new OutOfTime();
      this.#built.add(key);
      // It may be a check that rejects our probes. If it was a build that the tests need, they will show it.
      if (status !== 0) this.context.progress(`Going on, though "${command}" failed: ${lastLines(stdout + stderr)}`);
    }
  }
}
