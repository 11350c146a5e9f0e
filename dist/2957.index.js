"use strict";
exports.id = 2957;
exports.ids = [2957];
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

/***/ 3567:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ choice),
/* harmony export */   l: () => (/* binding */ invoke)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _policy_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19876);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80206);
/* harmony import */ var _suite_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84893);






/** An option's value, which must be one of `allowed`. The first is the default. */
function choice(name, value, allowed) {
    const chosen = String(value ?? allowed[0]);
    if (!allowed.includes(chosen))
        throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_5__/* .BadUsage */ .p(`--${name} must be one of ${allowed.join(', ')}, not "${chosen}".`);
    return chosen;
}
function invoke(command, args, terminal) {
    const { words, options } = parse(command.options, args);
    if (words.length && !command.words)
        throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_5__/* .BadUsage */ .p(`Unexpected argument "${words[0]}".`);
    const request = {
        directory: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, String(options.directory ?? '.')),
        gates: [],
        options,
        trustHead: choice('policy', options.policy, ['base', 'head']) === 'head',
        progress: (line) => terminal.err(`gatehouse: ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(line)}\n`),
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
        const { values, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.parseArgs)({ args, options: config, allowPositionals: true });
        const options = { ...values };
        // What is no number stays as typed, for the policy's check to quote.
        const isNumber = ({ name, type }) => type === 'number' && !Number.isNaN(Number(options[name]));
        for (const { name } of known.filter(isNumber))
            options[name] = Number(options[name]);
        return { words: positionals, options };
    }
    catch (error) {
        const unknown = /^Unknown option '(.*?)'/.exec((0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))?.[1];
        const flags = [...known.map(({ name }) => `--${name}`), '-C'];
        throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_5__/* .BadUsage */ .p(unknown ? `There is no option ${unknown}. ${(0,_policy_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .suggest */ .Z)(unknown, flags)}` : (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
    }
}


/***/ }),

/***/ 31654:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ COMMANDS)
/* harmony export */ });
const COMMANDS = {
    check: { summary: 'Judge the change from the base to the working tree', load: () => Promise.all(/* import() */[__webpack_require__.e(6901), __webpack_require__.e(372)]).then(__webpack_require__.bind(__webpack_require__, 96863)) },
    init: { summary: 'Write a policy and a workflow for this repository', load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(3243), __webpack_require__.e(857), __webpack_require__.e(8353), __webpack_require__.e(6901), __webpack_require__.e(8321), __webpack_require__.e(1825), __webpack_require__.e(2060)]).then(__webpack_require__.bind(__webpack_require__, 79394)) },
    status: { summary: "Show each work item's stage, gaps and next step", load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(857), __webpack_require__.e(8353), __webpack_require__.e(9699), __webpack_require__.e(6901), __webpack_require__.e(8321), __webpack_require__.e(6171)]).then(__webpack_require__.bind(__webpack_require__, 46171)) },
    spec: { summary: "Print a spec's scenarios as JSON", load: () => Promise.all(/* import() */[__webpack_require__.e(4975), __webpack_require__.e(7477), __webpack_require__.e(2921)]).then(__webpack_require__.bind(__webpack_require__, 55842)) },
    impact: { summary: 'List the scenarios that the change affects', load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(7934), __webpack_require__.e(4975), __webpack_require__.e(3243), __webpack_require__.e(857), __webpack_require__.e(8353), __webpack_require__.e(9699), __webpack_require__.e(7477), __webpack_require__.e(6901), __webpack_require__.e(9128), __webpack_require__.e(4539)]).then(__webpack_require__.bind(__webpack_require__, 14539)) },
    explain: { summary: 'Say what a rule means and how to satisfy it', load: () => Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(9699), __webpack_require__.e(8621)]).then(__webpack_require__.bind(__webpack_require__, 35342)) },
};


/***/ }),

/***/ 12957:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runCli: () => (/* binding */ runCli)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _policy_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19876);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);
/* harmony import */ var _suite_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84893);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(311);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31654);







const HELP_FLAGS = ['--help', '-h'];
/** Resolves to the exit code. */
async function runCli(args, terminal) {
    try {
        return await dispatch(args, terminal);
    }
    catch (error) {
        const advice = error instanceof _suite_request_js__WEBPACK_IMPORTED_MODULE_3__/* .BadUsage */ .p ? `${error.message} See gatehouse --help.` : (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error);
        terminal.err(`gatehouse: ${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(advice)}\n`);
        return 2;
    }
}
async function dispatch(args, terminal) {
    // As with git, `-C DIR` may come before the command.
    const [name, ...rest] = args[0] === '-C' && args.length > 2 ? [...args.slice(2), ...args.slice(0, 2)] : args;
    if (name === undefined) {
        terminal.err((await __webpack_require__.e(/* import() */ 7911).then(__webpack_require__.bind(__webpack_require__, 10292))).overview());
        return 2;
    }
    if (name === '--version' || name === '-v')
        return print(terminal, `${_version_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .x}\n`);
    if (name === 'help' || HELP_FLAGS.includes(name))
        return print(terminal, (await __webpack_require__.e(/* import() */ 7911).then(__webpack_require__.bind(__webpack_require__, 10292))).overview());
    const entry = Object.hasOwn(_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .COMMANDS */ .L, name) ? _commands_js__WEBPACK_IMPORTED_MODULE_5__/* .COMMANDS */ .L[name] : undefined;
    if (!entry)
        throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_3__/* .BadUsage */ .p(`There is no command "${name}". ${(0,_policy_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(name, Object.keys(_commands_js__WEBPACK_IMPORTED_MODULE_5__/* .COMMANDS */ .L))}`);
    const { command } = await entry.load();
    if (!rest.some((word) => HELP_FLAGS.includes(word)))
        return command.run((0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .invoke */ .l)(command, rest, terminal));
    return print(terminal, (await __webpack_require__.e(/* import() */ 7911).then(__webpack_require__.bind(__webpack_require__, 10292))).commandHelp(name, command));
}
function print(terminal, text) {
    terminal.out(text);
    return 0;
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


/***/ }),

/***/ 311:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test keeps this equal to the version in `package.json`. */
const VERSION = '0.1.0';


/***/ })

};
;