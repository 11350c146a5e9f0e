"use strict";
exports.id = 3231;
exports.ids = [3231];
exports.modules = {

/***/ 23231:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97687);


function read(chunks, open) {
    for (const [name, data] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(chunks))) {
        const file = open({ name });
        // Merging tools may leave each file wrapped in `data`.
        if (file)
            readFile((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(data).data ?? data), file);
    }
}
/** The lines are those of istanbul's other formats, so the score does not depend on which one is read. */
function readFile({ statementMap, s, fnMap = {}, f }, into) {
    for (const [id, range] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(statementMap)))
        into.addLine(lineOf(range), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(s)[id]));
    for (const [id, fn] of Object.entries((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(fnMap))) {
        into.addCall(lineOf((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(fn).decl ?? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(fn).loc), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(f)[id]));
    }
}
function lineOf(range) {
    return Number((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapOf */ .A7)(range).start).line);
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