"use strict";
exports.id = 2057;
exports.ids = [2057];
exports.modules = {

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

/***/ 92057:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createResolver: () => (/* binding */ createResolver)
});

// EXTERNAL MODULE: ./node_modules/es-module-lexer/dist/lexer.js
var lexer = __webpack_require__(77960);
// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(28051);
// EXTERNAL MODULE: ./src/code/imports/source.ts
var source = __webpack_require__(15795);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/code/imports/files.ts
var files = __webpack_require__(24415);
;// CONCATENATED MODULE: ./src/code/languages/javascript/imports/aliases.ts



/** The specifiers that lead to one of the files and need not hold its name: a package's entries, and fixed aliases. */
async function aliasesOf(paths, { snapshot, packages, projects, specifiers }) {
    const owners = new Set(paths.flatMap((path) => packages.around((0,change_paths/* folderOf */.yS)(path))));
    const configured = (0,files/* filesLike */.D)(snapshot, /(^|\/)[jt]sconfig\.json$/).map((file) => (0,unreadable/* unlessUnreadable */.Mh)(pathAliases(projects, file), []));
    const aliases = [...[...owners].flatMap(entriesOf), ...(await Promise.all(configured)).flat()];
    // A star stands for the name of the file or of its folder.
    const fixed = aliases.filter(({ specifier }) => !specifier.includes('*'));
    const targets = await Promise.all(fixed.map(({ specifier, importer, project }) => (0,unreadable/* unlessUnreadable */.Mh)(specifiers.resolve(specifier, importer, project), [])));
    const wanted = new Set(paths);
    return fixed.filter((_, index) => wanted.has(targets[index]?.[0] ?? '')).map(({ specifier }) => specifier);
}
function entriesOf({ folder, data: { name, exports, imports } }) {
    const keysOf = (map) => Object.keys(map ?? {}).filter((key) => /^[.#]/.test(key));
    const entries = typeof name === 'string' ? ['.', ...keysOf(exports)].map((key) => name + key.slice(1)) : [];
    return [...entries, ...keysOf(imports)].map((specifier) => ({ specifier, importer: (0,change_paths/* pathIn */.lW)(folder, 'package.json') }));
}
async function pathAliases(projects, importer) {
    const above = await projects.above((0,change_paths/* folderOf */.yS)(importer));
    return above.flatMap((project) => project.paths.map(([specifier]) => ({ specifier, importer, project })));
}

// EXTERNAL MODULE: ./src/code/syntax/scripts.ts
var scripts = __webpack_require__(51293);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
;// CONCATENATED MODULE: ./src/code/languages/javascript/imports/lexer.ts




const JSX_END = /<\/[\w.:-]*\s*>|\/>/;
const JSX_START = /<[A-Za-z>]/;
/** Only a path may hold a space, so that `from "a friend"` in JSX text is none. */
const SPECIFIER = /\b(?:from|import|(?:import|require)\s*\()(?:\s*(?:\/\*[^*]*\*\/|\/\/.*\n)){0,10}\s*(['"`])([^'"`\s]+|[.@~#][^'"`\n]+)\1/g;
const COMMENT_LINE = /^\s*(\/\/|\/?\*+ (?!as |.*\*\/))/;
/** No string, comment or tag starts in it. */
const PLAIN_CODE = /^[^'"`/<]*$/;
const BEFORE_VALUE = /(?:\bawait|\breturn|\) *=>) *$/;
const AFTER_PROMISE = /^\)\s*\.(?:then|catch)\(/;
const CALL = /\b(?:import|require)\s*\(/;
// The lexer knows no `require`, and passes over type declarations. Words of equal length put both right.
const DISGUISED = /\b(?:require(?=\s*\()|type(?= +[\w$]+ *[<=])|interface(?= )|import(?= +(?:type +)?[\w$]+ *=))/g;
const TOP_LEVEL_REQUIRE = /^(?:(?:(?:const|let|var) [\w$\s{},:]+|module\.exports[\w$. ]*|exports\.[\w$ ]+)= *|\} *= *)?$/;
const TYPE_ONLY = /^\w+\s+type(?:of)?(?:\s*[{*]|\s+(?!from\s*['"])[\w$])|^\w+\s*\{(?:\s*type(?:of)?\s+[\w$][^,}]*,?)+\s*\}/;
const SCRIPT_TAG = /^<script\b[^<>]*\ssrc=["']([^"']+)/gm;
const REFERENCE = /^\/\/\/\s*<reference\s+path=["']([^"']+)/gm;
/** Twenty times as fast as the parser. Gives nothing for a file where it could be wrong. */
function lexImports(text, path) {
    const { code, extension } = (0,scripts/* scriptsOf */.S)(text, (0,change_paths/* extensionOf */.je)(path));
    return extension.endsWith('ts') || !JSX_END.test(code) ? lex(code) : lexAroundJsx(code);
}
/** `/// <reference path>` comments, which neither the lexer nor the parser reports. */
function readReferences(text) {
    const header = text.slice(0, 5000);
    if (!header.includes('<reference'))
        return [];
    const lineAt = (0,code_text/* lineCounter */.LX)(header);
    return [...header.matchAll(REFERENCE)].map(({ 1: file = '', index }) => ({
        specifier: file.startsWith('.') ? file : `./${file}`,
        offset: index,
        line: lineAt(index),
        kind: 'type-only',
        form: 'triple-slash-directive',
    }));
}
/** A Vue component may keep its script in a file of its own. */
function readScriptTags(text, path) {
    if (!path.endsWith('.vue'))
        return [];
    const lineAt = (0,code_text/* lineCounter */.LX)(text);
    return [...text.matchAll(SCRIPT_TAG)].map(({ 1: specifier = '', index }) => ({
        specifier,
        offset: index,
        line: lineAt(index),
        kind: 'eager',
        form: 'import',
    }));
}
/** JSX misleads the lexer. But imports nearly always come before any, and a later `import()` is easy to know. */
function lexAroundJsx(code) {
    const lineAt = (0,code_text/* lineCounter */.LX)(code);
    let end = 0;
    let later = [];
    for (const { 0: whole, 2: specifier = '', index: offset } of code.matchAll(SPECIFIER)) {
        const before = lineBefore(code, offset);
        if (COMMENT_LINE.test(before))
            continue;
        if (offset >= end && whole.startsWith('import') && isPlainCall(code, offset, before, offset + whole.length)) {
            later.push({ specifier, offset, line: lineAt(offset), kind: 'deferred', form: 'dynamic-import' });
        }
        else
            [end, later] = [code.indexOf('\n', offset + whole.length) + 1 || code.length, []];
    }
    const header = code.slice(0, end);
    return JSX_START.test(header) ? undefined : lex(header)?.concat(later);
}
/** True for an `import()` that is certainly a call: no type, no text and no comment. */
function isPlainCall(code, start, before, end) {
    if (mayAwaitAtTop(code, start))
        return false;
    if (!PLAIN_CODE.test(before) || code[end] !== ')' || code.slice(start, end).includes('`'))
        return false;
    const after = code.slice(end, end + 80);
    const isProperty = before.endsWith(': ') && after.startsWith('),');
    if (!BEFORE_VALUE.test(before) && !AFTER_PROMISE.test(after) && !isProperty)
        return false;
    const isInComment = code.lastIndexOf('/*', start) > code.lastIndexOf('*/', start);
    return !isInComment && code.slice(0, start).split('`').length % 2 === 1;
}
/** True for an awaited `import()` with no `async` before it in its top-level statement. */
function mayAwaitAtTop(code, offset) {
    if (!/\bawait\s*$/.test(code.slice(Math.max(0, offset - 20), offset)))
        return false;
    const lastAsync = code.lastIndexOf('async', offset);
    return lastAsync < 0 || /\n[a-z]/.test(code.slice(lastAsync, offset));
}
/** As much of it as is worth a look: a minified file is one line. */
function lineBefore(code, offset) {
    const near = code.slice(Math.max(0, offset - 300), offset);
    return near.slice(near.lastIndexOf('\n') + 1);
}
function lex(code) {
    let lexed;
    try {
        [lexed] = (0,lexer/* parse */.q)(CALL.test(code) ? code.replace(DISGUISED, disguise) : code);
    }
    catch {
        return undefined;
    }
    const lineAt = (0,code_text/* lineCounter */.LX)(code);
    const imports = [];
    for (const each of lexed) {
        if (!each.specifier || (each.type === 'dynamic' && each.glob))
            continue;
        const nature = natureOf(each, code);
        if (!nature)
            return undefined;
        const offset = each.importStart;
        imports.push({ specifier: each.specifier, offset, line: lineAt(offset), kind: nature[0], form: nature[1] });
    }
    return imports;
}
function disguise(word) {
    return word === 'require' ? 'import ' : word.toUpperCase();
}
/** Nothing where it takes a parser to tell. */
function natureOf(lexed, code) {
    const { importStart, start } = lexed;
    if (lexed.type !== 'dynamic') {
        const clause = code.slice(importStart, start).replace(/\/\/.*|\/\*[^*]*\*\//g, '');
        const isType = clause.includes('type') && TYPE_ONLY.test(clause);
        return [isType ? 'type-only' : 'eager', clause.startsWith('export') ? 'export' : 'import'];
    }
    if (code.startsWith('import', importStart)) {
        if (mayAwaitAtTop(code, importStart))
            return undefined;
        return lexed.probablyTypeOnly ? ['type-only', 'type-import'] : ['deferred', 'dynamic-import'];
    }
    return TOP_LEVEL_REQUIRE.test(lineBefore(code, importStart)) ? ['eager', 'require'] : undefined;
}

;// CONCATENATED MODULE: ./src/code/languages/javascript/imports/erasure.ts

const CLAUSE = /import\b([^'"]*)/y;
const BINDING = /(?<![\w$])(?=[\w$])(?<!\btype\s+)[\w$]+(?=\s*(?:[,}]|from\s*$))/g;
/** Only a value is called, constructed, rendered or compared. */
const AFTER_VALUE = /^(?:\.[\w$]+)*\(|^\s+[\w-]+=["{]/;
const erasure_BEFORE_VALUE = /(?:\b(?:new|instanceof|return|case)|[=!]==|&&|\|\||<\/)\s*$/;
/** Types are written in Pascal case. */
const VALUE_NAME = /^(?:[a-z]|[A-Z]+_)/;
const LIST = /\w+\s*\{([\w$\s,]+)\}/y;
/** True where all that the `import` or `export` at the offset lists are interfaces and type aliases of `source`. */
function listsOnlyTypes(text, offset, source) {
    LIST.lastIndex = offset;
    const names = LIST.exec(text)?.[1]?.match(/(?=[\w$])(?<!\bas\s+|[\w$])(?!as\b|type\b)[\w$]+/g) ?? [];
    const declares = (keywords, name) => new RegExp(`\\b(?:${keywords}) +${name.replaceAll('$', '\\$')}(?![\\w$])`).test(source);
    const isType = (name) => declares('export (?:interface|type)', name) && !declares('class|const|let|var|function|enum|namespace', name);
    return names.length > 0 && names.every(isType);
}
/** True where a glance shows that the import at the offset is needed at run time, which saves parsing the file. */
function isPlainlyUsed(text, offset) {
    CLAUSE.lastIndex = offset;
    const names = CLAUSE.exec(text)?.[1]?.match(BINDING) ?? [];
    if (!names.length)
        return true;
    const uses = new RegExp(`(?<![\\w$.])(?:${names.join('|').replaceAll('$', '\\$')})(?![\\w$])`, 'g');
    uses.lastIndex = text.indexOf('\n', CLAUSE.lastIndex) + 1 || text.length;
    for (const { 0: name, index } of text.matchAll(uses)) {
        const before = lineBefore(text, index);
        const after = text.slice(index + name.length, index + 200);
        if (COMMENT_LINE.test(before) || /\btypeof $/.test(before))
            continue;
        if (AFTER_VALUE.test(after) ||
            erasure_BEFORE_VALUE.test(before) ||
            (VALUE_NAME.test(name) && /^\s*[,;)\]]/.test(after) && !/[:|]\s*$/.test(before)))
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./src/code/languages/javascript/imports/packages.ts
var imports_packages = __webpack_require__(3195);
// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./src/code/imports/places.ts
var imports_places = __webpack_require__(6846);
;// CONCATENATED MODULE: ./src/code/languages/javascript/imports/files.ts

const ENDINGS = '.ts .tsx .js .jsx .mjs .cjs .mts .cts .d.ts .json .vue .svelte'.split(' ');
/** React Native picks among these. */
const PLATFORMS = ['.native', '.ios', '.android', '.web'];
const SOURCES = {
    '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts'],
    '.jsx': ['.tsx', '.jsx'],
    '.mjs': ['.mts', '.mjs', '.d.mts'],
    '.cjs': ['.cts', '.cjs', '.d.cts'],
};
const BUILT_ENDING = /(\.(esm?|cjs|umd|min|browser|node))*(\.d)?\.[cm]?[jt]sx?$/;
const OUTPUT_FOLDER = /^(dist|build|lib|out|esm?|cjs|commonjs|mjs|types|dts|typings|dev|prod|src)([-_.][\w.-]+)?\//;
/** The file that a path stands for, by the endings and index files that tsc and bundlers try. */
function fileAt(snapshot, path, isFolder = false) {
    const among = (stem, endings) => {
        const ending = endings.find((each) => snapshot.has(stem + each));
        return ending === undefined ? undefined : stem + ending;
    };
    const index = (0,change_paths/* pathIn */.lW)(path, 'index');
    if (isFolder)
        return among(index, ENDINGS);
    const dot = path.lastIndexOf('.');
    return (among(path.slice(0, dot), SOURCES[path.slice(dot)] ?? []) ??
        // A submodule is listed like a file, and is none.
        (path.includes('.', path.lastIndexOf('/')) && snapshot.has(path) ? path : undefined) ??
        among(path, ENDINGS) ??
        among(index, ENDINGS) ??
        PLATFORMS.map((each) => among(path + each, ENDINGS) ?? among(index + each, ENDINGS)).find(Boolean) ??
        among(path, ['']));
}
/** The source of a file that a package's build would write: by its tsconfig, else by the usual folder names. */
function sourceOf(snapshot, built, home, project) {
    const stem = built.replace(BUILT_ENDING, '');
    const roots = [project?.rootDir ?? [], (0,change_paths/* pathIn */.lW)(home, 'src'), (0,change_paths/* pathIn */.lW)(home, 'source'), (0,change_paths/* pathIn */.lW)(home, 'lib'), home].flat();
    const rests = [];
    if (project?.outDir && stem.startsWith(`${project.outDir}/`))
        rests.push(stem.slice(project.outDir.length + 1));
    const inHome = home ? stem.slice(home.length + 1) : stem;
    // `dist/src/a` may be output. `src/lib/a` is a source that is missing.
    for (let rest = inHome; OUTPUT_FOLDER.test(rest) && !inHome.startsWith('src/');) {
        rest = rest.replace(OUTPUT_FOLDER, '');
        rests.push(rest);
    }
    return rests.flatMap((rest) => roots.map((root) => fileAt(snapshot, (0,change_paths/* pathIn */.lW)(root, rest)))).find(Boolean);
}

// EXTERNAL MODULE: ./src/code/languages/javascript/imports/json.ts
var json = __webpack_require__(23460);
;// CONCATENATED MODULE: ./src/code/languages/javascript/imports/specifiers.ts






const RELATIVE = /^\.\.?(\/|$)/;
const NAMES_FOLDER = /(^|\/)\.{0,2}$/;
/** Made by a framework at build time, or installed. */
const ELSEWHERE = /^[a-z][\w+-]*:|(^|\/)(node_modules\/|\$types(\.js)?$|\+types\/)/;
/** Aliases that bundlers and frameworks set up outside any file that we read. */
const USUAL_ALIAS = /^(?:[@~]{1,2}\/|\$(?=lib(\/|$))|(?=src\/)|\/)/;
const SOURCE_ROOTS = ['src/', 'app/', ''];
/** Resolves specifiers as tsc and Node would after an install and a build, from the repository's files alone. */
class Specifiers {
    snapshot;
    packages;
    projects;
    constructor(snapshot, packages, projects) {
        this.snapshot = snapshot;
        this.packages = packages;
        this.projects = projects;
    }
    /** The common case, at no cost: a relative path to a file that is there. */
    plain(specifier, importer) {
        const path = RELATIVE.test(specifier) ? (0,imports_places/* walkFrom */.ER)((0,change_paths/* folderOf */.yS)(importer), specifier) : undefined;
        return path === undefined ? undefined : fileAt(this.snapshot, path, NAMES_FOLDER.test(specifier));
    }
    async resolve(written, importer, project) {
        // Bundlers take loaders before the path and a query after it.
        const specifier = written.replace(/^.*!|\?.*$/g, '');
        if (!RELATIVE.test(specifier))
            return this.#named(specifier, importer, project);
        const file = this.plain(specifier, importer) ?? (await this.#relative(specifier, importer, project));
        return file ? [file] : ELSEWHERE.test(specifier) ? 'external' : 'unresolved';
    }
    /** An alias, a path from `baseUrl`, or a package. */
    async #named(specifier, importer, project) {
        const [pattern = '*', targets = [], star = ''] = (0,json/* bestMatch */.CE)(project?.paths ?? [], specifier) ?? [];
        const aliased = targets.map((target) => target.replace('*', () => star));
        const file = await this.#firstOf([...aliased, ...this.#fromBaseUrl(specifier, importer, project)]);
        if (file)
            return [file];
        const found = await this.#bare(specifier, importer);
        if (found !== undefined)
            return found;
        const isAliased = pattern !== '*' && !targets.every((each) => ELSEWHERE.test(each));
        const looksInternal = isAliased || this.#namesBaseFolder(specifier, project) || this.#namesOwnFile(specifier, importer);
        return looksInternal ? 'unresolved' : 'external';
    }
    #fromBaseUrl(specifier, importer, project) {
        // Node's own declarations come before a file of the same name.
        const isNodes = (0,external_node_module_.isBuiltin)(specifier) && this.packages.declared('@types/node', importer) !== undefined;
        return project?.baseUrl === undefined || isNodes ? [] : inside(project.baseUrl, [specifier]);
    }
    #namesBaseFolder(specifier, project) {
        const [name] = (0,imports_packages/* splitSpecifier */.Xh)(specifier);
        return project?.baseUrl !== undefined && this.snapshot.under((0,change_paths/* pathIn */.lW)(project.baseUrl, name)).length > 0;
    }
    /** `@infra/db` beside a `src/infra/db.ts` is likely a bundler's alias, when no package.json asks for such a library. */
    #namesOwnFile(specifier, importer) {
        const [own] = this.packages.around((0,change_paths/* folderOf */.yS)(importer));
        const rest = specifier.replace(/^[@~$]/, '');
        if (!own || (rest === specifier && !rest.includes('/')))
            return false;
        return SOURCE_ROOTS.some((root) => fileAt(this.snapshot, (0,change_paths/* pathIn */.lW)(own.folder, root + rest)));
    }
    #relative(specifier, importer, project) {
        const path = (0,imports_places/* walkFrom */.ER)((0,change_paths/* folderOf */.yS)(importer), specifier);
        if (path === undefined)
            return Promise.resolve(undefined);
        const roots = project?.rootDirs ?? [];
        const root = roots.find((each) => (0,change_paths/* isWithin */.UO)(each, path));
        const merged = root === undefined ? [] : roots.map((each) => (0,imports_places/* walkFrom */.ER)(each, path.slice(root.length)) ?? '');
        return this.#firstOf([path, ...merged]);
    }
    /** Nothing where no package is known by the name. */
    async #bare(specifier, importer) {
        if ((0,external_node_module_.isBuiltin)(specifier) || ELSEWHERE.test(specifier))
            return 'external';
        const [own] = this.packages.around((0,change_paths/* folderOf */.yS)(importer));
        if (specifier.startsWith('#'))
            return this.#subpathImport(specifier, importer, own);
        if (USUAL_ALIAS.test(specifier)) {
            const rest = specifier.replace(USUAL_ALIAS, '');
            return outcome(await this.#firstOf(SOURCE_ROOTS.map((root) => (0,change_paths/* pathIn */.lW)(own?.folder ?? '', root + rest))));
        }
        const [name, subpath] = (0,imports_packages/* splitSpecifier */.Xh)(specifier);
        const local = this.packages.named(name, importer);
        if (local)
            return outcome(await this.#entry(local, subpath));
        const range = this.packages.declared(name, importer)?.range;
        return range?.startsWith('workspace:') ? 'unresolved' : range === undefined ? undefined : 'external';
    }
    async #subpathImport(specifier, importer, own) {
        const targets = (0,imports_packages/* mapped */.CV)(own?.data.imports, specifier);
        const file = await this.#firstOf(inside(own?.folder ?? '', targets.filter(isPath)));
        if (file)
            return [file];
        const other = targets.find((target) => !isPath(target) && !target.startsWith('#'));
        return other ? ((await this.#bare(other, importer)) ?? 'external') : 'unresolved';
    }
    async #entry({ folder, data }, subpath) {
        const declared = (0,imports_packages/* mapped */.CV)(data.exports, subpath);
        if (subpath === '.')
            declared.push(...(0,json/* stringsIn */.QQ)([data.source, data.main, data.module, data.types]));
        const usual = inside(folder, [subpath, `src/${subpath}`, `src/${subpath === '.' ? 'main' : subpath}`]);
        const file = await this.#firstOf(inside(folder, declared), false);
        return file ?? (await this.#firstOf(usual, false));
    }
    /** A file that is there, else the source of one that would be built, else the entry of a package's folder. */
    async #firstOf(paths, takesPackages = true) {
        for (const path of paths) {
            const [home] = this.packages.around(path);
            const file = fileAt(this.snapshot, path) ??
                (takesPackages && home?.folder === path ? await this.#entry(home, '.') : await this.#sourceOf(path, home));
            if (file)
                return file;
        }
        return undefined;
    }
    async #sourceOf(built, home) {
        if (!home || built.includes('node_modules/'))
            return undefined;
        return sourceOf(this.snapshot, built, home.folder, await this.projects.of((0,change_paths/* pathIn */.lW)(home.folder, 'src/index.ts')));
    }
}
function isPath(target) {
    return target.startsWith('.');
}
function inside(folder, paths) {
    return paths.flatMap((path) => (0,imports_places/* walkFrom */.ER)(folder, path) ?? []);
}
function outcome(file) {
    return file ? [file] : 'unresolved';
}

// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
;// CONCATENATED MODULE: ./src/code/languages/javascript/imports/tsconfig.ts






const NAMES = ['tsconfig.json', 'jsconfig.json'];
class Projects {
    snapshot;
    packages;
    #load = (0,collections/* remembered */.HK)(async (file) => projectOf(await this.#settingsOf(file, []), (0,change_paths/* folderOf */.yS)(file)));
    /** The projects that may hold a folder's files, nearest first. */
    above = (0,collections/* remembered */.HK)((folder) => {
        const files = (0,change_paths/* foldersUpFrom */.tD)(folder).flatMap((each) => NAMES.map((name) => (0,change_paths/* pathIn */.lW)(each, name)));
        return this.#withReferences(files.filter((file) => this.snapshot.has(file)).join('\0'));
    });
    #withReferences = (0,collections/* remembered */.HK)(async (files) => {
        const found = new Map();
        const add = async (file) => {
            if (found.has(file) || !this.snapshot.has(file))
                return;
            const project = await this.#load(file);
            found.set(file, project);
            for (const reference of project.references)
                await add(reference);
        };
        for (const file of files.split('\0'))
            await add(file);
        return [...found.values()];
    });
    constructor(snapshot, packages) {
        this.snapshot = snapshot;
        this.packages = packages;
    }
    /** As tsc chooses: the nearest project that includes the file, looking through references. Else the nearest. */
    async of(path) {
        const candidates = await this.above((0,change_paths/* folderOf */.yS)(path));
        return candidates.length > 1 ? (candidates.find(({ includes }) => includes(path)) ?? candidates[0]) : candidates[0];
    }
    async #settingsOf(file, heirs) {
        const data = await this.snapshot.derive(file, json/* parseJson */.qF);
        const settings = {};
        for (const name of (0,json/* stringsIn */.QQ)(data.extends)) {
            const parent = this.#parent(name, file);
            if (parent && !heirs.includes(parent))
                Object.assign(settings, await this.#settingsOf(parent, [...heirs, file]));
        }
        const { files, include, exclude, references = [] } = data;
        const own = { ...data.compilerOptions, files, include, exclude, references };
        for (const [key, value] of Object.entries(own)) {
            if (value !== undefined)
                settings[key] = { value, folder: (0,change_paths/* folderOf */.yS)(file) };
        }
        return settings;
    }
    /** Nothing for one that is installed or generated. */
    #parent(name, heir) {
        const places = name.startsWith('.') ? [(0,imports_places/* walkFrom */.ER)((0,change_paths/* folderOf */.yS)(heir), name) ?? ''] : this.#inPackage(name, heir);
        return places
            .flatMap((place) => [place, `${place}.json`, (0,change_paths/* pathIn */.lW)(place, 'tsconfig.json')])
            .find((file) => this.snapshot.has(file));
    }
    /** What a path may mean that starts with the name of one of the repository's packages. */
    #inPackage(specifier, importer) {
        const [name, subpath] = (0,imports_packages/* splitSpecifier */.Xh)(specifier);
        const local = this.packages.named(name, importer);
        if (!local)
            return [];
        return [...(0,imports_packages/* mapped */.CV)(local.data.exports, subpath), subpath].flatMap((path) => (0,imports_places/* walkFrom */.ER)(local.folder, path) ?? []);
    }
}
function projectOf(settings, home) {
    const anchor = (folder, paths) => (0,json/* stringsIn */.QQ)(paths).flatMap((path) => {
        const fromHome = path.replace(/^\$\{configDir\}/, '.');
        return (0,imports_places/* walkFrom */.ER)(fromHome === path ? folder : home, fromHome.replaceAll('\\', '/')) ?? [];
    });
    const pathsAt = (key) => anchor(settings[key]?.folder ?? '', settings[key]?.value);
    const [baseUrl] = pathsAt('baseUrl');
    const listed = new Set(pathsAt('files'));
    const included = settings.include || settings.files ? pathsAt('include') : [home];
    let isIncluded;
    const includes = (path) => {
        // Compiled on demand: most files have only one project above them.
        isIncluded ??= (0,globs/* matcher */.jN)([...included, ...pathsAt('exclude').map((glob) => `!${glob}`)]);
        return listed.has(path) || (included.length > 0 && isIncluded(path));
    };
    const references = [settings.references?.value].flat().map((each) => each?.path);
    return {
        options: Object.fromEntries(Object.entries(settings).map(([key, each]) => [key, each?.value])),
        baseUrl,
        rootDir: pathsAt('rootDir')[0],
        outDir: pathsAt('outDir')[0],
        rootDirs: pathsAt('rootDirs'),
        paths: Object.entries(settings.paths?.value ?? {}).map(([pattern, targets]) => [
            pattern,
            anchor(baseUrl ?? settings.paths?.folder ?? '', targets),
        ]),
        includes,
        references: anchor(home, references).map((path) => (path.endsWith('.json') ? path : (0,change_paths/* pathIn */.lW)(path, 'tsconfig.json'))),
    };
}

;// CONCATENATED MODULE: ./src/code/languages/javascript/imports.ts












const DECLARATIONS = /\.d\.[cm]?ts$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;
const KEEPS_IMPORTS = ['verbatimModuleSyntax', 'preserveValueImports'];
const DECORATOR = /(?:^|[(,{])[ \t]*@[\w$]/m;
async function createResolver(snapshot) {
    const [packages] = await Promise.all([imports_packages/* Packages */.uM.of(snapshot), (0,lexer/* init */.T)()]);
    return new ScriptResolver(snapshot, packages);
}
class ScriptResolver {
    snapshot;
    packages;
    projects;
    specifiers;
    #answersIn = (0,collections/* remembered */.HK)((_) => new Map());
    #erasedIn = (0,collections/* remembered */.HK)(async (path) => (await Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(7729)]).then(__webpack_require__.bind(__webpack_require__, 7729))).erasedImports(this.snapshot, path));
    constructor(snapshot, packages) {
        this.snapshot = snapshot;
        this.packages = packages;
        this.projects = new Projects(snapshot, packages);
        this.specifiers = new Specifiers(snapshot, packages, this.projects);
    }
    async importsOf(from) {
        const edges = [];
        for (const { specifier, offset, line, kind, form } of await (0,source/* scanned */.z)(this.snapshot, from, readImports)) {
            const file = this.specifiers.plain(specifier, from);
            edges.push({
                specifier,
                offset,
                line,
                kind,
                form,
                from,
                to: file ? [file] : await this.#resolve(specifier, from),
            });
        }
        return edges;
    }
    /** What cannot be read is not known to be dropped. */
    isErased(edge) {
        return (0,unreadable/* unlessUnreadable */.Mh)(this.#isErased(edge), false);
    }
    otherNamesOf(paths) {
        return aliasesOf(paths, this);
    }
    checkSettings(path) {
        return (0,imports_packages/* checkManifest */.K7)(this.snapshot, path);
    }
    /** The files of one package and project mostly name the same few modules. */
    async #resolve(specifier, importer) {
        const project = await this.projects.of(importer);
        const folder = (0,change_paths/* folderOf */.yS)(importer);
        const isRelative = specifier.startsWith('.') || specifier.includes('./');
        const key = `${isRelative ? folder : this.packages.around(folder)[0]?.folder}\0${specifier}`;
        const answers = this.#answersIn(project);
        const answer = answers.get(key) ?? this.specifiers.resolve(specifier, importer, project);
        answers.set(key, answer);
        return answer;
    }
    async #isErased(edge) {
        const { from, form, offset } = edge;
        if ((form !== 'import' && form !== 'export') || !TYPESCRIPT.test(from))
            return false;
        const options = (await this.projects.of(from))?.options ?? {};
        if (KEEPS_IMPORTS.some((option) => options[option]))
            return false;
        const text = await this.snapshot.read(from);
        if (form === 'import' && isPlainlyUsed(text, offset))
            return false;
        const [target] = (0,imports_edge/* targetsOf */.Q)(edge);
        if (target && listsOnlyTypes(text, offset, await this.snapshot.read(target)))
            return true;
        if (form === 'export' || (options.emitDecoratorMetadata && DECORATOR.test(text)))
            return false;
        return (await this.#erasedIn(from)).has(offset);
    }
}
async function readImports(source) {
    const { text, path } = source;
    const imports = lexImports(text, path) ?? (await (await Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(7729)]).then(__webpack_require__.bind(__webpack_require__, 7729))).parseImports(source));
    if (DECLARATIONS.test(path))
        for (const each of imports)
            each.kind = 'type-only';
    return [...readReferences(text), ...readScriptTags(text, path), ...imports];
}


/***/ }),

/***/ 23460:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ bestMatch),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var strip_json_comments__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36765);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


/** JSON as tsc reads it, with comments and trailing commas. Throws `Unreadable`. */
function parseJson(text, path) {
    try {
        return { ...JSON.parse((0,strip_json_comments__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(text, { trailingCommas: true, whitespace: false }).trim() || '{}') };
    }
    catch (error) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not valid JSON (${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ in JSON.*|, (\.\.\.)?".*/s, '')})`);
    }
}
/** A string, or the strings of a list. */
function stringsIn(value) {
    return [value].flat().filter((each) => typeof each === 'string');
}
/** What the `*` of the most specific pattern stands for, as tsconfig's `paths` and package.json's maps choose it. */
function bestMatch(entries, name) {
    let best;
    for (const [pattern, value] of entries) {
        if (pattern === name)
            return [pattern, value, ''];
        const star = pattern.indexOf('*');
        if (star < 0 || name.length < pattern.length - 1)
            continue;
        if (!name.startsWith(pattern.slice(0, star)) || !name.endsWith(pattern.slice(star + 1)))
            continue;
        const rank = best ? star - best[0].indexOf('*') || pattern.length - best[0].length : 1;
        if (rank > 0)
            best = [pattern, value, name.slice(star, name.length - (pattern.length - star - 1))];
    }
    return best;
}


/***/ }),

/***/ 3195:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ mapped),
/* harmony export */   K7: () => (/* binding */ checkManifest),
/* harmony export */   Xh: () => (/* binding */ splitSpecifier),
/* harmony export */   uM: () => (/* binding */ Packages)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);
/* harmony import */ var _imports_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24415);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6846);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23460);







const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
/** The repository's own package.json files. */
class Packages {
    workspaces;
    #byFolder = new Map();
    #byName = new Map();
    /** The packages around a folder, nearest first. */
    around = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .remembered */ .HK)((folder) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUpFrom */ .tD)(folder).flatMap((each) => this.#byFolder.get(each) ?? []));
    constructor(packages, workspaces) {
        this.workspaces = workspaces;
        for (const each of packages) {
            this.#byFolder.set(each.folder, each);
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .addTo */ .DN)(this.#byName, each.data.name, each);
        }
    }
    static async of(snapshot) {
        const files = (0,_imports_files_js__WEBPACK_IMPORTED_MODULE_5__/* .filesLike */ .D)(snapshot, /(^|\/)package\.json$/);
        const packages = await Promise.all(files.map(async (file) => ({ folder: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(file), data: await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveOr */ .p7)(snapshot, file, _json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF, {}) })));
        const workspaces = await Promise.all(packages.map((each) => membersOf(snapshot, each)));
        return new Packages(packages, workspaces.flat());
    }
    /** The version or location that the packages around a file give a dependency. */
    declared(name, importer) {
        for (const by of this.around((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(importer))) {
            const range = DEPENDENCY_FIELDS.map((field) => by.data[field]?.[name]).find(Boolean);
            if (typeof range === 'string')
                return { range, by };
        }
        return undefined;
    }
    /** The package of this repository that an importer means by the name. An example that shares the name is not it. */
    named(name, importer) {
        const { range = '', by } = this.declared(name, importer) ?? {};
        const place = /^(?:file|link|portal):(.*)|^workspace:(\..*)/.exec(range);
        if (place && by) {
            const folder = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .walkFrom */ .ER)(by.folder, place[1] ?? place[2] ?? '');
            return folder === undefined ? undefined : this.#byFolder.get(folder);
        }
        const namesakes = this.#byName.get(/^workspace:(.+)@/.exec(range)?.[1] ?? name) ?? [];
        const isLinked = ({ folder }) => this.workspaces.some((has) => has(folder)) ||
            (/^(workspace:|\*?$)/.test(range) && ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(folder, importer) || !_imports_files_js__WEBPACK_IMPORTED_MODULE_5__/* .SAMPLE */ .X.test(`${folder}/`)));
        return (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_6__/* .closest */ .kp)(importer, namesakes.filter(isLinked), ({ folder }) => `${folder}/`)[0];
    }
}
async function readWorkspace(text, path) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8915)]).then(__webpack_require__.bind(__webpack_require__, 98915));
    return { ...parseYaml(text, path).data };
}
async function membersOf(snapshot, { folder, data }) {
    const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(folder, 'pnpm-workspace.yaml');
    const pnpm = snapshot.has(file) ? await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveOr */ .p7)(snapshot, file, readWorkspace, {}) : {};
    const globs = [data.workspaces?.packages ?? data.workspaces, pnpm.packages].flatMap(_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ);
    const has = (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(globs.map((glob) => `${glob.replace(/^(!?)(\.\/)?/, `$1${folder}/`)}/package.json`));
    return globs.length ? [(member) => has(`${member}/package.json`)] : [];
}
/** Splits `@scope/name/sub` into the package's name and `./sub`. */
function splitSpecifier(specifier) {
    const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
    return [name, `.${specifier.slice(name.length)}`];
}
/** The paths that `exports` or `imports` give a key, under any condition: we cannot know which a build uses. */
function mapped(map, key) {
    const entries = typeof map === 'object' && map ? Object.entries(map) : [];
    const hasKeys = entries.some(([each]) => /^[.#]/.test(each));
    const [, value, star = ''] = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .bestMatch */ .CE)(hasKeys ? entries : [['.', map]], key) ?? [];
    return leavesOf(value, 0).map((leaf) => leaf.replaceAll('*', star));
}
function leavesOf(value, depth) {
    if (typeof value === 'string')
        return [value];
    if (typeof value !== 'object' || !value || depth > 20)
        return [];
    // Declarations come last, so that an edge leads to the code where there is some.
    const entries = Object.entries(value).sort(([a], [b]) => Number(a === 'types') - Number(b === 'types'));
    return entries.flatMap(([, each]) => leavesOf(each, depth + 1));
}
/** Throws `Unreadable` for a package.json or a pnpm-workspace.yaml that is broken. */
async function checkManifest(snapshot, path) {
    if ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === 'package.json')
        await snapshot.derive(path, _json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF);
    if ((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === 'pnpm-workspace.yaml')
        await snapshot.derive(path, readWorkspace);
}


/***/ }),

/***/ 51293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scriptsOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14478);

const SCRIPT = /<!--[\s\S]*?-->|((?<!["'`])<script(?=[\s>])(?:[^>"']|"[^"]*"|'[^']*')*(?<!\/)>)([\s\S]*?)<\/script\s*>/g;
const NO_CODE = /\stype=["'][^"']*(json|template|html|importmap|shader)/;
/** The code of a file, and its dialect. In a Vue or Svelte file all but the scripts is blanked, so positions hold. */
function scriptsOf(text, extension) {
    if (extension !== 'vue' && extension !== 'svelte')
        return { code: text, extension };
    let code = '';
    let dialect = 'js';
    for (const { 1: tag, 2: body, index } of text.matchAll(SCRIPT)) {
        if (tag === undefined || NO_CODE.test(tag))
            continue;
        code += (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(text.slice(code.length, index + tag.length)) + body;
        dialect = /\blang=["']?(tsx?)\b/.exec(tag)?.[1] ?? dialect;
    }
    return { code, extension: dialect };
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