"use strict";
exports.id = 7592;
exports.ids = [7592,8776,297,9860];
exports.modules = {

/***/ 9777:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ standingApproval)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);

/** An approval given when the change's `watched` files were as they are now. */
async function standingApproval(change, byComment, watched) {
    const { approvals, tip, head } = change.platform;
    const now = tip ?? head ?? 'HEAD';
    for (const approval of (await approvals?.(byComment)) ?? []) {
        const since = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(change.root, [approval.commit, now]);
        // What a merge of the base brought in is no part of this change.
        if (!since.some(({ path }) => change.touches(path) && watched(path)))
            return approval;
    }
    return undefined;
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

/***/ 2193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}


/***/ }),

/***/ 1316:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/policy/sources.ts
var sources = __webpack_require__(7732);
// EXTERNAL MODULE: ./src/suite/request.ts
var suite_request = __webpack_require__(4893);
// EXTERNAL MODULE: ./src/suite/run.ts + 2 modules
var run = __webpack_require__(7273);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
// EXTERNAL MODULE: ./src/cli/columns.ts
var columns = __webpack_require__(2193);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
// EXTERNAL MODULE: ./src/policy/read.ts
var read = __webpack_require__(8776);
;// CONCATENATED MODULE: ./src/cli/init/policy-file.ts


function policyFile({ surveys, layers, policy }, source) {
    const schema = `https://raw.githubusercontent.com/${source.replace('@', '/')}/gatehouse.schema.json`;
    const usual = surveys.map(({ settings }) => settings).reduce(read/* merge */.h, {});
    const { crap_max, mutation_score_min } = policy.quality_thresholds;
    const parts = [
        `# yaml-language-server: $schema=${schema}\n# A pull request is judged on this file as its base has it.\n`,
        Object.keys(usual).length && `# The stages that most finished work here went through.\n${yamlOf(usual)}`,
        layers.length && `# The order that the imports keep today, top first.\n${yamlOf({ architecture: { layers } })}`,
        `# quality_thresholds:\n#   crap_max: ${crap_max}\n#   mutation_score_min: ${mutation_score_min}\n`,
        surveys.length && "# Have a person's review confirm the stages that need one:\n# approvals: required\n",
    ];
    return parts.filter(Boolean).join('\n');
}
/** As a person would write it: a list of words on one line, no `null` and no anchors. */
function yamlOf(data) {
    const documents = (0,js_yaml/* jsToAst */.TV)(data, js_yaml/* CORE_SCHEMA */.OU, { noRefs: true, skipInvalid: true });
    (0,js_yaml/* visit */.YR)(documents, (node) => {
        if (node.kind === 'sequence' && node.items.every(({ kind }) => kind === 'scalar'))
            node.style = js_yaml/* COLLECTION_STYLE */.Rl.FLOW;
        if (node.kind === 'scalar' && node.tag.endsWith(':null'))
            node.value = '';
    });
    return (0,js_yaml/* present */.Eb)(documents, { schema: js_yaml/* CORE_SCHEMA */.OU, lineWidth: -1 });
}

;// CONCATENATED MODULE: ./src/cli/init/set-up.ts

/** A path as text, where a workflow would evaluate part of it. */
function literal(path) {
    return path.replace(/\$\{\{/g, "$& '$&' }}");
}
const pinned = (uses, input, file) => file ? [{ uses, with: { [input]: literal(file) } }] : [];
const java = () => [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': 21 } }];
/** The runner's own version serves unless the project pins one, so most workflows need no other action. */
const RUNTIMES = {
    node: (find) => pinned('actions/setup-node@v6', 'node-version-file', find('.nvmrc', '.node-version')),
    python: (find) => pinned('actions/setup-python@v6', 'python-version-file', find('.python-version')),
    go: (find) => pinned('actions/setup-go@v6', 'go-version-file', find('go.mod')),
    dotnet: (find) => pinned('actions/setup-dotnet@v5', 'global-json-file', find('global.json')),
    ruby: (find) => {
        const file = find('.ruby-version');
        const place = { 'working-directory': literal((0,paths/* folderOf */.yS)(file ?? '')) || undefined };
        return [{ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': file ? 'default' : 'ruby', ...place } }];
    },
    maven: java,
    gradle: java,
};
/** The package managers that a runner lacks. */
const MANAGERS = {
    pnpm: 'corepack enable',
    yarn: 'corepack enable',
    bun: 'npm install --global bun',
    uv: 'pipx install uv',
    poetry: 'pipx install poetry',
    pipenv: 'pipx install pipenv',
};
/** The steps that end with each project's coverage report. A workspace is installed once. */
function coverageSteps(head, projects) {
    return projects.flatMap((project, at) => {
        const { workspace, folder, addition, coverage } = project;
        const isInstalled = workspace !== undefined && workspace === projects[at - 1]?.workspace;
        return [...(isInstalled ? [] : installSteps(head, workspace ?? project)), ...runIn(folder, [addition, coverage])];
    });
}
function installSteps(head, { ecosystem, folder, packageManager, install }) {
    const find = (...names) => (0,paths/* foldersUpFrom */.tD)(folder)
        .flatMap((each) => names.map((name) => (0,paths/* pathIn */.lW)(each, name)))
        .find((path) => head.has(path));
    return [...(RUNTIMES[ecosystem]?.(find) ?? []), ...runIn(folder, [MANAGERS[packageManager], install])];
}
function runIn(folder, commands) {
    return commands.filter(Boolean).map((run) => ({ run, 'working-directory': literal(folder) || undefined }));
}

;// CONCATENATED MODULE: ./src/cli/init/workflows.ts


const MUTATED = ['jest', 'vitest', 'mocha'];
const RUNNER = 'ubuntu-latest';
const CHECKOUT = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
const RECHECK_CONDITION = "github.event.review || github.event.issue.pull_request && startsWith(github.event.comment.body, '/gatehouse')";
/** The gates of each job, by the job's name, which is the check to require. */
function checksOf(detection) {
    const { scope, projects } = detection;
    const isMutated = projects.some(({ testRunner = '' }) => MUTATED.includes(testRunner));
    const tested = isMutated ? ['crap-diff', 'differential-mutation'] : ['crap-diff'];
    const checks = [[stemOf(scope), staticGates(detection)]];
    return projects.length ? [...checks, [`${stemOf(scope)}-tests`, tested]] : checks;
}
function staticGates({ surveys }) {
    return [...(surveys.length ? ['handoff-gate', 'ontology-check'] : []), 'arch-fitness', 'test-integrity'];
}
/** Each project of a monorepo gets files and checks of its own. */
function stemOf(scope) {
    return ['gatehouse', ...(scope.toLowerCase().match(/\w+/g) ?? [])].join('-');
}
/** By path. `source` is such as `OWNER/gatehouse@v1`. */
function workflowFiles(detection, source) {
    const stem = stemOf(detection.scope);
    const title = stem.replace('gatehouse', 'Gatehouse').replace('-', ' ');
    const action = (name) => source.replace('@', `/actions/${name}@`);
    const gates = {
        name: title,
        on: { pull_request: null, merge_group: null },
        permissions: {},
        concurrency: { group: `${stem}-${expression('github.ref')}`, 'cancel-in-progress': true },
        jobs: jobsOf(detection, source, action),
    };
    const recheck = {
        name: `${title} recheck`,
        on: {
            pull_request_review: { types: ['submitted', 'dismissed'] },
            issue_comment: { types: ['created', 'edited', 'deleted'] },
        },
        permissions: {},
        jobs: {
            recheck: {
                if: RECHECK_CONDITION,
                'runs-on': RUNNER,
                'timeout-minutes': 60,
                permissions: { actions: 'write', 'pull-requests': 'read' },
                steps: [{ uses: action('recheck'), with: { workflow: `${stem}.yml` } }],
            },
        },
    };
    const why = '# Runs the gates again when an approval is given or withdrawn. It must never check out or run any code.\n';
    return {
        [`.github/workflows/${stem}.yml`]: yamlOf(gates),
        [`.github/workflows/${stem}-recheck.yml`]: why + yamlOf(recheck),
    };
}
function jobsOf(detection, source, action) {
    const { head, scope, projects } = detection;
    const place = scope ? { 'working-directory': literal(scope) } : undefined;
    const reading = (gates) => [{ uses: source, with: { gates: gates.join(', '), ...place } }];
    // A gate's own action brings its Node, whichever one the project pins.
    const testing = (gates) => [
        ...coverageSteps(head, projects),
        ...gates.map((gate, at) => ({ uses: action(gate), if: at ? expression('!cancelled()') : undefined, with: place })),
    ];
    const jobs = checksOf(detection).map(([name, gates], at) => [
        name,
        {
            'runs-on': RUNNER,
            permissions: { contents: 'read', 'pull-requests': 'write' },
            steps: [CHECKOUT, ...(at ? testing : reading)(gates)],
        },
    ]);
    return Object.fromEntries(jobs);
}
function expression(text) {
    return `\${{ ${text} }}`;
}

;// CONCATENATED MODULE: ./src/cli/init/account.ts




const PLACEHOLDER = /^OWNER\//;
/** What `init` prints. `audit` is a run on the whole tree. */
function account(detection, files, audit, source) {
    const parts = [
        block('Found', found(detection)),
        block('Files', files),
        ...detection.surveys.map(({ methodology, stages }) => block(`Stages that finished ${methodology} work completed`, stages.filter(({ of }) => of).map(({ label, completed, of }) => [label, `${completed} of ${of}`]))),
        block('Inherited debt, which blocks no pull request (`gatehouse check --all` lists it)', audit.gates.map(debt)),
        block("Checks to require in the default branch's ruleset", checksOf(detection).map(([name, gates]) => [name, gates.join(', ')])),
        PLACEHOLDER.test(source) ? `The workflows use ${source}. Put the owner of your copy in place of OWNER.` : '',
        'Merge these files in a pull request of their own: the policy applies once the base has it.',
    ];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
}
function block(title, rows) {
    // The mark keeps a name from starting a line of a runner's log.
    return rows.length ? `${title}\n${(0,columns/* columns */.Y)(rows.map(([left, right]) => [`- ${(0,plain/* plain */.p)(left)}`, (0,plain/* plain */.p)(right)]))}` : '';
}
function found({ surveys, languages, projects, layers }) {
    const methodologies = surveys.map(({ methodology, items }) => `${methodology} (${(0,finding/* plural */.LS)(items.length, 'work item')})`);
    const tests = projects.flatMap(({ folder, packageManager, testRunner, report, needs }) => [
        [folder ? `Tests in ${folder}` : 'Tests', `${testRunner ?? 'the test script'}, with ${packageManager}`],
        ['Coverage', needs ? `${report}, which needs ${needs}` : report],
    ]);
    return [
        ['Methodology', methodologies.join(', ') || 'none, so handoff-gate and ontology-check are left out'],
        [
            'Languages',
            languages
                .map(({ id, files }) => `${id.replace('javascript', 'javascript or typescript')} (${(0,finding/* plural */.LS)(files, 'file')})`)
                .join(', ') || 'none that we read',
        ],
        ...(tests.length ? tests : [['Tests', 'none, so crap-diff and differential-mutation are left out']]),
        ...(layers.length ? [['Layers', layers.map(({ name }) => name).join(', ')]] : []),
    ];
}
function debt({ gate, verdict, reason, findings }) {
    const rules = findings.filter(({ severity }) => severity !== 'notice').map(({ rule }) => rule);
    const counts = [...new Set(rules)].map((rule) => `${rules.filter((each) => each === rule).length} ${rule}`);
    return [gate, verdict === 'error' ? `not measured: ${reason}` : counts.join(', ') || 'none'];
}

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(8051);
// EXTERNAL MODULE: ./src/code/imports/graph.ts
var graph = __webpack_require__(9860);
// EXTERNAL MODULE: ./src/code/imports/table.ts
var table = __webpack_require__(8136);
;// CONCATENATED MODULE: ./src/code/imports/propose.ts







const MOST_LAYERS = 12;
/** A folder with this share of the code only holds the project: its own folders are the layers. */
const DOMINANT = 0.6;
const CONTAINER = /(^|\/)(src|packages|apps|libs|crates|internal|pkg|modules|services)$/;
/**
 * Layers that the code under `scope` keeps today, top first: one for each main folder, which may not import the folders
 * that depend on it and that it does not depend on. Empty where the graph shows no such order.
 */
async function proposeLayers(snapshot, scope = '') {
    const sources = snapshot.under(scope).filter((path) => (0,table/* familyOf */.A)(path) && (0,code_roles/* conventionalRole */.pl)(path) !== 'foreign');
    const production = sources.filter((path) => (0,code_roles/* conventionalRole */.pl)(path) === 'production');
    const folders = mainFolders(scope, production, production.length)
        .sort((a, b) => b[1].length - a[1].length || (0,finding/* compareText */.n6)(a[0], b[0]))
        .slice(0, MOST_LAYERS)
        .map(([folder]) => folder);
    const homeOf = (0,collections/* remembered */.HK)((path) => folders.find((folder) => path.startsWith(`${folder}/`)));
    const read = async (path) => (await (0,graph/* graphOf */.c)(snapshot, (0,table/* familyOf */.A)(path))).usesOf(path);
    const edges = (await Promise.all(sources.filter(homeOf).map(read))).flat();
    // A test in a layer's folder is held to its rule, so its imports can rule one out. They are no reason for one.
    const uses = reachOf(edges, homeOf);
    const needs = reachOf(edges.filter(({ from }) => (0,code_roles/* conventionalRole */.pl)(from) === 'production'), homeOf);
    const above = (folder) => folders.filter((other) => other !== folder && needs.get(other)?.has(folder) && !uses.get(folder)?.has(other));
    const titleOf = namer(folders);
    return folders
        .filter((folder) => above(folder).length || folders.some((other) => above(other).includes(folder)))
        .sort((a, b) => above(a).length - above(b).length || (0,finding/* compareText */.n6)(a, b))
        .map((folder) => ({
        name: titleOf(folder),
        paths: [`${scope ? folder.slice(scope.length + 1) : folder}/**`],
        may_not_import: above(folder).map(titleOf).sort(),
    }));
}
/** From each folder to all that it imports, directly or not. */
function reachOf(edges, homeOf) {
    const reach = new Map();
    for (const edge of edges) {
        const home = homeOf(edge.from);
        for (const target of (0,imports_edge/* targetsOf */.Q)(edge))
            reach.set(home, (reach.get(home) ?? new Set()).add(homeOf(target)));
    }
    for (const reached of reach.values()) {
        for (const folder of reached)
            for (const further of reach.get(folder) ?? [])
                reached.add(further);
    }
    return reach;
}
function mainFolders(folder, files, total) {
    const children = new Map();
    for (const file of files.filter((path) => (0,paths/* folderOf */.yS)(path) !== folder)) {
        (0,collections/* addTo */.DN)(children, (0,paths/* pathIn */.lW)(folder, file.slice(folder ? folder.length + 1 : 0).split('/')[0]), file);
    }
    return [...children].flatMap(([child, own]) => {
        const parts = own.length > total * DOMINANT || CONTAINER.test(child) ? mainFolders(child, own, total) : [];
        return parts.length > 1 || (parts.length && CONTAINER.test(child)) ? parts : [[child, own]];
    });
}
/** A folder's own name, or its whole path where two share one. */
function namer(folders) {
    return (folder) => folders.some((other) => other !== folder && (0,paths/* nameOf */.Vb)(other) === (0,paths/* nameOf */.Vb)(folder)) ? folder : (0,paths/* nameOf */.Vb)(folder);
}

// EXTERNAL MODULE: ./src/code/languages.ts
var code_languages = __webpack_require__(3330);
// EXTERNAL MODULE: ./src/coverage/ecosystems.ts
var ecosystems = __webpack_require__(5313);
// EXTERNAL MODULE: ./src/coverage/project.ts
var coverage_project = __webpack_require__(1775);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(3238);
// EXTERNAL MODULE: ./src/process/survey.ts
var survey = __webpack_require__(287);
;// CONCATENATED MODULE: ./src/cli/init/detect.ts









async function detect(change) {
    const { head, scope } = change;
    const settings = await (0,read.readSettings)(change, head);
    const policy = (0,read/* toPolicy */.i)(settings.data);
    const production = head.under(scope).filter((path) => (0,code_roles/* conventionalRole */.pl)(path) === 'production');
    const languages = code_languages/* LANGUAGES */.Yj.map(({ id }) => ({ id, files: inLanguage(production, id).length }))
        .filter(({ files }) => files)
        .sort((a, b) => b.files - a.files);
    const hasLayers = policy.architecture.layers.length > 0 && settings.placeOf(['architecture', 'layers']).file.endsWith(manifest/* MANIFEST */.e0);
    const [found, surveys, layers] = await Promise.all([
        Promise.all(languages.map(({ id }) => testedProjects(head, scope, id))),
        (0,survey/* survey */.F)({ change, policy }),
        hasLayers ? [] : proposeLayers(head, scope),
    ]);
    const projects = new Map(found.flat().map((project) => [`${project.ecosystem} ${project.folder}`, project]));
    return { head, scope, policy, languages, projects: [...projects.values()], surveys, layers };
}
function inLanguage(paths, language) {
    return paths.filter((path) => (0,code_languages/* languageOf */.eX)(path)?.id === language);
}
/** The outermost projects of a language. One inside another is taken for a member of its workspace. */
async function testedProjects(head, scope, language) {
    const projects = await outermost(head, [scope, ...(0,coverage_project/* projectFolders */.L)(head, scope)], language);
    return (await Promise.all(projects.map((project) => membersOrSelf(head, project, language)))).flat();
}
/** Where the top has no test runner, as with Turborepo or `pnpm -r`, each package writes its own report. */
async function membersOrSelf(head, top, language) {
    if (top.testRunner)
        return [top];
    const members = await outermost(head, (0,coverage_project/* projectFolders */.L)(head, top.folder), language, ({ testRunner }) => !!testRunner);
    const hasOwnLock = ({ folder }) => ecosystems/* NODE_LOCKS */.g.some((name) => head.has((0,paths/* pathIn */.lW)(folder, name)));
    return members.length ? members.map((each) => (hasOwnLock(each) ? each : { ...each, workspace: top })) : [top];
}
async function outermost(head, folders, language, isWanted = (_) => true) {
    const projects = [];
    for (const folder of new Set(folders.toSorted())) {
        if (projects.some((project) => (0,paths/* isWithin */.UO)(project.folder, folder)))
            continue;
        const roles = new Set(inLanguage(head.under(folder), language).map(code_roles/* conventionalRole */.pl));
        // Rust keeps its tests beside the code.
        const isTested = roles.has('production') && (roles.has('test') || language === 'rust');
        const project = isTested ? await (0,coverage_project/* detectProject */.p)(head, folder, language) : undefined;
        if (project && isWanted(project))
            projects.push(project);
    }
    return projects;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/cli/init/files.ts




/** Writes the files that are not there yet, or with `force` all. Returns a line on each. */
function writeFiles(root, files, force) {
    try {
        for (const path of Object.keys(files))
            refuseLinks(root, path);
        return Object.entries(files).map(([path, content]) => [path, writeOne((0,external_node_path_.join)(root, path), content, force)]);
    }
    catch (error) {
        throw new finding/* CannotCheck */.k_(`The files could not be written: ${(0,finding/* messageOf */.bD)(error)}`);
    }
}
function writeOne(file, content, force) {
    const exists = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }) !== undefined;
    if (exists && !force)
        return 'kept as it was; --force replaces it';
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    // Removed first, so that a link is replaced and not followed.
    (0,external_node_fs_.rmSync)(file, { force: true });
    (0,external_node_fs_.writeFileSync)(file, content);
    return exists ? 'replaced' : 'written';
}
function refuseLinks(root, path) {
    const isLink = (folder) => folder !== '' && (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, folder), { throwIfNoEntry: false })?.isSymbolicLink() === true;
    const link = (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).find(isLink);
    if (link)
        throw new Error(`${link} is a symbolic link, which GitHub does not follow.`);
}

;// CONCATENATED MODULE: ./src/cli/commands/init.ts









const SOURCE = 'OWNER/gatehouse@v1';
const command = {
    words: '',
    options: [
        { name: 'uses', type: 'string', value: 'OWNER/REPO@REF', description: `The action to use, in place of ${SOURCE}` },
        { name: 'force', type: 'boolean', description: 'Replace files that exist' },
    ],
    async run({ options, terminal, request }) {
        const source = String(options.uses ?? SOURCE);
        if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(source))
            throw new suite_request/* BadUsage */.p(`--uses must look like ${SOURCE}.`);
        const whole = { ...request, options: { all: true } };
        const detection = await (0,run/* withChange */.vz)(whole, detect);
        const { head, scope, projects } = detection;
        const spelled = (0,paths/* pathIn */.lW)(scope, sources/* POLICY_FILE */.C.replace(/yml$/, 'yaml'));
        const policy = head.has(spelled) ? spelled : (0,paths/* pathIn */.lW)(scope, sources/* POLICY_FILE */.C);
        const files = { [policy]: policyFile(detection, source), ...workflowFiles(detection, source) };
        const written = writeFiles(head.store.root, files, options.force === true);
        const gates = (0,suite_request/* gatesNamed */.o)([...staticGates(detection), ...(projects.length ? ['crap-diff'] : [])]);
        terminal.out(account(detection, written, await (0,run/* runSuite */.og)({ ...whole, gates }), source));
        return 0;
    },
};


/***/ }),

/***/ 8051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf)
/* harmony export */ });
function targetsOf({ to }) {
    return typeof to === 'string' ? [] : to;
}


/***/ }),

/***/ 4415:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ filesLike),
/* harmony export */   Mh: () => (/* binding */ unlessUnreadable),
/* harmony export */   Xg: () => (/* binding */ SAMPLE),
/* harmony export */   p7: () => (/* binding */ deriveOr),
/* harmony export */   ph: () => (/* binding */ textOr)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);

/** The snapshot's paths that match, less those of other people's code. */
function filesLike(snapshot, pattern) {
    return snapshot.paths.filter((path) => pattern.test(path) && !INSTALLED.test(path));
}
const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv)\/|^vendor\//;
/** Samples and templates, whose names may be those of the project's own code or of a library. */
const SAMPLE = /(^|\/)((__)?fixtures?(__)?|testdata|templates?)\//;
/** What `read` makes of a file that only helps to resolve others. If it is broken, they end as unresolved. */
function deriveOr(snapshot, path, read, fallback) {
    return unlessUnreadable(snapshot.derive(path, read), fallback);
}
function unlessUnreadable(result, fallback) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return fallback;
        throw error;
    });
}
function textOr(snapshot, path) {
    return unlessUnreadable(snapshot.read(path), '');
}


/***/ }),

/***/ 9860:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ graphOf),
/* harmony export */   importsOf: () => (/* binding */ importsOf)
/* harmony export */ });
/* unused harmony export Graph */
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4415);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8136);



/** The imports of one family of languages in one snapshot. A file is read when it is first asked for. */
class Graph {
    snapshot;
    family;
    resolver;
    /** Files that were asked for and could not be read. They have no edges; whoever judges one must report it. */
    unreadable = new Map();
    /** Among the files that have been read. */
    tally = { edges: 0, unresolved: 0 };
    #packages = new Map();
    #imports = new Map();
    constructor(snapshot, family, resolver) {
        this.snapshot = snapshot;
        this.family = family;
        this.resolver = resolver;
    }
    /** In the order of their lines. */
    importsOf(path) {
        let edges = this.#imports.get(path);
        if (!edges) {
            edges = this.resolver.importsOf(path).then((found) => this.#count(found), (error) => this.#note(path, error));
            this.#imports.set(path, edges);
        }
        return edges;
    }
    /** The imports, and the uses that need none. */
    async usesOf(path) {
        const mentions = this.resolver.mentionsOf?.(path).catch((error) => this.#note(path, error));
        return mentions ? [...(await this.importsOf(path)), ...(await mentions)] : this.importsOf(path);
    }
    async fetchAll() {
        const paths = this.snapshot.paths.filter((path) => (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .A)(path) === this.family);
        await Promise.all(paths.map((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOr */ .ph)(this.snapshot, path)));
    }
    unitOf(path) {
        if (this.resolver.units)
            return this.resolver.units.of(path);
        return (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .A)(path) === this.family ? path : undefined;
    }
    /** A package's files are one list for all who import it, so they are looked at once. */
    unitsOf(files) {
        if (files.length === 1) {
            const unit = this.unitOf(files[0]);
            return unit === undefined ? [] : [unit];
        }
        const units = this.#packages.get(files) ?? [...new Set(files.flatMap((file) => this.unitOf(file) ?? []))];
        if (files.length)
            this.#packages.set(files, units);
        return units;
    }
    filesOf(unit) {
        return this.resolver.units?.files(unit) ?? [unit];
    }
    #count(edges) {
        for (const { to, kind } of edges) {
            if (to !== 'external' && kind !== 'package-init')
                this.tally[to === 'unresolved' ? to : 'edges']++;
        }
        return edges;
    }
    #note(path, error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        this.unreadable.set(path, error);
        return [];
    }
}
function graphOf(snapshot, family) {
    return snapshot.store.once(snapshot, `graph ${family.languages}`, async () => {
        const { createResolver } = await family.load();
        return new Graph(snapshot, family, await createResolver(snapshot));
    });
}
/** What one file imports, resolved against the snapshot. Empty for a language that we cannot read. Throws `Unreadable`. */
async function importsOf(snapshot, path) {
    const family = (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .familyOf */ .A)(path);
    if (!family)
        return [];
    const graph = await graphOf(snapshot, family);
    const edges = await graph.usesOf(path);
    if (graph.unreadable.has(path))
        throw graph.unreadable.get(path);
    return edges;
}


/***/ }),

/***/ 8136:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ familyOf),
/* harmony export */   B: () => (/* binding */ FAMILIES)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3330);

const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];
const LINKED = /"[^"]*"\s*:\s*"(?:(?:file|link|portal):|workspace:[.@a-z])[^"]*"/g;
/** Most edits to package.json change only versions and scripts. A tsconfig may extend a file of any name. */
function scriptEssence(text, path) {
    if (!/(^|\/)package\.json$/.test(path)) {
        return /[jt]sconfig[^/]*$|\.yaml$/.test(path) || /"(compilerOptions|extends)"/.test(text) ? text : '';
    }
    try {
        const data = JSON.parse(text);
        return JSON.stringify([PACKAGE_FIELDS.map((field) => data[field]), text.match(LINKED)]);
    }
    catch {
        return text;
    }
}
const FAMILIES = [
    {
        languages: ['javascript'],
        unit: 'file',
        index: /(^|\/)index\.[^/]+$/,
        assets: /\.(json|s?css|sass|less|svg|png|jpe?g|webp|graphql|gql|wasm)$/,
        settings: /(?<!-lock)\.json$|(^|\/)pnpm-workspace\.yaml$/,
        essence: scriptEssence,
        load: () => Promise.all(/* import() */[__webpack_require__.e(5484), __webpack_require__.e(4300)]).then(__webpack_require__.bind(__webpack_require__, 4300)),
    },
    {
        languages: ['python'],
        unit: 'module',
        index: /(^|\/)__init__\.py$/,
        load: () => __webpack_require__.e(/* import() */ 640).then(__webpack_require__.bind(__webpack_require__, 640)),
    },
    {
        languages: ['go'],
        unit: 'package',
        index: /\.go$/,
        settings: /(^|\/)go\.mod$/,
        essence: (text) => String(text.match(/^module.*|=>.*/gm)),
        load: () => __webpack_require__.e(/* import() */ 2782).then(__webpack_require__.bind(__webpack_require__, 2782)),
    },
    { languages: ['java', 'kotlin'], unit: 'package', load: () => __webpack_require__.e(/* import() */ 2616).then(__webpack_require__.bind(__webpack_require__, 2616)) },
    { languages: ['csharp'], unit: 'namespace', load: () => __webpack_require__.e(/* import() */ 451).then(__webpack_require__.bind(__webpack_require__, 451)) },
    {
        languages: ['rust'],
        unit: 'crate',
        index: /(^|\/)(mod|lib)\.rs$/,
        settings: /(^|\/)Cargo\.toml$/,
        essence: (text) => String(text.match(/\b(name|path|package) *= *\S+/g)),
        load: () => Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8046)]).then(__webpack_require__.bind(__webpack_require__, 8046)),
    },
    { languages: ['ruby'], unit: 'file', load: () => __webpack_require__.e(/* import() */ 9072).then(__webpack_require__.bind(__webpack_require__, 9072)) },
    { languages: ['php'], unit: 'namespace', load: () => __webpack_require__.e(/* import() */ 528).then(__webpack_require__.bind(__webpack_require__, 528)) },
];
const BY_LANGUAGE = new Map(FAMILIES.flatMap((family) => family.languages.map((id) => [id, family])));
/** Nothing for a file whose imports we cannot read. */
function familyOf(path) {
    return BY_LANGUAGE.get((0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.id);
}


/***/ }),

/***/ 3330:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ LANGUAGES),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   je: () => (/* binding */ extensionOf)
/* harmony export */ });
const LANGUAGES = [
    {
        id: 'javascript',
        extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
        testFile: /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
    },
    { id: 'python', extensions: ['py'], testFile: /^(test_.*|.*_test|tests|conftest)\.py$/ },
    { id: 'go', extensions: ['go'], testFile: /_test\.go$/ },
    { id: 'java', extensions: ['java'], testFile: /(Tests?|IT|TestCase)\.java$/ },
    { id: 'kotlin', extensions: ['kt'], testFile: /(Tests?|IT)\.kt$/ },
    { id: 'csharp', extensions: ['cs'], testFile: /Tests?\.cs$/ },
    { id: 'rust', extensions: ['rs'], testFile: /^(tests?|.*_tests?)\.rs$/ },
    { id: 'ruby', extensions: ['rb'], testFile: /_(spec|test)\.rb$/ },
    { id: 'php', extensions: ['php'], testFile: /Test\.php$/ },
];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}
/** The language of a file that we can parse. */
function languageOf(path) {
    return BY_EXTENSION.get(extensionOf(path));
}


/***/ }),

/***/ 3760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ withRole),
/* harmony export */   c8: () => (/* binding */ isSourceFile),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   pl: () => (/* binding */ conventionalRole)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(973);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3330);




/** Programming languages that we count and do not parse. */
const UNPARSED = new Set(('c h cc cpp cxx hpp m mm swift scala groovy clj cljs dart ex exs erl hs ml fs vb lua pl pm r jl zig nim ' +
    'sh bash zsh ps1 sql sol astro elm').split(' '));
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|third[_-]?party|\.yarn|\.?venv|site-packages|__generated__|generated)\//;
// Under a package's own sources, `vendor` is as likely a word of the domain.
const VENDOR_FOLDER = /^(?!(.*\/)?(app|main|models|domain|modules|features)\/)(.*\/)?_?vendor(ed)?\//;
// Below `src`, and but for `dist` below `lib` or as a package, these are names like any other.
const BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(dist|\.next|\.nuxt|\.svelte-kit)\/|^((?!src\/|lib\/)[^/]+\/)*(?<!packages\/)(build|out|coverage)\/(?!src\/)/;
const SCRIPT = /\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME = /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;
const GENERATED_HEADER = /^\W*(@generated\b|<auto-?generated|.*\bgenerated\b.*\bdo not (edit|modify)\b|.*\bdo not (edit|modify)\b.*\bgenerated\b)/im;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|benches|step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)src\/(\w+Test(Fixtures)?|(test[A-Z]\w*|it|jmh)\/(java|kotlin))\/|\.\w*Tests?\/|(^|\/)spec\/.*\.rb$|(^|\/)Tests\//;
/** Maven, Gradle, Rails and Laravel keep no tests here, so `test` is a word of the domain. */
const MAIN_SOURCES = /(^|\/)src\/(main|\w+Main)\/(java|kotlin)\/|(^|\/)app\/(models|controllers|services|jobs|Models|Http|Services|Jobs)\/.*\.(rb|php)$/;
const TOOLS = 'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
    'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(`^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`);
/** Where a methodology's installer, or an agent's set-up, puts its own scripts and hooks. */
const AGENT_TOOLS = /(^|\/)\.(d[ad]w|claude|codex|cursor|gemini|opencode|agents|github\/hooks)\//;
function isSourceFile(path) {
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path) !== undefined || UNPARSED.has((0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}
/** The role that a path alone shows. */
function conventionalRole(path) {
    if (!isSourceFile(path))
        return 'other';
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path);
    const isOutput = SCRIPT.test(name) && BUILD_OUTPUT.test(path);
    if (isOutput || FOREIGN_FOLDER.test(path) || VENDOR_FOLDER.test(path) || GENERATED_NAME.test(name))
        return 'foreign';
    const main = MAIN_SOURCES.exec(path);
    if (main)
        return TEST_FOLDER.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(path.slice(0, main.index), name)) ? 'test' : 'production';
    if (TEST_FOLDER.test(path) || (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path)?.testFile?.test(name))
        return 'test';
    return SETTINGS.test(name) || AGENT_TOOLS.test(path) ? 'other' : 'production';
}
/** Also heeds what the base marks as generated or vendored. The head's marks count for nothing. */
async function roleOf(change, policy, path) {
    const role = isRenamedAsForeign(change, path) ? 'production' : conventionalRole(path);
    if (role !== 'production' && role !== 'test')
        return role;
    const { paths } = policy.generated;
    const isListed = paths.length > 0 && (await change.head.store.once(_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j, paths.join('\0'), async () => (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j)(paths)))(path);
    return isListed || (await hasAttribute(change, path)) || (await hasHeader(change, path)) ? 'foreign' : role;
}
/** Those of `paths` that have the role, in order. */
async function withRole(change, policy, paths, role) {
    const roles = await Promise.all(paths.map((path) => roleOf(change, policy, path)));
    return paths.filter((_, index) => roles[index] === role);
}
/** A name is a mark too: code that the change edits does not become generated by taking a new one. */
function isRenamedAsForeign(change, path) {
    const { basePath = path, before, after } = change.file(path) ?? {};
    if (basePath === path || before?.id === after?.id)
        return false;
    return conventionalRole(path) === 'foreign' && conventionalRole(basePath) === 'production';
}
async function hasHeader(change, path) {
    const trustedPath = change.trusted === change.head ? path : change.basePath(path);
    if (trustedPath === undefined)
        return false;
    try {
        return GENERATED_HEADER.test((await change.trusted.read(trustedPath)).slice(0, 1000));
    }
    catch (error) {
        // The gate that needs the file reports it.
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return false;
        throw error;
    }
}
async function hasAttribute({ trusted }, path) {
    for (const folder of (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path))) {
        const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathIn */ .lW)(folder, '.gitattributes');
        const marks = trusted.has(file) ? await trusted.derive(file, readMarks) : [];
        const mark = marks.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
        if (mark)
            return mark.isSet;
    }
    return false;
}
function readMarks(text) {
    const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
    return [...lines].map(([, glob = '', unset, isFalse]) => ({
        covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .j)([glob.includes('/') ? glob : `**/${glob}`]),
        isSet: !unset && !isFalse,
    }));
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

/***/ 973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matcher),
/* harmony export */   x: () => (/* binding */ GLOB_LIMIT)
/* harmony export */ });
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8016);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0__);

const GLOB_LIMIT = 500;
/**
 * Globs are anchored at the root: `**` crosses folders, `*` and `?` do not, and a folder's name covers all below it.
 * A glob that starts with `!` takes paths away. No globs match everything.
 */
function matcher(globs) {
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const [isWanted, isUnwanted] = [compile(wanted), compile(unwanted)];
    return (path) => (wanted.length === 0 || isWanted(path)) && !isUnwanted(path);
}
function compile(globs) {
    const patterns = globs.flatMap(spellings).map((glob) => picomatch_posix_js__WEBPACK_IMPORTED_MODULE_0___default().makeRe(glob, { dot: true, noextglob: true }));
    // An accent can be one character or two, and macOS turns one form into the other.
    return (path) => patterns.some((pattern) => pattern.test(path.normalize()));
}
function spellings(glob) {
    const clean = glob
        .normalize()
        .replace(/^\.?\/|\/$/g, '')
        // Parentheses are common in route folders, and picomatch would read them as a group.
        .replace(/[()|]/g, '\\$&')
        // In `src/**.ts` too, the stars cross folders.
        .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
    if (clean === '' || clean === '.')
        return ['**'];
    return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
}


/***/ }),

/***/ 297:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern),
/* harmony export */   w: () => (/* binding */ BadPattern)
/* harmony export */ });
/** A pattern that Python refuses too, or that has no counterpart here. The message follows the key's name. */
class BadPattern extends Error {
}
const LEADING_FLAGS = /^\(\?([aimsux]+)\)/;
const TOKEN = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:#[^)]*\)|P=\w+\)|P<|[>(]|[a-z-]+[:)])|(?:[*+?]|\{(?:\d+,?\d*|,\d*)\})\+?|[\s\S]/gu;
const ESCAPE = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])/gu;
const UNSUPPORTED = [
    [/^\(\?>/, 'an atomic group'],
    [/^\(\?\(/, 'a conditional group'],
    [/^\(\?[a-z-]/, 'flags that do not open the pattern'],
    [/^[*+?{].*\+$/, 'a possessive quantifier'],
    [/^\\N/, 'a named character'],
];
// Python's classes take in every script; JavaScript's are ASCII.
const WORD = '\\p{L}\\p{N}_';
const IN_CLASS = { '\\w': WORD, '\\d': '\\p{Nd}', '\\D': '\\P{Nd}', '\\a': '\\x07' };
const OUTSIDE_CLASS = {
    '\\w': `[${WORD}]`,
    '\\W': `[^${WORD}]`,
    '\\A': '^',
    '\\Z': '$',
    '\\z': '$',
    '(?P<': '(?<',
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
};
/** The equivalent of Python's `re.compile`, for searching one line. */
function pythonPattern(pattern) {
    const [opening = '', flags = ''] = LEADING_FLAGS.exec(pattern) ?? [];
    const body = pattern.slice(opening.length);
    const source = (flags.includes('x') ? withoutLayout(body) : body).replace(TOKEN, translate);
    try {
        return new RegExp(source, flags.includes('i') ? 'isu' : 'su');
    }
    catch (error) {
        throw new BadPattern(`is no regular expression (${error.message.split(': ').at(-1)?.toLowerCase()})`);
    }
}
function withoutLayout(pattern) {
    return pattern.replace(/(\\[\s\S]|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\])|\s|#.*/g, '$1');
}
function translate(token) {
    const unsupported = UNSUPPORTED.find(([form]) => form.test(token));
    if (unsupported)
        throw new BadPattern(`must do without ${unsupported[1]} (${token})`);
    const known = OUTSIDE_CLASS[token];
    if (known)
        return known;
    if (token.startsWith('\\'))
        return translateEscape(token);
    if (token.startsWith('['))
        return token.replace(/^(\[\^?)\](?=.)/, '$1\\]').replace(ESCAPE, translateEscape);
    if (token.startsWith('(?#'))
        return '';
    if (token.startsWith('(?P='))
        return `\\k<${token.slice(4, -1)}>`;
    return token.replace('{,', '{0,');
}
function translateEscape(token) {
    const byCode = (code) => `\\u{${code?.toString(16)}}`;
    if (token.startsWith('\\U'))
        return byCode(Number.parseInt(token.slice(2), 16));
    if (token.startsWith('\\0'))
        return byCode(Number.parseInt(token.slice(1), 8));
    // Python lets any punctuation be escaped.
    return IN_CLASS[token] ?? (/^\\[a-z\d]/i.test(token) ? token : byCode(token.codePointAt(1)));
}


/***/ }),

/***/ 8776:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ merge),
/* harmony export */   i: () => (/* binding */ toPolicy),
/* harmony export */   readSettings: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8706);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7732);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7766);






async function readSettings(change, snapshot) {
    const layers = await Promise.all((0,_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .findSources */ .I)(change, snapshot).map((source) => readLayer(snapshot, source)));
    const problems = layers.flatMap((layer) => layer.problems);
    return {
        files: layers.map((layer) => layer.file),
        data: problems.length ? {} : layers.map((layer) => layer.data).reduce(merge, {}),
        problems,
        placeOf(keys) {
            const layer = layers.findLast(({ data }) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(data, keys) !== undefined) ?? layers.at(-1);
            return { file: layer?.file ?? _sources_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_FILE */ .C, line: layer?.lineOf(keys) ?? 1 };
        },
    };
}
/** `overrides` holds flags and action inputs, already validated. */
function toPolicy(settings, overrides = {}) {
    return valibot__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qgA(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .policySchema */ .wh, merge(settings, overrides));
}
async function readLayer(snapshot, { file, folder, pick }) {
    try {
        const [{ parseYaml }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8915)]).then(__webpack_require__.bind(__webpack_require__, 8915)), snapshot.read(file)]);
        const { data: written, lineOf } = await snapshot.derive(file, parseYaml);
        const whole = written ?? {};
        const data = withoutBlanks(pick && (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(whole) ? pick(whole) : whole);
        const faults = [...(0,_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .misshapen */ .rt)(data).filter(({ unknown }) => !(unknown && pick)), ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidValues */ .ev)(data)];
        const problems = faults.map(({ keys, message }) => ({ file, line: lineOf(keys), message }));
        return { file, data: problems.length ? {} : anchored(data, folder), problems, lineOf };
    }
    catch (error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        return { file, data: {}, problems: [{ file, line: error.line ?? 1, message: error.problem }], lineOf: () => 1 };
    }
}
/** A key with nothing after it counts as absent. */
function withoutBlanks(value) {
    if (Array.isArray(value))
        return value.map(withoutBlanks);
    if (!(0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value))
        return value;
    const filled = Object.entries(value).filter(([, each]) => each !== null && each !== undefined);
    return Object.fromEntries(filled.map(([key, each]) => [key, withoutBlanks(each)]));
}
/** Makes the globs of a file in a subfolder relative to the repository. */
function anchored(value, folder) {
    if (folder && Array.isArray(value))
        return value.map((each) => anchored(each, folder));
    if (!folder || !(0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value))
        return value;
    const anchor = (glob) => glob.replace(/^(!?)(\.?\/)?/, (_, not) => `${not}${folder}/`);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [
        key,
        key === 'paths' || key === 'path' ? [each].flat().map(anchor) : anchored(each, folder),
    ]));
}
/** Maps merge key by key; a list replaces the one below it. */
function merge(below, above) {
    const merged = { ...below };
    for (const [key, value] of Object.entries(above)) {
        const old = below[key];
        merged[key] = (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(old) && (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) ? merge(old, value) : value;
    }
    return merged;
}


/***/ }),

/***/ 7732:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ POLICY_FILE),
/* harmony export */   I: () => (/* binding */ findSources)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2532);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3238);


const POLICY_FILE = '.github/gatehouse.yml';
/** Later rows win. */
const SOURCES = [
    { names: ['.crap-analyzer.json'], pick: ({ threshold }) => ({ quality_thresholds: { crap_max: threshold } }) },
    { names: [_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0], root: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestRoot */ .e8, pick: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestSettings */ .t8 },
    { names: [POLICY_FILE, '.github/gatehouse.yaml'] },
];
function findSources(change, snapshot) {
    return SOURCES.flatMap((source) => {
        const folders = source.root ? [source.root(change, snapshot) ?? ''] : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)(change.scope);
        const places = folders.flatMap((folder) => source.names.map((name) => ({ folder, file: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(folder, name) })));
        const place = places.find(({ file }) => snapshot.has(file));
        return place ? [{ ...source, ...place }] : [];
    });
}


/***/ }),

/***/ 7766:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zm: () => (/* binding */ spellKeys),
/* harmony export */   ev: () => (/* binding */ invalidValues),
/* harmony export */   rt: () => (/* binding */ misshapen)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9876);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8706);



function spellKeys(keys) {
    return keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
function invalidValues(data) {
    return (valibot__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xLC(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .policySchema */ .wh, data).issues ?? []).map((issue) => {
        const keys = (issue.path ?? []).map(({ key }) => key);
        return { keys, message: `${spellKeys(keys) || 'the file'} ${complaint(issue)}` };
    });
}
const KINDS = { Array: 'a list', Object: 'a map', string: 'text', number: 'a number' };
function complaint({ message, expected, received, input }) {
    if (input === undefined)
        return 'is missing';
    const found = typeof input === 'object' ? '' : `, not ${received}`;
    // Ours are written to follow the key; valibot's own start with "Invalid".
    if (!message.startsWith('Invalid'))
        return message + found;
    const choices = (expected ?? '').replace(/^\(|\)$/g, '').split(' | ');
    const wanted = choices.map((each) => KINDS[each] ?? each.replace('>=', 'at least ').replace('<=', 'at most '));
    return `must be ${wanted.join(' or ')}${found}`;
}
/** valibot passes over unknown keys, and takes a list for a map. */
function misshapen(data, node = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .policyNode */ .fK, keys = []) {
    const { entries, item } = node.wrapped ?? node;
    if (item && Array.isArray(data))
        return data.flatMap((each, index) => misshapen(each, item, [...keys, index]));
    if (entries && Array.isArray(data)) {
        return [{ keys, message: `${spellKeys(keys) || 'the file'} must be a map, not a list` }];
    }
    if (!entries || !(0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(data))
        return [];
    return Object.entries(data).flatMap(([key, value]) => {
        const here = [...keys, key];
        if (Object.hasOwn(entries, key))
            return misshapen(value, entries[key], here);
        const message = `unknown key "${spellKeys(here)}". ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(key, Object.keys(entries))}`;
        return { keys: here, message, unknown: true };
    });
}


/***/ }),

/***/ 287:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2827);
/* harmony import */ var _agenda_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1855);
/* harmony import */ var _checks_complete_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4952);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(616);





/** Every methodology of the head, with all its items. For `gatehouse status` and `gatehouse init`. */
async function survey(context) {
    return Promise.all((await (0,_agenda_js__WEBPACK_IMPORTED_MODULE_2__/* .detect */ .o0)(context)).map((each) => surveyOne(context, each)));
}
async function surveyOne(context, { name, root, reader }) {
    const { head } = context.change;
    const isWaived = (0,_policy_waivers_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverFinder */ .fb)(context.policy.waivers);
    const items = await Promise.all((await reader.items(head)).map(async (item) => {
        const judged = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeProgress */ .$)(context, head, { reader, item, standing: 'finished' });
        return {
            ...judged,
            finished: await reader.isFinished(item),
            complete: (0,_checks_complete_js__WEBPACK_IMPORTED_MODULE_3__/* .completeStages */ .pK)(judged),
            gaps: gapsOf(judged, isWaived),
        };
    }));
    const labels = new Map(items.flatMap(({ stages }) => stages.map(({ id, label }) => [id, label])));
    const stages = [...labels].map(([id, label]) => {
        const due = items.filter((item) => item.finished && item.stages.some((stage) => stage.id === id));
        return { id, label, completed: due.filter(({ complete }) => complete.includes(id)).length, of: due.length };
    });
    const usual = stages.filter(({ completed, of }) => completed * 2 >= of).map(({ id }) => id);
    return { methodology: name, root, items, stages, settings: reader.settingsFor?.(usual) ?? {} };
}
function gapsOf({ stages, findings }, isWaived) {
    // A gap of no stage, such as an unreadable file, comes first.
    const rank = ({ subject }) => stages.findIndex(({ id }) => id === subject);
    return findings
        .filter(({ rule, severity = rule.severity, unverifiable }) => severity === 'error' && !unverifiable)
        .filter(({ rule, file, subject }) => !isWaived({ rule: rule.id, file, subject }))
        .sort((a, b) => rank(a) - rank(b) || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.file, b.file));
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