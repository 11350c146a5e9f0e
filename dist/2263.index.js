"use strict";
exports.id = 2263;
exports.ids = [2263,3631,4644];
exports.modules = {

/***/ 92076:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Blobs),
/* harmony export */   g: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);



const MAX_FILE_BYTES = 20 * _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg;
/** Reads any number of objects through one `git cat-file`. Requests made together are sent together. */
class Blobs {
    root;
    #child;
    #failure;
    /** By their turn: git answers in the order of asking. */
    #waiting = new Map();
    #asked = 0;
    #answered = 0;
    #unsent = '';
    #header = '';
    #body;
    constructor(root) {
        this.root = root;
    }
    /** Resolves to nothing for an object over `MAX_FILE_BYTES`. */
    read(id) {
        if (this.#failure)
            return Promise.reject(this.#failure);
        if (!this.#unsent)
            queueMicrotask(() => this.#send());
        this.#unsent += `${id}\n`;
        return new Promise((resolve, reject) => this.#waiting.set(this.#asked++, { resolve, reject }));
    }
    /** Resolves once git has ended: until then, Windows would not let the folder be removed. */
    async close() {
        if (!this.#child || this.#failure)
            return;
        this.#child.stdin.end();
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(this.#child, 'close');
    }
    #send() {
        this.#child ??= this.#start();
        this.#child.stdin.write(this.#unsent);
        this.#unsent = '';
    }
    #start() {
        const child = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .startGit */ .BE)(this.root, ['cat-file', '--batch']);
        let stderr = '';
        const fail = () => {
            this.#failure = new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`git cat-file ended early: ${stderr.trim()}`);
            for (const reader of this.#waiting.values())
                reader.reject(this.#failure);
        };
        child.stdout.on('data', (chunk) => this.#receive(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        return child.on('error', fail).on('close', fail);
    }
    #receive(chunk) {
        for (let at = 0; at < chunk.length;) {
            at = this.#body ? this.#receiveBody(this.#body, chunk, at) : this.#receiveHeader(chunk, at);
        }
    }
    #receiveHeader(chunk, at) {
        const end = chunk.indexOf('\n', at);
        this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0)
            return chunk.length;
        const [id, , length] = this.#header.split(' ');
        this.#header = '';
        if (length === undefined) {
            this.#next()?.reject(new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`The git object ${id} is missing from this clone. Fetch it again.`));
        }
        else {
            const size = Number(length);
            this.#body = { size, received: 0, bytes: size > MAX_FILE_BYTES ? undefined : Buffer.allocUnsafe(size) };
        }
        return end + 1;
    }
    #receiveBody(body, chunk, at) {
        // git ends each object with a line feed.
        const end = Math.min(chunk.length, at + body.size + 1 - body.received);
        if (body.bytes)
            chunk.copy(body.bytes, body.received, at, end);
        body.received += end - at;
        if (body.received > body.size) {
            this.#body = undefined;
            this.#next()?.resolve(body.bytes);
        }
        return end;
    }
    #next() {
        const reader = this.#waiting.get(this.#answered);
        this.#waiting.delete(this.#answered++);
        return reader;
    }
}


/***/ }),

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

/***/ 40377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ RAW_DIFF),
/* harmony export */   o7: () => (/* binding */ readRawRecord),
/* harmony export */   pm: () => (/* binding */ diffFiles)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16352);


/** git follows edited files among this many added and as many deleted ones. Past it, only unedited ones. */
const MAX_RENAME_CANDIDATES = 5000;
/** Only names and ids come from git. Lines are compared here, where no attribute or diff driver has a say. */
const RAW_DIFF = [
    '--raw',
    '-z',
    '--no-abbrev',
    '--find-renames',
    `-l${MAX_RENAME_CANDIDATES}`,
    '--no-ext-diff',
    '--no-textconv',
    '--ignore-submodules=dirty',
];
/** One commit against another, or against the working tree when only one is given. */
async function diffFiles(root, commits, options) {
    const records = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(root, ['diff', ...RAW_DIFF, ...commits, '--'], options)).values();
    const files = [];
    for (const header of records)
        files.push(readRawRecord(header, records));
    return files.sort((a, b) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.path, b.path));
}
/** Takes the one or two paths that follow a header, `:<mode> <mode> <id> <id> <status>`, from `rest`. */
function readRawRecord(header, rest) {
    const [oldMode, mode, oldId, id, status] = header.slice(1).split(' ');
    const before = { mode: oldMode, id: oldId };
    const after = { mode, id };
    const path = rest.next().value;
    if (status === 'A')
        return { status: 'added', path, after };
    if (status === 'D')
        return { status: 'deleted', path, basePath: path, before };
    if (status.startsWith('R'))
        return { status: 'renamed', path: rest.next().value, basePath: path, before, after };
    return { status: 'modified', path, basePath: path, before, after };
}


/***/ }),

/***/ 16352:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BE: () => (/* binding */ startGit),
/* harmony export */   Hr: () => (/* binding */ gitAnswer),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   Xi: () => (/* binding */ GitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);



/** About a million paths. */
const MAX_OUTPUT_BYTES = 128 * _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .MEGABYTE */ .pg;
/** Settings with which a user's configuration could hide a change or alter what we parse. */
const SETTINGS = [
    'core.fsmonitor=false',
    'core.ignoreStat=false',
    'core.checkStat=default',
    'core.untrackedCache=false',
    'core.splitIndex=false',
    'core.safecrlf=false',
    'diff.autoRefreshIndex=true',
    'log.showSignature=false',
    'color.ui=false',
].flatMap((setting) => ['-c', setting]);
const ENVIRONMENT = {
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
    // git sets these for a hook. They would aim a command in a scratch clone at the user's own repository.
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
};
/** git ran, and exited with an error. */
class GitFailure extends _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_ {
}
function startGit(folder, args, env) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['-C', folder, ...SETTINGS, ...args], {
        // Windows looks for a program in the working directory first, and a change could commit a `git.exe`.
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath),
        env: { ...process.env, ...ENVIRONMENT, ...env },
    });
    // A closed pipe means that git ended, which its exit status reports.
    child.stdin.on('error', () => { });
    return child;
}
function git(folder, args, { input, env } = {}) {
    return new Promise((resolve, reject) => {
        const child = startGit(folder, args, env);
        const output = [];
        const errors = [];
        let size = 0;
        child.stdout.on('data', (chunk) => {
            output.push(chunk);
            size += chunk.length;
            if (size <= MAX_OUTPUT_BYTES)
                return;
            child.stdout.destroy();
            const limit = `${MAX_OUTPUT_BYTES / _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .MEGABYTE */ .pg} MB`;
            reject(new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The repository is too large: git ${args[0]} lists more than the limit of ${limit}.`));
        });
        child.stderr.on('data', (chunk) => errors.push(chunk));
        child.on('error', (error) => reject(new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`git could not be started (${error.message}). Install git.`)));
        child.on('close', (status) => {
            if (status === 0)
                resolve(Buffer.concat(output).toString());
            else
                reject(new GitFailure(`git ${args[0]} failed: ${Buffer.concat(errors).toString().trim()}`));
        });
        child.stdin.end(input);
    });
}
/** One line of output, or nothing where git's failure is itself the answer. */
async function gitAnswer(folder, args) {
    try {
        return (await git(folder, args)).trim();
    }
    catch (error) {
        if (error instanceof GitFailure)
            return undefined;
        throw error;
    }
}
/** Safe for a user's text, which git cannot take for an option here. */
function resolveCommit(folder, revision) {
    return gitAnswer(folder, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}
/** The fields of `-z` output. */
function fields(output) {
    return output.split('\0').slice(0, -1);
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

/***/ 50658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   Fm: () => (/* binding */ Snapshot),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   e6: () => (/* binding */ snapshotAt),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   ps: () => (/* binding */ LINK)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92076);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16352);




/** git's modes. */
const LINK = '120000';
const SUBMODULE = '160000';
const MAX_LINK_HOPS = 8;
const MAX_LINES = 1_000_000;
function isFile(entry) {
    return entry !== undefined && entry.mode !== SUBMODULE;
}
/** The files of a commit or of the working tree. Paths are relative to the repository, with `/`. */
class Snapshot {
    store;
    entries;
    #paths;
    constructor(store, entries) {
        this.store = store;
        this.entries = entries;
    }
    /** Sorted. A submodule is in `entries` alone: it is no file, though it may be named like one. */
    get paths() {
        this.#paths ??= [...this.entries.keys()].filter((path) => this.has(path)).sort();
        return this.#paths;
    }
    has(path) {
        return isFile(this.entries.get(path));
    }
    /** Whether the change touches the file, so that other gates are likely to parse it too. */
    isChanged(path) {
        return this.store.changedPaths.has(path);
    }
    /** Every path below a folder, sorted. The repository itself is `''`. */
    under(folder) {
        // `0` is the character after `/`.
        return folder ? this.paths.slice(this.#rank(`${folder}/`), this.#rank(`${folder}0`)) : this.paths;
    }
    /** The stored bytes; for a symbolic link, its target. */
    async bytes(path) {
        const entry = this.#entry(path);
        const bytes = await this.store.bytes(entry.id);
        if (!bytes)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it is larger than the limit of ${_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg} MB`);
        return bytes;
    }
    /** The text, with no byte-order mark and with `\n` line ends. Ask for many files at once, not one after another. */
    read(path) {
        return this.once(decode, path, async (file) => {
            const bytes = await this.bytes(file);
            this.store.reserveText(bytes.length);
            const text = decode(bytes, path);
            if (hasTooManyLines(text))
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it has more than the limit of ${MAX_LINES} lines`);
            return text;
        });
    }
    async readIfPresent(path) {
        return this.has(path) ? this.read(path) : undefined;
    }
    /** `parse` of the text, computed once for all gates and snapshots. Pass the same function each time. */
    derive(path, parse) {
        return this.once(parse, path, async () => parse(await this.read(path), path));
    }
    /** Computed once for each kind, path and content, for all gates and snapshots. `compute` gets the real path. */
    async once(kind, path, compute) {
        const file = this.#entry(path).mode === LINK ? await this.realPath(path) : path;
        return this.store.once(kind, `${this.#entry(file).id} ${path}`, () => compute(file));
    }
    /** The file that a path leads to. Links are followed inside the snapshot, never on disk, so none leads out of it. */
    async realPath(path) {
        const names = path.split('/');
        let reached = '';
        let hops = 0;
        for (let name = names.shift(); name !== undefined; name = names.shift()) {
            const next = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(reached, name);
            if (this.entries.get(next)?.mode === LINK) {
                const target = (await this.bytes(next)).toString();
                if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target))
                    throw leadsNowhere(path);
                if (++hops > MAX_LINK_HOPS)
                    throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it leads through more than the limit of ${MAX_LINK_HOPS} links`);
                names.unshift(...target.split('/'));
            }
            else
                reached = next;
        }
        if (!this.has(reached))
            throw leadsNowhere(path);
        return reached;
    }
    #entry(path) {
        const entry = this.entries.get(path);
        if (!isFile(entry))
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'there is no such file');
        return entry;
    }
    /** How many paths sort before this one. */
    #rank(path) {
        let low = 0;
        let high = this.paths.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.paths[middle] < path)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
function leadsNowhere(link) {
    return new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(link, 'it is a symbolic link that leads to no file in the repository');
}
function hasTooManyLines(text) {
    if (text.length <= MAX_LINES)
        return false;
    let next = 0;
    for (let line = 0; line < MAX_LINES; line++) {
        next = text.indexOf('\n', next) + 1;
        if (next === 0)
            return false;
    }
    return next < text.length;
}
const utf8 = new TextDecoder();
/** UTF-8 text, with no byte-order mark and with `\n` line ends. */
function decode(bytes, path) {
    // Read as UTF-8, such a file would match no pattern and so pass unseen.
    if (bytes.subarray(0, 4).includes(0) || bytes[0] === 0xff || bytes[0] === 0xfe) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it is UTF-16 or binary, not UTF-8 text; save it as UTF-8');
    }
    const text = utf8.decode(bytes);
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
function snapshotAt(store, commit) {
    return store.once(snapshotAt, commit, async () => {
        const entries = new Map();
        for (const record of (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(store.root, ['ls-tree', '-r', '-z', '--full-tree', commit]))) {
            // Such as "100644 blob <id>\t<path>".
            const tab = record.indexOf('\t');
            entries.set(record.slice(tab + 1), {
                mode: record.slice(0, 6),
                id: record.slice(record.lastIndexOf(' ', tab) + 1, tab),
            });
        }
        return new Snapshot(store, entries);
    });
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