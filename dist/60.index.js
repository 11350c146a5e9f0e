"use strict";
exports.id = 60;
exports.ids = [60];
exports.modules = {

/***/ 30060:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dialect: () => (/* binding */ dialect)
/* harmony export */ });
/* harmony import */ var _syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62633);

const MODIFIERS = '(\\.(only|skip|todo|fixme|fail|fails|failing|ignore|each|for|concurrent|sequential|serial|parallel|shuffle|' +
    'skipIf|runIf|todoIf|if|effect|scoped|live|prop|timeout|retries|slow))*$';
/** Jest, Vitest, Mocha, Jasmine, AVA, tap, uvu, node:test, Deno, Bun, QUnit, Playwright and Cypress. */
const dialect = {
    kinds: {
        function: 'FunctionDeclaration VariableDeclarator ObjectMethod ClassMethod',
        lambda: 'ArrowFunctionExpression FunctionExpression',
        call: 'CallExpression OptionalCallExpression MemberExpression OptionalMemberExpression TaggedTemplateExpression NewExpression',
        arguments: 'Arguments',
        name: 'Identifier ThisExpression JSXIdentifier',
        literal: 'StringLiteral NumericLiteral BooleanLiteral NullLiteral BigIntLiteral RegExpLiteral TemplateLiteral',
        if: 'IfStatement ConditionalExpression',
        switch: 'SwitchStatement LogicalExpression',
        loop: 'ForStatement ForOfStatement ForInStatement WhileStatement DoWhileStatement',
        catch: 'CatchClause',
        throw: 'ThrowStatement',
        propagate: 'TSSatisfiesExpression',
        return: 'ReturnStatement',
        wrapper: 'ExpressionStatement AwaitExpression TSNonNullExpression VariableDeclaration',
        ignored: 'ImportDeclaration TemplateElement',
    },
    readSyntax,
    hint: /\b([xf]?it|x?test|specify|scenario|QUnit)\b/,
    collects: /(^|\/)(__tests__\/|test-[^/]*$)|(^|[/._-])(test|test-d|tst|spec|e2e|cy)\.\w+$/,
    testCall: new RegExp(`^((Deno|QUnit|t|tap)\\.)?([xf]?it|x?test|x?specify|scenario)${MODIFIERS}|^QUnit\\.(skip|only|todo)$`),
    suiteCall: new RegExp(`^((test|t)\\.)?([xf]?describe|x?context|suite|QUnit\\.module)${MODIFIERS}`),
    nests: /\b(it|test|describe)[.(]/,
    marks: [
        [
            /^[\w.]*\.(skip|fixme|ignore)\b|^x(it|test|specify|describe|context)\b|[({,](skip|ignore):(true|['"`])/,
            'skipped',
        ],
        [/^[\w.]*\.(only)\b|^f(it|describe)\b|[({,]only:true/, 'focused'],
        [/^[\w.]*\.(failing|fails?|todo)\b|[({,](todo|fails|expectFailure):(true|['"`])/, 'expected-failure'],
        [/^[\w.]*\.(skipIf|runIf|todoIf|if)\b|[({,](skip|ignore)(:(?!false)|[,}])/, 'conditional'],
    ],
    skips: [
        [/^(this|t)\.skip$|^pending$/, 'skipped'],
        [/^test\.(skip|fixme)$|^(ctx|context)\.skip$/, 'conditional'],
        [/^(test\.fail|t\.todo)$/, 'expected-failure'],
    ],
    expects: /@ts-expect-error|\$Expect(Type|Error)/,
    asserts: /^t\.(?!(test|end|log|comment|diagnostic|context|mock|teardown|timeout|after|before|title|signal|name)\b)\w+$|^((not)?(deep)?(strict)?equal|ok|match|(doesNot)?(throws?|rejects?))$|^(is|eq|td\.verify)$/i,
    fails: /^(t|done)\.fail$/,
    implicit: /(^|\.)((get|find)(All)?By[A-Z]\w*|waitFor\w*|done|reject)(\.|$)|^(cy\.|expectTypeOf|assertType)|^t\.plan$|Tester\.run$|^fc\.check$/,
    handle: /^(t|done|reject|assert|expect)$/,
    // A group with no test fails in some runners.
    standIn: (text) => text.replace(/^(it|test)\(|[\s\S]+/, (_, name) => (name ? `${name}.skip(` : 'void 0')),
    hasBareKeys: true,
    catchesAll: /^catch/,
};
const FIELDS = { name: ['id', 'key'], condition: ['test'], initializer: [] };
async function readSyntax(snapshot, path, kinds) {
    const [text, script] = await Promise.all([snapshot.read(path), snapshot.derive(path, _syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .t)]);
    return {
        text,
        root: script.program,
        kindOf: (node) => (isTypeAssertion(node) ? 'propagate' : (kinds.get(node.type) ?? 'other')),
        spanOf: (node) => node,
        childrenOf,
        field: (node, name) => FIELDS[name].map((key) => node[key]).find(Boolean),
        comments: () => (script.comments ?? []),
        isFlawed: () => false,
    };
}
/** Such as `Expect<Equal<A, B>>`, which the compiler checks. */
function isTypeAssertion(node) {
    return (node.type === 'TSTypeReference' &&
        'name' in node.typeName &&
        /^(Expect|Assert|Is[A-Z]|Equal)/.test(node.typeName.name));
}
/** Babel has no node for a list of arguments, so one is made. */
function childrenOf(node) {
    const listOf = (items) => ({ type: 'Arguments', start: node.start, end: node.end, items });
    if ('callee' in node && 'arguments' in node)
        return [node.callee, listOf(node.arguments)];
    if (node.type === 'TaggedTemplateExpression')
        return [node.tag, listOf([node.quasi])];
    const children = [];
    (0,_syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .eachChild */ .q)(node, (child) => children.push(child));
    return children;
}


/***/ }),

/***/ 62633:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ eachChild),
/* harmony export */   t: () => (/* binding */ parseScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46411);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _scripts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51293);




/** Use through `snapshot.derive`, so that gates share the tree. Offsets and lines are those of the whole file. */
function parseScript(text, path) {
    (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .refuseIfTooLargeToParse */ .Ry)(text, path);
    const { code, extension } = (0,_scripts_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptsOf */ .S)(text, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .je)(path));
    const options = {
        sourceType: 'unambiguous',
        attachComment: false,
        createImportExpressions: true,
        allowReturnOutsideFunction: true,
        allowAwaitOutsideFunction: true,
        allowUndeclaredExports: true,
        // Faults such as a name declared twice are the compiler's business; the tree is whole.
        errorRecovery: true,
    };
    try {
        return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(code, { ...options, plugins: pluginsFor(extension, path) });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .asUnreadableIfTooDeep */ .PE)(error, path);
        const { message, loc } = error;
        throw new _unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .BadSyntax */ .bK(path, `it does not parse: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`, loc?.line);
    }
}
function pluginsFor(extension, path) {
    const shared = [
        'decorators',
        'decoratorAutoAccessors',
        'deferredImportEvaluation',
        'sourcePhaseImports',
    ];
    if (extension === 'tsx')
        return [...shared, 'typescript', 'jsx'];
    if (extension.endsWith('ts'))
        return [...shared, ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
    return [...shared, 'jsx', 'flow', 'exportDefaultFrom'];
}
/** Calls `visit` on each child of a node, in source order within each field. */
function eachChild(node, visit) {
    for (const key in node) {
        const value = node[key];
        if (typeof value !== 'object' || value === null || key === 'loc' || key === 'extra')
            continue;
        if (!Array.isArray(value)) {
            if ('type' in value)
                visit(value);
        }
        else if (key !== 'comments' && key !== 'errors') {
            for (const item of value)
                if (item)
                    visit(item);
        }
    }
}


/***/ }),

/***/ 51293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scriptsOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14478);

const SCRIPT = /<!--[\s\S]*?-->|((?<!["'`])<script(?=[\s>])(?:[^>"']|"[^"]*"|'[^']*')*(?<!\/)>)([\s\S]*?)<\/script\s*>/g;
const NO_CODE = /\stype=["'][^"']*(json|template|html|importmap|shader)/;
/** The code of a file, and its dialect. In a Vue or Svelte file all but the scripts is blanked, so positions hold. */
function scriptsOf(text, extension) {
    if (extension !== 'vue' && extension !== 'svelte')
        return { code: text, extension };
    let code = '';
    let dialect = 'js';
    for (const { 1: tag, 2: body, index } of text.matchAll(SCRIPT)) {
        if (tag === undefined || NO_CODE.test(tag))
            continue;
        code += (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(text.slice(code.length, index + tag.length)) + body;
        dialect = /\blang=["']?(tsx?)\b/.exec(tag)?.[1] ?? dialect;
    }
    return { code, extension: dialect };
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