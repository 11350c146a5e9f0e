"use strict";
exports.id = 2611;
exports.ids = [2611];
exports.modules = {

/***/ 32611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    survivor: {
        id: 'mutation/survivor',
        severity: 'error',
        summary: 'A changed function was broken on purpose, and no test noticed.',
        help: 'Add a test, or tighten an assertion, so that it fails with the edit that the finding shows. Survivors block ' +
            'while the score of the changed functions is under `quality_thresholds.mutation_score_min`, and warn ' +
            "otherwise. Where the edit cannot alter behaviour, waive this rule for the finding's `subject`.",
    },
    lostKill: {
        id: 'mutation/lost-kill',
        severity: 'error',
        summary: 'The tests of the base detected a mutant that now survives.',
        help: 'A test was weakened or removed, or the code around the mutant made it redundant. Restore the assertion, ' +
            'add a test, or delete the code that no longer matters. This blocks whatever the score.',
    },
    falseClaim: {
        id: 'mutation/false-claim',
        severity: 'error',
        summary: 'The change writes a kill into the mutation manifest that did not happen when it was run again.',
        help: 'Never edit verdicts by hand. Run `gatehouse check differential-mutation --update` and commit the result.',
    },
    readsMutant: {
        id: 'mutation/reads-mutant',
        severity: 'error',
        summary: 'New code looks at which mutant is active.',
        help: 'With it, the tests can fail for every mutant and check nothing. Assert on what the code does instead.',
    },
    selfExemption: {
        id: 'mutation/self-exemption',
        severity: 'warning',
        summary: 'The change adds a `Stryker disable` comment, or marks a survivor in the manifest as equivalent.',
        help: 'Neither counts for the change that brings it. Both apply once merged, so a reviewer should agree with them.',
    },
    unchecked: {
        id: 'mutation/unchecked',
        severity: 'warning',
        summary: 'Some mutants were not run.',
        help: 'They count neither as killed nor as survivors. Raise `mutation.budget_seconds` or use shards. For code ' +
            'that no JavaScript test runner reaches, pass a report of another tool, or list it in `mutation.exclude.paths`.',
    },
};


/***/ })

};
;