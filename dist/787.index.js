export const id = 787;
export const ids = [787];
export const modules = {

/***/ 9787:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.command = void 0;
const finding_js_1 = __webpack_require__(2018);
exports.command = {
    words: '',
    options: [],
    run: () => Promise.reject(new finding_js_1.CannotCheck('This command is not built yet.')),
};


/***/ })

};
