import { posix } from 'node:path';
import type { ChangedFile } from '../../../change/diff.js';
import { LINK, type Snapshot } from '../../../change/snapshot.js';
import { hashOf } from '../../../code/functions/outline.js';
import { withRole } from '../../../code/roles.js';
import type { GateContext } from '../../../gate.js';
import { matcher } from '../../../policy/globs.js';
import { piecesOf, wholeDigest } from '../source/digests.js';
import { withAgreedDirectives } from '../source/directives.js';
import { type Bearing, bearingFinder } from '../source/inputs.js';
import { State } from '../source/state.js';
import { Body, type Subject } from '../source/subjects.js';

/** What every step of the gate works from. */
export class Ground {
  readonly bearingOf: (path: string) => Bearing;
  readonly #states = new Map<Snapshot, State>();
  #edits?: Promise<ChangedFile[]>;

  constructor(readonly context: GateContext) {
    const { change, policy, options } = context;
    const reports = ['mutation-json', 'mutation-html', 'mutation-report'].flatMap((name) => options[name] ?? []);
    const own = reports.map((name) => posix.join(change.scope, String(name)));
    this.bearingOf = bearingFinder([...policy.mutation.inert.paths, ...own]);
  }

  get head(): State {
    return this.#stateOf(this.context.change.head);
  }

  get base(): State {
    return this.#stateOf(this.context.change.base);
  }

  /** The changed files that a test could tell from before: no documents, and no edits of comments or layout. */
  edits(): Promise<ChangedFile[]> {
    const files = this.context.change.everyFile;
    this.#edits ??= Promise.all(files.map((file) => this.#matters(file))).then((flags) =>
      files.filter((_, at) => flags[at]),
    );
    return this.#edits;
  }

  /** Those of the head's paths that are ours to mutate, in any language. */
  production(paths: readonly string[]): Promise<string[]> {
    const { change, policy } = this.context;
    const excluded = policy.mutation.exclude.paths;
    const isExcluded = excluded.length ? matcher(excluded) : () => false;
    const wanted = paths.filter((path) => !isExcluded(path) && change.head.entries.get(path)?.mode !== LINK);
    return withRole(change, policy, wanted, 'production');
  }

  /** Equal hashes mean the same mutants. */
  async codeHash(snapshot: Snapshot, subject: Subject): Promise<string> {
    const { hash } = await Body.of(snapshot, subject);
    const { text, hasDirectives } = await withAgreedDirectives(this.context.change, snapshot, subject.path);
    // What a directive reaches depends on the layout.
    return hasDirectives ? hashOf([hash, text]) : hash;
  }

  #stateOf(snapshot: Snapshot): State {
    const state = this.#states.get(snapshot) ?? new State(snapshot, this.context.policy.mutation, this.bearingOf);
    this.#states.set(snapshot, state);
    return state;
  }

  async #matters({ path, basePath = path, status }: ChangedFile): Promise<boolean> {
    const bearing = this.bearingOf(path);
    if (bearing === 'inert') return this.bearingOf(basePath) !== 'inert';
    if (bearing === 'shared' || status !== 'modified') return true;
    const { base, head } = this.context.change;
    const [before, after] = await Promise.all([piecesOf(base, path), piecesOf(head, path)]);
    return wholeDigest(before) !== wholeDigest(after);
  }
}
