"use strict";
exports.id = 6863;
exports.ids = [6863];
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

/***/ 2532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/** The folder of a repository path; `''` at the top. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function pathIn(folder, path) {
    return folder ? `${folder}/${path}` : path;
}
/** True for the folder itself too. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** The folder itself, then each one above it, ending with `''`. */
function foldersUpFrom(folder) {
    return folder ? [folder, ...foldersUpFrom(folderOf(folder))] : [''];
}


/***/ }),

/***/ 9270:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findRepository),
/* harmony export */   l: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6352);




const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
const LOCAL = 'refs/heads/';
const ORIGIN = 'refs/remotes/origin/';
async function findRepository(directory) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The folder ${directory} does not exist.`);
    const [place, listing] = await Promise.all([
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(directory, ['rev-parse', '--show-toplevel', '--show-prefix', '--git-path', 'index', '--is-shallow-repository']),
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(directory, ['for-each-ref', '--format=%(refname) %(objectname) %(symref) %(HEAD)', LOCAL, 'refs/remotes/']),
    ]).catch((error) => {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi && error.message.includes('not a git repository')))
            throw error;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${directory} is not a git repository. Run Gatehouse inside a clone.`);
    });
    const [root = '', prefix = '', index = '', shallow] = place.split('\n');
    const rows = listing.split('\n').map((row) => row.split(' '));
    const refs = new Map(rows.map(([ref = '', commit = '']) => [ref, commit]));
    const remoteHead = rows.find(([ref]) => ref === `${ORIGIN}HEAD`)?.[2]?.slice(ORIGIN.length);
    const branch = rows.find((row) => row[3] === '*')?.[0]?.slice(LOCAL.length);
    const usual = USUAL_DEFAULTS.find((name) => refs.has(ORIGIN + name) || refs.has(LOCAL + name));
    return {
        root,
        folder: prefix.replace(/\/$/, ''),
        index: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, index),
        shallow: shallow === 'true',
        refs,
        branch,
        defaultBranch: remoteHead || usual,
    };
}
async function findBase(repository, named, head = 'HEAD') {
    const { root, refs, defaultBranch, shallow } = repository;
    const name = named ?? defaultBranch;
    if (name === undefined) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`There is no base to compare with: no origin/HEAD and no branch named ${USUAL_DEFAULTS.join(', ')}. ` +
            'Name one with --base, or audit the whole tree with --all.');
    }
    // Unless told otherwise, compare with what a pull request would: the remote's branch.
    const spellings = named === undefined ? [ORIGIN, LOCAL] : ['', LOCAL, 'refs/remotes/', ORIGIN];
    const ref = name === 'HEAD' ? undefined : spellings.map((prefix) => prefix + name).find((each) => refs.has(each));
    const tip = ref ? refs.get(ref) : await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(root, name);
    if (!tip)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The base "${name}" is no branch or commit of this clone. Fetch it, or name another.`);
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitAnswer */ .Hr)(root, ['merge-base', tip, head]);
    if (!commit) {
        const remedy = shallow ? 'This clone is shallow: run `git fetch --unshallow`.' : 'Name another base.';
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The base "${name}" shares no history with the change. ${remedy}`);
    }
    const target = ref?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
    return { commit, target: target === 'HEAD' ? defaultBranch : target };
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

/***/ 6863:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ check_command)
});

;// CONCATENATED MODULE: ./src/report/formats.ts
const FORMATS = {
    text: () => __webpack_require__.e(/* import() */ 5655).then(__webpack_require__.bind(__webpack_require__, 5655)),
    json: () => __webpack_require__.e(/* import() */ 2794).then(__webpack_require__.bind(__webpack_require__, 2794)),
    markdown: () => __webpack_require__.e(/* import() */ 2826).then(__webpack_require__.bind(__webpack_require__, 2826)),
    sarif: () => __webpack_require__.e(/* import() */ 3024).then(__webpack_require__.bind(__webpack_require__, 5881)),
};

// EXTERNAL MODULE: ./src/suite/gates.ts + 6 modules
var gates = __webpack_require__(4522);
// EXTERNAL MODULE: ./src/suite/request.ts
var suite_request = __webpack_require__(4893);
// EXTERNAL MODULE: ./src/suite/run.ts + 2 modules
var run = __webpack_require__(7273);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
;// CONCATENATED MODULE: ./src/cli/commands/check.ts





const formats = Object.keys(FORMATS);
const check_command = {
    words: '[GATE...]',
    options: [
        { name: 'format', type: 'string', value: formats.join('|'), description: 'How to print the report' },
        { name: 'policy', type: 'string', value: 'base|head', description: 'With head, try out an edit to the policy' },
        ...(0,gates/* optionsOf */.cz)(gates/* GATES */.JH),
    ],
    async run({ words, options, terminal, request }) {
        const load = FORMATS[(0,command/* choice */.Y)('format', options.format, formats)];
        const [report, { render }] = await Promise.all([(0,run/* runSuite */.og)({ ...request, gates: (0,suite_request/* gatesNamed */.o)(words) }), load()]);
        terminal.out(await render(report, terminal));
        return run/* EXIT_CODES */.ai[report.verdict];
    },
};


/***/ }),

/***/ 7273:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ai: () => (/* binding */ EXIT_CODES),
  og: () => (/* binding */ runSuite),
  VJ: () => (/* binding */ unchecked),
  vz: () => (/* binding */ withChange),
  hm: () => (/* binding */ worstOf)
});

// EXTERNAL MODULE: ./src/change/change.ts
var change = __webpack_require__(9046);
// EXTERNAL MODULE: ./src/change/diff.ts
var change_diff = __webpack_require__(377);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/change/repository.ts
var change_repository = __webpack_require__(9270);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(658);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(3781);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/change/working-tree.ts







async function listUnseen(root) {
    const unseen = { untracked: new Set(), flagged: [] };
    for (const record of (0,git/* fields */.OA)(await (0,git/* git */.$Y)(root, ['ls-files', '-z', '-v', '--cached', '--others', '--exclude-standard']))) {
        const path = record.slice(2);
        // A nested repository is listed as a folder.
        if (record.startsWith('?') && !path.endsWith('/'))
            unseen.untracked.add(path);
        else if (/^[Sa-z]/.test(record) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)))
            unseen.flagged.push(path);
    }
    return unseen;
}
/** What differs between a commit and the working tree, uncommitted and untracked files included. */
async function diffWorkingTree(repository, commit, unseen) {
    const paths = [...unseen.untracked, ...unseen.flagged];
    const files = paths.length ? await diffWith(repository, commit, paths) : await (0,change_diff/* diffFiles */.pm)(repository.root, [commit]);
    for (const file of files) {
        if (!file.after)
            continue;
        // git may name an id that it computed and never stored.
        if (file.after.id !== file.before?.id && file.after.mode !== change_snapshot/* SUBMODULE */.NG)
            file.after.id = (0,change_store/* diskId */.j)(file.path);
        if (unseen.untracked.has(file.path))
            file.untracked = true;
    }
    return files;
}
/** Enters the paths into a copy of the index with no file times, so that git reads them and stores nothing. */
async function diffWith({ root, index }, commit, paths) {
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'gatehouse-index-'));
    try {
        const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(scratch, 'index') };
        // git tells from the index's own time which entries to distrust.
        if ((0,external_node_fs_.existsSync)(index))
            (0,external_node_fs_.cpSync)(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
        const placeholder = 'f'.repeat(commit.length);
        const input = paths.map((path) => `100644 ${placeholder}\t${path}\0`).join('');
        await (0,git/* git */.$Y)(root, ['update-index', '-z', '--index-info'], { input, env });
        return await (0,change_diff/* diffFiles */.pm)(root, [commit], { env });
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
}
/** Stands in for HEAD before the first commit. */
async function emptyTree(root) {
    return (await (0,git/* gitAnswer */.Hr)(root, ['hash-object', '-t', 'tree', '--stdin']));
}

;// CONCATENATED MODULE: ./src/change/open.ts








/** A folder that holds one of these is a project of its own. */
const PROJECT_FILES = [
    '.github/gatehouse.yml',
    '.engineer/manifest.yml',
    '.atdd-pipeline.json',
    'package.json',
    'pyproject.toml',
    'setup.py',
    'go.mod',
    'Cargo.toml',
    'pom.xml',
    'build.gradle',
    'build.gradle.kts',
    'Gemfile',
    'composer.json',
];
/** The caller closes the change. */
async function openChange(request) {
    const { all = false, trustHead = false, platform = {} } = request;
    const repository = await (0,change_repository/* findRepository */.W)(request.directory);
    const { root } = repository;
    repository.defaultBranch = platform.defaultBranch ?? repository.defaultBranch;
    const [base, unseen] = await Promise.all([
        chooseBase(repository, request),
        platform.head ? undefined : listUnseen(root),
    ]);
    // The head is a listed commit plus a diff, so the two snapshots share every unchanged entry.
    const anchor = base?.commit ?? platform.head ?? (await (0,git/* resolveCommit */.WL)(root, 'HEAD')) ?? (await emptyTree(root));
    const store = new change_store/* Store */.i(root);
    const [listed, diff] = await Promise.all([
        (0,change_snapshot/* snapshotAt */.e6)(store, anchor),
        unseen ? diffWorkingTree(repository, anchor, unseen) : (0,change_diff/* diffFiles */.pm)(root, [anchor, platform.head]),
    ]);
    const head = apply(listed, diff);
    return new change/* Change */.l({
        base: base ? listed : new change_snapshot/* Snapshot */.Fm(store, new Map()),
        head,
        baseCommit: base?.commit,
        diff: base ? diff : [],
        scope: projectOf(repository.folder, head),
        all,
        trustHead,
        platform: {
            ...platform,
            branch: platform.branch ?? repository.branch,
            target: platform.target ?? base?.target,
            defaultBranch: repository.defaultBranch,
        },
    });
}
async function chooseBase(repository, { base, all, platform }) {
    if (platform?.base)
        return { commit: platform.base };
    return all && base === undefined ? undefined : (0,change_repository/* findBase */.l)(repository, base, platform?.head);
}
function apply(snapshot, diff) {
    const entries = new Map(snapshot.entries);
    for (const { basePath } of diff)
        if (basePath !== undefined)
            entries.delete(basePath);
    for (const { path, after } of diff)
        if (after)
            entries.set(path, after);
    return new change_snapshot/* Snapshot */.Fm(snapshot.store, entries);
}
/** Started in `src/`, we judge the project around it, not `src/` alone. */
function projectOf(folder, head) {
    return (0,paths/* foldersUpFrom */.tD)(folder).find((each) => PROJECT_FILES.some((name) => head.has((0,paths/* pathIn */.lW)(each, name)))) ?? '';
}

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/suite/gates.ts + 6 modules
var suite_gates = __webpack_require__(4522);
// EXTERNAL MODULE: ./src/suite/request.ts
var suite_request = __webpack_require__(4893);
;// CONCATENATED MODULE: ./src/suite/run.ts




/** Never throws, except for bad usage: whatever stops a gate becomes its `error`. */
async function runSuite(request) {
    try {
        return await withChange(request, async (change) => {
            const { judge } = await Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(8016), __webpack_require__.e(857), __webpack_require__.e(2205), __webpack_require__.e(6156)]).then(__webpack_require__.bind(__webpack_require__, 3775));
            return reportOf(await judge(change, request), change.scope);
        });
    }
    catch (error) {
        if (error instanceof suite_request/* BadUsage */.p)
            throw error;
        return unchecked(request.gates, error);
    }
}
async function withChange(request, use) {
    const { directory, options, trustHead, platform } = request;
    const base = options.base;
    const opening = openChange({ directory, base, all: options.all === true, trustHead, platform });
    // Our code loads while git works.
    const [change] = await Promise.all([opening, Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(8016), __webpack_require__.e(857), __webpack_require__.e(2205), __webpack_require__.e(6156)]).then(__webpack_require__.bind(__webpack_require__, 3775)), ...request.gates.map((gate) => gate.load())]);
    try {
        return await use(change);
    }
    finally {
        change.close();
    }
}
/** The report of a run that could not start. */
function unchecked(gates, error) {
    const reason = (0,finding/* reasonOf */.A3)(error);
    return reportOf((gates.length ? gates : suite_gates/* GATES */.JH).map(({ name, emptyDetails }) => ({
        gate: name,
        verdict: 'error',
        reason,
        findings: [],
        details: emptyDetails,
    })));
}
const WORST_FIRST = ['error', 'fail', 'pass'];
function worstOf(verdicts) {
    return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'skipped';
}
const EXIT_CODES = { pass: 0, skipped: 0, fail: 1, error: 2 };
function reportOf(gates, scope) {
    return { schema: 1, verdict: worstOf(gates.map(({ verdict }) => verdict)), scope: scope || undefined, gates };
}


/***/ })

};
;