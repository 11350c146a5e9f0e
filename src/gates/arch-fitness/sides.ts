import type { Change } from '../../change/change.js';
import { type Graph, graphOf } from '../../code/imports/graph.js';
import type { Family } from '../../code/language.js';
import { withRole } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import type { Policy } from '../../policy/schema.js';

export interface Findings {
  findings: Draft[];
  baseFindings: Draft[];
}

/** One family's graph before and after the change. */
export interface Sides {
  head: Graph;
  /** Absent under `--all`, where nothing is inherited. */
  base?: Graph;
  /** What the head calls a unit of the base. */
  renamed: (unit: string) => string;
  /** What the base calls a unit of the head. */
  formerly: (unit: string) => string;
}

export async function sidesOf(change: Change, family: Family): Promise<Sides> {
  const [head, base] = await Promise.all([
    graphOf(change.head, family),
    change.all ? undefined : graphOf(change.base, family),
  ]);
  const names = new Map<string, string>();
  for (const { basePath, path, after } of change.everyFile) {
    const [old, now] = [basePath && base?.unitOf(basePath), after && head.unitOf(path)];
    // A package that keeps some of its files keeps its name.
    if (old && now && (old === basePath || !head.filesOf(old).length)) names.set(old, now);
  }
  const oldNames = new Map([...names].map(([old, now]) => [now, old]));
  return { head, base, renamed: (unit) => names.get(unit) ?? unit, formerly: (unit) => oldNames.get(unit) ?? unit };
}

/** What the base calls these files of the head, and the files that the change deletes. */
export function basePathsOf(change: Change, paths: readonly string[]): string[] {
  if (change.all) return [];
  const deleted = change.files.filter(({ after }) => !after).map(({ path }) => path);
  return [...paths.flatMap((path) => change.basePath(path) ?? []), ...deleted];
}

export async function withoutForeign(change: Change, policy: Policy, paths: readonly string[]): Promise<string[]> {
  const foreign = new Set(await withRole(change, policy, paths, 'foreign'));
  return paths.filter((path) => !foreign.has(path));
}

export function together(parts: Partial<Findings>[]): Findings {
  return {
    findings: parts.flatMap((part) => part.findings ?? []),
    baseFindings: parts.flatMap((part) => part.baseFindings ?? []),
  };
}
