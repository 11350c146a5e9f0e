"use strict";
exports.id = 1621;
exports.ids = [1621,3631];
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


/***/ }),

/***/ 41621:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addedLines: () => (/* binding */ addedLines)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73631);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50658);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43760);




/** How many removed lines ahead a reformatted one is looked for. */
const WINDOW = 200;
/**
 * For each production file, the numbers of its new lines. Blank, moved and reformatted lines are not new; a copy whose
 * original stays is. For exact reverts, see `revertedFiles`.
 */
async function addedLines(change, policy) {
    const edits = (await Promise.all(change.files.map((file) => editOf(change, policy, file)))).map(withoutReflowed);
    const spare = new Map();
    for (const { removed } of edits)
        for (const { essence } of removed)
            spare.set(essence, (spare.get(essence) ?? 0) + 1);
    const newLines = ({ added }) => {
        const numbers = [];
        for (const { number, essence } of added) {
            const left = spare.get(essence) ?? 0;
            // A line of bare punctuation goes with the one above it.
            if (essence ? left === 0 : numbers.at(-1) === number - 1)
                numbers.push(number);
            else if (essence)
                spare.set(essence, left - 1);
        }
        return numbers;
    };
    return new Map(edits.map((edit) => [edit.path, newLines(edit)]));
}
async function editOf(change, policy, { path, basePath }) {
    // Code that comes from a test or a vendored file is new to production.
    const codeIn = async (snapshot, name = '') => {
        const mode = snapshot.entries.get(name)?.mode ?? _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBMODULE */ .NG;
        if (mode === _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBMODULE */ .NG || (await (0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(change, policy, name)) !== 'production')
            return '';
        // A link brings the code that it leads to, unless that is counted where it stands.
        return mode === _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .LINK */ .ps ? linkedCode(change, policy, snapshot, name) : snapshot.read(name);
    };
    const [before, after] = await Promise.all([codeIn(change.base, basePath), codeIn(change.head, path)]);
    const { added, removed } = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_1__.diffLines)(before, after);
    return { path, added: codeLines(after, added), removed: codeLines(before, removed).filter(({ essence }) => essence) };
}
async function linkedCode(change, policy, snapshot, link) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link), (await snapshot.bytes(link)).toString());
    return snapshot.has(target) && (await (0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(change, policy, target)) !== 'production' ? snapshot.read(link) : '';
}
function codeLines(text, numbers) {
    return (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_1__.splitLines)(text).flatMap((line, index) => numbers.has(index + 1) && line.trim()
        ? [{ number: index + 1, essence: line.replace(/[\s,;()]+/g, '').replace(/['`]/g, '"') }]
        : []);
}
/** Drops each run of added lines that spells a run of removed ones: a statement that was wrapped or joined. */
function withoutReflowed({ path, added, removed }) {
    const reflowed = new Set();
    let cursor = 0;
    for (let at = 0; at < added.length; at++) {
        for (let from = cursor; from < Math.min(removed.length, cursor + WINDOW); from++) {
            const ends = sameText(added, at, removed, from);
            if (!ends)
                continue;
            for (const line of [...added.slice(at, ends[0]), ...removed.slice(from, ends[1])])
                reflowed.add(line);
            [at, cursor] = [ends[0] - 1, ends[1]];
            break;
        }
    }
    const isLeft = (line) => !reflowed.has(line);
    return { path, added: added.filter(isLeft), removed: removed.filter(isLeft) };
}
/** Where two runs end, when they have the same text and end on a line's end together. */
function sameText(left, leftStart, right, rightStart) {
    let [a, b] = [leftStart + 1, rightStart + 1];
    let [one, other] = [left[leftStart]?.essence, right[rightStart]?.essence];
    while (one !== undefined && other !== undefined && a - leftStart + b - rightStart < WINDOW) {
        if (one === other)
            return [a, b];
        if (one.startsWith(other))
            [one, other] = [one.slice(other.length), right[b++]?.essence];
        else if (other.startsWith(one) && (one || a > leftStart + 1))
            [one, other] = [left[a++]?.essence, other.slice(one.length)];
        else
            break;
    }
    return undefined;
}


/***/ })

};
;