"use strict";
exports.id = 2655;
exports.ids = [2655];
exports.modules = {

/***/ 35937:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IE: () => (/* binding */ strengthOfCondition),
/* harmony export */   JF: () => (/* binding */ onlyCompares),
/* harmony export */   My: () => (/* binding */ comparesConstants),
/* harmony export */   NY: () => (/* binding */ strengthOf),
/* harmony export */   VO: () => (/* binding */ isConstant),
/* harmony export */   Xs: () => (/* binding */ fixedOutcome),
/* harmony export */   pi: () => (/* binding */ neverHolds),
/* harmony export */   sM: () => (/* binding */ isFixedName)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48283);

const ASSERTS = /(^|\.)_*([aA]ssert|[eE]xpect(?!ed)|[sS]hould|refute)([A-Z_.!]|ions?\b|$)|[a-z_](Assert|_assert)|[a-z]Snapshot$/;
const FAILS = /^((this|self|static|[aA]ssert(ions)?|expect)\.)?([fF]ail(\w*)?|flunk|unreachable)$/;
const LOOSE = /truthy|fals[e]?y|(be|is)_?defined|not_?(to)?(be)?_?(nil|null|none|empty|eq|same|$)|contain|include|instance|be_an?$|greater|less|toMatch$|^ok$|exists?$|assert_?in$|toHaveBeenCalled$|assert_called$|_ne!/i;
/** Assertions that run no code of their own, so that with only literals they prove nothing. */
const COMPARES = /^((this|self|static|t|Assert|ClassicAssert|Assertions|assert|require)\.)?(assert|expect|refute|assertThat|That)?[._]?((not|to|be|is|are|deep|strict|Should|equals?|eql?|ne|same|true|false|truthy|falsy|ok|null|nil|none|defined|undefined|greater|less|than|operator|MatchObject)[._]?)*!?$/i;
/** On a longer path, `COMPARES` could backtrack for long. */
const MAX_PATH_LENGTH = 60;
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
    if (/^assert!?$/.test(path))
        return strengthOfCondition(argumentText(chain));
    return LOOSE.test(matcherOf(chain)) ? 'loose' : 'exact';
}
function argumentText(chain) {
    const args = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(chain);
    return args[0]?.syntax.text.slice(args[0].start, args.at(-1)?.end) ?? '';
}
/** With `not` before it where it is negated. RSpec's is an argument. */
function matcherOf(chain) {
    const isArgument = /\.(to|not_to|to_not)$/.test(chain.path);
    const name = isArgument ? /^\w*/.exec((0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(chain).at(-1)?.text ?? '')?.[0] : chain.names.at(-1);
    return `${/\.(not|not_to|to_not)\b/.test(chain.path) ? 'not' : ''}${name}`;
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
function onlyCompares({ path }) {
    return path.length < MAX_PATH_LENGTH && COMPARES.test(path);
}
function comparesConstants(chain, isFixed) {
    if (/^(Assert\.Pass|t\.pass|expect\.(assertions|hasAssertions))$/.test(chain.path))
        return true;
    const parts = [...chain.operands, ...(0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(chain)];
    return parts.length > 0 && onlyCompares(chain) && parts.every((part) => isConstant(part, isFixed));
}
function isConstant(term, isFixed) {
    const areConstant = (terms) => terms.every((each) => isConstant(each, isFixed));
    if (term.kind === 'name')
        return CONSTANTS.test(term.text) || isFixed?.(term) === true;
    if (term.kind === 'literal')
        return !term.children.some(hasCode);
    if (term.kind === 'lambda')
        return false;
    if (term.kind !== 'call')
        return FOREGONE.test(term.text) || (term.children.length > 0 && areConstant(term.children));
    const chain = (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .chainOf */ .dR)(term);
    return MATCHERS.test(chain.path) && areConstant((0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(chain));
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
/** A key of an object literal, or a variable that the test's `code` sets to a literal and mentions only once more. */
function isFixedName({ text: name, syntax, end }, code, dialect) {
    if (dialect.hasBareKeys && syntax.text[end] === ':')
        return true;
    if (!/^\w+$/.test(name) || code.match(new RegExp(`\\b${name}\\b`, 'g'))?.length !== 2)
        return false;
    const keyword = dialect.assignmentDeclares ? '^' : String.raw `\b(const|let|va[lr]|int|bool(ean)?|string)\b`;
    const literal = String.raw `\d+|true|false|"[\w ]*"|'[\w ]*'`;
    return new RegExp(String.raw `(${keyword}[ \t]*${name}\s*=|\b${name}\s*:=)\s*(${literal});?[ \t]*$`, 'im').test(code);
}


/***/ }),

/***/ 24040:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ countOf),
  x: () => (/* binding */ readBody)
});

// EXTERNAL MODULE: ./src/code/testing/assertions.ts
var assertions = __webpack_require__(35937);
// EXTERNAL MODULE: ./src/code/testing/chain.ts
var testing_chain = __webpack_require__(48283);
// EXTERNAL MODULE: ./src/code/testing/marks.ts
var marks = __webpack_require__(42780);
;// CONCATENATED MODULE: ./src/code/testing/self-comparison.ts


const ASSERTS_EQUAL = /(?:^|[._]|[a-z](?=[A-Z]))(?:equals?|eql?|equal_?to|same(?:as)?|be|is|match_?object)!?$/i;
const NEGATED = /not|refute|wont/i;
const BY_IDENTITY = /toBe$|[sS]ame(As)?$|^(assert\.)?strictEqual$|^t\.is$|assertIs$/;
/** The value comes first, as in `total.Should().Be(total)` and `total shouldBe total`. */
const SHOULD = /^([\w.]+?)(?:\.Should\(\)\.Be|\.ShouldBe|\.should\.equal|\.must_equal| shouldBe)[( ]\1\)?$/;
const CONDITION = /^([$\w.]+) ?(===?| is ) ?\1$/;
const MATCHER = /^(eq|eql|be|equal|equalTo|is|Equal|Is\.EqualTo)$/;
const ASSERTS_TRUE = /^(?:assert!?|[\w.$>-]*(?:assertTrue|\.ok|\.(?:Is)?True))[ (](?:t, )?(.*?)\)?$|^expect\((.*)\)\.toBe\(true\)$/;
/** Longer ones are not worth the search. */
const MAX_LENGTH = 1000;
function selfComparisonOf(assertion, chain) {
    const { text } = assertion;
    if (text.length > MAX_LENGTH || NEGATED.test(chain.path))
        return undefined;
    const [isTruth, asserted, expected] = ASSERTS_TRUE.exec(text) ?? [];
    if (isTruth)
        return selfComparisonIn(asserted ?? expected ?? '');
    const subject = SHOULD.exec(text)?.[1];
    if (subject)
        return subject.includes('.') ? 'member' : 'equality';
    return (0,assertions/* onlyCompares */.JF)(chain) ? betweenArguments(chain) : undefined;
}
function betweenArguments(chain) {
    const values = (0,testing_chain/* argumentsOf */.aX)(chain).filter((each) => each.text !== 't');
    const [first, second] = values.map(withoutMatcher);
    const hasMatcher = second !== values[1];
    if (!first || !second || !(hasMatcher || ASSERTS_EQUAL.test(chain.path)))
        return undefined;
    if (!areSameCode(first, second) || mayRunCode(first))
        return undefined;
    if (![first, second].every((each) => isWholeArgument(each, chain)))
        return undefined;
    return hasMember(first) ? 'member' : BY_IDENTITY.test(chain.path) ? 'identity' : 'equality';
}
/** For a condition such as `total == total`. */
function selfComparisonIn(condition) {
    const [, value, operator] = (condition.length <= MAX_LENGTH && CONDITION.exec(condition)) || [];
    if (!value)
        return undefined;
    return value.includes('.') ? 'member' : operator === '==' ? 'equality' : 'identity';
}
/** `total` for `eq(total)`. */
function withoutMatcher(term) {
    const chain = term.kind === 'call' ? (0,testing_chain/* chainOf */.dR)(term) : undefined;
    return (chain && MATCHER.test(chain.path) && (0,testing_chain/* argumentsOf */.aX)(chain)[0]) || term;
}
function areSameCode(first, second) {
    const withoutLayout = ({ text }) => text.replace(/\s|,(?=\s*[\]}])/g, '');
    return withoutLayout(first) === withoutLayout(second);
}
/** In a Rust macro the arguments are loose tokens, so `-total` looks like `total`. */
function isWholeArgument({ syntax: { text }, start, end }, { path }) {
    return (!path.endsWith('!') ||
        (/[(,]\s*$/.test(text.slice(Math.max(0, start - 80), start)) && /^\s*[,)]/.test(text.slice(end, end + 80))));
}
/** Two calls may give two results. */
function mayRunCode(term) {
    return /[(`]|\+\+|--|\b(new|await|yield)\b|<-/.test(term.text);
}
function hasMember(term) {
    return term.kind === 'call' || /\w\[/.test(term.text) || term.children.some(hasMember);
}

// EXTERNAL MODULE: ./src/code/testing/term.ts
var testing_term = __webpack_require__(55938);
;// CONCATENATED MODULE: ./src/code/testing/body.ts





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
            const constant = !place.guarded && (0,assertions/* isConstant */.VO)(condition, this.#isFixed);
            const selfComparison = constant || place.guarded ? undefined : selfComparisonIn(condition.text);
            this.#add(term, (0,assertions/* strengthOfCondition */.IE)(condition.text), place, { constant, selfComparison });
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
            if ((0,testing_term/* contains */.gR)(ownName, child))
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
        const pointless = !initializer && condition !== undefined && (0,assertions/* isConstant */.VO)(condition);
        const outcome = (0,assertions/* fixedOutcome */.Xs)(term);
        if (outcome !== undefined) {
            const [first, ...rest] = term.children.filter((child) => !(0,testing_term/* contains */.gR)(condition, child));
            for (const child of outcome && first ? [first] : rest)
                this.#visit(child, place);
            return;
        }
        const isInequality = condition?.text.includes('!=') === true;
        const selfComparison = isInequality ? selfComparisonIn(condition.text.replace('!=', '==')) : undefined;
        const branches = [];
        for (const child of term.children) {
            if ((0,testing_term/* contains */.gR)(condition, child) || (0,testing_term/* contains */.gR)(initializer, child))
                this.#visit(child, place);
            else
                branches.push(this.#made(() => this.#visit(child, { ...place, guarded: true, pointless, selfComparison })));
        }
        if (branches.filter((branch) => branch.length > 0).length < 2)
            restrict(branches.flat(), 'conditional');
    }
    #chain(term, place) {
        const { dialect } = this.surroundings;
        const chain = (0,testing_chain/* chainOf */.dR)(term);
        if (term.kind === 'name' && (0,testing_chain/* isBareCall */.R0)(term, dialect))
            chain.links.push({ name: chain.path, args: [] });
        this.#swallow(chain.path, () => {
            for (const part of [...chain.operands, ...(0,testing_chain/* argumentsOf */.aX)(chain)])
                this.#visit(part, place);
        });
        if (/(^|\.)(for_?each|each\w*)$/i.test(chain.path))
            this.body.hasLoop = true;
        const isCalled = chain.links.length + chain.operands.length > 0 || chain.names.length > 1;
        const skip = isCalled ? (0,marks/* skipMadeBy */.Oj)(term, chain, dialect, this.code) : undefined;
        if (skip)
            this.#mark(term, skip, place);
        // Only in a callback does `done()` show that something happened.
        else if (place.depth > 1 || term.text !== 'done()')
            this.#use(term, chain, place, isCalled);
    }
    #use(term, chain, place, isCalled) {
        const { dialect } = this.surroundings;
        const strength = isCalled ? (0,assertions/* strengthOf */.NY)(chain, dialect) : undefined;
        if (!strength || chain.names.length > 1)
            this.#mention(chain, strength);
        const isOwn = this.#helpers(term, chain, place);
        if (isOwn && (!strength || chain.names.length === 1))
            return;
        if (strength)
            this.#assertion(term, chain, strength, place);
        else if ((0,testing_chain/* argumentsOf */.aX)(chain).some(({ text }) => dialect.handle?.test(text)))
            this.#add(term, 'implicit', place);
    }
    #assertion(term, chain, strength, place) {
        const constant = !place.guarded && (0,assertions/* comparesConstants */.My)(chain, this.#isFixed);
        const own = constant || place.guarded ? undefined : selfComparisonOf(term, chain);
        this.#add(term, strength, place, { constant, selfComparison: strength === 'failure' ? place.selfComparison : own });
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
            this.#add(term, count ? 'exact' : 'implicit', place, { count });
            asserts = true;
        }
        return asserts;
    }
    #mark({ start, text }, state, { guarded, pointless, depth }) {
        const isCertain = (!guarded || pointless) && depth <= 1 && this.#rest === 'always';
        this.body.marks.push({ state: isCertain ? state : 'conditional', offset: start, text });
    }
    #add(term, strength, place, details = {}) {
        if (this.#rest === 'never')
            return;
        const { constant = false, selfComparison, count } = details;
        const isTrap = constant && (0,assertions/* neverHolds */.pi)(term);
        this.body.assertions.push({
            offset: term.start,
            strength: isTrap ? 'failure' : strength,
            constant: (constant && !isTrap) || selfComparison !== undefined || (place.pointless && strength === 'failure'),
            selfComparison,
            reach: this.#rest,
            count,
        });
    }
    #swallow(opening, read) {
        const made = this.#made(read);
        if (made.length > 0 && this.surroundings.dialect.swallows?.test(opening))
            restrict(made, 'swallowed');
    }
    #isFixed = (name) => (0,assertions/* isFixedName */.sM)(name, this.code, this.surroundings.dialect);
    #made(read) {
        const first = this.body.assertions.length;
        read();
        return this.body.assertions.slice(first);
    }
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

/***/ 48283:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ isBareCall),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   ml: () => (/* binding */ isValue)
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
/** Ruby calls a method by its bare name, and inside a Rust macro a call is only a name and brackets. */
function isBareCall(term, dialect) {
    const { start, end } = term;
    const { text } = term.syntax;
    if (!dialect.bareCall?.test(text.slice(start, end + 80)))
        return false;
    return /[(<]/.test(text.charAt(end)) || !isValue(term);
}
/** It is an argument or an operand, and no statement. */
function isValue({ syntax: { text }, start }) {
    return /[,([=+]\s*$/.test(text.slice(Math.max(0, start - 80), start));
}


/***/ }),

/***/ 82655:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ droppedFiles),
  mayHoldTests: () => (/* binding */ mayHoldTests),
  k: () => (/* binding */ testFileOf),
  testsOf: () => (/* binding */ testsOf)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/roles/paths.ts
var paths = __webpack_require__(8303);
// EXTERNAL MODULE: ./src/code/testing/assertions.ts
var assertions = __webpack_require__(35937);
// EXTERNAL MODULE: ./src/code/testing/chain.ts
var testing_chain = __webpack_require__(48283);
// EXTERNAL MODULE: ./src/code/testing/marks.ts
var marks = __webpack_require__(42780);
// EXTERNAL MODULE: ./src/code/testing/term.ts
var testing_term = __webpack_require__(55938);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/code/text.ts
var code_text = __webpack_require__(14478);
// EXTERNAL MODULE: ./src/code/testing/body.ts + 1 modules
var body = __webpack_require__(24040);
;// CONCATENATED MODULE: ./src/code/testing/test.ts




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
        this.#body = this.file.walk(() => (0,body/* readBody */.x)(this.parts.terms, this.file));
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
        const gaps = [...this.file.commentsIn(span), ...(titleSpan && (0,testing_term/* contains */.gR)(span, titleSpan) ? [titleSpan] : [])];
        const inner = gaps.map(({ start, end }) => ({ start: start - span.start, end: end - span.start }));
        this.#tokens = (0,code_text/* replaceRanges */.v9)(this.text, inner, () => ' ').match(TOKEN) ?? [];
        return this.#tokens;
    }
    /** The text of each string and number, the title's excepted. */
    get literals() {
        const found = [];
        const visit = (term) => {
            if (term.kind === 'literal')
                found.push((0,testing_term/* unquoted */.qZ)(term.text));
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

;// CONCATENATED MODULE: ./src/code/testing/collect.ts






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
    new Collector(file).children(new testing_term/* Term */.x1(file.syntax), { names: [], marks, hooks: [] });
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
        for (const [index, child] of term.children.filter((each) => !(0,testing_term/* contains */.gR)(condition, each)).entries()) {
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
        const name = (0,testing_term/* unquoted */.qZ)(titleSpan?.text ?? '');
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
        const chain = (0,testing_chain/* chainOf */.dR)(term);
        const args = (0,testing_chain/* argumentsOf */.aX)(chain);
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
        const isObject = titleSpan?.text.startsWith('{') === true;
        if (!isObject && !declaresTest(own, titleSpan, scope))
            return false;
        const header = headerOf(chain, titleSpan, isObject);
        const terms = (0,testing_chain/* argumentsOf */.aX)(chain).filter((arg) => arg !== titleSpan || isObject);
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
        const state = (0,marks/* stateIn */.pQ)(this.file.dialect.marks, text);
        return state && state !== 'runs' ? [{ state: (0,marks/* settled */.gu)(state, text), offset: start, text: shown }] : [];
    }
    /** Returns the scope of its subtests. */
    #add(parts) {
        const test = new Test(this.file, parts);
        this.file.tests.push(test);
        return { ...within(parts.scope, parts.title, parts.marks), test };
    }
}
/** `t.Run(name, check)` and `test('name', macro)` are tests; `test(value)`, `test.skip(isSlow)` and `it('a', 'b')` are not. */
function declaresTest(args, title, scope) {
    if (args.some(({ kind }) => kind === 'lambda'))
        return true;
    const hasStringTitle = title?.kind === 'literal' && /^["'`]/.test(title.text);
    return hasStringTitle && !scope.test && !(args.length > 1 && args.every(({ kind }) => kind === 'literal'));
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
    return (named ?? (0,testing_term/* unquoted */.qZ)((title ?? call).text)).slice(0, 300).replace(/\s+/g, ' ').trim();
}

// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
;// CONCATENATED MODULE: ./src/code/testing/test-file.ts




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
    #lines;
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
        return this.comments.filter((comment) => (0,testing_term/* contains */.gR)(span, comment));
    }
    lineAt(offset) {
        this.#lines ??= new code_text/* LineIndex */.rr(this.text);
        return this.#lines.lineAt(offset);
    }
    /** The text with some tests taken out or replaced. */
    without(tests, standIn = () => '') {
        return (0,code_text/* replaceRanges */.v9)(this.text, tests.map(({ parts }) => parts.span), standIn);
    }
    /** Runs a recursive walk over part of the tree. */
    walk(run) {
        try {
            return run();
        }
        catch (error) {
            throw (0,unreadable/* asUnreadableIfTooDeep */.PE)(error, this.path);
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
            this.#bodies.set(key, this.walk(() => (0,body/* readBody */.x)(terms, this)));
        }
        return this.#bodies.get(key);
    }
}

;// CONCATENATED MODULE: ./src/code/testing/discover.ts





/** What these hold is a test's input, even where it looks like a test. */
const SAMPLES = /(^|\/)(_*fixtures?_*|testdata|test[_-]data|__snapshots__|__testfixtures__)\/|(^|\/)conftest\.py$/i;
/** Such a name is as often a word of the domain, so the file counts as production code. */
const SPEC = /(^|[/._-])spec(s\/|\.)|Spec\.\w+$/;
function mayHoldTests(path) {
    const language = (0,languages/* languageOf */.eX)(path);
    if (!language || SAMPLES.test(path))
        return false;
    const role = (0,paths/* conventionalRole */.pl)(path);
    // Go compiles no other file as a test.
    if (language.id === 'go')
        return role === 'test' && language.testFile.test(path);
    return role === 'test' || (role === 'production' && (language.hasInlineTests === true || SPEC.test(path)));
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
    return snapshot.once(testFileOf, path, async () => {
        const dialect = await dialectOf(path);
        const kinds = new Map(Object.entries(dialect.kinds).flatMap(([kind, types]) => types.split(' ').map((type) => [type, kind])));
        const file = new TestFile(path, await dialect.readSyntax(snapshot, path, kinds), dialect);
        file.walk(() => collect(file));
        return file;
    });
}
/** The test files that the change leaves in place and takes out of the build. */
async function droppedFiles(change) {
    const edited = change.files
        .filter(({ path, before, after }) => before && after && mayHoldTests(path))
        .map(({ path }) => path);
    const dropped = [...(0,collections/* groupBy */.$z)(edited, languages/* languageOf */.eX).values()].map(async (paths) => (await dialectOf(paths[0])).droppedFiles?.(change, paths) ?? []);
    return (await Promise.all(dropped)).flat();
}
async function dialectOf(path) {
    return (await (0,languages/* languageOf */.eX)(path).loadTests()).dialect;
}


/***/ }),

/***/ 42780:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: () => (/* binding */ skipMadeBy),
/* harmony export */   gu: () => (/* binding */ settled),
/* harmony export */   pQ: () => (/* binding */ stateIn)
/* harmony export */ });
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48283);

const SKIP_HELPER = /(^|\.)(maybe_?)?skip_?(if|unless|on|without|when)\w*$/i;
function stateIn(marks, text) {
    return marks?.find(([pattern]) => pattern.test(text))?.[1];
}
/** Conditional skips whose condition is a literal, or that have none. */
const ALWAYS_SKIPS = [
    /(skip_?if|assumeFalse|Skip\.(If|When))\s*\(\s*(true|1)\s*[,)]/i,
    /(skip_?unless|runIf|assume(True)?)\s*\(\s*(false|0)\s*[,)]/i,
    /^test\.(skip|fixme)\(\s*(true\b|\))/i,
    /^(ctx|context)\.skip\(\s*(true\b|[)'"`])/i,
];
/** The state, unless the mark's text shows that its condition always holds. */
function settled(state, text) {
    return state === 'conditional' && ALWAYS_SKIPS.some((pattern) => pattern.test(text)) ? 'skipped' : state;
}
/** The state in which a call leaves the test whose `code` holds it, where the call is a skip. */
function skipMadeBy(call, { path, names }, dialect, code) {
    const state = stateIn(dialect.skips, path) ?? (SKIP_HELPER.test(path) ? 'conditional' : undefined);
    if (!state || (names.length === 1 ? (0,_chain_js__WEBPACK_IMPORTED_MODULE_0__/* .isValue */ .ml)(call) : isOwnObject(call, names[0], code)))
        return undefined;
    return settled(state, call.text);
}
/** A cursor or an iterator whose method only shares its name with the framework's. */
function isOwnObject({ text }, receiver, code) {
    const isDeclared = /^\w+$/.test(receiver) && new RegExp(`\\b${receiver}(, \\w+)? :?= `).test(code);
    return /\(\d+\)$/.test(text) || (isDeclared && !/\(["'`]/.test(text));
}


/***/ }),

/***/ 55938:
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


/***/ })

};
;