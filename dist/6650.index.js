"use strict";
exports.id = 6650;
exports.ids = [6650];
exports.modules = {

/***/ 6650:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   constantFinder: () => (/* binding */ constantFinder)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _imports_places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6846);
/* harmony import */ var _imports_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15795);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93887);





const AUTOLOADED = /^(?:.*?\/)??(?:app\/[^/]+(?:\/concerns)?|lib)\/(.*)\.rb$/;
const UNDER_APP = /^(?:.*?\/)??app\/(.*)\.rb$/;
const WITH_CONSTANTS = ['class', 'module', 'assignment', 'scope_resolution', 'constant'];
/** A path and a constant come to one key, whatever acronyms the project has. */
function keyOf(name) {
    return name.replaceAll('::', '/').replaceAll('_', '').toLowerCase();
}
/** Finds the files that a file's constants would be autoloaded from, by the naming that Rails and gems keep to. */
function constantFinder(snapshot, sources) {
    const files = new Map();
    for (const path of sources) {
        const names = [AUTOLOADED, UNDER_APP].flatMap((root) => root.exec(path)?.[1] ?? []);
        for (const name of names)
            (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(files, keyOf(name), path);
    }
    const namespaces = new Set([...files.keys()].map(_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS));
    // `Order::STATES` is in Order's file, but `Billing::Other` need not be in Billing's.
    const declaring = (key) => files.get(key) ?? (namespaces.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(key)) ? undefined : files.get((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(key)));
    return async (from) => {
        const edges = new Map();
        for (const { specifier, line, scopes } of await (0,_imports_source_js__WEBPACK_IMPORTED_MODULE_3__/* .scanned */ .z)(snapshot, from, readUses)) {
            const key = keyOf(specifier).replace(/^\//, '');
            const head = key.split('/', 1)[0];
            const scope = scopes.find((each) => files.has(each + head) || namespaces.has(each + head));
            const [to] = (0,_imports_places_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(from, (scope !== undefined && declaring(scope + key)) || [], String);
            if (to && to !== from && !edges.has(to))
                edges.set(to, { specifier, line, kind: 'mention', from, to: [to] });
        }
        return [...edges.values()];
    };
}
function readUses(source) {
    return (0,_imports_source_js__WEBPACK_IMPORTED_MODULE_3__/* .usingTree */ .D)(source, _syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .q, usesIn);
}
function usesIn(tree) {
    const uses = [];
    const defined = new Set();
    const open = [];
    let readTo = 0;
    for (const node of tree.rootNode.descendantsOfType(WITH_CONSTANTS)) {
        while ((open.at(-1)?.end ?? Infinity) <= node.startIndex)
            open.pop();
        const scopes = open.at(-1)?.scopes ?? [''];
        const name = definedBy(node);
        if (name) {
            readTo = name.endIndex;
            defined.add(name.text);
            if (node.type !== 'assignment')
                open.push({ end: node.endIndex, scopes: [`${scopes[0]}${keyOf(name.text)}/`, ...scopes] });
        }
        else if (node.startIndex >= readTo && (node.type === 'constant' || node.type === 'scope_resolution')) {
            readTo = node.endIndex;
            uses.push({
                specifier: node.text,
                line: node.startPosition.row + 1,
                scopes: node.text.startsWith('::') ? [''] : scopes,
            });
        }
    }
    return uses.filter(({ specifier }) => !defined.has(specifier));
}
function definedBy(node) {
    if (node.type === 'class' || node.type === 'module')
        return node.childForFieldName('name');
    const left = node.type === 'assignment' ? node.childForFieldName('left') : null;
    return left?.type === 'constant' ? left : null;
}


/***/ })

};
;