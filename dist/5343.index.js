exports.id = 5343;
exports.ids = [5343];
exports.modules = {

/***/ 92076:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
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

"use strict";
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

"use strict";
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

/***/ 6846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ walkFrom),
/* harmony export */   O_: () => (/* binding */ closeness),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32532);

/** A relative path taken from a folder. Nothing where it leads out of the repository. */
function walkFrom(folder, relative) {
    let path = folder;
    for (const step of relative.split('/')) {
        if (step === '..' && !path)
            return undefined;
        if (step === '..')
            path = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path);
        else if (step && step !== '.')
            path = path ? `${path}/${step}` : step;
    }
    return path;
}
/** How many leading folders two paths share. */
function closeness(a, b) {
    let shared = 0;
    for (let at = 0; at < a.length && a[at] === b[at]; at++)
        if (a[at] === '/')
            shared++;
    return shared;
}
/** Of several things with one name, those that lie closest to the importer. */
function closest(importer, items, pathOf) {
    if (items.length < 2)
        return items;
    const scores = items.map((item) => closeness(importer, pathOf(item)));
    const best = scores.reduce((a, b) => Math.max(a, b));
    return items.filter((_, index) => scores[index] === best);
}


/***/ }),

/***/ 23460:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ bestMatch),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36765);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


/** JSON as tsc reads it, with comments and trailing commas. Throws `Unreadable`. */
function parseJson(text, path) {
    try {
        return { ...JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(text, { trailingCommas: true, whitespace: false }).trim() || '{}') };
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not valid JSON (${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ in JSON.*|, (\.\.\.)?".*/s, '')})`);
    }
}
/** A string, or the strings of a list. */
function stringsIn(value) {
    return [value].flat().filter((each) => typeof each === 'string');
}
/** What the `*` of the most specific pattern stands for, as tsconfig's `paths` and package.json's maps choose it. */
function bestMatch(entries, name) {
    let best;
    for (const [pattern, value] of entries) {
        if (pattern === name)
            return [pattern, value, ''];
        const star = pattern.indexOf('*');
        if (star < 0 || name.length < pattern.length - 1)
            continue;
        if (!name.startsWith(pattern.slice(0, star)) || !name.endsWith(pattern.slice(star + 1)))
            continue;
        const rank = best ? star - best[0].indexOf('*') || pattern.length - best[0].length : 1;
        if (rank > 0)
            best = [pattern, value, name.slice(star, name.length - (pattern.length - star - 1))];
    }
    return best;
}


/***/ }),

/***/ 3195:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ mapped),
/* harmony export */   K7: () => (/* binding */ checkManifest),
/* harmony export */   Xh: () => (/* binding */ splitSpecifier),
/* harmony export */   uM: () => (/* binding */ Packages)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);
/* harmony import */ var _imports_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24415);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6846);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23460);







const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
/** The repository's own package.json files. */
class Packages {
    workspaces;
    #byFolder = new Map();
    #byName = new Map();
    /** The packages around a folder, nearest first. */
    around = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .HK)((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder).flatMap((each) => this.#byFolder.get(each) ?? []));
    constructor(packages, workspaces) {
        this.workspaces = workspaces;
        for (const each of packages) {
            this.#byFolder.set(each.folder, each);
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .addTo */ .DN)(this.#byName, each.data.name, each);
        }
    }
    static async of(snapshot) {
        const files = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesLike */ .D)(snapshot, /(^|\/)package\.json$/);
        const packages = await Promise.all(files.map(async (file) => ({ folder: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(file), data: await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveOr */ .p7)(snapshot, file, _json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF, {}) })));
        const workspaces = await Promise.all(packages.map((each) => membersOf(snapshot, each)));
        return new Packages(packages, workspaces.flat());
    }
    /** The version or location that the packages around a file give a dependency. */
    declared(name, importer) {
        for (const by of this.around((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(importer))) {
            const range = DEPENDENCY_FIELDS.map((field) => by.data[field]?.[name]).find(Boolean);
            if (typeof range === 'string')
                return { range, by };
        }
        return undefined;
    }
    /** The package of this repository that an importer means by the name. An example that shares the name is not it. */
    named(name, importer) {
        const { range = '', by } = this.declared(name, importer) ?? {};
        const place = /^(?:file|link|portal):(.*)|^workspace:(\..*)/.exec(range);
        if (place && by) {
            const folder = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .walkFrom */ .ER)(by.folder, place[1] ?? place[2] ?? '');
            return folder === undefined ? undefined : this.#byFolder.get(folder);
        }
        const namesakes = this.#byName.get(/^workspace:(.+)@/.exec(range)?.[1] ?? name) ?? [];
        const isLinked = ({ folder }) => this.workspaces.some((has) => has(folder)) ||
            (/^(workspace:|\*?$)/.test(range) && ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(folder, importer) || !_imports_files_js__WEBPACK_IMPORTED_MODULE_5__/* .SAMPLE */ .X.test(`${folder}/`)));
        return (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .closest */ .kp)(importer, namesakes.filter(isLinked), ({ folder }) => `${folder}/`)[0];
    }
}
async function readWorkspace(text, path) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8915)]).then(__webpack_require__.bind(__webpack_require__, 98915));
    return { ...parseYaml(text, path).data };
}
async function membersOf(snapshot, { folder, data }) {
    const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(folder, 'pnpm-workspace.yaml');
    const pnpm = snapshot.has(file) ? await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveOr */ .p7)(snapshot, file, readWorkspace, {}) : {};
    const globs = [data.workspaces?.packages ?? data.workspaces, pnpm.packages].flatMap(_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ);
    const has = (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs.map((glob) => `${glob.replace(/^(!?)(\.\/)?/, `$1${folder}/`)}/package.json`));
    return globs.length ? [(member) => has(`${member}/package.json`)] : [];
}
/** Splits `@scope/name/sub` into the package's name and `./sub`. */
function splitSpecifier(specifier) {
    const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
    return [name, `.${specifier.slice(name.length)}`];
}
/** The paths that `exports` or `imports` give a key, under any condition: we cannot know which a build uses. */
function mapped(map, key) {
    const entries = typeof map === 'object' && map ? Object.entries(map) : [];
    const hasKeys = entries.some(([each]) => /^[.#]/.test(each));
    const [, value, star = ''] = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .bestMatch */ .CE)(hasKeys ? entries : [['.', map]], key) ?? [];
    return leavesOf(value, 0).map((leaf) => leaf.replaceAll('*', star));
}
function leavesOf(value, depth) {
    if (typeof value === 'string')
        return [value];
    if (typeof value !== 'object' || !value || depth > 20)
        return [];
    // Declarations come last, so that an edge leads to the code where there is some.
    const entries = Object.entries(value).sort(([a], [b]) => Number(a === 'types') - Number(b === 'types'));
    return entries.flatMap(([, each]) => leavesOf(each, depth + 1));
}
/** Throws `Unreadable` for a package.json or a pnpm-workspace.yaml that is broken. */
async function checkManifest(snapshot, path) {
    if ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === 'package.json')
        await snapshot.derive(path, _json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF);
    if ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === 'pnpm-workspace.yaml')
        await snapshot.derive(path, readWorkspace);
}


/***/ }),

/***/ 43372:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cruise: () => (/* binding */ cruise)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/imports/graph.ts
var imports_graph = __webpack_require__(99860);
// EXTERNAL MODULE: ./src/code/imports/places.ts
var places = __webpack_require__(6846);
// EXTERNAL MODULE: ./src/code/languages/javascript/language.ts
var language = __webpack_require__(45539);
// EXTERNAL MODULE: ./src/gates/arch-fitness/rules.ts
var rules = __webpack_require__(651);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/dependency-cruiser/configs/recommended.cjs
var recommended = __webpack_require__(12551);
var recommended_default = /*#__PURE__*/__webpack_require__.n(recommended);
// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/config-utl/extract-depcruise-config/merge-configs.mjs
var merge_configs = __webpack_require__(75945);
// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/main/rule-set/assert-validity.mjs + 5 modules
var assert_validity = __webpack_require__(60857);
// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/main/rule-set/normalize.mjs
var normalize = __webpack_require__(66707);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(28051);
// EXTERNAL MODULE: ./src/code/languages/javascript/imports/json.ts
var json = __webpack_require__(23460);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/cruiser/config.ts













const PRESET = /^dependency-cruiser\/configs\/recommended(-strict|-warn-only)?(\.c?js)?$/;
const ENDINGS = ['', '.js', '.json', '.cjs', '.mjs', '.ts', '.cts', '.mts'];
const LOAD_MILLISECONDS = 30_000;
const LOADER = `
const [from, name, output] = process.argv.slice(1);
const file = require('node:module').createRequire(from).resolve(name);
(file.endsWith('.json') ? Promise.resolve({ default: require(file) }) : import(require('node:url').pathToFileURL(file)))
  .then(async (loaded) => require('node:fs').writeFileSync(output, JSON.stringify((await loaded.default) ?? {})));`;
/** With all that it extends, validated and normalised by dependency-cruiser's own code. */
async function readConfig(snapshot, file) {
    const config = await extended(snapshot, await load(snapshot, file), [file]);
    try {
        (0,assert_validity/* default */.A)(config);
    }
    catch (error) {
        throw new finding/* Unreadable */.IO(file, `dependency-cruiser refuses it: ${(0,finding/* messageOf */.bD)(error).trim()}`);
    }
    return (0,normalize/* default */.A)(config);
}
/** `chain` holds the files that led here, the nearest first. */
async function extended(snapshot, { extends: parents, ...own }, chain) {
    let config = own;
    for (const name of (0,json/* stringsIn */.QQ)(parents))
        config = (0,merge_configs/* default */.A)(config, await parentOf(snapshot, name, chain));
    return config;
}
async function parentOf(snapshot, name, chain) {
    const [heir = ''] = chain;
    const [isPreset, variant] = PRESET.exec(name) ?? [];
    const severity = variant && { severity: variant === '-strict' ? 'error' : 'warn' };
    if (isPreset)
        return { ...(recommended_default()), forbidden: recommended_default().forbidden.map((rule) => ({ ...rule, ...severity })) };
    const isInstalled = !name.startsWith('.');
    const file = isInstalled
        ? (0,paths/* pathIn */.lW)((0,paths/* folderOf */.yS)(heir), `node_modules/${name}`)
        : ENDINGS.map((ending) => (0,places/* walkFrom */.ER)((0,paths/* folderOf */.yS)(heir), name + ending)).find((path) => path && snapshot.has(path));
    if (!file || chain.includes(file))
        throw new finding/* Unreadable */.IO(heir, `it extends ${name}, which ${file ? 'extends it' : 'is not in the repository'}`);
    const config = isInstalled ? await execute(snapshot, chain.at(-1), name) : await load(snapshot, file);
    return extended(snapshot, config, [file, ...chain]);
}
async function load(snapshot, file) {
    if (!/\.[cm]?[jt]s$/.test(file))
        return snapshot.derive(file, json/* parseJson */.qF);
    return execute(await neededBy(snapshot, file), file, `./${(0,paths/* nameOf */.Vb)(file)}`);
}
/** A script that loads only other scripts needs no more on disk. One that may look around gets the whole tree. */
async function neededBy(snapshot, file) {
    const files = new Set([file]);
    for (const each of files) {
        for (const edge of await (0,imports_graph.importsOf)(snapshot, each)) {
            if (edge.kind === 'type-only' || /^(node:)?(path|url)$/.test(edge.specifier))
                continue;
            if (!edge.specifier.startsWith('.'))
                return snapshot;
            for (const target of (0,imports_edge/* targetsOf */.Q)(edge))
                files.add(target);
        }
        for (const folder of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(each)))
            files.add((0,paths/* pathIn */.lW)(folder, 'package.json'));
    }
    return new change_snapshot/* Snapshot */.Fm(snapshot.store, new Map([...snapshot.entries].filter(([path]) => files.has(path))));
}
/** Runs the base's script in a process that holds no token. */
async function execute(snapshot, from, name) {
    const { withTree } = await __webpack_require__.e(/* import() */ 8018).then(__webpack_require__.bind(__webpack_require__, 18018));
    const { runChild } = await __webpack_require__.e(/* import() */ 3476).then(__webpack_require__.bind(__webpack_require__, 33476));
    return withTree(snapshot, async ({ dir, aside, env }) => {
        const output = (0,external_node_path_.join)(aside, 'config.json');
        const options = { cwd: (0,external_node_path_.join)(dir, (0,paths/* folderOf */.yS)(from)), env, timeout: LOAD_MILLISECONDS };
        const { status, stderr } = await runChild(process.execPath, ['-e', LOADER, (0,external_node_path_.join)(dir, from), name, output], options);
        if (status === 0)
            return JSON.parse((0,external_node_fs_.readFileSync)(output, 'utf8'));
        const cause = /^\w*Error\b.*/m.exec(stderr)?.[0].replaceAll(dir, '.') ?? 'it did not finish';
        throw new finding/* Unreadable */.IO(from, `loading ${name} failed (${cause}). Mend it, or install what it loads in an earlier step`);
    });
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./src/code/languages/javascript/imports/packages.ts
var imports_packages = __webpack_require__(3195);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/cruiser/modules.ts









const NPM_TYPES = {
    dependencies: 'npm',
    devDependencies: 'npm-dev',
    optionalDependencies: 'npm-optional',
    peerDependencies: 'npm-peer',
};
/** Our graph as dependency-cruiser would have extracted it in `home`, with every package installed. */
async function modulesOf(graph, home, roots, { options = {} }) {
    const packages = await imports_packages/* Packages */.uM.of(graph.snapshot);
    const local = (path) => (home ? external_node_path_.posix.relative(`/${home}`, `/${path}`) : path);
    const [excluded, included, unfollowed] = [options.exclude, options.includeOnly, options.doNotFollow].map(patternOf);
    const isKept = (source) => !excluded?.test(source) && (included?.test(source) ?? true);
    const isSeen = ({ edge, resolved, dynamic }) => isKept(resolved) &&
        (edge.kind !== 'type-only' || Boolean(options.tsPreCompilationDeps)) &&
        dynamic !== options.exclude?.dynamic;
    const isFollowed = (path) => (0,languages/* familyOf */.Ap)(path) === graph.family && !unfollowed?.test(local(path));
    const manifestsOf = ({ from }) => {
        const around = packages.around((0,paths/* folderOf */.yS)(from)).map(({ data }) => data);
        return options.combinedDependencies ? around : around.slice(0, 1);
    };
    const isStart = (path) => isFollowed(path) && isKept(local(path)) && (0,roles/* conventionalRole */.pl)(path) !== 'foreign';
    let level = graph.snapshot.paths.filter((path) => roots.some((root) => (0,paths/* isWithin */.UO)(root, path)) && isStart(path));
    const modules = new Map(level.map((path) => [local(path), { source: local(path), dependencies: [] }]));
    while (level.length) {
        const edges = (await Promise.all(level.map((path) => graph.importsOf(path)))).flat();
        level = [];
        for (const dependency of edges.map((edge) => dependencyOf(edge, manifestsOf(edge), local)).filter(isSeen)) {
            const { edge, resolved, coreModule, couldNotResolve } = dependency;
            modules.get(local(edge.from))?.dependencies.push(dependency);
            if (modules.has(resolved))
                continue;
            modules.set(resolved, { source: resolved, dependencies: [], coreModule, couldNotResolve });
            if (typeof edge.to !== 'string')
                level.push(...edge.to.filter(isFollowed));
        }
    }
    return [...modules.values()];
}
function dependencyOf(edge, manifests, local) {
    const [resolved, types] = typeof edge.to === 'string' ? outside(edge, manifests) : inside(edge, local);
    const syntax = edge.kind === 'type-only' && /^(import|export)$/.test(edge.form) ? ['type-only', edge.form] : [edge.form];
    const couldNotResolve = edge.to === 'unresolved';
    return {
        module: edge.specifier,
        resolved,
        dependencyTypes: couldNotResolve ? types : [...types, ...syntax],
        coreModule: types[0] === 'core',
        couldNotResolve,
        dynamic: edge.form === 'dynamic-import',
        edge,
    };
}
function patternOf(filter) {
    const patterns = (0,json/* stringsIn */.QQ)(filter?.path ?? filter);
    return patterns.length ? new RegExp(patterns.join('|')) : undefined;
}
function inside({ specifier, to }, local) {
    return [local(to[0]), specifier.startsWith('.') ? ['local'] : ['aliased', 'local']];
}
function outside({ specifier, to }, manifests) {
    if (to === 'unresolved')
        return [specifier, ['unknown']];
    const bare = specifier.replace(/^node:/, '');
    if ((0,external_node_module_.isBuiltin)(specifier) || /^(node|bun):/.test(specifier))
        return [(0,external_node_module_.isBuiltin)(bare) ? bare : specifier, ['core']];
    if (/^[.#]|:/.test(specifier))
        return [specifier, ['undetermined']];
    const [name, subpath] = (0,imports_packages/* splitSpecifier */.Xh)(specifier);
    const typesOf = (wanted) => Object.entries(NPM_TYPES).flatMap(([field, type]) => manifests.some((each) => each[field]?.[wanted] !== undefined) ? type : []);
    const [own, typings] = [typesOf(name), typesOf(`@types/${name}`)];
    if (!own.length && typings.length)
        return [`node_modules/@types/${name}/index.d.ts`, typings];
    const undeclared = manifests.length ? 'npm-no-pkg' : 'npm-unknown';
    return [`node_modules/${name}/${subpath.slice(2) || 'index.js'}`, own.length ? own : [undeclared]];
}
/** What the project's own scripts hand to dependency-cruiser, else the whole folder. */
async function cruisedRoots(snapshot, home) {
    const manifest = (0,paths/* pathIn */.lW)(home, 'package.json');
    const { scripts } = await (0,unreadable/* deriveOr */.p7)(snapshot, manifest, json/* parseJson */.qF, {});
    const commands = (0,json/* stringsIn */.QQ)(Object.values(scripts ?? {})).flatMap((script) => script.match(/\b(depcruise|dependency-cruiser?) [^&|;>]*/g) ?? []);
    const roots = commands
        .flatMap((command) => command.split(/[\s'"]+/).slice(1))
        .flatMap((word) => (word ? ((0,places/* walkFrom */.ER)(home, word.replace(/(?<![^/])[^/*{]*[*{].*/, '')) ?? []) : []))
        .filter((path) => snapshot.under(path).length || (snapshot.has(path) && (0,roles/* conventionalRole */.pl)(path) === 'production'));
    return roots.length ? roots : [home];
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/cruiser/unsupported.ts

/** These need installed packages, or a kind of import that our graph does not hold. */
const CONDITIONS = [
    'license',
    'licenseNot',
    'exoticallyRequired',
    'exoticRequire',
    'exoticRequireNot',
    'preCompilationOnly',
];
const NEVER_GIVEN = /^(deprecated|npm-bundled|localmodule|jsdoc.*|amd-.*|exotic-require|pre-compilation-only|triple-slash-.+-.+)$/;
const NOT_TOLD_APART = /^aliased-/;
const OPTIONS = ['webpackConfig', 'exoticRequireStrings', 'detectJSDocImports', 'maxDepth', 'focus', 'reaches'];
function obstacleOf({ scope, to = {} }) {
    if (scope === 'folder')
        return 'scope: folder';
    const [wanted = [], unwanted = []] = [to.dependencyTypes, to.dependencyTypesNot];
    const type = wanted.find((each) => NEVER_GIVEN.test(each)) ?? [...wanted, ...unwanted].find((each) => NOT_TOLD_APART.test(each));
    return type ? `the dependency type ${type}` : CONDITIONS.find((condition) => condition in to);
}
/** The rules that our graph can answer, and a finding for each rule and option that it cannot. */
function honoured(config, file) {
    const skipped = [];
    const skip = (subject, message, blocks) => {
        const fix = 'Keep running dependency-cruiser for it, and waive this finding.';
        skipped.push({ rule: rules.rules.cruiserSkipped, file, message, fix, subject, unverifiable: blocks });
    };
    const kept = (list) => list?.filter((rule) => {
        const obstacle = obstacleOf(rule);
        const message = `The rule ${rule.name} was not checked: Gatehouse cannot judge ${obstacle}.`;
        if (obstacle)
            skip(rule.name, message, rule.severity !== 'warn' && rule.severity !== 'info');
        return !obstacle;
    });
    for (const option of OPTIONS.filter((each) => config.options?.[each])) {
        skip(option, `The option ${option} was not applied, so the rules saw the graph without it.`, true);
    }
    const { allowed, ...rest } = config;
    // With one of its rules left out, the list would forbid what that rule allows.
    const isWhole = allowed && kept(allowed)?.length === allowed.length;
    return {
        config: {
            ...rest,
            forbidden: kept(config.forbidden),
            required: kept(config.required),
            ...(isWhole && { allowed }),
        },
        skipped,
    };
}

// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/analyze/analyze-modules.mjs + 25 modules
var analyze_modules = __webpack_require__(89086);
// EXTERNAL MODULE: ./src/gates/arch-fitness/time-limit.ts
var time_limit = __webpack_require__(51517);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/cruiser/violations.ts


const ENGINE_SECONDS = 120;
async function violationsOf(graph, modules, config) {
    const violations = judged(modules, config);
    if (config.options?.tsPreCompilationDeps)
        return violations;
    // dependency-cruiser then looks at compiled code. Only the imports that matter are parsed to see what it would drop.
    const bySource = new Map(modules.map((module) => [module.source, module]));
    const involved = new Set(violations.flatMap(({ from, steps }) => steps.flatMap((to, index) => bySource.get(steps[index - 1] ?? from)?.dependencies.filter(({ resolved }) => resolved === to) ?? [])));
    for (const dependency of involved) {
        // It compiles one file at a time, and so keeps every re-export.
        const { edge } = dependency;
        if (edge.form === 'export' || !(await graph.resolver.isErased?.(edge)))
            involved.delete(dependency);
    }
    if (!involved.size)
        return violations;
    const compiled = modules.map((each) => ({
        ...each,
        dependencies: each.dependencies.filter((one) => !involved.has(one)),
    }));
    return violationsOf(graph, compiled, config);
}
/** The engine's own summary keeps one edge of each cycle, and may keep another in the base, so it is not used. */
function judged(modules, ruleSet) {
    const metrics = [ruleSet.forbidden ?? [], ruleSet.allowed ?? []].flat().some(({ to = {} }) => 'moreUnstable' in to);
    const options = { ruleSet, validate: true, skipAnalysisNotInRules: true, metrics };
    const isCircular = ({ name }) => ruleSet.forbidden?.find((rule) => rule.name === name)?.to?.circular === true;
    const namesOf = (steps) => steps.map(({ name }) => name);
    return (0,time_limit/* withinTime */.d)("One of dependency-cruiser's patterns", ENGINE_SECONDS, () => (0,analyze_modules/* default */.A)(modules, options)).flatMap(({ source: from, dependencies, rules = [], reaches = [] }) => [
        ...dependencies.flatMap((dependency) => (dependency.rules ?? []).map((verdict) => {
            const { resolved: to, cycle } = dependency;
            return { verdict, from, to, dependency, steps: cycle && isCircular(verdict) ? namesOf(cycle) : [to] };
        })),
        ...rules.flatMap((verdict) => {
            const reached = reaches
                .filter(({ asDefinedInRule }) => asDefinedInRule === verdict.name)
                .flatMap((each) => each.modules);
            if (!reached.length)
                return [{ verdict, from, steps: [] }];
            return reached.map(({ source: to, via }) => {
                const dependency = dependencies.find(({ resolved }) => resolved === via[0]?.name);
                return { verdict, from, to, dependency, steps: namesOf(via) };
            });
        }),
    ]);
}

;// CONCATENATED MODULE: ./src/gates/arch-fitness/cruiser/cruise.ts









const SEVERITIES = { error: 'error', warn: 'warning', info: 'notice' };
/** Judges both sides by one dependency-cruiser config of the base. */
async function cruise(change, file) {
    const home = (0,paths/* folderOf */.yS)(file);
    const [written, roots] = await Promise.all([readConfig(change.trusted, file), cruisedRoots(change.trusted, home)]);
    const { config, skipped } = honoured(written, file);
    const draftsOn = async (snapshot) => {
        const graph = await (0,imports_graph/* graphOf */.c)(snapshot, language/* javascript */.Q.family);
        const violations = await violationsOf(graph, await modulesOf(graph, home, roots, config), config);
        return violations
            .map((violation) => draftOf(violation, config, (source) => (0,places/* walkFrom */.ER)(home, source) ?? source))
            .filter((draft) => snapshot.has(draft.file) && (0,paths/* isWithin */.UO)(change.scope, draft.file));
    };
    const [after, before] = await Promise.all([draftsOn(change.head), change.all ? [] : draftsOn(change.base)]);
    const old = new Set(before.map((draft) => keyOf(draft, (path) => change.headPath(path))));
    const now = new Set(after.map((draft) => keyOf(draft)));
    const inherited = onceEach(after.filter((draft) => old.has(keyOf(draft)) && change.touches(draft.file)));
    // Every edge of a new cycle breaks the rule. One in a changed file is to blame.
    const fresh = after
        .filter((draft) => !old.has(keyOf(draft)))
        .sort((a, b) => Number(change.touches(b.file)) - Number(change.touches(a.file)));
    const repaired = before.filter((draft) => !now.has(keyOf(draft, (path) => change.headPath(path))));
    return {
        findings: [...skipped, ...onceEach(fresh), ...inherited],
        baseFindings: [...inherited, ...onceEach(repaired)],
    };
}
function keyOf({ subject, file, related = [] }, rename = String) {
    return [subject, rename(file), ...related.map(rename)].join('\0');
}
/** Leaves out a second import of one module, and an edge of a cycle that is shown already. */
function onceEach(drafts) {
    const shown = new Set();
    return drafts.filter((draft) => {
        if (shown.has(keyOf(draft)))
            return false;
        const { loop = [] } = draft;
        shown.add(keyOf(draft));
        for (const [index, file] of loop.entries())
            shown.add(keyOf({ ...draft, file, related: [loop[index + 1] ?? draft.file] }));
        return true;
    });
}
function draftOf(violation, config, pathOf) {
    const { verdict, from, to, dependency, steps } = violation;
    const { name } = verdict;
    const comment = [config.forbidden ?? [], config.required ?? []].flat().find((rule) => rule.name === name)?.comment;
    const way = [from, ...steps].map(pathOf);
    const remedy = to ? 'Change or remove the import' : 'Change what the file imports, or what imports it';
    return {
        rule: rules.rules.cruiser,
        severity: severityOf(violation, config),
        file: pathOf(from),
        line: dependency?.edge.line,
        message: to
            ? `This import breaks the dependency-cruiser rule ${name}: ${shownWay(violation, way)}.`
            : `This file breaks the dependency-cruiser rule ${name}.`,
        fix: comment?.trim() || `${remedy}, so that ${name} holds.`,
        subject: name,
        related: to ? [pathOf(to)] : [],
        loop: steps.at(-1) === from ? way.slice(0, -1) : undefined,
    };
}
function severityOf({ verdict: { severity }, dependency }, { options }) {
    // An alias that only webpack knows looks to us like a missing file or package.
    const isUnsure = options?.webpackConfig && dependency?.dependencyTypes.some((type) => /unknown|no-pkg/.test(type));
    return isUnsure && severity === 'error' ? 'warning' : SEVERITIES[severity];
}
/** What is outside the repository is shown as it is written, since we made its path up. */
function shownWay({ dependency, steps }, way) {
    const isOutside = dependency && typeof dependency.edge.to === 'string' && steps.length === 1;
    return (isOutside ? [way[0], dependency.module] : way).join(' → ');
}


/***/ }),

/***/ 82452:
/***/ (function(module) {

function webpackEmptyAsyncContext(req) {
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 82452;
module.exports = webpackEmptyAsyncContext;

/***/ })

};
;