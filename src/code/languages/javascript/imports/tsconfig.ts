import { folderOf, foldersUpFrom, pathIn } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import { remembered } from '../../../../collections.js';
import { matcher } from '../../../../policy/globs.js';
import { walkFrom } from '../../../imports/places.js';
import { type Json, parseJson, stringsIn } from './json.js';
import { mapped, type Packages, splitSpecifier } from './packages.js';

/** A tsconfig.json with all that it extends. Paths are relative to the repository. */
export interface Project {
  options: Json;
  baseUrl?: string;
  rootDir?: string;
  outDir?: string;
  rootDirs: string[];
  paths: [pattern: string, targets: string[]][];
  includes: (path: string) => boolean;
  references: string[];
}

/** A value, and the folder of the file that set it. */
type Settings = Record<string, { value: unknown; folder: string } | undefined>;

const NAMES = ['tsconfig.json', 'jsconfig.json'];

export class Projects {
  readonly #load = remembered(async (file) => projectOf(await this.#settingsOf(file, []), folderOf(file)));
  /** The projects that may hold a folder's files, nearest first. */
  readonly above = remembered((folder) => {
    const files = foldersUpFrom(folder).flatMap((each) => NAMES.map((name) => pathIn(each, name)));
    return this.#withReferences(files.filter((file) => this.snapshot.has(file)).join('\0'));
  });
  readonly #withReferences = remembered(async (files) => {
    const found = new Map<string, Project>();
    const add = async (file: string): Promise<void> => {
      if (found.has(file) || !this.snapshot.has(file)) return;
      const project = await this.#load(file);
      found.set(file, project);
      for (const reference of project.references) await add(reference);
    };
    for (const file of files.split('\0')) await add(file);
    return [...found.values()];
  });

  constructor(
    private readonly snapshot: Snapshot,
    private readonly packages: Packages,
  ) {}

  /** As tsc chooses: the nearest project that includes the file, looking through references. Else the nearest. */
  async of(path: string): Promise<Project | undefined> {
    const candidates = await this.above(folderOf(path));
    return candidates.length > 1 ? (candidates.find(({ includes }) => includes(path)) ?? candidates[0]) : candidates[0];
  }

  async #settingsOf(file: string, heirs: string[]): Promise<Settings> {
    const data = await this.snapshot.derive(file, parseJson);
    const settings: Settings = {};
    for (const name of stringsIn(data.extends)) {
      const parent = this.#parent(name, file);
      if (parent && !heirs.includes(parent)) Object.assign(settings, await this.#settingsOf(parent, [...heirs, file]));
    }
    const { files, include, exclude, references = [] } = data;
    const own = { ...(data.compilerOptions as Json), files, include, exclude, references };
    for (const [key, value] of Object.entries(own)) {
      if (value !== undefined) settings[key] = { value, folder: folderOf(file) };
    }
    return settings;
  }

  /** Nothing for one that is installed or generated. */
  #parent(name: string, heir: string): string | undefined {
    const places = name.startsWith('.') ? [walkFrom(folderOf(heir), name) ?? ''] : this.#inPackage(name, heir);
    return places
      .flatMap((place) => [place, `${place}.json`, pathIn(place, 'tsconfig.json')])
      .find((file) => this.snapshot.has(file));
  }

  /** What a path may mean that starts with the name of one of the repository's packages. */
  #inPackage(specifier: string, importer: string): string[] {
    const [name, subpath] = splitSpecifier(specifier);
    const local = this.packages.named(name, importer);
    if (!local) return [];
    return [...mapped(local.data.exports, subpath), subpath].flatMap((path) => walkFrom(local.folder, path) ?? []);
  }
}

function projectOf(settings: Settings, home: string): Project {
  const anchor = (folder: string, paths: unknown): string[] =>
    stringsIn(paths).flatMap((path) => {
      const fromHome = path.replace(/^\$\{configDir\}/, '.');
      return walkFrom(fromHome === path ? folder : home, fromHome.replaceAll('\\', '/')) ?? [];
    });
  const pathsAt = (key: string): string[] => anchor(settings[key]?.folder ?? '', settings[key]?.value);
  const [baseUrl] = pathsAt('baseUrl');
  const listed = new Set(pathsAt('files'));
  const included = settings.include || settings.files ? pathsAt('include') : [home];
  let isIncluded: ((path: string) => boolean) | undefined;
  const includes = (path: string): boolean => {
    // Compiled on demand: most files have only one project above them.
    isIncluded ??= matcher([...included, ...pathsAt('exclude').map((glob) => `!${glob}`)]);
    return listed.has(path) || (included.length > 0 && isIncluded(path));
  };
  const references = [settings.references?.value].flat().map((each) => (each as Json | null)?.path);
  return {
    options: Object.fromEntries(Object.entries(settings).map(([key, each]) => [key, each?.value])),
    baseUrl,
    rootDir: pathsAt('rootDir')[0],
    outDir: pathsAt('outDir')[0],
    rootDirs: pathsAt('rootDirs'),
    paths: Object.entries(settings.paths?.value ?? {}).map(([pattern, targets]) => [
      pattern,
      anchor(baseUrl ?? settings.paths?.folder ?? '', targets),
    ]),
    includes,
    references: anchor(home, references).map((path) => (path.endsWith('.json') ? path : pathIn(path, 'tsconfig.json'))),
  };
}
