"use strict";
exports.id = 9394;
exports.ids = [9394];
exports.modules = {

/***/ 6193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ independent),
/* harmony export */   x: () => (/* binding */ independentRecords)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5481);
/* harmony import */ var _complete_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4952);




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

/***/ 9394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  projectTrace: () => (/* binding */ projectTrace),
  traceOf: () => (/* binding */ traceOf)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(3238);
// EXTERNAL MODULE: ./src/process/checks/independent.ts
var independent = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/process/dae/claims.ts
var claims = __webpack_require__(6331);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/process/attempt.ts
var attempt = __webpack_require__(4000);
// EXTERNAL MODULE: ./src/process/frontmatter.ts
var frontmatter = __webpack_require__(7543);
// EXTERNAL MODULE: ./src/process/gherkin/spec.ts + 6 modules
var gherkin_spec = __webpack_require__(7477);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(1806);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(5481);
// EXTERNAL MODULE: ./src/process/dae/criteria.ts
var dae_criteria = __webpack_require__(3095);
// EXTERNAL MODULE: ./src/process/dae/layout.ts
var layout = __webpack_require__(1480);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/process/dae/rules.ts
var dae_rules = __webpack_require__(5739);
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

// EXTERNAL MODULE: ./src/process/dae/moves.ts
var moves = __webpack_require__(2554);
// EXTERNAL MODULE: ./src/process/dae/schema.ts
var dae_schema = __webpack_require__(7597);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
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
    const ir = snapshot.has(file) ? await (0,attempt/* attempt */.C)(findings, snapshot.derive(file, readIr)) : undefined;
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
    try {
        return dist/* parse */.qgA(schema, JSON.parse(text));
    }
    catch {
        throw new finding/* Unreadable */.IO(path, 'it is not JSON with `scenarios`, each with a `name` and `steps`');
    }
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
    const [acs, file] = [new dae_schema/* Schema */.S(`${feature.folder}/acs.md`), new dae_schema/* Schema */.S(`${feature.folder}/spec.md`)];
    const [criteria, spec] = await Promise.all([
        snapshot.has(acs.file) ? checkedCriteria(acs, snapshot, feature, fields) : [],
        snapshot.has(file.file) ? (0,attempt/* attempt */.C)(file.findings, snapshot.derive(file.file, gherkin_spec.readSpec)) : undefined,
    ]);
    const scenarios = (spec?.scenarios ?? []).map((scenario) => ({
        id: scenario.name,
        kind: 'scenario',
        file: file.file,
        line: scenario.line,
        refs: scenario.runs ? (0,dae_criteria/* linksOf */.h)(scenario) : [],
    }));
    if (spec)
        await checkSpec(dae, snapshot, file, spec);
    const closure = {
        required: criteria ?? [],
        // Links to criteria that cannot be read do not dangle.
        covering: criteria && (criteria.length || !snapshot.has(acs.file)) ? scenarios : [],
        by: 'scenario',
        remedy: (id) => `Add a scenario with steps to ${file.file}, and put \`@${id}\` on the line above it.`,
        pending: await whyPending(dae, snapshot, feature, file, spec, criteria?.length ?? 0),
    };
    return { closures: [closure], scenarios: scenarios.length, findings: [...acs.findings, ...file.findings] };
}
async function checkedCriteria(schema, snapshot, feature, own) {
    const criteria = await (0,attempt/* attempt */.C)(schema.findings, snapshot.derive(schema.file, dae_criteria/* readCriteria */.o));
    if (!criteria)
        return undefined;
    const fields = await (0,attempt/* attempt */.C)(schema.findings, snapshot.derive(schema.file, frontmatter/* readFrontmatter */.zT));
    if (!criteria.length) {
        const fix = 'Give each criterion a heading such as `## AC-1: Its name`.';
        schema.add(rules/* rules */.a.ontology.empty, {}, 'This file defines no acceptance criterion.', fix);
        return criteria;
    }
    // The kit's own script looks for the count in `feature.md`.
    for (const [file, count] of [
        [schema.file, fields?.get('ac_count')],
        [feature.file, own?.get('ac_count')],
    ]) {
        if (!count || count.isBlank || Number(count.word) === criteria.length)
            continue;
        const message = `\`ac_count\` is ${count.shown}, but acs.md defines ${(0,finding/* plural */.LS)(criteria.length, 'criterion', 'criteria')}.`;
        const fix = `Restore what is missing, or set \`ac_count: ${criteria.length}\`.`;
        const size = Math.abs(Number(count.word) - criteria.length);
        schema.add(dae_rules.rules.ontology.criteriaCount, count, message, fix, { file, identity: 'ac_count', size });
    }
    let expected = 1;
    for (const criterion of criteria.toSorted((a, b) => a.number - b.number)) {
        const { number } = criterion;
        const gap = number - expected > 1 ? `AC-${expected} to AC-${number - 1}` : `AC-${expected}`;
        const fix = 'Nothing, if that was removed on purpose: ids stay stable. Otherwise restore it.';
        if (number > expected)
            schema.add(dae_rules.rules.ontology.numbering, criterion, `The numbering skips ${gap}.`, fix);
        expected = number + 1;
    }
    return criteria;
}
async function checkSpec({ policy }, snapshot, schema, spec) {
    if (!spec.scenarios.length) {
        const fix = 'Write a `Feature:` line and at least one `Scenario:` with steps, unfenced or in `gherkin` fences.';
        schema.add(rules/* rules */.a.ontology.empty, {}, 'This spec has no scenario.', fix);
    }
    const { idleScenario, strayStep } = dae_rules.rules.ontology;
    for (const scenario of spec.scenarios.filter(({ runs }) => !runs)) {
        const message = `The scenario ${(0,wording/* quoted */.TL)(scenario.name)} has no ${scenario.steps.length ? 'examples' : 'steps'}, so it covers nothing.`;
        schema.add(idleScenario, scenario, message, 'Complete it, or delete it.', { subject: scenario.name });
    }
    for (const line of spec.strays) {
        const fix = 'Put a `Scenario:` line above them, with no heading between.';
        schema.add(strayStep, { line }, 'These steps or examples stand in no scenario, and are never run.', fix);
    }
    schema.findings.push(...leaks(schema.file, spec, policy.ontology.allowed_terms), ...(await staleIr(snapshot, schema.file, spec)));
}
async function whyPending(dae, snapshot, feature, schema, spec, criteria) {
    const { change } = dae;
    // A spec that the change deletes was written.
    if (!snapshot.has(schema.file))
        return snapshot === change.head && change.base.has(`${(0,moves/* formerFolder */.O)(dae, feature)}/spec.md`)
            ? undefined
            : 'unwritten';
    if (!spec?.scenarios.length)
        return 'reported';
    if (!criteria || hasLinks(spec) || (await anySpecHasLinks(dae)))
        return undefined;
    const fix = 'Put a tag such as `@AC-1` above each scenario.';
    schema.add(dae_rules.rules.ontology.unlinkedSpec, {}, 'No scenario names a criterion, so their coverage cannot be checked.', fix, { unverifiable: true });
    return 'reported';
}
function hasLinks({ scenarios }) {
    return scenarios.some((scenario) => (0,dae_criteria/* linksOf */.h)(scenario).length > 0);
}
/** In the base or the head, so that taking every link away does not turn the check off. */
function anySpecHasLinks(dae) {
    const { base, head } = dae.change;
    return head.store.once(anySpecHasLinks, '', async () => {
        const specs = [head, base].flatMap((snapshot) => (0,layout/* allFeatures */.zO)(dae, snapshot).map(({ folder }) => ({ snapshot, file: `${folder}/spec.md` })));
        const texts = await Promise.all(specs.map(({ snapshot, file }) => (0,attempt/* attempt */.C)([], snapshot.readIfPresent(file))));
        for (const { snapshot, file } of specs.filter((_, index) => /\bAC.?\d/i.test(texts[index] ?? ''))) {
            const spec = await (0,attempt/* attempt */.C)([], snapshot.derive(file, gherkin_spec.readSpec));
            if (spec && hasLinks(spec))
                return true;
        }
        return false;
    });
}

// EXTERNAL MODULE: ./src/policy/sections/process.ts
var process = __webpack_require__(9638);
// EXTERNAL MODULE: ./src/process/checks/complete.ts
var complete = __webpack_require__(4952);
// EXTERNAL MODULE: ./src/process/markdown.ts
var markdown = __webpack_require__(760);
// EXTERNAL MODULE: ./src/process/dae/handoff.ts
var handoff = __webpack_require__(8502);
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
    const schema = new dae_schema/* Schema */.S(feature.file);
    const text = (await snapshot.readIfPresent(feature.file)) ?? '';
    const { missingDocument, missingField } = dae_rules.rules.ontology;
    const fix = 'Open the file with `slug`, `status` and `autonomy_level` between two `---` lines.';
    if (fields)
        checkFeature(schema, feature, fields, text);
    else if (text.trim())
        schema.add(missingField, {}, '`feature.md` has no frontmatter.', fix);
    else
        schema.add(missingDocument, {}, `${feature.id} has no \`feature.md\`, or an empty one.`, fix, {
            identity: 'feature.md',
        });
    for (const { number, document } of stages/* PIPELINE */.Jj) {
        if (!document || !(0,complete/* isComplete */.As)(records, String(number)) || snapshot.has(`${feature.folder}/${document}`))
            continue;
        const message = `CP${number} is complete, but \`${document}\` is not there.`;
        schema.add(missingDocument, {}, message, `Commit ${feature.folder}/${document}.`, { subject: document });
    }
    return schema.findings;
}
function checkFeature(schema, { id }, fields, text) {
    const isParked = fields.get('status').choice === 'parked';
    schema.needs(fields, ['slug', 'status', ...(isParked ? [] : ['autonomy_level'])]);
    schema.oneOf(fields, 'status', STATUSES);
    schema.oneOf(fields, 'autonomy_level', process/* AUTONOMY_LEVELS */.Pe);
    schema.oneOf(fields, 'assignee', ['human', 'local', 'cloud']);
    schema.oneOf(fields.get('gate_profile'), 'front', ['auto', 'bundled']);
    schema.oneOf(fields.get('gate_profile'), 'verify', ['light', 'standard', 'heavy', 'auto']);
    const headings = (0,markdown/* readLines */.Se)(text).flatMap((line) => (line.heading ? [line.text.trim()] : []));
    const isGiven = ([key, heading]) => fields.get(key).exists || headings.some((each) => heading.test(each));
    const missing = Object.entries(INTAKE).filter((entry) => !isGiven(entry));
    schema.lacks(fields, missing.map(([key]) => key), 'warning');
    const field = fields.get('slug');
    const slug = (0,layout/* bareSlug */._T)(field.text ?? '');
    if (field.isBlank)
        return;
    if (slug !== (0,layout/* bareSlug */._T)(id)) {
        const message = `\`slug\` is ${field.shown}, which is not the folder's name.`;
        schema.add(dae_rules.rules.ontology.slug, field, message, `Set \`slug: ${(0,layout/* bareSlug */._T)(id)}\`, or rename the folder.`);
    }
    else if (!dae_schema/* KEBAB */.I.test(slug) || !/^[a-z]/.test(slug) || slug.length > MAX_SLUG) {
        const fix = `Use at most ${MAX_SLUG} characters of lower-case ASCII words and hyphens, the first a letter, here and for the folder.`;
        schema.add(dae_rules.rules.ontology.slug, field, `The slug ${field.shown} is malformed.`, fix);
    }
}
function handoffFindings({ file, fields }) {
    const schema = new dae_schema/* Schema */.S(file);
    if (!fields) {
        const fix = 'If it should count for a checkpoint, open it with frontmatter.';
        schema.add(dae_rules.rules.ontology.missingField, {}, 'This handoff has no metadata, so it proves nothing.', fix, {
            severity: 'notice',
        });
        return schema.findings;
    }
    if (!(0,handoff/* stageOf */.gV)(fields)) {
        schema.illegal(fields.get('checkpoint'), 'checkpoint', `one of ${handoff/* CHECKPOINTS */.YV.join(', ')} with no remark, or null`);
    }
    schema.lacks(fields, HANDOFF_KEYS.filter((key) => !fields.get(key).exists), 'warning');
    for (const criterion of fields.get('exit_criteria').items) {
        if (criterion.get('verified_by').word !== 'tool' ||
            !criterion.get('met').flag ||
            !criterion.get('evidence').isBlank)
            continue;
        const message = `The criterion ${criterion.get('criterion').shown} is verified by a tool, but has no \`evidence\`.`;
        schema.add(dae_rules.rules.ontology.missingField, criterion, message, "Add the tool's output.", { severity: 'warning' });
    }
    return schema.findings;
}
/** Of the documents whose frontmatter no other rule of this gate reads. */
async function brokenFrontmatter(snapshot, { folder }) {
    const findings = [];
    const files = ['plan.md', 'runbook.md'].map((name) => `${folder}/${name}`).filter((file) => snapshot.has(file));
    await Promise.all(files.map((file) => (0,attempt/* attempt */.C)(findings, snapshot.derive(file, frontmatter/* readFrontmatter */.zT))));
    return findings;
}

// EXTERNAL MODULE: ./src/process/dae/feature.ts
var dae_feature = __webpack_require__(9398);
// EXTERNAL MODULE: ./src/process/dae/fixes.ts
var fixes = __webpack_require__(1207);
;// CONCATENATED MODULE: ./src/process/dae/plan.ts





const DECISION = /\bADR[- ]?\d|\badrs?\//i;
/** Plans are prose, so all of this only warns. */
async function planFindings(snapshot, { folder }, fields) {
    const schema = new dae_schema/* Schema */.S(`${folder}/plan.md`);
    // The check of its frontmatter reports a plan that is unreadable.
    const lines = await (0,attempt/* attempt */.C)([], snapshot.derive(schema.file, markdown/* readDocument */.u0));
    if (!lines)
        return [];
    const { plan } = dae_rules.rules.ontology;
    const isAmended = hasAmendment(lines);
    const section = (0,markdown/* sectionOf */.ZE)(lines, /charter[ -]check/i);
    if (!section) {
        schema.add(plan, {}, 'The plan has no Charter Check.', 'Add that section, with a table row for each rule of the charter.');
    }
    for (const { line, cells } of (0,markdown/* tablesOf */.tI)(section ?? []).flatMap((rows) => rows.slice(1))) {
        const isDeviation = cells.some((cell) => cell.startsWith('⚠') && !/\bno deviation/i.test(cell));
        if (!isDeviation || DECISION.test(cells.slice(1).join(' ')) || isAmended)
            continue;
        const message = `The Charter Check marks ${(0,wording/* quoted */.TL)(cells[0] ?? '')} as a deviation, and no amendment names an ADR.`;
        schema.add(plan, { line }, message, 'Record the decision in an ADR and name it under Amendments, or keep to the charter.');
    }
    const text = lines.map((line) => line.text).join('\n');
    const method = fields?.get('validation_method');
    const isCustom = method?.text !== undefined && !/^(default|standard)\b/i.test(method.text);
    if (isCustom && !/validation[ _-]method/i.test(text) && !text.toLowerCase().includes(method.choice ?? '')) {
        const message = 'The feature has its own `validation_method`, which the plan does not mention.';
        schema.add(plan, {}, message, 'Say under Test strategy how that validation method is carried out.');
    }
    return schema.findings;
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
var decisions = __webpack_require__(1615);
// EXTERNAL MODULE: ./src/process/dae/roadmap.ts
var dae_roadmap = __webpack_require__(2316);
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
class Relations extends dae_schema/* Schema */.S {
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
    const findings = (0,dae_feature/* misnamed */.H9)(snapshot, feature);
    const [fields, handoffs] = await Promise.all([
        (0,dae_feature/* fieldsOf */.Pf)(snapshot, feature, findings),
        (0,handoff/* handoffsOf */.Dc)(snapshot, feature, findings),
    ]);
    const records = (0,handoff/* recordsOf */.M$)(handoffs);
    const isUnreadable = findings.some(({ file }) => file === feature.file);
    const [contract, ...others] = await Promise.all([
        contractOf(dae, snapshot, feature, fields),
        isUnreadable ? [] : documentFindings(snapshot, feature, fields, standing === 'open' ? [] : records),
        (0,claims/* unbackedProgress */.HC)(snapshot, feature, records),
        planFindings(snapshot, feature, fields),
        relationFindings(dae, snapshot, feature, fields),
        brokenFrontmatter(snapshot, feature),
    ]);
    // handoff-gate alone speaks of independence that is merely unproven.
    const breaches = (0,independent/* independent */.h)({ stages: (0,stages/* stagesOf */.ZL)(dae, feature, 0), records }).filter((each) => !each.unverifiable);
    return {
        ...contract,
        findings: [...findings, ...contract.findings, ...others.flat(), ...handoffs.flatMap(handoffFindings), ...breaches],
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
            ? (await __webpack_require__.e(/* import() */ 6810).then(__webpack_require__.bind(__webpack_require__, 6810))).foundationFindings(dae, snapshot)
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


/***/ })

};
;