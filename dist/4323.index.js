"use strict";
exports.id = 4323;
exports.ids = [4323];
exports.modules = {

/***/ 7687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7701);

function parseJson(text) {
    try {
        return mapOf(JSON.parse(text));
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

/***/ 4323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sections: () => (/* binding */ sections)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7701);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7687);


/** `coverage.json` is one run; `.resultset.json` holds a run for each test suite. */
function sections(text) {
    const report = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(text);
    return (report.coverage ? [report] : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(report))
        .flatMap((run) => Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(run).coverage)))
        .map(([name, file]) => ({ name, read: (into) => readFile(file, into) }));
}
function readFile(file, into) {
    (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(Array.isArray(file) ? file : ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(file).lines ?? [])).forEach((count, index) => {
        if (count !== null && count !== 'ignored')
            into.addLine(index + 1, (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(count));
    });
}


/***/ })

};
;