"use strict";
exports.id = 7911;
exports.ids = [7911];
exports.modules = {

/***/ 82193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}


/***/ }),

/***/ 10292:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandHelp: () => (/* binding */ commandHelp),
/* harmony export */   overview: () => (/* binding */ overview)
/* harmony export */ });
/* harmony import */ var _suite_gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14522);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82193);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31654);



const GATE_LIST = `Gates:\n${(0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)(_suite_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .GATES */ .JH.map(({ name, summary }) => [name, summary]))}`;
const EXIT_CODES = 'Exit codes: 0 no gate failed, 1 a gate failed, 2 bad usage or a gate could not check.';
function overview() {
    return paragraphs('Gatehouse decides whether a pull request may merge.', 'Usage: gatehouse COMMAND [options]\n       gatehouse COMMAND --help\n       gatehouse --version', `Commands:\n${(0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)(Object.entries(_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .L).map(([name, { summary }]) => [name, summary]))}`, GATE_LIST, EXIT_CODES);
}
function commandHelp(name, { words, options }) {
    const flags = options.map((option) => [
        `--${option.name} ${option.value ?? ''}`,
        option.description,
    ]);
    return paragraphs(`${_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMANDS */ .L[name]?.summary}.`, `Usage: gatehouse ${[name, words, '[options]'].filter(Boolean).join(' ')}`, `Options:\n${(0,_columns_js__WEBPACK_IMPORTED_MODULE_2__/* .columns */ .Y)([['-C DIR', 'Run as if started in DIR'], ...flags])}`, ...(words.includes('GATE') ? [GATE_LIST, EXIT_CODES] : []));
}
function paragraphs(...parts) {
    return `${parts.join('\n\n')}\n`;
}


/***/ })

};
;