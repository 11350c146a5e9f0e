export const id = 740;
export const ids = [740];
export const modules = {

/***/ 7740:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.check = check;
const finding_js_1 = __webpack_require__(2018);
async function check({ named }) {
    if (named)
        throw new finding_js_1.CannotCheck('This gate is not built yet.');
    return { skipped: 'not set up: this gate is not built yet' };
}


/***/ })

};
