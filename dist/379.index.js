"use strict";
exports.id = 379;
exports.ids = [379];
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

/***/ 2760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   check: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3760);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2018);



async function check(context) {
    const { change, policy } = context;
    const sources = await (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)(change, policy, change.subjects, 'production');
    const paths = sources.filter(_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX);
    const others = sources.length - paths.length;
    const note = `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(others, 'source file')} in a language that is not scored, such as ${sources.find((path) => !(0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path))}`;
    if (paths.length === 0)
        return { skipped: `nothing to check: ${others ? `only ${note}` : 'no production code changed'}` };
    const result = await (await Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(488)]).then(__webpack_require__.bind(__webpack_require__, 488))).judge(context, paths);
    if (others)
        result.exhibits = [...(result.exhibits ?? []), { kind: 'note', text: `Left out: ${note}.` }];
    return result;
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


/***/ })

};
;