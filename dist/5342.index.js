"use strict";
exports.id = 5342;
exports.ids = [5342];
exports.modules = {

/***/ 2193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}


/***/ }),

/***/ 5342:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _policy_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9876);
/* harmony import */ var _suite_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4893);
/* harmony import */ var _suite_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9699);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2193);




const EVIDENCE = {
    declared: 'a file says so',
    git: 'history shows it',
    platform: 'GitHub authenticated it',
};
const command = {
    words: '[RULE]',
    options: [],
    async run({ words: [id], terminal }) {
        const rules = (await (0,_suite_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .allRules */ .V)()).flatMap(({ gate, rules }) => rules.map((rule) => ({ gate, ...rule })));
        if (id === undefined) {
            terminal.out(`${(0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)(rules.map((rule) => [rule.id, rule.summary]))}\n`);
            return 0;
        }
        const rule = rules.find((each) => each.id === id);
        if (!rule)
            throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_1__/* .BadUsage */ .p(`There is no rule "${id}". ${(0,_policy_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(id, rules.map((each) => each.id))}`);
        const evidence = rule.evidence ? `\nEvidence: ${rule.evidence} (${EVIDENCE[rule.evidence]}).\n` : '';
        terminal.out(`${rule.id} (${rule.gate}, ${rule.severity})\n\n${rule.summary}\n\n${rule.help}\n${evidence}`);
        return 0;
    },
};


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


/***/ })

};
;