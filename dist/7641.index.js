"use strict";
exports.id = 7641;
exports.ids = [7641];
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

/***/ 72373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);

const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('go', [olderGo]);
/** The `new(value)` of Go 1.26. */
function olderGo(text) {
    return text.replace(/\bnew(?=\((?!struct\b|func\b|interface\b)([\d"'`&!-]|[\w.]+ ?[-+*/({]))/g, 'NEW');
}


/***/ }),

/***/ 27641:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/* harmony import */ var _testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4302);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72373);


/** The testing package, testify, gocheck and Ginkgo. */
const dialect = {
    kinds: {
        function: 'function_declaration method_declaration',
        lambda: 'func_literal',
        call: 'call_expression selector_expression',
        arguments: 'argument_list',
        name: 'identifier field_identifier type_identifier',
        literal: 'interpreted_string_literal raw_string_literal int_literal float_literal rune_literal true false nil',
        if: 'if_statement',
        switch: 'expression_switch_statement type_switch_statement select_statement',
        loop: 'for_statement',
        return: 'return_statement',
        wrapper: 'expression_statement statement_list parenthesized_expression',
        ignored: 'import_declaration parameter_list',
    },
    readSyntax: (0,_testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxReader */ .D)(_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .q),
    hint: /\b(Test|It\()/,
    isTest: ({ name }) => /^Test(?![a-z]|Main$)/.test(name),
    collects: /^(?!(.*\/)?[_.])/,
    testCall: /^([tsc]|suite)\.Run$|^[FPX]?(It|Specify)$/,
    suiteCall: /^[FPX]?(Describe|Context|When)$/,
    nests: /\b([tsc]|suite)\.Run\(/,
    marks: [
        [/^[PX](It|Specify|Describe|Context|When)\b|[(,]Pending[,)]/, 'skipped'],
        [/^F(It|Specify|Describe|Context|When)\b|[(,]Focus[,)]/, 'focused'],
    ],
    skips: [[/^((t\d?|tb|tt|test|c|\w+\.T)\.)?Skip(f|Now)?$/, 'skipped']],
    fileMarks: [
        [/^\/\/(go:build| \+build)[ \t]+(ignore|never|skip|disabled?)[ \t]*$/m, 'skipped'],
        [/^\/\/go:build[ \t].*/m, 'conditional'],
    ],
    asserts: /^(require|must|is|qt|So|Eventually|Consistently|Ω)\b|^(s|suite|c|g|a|r)\.(Require|Check|(Not|No)?(Equal|Nil|Error|Empty|Contains|Zero|Panics)|True|False|Len)\w*|\.EXPECT\b/,
    fails: /^(t\d?|tb|tt|st|test|b|c|\w+\.T|\w+\.t)\.(Fatal|Error|Fail)(f|Now)?$|^(panic|log\.(Fatal|Panic)\w*)$/,
    implicit: /(^|\.)[mM]ust[A-Z]/,
    // An import that nothing uses does not compile, so the code stays under another name.
    standIn: (text) => text.replace(/\bTest(?=\w*\(\w* ?[\w*.]*\) *\{)|^It(?=\()/, (name) => (name === 'It' ? 'XIt' : 'without')),
    handle: /^(t\d?|tb|tt|\w+\.T\(\))$/,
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