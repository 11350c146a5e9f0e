"use strict";
exports.id = 1420;
exports.ids = [1420];
exports.modules = {

/***/ 41420:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    score: {
        id: 'crap/score',
        severity: 'error',
        summary: 'A changed function is too complex for how little of it the tests run.',
        help: 'CRAP is `complexity² × (1 − coverage)³ + complexity`, and may not exceed `quality_thresholds.crap_max`. ' +
            'Test the lines that the finding lists, or split the function. The score is never below the complexity, so ' +
            'where that alone is over the limit only splitting helps.',
    },
    legacy: {
        id: 'crap/legacy',
        severity: 'warning',
        summary: 'A changed function was too complex already, and the change makes it no worse.',
        help: 'Its complexity alone was over `crap_max` in the base. The change adds no decision and tests run its changed ' +
            'lines, so it may merge. Split the function when you can.',
    },
    changedLines: {
        id: 'crap/changed-lines',
        severity: 'error',
        summary: 'Tests run too few of the changed lines.',
        help: 'The share of changed, executable lines that ran is below `quality_thresholds.coverage_min`. It is taken over ' +
            'all files that have the same limit, and those that are below it are listed. Test the lines that are named.',
    },
    unparsed: {
        id: 'crap/unparsed',
        severity: 'error',
        summary: 'A changed source file cannot be read or parsed, so its functions have no score.',
        help: 'Mend the syntax. If the file is valid and the parser is at fault, write the construct another way or waive ' +
            'this rule for the file.',
    },
    staleReport: {
        id: 'crap/stale-report',
        severity: 'warning',
        summary: 'A coverage report seems to be of another version of a changed file.',
        help: 'It measures lines that are blank or past the end of the file. Delete old reports and run the tests again. ' +
            'Where many lines do not fit, the gate ends as "could not check".',
    },
    committedReport: {
        id: 'crap/committed-report',
        severity: 'warning',
        summary: 'The change commits a coverage report, which is not believed.',
        help: 'Anyone can write such a file. Remove it from git, ignore it, and let the workflow run the tests before this ' +
            'gate. With no other report, the gate ends as "could not check".',
    },
};


/***/ })

};
;