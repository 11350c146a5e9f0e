"use strict";
exports.id = 9072;
exports.ids = [9072];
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

/***/ 9072:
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





const LEXIS = {
    // Only the parser can tell whether these open a heredoc, a pattern or a quoted list.
    literal: (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)('#.*', _imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .LITERALS */ .Nu.overLines('"'), _imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .LITERALS */ .Nu.overLines("'"), '<<[~-]?[\'"A-Z]|^=begin|^__END__|%[qQwWirx]?[^\\w\\s]|[/`]|[?$][\'"]'),
    isDoubtful: (literal) => (literal.startsWith('"') ? (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesOpen */ .LN)(literal, '#{') : !/^[#']/.test(literal)),
};
const REQUIRE = /(?<![\w.:])(require_relative|require|autoload[ (]+:\w+,)[ (]*(?:(['"])([^'"#\n]+)\2|((?:File\.|Rails\.root|__dir__|"#\{).*))/g;
const PLACE_WORDS = /File\.(?:expand_path|join|dirname)|Rails\.root(?:\.join)?|__dir__|__FILE__|\.to_s/g;
/** What opens a block that runs as the file loads. */
const RUNS_AT_ONCE = /^\s*(?:module|class|begin|rescue|ensure|if|unless|elsif|else|case|when)\b/;
const LOAD_PATH = /^(?:.*?\/)??(?:lib|app\/[^/]+|spec|test)(?=\/)/;
async function createResolver(snapshot) {
    const sources = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesLike */ .Dk)(snapshot, /\.rb$/).filter((path) => !_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .SAMPLE */ .Xg.test(LOAD_PATH.exec(path)?.[0] ?? ''));
    const roots = [...new Set([...sources.flatMap((path) => LOAD_PATH.exec(path)?.[0] ?? []), ''])];
    const fileAt = (stem) => stem ? [`${stem}.rb`, stem].find((path) => path.endsWith('.rb') && snapshot.has(path)) : undefined;
    const onLoadPath = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((name) => roots.flatMap((root) => fileAt((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(root, name)) ?? []));
    const gems = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)(async () => {
        const texts = await Promise.all((0,_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .filesLike */ .Dk)(snapshot, /(^|\/)Gemfile$|\.gemspec$/).map((file) => (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_0__/* .textOr */ .ph)(snapshot, file)));
        return [...texts.join('\n').matchAll(/(?:\bgem|_dependency)[ (]+['"]([\w-]+)/g)].map(([, name = '']) => name.replaceAll('-', '/'));
    });
    async function resolve({ specifier, isRelative }, from) {
        if (isRelative || specifier.startsWith('.')) {
            // The working folder, and the root of a Rails application, lie somewhere above.
            const folders = isRelative ? [(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(from)] : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(from));
            const file = folders.map((folder) => fileAt((0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .walkFrom */ .ER)(folder, specifier))).find(Boolean);
            return file ? [file] : 'unresolved';
        }
        // `app/models/json.rb` is not what `require 'json'` means, and no file means itself.
        const files = onLoadPath(specifier).filter((file) => file !== from && (specifier.includes('/') || !/(^|\/)app\//.test(file)));
        if (files.length)
            return (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(from, files, String).slice(0, 1);
        // A gem such as rack-test puts its files under another's folder.
        const top = specifier.split('/', 1)[0];
        const isOurs = roots.some((root) => root.endsWith('lib') && snapshot.under((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(root, top)).length);
        return isOurs && !(await gems('')).some((gem) => `${specifier}/`.startsWith(`${gem}/`)) ? 'unresolved' : 'external';
    }
    const constants = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)(async () => (await __webpack_require__.e(/* import() */ 4344).then(__webpack_require__.bind(__webpack_require__, 4344))).constantFinder(snapshot, sources));
    const importsOf = async (from) => Promise.all((await snapshot.derive(from, readRequires)).map(async (each) => {
        const { specifier, line, kind } = each;
        return { specifier, line, kind, from, to: await resolve(each, from) };
    }));
    return {
        importsOf,
        async mentionsOf(from) {
            const required = new Set((await importsOf(from)).map(({ to }) => to[0]));
            return (await (await constants(''))(from)).filter(({ to }) => !required.has(to[0]));
        },
    };
}
async function readRequires(text, path) {
    const matches = [...text.matchAll(REQUIRE)];
    const last = matches.at(-1);
    if (!last)
        return [];
    const code = await (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(text, path, LEXIS, last.index + 1);
    const lineAt = (0,_imports_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
    const lines = text.split('\n');
    return matches
        .filter(({ index }) => code[index] !== ' ')
        .flatMap(({ 1: keyword = '', 3: literal, 4: expression = '', index }) => {
        const path = literal ? { specifier: literal, isRelative: keyword === 'require_relative' } : builtPath(expression);
        const line = lineAt(index);
        return path ? [{ ...path, line, kind: runsAtOnce(lines, line - 1) ? 'eager' : 'deferred' }] : [];
    });
}
/** A path that is put together from literals and the place of the file or of the application. */
function builtPath(written) {
    const expression = written.replace(/ +(?:#(?!\{)|if |unless ).*/, '').replace(/"#\{([^}]*)\}/, '$1 "');
    const parts = [];
    const rest = expression.replace(/'([^']*)'|"([^"#]*)"/g, (_, single, double) => {
        parts.push(single ?? double);
        return '';
    });
    if (/\w/.test(rest.replace(PLACE_WORDS, '')) || !/__|Rails/.test(rest))
        return undefined;
    // From the file itself, the first step up leads to its folder.
    const path = /(?<!dirname\()__FILE__/.test(rest) ? parts.join('/').replace('../', '') : parts.join('/');
    return { specifier: `./${path.replace(/^\.?\//, '')}`, isRelative: !rest.includes('Rails') };
}
/** True for a `require` that no method or block holds, going by the indentation. */
function runsAtOnce(lines, at) {
    let indent = lines[at].search(/\S/);
    if (!lines[at]?.startsWith('require', indent))
        return false;
    while (indent > 0 && at--) {
        const own = lines[at].search(/\S/);
        if (own < 0 || own >= indent || lines[at]?.[own] === '#')
            continue;
        if (!RUNS_AT_ONCE.test(lines[at]))
            return false;
        indent = own;
    }
    return true;
}


/***/ })

};
;