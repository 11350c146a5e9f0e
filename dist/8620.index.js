"use strict";
exports.id = 8620;
exports.ids = [8620,7400];
exports.modules = {

/***/ 59777:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ standingApproval)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40377);

/** An approval given when the change's `watched` files were as they are now. */
async function standingApproval(change, byComment, watched) {
    const { approvals, tip, head } = change.platform;
    const now = tip ?? head ?? 'HEAD';
    for (const approval of (await approvals?.(byComment)) ?? []) {
        const since = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(change.root, [approval.commit, now]);
        // What a merge of the base brought in is no part of this change.
        if (!since.some(({ path }) => change.touches(path) && watched(path)))
            return approval;
    }
    return undefined;
}


/***/ }),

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

/***/ 52624:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ rulesOf)
/* harmony export */ });
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64687);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40760);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43205);



/** By id and not by heading, since headings get translated. */
function readRules(text, file) {
    return (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .definitions */ .B)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0)(text, file), /^(R)-(\d+)([a-z]?)\b[\s:：.—–-]*/i, { file, kind: 'rule' });
}
/** The business rules. Nothing when `context.md` is absent or unreadable. */
async function rulesOf(snapshot, { file }, findings = []) {
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, file, readRules, findings);
}


/***/ }),

/***/ 88523:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ ruleIds),
/* harmony export */   w: () => (/* binding */ issuesOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _policy_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78706);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64687);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85947);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43205);





function ruleIds(text) {
    return [...text.matchAll(/\bR-?(\d+)([a-z]?)\b/gi)].map(([, number = '', suffix]) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .numberedId */ .s)('R', number, suffix));
}
function issuesOf(snapshot, story, findings = []) {
    const file = `${story.folder}/issues.json`;
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .parsed */ .Yz)(snapshot, file, readIssues, findings);
}
function readIssues(text, file) {
    const { value, lineOf } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .V)(text, file);
    if (!(0,_policy_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) || !(0,_policy_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value.scenarios))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(file, 'it has no `scenarios` object');
    const entries = Object.entries(value.scenarios).map(([key, entry]) => {
        const { issue, feature, level, rule } = (0,_policy_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(entry) ? entry : {};
        const number = /^#?(\d+)$/.exec(textOf(issue))?.[1];
        return {
            key,
            line: lineOf('scenarios', key),
            number: number ? Number(number) : undefined,
            feature: textOf(feature),
            level: textOf(level).toLowerCase().replace(/^@/, ''),
            rules: ruleIds(textOf(rule)),
        };
    });
    return { file, integrationBranch: textOf(value.integration_branch), entries };
}
function textOf(value) {
    return [value]
        .flat()
        .filter((each) => typeof each === 'string' || typeof each === 'number')
        .join(' ')
        .trim();
}


/***/ }),

/***/ 39657:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ featureFiles),
/* harmony export */   Fj: () => (/* binding */ storiesAt),
/* harmony export */   Nv: () => (/* binding */ storyNamed),
/* harmony export */   RV: () => (/* binding */ settingsIn),
/* harmony export */   UK: () => (/* binding */ isSpecification),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   mV: () => (/* binding */ isStory)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32532);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93238);
/* harmony import */ var _policy_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78706);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85947);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43205);
/* harmony import */ var _written_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63139);







const SETTINGS = '.atdd-pipeline.json';
async function settingsIn(snapshot, root, findings = []) {
    const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .lW)(root, SETTINGS);
    return (await (0,_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .parsed */ .Yz)(snapshot, file, readSettings, findings)) ?? {};
}
function readSettings(text, path) {
    const { value } = (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .V)(text, path);
    if (!(0,_policy_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value))
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is not a JSON object');
    return value;
}
/** The settings are the base's, unless this change adopts the methodology. */
async function layoutOf(project) {
    const { change, root } = project;
    const isSetUp = change.trusted.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .lW)(root, SETTINGS)) || hasStory(change.trusted, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .lW)(root, 'specs'));
    const settings = await settingsIn(isSetUp ? change.trusted : change.head, root);
    const text = (...keys) => {
        const value = (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(settings, keys);
        return (typeof value === 'string' && value.trim()) || undefined;
    };
    const folder = (path) => (0,_written_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFrom */ .I)(root, path.replace(/^[/\\]/, ''));
    return {
        ...project,
        specs: folder(text('paths', 'specs') ?? 'specs'),
        testFolders: ['use-case', 'e2e', 'ui'].map((level) => folder(text('paths', 'tests', level) ?? `tests/${level}`)),
        trunk: text('trunk_branch') ?? change.platform.defaultBranch ?? 'main',
        integration: (text('integration_branch_pattern') ?? 'atdd/{us_slug}/integration').split(/[{<]us[_-]slug[}>]/),
    };
}
function hasStory(snapshot, specs) {
    return snapshot.under(specs).some((path) => path.endsWith('/context.md'));
}
function storyNamed({ specs }, id) {
    const folder = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .lW)(specs, id);
    return { id, folder, file: `${folder}/context.md` };
}
function featureFiles(snapshot, { folder }) {
    return snapshot.under(folder).filter((path) => path.endsWith('.feature'));
}
/** Other tools' folders may stand beside the stories. */
function isStory(snapshot, story) {
    const hasReport = ['review.md', 'issues.json'].some((name) => snapshot.has(`${story.folder}/${name}`));
    return snapshot.has(story.file) || (hasReport && featureFiles(snapshot, story).length > 0);
}
/** The stories that hold any of the paths, sorted. */
function storiesAt(atdd, snapshot, paths) {
    const prefix = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathIn */ .lW)(atdd.specs, '');
    const folders = paths.filter((path) => path.startsWith(prefix)).map((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path.slice(prefix.length)));
    const ids = new Set(folders.map((folder) => folder.split('/', 1)[0]).filter(Boolean));
    return [...ids]
        .sort()
        .map((id) => storyNamed(atdd, id))
        .filter((story) => isStory(snapshot, story));
}
/** What the review vouches for. */
function isSpecification(story, path) {
    return path === story.file || (path.startsWith(`${story.folder}/`) && path.endsWith('.feature'));
}


/***/ }),

/***/ 48620:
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
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/process/commits.ts
var commits = __webpack_require__(74531);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(41806);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/process/atdd/issues.ts
var atdd_issues = __webpack_require__(88523);
// EXTERNAL MODULE: ./src/process/atdd/layout.ts
var layout = __webpack_require__(39657);
;// CONCATENATED MODULE: ./src/process/atdd/delivery.ts






const CYCLE_SUBJECT = /^(red|green) ?(?:\(([^)\n]*)\))?!?:/i;
const SCENARIO_BRANCH = /^atdd\/([^/]+)\/scenario-(\d+)/;
async function delivery_select(atdd, code) {
    const { platform } = atdd.change;
    let delivered = platform.squashed ? await bySubject(atdd) : await onBranch(atdd, platform.branch);
    if (!delivered.length && code.length)
        delivered = await byWork(atdd);
    return { delivered, coversCode: delivered.length > 0 };
}
/** On a branch of any other name: a scenario's commits on their way to an integration branch, or a story's new files. */
async function byWork(atdd) {
    const { change } = atdd;
    const { squashed, target } = change.platform;
    const aimedAt = await onBranch(atdd, target);
    if (aimedAt.length && (squashed || (await change.commits()).some(({ message }) => CYCLE_SUBJECT.test(message))))
        return aimedAt;
    const added = change.files.filter(({ status }) => status === 'added').map(({ path }) => path);
    return (0,layout/* storiesAt */.Fj)(atdd, change.head, added);
}
/** For a change with code that delivers no story: another name for its branch gets no scenario onto trunk. */
async function strayScenario({ change, trunk }, file) {
    if (change.platform.squashed || change.platform.target !== trunk)
        return [];
    const commit = (await change.commits()).find(({ message }) => (0,atdd_issues/* ruleIds */.Z)(CYCLE_SUBJECT.exec(message)?.[2] ?? '').length);
    if (!commit)
        return [];
    const message = `The commit ${(0,commits/* shortId */.m_)(commit)} is a scenario's, but this change aims at ${(0,wording/* quoted */.TL)(trunk)}.`;
    const fix = "Open it from `atdd/<story>/scenario-<issue>`, and aim it at the story's integration branch.";
    return [{ rule: rules/* rules */.a.handoff.wrongBranch, file, identity: 'stray', message, fix }];
}
/** The story need not exist: a branch's name must not stand in for its files. */
async function onBranch(atdd, branch = '') {
    const { head, files } = atdd.change;
    const slug = SCENARIO_BRANCH.exec(branch)?.[1] ?? slugOfIntegration(atdd, branch);
    if (slug)
        return [(0,layout/* storyNamed */.Nv)(atdd, slug)];
    const paths = files.map(({ path }) => path);
    const named = branch.split('/').map((part) => (0,layout/* storyNamed */.Nv)(atdd, part));
    for (const story of [...(0,layout/* storiesAt */.Fj)(atdd, head, paths), ...named.filter((each) => (0,layout/* isStory */.mV)(head, each))]) {
        if ((await integrationOf(atdd, story)) === branch)
            return [story];
    }
    return [];
}
function slugOfIntegration({ integration: [before = '', after] }, branch) {
    if (after === undefined || !branch.startsWith(before) || !branch.endsWith(after) || !(before || after))
        return undefined;
    const slug = branch.slice(before.length, branch.length - after.length);
    return slug.includes('/') ? undefined : slug;
}
/** In a merge queue only the subject tells: `[US] slug: goal`, or a merge of the integration branch. */
async function bySubject(atdd) {
    const paths = (await atdd.change.commits()).flatMap((commit) => {
        const slug = /^\[US\] ([^\s:/]+):/.exec(commit.message)?.[1] ?? slugOfIntegration(atdd, (0,commits/* mergedBranch */.Bm)(commit));
        return slug ? [(0,layout/* storyNamed */.Nv)(atdd, slug).file] : [];
    });
    return (0,layout/* storiesAt */.Fj)(atdd, atdd.change.head, paths);
}
async function integrationOf(atdd, story) {
    const named = (await (0,atdd_issues/* issuesOf */.w)(atdd.change.head, story))?.integrationBranch;
    // A change may edit `issues.json`, so that file cannot make trunk the integration branch.
    return named && ![atdd.trunk, 'main', 'master'].includes(named) ? named : atdd.integration.join(story.id);
}
async function laneOf(atdd, story) {
    const { branch = '', target, squashed } = atdd.change.platform;
    const integration = await integrationOf(atdd, story);
    const issue = squashed ? undefined : SCENARIO_BRANCH.exec(branch)?.[2];
    const isFinal = !issue && target !== integration;
    return { isFinal, integration, issue: issue ? Number(issue) : undefined };
}
function isInTestFolder({ testFolders, root }, path) {
    return testFolders.some((folder) => folder !== root && (0,paths/* isWithin */.UO)(folder, path));
}

// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/process/checks/approved.ts
var approved = __webpack_require__(98524);
// EXTERNAL MODULE: ./src/process/checks/fresh.ts
var fresh = __webpack_require__(12119);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/process/drift.ts
var drift = __webpack_require__(90370);
// EXTERNAL MODULE: ./src/process/atdd/rules.ts
var atdd_rules = __webpack_require__(37400);
;// CONCATENATED MODULE: ./src/process/atdd/cycle.ts









/** A scenario's pull request: the red and green commits. */
async function cycleOf(atdd, story) {
    const commits = await atdd.change.commits();
    const steps = commits.flatMap((commit) => {
        const [, stage, scope = ''] = CYCLE_SUBJECT.exec(commit.message) ?? [];
        return stage ? [{ stage: stage.toLowerCase(), rules: (0,atdd_issues/* ruleIds */.Z)(scope), commit }] : [];
    });
    const reds = steps.filter(({ stage }) => stage === 'red');
    const findings = await Promise.all([
        ...reds.map(({ commit }) => codeIn(atdd, commit)),
        reds.length ? codeAhead(atdd, commits.slice(0, commits.indexOf(steps[0].commit))) : [],
    ]);
    const records = steps.flatMap((step) => recordsOf(atdd, story, step, reds));
    return { records, findings: findings.flat(), redCommits: reds.map(({ commit }) => commit) };
}
function recordsOf(atdd, story, { stage, rules: ids, commit }, reds) {
    const record = (subject, gap) => ({
        stage,
        subject,
        file: story.file,
        commit: commit.id,
        verdict: gap ? 'fail' : 'pass',
        gaps: gap ? [{ text: gap }] : [],
    });
    if (stage === 'red') {
        const hasTest = commit.files.some(({ path, after }) => after && mayBeTest(atdd, story, path));
        const gap = hasTest ? undefined : `its commit ${(0,commits/* shortId */.m_)(commit)} brings no test`;
        return ids.length ? ids.map((id) => record(id, gap)) : [record(undefined, gap)];
    }
    const common = ids.find((id) => reds.some((red) => red.rules.includes(id) || !red.rules.length));
    if (common || !ids.length || !reds.length)
        return [record(common)];
    return [record(ids[0]), { ...record(ids[0], 'there is a green commit for that rule, but no red one'), stage: 'red' }];
}
function mayBeTest(atdd, story, path) {
    if ((0,paths/* isWithin */.UO)(story.folder, path) && /\.(md|json|feature)$/.test(path))
        return false;
    return (isInTestFolder(atdd, path) ||
        (/test|spec|e2e|cypress|step|acceptance|\.(rs|feature)$/i.test(path) && !path.endsWith('.md')));
}
/** It only warns, since a refactoring may prepare the ground. */
async function codeAhead(atdd, commits) {
    const files = commits.flatMap((commit) => commit.files);
    const isCode = (path, isProduction) => isProduction && (0,paths/* isWithin */.UO)(atdd.root, path) && !isInTestFolder(atdd, path);
    const [file] = await (0,drift/* watched */.V)(atdd, files, isCode);
    if (!file)
        return [];
    const message = 'This production file changed before the red commit, so the test may never have failed.';
    const fix = "If that is the scenario's code, rewrite the branch so that it comes in the green commit.";
    return [{ rule: rules/* rules */.a.handoff.outOfOrder, severity: 'warning', file, subject: 'red', message, fix }];
}
async function codeIn(atdd, commit) {
    const { change, policy } = atdd;
    const findings = commit.files.map(async ({ path, after }) => {
        if (isInTestFolder(atdd, path) || (await (0,roles/* roleOf */.kp)(change, policy, path)) !== 'production')
            return [];
        const { mayHoldTests, testsOf } = await __webpack_require__.e(/* import() */ 2655).then(__webpack_require__.bind(__webpack_require__, 82655));
        // Rust keeps its tests inside production files.
        if (after && mayHoldTests(path) && (await testsOf((0,process_history/* snapshotOf */.eY)(change, { path, entry: after }), path)).length)
            return [];
        return [
            {
                rule: atdd_rules.rules.handoff.codeInRed,
                file: path,
                identity: 'code',
                message: `The red commit ${(0,commits/* shortId */.m_)(commit)} changes this production file.`,
                fix: 'Rewrite the branch so that the red commit holds only tests, and the green commit the code.',
            },
        ];
    });
    return (await Promise.all(findings)).flat();
}

// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/process/checks/unrecorded.ts
var unrecorded = __webpack_require__(76368);
// EXTERNAL MODULE: ./src/process/json.ts
var json = __webpack_require__(85947);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/atdd/context.ts
var context = __webpack_require__(52624);
;// CONCATENATED MODULE: ./src/process/atdd/merged.ts








/** The final pull request: each scenario is merged or escalated. A `waived` record is an escalation. */
async function mergedScenarios(atdd, story, issues, verification) {
    const findings = [];
    const [units, declared, commits] = await Promise.all([
        unitsOf(atdd, story, issues),
        declaredFates(atdd, story, verification, findings),
        atdd.change.commits(),
    ]);
    const { found, spare } = matchCommits(units, commits);
    const fateOf = (unit) => found.get(unit) === 'issue' ? 'merged' : (declared(unit) ?? (found.has(unit) ? 'merged' : undefined));
    const missing = units.filter((unit) => !fateOf(unit));
    // A squash may leave a subject that names neither the issue nor the rule.
    const isHidden = spare > 0 && (spare >= missing.length || !found.size);
    if (isHidden && missing.length) {
        findings.push((0,unrecorded/* unverifiable */.v)({
            file: issues?.file ?? story.file,
            subject: 'scenarios',
            message: `No commit message names ${(0,wording/* listed */.KE)(missing.map(({ name }) => name))}, so it cannot be told whether every scenario was merged.`,
            fix: "Keep `green(R-NN):` or the issue's number in the message of each scenario's squashed commit.",
        }));
    }
    const records = units.flatMap((unit) => {
        const about = { stage: 'scenarios', subject: unit.name, file: unit.file, line: unit.line };
        const fate = fateOf(unit);
        if (fate)
            return [{ ...about, verdict: fate === 'merged' ? 'pass' : 'waived' }];
        return isHidden ? [] : [{ ...about, verdict: 'fail', gaps: [{ text: 'it is neither merged nor escalated' }] }];
    });
    return { records, findings };
}
async function unitsOf(atdd, story, issues) {
    if (issues?.entries.length) {
        return issues.entries.map((entry) => ({
            ...entry,
            file: issues.file,
            name: entry.number ? `#${entry.number}` : entry.key,
        }));
    }
    return ((await (0,context/* rulesOf */.f)(atdd.change.head, story)) ?? []).map(({ id, file, line }) => ({
        name: id,
        rules: [id],
        file,
        line,
    }));
}
/** The rules of each `green(` line. A squash lists the subjects in its body. */
function greensOf(message) {
    return [...message.matchAll(/^[* -]*green ?\(([^)\n]*)\)/gim)].map(([, scope = '']) => (0,atdd_issues/* ruleIds */.Z)(scope));
}
/** `spare` counts the commits with code that no scenario accounts for. */
function matchCommits(units, commits) {
    const found = new Map();
    const unclaimed = commits.filter(({ message, files }) => {
        const numbers = [...message.matchAll(/(?:#|scenario-)(\d+)/g)].map(([, number]) => Number(number));
        // A commit of documents, such as an escalation, may name an issue too, and so may one that is only red.
        const isOnlyRed = /^red\b/i.test(message) && !greensOf(message).length;
        const isWork = /^Merge /.test(message) || (!isOnlyRed && files.some(({ path }) => (0,roles/* isSourceFile */.c8)(path)));
        const named = isWork ? units.filter(({ number = 0 }) => numbers.includes(number)) : [];
        for (const unit of named)
            found.set(unit, 'issue');
        return !named.length;
    });
    const spare = unclaimed.filter(({ message, files }) => {
        const greens = greensOf(message);
        for (const ids of greens) {
            const open = units.filter((unit) => !found.has(unit) && unit.rules.some((id) => ids.includes(id)));
            // One green commit closes one issue, and may close several rules.
            for (const unit of open[0]?.key ? open.slice(0, 1) : open)
                found.set(unit, 'rule');
        }
        return !greens.length && !/^(red|fix)\b/i.test(message) && files.some(({ path }) => (0,roles/* isSourceFile */.c8)(path));
    });
    return { found, spare: spare.length };
}
/** What `escalations.md`, `run-state.json` and `verify.md` say, where they are committed. */
async function declaredFates({ change: { head } }, { folder }, verification, findings) {
    const stateFile = `${folder}/run-state.json`;
    const [escalations = '', state] = await Promise.all([
        (0,reading/* ifReadable */.G5)(findings, head.readIfPresent(`${folder}/escalations.md`)),
        (0,reading/* parsed */.Yz)(head, stateFile, json/* readJson */.V, findings),
    ]);
    const words = new Set(escalations.match(/#?[\w-]+/g));
    return ({ name, key = '', number = 0 }) => {
        const status = (0,manifest/* valueAt */.fK)(state?.value, ['scenarios', key, 'status']);
        const verified = verification?.scenarios.get(number)?.word;
        if (status === 'merged' || (verified && verified !== 'SKIPPED'))
            return 'merged';
        return status === 'escalated' || verified || words.has(name) || words.has(key) ? 'escalated' : undefined;
    };
}

// EXTERNAL MODULE: ./src/process/markdown.ts
var markdown = __webpack_require__(40760);
;// CONCATENATED MODULE: ./src/process/atdd/reports.ts




/** The first ASCII word, whatever marks surround it. A template's `OK|REGENERATE` is one word. */
const VERDICT = /^\P{L}*(?:(?:final|overall) )?verdict\s*[:：][^a-z]*([a-z]+(?: ?[|/] ?(?:regenerate|partial|fail)\b)*)/iu;
const FLAG = /\b(MISSING|INCOHERENCE|GAP|TRIANGULATION|REGRESSION|WEAKENED-TEST)[:：](?!\s*(?:[Nn]one|0|无)(?:\W|$))/;
function readReport(text, file) {
    const report = { file, scenarios: new Map() };
    for (const { text: raw, number: line } of (0,markdown/* readDocument */.u0)(text, file)) {
        const plain = (0,markdown/* unstyled */.t)(raw).replace(/^[\s#>-]+(?!\d)/, '');
        const verdict = VERDICT.exec(plain)?.[1];
        if (verdict)
            report.verdict = { word: verdict.toUpperCase(), line };
        const flag = FLAG.exec(plain)?.[1];
        if (flag)
            report.flag ??= { word: flag, line };
        report.commit = /^integration\s*[:：][^@]*@\s*([0-9a-f]{7,64})\b/i.exec(plain)?.[1]?.toLowerCase() ?? report.commit;
        const [, issue, word] = /^#{2,4} #(\d+)\b.*[—–-] (PASS|FAIL|UNVERIFIED|SKIPPED)\b/.exec((0,markdown/* unstyled */.t)(raw)) ?? [];
        if (word)
            report.scenarios.set(Number(issue), { word, line });
    }
    return report;
}
function reportOf(snapshot, story, name, findings) {
    const file = `${story.folder}/${name}`;
    return (0,reading/* parsed */.Yz)(snapshot, file, readReport, findings);
}
function recordOf(stage, { file, verdict, commit, scenarios }) {
    const accepted = stage === 'verify' ? ['OK', 'PARTIAL'] : ['OK'];
    const gaps = [...scenarios]
        .filter(([, { word }]) => word === 'FAIL')
        .map(([issue, { line }]) => ({ line, text: `scenario #${issue} failed` }));
    if (!verdict)
        gaps.unshift({ text: 'no line starts with `VERDICT:`' });
    else if (!accepted.includes(verdict.word))
        gaps.unshift({ text: `its verdict is ${verdict.word}` });
    const pin = stage === 'verify' && commit ? { commit } : { pin: 'touched' };
    return { stage, file, line: verdict?.line, verdict: gaps.length ? 'fail' : 'pass', gaps, ...pin };
}
function reportFindings({ file, verdict, flag }) {
    if (verdict?.word === 'PARTIAL' && file.endsWith('/verify.md')) {
        const message = 'The verification is PARTIAL: some scenarios were not seen to work.';
        return [(0,unrecorded/* unverifiable */.v)({ file, line: verdict.line, message, fix: 'Verify them in the running product.' })];
    }
    if (verdict?.word !== 'OK' || !flag)
        return [];
    const message = `The verdict is OK, but this line is flagged ${flag.word}.`;
    const fix = 'Resolve what is flagged, and run the stage again.';
    return [{ rule: atdd_rules.rules.handoff.inconsistentVerdict, file, line: flag.line, identity: 'flag', message, fix }];
}

;// CONCATENATED MODULE: ./src/process/atdd/review.ts




/** How far back a shallow clone is deepened. */
const BASE_DEPTH = 50;
/** Specifications are often pushed straight to a branch, where no pull request showed that they outran the review. */
async function staleInBase({ change }, story, stage, review) {
    const { baseCommit, root, base, platform } = change;
    const paths = [review.file, story.file, ...(0,layout/* featureFiles */.E3)(base, story)];
    if (!baseCommit || paths.some((path) => change.touches(path)))
        return [];
    await platform.fetchHistory?.(BASE_DEPTH);
    const format = ['-1', '--root', '-c', '--format=', '--name-only', '--no-renames', '-z'];
    const last = (await (0,git/* git */.$Y)(root, ['log', ...format, baseCommit, '--', ...paths]))
        .split('\0')
        .filter((path) => path.trim());
    if (!last.length || last.includes(review.file))
        return [];
    return [
        {
            rule: rules/* rules */.a.handoff.stale,
            file: review.file,
            line: review.line,
            subject: stage.id,
            message: `${(0,wording/* listed */.KE)(last)} changed after this record of ${stage.label}, before this pull request.`,
            fix: stage.remedy,
        },
    ];
}
function syncedTooEarly(file, stage) {
    const message = 'The issues were synced, but the review has not said OK.';
    return { rule: rules/* rules */.a.handoff.outOfOrder, file, subject: 'sync', message, fix: stage.remedy };
}

;// CONCATENATED MODULE: ./src/process/atdd/progress.ts














async function progressOf(atdd, snapshot, story, standing) {
    const findings = [];
    const [review, verification, issues, lane] = await Promise.all([
        reportOf(snapshot, story, 'review.md', findings),
        reportOf(snapshot, story, 'verify.md', findings),
        (0,atdd_issues/* issuesOf */.w)(snapshot, story, findings),
        standing === 'delivered' ? laneOf(atdd, story) : undefined,
    ]);
    const written = {
        context: snapshot.has(story.file) && story.file,
        spec: (0,layout/* featureFiles */.E3)(snapshot, story)[0],
        sync: issues?.file,
    };
    const records = Object.entries(written).flatMap(([stage, file]) => file ? [{ stage, file, verdict: 'pass' }] : []);
    const reviewed = review && recordOf('review', review);
    if (reviewed)
        records.push(reviewed);
    const reviewStage = reviewStageOf(story, standing !== 'open');
    const stages = [
        ...writingStages(story, standing !== 'open', !!lane?.isFinal),
        reviewStage,
        syncStage(story, !!lane?.isFinal),
    ];
    const own = { ...atdd, item: story, stages, records, findings };
    findings.push(...(review ? reportFindings(review) : []), ...(await reviewFindings(own, snapshot, standing, reviewStage)));
    if (lane && !lane.isFinal)
        return scenarioProgress(own, lane, issues);
    if (verification) {
        records.push(recordOf('verify', verification));
        findings.push(...reportFindings(verification));
    }
    const verify = verifyStage(atdd, story, standing !== 'open' && !!verification);
    return lane
        ? finalProgress(own, lane, issues, verification, verify)
        : { stages: [...stages, verify], records, findings };
}
async function reviewFindings(own, snapshot, standing, stage) {
    const [review, sync] = [stage.id, 'sync'].map((id) => own.records.find((record) => record.stage === id));
    if (review?.verdict !== 'pass')
        return standing === 'open' && sync ? [syncedTooEarly(sync.file, stage)] : [];
    if (standing === 'delivered')
        return staleInBase(own, own.item, stage, review);
    // A change to the specification alone makes its review stale as well.
    return snapshot === own.change.head && !own.change.all ? (0,fresh/* fresh */.p)({ ...own, stages: [stage] }) : [];
}
async function scenarioProgress(own, { integration, issue }, issues) {
    if (own.change.platform.squashed)
        return own;
    const { records, findings, redCommits } = await cycleOf(own, own.item);
    if (issues && issue && !issues.entries.some(({ number }) => number === issue)) {
        const message = `The branch names issue #${issue}, which is no scenario of ${own.item.id}.`;
        const fix = "Name the branch after the scenario's issue, or sync the issues again.";
        findings.push({ rule: rules/* rules */.a.handoff.wrongBranch, file: issues.file, subject: own.item.id, message, fix });
    }
    const stages = [
        { id: 'red', label: 'Red', required: true, remedy: 'Commit the failing test by itself, as `red(R-NN): ...`.' },
        { id: 'green', label: 'Green', required: true, after: ['red'], remedy: 'Commit the code as `green(R-NN): ...`.' },
    ];
    return {
        stages: [...own.stages, ...stages],
        records: [...own.records, ...records],
        findings: [...own.findings, ...findings],
        target: integration,
        redCommits,
    };
}
async function finalProgress(own, { integration }, issues, verification, verify) {
    const { change, policy, item } = own;
    const { records, findings } = change.platform.squashed
        ? { records: [], findings: [] }
        : await mergedScenarios(own, item, issues, verification);
    const scenarios = {
        id: 'scenarios',
        label: 'Delivery',
        required: records.length > 0 || !(findings.length || change.platform.squashed),
        remedy: `Merge each scenario's pull request into ${integration}, or list it in ${item.folder}/escalations.md.`,
    };
    const escalated = records.filter(({ verdict }) => verdict === 'waived').map(({ subject = '' }) => subject);
    // Only a person may let a story through without one of its scenarios, whatever the policy says of other stages.
    if (escalated.length && policy.approvals !== 'required') {
        const stages = [
            { ...scenarios, label: `leaving out the escalated ${(0,wording/* listed */.KE)(escalated)}`, human: () => true },
        ];
        findings.push(...(await (0,approved/* approved */.C)({ ...own, policy: { ...policy, approvals: 'required' }, stages })));
    }
    findings.push(...(await staleWithoutItsCommit(own, verify)));
    return {
        stages: [...own.stages, scenarios, verify],
        records: [...own.records, ...records],
        findings: [...own.findings, ...findings],
        branch: integration,
        target: own.trunk,
    };
}
/** Whichever commit was verified, it came before the report. So one that cannot be found excuses no later change. */
async function staleWithoutItsCommit(own, verify) {
    const { change, records } = own;
    const record = records.find(({ stage }) => stage === verify.id);
    if (!record?.commit || (await (0,process_history/* momentOf */.Et)(change, record)) || (await (0,git/* resolveCommit */.WL)(change.root, record.commit)))
        return [];
    return (0,fresh/* fresh */.p)({ ...own, stages: [verify], records: [{ ...record, commit: undefined, pin: 'touched' }] });
}
/** Scenario pull requests merge unattended, so a person approves everything once, on the final one. */
function writingStages({ file, folder }, required, isFinal) {
    return [
        { id: 'context', label: 'Context', required, remedy: `Commit the story and its business rules as ${file}.` },
        {
            id: 'spec',
            label: 'Spec',
            required,
            remedy: `Commit a feature file for each business rule in ${folder}/.`,
            human: isFinal ? () => true : undefined,
        },
    ];
}
function reviewStageOf(story, required) {
    return {
        id: 'review',
        label: 'Review',
        required,
        remedy: `Review the specification, and commit ${story.folder}/review.md with \`VERDICT: OK\`.`,
        watches: (path) => (0,layout/* isSpecification */.UK)(story, path),
    };
}
function syncStage({ folder }, expected) {
    return {
        id: 'sync',
        label: 'Sync',
        required: false,
        expected,
        remedy: `Sync the issues, and commit ${folder}/issues.json.`,
    };
}
function verifyStage({ root }, { folder }, required) {
    return {
        id: 'verify',
        label: 'Verify',
        required,
        expected: true,
        remedy: `Verify the integration branch as it is now, and commit ${folder}/verify.md.`,
        watches: (path) => (0,paths/* isWithin */.UO)(root, path) && !(0,paths/* isWithin */.UO)(folder, path),
    };
}

;// CONCATENATED MODULE: ./src/process/atdd/reader.ts




async function reader_open(project) {
    const atdd = await (0,layout/* layoutOf */.aH)(project);
    const { head, files } = atdd.change;
    const changed = (0,process_history/* bothNames */.mL)(files);
    let looseCode;
    return {
        remedy: `Deliver it as a story in ${atdd.specs}/, one scenario a pull request, from \`atdd/<story>/scenario-<issue>\`.`,
        items: async (snapshot) => (0,layout/* storiesAt */.Fj)(atdd, snapshot, snapshot.under(atdd.specs)),
        touched: async (snapshot) => (0,layout/* storiesAt */.Fj)(atdd, snapshot, changed),
        async select(code) {
            const selection = await delivery_select(atdd, code);
            looseCode = selection.coversCode ? undefined : code[0];
            return selection;
        },
        isFinished: async ({ folder }) => ['issues.json', 'verify.md'].some((name) => head.has(`${folder}/${name}`)),
        progress: (snapshot, item, standing) => progressOf(atdd, snapshot, item, standing),
        trace: async (snapshot, item, standing) => (await Promise.all(/* import() */[__webpack_require__.e(4975), __webpack_require__.e(7477), __webpack_require__.e(9802)]).then(__webpack_require__.bind(__webpack_require__, 79802))).traceOf(atdd, snapshot, item, standing),
        async projectFindings(gate, snapshot) {
            if (snapshot !== head)
                return undefined;
            // Unreadable settings may hide every story, so they are never inherited.
            const findings = [];
            await (0,layout/* settingsIn */.RV)(head, atdd.root, findings);
            if (gate === 'handoff' && looseCode)
                findings.push(...(await strayScenario(atdd, looseCode)));
            return findings.length ? findings : undefined;
        },
    };
}


/***/ }),

/***/ 37400:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    codeInRed: {
        id: 'atdd/code-in-red',
        severity: 'error',
        summary: 'A `red(` commit changes production code.',
        help: "It may hold only tests and the story's files. Move the code to the `green(` commit that follows.",
        evidence: 'git',
    },
    inconsistentVerdict: {
        id: 'atdd/inconsistent-verdict',
        severity: 'warning',
        summary: 'A report says `VERDICT: OK` but still carries a flag.',
        help: 'OK means that nothing is flagged. Resolve what the flag names and run the stage again.',
        evidence: 'declared',
    },
};
const ontology = {
    level: {
        id: 'atdd/level',
        severity: 'error',
        summary: 'A scenario has no level tag.',
        help: 'The level decides what kind of test is written. Tag it, or its feature, `@use-case`, `@e2e` or `@ui`.',
        evidence: 'declared',
    },
    branches: {
        id: 'atdd/branches',
        severity: 'warning',
        summary: 'A business rule lacks a `@nominal` or a `@violation` scenario.',
        help: 'Show each rule both kept and broken. `@auth`, `@technical` and `@limit` apply only to some rules.',
        evidence: 'declared',
    },
    issues: {
        id: 'atdd/issues',
        severity: 'error',
        summary: '`issues.json` disagrees with the feature files.',
        help: 'Each entry needs an issue number of its own and a feature file that has its rule and level. A feature file ' +
            'with no entry only warns. Sync the issues again.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ }),

/***/ 98524:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ approved)
/* harmony export */ });
/* harmony import */ var _change_approval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59777);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90370);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45481);




/** Under `approvals: required`, a person approved each human stage as it now stands. */
async function approved(subject) {
    const { change, policy, item, stages } = subject;
    if (policy.approvals !== 'required')
        return [];
    const isReadable = change.platform.approvals !== undefined;
    const lacking = [];
    for (const stage of stages) {
        if (!stage.human || !stage.required)
            continue;
        const paths = new Set(await (0,_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .watched */ .V)(subject, change.files, stage.human));
        const covers = (path) => paths.has(change.headPath(path));
        if (!(await (0,_change_approval_js__WEBPACK_IMPORTED_MODULE_0__/* .standingApproval */ .A)(change, policy.approve_by_comment, covers)))
            lacking.push(stage);
    }
    if (!lacking.length)
        return [];
    const needs = `${item.id} needs a person's approval of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(lacking.map(({ label }) => label))}`;
    const byComment = policy.approve_by_comment ? ', or comment `/gatehouse approve <sha>`' : '';
    return [
        {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a.handoff.unapproved,
            file: item.file,
            subject: item.id,
            unverifiable: !isReadable,
            message: isReadable
                ? `${needs}, and there is none for the files as they are now.`
                : `${needs}, which can be read only on a pull request in GitHub.`,
            fix: `Have a person with write access, other than the author, approve the pull request${byComment}.`,
        },
    ];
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

/***/ 12119:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ fresh)
/* harmony export */ });
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16352);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90370);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89289);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45481);
/* harmony import */ var _complete_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84952);
/* harmony import */ var _independent_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26193);







async function fresh(subject) {
    if (subject.change.platform.squashed)
        return [];
    const findings = subject.stages.map((stage) => (stage.watches ? judgeStage(subject, stage, stage.watches) : []));
    return (await Promise.all(findings)).flat();
}
async function judgeStage(subject, stage, watch) {
    const { stages, records } = subject;
    const latestOf = (each) => (0,_independent_js__WEBPACK_IMPORTED_MODULE_5__/* .independentRecords */ .x)(each, records).slice(-1).filter(_complete_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .WE);
    // Without a record of its own the stage is incomplete, which is reported already.
    if (!latestOf(stage).length)
        return [];
    const vouching = [stage, ...stages.filter(({ id }) => stage.renewedBy?.includes(id))].flatMap(latestOf);
    vouching.sort((a, b) => records.indexOf(b) - records.indexOf(a));
    let finding;
    for (const record of vouching) {
        const paths = await changedAfter(subject, record, watch);
        if (paths?.length === 0)
            return [];
        const { label } = stages.find(({ id }) => id === record.stage);
        finding ??= {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .a.handoff.stale,
            file: record.file,
            line: record.line,
            subject: stage.id,
            unverifiable: !paths,
            message: paths
                ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .listed */ .KE)(paths)} changed after this record of ${label}.`
                : `${label} names the commit ${record.commit}, which this clone lacks, so it may be stale.`,
            fix: `${record.pin || record.commit ? '' : 'Editing this record does not renew it. '}${stage.remedy}`,
        };
    }
    return [finding];
}
/** Nothing when the record names a commit that cannot be found. */
async function changedAfter(subject, record, watch) {
    const { change } = subject;
    const moment = await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .momentOf */ .Et)(change, record);
    if (moment === 'uncommitted')
        return [];
    if (moment === 'base')
        return (0,_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .watched */ .V)(subject, change.files, watch);
    const commit = moment?.id ?? (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveCommit */ .WL)(change.root, record.commit));
    return commit === undefined ? undefined : (0,_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .changedSince */ .$)(subject, commit, watch);
}


/***/ }),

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

/***/ 64687:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ definitions),
/* harmony export */   s: () => (/* binding */ numberedId)
/* harmony export */ });
/* harmony import */ var _bullets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24752);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40760);


/** One spelling for `r-1`, `R01` and `R-01`. */
function numberedId(family, number, suffix = '') {
    return `${family.toUpperCase()}-${String(Number(number)).padStart(2, '0')}${suffix.toLowerCase()}`;
}
/**
 * The bullets that open with an id. `pattern` captures its family, number and suffix, and takes in what separates it
 * from the title. A bullet that opens with a known id in another section, or nested deeper, is a remark about it.
 */
function definitions(lines, pattern, about) {
    const homes = new Map();
    return (0,_bullets_js__WEBPACK_IMPORTED_MODULE_1__/* .bulletsOf */ .$)(lines).flatMap(({ text, line, indent, heading }) => {
        const plain = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .unstyled */ .t)(text.replace(/^\[[ xX]\]\s*/, ''));
        const [opening, family = '', number = '', suffix] = pattern.exec(plain) ?? [];
        if (!opening)
            return [];
        const id = numberedId(family, number, suffix);
        const home = `${heading?.number} ${indent}`;
        if ((homes.get(id) ?? home) !== home)
            return [];
        homes.set(id, home);
        return [{ ...about, id, line, title: plain.slice(opening.length).trim() }];
    });
}


/***/ }),

/***/ 90370:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ changedSince),
/* harmony export */   V: () => (/* binding */ watched)
/* harmony export */ });
/* harmony import */ var _change_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40377);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16352);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50658);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43760);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52122);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89289);







/** The paths of those files that `watch` chooses, by either name. */
async function watched(context, files, watch) {
    const { change, policy } = context;
    const isWatched = async (path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(change.scope, path) && watch(path, (await (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(change, policy, path)) === 'production');
    const chosen = files.map(async ({ path, basePath = path }) => (await isWatched(path)) || (basePath !== path && (await isWatched(basePath))) ? [path] : []);
    return (await Promise.all(chosen)).flat();
}
/** The watched files that the change itself altered after a commit. What came in from the base does not count. */
async function changedSince(context, commit, watch) {
    const { change } = context;
    const tip = change.platform.tip ?? change.platform.head;
    if (commit === tip)
        return [];
    const [files, commits] = await Promise.all([
        (0,_change_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(change.root, tip ? [commit, tip] : [commit]),
        change.commits(),
    ]);
    const paths = await watched(context, [...files, ...change.files.filter((file) => file.untracked)], watch);
    const own = commits.find(({ id }) => id === commit);
    const before = own && (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestry */ .yy)(commits, own);
    const isLinear = before && commits.every((each) => before.has(each) || each.parents.length === 1);
    // A merge that is not committed yet shows only in the base having moved past the commits.
    const isOnBase = tip || commits.some(({ parents }) => parents.includes(change.baseCommit));
    if ((isLinear && isOnBase) || !paths.length)
        return paths;
    const sides = await sidesOf(change, commit, tip);
    const altered = await Promise.all(paths.map((path) => isAltered(change, sides, path, files)));
    return paths.filter((_, index) => altered[index]);
}
function sidesOf(change, commit, tip) {
    const { store } = change.head;
    const baseOf = async (id) => {
        const fork = await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitAnswer */ .Hr)(change.root, ['merge-base', change.baseCommit, id]);
        return fork ? (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotAt */ .e6)(store, fork) : change.base;
    };
    return Promise.all([
        baseOf(commit),
        (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotAt */ .e6)(store, commit),
        tip ? baseOf(tip) : change.base,
        tip ? (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotAt */ .e6)(store, tip) : change.head,
    ]);
}
async function isAltered(change, sides, path, files) {
    // Either side may have renamed it.
    const oldPath = files.find((file) => file.path === path)?.basePath ?? path;
    const names = [[oldPath, change.basePath(path)], [oldPath], [path, change.basePath(path)], [path]];
    const textIn = async (side, index) => {
        const name = names[index]?.find((each) => each !== undefined && side.has(each));
        return name === undefined ? '' : (await side.bytes(name)).toString('latin1').replaceAll('\r\n', '\n');
    };
    const texts = (await Promise.all(sides.map(textIn)));
    const [oldBase, then, newBase, now] = texts;
    if (then === now && oldPath !== path)
        return change.basePath(path) !== path;
    if (oldBase === then)
        return now !== newBase;
    return oldBase === newBase || !(await onlyCombines(texts));
}
/** Every line is one side's, none is lost that the change added or both sides kept, and none moved of itself. */
async function onlyCombines(texts) {
    const { diffLines } = await Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(3631)]).then(__webpack_require__.bind(__webpack_require__, 73631));
    const sides = texts.map((text) => text.split('\n').filter((line) => line.trim()));
    const [oldBase, then, newBase, now] = sides.map((lines) => `${lines.join('\n')}\n`);
    const distance = (before, after) => {
        const { added, removed } = diffLines(before, after);
        return added.size + removed.size;
    };
    const tallies = sides.map((lines) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(lines, (line) => line));
    const isAccountedFor = (line) => {
        const [was = 0, ours = 0, theirs = 0, result = 0] = tallies.map((tally) => tally.get(line)?.length);
        return result === ours || result === Math.max(0, ours + theirs - was);
    };
    return sides.flat().every(isAccountedFor) && distance(then, now) <= distance(oldBase, newBase);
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