"use strict";
exports.id = 2616;
exports.ids = [2616];
exports.modules = {

/***/ 2616:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createResolver: () => (/* binding */ createResolver)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/imports/namespace-resolver.ts
var namespace_resolver = __webpack_require__(53138);
// EXTERNAL MODULE: ./src/code/imports/namespaces.ts
var namespaces = __webpack_require__(65450);
// EXTERNAL MODULE: ./src/code/imports/scan.ts
var scan = __webpack_require__(78271);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/code/languages/kotlin/syntax.ts
var syntax = __webpack_require__(7972);
;// CONCATENATED MODULE: ./src/code/languages/kotlin/imports.ts


const KOTLIN = {
    literal: (0,scan/* anyOf */.EB)(scan/* LITERALS */.Nu.slashComment, '"""[^"]*(?:"(?!"")[^"]*)*"*', scan/* LITERALS */.Nu.inLine('"'), scan/* LITERALS */.Nu.inLine("'")),
    isDoubtful: (literal) => (0,scan/* nestsComment */.JU)(literal) || (literal.startsWith('"""') && (0,scan/* leavesOpen */.LN)(literal, '${')),
    parse: syntax/* parse */.q,
};
const TOP_LEVEL = /^(?:@[\w:.]+(?:\([^)\n]*\))? +|[a-z]+ +){0,8}?(?:fun +interface|class|interface|object|typealias|fun|val|var)\b(.{0,400})/gm;
const BRACKETED = /<[^<>]*>|(?<=^\s*)\(.*?\)(?=\.)/g;
/** The names of a file's top-level declarations, which start in the first column. */
function topLevelNames(text) {
    return [...text.matchAll(TOP_LEVEL)].flatMap(([, rest = '']) => {
        // Type parameters and a receiver come before the name.
        let plain = rest.replaceAll('->', '').replaceAll('`', '');
        for (let depth = 0; depth < 4 && /[<(]/.test(plain); depth++)
            plain = plain.replace(BRACKETED, '');
        return /^[\s.]*(?:[^\s.(:={<]+\.)*([^\s.(:={<;]+)/.exec(plain)?.[1] ?? [];
    });
}

// EXTERNAL MODULE: ./src/code/languages/java/syntax.ts
var java_syntax = __webpack_require__(51783);
;// CONCATENATED MODULE: ./src/code/languages/java/imports.ts







const JAVA = {
    literal: (0,scan/* anyOf */.EB)(scan/* LITERALS */.Nu.slashComment, scan/* LITERALS */.Nu.tripled('"'), scan/* LITERALS */.Nu.inLine('"'), scan/* LITERALS */.Nu.inLine("'")),
    parse: java_syntax/* parse */.q,
};
const HEADER_LINE = /(?:^|;|\*\/)[ \t]*(?:import|package)\b.*/gm;
const STATEMENT = /(?<=^|;)[ \t]*(package|import)\s+(?:static\s+)?([^\s;]+)/gm;
const JVM_NAME = /^@file:JvmName\("(\w+)/m;
/** Java and Kotlin import each other, so they share one graph. */
const JVM = {
    sources: /\.(java|kt)$/i,
    projectFile: /(^|\/)pom\.xml$|\.gradle(\.kts)?$/,
    ownerLength: 2,
    // Android and its libraries generate these at build time.
    shared: /^(javax?|kotlinx?|androidx?)\.|\.(R|BR|BuildConfig|databinding)(\.|$)/,
    readHeader,
    literalsOf: (path) => (isKotlin(path) ? KOTLIN : JAVA),
    scopesOf: () => [''],
    typeUse: /(?<![.\w])[A-Z]\w*/g,
    qualified: (heads) => new RegExp(String.raw `\b(?<!\.)(?:${heads})(?:\.\w+)+`, 'g'),
};
function createResolver(snapshot, isTest) {
    return namespace_resolver/* NamespaceResolver */.c.of(snapshot, JVM, isTest);
}
function isKotlin(path) {
    return (0,paths/* extensionOf */.je)(path) === 'kt';
}
async function readHeader(source) {
    const { text, path } = source;
    const code = await (0,scan/* codeOf */.$N)(source, JVM.literalsOf(path), (0,scan/* endOfLast */.FZ)(text, HEADER_LINE));
    const lineAt = (0,code_text/* lineCounter */.LX)(text);
    const header = { namespace: '', names: [], imports: [], end: 0 };
    for (const { 0: whole, 1: keyword, 2: specifier = '', index } of code.matchAll(STATEMENT)) {
        const name = specifier.replace(/`|\.\*$/g, '');
        header.end = index + whole.length;
        if (keyword === 'package')
            header.namespace = name;
        else
            header.imports.push({ specifier, name, line: lineAt(header.end) });
    }
    const stem = (0,paths/* nameOf */.Vb)(path).replace(/\..*/, '');
    // Java sees a Kotlin file's functions as members of a class named for it.
    const names = isKotlin(path)
        ? [JVM_NAME.exec(text.slice(0, header.end))?.[1] ?? `${stem}Kt`, ...topLevelNames(text)]
        : [stem];
    header.names = [...new Set(names)].map((name) => (0,namespaces/* joined */.oR)(header.namespace, name));
    return header;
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


/***/ })

};
;