"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "ProjectModules", {
    enumerable: true,
    get: function() {
        return ProjectModules;
    }
});
const _nodefs = require("node:fs");
const _nodepath = require("node:path");
const _nodeurl = require("node:url");
const _nodeutil = require("node:util");
const _loading = require("./loading.js");
const { registerHooks, findPackageJSON } = _loading.loading;
/** Packages that weigh more take longer to load than it saves. */ const MAX_RELOADED_BYTES = 500_000;
class ProjectModules {
    root;
    /** The files of packages that the project has loaded, directly or not. */ #packages = new Set();
    #bytes = 0;
    #hasLastingPackage = false;
    #generation = 0;
    constructor(root){
        this.root = root;
        if (!registerHooks) throw new Error(`Node ${process.versions.node} cannot load a module again`);
        registerHooks({
            resolve: (name, context, next)=>{
                const found = next(name, context);
                if (!found.url.startsWith('file:')) return found;
                const file = (0, _nodeurl.fileURLToPath)(found.url);
                if (!this.#isOwn(file)) {
                    if (name !== 'mocha' && this.#isOfTheTests(context.parentURL)) this.#notePackage(file);
                    return found;
                }
                if (!context.conditions.includes('import')) return found;
                // An ES module cannot be unloaded, but under another address it is another module.
                const url = new URL(found.url);
                url.searchParams.set('reload', String(this.#generation));
                return {
                    ...found,
                    url: url.href
                };
            }
        });
    }
    /** Such a file must be imported, since `require` would keep it for good. */ isEsm(file) {
        if (!(0, _nodepath.isAbsolute)(file) || !this.#isOwn(file) || /\.c[jt]s$/.test(file)) return false;
        const manifest = findPackageJSON((0, _nodeurl.pathToFileURL)(file));
        return /\.m[jt]s$/.test(file) || manifest !== undefined && JSON.parse((0, _nodefs.readFileSync)(manifest, 'utf8')).type === 'module';
    }
    /** False when a module will stay as it is. */ get canReload() {
        return !this.#required().some(isRequiredEsm);
    }
    /** A package stays loaded, with whatever state it holds. */ get keepsPackages() {
        const isCommonJs = (file)=>file in require.cache && !file.endsWith('.node') && !isRequiredEsm(file);
        return this.#hasLastingPackage || this.#bytes > MAX_RELOADED_BYTES || ![
            ...this.#packages
        ].every(isCommonJs);
    }
    reset() {
        this.#generation += 1;
        const packages = this.keepsPackages ? [] : [
            ...this.#packages
        ];
        for (const file of [
            ...this.#required(),
            ...packages
        ])delete require.cache[file];
        for (const file of packages)this.#packages.delete(file);
        if (packages.length) this.#bytes = 0;
    }
    #notePackage(file) {
        if (this.#packages.has(file)) return;
        // mocha shares it, or loaded it for `--require`.
        this.#hasLastingPackage ||= file in require.cache;
        this.#packages.add(file);
        this.#bytes += (0, _nodefs.statSync)(file).size;
    }
    #required() {
        return Object.keys(require.cache).filter((file)=>this.#isOwn(file));
    }
    /** The settings, which are loaded before the first run, are not. */ #isOfTheTests(url = '') {
        const file = url.startsWith('file:') ? (0, _nodeurl.fileURLToPath)(url) : '';
        return this.#generation > 0 && (this.#isOwn(file) || this.#packages.has(file));
    }
    #isOwn(file) {
        return file.startsWith(this.root + _nodepath.sep) && !file.split(_nodepath.sep).includes('node_modules') && !file.endsWith('.node');
    }
}
function isRequiredEsm(file) {
    return _nodeutil.types.isModuleNamespaceObject(require.cache[file]?.exports);
}
