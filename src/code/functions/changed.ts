import type { Change } from '../../change/change.js';
import { extensionOf } from '../../change/paths.js';
import { LINK, type Snapshot } from '../../change/snapshot.js';
import { Unreadable } from '../../finding.js';
import { languageOf } from '../languages.js';
import { conventionalRole } from '../roles.js';
import { orUnreadable } from '../unreadable.js';
import { type Candidate, counterparts, type Located } from './counterparts.js';
import type { Outline, SourceFunction } from './outline.js';
import { outlineOf } from './read.js';

export interface HeadFunction extends Located {
  /** The same function in the base, under the base's path. Absent for a new one. */
  before?: Located;
}

export interface FunctionChanges {
  /** New, or with other tokens than in the base. Under `--all`, every function of `paths`. */
  changed: HeadFunction[];
  /** The rest: untouched, reformatted or moved. */
  unchanged: HeadFunction[];
  /** What the base had in `paths` and the head has in no file, under the base's paths. */
  deleted: Located[];
  /** Files of the head that do not parse. They are in no other list, and the caller must report them. */
  unreadable: Unreadable[];
}

/**
 * Compares the functions of `paths`, which are the head's names and may include deleted files. A function is followed
 * from and to any changed file of the same language and role. Files in a language that we do not parse are passed over.
 */
export async function changedFunctions(change: Change, paths: readonly string[]): Promise<FunctionChanges> {
  const asked = new Set(paths.filter(languageOf));
  const kinds = new Set([...asked].map(kindOf));
  const others = change.everyFile.map(({ path }) => path).filter((path) => !asked.has(path) && kinds.has(kindOf(path)));
  const files = await Promise.all([...asked, ...others].map((path) => readSides(change, path)));
  const readable = files.filter(({ fault }) => !fault);
  const matches = new Map<SourceFunction, Located>();
  for (const kind of kinds) {
    const ofKind = readable.filter(({ path }) => kindOf(path) === kind);
    const [head, base] = [ofKind.flatMap((file) => file.head), ofKind.flatMap((file) => file.base)];
    for (const [fn, before] of counterparts(head, base)) matches.set(fn, before);
  }
  const judged = readable.filter(({ path }) => asked.has(path));
  const present = judged.flatMap(({ head }) => head.map(({ path, fn }) => ({ path, fn, before: matches.get(fn) })));
  const isChanged = ({ fn, before }: HeadFunction): boolean => change.all || fn.hash !== before?.fn.hash;
  const kept = new Set([...matches.values()].map(({ fn }) => fn));
  return {
    changed: present.filter(isChanged),
    unchanged: present.filter((each) => !isChanged(each)),
    deleted: judged.flatMap(({ base }) => base.filter(({ fn }) => !kept.has(fn)).map(({ path, fn }) => ({ path, fn }))),
    unreadable: files.flatMap(({ path, fault }) => (fault && asked.has(path) ? [fault] : [])),
  };
}

/** Code that comes out of a test or a vendored folder was never judged, so it is new. */
function kindOf(path: string): string {
  return `${languageOf(path)?.id} ${conventionalRole(path)}`;
}

interface Sides {
  path: string;
  head: Candidate[];
  base: Candidate[];
  fault?: Unreadable;
}

async function readSides(change: Change, home: string): Promise<Sides> {
  const read = async (snapshot: Snapshot, path: string): Promise<Outline | Unreadable | undefined> =>
    snapshot.has(path) && kindOf(path) === kindOf(home) ? orUnreadable(outlineOf(snapshot, path)) : undefined;
  const basePath = change.basePath(home) ?? '';
  const reading = read(change.head, home);
  const [head, old] = await Promise.all([reading, isOnlyMoved(change, home) ? reading : read(change.base, basePath)]);
  if (head instanceof Unreadable) return { path: home, head: [], base: [], fault: head };
  const base = old instanceof Unreadable ? undefined : old;
  return {
    path: home,
    head: head?.functions.map((fn) => ({ home, path: home, fn })) ?? [],
    base: base?.functions.map((fn) => ({ home, path: basePath, fn })) ?? [],
    fault: head?.faults.length ? await newFault(change, home, head, base) : undefined,
  };
}

/** Both sides then have one outline, which saves a parse. */
function isOnlyMoved(change: Change, path: string): boolean {
  const { basePath = '', before, after } = change.file(path) ?? {};
  if (!before || before.id !== after?.id || before.mode === LINK) return false;
  return extensionOf(basePath) === extensionOf(path) && kindOf(basePath) === kindOf(path);
}

/** A grammar can lag behind its language. What it stumbled on before, away from the changed lines, is no obstacle. */
async function newFault(change: Change, path: string, head: Outline, base?: Outline): Promise<Unreadable | undefined> {
  const added = [...(await change.lines(path)).added];
  const touched = head.faults.find(({ line, endLine }) => added.some((each) => each >= line && each <= endLine));
  const fault = touched ?? (change.all || head.faults.length > (base?.faults.length ?? 0) ? head.faults[0] : undefined);
  return fault && new Unreadable(path, 'it does not parse', fault.line);
}
