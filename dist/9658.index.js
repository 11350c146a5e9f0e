"use strict";
exports.id = 9658;
exports.ids = [9658,651,9860];
exports.modules = {

/***/ 32532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/** The folder of a repository path; `''` at the top. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** In lower case, without the dot. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}
function pathIn(folder, path) {
    return folder ? `${folder}/${path}` : path;
}
/** True for the folder itself too. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** The folder itself, then each one above it, ending with `''`. */
function foldersUpFrom(folder) {
    return folder ? [folder, ...foldersUpFrom(folderOf(folder))] : [''];
}


/***/ }),

/***/ 98946:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ componentsOf),
/* harmony export */   p: () => (/* binding */ shortestLoop)
/* harmony export */ });
/** Numbers the strongly connected components: an edge lies on a cycle when both its ends have one number. */
function componentsOf(successors) {
    const components = new Map();
    const orders = new Map();
    const open = [];
    // Tarjan's algorithm, on a stack of our own: a long chain of imports would overflow the call stack.
    const trail = [];
    const enter = (node) => {
        trail.push({ node, order: orders.size, low: orders.size, rest: successors.get(node)?.keys() ?? [].values() });
        orders.set(node, orders.size);
        open.push(node);
    };
    const leave = ({ node, order, low }) => {
        trail.pop();
        const parent = trail.at(-1);
        if (parent)
            parent.low = Math.min(parent.low, low);
        if (low === order)
            for (const member of open.splice(open.lastIndexOf(node)))
                components.set(member, order);
    };
    for (const root of successors.keys()) {
        if (!orders.has(root))
            enter(root);
        for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
            const { done, value: next } = visit.rest.next();
            if (done)
                leave(visit);
            else if (!orders.has(next))
                enter(next);
            else if (!components.has(next))
                visit.low = Math.min(visit.low, orders.get(next));
        }
    }
    return components;
}
/** The shortest cycle through the edge, starting at `from`. Nothing where it lies on none. */
function shortestLoop(successors, from, to) {
    const reachedBy = new Map([[to, from]]);
    for (const node of reachedBy.keys()) {
        if (reachedBy.has(from))
            break;
        for (const next of successors.get(node)?.keys() ?? [])
            if (!reachedBy.has(next))
                reachedBy.set(next, node);
    }
    if (!reachedBy.has(from))
        return undefined;
    const backwards = [];
    for (let node = reachedBy.get(from); node !== from; node = reachedBy.get(node)) {
        backwards.push(node);
    }
    return [from, ...backwards.reverse()];
}


/***/ }),

/***/ 28051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf)
/* harmony export */ });
function targetsOf({ to }) {
    return typeof to === 'string' ? [] : to;
}


/***/ }),

/***/ 24415:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ filesLike),
/* harmony export */   X: () => (/* binding */ SAMPLE)
/* harmony export */ });
/** The snapshot's paths that match, less those of other people's code. */
function filesLike(snapshot, pattern) {
    return snapshot.paths.filter((path) => pattern.test(path) && !INSTALLED.test(path));
}
const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv)\/|^vendor\//;
/** Samples and templates, whose names may be those of the project's own code or of a library. */
const SAMPLE = /(^|\/)((__)?fixtures?(__)?|testdata|templates?)\//;


/***/ }),

/***/ 99860:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ graphOf),
/* harmony export */   importsOf: () => (/* binding */ importsOf)
/* harmony export */ });
/* unused harmony export Graph */
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81929);
/* harmony import */ var _roles_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8303);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72906);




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
        const paths = this.snapshot.paths.filter((path) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === this.family);
        await Promise.all(paths.map((path) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrEmpty */ ._c)(this.snapshot, path)));
    }
    unitOf(path) {
        if (this.resolver.units)
            return this.resolver.units.of(path);
        return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === this.family ? path : undefined;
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
    return snapshot.store.once(snapshot, `graph ${_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .FAMILIES */ .BU.indexOf(family)}`, async () => {
        const { createResolver } = await family.load();
        return new Graph(snapshot, family, await createResolver(snapshot, (path) => (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .conventionalRole */ .pl)(path) === 'test'));
    });
}
/** What one file imports, resolved against the snapshot. Empty for a language that we cannot read. Throws `Unreadable`. */
async function importsOf(snapshot, path) {
    const family = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path);
    if (!family)
        return [];
    const graph = await graphOf(snapshot, family);
    const edges = await graph.usesOf(path);
    if (graph.unreadable.has(path))
        throw graph.unreadable.get(path);
    return edges;
}


/***/ }),

/***/ 81929:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BU: () => (/* binding */ FAMILIES),
  Yj: () => (/* binding */ LANGUAGES),
  Ap: () => (/* binding */ familyOf),
  eX: () => (/* binding */ languageOf)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/code/languages/csharp/language.ts
const csharp = {
    id: 'csharp',
    extensions: ['cs'],
    testFile: /Tests?\.cs$/,
    grammar: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
    family: { unit: 'namespace', load: () => Promise.all(/* import() */[__webpack_require__.e(6630), __webpack_require__.e(451)]).then(__webpack_require__.bind(__webpack_require__, 40451)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 4216).then(__webpack_require__.bind(__webpack_require__, 34216)),
    loadTests: () => __webpack_require__.e(/* import() */ 8972).then(__webpack_require__.bind(__webpack_require__, 88972)),
};

;// CONCATENATED MODULE: ./src/code/languages/go/language.ts
const go = {
    id: 'go',
    extensions: ['go'],
    testFile: /_test\.go$/,
    grammar: 'tree-sitter-go/tree-sitter-go.wasm',
    family: {
        unit: 'package',
        index: /\.go$/,
        settings: { files: /(^|\/)go\.mod$/, relevantPart: (text) => String(text.match(/^[ \t]*module.*|^.*=>.*/gm)) },
        load: () => __webpack_require__.e(/* import() */ 2782).then(__webpack_require__.bind(__webpack_require__, 2782)),
    },
    loadFunctions: () => __webpack_require__.e(/* import() */ 3461).then(__webpack_require__.bind(__webpack_require__, 43461)),
    loadTests: () => __webpack_require__.e(/* import() */ 7641).then(__webpack_require__.bind(__webpack_require__, 27641)),
};

;// CONCATENATED MODULE: ./src/code/languages/java/language.ts
const java = {
    id: 'java',
    extensions: ['java'],
    testFile: /(Tests?|IT|TestCase)\.java$/,
    grammar: 'tree-sitter-java/tree-sitter-java.wasm',
    family: { unit: 'package', load: () => Promise.all(/* import() */[__webpack_require__.e(6630), __webpack_require__.e(2616)]).then(__webpack_require__.bind(__webpack_require__, 2616)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 539).then(__webpack_require__.bind(__webpack_require__, 30539)),
    loadTests: () => __webpack_require__.e(/* import() */ 71).then(__webpack_require__.bind(__webpack_require__, 20071)),
};

// EXTERNAL MODULE: ./src/code/languages/javascript/language.ts
var language = __webpack_require__(45539);
;// CONCATENATED MODULE: ./src/code/languages/kotlin/language.ts

const kotlin = {
    id: 'kotlin',
    extensions: ['kt'],
    testFile: /(Tests?|IT)\.kt$/,
    grammar: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
    family: java.family,
    loadFunctions: () => __webpack_require__.e(/* import() */ 8598).then(__webpack_require__.bind(__webpack_require__, 28598)),
    loadTests: () => __webpack_require__.e(/* import() */ 5626).then(__webpack_require__.bind(__webpack_require__, 45626)),
};

;// CONCATENATED MODULE: ./src/code/languages/php/language.ts
const php = {
    id: 'php',
    extensions: ['php'],
    testFile: /Test\.php$/,
    grammar: 'tree-sitter-php/tree-sitter-php.wasm',
    family: { unit: 'namespace', load: () => Promise.all(/* import() */[__webpack_require__.e(6630), __webpack_require__.e(528)]).then(__webpack_require__.bind(__webpack_require__, 528)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 7475).then(__webpack_require__.bind(__webpack_require__, 47475)),
    loadTests: () => __webpack_require__.e(/* import() */ 3055).then(__webpack_require__.bind(__webpack_require__, 43055)),
};

;// CONCATENATED MODULE: ./src/code/languages/python/language.ts
const python = {
    id: 'python',
    extensions: ['py'],
    testFile: /^(test_.*|.*_test|tests|conftest)\.py$/,
    grammar: 'tree-sitter-python/tree-sitter-python.wasm',
    family: { unit: 'module', index: /(^|\/)__init__\.py$/, importsAllItUses: true, load: () => __webpack_require__.e(/* import() */ 5055).then(__webpack_require__.bind(__webpack_require__, 75055)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 9409).then(__webpack_require__.bind(__webpack_require__, 9409)),
    loadTests: () => __webpack_require__.e(/* import() */ 4749).then(__webpack_require__.bind(__webpack_require__, 24749)),
};

;// CONCATENATED MODULE: ./src/code/languages/ruby/language.ts
const ruby = {
    id: 'ruby',
    extensions: ['rb'],
    testFile: /_(spec|test)\.rb$/,
    grammar: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
    family: { unit: 'file', load: () => __webpack_require__.e(/* import() */ 9072).then(__webpack_require__.bind(__webpack_require__, 79072)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 6659).then(__webpack_require__.bind(__webpack_require__, 86659)),
    loadTests: () => __webpack_require__.e(/* import() */ 4991).then(__webpack_require__.bind(__webpack_require__, 4991)),
};

;// CONCATENATED MODULE: ./src/code/languages/rust/language.ts
const rust = {
    id: 'rust',
    extensions: ['rs'],
    testFile: /^(tests?|.*_tests?)\.rs$/,
    hasInlineTests: true,
    grammar: 'tree-sitter-rust/tree-sitter-rust.wasm',
    family: {
        unit: 'crate',
        index: /(^|\/)(mod|lib)\.rs$/,
        settings: {
            files: /(^|\/)Cargo\.toml$/,
            relevantPart: (text) => String(text.match(/\b(name|path|package) *= *\S+/g)),
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(9410), __webpack_require__.e(7941)]).then(__webpack_require__.bind(__webpack_require__, 29410)),
    },
    loadFunctions: () => __webpack_require__.e(/* import() */ 7413).then(__webpack_require__.bind(__webpack_require__, 57413)),
    loadTests: () => __webpack_require__.e(/* import() */ 6649).then(__webpack_require__.bind(__webpack_require__, 6649)),
};

;// CONCATENATED MODULE: ./src/code/languages.ts










const LANGUAGES = [language/* javascript */.Q, python, go, java, kotlin, csharp, rust, ruby, php];
const FAMILIES = [...new Set(LANGUAGES.map(({ family }) => family))];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));
/** The language of a file that we can parse. */
function languageOf(path) {
    return BY_EXTENSION.get((0,paths/* extensionOf */.je)(path));
}
/** Nothing for a file whose imports we cannot read. */
function familyOf(path) {
    return languageOf(path)?.family;
}


/***/ }),

/***/ 45539:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ javascript)
/* harmony export */ });
const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];
/** A dependency on a folder, or on a workspace package under another name. */
const LINKED = /"[^"]*"\s*:\s*"(?:(?:file|link|portal):|workspace:[.@a-z])[^"]*"/g;
/** Takes in TypeScript, and the scripts of Vue and Svelte files. */
const javascript = {
    id: 'javascript',
    extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
    testFile: /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|\.(test|spec)[.-](helpers?|utils?)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
    family: {
        unit: 'file',
        index: /(^|\/)index\.[^/]+$/,
        assets: /\.(json|s?css|sass|less|svg|png|jpe?g|webp|graphql|gql|wasm)$/,
        importsAllItUses: true,
        settings: { files: /(?<!-lock)\.json$|(^|\/)pnpm-workspace\.yaml$/, relevantPart },
        load: () => Promise.all(/* import() */[__webpack_require__.e(5484), __webpack_require__.e(2057)]).then(__webpack_require__.bind(__webpack_require__, 92057)),
    },
    loadFunctions: () => Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(8184)]).then(__webpack_require__.bind(__webpack_require__, 98184)),
    loadTests: () => Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(60)]).then(__webpack_require__.bind(__webpack_require__, 30060)),
};
/** Most edits to package.json change only versions and scripts. A tsconfig may extend a file of any name. */
function relevantPart(text, path) {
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


/***/ }),

/***/ 43760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ withRole),
/* harmony export */   c8: () => (/* reexport safe */ _roles_paths_js__WEBPACK_IMPORTED_MODULE_1__.c8),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   pl: () => (/* reexport safe */ _roles_paths_js__WEBPACK_IMPORTED_MODULE_1__.pl)
/* harmony export */ });
/* harmony import */ var _roles_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72201);
/* harmony import */ var _roles_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8303);



/** The role that the path shows, unless the change or the base's marks say otherwise. */
async function roleOf(change, policy, path) {
    const isProduction = isRenamedAsForeign(change, path) || ((0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDoubtfulTestName */ .zp)(path) && (await isImported(change, path)));
    const role = isProduction ? 'production' : (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(path);
    if (role !== 'production' && role !== 'test')
        return role;
    return (await (0,_roles_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .isMarked */ .rZ)(change, policy, path)) ? 'foreign' : role;
}
/** Those of `paths` that have the role, in order. */
async function withRole(change, policy, paths, role) {
    const roles = await Promise.all(paths.map((path) => roleOf(change, policy, path)));
    return paths.filter((_, index) => roles[index] === role);
}
/** A name is a mark too: code that the change edits does not become generated by taking a new one. */
function isRenamedAsForeign(change, path) {
    const { basePath = path, before, after } = change.file(path) ?? {};
    if (basePath === path || before?.id === after?.id)
        return false;
    return (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(path) === 'foreign' && (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(basePath) === 'production';
}
async function isImported(change, path) {
    const { importedByProduction } = await Promise.all(/* import() */[__webpack_require__.e(2655), __webpack_require__.e(9104)]).then(__webpack_require__.bind(__webpack_require__, 1223));
    return (await importedByProduction(change)).has(path);
}


/***/ }),

/***/ 72201:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ou: () => (/* binding */ hasHeader),
/* harmony export */   rZ: () => (/* binding */ isMarked),
/* harmony export */   vo: () => (/* binding */ isDeclared),
/* harmony export */   wk: () => (/* binding */ isMostlyGenerated)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8303);




/** Leaves room for a licence above the header. */
const HEADER_LENGTH = 2000;
const LEADING_COMMENTS = /^(?:\s|<\?php|\/\/.*|#.*|--.*|\/\*[\s\S]*?(?:\*\/|$)|'''[\s\S]*?'''|"{3}[\s\S]*?"{3})*/;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*|#|--).*/gm;
const TAG = /^[^\w\n]*(@generated\b|<auto-?generated)/im;
const GENERATED = /\b(auto)?generated\b/i;
/** Over several lines the two phrases may meet by chance, so this one must speak of the file. */
const GENERATED_FILE = /\b(file|class|code)\b.{0,30}generated\b|generated (by|from|with|file|code)\b/i;
const FORBIDS_EDITS = /\bdo not (edit|modify)\b/i;
/** Whether the policy, `.gitattributes` or a header shows a file as generated or vendored. Only the base's count. */
async function isMarked(change, policy, path) {
    return (await isDeclared(change, policy, path)) || hasTrustedHeader(change, path);
}
/** By the policy or by `.gitattributes`. */
async function isDeclared(change, { generated: { paths } }, path) {
    const { trusted } = change;
    if (paths.length > 0) {
        const isListed = await trusted.store.once(_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN, paths.join('\0'), async () => (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(paths));
        if (isListed(path))
            return true;
    }
    for (const folder of (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path))) {
        const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(folder, '.gitattributes');
        const attributes = trusted.has(file) ? await trusted.derive(file, readAttributes) : [];
        const attribute = attributes.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
        if (attribute)
            return attribute.isSet;
    }
    return false;
}
function readAttributes(text) {
    const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
    return [...lines].map(([, glob = '', unset, isFalse]) => ({
        covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([glob.includes('/') ? glob : `**/${glob}`]),
        isSet: !unset && !isFalse,
    }));
}
async function hasHeader(snapshot, path) {
    const start = (await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrEmpty */ ._c)(snapshot, path)).slice(0, HEADER_LENGTH);
    if (!/generated/i.test(start))
        return false;
    const leading = LEADING_COMMENTS.exec(start)?.[0] ?? '';
    if (TAG.test(leading) || (GENERATED_FILE.test(leading) && FORBIDS_EDITS.test(leading)))
        return true;
    const lines = start.match(COMMENT_LINE) ?? [];
    return lines.some((line) => TAG.test(line) || (GENERATED.test(line) && FORBIDS_EDITS.test(line)));
}
/** A new file's own header counts only in a folder that a generator already fills. */
async function hasTrustedHeader(change, path) {
    const trustedPath = change.trusted === change.head ? path : change.basePath(path);
    if (trustedPath !== undefined)
        return hasHeader(change.trusted, trustedPath);
    return (await hasHeader(change.head, path)) && isMostlyGenerated(change.trusted, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path));
}
function isMostlyGenerated(trusted, folder) {
    return trusted.store.once(isMostlyGenerated, folder, async () => {
        const isCode = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isSourceFile */ .c8)(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .conventionalRole */ .pl)(path) !== 'test';
        const files = trusted.under(folder).filter((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path) === folder && isCode(path));
        const headers = await Promise.all(files.map((path) => hasHeader(trusted, path)));
        const generated = headers.filter(Boolean).length;
        return generated > 1 && generated > files.length / 2;
    });
}


/***/ }),

/***/ 8303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ foreignSignOf),
/* harmony export */   c8: () => (/* binding */ isSourceFile),
/* harmony export */   pl: () => (/* binding */ conventionalRole),
/* harmony export */   zp: () => (/* binding */ hasDoubtfulTestName)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);


/** Programming languages that we count and do not parse. */
const UNPARSED = new Set(('c h cc cpp cxx hpp m mm swift scala groovy clj cljs dart ex exs erl hs ml fs vb lua pl pm r jl zig nim ' +
    'sh bash zsh ps1 sql sol astro elm').split(' '));
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|third[_-]?party|\.yarn|\.?venv|site-packages|__generated__|generated)\//;
// Under a package's own sources, `vendor` is as likely a word of the domain.
const VENDOR_FOLDER = /^(?!(.*\/)?(app|main|models|domain|modules|features)\/)(.*\/)?_?vendor(ed)?\//;
// Below `src`, and but for `dist` below `lib` or as a package, these are names like any other.
const BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(dist|\.next|\.nuxt|\.svelte-kit)\/|^((?!src\/|lib\/)[^/]+\/)*(?<!packages\/)(build|out|coverage)\/(?!src\/)/;
const SCRIPT = /\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME = /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;
const TEST_FOLDER = new RegExp([
    /(^|\/)(tests?|Tests|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|benches)\//,
    /(^|\/)(step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)spec\/.*\.rb$/,
    // Gradle's source sets, and .NET's test projects.
    /(^|\/)src\/(\w+Test(Fixtures)?|(test[A-Z]\w*|it|jmh)\/(java|kotlin))\//,
    /\.\w*Tests?\//,
]
    .map(({ source }) => source)
    .join('|'));
/** Maven, Gradle, Rails and Laravel keep no tests here, so `test` is a word of the domain. */
const MAIN_SOURCES = /(^|\/)src\/(main|\w+Main)\/(java|kotlin)\/|(^|\/)app\/(models|controllers|services|jobs|Models|Http|Services|Jobs)\/.*\.(rb|php)$/;
const TOOLS = 'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
    'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(`^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`);
/** Where a methodology's installer, or an agent's set-up, puts its own scripts and hooks. */
const AGENT_TOOLS = /(^|\/)\.(d[ad]w|claude|codex|cursor|gemini|opencode|agents|github\/hooks)\//;
const SPHINX_SETTINGS = /(^|\/)(docs?|documentation)\/(source\/|src\/)?conf\.py$/;
function isSourceFile(path) {
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path) !== undefined || UNPARSED.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}
/** The role that a path alone shows. */
function conventionalRole(path) {
    if (!isSourceFile(path))
        return 'other';
    if (foreignSignOf(path))
        return 'foreign';
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path);
    const main = MAIN_SOURCES.exec(path);
    if (main)
        return TEST_FOLDER.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(path.slice(0, main.index), name)) ? 'test' : 'production';
    if (TEST_FOLDER.test(path) || (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.testFile.test(name))
        return 'test';
    return SETTINGS.test(name) || SPHINX_SETTINGS.test(path) || AGENT_TOOLS.test(path) ? 'other' : 'production';
}
/** What shows a source file to be generated or vendored: a folder's path with its last `/`, or a part of its name. */
function foreignSignOf(path) {
    const folder = FOREIGN_FOLDER.exec(path) ?? VENDOR_FOLDER.exec(path) ?? (SCRIPT.test(path) && BUILD_OUTPUT.exec(path));
    return folder ? path.slice(0, folder.index + folder[0].length) : GENERATED_NAME.exec((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path))?.[0];
}
/** Matches names such as `test.ts`, `test-utils.js`, `ab_test.py` and `LoadTest.cs`, but not `fee.test.js`. */
const TEST_AS_A_WORD = /^test[_.-]|[_-]test\.\w+$|[a-z]Test\.\w+$/;
/** Only its name shows it to be a test, and production code may have such a name. */
function hasDoubtfulTestName(path) {
    return TEST_AS_A_WORD.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) && !TEST_FOLDER.test(path) && conventionalRole(path) === 'test';
}


/***/ }),

/***/ 14478:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   hQ: () => (/* binding */ blank),
/* harmony export */   rr: () => (/* binding */ LineIndex),
/* harmony export */   v9: () => (/* binding */ replaceRanges),
/* harmony export */   xg: () => (/* binding */ withoutLayout)
/* harmony export */ });
/** Spaces in place of all but the line ends, so that offsets and lines hold. */
function blank(text) {
    return text.replace(/[^\n]/g, ' ');
}
/** Turns offsets into positions. */
class LineIndex {
    #starts = [0];
    constructor(text) {
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.#starts.push(at + 1);
    }
    /** From 1. */
    lineAt(offset) {
        let low = 0;
        let high = this.#starts.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.#starts[middle] <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    /** From 0. */
    columnAt(offset) {
        return offset - this.#starts[this.lineAt(offset) - 1];
    }
}
/** Gives the lines of offsets that come in rising order, and reads no further than the last of them. */
function lineCounter(text) {
    let line = 1;
    let next = text.indexOf('\n');
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            line++;
        return line;
    };
}
/** What is left of code once a formatter has had its say. */
function withoutLayout(code) {
    return code.replace(/[\s'"`,;]/g, '');
}
/** The text with `standIn` of each range in its place. Ranges may overlap, and come in any order. */
function replaceRanges(text, ranges, standIn) {
    let result = '';
    let from = 0;
    for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(from, start) + standIn(text.slice(start, end));
        from = Math.max(from, end);
    }
    return result + text.slice(from);
}


/***/ }),

/***/ 72906:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ unlessUnreadable),
/* harmony export */   PE: () => (/* binding */ asUnreadableIfTooDeep),
/* harmony export */   Ry: () => (/* binding */ refuseIfTooLargeToParse),
/* harmony export */   _c: () => (/* binding */ textOrEmpty),
/* harmony export */   bK: () => (/* binding */ BadSyntax),
/* harmony export */   p7: () => (/* binding */ deriveOr),
/* harmony export */   pz: () => (/* binding */ orUnreadable)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

/** The file is at fault itself, and is past no limit of ours. */
class BadSyntax extends _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO {
}
/** For a caller that reports the file and goes on with the others. */
function orUnreadable(result) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return error;
        throw error;
    });
}
/** For a file that only helps to judge others. The gate that needs the file itself reports it. */
function unlessUnreadable(result, fallback) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return fallback;
        throw error;
    });
}
/** Empty for a file that is absent or is no text. */
async function textOrEmpty(snapshot, path) {
    return path !== undefined && snapshot.has(path) ? unlessUnreadable(snapshot.read(path), '') : '';
}
/** `snapshot.derive`, with a fallback for a file that is absent or broken. */
function deriveOr(snapshot, path, read, fallback) {
    return unlessUnreadable(snapshot.derive(path, read), fallback);
}
/** A syntax tree takes some fifty times the memory of its text. TypeScript's own checker.ts has 3 MB. */
const MAX_PARSED_CHARACTERS = 5 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
/** Up to 192 MB of the heap's limit is for short-lived objects alone. */
const SPARE_HEAP = 256 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
let parsedCharacters = 0;
function refuseIfTooLargeToParse(text, path) {
    if (text.length > MAX_PARSED_CHARACTERS) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is larger than the limit of ${MAX_PARSED_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB for parsing`);
    }
    parsedCharacters += text.length;
    // Most runs stay below this, and so do not load `node:v8`.
    if (parsedCharacters > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg / 2)
        refuseIfHeapIsFull();
}
/** Better to refuse than to have Node abort with no report. The size of a tree cannot be told from its text. */
function refuseIfHeapIsFull() {
    const { used_heap_size, heap_size_limit } = process.getBuiltinModule('node:v8').getHeapStatistics();
    const spare = Math.min(Math.max(heap_size_limit / 4, SPARE_HEAP), 0.6 * heap_size_limit);
    if (heap_size_limit - used_heap_size > spare)
        return;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`The syntax trees of the files nearly fill Node's heap of ${Math.floor(heap_size_limit / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)} MB. ` +
        'Judge one project at a time with -C, or raise --max-old-space-size in NODE_OPTIONS.');
}
/** What a recursive walk over a file's syntax throws, with an overflow of the stack put in words. */
function asUnreadableIfTooDeep(error, path) {
    return error instanceof RangeError ? new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its code is nested too deeply to be read') : error;
}


/***/ }),

/***/ 52122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   HK: () => (/* binding */ remembered)
/* harmony export */ });
function addTo(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `compute`, run once for each key. */
function remembered(compute) {
    const known = new Map();
    return (key) => {
        const value = known.get(key);
        if (value !== undefined || known.has(key))
            return value;
        return known.set(key, compute(key)).get(key);
    };
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(values, keyOf) {
    const groups = new Map();
    for (const value of values)
        addTo(groups, keyOf(value), value);
    return groups;
}


/***/ }),

/***/ 69658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/policy/python-pattern.ts
var python_pattern = __webpack_require__(50297);
// EXTERNAL MODULE: ./src/gates/arch-fitness/rules.ts
var rules = __webpack_require__(651);
// EXTERNAL MODULE: ./src/gates/arch-fitness/time-limit.ts
var time_limit = __webpack_require__(51517);
// EXTERNAL MODULE: ./src/gates/arch-fitness/unreadable.ts
var arch_fitness_unreadable = __webpack_require__(56665);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/conventions.ts









/** What one pattern may take on one batch of files. An honest one takes a hundredth of that. */
const SEARCH_SECONDS = 3;
const BATCH = 200;
const EXCERPT = 80;
/** Forbidden patterns, naming and file size. */
async function conventionFindings(snapshot, paths, architecture) {
    const limitOf = limitFinder(architecture.file_size);
    const patterns = architecture.forbidden_patterns.map((rule) => ({ ...rule, covers: (0,globs/* matcher */.jN)(rule.paths) }));
    const wanted = paths.filter((path) => limitOf(path) < Infinity || patterns.some(({ covers }) => covers(path)));
    const drafts = [architecture.naming.flatMap((rule) => misnamed(paths, rule))];
    for (let at = 0; at < wanted.length; at += BATCH) {
        const read = await Promise.all(wanted.slice(at, at + BATCH).map((path) => (0,unreadable/* orUnreadable */.pz)(sourceAt(snapshot, path))));
        const sources = read.filter((each) => 'lines' in each);
        drafts.push(read.filter((each) => each instanceof finding/* Unreadable */.IO).map(arch_fitness_unreadable/* unreadable */.O$), sources.flatMap((source) => tooLong(source, limitOf(source.path))), ...patterns.map((rule) => forbidden(sources, rule)));
    }
    return drafts.flat();
}
async function sourceAt(snapshot, path) {
    return { path, lines: (await snapshot.read(path)).replace(/\n$/, '').split('\n') };
}
function limitFinder({ max_lines = Infinity, overrides }) {
    const limits = overrides.map((each) => ({ covers: (0,globs/* matcher */.jN)(each.paths), limit: each.max_lines }));
    return (path) => limits.findLast(({ covers }) => covers(path))?.limit ?? max_lines;
}
function tooLong({ path, lines: { length } }, limit) {
    if (length <= limit)
        return [];
    const message = `The file has ${length} lines, and the limit is ${limit}.`;
    const fix = 'Move one of its jobs to a file of its own.';
    return [{ rule: rules.rules.fileSize, file: path, line: limit + 1, message, fix, identity: '', size: length }];
}
function misnamed(paths, rule) {
    const { filename_must_match: pattern, reason } = rule;
    const [expression, covered] = [(0,python_pattern/* pythonPattern */.n)(pattern), paths.filter((0,globs/* matcher */.jN)(rule.paths))];
    // macOS may store an accent apart from its letter.
    const fits = (path) => expression.test((0,change_paths/* nameOf */.Vb)(path).normalize());
    return (0,time_limit/* withinTime */.d)(`The pattern ${pattern}`, SEARCH_SECONDS, () => covered.filter((path) => !fits(path))).map((path) => ({
        rule: rules.rules.naming,
        file: path,
        message: `The name ${(0,change_paths/* nameOf */.Vb)(path)} does not match ${pattern}${because(reason)}`,
        fix: 'Rename the file, and update what imports it.',
        subject: pattern,
        // A file that is given another bad name is not excused by the one that it had.
        identity: `${pattern} ${(0,change_paths/* nameOf */.Vb)(path)}`,
    }));
}
function forbidden(sources, { pattern, reason, covers }) {
    const expression = (0,python_pattern/* pythonPattern */.n)(pattern);
    const covered = sources.filter(({ path }) => covers(path));
    if (covered.length === 0)
        return [];
    const matches = (0,time_limit/* withinTime */.d)(`The pattern ${pattern}`, SEARCH_SECONDS, () => covered.map(({ lines }) => lines.map((line) => expression.exec(line)?.[0])));
    return covered.flatMap(({ path, lines }, file) => lines.flatMap((line, index) => {
        const found = matches[file]?.[index];
        if (found === undefined)
            return [];
        return {
            rule: rules.rules.forbiddenPattern,
            file: path,
            line: index + 1,
            message: `"${found.trim().slice(0, EXCERPT)}" matches the forbidden pattern ${pattern}${because(reason)}`,
            fix: 'Rewrite the line without it.',
            subject: pattern,
            identity: `${pattern} ${(0,code_text/* withoutLayout */.xg)(line)}`,
        };
    }));
}
function because(reason) {
    return reason ? ` (${reason.replace(/\.$/, '')}).` : '.';
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/idle-rules.ts



/** Never inherited: a rule that checks nothing lets every later change through. */
async function idleRules(change, { architecture }, layerOf) {
    const lists = [
        [['layers'], architecture.layers],
        [['forbidden_patterns'], architecture.forbidden_patterns],
        [['naming'], architecture.naming],
        [['file_size', 'overrides'], architecture.file_size.overrides],
    ];
    const drafts = lists.flatMap(([keys, list]) => list.map(async (rule, index) => {
        const covers = (0,globs/* matcher */.jN)(rule.paths);
        const isCovered = (path) => covers(path) && (0,code_roles/* isSourceFile */.c8)(path);
        const isOwned = (path) => isCovered(path) && (keys[0] !== 'layers' || layerOf(path) === rule);
        if (!rule.paths.length || change.head.paths.some(isOwned))
            return [];
        const { readSettings } = await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(8776)]).then(__webpack_require__.bind(__webpack_require__, 78776));
        const place = ['architecture', ...keys, index];
        const subject = `architecture.${keys.join('.')}[${index}]`;
        const problem = change.head.paths.some(isCovered) ? 'only files of an earlier layer' : 'no source file';
        return [
            {
                rule: rules.rules.idleRule,
                ...(await readSettings(change, change.trusted)).placeOf(place),
                message: `The paths of ${subject} (${rule.paths.join(', ')}) match ${problem}, so it checks nothing.`,
                fix: 'Correct the paths, which start at the root of the project, or delete the rule.',
                subject,
            },
        ];
    }));
    return (await Promise.all(drafts)).flat();
}

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(28051);
;// CONCATENATED MODULE: ./src/code/imports/links.ts


/** Past this many levels, waiting for git at each one costs more than fetching every file. */
const LONG_CHAIN = 1000;
/** The links of the given units and of all that they reach. */
async function linksFrom(graph, roots, { kinds, depth = Infinity, known }) {
    const links = new Map();
    const seen = new Set(roots);
    const reachedFrom = async (unit) => reachedBy(graph, unit, await Promise.all(graph.filesOf(unit).map((file) => graph.importsOf(file))), kinds);
    // A whole level is asked for at once, so that git is never idle.
    for (let level = [...seen], step = 0; level.length && step < depth; step++) {
        if (step === LONG_CHAIN)
            await graph.fetchAll();
        const found = await Promise.all(level.map((unit) => known?.(unit) ?? reachedFrom(unit)));
        const next = [];
        for (const [index, reached] of found.entries()) {
            links.set(level[index], reached);
            for (const unit of reached.keys()) {
                if (seen.has(unit))
                    continue;
                seen.add(unit);
                next.push(unit);
            }
        }
        level = next;
    }
    return links;
}
function reachedBy(graph, own, imports, kinds) {
    const reached = new Map();
    for (const edges of imports) {
        for (const edge of edges) {
            if (!kinds.has(edge.kind))
                continue;
            for (const unit of graph.unitsOf((0,imports_edge/* targetsOf */.Q)(edge))) {
                // The files of one package may use one another freely.
                if (unit !== own || !graph.resolver.units)
                    (0,collections/* addTo */.DN)(reached, unit, edge);
            }
        }
    }
    return reached;
}
/** The links that rest on an import of one of the kinds; the same object where all do. */
function linksBy(links, kinds) {
    const isKept = ({ kind }) => kinds.has(kind);
    let narrowed = links;
    for (const [unit, reached] of links) {
        if ([...reached.values()].every((edges) => edges.every(isKept)))
            continue;
        if (narrowed === links)
            narrowed = new Map(links);
        const entries = [...reached].map(([other, edges]) => [other, edges.filter(isKept)]);
        narrowed.set(unit, new Map(entries.filter(([, edges]) => edges.length)));
    }
    return narrowed;
}

// EXTERNAL MODULE: ./src/code/imports/components.ts
var components = __webpack_require__(98946);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/cycle-index.ts

/** One strongly connected component of a large project can hold thousands of loops, and the first few show what is wrong. */
const LOOPS_PER_COMPONENT = 10;
/** Ruling out an import that the compiler drops takes a full parse, which a loop of any length cannot have. */
const STEPS_VERIFIED = 100;
/** The cycles among some links. */
class CycleIndex {
    graph;
    links;
    dropsErased;
    #components;
    /** `dropsErased`: an import that the compiler drops is no link. */
    constructor(graph, links, dropsErased) {
        this.graph = graph;
        this.links = links;
        this.dropsErased = dropsErased;
        this.#components = (0,components/* componentsOf */.c)(links);
    }
    has(from, to) {
        return this.links.get(from)?.has(to) === true;
    }
    isOnCycle(from, to) {
        return this.has(from, to) && this.#components.get(from) === this.#components.get(to);
    }
    async isErased(from, to) {
        const { resolver } = this.graph;
        if (!this.dropsErased || !resolver.isErased)
            return false;
        const edges = this.links.get(from)?.get(to) ?? [];
        return (await Promise.all(edges.map((edge) => resolver.isErased?.(edge)))).every(Boolean);
    }
    /** The links that these files make. */
    linksOf(files) {
        return [...files].flatMap((file) => {
            const from = this.graph.unitOf(file) ?? '';
            return [...(this.links.get(from) ?? [])].flatMap(([to, edges]) => {
                const edge = edges.find((each) => files.has(each.from));
                return edge?.from === file ? [{ from, to, edge }] : [];
            });
        });
    }
    /** The shortest loop through each link, unless a loop before it runs through that link too. */
    async loopsThrough(links) {
        const loops = [];
        const shown = new Set();
        const counts = new Map();
        for (const link of links) {
            const component = this.#components.get(link.from);
            const count = counts.get(component) ?? 0;
            if (count === LOOPS_PER_COMPONENT || shown.has(`${link.from}\0${link.to}`))
                continue;
            const units = await this.#loopThrough(link);
            if (!units)
                continue;
            for (const [from, to] of stepsOf(units))
                shown.add(`${from}\0${to}`);
            counts.set(component, count + 1);
            loops.push({ ...link, units });
        }
        return loops;
    }
    async #loopThrough({ from, to }) {
        while (this.isOnCycle(from, to)) {
            const units = (0,components/* shortestLoop */.p)(this.links, from, to);
            if (!units)
                break;
            const steps = stepsOf(units).slice(0, STEPS_VERIFIED);
            const erased = await Promise.all(steps.map((step) => this.isErased(...step)));
            if (!erased.includes(true))
                return units;
            for (const [a, b] of steps.filter((_, index) => erased[index]))
                this.links.get(a)?.delete(b);
        }
        return undefined;
    }
}
function stepsOf(units) {
    return units.map((unit, index) => [unit, units[(index + 1) % units.length]]);
}

// EXTERNAL MODULE: ./src/code/imports/graph.ts
var graph = __webpack_require__(99860);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/sides.ts


async function sidesOf(change, family) {
    const [head, base] = await Promise.all([
        (0,graph/* graphOf */.c)(change.head, family),
        change.all ? undefined : (0,graph/* graphOf */.c)(change.base, family),
    ]);
    const names = new Map();
    for (const { basePath, path, after } of change.everyFile) {
        const [old, now] = [basePath && base?.unitOf(basePath), after && head.unitOf(path)];
        // A package that keeps some of its files keeps its name.
        if (old && now && (old === basePath || !head.filesOf(old).length))
            names.set(old, now);
    }
    const oldNames = new Map([...names].map(([old, now]) => [now, old]));
    return { head, base, renamed: (unit) => names.get(unit) ?? unit, formerly: (unit) => oldNames.get(unit) ?? unit };
}
/** What the base calls these files of the head, and the files that the change deletes. */
function basePathsOf(change, paths) {
    if (change.all)
        return [];
    const deleted = change.files.filter(({ after }) => !after).map(({ path }) => path);
    return [...paths.flatMap((path) => change.basePath(path) ?? []), ...deleted];
}
async function withoutForeign(change, policy, paths) {
    const foreign = new Set(await (0,code_roles/* withRole */.Tl)(change, policy, paths, 'foreign'));
    return paths.filter((path) => !foreign.has(path));
}
function together(parts) {
    return {
        findings: parts.flatMap((part) => part.findings ?? []),
        baseFindings: parts.flatMap((part) => part.baseFindings ?? []),
    };
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/cycles.ts




const UNITS_SHOWN = 12;
/** `strong` cycles are made of the kinds of import that block. `weak` ones may also use the kinds that warn. */
const TIERS = ['strong', 'weak'];
/** Finds the cycles that a change closes. Only what its files reach is read. */
class CycleSearch {
    sides;
    #strong;
    #weak;
    #links = new Map();
    constructor(sides, counted) {
        this.sides = sides;
        this.#strong = new Set(['eager', ...counted]);
        this.#weak = new Set([...this.#strong, 'deferred', 'subpackage', 'package-init']);
    }
    /** Reads what these files of the head reach. */
    async follow(files) {
        const { head } = this.sides;
        const roots = unitsOf(head, files);
        if (roots.every((unit) => this.#links.has(unit)))
            return;
        const known = this.#links;
        this.#links = await linksFrom(head, [...known.keys(), ...roots], {
            kinds: this.#weak,
            known: (unit) => known.get(unit),
        });
    }
    /** A link is new when the base lacks it, even inside an old cycle. */
    async findings(judged) {
        const { sides } = this;
        await this.follow(judged.head);
        const after = this.#cycles(sides.head, this.#links);
        const before = sides.base && (await this.#before(sides.base, judged, after));
        const comparison = { sides, judged, after, before };
        return together([await findingsIn('strong', comparison), await findingsIn('weak', comparison)]);
    }
    async #before(base, judged, after) {
        const { head, formerly } = this.sides;
        const existed = (unit) => base.filesOf(unit).some((file) => base.snapshot.has(file));
        const roots = [...unitsOf(base, judged.base), ...unitsOf(head, judged.head).map(formerly).filter(existed)];
        const differing = new Set([base, head].flatMap((graph) => unitsOf(graph, judged.differing)));
        const search = {
            kinds: this.#weak,
            known: (unit) => (differing.has(unit) ? undefined : this.#links.get(unit)),
        };
        const direct = this.#cycles(base, await linksFrom(base, roots, { ...search, depth: 1 }));
        return needsBaseCycles({ sides: this.sides, judged, after, before: direct })
            ? this.#cycles(base, await linksFrom(base, roots, search))
            : direct;
    }
    #cycles(graph, links) {
        const indexOf = (each) => new CycleIndex(graph, each, !this.#strong.has('type-only'));
        const weak = indexOf(links);
        const strongLinks = linksBy(links, this.#strong);
        return { weak, strong: strongLinks === links ? weak : indexOf(strongLinks) };
    }
}
/** The base's cycles matter only where one may have been inherited or repaired. */
function needsBaseCycles({ sides: { renamed, formerly }, judged, after, before }) {
    const isKept = ({ from, to }) => after.weak.isOnCycle(from, to) && before.weak.has(formerly(from), formerly(to));
    const losesLink = (tier) => before[tier].linksOf(judged.base).some(({ from, to }) => !after[tier].has(renamed(from), renamed(to)));
    return after.weak.linksOf(judged.head).some(isKept) || TIERS.some(losesLink);
}
function unitsOf(graph, files) {
    return [...files].flatMap((file) => graph.unitOf(file) ?? []);
}
/** The links of the files that lie on a cycle of the tier, and on none of a graver one. */
function cyclicLinks(tier, cycles, files) {
    const isInTier = ({ from, to }) => cycles[tier].isOnCycle(from, to) && (tier === 'strong' || !cycles.strong.isOnCycle(from, to));
    return cycles[tier].linksOf(files).filter(isInTier);
}
async function findingsIn(tier, { sides, judged, after, before }) {
    const { head, renamed, formerly } = sides;
    const [now, earlier] = [after[tier], before?.[tier]];
    const fresh = [];
    const old = [];
    for (const link of cyclicLinks(tier, after, judged.head)) {
        const [from, to] = [formerly(link.from), formerly(link.to)];
        if (!earlier?.has(from, to) || (await earlier.isErased(from, to)))
            fresh.push(link);
        else if (earlier.isOnCycle(from, to))
            old.push(link);
    }
    const cyclicBefore = before ? cyclicLinks(tier, before, judged.base) : [];
    const gone = cyclicBefore.filter(({ from, to }) => !now.isOnCycle(renamed(from), renamed(to)));
    const rule = tier === 'strong' ? rules.rules.cycle : rules.rules.weakCycle;
    const draft = (loop) => cycleDraft(rule, loop, head.family.unit);
    const inherited = (await now.loopsThrough(old)).map(draft);
    return {
        findings: [...(await now.loopsThrough(fresh)).map(draft), ...inherited],
        baseFindings: [...inherited, ...((await earlier?.loopsThrough(gone)) ?? []).map(draft)],
    };
}
function cycleDraft(rule, { from, to, edge, units }, unit) {
    const shown = units.length > UNITS_SHOWN ? [...units.slice(0, UNITS_SHOWN - 2), '…', units.at(-1)] : units;
    const size = units.length > 1 ? `a cycle of ${units.length} ${unit}s` : 'a cycle';
    return {
        rule,
        file: edge.from,
        line: edge.line,
        message: `The import of "${edge.specifier}" closes ${size}: ${[...shown, from].join(' → ')}.`,
        fix: from === to
            ? 'Remove the import: the file already has what it defines.'
            : `Remove this import or another on the loop. Move what both need to a ${unit} that imports neither, or pass it in.`,
        subject: edge.specifier,
        identity: to,
        loop: units,
    };
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/layers.ts





function layerFinder(layers) {
    const matchers = layers.map((layer) => ({ layer, covers: (0,globs/* matcher */.jN)(layer.paths) }));
    return (0,collections/* remembered */.HK)((path) => matchers.find(({ covers }) => covers(path))?.layer);
}
function forbids(layer, other) {
    return layer !== undefined && other !== undefined && layer.may_not_import.includes(other.name);
}
/** The imports of one file that break a layer or do not resolve. */
async function importFindings(graph, path, layerOf, renamed = (unit) => unit) {
    const layer = layerOf(path);
    const isRestricted = layer !== undefined && layer.may_not_import.length > 0;
    const edges = await (isRestricted ? graph.usesOf(path) : graph.importsOf(path));
    const drafts = edges.filter(({ to }) => to === 'unresolved').map(unresolved);
    if (!isRestricted)
        return drafts;
    const blamed = new Set();
    for (const edge of edges) {
        const target = forbiddenTarget(edge, layer, layerOf);
        if (!target || (edge.kind === 'mention' && blamed.has(target)))
            continue;
        if (layer.allow_type_imports && (await isTypeOnly(graph, edge)))
            continue;
        for (const each of (0,imports_edge/* targetsOf */.Q)(edge))
            blamed.add(each);
        const identity = edge.isPackage
            ? { identity: renamed(graph.unitOf(target) ?? edge.specifier) }
            : { identity: '', related: [target] };
        drafts.push({ ...breach(edge, target, layer, layerOf(target)), ...identity });
    }
    return drafts;
}
async function isTypeOnly({ resolver }, edge) {
    return edge.kind === 'type-only' || (await resolver.isErased?.(edge)) === true;
}
function breach({ from, line, specifier, isPackage }, target, { name }, other) {
    return {
        rule: rules.rules.layer,
        file: from,
        line,
        message: `${name} may not import ${other.name}: "${specifier}" ${isPackage ? 'holds' : 'is'} ${target}.`,
        fix: `Remove the import. Declare what ${name} needs as an interface of its own that ${other.name} supplies, ` +
            `or move that code to a layer that ${name} may import.`,
        subject: specifier,
    };
}
function forbiddenTarget(edge, layer, layerOf) {
    if (edge.kind === 'test-only' || edge.kind === 'package-init')
        return undefined;
    const isForbidden = (path) => forbids(layer, layerOf(path));
    const isBeside = (path) => !layerOf(path) && (0,code_roles/* conventionalRole */.pl)(path) !== 'production';
    const targets = (0,imports_edge/* targetsOf */.Q)(edge);
    // A package that spans layers may have been imported for its permitted part. Generated code is no such part.
    return targets.every((each) => isForbidden(each) || isBeside(each)) ? targets.find(isForbidden) : undefined;
}
function unresolved({ from, line, specifier }) {
    return {
        rule: rules.rules.unresolved,
        file: from,
        line,
        message: `"${specifier}" looks internal but names no file in the repository, so no rule could judge it.`,
        fix: 'Correct the import, or commit the file that it names. If that file is generated, waive this finding.',
        subject: specifier,
        // Moving the importer changes the way there, not what is missing.
        identity: specifier.replace(/^[./]+/, ''),
        unverifiable: true,
    };
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/redirected.ts





/** With more names than this, searching for them saves nothing. */
const MAX_NAMES = 200;
/** Such as `'..'` and `'./index.js'`. */
const BARE_FOLDER = `['"][./]+(index[.\\w]*)?['"]`;
/** True when the change may redirect an import of the family, even with no file of it added or edited. */
async function bearsOn(change, family) {
    return goneFrom(change, family).length > 0 || altersSettings(change, family);
}
function goneFrom(change, family) {
    return change.everyFile
        .flatMap(({ status, basePath }) => (status === 'modified' ? [] : (basePath ?? [])))
        .filter((path) => (0,languages/* familyOf */.Ap)(path) === family || family.assets?.test(path));
}
async function altersSettings(change, { settings }) {
    if (!settings)
        return false;
    const partAt = async (snapshot, path) => path && snapshot.has(path) ? settings.relevantPart(await (0,unreadable/* textOrEmpty */._c)(snapshot, path), path) : '';
    const alters = async ({ status, path, basePath }) => {
        const [before, after] = await Promise.all([partAt(change.base, basePath), partAt(change.head, path)]);
        return status === 'modified' ? before !== after : Boolean(before || after);
    };
    const edited = change.everyFile.filter(({ path, basePath = path }) => settings.files.test(path) || settings.files.test(basePath));
    return (await Promise.all(edited.map(alters))).includes(true);
}
/** Untouched files whose imports now lead elsewhere, because files came or went or the settings changed. */
async function redirected(change, { head, base }, layerOf) {
    if (!base)
        return [];
    const suspects = await suspectsOf(change, head, base, layerOf);
    const differs = await Promise.all(suspects.map(async (path) => {
        // Only a layer rule has a use for mentions.
        const read = layerOf(path)?.may_not_import.length ? 'usesOf' : 'importsOf';
        const [before, after] = await Promise.all([base[read](path), head[read](path)]);
        return head.unreadable.has(path) || before.map(({ to }) => to).join() !== after.map(({ to }) => to).join();
    }));
    return suspects.filter((_, index) => differs[index]);
}
async function suspectsOf(change, head, base, layerOf) {
    const { family } = head;
    const isOurs = (path) => (0,languages/* familyOf */.Ap)(path) === family;
    const moved = change.everyFile.filter(({ status }) => status !== 'modified');
    const gone = goneFrom(change, family);
    const come = moved.flatMap(({ path, after }) => (after ? path : [])).filter(isOurs);
    const isAltered = await altersSettings(change, family);
    if (!isAltered && !gone.length && !come.some(layerOf))
        return [];
    const others = change.head
        .under(change.scope)
        .filter((path) => isOurs(path) && !change.touches(path) && (0,code_roles/* conventionalRole */.pl)(path) !== 'foreign');
    if (isAltered)
        return others;
    // A cycle through a new file is found from that file, so only a layer rule can miss it.
    const entered = [...new Set(come.map(layerOf))];
    const exposed = gone.length ? others : others.filter((path) => entered.some((each) => forbids(layerOf(path), each)));
    const names = new Set((await Promise.all([spellingsOf(gone, base), spellingsOf(come, head)])).flat());
    if (names.size > MAX_NAMES)
        return exposed;
    const mention = new RegExp([...names].join('|'), 'i');
    const mentions = await Promise.all(exposed.map(async (path) => mention.test(await (0,unreadable/* textOrEmpty */._c)(change.head, path))));
    return exposed.filter((_, index) => mentions[index]);
}
/** Patterns of which an import of one of the files must hold one. */
async function spellingsOf(paths, { family, resolver }) {
    if (paths.length === 0)
        return [];
    const own = paths.flatMap((path) => family.index?.test(path)
        ? [inAnyCase((0,change_paths/* nameOf */.Vb)((0,change_paths/* folderOf */.yS)(path))), BARE_FOLDER]
        : inAnyCase((0,change_paths/* nameOf */.Vb)(path).replace(/(?<=.)\..*/, '')));
    return [...own, ...((await resolver.otherNamesOf?.(paths)) ?? []).map(inAnyCase)];
}
/** A pattern for the name as a whole word, in snake case or in camel case. */
function inAnyCase(name) {
    return name
        .replace(/\W/g, '.')
        .replace(/^(?=\w)|(?<=\w)$/g, '\\b')
        .replaceAll('_', '_?');
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/test-imports.ts



/** The imports by which these production files load test code. */
async function testImports({ change, policy }, graph, paths) {
    const edges = (await Promise.all(paths.map((path) => graph.importsOf(path)))).flat();
    const drafts = [];
    for (const edge of edges) {
        const [target] = (0,imports_edge/* targetsOf */.Q)(edge);
        if (!target || edge.kind !== 'eager' || (0,code_roles/* conventionalRole */.pl)(target) !== 'test')
            continue;
        // The base's paths take in every deleted file, so the importer may be a test itself.
        const roles = await Promise.all([edge.from, target].map((path) => (0,code_roles/* roleOf */.kp)(change, policy, path)));
        if (roles[0] !== 'production' || roles[1] !== 'test' || (await graph.resolver.isErased?.(edge)))
            continue;
        drafts.push({
            rule: rules.rules.testImport,
            file: edge.from,
            line: edge.line,
            message: `"${edge.specifier}" is test code (${target}), which no gate scores or mutates.`,
            fix: 'Move what production code needs out of the test code.',
            subject: edge.specifier,
            identity: '',
            related: [target],
        });
    }
    return drafts;
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/imports.ts








/** Layers, cycles and unresolved imports in one family of languages. Nothing where the change does not bear on it. */
async function judgeImports(context, family, subjects, layerOf) {
    const { change, policy } = context;
    const isOurs = (path) => (0,languages/* familyOf */.Ap)(path) === family;
    const changed = subjects.filter(isOurs);
    if (!changed.length && !(await bearsOn(change, family)))
        return undefined;
    const sides = await sidesOf(change, family);
    const { head, base, renamed } = sides;
    const search = new CycleSearch(sides, policy.architecture.count_in_cycles);
    // A test's samples may hold a cycle on purpose.
    const production = await (0,code_roles/* withRole */.Tl)(change, policy, changed, 'production');
    // This comes first because it has work to do on each file while git sends the next.
    await search.follow(production);
    const others = await redirected(change, sides, layerOf);
    const onHead = {
        all: [...changed, ...(await withoutForeign(change, policy, others))].sort(),
        production: [...production, ...(await (0,code_roles/* withRole */.Tl)(change, policy, others, 'production'))],
    };
    const onBase = {
        all: basePathsOf(change, onHead.all).filter(isOurs),
        production: basePathsOf(change, onHead.production).filter(isOurs),
    };
    const touched = change.everyFile.flatMap(({ path, basePath = path }) => [path, basePath]);
    const differing = [...others, ...touched].filter(isOurs);
    const [findings, baseFindings, cycles] = await Promise.all([
        findingsOn(context, head, onHead, layerOf),
        base ? findingsOn(context, base, onBase, layerOf, renamed) : [],
        search.findings({ head: new Set(onHead.production), base: new Set(onBase.production), differing }),
    ]);
    const faults = [...(await (0,arch_fitness_unreadable/* unreadableIn */.Df)(context, head, onHead.all)), ...(await (0,arch_fitness_unreadable/* brokenSettings */.H5)(change, head))];
    return {
        ...together([{ findings: [...findings, ...faults], baseFindings }, cycles]),
        judged: onHead.all,
        ...head.tally,
    };
}
async function findingsOn(context, graph, files, layerOf, renamed) {
    const byFile = files.all.map((path) => importFindings(graph, path, layerOf, renamed));
    return (await Promise.all([...byFile, testImports(context, graph, files.production)])).flat();
}

// EXTERNAL MODULE: ./src/code/imports/files.ts
var files = __webpack_require__(24415);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/tools.ts




const CRUISER_CONFIG = /(^|\/)\.dependency-cruiser\.(json|[cm]?[jt]s)$/;
/** What dependency-cruiser's rules and jscpd find. One that cannot run leaves the other findings standing. */
function toolFindings(context, subjects) {
    const { change, policy } = context;
    const runs = cruiserConfigs(change).map(async (file) => (await Promise.all(/* import() */[__webpack_require__.e(5972), __webpack_require__.e(5343)]).then(__webpack_require__.bind(__webpack_require__, 43372))).cruise(change, file));
    if (policy.duplication && !policy.duplication.skip) {
        runs.push(__webpack_require__.e(/* import() */ 5297).then(__webpack_require__.bind(__webpack_require__, 35297)).then(async ({ newClones }) => ({ findings: await newClones(context, subjects) })));
    }
    return Promise.all(runs.map((run) => run.catch(failure)));
}
function failure(error) {
    if (error instanceof finding/* CannotCheck */.k_)
        return { error: error.message };
    throw error;
}
/** One for each folder that has any, where the change bears on the scripts below it. */
function cruiserConfigs(change) {
    const touched = change.all ? change.subjects : change.files.map(({ path }) => path);
    const scripts = touched.filter((path) => ((0,languages/* languageOf */.eX)(path)?.id === 'javascript' && !CRUISER_CONFIG.test(path)) ||
        /(package|[jt]sconfig.*)\.json$/.test(path));
    if (!scripts.length)
        return [];
    const byFolder = new Map((0,files/* filesLike */.D)(change.trusted, CRUISER_CONFIG).map((file) => [(0,change_paths/* folderOf */.yS)(file), file]));
    return [...byFolder]
        .filter(([folder, file]) => !files/* SAMPLE */.X.test(file) && scripts.some((path) => (0,change_paths/* isWithin */.UO)(folder, path)))
        .map(([, file]) => file);
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/check.ts











async function check(context) {
    const { change, policy } = context;
    const { architecture } = policy;
    const layerOf = layerFinder(architecture.layers);
    const subjects = await withoutForeign(change, policy, change.subjects.filter(code_roles/* isSourceFile */.c8));
    const baseSubjects = basePathsOf(change, subjects).filter(code_roles/* isSourceFile */.c8);
    const [families, tools, onHead, onBase] = await Promise.all([
        Promise.all(languages/* FAMILIES */.BU.map((family) => judgeImports(context, family, subjects, layerOf))),
        toolFindings(context, subjects),
        conventionFindings(change.head, subjects, architecture),
        conventionFindings(change.base, baseSubjects, architecture),
    ]);
    const results = families.filter((result) => result !== undefined);
    const judged = new Set([...subjects, ...results.flatMap((result) => result.judged)]).size;
    const { findings, baseFindings } = together([
        ...results,
        ...tools,
        { findings: onHead, baseFindings: onBase.filter(({ rule }) => rule !== rules.rules.unreadable) },
        { findings: subjects.filter((path) => !(0,languages/* familyOf */.Ap)(path) && layerOf(path)?.may_not_import.length).flatMap(arch_fitness_unreadable/* unparsed */.fA) },
    ]);
    const error = tools.flatMap((outcome) => outcome.error ?? []).join(' ') || undefined;
    if (!judged && !baseSubjects.length && !findings.length && !error) {
        return { skipped: `nothing to check: ${change.all ? 'there is no source file' : 'no source file changed'}` };
    }
    const sum = (key) => results.reduce((total, result) => total + result[key], 0);
    const details = {
        files: change.head.under(change.scope).filter(languages/* familyOf */.Ap).length,
        edges: sum('edges'),
        unresolved: sum('unresolved'),
    };
    const unconfigured = architecture.layers.length ? '' : '; layers are not configured';
    return {
        findings: [...unreadableOnce(findings), ...(await idleRules(change, policy, layerOf))],
        baseFindings,
        error,
        summary: `${(0,finding/* plural */.LS)(judged, 'file')} judged, ${(0,finding/* plural */.LS)(details.edges, 'import')} followed${unconfigured}`,
        details,
    };
}
/** Several checks may stumble over one file. */
function unreadableOnce(drafts) {
    const first = new Map();
    for (const draft of drafts)
        if (draft.rule === rules.rules.unreadable && !first.has(draft.file))
            first.set(draft.file, draft);
    return drafts.filter((draft) => draft.rule !== rules.rules.unreadable || first.get(draft.file) === draft);
}


/***/ }),

/***/ 651:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    layer: {
        id: 'arch/layer',
        severity: 'error',
        summary: 'A file imports from a layer that its own layer may not import.',
        help: 'A layer that reaches past its boundary can no longer be changed or tested alone. Declare what it needs as an ' +
            'interface in its own layer and have the other layer supply it, or move the code to a layer that both may import.',
    },
    cycle: {
        id: 'arch/cycle',
        severity: 'error',
        summary: 'An import closes a cycle, or adds an edge to one.',
        help: 'What a cycle joins can only be loaded, understood and tested together, and may see one another half ' +
            'initialised. Move what both sides need into a module that imports neither, or pass it in as an argument.',
    },
    weakCycle: {
        id: 'arch/weak-cycle',
        severity: 'warning',
        summary: "An import closes a cycle through a deferred import, a package's own subpackage or an `__init__.py`.",
        help: 'Such a cycle is often meant: a lazy route, or a package that wires up its parts. It still ties the code ' +
            'together, and one through an `__init__.py` fails or not by which module Python loads first. ' +
            '`architecture.count_in_cycles` makes it block.',
    },
    unresolved: {
        id: 'arch/unresolved',
        severity: 'warning',
        summary: 'An import looks internal and names no file in the repository.',
        help: 'No layer or cycle rule can judge it. Correct the path, or commit the file. An alias that only a bundler knows ' +
            'needs a `paths` entry in tsconfig.json or jsconfig.json. Waive an import of generated code. Blocks under `strict`.',
    },
    testImport: {
        id: 'arch/test-import',
        severity: 'warning',
        summary: 'Production code imports a file that counts as test code.',
        help: 'That file ships with the product, yet no gate scores or mutates it. Move what the product needs out of the ' +
            'test folder. If the importer only serves tests, move the importer there.',
    },
    unreadable: {
        id: 'arch/unreadable',
        severity: 'error',
        summary: 'A file could not be read, so its rules were not checked.',
        help: 'Mend the syntax or the encoding. It only warns for a test, for an untouched file that imports lead to, and for a file ' +
            'of a layer that is written in a language whose imports Gatehouse does not read.',
    },
    forbiddenPattern: {
        id: 'arch/forbidden-pattern',
        severity: 'error',
        summary: 'A line matches a pattern that the policy forbids.',
        help: "Rewrite the line. The rule's `reason` says what the project wants in its place.",
    },
    naming: {
        id: 'arch/naming',
        severity: 'error',
        summary: "A file's name does not match the pattern for its place.",
        help: 'Rename the file, and update what imports it.',
    },
    fileSize: {
        id: 'arch/file-size',
        severity: 'error',
        summary: 'A file has more lines than the limit.',
        help: 'Move one of its jobs to a file of its own. A file that was too long already fails only when it grows.',
    },
    idleRule: {
        id: 'arch/idle-rule',
        severity: 'warning',
        summary: "A rule's paths match no source file.",
        help: 'The rule checks nothing. Globs start at the root of the project: correct them, or delete the rule.',
    },
    cruiser: {
        id: 'arch/dependency-cruiser',
        severity: 'error',
        summary: "An import or a file breaks a rule of the project's dependency-cruiser config.",
        help: "The finding has that rule's own severity, its name as the subject, and its comment as the fix.",
    },
    cruiserSkipped: {
        id: 'arch/dependency-cruiser-skipped',
        severity: 'notice',
        summary: 'A rule or option of the dependency-cruiser config could not be honoured.',
        help: 'It needs installed packages or a kind of import that Gatehouse does not read. Keep running dependency-cruiser ' +
            'for it. For an option, or a rule that would block, this warns, and blocks under `strict`.',
    },
    duplicate: {
        id: 'arch/duplicate',
        severity: 'warning',
        summary: 'The change adds a copy of code that stands elsewhere.',
        help: 'A fix to one copy will miss the other. Share the code. `duplication.block` makes this fail the gate.',
    },
};


/***/ }),

/***/ 51517:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withinTime)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);


/** On a busy machine, how much longer the next try may take. */
const PATIENCE = 4;
/** Only a script's timeout can stop a regular expression that backtracks without end. `search` may run again. */
function withinTime(what, seconds, search) {
    for (let timeout = seconds * 1000;; timeout *= PATIENCE) {
        const start = process.cpuUsage();
        try {
            return new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('search()').runInNewContext({ search }, { timeout });
        }
        catch (error) {
            if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                throw error;
        }
        // The timeout counts the time that other processes took too.
        if (process.cpuUsage(start).user / 1e6 < seconds / 2)
            continue;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`${what} did not finish in ${seconds} seconds. Rewrite it without a repetition inside a repetition, such as (a+)+.`);
    }
}


/***/ }),

/***/ 56665:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ unreadableIn),
/* harmony export */   H5: () => (/* binding */ brokenSettings),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   fA: () => (/* binding */ unparsed)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _code_imports_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24415);
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43760);
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72906);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(651);







const WITHOUT_IMPORTS = new Set(['sh', 'bash', 'zsh', 'ps1', 'sql']);
/** Never inherited: whatever the change put in the file went unchecked. */
function unreadable({ file, line, problem }) {
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.unreadable,
        file,
        line,
        message: `The rules could not be checked: ${problem}.`,
        fix: 'Mend the file. If it is a template or generated, list it under generated.paths.',
        identity: '',
        unverifiable: (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(file) === 'test',
    };
}
/** For a file that a layer rule covers, in a language whose imports we do not read. */
function unparsed(file) {
    if (WITHOUT_IMPORTS.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .extensionOf */ .je)(file)))
        return [];
    const message = `The imports of .${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .extensionOf */ .je)(file)} files are not read, so this file's layer was not checked.`;
    return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.unreadable, file, message, fix: 'Have a person check what it imports.', unverifiable: true }];
}
/** The change answers for its own files and the settings that they need. Another file only leaves a cycle unseen. */
async function unreadableIn({ change, policy }, graph, judged) {
    const own = judged
        .flatMap((path) => graph.unreadable.get(path) ?? [])
        .filter(({ file }) => change.all || change.touches(file) || (0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file) !== graph.family);
    const reached = await (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)(change, policy, [...graph.unreadable.keys()].sort(), 'production');
    const others = reached.flatMap((path) => graph.unreadable.get(path) ?? []);
    return [...own.map(unreadable), ...others.map((fault) => ({ ...unreadable(fault), unverifiable: true }))];
}
/** A manifest that resolution had to do without. It may be a template, so it only warns. */
async function brokenSettings(change, { family, resolver }) {
    const paths = change.subjects.filter((path) => family.settings?.files.test(path) && !_code_imports_files_js__WEBPACK_IMPORTED_MODULE_6__/* .SAMPLE */ .X.test(path));
    const results = await Promise.all(paths.map((path) => resolver.checkSettings && (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .orUnreadable */ .pz)(resolver.checkSettings(path))));
    return results
        .filter((each) => each instanceof _finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO)
        .map((fault) => ({ ...unreadable(fault), unverifiable: true }));
}


/***/ }),

/***/ 973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ wildcardsIn),
/* harmony export */   fr: () => (/* binding */ MAX_WILDCARDS),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   v7: () => (/* binding */ MAX_GLOB_LENGTH)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98016);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);


const MAX_GLOB_LENGTH = 500;
/** Each wildcard multiplies the ways in which a path that does not match is tried. */
const MAX_WILDCARDS = 4;
/** The most runs of `*` in one name, or the number of `**`, whichever is more. */
function wildcardsIn(glob) {
    // Of the choices in braces, one is tried at a time.
    const inNames = glob.split(/[/\\,]/).map((name) => name.match(/\*+/g)?.length ?? 0);
    const crossing = glob.split(',').map((part) => part.match(/\*\*+/g)?.length ?? 0);
    return Math.max(...inNames, ...crossing);
}
/**
 * Globs are anchored at the root: `**` crosses folders, `*` and `?` do not, and a folder's name covers all below it.
 * A glob that starts with `!` takes paths away. No globs match everything.
 */
function matcher(globs) {
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const [isWanted, isUnwanted] = [compile(wanted), compile(unwanted)];
    return (path) => (wanted.length === 0 || isWanted(path)) && !isUnwanted(path);
}
function compile(globs) {
    const patterns = globs.flatMap(spellings).map((glob) => picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default().makeRe(glob, { dot: true, noextglob: true }));
    // An accent can be one character or two, and macOS turns one form into the other.
    return (path) => patterns.some((pattern) => pattern.test(path.normalize()));
}
function spellings(glob) {
    // A backslash is Windows' separator, unless it escapes a bracket.
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(glob.normalize().replace(/\\(?![[\]{}])/g, '/'));
    const clean = path
        .replace(/^\/|\/$/g, '')
        // Parentheses are common in route folders, and picomatch would read them as a group.
        .replace(/[()|]/g, '\\$&')
        // In `src/**.ts` too, the stars cross folders.
        .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
    if (clean === '' || clean === '.')
        return ['**'];
    return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
}


/***/ }),

/***/ 50297:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern),
/* harmony export */   w: () => (/* binding */ BadPattern)
/* harmony export */ });
/** A pattern that Python refuses too, or that has no counterpart here. The message follows the key's name. */
class BadPattern extends Error {
}
const LEADING_FLAGS = /^\(\?([aimsux]+)\)/;
const TOKEN = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:#[^)]*\)|P=\w+\)|P<|[>(]|[a-z-]+[:)])|(?:[*+?]|\{(?:\d+,?\d*|,\d*)\})\+?|[\s\S]/gu;
const ESCAPE = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])/gu;
const UNSUPPORTED = [
    [/^\(\?>/, 'an atomic group'],
    [/^\(\?\(/, 'a conditional group'],
    [/^\(\?[a-z-]/, 'flags that do not open the pattern'],
    [/^[*+?{].*\+$/, 'a possessive quantifier'],
    [/^\\N/, 'a named character'],
];
// Python's classes take in every script; JavaScript's are ASCII.
const WORD = '\\p{L}\\p{N}_';
const IN_CLASS = { '\\w': WORD, '\\d': '\\p{Nd}', '\\D': '\\P{Nd}', '\\a': '\\x07' };
const OUTSIDE_CLASS = {
    '\\w': `[${WORD}]`,
    '\\W': `[^${WORD}]`,
    '\\A': '^',
    '\\Z': '$',
    '\\z': '$',
    '(?P<': '(?<',
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
};
/** The equivalent of Python's `re.compile`, for searching one line. */
function pythonPattern(pattern) {
    const [opening = '', flags = ''] = LEADING_FLAGS.exec(pattern) ?? [];
    const body = pattern.slice(opening.length);
    const source = (flags.includes('x') ? withoutLayout(body) : body).replace(TOKEN, translate);
    try {
        return new RegExp(source, flags.includes('i') ? 'isu' : 'su');
    }
    catch (error) {
        throw new BadPattern(`is no regular expression (${error.message.split(': ').at(-1)?.toLowerCase()})`);
    }
}
function withoutLayout(pattern) {
    return pattern.replace(/(\\[\s\S]|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\])|\s|#.*/g, '$1');
}
function translate(token) {
    const unsupported = UNSUPPORTED.find(([form]) => form.test(token));
    if (unsupported)
        throw new BadPattern(`must do without ${unsupported[1]} (${token})`);
    const known = OUTSIDE_CLASS[token];
    if (known)
        return known;
    if (token.startsWith('\\'))
        return translateEscape(token);
    if (token.startsWith('['))
        return token.replace(/^(\[\^?)\](?=.)/, '$1\\]').replace(ESCAPE, translateEscape);
    if (token.startsWith('(?#'))
        return '';
    if (token.startsWith('(?P='))
        return `\\k<${token.slice(4, -1)}>`;
    return token.replace('{,', '{0,');
}
function translateEscape(token) {
    const byCode = (code) => `\\u{${code?.toString(16)}}`;
    if (token.startsWith('\\U'))
        return byCode(Number.parseInt(token.slice(2), 16));
    if (token.startsWith('\\0'))
        return byCode(Number.parseInt(token.slice(1), 8));
    // Python lets any punctuation be escaped.
    return IN_CLASS[token] ?? (/^\\[a-z\d]/i.test(token) ? token : byCode(token.codePointAt(1)));
}


/***/ })

};
;