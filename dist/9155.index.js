"use strict";
exports.id = 9155;
exports.ids = [9155];
exports.modules = {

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

/***/ 9155:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ground: () => (/* binding */ Ground)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(658);
// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(8165);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/code/functions/read.ts
var read = __webpack_require__(7323);
// EXTERNAL MODULE: ./src/code/syntax/babel.ts
var babel = __webpack_require__(2633);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/source/digests.ts




/** Comments that compilers and test runners act on. */
const PRAGMA = /@(jest|vitest|jsx|flow|module-tag)[\w-]*.*/g;
const LISTS_FILES = new Set(['glob', 'globSync', 'readdir', 'readdirSync']);
/** A script that does not parse is one piece. */
function piecesOf(snapshot, path) {
    return snapshot.store.once(piecesOf, `${snapshot.entries.get(path)?.id} ${path}`, () => readPieces(snapshot, path).catch(async (error) => {
        if (!(error instanceof finding/* Unreadable */.IO))
            throw error;
        const digest = (0,outline/* hashOf */.qQ)([(await snapshot.bytes(path)).toString('latin1')]);
        return { top: { name: '', digest, strings: [], variables: [], listsFiles: false }, functions: [] };
    }));
}
function wholeDigest({ top, functions }) {
    return (0,outline/* hashOf */.qQ)([top, ...functions].map(({ digest }) => digest));
}
async function readPieces(snapshot, path) {
    const { top, functions } = await (0,read/* outlineOf */.W)(snapshot, path);
    const { program, comments } = await snapshot.derive(path, babel/* parseScript */.t);
    // A function's name and parameters matter to the code around it even when its body never runs.
    const heads = new Map([top, ...functions].map((fn) => [fn, []]));
    for (const fn of functions)
        heads.get(fn.parent ?? top)?.push((0,outline/* hashOf */.qQ)(fn.tokens.slice(0, fn.bodyToken)));
    const pragmas = (comments ?? []).flatMap(({ value }) => value.match(PRAGMA) ?? []).map((each) => each.trim());
    const hasJsx = [top, ...functions].some(({ tokens }) => tokens.includes('<JSXElement') || tokens.includes('<JSXFragment'));
    heads.get(top)?.push(...pragmas, hasJsx ? (0,outline/* hashOf */.qQ)(jsxTexts(program, [])) : '');
    const piece = (fn) => pieceOf(fn, heads.get(fn));
    return { top: piece(top), functions: functions.map(piece) };
}
function pieceOf({ name, hash, tokens }, more) {
    const strings = tokens.filter((token) => token.startsWith('value=')).map((token) => token.slice('value='.length));
    return {
        name,
        digest: (0,outline/* hashOf */.qQ)([hash, ...more]),
        strings,
        variables: tokens.includes('env') ? [...tokens, ...strings].filter((word) => /^[A-Z][A-Z\d_]+$/.test(word)) : [],
        listsFiles: tokens.some((token) => LISTS_FILES.has(token)),
    };
}
/** The text of each element as it is rendered. The outline leaves out its spaces, and tests can see them. */
function jsxTexts(node, texts) {
    if (node.type === 'JSXElement' || node.type === 'JSXFragment')
        texts.push(node.children.map(rendered).join(''));
    (0,babel/* eachChild */.q)(node, (child) => jsxTexts(child, texts));
    return texts;
}
function rendered(child) {
    if (child.type === 'JSXText') {
        const lines = child.value.split('\n');
        const trimmed = lines.map((line, at) => {
            const start = at ? line.trimStart() : line;
            return at < lines.length - 1 ? start.trimEnd() : start;
        });
        return trimmed.filter(Boolean).join(' ');
    }
    const held = child.type === 'JSXExpressionContainer' ? child.expression : child;
    return held.type === 'StringLiteral' ? held.value : held.type === 'JSXEmptyExpression' ? '' : '\0';
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/source/directives.ts
var directives = __webpack_require__(5768);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/inputs.ts
var inputs = __webpack_require__(1383);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/change/store.ts
var change_store = __webpack_require__(3781);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/scratch/child.ts
var child = __webpack_require__(3476);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/packages.ts
var source_packages = __webpack_require__(5639);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/witness.ts
var witness = __webpack_require__(3732);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/source/state.ts













const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;
/** Only whether these are set counts: a hash of a weak secret could be searched, and each machine has its own paths. */
const UNREAD = /SECRET|TOKEN|PASS|KEY|CREDENTIAL|AUTH|URL|URI|DSN|^(PATH|HOME|USER|TMPDIR|TEMP|TMP)$/i;
/** Digests of what verdicts depend on in one snapshot. A verdict holds while its digest is the same. */
class State {
    snapshot;
    settings;
    bearingOf;
    scripts;
    #byCode = new Map();
    #byStem = new Map();
    #digests = new Map();
    #environment = (0,child/* safeEnvironment */.P)();
    #shared;
    #whole;
    constructor(snapshot, settings, bearingOf) {
        this.snapshot = snapshot;
        this.settings = settings;
        this.bearingOf = bearingOf;
        this.scripts = snapshot.paths.filter((path) => this.#isScript(path));
        const file = (map, key, path) => (0,collections/* addTo */.DN)(map, key, path);
        for (const path of this.scripts) {
            file(this.#byCode, (0,witness/* fileCode */.KN)(path), path);
            file(this.#byStem, stemOf(path), path);
        }
    }
    /** For what a test detected. */
    async of(witness) {
        const files = [...witness.files].flatMap(([code, names]) => (this.#byCode.get(code) ?? []).map((path) => this.#ofFile(path, names)));
        const tests = witness.hasEveryTest ? this.scripts.filter(inputs/* isTestCode */.MH).map((path) => this.#ofFile(path, null)) : [];
        this.#shared ??= this.#ofSharedFiles();
        return (0,outline/* hashOf */.qQ)((await Promise.all([this.#shared, ...files, ...tests])).sort());
    }
    /** For what no test detected, since any change could make one do so. */
    whole() {
        this.#shared ??= this.#ofSharedFiles();
        this.#whole ??= Promise.all([this.#shared, ...this.scripts.map((path) => this.#ofFile(path, null))]).then(outline/* hashOf */.qQ);
        return this.#whole;
    }
    /** Of the bytes of every file that matters. Nothing is parsed. */
    async exact() {
        const paths = this.snapshot.paths.filter((path) => this.bearingOf(path) !== 'inert');
        return (0,outline/* hashOf */.qQ)([...paths, ...(await contentIds(this.snapshot, paths))]);
    }
    #isScript(path) {
        return this.bearingOf(path) === 'script' && this.snapshot.entries.get(path)?.mode !== snapshot/* LINK */.ps;
    }
    async #ofFile(path, names) {
        const { top, functions } = await piecesOf(this.snapshot, path);
        const counted = names ? functions.filter(({ name }) => names.has((0,witness/* functionCode */.a4)(name))) : functions;
        // A new file of the same name may take this one's place.
        const rivals = this.#byStem.get(stemOf(path));
        return (0,outline/* hashOf */.qQ)([path, ...rivals, ...[top, ...counted].map((piece) => this.#ofPiece(piece))]);
    }
    #ofPiece(piece) {
        const known = this.#digests.get(piece);
        if (known)
            return known;
        const { digest, strings, variables, listsFiles } = piece;
        const named = listsFiles ? this.scripts : strings.flatMap((text) => this.#byStem.get(stemOf(text)) ?? []);
        const result = (0,outline/* hashOf */.qQ)([digest, ...named, ...variables.map((name) => this.#ofVariable(name))]);
        this.#digests.set(piece, result);
        return result;
    }
    #ofVariable(name) {
        const value = this.#environment[name];
        return value === undefined ? '' : `=${UNREAD.test(name) ? '' : value}`;
    }
    async #ofSharedFiles() {
        const { snapshot, settings } = this;
        const paths = snapshot.paths.filter((path) => this.bearingOf(path) !== 'inert' && !this.#isScript(path));
        const ids = await contentIds(snapshot, paths);
        return (0,outline/* hashOf */.qQ)([
            ...paths.map((path, index) => `${ids[index]} ${path}`),
            ...settings.env.map((name) => name + this.#ofVariable(name)),
            settings.command ?? '',
            ...(paths.some((path) => LOCKFILE.test(path)) ? [] : await installedVersions(snapshot)),
        ]);
    }
}
/** What an import of the file ends with. */
function stemOf(path) {
    const [stem = ''] = (0,paths/* nameOf */.Vb)(path).split('.');
    return stem === 'index' ? (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)) : stem;
}
/** git's own ids, also for files that are not committed yet. */
async function contentIds({ entries, store }, paths) {
    const onDisk = paths.filter((path) => entries.get(path)?.id === (0,change_store/* diskId */.j)(path) && entries.get(path)?.mode !== snapshot/* LINK */.ps);
    const input = onDisk.map((path) => `"${path.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\n')}"\n`).join('');
    const lines = input ? (await (0,git/* git */.$Y)(store.root, ['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    const computed = new Map(onDisk.map((path, index) => [path, lines[index]]));
    return paths.map((path) => computed.get(path) ?? entries.get(path)?.id ?? '');
}
/** With no lockfile, only the installed packages say which versions the tests get. */
async function installedVersions(snapshot) {
    const versionIn = (folder, name) => {
        try {
            return JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(snapshot.store.root, folder, 'node_modules', name, 'package.json'), 'utf8'))
                .version;
        }
        catch {
            return folder && versionIn((0,paths/* folderOf */.yS)(folder), name);
        }
    };
    const packages = await (0,source_packages/* packagesOf */.DT)(snapshot);
    return packages.flatMap(({ folder, dependencies }) => dependencies.map((name) => versionIn(folder, name)));
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/source/subjects.ts
var subjects = __webpack_require__(6423);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/ground.ts










/** What every step of the gate works from. */
class Ground {
    context;
    bearingOf;
    #states = new Map();
    #edits;
    constructor(context) {
        this.context = context;
        const { change, policy, options } = context;
        const reports = ['mutation-json', 'mutation-html', 'mutation-report'].flatMap((name) => options[name] ?? []);
        const own = reports.map((name) => external_node_path_.posix.join(change.scope, String(name)));
        this.bearingOf = (0,inputs/* bearingFinder */.D$)([...policy.mutation.inert.paths, ...own]);
    }
    get head() {
        return this.#stateOf(this.context.change.head);
    }
    get base() {
        return this.#stateOf(this.context.change.base);
    }
    /** The changed files that a test could tell from before: no documents, and no edits of comments or layout. */
    edits() {
        const files = this.context.change.everyFile;
        this.#edits ??= Promise.all(files.map((file) => this.#matters(file))).then((flags) => files.filter((_, at) => flags[at]));
        return this.#edits;
    }
    /** Those of the head's paths that are ours to mutate, in any language. */
    production(paths) {
        const { change, policy } = this.context;
        const excluded = policy.mutation.exclude.paths;
        const isExcluded = excluded.length ? (0,globs/* matcher */.j)(excluded) : () => false;
        const wanted = paths.filter((path) => !isExcluded(path) && change.head.entries.get(path)?.mode !== snapshot/* LINK */.ps);
        return (0,roles/* withRole */.Tl)(change, policy, wanted, 'production');
    }
    /** Equal hashes mean the same mutants. */
    async codeHash(snapshot, subject) {
        const { hash } = await subjects/* Body */.n.of(snapshot, subject);
        const { text, hasDirectives } = await (0,directives/* withAgreedDirectives */.p)(this.context.change, snapshot, subject.path);
        // What a directive reaches depends on the layout.
        return hasDirectives ? (0,outline/* hashOf */.qQ)([hash, text]) : hash;
    }
    #stateOf(snapshot) {
        const state = this.#states.get(snapshot) ?? new State(snapshot, this.context.policy.mutation, this.bearingOf);
        this.#states.set(snapshot, state);
        return state;
    }
    async #matters({ path, basePath = path, status }) {
        const bearing = this.bearingOf(path);
        if (bearing === 'inert')
            return this.bearingOf(basePath) !== 'inert';
        if (bearing === 'shared' || status !== 'modified')
            return true;
        const { base, head } = this.context.change;
        const [before, after] = await Promise.all([piecesOf(base, path), piecesOf(head, path)]);
        return wholeDigest(before) !== wholeDigest(after);
    }
}


/***/ }),

/***/ 5768:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ newDirectives),
/* harmony export */   p: () => (/* binding */ withAgreedDirectives)
/* harmony export */ });
const DIRECTIVE = /(?<=\/[/*] ?)Stryker (disable|restore)( next-line)? [a-zA-Z, ]+/g;
function directivesIn(text) {
    return [...text.matchAll(DIRECTIVE)].map(({ 0: found, index }) => ({
        text: found.trim(),
        offset: index,
        line: text.slice(0, index).split('\n').length,
    }));
}
/** The `Stryker disable` comments of a head's file that the base did not agree to. */
async function newDirectives(change, path) {
    const all = await change.head.derive(path, directivesIn);
    if (!all.length || change.trusted === change.head || !change.touches(path))
        return [];
    const basePath = change.basePath(path);
    const before = basePath === undefined ? [] : await change.base.derive(basePath, directivesIn);
    const growth = (prefix) => all.filter(({ text }) => text.startsWith(prefix)).length -
        before.filter(({ text }) => text.startsWith(prefix)).length;
    const { added } = await change.lines(path);
    // Without its `restore`, an old `disable` reaches further.
    const isWidened = ({ text }) => growth('Stryker restore') < 0 && !text.includes('next-line');
    return all.filter((each) => each.text.includes('disable') && ((added.has(each.line) && growth(each.text) > 0) || isWidened(each)));
}
/** The text in which only the directives that count can be read. Positions are kept. */
async function withAgreedDirectives(change, snapshot, path) {
    const refused = new Set(snapshot === change.head ? await newDirectives(change, path) : []);
    const offsets = new Set([...refused].map(({ offset }) => offset));
    const original = await snapshot.read(path);
    const text = refused.size
        ? original.replace(DIRECTIVE, (found, _verb, _scope, offset) => (offsets.has(offset) ? found.toLowerCase() : found))
        : original;
    return { text, hasDirectives: (await snapshot.derive(path, directivesIn)).length > refused.size };
}


/***/ }),

/***/ 3476:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ safeEnvironment),
/* harmony export */   runChild: () => (/* binding */ runChild),
/* harmony export */   v: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2018);
/* harmony import */ var _keeper_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9718);



const OUTPUT_LIMIT = 2 ** 20;
/** How long a process that left the group may keep the output open. */
const DRAIN_MILLISECONDS = 500;
/** The runner's own variables hold tokens, name the files that steer later steps, or lead to the real checkout. */
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_|GITHUB_|GH_|RUNNER_|GIT_|SSH_AUTH_SOCK$|SSH_ASKPASS$|INIT_CWD$|(OLD)?PWD$)/i;
/** Our environment without the token, under any name. */
function safeEnvironment() {
    const variables = Object.entries(process.env);
    const tokens = variables
        .filter(([name, value]) => WITHHELD.test(name) && /TOKEN$/i.test(name) && value.length >= 8)
        .flatMap(([, token]) => [token, Buffer.from(`x-access-token:${token}`).toString('base64')]);
    return Object.fromEntries(variables.filter(([name, value]) => !WITHHELD.test(name) && !tokens.some((token) => value.includes(token))));
}
/** An empty value makes git forget the helpers and headers that its configuration files gave. */
const NO_GIT_CREDENTIALS = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: 'credential.helper',
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: 'http.extraheader',
    GIT_CONFIG_VALUE_1: '',
};
/** Starts a program that is handed no credential and does not outlive us. */
function startChild(command, args, options) {
    const { cwd, env, shell, ipc, timeout } = options;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        cwd,
        shell,
        env: { ...safeEnvironment(), ...NO_GIT_CREDENTIALS, ...env },
        detached: process.platform !== 'win32',
        windowsHide: true,
        stdio: ipc ? ['ignore', 'pipe', 'pipe', 'ipc'] : ['ignore', 'pipe', 'pipe'],
    });
    const { pid } = child;
    const release = pid === undefined ? undefined : (0,_keeper_js__WEBPACK_IMPORTED_MODULE_2__/* .entrust */ .e)(pid);
    let isOver = pid === undefined;
    const stop = () => {
        if (!isOver)
            endGroup(pid);
    };
    const ending = { status: null, timedOut: false, stdout: '', stderr: '' };
    const expire = () => {
        ending.timedOut = true;
        stop();
    };
    let timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
    for (const name of ['stdout', 'stderr']) {
        child[name]?.setEncoding('utf8').on('data', (text) => {
            ending[name] = (ending[name] + text).slice(-OUTPUT_LIMIT);
        });
    }
    child.on('exit', () => {
        stop();
        isOver = true;
        release?.();
        clearTimeout(timer);
        timer = setTimeout(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()), DRAIN_MILLISECONDS);
    });
    const ended = new Promise((resolve, reject) => {
        child.on('close', (status) => resolve({ ...ending, status }));
        child.on('error', (error) => {
            // Otherwise a message was sent to a child that has ended, which `close` reports.
            if (pid === undefined)
                reject(new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`${command} could not be started (${error.message}).`));
        });
    }).finally(() => clearTimeout(timer));
    return { process: child, ended, stop };
}
function runChild(command, args, options) {
    return startChild(command, args, options).ended;
}
function endGroup(pid) {
    try {
        if (process.platform === 'win32')
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/T', '/F', '/PID', String(pid)]);
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // Nothing of the group is left.
    }
}


/***/ })

};
;