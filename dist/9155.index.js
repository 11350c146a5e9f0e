"use strict";
exports.id = 9155;
exports.ids = [9155,3781,3476];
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

/***/ 93781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store),
/* harmony export */   j: () => (/* binding */ diskId)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92076);




const ON_DISK = 'disk:';
/** Enough for all that the static gates read. A scratch tree goes through every file, and needs each only once. */
const MAX_KEPT_BYTES = 64 * _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .MEGABYTE */ .pg;
/** The id of a file in the working tree that git may not have stored. */
function diskId(path) {
    return ON_DISK + path;
}
/** Contents by id, and what was worked out from them. All snapshots share one, so nothing is read or parsed twice. */
class Store {
    root;
    /** The paths of the change, on either side. */
    changedPaths = new Set();
    #blobs;
    #contents = new Map();
    #results = new Map();
    #loadedBytes = 0;
    #textBytes = 0;
    constructor(root) {
        this.root = root;
        this.#blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .Blobs */ .B(root);
    }
    /** Resolves to nothing for a file over `MAX_FILE_BYTES`. */
    bytes(id) {
        const content = this.#contents.get(id) ?? this.#load(id);
        this.#contents.set(id, content);
        return content;
    }
    /** The result of `compute`, which runs once for each kind and key. */
    once(kind, key, compute) {
        const results = this.#results.get(kind) ?? new Map();
        this.#results.set(kind, results);
        const result = results.get(key) ?? compute();
        results.set(key, result);
        return result;
    }
    /** Text stays in memory for the whole run. Better to refuse than to have Node abort with no report. */
    reserveText(bytes) {
        this.#textBytes += bytes;
        // Most runs end here, and so do not load `node:v8`.
        if (this.#textBytes <= MAX_KEPT_BYTES)
            return;
        const limit = process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit / 4;
        if (this.#textBytes <= limit)
            return;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The files to read hold more than the limit of ${Math.floor(limit / _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .MEGABYTE */ .pg)} MB, a quarter of Node's heap. ` +
            'Mark generated code as such, or raise --max-old-space-size in NODE_OPTIONS.');
    }
    close() {
        return this.#blobs.close();
    }
    async #load(id) {
        const isOnDisk = id.startsWith(ON_DISK);
        const bytes = await (isOnDisk ? readFromDisk(this.root, id.slice(ON_DISK.length)) : this.#blobs.read(id));
        this.#loadedBytes += bytes?.length ?? 0;
        if (this.#loadedBytes > MAX_KEPT_BYTES)
            this.#contents.delete(id);
        return bytes;
    }
}
/** As git would store it: a link is its target, and is not followed. */
function readFromDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink())
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(file, 'buffer');
    if (!stats?.isFile())
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(path, 'it is not a regular file');
    return stats.size > _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .g ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}


/***/ }),

/***/ 18165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ ANONYMOUS),
/* harmony export */   eM: () => (/* binding */ OutlineBuilder),
/* harmony export */   l2: () => (/* binding */ callbackName),
/* harmony export */   ok: () => (/* binding */ isAnonymous),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const ANONYMOUS = '<anonymous>';
function callbackName(callee) {
    return callee ? `<${callee} callback>` : ANONYMOUS;
}
function isAnonymous({ ownName }) {
    return ownName.startsWith('<');
}
/** Collects what a language's walk over its syntax tree meets. */
class OutlineBuilder {
    #functions = [];
    #top;
    #names = [];
    #statementLines = new Map();
    #faults = [];
    #current;
    #statement = 0;
    #line = 0;
    constructor(file) {
        this.#top = blank('<top level>', { ownName: '<top level>', nameLine: 1, span: file, body: file });
        this.#current = this.#top;
    }
    token(text, line) {
        this.#current.tokens.push(text);
        this.#current.tokenLines.push(line);
        if (line <= this.#line)
            return;
        this.#line = line;
        if (this.#statement && this.#statement < line)
            this.#statementLines.set(line, this.#statement);
    }
    statement(line, walk) {
        const outer = this.#statement;
        this.#statement = line;
        walk();
        this.#statement = outer;
    }
    fault(span) {
        this.#faults.push(span);
    }
    decide(count = 1) {
        this.#current.complexity += count;
    }
    /** Qualifies the functions that `walk` meets with the name of a class, module or variable. */
    within(name, walk) {
        if (name)
            this.#names.push(name);
        walk();
        if (name)
            this.#names.pop();
    }
    /** For code that is written inside a function and does not run as part of it. */
    aside(walk) {
        const { complexity } = this.#current;
        walk();
        this.#current.complexity = complexity;
    }
    add(heading, walkHead, walkBody) {
        const { ownName, span, body } = heading;
        const outer = this.#current;
        this.token('<function>', span.line);
        const added = blank([...this.#names, ownName].join('.'), heading);
        if (outer !== this.#top)
            added.parent = outer;
        this.#functions.push(added);
        this.#current = added;
        this.within(ownName, () => {
            this.statement(0, walkHead);
            added.bodyToken = added.tokens.length;
            this.statement(body.line, walkBody);
        });
        added.hash = hashOf(added.tokens);
        this.#current = outer;
    }
    finish() {
        this.#top.hash = hashOf(this.#top.tokens);
        const functions = this.#functions.sort((a, b) => a.start - b.start);
        return { functions, top: this.#top, statementLines: this.#statementLines, faults: this.#faults };
    }
}
function blank(name, { ownName, nameLine, span, body }) {
    const code = { complexity: 1, hash: '', tokens: [], tokenLines: [], bodyToken: 0 };
    return { name, ownName, nameLine, parent: undefined, ...span, body, ...code };
}
function hashOf(tokens) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', tokens.join('\0'), 'base64url').slice(0, 22);
}


/***/ }),

/***/ 67323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ functionsOf),
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);


/** For a file that `languageOf` knows. Bad syntax is `Unreadable` in JavaScript, and in `faults` elsewhere. */
function outlineOf(snapshot, path) {
    return snapshot.once(outlineOf, path, async () => {
        const { id, loadFunctions } = (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path);
        const [{ readOutline }] = await Promise.all([
            snapshot.store.once(loadFunctions, id, loadFunctions),
            snapshot.read(path),
        ]);
        return readOutline(snapshot, path).catch((error) => {
            throw (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .asUnreadableIfTooDeep */ .PE)(error, path);
        });
    });
}
async function functionsOf(snapshot, path) {
    return (await outlineOf(snapshot, path)).functions;
}


/***/ }),

/***/ 62633:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ eachChild),
/* harmony export */   t: () => (/* binding */ parseScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46411);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _scripts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51293);




/** Use through `snapshot.derive`, so that gates share the tree. Offsets and lines are those of the whole file. */
function parseScript(text, path) {
    (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseIfTooLargeToParse */ .Ry)(text, path);
    const { code, extension } = (0,_scripts_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptsOf */ .S)(text, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path));
    const options = {
        sourceType: 'unambiguous',
        attachComment: false,
        createImportExpressions: true,
        allowReturnOutsideFunction: true,
        allowAwaitOutsideFunction: true,
        allowUndeclaredExports: true,
        // Faults such as a name declared twice are the compiler's business; the tree is whole.
        errorRecovery: true,
    };
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(code, { ...options, plugins: pluginsFor(extension, path) });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .asUnreadableIfTooDeep */ .PE)(error, path);
        const { message, loc } = error;
        throw new _unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .BadSyntax */ .bK(path, `it does not parse: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`, loc?.line);
    }
}
function pluginsFor(extension, path) {
    const shared = [
        'decorators',
        'decoratorAutoAccessors',
        'deferredImportEvaluation',
        'sourcePhaseImports',
    ];
    if (extension === 'tsx')
        return [...shared, 'typescript', 'jsx'];
    if (extension.endsWith('ts'))
        return [...shared, ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
    return [...shared, 'jsx', 'flow', 'exportDefaultFrom'];
}
/** Calls `visit` on each child of a node, in source order within each field. */
function eachChild(node, visit) {
    for (const key in node) {
        const value = node[key];
        if (typeof value !== 'object' || value === null || key === 'loc' || key === 'extra')
            continue;
        if (!Array.isArray(value)) {
            if ('type' in value)
                visit(value);
        }
        else if (key !== 'comments' && key !== 'errors') {
            for (const item of value)
                if (item)
                    visit(item);
        }
    }
}


/***/ }),

/***/ 51293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scriptsOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14478);

const SCRIPT = /<!--[\s\S]*?-->|((?<!["'`])<script(?=[\s>])(?:[^>"']|"[^"]*"|'[^']*')*(?<!\/)>)([\s\S]*?)<\/script\s*>/g;
const NO_CODE = /\stype=["'][^"']*(json|template|html|importmap|shader)/;
/** The code of a file, and its dialect. In a Vue or Svelte file all but the scripts is blanked, so positions hold. */
function scriptsOf(text, extension) {
    if (extension !== 'vue' && extension !== 'svelte')
        return { code: text, extension };
    let code = '';
    let dialect = 'js';
    for (const { 1: tag, 2: body, index } of text.matchAll(SCRIPT)) {
        if (tag === undefined || NO_CODE.test(tag))
            continue;
        code += (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(text.slice(code.length, index + tag.length)) + body;
        dialect = /\blang=["']?(tsx?)\b/.exec(tag)?.[1] ?? dialect;
    }
    return { code, extension: dialect };
}


/***/ }),

/***/ 14478:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   hQ: () => (/* binding */ blank),
/* harmony export */   rr: () => (/* binding */ LineIndex),
/* harmony export */   v9: () => (/* binding */ replaceRanges),
/* harmony export */   xg: () => (/* binding */ withoutLayout)
/* harmony export */ });
/** Spaces in place of all but the line ends, so that offsets and lines hold. */
function blank(text) {
    return text.replace(/[^\n]/g, ' ');
}
/** Turns offsets into positions. */
class LineIndex {
    #starts = [0];
    constructor(text) {
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.#starts.push(at + 1);
    }
    /** From 1. */
    lineAt(offset) {
        let low = 0;
        let high = this.#starts.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.#starts[middle] <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    /** From 0. */
    columnAt(offset) {
        return offset - this.#starts[this.lineAt(offset) - 1];
    }
}
/** Gives the lines of offsets that come in rising order, and reads no further than the last of them. */
function lineCounter(text) {
    let line = 1;
    let next = text.indexOf('\n');
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            line++;
        return line;
    };
}
/** What is left of code once a formatter has had its say. */
function withoutLayout(code) {
    return code.replace(/[\s'"`,;]/g, '');
}
/** The text with `standIn` of each range in its place. Ranges may overlap, and come in any order. */
function replaceRanges(text, ranges, standIn) {
    let result = '';
    let from = 0;
    for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(from, start) + standIn(text.slice(start, end));
        from = Math.max(from, end);
    }
    return result + text.slice(from);
}


/***/ }),

/***/ 52122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   HK: () => (/* binding */ remembered)
/* harmony export */ });
function addTo(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `compute`, run once for each key. */
function remembered(compute) {
    const known = new Map();
    return (key) => {
        const value = known.get(key);
        if (value !== undefined || known.has(key))
            return value;
        return known.set(key, compute(key)).get(key);
    };
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(values, keyOf) {
    const groups = new Map();
    for (const value of values)
        addTo(groups, keyOf(value), value);
    return groups;
}


/***/ }),

/***/ 15085:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ isUndetected),
/* harmony export */   Ie: () => (/* binding */ describer),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   mm: () => (/* binding */ isPending),
/* harmony export */   vM: () => (/* binding */ isDetected)
/* harmony export */ });
/** Stryker's names. `Pending` was not run. */
const STATUSES = ['Killed', 'Timeout', 'Survived', 'NoCoverage', 'Ignored', 'Pending'];
function isDetected({ status }) {
    return status === 'Killed' || status === 'Timeout';
}
function isUndetected({ status }) {
    return status === 'Survived' || status === 'NoCoverage';
}
function isPending({ status }) {
    return status === 'Pending';
}
function idOf({ path, name }) {
    return `${path}::${name}`;
}
const SHOWN_CHARACTERS = 60;
/** Makes a function that puts the mutations of one function in words, numbering those that read alike. */
function describer() {
    const counts = new Map();
    return (original, replacement) => {
        const words = `${squash(original)} -> ${squash(replacement)}`;
        const count = (counts.get(words) ?? 0) + 1;
        counts.set(words, count);
        return count > 1 ? `${words} (${count})` : words;
    };
}
/** On one line, and without what formatters disagree on. */
function squash(code) {
    const line = code
        .slice(0, SHOWN_CHARACTERS * 20)
        .replace(/(?<=.);(?=\s*(\n|\}|$))/g, ' ')
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/'/g, '"')
        .replace(/,(?= ?[)\]}])/g, '')
        .replace(/(?<=[([]) | (?=[)\].])/g, '');
    return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}...` : line;
}


/***/ }),

/***/ 9155:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ground: () => (/* binding */ Ground)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(18165);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/code/functions/read.ts
var read = __webpack_require__(67323);
// EXTERNAL MODULE: ./src/code/syntax/babel.ts
var babel = __webpack_require__(62633);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/source/digests.ts




/** Comments that compilers and test runners act on. */
const PRAGMA = /@(jest|vitest|jsx|flow|module-tag)[\w-]*.*/g;
const LISTS_FILES = new Set(['glob', 'globSync', 'readdir', 'readdirSync']);
/** A script that does not parse is one piece. */
function piecesOf(snapshot, path) {
    return snapshot.once(piecesOf, path, () => readPieces(snapshot, path).catch(async (error) => {
        if (!(error instanceof finding/* Unreadable */.IO))
            throw error;
        const digest = (0,outline/* hashOf */.qQ)([(await snapshot.bytes(path)).toString('latin1')]);
        return { top: { name: '', digest, strings: [], variables: [], listsFiles: false }, functions: [] };
    }));
}
function wholeDigest({ top, functions }) {
    return (0,outline/* hashOf */.qQ)([top, ...functions].map(({ digest }) => digest));
}
async function readPieces(snapshot, path) {
    const { top, functions } = await (0,read/* outlineOf */.W)(snapshot, path);
    const { program, comments } = await snapshot.derive(path, babel/* parseScript */.t);
    // A function's name and parameters matter to the code around it even when its body never runs.
    const heads = new Map([top, ...functions].map((fn) => [fn, []]));
    for (const fn of functions)
        heads.get(fn.parent ?? top)?.push((0,outline/* hashOf */.qQ)(fn.tokens.slice(0, fn.bodyToken)));
    const pragmas = (comments ?? []).flatMap(({ value }) => value.match(PRAGMA) ?? []).map((each) => each.trim());
    const hasJsx = [top, ...functions].some(({ tokens }) => tokens.includes('<JSXElement') || tokens.includes('<JSXFragment'));
    heads.get(top)?.push(...pragmas, hasJsx ? (0,outline/* hashOf */.qQ)(jsxTexts(program, [])) : '');
    const piece = (fn) => pieceOf(fn, heads.get(fn));
    return { top: piece(top), functions: functions.map(piece) };
}
function pieceOf({ name, hash, tokens }, more) {
    const strings = tokens.filter((token) => token.startsWith('value=')).map((token) => token.slice('value='.length));
    return {
        name,
        digest: (0,outline/* hashOf */.qQ)([hash, ...more]),
        strings,
        variables: tokens.includes('env') ? [...tokens, ...strings].filter((word) => /^[A-Z][A-Z\d_]+$/.test(word)) : [],
        listsFiles: tokens.some((token) => LISTS_FILES.has(token)),
    };
}
/** The text of each element as it is rendered. The outline leaves out its spaces, and tests can see them. */
function jsxTexts(node, texts) {
    if (node.type === 'JSXElement' || node.type === 'JSXFragment')
        texts.push(node.children.map(rendered).join(''));
    (0,babel/* eachChild */.q)(node, (child) => jsxTexts(child, texts));
    return texts;
}
function rendered(child) {
    if (child.type === 'JSXText') {
        const lines = child.value.split('\n');
        const trimmed = lines.map((line, at) => {
            const start = at ? line.trimStart() : line;
            return at < lines.length - 1 ? start.trimEnd() : start;
        });
        return trimmed.filter(Boolean).join(' ');
    }
    const held = child.type === 'JSXExpressionContainer' ? child.expression : child;
    return held.type === 'StringLiteral' ? held.value : held.type === 'JSXEmptyExpression' ? '' : '\0';
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/source/directives.ts
var directives = __webpack_require__(75768);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/inputs.ts
var inputs = __webpack_require__(91383);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(93781);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/scratch/child.ts
var child = __webpack_require__(33476);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/packages.ts
var source_packages = __webpack_require__(25639);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/witness.ts
var witness = __webpack_require__(81351);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/source/state.ts













const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;
/** Only whether these are set counts: a hash of a weak secret could be searched, and each machine has its own paths. */
const UNREAD = /SECRET|TOKEN|PASS|KEY|CREDENTIAL|AUTH|URL|URI|DSN|^(PATH|HOME|USER|TMPDIR|TEMP|TMP)$/i;
/** Digests of what verdicts depend on in one snapshot. A verdict holds while its digest is the same. */
class State {
    snapshot;
    settings;
    bearingOf;
    scripts;
    #byCode = new Map();
    #byStem = new Map();
    #digests = new Map();
    #environment = (0,child/* safeEnvironment */.P)();
    #shared;
    #whole;
    constructor(snapshot, settings, bearingOf) {
        this.snapshot = snapshot;
        this.settings = settings;
        this.bearingOf = bearingOf;
        this.scripts = snapshot.paths.filter((path) => this.#isScript(path));
        for (const path of this.scripts) {
            (0,collections/* addTo */.DN)(this.#byCode, (0,witness/* fileCode */.KN)(path), path);
            (0,collections/* addTo */.DN)(this.#byStem, stemOf(path), path);
        }
    }
    /** For what a test detected. */
    async of(witness) {
        const files = [...witness.files].flatMap(([code, names]) => (this.#byCode.get(code) ?? []).map((path) => this.#ofFile(path, names)));
        const tests = witness.hasEveryTest ? this.scripts.filter(inputs/* isTestCode */.MH).map((path) => this.#ofFile(path, null)) : [];
        this.#shared ??= this.#ofSharedFiles();
        return (0,outline/* hashOf */.qQ)((await Promise.all([this.#shared, ...files, ...tests])).sort());
    }
    /** For what no test detected, since any change could make one do so. */
    whole() {
        this.#shared ??= this.#ofSharedFiles();
        this.#whole ??= Promise.all([this.#shared, ...this.scripts.map((path) => this.#ofFile(path, null))]).then(outline/* hashOf */.qQ);
        return this.#whole;
    }
    /** Of the bytes of every file that matters. Nothing is parsed. */
    async exact() {
        const paths = this.snapshot.paths.filter((path) => this.bearingOf(path) !== 'inert');
        return (0,outline/* hashOf */.qQ)([...paths, ...(await contentIds(this.snapshot, paths))]);
    }
    #isScript(path) {
        return this.bearingOf(path) === 'script' && this.snapshot.entries.get(path)?.mode !== snapshot/* LINK */.ps;
    }
    async #ofFile(path, names) {
        const { top, functions } = await piecesOf(this.snapshot, path);
        const counted = names ? functions.filter(({ name }) => names.has((0,witness/* functionCode */.a4)(name))) : functions;
        // A new file of the same name may take this one's place.
        const rivals = this.#byStem.get(stemOf(path));
        return (0,outline/* hashOf */.qQ)([path, ...rivals, ...[top, ...counted].map((piece) => this.#ofPiece(piece))]);
    }
    #ofPiece(piece) {
        const known = this.#digests.get(piece);
        if (known)
            return known;
        const { digest, strings, variables, listsFiles } = piece;
        const named = listsFiles ? this.scripts : strings.flatMap((text) => this.#byStem.get(stemOf(text)) ?? []);
        const result = (0,outline/* hashOf */.qQ)([digest, ...named, ...variables.map((name) => this.#ofVariable(name))]);
        this.#digests.set(piece, result);
        return result;
    }
    #ofVariable(name) {
        const value = this.#environment[name];
        return value === undefined ? '' : `=${UNREAD.test(name) ? '' : value}`;
    }
    async #ofSharedFiles() {
        const { snapshot, settings } = this;
        const paths = snapshot.paths.filter((path) => this.bearingOf(path) !== 'inert' && !this.#isScript(path));
        const ids = await contentIds(snapshot, paths);
        return (0,outline/* hashOf */.qQ)([
            ...paths.map((path, index) => `${ids[index]} ${path}`),
            ...settings.env.map((name) => name + this.#ofVariable(name)),
            settings.command ?? '',
            ...(paths.some((path) => LOCKFILE.test(path)) ? [] : await installedVersions(snapshot)),
        ]);
    }
}
/** What an import of the file ends with. */
function stemOf(path) {
    const [stem = ''] = (0,paths/* nameOf */.Vb)(path).split('.');
    return stem === 'index' ? (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)) : stem;
}
/** git's own ids, also for files that are not committed yet. A link is known by its target. */
async function contentIds({ entries, store }, paths) {
    const onDisk = paths.filter((path) => entries.get(path)?.id === (0,change_store/* diskId */.j)(path) && entries.get(path)?.mode !== snapshot/* LINK */.ps);
    const input = onDisk.map((path) => `"${path.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\n')}"\n`).join('');
    const lines = input ? (await (0,git/* git */.$Y)(store.root, ['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    const computed = new Map(onDisk.map((path, index) => [path, lines[index]]));
    const idOf = async (path) => {
        const { id = '', mode } = entries.get(path) ?? {};
        return mode === snapshot/* LINK */.ps ? String(await store.bytes(id)) : (computed.get(path) ?? id);
    };
    return Promise.all(paths.map(idOf));
}
/** With no lockfile, only the installed packages say which versions the tests get. */
async function installedVersions(snapshot) {
    const versionIn = (folder, name) => {
        try {
            return JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(snapshot.store.root, folder, 'node_modules', name, 'package.json'), 'utf8'))
                .version;
        }
        catch {
            return folder && versionIn((0,paths/* folderOf */.yS)(folder), name);
        }
    };
    const packages = await (0,source_packages/* packagesOf */.DT)(snapshot);
    return packages.flatMap(({ folder, dependencies }) => dependencies.map((name) => versionIn(folder, name)));
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/source/subjects.ts
var subjects = __webpack_require__(16423);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/ground.ts










/** What every step of the gate works from. */
class Ground {
    context;
    bearingOf;
    #states = new Map();
    #edits;
    constructor(context) {
        this.context = context;
        const { change, policy, options } = context;
        const reports = ['mutation-json', 'mutation-html', 'mutation-report'].flatMap((name) => options[name] ?? []);
        const own = reports.map((name) => external_node_path_.posix.join(change.scope, String(name)));
        this.bearingOf = (0,inputs/* bearingFinder */.D$)([...policy.mutation.inert.paths, ...own]);
    }
    get head() {
        return this.#stateOf(this.context.change.head);
    }
    get base() {
        return this.#stateOf(this.context.change.base);
    }
    /** The changed files that a test could tell from before: no documents, and no edits of comments or layout. */
    edits() {
        const files = this.context.change.everyFile;
        this.#edits ??= Promise.all(files.map((file) => this.#matters(file))).then((flags) => files.filter((_, at) => flags[at]));
        return this.#edits;
    }
    /** Those of the head's paths that are ours to mutate, in any language. */
    production(paths) {
        const { change, policy } = this.context;
        const excluded = policy.mutation.exclude.paths;
        const isExcluded = excluded.length ? (0,globs/* matcher */.jN)(excluded) : () => false;
        const wanted = paths.filter((path) => !isExcluded(path) && change.head.entries.get(path)?.mode !== snapshot/* LINK */.ps);
        return (0,roles/* withRole */.Tl)(change, policy, wanted, 'production');
    }
    /** Equal hashes mean the same mutants. */
    async codeHash(snapshot, subject) {
        const { hash } = await subjects/* Body */.n.of(snapshot, subject);
        const { text, hasDirectives } = await (0,directives/* withAgreedDirectives */.p)(this.context.change, snapshot, subject.path);
        // What a directive reaches depends on the layout.
        return hasDirectives ? (0,outline/* hashOf */.qQ)([hash, text]) : hash;
    }
    #stateOf(snapshot) {
        const state = this.#states.get(snapshot) ?? new State(snapshot, this.context.policy.mutation, this.bearingOf);
        this.#states.set(snapshot, state);
        return state;
    }
    async #matters({ path, basePath = path, status }) {
        const bearing = this.bearingOf(path);
        if (bearing === 'inert')
            return this.bearingOf(basePath) !== 'inert';
        if (bearing === 'shared' || status !== 'modified')
            return true;
        const { base, head } = this.context.change;
        const [before, after] = await Promise.all([piecesOf(base, path), piecesOf(head, path)]);
        return wholeDigest(before) !== wholeDigest(after);
    }
}


/***/ }),

/***/ 18359:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ behaviourOf)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18165);

/** Positions, spelling and types. */
const NO_BEHAVIOUR = new Set('start end loc range extra typeAnnotation returnType typeParameters typeArguments accessibility'.split(' '));
const CASTS = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression', 'TSTypeAssertion']);
/** A digest of what some syntax does when it runs. */
function behaviourOf(syntax) {
    return (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([JSON.stringify(syntax, (key, value) => (NO_BEHAVIOUR.has(key) ? undefined : bare(value)))]);
}
function bare(value) {
    const node = value;
    if (typeof value === 'bigint')
        return `${value}`;
    if (node?.type === 'Identifier')
        return node.decorators ? node : `$${node.name}`;
    return node && CASTS.has(node.type) ? bare(Reflect.get(node, 'expression')) : value;
}


/***/ }),

/***/ 75768:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ newDirectives),
/* harmony export */   p: () => (/* binding */ withAgreedDirectives)
/* harmony export */ });
const DIRECTIVE = /(?<=\/[/*] ?)Stryker (disable|restore)( next-line)? [a-zA-Z, ]+/g;
function directivesIn(text) {
    return [...text.matchAll(DIRECTIVE)].map(({ 0: found, index }) => ({
        text: found.trim(),
        offset: index,
        line: text.slice(0, index).split('\n').length,
    }));
}
/** The `Stryker disable` comments of a head's file that the base did not agree to. */
async function newDirectives(change, path) {
    const all = await change.head.derive(path, directivesIn);
    if (!all.length || change.trusted === change.head || !change.touches(path))
        return [];
    const basePath = change.basePath(path);
    const before = basePath === undefined ? [] : await change.base.derive(basePath, directivesIn);
    const growth = (prefix) => all.filter(({ text }) => text.startsWith(prefix)).length -
        before.filter(({ text }) => text.startsWith(prefix)).length;
    const { added } = await change.lines(path);
    // Without its `restore`, an old `disable` reaches further.
    const isWidened = ({ text }) => growth('Stryker restore') < 0 && !text.includes('next-line');
    return all.filter((each) => each.text.includes('disable') && ((added.has(each.line) && growth(each.text) > 0) || isWidened(each)));
}
/** The text in which only the directives that count can be read. Positions are kept. */
async function withAgreedDirectives(change, snapshot, path) {
    const refused = new Set(snapshot === change.head ? await newDirectives(change, path) : []);
    const offsets = new Set([...refused].map(({ offset }) => offset));
    const original = await snapshot.read(path);
    const text = refused.size
        ? original.replace(DIRECTIVE, (found, _verb, _scope, offset) => (offsets.has(offset) ? found.toLowerCase() : found))
        : original;
    return { text, hasDirectives: (await snapshot.derive(path, directivesIn)).length > refused.size };
}


/***/ }),

/***/ 16423:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ subjectsOf),
/* harmony export */   n: () => (/* binding */ Body)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18165);
/* harmony import */ var _code_functions_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67323);
/* harmony import */ var _code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62633);
/* harmony import */ var _mutant_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15085);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18359);





function subjectsOf(snapshot, path) {
    return snapshot.once(subjectsOf, path, async () => {
        const owners = new Map();
        const counts = new Map();
        for (const fn of await (0,_code_functions_read_js__WEBPACK_IMPORTED_MODULE_1__/* .functionsOf */ .T)(snapshot, path)) {
            let owner = (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnonymous */ .ok)(fn) ? owners.get(fn.parent) : undefined;
            if (!owner) {
                const count = (counts.get(fn.name) ?? 0) + 1;
                counts.set(fn.name, count);
                owner = { path, name: count > 1 ? `${fn.name}#${count}` : fn.name, fn, members: [] };
            }
            owner.members.push(fn);
            owners.set(fn, owner);
        }
        return [...new Set(owners.values())];
    });
}
/** A formatter adds and removes these. */
const LAYOUT = new Set(['EmptyStatement', 'JSXText']);
/** The syntax of a subject. A mutant is known by the number of its node, which no reformatting alters. */
class Body {
    nodes;
    text;
    hash;
    constructor(subject, nodes, text) {
        this.nodes = nodes;
        this.text = text;
        this.hash = (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([...subject.members.map(({ hash }) => hash), String(nodes.length)]);
    }
    static async of(snapshot, subject) {
        const { path } = subject;
        const nodes = await snapshot.once(Body, path, async () => nodesBySubject((await snapshot.derive(path, _code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScript */ .t)).program, await subjectsOf(snapshot, path)));
        return new Body(subject, nodes.get(subject) ?? [], await snapshot.read(path));
    }
    /** The same for another name or other types. */
    get behaviour() {
        return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .behaviourOf */ .x)({ ...this.nodes[0], id: undefined, key: undefined });
    }
    /** Makes a function that gives the key of a mutant at a place, or nothing where the place is not in the subject. */
    keyer() {
        const spot = ({ line, column, endLine, endColumn }) => [line, column, endLine, endColumn].join();
        const numbers = new Map(this.nodes.map((node, number) => [spot(placeOf(node)), number]));
        const counts = new Map();
        return (place, mutator) => {
            const number = numbers.get(spot(place));
            const key = `${number} ${mutator}`;
            counts.set(key, (counts.get(key) ?? 0) + 1);
            return number === undefined ? undefined : `${key} ${counts.get(key)}`;
        };
    }
    /** Takes all the mutants of the subject, in Stryker's order. */
    locate(mutants) {
        const describe = (0,_mutant_js__WEBPACK_IMPORTED_MODULE_4__/* .describer */ .Ie)();
        return mutants.map((mutant) => {
            const [number, mutator = ''] = mutant.key.split(' ');
            const node = this.nodes[Number(number)] ?? this.nodes[0];
            const mutation = describe(this.text.slice(node.start, node.end), mutant.replacement);
            return { ...mutant, ...placeOf(node), mutator, mutation };
        });
    }
}
function nodesBySubject(program, subjects) {
    const starts = new Map(subjects.map((subject) => [`${subject.fn.start} ${subject.fn.end}`, subject]));
    const lists = new Map();
    const visit = (node, outer) => {
        const subject = /Function|Method|Static/.test(node.type) ? starts.get(`${node.start} ${node.end}`) : undefined;
        const list = subject ? [] : outer;
        if (subject)
            lists.set(subject, list);
        if (!LAYOUT.has(node.type))
            list?.push(node);
        (0,_code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .eachChild */ .q)(node, (child) => visit(child, list));
    };
    visit(program);
    return lists;
}
function placeOf(node) {
    const { start, end } = node.loc;
    return { line: start.line, column: start.column + 1, endLine: end.line, endColumn: end.column + 1 };
}


/***/ }),

/***/ 81351:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ fileCode),
/* harmony export */   a4: () => (/* binding */ functionCode),
/* harmony export */   ei: () => (/* binding */ Witness)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18165);

const WHOLE = '*';
// Codes are short, so that a witness fits on a line. Where two names share one, both count: that costs only time.
const fileCode = (path) => (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([path]).slice(0, 4);
const functionCode = (name) => (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([name]).slice(0, 2);
/** The code that ran while mutants were detected: the scripts that were loaded, and the functions that were called. */
class Witness {
    /** Null stands for the whole file. */
    files = new Map();
    /** A plain command may have run any test, so all of them count, and new ones too. */
    hasEveryTest = false;
    /** Without a name, the file was only loaded. */
    add(path, name) {
        this.#add(fileCode(path), name === undefined ? [] : [functionCode(name)]);
    }
    addWhole(path) {
        this.files.set(fileCode(path), null);
    }
    /** Adds what `toString` gave. */
    addText(text) {
        for (const word of text.split(' ').filter(Boolean)) {
            if (word === WHOLE)
                this.hasEveryTest = true;
            else if (word.endsWith(WHOLE))
                this.files.set(word.slice(0, 4), null);
            else
                this.#add(word.slice(0, 4), word.slice(4).match(/../g) ?? []);
        }
        return this;
    }
    toString() {
        const words = [...this.files].map(([file, names]) => file + (names ? [...names].sort().join('') : WHOLE));
        return [...(this.hasEveryTest ? [WHOLE] : []), ...words.sort()].join(' ');
    }
    #add(file, names) {
        const known = this.files.get(file);
        if (known === undefined)
            this.files.set(file, new Set(names));
        else
            for (const name of names)
                known?.add(name);
    }
}


/***/ }),

/***/ 33476:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ safeEnvironment),
/* harmony export */   runChild: () => (/* binding */ runChild),
/* harmony export */   v: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _keeper_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79718);




const OUTPUT_LIMIT = 2 ** 20;
/** How long a process that left the group may keep the output open. */
const DRAIN_MILLISECONDS = 500;
/** The runner's own variables hold tokens, name the files that steer later steps, or lead to the real checkout. */
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_|GITHUB_|GH_|RUNNER_|GIT_|SSH_AUTH_SOCK$|SSH_ASKPASS$|INIT_CWD$|(OLD)?PWD$)/i;
/** Our environment without the token, under any name. */
function safeEnvironment() {
    const variables = Object.entries(process.env);
    const tokens = variables
        .filter(([name, value]) => WITHHELD.test(name) && /TOKEN$/i.test(name) && value.length >= 8)
        .flatMap(([, token]) => [token, Buffer.from(`x-access-token:${token}`).toString('base64')]);
    return Object.fromEntries(variables.filter(([name, value]) => !WITHHELD.test(name) && !tokens.some((token) => value.includes(token))));
}
/** An empty value makes git forget the helpers and headers that its configuration files gave. */
const NO_GIT_CREDENTIALS = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: 'credential.helper',
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: 'http.extraheader',
    GIT_CONFIG_VALUE_1: '',
};
/** Starts a program that is handed no credential and does not outlive us. */
function startChild(command, args, options) {
    const { cwd, env, shell, ipc, timeout } = options;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        cwd,
        shell,
        env: { ...safeEnvironment(), ...NO_GIT_CREDENTIALS, ...env },
        detached: process.platform !== 'win32',
        windowsHide: true,
        stdio: ipc ? ['ignore', 'pipe', 'pipe', 'ipc'] : ['ignore', 'pipe', 'pipe'],
    });
    const { pid } = child;
    const release = pid === undefined ? undefined : (0,_keeper_js__WEBPACK_IMPORTED_MODULE_3__/* .entrust */ .e)(pid);
    let isOver = pid === undefined;
    const stop = () => {
        if (!isOver)
            endGroup(pid);
    };
    const ending = { status: null, timedOut: false, stdout: '', stderr: '' };
    const expire = () => {
        ending.timedOut = true;
        stop();
    };
    let timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
    for (const name of ['stdout', 'stderr']) {
        child[name]?.setEncoding('utf8').on('data', (text) => {
            ending[name] = (ending[name] + text).slice(-OUTPUT_LIMIT);
        });
    }
    child.on('exit', () => {
        // Windows has no groups, and may already have given the id to another process.
        if (process.platform !== 'win32')
            stop();
        isOver = true;
        release?.();
        clearTimeout(timer);
        timer = setTimeout(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()), DRAIN_MILLISECONDS);
    });
    const ended = new Promise((resolve, reject) => {
        child.on('close', (status) => resolve({ ...ending, status }));
        child.on('error', (error) => {
            // Otherwise a message was sent to a child that has ended, which `close` reports.
            if (pid === undefined)
                reject(new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${command} could not be started (${error.message}).`));
        });
    }).finally(() => clearTimeout(timer));
    return { process: child, ended, stop };
}
function runChild(command, args, options) {
    return startChild(command, args, options).ended;
}
function endGroup(pid) {
    try {
        if (process.platform === 'win32')
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/T', '/F', '/PID', String(pid)], { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)() });
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // Nothing of the group is left.
    }
}


/***/ }),

/***/ 79718:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withFolder),
/* harmony export */   e: () => (/* binding */ entrust)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




// No handler of ours runs after `kill -9`, but our end of a pipe always closes. This program waits for that.
const KEEPER = `
const charges = new Set();
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => { const [verb, charge] = JSON.parse(line); charges[verb](charge); })
  .on('close', () => {
    for (const pid of charges) {
      if (typeof pid !== 'number') continue;
      if (process.platform === 'win32') require('node:child_process').spawnSync('taskkill', ['/T', '/F', '/PID', pid]);
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
    for (const folder of charges) {
      if (typeof folder === 'string') require('node:fs').rmSync(folder, { recursive: true, force: true, maxRetries: 9 });
    }
  });`;
let keeper;
function startKeeper() {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['-e', KEEPER], {
        cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),
        env: { PATH: process.env.PATH },
        detached: true,
        windowsHide: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.unref();
    return child.stdin.on('error', () => { }).unref();
}
/** Has a process group ended, or a folder removed, however we end. Returns the function that calls that off. */
function entrust(charge) {
    const tell = (verb) => {
        keeper ??= startKeeper();
        keeper.write(`${JSON.stringify([verb, charge])}\n`);
    };
    tell('add');
    return () => tell('delete');
}
/** Lends an empty folder, which is removed afterwards even if we are killed. */
async function withFolder(use, parent = (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()) {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, 'gatehouse-')));
    const release = entrust(folder);
    try {
        return await use(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true, maxRetries: 9 });
        release();
    }
}


/***/ })

};
;