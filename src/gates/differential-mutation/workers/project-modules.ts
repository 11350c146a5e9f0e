import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { types } from 'node:util';
import { loading } from './loading.js';

const { registerHooks, findPackageJSON } = loading;

/** Packages that weigh more take longer to load than it saves. */
const MAX_RELOADED_BYTES = 500_000;

/** Has Node's own loaders evaluate the project's modules again, and its packages where they are light. */
export class ProjectModules {
  /** The files of packages that the project has loaded, directly or not. */
  readonly #packages = new Set<string>();
  #bytes = 0;
  #hasLastingPackage = false;
  #generation = 0;

  constructor(private readonly root: string) {
    if (!registerHooks) throw new Error(`Node ${process.versions.node} cannot load a module again`);
    registerHooks({
      resolve: (name, context, next) => {
        const found = next(name, context);
        if (!found.url.startsWith('file:')) return found;
        const file = fileURLToPath(found.url);
        if (!this.#isOwn(file)) {
          if (name !== 'mocha' && this.#isOfTheTests(context.parentURL)) this.#notePackage(file);
          return found;
        }
        if (!context.conditions.includes('import')) return found;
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
    return !this.#required().some(isRequiredEsm);
  }

  /** A package stays loaded, with whatever state it holds. */
  get keepsPackages(): boolean {
    const isCommonJs = (file: string): boolean =>
      file in require.cache && !file.endsWith('.node') && !isRequiredEsm(file);
    return this.#hasLastingPackage || this.#bytes > MAX_RELOADED_BYTES || ![...this.#packages].every(isCommonJs);
  }

  reset(): void {
    this.#generation += 1;
    const packages = this.keepsPackages ? [] : [...this.#packages];
    for (const file of [...this.#required(), ...packages]) delete require.cache[file];
    for (const file of packages) this.#packages.delete(file);
    if (packages.length) this.#bytes = 0;
  }

  #notePackage(file: string): void {
    if (this.#packages.has(file)) return;
    // mocha shares it, or loaded it for `--require`.
    this.#hasLastingPackage ||= file in require.cache;
    this.#packages.add(file);
    this.#bytes += statSync(file).size;
  }

  #required(): string[] {
    return Object.keys(require.cache).filter((file) => this.#isOwn(file));
  }

  /** The settings, which are loaded before the first run, are not. */
  #isOfTheTests(url = ''): boolean {
    const file = url.startsWith('file:') ? fileURLToPath(url) : '';
    return this.#generation > 0 && (this.#isOwn(file) || this.#packages.has(file));
  }

  #isOwn(file: string): boolean {
    return file.startsWith(this.root + sep) && !file.split(sep).includes('node_modules') && !file.endsWith('.node');
  }
}

function isRequiredEsm(file: string): boolean {
  return types.isModuleNamespaceObject(require.cache[file]?.exports);
}
