"use strict";
exports.id = 5417;
exports.ids = [5417];
exports.modules = {

/***/ 6553:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ changedFunctions)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(8165);
;// CONCATENATED MODULE: ./src/code/functions/counterparts.ts


/** From the surest sign to the weakest. Each base function is taken once, so a copy whose original stays is new. */
const KEYS = [
    ({ home, fn }) => `${home}\0${fn.name}\0${fn.hash}`,
    ({ fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${fn.ownName}\0${fn.hash}`,
    ({ home, fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${home}\0${fn.name}\0${fn.tokens.slice(0, fn.bodyToken).join('\0')}`,
    ({ home, fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${home}\0${fn.name}`,
    ({ home, fn }) => `${home}\0${fn.hash}`,
    ({ fn }) => fn.hash,
    // Renamed.
    ({ fn }) => !(0,outline/* isAnonymous */.ok)(fn) && fn.tokens.length > fn.bodyToken && (0,outline/* hashOf */.qQ)(fn.tokens.slice(fn.bodyToken)),
    // Moved and edited.
    ({ fn }) => !(0,outline/* isAnonymous */.ok)(fn) && !fn.parent && fn.name,
    ({ home, fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${home}\0${fn.ownName}`,
    ({ home, fn }) => `${home}\0${fn.name}`,
    ({ fn }, parent) => parent !== undefined && `${parent}\0${fn.ownName}`,
];
/** For each function of the head that the base has too, in whatever file and state, the base's. */
function counterparts(head, base) {
    const found = new Map();
    const ids = new Map(base.map(({ fn }, index) => [fn, index]));
    const free = new Set(base);
    let wanting = head;
    for (const key of KEYS) {
        if (wanting.length === 0 || free.size === 0)
            break;
        const offers = (0,collections/* groupBy */.$z)([...free].reverse(), (each) => key(each, ids.get(each.fn.parent)));
        offers.delete(false);
        wanting = wanting.filter((candidate) => {
            const { fn } = candidate;
            const match = offers.get(key(candidate, ids.get(fn.parent && found.get(fn.parent)?.fn)))?.pop();
            if (!match)
                return true;
            found.set(fn, { path: match.path, fn: match.fn });
            free.delete(match);
            return false;
        });
    }
    return found;
}
/** Each group is in reverse, so that `pop` takes the first. */

// EXTERNAL MODULE: ./src/code/functions/read.ts
var functions_read = __webpack_require__(7323);
;// CONCATENATED MODULE: ./src/code/functions/changed.ts





/**
 * Compares the functions of `paths`, which are the head's names and may include deleted files. A function is followed
 * from and to any changed file of the same language and role. Files in a language that we do not parse are passed over.
 */
async function changedFunctions(change, paths) {
    const asked = new Set(paths.filter(languages/* languageOf */.eX));
    const kinds = new Set([...asked].map(kindOf));
    const others = change.everyFile.map(({ path }) => path).filter((path) => !asked.has(path) && kinds.has(kindOf(path)));
    const files = await Promise.all([...asked, ...others].map((path) => readSides(change, path)));
    const readable = files.filter(({ fault }) => !fault);
    const matches = new Map();
    for (const kind of kinds) {
        const ofKind = readable.filter(({ path }) => kindOf(path) === kind);
        const [head, base] = [ofKind.flatMap((file) => file.head), ofKind.flatMap((file) => file.base)];
        for (const [fn, before] of counterparts(head, base))
            matches.set(fn, before);
    }
    const judged = readable.filter(({ path }) => asked.has(path));
    const present = judged.flatMap(({ head }) => head.map(({ path, fn }) => ({ path, fn, before: matches.get(fn) })));
    const isChanged = ({ fn, before }) => change.all || fn.hash !== before?.fn.hash;
    const kept = new Set([...matches.values()].map(({ fn }) => fn));
    return {
        changed: present.filter(isChanged),
        unchanged: present.filter((each) => !isChanged(each)),
        deleted: judged.flatMap(({ base }) => base.filter(({ fn }) => !kept.has(fn)).map(({ path, fn }) => ({ path, fn }))),
        unreadable: files.flatMap(({ path, fault }) => (fault && asked.has(path) ? [fault] : [])),
    };
}
/** Code that comes out of a test or a vendored folder was never judged, so it is new. */
function kindOf(path) {
    return `${(0,languages/* languageOf */.eX)(path)?.id} ${(0,roles/* conventionalRole */.pl)(path)}`;
}
async function readSides(change, home) {
    const read = async (snapshot, path) => {
        if (!snapshot.has(path) || kindOf(path) !== kindOf(home))
            return undefined;
        try {
            return await (0,functions_read/* outlineOf */.W)(snapshot, path);
        }
        catch (error) {
            if (error instanceof finding/* Unreadable */.IO)
                return error;
            throw error;
        }
    };
    const basePath = change.basePath(home) ?? '';
    const [head, old] = await Promise.all([read(change.head, home), read(change.base, basePath)]);
    if (head instanceof finding/* Unreadable */.IO)
        return { path: home, head: [], base: [], fault: head };
    const base = old instanceof finding/* Unreadable */.IO ? undefined : old;
    return {
        path: home,
        head: head?.functions.map((fn) => ({ home, path: home, fn })) ?? [],
        base: base?.functions.map((fn) => ({ home, path: basePath, fn })) ?? [],
        fault: head?.faults.length ? await newFault(change, home, head, base) : undefined,
    };
}
/** A grammar can lag behind its language. What it stumbled on before, away from the changed lines, is no obstacle. */
async function newFault(change, path, head, base) {
    const added = [...(await change.lines(path)).added];
    const touched = head.faults.find(({ line, endLine }) => added.some((each) => each >= line && each <= endLine));
    const fault = touched ?? (change.all || head.faults.length > (base?.faults.length ?? 0) ? head.faults[0] : undefined);
    return fault && new finding/* Unreadable */.IO(path, 'it does not parse', fault.line);
}


/***/ }),

/***/ 8165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ ANONYMOUS),
/* harmony export */   eM: () => (/* binding */ OutlineBuilder),
/* harmony export */   l2: () => (/* binding */ callbackName),
/* harmony export */   ok: () => (/* binding */ isAnonymous),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const ANONYMOUS = '<anonymous>';
function callbackName(callee) {
    return callee ? `<${callee} callback>` : ANONYMOUS;
}
function isAnonymous({ ownName }) {
    return ownName.startsWith('<');
}
/** Collects what a language's walk over its syntax tree meets. */
class OutlineBuilder {
    #functions = [];
    #top;
    #names = [];
    #statementLines = new Map();
    #faults = [];
    #current;
    #statement = 0;
    #line = 0;
    constructor(file) {
        this.#top = blank('<top level>', { ownName: '<top level>', nameLine: 1, span: file, body: file });
        this.#current = this.#top;
    }
    token(text, line) {
        this.#current.tokens.push(text);
        this.#current.tokenLines.push(line);
        if (line <= this.#line)
            return;
        this.#line = line;
        if (this.#statement && this.#statement < line)
            this.#statementLines.set(line, this.#statement);
    }
    statement(line, walk) {
        const outer = this.#statement;
        this.#statement = line;
        walk();
        this.#statement = outer;
    }
    fault(span) {
        this.#faults.push(span);
    }
    decide(count = 1) {
        this.#current.complexity += count;
    }
    /** Qualifies the functions that `walk` meets with the name of a class, module or variable. */
    within(name, walk) {
        if (name)
            this.#names.push(name);
        walk();
        if (name)
            this.#names.pop();
    }
    /** For code that is written inside a function and does not run as part of it. */
    aside(walk) {
        const { complexity } = this.#current;
        walk();
        this.#current.complexity = complexity;
    }
    add(heading, walkHead, walkBody) {
        const { ownName, span, body } = heading;
        const outer = this.#current;
        this.token('<function>', span.line);
        const added = blank([...this.#names, ownName].join('.'), heading);
        if (outer !== this.#top)
            added.parent = outer;
        this.#functions.push(added);
        this.#current = added;
        this.within(ownName, () => {
            this.statement(0, walkHead);
            added.bodyToken = added.tokens.length;
            this.statement(body.line, walkBody);
        });
        added.hash = hashOf(added.tokens);
        this.#current = outer;
    }
    finish() {
        this.#top.hash = hashOf(this.#top.tokens);
        const functions = this.#functions.sort((a, b) => a.start - b.start);
        return { functions, top: this.#top, statementLines: this.#statementLines, faults: this.#faults };
    }
}
function blank(name, { ownName, nameLine, span, body }) {
    const code = { complexity: 1, hash: '', tokens: [], tokenLines: [], bodyToken: 0 };
    return { name, ownName, nameLine, parent: undefined, ...span, body, ...code };
}
function hashOf(tokens) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', tokens.join('\0'), 'base64url').slice(0, 22);
}


/***/ }),

/***/ 7323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ functionsOf),
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);


const READERS = {
    javascript: async () => (await Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(8184)]).then(__webpack_require__.bind(__webpack_require__, 8184))).scriptOutline,
    python: () => readerFor(__webpack_require__.e(/* import() */ 9409).then(__webpack_require__.bind(__webpack_require__, 9409))),
    go: () => readerFor(__webpack_require__.e(/* import() */ 3461).then(__webpack_require__.bind(__webpack_require__, 3461))),
    java: () => readerFor(__webpack_require__.e(/* import() */ 539).then(__webpack_require__.bind(__webpack_require__, 539))),
    kotlin: () => readerFor(__webpack_require__.e(/* import() */ 8598).then(__webpack_require__.bind(__webpack_require__, 8598))),
    csharp: () => readerFor(__webpack_require__.e(/* import() */ 4216).then(__webpack_require__.bind(__webpack_require__, 4216))),
    rust: () => readerFor(__webpack_require__.e(/* import() */ 7413).then(__webpack_require__.bind(__webpack_require__, 7413))),
    ruby: () => readerFor(__webpack_require__.e(/* import() */ 6659).then(__webpack_require__.bind(__webpack_require__, 6659))),
    php: () => readerFor(__webpack_require__.e(/* import() */ 7475).then(__webpack_require__.bind(__webpack_require__, 7475))),
};
async function readerFor(language) {
    const [{ treeOutline }, { grammar }] = await Promise.all([__webpack_require__.e(/* import() */ 6792).then(__webpack_require__.bind(__webpack_require__, 6792)), language]);
    return (snapshot, path) => treeOutline(snapshot, path, grammar);
}
/** For a file that `languageOf` knows. Bad syntax is `Unreadable` in JavaScript, and in `faults` elsewhere. */
function outlineOf(snapshot, path) {
    return snapshot.store.once(outlineOf, `${snapshot.entries.get(path)?.id} ${path}`, async () => {
        const { id } = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path);
        const [read] = await Promise.all([snapshot.store.once(READERS, id, READERS[id]), snapshot.read(path)]);
        return read(snapshot, path).catch((error) => {
            throw error instanceof RangeError ? new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its code is nested too deeply to be read') : error;
        });
    });
}
async function functionsOf(snapshot, path) {
    return (await outlineOf(snapshot, path)).functions;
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

/***/ 5417:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeDeletions: () => (/* binding */ judgeDeletions)
});

// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
// EXTERNAL MODULE: ./src/code/tests/discover.ts + 5 modules
var discover = __webpack_require__(8523);
// EXTERNAL MODULE: ./src/code/functions/changed.ts + 1 modules
var functions_changed = __webpack_require__(6553);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var edge = __webpack_require__(8051);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
;// CONCATENATED MODULE: ./src/gates/test-integrity/reach.ts





/** Elsewhere code is used without an import, or is injected. */
const IMPORTS_ALL = ['javascript', 'python'];
/** Whether a test file may run code of one of the files. False only where its imports show that it does not. */
async function mayReach(snapshot, testFile, paths) {
    const language = (0,languages/* languageOf */.eX)(testFile);
    if (!IMPORTS_ALL.includes(language?.id ?? '') || paths.some((path) => (0,languages/* languageOf */.eX)(path) !== language))
        return true;
    const reached = await snapshot.store.once(mayReach, testFile, () => importedBy(snapshot, testFile));
    // A test that imports no production code starts it some other way.
    if (!reached || ![...reached].some((path) => (0,roles/* conventionalRole */.pl)(path) === 'production'))
        return true;
    return paths.some((path) => reached.has(path));
}
/** Nothing where an import cannot be followed. */
async function importedBy(snapshot, testFile) {
    const { importsOf } = await __webpack_require__.e(/* import() */ 9860).then(__webpack_require__.bind(__webpack_require__, 9860));
    const fixtures = [...(0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(testFile))].map((folder) => (0,paths/* pathIn */.lW)(folder, 'conftest.py'));
    const reached = new Set([testFile, ...fixtures.filter((path) => snapshot.has(path))]);
    for (let level = [...reached]; level.length > 0;) {
        let edges;
        try {
            edges = (await Promise.all(level.map((path) => importsOf(snapshot, path)))).flat();
        }
        catch (error) {
            if (error instanceof finding/* Unreadable */.IO)
                return undefined;
            throw error;
        }
        if (edges.some(({ to }) => to === 'unresolved'))
            return undefined;
        level = [...new Set(edges.flatMap(edge/* targetsOf */.Q))].filter((path) => !reached.has(path));
        for (const path of level)
            reached.add(path);
    }
    return reached;
}

// EXTERNAL MODULE: ./src/gates/test-integrity/sides.ts
var sides = __webpack_require__(5735);
// EXTERNAL MODULE: ./src/gates/test-integrity/words.ts
var test_integrity_words = __webpack_require__(6238);
;// CONCATENATED MODULE: ./src/gates/test-integrity/lost-code.ts






const DEPRECATION = /deprecat|\[Obsolete/i;
const NO_CODE = /\.(md|mdx|rst|txt|adoc|lock|sum|snap)$|lock\.(json|yaml)$|(^|\/)(\.github|docs?)\/|(^|\/)(CHANGE|HISTORY|NEWS)/;
/** Lines that speak of code and hold none. */
const REMARK = /^[ \t]*(\/\/|\/\*|\*[ /]|# ).*/gm;
/** Where a name is only used, so that its going says nothing of the code that bears it. */
const USE = /^[ \t]*(import|from|use|using) .*|(?<=([.=(,+!&|?]|=>|\b(return|await|new)) ?)\b\w+(?=\(|\.\w+\()/gm;
const KEYWORD = /^(true|false|null|nil|none|undefined|self|this|const|let|var|new|class|def|end|return|async|await)$/i;
const LOCAL = /\b(?:const|let|va[lr]|mut) (\w+)|^[ \t]*(?:[\w<>[\]]+ |\$)?(\w+) :?= /gm;
/** Reads what the change takes out of production code. */
async function readLostCode(change) {
    const files = change.everyFile.filter(({ path }) => !(0,test_integrity_words/* isTestMaterial */.GW)(path) && (path.endsWith('.rs') || !(0,discover.mayHoldTests)(path)) && !NO_CODE.test(path));
    const texts = await Promise.all(files.map((file) => codeOf(change, file)));
    const kept = new Set(texts.flatMap(({ after }) => after));
    const vanished = new Set(texts.flatMap(({ before }) => before).filter((word) => !kept.has(word) && /\p{L}.{2}/u.test(word)));
    const removed = new Set(texts.flatMap(({ before, after }) => after.length < before.length ? before.filter((word) => vanished.has(word)) : []));
    const dropped = new Set(texts.flatMap(({ declared }) => declared).filter((word) => vanished.has(word)));
    const deletedFiles = files.filter(({ after }) => !after).map(({ path }) => path);
    const { deleted, shrunk, present, shrunkFiles } = await functionLosses(change, files.map(({ path }) => path));
    const shorter = files.filter((_, index) => deleted.size === 0 && texts[index]?.hasFewerLines);
    const lessened = [...shrunkFiles, ...shorter.map(({ path, basePath = path }) => basePath)];
    const deprecated = new Set((await Promise.all(files.map((file) => deprecatedIn(change, file)))).flat());
    return async (test, siblings) => {
        const { names } = test.body;
        const calls = (0,test_integrity_words/* subjectsOf */.Z6)(test);
        const words = new Set(mentionsOf(test, siblings));
        const used = new Set([...calls, ...receiversOf(test)]);
        const isGone = (0,test_integrity_words/* sharedCount */.tv)(calls, deleted) + (0,test_integrity_words/* sharedCount */.tv)(used, dropped) + (0,test_integrity_words/* sharedCount */.tv)(words, removed) > 0;
        const isModule = (path) => (0,test_integrity_words/* stemOf */.Vc)(path) === (0,test_integrity_words/* stemOf */.Vc)(test.file.path) && ((0,roles/* isSourceFile */.c8)(path) || siblings.length === 0);
        if (isGone || deletedFiles.some(isModule))
            return 'gone';
        const isRenamed = [...names].some((name) => words.has(name) && vanished.has(name));
        if (isRenamed || (0,test_integrity_words/* sharedCount */.tv)(names, shrunk) + (0,test_integrity_words/* sharedCount */.tv)(names, deprecated) > 0)
            return 'unsure';
        if (lessened.length === 0 || (0,test_integrity_words/* sharedCount */.tv)(calls, present) > 0)
            return 'stays';
        return (await mayReach(change.base, test.file.path, lessened)) ? 'unsure' : 'stays';
    };
}
/** Such as `Rates` in `Rates.of(1)`. */
function receiversOf({ text }) {
    return text.match(/\b[A-Z]\w*(?=\.|::)/g) ?? [];
}
/** The words that may name what it tests, less its calls and its own variables. */
function mentionsOf(test, siblings) {
    const locals = new Set([...test.text.matchAll(LOCAL)].map(([, declared, assigned]) => declared ?? assigned));
    const receivers = new Set(receiversOf(test));
    const written = [...test.body.names].filter((name) => (0,test_integrity_words/* vocabularyOf */.YB)(test).has(name) && !receivers.has(name));
    return [...written, ...(0,test_integrity_words/* valuesOf */.sm)(test), ...(0,test_integrity_words/* wordsOf */.Z9)(test.parts.header), ...lostSetUp(test, siblings)].filter((word) => !locals.has(word) && !test.body.calls.has(word) && !KEYWORD.test(word));
}
/** The words of a test's group outside its tests, where the whole group is gone. They may name its subject. */
function lostSetUp({ file, parts: { scope } }, siblings) {
    if (!scope.span || siblings.some(({ parts }) => parts.scope.names.join() === scope.names.join()))
        return [];
    const first = file.tests.find(({ parts }) => parts.scope === scope);
    return (0,test_integrity_words/* wordsOf */.Z9)(file.text.slice(scope.span.start, first.parts.span.start));
}
/** The names of code on and just below each new line that speaks of deprecation. */
async function deprecatedIn(change, { path }) {
    const text = await (0,test_integrity_words/* textOf */.b6)(change.head, path);
    if (!DEPRECATION.test(text))
        return [];
    const lines = text.split('\n');
    const { added } = await change.lines(path);
    const near = [...added].flatMap((line) => DEPRECATION.test(lines[line - 1] ?? '') ? lines.slice(line - 1, line + 3) : []);
    return near.flatMap((line) => line.match(/(?<=['`]|class )\w+|\b\w+(?=\()/g) ?? []);
}
async function codeOf(change, { path, basePath }) {
    const [before, after] = await Promise.all([codeIn(change.base, basePath), codeIn(change.head, path)]);
    const linesOf = (text) => text.match(/\S.*/g)?.length ?? 0;
    return {
        before: (0,test_integrity_words/* wordsOf */.Z9)(before),
        after: (0,test_integrity_words/* wordsOf */.Z9)(after),
        declared: (0,test_integrity_words/* wordsOf */.Z9)(before.replace(USE, '')),
        hasFewerLines: linesOf(after) > 0 && linesOf(after) < linesOf(before),
    };
}
/** Less the comments and the tests that the file holds. */
async function codeIn(snapshot, path = '') {
    const tests = await (0,sides/* attempt */.C)(snapshot, path);
    const outermost = Array.isArray(tests) ? tests.filter(({ parent }) => !parent) : [];
    const text = outermost[0]?.file.without(outermost) ?? (await (0,test_integrity_words/* textOf */.b6)(snapshot, path));
    return (0,test_integrity_words/* codeBeforeTests */.CQ)(text).replaceAll('#[cfg(test)]', '').replace(REMARK, '');
}
/** By name. A function counts as shrunk when it, or a changed file's function that it calls, lost a branch or a line. */
async function functionLosses(change, paths) {
    const { changed, unchanged, deleted } = await (0,functions_changed/* changedFunctions */.U)(change, paths);
    const namesOf = (fn) => (0,test_integrity_words/* wordsOf */.Z9)(fn.name.replace(/<[^>]*>/g, ''));
    const living = [...changed, ...unchanged].map(({ fn }) => fn);
    const present = new Set(living.flatMap(namesOf));
    const gone = new Set(deleted.flatMap(({ fn }) => (fn.parent ? [] : namesOf(fn).slice(-1))));
    const linesOf = ({ tokenLines }) => new Set(tokenLines.filter(Boolean)).size;
    const hasLost = ({ fn, before }) => before !== undefined &&
        (fn.complexity < before.fn.complexity ||
            linesOf(fn) < linesOf(before.fn) ||
            before.fn.tokens.some((token) => gone.has(token)));
    const losers = changed.filter(hasLost);
    const shrunk = new Set(losers.flatMap(({ fn }) => namesOf(fn)));
    for (let size = 0; size < shrunk.size;) {
        size = shrunk.size;
        const callers = living.filter(({ tokens }) => tokens.some((token) => shrunk.has(token)));
        for (const name of callers.flatMap(namesOf))
            shrunk.add(name);
    }
    return {
        deleted: gone,
        shrunk,
        present,
        shrunkFiles: new Set(losers.map(({ path, before }) => before?.path ?? path)),
    };
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/replacements.ts

/** A test of the head that is about the same code, and is new or has grown. */
function isRelatedGain(test, lost, { before, homeOf }) {
    const old = before.get(test);
    if (old && test.tokens.length <= old.tokens.length && test.name === old.name)
        return false;
    if (old?.hash === test.hash || test.state === 'skipped' || test.state === 'todo')
        return false;
    if (!(0,test_integrity_words/* keepsFocus */.HA)(test, lost))
        return false;
    return homeOf(test) === homeOf(lost) ? (0,test_integrity_words/* areRelated */.yu)(test, lost) : (0,test_integrity_words/* sharedCount */.tv)((0,test_integrity_words/* subjectsOf */.Z6)(test), (0,test_integrity_words/* subjectsOf */.Z6)(lost)) > 0;
}
/** Its inputs and expected values turn up in a related test, or in a table or fixture that the change adds to. */
function isFolded(test, related, rows) {
    const values = (0,test_integrity_words/* valuesOf */.sm)(test);
    const words = [...(values.size > 0 ? values : (0,test_integrity_words/* vocabularyOf */.YB)(test))];
    const missing = words.filter((word) => !related.some((other) => (0,test_integrity_words/* vocabularyOf */.YB)(other).has(word)));
    const spare = values.size * 0.2;
    // One or two values may turn up in any file by chance.
    const tables = [...rows].filter(([path]) => values.size > 2 || (0,test_integrity_words/* stemOf */.Vc)(path) === (0,test_integrity_words/* stemOf */.Vc)(test.file.path));
    return (missing.length <= spare || tables.some(([, added]) => missing.filter((word) => !added.has(word)).length <= spare));
}
/** The words of lines that are added to test code or its data, outside every test and comment. */
async function addedOutsideTests(change, sides) {
    const tests = new Map(sides.map(({ path, after }) => [path, after]));
    const files = change.everyFile.filter(({ path, after }) => after && (tests.get(path)?.length || (0,test_integrity_words/* isTestMaterial */.GW)(path)));
    const words = files.map(async ({ path, basePath }) => {
        const [before, after] = await Promise.all([(0,test_integrity_words/* textOf */.b6)(change.base, basePath), (0,test_integrity_words/* textOf */.b6)(change.head, path)]);
        const inside = tests.get(path) ?? [];
        const spans = [...inside.map(({ parts }) => parts.span), ...(inside[0]?.file.comments ?? [])];
        let rest = '';
        let from = 0;
        for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
            rest += `${after.slice(from, start)}\n`;
            from = Math.max(from, end);
        }
        const known = new Set(before.split('\n').map((line) => line.trim()));
        const added = (rest + after.slice(from)).split('\n').filter((line) => !known.has(line.trim()));
        return [path, new Set(added.flatMap(test_integrity_words/* wordsOf */.Z9))];
    });
    return new Map(await Promise.all(words));
}

// EXTERNAL MODULE: ./src/gates/test-integrity/rules.ts
var rules = __webpack_require__(9828);
;// CONCATENATED MODULE: ./src/gates/test-integrity/deletions.ts







/** Each reads every test file of the language. */
const MAX_TWIN_SEARCHES = 200;
async function judgeDeletions(change, sides, pairing) {
    const gone = new Set(pairing.lost);
    const lost = pairing.lost.filter((test) => !(test.parent && gone.has(test.parent)) && !['skipped', 'todo'].includes(test.state) && !isHollow(test));
    if (lost.length === 0)
        return [];
    const [fateOf, rows] = await Promise.all([readLostCode(change), addedOutsideTests(change, sides)]);
    return (await Promise.all(lost.map((test) => judgeDeletion(test, { change, pairing, fateOf, rows })))).flat();
}
async function judgeDeletion(test, { change, pairing, fateOf, rows }) {
    const file = pairing.homeOf(test);
    const about = { file, subject: test.name };
    const now = change.head.has(file) && (0,discover.mayHoldTests)(file) ? await (0,discover/* testFileOf */.k)(change.head, file) : undefined;
    const line = now && commentHolding(test, now);
    if (line !== undefined) {
        const message = `"${test.name}" is commented out.`;
        return [{ rule: rules.rules.commentedOut, ...about, line, message, fix: 'Restore the test and make it pass.' }];
    }
    const siblings = now?.tests ?? [];
    const fate = await fateOf(test, siblings);
    const related = pairing.touched.filter((each) => isRelatedGain(each, test, pairing));
    if (fate === 'gone' || siblings.some((other) => isDuplicate(other, test)) || isFolded(test, related, rows))
        return [];
    // Most tests of a project share some call, so one in another file must have more in common.
    const isHeir = (other) => other.file === now ||
        (0,test_integrity_words/* likeness */.$R)(other, test) >= 0.4 ||
        (!change.base.has(other.file.path) && sharesRareCall(other, test, siblings));
    const [heir] = related.filter(isHeir).sort((a, b) => (0,test_integrity_words/* likeness */.$R)(b, test) - (0,test_integrity_words/* likeness */.$R)(a, test));
    const doubt = heir
        ? `check that "${heir.name}" covers what it did`
        : (doubtAbout(test, now, fate) ??
            (pairing.lost.length <= MAX_TWIN_SEARCHES ? await twinOf(change, test) : undefined));
    const rest = doubt ? `; ${doubt}` : ', while the code that it tests stays and nothing replaces it';
    return [
        {
            rule: rules.rules.deleted,
            ...about,
            line: test.line,
            message: `"${test.name}" is no longer a test${rest}.`,
            fix: 'Restore it and make it pass, or write a test that takes its place.',
            severity: doubt ? 'warning' : undefined,
        },
    ];
}
function doubtAbout(test, now, fate) {
    if (fate === 'unsure')
        return 'check that the behaviour that it covered is gone';
    if (test.assertions.length === 0)
        return 'it had no assertion of its own';
    if (!now?.text.includes(test.parts.title) || now.tests.some(({ parts }) => parts.title === test.parts.title))
        return undefined;
    const isWrapped = test.parts.terms.every(({ kind, text }) => kind !== 'function' && now.text.includes(text));
    return isWrapped || now.isFlawed ? 'check that it still runs' : undefined;
}
/** In another group the same code may meet another set-up. */
function isDuplicate(other, test) {
    return (other.parts.scope.names.join() === test.parts.scope.names.join() &&
        other.hash === test.hash &&
        other.state === 'runs');
}
function sharesRareCall(other, test, siblings) {
    return [...(0,test_integrity_words/* subjectsOf */.Z6)(test)].some((name) => other.body.calls.has(name) && !siblings.some(({ body }) => body.calls.has(name)));
}
/** Points to an untouched file that has much the same test. */
async function twinOf(change, test) {
    const { title } = test.parts;
    const language = (0,languages/* languageOf */.eX)(test.file.path);
    const paths = change.head.paths.filter((path) => (0,languages/* languageOf */.eX)(path) === language && !change.touches(path) && (0,discover.mayHoldTests)(path));
    const twins = paths.map(async (path) => {
        const others = (await (0,test_integrity_words/* textOf */.b6)(change.head, path)).includes(title) ? await (0,sides/* attempt */.C)(change.head, path) : [];
        const hasTwin = Array.isArray(others) && others.some((other) => other.parts.title === title && (0,test_integrity_words/* likeness */.$R)(other, test) >= 0.9);
        return hasTwin ? `check that its twin in ${path} covers what it did` : undefined;
    });
    return (await Promise.all(twins)).find(Boolean);
}
function isHollow({ assertions }) {
    return assertions.length > 0 && assertions.every(({ constant }) => constant);
}
/** The line of a run of comments that holds the test's title and its code. */
function commentHolding(test, file) {
    const code = (0,test_integrity_words/* vocabularyOf */.YB)(test);
    const runs = [];
    for (const { start, end } of file.comments) {
        const last = runs.at(-1);
        if (last && !file.text.slice(last.end, start).trim())
            last.end = end;
        else
            runs.push({ start, end });
    }
    for (const { start, end } of runs) {
        const text = file.text.slice(start, end);
        const at = text.indexOf(test.parts.title);
        if (at < 0 || test.file.text.includes(text))
            continue;
        if ((0,test_integrity_words/* sharedCount */.tv)(code, new Set((0,test_integrity_words/* wordsOf */.Z9)(text))) >= 0.7 * code.size)
            return file.lineAt(start + at);
    }
    return undefined;
}


/***/ })

};
;