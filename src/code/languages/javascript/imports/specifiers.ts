import { isBuiltin } from 'node:module';
import { folderOf, isWithin, pathIn } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import type { Resolution } from '../../../imports/edge.js';
import { walkFrom } from '../../../imports/places.js';
import { fileAt, sourceOf } from './files.js';
import { bestMatch, stringsIn } from './json.js';
import { mapped, type Package, type Packages, splitSpecifier } from './packages.js';
import type { Project, Projects } from './tsconfig.js';

const RELATIVE = /^\.\.?(\/|$)/;
const NAMES_FOLDER = /(^|\/)\.{0,2}$/;
/** Made by a framework at build time, or installed. */
const ELSEWHERE = /^[a-z][\w+-]*:|(^|\/)(node_modules\/|\$types(\.js)?$|\+types\/)/;
/** Aliases that bundlers and frameworks set up outside any file that we read. */
const USUAL_ALIAS = /^(?:[@~]{1,2}\/|\$(?=lib(\/|$))|(?=src\/)|\/)/;
const SOURCE_ROOTS = ['src/', 'app/', ''];

/** Resolves specifiers as tsc and Node would after an install and a build, from the repository's files alone. */
export class Specifiers {
  constructor(
    private readonly snapshot: Snapshot,
    private readonly packages: Packages,
    private readonly projects: Projects,
  ) {}

  /** The common case, at no cost: a relative path to a file that is there. */
  plain(specifier: string, importer: string): string | undefined {
    const path = RELATIVE.test(specifier) ? walkFrom(folderOf(importer), specifier) : undefined;
    return path === undefined ? undefined : fileAt(this.snapshot, path, NAMES_FOLDER.test(specifier));
  }

  async resolve(written: string, importer: string, project: Project | undefined): Promise<Resolution> {
    // Bundlers take loaders before the path and a query after it.
    const specifier = written.replace(/^.*!|\?.*$/g, '');
    if (!RELATIVE.test(specifier)) return this.#named(specifier, importer, project);
    const file = this.plain(specifier, importer) ?? (await this.#relative(specifier, importer, project));
    return file ? [file] : ELSEWHERE.test(specifier) ? 'external' : 'unresolved';
  }

  /** An alias, a path from `baseUrl`, or a package. */
  async #named(specifier: string, importer: string, project: Project | undefined): Promise<Resolution> {
    const [pattern = '*', targets = [], star = ''] = bestMatch(project?.paths ?? [], specifier) ?? [];
    const aliased = targets.map((target) => target.replace('*', () => star));
    const file = await this.#firstOf([...aliased, ...this.#fromBaseUrl(specifier, importer, project)]);
    if (file) return [file];
    const found = await this.#bare(specifier, importer);
    if (found !== undefined) return found;
    const isAliased = pattern !== '*' && !targets.every((each) => ELSEWHERE.test(each));
    const looksInternal =
      isAliased || this.#namesBaseFolder(specifier, project) || this.#namesOwnFile(specifier, importer);
    return looksInternal ? 'unresolved' : 'external';
  }

  #fromBaseUrl(specifier: string, importer: string, project: Project | undefined): string[] {
    // Node's own declarations come before a file of the same name.
    const isNodes = isBuiltin(specifier) && this.packages.declared('@types/node', importer) !== undefined;
    return project?.baseUrl === undefined || isNodes ? [] : inside(project.baseUrl, [specifier]);
  }

  #namesBaseFolder(specifier: string, project: Project | undefined): boolean {
    const [name] = splitSpecifier(specifier);
    return project?.baseUrl !== undefined && this.snapshot.under(pathIn(project.baseUrl, name)).length > 0;
  }

  /** `@infra/db` beside a `src/infra/db.ts` is likely a bundler's alias, when no package.json asks for such a library. */
  #namesOwnFile(specifier: string, importer: string): boolean {
    const [own] = this.packages.around(folderOf(importer));
    const rest = specifier.replace(/^[@~$]/, '');
    if (!own || (rest === specifier && !rest.includes('/'))) return false;
    return SOURCE_ROOTS.some((root) => fileAt(this.snapshot, pathIn(own.folder, root + rest)));
  }

  #relative(specifier: string, importer: string, project: Project | undefined): Promise<string | undefined> {
    const path = walkFrom(folderOf(importer), specifier);
    if (path === undefined) return Promise.resolve(undefined);
    const roots = project?.rootDirs ?? [];
    const root = roots.find((each) => isWithin(each, path));
    const merged = root === undefined ? [] : roots.map((each) => walkFrom(each, path.slice(root.length)) ?? '');
    return this.#firstOf([path, ...merged]);
  }

  /** Nothing where no package is known by the name. */
  async #bare(specifier: string, importer: string): Promise<Resolution | undefined> {
    if (isBuiltin(specifier) || ELSEWHERE.test(specifier)) return 'external';
    const [own] = this.packages.around(folderOf(importer));
    if (specifier.startsWith('#')) return this.#subpathImport(specifier, importer, own);
    if (USUAL_ALIAS.test(specifier)) {
      const rest = specifier.replace(USUAL_ALIAS, '');
      return outcome(await this.#firstOf(SOURCE_ROOTS.map((root) => pathIn(own?.folder ?? '', root + rest))));
    }
    const [name, subpath] = splitSpecifier(specifier);
    const local = this.packages.named(name, importer);
    if (local) return outcome(await this.#entry(local, subpath));
    const range = this.packages.declared(name, importer)?.range;
    return range?.startsWith('workspace:') ? 'unresolved' : range === undefined ? undefined : 'external';
  }

  async #subpathImport(specifier: string, importer: string, own: Package | undefined): Promise<Resolution> {
    const targets = mapped(own?.data.imports, specifier);
    const file = await this.#firstOf(inside(own?.folder ?? '', targets.filter(isPath)));
    if (file) return [file];
    const other = targets.find((target) => !isPath(target) && !target.startsWith('#'));
    return other ? ((await this.#bare(other, importer)) ?? 'external') : 'unresolved';
  }

  async #entry({ folder, data }: Package, subpath: string): Promise<string | undefined> {
    const declared = mapped(data.exports, subpath);
    if (subpath === '.') declared.push(...stringsIn([data.source, data.main, data.module, data.types]));
    const usual = inside(folder, [subpath, `src/${subpath}`, `src/${subpath === '.' ? 'main' : subpath}`]);
    const file = await this.#firstOf(inside(folder, declared), false);
    return file ?? (await this.#firstOf(usual, false));
  }

  /** A file that is there, else the source of one that would be built, else the entry of a package's folder. */
  async #firstOf(paths: string[], takesPackages = true): Promise<string | undefined> {
    for (const path of paths) {
      const [home] = this.packages.around(path);
      const file =
        fileAt(this.snapshot, path) ??
        (takesPackages && home?.folder === path ? await this.#entry(home, '.') : await this.#sourceOf(path, home));
      if (file) return file;
    }
    return undefined;
  }

  async #sourceOf(built: string, home: Package | undefined): Promise<string | undefined> {
    if (!home || built.includes('node_modules/')) return undefined;
    return sourceOf(this.snapshot, built, home.folder, await this.projects.of(pathIn(home.folder, 'src/index.ts')));
  }
}

function isPath(target: string): boolean {
  return target.startsWith('.');
}

function inside(folder: string, paths: string[]): string[] {
  return paths.flatMap((path) => walkFrom(folder, path) ?? []);
}

function outcome(file: string | undefined): Resolution {
  return file ? [file] : 'unresolved';
}
