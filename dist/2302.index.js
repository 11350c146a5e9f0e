"use strict";
exports.id = 2302;
exports.ids = [2302,5739,8915];
exports.modules = {

/***/ 72906:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ unlessUnreadable),
/* harmony export */   PE: () => (/* binding */ asUnreadableIfTooDeep),
/* harmony export */   Ry: () => (/* binding */ refuseIfTooLargeToParse),
/* harmony export */   _c: () => (/* binding */ textOrEmpty),
/* harmony export */   bK: () => (/* binding */ BadSyntax),
/* harmony export */   p7: () => (/* binding */ deriveOr),
/* harmony export */   pz: () => (/* binding */ orUnreadable)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

/** The file is at fault itself, and is past no limit of ours. */
class BadSyntax extends _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO {
}
/** For a caller that reports the file and goes on with the others. */
function orUnreadable(result) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return error;
        throw error;
    });
}
/** For a file that only helps to judge others. The gate that needs the file itself reports it. */
function unlessUnreadable(result, fallback) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return fallback;
        throw error;
    });
}
/** Empty for a file that is absent or is no text. */
async function textOrEmpty(snapshot, path) {
    return path !== undefined && snapshot.has(path) ? unlessUnreadable(snapshot.read(path), '') : '';
}
/** `snapshot.derive`, with a fallback for a file that is absent or broken. */
function deriveOr(snapshot, path, read, fallback) {
    return unlessUnreadable(snapshot.derive(path, read), fallback);
}
/** A syntax tree takes some fifty times the memory of its text. TypeScript's own checker.ts has 3 MB. */
const MAX_PARSED_CHARACTERS = 5 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
/** Up to 192 MB of the heap's limit is for short-lived objects alone. */
const SPARE_HEAP = 256 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
let parsedCharacters = 0;
function refuseIfTooLargeToParse(text, path) {
    if (text.length > MAX_PARSED_CHARACTERS) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is larger than the limit of ${MAX_PARSED_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB for parsing`);
    }
    parsedCharacters += text.length;
    // Most runs stay below this, and so do not load `node:v8`.
    if (parsedCharacters > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg / 2)
        refuseIfHeapIsFull();
}
/** Better to refuse than to have Node abort with no report. The size of a tree cannot be told from its text. */
function refuseIfHeapIsFull() {
    const { used_heap_size, heap_size_limit } = process.getBuiltinModule('node:v8').getHeapStatistics();
    const spare = Math.min(Math.max(heap_size_limit / 4, SPARE_HEAP), 0.6 * heap_size_limit);
    if (heap_size_limit - used_heap_size > spare)
        return;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`The syntax trees of the files nearly fill Node's heap of ${Math.floor(heap_size_limit / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)} MB. ` +
        'Judge one project at a time with -C, or raise --max-old-space-size in NODE_OPTIONS.');
}
/** What a recursive walk over a file's syntax throws, with an overflow of the stack put in words. */
function asUnreadableIfTooDeep(error, path) {
    return error instanceof RangeError ? new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its code is nested too deeply to be read') : error;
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

/***/ 37804:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zp: () => (/* binding */ invalidYaml),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   wj: () => (/* binding */ readEvents)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);


const MAX_DEPTH = 100;
/** Bounds what the aliases of a short file can expand to. */
const MAX_ALIASED_VALUES = 100_000;
/** Turns the library's error into ours. `offset` counts the file's lines above the YAML. */
function invalidYaml(error, path, offset = 0) {
    const { reason, mark, message } = error;
    return new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `invalid YAML: ${reason ?? message}`, (mark?.line ?? 0) + offset + 1);
}
function readEvents(text, path, offset = 0) {
    try {
        return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: MAX_DEPTH });
    }
    catch (error) {
        throw invalidYaml(error, path, offset);
    }
}
/** Nothing for an empty document. A key that is set twice, or a second document, is refused. */
function treeOf(events, text, path, offset = 0) {
    const builder = new TreeBuilder(events, text, path, offset + 1);
    const [first, second] = builder.children().map(({ value }) => value[0]);
    if (second?.value)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it holds more than one YAML document', second.line);
    return first?.value === '' ? undefined : first;
}
class TreeBuilder {
    events;
    text;
    path;
    line;
    #anchors = new Map();
    #next = 0;
    /** How many values the aliases so far stand for. */
    #aliased = 0;
    /** Events come in the order of the text, so lines are counted once. */
    #lineEnd;
    constructor(events, text, path, line) {
        this.events = events;
        this.text = text;
        this.path = path;
        this.line = line;
        this.#lineEnd = text.indexOf('\n');
    }
    /** Up to the end of the collection that is open. */
    children() {
        const nodes = [];
        for (;;) {
            const event = this.events[this.#next++];
            if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
                return nodes;
            nodes.push(this.#node(event));
        }
    }
    #node(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
            return { line: this.line, value: this.children() };
        const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.#alias(anchor, this.#lineAt(event.anchorStart));
        const start = this.#next + this.#aliased - 1;
        // An alias inside its own anchor would never end.
        if (anchor)
            this.#anchors.set(anchor, { value: '', size: Infinity });
        const line = this.#lineAt(event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? event.valueStart : event.start);
        const value = this.#valueOf(event);
        if (anchor)
            this.#anchors.set(anchor, { value, size: this.#next + this.#aliased - start });
        return { line, value };
    }
    #valueOf(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
            return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event);
        return event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? this.children() : this.#entries(this.children());
    }
    /** With no such anchor, it is prose that opens with a star. */
    #alias(name, line) {
        const { value = `*${name}`, size = 0 } = this.#anchors.get(name) ?? {};
        this.#aliased += size;
        if (this.#aliased <= MAX_ALIASED_VALUES)
            return { line, value };
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, `its aliases expand to more than ${MAX_ALIASED_VALUES} values`, line);
    }
    #entries(nodes) {
        const entries = new Map();
        for (let at = 0; at < nodes.length; at += 2) {
            const { line, value: key } = nodes[at];
            // A key that is a list or a map gets a name that no other key has.
            const name = typeof key === 'string' ? key : `? ${at}`;
            const first = entries.get(name);
            if (first) {
                const problem = `invalid YAML: "${name}" is set twice, on lines ${first.line} and ${line}`;
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, problem, line);
            }
            entries.set(name, { line, value: nodes[at + 1].value });
        }
        return entries;
    }
    #lineAt(position) {
        for (; this.#lineEnd >= 0 && this.#lineEnd < position; this.line++) {
            this.#lineEnd = this.text.indexOf('\n', this.#lineEnd + 1);
        }
        return this.line;
    }
}


/***/ }),

/***/ 98915:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37804);



const MAX_CHARACTERS = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg;
/** Text from a web page may be indented with no-break spaces, which YAML would take as part of a key. */
const PASTED_SPACES = /^[ \u00a0]+|(?<=[:-])\u00a0+/gm;
/** Strict YAML 1.2, which takes in JSON too. */
function parseYaml(written, path) {
    if (written.length > MAX_CHARACTERS) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it is larger than the limit of ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg} MB`);
    }
    const text = written.replace(PASTED_SPACES, (spaces) => ' '.repeat(spaces.length));
    const events = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvents */ .wj)(text, path);
    const tree = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(events, text, path);
    try {
        const options = { source: text, schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ) };
        return { data: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, options)[0], lineOf: (keys) => lineOf(tree, keys) ?? 1 };
    }
    catch (error) {
        throw (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidYaml */ .Zp)(error, path);
    }
}
function lineOf(node, [key, ...rest]) {
    if (key === undefined || typeof node?.value !== 'object')
        return undefined;
    const child = Array.isArray(node.value) ? node.value[Number(key)] : node.value.get(String(key));
    return lineOf(child, rest) ?? child?.line;
}


/***/ }),

/***/ 75682:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   E1: () => (/* binding */ definesNothing),
/* harmony export */   XI: () => (/* binding */ duplicates),
/* harmony export */   vk: () => (/* binding */ coverage)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45481);



/** For each required id, in order, the nodes that cover it. */
function coverage({ required, covering }) {
    const covers = new Map(required.map(({ id }) => [id, []]));
    for (const node of covering)
        for (const id of new Set(node.refs?.map((ref) => ref.id)))
            covers.get(id)?.push(node);
    return covers;
}
function closed(closures) {
    // Several closures may require the same nodes.
    const defined = [...new Set(closures.flatMap(({ required }) => required))];
    return [...duplicates(defined), ...closures.flatMap((closure) => [...dangling(closure), ...uncovered(closure)])];
}
/** For a document that defines none of what it is there for. */
function definesNothing(file, kind, fix) {
    return { rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.empty, file, message: `This file defines no ${kind}.`, fix };
}
function duplicates(nodes) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(nodes, ({ kind, id }) => `${kind} ${id}`).values()].flatMap(([first, ...repeats]) => repeats.map((repeat) => duplicate(first, repeat)));
}
function duplicate({ file: firstFile, line: firstLine = 1 }, { id, kind, file, line }) {
    const place = file === firstFile ? `line ${firstLine}` : `${firstFile}:${firstLine}`;
    const message = `${id} is defined again; the first is at ${place}.`;
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.duplicateId,
        file,
        line,
        subject: id,
        message,
        fix: `Give this ${kind} the next free id.`,
    };
}
function dangling({ required, covering }) {
    const known = new Set(required.map(({ id }) => id));
    const unknown = covering.flatMap(({ file, line, refs = [] }) => refs.filter(({ id }) => !known.has(id)).map((ref) => ({ file, line: ref.line ?? line, id: ref.id })));
    // One heading or tag may link many nodes.
    return [...new Map(unknown.map((each) => [JSON.stringify(each), each])).values()].map(({ file, line, id }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.dangling,
        file,
        line,
        subject: id,
        message: `${id} is referred to here, but is not defined${required[0] ? ` in ${required[0].file}` : ''}.`,
        fix: `Correct the id, or define ${id}.`,
    }));
}
function uncovered(closure) {
    if (closure.pending)
        return [];
    const covers = coverage(closure);
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(closure.required, ({ id }) => id).values()]
        .map(([first]) => first)
        .filter(({ id }) => !covers.get(id)?.length)
        .map(({ id, title, file, line }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.ontology.uncovered,
        file,
        line,
        subject: id,
        identity: `${id} ${closure.by}`,
        message: `${id}${title ? ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(title)})` : ''} has no ${closure.by}.`,
        fix: closure.remedy(id),
    }));
}


/***/ }),

/***/ 84952:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ isComplete),
/* harmony export */   C$: () => (/* binding */ deciding),
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   ky: () => (/* binding */ runsOf),
/* harmony export */   ol: () => (/* binding */ nameOfRun),
/* harmony export */   pK: () => (/* binding */ completeStages)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52122);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41806);



/** The stage's records, oldest first, for each subject. */
function runsOf(records, stage) {
    const own = records.filter((record) => record.stage === stage);
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(own, ({ subject }) => subject).values()];
}
/** The latest record of each subject. */
function deciding(records, stage) {
    return runsOf(records, stage).flatMap((run) => run.slice(-1));
}
function passes({ verdict }) {
    return verdict !== 'fail';
}
function isComplete(records, stage) {
    const latest = deciding(records, stage);
    return latest.length > 0 && latest.every(passes);
}
function completeStages({ stages, records }) {
    return stages.map(({ id }) => id).filter((id) => isComplete(records, id));
}
/** Such as "Green of T1". */
function nameOfRun(stage, { subject }) {
    return subject ? `${stage.label} of ${subject}` : stage.label;
}
function complete({ item, stages, records }) {
    const rule = _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.handoff.incomplete;
    return stages
        .filter(({ required }) => required)
        .flatMap((stage) => {
        const about = { rule, subject: stage.id, fix: stage.remedy };
        const latest = deciding(records, stage.id);
        if (!latest.length)
            return [{ ...about, file: item.file, message: `${item.id} has no record of ${stage.label}.` }];
        return latest
            .filter((record) => !passes(record))
            .map((record) => {
            const [first = { text: 'its latest record does not pass' }, ...others] = record.gaps ?? [];
            const more = others.length ? ` (and ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(others.length, 'more gap')})` : '';
            const message = `${nameOfRun(stage, record)} is incomplete: ${first.text}${more}.`;
            const identity = `${stage.id} ${record.subject ?? ''}`;
            return { ...about, file: record.file, line: first.line ?? record.line, message, identity };
        });
    });
}


/***/ }),

/***/ 6331:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ unbackedProgress),
/* harmony export */   oA: () => (/* binding */ openRunbookSteps),
/* harmony export */   sy: () => (/* binding */ panelErrors)
/* harmony export */ });
/* harmony import */ var _checks_complete_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84952);
/* harmony import */ var _frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67543);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40760);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43205);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45481);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85739);






/** The rows of the checkpoint table that say "done", from checkpoint 2 on. */
function readDoneRows(text, path) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .tablesOf */ .tI)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u0)(text, path)).flatMap(([header, ...rows]) => {
        const titles = header.cells.map((cell) => cell.toLowerCase());
        if (!/^(cp|checkpoint)/.test(titles[0] ?? '') && titles[1] !== 'stage')
            return [];
        const column = titles.includes('status') ? titles.indexOf('status') : 2;
        return rows.flatMap(({ line, cells }) => {
            const checkpoint = /^(?:cp|checkpoint)? ?([2-8])(?![\w.-])/i.exec(cells[0] ?? '')?.[1];
            return checkpoint && /^[^a-z~]*done(?![a-z-])/i.test(cells[column] ?? '') ? [{ checkpoint, line }] : [];
        });
    });
}
async function unbackedProgress(snapshot, feature, records) {
    const file = `${feature.folder}/progress.md`;
    const findings = [];
    const rows = await (0,_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .parsed */ .Yz)(snapshot, file, readDoneRows, findings);
    for (const { checkpoint, line } of rows ?? []) {
        if ((0,_checks_complete_js__WEBPACK_IMPORTED_MODULE_0__/* .isComplete */ .As)(records, checkpoint))
            continue;
        const [latest] = (0,_checks_complete_js__WEBPACK_IMPORTED_MODULE_0__/* .deciding */ .C$)(records, checkpoint);
        const why = latest ? `its latest handoff is incomplete: ${latest.gaps?.[0]?.text}` : 'it has no handoff';
        findings.push({
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.handoff.unbackedProgress,
            file,
            line,
            subject: checkpoint,
            message: `CP${checkpoint} is marked done, but ${why}.`,
            fix: `Add a complete handoff for checkpoint ${checkpoint}, or correct this row.`,
        });
    }
    return findings;
}
const NO_ANSWER = /^(n\/a|tbd|todo|pending|open|not (yet )?applied|\?+)\W*$/i;
/** In the latest handoff of each checkpoint. */
function panelErrors(handoffs, records, isAdvisory) {
    const latest = new Set(records.flatMap(({ stage }) => (0,_checks_complete_js__WEBPACK_IMPORTED_MODULE_0__/* .deciding */ .C$)(records, stage)).map(({ file }) => file));
    return handoffs
        .filter(({ file }) => latest.has(file))
        .flatMap(({ file, fields }) => (fields?.get('panel_findings').items ?? []).flatMap((finding) => {
        const accepted = finding.get('accepted').flag;
        const isDecided = accepted !== undefined;
        const disposition = finding.get('disposition');
        const isAnswered = isDecided && !disposition.isBlank && !NO_ANSWER.test(disposition.text ?? '');
        if (finding.get('severity').word !== 'error' || isAnswered)
            return [];
        const claim = (0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(finding.get('claim').text ?? '');
        return [
            {
                rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.handoff.panelError,
                severity: isAdvisory ? 'warning' : 'error',
                // It may well have been applied.
                unverifiable: !isAdvisory && accepted && disposition.isBlank,
                file,
                line: finding.line,
                identity: claim,
                message: `The panel's error ${claim} ${isDecided ? 'has no disposition' : 'is neither accepted nor rejected'}.`,
                fix: 'Apply it and set `accepted: yes`, or set `accepted: no`. Either way, say what was done in `disposition`.',
            },
        ];
    }));
}
const DATE = /^\d{4}-\d\d-\d\d/;
async function openRunbookSteps(snapshot, { folder }) {
    const file = `${folder}/runbook.md`;
    const findings = [];
    if (!snapshot.has(file))
        return [];
    const steps = (await (0,_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .parsed */ .Yz)(snapshot, file, _frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .readFrontmatter */ .z, findings))?.get('steps').items ?? [];
    if (findings.length)
        return findings;
    if (!steps.some((step) => step.get('blocking_acs').exists))
        return unreadSteps(file, await snapshot.read(file));
    for (const step of steps) {
        const blocked = step.get('blocking_acs').items.flatMap((each) => each.text ?? []);
        const completed = step.get('completed');
        if (completed.flag || DATE.test(completed.text ?? '') || !blocked.length)
            continue;
        const id = step.get('id').text ?? step.get('description').text ?? '';
        findings.push({
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.handoff.openRunbookStep,
            file,
            line: step.line,
            subject: id,
            message: `The step ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(id)} is open, and blocks ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(blocked)}.`,
            fix: `${step.get('owner').word === 'human' ? 'Have a person do' : 'Do'} it, then set \`completed: true\` and its \`evidence\`.`,
        });
    }
    return findings;
}
/** A runbook need have no frontmatter, but steps that are written in another form must not pass for none. */
function unreadSteps(file, text) {
    const line = text.split('\n').findIndex((each) => each.includes('blocking_acs')) + 1;
    if (!line)
        return [];
    const message = '`blocking_acs` stands outside a list of `steps` in the frontmatter, so an open step would be missed.';
    const fix = 'List each step under `steps:` in the frontmatter, with `id`, `completed` and `blocking_acs`.';
    return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_4__.rules.handoff.openRunbookStep, unverifiable: true, file, line, message, fix }];
}


/***/ }),

/***/ 13095:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readCriteria)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40760);
/* harmony import */ var _criterion_ids_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76716);


const BULLET = /^[-*+] +(?:\[[ xX]\] +)?(?:\*\*|__)/;
const RULER = /^-{3,}\s*$/;
/** The criterion that a title defines. The heading of a group, such as "AC-1 to AC-5: Paying", defines none. */
function definedBy(title) {
    const found = idOfTitle(title);
    return found && !(0,_criterion_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeEnd */ .rY)(found.rest) ? found : undefined;
}
function idOfTitle(title) {
    return title === undefined ? undefined : (0,_criterion_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingId */ .OI)((0,_criterion_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutOrnament */ .tH)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .unstyled */ .t)(title)));
}
/** Headings of any level; bold bullets only in a file with no such heading. Use through `derive`. */
function readCriteria(text, file) {
    const lines = withoutSubheadings((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(text, file));
    const defined = (titleOf, ends) => lines.flatMap((start, index) => {
        const found = definedBy(titleOf(start));
        if (!found)
            return [];
        let end = index + 1;
        while (end < lines.length && !ends(lines[end], start))
            end++;
        const title = found.rest.replace(/^[\s:.—–-]+/, '');
        const body = lines.slice(index + 1, end).flatMap(({ text }) => (RULER.test(text) ? [] : text));
        const words = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .unstyled */ .t)([title, ...body].join(' ')).replace(/\s+/g, ' ');
        return [{ id: found.id, number: found.number, kind: 'criterion', title, file, line: start.number, words }];
    });
    const headed = defined(({ heading }) => heading?.title, ({ heading }, start) => !!heading && (heading.level <= (start.heading?.level ?? 0) || !!idOfTitle(heading.title)));
    if (headed.length)
        return headed;
    return defined(({ text, fence }) => (!fence && BULLET.test(text) ? text.replace(BULLET, '') : undefined), ({ text }) => /^\S/.test(text));
}
/** "### AC-1 examples" under "## AC-1" is part of its body. */
function withoutSubheadings(lines) {
    let open;
    return lines.map((line) => {
        if (!line.heading)
            return line;
        const { level, title } = line.heading;
        const found = idOfTitle(title);
        if (open && level > open.level && found?.id === open.id && /^ \w/.test(found.rest))
            return { ...line, heading: undefined };
        if (found || level <= (open?.level ?? 0))
            open = found && !(0,_criterion_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeEnd */ .rY)(found.rest) ? { id: found.id, level } : undefined;
        return line;
    });
}


/***/ }),

/***/ 76716:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ leadingId),
/* harmony export */   rY: () => (/* binding */ rangeEnd),
/* harmony export */   tH: () => (/* binding */ withoutOrnament)
/* harmony export */ });
const ID = /^AC[-‐‑– ]?0*(\d{1,6})((?:\.\d{1,3})?[a-z]?)(?![a-z\d])/i;
/** What joins the ends of a range. Straight after dots or an en dash, the second may be a bare number. */
const RANGE_JOINT = /^(?: ?(?:to|through|\.{2,3}|[…–—-]) ?(?=AC)|(?:\.{2,3}|[…–])(?=\d))/i;
/** "AC-1 — AC-3 does not apply" is a remark. */
const AFTER_RANGE = /^\)? ?(?:$|[,+&:(—–-]|and )/;
/** The id that a text opens with. */
function leadingId(text) {
    const [whole, number, suffix = ''] = ID.exec(text) ?? [];
    if (!whole)
        return undefined;
    return { id: `AC-${number}${suffix.toLowerCase()}`, number: Number(number), rest: text.slice(whole.length) };
}
/** The last id of a range, from the text after its first. */
function rangeEnd(rest) {
    const joint = RANGE_JOINT.exec(rest)?.[0];
    const end = joint === undefined ? undefined : leadingId(rest.slice(joint.length).replace(/^(?=\d)/, 'AC-'));
    return end && AFTER_RANGE.test(end.rest) ? end : undefined;
}
/** A heading without the symbol or the section's number before its id. */
function withoutOrnament(title) {
    return title.replace(/^\W*(?:\d{1,3}(?:\.\d{1,3})*[.)]? )?/, '');
}


/***/ }),

/***/ 51615:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ decisionNumber),
/* harmony export */   b: () => (/* binding */ decisionsOf)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40760);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43205);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71480);




const IN_FOLDER = /(?:^|\/)(?:adrs?|decisions|decision-records|architecture-decisions)\/(?:[^/]+\/)?(\d{1,6})(?!\d|-\d\d-\d\d)[^/]*$/i;
const BY_NAME = /(?:^|\/)adr[-_]?(\d{1,6})(?!\d)[^/]*$/i;
const HEADING = /^(?:#{1,6} +|[-*] +\*\*|\*\*|\| *)\**ADR[- ]?(\d{1,6})/gim;
/** The number of the decision record that a file is. */
function decisionNumber(path) {
    const digits = /\.(md|adoc|rst|txt)$/i.test(path) ? (IN_FOLDER.exec(path) ?? BY_NAME.exec(path))?.[1] : undefined;
    return digits === undefined ? undefined : Number(digits);
}
function readHeadings(text) {
    return [...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .cleaned */ .L0)(text).matchAll(HEADING)].map(([, digits]) => Number(digits));
}
/** The numbers of all records: files of their own, and sections of the charter or of a decision log. */
function decisionsOf({ root }, snapshot) {
    return snapshot.store.once(snapshot, 'decisions', async () => {
        const paths = snapshot.paths.filter((path) => /adr|decision/i.test(path));
        const logs = [
            ...paths.filter((path) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .isMarkdown */ .sl)(path) && decisionNumber(path) === undefined),
            (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(root, 'CHARTER.md'),
        ];
        const sections = await Promise.all(logs.map((path) => (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .parsed */ .Yz)(snapshot, path, readHeadings)));
        return new Set([...paths.map(decisionNumber), ...sections.flat()].filter((number) => number !== undefined));
    });
}


/***/ }),

/***/ 69398:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   Ri: () => (/* binding */ FRONTMATTER_FIX),
/* harmony export */   Ty: () => (/* binding */ isExpress),
/* harmony export */   UL: () => (/* binding */ featuresMentioning),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   fR: () => (/* binding */ readFeature)
/* harmony export */ });
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _policy_sections_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79638);
/* harmony import */ var _frontmatter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67543);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43205);
/* harmony import */ var _handoff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28502);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71480);







const FRONTMATTER_FIX = 'Open the file with `slug`, `status` and `autonomy_level` between two `---` lines.';
const SHARED_BRANCHES = ['main', 'master', 'develop', 'trunk'];
/** The frontmatter of `feature.md`. `findings` hears of a file that is there and unreadable. */
async function fieldsOf(snapshot, { file }, findings = []) {
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .parsed */ .Yz)(snapshot, file, _frontmatter_js__WEBPACK_IMPORTED_MODULE_3__/* .readFrontmatter */ .z, findings);
}
/** What both gates start from. `findings` are about its misnamed and unreadable files. */
async function readFeature(snapshot, feature) {
    const findings = misnamed(snapshot, feature);
    const [fields, handoffs] = await Promise.all([
        fieldsOf(snapshot, feature, findings),
        (0,_handoff_js__WEBPACK_IMPORTED_MODULE_5__/* .handoffsOf */ .Dc)(snapshot, feature, findings),
    ]);
    const isUnreadable = findings.some(({ file }) => file === feature.file);
    return { fields, handoffs, records: (0,_handoff_js__WEBPACK_IMPORTED_MODULE_5__/* .recordsOf */ .M$)(handoffs), findings, isUnreadable };
}
/** Nothing for a trunk, which many features share and no pull request comes from. */
function branchOf({ id }, fields) {
    const branch = fields?.get('branch').text ?? (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .bareSlug */ ._T)(id);
    return SHARED_BRANCHES.includes(branch) ? undefined : branch;
}
function levelOf(fields) {
    return _policy_sections_process_js__WEBPACK_IMPORTED_MODULE_2__/* .AUTONOMY_LEVELS */ .Pe.find((level) => level === fields?.get('autonomy_level').choice);
}
function isExpress(fields) {
    return fields?.get('gate_profile').get('lane').choice === 'express';
}
/** The features whose folder name or `feature.md` holds any of the words. Far cheaper than parsing them all. */
async function featuresMentioning(dae, snapshot, words) {
    if (!words.length)
        return [];
    const features = (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .allFeatures */ .zO)(dae, snapshot);
    const texts = await snapshot.store.once(snapshot, 'feature texts', () => Promise.all(features.map(({ file }) => (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(snapshot, file))));
    return features.filter(({ id }, index) => words.some((word) => id.includes(word) || texts[index]?.includes(word)));
}
const DOCUMENT = /^(feature|acs|spec|plan|progress|runbook)\.md$|^handoffs\//i;
/** `Spec.md` serves on a Mac. Passed over here, it would look like a spec that is not written yet. */
function misnamed(snapshot, { folder }) {
    return snapshot.under(folder).flatMap((path) => {
        const name = DOCUMENT.exec(path.slice(folder.length + 1))?.[0];
        if (!name || name === name.toLowerCase())
            return [];
        return [(0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadable */ .O$)(new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `"${name}" must be spelt "${name.toLowerCase()}"`))];
    });
}


/***/ }),

/***/ 36721:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ KEBAB),
/* harmony export */   T: () => (/* binding */ FileCheck)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45481);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85739);


const KEBAB = /^[a-z\d]+(-[a-z\d]+)*$/;
/** Gathers what is wrong with the fields of one file. A blank field is wrong only for `needs`. */
class FileCheck {
    file;
    findings = [];
    constructor(file) {
        this.file = file;
    }
    add(rule, { line }, message, fix, more = {}) {
        this.findings.push({ rule, file: this.file, line, message, fix, ...more });
    }
    /** One finding for all that are missing. */
    needs(fields, keys) {
        const missing = keys.filter((key) => fields.get(key).isBlank);
        this.lacks(fields, missing, 'error');
    }
    lacks(place, keys, severity) {
        if (!keys.length)
            return;
        const names = keys.map((key) => `\`${key}\``);
        const [verb, pronoun] = keys.length > 1 ? ['are', 'them'] : ['is', 'it'];
        const message = `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, names.length)} ${verb} missing.`;
        const more = { severity, identity: severity, size: keys.length };
        this.add(_rules_js__WEBPACK_IMPORTED_MODULE_0__.rules.ontology.missingField, place, message, `Add ${pronoun} to the frontmatter.`, more);
    }
    oneOf(fields, key, legal, subject) {
        const field = fields.get(key);
        if (!field.isBlank && !legal.includes(field.choice ?? ''))
            this.illegal(field, key, `one of ${legal.join(', ')}`, subject);
    }
    matches(fields, key, pattern, wanted, subject) {
        const field = fields.get(key);
        if (!field.isBlank && !pattern.test(field.text ?? ''))
            this.illegal(field, key, wanted, subject);
    }
    illegal(field, key, wanted, subject) {
        const message = `\`${key}\`${subject ? ` of ${subject}` : ''} is ${field.shown}, which is not legal.`;
        this.add(_rules_js__WEBPACK_IMPORTED_MODULE_0__.rules.ontology.illegalValue, field, message, `Make it ${wanted}.`, {
            subject: subject ?? key,
            identity: message,
        });
    }
}


/***/ }),

/***/ 41207:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ fixFindings),
/* harmony export */   z: () => (/* binding */ closesFix)
/* harmony export */ });
/* harmony import */ var _code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);
/* harmony import */ var _frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67543);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43205);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45481);
/* harmony import */ var _file_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36721);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71480);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85739);








const STATUSES = 'investigating pinned-pending pinned fixed refined verified hardened gap-analyzed closed'.split(' ');
const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const CATEGORIES = ('missing_ac unspecced_ac incomplete_spec inadequate_verification architecture_violation external_dependency ' +
    'no_feature none').split(' ');
const PLACEHOLDER = /^(tbd|todo|pending|\?+)\W*$/i;
const FIXES = '.engineer/fixes';
async function closesFix(dae) {
    const { change } = dae;
    const closings = (0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .projectDocuments */ .qi)(dae, change.head, FIXES).map(async (path) => {
        const fields = change.touches(path) ? await (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(change.head, path, _frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .readFrontmatter */ .z) : undefined;
        if (fields?.get('status').choice !== 'closed')
            return false;
        // By its text, since repairing a closed record that was unreadable closes nothing.
        const before = await (0,_code_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(change.base, change.basePath(path));
        return !/^status: *["']?closed\b/im.test(before);
    });
    return (await Promise.all(closings)).includes(true);
}
async function fixFindings(dae, gate, snapshot) {
    const findings = (0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .projectDocuments */ .qi)(dae, snapshot, FIXES).map(async (file) => {
        const check = new _file_check_js__WEBPACK_IMPORTED_MODULE_4__/* .FileCheck */ .T(file);
        const fields = await (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, file, _frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .readFrontmatter */ .z, check.findings);
        if (gate === 'handoff') {
            if (fields?.get('status').choice === 'closed')
                checkEvidence(check, fields);
        }
        else if (fields)
            checkCore(check, fields, (0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .allFeatures */ .zO)(dae, snapshot));
        else if (!check.findings.length)
            check.lacks({}, ['slug', 'title', 'status'], 'warning');
        return check.findings;
    });
    return findings.length ? (await Promise.all(findings)).flat() : undefined;
}
function checkCore(check, fields, features) {
    check.needs(fields, ['slug', 'title', 'status']);
    check.matches(fields, 'slug', /^\d{4}-\d\d-\d\d-\S+$/, 'a date and a name, such as 2030-01-31-wrong-total');
    check.oneOf(fields, 'status', STATUSES);
    check.oneOf(fields, 'severity', SEVERITIES);
    const blocks = fields.get('blocks_user');
    if (!blocks.isBlank && blocks.flag === undefined)
        check.illegal(blocks, 'blocks_user', 'true or false');
    for (const gap of fields.get('gap_analysis').items)
        check.oneOf(gap, 'category', CATEGORIES);
    for (const followup of fields.get('followups').items)
        check.oneOf(followup, 'status', ['open', 'applied']);
    for (const reference of fields.get('feature_refs').items) {
        const name = featureOf(reference);
        if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveFeature */ .Ly)(features, name).length)
            continue;
        const message = `\`feature_refs\` names ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(name)}, which is no feature.`;
        check.add(_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .a.ontology.dangling, reference, message, "Use the feature's folder name.", { subject: name });
    }
}
function featureOf(reference) {
    return reference.text ?? reference.get('feature').text ?? '';
}
function checkEvidence(check, fields) {
    const lacks = (field, subject, problem) => {
        const fix = 'Do that step and record it, or set `status` to the last step that is really done.';
        check.add(_rules_js__WEBPACK_IMPORTED_MODULE_6__.rules.handoff.fixEvidence, field, `This fix is closed, but ${problem}.`, fix, { subject });
    };
    const needs = (parent, key, name = key) => {
        const field = parent.get(key);
        if (field.isBlank)
            lacks(field, key, `it has no \`${name}\``);
        else if (PLACEHOLDER.test(field.text ?? ''))
            lacks(field, key, `its \`${name}\` is ${field.shown}`);
    };
    needs(fields, 'handoff_path');
    needs(fields, 'gap_analysis');
    const slugOf = (reference) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .bareSlug */ ._T)((0,_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .nameIn */ .ZC)(featureOf(reference)));
    const pins = fields.get('pin_confirmation').get('feature_refs').items;
    for (const reference of fields.get('feature_refs').items) {
        const results = pins
            .filter((pin) => slugOf(pin) === slugOf(reference))
            .map((pin) => pin.get('red_run').get('result'));
        if (results.some((result) => result.word === 'red'))
            continue;
        const found = results[0] ? `its \`red_run.result\` is ${results[0].shown}` : 'it is not in `pin_confirmation`';
        lacks(results[0] ?? reference, featureOf(reference), `no test was seen to fail for ${featureOf(reference)}: ${found}`);
    }
    const results = fields.get('harden_results');
    needs(fields, 'harden_results');
    if (!results.isBlank && !PLACEHOLDER.test(results.text ?? '')) {
        needs(results, 'mutation_score', 'harden_results.mutation_score');
        needs(results, 'arch_check', 'harden_results.arch_check');
        const [score, confirmed] = [results.get('mutation_score'), results.get('bug_line_mutation_confirmed')];
        // "n/a" with a reason is common where nothing can be mutated.
        if (Number(score.text) < 0 || Number(score.text) > 1) {
            lacks(score, 'mutation_score', `\`mutation_score\` is ${score.shown}, not between 0 and 1`);
        }
        if (!confirmed.flag) {
            lacks(confirmed, 'bug_line_mutation_confirmed', `\`bug_line_mutation_confirmed\` is ${confirmed.shown}`);
        }
    }
    for (const gap of openBlockers(fields)) {
        lacks(gap, gap.choice ?? '', `the gap ${gap.shown} blocks it and its follow-ups are missing or still open`);
    }
}
/** The `category` of each. */
function openBlockers(fields) {
    const isUrgent = fields.get('blocks_user').flag && fields.get('workaround').isBlank;
    const followups = fields.get('followups').items;
    const categories = fields.get('gap_analysis').items.map((gap) => gap.get('category'));
    return [...new Map(categories.map((category) => [category.choice, category])).values()].filter(({ choice }) => {
        if (!choice || (!isUrgent && choice !== 'architecture_violation'))
            return false;
        const own = followups.filter((followup) => followup.get('category').choice === choice);
        return !own.length || own.some((followup) => followup.get('status').word !== 'applied');
    });
}


/***/ }),

/***/ 28502:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ handoffsOf),
/* harmony export */   F6: () => (/* binding */ OFF_PIPELINE),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   YV: () => (/* binding */ CHECKPOINTS),
/* harmony export */   ZQ: () => (/* binding */ readHandoff),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   mf: () => (/* binding */ isHandoffIn),
/* harmony export */   q5: () => (/* binding */ readHandoffs)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67543);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40760);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43205);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45481);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71480);
/* harmony import */ var _stages_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7293);








const CHECKPOINTS = ['0', '1.5', '2', '3', '4', '5', '6', '7', '8'];
/** The stage of a handoff with no checkpoint. */
const OFF_PIPELINE = 'off-pipeline';
/** Its frontmatter, or else a `yaml` fence right after its title. Use through `derive`. */
function readHandoff(text, path) {
    const fields = (0,_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .readFrontmatter */ .z)(text, path);
    if (fields)
        return fields;
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .readLines */ .Se)(text);
    const fence = lines.find(({ text, heading }) => text.trim() && !heading)?.fence;
    if (!fence || !/^ya?ml$/.test(fence.language))
        return undefined;
    const block = lines.slice(fence.start, fence.end - 1).map((line) => line.text);
    const inner = block.map((line) => (line.trimEnd() === '---' ? '' : line));
    return (0,_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .readFields */ .q)(inner, path, fence.start);
}
/** Oldest first, by the date and time in their names, wherever in the name those stand. */
function handoffsOf(snapshot, { folder }, findings) {
    const files = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .documentsIn */ .aV)(snapshot, `${folder}/handoffs`).sort((a, b) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(sortKey(a), sortKey(b)));
    return readHandoffs(snapshot, files, findings);
}
async function readHandoffs(snapshot, files, findings) {
    const read = async (file) => ({ file, fields: await snapshot.derive(file, readHandoff) });
    return (await Promise.all(files.map((file) => (0,_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .ifReadable */ .G5)(findings, read(file))))).filter((each) => each !== undefined);
}
function isHandoffIn(folder, path) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path) === `${folder}/handoffs` && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .isMarkdown */ .sl)(path);
}
/** The digits of the date and time in a handoff's name. One with none comes last. */
function stampOf(path) {
    const stamp = /\d{4}-\d\d-\d\d(?:[T_ -]\d\d[:.-]?\d\d(?:[:.-]?\d\d)?(?!\d))?/i.exec((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path))?.[0];
    return stamp?.replace(/\D/g, '').padEnd(14, '0') ?? '~';
}
function sortKey(path) {
    return `${stampOf(path)} ${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path).slice(0, -'.md'.length)}`;
}
/** Nothing when the checkpoint is not a plain pipeline number. */
function stageOf(fields) {
    const checkpoint = fields.get('checkpoint');
    return checkpoint.isBlank ? OFF_PIPELINE : CHECKPOINTS.find((each) => each === checkpoint.text);
}
function recordsOf(handoffs) {
    return handoffs.flatMap(({ file, fields }) => {
        const stage = fields && stageOf(fields);
        if (!fields || !stage)
            return [];
        const gaps = [...statusGaps(fields), ...criteriaGaps(fields.get('exit_criteria')), ...gauntletGaps(fields)];
        const agent = fields.get('agent_id');
        const skills = fields.get('skill').choice?.split(/[+&,/]| and /) ?? [];
        const alsoImplemented = skills.length > 1 && skills.some((skill) => /(^|[:.])implement$/.test(skill.trim()));
        return [
            {
                stage,
                file,
                line: agent.line,
                verdict: gaps.length ? 'fail' : 'pass',
                gaps,
                actor: agent.items.flatMap((each) => each.text ?? []).join(' + ') || undefined,
                alsoDid: alsoImplemented ? [String(_stages_js__WEBPACK_IMPORTED_MODULE_5__/* .IMPLEMENT */ .yN)] : [],
            },
        ];
    });
}
function statusGaps(fields) {
    const status = fields.get('status');
    return status.choice === 'complete' ? [] : [{ line: status.line, text: `its status is ${status.shown}` }];
}
function criteriaGaps(criteria) {
    if (criteria.isBlank)
        return [{ line: criteria.line, text: 'it lists no `exit_criteria`' }];
    if (!Array.isArray(criteria.value)) {
        return [{ line: criteria.line, text: '`exit_criteria` is not a list of entries with `criterion` and `met`' }];
    }
    return criteria.items
        .filter((criterion) => criterion.get('met').flag !== true)
        .map((criterion) => {
        const met = criterion.get('met');
        const name = (0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .quoted */ .TL)(criterion.get('criterion').text ?? criterion.text ?? 'a criterion');
        return { line: met.line, text: `\`met\` is ${met.shown} for ${name}` };
    });
}
function gauntletGaps(fields) {
    const stop = fields.get('gauntlet_rounds').items.at(-1)?.get('stopped_by');
    if (!stop || stop.word === 'clear')
        return [];
    return [{ line: stop.line, text: `\`stopped_by\` of its last gauntlet round is ${stop.shown}, not "clear"` }];
}


/***/ }),

/***/ 71480:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ resolveFeature),
/* harmony export */   O8: () => (/* binding */ featureAt),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   ZC: () => (/* binding */ nameIn),
/* harmony export */   Zd: () => (/* binding */ FEATURE_ROOT_KEYS),
/* harmony export */   _T: () => (/* binding */ bareSlug),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   aV: () => (/* binding */ documentsIn),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   lR: () => (/* binding */ featuresAt),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   qi: () => (/* binding */ projectDocuments),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   sl: () => (/* binding */ isMarkdown),
/* harmony export */   zO: () => (/* binding */ allFeatures)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52122);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93238);
/* harmony import */ var _policy_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98915);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43205);
/* harmony import */ var _written_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63139);






/** Nothing for a broken one, which the policy reports. */
function readManifest(snapshot, root) {
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, _policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0), _policy_yaml_js__WEBPACK_IMPORTED_MODULE_1__.parseYaml);
}
/** A path that the manifest gives, unless it leaves the repository. */
function resolvePath(root, value) {
    if (typeof value !== 'string' || /^([/\\~]|\w+:)/.test(value.trim()))
        return undefined;
    const path = (0,_written_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .I)(root, value.trim());
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)('..', path) ? undefined : path;
}
const FEATURE_ROOT_KEYS = [['features_root'], ['paths', 'features']];
async function layoutOf(project) {
    const { change, root } = project;
    const manifests = await Promise.all([change.trusted, change.head].map((each) => readManifest(each, root)));
    const present = manifests.filter((each) => each !== undefined).map(({ data }) => data);
    const featureRoots = (present.length ? present : [{}]).map((data) => {
        const written = FEATURE_ROOT_KEYS.map((keys) => resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(data, keys)));
        return written.find((path) => path !== undefined) ?? (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, 'features');
    });
    const repos = present.flatMap((data) => [(0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(data, ['repos'])].flat());
    const roadmap = resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(present.at(-1), ['roadmap', 'ref']));
    return {
        ...project,
        featureRoots: [...new Set(featureRoots)],
        folders: [root, ...repos.flatMap((repo) => resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(repo, ['path'])) ?? [])],
        roadmap: roadmap?.endsWith('.md') ? roadmap : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, '.engineer/roadmap.md'),
    };
}
/** The feature whose folder holds the path. `features/steps/` and the like are none. */
function featureAt({ featureRoots }, snapshot, path) {
    for (const root of featureRoots) {
        const start = root ? root.length + 1 : 0;
        const end = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(root, path) ? path.indexOf('/', start) : -1;
        if (end < 0)
            continue;
        const [id, folder] = [path.slice(start, end), path.slice(0, end)];
        const file = `${folder}/feature.md`;
        const isFeature = snapshot.has(file) || (/^\d+-/.test(id) && snapshot.under(folder).some(isMarkdown));
        if (isFeature)
            return { id, folder, file };
    }
    return undefined;
}
/** The features that hold any of the paths, sorted. */
function featuresAt(dae, snapshot, paths) {
    const found = new Map();
    let last;
    for (const path of paths) {
        if (last && path.startsWith(last.folder) && path[last.folder.length] === '/')
            continue;
        last = featureAt(dae, snapshot, path);
        if (last)
            found.set(last.folder, last);
    }
    return [...found.keys()].sort().map((folder) => found.get(folder));
}
const listings = new WeakMap();
function allFeatures(dae, snapshot) {
    const features = listings.get(snapshot) ?? dae.featureRoots.flatMap((root) => featuresAt(dae, snapshot, snapshot.under(root)));
    listings.set(snapshot, features);
    return features;
}
function isMarkdown(path) {
    return /\.md$/i.test(path);
}
/** Those of a folder below the root that the change touches, or under `--all` every one. */
function projectDocuments({ change, root }, snapshot, folder) {
    return documentsIn(snapshot, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, folder)).filter((path) => change.all || change.touches(path));
}
/** The Markdown files directly in a folder, less those that describe the folder. */
function documentsIn(snapshot, folder) {
    return snapshot
        .under(folder)
        .filter((path) => isMarkdown(path) && (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path) === folder && !/^(readme|_?template)\./i.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path)));
}
/** A folder's name or a reference, without its number. */
function bareSlug(name) {
    return name.replace(/^\d+-/, '');
}
function numberOf({ id }) {
    return /^\d+-/.test(id) ? Number.parseInt(id, 10) : undefined;
}
/** A reference without the folders and the file that it may be written with. */
function nameIn(reference) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(reference.replace(/\/(feature\.md)?$/, '')).replace(/^0+(?=\d+$)/, '');
}
/** What `nameIn` gives for the references to a feature: `007-login`, `login` and `007`. */
function namesOf(feature) {
    return [...new Set([feature.id, bareSlug(feature.id), String(numberOf(feature) ?? feature.id)])];
}
const indexes = new WeakMap();
/** The features that a reference may mean. */
function resolveFeature(features, reference) {
    const index = indexes.get(features) ??
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(features.flatMap((feature) => namesOf(feature).map((name) => ({ name, feature }))), ({ name }) => name);
    indexes.set(features, index);
    const name = nameIn(reference);
    const found = (index.get(name) ?? []).map(({ feature }) => feature);
    const exact = found.filter(({ id }) => id === name);
    return exact.length ? exact : found;
}


/***/ }),

/***/ 12554:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ formerFolder),
/* harmony export */   k: () => (/* binding */ removedFeatures)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _handoff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28502);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71480);



/** The base's features whose folder is none in the head, each with the one that it became. */
function departures(dae) {
    const { base, head, files } = dae.change;
    const left = files.flatMap(({ status, basePath }) => (basePath && status !== 'modified' ? basePath : []));
    const gone = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .featuresAt */ .lR)(dae, base, left).filter(({ file }) => !(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .featureAt */ .O8)(dae, head, file));
    if (!gone.length)
        return [];
    const paths = files.map(({ path }) => path);
    const arrived = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .featuresAt */ .lR)(dae, head, paths).filter(({ file }) => !(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .featureAt */ .O8)(dae, base, file));
    const bySlug = new Map(arrived.map((feature) => [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .bareSlug */ ._T)(feature.id), feature]));
    // Git pairs any two `feature.md`, so only a slug or a handoff's name shows that they are one feature.
    return gone.map((old) => {
        const names = base.under(old.folder).flatMap((path) => ((0,_handoff_js__WEBPACK_IMPORTED_MODULE_0__/* .isHandoffIn */ .mf)(old.folder, path) ? (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path) : []));
        const hasItsHandoff = ({ folder }) => names.some((name) => head.has(`${folder}/handoffs/${name}`));
        return { old, heir: bySlug.get((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .bareSlug */ ._T)(old.id)) ?? arrived.find(hasItsHandoff) };
    });
}
const known = new WeakMap();
function departuresOf(dae) {
    const found = known.get(dae) ?? departures(dae);
    known.set(dae, found);
    return found;
}
/** Where the base keeps a feature of the head. */
function formerFolder(dae, { folder }) {
    return departuresOf(dae).find(({ heir }) => heir?.folder === folder)?.old.folder ?? folder;
}
function removedFeatures(dae) {
    return departuresOf(dae).flatMap(({ old, heir }) => (heir ? [] : old));
}


/***/ }),

/***/ 22302:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ reader_open)
});

// EXTERNAL MODULE: ./src/process/history.ts
var process_history = __webpack_require__(89289);
// EXTERNAL MODULE: ./src/process/dae/decisions.ts
var dae_decisions = __webpack_require__(51615);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/dae/feature.ts
var dae_feature = __webpack_require__(69398);
// EXTERNAL MODULE: ./src/process/dae/fixes.ts
var fixes = __webpack_require__(41207);
// EXTERNAL MODULE: ./src/process/dae/handoff.ts
var handoff = __webpack_require__(28502);
// EXTERNAL MODULE: ./src/process/dae/layout.ts
var layout = __webpack_require__(71480);
// EXTERNAL MODULE: ./src/process/dae/stages.ts
var dae_stages = __webpack_require__(7293);
;// CONCATENATED MODULE: ./src/process/dae/delivery.ts







/** A feature's `status` cannot tell: it is mostly set to done after the merge. */
async function delivery_select(dae, code) {
    if (!code.length)
        return { delivered: [], coversCode: true };
    const { head } = dae.change;
    const [onBranch, handedOff, isFix] = await Promise.all([byBranch(dae), byHandoff(dae), (0,fixes/* closesFix */.z)(dae)]);
    const delivered = (0,layout/* featuresAt */.lR)(dae, head, [...onBranch, ...handedOff].map(({ file }) => file));
    const lanes = await Promise.all(delivered.map(async (feature) => (0,dae_feature/* isExpress */.Ty)(await (0,dae_feature/* fieldsOf */.Pf)(head, feature))));
    return { delivered, coversCode: lanes.includes(false) || (isFix && !delivered.length) };
}
async function byBranch(dae) {
    const { head, platform } = dae.change;
    if (!platform.branch || platform.squashed)
        return [];
    const candidates = await (0,dae_feature/* featuresMentioning */.UL)(dae, head, [platform.branch]);
    const branches = await Promise.all(candidates.map(async (each) => (0,dae_feature/* branchOf */.W0)(each, await (0,dae_feature/* fieldsOf */.Pf)(head, each))));
    return candidates.filter((_, index) => branches[index] === platform.branch);
}
async function byHandoff(dae) {
    const { head, files } = dae.change;
    const found = files.map(async ({ basePath, path }) => {
        const feature = (0,process_history/* formerPath */.n2)({ path, basePath }) ? undefined : (0,layout/* featureAt */.O8)(dae, head, path);
        if (!feature || !(0,handoff/* isHandoffIn */.mf)(feature.folder, path))
            return [];
        // An unreadable one is reported with the feature that it touches.
        const fields = await (0,reading/* parsed */.Yz)(head, path, handoff/* readHandoff */.ZQ);
        return fields && Number((0,handoff/* stageOf */.gV)(fields)) >= dae_stages/* IMPLEMENT */.yN ? [feature] : [];
    });
    return (await Promise.all(found)).flat();
}

// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(41806);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/policy/sections/process.ts
var process = __webpack_require__(79638);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/process/dae/rules.ts
var dae_rules = __webpack_require__(85739);
;// CONCATENATED MODULE: ./src/process/dae/autonomy.ts






/** Paths' caps bind only the change that delivers the feature. */
function autonomyFindings(dae, { id, file }, fields, isDelivered) {
    const { allowed_levels, path_overrides } = dae.policy.autonomy;
    const level = (0,dae_feature/* levelOf */.In)(fields);
    const written = fields.get('autonomy_level');
    const finding = (identity, cap, limit, other = '') => ({
        rule: dae_rules.rules.handoff.autonomy,
        file,
        line: written.line,
        subject: id,
        identity,
        message: `\`autonomy_level\` is ${written.shown}, but ${limit}.`,
        fix: `Set \`autonomy_level: ${cap}\` and work at that level${other}.`,
    });
    const highest = allowed_levels.reduce((a, b) => ((0,process/* isAbove */.oi)(a, b) ? a : b));
    // A delivery cannot slip under a cap by naming no level.
    const assumed = level ?? (isDelivered ? 'high' : 'low');
    const findings = (0,process/* isAbove */.oi)(assumed, highest) ? [finding(assumed, highest, `the policy allows at most ${highest}`)] : [];
    if (!isDelivered)
        return findings;
    for (const { paths, max_level } of path_overrides.filter((cap) => (0,process/* isAbove */.oi)(assumed, cap.max_level))) {
        const names = (0,process_history/* bothNames */.mL)(dae.change.files);
        const capped = names.filter((0,globs/* matcher */.jN)(paths));
        const limit = `the change touches ${(0,wording/* listed */.KE)(capped)}, where the cap is ${max_level}`;
        if (capped.length)
            findings.push(finding(paths.join(), max_level, limit, ', or leave those files alone'));
    }
    return findings;
}

// EXTERNAL MODULE: ./src/process/dae/claims.ts
var claims = __webpack_require__(6331);
// EXTERNAL MODULE: ./src/process/checks/complete.ts
var complete = __webpack_require__(84952);
// EXTERNAL MODULE: ./src/process/dae/criteria.ts
var criteria = __webpack_require__(13095);
// EXTERNAL MODULE: ./src/process/dae/moves.ts
var moves = __webpack_require__(12554);
;// CONCATENATED MODULE: ./src/process/dae/edits.ts








const edits_criteria = async (snapshot, path) => (await snapshot.derive(path, criteria/* readCriteria */.o)).map(({ id, line, words }) => ({ name: id, line, words }));
const scenarios = async (snapshot, path) => {
    const spec = await snapshot.derive(path, (await Promise.all(/* import() */[__webpack_require__.e(4975), __webpack_require__.e(7477)]).then(__webpack_require__.bind(__webpack_require__, 27477))).readSpec);
    const clause = (name, line, content) => ({
        name,
        line,
        words: JSON.stringify(content, (key, value) => (key === 'line' || key === 'keyword' ? undefined : value)),
    });
    return [
        ...(spec.background[0] ? [clause('The background', spec.background[0].line, spec.background)] : []),
        ...spec.scenarios.map(({ name, line, ruleBackground, steps, examples }) => clause(`The scenario ${(0,wording/* quoted */.TL)(name)}`, line, [ruleBackground, steps, examples])),
    ];
};
const CONTRACTS = [
    { stage: '2', document: 'acs.md', parse: edits_criteria },
    { stage: '3', document: 'spec.md', parse: scenarios },
];
/** Each document is compared with what it was at its checkpoint's latest handoff, or a later off-pipeline one. */
async function editedContract(change, { folder }, records) {
    const findings = CONTRACTS.map(async ({ stage, document, parse }) => {
        const file = `${folder}/${document}`;
        if (!change.touches(file) || !(0,complete/* isComplete */.As)(records, stage))
            return [];
        const latest = records.findLast((record) => record.stage === stage || record.stage === handoff/* OFF_PIPELINE */.F6);
        const approved = await versionAt(change, file, await (0,process_history/* addedAt */.YH)(change, latest.file));
        const before = await (0,process_history/* ifChanged */.Qs)(change, approved, file, parse);
        const after = before && (change.head.has(file) ? await (0,reading/* ifReadable */.G5)([], parse(change.head, file)) : []);
        return before && after ? lostClauses(file, stage, before, after) : [];
    });
    return (await Promise.all(findings)).flat();
}
/** Nothing when the change removes no feature's folder. */
async function removedContracts(dae) {
    const findings = (0,moves/* removedFeatures */.k)(dae).map(async (feature) => {
        const records = (0,handoff/* recordsOf */.M$)(await (0,handoff/* handoffsOf */.Dc)(dae.change.base, feature, []));
        if (!CONTRACTS.some(({ stage }) => (0,complete/* isComplete */.As)(records, stage)))
            return [];
        const message = `This change removes ${feature.id}, with its approved criteria and its handoffs.`;
        const fix = 'Restore the folder, or have a person confirm the removal.';
        return [{ rule: dae_rules.rules.handoff.contractEdited, file: feature.file, subject: feature.id, message, fix }];
    });
    return findings.length ? (await Promise.all(findings)).flat() : undefined;
}
async function versionAt(change, file, moment) {
    if (moment === 'uncommitted')
        return undefined;
    if (moment === 'base')
        return (0,process_history/* inBase */.p3)(change, file);
    const earlier = (0,process_history/* ancestry */.yy)(await change.commits(), moment);
    return (await (0,process_history/* versionsOf */.x4)(change, file)).findLast(({ commit }) => earlier.has(commit)) ?? (0,process_history/* inBase */.p3)(change, file);
}
function lostClauses(file, stage, before, after) {
    const kept = new Set(after.map(({ name, words }) => name + words));
    const byName = new Map(after.map((clause) => [clause.name, clause]));
    const byWords = new Map(after.map((clause) => [clause.words, clause]));
    return before
        .filter(({ name, words }) => !kept.has(name + words))
        .map(({ name, words }) => {
        const now = byName.get(name) ?? byWords.get(words);
        return {
            rule: dae_rules.rules.handoff.contractEdited,
            file,
            line: now?.line,
            subject: name.replace(/^The scenario "(.*)"$/, '$1'),
            message: `${name} was approved at CP${stage}, and this change ${now ? 'rewords' : 'removes'} it with no newer handoff.`,
            fix: `Restore it, or have the edit approved and add a new handoff for checkpoint ${stage}.`,
        };
    });
}

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/process/dae/handoff-edits.ts







const metadata = (snapshot, path) => snapshot.derive(path, handoff/* readHandoff */.ZQ);
/** Against the base's version, or the first that the change committed. */
async function editedHandoffs(dae, feature, handoffs) {
    const { change } = dae;
    const folders = [feature.folder, (0,moves/* formerFolder */.O)(dae, feature)];
    const isInside = (path) => folders.some((folder) => (0,paths/* isWithin */.UO)(folder, path));
    if (!change.files.some(({ path, basePath = path }) => isInside(path) || isInside(basePath)))
        return [];
    const lost = await committedFiles(change, (path) => folders.some((folder) => (0,handoff/* isHandoffIn */.mf)(folder, path)));
    for (const path of lost.keys())
        if (change.head.has(`${feature.folder}/handoffs/${(0,paths/* nameOf */.Vb)(path)}`))
            lost.delete(path);
    const edits = await Promise.all(handoffs.map(async (handoff) => {
        const { file, fields } = handoff;
        if (!change.touches(file))
            return [];
        const versions = [(0,process_history/* inBase */.p3)(change, file) ?? [], await (0,process_history/* versionsOf */.x4)(change, file)].flat();
        for (const { path } of versions)
            lost.delete(path);
        const before = await (0,process_history/* ifChanged */.Qs)(change, versions[0], file, metadata);
        return [
            ...(before ? differences(file, claimsOf(before), claimsOf(fields)) : []),
            ...redated(handoff, versions[0]?.path ?? file, handoffs),
        ];
    }));
    const deletions = await Promise.all([...lost].map(([path, entry]) => deletion(change, { path, entry })));
    return [...edits, ...deletions].flat();
}
/** The last version of each file that the change took from the base or committed itself. */
async function committedFiles(change, isWanted) {
    const versions = [
        ...change.files.map(({ basePath = '', before }) => ({ path: basePath, entry: before })),
        ...(await change.commits()).flatMap(({ files }) => files.map(({ path, after }) => ({ path, entry: after }))),
    ];
    return new Map(versions.flatMap(({ path, entry }) => (entry && isWanted(path) ? [[path, entry]] : [])));
}
function claimsOf(fields) {
    if (!fields)
        return new Map();
    const criteria = fields.get('exit_criteria').items;
    return new Map([
        ...['checkpoint', 'status', 'agent_id'].map((key) => [`\`${key}\``, fields.get(key)]),
        ...criteria.map((each, index) => [
            `\`met\` of ${(0,wording/* quoted */.TL)(each.get('criterion').text ?? `criterion ${index + 1}`)}`,
            each.get('met'),
        ]),
    ]);
}
function differences(file, before, after) {
    return [...before].flatMap(([name, old]) => {
        const now = after.get(name);
        // A criterion that was met may be reworded; one that was not must not vanish.
        if (now ? (now.flag ?? now.choice) === (old.flag ?? old.choice) : old.flag)
            return [];
        return [
            {
                rule: dae_rules.rules.handoff.handoffEdited,
                file,
                line: now?.line,
                identity: name,
                message: `${name} was ${old.shown} when this handoff was committed, and is now ${now?.shown ?? 'gone'}.`,
                fix: 'Have a person confirm the edit, or restore the handoff and add a new one.',
            },
        ];
    });
}
/** The date in its name says which of a checkpoint's handoffs decides. */
function redated({ file, fields }, oldPath, handoffs) {
    const stage = checkpointOf(fields);
    if (!stage || (0,handoff/* stampOf */.Zs)(oldPath) === (0,handoff/* stampOf */.Zs)(file))
        return [];
    if (!handoffs.some((other) => other.file !== file && checkpointOf(other.fields) === stage))
        return [];
    const message = `This handoff was committed as ${(0,paths/* nameOf */.Vb)(oldPath)}, and its date orders those of CP${stage}.`;
    const fix = 'Have a person confirm the new date, or restore the name.';
    return [{ rule: dae_rules.rules.handoff.handoffEdited, file, identity: 'date', message, fix }];
}
async function deletion(change, old) {
    const fields = await (0,reading/* ifReadable */.G5)([], metadata((0,process_history/* snapshotOf */.eY)(change, old), old.path));
    const stage = checkpointOf(fields);
    if (!fields || !stage)
        return [];
    const message = `This change removes a committed handoff for CP${stage}, by ${fields.get('agent_id').shown}.`;
    const fix = 'Restore it; a newer handoff supersedes an old one. Otherwise have a person confirm the removal.';
    return [{ rule: dae_rules.rules.handoff.handoffEdited, file: old.path, identity: 'deleted', message, fix }];
}
function checkpointOf(fields) {
    const stage = fields && (0,handoff/* stageOf */.gV)(fields);
    return stage === handoff/* OFF_PIPELINE */.F6 ? undefined : stage;
}

// EXTERNAL MODULE: ./src/process/dae/roadmap.ts
var roadmap = __webpack_require__(72316);
;// CONCATENATED MODULE: ./src/process/dae/progress.ts











async function progressOf(dae, snapshot, feature, standing) {
    const { change } = dae;
    const { fields, handoffs, records, findings, isUnreadable } = await (0,dae_feature/* readFeature */.fR)(snapshot, feature);
    const level = (0,dae_feature/* levelOf */.In)(fields);
    const branch = (0,dae_feature/* branchOf */.W0)(feature, fields);
    const isHead = snapshot === change.head;
    const through = (0,dae_feature/* isExpress */.Ty)(fields) ? 0 : lastDue(dae, handoffs, standing);
    const [notes, ...others] = await Promise.all([
        isHead ? (0,roadmap/* roadmapPosition */.W0)(dae, feature, fields) : [],
        (0,claims/* unbackedProgress */.HC)(snapshot, feature, records),
        through >= dae_stages/* VERIFY */.k7 ? (0,claims/* openRunbookSteps */.oA)(snapshot, feature) : [],
        isHead ? editedHandoffs(dae, feature, handoffs) : [],
        isHead ? editedContract(change, feature, records) : [],
    ]);
    findings.push(...others.flat());
    if (fields)
        findings.push(...autonomyFindings(dae, feature, fields, standing === 'delivered'));
    if (standing !== 'open') {
        findings.push(...(0,claims/* panelErrors */.sy)(handoffs, records, level === 'low'));
        if (!isUnreadable)
            findings.push(...undeliverable(feature, fields));
    }
    return {
        stages: (0,dae_feature/* isExpress */.Ty)(fields) && !records.length ? [] : (0,dae_stages/* stagesOf */.ZL)(dae, feature, through, level),
        records,
        findings,
        status: fields?.get('status').text,
        // Work that aims at the feature's branch reaches the trunk from there.
        branch: branch === change.platform.target ? undefined : branch,
        notes: (0,dae_feature/* isExpress */.Ty)(fields) ? [`${feature.id} takes the express lane, which needs no handoffs.`, ...notes] : notes,
    };
}
/** Closed fix records, and features that the change removes. */
async function projectProgress(dae, snapshot) {
    const parts = await Promise.all([
        (0,fixes/* fixFindings */.e)(dae, 'handoff', snapshot),
        snapshot === dae.change.head ? removedContracts(dae) : undefined,
    ]);
    return parts.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}
/** A stacked pull request, which aims at another branch than the default, needs only what it claims. */
function lastDue({ change, policy }, handoffs, standing) {
    if (standing === 'open')
        return 0;
    const { target, defaultBranch } = change.platform;
    if (standing === 'finished' || !target || !defaultBranch || target === defaultBranch)
        return (0,dae_stages/* lastRequired */.gb)(policy);
    const claims = handoffs.flatMap(({ fields }) => (fields?.get('status').choice === 'complete' ? [fields] : []));
    const claimed = claims.reduce((most, fields) => Math.max(most, Number((0,handoff/* stageOf */.gV)(fields)) || 0), 0);
    return Math.min(claimed, (0,dae_stages/* lastRequired */.gb)(policy));
}
function undeliverable({ id, file }, fields) {
    if (!fields) {
        const message = `${id} has no \`feature.md\` with frontmatter, so its status, branch and autonomy cannot be checked.`;
        return [{ rule: rules/* rules */.a.ontology.unreadable, file, message, fix: dae_feature/* FRONTMATTER_FIX */.Ri }];
    }
    const status = fields.get('status');
    if (status.choice !== 'parked')
        return [];
    const message = `${id} is parked, so it cannot be delivered.`;
    const fix = 'Have the feature made ready, with an `autonomy_level`, before any of its code is merged.';
    return [{ rule: dae_rules.rules.handoff.parked, file, line: status.line, subject: id, message, fix }];
}

;// CONCATENATED MODULE: ./src/process/dae/reader.ts







const REFERENCES = ['parent_feature', 'child_features', 'relevant_adrs'];
async function reader_open(project) {
    const dae = await (0,layout/* layoutOf */.aH)(project);
    const { head } = dae.change;
    const ontology = () => Promise.all(/* import() */[__webpack_require__.e(4975), __webpack_require__.e(7477), __webpack_require__.e(1266)]).then(__webpack_require__.bind(__webpack_require__, 21266));
    return {
        folders: dae.folders,
        remedy: 'Deliver it as a feature with its handoffs, outside the express lane, or close a fix record for it.',
        items: async (snapshot) => (0,layout/* allFeatures */.zO)(dae, snapshot),
        touched: (snapshot) => touched(dae, snapshot),
        select: (code) => delivery_select(dae, code),
        isFinished: async (item) => ['done', 'merged-unverified'].includes((await (0,dae_feature/* fieldsOf */.Pf)(head, item))?.get('status').choice ?? ''),
        progress: (snapshot, item, standing) => progressOf(dae, snapshot, item, standing),
        trace: async (snapshot, item, standing) => (await ontology()).traceOf(dae, snapshot, item, standing),
        projectFindings: async (gate, snapshot) => gate === 'handoff' ? projectProgress(dae, snapshot) : (await ontology()).projectTrace(dae, snapshot),
        settingsFor(stages) {
            const skipped = dae_stages/* PIPELINE */.Jj.find(({ number }) => !stages.includes(String(number)))?.number ?? Infinity;
            return skipped > 2 && skipped <= (0,dae_stages/* lastRequired */.gb)(dae.policy) ? { handoff: { through: skipped - 1 } } : {};
        },
    };
}
/** Those that the change edits, and those with a reference that it may break. */
async function touched(dae, snapshot) {
    const { files, base, head } = dae.change;
    const paths = (0,process_history/* bothNames */.mL)(files);
    const removed = (0,layout/* featuresAt */.lR)(dae, base, paths).filter(({ file }) => base.has(file) && !head.has(file));
    // A second feature with one slug makes a bare reference ambiguous.
    const namesakes = (0,layout/* featuresAt */.lR)(dae, head, paths).filter(({ id, file }) => !base.has(file) && (0,layout/* resolveFeature */.Ly)((0,layout/* allFeatures */.zO)(dae, head), (0,layout/* bareSlug */._T)(id)).length > 1);
    const decisions = paths.flatMap((path) => (head.has(path) ? [] : ((0,dae_decisions/* decisionNumber */.Y)(path) ?? [])));
    const names = [...removed, ...namesakes].map(({ id }) => (0,layout/* bareSlug */._T)(id));
    const referring = await Promise.all((await (0,dae_feature/* featuresMentioning */.UL)(dae, snapshot, [...names, ...decisions.map(String)])).map(async (feature) => {
        const fields = await (0,dae_feature/* fieldsOf */.Pf)(snapshot, feature);
        return REFERENCES.some((key) => fields?.get(key).items.length) ? [feature.file] : [];
    }));
    return (0,layout/* featuresAt */.lR)(dae, snapshot, [...paths, ...referring.flat()]);
}


/***/ }),

/***/ 72316:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: () => (/* binding */ roadmapOf),
/* harmony export */   W0: () => (/* binding */ roadmapPosition),
/* harmony export */   XF: () => (/* binding */ roadmapFindings)
/* harmony export */ });
/* unused harmony export readRoadmap */
/* harmony import */ var _checks_closure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75682);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15645);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40760);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43205);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45481);
/* harmony import */ var _file_check_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36721);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71480);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85739);








const HORIZONS = ['now', 'next', 'later'];
const STATUSES = ['planned', 'in-progress', 'shipped', 'dropped'];
const DEFAULT_PRIORITY = 99;
/** Nothing when the file lacks a marker. Use through `derive`. */
function readRoadmap(text, path) {
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .splitDocument */ .ow)(text, path);
    const start = lines.findIndex((line) => /<!-- ?DAE-ROADMAP ?-->/.test(line));
    const end = lines.findIndex((line, index) => index > start && /<!-- ?\/DAE-ROADMAP ?-->/.test(line));
    if (start < 0 || end < 0)
        return undefined;
    let horizon;
    return lines.slice(start, end).flatMap((line, index) => {
        horizon = /^## +(\w+)/.exec(line)?.[1]?.toLowerCase() ?? horizon;
        const item = /^[-*] +\[[ xX]\] (.*)/.exec(line)?.[1];
        if (item === undefined)
            return [];
        const number = start + index + 1;
        const at = item.includes('`id:') ? item.indexOf('`id:') : item.length;
        const pairs = [...item.slice(at).matchAll(/\b(id|priority|status|area|feature): ?(?!\w+:)([^\s`]*)/g)].reverse();
        const fields = new _field_js__WEBPACK_IMPORTED_MODULE_6__/* .Field */ .D(number, new Map(pairs.map(([, key = '', value = '']) => [key, { line: number, value }])));
        const [id, priority, feature = ''] = ['id', 'priority', 'feature'].map((key) => fields.get(key).text);
        const title = item.slice(0, at).replaceAll('**', '').trim();
        return [{ title, horizon, id, priority: Number(priority ?? DEFAULT_PRIORITY), feature: (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .nameIn */ .ZC)(feature), fields }];
    });
}
function roadmapOf({ roadmap }, snapshot) {
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, roadmap, readRoadmap);
}
async function roadmapPosition(dae, feature, fields) {
    const items = (await roadmapOf(dae, dae.change.head)) ?? [];
    const reference = fields?.get('roadmap_ref').text;
    const names = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOf */ .eZ)(feature);
    const item = items.find(({ id }) => id && id === reference) ?? items.find((each) => names.includes(each.feature));
    if (!item)
        return [];
    const peers = items.filter(({ horizon }) => horizon === item.horizon).sort((a, b) => a.priority - b.priority);
    const place = `${peers.indexOf(item) + 1} of ${peers.length} in "${item.horizon ?? 'no horizon'}"`;
    return [`Roadmap: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .brief */ .dh)(item.title)} is ${place}, ${item.fields.get('status').text ?? 'planned'}.`];
}
async function roadmapFindings(dae, snapshot) {
    const file = dae.roadmap;
    if (!snapshot.has(file))
        return [];
    const check = new _file_check_js__WEBPACK_IMPORTED_MODULE_3__/* .FileCheck */ .T(file);
    const items = await (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, file, readRoadmap, check.findings);
    const rule = _rules_js__WEBPACK_IMPORTED_MODULE_5__.rules.ontology.roadmap;
    if (!items && !check.findings.length) {
        const fix = 'Put the items between `<!-- DAE-ROADMAP -->` and `<!-- /DAE-ROADMAP -->`.';
        return [{ rule, file, message: 'The roadmap lacks a marker, so none of it is read.', fix }];
    }
    for (const item of items ?? [])
        checkItem(check, item, (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .allFeatures */ .zO)(dae, snapshot));
    const required = (items ?? []).flatMap(({ id, fields }) => id ? [{ id, kind: 'roadmap item', file, line: fields.line }] : []);
    return [...check.findings, ...(0,_checks_closure_js__WEBPACK_IMPORTED_MODULE_0__/* .duplicates */ .XI)(required)];
}
function checkItem(check, { id, title, horizon, feature, fields }, features) {
    const warn = (problem, fix) => check.add(_rules_js__WEBPACK_IMPORTED_MODULE_5__.rules.ontology.roadmap, fields, `The item "${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .brief */ .dh)(id ?? title)}" ${problem}.`, fix);
    if (!id) {
        warn('has no id, so it is not read', 'Add `id:some-name`, in backticks, after its title.');
        return;
    }
    check.matches(fields, 'id', _file_check_js__WEBPACK_IMPORTED_MODULE_3__/* .KEBAB */ .I, 'lower-case words joined by hyphens', id);
    check.matches(fields, 'priority', /^\d+$/, 'a whole number', id);
    check.oneOf(fields, 'status', STATUSES, id);
    if (!HORIZONS.includes(horizon ?? ''))
        warn('is under no horizon', 'Move it under `## now`, `## next` or `## later`.');
    if (feature && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveFeature */ .Ly)(features, feature).length) {
        warn(`names the feature "${(0,_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .brief */ .dh)(feature)}", which does not exist`, 'Correct `feature:`, or set it to a dash.');
    }
}


/***/ }),

/***/ 85739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    parked: {
        id: 'dae/parked',
        severity: 'error',
        summary: 'The change delivers a feature that is parked.',
        help: 'A parked feature is an idea that nobody has agreed to build. Make it ready, and take it through the pipeline.',
        evidence: 'declared',
    },
    unbackedProgress: {
        id: 'dae/unbacked-progress',
        severity: 'error',
        summary: '`progress.md` marks a checkpoint done that has no complete handoff.',
        help: 'The table is derived from the handoffs. Write the handoff, or correct the row. ontology-check reports it when it runs alone.',
        evidence: 'declared',
    },
    panelError: {
        id: 'dae/panel-error',
        severity: 'error',
        summary: "A review panel's error has no answer.",
        help: 'Each `panel_findings` entry of severity `error` needs `accepted: yes` or `no`, and a `disposition` that says ' +
            'what was done or why not. At low autonomy a person reads the findings anyway, so this only warns. So does an ' +
            'accepted error with no `disposition` at all, except under `strict`.',
        evidence: 'declared',
    },
    autonomy: {
        id: 'dae/autonomy',
        severity: 'error',
        summary: "A feature's autonomy level is above `allowed_levels`, or above the cap of a path that it touches.",
        help: 'Lower `autonomy_level` in `feature.md` and work at that level, or leave the capped files to another feature.',
        evidence: 'declared',
    },
    openRunbookStep: {
        id: 'dae/open-runbook-step',
        severity: 'error',
        summary: 'A runbook step that blocks a criterion is still open.',
        help: 'The criterion cannot be verified until the step is done. Do it, and set `completed: true` with its evidence.',
        evidence: 'declared',
    },
    fixEvidence: {
        id: 'dae/fix-evidence',
        severity: 'error',
        summary: 'A fix record is closed without its evidence.',
        help: 'A closed fix needs `handoff_path`, a red run for each of its features, `harden_results`, a gap analysis, and ' +
            'applied follow-ups for each gap that blocks. Supply them, or set an earlier `status`.',
        evidence: 'declared',
    },
    handoffEdited: {
        id: 'dae/handoff-edited',
        severity: 'warning',
        summary: 'The change edits the verdict, the agent or the date of a handoff that was already committed, or removes one.',
        help: 'That is normal when a person approves a criterion, and it is also how a gate is cheated. Have a person look.',
        evidence: 'git',
    },
    contractEdited: {
        id: 'dae/contract-edited',
        severity: 'warning',
        summary: 'An approved criterion or scenario is removed or reworded, with no newer handoff.',
        help: 'The approval was for the old wording. Restore it, or record the edit in a new handoff, either for that ' +
            'checkpoint or with `checkpoint: null`.',
        evidence: 'git',
    },
};
const ontology = {
    illegalValue: {
        id: 'dae/illegal-value',
        severity: 'error',
        summary: 'A field of a feature, handoff, fix record or roadmap item has a value that DAE does not define.',
        help: 'The finding lists the legal values.',
    },
    missingField: {
        id: 'dae/missing-field',
        severity: 'error',
        summary: 'A document lacks its frontmatter or a field.',
        help: '`feature.md` needs `slug`, `status` and, unless parked, `autonomy_level`. A fix record needs its core fields. ' +
            'Missing intake fields, and missing handoff fields that decide nothing, only warn.',
    },
    missingDocument: {
        id: 'dae/missing-document',
        severity: 'warning',
        summary: 'The charter, a section of it, or a document of a feature is missing.',
        help: 'A folder needs a `feature.md`, and a delivered feature the documents of its checkpoints. Write what is missing.',
    },
    slug: {
        id: 'dae/slug',
        severity: 'error',
        summary: "A feature's slug is malformed, or is not its folder's name.",
        help: 'A slug is lower-case ASCII words joined by hyphens, opens with a letter and has at most 50 characters.',
    },
    criteriaCount: {
        id: 'dae/criteria-count',
        severity: 'error',
        summary: '`ac_count` is not the number of criteria.',
        help: 'A criterion was lost or added unnoticed. `AC-14b` counts as one of its own.',
    },
    numbering: {
        id: 'dae/numbering',
        severity: 'warning',
        summary: "Criterion numbers have a gap, or a feature's number is reused or below the latest.",
        help: 'Ids stay stable, so a gap left by a removed criterion is right. Otherwise take the next free number.',
    },
    unlinkedSpec: {
        id: 'dae/unlinked-spec',
        severity: 'warning',
        summary: 'A spec links no scenario to a criterion, and no spec in the repository does.',
        help: 'Coverage cannot be checked. Put `@AC-1` or `# AC-1` above a scenario, or a `## AC-1` heading over a group. Once ' +
            'any spec has links, each criterion without one is an error.',
    },
    strayStep: {
        id: 'dae/stray-step',
        severity: 'error',
        summary: 'Steps or examples stand in no scenario.',
        help: 'Gherkin takes them for a description, so they look like a test and are never run. Give them a `Scenario:` line.',
    },
    idleScenario: {
        id: 'dae/idle-scenario',
        severity: 'warning',
        summary: 'A scenario runs nothing.',
        help: 'A scenario with no steps, or an outline with no examples, covers no criterion. Complete it or delete it.',
    },
    leakage: {
        id: 'dae/leakage',
        severity: 'warning',
        summary: 'A step names the implementation: a class, a function, SQL, an endpoint or a source file.',
        help: "Steps say what a user can observe, so that they survive a redesign. Where the word is the product's own " +
            'vocabulary, add it to `ontology.allowed_terms`.',
    },
    parentCycle: {
        id: 'dae/parent-cycle',
        severity: 'error',
        summary: 'A feature is its own ancestor.',
        help: 'Remove one `parent_feature` of the cycle.',
    },
    oneSidedLink: {
        id: 'dae/one-sided-link',
        severity: 'warning',
        summary: 'A parent and its child do not name each other.',
        help: "The child's `parent_feature` and the parent's `child_features` should agree.",
    },
    sharedValue: {
        id: 'dae/shared-value',
        severity: 'warning',
        summary: 'Two features share a branch or a roadmap item.',
        help: 'A pull request from a shared branch delivers both. `main`, `master`, `develop` and `trunk` may be shared.',
    },
    plan: {
        id: 'dae/plan',
        severity: 'warning',
        summary: "A plan has no Charter Check, a deviation with no amendment, or no word of the feature's validation method.",
        help: 'Each row of the Charter Check that is marked ⚠️ needs an ADR, named in the row or under Amendments.',
    },
    staleIr: {
        id: 'dae/stale-ir',
        severity: 'error',
        summary: 'A committed `.build/spec.json` does not match its spec.',
        help: 'Tests generated from it check an old spec. Generate it again, or take it out of git.',
    },
    manifest: {
        id: 'dae/manifest',
        severity: 'warning',
        summary: 'The manifest departs from its schema or from the charter.',
        help: 'Only a key that a gate uses is an error, here or as `policy/invalid`. A key that is taken as an alias, or that ' +
            'looks like a setting and is ignored, gets a notice.',
    },
    roadmap: {
        id: 'dae/roadmap',
        severity: 'warning',
        summary: 'The roadmap holds something that DAE will not read, or a link to or from it leads nowhere.',
        help: 'Items stand between the `DAE-ROADMAP` markers, under `now`, `next` or `later`, each with a backticked `id:`.',
    },
};
const rules = { handoff, ontology };


/***/ }),

/***/ 7293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ PIPELINE),
/* harmony export */   ZL: () => (/* binding */ stagesOf),
/* harmony export */   gb: () => (/* binding */ lastRequired),
/* harmony export */   k7: () => (/* binding */ VERIFY),
/* harmony export */   yN: () => (/* binding */ IMPLEMENT)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _policy_sections_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79638);


const PIPELINE = [
    { number: 2, name: 'ACs', document: 'acs.md', humanUpTo: 'high' },
    { number: 3, name: 'Spec', document: 'spec.md', humanUpTo: 'high' },
    { number: 4, name: 'Plan', document: 'plan.md', humanUpTo: 'medium' },
    { number: 5, name: 'Implement' },
    { number: 6, name: 'Refine', distinctFrom: ['5'] },
    { number: 7, name: 'Verify', distinctFrom: ['5'], betterDistinctFrom: ['6'], humanUpTo: 'low' },
    { number: 8, name: 'Harden', distinctFrom: ['5'], betterDistinctFrom: ['6'] },
];
const IMPLEMENT = 5;
const VERIFY = 7;
const HARDEN = 8;
function lastRequired({ handoff, harden }) {
    return handoff.through ?? (harden.required ? HARDEN : VERIFY);
}
/** The checkpoints up to `through` are required. */
function stagesOf({ policy, folders }, feature, through, level = 'low') {
    const { enforce_independence, apply_to_checkpoints } = policy.verification;
    const code = (path, isCode) => isCode && folders.some((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, path));
    const isEnforced = (number) => enforce_independence && apply_to_checkpoints.includes(number);
    // Hardening that the implementer may do cannot renew a verification that it may not.
    const renewedBy = isEnforced(HARDEN) || !isEnforced(VERIFY) ? [String(HARDEN)] : [];
    return PIPELINE.map(({ number, name, document, humanUpTo, distinctFrom, betterDistinctFrom }) => {
        const isIndependent = distinctFrom && isEnforced(number);
        // `feature.md` holds the level, so raising that voids an approval.
        const approved = (path, isCode) => path === feature.file || (document ? path === `${feature.folder}/${document}` : code(path, isCode));
        return {
            id: String(number),
            label: `CP${number} ${name}`,
            required: number <= through,
            remedy: `${isIndependent ? 'Have an agent that did not write or refine the code run' : 'Run'} CP${number} ${name}, and add ` +
                `a handoff to ${feature.folder}/handoffs/ with \`checkpoint: ${number}\`, \`status: complete\` and every exit criterion met.`,
            ...(isIndependent ? { distinctFrom, betterDistinctFrom } : {}),
            human: humanUpTo && !(0,_policy_sections_process_js__WEBPACK_IMPORTED_MODULE_0__/* .isAbove */ .oi)(level, humanUpTo) ? approved : undefined,
            ...(number === VERIFY && number <= through ? { watches: code, renewedBy } : {}),
        };
    });
}


/***/ }),

/***/ 15645:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ Field)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45481);

const BLANK = /^(|~|null|none|-|–|—)$/i;
/** A value of a document's metadata, with its line. */
class Field {
    line;
    value;
    constructor(line, value) {
        this.line = line;
        this.value = value;
    }
    /** An absent key gives a blank field on this one's line. */
    get(key) {
        const node = this.value instanceof Map ? this.value.get(key) : undefined;
        return new Field(node?.line ?? this.line, node?.value);
    }
    get isMap() {
        return this.value instanceof Map;
    }
    /** The key is there, even if with nothing after it. */
    get exists() {
        return this.value !== undefined;
    }
    /** Absent, empty, `null`, `none` or a dash. */
    get isBlank() {
        const { value = '' } = this;
        return typeof value === 'string' ? BLANK.test(value.trim()) : ('size' in value ? value.size : value.length) === 0;
    }
    /** Nothing for a blank value, a list or a map. */
    get text() {
        return typeof this.value === 'string' && !this.isBlank ? this.value.trim() : undefined;
    }
    /** In lower case, to compare with a list of legal values. */
    get choice() {
        return this.text?.toLowerCase();
    }
    /** The first word, in lower case. A remark may follow it. */
    get word() {
        return /^[\w-]+/.exec(this.choice ?? '')?.[0];
    }
    /** A remark may follow, but "on hold" and "true/false" are neither. */
    get flag() {
        const word = /^(true|false|yes|no)(?![\w-]| ?[/|] ?(true|false|yes|no|partial)\b)|^(on|off)$/.exec(this.choice ?? '')?.[0];
        return word === undefined ? undefined : ['true', 'yes', 'on'].includes(word);
    }
    /** A lone value is a list of one. */
    get items() {
        if (Array.isArray(this.value))
            return this.value.map(({ line, value }) => new Field(line, value));
        return this.isBlank ? [] : [this];
    }
    /** The value as a message names it. */
    get shown() {
        if (typeof this.value === 'object')
            return this.isMap ? 'a map' : 'a list';
        return this.value?.trim() ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(this.value) : 'missing';
    }
}


/***/ }),

/***/ 67543:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ readFields),
/* harmony export */   z: () => (/* binding */ readFrontmatter)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _policy_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37804);
/* harmony import */ var _field_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15645);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40760);




const MAX_FRONTMATTER = 256 * 1024;
/** Each repair parses the block again. This bounds the characters parsed for one file. */
const PARSING_BUDGET = 64 * MAX_FRONTMATTER;
/** `key: text`, where the text opens with no quote, bracket, brace or block marker. */
const PLAIN_VALUE = /^( *(?:- +)*[\w.-]+:[ \t]+)([^\s"'[{|>].*)$/;
/** The YAML between the `---` lines that open a file; nothing when there are none. Use through `derive`. */
function readFrontmatter(text, path) {
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .splitDocument */ .ow)(text, path);
    const span = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .frontmatterSpan */ .Vs)(lines);
    if (!span)
        return undefined;
    if (span.end < 0)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its frontmatter has no closing `---`', span.start + 1);
    return readFields(lines.slice(span.start + 1, span.end), path, span.start + 1);
}
/** `offset` counts the lines above the block. */
function readFields(block, path, offset) {
    // Evidence is pasted from terminals, and YAML allows none of their control characters.
    const lines = block.map((line) => line.replace(/[^\t -~\xa0-\ufffd]/g, ' '));
    const { events, source } = parseWithRepairs(lines, path, offset);
    const { value = new Map(), line } = (0,_policy_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .treeOf */ .g7)(events, source, path, offset) ?? {};
    if (!(value instanceof Map))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its frontmatter is not a map of keys', line);
    return new _field_js__WEBPACK_IMPORTED_MODULE_3__/* .Field */ .D(offset, value);
}
/**
 * Strict YAML 1.2, with one repair: unquoted prose that breaks its own line is quoted. A parser's error recovery would
 * nest the following keys under the broken one.
 */
function parseWithRepairs(lines, path, offset) {
    for (let spent = 0;;) {
        const source = `${lines.join('\n')}\n`;
        spent += source.length;
        if (source.length > MAX_FRONTMATTER) {
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `its frontmatter is larger than the limit of ${MAX_FRONTMATTER / 1024} kB`, offset);
        }
        try {
            return { events: (0,_policy_yaml_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .readEvents */ .wj)(source, path, offset), source };
        }
        catch (error) {
            const index = error.line - offset - 1;
            const [, key, value] = PLAIN_VALUE.exec(lines[index] ?? '') ?? [];
            if (!value || spent > PARSING_BUDGET)
                throw error;
            lines[index] = key + JSON.stringify(value.trimEnd());
        }
    }
}


/***/ }),

/***/ 40760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   Ms: () => (/* binding */ refuseOversized),
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   TJ: () => (/* binding */ splitVerbatim),
/* harmony export */   Vs: () => (/* binding */ frontmatterSpan),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   nD: () => (/* binding */ sectionAt),
/* harmony export */   ow: () => (/* binding */ splitDocument),
/* harmony export */   t: () => (/* binding */ unstyled),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

const FENCE = /^\s*(`{3,}(?!`)(?!.*`)|~{3,}(?!~))\s*([\w-]*)/;
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const RULER = /^---\s*$/;
const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Without what pasting from a terminal or a web page leaves in it. */
function cleaned(text) {
    return text.replace(COLOUR_CODE, '').replace(NO_BREAK_SPACE, ' ');
}
/** Its cleaned lines. Throws `Unreadable` for a document that is past the limits. */
function splitDocument(text, path) {
    return splitVerbatim(cleaned(text), path);
}
function splitVerbatim(text, path) {
    const lines = text.length > MAX_CHARACTERS ? undefined : text.split('\n');
    if (lines && lines.length <= MAX_LINES)
        return lines;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is over the limit of ${MAX_LINES} lines or ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB`, 1);
}
/** For a document whose ranges of ids are expanded, which can multiply it. Real ones stay under a tenth of this. */
function refuseOversized(text, path) {
    if (text.length > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is larger than the limit of 1 MB');
}
/** `readLines` within the limits. Use through `derive`. */
function readDocument(text, path) {
    return linesOf(splitDocument(text, path));
}
/** The indexes of the two `---` lines; `end` is -1 when the second is missing. */
function frontmatterSpan(lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (!RULER.test(lines[start] ?? ''))
        return undefined;
    return { start, end: lines.findIndex((line, index) => index > start && RULER.test(line)) };
}
/** As much of Markdown as the methodologies' documents rely on, with true line numbers. */
function readLines(text) {
    return linesOf(cleaned(text).split('\n'));
}
function linesOf(texts) {
    const bodyStart = (frontmatterSpan(texts)?.end ?? -1) + 1;
    let open;
    let inComment = false;
    return texts.map((raw, index) => {
        const number = index + 1;
        if (index < bodyStart)
            return { number, text: '' };
        if (open) {
            const { fence, mark } = open;
            const trimmed = raw.trim();
            if (trimmed.startsWith(mark) && /^(`+|~+)$/.test(trimmed)) {
                fence.end = number;
                open = undefined;
            }
            return { number, text: raw, fence };
        }
        if (inComment || raw.trimStart().startsWith('<!--')) {
            inComment = !raw.includes('-->');
            return { number, text: '' };
        }
        const [, mark, language = ''] = FENCE.exec(raw) ?? [];
        if (mark) {
            open = { fence: { language: language.toLowerCase(), start: number, end: texts.length + 1 }, mark };
            return { number, text: raw, fence: open.fence };
        }
        const [, hashes, title = ''] = HEADING.exec(raw) ?? [];
        return { number, text: raw, heading: hashes ? { level: hashes.length, title: title.trim() } : undefined };
    });
}
/** The heading at `index`, and the lines below it up to the next one of its level or above. */
function sectionAt(lines, index) {
    const level = lines[index]?.heading?.level ?? 0;
    let end = index + 1;
    while (end < lines.length && (lines[end]?.heading?.level ?? Infinity) > level)
        end++;
    return lines.slice(index, end);
}
/** The first section whose heading matches, or nothing. */
function sectionOf(lines, title) {
    const index = lines.findIndex(({ heading }) => heading && title.test(heading.title));
    return index < 0 ? undefined : sectionAt(lines, index);
}
/** Without the marks of bold, italics and code. */
function unstyled(text) {
    return text.replace(/[*`]|(?<!\w)_{1,3}|_{1,3}(?!\w)/g, '').trim();
}
/** Each table as its rows, the header first. */
function tablesOf(lines) {
    const tables = [];
    let previous = -1;
    for (const { number, text, fence } of lines) {
        if (fence || !text.includes('|') || /^\s*>/.test(text))
            continue;
        if (previous !== number - 1)
            tables.push([]);
        previous = number;
        const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
        if (!/^[\s:|-]+$/.test(inner))
            tables.at(-1)?.push({ line: number, cells: inner.split(/(?<!\\)\|/).map(unstyled) });
    }
    return tables.filter((rows) => rows.length > 0);
}


/***/ }),

/***/ 63139:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pathFrom),
/* harmony export */   s: () => (/* binding */ plainPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as a document writes it, such as `.\src\` on Windows, in git's spelling. The top folder is `.`. */
function plainPath(written) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(written.replaceAll('\\', '/'), '.');
}
/** The repository's path for one that a document gives from `root`. */
function pathFrom(root, written) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, plainPath(written));
    return path === '.' ? '' : path;
}


/***/ })

};
;