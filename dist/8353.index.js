"use strict";
exports.id = 8353;
exports.ids = [8353];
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

/***/ 89289:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ momentOf),
/* harmony export */   Qs: () => (/* binding */ ifChanged),
/* harmony export */   YH: () => (/* binding */ addedAt),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   mL: () => (/* binding */ bothNames),
/* harmony export */   n2: () => (/* binding */ formerPath),
/* harmony export */   p3: () => (/* binding */ inBase),
/* harmony export */   x4: () => (/* binding */ versionsOf),
/* harmony export */   yy: () => (/* binding */ ancestry)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50658);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43205);



/**
 * Where a record was before. Records come from one template, so git pairs any deleted one with any new one. A true move
 * keeps the folder or the name.
 */
function formerPath({ path, basePath }) {
    const isSame = basePath && ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(basePath) === (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path) || (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(basePath) === (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
    return isSame ? basePath : undefined;
}
/** The paths of the files, with the old one of each that was renamed. */
function bothNames(files) {
    return files.flatMap(({ path, basePath = path }) => (basePath === path ? [path] : [path, basePath]));
}
/** The base's version of a record of the head. */
function inBase(change, file) {
    const path = formerPath({ path: file, basePath: change.basePath(file) });
    const entry = change.base.entries.get(path ?? '');
    return path && entry ? { path, entry } : undefined;
}
/** The versions that the change's commits made of a file of the head, oldest first, through renames. */
async function versionsOf(change, path) {
    const versions = [];
    let name = path;
    for (const commit of (await change.commits()).toReversed()) {
        const file = commit.files.find((each) => each.path === name);
        if (!file?.after)
            continue;
        versions.unshift({ commit, path: name, entry: file.after });
        name = formerPath(file) ?? name;
    }
    return versions;
}
/** When a file of the head was first added. An edit, a rename, or deleting and adding it again changes nothing. */
async function addedAt(change, path) {
    if (inBase(change, path))
        return 'base';
    const [first] = await versionsOf(change, path);
    if (!first)
        return 'uncommitted';
    // A rename and a rewrite in separate commits look like a new file from the base.
    const file = first.commit.files.find((each) => each.path === first.path);
    return change.base.has(formerPath(file) ?? '') ? 'base' : first.commit;
}
async function touchedAt(change, path) {
    if (!change.touches(path))
        return 'base';
    const last = (await versionsOf(change, path)).at(-1);
    if (!last)
        return 'uncommitted';
    const isEdited = !change.platform.head && (await textOf(change, last)) !== (await change.head.read(path));
    return isEdited ? 'uncommitted' : last.commit;
}
/** Nothing when the record names a commit that is none of the change's own. */
async function momentOf(change, { commit, pin, file }) {
    if (commit)
        return (await change.commits()).find(({ id }) => id.startsWith(commit));
    return pin === 'touched' ? touchedAt(change, file) : addedAt(change, file);
}
/** The commit and those of the change's commits that it descends from. */
function ancestry(commits, commit) {
    const wanted = new Set([commit.id]);
    const found = new Set();
    for (const each of commits.toReversed()) {
        if (!wanted.has(each.id))
            continue;
        found.add(each);
        for (const parent of each.parents)
            wanted.add(parent);
    }
    return found;
}
/** Holds just that version, for `read` and `derive`. */
function snapshotOf(change, { path, entry }) {
    return new _change_snapshot_js__WEBPACK_IMPORTED_MODULE_0__/* .Snapshot */ .Fm(change.head.store, new Map([[path, entry]]));
}
function textOf(change, version) {
    return snapshotOf(change, version).read(version.path);
}
/** What `parse` makes of an old version of a file; nothing when it is unreadable, or the same as the head's. */
async function ifChanged(change, old, file, parse) {
    if (!old || old.entry.id === change.head.entries.get(file)?.id)
        return undefined;
    const snapshot = snapshotOf(change, old);
    const texts = await (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5)([], Promise.all([snapshot.read(old.path), change.head.readIfPresent(file)]));
    return texts && texts[0] !== texts[1] ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .ifReadable */ .G5)([], parse(snapshot, old.path)) : undefined;
}


/***/ }),

/***/ 43205:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ ifReadable),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   Yz: () => (/* binding */ parsed)
/* harmony export */ });
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41806);



/** The result of `reading`; or nothing, and a finding in `findings`, when its file is unreadable. */
async function ifReadable(findings, reading) {
    const result = await (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .orUnreadable */ .pz)(reading);
    if (!(result instanceof _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO))
        return result;
    findings.push(unreadable(result));
    return undefined;
}
/** What `parse` makes of a file. Nothing for one that is absent, or unreadable, of which `findings` then hears. */
async function parsed(snapshot, file, parse, findings = []) {
    return snapshot.has(file) ? ifReadable(findings, snapshot.derive(file, parse)) : undefined;
}
function unreadable({ file, line, problem }) {
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a.ontology.unreadable,
        file,
        line,
        message: `This file cannot be read: ${problem}.`,
        fix: 'Correct it. Until then nothing in it counts.',
        identity: 'unreadable',
    };
}


/***/ }),

/***/ 41806:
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