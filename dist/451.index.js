"use strict";
exports.id = 451;
exports.ids = [451];
exports.modules = {

/***/ 40451:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createResolver: () => (/* binding */ createResolver)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52122);
/* harmony import */ var _imports_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24415);
/* harmony import */ var _imports_namespace_resolver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53138);
/* harmony import */ var _imports_namespaces_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65450);
/* harmony import */ var _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78271);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14478);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72906);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93890);









const LITERAL_SYNTAX = {
    literal: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .LITERALS */ .Nu.slashComment, '^[ \\t]*#.*', '("{3,})[^]*?(?:\\1|$(?![^]))', '(?:\\$@|@\\$?)"[^"]*(?:""[^"]*)*"?', _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .LITERALS */ .Nu.inLine('"'), _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .LITERALS */ .Nu.inLine("'")),
    isDoubtful: (literal) => /^@?\$/.test(literal) && (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .leavesOpen */ .LN)(literal, '{'),
    parse: _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .q,
};
const HEADER_LINE = /(?:^[ \t]*|[;{] *)(?:(?:global\s+)?using\s+(?:static\s+|\w+\s*=\s*)?[\p{L}\w.:@]+\s*[;<]|namespace\s+[\p{L}\w.]+)/gmu;
const STATEMENT = /\bnamespace\s+([\p{L}\w.@]+)|\b(global\s+)?using\s+(?:static\s+|(?:unsafe\s+)?\w+\s*=\s*)?(?:global::)?([\p{L}\w.@]+)\s*(?:;|<(?![^;=]{0,200}=))/gu;
const TYPE = /\b(?:class|struct|interface|enum|record|delegate [^\n(]{1,200}?)[ \t]+(\p{Lu}[\p{L}\w]*)\s*(?=[:<({;/]|where\b|$)/gmu;
/** After `new`, before a variable's name, as a base type or as a type argument. Elsewhere a name may be a member's. */
const TYPE_USE = /(?<=\bnew )[A-Z]\w*|(?<![.\w])[A-Z]\w*(?=(?:\?|\[\])*[ \t]+(?!is\b|as\b)[\w@])|(?<=<|\bclass \w+ *: *)[A-Z]\w*/g;
const BUILD_FILE = /\.csproj$|(^|\/)Directory\.Build\.props$/;
const PROJECT_USING = /(?<=<Using\s+Include\s*=\s*["'])[\w.]+/g;
const CSHARP = {
    sources: /\.cs$/i,
    projectFile: /\.(csproj|asmdef)$/,
    ownerLength: 1,
    shared: /^(System|Microsoft)(\.|$)/,
    readHeader,
    literalsOf: () => LITERAL_SYNTAX,
    scopesOf: (namespace) => [...(0,_imports_namespaces_js__WEBPACK_IMPORTED_MODULE_1__/* .enclosing */ .fD)(namespace), ''],
    hasRelativeImports: true,
    typeUse: TYPE_USE,
    qualified: (heads) => new RegExp(String.raw `\b(?<!\.)(?:${heads})(?:\.\w+)+`, 'g'),
};
async function createResolver(snapshot, isTest) {
    const resolver = await _imports_namespace_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .NamespaceResolver */ .c.of(snapshot, CSHARP, isTest);
    const { units } = resolver;
    const openedIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .HK)(async (project) => {
        const builds = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesLike */ .D)(snapshot, BUILD_FILE).filter((file) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(file), project));
        const texts = await Promise.all(builds.map((file) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrEmpty */ ._c)(snapshot, file)));
        const inCode = [...units.declared].flatMap(([path, header]) => units.projectOf((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path)) === project ? (header.opened ?? []) : []);
        return [...inCode, ...(texts.join('').match(PROJECT_USING) ?? [])];
    });
    return {
        units,
        otherNamesOf: (paths) => resolver.otherNamesOf(paths),
        importsOf: (path) => resolver.importsOf(path),
        mentionsOf: async (path) => resolver.mentionsOf(path, await openedIn(units.projectOf((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path)))),
    };
}
async function readHeader(source) {
    const { text } = source;
    const code = await (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(source, LITERAL_SYNTAX, (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfLast */ .FZ)(text, HEADER_LINE));
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .lineCounter */ .LX)(text);
    const header = { namespace: '', names: [], imports: [], opened: [], end: 0 };
    const namespaces = new NamespaceNesting(code);
    for (const { 0: whole, 1: declared, 2: isGlobal, 3: specifier = '', index } of code.matchAll(STATEMENT)) {
        const name = (declared ?? specifier).replaceAll('@', '');
        if (declared)
            namespaces.declare(name, index);
        else
            header.imports.push({ specifier, name, line: lineAt(index) });
        if (isGlobal)
            header.opened.push(name);
        if (namespaces.count < 2)
            header.end = index + whole.length;
    }
    const types = [...text.matchAll(TYPE)];
    header.namespace = namespaces.at(types[0]?.index ?? Infinity) || namespaces.at(Infinity);
    header.names = [...new Set(types.map(({ 1: name = '', index }) => (0,_imports_namespaces_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(namespaces.at(index), name)))];
    return header;
}
/** The namespaces of one file, with their full names. Declare them in the order of the source. */
class NamespaceNesting {
    code;
    #declared = [];
    #scanned = 0;
    #depth = 0;
    constructor(code) {
        this.code = code;
    }
    get count() {
        return this.#declared.length;
    }
    declare(name, offset) {
        for (; this.#scanned < offset; this.#scanned++) {
            if (this.code[this.#scanned] === '{')
                this.#depth++;
            else if (this.code[this.#scanned] === '}')
                this.#depth--;
        }
        const outer = this.#declared.findLast(({ depth }) => depth < this.#depth);
        this.#declared.push({ offset, depth: this.#depth, name: (0,_imports_namespaces_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(outer?.name ?? '', name) });
    }
    /** The last one that is declared before the offset. */
    at(offset) {
        return this.#declared.findLast((each) => each.offset < offset)?.name ?? '';
    }
}


/***/ }),

/***/ 93890:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14478);


const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('csharp', [withoutDirectives, (text) => withoutDirectives(withoutAlternatives(text))]);
/** The grammar takes `#if` only around whole declarations and statements, and lacks one constraint of C# 13. */
function withoutDirectives(text) {
    return text
        .replace(/^[ \t]*#[ \t]*(if|elif|else|endif)\b.*/gm, _text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)
        .replaceAll('allows ref struct', 'allows_ref_struct');
}
/** Keeps only the first branch of each `#if`. */
function withoutAlternatives(text) {
    const isAlternative = [];
    return text.replace(/.+/g, (line) => {
        const directive = /^\s*#\s*(if|elif|else|endif)\b/.exec(line)?.[1];
        if (directive && directive !== 'if')
            isAlternative.pop();
        if (directive && directive !== 'endif')
            isAlternative.push(directive !== 'if');
        return isAlternative.includes(true) ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)(line) : line;
    });
}


/***/ })

};
;