"use strict";
exports.id = 2866;
exports.ids = [2866];
exports.modules = {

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

/***/ 62866:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLANNER_FILES: () => (/* binding */ PLANNER_FILES),
/* harmony export */   agentsFolder: () => (/* binding */ agentsFolder),
/* harmony export */   isAgile: () => (/* binding */ isAgile),
/* harmony export */   sprintAt: () => (/* binding */ sprintAt),
/* harmony export */   storiesAt: () => (/* binding */ storiesAt),
/* harmony export */   storyIds: () => (/* binding */ storyIds)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);


const PLANNER_FILES = ['tasks.md', 'validate.md', 'plan.md'];
function agentsFolder({ root }) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(root, 'docs/agents');
}
/** The stories that a text names, in one spelling. */
function storyIds(text) {
    return [...text.matchAll(/\bS(\d+)-(\d+)([a-z]?)\b/gi)].map(([, sprint, number, letter = '']) => `S${Number(sprint)}-${String(Number(number)).padStart(2, '0')}${letter.toLowerCase()}`);
}
function sprintAt(project, path) {
    const prefix = `${agentsFolder(project)}/`;
    const name = path.startsWith(prefix) ? /^sprint-?\d+(?=\/)/.exec(path.slice(prefix.length))?.[0] : undefined;
    return name && prefix + name;
}
/** The snapshot's stories that hold any of the paths, sorted. A sprint's other folders are no stories. */
function storiesAt(project, snapshot, paths) {
    const stories = new Map();
    for (const path of paths) {
        const sprint = sprintAt(project, path);
        const name = sprint && /^s\d+-\d+[a-z]?(-[^/]*)?(?=\/)/i.exec(path.slice(sprint.length + 1))?.[0];
        const folder = `${sprint}/${name}`;
        if (!name || stories.has(folder) || !snapshot.under(folder).length)
            continue;
        stories.set(folder, { id: storyIds(name)[0], folder, sprint, file: `${folder}/tasks.md` });
    }
    return [...stories.keys()].sort().map((folder) => stories.get(folder));
}
/** Any team may keep a `stories.md` for each sprint. This method's has a story's folder beside it, or states its type. */
async function isAgile(snapshot, root) {
    const paths = snapshot.under(agentsFolder({ root }));
    if (paths.some((path) => storiesAt({ root }, snapshot, [path]).length))
        return true;
    const lists = paths.filter((path) => path.endsWith('/stories.md')).map((path) => (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(snapshot, path));
    return (await Promise.all(lists)).some((text) => /^type\s*:\s*["']?stories\b/im.test(text));
}


/***/ })

};
;