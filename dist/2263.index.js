"use strict";
exports.id = 2263;
exports.ids = [2263,3631,4644];
exports.modules = {

/***/ 2076:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Blobs),
/* harmony export */   g: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);


const MAX_FILE_BYTES = 20 * 1024 * 1024;
/** Reads any number of objects through one `git cat-file`. Requests made together are sent together. */
class Blobs {
    root;
    #child;
    #failure;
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
    close() {
        this.#child?.stdin.end();
    }
    #send() {
        this.#child ??= this.#start();
        this.#child.stdin.write(this.#unsent);
        this.#unsent = '';
    }
    #start() {
        const child = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .startGit */ .BE)(this.root, ['cat-file', '--batch']);
        let said = '';
        const fail = () => {
            this.#failure = new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`git cat-file ended early: ${said.trim()}`);
            for (const request of this.#waiting.values())
                request.reject(this.#failure);
        };
        child.stdout.on('data', (chunk) => this.#receive(chunk));
        child.stderr.on('data', (chunk) => {
            said += chunk;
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
            this.#next()?.reject(new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`The git object ${id} is missing from this clone. Fetch it again.`));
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
        const request = this.#waiting.get(this.#answered);
        this.#waiting.delete(this.#answered++);
        return request;
    }
}


/***/ }),

/***/ 2634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ listCommits)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);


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
            const [id = '', ...parents] = text.split(' ');
            commits.push({ id, parents, message: (records.next().value ?? '').trim(), files: [] });
        }
    }
    return commits;
}
/** A merge's header has a colon, a mode, an id and a status letter for each parent, and is followed by one path. */
function againstFirstParent(header) {
    const parents = header.lastIndexOf(':') + 1;
    const parts = header.slice(parents).split(' ');
    const status = parts.at(-1)?.[0]?.replace('R', 'M');
    return `:${parts[0]} ${parts[parents]} ${parts[parents + 1]} ${parts.at(-2)} ${status}`;
}


/***/ }),

/***/ 377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ RAW_DIFF),
/* harmony export */   o7: () => (/* binding */ readRawRecord),
/* harmony export */   pm: () => (/* binding */ diffFiles)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);


/** Only names and ids come from git. Lines are compared here, where no attribute or diff driver has a say. */
const RAW_DIFF = [
    '--raw',
    '-z',
    '--no-abbrev',
    '--find-renames',
    '-l5000',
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
/** Takes the one or two paths that follow a `--raw -z` header from `rest`. */
function readRawRecord(header, rest) {
    const [oldMode = '', mode = '', oldId = '', id = '', status = ''] = header.trimStart().slice(1).split(' ');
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

/***/ 6352:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BE: () => (/* binding */ startGit),
/* harmony export */   Hr: () => (/* binding */ gitAnswer),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   Xi: () => (/* binding */ GitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);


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
const ENVIRONMENT = { GIT_NO_REPLACE_OBJECTS: '1', GIT_LITERAL_PATHSPECS: '1', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
class GitFailure extends _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_ {
}
function startGit(cwd, args, env) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SETTINGS, ...args], { cwd, env: { ...process.env, ...ENVIRONMENT, ...env } });
    // A closed pipe means that git ended, which its exit status reports.
    child.stdin.on('error', () => { });
    return child;
}
function git(cwd, args, { input, env } = {}) {
    return new Promise((resolve, reject) => {
        const child = startGit(cwd, args, env);
        const output = [];
        const errors = [];
        child.stdout.on('data', (chunk) => output.push(chunk));
        child.stderr.on('data', (chunk) => errors.push(chunk));
        child.on('error', (error) => reject(new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`git could not be started (${error.message}). Install git.`)));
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
async function gitAnswer(cwd, args) {
    try {
        return (await git(cwd, args)).trim();
    }
    catch (error) {
        if (error instanceof GitFailure)
            return undefined;
        throw error;
    }
}
function resolveCommit(cwd, revision) {
    return gitAnswer(cwd, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}
/** The fields of `-z` output. */
function fields(output) {
    return output.split('\0').slice(0, -1);
}


/***/ }),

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


/***/ }),

/***/ 658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   Fm: () => (/* binding */ Snapshot),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   e6: () => (/* binding */ snapshotAt),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   ps: () => (/* binding */ LINK)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2076);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6352);




const LINK = '120000';
const SUBMODULE = '160000';
const MAX_LINK_HOPS = 8;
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
    /** Every path below a folder, sorted. The repository itself is `''`. */
    under(folder) {
        // `0` is the character after `/`.
        return folder ? this.paths.slice(this.#rank(`${folder}/`), this.#rank(`${folder}0`)) : this.paths;
    }
    /** The stored bytes; for a symbolic link, its target. Not kept in memory. */
    async bytes(path) {
        const entry = this.#entry(path);
        const bytes = await this.store.bytes(entry.id);
        if (!bytes)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it is larger than the limit of ${_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB`);
        return bytes;
    }
    /** The text, with no byte-order mark and with `\n` line ends. Ask for many files at once, not one after another. */
    read(path) {
        return this.#once(path, decode, async (file) => decode(await this.bytes(file), path));
    }
    async readIfPresent(path) {
        return this.has(path) ? this.read(path) : undefined;
    }
    /** `parse` of the text, computed once for all gates and snapshots. Pass the same function each time. */
    derive(path, parse) {
        return this.#once(path, parse, async () => parse(await this.read(path), path));
    }
    async #once(path, kind, compute) {
        const file = this.#entry(path).mode === LINK ? await this.#follow(path) : path;
        return this.store.once(kind, `${this.#entry(file).id} ${path}`, () => compute(file));
    }
    /** Links are followed inside the snapshot, never on disk, so none leads out of the repository. */
    async #follow(link) {
        let path = link;
        for (let hop = 0; hop < MAX_LINK_HOPS; hop++) {
            const target = (await this.bytes(path)).toString();
            path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), target);
            if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target) || !this.has(path))
                break;
            if (this.#entry(path).mode !== LINK)
                return path;
        }
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(link, 'it is a symbolic link that leads to no file in the repository');
    }
    #entry(path) {
        const entry = this.entries.get(path);
        if (!isFile(entry))
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'there is no such file');
        return entry;
    }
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
const utf8 = new TextDecoder();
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

/***/ 2263:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   REVERT_DEPTH: () => (/* binding */ REVERT_DEPTH),
/* harmony export */   revertedFiles: () => (/* binding */ revertedFiles)
/* harmony export */ });
/* harmony import */ var _change_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2634);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3631);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(658);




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