"use strict";
exports.id = 9860;
exports.ids = [9860];
exports.modules = {

/***/ 4415:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ filesLike),
/* harmony export */   Mh: () => (/* binding */ unlessUnreadable),
/* harmony export */   Xg: () => (/* binding */ SAMPLE),
/* harmony export */   p7: () => (/* binding */ deriveOr),
/* harmony export */   ph: () => (/* binding */ textOr)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);

/** The snapshot's paths that match, less those of other people's code. */
function filesLike(snapshot, pattern) {
    return snapshot.paths.filter((path) => pattern.test(path) && !INSTALLED.test(path));
}
const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv)\/|^vendor\//;
/** Samples and templates, whose names may be those of the project's own code or of a library. */
const SAMPLE = /(^|\/)((__)?fixtures?(__)?|testdata|templates?)\//;
/** What `read` makes of a file that only helps to resolve others. If it is broken, they end as unresolved. */
function deriveOr(snapshot, path, read, fallback) {
    return unlessUnreadable(snapshot.derive(path, read), fallback);
}
function unlessUnreadable(result, fallback) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return fallback;
        throw error;
    });
}
function textOr(snapshot, path) {
    return unlessUnreadable(snapshot.read(path), '');
}


/***/ }),

/***/ 9860:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ graphOf),
/* harmony export */   importsOf: () => (/* binding */ importsOf)
/* harmony export */ });
/* unused harmony export Graph */
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4415);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8136);



/** The imports of one family of languages in one snapshot. A file is read when it is first asked for. */
class Graph {
    snapshot;
    family;
    resolver;
    /** Files that were asked for and could not be read. They have no edges; whoever judges one must report it. */
    unreadable = new Map();
    /** Among the files that have been read. */
    tally = { edges: 0, unresolved: 0 };
    #packages = new Map();
    #imports = new Map();
    constructor(snapshot, family, resolver) {
        this.snapshot = snapshot;
        this.family = family;
        this.resolver = resolver;
    }
    /** In the order of their lines. */
    importsOf(path) {
        let edges = this.#imports.get(path);
        if (!edges) {
            edges = this.resolver.importsOf(path).then((found) => this.#count(found), (error) => this.#note(path, error));
            this.#imports.set(path, edges);
        }
        return edges;
    }
    /** The imports, and the uses that need none. */
    async usesOf(path) {
        const mentions = this.resolver.mentionsOf?.(path).catch((error) => this.#note(path, error));
        return mentions ? [...(await this.importsOf(path)), ...(await mentions)] : this.importsOf(path);
    }
    async fetchAll() {
        const paths = this.snapshot.paths.filter((path) => (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .A)(path) === this.family);
        await Promise.all(paths.map((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOr */ .ph)(this.snapshot, path)));
    }
    unitOf(path) {
        if (this.resolver.units)
            return this.resolver.units.of(path);
        return (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .A)(path) === this.family ? path : undefined;
    }
    /** A package's files are one list for all who import it, so they are looked at once. */
    unitsOf(files) {
        if (files.length === 1) {
            const unit = this.unitOf(files[0]);
            return unit === undefined ? [] : [unit];
        }
        const units = this.#packages.get(files) ?? [...new Set(files.flatMap((file) => this.unitOf(file) ?? []))];
        if (files.length)
            this.#packages.set(files, units);
        return units;
    }
    filesOf(unit) {
        return this.resolver.units?.files(unit) ?? [unit];
    }
    #count(edges) {
        for (const { to, kind } of edges) {
            if (to !== 'external' && kind !== 'package-init')
                this.tally[to === 'unresolved' ? to : 'edges']++;
        }
        return edges;
    }
    #note(path, error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        this.unreadable.set(path, error);
        return [];
    }
}
function graphOf(snapshot, family) {
    return snapshot.store.once(snapshot, `graph ${family.languages}`, async () => {
        const { createResolver } = await family.load();
        return new Graph(snapshot, family, await createResolver(snapshot));
    });
}
/** What one file imports, resolved against the snapshot. Empty for a language that we cannot read. Throws `Unreadable`. */
async function importsOf(snapshot, path) {
    const family = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .A)(path);
    if (!family)
        return [];
    const graph = await graphOf(snapshot, family);
    const edges = await graph.usesOf(path);
    if (graph.unreadable.has(path))
        throw graph.unreadable.get(path);
    return edges;
}


/***/ }),

/***/ 8136:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ familyOf),
/* harmony export */   B: () => (/* binding */ FAMILIES)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);

const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];
const LINKED = /"[^"]*"\s*:\s*"(?:(?:file|link|portal):|workspace:[.@a-z])[^"]*"/g;
/** Most edits to package.json change only versions and scripts. A tsconfig may extend a file of any name. */
function scriptEssence(text, path) {
    if (!/(^|\/)package\.json$/.test(path)) {
        return /[jt]sconfig[^/]*$|\.yaml$/.test(path) || /"(compilerOptions|extends)"/.test(text) ? text : '';
    }
    try {
        const data = JSON.parse(text);
        return JSON.stringify([PACKAGE_FIELDS.map((field) => data[field]), text.match(LINKED)]);
    }
    catch {
        return text;
    }
}
const FAMILIES = [
    {
        languages: ['javascript'],
        unit: 'file',
        index: /(^|\/)index\.[^/]+$/,
        assets: /\.(json|s?css|sass|less|svg|png|jpe?g|webp|graphql|gql|wasm)$/,
        settings: /(?<!-lock)\.json$|(^|\/)pnpm-workspace\.yaml$/,
        essence: scriptEssence,
        load: () => Promise.all(/* import() */[__webpack_require__.e(5484), __webpack_require__.e(4300)]).then(__webpack_require__.bind(__webpack_require__, 4300)),
    },
    {
        languages: ['python'],
        unit: 'module',
        index: /(^|\/)__init__\.py$/,
        load: () => __webpack_require__.e(/* import() */ 640).then(__webpack_require__.bind(__webpack_require__, 640)),
    },
    {
        languages: ['go'],
        unit: 'package',
        index: /\.go$/,
        settings: /(^|\/)go\.mod$/,
        essence: (text) => String(text.match(/^module.*|=>.*/gm)),
        load: () => __webpack_require__.e(/* import() */ 2782).then(__webpack_require__.bind(__webpack_require__, 2782)),
    },
    { languages: ['java', 'kotlin'], unit: 'package', load: () => __webpack_require__.e(/* import() */ 2616).then(__webpack_require__.bind(__webpack_require__, 2616)) },
    { languages: ['csharp'], unit: 'namespace', load: () => __webpack_require__.e(/* import() */ 451).then(__webpack_require__.bind(__webpack_require__, 451)) },
    {
        languages: ['rust'],
        unit: 'crate',
        index: /(^|\/)(mod|lib)\.rs$/,
        settings: /(^|\/)Cargo\.toml$/,
        essence: (text) => String(text.match(/\b(name|path|package) *= *\S+/g)),
        load: () => Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8046)]).then(__webpack_require__.bind(__webpack_require__, 8046)),
    },
    { languages: ['ruby'], unit: 'file', load: () => __webpack_require__.e(/* import() */ 9072).then(__webpack_require__.bind(__webpack_require__, 9072)) },
    { languages: ['php'], unit: 'namespace', load: () => __webpack_require__.e(/* import() */ 528).then(__webpack_require__.bind(__webpack_require__, 528)) },
];
const BY_LANGUAGE = new Map(FAMILIES.flatMap((family) => family.languages.map((id) => [id, family])));
/** Nothing for a file whose imports we cannot read. */
function familyOf(path) {
    return BY_LANGUAGE.get((0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.id);
}


/***/ })

};
;