import { folderOf, pathIn } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import { filesLike } from '../../../imports/files.js';
import { unlessUnreadable } from '../../../unreadable.js';
import type { Package, Packages } from './packages.js';
import type { Specifiers } from './specifiers.js';
import type { Project, Projects } from './tsconfig.js';

interface Alias {
  specifier: string;
  /** A file in which it would work. */
  importer: string;
  project?: Project;
}

export interface Lookups {
  snapshot: Snapshot;
  packages: Packages;
  projects: Projects;
  specifiers: Specifiers;
}

/** The specifiers that lead to one of the files and need not hold its name: a package's entries, and fixed aliases. */
export async function aliasesOf(
  paths: string[],
  { snapshot, packages, projects, specifiers }: Lookups,
): Promise<string[]> {
  const owners = new Set(paths.flatMap((path) => packages.around(folderOf(path))));
  const configured = filesLike(snapshot, /(^|\/)[jt]sconfig\.json$/).map((file) =>
    unlessUnreadable(pathAliases(projects, file), []),
  );
  const aliases = [...[...owners].flatMap(entriesOf), ...(await Promise.all(configured)).flat()];
  // A star stands for the name of the file or of its folder.
  const fixed = aliases.filter(({ specifier }) => !specifier.includes('*'));
  const targets = await Promise.all(
    fixed.map(({ specifier, importer, project }) =>
      unlessUnreadable(specifiers.resolve(specifier, importer, project), []),
    ),
  );
  const wanted = new Set(paths);
  return fixed.filter((_, index) => wanted.has(targets[index]?.[0] ?? '')).map(({ specifier }) => specifier);
}

function entriesOf({ folder, data: { name, exports, imports } }: Package): Alias[] {
  const keysOf = (map: unknown): string[] => Object.keys(map ?? {}).filter((key) => /^[.#]/.test(key));
  const entries = typeof name === 'string' ? ['.', ...keysOf(exports)].map((key) => name + key.slice(1)) : [];
  return [...entries, ...keysOf(imports)].map((specifier) => ({ specifier, importer: pathIn(folder, 'package.json') }));
}

async function pathAliases(projects: Projects, importer: string): Promise<Alias[]> {
  const above = await projects.above(folderOf(importer));
  return above.flatMap((project) => project.paths.map(([specifier]) => ({ specifier, importer, project })));
}
