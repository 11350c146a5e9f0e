"use strict";
exports.id = 5192;
exports.ids = [5192,8915];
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

/***/ 3781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store),
/* harmony export */   j: () => (/* binding */ diskId)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2076);



const ON_DISK = 'disk:';
/** The id of a file in the working tree that git may not have stored. */
function diskId(path) {
    return ON_DISK + path;
}
/** Contents by id, and what was worked out from them. All snapshots share one, so nothing is read or parsed twice. */
class Store {
    root;
    #blobs;
    #results = new Map();
    constructor(root) {
        this.root = root;
        this.#blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .Blobs */ .B(root);
    }
    /** Resolves to nothing for a file over `MAX_FILE_BYTES`. */
    async bytes(id) {
        if (!id.startsWith(ON_DISK))
            return this.#blobs.read(id);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, id.slice(ON_DISK.length));
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file);
        if (stats.isSymbolicLink())
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(file, 'buffer');
        return stats.size > _blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    }
    once(kind, key, compute) {
        const results = this.#results.get(kind) ?? new Map();
        this.#results.set(kind, results);
        const result = results.get(key) ?? compute();
        results.set(key, result);
        return result;
    }
    close() {
        this.#blobs.close();
    }
}


/***/ }),

/***/ 7804:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zp: () => (/* binding */ invalidYaml),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   wj: () => (/* binding */ readEvents)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);


const MAX_DEPTH = 100;
/** Bounds what the aliases of a short file can expand to. */
const MAX_ALIASED_VALUES = 100_000;
/** Turns the library's error into ours. `offset` counts the file's lines above the YAML. */
function invalidYaml(error, path, offset = 0) {
    const { reason, mark, message } = error;
    return new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `invalid YAML: ${reason ?? message}`, (mark?.line ?? 0) + offset + 1);
}
function readEvents(text, path, offset = 0) {
    try {
        return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: MAX_DEPTH });
    }
    catch (error) {
        throw invalidYaml(error, path, offset);
    }
}
/** Nothing for an empty document. A key that is set twice, or a second document, is refused. */
function treeOf(events, text, path, offset = 0) {
    const builder = new TreeBuilder(events, text, path, offset + 1);
    const [first, second] = builder.children().map(({ value }) => value[0]);
    if (second?.value)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it holds more than one YAML document', second.line);
    return first?.value === '' ? undefined : first;
}
class TreeBuilder {
    events;
    text;
    path;
    line;
    #anchors = new Map();
    #next = 0;
    #aliased = 0;
    /** Events come in the order of the text, so lines are counted once. */
    #lineEnd;
    constructor(events, text, path, line) {
        this.events = events;
        this.text = text;
        this.path = path;
        this.line = line;
        this.#lineEnd = text.indexOf('\n');
    }
    /** Up to the end of the collection that is open. */
    children() {
        const nodes = [];
        for (let event = this.events[this.#next++]; event && event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP; event = this.events[this.#next++]) {
            nodes.push(this.#node(event));
        }
        return nodes;
    }
    #node(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
            return { line: this.line, value: this.children() };
        const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.#alias(anchor, this.#lineAt(event.anchorStart));
        const start = this.#next + this.#aliased - 1;
        // An alias inside its own anchor would never end.
        if (anchor)
            this.#anchors.set(anchor, { value: '', size: Infinity });
        const isScalar = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR;
        const line = this.#lineAt(isScalar ? event.valueStart : event.start);
        const value = isScalar
            ? (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event)
            : event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE
                ? this.children()
                : this.#entries(this.children());
        if (anchor)
            this.#anchors.set(anchor, { value, size: this.#next + this.#aliased - start });
        return { line, value };
    }
    /** With no such anchor, it is prose that opens with a star. */
    #alias(name, line) {
        const { value = `*${name}`, size = 0 } = this.#anchors.get(name) ?? {};
        this.#aliased += size;
        if (this.#aliased <= MAX_ALIASED_VALUES)
            return { line, value };
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, `its aliases expand to more than ${MAX_ALIASED_VALUES} values`, line);
    }
    #entries(nodes) {
        const entries = new Map();
        for (let at = 0; at < nodes.length; at += 2) {
            const { line, value: key } = nodes[at];
            const name = typeof key === 'string' ? key : `? ${at}`;
            const first = entries.get(name);
            if (first)
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, `invalid YAML: "${name}" is set twice, on lines ${first.line} and ${line}`, line);
            entries.set(name, { line, value: nodes[at + 1].value });
        }
        return entries;
    }
    #lineAt(position) {
        for (; this.#lineEnd >= 0 && this.#lineEnd < position; this.line++) {
            this.#lineEnd = this.text.indexOf('\n', this.#lineEnd + 1);
        }
        return this.line;
    }
}


/***/ }),

/***/ 8915:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3243);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7804);


/** Strict YAML 1.2, which takes in JSON too. */
function parseYaml(text, path) {
    const events = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .readEvents */ .wj)(text, path);
    const tree = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(events, text, path);
    try {
        const options = { source: text, schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ) };
        return { data: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, options)[0], lineOf: (keys) => lineOf(tree, keys) ?? 1 };
    }
    catch (error) {
        throw (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidYaml */ .Zp)(error, path);
    }
}
function lineOf(node, [key, ...rest]) {
    if (key === undefined || typeof node?.value !== 'object')
        return undefined;
    const child = Array.isArray(node.value) ? node.value[Number(key)] : node.value.get(String(key));
    return lineOf(child, rest) ?? child?.line;
}


/***/ }),

/***/ 4000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ attempt),
/* harmony export */   O: () => (/* binding */ unreadable)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1806);


/** The result of `reading`; or nothing, and a finding in `findings`, when its file is unreadable. */
async function attempt(findings, reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        findings.push(unreadable(error));
        return undefined;
    }
}
function unreadable({ file, line, problem }) {
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.ontology.unreadable,
        file,
        line,
        message: `This file cannot be read: ${problem}.`,
        fix: 'Correct it. Until then nothing in it counts.',
        identity: 'unreadable',
    };
}


/***/ }),

/***/ 4873:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  baseSpec: () => (/* binding */ baseSpec),
  impactOf: () => (/* binding */ impactOf),
  isSpec: () => (/* binding */ isSpec),
  isUnchanged: () => (/* binding */ isUnchanged)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var policy_manifest = __webpack_require__(3238);
// EXTERNAL MODULE: ./src/process/gherkin/spec.ts + 6 modules
var gherkin_spec = __webpack_require__(7477);
// EXTERNAL MODULE: ./src/process/dae/ir.ts
var ir = __webpack_require__(3837);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(658);
// EXTERNAL MODULE: ./src/change/store.ts
var store = __webpack_require__(3781);
;// CONCATENATED MODULE: ./src/process/dae/ir-impact-map.ts







const schema = dist/* object */.Ikc({
    scenario_hashes: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()),
    file_map: dist/* record */.g1P(dist/* string */.YjP(), dist/* array */.YOg(dist/* string */.YjP())),
});
/** The base's committed map, or else the one that an earlier step left in the checkout. Throws `Unreadable`. */
async function readImpactMap(change, path) {
    if (change.touches(path))
        throw new finding/* Unreadable */.IO(path, 'the change edits it; have git ignore it');
    if (change.head.has(path))
        return change.head.derive(path, parse);
    const file = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(change.root), path);
    if (!(0,external_node_fs_.existsSync)(file))
        return undefined;
    if ((0,external_node_fs_.realpathSync)(file) !== file)
        throw new finding/* Unreadable */.IO(path, 'a symbolic link leads to it');
    return new snapshot/* Snapshot */.Fm(change.head.store, new Map([[path, { mode: '100644', id: (0,store/* diskId */.j)(path) }]])).derive(path, parse);
}
function parse(text, path) {
    try {
        const { scenario_hashes, file_map } = dist/* parse */.qgA(schema, JSON.parse(text));
        const files = Object.entries(file_map).map(([file, names]) => [file.replaceAll('\\', '/').replace(/^\.\//, ''), names]);
        return { hashes: new Map(Object.entries(scenario_hashes)), files: new Map(files) };
    }
    catch {
        throw new finding/* Unreadable */.IO(path, 'it is not JSON with `scenario_hashes` and `file_map`');
    }
}
/** Whether the map was built from this scenario. JSON writers differ in spacing and in how they write accents. */
function isMapped({ hashes }, scenario) {
    const spellings = ['', ' '].map((space) => sortedJson(scenario, space)).flatMap((json) => [json, asciiOnly(json)]);
    return spellings.some((json) => (0,external_node_crypto_.hash)('sha1', json).slice(0, 12) === hashes.get(scenario.name));
}
function sortedJson(value, space) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map((item) => sortedJson(item, space)).join(`,${space}`)}]`;
    const entries = Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .sort(([a], [b]) => (0,finding/* compareText */.n6)(a, b));
    return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${space}${sortedJson(item, space)}`).join(`,${space}`)}}`;
}
function asciiOnly(json) {
    return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// EXTERNAL MODULE: ./src/process/dae/layout.ts
var layout = __webpack_require__(1480);
;// CONCATENATED MODULE: ./src/process/dae/ir-impact.ts







const PROSE = /\.(md|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|CODEOWNERS)(\.txt)?$/i;
function isSpec(path) {
    return /(^|[/.])spec\.md$/i.test(path);
}
/** Whether the base has the same scenario, with the same background. */
function isUnchanged(scenario, spec, base) {
    const whole = ({ background }, each) => JSON.stringify([background.map(ir/* stepOf */.cg), (0,ir/* scenarioOf */.CF)(each)]);
    return (base?.scenarios.some((old) => old.name === scenario.name && whole(base, old) === whole(spec, scenario)) === true);
}
/** Nothing where the base has no such spec, or a broken one. */
async function baseSpec(change, path) {
    const basePath = change.basePath(path);
    if (basePath === undefined)
        return undefined;
    return change.base.derive(basePath, gherkin_spec.readSpec).catch((error) => {
        if (error instanceof finding/* Unreadable */.IO)
            return undefined;
        throw error;
    });
}
async function impactOf(context) {
    try {
        const found = await ir_impact_select(context);
        return typeof found === 'string' ? { scenarios: 'ALL', why: found } : { scenarios: found };
    }
    catch (error) {
        if (error instanceof finding/* Unreadable */.IO)
            return { scenarios: 'ALL', why: error.message };
        throw error;
    }
}
/** The scenarios, or the reason why all of them must run. */
async function ir_impact_select({ change, policy }) {
    const root = (0,policy_manifest/* manifestRoot */.e8)(change, change.trusted) ?? (0,policy_manifest/* manifestRoot */.e8)(change, change.head) ?? change.scope;
    const [dae, manifest] = await Promise.all([(0,layout/* layoutOf */.aH)({ change, policy, root }), (0,layout/* readManifest */.WI)(change.trusted, root)]);
    if (change.all)
        return 'the whole tree is judged';
    if (['off', false].includes((0,policy_manifest/* valueAt */.fK)(manifest?.data, ['acceptance', 'impact_analysis']))) {
        return 'the manifest turns acceptance.impact_analysis off';
    }
    const features = await Promise.all((0,layout/* allFeatures */.zO)(dae, change.head).map(async ({ folder }) => ({
        specs: change.head.under(folder).filter(isSpec),
        map: await readImpactMap(change, `${folder}/.build/impact-map.json`),
    })));
    if (!features.some(({ map }) => map))
        return 'no feature has a .build/impact-map.json';
    const paths = change.everyFile.flatMap(({ path, basePath = path }) => basePath === path ? [path] : [basePath, path]);
    const namesFor = (map, path) => map?.files.get(root && (0,change_paths/* isWithin */.UO)(root, path) ? path.slice(root.length + 1) : path) ?? map?.files.get(path);
    const code = paths.filter((path) => !PROSE.test(path) && !(0,change_paths/* isWithin */.UO)((0,change_paths/* pathIn */.lW)(root, '.engineer'), path));
    const unmapped = code.find((path) => !features.some(({ map }) => namesFor(map, path)));
    if (unmapped !== undefined)
        return `no impact map names ${unmapped}`;
    const lists = features.flatMap(({ specs, map }) => {
        const reached = new Set(paths.flatMap((path) => namesFor(map, path) ?? []));
        return specs.map(async (path) => {
            const [spec, base] = await Promise.all([change.head.derive(path, gherkin_spec.readSpec), baseSpec(change, path)]);
            // What a scenario runs is unknown where no map was built from it.
            const isAffected = (scenario) => reached.has(scenario.name) ||
                !isUnchanged(scenario, spec, base) ||
                (map ? !isMapped(map, (0,ir/* scenarioOf */.CF)(scenario)) : code.length > 0);
            return spec.scenarios.filter(isAffected).map(({ name, line }) => ({ spec: path, line, scenario: name }));
        });
    });
    return (await Promise.all(lists)).flat();
}


/***/ }),

/***/ 1480:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ resolveFeature),
/* harmony export */   O8: () => (/* binding */ featureAt),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   ZC: () => (/* binding */ nameIn),
/* harmony export */   Zd: () => (/* binding */ FEATURE_ROOT_KEYS),
/* harmony export */   _T: () => (/* binding */ bareSlug),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   aV: () => (/* binding */ documentsIn),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   lR: () => (/* binding */ featuresAt),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   qi: () => (/* binding */ projectDocuments),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   sl: () => (/* binding */ isMarkdown),
/* harmony export */   zO: () => (/* binding */ allFeatures)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2122);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
/* harmony import */ var _policy_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8915);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4000);






/** Nothing for a broken one, which the policy reports. */
function readManifest(snapshot, root) {
    return (0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .C)([], snapshot.derive((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFEST */ .e0), _policy_yaml_js__WEBPACK_IMPORTED_MODULE_2__.parseYaml));
}
/** A path that the manifest gives, unless it leaves the repository. */
function resolvePath(root, value) {
    if (typeof value !== 'string' || /^([/\\~]|\w+:)/.test(value.trim()))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, value.trim().replaceAll('\\', '/')).replace(/\/$/, '');
    return path === '..' || path.startsWith('../') ? undefined : path === '.' ? '' : path;
}
const FEATURE_ROOT_KEYS = [['features_root'], ['paths', 'features']];
async function layoutOf(project) {
    const { change, root } = project;
    const manifests = await Promise.all([change.trusted, change.head].map((each) => readManifest(each, root)));
    const present = manifests.filter((each) => each !== undefined).map(({ data }) => data);
    const featureRoots = (present.length ? present : [{}]).map((data) => {
        const written = FEATURE_ROOT_KEYS.map((keys) => resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(data, keys)));
        return written.find((path) => path !== undefined) ?? (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, 'features');
    });
    const repos = present.flatMap((data) => [(0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(data, ['repos'])].flat());
    const roadmap = resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(present.at(-1), ['roadmap', 'ref']));
    return {
        ...project,
        featureRoots: [...new Set(featureRoots)],
        folders: [root, ...repos.flatMap((repo) => resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(repo, ['path'])) ?? [])],
        roadmap: roadmap?.endsWith('.md') ? roadmap : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, '.engineer/roadmap.md'),
    };
}
/** The feature whose folder holds the path. `features/steps/` and the like are none. */
function featureAt({ featureRoots }, snapshot, path) {
    for (const root of featureRoots) {
        const start = root ? root.length + 1 : 0;
        const end = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(root, path) ? path.indexOf('/', start) : -1;
        if (end < 0)
            continue;
        const [id, folder] = [path.slice(start, end), path.slice(0, end)];
        const file = `${folder}/feature.md`;
        const isFeature = snapshot.has(file) || (/^\d+-/.test(id) && snapshot.under(folder).some(isMarkdown));
        if (isFeature)
            return { id, folder, file };
    }
    return undefined;
}
/** The features that hold any of the paths, sorted. */
function featuresAt(dae, snapshot, paths) {
    const found = new Map();
    let last;
    for (const path of paths) {
        if (last && path.startsWith(last.folder) && path[last.folder.length] === '/')
            continue;
        last = featureAt(dae, snapshot, path);
        if (last)
            found.set(last.folder, last);
    }
    return [...found.keys()].sort().map((folder) => found.get(folder));
}
const listings = new WeakMap();
function allFeatures(dae, snapshot) {
    const features = listings.get(snapshot) ?? dae.featureRoots.flatMap((root) => featuresAt(dae, snapshot, snapshot.under(root)));
    listings.set(snapshot, features);
    return features;
}
function isMarkdown(path) {
    return /\.md$/i.test(path);
}
/** Those of a folder below the root that the change touches, or under `--all` every one. */
function projectDocuments({ change, root }, snapshot, folder) {
    return documentsIn(snapshot, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, folder)).filter((path) => change.all || change.touches(path));
}
/** The Markdown files directly in a folder, less those that describe the folder. */
function documentsIn(snapshot, folder) {
    return snapshot
        .under(folder)
        .filter((path) => isMarkdown(path) && (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path) === folder && !/^(readme|_?template)\./i.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path)));
}
/** A folder's name or a reference, without its number. */
function bareSlug(name) {
    return name.replace(/^\d+-/, '');
}
function numberOf({ id }) {
    return /^\d+-/.test(id) ? Number.parseInt(id, 10) : undefined;
}
/** A reference without the folders and the file that it may be written with. */
function nameIn(reference) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(reference.replace(/\/(feature\.md)?$/, '')).replace(/^0+(?=\d+$)/, '');
}
/** What `nameIn` gives for the references to a feature: `007-login`, `login` and `007`. */
function namesOf(feature) {
    return [...new Set([feature.id, bareSlug(feature.id), String(numberOf(feature) ?? feature.id)])];
}
const indexes = new WeakMap();
/** The features that a reference may mean. */
function resolveFeature(features, reference) {
    const index = indexes.get(features) ??
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(features.flatMap((feature) => namesOf(feature).map((name) => ({ name, feature }))), ({ name }) => name);
    indexes.set(features, index);
    const name = nameIn(reference);
    const found = (index.get(name) ?? []).map(({ feature }) => feature);
    const exact = found.filter(({ id }) => id === name);
    return exact.length ? exact : found;
}


/***/ }),

/***/ 760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   Vs: () => (/* binding */ frontmatterSpan),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   nD: () => (/* binding */ sectionAt),
/* harmony export */   ow: () => (/* binding */ splitDocument),
/* harmony export */   t: () => (/* binding */ unstyled),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);

const FENCE = /^\s*(`{3,}(?!`)(?!.*`)|~{3,}(?!~))\s*([\w-]*)/;
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const RULER = /^---\s*$/;
const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 ** 21;
/** Throws `Unreadable` for a document that is past the limits. */
function splitDocument(text, path) {
    const lines = text.length > MAX_CHARACTERS ? undefined : text.split('\n');
    if (lines && lines.length <= MAX_LINES)
        return lines;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is over the limit of ${MAX_LINES} lines or ${MAX_CHARACTERS / 2 ** 20} MB`, 1);
}
/** `readLines` within the limits. Use through `derive`. */
function readDocument(text, path) {
    return linesOf(splitDocument(text, path));
}
/** The indexes of the two `---` lines; `end` is -1 when the second is missing. */
function frontmatterSpan(lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (!RULER.test(lines[start] ?? ''))
        return undefined;
    return { start, end: lines.findIndex((line, index) => index > start && RULER.test(line)) };
}
/** As much of Markdown as the methodologies' documents rely on, with true line numbers. */
function readLines(text) {
    return linesOf(text.split('\n'));
}
function linesOf(texts) {
    const bodyStart = (frontmatterSpan(texts)?.end ?? -1) + 1;
    let open;
    let inComment = false;
    return texts.map((raw, index) => {
        const number = index + 1;
        if (index < bodyStart)
            return { number, text: '' };
        if (open) {
            const { fence, mark } = open;
            const trimmed = raw.trim();
            if (trimmed.startsWith(mark) && /^(`+|~+)$/.test(trimmed))
                [fence.end, open] = [number, undefined];
            return { number, text: raw, fence };
        }
        if (inComment || raw.trimStart().startsWith('<!--')) {
            inComment = !raw.includes('-->');
            return { number, text: '' };
        }
        const [, mark, language = ''] = FENCE.exec(raw) ?? [];
        if (mark) {
            open = { fence: { language: language.toLowerCase(), start: number, end: texts.length + 1 }, mark };
            return { number, text: raw, fence: open.fence };
        }
        const [, hashes, title = ''] = HEADING.exec(raw) ?? [];
        return { number, text: raw, heading: hashes ? { level: hashes.length, title: title.trim() } : undefined };
    });
}
/** The heading at `index`, and the lines below it up to the next one of its level or above. */
function sectionAt(lines, index) {
    const level = lines[index]?.heading?.level ?? 0;
    let end = index + 1;
    while (end < lines.length && (lines[end]?.heading?.level ?? 7) > level)
        end++;
    return lines.slice(index, end);
}
/** The first section whose heading matches, or nothing. */
function sectionOf(lines, title) {
    const index = lines.findIndex(({ heading }) => heading && title.test(heading.title));
    return index < 0 ? undefined : sectionAt(lines, index);
}
/** Without the marks of bold, italics and code. */
function unstyled(text) {
    return text.replace(/[*`]|(?<!\w)_{1,3}|_{1,3}(?!\w)/g, '').trim();
}
/** Each table as its rows, the header first. */
function tablesOf(lines) {
    const tables = [];
    let previous = -1;
    for (const { number, text, fence } of lines) {
        if (fence || !text.includes('|') || /^\s*>/.test(text))
            continue;
        if (previous !== number - 1)
            tables.push([]);
        previous = number;
        const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
        if (!/^[\s:|-]+$/.test(inner))
            tables.at(-1)?.push({ line: number, cells: inner.split(/(?<!\\)\|/).map(unstyled) });
    }
    return tables.filter((rows) => rows.length > 0);
}


/***/ }),

/***/ 1806:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    incomplete: {
        id: 'handoff/incomplete',
        severity: 'error',
        summary: 'A required stage of the delivered work item has no record, or its latest record does not pass.',
        help: 'Only the latest record of a stage counts, and every required stage is tested, not just the last. Run the ' +
            'stage and commit its record.',
        evidence: 'declared',
    },
    notIndependent: {
        id: 'handoff/not-independent',
        severity: 'error',
        summary: 'An agent reviewed or verified its own work.',
        help: "The reviewer's id is compared with that of everyone who worked on the stages under review. Have another agent " +
            'redo the review: its record clears the breach. Ids are self-declared.',
        evidence: 'declared',
    },
    independenceUnproven: {
        id: 'handoff/independence-unproven',
        severity: 'warning',
        summary: 'A record names no agent, a group that includes the implementer, or the agent of an earlier review.',
        help: 'Give each record the id of the one agent that did the work. In DAE, only later kits forbid the refiner to verify or ' +
            'harden, and no file says which kit a team uses. This blocks only under `strict`.',
        evidence: 'declared',
    },
    stale: {
        id: 'handoff/stale',
        severity: 'error',
        summary: 'Files changed after the stage that vouches for them.',
        help: 'A verification speaks for the code as it was. Run the stage again on the present code and commit a new record. ' +
            'What a merge or a rebase brings in from the base does not count.',
        evidence: 'git',
    },
    outOfOrder: {
        id: 'handoff/out-of-order',
        severity: 'error',
        summary: 'A stage came before one that it must follow.',
        help: "Order is read from the position in a log, or else from the pull request's commits, never from timestamps. Two " +
            'stages in one commit cannot be told apart, which blocks only under `strict`.',
        evidence: 'git',
    },
    tooManyAttempts: {
        id: 'handoff/too-many-attempts',
        severity: 'error',
        summary: 'A stage was tried more often than the methodology allows.',
        help: 'Past the cap the work goes back to planning or to a person.',
        evidence: 'declared',
    },
    wrongBranch: {
        id: 'handoff/wrong-branch',
        severity: 'error',
        summary: "The pull request does not come from the work item's branch, or aims at the wrong one.",
        help: 'Use the branch that the work item names. `git.manual: true` turns off the check of the source branch.',
        evidence: 'git',
    },
    outOfScope: {
        id: 'handoff/out-of-scope',
        severity: 'error',
        summary: 'The change touches a file that its work item may not write.',
        help: 'Move the edit to a work item of its own, or have the scope widened first.',
        evidence: 'git',
    },
    logRewritten: {
        id: 'handoff/log-rewritten',
        severity: 'error',
        summary: 'The change edits or removes entries of a log that may only grow.',
        help: 'Restore the old entries, and append the correction as a new one.',
        evidence: 'git',
    },
    redTestChanged: {
        id: 'handoff/red-test-changed',
        severity: 'error',
        summary: 'A test was deleted, skipped or edited after the commit that recorded it as failing.',
        help: 'The failing test is the contract that the code must meet. Deleting or skipping it blocks. An edit may be a ' +
            'fair correction, so it warns. A new title, comments and layout are no edit.',
        evidence: 'git',
    },
    unverifiable: {
        id: 'handoff/unverifiable',
        severity: 'warning',
        summary: 'The repository holds no evidence for something that the methodology asks for.',
        help: 'A methodology may leave a report uncommitted, and a squash erases commits. Nothing is then known either way. ' +
            'Commit the evidence to have it checked. This blocks only under `strict`.',
    },
    unapproved: {
        id: 'handoff/unapproved',
        severity: 'error',
        summary: 'A stage that the methodology gives to a person has no standing approval.',
        help: 'With `approvals: required`, a person with write access who is not the author must approve the pull request. ' +
            'The approval stands while the files of that stage are unchanged. Outside GitHub it cannot be read, which ' +
            'blocks only under `strict`.',
        evidence: 'platform',
    },
    unplannedCode: {
        id: 'handoff/unplanned-code',
        severity: 'error',
        summary: 'The change adds production code that went through no pipeline.',
        help: 'Up to `handoff.max_unplanned_lines` added lines pass with a notice. Blank, moved and reformatted lines do not ' +
            'count, nor does an exact revert. Above the limit, deliver the code as a work item.',
        evidence: 'git',
    },
};
const ontology = {
    unreadable: {
        id: 'ontology/unreadable',
        severity: 'error',
        summary: "A methodology's file cannot be read.",
        help: 'It is never taken as empty, so both process gates report it where they need it. Correct the line named.',
    },
    uncovered: {
        id: 'ontology/uncovered',
        severity: 'error',
        summary: 'Nothing covers a requirement.',
        help: 'Link a scenario, task or test to it, as the methodology does that. A mention in prose covers nothing. For a ' +
            "deliberate gap, add a waiver with the requirement's id as its `subject`.",
        evidence: 'declared',
    },
    dangling: {
        id: 'ontology/dangling-reference',
        severity: 'error',
        summary: 'A document refers to something that does not exist.',
        help: 'Correct the reference, or add what it names.',
        evidence: 'declared',
    },
    duplicateId: {
        id: 'ontology/duplicate-id',
        severity: 'error',
        summary: 'Two things share one id.',
        help: 'A reference to it could mean either. Give the newer one the next free id.',
        evidence: 'declared',
    },
    empty: {
        id: 'ontology/empty',
        severity: 'error',
        summary: 'A document defines none of what it is there for, such as a spec with no scenario.',
        help: 'An empty set would satisfy every other rule. Write the content in the expected form, or delete the file.',
        evidence: 'declared',
    },
};
/** The rules that every methodology shares. */
const rules = { handoff, ontology };


/***/ }),

/***/ 5481:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   dh: () => (/* binding */ brief)
/* harmony export */ });
const SHOWN = 3;
const QUOTED = 100;
/** Such as "a, b, c and 4 more". */
function listed(names, shown = SHOWN) {
    const parts = names.length > shown + 1 ? [...names.slice(0, shown), `${names.length - shown} more`] : names;
    return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}
/** On one line, and cut short. */
function brief(text, most = QUOTED) {
    const letters = [
        ...text
            .slice(0, 10 * QUOTED)
            .replace(/\s+/g, ' ')
            .trim(),
    ];
    return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}
function quoted(text) {
    return `"${brief(text)}"`;
}


/***/ })

};
;