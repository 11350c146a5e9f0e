"use strict";
exports.id = 7740;
exports.ids = [7740];
exports.modules = {

/***/ 93751:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   KH: () => (/* binding */ linkOnTheWay),
/* harmony export */   UA: () => (/* binding */ refuseLinks),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   qm: () => (/* binding */ leadsOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);




/** The way from a folder to a place on disk, with `/`. */
function pathFrom(folder, place) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, place).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
/** For what `pathFrom` gives. On Windows, a place on another drive stays absolute. */
function leadsOut(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split('/')[0] === '..';
}
/** The first symbolic link between `root` and a place below it, that place included. */
function linkOnTheWay(root, place) {
    const below = pathFrom(root, place);
    const steps = leadsOut(below) ? [] : (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(below).slice(0, -1).reverse();
    return steps.find((step) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}
/** Refuses a folder below `root` that is reached through a symbolic link, since a change can point one anywhere. */
function refuseLinks(root, folder) {
    const link = linkOnTheWay(root, folder);
    if (link)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${link} is a symbolic link, which Gatehouse does not follow.`);
}
/** Writes a file without following any link below `root`. A link in the file's own place is replaced. */
function replaceFile(root, file, content) {
    refuseLinks(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
}


/***/ }),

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

/***/ 23460:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ bestMatch),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36765);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


/** JSON as tsc reads it, with comments and trailing commas. Throws `Unreadable`. */
function parseJson(text, path) {
    try {
        return { ...JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(text, { trailingCommas: true, whitespace: false }).trim() || '{}') };
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not valid JSON (${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ in JSON.*|, (\.\.\.)?".*/s, '')})`);
    }
}
/** A string, or the strings of a list. */
function stringsIn(value) {
    return [value].flat().filter((each) => typeof each === 'string');
}
/** What the `*` of the most specific pattern stands for, as tsconfig's `paths` and package.json's maps choose it. */
function bestMatch(entries, name) {
    let best;
    for (const [pattern, value] of entries) {
        if (pattern === name)
            return [pattern, value, ''];
        const star = pattern.indexOf('*');
        if (star < 0 || name.length < pattern.length - 1)
            continue;
        if (!name.startsWith(pattern.slice(0, star)) || !name.endsWith(pattern.slice(star + 1)))
            continue;
        const rank = best ? star - best[0].indexOf('*') || pattern.length - best[0].length : 1;
        if (rank > 0)
            best = [pattern, value, name.slice(star, name.length - (pattern.length - star - 1))];
    }
    return best;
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

/***/ 7740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _engine_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72426);
/* harmony import */ var _source_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91383);



/** Each of these is a request for the gate. */
const DEMANDS = ['update', 'shard', 'merge-shards', 'mutation-report', 'mutation-json', 'mutation-html'];
async function check(context) {
    const { change, options, named } = context;
    const isDemanded = DEMANDS.some((name) => options[name]);
    const skipped = named || isDemanded ? undefined : await whyNotRun(context);
    if (skipped)
        return { skipped };
    const [{ Ground }, { guardFindings }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(9155)]).then(__webpack_require__.bind(__webpack_require__, 9155)), __webpack_require__.e(/* import() */ 6080).then(__webpack_require__.bind(__webpack_require__, 16080))]);
    const ground = new Ground(context);
    const [edits, guards] = await Promise.all([ground.edits(), guardFindings(change)]);
    if (!edits.length && !change.all && !isDemanded && !change.touches((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(change.scope, _source_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST_NAME */ .ir))) {
        return { findings: guards, skipped: 'nothing to check: the change is to comments, layout or documents alone' };
    }
    const result = await (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(6411), __webpack_require__.e(6553), __webpack_require__.e(1748)]).then(__webpack_require__.bind(__webpack_require__, 71748))).judge(ground);
    return { ...result, findings: [...guards, ...(result.findings ?? [])] };
}
/** For a gate that nobody asked for by name. */
async function whyNotRun(context) {
    const { change, policy } = context;
    const { cadence } = policy.mutation;
    const isDue = cadence === 'per_pr' || (cadence === 'per_merge' && change.platform.squashed) || change.all;
    if (!isDue)
        return `nothing to check: mutation.cadence is ${cadence}`;
    // The base counts too, so that removing the test script does not switch the gate off.
    const sides = await Promise.all([change.head, change.base].map((side) => (0,_engine_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .findProjects */ .OG)(context, side)));
    const known = sides.flat().filter(({ runner }) => runner);
    if (known.some((project) => (0,_engine_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .isInstalled */ .j$)(change.root, project)))
        return undefined;
    return known[0]
        ? `not set up: ${known[0].runner} is not installed`
        : 'not set up: no package.json runs jest, vitest, mocha or node --test, and mutation.command is unset';
}


/***/ }),

/***/ 72426:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OG: () => (/* binding */ findProjects),
  j$: () => (/* binding */ isInstalled),
  KB: () => (/* binding */ projectsFor)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/languages/javascript/imports/json.ts
var json = __webpack_require__(23460);
// EXTERNAL MODULE: ./src/scratch/plug-n-play.ts
var plug_n_play = __webpack_require__(32846);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/packages.ts
var source_packages = __webpack_require__(25639);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/runners.ts
var engine_runners = __webpack_require__(69040);
// EXTERNAL MODULE: ./node_modules/picomatch/lib/picomatch.js
var picomatch = __webpack_require__(98016);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/script-steps.ts


const CALL = /^(?:(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?|node --run )(?:-s |--silent )?([\w:.-]+)(?: --(?= ))?( .*)?$/;
const CALL_OF_SEVERAL = /^(?:npx )?(?:run-[sp]|npm-run-all2?) /;
/** These would judge our instrumented sources, and not their behaviour. */
const CHECK = /^(npx )?(eslint|prettier|biome|oxlint|xo|standard|tsd|attw|knip|echo|exit|[\w-]*tsc .*--noEmit)\b/;
const CHECKING_SCRIPT = /^((check|test)[:_-])?(lint|format|prettier|style|type-?check|types)($|[:_-])/;
const INSTALL = /^(npm|pnpm|yarn) (ci|i|install)\b/;
const MAX_DEPTH = 4;
/** The commands that `npm test` comes to, less checks and installs. */
function testSteps(scripts) {
    const seen = new Set();
    /** `more` is passed on to the script. */
    const stepsOf = (name, more, depth) => {
        if (!Object.hasOwn(scripts, name) || depth > MAX_DEPTH || seen.has(name + more))
            return [];
        seen.add(name + more);
        const called = (other, rest = '') => asCalled(other, stepsOf(other, rest, depth + 1));
        const inlined = (step) => {
            const calls = callsIn(scripts, step);
            if (calls.length)
                return calls.flatMap(([other, rest]) => called(other, rest));
            return step && !CHECK.test(step) && !INSTALL.test(step) ? [step] : [];
        };
        return [...called(`pre${name}`), ...`${scripts[name]}${more}`.split('&&').flatMap((step) => inlined(step.trim()))];
    };
    return stepsOf('test', '', 0);
}
/** What the steps of a script are to the one that calls it. */
function asCalled(name, steps) {
    if (steps.some(runnerIn))
        return steps;
    if (CHECKING_SCRIPT.test(name))
        return [];
    // A script has a shell of its own.
    return steps.some(isShellStep) ? [`(${steps.join(' && ')})`] : steps;
}
function callsIn(scripts, step) {
    if (CALL_OF_SEVERAL.test(step)) {
        const patterns = wordsIn(step.replace(CALL_OF_SEVERAL, '')).filter((word) => /^[\w:.*][\w:.*-]*$/.test(word));
        const asPath = (name) => name.replaceAll(':', '/');
        const matching = (pattern) => Object.keys(scripts).filter((name) => picomatch_default().isMatch(asPath(name), asPath(pattern)));
        return patterns.flatMap(matching).map((name) => [name, '']);
    }
    const [, name = '', rest = ''] = CALL.exec(step) ?? [];
    return Object.hasOwn(scripts, name) ? [[name, rest]] : [];
}
/** The runner that a step starts, and the place of its word. */
function runnerIn(step) {
    const words = wordsIn(step);
    const places = [...engine_runners/* RUNNERS */.Ir].map(([runner, { word }]) => ({ runner, at: words.findIndex((each) => word.test(each)) }));
    return places.find(({ at }) => at >= 0);
}
/** It acts on the steps after it. */
function isShellStep(step) {
    return /^(export|cd|set|source|\.) /.test(step);
}
function wordsIn(step) {
    return (step.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''));
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/test-script.ts


const COVERAGE_TOOL = /\b(nyc|c8) (.*? )??(?=(mocha|node)( |$))/;
/** What may stand before a runner and leave its work to our worker. */
const PLAIN_PREFIX = /^(\w+=|-|(node|npx|pnpm|yarn|exec|env|cross-env|c8|nyc)$)/;
const OTHER_TESTS = /^(npx )?(ava|tape?|uvu|jasmine)( |$)|^(node|tsx|ts-node) .*\b(test|spec)s?\b/;
/** Reads the `test` script of a `package.json`, and the scripts that it calls. Each start of a runner is one invocation. */
function readTestScript(scripts) {
    const steps = testSteps(scripts).map((step) => step.replace(COVERAGE_TOOL, ''));
    if (!steps.some(runnerIn)) {
        const own = testSteps({ ...scripts, pretest: '' });
        const builds = buildsOf(steps.slice(0, steps.length - own.length));
        return own.length ? [{ command: own.join(' && '), builds, args: [], env: {} }] : [];
    }
    const invocations = steps.flatMap((step, at) => invocationOf(step, steps.slice(0, at)) ?? []);
    // A command is slow, so it gets only the mutants that the others leave.
    return invocations.sort((a, b) => Number(a.runner === 'command') - Number(b.runner === 'command'));
}
/** Nothing for a step that runs no tests. */
function invocationOf(step, before) {
    const shellSteps = before.filter(isShellStep);
    const builds = buildsOf(before.filter((each) => !runnerIn(each)));
    const command = [...shellSteps, step].join(' && ');
    const found = runnerIn(step);
    if (!found)
        return OTHER_TESTS.test(step) ? { runner: 'command', command, builds, args: [], env: {} } : undefined;
    const { runner, at } = found;
    const words = wordsIn(step);
    // Node hands its own flags on to each test file.
    const prefix = words.slice(0, runner === 'node:test' && words.includes('node') ? words.indexOf('node') : at);
    const exported = shellSteps.filter((each) => each.startsWith('export '));
    return {
        runner,
        command: command + engine_runners/* RUNNERS */.Ir.get(runner)?.once,
        builds,
        args: (0,engine_runners/* workerArguments */.V)(runner, words.slice(at + 1)),
        env: variablesIn([...exported.flatMap(wordsIn), ...prefix]),
        isWrapped: exported.length < shellSteps.length || !prefix.every((word) => PLAIN_PREFIX.test(word)),
    };
}
/** Each as a command that can run by itself. */
function buildsOf(steps) {
    return steps.flatMap((step, at) => isShellStep(step) ? [] : [...steps.slice(0, at).filter(isShellStep), step].join(' && '));
}
function variablesIn(words) {
    const assignments = words.flatMap((word) => {
        const [, name, value = ''] = /^(\w+)=(.*)$/.exec(word) ?? [];
        return name ? [[name, value.replace(/\$\{?(\w+)\}?/g, '')]] : [];
    });
    const env = Object.fromEntries(assignments);
    const nodeFlags = words.filter((word) => /^--(experimental-|conditions=|import=|require=|max-old)/.test(word));
    return nodeFlags.length ? { ...env, NODE_OPTIONS: [env.NODE_OPTIONS ?? '', ...nodeFlags].join(' ').trim() } : env;
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/projects.ts








const CONFIG_EXTENSIONS = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'];
const TSC = /^(?:npx )?tsc(?: (?:-p|--project) (\S+))?$/;
/** Innermost first. A command in the policy makes the folder that is judged the only project. */
function findProjects({ change, policy }, snapshot) {
    return snapshot.store.once(findProjects, snapshot, () => readProjects(snapshot, change.scope, policy.mutation.command));
}
async function readProjects(snapshot, scope, command) {
    if (command)
        return [{ folder: scope, uses: [], runner: 'command', command, builds: [], args: [], env: {} }];
    const packages = await (0,source_packages/* packagesOf */.DT)(snapshot);
    const projects = packages.flatMap((each) => {
        const invocations = invocationsOf(snapshot, each);
        const uses = invocations.length ? (0,source_packages/* usedBy */.XP)(each, packages).map(({ folder }) => folder) : [];
        // As npm does for a script.
        const env = { npm_package_name: each.name, npm_package_version: each.version, npm_lifecycle_event: 'test' };
        return invocations.map((invocation) => ({
            ...invocation,
            env: { ...env, ...invocation.env },
            folder: each.folder,
            uses,
        }));
    });
    for (const project of projects)
        project.builds = await withoutTypeChecks(snapshot, project);
    return projects.sort((a, b) => b.folder.length - a.folder.length);
}
/** `tsc` is slow, and often writes nothing that a test could load. */
async function withoutTypeChecks(snapshot, { folder, builds }) {
    const isTypeCheck = async (step) => {
        const match = TSC.exec(step);
        const config = match && external_node_path_.posix.join(folder, match[1] ?? 'tsconfig.json');
        if (!config || !snapshot.has(config))
            return false;
        const { compilerOptions } = await snapshot.derive(config, json/* parseJson */.qF).catch(() => ({}));
        return Object(compilerOptions).noEmit === true;
    };
    const checks = await Promise.all(builds.map(isTypeCheck));
    return builds.filter((_, at) => !checks[at]);
}
function invocationsOf(snapshot, { folder, scripts, dependencies, hasJestKey }) {
    const scripted = readTestScript(scripts);
    if (scripted[0]?.runner)
        return scripted;
    const runners = [...engine_runners/* RUNNERS */.Ir.keys()].filter(engine_runners/* hasWorker */.Vs);
    const isConfigured = (runner) => (runner === 'jest' && hasJestKey) ||
        CONFIG_EXTENSIONS.some((extension) => snapshot.has((0,paths/* pathIn */.lW)(folder, `${runner}.config.${extension}`)));
    // The root of a workspace often holds the runner for its packages, and has no tests of its own to run.
    const delegates = /\b(turbo|nx|lerna)\b|\s(-r|--recursive|-ws|--workspaces|workspaces)\b/.test(scripted[0]?.command ?? '');
    const runner = runners.find(isConfigured) ?? runners.find((name) => !delegates && dependencies.includes(name));
    return runner ? readTestScript({ ...scripts, test: engine_runners/* RUNNERS */.Ir.get(runner)?.usualCommand }) : delegates ? [] : scripted;
}
/** The projects whose tests may reach a file: its own, then those around it and those that use its package. */
function projectsFor(projects, path) {
    const own = projects.find(({ folder }) => (0,paths/* isWithin */.UO)(folder, path));
    const reaches = ({ folder, uses, runner }) => runner !== undefined && [folder, ...uses].some((each) => (0,paths/* isWithin */.UO)(each, path));
    return [...(own ? [own] : []), ...projects.filter((project) => project !== own && reaches(project))];
}
/** False where the runner is a package that is not installed. */
function isInstalled(root, { folder, runner }) {
    if (!runner || !(0,engine_runners/* hasWorker */.Vs)(runner))
        return true;
    const places = (0,paths/* foldersUpFrom */.tD)(folder).map((each) => (0,external_node_path_.join)(each, 'node_modules', runner));
    return [plug_n_play/* PNP_MAP */.A, ...places].some((place) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, place)));
}


/***/ }),

/***/ 69040:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ RUNNERS),
/* harmony export */   V: () => (/* binding */ workerArguments),
/* harmony export */   Vs: () => (/* binding */ hasWorker)
/* harmony export */ });
const LIKE_JEST = {
    switches: /^(run|watch|-[iuo]|--(watch\w*|run|ui|ci|bail|runInBand|(collectC|c)overage|typecheck|silent|verbose|randomize|onlyChanged|update(Snapshot)?))(=|$)/,
    settings: /^(-w|--(maxWorkers|reporters?|outputFile[\w.]*|shard))(=|$)/,
};
const PROFILES = {
    vitest: { word: /(^|[/\\])vitest(\.mjs)?$/, once: ' --run --bail=1', usualCommand: 'vitest run', ...LIKE_JEST },
    jest: { word: /(^|[/\\])jest(\.js)?$/, once: ' --ci --bail', usualCommand: 'jest', ...LIKE_JEST },
    mocha: { word: /(^|[/\\])_?mocha(\.js)?$/, once: ' --bail', usualCommand: 'mocha', switches: /^(-w|--watch)$/ },
    'node:test': { word: /^--test$/, once: '' },
};
const RUNNERS = new Map(Object.entries(PROFILES));
function hasWorker(runner) {
    return runner !== undefined && RUNNERS.get(runner)?.usualCommand !== undefined;
}
/** A runner's arguments, less the flags that our worker decides and their values. */
function workerArguments(runner, words) {
    const { switches, settings } = RUNNERS.get(runner) ?? {};
    const kept = [];
    let isValue;
    let isList = false;
    for (const word of words) {
        if (!word.startsWith('-') && (isList || isValue?.(word))) {
            isValue = undefined;
            continue;
        }
        // jest's --reporters takes every word up to the next flag.
        isList = word === '--reporters';
        isValue = undefined;
        if (settings?.test(word))
            isValue = () => !word.includes('=');
        else if (switches?.test(word))
            isValue = (next) => /^(\d+|true|false)$/.test(next);
        else
            kept.push(word);
    }
    return kept;
}


/***/ }),

/***/ 91383:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ bearingFinder),
/* harmony export */   MH: () => (/* binding */ isTestCode),
/* harmony export */   bV: () => (/* binding */ isMutable),
/* harmony export */   gc: () => (/* binding */ isRunnerSettings),
/* harmony export */   ir: () => (/* binding */ MANIFEST_NAME),
/* harmony export */   rv: () => (/* binding */ isTestData),
/* harmony export */   sX: () => (/* binding */ SHARD_FOLDER)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43760);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(973);



const MANIFEST_NAME = 'mutation-manifest.json';
const SHARD_FOLDER = 'mutation-shards';
const SCRIPT = /\.[cm]?[jt]sx?$/;
const MUTABLE = /\.([cm]?[jt]s|[jt]sx|vue)$/;
/** Tests read these as text, or the runner picks them up by their name alone. */
const SAMPLES = /(^|\/)(_*(fixtures?|mocks|snapshots)_*|test-?data)\//i;
const TEST_AREA = /(^|\/)_*(tests?|specs?)_*\//i;
const DOCUMENT = /^(readme|changelog|changes|history|licen[cs]e|notice|contributing|code_of_conduct|security|codeowners|authors|agents|claude|charter)([._-][a-z]{2})?(\.(md|txt|rst))?$/i;
const NO_INPUT = new RegExp(`^\\.(github|vscode|idea|husky|changeset|claude)/.*\\.(ya?ml|json|md)$|(^|/)(\\.engineer|${SHARD_FOLDER})/|` +
    '^[^/]*\\.md$|^docs?/.*\\.(mdx?|png|svg|gif|jpg)$|^features/[^/]+/(handoffs/.*|feature|plan|progress|acs)\\.md$');
function bearingFinder(inertGlobs) {
    const isListed = inertGlobs.length ? (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(inertGlobs) : () => false;
    return (path) => {
        if (SAMPLES.test(path))
            return 'shared';
        // Whatever is loaded counts, wherever it lies.
        if (SCRIPT.test(path) && ['production', 'test'].includes((0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path)))
            return 'script';
        if (isListed(path) || (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path) === MANIFEST_NAME)
            return 'inert';
        return !TEST_AREA.test(path) && (DOCUMENT.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)) || NO_INPUT.test(path)) ? 'inert' : 'shared';
    };
}
/** In a language that Stryker's instrumenter reads. */
function isMutable(path) {
    return MUTABLE.test(path);
}
function isTestCode(path) {
    return (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path) === 'test';
}
function isTestData(path) {
    return SAMPLES.test(path) || TEST_AREA.test(path);
}
function isRunnerSettings(path) {
    return /^(jest|vitest|vite)\.|^\.mocharc/.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
}


/***/ }),

/***/ 25639:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   LY: () => (/* binding */ readPackage),
/* harmony export */   XP: () => (/* binding */ usedBy)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


const NO_PACKAGE = /(^|\/)(node_modules|_*fixtures?_*|testdata|templates?)\//;
function packagesOf(snapshot) {
    const paths = snapshot.paths.filter((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path) === 'package.json' && !NO_PACKAGE.test(path));
    return Promise.all(paths.map((path) => snapshot.derive(path, readPackage)));
}
function readPackage(text, path) {
    try {
        const { name, version, scripts, jest, mocha, dependencies, devDependencies, peerDependencies } = JSON.parse(text);
        const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
        const testScripts = Object.entries({ ...scripts }).filter(([script]) => script.includes('test'));
        const testSettings = JSON.stringify([jest, mocha, testScripts]);
        return {
            folder: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path),
            name,
            version,
            dependencies: names,
            scripts: { ...scripts },
            hasJestKey: Boolean(jest),
            testSettings,
        };
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not a valid package.json: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    }
}
/** The packages of the repository that a package uses, directly or not. */
function usedBy(user, packages) {
    const used = new Set([user]);
    for (const { dependencies } of used) {
        for (const each of packages)
            if (dependencies.includes(each.name))
                used.add(each);
    }
    return [...used].slice(1);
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

/***/ 32846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PNP_MAP),
/* harmony export */   l: () => (/* binding */ adoptPlugNPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_disk_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93751);




const PNP_MAP = '.pnp.cjs';
// A virtual path counts the folders to go up from `.yarn`, in place of naming them.
const OUTSIDE = /(?<="packageLocation": ")(?:(\.\/\.yarn\/__virtual__\/[^/]+\/)([2-9]|\d\d)\/|(?=\.\.\/))([^"]*)/g;
/**
 * Yarn's Plug'n'Play has no `node_modules`, and finds its cache by paths from the project's folder.
 * Points the tree's copy of that map at the cache again, and returns the variables that make Node use it.
 */
function adoptPlugNPlay(root, dir) {
    const [map, loader] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PNP_MAP), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.pnp.loader.mjs')];
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(map))
        return {};
    const moved = (from, path) => `${(0,_change_disk_path_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .Iw)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, from), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, from, path))}/`;
    const relocate = (_, virtual, depth, path) => {
        if (!virtual)
            return moved('', path);
        const steps = moved('.yarn', '../'.repeat(Number(depth)) + path).split('../');
        return `${virtual}${steps.length - 1}/${steps.at(-1)}`;
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(map, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(map, 'utf8').replace(OUTSIDE, relocate));
    const flags = [`--require ${JSON.stringify(map)}`, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(loader) ? `--loader ${(0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(loader)}` : ''];
    return { NODE_OPTIONS: flags.join(' ').trim() };
}


/***/ }),

/***/ 36765:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
;