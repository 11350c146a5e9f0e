"use strict";
exports.id = 2794;
exports.ids = [2794];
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


/***/ })

};
;