"use strict";
exports.id = 6591;
exports.ids = [6591];
exports.modules = {

/***/ 36591:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97687);

function read(chunks, open) {
    for (const [name, data] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(chunks).files))) {
        const file = open({ name });
        if (file)
            readFile((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(data), file);
    }
}
function readFile({ executed_lines, missing_lines, excluded_lines = [] }, into) {
    const excluded = new Set((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(excluded_lines));
    for (const line of (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(executed_lines))
        if (!excluded.has(line))
            into.addLine(Number(line), true);
    for (const line of (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(missing_lines))
        into.addLine(Number(line), false);
}


/***/ }),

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


/***/ })

};
;