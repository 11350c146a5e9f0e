"use strict";
exports.id = 3781;
exports.ids = [3781];
exports.modules = {

/***/ 93781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store),
/* harmony export */   j: () => (/* binding */ diskId)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92076);




const ON_DISK = 'disk:';
/** Enough for all that the static gates read. A scratch tree goes through every file, and needs each only once. */
const MAX_KEPT_BYTES = 64 * _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .MEGABYTE */ .pg;
/** The id of a file in the working tree that git may not have stored. */
function diskId(path) {
    return ON_DISK + path;
}
/** Contents by id, and what was worked out from them. All snapshots share one, so nothing is read or parsed twice. */
class Store {
    root;
    /** The paths of the change, on either side. */
    changedPaths = new Set();
    #blobs;
    #contents = new Map();
    #results = new Map();
    #loadedBytes = 0;
    #textBytes = 0;
    constructor(root) {
        this.root = root;
        this.#blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .Blobs */ .B(root);
    }
    /** Resolves to nothing for a file over `MAX_FILE_BYTES`. */
    bytes(id) {
        const content = this.#contents.get(id) ?? this.#load(id);
        this.#contents.set(id, content);
        return content;
    }
    /** The result of `compute`, which runs once for each kind and key. */
    once(kind, key, compute) {
        const results = this.#results.get(kind) ?? new Map();
        this.#results.set(kind, results);
        const result = results.get(key) ?? compute();
        results.set(key, result);
        return result;
    }
    /** Text stays in memory for the whole run. Better to refuse than to have Node abort with no report. */
    reserveText(bytes) {
        this.#textBytes += bytes;
        // Most runs end here, and so do not load `node:v8`.
        if (this.#textBytes <= MAX_KEPT_BYTES)
            return;
        const limit = process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit / 4;
        if (this.#textBytes <= limit)
            return;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`The files to read hold more than the limit of ${Math.floor(limit / _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .MEGABYTE */ .pg)} MB, a quarter of Node's heap. ` +
            'Mark generated code as such, or raise --max-old-space-size in NODE_OPTIONS.');
    }
    close() {
        return this.#blobs.close();
    }
    async #load(id) {
        const isOnDisk = id.startsWith(ON_DISK);
        const bytes = await (isOnDisk ? readFromDisk(this.root, id.slice(ON_DISK.length)) : this.#blobs.read(id));
        this.#loadedBytes += bytes?.length ?? 0;
        if (this.#loadedBytes > MAX_KEPT_BYTES)
            this.#contents.delete(id);
        return bytes;
    }
}
/** As git would store it: a link is its target, and is not followed. */
function readFromDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink())
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(file, 'buffer');
    if (!stats?.isFile())
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .IO(path, 'it is not a regular file');
    return stats.size > _blobs_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .g ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}


/***/ })

};
;