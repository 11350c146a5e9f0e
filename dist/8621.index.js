"use strict";
exports.id = 8621;
exports.ids = [8621];
exports.modules = {

/***/ 32532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/** The folder of a repository path; `''` at the top. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** In lower case, without the dot. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}
function pathIn(folder, path) {
    return folder ? `${folder}/${path}` : path;
}
/** True for the folder itself too. */
function isWithin(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
/** The folder itself, then each one above it, ending with `''`. */
function foldersUpFrom(folder) {
    return folder ? [folder, ...foldersUpFrom(folderOf(folder))] : [''];
}


/***/ }),

/***/ 82193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}


/***/ }),

/***/ 35342:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _policy_nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19876);
/* harmony import */ var _suite_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84893);
/* harmony import */ var _suite_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79699);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82193);




const EVIDENCE = {
    declared: 'a file says so',
    git: 'history shows it',
    platform: 'GitHub authenticated it',
};
const command = {
    words: '[RULE]',
    options: [],
    async run({ words: [id], terminal }) {
        const rules = (await (0,_suite_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .allRules */ .V)()).flatMap(({ gate, rules }) => rules.map((rule) => ({ gate, ...rule })));
        if (id === undefined) {
            terminal.out(`${(0,_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .Y)(rules.map((rule) => [rule.id, rule.summary]))}\n`);
            return 0;
        }
        const rule = rules.find((each) => each.id === id);
        if (!rule) {
            const ids = rules.map((each) => each.id);
            throw new _suite_request_js__WEBPACK_IMPORTED_MODULE_1__/* .BadUsage */ .p(`There is no rule "${id}". ${(0,_policy_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(id, ids)}`);
        }
        const evidence = rule.evidence ? `\nEvidence: ${rule.evidence} (${EVIDENCE[rule.evidence]}).\n` : '';
        terminal.out(`${rule.id} (${rule.gate}, ${rule.severity})\n\n${rule.summary}\n\n${rule.help}\n${evidence}`);
        return 0;
    },
};


/***/ })

};
;