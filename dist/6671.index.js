"use strict";
exports.id = 6671;
exports.ids = [6671,47];
exports.modules = {

/***/ 66671:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRecheck: () => (/* binding */ runRecheck)
});

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/github/job.ts
var github_job = __webpack_require__(63644);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: ./src/github/approvals.ts
var approvals = __webpack_require__(70047);
;// CONCATENATED MODULE: ./src/github/recheck.ts




const EVENTS = ['pull_request', 'pull_request_review'];
const POLL_MS = [1000, 2000, 5000, 10_000];
const SLOWEST_POLL_MS = 30_000;
/**
 * A review starts a check of its own and leaves the pull request's check as it was, so that one is run again.
 * Resolves to what was done, in words.
 */
async function recheck(job, workflow) {
    try {
        const api = (0,github_api/* connect */.Ng)(job);
        const pull = await (0,github_api/* findPull */.pM)(api, job, undefined);
        const change = pull && (await approvalChangeOf(api, job, pull));
        if (!change)
            return 'This event neither gives nor withdraws an approval.';
        // In a run that failed, the gates' own job may still have passed on the approval that is now withdrawn.
        const finished = await finishedRuns(api, workflow, pull);
        const runs = finished.filter(({ conclusion }) => change === 'withdrawn' || conclusion === 'failure');
        const { actions } = api.octokit.rest;
        const again = change === 'given' ? actions.reRunWorkflowFailedJobs : actions.reRunWorkflow;
        for (const { id } of runs)
            await again({ ...api.repo, run_id: id });
        return runs.length ? `Started ${workflow} again.` : `No run of ${workflow} needs to be repeated.`;
    }
    catch (error) {
        const why = (0,github_api/* refusalOf */.Of)(error, job, 'actions: write');
        throw new finding/* CannotCheck */.k_(`${workflow} was not started again: ${why} Re-run it from the Checks tab.`);
    }
}
/** What this event did to an approval. */
async function approvalChangeOf(api, { payload }, pull) {
    const { action, review, comment, changes, sender } = payload;
    if (action === 'dismissed')
        return 'withdrawn';
    const [isCommand, wasCommand] = [comment?.body, changes?.body?.from].map((body) => approvals.APPROVE_COMMAND.test(body?.trim() ?? ''));
    if (wasCommand || (isCommand && action !== 'created'))
        return 'withdrawn';
    const state = review?.state.toLowerCase();
    const isDecisive = isCommand || state === 'approved' || state === 'changes_requested';
    if (!isDecisive || sender?.type !== 'User' || !(await (0,approvals.canWrite)(api, sender.login)))
        return undefined;
    if (state !== 'changes_requested')
        return 'given';
    const reviews = await (0,github_api/* reviewsOf */.Nv)(api, pull.number);
    const hadApproved = reviews.some((each) => each.user?.login === sender.login && each.state === 'APPROVED');
    return hadApproved ? 'withdrawn' : undefined;
}
/** The newest run for each event. One that is under way may have read the reviews already, so we wait for it. */
async function finishedRuns(api, workflow, pull) {
    const request = { ...api.repo, ...github_api/* PAGE */.KL, workflow_id: workflow, head_sha: pull.head };
    for (let polls = 0;; polls++) {
        const { data } = await api.octokit.rest.actions.listWorkflowRuns(request);
        const runs = EVENTS.flatMap((event) => data.workflow_runs.find((run) => run.event === event) ?? []);
        if (runs.every(({ status }) => status === 'completed'))
            return runs;
        await (0,promises_.setTimeout)(POLL_MS[polls] ?? SLOWEST_POLL_MS);
    }
}

// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/runner.ts + 3 modules
var runner = __webpack_require__(7464);
// EXTERNAL MODULE: ./src/action/secrets.ts
var secrets = __webpack_require__(87911);
;// CONCATENATED MODULE: ./src/action/recheck.ts






/** It is no check, so it never fails: a red mark here would only confuse. */
async function runRecheck() {
    const { env, token, redact } = (0,secrets/* takeSecrets */.P)();
    const warn = (text) => (0,runner/* annotate */.fz)({ severity: 'warning', title: 'Gatehouse', text: [redact(text)] });
    try {
        const job = (0,github_job/* readJob */.cd)(env, token, warn);
        const workflow = env[(0,inputs/* variableOf */.Qn)('workflow')]?.trim().replace(/^.*\//, '') || 'gatehouse.yml';
        (0,runner/* log */.Rm)(job.underAct ? 'Nothing is started under act.' : await recheck(job, workflow));
    }
    catch (error) {
        warn((0,finding/* reasonOf */.A3)(error));
    }
    return 0;
}


/***/ }),

/***/ 28943:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   KL: () => (/* binding */ PAGE),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   pM: () => (/* binding */ findPull),
/* harmony export */   u3: () => (/* binding */ commentsOf)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85555);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86856);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);





const PAGE = { per_page: 100 };
/** A merge queue names its branch after the pull request. */
const QUEUE_BRANCH = /\/pr-(\d+)-\w+$/;
const LONGEST_WAIT_SECONDS = 60;
const RETRIES = 2;
const TIMEOUT_MS = 20_000;
function connect({ token, apiUrl, repository }) {
    if (!token)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_('the `github-token` input is empty');
    const onLimit = (seconds, _options, _octokit, tries) => seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
    const proxied = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .defaults */ .NT.request?.fetch;
    const options = {
        baseUrl: apiUrl,
        request: {
            fetch: (url, init) => proxied(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
        },
        // Limits are left to the throttling plugin, which knows how long to wait.
        retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
        throttle: { id: apiUrl, onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    };
    const [owner = '', repo = ''] = repository.split('/');
    return { octokit: (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, options, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__/* .throttling */ .A), repo: { owner, repo } };
}
function statusOf(error) {
    return error.status;
}
/** For `catch`, where it is no fault that something does not exist. */
function unlessMissing(error) {
    if (statusOf(error) !== 404)
        throw error;
}
/** Why a request failed, and what to do where `permission` may be what it lacked. */
function refusalOf(error, job, permission) {
    const said = (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/\.?( - https?:\S+)?$/, '');
    if (/rate limit/i.test(said))
        return "GitHub's rate limit is reached. Run the job again later.";
    const status = statusOf(error);
    if (status === undefined)
        return `${said}.`;
    if (status !== 403 && status !== 404)
        return `GitHub's API failed (${status}: ${said}).`;
    const source = job.payload.pull_request?.head?.repo?.full_name ?? job.repository;
    const isReadOnly = source !== job.repository && permission.endsWith('write');
    const remedy = isReadOnly ? "A fork's pull request gets a read-only token." : `Give the job \`${permission}\`.`;
    return `GitHub refused (${status}: ${said}). ${remedy}`;
}
async function getPull({ octokit, repo }, number) {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number });
    return { number, author: data.user?.login, head: data.head.sha };
}
/** Oldest first. */
function reviewsOf({ octokit, repo }, number) {
    return octokit.paginate(octokit.rest.pulls.listReviews, { ...repo, ...PAGE, pull_number: number });
}
/** Oldest first. */
function commentsOf({ octokit, repo }, number) {
    return octokit.paginate(octokit.rest.issues.listComments, { ...repo, ...PAGE, issue_number: number });
}
/** The pull request that the event is about, or whose last commit or merge is `commit`. */
async function findPull(api, { payload }, commit) {
    const { pull_request: pull, merge_group: group, issue } = payload;
    if (pull?.number)
        return { number: pull.number, author: pull.user?.login, head: pull.head?.sha };
    const number = issue?.pull_request ? issue.number : Number(QUEUE_BRANCH.exec(group?.head_ref ?? '')?.[1]);
    if (number)
        return getPull(api, number);
    if (!commit)
        return undefined;
    const { octokit, repo } = api;
    const request = { ...repo, ...PAGE, commit_sha: commit };
    const found = (await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, request)).find((each) => (each.merged_at ? each.merge_commit_sha : each.state === 'open' && each.head.sha) === commit);
    return found && { number: found.number, author: found.user?.login, head: found.head.sha };
}


/***/ }),

/***/ 70047:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   APPROVE_COMMAND: () => (/* binding */ APPROVE_COMMAND),
/* harmony export */   approvalsOf: () => (/* binding */ approvalsOf),
/* harmony export */   canWrite: () => (/* binding */ canWrite)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28943);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43246);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63644);




const APPROVE_COMMAND = /^\/gatehouse[ \t]+approve\b[ \t]*(\S*)/i;
async function approvalsOf({ job, clone, comparison, byComment }) {
    const { pull, approvals } = await readApprovals(job, comparison.head, byComment).catch((error) => {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`The approvals could not be read: ${(0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .refusalOf */ .Of)(error, job, 'pull-requests: read')}`);
    });
    const present = approvals.map(async (approval) => {
        // In a queue and after a merge, the head is GitHub's own merge of the last commit.
        if (!comparison.tip && approval.commit === pull?.head)
            return [{ ...approval, commit: comparison.head }];
        try {
            await clone.ensure(approval.commit);
            return [approval];
        }
        catch (error) {
            if (error instanceof _clone_js__WEBPACK_IMPORTED_MODULE_2__/* .NoSuchRevision */ .kx)
                return [];
            throw error;
        }
    });
    return (await Promise.all(present)).flat();
}
async function readApprovals(job, head, byComment) {
    const api = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .connect */ .Ng)(job);
    const found = await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .findPull */ .pM)(api, job, head);
    if (!found)
        return { approvals: [] };
    const pull = found.author ? found : await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .getPull */ .Cs)(api, found.number);
    const given = (await Promise.all([byReview(api, pull), byComment ? byCommand(api, pull, job) : []])).flat();
    const logins = [...new Set(given.map(({ login }) => login))];
    const allowed = await Promise.all(logins.map((login) => canWrite(api, login)));
    return { pull, approvals: given.filter(({ login }) => allowed[logins.indexOf(login)]) };
}
/** A person's last word counts. A review that only comments is no such word. */
async function byReview(api, { number, author }) {
    const reviews = await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewsOf */ .Nv)(api, number);
    const decisive = reviews.filter(({ state }) => ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'].includes(state));
    const last = new Map(decisive.map((review) => [review.user?.login, review]));
    return [...last.values()].flatMap(({ state, user, commit_id: commit }) => state === 'APPROVED' && user?.type === 'User' && user.login !== author && commit && _job_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMIT_ID */ .Gw.test(commit)
        ? [{ login: user.login, commit, via: 'review' }]
        : []);
}
async function byCommand(api, { number }, job) {
    const comments = await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .commentsOf */ .u3)(api, number);
    return comments.flatMap(({ body = '', user, created_at, updated_at, performed_via_github_app: app }) => {
        const commit = APPROVE_COMMAND.exec(body.trim())?.[1]?.replaceAll('`', '').toLowerCase();
        if (commit === undefined || user?.type !== 'User')
            return [];
        // Any token that can write can edit anyone's comment, and a commit can be made to match a short id.
        const fault = (updated_at !== created_at && 'it was edited') ||
            (app && 'an app posted it') ||
            (!_job_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMIT_ID */ .Gw.test(commit) && "it lacks the commit's full id");
        if (!fault)
            return [{ login: user.login, commit, via: 'comment' }];
        job.warn(`A \`/gatehouse approve\` comment by ${user.login} does not count, because ${fault}.`);
        return [];
    });
}
/** `author_association` is no permission, so we ask. */
async function canWrite({ octokit, repo }, username) {
    const answer = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).catch(_api_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2);
    return ['admin', 'write'].includes(answer?.data.permission ?? '');
}


/***/ })

};
;