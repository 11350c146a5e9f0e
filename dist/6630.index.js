"use strict";
exports.id = 6630;
exports.ids = [6630];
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

/***/ 53138:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ NamespaceResolver)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52122);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14478);
/* harmony import */ var _edge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28051);
/* harmony import */ var _namespaces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65450);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6846);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78271);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15795);







/** Names that a file gives to a type of its own, or to an import. */
const OWN_NAME = /\b(?:class|interface|enum|record|object) +(\w+)|\b(?:import|use) [\w.\\]+ as (\w+)|\busing (\w+) *=/g;
/** Resolves imports, and qualified names in the code, to the files that declare them. */
class NamespaceResolver {
    snapshot;
    rules;
    units;
    #qualifiedIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((namespace) => {
        const heads = this.rules.scopesOf(namespace).flatMap((scope) => [...this.units.childrenOf(scope)]);
        const words = [...new Set(heads)].filter((head) => /^\w+$/.test(head));
        return words.length ? this.rules.qualified(words.join('|')) : undefined;
    });
    constructor(snapshot, rules, units) {
        this.snapshot = snapshot;
        this.rules = rules;
        this.units = units;
    }
    static async of(snapshot, rules, isTest) {
        return new NamespaceResolver(snapshot, rules, await _namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .Namespaces */ .Bq.of(snapshot, rules, rules.readHeader, isTest));
    }
    async importsOf(from) {
        const [header, text] = await Promise.all([
            (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .scanned */ .z)(this.snapshot, from, this.rules.readHeader),
            this.snapshot.read(from),
        ]);
        const scopes = this.rules.scopesOf(header.namespace);
        const edges = header.imports.map((each) => this.#edge(each, this.#imported(each.name, scopes, from, text), from));
        const seen = new Set([from, ...edges.flatMap((edge) => (edge.isPackage ? [] : (0,_edge_js__WEBPACK_IMPORTED_MODULE_4__/* .targetsOf */ .Q)(edge)))]);
        for (const each of await this.#qualifiedNames(text, from, header)) {
            const to = scopes.map((scope) => this.units.declaring((0,_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(scope, each.name), from)).find(Boolean);
            if (!to || seen.has(to[0]))
                continue;
            seen.add(to[0]);
            edges.push(this.#edge(each, { to }, from));
        }
        return edges;
    }
    /** Types that no import names: those of the file's own scopes, of packages imported whole, and of `opened`. */
    async mentionsOf(from, opened = []) {
        const { readHeader, scopesOf, literalsOf, typeUse, hasRelativeImports } = this.rules;
        const [header, text] = await Promise.all([(0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .scanned */ .z)(this.snapshot, from, readHeader), this.snapshot.read(from)]);
        const code = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)({ snapshot: this.snapshot, path: from, text }, literalsOf(from));
        const imported = header.imports.map(({ name }) => name);
        const isPackage = (name) => this.units.packageSeenBy(from, name) !== undefined;
        const own = hasRelativeImports ? scopesOf(header.namespace) : [header.namespace];
        const scopes = [...own, ...imported.filter(isPackage), ...opened];
        const seen = new Set([
            ...imported.filter((name) => !isPackage(name)).map(_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPartOf */ .RS),
            ...[...code.matchAll(OWN_NAME)].map((match) => match.slice(1).join('')),
        ]);
        const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lineCounter */ .LX)(text);
        const edges = [];
        for (const { 0: specifier, index } of code.matchAll(typeUse)) {
            if (index < header.end || seen.has(specifier))
                continue;
            seen.add(specifier);
            // In PHP, a name may go on from one that was imported.
            const [head = '', ...rest] = (this.rules.normalise?.(specifier) ?? specifier).split('.');
            const names = rest.length
                ? imported.filter((name) => (0,_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPartOf */ .RS)(name) === head).map((name) => [name, ...rest].join('.'))
                : scopes.map((scope) => (0,_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(scope, head));
            const to = names.map((name) => this.units.declaring(name, from)).find(Boolean);
            if (to && !to.includes(from))
                edges.push({ specifier, line: lineAt(index), kind: 'mention', from, to });
        }
        return edges;
    }
    async otherNamesOf(paths) {
        return paths.flatMap((path) => this.units.declared.get(path)?.names.map(_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPartOf */ .RS) ?? []);
    }
    #edge({ specifier, line }, found, from) {
        const { declared } = this.units;
        const target = typeof found.to === 'string' ? undefined : declared.get(found.to[0]);
        const isInward = target?.namespace.startsWith(`${declared.get(from)?.namespace}.`);
        return { specifier, line, kind: isInward ? 'subpackage' : 'eager', from, ...found };
    }
    #imported(name, scopes, from, text) {
        for (const scope of this.rules.hasRelativeImports ? scopes.toReversed() : ['']) {
            const full = (0,_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(scope, name);
            const declaring = this.units.declaring(full, from);
            if (declaring)
                return { to: declaring };
            const files = this.units.packageSeenBy(from, full);
            if (files)
                return { to: this.#meant(full, files, from, text), isPackage: true };
        }
        return { to: this.units.looksInternal(name) ? 'unresolved' : 'external' };
    }
    /** A namespace may be spread over folders and projects. The importer means the part whose names it uses. */
    #meant(namespace, files, from, text) {
        const isShared = this.units.isShared(namespace);
        if (!isShared && this.units.isInOneFolder(namespace))
            return files;
        const words = new Set(text.match(/\w+/g)?.map(this.rules.normalise ?? String));
        const used = files.filter((file) => this.units.declared.get(file)?.names.some((name) => words.has(name.slice(namespace.length + 1))));
        return used.length ? used : isShared ? 'external' : (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .closest */ .kp)(from, files, String);
    }
    async #qualifiedNames(text, path, { namespace, end }) {
        const pattern = this.#qualifiedIn(namespace);
        if (!pattern)
            return [];
        pattern.lastIndex = end;
        const matches = [...text.matchAll(pattern)];
        const last = matches.at(-1);
        if (!last)
            return [];
        const code = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)({ snapshot: this.snapshot, path, text }, this.rules.literalsOf(path), last.index + 1);
        const lineAt = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lineCounter */ .LX)(text);
        return matches
            .filter(({ index }) => code[index] !== ' ')
            .map(({ 0: specifier, index }) => ({
            specifier,
            name: this.rules.normalise?.(specifier) ?? specifier,
            line: lineAt(index),
        }));
    }
}


/***/ }),

/***/ 65450:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ Namespaces),
/* harmony export */   RS: () => (/* binding */ lastPartOf),
/* harmony export */   fD: () => (/* binding */ enclosing),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24415);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6846);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15795);






/** A library in a .csproj or a composer.json. Its name is close to its namespace. */
const REQUIRED = /<PackageReference\s+Include\s*=\s*["']([^"']+)|"([\w.-]+\/[\w.-]+)"\s*:/g;
function squashed(name) {
    return name.toLowerCase().replace(/[\W_]/g, '');
}
function parentOf(name) {
    return name.slice(0, Math.max(0, name.lastIndexOf('.')));
}
function lastPartOf(name) {
    return name.slice(name.lastIndexOf('.') + 1);
}
/** The name itself, then each one that encloses it, without the empty one. */
function enclosing(name) {
    const names = [];
    for (let each = name; each; each = parentOf(each))
        names.push(each);
    return names;
}
function joined(namespace, name) {
    return namespace ? `${namespace}.${name}` : name;
}
/** Where each name is declared, for languages whose imports name declarations and not files. */
class Namespaces {
    declared;
    required;
    conventions;
    isTest;
    #byName = new Map();
    #byNamespace = new Map();
    #children = new Map();
    #projects;
    projectOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)(folder).find((each) => this.#projects.has(each)) ?? '');
    /** Tests share their subject's package and may use anything, so they are in no unit. */
    of = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((path) => {
        const namespace = this.declared.get(path)?.namespace;
        if (!namespace || !this.#isProduction(path))
            return undefined;
        const project = this.projectOf((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path));
        return project ? `${namespace} (${project})` : namespace;
    });
    files = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((unit) => this.#filesIn(unit.split(' ')[0]).filter((path) => this.of(path) === unit));
    #isProduction = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((path) => !this.isTest(path));
    #productionIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((namespace) => this.#filesIn(namespace).filter(this.#isProduction));
    isInOneFolder = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remembered */ .HK)((namespace) => new Set(this.#productionIn(namespace).map(_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)).size < 2);
    constructor(declared, projects, required, conventions, isTest) {
        this.declared = declared;
        this.required = required;
        this.conventions = conventions;
        this.isTest = isTest;
        this.#projects = new Set(projects);
        for (const [path, { namespace, names }] of declared) {
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(this.#byNamespace, namespace, path);
            for (const name of names)
                (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(this.#byName, name, path);
        }
        for (const name of [...this.#byNamespace.keys()].flatMap(enclosing)) {
            const parent = parentOf(name);
            this.#children.set(parent, (this.#children.get(parent) ?? new Set()).add(name.slice(parent ? parent.length + 1 : 0)));
        }
    }
    static async of(snapshot, conventions, read, isTest) {
        const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesLike */ .D)(snapshot, conventions.sources);
        const declared = await Promise.all(paths.map((path) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessUnreadable */ .Mh)((0,_source_js__WEBPACK_IMPORTED_MODULE_4__/* .scanned */ .z)(snapshot, path, read), { namespace: '', names: [] })));
        const projectFiles = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesLike */ .D)(snapshot, conventions.projectFile);
        const texts = await Promise.all(projectFiles.map((file) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(snapshot, file)));
        const required = [...texts.join('').matchAll(REQUIRED)].map(([, nuget, composer]) => squashed(nuget ?? composer ?? ''));
        const byPath = new Map(paths.map((path, index) => [path, declared[index]]));
        return new Namespaces(byPath, projectFiles.map(_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS), required, conventions, isTest);
    }
    #filesIn(namespace) {
        return this.#byNamespace.get(namespace) ?? [];
    }
    childrenOf(namespace) {
        return this.#children.get(namespace) ?? new Set();
    }
    /** The files that declare the name, or the type that it is a member of. A test's stand-in is not seen from outside. */
    declaring(name, importer) {
        for (let each = name; each; each = parentOf(each)) {
            const files = this.#byName.get(each);
            const seen = files && this.#isProduction(importer) ? files.filter(this.#isProduction) : files;
            if (seen)
                return seen.length ? (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .closest */ .kp)(importer, seen, String) : undefined;
            if (this.#byNamespace.has(each))
                break;
        }
        return undefined;
    }
    packageSeenBy(importer, namespace) {
        const files = this.#isProduction(importer) ? this.#productionIn(namespace) : this.#filesIn(namespace);
        return files.length ? files : undefined;
    }
    isShared(name) {
        return this.conventions.shared?.test(name) === true;
    }
    /** True for a name that is no namespace, and lies under one of ours or beside several, and is no library's. */
    looksInternal(name) {
        if (this.isShared(name) || this.#children.has(name))
            return false;
        const owner = enclosing(name).find((each) => this.#byNamespace.has(each) || this.#children.has(each));
        if (!owner || owner.split('.').length < this.conventions.ownerLength)
            return false;
        const branch = squashed(name.split('.', owner.split('.').length + 1).join(''));
        if (this.required.some((library) => library.startsWith(branch)))
            return false;
        return this.#byNamespace.has(owner) || this.childrenOf(owner).size > 1;
    }
}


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