import { folderOf, nameOf, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { compareText } from '../../finding.js';
import { conventionalRole } from '../roles.js';
import { targetsOf } from './edge.js';
import { graphOf } from './graph.js';
import { addTo } from './places.js';
import { type Family, familyOf } from './table.js';

export interface ProposedLayer {
  name: string;
  paths: string[];
  may_not_import: string[];
}

const MOST_LAYERS = 12;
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
    .slice(0, MOST_LAYERS)
    .map(([folder]) => folder);
  const homeOf = (path: string): string | undefined => folders.find((folder) => path.startsWith(`${folder}/`));

  // Tests in a layer's folder are held to its rule, so their imports count.
  const uses = new Map(folders.map((folder) => [folder, new Set<string | undefined>()]));
  const edges = await Promise.all(
    sources.filter(homeOf).map(async (path) => (await graphOf(snapshot, familyOf(path) as Family)).usesOf(path)),
  );
  for (const edge of edges.flat()) {
    for (const target of targetsOf(edge)) uses.get(homeOf(edge.from) ?? '')?.add(homeOf(target));
  }
  for (const reached of uses.values()) {
    for (const folder of reached) for (const further of uses.get(folder ?? '') ?? []) reached.add(further);
  }
  const above = (folder: string): string[] =>
    folders.filter((other) => other !== folder && uses.get(other)?.has(folder) && !uses.get(folder)?.has(other));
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
