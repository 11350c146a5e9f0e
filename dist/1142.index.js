"use strict";
exports.id = 1142;
exports.ids = [1142,3249];
exports.modules = {

/***/ 51142:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   missingTests: () => (/* binding */ missingTests)
/* harmony export */ });
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);
/* harmony import */ var _code_testing_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82655);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52122);
/* harmony import */ var _checks_red_test_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23249);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43205);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45481);
/* harmony import */ var _written_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63139);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2128);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64573);









/** Each of these boxes names a test that is in the tree, and is not switched off. */
async function missingTests(snapshot, root, boxes) {
    const findings = [];
    const byFile = (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(boxes, ({ test }) => test && (0,_written_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .I)(root, test.path));
    const judged = [...byFile].map(async ([path, own]) => {
        if (path === undefined)
            return [];
        const holds = snapshot.has(path) ? await (0,_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .ifReadable */ .G5)(findings, finder(snapshot, path)) : () => false;
        const isFile = snapshot.has(path) || /\.\w{1,5}$/.test(path);
        return own.flatMap(({ file, line, test: { name = '' } = {} }) => {
            if (!holds || holds(name))
                return [];
            const message = `The test ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(name)} ${whyMissing(snapshot, path, isFile)}.`;
            const fix = 'Write the test, or correct its `path::name`.';
            return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_6__.rules.ontology.missingTest, file, line, subject: name, unverifiable: !isFile, message, fix }];
        });
    });
    return [...(await Promise.all(judged)).flat(), ...findings];
}
function whyMissing(snapshot, path, isFile) {
    if (snapshot.has(path))
        return `is not in ${path}, or is switched off there`;
    return isFile ? `is not there: ${path} does not exist` : 'names no file, so it cannot be looked for';
}
async function finder(snapshot, path) {
    const tests = (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_1__.mayHoldTests)(path) ? await (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_1__.testsOf)(snapshot, path) : [];
    // A shell script, or a check that no test runner finds.
    if (!tests.length && !((0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path) && (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_1__.mayHoldTests)(path))) {
        const text = await snapshot.read(path);
        return (name) => text.includes(name);
    }
    const live = tests.filter((test) => !(0,_checks_red_test_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .isSwitchedOff */ .r)(test));
    const keys = new Set(live.flatMap(keysOf));
    return (name) => {
        const bare = name.replace(/\[.*|\(\)$/, '');
        if ([name, bare, bare.replace(/^tests::/, '')].some((each) => keys.has((0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(each))))
            return true;
        // A row of a table of cases, such as `TestFee/late`.
        const [parent = '', row] = name.split('/');
        return (!!row && live.some((test) => (0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(test.name) === (0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(parent) && (0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(test.text).includes((0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(row))));
    };
}
/** A plan may give a test with all, some or none of its groups. */
function keysOf({ parts: { scope, title } }) {
    const names = [...scope.names, title];
    return names.map((_, from) => (0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .Rc)(names.slice(from).join('')));
}


/***/ }),

/***/ 23249:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeRedFile: () => (/* binding */ judgeRedFile),
/* harmony export */   r: () => (/* binding */ isSwitchedOff)
/* harmony export */ });
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43760);
/* harmony import */ var _code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82655);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89289);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43205);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45481);







/** A conditional test runs wherever its tool or credential is present. */
function isSwitchedOff({ state }) {
    return state !== 'runs' && state !== 'conditional' && state !== 'focused';
}
/** `versions` are what the red commits did to the file, oldest first. */
async function judgeRedFile(change, path, versions) {
    if (!(0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path))
        return judgeUnparsed(change, path, versions.at(-1)?.after);
    const red = new Map();
    const known = new Set();
    for (const file of versions) {
        const [before, after] = await Promise.all([testsIn(change, path, file.before), testsIn(change, path, file.after)]);
        const [had, has] = [before, after].map((tests) => new Set(tests.map(keyOf)));
        // A later red commit may rework the tests of an earlier one.
        for (const test of before)
            if (!has.has(keyOf(test)))
                red.delete(test.name);
        for (const test of after)
            if (!had.has(keyOf(test)))
                red.set(test.name, test);
        for (const { name } of after)
            known.add(name);
    }
    if (!red.size)
        return [];
    const here = await (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)(change.head, path);
    const findings = [...red.values()].map(async (test) => {
        const same = ({ name }) => name === test.name;
        const now = here.find((each) => same(each) && each.hash === test.hash) ??
            here.find(same) ??
            (await changedTests(change)).find((each) => each.hash === test.hash || (same(each) && !change.head.has(path))) ??
            here.find(({ name }) => !known.has(name));
        return judgeTest(path, test, now);
    });
    return (await Promise.all(findings)).flat();
}
function keyOf({ name, hash }) {
    return `${hash} ${name}`;
}
function testsIn(change, path, entry) {
    return entry ? (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)((0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotOf */ .eY)(change, { path, entry }), path) : [];
}
/** Where a test may have moved. */
async function changedTests({ files, head }) {
    const tests = await Promise.all(files.map(({ path }) => (0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .ifReadable */ .G5)([], (0,_code_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)(head, path))));
    return tests.flatMap((each) => each ?? []);
}
function judgeTest(path, test, now) {
    const about = { file: now?.file.path ?? path, line: now?.line, subject: test.name };
    const what = `The test ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .quoted */ .TL)(test.name)}`;
    if (!now)
        return [changed(about, what, 'deleted')];
    if (isSwitchedOff(now))
        return [changed(about, what, 'switched off')];
    return now.hash === test.hash ? [] : [changed(about, what, 'edited')];
}
/** In a language that we do not parse, the file stands for its tests. */
async function judgeUnparsed(change, path, entry) {
    if (!entry || (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(path) !== 'test')
        return [];
    const [before, after] = await Promise.all([(0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(change, { path, entry }), change.head.readIfPresent(path)]);
    if (before === after || (after === undefined && change.files.some((file) => file.after?.id === entry.id)))
        return [];
    return [changed({ file: path }, 'This test file', after === undefined ? 'deleted' : 'edited')];
}
function changed(about, what, how) {
    return {
        ...about,
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_5__/* .rules */ .a.handoff.redTestChanged,
        severity: how === 'edited' ? 'warning' : 'error',
        message: `${what} was ${how} after its red commit.`,
        fix: 'Restore it and make the code pass it. If the test was wrong, correct it in a new red commit.',
    };
}


/***/ })

};
;