"use strict";
exports.id = 2782;
exports.ids = [2782];
exports.modules = {

/***/ 6846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ walkFrom),
/* harmony export */   O_: () => (/* binding */ closeness),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2532);

/** A relative path taken from a folder. Nothing where it leads out of the repository. */
function walkFrom(folder, relative) {
    let path = folder;
    for (const step of relative.split('/')) {
        if (step === '..' && !path)
            return undefined;
        if (step === '..')
            path = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path);
        else if (step && step !== '.')
            path = path ? `${path}/${step}` : step;
    }
    return path;
}
/** How many leading folders two paths share. */
function closeness(a, b) {
    let shared = 0;
    for (let at = 0; at < a.length && a[at] === b[at]; at++)
        if (a[at] === '/')
            shared++;
    return shared;
}
/** Of several things with one name, those that lie closest to the importer. */
function closest(importer, items, pathOf) {
    if (items.length < 2)
        return items;
    const scores = items.map((item) => closeness(importer, pathOf(item)));
    const best = scores.reduce((a, b) => Math.max(a, b));
    return items.filter((_, index) => scores[index] === best);
}


/***/ }),

/***/ 8271:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   FZ: () => (/* binding */ endOfLast),
/* harmony export */   JU: () => (/* binding */ nestsComment),
/* harmony export */   LN: () => (/* binding */ leavesOpen),
/* harmony export */   LX: () => (/* binding */ lineCounter),
/* harmony export */   Nu: () => (/* binding */ LITERALS),
/* harmony export */   bX: () => (/* binding */ stringAt)
/* harmony export */ });
/** Gives the line of each offset. Ask in rising order. */
function lineCounter(text) {
    let line = 1;
    let next = text.indexOf('\n');
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            line++;
        return line;
    };
}
/** Patterns that several languages share. They take linear time. */
const LITERALS = {
    slashComment: String.raw `//.*|/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/)?`,
    /** Ends with its line, so a wrong guess spoils no more than that. */
    inLine: (quote) => String.raw `${quote}[^${quote}\\\n]*(?:\\[^][^${quote}\\\n]*)*${quote}?`,
    overLines: (quote) => String.raw `${quote}[^${quote}\\]*(?:\\[^][^${quote}\\]*)*${quote}?`,
    tripled: (quote) => String.raw `${quote}{3}[^${quote}\\]*(?:(?:\\[^]|${quote}(?!${quote}{2}))[^${quote}\\]*)*(?:${quote}{3})?`,
};
function anyOf(...patterns) {
    return new RegExp(patterns.join('|'), 'gm');
}
function nestsComment(literal) {
    return literal.startsWith('/*') && literal.includes('/*', 2);
}
/** True for a string that ends inside an interpolation. */
function leavesOpen(literal, opener) {
    return literal.lastIndexOf(opener) > literal.lastIndexOf('}');
}
/** Where the last match ends; 0 when there is none. */
function endOfLast(text, pattern) {
    let end = 0;
    for (pattern.lastIndex = 0; pattern.test(text);)
        end = pattern.lastIndex;
    return end;
}
/**
 * The text up to `end`, with comments and strings turned to spaces and offsets kept. A string keeps its opening quote.
 * A scan does this over ten times as fast as tree-sitter, which is asked where the scan is in doubt.
 */
async function codeOf(text, path, lexis, end = text.length) {
    let isInDoubt = false;
    const code = text.slice(0, end).replace(lexis.literal, (literal) => {
        isInDoubt ||= lexis.isDoubtful?.(literal) === true;
        return blank(literal);
    });
    return isInDoubt ? (await parsedCodeOf(text, path)).slice(0, end) : code;
}
function blank(literal) {
    return (literal[0] === '"' || literal[0] === "'" || literal[0] === '`' ? '"' : '').padEnd(literal.length);
}
const LITERAL_NODES = ('comment line_comment block_comment string string_literal raw_string_literal multiline_string_literal char_literal ' +
    'character_literal verbatim_string_literal interpolated_string_expression encapsed_string heredoc nowdoc text ' +
    'heredoc_body regex string_array symbol_array subshell character uninterpreted preproc_arg').split(' ');
async function parsedCodeOf(text, path) {
    const tree = await (await __webpack_require__.e(/* import() */ 259).then(__webpack_require__.bind(__webpack_require__, 259))).parseTree(text, path);
    let code = '';
    for (const { startIndex, endIndex } of tree.rootNode.descendantsOfType(LITERAL_NODES)) {
        if (startIndex >= code.length)
            code += text.slice(code.length, startIndex) + blank(text.slice(startIndex, endIndex));
    }
    tree.delete();
    return code + text.slice(code.length);
}
/** The contents of the string whose opening quote is at the offset. */
function stringAt(text, offset) {
    return text.slice(offset + 1, text.indexOf(text[offset], offset + 1));
}


/***/ }),

/***/ 2782:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createResolver: () => (/* binding */ createResolver)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _imports_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4415);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6846);
/* harmony import */ var _imports_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8271);





const LEXIS = { literal: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .LITERALS */ .Nu.slashComment, _imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .LITERALS */ .Nu.inLine('"'), _imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .LITERALS */ .Nu.inLine("'"), '`[^`]*`?') };
const KEYWORD = /^[ \t]*import\b|; *import\b/gm;
const NEXT_DECLARATION = /^(?:func|type|var|const)\b/gm;
const DECLARATION = /\bimport\b\s*(?:\([^)]*|[^"\n]{0,200}")/g;
async function createResolver(snapshot) {
    const manifests = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesLike */ .Dk)(snapshot, /(^|\/)go\.mod$/);
    const known = await Promise.all(manifests.map((file) => (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveOr */ .p7)(snapshot, file, readModules, [])));
    const own = known.flatMap((modules) => modules.slice(0, 1));
    const packages = new Map();
    for (const file of (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesLike */ .Dk)(snapshot, /(?<!_test)\.go$/))
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(packages, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(file), file);
    /** The importer's go.mod may require or replace a module whose name lies under one of ours. */
    const resolverIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((manifest) => {
        const modules = [...own, ...(known[manifests.indexOf(manifest)] ?? [])];
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((specifier) => {
            const fitting = modules.filter(({ name }) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(name, specifier));
            const longest = Math.max(...fitting.map(({ name }) => name.length));
            const local = fitting.filter(({ name, folder }) => name.length === longest && folder !== undefined);
            const [module] = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(manifest, local, ({ folder }) => `${folder}/`);
            if (module?.folder === undefined)
                return 'external';
            return packages.get((0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .walkFrom */ .ER)(module.folder, specifier.slice(longest)) ?? '\0') ?? 'unresolved';
        });
    });
    const manifestOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((folder) => manifests.filter((file) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(file), folder)).sort((a, b) => b.length - a.length)[0] ?? '');
    return {
        async importsOf(from) {
            const resolve = resolverIn(manifestOf((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(from)));
            const imports = await snapshot.derive(from, readImports);
            return imports.map((each) => ({ ...each, from, to: resolve(each.specifier), isPackage: true }));
        },
        units: {
            of: (path) => (path.endsWith('_test.go') ? undefined : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path) || '.'),
            files: (unit) => packages.get(unit === '.' ? '' : unit) ?? [],
        },
    };
}
/** The module itself, then those that it replaces with a folder, then those that it requires. */
function readModules(text, path) {
    const folder = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path);
    const name = /^[ \t]*module[\s("]+([^\s"]+)/m.exec(text)?.[1];
    if (!name)
        return [];
    const replaced = [...text.matchAll(/^(?:replace)?[ \t]*(\S+)(?: +v\S+)? *=> *(\.\S*)/gm)];
    const required = [...text.matchAll(/^(?:require)?[ \t]*(\S+) +v\d/gm)];
    return [
        { name, folder },
        ...replaced.map(([, other = '', place = '']) => ({ name: other, folder: (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .walkFrom */ .ER)(folder, place) })),
        ...required.map(([, other = '']) => ({ name: other })),
    ];
}
async function readImports(text, path) {
    NEXT_DECLARATION.lastIndex = (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .endOfLast */ .FZ)(text, KEYWORD);
    if (!NEXT_DECLARATION.lastIndex)
        return [];
    const code = await (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(text, path, LEXIS, NEXT_DECLARATION.exec(text)?.index);
    // A generator that lies in a package's folder is no part of the package.
    const kind = /^\/\/go:build ignore\b/m.test(text.slice(0, code.length)) ? 'mention' : 'eager';
    const lineAt = (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
    return [...code.matchAll(DECLARATION)].flatMap(({ 0: declaration, index: start }) => [...declaration.matchAll(/"/g)].map(({ index }) => ({ specifier: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .stringAt */ .bX)(text, start + index), line: lineAt(start + index), kind })));
}


/***/ })

};
;