import type { Snapshot } from '../../../change/snapshot.js';
import type { Order } from '../engine/round.js';
import type { Filled } from '../engine/session.js';
import { type Entry, holdingRows, holds, type Row, rowsOf } from '../manifest/entry.js';
import type { Ledger } from '../manifest/ledger.js';
import { idOf, isDetected, isPending, type Mutant, type Tested } from '../mutant.js';
import type { State } from '../source/state.js';
import { Body, type Subject } from '../source/subjects.js';
import { Witness } from '../source/witness.js';
import type { Ground } from './ground.js';
import type { Pair } from './pairs.js';

/** Why a function is looked at, most pressing first. The first two count for the score. */
export const REASONS = ['changed', 'scored', 'claimed', 'voided', 'suspect', 'upkeep'] as const;
export type Reason = (typeof REASONS)[number];

/** What the trusted manifest proves about a function in one snapshot. */
export interface Proof {
  rows: Row[];
  /** It covers every mutant. */
  isComplete: boolean;
  entry?: Entry;
}

const NO_PROOF: Proof = { rows: [], isComplete: false };

export async function proofOf(ground: Ground, ledger: Ledger, state: State, subject?: Subject): Promise<Proof> {
  const entry = subject && ledger.evidence(idOf(subject));
  if (!entry || entry.code_hash !== (await ground.codeHash(state.snapshot, subject))) return NO_PROOF;
  if (!(await holds(entry, state))) return NO_PROOF;
  const rows = await holdingRows(entry, state);
  return { rows, isComplete: rows.length === entry.mutants.length, entry };
}

/** One function to give verdicts for: from the manifest where they hold, and otherwise by running. */
export class Task implements Order {
  readonly subject: Subject;
  readonly isScored: boolean;
  readonly #wantsAll: boolean;

  private constructor(
    readonly pair: Pair,
    readonly reasons: Set<Reason>,
    readonly onBase: Proof,
    private readonly onHead: Proof,
    private readonly hints: Row[],
    isUpdate: boolean,
  ) {
    this.subject = pair.subject;
    this.isScored = reasons.has('scored');
    this.#wantsAll = this.isScored || pair.isChanged || isUpdate || reasons.has('claimed');
  }

  static async of(ground: Ground, ledger: Ledger, pair: Pair, reasons: Set<Reason>): Promise<Task> {
    const { change, options } = ground.context;
    // An entry for code that the base does not have was never checked by anyone.
    const isUnproven = (pair.isChanged && change.trusted !== change.head) || reasons.has('claimed');
    const onHead = isUnproven ? NO_PROOF : await proofOf(ground, ledger, ground.head, pair.subject);
    const hasPast = !change.all && change.trusted === change.base;
    const onBase = hasPast ? await proofOf(ground, ledger, ground.base, pair.before) : NO_PROOF;
    const hints = ledger.hints(idOf(pair.subject)) ?? (pair.before && ledger.hints(idOf(pair.before)));
    return new Task(pair, reasons, onBase, onHead, hints ? rowsOf(hints) : [], options.update === true);
  }

  get needsRun(): boolean {
    const { entry } = this.onHead;
    return !entry || rowsOf(entry).some((row) => this.wants(row));
  }

  wants({ key }: Pick<Mutant, 'key'>): boolean {
    if (this.onHead.rows.some((row) => row.key === key)) return false;
    const before = this.onBase.rows.find((row) => row.key === key);
    return this.#wantsAll || (before ? isDetected(before) : this.reasons.has('suspect'));
  }

  hint({ key, replacement }: Mutant): Mutant['killer'] {
    const alike = this.hints.filter((row) => row.replacement === replacement);
    return (alike.find((row) => row.key === key) ?? (alike.length === 1 ? alike[0] : undefined))?.killer;
  }

  /** Joins what was run, if anything, with what was reused. */
  async finish(ground: Ground, filled: Filled | undefined): Promise<Tested> {
    const { snapshot } = ground.head;
    const reusable = new Map(this.onHead.rows.map((row) => [row.key, row]));
    const all = (filled?.mutants ?? (await this.#listed(snapshot))).map((mutant) =>
      reusable.has(mutant.key) ? { ...mutant, ...reusable.get(mutant.key), reused: true } : mutant,
    );
    const witness = (filled?.witness ?? new Witness()).addText(
      reusable.size ? (this.onHead.entry as Entry).witness : '',
    );
    const { path, name, fn } = this.subject;
    const codeHash = await ground.codeHash(snapshot, this.subject);
    return {
      path,
      name,
      line: fn.line,
      baseId: this.pair.before && idOf(this.pair.before),
      isScored: this.isScored,
      mutants: all.filter((mutant) => !isPending(mutant) || this.wants(mutant)),
      evidence: all.some(isPending) ? undefined : { codeHash, witness: witness.toString() },
    };
  }

  async #listed(snapshot: Snapshot): Promise<Mutant[]> {
    const rows = rowsOf(this.onHead.entry as Entry);
    const body = await Body.of(snapshot, this.subject);
    return body.locate(rows.map(({ key, replacement }) => ({ key, replacement, status: 'Pending', reused: false })));
  }
}
