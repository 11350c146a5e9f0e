export const id = 915;
export const ids = [915];
export const modules = {

/***/ 8915:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.parseYaml = parseYaml;
const yaml_1 = __webpack_require__(8815);
const finding_js_1 = __webpack_require__(2018);
/** Strict YAML 1.2, which takes in JSON too. */
function parseYaml(text, path) {
    const lineCounter = new yaml_1.LineCounter();
    const document = (0, yaml_1.parseDocument)(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error)
        throw new finding_js_1.Unreadable(path, `invalid YAML: ${error.message}`, lineCounter.linePos(error.pos[0]).line);
    try {
        return { data: document.toJS(), lineOf: (keys) => lineCounter.linePos(offsetOf(document, keys)).line };
    }
    catch (cause) {
        throw new finding_js_1.Unreadable(path, `invalid YAML: ${(0, finding_js_1.messageOf)(cause)}`);
    }
}
function offsetOf(document, keys) {
    let node = document.contents;
    let offset = 0;
    for (const key of keys) {
        const pair = (0, yaml_1.isMap)(node)
            ? node.items.find((each) => (0, yaml_1.isScalar)(each.key) && String(each.key.value) === key)
            : undefined;
        node = (0, yaml_1.isSeq)(node) ? node.items[Number(key)] : pair?.value;
        offset = (pair?.key ?? node)?.range?.[0] ?? offset;
    }
    return offset;
}


/***/ })

};
