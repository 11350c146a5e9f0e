import type { Change } from '../../change/change.js';
import { SAMPLE } from '../../code/imports/files.js';
import type { Graph } from '../../code/imports/graph.js';
import type { Family } from '../../code/language.js';
import { familyOf } from '../../code/languages.js';
import { conventionalRole, withRole } from '../../code/roles.js';
import { orUnreadable } from '../../code/unreadable.js';
import { type Draft, Unreadable } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { CycleSearch } from './cycles.js';
import { importFindings, type LayerOf } from './layers.js';
import { bearsOn, redirected } from './redirected.js';
import { basePathsOf, type Findings, type Sides, sidesOf, together, withoutForeign } from './sides.js';
import { testImports } from './test-imports.js';
import { unreadable } from './unreadable.js';

export interface ImportResult extends Findings {
  /** The files whose imports were judged. */
  judged: string[];
  edges: number;
  unresolved: number;
}

/** Layers, cycles and unresolved imports in one family of languages. Nothing where the change does not bear on it. */
export async function judgeImports(
  context: GateContext,
  family: Family,
  subjects: readonly string[],
  layerOf: LayerOf,
): Promise<ImportResult | undefined> {
  const { change, policy } = context;
  const isOurs = (path: string | undefined): boolean => path !== undefined && familyOf(path) === family;
  const changed = subjects.filter(isOurs);
  if (!changed.length && !(await bearsOn(change, family))) return undefined;

  const sides = await sidesOf(change, family);
  const { head, base, renamed } = sides;
  const search = new CycleSearch(sides, policy.architecture.count_in_cycles);
  // A test's samples may hold a cycle on purpose.
  const production = await withRole(change, policy, changed, 'production');
  // This comes first because it has work to do on each file while git sends the next.
  await search.follow(production);
  const others = await redirected(change, sides, layerOf);
  const judged = [...changed, ...(await withoutForeign(change, policy, others))].sort();
  production.push(...(await withRole(change, policy, others, 'production')));
  const differing = [...others, ...change.everyFile.flatMap(({ path, basePath = path }) => [path, basePath])].filter(
    isOurs,
  );
  const onBase = (paths: string[]): string[] => basePathsOf(change, paths).filter(isOurs);

  const findingsOn = async (
    graph: Graph,
    all: string[],
    shipped: string[],
    rename?: Sides['renamed'],
  ): Promise<Draft[]> => {
    const byFile = all.map((path) => importFindings(graph, path, layerOf, rename));
    return (await Promise.all([...byFile, testImports(context, graph, shipped)])).flat();
  };
  const baseProduction = onBase(production);
  const [findings, baseFindings, cycles] = await Promise.all([
    findingsOn(head, judged, production),
    base
      ? findingsOn(
          base,
          onBase(judged),
          baseProduction.filter((path) => conventionalRole(path) === 'production'),
          renamed,
        )
      : [],
    search.findings({ head: new Set(production), base: new Set(baseProduction), differing }),
  ]);
  const faults = [...(await faultsOf(context, head, judged)), ...(await brokenSettings(change, head))];
  return {
    ...together([{ findings: [...findings, ...faults], baseFindings }, cycles]),
    judged,
    ...head.tally,
  };
}

/** The change answers for its own files and the settings that they need. Another file only leaves a cycle unseen. */
async function faultsOf({ change, policy }: GateContext, graph: Graph, judged: string[]): Promise<Draft[]> {
  const own = judged
    .flatMap((path) => graph.unreadable.get(path) ?? [])
    .filter(({ file }) => change.all || change.touches(file) || familyOf(file) !== graph.family);
  const reached = await withRole(change, policy, [...graph.unreadable.keys()].sort(), 'production');
  const others = reached.flatMap((path) => graph.unreadable.get(path) ?? []);
  return [...own.map(unreadable), ...others.map((fault) => ({ ...unreadable(fault), unverifiable: true }))];
}

/** It may be a template, so it only warns. */
async function brokenSettings(change: Change, { family, resolver }: Graph): Promise<Draft[]> {
  const paths = change.subjects.filter((path) => family.settings?.files.test(path) && !SAMPLE.test(path));
  const results = await Promise.all(
    paths.map((path) => resolver.checkSettings && orUnreadable(resolver.checkSettings(path))),
  );
  return results
    .filter((each) => each instanceof Unreadable)
    .map((fault) => ({ ...unreadable(fault), unverifiable: true }));
}
