"use strict";
exports.id = 4749;
exports.ids = [4749];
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

/***/ 25433:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);

const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('python', [olderPython]);
/** The default of a type parameter. */
function olderPython(text) {
    return text.replace(/\b(def|class|type) \w+\[.{1,300}?\](?=[(:]| =)/g, (all) => all.replaceAll('=', '|'));
}


/***/ }),

/***/ 24749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/* harmony import */ var _testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4302);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25433);


/** pytest and unittest. */
const dialect = {
    kinds: {
        class: 'class_definition',
        function: 'function_definition',
        lambda: 'lambda',
        annotation: 'decorator',
        call: 'call attribute',
        arguments: 'argument_list',
        name: 'identifier',
        literal: 'string integer float true false none',
        if: 'if_statement',
        switch: 'match_statement conditional_expression boolean_operator',
        loop: 'for_statement while_statement',
        catch: 'except_clause',
        with: 'with_statement',
        assert: 'assert_statement',
        throw: 'raise_statement',
        return: 'return_statement',
        wrapper: 'expression_statement decorated_definition parenthesized_expression await',
        ignored: 'import_statement import_from_statement',
    },
    readSyntax: (0,_testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxReader */ .D)(_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .q),
    hint: /\bdef\s+test/,
    isTest: ({ name, annotations }) => name.startsWith('test') && !annotations.some((text) => /^@[\w.]*fixture\b/.test(text)),
    collects: /(^|\/)(test[^/]*|[^/]*_test)\.py$/,
    // A class that the file names again may be a mixin.
    hides: ({ name, text }, fileText) => ((!name.startsWith('Test') && /^class \w+(\((object)?\))?:/.test(text)) || /^ +__test__ = False/m.test(text)) &&
        fileText.split(new RegExp(`\\b${name}\\b`)).length === 2,
    redefines: true,
    marks: [
        [/^@.*\bmarks=[\w.[(]*\b(skip|xfail)/, 'conditional'],
        [/^@[\w.]*\b(skip|disabled)(\(|$)/, 'skipped'],
        [/^@[\w.]*\bxfail\((?!\)|(reason|raises|strict|run)=|True)/, 'conditional'],
        [/^@[\w.]*\b(xfail|expectedFailure)\b/, 'expected-failure'],
        [/^@[\w.]*\b(skip|requires?_|needs_)/i, 'conditional'],
        [/^@pytest\.mark\.(only|focus)$/, 'focused'],
    ],
    skips: [
        [/^(pytest\.skip|self\.skipTest|(unittest\.)?SkipTest)$/, 'skipped'],
        [/^pytest\.xfail$/, 'expected-failure'],
        [/\bimportorskip$/, 'conditional'],
    ],
    fileMarks: [
        [/^pytestmark *=.*\bmark\.skip\b.*|^pytest\.skip\(.*|^__test__ *= *False/m, 'skipped'],
        [/^pytestmark *=.*\bmark\.xfail\b.*/m, 'expected-failure'],
        [/^pytestmark *=.*\bskipif\b.*|^(\w+ *= *)?pytest\.importorskip\(.*/m, 'conditional'],
    ],
    expects: /\braises=|^@raises\b|# *(type|pyright): *ignore/,
    asserts: /(^|\.)(raises|warns|deprecated_call|RaisesGroup|(fn|re_)match_lines|no_fnmatch_line)$|^(eq|ok|ne)_$|_regression\.check$/,
    fails: /^pytest\.fail$/,
    implicit: /(^|\.)(raise_for_status|check_(call|output|returncode)|benchmark|simplefilter)$/,
    handle: /^self$/,
    swallows: /^with (contextlib\.)?suppress\([^)]*\b(AssertionError|(Base)?Exception)\b/,
    assignmentDeclares: true,
    standIn: () => 'pass',
    catchesAll: /^except\s*(:|.{0,80}\b(Exception|BaseException|AssertionError)\b)/,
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