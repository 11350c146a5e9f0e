"use strict";
exports.id = 9010;
exports.ids = [9010,8908];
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

/***/ 9010:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ reader_open)
});

// EXTERNAL MODULE: ./src/process/history.ts
var process_history = __webpack_require__(89289);
// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/written-paths.ts
var written_paths = __webpack_require__(63139);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/policy/schema.ts + 5 modules
var schema = __webpack_require__(78706);
// EXTERNAL MODULE: ./src/process/json.ts
var json = __webpack_require__(85947);
// EXTERNAL MODULE: ./src/process/agad/rules.ts
var rules = __webpack_require__(68908);
;// CONCATENATED MODULE: ./src/process/agad/shapes.ts

const shapes_text = dist/* pipe */.FsL(dist/* string */.YjP('must be text'), dist/* check */.z6Y((value) => value.trim() !== '', 'must not be blank'));
const list = dist/* pipe */.FsL(dist/* array */.YOg(shapes_text, 'must be a list'), dist/* check */.z6Y((values) => new Set(values).size === values.length, 'must not repeat a value'));
const filledList = dist/* pipe */.FsL(list, dist/* nonEmpty */.hq('must not be empty'));
const revision = dist/* pipe */.FsL(dist/* number */.aig('must be a number'), dist/* integer */.ndf('must be a whole number'), dist/* minValue */.Wwf(1, 'must be above 0'));
function oneOf(...values) {
    return dist/* custom */.IeY((value) => values.includes(value), `must be ${values.map((each) => JSON.stringify(each)).join(' or ')}`);
}
/** Other keys are allowed, and kept. */
function shape(entries) {
    return dist/* looseObject */._H3(entries, ({ path }) => (path ? 'is missing' : 'must be an object'));
}
/** A JSON object as a `Map`, since its keys are the user's. */
function mapOf(value) {
    return dist/* pipe */.FsL(dist/* custom */.IeY((input) => typeof input === 'object' && !!input && !Array.isArray(input), 'must be an object'), dist/* transform */.pdi((input) => new Map(Object.entries(input))), dist/* map */.TjK(shapes_text, value));
}
function listWithIds(item) {
    return dist/* pipe */.FsL(dist/* array */.YOg(item, 'must be a list'), dist/* check */.z6Y((items) => new Set(items.map(({ id }) => id)).size === items.length, 'must not repeat an id'));
}
function faultOf({ path, message }) {
    const keys = path?.map(({ key }) => key) ?? [];
    const name = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    return { keys, text: `${name ? `\`${name.replace(/^\./, '')}\`` : 'it'} ${message}` };
}

;// CONCATENATED MODULE: ./src/process/agad/record.ts







const requirement = shape({
    id: shapes_text,
    statement: shapes_text,
    source: shapes_text,
    in_scope: oneOf(true, false),
    kind: oneOf('confirmed', 'existing', 'delegated', 'unknown'),
});
const contract = dist/* pipe */.FsL(shape({
    revision: revision,
    intent: shapes_text,
    rationale: shapes_text,
    risk: oneOf('trivial', 'routine', 'standard', 'critical'),
    change_type: oneOf('technical', 'business'),
    vocabulary: dist/* pipe */.FsL(mapOf(shapes_text), dist/* minSize */.wMU(1, 'must not be empty')),
    architecture: filledList,
    requirements: dist/* pipe */.FsL(listWithIds(requirement), dist/* nonEmpty */.hq('must not be empty')),
    invariant_ids: list,
    required_checks: list,
}), dist/* check */.z6Y(({ invariant_ids, requirements }) => new Set([...requirements.map(({ id }) => id), ...invariant_ids]).size === requirements.length, 'has an invariant that is none of its requirements'));
const record = shape({
    schema_version: oneOf(2),
    change_id: shapes_text,
    contracts: dist/* pipe */.FsL(dist/* array */.YOg(contract, 'must be a list'), dist/* nonEmpty */.hq('must not be empty'), dist/* check */.z6Y((all) => new Set(all.map((each) => each.revision)).size === all.length, 'must not repeat a revision')),
    events: dist/* array */.YOg(dist/* unknown */.L5J(), 'must be a list'),
});
const paths = dist/* array */.YOg(dist/* pipe */.FsL(shapes_text, dist/* check */.z6Y((path) => !/^(\/|\w:|\.\.(\/|$)|\.$)|(^|\/)(\.git|\.omp|node_modules)(\/|$)/.test((0,written_paths/* plainPath */.s)(path)), 'must be a file or folder inside the project')), 'must be a list');
/** `checks` holds commands, and is never read. */
const scope = dist/* pipe */.FsL(shape({
    production: dist/* pipe */.FsL(paths, dist/* nonEmpty */.hq('must not be empty')),
    tests: paths,
    documentation: dist/* optional */.lqM(paths, []),
}), dist/* check */.z6Y(({ production, tests, documentation }) => {
    const pairs = [
        [production, tests],
        [production, documentation],
        [tests, documentation],
    ];
    return pairs.every(([one, other]) => one.every((a) => other.every((b) => !areNested((0,written_paths/* plainPath */.s)(a), (0,written_paths/* plainPath */.s)(b)))));
}, 'has a path in two of its groups'));
function areNested(a, b) {
    return (0,change_paths/* isWithin */.UO)(a, b) || (0,change_paths/* isWithin */.UO)(b, a);
}
/** Nothing for JSON that is not meant as a record. Use through `derive`. */
function readExported(source, file) {
    const { value, lineOf } = (0,json/* readJson */.V)(source, file);
    if (!(0,schema/* isMap */.jh)(value))
        return undefined;
    const outer = (0,schema/* isMap */.jh)(value.record) ? ['record'] : [];
    const raw = (0,schema/* isMap */.jh)(value.record) ? value.record : value;
    if (!['change_id', 'contracts', 'events'].some((key) => key in raw))
        return undefined;
    const parsed = dist/* safeParse */.xLC(record, raw, { abortPipeEarly: true });
    const scoped = dist/* safeParse */.xLC(dist/* object */.Ikc({ scope: dist/* nullish */.cl6(scope) }), value, { abortPipeEarly: true });
    const finding = ({ keys, text: said }, above) => ({
        rule: rules.rules.ontology.record,
        file,
        line: lineOf(...above, ...keys),
        message: `In this record, ${said}.`,
        fix: 'Correct it, or export the record again. Until then none of its events counts.',
    });
    const findings = [
        ...(parsed.issues ?? []).map((issue) => finding(faultOf(issue), outer)),
        ...(scoped.issues ?? []).map((issue) => finding(faultOf(issue), [])),
    ];
    const valid = parsed.success && scoped.success ? { record: parsed.output, scope: scoped.output.scope ?? undefined } : {};
    return { ...valid, findings, lineOf: (...keys) => lineOf(...outer, ...keys) };
}

;// CONCATENATED MODULE: ./src/process/agad/layout.ts




function recordsFolder({ root }) {
    return (0,change_paths/* pathIn */.lW)(root, '.agad');
}
function isRecordPath(project, path) {
    return (0,change_paths/* folderOf */.yS)(path) === recordsFolder(project) && /\.json$/i.test(path);
}
/** `findings` gains whatever keeps it from being replayed. */
async function exportedAt(snapshot, file, findings = []) {
    const exported = await (0,reading/* parsed */.Yz)(snapshot, file, readExported, findings);
    findings.push(...(exported?.findings ?? []));
    return exported;
}
/** The records among the paths. An unreadable file is one. */
async function recordsAt(project, snapshot, paths) {
    const files = [...new Set(paths)].filter((path) => isRecordPath(project, path)).sort();
    const items = files.map(async (file) => {
        const findings = [];
        const exported = await exportedAt(snapshot, file, findings);
        return exported || findings.length
            ? [{ id: exported?.record?.change_id ?? (0,change_paths/* nameOf */.Vb)(file).slice(0, -'.json'.length), file }]
            : [];
    });
    return (await Promise.all(items)).flat();
}
/** A scope's paths are prefixes, not globs. */
function isUnder({ root }, prefixes, path) {
    return prefixes.some((prefix) => (0,change_paths/* isWithin */.UO)((0,written_paths/* pathFrom */.I)(root, prefix), path));
}

// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
;// CONCATENATED MODULE: ./src/process/agad/run.ts



/** The first fault ends a replay. `law` is a G-number; without one, the event's own is cited. */
class Breach extends Error {
    law;
    constructor(message, law) {
        super(message);
        this.law = law;
    }
}
function demand(holds, message, law) {
    if (!holds)
        throw new Breach(message, law);
}
/** `owner` names what `data` is, where that is not the event. */
function fields(data, entries, { law, owner } = {}) {
    const { issues, output } = dist/* safeParse */.xLC(shape(entries), data, { abortEarly: true });
    if (issues)
        throw new Breach(`${owner ? `in ${owner}, ` : ''}${faultOf(issues[0]).text}`, law);
    return output;
}
function demandFresh(run, kind, id, law) {
    demand(!run.used.has(`${kind} ${id}`), `its \`${kind}\` was used before`, law);
    run.used.add(`${kind} ${id}`);
}
function outside(values, allowed) {
    const known = new Set(allowed);
    return [...values].filter((value) => !known.has(value));
}
function demandWithin(key, values, allowed, law) {
    const extra = outside(values, allowed);
    demand(!extra.length, `\`${key}\` must not name ${(0,wording/* listed */.KE)(extra)}`, law);
}
function demandExactly(key, values, wanted, law) {
    const lacking = outside(wanted, values);
    demand(!lacking.length, `\`${key}\` lacks ${(0,wording/* listed */.KE)(lacking)}`, law);
    demandWithin(key, values, wanted, law);
}
/** The ids that are in scope. */
function activeIds(contract) {
    return (contract?.requirements ?? []).filter((each) => each.in_scope).map(({ id }) => id);
}

;// CONCATENATED MODULE: ./src/process/agad/effects.ts



const presented_by = oneOf('architect');
const effects_status = oneOf('pass', 'fail', 'blocked');
function approveContract(event, run) {
    const contract = run.contracts.get(fields(event, { revision: revision, presented_by, teach_back: shapes_text }).revision);
    demand(contract, 'no contract has its `revision`');
    demand(contract.revision >= (run.contract?.revision ?? 0), 'a later revision was approved before', 'G08');
    const active = activeIds(contract);
    demand(active.length, 'no requirement of the contract is in scope');
    demandWithin('invariant_ids', contract.invariant_ids, active, 'G05');
    for (const requirement of contract.requirements) {
        const owner = `requirement ${requirement.id}`;
        if (!requirement.in_scope) {
            const exclusion = { exclusion_decision: oneOf(event.decision), exclusion_reason: shapes_text, revisit: shapes_text };
            fields(requirement, exclusion, { owner, law: 'G04' });
            continue;
        }
        demand(requirement.kind !== 'unknown', `${owner} is in scope and still unknown`, 'G04');
        if (requirement.kind !== 'delegated')
            continue;
        const delegation = { owner: oneOf('architect', 'implementer', 'test_engineer'), bounds: shapes_text, escalation: shapes_text };
        fields(requirement, delegation, { owner, law: 'G06' });
    }
    run.contract = contract;
}
function submitImplementation(event, run) {
    const { candidate, outcomes } = fields(event, { candidate: shapes_text, outcomes: list, evidence: shapes_text });
    demandFresh(run, 'candidate', candidate, 'G08');
    demandExactly('outcomes', outcomes, activeIds(run.contract));
    const choice = shape({ owner: shapes_text, choice: shapes_text, rationale: shapes_text });
    const choices = fields(event, { delegated_choices: dist/* optional */.lqM(mapOf(choice), {}) }, { law: 'G06' }).delegated_choices;
    const delegated = run.contract.requirements.filter(({ in_scope, kind }) => in_scope && kind === 'delegated');
    demandExactly('delegated_choices', [...choices.keys()], delegated.map(({ id }) => id), 'G06');
    for (const { id, owner } of delegated)
        demand(choices.get(id)?.owner === owner, `the choice for ${id} belongs to the ${owner}`, 'G06');
    run.round = { candidate, findings: new Map(), gaps: new Map() };
}
const finding = shape({
    id: shapes_text,
    scenario: shapes_text,
    evidence: shapes_text,
    impact: shapes_text,
    question: shapes_text,
    classification: oneOf('violation', 'new_scenario', 'ambiguity', 'risk'),
    requirements: list,
});
function submitReview(event, { contract, round }) {
    const { alignment, findings } = fields(event, {
        evidence: shapes_text,
        alignment: oneOf('aligned', 'misaligned', 'uncertain'),
        review_order: oneOf('scenarios_then_implementation'),
        scenario_basis: shapes_text,
        findings: listWithIds(finding),
    });
    demand(alignment === 'aligned' || findings.length, `it is ${alignment}, but has no finding`);
    demandWithin('requirements', findings.flatMap(({ requirements }) => requirements), activeIds(contract));
    for (const { id, classification, requirements } of findings) {
        demand(classification !== 'violation' || requirements.length, `the violation ${id} names no requirement`);
        round.findings.set(id, classification);
    }
}
function waiveReview(event, { contract }) {
    demand(contract.risk === 'trivial' && contract.change_type === 'technical', 'the change is not both trivial and technical');
    fields(event, { presented_by, reason: shapes_text, no_business_change: oneOf(true), no_architecture_change: oneOf(true) });
}
function approveProvisionally(event, { round }) {
    const disposition = shape({ reason: shapes_text, action: oneOf('resolved', 'excluded', 'accepted_risk') });
    const { dispositions } = fields(event, { presented_by, dispositions: mapOf(disposition) });
    demandExactly('dispositions', [...dispositions.keys()], [...round.findings.keys()]);
    for (const [id, each] of dispositions) {
        const isResolved = each.action === 'resolved';
        demand(isResolved || round.findings.get(id) !== 'violation', `${id} is a violation, which only a repair or a new contract settles`);
        fields(each, { [isResolved ? 'evidence' : 'revisit']: shapes_text }, { owner: `the disposition of ${id}` });
    }
}
function approveGap(event, { contract, round }) {
    const { outcomes } = fields(event, { outcomes: filledList, reason: shapes_text, impact: shapes_text, revisit: shapes_text });
    demandWithin('outcomes', outcomes, outside(activeIds(contract), contract.invariant_ids));
    for (const id of outcomes)
        round.gaps.set(id, event.decision);
}
function submitTests(event, run) {
    const { contract, round } = run;
    const checks = listWithIds(shape({ id: shapes_text, status: effects_status, evidence: shapes_text }));
    const tests = fields(event, { evidence: shapes_text, status: effects_status, covered: list, checks, delivery: shapes_text, report: shapes_text });
    demandWithin('covered', tests.covered, activeIds(contract));
    demandWithin('checks', tests.checks.map(({ id }) => id), contract.required_checks);
    for (const key of ['delivery', 'report']) {
        demandFresh(run, key, tests[key], 'G08');
        round[key] = tests[key];
    }
    if (tests.status === 'blocked') {
        fields(event, { reason: shapes_text, owner: shapes_text, next_action: shapes_text }, { law: 'G12' });
        return 'blocked';
    }
    if (tests.status === 'fail') {
        fields(event, { reason: shapes_text });
        demand(tests.checks.some((check) => check.status === 'fail'), 'it fails, but none of its checks does');
        return 'test_failed';
    }
    const [unpassed] = outside(contract.required_checks, tests.checks.filter((check) => check.status === 'pass').map(({ id }) => id));
    demand(unpassed === undefined, `it passes, but the required check ${unpassed} did not`);
    const [untested] = outside(contract.invariant_ids, tests.covered);
    demand(untested === undefined, `the invariant ${untested} is not covered`, 'G05');
    const { gaps } = fields(event, { gaps: dist/* optional */.lqM(mapOf(shape({ developer_decision: shapes_text })), {}) }, { law: 'G14' });
    demandExactly('gaps', [...gaps.keys()], outside(activeIds(contract), tests.covered), 'G14');
    for (const [id, gap] of gaps) {
        demand(gap.developer_decision === round.gaps.get(id), `the gap of ${id} does not cite the developer's latest approval of it`, 'G14');
    }
    return 'tested';
}
function accept(event, { round }) {
    fields(event, {
        delivery: oneOf(round.delivery),
        report: oneOf(round.report),
        code_review: shapes_text,
    });
}
function planTests(event, { contract }) {
    const { outcomes } = fields(event, { artifact_kind: oneOf('scenario_plan'), outcomes: filledList, evidence: shapes_text });
    demandWithin('outcomes', outcomes, activeIds(contract));
}
/** A repair of the code, or a correction of the tests. */
function requestFix(event, { contract }) {
    const { outcomes } = fields(event, {
        reason: shapes_text,
        changes_business_semantics: oneOf(false),
        outcomes: filledList,
        evidence: shapes_text,
    });
    demandWithin('outcomes', outcomes, activeIds(contract));
}
function giveReason(event) {
    fields(event, { reason: shapes_text });
}
function block(event) {
    fields(event, { reason: shapes_text, owner: shapes_text, next_action: shapes_text });
}

;// CONCATENATED MODULE: ./src/process/agad/transitions.ts

const ACTORS = ['developer', 'architect', 'scout', 'implementer', 'business_reviewer', 'test_engineer'];
const WITH_CANDIDATE = ['implemented', 'reviewed', 'test_authorized', 'tested', 'test_failed'];
const UNBLOCKED = ['dialogue', 'authorized', ...WITH_CANDIDATE];
const names = ['revision', 'candidate'];
const [developer, architect, tester] = [['developer'], ['architect'], ['test_engineer']];
const leads = ['architect', 'developer'];
const ROWS = {
    approve_contract: {
        by: developer,
        from: ['dialogue'],
        to: 'authorized',
        law: 'G02',
        effect: approveContract,
        stage: 'contract',
    },
    submit_implementation: {
        by: ['implementer'],
        from: ['authorized'],
        to: 'implemented',
        names: ['revision'],
        law: 'G02',
        effect: submitImplementation,
        stage: 'implement',
    },
    submit_business_review: {
        by: ['business_reviewer'],
        from: ['implemented'],
        to: 'reviewed',
        names,
        law: 'G07',
        orderLaw: 'G03',
        effect: submitReview,
        stage: 'review',
    },
    waive_business_review: {
        by: developer,
        from: ['implemented'],
        to: 'reviewed',
        names,
        law: 'G13',
        orderLaw: 'G03',
        effect: waiveReview,
        stage: 'review',
    },
    provisionally_approve: {
        by: developer,
        from: ['reviewed'],
        to: 'test_authorized',
        names,
        law: 'G07',
        orderLaw: 'G03',
        effect: approveProvisionally,
        stage: 'approve',
    },
    approve_test_gap: { by: developer, from: ['test_authorized'], names, law: 'G14', effect: approveGap },
    submit_tests: {
        by: tester,
        from: ['test_authorized'],
        names,
        law: 'G09',
        orderLaw: 'G03',
        effect: submitTests,
        stage: 'test',
    },
    accept: {
        by: developer,
        from: ['tested'],
        to: 'accepted',
        names,
        law: 'G09',
        effect: accept,
        stage: 'accept',
    },
    plan_tests: {
        by: tester,
        from: ['authorized', 'implemented', 'reviewed', 'test_authorized'],
        names: ['revision'],
        law: 'G13',
        effect: planTests,
    },
    request_repair: {
        by: architect,
        from: WITH_CANDIDATE,
        to: 'authorized',
        names,
        law: 'G15',
        effect: requestFix,
    },
    request_test_correction: {
        by: architect,
        from: ['test_authorized', 'tested', 'test_failed'],
        to: 'test_authorized',
        names,
        law: 'G16',
        effect: requestFix,
    },
    revise: { by: leads, from: UNBLOCKED, to: 'dialogue', law: 'G08', effect: giveReason },
    block: { by: ACTORS, from: UNBLOCKED, to: 'blocked', law: 'G12', effect: block },
    resume: { by: leads, from: ['blocked'], to: 'dialogue', law: 'G12', effect: giveReason },
    cancel: { by: developer, from: [...UNBLOCKED, 'blocked'], to: 'cancelled', law: 'G01', effect: giveReason },
};
const TRANSITIONS = new Map(Object.entries(ROWS));

;// CONCATENATED MODULE: ./src/process/agad/replay.ts





/** How many stages, from the first, still stand in a state. */
const STAGES_KEPT = { dialogue: 0, authorized: 1, test_authorized: 4 };
function replay({ contracts, events }) {
    const run = {
        state: 'dialogue',
        contracts: new Map(contracts.map((each) => [each.revision, each])),
        used: new Set(),
        steps: [],
    };
    for (const [index, raw] of events.entries()) {
        const type = (0,schema/* isMap */.jh)(raw) && typeof raw.type === 'string' ? raw.type : '';
        const transition = TRANSITIONS.get(type);
        try {
            const event = fields(raw, { type: shapes_text, actor: oneOf(...ACTORS) });
            demand(transition, `${(0,wording/* quoted */.TL)(type)} is no type of event`);
            admit(event, transition, run);
            const next = transition.effect(event, run);
            run.state = next ?? transition.to ?? run.state;
            if (transition.stage)
                run.steps.push({ stage: transition.stage, index, event });
            run.steps = run.steps.slice(0, STAGES_KEPT[run.state]);
        }
        catch (error) {
            if (!(error instanceof Breach))
                throw error;
            const law = error.law ?? transition?.law ?? 'G02';
            return {
                ...run,
                breach: {
                    index,
                    law,
                    message: `Event ${index + 1}${transition ? ` (${type})` : ''} breaks ${law}: ${error.message}.`,
                },
            };
        }
    }
    return run;
}
function admit(event, { by, from, names = [], orderLaw }, run) {
    const { state, contract, round } = run;
    demand(state !== 'accepted' && state !== 'cancelled', `no event may follow once the change is ${state}`, 'G08');
    demand(from.includes(state), `it needs the state ${from.join(' or ')}, but the record is in ${state}`, orderLaw);
    const isApproval = by.join() === 'developer';
    demand(by.includes(event.actor), `only the ${by.join(' or the ')} may do this`, isApproval ? 'G01' : undefined);
    if (event.actor === 'developer') {
        demandFresh(run, 'decision', fields(event, { decision: shapes_text, source: shapes_text }, { law: 'G11' }).decision, 'G11');
    }
    const current = { revision: contract?.revision, candidate: round?.candidate };
    for (const key of names) {
        demand(event[key] === current[key], `its \`${key}\` is not the current one, ${(0,wording/* quoted */.TL)(String(current[key]))}`, 'G08');
    }
}

;// CONCATENATED MODULE: ./src/process/agad/delivery.ts



function stateOf(exported) {
    const run = exported?.record && replay(exported.record);
    return run?.breach ? undefined : run?.state;
}
/** A change delivers the records that it touches, when it touches production too. */
async function delivery_select(project, code) {
    const { change } = project;
    const paths = change.files.map(({ path }) => path);
    const candidates = (await recordsAt(project, change.head, paths)).map(async (item) => {
        const [now, before] = await Promise.all([
            exportedAt(change.head, item.file),
            exportedAt(change.base, change.basePath(item.file) ?? ''),
        ]);
        const hasWork = code.length > 0 || paths.some((path) => isUnder(project, now?.scope?.production ?? [], path));
        // A record that was accepted earlier vouches for no new code.
        return hasWork && stateOf(before) !== 'accepted' ? [{ item, isCancelled: stateOf(now) === 'cancelled' }] : [];
    });
    const touched = (await Promise.all(candidates)).flat();
    const live = touched.filter(({ isCancelled }) => !isCancelled);
    const delivered = (live.length ? live : touched).map(({ item }) => item);
    return { delivered, coversCode: delivered.length > 0 };
}
/** The delivered records share the change, so their scopes add up. One without a scope allows anything. */
async function writable(project, delivered) {
    const scopes = await Promise.all(delivered.map(async ({ file }) => (await exportedAt(project.change.head, file))?.scope));
    if (scopes.includes(undefined))
        return undefined;
    const prefixes = scopes.flatMap((scope) => scope ? [...scope.production, ...scope.tests, ...scope.documentation] : []);
    return (path) => !(0,change_paths/* isWithin */.UO)(project.root, path) || isRecordPath(project, path) || isUnder(project, prefixes, path);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/process/rules.ts
var process_rules = __webpack_require__(41806);
;// CONCATENATED MODULE: ./src/process/agad/history.ts





/** What the base's record holds is history, up to its first fault, which may be repaired. */
async function historyIntact(project, { path, basePath }) {
    const { base, head } = project.change;
    if (basePath === undefined || !isRecordPath(project, basePath))
        return [];
    const faults = [];
    const [before, after] = await Promise.all([
        exportedAt(base, basePath),
        isRecordPath(project, path) ? exportedAt(head, path, faults) : undefined,
    ]);
    if (!before?.record || faults.length)
        return [];
    const [line, what] = after?.record
        ? (rewritten(before, before.record, after, after.record) ?? [])
        : [1, 'removes the record'];
    if (!what)
        return [];
    const fix = 'Restore what the base has. Append new events, and give a changed contract a new revision.';
    return [
        {
            rule: process_rules/* rules */.a.handoff.logRewritten,
            file: path,
            line,
            message: `History may only grow, but the change ${what}.`,
            fix,
        },
    ];
}
function rewritten(before, old, after, now) {
    if (old.change_id !== now.change_id)
        return [after.lineOf('change_id'), 'gives the record another id'];
    const events = old.events.slice(0, replay(old).breach?.index);
    const index = events.findIndex((event, at) => !(0,external_node_util_.isDeepStrictEqual)(event, now.events[at]));
    if (index >= 0)
        return [after.lineOf('events', index), `edits or removes event ${index + 1}`];
    const approvals = (all) => all.filter((event) => (0,manifest/* valueAt */.fK)(event, ['type']) === 'approve_contract');
    const approved = new Set(approvals(events).map((event) => (0,manifest/* valueAt */.fK)(event, ['revision'])));
    for (const contract of old.contracts.filter(({ revision }) => approved.has(revision))) {
        const at = now.contracts.findIndex(({ revision }) => revision === contract.revision);
        if (!(0,external_node_util_.isDeepStrictEqual)(contract, now.contracts[at]))
            return [after.lineOf('contracts', at), `edits or removes the approved revision ${contract.revision}`];
    }
    const isReapproved = approvals(now.events).length > approvals(events).length;
    const isRescoped = approved.size > 0 && before.scope && !(0,external_node_util_.isDeepStrictEqual)(before.scope, after.scope);
    return isRescoped && !isReapproved ? [1, 'alters the scope with no new approval of the contract'] : undefined;
}

// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/process/checks/unrecorded.ts
var unrecorded = __webpack_require__(76368);
;// CONCATENATED MODULE: ./src/process/agad/weaknesses.ts

/** What the state machine lets through in an accepted record, though a person should look at it. */
function weaknesses(file, { lineOf }, contracts, run) {
    const { contract: approved, round, steps } = run;
    const findings = [];
    const add = (keys, message, fix) => {
        findings.push({ rule: rules.rules.handoff.weakAcceptance, file, line: lineOf(...keys), message, fix });
    };
    if (!approved.required_checks.length) {
        const keys = ['contracts', contracts.indexOf(approved), 'required_checks'];
        add(keys, 'The contract requires no check.', 'Require at least the test suite.');
    }
    for (const [index, { revision }] of contracts.entries()) {
        if (revision <= approved.revision)
            continue;
        const message = `Revision ${revision} was never approved; the change meets an older one.`;
        add(['contracts', index], message, 'Have it approved and met, or remove it.');
    }
    const approval = steps.find(({ stage }) => stage === 'approve');
    for (const [id, classification] of round.findings) {
        if (classification !== 'violation')
            continue;
        const message = `The violation ${id} is called resolved, but the candidate did not change.`;
        const fix = 'Repair it and submit a new candidate, unless the finding was mistaken.';
        add(['events', approval.index, 'dispositions', id], message, fix);
    }
    return findings;
}

;// CONCATENATED MODULE: ./src/process/agad/progress.ts








/** Tests come after the code and its review. The replay holds the order. */
const STAGES = [
    { id: 'contract', label: 'Contract', step: 'Have the developer approve the contract', isHuman: true },
    { id: 'implement', label: 'Implement', step: 'Submit the present code as a new candidate' },
    { id: 'review', label: 'Review', step: 'Have the business reviewer review the candidate' },
    { id: 'approve', label: 'Provisional approval', step: 'Have the developer approve provisionally', isHuman: true },
    { id: 'test', label: 'Test', step: 'Have the test engineer submit passing tests' },
    { id: 'accept', label: 'Accept', step: 'Have the developer accept the change', isHuman: true },
];
async function progressOf(project, snapshot, { file }, standing) {
    const findings = [];
    const exported = await exportedAt(snapshot, file, findings);
    if (!exported?.record)
        return { stages: [], records: [], findings };
    const run = replay(exported.record);
    const lineAt = (index) => exported.lineOf('events', index);
    const records = run.steps.map(({ stage, index, event }) => {
        const about = { stage, file, line: lineAt(index), pin: 'touched' };
        if (stage !== 'test' || event.status === 'pass')
            return { ...about, verdict: 'pass' };
        return { ...about, verdict: 'fail', gaps: [{ text: `its status is ${event.status}` }] };
    });
    if (run.breach) {
        const { index, law, message } = run.breach;
        const fix = 'Correct the event, or take the step that it skips, and export the record again.';
        findings.push({ rule: rules.rules.handoff.event, file, line: lineAt(index), subject: law, message, fix });
    }
    else if (run.state === 'accepted')
        findings.push(...weaknesses(file, exported, exported.record.contracts, run));
    else {
        const gaps = [{ text: `the record ends in the state ${run.state}, and only accepted may merge` }];
        records.push({ stage: 'accept', file, line: lineAt(exported.record.events.length - 1), verdict: 'fail', gaps });
    }
    const isScoped = (path) => isUnder(project, exported.scope?.production ?? [], path);
    const isProduction = (path, isCode) => (isCode && (0,change_paths/* isWithin */.UO)(project.root, path)) || isScoped(path);
    const implemented = records.find(({ stage }) => stage === 'implement');
    const isProven = standing === 'delivered' && implemented && (await pinCandidate(project, implemented, exported, run, findings));
    const stages = STAGES.map(({ id, label, step, isHuman }) => ({
        id,
        label,
        required: standing !== 'open' && !run.breach,
        remedy: `${step}, go on until the change is accepted, and export the record to ${file}.`,
        human: isHuman ? (path, isCode) => path === file || (id !== 'contract' && isProduction(path, isCode)) : undefined,
        // A fingerprint speaks only for the paths that it was made of.
        watches: id === 'implement' ? (path, isCode) => isProduction(path, isCode) && !(isProven && isScoped(path)) : undefined,
    }));
    return { stages, records, findings, status: run.breach ? 'invalid' : run.state };
}
/** Ties the record to the commit that the candidate names. True when the candidate is the fingerprint of the head. */
async function pinCandidate(project, record, { scope }, { round }, findings) {
    const { change, root } = project;
    const candidate = round?.candidate.trim().toLowerCase() ?? '';
    const doubt = (why) => {
        const message = `The candidate ${why}, so freshness is judged from the record's last commit.`;
        findings.push((0,unrecorded/* unverifiable */.v)({
            file: record.file,
            line: record.line,
            subject: 'implement',
            message,
            fix: 'Use a commit of the pull request as the candidate, and do not rebase it away.',
        }));
    };
    if (change.platform.squashed)
        return false;
    if (candidate.startsWith('sha256:')) {
        const { fingerprint } = await __webpack_require__.e(/* import() */ 7315).then(__webpack_require__.bind(__webpack_require__, 77315));
        if (scope && (await (0,reading/* ifReadable */.G5)([], fingerprint(change.head, root, scope.production))) === candidate)
            return true;
        // It takes in permission bits and ignored files, which a checkout need not share.
        doubt('is a fingerprint that cannot be reproduced from the committed files');
    }
    const id = /^(?:git:|commit:)?([0-9a-f]{7,64})$/.exec(candidate)?.[1];
    if (!id)
        return false;
    const own = (await change.commits()).find((commit) => commit.id.startsWith(id));
    record.commit = own?.id ?? (await (0,git/* resolveCommit */.WL)(change.root, id));
    // Digits alone may as well be a date or a build number.
    if (!record.commit && /\D|.{40}/.test(candidate))
        doubt('is no commit of this clone');
    return false;
}

// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/process/checks/closure.ts
var closure = __webpack_require__(75682);
;// CONCATENATED MODULE: ./src/process/agad/trace.ts




/** Each requirement of the approved contract is covered by the passing tests, or is a gap. */
async function traceOf(snapshot, { file }) {
    const findings = [];
    const exported = await exportedAt(snapshot, file, findings);
    if (!exported?.record)
        return { closures: [], scenarios: 0, findings };
    const { record, lineOf } = exported;
    const events = record.events.map((event) => ((0,schema/* isMap */.jh)(event) ? event : {}));
    const approved = events.findLastIndex(({ type }) => type === 'approve_contract');
    const tested = events.findLastIndex(({ type, status }, at) => at > approved && type === 'submit_tests' && status === 'pass');
    const at = approved < 0
        ? record.contracts.length - 1
        : record.contracts.findIndex(({ revision }) => revision === events[approved]?.revision);
    const required = (record.contracts[at]?.requirements ?? []).flatMap(({ id, statement, in_scope }, index) => in_scope
        ? [{ id, kind: 'requirement', title: statement, file, line: lineOf('contracts', at, 'requirements', index) }]
        : []);
    const { covered, gaps } = events[tested] ?? {};
    const node = (key, ids) => ({
        id: key,
        kind: 'test',
        file,
        line: lineOf('events', tested, key),
        refs: ids.filter((id) => typeof id === 'string').map((id) => ({ id })),
    });
    const covering = [
        node('covered', Array.isArray(covered) ? covered : []),
        node('gaps', (0,schema/* isMap */.jh)(gaps) ? Object.keys(gaps) : []),
    ];
    const remedy = (id) => `Test ${id} and list it under \`covered\`, or have the developer approve the gap.`;
    return {
        closures: [
            { required, covering, by: 'test or approved gap', remedy, pending: tested < 0 ? 'unwritten' : undefined },
        ],
        scenarios: 0,
        findings,
    };
}
/** A copy of an accepted record would vouch for new code. Only records that hold a new one's id are parsed. */
async function duplicateIds(project) {
    const { head, files, all } = project.change;
    const paths = head.under(recordsFolder(project)).filter((path) => isRecordPath(project, path));
    const added = await recordsAt(project, head, all ? paths : files.filter(({ status }) => status === 'added').map(({ path }) => path));
    if (!added.length)
        return [];
    const isNew = new Set(added.map(({ file }) => file));
    const older = paths.filter((path) => !isNew.has(path));
    const texts = await Promise.all(older.map((path) => (0,unreadable/* textOrEmpty */._c)(head, path)));
    const suspects = older.filter((_, index) => added.some(({ id }) => texts[index]?.includes(JSON.stringify(id))));
    const items = [...(await recordsAt(project, head, suspects)), ...added];
    return (0,closure/* duplicates */.XI)(items.map((item) => ({ ...item, kind: 'record' }))).filter(({ file }) => isNew.has(file));
}

;// CONCATENATED MODULE: ./src/process/agad/reader.ts






function reader_open(project) {
    const { head, files } = project.change;
    const changed = (0,process_history/* bothNames */.mL)(files);
    let delivered = [];
    return {
        remedy: `Take it through AGAD, and commit the accepted record in ${recordsFolder(project)}/.`,
        items: (snapshot) => recordsAt(project, snapshot, snapshot.under(recordsFolder(project))),
        touched: (snapshot) => recordsAt(project, snapshot, changed),
        async select(code) {
            const selection = await delivery_select(project, code);
            delivered = selection.delivered;
            return selection;
        },
        isFinished: async ({ file }) => stateOf(await exportedAt(head, file)) === 'accepted',
        async progress(snapshot, item, standing) {
            const progress = await progressOf(project, snapshot, item, standing);
            // The first speaks for all, so that a stray file is reported once.
            return item === delivered[0] ? { ...progress, mayWrite: await writable(project, delivered) } : progress;
        },
        trace: traceOf,
        async projectFindings(gate, snapshot) {
            if (snapshot !== head)
                return undefined;
            const findings = gate === 'ontology'
                ? await duplicateIds(project)
                : (await Promise.all(files.map((file) => historyIntact(project, file)))).flat();
            return findings.length ? findings : undefined;
        },
    };
}


/***/ }),

/***/ 68908:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    event: {
        id: 'agad/invalid-event',
        severity: 'error',
        summary: "An event of the record breaks AGAD's state machine.",
        help: 'The record is replayed from its first event, and the replay stops at the first fault. The message cites the ' +
            'G-number of the rule. Take the step that is missing, and export the record again.',
        evidence: 'declared',
    },
    weakAcceptance: {
        id: 'agad/weak-acceptance',
        severity: 'warning',
        summary: 'The record is accepted, but rests on less than it seems to.',
        help: 'The state machine allows a contract with no required check, a newer contract that nobody approved, and a ' +
            'violation that is called resolved while the candidate stays the same. Have a person look at each.',
        evidence: 'declared',
    },
};
const ontology = {
    record: {
        id: 'agad/invalid-record',
        severity: 'error',
        summary: 'The record, a contract or the scope lacks a field or has a wrong value.',
        help: 'Gatehouse reads format version 2. Such a record cannot be replayed, so both process gates report it.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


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

/***/ 76368:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ unverifiable),
/* harmony export */   y: () => (/* binding */ unrecorded)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41806);

/** Says that something is unknown, which is never shown as a pass. */
function unverifiable(draft) {
    return { ...draft, rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.handoff.unverifiable, unverifiable: true };
}
function unrecorded({ item, stages, records }) {
    return stages
        .filter(({ id, expected, required }) => expected && !required && !records.some(({ stage }) => stage === id))
        .map(({ id, label, remedy }) => unverifiable({
        file: item.file,
        subject: id,
        message: `${item.id} has committed no record of ${label}, so that stage cannot be checked.`,
        fix: remedy,
    }));
}


/***/ }),

/***/ 85947:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readJson),
/* harmony export */   X: () => (/* binding */ readJsonAs)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


const MAX_DEPTH = 50;
/** Use through `derive`. Throws `Unreadable`. */
function readJson(text, path) {
    const value = parse(text, path);
    const lines = linesOf(text, path);
    const lineOf = (...keys) => keys.length ? (lines.get(keys.join('\0')) ?? lineOf(...keys.slice(0, -1))) : 1;
    return { value, lineOf };
}
/** For a file that a tool wrote. `expected` says in words what the schema asks for. Throws `Unreadable`. */
function readJsonAs(schema, text, path, expected) {
    const { success, output } = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(schema, parse(text, path));
    if (!success)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not JSON with ${expected}`);
    return output;
}
function parse(text, path) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // The engine's wording differs between versions of Node, and a report must not.
        const position = /position (\d+)/.exec((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1];
        const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is not valid JSON (look for a comment, a stray comma or a missing quote)', line);
    }
}
/** The text is valid JSON, so its tokens alone tell where each value starts. */
function linesOf(text, path) {
    const lines = new Map();
    const keys = [];
    let line = 1;
    // Escapes go first: a pattern that steps over them takes stack for each.
    for (const [token, key] of text.replace(/\\./g, '_').matchAll(/"([^"]*)"(?=\s*:)|"[^"]*"|[\w.+-]+|[{}[\],\n]/g)) {
        const last = keys.length - 1;
        if (token === '\n')
            line++;
        else if (token === '}' || token === ']')
            keys.pop();
        else if (token === ',')
            keys[last] = typeof keys[last] === 'number' ? keys[last] + 1 : '';
        else {
            if (key !== undefined)
                keys[last] = key;
            const place = keys.join('\0');
            if (!lines.has(place))
                lines.set(place, line);
            if (token === '{' || token === '[')
                keys.push(token === '[' ? 0 : '');
            if (keys.length > MAX_DEPTH)
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it nests deeper than ${MAX_DEPTH} levels`, line);
        }
    }
    return lines;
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