export const id = 794;
export const ids = [794];
export const modules = {

/***/ 2794:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.render = render;
exports.toJson = toJson;
function render(report) {
    return toJson(report);
}
/** Safe to print in a runner's log: `##[` is written with an escape that parses back to the same text. */
function toJson(value) {
    return `${JSON.stringify(value, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
}


/***/ })

};
