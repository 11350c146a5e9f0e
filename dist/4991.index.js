"use strict";
exports.id = 4991;
exports.ids = [4991];
exports.modules = {

/***/ 4991:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/** RSpec, Minitest and test-unit. */
const dialect = {
    kinds: {
        class: 'class module',
        function: 'method singleton_method',
        lambda: 'do_block block lambda',
        call: 'call scope_resolution',
        arguments: 'argument_list',
        name: 'identifier constant instance_variable self',
        literal: 'string integer float true false nil simple_symbol regex heredoc_body',
        if: 'if unless if_modifier unless_modifier conditional',
        switch: 'case case_match binary',
        loop: 'for while until',
        catch: 'rescue',
        return: 'return next',
        wrapper: 'parenthesized_statements',
    },
    hint: /\b([xf]?(it|specify|example|scenario)|test|should|skip|pending)\b|\btest_/,
    isTest: ({ text }) => /^def test_\w*[?!]?(?![\w?!]|\([^)])/.test(text),
    collects: /(^|\/)(test_|spec_)[^/]*$|_(spec|test)\.rb$/,
    redefines: true,
    testCall: /^([xf]?(it|specify|example|scenario)|its|test|should|focus)$/,
    suiteCall: /^(RSpec\.)?([xf]?(describe|context|feature)|shared_examples(_for)?|shared_context)$/,
    marks: [
        [/^(RSpec\.)?x\w+|[(,](:skip[,)]|:?skip(:|=>)(true|["']))/, 'skipped'],
        [
            /^(RSpec\.)?(f(it|specify|example|scenario|describe|context)|focus)\b|[(,](:focus[,)]|:?focus(:|=>)true)/,
            'focused',
        ],
        [/[(,](:pending[,)]|:?pending(:|=>)(true|["']))/, 'expected-failure'],
        [/[(,]:?(skip|pending|if|unless)(:|=>)(?!false)/, 'conditional'],
    ],
    skips: [
        [/^(skip|omit)$/, 'skipped'],
        [/^(pending|pend)$/, 'expected-failure'],
        [/^omit_(if|unless)$/, 'conditional'],
    ],
    bareCall: /^(skip|pending|flunk|omit|(assert|refute)_\w*)( *($|[\n#;}])| (if|unless) )/,
    asserts: /(^|\.)((must|wont)_\w+\??|is_expected|are_expected|expects|it_behaves_like)(\.|$)/,
    implicit: /^(raise|find|click_\w+|within)$/,
    catchesAll: /^rescue\s.{0,80}\b(Exception|Minitest::Assertion|ExpectationNotMetError)\b/,
};


/***/ })

};
;