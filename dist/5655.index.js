"use strict";
exports.id = 5655;
exports.ids = [5655];
exports.modules = {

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


/***/ }),

/***/ 65655:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exhibitLines: () => (/* binding */ exhibitLines),
/* harmony export */   painter: () => (/* binding */ painter),
/* harmony export */   render: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26900);




const VERDICTS = {
    pass: { mark: '✓', style: 'green', word: 'Passed' },
    fail: { mark: '✗', style: 'red', word: 'Failed' },
    error: { mark: '!', style: 'magenta', word: 'Could not check' },
    skipped: { mark: '-', style: 'dim', word: 'Nothing to check' },
};
const SEVERITIES = { error: 'red', warning: 'yellow', notice: 'dim' };
const DIFF_STYLES = { '+': 'green', '-': 'red' };
const INHERITED_SHOWN = 10;
function painter(colour) {
    return (style, text) => (colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text);
}
function render(report, { colour = false } = {}) {
    const paint = painter(colour);
    const { style, word } = VERDICTS[report.verdict];
    const [first, ...others] = report.gates;
    // What stops every gate is said once.
    if (first?.verdict === 'error' && others.length && others.every(({ reason }) => reason === first.reason)) {
        return `${paint(style, `${word}:`)} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(first.reason ?? '')}\n`;
    }
    const scope = report.scope ? ` in ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(report.scope)}` : '';
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)((0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .findingsOf */ .WX)(report));
    const last = paint('bold', paint(style, word + scope)) + (counts ? `: ${counts}` : '');
    const blocks = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .policyFirst */ .lz)(report.gates).map((gate) => gateLines(gate, paint));
    // A gate with more than its one line is set off by single blank lines.
    const lines = blocks.flatMap((block) => (block.length > 1 ? ['', ...block, ''] : block));
    const text = [...lines, '', last].join('\n').replace(/\n{3,}/g, '\n\n');
    return `${text.trimStart()}\n`;
}
function gateLines(gate, paint) {
    const { mark, style } = VERDICTS[gate.verdict];
    const about = gate.reason ?? gate.summary;
    const inherited = gate.findings.filter((finding) => finding.inherited);
    const hidden = inherited.length - INHERITED_SHOWN;
    return [
        `${paint(style, mark)} ${paint('bold', gate.gate)} ${paint(style, gate.verdict)}${about ? `  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(about)}` : ''}`,
        ...gate.findings.filter((finding) => !finding.inherited).flatMap((finding) => findingLines(finding, paint)),
        ...inherited.slice(0, INHERITED_SHOWN).flatMap((finding) => findingLines(finding, paint)),
        ...(hidden > 0 ? [paint('dim', `  and ${hidden} more inherited; --format json lists them`)] : []),
        ...(gate.repaired ? [paint('green', `  repaired ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(gate.repaired.length, 'finding')} of the base`)] : []),
        ...(gate.exhibits ?? []).flatMap((exhibit) => exhibitLines(exhibit, paint)),
    ];
}
function findingLines(finding, paint) {
    const { severity, inherited, waived, file, line, rule, message, fix, diff } = finding;
    const label = paint(SEVERITIES[severity], (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(finding));
    const head = `  ${label} ${paint('cyan', `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(file)}:${line}`)}  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(message)} ${paint('dim', `[${rule}]`)}`;
    if (inherited)
        return [head];
    if (waived)
        return [head, `    ${paint('dim', 'reason:')} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(waived)}`];
    const changes = (diff?.split('\n') ?? []).map((each) => `    │ ${paint(DIFF_STYLES[each[0] ?? ''] ?? 'dim', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(each))}`);
    return [head, ...changes, `    ${paint('dim', 'fix:')} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(fix)}`];
}
function exhibitLines(exhibit, paint) {
    if (exhibit.kind === 'note')
        return [`  │ ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(exhibit.text)}`];
    const title = paint('bold', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(exhibit.title));
    if (exhibit.kind === 'pipeline') {
        return [
            `  │ ${title}: ${exhibit.steps.map(({ label, state }) => `${_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .STEP_MARKS */ .Sr[state]} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(label)}`).join(' → ')}`,
        ];
    }
    const rows = [exhibit.columns, ...exhibit.rows].map((row) => row.map(_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj));
    const widths = exhibit.columns.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
    const aligned = rows.map((row) => row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd());
    return [title, ...aligned].map((row) => `  │ ${row}`);
}


/***/ })

};
;