export const id = 342;
export const ids = [342,911];
export const modules = {

/***/ 5342:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.command = void 0;
const nearest_js_1 = __webpack_require__(9876);
const request_js_1 = __webpack_require__(4893);
const rules_js_1 = __webpack_require__(9699);
const help_js_1 = __webpack_require__(7911);
const EVIDENCE = {
    declared: 'a file says so',
    git: 'history shows it',
    platform: 'GitHub authenticated it',
};
exports.command = {
    words: '[RULE]',
    options: [],
    async run({ words: [id], terminal }) {
        const rules = (await (0, rules_js_1.allRules)()).flatMap(({ gate, rules }) => rules.map((rule) => ({ gate, ...rule })));
        if (id === undefined) {
            terminal.out(`${(0, help_js_1.columns)(rules.map((rule) => [rule.id, rule.summary]))}\n`);
            return 0;
        }
        const rule = rules.find((each) => each.id === id);
        if (!rule)
            throw new request_js_1.BadUsage(`There is no rule "${id}". ${(0, nearest_js_1.suggest)(id, rules.map((each) => each.id))}`);
        const evidence = rule.evidence ? `\nEvidence: ${rule.evidence} (${EVIDENCE[rule.evidence]}).\n` : '';
        terminal.out(`${rule.id} (${rule.gate}, ${rule.severity})\n\n${rule.summary}\n\n${rule.help}\n${evidence}`);
        return 0;
    },
};


/***/ }),

/***/ 7911:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.columns = columns;
exports.overview = overview;
exports.commandHelp = commandHelp;
const gates_js_1 = __webpack_require__(7500);
const commands_js_1 = __webpack_require__(1654);
const GATE_LIST = `Gates:\n${columns(gates_js_1.GATES.map(({ name, summary }) => [name, summary]))}`;
const EXIT_CODES = 'Exit codes: 0 no gate failed, 1 a gate failed, 2 bad usage or a gate could not check.';
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
function overview() {
    return paragraphs('Gatehouse decides whether a pull request may merge.', 'Usage: gatehouse COMMAND [options]\n       gatehouse COMMAND --help\n       gatehouse --version', `Commands:\n${columns(Object.entries(commands_js_1.COMMANDS).map(([name, { summary }]) => [name, summary]))}`, GATE_LIST, EXIT_CODES);
}
function commandHelp(name, { words, options }) {
    const flags = options.map((option) => [
        `--${option.name} ${option.value ?? ''}`,
        option.description,
    ]);
    return paragraphs(`${commands_js_1.COMMANDS[name]?.summary}.`, `Usage: gatehouse ${[name, words, '[options]'].filter(Boolean).join(' ')}`, `Options:\n${columns([['-C DIR', 'Run as if started in DIR'], ...flags])}`, ...(words.includes('GATE') ? [GATE_LIST, EXIT_CODES] : []));
}
function paragraphs(...parts) {
    return `${parts.join('\n\n')}\n`;
}


/***/ }),

/***/ 9699:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.policyRules = void 0;
exports.allRules = allRules;
const gates_js_1 = __webpack_require__(7500);
exports.policyRules = {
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
        summary: "The change edits the gates' workflow, the charter, or an agent's instructions or hooks.",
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
    const groups = gates_js_1.GATES.map(async (gate) => ({ gate: gate.name, rules: Object.values((await gate.loadRules()).rules) }));
    return [...(await Promise.all(groups)), { gate: 'policy', rules: Object.values(exports.policyRules) }];
}


/***/ })

};
