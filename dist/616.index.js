"use strict";
exports.id = 616;
exports.ids = [616];
exports.modules = {

/***/ 377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ RAW_DIFF),
/* harmony export */   o7: () => (/* binding */ readRawRecord),
/* harmony export */   pm: () => (/* binding */ diffFiles)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);


/** Only names and ids come from git. Lines are compared here, where no attribute or diff driver has a say. */
const RAW_DIFF = [
    '--raw',
    '-z',
    '--no-abbrev',
    '--find-renames',
    '-l5000',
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
/** Takes the one or two paths that follow a `--raw -z` header from `rest`. */
function readRawRecord(header, rest) {
    const [oldMode = '', mode = '', oldId = '', id = '', status = ''] = header.trimStart().slice(1).split(' ');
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

/***/ 2532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/** The folder of a repository path; `''` at the top. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function pathIn(folder, path) {
    return folder ? `${folder}/${path}` : path;
}
/** True for the folder itself too. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** The folder itself, then each one above it, ending with `''`. */
function foldersUpFrom(folder) {
    return folder ? [folder, ...foldersUpFrom(folderOf(folder))] : [''];
}


/***/ }),

/***/ 1855:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c4: () => (/* binding */ NO_METHODOLOGY),
  Oy: () => (/* binding */ agendaOf),
  o0: () => (/* binding */ detect),
  Qi: () => (/* binding */ inAreaOf),
  OQ: () => (/* binding */ projectFindings)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(3760);
;// CONCATENATED MODULE: ./src/code/changed-code.ts

/** The changed files that are production code or were, by the head's names. Deleted ones are among them. */
async function changedCode(change, policy) {
    const chosen = change.files.map(async ({ path, basePath = path }) => {
        const roles = await Promise.all([...new Set([path, basePath])].map((name) => (0,code_roles/* roleOf */.kp)(change, policy, name)));
        return roles.includes('production') ? [path] : [];
    });
    return (await Promise.all(chosen)).flat();
}

// EXTERNAL MODULE: ./src/process/methodologies.ts
var methodologies = __webpack_require__(6754);
;// CONCATENATED MODULE: ./src/process/agenda.ts



const NO_METHODOLOGY = `not set up: found no files of ${methodologies/* METHODOLOGIES */.G.map(({ name }) => name).join(', ')}`;
/** The methodologies of the base, and those that the change adopts. */
async function detect({ change, policy }) {
    const found = methodologies/* METHODOLOGIES */.G.map(async ({ name, detect, load }) => {
        const root = (await detect(change, change.trusted)) ?? (await detect(change, change.head));
        return root === undefined ? [] : [{ name, root, reader: await (await load()).open({ change, policy, root }) }];
    });
    return (await Promise.all(found)).flat();
}
/** Worked out once for both gates. */
function agendaOf(context) {
    return context.change.head.store.once(agendaOf, '', async () => {
        const detected = await detect(context);
        const code = detected.length ? await changedCode(context.change, context.policy) : [];
        const parts = await Promise.all(detected.map((each) => partOf(context, each, code)));
        const covered = new Set(parts.flatMap((part) => (part.coversCode ? part.code : [])));
        return {
            readers: detected.map(({ reader }) => reader),
            head: parts.flatMap((part) => part.head),
            base: parts.flatMap((part) => part.base),
            unplanned: [...new Set(parts.flatMap((part) => part.code))].filter((path) => !covered.has(path)),
        };
    });
}
async function partOf({ change }, { reader, root }, allCode) {
    const code = allCode.filter((path) => (reader.folders ?? [root]).some((folder) => (0,paths/* isWithin */.UO)(folder, path)));
    const [{ delivered, coversCode }, inHead, inBase] = await Promise.all([
        reader.select(code),
        change.all ? reader.items(change.head) : reader.touched(change.head),
        change.all ? [] : reader.touched(change.base),
    ]);
    const isOther = ({ id, file }) => !delivered.some((each) => each.id === id && each.file === file);
    const wasOther = ({ id, file }) => !delivered.some((each) => each.id === id || (each.folder && (0,paths/* isWithin */.UO)(each.folder, change.headPath(file))));
    const others = inHead.filter(isOther).map(async (item) => {
        return { reader, item, standing: change.all && (await reader.isFinished(item)) ? 'finished' : 'open' };
    });
    return {
        code,
        coversCode,
        head: [
            ...delivered.map((item) => ({ reader, item, standing: 'delivered' })),
            ...(await Promise.all(others)),
        ],
        base: inBase.filter(wasOther).map((item) => ({ reader, item, standing: 'open' })),
    };
}
/** The findings that belong to no item. Nothing when no reader had such work. */
async function projectFindings({ change }, { readers }, gate) {
    const inSnapshot = async (snapshot) => (await Promise.all(readers.map((reader) => reader.projectFindings?.(gate, snapshot)))).filter((each) => !!each);
    const [head, base] = await Promise.all([inSnapshot(change.head), change.all ? [] : inSnapshot(change.base)]);
    return head.length ? { head: head.flat(), base: base.flat() } : undefined;
}
/** An item's old findings are listed whenever the change touches its folder. */
function inAreaOf({ folder }, findings) {
    return findings.map((finding) => ({ area: folder, ...finding }));
}


/***/ }),

/***/ 8524:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ approved)
/* harmony export */ });
/* harmony import */ var _change_approval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9777);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(370);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5481);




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

/***/ 4952:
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
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1806);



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

/***/ 2119:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ fresh)
/* harmony export */ });
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6352);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(370);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9289);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1806);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5481);
/* harmony import */ var _complete_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4952);
/* harmony import */ var _independent_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6193);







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

/***/ 7704:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ redTestsIntact),
/* harmony export */   g: () => (/* binding */ logIntact)
/* harmony export */ });
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3760);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2122);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4000);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1806);




/** A changed log starts with what the base has of it. */
async function logIntact(change, { path, basePath }) {
    if (basePath === undefined)
        return [];
    const findings = [];
    const before = (await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .C)([], change.base.read(basePath)))?.trimEnd();
    const after = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .C)(findings, change.head.readIfPresent(path));
    if (!before || findings.length)
        return findings;
    const [old = [], now = []] = [before, after].map((text) => text?.split('\n').map((line) => line.trimEnd()));
    const index = old.findIndex((line, at) => line !== now[at]);
    if (index < 0)
        return [];
    const isKept = now.reduce((kept, line) => kept + Number(line === old[kept]), 0) === old.length;
    // Where two branches append, git's merge puts the change's own entries before those of the base.
    const mergesIt = ({ parents, files }) => parents.length > 1 && files.some((file) => file.path === path);
    if (isKept && (change.platform.squashed || (await change.commits()).some(mergesIt)))
        return [];
    const what = isKept
        ? 'puts entries before old ones, at this line'
        : 'edits or removes what it held from this line on';
    const message = `This log may only grow at its end, but the change ${what}.`;
    const fix = 'Restore the old entries, and append the correction as a new one.';
    return [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a.handoff.logRewritten, file: path, line: index + 1, message, fix }];
}
const MAY_BE_OFF = /skip|ignore|disabled|todo|pending|\bx(it|test|describe)\b/i;
/** The tests of the red commits reach the head as they were. */
async function redTestsIntact({ change, redCommits = [] }) {
    const versions = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(redCommits.flatMap(({ files }) => files), ({ path }) => path);
    // Mostly nothing touched them since and none was born switched off, so no parser need be loaded.
    const isSuspect = async (path, files) => files.some(({ after }) => after && after.id !== change.head.entries.get(path)?.id) ||
        ((0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSourceFile */ .c8)(path) && MAY_BE_OFF.test((await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .C)([], change.head.readIfPresent(path))) ?? ''));
    const suspects = await Promise.all([...versions].map(([path, files]) => isSuspect(path, files)));
    const edited = [...versions].filter((_, index) => suspects[index]);
    if (!edited.length)
        return [];
    const { judgeRedFile } = await Promise.all(/* import() */[__webpack_require__.e(8523), __webpack_require__.e(6536)]).then(__webpack_require__.bind(__webpack_require__, 6536));
    const findings = [];
    for (const [path, files] of edited)
        findings.push(...((await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .C)(findings, judgeRedFile(change, path, files))) ?? []));
    return findings;
}


/***/ }),

/***/ 7227:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ order)
/* harmony export */ });
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9289);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1806);
/* harmony import */ var _complete_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4952);



/** The first record of a stage comes after a passing one of each stage that it follows. */
async function order(subject) {
    const { stages, records } = subject;
    const findings = stages.flatMap((stage) => (0,_complete_js__WEBPACK_IMPORTED_MODULE_2__/* .runsOf */ .ky)(records, stage.id).flatMap(([first]) => stages
        .filter(({ id }) => stage.after?.includes(id))
        .map((earlier) => judgePair(subject, earlier, stage, first))));
    return (await Promise.all(findings)).flat();
}
async function judgePair(subject, earlier, stage, record) {
    const isAbout = (other) => !other.subject || !record.subject || other.subject === record.subject;
    const before = subject.records.find((other) => other.stage === earlier.id && (0,_complete_js__WEBPACK_IMPORTED_MODULE_2__/* .passes */ .WE)(other) && isAbout(other));
    // A stage that never passed is incomplete, not late.
    const place = before ? await placeOf(subject, record, before) : 'after';
    if (place === 'after')
        return [];
    const name = (0,_complete_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfRun */ .ol)(stage, record);
    return [
        {
            rule: _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.handoff.outOfOrder,
            file: record.file,
            line: record.line,
            subject: stage.id,
            identity: `${earlier.id} ${stage.id} ${record.subject ?? ''}`,
            unverifiable: place === 'together',
            message: place === 'together'
                ? `${name} and ${earlier.label} are in one commit, so their order cannot be told.`
                : `${name} came before ${earlier.label}, which it must follow.`,
            fix: `Finish and commit ${earlier.label} first, then ${stage.label}.`,
        },
    ];
}
async function placeOf(subject, record, other) {
    const { change, records } = subject;
    if (record.file === other.file && !record.commit && !other.commit) {
        return records.indexOf(record) > records.indexOf(other) ? 'after' : 'before';
    }
    if (change.platform.squashed)
        return 'after';
    const moments = [record, other].map((each) => (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .momentOf */ .Et)(change, { ...each, pin: undefined }));
    const [late = 'base', early = 'base'] = await Promise.all(moments);
    if (early === 'base')
        return 'after';
    if (late === early)
        return 'together';
    if (late === 'uncommitted')
        return 'after';
    if (late === 'base' || early === 'uncommitted')
        return 'before';
    return (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestry */ .yy)(await change.commits(), late).has(early) ? 'after' : 'before';
}


/***/ }),

/***/ 6368:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ unverifiable),
/* harmony export */   y: () => (/* binding */ unrecorded)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1806);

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

/***/ 370:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ changedSince),
/* harmony export */   V: () => (/* binding */ watched)
/* harmony export */ });
/* harmony import */ var _change_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2532);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(658);
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3760);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2122);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9289);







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
    if (isLinear || !paths.length)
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
    return oldBase === newBase || !(await isMerge(texts));
}
/** Every line is one side's, none is lost that the change added or both sides kept, and none moved of itself. */
async function isMerge(texts) {
    const { diffLines } = await Promise.all(/* import() */[__webpack_require__.e(1122), __webpack_require__.e(3631)]).then(__webpack_require__.bind(__webpack_require__, 3631));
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

/***/ 616:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ judgeProgress),
  g: () => (/* binding */ pipelineOf)
});

// EXTERNAL MODULE: ./src/process/agenda.ts + 1 modules
var agenda = __webpack_require__(1855);
// EXTERNAL MODULE: ./src/process/checks/approved.ts
var approved = __webpack_require__(8524);
// EXTERNAL MODULE: ./src/process/rules.ts
var rules = __webpack_require__(1806);
// EXTERNAL MODULE: ./src/process/checks/complete.ts
var complete = __webpack_require__(4952);
;// CONCATENATED MODULE: ./src/process/checks/attempts.ts


function withinAttempts({ stages, records }) {
    return stages.flatMap((stage) => (0,complete/* runsOf */.ky)(records, stage.id).flatMap((run) => {
        const excess = run.findLast(({ attempt = 1 }) => attempt > (stage.maxAttempts ?? attempt));
        if (!excess)
            return [];
        return [
            {
                rule: rules/* rules */.a.handoff.tooManyAttempts,
                file: excess.file,
                line: excess.line,
                subject: excess.subject ?? stage.id,
                identity: `${stage.id} ${excess.subject ?? ''}`,
                size: excess.attempt,
                message: `${(0,complete/* nameOfRun */.ol)(stage, excess)} took ${excess.attempt} attempts; the cap is ${stage.maxAttempts}.`,
                fix: 'Plan the work again, or hand it to a person.',
            },
        ];
    }));
}

// EXTERNAL MODULE: ./src/process/checks/fresh.ts
var fresh = __webpack_require__(2119);
// EXTERNAL MODULE: ./src/process/checks/independent.ts
var independent = __webpack_require__(6193);
// EXTERNAL MODULE: ./src/process/checks/intact.ts
var intact = __webpack_require__(7704);
// EXTERNAL MODULE: ./src/process/checks/order.ts
var order = __webpack_require__(7227);
// EXTERNAL MODULE: ./src/process/drift.ts
var drift = __webpack_require__(370);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(5481);
;// CONCATENATED MODULE: ./src/process/checks/scope.ts



function onItsBranch({ change, policy, item, branch, target }) {
    const { platform } = change;
    if (platform.squashed)
        return [];
    const about = { rule: rules/* rules */.a.handoff.wrongBranch, file: item.file, subject: item.id };
    const findings = [];
    if (branch && platform.branch && platform.branch !== branch && !policy.git.manual) {
        const message = `${item.id} belongs on the branch ${(0,wording/* quoted */.TL)(branch)}, but this change is on ${(0,wording/* quoted */.TL)(platform.branch)}.`;
        const fix = 'Open the pull request from that branch, or correct the branch that the work item names.';
        findings.push({ ...about, identity: 'branch', message, fix });
    }
    if (target && platform.target && platform.target !== target) {
        const message = `${item.id} must aim at ${(0,wording/* quoted */.TL)(target)}, but this change aims at ${(0,wording/* quoted */.TL)(platform.target)}.`;
        const fix = `Change the pull request's base branch. In a local check, pass \`--base ${target}\`.`;
        findings.push({ ...about, identity: 'target', message, fix });
    }
    return findings;
}
async function inScope(subject) {
    const { change, item, mayWrite } = subject;
    if (!mayWrite)
        return [];
    return (await (0,drift/* watched */.V)(subject, change.files, (path, isCode) => !mayWrite(path, isCode))).map((file) => ({
        rule: rules/* rules */.a.handoff.outOfScope,
        file,
        subject: item.id,
        message: `This file is outside the scope of ${item.id}.`,
        fix: 'Undo the edit, or move it to a work item of its own.',
    }));
}

// EXTERNAL MODULE: ./src/process/checks/unrecorded.ts
var unrecorded = __webpack_require__(6368);
;// CONCATENATED MODULE: ./src/process/judge.ts










const OPEN = [independent/* independent */.h, withinAttempts];
const FINISHED = [...OPEN, complete/* complete */.My];
const CHECKS = {
    open: OPEN,
    finished: FINISHED,
    delivered: [...FINISHED, unrecorded/* unrecorded */.y, order/* order */.f, fresh/* fresh */.p, onItsBranch, inScope, intact/* redTestsIntact */.a, approved/* approved */.C],
};
/** Reads an item's progress and applies the shared rules. `findings` then holds theirs too. */
async function judgeProgress(context, snapshot, entry) {
    const { change, policy } = context;
    const { reader, item, standing } = entry;
    const subject = { change, policy, item, ...(await reader.progress(snapshot, item, standing)) };
    const shared = await Promise.all(CHECKS[standing].map((check) => check(subject)));
    return { ...subject, findings: (0,agenda/* inAreaOf */.Qi)(item, [...subject.findings, ...shared.flat()]) };
}
function pipelineOf({ item, stages, records }) {
    const steps = stages.map(({ id, label, required }) => ({
        label,
        state: (0,complete/* isComplete */.As)(records, id) ? 'done' : required ? 'open' : 'optional',
    }));
    return { kind: 'pipeline', title: item.id, steps };
}


/***/ }),

/***/ 6754:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ METHODOLOGIES)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2532);
/* harmony import */ var _change_roots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2989);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3238);



function marked(marker) {
    return (change, snapshot) => (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, marker);
}
const METHODOLOGIES = [
    {
        name: 'DAE',
        detect: _policy_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestRoot */ .e8,
        load: () => Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3878), __webpack_require__.e(2302)]).then(__webpack_require__.bind(__webpack_require__, 2302)),
        loadRules: () => __webpack_require__.e(/* import() */ 5739).then(__webpack_require__.bind(__webpack_require__, 5739)),
    },
    {
        name: 'agentic-atdd',
        detect: marked({
            name: 'agentic-atdd stories',
            pattern: /\.atdd-pipeline\.json\0|specs\/[^/\0]+\/[^/\0]+\.feature\0/g,
            // Other tools keep Gherkin in `specs/` too.
            confirm: (snapshot, path) => path.endsWith('.json') || snapshot.has(`${(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)}/context.md`),
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(8620)]).then(__webpack_require__.bind(__webpack_require__, 8620)),
        loadRules: () => __webpack_require__.e(/* import() */ 7400).then(__webpack_require__.bind(__webpack_require__, 7400)),
    },
    {
        name: 'AGAD',
        detect: marked({ name: '.agad folder', pattern: /\.agad\/[^/\0]+\.json\0/gi }),
        load: () => __webpack_require__.e(/* import() */ 103).then(__webpack_require__.bind(__webpack_require__, 103)),
        loadRules: () => __webpack_require__.e(/* import() */ 8908).then(__webpack_require__.bind(__webpack_require__, 8908)),
    },
    {
        name: 'agentic-agile',
        async detect(change, snapshot) {
            const root = (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, { name: 'sprints', pattern: /docs\/agents\/sprint-?\d+\/stories\.md\0/g });
            return root !== undefined && (await (await __webpack_require__.e(/* import() */ 2866).then(__webpack_require__.bind(__webpack_require__, 2866))).isAgile(snapshot, root))
                ? root
                : undefined;
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(2683)]).then(__webpack_require__.bind(__webpack_require__, 2683)),
        loadRules: () => __webpack_require__.e(/* import() */ 4573).then(__webpack_require__.bind(__webpack_require__, 6954)),
    },
    {
        name: 'DAW',
        detect: marked({
            name: 'DAW documents',
            // The folders alone could be those of a digital audio workstation.
            pattern: /docs\/d[ad]w\/(prd|specs|security|reports)\/(PRD|(prd|fix|rca|spec|threat|tests|sast|verify)-[A-Z][A-Z\d]*-\d[^/\0]*)\.md\0|\.d[ad]w-installed\.json\0/g,
        }),
        load: () => Promise.all(/* import() */[__webpack_require__.e(3878), __webpack_require__.e(9146)]).then(__webpack_require__.bind(__webpack_require__, 9146)),
        loadRules: () => __webpack_require__.e(/* import() */ 25).then(__webpack_require__.bind(__webpack_require__, 25)),
    },
];


/***/ })

};
;