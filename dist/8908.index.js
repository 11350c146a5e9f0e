"use strict";
exports.id = 8908;
exports.ids = [8908];
exports.modules = {

/***/ 68908:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    event: {
        id: 'agad/invalid-event',
        severity: 'error',
        summary: "An event of the record breaks AGAD's state machine.",
        help: 'The record is replayed from its first event, and the replay stops at the first fault. The message cites the ' +
            'G-number of the rule. Take the step that is missing, and export the record again.',
        evidence: 'declared',
    },
    weakAcceptance: {
        id: 'agad/weak-acceptance',
        severity: 'warning',
        summary: 'The record is accepted, but rests on less than it seems to.',
        help: 'The state machine allows a contract with no required check, a newer contract that nobody approved, and a ' +
            'violation that is called resolved while the candidate stays the same. Have a person look at each.',
        evidence: 'declared',
    },
};
const ontology = {
    record: {
        id: 'agad/invalid-record',
        severity: 'error',
        summary: 'The record, a contract or the scope lacks a field or has a wrong value.',
        help: 'Gatehouse reads format version 2. Such a record cannot be replayed, so both process gates report it.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ })

};
;