"use strict";
exports.id = 643;
exports.ids = [643];
exports.modules = {

/***/ 10643:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   render: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var _suite_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79699);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(311);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32794);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80206);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54012);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26900);






const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** Code scanning keeps this many results of a run. */
const MOST_RESULTS = 5000;
const TEXT_LIMIT = 1024;
async function render(report) {
    const findings = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsOf */ .WX)(report);
    const kept = Object.keys(LEVELS)
        .flatMap((severity) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .inTurns */ .g)(findings.filter((finding) => finding.severity === severity)))
        .slice(0, MOST_RESULTS);
    const gates = report.gates.map(({ gate }) => gate).filter((gate) => gate !== 'policy');
    const rules = (await (0,_suite_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .allRules */ .V)())
        .filter(({ gate }) => gate === 'policy' || gates.includes(gate))
        .flatMap((group) => group.rules);
    const run = {
        tool: { driver: { name: 'Gatehouse', semanticVersion: _version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x, rules: rules.map(descriptorOf) } },
        // Code scanning replaces the earlier results of the same category.
        automationDetails: { id: `${['gatehouse', gates.join('+'), report.scope].filter(Boolean).join('/')}/` },
        invocations: [invocationOf(report, findings.length - kept.length)],
        results: kept.map(resultOf),
    };
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_5__.toJson)({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
function descriptorOf({ id, severity, summary, help }) {
    return {
        id,
        shortDescription: { text: (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .c)(summary, TEXT_LIMIT) },
        fullDescription: { text: (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .c)(help, TEXT_LIMIT) },
        help: { text: help, markdown: help },
        defaultConfiguration: { level: LEVELS[severity] },
    };
}
function invocationOf({ verdict, gates }, leftOut) {
    const failures = gates
        .filter((gate) => gate.verdict === 'error')
        .map(({ gate, reason }) => ({ level: 'error', message: sarifMessage(`${gate} could not check: ${reason}`) }));
    const cut = { level: 'warning', message: sarifMessage(`${leftOut} more results are left out.`) };
    return {
        executionSuccessful: verdict !== 'error',
        toolExecutionNotifications: leftOut ? [...failures, cut] : failures,
    };
}
function resultOf({ rule, severity, file, line, message, fix, fingerprint, inherited, waived }) {
    return {
        ruleId: rule,
        level: LEVELS[severity],
        message: sarifMessage(`${message} Fix: ${fix}`),
        locations: [
            { physicalLocation: { artifactLocation: { uri: (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .pathInUrl */ .oW)(file) }, region: { startLine: Math.max(line, 1) } } },
        ],
        partialFingerprints: { primaryLocationLineHash: fingerprint },
        baselineState: inherited ? 'unchanged' : 'new',
        suppressions: waived ? [{ kind: 'external', justification: waived }] : undefined,
    };
}
/** SARIF reads `[text](target)` in a message as a link. */
function sarifMessage(text) {
    return { text: (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .clipped */ .c)((0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(text).replaceAll('](', '] ('), 4 * TEXT_LIMIT) };
}


/***/ }),

/***/ 311:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test keeps this equal to the version in `package.json`. */
const VERSION = '0.1.0';


/***/ })

};
;