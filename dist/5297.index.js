"use strict";
exports.id = 5297;
exports.ids = [5297,3476];
exports.modules = {

/***/ 25462:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


// `src/` and `dist/` are siblings, so this holds both for the sources and for the bundle.
const dist = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(require("url").pathToFileURL(__filename).href))), 'dist');
/** A file that `scripts/bundle.js` puts beside the bundle. */
function assetPath(name) {
    return [dist, name].join('/');
}


/***/ }),

/***/ 93751:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   KH: () => (/* binding */ linkOnTheWay),
/* harmony export */   UA: () => (/* binding */ refuseLinks),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   qm: () => (/* binding */ leadsOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);




/** The way from a folder to a place on disk, with `/`. */
function pathFrom(folder, place) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, place).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
/** For what `pathFrom` gives. On Windows, a place on another drive stays absolute. */
function leadsOut(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split('/')[0] === '..';
}
/** The first symbolic link between `root` and a place below it, that place included. */
function linkOnTheWay(root, place) {
    const below = pathFrom(root, place);
    const steps = leadsOut(below) ? [] : (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(below).slice(0, -1).reverse();
    return steps.find((step) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}
/** Refuses a folder below `root` that is reached through a symbolic link, since a change can point one anywhere. */
function refuseLinks(root, folder) {
    const link = linkOnTheWay(root, folder);
    if (link)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${link} is a symbolic link, which Gatehouse does not follow.`);
}
/** Writes a file without following any link below `root`. A link in the file's own place is replaced. */
function replaceFile(root, file, content) {
    refuseLinks(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
}


/***/ }),

/***/ 6846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 35297:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  newClones: () => (/* binding */ newClones)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
// EXTERNAL MODULE: ./src/code/imports/places.ts
var places = __webpack_require__(6846);
// EXTERNAL MODULE: ./src/code/languages/javascript/imports/json.ts
var json = __webpack_require__(23460);
// EXTERNAL MODULE: ./src/scratch/child.ts
var child = __webpack_require__(33476);
// EXTERNAL MODULE: ./src/scratch/keeper.ts
var keeper = __webpack_require__(79718);
// EXTERNAL MODULE: ./src/scratch/tool.ts
var scratch_tool = __webpack_require__(54526);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/jscpd.ts











/** The settings that say what a clone is. The others choose reports, write files or call a service. */
const HONOURED = new Set(('minTokens minLines maxLines maxSize maxGapLines mode skipComments format formatsExts formatsNames crossFormats ' +
    'pattern ignore ignorePattern ignoreCase ignoreIdentifiers ignoreLiterals ignoreAnnotations skipLocal skipIsolated').split(' '));
const RUN_MILLISECONDS = 5 * 60_000;
/** The clones among these files of the head. */
async function findClones({ change, policy, progress }, paths) {
    const [tool, { home, settings }] = await Promise.all([(0,scratch_tool/* installTool */.Gn)('jscpd', progress), settingsOf(change)]);
    const { min_tokens, min_lines } = policy.duplication ?? {};
    const entries = Object.entries(settings).map(([key, value]) => [
        key.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
        value,
    ]);
    const config = Object.fromEntries(entries.filter(([key]) => HONOURED.has(key)));
    const roots = settings.path ? (0,json/* stringsIn */.QQ)(settings.path).flatMap((path) => (0,places/* walkFrom */.ER)(home, path) ?? []) : [home];
    const scanned = paths.filter((path) => roots.some((root) => (0,change_paths/* isWithin */.UO)(root, path)) && !/(^|[/\\])\.\.[/\\]/.test(path));
    const texts = await Promise.all(scanned.map((path) => (0,unreadable/* textOrEmpty */._c)(change.head, path)));
    return (0,keeper/* withFolder */.Z)(async (folder) => {
        const [tree, cwd] = [(0,external_node_path_.join)(folder, 'tree'), (0,external_node_path_.join)(folder, 'tree', home)];
        (0,external_node_fs_.mkdirSync)(cwd, { recursive: true });
        for (const [index, path] of scanned.entries()) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(tree, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(tree, path), texts[index]);
        }
        const limits = { minTokens: min_tokens ?? config.minTokens, minLines: min_lines ?? config.minLines };
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, '.jscpd.json'), JSON.stringify({ ...config, ...limits }));
        const args = ['.', '--reporters', 'json', '--output', folder, '--absolute', '--no-gitignore', '--silent'];
        const launcher = (0,external_node_path_.join)(tool, 'node_modules/jscpd/run-jscpd.js');
        const { status, stderr } = await (0,child.runChild)(process.execPath, [launcher, ...args], {
            cwd,
            timeout: RUN_MILLISECONDS,
        });
        if (status !== 0)
            throw new finding/* CannotCheck */.k_(`jscpd failed: ${stderr.trim().replaceAll(tree, '.') || 'it did not finish'}`);
        const { duplicates } = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'jscpd-report.json'), 'utf8'));
        return duplicates.map(({ firstFile, secondFile }) => [firstFile, secondFile].map(({ name, start, end }) => ({
            // A script inside a Vue or Svelte file is named with its format after a colon.
            file: (0,disk_path/* pathFrom */.Iw)(tree, name.replace(/^\\\\\?\\|:\w+$/g, '')),
            start,
            end,
        })));
    });
}
async function settingsOf({ trusted, scope }) {
    for (const home of (0,change_paths/* foldersUpFrom */.tD)(scope)) {
        const [own, manifest] = [(0,change_paths/* pathIn */.lW)(home, '.jscpd.json'), (0,change_paths/* pathIn */.lW)(home, 'package.json')];
        if (trusted.has(own))
            return { home, settings: await trusted.derive(own, json/* parseJson */.qF) };
        const settings = (await (0,unreadable/* deriveOr */.p7)(trusted, manifest, json/* parseJson */.qF, {})).jscpd;
        if (settings)
            return { home, settings: settings };
    }
    return { home: scope, settings: {} };
}

// EXTERNAL MODULE: ./src/gates/arch-fitness/rules.ts
var rules = __webpack_require__(651);
// EXTERNAL MODULE: ./src/gates/arch-fitness/unreadable.ts
var arch_fitness_unreadable = __webpack_require__(56665);
;// CONCATENATED MODULE: ./src/gates/arch-fitness/duplicates.ts









/** The clones that the change brings, in production code. */
async function newClones(context, subjects) {
    const { change, policy } = context;
    const kindOf = (path) => (0,languages/* languageOf */.eX)(path)?.id ?? (0,change_paths/* extensionOf */.je)(path);
    const production = await (0,roles/* withRole */.Tl)(change, policy, subjects, 'production');
    const kinds = new Set(production.map(kindOf));
    if (!kinds.size)
        return [];
    const comparable = change.head.under(change.scope).filter((path) => kinds.has(kindOf(path)));
    const clones = await findClones(context, await (0,roles/* withRole */.Tl)(change, policy, comparable, 'production'));
    const isNew = change.all ? async () => true : await noveltyTest(change);
    const drafts = clones.map(async (clone) => {
        const [first, second] = clone.toSorted((a, b) => (0,finding/* compareText */.n6)(a.file, b.file) || a.start - b.start);
        const [copy, original] = (await isNew(second)) ? [second, first] : (await isNew(first)) ? [first, second] : [];
        if (!copy || !original)
            return [];
        return [
            {
                rule: rules.rules.duplicate,
                severity: policy.duplication?.block ? 'error' : undefined,
                file: copy.file,
                line: copy.start,
                message: `Lines ${copy.start}-${copy.end} repeat ${original.file}:${original.start}-${original.end}.`,
                fix: 'Put the shared code in one function, and call it from both places.',
                identity: '',
                related: [original.file],
            },
        ];
    });
    const texts = await Promise.all(production.map((path) => (0,unreadable/* orUnreadable */.pz)(change.head.read(path))));
    const faults = texts.filter((text) => text instanceof finding/* Unreadable */.IO).map(arch_fitness_unreadable/* unreadable */.O$);
    return [...faults, ...(await Promise.all(drafts)).flat()];
}
/** A fragment is new when most of its lines are, and the change did not just move or reformat them. */
async function noveltyTest(change) {
    const changedText = async (snapshot, paths) => {
        const sources = paths.filter((path) => path !== undefined && (0,roles/* isSourceFile */.c8)(path));
        return (0,code_text/* withoutLayout */.xg)((await Promise.all(sources.map((path) => (0,unreadable/* textOrEmpty */._c)(snapshot, path)))).join('\0'));
    };
    const before = await changedText(change.base, change.everyFile.map(({ basePath }) => basePath));
    const after = await changedText(change.head, change.everyFile.map((file) => file.after && file.path));
    return async ({ file, start, end }) => {
        if (!change.touches(file))
            return false;
        const { added } = await change.lines(file);
        const lines = (await change.head.read(file)).split('\n').slice(start - 1, end);
        if (lines.filter((_, index) => added.has(start + index)).length * 2 <= lines.length)
            return false;
        // A clone may start and end in the middle of a line.
        const body = (0,code_text/* withoutLayout */.xg)((lines.length > 2 ? lines.slice(1, -1) : lines).join(''));
        return after.split(body).length > before.split(body).length;
    };
}


/***/ }),

/***/ 33476:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ safeEnvironment),
/* harmony export */   runChild: () => (/* binding */ runChild),
/* harmony export */   v: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _keeper_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79718);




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
    const release = pid === undefined ? undefined : (0,_keeper_js__WEBPACK_IMPORTED_MODULE_3__/* .entrust */ .e)(pid);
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
        // Windows has no groups, and may already have given the id to another process.
        if (process.platform !== 'win32')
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
                reject(new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${command} could not be started (${error.message}).`));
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
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/T', '/F', '/PID', String(pid)], { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)() });
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // Nothing of the group is left.
    }
}


/***/ }),

/***/ 79718:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ withFolder),
/* harmony export */   e: () => (/* binding */ entrust)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




// No handler of ours runs after `kill -9`, but our end of a pipe always closes. This program waits for that.
const KEEPER = `
const charges = new Set();
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => { const [verb, charge] = JSON.parse(line); charges[verb](charge); })
  .on('close', () => {
    for (const pid of charges) {
      if (typeof pid !== 'number') continue;
      if (process.platform === 'win32') require('node:child_process').spawnSync('taskkill', ['/T', '/F', '/PID', pid]);
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
    for (const folder of charges) {
      if (typeof folder === 'string') require('node:fs').rmSync(folder, { recursive: true, force: true, maxRetries: 9 });
    }
  });`;
let keeper;
function startKeeper() {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['-e', KEEPER], {
        cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),
        env: { PATH: process.env.PATH },
        detached: true,
        windowsHide: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.unref();
    return child.stdin.on('error', () => { }).unref();
}
/** Has a process group ended, or a folder removed, however we end. Returns the function that calls that off. */
function entrust(charge) {
    const tell = (verb) => {
        keeper ??= startKeeper();
        keeper.write(`${JSON.stringify([verb, charge])}\n`);
    };
    tell('add');
    return () => tell('delete');
}
/** Lends an empty folder, which is removed afterwards even if we are killed. */
async function withFolder(use, parent = (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()) {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(parent, 'gatehouse-')));
    const release = entrust(folder);
    try {
        return await use(folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true, maxRetries: 9 });
        release();
    }
}


/***/ }),

/***/ 54526:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gn: () => (/* binding */ installTool)
/* harmony export */ });
/* unused harmony exports cacheFolder, installLocked */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25462);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52018);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33476);
/* harmony import */ var _keeper_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79718);








const INSTALL = 'npm ci --prefix . --ignore-scripts --legacy-peer-deps --prefer-offline --no-audit --no-fund';
const INSTALL_MILLISECONDS = 10 * 60_000;
/** Where tools stay between runs. */
function cacheFolder() {
    const { GATEHOUSE_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(GATEHOUSE_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.cache'), 'gatehouse'));
}
/** Installs `tools/<name>` from its lockfile on first use. Returns the folder that holds its `node_modules`. */
function installTool(name, progress) {
    const read = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q)(`tools/${name}.${file}.json`), 'utf8');
    return installLocked(name, read('package'), read('lock'), progress);
}
/** The same, from the text of a `package.json` and of its lockfile. */
async function installLocked(name, manifest, lock, progress) {
    const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${process.platform} ${process.arch} ${lock}`).digest('hex').slice(0, 16);
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cacheFolder(), `${name}-${key}`);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(home)) {
        progress(`Installing ${name} into ${home}, once`);
        await installAt(home, manifest, lock).catch((error) => {
            // Another run got there first.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(home))
                return;
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotCheck */ .k_(`${name} could not be installed into ${home}. That needs npm, its registry, and a folder that can be ` +
                `written, which GATEHOUSE_CACHE may name. ${error.message}`);
        });
    }
    return node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(home);
}
/** The folder appears whole or not at all. */
async function installAt(home, manifest, lock) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(cacheFolder(), { recursive: true });
    await (0,_keeper_js__WEBPACK_IMPORTED_MODULE_7__/* .withFolder */ .Z)(async (folder) => {
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'tool');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(cwd);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cwd, 'package.json'), manifest);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cwd, 'package-lock.json'), lock);
        const { status, timedOut, stderr } = await (0,_child_js__WEBPACK_IMPORTED_MODULE_6__.runChild)(INSTALL, [], {
            cwd,
            shell: true,
            timeout: INSTALL_MILLISECONDS,
        });
        if (status !== 0)
            throw new Error(timedOut ? 'npm did not finish.' : stderr.trim().split('\n').slice(0, 4).join(' '));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(cwd, home);
    }, cacheFolder());
}


/***/ }),

/***/ 36765:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
;