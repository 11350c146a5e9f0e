"use strict";
exports.id = 7553;
exports.ids = [7553];
exports.modules = {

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

/***/ 37553:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  comment: () => (/* binding */ comment)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/github/api.ts
var github_api = __webpack_require__(28943);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/report/digest.ts
var digest = __webpack_require__(67252);
// EXTERNAL MODULE: ./src/report/markdown.ts + 3 modules
var markdown = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/suite/verdicts.ts
var verdicts = __webpack_require__(25116);
;// CONCATENATED MODULE: ./src/github/comment-state.ts




const MARKER = '<!-- gatehouse';
const STATE = /^<!-- gatehouse 1 ([\w+/=]+) -->/;
const MAX_STATE_BYTES = 8 * 1024 * 1024;
function bodyOf({ commit, sections }, footer) {
    return (0,markdown.fitted)(sections, markdown.COMMENT, footer, (shown) => {
        const packed = (0,external_node_zlib_.deflateRawSync)(JSON.stringify({ commit, sections: shown })).toString('base64');
        return `${MARKER} 1 ${packed} -->\n`;
    });
}
/** Nothing for a comment that was damaged, or that another version wrote. */
function stateOf(body) {
    try {
        const packed = Buffer.from(STATE.exec(body)?.[1] ?? '', 'base64');
        const state = JSON.parse((0,external_node_zlib_.inflateRawSync)(packed, { maxOutputLength: MAX_STATE_BYTES }).toString());
        // Whatever renders is sound enough to build on.
        bodyOf(state, '');
        return state;
    }
    catch {
        return undefined;
    }
}
/** Of the sections on one gate, the one that should be shown. The first wins a tie. */
function latest(sections) {
    const byGate = new Map();
    for (const section of sections) {
        const key = `${section.gate} ${section.part ?? ''}`;
        const other = byGate.get(key);
        if (!other || replaces(section, other))
            byGate.set(key, section);
    }
    return [...byGate.values()];
}
function replaces(a, b) {
    if (a.run !== b.run) {
        const [older, newer] = a.run < b.run ? [a, b] : [b, a];
        const wasRunAgain = older.attempt > 1 && older.started > newer.started;
        return a === (wasRunAgain ? older : newer);
    }
    if (a.attempt !== b.attempt)
        return a.attempt > b.attempt;
    // Two jobs of one run judged the same thing, as in a matrix.
    const worse = verdicts/* WORST_FIRST */.v.indexOf(b.verdict) - verdicts/* WORST_FIRST */.v.indexOf(a.verdict) || sizeOf(a) - sizeOf(b);
    return (worse || a.started - b.started) > 0;
}
function sizeOf({ lists }) {
    return digest/* KINDS */.GW.reduce((sum, kind) => sum + (0,digest/* totalOf */.e6)(lists[kind]), 0);
}

;// CONCATENATED MODULE: ./src/github/comment.ts



const MOST_WRITES = 5;
/** Longer than another job takes from its read to its write. */
const SETTLE_MS = 1500;
/** Never throws: the verdict does not depend on the comment. */
async function comment(job, post) {
    try {
        const api = (0,github_api/* connect */.Ng)(job);
        const pull = await (0,github_api/* findPull */.pM)(api, job, job.sha);
        if (!pull)
            job.warn('No comment was posted: this commit heads no open pull request.');
        else
            await new StickyComment(api, pull.number).publish(pull.head ?? job.sha ?? '', post);
    }
    catch (error) {
        job.warn(`No comment was posted: ${(0,github_api/* refusalOf */.Of)(error, job, 'pull-requests: write')} The job summary has the report.`);
    }
}
/** Our comment on one pull request. GitHub has no conditional write, so each write is read back and made again. */
class StickyComment {
    api;
    number;
    #logins = new Set(['github-actions[bot]']);
    #viewer;
    constructor(api, number) {
        this.api = api;
        this.number = number;
    }
    async publish(commit, { sections, footer, shared }) {
        for (let writes = 0; writes < MOST_WRITES; writes++) {
            const posted = await this.#read();
            const states = posted.flatMap(({ state }) => state ?? []);
            const isContested = states.some((state) => state.commit !== commit);
            if (isContested && (await (0,github_api/* getPull */.Cs)(this.api, this.number)).head !== commit)
                return;
            // That question took time, in which another job of this commit may have written.
            const current = isContested ? await this.#read() : posted;
            const theirs = current.flatMap(({ state }) => (state?.commit === commit ? state.sections : []));
            const merged = latest([...theirs, ...sections]);
            if (current.length === 1 && !merged.some((section) => sections.includes(section)))
                return;
            await this.#write(current, bodyOf({ commit, sections: merged }, footer));
            if (shared)
                await (0,promises_.setTimeout)(SETTLE_MS * (1 + Math.random() / 2));
        }
    }
    /** Oldest first. */
    async #read() {
        const comments = await (0,github_api/* commentsOf */.u3)(this.api, this.number);
        const marked = comments.filter(({ body }) => body?.startsWith(MARKER));
        const ours = marked.filter(({ user }) => this.#logins.has(user?.login ?? ''));
        if (ours.length === marked.length || this.#viewer)
            return ours.map(({ id, body = '' }) => ({ id, state: stateOf(body) }));
        this.#viewer = this.#learnLogin();
        await this.#viewer;
        return this.#read();
    }
    /** The token may be an app's or a person's. Only GraphQL tells both who they are. */
    async #learnLogin() {
        const answer = await this.api.octokit
            .graphql('{ viewer { login } }')
            .catch(() => undefined);
        if (answer?.viewer)
            this.#logins.add(answer.viewer.login);
    }
    /** Jobs that found no comment have each made one. The oldest stays. */
    async #write([first, ...duplicates], body) {
        const { octokit, repo } = this.api;
        const { issues } = octokit.rest;
        if (first) {
            await issues.updateComment({ ...repo, comment_id: first.id, body }).catch(github_api/* unlessMissing */.F2);
            for (const { id } of duplicates)
                await issues.deleteComment({ ...repo, comment_id: id }).catch(github_api/* unlessMissing */.F2);
        }
        else {
            const { data } = await issues.createComment({ ...repo, issue_number: this.number, body });
            if (data.user)
                this.#logins.add(data.user.login);
        }
    }
}


/***/ })

};
;