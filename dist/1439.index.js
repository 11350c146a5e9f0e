"use strict";
exports.id = 1439;
exports.ids = [1439];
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

/***/ 11439:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeStandardReports: () => (/* binding */ writeStandardReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81929);
/* harmony import */ var _scratch_tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54526);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21624);






const VIEWER = 'node_modules/mutation-testing-elements/dist/mutation-test-elements.js';
/** In the schema that Stryker and others share. */
async function writeStandardReports(context, functions) {
    const { change, options, progress } = context;
    const report = JSON.stringify(await reportOf(context, functions));
    const [json, html] = [options['mutation-json'], options['mutation-html']];
    if (json)
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(change, String(json), report);
    if (html)
        (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(change, String(html), pageOf(report, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await (0,_scratch_tool_js__WEBPACK_IMPORTED_MODULE_3__/* .installTool */ .Gn)('report-viewer', progress), VIEWER), 'utf8')));
}
async function reportOf({ change, policy }, functions) {
    let count = 0;
    const mutantOf = ({ mutator, replacement, status, line, column, endLine, endColumn }) => ({
        id: String(count++),
        mutatorName: mutator,
        replacement,
        status,
        location: { start: { line, column }, end: { line: endLine, column: endColumn } },
    });
    const files = [];
    for (const path of new Set(functions.map((each) => each.path))) {
        const mutants = functions.flatMap((each) => (each.path === path ? each.mutants : [])).map(mutantOf);
        const language = /tsx?$/.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .extensionOf */ .je)(path)) ? 'typescript' : (0,_code_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path)?.id;
        files.push([path, { language, source: await change.head.read(path), mutants }]);
    }
    const least = Math.ceil(policy.quality_thresholds.mutation_score_min);
    return {
        schemaVersion: '2',
        thresholds: { high: least, low: least },
        framework: { name: 'Gatehouse' },
        files: Object.fromEntries(files),
    };
}
function pageOf(report, viewer) {
    return `<!doctype html>
<meta charset="utf-8">
<title>Mutation report</title>
<script>${viewer}</script>
<mutation-test-report-app></mutation-test-report-app>
<script>document.querySelector('mutation-test-report-app').report = ${report.replace(/</g, '\\u003c')};</script>
`;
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


/***/ })

};
;