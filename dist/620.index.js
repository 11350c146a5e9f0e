"use strict";
exports.id = 620;
exports.ids = [620,3781];
exports.modules = {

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

/***/ 67924:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ openChange)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/change/change.ts
var change = __webpack_require__(19046);
// EXTERNAL MODULE: ./src/change/diff.ts
var change_diff = __webpack_require__(40377);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/change/repository.ts
var change_repository = __webpack_require__(59270);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(93781);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/change/working-tree.ts








/** `ls-files -v` tags a skip-worktree file with `S`, and an assume-unchanged one with a small letter. */
const FLAGGED = /^[Sa-z]/;
const BEFORE_ID = 'H 100644 '.length;
async function listWorkingTree(root) {
    const tree = { staged: new Set(), untracked: new Set(), flagged: [] };
    const listing = await (0,git/* git */.$Y)(root, ['ls-files', '-z', '-v', '--stage', '--others', '--exclude-standard']);
    for (const record of (0,git/* fields */.OA)(listing)) {
        if (record.startsWith('? ')) {
            // A nested repository is listed as a folder.
            if (!record.endsWith('/'))
                tree.untracked.add(record.slice(2));
            continue;
        }
        tree.staged.add(record.slice(BEFORE_ID, record.indexOf(' ', BEFORE_ID)));
        if (!FLAGGED.test(record))
            continue;
        const path = record.slice(record.indexOf('\t') + 1);
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)))
            tree.flagged.push(path);
    }
    return tree;
}
/** What differs between a commit and the working tree, uncommitted and untracked files included. */
async function diffWorkingTree(repository, commit, { staged, untracked, flagged }) {
    const { root } = repository;
    const unseen = [...untracked, ...flagged];
    // Such a name would not survive its way back to git, and the file would pass unseen.
    const garbled = unseen.find((path) => path.includes('\uFFFD') && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)));
    if (garbled)
        throw new finding/* CannotCheck */.k_(`The name of ${garbled} is not UTF-8. Rename the file, or have git ignore it.`);
    const files = unseen.length ? await diffIncluding(repository, commit, unseen) : await (0,change_diff/* diffFiles */.pm)(root, [commit]);
    for (const file of files) {
        const { path, before, after } = file;
        if (!after)
            continue;
        // A stored object is what GitHub will see, whatever line ends the checkout has. Other ids git only computed.
        const isStored = staged.has(after.id) || after.id === before?.id;
        if (!isStored && after.mode !== change_snapshot/* SUBMODULE */.NG)
            after.id = (0,change_store/* diskId */.j)(path);
        if (untracked.has(path))
            file.untracked = true;
    }
    return files;
}
/** Enters the paths into a copy of the index with no file times, so that git reads them and stores nothing. */
async function diffIncluding({ root, index }, commit, paths) {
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

;// CONCATENATED MODULE: ./src/change/open.ts









const MAX_CHANGED_FILES = 100_000;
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
    const [base, workingTree] = await Promise.all([
        chooseBase(repository, request),
        platform.head ? undefined : listWorkingTree(root),
    ]);
    // The head is a listed commit plus a diff, so the two snapshots share every unchanged entry.
    const anchor = base?.commit ?? platform.head ?? (await (0,git/* resolveCommit */.WL)(root, 'HEAD')) ?? (await emptyTree(root));
    const store = new change_store/* Store */.i(root);
    const [listed, diff] = await Promise.all([
        (0,change_snapshot/* snapshotAt */.e6)(store, anchor),
        workingTree ? diffWorkingTree(repository, anchor, workingTree) : (0,change_diff/* diffFiles */.pm)(root, [anchor, platform.head]),
    ]);
    if (diff.length > MAX_CHANGED_FILES) {
        throw new finding/* CannotCheck */.k_(`The change has ${diff.length} files, more than the limit of ${MAX_CHANGED_FILES}. ` +
            'Split it, or have git ignore what is installed or built.');
    }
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
/** Stands in for HEAD before the first commit. */
async function emptyTree(root) {
    return (await (0,git/* git */.$Y)(root, ['hash-object', '-t', 'tree', '--stdin'])).trim();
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


/***/ }),

/***/ 59270:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ findRepository),
/* harmony export */   l: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16352);




const USUAL_DEFAULTS = ['main', 'master', 'trunk', 'develop'];
const LOCAL = 'refs/heads/';
const REMOTES = 'refs/remotes/';
const ORIGIN = `${REMOTES}origin/`;
async function findRepository(directory) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The folder ${directory} does not exist.`);
    }
    try {
        const [location, branches] = await Promise.all([locate(directory), listBranches(directory)]);
        return { ...location, ...branches };
    }
    catch (error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi && error.message.includes('not a git repository')))
            throw error;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${directory} is not a git repository. Run Gatehouse inside a clone.`);
    }
}
async function locate(directory) {
    const questions = ['--show-toplevel', '--show-prefix', '--absolute-git-dir', '--is-shallow-repository'];
    const answers = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(directory, ['rev-parse', ...questions]);
    const [root, prefix, gitFolder, shallow] = answers.split('\n');
    return {
        // On Windows, git writes it with `/`.
        root: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root),
        folder: prefix.slice(0, -1),
        index: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, 'index'),
        shallow: shallow === 'true',
        isMerging: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, 'MERGE_HEAD')),
    };
}
async function listBranches(directory) {
    const format = '--format=%(refname) %(objectname) %(symref) %(HEAD)';
    const listing = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(directory, ['for-each-ref', format, LOCAL, REMOTES]);
    const branches = { refs: new Map() };
    for (const row of listing.split('\n').slice(0, -1)) {
        const [ref, commit, pointsTo, mark] = row.split(' ');
        branches.refs.set(ref, commit);
        if (mark === '*')
            branches.branch = ref.slice(LOCAL.length);
        if (ref === `${ORIGIN}HEAD` && pointsTo)
            branches.defaultBranch = pointsTo.slice(ORIGIN.length);
    }
    const { refs } = branches;
    branches.defaultBranch ??= USUAL_DEFAULTS.find((name) => refs.has(ORIGIN + name) || refs.has(LOCAL + name));
    return branches;
}
/** `head` is a commit; without it, the base is that of the working tree. */
async function findBase(repository, named, head) {
    const { root, refs, defaultBranch, shallow, isMerging } = repository;
    const name = named ?? defaultBranch;
    if (name === undefined) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`There is no base to compare with: no origin/HEAD and no branch named ${USUAL_DEFAULTS.join(', ')}. ` +
            'Name one with --base, or audit the whole tree with --all.');
    }
    // Unless told otherwise, compare with what a pull request would: the remote's branch.
    const prefixes = named === undefined ? [ORIGIN, LOCAL] : ['', LOCAL, REMOTES, ORIGIN];
    // HEAD is our own, though `origin/HEAD` is a ref too.
    const ref = name === 'HEAD' ? undefined : prefixes.map((prefix) => prefix + name).find((each) => refs.has(each));
    const tip = ref ? refs.get(ref) : await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(root, name);
    if (!tip) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The base "${name}" is no branch or commit of this clone. Fetch it, or name another.`);
    }
    const parents = isMerging ? ['HEAD', 'MERGE_HEAD'] : ['HEAD'];
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitAnswer */ .Hr)(root, ['merge-base', tip, ...(head ? [head] : parents)]);
    if (!commit) {
        const remedy = shallow ? 'This clone is shallow: run `git fetch --unshallow`.' : 'Name another base.';
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The base "${name}" shares no history with the change. ${remedy}`);
    }
    const target = ref?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
    return { commit, target: target === 'HEAD' ? defaultBranch : target };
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

/***/ 50620:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeRelease: () => (/* binding */ judgeRelease)
});

// EXTERNAL MODULE: ./src/process/agenda.ts + 1 modules
var process_agenda = __webpack_require__(21855);
// EXTERNAL MODULE: ./src/process/checks/independent.ts
var independent = __webpack_require__(26193);
// EXTERNAL MODULE: ./src/process/checks/unplanned.ts
var unplanned = __webpack_require__(416);
// EXTERNAL MODULE: ./src/process/commits.ts
var commits = __webpack_require__(74531);
// EXTERNAL MODULE: ./src/process/judge.ts + 3 modules
var judge = __webpack_require__(24553);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(41806);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/change/approval.ts
var change_approval = __webpack_require__(59777);
// EXTERNAL MODULE: ./src/change/change.ts
var change = __webpack_require__(19046);
// EXTERNAL MODULE: ./src/change/open.ts + 1 modules
var change_open = __webpack_require__(67924);
;// CONCATENATED MODULE: ./src/process/release/changes.ts




/** Each part as a change of its own. One is open at a time, since each holds the listing of a whole tree. */
async function* changesOf(context, committed) {
    const { change: release, policy } = context;
    const { head, approvals, defaultBranch, fetchHistory } = release.platform;
    const parts = head ? committed : await withWorkingTree(release, committed);
    // Who approves the release approves all that it carries.
    const approval = policy.approvals === 'required' && (await (0,change_approval/* standingApproval */.A)(release, policy.approve_by_comment, () => true));
    for (const part of parts) {
        const change = await changeOf(release, part, {
            base: part.base,
            head: head || part !== parts.at(-1) ? part.last.id : undefined,
            branch: part.branch,
            squashed: part.kind === 'squashed' || part.kind === 'merge-edits',
            defaultBranch,
            fetchHistory,
            approvals: approvals && (async () => (approval ? [{ ...approval, commit: part.last.id }] : [])),
        });
        try {
            yield { part, change };
        }
        finally {
            change.close();
        }
    }
}
/** The last part takes the uncommitted work. That goes with direct commits before it, or else stands alone. */
async function withWorkingTree(release, parts) {
    const tip = (await release.commits()).at(-1);
    const { kind, last } = parts.at(-1);
    if (kind === 'direct' && last === tip)
        return parts;
    return [...parts, { base: tip.id, last: tip, kind: 'uncommitted', branch: release.platform.branch }];
}
async function changeOf({ root, scope, trusted }, { kind, last }, platform) {
    const whole = await (0,change_open/* openChange */.z)({ directory: root, platform });
    const diff = whole.everyFile.filter(({ path }) => kind !== 'merge-edits' || (0,commits/* hasFile */.jv)(last, path));
    // The settings are the release's, so that one part cannot loosen the gate for the next.
    return new change/* Change */.l({ ...whole, diff, scope, trusted, trustHead: false });
}

;// CONCATENATED MODULE: ./src/process/release/judge.ts








/**
 * Records and documents are judged as they stand now. What depends on a pull request's own commits and files is judged
 * on the part that brought it, so that one feature's code does not make another's verification stale.
 */
async function judgeRelease(context, agenda, parts) {
    const findings = [];
    const deliveries = new Map();
    for await (const { part, change } of changesOf(context, parts)) {
        const own = { change, policy: context.policy };
        const ownAgenda = await (0,process_agenda/* agendaOf */.Oy)(own);
        findings.push(...(await (0,unplanned/* unplannedCode */.j)(own, ownAgenda)).map((finding) => inPart(part, finding)));
        for (const entry of ownAgenda.head.filter(({ standing }) => standing === 'delivered')) {
            const delivered = await (0,judge/* judgeProgress */.$)(own, change.head, entry);
            const audited = await (0,judge/* judgeProgress */.$)(own, change.head, { ...entry, standing: 'finished' });
            deliveries.set(entry.item.file, { part, delivered, audited });
        }
    }
    const entries = await entriesOf(context, agenda, deliveries);
    const cases = await Promise.all(entries.map((entry) => (0,judge/* judgeProgress */.$)(context, context.change.head, {
        ...entry,
        standing: entry.standing === 'open' ? 'open' : 'finished',
    })));
    for (const [file, delivery] of deliveries) {
        const now = cases.find(({ item }) => item.file === file);
        findings.push(...faultsOf(delivery, now).map((finding) => inPart(delivery.part, finding)));
    }
    return { entries, cases, findings };
}
/** A part may deliver an item by its branch's name alone, which the release as a whole does not show. */
async function entriesOf({ change }, agenda, deliveries) {
    const carried = await Promise.all(agenda.readers.map(async (reader) => (await reader.items(change.head))
        .filter(({ file }) => deliveries.has(file))
        .map((item) => ({ reader, item, standing: 'delivered' }))));
    return [...carried.flat(), ...agenda.head.filter(({ item }) => !deliveries.has(item.file))];
}
/** What only a delivery can get wrong. `now` is absent for an item that is gone: removing it excuses nothing. */
function faultsOf({ delivered, audited }, now) {
    if (!now)
        return delivered.findings;
    const keyOf = ({ rule, file, message }) => `${rule.id} ${file} ${message}`;
    const aboutRecords = new Set(audited.findings.map(keyOf));
    const isRenewed = ({ rule, subject }) => rule === rules/* rules */.a.handoff.stale && latestRecord(delivered, subject) !== latestRecord(now, subject);
    return delivered.findings.filter((finding) => !aboutRecords.has(keyOf(finding)) && !isRenewed(finding));
}
/** Tells a stage's records apart. A report that gains a round has it on another line, or names another commit. */
function latestRecord({ stages, records }, stageId) {
    const stage = stages.find(({ id }) => id === stageId);
    const record = stage && (0,independent/* independentRecords */.x)(stage, records).at(-1);
    return `${record?.file} ${record?.pin && record.line}`;
}
function inPart({ kind, last }, finding) {
    if (kind === 'uncommitted')
        return finding;
    return {
        ...finding,
        identity: `${last.id} ${finding.identity ?? finding.subject ?? finding.message}`,
        message: `As of ${(0,commits/* shortId */.m_)(last)} (${(0,wording/* quoted */.TL)((0,commits/* subjectOf */.et)(last))}): ${finding.message}`,
    };
}


/***/ })

};
;