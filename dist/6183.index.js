"use strict";
exports.id = 6183;
exports.ids = [6183];
exports.modules = {

/***/ 6183:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sections: () => (/* binding */ sections)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7701);

const BLOCK = /:(\d+)\.(\d+),(\d+)\.(\d+) +(\d+) +(\d+)\s*$/;
/** Above any real function, so that a wild number cannot fill the memory. */
const MAX_BLOCK_LINES = 100_000;
/** One section for each run of lines that name the same file. */
function sections(text) {
    const found = [];
    const content = text.trimEnd().replace(/\r(?!\n)/g, '\n');
    if (!/^\s*mode:.*$/.test(content) && !BLOCK.test(content.slice(-100)))
        throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG(_section_js__WEBPACK_IMPORTED_MODULE_0__/* .CUT_OFF */ .Vk);
    for (let start = 0; start < content.length;) {
        let end = lineEnd(content, start);
        const line = content.slice(start, end);
        const name = line.slice(0, line.lastIndexOf(':') + 1);
        // Profiles that were joined with `cat` repeat the first line.
        if (line.trim() && name.trim() !== 'mode:') {
            if (!BLOCK.test(line))
                throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG('it has a line that is no block of a Go profile');
            while (content.startsWith(name, end + 1))
                end = lineEnd(content, end + 1);
            const blocks = content.slice(start, end);
            found.push({ name: name.slice(0, -1).trim(), read: (into) => readBlocks(blocks, into) });
        }
        start = end + 1;
    }
    return found;
}
function lineEnd(text, from) {
    const end = text.indexOf('\n', from);
    return end < 0 ? text.length : end;
}
function readBlocks(text, into) {
    for (const record of text.split('\n')) {
        const [, line = 0, column = 0, endLine = 0, endColumn, statements = 0, count] = BLOCK.exec(record)?.map(Number) ?? [];
        if (count === undefined || endLine - line > MAX_BLOCK_LINES || endLine > Number.MAX_SAFE_INTEGER) {
            throw new _section_js__WEBPACK_IMPORTED_MODULE_0__/* .Malformed */ .sG('it has a line that is no block of a Go profile');
        }
        const ran = count > 0;
        into.addBlock(`${line}.${column},${endLine}.${endColumn}`, { line, column: column - 1, statements, ran });
        for (let each = line; statements > 0 && each <= endLine; each++)
            into.addLine(each, ran);
    }
}


/***/ })

};
;