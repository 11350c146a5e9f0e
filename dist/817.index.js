"use strict";
exports.id = 817;
exports.ids = [817,3781];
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


/***/ })

};
;