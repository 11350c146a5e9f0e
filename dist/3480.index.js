"use strict";
exports.id = 3480;
exports.ids = [3480,651,297,9860];
exports.modules = {

/***/ 2532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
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

/***/ 8051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf)
/* harmony export */ });
function targetsOf({ to }) {
    return typeof to === 'string' ? [] : to;
}


/***/ }),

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

/***/ 3593:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ knotsOf),
/* harmony export */   p: () => (/* binding */ shortestLoop)
/* harmony export */ });
/** Numbers the strongly connected components: an edge lies on a cycle when both its ends have one number. */
function knotsOf(successors) {
    const knots = new Map();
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
                knots.set(member, order);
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
            else if (!knots.has(next))
                visit.low = Math.min(visit.low, orders.get(next));
        }
    }
    return knots;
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


/***/ }),

/***/ 3330:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ LANGUAGES),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   je: () => (/* binding */ extensionOf)
/* harmony export */ });
const LANGUAGES = [
    {
        id: 'javascript',
        extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
        testFile: /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
    },
    { id: 'python', extensions: ['py'], testFile: /^(test_.*|.*_test|tests|conftest)\.py$/ },
    { id: 'go', extensions: ['go'], testFile: /_test\.go$/ },
    { id: 'java', extensions: ['java'], testFile: /(Tests?|IT|TestCase)\.java$/ },
    { id: 'kotlin', extensions: ['kt'], testFile: /(Tests?|IT)\.kt$/ },
    { id: 'csharp', extensions: ['cs'], testFile: /Tests?\.cs$/ },
    { id: 'rust', extensions: ['rs'], testFile: /^(tests?|.*_tests?)\.rs$/ },
    { id: 'ruby', extensions: ['rb'], testFile: /_(spec|test)\.rb$/ },
    { id: 'php', extensions: ['php'], testFile: /Test\.php$/ },
];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}
/** The language of a file that we can parse. */
function languageOf(path) {
    return BY_EXTENSION.get(extensionOf(path));
}


/***/ }),

/***/ 3760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ withRole),
/* harmony export */   c8: () => (/* binding */ isSourceFile),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   pl: () => (/* binding */ conventionalRole)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(973);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);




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
const GENERATED_HEADER = /^\W*(@generated\b|<auto-?generated|.*\bgenerated\b.*\bdo not (edit|modify)\b|.*\bdo not (edit|modify)\b.*\bgenerated\b)/im;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|benches|step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)src\/(\w+Test(Fixtures)?|(test[A-Z]\w*|it|jmh)\/(java|kotlin))\/|\.\w*Tests?\/|(^|\/)spec\/.*\.rb$|(^|\/)Tests\//;
/** Maven, Gradle, Rails and Laravel keep no tests here, so `test` is a word of the domain. */
const MAIN_SOURCES = /(^|\/)src\/(main|\w+Main)\/(java|kotlin)\/|(^|\/)app\/(models|controllers|services|jobs|Models|Http|Services|Jobs)\/.*\.(rb|php)$/;
const TOOLS = 'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
    'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(`^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`);
/** Where a methodology's installer, or an agent's set-up, puts its own scripts and hooks. */
const AGENT_TOOLS = /(^|\/)\.(d[ad]w|claude|codex|cursor|gemini|opencode|agents|github\/hooks)\//;
function isSourceFile(path) {
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path) !== undefined || UNPARSED.has((0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}
/** The role that a path alone shows. */
function conventionalRole(path) {
    if (!isSourceFile(path))
        return 'other';
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path);
    const isOutput = SCRIPT.test(name) && BUILD_OUTPUT.test(path);
    if (isOutput || FOREIGN_FOLDER.test(path) || VENDOR_FOLDER.test(path) || GENERATED_NAME.test(name))
        return 'foreign';
    const main = MAIN_SOURCES.exec(path);
    if (main)
        return TEST_FOLDER.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(path.slice(0, main.index), name)) ? 'test' : 'production';
    if (TEST_FOLDER.test(path) || (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path)?.testFile?.test(name))
        return 'test';
    return SETTINGS.test(name) || AGENT_TOOLS.test(path) ? 'other' : 'production';
}
/** Also heeds what the base marks as generated or vendored. The head's marks count for nothing. */
async function roleOf(change, policy, path) {
    const role = isRenamedAsForeign(change, path) ? 'production' : conventionalRole(path);
    if (role !== 'production' && role !== 'test')
        return role;
    const { paths } = policy.generated;
    const isListed = paths.length > 0 && (await change.head.store.once(_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j, paths.join('\0'), async () => (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j)(paths)))(path);
    return isListed || (await hasAttribute(change, path)) || (await hasHeader(change, path)) ? 'foreign' : role;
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
    return conventionalRole(path) === 'foreign' && conventionalRole(basePath) === 'production';
}
async function hasHeader(change, path) {
    const trustedPath = change.trusted === change.head ? path : change.basePath(path);
    if (trustedPath === undefined)
        return false;
    try {
        return GENERATED_HEADER.test((await change.trusted.read(trustedPath)).slice(0, 1000));
    }
    catch (error) {
        // The gate that needs the file reports it.
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return false;
        throw error;
    }
}
async function hasAttribute({ trusted }, path) {
    for (const folder of (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path))) {
        const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(folder, '.gitattributes');
        const marks = trusted.has(file) ? await trusted.derive(file, readMarks) : [];
        const mark = marks.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
        if (mark)
            return mark.isSet;
    }
    return false;
}
function readMarks(text) {
    const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
    return [...lines].map(([, glob = '', unset, isFalse]) => ({
        covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j)([glob.includes('/') ? glob : `**/${glob}`]),
        isSet: !unset && !isFalse,
    }));
}


/***/ }),

/***/ 2122:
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

/***/ 3480:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/code/imports/table.ts
var table = __webpack_require__(8136);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/gates/arch-fitness/conventions.ts
var conventions = __webpack_require__(6348);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/gates/arch-fitness/rules.ts
var rules = __webpack_require__(651);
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
        const covers = (0,globs/* matcher */.j)(rule.paths);
        const isCovered = (path) => covers(path) && (0,roles/* isSourceFile */.c8)(path);
        const isOwned = (path) => isCovered(path) && (keys[0] !== 'layers' || layerOf(path) === rule);
        if (!rule.paths.length || change.head.paths.some(isOwned))
            return [];
        const { readSettings } = await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(8776)]).then(__webpack_require__.bind(__webpack_require__, 8776));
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
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(8051);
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
            for (const unit of reached.keys())
                if (seen.size < seen.add(unit).size)
                    next.push(unit);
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

// EXTERNAL MODULE: ./src/code/imports/graph.ts
var graph = __webpack_require__(9860);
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
    const foreign = new Set(await (0,roles/* withRole */.Tl)(change, policy, paths, 'foreign'));
    return paths.filter((path) => !foreign.has(path));
}
function together(parts) {
    return {
        findings: parts.flatMap((part) => part.findings ?? []),
        baseFindings: parts.flatMap((part) => part.baseFindings ?? []),
    };
}

// EXTERNAL MODULE: ./src/code/imports/knots.ts
var knots = __webpack_require__(3593);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/tangle.ts

/** One knot of a large project can hold thousands of loops, and the first few show what is wrong. */
const LOOPS_PER_KNOT = 10;
/** Ruling out an import that the compiler drops takes a full parse, which a loop of any length cannot have. */
const STEPS_VERIFIED = 100;
/** The cycles among some links. */
class Tangle {
    graph;
    links;
    dropsErased;
    #knots;
    /** `dropsErased`: an import that the compiler drops is no link. */
    constructor(graph, links, dropsErased) {
        this.graph = graph;
        this.links = links;
        this.dropsErased = dropsErased;
        this.#knots = (0,knots/* knotsOf */.X)(links);
    }
    has(from, to) {
        return this.links.get(from)?.has(to) === true;
    }
    isOnCycle(from, to) {
        return this.has(from, to) && this.#knots.get(from) === this.#knots.get(to);
    }
    async isErased(from, to) {
        const { isErased } = this.graph.resolver;
        if (!this.dropsErased || !isErased)
            return false;
        return (await Promise.all((this.links.get(from)?.get(to) ?? []).map(isErased))).every(Boolean);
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
            const knot = this.#knots.get(link.from);
            const count = counts.get(knot) ?? 0;
            if (count === LOOPS_PER_KNOT || shown.has(`${link.from}\0${link.to}`))
                continue;
            const units = await this.#loopThrough(link);
            if (!units)
                continue;
            for (const [from, to] of stepsOf(units))
                shown.add(`${from}\0${to}`);
            counts.set(knot, count + 1);
            loops.push({ ...link, units });
        }
        return loops;
    }
    async #loopThrough({ from, to }) {
        while (this.isOnCycle(from, to)) {
            const units = (0,knots/* shortestLoop */.p)(this.links, from, to);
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

;// CONCATENATED MODULE: ./src/gates/arch-fitness/cycles.ts




const UNITS_SHOWN = 12;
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
        await this.follow(judged.head);
        const after = this.#tangles(this.sides.head, this.#links);
        const before = this.sides.base && (await this.#before(this.sides.base, judged, after));
        return together([
            await tier(this.sides, judged, after, before, 0),
            await tier(this.sides, judged, after, before, 1),
        ]);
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
        const direct = this.#tangles(base, await linksFrom(base, roots, { ...search, depth: 1 }));
        return needsBaseCycles(this.sides, judged, after, direct)
            ? this.#tangles(base, await linksFrom(base, roots, search))
            : direct;
    }
    #tangles(graph, links) {
        const tangleOf = (each) => new Tangle(graph, each, !this.#strong.has('type-only'));
        const [strong, weak] = [linksBy(links, this.#strong), tangleOf(links)];
        return [strong === links ? weak : tangleOf(strong), weak];
    }
}
/** The base's cycles matter only where one may have been inherited or repaired. */
function needsBaseCycles({ renamed, formerly }, judged, after, before) {
    const isKept = ({ from, to }) => after[1].isOnCycle(from, to) && before[1].has(formerly(from), formerly(to));
    const losesLink = (index) => before[index].linksOf(judged.base).some(({ from, to }) => !after[index].has(renamed(from), renamed(to)));
    return after[1].linksOf(judged.head).some(isKept) || losesLink(0) || losesLink(1);
}
function unitsOf(graph, files) {
    return [...files].flatMap((file) => graph.unitOf(file) ?? []);
}
async function tier({ head, renamed, formerly }, judged, after, before, index) {
    const [now, then] = [after[index], before?.[index]];
    const cyclic = (tangles, files) => (tangles?.[index].linksOf(files) ?? []).filter(({ from, to }) => tangles?.[index].isOnCycle(from, to) && !(index && tangles[0].isOnCycle(from, to)));
    const [fresh, old] = [[], []];
    for (const link of cyclic(after, judged.head)) {
        const [from, to] = [formerly(link.from), formerly(link.to)];
        if (!then?.has(from, to) || (await then.isErased(from, to)))
            fresh.push(link);
        else if (then.isOnCycle(from, to))
            old.push(link);
    }
    const gone = cyclic(before, judged.base).filter(({ from, to }) => !now.isOnCycle(renamed(from), renamed(to)));
    const draft = (loop) => cycleDraft(index ? rules.rules.weakCycle : rules.rules.cycle, loop, head.family.unit);
    const inherited = (await now.loopsThrough(old)).map(draft);
    return {
        findings: [...(await now.loopsThrough(fresh)).map(draft), ...inherited],
        baseFindings: [...inherited, ...((await then?.loopsThrough(gone)) ?? []).map(draft)],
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
    const matchers = layers.map((layer) => ({ layer, covers: (0,globs/* matcher */.j)(layer.paths) }));
    return (0,collections/* remembered */.HK)((path) => matchers.find(({ covers }) => covers(path))?.layer);
}
function forbids(layer, other) {
    return layer !== undefined && other !== undefined && layer.may_not_import.includes(other.name);
}
/** The imports of one file that break a layer or do not resolve. */
async function importFindings(graph, path, layerOf, renamed = (unit) => unit) {
    const layer = layerOf(path);
    const drafts = [];
    const blamed = new Set();
    for (const edge of await (layer?.may_not_import.length ? graph.usesOf(path) : graph.importsOf(path))) {
        if (edge.to === 'unresolved')
            drafts.push(unresolved(edge));
        const target = forbiddenTarget(edge, layer, layerOf);
        if (!layer || !target || (edge.kind === 'mention' && blamed.has(target)))
            continue;
        if (layer.allow_type_imports && (edge.kind === 'type-only' || (await graph.resolver.isErased?.(edge))))
            continue;
        for (const each of (0,imports_edge/* targetsOf */.Q)(edge))
            blamed.add(each);
        const other = layerOf(target)?.name;
        drafts.push({
            rule: rules.rules.layer,
            file: path,
            line: edge.line,
            message: `${layer.name} may not import ${other}: "${edge.specifier}" ${edge.isPackage ? 'holds' : 'is'} ${target}.`,
            fix: `Remove the import. Declare what ${layer.name} needs as an interface of its own that ${other} supplies, ` +
                `or move that code to a layer that ${layer.name} may import.`,
            subject: edge.specifier,
            identity: edge.isPackage ? renamed(graph.unitOf(target) ?? edge.specifier) : '',
            related: edge.isPackage ? [] : [target],
        });
    }
    return drafts;
}
function forbiddenTarget(edge, layer, layerOf) {
    if (!layer || edge.kind === 'test-only' || edge.kind === 'package-init')
        return undefined;
    const isForbidden = (path) => forbids(layer, layerOf(path));
    const isBeside = (path) => !layerOf(path) && (0,roles/* conventionalRole */.pl)(path) !== 'production';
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

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/code/imports/files.ts
var files = __webpack_require__(4415);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/redirected.ts





/** With more names than this, searching for them saves nothing. */
const MOST_NAMES = 200;
/** True when the change may redirect an import of the family, even with no file of it added or edited. */
async function bearsOn(change, family) {
    return goneFrom(change, family).length > 0 || altersSettings(change, family);
}
function goneFrom(change, family) {
    return change.everyFile
        .flatMap(({ status, basePath }) => (status === 'modified' ? [] : (basePath ?? [])))
        .filter((path) => (0,table/* familyOf */.A)(path) === family || family.assets?.test(path));
}
async function altersSettings(change, { settings, essence }) {
    const essenceAt = async (snapshot, path) => path && snapshot.has(path) ? essence?.(await (0,files/* textOr */.ph)(snapshot, path), path) : '';
    const alters = async ({ status, path, basePath }) => {
        const [before, after] = await Promise.all([essenceAt(change.base, basePath), essenceAt(change.head, path)]);
        return status === 'modified' ? before !== after : Boolean(before || after);
    };
    const edited = change.everyFile.filter(({ path, basePath = path }) => settings?.test(path) || settings?.test(basePath));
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
    const isOurs = (path) => (0,table/* familyOf */.A)(path) === family;
    const moved = change.everyFile.filter(({ status }) => status !== 'modified');
    const gone = goneFrom(change, family);
    const come = moved.flatMap(({ path, after }) => (after ? path : [])).filter(isOurs);
    const isAltered = await altersSettings(change, family);
    if (!isAltered && !gone.length && !come.some(layerOf))
        return [];
    const others = change.head
        .under(change.scope)
        .filter((path) => isOurs(path) && !change.touches(path) && (0,roles/* conventionalRole */.pl)(path) !== 'foreign');
    if (isAltered)
        return others;
    // A cycle through a new file is found from that file, so only a layer rule can miss it.
    const entered = [...new Set(come.map(layerOf))];
    const exposed = gone.length ? others : others.filter((path) => entered.some((each) => forbids(layerOf(path), each)));
    const names = new Set([
        ...gone.flatMap((path) => spellingsOf(path, base)),
        ...come.flatMap((path) => spellingsOf(path, head)),
    ]);
    if (names.size > MOST_NAMES)
        return exposed;
    const mention = new RegExp([...names].join('|'), 'i');
    const mentions = await Promise.all(exposed.map(async (path) => mention.test(await (0,files/* textOr */.ph)(change.head, path))));
    return exposed.filter((_, index) => mentions[index]);
}
/** Patterns for what an import of the file must hold, in snake case or in camel case. */
function spellingsOf(path, { family, resolver }) {
    const spelled = (name) => name
        .replace(/\W/g, '.')
        .replace(/^(?=\w)|(?<=\w)$/g, '\\b')
        .replaceAll('_', '_?');
    if (family.index?.test(path))
        return [spelled((0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path))), `['"][./]+(index[.\\w]*)?['"]`];
    return [(0,paths/* nameOf */.Vb)(path).replace(/(?<=.)\..*/, ''), ...(resolver.units?.namesIn?.(path) ?? [])].map(spelled);
}

// EXTERNAL MODULE: ./src/gates/arch-fitness/unreadable.ts
var unreadable = __webpack_require__(6665);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/imports.ts







/** Layers, cycles and unresolved imports in one family of languages. Nothing where the change does not bear on it. */
async function judgeImports(context, family, subjects, layerOf) {
    const { change, policy } = context;
    const isOurs = (path) => path !== undefined && (0,table/* familyOf */.A)(path) === family;
    const changed = subjects.filter(isOurs);
    if (!changed.length && !(await bearsOn(change, family)))
        return undefined;
    const sides = await sidesOf(change, family);
    const { head, base, renamed } = sides;
    const search = new CycleSearch(sides, policy.architecture.count_in_cycles);
    // A test's samples may hold a cycle on purpose.
    const production = await (0,roles/* withRole */.Tl)(change, policy, changed, 'production');
    // This comes first because it has work to do on each file while git sends the next.
    await search.follow(production);
    const others = await redirected(change, sides, layerOf);
    const judged = [...changed, ...(await withoutForeign(change, policy, others))].sort();
    production.push(...(await (0,roles/* withRole */.Tl)(change, policy, others, 'production')));
    const differing = [...others, ...change.everyFile.flatMap(({ path, basePath = path }) => [path, basePath])].filter(isOurs);
    const onBase = (paths) => basePathsOf(change, paths).filter(isOurs);
    const [findings, baseFindings, cycles] = await Promise.all([
        Promise.all(judged.map((path) => importFindings(head, path, layerOf))),
        Promise.all(base ? onBase(judged).map((path) => importFindings(base, path, layerOf, renamed)) : []),
        search.findings({ head: new Set(production), base: new Set(onBase(production)), differing }),
    ]);
    const faults = await faultsOf(context, head, judged);
    return {
        ...together([{ findings: [...findings.flat(), ...faults], baseFindings: baseFindings.flat() }, cycles]),
        judged,
        ...head.tally,
    };
}
/** The change answers for its own files and the settings that they need. Another file only leaves a cycle unseen. */
async function faultsOf({ change, policy }, graph, judged) {
    const own = judged
        .flatMap((path) => graph.unreadable.get(path) ?? [])
        .filter(({ file }) => change.all || change.touches(file) || (0,table/* familyOf */.A)(file) !== graph.family);
    const reached = await (0,roles/* withRole */.Tl)(change, policy, [...graph.unreadable.keys()].sort(), 'production');
    const others = reached.flatMap((path) => graph.unreadable.get(path) ?? []);
    return [...own.map(unreadable/* unreadable */.O), ...others.map((fault) => ({ ...(0,unreadable/* unreadable */.O)(fault), unverifiable: true }))];
}

// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/tools.ts




const CRUISER_CONFIG = /(^|\/)\.dependency-cruiser\.(json|[cm]?[jt]s)$/;
/** What dependency-cruiser's rules and jscpd find. One that cannot run leaves the other findings standing. */
function toolFindings(context, subjects) {
    const { change, policy } = context;
    const runs = cruiserConfigs(change).map(async (file) => (await Promise.all(/* import() */[__webpack_require__.e(5972), __webpack_require__.e(3989)]).then(__webpack_require__.bind(__webpack_require__, 3522))).cruise(change, file));
    if (policy.duplication && !policy.duplication.skip) {
        runs.push(__webpack_require__.e(/* import() */ 5297).then(__webpack_require__.bind(__webpack_require__, 5297)).then(async ({ newClones }) => ({ findings: await newClones(context, subjects) })));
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
    const byFolder = new Map((0,files/* filesLike */.Dk)(change.trusted, CRUISER_CONFIG).map((file) => [(0,paths/* folderOf */.yS)(file), file]));
    return [...byFolder]
        .filter(([folder, file]) => !files/* SAMPLE */.Xg.test(file) && scripts.some((path) => (0,paths/* isWithin */.UO)(folder, path)))
        .map(([, file]) => file);
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/check.ts











async function check(context) {
    const { change, policy } = context;
    const { architecture } = policy;
    const layerOf = layerFinder(architecture.layers);
    const subjects = await withoutForeign(change, policy, change.subjects.filter(roles/* isSourceFile */.c8));
    const baseSubjects = basePathsOf(change, subjects).filter(roles/* isSourceFile */.c8);
    const [families, tools, onHead, onBase] = await Promise.all([
        Promise.all(table/* FAMILIES */.B.map((family) => judgeImports(context, family, subjects, layerOf))),
        toolFindings(context, subjects),
        (0,conventions/* conventionFindings */.s)(change.head, subjects, architecture),
        (0,conventions/* conventionFindings */.s)(change.base, baseSubjects, architecture),
    ]);
    const results = families.filter((result) => result !== undefined);
    const judged = new Set([...subjects, ...results.flatMap((result) => result.judged)]).size;
    const { findings, baseFindings } = together([
        ...results,
        ...tools,
        { findings: onHead, baseFindings: onBase.filter(({ rule }) => rule !== rules.rules.unreadable) },
        { findings: subjects.filter((path) => !(0,table/* familyOf */.A)(path) && layerOf(path)?.may_not_import.length).flatMap(unreadable/* unparsed */.f) },
    ]);
    const error = tools.flatMap((outcome) => outcome.error ?? []).join(' ') || undefined;
    if (!judged && !baseSubjects.length && !findings.length && !error) {
        return { skipped: `nothing to check: ${change.all ? 'there is no source file' : 'no source file changed'}` };
    }
    const sum = (key) => results.reduce((total, result) => total + result[key], 0);
    const details = {
        files: change.head.under(change.scope).filter(table/* familyOf */.A).length,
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
    const seen = new Set();
    return drafts.filter(({ rule, file }) => rule !== rules.rules.unreadable || (!seen.has(file) && seen.add(file)));
}


/***/ }),

/***/ 6348:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ conventionFindings),
/* harmony export */   x: () => (/* binding */ withoutLayout)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(973);
/* harmony import */ var _policy_python_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(297);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(651);
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1517);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6665);







/** What one pattern may take on one batch of files. An honest one takes a hundredth of that. */
const SEARCH_SECONDS = 3;
const BATCH = 200;
const EXCERPT = 80;
/** Forbidden patterns, naming and file size. */
async function conventionFindings(snapshot, paths, architecture) {
    const limitOf = limitFinder(architecture.file_size);
    const patterns = architecture.forbidden_patterns.map((rule) => ({ ...rule, covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matcher */ .j)(rule.paths) }));
    const wanted = paths.filter((path) => limitOf(path) < Infinity || patterns.some(({ covers }) => covers(path)));
    const drafts = [architecture.naming.flatMap((rule) => misnamed(paths, rule))];
    for (let at = 0; at < wanted.length; at += BATCH) {
        const read = await Promise.all(wanted.slice(at, at + BATCH).map((path) => sourceAt(snapshot, path)));
        const sources = read.filter((each) => 'lines' in each);
        drafts.push(read.filter((each) => each instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO).map(_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadable */ .O), sources.flatMap((source) => tooLong(source, limitOf(source.path))), ...patterns.map((rule) => forbidden(sources, rule)));
    }
    return drafts.flat();
}
async function sourceAt(snapshot, path) {
    try {
        return { path, lines: (await snapshot.read(path)).replace(/\n$/, '').split('\n') };
    }
    catch (error) {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return error;
        throw error;
    }
}
function limitFinder({ max_lines = Infinity, overrides }) {
    const limits = overrides.map((each) => ({ covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matcher */ .j)(each.paths), limit: each.max_lines }));
    return (path) => limits.findLast(({ covers }) => covers(path))?.limit ?? max_lines;
}
function tooLong({ path, lines: { length } }, limit) {
    if (length <= limit)
        return [];
    const message = `The file has ${length} lines, and the limit is ${limit}.`;
    const fix = 'Move one of its jobs to a file of its own.';
    return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.fileSize, file: path, line: limit + 1, message, fix, identity: '', size: length }];
}
function misnamed(paths, rule) {
    const { filename_must_match: pattern, reason } = rule;
    const [expression, covered] = [(0,_policy_python_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pythonPattern */ .n)(pattern), paths.filter((0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matcher */ .j)(rule.paths))];
    // macOS may store an accent apart from its letter.
    const fits = (path) => expression.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path).normalize());
    return (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_3__/* .withinTime */ .d)(`The pattern ${pattern}`, SEARCH_SECONDS, () => covered.filter((path) => !fits(path))).map((path) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.naming,
        file: path,
        message: `The name ${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path)} does not match ${pattern}${because(reason)}`,
        fix: 'Rename the file, and update what imports it.',
        subject: pattern,
        // A file that is given another bad name is not excused by the one that it had.
        identity: `${pattern} ${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path)}`,
    }));
}
function forbidden(sources, { pattern, reason, covers }) {
    const expression = (0,_policy_python_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .pythonPattern */ .n)(pattern);
    const search = ({ path, lines }) => lines.flatMap((line, index) => {
        const found = expression.exec(line)?.[0];
        if (found === undefined)
            return [];
        return {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.forbiddenPattern,
            file: path,
            line: index + 1,
            message: `"${found.trim().slice(0, EXCERPT)}" matches the forbidden pattern ${pattern}${because(reason)}`,
            fix: 'Rewrite the line without it.',
            subject: pattern,
            identity: `${pattern} ${withoutLayout(line)}`,
        };
    });
    return (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_3__/* .withinTime */ .d)(`The pattern ${pattern}`, SEARCH_SECONDS, () => sources.filter(({ path }) => covers(path)).flatMap(search));
}
function because(reason) {
    return reason ? ` (${reason.replace(/\.$/, '')}).` : '.';
}
/** What is left of code once a formatter has had its say. */
function withoutLayout(code) {
    return code.replace(/[\s'"`,;]/g, '');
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

/***/ 1517:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ withinTime)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);


/** Only a script's timeout can stop a regular expression that backtracks without end. */
function withinTime(what, seconds, search) {
    try {
        return new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('search()').runInNewContext({ search }, { timeout: seconds * 1000 });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`${what} did not finish in ${seconds} seconds. Rewrite it without a repetition inside a repetition, such as (a+)+.`);
    }
}


/***/ }),

/***/ 6665:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unreadable),
/* harmony export */   f: () => (/* binding */ unparsed)
/* harmony export */ });
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3760);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(651);



const WITHOUT_IMPORTS = new Set(['sh', 'bash', 'zsh', 'ps1', 'sql']);
/** Never inherited: whatever the change put in the file went unchecked. */
function unreadable({ file, line, problem }) {
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.unreadable,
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
    if (WITHOUT_IMPORTS.has((0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(file)))
        return [];
    const message = `The imports of .${(0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(file)} files are not read, so this file's layer was not checked.`;
    return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.unreadable, file, message, fix: 'Have a person check what it imports.', unverifiable: true }];
}


/***/ }),

/***/ 973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher),
/* harmony export */   x: () => (/* binding */ GLOB_LIMIT)
/* harmony export */ });
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8016);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__);

const GLOB_LIMIT = 500;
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
    const patterns = globs.flatMap(spellings).map((glob) => picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default().makeRe(glob, { dot: true, noextglob: true }));
    // An accent can be one character or two, and macOS turns one form into the other.
    return (path) => patterns.some((pattern) => pattern.test(path.normalize()));
}
function spellings(glob) {
    const clean = glob
        .normalize()
        .replace(/^\.?\/|\/$/g, '')
        // Parentheses are common in route folders, and picomatch would read them as a group.
        .replace(/[()|]/g, '\\$&')
        // In `src/**.ts` too, the stars cross folders.
        .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
    if (clean === '' || clean === '.')
        return ['**'];
    return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
}


/***/ }),

/***/ 297:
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