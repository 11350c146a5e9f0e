"use strict";
exports.id = 1266;
exports.ids = [1266];
exports.modules = {

/***/ 26193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ independent),
/* harmony export */   x: () => (/* binding */ independentRecords)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45481);
/* harmony import */ var _complete_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84952);




/** The records of the work that a stage reviews. */
function reviewed({ distinctFrom = [] }, records) {
    return records.filter(({ stage, alsoDid = [] }) => [stage, ...alsoDid].some((id) => distinctFrom.includes(id)));
}
function spelling(actor) {
    return actor.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}
function members(actor = '') {
    return actor.split('+').map(spelling).filter(Boolean);
}
/** Ids are compared whole: `x-refiner` is not `x`. */
function isSameActor({ actor }, author) {
    const own = members(actor).join('+');
    const theirs = members(author.actor);
    return own !== '' && (own === theirs.join('+') || theirs.includes(own));
}
function sharesMember({ actor }, author) {
    const bare = (member) => member.split(' (')[0];
    const theirs = members(author.actor).map(bare);
    return members(actor).some((member) => theirs.includes(bare(member)));
}
/** Those of a stage's records that are not by an author of what it reviews. */
function independentRecords(stage, records) {
    const authors = reviewed(stage, records);
    return records.filter((each) => each.stage === stage.id && !authors.some((author) => isSameActor(each, author)));
}
function independent(history) {
    const { stages, records } = history;
    const findings = stages.flatMap((stage) => (0,_complete_js__WEBPACK_IMPORTED_MODULE_1__/* .runsOf */ .ky)(records, stage.id).flatMap((run) => judgeRun(history, stage, run)));
    const reviews = stages.filter(({ id }) => records.some((record) => record.stage === id));
    const nameless = new Set(reviews.flatMap((stage) => reviewed(stage, records)).filter(({ actor }) => !actor));
    // One that is a review itself has been reported as such.
    const unreported = [...nameless].filter(({ file }) => !findings.some((finding) => finding.file === file));
    return [
        ...findings,
        ...unreported.map((record) => unproven(record, 'This record names no agent, so its reviewer may be its author.')),
    ];
}
function judgeRun({ stages, records }, stage, run) {
    if (!stage.distinctFrom?.length)
        return [];
    const authors = reviewed(stage, records);
    const latest = run.at(-1);
    const outside = independentRecords(stage, records).findLast((record) => run.includes(record));
    const work = ({ stage: id, alsoDid = [], file }) => {
        const done = alsoDid.find((each) => stage.distinctFrom?.includes(each)) ?? id;
        return `${stages.find((each) => each.id === done)?.label} (${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)})`;
    };
    const doneByAuthor = (record, author) => ({
        file: record.file,
        line: record.line,
        subject: stage.id,
        message: `${stage.label} was done by ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(record.actor ?? '')}, who also did ${work(author)}.`,
        fix: `Have an agent that had no part in that work redo ${stage.label}, and commit its record as a new file.`,
    });
    // An author may add a note after a review that passed, but cannot overrule one that did not.
    if (!outside || (outside !== latest && !(0,_complete_js__WEBPACK_IMPORTED_MODULE_1__/* .passes */ .WE)(outside))) {
        const author = authors.find((each) => isSameActor(latest, each));
        return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.handoff.notIndependent, ...doneByAuthor(latest, author) }];
    }
    if (!outside.actor)
        return [unproven(outside, `${stage.label} names no agent, so it may not be independent.`)];
    const overlap = authors.find((author) => sharesMember(outside, author));
    if (overlap) {
        return [unproven(outside, `${stage.label} names ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(outside.actor)}, which overlaps ${work(overlap)}.`)];
    }
    const earlier = records.find((each) => stage.betterDistinctFrom?.includes(each.stage) && isSameActor(outside, each));
    if (!earlier)
        return [];
    return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.handoff.independenceUnproven, unverifiable: true, ...doneByAuthor(outside, earlier) }];
}
function unproven({ file, line, stage }, message) {
    const fix = 'Name the one agent that did this stage.';
    return { rule: _rules_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .a.handoff.independenceUnproven, file, line, subject: stage, message, fix, unverifiable: true };
}


/***/ }),

/***/ 3837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ scenarioOf),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   n6: () => (/* binding */ irOf),
/* harmony export */   vj: () => (/* binding */ irText)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function irOf({ name, background, scenarios }, path) {
    if (name === undefined)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it has no `Feature:` line');
    return { name, background: background.map(stepOf), scenarios: scenarios.map(scenarioOf) };
}
/** The IR has no rules, so a rule's background becomes the first steps of its scenarios. */
function scenarioOf({ name, ruleBackground, steps, examples }) {
    return { name, steps: [...ruleBackground, ...steps].map(stepOf), examples };
}
function stepOf({ keyword, text, docString, table }) {
    const parameters = [...text.matchAll(/<([\p{L}\p{N}_]+)>/gu)].map(([, name]) => name);
    return { keyword, text, parameters, docString, table };
}
function irText(ir) {
    return `${JSON.stringify(ir, null, 2)}\n`;
}


/***/ }),

/***/ 21266:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  projectTrace: () => (/* binding */ projectTrace),
  traceOf: () => (/* binding */ traceOf)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/process/checks/independent.ts
var independent = __webpack_require__(26193);
// EXTERNAL MODULE: ./src/process/dae/claims.ts
var claims = __webpack_require__(6331);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/process/checks/closure.ts
var closure = __webpack_require__(75682);
// EXTERNAL MODULE: ./src/process/frontmatter.ts
var frontmatter = __webpack_require__(67543);
// EXTERNAL MODULE: ./src/process/gherkin/spec.ts + 6 modules
var gherkin_spec = __webpack_require__(27477);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(41806);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/process/dae/criteria.ts
var dae_criteria = __webpack_require__(13095);
// EXTERNAL MODULE: ./src/process/dae/file-check.ts
var file_check = __webpack_require__(36721);
// EXTERNAL MODULE: ./src/process/dae/layout.ts
var layout = __webpack_require__(71480);
// EXTERNAL MODULE: ./src/process/dae/rules.ts
var dae_rules = __webpack_require__(85739);
;// CONCATENATED MODULE: ./src/process/dae/leakage.ts



const MAX_STEP = 1000;
const ROLES = 'Service|Controller|Repository|Manager|Handler|Factory|Provider|Helper|Store|Reducer|Middleware|Dao|DAO|Dto|DTO|Exception|Error';
/** `inQuotes` is set for what is a leak even as a quoted value. Other quoted text is the user's own data. */
const KINDS = [
    {
        kind: 'SQL',
        pattern: /\b(?:SELECT\b.{1,200}?\bFROM|INSERT INTO|UPDATE \w+ SET|DELETE FROM|(?:CREATE|DROP|ALTER) TABLE)\b|\b[Ss]elect \* from\b/g,
        inQuotes: true,
    },
    {
        kind: 'an endpoint',
        pattern: /\b(?:GET|POST|PUT|PATCH|DELETE)(?: request)?(?: to)? ["'`]?\/[\w/{}:<>.-]*|(?<![\w/.])\/(?:api|v\d)\/[\w/{}:<>-]*|\b(?:GET|POST|PUT|PATCH|DELETE) request\b/g,
        inQuotes: true,
    },
    {
        kind: 'a status code',
        pattern: /\b(?:HTTP(?: status)?(?: code)?|status code|response (?:code|status))(?: is| of| should be)? [1-5]\d\d\b|\b[1-5]\d\d (?:status code|response|OK|Created|Bad Request|Unauthorized|Forbidden|Not Found)\b/g,
    },
    {
        kind: 'a source file',
        pattern: /(?<![\w./-])(?:[\w.-]+\/)+[\w.-]+\.(?:[cm]?[jt]sx?|py|rb|go|java|kt|cs|rs|php)\b/g,
        inQuotes: true,
    },
    { kind: 'a class', pattern: new RegExp(`\\b(?:[A-Z][a-z\\d]+)+(?:${ROLES})\\b`, 'g'), inQuotes: true },
    { kind: 'a function', pattern: /(?<![\w.])[A-Za-z_][\w.]*\(\)/g },
    {
        kind: 'a table or column',
        pattern: /\b[a-z\d]+(?:_[a-z\d]+)+ (?:table|column)\b|\bdatabase (?:table|row|column)\b/g,
    },
    { kind: 'the framework', pattern: /\b(?:middleware|reducer|ORM|Redis|cache key|foreign key constraint)\b/g },
];
/** One warning for each term, at its first step. */
function leaks(file, { background, scenarios }, allowed) {
    const terms = allowed.map((term) => term.toLowerCase());
    const isAllowed = (found, kind) => terms.some((term) => found.toLowerCase().includes(term) || term === kind.toLowerCase());
    const steps = [...background, ...scenarios.flatMap((each) => [...each.ruleBackground, ...each.steps])];
    const found = [...new Map(steps.map((step) => [step.line, step])).values()].flatMap(({ text, line }) => {
        const whole = text.slice(0, MAX_STEP);
        const unquoted = whole.replace(/"[^"]*"|<[^<>]*>/g, '""');
        const matches = KINDS.flatMap(({ kind, pattern, inQuotes }) => ((inQuotes ? whole : unquoted).match(pattern) ?? []).map((term) => ({ kind, term, line })));
        return matches.filter(({ term, kind }) => !isAllowed(term, kind));
    });
    return [...(0,collections/* groupBy */.$z)(found, ({ term }) => term)].map(([term, uses]) => ({
        rule: dae_rules.rules.ontology.leakage,
        file,
        line: uses[0]?.line,
        subject: term,
        size: uses.length,
        message: `${uses.length > 1 ? `${uses.length} steps name` : 'This step names'} ${uses[0]?.kind}: ${(0,wording/* quoted */.TL)(term)}.`,
        fix: "Say what the user does or sees. If it is the product's own word, add it to `ontology.allowed_terms`.",
    }));
}

// EXTERNAL MODULE: ./src/process/dae/criterion-ids.ts
var criterion_ids = __webpack_require__(76716);
;// CONCATENATED MODULE: ./src/process/dae/links.ts

/** Before the id of a comment that is set as a banner. */
const BANNER = /^[-=*─━═]{2,} */;
const LIST_JOINT = /^ {0,3}(?:(?:, {0,3})?and|[,+&/])? {0,3}@?/;
/** A wider range links only its ends, so that a short file cannot grow without bound. */
const MAX_RANGE = 100;
/** Such as `AC-1, AC-2 + AC-4..AC-6`, and what follows them. */
function leadingLinks({ text, line }) {
    const links = [];
    let rest = text.replace(BANNER, '');
    for (let found = (0,criterion_ids/* leadingId */.OI)(rest.replace(/^@/, '')); found; found = (0,criterion_ids/* leadingId */.OI)(rest.replace(LIST_JOINT, ''))) {
        const end = (0,criterion_ids/* rangeEnd */.rY)(found.rest);
        links.push({ id: found.id, line }, ...(end ? [{ id: end.id, line, from: found.number }] : []));
        rest = (end ?? found).rest;
    }
    return { links, rest };
}
/** The criteria that a scenario names by tag, by a comment directly above it, or by a heading over it. */
function linksOf(scenario) {
    const direct = directLinks(scenario);
    const headed = scenario.headings.map(({ text, line }) => leadingLinks({ text: (0,criterion_ids/* withoutOrnament */.tH)(text), line }).links);
    const isRange = (links) => links.some(({ from }) => from !== undefined);
    const named = [...direct, ...headed.filter((links) => !isRange(links)).flat()];
    // A range in a heading mostly just groups scenarios that have links of their own.
    return named.length ? named : (headed.findLast(isRange) ?? []);
}
function directLinks({ line: own, tags, comments, commentedOut }) {
    const tagged = tags.map(leadingLinks).flatMap(({ links, rest }) => (/^,?$/.test(rest) ? links : []));
    const commented = comments.flatMap((comment, index) => {
        const { links, rest } = leadingLinks(comment);
        // A remark that runs on to a second comment line may open that line with an id.
        const mayRunOn = comments[index - 1]?.line === comment.line - 1;
        return !mayRunOn || /^\s*($|[:(—–-])/.test(rest) ? links : [];
    });
    // A link that lost its scenario, or never had one, does not pass to the next scenario that has its own.
    const nearest = [...tagged, ...commented].reduce((last, { line }) => (line < own ? Math.max(last, line) : last), 0);
    const filled = new Set([...tags, ...comments].map(({ line }) => line));
    let top = nearest;
    while (filled.has(top - 1))
        top--;
    const isLeftOver = ({ line }) => !!commentedOut && commentedOut.to < nearest && line >= commentedOut.from && line < commentedOut.to;
    return [...tagged, ...commented.filter(({ line }) => line >= top)].filter((link) => !isLeftOver(link));
}
/** Adds the criteria that lie inside a range. Numbers may have gaps, so only its ends must exist. */
function withRanges(links, byNumber) {
    return links.flatMap((link) => {
        const { id, line, from } = link;
        const to = (0,criterion_ids/* leadingId */.OI)(id)?.number;
        if (from === undefined || to - from > MAX_RANGE)
            return link;
        const inside = Array.from({ length: to - from }, (_, step) => byNumber.get(from + step) ?? []).flat();
        return [...inside.map((criterion) => ({ id: criterion.id, line })), link];
    });
}

// EXTERNAL MODULE: ./src/process/dae/moves.ts
var moves = __webpack_require__(12554);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/process/json.ts
var json = __webpack_require__(85947);
// EXTERNAL MODULE: ./src/process/dae/ir.ts
var dae_ir = __webpack_require__(3837);
;// CONCATENATED MODULE: ./src/process/dae/stale-ir.ts






const steps = dist/* array */.YOg(dist/* object */.Ikc({ keyword: dist/* optional */.lqM(dist/* string */.YjP()), text: dist/* string */.YjP() }));
const examples = dist/* optional */.lqM(dist/* array */.YOg(dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP())), []);
const schema = dist/* object */.Ikc({
    background: dist/* optional */.lqM(steps, []),
    scenarios: dist/* array */.YOg(dist/* object */.Ikc({ name: dist/* string */.YjP(), steps, examples })),
});
/** Git mostly ignores the IR, and then there is nothing to compare. */
async function staleIr(snapshot, specFile, spec) {
    const file = specFile.replace(/spec\.md$/, '.build/spec.json');
    const findings = [];
    const ir = await (0,reading/* parsed */.Yz)(snapshot, file, readIr, findings);
    if (!ir)
        return findings;
    const written = partsOf(ir);
    const wanted = partsOf({ background: spec.background.map(dae_ir/* stepOf */.cg), scenarios: spec.scenarios.map(dae_ir/* scenarioOf */.CF) });
    const differing = [...wanted, ...written].filter(([part]) => !written.has(part) || !wanted.has(part));
    const names = [...new Set(differing.map(([, name]) => name))];
    if (!names.length)
        return [];
    const message = `This file and spec.md differ in ${(0,wording/* listed */.KE)(names)}.`;
    const fix = 'Generate it again from the spec, or take it out of git.';
    return [{ rule: dae_rules.rules.ontology.staleIr, file, message, fix, identity: 'stale', size: names.length }];
}
function readIr(text, path) {
    return (0,json/* readJsonAs */.X)(schema, text, path, '`scenarios`, each with a `name` and `steps`');
}
/** The content of each part, and its name. */
function partsOf({ background, scenarios }) {
    // The kit's own parser drops `But`.
    const texts = (list) => list.flatMap(({ keyword, text }) => (keyword === 'But' ? [] : text));
    return new Map([
        [JSON.stringify(texts(background)), 'the background'],
        ...scenarios.map(({ name, steps, examples }) => [
            JSON.stringify([name, texts(steps), examples.map((row) => Object.entries(row).sort())]),
            (0,wording/* quoted */.TL)(name),
        ]),
    ]);
}

;// CONCATENATED MODULE: ./src/process/dae/contract.ts

















/** A feature's criteria and scenarios, and how they link. */
async function contractOf(dae, snapshot, feature, fields) {
    const acs = new file_check/* FileCheck */.T(`${feature.folder}/acs.md`);
    const specCheck = new file_check/* FileCheck */.T(`${feature.folder}/spec.md`);
    const [criteria, spec] = await Promise.all([
        snapshot.has(acs.file) ? checkedCriteria(acs, snapshot, feature, fields) : [],
        (0,reading/* parsed */.Yz)(snapshot, specCheck.file, gherkin_spec.readSpec, specCheck.findings),
    ]);
    const byNumber = (0,collections/* groupBy */.$z)(criteria ?? [], ({ number }) => number);
    const scenarios = (spec?.scenarios ?? []).map((scenario) => ({
        id: scenario.name,
        kind: 'scenario',
        file: specCheck.file,
        line: scenario.line,
        refs: scenario.runs ? withRanges(linksOf(scenario), byNumber) : [],
    }));
    if (spec)
        await checkSpec(dae, snapshot, specCheck, spec);
    const closure = {
        required: criteria ?? [],
        // Links to criteria that cannot be read do not dangle.
        covering: criteria && (criteria.length || !snapshot.has(acs.file)) ? scenarios : [],
        by: 'scenario',
        remedy: (id) => `Add a scenario with steps to ${specCheck.file}, and put \`@${id}\` on the line above it.`,
        pending: await whyPending(dae, snapshot, feature, specCheck, spec, criteria?.length ?? 0),
    };
    return { closures: [closure], scenarios: scenarios.length, findings: [...acs.findings, ...specCheck.findings] };
}
async function checkedCriteria(check, snapshot, feature, own) {
    const criteria = await (0,reading/* parsed */.Yz)(snapshot, check.file, dae_criteria/* readCriteria */.o, check.findings);
    if (!criteria)
        return undefined;
    const fields = await (0,reading/* parsed */.Yz)(snapshot, check.file, frontmatter/* readFrontmatter */.z, check.findings);
    if (!criteria.length) {
        const fix = 'Give each criterion a heading such as `## AC-1: Its name`.';
        check.findings.push((0,closure/* definesNothing */.E1)(check.file, 'acceptance criterion', fix));
        return criteria;
    }
    // The kit's own script looks for the count in `feature.md`.
    for (const [file, count] of [
        [check.file, fields?.get('ac_count')],
        [feature.file, own?.get('ac_count')],
    ]) {
        if (!count || count.isBlank || Number(count.word) === criteria.length)
            continue;
        const message = `\`ac_count\` is ${count.shown}, but acs.md defines ${(0,finding/* plural */.LS)(criteria.length, 'criterion', 'criteria')}.`;
        const fix = `Restore what is missing, or set \`ac_count: ${criteria.length}\`.`;
        const size = Math.abs(Number(count.word) - criteria.length);
        check.add(dae_rules.rules.ontology.criteriaCount, count, message, fix, { file, identity: 'ac_count', size });
    }
    checkNumbering(check, criteria);
    return criteria;
}
function checkNumbering(check, criteria) {
    let expected = 1;
    for (const criterion of criteria.toSorted((a, b) => a.number - b.number)) {
        const { number } = criterion;
        const gap = number - expected > 1 ? `AC-${expected} to AC-${number - 1}` : `AC-${expected}`;
        const fix = 'Nothing, if that was removed on purpose: ids stay stable. Otherwise restore it.';
        if (number > expected)
            check.add(dae_rules.rules.ontology.numbering, criterion, `The numbering skips ${gap}.`, fix);
        expected = number + 1;
    }
}
async function checkSpec({ policy }, snapshot, check, spec) {
    if (!spec.scenarios.length) {
        const fix = 'Write a `Feature:` line and at least one `Scenario:` with steps, unfenced or in `gherkin` fences.';
        check.add(rules/* rules */.a.ontology.empty, {}, 'This spec has no scenario.', fix);
    }
    const { idleScenario, strayStep } = dae_rules.rules.ontology;
    for (const scenario of spec.scenarios.filter(({ runs }) => !runs)) {
        const message = `The scenario ${(0,wording/* quoted */.TL)(scenario.name)} has no ${scenario.steps.length ? 'examples' : 'steps'}, so it covers nothing.`;
        check.add(idleScenario, scenario, message, 'Complete it, or delete it.', { subject: scenario.name });
    }
    for (const line of spec.strays) {
        const fix = 'Put a `Scenario:` line above them, with no heading between.';
        check.add(strayStep, { line }, 'These steps or examples stand in no scenario, and are never run.', fix);
    }
    check.findings.push(...leaks(check.file, spec, policy.ontology.allowed_terms), ...(await staleIr(snapshot, check.file, spec)));
}
async function whyPending(dae, snapshot, feature, check, spec, criteria) {
    const { change } = dae;
    if (!snapshot.has(check.file)) {
        const isDeleted = snapshot === change.head && change.base.has(`${(0,moves/* formerFolder */.O)(dae, feature)}/spec.md`);
        return isDeleted ? undefined : 'unwritten';
    }
    if (!spec?.scenarios.length)
        return 'reported';
    if (!criteria || hasLinks(spec) || (await anySpecHasLinks(dae)))
        return undefined;
    const fix = 'Put a tag such as `@AC-1` above each scenario.';
    const message = 'No scenario names a criterion, so their coverage cannot be checked.';
    check.add(dae_rules.rules.ontology.unlinkedSpec, {}, message, fix, { unverifiable: true });
    return 'reported';
}
function hasLinks({ scenarios }) {
    return scenarios.some((scenario) => linksOf(scenario).length > 0);
}
/** In the base or the head, so that taking every link away does not turn the check off. */
function anySpecHasLinks(dae) {
    const { base, head } = dae.change;
    return head.store.once(anySpecHasLinks, '', async () => {
        const specs = [head, base].flatMap((snapshot) => (0,layout/* allFeatures */.zO)(dae, snapshot).map(({ folder }) => ({ snapshot, file: `${folder}/spec.md` })));
        const texts = await Promise.all(specs.map(({ snapshot, file }) => (0,unreadable/* textOrEmpty */._c)(snapshot, file)));
        for (const { snapshot, file } of specs.filter((_, index) => /\bAC.?\d/i.test(texts[index] ?? ''))) {
            const spec = await (0,reading/* parsed */.Yz)(snapshot, file, gherkin_spec.readSpec);
            if (spec && hasLinks(spec))
                return true;
        }
        return false;
    });
}

// EXTERNAL MODULE: ./src/policy/sections/process.ts
var process = __webpack_require__(79638);
// EXTERNAL MODULE: ./src/process/checks/complete.ts
var complete = __webpack_require__(84952);
// EXTERNAL MODULE: ./src/process/markdown.ts
var markdown = __webpack_require__(40760);
// EXTERNAL MODULE: ./src/process/dae/feature.ts
var dae_feature = __webpack_require__(69398);
// EXTERNAL MODULE: ./src/process/dae/handoff.ts
var handoff = __webpack_require__(28502);
// EXTERNAL MODULE: ./src/process/dae/stages.ts
var stages = __webpack_require__(7293);
;// CONCATENATED MODULE: ./src/process/dae/documents.ts











const STATUSES = ['parked', 'ready', 'in-progress', 'done', 'merged-unverified'];
const MAX_SLUG = 50;
const HANDOFF_KEYS = [
    'skill',
    'agent_id',
    'started',
    'ended',
    'artifacts',
    'human_action_needed',
    'recommended_next',
    'status',
];
/** Each may be a key of the frontmatter or a heading of the body. */
const INTAKE = {
    title: /^# /,
    outcome: /^#+ \W*outcome/i,
    source_links: /\bsources?\b/i,
    scope: /^#+ \W*(in )?scope/i,
};
/** About `feature.md`, and the documents that the checkpoints in `records` should have left. */
async function documentFindings(snapshot, feature, fields, records) {
    const check = new file_check/* FileCheck */.T(feature.file);
    const text = (await snapshot.readIfPresent(feature.file)) ?? '';
    const { missingDocument, missingField } = dae_rules.rules.ontology;
    if (fields)
        checkFeature(check, feature, fields, text);
    else if (text.trim())
        check.add(missingField, {}, '`feature.md` has no frontmatter.', dae_feature/* FRONTMATTER_FIX */.Ri);
    else {
        const message = `${feature.id} has no \`feature.md\`, or an empty one.`;
        check.add(missingDocument, {}, message, dae_feature/* FRONTMATTER_FIX */.Ri, { identity: 'feature.md' });
    }
    for (const { number, document } of stages/* PIPELINE */.Jj) {
        if (!document || !(0,complete/* isComplete */.As)(records, String(number)) || snapshot.has(`${feature.folder}/${document}`))
            continue;
        const message = `CP${number} is complete, but \`${document}\` is not there.`;
        check.add(missingDocument, {}, message, `Commit ${feature.folder}/${document}.`, { subject: document });
    }
    return check.findings;
}
function checkFeature(check, { id }, fields, text) {
    const isParked = fields.get('status').choice === 'parked';
    check.needs(fields, ['slug', 'status', ...(isParked ? [] : ['autonomy_level'])]);
    check.oneOf(fields, 'status', STATUSES);
    check.oneOf(fields, 'autonomy_level', process/* AUTONOMY_LEVELS */.Pe);
    check.oneOf(fields, 'assignee', ['human', 'local', 'cloud']);
    check.oneOf(fields.get('gate_profile'), 'front', ['auto', 'bundled']);
    check.oneOf(fields.get('gate_profile'), 'verify', ['light', 'standard', 'heavy', 'auto']);
    const headings = (0,markdown/* readLines */.Se)(text).flatMap((line) => (line.heading ? [line.text.trim()] : []));
    const isGiven = ([key, heading]) => fields.get(key).exists || headings.some((each) => heading.test(each));
    const missing = Object.entries(INTAKE).flatMap((entry) => (isGiven(entry) ? [] : entry[0]));
    check.lacks(fields, missing, 'warning');
    checkSlug(check, id, fields.get('slug'));
}
function checkSlug(check, id, field) {
    const slug = (0,layout/* bareSlug */._T)(field.text ?? '');
    if (field.isBlank)
        return;
    if (slug !== (0,layout/* bareSlug */._T)(id)) {
        const message = `\`slug\` is ${field.shown}, which is not the folder's name.`;
        check.add(dae_rules.rules.ontology.slug, field, message, `Set \`slug: ${(0,layout/* bareSlug */._T)(id)}\`, or rename the folder.`);
    }
    else if (!file_check/* KEBAB */.I.test(slug) || !/^[a-z]/.test(slug) || slug.length > MAX_SLUG) {
        const fix = `Use at most ${MAX_SLUG} characters of lower-case ASCII words and hyphens, the first a letter, here and for the folder.`;
        check.add(dae_rules.rules.ontology.slug, field, `The slug ${field.shown} is malformed.`, fix);
    }
}
function handoffFindings({ file, fields }) {
    const check = new file_check/* FileCheck */.T(file);
    if (!fields) {
        const fix = 'If it should count for a checkpoint, open it with frontmatter.';
        check.add(dae_rules.rules.ontology.missingField, {}, 'This handoff has no metadata, so it proves nothing.', fix, {
            severity: 'notice',
        });
        return check.findings;
    }
    if (!(0,handoff/* stageOf */.gV)(fields)) {
        check.illegal(fields.get('checkpoint'), 'checkpoint', `one of ${handoff/* CHECKPOINTS */.YV.join(', ')} with no remark, or null`);
    }
    check.lacks(fields, HANDOFF_KEYS.filter((key) => !fields.get(key).exists), 'warning');
    for (const criterion of fields.get('exit_criteria').items) {
        const needsEvidence = criterion.get('verified_by').word === 'tool' && criterion.get('met').flag;
        if (!needsEvidence || !criterion.get('evidence').isBlank)
            continue;
        const message = `The criterion ${criterion.get('criterion').shown} is verified by a tool, but has no \`evidence\`.`;
        check.add(dae_rules.rules.ontology.missingField, criterion, message, "Add the tool's output.", { severity: 'warning' });
    }
    return check.findings;
}
/** Of the documents whose frontmatter no other rule of this gate reads. */
async function brokenFrontmatter(snapshot, { folder }) {
    const findings = [];
    const files = ['plan.md', 'runbook.md'].map((name) => `${folder}/${name}`);
    await Promise.all(files.map((file) => (0,reading/* parsed */.Yz)(snapshot, file, frontmatter/* readFrontmatter */.z, findings)));
    return findings;
}

// EXTERNAL MODULE: ./src/process/dae/fixes.ts
var fixes = __webpack_require__(41207);
;// CONCATENATED MODULE: ./src/process/dae/plan.ts





const DECISION = /\bADR[- ]?\d|\badrs?\//i;
/** Plans are prose, so all of this only warns. */
async function planFindings(snapshot, { folder }, fields) {
    const check = new file_check/* FileCheck */.T(`${folder}/plan.md`);
    // The check of its frontmatter reports a plan that is unreadable.
    const lines = await (0,reading/* parsed */.Yz)(snapshot, check.file, markdown/* readDocument */.u0);
    if (!lines)
        return [];
    const { plan } = dae_rules.rules.ontology;
    const isAmended = hasAmendment(lines);
    const section = (0,markdown/* sectionOf */.ZE)(lines, /charter[ -]check/i);
    if (!section) {
        check.add(plan, {}, 'The plan has no Charter Check.', 'Add that section, with a table row for each rule of the charter.');
    }
    for (const { line, cells } of (0,markdown/* tablesOf */.tI)(section ?? []).flatMap((rows) => rows.slice(1))) {
        const isDeviation = cells.some((cell) => cell.startsWith('⚠') && !/\bno deviation/i.test(cell));
        if (!isDeviation || DECISION.test(cells.slice(1).join(' ')) || isAmended)
            continue;
        const message = `The Charter Check marks ${(0,wording/* quoted */.TL)(cells[0] ?? '')} as a deviation, and no amendment names an ADR.`;
        check.add(plan, { line }, message, 'Record the decision in an ADR and name it under Amendments, or keep to the charter.');
    }
    const text = lines.map((line) => line.text).join('\n');
    const method = fields?.get('validation_method');
    const isCustom = method?.text !== undefined && !/^(default|standard)\b/i.test(method.text);
    if (isCustom && !/validation[ _-]method/i.test(text) && !text.toLowerCase().includes(method.choice ?? '')) {
        const message = 'The feature has its own `validation_method`, which the plan does not mention.';
        check.add(plan, {}, message, 'Say under Test strategy how that validation method is carried out.');
    }
    return check.findings;
}
/** Inline, in bold or under a heading. */
function hasAmendment(lines) {
    const start = lines.findIndex(({ text }) => /^[\s#*_>-]*amendments?\b/i.test(text));
    if (start < 0)
        return false;
    const end = lines.findIndex(({ heading }, index) => index > start && heading && heading.level <= 2);
    return lines.slice(start, end < 0 ? undefined : end).some(({ text }) => DECISION.test(text));
}

// EXTERNAL MODULE: ./src/process/dae/decisions.ts
var decisions = __webpack_require__(51615);
// EXTERNAL MODULE: ./src/process/dae/roadmap.ts
var dae_roadmap = __webpack_require__(72316);
;// CONCATENATED MODULE: ./src/process/dae/relations.ts










/** How a feature stands to other features, to the roadmap and to decision records. */
async function relationFindings(dae, snapshot, feature, fields) {
    const relations = new Relations(dae, snapshot, feature);
    relations.checkNumber();
    if (fields) {
        await relations.checkFamily(fields);
        await relations.checkCycle(fields);
        await relations.checkShared(fields);
        await relations.checkRoadmap(fields.get('roadmap_ref'));
        await relations.checkDecisions(fields.get('relevant_adrs').items);
    }
    return relations.findings;
}
const EXCLUSIVE = {
    branch: dae_feature/* branchOf */.W0,
    roadmap_ref: (_, fields) => fields?.get('roadmap_ref').text,
};
class Relations extends file_check/* FileCheck */.T {
    dae;
    snapshot;
    feature;
    #features;
    constructor(dae, snapshot, feature) {
        super(feature.file);
        this.dae = dae;
        this.snapshot = snapshot;
        this.feature = feature;
        this.#features = (0,layout/* allFeatures */.zO)(dae, snapshot);
    }
    checkNumber() {
        const { dae, feature, snapshot } = this;
        const { base, head } = dae.change;
        const own = (0,layout/* numberOf */.rl)(feature);
        if (own === undefined)
            return;
        const twins = (0,layout/* resolveFeature */.Ly)(this.#features, String(own)).filter(({ folder }) => folder !== feature.folder);
        const isNew = snapshot === head && head.has(feature.file) && dae.change.basePath(feature.file) === undefined;
        const latest = isNew ? (0,layout/* allFeatures */.zO)(dae, base).reduce((most, each) => Math.max(most, (0,layout/* numberOf */.rl)(each) ?? 0), 0) : 0;
        const problem = twins.length
            ? `is also that of ${(0,wording/* listed */.KE)(twins.map(({ id }) => id))}`
            : `is below the latest, ${latest}`;
        if (!twins.length && own >= latest)
            return;
        const fix = 'Give the newer feature the next free number.';
        this.add(dae_rules.rules.ontology.numbering, {}, `The number of ${feature.id} ${problem}.`, fix, { identity: 'number' });
    }
    async checkFamily(fields) {
        const { feature, snapshot } = this;
        for (const [key, inverse] of [
            ['parent_feature', 'child_features'],
            ['child_features', 'parent_feature'],
        ]) {
            for (const reference of fields.get(key).items) {
                const [other, ...more] = (0,layout/* resolveFeature */.Ly)(this.#features, reference.text ?? '');
                if (!other || more.length) {
                    const problem = other ? `may mean ${(0,wording/* listed */.KE)([other, ...more].map(({ id }) => id))}` : 'is no feature';
                    const message = `\`${key}\` names ${reference.shown}, which ${problem}.`;
                    this.add(rules/* rules */.a.ontology.dangling, reference, message, "Use the feature's folder name.", {
                        subject: reference.text,
                    });
                    continue;
                }
                const named = (await (0,dae_feature/* fieldsOf */.Pf)(snapshot, other))?.get(inverse).items ?? [];
                if (named.some((each) => (0,layout/* namesOf */.eZ)(feature).includes((0,layout/* nameIn */.ZC)(each.text ?? ''))))
                    continue;
                const message = `\`${key}\` names ${other.id}, whose \`${inverse}\` does not name this feature.`;
                this.add(dae_rules.rules.ontology.oneSidedLink, reference, message, `Add ${feature.id} there, or remove this link.`);
            }
        }
    }
    async checkCycle(fields) {
        const chain = new Set();
        for (let parent = this.#parentOf(fields); parent && !chain.has(parent);) {
            chain.add(parent);
            if (parent.folder === this.feature.folder) {
                const loop = [parent, ...chain].map(({ id }) => id);
                const message = `${parent.id} is its own ancestor: ${loop.join(' → ')}.`;
                const more = { identity: 'cycle', loop: loop.slice(0, -1) };
                this.add(dae_rules.rules.ontology.parentCycle, fields.get('parent_feature'), message, 'Remove one of these links.', more);
                return;
            }
            parent = this.#parentOf(await (0,dae_feature/* fieldsOf */.Pf)(this.snapshot, parent));
        }
    }
    #parentOf(fields) {
        const reference = fields?.get('parent_feature').text;
        const found = reference ? (0,layout/* resolveFeature */.Ly)(this.#features, reference) : [];
        return found.length === 1 ? found[0] : undefined;
    }
    async checkShared(fields) {
        for (const [key, exclusive] of Object.entries(EXCLUSIVE)) {
            const value = exclusive(this.feature, fields);
            if (!value)
                continue;
            const others = (await this.#holders(key, value)).filter(({ folder }) => folder !== this.feature.folder);
            if (!others.length)
                continue;
            const message = `The \`${key}\` ${(0,wording/* quoted */.TL)(value)} is also that of ${(0,wording/* listed */.KE)(others.map(({ id }) => id))}.`;
            const more = { subject: value, identity: `${key} ${value}`, size: others.length };
            this.add(dae_rules.rules.ontology.sharedValue, fields.get(key), message, 'Give each feature its own.', more);
        }
    }
    /** An audit reads every feature anyway, and so groups them once. */
    async #holders(key, value) {
        const { dae, snapshot } = this;
        const groups = await snapshot.store.once(snapshot, dae.change.all ? key : `${key} ${value}`, async () => {
            const candidates = dae.change.all ? this.#features : await (0,dae_feature/* featuresMentioning */.UL)(dae, snapshot, [value]);
            const values = new Map(await Promise.all(candidates.map(async (each) => [each, await (0,dae_feature/* fieldsOf */.Pf)(snapshot, each)])));
            return (0,collections/* groupBy */.$z)(candidates, (each) => EXCLUSIVE[key]?.(each, values.get(each)));
        });
        return groups.get(value) ?? [];
    }
    /** A roadmap that is kept elsewhere cannot be asked. */
    async checkRoadmap(reference) {
        const items = reference.text ? await (0,dae_roadmap/* roadmapOf */.QG)(this.dae, this.snapshot) : undefined;
        if (!items || items.some(({ id }) => id === reference.text))
            return;
        const message = `\`roadmap_ref\` is ${reference.shown}, which is no item of the roadmap.`;
        this.add(dae_rules.rules.ontology.roadmap, reference, message, `Use an id from ${this.dae.roadmap}, or add the item.`);
    }
    async checkDecisions(references) {
        for (const reference of references) {
            const text = reference.text ?? '';
            const number = /^(?:ADR[-_ ]?)?(\d+)/i.exec((0,paths/* nameOf */.Vb)(text))?.[1] ?? /^(?:ADR[-_ ]?)?(\d+)/i.exec(text)?.[1];
            const isPath = [text, (0,paths/* pathIn */.lW)(this.dae.root, text)].some((path) => this.snapshot.has(path));
            if (isPath || /^https?:/.test(text) || (await (0,decisions/* decisionsOf */.b)(this.dae, this.snapshot)).has(Number(number)))
                continue;
            const message = `\`relevant_adrs\` names ${reference.shown}, and there is no such decision record.`;
            const fix = 'Correct the number, or add the record to a folder such as docs/adr/.';
            // A name that is neither a number nor a path may be kept anywhere.
            const severity = number || text.endsWith('.md') ? 'error' : 'warning';
            this.add(rules/* rules */.a.ontology.dangling, reference, message, fix, { subject: text, severity });
        }
    }
}

;// CONCATENATED MODULE: ./src/process/dae/trace.ts














async function traceOf(dae, snapshot, feature, standing) {
    const { fields, handoffs, records, findings, isUnreadable } = await (0,dae_feature/* readFeature */.fR)(snapshot, feature);
    const [contract, unbacked, ...others] = await Promise.all([
        contractOf(dae, snapshot, feature, fields),
        (0,claims/* unbackedProgress */.HC)(snapshot, feature, records),
        isUnreadable ? [] : documentFindings(snapshot, feature, fields, standing === 'open' ? [] : records),
        planFindings(snapshot, feature, fields),
        relationFindings(dae, snapshot, feature, fields),
        brokenFrontmatter(snapshot, feature),
    ]);
    // handoff-gate alone speaks of independence that is merely unproven.
    const breaches = (0,independent/* independent */.h)({ stages: (0,stages/* stagesOf */.ZL)(dae, feature, 0), records }).filter((each) => !each.unverifiable);
    return {
        ...contract,
        findings: [...findings, ...contract.findings, ...others.flat(), ...handoffs.flatMap(handoffFindings)],
        alsoInHandoffGate: [...unbacked, ...breaches],
    };
}
/** The manifest, the charter, the roadmap, fix records and handoffs of no feature, as far as the change bears on them. */
async function projectTrace(dae, snapshot) {
    const { change, root, roadmap } = dae;
    const bearsOn = (...paths) => change.all || paths.some((path) => change.touches(path));
    const removesFeature = change.files.some(({ basePath }) => basePath?.endsWith('/feature.md') && !change.head.has(basePath));
    const parts = await Promise.all([
        (0,fixes/* fixFindings */.e)(dae, 'ontology', snapshot),
        projectHandoffs(dae, snapshot),
        bearsOn(roadmap) || removesFeature ? (0,dae_roadmap/* roadmapFindings */.XF)(dae, snapshot) : undefined,
        bearsOn((0,paths/* pathIn */.lW)(root, manifest/* MANIFEST */.e0), (0,paths/* pathIn */.lW)(root, 'CHARTER.md'))
            ? (await __webpack_require__.e(/* import() */ 6810).then(__webpack_require__.bind(__webpack_require__, 76810))).foundationFindings(dae, snapshot)
            : undefined,
    ]);
    return parts.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}
async function projectHandoffs(dae, snapshot) {
    const files = (0,layout/* projectDocuments */.qi)(dae, snapshot, '.engineer/handoffs');
    const findings = [];
    const handoffs = await (0,handoff/* readHandoffs */.q5)(snapshot, files, findings);
    return files.length ? [...findings, ...handoffs.flatMap(handoffFindings)] : undefined;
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


/***/ })

};
;