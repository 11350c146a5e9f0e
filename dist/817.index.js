"use strict";
exports.id = 817;
exports.ids = [817,3781,8018,3476];
exports.modules = {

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

/***/ 16957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ runTests),
/* harmony export */   i: () => (/* binding */ showFailure)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _scratch_child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33476);




/** What a shell answers for a program that it cannot find or start. */
const NOT_STARTED = [126, 127, 9009];
/** Of 8,191, with room for the shell's own name. */
const MAX_WINDOWS_COMMAND = 8000;
/** Runs the team's command in the judged folder of a tree. Each `{key}` of `paths` becomes those paths. */
async function runTests({ change, policy }, tree, template, paths) {
    if (change.platform.refusesCode)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(change.platform.refusesCode);
    const word = (path) => quoted(`./${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${change.scope}`, `/${path}`)}`);
    // Quotes that the team put around a placeholder would undo ours.
    const command = template.replace(/(["']?)\{(files|spec|ir)\}\1/g, (whole, _, key) => paths[key]?.map(word).join(' ') ?? whole);
    if (hasQuotedPlaceholder(template))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`In \`${template}\`, a placeholder stands inside a longer quoted text. Make it a word of its own.`);
    // cmd.exe would exit with 1, which looks like a failing test.
    if (process.platform === 'win32' && command.length > MAX_WINDOWS_COMMAND) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`With its files, \`${template}\` is longer than the ${MAX_WINDOWS_COMMAND} characters that the Windows shell takes. Leave {files} out.`);
    }
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(tree.dir, change.scope);
    const { status, timedOut, stdout, stderr } = await (0,_scratch_child_js__WEBPACK_IMPORTED_MODULE_3__.runChild)(command, [], {
        cwd,
        env: {
            ...tree.env,
            CI: 'true',
            // Python would reuse the bytecode of a file that we replace within the same second.
            PYTHONDONTWRITEBYTECODE: '1',
            // An editable install leads to the checkout, and not to the tree.
            PYTHONPATH: [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, 'src'), cwd, process.env.PYTHONPATH].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter),
        },
        shell: true,
        timeout: policy.tests.timeout * 1000,
    });
    const output = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(stdout + stderr)
        .replaceAll(tree.dir, '.')
        .trim();
    if (NOT_STARTED.includes(status))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`\`${template}\` could not be started: ${output.slice(-300)}`);
    return { passed: status === 0, timedOut, output };
}
/** A file's name would be read as shell code there. */
function hasQuotedPlaceholder(template) {
    const texts = template.match(/"[^"]*"|'[^']*'/g) ?? [];
    return texts.some((text) => /\{(files|spec|ir)\}/.test(text) && !/^.\{\w+\}.$/.test(text));
}
function quoted(path) {
    if (process.platform !== 'win32')
        return `'${path.replaceAll("'", "'\\''")}'`;
    if (/["%!]/.test(path))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The name ${path} cannot be passed to the Windows shell safely.`);
    return `"${path}"`;
}
/** For a run that had to pass. The output goes to the log, since it differs from run to run. */
function showFailure({ policy, progress }, { timedOut, output }) {
    for (const line of output.split('\n').slice(-30))
        progress(`  ${line}`);
    if (timedOut)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The tests did not end within ${policy.tests.timeout} seconds. Raise tests.timeout.`);
}


/***/ }),

/***/ 1442:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkWiring: () => (/* binding */ checkWiring)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/process/dae/ir.ts
var dae_ir = __webpack_require__(3837);
// EXTERNAL MODULE: ./src/process/dae/ir-impact.ts + 1 modules
var ir_impact = __webpack_require__(14873);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/process/dae/ir-mutator.ts

const DAY = 86_400_000;
/** The first that gives a value decides. */
const MUTATORS = [
    [/,/, changeItem],
    [/^(true|false)$/i, flip],
    [/^(null|nil|none|)$/i, () => 'value'],
    [/^[+-]?\d+(\.\d+)?$/, offset],
    [/^\d{4}-\d\d-\d\d($|[T ])/, shift],
];
/** The same cell always gets the same other value. */
function mutate(value, path) {
    return mutateWith(value, (0,external_node_crypto_.hash)('sha1', `${path}\0${value}`, 'buffer').readUInt32BE());
}
function mutateWith(value, seed) {
    for (const [pattern, change] of MUTATORS) {
        const mutated = pattern.test(value) ? change(value, seed) : undefined;
        if (mutated !== undefined)
            return mutated;
    }
    const letters = [...value];
    const words = letters.flatMap((letter, index) => (/[\p{L}\p{N}]/u.test(letter) ? [index] : []));
    const at = words[seed % words.length] ?? 0;
    return letters.with(at, letters[at]?.toLowerCase() === 'x' ? 'y' : 'x').join('');
}
function changeItem(value, seed) {
    const items = value.split(',');
    const at = seed % items.length;
    const item = items[at];
    const mutated = item.replace(item.trim(), (bare) => mutateWith(bare, seed >>> 8));
    return items.with(at, mutated).join(',');
}
function flip(value) {
    const other = /^t/i.test(value) ? 'false' : 'true';
    if (value === value.toUpperCase())
        return other.toUpperCase();
    return /^[TF]/.test(value) ? other.replace(/./, (first) => first.toUpperCase()) : other;
}
/** Upwards in size, so that the sign and the number of decimals stay. */
function offset(value, seed) {
    return value.replace(/\d+/, (whole) => String(BigInt(whole) + BigInt(1 + (seed % 9))));
}
function shift(value, seed) {
    const date = new Date(Date.parse(value.slice(0, 10)) + DAY * (1 + (seed % 9)));
    return Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10) + value.slice(10);
}
/** One for each Examples cell of the scenarios, which were read from `text`. */
function cellMutants(text, scenarios) {
    const lines = text.split('\n');
    return scenarios.flatMap((scenario, index) => scenario.exampleRows.flatMap(({ line, columns }, rowIndex) => {
        const row = scenario.examples[rowIndex];
        const parts = splitRow(lines[line - 1]);
        return columns.map((column, place) => {
            const original = row[column];
            const mutated = mutate(original, `$.scenarios[${index}].examples[${rowIndex}].${column}`);
            return {
                scenario,
                row,
                column,
                line,
                original,
                mutated,
                text: parts.with(place + 1, ` ${escaped(mutated)} `).join('|'),
            };
        });
    }));
}
/** At each bar that is not escaped. */
function splitRow(line) {
    const parts = [''];
    for (const [piece] of line.matchAll(/\\.|./gs)) {
        if (piece === '|')
            parts.push('');
        else
            parts[parts.length - 1] += piece;
    }
    return parts;
}
function escaped(cell) {
    return cell.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n');
}

// EXTERNAL MODULE: ./src/process/gherkin/spec.ts + 6 modules
var gherkin_spec = __webpack_require__(27477);
// EXTERNAL MODULE: ./src/scratch/tree.ts + 1 modules
var tree = __webpack_require__(18018);
// EXTERNAL MODULE: ./src/gates/test-integrity/rules.ts
var rules = __webpack_require__(9828);
// EXTERNAL MODULE: ./src/gates/test-integrity/running/runner.ts
var runner = __webpack_require__(16957);
;// CONCATENATED MODULE: ./src/gates/test-integrity/running/wiring.ts









const MAX_CELLS = 2000;
/** Changes one Examples cell at a time in the touched specs. The acceptance tests should fail each time. */
async function checkWiring(context, command) {
    const { change } = context;
    const paths = change.subjects.filter((path) => (0,ir_impact.isSpec)(path) || path.endsWith('.feature'));
    const read = paths.map(async (path) => {
        const [text, spec] = await Promise.all([change.head.read(path), change.head.derive(path, gherkin_spec.readSpec)]);
        return { path, spec, mutants: cellMutants(text, spec.scenarios), base: await (0,ir_impact.baseSpec)(change, path) };
    });
    const specs = (await Promise.all(read)).filter(({ mutants }) => mutants.length > 0);
    const total = specs.reduce((sum, { mutants }) => sum + mutants.length, 0);
    if (total === 0)
        return undefined;
    if (total > MAX_CELLS)
        throw new finding/* CannotCheck */.k_(`The touched specs have ${total} Examples cells; the limit is ${MAX_CELLS}.`);
    const findings = [];
    const cells = [];
    await (0,tree.withTree)(change.head, async (tree) => {
        for (const { path, spec, mutants, base } of specs) {
            const missed = await unnoticed(context, tree, command, path, mutants);
            // A single value may make no difference. When none does, the tests do not read the spec.
            const missesAll = missed.size === mutants.length && missed.size > 1;
            for (const mutant of mutants) {
                const { line, column, original, mutated } = mutant;
                cells.push({ spec: path, line, column, original, mutated, noticed: !missed.has(mutant) });
                if (missed.has(mutant))
                    findings.push({ ...unwired(path, mutant, missesAll), isOld: isOldRow(mutant, spec, base) });
            }
        }
    });
    return {
        findings,
        results: cells,
        note: `Acceptance wiring: the tests noticed ${total - findings.length} of ${(0,finding/* plural */.LS)(total, 'changed cell')}.`,
    };
}
function unwired(file, mutant, missesAll) {
    const { scenario, row, line, column, original, mutated } = mutant;
    return {
        rule: rules.rules.unwired,
        file,
        line,
        subject: scenario.name,
        identity: JSON.stringify([scenario.name, row, column]),
        message: `In "${scenario.name}", the acceptance tests still pass when \`${column}\` is "${mutated}" and not "${original}".`,
        fix: missesAll
            ? 'They notice no change to this spec. Make them take their values from it, or from its IR.'
            : 'Use the value in the step that takes it, and check its effect. If it cannot matter, drop the column.',
        severity: missesAll ? undefined : 'warning',
    };
}
/** Whether the base has the scenario as it is, as far as this one row goes. */
function isOldRow({ scenario, row }, spec, base) {
    const withRowAlone = (each) => ({
        ...each,
        examples: each.examples.filter((other) => JSON.stringify(other) === JSON.stringify(row)).slice(0, 1),
    });
    return (0,ir_impact.isUnchanged)(withRowAlone(scenario), spec, base && { ...base, scenarios: base.scenarios.map(withRowAlone) });
}
async function unnoticed(context, tree, command, path, mutants) {
    const text = await context.change.head.read(path);
    const ir = (0,paths/* pathIn */.lW)((0,paths/* folderOf */.yS)(path), `.build/${(0,paths/* nameOf */.Vb)(path).replace(/\.\w+$/, '.json')}`);
    const write = (content) => {
        tree.write(path, content);
        tree.write(ir, (0,dae_ir/* irText */.vj)((0,dae_ir/* irOf */.n6)((0,gherkin_spec.readSpec)(content, path), path)));
    };
    const run = (content) => {
        write(content);
        return (0,runner/* runTests */.N)(context, tree, command, { spec: [path], ir: [ir] });
    };
    context.progress(`Acceptance wiring: changing ${(0,finding/* plural */.LS)(mutants.length, 'cell')} of ${path}`);
    const outcome = await run(text);
    if (!outcome.passed) {
        (0,runner/* showFailure */.i)(context, outcome);
        throw new finding/* CannotCheck */.k_(`\`${command}\` fails on ${path} as it is, so a failure would prove nothing. Make it pass first.`);
    }
    const lines = text.split('\n');
    const missed = new Set();
    for (const mutant of mutants) {
        if ((await run(lines.with(mutant.line - 1, mutant.text).join('\n'))).passed)
            missed.add(mutant);
    }
    write(text);
    return missed;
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

/***/ 32846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ PNP_MAP),
/* harmony export */   l: () => (/* binding */ adoptPlugNPlay)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);



const PNP_MAP = '.pnp.cjs';
// A virtual path counts the folders to go up from `.yarn`, in place of naming them.
const OUTSIDE = /(?<="packageLocation": ")(?:(\.\/\.yarn\/__virtual__\/[^/]+\/)([2-9]|\d\d)\/|(?=\.\.\/))([^"]*)/g;
/**
 * Yarn's Plug'n'Play has no `node_modules`, and finds its cache by paths from the project's folder.
 * Points the tree's copy of that map at the cache again, and returns the variables that make Node use it.
 */
function adoptPlugNPlay(root, dir) {
    const [map, loader] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, PNP_MAP), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, '.pnp.loader.mjs')];
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(map))
        return {};
    const moved = (from, path) => `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, from), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, from, path))
        .split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)
        .join('/')}/`;
    const relocate = (_, virtual, depth, path) => {
        if (!virtual)
            return moved('', path);
        const steps = moved('.yarn', '../'.repeat(Number(depth)) + path).split('../');
        return `${virtual}${steps.length - 1}/${steps.at(-1)}`;
    };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(map, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(map, 'utf8').replace(OUTSIDE, relocate));
    const flags = [`--require ${JSON.stringify(map)}`, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(loader) ? `--loader ${(0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(loader)}` : ''];
    return { NODE_OPTIONS: flags.join(' ').trim() };
}


/***/ }),

/***/ 18018:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withTree: () => (/* binding */ withTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/scratch/ignored.ts




const PACKAGES = 'node_modules';
/** Tools write to these, so the tree starts its own. */
const CACHE = /^\.(cache|vite|vite-temp|vitest|tmp|stryker-tmp)$/;
/** A larger folder, such as a virtual environment or a compiler's output, is linked and not copied, unless a build may write to it. */
const COPY_LIMIT = { files: 5000, bytes: 100 * 2 ** 20 };
/** What git ignores in the working tree. A folder is listed by its name alone. */
async function listIgnored(root) {
    const listing = await (0,git/* git */.$Y)(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
    return (0,git/* fields */.OA)(listing).map((path) => path.replace(/\/$/, ''));
}
/** Brings what no snapshot holds from the working tree into `dir`: packages, build output and submodules. */
async function carryIgnored(snapshot, dir, mayBuild) {
    const roots = { from: external_node_fs_.realpathSync.native(snapshot.store.root), to: dir };
    const installed = snapshot.paths
        .filter((path) => (0,paths/* nameOf */.Vb)(path) === 'package.json')
        .map((path) => (0,paths/* pathIn */.lW)((0,paths/* folderOf */.yS)(path), PACKAGES));
    const submodules = [...snapshot.entries.keys()].filter((path) => !snapshot.has(path));
    for (const path of new Set([...installed, ...submodules, ...(await listIgnored(roots.from))])) {
        const move = { from: (0,external_node_path_.join)(roots.from, path), to: (0,external_node_path_.join)(dir, path) };
        if (!(0,external_node_fs_.existsSync)(move.from) || snapshot.has((0,paths/* folderOf */.yS)(path)))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(move.to), { recursive: true });
        if (mayBuild || (0,paths/* nameOf */.Vb)(path) === PACKAGES || isSmall(move.from, { ...COPY_LIMIT }))
            copy(move, roots);
        else
            ignored_link(move, roots);
    }
}
function within({ from, to }, name) {
    return { from: (0,external_node_path_.join)(from, name), to: (0,external_node_path_.join)(to, name) };
}
function copy(move, roots) {
    const { from, to } = move;
    const stats = (0,external_node_fs_.lstatSync)(from);
    if (from.endsWith(external_node_path_.sep + PACKAGES))
        linkPackages(move, roots);
    else if (stats.isSymbolicLink())
        ignored_link(move, roots);
    else if (stats.isFile() && !(0,external_node_fs_.existsSync)(to))
        (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
    else if (stats.isDirectory()) {
        (0,external_node_fs_.mkdirSync)(to, { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)(from))
            if (name !== '.git' && !CACHE.test(name))
                copy(within(move, name), roots);
    }
}
/** One link a package, so that a workspace's own packages lead into the tree and not to the user's files. */
function linkPackages(move, roots) {
    if (!(0,external_node_fs_.statSync)(move.from, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,external_node_fs_.mkdirSync)(move.to, { recursive: true });
    for (const name of (0,external_node_fs_.readdirSync)(move.from)) {
        if (name.startsWith('@') || name === '.bin')
            linkPackages(within(move, name), roots);
        else if (!CACHE.test(name))
            ignored_link(within(move, name), roots);
    }
}
function ignored_link({ from, to }, roots) {
    if (!(0,external_node_fs_.existsSync)(from) || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }))
        return;
    const real = external_node_fs_.realpathSync.native(from);
    const inner = (0,external_node_path_.relative)(roots.from, real);
    const isOurs = real !== from && !(0,external_node_path_.isAbsolute)(inner) && !inner.split(external_node_path_.sep).some((part) => part === '..' || part === PACKAGES);
    makeLink(isOurs ? (0,external_node_path_.join)(roots.to, inner) : real, to, real);
}
/** `model` is a file or folder like the target, which may not be there yet. */
function makeLink(target, place, model = target) {
    // Windows lets few users link a file.
    const isCopied = process.platform === 'win32' && (0,external_node_fs_.statSync)(model, { throwIfNoEntry: false })?.isFile();
    if (isCopied)
        (0,external_node_fs_.copyFileSync)(model, place);
    else
        (0,external_node_fs_.symlinkSync)(target, place, 'junction');
}
function isSmall(path, allowance) {
    const stats = (0,external_node_fs_.lstatSync)(path);
    allowance.files -= 1;
    allowance.bytes -= stats.size;
    if (allowance.files < 0 || allowance.bytes < 0)
        return false;
    if (!stats.isDirectory())
        return true;
    return (0,external_node_fs_.readdirSync)(path).every((name) => name === PACKAGES || isSmall((0,external_node_path_.join)(path, name), allowance));
}

// EXTERNAL MODULE: ./src/scratch/keeper.ts
var keeper = __webpack_require__(79718);
// EXTERNAL MODULE: ./src/scratch/plug-n-play.ts
var plug_n_play = __webpack_require__(32846);
;// CONCATENATED MODULE: ./src/scratch/tree.ts








const BATCH = 500;
const EXECUTABLE = '100755';
const LFS_POINTER = 'version https://git-lfs';
const UNSAFE_PATH = /(^|[/\\])(\.\.|\.git)([/\\]|$)/i;
/** Lends a tree that holds the snapshot and reaches what is installed or built in the working tree. */
function withTree(snapshot, use, { mayBuild = false } = {}) {
    return (0,keeper/* withFolder */.Z)(async (aside) => {
        const dir = (0,external_node_path_.join)(aside, 'tree');
        const temp = (0,external_node_path_.join)(aside, 'tmp');
        for (const folder of [dir, temp])
            (0,external_node_fs_.mkdirSync)(folder);
        await lendHistory(snapshot.store.root, dir);
        await writeEntries(snapshot, dir);
        await carryIgnored(snapshot, dir, mayBuild);
        const env = {
            PATH: [(0,external_node_path_.join)(dir, 'node_modules', '.bin'), (0,external_node_path_.dirname)(process.execPath), process.env.PATH].join(external_node_path_.delimiter),
            TMPDIR: temp,
            TEMP: temp,
            TMP: temp,
            ...(0,plug_n_play/* adoptPlugNPlay */.l)(snapshot.store.root, dir),
        };
        const write = (path, content) => {
            // Whoever is reading the tree sees the old file or the new one.
            const [draft, file] = [(0,external_node_path_.join)(aside, 'draft'), (0,external_node_path_.join)(dir, path)];
            writeFile(draft, content, snapshot.entries.get(path)?.mode);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.renameSync)(draft, file);
        };
        return use({ dir, aside, env, write });
    });
}
/** Tests may ask git about their project. A clone has the commits, and none of the settings that hold credentials. */
async function lendHistory(root, dir) {
    await (0,git/* gitAnswer */.Hr)(dir, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '--', root, '.']);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, '.git')))
        return;
    await Promise.all([(0,git/* gitAnswer */.Hr)(dir, ['read-tree', 'HEAD']), (0,git/* gitAnswer */.Hr)(dir, ['remote', 'remove', 'origin'])]);
}
async function writeEntries(snapshot, dir) {
    const entries = [...snapshot.entries].filter(([path, { mode }]) => mode !== change_snapshot/* SUBMODULE */.NG && !UNSAFE_PATH.test(path));
    const files = entries.filter(([, { mode }]) => mode !== change_snapshot/* LINK */.ps);
    for (let at = 0; at < files.length; at += BATCH) {
        await Promise.all(files.slice(at, at + BATCH).map(([path, entry]) => writeEntry(snapshot, dir, path, entry)));
    }
    // Last, so that no file is written through one.
    for (const [path] of entries.filter(([, { mode }]) => mode === change_snapshot/* LINK */.ps)) {
        const target = (await snapshot.bytes(path)).toString();
        const place = external_node_path_.posix.join(external_node_path_.posix.dirname(path), target);
        if ((0,external_node_path_.isAbsolute)(target) || UNSAFE_PATH.test(place) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, path)))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(dir, path)), { recursive: true });
        makeLink((0,external_node_path_.join)(dir, place), (0,external_node_path_.join)(dir, path));
    }
}
async function writeEntry(snapshot, dir, path, { mode }) {
    const checkedOut = (0,external_node_path_.join)(snapshot.store.root, path);
    const bytes = await snapshot.bytes(path).catch((error) => {
        if (error instanceof finding/* Unreadable */.IO)
            return undefined;
        throw error;
    });
    writeFile((0,external_node_path_.join)(dir, path), bytes ?? '', mode);
    // Of an oversized file, and of one in Git LFS, only the checkout has the content.
    const isElsewhere = !bytes || bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER;
    if (isElsewhere && isPlainFile(checkedOut, snapshot.store.root))
        (0,external_node_fs_.copyFileSync)(checkedOut, (0,external_node_path_.join)(dir, path));
}
/** No link, its own or a folder's, leads it elsewhere. */
function isPlainFile(file, root) {
    return (0,external_node_fs_.existsSync)(file) && external_node_fs_.realpathSync.native(file) === (0,external_node_path_.join)(external_node_fs_.realpathSync.native(root), (0,external_node_path_.relative)(root, file));
}
function writeFile(file, content, mode) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, content, { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
}


/***/ })

};
;