"use strict";
exports.id = 9410;
exports.ids = [9410];
exports.modules = {

/***/ 98946:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ componentsOf),
/* harmony export */   p: () => (/* binding */ shortestLoop)
/* harmony export */ });
/** Numbers the strongly connected components: an edge lies on a cycle when both its ends have one number. */
function componentsOf(successors) {
    const components = new Map();
    const orders = new Map();
    const open = [];
    // Tarjan's algorithm, on a stack of our own: a long chain of imports would overflow the call stack.
    const trail = [];
    const enter = (node) => {
        trail.push({ node, order: orders.size, low: orders.size, rest: successors.get(node)?.keys() ?? [].values() });
        orders.set(node, orders.size);
        open.push(node);
    };
    const leave = ({ node, order, low }) => {
        trail.pop();
        const parent = trail.at(-1);
        if (parent)
            parent.low = Math.min(parent.low, low);
        if (low === order)
            for (const member of open.splice(open.lastIndexOf(node)))
                components.set(member, order);
    };
    for (const root of successors.keys()) {
        if (!orders.has(root))
            enter(root);
        for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
            const { done, value: next } = visit.rest.next();
            if (done)
                leave(visit);
            else if (!orders.has(next))
                enter(next);
            else if (!components.has(next))
                visit.low = Math.min(visit.low, orders.get(next));
        }
    }
    return components;
}
/** The shortest cycle through the edge, starting at `from`. Nothing where it lies on none. */
function shortestLoop(successors, from, to) {
    const reachedBy = new Map([[to, from]]);
    for (const node of reachedBy.keys()) {
        if (reachedBy.has(from))
            break;
        for (const next of successors.get(node)?.keys() ?? [])
            if (!reachedBy.has(next))
                reachedBy.set(next, node);
    }
    if (!reachedBy.has(from))
        return undefined;
    const backwards = [];
    for (let node = reachedBy.get(from); node !== from; node = reachedBy.get(node)) {
        backwards.push(node);
    }
    return [from, ...backwards.reverse()];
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

/***/ 29410:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ModuleTree: () => (/* binding */ ModuleTree),
  createResolver: () => (/* binding */ createResolver)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/code/imports/places.ts
var imports_places = __webpack_require__(6846);
// EXTERNAL MODULE: ./src/code/imports/source.ts
var source = __webpack_require__(15795);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/code/languages/rust/imports/crates.ts
var crates = __webpack_require__(32545);
// EXTERNAL MODULE: ./src/code/imports/scan.ts
var scan = __webpack_require__(78271);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/code/languages/rust/syntax.ts
var syntax = __webpack_require__(77941);
;// CONCATENATED MODULE: ./src/code/languages/rust/imports/declarations.ts




const LITERAL_SYNTAX = {
    literal: (0,scan/* anyOf */.EB)(scan/* LITERALS */.Nu.slashComment, String.raw `\b[bc]?r(#*)"[^]*?(?:"\1|$(?![^]))`, scan/* LITERALS */.Nu.overLines('"'), String.raw `'(?:\\.[^'\n]{0,8}|[^'\\\n])'`),
    isDoubtful: scan/* nestsComment */.JU,
    parse: syntax/* parse */.q,
};
// The text is scanned and not parsed, so what stands inside a macro's braces is seen too.
const TOKEN = /[{};]|#\[(cfg\((?:all\()?test\b|path\s*=\s*")|\bmod\s+(?:r#)?(\w+)\s*([;{])|\b(?:use|extern\s+crate)\s+([\w:{$][^;]*)|(?<![\w.]|::)(?:::)?[a-z_]\w*(?:::\w+)+/g;
async function readDeclarations(source) {
    const reader = new DeclarationReader(source.text);
    for (const token of (await (0,scan/* codeOf */.$N)(source, LITERAL_SYNTAX)).matchAll(TOKEN))
        reader.take(token);
    const { modules, paths } = reader;
    const uses = (0,collections/* groupBy */.$z)(paths.filter(({ binding }) => binding), ({ scope }) => String(scope));
    return { modules, paths, uses };
}
class DeclarationReader {
    text;
    modules = [];
    paths = [];
    #lineAt;
    #outer = [];
    #block = { scope: [], isTest: false };
    /** What attributes say of the item that follows them. */
    #next = {};
    constructor(text) {
        this.text = text;
        this.#lineAt = (0,code_text/* lineCounter */.LX)(text);
    }
    take({ 0: token, 1: attribute, 2: module, 3: opener = token, 4: useTree, index }) {
        const isTest = this.#block.isTest || this.#next.isTest === true;
        const place = { scope: this.#block.scope, line: this.#lineAt(index), isTest };
        if (attribute?.startsWith('cfg'))
            this.#next.isTest = true;
        else if (attribute)
            this.#next.file = (0,scan/* stringAt */.bX)(this.text, index + token.length - 1);
        else if (module)
            this.modules.push({ ...place, name: module, isInline: opener === '{', file: this.#next.file });
        else if (useTree)
            this.#use(useTree, index, place);
        else if (token.length > 1)
            this.paths.push({ ...place, segments: token.split('::').filter(Boolean) });
        if (opener.length === 1)
            this.#punctuation(opener, module, place);
    }
    #use(tree, offset, place) {
        const isExported = /\b(?:pub|crate\)|super\)) $/.test(this.text.slice(Math.max(0, offset - 8), offset));
        for (const [segments, binding] of leavesOf(tree))
            this.paths.push({ ...place, segments, binding, isExported });
    }
    #punctuation(mark, module, { scope, isTest }) {
        if (mark === '{') {
            this.#outer.push(this.#block);
            this.#block = { scope: module ? [...scope, module] : scope, isTest };
        }
        else if (mark === '}')
            this.#block = this.#outer.pop() ?? this.#block;
        this.#next = {};
    }
}
const ITEM = /^(?:pub(?:\([^)\n]*\))? +)?(?:(?:async|unsafe|const|extern "\w+") +)*(?:struct|enum|union|trait|type|fn|const|static) +(\w+)/gm;
/** The names that a file defines at its top, which start in the first column. */
function readItems(text) {
    return [...text.matchAll(ITEM)].map(([, name = '']) => name);
}
/** Spells out `a::{b, c::{self, d as e}}`. */
function leavesOf(tree) {
    // In a macro's definition, only `$crate` is known.
    if (/[$#](?!crate\b)/.test(tree.replaceAll('r#', '')))
        return [];
    const leaves = [];
    const prefixes = [];
    let segments = [];
    let alias;
    for (const [word, renamed] of `${tree.replaceAll('r#', '')},`.matchAll(/\bas\s+(\w+)|[{},*]|\w+/g)) {
        if (renamed)
            alias = renamed;
        else if (word === '{')
            prefixes.push([...(prefixes.at(-1) ?? []), ...segments.splice(0)]);
        else if (word === ',' || word === '}') {
            if (segments.length)
                leaves.push(leafOf([...(prefixes.at(-1) ?? []), ...segments], alias));
            [segments, alias] = [[], undefined];
            if (word === '}')
                prefixes.pop();
        }
        else
            segments.push(word);
    }
    return leaves;
}
/** `a::self` and `a::*` both name `a`. */
function leafOf(full, alias) {
    const last = full.at(-1);
    const segments = last === '*' || (last === 'self' && full.length > 1) ? full.slice(0, -1) : full;
    return [segments, alias ?? (last === '*' ? last : segments.at(-1))];
}

;// CONCATENATED MODULE: ./src/code/languages/rust/imports.ts







/** How many re-exports are followed. */
const MAX_HOPS = 8;
/** A module sees all that those above it hold, private or not. */
function leadsUp({ segments }) {
    return segments.every((segment) => segment === 'super' || segment === 'crate');
}
async function createResolver(snapshot) {
    return new ModuleTree(snapshot, await crates/* Crates */.R.of(snapshot));
}
/** Follows a path down the `mod` declarations and through re-exports, to the file that defines what it names. */
class ModuleTree {
    snapshot;
    units;
    #declarationsOf = (0,collections/* remembered */.HK)((file) => (0,unreadable/* unlessUnreadable */.Mh)((0,source/* scanned */.z)(this.snapshot, file, readDeclarations), { modules: [], paths: [], uses: new Map() }));
    /** The file that declares a file as its module, by where the two lie. */
    #parentOf = (0,collections/* remembered */.HK)(async (file) => {
        if (this.units.isRoot(file))
            return undefined;
        const own = (0,paths/* nameOf */.Vb)(file) === 'mod.rs' ? (0,paths/* folderOf */.yS)(file) : file.slice(0, -'.rs'.length);
        for (let folder = (0,paths/* folderOf */.yS)(own);; folder = (0,paths/* folderOf */.yS)(folder)) {
            const usual = [(0,paths/* pathIn */.lW)(folder, 'mod.rs'), `${folder}.rs`, ...this.units.rootsIn(folder)];
            const candidates = usual.filter((each) => each !== file && each !== `${own}.rs` && this.snapshot.has(each));
            const declarations = await Promise.all(candidates.map(this.#declarationsOf));
            const declares = declarations.findIndex(({ modules }) => modules.some(({ name }) => name === (0,paths/* nameOf */.Vb)(own)));
            if (candidates.length)
                return candidates[Math.max(0, declares)];
            if (!folder || this.snapshot.has((0,paths/* pathIn */.lW)(folder, 'Cargo.toml')))
                return undefined;
        }
    });
    /** By the importer's folder, then by name. */
    #crateNamed = (0,collections/* remembered */.HK)((folder) => (0,collections/* remembered */.HK)((name) => this.units.named(name, (0,paths/* pathIn */.lW)(folder, 'Cargo.toml'))));
    constructor(snapshot, units) {
        this.snapshot = snapshot;
        this.units = units;
    }
    async importsOf(from) {
        const { modules, paths } = await (0,source/* scanned */.z)(this.snapshot, from, readDeclarations);
        const edges = modules
            .filter((module) => this.#siteOf(module, from) === 'unresolved')
            .map(({ name, line }) => ({ specifier: `mod ${name}`, line, kind: 'mention', from, to: 'unresolved' }));
        const seen = new Set();
        for (const path of paths) {
            const found = await this.#resolve(path, from, 0);
            const target = typeof found === 'string' ? found : found.file;
            // A `use` counts once for each file that it reaches, and a path in the code only where nothing else did.
            const [inFile, inLine] = [`${path.isTest} ${target}`, `${path.line} ${target}`];
            if (target === from || seen.has(path.binding ? inLine : inFile) || (!path.binding && typeof found === 'string'))
                continue;
            seen.add(inFile).add(inLine);
            const to = typeof found === 'string' ? found : [target];
            edges.push({
                specifier: path.segments.join('::'),
                line: path.line,
                kind: path.isTest ? 'test-only' : 'eager',
                from,
                to,
            });
        }
        return edges;
    }
    /** The modules that a file declares and that are files of their own. */
    async moduleFilesOf(file) {
        return (await this.#declarationsOf(file)).modules.flatMap((module) => {
            const site = this.#siteOf(module, file);
            return module.isInline || typeof site === 'string' ? [] : { ...module, path: site.file };
        });
    }
    checkSettings(path) {
        return this.snapshot.derive(path, crates/* readCrate */.q);
    }
    async otherNamesOf(paths) {
        return paths.flatMap((path) => this.units.namesOfLibrary(path));
    }
    async #resolve(path, file, hops) {
        const [first = '', ...rest] = path.segments;
        let found = await this.#start(first, { file, scope: path.scope }, path, hops);
        for (const [index, segment] of rest.entries()) {
            if (typeof found === 'string' || found.isItem)
                break;
            found = await this.#step(found, segment, index === rest.length - 1, hops);
        }
        return found;
    }
    async #start(name, site, path, hops) {
        if (name === 'crate')
            return this.#rootOf(site.file);
        if (name === 'self')
            return site;
        if (name === 'super')
            return this.#above(site);
        const child = await this.#child(site, name);
        if (child)
            return child;
        const crate = this.#crateNamed((0,paths/* folderOf */.yS)(site.file))(name);
        if (crate)
            return this.snapshot.has(crate.library) ? { file: crate.library, scope: [] } : 'unresolved';
        const named = (await this.#usesIn(site)).find(({ binding, segments }) => binding === name && segments[0] !== name);
        if (named && hops < MAX_HOPS)
            return this.#resolve(named, site.file, hops + 1);
        const inherited = hops ? undefined : await this.#throughGlobs(site, name, hops, leadsUp);
        if (typeof inherited === 'object' && !inherited.isItem)
            return inherited;
        const atRoot = path.binding && this.#isBefore2018(site.file) && (await this.#child(await this.#rootOf(site.file), name));
        return atRoot || 'external';
    }
    /** A `use` then starts at the crate's root. */
    #isBefore2018(file) {
        const [crate] = this.units.around((0,paths/* folderOf */.yS)(file));
        return (crate?.manifest.package?.edition ?? '2015') === '2015';
    }
    async #step(site, name, isLast, hops) {
        if (name === 'super')
            return this.#above(site);
        const child = await this.#child(site, name);
        if (child)
            return child;
        const uses = (await this.#usesIn(site)).filter(({ binding }) => binding === name || binding === '*');
        const named = uses.find(({ binding }) => binding === name);
        if (uses.length && hops < MAX_HOPS) {
            const found = await (named ? this.#resolve(named, site.file, hops + 1) : this.#throughGlobs(site, name, hops));
            if (typeof found === 'object')
                return found;
        }
        return isLast || uses.length || !/^[a-z]/.test(name) ? { ...site, isItem: true } : 'unresolved';
    }
    /** Looks for a name in a module, then in those that its globs open, nearest first. */
    async #throughGlobs(start, name, hops, follows) {
        const sites = new Map([[`${start.file} ${start.scope}`, start]]);
        for (const site of sites.values()) {
            const uses = (await this.#usesIn(site)).filter(({ isExported }) => isExported || follows || site === start);
            const globs = uses.filter((use) => use.binding === '*' && (follows?.(use) ?? true));
            if (site === start && !globs.length)
                break;
            const child = await this.#child(site, name);
            if (child)
                return child;
            const items = site.scope.length ? [] : await (0,unreadable/* deriveOr */.p7)(this.snapshot, site.file, readItems, []);
            if (items.includes(name))
                return { ...site, isItem: true };
            const named = uses.find(({ binding, segments }) => binding === name && segments[0] !== name);
            if (named)
                return this.#resolve(named, site.file, hops + 1);
            for (const glob of globs) {
                const opened = await this.#resolve(glob, site.file, MAX_HOPS);
                if (typeof opened === 'object' && !opened.isItem)
                    sites.set(`${opened.file} ${opened.scope}`, opened);
            }
        }
        return undefined;
    }
    async #usesIn({ file, scope }) {
        const { uses } = await this.#declarationsOf(file);
        return uses.get(String(scope)) ?? [];
    }
    async #child({ file, scope }, name) {
        const { modules } = await this.#declarationsOf(file);
        const module = modules.find((each) => each.name === name && String(each.scope) === String(scope));
        return module && this.#siteOf(module, file);
    }
    #siteOf({ name, scope, isInline, file: named }, file) {
        if (isInline)
            return { file, scope: [...scope, name] };
        // A file that `#[path]` named keeps its modules beside it, as mod.rs does.
        const [beside, below] = [(0,paths/* folderOf */.yS)(file), file.slice(0, -'.rs'.length)];
        const ownsFolder = (0,paths/* nameOf */.Vb)(file) === 'mod.rs' || this.units.isRoot(file) || (named && !scope.length);
        const places = (ownsFolder ? [beside] : [below, beside]).flatMap((folder) => (named ? [named] : [`${name}.rs`, `${name}/mod.rs`]).map((each) => (0,imports_places/* walkFrom */.ER)(folder, [...scope, each].join('/'))));
        const found = places.find((path) => path && this.snapshot.has(path));
        return found ? { file: found, scope: [] } : 'unresolved';
    }
    async #above({ file, scope }) {
        if (scope.length)
            return { file, scope: scope.slice(0, -1) };
        const parent = await this.#parentOf(file);
        if (!parent)
            return 'unresolved';
        const { modules } = await this.#declarationsOf(parent);
        const declaration = modules.find((module) => this.#siteOf(module, parent).file === file);
        return { file: parent, scope: declaration?.scope ?? [] };
    }
    async #rootOf(file) {
        const parent = await this.#parentOf(file);
        return parent ? this.#rootOf(parent) : { file, scope: [] };
    }
}


/***/ }),

/***/ 32545:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Crates),
/* harmony export */   q: () => (/* binding */ readCrate)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _imports_components_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98946);
/* harmony import */ var _imports_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24415);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6846);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72906);








const ROOT = /(^|\/)(lib|main)\.rs$/;
const ROOT_IN_CRATE = /^(build|(src\/bin|tests|examples|benches)\/[^/]+)\.rs$/;
/** The Cargo packages of the repository. */
class Crates {
    snapshot;
    all;
    #byFolder;
    #onCycles;
    around = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .HK)((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder).flatMap((each) => this.#byFolder.get(each) ?? []));
    constructor(snapshot, all) {
        this.snapshot = snapshot;
        this.all = all;
        this.#byFolder = new Map(all.map((crate) => [crate.folder, crate]));
        const needs = (crate) => Object.keys(crate.manifest.dependencies ?? {}).flatMap((name) => {
            const other = this.named(spelled(name), (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(crate.folder, 'Cargo.toml'));
            return other && other !== crate ? [[other.folder, other]] : [];
        });
        const links = new Map(all.map((crate) => [crate.folder, new Map(needs(crate))]));
        const components = (0,_imports_components_js__WEBPACK_IMPORTED_MODULE_5__/* .componentsOf */ .c)(links);
        const isOnCycle = ({ folder }) => [...(links.get(folder)?.keys() ?? [])].some((other) => components.get(other) === components.get(folder));
        this.#onCycles = new Set(all.filter(isOnCycle));
    }
    static async of(snapshot) {
        const files = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesLike */ .D)(snapshot, /(^|\/)Cargo\.toml$/);
        const crates = await Promise.all(files.map((file) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .deriveOr */ .p7)(snapshot, file, readCrate, undefined)));
        return new Crates(snapshot, crates.flatMap((crate) => crate ?? []));
    }
    /** Only crates whose manifests need one another can be on a cycle, so no other is read for one. */
    of(path) {
        const [crate] = this.around((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path));
        return crate && this.#onCycles.has(crate) && (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(crate.library), path)
            ? crate.folder || '.'
            : undefined;
    }
    files(unit) {
        return this.snapshot
            .under(unit === '.' ? '' : unit)
            .filter((path) => path.endsWith('.rs') && this.of(path) === unit);
    }
    isRoot(path) {
        const [crate] = this.around((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path));
        const inner = path.slice(crate?.folder ? crate.folder.length + 1 : 0);
        const isFound = ROOT_IN_CRATE.test(inner) && !(inner.startsWith('tests/') && crate?.manifest.package?.autotests === false);
        return ROOT.test(path) || isFound || crate?.roots.includes(path) === true;
    }
    rootsIn(folder) {
        const listed = this.around(folder)[0]?.roots.filter((root) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(root) === folder) ?? [];
        return [(0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(folder, 'lib.rs'), (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(folder, 'main.rs'), ...listed].filter((path) => this.snapshot.has(path));
    }
    /** What code calls the crate whose library the file is the root of. */
    namesOfLibrary(path) {
        const [crate] = this.around((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path));
        return crate?.library === path ? [spelled(crate.manifest.lib?.name ?? crate.manifest.package?.name)] : [];
    }
    /** The crate of this repository that code in a file means by a name. */
    named(name, importer) {
        const around = this.around((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(importer));
        const own = around[0]?.manifest ?? {};
        const tables = [own, ...Object.values(own.target ?? {})].flatMap((each) => [
            each?.dependencies,
            each?.['dev-dependencies'],
            each?.['build-dependencies'],
        ]);
        const entries = [...tables, ...around.map(({ manifest }) => manifest.workspace?.dependencies)]
            .flatMap((table) => Object.entries(table ?? {}))
            .flatMap(([key, entry]) => (spelled(key) === name ? [typeof entry === 'object' ? entry : {}] : []));
        const isLocal = entries.some(({ path }) => path) || around.some(({ manifest }) => manifest.patch);
        if (entries.length && !isLocal)
            return undefined;
        const wanted = spelled(entries.find((entry) => entry.package)?.package ?? name);
        const namesakes = this.all.filter(({ manifest }) => [manifest.lib, manifest.package].some((each) => spelled(each?.name) === wanted));
        const nearest = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_7__/* .closest */ .kp)(importer, namesakes, ({ folder }) => `${folder}/`);
        // One that is listed by its path is meant even when it has lost its library.
        const isListed = (crate) => entries.some(({ path }) => typeof path === 'string' && around.some(({ folder }) => (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_7__/* .walkFrom */ .ER)(folder, path) === crate.folder));
        return nearest.find(({ library }) => this.snapshot.has(library)) ?? nearest.find(isListed);
    }
}
/** As code writes it. */
function spelled(name) {
    return String(name ?? '').replaceAll('-', '_');
}
function readCrate(text, path) {
    try {
        const data = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
        const folder = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path);
        const placeOf = (target) => {
            const file = target?.path;
            return typeof file === 'string' ? [(0,_imports_places_js__WEBPACK_IMPORTED_MODULE_7__/* .walkFrom */ .ER)(folder, file) ?? ''] : [];
        };
        const roots = ['lib', 'bin', 'test', 'example', 'bench'].flatMap((key) => [data[key]].flat().flatMap(placeOf));
        return { folder, manifest: data, library: placeOf(data.lib)[0] ?? (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(folder, 'src/lib.rs'), roots };
    }
    catch (error) {
        throw error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx ? new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it is not valid TOML', error.line) : error;
    }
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