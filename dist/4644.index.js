"use strict";
exports.id = 4644;
exports.ids = [4644,3631];
exports.modules = {

/***/ 12634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ listCommits)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40377);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16352);


/** Parents before children. `range` is made of commit ids that git gave us, never of a user's text. */
async function listCommits(root, range) {
    const format = ['--topo-order', '--reverse', '--root', '-c', '--encoding=UTF-8', '--format=%H %P%x00%B'];
    const records = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['log', ...format, ..._diff_js__WEBPACK_IMPORTED_MODULE_0__/* .RAW_DIFF */ .R8, ...range, '--'])).split('\0').values();
    const commits = [];
    for (const record of records) {
        const text = record.trim();
        if (text.startsWith('::'))
            commits.at(-1)?.files.push((0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .readRawRecord */ .o7)(againstFirstParent(text), records));
        else if (text.startsWith(':'))
            commits.at(-1)?.files.push((0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .readRawRecord */ .o7)(text, records));
        else if (text) {
            const [id, ...parents] = text.split(' ');
            commits.push({ id, parents, message: records.next().value.trim(), files: [] });
        }
    }
    return commits;
}
/** A merge's header has a colon, a mode, an id and a status letter for each parent, and is followed by one path. */
function againstFirstParent(header) {
    const parents = header.lastIndexOf(':') + 1;
    const parts = header.slice(parents).split(' ');
    const [modes, ids] = [parts.slice(0, parents + 1), parts.slice(parents + 1, -1)];
    // The old name of a renamed file is not given.
    const status = parts.at(-1).charAt(0).replace('R', 'M');
    return `:${modes[0]} ${modes.at(-1)} ${ids[0]} ${ids.at(-1)} ${status}`;
}


/***/ }),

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

/***/ 12263:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   revertedFiles: () => (/* binding */ revertedFiles)
/* harmony export */ });
/* harmony import */ var _change_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12634);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16352);
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73631);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50658);




/** How far back in the base a reverted commit is looked for, besides those that a commit message names. */
const REVERT_DEPTH = 200;
/**
 * The changed files, by the head's names, that only undo a commit of the base. The whole commit must be undone, line
 * for line; a message that says so proves nothing. It fetches history, so ask only when the answer matters.
 */
function revertedFiles(change) {
    return change.head.store.once(revertedFiles, '', async () => {
        const reverted = new Set();
        for (const commit of await candidates(change)) {
            const pairs = commit.files.map((file) => ({ file, undoing: change.file(file.basePath ?? file.path) }));
            if (!pairs.every(({ undoing }) => undoing))
                continue;
            const results = await Promise.all(pairs.map(({ file, undoing }) => undoes(change, undoing, file)));
            if (results.every(Boolean))
                for (const { undoing } of pairs)
                    reverted.add(undoing?.path);
        }
        return reverted;
    });
}
async function candidates(change) {
    const { root, baseCommit, platform } = change;
    if (!baseCommit)
        return [];
    await platform.fetchHistory?.(REVERT_DEPTH + 1);
    const list = (count, from) => (0,_change_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .listCommits */ .V)(root, ['--diff-merges=first-parent', `--max-count=${count}`, from]);
    const [own, commits] = await Promise.all([change.commits(), list(REVERT_DEPTH, baseCommit)]);
    const named = own.flatMap(({ message }) => /^This reverts commit ([0-9a-f]{7,64})\b/m.exec(message)?.[1] ?? []);
    for (const id of new Set(named)) {
        if (commits.some((commit) => commit.id.startsWith(id)))
            continue;
        const isInBase = (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitAnswer */ .Hr)(root, ['merge-base', '--is-ancestor', id, baseCommit])) !== undefined;
        if (isInBase)
            commits.push(...(await list(1, id)));
    }
    // The first commit, like the oldest of a shallow clone, seems to add every file.
    return commits.filter(({ parents }) => parents.length > 0);
}
async function undoes(change, undoing, done) {
    if (!undoing.after !== !done.before || !undoing.before !== !done.after)
        return false;
    const texts = [done.before, done.after, undoing.after, undoing.before].map((entry) => contentOf(change, entry));
    const [was, became, now, base] = await Promise.all(texts);
    if (was === undefined || became === undefined || now === undefined || base === undefined)
        return false;
    // Where the file has changed since, the same lines must still come and go.
    return became === base ? was === now : patchOf(was, became) === patchOf(now, base);
}
async function contentOf(change, entry) {
    if (!entry || entry.mode === _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .SUBMODULE */ .NG)
        return entry?.id ?? '';
    return (await change.head.store.bytes(entry.id))?.toString('latin1').replaceAll('\r\n', '\n');
}
function patchOf(before, after) {
    const { added, removed } = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_2__.diffLines)(before, after);
    const pick = (text, numbers) => (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_2__.splitLines)(text).filter((_, index) => numbers.has(index + 1));
    // Sorted, since two diffs may place the same block a line apart.
    return JSON.stringify([pick(before, removed).sort(), pick(after, added).sort()]);
}


/***/ })

};
;