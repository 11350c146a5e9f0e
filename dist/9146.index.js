"use strict";
exports.id = 9146;
exports.ids = [9146,25];
exports.modules = {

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

/***/ 20749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ FAMILIES),
/* harmony export */   Ip: () => (/* binding */ readTicketDocument),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* unused harmony export Document */
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64687);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40760);


const KINDS = { FR: 'requirement', NFR: 'non-functional requirement', AC: 'criterion' };
const FAMILIES = Object.keys(KINDS);
/** One of a ticket's Markdown files. */
class Document {
    file;
    lines;
    #defined = new Map();
    #fields;
    constructor(source, file) {
        this.file = file;
        this.lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .readLines */ .Se)(source);
    }
    section(title) {
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .sectionOf */ .ZE)(this.lines, title);
    }
    /** The last value of the first name that has one, as a table row or as `Name: value`. Names are in lower case. */
    field(...names) {
        this.#fields ??= new Map(this.lines.flatMap(({ text }) => {
            const [, name, value = ''] = /^[\s|-]*([^\s|:-][^|:]{0,40})[|:]([^|]*)/.exec((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .unstyled */ .t)(text)) ?? [];
            return name ? [[name.trim().normalize().toLowerCase(), value.trim()]] : [];
        }));
        return names.map((name) => this.#fields?.get(name)).find((value) => value !== undefined && !isPlaceholder(value));
    }
    /** The bullets that define a PRD's ids. */
    defined(family) {
        const opening = new RegExp(`^(${family})-(\\d+)([a-z]?)\\s*(?:[:—–]|\\.(?!\\d)|- |(?=[([]|(?:when|if|while)\\b))`, 'i');
        const nodes = this.#defined.get(family) ?? (0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .definitions */ .B)(this.lines, opening, { file: this.file, kind: KINDS[family] });
        this.#defined.set(family, nodes);
        return nodes;
    }
}
/** Use through `derive`. */
function readTicketDocument(source, file) {
    (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseOversized */ .Ms)(source, file);
    return new Document(source, file);
}
/** Empty, or the template's `[...]` or `{...}`. */
function isPlaceholder(text) {
    return /^(\[[^\]]*\]|\{[^}]*\})?$/.test(text.trim());
}


/***/ }),

/***/ 88979:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ mentions)
/* harmony export */ });
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64687);

const RANGE = String.raw `\.{2,3}|…|–|-|a|al|to|through|hasta`;
const NUMBER = String.raw `(\d+)([a-z](?![a-z]))?`;
/**
 * For each of the `known` ids that the lines name, the first that does: by itself, in a range (`AC-01..AC-05`,
 * `AC-01 a AC-05`) or in a short list (`AC-01/02`). Any other id may be another ticket's, and is passed over.
 */
function mentions(lines, family, known) {
    const unseen = new Map(known.map((id) => [id, Number.parseInt(id.slice(family.length + 1), 10)]));
    const found = new Map();
    const first = new RegExp(String.raw `(?<![A-Za-z\d])${family}-${NUMBER}`, 'gi');
    // A bare number goes on only when it is glued on or padded: "AC-01 a 5 usuarios" is prose.
    const next = new RegExp(String.raw `(?:(${RANGE}|/)| ?(${RANGE}|/|,) ?(?:${family}-|(?=0\d)))${NUMBER}`, 'iy');
    for (const { text: styled, number: line } of lines) {
        const text = styled.replace(/[*`]/g, '');
        const see = (id) => unseen.delete(id) && found.set(id, line);
        const seeNumber = (number, suffix) => [undefined, suffix].map((each) => see((0,_definitions_js__WEBPACK_IMPORTED_MODULE_0__/* .numberedId */ .s)(family, number, each)));
        for (let match = first.exec(text); match; match = first.exec(text)) {
            let from = match[1];
            seeNumber(from, match[2]);
            next.lastIndex = first.lastIndex;
            for (let step = next.exec(text); step; step = next.exec(text)) {
                const [, glued, link = glued, to = '', suffix] = step;
                if (link !== '/' && link !== ',')
                    for (const [id, number] of unseen)
                        if (number >= Number(from) && number <= Number(to))
                            see(id);
                seeNumber(to, suffix);
                [from, first.lastIndex] = [to, next.lastIndex];
            }
        }
    }
    return found;
}


/***/ }),

/***/ 99146:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  open: () => (/* binding */ reader_open)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/process/history.ts
var process_history = __webpack_require__(89289);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/daw/document.ts
var daw_document = __webpack_require__(20749);
;// CONCATENATED MODULE: ./src/process/daw/ticket.ts



/** What comes before `-<ticket>.md`. `fix` means one thing in `prd/` and another in `specs/`. */
const STEMS = {
    prd: 'prd/prd',
    brief: 'prd/fix',
    rca: 'specs/rca',
    spec: 'specs/spec',
    fixPlan: 'specs/fix',
    threat: 'security/threat',
    tests: 'reports/tests',
    sast: 'security/sast',
    verify: 'reports/verify',
};
const TICKET_ID = /\b[A-Z][A-Z\d]*-\d+[a-z]?\b/g;
const KINDS = Object.keys(STEMS);
/** Validator printouts, discovery PRDs and strays do not match. */
const DOCUMENT = /^d[ad]w\/(\w+\/[a-z]+)-([A-Z][A-Z\d]*-\d+[a-z]?)\.md$/;
function pathOf(root, { id, dialect }, kind) {
    return (0,paths/* pathIn */.lW)(root, `docs/${dialect}/${STEMS[kind]}-${id}.md`);
}
function documentAt({ root }, path) {
    const docs = (0,paths/* pathIn */.lW)(root, 'docs/');
    const [, stem, id = ''] = (path.startsWith(docs) && DOCUMENT.exec(path.slice(docs.length))) || [];
    const kind = KINDS.find((each) => STEMS[each] === stem);
    // Discovery leads to tickets, and to no code of its own.
    return kind && !id.startsWith('DISC-') ? { id, kind } : undefined;
}
function ticketNamed({ root }, snapshot, id) {
    const documents = {};
    let dialect;
    for (const each of ['daw', 'ddw']) {
        for (const kind of KINDS) {
            const path = pathOf(root, { id, dialect: each }, kind);
            if (snapshot.has(path))
                [documents[kind], dialect] = [path, each];
        }
    }
    dialect ??=
        snapshot.under((0,paths/* pathIn */.lW)(root, 'docs/ddw')).length || snapshot.has((0,paths/* pathIn */.lW)(root, '.ddw-installed.json'))
            ? 'ddw'
            : 'daw';
    const tier = tierOf(id, documents);
    const first = { FEATURE: 'prd', FIX: 'rca', 'QUICK-FIX': 'brief' };
    const file = documents[first[tier]] ?? Object.values(documents)[0] ?? pathOf(root, { id, dialect }, first[tier]);
    return { id, file, dialect, tier, documents };
}
/** The tier is kept in a file that git ignores, so the documents have to tell it. */
function tierOf(id, { spec, fixPlan, rca, brief, prd, threat, verify }) {
    if (spec)
        return 'FEATURE';
    if (fixPlan || rca)
        return 'FIX';
    if (brief)
        return 'QUICK-FIX';
    if (!id.startsWith('FIX-'))
        return 'FEATURE';
    return prd || threat || verify ? 'FIX' : 'QUICK-FIX';
}
function hasDocuments({ documents }) {
    return Object.keys(documents).length > 0;
}
/** Sorted. */
function ticketsAt(project, snapshot, paths) {
    const ids = new Set(paths.flatMap((path) => documentAt(project, path)?.id ?? []));
    return [...ids]
        .sort()
        .map((id) => ticketNamed(project, snapshot, id))
        .filter(hasDocuments);
}
/** A ticket that was split is an index of its sub-tickets, and has no work of its own. */
async function isSplit(snapshot, { documents: { prd, spec } }) {
    const document = prd && !spec ? await (0,reading/* parsed */.Yz)(snapshot, prd, daw_document/* readTicketDocument */.Ip) : undefined;
    return !!document && (!!document.section(/^sub-?tickets/i) || /^split/i.test(document.field('status') ?? ''));
}

;// CONCATENATED MODULE: ./src/process/daw/delivery.ts


const REPORTS = ['tests', 'sast', 'verify'];
const PLANS = ['spec', 'fixPlan', 'threat', 'rca', 'brief'];
/** The tickets whose code this is. One pull request may also define the next ticket, or split a parent. */
async function deliveredTickets(project, hasCode) {
    const { change } = project;
    const documents = change.files.flatMap(({ path, status }) => {
        const document = status === 'deleted' ? undefined : documentAt(project, path);
        return document ? [{ ...document, isNew: status === 'added' }] : [];
    });
    const having = (kinds, onlyNew) => documents.filter(({ kind, isNew }) => kinds.includes(kind) && (isNew || !onlyNew)).map(({ id }) => id);
    const signs = [
        () => [...byBranch(project), ...having(REPORTS, true)],
        () => [...having(REPORTS, false), ...having(PLANS, true)],
        () => having(['prd'], true),
        async () => (await change.commits()).flatMap(referredTo).filter((id) => hasDocuments(ticketNamed(project, change.head, id))),
    ];
    // Templates, styles and settings are no production code, but a ticket may be made of them.
    const hasWork = change.files.some(({ path }) => !(0,paths/* isWithin */.UO)((0,paths/* pathIn */.lW)(project.root, 'docs'), path) && !path.endsWith('.md'));
    const withoutCode = () => having(hasWork ? [...REPORTS, 'brief'] : REPORTS, true);
    for (const sign of hasCode ? signs : [withoutCode]) {
        const tickets = [...new Set(await sign())].sort().map((id) => ticketNamed(project, change.head, id));
        const split = await Promise.all(tickets.map((ticket) => isSplit(change.head, ticket)));
        const workable = tickets.filter(({ id }, index) => !split[index] && !id.startsWith('DISC-'));
        if (workable.length)
            return workable;
    }
    return [];
}
/** `feat/FEAT-001-name`. A tracker's key counts only once it has documents. */
function byBranch(project) {
    const { platform, head } = project.change;
    const [, key = '', number = '', letter = ''] = /^\w+\/([a-z][a-z\d]*)-(\d+)([a-z]?)(?![a-z\d])/i.exec(platform.branch ?? '') ?? [];
    const id = `${key.toUpperCase()}-${number}${letter.toLowerCase()}`;
    return !platform.squashed && (/^(FEAT|FIX)$/.test(key) || hasDocuments(ticketNamed(project, head, id))) ? [id] : [];
}
function referredTo({ message }) {
    return (message.match(/^refs:.*/gim) ?? []).flatMap((line) => line.match(TICKET_ID) ?? []);
}
/** With several tickets in one change, a commit that refers to another of them alone is not this one's. */
function ownCommits(commits, ticket, delivered) {
    return commits.filter((commit) => {
        const ids = referredTo(commit);
        return ids.includes(ticket.id) || !delivered.some(({ id }) => ids.includes(id));
    });
}

// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/process/commits.ts
var process_commits = __webpack_require__(74531);
// EXTERNAL MODULE: ./src/process/drift.ts
var drift = __webpack_require__(90370);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/process/daw/rules.ts
var rules = __webpack_require__(30025);
;// CONCATENATED MODULE: ./src/process/daw/closeout.ts







const MAX_QUICK_LINES = 10;
const SENSITIVE = /auth|guard|middleware|payments|secret|credential|schema|\/api\/|\/routes\/|\/migrations\/|\.env\.|\.env$|\.sql$/;
function isChangelog(path) {
    return (/^(changelog|changes|history)(\.(md|rst|txt))?$/i.test((0,paths/* nameOf */.Vb)(path)) ||
        /(^|\/)(\.changeset|changelog\.d)\//.test(path));
}
function closeoutFindings({ change }, { id, file }, commits) {
    const findings = [];
    if (!change.everyFile.some(({ path, after }) => after && isChangelog(path))) {
        const message = `${id} is delivered with no changelog entry.`;
        findings.push({ rule: rules.rules.handoff.changelog, file, subject: id, message, fix: 'Add one to `CHANGELOG.md`.' });
    }
    const isMarked = (commit) => referredTo(commit).length > 0 &&
        /^ai-(assisted|full):/im.test(commit.message) &&
        !/^co-authored-by:/im.test(commit.message);
    const unmarked = change.platform.squashed ? [] : commits.filter((commit) => !(0,process_commits/* isMerge */.F5)(commit) && !isMarked(commit));
    if (unmarked.length) {
        findings.push({
            rule: rules.rules.handoff.trailers,
            file,
            subject: id,
            message: `The trailers are wrong in ${(0,finding/* plural */.LS)(unmarked.length, 'commit')}: ${(0,wording/* listed */.KE)(unmarked.map(process_commits/* shortId */.m_))}.`,
            fix: `End each message with \`Refs: ${id}\` and \`AI-assisted: yes\` or \`AI-full: yes\`, and leave out \`Co-Authored-By\`.`,
        });
    }
    return findings;
}
/** Every added line counts, those of tests too. The changelog's come at closeout, after the limit applied. */
async function quickFixFindings({ change, root }, ticket, isOwn) {
    const files = change.files.filter(({ path }) => (0,paths/* isWithin */.UO)(root, path) && isOwn(path) && !isChangelog(path));
    const about = {
        rule: rules.rules.handoff.quickFix,
        subject: ticket.id,
        fix: 'Take this change through the FIX tier, or make it smaller.',
    };
    const findings = files.flatMap(({ path, basePath = path }) => {
        const names = [path, basePath].filter((name) => !(0,paths/* isWithin */.UO)((0,paths/* pathIn */.lW)(root, 'docs'), name));
        const word = names.map((name) => SENSITIVE.exec(`/${name.slice(root.length)}`.toLowerCase())?.[0]).find(Boolean);
        if (!word)
            return [];
        const message = `A QUICK-FIX may not touch a path with \`${word}\` in it.`;
        return [{ ...about, file: path, identity: 'path', message }];
    });
    const counted = files.filter(({ path }) => !(0,paths/* isWithin */.UO)((0,paths/* pathIn */.lW)(root, `docs/${ticket.dialect}`), path));
    // A binary file has no lines.
    const sizes = await Promise.all(counted.map(async ({ path }) => (await (0,reading/* ifReadable */.G5)([], change.lines(path)))?.added.size ?? 0));
    const total = sizes.reduce((sum, size) => sum + size, 0);
    if (total <= MAX_QUICK_LINES)
        return findings;
    const where = (0,wording/* listed */.KE)(counted.flatMap(({ path }, index) => (sizes[index] ? [`${sizes[index]} in ${path}`] : [])));
    const message = `${ticket.id} is a QUICK-FIX, which may add ${MAX_QUICK_LINES} lines, but it adds ${total} (${where}).`;
    return [...findings, { ...about, file: ticket.file, message }];
}

;// CONCATENATED MODULE: ./src/process/daw/stages.ts


const inEveryTier = (kind) => ({ FEATURE: kind, FIX: kind, 'QUICK-FIX': kind });
const PHASES = [
    { id: 'define', label: 'Define', leaves: { FEATURE: 'prd', FIX: 'rca', 'QUICK-FIX': 'brief' }, isHuman: true },
    { id: 'spec', label: 'Spec', leaves: { FEATURE: 'spec', FIX: 'fixPlan' }, isHuman: true },
    { id: 'threat', label: 'Threat model', leaves: { FEATURE: 'threat', FIX: 'threat' } },
    { id: 'tests', label: 'Test report', leaves: inEveryTier('tests') },
    { id: 'sast', label: 'SAST', leaves: inEveryTier('sast'), isHuman: true, vouches: true },
    { id: 'verify', label: 'Verify', leaves: { FEATURE: 'verify', FIX: 'verify' }, isHuman: true, vouches: true },
];
function codeIn(root) {
    return (path, isCode) => isCode && (0,paths/* isWithin */.UO)(root, path);
}
/** The stages of the ticket's tier, each with the kind of its document. */
function stagesOf(root, ticket, required, mustBeFresh) {
    const code = codeIn(root);
    return PHASES.flatMap(({ id, label, leaves, isHuman, vouches }) => {
        const kind = leaves[ticket.tier];
        if (!kind || (kind === 'tests' && ticket.dialect === 'daw'))
            return [];
        const file = ticket.documents[kind] ?? pathOf(root, ticket, kind);
        const remedy = vouches
            ? `Run ${label} on the code as it is now, and commit ${file} ending in \`Result: PASSED\`.`
            : `Complete that phase of the ${ticket.tier} tier, and commit ${file}.`;
        const approved = (path, isCode) => path === file || (!!vouches && code(path, isCode));
        return [
            {
                id,
                label,
                kind,
                required,
                remedy,
                human: isHuman ? approved : undefined,
                watches: vouches && mustBeFresh ? code : undefined,
            },
        ];
    });
}

// EXTERNAL MODULE: ./src/process/daw/verdict.ts
var daw_verdict = __webpack_require__(8183);
;// CONCATENATED MODULE: ./src/process/daw/progress.ts










async function progressOf(daw, snapshot, ticket, standing) {
    if (await isSplit(snapshot, ticket))
        return { stages: [], records: [], findings: [], status: 'split' };
    const commits = standing === 'delivered' ? await daw.change.commits() : [];
    const stages = stagesOf(daw.root, ticket, standing !== 'open', !isSuperseded(daw, ticket, commits));
    const findings = [];
    const read = stages.map(async ({ id, kind }) => {
        const file = ticket.documents[kind];
        const document = file && (await (0,reading/* parsed */.Yz)(snapshot, file, daw_document/* readTicketDocument */.Ip, findings));
        return document ? [recordOf(id, kind, document)] : [];
    });
    const progress = { stages, records: (await Promise.all(read)).flat(), findings, status: ticket.tier };
    if (standing !== 'delivered')
        return progress;
    const own = ownCommits(commits, ticket, daw.delivered);
    findings.push(...closeoutFindings(daw, ticket, own));
    if (ticket.tier !== 'QUICK-FIX')
        return withCode(daw, progress, own);
    const isIn = (some, path) => some.some((commit) => (0,process_commits/* hasFile */.jv)(commit, path));
    findings.push(...(await quickFixFindings(daw, ticket, (path) => isIn(own, path) || !isIn(commits, path))));
    return progress;
}
function recordOf(stage, kind, document) {
    const needsVerdict = kind === 'sast' || kind === 'verify';
    const verdict = needsVerdict ? (0,daw_verdict/* verdictOf */.Vj)(document, kind) : undefined;
    const isEmpty = !verdict && document.lines.every(({ text, heading }) => heading || (0,daw_document/* isPlaceholder */.wK)(text));
    const gaps = [
        ...(isEmpty ? [{ text: 'its document is empty' }] : []),
        ...(needsVerdict ? (0,daw_verdict/* verdictGaps */.vE)(verdict) : []),
        ...(kind === 'tests' ? (0,daw_verdict/* testGaps */.sh)(document) : []),
    ];
    return {
        stage,
        file: document.file,
        line: verdict?.line,
        verdict: gaps.length ? 'fail' : 'pass',
        gaps,
        pin: 'touched',
    };
}
/** Where tickets follow one another in one change, a later one's reports speak for the code that it brought. */
function isSuperseded(daw, ticket, commits) {
    const lastReport = ({ documents: { sast, verify } }) => commits.findLastIndex((commit) => (0,process_commits/* hasFile */.jv)(commit, sast) || (0,process_commits/* hasFile */.jv)(commit, verify));
    const reported = lastReport(ticket);
    const since = ownCommits(commits.slice(reported + 1), ticket, daw.delivered);
    const hasMoreCode = since.some(({ files }) => files.some(({ path }) => (0,roles/* conventionalRole */.pl)(path) === 'production'));
    return !hasMoreCode && daw.delivered.some((other) => lastReport(other) > reported);
}
/** The ticket's first commit of production code is a stage, which follows the spec. */
async function withCode(daw, progress, commits) {
    for (const commit of commits) {
        const [file] = (0,process_commits/* isMerge */.F5)(commit) ? [] : await (0,drift/* watched */.V)(daw, commit.files, codeIn(daw.root));
        if (!file)
            continue;
        const stage = { id: 'code', label: 'Code', required: false, after: ['spec'], remedy: 'Write the code.' };
        const record = { stage: stage.id, file, commit: commit.id, verdict: 'pass' };
        const at = progress.stages.findIndex(({ id }) => id === 'threat') + 1;
        return { ...progress, stages: progress.stages.toSpliced(at, 0, stage), records: [...progress.records, record] };
    }
    return progress;
}

// EXTERNAL MODULE: ./src/process/checks/closure.ts
var closure = __webpack_require__(75682);
// EXTERNAL MODULE: ./src/process/daw/mentions.ts
var mentions = __webpack_require__(88979);
;// CONCATENATED MODULE: ./src/process/daw/trace.ts






const MAX_IDS = 1000;
async function traceOf(snapshot, ticket) {
    const findings = [];
    const read = Object.entries(ticket.documents).map(async ([kind, file]) => [
        kind,
        await (0,reading/* parsed */.Yz)(snapshot, file, daw_document/* readTicketDocument */.Ip, findings),
    ]);
    const documents = Object.fromEntries(await Promise.all(read));
    if (documents.prd && daw_document/* FAMILIES */.BU.some((family) => (documents.prd?.defined(family).length ?? 0) > MAX_IDS)) {
        findings.push((0,reading/* unreadable */.O$)(new finding/* Unreadable */.IO(documents.prd.file, `it defines more than the limit of ${MAX_IDS} ids of a kind`)));
        return { closures: [], scenarios: 0, findings };
    }
    const isIndex = await isSplit(snapshot, ticket);
    if (ticket.dialect === 'ddw' && !isIndex)
        findings.push(...(await __webpack_require__.e(/* import() */ 853).then(__webpack_require__.bind(__webpack_require__, 20853))).proseFindings(documents, ticket.tier));
    const { prd, spec, verify } = documents;
    if (!prd || isIndex)
        return { closures: [], scenarios: 0, findings };
    const [criteria, requirements] = [prd.defined('AC'), prd.defined('FR')];
    if (!criteria.length || (!requirements.length && ticket.tier === 'FEATURE')) {
        const [what, id] = criteria.length ? ['functional requirement', 'FR-01'] : ['acceptance criterion', 'AC-01'];
        const fix = `Write each as a bullet that opens with its id: \`- ${id}: ...\`.`;
        findings.push((0,closure/* definesNothing */.E1)(prd.file, what, fix));
    }
    const closures = [
        closureOf(criteria, 'AC', spec, 'spec'),
        closureOf(criteria, 'AC', verify, 'verify report'),
        closureOf(requirements, 'FR', spec, 'spec'),
    ];
    return { closures, scenarios: 0, findings };
}
function closureOf(required, family, document, name) {
    const found = (0,mentions/* mentions */.w)(document?.lines ?? [], family, required.map(({ id }) => id));
    const file = document?.file ?? '';
    return {
        required,
        covering: [...found].map(([id, line]) => ({ id: `line ${line}`, kind: 'mention', file, line, refs: [{ id }] })),
        by: `mention in the ${name}`,
        remedy: (id) => `Deal with ${id} in ${file}, and name it there by its id.`,
        pending: document ? undefined : 'unwritten',
    };
}

;// CONCATENATED MODULE: ./src/process/daw/reader.ts






function reader_open(project) {
    const daw = { ...project, delivered: [] };
    const changed = (0,process_history/* bothNames */.mL)(project.change.files);
    return {
        remedy: "Deliver it as a DAW ticket, with its tier's documents, from the branch `feat/<ticket>-<name>`.",
        items: async (snapshot) => ticketsAt(daw, snapshot, snapshot.under((0,paths/* pathIn */.lW)(daw.root, 'docs'))),
        touched: async (snapshot) => ticketsAt(daw, snapshot, changed),
        async select(code) {
            daw.delivered = await deliveredTickets(daw, code.length > 0);
            return { delivered: daw.delivered, coversCode: daw.delivered.length > 0 };
        },
        isFinished: async ({ documents, tier }) => !!(tier === 'QUICK-FIX' ? documents.sast : documents.verify),
        progress: (snapshot, item, standing) => progressOf(daw, snapshot, item, standing),
        trace: (snapshot, item) => traceOf(snapshot, item),
    };
}


/***/ }),

/***/ 30025:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    quickFix: {
        id: 'daw/quick-fix',
        severity: 'error',
        summary: 'A QUICK-FIX adds more than 10 lines, or touches a sensitive path.',
        help: 'The agent chooses the tier, so its limits are checked on the real diff. Make the change smaller, or take it ' +
            'through the FIX tier.',
        evidence: 'git',
    },
    changelog: {
        id: 'daw/changelog',
        severity: 'warning',
        summary: 'A ticket is delivered with no changelog entry.',
        help: 'Closeout adds one. Editing the changelog makes no report stale.',
        evidence: 'git',
    },
    trailers: {
        id: 'daw/trailers',
        severity: 'warning',
        summary: 'A commit lacks its `Refs:` or AI trailer, or has `Co-Authored-By`.',
        help: 'End each message with `Refs: <ticket>`, and with `AI-assisted: yes` or `AI-full: yes`.',
        evidence: 'git',
    },
};
const ontology = {
    prose: {
        id: 'daw/prose',
        severity: 'warning',
        summary: 'A DDW document breaks a rule of its catalogue, such as F-PRD-03.',
        help: "The catalogue's id is the finding's subject, so a waiver can name it. Documents in `docs/daw/` were written to " +
            'older templates, and are not held to these rules.',
        evidence: 'declared',
    },
};
const rules = { handoff, ontology };


/***/ }),

/***/ 8183:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   sh: () => (/* binding */ testGaps),
/* harmony export */   vE: () => (/* binding */ verdictGaps)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40760);

const WORDS = /\b(?:NOT )?(?:PASSED|BLOCKED|BLOQUEADO|FAILED)\b/g;
/** A template's `PASSED | BLOCKED` is one word. */
const LABELLED = /\b(?:result|resultado|verdict|veredicto)\b[^:|\n]{0,30}[:|][^\p{L}\d]{0,12}(passed ?[|/] ?blocked|(?:not |no )?passed|blocked|bloqueado|failed)\b/giu;
/** These are no words of the method, so they count only on a line of their own. */
const UNFINISHED = /^\P{L}{0,12}(?:final |overall )?(?:result|resultado|verdict|veredicto)\s*[:|][^\p{L}\d]{0,12}(fail|rejected|rechazado|pending|pendiente)\b/iu;
const COUNTS = /\b(\d+) critical\W+(\d+) high\b/i;
/** A heading, a round, a command's own line, or a word that opens its line or stands in bold. */
const STATED = /^\s*#|\b(ronda|round|run|pasada)\b|\/d[ad]w-|^\P{L}{0,12}(PASSED|BLOCKED|BLOQUEADO)|\*\*(PASSED|BLOCKED|BLOQUEADO)/iu;
/** Rounds are appended, so the last verdict decides. A word in passing counts only where none is stated. */
function verdictOf({ lines }, kind) {
    let stated;
    let inPassing;
    for (const { text, heading, number: line } of lines) {
        if (!/passed|blocked|bloqueado|fail|result|verdict|veredicto/i.test(text))
            continue;
        const plain = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .unstyled */ .t)(text);
        const labelled = ([...plain.matchAll(LABELLED)].at(-1) ?? UNFINISHED.exec(plain))?.[1]?.toUpperCase();
        // Outside a heading, FAILED is a test runner's word.
        const word = text.match(WORDS)?.findLast((each) => heading || each !== 'FAILED');
        if (labelled)
            stated = { word: labelled, line };
        else if (word && STATED.test(text))
            stated = { word, line };
        else if (word)
            inPassing = { word, line };
    }
    return stated ?? inPassing ?? (kind === 'sast' ? countedVerdict(lines) : undefined);
}
/** Some SAST reports end with their counts alone. */
function countedVerdict(lines) {
    const last = lines.findLast(({ text }) => COUNTS.test(text));
    const [counts = '', critical, high] = COUNTS.exec(last?.text ?? '') ?? [];
    return last && { word: Number(critical) + Number(high) ? counts : 'PASSED', line: last.number };
}
function verdictGaps(verdict) {
    if (!verdict)
        return [{ text: 'its report states no result, PASSED or BLOCKED' }];
    return verdict.word === 'PASSED' ? [] : [{ text: `its last result is ${verdict.word}` }];
}
function testGaps(report) {
    const failed = Number.parseInt(report.field('failed', 'fallaron') ?? '', 10);
    return failed > 0 ? [{ text: `its report counts ${failed} failed` }] : [];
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


/***/ })

};
;