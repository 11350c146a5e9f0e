export const id = 420;
export const ids = [420];
export const modules = {

/***/ 1420:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.rules = void 0;
exports.rules = {};


/***/ })

};
