"use strict";
exports.id = 4801;
exports.ids = [4801];
exports.modules = {

/***/ 21916:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 81729:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   Qn: () => (/* binding */ variableOf)
/* harmony export */ });
/* unused harmony export inputsOf */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _suite_gates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14522);
/* harmony import */ var _suite_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84893);



const COMMENT_CHOICES = ['auto', 'always', 'never'];
const GATES_INPUT = {
    name: 'gates',
    type: 'list',
    description: 'The gates to run, set apart by commas, spaces or lines. Unset, the policy chooses',
};
const ACTION_INPUTS = [
    { name: 'working-directory', type: 'string', description: 'The project to judge, relative to the workspace' },
    { name: 'comment', type: 'string', description: 'When to comment on the pull request: auto, always or never' },
    {
        name: 'sarif-file',
        type: 'string',
        description: 'Where to write the findings as SARIF, relative to the workspace',
    },
];
/** The inputs of one gate's action or of the root action, less the token. */
function inputsOf(gate) {
    return [...(gate ? [] : [GATES_INPUT]), ...(0,_suite_gates_js__WEBPACK_IMPORTED_MODULE_1__/* .optionsOf */ .cz)(gate ? [gate] : _suite_gates_js__WEBPACK_IMPORTED_MODULE_1__/* .GATES */ .JH), ...ACTION_INPUTS];
}
function variableOf(input) {
    return `INPUT_${input.toUpperCase()}`;
}
function readInputs(env, gate) {
    const given = inputsOf(gate).flatMap((option) => {
        const text = env[variableOf(option.name)]?.trim();
        return text ? [[option.name, parsed(option, text)]] : [];
    });
    const { gates = [], comment, 'working-directory': folder, 'sarif-file': sarif, ...options } = Object.fromEntries(given);
    if (comment && !COMMENT_CHOICES.includes(comment.toLowerCase())) {
        throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_2__/* .BadUsage */ .p(`The input "comment" must be one of ${COMMENT_CHOICES.join(', ')}, not "${comment}".`);
    }
    const workspace = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(env.GITHUB_WORKSPACE ?? '');
    const names = gates.flatMap((line) => line.toLowerCase().split(/[\s,]+/)).filter(Boolean);
    return {
        gates: gate ? [gate] : (0,_suite_request_js__WEBPACK_IMPORTED_MODULE_2__/* .gatesNamed */ .o)(names),
        options,
        workspace,
        directory: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, folder ?? ''),
        comment: comment?.toLowerCase(),
        sarifFile: sarif && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(workspace, sarif),
    };
}
function parsed({ name, type }, text) {
    if (type === 'list')
        return text.split('\n').flatMap((line) => line.trim() || []);
    if (type === 'string')
        return text;
    const value = type === 'number' ? Number(text) : { true: true, false: false }[text.toLowerCase()];
    if (typeof value === type && !Number.isNaN(value))
        return value;
    throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_2__/* .BadUsage */ .p(`The input "${name}" must be ${type === 'number' ? 'a number' : 'true or false'}, not "${text}".`);
}


/***/ }),

/***/ 7464:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fz: () => (/* binding */ annotate),
  Rm: () => (/* binding */ log),
  uH: () => (/* binding */ setOutput)
});

// EXTERNAL MODULE: external "os"
var external_os_ = __webpack_require__(70857);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function toCommandProperties(annotationProperties) {
    if (!Object.keys(annotationProperties).length) {
        return {};
    }
    return {
        title: annotationProperties.title,
        file: annotationProperties.file,
        line: annotationProperties.startLine,
        endLine: annotationProperties.endLine,
        col: annotationProperties.startColumn,
        endColumn: annotationProperties.endColumn
    };
}
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function issue(name, message = '') {
    issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
// EXTERNAL MODULE: external "crypto"
var external_crypto_ = __webpack_require__(76982);
// EXTERNAL MODULE: external "fs"
var external_fs_ = __webpack_require__(79896);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_.randomUUID()}`;
    const convertedValue = toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/report/selection.ts
var selection = __webpack_require__(54012);
;// CONCATENATED MODULE: ./src/action/runner.ts
// The entry of @actions/core also loads an HTTP client, which doubles our start-up. These two modules do not.




const MESSAGE_LIMIT = 4096;
function annotate({ severity, title, text, file, line }) {
    const message = (0,selection/* clipped */.c)(text.map(plain/* plain */.pj).join('\n'), MESSAGE_LIMIT);
    issueCommand(severity, { title: (0,plain/* plain */.pj)(title), file: file && (0,plain/* plain */.pj)(file), line }, message);
}
function setOutput(name, value) {
    if (process.env.GITHUB_OUTPUT)
        issueFileCommand('OUTPUT', prepareKeyValueMessage(name, value));
}
function log(line) {
    process.stdout.write(`gatehouse: ${(0,plain/* plain */.pj)(line)}\n`);
}


/***/ }),

/***/ 87911:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ takeSecrets)
/* harmony export */ });
/* harmony import */ var _github_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63644);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81729);


const WITHHELD = /^(INPUT_|(GITHUB|GH|GH_ENTERPRISE)_TOKEN$|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST)_TOKEN$)/i;
/** A placeholder such as `x` is no secret, and hiding it would garble the report. */
const SHORTEST_SECRET = 12;
/** Takes the inputs and every credential of the runner out of the environment, so that no child process inherits one. */
function takeSecrets() {
    const env = { ...process.env };
    const token = env[(0,_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)('github-token')]?.trim() ?? '';
    const spellings = token.length < SHORTEST_SECRET ? [] : [token, (0,_github_job_js__WEBPACK_IMPORTED_MODULE_0__/* .basicCredentials */ .BG)(token)];
    const redact = (text) => spellings.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
    for (const [name, value = ''] of Object.entries(env)) {
        if (WITHHELD.test(name))
            delete process.env[name];
        else if (redact(value) !== value)
            process.env[name] = redact(value);
    }
    return { env, token, redact };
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

/***/ 52018:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   IO: () => (/* binding */ Unreadable),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   k_: () => (/* binding */ CannotCheck),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   pg: () => (/* binding */ MEGABYTE),
/* harmony export */   rn: () => (/* binding */ GATE_NAMES)
/* harmony export */ });
const GATE_NAMES = [
    'handoff-gate',
    'ontology-check',
    'arch-fitness',
    'crap-diff',
    'differential-mutation',
    'test-integrity',
];
/** Ends a gate as `error`. The message names the cause and the remedy, and is shown without a stack trace. */
class CannotCheck extends Error {
}
/** A file that cannot be taken as what it should be. A gate that catches this must report the file. */
class Unreadable extends CannotCheck {
    file;
    problem;
    line;
    constructor(file, problem, line) {
        super(`${file}${line ? `:${line}` : ''}: ${problem}`);
        this.file = file;
        this.problem = problem;
        this.line = line;
    }
}
/** For limits, which messages state in MB. */
const MEGABYTE = 2 ** 20;
function messageOf(error) {
    return error?.message ?? String(error);
}
/** What to tell the user about whatever stopped a check. */
function reasonOf(error) {
    if (error instanceof CannotCheck)
        return error.message;
    const detail = process.env.GATEHOUSE_DEBUG ? error.stack : messageOf(error);
    return `Gatehouse itself failed: ${detail}. Set GATEHOUSE_DEBUG=1 to see where, and report it.`;
}
function plural(count, noun, many = `${noun}s`) {
    return `${count} ${count === 1 ? noun : many}`;
}
/** By code unit, so that a report does not depend on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}


/***/ }),

/***/ 43246:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ug: () => (/* binding */ gitSettings),
/* harmony export */   iL: () => (/* binding */ Clone),
/* harmony export */   kx: () => (/* binding */ NoSuchRevision)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16352);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63644);




/** The last is git's own number for "all of it". */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];
/** How far back `HEAD~N` may reach. */
const ANCESTORS = 128;
const NO_SUCH_REVISION = /not our ref|invalid refspec|couldn't find remote ref|unadvertised object|no such remote ref/;
/** The server answered, and has no such commit or branch. */
class NoSuchRevision extends _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_ {
}
/** Adds git settings to an environment, after those that it holds. Unlike `-c`, they show in no process list. */
function gitSettings(settings) {
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const pairs = settings.flatMap(([key, value], at) => [
        [`GIT_CONFIG_KEY_${first + at}`, key],
        [`GIT_CONFIG_VALUE_${first + at}`, value],
    ]);
    return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + settings.length) };
}
/** The job's checkout. It fetches what it lacks, and no more. */
class Clone {
    repository;
    job;
    #root;
    #depth = 0;
    #queue = Promise.resolve();
    #remote;
    constructor(repository, job) {
        this.repository = repository;
        this.job = job;
        this.#root = repository.root;
    }
    /** Parents are read from the object, since git hides those of a shallow commit. */
    async read(revision) {
        const output = await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.#root, ['cat-file', '--batch'], { input: `${revision}\n` });
        const [, id, parents = ''] = /^(\w+) commit \d+\ntree \w+\n((?:parent \w+\n)*)/.exec(output) ?? [];
        return id ? { id, parents: parents.match(/\w{40,}/g) ?? [] } : undefined;
    }
    ensure(commit) {
        // Asked inside the queue: were a deeper fetch to bring the commit meanwhile, this one would cut its history off.
        return this.#enqueue(async () => {
            if (!(await this.read(commit)))
                await this.#fetch([commit], 1);
            return commit;
        });
    }
    /** The commit that a branch is at now. */
    async branch(name) {
        // A full checkout has just fetched every branch. A shallow one may hold a branch from an earlier job.
        const isCurrent = !this.repository.shallow && (await this.#remoteName()) === 'origin';
        // In full, since git would prefer a tag of the same name.
        return (isCurrent && this.#lastSeen(name)) || this.#fetchTip(`refs/heads/${name}`);
    }
    /** A branch, a tag, a commit's id or an ancestor of `head` such as `HEAD~2`. */
    async resolve(name, head) {
        if (_job_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMIT_ID */ .Gw.test(name))
            return this.ensure(name);
        if (/^HEAD[~^]/.test(name) && !(await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(this.#root, name)))
            await this.reach(head, ANCESTORS);
        const short = name.replace(/^(refs\/heads\/|(refs\/remotes\/)?origin\/)/, '');
        const local = !this.#lastSeen(short) && (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommit */ .WL)(this.#root, name));
        if (local)
            return local;
        return this.branch(short).catch((error) => {
            if (!(error instanceof NoSuchRevision))
                throw error;
            return this.#fetchTip(name);
        });
    }
    #lastSeen(branch) {
        const { refs } = this.repository;
        return refs.get(`refs/remotes/origin/${branch}`) ?? refs.get(`refs/heads/${branch}`);
    }
    /** Where `head` left the history of `other`. */
    async mergeBase(other, head) {
        await this.join(other, head);
        const commit = await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitAnswer */ .Hr)(this.#root, ['merge-base', other, head]);
        if (!commit)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_('The base shares no history with the change. Name another in the `base` input.');
        return commit;
    }
    /** Fetches until nothing is missing between the two. To find some common commit is not enough: it may be too old. */
    join(base, head) {
        return this.#deepen([base, head], DEPTHS, async () => {
            return !(await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.#root, ['rev-list', '--max-parents=0', '--max-count=1', `${base}...${head}`, '--']));
        });
    }
    /** Fetches until `base` has `count` commits. */
    reach(base, count) {
        return this.#deepen([base], [count], async () => {
            return Number(await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.#root, ['rev-list', '--count', `--max-count=${count}`, base, '--'])) >= count;
        });
    }
    async #deepen(tips, depths, isEnough) {
        if (!this.repository.shallow)
            return;
        await Promise.all(tips.map((tip) => this.ensure(tip)));
        await this.#enqueue(async () => {
            for (const depth of depths) {
                if (await isEnough())
                    return;
                // A smaller depth than an earlier one would cut history off again.
                this.#depth = Math.max(this.#depth, depth);
                await this.#fetch(tips, this.#depth);
            }
        });
    }
    async #fetchTip(name) {
        // git would read these as a refspec's own signs.
        if (/^[+^]|[:*]/.test(name))
            throw new NoSuchRevision(`The repository has no branch or commit ${name}.`);
        return this.#enqueue(async () => {
            this.#depth = Math.max(this.#depth, DEPTHS[0]);
            await this.#fetch([name], this.#depth);
            return (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.#root, ['rev-parse', 'FETCH_HEAD^{commit}'])).trim();
        });
    }
    /** git allows one fetch at a time into a shallow clone. */
    #enqueue(work) {
        const result = this.#queue.then(work, work);
        this.#queue = result;
        return result;
    }
    async #fetch(names, depth) {
        const limit = this.repository.shallow ? [`--depth=${depth}`] : [];
        const options = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', ...limit];
        try {
            await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.#root, ['fetch', ...options, '--', await this.#remoteName(), ...names], { env: this.#access() });
        }
        catch (error) {
            if (!(error instanceof _change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitFailure */ .Xi))
                throw error;
            const wanted = names.join(' and ');
            if (NO_SUCH_REVISION.test(error.message))
                throw new NoSuchRevision(`The repository has no branch or commit ${wanted}.`);
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`Could not fetch ${wanted} (${error.message}). ` +
                'Give the job `contents: read`, or check out with `fetch-depth: 0`.');
        }
    }
    #access() {
        const { serverUrl, token } = this.job;
        const header = `http.${serverUrl}/.extraheader`;
        // The empty value drops the header that a checkout may have left. A hook could be the change's own code.
        const login = [
            [header, ''],
            [header, `AUTHORIZATION: basic ${(0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .basicCredentials */ .BG)(token)}`],
        ];
        return gitSettings([['core.hooksPath', node_os__WEBPACK_IMPORTED_MODULE_0__.devNull], ...(token ? login : [])]);
    }
    /** Where a fork was checked out, `origin` is the fork, and its branches say nothing about the base. */
    #remoteName() {
        const { payload, repository, serverUrl } = this.job;
        const fork = payload.pull_request?.head?.repo?.full_name ?? repository;
        if (fork === repository)
            return Promise.resolve('origin');
        this.#remote ??= (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitAnswer */ .Hr)(this.#root, ['config', 'remote.origin.url']).then((url = '') => {
            const isFork = url
                .replace(/\.git$/, '')
                .replaceAll(':', '/')
                .toLowerCase()
                .endsWith(`/${fork.toLowerCase()}`);
            return isFork ? `${serverUrl}/${repository}` : 'origin';
        });
        return this.#remote;
    }
}


/***/ }),

/***/ 63644:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ basicCredentials),
/* harmony export */   Gw: () => (/* binding */ COMMIT_ID),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   cd: () => (/* binding */ readJob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77934);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);



const COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
// Never an option or a revision. An event file written for act may hold a made-up id.
const sha = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .regex */ .yGV(/^\w*$/));
const account = valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }));
const repository = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), default_branch: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) });
const side = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ref: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), sha: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(sha), repo: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(repository) });
/** The little that we read. Under act any of it can be absent. */
const payloadSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .partial */ .OH3(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repository,
    pull_request: valibot__WEBPACK_IMPORTED_MODULE_2__/* .partial */ .OH3(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), user: account, head: side, base: side })),
    merge_group: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base_sha: sha, head_sha: sha, base_ref: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), head_ref: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    before: sha,
    deleted: valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    issue: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), pull_request: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()) }),
    review: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    comment: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ body: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    changes: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ body: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ from: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })) }),
    sender: account,
}));
function readJob(env, token, warn) {
    return {
        event: env.GITHUB_EVENT_NAME ?? '',
        payload: env.GITHUB_EVENT_PATH ? readPayload(env.GITHUB_EVENT_PATH) : {},
        ref: env.GITHUB_REF ?? '',
        sha: env.GITHUB_SHA?.match(COMMIT_ID)?.[0],
        repository: env.GITHUB_REPOSITORY ?? '',
        serverUrl: env.GITHUB_SERVER_URL || 'https://github.com',
        apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
        run: Number(env.GITHUB_RUN_ID ?? 0),
        attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
        underAct: env.ACT === 'true',
        token,
        warn,
    };
}
function readPayload(file) {
    try {
        return valibot__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qgA(payloadSchema, JSON.parse(new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file))));
    }
    catch (error) {
        const key = valibot__WEBPACK_IMPORTED_MODULE_2__/* .isValiError */ .F1$(error) ? `${valibot__WEBPACK_IMPORTED_MODULE_2__/* .getDotPath */ .BuJ(error.issues[0])}: ` : '';
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`The event file cannot be read (${key}${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`);
    }
}
function branchOf(ref) {
    return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
/** The token as git sends it. */
function basicCredentials(token) {
    return Buffer.from(`x-access-token:${token}`).toString('base64');
}


/***/ }),

/***/ 19876:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ suggest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** A sentence to follow "unknown ...": the nearest name, or all of them when none is near. */
function suggest(word, names) {
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word.toLowerCase(), names);
    const isNear = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
    return isNear || names.length > 20 ? `Did you mean "${nearest}"?` : `Use one of: ${names.join(', ')}.`;
}


/***/ }),

/***/ 80206:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sr: () => (/* binding */ STEP_MARKS),
/* harmony export */   oW: () => (/* binding */ pathInUrl),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
const STEP_MARKS = { done: '✓', open: '✗', optional: '·' };
/** One line that a terminal, or the log of a GitHub runner, shows as it is. Never start a line with it. */
function plain(text) {
    return (text
        .replace(/[\t\n\r]+/g, ' ')
        .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`)
        // The runner obeys this old form of command anywhere in a line.
        .replaceAll('##[', '##\\['));
}
/** A path as part of a URL, with nothing in it that Markdown would read. */
function pathInUrl(path) {
    const encoded = path.split('/').map(encodeURIComponent).join('/');
    return encoded.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}


/***/ }),

/***/ 54012:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ clipped),
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/** Takes one finding of each rule in turn, so that a list which is cut short still shows every kind of fault. */
function inTurns(findings) {
    const seen = new Map();
    const numbered = findings.map((finding) => {
        const turn = seen.get(finding.rule) ?? 0;
        seen.set(finding.rule, turn + 1);
        return { finding, turn };
    });
    return numbered.sort((a, b) => a.turn - b.turn).map(({ finding }) => finding);
}
/** At most `limit` UTF-16 units, and never half a character. */
function clipped(text, limit) {
    return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}


/***/ }),

/***/ 14522:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JH: () => (/* binding */ GATES),
  TL: () => (/* binding */ SHARED_OPTIONS),
  cz: () => (/* binding */ optionsOf)
});

;// CONCATENATED MODULE: ./src/gates/arch-fitness/gate.ts
const archFitness = {
    name: 'arch-fitness',
    summary: 'Imports keep to the layers and close no new cycle',
    options: [],
    emptyDetails: { files: 0, edges: 0, unresolved: 0 },
    load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(9658)]).then(__webpack_require__.bind(__webpack_require__, 69658)),
    loadRules: () => __webpack_require__.e(/* import() */ 651).then(__webpack_require__.bind(__webpack_require__, 651)),
};

;// CONCATENATED MODULE: ./src/gates/crap-diff/gate.ts
const crapDiff = {
    name: 'crap-diff',
    summary: 'No changed function is both complex and untested',
    options: [],
    emptyDetails: { functions: [] },
    load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(379)]).then(__webpack_require__.bind(__webpack_require__, 10379)),
    loadRules: () => __webpack_require__.e(/* import() */ 1420).then(__webpack_require__.bind(__webpack_require__, 41420)),
};

;// CONCATENATED MODULE: ./src/gates/differential-mutation/gate.ts
const differentialMutation = {
    name: 'differential-mutation',
    summary: 'The tests notice when a changed function is broken',
    options: [
        { name: 'update', type: 'boolean', description: 'Write the verdicts to mutation-manifest.json' },
        { name: 'no-cache', type: 'boolean', description: 'Reuse no verdict of the mutation manifest' },
        { name: 'shard', type: 'string', value: 'I/N', description: 'Run one share of the mutants, into mutation-shards/' },
        { name: 'merge-shards', type: 'boolean', description: 'Judge the mutants that mutation-shards/ holds' },
        {
            name: 'mutation-budget',
            type: 'number',
            value: 'SECONDS',
            description: 'How long mutants may run',
            setting: 'mutation.budget_seconds',
        },
        {
            name: 'mutation-workers',
            type: 'number',
            value: 'N',
            description: 'How many test processes run at once',
            setting: 'mutation.workers',
        },
        {
            name: 'mutation-report',
            type: 'list',
            value: 'FILE',
            description: "Another mutation tool's results to judge: the standard JSON, or a DAE manifest",
        },
        { name: 'mutation-json', type: 'string', value: 'FILE', description: 'Write the standard mutation report' },
        { name: 'mutation-html', type: 'string', value: 'FILE', description: 'Write the mutation report as a web page' },
    ],
    emptyDetails: { score: null, mutants: [] },
    load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7740)]).then(__webpack_require__.bind(__webpack_require__, 7740)),
    loadRules: () => __webpack_require__.e(/* import() */ 2611).then(__webpack_require__.bind(__webpack_require__, 32611)),
};

;// CONCATENATED MODULE: ./src/gates/handoff-gate/gate.ts
const handoffGate = {
    name: 'handoff-gate',
    summary: 'The work item that a pull request delivers went through every stage of its methodology',
    options: [
        {
            name: 'through',
            type: 'number',
            value: 'N',
            description: 'The last DAE checkpoint that a delivery needs',
            setting: 'handoff.through',
        },
    ],
    emptyDetails: { items: [] },
    load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(8353), __webpack_require__.e(8321), __webpack_require__.e(7228)]).then(__webpack_require__.bind(__webpack_require__, 30643)),
    loadRules: async () => (await Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(2492)]).then(__webpack_require__.bind(__webpack_require__, 50504))).rulesOf('handoff'),
};

;// CONCATENATED MODULE: ./src/gates/ontology-check/gate.ts
const ontologyCheck = {
    name: 'ontology-check',
    summary: "A methodology's documents agree, and every requirement has a scenario",
    options: [],
    emptyDetails: { items: [] },
    load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(2129)]).then(__webpack_require__.bind(__webpack_require__, 63881)),
    loadRules: async () => (await Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(2492)]).then(__webpack_require__.bind(__webpack_require__, 50504))).rulesOf('ontology'),
};

;// CONCATENATED MODULE: ./src/gates/test-integrity/gate.ts
const testIntegrity = {
    name: 'test-integrity',
    summary: 'No test was skipped, deleted or written so that it cannot fail',
    options: [
        {
            name: 'red-proof',
            type: 'string',
            value: 'COMMAND',
            description: 'Run new tests with and without the production change; {files} stands for the test files',
            setting: 'tests.red_proof',
        },
        {
            name: 'acceptance-wiring',
            type: 'string',
            value: 'COMMAND',
            description: 'Run acceptance tests with each Examples cell changed; {spec} and {ir} stand for the spec',
            setting: 'tests.acceptance_wiring',
        },
        { name: 'impact', type: 'boolean', description: 'List the DAE scenarios that the change affects' },
    ],
    emptyDetails: { tests: 0, added: 0, edited: 0, removed: 0 },
    load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(2655), __webpack_require__.e(5003)]).then(__webpack_require__.bind(__webpack_require__, 15003)),
    loadRules: () => __webpack_require__.e(/* import() */ 9828).then(__webpack_require__.bind(__webpack_require__, 9828)),
};

;// CONCATENATED MODULE: ./src/suite/gates.ts






const GATES = [
    handoffGate,
    ontologyCheck,
    archFitness,
    crapDiff,
    differentialMutation,
    testIntegrity,
];
/** Options of the CLI and of every action. */
const SHARED_OPTIONS = [
    { name: 'base', type: 'string', value: 'REF', description: 'The branch or commit to compare with' },
    { name: 'all', type: 'boolean', description: 'Audit the whole tree; nothing is inherited' },
    { name: 'coverage', type: 'list', value: 'GLOB', description: 'Coverage reports, where they are not found unaided' },
    { name: 'strict', type: 'boolean', description: 'Block on evidence that cannot be verified', setting: 'strict' },
];
function optionsOf(gates) {
    return [...new Set([...SHARED_OPTIONS, ...gates.flatMap((gate) => gate.options)])];
}


/***/ }),

/***/ 84893:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ gatesNamed),
/* harmony export */   p: () => (/* binding */ BadUsage)
/* harmony export */ });
/* harmony import */ var _policy_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19876);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14522);


/** The request itself is wrong, so there is no report. */
class BadUsage extends Error {
}
function gatesNamed(names) {
    const known = _gates_js__WEBPACK_IMPORTED_MODULE_1__/* .GATES */ .JH.map((gate) => gate.name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
        throw new BadUsage(`There is no gate "${unknown}". ${(0,_policy_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(unknown, known)}`);
    return _gates_js__WEBPACK_IMPORTED_MODULE_1__/* .GATES */ .JH.filter((gate) => names.includes(gate.name));
}


/***/ })

};
;