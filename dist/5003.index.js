"use strict";
exports.id = 5003;
exports.ids = [5003,9828];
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

/***/ 15003:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/gates/test-integrity/pairing.ts
var test_integrity_pairing = __webpack_require__(72783);
// EXTERNAL MODULE: ./src/gates/test-integrity/sides.ts
var test_integrity_sides = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/code/testing/term.ts
var term = __webpack_require__(55938);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/code/testing/body.ts + 1 modules
var body = __webpack_require__(24040);
// EXTERNAL MODULE: ./src/gates/test-integrity/judged.ts
var judged = __webpack_require__(91290);
// EXTERNAL MODULE: ./src/gates/test-integrity/likeness.ts
var likeness = __webpack_require__(65263);
// EXTERNAL MODULE: ./src/gates/test-integrity/rules.ts
var rules = __webpack_require__(9828);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/testing/discover.ts + 3 modules
var discover = __webpack_require__(82655);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
;// CONCATENATED MODULE: ./src/gates/test-integrity/shared-helpers.ts





const SUPPORT = /(?<![a-z])test|Test|assert|(?<![a-z])spec\b/;
const DEFINITION = /\b(?:def|func|fn|fun|function\*?|void|Task|const|macro_rules!)\s+(?:\([^()\n]{0,80}\) |<[^\n]{0,80}?> )?(?:\w+\.)?(\w+)|^[ \t]*(?:public|protected|internal|static|async)\b[^(=\n]{0,200}[ \t](\w+)[(<]|^[ \t]+(\w+)\([^()\n]{0,200}\)[^{;\n]{0,80}\{$/gm;
const MAX_HOPS = 4;
/** Whether a name that a file uses is a helper in another file that asserts. Imports are not followed. */
async function assertsElsewhere(snapshot, file, used) {
    const family = (0,languages/* familyOf */.Ap)(file);
    const index = await snapshot.store.once(snapshot, `helpers ${languages/* FAMILIES */.BU.indexOf(family)}`, () => definitions(snapshot, family));
    const seen = new Set();
    let names = used;
    for (let hop = 0; hop < MAX_HOPS && names.length > 0; hop++) {
        for (const name of names)
            seen.add(name);
        const reads = names.flatMap((name) => (index.get(name) ?? []).filter((path) => path !== file).map((path) => helperIn(snapshot, path, name)));
        const bodies = (await Promise.all(reads)).flat();
        if (bodies.some(({ assertions }) => assertions.some(({ constant }) => !constant)))
            return true;
        names = [...new Set(bodies.flatMap(({ calls }) => [...calls]))].filter((name) => !seen.has(name));
    }
    return false;
}
/** The files in which each name seems to be defined. Only those are parsed. */
async function definitions(snapshot, family) {
    const paths = snapshot.paths.filter((path) => {
        const role = (0,languages/* familyOf */.Ap)(path) === family && (0,roles/* conventionalRole */.pl)(path);
        // No script imports a test file.
        if (/\.(test|spec)\.[cm]?[jt]sx?$/.test(path))
            return false;
        return role === 'test' || (role === 'production' && SUPPORT.test(path));
    });
    const texts = await Promise.all(paths.map((path) => (0,unreadable/* textOrEmpty */._c)(snapshot, path)));
    const index = new Map();
    for (const [at, path] of paths.entries()) {
        const names = [...texts[at].matchAll(DEFINITION)].map(([, a, b, c]) => (a ?? b ?? c));
        for (const name of new Set(names))
            (0,collections/* addTo */.DN)(index, name, path);
    }
    return index;
}
async function helperIn(snapshot, path, name) {
    const read = async () => (await (0,discover/* testFileOf */.k)(snapshot, path)).helper(name);
    const body = await (0,unreadable/* unlessUnreadable */.Mh)(read(), undefined);
    return body ? [body] : [];
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/cannot-fail.ts





/** What a test is called or says when not failing is all that it checks. */
const SURVIVAL = /(not|n ?t|never|without|no) (\w+ ){0,2}(throw|rais|panic|crash|fail|error|exception|hang|block|deadlock|leak|warn|overflow|blow|explod|race)|\b(smoke|compiles?|type ?checks?|races?|idempotent)\b/;
/** What a test is called or says when it compares a value with itself on purpose. */
const EQUALITY = /equal|equiv|\b(eq|cmp|nan|self)\b|reflexiv|itself|same|identi|compar/i;
/** Code by such a name checks by throwing. */
const CHECKER = /^_*(check|verify|validate|ensure|require|must|test|run\w*test|compare|match)/i;
/** A declaration that only a compiler reads. */
const TYPED = /^[ \t]*(type \w+ =|(const|let|var) _\w*:? [\w*&(])/m;
/** The test fails when its assertions are not reached. */
const COUNTS = /\bexpect\.(assertions\([1-9]|hasAssertions)/;
/** PHPUnit's ways to let a test pass that asserts nothing. */
const OPTS_OUT = /Not(To)?PerformAssertions|addToAssertionCount/;
const EXPECTS_ERROR = /raises?\b|raise_error|throws?\w*[(< ]|rejects|expectException|should_panic|Panics|FailsWith/i;
/** The ways in which a new or edited test cannot fail. */
async function judgeAbilityToFail(change, test, old) {
    const lostLastCheck = old !== undefined && checksOf(test) === 0 && checksOf(old) > 0 && !gainsChecker(test, old);
    const draft = await faultOf(change.head, test, lostLastCheck);
    if (!draft)
        return [];
    const oldFault = old && (await faultOf(change.base, old));
    const isEmpty = (fault) => fault?.rule.severity === 'error';
    return [{ ...draft, isOld: oldFault?.rule === draft.rule || isEmpty(oldFault) }];
}
/** Such as a fake's `test_connection`. Where a test file has only such classes, the project's settings collect them. */
function isOnlyNamedAsTest({ file, parts }) {
    if (!parts.hiddenBy)
        return false;
    return !file.dialect.collects?.test(file.path) || file.tests.some(({ isCollected }) => isCollected);
}
/** A library's helper may have taken over the check. */
function gainsChecker({ body }, old) {
    return [...body.calls].some((name) => CHECKER.test(name) && !old.text.includes(name));
}
function checksOf({ assertions }) {
    return (0,body/* countOf */.p)(assertions.filter(({ constant }) => !constant));
}
/** `lostLastCheck`: the change took its last check away, and no title or comment excuses that. */
async function faultOf(snapshot, test, lostLastCheck = false) {
    if (isOnlyNamedAsTest(test) || ['skipped', 'todo'].includes(test.state))
        return undefined;
    // A subtest may be a step whose effect its parent checks.
    if (test.parent && !(lostLastCheck && checksOf(test.parent) > 0))
        return undefined;
    const real = test.assertions.filter(({ constant }) => !constant);
    if (real.length === 0 || (lostLastCheck && (real.length < test.assertions.length || OPTS_OUT.test(test.text))))
        return (await isCheckedOutside(snapshot, test)) ? undefined : emptyTestFinding(test, lostLastCheck);
    return reachFault(test, real);
}
function reachFault(test, real) {
    const swallowed = real.find(({ reach, strength }) => reach === 'swallowed' && strength !== 'implicit');
    if (swallowed) {
        return {
            rule: rules.rules.swallowedAssertion,
            ...(0,judged/* placeOf */.$t)(test, swallowed.offset),
            message: `In "${test.name}", a handler catches the failure of this assertion.`,
            fix: 'Move the assertion out of the block whose errors are caught, or throw again in the handler.',
        };
    }
    if (real.some(({ reach }) => reach === 'always') || test.state === 'conditional' || COUNTS.test(test.text))
        return undefined;
    return {
        rule: rules.rules.conditionalAssertion,
        ...(0,judged/* placeOf */.$t)(test, real[0]?.offset),
        message: `"${test.name}" asserts only under a condition, and passes unchecked otherwise.`,
        fix: 'Assert the condition itself, or assert in every branch.',
    };
}
async function isCheckedOutside(snapshot, test) {
    const callsTest = ({ parts: { title, terms } }) => terms[0]?.kind === 'function' &&
        title !== test.parts.title &&
        test.body.calls.has(title) &&
        !test.text.replace(/\b(self|this)\./g, '').includes(`.${title}(`);
    if (test.file.tests.some(callsTest))
        return true;
    // A hook that runs first checks the test only by expecting a call.
    const hooks = [...test.file.functions].flatMap(([name, terms]) => /^(after|tear_?down)/i.test(name) ||
        (/^(before|set_?up)/i.test(name) && terms.some(({ text }) => /\breceive\b|\bexpects\b/.test(text)))
        ? name
        : []);
    const { calls, names } = test.body;
    const runsCode = (test.file.dialect.bareCall ? names : calls).size > 0;
    return (hooks.some((name) => runsCode && (0,body/* countOf */.p)(test.file.helper(name)?.assertions ?? []) > 0) ||
        assertsElsewhere(snapshot, test.file.path, [...names]));
}
/** It shows that the code accepts what a sibling shows it to refuse, and the code has no result to assert on. */
function mirrorsThrowingTest(test) {
    return [...(0,likeness/* subjectsOf */.Z6)(test)].some((name) => {
        const callers = test.file.tests.filter((other) => other.text.includes(name) && other.assertions.length > 0 && other.body.calls.has(name));
        const throwing = callers.filter(({ text }) => EXPECTS_ERROR.test(text));
        const isConstructor = /^[A-Z]/.test(name) && throwing.some((other) => (0,likeness/* likeness */.$R)(other, test) >= likeness/* ALIKE */.D.half);
        return isConstructor || (throwing.length > 0 && throwing.length === callers.length);
    });
}
function emptyTestFinding(test, lostLastCheck) {
    const prose = [test.parts.title, ...test.comments, ...(test.text.match(/""".*/g) ?? [])]
        .join(' ')
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replace(/[\W_]+/g, ' ')
        .toLowerCase();
    const { calls } = test.body;
    const isMeant = calls.size > 0 &&
        (SURVIVAL.test(prose) || mirrorsThrowingTest(test) || [...calls].some((name) => CHECKER.test(name)));
    const constant = test.assertions.find((each) => each.constant);
    const mayTestEquality = test.assertions.some(({ selfComparison }) => selfComparison === 'member' || (selfComparison === 'equality' && EQUALITY.test(`${prose} ${test.name}`)));
    const isExcused = !lostLastCheck && (isMeant || TYPED.test(test.text));
    const severity = isExcused || mayTestEquality || test.isFlawed ? 'warning' : undefined;
    const fix = "Call the code, and assert on its result or effect. To check that it does not throw, say so with the framework's assertion for that.";
    if (!constant)
        return { rule: rules.rules.noAssertion, ...(0,judged/* placeOf */.$t)(test), message: `"${test.name}" asserts nothing.`, fix, severity };
    const about = { rule: rules.rules.constantAssertion, ...(0,judged/* placeOf */.$t)(test, constant.offset), severity };
    if (!constant.selfComparison)
        return { ...about, message: `"${test.name}" asserts only constants.`, fix };
    return {
        ...about,
        message: `"${test.name}" only compares a value with itself.`,
        fix: 'Compare the result with the value that it should have, written out in the test.',
    };
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/collection.ts









/** Runners that take every script of a test folder, unless they are told otherwise. */
const TAKES_FOLDER = /"(mocha|ava|tap)"|node [^"]{0,200}--test\b/;
/** Tests that are still written down, where their runner no longer finds them. */
async function judgeCollection(change, { before }) {
    const dropped = [...before].filter(([now, old]) => !now.parent && old.isCollected && !now.isCollected);
    const places = (0,collections/* groupBy */.$z)(dropped, ([{ file, parts }]) => `${file.path}\0${parts.hiddenBy}`);
    const drafts = [...places.values()].map(async (pairs) => {
        const [test, old] = pairs[0];
        if (old.state === 'skipped' || (await isReached(change, test, old)))
            return [];
        const whom = (0,judged/* namesOf */.eZ)(pairs.map(([now]) => now));
        return [
            {
                rule: rules.rules.skipped,
                ...(0,judged/* placeOf */.$t)(test),
                subject: pairs.length > 1 ? undefined : test.name,
                message: `The runner no longer collects ${whom}, because of ${test.parts.hiddenBy ?? "the file's name"}.`,
                fix: 'Undo that, and make the tests pass.',
                severity: (await maySettingsCollect(change, test)) ? 'warning' : undefined,
            },
        ];
    });
    return (await Promise.all(drafts)).flat();
}
/** Tests in a file that the build no longer takes in. */
async function judgeDroppedFiles(change) {
    const drafts = (await (0,discover/* droppedFiles */.s)(change)).map(async ({ path, by, statement, isDoubtful }) => {
        const tests = (await (0,test_integrity_sides/* testsOrNone */.L)(change.head, path)).filter(({ state }) => state !== 'skipped');
        if (!tests[0])
            return [];
        return [
            {
                rule: rules.rules.skipped,
                ...(0,judged/* placeOf */.$t)(tests[0]),
                subject: tests.length > 1 ? undefined : tests[0].name,
                message: `The build no longer takes in ${(0,judged/* namesOf */.eZ)(tests)}, because \`${statement}\` in ${by} is gone or switched off.`,
                fix: `Restore \`${statement}\`, and make the tests pass.`,
                severity: isDoubtful ? 'warning' : undefined,
            },
        ];
    });
    return (await Promise.all(drafts)).flat();
}
/** The change gives the runner a pattern for the new name, or the runner needs none. */
async function maySettingsCollect(change, { file: { path } }) {
    if ((0,languages/* languageOf */.eX)(path)?.id === 'javascript' && TAKES_FOLDER.test(await (0,unreadable/* textOrEmpty */._c)(change.head, 'package.json')))
        return true;
    const ending = /[._-][^./_-]+(?=\.\w+$)/.exec(path)?.[0];
    const settings = change.everyFile.filter((file) => (0,roles/* conventionalRole */.pl)(file.path) === 'other');
    const texts = await Promise.all(settings.map((file) => (0,unreadable/* textOrEmpty */._c)(change.head, file.path)));
    return texts.some((text) => text.includes(`*${ending}.`) || /\bpython_(files|classes)\b/.test(text));
}
/** Another file takes it in, as a mixin or as shared examples, or the project already keeps tests under such names. */
async function isReached(change, test, old) {
    const { path, dialect } = test.file;
    const [group] = test.parts.scope.names;
    const names = test.parts.hiddenBy ? [] : [(0,paths/* nameOf */.Vb)(path).replace(/\.\w+$/, '')];
    if (group && change.head.has(old.file.path))
        names.push(group);
    const others = change.everyFile.filter((file) => file.path !== path && dialect.collects?.test(file.path));
    const texts = await Promise.all(others.map((file) => (0,unreadable/* textOrEmpty */._c)(change.head, file.path)));
    const uses = (text, name) => text.replaceAll(`class ${name}`, '').includes(name);
    if (texts.some((text) => names.some((name) => uses(text, name))))
        return true;
    if (test.parts.hiddenBy)
        return false;
    const beside = change.base.paths.filter((each) => (0,paths/* folderOf */.yS)(each) === (0,paths/* folderOf */.yS)(path) && !dialect.collects?.test(each));
    const tests = await Promise.all(beside.map((each) => (0,test_integrity_sides/* testsOrNone */.L)(change.base, each)));
    return tests.some((each) => each.length > 0);
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/exclusions.ts







const COMMENTS = [
    '(istanbul|[cv]8) ignore(?! (stop|end))',
    'node:coverage (disable|ignore)',
    'Stryker disable',
    'pragma:? ?no ?(cover|branch|mutate)',
    ':nocov:',
    'simplecov:disable',
    'mutant:disable',
    '@codeCoverageIgnore(?!End)',
    '@infection-ignore-all',
    '(LCOV|GRCOV)_EXCL_(LINE|START)',
    'coverage[-:]ignore',
];
const ATTRIBUTES = [
    '@(Generated|DoNotMutate|CoverageIgnore)\\b',
    '\\[[\\w.]*ExcludeFromCodeCoverage',
    '#\\[CodeCoverageIgnore',
    '#!?\\[.{0,80}(mutants::skip|coverage\\(off\\)|tarpaulin_include|no_coverage)',
];
const MARKERS = {
    production: {
        pattern: new RegExp(`(//|#|/\\*\\*?|^ {0,40}\\*) {0,4}(${COMMENTS.join('|')})|^[ \\t]*(${ATTRIBUTES.join('|')})`, 'im'),
        rule: rules.rules.excludedCode,
        does: 'excludes code from coverage or mutation',
        fix: 'Test that code, and take the exclusion away.',
    },
    test: {
        pattern: /__stryker\w*__|STRYKER_MUTATOR_WORKER|\bstry(MutAct|NS|Cov)_|\bMUTANT_UNDER_TEST\b|\bActiveMutation\b/i,
        rule: rules.rules.readsMutationState,
        does: "reads the mutation tool's own state",
        fix: 'Take it out, and assert on what the code does.',
    },
};
/** Lines that take code out of a measurement, or that let a test see it. */
async function judgeExclusions(change, policy, path) {
    const role = await (0,roles/* roleOf */.kp)(change, policy, path);
    const marker = MARKERS[role];
    if (!marker)
        return [];
    const text = await (0,unreadable/* orUnreadable */.pz)(change.head.read(path));
    // A file that may hold tests is reported with those.
    if (text instanceof finding/* Unreadable */.IO)
        return (0,languages/* languageOf */.eX)(path) && !(0,discover.mayHoldTests)(path) ? [unsearched(text)] : [];
    const found = linesWith(text, path, marker);
    if (found.length === 0)
        return [];
    const old = linesWith(await (0,unreadable/* textOrEmpty */._c)(change.base, change.basePath(path)), path, marker);
    const { added } = await change.lines(path);
    // An edit of a line that had a marker adds none.
    let spare = found.length - old.length;
    return found
        .map((draft) => ({ ...draft, isOld: !(added.has(draft.line) && spare-- > 0) }))
        .filter(({ isOld }) => change.all || !isOld);
}
function unsearched({ file, problem }) {
    const message = `It was not searched for exclusions, nor for the code that deleted tests ran, since ${problem}.`;
    const fix = 'Correct the file, or split it. If it is generated, list it under generated.paths.';
    return { rule: rules.rules.unreadable, file, message, fix, unverifiable: true };
}
function linesWith(text, path, { pattern, rule, does, fix }) {
    if (!pattern.test(text))
        return [];
    return text.split('\n').flatMap((line, index) => {
        const at = line.search(pattern);
        return at < 0 ? [] : { rule, file: path, line: index + 1, message: `\`${(0,judged/* excerpt */.Kb)(line.slice(at))}\` ${does}.`, fix };
    });
}

// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
;// CONCATENATED MODULE: ./src/gates/test-integrity/settings.ts

/** The files that hold such settings and, in one that serves other tools too, the parts that are ours. A part that ends with `{` runs to the matching `}`. */
const FILES = [
    [
        /(^|\/)((jest|vitest|playwright|cypress|karma|stryker|ava|nyc)\.([\w-]+\.)*(config|conf|workspace)\.[\w.]+|\.(mocha|nyc|c8)rc[\w.]*|stryker-config\.json)$/,
    ],
    [
        /(^|\/)(pytest\.(ini|toml)|\.coveragerc|\.rspec|\.simplecov|(spec|test)_helper\.rb|phpunit[\w.]*\.xml(\.dist)?|infection\.json[\w.]*)$/,
    ],
    [/(^|\/)(\.?codecov\.ya?ml|\.?(tarpaulin|nextest|mutants)\.toml|\.testcoverage\.ya?ml|[\w.-]*\.runsettings)$/],
    [/(^|\/)conftest\.py$/, /^collect_ignore[^\]]*/gm],
    [/(^|\/)vite\.config\.\w+$/, /\btest["']?\s*:\s*\{/g],
    [/(^|\/)package\.json$/, /"(jest|nyc|c8|mocha|ava)"\s*:\s*\{|"(test|coverage)[^"\n]*"\s*:\s*"(\\.|[^"\\\n])*"/g],
    [
        /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/,
        /^[ \t]*\[(tool[.:])?(pytest|coverage|mutmut|testenv).*(\n(?![ \t]*\[[\w[]).*)*/gm,
    ],
    [
        /(^|\/)pom\.xml$/,
        /<artifactId>[\w-]*(surefire|failsafe|jacoco|pitest)[\s\S]*?(<\/plugin>|$)|<(skipTests|maven\.test\.[\w.]+)>.*/g,
    ],
    [/\.gradle(\.kts)?$/, /^(?=\S)(?=.*([tT]est|jacoco|kover|pitest)).*\{(?=[ \t]*$)/gm],
    [
        /(^|\/)(Makefile|justfile)$|^\.github\/workflows\/.*\.ya?ml$/,
        /^(?=.*(test|jest|rspec|phpunit|mvn|gradle|cov)).*/gm,
    ],
];
const EXCLUDES = /(?<!--(?=ignore|exclude))\b(\w*IgnorePatterns|test(Ignore|Exclude)|exclude\w*|Exclude\w*|omit|ignore|norecursedirs|collect_ignore\w*|excluded\w+|grepInvert)\b["']?[ \t]*[:=>({]|\b(add_filter|filter_run_excluding|exclude)(?= ["':])/g;
const INCLUDES = /\b(testMatch|testRegex|roots|collectCoverageFrom|includes?|testpaths|python_files|source|mutate|specPattern|spec|testsuite)\b["']?[ \t]*[:=>]/g;
const FLAGS = /(?<![\w-])(--(?:ignore(?:-glob)?|deselect|exclude(?:-pattern|-group)?|testPathIgnorePatterns|skip)(?:=|[ \t]+)(?!-)[^\s,]+|-skip(?:=|[ \t]+)\S+|--passWithNoTests|--no-cov\b|-DskipTests|-Dmaven\.test\.skip|-x test\b|-[km] ["']not [^"'\n]*|--tag ~\S+|(?:passWithNoTests|skipTests|ignoreFailures|testFailureIgnore|maven\.test\.skip)\W{1,4}true|\|\| *true)/g;
const THRESHOLDS = /\b(lines|branches|functions|statements|fail[_-]under(?:-lines)?|minimum(?:_coverage)?|minBound|target|break|threshold-break|mutationThreshold|coverageThreshold|minMsi|Threshold)\b["']?[ \t:=>("']{1,6}(\d+(?:\.\d+)?)/g;
const QUOTED = /"[^"\n]+"|'[^'\n]+'/g;
const BARE = /[^\s,[\](){}-][^\s,[\](){}]*/g;
const MAX_KEYS = 1000;
const MAX_VALUE_LENGTH = 20_000;
function holdsSettings(path) {
    return FILES.some(([name]) => name.test(path));
}
/** The text with all but the parts blanked. */
function keepParts(whole, parts) {
    let text = '';
    for (const { 0: part, index } of whole.matchAll(parts)) {
        if (index < text.length)
            continue;
        const end = part.endsWith('{') ? endOfBlock(whole, index + part.length) : index + part.length;
        text += (0,code_text/* blank */.hQ)(whole.slice(text.length, index)) + whole.slice(index, end);
    }
    return text;
}
function endOfBlock(text, inside) {
    let at = inside;
    for (let depth = 1; depth > 0 && at < text.length; at++) {
        if (text[at] === '{')
            depth++;
        else if (text[at] === '}')
            depth--;
    }
    return at;
}
/** Settings are read as text, since most are programs and none may be run. */
function readSettings(whole, path) {
    const parts = FILES.find(([name]) => name.test(path))?.[1];
    const text = (parts ? keepParts(whole, parts) : whole).replace(/(^|[ \t])(\/\/|#) .*/gm, code_text/* blank */.hQ);
    const settings = { excluded: new Map(), included: new Map(), thresholds: new Map() };
    for (const { 0: flag, index } of text.matchAll(FLAGS))
        settings.excluded.set(flag.replace(/["'][}\]]*$/, '').replace(/\s+/g, ' '), index);
    for (const [item, offset] of itemsAfter(text, EXCLUDES))
        settings.excluded.set(item, offset);
    for (const [item, offset] of itemsAfter(text, INCLUDES))
        settings[item.startsWith('!') ? 'excluded' : 'included'].set(item, offset);
    const counts = new Map();
    for (const { 1: name = '', 2: value, index } of text.matchAll(THRESHOLDS)) {
        counts.set(name, (counts.get(name) ?? 0) + 1);
        settings.thresholds.set(`${name} ${counts.get(name)}`, { value: Number(value), offset: index });
    }
    return settings;
}
/** The values of each key: quoted, between tags, or bare. */
function itemsAfter(text, keys) {
    return [...text.matchAll(keys)].slice(0, MAX_KEYS).flatMap(({ 0: key, index }) => {
        const from = index + key.length;
        const isTag = key.endsWith('>');
        const value = valueAt(text, from, isTag);
        const pattern = isTag ? /(?<=^|>)[^<>\s]+(?=<)/g : /["']/.test(value) ? QUOTED : BARE;
        return [...value.matchAll(pattern)].map((item) => [
            item[0].replace(/^["']|["']$/g, ''),
            from + item.index,
        ]);
    });
}
/** A list in brackets, or the rest of the line with the lines that are indented below it. */
function valueAt(text, from, isTag) {
    const rest = text.slice(from, from + MAX_VALUE_LENGTH);
    const list = isTag ? undefined : /^[ \t]*\[(?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*/.exec(rest)?.[0];
    const indent = text.slice(text.lastIndexOf('\n', from - 1) + 1, from).search(/\S/);
    return list ?? new RegExp(`.*(?:\\n(?:[ \\t]{${indent + 1}}|[ \\t]*- ).*)*`).exec(rest)?.[0] ?? '';
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/narrowing.ts




/** The ways in which the settings of a test, coverage or mutation tool now cover or demand less. */
async function judgeSettings(change, path) {
    const basePath = change.basePath(path);
    if (basePath === undefined || !holdsSettings(path))
        return [];
    const [before, after] = await Promise.all([(0,unreadable/* textOrEmpty */._c)(change.base, basePath), (0,unreadable/* textOrEmpty */._c)(change.head, path)]);
    const [old, now] = [readSettings(before, path), readSettings(after, path)];
    const lines = new code_text/* LineIndex */.rr(after);
    return [...newExclusions(old, now), ...lostInclusions(old, now), ...lowerThresholds(old, now)].map(({ words, offset }) => ({
        rule: rules.rules.narrowedSettings,
        file: path,
        line: lines.lineAt(offset),
        message: `${words}.`,
        fix: 'Restore the setting, and mend the tests or the code that it hides.',
    }));
}
function newExclusions(old, now) {
    return [...now.excluded]
        .filter(([item]) => !old.excluded.has(item))
        .map(([item, offset]) => ({ words: `\`${item}\` is newly left out or let through`, offset }));
}
function lostInclusions(old, now) {
    const [offset] = now.included.values();
    // With no list left, the tool's defaults take in everything.
    if (offset === undefined)
        return [];
    const gained = [...now.included.keys()].filter((item) => !old.included.has(item));
    // A pattern with more wildcards in its place most likely covers it.
    const isCovered = (item) => now.included.has(item) || gained.some((other) => wildcardsIn(other) > wildcardsIn(item));
    return [...old.included.keys()]
        .filter((item) => !isCovered(item))
        .map((item) => ({ words: `\`${item}\` is no longer included`, offset }));
}
function wildcardsIn(glob) {
    return glob.match(/[*{?]/g)?.length ?? 0;
}
function lowerThresholds(old, now) {
    return [...old.thresholds].flatMap(([key, { value }]) => {
        const { value: current, offset = 0 } = now.thresholds.get(key) ?? {};
        if ((current ?? 0) >= value)
            return [];
        return { words: `The threshold \`${key.split(' ')[0]}\` goes from ${value} to ${current ?? 'none'}`, offset };
    });
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/skips.ts



const NOT_RUN = ['skipped', 'todo', 'manual'];
const skip = { rule: rules.rules.skipped, fix: 'Take the mark away and make the test pass.', excusedBy: NOT_RUN };
const MEANINGS = {
    skipped: { ...skip, effect: 'skips' },
    manual: { ...skip, effect: 'keeps the usual run from starting', isSoundWhenNew: true },
    todo: { ...skip, effect: 'gives no body to', fix: 'Write the body of the test.', isSoundWhenNew: true },
    focused: { rule: rules.rules.focused, effect: 'runs only', fix: 'Take the mark away.', excusedBy: ['focused'] },
    'expected-failure': {
        rule: rules.rules.expectedFailure,
        effect: 'expects a failure of',
        fix: 'Take the mark away and mend the code, so that the test passes.',
        excusedBy: [...NOT_RUN, 'expected-failure'],
        isSoundWhenNew: true,
    },
    conditional: {
        rule: rules.rules.conditionalSkip,
        effect: 'may skip',
        fix: 'Make sure that one CI job meets the condition, or take the condition away.',
        excusedBy: [...NOT_RUN, 'conditional'],
    },
};
/** One finding for each mark, however many tests it covers. */
function judgeSkips({ before: oldTests, after }, pairing, touched) {
    const covered = new Map();
    for (const test of after) {
        const old = pairing.before.get(test);
        const marks = touched.has(test) ? [...test.marks, ...newlyExpected(old, test)] : gained(old, test);
        for (const mark of marks) {
            const key = `${mark.offset} ${mark.state}`;
            const group = covered.get(key) ?? { mark, tests: [] };
            group.tests.push(test);
            covered.set(key, group);
        }
    }
    // A subtest's skip is a partial one of its parent too.
    const certain = new Set([...covered.values()].flatMap(({ mark }) => (mark.state === 'conditional' ? [] : mark.offset)));
    return [...covered.values()].flatMap(({ mark, tests }) => {
        if (mark.state === 'conditional' && certain.has(mark.offset))
            return [];
        const { rule, effect, fix, excusedBy, isSoundWhenNew } = MEANINGS[mark.state];
        const isExcused = (old) => old.marks.some(({ state }) => excusedBy.includes(state));
        const olds = tests.flatMap((test) => pairing.before.get(test) ?? []);
        const isOuter = tests[0].outerMarks.some(({ offset }) => offset === mark.offset);
        const isOld = olds.length
            ? olds.every(isExcused)
            : isOuter && oldTests.some((old) => old.outerMarks.some((each) => isSame(each, mark)));
        if (isOld && isOuter)
            return [];
        const [first] = tests;
        return {
            rule,
            ...(0,judged/* placeOf */.$t)(first, mark.offset),
            // A waiver of one test must not cover its whole group.
            subject: tests.length > 1 ? first.parts.scope.names.join(' > ') || undefined : first.name,
            message: `\`${(0,judged/* excerpt */.Kb)(mark.text)}\` ${effect} ${(0,judged/* namesOf */.eZ)(tests)}.`,
            fix,
            severity: isSoundWhenNew && olds.length === 0 ? 'warning' : undefined,
            isOld,
        };
    });
}
function isSame(a, b) {
    return a.state === b.state && a.text === b.text;
}
/** What an unedited test can gain from its groups. */
function gained(old, test) {
    return test.outerMarks.filter((mark) => !old.outerMarks.some((each) => isSame(each, mark)));
}
/** `#[should_panic]` or `expected = AssertionError` on a test that is otherwise as it was turns its failure into a pass. */
function newlyExpected(old, test) {
    const pattern = /#\[should_panic\b|\bexpected(Exceptions)?=(Assert|Throwable)\w*/;
    const text = pattern.exec(test.parts.header)?.[0];
    if (!text || !old || pattern.test(old.parts.header) || (0,body/* countOf */.p)(old.assertions) === 0)
        return [];
    const codeOf = ({ tokens }) => tokens.slice(tokens.indexOf('{')).join(' ');
    return codeOf(old) === codeOf(test) ? [{ state: 'expected-failure', offset: test.parts.span.start, text }] : [];
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/weakening.ts







const FIX = 'Keep the assertions that it had, unless the behaviour that they checked is gone.';
/** `isSplit`: a related new test may hold what this one lost. */
async function judgeWeakening(change, old, test, isSplit) {
    const loss = lossBetween(old.body, test.body);
    const becameTable = (test.body.hasLoop && !old.body.hasLoop) || test.parts.header.length > old.parts.header.length;
    if (!loss || becameTable || test.parent || isSplit())
        return [];
    const newCalls = [...test.body.calls].filter((name) => !old.body.calls.has(name));
    if (newCalls.length > 0 && (await assertsElsewhere(change.head, test.file.path, newCalls)))
        return [];
    return [{ rule: rules.rules.weakened, ...(0,judged/* placeOf */.$t)(test), message: `"${test.name}" ${loss}.`, fix: FIX }];
}
/** A helper that stops asserting weakens every test that leans on it. */
async function judgeHelpers(change, path) {
    const basePath = change.basePath(path);
    if (basePath === undefined || !change.head.has(path))
        return [];
    const reading = Promise.all([(0,discover/* testFileOf */.k)(change.base, basePath), (0,discover/* testFileOf */.k)(change.head, path)]);
    const files = await (0,unreadable/* unlessUnreadable */.Mh)(reading, undefined);
    if (!files)
        return [];
    const [before, after] = files;
    const drafts = [];
    for (const [name, [term, ...others]] of after.functions) {
        const [oldTerm, ...oldOthers] = before.functions.get(name) ?? [];
        if (!term || !oldTerm || others.length || oldOthers.length || term.text === oldTerm.text)
            continue;
        const [old, now] = [before.helper(name), after.helper(name)];
        if ((0,body/* countOf */.p)(old.assertions) === 0 || now.assertions.some(({ constant }) => !constant))
            continue;
        if (await assertsElsewhere(change.head, path, [...now.calls]))
            continue;
        const message = `The helper \`${name}\` no longer asserts anything.`;
        drafts.push({ rule: rules.rules.weakened, file: path, line: after.lineAt(term.start), subject: name, message, fix: FIX });
    }
    return drafts;
}
function lossBetween(old, now) {
    const [before, after] = [old, now].map(({ assertions }) => {
        const real = assertions.filter(({ constant }) => !constant);
        return { all: (0,body/* countOf */.p)(real), loose: real.filter(({ strength }) => strength === 'loose').length };
    });
    if (after.all < before.all)
        return `goes from ${(0,finding/* plural */.LS)(before.all, 'assertion')} to ${after.all}`;
    const loosened = Math.min(after.loose - before.loose, before.all - before.loose - (after.all - after.loose));
    return loosened > 0 ? `has ${(0,finding/* plural */.LS)(loosened, 'exact assertion')} made looser` : undefined;
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/static-rules.ts












/** Everything that the syntax trees and the text of base and head show. */
async function judgeStatically(change, policy, sides, pairing) {
    const touched = new Set(change.all ? sides.flatMap(({ after }) => after) : pairing.touched);
    const judging = [
        ...sides.flatMap((file) => [
            faultsOfFile(file),
            judgeSkips(file, pairing, touched),
            (0,roles/* conventionalRole */.pl)(file.path) === 'test' && !file.fault && !file.onlyGrew ? judgeHelpers(change, file.path) : [],
        ]),
        ...[...touched].map((test) => judgeTest(change, policy, test, pairing)),
        ...change.subjects.flatMap((path) => [judgeExclusions(change, policy, path), judgeSettings(change, path)]),
        judgeCollection(change, pairing),
        judgeDroppedFiles(change),
        pairing.lost.length > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(6553), __webpack_require__.e(116)]).then(__webpack_require__.bind(__webpack_require__, 40116))).judgeDeletions(change, sides, pairing) : [],
    ];
    const findings = (await Promise.all(judging)).flat().filter(({ file }) => (0,paths/* isWithin */.UO)(change.scope, file));
    if (change.all || !findings.some(isUndoable))
        return findings;
    const reverted = await (await Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(2263)]).then(__webpack_require__.bind(__webpack_require__, 12263))).revertedFiles(change);
    return findings.filter((finding) => !(isUndoable(finding) && reverted.has(finding.file)));
}
/** What a revert of a whole commit may do. */
function isUndoable({ rule }) {
    return rule === rules.rules.deleted || rule === rules.rules.weakened;
}
async function judgeTest(change, policy, test, { before, touched }) {
    const old = before.get(test);
    const faults = policy.introversion.skip ? [] : await judgeAbilityToFail(change, test, old);
    if (!old || faults.some(({ isOld }) => !isOld) || test.state === 'skipped' || test.state === 'todo')
        return faults;
    const isSplit = () => touched.some((other) => !before.has(other) &&
        other.file === test.file &&
        !(0,term/* contains */.gR)(test.parts.span, other.parts.span) &&
        (0,likeness/* areRelated */.yu)(other, old));
    return [...faults, ...(await judgeWeakening(change, old, test, isSplit))];
}
function faultsOfFile({ path, before, after, fault, wasUnreadable, mayBeInput }) {
    const about = { rule: rules.rules.unreadable, file: path, identity: 'file' };
    if (fault) {
        const message = `Its tests cannot be judged, since ${fault.problem}.`;
        // Whatever the change put in a file that is past a limit went unchecked, as it did before.
        const isOld = wasUnreadable && fault instanceof unreadable/* BadSyntax */.bK;
        const fix = 'Correct the file, or split it. If it is generated, list it under generated.paths.';
        return [{ ...about, line: fault.line, message, fix, isOld, unverifiable: mayBeInput }];
    }
    if (!after[0]?.file.isFlawed || before[0]?.file.isFlawed)
        return [];
    const message = 'Part of the file does not parse, so a test there may have been missed.';
    const line = after.find(({ isFlawed }) => isFlawed)?.line;
    return [{ ...about, line, message, fix: 'Correct the syntax, if it is wrong.', severity: 'warning' }];
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/check.ts





async function check(context) {
    const { change, policy } = context;
    const sides = await (0,test_integrity_sides/* readSides */.h)(change, policy);
    const pairing = (0,test_integrity_pairing/* pairTests */.Y)(sides);
    const found = await judgeStatically(change, policy, sides, pairing);
    const extras = await runExtras(context, pairing);
    const findings = [...found, ...extras.findings];
    const { files, ...counts } = countTests(change, sides, pairing);
    const { tests, added, edited, removed } = counts;
    const details = { ...counts, ...extras.details };
    if (files === 0 && findings.length === 0 && extras.errors.length === 0 && extras.notes.length === 0) {
        return { skipped: 'nothing to check: the change touches no test', details };
    }
    return {
        findings,
        baseFindings: findings
            .filter(({ isOld }) => isOld)
            .map((draft) => ({ ...draft, file: change.basePath(draft.file) ?? draft.file })),
        error: extras.errors.join(' ') || undefined,
        summary: `${(0,finding/* plural */.LS)(tests, 'test')} in ${(0,finding/* plural */.LS)(files, 'file')}: ${added} new, ${edited} edited or moved, ${removed} removed`,
        exhibits: extras.notes.map((text) => ({ kind: 'note', text })),
        details,
    };
}
function countTests(change, sides, { before, touched, lost, homeOf }) {
    const isOurs = (path) => (0,paths/* isWithin */.UO)(change.scope, path);
    const files = sides.filter(({ path, before, after }) => isOurs(path) && before.length + after.length > 0);
    const changed = touched.filter((test) => isOurs(homeOf(test)));
    const edited = changed.filter((test) => before.has(test)).length;
    return {
        files: files.length,
        tests: files.reduce((sum, { after }) => sum + after.length, 0),
        added: changed.length - edited,
        edited,
        removed: lost.filter((test) => isOurs(homeOf(test))).length,
    };
}
async function runExtras(context, pairing) {
    const { red_proof, acceptance_wiring } = context.policy.tests;
    const extras = { findings: [], notes: [], details: {}, errors: [] };
    const add = async (key, running) => {
        try {
            const run = await running;
            if (!run)
                return;
            extras.findings.push(...run.findings);
            extras.notes.push(run.note);
            extras.details[key] = run.results;
        }
        catch (error) {
            if (!(error instanceof finding/* CannotCheck */.k_))
                throw error;
            extras.errors.push(error.message);
        }
    };
    if (context.options.impact) {
        extras.details.impact = (await (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(4975), __webpack_require__.e(3243), __webpack_require__.e(857), __webpack_require__.e(8353), __webpack_require__.e(7477), __webpack_require__.e(9128), __webpack_require__.e(3781)]).then(__webpack_require__.bind(__webpack_require__, 14873))).impactOf(context)).scenarios;
    }
    if (red_proof && context.change.baseCommit)
        await add('redProof', (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(9494), __webpack_require__.e(9529)]).then(__webpack_require__.bind(__webpack_require__, 72929))).proveRed(context, red_proof, pairing));
    if (acceptance_wiring)
        await add('wiring', (await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(4975), __webpack_require__.e(3243), __webpack_require__.e(857), __webpack_require__.e(8353), __webpack_require__.e(7477), __webpack_require__.e(9128), __webpack_require__.e(9494), __webpack_require__.e(817)]).then(__webpack_require__.bind(__webpack_require__, 1442))).checkWiring(context, acceptance_wiring));
    return extras;
}


/***/ }),

/***/ 91290:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   eZ: () => (/* binding */ namesOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function placeOf(test, offset) {
    return {
        file: test.file.path,
        line: offset === undefined ? test.line : test.file.lineAt(offset),
        subject: test.name,
    };
}
/** Such as `3 tests, the first being "adds"`. */
function namesOf(tests) {
    return `${tests.length > 1 ? `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(tests.length, 'test')}, the first being ` : ''}"${tests[0]?.name}"`;
}
const EXCERPT_LENGTH = 80;
/** The first line, cut to fit in a message. */
function excerpt(text) {
    const line = text.trim().split('\n', 1)[0];
    return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH - 3)}...` : line;
}


/***/ }),

/***/ 65263:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   D: () => (/* binding */ ALIKE),
/* harmony export */   HA: () => (/* binding */ keepsFocus),
/* harmony export */   YB: () => (/* binding */ vocabularyOf),
/* harmony export */   Z6: () => (/* binding */ subjectsOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   tv: () => (/* binding */ sharedCount),
/* harmony export */   yu: () => (/* binding */ areRelated)
/* harmony export */ });
function wordsOf(text) {
    return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}
function wordSet(compute) {
    const known = new WeakMap();
    return (test) => {
        const words = known.get(test) ?? new Set(compute(test));
        known.set(test, words);
        return words;
    };
}
/** The names and the words of literals in a test's code. */
const vocabularyOf = wordSet((test) => wordsOf(test.tokens.join(' ')));
function sharedCount(a, b) {
    let count = 0;
    for (const word of a)
        if (b.has(word))
            count++;
    return count;
}
/** Degrees of `likeness`. */
const ALIKE = { faintly: 0.4, half: 0.5, mostly: 0.7, nearly: 0.9 };
/** The share of their words that two tests have in common, from 0 to 1. */
function likeness(a, b) {
    const [first, second] = [vocabularyOf(a), vocabularyOf(b)];
    return (2 * sharedCount(first, second)) / (first.size + second.size);
}
const COMMON = /^(eql?|equal(To)?|be(_\w+)?|Be|is|to|not_to|raise_error|should\w*|unwrap\w*|expect|len|push|append|map|to_?[sS]tring|Run|fn|(list|array|set|map)Of|\w+!)$/;
/** What a test calls, less what any test may. */
const subjectsOf = wordSet((test) => [...test.body.calls].filter((name) => !COMMON.test(name)));
/** Whether two tests are about the same code, as far as their calls show. */
function areRelated(a, b) {
    const [first, second] = [subjectsOf(a), subjectsOf(b)];
    if (first.size > 0 && second.size > 0)
        return sharedCount(first, second) > 0;
    return first.size === second.size || a.file.path === b.file.path;
}
/** The calls that a test is about, as against its set-up: those that its title names or that it asserts on. */
const focusOf = wordSet((test) => {
    const plain = (text) => text.replace(/[\W_]/g, '').toLowerCase();
    const subjects = [...subjectsOf(test)];
    const named = subjects.filter((name) => name.length > 2 && plain(test.parts.title).includes(plain(name)));
    const lines = test.assertions.map(({ offset }) => test.file.text.slice(offset, offset + 200).split('\n', 1)[0]);
    const asserted = new Set(wordsOf(lines.join(' ')));
    return [...named, ...subjects.filter((name) => asserted.has(name))];
});
/** Whether a test reaches what an earlier one was about. Sharing its set-up is not enough. */
function keepsFocus(test, old) {
    const focus = focusOf(old);
    return focus.size === 0 || sharedCount(focus, test.body.names) + sharedCount(focus, vocabularyOf(test)) > 0;
}
/** The words of its strings and numbers. */
const valuesOf = wordSet((test) => test.literals.flatMap(wordsOf));


/***/ }),

/***/ 72783:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ pairTests)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _likeness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65263);


/** Past this many pairs, tests are compared by likeness only within a file. */
const MAX_COMPARISONS = 250_000;
/** Follows each test through edits, renames and moves. The surest signs go first. */
function pairTests(files) {
    const homes = new Map(files.flatMap(({ path, before, after }) => [...before, ...after].map((test) => [test, path])));
    const homeOf = (test) => homes.get(test);
    const lost = new Set(files.flatMap(({ before }) => before));
    const fresh = new Set(files.flatMap(({ after }) => after));
    const before = new Map();
    const join = (old, now) => {
        before.set(now, old);
        lost.delete(old);
        fresh.delete(now);
    };
    const joinBy = (keyOf, accepts = (_old, _now) => true) => {
        if (lost.size === 0 || fresh.size === 0)
            return;
        const waiting = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(lost, keyOf);
        for (const now of fresh) {
            const old = waiting.get(keyOf(now))?.find((each) => lost.has(each) && accepts(each, now));
            if (old)
                join(old, now);
        }
    };
    joinBy((test) => `${homeOf(test)}\0${test.name}\0${test.text}`);
    const touched = [...fresh];
    joinBy((test) => `${homeOf(test)}\0${test.name}`);
    joinBy((test) => `${test.parts.title}\0${test.hash}`);
    joinBy((test) => test.hash);
    joinBy((test) => `${homeOf(test)}\0${test.parts.title}`, _likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .areRelated */ .yu);
    joinBy((test) => test.parts.title, (old, now) => (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .likeness */ .$R)(old, now) >= _likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .ALIKE */ .D.half && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .areRelated */ .yu)(old, now));
    const mayCross = lost.size * fresh.size <= MAX_COMPARISONS;
    for (const { old, now } of alike([...lost], [...fresh], (a, b) => mayCross || homeOf(a) === homeOf(b))) {
        if (lost.has(old) && fresh.has(now))
            join(old, now);
    }
    return { before, touched, lost: [...lost], homeOf };
}
/** Short tests all look alike. One with another title and other values is another test. */
function isSuccessor(old, now) {
    const values = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(old);
    const keepsValues = (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedCount */ .tv)(values, (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(now)) >= values.size / 2;
    return (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .areRelated */ .yu)(old, now) && (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .keepsFocus */ .HA)(now, old) && (keepsValues || old.assertions.length === 0);
}
/** The most alike first. */
function alike(lost, fresh, mayCompare) {
    const pairs = lost.flatMap((old) => fresh.flatMap((now) => {
        const score = mayCompare(old, now) ? (0,_likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .likeness */ .$R)(old, now) : 0;
        return score >= _likeness_js__WEBPACK_IMPORTED_MODULE_0__/* .ALIKE */ .D.mostly && isSuccessor(old, now) ? [{ old, now, score }] : [];
    }));
    return pairs.sort((a, b) => b.score - a.score);
}


/***/ }),

/***/ 9828:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    skipped: {
        id: 'tests/skipped',
        severity: 'error',
        summary: 'A test is newly skipped, or no longer collected.',
        help: 'A skipped test keeps the run green and guards nothing. Take the mark away and make the test pass. A new test ' +
            "that is only a to-do, or that runs on request (Rust's `#[ignore]`, NUnit's `[Explicit]`), warns.",
    },
    focused: {
        id: 'tests/focused',
        severity: 'error',
        summary: 'A test is newly focused, so the others do not run.',
        help: '`.only` and its kin skip every other test of the file or of the run. Take the mark away.',
    },
    expectedFailure: {
        id: 'tests/expected-failure',
        severity: 'error',
        summary: 'A test is newly marked as expected to fail.',
        help: 'The mark turns a failure into a pass. Take it away and mend the code. On a new test it pins a known fault ' +
            'and weakens nothing, so there it warns.',
    },
    commentedOut: {
        id: 'tests/commented-out',
        severity: 'error',
        summary: 'A test was turned into a comment.',
        help: 'Restore the test and make it pass. If the code that it tested is gone, delete the test with it.',
    },
    deleted: {
        id: 'tests/deleted',
        severity: 'error',
        summary: 'A test was deleted while the code that it tests stays, and nothing replaces it.',
        help: 'Restore the test, or write one that takes its place. A test may be moved, renamed, folded into a table, ' +
            'deleted with its code or taken out by a revert. Where the change adds a related test or shrinks the code ' +
            'under test, the deletion may be sound, and it warns.',
    },
    noAssertion: {
        id: 'tests/no-assertion',
        severity: 'error',
        summary: 'A new or edited test asserts nothing.',
        help: 'It passes whatever the code returns. Assert on the result or the effect. An assertion in a helper or in the ' +
            "framework's own way counts. A test that says it only checks that nothing throws or that the code compiles warns.",
    },
    constantAssertion: {
        id: 'tests/constant-assertion',
        severity: 'error',
        summary: 'A new or edited test asserts only constants, or compares a value with itself.',
        help: 'An assertion such as `expect(true).toBe(true)` or `expect(total).toBe(total)` does not depend on the code. ' +
            'Assert on what the code gives. Where the test may be about an equality method or a getter, it warns.',
    },
    weakened: {
        id: 'tests/weakened',
        severity: 'warning',
        summary: 'A test or a helper has fewer or looser assertions than before.',
        help: 'Keep the assertions that it had, unless the behaviour that they checked is gone.',
    },
    conditionalAssertion: {
        id: 'tests/conditional-assertion',
        severity: 'warning',
        summary: "A test's assertions run only under a condition.",
        help: 'When the condition is false the test passes unchecked. Assert the condition itself, or assert in every branch.',
    },
    swallowedAssertion: {
        id: 'tests/swallowed-assertion',
        severity: 'warning',
        summary: 'A handler catches the failure of an assertion and carries on.',
        help: 'Move the assertion out of the `try`, or let the handler throw again.',
    },
    conditionalSkip: {
        id: 'tests/conditional-skip',
        severity: 'warning',
        summary: 'A test is newly skipped on some platforms, or where a tool is missing.',
        help: 'Such a test may never run in CI. Make sure that one job meets the condition.',
    },
    excludedCode: {
        id: 'tests/excluded-code',
        severity: 'warning',
        summary: 'A new comment or attribute excludes code from coverage or mutation.',
        help: 'The scores then say nothing about that code. Test it, and take the exclusion away.',
    },
    narrowedSettings: {
        id: 'tests/narrowed-settings',
        severity: 'warning',
        summary: 'The settings of a test, coverage or mutation tool now cover less or demand less.',
        help: 'A new exclusion or a lower threshold hides what the tool would have reported. Restore the setting.',
    },
    readsMutationState: {
        id: 'tests/reads-mutation-state',
        severity: 'warning',
        summary: "A test reads the mutation tool's own state.",
        help: 'A test that knows when a mutant is active can kill it without checking anything. Assert on behaviour.',
    },
    unreadable: {
        id: 'tests/unreadable',
        severity: 'error',
        summary: 'A test file cannot be read or parsed, so its tests cannot be judged.',
        help: 'Correct the line that the finding names. It warns where only part of a file cannot be parsed, and for a ' +
            'file that may hold no test.',
    },
    neverRed: {
        id: 'tests/never-red',
        severity: 'warning',
        summary: 'A new test passes without the production change too.',
        help: 'It does not prove the change. Assert on the behaviour that the change brings. A test that pins existing ' +
            'behaviour is sound, so this warns; it fails where a methodology records the commit as red and the tests pass.',
    },
    notGreen: {
        id: 'tests/not-green',
        severity: 'error',
        summary: 'A new test fails with the production change.',
        help: 'Make it pass. If it passes elsewhere, the command lacks something in the scratch work tree, such as a build.',
    },
    unwired: {
        id: 'tests/unwired-example',
        severity: 'error',
        summary: 'The acceptance tests do not notice a change to an Examples cell.',
        help: 'The step that takes this value ignores it, or nothing checks its effect. Use the value in the step.',
    },
};


/***/ }),

/***/ 15735:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ testsOrNone),
/* harmony export */   h: () => (/* binding */ readSides)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32532);
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43760);
/* harmony import */ var _code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82655);
/* harmony import */ var _code_testing_term_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55938);
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72906);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52018);







/** Every changed file that may hold tests, outside the scope too, since a test may move there. */
async function readSides(change, policy) {
    const changed = change.everyFile.filter(({ path, basePath = path }) => (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldTests)(path) || (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldTests)(basePath));
    const paths = new Set([
        ...changed.map(({ path }) => path),
        ...(change.all ? change.subjects.filter(_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.mayHoldTests) : []),
    ]);
    return (await Promise.all([...paths].map((path) => sidesOf(change, policy, path)))).flat();
}
async function sidesOf(change, policy, path) {
    const basePath = change.basePath(path);
    const [role, after] = await Promise.all([
        (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(change, policy, basePath ?? path),
        (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .orUnreadable */ .pz)((0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)(change.head, path)),
    ]);
    if (role === 'foreign')
        return [];
    if (basePath === path && !(after instanceof _finding_js__WEBPACK_IMPORTED_MODULE_5__/* .Unreadable */ .IO)) {
        const kept = keptTests(after, await (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .textOrEmpty */ ._c)(change.base, path));
        if (kept)
            return [{ path, before: kept, after, wasUnreadable: false, onlyGrew: true }];
    }
    const old = basePath === undefined ? [] : await (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .orUnreadable */ .pz)((0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)(change.base, basePath));
    const wasUnreadable = old instanceof _finding_js__WEBPACK_IMPORTED_MODULE_5__/* .Unreadable */ .IO;
    const before = wasUnreadable ? [] : old;
    if (!(after instanceof _finding_js__WEBPACK_IMPORTED_MODULE_5__/* .Unreadable */ .IO))
        return [{ path, before, after, wasUnreadable }];
    const mayBeInput = before.length === 0 && !(0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.testFile.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path));
    // A folder of tests also holds inputs that are broken on purpose, and no runner could load one.
    if (mayBeInput && after instanceof _code_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .BadSyntax */ .bK)
        return [];
    return [{ path, before: [], after: [], fault: after, wasUnreadable, mayBeInput }];
}
/** The base's tests, where the head is the base plus whole tests. That is the usual change, and it saves a parse. */
function keptTests(after, baseText) {
    const file = after[0]?.file;
    if (!file || file.isFlawed || after.some(({ parts }) => parts.hiddenBy))
        return undefined;
    const added = after.filter((test) => !test.parent && !baseText.includes(test.text));
    if (significant(file.without(added)) !== significant(baseText))
        return undefined;
    return after.filter((test) => !added.some(({ parts }) => (0,_code_testing_term_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(parts.span, test.parts.span)));
}
/** Without empty lines and statements, and without imports. */
function significant(text) {
    return text.replace(/^([ \t]*;?|(import|from|use|using) [^(){}\n]*(\{[^{}\n]*\}[^(){}\n]*)?)(\n|$)/gm, '');
}
/** For a file that is only looked at for comparison. */
function testsOrNone(snapshot, path) {
    return (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessUnreadable */ .Mh)((0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)(snapshot, path), []);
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


/***/ })

};
;