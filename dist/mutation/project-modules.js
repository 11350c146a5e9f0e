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
const _nodemodule = /*#__PURE__*/ _interop_require_default(require("node:module"));
const _nodepath = require("node:path");
const _nodeurl = require("node:url");
const _nodeutil = require("node:util");
function _interop_require_default(obj) {
    return obj && obj.__esModule ? obj : {
        default: obj
    };
}
const { registerHooks, findPackageJSON } = _nodemodule.default;
class ProjectModules {
    root;
    /** The project has loaded a package, whose state no reload resets. */ usesPackages = false;
    #generation = 0;
    constructor(root){
        this.root = root;
        if (!registerHooks) throw new Error(`Node ${process.versions.node} cannot load a module again`);
        registerHooks({
            resolve: (name, context, next)=>{
                const found = next(name, context);
                if (!found.url.startsWith('file:')) return found;
                const isOwn = this.#isOwnUrl(found.url);
                this.usesPackages ||= !isOwn && name !== 'mocha' && this.#generation > 0 && this.#isOwnUrl(context.parentURL);
                if (!isOwn || !context.conditions.includes('import')) return found;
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
        return !this.#required().some((file)=>_nodeutil.types.isModuleNamespaceObject(require.cache[file]?.exports));
    }
    reset() {
        this.#generation += 1;
        for (const file of this.#required())delete require.cache[file];
    }
    #required() {
        return Object.keys(require.cache).filter((file)=>this.#isOwn(file));
    }
    #isOwnUrl(url = '') {
        return url.startsWith('file:') && this.#isOwn((0, _nodeurl.fileURLToPath)(url));
    }
    #isOwn(file) {
        return file.startsWith(this.root + _nodepath.sep) && !file.split(_nodepath.sep).includes('node_modules') && !file.endsWith('.node');
    }
}
