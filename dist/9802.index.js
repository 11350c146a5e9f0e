"use strict";
exports.id = 9802;
exports.ids = [9802];
exports.modules = {

/***/ 79802:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   traceOf: () => (/* binding */ traceOf)
/* harmony export */ });
/* harmony import */ var _checks_closure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75682);
/* harmony import */ var _gherkin_spec_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27477);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43205);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45481);
/* harmony import */ var _written_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63139);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52624);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88523);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39657);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37400);









const LEVELS = ['use-case', 'e2e', 'ui'];
/** The ids end where prose starts, which may mention other rules. */
const LINK = /^rules?\s*[:：]((?:[\s,，、+&/]*(?:and )?R-?\d+[a-z]?\b){1,100})/i;
async function traceOf(atdd, snapshot, story, standing) {
    const findings = [];
    const files = (0,_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .featureFiles */ .E3)(snapshot, story);
    const [required, issues, ...specs] = await Promise.all([
        (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .rulesOf */ .f)(snapshot, story, findings),
        (0,_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .issuesOf */ .w)(snapshot, story, findings),
        ...files.map((file) => (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, file, _gherkin_spec_js__WEBPACK_IMPORTED_MODULE_1__.readSpec, findings)),
    ]);
    const byFile = new Map(files.map((file, index) => [file, specs[index] && scenariosOf(file, specs[index])]));
    const scenarios = [...byFile.values()].flatMap((each) => each ?? []);
    if (required ? !required.length : !snapshot.has(story.file)) {
        findings.push((0,_checks_closure_js__WEBPACK_IMPORTED_MODULE_0__/* .definesNothing */ .E1)(story.file, 'business rule', 'Write each as a bullet that opens with its id: `- R-01: ...`.'));
    }
    for (const [file, own] of byFile) {
        if (own?.length === 0)
            findings.push((0,_checks_closure_js__WEBPACK_IMPORTED_MODULE_0__/* .definesNothing */ .E1)(file, 'scenario with steps', 'Write its scenarios, or delete the file.'));
    }
    findings.push(...scenarios.flatMap(levelFindings), ...(required ?? []).flatMap((rule) => branchFindings(rule, scenarios)), ...(issues ? issueFindings(atdd.root, issues, byFile) : []));
    const isUnwritten = !files.length && standing === 'open';
    const closure = {
        required: required ?? [],
        covering: required?.length ? scenarios : [],
        by: 'scenario',
        remedy: (id) => `Add a feature file to ${story.folder}/ that opens with \`# Rule: ${id}\` and has a scenario.`,
        pending: isUnwritten ? 'unwritten' : specs.includes(undefined) ? 'reported' : undefined,
    };
    return { closures: [closure], scenarios: scenarios.length, findings };
}
function scenariosOf(file, { scenarios, comments }) {
    const linksIn = (marks, pattern) => marks.flatMap(({ text, line }) => (0,_issues_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleIds */ .Z)(pattern.exec(text)?.[1] ?? '').map((id) => ({ id, line })));
    const links = comments.filter(({ text }) => LINK.test(text));
    const top = links.filter(({ line }) => line < (scenarios[0]?.line ?? 0) && !scenarios[0]?.comments.some((own) => own.line === line));
    return scenarios
        .filter(({ runs }) => runs)
        .map(({ name, line, tags, comments: above }) => {
        // A link further down holds for the scenarios below it.
        const nearest = links.filter((link) => link.line < line && !top.includes(link)).slice(-1);
        return {
            id: name,
            kind: 'scenario',
            file,
            line,
            refs: [...linksIn([...top, ...nearest, ...above], LINK), ...linksIn(tags, /^@(R-?\d+[a-z]?)$/i)],
            tags: tags.map(({ text }) => text.slice(1).toLowerCase()),
        };
    });
}
function levelFindings({ id, file, line, tags }) {
    if (tags.some((tag) => LEVELS.includes(tag)))
        return [];
    const message = `The scenario ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(id)} has no level.`;
    return [
        { rule: _rules_js__WEBPACK_IMPORTED_MODULE_7__.rules.ontology.level, file, line, subject: id, message, fix: 'Tag it `@use-case`, `@e2e` or `@ui`.' },
    ];
}
function branchFindings({ id, file, line }, scenarios) {
    const own = scenarios.filter(({ refs }) => refs.some((ref) => ref.id === id));
    const lacking = ['nominal', 'violation'].filter((tag) => !own.some(({ tags }) => tags.includes(tag)));
    if (!own.length || !lacking.length)
        return [];
    const message = `${id} has no ${lacking.map((tag) => `\`@${tag}\``).join(' or ')} scenario.`;
    return [
        { rule: _rules_js__WEBPACK_IMPORTED_MODULE_7__.rules.ontology.branches, file, line, subject: id, message, fix: 'Add one, or tag the one that it has.' },
    ];
}
function issueFindings(root, { file, entries }, byFile) {
    const about = { rule: _rules_js__WEBPACK_IMPORTED_MODULE_7__.rules.ontology.issues, file, fix: 'Correct the entry, or sync the issues again.' };
    const pathOf = ({ feature }) => (0,_written_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .I)(root, feature);
    const owners = new Map(entries.toReversed().map(({ number, key }) => [number, key]));
    const wrong = entries.flatMap((entry) => {
        const { key, line, number, feature } = entry;
        const problems = [
            ...(number ? [] : ['has no issue number']),
            ...(number && owners.get(number) !== key
                ? [`shares issue #${number} with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(owners.get(number) ?? '')}`]
                : []),
            ...(byFile.has(pathOf(entry))
                ? disagreements(entry, byFile.get(pathOf(entry)))
                : [`names ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(feature)}, which is no feature file of this story`]),
        ];
        return problems.map((problem) => ({
            ...about,
            line,
            subject: key,
            identity: `${key} ${problem}`,
            message: `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(key)} ${problem}.`,
        }));
    });
    const synced = new Set(entries.map(pathOf));
    const unsynced = [...byFile.keys()].filter((path) => !synced.has(path));
    if (!unsynced.length)
        return wrong;
    return [
        ...wrong,
        {
            ...about,
            severity: 'warning',
            identity: 'unsynced',
            size: unsynced.length,
            message: `No issue is listed for ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(unsynced)}.`,
        },
    ];
}
function disagreements({ rules: ids, level }, scenarios = []) {
    if (!scenarios.length)
        return [];
    const strangers = ids.filter((id) => !scenarios.some(({ refs }) => refs.some((ref) => ref.id === id)));
    return [
        ...(ids.length ? [] : ['names no rule']),
        ...(strangers.length ? [`names ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(strangers)}, which its feature file does not`] : []),
        ...(LEVELS.includes(level) && scenarios.some(({ tags }) => tags.includes(level))
            ? []
            : [`has the level ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .quoted */ .TL)(level)}, which no scenario of its feature file has`]),
    ];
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


/***/ })

};
;