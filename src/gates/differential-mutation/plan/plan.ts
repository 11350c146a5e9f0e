import { FailingTests } from '../engine/lane.js';
import { holds } from '../manifest/entry.js';
import type { Ledger } from '../manifest/ledger.js';
import { idOf, isDetected } from '../mutant.js';
import type { Subject } from '../source/subjects.js';
import type { Ground } from './ground.js';
import type { Pair, Pairs } from './pairs.js';
import { doubtedTests, neighbours } from './suspects.js';
import { proofOf, REASONS, type Reason, Task } from './task.js';

/** Gathers the functions that need verdicts. */
export class Plan {
  /** What could not be looked into. */
  readonly gaps: string[] = [];
  readonly #reasons = new Map<Subject, { pair: Pair; reasons: Set<Reason> }>();

  constructor(
    private readonly ground: Ground,
    private readonly ledger: Ledger,
    private readonly pairs: Pairs,
    /** Whether a function is ours to run. */
    private readonly isOurs: (pair: Pair) => boolean,
  ) {}

  /** Most pressing first. `deadline` bounds the look at the base's tests. */
  async tasks(scored: Pair[], deadline: number): Promise<Task[]> {
    const { change, options } = this.ground.context;
    this.#add('scored', scored);
    this.#add(
      'changed',
      scored.filter(({ isChanged }) => isChanged),
    );
    await this.#addClaimed();
    if (!change.all && (await this.ground.edits()).length) {
      await this.#addVoided();
      this.#add('suspect', await this.#unproven(await neighbours(this.ground, this.pairs)));
      await this.#addUnderDoubtedTests(deadline);
    }
    if (options.update) await this.#addUpkeep();
    const tasks = [...this.#reasons.values()].map(({ pair, reasons }) =>
      Task.of(this.ground, this.ledger, pair, reasons),
    );
    return (await Promise.all(tasks)).sort((a, b) => rankOf(a) - rankOf(b));
  }

  #add(reason: Reason, pairs: Pair[]): void {
    for (const pair of pairs.filter(this.isOurs)) {
      const known = this.#reasons.get(pair.subject) ?? { pair, reasons: new Set() };
      this.#reasons.set(pair.subject, known);
      known.reasons.add(reason);
    }
  }

  async #addClaimed(): Promise<void> {
    const { ground, ledger } = this;
    const ids = [...ledger.head.entries.keys()].filter((id) => ledger.claim(id));
    const pairs = await this.pairs.in([...new Set(ids.map((id) => id.split('::')[0] as string))]);
    const isClaimed = async ({ subject }: Pair): Promise<boolean> =>
      ledger.claim(idOf(subject))?.code_hash === (await ground.codeHash(ground.head.snapshot, subject));
    this.#add('claimed', await filtered(pairs, isClaimed));
  }

  /** Kills that were proven on the base, and that this change has put in doubt. */
  async #addVoided(): Promise<void> {
    const { ground, ledger } = this;
    const isVoided = async ({ subject, before }: Pair): Promise<boolean> => {
      const entry = before && ledger.evidence(idOf(before));
      if (!entry || (idOf(before) === idOf(subject) && (await holds(entry, ground.head)))) return false;
      return (await proofOf(ground, ledger, ground.base, before)).rows.some(isDetected);
    };
    if (ledger.trusted.entries.size) this.#add('voided', await filtered(await this.pairs.all(), isVoided));
  }

  /** Those of which the manifest does not know every verdict on the base. */
  #unproven(pairs: Pair[]): Promise<Pair[]> {
    const { ground, ledger } = this;
    const isOpen = async ({ before }: Pair): Promise<boolean> =>
      !(await proofOf(ground, ledger, ground.base, before)).isComplete;
    return filtered(
      pairs.filter((pair) => pair.before && (!pair.isChanged || pair.isAlike) && this.isOurs(pair)),
      isOpen,
    );
  }

  async #addUnderDoubtedTests(deadline: number): Promise<void> {
    const { ground } = this;
    const doubts = await doubtedTests(ground);
    const open = doubts.length ? await this.#unproven(await this.pairs.all()) : [];
    if (!open.length) return;
    const { functionsReached } = await import('../engine/reach.js');
    const reached = await functionsReached(ground.context, ground.base, doubts, deadline).catch((error: unknown) => {
      if (!(error instanceof FailingTests)) throw error;
      this.gaps.push(`It is not known whether the edited tests are weaker. On the base: ${error.message}`);
      return new Set<string>();
    });
    // Without an answer, they may have reached anything.
    const isReached = ({ path, members }: Subject): boolean =>
      members.some(({ name }) => reached?.has(idOf({ path, name })) ?? true);
    this.#add(
      'suspect',
      open.filter(({ before }) => isReached(before as Subject)),
    );
  }

  /** Functions whose entry is missing from the head's manifest, or out of date. */
  async #addUpkeep(): Promise<void> {
    const { ground, ledger } = this;
    const isBehind = async ({ subject }: Pair): Promise<boolean> =>
      !ledger.head.entries.has(idOf(subject)) ||
      ledger.claim(idOf(subject)) !== undefined ||
      !(await proofOf(ground, ledger, ground.head, subject)).entry;
    this.#add('upkeep', await filtered(await this.pairs.all(), isBehind));
  }
}

export function rankOf({ reasons }: Task): number {
  return REASONS.findIndex((reason) => reasons.has(reason));
}

async function filtered<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T[]> {
  const flags = await Promise.all(items.map(test));
  return items.filter((_, at) => flags[at]);
}
