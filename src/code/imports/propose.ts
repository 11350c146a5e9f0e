import { folderOf, nameOf, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { addTo, remembered } from '../../collections.js';
import { compareText } from '../../finding.js';
import type { Family } from '../language.js';
import { familyOf } from '../languages.js';
import { conventionalRole } from '../roles.js';
import { type Edge, targetsOf } from './edge.js';
import { graphOf } from './graph.js';

export interface ProposedLayer {
  name: string;
  paths: string[];
  may_not_import: string[];
}

const MAX_LAYERS = 12;
/** A folder with this share of the code only holds the project: its own folders are the layers. */
const DOMINANT = 0.6;
const CONTAINER = /(^|\/)(src|packages|apps|libs|crates|internal|pkg|modules|services)$/;

/**
 * Layers that the code under `scope` keeps today, top first: one for each main folder, which may not import the folders
 * that depend on it and that it does not depend on. Empty where the graph shows no such order.
 */
export async function proposeLayers(snapshot: Snapshot, scope = ''): Promise<ProposedLayer[]> {
  const sources = snapshot.under(scope).filter((path) => familyOf(path) && conventionalRole(path) !== 'foreign');
  const production = sources.filter((path) => conventionalRole(path) === 'production');
  const folders = mainFolders(scope, production, production.length)
    .sort((a, b) => b[1].length - a[1].length || compareText(a[0], b[0]))
    .slice(0, MAX_LAYERS)
    .map(([folder]) => folder);
  const homeOf = remembered((path) => folders.find((folder) => path.startsWith(`${folder}/`)));

  const read = async (path: string): Promise<Edge[]> =>
    (await graphOf(snapshot, familyOf(path) as Family)).usesOf(path);
  const edges = (await Promise.all(sources.filter(homeOf).map(read))).flat();
  // A test in a layer's folder is held to its rule, so its imports can rule one out. They are no reason for one.
  const uses = reachOf(edges, homeOf);
  const needs = reachOf(
    edges.filter(({ from }) => conventionalRole(from) === 'production'),
    homeOf,
  );
  const above = (folder: string): string[] =>
    folders.filter((other) => other !== folder && needs.get(other)?.has(folder) && !uses.get(folder)?.has(other));
  const titleOf = namer(folders);
  return folders
    .filter((folder) => above(folder).length || folders.some((other) => above(other).includes(folder)))
    .sort((a, b) => above(a).length - above(b).length || compareText(a, b))
    .map((folder) => ({
      name: titleOf(folder),
      paths: [`${scope ? folder.slice(scope.length + 1) : folder}/**`],
      may_not_import: above(folder).map(titleOf).sort(),
    }));
}

/** From each folder to all that it imports, directly or not. */
function reachOf(edges: Edge[], homeOf: (path: string) => string | undefined): Map<unknown, Set<unknown>> {
  const reach = new Map<unknown, Set<unknown>>();
  for (const edge of edges) {
    const home = homeOf(edge.from);
    for (const target of targetsOf(edge)) reach.set(home, (reach.get(home) ?? new Set()).add(homeOf(target)));
  }
  for (const reached of reach.values()) {
    for (const folder of reached) for (const further of reach.get(folder) ?? []) reached.add(further);
  }
  return reach;
}

function mainFolders(folder: string, files: string[], total: number): [string, string[]][] {
  const children = new Map<string, string[]>();
  for (const file of files.filter((path) => folderOf(path) !== folder)) {
    addTo(children, pathIn(folder, file.slice(folder ? folder.length + 1 : 0).split('/')[0] as string), file);
  }
  return [...children].flatMap(([child, own]) => {
    const parts = own.length > total * DOMINANT || CONTAINER.test(child) ? mainFolders(child, own, total) : [];
    return parts.length > 1 || (parts.length && CONTAINER.test(child)) ? parts : [[child, own]];
  });
}

/** A folder's own name, or its whole path where two share one. */
function namer(folders: string[]): (folder: string) => string {
  return (folder) =>
    folders.some((other) => other !== folder && nameOf(other) === nameOf(folder)) ? folder : nameOf(folder);
}
