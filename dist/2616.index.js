"use strict";
exports.id = 2616;
exports.ids = [2616];
exports.modules = {

/***/ 3138:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ NamespaceResolver)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _edge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8051);
/* harmony import */ var _namespaces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5450);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6846);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8271);





/** Names that a file gives to a type of its own, or to an import. */
const OWN_NAME = /\b(?:class|interface|enum|record|object) +(\w+)|\b(?:import|use) [\w.\\]+ as (\w+)|\busing (\w+) *=/g;
/** Resolves imports, and qualified names in the code, to the files that declare them. */
class NamespaceResolver {
    snapshot;
    dialect;
    units;
    #qualifiedIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((namespace) => {
        const heads = this.dialect.scopesOf(namespace).flatMap((scope) => [...this.units.childrenOf(scope)]);
        const words = [...new Set(heads)].filter((head) => /^\w+$/.test(head));
        return words.length ? this.dialect.qualified(words.join('|')) : undefined;
    });
    constructor(snapshot, dialect, units) {
        this.snapshot = snapshot;
        this.dialect = dialect;
        this.units = units;
    }
    static async of(snapshot, dialect) {
        return new NamespaceResolver(snapshot, dialect, await _namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .Namespaces */ .Bq.of(snapshot, dialect, dialect.readHeader));
    }
    async importsOf(from) {
        const [header, text] = await Promise.all([
            this.snapshot.derive(from, this.dialect.readHeader),
            this.snapshot.read(from),
        ]);
        const scopes = this.dialect.scopesOf(header.namespace);
        const edges = header.imports.map((each) => this.#edge(each, this.#imported(each.name, scopes, from, text), from));
        const seen = new Set([from, ...edges.flatMap((edge) => (edge.isPackage ? [] : (0,_edge_js__WEBPACK_IMPORTED_MODULE_3__/* .targetsOf */ .Q)(edge)))]);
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
        const { readHeader, scopesOf, lexisOf, typeUse, hasRelativeImports } = this.dialect;
        const [header, text] = await Promise.all([this.snapshot.derive(from, readHeader), this.snapshot.read(from)]);
        const code = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(text, from, lexisOf(from));
        const imported = header.imports.map(({ name }) => name);
        const isPackage = (name) => this.units.packageSeenBy(from, name) !== undefined;
        const own = hasRelativeImports ? scopesOf(header.namespace) : [header.namespace];
        const scopes = [...own, ...imported.filter(isPackage), ...opened];
        const seen = new Set([
            ...imported.filter((name) => !isPackage(name)).map(_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPartOf */ .RS),
            ...[...code.matchAll(OWN_NAME)].map((match) => match.slice(1).join('')),
        ]);
        const lineAt = (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
        const edges = [];
        for (const { 0: specifier, index } of code.matchAll(typeUse)) {
            if (index < header.end || seen.has(specifier))
                continue;
            seen.add(specifier);
            // In PHP, a name may go on from one that was imported.
            const [head = '', ...rest] = (this.dialect.normalise?.(specifier) ?? specifier).split('.');
            const names = rest.length
                ? imported.filter((name) => (0,_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .lastPartOf */ .RS)(name) === head).map((name) => [name, ...rest].join('.'))
                : scopes.map((scope) => (0,_namespaces_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(scope, head));
            const to = names.map((name) => this.units.declaring(name, from)).find(Boolean);
            if (to && !to.includes(from))
                edges.push({ specifier, line: lineAt(index), kind: 'mention', from, to });
        }
        return edges;
    }
    #edge({ specifier, line }, found, from) {
        const { declared } = this.units;
        const target = typeof found.to === 'string' ? undefined : declared.get(found.to[0]);
        const isInward = target?.namespace.startsWith(`${declared.get(from)?.namespace}.`);
        return { specifier, line, kind: isInward ? 'subpackage' : 'eager', from, ...found };
    }
    #imported(name, scopes, from, text) {
        for (const scope of this.dialect.hasRelativeImports ? scopes.toReversed() : ['']) {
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
        const words = new Set(text.match(/\w+/g)?.map(this.dialect.normalise ?? String));
        const used = files.filter((file) => this.units.declared.get(file)?.names.some((name) => words.has(name.slice(namespace.length + 1))));
        return used.length ? used : isShared ? 'external' : (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(from, files, String);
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
        const code = await (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(text, path, this.dialect.lexisOf(path), last.index + 1);
        const lineAt = (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .LX)(text);
        return matches
            .filter(({ index }) => code[index] !== ' ')
            .map(({ 0: specifier, index }) => ({
            specifier,
            name: this.dialect.normalise?.(specifier) ?? specifier,
            line: lineAt(index),
        }));
    }
}


/***/ }),

/***/ 5450:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ Namespaces),
/* harmony export */   RS: () => (/* binding */ lastPartOf),
/* harmony export */   fD: () => (/* binding */ enclosing),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2122);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3760);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4415);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6846);





/** A library in a .csproj or a composer.json. Its name is close to its namespace. */
const REQUIRED = /<PackageReference\s+Include="([^"]+)|"([\w.-]+\/[\w.-]+)"\s*:/g;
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
    #byName = new Map();
    #byNamespace = new Map();
    #children = new Map();
    #projects;
    projectOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)(folder).find((each) => this.#projects.has(each)) ?? '');
    /** Tests share their subject's package and may use anything, so they are in no unit. */
    of = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((path) => {
        const namespace = this.declared.get(path)?.namespace;
        if (!namespace || !this.#isProduction(path))
            return undefined;
        const project = this.projectOf((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path));
        return project ? `${namespace} (${project})` : namespace;
    });
    files = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((unit) => this.#filesIn(unit.split(' ')[0]).filter((path) => this.of(path) === unit));
    #isProduction = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((path) => (0,_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .conventionalRole */ .pl)(path) !== 'test');
    #productionIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((namespace) => this.#filesIn(namespace).filter(this.#isProduction));
    isInOneFolder = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)((namespace) => new Set(this.#productionIn(namespace).map(_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)).size < 2);
    constructor(declared, projects, required, conventions) {
        this.declared = declared;
        this.required = required;
        this.conventions = conventions;
        this.#projects = new Set(projects);
        for (const [path, { namespace, names }] of declared) {
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(this.#byNamespace, namespace, path);
            for (const name of names)
                (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(this.#byName, name, path);
        }
        for (const name of [...this.#byNamespace.keys()].flatMap(enclosing)) {
            const parent = parentOf(name);
            this.#children.set(parent, (this.#children.get(parent) ?? new Set()).add(name.slice(parent ? parent.length + 1 : 0)));
        }
    }
    static async of(snapshot, conventions, read) {
        const paths = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesLike */ .Dk)(snapshot, conventions.sources);
        const declared = await Promise.all(paths.map((path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveOr */ .p7)(snapshot, path, read, { namespace: '', names: [] })));
        const projectFiles = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .filesLike */ .Dk)(snapshot, conventions.projectFile);
        const texts = await Promise.all(projectFiles.map((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOr */ .ph)(snapshot, file)));
        const required = [...texts.join('').matchAll(REQUIRED)].map(([, nuget, composer]) => squashed(nuget ?? composer ?? ''));
        const byPath = new Map(paths.map((path, index) => [path, declared[index]]));
        return new Namespaces(byPath, projectFiles.map(_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS), required, conventions);
    }
    #filesIn(namespace) {
        return this.#byNamespace.get(namespace) ?? [];
    }
    namesIn(path) {
        return this.declared.get(path)?.names.map(lastPartOf) ?? [];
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
                return seen.length ? (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(importer, seen, String) : undefined;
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

/***/ 2616:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createResolver: () => (/* binding */ createResolver)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(2532);
// EXTERNAL MODULE: ./src/code/imports/namespace-resolver.ts
var namespace_resolver = __webpack_require__(3138);
// EXTERNAL MODULE: ./src/code/imports/namespaces.ts
var namespaces = __webpack_require__(5450);
// EXTERNAL MODULE: ./src/code/imports/scan.ts
var scan = __webpack_require__(8271);
;// CONCATENATED MODULE: ./src/code/languages/kotlin/imports.ts

const KOTLIN = {
    literal: (0,scan/* anyOf */.EB)(scan/* LITERALS */.Nu.slashComment, '"""[^"]*(?:"(?!"")[^"]*)*"*', scan/* LITERALS */.Nu.inLine('"'), scan/* LITERALS */.Nu.inLine("'")),
    isDoubtful: (literal) => (0,scan/* nestsComment */.JU)(literal) || (literal.startsWith('"""') && (0,scan/* leavesOpen */.LN)(literal, '${')),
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

;// CONCATENATED MODULE: ./src/code/languages/java/imports.ts





const JAVA = {
    literal: (0,scan/* anyOf */.EB)(scan/* LITERALS */.Nu.slashComment, scan/* LITERALS */.Nu.tripled('"'), scan/* LITERALS */.Nu.inLine('"'), scan/* LITERALS */.Nu.inLine("'")),
};
const HEADER_LINE = /(?:^|;|\*\/)[ \t]*(?:import|package)\b.*/gm;
const STATEMENT = /(?<=^|;)[ \t]*(package|import)\s+(?:static\s+)?([^\s;]+)/gm;
const JVM_NAME = /^@file:JvmName\("(\w+)/m;
/** Java and Kotlin import each other, so they share one graph. */
const JVM = {
    sources: /\.(java|kt)$/,
    projectFile: /(^|\/)pom\.xml$|\.gradle(\.kts)?$/,
    ownerLength: 2,
    // Android and its libraries generate these at build time.
    shared: /^(javax?|kotlinx?|androidx?)\.|\.(R|BR|BuildConfig|databinding)(\.|$)/,
    readHeader,
    lexisOf: (path) => (path.endsWith('.kt') ? KOTLIN : JAVA),
    scopesOf: () => [''],
    typeUse: /(?<![.\w])[A-Z]\w*/g,
    qualified: (heads) => new RegExp(String.raw `\b(?<!\.)(?:${heads})(?:\.\w+)+`, 'g'),
};
function createResolver(snapshot) {
    return namespace_resolver/* NamespaceResolver */.c.of(snapshot, JVM);
}
async function readHeader(text, path) {
    const code = await (0,scan/* codeOf */.$N)(text, path, JVM.lexisOf(path), (0,scan/* endOfLast */.FZ)(text, HEADER_LINE));
    const lineAt = (0,scan/* lineCounter */.LX)(text);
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
    const names = path.endsWith('.kt')
        ? [JVM_NAME.exec(text.slice(0, header.end))?.[1] ?? `${stem}Kt`, ...topLevelNames(text)]
        : [stem];
    header.names = [...new Set(names)].map((name) => (0,namespaces/* joined */.oR)(header.namespace, name));
    return header;
}


/***/ })

};
;