"use strict";
exports.id = 4890;
exports.ids = [4890];
exports.modules = {

/***/ 4890:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkWiring: () => (/* binding */ checkWiring)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/process/dae/ir.ts
var dae_ir = __webpack_require__(3837);
// EXTERNAL MODULE: ./src/process/dae/ir-impact.ts + 1 modules
var ir_impact = __webpack_require__(4873);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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
    return items
        .with(at, item.replace(item.trim(), () => mutateWith(item.trim(), seed >>> 8)))
        .join(',');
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
    return scenarios.flatMap((scenario, index) => {
        const mutants = [];
        let header = [];
        let next = 0;
        for (let at = scenario.steps.at(-1)?.line ?? scenario.line; next < scenario.examples.length && at < lines.length; at++) {
            const parts = splitRow(lines[at]);
            if (parts.length < 3 || parts[0]?.trim())
                continue;
            const cells = parts.slice(1, -1).map((cell) => unescaped(cell.trim()));
            const row = scenario.examples[next];
            if (cells.every((cell) => /^:?-+:?$/.test(cell)) && !isRow(row, header, cells))
                continue;
            if (!isRow(row, header, cells)) {
                header = cells;
                continue;
            }
            for (const [place, column] of header.entries()) {
                const original = cells[place];
                const mutated = mutate(original, `$.scenarios[${index}].examples[${next}].${column}`);
                const text = parts.with(place + 1, ` ${mutated.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n')} `).join('|');
                mutants.push({ scenario, row, column, line: at + 1, original, mutated, text });
            }
            next++;
        }
        return mutants;
    });
}
function isRow(row, header, cells) {
    return header.length === cells.length && header.every((name) => row[name] === cells[header.lastIndexOf(name)]);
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
function unescaped(cell) {
    return cell.replace(/\\([n|\\])/g, (_, letter) => (letter === 'n' ? '\n' : letter));
}

// EXTERNAL MODULE: ./src/process/gherkin/spec.ts + 6 modules
var gherkin_spec = __webpack_require__(7477);
// EXTERNAL MODULE: ./src/scratch/tree.ts + 1 modules
var tree = __webpack_require__(8018);
// EXTERNAL MODULE: ./src/gates/test-integrity/rules.ts
var rules = __webpack_require__(9828);
// EXTERNAL MODULE: ./src/gates/test-integrity/runner.ts
var runner = __webpack_require__(9669);
;// CONCATENATED MODULE: ./src/gates/test-integrity/wiring.ts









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
            const isDeaf = missed.size === mutants.length && missed.size > 1;
            for (const mutant of mutants) {
                const { scenario, row, line, column, original, mutated } = mutant;
                cells.push({ spec: path, line, column, original, mutated, noticed: !missed.has(mutant) });
                if (!missed.has(mutant))
                    continue;
                const rowsOf = (each) => ({
                    ...each,
                    examples: each.examples.filter((other) => JSON.stringify(other) === JSON.stringify(row)).slice(0, 1),
                });
                findings.push({
                    rule: rules.rules.unwired,
                    file: path,
                    line,
                    subject: scenario.name,
                    identity: JSON.stringify([scenario.name, row, column]),
                    message: `In "${scenario.name}", the acceptance tests still pass when \`${column}\` is "${mutated}" and not "${original}".`,
                    fix: isDeaf
                        ? 'They notice no change to this spec. Make them take their values from it, or from its IR.'
                        : 'Use the value in the step that takes it, and check its effect. If it cannot matter, drop the column.',
                    severity: isDeaf ? undefined : 'warning',
                    isOld: (0,ir_impact.isUnchanged)(rowsOf(scenario), spec, base && { ...base, scenarios: base.scenarios.map(rowsOf) }),
                });
            }
        }
    });
    return {
        findings,
        results: cells,
        note: `Acceptance wiring: the tests noticed ${total - findings.length} of ${(0,finding/* plural */.LS)(total, 'changed cell')}.`,
    };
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
        (0,runner/* explain */.W)(context, outcome);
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