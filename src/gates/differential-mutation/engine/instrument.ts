import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Node } from '@babel/types';
import { assetPath } from '../../../assets.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { SourceFunction } from '../../../code/functions/outline.js';
import { functionsOf } from '../../../code/functions/read.js';
import { eachChild, parseScript } from '../../../code/syntax/babel.js';
import { CannotCheck, Unreadable } from '../../../finding.js';
import { runChild } from '../../../scratch/child.js';
import type { Tree } from '../../../scratch/tree.js';
import { isTestCode } from '../source/inputs.js';
import type { Subject } from '../source/subjects.js';
import type { Instrumented, Placed, Source } from '../workers/instrumenter.js';
import { headerOf, isLoop, probe } from '../workers/probes.js';

/** A script is loaded, or with a name, a function of it is called. */
export interface Probe {
  path: string;
  name?: string;
}

const TYPESCRIPT = /\.[cm]?tsx?$/;
const NO_TYPE_CHECK = '// @ts-nocheck\n';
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

  async addProbes(path: string): Promise<void> {
    try {
      const functions = await functionsOf(this.snapshot, path);
      const text = await this.snapshot.read(path);
      // The compiler copies its values into other files.
      if (/\bconst enum\b/.test(text)) this.unseen.add(path);
      this.tree.write(path, await this.#probed(path, text, isTestCode(path) ? undefined : functions));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.unseen.add(path);
    }
  }

  /** Puts the mutants of some subjects into the tree, and gives them by path. */
  async place(
    files: { path: string; text: string; subjects: Subject[] }[],
    tool: string,
    env: NodeJS.ProcessEnv,
  ): Promise<Map<string, Placed[]>> {
    const exchange = join(this.tree.aside, 'sources.json');
    writeFileSync(exchange, JSON.stringify(await Promise.all(files.map((file) => this.#sourceOf(file)))));
    // In a process of its own, Babel can meet no settings of the project's.
    const args = [assetPath('mutation/instrumenter.js'), tool, exchange];
    const ending = await runChild(process.execPath, args, {
      cwd: this.tree.aside,
      env,
      timeout: INSTRUMENT_MILLISECONDS,
    });
    if (ending.status !== 0)
      throw new CannotCheck(
        `Stryker's instrumenter failed. Delete ${tool} and try again. ${ending.stderr.slice(0, 500)}`,
      );
    const results: Instrumented[] = JSON.parse(readFileSync(exchange, 'utf8'));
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

  #number(path: string, fn?: SourceFunction): number {
    const number = this.#numbers.get(fn ?? path) ?? this.probes.push({ path, name: fn?.name }) - 1;
    this.#numbers.set(fn ?? path, number);
    return number;
  }

  #opening(path: string): string {
    return `${this.#header};${probe(this.#number(path))}`;
  }

  async #sourceOf({ path, text, subjects }: { path: string; text: string; subjects: Subject[] }): Promise<Source> {
    const functions = await functionsOf(this.snapshot, path);
    const probes = Object.fromEntries(functions.map((fn) => [`${fn.line}:${fn.column}`, this.#number(path, fn)]));
    const ranges = subjects.map(({ fn }) => ({
      start: { line: fn.line - 1, column: fn.column },
      end: { line: fn.endLine - 1, column: fn.endColumn },
    }));
    return { path, text, ranges, probes, header: this.#opening(path) };
  }

  /** Without `functions`, only the loading of the file is probed. */
  async #probed(path: string, text: string, functions?: SourceFunction[]): Promise<string> {
    const { program } = await this.snapshot.derive(path, parseScript);
    const [first] = program.body;
    const start = first?.start ?? text.length;
    const insertions: Insertion[] = [[start, `${first ? '' : '\n'};${this.#opening(path)};`]];
    if (TYPESCRIPT.test(path)) insertions.unshift([program.directives[0]?.start ?? start, NO_TYPE_CHECK]);
    const byStart = new Map(functions?.map((fn) => [`${fn.start} ${fn.end}`, fn]));
    const visit = (node: Node): void => {
      const fn = /Function|Method|Static/.test(node.type) ? byStart.get(`${node.start} ${node.end}`) : undefined;
      const [opening, closing] = fn || isLoop(node) ? insertionsFor(node, probe(fn && this.#number(path, fn))) : [];
      if (opening) insertions.push(opening);
      eachChild(node, visit);
      if (closing) insertions.push(closing);
    };
    if (functions) visit(program);
    insertions.sort(([a], [b]) => a - b);
    const parts = insertions.map(([at, added], index) => text.slice(insertions[index - 1]?.[0] ?? 0, at) + added);
    return parts.join('') + text.slice(insertions.at(-1)?.[0]);
  }
}

type Insertion = [offset: number, text: string];

/** What makes `code` the first thing that a function or a turn of a loop does. */
function insertionsFor(node: Node, code: string): Insertion[] {
  if (node.type === 'StaticBlock') return node.body[0] ? [[node.body[0].start as number, `${code};`]] : [];
  const { body } = node as Node & { body: Node & { start: number; end: number } };
  if (body.type === 'BlockStatement') return [[body.directives.at(-1)?.end ?? body.start + 1, `;${code};`]];
  const [open, close] = isLoop(node) ? [`{${code};`, '}'] : [`(${code},`, ')'];
  return [
    [body.start, open],
    [body.end, close],
  ];
}
