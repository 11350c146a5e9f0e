"use strict";
exports.id = 2866;
exports.ids = [2866];
exports.modules = {

/***/ 2866:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLANNER_FILES: () => (/* binding */ PLANNER_FILES),
/* harmony export */   agentsFolder: () => (/* binding */ agentsFolder),
/* harmony export */   isAgile: () => (/* binding */ isAgile),
/* harmony export */   parsed: () => (/* binding */ parsed),
/* harmony export */   sprintAt: () => (/* binding */ sprintAt),
/* harmony export */   storiesAt: () => (/* binding */ storiesAt),
/* harmony export */   storyIds: () => (/* binding */ storyIds)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2532);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4000);


const PLANNER_FILES = ['tasks.md', 'validate.md', 'plan.md'];
function agentsFolder({ root }) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(root, 'docs/agents');
}
/** The stories that a text names, in one spelling. */
function storyIds(text) {
    return [...text.matchAll(/\bS(\d+)-(\d+)([a-z]?)\b/gi)].map(([, sprint, number, letter = '']) => `S${Number(sprint)}-${String(Number(number)).padStart(2, '0')}${letter.toLowerCase()}`);
}
function sprintAt(project, path) {
    const prefix = `${agentsFolder(project)}/`;
    const name = path.startsWith(prefix) ? /^sprint-?\d+(?=\/)/.exec(path.slice(prefix.length))?.[0] : undefined;
    return name && prefix + name;
}
/** The snapshot's stories that hold any of the paths, sorted. A sprint's other folders are no stories. */
function storiesAt(project, snapshot, paths) {
    const stories = new Map();
    for (const path of paths) {
        const sprint = sprintAt(project, path);
        const name = sprint && /^s\d+-\d+[a-z]?(-[^/]*)?(?=\/)/i.exec(path.slice(sprint.length + 1))?.[0];
        const folder = `${sprint}/${name}`;
        if (!name || stories.has(folder) || !snapshot.under(folder).length)
            continue;
        stories.set(folder, { id: storyIds(name)[0], folder, sprint, file: `${folder}/tasks.md` });
    }
    return [...stories.keys()].sort().map((folder) => stories.get(folder));
}
/** Any team may keep a `stories.md` for each sprint. This method's has a story's folder beside it, or states its type. */
async function isAgile(snapshot, root) {
    const paths = snapshot.under(agentsFolder({ root }));
    if (paths.some((path) => storiesAt({ root }, snapshot, [path]).length))
        return true;
    const lists = paths.filter((path) => path.endsWith('/stories.md')).map((path) => (0,_attempt_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .C)([], snapshot.read(path)));
    return (await Promise.all(lists)).some((text) => /^type\s*:\s*["']?stories\b/im.test(text ?? ''));
}
/** Nothing for a file that is absent or unreadable. */
async function parsed(snapshot, file, parse, findings = []) {
    return snapshot.has(file) ? (0,_attempt_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .C)(findings, snapshot.derive(file, parse)) : undefined;
}


/***/ }),

/***/ 4000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ attempt),
/* harmony export */   O: () => (/* binding */ unreadable)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1806);


/** The result of `reading`; or nothing, and a finding in `findings`, when its file is unreadable. */
async function attempt(findings, reading) {
    try {
        return await reading;
    }
    catch (error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        findings.push(unreadable(error));
        return undefined;
    }
}
function unreadable({ file, line, problem }) {
    return {
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .a.ontology.unreadable,
        file,
        line,
        message: `This file cannot be read: ${problem}.`,
        fix: 'Correct it. Until then nothing in it counts.',
        identity: 'unreadable',
    };
}


/***/ }),

/***/ 1806:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    incomplete: {
        id: 'handoff/incomplete',
        severity: 'error',
        summary: 'A required stage of the delivered work item has no record, or its latest record does not pass.',
        help: 'Only the latest record of a stage counts, and every required stage is tested, not just the last. Run the ' +
            'stage and commit its record.',
        evidence: 'declared',
    },
    notIndependent: {
        id: 'handoff/not-independent',
        severity: 'error',
        summary: 'An agent reviewed or verified its own work.',
        help: "The reviewer's id is compared with that of everyone who worked on the stages under review. Have another agent " +
            'redo the review: its record clears the breach. Ids are self-declared.',
        evidence: 'declared',
    },
    independenceUnproven: {
        id: 'handoff/independence-unproven',
        severity: 'warning',
        summary: 'A record names no agent, a group that includes the implementer, or the agent of an earlier review.',
        help: 'Give each record the id of the one agent that did the work. In DAE, only later kits forbid the refiner to verify or ' +
            'harden, and no file says which kit a team uses. This blocks only under `strict`.',
        evidence: 'declared',
    },
    stale: {
        id: 'handoff/stale',
        severity: 'error',
        summary: 'Files changed after the stage that vouches for them.',
        help: 'A verification speaks for the code as it was. Run the stage again on the present code and commit a new record. ' +
            'What a merge or a rebase brings in from the base does not count.',
        evidence: 'git',
    },
    outOfOrder: {
        id: 'handoff/out-of-order',
        severity: 'error',
        summary: 'A stage came before one that it must follow.',
        help: "Order is read from the position in a log, or else from the pull request's commits, never from timestamps. Two " +
            'stages in one commit cannot be told apart, which blocks only under `strict`.',
        evidence: 'git',
    },
    tooManyAttempts: {
        id: 'handoff/too-many-attempts',
        severity: 'error',
        summary: 'A stage was tried more often than the methodology allows.',
        help: 'Past the cap the work goes back to planning or to a person.',
        evidence: 'declared',
    },
    wrongBranch: {
        id: 'handoff/wrong-branch',
        severity: 'error',
        summary: "The pull request does not come from the work item's branch, or aims at the wrong one.",
        help: 'Use the branch that the work item names. `git.manual: true` turns off the check of the source branch.',
        evidence: 'git',
    },
    outOfScope: {
        id: 'handoff/out-of-scope',
        severity: 'error',
        summary: 'The change touches a file that its work item may not write.',
        help: 'Move the edit to a work item of its own, or have the scope widened first.',
        evidence: 'git',
    },
    logRewritten: {
        id: 'handoff/log-rewritten',
        severity: 'error',
        summary: 'The change edits or removes entries of a log that may only grow.',
        help: 'Restore the old entries, and append the correction as a new one.',
        evidence: 'git',
    },
    redTestChanged: {
        id: 'handoff/red-test-changed',
        severity: 'error',
        summary: 'A test was deleted, skipped or edited after the commit that recorded it as failing.',
        help: 'The failing test is the contract that the code must meet. Deleting or skipping it blocks. An edit may be a ' +
            'fair correction, so it warns. A new title, comments and layout are no edit.',
        evidence: 'git',
    },
    unverifiable: {
        id: 'handoff/unverifiable',
        severity: 'warning',
        summary: 'The repository holds no evidence for something that the methodology asks for.',
        help: 'A methodology may leave a report uncommitted, and a squash erases commits. Nothing is then known either way. ' +
            'Commit the evidence to have it checked. This blocks only under `strict`.',
    },
    unapproved: {
        id: 'handoff/unapproved',
        severity: 'error',
        summary: 'A stage that the methodology gives to a person has no standing approval.',
        help: 'With `approvals: required`, a person with write access who is not the author must approve the pull request. ' +
            'The approval stands while the files of that stage are unchanged. Outside GitHub it cannot be read, which ' +
            'blocks only under `strict`.',
        evidence: 'platform',
    },
    unplannedCode: {
        id: 'handoff/unplanned-code',
        severity: 'error',
        summary: 'The change adds production code that went through no pipeline.',
        help: 'Up to `handoff.max_unplanned_lines` added lines pass with a notice. Blank, moved and reformatted lines do not ' +
            'count, nor does an exact revert. Above the limit, deliver the code as a work item.',
        evidence: 'git',
    },
};
const ontology = {
    unreadable: {
        id: 'ontology/unreadable',
        severity: 'error',
        summary: "A methodology's file cannot be read.",
        help: 'It is never taken as empty, so both process gates report it where they need it. Correct the line named.',
    },
    uncovered: {
        id: 'ontology/uncovered',
        severity: 'error',
        summary: 'Nothing covers a requirement.',
        help: 'Link a scenario, task or test to it, as the methodology does that. A mention in prose covers nothing. For a ' +
            "deliberate gap, add a waiver with the requirement's id as its `subject`.",
        evidence: 'declared',
    },
    dangling: {
        id: 'ontology/dangling-reference',
        severity: 'error',
        summary: 'A document refers to something that does not exist.',
        help: 'Correct the reference, or add what it names.',
        evidence: 'declared',
    },
    duplicateId: {
        id: 'ontology/duplicate-id',
        severity: 'error',
        summary: 'Two things share one id.',
        help: 'A reference to it could mean either. Give the newer one the next free id.',
        evidence: 'declared',
    },
    empty: {
        id: 'ontology/empty',
        severity: 'error',
        summary: 'A document defines none of what it is there for, such as a spec with no scenario.',
        help: 'An empty set would satisfy every other rule. Write the content in the expected form, or delete the file.',
        evidence: 'declared',
    },
};
/** The rules that every methodology shares. */
const rules = { handoff, ontology };


/***/ })

};
;