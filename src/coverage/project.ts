import { folderOf, foldersUpFrom, isWithin, nameOf, pathIn } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import { type LanguageId, languageOf } from '../code/languages.js';
import { conventionalRole } from '../code/roles.js';
import { textOrEmpty } from '../code/unreadable.js';
import { groupBy, remembered } from '../collections.js';
import { NODE_LOCKS, namesTests, readManifest } from './ecosystems/node.js';
import { ECOSYSTEMS, type Ecosystem } from './ecosystems.js';
import type { ProjectFiles, Toolchain } from './toolchain.js';

export interface Project extends Toolchain {
  ecosystem: Ecosystem;
  /** Where the commands are run. */
  folder: string;
  /** The project above it that installs its dependencies. */
  workspace?: Project;
}

/** Finds the projects of one language, and how each gets a coverage report. Throws `Unreadable` for a broken manifest. */
export class Projects {
  /** By folder. Of two in one folder, the table's first. */
  readonly #ecosystems = new Map<string, Ecosystem>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly language: LanguageId,
  ) {
    for (const ecosystem of ECOSYSTEMS.filter(({ languages }) => languages.includes(language)).reverse()) {
      const markers = snapshot.paths.filter((path) => ecosystem.marker.test(nameOf(path)));
      for (const path of markers) this.#ecosystems.set(folderOf(path), ecosystem);
    }
  }

  /** Those whose tests would run `paths`: for each, the nearest project that has tests. */
  async holding(paths: readonly string[]): Promise<Project[]> {
    const byProject = groupBy(paths, (path) => {
      const above = this.#above(folderOf(path));
      return above.find((folder, index) => index === above.length - 1 || this.#hasTests(folder));
    });
    const folders = [...byProject.keys()].filter((folder) => folder !== undefined);
    return distinct(await Promise.all(folders.map((folder) => this.#at(folder))));
  }

  /** Those under `scope` whose tests must run, so that all its tested code has coverage. */
  async tested(scope: string): Promise<Project[]> {
    const projects = await this.#outermost(scope, () => true);
    return (await Promise.all(projects.map((project) => this.#membersOrSelf(project)))).flat();
  }

  /** Where the top has no test runner, as with Turborepo or `pnpm -r`, each package writes its own report. */
  async #membersOrSelf(top: Project): Promise<Project[]> {
    const members = top.testRunner ? [] : await this.#outermost(top.folder, ({ testRunner }) => Boolean(testRunner));
    const hasOwnLock = ({ folder }: Project): boolean => NODE_LOCKS.some(this.#filesOf(folder).hasOwn);
    return members.length ? members.map((each) => (hasOwnLock(each) ? each : { ...each, workspace: top })) : [top];
  }

  /** A project inside another is taken for a member of its workspace. */
  async #outermost(scope: string, isWanted: (project: Project) => boolean): Promise<Project[]> {
    const projects: Project[] = [];
    const inside = [...this.#ecosystems.keys()].filter((folder) => isWithin(scope, folder));
    for (const folder of new Set([scope, ...inside.sort()])) {
      const isMember = projects.some((top) => !top.ecosystem.skipsNested && isWithin(top.folder, folder));
      const [home] = this.#above(folder);
      if (isMember || home === undefined || !this.#holds(folder, 'production') || !this.#hasTests(folder)) continue;
      const project = await this.#at(home);
      if (isWanted(project)) projects.push(project);
    }
    return distinct(projects);
  }

  /** The project that runs the tests of the one in `start`. */
  async #at(start: string): Promise<Project> {
    const ecosystem = this.#ecosystems.get(start) as Ecosystem;
    const above = this.#above(start).filter((folder) => this.#ecosystems.get(folder) === ecosystem);
    const tester = ecosystem.id === 'node' ? await this.#testingPackage(above) : undefined;
    const folder = tester ?? (ecosystem.isBuiltFromTop ? (above.at(-1) as string) : start);
    return { ecosystem, folder, ...(await ecosystem.toolchain(this.#filesOf(folder))) };
  }

  /** A package that names no tests of its own is tested from its workspace. */
  async #testingPackage(folders: string[]): Promise<string | undefined> {
    const paths = folders.map((folder) => pathIn(folder, 'package.json'));
    const manifests = await Promise.all(paths.map((path) => this.snapshot.derive(path, readManifest)));
    return folders[manifests.findIndex(namesTests)];
  }

  /** The projects' folders at or above it, nearest first. */
  #above(folder: string): string[] {
    return foldersUpFrom(folder).filter((each) => this.#ecosystems.has(each));
  }

  readonly #hasTests = remembered((folder) => this.#holds(folder, 'test'));

  #holds(folder: string, role: 'production' | 'test'): boolean {
    return this.snapshot.under(folder).some((path) => {
      const language = languageOf(path);
      if (language?.id !== this.language) return false;
      return conventionalRole(path) === role || (role === 'test' && language.hasInlineTests);
    });
  }

  #filesOf(folder: string): ProjectFiles {
    const { snapshot } = this;
    const find = (name: string): string[] => pathsAbove(snapshot, folder, name);
    return {
      has: (name) => find(name).length > 0,
      hasOwn: (name) => snapshot.has(pathIn(folder, name)),
      read: async (...names) =>
        (await Promise.all(names.flatMap(find).map((path) => textOrEmpty(snapshot, path)))).join('\n'),
      parse: (name, parse) => Promise.all(find(name).map((path) => snapshot.derive(path, parse))),
    };
  }
}

/** The files of those names in a folder and above it, nearest first. */
export function pathsAbove(snapshot: Snapshot, folder: string, ...names: string[]): string[] {
  return foldersUpFrom(folder)
    .flatMap((each) => names.map((name) => pathIn(each, name)))
    .filter((path) => snapshot.has(path));
}

/** Several folders can lead to one project, and so can Java and Kotlin. */
export function distinct(projects: Project[]): Project[] {
  return [...new Map(projects.map((project) => [`${project.ecosystem.id} ${project.folder}`, project])).values()];
}
