"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "loading", {
    enumerable: true,
    get: function() {
        return loading;
    }
});
const _nodemodule = /*#__PURE__*/ _interop_require_default(require("node:module"));
function _interop_require_default(obj) {
    return obj && obj.__esModule ? obj : {
        default: obj
    };
}
const loading = _nodemodule.default;
