"use strict";
exports.id = 6637;
exports.ids = [6637];
exports.modules = {

/***/ 66637:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52122);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2814);



const END = 'end_of_record';
function read(chunks, open) {
    let last;
    for (const piece of (0,_pieces_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .X)(chunks, END)) {
        if (last !== undefined)
            readSection(last, open);
        last = piece;
    }
    // A run without tests leaves only the name of its test.
    if (last?.replace(/^\s*TN:\s*$/, '').trim())
        throw new _section_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG(_section_js__WEBPACK_IMPORTED_MODULE_1__/* .CUT_OFF */ .Vk);
}
function readSection(text, open) {
    const heading = /^[ \t]*SF:(.*)/m.exec(text);
    const file = heading && open({ name: heading[1].trim() });
    if (file)
        readRecords(text.slice(heading.index + heading[0].length), file);
}
function readRecords(text, into) {
    const functions = new Functions();
    for (const [, kind, rest = ''] of text.matchAll(/^[ \t]*(DA|FN|FNDA|FNL|FNA|SF):(.*)/gm)) {
        const [first = '', ...others] = rest.trim().split(',');
        const [second = ''] = others;
        if (kind === 'DA')
            into.addLine(Number(first), (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(second));
        else if (kind === 'FN')
            functions.declare(declaredName(others), first);
        else if (kind === 'FNDA')
            functions.count(others.join(), first);
        else if (kind === 'FNL')
            functions.declare(first, second);
        else if (kind === 'FNA')
            functions.count(first, second);
        else
            throw new _section_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG(`it has a section without ${END}`);
    }
    for (const { line, called } of functions.all)
        if (called !== undefined)
            into.addCall(line, called);
}
/** An end line may come first, and a name may hold commas. */
function declaredName(fields) {
    const hasEndLine = fields.length > 1 && /^\d+$/.test(fields[0]);
    return fields.slice(hasEndLine ? 1 : 0).join();
}
/** Counts follow declarations by name or index. Functions that share a name take their counts in turn. */
class Functions {
    all = [];
    #byKey = new Map();
    declare(key, line) {
        const declared = { line: Number(line) };
        this.all.push(declared);
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(this.#byKey, key, declared);
    }
    count(key, count) {
        const namesakes = this.#byKey.get(key) ?? [];
        const declared = namesakes.length > 1 ? namesakes.shift() : namesakes[0];
        if (declared)
            declared.called ||= (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .hasRun */ .gb)(count);
    }
}


/***/ }),

/***/ 2814:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ piecesOf)
/* harmony export */ });
/** What `split` would give for the whole text, one piece at a time. */
function* piecesOf(chunks, separator) {
    let rest = '';
    for (const chunk of chunks) {
        rest += chunk;
        // A long piece is not searched again with each chunk. A separator that lies across two is found later.
        if (chunk.split(separator, 2).length === 1)
            continue;
        const pieces = rest.split(separator);
        rest = pieces.pop();
        yield* pieces;
    }
    yield* rest.split(separator);
}


/***/ })

};
;