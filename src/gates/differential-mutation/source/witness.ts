import { hashOf } from '../../../code/functions/outline.js';

const WHOLE = '*';

// Codes are short, so that a witness fits on a line. Where two names share one, both count: that costs only time.
export const fileCode = (path: string): string => hashOf([path]).slice(0, 4);
export const functionCode = (name: string): string => hashOf([name]).slice(0, 2);

/** The code that ran while mutants were detected: the scripts that were loaded, and the functions that were called. */
export class Witness {
  /** Null stands for the whole file. */
  readonly files = new Map<string, Set<string> | null>();
  /** A plain command may have run any test, so all of them count, and new ones too. */
  hasEveryTest = false;

  /** Without a name, the file was only loaded. */
  add(path: string, name?: string): void {
    this.#add(fileCode(path), name === undefined ? [] : [functionCode(name)]);
  }

  addWhole(path: string): void {
    this.files.set(fileCode(path), null);
  }

  /** Adds what `toString` gave. */
  addText(text: string): this {
    for (const word of text.split(' ').filter(Boolean)) {
      if (word === WHOLE) this.hasEveryTest = true;
      else if (word.endsWith(WHOLE)) this.files.set(word.slice(0, 4), null);
      else this.#add(word.slice(0, 4), word.slice(4).match(/../g) ?? []);
    }
    return this;
  }

  toString(): string {
    const words = [...this.files].map(([file, names]) => file + (names ? [...names].sort().join('') : WHOLE));
    return [...(this.hasEveryTest ? [WHOLE] : []), ...words.sort()].join(' ');
  }

  #add(file: string, names: string[]): void {
    const known = this.files.get(file);
    if (known === undefined) this.files.set(file, new Set(names));
    else for (const name of names) known?.add(name);
  }
}
