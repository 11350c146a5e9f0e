import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import { folderOf, nameOf } from '../../change/paths.js';
import { textOr } from '../../code/imports/files.js';
import { type Family, familyOf } from '../../code/imports/table.js';
import { conventionalRole } from '../../code/roles.js';
import { forbids, type LayerOf } from './layers.js';
import type { Sides } from './sides.js';

/** With more names than this, searching for them saves nothing. */
const MOST_NAMES = 200;

/** True when the change alters how the family's imports resolve. */
export async function altersSettings(change: Change, family: Family): Promise<boolean> {
  const { settings, essence = (text: string): string => text } = family;
  const alters = async ({ status, path }: ChangedFile): Promise<boolean> =>
    status !== 'modified' ||
    essence(await textOr(change.base, path), path) !== essence(await textOr(change.head, path), path);
  const edited = change.everyFile.filter(
    ({ path, basePath = path }) => settings?.test(path) || settings?.test(basePath),
  );
  return (await Promise.all(edited.map(alters))).includes(true);
}

/** Untouched files whose imports now lead elsewhere, because files came or went or the settings changed. */
export async function redirected(change: Change, { head, base }: Sides, layerOf: LayerOf): Promise<string[]> {
  if (!base) return [];
  const suspects = await suspectsOf(change, head.family, layerOf);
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

async function suspectsOf(change: Change, family: Family, layerOf: LayerOf): Promise<string[]> {
  const isOurs = (path: string): boolean => familyOf(path) === family;
  const moved = change.everyFile.filter(({ status }) => status !== 'modified');
  const gone = moved.flatMap(({ basePath }) => basePath ?? []).filter(isOurs);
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
  const names = new Set([...gone, ...come].flatMap((path) => spellingsOf(path, family)));
  if (names.size > MOST_NAMES) return exposed;
  const mention = new RegExp([...names].join('|'), 'i');
  const mentions = await Promise.all(exposed.map(async (path) => mention.test(await textOr(change.head, path))));
  return exposed.filter((_, index) => mentions[index]);
}

/** Patterns for what an import of the file must hold, in snake case or in camel case. */
function spellingsOf(path: string, { index }: Family): string[] {
  const spelled = (name: string): string => `\\b${name.replace(/\W/g, '.').replaceAll('_', '_?')}\\b`;
  if (index?.test(path)) return [spelled(nameOf(folderOf(path))), `['"][./]+(index[.\\w]*)?['"]`];
  return [spelled(nameOf(path).replace(/(?<=.)\..*/, ''))];
}
