import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { CannotCheck } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { runChild } from '../../../scratch/child.js';
import { installTool } from '../../../scratch/tool.js';
import { type Tree, withTree } from '../../../scratch/tree.js';
import { withAgreedDirectives } from '../source/directives.js';
import type { State } from '../source/state.js';
import type { Subject } from '../source/subjects.js';
import type { Placed } from '../workers/instrumenter.js';
import { Crew } from './crew.js';
import { Instruments } from './instrument.js';
import { lastLines, OutOfTime, type Site, siteOf, takeTrace, Unsupported } from './lane.js';
import { findProjects, isInstalled, type Project } from './projects.js';

/** The runners that `workers/` can drive. */
const WORKERS: Project['runner'][] = ['jest', 'vitest', 'mocha'];

/** A snapshot written out with probes and mutants in it, and the processes that run its tests. */
export class Workshop {
  /** In `performance.now()`'s terms. Work that passes it ends with `OutOfTime`. */
  deadline = Infinity;
  readonly engines = new Set<string>();
  readonly instruments: Instruments;
  readonly #ambient = new Set<number>();
  readonly #built = new Set<string>();
  #crew?: { project: Project; ready: Promise<Crew>; started: Crew[] };

  private constructor(
    private readonly context: GateContext,
    readonly state: State,
    readonly projects: Project[],
    private readonly tree: Tree,
    private readonly tool: string,
  ) {
    this.instruments = new Instruments(state.snapshot, tree);
  }

  static async open<T>(context: GateContext, state: State, use: (workshop: Workshop) => Promise<T>): Promise<T> {
    const { change, policy, progress } = context;
    if (change.platform.refusesCode) throw new CannotCheck(change.platform.refusesCode);
    const projects = await findProjects(state.snapshot, change.scope, policy.mutation.command);
    const tool = await installTool('instrumenter', progress);
    return withTree(state.snapshot, async (tree) => {
      const workshop = new Workshop(context, state, projects, tree, tool);
      try {
        return await use(workshop);
      } finally {
        await workshop.#dismiss();
      }
    });
  }

  /** Adds probes to every script, and the mutants of the subjects. Meanwhile a runner that needs no build starts. */
  async prepare(subjects: Subject[], first: Project | undefined): Promise<Map<string, Placed[]>> {
    const { snapshot, scripts } = this.state;
    await Promise.all(scripts.map((path) => this.instruments.addProbes(path)));
    const files = [...new Set(subjects.map(({ path }) => path))].map(async (path) => ({
      path,
      text: (await withAgreedDirectives(this.context.change, snapshot, path)).text,
      subjects: subjects.filter((subject) => subject.path === path),
    }));
    // Whoever needs the crew gets the error.
    if (first && !first.builds.length) this.crewOf(first).catch(() => {});
    return files.length ? this.instruments.place(await Promise.all(files), this.tool, this.#env) : new Map();
  }

  /** One project is up at a time. */
  async crewOf(project: Project): Promise<Crew> {
    if (this.#crew?.project !== project) {
      const started: Crew[] = [];
      this.#crew = { project, started, ready: this.#dismiss().then(() => this.#hire(project, started)) };
    }
    return this.#crew.ready;
  }

  /** The scripts that any verdict may depend on, since they ran outside the tests' realm or leave no trace. */
  ambientScripts(): string[] {
    const { probes, unseen, strayTrace } = this.instruments;
    for (const number of takeTrace(strayTrace).probes) this.#ambient.add(number);
    return [...new Set([...unseen, ...[...this.#ambient].flatMap((number) => probes[number]?.path ?? [])])];
  }

  get #env(): NodeJS.ProcessEnv {
    const NODE_COMPILE_CACHE = join(this.tool, 'compiled');
    return { NODE_ENV: process.env.NODE_ENV ?? 'test', NO_COLOR: '1', FORCE_COLOR: undefined, NODE_COMPILE_CACHE };
  }

  async #hire(project: Project, started: Crew[]): Promise<Crew> {
    const { change, policy, progress } = this.context;
    if (!isInstalled(change.root, project)) {
      throw new CannotCheck(
        `${project.runner} is not installed in ${project.folder || 'the repository'}/node_modules. Install the project's packages first.`,
      );
    }
    const site = siteOf(project, this.tree, { env: this.#env, deadline: () => this.deadline, ambient: this.#ambient });
    await this.#build(project, site);
    const start = async (isCommand: boolean): Promise<Crew> => {
      const crew = new Crew(project, isCommand, this.tree, site, policy.mutation.workers ?? availableParallelism());
      started.push(crew);
      await crew.start();
      return crew;
    };
    return start(project.isWrapped || !WORKERS.includes(project.runner)).catch((error: unknown) => {
      if (!(error instanceof Unsupported) || this.#crew?.started !== started) throw error;
      progress(`Running the whole test command for each mutant, since ${error.message}`);
      return start(true);
    });
  }

  /** Mutants are switched on at run time, so one build serves them all. */
  async #build({ folder, builds }: Project, { cwd, env }: Site): Promise<void> {
    for (const command of builds.filter((each) => !this.#built.has(`${folder} ${each}`))) {
      this.#built.add(`${folder} ${command}`);
      const timeout = Math.max(0, this.deadline - performance.now());
      const { status, timedOut, stdout, stderr } = await runChild(command, [], { cwd, env, shell: true, timeout });
      if (timedOut) throw new OutOfTime();
      // It may be a check that rejects our probes. If it was a build that the tests need, they will show it.
      if (status !== 0) this.context.progress(`Going on, though "${command}" failed: ${lastLines(stdout + stderr)}`);
    }
  }

  async #dismiss(): Promise<void> {
    const started = this.#crew?.started ?? [];
    this.#crew = undefined;
    await Promise.all(started.map((crew) => crew.close()));
  }
}
