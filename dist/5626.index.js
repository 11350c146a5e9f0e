"use strict";
exports.id = 5626;
exports.ids = [5626,71];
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

/***/ 51783:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14478);


const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('java', [olderJava]);
/** Qualified record patterns, annotated varargs, module imports, and statements before `super()`. */
function olderJava(text) {
    return text
        .replace(/\b(case|instanceof) [A-Z][\w.]*\([\w.,()<>? ]*/g, (pattern) => pattern.replaceAll('.', '_'))
        .replace(/@\w+(?= ?\.\.\.)|(?<=^import )module(?= \w)/gm, _text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)
        .replace(/\b(super|this)(?=\()/g, (word) => word.toUpperCase());
}


/***/ }),

/***/ 20071:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect),
/* harmony export */   junit: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4302);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51783);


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
    readSyntax: (0,_testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxReader */ .D)(_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .q),
    catchesAll: /^catch\s*\([^)]*\b(Throwable|Error|AssertionError|AssertionFailedError)\b/,
};


/***/ }),

/***/ 7972:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14478);


const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('kotlin', [olderKotlin, (text) => withClosedMembers(olderKotlin(text))]);
/** Context parameters, `$$` strings and guards in `when`, whose `if` becomes a comma. */
function olderKotlin(text) {
    return withPlainWords(withPlainConstructors(text))
        .replace(/(?<=^[ \t]{0,40})context\(\w+: [^()\n]*\)|(?<=[\s(=,])\${2,9}(?=")/gm, _text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)
        .replace(/^([ \t]*!?is [\w.<>*?]+ )if(?= .*->)/gm, '$1, ');
}
/** The grammar wants a line end or a semicolon after the last member of a class. */
function withClosedMembers(text) {
    return text.replace(/\b(class|object|interface)\b.*/g, (line) => line.replace(/(?<=[^\s{;]) \}/g, ';}'));
}
/** A primary constructor on a line of its own, as ktfmt and ktlint put it. */
function withPlainConstructors(text) {
    const heading = /(\bclass \w+(?:<.{1,200}>)?)(\n(?:\s{0,40}(?:@[\w.]+(?:\([^()\n]{0,200}\))?|public|internal|protected|private|actual)(?=\s)){0,8}\s{0,40}constructor)\(/g;
    return text.replace(heading, (_, name, modifiers) => `${name}(${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)(modifiers)}`);
}
/** Annotated accessors, and soft keywords that serve as names. */
function withPlainWords(text) {
    return text
        .replace(/@\w+(?= [gs]et\()/g, _text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)
        .replace(/\b(in(?=\d)|open(?=\(| [-+]?=|\.|\))|[gs]et(?= [-+]?=))/g, (word) => word.toUpperCase());
}


/***/ }),

/***/ 45626:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/* harmony import */ var _testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4302);
/* harmony import */ var _java_tests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20071);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7972);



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
    readSyntax: (0,_testing_tree_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxReader */ .D)(_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .q),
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


/***/ }),

/***/ 14478:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   hQ: () => (/* binding */ blank),
/* harmony export */   rr: () => (/* binding */ LineIndex),
/* harmony export */   v9: () => (/* binding */ replaceRanges),
/* harmony export */   xg: () => (/* binding */ withoutLayout)
/* harmony export */ });
/** Spaces in place of all but the line ends, so that offsets and lines hold. */
function blank(text) {
    return text.replace(/[^\n]/g, ' ');
}
/** Turns offsets into positions. */
class LineIndex {
    #starts = [0];
    constructor(text) {
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.#starts.push(at + 1);
    }
    /** From 1. */
    lineAt(offset) {
        let low = 0;
        let high = this.#starts.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (this.#starts[middle] <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
    /** From 0. */
    columnAt(offset) {
        return offset - this.#starts[this.lineAt(offset) - 1];
    }
}
/** Gives the lines of offsets that come in rising order, and reads no further than the last of them. */
function lineCounter(text) {
    let line = 1;
    let next = text.indexOf('\n');
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            line++;
        return line;
    };
}
/** What is left of code once a formatter has had its say. */
function withoutLayout(code) {
    return code.replace(/[\s'"`,;]/g, '');
}
/** The text with `standIn` of each range in its place. Ranges may overlap, and come in any order. */
function replaceRanges(text, ranges, standIn) {
    let result = '';
    let from = 0;
    for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(from, start) + standIn(text.slice(start, end));
        from = Math.max(from, end);
    }
    return result + text.slice(from);
}


/***/ })

};
;