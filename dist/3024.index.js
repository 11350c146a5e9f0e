"use strict";
exports.id = 3024;
exports.ids = [3024,2794];
exports.modules = {

/***/ 32794:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   render: () => (/* binding */ render),
/* harmony export */   toJson: () => (/* binding */ toJson)
/* harmony export */ });
function render(report) {
    return toJson(report);
}
/** Safe to print in a runner's log: `##[` is written with an escape that parses back to the same text. */
function toJson(value) {
    return `${JSON.stringify(value, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
}


/***/ }),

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

/***/ 54012:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ clipped),
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/** Takes one finding of each rule in turn, so that a list which is cut short still shows every kind of fault. */
function inTurns(findings) {
    const seen = new Map();
    const numbered = findings.map((finding) => {
        const turn = seen.get(finding.rule) ?? 0;
        seen.set(finding.rule, turn + 1);
        return { finding, turn };
    });
    return numbered.sort((a, b) => a.turn - b.turn).map(({ finding }) => finding);
}
/** At most `limit` UTF-16 units, and never half a character. */
function clipped(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}


/***/ }),

/***/ 26900:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   lz: () => (/* binding */ policyFirst),
/* harmony export */   pq: () => (/* binding */ countOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function countOf(findings, severity) {
    return findings.filter((finding) => finding.severity === severity).length;
}
/** Being inherited or waived says more than the severity. */
function kindOf({ inherited, waived, severity }) {
    if (inherited)
        return 'inherited';
    return waived ? 'waived' : severity;
}
function findingsOf(report) {
    return report.gates.flatMap((gate) => gate.findings);
}
/** Such as "2 errors, 1 inherited". Empty when there is nothing to count. */
function tally(findings) {
    const [errors, warnings, inherited, waived] = ['error', 'warning', 'inherited', 'waived'].map((kind) => findings.filter((finding) => kindOf(finding) === kind).length);
    return [
        errors && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors, 'error'),
        warnings && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(warnings, 'warning'),
        inherited && `${inherited} inherited`,
        waived && `${waived} waived`,
    ]
        .filter(Boolean)
        .join(', ');
}
/** What concerns the policy heads a report for people. */
function policyFirst(gates) {
    return gates.toSorted((a, b) => Number(b.gate === 'policy') - Number(a.gate === 'policy'));
}


/***/ })

};
;