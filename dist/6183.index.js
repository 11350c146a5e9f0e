"use strict";
exports.id = 6183;
exports.ids = [6183];
exports.modules = {

/***/ 66183:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19484);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2814);


const BLOCK = /^(\d+)\.(\d+),(\d+)\.(\d+)[ \t]+(\d+)[ \t]+(\d+)$/;
const NO_BLOCK = 'it has a line that is no block of a Go profile';
/** Blocks span a few lines each. With a bound on their sum, wild numbers cannot fill the memory. */
const SPARE_LINES = 100_000;
/** Each line is `file:line.column,line.column statements count`. */
function read(chunks, open) {
    let name;
    let file;
    let isBroken = false;
    let spareLines = SPARE_LINES;
    for (const piece of (0,_pieces_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .X)(chunks, /[\r\n]/)) {
        const record = piece.trim();
        // Profiles that were joined with `cat` repeat the first line.
        if (!record || record.startsWith('mode:'))
            continue;
        if (isBroken)
            throw new _section_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG(NO_BLOCK);
        const colon = record.lastIndexOf(':');
        const block = record.slice(colon + 1);
        isBroken = !BLOCK.test(block);
        if (isBroken)
            continue;
        if (record.slice(0, colon) !== name) {
            name = record.slice(0, colon);
            file = open({ name });
        }
        if (file)
            spareLines += record.length - readBlock(block, file, spareLines);
    }
    if (isBroken)
        throw new _section_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG(_section_js__WEBPACK_IMPORTED_MODULE_1__/* .CUT_OFF */ .Vk);
}
/** Returns the number of lines that it spans. */
function readBlock(block, into, mostLines) {
    const [, line = 0, column = 0, endLine = 0, endColumn, statements = 0, count = 0] = BLOCK.exec(block)?.map(Number) ?? [];
    const span = Math.max(0, endLine - line);
    if (span > mostLines || !Number.isSafeInteger(endLine + 1)) {
        throw new _section_js__WEBPACK_IMPORTED_MODULE_1__/* .Malformed */ .sG('its blocks span more lines than any program has');
    }
    const ran = count > 0;
    into.addBlock(`${line}.${column},${endLine}.${endColumn}`, { line, column: column - 1, statements, ran });
    for (let each = line; statements > 0 && each <= endLine; each++)
        into.addLine(each, ran);
    return span;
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