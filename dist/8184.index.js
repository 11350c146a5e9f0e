"use strict";
exports.id = 8184;
exports.ids = [8184];
exports.modules = {

/***/ 18165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ ANONYMOUS),
/* harmony export */   eM: () => (/* binding */ OutlineBuilder),
/* harmony export */   l2: () => (/* binding */ callbackName),
/* harmony export */   ok: () => (/* binding */ isAnonymous),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

const ANONYMOUS = '<anonymous>';
function callbackName(callee) {
    return callee ? `<${callee} callback>` : ANONYMOUS;
}
function isAnonymous({ ownName }) {
    return ownName.startsWith('<');
}
/** Collects what a language's walk over its syntax tree meets. */
class OutlineBuilder {
    #functions = [];
    #top;
    #names = [];
    #statementLines = new Map();
    #faults = [];
    #current;
    #statement = 0;
    #line = 0;
    constructor(file) {
        this.#top = blank('<top level>', { ownName: '<top level>', nameLine: 1, span: file, body: file });
        this.#current = this.#top;
    }
    token(text, line) {
        this.#current.tokens.push(text);
        this.#current.tokenLines.push(line);
        if (line <= this.#line)
            return;
        this.#line = line;
        if (this.#statement && this.#statement < line)
            this.#statementLines.set(line, this.#statement);
    }
    statement(line, walk) {
        const outer = this.#statement;
        this.#statement = line;
        walk();
        this.#statement = outer;
    }
    fault(span) {
        this.#faults.push(span);
    }
    decide(count = 1) {
        this.#current.complexity += count;
    }
    /** Qualifies the functions that `walk` meets with the name of a class, module or variable. */
    within(name, walk) {
        if (name)
            this.#names.push(name);
        walk();
        if (name)
            this.#names.pop();
    }
    /** For code that is written inside a function and does not run as part of it. */
    aside(walk) {
        const { complexity } = this.#current;
        walk();
        this.#current.complexity = complexity;
    }
    add(heading, walkHead, walkBody) {
        const { ownName, span, body } = heading;
        const outer = this.#current;
        this.token('<function>', span.line);
        const added = blank([...this.#names, ownName].join('.'), heading);
        if (outer !== this.#top)
            added.parent = outer;
        this.#functions.push(added);
        this.#current = added;
        this.within(ownName, () => {
            this.statement(0, walkHead);
            added.bodyToken = added.tokens.length;
            this.statement(body.line, walkBody);
        });
        added.hash = hashOf(added.tokens);
        this.#current = outer;
    }
    finish() {
        this.#top.hash = hashOf(this.#top.tokens);
        const functions = this.#functions.sort((a, b) => a.start - b.start);
        return { functions, top: this.#top, statementLines: this.#statementLines, faults: this.#faults };
    }
}
function blank(name, { ownName, nameLine, span, body }) {
    const code = { complexity: 1, hash: '', tokens: [], tokenLines: [], bodyToken: 0 };
    return { name, ownName, nameLine, parent: undefined, ...span, body, ...code };
}
function hashOf(tokens) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', tokens.join('\0'), 'base64url').slice(0, 22);
}


/***/ }),

/***/ 98184:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOutline: () => (/* binding */ readOutline)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _functions_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18165);
/* harmony import */ var _syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62633);



const FUNCTIONS = new Set([
    'FunctionDeclaration',
    'FunctionExpression',
    'ArrowFunctionExpression',
    'ObjectMethod',
    'ClassMethod',
    'ClassPrivateMethod',
    'StaticBlock',
]);
/** As in ESLint's `complexity` rule. */
const DECISIONS = new Set([
    'IfStatement',
    'ConditionalExpression',
    'LogicalExpression',
    'ForStatement',
    'ForInStatement',
    'ForOfStatement',
    'WhileStatement',
    'DoWhileStatement',
    'CatchClause',
    'AssignmentPattern',
]);
const LOGICAL_ASSIGNMENTS = new Set(['&&=', '||=', '??=']);
const FIELDS = new Set(['ClassProperty', 'ClassPrivateProperty', 'ClassAccessorProperty']);
/** These pass a name on to the function that they wrap. */
const CASTS = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSTypeAssertion', 'TypeCastExpression']);
/** Positions, and what a formatter may change. */
const NO_CODE = new Set(['type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand']);
async function readOutline(snapshot, path) {
    const [{ program, errors }, text] = await Promise.all([snapshot.derive(path, _syntax_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .parseScript */ .t), snapshot.read(path)]);
    // Babel reads on as if the semicolon were there. It sees the same fault in the old `assert { type }` of an import.
    const fault = errors?.find(({ reasonCode, pos }) => reasonCode === 'MissingSemicolon' &&
        !/^\s*(assert\s*)?\{\s*['"]?(type|resolution-mode)/.test(text.slice(pos, pos + 60)));
    if (fault)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it does not parse: Missing semicolon', fault.loc.line);
    const outline = new _functions_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .OutlineBuilder */ .eM(spanOf(program));
    new Walk(outline).fields(program);
    return outline.finish();
}
/** Takes its tokens from the tree, so quotes, semicolons, trailing commas and spare parentheses are no part of them. */
class Walk {
    outline;
    constructor(outline) {
        this.outline = outline;
    }
    /** `name` is what the node is bound to; `callee` is the function that it is passed to. */
    node(node, name, callee) {
        const { outline } = this;
        if (node.type === 'Identifier' && !node.typeAnnotation && !node.optional && !node.decorators) {
            outline.token(node.name, lineOf(node));
        }
        else if (FUNCTIONS.has(node.type))
            this.#function(node, name, callee);
        else if (node.type === 'JSXText')
            this.#text(node);
        else if (node.type !== 'EmptyStatement' && !isBlankJsx(node)) {
            outline.token(`<${node.type}`, node.type === 'BlockStatement' ? 0 : lineOf(node));
            if (isDecision(node))
                outline.decide();
            const scope = CASTS.has(node.type) ? undefined : (declaredName(node) ?? name);
            if (FIELDS.has(node.type))
                outline.aside(() => this.fields(node));
            else if (scope)
                outline.within(scope, () => this.fields(node));
            else
                this.fields(node, name);
            outline.token('>', 0);
        }
    }
    fields(node, name, skip) {
        for (const key in node) {
            const value = node[key];
            if (value === null || value === undefined || value === false || NO_CODE.has(key) || key === skip)
                continue;
            if (typeof value !== 'object')
                this.outline.token(`${key}=${value}`, lineOf(node));
            else if (Array.isArray(value))
                this.#list(node, key, value);
            else
                this.#child(node, key, value, name);
        }
    }
    #list(node, key, items) {
        const callee = key === 'arguments' && 'callee' in node ? lastName(node.callee) : undefined;
        for (const item of items) {
            if (!item)
                this.outline.token('<hole>', 0);
            else if (key === 'body' || key === 'consequent')
                this.outline.statement(lineOf(item), () => this.node(item));
            else
                this.node(item, undefined, callee);
        }
    }
    #child(node, key, value, name) {
        const child = value;
        if (node.type === 'TemplateElement')
            this.outline.token(`\`${node.value.raw}`, lineOf(node));
        else if (key === 'key' && child.type === 'StringLiteral' && !('computed' in node && node.computed)) {
            this.outline.token(child.value, lineOf(child));
        }
        else {
            // In `for (a;;)` and `for (;a;)` only the field tells them apart.
            if (node.type === 'ForStatement')
                this.outline.token(key, 0);
            this.node(child, boundName(node, key) ?? (key === 'expression' ? name : undefined));
        }
    }
    #function(node, name, callee) {
        if (node.type === 'StaticBlock') {
            const heading = { ownName: 'static', nameLine: lineOf(node), span: spanOf(node), body: spanOf(node) };
            this.outline.add(heading, () => this.outline.token('static', lineOf(node)), () => this.fields(node));
            return;
        }
        const declared = 'key' in node ? keyName(node) : 'id' in node ? node.id?.name : undefined;
        const { body } = node;
        const ownName = (node.type === 'FunctionExpression' ? (name ?? declared) : (declared ?? name)) ?? (0,_functions_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .callbackName */ .l2)(callee);
        this.outline.add({ ownName, nameLine: lineOf('key' in node ? node.key : node), span: spanOf(node), body: spanOf(body) }, () => {
            this.outline.token(node.type, lineOf(node));
            this.fields(node, undefined, 'body');
        }, () => (body.type === 'BlockStatement' ? this.fields(body) : this.node(body)));
    }
    /** A formatter wraps the text of JSX anew. */
    #text(node) {
        for (const word of node.value.match(/\S+/g) ?? [])
            this.outline.token(`'${word}`, 0);
    }
}
function isDecision(node) {
    switch (node.type) {
        case 'SwitchCase':
            return Boolean(node.test);
        case 'AssignmentExpression':
            return LOGICAL_ASSIGNMENTS.has(node.operator);
        case 'OptionalMemberExpression':
        case 'OptionalCallExpression':
            return node.optional;
        default:
            return DECISIONS.has(node.type);
    }
}
/** A comment in JSX, or the `{' '}` that a formatter puts at the end of a line. */
function isBlankJsx(node) {
    if (node.type !== 'JSXExpressionContainer')
        return false;
    const { expression } = node;
    return expression.type === 'JSXEmptyExpression' || (expression.type === 'StringLiteral' && expression.value === ' ');
}
function declaredName(node) {
    return node.type === 'ClassDeclaration' || node.type === 'TSModuleDeclaration' ? lastName(node.id) : undefined;
}
/** The name that `node` gives to what it holds under `key`. */
function boundName(node, key) {
    if (key === 'init')
        return node.type === 'VariableDeclarator' ? lastName(node.id) : undefined;
    if (key === 'declaration')
        return isUnnamedDefault(node) ? 'default' : undefined;
    if (key === 'value')
        return 'key' in node ? keyName(node) : undefined;
    const assigns = node.type === 'AssignmentExpression' || node.type === 'AssignmentPattern';
    return key === 'right' && assigns ? dottedName(node.left) : undefined;
}
function isUnnamedDefault(node) {
    return node.type === 'ExportDefaultDeclaration' && node.declaration.type !== 'ObjectExpression';
}
function keyName({ key, computed }) {
    const name = computed && key.type !== 'StringLiteral' ? `[${dottedName(key) ?? ''}]` : lastName(key);
    return name || _functions_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ANONYMOUS */ .E6;
}
function lastName(node) {
    switch (node?.type) {
        case 'Identifier':
            return node.name;
        case 'PrivateName':
            return `#${node.id.name}`;
        case 'StringLiteral':
        case 'NumericLiteral':
            return String(node.value);
        case 'MemberExpression':
        case 'OptionalMemberExpression':
            return lastName(node.property);
        default:
            return undefined;
    }
}
/** `Cart.prototype.total` is `Cart.total`, and `module.exports.load` is `load`. */
function dottedName(node) {
    if (node.type !== 'MemberExpression')
        return lastName(node);
    const [owner, name] = [dottedName(node.object), lastName(node.property)];
    if (name === 'prototype')
        return owner;
    return owner && name && owner !== 'exports' && owner !== 'module' ? `${owner}.${name}` : name;
}
function lineOf(node) {
    return node.loc.start.line;
}
function spanOf(node) {
    const { start, end } = node.loc;
    const [line, column, endLine, endColumn] = [start.line, start.column, end.line, end.column];
    return { start: node.start, end: node.end, line, column, endLine, endColumn };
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