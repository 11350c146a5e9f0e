"use strict";
exports.id = 6156;
exports.ids = [6156,3775];
exports.modules = {

/***/ 2122:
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

/***/ 3775:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judge: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/suite/gates.ts + 6 modules
var gates = __webpack_require__(4522);
// EXTERNAL MODULE: ./src/suite/governing-policy.ts + 1 modules
var governing_policy = __webpack_require__(917);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/suite/rules.ts
var rules = __webpack_require__(9699);
;// CONCATENATED MODULE: ./src/suite/guards.ts


const WORKFLOW = /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;
const GUARDS = [
    [/(^|\/)CHARTER\.md$/i, 'the charter'],
    [/^(\.github\/|docs\/)?CODEOWNERS$/, 'the code owners'],
    [/(^|\/)((AGENTS|CLAUDE|GEMINI)\.md|\.(cursor|windsurf|cline)rules)$/, "agents' instructions"],
    [/^\.github\/(copilot-instructions\.md$|(instructions|agents|hooks)\/)/, "agents' instructions"],
    [/(^|\/)\.(claude|codex|cursor|gemini|windsurf)\//, "agents' instructions or hooks"],
    [/^(\.(husky|githooks)\/|\.pre-commit-config\.yaml$|lefthook\.ya?ml$)/, 'the git hooks'],
    [/(^|\/)\.(dependency-cruiser\b[^/]*|jscpd\.json)$/, 'settings that arch-fitness obeys once they are merged'],
];
/** Edits to the files that steer agents and run the gates. */
async function guardEdits(change) {
    const drafts = change.everyFile.map(async (file) => {
        const guard = await guardOf(change, file);
        if (!guard)
            return [];
        const message = `This change ${file.after ? 'edits' : 'deletes'} ${guard}.`;
        return [
            { rule: rules/* policyRules */.c.guardEdited, file: file.path, message, fix: 'Have a person read the change to this file.' },
        ];
    });
    return (await Promise.all(drafts)).flat();
}
async function guardOf(change, { path, basePath }) {
    if (path.includes('node_modules/'))
        return undefined;
    if (basePath && WORKFLOW.test(basePath) && /gatehouse/i.test((await change.base.bytes(basePath)).toString())) {
        return 'the workflow that runs the gates';
    }
    if ((0,paths/* nameOf */.Vb)(path) === '.gitattributes' && (await addsMark(change, path)))
        return 'which code the gates take as generated';
    return GUARDS.find(([pattern]) => pattern.test(path) || pattern.test(basePath ?? ''))?.[1];
}
async function addsMark({ base, head }, path) {
    const marks = async (snapshot) => (await snapshot.readIfPresent(path))?.match(/^.*[ \t]linguist-(generated|vendored).*/gm) ?? [];
    const [before, after] = await Promise.all([marks(base), marks(head)]);
    return after.some((mark) => !before.includes(mark));
}

// EXTERNAL MODULE: ./src/policy/read.ts
var read = __webpack_require__(8776);
// EXTERNAL MODULE: ./src/policy/validate.ts
var validate = __webpack_require__(7766);
// EXTERNAL MODULE: ./src/suite/request.ts
var suite_request = __webpack_require__(4893);
;// CONCATENATED MODULE: ./src/suite/overrides.ts




/** The settings that flags or action inputs lay over the policy. */
function overridesOf(options) {
    let overrides = {};
    for (const { name, setting } of (0,gates/* optionsOf */.cz)(gates/* GATES */.JH)) {
        if (!setting || options[name] === undefined)
            continue;
        const data = setting.split('.').reduceRight((inner, key) => ({ [key]: inner }), options[name]);
        const [fault] = (0,validate/* invalidValues */.ev)(data);
        if (fault)
            throw new suite_request/* BadUsage */.p(`Bad value for "${name}": ${fault.message}.`);
        overrides = (0,read/* merge */.h)(overrides, data);
    }
    return overrides;
}

// EXTERNAL MODULE: ./src/policy/waivers.ts
var policy_waivers = __webpack_require__(2827);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
;// CONCATENATED MODULE: ./src/suite/inherit.ts


/** What makes two findings the same one. It holds no line, and `rename` brings a base's paths up to date. */
function identityOf(draft, rename = (path) => path) {
    const { rule, file, related = [], identity, subject, message } = draft;
    return JSON.stringify([rule.id, rename(file), related.map(rename), identity ?? subject ?? message]);
}
/** Each finding of the base excuses one of the head, so a second copy of an old fault is new. */
async function sortByAge(change, findings, baseFindings) {
    if (change.all)
        return { fresh: findings, inherited: [], repaired: [] };
    const before = (0,collections/* groupBy */.$z)(baseFindings, (draft) => identityOf(draft, (path) => change.headPath(path)));
    const sorted = { fresh: [], inherited: [], repaired: [] };
    for (const [identity, drafts] of (0,collections/* groupBy */.$z)(findings, identityOf)) {
        const excuses = before.get(identity) ?? [];
        const ordered = excuses.length && drafts.length > excuses.length ? await oldLinesFirst(change, drafts) : drafts;
        for (const draft of ordered) {
            const excuse = excuses.shift();
            if (!excuse || (draft.size ?? 0) > (excuse.size ?? 0))
                sorted.fresh.push(draft);
            else if (isTouched(change, draft))
                sorted.inherited.push(draft);
        }
    }
    sorted.repaired = [...before.values()].flat().map((draft) => ({ ...draft, file: change.headPath(draft.file) }));
    return sorted;
}
async function oldLinesFirst(change, drafts) {
    const { added } = await change.lines(drafts[0].file);
    const isAdded = (draft) => Number(added.has(draft.line ?? 0));
    return drafts.toSorted((a, b) => isAdded(a) - isAdded(b));
}
function isTouched(change, { file, area }) {
    return change.touches(file) || (area !== undefined && change.files.some(({ path }) => (0,paths/* isWithin */.UO)(area, path)));
}

;// CONCATENATED MODULE: ./src/suite/settle.ts



const RANK = { error: 0, warning: 1, notice: 2 };
/** Turns what a gate found into its report: inherited findings, waivers, `strict`, order and verdict. */
async function settle(gate, result, change, policy) {
    const { fresh, inherited, repaired } = await sortByAge(change, result.findings ?? [], result.baseFindings ?? []);
    const waiverOf = (0,policy_waivers/* waiverFinder */.fb)(policy.waivers);
    const fingerprint = fingerprinter();
    const finish = (draft, isInherited) => {
        const { rule, file, line = 1, message, fix, subject, diff, loop } = draft;
        const waived = waiverOf({ rule: rule.id, file, subject })?.reason;
        const unverifiable = policy.strict ? 'error' : 'warning';
        const own = draft.unverifiable ? unverifiable : (draft.severity ?? rule.severity);
        const severity = isInherited || waived ? 'notice' : own;
        const extras = { fingerprint: fingerprint(draft), subject, waived, evidence: rule.evidence, diff, loop };
        return { rule: rule.id, severity, file, line, message, fix, inherited: isInherited, ...extras };
    };
    const findings = [
        ...inherited.toSorted(byPlace).map((draft) => finish(draft, true)),
        ...fresh.toSorted(byPlace).map((draft) => finish(draft, false)),
    ].sort((a, b) => RANK[a.severity] - RANK[b.severity] || Number(a.inherited) - Number(b.inherited));
    const verdict = verdictOf(result, findings);
    return {
        gate,
        verdict,
        reason: verdict === 'skipped' ? result.skipped : result.error,
        summary: result.summary,
        findings,
        repaired: repaired.length ? repaired.sort(byPlace).map((draft) => finish(draft, true)) : undefined,
        exhibits: result.exhibits?.length ? result.exhibits : undefined,
        details: result.details ?? {},
    };
}
function byPlace(a, b) {
    return ((0,finding/* compareText */.n6)(a.file, b.file) ||
        (a.line ?? 1) - (b.line ?? 1) ||
        (0,finding/* compareText */.n6)(a.rule.id, b.rule.id) ||
        (0,finding/* compareText */.n6)(a.message, b.message));
}
/** Twins are told apart by a count. */
function fingerprinter() {
    const seen = new Map();
    return (draft) => {
        // Loaded here, since most runs have no finding.
        const hash = process.getBuiltinModule('node:crypto').hash('sha256', identityOf(draft)).slice(0, 16);
        const count = (seen.get(hash) ?? 0) + 1;
        seen.set(hash, count);
        return `${hash}:${count}`;
    };
}
function verdictOf({ error, skipped }, findings) {
    if (error !== undefined)
        return 'error';
    if (findings.some(({ severity }) => severity === 'error'))
        return 'fail';
    return skipped === undefined ? 'pass' : 'skipped';
}

// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/policy/nearest.ts
var nearest = __webpack_require__(9876);
;// CONCATENATED MODULE: ./src/suite/waiver-upkeep.ts




/** Waivers that have expired, or that are known to cover nothing. */
async function staleWaivers(change, governing, reports) {
    const { waivers } = governing.policy;
    const groups = waivers.length ? (await (0,rules/* allRules */.V)()).filter(({ gate }) => gate !== 'policy') : [];
    return waivers.flatMap((waiver, index) => {
        const place = governing.settings.placeOf(['waivers', index]);
        const about = `The waiver of ${(0,policy_waivers/* describeWaiver */.kr)(waiver)}`;
        if ((0,policy_waivers/* isExpired */._d)(waiver)) {
            const message = `${about} expired on ${waiver.expires}.`;
            return [{ rule: rules/* policyRules */.c.expiredWaiver, ...place, message, fix: 'Delete it, or give it a new date.' }];
        }
        const why = whyUnused(change, waiver, groups, reports);
        return why
            ? [{ rule: rules/* policyRules */.c.unusedWaiver, ...place, message: `${about} ${why}`, fix: 'Correct or delete it.' }]
            : [];
    });
}
function whyUnused(change, waiver, groups, reports) {
    const owner = groups.find(({ rules }) => rules.some(({ id }) => id === waiver.rule));
    if (!owner) {
        const ids = groups.flatMap(({ rules }) => rules.map(({ id }) => id));
        return `names no rule that can be waived. ${(0,nearest/* suggest */.Z)(waiver.rule, ids)}`;
    }
    const report = reports.find(({ gate }) => gate === owner.gate);
    if (!report || report.findings.some((0,policy_waivers/* waiverFinder */.fb)([waiver])))
        return undefined;
    if (!change.head.paths.some((0,globs/* matcher */.j)(waiver.path ?? [])))
        return 'matches no file.';
    return change.all && !change.scope && report.verdict !== 'error' ? 'covers no finding.' : undefined;
}

;// CONCATENATED MODULE: ./src/suite/judge.ts








/** One report a gate, and a last one on the policy where there is something to say about it. */
async function judge(change, request) {
    const { options, progress } = request;
    const governing = await (0,governing_policy/* governingPolicy */.G)(change, overridesOf(options));
    const { policy, error } = governing;
    request.observe?.(change, policy);
    const named = request.gates.length ? request.gates : (0,suite_request/* gatesNamed */.o)(policy.gates ?? []);
    const context = { change, policy, options, named: named.length > 0, progress };
    const reports = await Promise.all((context.named ? named : gates/* GATES */.JH).map((gate) => runGate(gate, context)));
    const findings = [
        ...governing.findings,
        ...(await guardEdits(change)),
        ...(await staleWaivers(change, governing, reports)),
    ];
    if (!findings.length)
        return reports;
    return [...reports, await settle('policy', { findings, error }, change, { strict: false, waivers: [] })];
}
async function runGate(gate, context) {
    const { change, policy } = context;
    try {
        const result = await (await gate.load()).check(context);
        return await settle(gate.name, { ...result, details: { ...gate.emptyDetails, ...result.details } }, change, policy);
    }
    catch (error) {
        return settle(gate.name, { error: (0,finding/* reasonOf */.A3)(error), details: gate.emptyDetails }, change, policy);
    }
}


/***/ })

};
;