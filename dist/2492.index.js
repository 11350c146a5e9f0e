"use strict";
exports.id = 2492;
exports.ids = [2492];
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

/***/ 50504:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rulesOf: () => (/* binding */ rulesOf)
/* harmony export */ });
/* harmony import */ var _methodologies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56754);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41806);


/** The shared rules of a gate, then each methodology's own. */
async function rulesOf(gate) {
    const own = await Promise.all(_methodologies_js__WEBPACK_IMPORTED_MODULE_0__/* .METHODOLOGIES */ .G.map((methodology) => methodology.loadRules()));
    const all = [{ rules: _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a }, ...own].flatMap((each) => Object.values(each.rules[gate]));
    return { rules: Object.fromEntries(all.map((rule) => [rule.id, rule])) };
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


/***/ })

};
;