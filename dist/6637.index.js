"use strict";
exports.id = 6637;
exports.ids = [6637];
exports.modules = {

/***/ 6637:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sections: () => (/* binding */ sections)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2122);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7701);


const END = 'end_of_record';
function sections(text) {
    const found = [];
    const opening = /^[ \t]*SF:(.*)/gm;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const start = opening.lastIndex;
        const end = text.indexOf(END, start);
        if (end < 0)
            throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG(_section_js__WEBPACK_IMPORTED_MODULE_0__/* .CUT_OFF */ .Vk);
        found.push({ name: match[1].trim(), read: (into) => readRecords(text.slice(start, end), into) });
        opening.lastIndex = end;
    }
    if (found.length > 0 && text.slice(text.lastIndexOf(END) + END.length).trim())
        throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG(_section_js__WEBPACK_IMPORTED_MODULE_0__/* .CUT_OFF */ .Vk);
    return found;
}
function readRecords(text, into) {
    const functions = new Functions();
    for (const [, kind, rest = ''] of text.matchAll(/^[ \t]*(DA|FN|FNDA|FNL|FNA|SF):(.*)/gm)) {
        const [first = '', second = '', ...more] = rest.trim().split(',');
        if (kind === 'DA')
            into.addLine(Number(first), (0,_section_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(second));
        // The end line is optional, and a name may hold commas.
        else if (kind === 'FN')
            functions.declare(more.length && /^\d+$/.test(second) ? more.join() : [second, ...more].join(), first);
        else if (kind === 'FNDA')
            functions.count([second, ...more].join(), first);
        else if (kind === 'FNL')
            functions.declare(first, second);
        else if (kind === 'FNA')
            functions.count(first, second);
        else
            throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG(`it has a section without ${END}`);
    }
    for (const { line, called } of functions.all)
        if (called !== undefined)
            into.addCall(line, called);
}
/** Counts follow declarations by name or index. Functions that share a name take their counts in turn. */
class Functions {
    all = [];
    #byKey = new Map();
    declare(key, line) {
        const declared = { line: Number(line) };
        this.all.push(declared);
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(this.#byKey, key, declared);
    }
    count(key, count) {
        const namesakes = this.#byKey.get(key) ?? [];
        const declared = namesakes.length > 1 ? namesakes.shift() : namesakes[0];
        if (declared)
            declared.called ||= (0,_section_js__WEBPACK_IMPORTED_MODULE_0__/* .hasRun */ .gb)(count);
    }
}


/***/ })

};
;