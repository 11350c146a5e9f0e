"use strict";
exports.id = 116;
exports.ids = [116];
exports.modules = {

/***/ 28051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf)
/* harmony export */ });
function targetsOf({ to }) {
    return typeof to === 'string' ? [] : to;
}


/***/ }),

/***/ 40116:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeDeletions: () => (/* binding */ judgeDeletions)
});

// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/testing/discover.ts + 3 modules
var discover = __webpack_require__(82655);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/code/functions/changed.ts + 1 modules
var functions_changed = __webpack_require__(86553);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/gates/test-integrity/likeness.ts
var likeness = __webpack_require__(65263);
// EXTERNAL MODULE: ./src/gates/test-integrity/sides.ts
var sides = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/gates/test-integrity/test-material.ts
var test_material = __webpack_require__(58433);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var edge = __webpack_require__(28051);
;// CONCATENATED MODULE: ./src/gates/test-integrity/deletions/reach.ts





/** Whether a test file may run code of one of the files. False only where its imports show that it does not. */
async function mayReach(snapshot, testFile, paths) {
    const language = (0,languages/* languageOf */.eX)(testFile);
    if (!language?.family.importsAllItUses || paths.some((path) => (0,languages/* languageOf */.eX)(path) !== language))
        return true;
    const reached = await snapshot.store.once(mayReach, testFile, () => (0,unreadable/* unlessUnreadable */.Mh)(importedBy(snapshot, testFile), undefined));
    // A test that imports no production code starts it some other way.
    if (!reached || ![...reached].some((path) => (0,roles/* conventionalRole */.pl)(path) === 'production'))
        return true;
    return paths.some((path) => reached.has(path));
}
/** Nothing where an import cannot be followed. */
async function importedBy(snapshot, testFile) {
    const { importsOf } = await __webpack_require__.e(/* import() */ 9860).then(__webpack_require__.bind(__webpack_require__, 99860));
    const fixtures = (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(testFile)).map((folder) => (0,paths/* pathIn */.lW)(folder, 'conftest.py'));
    const reached = new Set([testFile, ...fixtures.filter((path) => snapshot.has(path))]);
    for (let level = [...reached]; level.length > 0;) {
        const edges = (await Promise.all(level.map((path) => importsOf(snapshot, path)))).flat();
        if (edges.some(({ to }) => to === 'unresolved'))
            return undefined;
        level = [...new Set(edges.flatMap(edge/* targetsOf */.Q))].filter((path) => !reached.has(path));
        for (const path of level)
            reached.add(path);
    }
    return reached;
}

;// CONCATENATED MODULE: ./src/gates/test-integrity/deletions/lost-code.ts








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
    const files = change.everyFile.filter(({ path }) => !(0,test_material/* isTestMaterial */.GW)(path) && (path.endsWith('.rs') || !(0,discover.mayHoldTests)(path)) && !NO_CODE.test(path));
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
        const calls = (0,likeness/* subjectsOf */.Z6)(test);
        const words = new Set(mentionsOf(test, siblings));
        const used = new Set([...calls, ...receiversOf(test)]);
        const isGone = (0,likeness/* sharedCount */.tv)(calls, deleted) + (0,likeness/* sharedCount */.tv)(used, dropped) + (0,likeness/* sharedCount */.tv)(words, removed) > 0;
        const isModule = (path) => (0,test_material/* stemOf */.Vc)(path) === (0,test_material/* stemOf */.Vc)(test.file.path) && ((0,roles/* isSourceFile */.c8)(path) || siblings.length === 0);
        if (isGone || deletedFiles.some(isModule))
            return 'gone';
        const isRenamed = [...names].some((name) => words.has(name) && vanished.has(name));
        if (isRenamed || (0,likeness/* sharedCount */.tv)(names, shrunk) + (0,likeness/* sharedCount */.tv)(names, deprecated) > 0)
            return 'unsure';
        if (lessened.length === 0 || (0,likeness/* sharedCount */.tv)(calls, present) > 0)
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
    const written = [...test.body.names].filter((name) => (0,likeness/* vocabularyOf */.YB)(test).has(name) && !receivers.has(name));
    return [...written, ...(0,likeness/* valuesOf */.sm)(test), ...(0,likeness/* wordsOf */.Z9)(test.parts.header), ...lostSetUp(test, siblings)].filter((word) => !locals.has(word) && !test.body.calls.has(word) && !KEYWORD.test(word));
}
/** The words of a test's group outside its tests, where the whole group is gone. They may name its subject. */
function lostSetUp({ file, parts: { scope } }, siblings) {
    if (!scope.span || siblings.some(({ parts }) => parts.scope.names.join() === scope.names.join()))
        return [];
    const first = file.tests.find(({ parts }) => parts.scope === scope);
    return (0,likeness/* wordsOf */.Z9)(file.text.slice(scope.span.start, first.parts.span.start));
}
/** The names of code on and just below each new line that speaks of deprecation. */
async function deprecatedIn(change, { path }) {
    const text = await (0,unreadable/* textOrEmpty */._c)(change.head, path);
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
        before: (0,likeness/* wordsOf */.Z9)(before),
        after: (0,likeness/* wordsOf */.Z9)(after),
        declared: (0,likeness/* wordsOf */.Z9)(before.replace(USE, '')),
        hasFewerLines: linesOf(after) > 0 && linesOf(after) < linesOf(before),
    };
}
/** Less the comments and the tests that the file holds. */
async function codeIn(snapshot, path = '') {
    const tests = await (0,sides/* testsOrNone */.L)(snapshot, path);
    const outermost = tests.filter(({ parent }) => !parent);
    const text = outermost[0]?.file.without(outermost) ?? (await (0,unreadable/* textOrEmpty */._c)(snapshot, path));
    return (0,test_material/* codeBeforeTests */.CQ)(text).replaceAll('#[cfg(test)]', '').replace(REMARK, '');
}
/** By name. A function counts as shrunk when it, or a changed file's function that it calls, lost a branch or a line. */
async function functionLosses(change, paths) {
    const { changed, unchanged, deleted } = await (0,functions_changed/* changedFunctions */.U)(change, paths);
    const namesOf = (fn) => (0,likeness/* wordsOf */.Z9)(fn.name.replace(/<[^<>]*>/g, ''));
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

// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
;// CONCATENATED MODULE: ./src/gates/test-integrity/deletions/replacements.ts




/** The share of a test's values that a table need not repeat. */
const DROPPED_SHARE = 0.2;
/** A test of the head that is about the same code, and is new or has grown. */
function isRelatedGain(test, lost, { before, homeOf }) {
    const old = before.get(test);
    if (old && test.tokens.length <= old.tokens.length && test.name === old.name)
        return false;
    if (old?.hash === test.hash || test.state === 'skipped' || test.state === 'todo')
        return false;
    if (!(0,likeness/* keepsFocus */.HA)(test, lost))
        return false;
    return homeOf(test) === homeOf(lost) ? (0,likeness/* areRelated */.yu)(test, lost) : (0,likeness/* sharedCount */.tv)((0,likeness/* subjectsOf */.Z6)(test), (0,likeness/* subjectsOf */.Z6)(lost)) > 0;
}
/** Its inputs and expected values turn up in a related test, or in a table or fixture that the change adds to. */
function isFolded(test, related, rows) {
    const values = (0,likeness/* valuesOf */.sm)(test);
    const words = [...(values.size > 0 ? values : (0,likeness/* vocabularyOf */.YB)(test))];
    const missing = words.filter((word) => !related.some((other) => (0,likeness/* vocabularyOf */.YB)(other).has(word)));
    const spare = values.size * DROPPED_SHARE;
    // One or two values may turn up in any file by chance.
    const tables = [...rows].filter(([path]) => values.size > 2 || (0,test_material/* stemOf */.Vc)(path) === (0,test_material/* stemOf */.Vc)(test.file.path));
    return (missing.length <= spare || tables.some(([, added]) => missing.filter((word) => !added.has(word)).length <= spare));
}
/** The words of lines that are added to test code or its data, outside every test and comment. */
async function addedOutsideTests(change, sides) {
    const tests = new Map(sides.map(({ path, after }) => [path, after]));
    const files = change.everyFile.filter(({ path, after }) => after && (tests.get(path)?.length || (0,test_material/* isTestMaterial */.GW)(path)));
    const words = files.map(async ({ path, basePath }) => {
        const [before, after] = await Promise.all([(0,unreadable/* textOrEmpty */._c)(change.base, basePath), (0,unreadable/* textOrEmpty */._c)(change.head, path)]);
        const inside = tests.get(path) ?? [];
        const spans = [...inside.map(({ parts }) => parts.span), ...(inside[0]?.file.comments ?? [])];
        const outside = (0,code_text/* replaceRanges */.v9)(after, spans, () => '\n');
        const known = new Set(before.split('\n').map((line) => line.trim()));
        const added = outside.split('\n').filter((line) => !known.has(line.trim()));
        return [path, new Set(added.flatMap(likeness/* wordsOf */.Z9))];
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
    const lost = pairing.lost.filter((test) => !(test.parent && gone.has(test.parent)) &&
        !['skipped', 'todo'].includes(test.state) &&
        !assertsOnlyConstants(test));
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
    const mayReplace = (other) => other.file === now ||
        (0,likeness/* likeness */.$R)(other, test) >= likeness/* ALIKE */.D.faintly ||
        (!change.base.has(other.file.path) && sharesRareCall(other, test, siblings));
    const [replacement] = related.filter(mayReplace).sort((a, b) => (0,likeness/* likeness */.$R)(b, test) - (0,likeness/* likeness */.$R)(a, test));
    const doubt = replacement
        ? `check that "${replacement.name}" covers what it did`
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
    return [...(0,likeness/* subjectsOf */.Z6)(test)].some((name) => other.body.calls.has(name) && !siblings.some(({ body }) => body.calls.has(name)));
}
/** Points to an untouched file that has much the same test. */
async function twinOf(change, test) {
    const { title } = test.parts;
    const language = (0,languages/* languageOf */.eX)(test.file.path);
    const paths = change.head.paths.filter((path) => (0,languages/* languageOf */.eX)(path) === language && !change.touches(path) && (0,discover.mayHoldTests)(path));
    const twins = paths.map(async (path) => {
        const others = (await (0,unreadable/* textOrEmpty */._c)(change.head, path)).includes(title) ? await (0,sides/* testsOrNone */.L)(change.head, path) : [];
        const hasTwin = others.some((other) => other.parts.title === title && (0,likeness/* likeness */.$R)(other, test) >= likeness/* ALIKE */.D.nearly);
        return hasTwin ? `check that its twin in ${path} covers what it did` : undefined;
    });
    return (await Promise.all(twins)).find(Boolean);
}
function assertsOnlyConstants({ assertions }) {
    return assertions.length > 0 && assertions.every(({ constant }) => constant);
}
/** The line of a run of comments that holds the test's title and its code. */
function commentHolding(test, file) {
    const code = (0,likeness/* vocabularyOf */.YB)(test);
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
        if ((0,likeness/* sharedCount */.tv)(code, new Set((0,likeness/* wordsOf */.Z9)(text))) >= likeness/* ALIKE */.D.mostly * code.size)
            return file.lineAt(start + at);
    }
    return undefined;
}


/***/ }),

/***/ 58433:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ codeBeforeTests),
/* harmony export */   GW: () => (/* binding */ isTestMaterial),
/* harmony export */   Vc: () => (/* binding */ stemOf)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43760);


const TEST_DATA = /(^|\/)(_*(tests?|specs?|fixtures?|snapshots)_*|testdata)\/|\.(feature|snap)$/i;
/** Test code, or data that tests read. */
function isTestMaterial(path) {
    const role = (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path);
    return role === 'test' || (TEST_DATA.test(path) && (role !== 'production' || /fixture/i.test(path)));
}
/** A Rust file up to its test module, which by convention comes last. */
function codeBeforeTests(text) {
    return text.slice(0, /^#\[cfg\(test\)\]\s*mod \w+ \{/m.exec(text)?.index);
}
/** `fee` for `fee.ts`, `test_fee.py` and `FeeTest.java`. */
function stemOf(path) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)
        .replace(/\..*/, '')
        .replace(/^test[_-]|[_-]?([tT]ests?|[sS]pec)$/g, '')
        .toLowerCase();
}


/***/ })

};
;