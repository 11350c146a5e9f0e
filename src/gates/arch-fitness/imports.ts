import { type Family, familyOf } from '../../code/imports/table.js';
import { roleOf } from '../../code/roles.js';
import type { GateContext } from '../../gate.js';
import { cycleFindings } from './cycles.js';
import { importFindings, type LayerOf } from './layers.js';
import { altersSettings, redirected } from './redirected.js';
import { basePathsOf, type Findings, sidesOf, together } from './sides.js';
import { unreadable } from './unreadable.js';

export interface ImportResult extends Findings {
  /** The files whose imports were judged. */
  judged: string[];
  edges: number;
  unresolved: number;
}

/** Layers, cycles and unresolved imports in one family of languages. Nothing where the change does not bear on it. */
export async function judgeImports(
  { change, policy }: GateContext,
  family: Family,
  subjects: readonly string[],
  layerOf: LayerOf,
): Promise<ImportResult | undefined> {
  const isOurs = (path: string | undefined): boolean => path !== undefined && familyOf(path) === family;
  const changed = subjects.filter(isOurs);
  const isMoved = change.everyFile.some(({ status, basePath }) => status !== 'modified' && isOurs(basePath));
  if (!changed.length && !isMoved && !(await altersSettings(change, family))) return undefined;

  const sides = await sidesOf(change, family);
  const { head, base, renamed } = sides;
  const candidates = [...changed, ...(await redirected(change, sides, layerOf))].sort();
  const roles = await Promise.all(candidates.map((path) => roleOf(change, policy, path)));
  const judged = candidates.filter((_, index) => roles[index] !== 'foreign');
  // A test's samples may hold a cycle on purpose.
  const production = candidates.filter((_, index) => roles[index] === 'production');
  const onBase = (paths: string[]): string[] => basePathsOf(change, paths).filter(isOurs);

  const [findings, baseFindings, cycles] = await Promise.all([
    Promise.all(judged.map((path) => importFindings(head, path, layerOf))),
    Promise.all(base ? onBase(judged).map((path) => importFindings(base, path, layerOf, renamed)) : []),
    cycleFindings(
      sides,
      { head: new Set(production), base: new Set(onBase(production)) },
      policy.architecture.count_in_cycles,
    ),
  ]);
  // An untouched file is to blame for nothing, but the settings that it could not be read with may be.
  const faults = judged
    .flatMap((path) => head.unreadable.get(path) ?? [])
    .filter(({ file }) => change.all || change.touches(file) || !isOurs(file));
  const edges = (await Promise.all(head.read.map((path) => head.importsOf(path)))).flat();
  return {
    ...together([
      { findings: [...findings.flat(), ...faults.map(unreadable)], baseFindings: baseFindings.flat() },
      cycles,
    ]),
    judged,
    edges: edges.filter(({ to }) => typeof to !== 'string').length,
    unresolved: edges.filter(({ to }) => to === 'unresolved').length,
  };
}
