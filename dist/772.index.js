"use strict";
exports.id = 772;
exports.ids = [772];
exports.modules = {

/***/ 80772:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   functionsReached: () => (/* binding */ functionsReached)
/* harmony export */ });
/* harmony import */ var _mutant_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15085);
/* harmony import */ var _lane_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98501);
/* harmony import */ var _projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72426);
/* harmony import */ var _test_bed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48000);




/** The functions that some tests of a snapshot call, as `path::name`. Nothing when the time runs out. */
function functionsReached(context, state, doubts, deadline) {
    return _test_bed_js__WEBPACK_IMPORTED_MODULE_2__/* .TestBed */ .G.open(context, state, async (bed) => {
        bed.deadline = deadline;
        await bed.prepare([], undefined, () => true);
        const numbers = [];
        for (const project of bed.projects) {
            const own = doubts.filter(({ path }) => path ? (0,_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .projectsFor */ .KB)(bed.projects, path).includes(project) : project.runner);
            if (own.length)
                numbers.push(...(await probesFired(await bed.pools.of(project), own, bed)));
        }
        const fired = [...new Set(numbers.flat())].flatMap((number) => bed.instruments.probes[number] ?? []);
        return new Set(fired.map(({ path, name = '' }) => (0,_mutant_js__WEBPACK_IMPORTED_MODULE_3__/* .idOf */ .TH)({ path, name })));
    }).catch((error) => {
        if (error instanceof _lane_js__WEBPACK_IMPORTED_MODULE_0__/* .OutOfTime */ .fg)
            return undefined;
        throw error;
    });
}
async function probesFired(pool, doubts, { state, instruments }) {
    const runs = [];
    for (const { path, titles } of doubts) {
        const file = path === undefined ? undefined : pool.files.get(path);
        if (file)
            runs.push({ file, titles });
        else
            runs.push(...(path ? await pool.related(state, path, !titles) : [...pool.files.values()]).map((each) => ({ file: each })));
    }
    await pool.survey(runs.map(({ file }) => file), instruments);
    const fired = [];
    for (const { file, titles = [] } of runs) {
        const named = titles.map((title) => file.survey?.ran.filter((test) => test.includes(title)) ?? []);
        const isNarrow = named.length > 0 && named.every((tests) => tests.length);
        const narrow = isNarrow ? await pool.first.run({ file: file.name, tests: named.flat() }) : undefined;
        fired.push((narrow && !narrow.failure ? narrow : file.survey)?.probes ?? []);
    }
    return fired;
}


/***/ })

};
;