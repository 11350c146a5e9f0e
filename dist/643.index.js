"use strict";
exports.id = 643;
exports.ids = [643];
exports.modules = {

/***/ 5881:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   render: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var _suite_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9699);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(311);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2794);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(206);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4012);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6900);






const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** Code scanning keeps this many results of a run. */
const MOST_RESULTS = 5000;
const TEXT_LIMIT = 1024;
async function render(report) {
    const findings = (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsOf */ .WX)(report);
    const kept = Object.keys(LEVELS)
        .flatMap((severity) => (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .inTurns */ .g)(findings.filter((finding) => finding.severity === severity)))
        .slice(0, MOST_RESULTS);
    const gates = report.gates.map(({ gate }) => gate).filter((gate) => gate !== 'policy');
    const rules = (await (0,_suite_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .allRules */ .V)())
        .filter(({ gate }) => gate === 'policy' || gates.includes(gate))
        .flatMap((group) => group.rules);
    const run = {
        tool: { driver: { name: 'Gatehouse', semanticVersion: _version_js__WEBPACK_IMPORTED_MODULE_3__/* .VERSION */ .x, rules: rules.map(descriptorOf) } },
        // Code scanning replaces the earlier results of the same category.
        automationDetails: { id: `${['gatehouse', gates.join('+'), report.scope].filter(Boolean).join('/')}/` },
        invocations: [invocationOf(report, findings.length - kept.length)],
        results: kept.map(resultOf),
    };
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_4__.toJson)({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
function descriptorOf({ id, severity, summary, help }) {
    return {
        id,
        shortDescription: { text: (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .c)(summary, TEXT_LIMIT) },
        fullDescription: { text: (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .c)(help, TEXT_LIMIT) },
        help: { text: help, markdown: help },
        defaultConfiguration: { level: LEVELS[severity] },
    };
}
function invocationOf({ verdict, gates }, leftOut) {
    const failures = gates
        .filter((gate) => gate.verdict === 'error')
        .map(({ gate, reason }) => ({ level: 'error', message: messageOf(`${gate} could not check: ${reason}`) }));
    const cut = { level: 'warning', message: messageOf(`${leftOut} more results are left out.`) };
    return {
        executionSuccessful: verdict !== 'error',
        toolExecutionNotifications: leftOut ? [...failures, cut] : failures,
    };
}
function resultOf({ rule, severity, file, line, message, fix, fingerprint, inherited, waived }) {
    return {
        ruleId: rule,
        level: LEVELS[severity],
        message: messageOf(`${message} Fix: ${fix}`),
        locations: [
            { physicalLocation: { artifactLocation: { uri: (0,_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .pathInUrl */ .o)(file) }, region: { startLine: Math.max(line, 1) } } },
        ],
        partialFingerprints: { primaryLocationLineHash: fingerprint },
        baselineState: inherited ? 'unchanged' : 'new',
        suppressions: waived ? [{ kind: 'external', justification: waived }] : undefined,
    };
}
/** SARIF reads `[text](target)` in a message as a link. */
function messageOf(text) {
    return { text: (0,_selection_js__WEBPACK_IMPORTED_MODULE_2__/* .clipped */ .c)((0,_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .p)(text).replaceAll('](', '] ('), 4 * TEXT_LIMIT) };
}


/***/ }),

/***/ 9699:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ allRules),
/* harmony export */   c: () => (/* binding */ policyRules)
/* harmony export */ });
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4522);

const policyRules = {
    loosened: {
        id: 'policy/loosened',
        severity: 'error',
        summary: 'The change loosens the policy that judges it.',
        help: 'Every change is judged on the policy of its base. A loosening, a new waiver included, warns in a pull request ' +
            'that holds no code. Beside code it fails until a person with write access approves the pull request; then it ' +
            'applies at once.',
        evidence: 'git',
    },
    invalid: {
        id: 'policy/invalid',
        severity: 'error',
        summary: 'A file that holds settings cannot be read, or has a key or value that is not allowed.',
        help: 'Merged as it is, the file would stop every later check. Correct the line that the finding names.',
    },
    repaired: {
        id: 'policy/repaired',
        severity: 'notice',
        summary: "The base's policy is broken and the change repairs it.",
        help: 'A broken policy says nothing that can be relied on, so the change that repairs it is judged on the defaults.',
    },
    guardEdited: {
        id: 'policy/guard-edited',
        severity: 'warning',
        summary: "The change edits the gates' workflow, settings that a gate obeys, the charter, or what steers an agent.",
        help: 'These files decide what agents may do and what gets checked, and no check can defend its own workflow. Have ' +
            'a person read the edit, and give the files a code owner.',
        evidence: 'git',
    },
    expiredWaiver: {
        id: 'policy/expired-waiver',
        severity: 'warning',
        summary: 'A waiver is past its last day and no longer applies.',
        help: 'Mend what it covered and delete it, or give it a new date.',
    },
    unusedWaiver: {
        id: 'policy/unused-waiver',
        severity: 'warning',
        summary: 'A waiver covers no finding.',
        help: 'It would hide the next finding in that place, so delete it. Only `--all` can show that a waiver is unused; ' +
            'other runs report one that names no rule or no file.',
    },
};
async function allRules() {
    const groups = _gates_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .JH.map(async (gate) => ({ gate: gate.name, rules: Object.values((await gate.loadRules()).rules) }));
    return [...(await Promise.all(groups)), { gate: 'policy', rules: Object.values(policyRules) }];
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