import type { ReadOutline } from './functions/outline.js';
import type { CreateResolver } from './imports/edge.js';
import type { Dialect } from './testing/dialect.js';

/** Every language's is loaded at each start, so its readers come through the `load` functions. */
export interface Language<Id extends string = string> {
  id: Id;
  extensions: string[];
  /** Matches the name of a test file. */
  testFile: RegExp;
  /** Its production files hold tests too. */
  hasInlineTests?: boolean;
  /** Its tree-sitter grammar, below `node_modules`. The bundle carries a copy under the language's id. */
  grammar?: string;
  family: Family;
  loadFunctions: () => Promise<{ readOutline: ReadOutline }>;
  loadTests: () => Promise<{ dialect: Dialect }>;
}

/** Languages whose files import one another share one of these, and so one graph. */
export interface Family {
  /** What cycles are checked between. */
  unit: string;
  /** Matches a file that stands for its folder: importers name the folder. */
  index?: RegExp;
  /** Matches files of other kinds that its code may import. */
  assets?: RegExp;
  /** A file runs no code of the repository but what its imports lead to. */
  importsAllItUses?: boolean;
  /** The files that may steer resolution. */
  settings?: {
    files: RegExp;
    /** The part of such a file that does. Empty where none does. */
    relevantPart: (text: string, path: string) => string;
  };
  load: () => Promise<{ createResolver: CreateResolver }>;
}
