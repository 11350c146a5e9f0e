export const id = 957;
export const ids = [957];
export const modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {


exports.__esModule = true;
exports.distance = exports.closest = void 0;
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
exports.distance = distance;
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
exports.closest = closest;


/***/ }),

/***/ 3567:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.choice = choice;
exports.invoke = invoke;
const node_path_1 = __webpack_require__(6760);
const node_util_1 = __webpack_require__(7975);
const finding_js_1 = __webpack_require__(2018);
const nearest_js_1 = __webpack_require__(9876);
const plain_js_1 = __webpack_require__(206);
const request_js_1 = __webpack_require__(4893);
function choice(name, value, allowed) {
    const chosen = String(value ?? allowed[0]);
    if (!allowed.includes(chosen))
        throw new request_js_1.BadUsage(`--${name} must be one of ${allowed.join(', ')}, not "${chosen}".`);
    return chosen;
}
function invoke(command, args, terminal) {
    const { words, options } = parse(command.options, args);
    if (words.length && !command.words)
        throw new request_js_1.BadUsage(`Unexpected argument "${words[0]}".`);
    const request = {
        directory: (0, node_path_1.resolve)(terminal.cwd, String(options.directory ?? '.')),
        gates: [],
        options,
        trustHead: choice('policy', options.policy, ['base', 'head']) === 'head',
        progress: (line) => terminal.err(`gatehouse: ${(0, plain_js_1.plain)(line)}\n`),
    };
    return { words, options, terminal, request };
}
function parse(known, args) {
    const specs = known.map(({ name, type }) => [
        name,
        { type: type === 'boolean' ? type : 'string', multiple: type === 'list' },
    ]);
    const config = { ...Object.fromEntries(specs), directory: { type: 'string', short: 'C' } };
    try {
        const { values, positionals } = (0, node_util_1.parseArgs)({ args, options: config, allowPositionals: true });
        const options = { ...values };
        for (const { name, type } of known)
            if (type === 'number' && name in options)
                options[name] = Number(options[name]);
        return { words: positionals, options };
    }
    catch (error) {
        const unknown = /^Unknown option '(.*?)'/.exec((0, finding_js_1.messageOf)(error))?.[1];
        const flags = [...known.map(({ name }) => `--${name}`), '-C'];
        throw new request_js_1.BadUsage(unknown ? `There is no option ${unknown}. ${(0, nearest_js_1.suggest)(unknown, flags)}` : (0, finding_js_1.messageOf)(error));
    }
}


/***/ }),

/***/ 1654:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.COMMANDS = void 0;
exports.COMMANDS = {
    check: { summary: 'Judge the change from the base to the working tree', load: () => __webpack_require__.e(/* import() */ 345).then(__webpack_require__.bind(__webpack_require__, 2345)) },
    init: { summary: 'Write a policy and a workflow for this repository', load: () => __webpack_require__.e(/* import() */ 787).then(__webpack_require__.bind(__webpack_require__, 9787)) },
    status: { summary: "Show each work item's stage, gaps and next step", load: () => __webpack_require__.e(/* import() */ 171).then(__webpack_require__.bind(__webpack_require__, 6171)) },
    spec: { summary: "Print a spec's scenarios as JSON", load: () => __webpack_require__.e(/* import() */ 842).then(__webpack_require__.bind(__webpack_require__, 5842)) },
    impact: { summary: 'List the scenarios that the change affects', load: () => __webpack_require__.e(/* import() */ 539).then(__webpack_require__.bind(__webpack_require__, 4539)) },
    explain: { summary: 'Say what a rule means and how to satisfy it', load: () => __webpack_require__.e(/* import() */ 342).then(__webpack_require__.bind(__webpack_require__, 5342)) },
};


/***/ }),

/***/ 2957:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
exports.runCli = runCli;
const finding_js_1 = __webpack_require__(2018);
const nearest_js_1 = __webpack_require__(9876);
const plain_js_1 = __webpack_require__(206);
const request_js_1 = __webpack_require__(4893);
const version_js_1 = __webpack_require__(311);
const command_js_1 = __webpack_require__(3567);
const commands_js_1 = __webpack_require__(1654);
/** Resolves to the exit code. */
async function runCli(args, terminal) {
    try {
        return await dispatch(args, terminal);
    }
    catch (error) {
        const advice = error instanceof request_js_1.BadUsage ? `${error.message} See gatehouse --help.` : (0, finding_js_1.reasonOf)(error);
        terminal.err(`gatehouse: ${(0, plain_js_1.plain)(advice)}\n`);
        return 2;
    }
}
async function dispatch(args, terminal) {
    // As with git, `-C DIR` may come before the command.
    const [name, ...rest] = args[0] === '-C' && args.length > 2 ? [...args.slice(2), ...args.slice(0, 2)] : args;
    if (name === '--version' || name === '-v') {
        terminal.out(`${version_js_1.VERSION}\n`);
        return 0;
    }
    if (name === undefined || ['--help', '-h', 'help'].includes(name)) {
        (name ? terminal.out : terminal.err)((await __webpack_require__.e(/* import() */ 911).then(__webpack_require__.bind(__webpack_require__, 7911))).overview());
        return name ? 0 : 2;
    }
    const entry = Object.hasOwn(commands_js_1.COMMANDS, name) ? commands_js_1.COMMANDS[name] : undefined;
    if (!entry)
        throw new request_js_1.BadUsage(`There is no command "${name}". ${(0, nearest_js_1.suggest)(name, Object.keys(commands_js_1.COMMANDS))}`);
    const { command } = await entry.load();
    if (!rest.includes('--help') && !rest.includes('-h'))
        return command.run((0, command_js_1.invoke)(command, rest, terminal));
    terminal.out((await __webpack_require__.e(/* import() */ 911).then(__webpack_require__.bind(__webpack_require__, 7911))).commandHelp(name, command));
    return 0;
}


/***/ }),

/***/ 2018:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.Unreadable = exports.CannotCheck = exports.GATE_NAMES = void 0;
exports.messageOf = messageOf;
exports.reasonOf = reasonOf;
exports.plural = plural;
exports.compareText = compareText;
exports.GATE_NAMES = [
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
exports.CannotCheck = CannotCheck;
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
exports.Unreadable = Unreadable;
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

/***/ 4029:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.archFitness = void 0;
exports.archFitness = {
    name: 'arch-fitness',
    summary: 'Imports keep to the layers and close no new cycle',
    options: [],
    emptyDetails: { files: 0, edges: 0, unresolved: 0 },
    load: () => __webpack_require__.e(/* import() */ 908).then(__webpack_require__.bind(__webpack_require__, 7908)),
    loadRules: () => __webpack_require__.e(/* import() */ 651).then(__webpack_require__.bind(__webpack_require__, 651)),
};


/***/ }),

/***/ 100:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.crapDiff = void 0;
exports.crapDiff = {
    name: 'crap-diff',
    summary: 'No changed function is both complex and untested',
    options: [],
    emptyDetails: { functions: [] },
    load: () => __webpack_require__.e(/* import() */ 379).then(__webpack_require__.bind(__webpack_require__, 379)),
    loadRules: () => __webpack_require__.e(/* import() */ 420).then(__webpack_require__.bind(__webpack_require__, 1420)),
};


/***/ }),

/***/ 5861:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.differentialMutation = void 0;
exports.differentialMutation = {
    name: 'differential-mutation',
    summary: 'The tests notice when a changed function is broken',
    options: [],
    emptyDetails: { score: null, mutants: [] },
    load: () => __webpack_require__.e(/* import() */ 740).then(__webpack_require__.bind(__webpack_require__, 7740)),
    loadRules: () => __webpack_require__.e(/* import() */ 611).then(__webpack_require__.bind(__webpack_require__, 2611)),
};


/***/ }),

/***/ 1656:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.handoffGate = void 0;
exports.handoffGate = {
    name: 'handoff-gate',
    summary: 'The work item that a pull request delivers went through every stage of its methodology',
    options: [],
    emptyDetails: { items: [] },
    load: () => __webpack_require__.e(/* import() */ 183).then(__webpack_require__.bind(__webpack_require__, 6183)),
    loadRules: () => __webpack_require__.e(/* import() */ 632).then(__webpack_require__.bind(__webpack_require__, 2632)),
};


/***/ }),

/***/ 1310:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.ontologyCheck = void 0;
exports.ontologyCheck = {
    name: 'ontology-check',
    summary: "A methodology's documents agree, and every requirement has a scenario",
    options: [],
    emptyDetails: { items: [] },
    load: () => __webpack_require__.e(/* import() */ 881).then(__webpack_require__.bind(__webpack_require__, 3881)),
    loadRules: () => __webpack_require__.e(/* import() */ 334).then(__webpack_require__.bind(__webpack_require__, 6334)),
};


/***/ }),

/***/ 4060:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.testIntegrity = void 0;
exports.testIntegrity = {
    name: 'test-integrity',
    summary: 'No test was skipped, deleted or written so that it cannot fail',
    options: [],
    emptyDetails: {},
    load: () => __webpack_require__.e(/* import() */ 995).then(__webpack_require__.bind(__webpack_require__, 2995)),
    loadRules: () => __webpack_require__.e(/* import() */ 828).then(__webpack_require__.bind(__webpack_require__, 9828)),
};


/***/ }),

/***/ 9876:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.suggest = suggest;
const fastest_levenshtein_1 = __webpack_require__(1916);
/** A sentence to follow "unknown ...": the nearest name, or all of them when none is near. */
function suggest(word, names) {
    const nearest = (0, fastest_levenshtein_1.closest)(word.toLowerCase(), names);
    const isNear = (0, fastest_levenshtein_1.distance)(word.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
    return isNear || names.length > 20 ? `Did you mean "${nearest}"?` : `Use one of: ${names.join(', ')}.`;
}


/***/ }),

/***/ 206:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.plain = plain;
/** One line that a terminal, or the log of a GitHub runner, shows as it is. Never start a line with it. */
function plain(text) {
    return (text
        .replace(/[\t\n\r]+/g, ' ')
        .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`)
        // The runner obeys this old form of command anywhere in a line.
        .replaceAll('##[', '##\\['));
}


/***/ }),

/***/ 7500:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.SHARED_OPTIONS = exports.GATES = void 0;
exports.optionsOf = optionsOf;
const gate_js_1 = __webpack_require__(4029);
const gate_js_2 = __webpack_require__(100);
const gate_js_3 = __webpack_require__(5861);
const gate_js_4 = __webpack_require__(1656);
const gate_js_5 = __webpack_require__(1310);
const gate_js_6 = __webpack_require__(4060);
exports.GATES = [
    gate_js_4.handoffGate,
    gate_js_5.ontologyCheck,
    gate_js_1.archFitness,
    gate_js_2.crapDiff,
    gate_js_3.differentialMutation,
    gate_js_6.testIntegrity,
];
/** Options of the CLI and of every action. */
exports.SHARED_OPTIONS = [
    { name: 'base', type: 'string', value: 'REF', description: 'The branch or commit to compare with' },
    { name: 'all', type: 'boolean', description: 'Audit the whole tree; nothing is inherited' },
    { name: 'coverage', type: 'list', value: 'GLOB', description: 'Coverage reports, where they are not found unaided' },
    { name: 'strict', type: 'boolean', description: 'Block on evidence that cannot be verified', setting: 'strict' },
];
function optionsOf(gates) {
    return [...new Set([...exports.SHARED_OPTIONS, ...gates.flatMap((gate) => gate.options)])];
}


/***/ }),

/***/ 4893:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.BadUsage = void 0;
exports.gatesNamed = gatesNamed;
const nearest_js_1 = __webpack_require__(9876);
const gates_js_1 = __webpack_require__(7500);
/** The request itself is wrong, so there is no report. */
class BadUsage extends Error {
}
exports.BadUsage = BadUsage;
function gatesNamed(names) {
    const known = gates_js_1.GATES.map((gate) => gate.name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined)
        throw new BadUsage(`There is no gate "${unknown}". ${(0, nearest_js_1.suggest)(unknown, known)}`);
    return gates_js_1.GATES.filter((gate) => names.includes(gate.name));
}


/***/ }),

/***/ 311:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.VERSION = void 0;
/** A test keeps this equal to the version in `package.json`. */
exports.VERSION = '0.1.0';


/***/ })

};
