import { join } from 'node:path';
import { CannotCheck } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { installTool } from '../../../scratch/tool.js';
import { type Tree, withTree } from '../../../scratch/tree.js';
import { withAgreedDirectives } from '../source/directives.js';
import { isTestCode } from '../source/inputs.js';
import type { State } from '../source/state.js';
import type { Subject } from '../source/subjects.js';
import type { Placed } from '../workers/instrumenter.js';
import { Instruments } from './instrument.js';
import { takeTrace } from './lane.js';
import { Pools } from './pools.js';
import { findProjects, type Project } from './projects.js';

/** A snapshot written out with probes and mutants in it, and the processes that run its tests. */
export class TestBed {
  /** In `performance.now()`'s terms. Work that passes it ends with `OutOfTime`. */
  deadline = Infinity;
  readonly engines = new Set<string>();
  readonly instruments: Instruments;
  readonly pools: Pools;
  readonly #ambient = new Set<number>();

  private constructor(
    private readonly context: GateContext,
    readonly state: State,
    readonly projects: Project[],
    tree: Tree,
    private readonly tool: string,
  ) {
    this.instruments = new Instruments(state.snapshot, tree);
    this.pools = new Pools(context, tree, { env: this.#env, deadline: () => this.deadline, ambient: this.#ambient });
  }

  static async open<T>(context: GateContext, state: State, use: (bed: TestBed) => Promise<T>): Promise<T> {
    const { change, progress } = context;
    if (change.platform.refusesCode) throw new CannotCheck(change.platform.refusesCode);
    const projects = await findProjects(context, state.snapshot);
    const tool = await installTool('instrumenter', progress);
    return withTree(
      state.snapshot,
      async (tree) => {
        const bed = new TestBed(context, state, projects, tree, tool);
        try {
          return await use(bed);
        } finally {
          await bed.pools.close();
        }
      },
      { mayBuild: projects.some(({ builds, runner }) => builds.length > 0 || runner === 'command') },
    );
  }

  /** Adds probes to every script, and the mutants of the subjects. Meanwhile a runner that needs no build starts. */
  async prepare(
    subjects: Subject[],
    first: Project | undefined,
    isDetailed: (path: string) => boolean,
  ): Promise<Map<string, Placed[]>> {
    const { snapshot, scripts } = this.state;
    const files = [...new Set(subjects.map(({ path }) => path))].map(async (path) => ({
      path,
      text: (await withAgreedDirectives(this.context.change, snapshot, path)).text,
      subjects: subjects.filter((subject) => subject.path === path),
    }));
    const placeMutants = await this.instruments.startMutants(await Promise.all(files), this.tool, this.#env);
    await Promise.all(scripts.map((path) => this.instruments.addProbes(path, !isTestCode(path) && isDetailed(path))));
    // Whoever needs the pool gets the error.
    if (first && !first.builds.length) this.pools.of(first).catch(() => {});
    return placeMutants();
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
}
