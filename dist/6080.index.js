"use strict";
exports.id = 6080;
exports.ids = [6080,2611];
exports.modules = {

/***/ 16080:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   guardFindings: () => (/* binding */ guardFindings)
/* harmony export */ });
/* harmony import */ var _code_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43760);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32611);
/* harmony import */ var _source_directives_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75768);
/* harmony import */ var _source_inputs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91383);





const MUTANT_SWITCH = /__STRYKER_ACTIVE_MUTANT__|__stryker__|__gatehouse__|\bstryMutAct_/;
/** Edits that would blind the gate, found without running anything. */
async function guardFindings(change) {
    const paths = change.files.filter(({ path, after }) => after && (0,_source_inputs_js__WEBPACK_IMPORTED_MODULE_3__/* .isMutable */ .bV)(path)).map(({ path }) => path);
    const lists = paths
        .flatMap((path) => [exemptionsIn(change, path), switchesIn(change, path)])
        .map((list) => list.catch((error) => {
        // Where it has to be mutated or loaded, that reports it.
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO)
            return [];
        throw error;
    }));
    return (await Promise.all(lists)).flat();
}
async function exemptionsIn(change, file) {
    return ((0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(file) === 'production' ? await (0,_source_directives_js__WEBPACK_IMPORTED_MODULE_4__/* .newDirectives */ .D)(change, file) : []).map(({ line, text }) => ({
        rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.selfExemption,
        file,
        line,
        message: `The comment "${text}" is new, so it counts only once it is merged.`,
        fix: 'Test the code instead, or have a reviewer confirm that no test could detect its mutants.',
    }));
}
async function switchesIn(change, file) {
    const text = (0,_code_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(file) === 'foreign' ? '' : await change.head.read(file);
    if (!MUTANT_SWITCH.test(text))
        return [];
    const { added } = await change.lines(file);
    return text.split('\n').flatMap((content, at) => {
        const [name] = (added.has(at + 1) && MUTANT_SWITCH.exec(content)) || [];
        const message = `This reads ${name}, so it can fail for any mutant without checking anything.`;
        return name ? [{ rule: _rules_js__WEBPACK_IMPORTED_MODULE_2__.rules.readsMutant, file, line: at + 1, message, fix: 'Assert on what the code does.' }] : [];
    });
}


/***/ }),

/***/ 32611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    survivor: {
        id: 'mutation/survivor',
        severity: 'error',
        summary: 'A changed function was broken on purpose, and no test noticed.',
        help: 'Add a test, or tighten an assertion, so that it fails with the edit that the finding shows. Survivors block ' +
            'while the score of the changed functions is under `quality_thresholds.mutation_score_min`, and warn ' +
            "otherwise. Where the edit cannot alter behaviour, waive this rule for the finding's `subject`.",
    },
    lostKill: {
        id: 'mutation/lost-kill',
        severity: 'error',
        summary: 'The tests of the base detected a mutant that now survives.',
        help: 'A test was weakened or removed, or the code around the mutant made it redundant. Restore the assertion, ' +
            'add a test, or delete the code that no longer matters. This blocks whatever the score.',
    },
    falseClaim: {
        id: 'mutation/false-claim',
        severity: 'error',
        summary: 'The change writes a kill into the mutation manifest that did not happen when it was run again.',
        help: 'Never edit verdicts by hand. Run `gatehouse check differential-mutation --update` and commit the result.',
    },
    readsMutant: {
        id: 'mutation/reads-mutant',
        severity: 'error',
        summary: 'New code looks at which mutant is active.',
        help: 'With it, the tests can fail for every mutant and check nothing. Assert on what the code does instead.',
    },
    selfExemption: {
        id: 'mutation/self-exemption',
        severity: 'warning',
        summary: 'The change adds a `Stryker disable` comment, or marks a survivor in the manifest as equivalent.',
        help: 'Neither counts for the change that brings it. Both apply once merged, so a reviewer should agree with them.',
    },
    unchecked: {
        id: 'mutation/unchecked',
        severity: 'warning',
        summary: 'Some mutants were not run.',
        help: 'They count neither as killed nor as survivors. Raise `mutation.budget_seconds` or use shards. For code ' +
            'that no JavaScript test runner reaches, pass a report of another tool, or list it in `mutation.exclude.paths`.',
    },
};


/***/ }),

/***/ 75768:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ newDirectives),
/* harmony export */   p: () => (/* binding */ withAgreedDirectives)
/* harmony export */ });
const DIRECTIVE = /(?<=\/[/*] ?)Stryker (disable|restore)( next-line)? [a-zA-Z, ]+/g;
function directivesIn(text) {
    return [...text.matchAll(DIRECTIVE)].map(({ 0: found, index }) => ({
        text: found.trim(),
        offset: index,
        line: text.slice(0, index).split('\n').length,
    }));
}
/** The `Stryker disable` comments of a head's file that the base did not agree to. */
async function newDirectives(change, path) {
    const all = await change.head.derive(path, directivesIn);
    if (!all.length || change.trusted === change.head || !change.touches(path))
        return [];
    const basePath = change.basePath(path);
    const before = basePath === undefined ? [] : await change.base.derive(basePath, directivesIn);
    const growth = (prefix) => all.filter(({ text }) => text.startsWith(prefix)).length -
        before.filter(({ text }) => text.startsWith(prefix)).length;
    const { added } = await change.lines(path);
    // Without its `restore`, an old `disable` reaches further.
    const isWidened = ({ text }) => growth('Stryker restore') < 0 && !text.includes('next-line');
    return all.filter((each) => each.text.includes('disable') && ((added.has(each.line) && growth(each.text) > 0) || isWidened(each)));
}
/** The text in which only the directives that count can be read. Positions are kept. */
async function withAgreedDirectives(change, snapshot, path) {
    const refused = new Set(snapshot === change.head ? await newDirectives(change, path) : []);
    const offsets = new Set([...refused].map(({ offset }) => offset));
    const original = await snapshot.read(path);
    const text = refused.size
        ? original.replace(DIRECTIVE, (found, _verb, _scope, offset) => (offsets.has(offset) ? found.toLowerCase() : found))
        : original;
    return { text, hasDirectives: (await snapshot.derive(path, directivesIn)).length > refused.size };
}


/***/ })

};
;