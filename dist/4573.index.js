"use strict";
exports.id = 4573;
exports.ids = [4573];
exports.modules = {

/***/ 64573:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    result: {
        id: 'agile/test-result',
        severity: 'error',
        summary: "By the workers' own tables, a planned test never failed, or does not pass.",
        help: 'A test must FAIL for the red worker and PASS afterwards. One that is green from the start proves nothing new. ' +
            'If the plan calls it a guard, that only warns. A waiver can name the test as its `subject`.',
        evidence: 'declared',
    },
    marker: {
        id: 'agile/scaffold-marker',
        severity: 'error',
        summary: "A scaffold's stub or a red worker's shim is left in the code.",
        help: 'Implement the stub, and delete the shim. With the final gate, the whole tree is searched.',
        evidence: 'git',
    },
    suppression: {
        id: 'agile/suppressed-test',
        severity: 'error',
        summary: 'The change switches a test off.',
        help: 'The method allows no suppression. A skip that depends on a tool or a credential being absent is fine.',
        evidence: 'git',
    },
};
const ontology = {
    missingTest: {
        id: 'agile/missing-test',
        severity: 'error',
        summary: 'A ticked test is not in the repository.',
        help: 'Write it, or correct its `path::name`. An entry whose path is no file, such as `build::All`, only warns.',
        evidence: 'git',
    },
    document: {
        id: 'agile/document',
        severity: 'warning',
        summary: 'A planning document departs from its form.',
        help: 'It lacks its `type` or a required heading, has a box that names no test, or its waves and stories disagree.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ })

};
;