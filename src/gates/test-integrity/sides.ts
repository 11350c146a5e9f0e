import type { Change } from '../../change/change.js';
import { nameOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { languageOf } from '../../code/languages.js';
import { roleOf } from '../../code/roles.js';
import { mayHoldTests, testsOf } from '../../code/testing/discover.js';
import { contains } from '../../code/testing/term.js';
import type { Test } from '../../code/testing/test.js';
import { BadSyntax, orUnreadable, textOrEmpty, unlessUnreadable } from '../../code/unreadable.js';
import { Unreadable } from '../../finding.js';
import type { Policy } from '../../policy/schema.js';

/** A file's tests before and after the change. */
export interface Sides {
  /** The head's name for it. */
  path: string;
  before: Test[];
  after: Test[];
  /** Why the head cannot be read. Both lists are then empty. */
  fault?: Unreadable;
  wasUnreadable: boolean;
  /** Nothing shows that the file that cannot be read holds tests. */
  mayBeInput?: boolean;
  /** The change adds whole tests to it and does nothing else. `before` then holds tests of `after`. */
  onlyGrew?: boolean;
}

/** Every changed file that may hold tests, outside the scope too, since a test may move there. */
export async function readSides(change: Change, policy: Policy): Promise<Sides[]> {
  const changed = change.everyFile.filter(({ path, basePath = path }) => mayHoldTests(path) || mayHoldTests(basePath));
  const paths = new Set([
    ...changed.map(({ path }) => path),
    ...(change.all ? change.subjects.filter(mayHoldTests) : []),
  ]);
  return (await Promise.all([...paths].map((path) => sidesOf(change, policy, path)))).flat();
}

async function sidesOf(change: Change, policy: Policy, path: string): Promise<Sides[]> {
  const basePath = change.basePath(path);
  const [role, after] = await Promise.all([
    roleOf(change, policy, basePath ?? path),
    orUnreadable(testsOf(change.head, path)),
  ]);
  if (role === 'foreign') return [];
  if (basePath === path && !(after instanceof Unreadable)) {
    const kept = keptTests(after, await textOrEmpty(change.base, path));
    if (kept) return [{ path, before: kept, after, wasUnreadable: false, onlyGrew: true }];
  }
  const old = basePath === undefined ? [] : await orUnreadable(testsOf(change.base, basePath));
  const wasUnreadable = old instanceof Unreadable;
  const before = wasUnreadable ? [] : old;
  if (!(after instanceof Unreadable)) return [{ path, before, after, wasUnreadable }];
  const mayBeInput = before.length === 0 && !languageOf(path)?.testFile.test(nameOf(path));
  // A folder of tests also holds inputs that are broken on purpose, and no runner could load one.
  if (mayBeInput && after instanceof BadSyntax) return [];
  return [{ path, before: [], after: [], fault: after, wasUnreadable, mayBeInput }];
}

/** The base's tests, where the head is the base plus whole tests. That is the usual change, and it saves a parse. */
function keptTests(after: Test[], baseText: string): Test[] | undefined {
  const file = after[0]?.file;
  if (!file || file.isFlawed || after.some(({ parts }) => parts.hiddenBy)) return undefined;
  const added = after.filter((test) => !test.parent && !baseText.includes(test.text));
  if (significant(file.without(added)) !== significant(baseText)) return undefined;
  return after.filter((test) => !added.some(({ parts }) => contains(parts.span, test.parts.span)));
}

/** Without empty lines and statements, and without imports. */
function significant(text: string): string {
  return text.replace(/^([ \t]*;?|(import|from|use|using) [^(){}\n]*(\{[^{}\n]*\}[^(){}\n]*)?)(\n|$)/gm, '');
}

/** For a file that is only looked at for comparison. */
export function testsOrNone(snapshot: Snapshot, path: string): Promise<Test[]> {
  return unlessUnreadable(testsOf(snapshot, path), []);
}
