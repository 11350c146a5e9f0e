import { folderOf, foldersUpFrom, isWithin, nameOf, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { remembered } from '../../../collections.js';
import { type Edge, type Resolution, type Resolver, targetsOf } from '../../imports/edge.js';
import { filesLike } from '../../imports/files.js';
import { closeness, walkFrom } from '../../imports/places.js';
import { scanned } from '../../imports/source.js';
import { textOrEmpty } from '../../unreadable.js';
import { STANDARD_MODULES } from './imports/standard-modules.js';
import { type PythonImport, readImports } from './imports/statements.js';

const ENDINGS = ['/__init__.py', '.py', '.pyi', '.pyx', '/__init__.pyi'];
const PROJECT_FILE = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile|requirements[^/]*(\/[^/]+)?\.(txt|in))$/;
const SIDELINE = /(^|\/)(tests?|testdata|fixtures?|examples?|samples?|templates?|docs?|_?vendor(ed)?)\//;

export async function createResolver(snapshot: Snapshot): Promise<Resolver> {
  const modules = new Modules(snapshot);
  return {
    async importsOf(from) {
      const edges: Edge[] = [];
      for (const each of await scanned(snapshot, from, readImports)) {
        const found = await modules.resolve(each, from);
        for (const [specifier, to] of found ?? [[each.module, await modules.missing(each.module, from)] as const]) {
          edges.push({ specifier, line: each.line, kind: each.kind, from, to });
        }
      }
      return [...edges, ...packageInits(snapshot, edges)];
    },
  };
}

/** To reach a module, Python first runs the packages around it, unless the importer is in them already. */
function packageInits(snapshot: Snapshot, edges: Edge[]): Edge[] {
  const eager = edges.filter(({ kind }) => kind === 'eager');
  const seen = new Set(eager.flatMap(targetsOf));
  return eager.flatMap((edge) =>
    targetsOf(edge)
      .flatMap((target) => foldersUpFrom(folderOf(target)))
      .flatMap((folder) => (isWithin(folder, edge.from) ? [] : pathIn(folder, '__init__.py')))
      .filter((init) => snapshot.has(init) && !seen.has(init) && seen.add(init))
      .map((init): Edge => ({ ...edge, kind: 'package-init', to: [init] })),
  );
}

/** Finds modules as an interpreter would with the repository's projects installed. */
class Modules {
  readonly #folders = new Set<string>();
  readonly #projectFiles: string[];
  /** The folders that an installed project would put on `sys.path`. */
  readonly #installed: string[];

  /** Each folder above a file that is no package may be on `sys.path`, as the script's own or the working one. */
  readonly #rootsOf = remembered((folder) => {
    const above = foldersUpFrom(folder).filter((each) => !each || !this.#isPackage(each));
    const others = this.#installed.toSorted(
      (a, b) => closeness(`${folder}/`, `${b}/`) - closeness(`${folder}/`, `${a}/`),
    );
    const roots = [...above.flatMap((each) => [each, pathIn(each, 'src')]), ...others];
    return [...new Set(roots)].filter((root) => this.#folders.has(root));
  });

  /** For each folder, the roots that hold a top-level name. */
  readonly #rootsWith = remembered((folder) =>
    remembered((top) =>
      this.#rootsOf(folder).filter((root) => this.#folders.has(pathIn(root, top)) || this.#fileOf(pathIn(root, top))),
    ),
  );

  readonly #fileOf = remembered((stem) => {
    const ending = (stem ? ENDINGS : ['__init__.py']).find((each) => this.snapshot.has(stem + each));
    return ending && stem + ending;
  });

  readonly #isRequired = remembered(async (name) => {
    const texts = await Promise.all(this.#projectFiles.map((file) => textOrEmpty(this.snapshot, file)));
    const wanted = name.toLowerCase();
    const listed = texts
      .join('\n')
      .toLowerCase()
      .replaceAll('-', '_')
      .replace(/\b(name|description|packages|include) *=.*|#.*/g, '');
    return listed.split(/[^\w./]+/).includes(wanted);
  });

  constructor(private readonly snapshot: Snapshot) {
    for (const file of filesLike(snapshot, /\.py[ix]?$/)) {
      if (!this.#folders.has(folderOf(file))) for (const each of foldersUpFrom(folderOf(file))) this.#folders.add(each);
    }
    this.#projectFiles = filesLike(snapshot, PROJECT_FILE);
    const projects = this.#projectFiles.filter((file) => /(toml|py|cfg)$/.test(file)).map(folderOf);
    const tops = [...this.#folders].filter((each) => each && this.#isPackage(each) && !this.#isInPackage(each));
    const roots = [...projects.flatMap((each) => [pathIn(each, 'src'), each]), ...tops.map(folderOf)];
    this.#installed = [...new Set(roots)].filter((root) => !SIDELINE.test(`${root}/`));
  }

  /** The modules that one statement names. Nothing where none of the repository's has the name. */
  async resolve(
    { module, names }: PythonImport,
    from: string,
  ): Promise<[specifier: string, to: Resolution][] | undefined> {
    const dots = module.length - module.replace(/^\.+/, '').length;
    const path = module.slice(dots).replaceAll('.', '/');
    if (dots) {
      const stem = walkFrom(folderOf(from), '../'.repeat(dots - 1) + path);
      return (stem === undefined ? undefined : this.#within(stem, module, names, from)) ?? [[module, 'unresolved']];
    }
    const [top = ''] = module.split('.', 1);
    const isStandard = STANDARD_MODULES.has(top);
    for (const root of this.#rootsWith(folderOf(from))(top)) {
      // A project is run from its root, which comes before the standard library.
      if (isStandard && !(this.#isProject(root) && this.#isPackage(pathIn(root, top)))) continue;
      // `redis.py` that imports `redis` means the library.
      if (root === folderOf(from) && nameOf(from) === `${path}.py`) continue;
      if (this.#isNeighbour(root, top) && (await this.#isRequired(top))) continue;
      const found = this.#within(pathIn(root, path), module, names, from);
      if (found) return found;
    }
    return isStandard ? [[module, 'external']] : undefined;
  }

  /** A folder with no `__init__.py`, such as `alembic/`, gives way to an installed library of its name. */
  async missing(module: string, from: string): Promise<Resolution> {
    const [top = ''] = module.split('.', 1);
    const stems = this.#rootsWith(folderOf(from))(top).map((root) => pathIn(root, top));
    if (stems.some((stem) => this.#isPackage(stem))) return 'unresolved';
    return stems.some((stem) => this.#folders.has(stem)) && !(await this.#isRequired(top)) ? 'unresolved' : 'external';
  }

  /** `from package import name` takes a submodule where there is one, and otherwise something of the package's own. */
  #within(stem: string, module: string, names: string[], from: string): [string, Resolution][] | undefined {
    const own = this.#fileOf(stem);
    const found = new Map<string | undefined, [string, Resolution]>();
    for (const name of names.length ? names : ['*']) {
      const place = name === '*' ? stem : pathIn(stem, name);
      const inner = name !== '*' && this.#folders.has(stem) ? this.#fileOf(place) : undefined;
      // A folder with no `__init__.py` is a package with no code of its own.
      const file = inner ?? (name !== '*' && this.#folders.has(place) ? undefined : own);
      if (!file && !this.#folders.has(place)) return undefined;
      const specifier = inner ? `${module}${module.endsWith('.') ? '' : '.'}${name}` : module;
      if (file !== from) found.set(file, [specifier, file ? [file] : 'external']);
    }
    return [...found.values()];
  }

  /** A lone module in a folder that is no project's root is more likely named after a library than in its way. */
  #isNeighbour(root: string, top: string): boolean {
    if (nameOf(root) === 'src' || this.#folders.has(pathIn(root, top))) return false;
    return !this.#installed.includes(root) && !this.#isProject(root);
  }

  #isProject(folder: string): boolean {
    return !folder || this.#projectFiles.some((file) => folderOf(file) === folder);
  }

  #isPackage(folder: string): boolean {
    return this.snapshot.has(pathIn(folder, '__init__.py'));
  }

  #isInPackage(folder: string): boolean {
    return foldersUpFrom(folderOf(folder)).some((each) => each && this.#isPackage(each));
  }
}
