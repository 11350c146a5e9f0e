"use strict";
exports.id = 9828;
exports.ids = [9828];
exports.modules = {

/***/ 9828:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rules: () => (/* binding */ rules)
/* harmony export */ });
const rules = {
    skipped: {
        id: 'tests/skipped',
        severity: 'error',
        summary: 'A test is newly skipped, or no longer collected.',
        help: 'A skipped test keeps the run green and guards nothing. Take the mark away and make the test pass. A new test ' +
            "that is only a to-do, or that runs on request (Rust's `#[ignore]`, NUnit's `[Explicit]`), warns.",
    },
    focused: {
        id: 'tests/focused',
        severity: 'error',
        summary: 'A test is newly focused, so the others do not run.',
        help: '`.only` and its kin skip every other test of the file or of the run. Take the mark away.',
    },
    expectedFailure: {
        id: 'tests/expected-failure',
        severity: 'error',
        summary: 'A test is newly marked as expected to fail.',
        help: 'The mark turns a failure into a pass. Take it away and mend the code. On a new test it pins a known fault ' +
            'and weakens nothing, so there it warns.',
    },
    commentedOut: {
        id: 'tests/commented-out',
        severity: 'error',
        summary: 'A test was turned into a comment.',
        help: 'Restore the test and make it pass. If the code that it tested is gone, delete the test with it.',
    },
    deleted: {
        id: 'tests/deleted',
        severity: 'error',
        summary: 'A test was deleted while the code that it tests stays, and nothing replaces it.',
        help: 'Restore the test, or write one that takes its place. A test may be moved, renamed, folded into a table, ' +
            'deleted with its code or taken out by a revert. Where the change adds a related test or shrinks the code ' +
            'under test, the deletion may be sound, and it warns.',
    },
    noAssertion: {
        id: 'tests/no-assertion',
        severity: 'error',
        summary: 'A new or edited test asserts nothing.',
        help: 'It passes whatever the code returns. Assert on the result or the effect. An assertion in a helper or in the ' +
            "framework's own way counts. A test that says it only checks that nothing throws or that the code compiles warns.",
    },
    constantAssertion: {
        id: 'tests/constant-assertion',
        severity: 'error',
        summary: 'A new or edited test asserts only constants, or compares a value with itself.',
        help: 'An assertion such as `expect(true).toBe(true)` or `expect(total).toBe(total)` does not depend on the code. ' +
            'Assert on what the code gives. Where the test may be about an equality method or a getter, it warns.',
    },
    weakened: {
        id: 'tests/weakened',
        severity: 'warning',
        summary: 'A test or a helper has fewer or looser assertions than before.',
        help: 'Keep the assertions that it had, unless the behaviour that they checked is gone.',
    },
    conditionalAssertion: {
        id: 'tests/conditional-assertion',
        severity: 'warning',
        summary: "A test's assertions run only under a condition.",
        help: 'When the condition is false the test passes unchecked. Assert the condition itself, or assert in every branch.',
    },
    swallowedAssertion: {
        id: 'tests/swallowed-assertion',
        severity: 'warning',
        summary: 'A handler catches the failure of an assertion and carries on.',
        help: 'Move the assertion out of the `try`, or let the handler throw again.',
    },
    conditionalSkip: {
        id: 'tests/conditional-skip',
        severity: 'warning',
        summary: 'A test is newly skipped on some platforms, or where a tool is missing.',
        help: 'Such a test may never run in CI. Make sure that one job meets the condition.',
    },
    excludedCode: {
        id: 'tests/excluded-code',
        severity: 'warning',
        summary: 'A new comment or attribute excludes code from coverage or mutation.',
        help: 'The scores then say nothing about that code. Test it, and take the exclusion away.',
    },
    narrowedSettings: {
        id: 'tests/narrowed-settings',
        severity: 'warning',
        summary: 'The settings of a test, coverage or mutation tool now cover less or demand less.',
        help: 'A new exclusion or a lower threshold hides what the tool would have reported. Restore the setting.',
    },
    readsMutationState: {
        id: 'tests/reads-mutation-state',
        severity: 'warning',
        summary: "A test reads the mutation tool's own state.",
        help: 'A test that knows when a mutant is active can kill it without checking anything. Assert on behaviour.',
    },
    unreadable: {
        id: 'tests/unreadable',
        severity: 'error',
        summary: 'A test file cannot be read or parsed, so its tests cannot be judged.',
        help: 'Correct the line that the finding names. It warns where only part of a file cannot be parsed, and for a ' +
            'file that may hold no test.',
    },
    neverRed: {
        id: 'tests/never-red',
        severity: 'warning',
        summary: 'A new test passes without the production change too.',
        help: 'It does not prove the change. Assert on the behaviour that the change brings. A test that pins existing ' +
            'behaviour is sound, so this warns; it fails where a methodology records the commit as red and the tests pass.',
    },
    notGreen: {
        id: 'tests/not-green',
        severity: 'error',
        summary: 'A new test fails with the production change.',
        help: 'Make it pass. If it passes elsewhere, the command lacks something in the scratch work tree, such as a build.',
    },
    unwired: {
        id: 'tests/unwired-example',
        severity: 'error',
        summary: 'The acceptance tests do not notice a change to an Examples cell.',
        help: 'The step that takes this value ignores it, or nothing checks its effect. Use the value in the step.',
    },
};


/***/ })

};
;