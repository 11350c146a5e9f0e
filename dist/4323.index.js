"use strict";
exports.id = 4323;
exports.ids = [4323];
exports.modules = {

/***/ 97687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19484);

function parseJson(chunks) {
    try {
        return mapOf(JSON.parse([...chunks].join('')));
    }
    catch (error) {
        throw error instanceof SyntaxError ? new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG('it is cut off, or is not valid JSON') : error;
    }
}
function mapOf(value) {
    if (typeof value !== 'object' || value === null)
        throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG('it lacks a part that its format requires');
    return value;
}
function listOf(value) {
    return Object.values(mapOf(value));
}


/***/ }),

/***/ 24323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97687);


/** `coverage.json` is one run; `.resultset.json` holds a run for each test suite. */
function read(chunks, open) {
    const report = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(chunks);
    for (const run of report.coverage ? [report] : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(report)) {
        for (const [name, data] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(run).coverage))) {
            const file = open({ name });
            // Before 0.18, a file is just its lines.
            if (file)
                readFile(Array.isArray(data) ? { lines: data } : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(data), file);
        }
    }
}
function readFile({ lines = [], methods }, into) {
    (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(lines).forEach((count, index) => {
        if (isMeasured(count))
            into.addLine(index + 1, (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(count));
    });
    // Only `coverage.json` lists them. The resultset keeps them under keys in Ruby's syntax.
    for (const { start_line: line, coverage: count } of Array.isArray(methods) ? methods.map(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7) : []) {
        if (isMeasured(count))
            into.addCall(Number(line), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(count));
    }
}
function isMeasured(count) {
    return count !== null && count !== 'ignored';
}


/***/ })

};
;