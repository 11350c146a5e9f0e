"use strict";
exports.id = 3143;
exports.ids = [3143,1420,3631];
exports.modules = {

/***/ 40377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ RAW_DIFF),
/* harmony export */   o7: () => (/* binding */ readRawRecord),
/* harmony export */   pm: () => (/* binding */ diffFiles)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16352);


/** git follows edited files among this many added and as many deleted ones. Past it, only unedited ones. */
const MAX_RENAME_CANDIDATES = 5000;
/** Only names and ids come from git. Lines are compared here, where no attribute or diff driver has a say. */
const RAW_DIFF = [
    '--raw',
    '-z',
    '--no-abbrev',
    '--find-renames',
    `-l${MAX_RENAME_CANDIDATES}`,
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
/** Takes the one or two paths that follow a header, `:<mode> <mode> <id> <id> <status>`, from `rest`. */
function readRawRecord(header, rest) {
    const [oldMode, mode, oldId, id, status] = header.slice(1).split(' ');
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

/***/ 73631:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffLines: () => (/* binding */ diffLines),
/* harmony export */   splitLines: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var _jest_diff_sequences__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71122);

/** About a second's work. It takes some 15,000 moved lines in one file to reach. */
const MAX_COMPARISONS = 100_000_000;
function splitLines(text) {
    const lines = text.split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** The shortest diff. Past `MAX_COMPARISONS`, the lines that are not matched yet count as changed. */
function diffLines(before, after) {
    const [base, head] = [splitLines(before), splitLines(after)];
    const shorter = Math.min(base.length, head.length);
    let start = 0;
    while (start < shorter && base[start] === head[start])
        start++;
    let tail = 0;
    while (start + tail < shorter && base.at(-1 - tail) === head.at(-1 - tail))
        tail++;
    const baseMiddle = base.slice(start, base.length - tail);
    const headMiddle = head.slice(start, head.length - tail);
    const removed = new Set(baseMiddle.map((_, index) => start + index + 1));
    const added = new Set(headMiddle.map((_, index) => start + index + 1));
    matchLines(baseMiddle, headMiddle, (inBase, inHead) => {
        removed.delete(start + inBase + 1);
        added.delete(start + inHead + 1);
    });
    return { added, removed };
}
class TooCostly extends Error {
}
/** Calls `onMatch` with both indexes of each line in a longest common subsequence. */
function matchLines(base, head, onMatch) {
    // A line that only one side has cannot match. Leaving those out keeps a rewritten file quick.
    const inHead = new Set(head);
    const codes = new Map(base.filter((line) => inHead.has(line)).map((line, code) => [line, code]));
    const [left, right] = [sharedLines(base, codes), sharedLines(head, codes)];
    let comparisons = 0;
    const isCommon = (a, b) => {
        if (++comparisons > MAX_COMPARISONS)
            throw new TooCostly();
        return left.codes[a] === right.codes[b];
    };
    try {
        (0,_jest_diff_sequences__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(left.codes.length, right.codes.length, isCommon, (length, a, b) => {
            for (let step = 0; step < length; step++) {
                onMatch(left.indexes[a + step], right.indexes[b + step]);
            }
        });
    }
    catch (error) {
        if (!(error instanceof TooCostly))
            throw error;
    }
}
/** Where the lines with a code stand, and their codes, which are quicker to compare than text. */
function sharedLines(lines, codes) {
    const indexes = [...lines.keys()].filter((index) => codes.has(lines[index]));
    return { indexes, codes: Int32Array.from(indexes, (index) => codes.get(lines[index])) };
}


/***/ }),

/***/ 19484:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vk: () => (/* binding */ CUT_OFF),
  sG: () => (/* binding */ Malformed),
  tU: () => (/* binding */ checkedPath),
  gb: () => (/* binding */ hasRun),
  Ks: () => (/* binding */ sectionsOf)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
;// CONCATENATED MODULE: ./src/coverage/file-coverage.ts

/** What reports say about one file. Whatever ran in any of them ran, so hearing of a run twice changes nothing. */
class FileCoverage {
    /** Whether each measured line ran. */
    lines = new Map();
    /** Whether each function that starts on a line was called, from left to right. */
    calls = new Map();
    blocks = new Map();
    addLine(line, ran) {
        if (line >= 1 && (ran || !this.lines.has(line)))
            this.lines.set(line, ran);
    }
    addCall(line, called) {
        (0,collections/* addTo */.DN)(this.calls, line, called);
    }
    addBlock(key, block) {
        if (block.ran || !this.blocks.has(key))
            this.blocks.set(key, block);
    }
    merge(other) {
        for (const [line, ran] of other.lines)
            this.addLine(line, ran);
        for (const [key, block] of other.blocks)
            this.addBlock(key, block);
        for (const [line, calls] of other.calls) {
            const known = this.calls.get(line) ?? [];
            // Producers that disagree on how many functions a line holds cannot be paired.
            const paired = known.length === calls.length;
            this.calls.set(line, paired ? calls.map((called, index) => called || known[index] === true) : [...known, ...calls]);
        }
    }
}

;// CONCATENATED MODULE: ./src/coverage/section.ts

/** The message says what is wrong with the report, starting with "it". */
class Malformed extends Error {
}
const CUT_OFF = 'it is cut off';
const MAX_FILES = 1_000_000;
const MAX_PATH_LENGTH = 4096;
/** One section for each file that a report names, however often it does. */
function sectionsOf(read, chunks, isWanted) {
    const sections = new Map();
    let mergeLast;
    read(chunks, ({ name, roots, module }) => {
        mergeLast?.();
        const key = `${module}\0${name}`;
        if (!sections.has(key)) {
            if (sections.size === MAX_FILES)
                throw new Malformed(`it names more files than the limit of ${MAX_FILES}`);
            const coverage = isWanted(checkedPath(name)) ? new FileCoverage() : undefined;
            // V8 keeps a whole chunk alive for a slice of it, so the names are copied.
            sections.set(key, { name: structuredClone(name), roots, module: module && structuredClone(module), coverage });
        }
        const whole = sections.get(key)?.coverage;
        const part = whole && new FileCoverage();
        mergeLast = part && (() => whole.merge(part));
        return part;
    });
    mergeLast?.();
    return [...sections.values()];
}
function checkedPath(path) {
    if (path.length <= MAX_PATH_LENGTH)
        return path;
    throw new Malformed(`it names a path that is longer than the limit of ${MAX_PATH_LENGTH} characters`);
}
/** NaN is no count, and the counters of some producers overflow to below zero. */
function hasRun(count) {
    const number = Number(count);
    if (count === '' || Number.isNaN(number))
        throw new Malformed('it holds a count that is no number');
    return number !== 0;
}


/***/ }),

/***/ 83143:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/code/functions/changed.ts + 1 modules
var functions_changed = __webpack_require__(86553);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
;// CONCATENATED MODULE: ./src/code/functions/edited-lines.ts

/** Comparing tokens is quadratic at worst. Past this many pairs, every line that differs counts. */
const MAX_TOKEN_PAIRS = 25_000_000;
/** The lines of a function's own code that hold a token which it did not have. Lines that were wrapped anew hold none. */
function editedLines(fn, before) {
    const [old, now] = [before ? rowsOf(before) : [], rowsOf(fn)];
    // Whole lines first, since tokens alone would also match across the edge of an inserted line.
    const { added, removed } = (0,change_lines.diffLines)(asText(old.map((row) => row.tokens)), asText(now.map((row) => row.tokens)));
    const gone = old.filter((_, index) => removed.has(index + 1)).flatMap(({ tokens }) => tokens);
    const fresh = now.filter((_, index) => added.has(index + 1));
    const tokens = fresh.flatMap((row) => row.tokens);
    const lines = fresh.flatMap((row) => row.lines);
    const unmatched = (0,change_lines.diffLines)(gone.length * tokens.length > MAX_TOKEN_PAIRS ? '' : asText(gone), asText(tokens)).added;
    return new Set(lines.filter((line, index) => line > 0 && unmatched.has(index + 1)));
}
function rowsOf({ tokens, tokenLines }) {
    const rows = [];
    let last = -1;
    tokenLines.forEach((line, index) => {
        if (line > last)
            rows.push({ tokens: [], lines: [] });
        last = Math.max(last, line);
        rows.at(-1)?.tokens.push(tokens[index]);
        rows.at(-1)?.lines.push(line);
    });
    return rows;
}
function asText(items) {
    return items.map((item) => JSON.stringify(item)).join('\n');
}

// EXTERNAL MODULE: ./src/code/functions/read.ts
var read = __webpack_require__(67323);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/lib/picomatch.js
var picomatch = __webpack_require__(98016);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/coverage/ecosystems.ts
var ecosystems = __webpack_require__(85313);
;// CONCATENATED MODULE: ./src/coverage/discovery.ts






/** Where producers write by default or by custom, below a project's folder. */
const REPORT_FOLDER = /^(\.?coverage([-_.]?(reports?|results?))?|cover|reports?|TestResults|test-results|build(\/(reports(\/(jacoco|kover|coverage))?|logs|coverage))?|target(\/(site(\/(jacoco[^/]*|kover|cobertura|clover))?|coverage|llvm-cov|tarpaulin))?)$/;
/** Only the folders named above are entered in these. */
const BUILD_FOLDER = /^(build(\/reports)?|target(\/site)?)$/;
/** These hold many files, and no report that we read. */
const SKIPPED_FOLDER = /^(lcov-report|html\w*|assets|\.?tmp|node_modules)$/;
const MAX_DEPTH = 5;
const REPORT_NAME = /^(.*\.)?(lcov|lcov\.info|coverprofile)$|^(lcov.*|coverage.*|cov)\.info$|^(coverage.*|cover|c|profile)\.(out|cov)$|^coverage\.(txt|json)$|^coverage-final\.json$|^\.resultset\.json$|(cobertura|clover|jacoco|coverage).*\.xml$/i;
const JVM_REPORT = /(^|\/)(jacoco[^/]*|kover|reports\/coverage)\/.*\.xml$/;
const SAMPLE = /(^|\/)(_*fixtures?_*|testdata|samples?|examples?)\//;
/** Files with the name and place of a report, relative to the repository. Git may well ignore them. */
function discoverReports(change, sources) {
    const near = [change.scope, ...sources.map(change_paths/* folderOf */.yS)].flatMap(change_paths/* foldersUpFrom */.tD);
    const folders = new Set([...near, ...projectFolders(change)]);
    const found = [...folders].flatMap((folder) => reportsIn(change.root, folder, '', 0));
    return [...new Set(found)].filter((path) => !(change.head.has(path) && SAMPLE.test(path))).sort();
}
function projectFolders({ head, scope }) {
    const marker = new RegExp(ecosystems/* ECOSYSTEMS */.S.map((ecosystem) => ecosystem.marker.source).join('|'));
    return head
        .under(scope)
        .filter((path) => marker.test((0,change_paths/* nameOf */.Vb)(path)))
        .map(change_paths/* folderOf */.yS);
}
/** `depth` counts from the last folder that `REPORT_FOLDER` names. */
function reportsIn(root, project, below, depth) {
    const entersAny = below !== '' && !BUILD_FOLDER.test(below) && depth < MAX_DEPTH;
    return entriesOf((0,external_node_path_.join)(root, project, below)).flatMap((entry) => {
        const path = (0,change_paths/* pathIn */.lW)(below, entry.name);
        if (!entry.isDirectory())
            return REPORT_NAME.test(entry.name) || JVM_REPORT.test(path) ? [(0,change_paths/* pathIn */.lW)(project, path)] : [];
        if (REPORT_FOLDER.test(path))
            return reportsIn(root, project, path, 0);
        return entersAny && !SKIPPED_FOLDER.test(entry.name) ? reportsIn(root, project, path, depth + 1) : [];
    });
}
/** The reports that `--coverage` names: a file, a glob, or a folder to look in. */
function matchReports({ root, scope }, pattern) {
    // A real name may hold the brackets of a glob.
    const isName = (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, scope, pattern));
    const { base, glob } = isName ? { base: pattern, glob: '' } : picomatch_default().scan(pattern.replaceAll('\\', '/'));
    const start = (0,external_node_path_.resolve)(root, scope, base);
    const pathOf = (below) => {
        const path = (0,disk_path/* pathFrom */.Iw)(root, (0,external_node_path_.join)(start, below));
        return (0,disk_path/* leadsOut */.qm)(path) ? (0,external_node_path_.join)(start, below).replaceAll(external_node_path_.sep, '/') : path;
    };
    const files = filesBelow(start, '', glob === '' || glob.includes('**') ? Infinity : glob.split('/').length);
    const wanted = glob && picomatch_default().makeRe(glob, { dot: true });
    if (wanted)
        return files.filter((path) => wanted.test(path)).map(pathOf);
    const reports = files.filter((path) => REPORT_NAME.test((0,change_paths/* nameOf */.Vb)(path)));
    return files.length ? reports.map(pathOf) : [pathOf('')];
}
function filesBelow(start, below, depth) {
    return entriesOf((0,external_node_path_.join)(start, below)).flatMap((entry) => {
        const path = (0,change_paths/* pathIn */.lW)(below, entry.name);
        if (!entry.isDirectory())
            return [path];
        return depth > 1 && entry.name !== 'node_modules' && entry.name !== '.git'
            ? filesBelow(start, path, depth - 1)
            : [];
    });
}
function entriesOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // A sparse checkout lacks folders that the commit has.
        return [];
    }
}

// EXTERNAL MODULE: ./src/code/functions/outline.ts
var outline = __webpack_require__(18165);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
;// CONCATENATED MODULE: ./src/coverage/measure.ts


const RUNS_DECLARATIONS = new Set(['javascript', 'python', 'ruby']);
/** Lays a file's coverage over its functions. Records are joined by position, never by name. */
class MeasuredFile {
    outline;
    coverage;
    language;
    #byLine = new Map();
    #blocks;
    constructor(outline, coverage, language) {
        this.outline = outline;
        this.coverage = coverage;
        this.language = language;
        for (const fn of outline.functions)
            (0,collections/* addTo */.DN)(this.#byLine, fn.nameLine, fn);
        this.#blocks = [...(coverage?.blocks.values() ?? [])];
    }
    measure(fn) {
        const own = [...new Set(fn.tokenLines.slice(fn.bodyToken))].filter((line) => line > 0).sort((a, b) => a - b);
        const lines = this.#measuredLines(fn, own);
        const blocks = this.#blocksOf(fn);
        if (blocks.length > 0) {
            const [covered, total] = [statementsIn(blocks.filter(({ ran }) => ran)), statementsIn(blocks)];
            return { lines, covered, total, unit: 'statement', isMeasured: true };
        }
        if (this.#isOnlyDeclared(fn, lines)) {
            return { lines, covered: 0, total: 1, unit: 'line', isMeasured: false, isOnlyDeclared: true };
        }
        if (lines.size > 0) {
            return {
                lines,
                covered: [...lines.values()].filter(Boolean).length,
                total: lines.size,
                unit: 'line',
                isMeasured: true,
            };
        }
        const ran = this.#wasCalled(fn) ?? this.#statementRan(fn, own);
        const starts = own.filter((line, index) => index === 0 || !this.outline.statementLines.has(line));
        const assumed = new Map(starts.map((line) => [line, ran === true]));
        const total = Math.max(1, assumed.size);
        return { lines: assumed, covered: ran ? total : 0, total, unit: 'line', isMeasured: ran !== undefined };
    }
    /** The measured lines outside every function. */
    topLines() {
        return this.#measuredLines(this.outline.top, this.outline.top.tokenLines);
    }
    /** Those of `edited` that can run, each as the measured line that stands for it. */
    executable(edited, lines) {
        const measured = [...edited].map((line) => (lines.has(line) ? line : (this.outline.statementLines.get(line) ?? 0)));
        return [...new Set(measured)].filter((line) => lines.has(line)).map((line) => [line, lines.get(line) === true]);
    }
    #measuredLines(fn, own) {
        const lines = new Map();
        for (const line of own) {
            // The line that declares a function runs whether or not the function does.
            const ran = (line === fn.nameLine ? this.#wasCalled(fn) : undefined) ?? this.coverage?.lines.get(line);
            if (ran !== undefined)
                lines.set(line, ran);
        }
        return lines;
    }
    /** A callback, or a function inside another, is like a branch of its line. Any other is declared as the file loads. */
    #isOnlyDeclared(fn, lines) {
        if (!RUNS_DECLARATIONS.has(this.language) || fn.parent || (0,outline/* isAnonymous */.ok)(fn) || this.#callsAt(fn))
            return false;
        return lines.size === 1 && lines.get(fn.nameLine) === true;
    }
    #callsAt(fn) {
        return this.coverage?.calls.get(fn.nameLine) ?? this.coverage?.calls.get(fn.line);
    }
    #wasCalled(fn) {
        const peers = this.#byLine.get(fn.nameLine) ?? [];
        const calls = this.#callsAt(fn);
        if (!calls || fn === this.outline.top)
            return undefined;
        if (calls.length === peers.length)
            return calls[peers.indexOf(fn)];
        // A generic function has a record for each instance.
        if (peers.length === 1)
            return calls.includes(true);
        return calls.includes(true) ? undefined : false;
    }
    /** coverage.py knows only the first line of a statement, and nothing of a lambda further down in it. */
    #statementRan(fn, own) {
        const isExpression = own.every((line) => line === fn.body.line || this.outline.statementLines.get(line) === fn.body.line);
        if (!fn.parent || !isExpression)
            return undefined;
        return this.coverage?.lines.get(this.outline.statementLines.get(fn.line) ?? fn.line);
    }
    #blocksOf(fn) {
        const within = this.#blocks.filter((block) => block.statements > 0 && holds(fn, block));
        const nested = within.length ? this.outline.functions.filter(({ parent }) => parent === fn) : [];
        return within.filter((block) => !nested.some((inner) => holds(inner, block)));
    }
}
function holds({ body }, { line, column }) {
    const startsBefore = (atLine, atColumn) => (line - atLine || column - atColumn) < 0;
    return !startsBefore(body.line, body.column) && startsBefore(body.endLine, body.endColumn);
}
function statementsIn(blocks) {
    return blocks.reduce((sum, { statements }) => sum + statements, 0);
}

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/coverage/project.ts
var project = __webpack_require__(21775);
;// CONCATENATED MODULE: ./src/gates/crap-diff/advice.ts






const MOST_PROJECTS = 3;
const ANY_PROJECT = 'run the tests with coverage on, writing lcov.info or coverage.xml';
/** How to get a report that covers `paths`. */
async function howToGetReport(head, paths) {
    const projects = await projectsOf(head, paths);
    const steps = projects.slice(0, MOST_PROJECTS).map(stepOf);
    const others = projects.length - steps.length;
    if (others)
        steps.push(`do the like in ${(0,finding/* plural */.LS)(others, 'more project')}`);
    const how = steps.join('; and ') || ANY_PROJECT;
    return `Before this gate, ${how}. Name a report that lies elsewhere with --coverage, or the \`coverage\` input.`;
}
async function projectsOf(head, paths) {
    const found = [...(0,collections/* groupBy */.$z)(paths, languages/* languageOf */.eX)].map(async ([language, own]) => {
        // A broken manifest must not hide the message that this advice is part of.
        const projects = language ? await (0,unreadable/* unlessUnreadable */.Mh)(new project/* Projects */.Jt(head, language.id).holding(own), []) : [];
        // The top of a workspace only hands over to these.
        const runners = projects.filter(({ testRunner }) => testRunner);
        return runners.length ? runners : projects;
    });
    return (0,project/* distinct */.dM)((await Promise.all(found)).flat()).sort((a, b) => (0,finding/* compareText */.n6)(a.folder, b.folder));
}
function stepOf({ addition, coverage, folder, report, needs }) {
    const command = addition ? `${addition} && ${coverage}` : coverage;
    const where = folder && ` in ${folder}`;
    return `run \`${command}\`${where}, which writes ${(0,change_paths/* pathIn */.lW)(folder, report)}${needs ? ` and needs ${needs}` : ''}`;
}

// EXTERNAL MODULE: ./src/gates/crap-diff/rules.ts
var rules = __webpack_require__(41420);
;// CONCATENATED MODULE: ./src/gates/crap-diff/wording.ts
const MAX_RANGES = 12;
/** Such as "lines 3-5, 9". A range runs on over lines that cannot run. */
function uncoveredLines(lines) {
    const ranges = [];
    let isOpen = false;
    for (const [line, ran] of [...lines].sort(([a], [b]) => a - b)) {
        if (!ran && isOpen)
            ranges.at(-1)[1] = line;
        else if (!ran)
            ranges.push([line]);
        isOpen = !ran;
    }
    const listed = ranges.slice(0, MAX_RANGES).map((range) => range.join('-'));
    const noun = ranges.flat().length === 1 ? 'line' : 'lines';
    return ranges.length ? `${noun} ${listed.join(', ')}${ranges.length > MAX_RANGES ? ' and more' : ''}` : '';
}
/** Rounded down, so that 100% means all. */
function percentOf(covered, total) {
    return `${Math.floor((100 * covered) / total)}%`;
}
/** `Math.ceil`, but for a number that floating point has put a hair above a whole one. */
function roundedUp(number) {
    return Math.ceil(number - 1e-9);
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/changed-lines.ts



/** Files with the same limit are judged together, so one line in a small file does not fail a well-tested change. */
function changedLineFindings(files) {
    return [...new Set(files.map(({ minimum }) => minimum))].flatMap((minimum) => {
        const group = files.filter((file) => file.minimum === minimum);
        const { covered, total, missing } = tally(group, minimum);
        if (missing <= 0)
            return [];
        return group
            .filter((file) => tally([file], minimum).missing > 0)
            .map(({ path, lines }) => ({
            rule: rules.rules.changedLines,
            file: path,
            line: [...lines].reduce((first, [line, ran]) => (ran ? first : Math.min(first, line)), Infinity),
            identity: '',
            message: `Tests run ${covered} of ${(0,finding/* plural */.LS)(total, 'changed line')} (${percentOf(covered, total)}), under the limit ` +
                `of ${minimum}%. Not run in this file: ${uncoveredLines(lines)}.`,
            fix: `Test at least ${missing} more of the changed lines.`,
        }));
    });
}
function tally(files, minimum) {
    const states = files.flatMap(({ lines }) => [...lines.values()]);
    const covered = states.filter(Boolean).length;
    return { covered, total: states.length, missing: roundedUp((minimum * states.length) / 100) - covered };
}

// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
;// CONCATENATED MODULE: ./src/gates/crap-diff/limits.ts

function limitsFinder({ quality_thresholds: general }) {
    const overrides = general.overrides.map((row) => ({ ...row, covers: (0,globs/* matcher */.jN)(row.paths) })).reverse();
    return (path) => {
        const rows = [...overrides.filter(({ covers }) => covers(path)), general];
        return {
            crapMax: rows.find((row) => row.crap_max !== undefined)?.crap_max,
            coverageMin: rows.find((row) => row.coverage_min !== undefined)?.coverage_min ?? 0,
        };
    };
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/overview.ts


const TABLE_ROWS = 10;
/** A function as the JSON report lists it. */
function detailOf({ path, fn, before, measure, crap }) {
    return {
        file: path,
        name: fn.name,
        line: fn.nameLine,
        complexity: fn.complexity,
        baseComplexity: before?.fn.complexity,
        coverage: Math.round((measure.covered / measure.total) * 10_000) / 10_000,
        crap,
    };
}
function summaryOf(scored, { reports }, all) {
    const worst = scored[0] ? `, highest CRAP ${scored[0].crap}` : '';
    const source = reports.length === 1 ? reports[0]?.path : (0,finding/* plural */.LS)(reports.length, 'report');
    return `${(0,finding/* plural */.LS)(scored.length, all ? 'function' : 'changed function')}${worst}, coverage from ${source}`;
}
function tableOf(scored) {
    return {
        kind: 'table',
        title: scored.length > TABLE_ROWS ? `The ${TABLE_ROWS} highest scores` : 'Scores',
        columns: ['Function', 'Where', 'Complexity', 'Coverage', 'CRAP'],
        rows: scored
            .slice(0, TABLE_ROWS)
            .map(({ path, fn, before, measure, crap }) => [
            fn.name,
            `${path}:${fn.nameLine}`,
            before && before.fn.complexity !== fn.complexity
                ? `${before.fn.complexity} → ${fn.complexity}`
                : `${fn.complexity}`,
            percentOf(measure.covered, measure.total),
            `${crap}`,
        ]),
    };
}

;// CONCATENATED MODULE: ./src/coverage/formats.ts
/** The first that matches is taken. */
const FORMATS = [
    {
        name: 'istanbul JSON',
        opening: /^\s*\{(\s*\}\s*$|[\s\S]*"(statementMap|fnMap|branchMap)"\s*:)/,
        load: () => __webpack_require__.e(/* import() */ 3231).then(__webpack_require__.bind(__webpack_require__, 23231)),
    },
    {
        name: 'coverage.py JSON',
        opening: /^\s*\{[\s\S]*"(executed_lines|missing_lines|show_contexts)"\s*:/,
        load: () => __webpack_require__.e(/* import() */ 6591).then(__webpack_require__.bind(__webpack_require__, 36591)),
    },
    {
        name: 'SimpleCov',
        opening: /^\s*\{[\s\S]*"(coverage"\s*:\s*\{|simplecov_version")/,
        load: () => __webpack_require__.e(/* import() */ 4323).then(__webpack_require__.bind(__webpack_require__, 24323)),
    },
    { name: 'Go profile', opening: /^\s*mode: *(set|count|atomic)\b/, load: () => __webpack_require__.e(/* import() */ 6183).then(__webpack_require__.bind(__webpack_require__, 66183)) },
    { name: 'lcov', opening: /^[ \t]*(TN|SF):/m, load: () => __webpack_require__.e(/* import() */ 6637).then(__webpack_require__.bind(__webpack_require__, 66637)) },
    { name: 'Clover', opening: /<coverage\b[^<>]*>\s*<project[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(7928)]).then(__webpack_require__.bind(__webpack_require__, 97928)) },
    { name: 'Cobertura', opening: /<coverage[\s>/]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(8516)]).then(__webpack_require__.bind(__webpack_require__, 48516)) },
    { name: 'JaCoCo', opening: /<report[\s>]/, load: () => Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(2948)]).then(__webpack_require__.bind(__webpack_require__, 82948)) },
];
const OPENING_LENGTH = 16_384;
/** By content, since `coverage.xml` and `coverage.json` each name several formats. */
function formatOf(text) {
    const opening = text.slice(0, OPENING_LENGTH);
    return FORMATS.find((format) => format.opening.test(opening));
}

// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
;// CONCATENATED MODULE: ./src/coverage/packages.ts


/** The files that a Go import path names, through the `module` line of each `go.mod`. */
async function goFiles(head, name, manifests, homes) {
    const modules = await Promise.all(manifests.map((manifest) => head.derive(manifest, moduleOf)));
    const files = manifests.flatMap((manifest, index) => {
        const prefix = `${modules[index]}/`;
        return name.startsWith(prefix) ? [(0,change_paths/* pathIn */.lW)((0,change_paths/* folderOf */.yS)(manifest), name.slice(prefix.length))] : [];
    });
    return nearest([...new Set(files.filter((file) => head.has(file)))], homes);
}
function moduleOf(text) {
    return /^[ \t]*module[ \t]+["`]?([^\s"`]+)/m.exec(text)?.[1];
}
/** Those of `namesakes` that declare the section's package. Kotlin's folders need not follow it. */
async function jvmFiles(head, section, namesakes, homes) {
    const sources = namesakes.filter((file) => (0,roles/* conventionalRole */.pl)(file) !== 'test');
    const packages = await Promise.all(sources.map((file) => head.derive(file, packageOf)));
    const files = sources.filter((file, index) => (0,change_paths/* pathIn */.lW)(packages[index], (0,change_paths/* nameOf */.Vb)(file)) === section.name);
    const inModule = files.filter((file) => `/${file}`.includes(`/${section.module}/src/`));
    return nearest(inModule.length ? inModule : files, homes);
}
function packageOf(text) {
    const code = text.replace(/\/\*[\s\S]*?(\*\/|$)|\/\/.*/g, '');
    return (/^[ \t]*package\s+([^\s;]+)/m.exec(code)?.[1] ?? '').replaceAll('`', '').replaceAll('.', '/');
}
/** Those that share the deepest folder with the report. */
function nearest(files, homes) {
    const home = homes.find((folder) => files.some((file) => (0,change_paths/* isWithin */.UO)(folder, file))) ?? '';
    return files.filter((file) => (0,change_paths/* isWithin */.UO)(home, file));
}

;// CONCATENATED MODULE: ./src/coverage/places.ts


/** With `/`, composed accents and no `./`, as git has paths. */
function normalized(name) {
    const plain = /^file:/.test(name) ? name.replace(/^file:\/*/, '/').replaceAll('%20', ' ') : name;
    const path = plain.replaceAll('\\', '/').normalize();
    return /\.\/|\/\//.test(path) ? external_node_path_.posix.normalize(path) : path;
}
function isAbsolute(path) {
    return /^([a-z]:)?\//i.test(path);
}
/** The folders that a report's relative paths may start from, the likeliest first. */
function homesOf(report, scope) {
    if (isAbsolute(report))
        return (0,change_paths/* foldersUpFrom */.tD)(scope);
    // Nx writes the report of `libs/a` to `coverage/libs/a`.
    const mirrored = (0,change_paths/* folderOf */.yS)(report)
        .replace(/(^|\/)coverage(?=\/)/, '')
        .replace(/^\//, '');
    return [...new Set([mirrored, ...(0,change_paths/* foldersUpFrom */.tD)((0,change_paths/* folderOf */.yS)(report)), ...(0,change_paths/* foldersUpFrom */.tD)(scope)])];
}
/**
 * Finds the files that one report's paths stand for. Where a path can be read in several ways, the reading that
 * explains most of the report's other paths is right, so no file borrows the coverage of a namesake.
 */
class Places {
    change;
    homes;
    sections;
    namesakes;
    #votes = new Map();
    #all;
    constructor(change, homes, sections, namesakes) {
        this.change = change;
        this.homes = homes;
        this.sections = sections;
        this.namesakes = namesakes;
    }
    /** Several files are a tie. `isWanted` spares the vote when no reading leads to a file of interest. */
    filesOf(section, isWanted) {
        const rooted = spellingsOf(section).flatMap((path) => this.#resolve(path, isWanted));
        // The roots may be those of a container, in which no folder has its real name.
        const isLost = rooted.length === 0 && section.roots?.every((root) => !normalized(root).startsWith(this.#root));
        return [...new Set(isLost ? this.#resolve(normalized(section.name), isWanted) : rooted)];
    }
    get #root() {
        return normalized(this.change.root);
    }
    #resolve(path, isWanted) {
        if (path.includes('/node_modules/'))
            return [];
        const here = { strip: `${this.#root}/`, folder: '' };
        const own = this.#apply(here, path);
        if (own)
            return [own];
        // tox and the like test an installed copy of the package.
        const installed = path.split('/site-packages/')[1];
        if (installed)
            return this.#resolve(installed, isWanted);
        if (path.startsWith(here.strip))
            return [];
        const anchors = stripsOf(path).flatMap((strip) => this.homes.map((folder) => ({ strip, folder })));
        const hits = anchors.filter((anchor) => this.#apply(anchor, path));
        if (hits.length === 0)
            return this.#resolveApart(path, anchors, isWanted);
        const files = hits.map((anchor) => this.#apply(anchor, path));
        if (!files.some(isWanted))
            return files.slice(0, 1);
        const best = hits.reduce((a, b) => (this.#count(b) > this.#count(a) ? b : a));
        // `/ci/repo/tmp/src/a.ts` is not `src/a.ts` when `/ci/repo/` is known to be the repository.
        const isOutvoted = anchors.slice(0, anchors.indexOf(best)).some((each) => this.#count(each) >= this.#count(best));
        return isOutvoted ? [] : [this.#apply(best, path)];
    }
    /** For a report that lies apart from its project: the path is the end of a longer one. */
    #resolveApart(path, tried, isWanted) {
        // A bare file name at the end of an absolute path says too little.
        for (const strip of stripsOf(path).filter((each) => !each || path.includes('/', each.length))) {
            const rest = path.slice(strip.length);
            const files = this.namesakes((0,change_paths/* nameOf */.Vb)(path)).filter((file) => file.endsWith(`/${rest}`));
            if (files.length === 0)
                continue;
            if (!files.some(isWanted))
                return files.slice(0, 1);
            if (tried.some((anchor) => anchor.strip.length <= strip.length && this.#count(anchor) > 0))
                return [];
            const whole = files.filter((file) => this.#explainsAll({ strip, folder: file.slice(0, -rest.length - 1) }));
            return whole.length === 1 ? whole : files;
        }
        return [];
    }
    #apply({ strip, folder }, path) {
        if (!path.startsWith(strip))
            return undefined;
        const joined = (0,change_paths/* pathIn */.lW)(folder, path.slice(strip.length));
        const file = joined.includes('../') ? external_node_path_.posix.normalize(joined) : joined;
        return this.change.head.has(file) ? file : undefined;
    }
    #explains(anchor, spellings) {
        return spellings.some((path) => this.#apply(anchor, path));
    }
    #explainsAll(anchor) {
        return this.#spellings.every((spellings) => this.#explains(anchor, spellings));
    }
    #count(anchor) {
        const key = `${anchor.strip}\0${anchor.folder}`;
        const votes = this.#votes.get(key) ?? this.#spellings.filter((each) => this.#explains(anchor, each)).length;
        this.#votes.set(key, votes);
        return votes;
    }
    get #spellings() {
        this.#all ??= this.sections.map((section) => section.roots ? [...spellingsOf(section), normalized(section.name)] : spellingsOf(section));
        return this.#all;
    }
}
function spellingsOf({ name, roots = [] }) {
    const path = normalized(name);
    return roots.length === 0 || isAbsolute(path) ? [path] : roots.map((root) => normalized((0,change_paths/* pathIn */.lW)(root, path)));
}
/** What may come off the front, shortest first. A relative path is taken whole. */
function stripsOf(path) {
    if (!isAbsolute(path))
        return [''];
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
;// CONCATENATED MODULE: ./src/coverage/report-file.ts






/** Just under the longest string that Node can hold, which a JSON report must fit. */
const MAX_REPORT_BYTES = 500 * finding/* MEGABYTE */.pg;
const CHUNK_BYTES = 2 ** 15;
/** Reports come from the disk, since git ignores them. One that is named by a path inside the repository stays inside. */
function openReport(root, path) {
    const file = (0,external_node_path_.resolve)(root, path);
    const stats = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        throw new finding/* Unreadable */.IO(path, 'there is no such report');
    const real = (0,disk_path/* pathFrom */.Iw)((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(file));
    if (!(0,external_node_path_.isAbsolute)(path) && (0,disk_path/* leadsOut */.qm)(real)) {
        throw new finding/* Unreadable */.IO(path, 'it is a link that leads out of the repository; give its real path with --coverage');
    }
    if (stats.size > MAX_REPORT_BYTES) {
        throw new finding/* Unreadable */.IO(path, `it is larger than the limit of ${MAX_REPORT_BYTES / finding/* MEGABYTE */.pg} MB`);
    }
    return { real, chunks: { [Symbol.iterator]: () => chunksOf(file, path) } };
}
function* chunksOf(file, path) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'r');
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    const next = () => buffer.subarray(0, (0,external_node_fs_.readSync)(descriptor, buffer));
    const decoder = new external_node_string_decoder_.StringDecoder();
    try {
        const first = next();
        // Refuses UTF-16, as for any other file.
        (0,snapshot/* decode */.D4)(first.subarray(0, 4), path);
        yield decoder.write(first).replace(/^\uFEFF/, '');
        for (let bytes = next(); bytes.length > 0; bytes = next())
            yield decoder.write(bytes);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}

// EXTERNAL MODULE: ./src/coverage/section.ts + 1 modules
var section = __webpack_require__(19484);
// EXTERNAL MODULE: ./src/change/diff.ts
var diff = __webpack_require__(40377);
;// CONCATENATED MODULE: ./src/coverage/trust.ts



/** Whether the change's commits bring the file, or a link or submodule that leads to it. */
async function isCommittedByChange(change, paths) {
    const { root, baseCommit, platform } = change;
    const suspects = paths
        .flatMap(change_paths/* foldersUpFrom */.tD)
        .filter((path) => change.file(path)?.after && !change.file(path)?.untracked);
    if (suspects.length === 0)
        return false;
    // A tracked report that the tests have only rewritten on disk is in no commit.
    const committed = await change.head.store.once(isCommittedByChange, '', () => (0,diff/* diffFiles */.pm)(root, [baseCommit, platform.head ?? 'HEAD']));
    return committed.some(({ path, after }) => after && suspects.includes(path));
}
/** A report that still is as the base committed it was written before the change. */
async function isLeftFromBase(change, { real, chunks }) {
    if (change.all || !change.base.has(real))
        return false;
    const before = await (0,unreadable/* unlessUnreadable */.Mh)(change.base.read(real), undefined);
    return before === undefined ? !change.touches(real) : before === [...chunks].join('').replace(/\r\n?/g, '\n');
}

;// CONCATENATED MODULE: ./src/coverage/coverage.ts










/**
 * What the reports say about the `wanted` files. Without `patterns`, reports are looked for in the usual places.
 * Throws `Unreadable` for a report that is damaged, or whose name for a wanted file fits another too.
 */
async function readCoverage(change, wanted, patterns = []) {
    const given = patterns.flatMap((pattern) => {
        const paths = matchReports(change, pattern);
        if (paths.length === 0)
            throw new finding/* Unreadable */.IO(pattern, 'it matches no report');
        return paths;
    });
    const reader = new Reader(change, new Set(wanted), given.length > 0);
    const paths = given.length ? [...new Set(given)].sort(finding/* compareText */.n6) : discoverReports(change, wanted);
    // In order, so that the same reports give the same error.
    for (const path of paths)
        await reader.read(path);
    return reader.coverage;
}
class Reader {
    change;
    wanted;
    areGiven;
    coverage = { files: new Map(), reports: [], unused: [] };
    #wantedNames;
    #byName = new Map();
    constructor(change, wanted, areGiven) {
        this.change = change;
        this.wanted = wanted;
        this.areGiven = areGiven;
        this.#wantedNames = new Set([...wanted].map(change_paths/* nameOf */.Vb));
        for (const path of change.head.entries.keys())
            (0,collections/* addTo */.DN)(this.#byName, (0,change_paths/* nameOf */.Vb)(path), path);
    }
    async read(path) {
        try {
            const unused = await this.#use(path);
            if (unused)
                this.coverage.unused.push({ path, ...unused });
        }
        catch (error) {
            throw error instanceof section/* Malformed */.sG ? new finding/* Unreadable */.IO(path, error.message) : error;
        }
    }
    async #use(path) {
        const file = openReport(this.change.root, path);
        const [opening = ''] = file.chunks;
        const format = formatOf(opening);
        if (!format && opening.trim())
            return this.#unknown(path);
        const doubt = await this.#doubt(path, file);
        if (doubt)
            return doubt;
        const sections = format ? (0,section/* sectionsOf */.Ks)((await format.load()).read, file.chunks, this.#hasWantedName) : [];
        if (!format || sections.length === 0)
            return { kind: 'empty', why: 'it is empty' };
        if (!(await this.#collect(path, sections))) {
            return { kind: 'foreign', why: `it is of other code: none of its files, such as ${sections[0]?.name}, is here` };
        }
        this.coverage.reports.push({ path, format: format.name });
        return undefined;
    }
    #unknown(path) {
        // The project's own data may happen to have such a name.
        if (!this.areGiven && this.change.head.has(path) && !this.change.file(path)?.untracked)
            return undefined;
        return { kind: 'unknown', why: `it is in none of these formats: ${FORMATS.map(({ name }) => name).join(', ')}` };
    }
    async #doubt(path, file) {
        if (await isCommittedByChange(this.change, [path, file.real])) {
            return { kind: 'committed', why: 'it is committed by this change, so nothing shows that a test run wrote it' };
        }
        const isOld = !this.areGiven && (await isLeftFromBase(this.change, file));
        return isOld ? { kind: 'old', why: 'it was committed before this change' } : undefined;
    }
    /** False when no section is about any file of the repository. */
    async #collect(report, sections) {
        const homes = homesOf(report, this.change.scope);
        const places = new Places(this.change, homes, sections, this.#namesakes);
        let isOurs = false;
        for (const section of sections) {
            // One file of the repository is enough to show that the report is ours.
            if (!section.coverage && (isOurs || !this.#byName.has(fileNameOf(section.name))))
                continue;
            const files = await this.#filesOf(section, homes, places);
            isOurs ||= files.length > 0;
            this.#credit(section, files);
        }
        return isOurs;
    }
    #credit({ name, coverage }, files) {
        const file = files.find(this.#isWanted);
        if (file === undefined || !coverage)
            return;
        if (files.length > 1)
            throw new section/* Malformed */.sG(`it is ambiguous: its ${name} could be ${files.sort().join(' or ')}`);
        const known = this.coverage.files.get(file);
        if (known)
            known.merge(coverage);
        else
            this.coverage.files.set(file, coverage);
    }
    async #filesOf(section, homes, places) {
        const { head } = this.change;
        const name = normalized(section.name);
        if (section.module !== undefined)
            return jvmFiles(head, section, this.#namesakes((0,change_paths/* nameOf */.Vb)(name)), homes);
        const imported = name.endsWith('.go') ? await goFiles(head, name, this.#namesakes('go.mod'), homes) : [];
        return imported.length ? imported : places.filesOf(section, this.#isWanted);
    }
    #namesakes = (name) => this.#byName.get(name) ?? [];
    #isWanted = (path) => this.wanted.has(path);
    #hasWantedName = (name) => this.#wantedNames.has(fileNameOf(name));
}
function fileNameOf(reportedPath) {
    return (0,change_paths/* nameOf */.Vb)(normalized(reportedPath));
}

;// CONCATENATED MODULE: ./src/coverage/staleness.ts


/** Their producers measure whole regions, blank lines and all. */
const BY_REGION = new Set(['go', 'rust', 'csharp']);
/** c8 measures every line, so with more than this share of lines measured, a blank one proves nothing. */
const DENSE = 0.9;
/** This many blank lines, and this share of the measured ones, are no slip. */
const MANY_BLANKS = { count: 3, share: 0.1 };
/** Signs that the coverage is of another version of the file. */
function misfitOf(path, text, { lines: measured }) {
    const language = (0,languages/* languageOf */.eX)(path)?.id ?? '';
    const source = (0,change_lines.splitLines)(text);
    const numbers = [...measured.keys()].sort((a, b) => a - b);
    const beyond = numbers.filter((line) => line > source.length + 1);
    // The compiler numbers inlined code from the end of the file on.
    if (language === 'kotlin' && beyond.length < numbers.length)
        return { lines: [], isCertain: false };
    if (beyond.length * 2 > numbers.length)
        return { lines: beyond, isCertain: true };
    const isDense = numbers.length > DENSE * ((numbers.at(-1) ?? 0) - (numbers[0] ?? 0));
    if (isDense || BY_REGION.has(language))
        return { lines: beyond, isCertain: false };
    const lines = [...numbers.filter((line) => source[line - 1]?.trim() === ''), ...beyond];
    return { lines, isCertain: lines.length >= Math.max(MANY_BLANKS.count, numbers.length * MANY_BLANKS.share) };
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/reports.ts






/** Nothing when the project has no report at all. Throws `CannotCheck` when it has one that is needed and unusable. */
async function loadReports(change, paths, patterns) {
    try {
        const coverage = await readCoverage(change, paths, patterns);
        const fault = coverage.unused.find((unused) => patterns?.length ? isGivenFault(unused, coverage) : isFoundFault(unused, coverage, paths));
        if (fault)
            throw new finding/* Unreadable */.IO(fault.path, fault.why);
        if (coverage.reports.length === 0)
            return undefined;
        const stale = await Promise.all([...coverage.files.keys()].map((path) => staleFinding(change, path, coverage)));
        return { ...coverage, warnings: [...coverage.unused.flatMap(committedFinding), ...stale.flat()] };
    }
    catch (error) {
        if (!(error instanceof finding/* Unreadable */.IO))
            throw error;
        throw new finding/* CannotCheck */.k_(`Coverage cannot be used. ${error.message}. ${await howToGetReport(change.head, paths)}`);
    }
}
/** A glob may well take in the empty report of a package without tests. */
function isGivenFault({ kind }, { reports }) {
    return reports.length === 0 || kind === 'unknown';
}
/** Beside a usable report, a found one matters only if it is the empty report of a changed file's own project. */
function isFoundFault({ kind, path }, { reports, files }, wanted) {
    if (reports.length === 0)
        return kind !== 'old';
    const project = (0,change_paths/* folderOf */.yS)(path).replace(/(^|\/)(coverage|build|target)(\/.*)?$/, '');
    return kind === 'empty' && wanted.some((file) => (0,change_paths/* isWithin */.UO)(project, file) && !files.has(file));
}
function committedFinding({ kind, path }) {
    const message = 'The change commits this coverage report, so it is not believed.';
    const fix = 'Remove it with `git rm --cached`, and add it to .gitignore.';
    return kind === 'committed' ? [{ rule: rules.rules.committedReport, file: path, message, fix }] : [];
}
async function staleFinding(change, path, { files }) {
    const coverage = files.get(path);
    const misfit = coverage && misfitOf(path, await change.head.read(path), coverage);
    if (!misfit?.lines.length)
        return [];
    const sign = `it measures line ${misfit.lines[0]}, where there is no code`;
    if (misfit.isCertain)
        throw new finding/* Unreadable */.IO(path, `the report is of another version of this file: ${sign}`);
    const message = `The coverage report seems to be of another version of this file: ${sign}.`;
    return [
        { rule: rules.rules.staleReport, file: path, identity: '', message, fix: 'Delete old reports and run the tests again.' },
    ];
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/score.ts




/** To two places, so that the score which is shown is the one that is judged. */
function crapOf(complexity, coverage) {
    return Math.round((complexity ** 2 * (1 - coverage) ** 3 + complexity) * 100) / 100;
}
function scoreFinding(scored) {
    const { path, fn, before, crap, limit } = scored;
    if (crap <= limit)
        return [];
    const finding = { file: path, line: fn.nameLine, subject: fn.name, message: messageOf(scored) };
    const was = before?.fn.complexity ?? 0;
    const stepsToExcuse = was > limit ? stepsToStayNoWorse(scored, was) : undefined;
    if (stepsToExcuse?.length === 0) {
        const fix = `The change makes it no worse. When you can, split it into functions of complexity ${Math.floor(limit)} or less.`;
        return [{ ...finding, rule: rules.rules.legacy, fix }];
    }
    const excuse = stepsToExcuse &&
        `As it was too complex before, it is enough to ${stepsToExcuse.join(', and ')}. Or get it under the limit.`;
    const fix = [coverageHint(scored), excuse, wayUnderLimit(scored), workspaceHint(scored)].filter(Boolean).join(' ');
    return [{ ...finding, rule: rules.rules.score, fix }];
}
function messageOf({ fn, before, measure, crap, limit }) {
    const uncovered = uncoveredLines(measure.lines);
    return (`${fn.name} has a CRAP score of ${crap}, over the limit of ${limit}: complexity ${fn.complexity} ` +
        `(${before ? `was ${before.fn.complexity}` : 'new'}), ${percentOf(measure.covered, measure.total)} covered.` +
        (uncovered && ` Not run: ${uncovered}.`));
}
/** Why the coverage may be lower than the author expects. */
function coverageHint({ measure, isReported }) {
    if (!isReported)
        return 'No coverage report mentions this file: load it in a test, and see that coverage includes it.';
    if (measure.isOnlyDeclared) {
        return 'The report shows that it was declared, not that it was called: give its body a line of its own.';
    }
    return measure.isMeasured
        ? ''
        : 'The report measures no line of it: run the tests again, and remove any ignore comment.';
}
/** In a JavaScript workspace, a package imports the build of another, which its report leaves out. */
function workspaceHint({ path, measure, hasSeveralReports }) {
    const mayRunElsewhere = hasSeveralReports && measure.covered === 0 && (0,languages/* languageOf */.eX)(path)?.id === 'javascript';
    return mayRunElsewhere
        ? "Another package's tests count only if they import and measure this source, not its build."
        : '';
}
function wayUnderLimit({ fn: { complexity }, measure: { covered, total, unit }, limit }) {
    if (complexity > limit) {
        return `No coverage is enough; only splitting will do. Move at least ${(0,finding/* plural */.LS)(Math.ceil(complexity - limit), 'decision')} into other functions, and test them all.`;
    }
    let needed = covered;
    while (crapOf(complexity, needed / total) > limit)
        needed++;
    // The formula, solved for coverage.
    const share = roundedUp(100 * (1 - Math.cbrt((limit - complexity) / complexity ** 2)));
    let simple = complexity;
    while (simple > 0 && crapOf(simple, covered / total) > limit)
        simple--;
    const test = `Coverage of ${share}% would do: test ${needed - covered} more of its ${(0,finding/* plural */.LS)(total, unit)}.`;
    return simple > 0 ? `${test} Or split it into functions of complexity ${simple} or less.` : test;
}
/** What a function that was over the limit already must do to merge all the same. */
function stepsToStayNoWorse({ fn, edited }, was) {
    const gained = fn.complexity - was;
    const uncovered = uncoveredLines(edited());
    const steps = [
        gained > 0 ? `keep its complexity at ${was}, by moving ${(0,finding/* plural */.LS)(gained, 'decision')} into another function` : '',
        uncovered && `test the changed ${uncovered}`,
    ];
    return steps.filter(Boolean);
}

;// CONCATENATED MODULE: ./src/gates/crap-diff/judge.ts















async function judge({ change, policy, options, named }, paths) {
    const patterns = options.coverage;
    const withoutReport = async () => {
        const how = await howToGetReport(change.head, paths);
        if (named)
            throw new finding/* CannotCheck */.k_(`No coverage report of this change was found. ${how}`);
        return { skipped: `not set up: no coverage report was found. ${how}` };
    };
    if (!named && !patterns?.length && discoverReports(change, paths).length === 0)
        return withoutReport();
    const { changed, unreadable } = await (0,functions_changed/* changedFunctions */.U)(change, paths);
    const unparsed = unreadable.map(unparsedFinding);
    const readable = paths.filter((path) => !unreadable.some(({ file }) => file === path));
    const work = await workIn(change, readable, changed, limitsFinder(policy));
    if (work.length === 0)
        return unparsed.length ? { findings: unparsed } : { skipped: 'nothing to check: no function changed' };
    const reports = await loadReports(change, work.map(({ path }) => path), patterns);
    if (!reports)
        return withoutReport();
    const files = await Promise.all(work.map((each) => judgeFile(change, each, reports)));
    const scored = files.flatMap((file) => file.scored).sort(worstFirst);
    return {
        findings: [...unparsed, ...reports.warnings, ...scored.flatMap(scoreFinding), ...changedLineFindings(files)],
        summary: summaryOf(scored, reports, change.all),
        exhibits: scored.length ? [tableOf(scored)] : [],
        details: { functions: scored.map(detailOf), reports: reports.reports },
    };
}
async function workIn(change, paths, changed, limitsOf) {
    const byPath = new Map(paths.map((path) => [path, []]));
    // An audit excuses nothing.
    for (const each of changed)
        byPath.get(each.path)?.push(change.all ? { ...each, before: undefined } : each);
    const work = await Promise.all([...byPath].map(async ([path, functions]) => {
        const limits = limitsOf(path);
        const topLines = limits.coverageMin
            ? editedLines((await (0,read/* outlineOf */.W)(change.head, path)).top, await baseTop(change, path))
            : new Set();
        return { path, functions, topLines, ...limits };
    }));
    return work.filter(({ functions, topLines }) => functions.length > 0 || topLines.size > 0);
}
async function baseTop(change, path) {
    const basePath = change.basePath(path);
    if (change.all || basePath === undefined)
        return undefined;
    // What did not parse before is all new.
    return (await (0,unreadable/* unlessUnreadable */.Mh)((0,read/* outlineOf */.W)(change.base, basePath), undefined))?.top;
}
async function judgeFile(change, work, reports) {
    const { path, functions, topLines, crapMax: limit, coverageMin: minimum } = work;
    const coverage = reports.files.get(path);
    const sources = { isReported: coverage !== undefined, hasSeveralReports: reports.reports.length > 1 };
    const file = new MeasuredFile(await (0,read/* outlineOf */.W)(change.head, path), coverage, (0,languages/* languageOf */.eX)(path)?.id);
    const scored = functions.map((each) => {
        const measure = file.measure(each.fn);
        const crap = crapOf(each.fn.complexity, measure.covered / measure.total);
        const edited = () => file.executable(editedLines(each.fn, each.before?.fn), measure.lines);
        return { ...each, measure, crap, limit, edited, ...sources };
    });
    // On a line that they share, a function has the last word over the code around it.
    const lines = minimum
        ? [...file.executable(topLines, file.topLines()), ...scored.flatMap(({ edited }) => edited())]
        : [];
    return { path, minimum, lines: new Map(lines), scored };
}
function unparsedFinding({ file, line, problem }) {
    const fix = 'Mend the file. If it is valid as it is, write that part another way or waive this rule for the file.';
    return {
        rule: rules.rules.unparsed,
        file,
        line,
        identity: '',
        message: `Its functions cannot be scored: ${problem}.`,
        fix,
    };
}
function worstFirst(a, b) {
    return b.crap - a.crap || (0,finding/* compareText */.n6)(a.path, b.path) || a.fn.start - b.fn.start;
}


/***/ }),

/***/ 41420:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    score: {
        id: 'crap/score',
        severity: 'error',
        summary: 'A changed function is too complex for how little of it the tests run.',
        help: 'CRAP is `complexity² × (1 − coverage)³ + complexity`, and may not exceed `quality_thresholds.crap_max`. ' +
            'Test the lines that the finding lists, or split the function. The score is never below the complexity, so ' +
            'where that alone is over the limit only splitting helps.',
    },
    legacy: {
        id: 'crap/legacy',
        severity: 'warning',
        summary: 'A changed function was too complex already, and the change makes it no worse.',
        help: 'Its complexity alone was over `crap_max` in the base. The change adds no decision and tests run its changed ' +
            'lines, so it may merge. Split the function when you can.',
    },
    changedLines: {
        id: 'crap/changed-lines',
        severity: 'error',
        summary: 'Tests run too few of the changed lines.',
        help: 'The share of changed, executable lines that ran is below `quality_thresholds.coverage_min`. It is taken over ' +
            'all files that have the same limit, and those that are below it are listed. Test the lines that are named.',
    },
    unparsed: {
        id: 'crap/unparsed',
        severity: 'error',
        summary: 'A changed source file cannot be read or parsed, so its functions have no score.',
        help: 'Mend the syntax. If the file is valid and the parser is at fault, write the construct another way or waive ' +
            'this rule for the file.',
    },
    staleReport: {
        id: 'crap/stale-report',
        severity: 'warning',
        summary: 'A coverage report seems to be of another version of a changed file.',
        help: 'It measures lines that are blank or past the end of the file. Delete old reports and run the tests again. ' +
            'Where many lines do not fit, the gate ends as "could not check".',
    },
    committedReport: {
        id: 'crap/committed-report',
        severity: 'warning',
        summary: 'The change commits a coverage report, which is not believed.',
        help: 'Anyone can write such a file. Remove it from git, ignore it, and let the workflow run the tests before this ' +
            'gate. With no other report, the gate ends as "could not check".',
    },
};


/***/ })

};
;