"use strict";
exports.id = 25;
exports.ids = [25];
exports.modules = {

/***/ 30025:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    quickFix: {
        id: 'daw/quick-fix',
        severity: 'error',
        summary: 'A QUICK-FIX adds more than 10 lines, or touches a sensitive path.',
        help: 'The agent chooses the tier, so its limits are checked on the real diff. Make the change smaller, or take it ' +
            'through the FIX tier.',
        evidence: 'git',
    },
    changelog: {
        id: 'daw/changelog',
        severity: 'warning',
        summary: 'A ticket is delivered with no changelog entry.',
        help: 'Closeout adds one. Editing the changelog makes no report stale.',
        evidence: 'git',
    },
    trailers: {
        id: 'daw/trailers',
        severity: 'warning',
        summary: 'A commit lacks its `Refs:` or AI trailer, or has `Co-Authored-By`.',
        help: 'End each message with `Refs: <ticket>`, and with `AI-assisted: yes` or `AI-full: yes`.',
        evidence: 'git',
    },
};
const ontology = {
    prose: {
        id: 'daw/prose',
        severity: 'warning',
        summary: 'A DDW document breaks a rule of its catalogue, such as F-PRD-03.',
        help: "The catalogue's id is the finding's subject, so a waiver can name it. Documents in `docs/daw/` were written to " +
            'older templates, and are not held to these rules.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ })

};
;