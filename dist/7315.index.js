"use strict";
exports.id = 7315;
exports.ids = [7315];
exports.modules = {

/***/ 77315:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fingerprint: () => (/* binding */ fingerprint)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _written_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63139);



/** The `sha256:` candidate that AGAD's Oh My Pi integration would give a clean checkout of these paths. */
async function fingerprint(snapshot, root, production) {
    const visit = async (shown) => {
        const path = (0,_written_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .I)(root, shown);
        const entry = snapshot.entries.get(path);
        if (entry) {
            const bytes = await snapshot.bytes(path);
            return [JSON.stringify([shown, Number.parseInt(entry.mode, 8), bytes.length]), bytes];
        }
        const names = new Set(snapshot.under(path).map((each) => each.slice(path.length + 1).split('/', 1)[0]));
        const parts = await Promise.all([...names].sort(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6).map((name) => visit(`${(0,_written_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .plainPath */ .s)(shown)}/${name}`)));
        return [JSON.stringify([shown, names.size ? 'directory' : 'missing']), ...parts.flat()];
    };
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of (await Promise.all(production.toSorted(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6).map(visit))).flat())
        hash.update(part);
    return `sha256:${hash.digest('hex')}`;
}


/***/ })

};
;