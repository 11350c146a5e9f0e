"use strict";
exports.id = 8912;
exports.ids = [8912,5655,2794];
exports.modules = {

/***/ 61415:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
// EXTERNAL MODULE: ./src/change/repository.ts
var repository = __webpack_require__(59270);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/github/clone.ts
var github_clone = __webpack_require__(43246);
// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
;// CONCATENATED MODULE: ./src/github/events.ts



const NO_COMMIT = /^0+$/;
function comparisonOf(context) {
    const { pull_request, merge_group } = context.job.payload;
    if (pull_request)
        return ofPullRequest(context, pull_request);
    return merge_group ? ofMergeGroup(context, merge_group) : ofRef(context);
}
async function ofPullRequest(context, pull) {
    const { job, clone, namedBase } = context;
    const [tip, branch, target] = [pull.head?.sha, pull.head?.ref, pull.base?.ref];
    if (!tip || !target)
        throw new finding/* CannotCheck */.k_('The event names no head commit or no base branch of the pull request.');
    const checkedOut = await clone.read('HEAD');
    // An earlier step may have committed on top of GitHub's test merge.
    const isOurs = checkedOut?.id === tip || checkedOut?.parents[1] === tip;
    const commit = isOurs || !job.sha ? checkedOut : await clone.read(job.sha);
    if (commit?.parents.length === 2 && commit.parents[1] === tip) {
        // The first parent is what was merged into. The event's `base.sha` can be older.
        const base = namedBase ? forkPoint(clone, namedBase, commit.id) : clone.ensure(commit.parents[0]);
        return { head: commit.id, base: await base, tip, branch, target };
    }
    const head = checkedOut?.id === tip ? tip : await clone.ensure(tip);
    const other = await (namedBase ? clone.resolve(namedBase, head) : clone.branch(target));
    return { head, base: await clone.mergeBase(other, head), tip, branch, target };
}
async function ofMergeGroup({ clone, namedBase }, group) {
    const head = await clone.ensure(group.head_sha);
    const base = await (namedBase ? forkPoint(clone, namedBase, head) : clone.ensure(group.base_sha));
    return { head, base, branch: (0,github_job/* branchOf */.W0)(group.head_ref), target: (0,github_job/* branchOf */.W0)(group.base_ref), squashed: true };
}
/** A push, a schedule, a manual run or any other event on a branch or a tag. */
async function ofRef(context) {
    const { job, clone, namedBase } = context;
    const isPush = job.event === 'push';
    const head = isPush && job.sha ? await clone.ensure(job.sha) : (await clone.read('HEAD'))?.id;
    if (!head)
        throw new finding/* CannotCheck */.k_('Nothing is checked out. Run actions/checkout before this step.');
    const branch = head === (job.sha ?? head) ? (0,github_job/* branchOf */.W0)(job.ref) : clone.repository.branch;
    const trunk = job.payload.repository?.default_branch ?? clone.repository.defaultBranch;
    const squashed = branch === undefined || branch === trunk || branch.startsWith('gh-readonly-queue/');
    const comparison = { head, branch, target: trunk, squashed };
    if (namedBase)
        return { ...comparison, base: await forkPoint(clone, namedBase, head) };
    if (job.event === 'schedule')
        return comparison;
    if (!trunk)
        throw new finding/* CannotCheck */.k_('The event names no default branch. Name a base in the `base` input.');
    // A branch is judged as its pull request would be, so that a second push does not hide what the first one broke.
    if (branch !== trunk)
        return { ...comparison, base: await clone.mergeBase(await clone.branch(trunk), head) };
    return isPush ? { ...comparison, base: await beforePush(context, head) } : comparison;
}
async function beforePush({ job, clone }, head) {
    const { before } = job.payload;
    if (!before || NO_COMMIT.test(before))
        return undefined;
    try {
        await clone.ensure(before);
    }
    catch (error) {
        if (!(error instanceof github_clone/* NoSuchRevision */.kx))
            throw error;
        throw new finding/* CannotCheck */.k_(`This push replaced ${before}, which is gone. Name another base in the \`base\` input.`);
    }
    return (await clone.read(head))?.parents.includes(before) ? before : clone.mergeBase(before, head);
}
async function forkPoint(clone, name, head) {
    return clone.mergeBase(await clone.resolve(name, head), head);
}

;// CONCATENATED MODULE: ./src/github/platform.ts


/** These run with secrets and a write token, whoever wrote the change. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];
/** What GitHub knows about the change, and the options as the event completes them. */
async function platformOf(job, repository, options) {
    const given = options.base;
    const namedBase = given && !NO_COMMIT.test(given) ? given : undefined;
    const common = {
        defaultBranch: job.payload.repository?.default_branch,
        refusesCode: PRIVILEGED.includes(job.event)
            ? `This runs the change's code, which would get the secrets of a ${job.event} run. Use pull_request.`
            : undefined,
    };
    if (job.underAct) {
        const { base, head } = job.payload.pull_request ?? {};
        const all = options.all ?? job.event === 'schedule';
        const platform = { ...common, branch: head?.ref, target: base?.ref };
        return { platform, options: { ...options, base: namedBase ?? base?.ref, all } };
    }
    const clone = new github_clone/* Clone */.iL(repository, job);
    const comparison = await comparisonOf({ job, clone, namedBase });
    const { head, base, tip = head } = comparison;
    const asked = new Map();
    const platform = {
        ...common,
        ...comparison,
        async fetchHistory(baseDepth) {
            if (baseDepth)
                await clone.reach(base ?? head, baseDepth);
            if (base)
                await clone.join(base, tip);
        },
        approvals(byComment) {
            const answer = asked.get(byComment) ??
                Promise.all(/* import() */[__webpack_require__.e(4392), __webpack_require__.e(47)]).then(__webpack_require__.bind(__webpack_require__, 70047)).then(({ approvalsOf }) => approvalsOf({ job, clone, comparison, byComment }));
            asked.set(byComment, answer);
            return answer;
        },
    };
    return { platform, options: { ...options, base: undefined, all: options.all === true || !base } };
}

// EXTERNAL MODULE: ./src/suite/gates.ts + 6 modules
var gates = __webpack_require__(14522);
// EXTERNAL MODULE: ./src/suite/request.ts
var request = __webpack_require__(84893);
// EXTERNAL MODULE: ./src/suite/run.ts
var run = __webpack_require__(86901);
// EXTERNAL MODULE: ./src/report/selection.ts
var selection = __webpack_require__(54012);
// EXTERNAL MODULE: ./src/report/tally.ts
var tally = __webpack_require__(26900);
;// CONCATENATED MODULE: ./src/action/annotations.ts



/** GitHub shows this many of each severity for a step, and drops the rest unsaid. */
const MOST_OF_SEVERITY = 10;
/** Worst first. `warnings` are about the run itself, such as a comment that was refused. */
function annotationsOf(report, warnings) {
    const findings = (0,tally/* policyFirst */.lz)(report.gates).flatMap((gate) => gate.findings);
    const ofSeverity = (severity) => (0,selection/* inTurns */.g)(findings.filter((finding) => (0,tally/* kindOf */.I)(finding) === severity)).map(({ rule, file, line, message, fix }) => ({
        severity,
        title: rule,
        file,
        line,
        text: [message, `Fix: ${fix}`],
    }));
    const own = warnings.map((text) => ({ severity: 'warning', title: 'Gatehouse', text: [text] }));
    const all = [
        [...uncheckedGates(report), ...ofSeverity('error')],
        [...own, ...ofSeverity('warning')],
        ofSeverity('notice'),
    ];
    const shown = all.flatMap((list, at) => list.slice(0, at === all.length - 1 ? MOST_OF_SEVERITY - 1 : MOST_OF_SEVERITY));
    const leftOut = all.flat().length - shown.length;
    const text = `${(0,finding/* plural */.LS)(leftOut, 'more finding has', 'more findings have')} no annotation. The log lists them all.`;
    return leftOut ? [...shown, { severity: 'notice', title: 'Gatehouse', text: [text] }] : shown;
}
function uncheckedGates({ gates }) {
    const stopped = gates.filter(({ verdict }) => verdict === 'error');
    return [...new Set(stopped.map(({ reason }) => reason))].map((reason) => {
        const [first, ...others] = stopped.filter((gate) => gate.reason === reason);
        const title = `${others.length ? 'Gatehouse' : first?.gate} could not check`;
        return { severity: 'error', title, text: (reason ?? '').split('\n') };
    });
}

// EXTERNAL MODULE: ./src/action/inputs.ts
var action_inputs = __webpack_require__(81729);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/digest.ts
var digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/markdown.ts + 3 modules
var markdown = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
;// CONCATENATED MODULE: ./src/action/links.ts

/** GitHub renders these, and then has no lines to point at. */
const RENDERED = /\.(md|mdx|markdown)$/i;
/** Links lead to the commit that was judged, or to the base for what the change removed. */
function linkerOf(job, change) {
    const head = change.platform.head ?? job.sha;
    if (!head)
        return undefined;
    return ({ file, line }, kind) => {
        const isInHead = change.head.has(file);
        const basePath = kind === 'repaired' || !isInHead ? change.basePath(file) : undefined;
        if (basePath === undefined && !isInHead)
            return undefined;
        const [commit, path] = basePath === undefined ? [head, file] : [change.baseCommit, basePath];
        const query = RENDERED.test(file) ? '?plain=1' : '';
        return `${job.serverUrl}/${job.repository}/blob/${commit}/${(0,plain/* pathInUrl */.oW)(path)}${query}#L${line}`;
    };
}

;// CONCATENATED MODULE: ./src/action/outputs.ts

/** GitHub allows a job 1 MB of outputs, counted in UTF-16. */
const IMPACT_LIMIT = 200_000;
const OUTPUTS = [
    { name: 'verdict', description: 'pass, fail, skipped or error', value: (report) => report.verdict },
    { name: 'errors', description: 'The number of errors', value: (report) => (0,tally/* countOf */.pq)((0,tally/* findingsOf */.WX)(report), 'error') },
    {
        name: 'warnings',
        description: 'The number of warnings',
        value: (report) => (0,tally/* countOf */.pq)((0,tally/* findingsOf */.WX)(report), 'warning'),
    },
    { name: 'report', description: 'The path of the JSON report', value: (_, file) => file },
    {
        name: 'impact',
        description: 'With the impact input, the scenarios that the change affects as a JSON list, or ALL',
        gate: 'test-integrity',
        value: ({ gates }) => {
            const impact = gates.find(({ gate }) => gate === 'test-integrity')?.details.impact;
            const text = Array.isArray(impact) ? JSON.stringify(impact) : impact;
            return text && text.length > IMPACT_LIMIT ? 'ALL' : text;
        },
    },
];

// EXTERNAL MODULE: ./src/action/runner.ts + 3 modules
var runner = __webpack_require__(7464);
;// CONCATENATED MODULE: ./src/action/publish.ts













const SHORT_ID_LENGTH = 7;
/** Everything but the annotations. */
async function publish(outcome) {
    const { report, inputs, job, change } = outcome;
    const { GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temp, NO_COLOR: colourless } = process.env;
    process.stdout.write((0,report_text.render)(report, { colour: !colourless }));
    const file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp || (0,external_node_os_.tmpdir)(), 'gatehouse-')), 'report.json');
    (0,external_node_fs_.writeFileSync)(file, (0,json.toJson)(report));
    for (const output of OUTPUTS) {
        const value = output.value(report, file);
        if (value !== undefined)
            (0,runner/* setOutput */.uH)(output.name, value);
    }
    const digests = (0,digest/* digestsOf */.nw)(report, job && change && linkerOf(job, change));
    if (summary)
        (0,external_node_fs_.writeFileSync)(summary, (0,markdown.fitted)(digests, markdown.SUMMARY));
    if (job && isCommentWanted(outcome, job))
        await postComment(outcome, job, digests);
    if (inputs?.sarifFile) {
        const sarif = await Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(9699), __webpack_require__.e(643)]).then(__webpack_require__.bind(__webpack_require__, 10643));
        (0,disk_path/* replaceFile */.fR)(inputs.workspace, inputs.sarifFile, await sarif.render(report));
    }
}
function isCommentWanted({ inputs, comment }, job) {
    const choice = inputs?.comment ?? comment ?? 'auto';
    return choice === 'always' || (choice === 'auto' && !job.underAct && job.payload.pull_request !== undefined);
}
async function postComment(outcome, job, digests) {
    const sections = sectionsOf(outcome, job, digests);
    const hasEveryGate = finding/* GATE_NAMES */.rn.every((name) => sections.some(({ gate, part }) => gate === name && !part));
    const { comment } = await Promise.all(/* import() */[__webpack_require__.e(4392), __webpack_require__.e(7553)]).then(__webpack_require__.bind(__webpack_require__, 37553));
    await comment(job, { sections, footer: footerOf(job), shared: !hasEveryGate });
}
function sectionsOf({ report, inputs, started }, { run, attempt }, digests) {
    const shard = inputs?.options.shard && `shard ${inputs.options.shard}`;
    // An empty section on the policy takes the place of an earlier run's.
    const blank = (0,digest/* digestsOf */.nw)({ ...report, gates: [{ gate: 'policy', verdict: 'skipped', findings: [], details: {} }] });
    const all = digests.some(({ gate }) => gate === 'policy') ? digests : [...digests, ...blank];
    return all.map((digest) => {
        const part = [digest.part, digest.gate === 'differential-mutation' && shard].filter(Boolean).join(', ');
        return { ...digest, part, run, attempt, started };
    });
}
function footerOf({ run, serverUrl, repository, payload, sha }) {
    const commit = payload.pull_request?.head?.sha ?? sha;
    const parts = [
        commit && `For ${commit.slice(0, SHORT_ID_LENGTH)}`,
        (0,markdown_escape/* link */.nf)('Job summary and log', `${serverUrl}/${repository}/actions/runs/${run}`),
        '`gatehouse explain RULE` explains a rule',
    ];
    return parts.filter(Boolean).join(' · ');
}

// EXTERNAL MODULE: ./src/action/secrets.ts
var action_secrets = __webpack_require__(87911);
;// CONCATENATED MODULE: ./src/action/main.ts














/** One gate's action, or with no name the root action. Resolves to the exit code. */
async function runAction(name) {
    const secrets = (0,action_secrets/* takeSecrets */.P)();
    const warnings = [];
    const warn = (message) => warnings.push(secrets.redact(message));
    const gate = gates/* GATES */.JH.find((each) => each.name === name);
    const known = { started: Date.now() };
    const judged = await judge(gate, secrets, warn, known).catch((error) => {
        const gates = known.inputs?.gates ?? (gate ? [gate] : []);
        return (0,run/* unchecked */.VJ)(gates, error instanceof request/* BadUsage */.p ? new finding/* CannotCheck */.k_(error.message) : error);
    });
    const report = JSON.parse(secrets.redact(JSON.stringify(judged)));
    const failure = await publish({ ...known, report }).catch(finding/* messageOf */.bD);
    if (failure)
        (0,runner/* annotate */.fz)({ severity: 'error', title: 'Gatehouse could not write its report', text: [failure] });
    for (const annotation of annotationsOf(report, warnings))
        (0,runner/* annotate */.fz)(annotation);
    return run/* EXIT_CODES */.ai[failure ? 'error' : report.verdict];
}
/** Fills in `known` as it goes, so that a run which stops early is still reported as far as it can be. */
async function judge(gate, { env, token, redact }, warn, known) {
    const inputs = (0,action_inputs/* readInputs */.Ko)(env, gate);
    known.inputs = inputs;
    const job = (0,github_job/* readJob */.cd)(env, token, warn);
    known.job = job;
    const { gates, workspace, directory } = inputs;
    // Behind a link, the gates would judge another folder, under another policy.
    (0,disk_path/* refuseLinks */.UA)(workspace, directory);
    if (job.event === 'push' && job.payload.deleted)
        return skipped(gates, 'nothing to check: the push deletes a branch');
    // In a container the workspace belongs to another user, and actions/checkout vouches for it only during its own step.
    Object.assign(process.env, (0,github_clone/* gitSettings */.Ug)([workspace, directory].map((dir) => ['safe.directory', dir])));
    // Our code loads while git works.
    const [{ platform, options }] = await Promise.all([
        (0,repository/* findRepository */.W)(directory).then((repository) => platformOf(job, repository, inputs.options), withAdvice),
        Promise.all(/* import() */[__webpack_require__.e(8016), __webpack_require__.e(857), __webpack_require__.e(9699), __webpack_require__.e(9047)]).then(__webpack_require__.bind(__webpack_require__, 53775)),
        ...gates.map((each) => each.load()),
    ]);
    const observe = (change, policy) => Object.assign(known, { change, comment: policy.comment });
    return (0,run/* runSuite */.og)({ directory, gates, platform, options, observe, progress: (line) => (0,runner/* log */.Rm)(redact(line)) });
}
function withAdvice(error) {
    throw new finding/* CannotCheck */.k_(`${(0,finding/* messageOf */.bD)(error)} This step needs git, and actions/checkout before it.`);
}
function skipped(gates, reason) {
    const report = (0,run/* unchecked */.VJ)(gates, new finding/* CannotCheck */.k_(reason));
    return { ...report, verdict: 'skipped', gates: report.gates.map((each) => ({ ...each, verdict: 'skipped' })) };
}


/***/ }),

/***/ 92076:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Blobs),
/* harmony export */   g: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16352);



const MAX_FILE_BYTES = 20 * _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg;
/** Reads any number of objects through one `git cat-file`. Requests made together are sent together. */
class Blobs {
    root;
    #child;
    #failure;
    /** By their turn: git answers in the order of asking. */
    #waiting = new Map();
    #asked = 0;
    #answered = 0;
    #unsent = '';
    #header = '';
    #body;
    constructor(root) {
        this.root = root;
    }
    /** Resolves to nothing for an object over `MAX_FILE_BYTES`. */
    read(id) {
        if (this.#failure)
            return Promise.reject(this.#failure);
        if (!this.#unsent)
            queueMicrotask(() => this.#send());
        this.#unsent += `${id}\n`;
        return new Promise((resolve, reject) => this.#waiting.set(this.#asked++, { resolve, reject }));
    }
    /** Resolves once git has ended: until then, Windows would not let the folder be removed. */
    async close() {
        if (!this.#child || this.#failure)
            return;
        this.#child.stdin.end();
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(this.#child, 'close');
    }
    #send() {
        this.#child ??= this.#start();
        this.#child.stdin.write(this.#unsent);
        this.#unsent = '';
    }
    #start() {
        const child = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .startGit */ .BE)(this.root, ['cat-file', '--batch']);
        let stderr = '';
        const fail = () => {
            this.#failure = new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`git cat-file ended early: ${stderr.trim()}`);
            for (const reader of this.#waiting.values())
                reader.reject(this.#failure);
        };
        child.stdout.on('data', (chunk) => this.#receive(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        return child.on('error', fail).on('close', fail);
    }
    #receive(chunk) {
        for (let at = 0; at < chunk.length;) {
            at = this.#body ? this.#receiveBody(this.#body, chunk, at) : this.#receiveHeader(chunk, at);
        }
    }
    #receiveHeader(chunk, at) {
        const end = chunk.indexOf('\n', at);
        this.#header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0)
            return chunk.length;
        const [id, , length] = this.#header.split(' ');
        this.#header = '';
        if (length === undefined) {
            this.#next()?.reject(new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotCheck */ .k_(`The git object ${id} is missing from this clone. Fetch it again.`));
        }
        else {
            const size = Number(length);
            this.#body = { size, received: 0, bytes: size > MAX_FILE_BYTES ? undefined : Buffer.allocUnsafe(size) };
        }
        return end + 1;
    }
    #receiveBody(body, chunk, at) {
        // git ends each object with a line feed.
        const end = Math.min(chunk.length, at + body.size + 1 - body.received);
        if (body.bytes)
            chunk.copy(body.bytes, body.received, at, end);
        body.received += end - at;
        if (body.received > body.size) {
            this.#body = undefined;
            this.#next()?.resolve(body.bytes);
        }
        return end;
    }
    #next() {
        const reader = this.#waiting.get(this.#answered);
        this.#waiting.delete(this.#answered++);
        return reader;
    }
}


/***/ }),

/***/ 93751:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   KH: () => (/* binding */ linkOnTheWay),
/* harmony export */   UA: () => (/* binding */ refuseLinks),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   qm: () => (/* binding */ leadsOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);




/** The way from a folder to a place on disk, with `/`. */
function pathFrom(folder, place) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, place).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
/** For what `pathFrom` gives. On Windows, a place on another drive stays absolute. */
function leadsOut(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split('/')[0] === '..';
}
/** The first symbolic link between `root` and a place below it, that place included. */
function linkOnTheWay(root, place) {
    const below = pathFrom(root, place);
    const steps = leadsOut(below) ? [] : (0,_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(below).slice(0, -1).reverse();
    return steps.find((step) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}
/** Refuses a folder below `root` that is reached through a symbolic link, since a change can point one anywhere. */
function refuseLinks(root, folder) {
    const link = linkOnTheWay(root, folder);
    if (link)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${link} is a symbolic link, which Gatehouse does not follow.`);
}
/** Writes a file without following any link below `root`. A link in the file's own place is replaced. */
function replaceFile(root, file, content) {
    refuseLinks(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content);
}


/***/ }),

/***/ 50658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   Fm: () => (/* binding */ Snapshot),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   e6: () => (/* binding */ snapshotAt),
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   ps: () => (/* binding */ LINK)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92076);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16352);




/** git's modes. */
const LINK = '120000';
const SUBMODULE = '160000';
const MAX_LINK_HOPS = 8;
const MAX_LINES = 1_000_000;
function isFile(entry) {
    return entry !== undefined && entry.mode !== SUBMODULE;
}
/** The files of a commit or of the working tree. Paths are relative to the repository, with `/`. */
class Snapshot {
    store;
    entries;
    #paths;
    constructor(store, entries) {
        this.store = store;
        this.entries = entries;
    }
    /** Sorted. A submodule is in `entries` alone: it is no file, though it may be named like one. */
    get paths() {
        this.#paths ??= [...this.entries.keys()].filter((path) => this.has(path)).sort();
        return this.#paths;
    }
    has(path) {
        return isFile(this.entries.get(path));
    }
    /** Whether the change touches the file, so that other gates are likely to parse it too. */
    isChanged(path) {
        return this.store.changedPaths.has(path);
    }
    /** Every path below a folder, sorted. The repository itself is `''`. */
    under(folder) {
        // `0` is the character after `/`.
        return folder ? this.paths.slice(this.#rank(`${folder}/`), this.#rank(`${folder}0`)) : this.paths;
    }
    /** The stored bytes; for a symbolic link, its target. */
    async bytes(path) {
        const entry = this.#entry(path);
        const bytes = await this.store.bytes(entry.id);
        if (!bytes)
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it is larger than the limit of ${_blobs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg} MB`);
        return bytes;
    }
    /** The text, with no byte-order mark and with `\n` line ends. Ask for many files at once, not one after another. */
    read(path) {
        return this.once(decode, path, async (file) => {
            const bytes = await this.bytes(file);
            this.store.reserveText(bytes.length);
            const text = decode(bytes, path);
            if (hasTooManyLines(text))
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it has more than the limit of ${MAX_LINES} lines`);
            return text;
        });
    }
    async readIfPresent(path) {
        return this.has(path) ? this.read(path) : undefined;
    }
    /** `parse` of the text, computed once for all gates and snapshots. Pass the same function each time. */
    derive(path, parse) {
        return this.once(parse, path, async () => parse(await this.read(path), path));
    }
    /** Computed once for each kind, path and content, for all gates and snapshots. `compute` gets the real path. */
    async once(kind, path, compute) {
        const file = this.#entry(path).mode === LINK ? await this.realPath(path) : path;
        return this.store.once(kind, `${this.#entry(file).id} ${path}`, () => compute(file));
    }
    /** The file that a path leads to. Links are followed inside the snapshot, never on disk, so none leads out of it. */
    async realPath(path) {
        const names = path.split('/');
        let reached = '';
        let hops = 0;
        for (let name = names.shift(); name !== undefined; name = names.shift()) {
            const next = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(reached, name);
            if (this.entries.get(next)?.mode === LINK) {
                const target = (await this.bytes(next)).toString();
                if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target))
                    throw leadsNowhere(path);
                if (++hops > MAX_LINK_HOPS)
                    throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it leads through more than the limit of ${MAX_LINK_HOPS} links`);
                names.unshift(...target.split('/'));
            }
            else
                reached = next;
        }
        if (!this.has(reached))
            throw leadsNowhere(path);
        return reached;
    }
    #entry(path) {
        const entry = this.entries.get(path);
        if (!isFile(entry))
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'there is no such file');
        return entry;
    }
    /** How many paths sort before this one. */
    #rank(path) {
        let low = 0;
        let high = this.paths.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.paths[middle] < path)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
function leadsNowhere(link) {
    return new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(link, 'it is a symbolic link that leads to no file in the repository');
}
function hasTooManyLines(text) {
    if (text.length <= MAX_LINES)
        return false;
    let next = 0;
    for (let line = 0; line < MAX_LINES; line++) {
        next = text.indexOf('\n', next) + 1;
        if (next === 0)
            return false;
    }
    return next < text.length;
}
const utf8 = new TextDecoder();
/** UTF-8 text, with no byte-order mark and with `\n` line ends. */
function decode(bytes, path) {
    // Read as UTF-8, such a file would match no pattern and so pass unseen.
    if (bytes.subarray(0, 4).includes(0) || bytes[0] === 0xff || bytes[0] === 0xfe) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it is UTF-16 or binary, not UTF-8 text; save it as UTF-8');
    }
    const text = utf8.decode(bytes);
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
function snapshotAt(store, commit) {
    return store.once(snapshotAt, commit, async () => {
        const entries = new Map();
        for (const record of (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(store.root, ['ls-tree', '-r', '-z', '--full-tree', commit]))) {
            // Such as "100644 blob <id>\t<path>".
            const tab = record.indexOf('\t');
            entries.set(record.slice(tab + 1), {
                mode: record.slice(0, 6),
                id: record.slice(record.lastIndexOf(' ', tab) + 1, tab),
            });
        }
        return new Snapshot(store, entries);
    });
}


/***/ }),

/***/ 67252:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54012);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26900);


const KINDS = ['error', 'warning', 'notice', 'waived', 'inherited', 'repaired'];
const MOST_ENTRIES = 1000;
const TEXT_LIMIT = 1000;
const REASON_LIMIT = 3000;
const MOST_STEPS = 20;
function digestsOf(report, link) {
    return report.gates.map(({ gate, verdict, reason, summary, findings, repaired = [], exhibits = [] }) => {
        const ofKind = (kind) => kind === 'repaired' ? repaired : findings.filter((finding) => (0,_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(finding) === kind);
        const about = reason ?? summary;
        return {
            gate,
            part: report.scope,
            verdict,
            about: about && (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(about, REASON_LIMIT),
            lists: byKind((kind) => listingOf(ofKind(kind), kind, link)),
            exhibits,
            cut: 0,
        };
    });
}
function totalOf({ counts }) {
    return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
/** Keeps `most` errors, and half as many of everything else. */
function shortened(digest, most) {
    const fewer = Math.ceil(most / 2);
    const exhibits = digest.exhibits
        .slice(0, fewer)
        .map((exhibit) => (exhibit.kind === 'table' ? { ...exhibit, rows: exhibit.rows.slice(0, fewer) } : exhibit));
    const lists = byKind((kind) => {
        const { shown, counts } = digest.lists[kind];
        return { shown: shown.slice(0, kind === 'error' ? most : fewer), counts };
    });
    return { ...digest, lists, exhibits, cut: digest.cut + rowsOf(digest.exhibits) - rowsOf(exhibits) };
}
function rowsOf(exhibits) {
    return exhibits.reduce((sum, exhibit) => sum + (exhibit.kind === 'table' ? exhibit.rows.length : 1), 0);
}
function byKind(make) {
    return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)]));
}
function listingOf(findings, kind, link) {
    const counts = {};
    for (const { rule } of findings)
        counts[rule] = (counts[rule] ?? 0) + 1;
    const shown = (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .inTurns */ .g)(findings)
        .slice(0, MOST_ENTRIES)
        .map((finding) => {
        const { rule, file, line, message, fix, waived, diff, loop } = finding;
        const entry = { rule, file, line, message: (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(message, TEXT_LIMIT), url: link?.(finding, kind) };
        if (kind === 'inherited' || kind === 'repaired')
            return entry;
        return {
            ...entry,
            advice: (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(waived ?? fix, TEXT_LIMIT),
            diff: diff && (0,_selection_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .c)(diff, TEXT_LIMIT),
            loop: loop && loop.length <= MOST_STEPS ? loop : undefined,
        };
    });
    return { shown, counts };
}


/***/ }),

/***/ 32794:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   render: () => (/* binding */ render),
/* harmony export */   toJson: () => (/* binding */ toJson)
/* harmony export */ });
function render(report) {
    return toJson(report);
}
/** Safe to print in a runner's log: `##[` is written with an escape that parses back to the same text. */
function toJson(value) {
    return `${JSON.stringify(value, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
}


/***/ }),

/***/ 72826:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COMMENT: () => (/* binding */ COMMENT),
  SUMMARY: () => (/* binding */ SUMMARY),
  fitted: () => (/* binding */ fitted),
  render: () => (/* binding */ render)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/suite/verdicts.ts
var verdicts = __webpack_require__(25116);
// EXTERNAL MODULE: ./src/report/digest.ts
var report_digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/selection.ts
var selection = __webpack_require__(54012);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
;// CONCATENATED MODULE: ./src/report/markdown/exhibits.ts


const STYLES = [
    'classDef done fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
    'classDef open fill:#ffebe9,stroke:#cf222e,color:#1f2328',
    'classDef optional fill:#f6f8fa,stroke:#8c959f,color:#59636e,stroke-dasharray:4',
];
const COMPACT = '%%{init: {"flowchart": {"rankSpacing": 20, "padding": 8}}}%%';
function table(columns, rows) {
    return [columns, columns.map(() => ':--'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function exhibitText(exhibit) {
    if (exhibit.kind === 'note')
        return `ℹ️ ${(0,markdown_escape/* prose */.CS)(exhibit.text)}`;
    if (exhibit.kind === 'pipeline') {
        const steps = exhibit.steps.map((step) => `${plain/* STEP_MARKS */.Sr[step.state]} ${(0,markdown_escape/* prose */.CS)(step.label)}`);
        return `${titleOf(exhibit)}: ${steps.join(' → ')}`;
    }
    const rows = exhibit.rows.map((row) => row.map(markdown_escape/* prose */.CS));
    return `${titleOf(exhibit)}\n\n${table(exhibit.columns.map(markdown_escape/* prose */.CS), rows)}`;
}
function titleOf({ title }) {
    return `<i>${(0,markdown_escape/* prose */.CS)(title)}</i>`;
}
function isUnfinished(exhibit) {
    return exhibit.kind === 'pipeline' && exhibit.steps.some(({ state }) => state === 'open');
}
function pipelinePicture(pipeline) {
    const nodes = pipeline.steps.map(({ label: name, state }, at) => {
        const text = state === 'optional' ? name : `${plain/* STEP_MARKS */.Sr[state]} ${name}`;
        return `n${at}(${(0,markdown_escape/* label */.Pf)(text)}):::${state}`;
    });
    return `${titleOf(pipeline)}\n\n${flowchart([nodes.join(' --> '), ...STYLES])}`;
}
function loopPicture(loop) {
    return flowchart([[...loop.map((unit, at) => `n${at}(${(0,markdown_escape/* label */.Pf)(unit)})`), 'n0'].join(' --> ')]);
}
function flowchart(lines) {
    return ['```mermaid', COMPACT, 'flowchart LR', ...lines, '```'].join('\n');
}

;// CONCATENATED MODULE: ./src/report/markdown/findings.ts




/** How many entries stay in view. One with a diff takes the room of several. */
const UNFOLDED = 10;
const DIFF_ROOM = 5;
const MOST_PICTURES = 2;
function folded(title, body) {
    return [`<details><summary>${title}</summary>`, ...body, '</details>'].join('\n\n');
}
/** The first few in view, the others folded, and a count of those that are left out. */
function openList(listing, kind) {
    const inView = listing.shown.some(({ diff }) => diff) ? UNFOLDED / DIFF_ROOM : UNFOLDED;
    const [first, others] = [listing.shown.slice(0, inView), listing.shown.slice(inView)];
    const drawn = first.filter(({ loop }) => loop).slice(0, MOST_PICTURES);
    const more = others.length ? folded(`${others.length} more`, [items(others, kind)]) : '';
    return [items(first, kind, drawn), more, leftOut(listing)];
}
function flatList(listing, kind) {
    return [items(listing.shown, kind), leftOut(listing)];
}
function items(entries, kind, drawn = []) {
    const sorted = entries.toSorted((a, b) => (0,finding/* compareText */.n6)(a.file, b.file) || a.line - b.line);
    const lines = sorted.map((entry, at) => {
        const { file, line, url, message, rule, diff, loop = [] } = entry;
        const head = `- ${(0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(`${file}:${line}`), url)} · ${(0,markdown_escape/* prose */.CS)(message)} <sub>${(0,markdown_escape/* prose */.CS)(rule)}</sub>`;
        const picture = drawn.includes(entry) ? loopPicture(loop).split('\n') : [];
        return [head + adviceAt(sorted, at, kind), ...(diff ? (0,markdown_escape/* block */.om)(diff, 'diff') : []), ...picture].join('\n  ');
    });
    return lines.join('\n');
}
/** Neighbours with the same advice have it once, on the first of them. */
function adviceAt(entries, at, kind) {
    const advice = entries[at]?.advice;
    if (!advice || advice === entries[at - 1]?.advice)
        return '';
    let more = 0;
    while (entries[at + more + 1]?.advice === advice)
        more++;
    const reach = more ? `, also for the next${more > 1 ? ` ${more}` : ''}` : '';
    return `<br>**${kind === 'waived' ? 'Reason' : 'Fix'}${reach}:** ${(0,markdown_escape/* prose */.CS)(advice)}`;
}
function leftOut(listing) {
    const missing = (0,report_digest/* totalOf */.e6)(listing) - listing.shown.length;
    if (!missing)
        return '';
    const byRule = Object.entries(listing.counts)
        .map(([rule, count]) => ({ rule, left: count - listing.shown.filter((entry) => entry.rule === rule).length }))
        .filter(({ left }) => left > 0)
        .sort((a, b) => b.left - a.left);
    const named = byRule.map(({ rule, left }) => `${left} ${(0,markdown_escape/* code */.aY)(rule)}`).join(', ');
    return `${missing} more ${missing === 1 ? 'is' : 'are'} left out: ${named}.`;
}

;// CONCATENATED MODULE: ./src/report/markdown/page.ts







const VERDICTS = {
    pass: { mark: '✅', word: 'passed' },
    fail: { mark: '❌', word: 'failed' },
    error: { mark: '⛔', word: 'could not check' },
    skipped: { mark: '➖', word: 'skipped' },
};
const FOLDS = [
    ['repaired', (count) => `🎉 This change repairs ${(0,finding/* plural */.LS)(count, 'finding')}`],
    ['notice', (count) => (0,finding/* plural */.LS)(count, 'notice')],
    ['waived', (count) => (0,finding/* plural */.LS)(count, 'waived finding')],
    ['inherited', (count) => `${(0,finding/* plural */.LS)(count, 'inherited finding')}, which the base has too`],
];
const ORDER = ['policy', ...finding/* GATE_NAMES */.rn];
const CELL_LIMIT = 200;
const page_MOST_PICTURES = 2;
/** The verdict and a row a gate, then what to fix, worst first. What asks for no action is folded. */
function page(unsorted, footer) {
    const digests = unsorted
        .filter(({ gate, verdict }) => gate !== 'policy' || verdict !== 'skipped')
        .sort((a, b) => ORDER.indexOf(a.gate) - ORDER.indexOf(b.gate) || (0,finding/* compareText */.n6)(a.part ?? '', b.part ?? ''));
    const policies = digests.filter(({ gate }) => gate === 'policy');
    const gates = digests.filter(({ gate }) => gate !== 'policy');
    const parts = [
        headline(digests),
        table(['', 'Gate', 'Result', 'Summary'], digests.map(row)),
        ...section('Policy', policies.flatMap(policyLists)),
        ...section('Could not check', reasons(digests)),
        ...section('To fix', lists(gates, 'error')),
        ...section('Warnings', lists(gates, 'warning')),
        ...FOLDS.map(([kind, title]) => fold(digests, kind, title)),
        details(gates),
        footer && `<sub>${footer}</sub>`,
    ];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
}
function headline(digests) {
    const verdict = (0,verdicts/* worstOf */.h)(digests.map((digest) => digest.verdict));
    const { mark, word } = VERDICTS[verdict];
    const gates = digests.filter((digest) => digest.verdict === verdict && digest.gate !== 'policy').length;
    // Other jobs may have yet to report, so the count is part of the verdict.
    const said = verdict === 'skipped' ? 'nothing to check' : `${gates ? (0,finding/* plural */.LS)(gates, 'gate') : 'the policy'} ${word}`;
    return `## ${mark} Gatehouse: ${[said, counted(digests, ['error', 'warning'])].filter(Boolean).join(', ')}`;
}
function total(digests, kind) {
    return digests.reduce((sum, { lists }) => sum + (0,report_digest/* totalOf */.e6)(lists[kind]), 0);
}
function counted(digests, kinds) {
    return kinds
        .map((kind) => ({ kind, count: total(digests, kind) }))
        .filter(({ count }) => count)
        .map(({ kind, count }) => (kind.endsWith('ed') ? `${count} ${kind}` : (0,finding/* plural */.LS)(count, kind)))
        .join(', ');
}
function nameOf(digest) {
    return `**${(0,markdown_escape/* prose */.CS)(digest.gate)}**${partOf(digest)}`;
}
function headingOf(digest) {
    return `#### ${(0,markdown_escape/* prose */.CS)(digest.gate)}${partOf(digest)}`;
}
function partOf({ part }) {
    return part ? ` ${(0,markdown_escape/* code */.aY)((0,selection/* clipped */.c)(part, CELL_LIMIT))}` : '';
}
function row(digest) {
    const { verdict } = digest;
    const { mark, word } = VERDICTS[verdict];
    const counts = counted([digest], report_digest/* KINDS */.GW);
    const result = verdict === 'fail' ? counts : [word, counts].filter(Boolean).join(', ');
    const warns = verdict === 'pass' && total([digest], 'warning') > 0;
    return [warns ? '⚠️' : mark, nameOf(digest), result, (0,markdown_escape/* prose */.CS)(summaryOf(digest).cell)];
}
/** A row holds one sentence. The reason of an error has a section of its own. */
function summaryOf({ verdict, about = '' }) {
    if (verdict === 'error')
        return { cell: '' };
    const cell = (0,selection/* clipped */.c)(about.split(/\. |\n/)[0] ?? '', CELL_LIMIT);
    return { cell, whole: cell === about ? undefined : about };
}
function section(title, body) {
    return body.some(Boolean) ? [`### ${title}`, ...body] : [];
}
function policyLists({ lists }) {
    return [...openList(lists.error, 'error'), ...openList(lists.warning, 'warning')];
}
/** What stops every gate is said once. */
function reasons(digests) {
    const stopped = digests.filter(({ verdict }) => verdict === 'error');
    return [...new Set(stopped.map(({ about }) => about))].map((about = '') => {
        const names = stopped.filter((digest) => (digest.about ?? '') === about).map(nameOf);
        const [first = '', ...output] = about.trim().split('\n');
        const quoted = output.length ? (0,markdown_escape/* block */.om)(output.join('\n'), 'text') : [];
        return [`${names.join(', ')}: ${(0,markdown_escape/* prose */.CS)(first)}`, ...quoted].join('\n');
    });
}
function lists(digests, kind) {
    return having(digests, kind).flatMap((digest) => [
        headingOf(digest),
        ...(kind === 'error' ? pictured(digest).map(pipelinePicture) : []),
        ...openList(digest.lists[kind], kind),
    ]);
}
function having(digests, kind) {
    return digests.filter((digest) => (0,report_digest/* totalOf */.e6)(digest.lists[kind]));
}
/** A pipeline is drawn where it shows why its gate failed. */
function pictured(digest) {
    return (0,report_digest/* totalOf */.e6)(digest.lists.error) ? digest.exhibits.filter(isUnfinished).slice(0, page_MOST_PICTURES) : [];
}
function fold(digests, kind, title) {
    const body = having(digests, kind).flatMap((digest) => [nameOf(digest), ...flatList(digest.lists[kind], kind)]);
    return body.length ? folded(title(total(digests, kind)), body.filter(Boolean)) : '';
}
function details(digests) {
    const body = digests.flatMap((digest) => {
        const drawn = pictured(digest);
        const { whole } = summaryOf(digest);
        const texts = [
            ...(whole ? [exhibitText({ kind: 'note', text: whole })] : []),
            ...digest.exhibits.filter((exhibit) => !drawn.includes(exhibit)).map(exhibitText),
            ...(digest.cut ? [`${(0,finding/* plural */.LS)(digest.cut, 'more row is', 'more rows are')} left out.`] : []),
        ];
        return texts.length ? [headingOf(digest), ...texts] : [];
    });
    return body.length ? folded('Details', body) : '';
}

;// CONCATENATED MODULE: ./src/report/markdown.ts




/** GitHub's limits. A comment's is in characters, so counting bytes is on the safe side. */
const COMMENT = { bytes: 65_536, entries: 30 };
const SUMMARY = { bytes: 1024 * 1024, entries: 1000 };
function render(report) {
    return fitted((0,report_digest/* digestsOf */.nw)(report), COMMENT);
}
/** The fullest page that fits. `header` gets what the page shows, and what it returns counts against the room. */
function fitted(digests, room, footer = '', header = (_) => '') {
    let kept = digests.toSorted((a, b) => verdicts/* WORST_FIRST */.v.indexOf(a.verdict) - verdicts/* WORST_FIRST */.v.indexOf(b.verdict));
    for (let most = room.entries;; most >>= 1) {
        const shown = kept.map((digest) => (0,report_digest/* shortened */.vI)(digest, most));
        const dropped = digests.length - kept.length;
        const notes = [dropped && `${(0,finding/* plural */.LS)(dropped, 'more gate')} did not fit`, footer].filter(Boolean);
        const text = header(shown) + page(shown, notes.join(' · '));
        if (Buffer.byteLength(text) <= room.bytes)
            return text;
        // A matrix of hundreds of jobs fills the page with its rows alone.
        if (most === 0)
            kept = kept.slice(0, kept.length >> 1);
    }
}


/***/ }),

/***/ 19587:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   om: () => (/* binding */ block)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80206);

/** Outside code, GitHub makes a mention, a reference, a link, an emoji or a formula of a word with one of these. */
const LIVE = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?:mailto|xmpp):/i;
/** Renders as nothing, and keeps its neighbours apart. */
const BREAK = '<!-- -->';
/** Prose that renders as it was written, on one line. Only `code` in backticks keeps its meaning. */
function prose(text) {
    const pieces = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text)
        .trim()
        .split(/(?<=^|[\s(])`([^`]+)`(?=$|[\s).,:;?!'])/);
    return pieces.map((piece, at) => (at % 2 ? code(piece) : words(piece, at > 0, at < pieces.length - 1))).join('');
}
/** Two spans that touch would be read as one. */
function words(text, afterCode, beforeCode) {
    const written = text.replace(/\S+/g, (word) => (LIVE.test(word) ? code(word) : inert(word)));
    const [open, close] = [afterCode && written.startsWith('`'), beforeCode && written.endsWith('`')];
    return (open ? BREAK : '') + written + (close ? BREAK : '');
}
function inert(word) {
    return word.replace(/[&<>`]/g, entity).replace(/[\\*_[\]|~]/g, '\\$&');
}
/** Safe in a table's cell and in a link's text too. */
function code(text) {
    const line = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text);
    if (!/[`|<]|^\s|\s$|^$/.test(line))
        return `\`${line}\``;
    // Markdown is still read inside the tag, and an address is found even when it is written in entities.
    return `<code>${line.replace(/[!-/:-@[-`{-~]/g, entity).replaceAll(entity('@'), `$&${BREAK}`)}</code>`;
}
function entity(mark) {
    return `&#${mark.codePointAt(0)};`;
}
/** Quoted, so that no line of it starts a line of a log, where `::` would be a command. */
function block(text, language) {
    const lines = text
        .trimEnd()
        .split('\n')
        .map((line) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(line.replaceAll('\t', '  ')));
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return [fence + language, ...lines, fence].map((line) => `> ${line}`);
}
function link(text, url) {
    return url && /^https?:\/\/[\w.:/%?=#~-]+$/.test(url) ? `[${text}](${url})` : text;
}
/** A node's text in a Mermaid diagram. */
function label(text) {
    return `"${(0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(text).replace(/[^\p{L}\p{N} ./✓✗-]/gu, (mark) => `#${mark.codePointAt(0)};`) || ' '}"`;
}


/***/ }),

/***/ 26900:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   lz: () => (/* binding */ policyFirst),
/* harmony export */   pq: () => (/* binding */ countOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function countOf(findings, severity) {
    return findings.filter((finding) => finding.severity === severity).length;
}
/** Being inherited or waived says more than the severity. */
function kindOf({ inherited, waived, severity }) {
    if (inherited)
        return 'inherited';
    return waived ? 'waived' : severity;
}
function findingsOf(report) {
    return report.gates.flatMap((gate) => gate.findings);
}
/** Such as "2 errors, 1 inherited". Empty when there is nothing to count. */
function tally(findings) {
    const [errors, warnings, inherited, waived] = ['error', 'warning', 'inherited', 'waived'].map((kind) => findings.filter((finding) => kindOf(finding) === kind).length);
    return [
        errors && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors, 'error'),
        warnings && (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(warnings, 'warning'),
        inherited && `${inherited} inherited`,
        waived && `${waived} waived`,
    ]
        .filter(Boolean)
        .join(', ');
}
/** What concerns the policy heads a report for people. */
function policyFirst(gates) {
    return gates.toSorted((a, b) => Number(b.gate === 'policy') - Number(a.gate === 'policy'));
}


/***/ }),

/***/ 65655:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exhibitLines: () => (/* binding */ exhibitLines),
/* harmony export */   painter: () => (/* binding */ painter),
/* harmony export */   render: () => (/* binding */ render)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80206);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26900);




const VERDICTS = {
    pass: { mark: '✓', style: 'green', word: 'Passed' },
    fail: { mark: '✗', style: 'red', word: 'Failed' },
    error: { mark: '!', style: 'magenta', word: 'Could not check' },
    skipped: { mark: '-', style: 'dim', word: 'Nothing to check' },
};
const SEVERITIES = { error: 'red', warning: 'yellow', notice: 'dim' };
const DIFF_STYLES = { '+': 'green', '-': 'red' };
const INHERITED_SHOWN = 10;
function painter(colour) {
    return (style, text) => (colour ? (0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(style, text, { validateStream: false }) : text);
}
function render(report, { colour = false } = {}) {
    const paint = painter(colour);
    const { style, word } = VERDICTS[report.verdict];
    const [first, ...others] = report.gates;
    // What stops every gate is said once.
    if (first?.verdict === 'error' && others.length && others.every(({ reason }) => reason === first.reason)) {
        return `${paint(style, `${word}:`)} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(first.reason ?? '')}\n`;
    }
    const scope = report.scope ? ` in ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(report.scope)}` : '';
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)((0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .findingsOf */ .WX)(report));
    const last = paint('bold', paint(style, word + scope)) + (counts ? `: ${counts}` : '');
    const blocks = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .policyFirst */ .lz)(report.gates).map((gate) => gateLines(gate, paint));
    // A gate with more than its one line is set off by single blank lines.
    const lines = blocks.flatMap((block) => (block.length > 1 ? ['', ...block, ''] : block));
    const text = [...lines, '', last].join('\n').replace(/\n{3,}/g, '\n\n');
    return `${text.trimStart()}\n`;
}
function gateLines(gate, paint) {
    const { mark, style } = VERDICTS[gate.verdict];
    const about = gate.reason ?? gate.summary;
    const inherited = gate.findings.filter((finding) => finding.inherited);
    const hidden = inherited.length - INHERITED_SHOWN;
    return [
        `${paint(style, mark)} ${paint('bold', gate.gate)} ${paint(style, gate.verdict)}${about ? `  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(about)}` : ''}`,
        ...gate.findings.filter((finding) => !finding.inherited).flatMap((finding) => findingLines(finding, paint)),
        ...inherited.slice(0, INHERITED_SHOWN).flatMap((finding) => findingLines(finding, paint)),
        ...(hidden > 0 ? [paint('dim', `  and ${hidden} more inherited; --format json lists them`)] : []),
        ...(gate.repaired ? [paint('green', `  repaired ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(gate.repaired.length, 'finding')} of the base`)] : []),
        ...(gate.exhibits ?? []).flatMap((exhibit) => exhibitLines(exhibit, paint)),
    ];
}
function findingLines(finding, paint) {
    const { severity, inherited, waived, file, line, rule, message, fix, diff } = finding;
    const label = paint(SEVERITIES[severity], (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(finding));
    const head = `  ${label} ${paint('cyan', `${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(file)}:${line}`)}  ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(message)} ${paint('dim', `[${rule}]`)}`;
    if (inherited)
        return [head];
    if (waived)
        return [head, `    ${paint('dim', 'reason:')} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(waived)}`];
    const changes = (diff?.split('\n') ?? []).map((each) => `    │ ${paint(DIFF_STYLES[each[0] ?? ''] ?? 'dim', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(each))}`);
    return [head, ...changes, `    ${paint('dim', 'fix:')} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(fix)}`];
}
function exhibitLines(exhibit, paint) {
    if (exhibit.kind === 'note')
        return [`  │ ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(exhibit.text)}`];
    const title = paint('bold', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(exhibit.title));
    if (exhibit.kind === 'pipeline') {
        return [
            `  │ ${title}: ${exhibit.steps.map(({ label, state }) => `${_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .STEP_MARKS */ .Sr[state]} ${(0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(label)}`).join(' → ')}`,
        ];
    }
    const rows = [exhibit.columns, ...exhibit.rows].map((row) => row.map(_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj));
    const widths = exhibit.columns.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
    const aligned = rows.map((row) => row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join('  ')
        .trimEnd());
    return [title, ...aligned].map((row) => `  │ ${row}`);
}


/***/ })

};
;