"use strict";
exports.id = 7729;
exports.ids = [7729];
exports.modules = {

/***/ 7729:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   erasedImports: () => (/* binding */ erasedImports),
/* harmony export */   importsInScript: () => (/* binding */ importsInScript),
/* harmony export */   parseImports: () => (/* binding */ parseImports)
/* harmony export */ });
/* harmony import */ var _syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62633);

/** Only a changed file's tree is kept: this may run on thousands of files that no other gate looks at. */
async function parseImports({ snapshot, path, text }) {
    return importsInScript(snapshot.isChanged(path) ? await snapshot.derive(path, _syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .t) : (0,_syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .t)(text, path));
}
function importsInScript({ program }) {
    const imports = [];
    const pending = [[program, false]];
    const awaitedAtTop = new Set();
    for (const [node, inFunction] of pending) {
        if (node.type === 'AwaitExpression' && !inFunction)
            awaitedAtTop.add(node.argument);
        const [source, kind, form] = importIn(node, inFunction, awaitedAtTop.has(node)) ?? [];
        const specifier = literalOf(source);
        if (specifier && kind && form)
            imports.push({ specifier, offset: node.start ?? 0, line: node.loc?.start.line ?? 1, kind, form });
        const isFunction = inFunction || 'params' in node;
        (0,_syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .eachChild */ .q)(node, (child) => pending.push([child, isFunction]));
    }
    return imports.sort((a, b) => a.offset - b.offset);
}
function importIn(node, inFunction, holdsUpLoading) {
    switch (node.type) {
        case 'ImportDeclaration':
            return [node.source, declaredKind(node), 'import'];
        case 'ExportNamedDeclaration':
        case 'ExportAllDeclaration':
            return [node.source, declaredKind(node), 'export'];
        case 'ImportExpression':
            return [node.source, holdsUpLoading ? 'eager' : 'deferred', 'dynamic-import'];
        case 'TSImportType':
            return [node.source, 'type-only', 'type-import'];
        case 'TSImportEqualsDeclaration':
            return [node.moduleReference.expression, declaredKind(node), 'import-equals'];
        case 'CallExpression':
            return isRequire(node.callee) ? [node.arguments[0], inFunction ? 'deferred' : 'eager', 'require'] : undefined;
        default:
            return undefined;
    }
}
function isRequire(callee) {
    return callee.type === 'Identifier' && callee.name === 'require';
}
function isMarkedType({ importKind, exportKind }) {
    return (importKind ?? exportKind ?? 'value') !== 'value';
}
function declaredKind(node) {
    return isMarkedType(node) || (node.specifiers?.length && node.specifiers.every(isMarkedType)) ? 'type-only' : 'eager';
}
function literalOf(node) {
    if (node?.type === 'StringLiteral')
        return node.value;
    return node?.type === 'TemplateLiteral' && !node.expressions.length ? node.quasis[0]?.value.raw : undefined;
}
const TYPE_CONTEXT = /^TS(TypeAnnotation|TypeParameter|TypeReference|TypeAlias|Interface|ClassImplements|TypeQuery)/;
/** The offsets of the imports whose every name is used, and only as a type. TypeScript drops these. */
async function erasedImports(snapshot, path) {
    const { program } = await snapshot.derive(path, _syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parseScript */ .t);
    const [asType, asValue] = [new Set(), new Set()];
    const declarations = [];
    const pending = [[program, false]];
    for (const [node, inType] of pending) {
        if (node.type === 'Identifier' || node.type === 'JSXIdentifier')
            (inType ? asType : asValue).add(node.name);
        if (node.type === 'ImportDeclaration')
            declarations.push(node);
        else
            (0,_syntax_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .eachChild */ .q)(node, (child) => pending.push([child, inType || TYPE_CONTEXT.test(node.type)]));
    }
    const isType = ({ local }) => asType.has(local.name) && !asValue.has(local.name);
    const erased = declarations.filter(({ specifiers }) => specifiers.length && specifiers.every(isType));
    return new Set(erased.map(({ start }) => start ?? 0));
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


/***/ })

};
;