"use strict";
exports.id = 3249;
exports.ids = [3249];
exports.modules = {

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