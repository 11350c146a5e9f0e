"use strict";
exports.id = 9529;
exports.ids = [9529];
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

/***/ 19046:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Change)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12634);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50658);




const MAX_COMMITS = 10_000;
/** What a pull request brings, or under `--all` the whole tree. */
class Change {
    /** The repository's folder on disk. */
    root;
    base;
    head;
    /** Where the policy and other tools' settings are read: the base, unless there is none or `--policy head` is given. */
    trusted;
    /** Absent only under `--all`. */
    baseCommit;
    /** The project folder that is judged; `''` for the whole repository. */
    scope;
    all;
    /** Always holds the branch names, as far as they are known. */
    platform;
    /** What differs from the base, within the scope, sorted by path. */
    files;
    /** The same in the whole repository, submodules included. */
    everyFile;
    #byPath;
    #headPaths = new Map();
    constructor({ base, head, baseCommit, diff, scope, all, trustHead, trusted, platform }) {
        this.root = head.store.root;
        this.base = base;
        this.head = head;
        this.trusted = trusted ?? (trustHead || !baseCommit ? head : base);
        this.baseCommit = baseCommit;
        this.scope = scope;
        this.all = all;
        this.platform = platform;
        this.everyFile = diff;
        this.files = diff.filter(({ path, basePath = path, before, after }) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(after ?? before) && ((0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(scope, path) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(scope, basePath)));
        this.#byPath = new Map(diff.map((file) => [file.path, file]));
        for (const { path, basePath = path } of diff) {
            this.#headPaths.set(basePath, path);
            head.store.changedPaths.add(path).add(basePath);
        }
    }
    /** The head's files that are to be judged: the changed ones, or under `--all` every one in the scope. */
    get subjects() {
        return this.all ? this.head.under(this.scope) : this.files.filter((file) => file.after).map((file) => file.path);
    }
    file(path) {
        return this.#byPath.get(path);
    }
    /** True for both names of a renamed file. */
    touches(path) {
        return this.#byPath.has(path) || this.#headPaths.has(path);
    }
    /** What the head calls a file of the base. */
    headPath(basePath) {
        return this.#headPaths.get(basePath) ?? basePath;
    }
    /** What the base calls a file of the head; nothing for a new file. */
    basePath(path) {
        const name = this.#byPath.get(path)?.basePath ?? path;
        return this.base.has(name) ? name : undefined;
    }
    lines(path) {
        return this.head.store.once(Change, path, async () => {
            const basePath = this.basePath(path);
            const [{ diffLines }, before, after] = await Promise.all([
                Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(3631)]).then(__webpack_require__.bind(__webpack_require__, 73631)),
                basePath === undefined ? '' : this.base.read(basePath),
                this.head.readIfPresent(path),
            ]);
            return diffLines(before, after ?? '');
        });
    }
    /** The change's own commits, parents first. Uncommitted work is in none of them. */
    commits() {
        return this.head.store.once(_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .listCommits */ .V, 'own', async () => {
            const { tip, head, fetchHistory } = this.platform;
            if (!this.baseCommit)
                return [];
            await fetchHistory?.(0);
            const range = `${this.baseCommit}..${tip ?? head ?? 'HEAD'}`;
            const commits = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .listCommits */ .V)(this.root, [`--max-count=${MAX_COMMITS + 1}`, range]);
            if (commits.length <= MAX_COMMITS)
                return commits;
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`The change has more than the limit of ${MAX_COMMITS} commits. Split it, or name a nearer base.`);
        });
    }
    close() {
        return this.head.store.close();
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

/***/ 72929:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  proveRed: () => (/* binding */ proveRed)
});

// EXTERNAL MODULE: ./src/change/change.ts
var change_change = __webpack_require__(19046);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/process/agenda.ts + 1 modules
var agenda = __webpack_require__(21855);
;// CONCATENATED MODULE: ./src/process/red-commits.ts

/** The ids of the change's own commits that a delivered item's methodology records as bringing failing tests. */
async function redCommits(context) {
    const delivered = (await (0,agenda/* agendaOf */.Oy)(context)).head.filter(({ standing }) => standing === 'delivered');
    const progress = await Promise.all(delivered.map(({ reader, item, standing }) => reader.progress(context.change.head, item, standing)));
    return [...new Set(progress.flatMap((each) => each.redCommits ?? []).map(({ id }) => id))];
}

// EXTERNAL MODULE: ./src/scratch/tree.ts + 1 modules
var tree = __webpack_require__(18018);
// EXTERNAL MODULE: ./src/gates/test-integrity/judged.ts
var judged = __webpack_require__(91290);
// EXTERNAL MODULE: ./src/gates/test-integrity/pairing.ts
var pairing = __webpack_require__(72783);
// EXTERNAL MODULE: ./src/gates/test-integrity/rules.ts
var rules = __webpack_require__(9828);
// EXTERNAL MODULE: ./src/gates/test-integrity/sides.ts
var sides = __webpack_require__(15735);
// EXTERNAL MODULE: ./src/gates/test-integrity/test-material.ts
var test_material = __webpack_require__(58433);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
;// CONCATENATED MODULE: ./src/gates/test-integrity/running/red-trial.ts








/** More new tests in one file are judged together. */
const MAX_SINGLE_RUNS = 50;
/** Runs each new test where it should fail. */
async function runTrial(trial, rig) {
    if (trial.fresh.length === 0)
        return [];
    return (0,tree.withTree)(startingPoint(trial), async (red) => {
        const results = [];
        for (const [path, fresh] of (0,collections/* groupBy */.$z)(trial.fresh, (test) => test.file.path)) {
            const touched = trial.touched.filter(({ file }) => file.path === path);
            const judge = await judgeFile({ ...trial, fresh, touched }, rig, red);
            for (const test of fresh)
                results.push([test, await judge(test)]);
        }
        return results;
    });
}
/** The change, less what is withheld and less its test files, which come in one at a time. */
function startingPoint({ change, touched, isWithheld }) {
    const testFiles = new Set(touched.map(({ file }) => file.path));
    const entries = new Map(change.base.entries);
    for (const { path, basePath, after } of change.everyFile) {
        if (isWithheld(path) || testFiles.has(path))
            continue;
        if (basePath !== undefined)
            entries.delete(basePath);
        if (after)
            entries.set(path, after);
    }
    return new snapshot/* Snapshot */.Fm(change.base.store, entries);
}
/** An exit status speaks of a whole run, so a test is run alone by taking the other new and edited ones out. */
async function judgeFile({ change, fresh, touched, isWithheld }, { green, head, passes }, red) {
    const [first] = fresh;
    const { file } = first;
    const { path } = file;
    const isInline = path.endsWith('.rs') && (0,roles/* conventionalRole */.pl)(path) === 'production' && isWithheld(path);
    // Without the change, a new module and the tests inside it do not exist.
    if (isInline && !change.base.has(path))
        return async () => 'red';
    const oldCode = (0,test_material/* codeBeforeTests */.CQ)(await (0,unreadable/* textOrEmpty */._c)(change.base, path));
    const passesWith = async (tree, holds, text) => {
        tree.write(path, text);
        const passed = await passes(tree, path);
        if (holds.has(path))
            tree.write(path, await holds.bytes(path));
        else
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(tree.dir, path), { force: true });
        return passed;
    };
    const passesWithout = (text) => passesWith(red, change.base, isInline ? oldCode + text.slice((0,test_material/* codeBeforeTests */.CQ)(text).length) : text);
    const alone = (test) => file.without(touched.filter((other) => other !== test), file.dialect.standIn);
    if (await passesWithout(file.text))
        return async () => 'passes-either-way';
    if (touched.length === 1)
        return async () => 'red';
    if (fresh.length > MAX_SINGLE_RUNS || !(await passesWith(green, head, alone(first))))
        return async () => 'red-as-file';
    return async (test) => ((await passesWithout(alone(test))) ? 'passes-either-way' : 'red');
}

// EXTERNAL MODULE: ./src/gates/test-integrity/running/runner.ts
var runner = __webpack_require__(16957);
;// CONCATENATED MODULE: ./src/gates/test-integrity/running/red-proof.ts














const FIX = 'Assert on the behaviour that the change brings.';
/** The new tests need these as the head has them: dependencies and tools' settings. */
const SET_UP = /(^|\/)(package(-lock)?\.json|pnpm-[\w-]+\.yaml|[\w.-]*\.(lock|toml|ini|cfg|gradle|kts|csproj|props)|go\.(mod|sum)|pom\.xml|Gemfile|composer\.json|requirements[\w-]*\.txt|tsconfig[\w.]*\.json|[\w.-]*\.(config|conf|setup)\.\w+|\.[^/]+)$|\.(md|rst)$|^\.github\//;
/** The change's new tests must pass with its production change, and each should fail without it. */
async function proveRed(context, command, pairing) {
    const { change, progress } = context;
    const trial = trialOf(change, pairing, isProduction);
    const ids = change.platform.squashed ? [] : await redCommits(context);
    const commits = ids.length > 0 ? (await change.commits()).filter(({ id }) => ids.includes(id)) : [];
    const features = commits.flatMap((commit) => featuresOf(change, commit)).filter((path) => change.head.has(path));
    const files = [...new Set([...trial.fresh.map(({ file }) => file.path), ...features])];
    if (files.length === 0)
        return undefined;
    return (0,tree.withTree)(change.head, async (green) => {
        progress(`Red proof: running ${(0,finding/* plural */.LS)(files.length, 'file')} with the change`);
        const outcome = await (0,runner/* runTests */.N)(context, green, command, { files });
        if (!outcome.passed) {
            (0,runner/* showFailure */.i)(context, outcome);
            const finding = {
                rule: rules.rules.notGreen,
                ...(trial.fresh[0] ? (0,judged/* placeOf */.$t)(trial.fresh[0]) : { file: files[0] }),
                message: `\`${command}\` fails with the change, so its new tests prove nothing.`,
                fix: 'Make the tests pass. If they pass in the checkout, add what they need, such as a build, to the command.',
            };
            return { findings: [finding], results: [], note: 'Red proof: the tests fail with the change.' };
        }
        const passes = async (tree, path) => {
            progress(`Red proof: running ${path}`);
            return (await (0,runner/* runTests */.N)(context, tree, command, { files: [path] })).passed;
        };
        return proveAll(context, trial, commits, { green, head: change.head, passes });
    });
}
async function proveAll(context, trial, commits, rig) {
    const parts = [];
    for (const commit of commits)
        parts.push(await proveCommit(context, commit, rig));
    const done = new Set(parts.flatMap(({ proofs }) => proofs.map(({ file, test }) => `${file} ${test}`)));
    const fresh = trial.fresh.filter(({ file, name }) => !done.has(`${file.path} ${name}`));
    if (await changesProduction(trial.change)) {
        parts.push(provenBy(await runTrial({ ...trial, fresh }, rig), 'without the production change too'));
    }
    const results = parts.flatMap(({ proofs }) => proofs);
    const failed = results.filter(({ result }) => result !== 'passes-either-way').length;
    const note = results.length
        ? `Red proof: ${failed} of ${(0,finding/* plural */.LS)(results.length, 'new test')} failed without the production change.`
        : 'Red proof: the new tests pass, and there is no production change to take away.';
    return { findings: parts.flatMap(({ findings }) => findings), results, note };
}
/** A commit that is recorded as red is run as it is. */
async function proveCommit({ change, policy }, { id, parents, files }, rig) {
    const [baseCommit] = parents;
    const { store } = change.head;
    const [base, head] = await Promise.all([(0,snapshot/* snapshotAt */.e6)(store, baseCommit), (0,snapshot/* snapshotAt */.e6)(store, id)]);
    const own = new change_change/* Change */.l({
        base,
        head,
        baseCommit,
        diff: files,
        scope: change.scope,
        all: false,
        trustHead: false,
        platform: {},
    });
    const trial = trialOf(own, (0,pairing/* pairTests */.Y)(await (0,sides/* readSides */.h)(own, policy)), () => false);
    const where = `at ${id.slice(0, 7)}, which is recorded as red`;
    const { proofs, findings } = provenBy(await runTrial(trial, rig), where);
    for (const file of featuresOf(change, { files })) {
        const passed = await (0,tree.withTree)(head, (tree) => rig.passes(tree, file));
        proofs.push({ file, result: passed ? 'passes-either-way' : 'red' });
        if (passed)
            findings.push({ rule: rules.rules.neverRed, file, identity: id, message: `Its scenarios pass ${where}.`, fix: FIX });
    }
    const isGreen = proofs.every(({ result }) => result === 'passes-either-way');
    const fix = 'Commit the tests while they fail, and the code that makes them pass after them.';
    return {
        proofs: proofs.map((proof) => ({ ...proof, commit: id })),
        findings: isGreen ? findings.map((draft) => ({ ...draft, severity: 'error', fix })) : findings,
    };
}
function trialOf(change, { before, touched: all }, isWithheld) {
    const touched = all.filter((test) => !test.parent && (0,paths/* isWithin */.UO)(change.scope, test.file.path));
    const fresh = touched.filter((test) => !before.has(test) && ['runs', 'conditional'].includes(test.state));
    return { change, touched, fresh, isWithheld };
}
function featuresOf({ scope }, { files }) {
    return files
        .filter(({ path, after }) => after && path.endsWith('.feature') && (0,paths/* isWithin */.UO)(scope, path))
        .map(({ path }) => path);
}
function provenBy(results, where) {
    return {
        proofs: results.map(([test, result]) => ({ file: test.file.path, test: test.name, result })),
        findings: results
            .filter(([, result]) => result === 'passes-either-way')
            .map(([test]) => ({
            rule: rules.rules.neverRed,
            ...(0,judged/* placeOf */.$t)(test),
            message: `"${test.name}" passes ${where}.`,
            fix: FIX,
        })),
    };
}
function isProduction(path) {
    return !(0,test_material/* isTestMaterial */.GW)(path) && !SET_UP.test(path);
}
async function changesProduction(change) {
    const files = change.everyFile.filter(({ path }) => isProduction(path));
    const differing = files.map(async ({ path, basePath }) => {
        if (!path.endsWith('.rs'))
            return true;
        const [before, after] = await Promise.all([(0,unreadable/* textOrEmpty */._c)(change.base, basePath), (0,unreadable/* textOrEmpty */._c)(change.head, path)]);
        return (0,test_material/* codeBeforeTests */.CQ)(before).trim() !== (0,test_material/* codeBeforeTests */.CQ)(after).trim();
    });
    return (await Promise.all(differing)).includes(true);
}


/***/ }),

/***/ 58433:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ codeBeforeTests),
/* harmony export */   GW: () => (/* binding */ isTestMaterial),
/* harmony export */   Vc: () => (/* binding */ stemOf)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43760);


const TEST_DATA = /(^|\/)(_*(tests?|specs?|fixtures?|snapshots)_*|testdata)\/|\.(feature|snap)$/i;
/** Test code, or data that tests read. */
function isTestMaterial(path) {
    const role = (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path);
    return role === 'test' || (TEST_DATA.test(path) && (role !== 'production' || /fixture/i.test(path)));
}
/** A Rust file up to its test module, which by convention comes last. */
function codeBeforeTests(text) {
    return text.slice(0, /^#\[cfg\(test\)\]\s*mod \w+ \{/m.exec(text)?.index);
}
/** `fee` for `fee.ts`, `test_fee.py` and `FeeTest.java`. */
function stemOf(path) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)
        .replace(/\..*/, '')
        .replace(/^test[_-]|[_-]?([tT]ests?|[sS]pec)$/g, '')
        .toLowerCase();
}


/***/ }),

/***/ 50297:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern),
/* harmony export */   w: () => (/* binding */ BadPattern)
/* harmony export */ });
/** A pattern that Python refuses too, or that has no counterpart here. The message follows the key's name. */
class BadPattern extends Error {
}
const LEADING_FLAGS = /^\(\?([aimsux]+)\)/;
const TOKEN = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:#[^)]*\)|P=\w+\)|P<|[>(]|[a-z-]+[:)])|(?:[*+?]|\{(?:\d+,?\d*|,\d*)\})\+?|[\s\S]/gu;
const ESCAPE = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])/gu;
const UNSUPPORTED = [
    [/^\(\?>/, 'an atomic group'],
    [/^\(\?\(/, 'a conditional group'],
    [/^\(\?[a-z-]/, 'flags that do not open the pattern'],
    [/^[*+?{].*\+$/, 'a possessive quantifier'],
    [/^\\N/, 'a named character'],
];
// Python's classes take in every script; JavaScript's are ASCII.
const WORD = '\\p{L}\\p{N}_';
const IN_CLASS = { '\\w': WORD, '\\d': '\\p{Nd}', '\\D': '\\P{Nd}', '\\a': '\\x07' };
const OUTSIDE_CLASS = {
    '\\w': `[${WORD}]`,
    '\\W': `[^${WORD}]`,
    '\\A': '^',
    '\\Z': '$',
    '\\z': '$',
    '(?P<': '(?<',
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
};
/** The equivalent of Python's `re.compile`, for searching one line. */
function pythonPattern(pattern) {
    const [opening = '', flags = ''] = LEADING_FLAGS.exec(pattern) ?? [];
    const body = pattern.slice(opening.length);
    const source = (flags.includes('x') ? withoutLayout(body) : body).replace(TOKEN, translate);
    try {
        return new RegExp(source, flags.includes('i') ? 'isu' : 'su');
    }
    catch (error) {
        throw new BadPattern(`is no regular expression (${error.message.split(': ').at(-1)?.toLowerCase()})`);
    }
}
function withoutLayout(pattern) {
    return pattern.replace(/(\\[\s\S]|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\])|\s|#.*/g, '$1');
}
function translate(token) {
    const unsupported = UNSUPPORTED.find(([form]) => form.test(token));
    if (unsupported)
        throw new BadPattern(`must do without ${unsupported[1]} (${token})`);
    const known = OUTSIDE_CLASS[token];
    if (known)
        return known;
    if (token.startsWith('\\'))
        return translateEscape(token);
    if (token.startsWith('['))
        return token.replace(/^(\[\^?)\](?=.)/, '$1\\]').replace(ESCAPE, translateEscape);
    if (token.startsWith('(?#'))
        return '';
    if (token.startsWith('(?P='))
        return `\\k<${token.slice(4, -1)}>`;
    return token.replace('{,', '{0,');
}
function translateEscape(token) {
    const byCode = (code) => `\\u{${code?.toString(16)}}`;
    if (token.startsWith('\\U'))
        return byCode(Number.parseInt(token.slice(2), 16));
    if (token.startsWith('\\0'))
        return byCode(Number.parseInt(token.slice(1), 8));
    // Python lets any punctuation be escaped.
    return IN_CLASS[token] ?? (/^\\[a-z\d]/i.test(token) ? token : byCode(token.codePointAt(1)));
}


/***/ }),

/***/ 21855:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c4: () => (/* binding */ NO_METHODOLOGY),
  Oy: () => (/* binding */ agendaOf),
  o0: () => (/* binding */ detect),
  Qi: () => (/* binding */ inAreaOf),
  OQ: () => (/* binding */ projectFindings)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(43760);
;// CONCATENATED MODULE: ./src/code/changed-code.ts

/** The changed files that are production code or were, by the head's names. Deleted ones are among them. */
async function changedCode(change, policy) {
    const chosen = change.files.map(async ({ path, basePath = path }) => {
        const roles = await Promise.all([...new Set([path, basePath])].map((name) => (0,code_roles/* roleOf */.kp)(change, policy, name)));
        return roles.includes('production') ? [path] : [];
    });
    return (await Promise.all(chosen)).flat();
}

// EXTERNAL MODULE: ./src/process/methodologies.ts
var methodologies = __webpack_require__(56754);
;// CONCATENATED MODULE: ./src/process/agenda.ts



const NO_METHODOLOGY = `not set up: found no files of ${methodologies/* METHODOLOGIES */.G.map(({ name }) => name).join(', ')}`;
/** The methodologies of the base, and those that the change adopts. */
async function detect({ change, policy }) {
    const found = methodologies/* METHODOLOGIES */.G.map(async ({ name, detect, load }) => {
        const root = (await detect(change, change.trusted)) ?? (await detect(change, change.head));
        return root === undefined ? [] : [{ name, root, reader: await (await load()).open({ change, policy, root }) }];
    });
    return (await Promise.all(found)).flat();
}
/** Worked out once for both gates. */
function agendaOf(context) {
    return context.change.head.store.once(agendaOf, '', async () => {
        const detected = await detect(context);
        const code = detected.length ? await changedCode(context.change, context.policy) : [];
        const parts = await Promise.all(detected.map((each) => partOf(context, each, code)));
        const covered = new Set(parts.flatMap((part) => (part.coversCode ? part.code : [])));
        return {
            readers: detected.map(({ reader }) => reader),
            head: parts.flatMap((part) => part.head),
            base: parts.flatMap((part) => part.base),
            unplanned: [...new Set(parts.flatMap((part) => part.code))].filter((path) => !covered.has(path)),
        };
    });
}
async function partOf({ change }, { reader, root }, allCode) {
    const code = allCode.filter((path) => (reader.folders ?? [root]).some((folder) => (0,paths/* isWithin */.UO)(folder, path)));
    const [{ delivered, coversCode }, inHead, inBase] = await Promise.all([
        reader.select(code),
        change.all ? reader.items(change.head) : reader.touched(change.head),
        change.all ? [] : reader.touched(change.base),
    ]);
    const isOther = ({ id, file }) => !delivered.some((each) => each.id === id && each.file === file);
    const wasOther = ({ id, file }) => !delivered.some((each) => each.id === id || (each.folder && (0,paths/* isWithin */.UO)(each.folder, change.headPath(file))));
    const others = inHead.filter(isOther).map(async (item) => {
        return { reader, item, standing: change.all && (await reader.isFinished(item)) ? 'finished' : 'open' };
    });
    return {
        code,
        coversCode,
        head: [
            ...delivered.map((item) => ({ reader, item, standing: 'delivered' })),
            ...(await Promise.all(others)),
        ],
        base: inBase.filter(wasOther).map((item) => ({ reader, item, standing: 'open' })),
    };
}
/** The findings that belong to no item. Nothing when no reader had such work. */
async function projectFindings({ change }, { readers }, gate) {
    const inSnapshot = async (snapshot) => (await Promise.all(readers.map((reader) => reader.projectFindings?.(gate, snapshot)))).filter((each) => !!each);
    const [head, base] = await Promise.all([inSnapshot(change.head), change.all ? [] : inSnapshot(change.base)]);
    return head.length ? { head: head.flat(), base: base.flat() } : undefined;
}
/** An item's old findings are listed whenever the change touches its folder. */
function inAreaOf({ folder }, findings) {
    return findings.map((finding) => ({ area: folder, ...finding }));
}


/***/ }),

/***/ 56754:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ METHODOLOGIES)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _change_roots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52989);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93238);



function marked(marker) {
    return (change, snapshot) => (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, marker);
}
const METHODOLOGIES = [
    {
        name: 'DAE',
        detect: _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestRoot */ .e8,
        load: () => Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8353), __webpack_require__.e(2302)]).then(__webpack_require__.bind(__webpack_require__, 22302)),
        loadRules: () => __webpack_require__.e(/* import() */ 5739).then(__webpack_require__.bind(__webpack_require__, 85739)),
    },
    {
        name: 'agentic-atdd',
        detect: marked({
            name: 'agentic-atdd stories',
            pattern: /\.atdd-pipeline\.json\0|specs\/[^/\0]+\/[^/\0]+\.feature\0/g,
            // Other tools keep Gherkin in `specs/` too.
            confirm: (snapshot, path) => path.endsWith('.json') || snapshot.has(`${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)}/context.md`),
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(959), __webpack_require__.e(8620)]).then(__webpack_require__.bind(__webpack_require__, 48620)),
        loadRules: () => __webpack_require__.e(/* import() */ 7400).then(__webpack_require__.bind(__webpack_require__, 37400)),
    },
    {
        name: 'AGAD',
        detect: marked({ name: '.agad folder', pattern: /\.agad\/[^/\0]+\.json\0/gi }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(9010)]).then(__webpack_require__.bind(__webpack_require__, 9010)),
        loadRules: () => __webpack_require__.e(/* import() */ 8908).then(__webpack_require__.bind(__webpack_require__, 68908)),
    },
    {
        name: 'agentic-agile',
        async detect(change, snapshot) {
            const root = (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, { name: 'sprints', pattern: /docs\/agents\/sprint-?\d+\/stories\.md\0/g });
            return root !== undefined && (await (await __webpack_require__.e(/* import() */ 2866).then(__webpack_require__.bind(__webpack_require__, 62866))).isAgile(snapshot, root))
                ? root
                : undefined;
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(959), __webpack_require__.e(5627)]).then(__webpack_require__.bind(__webpack_require__, 15627)),
        loadRules: () => __webpack_require__.e(/* import() */ 4573).then(__webpack_require__.bind(__webpack_require__, 64573)),
    },
    {
        name: 'DAW',
        detect: marked({
            name: 'DAW documents',
            // The folders alone could be those of a digital audio workstation.
            pattern: /docs\/d[ad]w\/(prd|specs|security|reports)\/(PRD|(prd|fix|rca|spec|threat|tests|sast|verify)-[A-Z][A-Z\d]*-\d[^/\0]*)\.md\0|\.d[ad]w-installed\.json\0/g,
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(8353), __webpack_require__.e(959), __webpack_require__.e(9146)]).then(__webpack_require__.bind(__webpack_require__, 99146)),
        loadRules: () => __webpack_require__.e(/* import() */ 25).then(__webpack_require__.bind(__webpack_require__, 30025)),
    },
];


/***/ })

};
;