"use strict";
exports.id = 3631;
exports.ids = [3631];
exports.modules = {

/***/ 3631:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffLines: () => (/* binding */ diffLines),
/* harmony export */   splitLines: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var _jest_diff_sequences__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1122);

function splitLines(text) {
    const lines = text.split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
function diffLines(before, after) {
    const [base, head] = [splitLines(before), splitLines(after)];
    // A line that only one side has cannot match. Leaving those out keeps a rewritten file quick.
    const left = numbersOfLinesIn(new Set(head), base);
    const right = numbersOfLinesIn(new Set(base), head);
    const removed = new Set(base.map((_, index) => index + 1));
    const added = new Set(head.map((_, index) => index + 1));
    const leftText = left.map((line) => base[line - 1]);
    const rightText = right.map((line) => head[line - 1]);
    (0,_jest_diff_sequences__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(left.length, right.length, (a, b) => leftText[a] === rightText[b], (length, a, b) => {
        for (const line of left.slice(a, a + length))
            removed.delete(line);
        for (const line of right.slice(b, b + length))
            added.delete(line);
    });
    return { added, removed };
}
function numbersOfLinesIn(wanted, lines) {
    return lines.flatMap((line, index) => (wanted.has(line) ? [index + 1] : []));
}


/***/ })

};
;