"use strict";
exports.id = 640;
exports.ids = [640];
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

/***/ 640:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createResolver: () => (/* binding */ createResolver)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(8051);
// EXTERNAL MODULE: ./src/code/imports/files.ts
var files = __webpack_require__(4415);
// EXTERNAL MODULE: ./src/code/imports/places.ts
var places = __webpack_require__(6846);
// EXTERNAL MODULE: ./src/code/imports/scan.ts
var scan = __webpack_require__(8271);
;// CONCATENATED MODULE: ./src/code/languages/python/imports-reader.ts

const LEXIS = {
    literal: (0,scan/* anyOf */.EB)('#.*', `(?:\\b[fF][rR]?)?(?:${scan/* LITERALS */.Nu.tripled('"')}|${scan/* LITERALS */.Nu.tripled("'")})`, scan/* LITERALS */.Nu.inLine('"'), scan/* LITERALS */.Nu.inLine("'")),
    isDoubtful: (literal) => /^f/i.test(literal) && (0,scan/* leavesOpen */.LN)(literal, '{'),
};
const KEYWORD = /\bimport(?:_module)?\b/g;
const NEXT_DEFINITION = /\n *(?:def|class) /g;
const REST = String.raw `(?:[ \t]*\([^)]*|[^\n;\\]*(?:\\\n[^\n;\\]*)*)`;
const STATEMENT = (0,scan/* anyOf */.EB)(String.raw `^[ \t]*(?:(?:async +)?(?:def|with|for)|class|if|elif|else|try|except|finally|while|match|case)\b(?: \(\s+)?[^\n:]*`, String.raw `(?:^|[:;])[ \t]*(?:from\b[ \t\\\n]*([^\s:;]+?)[ \t\\\n]*\b)?import\b(${REST})`, String.raw `(?:^[ \t]*(?:[\w.]+ = )?(?:importlib\.)?|\b)import_module\(\s*(")`);
const OWN_PACKAGE = /^\s*,\s*(?:package *= *)?__package__/;
const CHECKS_TYPES = /^\s*(?:el)?if[\s(]+(?:\w+\.)?TYPE_CHECKING[\s)]*(?:$|and\b)/;
const RUNS_LATER = /^\s*(?:(?:async +)?def\b|if +__name__ *==)/;
async function readImports(text, path) {
    NEXT_DEFINITION.lastIndex = (0,scan/* endOfLast */.FZ)(text, KEYWORD);
    if (!NEXT_DEFINITION.lastIndex)
        return [];
    const code = await (0,scan/* codeOf */.$N)(text, path, LEXIS, NEXT_DEFINITION.exec(text)?.index);
    const lineAt = (0,scan/* lineCounter */.LX)(text);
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
            const name = (0,scan/* stringAt */.bX)(text, index + whole.length - 1);
            // Inside an expression, it may be a lambda's.
            const call = { module: name, names: [], line: lineAt(index), kind: opensLine ? kind : 'deferred' };
            const isKnown = !name.startsWith('.') || OWN_PACKAGE.test(code.slice(index + whole.length, index + 300));
            if (isKnown && /^\.*\w+(\.\w+)*$/.test(name))
                imports.push(call);
        }
        else if (list === undefined)
            blocks.push({ indent, kind: kindInside(whole, kind) });
        else
            imports.push(...importsIn(module, list, lineAt(index + whole.search(/\w/)), kind));
    }
    return imports;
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

;// CONCATENATED MODULE: ./src/code/languages/python/imports-standard.ts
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

;// CONCATENATED MODULE: ./src/code/languages/python/imports.ts







const ENDINGS = ['/__init__.py', '.py', '.pyi', '.pyx', '/__init__.pyi'];
const PROJECT_FILE = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile|requirements[^/]*(\/[^/]+)?\.(txt|in))$/;
const SIDELINE = /(^|\/)(tests?|testdata|fixtures?|examples?|samples?|templates?|docs?|_?vendor(ed)?)\//;
async function createResolver(snapshot) {
    const modules = new Modules(snapshot);
    return {
        async importsOf(from) {
            const edges = [];
            for (const each of await snapshot.derive(from, readImports)) {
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
        const texts = await Promise.all(this.#projectFiles.map((file) => (0,files/* textOr */.ph)(this.snapshot, file)));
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
        for (const file of (0,files/* filesLike */.Dk)(snapshot, /\.py[ix]?$/)) {
            if (!this.#folders.has((0,paths/* folderOf */.yS)(file)))
                for (const each of (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(file)))
                    this.#folders.add(each);
        }
        this.#projectFiles = (0,files/* filesLike */.Dk)(snapshot, PROJECT_FILE);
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


/***/ })

};
;