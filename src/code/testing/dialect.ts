import type { Change } from '../../change/change.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Kind, Syntax } from './term.js';

/** `manual` runs only on request, `conditional` only where something holds, and `todo` has no body. */
export type State = 'runs' | 'skipped' | 'todo' | 'manual' | 'expected-failure' | 'conditional' | 'focused';

/** The first pattern that matches decides. */
export type Marks = [RegExp, State][];

/** The parser's node types for each kind, with spaces between. A `switch` is whatever may leave a part of it unrun. */
type Kinds = Partial<Record<Kind, string>>;

export interface Declaration {
  name: string;
  /** Without white space. */
  annotations: string[];
  /** The same for the class around it, if there is one. */
  owner?: Declaration;
  text: string;
}

export interface DroppedFile {
  path: string;
  /** The file that took it in, and the statement by which it did. */
  by: string;
  statement: string;
  /** Something else may take it in now. */
  isDoubtful: boolean;
}

/**
 * How the test frameworks of one language are written. A path is the names of a chain of calls with dots between,
 * such as `expect.not.toBe`.
 */
export interface Dialect {
  kinds: Kinds;
  readSyntax: (snapshot: Snapshot, path: string, kinds: Map<string, Kind>) => Promise<Syntax>;
  /** A file with no match holds no test. */
  hint: RegExp;
  isTest?: (declaration: Declaration) => boolean;
  /** The paths that its runners take by default. Unset where a file's name does not matter. */
  collects?: RegExp;
  /** The test files that the change leaves in place and takes out of the build. */
  droppedFiles?: (change: Change, paths: string[]) => Promise<DroppedFile[]>;
  /** Whether the runner passes over the tests of a class. */
  hides?: (owner: Declaration, fileText: string) => boolean;
  /** A second function of one name takes the place of the first. */
  redefines?: boolean;
  /** A comment that counts as an annotation of the declaration below it. */
  docTag?: RegExp;
  /** Paths of the calls that declare a test, or a group of tests. */
  testCall?: RegExp;
  suiteCall?: RegExp;
  /** A function with no match declares no tests inside it. */
  nests?: RegExp;
  /** Matched with each annotation, or with the declaring call less its name and body. Neither has white space. */
  marks: Marks;
  /** Matched with the path of each call in a body. */
  skips?: Marks;
  /** Matched from a name onwards, where the grammar does not show that it is called. */
  bareCall?: RegExp;
  /** Matched with the whole file. */
  fileMarks?: Marks;
  /** A mark, a title or a comment that is itself an assertion. */
  expects?: RegExp;
  /** Paths of assertions, beyond the names that all languages share. */
  asserts?: RegExp;
  /** Paths that fail the test outright. */
  fails?: RegExp;
  /** Paths that can fail the test while they do something else. */
  implicit?: RegExp;
  /** The argument through which a helper fails the test. */
  handle?: RegExp;
  /** The start of a handler that also takes a failed assertion. */
  catchesAll?: RegExp;
  /** What is written in a test's place, so that the rest of its file still runs. Default: nothing. */
  standIn?: (text: string) => string;
  /** Assigning to a name makes a local variable. */
  assignmentDeclares?: boolean;
  /** In `{ total: 1 }` the name is no variable. */
  hasBareKeys?: boolean;
  /** The path of a call, or a `with` statement, that takes every failure in its block. */
  swallows?: RegExp;
}
