import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { isAbsolute, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { types } from 'node:util';

interface Resolution {
  url: string;
}

/** Node 22.15 added the first, and 22.14 the second. */
interface Loading {
  registerHooks?: (hooks: {
    resolve: (
      name: string,
      context: { conditions: string[]; parentURL?: string },
      next: (name: string, context: object) => Resolution,
    ) => Resolution;
  }) => void;
  findPackageJSON: (file: URL) => string | undefined;
}

const { registerHooks, findPackageJSON } = Module as unknown as Loading;

/** Has Node's own loaders evaluate the project's modules again. Installed packages stay loaded. */
export class ProjectModules {
  /** The project has loaded a package, whose state no reload resets. */
  usesPackages = false;
  #generation = 0;

  constructor(private readonly root: string) {
    if (!registerHooks) throw new Error(`Node ${process.versions.node} cannot load a module again`);
    registerHooks({
      resolve: (name, context, next) => {
        const found = next(name, context);
        if (!found.url.startsWith('file:')) return found;
        const isOwn = this.#isOwnUrl(found.url);
        this.usesPackages ||= !isOwn && name !== 'mocha' && this.#generation > 0 && this.#isOwnUrl(context.parentURL);
        if (!isOwn || !context.conditions.includes('import')) return found;
        // An ES module cannot be unloaded, but under another address it is another module.
        const url = new URL(found.url);
        url.searchParams.set('reload', String(this.#generation));
        return { ...found, url: url.href };
      },
    });
  }

  /** Such a file must be imported, since `require` would keep it for good. */
  isEsm(file: string): boolean {
    if (!isAbsolute(file) || !this.#isOwn(file) || /\.c[jt]s$/.test(file)) return false;
    const manifest = findPackageJSON(pathToFileURL(file));
    return (
      /\.m[jt]s$/.test(file) || (manifest !== undefined && JSON.parse(readFileSync(manifest, 'utf8')).type === 'module')
    );
  }

  /** False when a module will stay as it is. */
  get canReload(): boolean {
    return !this.#required().some((file) => types.isModuleNamespaceObject(require.cache[file]?.exports));
  }

  reset(): void {
    this.#generation += 1;
    for (const file of this.#required()) delete require.cache[file];
  }

  #required(): string[] {
    return Object.keys(require.cache).filter((file) => this.#isOwn(file));
  }

  #isOwnUrl(url = ''): boolean {
    return url.startsWith('file:') && this.#isOwn(fileURLToPath(url));
  }

  #isOwn(file: string): boolean {
    return file.startsWith(this.root + sep) && !file.split(sep).includes('node_modules') && !file.endsWith('.node');
  }
}
