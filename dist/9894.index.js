"use strict";
exports.id = 9894;
exports.ids = [9894];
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

/***/ 9046:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Change)
/* harmony export */ });
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2634);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(658);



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
    #byBasePath;
    constructor({ base, head, baseCommit, diff, scope, all, trustHead, platform }) {
        this.root = head.store.root;
        this.base = base;
        this.head = head;
        this.trusted = trustHead || !baseCommit ? head : base;
        this.baseCommit = baseCommit;
        this.scope = scope;
        this.all = all;
        this.platform = platform;
        this.everyFile = diff;
        this.files = diff.filter(({ path, basePath = path, before, after }) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(after ?? before) && ((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(scope, path) || (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(scope, basePath)));
        this.#byPath = new Map(diff.map((file) => [file.path, file]));
        this.#byBasePath = new Map(diff.map((file) => [file.basePath, file]));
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
        return this.#byPath.has(path) || this.#byBasePath.has(path);
    }
    /** What the head calls a file of the base. */
    headPath(basePath) {
        return this.#byBasePath.get(basePath)?.path ?? basePath;
    }
    /** What the base calls a file of the head; nothing for a new file. */
    basePath(path) {
        const file = this.#byPath.get(path);
        return file ? file.basePath : this.base.has(path) ? path : undefined;
    }
    lines(path) {
        return this.head.store.once(Change, path, async () => {
            const basePath = this.basePath(path);
            const [{ diffLines }, before, after] = await Promise.all([
                Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(3631)]).then(__webpack_require__.bind(__webpack_require__, 3631)),
                basePath === undefined ? '' : this.base.read(basePath),
                this.head.readIfPresent(path),
            ]);
            return diffLines(before, after ?? '');
        });
    }
    /** The change's own commits, parents first. Uncommitted work is in none of them. */
    commits() {
        return this.head.store.once(_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .listCommits */ .V, 'own', async () => {
            const { tip, head, fetchHistory } = this.platform;
            if (!this.baseCommit)
                return [];
            await fetchHistory?.(0);
            return (0,_commits_js__WEBPACK_IMPORTED_MODULE_0__/* .listCommits */ .V)(this.root, [`${this.baseCommit}..${tip ?? head ?? 'HEAD'}`]);
        });
    }
    close() {
        this.head.store.close();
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

/***/ 9894:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  proveRed: () => (/* binding */ proveRed)
});

// EXTERNAL MODULE: ./src/change/change.ts
var change_change = __webpack_require__(9046);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(658);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/process/agenda.ts + 1 modules
var agenda = __webpack_require__(1855);
;// CONCATENATED MODULE: ./src/process/red-commits.ts

/** The ids of the change's own commits that a delivered item's methodology records as bringing failing tests. */
async function redCommits(context) {
    const delivered = (await (0,agenda/* agendaOf */.Oy)(context)).head.filter(({ standing }) => standing === 'delivered');
    const progress = await Promise.all(delivered.map(({ reader, item, standing }) => reader.progress(context.change.head, item, standing)));
    return [...new Set(progress.flatMap((each) => each.redCommits ?? []).map(({ id }) => id))];
}

// EXTERNAL MODULE: ./src/scratch/tree.ts + 1 modules
var tree = __webpack_require__(8018);
// EXTERNAL MODULE: ./src/gates/test-integrity/judged.ts
var judged = __webpack_require__(1290);
// EXTERNAL MODULE: ./src/gates/test-integrity/pairing.ts
var pairing = __webpack_require__(2783);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/gates/test-integrity/words.ts
var words = __webpack_require__(6238);
;// CONCATENATED MODULE: ./src/gates/test-integrity/red-trial.ts







/** More new tests in one file are judged together. */
const MAX_SINGLE_RUNS = 50;
/** Runs each new test where it should fail. */
async function runTrial(trial, bench) {
    if (trial.fresh.length === 0)
        return [];
    return (0,tree.withTree)(startingPoint(trial), async (red) => {
        const results = [];
        for (const [path, fresh] of (0,collections/* groupBy */.$z)(trial.fresh, (test) => test.file.path)) {
            const touched = trial.touched.filter(({ file }) => file.path === path);
            const judge = await judgeFile({ ...trial, fresh, touched }, bench, red);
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
    const oldCode = (0,words/* codeBeforeTests */.CQ)(await (0,words/* textOf */.b6)(change.base, path));
    const passesWith = async (tree, holds, text) => {
        tree.write(path, text);
        const passed = await passes(tree, path);
        if (holds.has(path))
            tree.write(path, await holds.bytes(path));
        else
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(tree.dir, path), { force: true });
        return passed;
    };
    const passesWithout = (text) => passesWith(red, change.base, isInline ? oldCode + text.slice((0,words/* codeBeforeTests */.CQ)(text).length) : text);
    const alone = (test) => file.without(touched.filter((other) => other !== test), file.dialect.standIn);
    if (await passesWithout(file.text))
        return async () => 'passes-either-way';
    if (touched.length === 1)
        return async () => 'red';
    if (fresh.length > MAX_SINGLE_RUNS || !(await passesWith(green, head, alone(first))))
        return async () => 'red-as-file';
    return async (test) => ((await passesWithout(alone(test))) ? 'passes-either-way' : 'red');
}

// EXTERNAL MODULE: ./src/gates/test-integrity/rules.ts
var rules = __webpack_require__(9828);
// EXTERNAL MODULE: ./src/gates/test-integrity/runner.ts
var runner = __webpack_require__(9669);
// EXTERNAL MODULE: ./src/gates/test-integrity/sides.ts
var sides = __webpack_require__(5735);
;// CONCATENATED MODULE: ./src/gates/test-integrity/red-proof.ts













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
            (0,runner/* explain */.W)(context, outcome);
            const finding = {
                rule: rules.rules.notGreen,
                ...(trial.fresh[0] ? (0,judged/* placeOf */.$)(trial.fresh[0]) : { file: files[0] }),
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
async function proveAll(context, trial, commits, bench) {
    const parts = [];
    for (const commit of commits)
        parts.push(await proveCommit(context, commit, bench));
    const done = new Set(parts.flatMap(({ proofs }) => proofs.map(({ file, test }) => `${file} ${test}`)));
    const fresh = trial.fresh.filter(({ file, name }) => !done.has(`${file.path} ${name}`));
    if (await changesProduction(trial.change)) {
        parts.push(provenBy(await runTrial({ ...trial, fresh }, bench), 'without the production change too'));
    }
    const results = parts.flatMap(({ proofs }) => proofs);
    const failed = results.filter(({ result }) => result !== 'passes-either-way').length;
    const note = results.length
        ? `Red proof: ${failed} of ${(0,finding/* plural */.LS)(results.length, 'new test')} failed without the production change.`
        : 'Red proof: the new tests pass, and there is no production change to take away.';
    return { findings: parts.flatMap(({ findings }) => findings), results, note };
}
/** A commit that is recorded as red is run as it is. */
async function proveCommit({ change, policy }, { id, parents, files }, bench) {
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
    const { proofs, findings } = provenBy(await runTrial(trial, bench), where);
    for (const file of featuresOf(change, { files })) {
        const passed = await (0,tree.withTree)(head, (tree) => bench.passes(tree, file));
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
            ...(0,judged/* placeOf */.$)(test),
            message: `"${test.name}" passes ${where}.`,
            fix: FIX,
        })),
    };
}
function isProduction(path) {
    return !(0,words/* isTestMaterial */.GW)(path) && !SET_UP.test(path);
}
async function changesProduction(change) {
    const files = change.everyFile.filter(({ path }) => isProduction(path));
    const differing = files.map(async ({ path, basePath }) => {
        if (!path.endsWith('.rs'))
            return true;
        const [before, after] = await Promise.all([(0,words/* textOf */.b6)(change.base, basePath), (0,words/* textOf */.b6)(change.head, path)]);
        return (0,words/* codeBeforeTests */.CQ)(before).trim() !== (0,words/* codeBeforeTests */.CQ)(after).trim();
    });
    return (await Promise.all(differing)).includes(true);
}


/***/ }),

/***/ 1855:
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
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(3760);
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
var methodologies = __webpack_require__(6754);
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

/***/ 6754:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ METHODOLOGIES)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _change_roots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2989);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);



function marked(marker) {
    return (change, snapshot) => (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, marker);
}
const METHODOLOGIES = [
    {
        name: 'DAE',
        detect: _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestRoot */ .e8,
        load: () => Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3878), __webpack_require__.e(2302)]).then(__webpack_require__.bind(__webpack_require__, 2302)),
        loadRules: () => __webpack_require__.e(/* import() */ 5739).then(__webpack_require__.bind(__webpack_require__, 5739)),
    },
    {
        name: 'agentic-atdd',
        detect: marked({
            name: 'agentic-atdd stories',
            pattern: /\.atdd-pipeline\.json\0|specs\/[^/\0]+\/[^/\0]+\.feature\0/g,
            // Other tools keep Gherkin in `specs/` too.
            confirm: (snapshot, path) => path.endsWith('.json') || snapshot.has(`${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)}/context.md`),
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(8620)]).then(__webpack_require__.bind(__webpack_require__, 8620)),
        loadRules: () => __webpack_require__.e(/* import() */ 7400).then(__webpack_require__.bind(__webpack_require__, 7400)),
    },
    {
        name: 'AGAD',
        detect: marked({ name: '.agad folder', pattern: /\.agad\/[^/\0]+\.json\0/gi }),
        load: () => __webpack_require__.e(/* import() */ 103).then(__webpack_require__.bind(__webpack_require__, 103)),
        loadRules: () => __webpack_require__.e(/* import() */ 8908).then(__webpack_require__.bind(__webpack_require__, 8908)),
    },
    {
        name: 'agentic-agile',
        async detect(change, snapshot) {
            const root = (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, { name: 'sprints', pattern: /docs\/agents\/sprint-?\d+\/stories\.md\0/g });
            return root !== undefined && (await (await __webpack_require__.e(/* import() */ 2866).then(__webpack_require__.bind(__webpack_require__, 2866))).isAgile(snapshot, root))
                ? root
                : undefined;
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(2683)]).then(__webpack_require__.bind(__webpack_require__, 2683)),
        loadRules: () => __webpack_require__.e(/* import() */ 4573).then(__webpack_require__.bind(__webpack_require__, 6954)),
    },
    {
        name: 'DAW',
        detect: marked({
            name: 'DAW documents',
            // The folders alone could be those of a digital audio workstation.
            pattern: /docs\/d[ad]w\/(prd|specs|security|reports)\/(PRD|(prd|fix|rca|spec|threat|tests|sast|verify)-[A-Z][A-Z\d]*-\d[^/\0]*)\.md\0|\.d[ad]w-installed\.json\0/g,
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(9146)]).then(__webpack_require__.bind(__webpack_require__, 9146)),
        loadRules: () => __webpack_require__.e(/* import() */ 25).then(__webpack_require__.bind(__webpack_require__, 25)),
    },
];


/***/ })

};
;