import { folderOf, foldersUpFrom, isWithin, nameOf, pathIn } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import { addTo, remembered } from '../../../../collections.js';
import { matcher } from '../../../../policy/globs.js';
import { filesLike, SAMPLE } from '../../../imports/files.js';
import { closest, walkFrom } from '../../../imports/places.js';
import { deriveOr } from '../../../unreadable.js';
import { bestMatch, type Json, parseJson, stringsIn } from './json.js';

export interface Package {
  folder: string;
  data: Json;
}

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

/** The repository's own package.json files. */
export class Packages {
  readonly #byFolder = new Map<string, Package>();
  readonly #byName = new Map<unknown, Package[]>();

  /** The packages around a folder, nearest first. */
  readonly around = remembered((folder) => foldersUpFrom(folder).flatMap((each) => this.#byFolder.get(each) ?? []));

  private constructor(
    packages: Package[],
    private readonly workspaces: ((folder: string) => boolean)[],
  ) {
    for (const each of packages) {
      this.#byFolder.set(each.folder, each);
      addTo(this.#byName, each.data.name, each);
    }
  }

  static async of(snapshot: Snapshot): Promise<Packages> {
    const files = filesLike(snapshot, /(^|\/)package\.json$/);
    const packages = await Promise.all(
      files.map(async (file) => ({ folder: folderOf(file), data: await deriveOr(snapshot, file, parseJson, {}) })),
    );
    const workspaces = await Promise.all(packages.map((each) => membersOf(snapshot, each)));
    return new Packages(packages, workspaces.flat());
  }

  /** The version or location that the packages around a file give a dependency. */
  declared(name: string, importer: string): { range: string; by: Package } | undefined {
    for (const by of this.around(folderOf(importer))) {
      const range = DEPENDENCY_FIELDS.map((field) => (by.data[field] as Json | undefined)?.[name]).find(Boolean);
      if (typeof range === 'string') return { range, by };
    }
    return undefined;
  }

  /** The package of this repository that an importer means by the name. An example that shares the name is not it. */
  named(name: string, importer: string): Package | undefined {
    const { range = '', by } = this.declared(name, importer) ?? {};
    const place = /^(?:file|link|portal):(.*)|^workspace:(\..*)/.exec(range);
    if (place && by) {
      const folder = walkFrom(by.folder, place[1] ?? place[2] ?? '');
      return folder === undefined ? undefined : this.#byFolder.get(folder);
    }
    const namesakes = this.#byName.get(/^workspace:(.+)@/.exec(range)?.[1] ?? name) ?? [];
    const isLinked = ({ folder }: Package): boolean =>
      this.workspaces.some((has) => has(folder)) ||
      (/^(workspace:|\*?$)/.test(range) && (isWithin(folder, importer) || !SAMPLE.test(`${folder}/`)));
    return closest(importer, namesakes.filter(isLinked), ({ folder }) => `${folder}/`)[0];
  }
}

async function readWorkspace(text: string, path: string): Promise<Json> {
  const { parseYaml } = await import('../../../../policy/yaml.js');
  return { ...(parseYaml(text, path).data as Json) };
}

async function membersOf(snapshot: Snapshot, { folder, data }: Package): Promise<((folder: string) => boolean)[]> {
  const file = pathIn(folder, 'pnpm-workspace.yaml');
  const pnpm = snapshot.has(file) ? await deriveOr(snapshot, file, readWorkspace, {}) : {};
  const globs = [(data.workspaces as Json | undefined)?.packages ?? data.workspaces, pnpm.packages].flatMap(stringsIn);
  const has = matcher(globs.map((glob) => `${glob.replace(/^(!?)(\.\/)?/, `$1${folder}/`)}/package.json`));
  return globs.length ? [(member) => has(`${member}/package.json`)] : [];
}

/** Splits `@scope/name/sub` into the package's name and `./sub`. */
export function splitSpecifier(specifier: string): [name: string, subpath: string] {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return [name, `.${specifier.slice(name.length)}`];
}

/** The paths that `exports` or `imports` give a key, under any condition: we cannot know which a build uses. */
export function mapped(map: unknown, key: string): string[] {
  const entries = typeof map === 'object' && map ? Object.entries(map) : [];
  const hasKeys = entries.some(([each]) => /^[.#]/.test(each));
  const [, value, star = ''] = bestMatch(hasKeys ? entries : [['.', map]], key) ?? [];
  return leavesOf(value, 0).map((leaf) => leaf.replaceAll('*', star));
}

function leavesOf(value: unknown, depth: number): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || !value || depth > 20) return [];
  // Declarations come last, so that an edge leads to the code where there is some.
  const entries = Object.entries(value).sort(([a], [b]) => Number(a === 'types') - Number(b === 'types'));
  return entries.flatMap(([, each]) => leavesOf(each, depth + 1));
}

/** Throws `Unreadable` for a package.json or a pnpm-workspace.yaml that is broken. */
export async function checkManifest(snapshot: Snapshot, path: string): Promise<void> {
  if (nameOf(path) === 'package.json') await snapshot.derive(path, parseJson);
  if (nameOf(path) === 'pnpm-workspace.yaml') await snapshot.derive(path, readWorkspace);
}
