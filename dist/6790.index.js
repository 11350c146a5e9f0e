"use strict";
exports.id = 6790;
exports.ids = [6790,297];
exports.modules = {

/***/ 9777:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ standingApproval)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);

/** An approval given when the change's `watched` files were as they are now. */
async function standingApproval(change, byComment, watched) {
    const { approvals, tip, head } = change.platform;
    const now = tip ?? head ?? 'HEAD';
    for (const approval of (await approvals?.(byComment)) ?? []) {
        const since = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(change.root, [approval.commit, now]);
        // What a merge of the base brought in is no part of this change.
        if (!since.some(({ path }) => change.touches(path) && watched(path)))
            return approval;
    }
    return undefined;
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

/***/ 7143:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/process/agenda.ts + 1 modules
var process_agenda = __webpack_require__(1855);
// EXTERNAL MODULE: ./src/process/checks/complete.ts
var complete = __webpack_require__(4952);
// EXTERNAL MODULE: ./src/process/attempt.ts
var attempt = __webpack_require__(4000);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(1806);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(5481);
;// CONCATENATED MODULE: ./src/process/checks/unplanned.ts




/** Skipping the pipeline is no way round it. */
async function unplannedCode(context, { unplanned, readers }) {
    if (!unplanned.length)
        return [];
    const limit = context.policy.handoff.max_unplanned_lines;
    try {
        const files = await additions(context, unplanned, limit);
        const total = sum(files);
        const [largest] = files;
        const where = largest ? ` (${(0,wording/* listed */.KE)(files.map(({ path, lines }) => `${lines.length} in ${path}`))})` : '';
        const isOver = total > limit;
        return [
            {
                rule: rules/* rules */.a.handoff.unplannedCode,
                severity: isOver ? 'error' : 'notice',
                file: largest?.path ?? unplanned[0],
                line: largest?.lines[0],
                identity: 'unplanned',
                message: `This change adds ${(0,finding/* plural */.LS)(total, 'line')} of production code outside any pipeline${where}; the limit is ${limit}.`,
                fix: isOver ? readers.map(({ remedy }) => remedy).join(' ') : 'Nothing, while it stays within the limit.',
            },
        ];
    }
    catch (error) {
        if (error instanceof finding/* Unreadable */.IO)
            return [(0,attempt/* unreadable */.O)(error)];
        throw error;
    }
}
function sum(files) {
    return files.reduce((total, { lines }) => total + lines.length, 0);
}
/** Largest first. */
async function additions({ change, policy }, paths, limit) {
    const { addedLines } = await Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(1621)]).then(__webpack_require__.bind(__webpack_require__, 1621));
    const added = await addedLines(change, policy);
    const files = paths.map((path) => ({ path, lines: added.get(path) ?? [] })).filter(({ lines }) => lines.length);
    files.sort((a, b) => b.lines.length - a.lines.length);
    // Looking for a revert takes the base's history, so it waits until it could alter the verdict.
    if (sum(files) <= limit)
        return files;
    const reverted = await (await Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(4644)]).then(__webpack_require__.bind(__webpack_require__, 2263))).revertedFiles(change);
    return files.filter(({ path }) => !reverted.has(path));
}

// EXTERNAL MODULE: ./src/process/judge.ts + 2 modules
var judge = __webpack_require__(616);
;// CONCATENATED MODULE: ./src/gates/handoff-gate/check.ts






/** More than this would bury the findings. `gatehouse status` shows them all. */
const PIPELINES_SHOWN = 10;
async function check(context) {
    const { head, base } = context.change;
    const agenda = await (0,process_agenda/* agendaOf */.Oy)(context);
    if (!agenda.readers.length)
        return { skipped: process_agenda/* NO_METHODOLOGY */.c4 };
    const [cases, baseCases, project, unplanned] = await Promise.all([
        Promise.all(agenda.head.map((entry) => (0,judge/* judgeProgress */.$)(context, head, entry))),
        Promise.all(agenda.base.map((entry) => (0,judge/* judgeProgress */.$)(context, base, entry))),
        (0,process_agenda/* projectFindings */.OQ)(context, agenda, 'handoff'),
        unplannedCode(context, agenda),
    ]);
    if (!cases.length && !project && !unplanned.length) {
        return { skipped: 'nothing to check: the change touches no work item and no production code' };
    }
    return {
        findings: [...cases.flatMap(({ findings }) => findings), ...(project?.head ?? []), ...unplanned],
        baseFindings: [...baseCases.flatMap(({ findings }) => findings), ...(project?.base ?? [])],
        summary: summaryOf(agenda),
        exhibits: cases
            .slice(0, PIPELINES_SHOWN)
            .flatMap((each) => [
            ...(each.stages.length ? [(0,judge/* pipelineOf */.g)(each)] : []),
            ...(each.notes ?? []).map((text) => ({ kind: 'note', text })),
        ]),
        details: { items: cases.map((each) => ({ id: each.item.id, complete: (0,complete/* completeStages */.pK)(each) })) },
    };
}
function summaryOf({ head }) {
    const delivered = head.filter(({ standing }) => standing === 'delivered').map(({ item }) => item.id);
    const others = head.length - delivered.length;
    const read = others ? `; read ${(0,finding/* plural */.LS)(others, delivered.length ? 'other work item' : 'work item')}` : '';
    return `delivers ${(0,wording/* listed */.KE)(delivered) || 'no work item'}${read}`;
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