"use strict";
exports.id = 7413;
exports.ids = [7413,7941];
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

/***/ 69074:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cx: () => (/* binding */ closure),
/* harmony export */   Gk: () => (/* binding */ always),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   __: () => (/* binding */ each),
/* harmony export */   bx: () => (/* binding */ lastWord),
/* harmony export */   vz: () => (/* binding */ closureName)
/* harmony export */ });
/* harmony import */ var _syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71194);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18165);


function each(types, value) {
    return Object.fromEntries(types.split(' ').map((type) => [type, value]));
}
const always = () => true;
function nameOf(node) {
    return (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'name'));
}
function named(node) {
    return { name: nameOf(node), body: (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') };
}
function closure(node) {
    return { name: closureName(node), body: (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') };
}
const WRAPPER = /^(argument|value_argument|expression_list|literal_element|annotated_lambda|parenthesized_expression)$/;
const ARGUMENTS = /^(argument_list|arguments|value_arguments)$/;
const BINDING = /^(assignment(_expression|_statement)?|variable_declarator|(short_var|let|property)_declaration|var_spec|keyed_element|pair|array_element_initializer)$/;
/** A closure is called after the variable that holds it, or the function that it is passed to. */
function closureName(node) {
    let outer = node;
    while (outer.parent && WRAPPER.test(outer.parent.type))
        outer = outer.parent;
    const { parent } = outer;
    if (!parent)
        return _outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ANONYMOUS */ .E6;
    if (BINDING.test(parent.type))
        return wordBefore(outer) ?? _outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ANONYMOUS */ .E6;
    if (ARGUMENTS.test(parent.type))
        return (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .callbackName */ .l2)(wordBefore(parent));
    return outer.type === 'annotated_lambda' ? (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .callbackName */ .l2)(wordBefore(outer)) : _outline_js__WEBPACK_IMPORTED_MODULE_1__/* .ANONYMOUS */ .E6;
}
function wordBefore(node) {
    const siblings = node.parent.children;
    return lastWord(siblings.slice(0, siblings.indexOf(node)));
}
const NO_NAME = /arguments?(_list)?$|^user_type$/;
/** The last name among the nodes, passing over arguments and the types of variables. */
function lastWord(nodes) {
    for (const node of nodes.toReversed()) {
        if (NO_NAME.test(node.type) || node.type.startsWith('"') || (node.field === 'type' && nodes.length > 2))
            continue;
        const word = /^[\p{L}_@][\p{L}\p{N}_?!]*$/u.test(node.text) ? node.text : lastWord(node.children);
        if (word)
            return word;
    }
    return undefined;
}


/***/ }),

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

/***/ 26792:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ outlineReader)
/* harmony export */ });
/* harmony import */ var _syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71194);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14478);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18165);



/** The children of these are statements. */
const BLOCK = /^(block|statement_list|constructor_body|compound_statement|body_statement|block_body|then|else|do|module|program|lambda_literal|switch_section|case_statement|switch_block_statement_group)$/;
const KEEPS_SEMICOLONS = /^(for_|token_tree|array_)/;
const CLOSERS = new Set(['")"', '"]"', '"}"', '">"']);
/** Producers disagree on whether a line that holds only these can run. */
const PUNCTUATION = new Set([...CLOSERS, '"{"', '"("', '","', '":"', '"end"', '"else"', '"do"', '"=>"']);
const QUOTES = new Set([`"'"`, '"""']);
/** For the languages that tree-sitter parses. */
function outlineReader(parse, grammar) {
    return async (snapshot, path) => {
        const [tree, source] = await Promise.all([snapshot.derive(path, parse), snapshot.read(path)]);
        return new Walk(grammar, source).file((0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .plainTree */ .hx)(tree, source));
    };
}
class Walk {
    grammar;
    #lines;
    #outline;
    constructor(grammar, source) {
        this.grammar = grammar;
        this.#lines = new _text_js__WEBPACK_IMPORTED_MODULE_2__/* .LineIndex */ .rr(source);
        this.#outline = new _outline_js__WEBPACK_IMPORTED_MODULE_1__/* .OutlineBuilder */ .eM(this.#span({ start: 0, end: source.length }));
    }
    file(root) {
        this.#node(root);
        return this.#outline.finish();
    }
    #node(node) {
        const { type } = node;
        const { functions, decisions, literals, leftOut } = this.grammar;
        if (leftOut?.[type]?.(node))
            return;
        if (isFault(node))
            this.#outline.fault(this.#span(node));
        if (decisions[type]?.(node))
            this.#outline.decide();
        const found = functions[type]?.(node);
        const literal = literals?.[type]?.(node);
        if (found?.body)
            this.#function(node, found, found.body);
        else if (literal) {
            this.#outline.token(literal.text, this.#lines.lineAt(node.start));
            this.#nodes(literal.code ?? []);
        }
        else if (node.children.length === 0)
            this.#leaf(node);
        else
            this.#branch(node);
    }
    #branch(node) {
        const { type, children } = node;
        const { scopes, wrappers } = this.grammar;
        if (type === 'parenthesized_expression' || wrappers?.[type]?.(node))
            this.#nodes(children.slice(1, -1));
        // It groups nothing, and a formatter's braces or semicolon may add or remove it.
        else if (children.length === (children[1]?.type === '";"' ? 2 : 1))
            this.#nodes(children);
        else {
            // Where indentation or precedence changes the meaning, these marks change with it.
            this.#outline.token('<', 0);
            this.#outline.within(scopes[type]?.(node), () => this.#nodes(children));
            this.#outline.token('>', 0);
        }
    }
    #nodes(nodes) {
        const areStatements = BLOCK.test(nodes[0]?.parent?.type ?? '');
        nodes.forEach((node, index) => {
            if (node.type === '","' && CLOSERS.has(nodes[index + 1]?.type ?? '")"'))
                return;
            if (areStatements)
                this.#outline.statement(this.#lines.lineAt(node.start), () => this.#node(node));
            else
                this.#node(node);
        });
    }
    #leaf({ type, text, start, parent }) {
        if (type === '";"' ? !KEEPS_SEMICOLONS.test(parent?.type ?? '') : text === '' || type === '"\n"')
            return;
        const line = PUNCTUATION.has(type) ? 0 : this.#lines.lineAt(start);
        this.#outline.token(QUOTES.has(type) ? text.replaceAll("'", '"') : text, line);
    }
    #function(node, { name }, body) {
        const head = node.children.filter(({ end }) => end <= body.start);
        const nameLine = this.#lines.lineAt(((0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'name') ?? node).start);
        this.#outline.add({ ownName: name, nameLine, span: this.#span(node), body: this.#span({ start: body.start, end: node.end }) }, () => this.#nodes(head), () => this.#nodes(node.children.slice(head.length)));
    }
    #span({ start, end }) {
        const [line, column] = [this.#lines.lineAt(start), this.#lines.columnAt(start)];
        return { start, end, line, column, endLine: this.#lines.lineAt(end), endColumn: this.#lines.columnAt(end) };
    }
}
/** An empty token is one that the parser had to make up. */
function isFault({ type, start, end }) {
    return type === 'ERROR' || (start === end && /^"|identifier$|^name$/.test(type));
}


/***/ }),

/***/ 57413:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readOutline: () => (/* binding */ readOutline)
/* harmony export */ });
/* harmony import */ var _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69074);
/* harmony import */ var _functions_tree_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26792);
/* harmony import */ var _syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71194);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77941);




const grammar = {
    functions: { function_item: _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .named */ .KT, closure_expression: _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .closure */ .Cx },
    scopes: {
        ...(0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('mod_item trait_item', _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb),
        impl_item: (node) => (0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .lastWord */ .bx)(node.children.filter((part) => part.field === 'type')),
    },
    decisions: {
        ...(0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('if_expression for_expression while_expression loop_expression try_expression', _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .always */ .Gk),
        // Elsewhere they start a closure or a reference.
        ...(0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('"&&" "||"', ({ parent }) => parent?.type === 'binary_expression' || parent?.type === 'let_chain'),
        let_declaration: (node) => (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(node, 'alternative'),
        match_arm: (node) => (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(node, 'pattern')?.children[0]?.type !== '"_"',
        match_pattern: (node) => (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .field */ .ZZ)(node, 'condition'),
    },
    wrappers: {
        block: ({ parent, children }) => children.length === 3 && /^(match_arm|closure_expression)$/.test(parent?.type ?? ''),
    },
    leftOut: (0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('mod_item function_item impl_item', isForTests),
};
const readOutline = (0,_functions_tree_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineReader */ .q)(_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .q, grammar);
const TEST_ATTRIBUTE = /^#\[(cfg\((all\()?test[,)]|(\w+::)*(test|bench|rstest)[\](])/;
function isForTests(item) {
    const siblings = item.parent?.children ?? [];
    for (let at = siblings.indexOf(item) - 1; siblings[at]?.type === 'attribute_item'; at--) {
        if (TEST_ATTRIBUTE.test((0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(siblings[at])))
            return true;
    }
    return false;
}


/***/ }),

/***/ 77941:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14478);


const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('rust', [olderRust]);
/** A variable called `raw`, the `extern` blocks of edition 2024, and a macro's `~`. */
function olderRust(text) {
    return text
        .replace(/&raw\b(?! (const|mut)\b)/g, '&RAW')
        .replace(/\bsafe(?= (fn|static) )|\bunsafe(?= extern ("[\w-]+" )?\{)/g, _text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)
        .replaceAll('~', '-');
}


/***/ }),

/***/ 71194:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   hx: () => (/* binding */ plainTree),
/* harmony export */   jf: () => (/* binding */ child)
/* harmony export */ });
const NO_CODE = /comment$|^line_continuation$|^shebang$|^empty_statement$/;
const PUNCTUATION = new Set([...'(){}[],;'].map((mark) => `"${mark}"`));
function plainTree(tree, source) {
    const { language } = tree;
    const types = new Map();
    const typeOf = (cursor) => {
        const id = cursor.nodeTypeId;
        let type = types.get(id);
        if (type === undefined) {
            type = NO_CODE.test(cursor.nodeType) ? '' : cursor.nodeIsNamed ? cursor.nodeType : `"${cursor.nodeType}"`;
            types.set(id, type);
        }
        return type;
    };
    const copy = (cursor, type, parent) => {
        const { startIndex: start, currentFieldId } = cursor;
        // The end is the dearest thing to ask for, and that of punctuation is known.
        const end = PUNCTUATION.has(type) && source[start] === type[1] ? start + 1 : cursor.endIndex;
        const node = {
            type,
            field: language.fields[currentFieldId] ?? null,
            start,
            end,
            text: '',
            parent,
            children: [],
        };
        // The children of a string's content are only its escapes.
        if (type.endsWith('_content') || type.startsWith('"') || !cursor.gotoFirstChild()) {
            node.text = source.slice(start, end);
            return node;
        }
        do {
            const childType = typeOf(cursor);
            if (childType)
                node.children.push(copy(cursor, childType, node));
        } while (cursor.gotoNextSibling());
        cursor.gotoParent();
        return node;
    };
    const cursor = tree.walk();
    try {
        return copy(cursor, typeOf(cursor));
    }
    finally {
        cursor.delete();
    }
}
function field(node, name) {
    return node?.children.find((each) => each.field === name);
}
function child(node, ...types) {
    return node?.children.find((each) => types.includes(each.type));
}
/** Without spaces or comments. */
function textOf(node) {
    return node ? node.text + node.children.map(textOf).join('') : '';
}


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