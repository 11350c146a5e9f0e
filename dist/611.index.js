export const id = 611;
export const ids = [611];
export const modules = {

/***/ 2611:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.rules = void 0;
exports.rules = {};


/***/ })

};
