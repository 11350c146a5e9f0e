"use strict";
exports.id = 3631;
exports.ids = [3631];
exports.modules = {

/***/ 73631:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffLines: () => (/* binding */ diffLines),
/* harmony export */   splitLines: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var _jest_diff_sequences__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71122);

/** About a second's work. It takes some 15,000 moved lines in one file to reach. */
const MAX_COMPARISONS = 100_000_000;
function splitLines(text) {
    const lines = text.split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** The shortest diff. Past `MAX_COMPARISONS`, the lines that are not matched yet count as changed. */
function diffLines(before, after) {
    const [base, head] = [splitLines(before), splitLines(after)];
    const shorter = Math.min(base.length, head.length);
    let start = 0;
    while (start < shorter && base[start] === head[start])
        start++;
    let tail = 0;
    while (start + tail < shorter && base.at(-1 - tail) === head.at(-1 - tail))
        tail++;
    const baseMiddle = base.slice(start, base.length - tail);
    const headMiddle = head.slice(start, head.length - tail);
    const removed = new Set(baseMiddle.map((_, index) => start + index + 1));
    const added = new Set(headMiddle.map((_, index) => start + index + 1));
    matchLines(baseMiddle, headMiddle, (inBase, inHead) => {
        removed.delete(start + inBase + 1);
        added.delete(start + inHead + 1);
    });
    return { added, removed };
}
class TooCostly extends Error {
}
/** Calls `onMatch` with both indexes of each line in a longest common subsequence. */
function matchLines(base, head, onMatch) {
    // A line that only one side has cannot match. Leaving those out keeps a rewritten file quick.
    const inHead = new Set(head);
    const codes = new Map(base.filter((line) => inHead.has(line)).map((line, code) => [line, code]));
    const [left, right] = [sharedLines(base, codes), sharedLines(head, codes)];
    let comparisons = 0;
    const isCommon = (a, b) => {
        if (++comparisons > MAX_COMPARISONS)
            throw new TooCostly();
        return left.codes[a] === right.codes[b];
    };
    try {
        (0,_jest_diff_sequences__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(left.codes.length, right.codes.length, isCommon, (length, a, b) => {
            for (let step = 0; step < length; step++) {
                onMatch(left.indexes[a + step], right.indexes[b + step]);
            }
        });
    }
    catch (error) {
        if (!(error instanceof TooCostly))
            throw error;
    }
}
/** Where the lines with a code stand, and their codes, which are quicker to compare than text. */
function sharedLines(lines, codes) {
    const indexes = [...lines.keys()].filter((index) => codes.has(lines[index]));
    return { indexes, codes: Int32Array.from(indexes, (index) => codes.get(lines[index])) };
}


/***/ })

};
;