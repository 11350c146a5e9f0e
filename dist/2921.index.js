"use strict";
exports.id = 2921;
exports.ids = [2921];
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

/***/ 55842:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92076);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50658);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52018);
/* harmony import */ var _process_dae_ir_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3837);
/* harmony import */ var _process_gherkin_spec_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27477);
/* harmony import */ var _suite_request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84893);








const command = {
    words: 'FILE',
    options: [],
    async run({ words, terminal, request }) {
        const [word] = words;
        if (word === undefined || words.length > 1)
            throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_7__/* .BadUsage */ .p("Name one spec, or a feature's folder.");
        const statsOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(request.directory, path), { throwIfNoEntry: false });
        const path = statsOf(word)?.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(word, 'spec.md') : word;
        const stats = statsOf(path);
        if (!stats?.isFile())
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(path, 'there is no such file');
        if (stats.size > _change_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(path, `it is larger than the limit of ${_change_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB`);
        const spec = (0,_process_gherkin_spec_js__WEBPACK_IMPORTED_MODULE_6__.readSpec)((0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .decode */ .D4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(request.directory, path)), path), path);
        const ir = (0,_process_dae_ir_js__WEBPACK_IMPORTED_MODULE_5__/* .irOf */ .n6)(spec, path);
        // Left out, such a step would silently be missing from the generated tests.
        if (spec.strays.length > 0)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(path, 'this step stands in no scenario or background', spec.strays[0]);
        if (ir.scenarios.length === 0)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(path, 'it has no scenario');
        terminal.out((0,_process_dae_ir_js__WEBPACK_IMPORTED_MODULE_5__/* .irText */ .vj)(ir));
        return 0;
    },
};


/***/ }),

/***/ 3837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ scenarioOf),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   n6: () => (/* binding */ irOf),
/* harmony export */   vj: () => (/* binding */ irText)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function irOf({ name, background, scenarios }, path) {
    if (name === undefined)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it has no `Feature:` line');
    return { name, background: background.map(stepOf), scenarios: scenarios.map(scenarioOf) };
}
/** The IR has no rules, so a rule's background becomes the first steps of its scenarios. */
function scenarioOf({ name, ruleBackground, steps, examples }) {
    return { name, steps: [...ruleBackground, ...steps].map(stepOf), examples };
}
function stepOf({ keyword, text, docString, table }) {
    const parameters = [...text.matchAll(/<([\p{L}\p{N}_]+)>/gu)].map(([, name]) => name);
    return { keyword, text, parameters, docString, table };
}
function irText(ir) {
    return `${JSON.stringify(ir, null, 2)}\n`;
}


/***/ }),

/***/ 40760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   Ms: () => (/* binding */ refuseOversized),
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   TJ: () => (/* binding */ splitVerbatim),
/* harmony export */   Vs: () => (/* binding */ frontmatterSpan),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   nD: () => (/* binding */ sectionAt),
/* harmony export */   ow: () => (/* binding */ splitDocument),
/* harmony export */   t: () => (/* binding */ unstyled),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

const FENCE = /^\s*(`{3,}(?!`)(?!.*`)|~{3,}(?!~))\s*([\w-]*)/;
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const RULER = /^---\s*$/;
const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Without what pasting from a terminal or a web page leaves in it. */
function cleaned(text) {
    return text.replace(COLOUR_CODE, '').replace(NO_BREAK_SPACE, ' ');
}
/** Its cleaned lines. Throws `Unreadable` for a document that is past the limits. */
function splitDocument(text, path) {
    return splitVerbatim(cleaned(text), path);
}
function splitVerbatim(text, path) {
    const lines = text.length > MAX_CHARACTERS ? undefined : text.split('\n');
    if (lines && lines.length <= MAX_LINES)
        return lines;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is over the limit of ${MAX_LINES} lines or ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB`, 1);
}
/** For a document whose ranges of ids are expanded, which can multiply it. Real ones stay under a tenth of this. */
function refuseOversized(text, path) {
    if (text.length > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is larger than the limit of 1 MB');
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
    return linesOf(cleaned(text).split('\n'));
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
            if (trimmed.startsWith(mark) && /^(`+|~+)$/.test(trimmed)) {
                fence.end = number;
                open = undefined;
            }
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
    while (end < lines.length && (lines[end]?.heading?.level ?? Infinity) > level)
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

/***/ 45481:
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