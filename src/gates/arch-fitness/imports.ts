import type { Graph } from '../../code/imports/graph.js';
import type { Family } from '../../code/language.js';
import { familyOf } from '../../code/languages.js';
import { withRole } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { CycleSearch } from './cycles.js';
import { importFindings, type LayerOf } from './layers.js';
import { bearsOn, redirected } from './redirected.js';
import { basePathsOf, type Findings, type Sides, sidesOf, together, withoutForeign } from './sides.js';
import { testImports } from './test-imports.js';
import { brokenSettings, unreadableIn } from './unreadable.js';

export interface ImportResult extends Findings {
  /** The files whose imports were judged. */
  judged: string[];
  edges: number;
  unresolved: number;
}

/** The files of one side that are judged. */
interface Files {
  all: string[];
  production: string[];
}

/** Layers, cycles and unresolved imports in one family of languages. Nothing where the change does not bear on it. */
export async function judgeImports(
  context: GateContext,
  family: Family,
  subjects: readonly string[],
  layerOf: LayerOf,
): Promise<ImportResult | undefined> {
  const { change, policy } = context;
  const isOurs = (path: string): boolean => familyOf(path) === family;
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
  const onHead: Files = {
    all: [...changed, ...(await withoutForeign(change, policy, others))].sort(),
    production: [...production, ...(await withRole(change, policy, others, 'production'))],
  };
  const onBase: Files = {
    all: basePathsOf(change, onHead.all).filter(isOurs),
    production: basePathsOf(change, onHead.production).filter(isOurs),
  };
  const touched = change.everyFile.flatMap(({ path, basePath = path }) => [path, basePath]);
  const differing = [...others, ...touched].filter(isOurs);

  const [findings, baseFindings, cycles] = await Promise.all([
    findingsOn(context, head, onHead, layerOf),
    base ? findingsOn(context, base, onBase, layerOf, renamed) : [],
    search.findings({ head: new Set(onHead.production), base: new Set(onBase.production), differing }),
  ]);
  const faults = [...(await unreadableIn(context, head, onHead.all)), ...(await brokenSettings(change, head))];
  return {
    ...together([{ findings: [...findings, ...faults], baseFindings }, cycles]),
    judged: onHead.all,
    ...head.tally,
  };
}

async function findingsOn(
  context: GateContext,
  graph: Graph,
  files: Files,
  layerOf: LayerOf,
  renamed?: Sides['renamed'],
): Promise<Draft[]> {
  const byFile = files.all.map((path) => importFindings(graph, path, layerOf, renamed));
  return (await Promise.all([...byFile, testImports(context, graph, files.production)])).flat();
}
