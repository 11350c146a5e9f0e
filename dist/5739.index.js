"use strict";
exports.id = 5739;
exports.ids = [5739];
exports.modules = {

/***/ 85739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const handoff = {
    parked: {
        id: 'dae/parked',
        severity: 'error',
        summary: 'The change delivers a feature that is parked.',
        help: 'A parked feature is an idea that nobody has agreed to build. Make it ready, and take it through the pipeline.',
        evidence: 'declared',
    },
    unbackedProgress: {
        id: 'dae/unbacked-progress',
        severity: 'error',
        summary: '`progress.md` marks a checkpoint done that has no complete handoff.',
        help: 'The table is derived from the handoffs. Write the handoff, or correct the row. ontology-check reports it when it runs alone.',
        evidence: 'declared',
    },
    panelError: {
        id: 'dae/panel-error',
        severity: 'error',
        summary: "A review panel's error has no answer.",
        help: 'Each `panel_findings` entry of severity `error` needs `accepted: yes` or `no`, and a `disposition` that says ' +
            'what was done or why not. At low autonomy a person reads the findings anyway, so this only warns. So does an ' +
            'accepted error with no `disposition` at all, except under `strict`.',
        evidence: 'declared',
    },
    autonomy: {
        id: 'dae/autonomy',
        severity: 'error',
        summary: "A feature's autonomy level is above `allowed_levels`, or above the cap of a path that it touches.",
        help: 'Lower `autonomy_level` in `feature.md` and work at that level, or leave the capped files to another feature.',
        evidence: 'declared',
    },
    openRunbookStep: {
        id: 'dae/open-runbook-step',
        severity: 'error',
        summary: 'A runbook step that blocks a criterion is still open.',
        help: 'The criterion cannot be verified until the step is done. Do it, and set `completed: true` with its evidence.',
        evidence: 'declared',
    },
    fixEvidence: {
        id: 'dae/fix-evidence',
        severity: 'error',
        summary: 'A fix record is closed without its evidence.',
        help: 'A closed fix needs `handoff_path`, a red run for each of its features, `harden_results`, a gap analysis, and ' +
            'applied follow-ups for each gap that blocks. Supply them, or set an earlier `status`.',
        evidence: 'declared',
    },
    handoffEdited: {
        id: 'dae/handoff-edited',
        severity: 'warning',
        summary: 'The change edits the verdict, the agent or the date of a handoff that was already committed, or removes one.',
        help: 'That is normal when a person approves a criterion, and it is also how a gate is cheated. Have a person look.',
        evidence: 'git',
    },
    contractEdited: {
        id: 'dae/contract-edited',
        severity: 'warning',
        summary: 'An approved criterion or scenario is removed or reworded, with no newer handoff.',
        help: 'The approval was for the old wording. Restore it, or record the edit in a new handoff, either for that ' +
            'checkpoint or with `checkpoint: null`.',
        evidence: 'git',
    },
};
const ontology = {
    illegalValue: {
        id: 'dae/illegal-value',
        severity: 'error',
        summary: 'A field of a feature, handoff, fix record or roadmap item has a value that DAE does not define.',
        help: 'The finding lists the legal values.',
    },
    missingField: {
        id: 'dae/missing-field',
        severity: 'error',
        summary: 'A document lacks its frontmatter or a field.',
        help: '`feature.md` needs `slug`, `status` and, unless parked, `autonomy_level`. A fix record needs its core fields. ' +
            'Missing intake fields, and missing handoff fields that decide nothing, only warn.',
    },
    missingDocument: {
        id: 'dae/missing-document',
        severity: 'warning',
        summary: 'The charter, a section of it, or a document of a feature is missing.',
        help: 'A folder needs a `feature.md`, and a delivered feature the documents of its checkpoints. Write what is missing.',
    },
    slug: {
        id: 'dae/slug',
        severity: 'error',
        summary: "A feature's slug is malformed, or is not its folder's name.",
        help: 'A slug is lower-case ASCII words joined by hyphens, opens with a letter and has at most 50 characters.',
    },
    criteriaCount: {
        id: 'dae/criteria-count',
        severity: 'error',
        summary: '`ac_count` is not the number of criteria.',
        help: 'A criterion was lost or added unnoticed. `AC-14b` counts as one of its own.',
    },
    numbering: {
        id: 'dae/numbering',
        severity: 'warning',
        summary: "Criterion numbers have a gap, or a feature's number is reused or below the latest.",
        help: 'Ids stay stable, so a gap left by a removed criterion is right. Otherwise take the next free number.',
    },
    unlinkedSpec: {
        id: 'dae/unlinked-spec',
        severity: 'warning',
        summary: 'A spec links no scenario to a criterion, and no spec in the repository does.',
        help: 'Coverage cannot be checked. Put `@AC-1` or `# AC-1` above a scenario, or a `## AC-1` heading over a group. Once ' +
            'any spec has links, each criterion without one is an error.',
    },
    strayStep: {
        id: 'dae/stray-step',
        severity: 'error',
        summary: 'Steps or examples stand in no scenario.',
        help: 'Gherkin takes them for a description, so they look like a test and are never run. Give them a `Scenario:` line.',
    },
    idleScenario: {
        id: 'dae/idle-scenario',
        severity: 'warning',
        summary: 'A scenario runs nothing.',
        help: 'A scenario with no steps, or an outline with no examples, covers no criterion. Complete it or delete it.',
    },
    leakage: {
        id: 'dae/leakage',
        severity: 'warning',
        summary: 'A step names the implementation: a class, a function, SQL, an endpoint or a source file.',
        help: "Steps say what a user can observe, so that they survive a redesign. Where the word is the product's own " +
            'vocabulary, add it to `ontology.allowed_terms`.',
    },
    parentCycle: {
        id: 'dae/parent-cycle',
        severity: 'error',
        summary: 'A feature is its own ancestor.',
        help: 'Remove one `parent_feature` of the cycle.',
    },
    oneSidedLink: {
        id: 'dae/one-sided-link',
        severity: 'warning',
        summary: 'A parent and its child do not name each other.',
        help: "The child's `parent_feature` and the parent's `child_features` should agree.",
    },
    sharedValue: {
        id: 'dae/shared-value',
        severity: 'warning',
        summary: 'Two features share a branch or a roadmap item.',
        help: 'A pull request from a shared branch delivers both. `main`, `master`, `develop` and `trunk` may be shared.',
    },
    plan: {
        id: 'dae/plan',
        severity: 'warning',
        summary: "A plan has no Charter Check, a deviation with no amendment, or no word of the feature's validation method.",
        help: 'Each row of the Charter Check that is marked ⚠️ needs an ADR, named in the row or under Amendments.',
    },
    staleIr: {
        id: 'dae/stale-ir',
        severity: 'error',
        summary: 'A committed `.build/spec.json` does not match its spec.',
        help: 'Tests generated from it check an old spec. Generate it again, or take it out of git.',
    },
    manifest: {
        id: 'dae/manifest',
        severity: 'warning',
        summary: 'The manifest departs from its schema or from the charter.',
        help: 'Only a key that a gate uses is an error, here or as `policy/invalid`. A key that is taken as an alias, or that ' +
            'looks like a setting and is ignored, gets a notice.',
    },
    roadmap: {
        id: 'dae/roadmap',
        severity: 'warning',
        summary: 'The roadmap holds something that DAE will not read, or a link to or from it leads nowhere.',
        help: 'Items stand between the `DAE-ROADMAP` markers, under `now`, `next` or `later`, each with a backticked `id:`.',
    },
};
const rules = { handoff, ontology };


/***/ })

};
;