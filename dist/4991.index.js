"use strict";
exports.id = 4991;
exports.ids = [4991];
exports.modules = {

/***/ 25462:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


// `src/` and `dist/` are siblings, so this holds both for the sources and for the bundle.
const dist = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(require("url").pathToFileURL(__filename).href))), 'dist');
/** A file that `scripts/bundle.js` puts beside the bundle. */
function assetPath(name) {
    return [dist, name].join('/');
}


/***/ }),

/***/ 93887:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);

const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('ruby');


/***/ }),

/***/ 4991:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/* harmony import */ var _testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4302);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93887);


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
    readSyntax: (0,_testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxReader */ .D)(_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .q),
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


/***/ }),

/***/ 41817:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ treeParser)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25462);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52018);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72906);





const PARSE_SECONDS = 3;
/** Under a tenth of the usual speed. */
const CHARACTERS_A_SECOND = 200_000;
let runtime;
/** The bundler breaks web-tree-sitter, so it is loaded as a file. */
function loadRuntime() {
    runtime ??= (async () => {
        const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)('grammars/web-tree-sitter.mjs')).href;
        const loaded = await import(/* webpackIgnore: true */ url);
        await loaded.Parser.init({ wasmBinary: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)('grammars/web-tree-sitter.wasm')) });
        return loaded;
    })();
    return runtime;
}
async function loadParser(language) {
    const { Parser, Language } = await loadRuntime();
    return new Parser().setLanguage(await Language.load((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .assetPath */ .Q)(`grammars/${language}.wasm`))));
}
/** The grammar is loaded on first use. The respellings are tried in turn, and only on a file that has errors. */
function treeParser(language, respellings = []) {
    let loading;
    return async (text, path) => {
        (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseIfTooLargeToParse */ .Ry)(text, path);
        loading ??= loadParser(language);
        const parser = await loading;
        let tree = parseInTime(parser, text, path);
        for (const respell of respellings) {
            if (errorsIn(tree) === 0)
                break;
            const other = parseInTime(parser, respell(text), path);
            const [better, worse] = errorsIn(other) < errorsIn(tree) ? [other, tree] : [tree, other];
            worse.delete();
            tree = better;
        }
        return tree;
    };
}
/** Error recovery can take minutes on a few kilobytes. CPU time is counted, so a busy machine changes nothing. */
function parseInTime(parser, text, path) {
    const seconds = PARSE_SECONDS + Math.floor(text.length / CHARACTERS_A_SECOND);
    // The clock is far cheaper to ask, so CPU time is counted only once a parse has proved slow.
    const slow = Date.now() + 100;
    let start;
    const progressCallback = () => {
        if (Date.now() < slow)
            return false;
        start ??= process.cpuUsage();
        return process.cpuUsage(start).user > seconds * 1e6;
    };
    const tree = parser.parse(text, null, { progressCallback });
    if (tree)
        return tree;
    // Otherwise the next parse would resume this one.
    parser.reset();
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Unreadable */ .IO(path, `it does not parse within the limit of ${seconds} seconds`);
}
function errorsIn({ rootNode }) {
    return rootNode.hasError ? 1 + rootNode.descendantsOfType('ERROR').length : 0;
}


/***/ }),

/***/ 4302:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ syntaxReader)
/* harmony export */ });
const COMMENTS = ['comment', 'line_comment', 'block_comment'];
/** For the languages that tree-sitter parses. */
function syntaxReader(parse) {
    return async (snapshot, path, kinds) => {
        const [text, { rootNode }] = await Promise.all([snapshot.read(path), snapshot.derive(path, parse)]);
        return syntaxOf(text, rootNode, kinds);
    };
}
function syntaxOf(text, rootNode, kinds) {
    const spanOf = (node) => ({ start: node.startIndex, end: node.endIndex });
    return {
        text,
        root: rootNode,
        kindOf: ({ type }) => kinds.get(type) ?? (COMMENTS.includes(type) ? 'ignored' : 'other'),
        spanOf,
        childrenOf: (node) => node.namedChildren,
        field: (node, name) => node.childForFieldName(name) ?? undefined,
        comments: () => rootNode.descendantsOfType(COMMENTS).map(spanOf),
        isFlawed: (node) => node.hasError,
    };
}


/***/ })

};
;