import { join } from 'node:path';
import type { Change } from '../../../change/change.js';
import { idOf, type Tested } from '../mutant.js';
import type { State } from '../source/state.js';
import { type Entry, entryFor, entryOf } from './entry.js';
import { type Manifest, readManifest, writeManifest } from './file.js';

/** The two sides of the manifest. Only the trusted one is evidence; what the change writes is a claim. */
export class Ledger {
  private constructor(
    private readonly change: Change,
    readonly trusted: Manifest,
    readonly head: Manifest,
    private readonly isCacheOff: boolean,
  ) {}

  static async read(change: Change, isCacheOff: boolean): Promise<Ledger> {
    const [trusted, head] = await Promise.all(
      [change.trusted, change.head].map((side) => readManifest(side, change.scope)),
    );
    return new Ledger(change, trusted as Manifest, head as Manifest, isCacheOff);
  }

  evidence(id: string): Entry | undefined {
    return this.isCacheOff || !this.trusted.isCurrent ? undefined : entryOf(this.trusted.entries.get(id));
  }

  /** An entry that the change adds or alters. */
  claim(id: string): Entry | undefined {
    const [before, after] = [this.trusted, this.head].map(({ entries }) => entryOf(entries.get(id)));
    const isRevived = this.head.isCurrent && !this.trusted.isCurrent;
    return isRevived || JSON.stringify(before) !== JSON.stringify(after) ? after : undefined;
  }

  /** The newest that there is, true or not. */
  hints(id: string): Entry | undefined {
    return this.isCacheOff ? undefined : (entryOf(this.head.entries.get(id)) ?? this.evidence(id));
  }

  /** Fresh results replace, the rest stays, and functions that are gone go. */
  async update(functions: Tested[], existing: string[], state: State): Promise<void> {
    const old = this.head.entries;
    const entries = new Map(existing.filter((id) => old.has(id)).map((id) => [id, old.get(id)]));
    for (const tested of functions.filter(({ evidence }) => evidence)) {
      const id = idOf(tested);
      entries.set(id, await entryFor(tested, state, old.get(id) ?? old.get(tested.baseId ?? id)));
    }
    writeManifest(join(this.change.root, this.head.path), this.change.scope, entries);
  }
}
