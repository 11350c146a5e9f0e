"use strict";
exports.id = 5626;
exports.ids = [5626,71];
exports.modules = {

/***/ 71:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect),
/* harmony export */   junit: () => (/* binding */ junit)
/* harmony export */ });
/** JUnit 4 and 5 and TestNG, which Kotlin uses too. */
const junit = {
    hint: /@[\w.]*(Test|Property|Theory)|\btest[A-Z_]/,
    isTest: ({ name, annotations, owner, text }) => 
    // JUnit 5 passes over a private method in silence.
    (!/^[^{]*\bprivate\s+(void|fun)\s/.test(text) &&
        annotations.some((text) => /^@([\w.]*\.)?((?!Before|After)\w*Test|TestFactory|TestTemplate|Property|Theory)(\(|$)/.test(text))) ||
        (/^test[A-Z_]/.test(name) && /^[^{]*\b(extends|:)\s*\w*TestCase\b/.test(owner?.text ?? '')),
    marks: [
        [/^@([\w.]*\.)?(Disabled|Ignored?)(\(|$)|^@Test\(.*enabled=false/, 'skipped'],
        [/^@([\w.]*\.)?(Disabled|Enabled)(On|If|For|In)/, 'conditional'],
        [/^@([\w.]*\.)?ExpectedToFail\b/, 'expected-failure'],
    ],
    skips: [
        [/^(Assumptions\.abort|SkipException|TestAbortedException)$/, 'skipped'],
        [/(^|\.)assum(e|eTrue|eFalse|eThat|ingThat|eNotNull|eNoException)(\.|$)/, 'conditional'],
    ],
    // Spring's own test has no body: starting it is the check.
    expects: /\bexpected(Exceptions)?=|^contextLoads$/,
    asserts: /^(\w*([mM]ock\w*|[oO]rder|[sS]erver|Approvals|Verifier\..*)\.)?verify(All|No\w+|Zero\w+|Order|Sequence)?(\.|$)|Verifier\.|(^|\.)(andExpect\w*|then|thenThrownBy|verifyComplete|verifyError\w*|isThrownBy|inOrder|check)(\.|$)/,
};
const dialect = {
    ...junit,
    kinds: {
        class: 'class_declaration interface_declaration',
        function: 'method_declaration',
        lambda: 'lambda_expression',
        annotation: 'annotation marker_annotation',
        call: 'method_invocation field_access object_creation_expression',
        arguments: 'argument_list',
        name: 'identifier type_identifier this',
        literal: 'string_literal character_literal decimal_integer_literal hex_integer_literal decimal_floating_point_literal true false null_literal',
        if: 'if_statement ternary_expression',
        switch: 'switch_expression',
        loop: 'for_statement enhanced_for_statement while_statement do_statement',
        catch: 'catch_clause',
        assert: 'assert_statement',
        throw: 'throw_statement',
        return: 'return_statement',
        wrapper: 'expression_statement modifiers parenthesized_expression generic_type',
        ignored: 'import_declaration type_arguments',
    },
    catchesAll: /^catch\s*\([^)]*\b(Throwable|Error|AssertionError|AssertionFailedError)\b/,
};


/***/ }),

/***/ 5626:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/* harmony import */ var _java_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71);

/** kotlin.test, JUnit, TestNG and Kotest. */
const dialect = {
    ..._java_tests_js__WEBPACK_IMPORTED_MODULE_0__.junit,
    kinds: {
        class: 'class_declaration object_declaration',
        function: 'function_declaration',
        lambda: 'lambda_literal anonymous_function',
        annotation: 'annotation',
        call: 'call_expression navigation_expression infix_expression',
        arguments: 'value_arguments',
        name: 'identifier this_expression',
        literal: 'string_literal multiline_string_literal character_literal number_literal float_literal',
        if: 'if_expression',
        switch: 'when_expression binary_expression',
        loop: 'for_statement while_statement do_while_statement',
        catch: 'catch_block',
        throw: 'throw_expression',
        return: 'return_expression',
        // The grammar takes an annotation with arguments before a class for an expression.
        wrapper: 'modifiers value_argument annotated_lambda annotated_expression',
        ignored: 'import type_arguments',
    },
    hint: /@[\w.]*Test|\btest[A-Z_]|Spec\b/,
    testCall: /^x?(test|it|should|[tT]hen|scenario|expect)(\.config)?$|^"(config)?$/,
    suiteCall: /^x?(context|describe|[gG]iven|`?[wW]hen`?|[aA]nd|feature)(\.config)?$/,
    marks: [
        ..._java_tests_js__WEBPACK_IMPORTED_MODULE_0__.junit.marks,
        [
            /^"!|^x(test|it|should|then|scenario|expect|context|describe|given|when|feature)\b|\.config\(.*enabled,false/i,
            'skipped',
        ],
        [/^"f:/, 'focused'],
        [/\.config\(.*enabled(Or\w+)?If/, 'conditional'],
    ],
    fileMarks: [[/^@file:Ignore\b/m, 'skipped']],
    asserts: new RegExp(`${_java_tests_js__WEBPACK_IMPORTED_MODULE_0__.junit.asserts.source}|(^|\\.)(coVerify\\w*|expectThat|isEqualTo)(\\.|$)`),
    // The grammar reads `assertThrows<Error> { }` as two comparisons.
    bareCall: /^\w+<[\w.?*, <>]+> *[({]/,
    implicit: /^(error|require|requireNotNull|checkNotNull)$|\.(getOrThrow|awaitItem|awaitComplete)$/,
    catchesAll: /^catch\s*\([^)]*\b(Throwable|Error|AssertionError)\b/,
    swallows: /^runCatching$/,
};


/***/ })

};
;