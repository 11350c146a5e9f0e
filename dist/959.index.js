"use strict";
exports.id = 959;
exports.ids = [959];
exports.modules = {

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

/***/ 24752:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ bulletsOf)
/* harmony export */ });
const BULLET = /^(\s*)(?:[-*+•]|\d{1,4}[.)])\s+(.*)/;
/** The list items outside code fences. */
function bulletsOf(lines) {
    const bullets = [];
    let heading;
    let open;
    for (const line of lines) {
        const [, space, text = ''] = line.fence ? [] : (BULLET.exec(line.text) ?? []);
        if (line.heading)
            heading = line;
        if (space !== undefined) {
            open = { line: line.number, text: text.trim(), indent: space.length, heading };
            bullets.push(open);
        }
        else if (open && !line.fence && /^\s+\S/.test(line.text))
            open.text += ` ${line.text.trim()}`;
        else
            open = undefined;
    }
    return bullets;
}


/***/ }),

/***/ 74531:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ mergedBranch),
/* harmony export */   F5: () => (/* binding */ isMerge),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   jv: () => (/* binding */ hasFile),
/* harmony export */   m_: () => (/* binding */ shortId)
/* harmony export */ });
const MERGE_SUBJECT = /^Merge (?:pull request #\d+ from [^/\s]+\/(\S+)|(?:remote-tracking )?branch '(?:origin\/)?([^'\s]+)')/;
const SHORT_ID = 7;
function shortId({ id }) {
    return id.slice(0, SHORT_ID);
}
function subjectOf({ message }) {
    return message.split('\n', 1)[0];
}
function isMerge({ parents }) {
    return parents.length > 1;
}
function hasFile({ files }, path) {
    return files.some((file) => file.path === path);
}
/** The branch that the subject of a merge names, as GitHub or git words it. Empty for any other subject. */
function mergedBranch({ message }) {
    const [, byGitHub, byGit] = MERGE_SUBJECT.exec(message) ?? [];
    return byGitHub ?? byGit ?? '';
}


/***/ }),

/***/ 40760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   Ms: () => (/* binding */ refuseOversized),
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   TJ: () => (/* binding */ splitVerbatim),
/* harmony export */   Vs: () => (/* binding */ frontmatterSpan),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   nD: () => (/* binding */ sectionAt),
/* harmony export */   ow: () => (/* binding */ splitDocument),
/* harmony export */   t: () => (/* binding */ unstyled),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

const FENCE = /^\s*(`{3,}(?!`)(?!.*`)|~{3,}(?!~))\s*([\w-]*)/;
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const RULER = /^---\s*$/;
const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Without what pasting from a terminal or a web page leaves in it. */
function cleaned(text) {
    return text.replace(COLOUR_CODE, '').replace(NO_BREAK_SPACE, ' ');
}
/** Its cleaned lines. Throws `Unreadable` for a document that is past the limits. */
function splitDocument(text, path) {
    return splitVerbatim(cleaned(text), path);
}
function splitVerbatim(text, path) {
    const lines = text.length > MAX_CHARACTERS ? undefined : text.split('\n');
    if (lines && lines.length <= MAX_LINES)
        return lines;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is over the limit of ${MAX_LINES} lines or ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB`, 1);
}
/** For a document whose ranges of ids are expanded, which can multiply it. Real ones stay under a tenth of this. */
function refuseOversized(text, path) {
    if (text.length > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is larger than the limit of 1 MB');
}
/** `readLines` within the limits. Use through `derive`. */
function readDocument(text, path) {
    return linesOf(splitDocument(text, path));
}
/** The indexes of the two `---` lines; `end` is -1 when the second is missing. */
function frontmatterSpan(lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (!RULER.test(lines[start] ?? ''))
        return undefined;
    return { start, end: lines.findIndex((line, index) => index > start && RULER.test(line)) };
}
/** As much of Markdown as the methodologies' documents rely on, with true line numbers. */
function readLines(text) {
    return linesOf(cleaned(text).split('\n'));
}
function linesOf(texts) {
    const bodyStart = (frontmatterSpan(texts)?.end ?? -1) + 1;
    let open;
    let inComment = false;
    return texts.map((raw, index) => {
        const number = index + 1;
        if (index < bodyStart)
            return { number, text: '' };
        if (open) {
            const { fence, mark } = open;
            const trimmed = raw.trim();
            if (trimmed.startsWith(mark) && /^(`+|~+)$/.test(trimmed)) {
                fence.end = number;
                open = undefined;
            }
            return { number, text: raw, fence };
        }
        if (inComment || raw.trimStart().startsWith('<!--')) {
            inComment = !raw.includes('-->');
            return { number, text: '' };
        }
        const [, mark, language = ''] = FENCE.exec(raw) ?? [];
        if (mark) {
            open = { fence: { language: language.toLowerCase(), start: number, end: texts.length + 1 }, mark };
            return { number, text: raw, fence: open.fence };
        }
        const [, hashes, title = ''] = HEADING.exec(raw) ?? [];
        return { number, text: raw, heading: hashes ? { level: hashes.length, title: title.trim() } : undefined };
    });
}
/** The heading at `index`, and the lines below it up to the next one of its level or above. */
function sectionAt(lines, index) {
    const level = lines[index]?.heading?.level ?? 0;
    let end = index + 1;
    while (end < lines.length && (lines[end]?.heading?.level ?? Infinity) > level)
        end++;
    return lines.slice(index, end);
}
/** The first section whose heading matches, or nothing. */
function sectionOf(lines, title) {
    const index = lines.findIndex(({ heading }) => heading && title.test(heading.title));
    return index < 0 ? undefined : sectionAt(lines, index);
}
/** Without the marks of bold, italics and code. */
function unstyled(text) {
    return text.replace(/[*`]|(?<!\w)_{1,3}|_{1,3}(?!\w)/g, '').trim();
}
/** Each table as its rows, the header first. */
function tablesOf(lines) {
    const tables = [];
    let previous = -1;
    for (const { number, text, fence } of lines) {
        if (fence || !text.includes('|') || /^\s*>/.test(text))
            continue;
        if (previous !== number - 1)
            tables.push([]);
        previous = number;
        const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
        if (!/^[\s:|-]+$/.test(inner))
            tables.at(-1)?.push({ line: number, cells: inner.split(/(?<!\\)\|/).map(unstyled) });
    }
    return tables.filter((rows) => rows.length > 0);
}


/***/ })

};
;