"use strict";
exports.id = 488;
exports.ids = [488,1420,3631];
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

/***/ 6553:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ changedFunctions)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(8165);
;// CONCATENATED MODULE: ./src/code/functions/counterparts.ts


/** From the surest sign to the weakest. Each base function is taken once, so a copy whose original stays is new. */
const KEYS = [
    ({ home, fn }) => `${home}\0${fn.name}\0${fn.hash}`,
    ({ fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${fn.ownName}\0${fn.hash}`,
    ({ home, fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${home}\0${fn.name}\0${fn.tokens.slice(0, fn.bodyToken).join('\0')}`,
    ({ home, fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${home}\0${fn.name}`,
    ({ home, fn }) => `${home}\0${fn.hash}`,
    ({ fn }) => fn.hash,
    // Renamed.
    ({ fn }) => !(0,outline/* isAnonymous */.ok)(fn) && fn.tokens.length > fn.bodyToken && (0,outline/* hashOf */.qQ)(fn.tokens.slice(fn.bodyToken)),
    // Moved and edited.
    ({ fn }) => !(0,outline/* isAnonymous */.ok)(fn) && !fn.parent && fn.name,
    ({ home, fn }) => !(0,outline/* isAnonymous */.ok)(fn) && `${home}\0${fn.ownName}`,
    ({ home, fn }) => `${home}\0${fn.name}`,
    ({ fn }, parent) => parent !== undefined && `${parent}\0${fn.ownName}`,
];
/** For each function of the head that the base has too, in whatever file and state, the base's. */
function counterparts(head, base) {
    const found = new Map();
    const ids = new Map(base.map(({ fn }, index) => [fn, index]));
    const free = new Set(base);
    let wanting = head;
    for (const key of KEYS) {
        if (wanting.length === 0 || free.size === 0)
            break;
        const offers = (0,collections/* groupBy */.$z)([...free].reverse(), (each) => key(each, ids.get(each.fn.parent)));
        offers.delete(false);
        wanting = wanting.filter((candidate) => {
            const { fn } = candidate;
            const match = offers.get(key(candidate, ids.get(fn.parent && found.get(fn.parent)?.fn)))?.pop();
            if (!match)
                return true;
            found.set(fn, { path: match.path, fn: match.fn });
            free.delete(match);
            return false;
        });
    }
    return found;
}
/** Each group is in reverse, so that `pop` takes the first. */

// EXTERNAL MODULE: ./src/code/functions/read.ts
var functions_read = __webpack_require__(7323);
;// CONCATENATED MODULE: ./src/code/functions/changed.ts





/**
 * Compares the functions of `paths`, which are the head's names and may include deleted files. A function is followed
 * from and to any changed file of the same language and role. Files in a language that we do not parse are passed over.
 */
async function changedFunctions(change, paths) {
    const asked = new Set(paths.filter(languages/* languageOf */.eX));
    const kinds = new Set([...asked].map(kindOf));
    const others = change.everyFile.map(({ path }) => path).filter((path) => !asked.has(path) && kinds.has(kindOf(path)));
    const files = await Promise.all([...asked, ...others].map((path) => readSides(change, path)));
    const readable = files.filter(({ fault }) => !fault);
    const matches = new Map();
    for (const kind of kinds) {
        const ofKind = readable.filter(({ path }) => kindOf(path) === kind);
        const [head, base] = [ofKind.flatMap((file) => file.head), ofKind.flatMap((file) => file.base)];
        for (const [fn, before] of counterparts(head, base))
            matches.set(fn, before);
    }
    const judged = readable.filter(({ path }) => asked.has(path));
    const present = judged.flatMap(({ head }) => head.map(({ path, fn }) => ({ path, fn, before: matches.get(fn) })));
    const isChanged = ({ fn, before }) => change.all || fn.hash !== before?.fn.hash;
    const kept = new Set([...matches.values()].map(({ fn }) => fn));
    return {
        changed: present.filter(isChanged),
        unchanged: present.filter((each) => !isChanged(each)),
        deleted: judged.flatMap(({ base }) => base.filter(({ fn }) => !kept.has(fn)).map(({ path, fn }) => ({ path, fn }))),
        unreadable: files.flatMap(({ path, fault }) => (fault && asked.has(path) ? [fault] : [])),
    };
}
/** Code that comes out of a test or a vendored folder was never judged, so it is new. */
function kindOf(path) {
    return `${(0,languages/* languageOf */.eX)(path)?.id} ${(0,roles/* conventionalRole */.pl)(path)}`;
}
async function readSides(change, home) {
    const read = async (snapshot, path) => {
        if (!snapshot.has(path) || kindOf(path) !== kindOf(home))
            return undefined;
        try {
            return await (0,functions_read/* outlineOf */.W)(snapshot, path);
        }
        catch (error) {
            if (error instanceof finding/* Unreadable */.IO)
                return error;
            throw error;
        }
    };
    const basePath = change.basePath(home) ?? '';
    const [head, old] = await Promise.all([read(change.head, home), read(change.base, basePath)]);
    if (head instanceof finding/* Unreadable */.IO)
        return { path: home, head: [], base: [], fault: head };
    const base = old instanceof finding/* Unreadable */.IO ? undefined : old;
    return {
        path: home,
        head: head?.functions.map((fn) => ({ home, path: home, fn })) ?? [],
        base: base?.functions.map((fn) => ({ home, path: basePath, fn })) ?? [],
        fault: head?.faults.length ? await newFault(change, home, head, base) : undefined,
    };
}
/** A grammar can lag behind its language. What it stumbled on before, away from the changed lines, is no obstacle. */
async function newFault(change, path, head, base) {
    const added = [...(await change.lines(path)).added];
    const touched = head.faults.find(({ line, endLine }) => added.some((each) => each >= line && each <= endLine));
    const fault = touched ?? (change.all || head.faults.length > (base?.faults.length ?? 0) ? head.faults[0] : undefined);
    return fault && new finding/* Unreadable */.IO(path, 'it does not parse', fault.line);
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

/***/ 5313:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ ECOSYSTEMS),
/* harmony export */   g: () => (/* binding */ NODE_LOCKS)
/* harmony export */ });
const ECOSYSTEMS = [
    { id: 'go', languages: ['go'], marker: /^go\.mod$/, toolchain: go },
    { id: 'rust', languages: ['rust'], marker: /^Cargo\.toml$/, toolchain: rust },
    { id: 'maven', languages: ['java', 'kotlin'], marker: /^pom\.xml$/, toolchain: maven },
    { id: 'gradle', languages: ['java', 'kotlin'], marker: /^(build|settings)\.gradle(\.kts)?$/, toolchain: gradle },
    { id: 'dotnet', languages: ['csharp'], marker: /\.(slnx?|csproj)$/, toolchain: dotnet },
    { id: 'php', languages: ['php'], marker: /^composer\.json$/, toolchain: php },
    {
        id: 'python',
        languages: ['python'],
        marker: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|Pipfile)$/,
        toolchain: python,
    },
    { id: 'ruby', languages: ['ruby'], marker: /^Gemfile$/, toolchain: ruby },
    { id: 'node', languages: ['javascript'], marker: /^package\.json$/, toolchain: node },
];
const NODE_MANAGERS = [
    { lock: 'pnpm-lock.yaml', name: 'pnpm', install: 'pnpm install --frozen-lockfile', exec: 'pnpm exec' },
    { lock: '.yarnrc.yml', name: 'yarn', install: 'yarn install --immutable', exec: 'yarn' },
    { lock: 'yarn.lock', name: 'yarn', install: 'yarn install --frozen-lockfile', exec: 'yarn' },
    { lock: 'bun.lock', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
    { lock: 'bun.lockb', name: 'bun', install: 'bun install --frozen-lockfile', exec: 'bunx' },
    { lock: 'package-lock.json', name: 'npm', install: 'npm ci', exec: 'npx' },
];
const NODE_LOCKS = NODE_MANAGERS.map(({ lock }) => lock);
const UNLOCKED = { name: 'npm', install: 'npm install', exec: 'npx' };
async function node({ has, read }) {
    const { name, install, exec } = NODE_MANAGERS.find(({ lock }) => has(lock)) ?? UNLOCKED;
    const manifests = await read('package.json');
    const script = /"test"\s*:\s*"((?:[^"\\]|\\.){0,1000})"/.exec(manifests)?.[1] ?? '';
    const testRunner = runnerOf(script, manifests);
    const found = { packageManager: name, testRunner, install, report: 'coverage/lcov.info' };
    if (testRunner === 'bun')
        return { ...found, coverage: 'bun test --coverage --coverage-reporter=lcov' };
    if (testRunner === 'jest' || testRunner === 'react-scripts' || testRunner === 'craco') {
        // The script may hold flags that the tests need. Ours reach jest only if it is the last command.
        const isLast = script.split(/[&|;]/).at(-1)?.includes(testRunner);
        const direct = `${exec} ${testRunner}${testRunner === 'jest' ? '' : ' test'}`;
        const run = isLast ? `${name} run test${name === 'npm' ? ' --' : ''}` : direct;
        return { ...found, coverage: `${run} --coverage --coverageReporters=lcovonly` };
    }
    // Around nyc, c8 would measure the instrumented code.
    if (/\bnyc\b/.test(script))
        return { ...found, coverage: `${name} run test && ${exec} nyc report --reporter=lcovonly` };
    if (testRunner !== 'vitest')
        return { ...found, coverage: `npx --yes c8 --reporter=lcovonly ${name} run test` };
    const provider = /"@vitest\/coverage-(v8|istanbul)"/.exec(manifests)?.[1];
    const add = `${name} add -D${workspaceFlag(name, has, manifests)} @vitest/coverage-v8@$(node -p "require('vitest/package.json').version")`;
    return {
        ...found,
        addition: provider ? undefined : add,
        coverage: `${exec} vitest run --coverage --coverage.provider=${provider ?? 'v8'} --coverage.reporter=lcovonly`,
    };
}
const SCRIPTED_RUNNER = /\b(vitest|jest|mocha|ava|(?:bun|react-scripts|craco)(?= test)|node(?=.* --test\b))\b/;
const DELEGATION = /\b(turbo|nx|lerna|workspaces)\b|\s(-ws|--recursive|--filter)\b|\bpnpm (run )?-r\b/;
/** A script that hands over to the packages of a workspace has no runner of its own. */
function runnerOf(script, manifests) {
    const scripted = SCRIPTED_RUNNER.exec(script)?.[1];
    return scripted ?? (DELEGATION.test(script) ? undefined : /"(vitest|jest|mocha|ava)"\s*:/.exec(manifests)?.[1]);
}
/** Without it, pnpm and Yarn 1 refuse to add to the root of a workspace. */
function workspaceFlag(manager, has, manifests) {
    if (manager === 'pnpm')
        return has('pnpm-workspace.yaml') ? ' -w' : '';
    return manager === 'yarn' && !has('.yarnrc.yml') && manifests.includes('"workspaces"') ? ' -W' : '';
}
async function python({ has, read }) {
    const [packageManager, install, run] = pythonManager(has, await read('pyproject.toml', 'setup.py'));
    const isDjango = has('manage.py') && !/pytest/.test(await read('pyproject.toml', 'requirements.txt', 'pytest.ini'));
    return {
        packageManager,
        testRunner: isDjango ? 'django' : 'pytest',
        install,
        coverage: `${run}coverage run ${isDjango ? 'manage.py test' : '-m pytest'} && ${run}coverage xml`,
        report: 'coverage.xml',
    };
}
function pythonManager(has, build) {
    const tools = 'pip install coverage pytest';
    if (has('uv.lock'))
        return ['uv', 'uv sync', 'uv run --with coverage --with pytest '];
    if (has('poetry.lock'))
        return ['poetry', `poetry install && poetry run ${tools}`, 'poetry run '];
    if (has('Pipfile'))
        return ['pipenv', `pipenv install --dev && pipenv run ${tools}`, 'pipenv run '];
    const lists = ['requirements.txt', 'requirements-dev.txt'].filter(has).map((name) => ` -r ${name}`);
    return ['pip', `${tools}${lists.join('')}${/^\[project\]|setup\(/m.test(build) ? ' -e .' : ''}`, ''];
}
async function go() {
    const coverage = 'go test -coverpkg=./... -coverprofile=coverage.out ./...';
    return { packageManager: 'go', testRunner: 'go test', install: 'go mod download', coverage, report: 'coverage.out' };
}
async function rust() {
    return {
        packageManager: 'cargo',
        testRunner: 'cargo test',
        install: 'rustup component add llvm-tools && cargo install --locked cargo-llvm-cov',
        coverage: 'cargo llvm-cov --workspace --lcov --output-path lcov.info',
        report: 'lcov.info',
    };
}
async function maven({ has, read }) {
    const mvn = has('mvnw') ? './mvnw -B' : 'mvn -B';
    const plugin = 'org.jacoco:jacoco-maven-plugin';
    // A second agent would crash the tests.
    const agent = (await read('pom.xml')).includes('prepare-agent') ? '' : ` ${plugin}:prepare-agent`;
    return {
        packageManager: 'maven',
        testRunner: 'surefire',
        install: `${mvn} -DskipTests install`,
        coverage: `${mvn}${agent} test ${plugin}:report`,
        report: 'target/site/jacoco/jacoco.xml',
    };
}
async function gradle({ has, read }) {
    const command = has('gradlew') ? './gradlew' : 'gradle';
    const found = { packageManager: 'gradle', testRunner: 'gradle test', install: `${command} testClasses` };
    return (await read('build.gradle.kts', 'build.gradle')).includes('kover')
        ? { ...found, coverage: `${command} koverXmlReport`, report: 'build/reports/kover/report.xml' }
        : {
            ...found,
            coverage: `${command} test jacocoTestReport`,
            report: 'build/reports/jacoco/test/jacocoTestReport.xml',
            needs: 'the jacoco plugin, with xml.required = true',
        };
}
async function dotnet() {
    return {
        packageManager: 'dotnet',
        testRunner: 'dotnet test',
        install: 'dotnet restore',
        coverage: 'dotnet test --collect:"XPlat Code Coverage"',
        report: '**/TestResults/*/coverage.cobertura.xml',
        needs: 'the coverlet.collector package in each test project',
    };
}
async function ruby({ has }) {
    const isRspec = has('.rspec') || has('spec/spec_helper.rb');
    return {
        packageManager: 'bundler',
        testRunner: isRspec ? 'rspec' : 'minitest',
        install: 'bundle install',
        coverage: `COVERAGE=true bundle exec ${isRspec ? 'rspec' : 'rake test'}`,
        report: 'coverage/.resultset.json',
        needs: 'the simplecov gem, started at the top of the test helper',
    };
}
async function php({ read }) {
    const testRunner = (await read('composer.json')).includes('pestphp/pest') ? 'pest' : 'phpunit';
    return {
        packageManager: 'composer',
        testRunner,
        install: 'composer install',
        coverage: `vendor/bin/${testRunner} --coverage-clover clover.xml`,
        report: 'clover.xml',
        needs: 'the pcov or Xdebug extension',
    };
}


/***/ }),

/***/ 1775:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ projectFolders),
/* harmony export */   p: () => (/* binding */ detectProject)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2532);
/* harmony import */ var _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5313);


/** These build every module from the top, where the wrapper or the solution is. */
const BUILT_FROM_TOP = new Set(['maven', 'gradle', 'dotnet', 'rust']);
/** The project that a folder belongs to: the nearest one at or above it, in `language` if that is given. */
async function detectProject(snapshot, start, language) {
    const above = new Set((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)(start));
    const files = snapshot.paths.filter((path) => above.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)));
    const foldersOf = ({ marker }) => [...above].filter((folder) => files.some((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path) === folder && marker.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path))));
    const [nearest] = _ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .S.filter(({ languages }) => !language || languages.includes(language))
        .map((ecosystem) => ({ ecosystem, folders: foldersOf(ecosystem) }))
        .filter(({ folders }) => folders.length > 0)
        .sort((a, b) => b.folders[0].length - a.folders[0].length);
    if (!nearest)
        return undefined;
    const { id, toolchain } = nearest.ecosystem;
    const tester = id === 'node' ? await testingPackage(snapshot, nearest.folders) : undefined;
    const folder = tester ?? nearest.folders.at(BUILT_FROM_TOP.has(id) ? -1 : 0);
    const find = (name) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)(folder)
        .map((each) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(each, name))
        .filter((path) => snapshot.has(path));
    const found = await toolchain({
        has: (name) => find(name).length > 0,
        read: async (...names) => (await Promise.all(names.flatMap(find).map((path) => snapshot.read(path)))).join('\n'),
    });
    return { ecosystem: id, folder, ...found };
}
/** A package that names no tests of its own is tested from its workspace. */
async function testingPackage(snapshot, folders) {
    const manifests = await Promise.all(folders.map((folder) => snapshot.read((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(folder, 'package.json'))));
    return folders[manifests.findIndex((text) => /"(test|vitest|jest|mocha|ava)"\s*:/.test(text))];
}
/** The folder of every project below `scope`. */
function projectFolders(snapshot, scope = '') {
    const marker = new RegExp(_ecosystems_js__WEBPACK_IMPORTED_MODULE_0__/* .ECOSYSTEMS */ .S.map(({ marker }) => marker.source).join('|'));
    return snapshot
        .under(scope)
        .filter((path) => marker.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)))
        .map(_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS);
}


/***/ }),

/***/ 7701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vk: () => (/* binding */ CUT_OFF),
/* harmony export */   gb: () => (/* binding */ hasRun),
/* harmony export */   sG: () => (/* binding */ Malformed)
/* harmony export */ });
/** The message says what is wrong with the report, starting with "it". */
class Malformed extends Error {
}
const CUT_OFF = 'it is cut off';
/** NaN is no count, and the counters of some producers overflow to below zero. */
function hasRun(count) {
    const number = Number(count);
    if (count === '' || Number.isNaN(number))
        throw new Malformed('it holds a count that is no number');
    return number !== 0;
}


/***/ }),

/***/ 488:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/code/functions/changed.ts + 1 modules
var functions_changed = __webpack_require__(6553);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(3631);
;// CONCATENATED MODULE: ./src/code/functions/edited-lines.ts

/** Comparing tokens is quadratic at worst. Past this many pairs, every line that differs counts. */
const MAX_TOKEN_PAIRS = 25_000_000;
/** The lines of a function's own code that hold a token which it did not have. Lines that were wrapped anew hold none. */
function editedLines(fn, before) {
    const [old, now] = [before ? rowsOf(before) : [], rowsOf(fn)];
    // Whole lines first, since tokens alone would also match across the edge of an inserted line.
    const { added, removed } = (0,change_lines.diffLines)(asText(old.map((row) => row.tokens)), asText(now.map((row) => row.tokens)));
    const gone = old.filter((_, index) => removed.has(index + 1)).flatMap(({ tokens }) => tokens);
    const fresh = now.filter((_, index) => added.has(index + 1));
    const tokens = fresh.flatMap((row) => row.tokens);
    const lines = fresh.flatMap((row) => row.lines);
    const unmatched = (0,change_lines.diffLines)(gone.length * tokens.length > MAX_TOKEN_PAIRS ? '' : asText(gone), asText(tokens)).added;
    return new Set(lines.filter((line, index) => line > 0 && unmatched.has(index + 1)));
}
function rowsOf({ tokens, tokenLines }) {
    const rows = [];
    let last = -1;
    tokenLines.forEach((line, index) => {
        if (line > last)
            rows.push({ tokens: [], lines: [] });
        last = Math.max(last, line);
        rows.at(-1)?.tokens.push(tokens[index]);
        rows.at(-1)?.lines.push(line);
    });
    return rows;
}
function asText(items) {
    return items.map((item) => JSON.stringify(item)).join('\n');
}

// EXTERNAL MODULE: ./src/code/functions/read.ts
var read = __webpack_require__(7323);
// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/picomatch/lib/picomatch.js
var picomatch = __webpack_require__(8016);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/coverage/project.ts
var project = __webpack_require__(1775);
;// CONCATENATED MODULE: ./src/coverage/discovery.ts





/** Where producers write by default or by custom, below a project's folder. */
const REPORT_FOLDER = /^(\.?coverage([-_.]?(reports?|results?))?|cover|reports?|TestResults|test-results|build(\/(reports(\/(jacoco|kover|coverage))?|logs|coverage))?|target(\/(site(\/(jacoco[^/]*|kover|cobertura|clover))?|coverage|llvm-cov|tarpaulin))?)$/;
/** Only the folders named above are entered in these. */
const BUILD_FOLDER = /^(build(\/reports)?|target(\/site)?)$/;
const PAGES = /^(lcov-report|html\w*|assets|\.?tmp|node_modules)$/;
const MAX_DEPTH = 5;
const REPORT_NAME = /^(.*\.)?(lcov|lcov\.info|coverprofile)$|^(lcov.*|coverage.*|cov)\.info$|^(coverage.*|cover|c|profile)\.(out|cov)$|^coverage\.(txt|json)$|^coverage-final\.json$|^\.resultset\.json$|(cobertura|clover|jacoco|coverage).*\.xml$/i;
const JVM_REPORT = /(^|\/)(jacoco[^/]*|kover|reports\/coverage)\/.*\.xml$/;
const SAMPLE = /(^|\/)(_*fixtures?_*|testdata|samples?|examples?)\//;
/** Files with the name and place of a report, relative to the repository. Git may well ignore them. */
function discoverReports(change, sources) {
    const near = [change.scope, ...sources.map(change_paths/* folderOf */.yS)].flatMap(change_paths/* foldersUpFrom */.tD);
    const folders = new Set([...near, ...(0,project/* projectFolders */.L)(change.head, change.scope)]);
    const found = [...folders].flatMap((folder) => reportsIn(change.root, folder, '', 0));
    return [...new Set(found)].filter((path) => !(change.head.has(path) && SAMPLE.test(path))).sort();
}
/** `depth` counts from the last folder that `REPORT_FOLDER` names. */
function reportsIn(root, project, below, depth) {
    const isOpen = below !== '' && !BUILD_FOLDER.test(below) && depth < MAX_DEPTH;
    return entriesOf((0,external_node_path_.join)(root, project, below)).flatMap((entry) => {
        const path = (0,change_paths/* pathIn */.lW)(below, entry.name);
        if (!entry.isDirectory())
            return REPORT_NAME.test(entry.name) || JVM_REPORT.test(path) ? [(0,change_paths/* pathIn */.lW)(project, path)] : [];
        if (REPORT_FOLDER.test(path))
            return reportsIn(root, project, path, 0);
        return isOpen && !PAGES.test(entry.name) ? reportsIn(root, project, path, depth + 1) : [];
    });
}
/** The reports that `--coverage` names: a file, a glob, or a folder to look in. */
function matchReports({ root, scope }, pattern) {
    // A real name may hold the brackets of a glob.
    const isName = (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, scope, pattern));
    const { base, glob } = isName ? { base: pattern, glob: '' } : picomatch_default().scan(pattern.replaceAll('\\', '/'));
    const start = (0,external_node_path_.resolve)(root, scope, base);
    const pathOf = (below) => {
        const path = (0,external_node_path_.relative)(root, (0,external_node_path_.join)(start, below));
        return ((0,external_node_path_.isAbsolute)(path) || path.startsWith(`..${external_node_path_.sep}`) ? (0,external_node_path_.join)(start, below) : path).replaceAll(external_node_path_.sep, '/');
    };
    const files = filesBelow(start, '', glob === '' || glob.includes('**') ? Infinity : glob.split('/').length);
    const wanted = glob && picomatch_default().makeRe(glob, { dot: true });
    if (wanted)
        return files.filter((path) => wanted.test(path)).map(pathOf);
    const reports = files.filter((path) => REPORT_NAME.test((0,change_paths/* nameOf */.Vb)(path)));
    return files.length ? reports.map(pathOf) : [pathOf('')];
}
function filesBelow(start, below, depth) {
    return entriesOf((0,external_node_path_.join)(start, below)).flatMap((entry) => {
        const path = (0,change_paths/* pathIn */.lW)(below, entry.name);
        if (!entry.isDirectory())
            return [path];
        return depth > 1 && entry.name !== 'node_modules' && entry.name !== '.git'
            ? filesBelow(start, path, depth - 1)
            : [];
    });
}
function entriesOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // A sparse checkout lacks folders that the commit has.
        return [];
    }
}

// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(8165);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
;// CONCATENATED MODULE: ./src/coverage/measure.ts


const RUNS_DECLARATIONS = new Set(['javascript', 'python', 'ruby']);
/** Lays a file's coverage over its functions. Records are joined by position, never by name. */
class MeasuredFile {
    outline;
    coverage;
    language;
    #byLine = new Map();
    #blocks;
    constructor(outline, coverage, language) {
        this.outline = outline;
        this.coverage = coverage;
        this.language = language;
        for (const fn of outline.functions)
            (0,collections/* addTo */.DN)(this.#byLine, fn.nameLine, fn);
        this.#blocks = [...(coverage?.blocks.values() ?? [])];
    }
    measure(fn) {
        const own = [...new Set(fn.tokenLines.slice(fn.bodyToken))].filter((line) => line > 0).sort((a, b) => a - b);
        const lines = this.#measuredLines(fn, own);
        const blocks = this.#blocksOf(fn);
        if (blocks.length > 0) {
            const [covered, total] = [statementsIn(blocks.filter(({ ran }) => ran)), statementsIn(blocks)];
            return { lines, covered, total, unit: 'statement', isMeasured: true };
        }
        if (this.#isOnlyDeclared(fn, lines)) {
            return { lines, covered: 0, total: 1, unit: 'line', isMeasured: false, isOnlyDeclared: true };
        }
        if (lines.size > 0) {
            return {
                lines,
                covered: [...lines.values()].filter(Boolean).length,
                total: lines.size,
                unit: 'line',
                isMeasured: true,
            };
        }
        const ran = this.#wasCalled(fn) ?? this.#statementRan(fn, own);
        const starts = own.filter((line, index) => index === 0 || !this.outline.statementLines.has(line));
        const assumed = new Map(starts.map((line) => [line, ran === true]));
        const total = Math.max(1, assumed.size);
        return { lines: assumed, covered: ran ? total : 0, total, unit: 'line', isMeasured: ran !== undefined };
    }
    /** The measured lines outside every function. */
    topLines() {
        return this.#measuredLines(this.outline.top, this.outline.top.tokenLines);
    }
    /** Those of `edited` that can run, each as the measured line that stands for it. */
    executable(edited, lines) {
        const measured = [...edited].map((line) => (lines.has(line) ? line : (this.outline.statementLines.get(line) ?? 0)));
        return [...new Set(measured)].filter((line) => lines.has(line)).map((line) => [line, lines.get(line) === true]);
    }
    #measuredLines(fn, own) {
        const lines = new Map();
        for (const line of own) {
            // The line that declares a function runs whether or not the function does.
            const ran = (line === fn.nameLine ? this.#wasCalled(fn) : undefined) ?? this.coverage?.lines.get(line);
            if (ran !== undefined)
                lines.set(line, ran);
        }
        return lines;
    }
    /** A callback, or a function inside another, is like a branch of its line. Any other is declared as the file loads. */
    #isOnlyDeclared(fn, lines) {
        if (!RUNS_DECLARATIONS.has(this.language) || fn.parent || (0,outline/* isAnonymous */.ok)(fn) || this.#callsAt(fn))
            return false;
        return lines.size === 1 && lines.get(fn.nameLine) === true;
    }
    #callsAt(fn) {
        return this.coverage?.calls.get(fn.nameLine) ?? this.coverage?.calls.get(fn.line);
    }
    #wasCalled(fn) {
        const peers = this.#byLine.get(fn.nameLine) ?? [];
        const calls = this.#callsAt(fn);
        if (!calls || fn === this.outline.top)
            return undefined;
        if (calls.length === peers.length)
            return calls[peers.indexOf(fn)];
        // A generic function has a record for each instance.
        if (peers.length === 1)
            return calls.includes(true);
        return calls.includes(true) ? undefined : false;
    }
    /** coverage.py knows only the first line of a statement, and nothing of a lambda further down in it. */
    #statementRan(fn, own) {
        const isExpression = own.every((line) => line === fn.body.line || this.outline.statementLines.get(line) === fn.body.line);
        if (!fn.parent || !isExpression)
            return undefined;
        return this.coverage?.lines.get(this.outline.statementLines.get(fn.line) ?? fn.line);
    }
    #blocksOf(fn) {
        const within = this.#blocks.filter((block) => block.statements > 0 && holds(fn, block));
        const nested = within.length ? this.outline.functions.filter(({ parent }) => parent === fn) : [];
        return within.filter((block) => !nested.some((inner) => holds(inner, block)));
    }
}
function holds({ body }, { line, column }) {
    const startsBefore = (atLine, atColumn) => (line - atLine || column - atColumn) < 0;
    return !startsBefore(body.line, body.column) && startsBefore(body.endLine, body.endColumn);
}
function statementsIn(blocks) {
    return blocks.reduce((sum, { statements }) => sum + statements, 0);
}

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/gates/crap-diff/rules.ts
var rules = __webpack_require__(1420);
;// CONCATENATED MODULE: ./src/gates/crap-diff/wording.ts
const MAX_RANGES = 12;
/** Such as "lines 3-5, 9". A range runs on over lines that cannot run. */
function uncoveredLines(lines) {
    const ranges = [];
    let isOpen = false;
    for (const [line, ran] of [...lines].sort(([a], [b]) => a - b)) {
        if (!ran && isOpen)
            ranges.at(-1)[1] = line;
        else if (!ran)
            ranges.push([line]);
        isOpen = !ran;
    }
    const listed = ranges.slice(0, MAX_RANGES).map((range) => range.join('-'));
    const noun = ranges.flat().length === 1 ? 'line' : 'lines';
    return ranges.length ? `${noun} ${listed.join(', ')}${ranges.length > MAX_RANGES ? ' and more' : ''}` : '';
}
/** Rounded down, so that 100% means all. */
function percentOf(covered, total) {
    return `${Math.floor((100 * covered) / total)}%`;
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/changed-lines.ts



/** Files with the same limit are judged together, so one line in a small file does not fail a well-tested change. */
function changedLineFindings(files) {
    return [...new Set(files.map(({ minimum }) => minimum))].flatMap((minimum) => {
        const group = files.filter((file) => file.minimum === minimum);
        const { covered, total, missing } = tally(group, minimum);
        if (missing <= 0)
            return [];
        return group
            .filter((file) => tally([file], minimum).missing > 0)
            .map(({ path, lines }) => ({
            rule: rules.rules.changedLines,
            file: path,
            line: [...lines].reduce((first, [line, ran]) => (ran ? first : Math.min(first, line)), Infinity),
            identity: '',
            message: `Tests run ${covered} of ${(0,finding/* plural */.LS)(total, 'changed line')} (${percentOf(covered, total)}), under the limit ` +
                `of ${minimum}%. Not run in this file: ${uncoveredLines(lines)}.`,
            fix: `Test at least ${missing} more of the changed lines.`,
        }));
    });
}
function tally(files, minimum) {
    const states = files.flatMap(({ lines }) => [...lines.values()]);
    const covered = states.filter(Boolean).length;
    return { covered, total: states.length, missing: Math.ceil((minimum * states.length) / 100 - 1e-9) - covered };
}

// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
;// CONCATENATED MODULE: ./src/gates/crap-diff/limits.ts

function limitsFinder({ quality_thresholds: general }) {
    const overrides = general.overrides.map((row) => ({ ...row, covers: (0,globs/* matcher */.j)(row.paths) })).reverse();
    return (path) => {
        const rows = [...overrides.filter(({ covers }) => covers(path)), general];
        return {
            crapMax: rows.find((row) => row.crap_max !== undefined)?.crap_max,
            coverageMin: rows.find((row) => row.coverage_min !== undefined)?.coverage_min ?? 0,
        };
    };
}

;// CONCATENATED MODULE: ./src/coverage/file-coverage.ts

/** What reports say about one file. Whatever ran in any of them ran, so hearing of a run twice changes nothing. */
class FileCoverage {
    /** Whether each measured line ran. */
    lines = new Map();
    /** Whether each function that starts on a line was called, from left to right. */
    calls = new Map();
    blocks = new Map();
    addLine(line, ran) {
        if (line >= 1 && (ran || !this.lines.has(line)))
            this.lines.set(line, ran);
    }
    addCall(line, called) {
        (0,collections/* addTo */.DN)(this.calls, line, called);
    }
    addBlock(key, block) {
        if (block.ran || !this.blocks.has(key))
            this.blocks.set(key, block);
    }
    merge(other) {
        for (const [line, ran] of other.lines)
            this.addLine(line, ran);
        for (const [key, block] of other.blocks)
            this.addBlock(key, block);
        for (const [line, calls] of other.calls) {
            const known = this.calls.get(line) ?? [];
            // Producers that disagree on how many functions a line holds cannot be paired.
            const paired = known.length === calls.length;
            this.calls.set(line, paired ? calls.map((called, index) => called || known[index] === true) : [...known, ...calls]);
        }
    }
}

;// CONCATENATED MODULE: ./src/coverage/formats.ts
/** The first that matches is taken. */
const FORMATS = [
    {
        name: 'istanbul JSON',
        opening: /^\s*\{(\s*\}\s*$|[\s\S]*"(statementMap|fnMap|branchMap)"\s*:)/,
        load: () => __webpack_require__.e(/* import() */ 3231).then(__webpack_require__.bind(__webpack_require__, 3231)),
    },
    {
        name: 'coverage.py JSON',
        opening: /^\s*\{[\s\S]*"(executed_lines|missing_lines|show_contexts)"\s*:/,
        load: () => __webpack_require__.e(/* import() */ 6591).then(__webpack_require__.bind(__webpack_require__, 6591)),
    },
    {
        name: 'SimpleCov',
        opening: /^\s*\{[\s\S]*"(coverage"\s*:\s*\{|simplecov_version")/,
        load: () => __webpack_require__.e(/* import() */ 4323).then(__webpack_require__.bind(__webpack_require__, 4323)),
    },
    { name: 'Go profile', opening: /^\s*mode: *(set|count|atomic)\b/, load: () => __webpack_require__.e(/* import() */ 6183).then(__webpack_require__.bind(__webpack_require__, 6183)) },
    { name: 'lcov', opening: /^[ \t]*(TN|SF):/m, load: () => __webpack_require__.e(/* import() */ 6637).then(__webpack_require__.bind(__webpack_require__, 6637)) },
    { name: 'Clover', opening: /<coverage\b[^<>]*>\s*<project[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(7928)]).then(__webpack_require__.bind(__webpack_require__, 7928)) },
    { name: 'Cobertura', opening: /<coverage[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(8516)]).then(__webpack_require__.bind(__webpack_require__, 8516)) },
    { name: 'JaCoCo', opening: /<report[\s>]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(2948)]).then(__webpack_require__.bind(__webpack_require__, 2948)) },
];
const OPENING_LENGTH = 16_384;
/** By content, since `coverage.xml` and `coverage.json` each name several formats. */
function formatOf(text) {
    const opening = text.slice(0, OPENING_LENGTH);
    return FORMATS.find((format) => format.opening.test(opening));
}

// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
;// CONCATENATED MODULE: ./src/coverage/packages.ts


/** The files that a Go import path names, through the `module` line of each `go.mod`. */
async function goFiles(head, name, manifests, homes) {
    const modules = await Promise.all(manifests.map((manifest) => head.derive(manifest, moduleOf)));
    const files = manifests.flatMap((manifest, index) => {
        const prefix = `${modules[index]}/`;
        return name.startsWith(prefix) ? [(0,change_paths/* pathIn */.lW)((0,change_paths/* folderOf */.yS)(manifest), name.slice(prefix.length))] : [];
    });
    return nearest([...new Set(files.filter((file) => head.has(file)))], homes);
}
function moduleOf(text) {
    return /^[ \t]*module[ \t]+["`]?([^\s"`]+)/m.exec(text)?.[1];
}
/** Those of `namesakes` that declare the section's package. Kotlin's folders need not follow it. */
async function jvmFiles(head, section, namesakes, homes) {
    const sources = namesakes.filter((file) => (0,roles/* conventionalRole */.pl)(file) !== 'test');
    const packages = await Promise.all(sources.map((file) => head.derive(file, packageOf)));
    const files = sources.filter((file, index) => (0,change_paths/* pathIn */.lW)(packages[index], (0,change_paths/* nameOf */.Vb)(file)) === section.name);
    const inModule = files.filter((file) => `/${file}`.includes(`/${section.module}/src/`));
    return nearest(inModule.length ? inModule : files, homes);
}
function packageOf(text) {
    const code = text.replace(/\/\*[\s\S]*?(\*\/|$)|\/\/.*/g, '');
    return (/^[ \t]*package\s+([^\s;]+)/m.exec(code)?.[1] ?? '').replaceAll('`', '').replaceAll('.', '/');
}
/** Those that share the deepest folder with the report. */
function nearest(files, homes) {
    const home = homes.find((folder) => files.some((file) => (0,change_paths/* isWithin */.UO)(folder, file))) ?? '';
    return files.filter((file) => (0,change_paths/* isWithin */.UO)(home, file));
}

;// CONCATENATED MODULE: ./src/coverage/places.ts


/** With `/`, composed accents and no `./`, as git has paths. */
function normalized(name) {
    const plain = /^file:/.test(name) ? name.replace(/^file:\/*/, '/').replaceAll('%20', ' ') : name;
    const path = plain.replaceAll('\\', '/').normalize();
    return /\.\/|\/\//.test(path) ? external_node_path_.posix.normalize(path) : path;
}
function isAbsolute(path) {
    return /^([a-z]:)?\//i.test(path);
}
/** The folders that a report's relative paths may start from, the likeliest first. */
function homesOf(report, scope) {
    if (isAbsolute(report))
        return (0,change_paths/* foldersUpFrom */.tD)(scope);
    // Nx writes the report of `libs/a` to `coverage/libs/a`.
    const mirrored = (0,change_paths/* folderOf */.yS)(report)
        .replace(/(^|\/)coverage(?=\/)/, '')
        .replace(/^\//, '');
    return [...new Set([mirrored, ...(0,change_paths/* foldersUpFrom */.tD)((0,change_paths/* folderOf */.yS)(report)), ...(0,change_paths/* foldersUpFrom */.tD)(scope)])];
}
/**
 * Finds the files that one report's paths stand for. Where a path can be read in several ways, the reading that
 * explains most of the report's other paths is right, so no file borrows the coverage of a namesake.
 */
class Places {
    change;
    homes;
    sections;
    namesakes;
    #votes = new Map();
    #all;
    constructor(change, homes, sections, namesakes) {
        this.change = change;
        this.homes = homes;
        this.sections = sections;
        this.namesakes = namesakes;
    }
    /** Several files are a tie. `matters` spares the vote when no reading leads to a file of interest. */
    filesOf(section, matters) {
        const rooted = spellingsOf(section).flatMap((path) => this.#resolve(path, matters));
        // The roots may be those of a container, in which no folder has its real name.
        const isLost = rooted.length === 0 && section.roots?.every((root) => !normalized(root).startsWith(this.#root));
        return [...new Set(isLost ? this.#resolve(normalized(section.name), matters) : rooted)];
    }
    get #root() {
        return normalized(this.change.root);
    }
    #resolve(path, matters) {
        if (path.includes('/node_modules/'))
            return [];
        const here = { strip: `${this.#root}/`, folder: '' };
        const own = this.#apply(here, path);
        if (own)
            return [own];
        // tox and the like test an installed copy of the package.
        const installed = path.split('/site-packages/')[1];
        if (installed)
            return this.#resolve(installed, matters);
        if (path.startsWith(here.strip))
            return [];
        const anchors = stripsOf(path).flatMap((strip) => this.homes.map((folder) => ({ strip, folder })));
        const hits = anchors.filter((anchor) => this.#apply(anchor, path));
        if (hits.length === 0)
            return this.#resolveApart(path, anchors, matters);
        const files = hits.map((anchor) => this.#apply(anchor, path));
        if (!files.some(matters))
            return files.slice(0, 1);
        const best = hits.reduce((a, b) => (this.#count(b) > this.#count(a) ? b : a));
        // `/ci/repo/tmp/src/a.ts` is not `src/a.ts` when `/ci/repo/` is known to be the repository.
        const isOutvoted = anchors.slice(0, anchors.indexOf(best)).some((each) => this.#count(each) >= this.#count(best));
        return isOutvoted ? [] : [this.#apply(best, path)];
    }
    /** For a report that lies apart from its project: the path is the end of a longer one. */
    #resolveApart(path, tried, matters) {
        // A bare file name at the end of an absolute path says too little.
        for (const strip of stripsOf(path).filter((each) => !each || path.includes('/', each.length))) {
            const rest = path.slice(strip.length);
            const files = this.namesakes((0,change_paths/* nameOf */.Vb)(path)).filter((file) => file.endsWith(`/${rest}`));
            if (files.length === 0)
                continue;
            if (!files.some(matters))
                return files.slice(0, 1);
            if (tried.some((anchor) => anchor.strip.length <= strip.length && this.#count(anchor) > 0))
                return [];
            const whole = files.filter((file) => this.#explainsAll({ strip, folder: file.slice(0, -rest.length - 1) }));
            return whole.length === 1 ? whole : files;
        }
        return [];
    }
    #apply({ strip, folder }, path) {
        if (!path.startsWith(strip))
            return undefined;
        const joined = (0,change_paths/* pathIn */.lW)(folder, path.slice(strip.length));
        const file = joined.includes('../') ? external_node_path_.posix.normalize(joined) : joined;
        return this.change.head.has(file) ? file : undefined;
    }
    #explains(anchor, spellings) {
        return spellings.some((path) => this.#apply(anchor, path));
    }
    #explainsAll(anchor) {
        return this.#spellings.every((spellings) => this.#explains(anchor, spellings));
    }
    #count(anchor) {
        const key = `${anchor.strip}\0${anchor.folder}`;
        const votes = this.#votes.get(key) ?? this.#spellings.filter((each) => this.#explains(anchor, each)).length;
        this.#votes.set(key, votes);
        return votes;
    }
    get #spellings() {
        this.#all ??= [...new Map(this.sections.map((section) => [section.name, section])).values()].map((section) => section.roots ? [...spellingsOf(section), normalized(section.name)] : spellingsOf(section));
        return this.#all;
    }
}
function spellingsOf({ name, roots = [] }) {
    const path = normalized(name);
    return roots.length === 0 || isAbsolute(path) ? [path] : roots.map((root) => normalized((0,change_paths/* pathIn */.lW)(root, path)));
}
/** What may come off the front, shortest first. A relative path is taken whole. */
function stripsOf(path) {
    if (!isAbsolute(path))
        return [''];
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

// EXTERNAL MODULE: ./src/coverage/section.ts
var coverage_section = __webpack_require__(7701);
// EXTERNAL MODULE: ./src/change/diff.ts
var diff = __webpack_require__(377);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(658);
;// CONCATENATED MODULE: ./src/coverage/trust.ts






/** Just under the longest string that Node can hold. */
const MAX_REPORT_BYTES = 500 * 2 ** 20;
/** Reports come from the disk, since git ignores them. One that is named by a path inside the repository stays inside. */
function readReport({ root }, path) {
    const file = (0,external_node_path_.resolve)(root, path);
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        throw new finding/* Unreadable */.IO(path, 'there is no such report');
    const real = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(file)).replaceAll(external_node_path_.sep, '/');
    if (!(0,external_node_path_.isAbsolute)(path) && (real.startsWith('../') || (0,external_node_path_.isAbsolute)(real))) {
        throw new finding/* Unreadable */.IO(path, 'it is a link that leads out of the repository; give its real path with --coverage');
    }
    if (stats.size > MAX_REPORT_BYTES) {
        throw new finding/* Unreadable */.IO(path, `it is larger than the limit of ${MAX_REPORT_BYTES / 2 ** 20} MB`);
    }
    const bytes = (0,external_node_fs_.readFileSync)(file);
    // Refuses UTF-16. The readers take any line end, which spares a copy of the whole.
    (0,snapshot/* decode */.D4)(bytes.subarray(0, 4), path);
    return { real, text: bytes.toString('utf8', bytes[0] === 0xef ? 3 : 0) };
}
/** Whether the change's commits bring the file, or a link or submodule that leads to it. */
async function isCommittedByChange(change, paths) {
    const { root, baseCommit, platform } = change;
    const suspects = paths
        .flatMap(change_paths/* foldersUpFrom */.tD)
        .filter((path) => change.file(path)?.after && !change.file(path)?.untracked);
    if (suspects.length === 0)
        return false;
    // A tracked report that the tests have only rewritten on disk is in no commit.
    const committed = await change.head.store.once(isCommittedByChange, '', () => (0,diff/* diffFiles */.pm)(root, [baseCommit, platform.head ?? 'HEAD']));
    return committed.some(({ path, after }) => after && suspects.includes(path));
}
/** A report that still is as the base committed it was written before the change. */
async function isLeftFromBase(change, { real, text }) {
    if (change.all || !change.base.has(real))
        return false;
    const before = await change.base.read(real).catch(() => undefined);
    return before === undefined ? !change.touches(real) : before === text.replace(/\r\n?/g, '\n');
}

;// CONCATENATED MODULE: ./src/coverage/coverage.ts










const LARGE_REPORT = 10 * 2 ** 20;
/**
 * What the reports say about the `wanted` files. Without `patterns`, reports are looked for in the usual places.
 * Throws `Unreadable` for a report that is damaged, or whose name for a wanted file fits another too.
 */
async function readCoverage(change, wanted, patterns = []) {
    const given = patterns.flatMap((pattern) => {
        const paths = matchReports(change, pattern);
        if (paths.length === 0)
            throw new finding/* Unreadable */.IO(pattern, 'it matches no report');
        return paths;
    });
    const reader = new Reader(change, new Set(wanted), given.length > 0);
    const paths = given.length ? [...new Set(given)].sort(finding/* compareText */.n6) : discoverReports(change, wanted);
    // One at a time, so that only one is in memory.
    for (const path of paths)
        await reader.read(path);
    return reader.coverage;
}
class Reader {
    change;
    wanted;
    areGiven;
    coverage = { files: new Map(), reports: [], unused: [] };
    #wantedNames;
    #byName = new Map();
    constructor(change, wanted, areGiven) {
        this.change = change;
        this.wanted = wanted;
        this.areGiven = areGiven;
        this.#wantedNames = new Set([...wanted].map(change_paths/* nameOf */.Vb));
        for (const path of change.head.entries.keys())
            (0,collections/* addTo */.DN)(this.#byName, (0,change_paths/* nameOf */.Vb)(path), path);
    }
    async read(path) {
        try {
            const unused = await this.#use(path);
            if (unused)
                this.coverage.unused.push({ path, ...unused });
        }
        catch (error) {
            throw error instanceof coverage_section/* Malformed */.sG ? new finding/* Unreadable */.IO(path, error.message) : error;
        }
    }
    async #use(path) {
        const file = readReport(this.change, path);
        const format = formatOf(file.text);
        if (!format && /\S/.test(file.text))
            return this.#unknown(path);
        const doubt = await this.#doubt(path, file);
        if (doubt)
            return doubt;
        // Otherwise V8 answers a large report by growing its young generation to 200 MB, which is no quicker.
        if (file.text.length > LARGE_REPORT)
            (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 8877, 23))).setFlagsFromString('--semi-space-growth-factor=1');
        const sections = format ? (await format.load()).sections(file.text) : [];
        if (!format || sections.length === 0)
            return { kind: 'empty', why: 'it is empty' };
        if (!(await this.#collect(path, sections))) {
            return { kind: 'foreign', why: `it is of other code: none of its files, such as ${sections[0]?.name}, is here` };
        }
        this.coverage.reports.push({ path, format: format.name });
        return undefined;
    }
    #unknown(path) {
        // The project's own data may happen to have such a name.
        if (!this.areGiven && this.change.head.has(path) && !this.change.file(path)?.untracked)
            return undefined;
        return { kind: 'unknown', why: `it is in none of these formats: ${FORMATS.map(({ name }) => name).join(', ')}` };
    }
    async #doubt(path, file) {
        if (await isCommittedByChange(this.change, [path, file.real])) {
            return { kind: 'committed', why: 'it is committed by this change, so nothing shows that a test run wrote it' };
        }
        const isOld = !this.areGiven && (await isLeftFromBase(this.change, file));
        return isOld ? { kind: 'old', why: 'it was committed before this change' } : undefined;
    }
    /** False when no section is about any file of the repository. */
    async #collect(report, sections) {
        const homes = homesOf(report, this.change.scope);
        const places = new Places(this.change, homes, sections, this.#namesakes);
        let isOurs = false;
        for (const section of sections) {
            const name = (0,change_paths/* nameOf */.Vb)(normalized(section.name));
            if (isOurs ? !this.#wantedNames.has(name) : !this.#byName.has(name))
                continue;
            const files = await this.#filesOf(section, homes, places);
            isOurs ||= files.length > 0;
            const file = files.find(this.#matters);
            if (file === undefined)
                continue;
            if (files.length > 1)
                throw new coverage_section/* Malformed */.sG(`it is ambiguous: its ${section.name} could be ${files.sort().join(' or ')}`);
            const read = new FileCoverage();
            section.read(read);
            const known = this.coverage.files.get(file);
            if (known)
                known.merge(read);
            else
                this.coverage.files.set(file, read);
        }
        return isOurs;
    }
    async #filesOf(section, homes, places) {
        const { head } = this.change;
        const name = normalized(section.name);
        if (section.module !== undefined)
            return jvmFiles(head, section, this.#namesakes((0,change_paths/* nameOf */.Vb)(name)), homes);
        const imported = name.endsWith('.go') ? await goFiles(head, name, this.#namesakes('go.mod'), homes) : [];
        return imported.length ? imported : places.filesOf(section, this.#matters);
    }
    #namesakes = (name) => this.#byName.get(name) ?? [];
    #matters = (path) => this.wanted.has(path);
}

;// CONCATENATED MODULE: ./src/coverage/staleness.ts


/** Their producers measure whole regions, blank lines and all. */
const BY_REGION = new Set(['go', 'rust', 'csharp']);
/** Signs that the coverage is of another version of the file. */
function misfitOf(path, text, { lines: measured }) {
    const language = (0,languages/* languageOf */.eX)(path)?.id ?? '';
    const source = (0,change_lines.splitLines)(text);
    const numbers = [...measured.keys()].sort((a, b) => a - b);
    const beyond = numbers.filter((line) => line > source.length + 1);
    // The compiler numbers inlined code from the end of the file on.
    if (language === 'kotlin' && beyond.length < numbers.length)
        return { lines: [], isPlain: false };
    if (beyond.length * 2 > numbers.length)
        return { lines: beyond, isPlain: true };
    // c8 measures every line.
    const isDense = numbers.length > 0.9 * ((numbers.at(-1) ?? 0) - (numbers[0] ?? 0));
    if (isDense || BY_REGION.has(language))
        return { lines: beyond, isPlain: false };
    const lines = [...numbers.filter((line) => source[line - 1]?.trim() === ''), ...beyond];
    return { lines, isPlain: lines.length >= Math.max(3, numbers.length / 10) };
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/reports.ts







/** Nothing when the project has no report at all. Throws `CannotCheck` when it has one that is needed and unusable. */
async function loadReports(change, paths, patterns) {
    try {
        const coverage = await readCoverage(change, paths, patterns);
        const fault = coverage.unused.find((unused) => patterns?.length ? isGivenFault(unused, coverage) : isFault(unused, coverage, paths));
        if (fault)
            throw new finding/* Unreadable */.IO(fault.path, fault.why);
        if (coverage.reports.length === 0)
            return undefined;
        const stale = await Promise.all([...coverage.files.keys()].map((path) => staleFinding(change, path, coverage)));
        return { ...coverage, warnings: [...coverage.unused.flatMap(committedFinding), ...stale.flat()] };
    }
    catch (error) {
        if (!(error instanceof finding/* Unreadable */.IO))
            throw error;
        throw new finding/* CannotCheck */.k_(`Coverage cannot be used. ${error.message}. ${await advice(change, paths)}`);
    }
}
/** A glob may well take in the empty report of a package without tests. */
function isGivenFault({ kind }, { reports }) {
    return reports.length === 0 || kind === 'unknown';
}
function isFault({ kind, path }, { reports, files }, wanted) {
    if (reports.length === 0)
        return kind !== 'old';
    const project = (0,change_paths/* folderOf */.yS)(path).replace(/(^|\/)(coverage|build|target)(\/.*)?$/, '');
    return kind === 'empty' && wanted.some((file) => (0,change_paths/* isWithin */.UO)(project, file) && !files.has(file));
}
function committedFinding({ kind, path }) {
    const message = 'The change commits this coverage report, so it is not believed.';
    const fix = 'Remove it with `git rm --cached`, and add it to .gitignore.';
    return kind === 'committed' ? [{ rule: rules.rules.committedReport, file: path, message, fix }] : [];
}
async function staleFinding(change, path, { files }) {
    const coverage = files.get(path);
    const misfit = coverage && misfitOf(path, await change.head.read(path), coverage);
    if (!misfit?.lines.length)
        return [];
    const sign = `it measures line ${misfit.lines[0]}, where there is no code`;
    if (misfit.isPlain)
        throw new finding/* Unreadable */.IO(path, `the report is of another version of this file: ${sign}`);
    const message = `The coverage report seems to be of another version of this file: ${sign}.`;
    return [
        { rule: rules.rules.staleReport, file: path, identity: '', message, fix: 'Delete old reports and run the tests again.' },
    ];
}
/** How to get a report, for the project of the first of `paths` in each language. */
async function advice({ head }, paths) {
    const samples = new Map(paths.toReversed().map((path) => [(0,languages/* languageOf */.eX)(path)?.id, path]));
    const projects = await Promise.all([...samples].map(([id, path]) => (0,project/* detectProject */.p)(head, (0,change_paths/* folderOf */.yS)(path), id)));
    const steps = projects.flatMap((project) => {
        if (!project)
            return [];
        const { addition, coverage, folder, report, needs } = project;
        const command = addition ? `${addition} && ${coverage}` : coverage;
        return `run \`${command}\`${folder && ` in ${folder}`}, which writes ${(0,change_paths/* pathIn */.lW)(folder, report)}${needs ? ` and needs ${needs}` : ''}`;
    });
    const how = [...new Set(steps)].sort().join('; and ') || 'run the tests with coverage on, writing lcov.info or coverage.xml';
    return `Before this gate, ${how}. Name a report that lies elsewhere with --coverage, or the \`coverage\` input.`;
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/score.ts



/** To two places, so that the score which is shown is the one that is judged. */
function crapOf(complexity, coverage) {
    return Math.round((complexity ** 2 * (1 - coverage) ** 3 + complexity) * 100) / 100;
}
function scoreFinding(scored) {
    const { path, fn, before, measure, crap, limit } = scored;
    if (crap <= limit)
        return [];
    const was = before?.fn.complexity;
    const isOld = was !== undefined && was > limit;
    const isExcused = isOld && fn.complexity <= was && scored.edited().every(([, ran]) => ran);
    const uncovered = uncoveredLines(measure.lines);
    const message = `${fn.name} has a CRAP score of ${crap}, over the limit of ${limit}: complexity ${fn.complexity} ` +
        `(${was === undefined ? 'new' : `was ${was}`}), ${percentOf(measure.covered, measure.total)} covered.` +
        (uncovered && ` Not run: ${uncovered}.`);
    const fix = isExcused
        ? `The change makes it no worse. When you can, split it into functions of complexity ${Math.floor(limit)} or less.`
        : [unmeasured(scored), cheapestWay(scored), isOld && wayToKeep(scored, was)].filter(Boolean).join(' ');
    return [
        { rule: isExcused ? rules.rules.legacy : rules.rules.score, file: path, line: fn.nameLine, subject: fn.name, message, fix },
    ];
}
function unmeasured({ measure, isReported }) {
    if (!isReported)
        return 'No coverage report mentions this file: load it in a test, and see that coverage includes it.';
    if (measure.isOnlyDeclared) {
        return 'The report shows that it was declared, not that it was called: give its body a line of its own.';
    }
    return measure.isMeasured
        ? ''
        : 'The report measures no line of it: run the tests again, and remove any ignore comment.';
}
function cheapestWay({ fn: { complexity }, measure: { covered, total, unit }, limit }) {
    if (complexity > limit) {
        return `No coverage is enough; only splitting will do. Move at least ${(0,finding/* plural */.LS)(Math.ceil(complexity - limit), 'decision')} into other functions, and test them all.`;
    }
    let needed = covered;
    while (crapOf(complexity, needed / total) > limit)
        needed++;
    const share = Math.ceil(100 * (1 - Math.cbrt((limit - complexity) / complexity ** 2)) - 1e-9);
    let simple = complexity;
    while (simple > 0 && crapOf(simple, covered / total) > limit)
        simple--;
    const test = `Coverage of ${share}% would do: test ${needed - covered} more of its ${(0,finding/* plural */.LS)(total, unit)}.`;
    return simple > 0 ? `${test} Or split it into functions of complexity ${simple} or less.` : test;
}
function wayToKeep({ fn, edited }, was) {
    const uncovered = uncoveredLines(edited());
    const steps = [fn.complexity > was && `keep its complexity at ${was}`, uncovered && `test the changed ${uncovered}`];
    return `As it was too complex before, it is also enough to ${steps.filter(Boolean).join(' and ')}.`;
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/judge.ts













const TABLE_ROWS = 10;
async function judge({ change, policy, options, named }, paths) {
    const patterns = options.coverage;
    const withoutReport = async () => {
        const how = await advice(change, paths);
        if (named)
            throw new finding/* CannotCheck */.k_(`No coverage report of this change was found. ${how}`);
        return { skipped: `not set up: no coverage report was found. ${how}` };
    };
    if (!named && !patterns?.length && discoverReports(change, paths).length === 0)
        return withoutReport();
    const { changed, unreadable } = await (0,functions_changed/* changedFunctions */.U)(change, paths);
    const unparsed = unreadable.map(unparsedFinding);
    const readable = paths.filter((path) => !unreadable.some(({ file }) => file === path));
    const work = await workIn(change, readable, changed, limitsFinder(policy));
    if (work.length === 0)
        return unparsed.length ? { findings: unparsed } : { skipped: 'nothing to check: no function changed' };
    const reports = await loadReports(change, work.map(({ path }) => path), patterns);
    if (!reports)
        return withoutReport();
    const files = await Promise.all(work.map((each) => judgeFile(change, each, reports.files.get(each.path))));
    const scored = files.flatMap((file) => file.scored).sort(worstFirst);
    return {
        findings: [...unparsed, ...reports.warnings, ...scored.flatMap(scoreFinding), ...changedLineFindings(files)],
        summary: summaryOf(scored, reports, change.all),
        exhibits: scored.length ? [tableOf(scored)] : [],
        details: { functions: scored.map(detailOf), reports: reports.reports },
    };
}
async function workIn(change, paths, changed, limitsOf) {
    const byPath = new Map(paths.map((path) => [path, []]));
    // An audit excuses nothing.
    for (const each of changed)
        byPath.get(each.path)?.push(change.all ? { ...each, before: undefined } : each);
    const work = await Promise.all([...byPath].map(async ([path, functions]) => {
        const limits = limitsOf(path);
        const topLines = limits.coverageMin
            ? editedLines((await (0,read/* outlineOf */.W)(change.head, path)).top, await baseTop(change, path))
            : new Set();
        return { path, functions, topLines, ...limits };
    }));
    return work.filter(({ functions, topLines }) => functions.length > 0 || topLines.size > 0);
}
async function baseTop(change, path) {
    const basePath = change.basePath(path);
    if (change.all || basePath === undefined)
        return undefined;
    // What did not parse before is all new.
    return (await (0,read/* outlineOf */.W)(change.base, basePath).catch(() => undefined))?.top;
}
async function judgeFile(change, work, coverage) {
    const { path, functions, topLines, crapMax: limit, coverageMin: minimum } = work;
    const file = new MeasuredFile(await (0,read/* outlineOf */.W)(change.head, path), coverage, (0,languages/* languageOf */.eX)(path)?.id);
    const scored = functions.map((each) => {
        const measure = file.measure(each.fn);
        const crap = crapOf(each.fn.complexity, measure.covered / measure.total);
        const edited = () => file.executable(editedLines(each.fn, each.before?.fn), measure.lines);
        return { ...each, measure, crap, limit, edited, isReported: coverage !== undefined };
    });
    // On a line that they share, a function has the last word over the code around it.
    const lines = minimum
        ? [...file.executable(topLines, file.topLines()), ...scored.flatMap(({ edited }) => edited())]
        : [];
    return { path, minimum, lines: new Map(lines), scored };
}
function unparsedFinding({ file, line, problem }) {
    const fix = 'Mend the file. If it is valid as it is, write that part another way or waive this rule for the file.';
    return {
        rule: rules.rules.unparsed,
        file,
        line,
        identity: '',
        message: `Its functions cannot be scored: ${problem}.`,
        fix,
    };
}
function worstFirst(a, b) {
    return b.crap - a.crap || (0,finding/* compareText */.n6)(a.path, b.path) || a.fn.start - b.fn.start;
}
function detailOf({ path, fn, before, measure, crap }) {
    return {
        file: path,
        name: fn.name,
        line: fn.nameLine,
        complexity: fn.complexity,
        baseComplexity: before?.fn.complexity,
        coverage: Math.round((measure.covered / measure.total) * 10_000) / 10_000,
        crap,
    };
}
function summaryOf(scored, { reports }, all) {
    const worst = scored[0] ? `, highest CRAP ${scored[0].crap}` : '';
    const source = reports.length === 1 ? reports[0]?.path : (0,finding/* plural */.LS)(reports.length, 'report');
    return `${(0,finding/* plural */.LS)(scored.length, all ? 'function' : 'changed function')}${worst}, coverage from ${source}`;
}
function tableOf(scored) {
    return {
        kind: 'table',
        title: scored.length > TABLE_ROWS ? `The ${TABLE_ROWS} highest scores` : 'Scores',
        columns: ['Function', 'Where', 'Complexity', 'Coverage', 'CRAP'],
        rows: scored
            .slice(0, TABLE_ROWS)
            .map(({ path, fn, before, measure, crap }) => [
            fn.name,
            `${path}:${fn.nameLine}`,
            before && before.fn.complexity !== fn.complexity
                ? `${before.fn.complexity} → ${fn.complexity}`
                : `${fn.complexity}`,
            percentOf(measure.covered, measure.total),
            `${crap}`,
        ]),
    };
}


/***/ }),

/***/ 1420:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    score: {
        id: 'crap/score',
        severity: 'error',
        summary: 'A changed function is too complex for how little of it the tests run.',
        help: 'CRAP is `complexity² × (1 − coverage)³ + complexity`, and may not exceed `quality_thresholds.crap_max`. ' +
            'Test the lines that the finding lists, or split the function. The score is never below the complexity, so ' +
            'where that alone is over the limit only splitting helps.',
    },
    legacy: {
        id: 'crap/legacy',
        severity: 'warning',
        summary: 'A changed function was too complex already, and the change makes it no worse.',
        help: 'Its complexity alone was over `crap_max` in the base. The change adds no decision and tests run its changed ' +
            'lines, so it may merge. Split the function when you can.',
    },
    changedLines: {
        id: 'crap/changed-lines',
        severity: 'error',
        summary: 'Tests run too few of the changed lines.',
        help: 'The share of changed, executable lines that ran is below `quality_thresholds.coverage_min`. It is taken over ' +
            'all files that have the same limit, and those that are below it are listed. Test the lines that are named.',
    },
    unparsed: {
        id: 'crap/unparsed',
        severity: 'error',
        summary: 'A changed source file cannot be read or parsed, so its functions have no score.',
        help: 'Mend the syntax. If the file is valid and the parser is at fault, write the construct another way or waive ' +
            'this rule for the file.',
    },
    staleReport: {
        id: 'crap/stale-report',
        severity: 'warning',
        summary: 'A coverage report seems to be of another version of a changed file.',
        help: 'It measures lines that are blank or past the end of the file. Delete old reports and run the tests again. ' +
            'Where many lines do not fit, the gate ends as "could not check".',
    },
    committedReport: {
        id: 'crap/committed-report',
        severity: 'warning',
        summary: 'The change commits a coverage report, which is not believed.',
        help: 'Anyone can write such a file. Remove it from git, ignore it, and let the workflow run the tests before this ' +
            'gate. With no other report, the gate ends as "could not check".',
    },
};


/***/ })

};
;