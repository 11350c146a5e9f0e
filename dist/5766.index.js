"use strict";
exports.id = 5766;
exports.ids = [5766];
exports.modules = {

/***/ 35766:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   droppedModules: () => (/* binding */ droppedModules)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72906);
/* harmony import */ var _imports_crates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32545);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29410);




const SWITCHED_OFF = /#\[cfg\((any\(\)|false|FALSE|never|not\(test\))\)\]/;
/** These take in files with no `mod` for each. */
const TAKES_FILES = /\bautomod::|\binclude!\s*\(/;
const TEST_PATH = /(^|[/_])tests?([/_]|\.rs$)/;
/** The files of test modules whose `mod` the change takes out of one of `paths`, with the modules inside them. */
async function droppedModules(change, paths) {
    const [base, head] = await Promise.all([treeOf(change.base), treeOf(change.head)]);
    const folders = new Set(change.everyFile.map(({ path }) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)));
    const declarers = change.head.paths.filter((path) => path.endsWith('.rs') && folders.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)));
    const kept = (await Promise.all(declarers.map((path) => declaredIn(change.head, head, path)))).flat();
    const isBuilt = (path) => head.units.isRoot(path) || kept.some((each) => each.path === path);
    const dropped = paths.map(async (by) => {
        const isDoubtful = TAKES_FILES.test(await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(change.head, by));
        const files = [];
        for (const old of await declaredIn(change.base, base, change.basePath(by))) {
            const root = change.headPath(old.path);
            // A module of production code takes its tests with it.
            if (!(old.isTest || TEST_PATH.test(root)) || !change.head.has(root) || isBuilt(root))
                continue;
            const inside = new Set([root]);
            for (const path of inside)
                for (const each of await declaredIn(change.head, head, path))
                    inside.add(each.path);
            files.push(...[...inside].map((path) => ({ path, by, statement: `mod ${old.name};`, isDoubtful })));
        }
        return files;
    });
    return (await Promise.all(dropped)).flat();
}
async function treeOf(snapshot) {
    return new _imports_js__WEBPACK_IMPORTED_MODULE_2__.ModuleTree(snapshot, await _imports_crates_js__WEBPACK_IMPORTED_MODULE_1__/* .Crates */ .R.of(snapshot));
}
async function declaredIn(snapshot, tree, file) {
    const lines = (await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .textOrEmpty */ ._c)(snapshot, file)).split('\n');
    const isSwitchedOff = ({ line }) => {
        let first = line - 1;
        while (lines[first - 1]?.trim().match(/^#\[.*\]$/))
            first--;
        return SWITCHED_OFF.test(lines.slice(first, line).join(''));
    };
    return (await tree.moduleFilesOf(file)).filter((module) => !isSwitchedOff(module));
}


/***/ })

};
;