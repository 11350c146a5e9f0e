"use strict";
exports.id = 259;
exports.ids = [259];
exports.modules = {

/***/ 5462:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


// `src/` and `dist/` are siblings, so this holds both for the sources and for the bundle.
const dist = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(require("url").pathToFileURL(__filename).href))), 'dist');
/** A file that `scripts/bundle.js` puts beside the bundle. */
function assetPath(name) {
    return [dist, name].join('/');
}


/***/ }),

/***/ 259:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseTree: () => (/* binding */ parseTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./src/assets.ts
var assets = __webpack_require__(5462);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
;// CONCATENATED MODULE: ./src/code/syntax/respellings.ts
const blank = (text) => text.replace(/[^\n]/g, ' ');
/**
 * Valid code that a grammar rejects, spelled so that it does not. Each keeps the text's length and the line of every
 * token. They are tried in turn, and only on a file that has errors.
 */
const RESPELLINGS = {
    csharp: [withoutDirectives, (text) => withoutDirectives(withoutAlternatives(text))],
    kotlin: [olderKotlin, (text) => withClosedMembers(olderKotlin(text))],
    java: [olderJava],
    // The `new(value)` of Go 1.26.
    go: [(text) => text.replace(/\bnew(?=\((?!struct\b|func\b|interface\b)([\d"'`&!-]|[\w.]+ ?[-+*/({]))/g, 'NEW')],
    // The default of a type parameter.
    python: [
        (text) => text.replace(/\b(def|class|type) \w+\[.{1,300}?\](?=[(:]| =)/g, (all) => all.replaceAll('=', '|')),
    ],
    // Promoted properties of PHP 8.4, and the `clone` of 8.5.
    php: [
        (text) => text
            .replace(/(?<=public |protected )\w+\(set\)/g, blank)
            .replace(/\bclone(?=\(\$\w+,)/g, (word) => `_${word.slice(1)}`),
    ],
    // A variable called `raw`, the `extern` blocks of edition 2024, and a macro's `~`.
    rust: [
        (text) => text
            .replace(/&raw\b(?! (const|mut)\b)/g, '&RAW')
            .replace(/\bsafe(?= (fn|static) )|\bunsafe(?= extern ("[\w-]+" )?\{)/g, blank)
            .replaceAll('~', '-'),
    ],
};
/** Qualified record patterns, annotated varargs, module imports, and statements before `super()`. */
function olderJava(text) {
    return text
        .replace(/\b(case|instanceof) [A-Z][\w.]*\([\w.,()<>? ]*/g, (pattern) => pattern.replaceAll('.', '_'))
        .replace(/@\w+(?= ?\.\.\.)|(?<=^import )module(?= \w)/gm, blank)
        .replace(/\b(super|this)(?=\()/g, (word) => word.toUpperCase());
}
/** Context parameters, `$$` strings and guards in `when`, whose `if` becomes a comma. */
function olderKotlin(text) {
    return withPlainWords(withPlainConstructors(text))
        .replace(/(?<=^[ \t]{0,40})context\(\w+: [^()\n]*\)|(?<=[\s(=,])\${2,9}(?=")/gm, blank)
        .replace(/^([ \t]*!?is [\w.<>*?]+ )if(?= .*->)/gm, '$1, ');
}
/** The grammar wants a line end or a semicolon after the last member of a class. */
function withClosedMembers(text) {
    return text.replace(/\b(class|object|interface)\b.*/g, (line) => line.replace(/(?<=[^\s{;]) \}/g, ';}'));
}
/** The grammar takes `#if` only around whole declarations and statements, and lacks one constraint of C# 13. */
function withoutDirectives(text) {
    return text
        .replace(/^[ \t]*#[ \t]*(if|elif|else|endif)\b.*/gm, blank)
        .replaceAll('allows ref struct', 'allows_ref_struct');
}
function withoutAlternatives(text) {
    const isAlternative = [];
    return text.replace(/.+/g, (line) => {
        const directive = /^\s*#\s*(if|elif|else|endif)\b/.exec(line)?.[1];
        if (directive && directive !== 'if')
            isAlternative.pop();
        if (directive && directive !== 'endif')
            isAlternative.push(directive !== 'if');
        return isAlternative.includes(true) ? blank(line) : line;
    });
}
/** A primary constructor on a line of its own, as ktfmt and ktlint put it. */
function withPlainConstructors(text) {
    const heading = /(\bclass \w+(?:<.{1,200}>)?)(\n(?:\s{0,40}(?:@[\w.]+(?:\([^()\n]{0,200}\))?|public|internal|protected|private|actual)(?=\s)){0,8}\s{0,40}constructor)\(/g;
    return text.replace(heading, (_, name, modifiers) => `${name}(${blank(modifiers)}`);
}
/** Annotated accessors, and soft keywords that serve as names. */
function withPlainWords(text) {
    return text
        .replace(/@\w+(?= [gs]et\()/g, blank)
        .replace(/\b(in(?=\d)|open(?=\(| [-+]?=|\.|\))|[gs]et(?= [-+]?=))/g, (word) => word.toUpperCase());
}

;// CONCATENATED MODULE: ./src/code/syntax/tree-sitter.ts






const PARSE_SECONDS = 3;
/** Under a tenth of the usual speed. */
const CHARACTERS_A_SECOND = 200_000;
let runtime;
const parsers = new Map();
/** The bundler breaks web-tree-sitter, so it is loaded as a file. */
function loadRuntime() {
    runtime ??= (async () => {
        const url = (0,external_node_url_.pathToFileURL)((0,assets/* assetPath */.Q)('grammars/web-tree-sitter.mjs')).href;
        const loaded = await import(/* webpackIgnore: true */ url);
        await loaded.Parser.init({ wasmBinary: (0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)('grammars/web-tree-sitter.wasm')) });
        return loaded;
    })();
    return runtime;
}
function parserFor(id) {
    const parser = parsers.get(id) ??
        loadRuntime().then(async ({ Parser, Language }) => new Parser().setLanguage(await Language.load((0,external_node_fs_.readFileSync)((0,assets/* assetPath */.Q)(`grammars/${id}.wasm`)))));
    parsers.set(id, parser);
    return parser;
}
/**
 * For a changed file, use through `snapshot.derive`, so that gates share the tree. Otherwise `delete` the tree when
 * done: its memory is not collected. A file with bad syntax still gives a tree; see `rootNode.hasError`.
 * Throws `Unreadable` when parsing takes too long.
 */
async function parseTree(text, path) {
    const id = (0,languages/* languageOf */.eX)(path)?.id;
    const parser = await parserFor(id);
    let tree = parseInTime(parser, text, path);
    for (const respell of RESPELLINGS[id] ?? []) {
        if (errorsIn(tree) === 0)
            break;
        const other = parseInTime(parser, respell(text), path);
        const [better, worse] = errorsIn(other) < errorsIn(tree) ? [other, tree] : [tree, other];
        worse.delete();
        tree = better;
    }
    return tree;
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
    throw new finding/* Unreadable */.IO(path, `it does not parse within the limit of ${seconds} seconds`);
}
function errorsIn({ rootNode }) {
    return rootNode.hasError ? 1 + rootNode.descendantsOfType('ERROR').length : 0;
}


/***/ })

};
;