"use strict";
exports.id = 528;
exports.ids = [528];
exports.modules = {

/***/ 528:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createResolver: () => (/* binding */ createResolver)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _imports_namespace_resolver_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53138);
/* harmony import */ var _imports_namespaces_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65450);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6846);
/* harmony import */ var _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78271);
/* harmony import */ var _imports_source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15795);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14478);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64335);








const LITERAL_SYNTAX = {
    literal: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(String.raw `(?://|#(?!\[))(?:[^?\n]|\?(?!>))*`, _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .LITERALS */ .Nu.slashComment, 
    // The page around the code.
    String.raw `(?:\?>|(?<![^])(?!<\?))[^<]*(?:<(?!\?)[^<]*)*`, String.raw `<<<[ \t]*["']?(\w+)[^]*?(?:\n[ \t]*\1\b|$(?![^]))`, _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .LITERALS */ .Nu.overLines('"'), _imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .LITERALS */ .Nu.overLines("'")),
    isDoubtful: (literal) => literal.startsWith('"') && literal.lastIndexOf('{$') > literal.lastIndexOf('}'),
    parse: _syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .q,
};
const HEADER_STATEMENT = /(?:^|<\?php|[;{])[ \t]*(?:namespace|use)\s+[\w\\][^;]{0,20000};?/gim;
const STATEMENT = /(?<![\w$>:\\])(?:namespace\s+([\w\\\x80-\uffff]+)|use\s+(?:function\s+|const\s+)?([\w\\][^;]*)|(?:class|trait|enum)\s+\w)/gi;
const DECLARATION = /(?:^|<\?php|;)[ \t]*(?:(?:abstract|final|readonly)[ \t]+)*(?:class|interface|trait|enum)[ \t]+([\w\x80-\uffff]+)|^(?:function +&?|const +)(\w+)|function_exists\(.{0,200}?(\w{1,200})['"]\)/gim;
const INCLUDE = /\b(?:require|include)(?:_once)?[\s(]*((?:dirname\(){0,5}__(?:DIR|FILE)__[\d, )]*\.\s*)?['"]([^'"$\n]+\.php)['"]/g;
const PHP = {
    sources: /\.php$/i,
    projectFile: /(^|\/)composer\.json$/,
    ownerLength: 1,
    readHeader,
    literalsOf: () => LITERAL_SYNTAX,
    scopesOf: (namespace) => [namespace, ''],
    qualified: (heads) => new RegExp(String.raw `(?<![\w\\])\\?(?:${heads})(?:\\\w+)+`, 'g'),
    typeUse: /(?<![\w\\$>:]|function |const |case )[A-Z][\w\\]*/g,
    normalise: dotted,
};
async function createResolver(snapshot, isTest) {
    const resolver = await _imports_namespace_resolver_js__WEBPACK_IMPORTED_MODULE_0__/* .NamespaceResolver */ .c.of(snapshot, PHP, isTest);
    const resolve = (from, { specifier, line, kind }) => {
        // A bare path is looked for in the working folder too.
        const places = [(0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .walkFrom */ .ER)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(from), specifier), (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .walkFrom */ .ER)('', specifier)];
        const file = places.slice(0, specifier.startsWith('.') ? 1 : 2).find((path) => path && snapshot.has(path));
        const isOurs = specifier.startsWith('.') && !specifier.includes('vendor/');
        return { specifier, line, kind, from, to: file ? [file] : isOurs ? 'unresolved' : 'external' };
    };
    return {
        units: resolver.units,
        otherNamesOf: (paths) => resolver.otherNamesOf(paths),
        mentionsOf: (path) => resolver.mentionsOf(path),
        async importsOf(from) {
            const [named, included] = await Promise.all([resolver.importsOf(from), (0,_imports_source_js__WEBPACK_IMPORTED_MODULE_6__/* .scanned */ .z)(snapshot, from, readIncludes)]);
            return [...named, ...included.map((each) => resolve(from, each))];
        },
    };
}
function dotted(written) {
    return written.replace(/^\\/, '').replaceAll('\\', '.');
}
async function readHeader(source) {
    const { text } = source;
    const code = await (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(source, LITERAL_SYNTAX, (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .endOfLast */ .FZ)(text, HEADER_STATEMENT));
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .lineCounter */ .LX)(text);
    const header = { namespace: '', names: [], imports: [], end: 0 };
    let isPastClass = false;
    for (const { 0: whole, 1: namespace, 2: list, index } of code.matchAll(STATEMENT)) {
        // Inside a class, `use` takes in a trait.
        if (list && isPastClass && code[index - 1] !== '\n')
            continue;
        isPastClass = !namespace && !list;
        if (!isPastClass)
            header.end = index + whole.length;
        if (namespace)
            header.namespace ||= dotted(namespace);
        for (const specifier of namesIn(list ?? ''))
            header.imports.push({ specifier, name: dotted(specifier), line: lineAt(index) });
    }
    const names = [...text.matchAll(DECLARATION)].map(([, type, other, guarded]) => type ?? other ?? guarded ?? '');
    header.names = [...new Set(names)].map((name) => (0,_imports_namespaces_js__WEBPACK_IMPORTED_MODULE_1__/* .joined */ .oR)(header.namespace, name));
    return header;
}
/** Spells out `A\{B, C as D}` and `A, B`. */
function namesIn(list) {
    const brace = list.indexOf('{');
    const prefix = list.slice(0, Math.max(0, brace)).trim();
    const items = list.slice(brace + 1).split(',');
    return items
        .flatMap((item) => /(?:(?:function|const)\s+)?([\w\\\x80-\uffff]+)/.exec(item)?.[1] ?? [])
        .map((name) => prefix + name);
}
async function readIncludes(source) {
    const { text } = source;
    const matches = [...text.matchAll(INCLUDE)];
    if (!matches.length)
        return [];
    const code = await (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(source, LITERAL_SYNTAX);
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .lineCounter */ .LX)(text);
    return matches
        .filter(({ index }) => code[index] !== ' ')
        .map(({ 1: anchor, 2: file = '', index }) => ({
        specifier: anchor ? `./${'../'.repeat(levelsUp(anchor))}${file.replace(/^\//, '')}` : file,
        line: lineAt(index),
        kind: 'eager',
    }));
}
/** How far above the file's folder `dirname(__DIR__, 2)` and its like lead. */
function levelsUp(anchor) {
    const levels = anchor.split('dirname').length - 1 + Number(/\d\d?/.exec(anchor)?.[0] ?? 1) - 1;
    return Math.max(0, anchor.includes('FILE') ? levels - 1 : levels);
}


/***/ }),

/***/ 64335:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14478);


const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('php', [olderPhp]);
/** Promoted properties of PHP 8.4, and the `clone` of 8.5. */
function olderPhp(text) {
    return text
        .replace(/(?<=public |protected )\w+\(set\)/g, _text_js__WEBPACK_IMPORTED_MODULE_1__/* .blank */ .hQ)
        .replace(/\bclone(?=\(\$\w+,)/g, (word) => `_${word.slice(1)}`);
}


/***/ })

};
;