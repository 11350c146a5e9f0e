"use strict";
exports.id = 7400;
exports.ids = [7400];
exports.modules = {

/***/ 37400:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    codeInRed: {
        id: 'atdd/code-in-red',
        severity: 'error',
        summary: 'A `red(` commit changes production code.',
        help: "It may hold only tests and the story's files. Move the code to the `green(` commit that follows.",
        evidence: 'git',
    },
    inconsistentVerdict: {
        id: 'atdd/inconsistent-verdict',
        severity: 'warning',
        summary: 'A report says `VERDICT: OK` but still carries a flag.',
        help: 'OK means that nothing is flagged. Resolve what the flag names and run the stage again.',
        evidence: 'declared',
    },
};
const ontology = {
    level: {
        id: 'atdd/level',
        severity: 'error',
        summary: 'A scenario has no level tag.',
        help: 'The level decides what kind of test is written. Tag it, or its feature, `@use-case`, `@e2e` or `@ui`.',
        evidence: 'declared',
    },
    branches: {
        id: 'atdd/branches',
        severity: 'warning',
        summary: 'A business rule lacks a `@nominal` or a `@violation` scenario.',
        help: 'Show each rule both kept and broken. `@auth`, `@technical` and `@limit` apply only to some rules.',
        evidence: 'declared',
    },
    issues: {
        id: 'atdd/issues',
        severity: 'error',
        summary: '`issues.json` disagrees with the feature files.',
        help: 'Each entry needs an issue number of its own and a feature file that has its rule and level. A feature file ' +
            'with no entry only warns. Sync the issues again.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ })

};
;