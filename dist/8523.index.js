"use strict";
exports.id = 8523;
exports.ids = [8523,259];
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


/***/ }),

/***/ 8378:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IE: () => (/* binding */ strengthOfCondition),
/* harmony export */   My: () => (/* binding */ comparesConstants),
/* harmony export */   NY: () => (/* binding */ strengthOf),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   Xs: () => (/* binding */ fixedOutcome),
/* harmony export */   pi: () => (/* binding */ neverHolds)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9922);

const ASSERTS = /(^|\.)_*([aA]ssert|[eE]xpect(?!ed)|[sS]hould|refute)([A-Z_.!]|ions?\b|$)|[a-z_](Assert|_assert)|[a-z]Snapshot$/;
const FAILS = /^((this|self|static|[aA]ssert(ions)?|expect)\.)?([fF]ail(\w*)?|flunk|unreachable)$/;
const LOOSE = /truthy|fals[e]?y|(be|is)_?defined|not_?(to)?(be)?_?(nil|null|none|empty|eq|same|$)|contain|include|instance|be_an?$|greater|less|toMatch$|^ok$|exists?$|assert_?in$|toHaveBeenCalled$|assert_called$|_ne!/i;
/** Assertions that run no code of their own, so that with only literals they prove nothing. */
const COMPARES = /^((this|self|static|t|Assert|ClassicAssert|Assertions|assert|require)\.)?(assert|expect|refute|assertThat|That)?[._]?((not|to|be|is|are|deep|strict|Should|equals?|eql?|ne|same|true|false|truthy|falsy|ok|null|nil|none|defined|undefined|greater|less|than|operator)[._]?)*!?$/i;
const CONSTANTS = /^(true|false|null|nil|undefined|be_truthy|t)$/;
/** Those that are passed as an argument. */
const MATCHERS = /^(eq|eql|be|equal|equalTo|is|Is\.(True|False|EqualTo))$/;
/** An empty collection, or a condition that is made to hold. */
const FOREGONE = /^(\[\]|\{\})$|(\|\||\bor) true$/i;
/** Assertions on constants that cannot hold. They mark a line that must not be reached. */
const NEVER_HOLDS = /^(assert!?|[\w.$>-]*(assertTrue|\.ok|\.(Is)?True))[ (](t, )?false\b|^expect\((true\)\.to(Be|Equal)\(false|false\)\.to(Be|Equal)\(true)\)/i;
const WEAK_CONDITION = /\bis not None\b|!==? ?(null|nil|None|undefined)\b|\bisinstance\(|\.is_(ok|some|err)\(\)|>=?|<=?| in /;
function strengthOf(chain, dialect) {
    const { path } = chain;
    if (FAILS.test(path) || dialect.fails?.test(path))
        return 'failure';
    if (dialect.implicit?.test(path) || /[mM]ock\w*\.verify$/.test(path))
        return 'implicit';
    if (!ASSERTS.test(path) && !dialect.asserts?.test(path))
        return undefined;
    if (isUnfinished(chain))
        return undefined;
    const args = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .a)(chain);
    if (/^assert!?$/.test(path))
        return strengthOfCondition(args[0]?.syntax.text.slice(args[0].start, args.at(-1)?.end) ?? '');
    // RSpec's matcher is an argument.
    const matcher = /\.(to|not_to|to_not)$/.test(path) ? /^\w*/.exec(args.at(-1)?.text ?? '')?.[0] : chain.names.at(-1);
    return LOOSE.test(`${/\.(not|not_to|to_not)\b/.test(path) ? 'not' : ''}${matcher}`) ? 'loose' : 'exact';
}
function strengthOfCondition(text) {
    return /==|\bis (None|True|False)\b/.test(text) || !(WEAK_CONDITION.test(text) || /^(assert )?[\w.]+$/.test(text))
        ? 'exact'
        : 'loose';
}
/** `expect(total)` with no matcher, or with one that is never called. */
function isUnfinished({ path, links, endsInCall }) {
    if (/^(expect|assertThat|Expect)$|\.Should$/.test(path))
        return links.length <= 1 && (links[0]?.args.length ?? 0) < 2 && links[0]?.args[0]?.kind !== 'lambda';
    return !endsInCall && /^expect\.(.*\.)?to[A-Z]\w*$/.test(path);
}
function comparesConstants(chain, isFixed) {
    if (/^(Assert\.Pass|t\.pass|expect\.(assertions|hasAssertions))$/.test(chain.path))
        return true;
    const parts = [...chain.operands, ...(0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .a)(chain)];
    return (parts.length > 0 &&
        chain.path.length < 60 &&
        COMPARES.test(chain.path) &&
        parts.every((part) => isConstant(part, isFixed)));
}
function isConstant(term, isFixed) {
    const areConstant = (terms) => terms.every((each) => isConstant(each, isFixed));
    if (term.kind === 'name')
        return CONSTANTS.test(term.text) || isFixed?.(term.text) === true;
    if (term.kind === 'literal')
        return !term.children.some(hasCode);
    if (term.kind === 'lambda')
        return false;
    if (term.kind !== 'call')
        return FOREGONE.test(term.text) || (term.children.length > 0 && areConstant(term.children));
    const chain = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .d)(term);
    return MATCHERS.test(chain.path) && areConstant((0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .a)(chain));
}
function neverHolds({ text }) {
    return NEVER_HOLDS.test(text);
}
/** Whether the first branch of an `if` is taken, where the condition is a plain literal. */
function fixedOutcome(branching) {
    const condition = branching.field('condition');
    const match = condition && /^\(?(?:(true|1)|false|0)\)?$/i.exec(condition.text);
    if (!match)
        return undefined;
    const isInverted = branching.syntax.text.endsWith('unless ', condition.start);
    return (match[1] !== undefined) !== isInverted;
}
function hasCode(term) {
    return term.kind === 'name' || term.kind === 'call' || term.children.some(hasCode);
}


/***/ }),

/***/ 8331:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gu: () => (/* binding */ settled),
/* harmony export */   pQ: () => (/* binding */ stateIn),
/* harmony export */   pq: () => (/* binding */ countOf),
/* harmony export */   x8: () => (/* binding */ readBody)
/* harmony export */ });
/* harmony import */ var _assertions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8378);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9922);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8013);



const SKIP_HELPER = /(^|\.)(maybe_?)?skip_?(if|unless|on|without|when)\w*$/i;
function stateIn(marks, text) {
    return marks?.find(([pattern]) => pattern.test(text))?.[1];
}
function readBody(terms, surroundings) {
    const reader = new BodyReader(surroundings, terms.map(({ text }) => text).join('\n'));
    for (const term of terms)
        reader.read(term);
    return reader.body;
}
class BodyReader {
    surroundings;
    code;
    body = { assertions: [], marks: [], names: new Set(), calls: new Set(), hasLoop: false };
    /** How the rest of the test is reached, after a `return`. */
    #rest = 'always';
    constructor(surroundings, code) {
        this.surroundings = surroundings;
        this.code = code;
    }
    read(term) {
        this.#rest = 'always';
        this.#visit(term, { guarded: false, pointless: false, depth: 0 });
    }
    #visit(term, place) {
        const { kind } = term;
        if (kind === 'name' || kind === 'call')
            this.#chain(term, place);
        else if (kind === 'if')
            this.#branches(term, place);
        else if (kind === 'switch' || kind === 'loop')
            this.#children(term, { ...place, guarded: true });
        else if (kind === 'function' || kind === 'lambda')
            this.#children(term, { ...place, depth: place.depth + 1 });
        else if (kind === 'with')
            this.#swallow(term.text, () => this.#children(term, place));
        else if (kind !== 'annotation')
            this.#children(term, place);
        this.#statement(term, place);
    }
    #statement(term, place) {
        if (term.kind === 'loop')
            this.body.hasLoop = true;
        else if (term.kind === 'assert') {
            const condition = term.children[0];
            this.#add(term, (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .strengthOfCondition */ .IE)(condition.text), place, !place.guarded && (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)(condition, this.#isFixed));
        }
        else if (term.kind === 'throw' || term.kind === 'propagate') {
            this.#add(term, 'implicit', place);
        }
        else if (term.kind === 'return' && place.depth === 1 && this.#rest !== 'never') {
            if (!place.guarded)
                this.#rest = 'never';
            else if (this.body.assertions.length === 0)
                this.#rest = 'conditional';
        }
    }
    #children(term, place) {
        const { assertions } = this.body;
        const first = assertions.length;
        let tried;
        const ownName = term.kind === 'function' ? term.field('name') : undefined;
        for (const child of term.children) {
            if ((0,_term_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(ownName, child))
                continue;
            if (child.kind !== 'catch') {
                this.#visit(child, place);
                continue;
            }
            tried ??= assertions.slice(first);
            const handled = this.#made(() => this.#children(child, { ...place, guarded: true }));
            if (handled.length === 0 && this.#drops(child))
                restrict(tried, 'swallowed');
            if (tried.length === 0)
                restrict(handled, 'conditional');
        }
    }
    /** A handler that keeps the error may assert on it later. */
    #drops({ text }) {
        return (this.surroundings.dialect.catchesAll?.test(text) === true &&
            !/ = \$?(e|ex|err|error|t)\b|\.(set|add|push|append)\(/i.test(text));
    }
    #branches(term, place) {
        const [condition, initializer] = [term.field('condition'), term.field('initializer')];
        const pointless = !initializer && condition !== undefined && (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .isConstant */ .VO)(condition);
        const outcome = (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedOutcome */ .Xs)(term);
        if (outcome !== undefined) {
            const [first, ...rest] = term.children.filter((child) => !(0,_term_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(condition, child));
            for (const child of outcome && first ? [first] : rest)
                this.#visit(child, place);
            return;
        }
        const branches = [];
        for (const child of term.children) {
            if ((0,_term_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(condition, child) || (0,_term_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(initializer, child))
                this.#visit(child, place);
            else
                branches.push(this.#made(() => this.#visit(child, { ...place, guarded: true, pointless })));
        }
        if (branches.filter((branch) => branch.length > 0).length < 2)
            restrict(branches.flat(), 'conditional');
    }
    #chain(term, place) {
        const { dialect } = this.surroundings;
        const chain = (0,_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .chainOf */ .d)(term);
        if (term.kind === 'name' && isBareCall(term, dialect))
            chain.links.push({ name: chain.path, args: [] });
        this.#swallow(chain.path, () => {
            for (const part of [...chain.operands, ...(0,_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentsOf */ .a)(chain)])
                this.#visit(part, place);
        });
        if (/(^|\.)(for_?each|each\w*)$/i.test(chain.path))
            this.body.hasLoop = true;
        const isCalled = chain.links.length + chain.operands.length > 0 || chain.names.length > 1;
        if (isCalled && this.#skip(term, chain, place))
            return;
        // Only in a callback does it show that something happened.
        if (place.depth <= 1 && term.text === 'done()')
            return;
        const strength = isCalled ? (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .strengthOf */ .NY)(chain, dialect) : undefined;
        if (!strength || chain.names.length > 1)
            this.#mention(chain, strength);
        const isOwn = this.#helpers(term, chain, place);
        if (isOwn && (!strength || chain.names.length === 1))
            return;
        if (strength)
            this.#add(term, strength, place, !place.guarded && (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .comparesConstants */ .My)(chain, this.#isFixed));
        else if ((0,_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .argumentsOf */ .a)(chain).some(({ text }) => text.length < 20 && dialect.handle?.test(text)))
            this.#add(term, 'implicit', place);
    }
    #mention(chain, strength) {
        if (strength && /^(this|self|t|assert|expect|require)/i.test(chain.path))
            return;
        for (const name of chain.names)
            this.body.names.add(name);
        for (const { name } of chain.links)
            if (name)
                this.body.calls.add(name);
    }
    /** Takes in what the functions of this file do that the chain names. True when one of them asserts. */
    #helpers(term, { names, links }, place) {
        let asserts = false;
        for (const name of names) {
            const helper = this.surroundings.helper(name);
            if (!helper)
                continue;
            for (const each of helper.names)
                this.body.names.add(each);
            if (links.some((link) => link.name === name)) {
                for (const { state } of helper.marks)
                    this.#mark(term, state, place);
            }
            const real = helper.assertions.filter(({ constant }) => !constant);
            if (real.length === 0)
                continue;
            const count = countOf(real);
            this.#add(term, count ? 'exact' : 'implicit', place, false, count);
            asserts = true;
        }
        return asserts;
    }
    #skip(term, { path, names }, place) {
        const state = stateIn(this.surroundings.dialect.skips, path) ?? (SKIP_HELPER.test(path) ? 'conditional' : undefined);
        if (!state || (names.length === 1 ? isValue(term) : this.#isOwnObject(term, names[0])))
            return false;
        this.#mark(term, settled(state, term.text), place);
        return true;
    }
    /** A cursor or an iterator whose method only shares its name with the framework's. */
    #isOwnObject({ text }, receiver) {
        const isDeclared = /^\w+$/.test(receiver) && new RegExp(`\\b${receiver}(, \\w+)? :?= `).test(this.code);
        return /\(\d+\)$/.test(text) || (isDeclared && !/\(["'`]/.test(text));
    }
    #mark({ start, text }, state, { guarded, pointless, depth }) {
        const isCertain = (!guarded || pointless) && depth <= 1 && this.#rest === 'always';
        this.body.marks.push({ state: isCertain ? state : 'conditional', offset: start, text });
    }
    #add(term, strength, place, constant = false, count) {
        if (this.#rest === 'never')
            return;
        const isTrap = constant && (0,_assertions_js__WEBPACK_IMPORTED_MODULE_1__/* .neverHolds */ .pi)(term);
        this.body.assertions.push({
            offset: term.start,
            strength: isTrap ? 'failure' : strength,
            constant: (constant && !isTrap) || (place.pointless && strength === 'failure'),
            reach: this.#rest,
            count,
        });
    }
    #swallow(opening, read) {
        const made = this.#made(read);
        if (made.length > 0 && this.surroundings.dialect.swallows?.test(opening))
            restrict(made, 'swallowed');
    }
    /** A variable that the test sets to a literal and mentions only once more. */
    #isFixed = (name) => {
        if (!/^\w+$/.test(name))
            return false;
        const uses = this.code.match(new RegExp(`\\b${name}\\b`, 'g'))?.length;
        const declares = this.surroundings.dialect.assignmentDeclares
            ? '^[ \\t]*'
            : '\\b(const|let|va[lr]|int|bool(ean)?|[sS]tring) ';
        return (uses === 2 &&
            new RegExp(`(${declares}${name} =|\\b${name} :=) (\\d+|true|false|"[\\w ]*"|'[\\w ]*');?$`, 'im').test(this.code));
    };
    #made(read) {
        const first = this.body.assertions.length;
        read();
        return this.body.assertions.slice(first);
    }
}
/** A skip whose condition is a literal, or that has none, is no conditional skip. */
function settled(state, text) {
    const always = /(skip_?if|assumeFalse|Skip\.(If|When))\s*\(\s*(true|1)\s*[,)]|(skip_?unless|runIf|assume(True)?)\s*\(\s*(false|0)\s*[,)]|^test\.(skip|fixme)\(\s*(true\b|\))|^(ctx|context)\.skip\(\s*(true\b|[)'"`])/i;
    return state === 'conditional' && always.test(text) ? 'skipped' : state;
}
/** Ruby calls a method by its bare name, and inside a Rust macro a call is only a name and brackets. */
function isBareCall(term, dialect) {
    const { syntax: { text }, start, end, } = term;
    if (!dialect.bareCall?.test(text.slice(start, end + 80)))
        return false;
    return /[(<]/.test(text.charAt(end)) || !isValue(term);
}
/** It is an argument or an operand, and no statement. */
function isValue({ syntax: { text }, start }) {
    return /[,([=+]\s*$/.test(text.slice(Math.max(0, start - 80), start));
}
function restrict(assertions, reach) {
    for (const assertion of assertions) {
        const isCheck = assertion.strength === 'failure' || assertion.strength === 'implicit';
        if (assertion.reach !== 'swallowed' && (reach === 'swallowed' || !isCheck))
            assertion.reach = reach;
    }
}
/** How many checks the assertions make, those of helpers included. */
function countOf(assertions) {
    return assertions.reduce((sum, { strength, count = 1 }) => sum + (strength === 'implicit' ? 0 : count), 0);
}


/***/ }),

/***/ 9922:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ argumentsOf),
/* harmony export */   d: () => (/* binding */ chainOf)
/* harmony export */ });
function chainOf(term) {
    const chain = { names: [], path: '', links: [], operands: [], endsInCall: false };
    if (term.kind === 'name')
        chain.names.push(term.text);
    else
        extend(chain, term);
    chain.path = chain.names.join('.');
    return chain;
}
function extend(chain, term) {
    for (const child of term.children) {
        if (child.kind === 'call')
            extend(chain, child);
        else if (child.kind === 'name') {
            chain.names.push(child.syntax.text[child.end] === '!' && isMacro(term) ? `${child.text}!` : child.text);
            chain.endsInCall = false;
        }
        else if (child.kind === 'arguments')
            addCall(chain, child.children);
        else if (child.kind !== 'lambda')
            chain.operands.push(child);
        else if (chain.endsInCall)
            chain.links.at(-1)?.args.push(child);
        else
            addCall(chain, [child]);
    }
}
function isMacro(call) {
    return /^[\w:]+!\s*[([{]/.test(call.text);
}
function addCall(chain, args) {
    chain.links.push({ name: chain.endsInCall ? '' : (chain.names.at(-1) ?? ''), args: [...args] });
    chain.endsInCall = true;
}
function argumentsOf(chain) {
    return chain.links.flatMap(({ args }) => args);
}


/***/ }),

/***/ 8523:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mayHoldTests: () => (/* binding */ mayHoldTests),
  k: () => (/* binding */ testFileOf),
  testsOf: () => (/* binding */ testsOf)
});

// EXTERNAL MODULE: ./src/code/languages.ts
var languages = __webpack_require__(3330);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(3760);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(2122);
// EXTERNAL MODULE: ./src/code/tests/assertions.ts
var assertions = __webpack_require__(8378);
// EXTERNAL MODULE: ./src/code/tests/body.ts
var body = __webpack_require__(8331);
// EXTERNAL MODULE: ./src/code/tests/chain.ts
var tests_chain = __webpack_require__(9922);
// EXTERNAL MODULE: ./src/code/tests/term.ts
var tests_term = __webpack_require__(8013);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/code/tests/test.ts



const GRAVEST_FIRST = ['skipped', 'todo', 'manual', 'expected-failure', 'focused', 'conditional'];
const TOKEN = /[\p{L}\p{N}_$]+|[^\s,;"'`]/gu;
/** All but the name and the place is worked out when it is first asked for. */
class Test {
    file;
    parts;
    /** With the names of its groups, such as `Cart > adds an item`. */
    name;
    #body;
    #tokens;
    #marks;
    constructor(file, parts) {
        this.file = file;
        this.parts = parts;
        this.name = [...parts.scope.names, parts.title].join(' > ');
    }
    get line() {
        return this.file.lineAt((this.parts.titleSpan ?? this.parts.span).start);
    }
    get text() {
        return this.file.text.slice(this.parts.span.start, this.parts.span.end);
    }
    /** The test whose subtest this is. */
    get parent() {
        return this.parts.scope.test;
    }
    /** A runner with its default settings finds it. */
    get isCollected() {
        return !this.parts.hiddenBy && (this.file.dialect.collects?.test(this.file.path) ?? true);
    }
    /** The parser had to guess at part of it. */
    get isFlawed() {
        return this.parts.terms.some(({ syntax, node }) => syntax.isFlawed(node));
    }
    get body() {
        if (this.#body)
            return this.#body;
        this.#body = this.file.walk(() => (0,body/* readBody */.x8)(this.parts.terms, this.file));
        if ([this.parts.header, this.parts.title, ...this.comments].some((text) => this.file.dialect.expects?.test(text))) {
            this.#body.assertions.push({
                offset: this.parts.span.start,
                strength: 'implicit',
                constant: false,
                reach: 'always',
            });
        }
        return this.#body;
    }
    get assertions() {
        return this.body.assertions;
    }
    /** The marks of its groups and of their hooks. */
    get outerMarks() {
        const marks = [];
        for (let scope = this.parts.scope; scope; scope = scope.parent) {
            marks.push(...scope.marks, ...scope.hooks.flatMap((hook) => this.file.bodyOf(hook).marks));
        }
        return marks;
    }
    get marks() {
        this.#marks ??= [...this.parts.marks, ...this.body.marks, ...this.outerMarks];
        return this.#marks;
    }
    get state() {
        return GRAVEST_FIRST.find((state) => this.marks.some((mark) => mark.state === state)) ?? 'runs';
    }
    get comments() {
        return this.file.commentsIn(this.parts.span).map(({ start, end }) => this.file.text.slice(start, end));
    }
    /** Without the title, comments, layout, separators and the style of quotes. */
    get tokens() {
        if (this.#tokens)
            return this.#tokens;
        const { span, titleSpan } = this.parts;
        const gaps = [...this.file.commentsIn(span), ...(titleSpan && (0,tests_term/* contains */.gR)(span, titleSpan) ? [titleSpan] : [])];
        let code = '';
        let from = span.start;
        for (const { start, end } of gaps.sort((a, b) => a.start - b.start)) {
            code += `${this.file.text.slice(from, start)} `;
            from = end;
        }
        this.#tokens = tokensOf(code + this.file.text.slice(from, span.end));
        return this.#tokens;
    }
    /** The text of each string and number, the title's excepted. */
    get literals() {
        const found = [];
        const visit = (term) => {
            if (term.kind === 'literal')
                found.push((0,tests_term/* unquoted */.qZ)(term.text));
            else
                term.children.forEach(visit);
        };
        this.file.walk(() => this.parts.terms.forEach(visit));
        return found;
    }
    /** Equal for two tests that differ only in title, comments or layout. */
    get hash() {
        const content = JSON.stringify([this.tokens, this.literals.map((text) => text.replace(/\\(?=["'])|\n\s*/g, ''))]);
        return (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex').slice(0, 16);
    }
}
function tokensOf(code) {
    return code.match(TOKEN) ?? [];
}

;// CONCATENATED MODULE: ./src/code/tests/collect.ts






const HOOK = /(^|\.)(before|after|around)(_?(each|all|test))?$|^(set_?up|tear_?down)(_?(class|method|test))?$/i;
const RUNS_FIRST = /before|set_?up/i;
/** Calls whose arguments come before the title: a table, or a condition. */
const TABLES = /^(each|for|extend|with)$/;
const CONDITIONS = /^(skipIf|runIf|todoIf|if)$/;
/** Fills a file with its tests and its other functions. */
function collect(file) {
    const marks = (file.dialect.fileMarks ?? []).flatMap(([pattern, state]) => {
        const match = pattern.exec(file.text);
        return match ? [{ state, offset: match.index, text: match[0] }] : [];
    });
    new Collector(file).children(new tests_term/* Term */.x1(file.syntax), { names: [], marks, hooks: [] });
}
class Collector {
    file;
    #owner;
    #declared = new Map();
    constructor(file) {
        this.file = file;
    }
    children(term, outer) {
        let scope = outer;
        let annotations = [];
        for (const child of term.children) {
            if (child.kind === 'annotation')
                annotations.push(child);
            else {
                this.#visit(child, annotations, scope);
                annotations = [];
            }
            if (child.kind === 'return')
                scope = within(scope, undefined, [{ state: 'skipped', offset: child.start, text: child.text }]);
        }
    }
    #visit(term, annotations, scope) {
        if (term.kind === 'class' || term.kind === 'function')
            this.#declaration(term, annotations, scope);
        else if (term.kind === 'call')
            this.#call(term, scope);
        else if (term.kind === 'if')
            this.#condition(term, scope);
        else if (term.kind !== 'name' && term.kind !== 'literal')
            this.children(term, scope);
    }
    #condition(term, scope) {
        const condition = term.field('condition');
        for (const [index, child] of term.children.filter((each) => !(0,tests_term/* contains */.gR)(condition, each)).entries()) {
            const isDead = index === 0 && (0,assertions/* fixedOutcome */.Xs)(term) === false;
            const mark = {
                state: isDead ? 'skipped' : 'conditional',
                offset: term.start,
                text: `if ${condition?.text ?? ''}`,
            };
            this.#visit(child, [], within(scope, undefined, [mark]));
        }
    }
    #declaration(term, before, scope) {
        const { dialect } = this.file;
        const titleSpan = term.field('name');
        const name = (0,tests_term/* unquoted */.qZ)(titleSpan?.text ?? '');
        const written = [...this.#docTags(term), ...before, ...term.children.filter(({ kind }) => kind === 'annotation')];
        const annotations = written.map(({ start, end }) => this.file.text.slice(start, end).replace(/\s+/g, ''));
        const marks = written.flatMap((span, index) => this.#marks(annotations[index], span));
        const declaration = { name, annotations, owner: this.#owner, text: term.text };
        if (term.kind === 'class') {
            this.#owner = declaration;
            this.children(term, {
                ...within(scope, name, marks),
                span: term,
                isHidden: dialect.hides?.(declaration, this.file.text),
            });
            this.#owner = declaration.owner;
            return;
        }
        let inner = scope;
        if (dialect.isTest?.(declaration)) {
            const span = { start: Math.min(term.start, written[0]?.start ?? term.start), end: term.end };
            const parts = { title: name, titleSpan, span, terms: [term], marks, header: annotations.join(' '), scope };
            this.#hide(parts);
            inner = this.#add(parts);
        }
        else {
            const hook = [name, ...annotations.map((text) => text.replace(/\W/g, ''))].find((each) => HOOK.test(each));
            this.#define(hook ?? name, term, scope);
        }
        if (dialect.nests?.test(declaration.text))
            this.children(term, inner);
    }
    #hide(parts) {
        const { scope, title } = parts;
        if (scope.isHidden)
            parts.hiddenBy = `the class \`${scope.names.at(-1)}\``;
        const earlier = this.#declared.get(title);
        if (earlier?.scope === scope)
            earlier.hiddenBy = 'a later test of the same name';
        if (this.file.dialect.redefines)
            this.#declared.set(title, parts);
    }
    #docTags(term) {
        const { dialect, text } = this.file;
        const comment = dialect.docTag && this.file.comments.findLast(({ end }) => end <= term.start);
        const isTag = comment &&
            !text.slice(comment.end, term.start).trim() &&
            dialect.docTag?.test(text.slice(comment.start, comment.end));
        return isTag ? [comment] : [];
    }
    #define(name, term, scope) {
        (0,collections/* addTo */.DN)(this.file.functions, name, term);
        if (HOOK.test(name) && RUNS_FIRST.test(name))
            scope.hooks.push(term);
    }
    #call(term, scope) {
        const { testCall, suiteCall } = this.file.dialect;
        if (!testCall)
            return;
        const chain = (0,tests_chain/* chainOf */.d)(term);
        const args = (0,tests_chain/* argumentsOf */.a)(chain);
        const block = args.find(({ kind }) => kind === 'lambda');
        // Kotest writes a test as a string with a block.
        const path = chain.operands[0]?.kind === 'literal' ? `"${chain.path}` : chain.operands.length ? `?${chain.path}` : chain.path;
        const isSuite = block !== undefined && suiteCall?.test(path) === true;
        if (isSuite || testCall.test(path)) {
            if (this.#declaringCall(term, chain, scope, isSuite))
                return;
        }
        else if (block && HOOK.test(path)) {
            this.#define(chain.names.at(-1), block, scope);
            return;
        }
        for (const part of [...chain.operands, ...args])
            this.#visit(part, [], scope);
    }
    #declaringCall(term, chain, scope, isSuite) {
        const own = chain.links
            .filter(({ name }) => !TABLES.test(name) && !CONDITIONS.test(name))
            .flatMap(({ args }) => args);
        const titleSpan = chain.operands[0] ?? (own[0]?.kind === 'lambda' ? undefined : own[0]);
        const hasBlock = own.some(({ kind }) => kind === 'lambda');
        const isObject = titleSpan?.text.startsWith('{') === true;
        // `t.Run(name, check)` and `test('name', macro)` are tests; `test(value)` and `test.skip(isSlow)` are not.
        if (!hasBlock && !isObject && (titleSpan?.kind !== 'literal' || !/^["'`]/.test(titleSpan.text) || scope.test))
            return false;
        // A function that only shares the name, such as `it('a', 'b')`.
        if (own.length > 1 && own.every(({ kind }) => kind === 'literal'))
            return false;
        const header = headerOf(chain, titleSpan, isObject);
        const terms = (0,tests_chain/* argumentsOf */.a)(chain).filter((arg) => arg !== titleSpan || isObject);
        const title = titleOf(titleSpan, term, isObject);
        const todo = { state: 'todo', offset: term.start, text: header };
        const marks = terms.length === 0 ? [todo] : this.#marks(header, term, header);
        const inner = isSuite
            ? { ...within(scope, title, marks), span: term }
            : this.#add({ title, titleSpan: isObject ? undefined : titleSpan, span: term, terms, marks, header, scope });
        if (isSuite || (this.file.dialect.nests && /\bt\.(test|Run)\(/.test(term.text.slice(3)))) {
            for (const part of terms)
                this.#visit(part, [], inner);
        }
        return true;
    }
    #marks(text, { start, end }, shown = this.file.text.slice(start, end)) {
        const state = (0,body/* stateIn */.pQ)(this.file.dialect.marks, text);
        return state && state !== 'runs' ? [{ state: (0,body/* settled */.gu)(state, text), offset: start, text: shown }] : [];
    }
    /** Returns the scope of its subtests. */
    #add(parts) {
        const test = new Test(this.file, parts);
        this.file.tests.push(test);
        return { ...within(parts.scope, parts.title, parts.marks), test };
    }
}
function within(parent, name, marks) {
    return { names: name ? [...parent.names, name] : parent.names, marks, hooks: [], parent, test: parent.test };
}
/** Such as `it.skipIf(isWindows)`, or `test({skip:true})`. Kotest's marks are the start of the title. */
function headerOf({ path, links }, title, isObject) {
    const options = links
        .filter(({ name }) => !TABLES.test(name))
        .flatMap(({ args }) => args)
        .filter((arg) => arg.kind !== 'lambda' && (arg !== title || isObject))
        .map(({ text }) => text.slice(0, 200).split(/\bfn\b/)[0]);
    const prefix = /^"(!|f:)/.exec(title?.text ?? '')?.[0] ?? '';
    return `${prefix}${path}${options.length ? `(${options.join(',')})` : ''}`.replace(/\s+/g, '');
}
function titleOf(title, call, isObject) {
    const named = isObject ? /\bname: *(['"`])(.*?)\1/.exec(call.text)?.[2] : undefined;
    return (named ?? (0,tests_term/* unquoted */.qZ)((title ?? call).text)).slice(0, 300).replace(/\s+/g, ' ').trim();
}

;// CONCATENATED MODULE: ./src/code/tests/dialects.ts
const DIALECTS = {
    javascript: () => Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(60)]).then(__webpack_require__.bind(__webpack_require__, 60)),
    python: () => __webpack_require__.e(/* import() */ 4749).then(__webpack_require__.bind(__webpack_require__, 4749)),
    go: () => __webpack_require__.e(/* import() */ 7641).then(__webpack_require__.bind(__webpack_require__, 7641)),
    java: () => __webpack_require__.e(/* import() */ 71).then(__webpack_require__.bind(__webpack_require__, 71)),
    kotlin: () => __webpack_require__.e(/* import() */ 5626).then(__webpack_require__.bind(__webpack_require__, 5626)),
    csharp: () => __webpack_require__.e(/* import() */ 8972).then(__webpack_require__.bind(__webpack_require__, 8972)),
    rust: () => __webpack_require__.e(/* import() */ 6649).then(__webpack_require__.bind(__webpack_require__, 6649)),
    ruby: () => __webpack_require__.e(/* import() */ 4991).then(__webpack_require__.bind(__webpack_require__, 4991)),
    php: () => __webpack_require__.e(/* import() */ 3055).then(__webpack_require__.bind(__webpack_require__, 3055)),
};

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(2018);
;// CONCATENATED MODULE: ./src/code/tests/test-file.ts



const NOTHING = { assertions: [], marks: [], names: new Set(), calls: new Set(), hasLoop: false };
class TestFile {
    path;
    syntax;
    dialect;
    text;
    tests = [];
    /** The functions and hooks that are no tests, by name. */
    functions = new Map();
    #bodies = new Map();
    #comments;
    #lineStarts;
    constructor(path, syntax, dialect) {
        this.path = path;
        this.syntax = syntax;
        this.dialect = dialect;
        this.text = syntax.text;
    }
    /** The parser had to guess at part of it. */
    get isFlawed() {
        return this.syntax.isFlawed(this.syntax.root);
    }
    get comments() {
        this.#comments ??= this.syntax.comments();
        return this.#comments;
    }
    commentsIn(span) {
        return this.comments.filter((comment) => (0,tests_term/* contains */.gR)(span, comment));
    }
    lineAt(offset) {
        this.#lineStarts ??= [...this.text.matchAll(/\n/g)].map(({ index }) => index);
        return this.#lineStarts.findLastIndex((index) => index < offset) + 2;
    }
    /** The text with some tests, which are in order and apart, taken out or replaced. */
    without(tests, standIn) {
        let text = '';
        let from = 0;
        for (const test of tests) {
            text += this.text.slice(from, test.parts.span.start) + (standIn?.(test.text) ?? '');
            from = test.parts.span.end;
        }
        return text + this.text.slice(from);
    }
    /** Runs a recursive walk over part of the tree. */
    walk(run) {
        try {
            return run();
        }
        catch (error) {
            throw error instanceof RangeError ? new finding/* Unreadable */.IO(this.path, 'its code is nested too deeply to be read') : error;
        }
    }
    helper(name) {
        const terms = this.functions.get(name);
        return terms && this.#read(name, terms);
    }
    bodyOf(hook) {
        return this.#read(hook, [hook]);
    }
    #read(key, terms) {
        if (!this.#bodies.has(key)) {
            // A helper that calls itself adds nothing by that call.
            this.#bodies.set(key, NOTHING);
            this.#bodies.set(key, this.walk(() => (0,body/* readBody */.x8)(terms, this)));
        }
        return this.#bodies.get(key);
    }
}

// EXTERNAL MODULE: ./src/code/syntax/tree-sitter.ts + 1 modules
var tree_sitter = __webpack_require__(259);
;// CONCATENATED MODULE: ./src/code/tests/tree-syntax.ts

const COMMENTS = ['comment', 'line_comment', 'block_comment'];
async function treeSyntax(snapshot, path, kinds) {
    const [text, { rootNode }] = await Promise.all([snapshot.read(path), snapshot.derive(path, tree_sitter.parseTree)]);
    const spanOf = (node) => ({ start: node.startIndex, end: node.endIndex });
    return {
        text,
        root: rootNode,
        kindOf: ({ type }) => kinds.get(type) ?? (COMMENTS.includes(type) ? 'ignored' : 'other'),
        spanOf,
        childrenOf: (node) => node.namedChildren,
        field: (node, name) => node.childForFieldName(name) ?? undefined,
        comments: () => rootNode.descendantsOfType(COMMENTS).map(spanOf),
        isFlawed: (node) => node.hasError,
    };
}

;// CONCATENATED MODULE: ./src/code/tests/discover.ts






/** What these hold is a test's input, even where it looks like a test. */
const SAMPLES = /(^|\/)(_*fixtures?_*|testdata|test[_-]data|__snapshots__|__testfixtures__)\/|(^|\/)conftest\.py$/i;
/** Rust keeps tests inside production files. */
function mayHoldTests(path) {
    const id = (0,languages/* languageOf */.eX)(path)?.id;
    if (!id || SAMPLES.test(path))
        return false;
    const role = (0,roles/* conventionalRole */.pl)(path);
    if (id === 'go')
        return role === 'test' && path.endsWith('_test.go');
    return (role === 'test' || (role === 'production' && (id === 'rust' || /(^|[/._-])spec(s\/|\.)|Spec\.\w+$/.test(path))));
}
/**
 * The tests of a file, in order; none where it is absent or no place for tests.
 * Throws `Unreadable` for a JavaScript or TypeScript file that does not parse.
 */
async function testsOf(snapshot, path) {
    if (!snapshot.has(path) || !mayHoldTests(path))
        return [];
    const [{ hint }, text] = await Promise.all([dialectOf(path), snapshot.read(path)]);
    return hint.test(text) ? (await testFileOf(snapshot, path)).tests : [];
}
/** Any file in a language that we parse, with its helpers. */
function testFileOf(snapshot, path) {
    return snapshot.store.once(testFileOf, `${snapshot.entries.get(path)?.id} ${path}`, async () => {
        const dialect = await dialectOf(path);
        const kinds = new Map(Object.entries(dialect.kinds).flatMap(([kind, types]) => types.split(' ').map((type) => [type, kind])));
        const file = new TestFile(path, await (dialect.parse ?? treeSyntax)(snapshot, path, kinds), dialect);
        file.walk(() => collect(file));
        return file;
    });
}
async function dialectOf(path) {
    const { id } = (0,languages/* languageOf */.eX)(path);
    return (await DIALECTS[id]()).dialect;
}


/***/ }),

/***/ 8013:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   x1: () => (/* binding */ Term)
/* harmony export */ });
var _a;
/** A syntax node of any language. Children are made when asked for, since most tests of a file are never looked into. */
class Term {
    syntax;
    node;
    kind;
    start;
    end;
    #children;
    constructor(syntax, node = syntax.root) {
        this.syntax = syntax;
        this.node = node;
        const { start, end } = syntax.spanOf(node);
        this.kind = syntax.kindOf(node);
        this.start = start;
        this.end = end;
    }
    get text() {
        return this.syntax.text.slice(this.start, this.end);
    }
    get children() {
        if (this.#children)
            return this.#children;
        this.#children = [];
        this.#adopt(this.node, this.#children);
        return this.#children;
    }
    #adopt(parent, into) {
        for (const node of this.syntax.childrenOf(parent)) {
            const kind = this.syntax.kindOf(node);
            if (kind === 'wrapper')
                this.#adopt(node, into);
            else if (kind !== 'ignored')
                into.push(new _a(this.syntax, node));
        }
    }
    field(name) {
        const node = this.syntax.field(this.node, name);
        return node ? new _a(this.syntax, node) : undefined;
    }
}
_a = Term;
function contains(outer, inner) {
    return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;
}
/** A string's or a quoted name's own text. */
function unquoted(text) {
    return /^[a-z@#]{0,2}["'`]/i.test(text) ? text.replace(/^[a-z@#]{0,2}["'`]{1,3}|["'`]{1,3}#?$/gi, '') : text;
}


/***/ })

};
;