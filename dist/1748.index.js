"use strict";
exports.id = 1748;
exports.ids = [1748,2611];
exports.modules = {

/***/ 62633:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ eachChild),
/* harmony export */   t: () => (/* binding */ parseScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46411);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _scripts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51293);




/** Use through `snapshot.derive`, so that gates share the tree. Offsets and lines are those of the whole file. */
function parseScript(text, path) {
    (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseIfTooLargeToParse */ .Ry)(text, path);
    const { code, extension } = (0,_scripts_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptsOf */ .S)(text, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path));
    const options = {
        sourceType: 'unambiguous',
        attachComment: false,
        createImportExpressions: true,
        allowReturnOutsideFunction: true,
        allowAwaitOutsideFunction: true,
        allowUndeclaredExports: true,
        // Faults such as a name declared twice are the compiler's business; the tree is whole.
        errorRecovery: true,
    };
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(code, { ...options, plugins: pluginsFor(extension, path) });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .asUnreadableIfTooDeep */ .PE)(error, path);
        const { message, loc } = error;
        throw new _unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .BadSyntax */ .bK(path, `it does not parse: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`, loc?.line);
    }
}
function pluginsFor(extension, path) {
    const shared = [
        'decorators',
        'decoratorAutoAccessors',
        'deferredImportEvaluation',
        'sourcePhaseImports',
    ];
    if (extension === 'tsx')
        return [...shared, 'typescript', 'jsx'];
    if (extension.endsWith('ts'))
        return [...shared, ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
    return [...shared, 'jsx', 'flow', 'exportDefaultFrom'];
}
/** Calls `visit` on each child of a node, in source order within each field. */
function eachChild(node, visit) {
    for (const key in node) {
        const value = node[key];
        if (typeof value !== 'object' || value === null || key === 'loc' || key === 'extra')
            continue;
        if (!Array.isArray(value)) {
            if ('type' in value)
                visit(value);
        }
        else if (key !== 'comments' && key !== 'errors') {
            for (const item of value)
                if (item)
                    visit(item);
        }
    }
}


/***/ }),

/***/ 51293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scriptsOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14478);

const SCRIPT = /<!--[\s\S]*?-->|((?<!["'`])<script(?=[\s>])(?:[^>"']|"[^"]*"|'[^']*')*(?<!\/)>)([\s\S]*?)<\/script\s*>/g;
const NO_CODE = /\stype=["'][^"']*(json|template|html|importmap|shader)/;
/** The code of a file, and its dialect. In a Vue or Svelte file all but the scripts is blanked, so positions hold. */
function scriptsOf(text, extension) {
    if (extension !== 'vue' && extension !== 'svelte')
        return { code: text, extension };
    let code = '';
    let dialect = 'js';
    for (const { 1: tag, 2: body, index } of text.matchAll(SCRIPT)) {
        if (tag === undefined || NO_CODE.test(tag))
            continue;
        code += (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(text.slice(code.length, index + tag.length)) + body;
        dialect = /\blang=["']?(tsx?)\b/.exec(tag)?.[1] ?? dialect;
    }
    return { code, extension: dialect };
}


/***/ }),

/***/ 14478:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   hQ: () => (/* binding */ blank),
/* harmony export */   rr: () => (/* binding */ LineIndex),
/* harmony export */   v9: () => (/* binding */ replaceRanges),
/* harmony export */   xg: () => (/* binding */ withoutLayout)
/* harmony export */ });
/** Spaces in place of all but the line ends, so that offsets and lines hold. */
function blank(text) {
    return text.replace(/[^\n]/g, ' ');
}
/** Turns offsets into positions. */
class LineIndex {
    #starts = [0];
    constructor(text) {
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.#starts.push(at + 1);
    }
    /** From 1. */
    lineAt(offset) {
        let low = 0;
        let high = this.#starts.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.#starts[middle] <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    /** From 0. */
    columnAt(offset) {
        return offset - this.#starts[this.lineAt(offset) - 1];
    }
}
/** Gives the lines of offsets that come in rising order, and reads no further than the last of them. */
function lineCounter(text) {
    let line = 1;
    let next = text.indexOf('\n');
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            line++;
        return line;
    };
}
/** What is left of code once a formatter has had its say. */
function withoutLayout(code) {
    return code.replace(/[\s'"`,;]/g, '');
}
/** The text with `standIn` of each range in its place. Ranges may overlap, and come in any order. */
function replaceRanges(text, ranges, standIn) {
    let result = '';
    let from = 0;
    for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(from, start) + standIn(text.slice(start, end));
        from = Math.max(from, end);
    }
    return result + text.slice(from);
}


/***/ }),

/***/ 52122:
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

/***/ 98501:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ takeTrace),
/* harmony export */   O0: () => (/* binding */ Unsupported),
/* harmony export */   _O: () => (/* binding */ FailingTests),
/* harmony export */   fg: () => (/* binding */ OutOfTime),
/* harmony export */   w$: () => (/* binding */ lastLines),
/* harmony export */   xw: () => (/* binding */ lostOutcome),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _workers_probes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80669);




function siteOf(project, tree, shared) {
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.dir, project.folder);
    const PATH = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, 'node_modules', '.bin'), tree.env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    const NODE_OPTIONS = [process.env, tree.env, project.env].map((env) => env.NODE_OPTIONS ?? '').join(' ');
    return { ...shared, cwd, env: { ...shared.env, ...tree.env, PATH, ...project.env, NODE_OPTIONS } };
}
class OutOfTime extends Error {
}
class FailingTests extends _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_ {
}
/** Our worker cannot drive this project's runner. */
class Unsupported extends _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_ {
}
/** The outcome of a run whose process hung or died. */
function lostOutcome(hung, output) {
    const failure = { message: hung ? 'It did not finish.' : `The process ended. ${lastLines(output)}` };
    return { ran: [], failure, ranAway: hung, reach: {}, steps: 0, milliseconds: 0, realm: '', wasFresh: false };
}
function lastLines(output) {
    const lines = output.split('\n').filter((line) => line.trim() && !/^\s+at /.test(line));
    return lines.slice(-12).join('\n').slice(-1000);
}
/** Reads and removes what processes without a tracer of ours wrote down. */
function takeTrace(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return { probes: [], reach: {}, steps: 0 };
    const keys = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8').split('\n');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
    const mutants = keys.filter((key) => key.startsWith('m'));
    return {
        probes: keys.filter((key) => /^\d+$/.test(key)).map(Number),
        reach: Object.fromEntries(mutants.map((key) => [key.slice(1), { hits: 1, tests: null }])),
        steps: keys.reduce((most, key) => (/^s\d+$/.test(key) ? Math.max(most, Number(key.slice(1))) : most), 0),
        ranAway: keys.includes(_workers_probes_js__WEBPACK_IMPORTED_MODULE_3__/* .RAN_AWAY */ .xK),
        isSelfContained: keys.includes(_workers_probes_js__WEBPACK_IMPORTED_MODULE_3__/* .WATCHED */ .tC) && !keys.includes(_workers_probes_js__WEBPACK_IMPORTED_MODULE_3__/* .CONTACT */ .Dc),
    };
}


/***/ }),

/***/ 71748:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gates/differential-mutation/mutant.ts
var differential_mutation_mutant = __webpack_require__(15085);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(18165);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/witness.ts
var source_witness = __webpack_require__(81351);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/scratch/keeper.ts
var keeper = __webpack_require__(79718);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/inputs.ts
var inputs = __webpack_require__(91383);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/manifest/file.ts





/** Changes with the operators, and with whatever else gives an entry its meaning. */
const RULES_HASH = 'gatehouse-1+stryker-10.3.0';
/** A manifest that is missing or past reading is an empty one. */
async function readManifest(snapshot, scope) {
    const path = (0,paths/* pathIn */.lW)(scope, inputs/* MANIFEST_NAME */.ir);
    const text = await snapshot.readIfPresent(path).catch((error) => {
        if (!(error instanceof finding/* Unreadable */.IO))
            throw error;
    });
    const { manifest_version, rules_hash, functions } = parseManifest(text ?? '');
    const entries = Object.entries(functions ?? {}).map(([id, entry]) => [(0,paths/* pathIn */.lW)(scope, id), entry]);
    return { path, isCurrent: manifest_version === 1 && rules_hash === RULES_HASH, entries: new Map(entries) };
}
/** Of a badly merged file, the lines that are whole. */
function parseManifest(text) {
    const whole = parsed(text);
    if (whole)
        return whole;
    const lines = text.split('\n').flatMap((line) => Object.entries(parsed(`{${line.trim().replace(/,$/, '')}}`) ?? {}));
    return { ...Object.fromEntries(lines), functions: Object.fromEntries(lines.filter(([key]) => key.includes('::'))) };
}
function parsed(text) {
    try {
        return Object(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** One function a line, so that git can merge it. The file is replaced in one step. */
function writeManifest(file, scope, entries) {
    const lines = [...entries]
        .filter(([id]) => (0,paths/* isWithin */.UO)(scope, id))
        .sort(([a], [b]) => (0,finding/* compareText */.n6)(a, b))
        .map(([id, entry]) => `    ${JSON.stringify(scope ? id.slice(scope.length + 1) : id)}: ${JSON.stringify(entry)}`);
    const head = `{\n  "manifest_version": 1,\n  "rules_hash": "${RULES_HASH}",\n  "functions": {\n`;
    const draft = `${file}.${process.pid}.tmp`;
    const release = (0,keeper/* entrust */.e)(draft);
    (0,external_node_fs_.writeFileSync)(draft, `${head}${lines.join(',\n')}\n  }\n}\n`, { flag: 'wx' });
    (0,external_node_fs_.renameSync)(draft, file);
    release();
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/manifest/entry.ts






const UNTRACED = -1;
// The numbers of a row point into `tests`: a killer's file and title, or after a count, the tests that a survivor passed.
const entrySchema = dist/* object */.Ikc({
    code_hash: dist/* string */.YjP(),
    mutants: dist/* array */.YOg(dist/* tuple */.PVZ([dist/* string */.YjP(), dist/* string */.YjP(), dist/* picklist */.KIO(differential_mutation_mutant/* STATUSES */.f), dist/* array */.YOg(dist/* number */.aig())])),
    mutants_killed: dist/* number */.aig(),
    tests: dist/* array */.YOg(dist/* string */.YjP()),
    tests_hash: dist/* string */.YjP(),
    tree_hash: dist/* optional */.lqM(dist/* string */.YjP()),
    witness: dist/* string */.YjP(),
});
const survivorsSchema = dist/* object */.Ikc({
    survivors: dist/* array */.YOg(dist/* object */.Ikc({ line: dist/* optional */.lqM(dist/* number */.aig()), mutation: dist/* string */.YjP(), equivalent: dist/* optional */.lqM(dist/* unknown */.L5J()) })),
});
/** Nothing for another tool's entry, or a damaged one. */
function entryOf(value) {
    const { success, output } = dist/* safeParse */.xLC(entrySchema, value);
    return success ? output : undefined;
}
/** The mutations that a person has marked as equivalent. They count whether or not the verdicts still hold. */
function equivalentsOf(value) {
    const { success, output } = dist/* safeParse */.xLC(survivorsSchema, value);
    return success
        ? output.survivors.filter(({ equivalent }) => equivalent === true).map(({ mutation }) => mutation)
        : [];
}
function rowsOf({ mutants, tests }) {
    return mutants.map(([key, replacement, status, numbers]) => {
        const [first, ...names] = numbers.map((number) => tests[number] ?? '');
        const row = { key, replacement, status };
        if (status === 'Survived')
            return { ...row, testCount: numbers[0], tests: names };
        if (!(0,differential_mutation_mutant/* isDetected */.vM)(row))
            return row;
        const killer = first && names[0] ? { file: first, test: names[0] } : undefined;
        return { ...row, killer, isTraced: numbers[0] !== UNTRACED };
    });
}
/** Binds the verdicts to all that they depend on, so that no edit or merge of the line can keep it valid. */
async function sealOf(entry, state) {
    const { code_hash, mutants, tests, tree_hash, witness } = entry;
    const content = JSON.stringify([RULES_HASH, code_hash, mutants, tests, tree_hash, witness]);
    return (0,outline/* hashOf */.qQ)([content, await state.of(new source_witness/* Witness */.ei().addText(witness))]);
}
/** Whether the entry's kills are still true of a snapshot. */
async function holds(entry, state) {
    return entry.tests_hash === (await sealOf(entry, state));
}
function needsWholeTree(row) {
    return (0,differential_mutation_mutant/* isUndetected */.CO)(row) || ((0,differential_mutation_mutant/* isDetected */.vM)(row) && !row.isTraced);
}
/** Of an entry that holds, the verdicts that are still true. */
async function holdingRows(entry, state) {
    const rows = rowsOf(entry).filter(({ status }) => status !== 'Pending');
    const isSameTree = entry.tree_hash !== undefined && entry.tree_hash === (await state.whole());
    return isSameTree ? rows : rows.filter((row) => !needsWholeTree(row));
}
/** DAE's fields and ours, with the keys in order. `old` is the entry that it replaces. */
async function entryFor({ mutants, evidence }, state, old) {
    const { codeHash: code_hash, witness } = evidence;
    const tests = [];
    const number = (name) => (tests.includes(name) ? tests.indexOf(name) : tests.push(name) - 1);
    const numbersOf = ({ status, killer, isTraced, testCount = 0, tests: passed = [] }) => {
        if (status === 'Survived')
            return [testCount, ...passed.map(number)];
        if ((0,differential_mutation_mutant/* isDetected */.vM)({ status }) && !isTraced)
            return [UNTRACED];
        return killer ? [number(killer.file), number(killer.test)] : [];
    };
    const rows = mutants.map((each) => [
        each.key,
        each.replacement,
        each.status,
        numbersOf(each),
    ]);
    const tree_hash = mutants.some(needsWholeTree) ? await state.whole() : undefined;
    const tests_hash = await sealOf({ code_hash, mutants: rows, tests, tree_hash, witness }, state);
    const equivalents = equivalentsOf(old);
    const survivors = mutants
        .filter(differential_mutation_mutant/* isUndetected */.CO)
        .map(({ line, mutation }) => ({ equivalent: equivalents.includes(mutation), line, mutation }))
        .sort((a, b) => a.line - b.line || (0,finding/* compareText */.n6)(a.mutation, b.mutation));
    const isSame = entryOf(old)?.tests_hash === tests_hash;
    const mutants_killed = mutants.filter(differential_mutation_mutant/* isDetected */.vM).length;
    return {
        code_hash,
        last_mutated: (isSame && Reflect.get(old, 'last_mutated')) || new Date().toISOString().slice(0, 10),
        mutants: rows,
        mutants_killed,
        mutants_total: mutants_killed + survivors.length,
        survivors,
        tests,
        tests_hash,
        tree_hash,
        witness,
    };
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/manifest/ledger.ts




/** The two sides of the manifest. Only the trusted one is evidence; what the change writes is a claim. */
class Ledger {
    change;
    trusted;
    head;
    isCacheOff;
    constructor(change, trusted, head, isCacheOff) {
        this.change = change;
        this.trusted = trusted;
        this.head = head;
        this.isCacheOff = isCacheOff;
    }
    static async read(change, isCacheOff) {
        const [trusted, head] = await Promise.all([change.trusted, change.head].map((side) => readManifest(side, change.scope)));
        return new Ledger(change, trusted, head, isCacheOff);
    }
    evidence(id) {
        return this.isCacheOff || !this.trusted.isCurrent ? undefined : entryOf(this.trusted.entries.get(id));
    }
    /** An entry that the change adds or alters. */
    claim(id) {
        const [before, after] = [this.trusted, this.head].map(({ entries }) => entryOf(entries.get(id)));
        const isRevived = this.head.isCurrent && !this.trusted.isCurrent;
        return isRevived || JSON.stringify(before) !== JSON.stringify(after) ? after : undefined;
    }
    /** The newest that there is, true or not. */
    hints(id) {
        return this.isCacheOff ? undefined : (entryOf(this.head.entries.get(id)) ?? this.evidence(id));
    }
    /** Fresh results replace, the rest stays, and functions that are gone go. */
    async update(functions, existing, state) {
        const old = this.head.entries;
        const entries = new Map(existing.filter((id) => old.has(id)).map((id) => [id, old.get(id)]));
        for (const tested of functions.filter(({ evidence }) => evidence)) {
            const id = (0,differential_mutation_mutant/* idOf */.TH)(tested);
            entries.set(id, await entryFor(tested, state, old.get(id) ?? old.get(tested.baseId ?? id)));
        }
        writeManifest((0,external_node_path_.join)(this.change.root, this.head.path), this.change.scope, entries);
    }
}

// EXTERNAL MODULE: ./src/code/functions/changed.ts + 1 modules
var functions_changed = __webpack_require__(86553);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/subjects.ts
var source_subjects = __webpack_require__(16423);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/pairs.ts






/** The head's production functions, read as they are asked for. */
class Pairs {
    ground;
    touched;
    constructor(ground, 
    /** Those of the files that the change touches, in any language. */
    touched) {
        this.ground = ground;
        this.touched = touched;
    }
    static async read(ground) {
        const { change } = ground.context;
        const paths = (await ground.production(change.files.map(({ path }) => path))).filter(languages/* languageOf */.eX);
        const { changed, unchanged, unreadable } = await (0,functions_changed/* changedFunctions */.U)(change, paths);
        const fault = unreadable.find(({ file }) => (0,inputs/* isMutable */.bV)(file) || ground.context.options['mutation-report']);
        if (fault)
            throw fault;
        const matches = new Map([...changed, ...unchanged].map((each) => [each.fn, each]));
        const pairOf = async (subject) => {
            const old = matches.get(subject.fn)?.before;
            const before = old && (await (0,source_subjects/* subjectsOf */.Z)(change.base, old.path)).find(({ fn }) => fn === old.fn);
            const isChanged = subject.members.some((fn) => fn.hash !== matches.get(fn)?.before?.fn.hash);
            if (!isChanged || !before || !(0,inputs/* isMutable */.bV)(subject.path))
                return { subject, before, isChanged };
            const [was, is] = await Promise.all([source_subjects/* Body */.n.of(change.base, before), source_subjects/* Body */.n.of(change.head, subject)]);
            return { subject, before, isChanged, isAlike: was.behaviour === is.behaviour };
        };
        const present = [...new Set([...matches.values()].map(({ path }) => path))].sort();
        const subjects = await Promise.all(present.map((path) => (0,source_subjects/* subjectsOf */.Z)(change.head, path)));
        return new Pairs(ground, await Promise.all(subjects.flat().map(pairOf)));
    }
    /** With `mustRead`, a file that does not parse is an error; otherwise it has no functions. */
    async in(paths, mustRead = false) {
        const { change } = this.ground.context;
        const wanted = (await this.ground.production(paths)).filter((path) => change.head.has(path) && (0,languages/* languageOf */.eX)(path));
        const lists = wanted.map(async (path) => {
            if (change.touches(path))
                return this.touched.filter(({ subject }) => subject.path === path);
            const subjects = await (0,source_subjects/* subjectsOf */.Z)(change.head, path).catch((error) => {
                if (mustRead || !(error instanceof finding/* Unreadable */.IO))
                    throw error;
                return [];
            });
            return subjects.map((subject) => ({
                subject,
                before: change.base.has(path) ? subject : undefined,
                isChanged: false,
            }));
        });
        return (await Promise.all(lists)).flat();
    }
    /** Every function that we can mutate ourselves. */
    all() {
        const { head, scope } = this.ground.context.change;
        return this.in(head.under(scope).filter(inputs/* isMutable */.bV));
    }
    /** Those that count for the score, by `mutation.scope`. */
    async scored() {
        const { change, policy } = this.ground.context;
        const scope = change.all ? 'full' : policy.mutation.scope;
        const changed = this.touched.filter(({ isChanged, isAlike }) => isChanged && !isAlike);
        if (scope === 'changed_functions')
            return changed;
        const areaOf = (path) => ({ changed_files: path, changed_module: (0,paths/* folderOf */.yS)(path), full: '' })[scope];
        const edited = await this.ground.production((await this.ground.edits()).map(({ path }) => path));
        const areas = new Set(edited.map(areaOf));
        return this.in(change.head.under(change.scope).filter((path) => scope === 'full' || areas.has(areaOf(path))), true);
    }
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/projects.ts + 2 modules
var engine_projects = __webpack_require__(72426);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/gates/differential-mutation/results/disk.ts
var disk = __webpack_require__(21624);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/results/other-tools.ts








const STATUSES = {
    Killed: 'Killed',
    Timeout: 'Timeout',
    Survived: 'Survived',
    NoCoverage: 'NoCoverage',
    Pending: 'Pending',
    Ignored: 'Ignored',
    CompileError: 'Ignored',
    RuntimeError: 'Ignored',
};
const MAX_MUTANTS = 100_000;
const position = dist/* object */.Ikc({ line: dist/* number */.aig(), column: dist/* number */.aig() });
const standardFile = dist/* object */.Ikc({
    source: dist/* string */.YjP(),
    mutants: dist/* array */.YOg(dist/* object */.Ikc({
        mutatorName: dist/* string */.YjP(),
        replacement: dist/* nullish */.cl6(dist/* string */.YjP()),
        status: dist/* picklist */.KIO(Object.keys(STATUSES)),
        location: dist/* object */.Ikc({ start: position, end: position }),
    })),
});
const tally = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(0), dist/* maxValue */.cGV(MAX_MUTANTS, `it is more than the limit of ${MAX_MUTANTS}`));
const daeEntry = dist/* object */.Ikc({
    mutants_total: tally,
    mutants_killed: tally,
    survivors: dist/* nullish */.cl6(dist/* array */.YOg(dist/* object */.Ikc({ line: dist/* number */.aig(), mutation: dist/* string */.YjP() })), []),
});
const standardReport = dist/* object */.Ikc({ files: dist/* record */.g1P(dist/* string */.YjP(), standardFile) });
const daeManifest = dist/* object */.Ikc({ functions: dist/* record */.g1P(dist/* string */.YjP(), daeEntry) });
async function readReports(change, names) {
    const files = new Map();
    const entries = new Map();
    for (const name of names) {
        const data = Object((0,disk/* readJson */.Vh)(change, name));
        const parsed = dist/* safeParse */.xLC('functions' in data ? daeManifest : standardReport, data, { abortEarly: true });
        if (!parsed.success) {
            const [issue] = parsed.issues;
            throw new finding/* Unreadable */.IO(name, `it is no standard mutation report or DAE manifest: at ${dist/* getDotPath */.BuJ(issue)}, ${issue.message}`);
        }
        const { output } = parsed;
        if ('files' in output)
            for (const [path, file] of Object.entries(output.files))
                files.set(slashed(path), file);
        else
            for (const [id, entry] of Object.entries(output.functions))
                entries.set((0,paths/* pathIn */.lW)(change.scope, slashed(id)), entry);
    }
    // Tools write absolute paths, or paths from their own project's folder.
    const filesFor = (path) => [...files].filter(([name]) => `/${name}`.endsWith(`/${path}`) || path.endsWith(`/${name}`)).map(([, file]) => file);
    const hasEntries = (path) => [...entries.keys()].some((id) => id.startsWith(`${path}::`));
    return {
        isGiven: names.length > 0,
        covers: (path) => filesFor(path).length > 0 || hasEntries(path),
        tested: async ({ subject, before }) => {
            const { path, name, fn } = subject;
            const entry = entries.get((0,differential_mutation_mutant/* idOf */.TH)(subject)) ?? entries.get((0,differential_mutation_mutant/* idOf */.TH)({ path, name: fn.ownName }));
            const mutants = entry ? fromEntry(subject, entry) : await fromFile(change, subject, filesFor(path));
            return { path, name, line: fn.line, baseId: before && (0,differential_mutation_mutant/* idOf */.TH)(before), isScored: true, mutants };
        },
    };
}
function slashed(path) {
    return external_node_path_.posix.normalize(path.replace(/\\/g, '/'));
}
async function fromFile({ head }, subject, candidates) {
    const { path } = subject;
    if (!candidates.length)
        throw new finding/* CannotCheck */.k_(`No mutation report holds ${(0,differential_mutation_mutant/* idOf */.TH)(subject)}. Have the tool mutate every changed file.`);
    const text = await head.read(path);
    const file = candidates.find(({ source }) => (0,snapshot/* decode */.D4)(Buffer.from(source), path).trimEnd() === text.trimEnd());
    if (!file)
        throw new finding/* CannotCheck */.k_(`The mutation report is of another version of ${path}. Run the tool again on this commit.`);
    const lines = text.split('\n');
    const subjects = await (0,source_subjects/* subjectsOf */.Z)(head, path);
    const ownerOf = ({ line, column }) => subjects.findLast(({ fn }) => (line - fn.line || column - 1 - fn.column) >= 0 && (line - fn.endLine || column - 1 - fn.endColumn) < 0);
    const describe = (0,differential_mutation_mutant/* describer */.Ie)();
    const own = file.mutants.filter(({ location }) => ownerOf(location.start) === subject);
    if (own.some(({ status }) => status === 'Pending')) {
        throw new finding/* CannotCheck */.k_(`The mutation report leaves mutants of ${(0,differential_mutation_mutant/* idOf */.TH)(subject)} pending. Let the tool finish.`);
    }
    return own.map(({ mutatorName: mutator, replacement, status, location: { start, end } }, at) => {
        const spanned = lines.slice(start.line - 1, end.line);
        const tail = Math.max(0, (spanned.at(-1)?.length ?? 0) - (end.column - 1));
        const original = spanned.join('\n').slice(start.column - 1, tail ? -tail : undefined);
        const place = { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
        const mutation = describe(original, replacement ?? mutator);
        return {
            ...place,
            key: String(at),
            mutator,
            replacement: replacement ?? '',
            mutation,
            status: STATUSES[status],
            reused: false,
        };
    });
}
/** DAE keeps only the survivors, and of those no more than a line and some words. */
function fromEntry({ fn }, { mutants_total, mutants_killed, survivors }) {
    const mutant = (status, line = fn.line, mutation = 'a mutant that the manifest does not describe') => {
        const place = { line, column: 1, endLine: line, endColumn: 1 };
        return { ...place, key: '', mutator: 'Unknown', replacement: '', mutation, status, reused: false };
    };
    const unlisted = Math.max(0, mutants_total - mutants_killed - survivors.length);
    return [
        ...Array.from({ length: mutants_killed }, () => mutant('Killed')),
        ...survivors.map(({ line, mutation }) => mutant('Survived', line, mutation)),
        ...Array.from({ length: unlisted }, () => mutant('Survived')),
    ];
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/lost-kills.ts




/** Marks the survivors that the base's tests detected. Returns what it could not find out. */
async function markLostKills(ground, done, deadline) {
    const open = [];
    for (const [task, tested] of done.filter(([{ reasons }]) => reasons.size > Number(reasons.has('upkeep')))) {
        const survivors = await comparable(ground, task, tested);
        const unanswered = survivors.length ? answer({ task, survivors }, await provenOnBase(ground, task)) : [];
        if (unanswered.length)
            open.push({ task, survivors: unanswered });
    }
    if (!open.length)
        return [];
    const orders = open.map(({ task, survivors }) => ({
        subject: task.pair.before,
        wants: (old) => survivors.some((mutant) => isSame(task, old, mutant)),
        hint: (old) => task.hint(old),
    }));
    const gap = (count, why) => count ? [`For ${(0,finding/* plural */.LS)(count, 'survivor')} it is not known whether the base detected them. ${why}`] : [];
    try {
        const { runStages } = await Promise.all(/* import() */[__webpack_require__.e(8000), __webpack_require__.e(5641)]).then(__webpack_require__.bind(__webpack_require__, 95641));
        const { filled } = await runStages(ground.context, ground.base, [{ orders, deadline }]);
        const left = open.flatMap((question, at) => answer(question, filled.get(orders[at])?.mutants));
        return gap(left.length, 'The time ran out.');
    }
    catch (error) {
        if (!(error instanceof finding/* CannotCheck */.k_))
            throw error;
        return gap(open.flatMap(({ survivors }) => survivors).length, `On the base: ${error.message}`);
    }
}
/** In a changed function, only a mutant on an untouched line is surely the one that the base had. */
async function comparable({ context }, { pair }, { mutants }) {
    const survivors = pair.before ? mutants.filter(differential_mutation_mutant/* isUndetected */.CO) : [];
    if (!pair.isChanged || !survivors.length)
        return survivors;
    const { added } = await context.change.lines(pair.subject.path);
    return survivors.filter(({ line, mutation }) => (pair.isAlike || !added.has(line)) && !hasTwin(mutation, mutants));
}
function hasTwin(mutation, mutants) {
    return mutants.some((other) => other.mutation === `${mutation.replace(/ \(\d+\)$/, '')} (2)`);
}
function isSame({ pair }, old, mutant) {
    return pair.isChanged ? old.mutation === mutant.mutation : old.key === mutant.key;
}
/** Every mutant of the base's function, pending where the manifest proves nothing. */
async function provenOnBase({ base }, { pair, onBase }) {
    if (!onBase.entry)
        return undefined;
    const isProven = (key) => onBase.rows.some((row) => row.key === key);
    const rows = rowsOf(onBase.entry).map((row) => ({
        ...row,
        status: isProven(row.key) ? row.status : 'Pending',
        reused: true,
    }));
    return (await source_subjects/* Body */.n.of(base.snapshot, pair.before)).locate(rows);
}
/** Returns the survivors on which the base's mutants give no verdict. */
function answer({ task, survivors }, before) {
    if (!before)
        return survivors;
    return survivors.filter((mutant) => {
        const old = before.find((each) => isSame(task, each, mutant));
        if (!old || (task.pair.isChanged && hasTwin(old.mutation, before)))
            return false;
        if ((0,differential_mutation_mutant/* isDetected */.vM)(old))
            mutant.isLost = true;
        return (0,differential_mutation_mutant/* isPending */.mm)(old);
    });
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/lane.ts
var lane = __webpack_require__(98501);
// EXTERNAL MODULE: ./src/code/functions/read.ts
var read = __webpack_require__(67323);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/code/syntax/babel.ts
var babel = __webpack_require__(62633);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/behaviour.ts
var behaviour = __webpack_require__(18359);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/source/definitions.ts


/** The imports, variables, fields and enums outside a script's functions. */
async function definitionsOf(snapshot, path) {
    const definitions = [];
    const visit = (node) => {
        if (/Function|Method/.test(node.type))
            return;
        for (const [target, value] of bindingsOf(node)) {
            // Whether a function has changed is known more exactly.
            if (/Function/.test(value?.type ?? ''))
                continue;
            definitions.push({ name: nameIn(target), digest: (0,behaviour/* behaviourOf */.x)([target, value]) });
        }
        (0,babel/* eachChild */.q)(node, visit);
    };
    visit((await snapshot.derive(path, babel/* parseScript */.t)).program);
    return definitions;
}
function bindingsOf(node) {
    switch (node.type) {
        case 'ImportDeclaration':
            return node.specifiers.map((each) => [each, node.source]);
        case 'VariableDeclarator':
            return (node.id.type === 'ObjectPattern' ? node.id.properties : [node.id]).map((each) => [each, node.init]);
        case 'ClassProperty':
        case 'ClassPrivateProperty':
            return [[node.key, node.value]];
        case 'AssignmentExpression':
            return [[node.left, node.right]];
        case 'TSEnumDeclaration':
            return [[node.id, node]];
        default:
            return [];
    }
}
function nameIn(node) {
    if (node.type === 'Identifier')
        return node.name;
    const inner = ['local', 'value', 'property', 'left', 'id']
        .map((key) => Reflect.get(node, key))
        .find((each) => each?.type);
    return inner ? nameIn(inner) : '';
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/source/packages.ts
var source_packages = __webpack_require__(25639);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/edited-tests.ts




const TEST = /^(it|test|specify)$/;
const GROUP = /^(describe|suite|context)$/;
const PLAIN_MODIFIER = /^(each|for|concurrent)$/;
/**
 * The titles of the base's tests that may be weaker now; none for a file that only gains tests.
 * Without an answer, any test that loads the file may be.
 */
async function editedTests(base, head, basePath, path) {
    try {
        const [before, after] = await Promise.all([edited_tests_read(base, basePath), edited_tests_read(head, path)]);
        const lostImport = before.imports.some((each) => !after.imports.includes(each));
        if (!before.cases.length || lostImport || path !== basePath)
            return undefined;
        const kept = new Set(after.cases.map(({ digest }) => digest));
        const titles = before.cases.filter(({ digest }) => !kept.has(digest)).map(({ title }) => title);
        return titles.includes(undefined) ? undefined : titles;
    }
    catch (error) {
        if (error instanceof finding/* Unreadable */.IO)
            return undefined;
        throw error;
    }
}
async function edited_tests_read(snapshot, path) {
    const { body } = (await snapshot.derive(path, babel/* parseScript */.t)).program;
    const isNamedImport = (node) => node.type === 'ImportDeclaration' && node.specifiers.length > 0;
    const imports = body.flatMap((node) => node.type === 'ImportDeclaration' ? node.specifiers.map((each) => (0,behaviour/* behaviourOf */.x)([each, node.source])) : []);
    return {
        imports,
        cases: casesIn(body.filter((node) => !isNamedImport(node)), ''),
    };
}
function casesIn(statements, outer) {
    const calls = statements.map(callIn);
    const around = (0,outline/* hashOf */.qQ)([outer, (0,behaviour/* behaviourOf */.x)(statements.filter((_, at) => !calls[at]))]);
    return calls.flatMap((call) => {
        if (!call)
            return [];
        const [title] = call.args;
        const callback = call.args.at(-1);
        if (GROUP.test(call.name) && Array.isArray(callback?.body?.body)) {
            return casesIn(callback.body.body, (0,outline/* hashOf */.qQ)([around, (0,behaviour/* behaviourOf */.x)([call.callee, call.args.slice(0, -1), callback.params])]));
        }
        const isPlain = title?.type === 'StringLiteral' && call.callee.type !== 'CallExpression';
        return [
            { title: isPlain ? title.value : undefined, digest: (0,outline/* hashOf */.qQ)([around, (0,behaviour/* behaviourOf */.x)([call.callee, call.args])]) },
        ];
    });
}
/** A test or a group that neither skips nor focuses. */
function callIn(statement) {
    if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'CallExpression')
        return undefined;
    const { callee, arguments: args } = statement.expression;
    const name = rootOf(callee);
    return TEST.test(name) || GROUP.test(name) ? { name, callee, args } : undefined;
}
function rootOf(node) {
    if (node.type === 'Identifier')
        return node.name;
    if (node.type === 'CallExpression')
        return rootOf(node.callee);
    if (node.type === 'TaggedTemplateExpression')
        return rootOf(node.tag);
    return node.type === 'MemberExpression' && PLAIN_MODIFIER.test(rootOf(node.property)) ? rootOf(node.object) : '';
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/suspects.ts









// Where no manifest says what killed a function's mutants, these two guess which kills a change can have lost.
/** Tests of the base that may be weaker now. */
async function doubtedTests(ground) {
    const { change } = ground.context;
    // A file that a test command names holds settings, whatever it is called.
    const projects = await (0,engine_projects/* findProjects */.OG)(ground.context, change.head);
    const doubts = (await ground.edits()).map(async ({ path, basePath }) => {
        if (projects.some(({ folder, command }) => command.includes(external_node_path_.posix.relative(folder, path)) && !(0,inputs/* isTestCode */.MH)(path)))
            return [{}];
        if (ground.bearingOf(basePath ?? path) !== 'script')
            return doubtsFromSharedFile(ground, path, basePath);
        if (await silencesOthers(ground, projects, path))
            return [{}];
        if (basePath === undefined || !(0,inputs/* isTestCode */.MH)(basePath))
            return [];
        const titles = await editedTests(change.base, change.head, basePath, path);
        return titles?.length === 0 ? [] : [{ path: basePath, titles }];
    });
    return (await Promise.all(doubts)).flat();
}
/** Under mocha, `only` acts on every file. */
async function silencesOthers({ context: { change } }, projects, path) {
    const isMochaTest = (0,inputs/* isTestCode */.MH)(path) && (0,engine_projects/* projectsFor */.KB)(projects, path).some(({ runner }) => runner === 'mocha');
    return isMochaTest && /\.only\b/.test((await change.head.readIfPresent(path)) ?? '');
}
async function doubtsFromSharedFile(ground, path, basePath) {
    const { change } = ground.context;
    // New settings and mocks act by themselves. A new fixture is read only by a new test.
    if ((0,inputs/* isRunnerSettings */.gc)(path) || path.includes('__mocks__/'))
        return [{}];
    if (basePath === undefined)
        return [];
    if (path.endsWith('.snap'))
        return (await change.lines(path)).removed.size ? [{ path: testOfSnapshot(basePath) }] : [];
    if ((0,inputs/* isTestData */.rv)(basePath))
        return [{}];
    if ((0,paths/* nameOf */.Vb)(path) !== 'package.json')
        return testsNaming(ground, basePath);
    const [before, after] = await Promise.all([
        change.base.derive(basePath, source_packages/* readPackage */.LY).catch(() => undefined),
        change.head.derive(path, source_packages/* readPackage */.LY).catch(() => undefined),
    ]);
    return before && before.testSettings !== after?.testSettings ? [{}] : [];
}
async function testsNaming({ base }, data) {
    const [name, stem] = [(0,paths/* nameOf */.Vb)(data), (0,paths/* nameOf */.Vb)(data).replace(/\.json$/, '')];
    const tests = base.scripts.filter(inputs/* isTestCode */.MH);
    const texts = await Promise.all(tests.map((path) => (0,unreadable/* textOrEmpty */._c)(base.snapshot, path)));
    const spellings = [name, `/${stem}'`, `/${stem}"`];
    return tests.filter((_, at) => spellings.some((each) => texts[at]?.includes(each))).map((path) => ({ path }));
}
function testOfSnapshot(path) {
    return (0,paths/* pathIn */.lW)((0,paths/* folderOf */.yS)((0,paths/* folderOf */.yS)(path)), (0,paths/* nameOf */.Vb)(path).replace(/\.snap$/, ''));
}
/** Functions that call or are called by a changed one, going by names, and those under changed module-level code. */
async function neighbours(ground, pairs) {
    const { change } = ground.context;
    const changed = pairs.touched.filter(({ isChanged, isAlike, before, subject }) => isChanged && !isAlike && before && (0,inputs/* isMutable */.bV)(subject.path));
    const redefined = await redefinedNames(ground);
    if (!changed.length && !redefined.length)
        return [];
    const wordsOf = (members = []) => members.flatMap(({ tokens }) => tokens);
    const callees = new Set(changed.flatMap(({ before }) => wordsOf(before?.members)));
    const called = new Set([...changed.map(({ subject }) => subject.fn.ownName), ...redefined]);
    const homes = new Set(change.files.map(({ path }) => path));
    const importsOf = async (path) => (await (0,read/* outlineOf */.W)(change.head, path)).top.tokens;
    const imported = new Set((await Promise.all(changed.map(({ subject }) => importsOf(subject.path)))).flat());
    const found = [];
    for (const pair of await pairs.all()) {
        const { path, fn, members } = pair.subject;
        const isCallee = callees.has(fn.ownName) && (homes.has(path) || imported.has(fn.name.split('.')[0]));
        const known = homes.has(path) ? undefined : await importsOf(path);
        const isCaller = wordsOf(members).some((word) => called.has(word) && (known?.includes(word) ?? true));
        if (isCallee || isCaller)
            found.push(pair);
    }
    return found;
}
/** The names outside functions that stand for something else than before. */
async function redefinedNames(ground) {
    const { base, head } = ground.context.change;
    const modified = (await ground.edits()).filter(({ status, path }) => status === 'modified' && (0,inputs/* isMutable */.bV)(path));
    const lists = (await ground.production(modified.map(({ path }) => path))).map(async (path) => {
        // A base that does not parse had no kills to lose.
        const [before = [], after = []] = await Promise.all([base, head].map((side) => (0,unreadable/* unlessUnreadable */.Mh)(definitionsOf(side, path), [])));
        const kept = new Set(after.map(({ digest }) => digest));
        return before.filter(({ digest }) => !kept.has(digest)).map(({ name }) => name);
    });
    return (await Promise.all(lists)).flat();
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/task.ts




/** Why a function is looked at, most pressing first. The first two count for the score. */
const REASONS = ['changed', 'scored', 'claimed', 'voided', 'suspect', 'upkeep'];
const NO_PROOF = { rows: [], isComplete: false };
async function proofOf(ground, ledger, state, subject) {
    const entry = subject && ledger.evidence((0,differential_mutation_mutant/* idOf */.TH)(subject));
    if (!entry || entry.code_hash !== (await ground.codeHash(state.snapshot, subject)))
        return NO_PROOF;
    if (!(await holds(entry, state)))
        return NO_PROOF;
    const rows = await holdingRows(entry, state);
    return { rows, isComplete: rows.length === entry.mutants.length, entry };
}
/** One function to give verdicts for: from the manifest where they hold, and otherwise by running. */
class Task {
    pair;
    reasons;
    onBase;
    onHead;
    hints;
    subject;
    isScored;
    #wantsAll;
    constructor(pair, reasons, onBase, onHead, hints, isUpdate) {
        this.pair = pair;
        this.reasons = reasons;
        this.onBase = onBase;
        this.onHead = onHead;
        this.hints = hints;
        this.subject = pair.subject;
        this.isScored = reasons.has('scored');
        this.#wantsAll = this.isScored || pair.isChanged || isUpdate || reasons.has('claimed');
    }
    static async of(ground, ledger, pair, reasons) {
        const { change, options } = ground.context;
        // An entry for code that the base does not have was never checked by anyone.
        const isUnproven = (pair.isChanged && change.trusted !== change.head) || reasons.has('claimed');
        const onHead = isUnproven ? NO_PROOF : await proofOf(ground, ledger, ground.head, pair.subject);
        const hasPast = !change.all && change.trusted === change.base;
        const onBase = hasPast ? await proofOf(ground, ledger, ground.base, pair.before) : NO_PROOF;
        const hints = ledger.hints((0,differential_mutation_mutant/* idOf */.TH)(pair.subject)) ?? (pair.before && ledger.hints((0,differential_mutation_mutant/* idOf */.TH)(pair.before)));
        return new Task(pair, reasons, onBase, onHead, hints ? rowsOf(hints) : [], options.update === true);
    }
    get needsRun() {
        const { entry } = this.onHead;
        return !entry || rowsOf(entry).some((row) => this.wants(row));
    }
    wants({ key }) {
        if (this.onHead.rows.some((row) => row.key === key))
            return false;
        const before = this.onBase.rows.find((row) => row.key === key);
        return this.#wantsAll || (before ? (0,differential_mutation_mutant/* isDetected */.vM)(before) : this.reasons.has('suspect'));
    }
    hint({ key, replacement }) {
        const alike = this.hints.filter((row) => row.replacement === replacement);
        return (alike.find((row) => row.key === key) ?? (alike.length === 1 ? alike[0] : undefined))?.killer;
    }
    /** Joins what was run, if anything, with what was reused. */
    async finish(ground, filled) {
        const { snapshot } = ground.head;
        const reusable = new Map(this.onHead.rows.map((row) => [row.key, row]));
        const all = (filled?.mutants ?? (await this.#listed(snapshot))).map((mutant) => reusable.has(mutant.key) ? { ...mutant, ...reusable.get(mutant.key), reused: true } : mutant);
        const witness = (filled?.witness ?? new source_witness/* Witness */.ei()).addText(reusable.size ? this.onHead.entry.witness : '');
        const { path, name, fn } = this.subject;
        const codeHash = await ground.codeHash(snapshot, this.subject);
        return {
            path,
            name,
            line: fn.line,
            baseId: this.pair.before && (0,differential_mutation_mutant/* idOf */.TH)(this.pair.before),
            isScored: this.isScored,
            mutants: all.filter((mutant) => !(0,differential_mutation_mutant/* isPending */.mm)(mutant) || this.wants(mutant)),
            evidence: all.some(differential_mutation_mutant/* isPending */.mm) ? undefined : { codeHash, witness: witness.toString() },
        };
    }
    async #listed(snapshot) {
        const rows = rowsOf(this.onHead.entry);
        const body = await source_subjects/* Body */.n.of(snapshot, this.subject);
        return body.locate(rows.map(({ key, replacement }) => ({ key, replacement, status: 'Pending', reused: false })));
    }
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/plan.ts





/** Gathers the functions that need verdicts. */
class Plan {
    ground;
    ledger;
    pairs;
    isOurs;
    /** What could not be looked into. */
    gaps = [];
    #reasons = new Map();
    constructor(ground, ledger, pairs, 
    /** Whether a function is ours to run. */
    isOurs) {
        this.ground = ground;
        this.ledger = ledger;
        this.pairs = pairs;
        this.isOurs = isOurs;
    }
    /** Most pressing first. `deadline` bounds the look at the base's tests. */
    async tasks(scored, deadline) {
        const { change, options } = this.ground.context;
        this.#add('scored', scored);
        this.#add('changed', scored.filter(({ isChanged }) => isChanged));
        await this.#addClaimed();
        if (!change.all && (await this.ground.edits()).length) {
            await this.#addVoided();
            this.#add('suspect', await this.#unproven(await neighbours(this.ground, this.pairs)));
            await this.#addUnderDoubtedTests(deadline);
        }
        if (options.update)
            await this.#addUpkeep();
        const tasks = [...this.#reasons.values()].map(({ pair, reasons }) => Task.of(this.ground, this.ledger, pair, reasons));
        return (await Promise.all(tasks)).sort((a, b) => rankOf(a) - rankOf(b));
    }
    #add(reason, pairs) {
        for (const pair of pairs.filter(this.isOurs)) {
            const known = this.#reasons.get(pair.subject) ?? { pair, reasons: new Set() };
            this.#reasons.set(pair.subject, known);
            known.reasons.add(reason);
        }
    }
    async #addClaimed() {
        const { ground, ledger } = this;
        const ids = [...ledger.head.entries.keys()].filter((id) => ledger.claim(id));
        const pairs = await this.pairs.in([...new Set(ids.map((id) => id.split('::')[0]))]);
        const isClaimed = async ({ subject }) => ledger.claim((0,differential_mutation_mutant/* idOf */.TH)(subject))?.code_hash === (await ground.codeHash(ground.head.snapshot, subject));
        this.#add('claimed', await filtered(pairs, isClaimed));
    }
    /** Kills that were proven on the base, and that this change has put in doubt. */
    async #addVoided() {
        const { ground, ledger } = this;
        const isVoided = async ({ subject, before }) => {
            const entry = before && ledger.evidence((0,differential_mutation_mutant/* idOf */.TH)(before));
            if (!entry || ((0,differential_mutation_mutant/* idOf */.TH)(before) === (0,differential_mutation_mutant/* idOf */.TH)(subject) && (await holds(entry, ground.head))))
                return false;
            return (await proofOf(ground, ledger, ground.base, before)).rows.some(differential_mutation_mutant/* isDetected */.vM);
        };
        if (ledger.trusted.entries.size)
            this.#add('voided', await filtered(await this.pairs.all(), isVoided));
    }
    /** Those of which the manifest does not know every verdict on the base. */
    #unproven(pairs) {
        const { ground, ledger } = this;
        const isOpen = async ({ before }) => !(await proofOf(ground, ledger, ground.base, before)).isComplete;
        return filtered(pairs.filter((pair) => pair.before && (!pair.isChanged || pair.isAlike) && this.isOurs(pair)), isOpen);
    }
    async #addUnderDoubtedTests(deadline) {
        const { ground } = this;
        const doubts = await doubtedTests(ground);
        const open = doubts.length ? await this.#unproven(await this.pairs.all()) : [];
        if (!open.length)
            return;
        const { functionsReached } = await Promise.all(/* import() */[__webpack_require__.e(8000), __webpack_require__.e(772)]).then(__webpack_require__.bind(__webpack_require__, 80772));
        const reached = await functionsReached(ground.context, ground.base, doubts, deadline).catch((error) => {
            if (!(error instanceof lane/* FailingTests */._O))
                throw error;
            this.gaps.push(`It is not known whether the edited tests are weaker. On the base: ${error.message}`);
            return new Set();
        });
        // Without an answer, they may have reached anything.
        const isReached = ({ path, members }) => members.some(({ name }) => reached?.has((0,differential_mutation_mutant/* idOf */.TH)({ path, name })) ?? true);
        this.#add('suspect', open.filter(({ before }) => isReached(before)));
    }
    /** Functions whose entry is missing from the head's manifest, or out of date. */
    async #addUpkeep() {
        const { ground, ledger } = this;
        const isBehind = async ({ subject }) => !ledger.head.entries.has((0,differential_mutation_mutant/* idOf */.TH)(subject)) ||
            ledger.claim((0,differential_mutation_mutant/* idOf */.TH)(subject)) !== undefined ||
            !(await proofOf(ground, ledger, ground.head, subject)).entry;
        this.#add('upkeep', await filtered(await this.pairs.all(), isBehind));
    }
}
function rankOf({ reasons }) {
    return REASONS.findIndex((reason) => reasons.has(reason));
}
async function filtered(items, test) {
    const flags = await Promise.all(items.map(test));
    return items.filter((_, at) => flags[at]);
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/plan/run.ts








/** Shares of the budget. Scored functions may use all of it; the rest leaves time to ask the base about survivors. */
const SHARES = { baseSurvey: 0.25, unscored: 0.85 };
/** So that time which runs out leaves whole functions, and not a part of each. */
const FUNCTIONS_A_STAGE = 40;
const SHOWN_PATHS = 5;
/** Gets the verdicts that the change calls for, or one shard's share of them. */
async function gather(ground, ledger, pairs, shard) {
    const { change, policy, options } = ground.context;
    const start = performance.now();
    const after = (share) => start + share * policy.mutation.budget_seconds * 1000;
    const projects = await (0,engine_projects/* findProjects */.OG)(ground.context, change.head);
    const reports = await readReports(change, (options['mutation-report'] ?? []));
    const isRunnable = ({ subject: { path } }) => (0,inputs/* isMutable */.bV)(path) && (0,engine_projects/* projectsFor */.KB)(projects, path).length > 0;
    const isReported = (pair) => reports.isGiven && (reports.covers(pair.subject.path) || !isRunnable(pair));
    const isMine = ({ subject }) => !shard || shardOf((0,differential_mutation_mutant/* idOf */.TH)(subject), shard.count) === shard.number;
    if (!reports.isGiven)
        await refuseLostRunner(ground, projects);
    const scored = (await pairs.scored()).filter(isMine);
    const reported = await Promise.all(scored.filter(isReported).map((pair) => reports.tested(pair)));
    const gaps = unreachable(scored.filter((pair) => !isReported(pair) && !isRunnable(pair)), projects.length > 0);
    const plan = new Plan(ground, ledger, pairs, (pair) => isMine(pair) && isRunnable(pair) && !isReported(pair));
    const tasks = await plan.tasks(scored, after(SHARES.baseSurvey));
    gaps.push(...plan.gaps);
    const stages = stagesOf(tasks.filter(({ needsRun }) => needsRun), after);
    const { filled, engines } = stages.length
        ? await (await Promise.all(/* import() */[__webpack_require__.e(8000), __webpack_require__.e(5641)]).then(__webpack_require__.bind(__webpack_require__, 95641))).runStages(ground.context, ground.head, stages)
        : { filled: new Map(), engines: [] };
    const done = await Promise.all(tasks.map(async (task) => [task, await task.finish(ground, filled.get(task))]));
    if (!change.all)
        gaps.push(...(await markLostKills(ground, done, after(1))));
    const functions = [...reported, ...done.map(([, tested]) => tested)];
    return { functions, engines: [...engines, ...(reported.length ? ['report of another tool'] : [])], gaps };
}
/** Taking a package's test runner away loses every kill in it. */
async function refuseLostRunner(ground, projects) {
    const { change } = ground.context;
    const before = await (0,engine_projects/* findProjects */.OG)(ground.context, change.base).catch(() => []);
    const isOrphan = (path) => change.base.has(path) && (0,engine_projects/* projectsFor */.KB)(before, path).length > 0 && !(0,engine_projects/* projectsFor */.KB)(projects, path).length;
    const [orphan] = await ground.production(change.head.under(change.scope).filter(inputs/* isMutable */.bV).filter(isOrphan));
    if (!orphan)
        return;
    throw new finding/* CannotCheck */.k_(`The base had a test runner for ${orphan}, and the change takes it away. Restore it, or list the code in mutation.exclude.paths.`);
}
function shardOf(id, count) {
    return (Buffer.from((0,outline/* hashOf */.qQ)([id]), 'base64url').readUInt32BE() % count) + 1;
}
function stagesOf(tasks, after) {
    const stages = [];
    for (const task of tasks) {
        const last = stages.at(-1)?.orders ?? [];
        if (last[0] && rankOf(last[0]) === rankOf(task) && last.length < FUNCTIONS_A_STAGE)
            last.push(task);
        else
            stages.push({ orders: [task], deadline: after(task.isScored ? 1 : SHARES.unscored) });
    }
    return stages;
}
/** Beside a project that we do test, a stray script in another language must not hold up every change to it. */
function unreachable(pairs, hasProject) {
    const paths = [...new Set(pairs.map(({ subject }) => subject.path))];
    if (!paths.length)
        return [];
    const listed = paths.slice(0, SHOWN_PATHS).join(', ') + (paths.length > SHOWN_PATHS ? ' and others' : '');
    const problem = `No JavaScript test runner reaches ${listed}. Give its package.json a test script, set mutation.command, ` +
        "or pass another tool's results with --mutation-report.";
    if (hasProject)
        return [problem];
    throw new finding/* CannotCheck */.k_(problem);
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/rules.ts
var rules = __webpack_require__(32611);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/results/claims.ts




/** What the change writes into the manifest, against what happened when it was run. */
async function claimFindings(change, ledger, functions, isUpdate) {
    const { path: file, entries } = ledger.head;
    if (!change.touches(file) || !entries.size)
        return [];
    const lines = (await change.head.read(file)).split('\n');
    const placeOf = (id) => {
        const key = JSON.stringify(change.scope ? id.slice(change.scope.length + 1) : id);
        return { file, line: lines.findIndex((line) => line.includes(key)) + 1 || 1, subject: id };
    };
    const falseClaims = (isUpdate ? [] : functions).flatMap((tested) => {
        const count = falseKills(ledger, tested);
        const message = `The manifest claims ${(0,finding/* plural */.LS)(count, 'kill')} in ${(0,differential_mutation_mutant/* idOf */.TH)(tested)} that did not happen when run again.`;
        const fix = 'Run `gatehouse check differential-mutation --update`, and commit the manifest as it writes it.';
        return count > 0 ? [{ rule: rules.rules.falseClaim, ...placeOf((0,differential_mutation_mutant/* idOf */.TH)(tested)), message, fix }] : [];
    });
    const exemptions = [...entries].flatMap(([id, entry]) => {
        const baseId = functions.find((tested) => (0,differential_mutation_mutant/* idOf */.TH)(tested) === id)?.baseId ?? id;
        const agreed = equivalentsOf(ledger.trusted.entries.get(baseId));
        const added = equivalentsOf(entry).filter((mutation) => !agreed.includes(mutation));
        const message = `The change marks as equivalent in ${id}: ${added.join('; ')}. That counts only once it is merged.`;
        const fix = 'Have a reviewer confirm that no test could detect it.';
        return added.length ? [{ rule: rules.rules.selfExemption, ...placeOf(id), message, fix }] : [];
    });
    return [...falseClaims, ...exemptions];
}
function falseKills(ledger, tested) {
    const claim = ledger.claim((0,differential_mutation_mutant/* idOf */.TH)(tested));
    if (!claim || claim.code_hash !== tested.evidence?.codeHash)
        return 0;
    const survivors = new Set(tested.mutants.filter(differential_mutation_mutant/* isUndetected */.CO).map(({ key }) => key));
    const named = rowsOf(claim).filter((row) => (0,differential_mutation_mutant/* isDetected */.vM)(row) && survivors.has(row.key)).length;
    return Math.max(named, claim.mutants_killed - tested.mutants.filter(differential_mutation_mutant/* isDetected */.vM).length);
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/results/shards.ts






const MAX_SHARDS = 256;
const FILE_NAME = /^\d+-of-(\d+)\.json$/;
function readShard(text) {
    const [number = 0, count = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
    if (number >= 1 && number <= count && count <= MAX_SHARDS)
        return { number, count };
    throw new finding/* CannotCheck */.k_(`The shard "${text}" is not I/N, such as 2/4, with I from 1 to N and N at most ${MAX_SHARDS}.`);
}
const fileOf = ({ number, count }) => `${inputs/* SHARD_FOLDER */.sX}/${number}-of-${count}.json`;
/** Shards belong together only if they judged the same change in the same way. */
async function runKey(ground) {
    const { change, policy, options } = ground.context;
    const asked = JSON.stringify([
        change.baseCommit,
        change.scope,
        change.all,
        options.update === true,
        policy.mutation.scope,
    ]);
    return (0,outline/* hashOf */.qQ)([asked, await ground.head.exact()]);
}
async function writeShard(ground, shard, results) {
    const content = { key: await runKey(ground), number: shard.number, results };
    (0,disk/* writeOutput */.zh)(ground.context.change, fileOf(shard), JSON.stringify(content));
}
async function mergeShards(ground) {
    const { change } = ground.context;
    if (change.head.under((0,paths/* pathIn */.lW)(change.scope, inputs/* SHARD_FOLDER */.sX)).some((path) => !change.file(path)?.untracked)) {
        throw new finding/* CannotCheck */.k_(`${inputs/* SHARD_FOLDER */.sX}/ is committed, so it is not what the shards wrote. Remove it from git.`);
    }
    const folder = (0,disk/* placeOnDisk */.sV)(change, inputs/* SHARD_FOLDER */.sX);
    const counts = new Set(((0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder) : []).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []));
    if (counts.size !== 1) {
        const problem = counts.size
            ? 'shards of different runs; empty it and run them again'
            : "no shard; download the shards' files into it";
        throw new finding/* CannotCheck */.k_(`${inputs/* SHARD_FOLDER */.sX}/ holds ${problem}.`);
    }
    const { count } = readShard(`1/${[...counts][0]}`);
    const key = await runKey(ground);
    const parts = Array.from({ length: count }, (_, at) => {
        const shard = { number: at + 1, count };
        if (!(0,external_node_fs_.existsSync)((0,disk/* placeOnDisk */.sV)(change, fileOf(shard)))) {
            throw new finding/* CannotCheck */.k_(`Shard ${shard.number} of ${count} is missing from ${inputs/* SHARD_FOLDER */.sX}/. See why its job failed, and run it again.`);
        }
        const content = Object((0,disk/* readJson */.Vh)(change, fileOf(shard)));
        if (content.key === key && content.number === shard.number && Array.isArray(content.results?.functions))
            return content.results;
        throw new finding/* Unreadable */.IO(fileOf(shard), 'it was written for another commit, base or flags; run the shard again');
    });
    return {
        functions: parts.flatMap(({ functions }) => functions),
        engines: [...new Set(parts.flatMap(({ engines }) => engines))],
        gaps: [...new Set(parts.flatMap(({ gaps }) => gaps))],
    };
}

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/policy/waivers.ts
var waivers = __webpack_require__(12827);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/results/survivors.ts


const SHOWN = { mutants: 3, lines: 4 };
function subjectOf({ tested, mutant }) {
    return `${tested.name}: ${mutant.mutation}`;
}
/** One finding for the survivors of one line. `standing` says how the score is. */
function findingFor(rule, survivors, text, standing) {
    const first = survivors[0];
    const { tested, mutant } = first;
    const fate = rule === rules.rules.lostKill ? "was detected by the base's tests, and now survives" : 'survives';
    const more = survivors.length > 1
        ? ` So ${survivors.length > 2 ? 'do' : 'does'} ${(0,finding/* plural */.LS)(survivors.length - 1, 'more mutant')} on this line.`
        : '';
    const remedy = rule === rules.rules.lostKill ? 'Restore the test that caught it, or add one' : 'Add a test, or an assertion,';
    const diffs = survivors.slice(0, SHOWN.mutants).map((each) => diffOf(each.mutant, text.split('\n')));
    return {
        rule,
        file: tested.path,
        line: mutant.line,
        subject: subjectOf(first),
        message: `In ${tested.name}, the mutant ${mutant.mutation} ${fate}.${more} ${testsOf(mutant)}${standing}`.trim(),
        fix: `${remedy} that fails with this edit. If the edit cannot alter behaviour, waive ${rule.id} for the subject '${subjectOf(first)}'.`,
        diff: diffs.filter(Boolean).join('\n') || undefined,
    };
}
function testsOf({ status, testCount, tests = [] }) {
    if (status === 'NoCoverage')
        return 'No test reaches it. ';
    if (!testCount)
        return '';
    return `It passed ${(0,finding/* plural */.LS)(testCount, 'test')}: ${tests.join('; ')}${testCount > tests.length ? '; ...' : '.'} `;
}
function diffOf({ line, column, endLine, endColumn, replacement, mutator }, lines) {
    if (!replacement)
        return '';
    const before = lines.slice(line - 1, endLine);
    const after = `${before[0]?.slice(0, column - 1) ?? ''}${replacement}${before.at(-1)?.slice(endColumn - 1) ?? ''}`;
    const marked = (mark, rows) => [...rows.slice(0, SHOWN.lines), ...(rows.length > SHOWN.lines ? [' ...'] : [])].map((row) => mark + row.slice(0, 200));
    return [`@@ ${mutator} @@`, ...marked('-', before), ...marked('+', after.split('\n'))].join('\n');
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/results/unchecked.ts




const SHOWN_FUNCTIONS = 5;
const MORE_TIME = 'Raise mutation.budget_seconds, or share the work with --shard.';
/** Why the gate could not check, if a scored function is unfinished. */
function outOfTime(functions, seconds) {
    const left = functions.filter(({ isScored, mutants }) => isScored && mutants.some(differential_mutation_mutant/* isPending */.mm));
    if (!left.length)
        return undefined;
    return `The budget of ${seconds} s ran out before the mutants of ${listed(left)} were all run. ${MORE_TIME}`;
}
/** Warnings about what was not checked and does not hold up the verdict. */
function gapFindings(change, functions, gaps) {
    const paths = change.files.map(({ path }) => path);
    const others = gaps.map((message) => ({
        rule: rules.rules.unchecked,
        file: paths.find((path) => message.includes(path)) ?? paths[0] ?? inputs/* MANIFEST_NAME */.ir,
        message,
        fix: 'Remove the cause, or review this by eye.',
    }));
    const left = functions.filter(({ isScored, mutants }) => !isScored && mutants.some(differential_mutation_mutant/* isPending */.mm));
    if (!left[0])
        return others;
    const count = (0,finding/* plural */.LS)(left.flatMap(({ mutants }) => mutants).filter(differential_mutation_mutant/* isPending */.mm).length, 'mutant');
    const message = `The budget ran out before ${count} outside the changed functions could be checked again: ${listed(left)}.`;
    return [{ rule: rules.rules.unchecked, file: left[0].path, message, fix: MORE_TIME }, ...others];
}
function listed(functions) {
    const shown = functions.slice(0, SHOWN_FUNCTIONS).map(differential_mutation_mutant/* idOf */.TH).join(', ');
    return functions.length > SHOWN_FUNCTIONS ? `${shown} and others` : shown;
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/results/verdict.ts








function inOrder(functions) {
    return functions.toSorted((a, b) => (0,finding/* compareText */.n6)(a.path, b.path) || a.line - b.line || (0,finding/* compareText */.n6)(a.name, b.name));
}
/** With `isPart`, the results are one shard's, and the score is left to the merge. */
async function verdictOn(context, ledger, results, isPart) {
    const { change, policy } = context;
    const functions = inOrder(results.functions);
    const { open, waived, accepted } = sortSurvivors(context, ledger, functions);
    const score = scoreOf(functions, open);
    const least = policy.quality_thresholds.mutation_score_min;
    const isLow = score.percent !== null && !isPart && 100 * score.detected < least * score.total;
    const standing = isLow ? `The score is ${score.percent}%, under the minimum of ${least}%.` : '';
    const findings = [...byLine(open), ...waived].map(async ({ rule, survivors }) => {
        const text = await change.head.read(survivors[0].tested.path);
        const draft = findingFor(rule, survivors, text, standing);
        const blocks = isLow || (rule === rules.rules.lostKill && !isPart);
        return blocks ? draft : { ...draft, severity: 'warning' };
    });
    const engines = results.engines.toSorted();
    const mutants = functions.flatMap(({ path, mutants }) => mutants.map((mutant) => detailOf(path, mutant, accepted)));
    return {
        findings: [...(await Promise.all(findings)), ...gapFindings(change, functions, results.gaps)],
        error: outOfTime(functions, policy.mutation.budget_seconds),
        summary: summaryOf(functions, score, open),
        exhibits: engines.map((engine) => ({ kind: 'note', text: `Verdicts from: ${engine}` })),
        details: { score: score.percent, engines, mutants },
    };
}
function scoreOf(functions, open) {
    const scored = functions.filter(({ isScored }) => isScored);
    const mutants = scored.flatMap((each) => each.mutants);
    const detected = mutants.filter(differential_mutation_mutant/* isDetected */.vM).length;
    const total = detected + open.filter(({ tested }) => tested.isScored).length;
    // Rounded down, so that a failing score never reads as the minimum.
    const percent = total && !mutants.some(differential_mutation_mutant/* isPending */.mm) ? Math.floor((10_000 * detected) / total) / 100 : null;
    return { functions: scored.length, detected, total, percent };
}
function summaryOf(functions, score, open) {
    const judged = functions.flatMap(({ mutants }) => mutants).filter((each) => (0,differential_mutation_mutant/* isDetected */.vM)(each) || (0,differential_mutation_mutant/* isUndetected */.CO)(each));
    const reused = judged.filter((each) => each.reused).length;
    const lost = open.filter(({ mutant }) => mutant.isLost).length;
    const counts = `Mutants: ${judged.length - reused} run, ${reused} reused${lost ? `, ${(0,finding/* plural */.LS)(lost, 'kill')} lost` : ''}`;
    if (score.percent === null)
        return counts;
    return `Score ${score.percent}% (${score.detected} of ${score.total}) in ${(0,finding/* plural */.LS)(score.functions, 'function')}. ${counts}`;
}
/** An accepted survivor is an equivalent mutant, and counts for nothing. */
function sortSurvivors({ policy }, ledger, functions) {
    const waiverOf = (0,waivers/* waiverFinder */.fb)(policy.waivers);
    const sorted = { open: [], waived: [], accepted: new Set() };
    for (const tested of functions) {
        const equivalents = equivalentsOf(ledger.trusted.entries.get(tested.baseId ?? (0,differential_mutation_mutant/* idOf */.TH)(tested)));
        for (const mutant of tested.mutants.filter((each) => (0,differential_mutation_mutant/* isUndetected */.CO)(each) && (tested.isScored || each.isLost))) {
            const survivor = { tested, mutant };
            const rule = [rules.rules.survivor, ...(mutant.isLost ? [rules.rules.lostKill] : [])].find(({ id }) => waiverOf({ rule: id, file: tested.path, subject: subjectOf(survivor) }));
            if (rule)
                sorted.waived.push({ rule, survivors: [survivor] });
            if (rule || equivalents.includes(mutant.mutation))
                sorted.accepted.add(mutant);
            else
                sorted.open.push(survivor);
        }
    }
    return sorted;
}
/** A lost kill speaks for its line. */
function byLine(survivors) {
    const lines = new Map();
    for (const survivor of survivors) {
        const line = `${survivor.mutant.line} ${survivor.tested.path}`;
        (0,collections/* addTo */.DN)(lines, line, survivor);
    }
    return [...lines.values()].map((all) => {
        const lost = all.filter(({ mutant }) => mutant.isLost);
        return lost.length ? { rule: rules.rules.lostKill, survivors: lost } : { rule: rules.rules.survivor, survivors: all };
    });
}
function detailOf(file, mutant, accepted) {
    const { line, column, mutator, replacement, status, reused } = mutant;
    return { file, line, column, mutator, replacement, status, reused, accepted: accepted.has(mutant) || undefined };
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/judge.ts









/** Gets the verdicts, by running or from shards, writes what was asked for, and judges. */
async function judge(ground) {
    const { context } = ground;
    const { change, options } = context;
    if (options.shard && options['merge-shards'])
        throw new finding/* CannotCheck */.k_('Give --shard or --merge-shards, not both.');
    const shard = options.shard ? readShard(String(options.shard)) : undefined;
    const outputs = [options['mutation-json'], options['mutation-html']].filter(Boolean);
    for (const name of outputs)
        (0,disk/* outputPlace */.hb)(change, String(name));
    const isUpdate = options.update === true;
    const [ledger, pairs] = await Promise.all([Ledger.read(change, options['no-cache'] === true), Pairs.read(ground)]);
    // The working tree may be edited while mutants run, and the manifest must describe what they ran on.
    if (isUpdate)
        await ground.head.whole();
    const results = options['merge-shards'] ? await mergeShards(ground) : await gather(ground, ledger, pairs, shard);
    const claims = await claimFindings(change, ledger, results.functions, isUpdate);
    if (shard)
        await writeShard(ground, shard, results);
    else if (isUpdate) {
        const existing = (await pairs.all()).map(({ subject }) => (0,differential_mutation_mutant/* idOf */.TH)(subject));
        await ledger.update(results.functions, existing, ground.head);
    }
    if (outputs.length) {
        await (await __webpack_require__.e(/* import() */ 1439).then(__webpack_require__.bind(__webpack_require__, 11439))).writeStandardReports(context, inOrder(results.functions));
    }
    if (!results.functions.length && !results.gaps.length) {
        return { findings: claims, skipped: 'nothing to check: no function changed, and no kill is in doubt' };
    }
    const verdict = await verdictOn(context, ledger, results, shard !== undefined);
    return { ...verdict, findings: [...(verdict.findings ?? []), ...claims] };
}


/***/ }),

/***/ 15085:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ isUndetected),
/* harmony export */   Ie: () => (/* binding */ describer),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   mm: () => (/* binding */ isPending),
/* harmony export */   vM: () => (/* binding */ isDetected)
/* harmony export */ });
/** Stryker's names. `Pending` was not run. */
const STATUSES = ['Killed', 'Timeout', 'Survived', 'NoCoverage', 'Ignored', 'Pending'];
function isDetected({ status }) {
    return status === 'Killed' || status === 'Timeout';
}
function isUndetected({ status }) {
    return status === 'Survived' || status === 'NoCoverage';
}
function isPending({ status }) {
    return status === 'Pending';
}
function idOf({ path, name }) {
    return `${path}::${name}`;
}
const SHOWN_CHARACTERS = 60;
/** Makes a function that puts the mutations of one function in words, numbering those that read alike. */
function describer() {
    const counts = new Map();
    return (original, replacement) => {
        const words = `${squash(original)} -> ${squash(replacement)}`;
        const count = (counts.get(words) ?? 0) + 1;
        counts.set(words, count);
        return count > 1 ? `${words} (${count})` : words;
    };
}
/** On one line, and without what formatters disagree on. */
function squash(code) {
    const line = code
        .slice(0, SHOWN_CHARACTERS * 20)
        .replace(/(?<=.);(?=\s*(\n|\}|$))/g, ' ')
        .trim()
        .replace(/\s+/g, ' ')
        .replace(/'/g, '"')
        .replace(/,(?= ?[)\]}])/g, '')
        .replace(/(?<=[([]) | (?=[)\].])/g, '');
    return line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}...` : line;
}


/***/ }),

/***/ 21624:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   hb: () => (/* binding */ outputPlace),
/* harmony export */   sV: () => (/* binding */ placeOnDisk),
/* harmony export */   zh: () => (/* binding */ writeOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_disk_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93751);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50658);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52018);





const MAX_BYTES = 256 * _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .MEGABYTE */ .pg;
/** Where to read what the user named. No link that the change commits may lead it elsewhere. */
function placeOnDisk({ root, scope }, name) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, scope, name);
    (0,_change_disk_path_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLinks */ .UA)(root, file);
    return file;
}
/** A file that an earlier step wrote. */
function readJson(change, name) {
    const file = placeOnDisk(change, name);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(name, 'there is no such file; an earlier step must write it');
    if (stats.size > MAX_BYTES)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(name, `it is larger than the limit of ${MAX_BYTES / _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .MEGABYTE */ .pg} MB`);
    const text = (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .decode */ .D4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), name);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .Unreadable */ .IO(name, `it is not JSON: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
/** Where to write. It is worth asking before a long run. */
function outputPlace({ root, scope }, name) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, scope, name);
    (0,_change_disk_path_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLinks */ .UA)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false })?.isDirectory())
        return file;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotCheck */ .k_(`${name} is a folder. Name the file to write.`);
}
function writeOutput(change, name, text) {
    const file = outputPlace(change, name);
    try {
        (0,_change_disk_path_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .fR)(change.root, file, text);
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotCheck */ .k_(`${name} cannot be written: ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 32611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    survivor: {
        id: 'mutation/survivor',
        severity: 'error',
        summary: 'A changed function was broken on purpose, and no test noticed.',
        help: 'Add a test, or tighten an assertion, so that it fails with the edit that the finding shows. Survivors block ' +
            'while the score of the changed functions is under `quality_thresholds.mutation_score_min`, and warn ' +
            "otherwise. Where the edit cannot alter behaviour, waive this rule for the finding's `subject`.",
    },
    lostKill: {
        id: 'mutation/lost-kill',
        severity: 'error',
        summary: 'The tests of the base detected a mutant that now survives.',
        help: 'A test was weakened or removed, or the code around the mutant made it redundant. Restore the assertion, ' +
            'add a test, or delete the code that no longer matters. This blocks whatever the score.',
    },
    falseClaim: {
        id: 'mutation/false-claim',
        severity: 'error',
        summary: 'The change writes a kill into the mutation manifest that did not happen when it was run again.',
        help: 'Never edit verdicts by hand. Run `gatehouse check differential-mutation --update` and commit the result.',
    },
    readsMutant: {
        id: 'mutation/reads-mutant',
        severity: 'error',
        summary: 'New code looks at which mutant is active.',
        help: 'With it, the tests can fail for every mutant and check nothing. Assert on what the code does instead.',
    },
    selfExemption: {
        id: 'mutation/self-exemption',
        severity: 'warning',
        summary: 'The change adds a `Stryker disable` comment, or marks a survivor in the manifest as equivalent.',
        help: 'Neither counts for the change that brings it. Both apply once merged, so a reviewer should agree with them.',
    },
    unchecked: {
        id: 'mutation/unchecked',
        severity: 'warning',
        summary: 'Some mutants were not run.',
        help: 'They count neither as killed nor as survivors. Raise `mutation.budget_seconds` or use shards. For code ' +
            'that no JavaScript test runner reaches, pass a report of another tool, or list it in `mutation.exclude.paths`.',
    },
};


/***/ }),

/***/ 18359:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ behaviourOf)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18165);

/** Positions, spelling and types. */
const NO_BEHAVIOUR = new Set('start end loc range extra typeAnnotation returnType typeParameters typeArguments accessibility'.split(' '));
const CASTS = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression', 'TSTypeAssertion']);
/** A digest of what some syntax does when it runs. */
function behaviourOf(syntax) {
    return (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([JSON.stringify(syntax, (key, value) => (NO_BEHAVIOUR.has(key) ? undefined : bare(value)))]);
}
function bare(value) {
    const node = value;
    if (typeof value === 'bigint')
        return `${value}`;
    if (node?.type === 'Identifier')
        return node.decorators ? node : `$${node.name}`;
    return node && CASTS.has(node.type) ? bare(Reflect.get(node, 'expression')) : value;
}


/***/ }),

/***/ 16423:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ subjectsOf),
/* harmony export */   n: () => (/* binding */ Body)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18165);
/* harmony import */ var _code_functions_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67323);
/* harmony import */ var _code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62633);
/* harmony import */ var _mutant_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15085);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18359);





function subjectsOf(snapshot, path) {
    return snapshot.once(subjectsOf, path, async () => {
        const owners = new Map();
        const counts = new Map();
        for (const fn of await (0,_code_functions_read_js__WEBPACK_IMPORTED_MODULE_1__/* .functionsOf */ .T)(snapshot, path)) {
            let owner = (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .isAnonymous */ .ok)(fn) ? owners.get(fn.parent) : undefined;
            if (!owner) {
                const count = (counts.get(fn.name) ?? 0) + 1;
                counts.set(fn.name, count);
                owner = { path, name: count > 1 ? `${fn.name}#${count}` : fn.name, fn, members: [] };
            }
            owner.members.push(fn);
            owners.set(fn, owner);
        }
        return [...new Set(owners.values())];
    });
}
/** A formatter adds and removes these. */
const LAYOUT = new Set(['EmptyStatement', 'JSXText']);
/** The syntax of a subject. A mutant is known by the number of its node, which no reformatting alters. */
class Body {
    nodes;
    text;
    hash;
    constructor(subject, nodes, text) {
        this.nodes = nodes;
        this.text = text;
        this.hash = (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([...subject.members.map(({ hash }) => hash), String(nodes.length)]);
    }
    static async of(snapshot, subject) {
        const { path } = subject;
        const nodes = await snapshot.once(Body, path, async () => nodesBySubject((await snapshot.derive(path, _code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScript */ .t)).program, await subjectsOf(snapshot, path)));
        return new Body(subject, nodes.get(subject) ?? [], await snapshot.read(path));
    }
    /** The same for another name or other types. */
    get behaviour() {
        return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_3__/* .behaviourOf */ .x)({ ...this.nodes[0], id: undefined, key: undefined });
    }
    /** Makes a function that gives the key of a mutant at a place, or nothing where the place is not in the subject. */
    keyer() {
        const spot = ({ line, column, endLine, endColumn }) => [line, column, endLine, endColumn].join();
        const numbers = new Map(this.nodes.map((node, number) => [spot(placeOf(node)), number]));
        const counts = new Map();
        return (place, mutator) => {
            const number = numbers.get(spot(place));
            const key = `${number} ${mutator}`;
            counts.set(key, (counts.get(key) ?? 0) + 1);
            return number === undefined ? undefined : `${key} ${counts.get(key)}`;
        };
    }
    /** Takes all the mutants of the subject, in Stryker's order. */
    locate(mutants) {
        const describe = (0,_mutant_js__WEBPACK_IMPORTED_MODULE_4__/* .describer */ .Ie)();
        return mutants.map((mutant) => {
            const [number, mutator = ''] = mutant.key.split(' ');
            const node = this.nodes[Number(number)] ?? this.nodes[0];
            const mutation = describe(this.text.slice(node.start, node.end), mutant.replacement);
            return { ...mutant, ...placeOf(node), mutator, mutation };
        });
    }
}
function nodesBySubject(program, subjects) {
    const starts = new Map(subjects.map((subject) => [`${subject.fn.start} ${subject.fn.end}`, subject]));
    const lists = new Map();
    const visit = (node, outer) => {
        const subject = /Function|Method|Static/.test(node.type) ? starts.get(`${node.start} ${node.end}`) : undefined;
        const list = subject ? [] : outer;
        if (subject)
            lists.set(subject, list);
        if (!LAYOUT.has(node.type))
            list?.push(node);
        (0,_code_syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .eachChild */ .q)(node, (child) => visit(child, list));
    };
    visit(program);
    return lists;
}
function placeOf(node) {
    const { start, end } = node.loc;
    return { line: start.line, column: start.column + 1, endLine: end.line, endColumn: end.column + 1 };
}


/***/ }),

/***/ 81351:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ fileCode),
/* harmony export */   a4: () => (/* binding */ functionCode),
/* harmony export */   ei: () => (/* binding */ Witness)
/* harmony export */ });
/* harmony import */ var _code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18165);

const WHOLE = '*';
// Codes are short, so that a witness fits on a line. Where two names share one, both count: that costs only time.
const fileCode = (path) => (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([path]).slice(0, 4);
const functionCode = (name) => (0,_code_functions_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .hashOf */ .qQ)([name]).slice(0, 2);
/** The code that ran while mutants were detected: the scripts that were loaded, and the functions that were called. */
class Witness {
    /** Null stands for the whole file. */
    files = new Map();
    /** A plain command may have run any test, so all of them count, and new ones too. */
    hasEveryTest = false;
    /** Without a name, the file was only loaded. */
    add(path, name) {
        this.#add(fileCode(path), name === undefined ? [] : [functionCode(name)]);
    }
    addWhole(path) {
        this.files.set(fileCode(path), null);
    }
    /** Adds what `toString` gave. */
    addText(text) {
        for (const word of text.split(' ').filter(Boolean)) {
            if (word === WHOLE)
                this.hasEveryTest = true;
            else if (word.endsWith(WHOLE))
                this.files.set(word.slice(0, 4), null);
            else
                this.#add(word.slice(0, 4), word.slice(4).match(/../g) ?? []);
        }
        return this;
    }
    toString() {
        const words = [...this.files].map(([file, names]) => file + (names ? [...names].sort().join('') : WHOLE));
        return [...(this.hasEveryTest ? [WHOLE] : []), ...words.sort()].join(' ');
    }
    #add(file, names) {
        const known = this.files.get(file);
        if (known === undefined)
            this.files.set(file, new Set(names));
        else
            for (const name of names)
                known?.add(name);
    }
}


/***/ }),

/***/ 80669:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ TRACE_FILE),
/* harmony export */   Dc: () => (/* binding */ CONTACT),
/* harmony export */   PO: () => (/* binding */ STEP_LIMIT),
/* harmony export */   dy: () => (/* binding */ probe),
/* harmony export */   r: () => (/* binding */ isLoop),
/* harmony export */   rR: () => (/* binding */ headerOf),
/* harmony export */   tC: () => (/* binding */ WATCHED),
/* harmony export */   xK: () => (/* binding */ RAN_AWAY)
/* harmony export */ });
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95246);

/** Names the file to which a process that has no tracer of ours writes what it reaches. */
const TRACE_FILE = 'GATEHOUSE_TRACE';
const STEP_LIMIT = 'GATEHOUSE_STEPS';
const RAN_AWAY = 'ran-away';
/** What contact-watcher.ts writes there. */
const [WATCHED, CONTACT] = ['watched', 'contact'];
// Only a name that starts with "mock" may be used in the factory of `jest.mock`.
const STEP = 'mock$step';
const FIND = 'mock$tracer';
/** An expression that does nothing where the function is sent elsewhere as text. */
function probe(id) {
    return `typeof ${STEP}=="function"&&${STEP}(${id ?? ''})`;
}
const LOOPS = new Set(['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement']);
function isLoop(node) {
    return LOOPS.has(node.type);
}
/** What probes and Stryker's mutants call. It is hoisted, for import cycles, and old enough for any compiler. */
function headerOf(strayTrace) {
    const fileTracer = `(function (p) {
    var env = (p && p.env) || {}, fs = p && p.getBuiltinModule && p.getBuiltinModule("fs");
    var append = fs && fs.appendFileSync, file = env.${TRACE_FILE} || ${JSON.stringify(strayTrace)};
    var mutant = env.${_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIVE_MUTANT */ .pv}, limit = +env.${STEP_LIMIT} || 1 / 0, steps = 0, mark = 1024, seen = {};
    function note(key) {
      if (seen[key]) return;
      seen[key] = true;
      try { append(file, key + "\\n"); } catch (error) {}
    }
    return {
      step: function (id) {
        if (id >= 0) note(id);
        if (++steps === mark) note("s" + (mark *= 2));
        if (steps > limit) { note("${RAN_AWAY}"); throw new Error("The mutant ran away."); }
      },
      cover: function () { for (var i = 0; i < arguments.length; i++) note("m" + arguments[i]); },
      isActive: function (id) { return id === mutant; }
    };
  })(globalThis.process)`;
    return `function ${FIND}() {
      return globalThis.${_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .TRACER */ .M5} || Object.defineProperty(globalThis, "${_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .TRACER */ .M5}", { configurable: true, value: ${fileTracer} }).${_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .TRACER */ .M5};
    }
    function ${STEP}(id) { (${STEP} = ${FIND}().step)(id); }
    function stryCov_9fa48() { (stryCov_9fa48 = ${FIND}().cover).apply(null, arguments); }
    function stryMutAct_9fa48(id) { return (stryMutAct_9fa48 = ${FIND}().isActive)(id); }`.replace(/\n\s*/g, ' ');
}


/***/ }),

/***/ 95246:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: () => (/* binding */ NO_MUTANT),
/* harmony export */   M5: () => (/* binding */ TRACER),
/* harmony export */   U3: () => (/* binding */ START_LIST),
/* harmony export */   VP: () => (/* binding */ TIMED_OUT),
/* harmony export */   pv: () => (/* binding */ ACTIVE_MUTANT)
/* harmony export */ });
// The files of this folder run in child processes, beside the project's code. They import only each other.
/** The global through which instrumented code reaches its tracer. */
const TRACER = '__gatehouse__';
/** Stryker's name. It reaches the processes that a test starts. */
const ACTIVE_MUTANT = '__STRYKER_ACTIVE_MUTANT__';
/** Its value in a run without a mutant, so that code which fails whenever it is set fails its control too. */
const NO_MUTANT = '0.-1';
/** Names the file in which the processes of `node --test` list themselves. */
const START_LIST = 'GATEHOUSE_STARTS';
/** In a failure that a busy machine may have caused. */
const TIMED_OUT = /timed out|exceeded timeout|timeout of \d+ms exceeded/i;


/***/ }),

/***/ 39102:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ whenRaised),
/* harmony export */   Ad: () => (/* binding */ whenOn),
/* harmony export */   B3: () => (/* binding */ whenLowered),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   Pl: () => (/* binding */ oneOrMany),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Sn: () => (/* binding */ whenOff),
/* harmony export */   Sz: () => (/* binding */ whenItemRemoved),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   fY: () => (/* binding */ missingFrom),
/* harmony export */   gV: () => (/* binding */ globs),
/* harmony export */   iS: () => (/* binding */ whenItemAdded),
/* harmony export */   p5: () => (/* binding */ whenChanged),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);


function setting(schema, about) {
    const described = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(about.description));
    return Object.assign(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(described, about.default), { looser: about.looser });
}
/** A group of settings that may be left out as a whole. */
function section(description, entries) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(entries), valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description)), {});
}
/** YAML 1.2 reads `yes` and `on` as text, and people still write them. */
const flag = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['yes', 'no', 'on', 'off'])], 'must be true or false'), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => value === true || value === 'yes' || value === 'on'));
const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq('must not be empty'));
const percent = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(100));
const count = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf('must be a whole number'), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(1));
function oneOrMany(item) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), item]), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (Array.isArray(value) ? value : [value])));
}
const glob = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_GLOB_LENGTH */ .v7, `must have at most ${_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_GLOB_LENGTH */ .v7} characters`), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y((each) => (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .wildcardsIn */ .Pe)(each) <= _globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_WILDCARDS */ .fr, `must have at most ${_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_WILDCARDS */ .fr} of \`**\`, and as many \`*\` in a name`));
/** Keep these under a key named `paths` or `path`, so that those of a policy in a subfolder are anchored there. */
const globs = oneOrMany(glob);
const shown = (value) => (value === undefined ? 'unset' : JSON.stringify(value));
/** Looser when `isLooser` holds of two different values. */
function when(isLooser) {
    return (before, after) => shown(before) !== shown(after) && isLooser(before, after) ? [`goes from ${shown(before)} to ${shown(after)}`] : [];
}
const whenRaised = when((before = Infinity, after = Infinity) => after > before);
const whenLowered = when((before = 0, after = 0) => after < before);
const whenOn = when((_, after) => after === true);
const whenOff = when((before) => before === true);
const whenChanged = when(() => true);
/** The items of `list` that `other` lacks. */
function missingFrom(other, list) {
    const known = new Set(other.map(shown));
    return list.filter((item) => !known.has(shown(item)));
}
const whenItemAdded = (before = [], after = []) => missingFrom(before, after).map((item) => `gains ${shown(item)}`);
const whenItemRemoved = (before = [], after = []) => missingFrom(after, before).map((item) => `loses ${shown(item)}`);


/***/ }),

/***/ 12827:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _d: () => (/* binding */ isExpired),
/* harmony export */   fb: () => (/* binding */ waiverFinder),
/* harmony export */   kr: () => (/* binding */ describeWaiver),
/* harmony export */   sy: () => (/* binding */ waivers)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77934);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);



const waiver = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    rule: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { description: 'The id of the rule.' }).wrapped,
    path: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .globs */ .gV, { description: 'The files that it covers.' }),
    subject: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { description: "The finding's `subject`: a function, criterion, test or stage." }),
    reason: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { description: 'Why the finding is accepted.' }).wrapped,
    expires: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .isoDate */ ._$n('must be a date such as 2030-12-31')), {
        description: 'Its last day, in UTC.',
    }),
}), valibot__WEBPACK_IMPORTED_MODULE_2__/* .check */ .z6Y(({ path, subject }) => Boolean(path?.length || subject), 'needs a `path` or a `subject`'));
const waivers = (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(waiver), {
    description: 'Findings that are accepted. Each becomes a notice that shows its reason.',
    default: [],
    looser: (before, after) => (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .missingFrom */ .fY)(before, after)
        .filter((added) => !before.some((old) => includes(old, added)))
        .map((added) => `gains a waiver of ${describeWaiver(added)}: ${added.reason}`),
});
function includes(old, added) {
    return (old.rule === added.rule &&
        (old.subject === undefined || old.subject === added.subject) &&
        (old.path === undefined || old.path.join() === added.path?.join()) &&
        (old.expires === undefined || (added.expires !== undefined && added.expires <= old.expires)));
}
function describeWaiver({ rule, path, subject }) {
    return [rule, subject && `for ${subject}`, path && `in ${path.join(', ')}`].filter(Boolean).join(' ');
}
function isExpired({ expires }) {
    return expires !== undefined && expires < new Date().toISOString().slice(0, 10);
}
/** Makes a function that finds the waiver in force for a finding. */
function waiverFinder(list) {
    const current = list.filter((each) => !isExpired(each)).map((each) => ({ each, covers: (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(each.path ?? []) }));
    return ({ rule, file, subject }) => current.find(({ each, covers }) => each.rule === rule && (each.subject ?? subject) === subject && covers(file))
        ?.each;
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


/***/ })

};
;