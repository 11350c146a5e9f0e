import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../../../assets.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { SourceFunction } from '../../../code/functions/outline.js';
import { functionsOf } from '../../../code/functions/read.js';
import { parseScript } from '../../../code/syntax/babel.js';
import { CannotCheck, Unreadable } from '../../../finding.js';
import { runChild } from '../../../scratch/child.js';
import type { Tree } from '../../../scratch/tree.js';
import type { Subject } from '../source/subjects.js';
import type { Instrumented, Placed, Source } from '../workers/instrumenter.js';
import { headerOf, probe } from '../workers/probes.js';
import { type Insertion, inserted, insideFunctions, NO_TYPE_CHECK, openingAt } from './insertions.js';

/** A script is loaded, or with a name, a function of it is called. */
export interface Probe {
  path: string;
  name?: string;
  /** The script's functions have no probes, so any of them may have run. */
  isWhole?: boolean;
}

interface Target {
  path: string;
  text: string;
  subjects: Subject[];
}

const TYPESCRIPT = /\.[cm]?tsx?$/;
const INSTRUMENT_MILLISECONDS = 10 * 60_000;

/** Rewrites the scripts of a tree, so that they tell what runs and can switch mutants on. */
export class Instruments {
  /** By their number. */
  readonly probes: Probe[] = [];
  /** Scripts that can matter though no probe of theirs fires. */
  readonly unseen = new Set<string>();
  /** Written by processes that were given none of our variables. */
  readonly strayTrace: string;
  readonly #header: string;
  readonly #mutated = new Set<string>();
  readonly #numbers = new Map<SourceFunction | string, number>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly tree: Tree,
  ) {
    this.strayTrace = join(tree.aside, 'stray');
    this.#header = headerOf(this.strayTrace);
  }

  /** Without `isDetailed` only the loading of the script is probed, which needs no parsing. */
  async addProbes(path: string, isDetailed: boolean): Promise<void> {
    try {
      const text = await this.snapshot.read(path);
      // The compiler copies its values into other files.
      if (/\bconst enum\b/.test(text)) this.unseen.add(path);
      const inner = isDetailed ? await this.#innerProbes(path) : [];
      const opening = openingAt(text, this.#opening(path, !isDetailed), TYPESCRIPT.test(path));
      this.tree.write(path, inserted(text, [...opening, ...inner]));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.unseen.add(path);
    }
  }

  /**
   * Starts to make the mutants of some subjects, in a process of its own, where Babel can meet no settings of the
   * project's. The function that it gives waits for them, puts them into the tree, and returns them by path.
   */
  async startMutants(
    files: Target[],
    tool: string,
    env: NodeJS.ProcessEnv,
  ): Promise<() => Promise<Map<string, Placed[]>>> {
    if (!files.length) return async () => new Map();
    const exchange = join(this.tree.aside, 'sources.json');
    writeFileSync(exchange, JSON.stringify(await Promise.all(files.map((file) => this.#sourceOf(file)))));
    const args = [assetPath('mutation/instrumenter.js'), tool, exchange];
    const ended = runChild(process.execPath, args, { cwd: this.tree.aside, env, timeout: INSTRUMENT_MILLISECONDS });
    return async () => {
      const { status, stderr } = await ended;
      if (status === 0) return this.#place(files, JSON.parse(readFileSync(exchange, 'utf8')));
      throw new CannotCheck(`Stryker's instrumenter failed. Delete ${tool} and try again. ${stderr.slice(0, 500)}`);
    };
  }

  #place(files: Target[], results: Instrumented[]): Map<string, Placed[]> {
    return new Map(
      files.map(({ path }, index) => {
        const result = results[index] as Instrumented;
        if ('problem' in result) throw new Unreadable(path, `Stryker cannot mutate it: ${result.problem}`);
        this.tree.write(
          path,
          TYPESCRIPT.test(path) ? result.text.replace(/^(#!.*\n)?/, `$&${NO_TYPE_CHECK}`) : result.text,
        );
        this.#mutated.add(path);
        return [path, result.mutants];
      }),
    );
  }

  /** Gives back their own text to the scripts that nothing has loaded, since tests may read them as data. */
  async spare(fired: Iterable<number>): Promise<void> {
    const loaded = new Set([...fired].map((number) => this.probes[number]?.path));
    for (const path of new Set(this.probes.map((each) => each.path))) {
      if (loaded.has(path) || this.#mutated.has(path) || this.unseen.has(path)) continue;
      this.unseen.add(path);
      this.tree.write(path, await this.snapshot.bytes(path));
    }
  }

  #number(key: SourceFunction | string, meaning: Probe): number {
    const number = this.#numbers.get(key) ?? this.probes.push(meaning) - 1;
    this.#numbers.set(key, number);
    return number;
  }

  #opening(path: string, isWhole: boolean): string {
    return `${this.#header};${probe(this.#number(`${isWhole} ${path}`, { path, isWhole }))}`;
  }

  async #sourceOf({ path, text, subjects }: Target): Promise<Source> {
    const functions = await functionsOf(this.snapshot, path);
    const probes = Object.fromEntries(
      functions.map((fn) => [`${fn.line}:${fn.column}`, this.#number(fn, { path, name: fn.name })]),
    );
    const ranges = subjects.map(({ fn }) => ({
      start: { line: fn.line - 1, column: fn.column },
      end: { line: fn.endLine - 1, column: fn.endColumn },
    }));
    return { path, text, ranges, probes, header: this.#opening(path, false) };
  }

  async #innerProbes(path: string): Promise<Insertion[]> {
    const [{ program }, functions] = await Promise.all([
      this.snapshot.derive(path, parseScript),
      functionsOf(this.snapshot, path),
    ]);
    return insideFunctions(program, functions, (fn) => this.#number(fn, { path, name: fn.name }));
  }
}
