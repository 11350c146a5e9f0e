"use strict";
exports.id = 2782;
exports.ids = [2782];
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

/***/ 24415:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ filesLike),
/* harmony export */   X: () => (/* binding */ SAMPLE)
/* harmony export */ });
/** The snapshot's paths that match, less those of other people's code. */
function filesLike(snapshot, pattern) {
    return snapshot.paths.filter((path) => pattern.test(path) && !INSTALLED.test(path));
}
const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv)\/|^vendor\//;
/** Samples and templates, whose names may be those of the project's own code or of a library. */
const SAMPLE = /(^|\/)((__)?fixtures?(__)?|testdata|templates?)\//;


/***/ }),

/***/ 6846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ walkFrom),
/* harmony export */   O_: () => (/* binding */ closeness),
/* harmony export */   kp: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32532);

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

/***/ 78271:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   FZ: () => (/* binding */ endOfLast),
/* harmony export */   JU: () => (/* binding */ nestsComment),
/* harmony export */   LN: () => (/* binding */ leavesOpen),
/* harmony export */   Nu: () => (/* binding */ LITERALS),
/* harmony export */   bX: () => (/* binding */ stringAt)
/* harmony export */ });
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15795);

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
async function codeOf(source, literals, end = source.text.length) {
    let isInDoubt = false;
    const code = source.text.slice(0, end).replace(literals.literal, (literal) => {
        isInDoubt ||= literals.isDoubtful?.(literal) === true;
        return masked(literal);
    });
    return isInDoubt ? (0,_source_js__WEBPACK_IMPORTED_MODULE_0__/* .usingTree */ .D)(source, literals.parse, (tree) => parsedCodeOf(source.text, tree).slice(0, end)) : code;
}
function masked(literal) {
    return (literal[0] === '"' || literal[0] === "'" || literal[0] === '`' ? '"' : '').padEnd(literal.length);
}
const LITERAL_NODES = ('comment line_comment block_comment string string_literal raw_string_literal multiline_string_literal char_literal ' +
    'character_literal verbatim_string_literal interpolated_string_expression encapsed_string heredoc nowdoc text ' +
    'heredoc_body regex string_array symbol_array subshell character uninterpreted preproc_arg').split(' ');
function parsedCodeOf(text, tree) {
    let code = '';
    for (const { startIndex, endIndex } of tree.rootNode.descendantsOfType(LITERAL_NODES)) {
        if (startIndex >= code.length)
            code += text.slice(code.length, startIndex) + masked(text.slice(startIndex, endIndex));
    }
    return code + text.slice(code.length);
}
/** The contents of the string whose opening quote is at the offset. */
function stringAt(text, offset) {
    return text.slice(offset + 1, text.indexOf(text[offset], offset + 1));
}


/***/ }),

/***/ 15795:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ usingTree),
/* harmony export */   z: () => (/* binding */ scanned)
/* harmony export */ });
/** Like `snapshot.derive`, for a reader that may come to need the file's syntax tree. */
function scanned(snapshot, path, read) {
    return snapshot.once(read, path, async () => read({ snapshot, path, text: await snapshot.read(path) }));
}
/** The tree of a changed file is kept for the other gates. Any other is freed, since there may be thousands. */
async function usingTree({ snapshot, path, text }, parse, use) {
    if (snapshot.isChanged(path))
        return use(await snapshot.derive(path, parse));
    const tree = await parse(text, path);
    try {
        return use(tree);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 2782:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createResolver: () => (/* binding */ createResolver)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52122);
/* harmony import */ var _imports_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24415);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6846);
/* harmony import */ var _imports_scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78271);
/* harmony import */ var _imports_source_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15795);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14478);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72373);









const LITERAL_SYNTAX = {
    literal: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(_imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .LITERALS */ .Nu.slashComment, _imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .LITERALS */ .Nu.inLine('"'), _imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .LITERALS */ .Nu.inLine("'"), '`[^`]*`?'),
    parse: _syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .q,
};
const KEYWORD = /^[ \t]*import\b|; *import\b/gm;
const NEXT_DECLARATION = /^(?:func|type|var|const)\b/gm;
const DECLARATION = /\bimport\b\s*(?:\([^)]*|[^"\n]{0,200}")/g;
async function createResolver(snapshot) {
    const manifests = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesLike */ .D)(snapshot, /(^|\/)go\.mod$/);
    const known = await Promise.all(manifests.map((file) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveOr */ .p7)(snapshot, file, readModules, [])));
    const own = known.flatMap((modules) => modules.slice(0, 1));
    const packages = new Map();
    for (const file of (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesLike */ .D)(snapshot, /(?<!_test)\.go$/))
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .addTo */ .DN)(packages, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(file), file);
    /** The importer's go.mod may require or replace a module whose name lies under one of ours. */
    const resolverIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((manifest) => {
        const modules = [...own, ...(known[manifests.indexOf(manifest)] ?? [])];
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((specifier) => {
            const fitting = modules.filter(({ name }) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(name, specifier));
            const longest = Math.max(...fitting.map(({ name }) => name.length));
            const local = fitting.filter(({ name, folder }) => name.length === longest && folder !== undefined);
            const [module] = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .closest */ .kp)(manifest, local, ({ folder }) => `${folder}/`);
            if (module?.folder === undefined)
                return 'external';
            const folder = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .walkFrom */ .ER)(module.folder, specifier.slice(longest));
            return (folder !== undefined && packages.get(folder)) || 'unresolved';
        });
    });
    const manifestOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((folder) => manifests.filter((file) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(file), folder)).sort((a, b) => b.length - a.length)[0] ?? '');
    return {
        async importsOf(from) {
            const resolve = resolverIn(manifestOf((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(from)));
            const imports = await (0,_imports_source_js__WEBPACK_IMPORTED_MODULE_7__/* .scanned */ .z)(snapshot, from, readImports);
            return imports.map((each) => ({ ...each, from, to: resolve(each.specifier), isPackage: true }));
        },
        checkSettings: (path) => snapshot.derive(path, readModules),
        units: {
            of: (path) => (path.endsWith('_test.go') ? undefined : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path) || '.'),
            files: (unit) => packages.get(unit === '.' ? '' : unit) ?? [],
        },
    };
}
/** The module itself, then those that it replaces with a folder, then those that it requires. */
function readModules(text, path) {
    const folder = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path);
    const name = /^[ \t]*module[\s("]+([^\s"]+)/m.exec(text)?.[1];
    if (!name)
        return [];
    const replaced = [...text.matchAll(/^(?:replace)?[ \t]*(\S+)(?:[ \t]+v\S+)?[ \t]*=>[ \t]*(\.\S*)/gm)];
    const required = [...text.matchAll(/^(?:require)?[ \t]*(\S+)[ \t]+v\d/gm)];
    return [
        { name, folder },
        ...replaced.map(([, other = '', place = '']) => ({ name: other, folder: (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .walkFrom */ .ER)(folder, place) })),
        ...required.map(([, other = '']) => ({ name: other })),
    ];
}
async function readImports(source) {
    const { text } = source;
    NEXT_DECLARATION.lastIndex = (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .endOfLast */ .FZ)(text, KEYWORD);
    if (!NEXT_DECLARATION.lastIndex)
        return [];
    const code = await (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(source, LITERAL_SYNTAX, NEXT_DECLARATION.exec(text)?.index);
    // A generator that lies in a package's folder is no part of the package.
    const kind = /^\/\/go:build[ \t]+ignore\b/m.test(text.slice(0, code.length)) ? 'mention' : 'eager';
    const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .lineCounter */ .LX)(text);
    return [...code.matchAll(DECLARATION)].flatMap(({ 0: declaration, index: start }) => [...declaration.matchAll(/"/g)].map(({ index }) => ({ specifier: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .stringAt */ .bX)(text, start + index), line: lineAt(start + index), kind })));
}


/***/ }),

/***/ 72373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);

const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('go', [olderGo]);
/** The `new(value)` of Go 1.26. */
function olderGo(text) {
    return text.replace(/\bnew(?=\((?!struct\b|func\b|interface\b)([\d"'`&!-]|[\w.]+ ?[-+*/({]))/g, 'NEW');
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


/***/ }),

/***/ 52122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   HK: () => (/* binding */ remembered)
/* harmony export */ });
function addTo(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `compute`, run once for each key. */
function remembered(compute) {
    const known = new Map();
    return (key) => {
        const value = known.get(key);
        if (value !== undefined || known.has(key))
            return value;
        return known.set(key, compute(key)).get(key);
    };
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(values, keyOf) {
    const groups = new Map();
    for (const value of values)
        addTo(groups, keyOf(value), value);
    return groups;
}


/***/ })

};
;