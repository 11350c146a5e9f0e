"use strict";
exports.id = 2129;
exports.ids = [2129];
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

/***/ 63881:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _process_agenda_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21855);
/* harmony import */ var _process_checks_closure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75682);
/* harmony import */ var _process_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45481);




const MATRICES_SHOWN = 10;
const CELL_LENGTH = 50;
async function check(context) {
    const { change } = context;
    const agenda = await (0,_process_agenda_js__WEBPACK_IMPORTED_MODULE_1__/* .agendaOf */ .Oy)(context);
    if (!agenda.readers.length)
        return { skipped: _process_agenda_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_METHODOLOGY */ .c4 };
    const [traces, baseTraces, project] = await Promise.all([
        Promise.all(agenda.head.map((entry) => judge(context, change.head, entry))),
        Promise.all(agenda.base.map((entry) => judge(context, change.base, entry))),
        (0,_process_agenda_js__WEBPACK_IMPORTED_MODULE_1__/* .projectFindings */ .OQ)(context, agenda, 'ontology'),
    ]);
    if (!traces.length && !project) {
        return { skipped: "nothing to check: the change touches none of the methodology's documents" };
    }
    const items = traces.map(detailsOf);
    const total = (count) => items.reduce((sum, item) => sum + count(item), 0);
    const requirements = total((item) => item.requirements.length);
    const uncovered = total((item) => item.uncovered.length);
    return {
        findings: [...traces.flatMap(({ findings }) => findings), ...(project?.head ?? [])],
        baseFindings: [...baseTraces.flatMap(({ findings }) => findings), ...(project?.base ?? [])],
        summary: `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(items.length, 'work item')}, ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(requirements, 'requirement')}, ${uncovered} uncovered`,
        exhibits: traces.slice(0, change.all && traces.length > MATRICES_SHOWN ? 0 : MATRICES_SHOWN).flatMap(matricesOf),
        details: { items },
    };
}
async function judge({ running }, snapshot, { reader, item, standing }) {
    const trace = await reader.trace(snapshot, item, standing);
    const shared = running.includes('handoff-gate') ? [] : (trace.alsoInHandoffGate ?? []);
    return { ...trace, item, findings: (0,_process_agenda_js__WEBPACK_IMPORTED_MODULE_1__/* .inAreaOf */ .Qi)(item, [...trace.findings, ...shared, ...(0,_process_checks_closure_js__WEBPACK_IMPORTED_MODULE_2__/* .closed */ .$h)(trace.closures)]) };
}
/** The closures over an item's requirements. */
function mainClosures({ closures }) {
    const kind = closures[0]?.required[0]?.kind;
    return closures.filter(({ required }) => kind !== undefined && required[0]?.kind === kind);
}
function detailsOf(traced) {
    const closures = mainClosures(traced);
    const requirements = [...new Set(closures.flatMap(({ required }) => required.map(({ id }) => id)))];
    const written = closures.filter(({ pending }) => pending !== 'unwritten').map(_process_checks_closure_js__WEBPACK_IMPORTED_MODULE_2__/* .coverage */ .vk);
    const uncovered = requirements.filter((id) => written.some((covers) => covers.get(id)?.length === 0));
    return { id: traced.item.id, requirements, uncovered, scenarios: traced.scenarios };
}
function matricesOf(traced) {
    const closures = mainClosures(traced).filter(({ pending }) => pending !== 'unwritten');
    const [first] = closures;
    if (!first)
        return [];
    const covers = closures.map(_process_checks_closure_js__WEBPACK_IMPORTED_MODULE_2__/* .coverage */ .vk);
    const rows = first.required.map(({ id, title = '' }) => [
        (0,_process_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(`${id} ${title}`, CELL_LENGTH),
        ...covers.map((each) => cellOf(each.get(id))),
    ]);
    const columns = [first.required[0]?.kind ?? '', ...closures.map(({ by }) => by)];
    return [{ kind: 'table', title: traced.item.id, columns, rows }];
}
function cellOf(covering = []) {
    const names = covering.map(({ id }) => (0,_process_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(id, CELL_LENGTH));
    return (0,_process_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names, 1) || 'none';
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


/***/ }),

/***/ 21855:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c4: () => (/* binding */ NO_METHODOLOGY),
  Oy: () => (/* binding */ agendaOf),
  o0: () => (/* binding */ detect),
  Qi: () => (/* binding */ inAreaOf),
  OQ: () => (/* binding */ projectFindings)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(43760);
;// CONCATENATED MODULE: ./src/code/changed-code.ts

/** The changed files that are production code or were, by the head's names. Deleted ones are among them. */
async function changedCode(change, policy) {
    const chosen = change.files.map(async ({ path, basePath = path }) => {
        const roles = await Promise.all([...new Set([path, basePath])].map((name) => (0,code_roles/* roleOf */.kp)(change, policy, name)));
        return roles.includes('production') ? [path] : [];
    });
    return (await Promise.all(chosen)).flat();
}

// EXTERNAL MODULE: ./src/process/methodologies.ts
var methodologies = __webpack_require__(56754);
;// CONCATENATED MODULE: ./src/process/agenda.ts



const NO_METHODOLOGY = `not set up: found no files of ${methodologies/* METHODOLOGIES */.G.map(({ name }) => name).join(', ')}`;
/** The methodologies of the base, and those that the change adopts. */
async function detect({ change, policy }) {
    const found = methodologies/* METHODOLOGIES */.G.map(async ({ name, detect, load }) => {
        const root = (await detect(change, change.trusted)) ?? (await detect(change, change.head));
        return root === undefined ? [] : [{ name, root, reader: await (await load()).open({ change, policy, root }) }];
    });
    return (await Promise.all(found)).flat();
}
/** Worked out once for both gates. */
function agendaOf(context) {
    return context.change.head.store.once(agendaOf, '', async () => {
        const detected = await detect(context);
        const code = detected.length ? await changedCode(context.change, context.policy) : [];
        const parts = await Promise.all(detected.map((each) => partOf(context, each, code)));
        const covered = new Set(parts.flatMap((part) => (part.coversCode ? part.code : [])));
        return {
            readers: detected.map(({ reader }) => reader),
            head: parts.flatMap((part) => part.head),
            base: parts.flatMap((part) => part.base),
            unplanned: [...new Set(parts.flatMap((part) => part.code))].filter((path) => !covered.has(path)),
        };
    });
}
async function partOf({ change }, { reader, root }, allCode) {
    const code = allCode.filter((path) => (reader.folders ?? [root]).some((folder) => (0,paths/* isWithin */.UO)(folder, path)));
    const [{ delivered, coversCode }, inHead, inBase] = await Promise.all([
        reader.select(code),
        change.all ? reader.items(change.head) : reader.touched(change.head),
        change.all ? [] : reader.touched(change.base),
    ]);
    const isOther = ({ id, file }) => !delivered.some((each) => each.id === id && each.file === file);
    const wasOther = ({ id, file }) => !delivered.some((each) => each.id === id || (each.folder && (0,paths/* isWithin */.UO)(each.folder, change.headPath(file))));
    const others = inHead.filter(isOther).map(async (item) => {
        return { reader, item, standing: change.all && (await reader.isFinished(item)) ? 'finished' : 'open' };
    });
    return {
        code,
        coversCode,
        head: [
            ...delivered.map((item) => ({ reader, item, standing: 'delivered' })),
            ...(await Promise.all(others)),
        ],
        base: inBase.filter(wasOther).map((item) => ({ reader, item, standing: 'open' })),
    };
}
/** The findings that belong to no item. Nothing when no reader had such work. */
async function projectFindings({ change }, { readers }, gate) {
    const inSnapshot = async (snapshot) => (await Promise.all(readers.map((reader) => reader.projectFindings?.(gate, snapshot)))).filter((each) => !!each);
    const [head, base] = await Promise.all([inSnapshot(change.head), change.all ? [] : inSnapshot(change.base)]);
    return head.length ? { head: head.flat(), base: base.flat() } : undefined;
}
/** An item's old findings are listed whenever the change touches its folder. */
function inAreaOf({ folder }, findings) {
    return findings.map((finding) => ({ area: folder, ...finding }));
}


/***/ }),

/***/ 75682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   E1: () => (/* binding */ definesNothing),
/* harmony export */   XI: () => (/* binding */ duplicates),
/* harmony export */   vk: () => (/* binding */ coverage)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45481);



/** For each required id, in order, the nodes that cover it. */
function coverage({ required, covering }) {
    const covers = new Map(required.map(({ id }) => [id, []]));
    for (const node of covering)
        for (const id of new Set(node.refs?.map((ref) => ref.id)))
            covers.get(id)?.push(node);
    return covers;
}
function closed(closures) {
    // Several closures may require the same nodes.
    const defined = [...new Set(closures.flatMap(({ required }) => required))];
    return [...duplicates(defined), ...closures.flatMap((closure) => [...dangling(closure), ...uncovered(closure)])];
}
/** For a document that defines none of what it is there for. */
function definesNothing(file, kind, fix) {
    return { rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.empty, file, message: `This file defines no ${kind}.`, fix };
}
function duplicates(nodes) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(nodes, ({ kind, id }) => `${kind} ${id}`).values()].flatMap(([first, ...repeats]) => repeats.map((repeat) => duplicate(first, repeat)));
}
function duplicate({ file: firstFile, line: firstLine = 1 }, { id, kind, file, line }) {
    const place = file === firstFile ? `line ${firstLine}` : `${firstFile}:${firstLine}`;
    const message = `${id} is defined again; the first is at ${place}.`;
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.duplicateId,
        file,
        line,
        subject: id,
        message,
        fix: `Give this ${kind} the next free id.`,
    };
}
function dangling({ required, covering }) {
    const known = new Set(required.map(({ id }) => id));
    const unknown = covering.flatMap(({ file, line, refs = [] }) => refs.filter(({ id }) => !known.has(id)).map((ref) => ({ file, line: ref.line ?? line, id: ref.id })));
    // One heading or tag may link many nodes.
    return [...new Map(unknown.map((each) => [JSON.stringify(each), each])).values()].map(({ file, line, id }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.dangling,
        file,
        line,
        subject: id,
        message: `${id} is referred to here, but is not defined${required[0] ? ` in ${required[0].file}` : ''}.`,
        fix: `Correct the id, or define ${id}.`,
    }));
}
function uncovered(closure) {
    if (closure.pending)
        return [];
    const covers = coverage(closure);
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(closure.required, ({ id }) => id).values()]
        .map(([first]) => first)
        .filter(({ id }) => !covers.get(id)?.length)
        .map(({ id, title, file, line }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.uncovered,
        file,
        line,
        subject: id,
        identity: `${id} ${closure.by}`,
        message: `${id}${title ? ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(title)})` : ''} has no ${closure.by}.`,
        fix: closure.remedy(id),
    }));
}


/***/ }),

/***/ 56754:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ METHODOLOGIES)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _change_roots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52989);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93238);



function marked(marker) {
    return (change, snapshot) => (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, marker);
}
const METHODOLOGIES = [
    {
        name: 'DAE',
        detect: _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestRoot */ .e8,
        load: () => Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8353), __webpack_require__.e(2302)]).then(__webpack_require__.bind(__webpack_require__, 22302)),
        loadRules: () => __webpack_require__.e(/* import() */ 5739).then(__webpack_require__.bind(__webpack_require__, 85739)),
    },
    {
        name: 'agentic-atdd',
        detect: marked({
            name: 'agentic-atdd stories',
            pattern: /\.atdd-pipeline\.json\0|specs\/[^/\0]+\/[^/\0]+\.feature\0/g,
            // Other tools keep Gherkin in `specs/` too.
            confirm: (snapshot, path) => path.endsWith('.json') || snapshot.has(`${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)}/context.md`),
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(959), __webpack_require__.e(8620)]).then(__webpack_require__.bind(__webpack_require__, 48620)),
        loadRules: () => __webpack_require__.e(/* import() */ 7400).then(__webpack_require__.bind(__webpack_require__, 37400)),
    },
    {
        name: 'AGAD',
        detect: marked({ name: '.agad folder', pattern: /\.agad\/[^/\0]+\.json\0/gi }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(9010)]).then(__webpack_require__.bind(__webpack_require__, 9010)),
        loadRules: () => __webpack_require__.e(/* import() */ 8908).then(__webpack_require__.bind(__webpack_require__, 68908)),
    },
    {
        name: 'agentic-agile',
        async detect(change, snapshot) {
            const root = (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, { name: 'sprints', pattern: /docs\/agents\/sprint-?\d+\/stories\.md\0/g });
            return root !== undefined && (await (await __webpack_require__.e(/* import() */ 2866).then(__webpack_require__.bind(__webpack_require__, 62866))).isAgile(snapshot, root))
                ? root
                : undefined;
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(959), __webpack_require__.e(5627)]).then(__webpack_require__.bind(__webpack_require__, 15627)),
        loadRules: () => __webpack_require__.e(/* import() */ 4573).then(__webpack_require__.bind(__webpack_require__, 64573)),
    },
    {
        name: 'DAW',
        detect: marked({
            name: 'DAW documents',
            // The folders alone could be those of a digital audio workstation.
            pattern: /docs\/d[ad]w\/(prd|specs|security|reports)\/(PRD|(prd|fix|rca|spec|threat|tests|sast|verify)-[A-Z][A-Z\d]*-\d[^/\0]*)\.md\0|\.d[ad]w-installed\.json\0/g,
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(959), __webpack_require__.e(9146)]).then(__webpack_require__.bind(__webpack_require__, 99146)),
        loadRules: () => __webpack_require__.e(/* import() */ 25).then(__webpack_require__.bind(__webpack_require__, 30025)),
    },
];


/***/ }),

/***/ 41806:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    incomplete: {
        id: 'handoff/incomplete',
        severity: 'error',
        summary: 'A required stage of the delivered work item has no record, or its latest record does not pass.',
        help: 'Only the latest record of a stage counts, and every required stage is tested, not just the last. Run the ' +
            'stage and commit its record.',
        evidence: 'declared',
    },
    notIndependent: {
        id: 'handoff/not-independent',
        severity: 'error',
        summary: 'An agent reviewed or verified its own work.',
        help: "The reviewer's id is compared with that of everyone who worked on the stages under review. Have another agent " +
            'redo the review: its record clears the breach. Ids are self-declared.',
        evidence: 'declared',
    },
    independenceUnproven: {
        id: 'handoff/independence-unproven',
        severity: 'warning',
        summary: 'A record names no agent, a group that includes the implementer, or the agent of an earlier review.',
        help: 'Give each record the id of the one agent that did the work. In DAE, only later kits forbid the refiner to verify or ' +
            'harden, and no file says which kit a team uses. This blocks only under `strict`.',
        evidence: 'declared',
    },
    stale: {
        id: 'handoff/stale',
        severity: 'error',
        summary: 'Files changed after the stage that vouches for them.',
        help: 'A verification speaks for the code as it was. Run the stage again on the present code and commit a new record. ' +
            'What a merge or a rebase brings in from the base does not count.',
        evidence: 'git',
    },
    outOfOrder: {
        id: 'handoff/out-of-order',
        severity: 'error',
        summary: 'A stage came before one that it must follow.',
        help: "Order is read from the position in a log, or else from the pull request's commits, never from timestamps. Two " +
            'stages in one commit cannot be told apart, which blocks only under `strict`.',
        evidence: 'git',
    },
    tooManyAttempts: {
        id: 'handoff/too-many-attempts',
        severity: 'error',
        summary: 'A stage was tried more often than the methodology allows.',
        help: 'Past the cap the work goes back to planning or to a person.',
        evidence: 'declared',
    },
    wrongBranch: {
        id: 'handoff/wrong-branch',
        severity: 'error',
        summary: "The pull request does not come from the work item's branch, or aims at the wrong one.",
        help: 'Use the branch that the work item names. `git.manual: true` turns off the check of the source branch.',
        evidence: 'git',
    },
    outOfScope: {
        id: 'handoff/out-of-scope',
        severity: 'error',
        summary: 'The change touches a file that its work item may not write.',
        help: 'Move the edit to a work item of its own, or have the scope widened first.',
        evidence: 'git',
    },
    logRewritten: {
        id: 'handoff/log-rewritten',
        severity: 'error',
        summary: 'The change edits or removes entries of a log that may only grow.',
        help: 'Restore the old entries, and append the correction as a new one.',
        evidence: 'git',
    },
    redTestChanged: {
        id: 'handoff/red-test-changed',
        severity: 'error',
        summary: 'A test was deleted, skipped or edited after the commit that recorded it as failing.',
        help: 'The failing test is the contract that the code must meet. Deleting or skipping it blocks. An edit may be a ' +
            'fair correction, so it warns. A new title, comments and layout are no edit.',
        evidence: 'git',
    },
    unverifiable: {
        id: 'handoff/unverifiable',
        severity: 'warning',
        summary: 'The repository holds no evidence for something that the methodology asks for.',
        help: 'A methodology may leave a report uncommitted, and a squash erases commits. Nothing is then known either way. ' +
            'Commit the evidence to have it checked. This blocks only under `strict`.',
    },
    unapproved: {
        id: 'handoff/unapproved',
        severity: 'error',
        summary: 'A stage that the methodology gives to a person has no standing approval.',
        help: 'With `approvals: required`, a person with write access who is not the author must approve the pull request. ' +
            'The approval stands while the files of that stage are unchanged. Outside GitHub it cannot be read, which ' +
            'blocks only under `strict`.',
        evidence: 'platform',
    },
    unplannedCode: {
        id: 'handoff/unplanned-code',
        severity: 'error',
        summary: 'The change adds production code that went through no pipeline.',
        help: 'Up to `handoff.max_unplanned_lines` added lines pass with a notice. Blank, moved and reformatted lines do not ' +
            'count, nor does an exact revert. Above the limit, deliver the code as a work item.',
        evidence: 'git',
    },
};
const ontology = {
    unreadable: {
        id: 'ontology/unreadable',
        severity: 'error',
        summary: "A methodology's file cannot be read.",
        help: 'It is never taken as empty, so both process gates report it where they need it. Correct the line named.',
    },
    uncovered: {
        id: 'ontology/uncovered',
        severity: 'error',
        summary: 'Nothing covers a requirement.',
        help: 'Link a scenario, task or test to it, as the methodology does that. A mention in prose covers nothing. For a ' +
            "deliberate gap, add a waiver with the requirement's id as its `subject`.",
        evidence: 'declared',
    },
    dangling: {
        id: 'ontology/dangling-reference',
        severity: 'error',
        summary: 'A document refers to something that does not exist.',
        help: 'Correct the reference, or add what it names.',
        evidence: 'declared',
    },
    duplicateId: {
        id: 'ontology/duplicate-id',
        severity: 'error',
        summary: 'Two things share one id.',
        help: 'A reference to it could mean either. Give the newer one the next free id.',
        evidence: 'declared',
    },
    empty: {
        id: 'ontology/empty',
        severity: 'error',
        summary: 'A document defines none of what it is there for, such as a spec with no scenario.',
        help: 'An empty set would satisfy every other rule. Write the content in the expected form, or delete the file.',
        evidence: 'declared',
    },
};
/** The rules that every methodology shares. */
const rules = { handoff, ontology };


/***/ }),

/***/ 45481:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   dh: () => (/* binding */ brief)
/* harmony export */ });
const SHOWN = 3;
const QUOTED = 100;
/** Such as "a, b, c and 4 more". */
function listed(names, shown = SHOWN) {
    const parts = names.length > shown + 1 ? [...names.slice(0, shown), `${names.length - shown} more`] : names;
    return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}
/** On one line, and cut short. */
function brief(text, most = QUOTED) {
    const letters = [
        ...text
            .slice(0, 10 * QUOTED)
            .replace(/\s+/g, ' ')
            .trim(),
    ];
    return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}
function quoted(text) {
    return `"${brief(text)}"`;
}


/***/ })

};
;