"use strict";
exports.id = 8910;
exports.ids = [8910];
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

/***/ 8165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ ANONYMOUS),
/* harmony export */   eM: () => (/* binding */ OutlineBuilder),
/* harmony export */   l2: () => (/* binding */ callbackName),
/* harmony export */   ok: () => (/* binding */ isAnonymous),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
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

/***/ 7323:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ functionsOf),
/* harmony export */   W: () => (/* binding */ outlineOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);


const READERS = {
    javascript: async () => (await Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(8184)]).then(__webpack_require__.bind(__webpack_require__, 8184))).scriptOutline,
    python: () => readerFor(__webpack_require__.e(/* import() */ 9409).then(__webpack_require__.bind(__webpack_require__, 9409))),
    go: () => readerFor(__webpack_require__.e(/* import() */ 3461).then(__webpack_require__.bind(__webpack_require__, 3461))),
    java: () => readerFor(__webpack_require__.e(/* import() */ 539).then(__webpack_require__.bind(__webpack_require__, 539))),
    kotlin: () => readerFor(__webpack_require__.e(/* import() */ 8598).then(__webpack_require__.bind(__webpack_require__, 8598))),
    csharp: () => readerFor(__webpack_require__.e(/* import() */ 4216).then(__webpack_require__.bind(__webpack_require__, 4216))),
    rust: () => readerFor(__webpack_require__.e(/* import() */ 7413).then(__webpack_require__.bind(__webpack_require__, 7413))),
    ruby: () => readerFor(__webpack_require__.e(/* import() */ 6659).then(__webpack_require__.bind(__webpack_require__, 6659))),
    php: () => readerFor(__webpack_require__.e(/* import() */ 7475).then(__webpack_require__.bind(__webpack_require__, 7475))),
};
async function readerFor(language) {
    const [{ treeOutline }, { grammar }] = await Promise.all([__webpack_require__.e(/* import() */ 6792).then(__webpack_require__.bind(__webpack_require__, 6792)), language]);
    return (snapshot, path) => treeOutline(snapshot, path, grammar);
}
/** For a file that `languageOf` knows. Bad syntax is `Unreadable` in JavaScript, and in `faults` elsewhere. */
function outlineOf(snapshot, path) {
    return snapshot.store.once(outlineOf, `${snapshot.entries.get(path)?.id} ${path}`, async () => {
        const { id } = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path);
        const [read] = await Promise.all([snapshot.store.once(READERS, id, READERS[id]), snapshot.read(path)]);
        return read(snapshot, path).catch((error) => {
            throw error instanceof RangeError ? new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its code is nested too deeply to be read') : error;
        });
    });
}
async function functionsOf(snapshot, path) {
    return (await outlineOf(snapshot, path)).functions;
}


/***/ }),

/***/ 2633:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ eachChild),
/* harmony export */   t: () => (/* binding */ parseScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6411);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3330);
/* harmony import */ var _scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1293);




/** Use through `snapshot.derive`, so that gates share the tree. Offsets and lines are those of the whole file. */
function parseScript(text, path) {
    const { code, extension } = (0,_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .scriptsOf */ .S)(text, (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path));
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
        const { message, loc } = error;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it does not parse: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`, loc?.line);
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

/***/ 1293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scriptsOf)
/* harmony export */ });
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
        code += text.slice(code.length, index + tag.length).replace(/[^\n]/g, ' ') + body;
        dialect = /\blang=["']?(tsx?)\b/.exec(tag)?.[1] ?? dialect;
    }
    return { code, extension: dialect };
}


/***/ }),

/***/ 2122:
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

/***/ 5085:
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

/***/ 8359:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ behaviourOf)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8165);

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

/***/ 6423:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ subjectsOf),
/* harmony export */   n: () => (/* binding */ Body)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8165);
/* harmony import */ var _code_functions_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7323);
/* harmony import */ var _code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2633);
/* harmony import */ var _mutant_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5085);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8359);





function subjectsOf(snapshot, path) {
    return snapshot.store.once(subjectsOf, `${snapshot.entries.get(path)?.id} ${path}`, async () => {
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
        const nodes = await snapshot.store.once(Body, `${snapshot.entries.get(path)?.id} ${path}`, async () => nodesBySubject((await snapshot.derive(path, _code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScript */ .t)).program, await subjectsOf(snapshot, path)));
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

/***/ 3732:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ fileCode),
/* harmony export */   a4: () => (/* binding */ functionCode),
/* harmony export */   ei: () => (/* binding */ Witness)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8165);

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

/***/ 9718:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withFolder),
/* harmony export */   e: () => (/* binding */ entrust)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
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