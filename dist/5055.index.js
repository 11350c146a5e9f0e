"use strict";
exports.id = 5055;
exports.ids = [5055];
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

/***/ 28051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf)
/* harmony export */ });
function targetsOf({ to }) {
    return typeof to === 'string' ? [] : to;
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

/***/ 75055:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createResolver: () => (/* binding */ createResolver)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(28051);
// EXTERNAL MODULE: ./src/code/imports/files.ts
var files = __webpack_require__(24415);
// EXTERNAL MODULE: ./src/code/imports/places.ts
var places = __webpack_require__(6846);
// EXTERNAL MODULE: ./src/code/imports/source.ts
var source = __webpack_require__(15795);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
;// CONCATENATED MODULE: ./src/code/languages/python/imports/standard-modules.ts
/** Python's own top-level modules. A file of the project that shares such a name is not what an import means. */
const STANDARD_MODULES = new Set(('abc argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2 cProfile calendar cmath cmd ' +
    'code codecs codeop collections colorsys compileall concurrent configparser contextlib contextvars copy ' +
    'copyreg csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest email encodings ensurepip ' +
    'enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt ' +
    'getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib importlib inspect io ipaddress ' +
    'itertools json keyword linecache locale logging lzma mailbox marshal math mimetypes mmap modulefinder msvcrt ' +
    'multiprocessing netrc nt ntpath nturl2path numbers opcode operator optparse os pathlib pdb pickle ' +
    'pickletools pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr ' +
    'pydoc pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets select ' +
    'selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 ssl stat statistics string ' +
    'stringprep struct subprocess symtable sys sysconfig syslog tabnanny tarfile tempfile termios textwrap ' +
    'threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle types typing ' +
    'unicodedata unittest urllib uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xml xmlrpc ' +
    'zipapp zipfile zipimport zlib zoneinfo').split(' '));

// EXTERNAL MODULE: ./src/code/imports/scan.ts
var scan = __webpack_require__(78271);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/code/languages/python/syntax.ts
var syntax = __webpack_require__(25433);
;// CONCATENATED MODULE: ./src/code/languages/python/imports/statements.ts



const LITERAL_SYNTAX = {
    literal: (0,scan/* anyOf */.EB)('#.*', `(?:\\b[fF][rR]?)?(?:${scan/* LITERALS */.Nu.tripled('"')}|${scan/* LITERALS */.Nu.tripled("'")})`, scan/* LITERALS */.Nu.inLine('"'), scan/* LITERALS */.Nu.inLine("'")),
    isDoubtful: (literal) => /^f/i.test(literal) && (0,scan/* leavesOpen */.LN)(literal, '{'),
    parse: syntax/* parse */.q,
};
const KEYWORD = /\bimport(?:_module)?\b/g;
const NEXT_DEFINITION = /\n *(?:def|class) /g;
const REST = String.raw `(?:[ \t]*\([^)]*|[^\n;\\]*(?:\\\n[^\n;\\]*)*)`;
/** The head of a block, an `import` statement, or a call of `import_module`. */
const STATEMENT = (0,scan/* anyOf */.EB)(String.raw `^[ \t]*(?:(?:async +)?(?:def|with|for)|class|if|elif|else|try|except|finally|while|match|case)\b(?: \(\s+)?[^\n:]*`, String.raw `(?:^|[:;])[ \t]*(?:from\b[ \t\\\n]*([^\s:;]+?)[ \t\\\n]*\b)?import\b(${REST})`, String.raw `(?:^[ \t]*(?:[\w.]+ = )?(?:importlib\.)?|\b)import_module\(\s*(")`);
const OWN_PACKAGE = /^\s*,\s*(?:package *= *)?__package__/;
const CHECKS_TYPES = /^\s*(?:el)?if[\s(]+(?:\w+\.)?TYPE_CHECKING[\s)]*(?:$|and\b)/;
const RUNS_LATER = /^\s*(?:(?:async +)?def\b|if +__name__ *==)/;
async function readImports(source) {
    const { text } = source;
    NEXT_DEFINITION.lastIndex = (0,scan/* endOfLast */.FZ)(text, KEYWORD);
    if (!NEXT_DEFINITION.lastIndex)
        return [];
    const code = await (0,scan/* codeOf */.$N)(source, LITERAL_SYNTAX, NEXT_DEFINITION.exec(text)?.index);
    const lineAt = (0,code_text/* lineCounter */.LX)(text);
    const blocks = [];
    const imports = [];
    for (const { 0: whole, 1: module, 2: list, 3: quote, index } of code.matchAll(STATEMENT)) {
        // In the middle of a line, the statement is in the block that its line is in or opens.
        const opensLine = index === 0 || code[index - 1] === '\n';
        const indent = opensLine && !/^[:;]/.test(whole) ? whole.length - whole.trimStart().length : Infinity;
        while ((blocks.at(-1)?.indent ?? -1) >= indent)
            blocks.pop();
        const kind = blocks.at(-1)?.kind ?? 'eager';
        if (quote) {
            const name = importedByCall(text, code, index + whole.length);
            // Inside an expression, it may be a lambda's.
            if (name)
                imports.push({ module: name, names: [], line: lineAt(index), kind: opensLine ? kind : 'deferred' });
        }
        else if (list === undefined)
            blocks.push({ indent, kind: kindInside(whole, kind) });
        else
            imports.push(...importsIn(module, list, lineAt(index + whole.search(/\w/)), kind));
    }
    return imports;
}
/** The module that `import_module` is given in a string whose contents start at the offset, where that says it all. */
function importedByCall(text, code, offset) {
    const name = (0,scan/* stringAt */.bX)(text, offset - 1);
    const isKnown = !name.startsWith('.') || OWN_PACKAGE.test(code.slice(offset, offset + 300));
    return isKnown && /^\.*\w+(\.\w+)*$/.test(name) ? name : undefined;
}
function kindInside(header, outer) {
    if (outer === 'type-only' || CHECKS_TYPES.test(header))
        return 'type-only';
    return RUNS_LATER.test(header) ? 'deferred' : outer;
}
function importsIn(module, list, line, kind) {
    const names = list.split(',').flatMap((each) => /[^\s(\\]+/.exec(each)?.[0] ?? []);
    return module ? [{ module, names, line, kind }] : names.map((name) => ({ module: name, names: [], line, kind }));
}

;// CONCATENATED MODULE: ./src/code/languages/python/imports.ts









const ENDINGS = ['/__init__.py', '.py', '.pyi', '.pyx', '/__init__.pyi'];
const PROJECT_FILE = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile|requirements[^/]*(\/[^/]+)?\.(txt|in))$/;
const SIDELINE = /(^|\/)(tests?|testdata|fixtures?|examples?|samples?|templates?|docs?|_?vendor(ed)?)\//;
async function createResolver(snapshot) {
    const modules = new Modules(snapshot);
    return {
        async importsOf(from) {
            const edges = [];
            for (const each of await (0,source/* scanned */.z)(snapshot, from, readImports)) {
                const found = await modules.resolve(each, from);
                for (const [specifier, to] of found ?? [[each.module, await modules.missing(each.module, from)]]) {
                    edges.push({ specifier, line: each.line, kind: each.kind, from, to });
                }
            }
            return [...edges, ...packageInits(snapshot, edges)];
        },
    };
}
/** To reach a module, Python first runs the packages around it, unless the importer is in them already. */
function packageInits(snapshot, edges) {
    const eager = edges.filter(({ kind }) => kind === 'eager');
    const seen = new Set(eager.flatMap(imports_edge/* targetsOf */.Q));
    return eager.flatMap((edge) => (0,imports_edge/* targetsOf */.Q)(edge)
        .flatMap((target) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(target)))
        .flatMap((folder) => ((0,paths/* isWithin */.UO)(folder, edge.from) ? [] : (0,paths/* pathIn */.lW)(folder, '__init__.py')))
        .filter((init) => snapshot.has(init) && !seen.has(init) && seen.add(init))
        .map((init) => ({ ...edge, kind: 'package-init', to: [init] })));
}
/** Finds modules as an interpreter would with the repository's projects installed. */
class Modules {
    snapshot;
    #folders = new Set();
    #projectFiles;
    /** The folders that an installed project would put on `sys.path`. */
    #installed;
    /** Each folder above a file that is no package may be on `sys.path`, as the script's own or the working one. */
    #rootsOf = (0,collections/* remembered */.HK)((folder) => {
        const above = (0,paths/* foldersUpFrom */.tD)(folder).filter((each) => !each || !this.#isPackage(each));
        const others = this.#installed.toSorted((a, b) => (0,places/* closeness */.O_)(`${folder}/`, `${b}/`) - (0,places/* closeness */.O_)(`${folder}/`, `${a}/`));
        const roots = [...above.flatMap((each) => [each, (0,paths/* pathIn */.lW)(each, 'src')]), ...others];
        return [...new Set(roots)].filter((root) => this.#folders.has(root));
    });
    /** For each folder, the roots that hold a top-level name. */
    #rootsWith = (0,collections/* remembered */.HK)((folder) => (0,collections/* remembered */.HK)((top) => this.#rootsOf(folder).filter((root) => this.#folders.has((0,paths/* pathIn */.lW)(root, top)) || this.#fileOf((0,paths/* pathIn */.lW)(root, top)))));
    #fileOf = (0,collections/* remembered */.HK)((stem) => {
        const ending = (stem ? ENDINGS : ['__init__.py']).find((each) => this.snapshot.has(stem + each));
        return ending && stem + ending;
    });
    #isRequired = (0,collections/* remembered */.HK)(async (name) => {
        const texts = await Promise.all(this.#projectFiles.map((file) => (0,unreadable/* textOrEmpty */._c)(this.snapshot, file)));
        const wanted = name.toLowerCase();
        const listed = texts
            .join('\n')
            .toLowerCase()
            .replaceAll('-', '_')
            .replace(/\b(name|description|packages|include) *=.*|#.*/g, '');
        return listed.split(/[^\w./]+/).includes(wanted);
    });
    constructor(snapshot) {
        this.snapshot = snapshot;
        for (const file of (0,files/* filesLike */.D)(snapshot, /\.py[ix]?$/)) {
            if (!this.#folders.has((0,paths/* folderOf */.yS)(file)))
                for (const each of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(file)))
                    this.#folders.add(each);
        }
        this.#projectFiles = (0,files/* filesLike */.D)(snapshot, PROJECT_FILE);
        const projects = this.#projectFiles.filter((file) => /(toml|py|cfg)$/.test(file)).map(paths/* folderOf */.yS);
        const tops = [...this.#folders].filter((each) => each && this.#isPackage(each) && !this.#isInPackage(each));
        const roots = [...projects.flatMap((each) => [(0,paths/* pathIn */.lW)(each, 'src'), each]), ...tops.map(paths/* folderOf */.yS)];
        this.#installed = [...new Set(roots)].filter((root) => !SIDELINE.test(`${root}/`));
    }
    /** The modules that one statement names. Nothing where none of the repository's has the name. */
    async resolve({ module, names }, from) {
        const dots = module.length - module.replace(/^\.+/, '').length;
        const path = module.slice(dots).replaceAll('.', '/');
        if (dots) {
            const stem = (0,places/* walkFrom */.ER)((0,paths/* folderOf */.yS)(from), '../'.repeat(dots - 1) + path);
            return (stem === undefined ? undefined : this.#within(stem, module, names, from)) ?? [[module, 'unresolved']];
        }
        const [top = ''] = module.split('.', 1);
        const isStandard = STANDARD_MODULES.has(top);
        for (const root of this.#rootsWith((0,paths/* folderOf */.yS)(from))(top)) {
            // A project is run from its root, which comes before the standard library.
            if (isStandard && !(this.#isProject(root) && this.#isPackage((0,paths/* pathIn */.lW)(root, top))))
                continue;
            // `redis.py` that imports `redis` means the library.
            if (root === (0,paths/* folderOf */.yS)(from) && (0,paths/* nameOf */.Vb)(from) === `${path}.py`)
                continue;
            if (this.#isNeighbour(root, top) && (await this.#isRequired(top)))
                continue;
            const found = this.#within((0,paths/* pathIn */.lW)(root, path), module, names, from);
            if (found)
                return found;
        }
        return isStandard ? [[module, 'external']] : undefined;
    }
    /** A folder with no `__init__.py`, such as `alembic/`, gives way to an installed library of its name. */
    async missing(module, from) {
        const [top = ''] = module.split('.', 1);
        const stems = this.#rootsWith((0,paths/* folderOf */.yS)(from))(top).map((root) => (0,paths/* pathIn */.lW)(root, top));
        if (stems.some((stem) => this.#isPackage(stem)))
            return 'unresolved';
        return stems.some((stem) => this.#folders.has(stem)) && !(await this.#isRequired(top)) ? 'unresolved' : 'external';
    }
    /** `from package import name` takes a submodule where there is one, and otherwise something of the package's own. */
    #within(stem, module, names, from) {
        const own = this.#fileOf(stem);
        const found = new Map();
        for (const name of names.length ? names : ['*']) {
            const place = name === '*' ? stem : (0,paths/* pathIn */.lW)(stem, name);
            const inner = name !== '*' && this.#folders.has(stem) ? this.#fileOf(place) : undefined;
            // A folder with no `__init__.py` is a package with no code of its own.
            const file = inner ?? (name !== '*' && this.#folders.has(place) ? undefined : own);
            if (!file && !this.#folders.has(place))
                return undefined;
            const specifier = inner ? `${module}${module.endsWith('.') ? '' : '.'}${name}` : module;
            if (file !== from)
                found.set(file, [specifier, file ? [file] : 'external']);
        }
        return [...found.values()];
    }
    /** A lone module in a folder that is no project's root is more likely named after a library than in its way. */
    #isNeighbour(root, top) {
        if ((0,paths/* nameOf */.Vb)(root) === 'src' || this.#folders.has((0,paths/* pathIn */.lW)(root, top)))
            return false;
        return !this.#installed.includes(root) && !this.#isProject(root);
    }
    #isProject(folder) {
        return !folder || this.#projectFiles.some((file) => (0,paths/* folderOf */.yS)(file) === folder);
    }
    #isPackage(folder) {
        return this.snapshot.has((0,paths/* pathIn */.lW)(folder, '__init__.py'));
    }
    #isInPackage(folder) {
        return (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(folder)).some((each) => each && this.#isPackage(each));
    }
}


/***/ }),

/***/ 25433:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41817);

const parse = (0,_syntax_tree_sitter_js__WEBPACK_IMPORTED_MODULE_0__/* .treeParser */ .C)('python', [olderPython]);
/** The default of a type parameter. */
function olderPython(text) {
    return text.replace(/\b(def|class|type) \w+\[.{1,300}?\](?=[(:]| =)/g, (all) => all.replaceAll('=', '|'));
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