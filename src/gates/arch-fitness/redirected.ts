import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import { folderOf, nameOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Graph } from '../../code/imports/graph.js';
import type { Family } from '../../code/language.js';
import { familyOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { textOrEmpty } from '../../code/unreadable.js';
import { forbids, type LayerOf } from './layers.js';
import type { Sides } from './sides.js';

/** With more names than this, searching for them saves nothing. */
const MAX_NAMES = 200;
/** Such as `'..'` and `'./index.js'`. */
const BARE_FOLDER = `['"][./]+(index[.\\w]*)?['"]`;

/** True when the change may redirect an import of the family, even with no file of it added or edited. */
export async function bearsOn(change: Change, family: Family): Promise<boolean> {
  return goneFrom(change, family).length > 0 || altersSettings(change, family);
}

function goneFrom(change: Change, family: Family): string[] {
  return change.everyFile
    .flatMap(({ status, basePath }) => (status === 'modified' ? [] : (basePath ?? [])))
    .filter((path) => familyOf(path) === family || family.assets?.test(path));
}

async function altersSettings(change: Change, { settings }: Family): Promise<boolean> {
  if (!settings) return false;
  const partAt = async (snapshot: Snapshot, path: string | undefined): Promise<string> =>
    path && snapshot.has(path) ? settings.relevantPart(await textOrEmpty(snapshot, path), path) : '';
  const alters = async ({ status, path, basePath }: ChangedFile): Promise<boolean> => {
    const [before, after] = await Promise.all([partAt(change.base, basePath), partAt(change.head, path)]);
    return status === 'modified' ? before !== after : Boolean(before || after);
  };
  const edited = change.everyFile.filter(
    ({ path, basePath = path }) => settings.files.test(path) || settings.files.test(basePath),
  );
  return (await Promise.all(edited.map(alters))).includes(true);
}

/** Untouched files whose imports now lead elsewhere, because files came or went or the settings changed. */
export async function redirected(change: Change, { head, base }: Sides, layerOf: LayerOf): Promise<string[]> {
  if (!base) return [];
  const suspects = await suspectsOf(change, head, base, layerOf);
  const differs = await Promise.all(
    suspects.map(async (path) => {
      // Only a layer rule has a use for mentions.
      const read = layerOf(path)?.may_not_import.length ? 'usesOf' : 'importsOf';
      const [before, after] = await Promise.all([base[read](path), head[read](path)]);
      return head.unreadable.has(path) || before.map(({ to }) => to).join() !== after.map(({ to }) => to).join();
    }),
  );
  return suspects.filter((_, index) => differs[index]);
}

async function suspectsOf(change: Change, head: Graph, base: Graph, layerOf: LayerOf): Promise<string[]> {
  const { family } = head;
  const isOurs = (path: string): boolean => familyOf(path) === family;
  const moved = change.everyFile.filter(({ status }) => status !== 'modified');
  const gone = goneFrom(change, family);
  const come = moved.flatMap(({ path, after }) => (after ? path : [])).filter(isOurs);
  const isAltered = await altersSettings(change, family);
  if (!isAltered && !gone.length && !come.some(layerOf)) return [];

  const others = change.head
    .under(change.scope)
    .filter((path) => isOurs(path) && !change.touches(path) && conventionalRole(path) !== 'foreign');
  if (isAltered) return others;
  // A cycle through a new file is found from that file, so only a layer rule can miss it.
  const entered = [...new Set(come.map(layerOf))];
  const exposed = gone.length ? others : others.filter((path) => entered.some((each) => forbids(layerOf(path), each)));
  const names = new Set((await Promise.all([spellingsOf(gone, base), spellingsOf(come, head)])).flat());
  if (names.size > MAX_NAMES) return exposed;
  const mention = new RegExp([...names].join('|'), 'i');
  const mentions = await Promise.all(exposed.map(async (path) => mention.test(await textOrEmpty(change.head, path))));
  return exposed.filter((_, index) => mentions[index]);
}

/** Patterns of which an import of one of the files must hold one. */
async function spellingsOf(paths: string[], { family, resolver }: Graph): Promise<string[]> {
  if (paths.length === 0) return [];
  const own = paths.flatMap((path) =>
    family.index?.test(path)
      ? [inAnyCase(nameOf(folderOf(path))), BARE_FOLDER]
      : inAnyCase(nameOf(path).replace(/(?<=.)\..*/, '')),
  );
  return [...own, ...((await resolver.otherNamesOf?.(paths)) ?? []).map(inAnyCase)];
}

/** A pattern for the name as a whole word, in snake case or in camel case. */
function inAnyCase(name: string): string {
  return name
    .replace(/\W/g, '.')
    .replace(/^(?=\w)|(?<=\w)$/g, '\\b')
    .replaceAll('_', '_?');
}
