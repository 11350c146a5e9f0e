"use strict";
exports.id = 8598;
exports.ids = [8598];
exports.modules = {

/***/ 9074:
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
/* harmony import */ var _syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1194);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8165);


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

/***/ 8598:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   grammar: () => (/* binding */ grammar)
/* harmony export */ });
/* harmony import */ var _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9074);
/* harmony import */ var _syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1194);


const grammar = {
    functions: {
        function_declaration: (node) => found((0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(node), node),
        anonymous_function: (node) => found((0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .closureName */ .vz)(node), node),
        secondary_constructor: (node) => found('constructor', node),
        anonymous_initializer: (node) => found('init', node),
        getter: (node) => found(`${propertyOf(node)}.get`, node),
        setter: (node) => found(`${propertyOf(node)}.set`, node),
        lambda_literal: (node) => ({
            name: (0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .closureName */ .vz)(node),
            body: node.children[node.children.findLastIndex(({ type }) => type === '"->"' || type === '"{"') + 1],
        }),
    },
    scopes: (0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('class_declaration object_declaration', _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb),
    decisions: {
        ...(0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .each */ .__)('if_expression for_statement while_statement do_while_statement catch_block "&&" "||" "?:" "?."', _functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .always */ .Gk),
        when_entry: (node) => !(0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(node, '"else"'),
        // The `if` of a guard, which the parser was given as a comma.
        '","': ({ text }) => text === 'i',
    },
};
function found(name, node) {
    return { name, body: (0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(node, 'function_body', 'block') };
}
function propertyOf({ parent }) {
    return (0,_functions_grammar_js__WEBPACK_IMPORTED_MODULE_0__/* .lastWord */ .bx)((0,_syntax_plain_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(parent, 'variable_declaration')?.children ?? []) ?? 'property';
}


/***/ }),

/***/ 1194:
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


/***/ })

};
;