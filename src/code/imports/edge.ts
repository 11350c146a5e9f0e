import type { Snapshot } from '../../change/snapshot.js';

/**
 * `eager` is loaded with the importer, `deferred` when some function runs, and `type-only` never.
 * `subpackage` leads from a package to one inside it. `mention` is a use that can take no part in a cycle.
 * `test-only` stands in a production file and is compiled only with the tests.
 * `package-init` leads to an `__init__.py` that Python runs on its way to the module that was named.
 */
export type ImportKind = 'eager' | 'deferred' | 'type-only' | 'subpackage' | 'package-init' | 'mention' | 'test-only';

export interface Import {
  /** As written. */
  specifier: string;
  line: number;
  kind: ImportKind;
}

/** The files that an import names: one, or all those of a package. `unresolved` looks internal and names none. */
export type Resolution = readonly string[] | 'external' | 'unresolved';

export interface Edge extends Import {
  from: string;
  to: Resolution;
  /** It names a package or namespace, whichever files that holds. */
  isPackage?: boolean;
}

/** Groups files into what cycles are checked between, where that is not the files themselves. */
export interface Units {
  /** Nothing for a file that takes no part in cycles. */
  of(path: string): string | undefined;
  /** The files to read for the unit's imports. */
  files(unit: string): readonly string[];
}

/** One language's view of one snapshot. */
export interface Resolver {
  importsOf(path: string): Promise<Edge[]>;
  /** Uses that need no import and take a full parse to find. */
  mentionsOf?(path: string): Promise<Edge[]>;
  /** True for an import that looks eager and that the compiler drops. Takes a full parse. */
  isErased?(edge: Edge): Promise<boolean>;
  /** What importers may call the files besides their own names: what they declare, a package, an alias. */
  otherNamesOf?(paths: string[]): Promise<string[]>;
  /** Throws `Unreadable` for one of the family's settings files that resolution had to do without. */
  checkSettings?(path: string): Promise<unknown>;
  units?: Units;
}

export type IsTest = (path: string) => boolean;

export type CreateResolver = (snapshot: Snapshot, isTest: IsTest) => Promise<Resolver>;

export function targetsOf({ to }: Edge): readonly string[] {
  return typeof to === 'string' ? [] : to;
}
