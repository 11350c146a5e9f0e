export const id = 911;
export const ids = [911];
export const modules = {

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


/***/ })

};
