"use strict";
exports.id = 8915;
exports.ids = [8915];
exports.modules = {

/***/ 37804:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zp: () => (/* binding */ invalidYaml),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   wj: () => (/* binding */ readEvents)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);


const MAX_DEPTH = 100;
/** Bounds what the aliases of a short file can expand to. */
const MAX_ALIASED_VALUES = 100_000;
/** Turns the library's error into ours. `offset` counts the file's lines above the YAML. */
function invalidYaml(error, path, offset = 0) {
    const { reason, mark, message } = error;
    return new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `invalid YAML: ${reason ?? message}`, (mark?.line ?? 0) + offset + 1);
}
function readEvents(text, path, offset = 0) {
    try {
        return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: MAX_DEPTH });
    }
    catch (error) {
        throw invalidYaml(error, path, offset);
    }
}
/** Nothing for an empty document. A key that is set twice, or a second document, is refused. */
function treeOf(events, text, path, offset = 0) {
    const builder = new TreeBuilder(events, text, path, offset + 1);
    const [first, second] = builder.children().map(({ value }) => value[0]);
    if (second?.value)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it holds more than one YAML document', second.line);
    return first?.value === '' ? undefined : first;
}
class TreeBuilder {
    events;
    text;
    path;
    line;
    #anchors = new Map();
    #next = 0;
    /** How many values the aliases so far stand for. */
    #aliased = 0;
    /** Events come in the order of the text, so lines are counted once. */
    #lineEnd;
    constructor(events, text, path, line) {
        this.events = events;
        this.text = text;
        this.path = path;
        this.line = line;
        this.#lineEnd = text.indexOf('\n');
    }
    /** Up to the end of the collection that is open. */
    children() {
        const nodes = [];
        for (;;) {
            const event = this.events[this.#next++];
            if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
                return nodes;
            nodes.push(this.#node(event));
        }
    }
    #node(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
            return { line: this.line, value: this.children() };
        const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.#alias(anchor, this.#lineAt(event.anchorStart));
        const start = this.#next + this.#aliased - 1;
        // An alias inside its own anchor would never end.
        if (anchor)
            this.#anchors.set(anchor, { value: '', size: Infinity });
        const line = this.#lineAt(event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? event.valueStart : event.start);
        const value = this.#valueOf(event);
        if (anchor)
            this.#anchors.set(anchor, { value, size: this.#next + this.#aliased - start });
        return { line, value };
    }
    #valueOf(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
            return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event);
        return event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? this.children() : this.#entries(this.children());
    }
    /** With no such anchor, it is prose that opens with a star. */
    #alias(name, line) {
        const { value = `*${name}`, size = 0 } = this.#anchors.get(name) ?? {};
        this.#aliased += size;
        if (this.#aliased <= MAX_ALIASED_VALUES)
            return { line, value };
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, `its aliases expand to more than ${MAX_ALIASED_VALUES} values`, line);
    }
    #entries(nodes) {
        const entries = new Map();
        for (let at = 0; at < nodes.length; at += 2) {
            const { line, value: key } = nodes[at];
            // A key that is a list or a map gets a name that no other key has.
            const name = typeof key === 'string' ? key : `? ${at}`;
            const first = entries.get(name);
            if (first) {
                const problem = `invalid YAML: "${name}" is set twice, on lines ${first.line} and ${line}`;
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, problem, line);
            }
            entries.set(name, { line, value: nodes[at + 1].value });
        }
        return entries;
    }
    #lineAt(position) {
        for (; this.#lineEnd >= 0 && this.#lineEnd < position; this.line++) {
            this.#lineEnd = this.text.indexOf('\n', this.#lineEnd + 1);
        }
        return this.line;
    }
}


/***/ }),

/***/ 98915:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37804);



const MAX_CHARACTERS = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg;
/** Text from a web page may be indented with no-break spaces, which YAML would take as part of a key. */
const PASTED_SPACES = /^[ \u00a0]+|(?<=[:-])\u00a0+/gm;
/** Strict YAML 1.2, which takes in JSON too. */
function parseYaml(written, path) {
    if (written.length > MAX_CHARACTERS) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it is larger than the limit of ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg} MB`);
    }
    const text = written.replace(PASTED_SPACES, (spaces) => ' '.repeat(spaces.length));
    const events = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvents */ .wj)(text, path);
    const tree = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(events, text, path);
    try {
        const options = { source: text, schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ) };
        return { data: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, options)[0], lineOf: (keys) => lineOf(tree, keys) ?? 1 };
    }
    catch (error) {
        throw (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidYaml */ .Zp)(error, path);
    }
}
function lineOf(node, [key, ...rest]) {
    if (key === undefined || typeof node?.value !== 'object')
        return undefined;
    const child = Array.isArray(node.value) ? node.value[Number(key)] : node.value.get(String(key));
    return lineOf(child, rest) ?? child?.line;
}


/***/ })

};
;