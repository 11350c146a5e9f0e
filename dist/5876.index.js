"use strict";
exports.id = 5876;
exports.ids = [5876];
exports.modules = {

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

/***/ 4539:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _process_dae_ir_impact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4873);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(206);
/* harmony import */ var _suite_gates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4522);
/* harmony import */ var _suite_governing_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(917);
/* harmony import */ var _suite_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7273);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);






const FORMATS = ['text', 'json'];
const command = {
    words: '',
    options: [
        { name: 'format', type: 'string', value: FORMATS.join('|'), description: 'How to print the list' },
        ..._suite_gates_js__WEBPACK_IMPORTED_MODULE_1__/* .SHARED_OPTIONS */ .TL.filter(({ name }) => name === 'base'),
    ],
    async run({ options, terminal, request }) {
        const format = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .choice */ .Y)('format', options.format, FORMATS);
        const impact = await (0,_suite_run_js__WEBPACK_IMPORTED_MODULE_3__/* .withChange */ .vz)(request, async (change) => (0,_process_dae_ir_impact_js__WEBPACK_IMPORTED_MODULE_0__.impactOf)({ change, policy: (await (0,_suite_governing_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .governingPolicy */ .G)(change)).policy }));
        if ('why' in impact)
            request.progress(`Every scenario may be affected: ${impact.why}.`);
        const { scenarios } = impact;
        if (format === 'json')
            terminal.out(`${JSON.stringify(scenarios, null, 2)}\n`);
        else if (scenarios === 'ALL')
            terminal.out('ALL\n');
        else
            for (const { spec, line, scenario } of scenarios)
                terminal.out(`./${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .p)(`${spec}:${line} ${scenario}`)}\n`);
        return 0;
    },
};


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