import { folderOf, foldersUpFrom, nameOf, pathIn } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import type { LanguageId } from '../code/languages.js';
import { ECOSYSTEMS, type Ecosystem, type Toolchain } from './ecosystems.js';

export interface Project extends Toolchain {
  ecosystem: Ecosystem['id'];
  /** Where the commands are run. */
  folder: string;
}

/** These build every module from the top, where the wrapper or the solution is. */
const BUILT_FROM_TOP = new Set<Ecosystem['id']>(['maven', 'gradle', 'dotnet', 'rust']);

/** The project that a folder belongs to: the nearest one at or above it, in `language` if that is given. */
export async function detectProject(
  snapshot: Snapshot,
  start: string,
  language?: LanguageId,
): Promise<Project | undefined> {
  const above = new Set(foldersUpFrom(start));
  const files = snapshot.paths.filter((path) => above.has(folderOf(path)));
  const foldersOf = ({ marker }: Ecosystem): string[] =>
    [...above].filter((folder) => files.some((path) => folderOf(path) === folder && marker.test(nameOf(path))));
  const [nearest] = ECOSYSTEMS.filter(({ languages }) => !language || languages.includes(language))
    .map((ecosystem) => ({ ecosystem, folders: foldersOf(ecosystem) }))
    .filter(({ folders }) => folders.length > 0)
    .sort((a, b) => (b.folders[0] as string).length - (a.folders[0] as string).length);
  if (!nearest) return undefined;
  const { id, toolchain } = nearest.ecosystem;
  const tester = id === 'node' ? await testingPackage(snapshot, nearest.folders) : undefined;
  const folder = tester ?? (nearest.folders.at(BUILT_FROM_TOP.has(id) ? -1 : 0) as string);
  const find = (name: string): string[] =>
    foldersUpFrom(folder)
      .map((each) => pathIn(each, name))
      .filter((path) => snapshot.has(path));
  const found = await toolchain({
    has: (name) => find(name).length > 0,
    read: async (...names) => (await Promise.all(names.flatMap(find).map((path) => snapshot.read(path)))).join('\n'),
  });
  return { ecosystem: id, folder, ...found };
}

/** A package that names no tests of its own is tested from its workspace. */
async function testingPackage(snapshot: Snapshot, folders: string[]): Promise<string | undefined> {
  const manifests = await Promise.all(folders.map((folder) => snapshot.read(pathIn(folder, 'package.json'))));
  return folders[manifests.findIndex((text) => /"(test|vitest|jest|mocha|ava)"\s*:/.test(text))];
}

/** The folder of every project below `scope`. */
export function projectFolders(snapshot: Snapshot, scope = ''): string[] {
  const marker = new RegExp(ECOSYSTEMS.map(({ marker }) => marker.source).join('|'));
  return snapshot
    .under(scope)
    .filter((path) => marker.test(nameOf(path)))
    .map(folderOf);
}
