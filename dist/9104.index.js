"use strict";
exports.id = 9104;
exports.ids = [9104,9860];
exports.modules = {

/***/ 28051:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf)
/* harmony export */ });
function targetsOf({ to }) {
    return typeof to === 'string' ? [] : to;
}


/***/ }),

/***/ 99860:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ graphOf),
/* harmony export */   importsOf: () => (/* binding */ importsOf)
/* harmony export */ });
/* unused harmony export Graph */
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81929);
/* harmony import */ var _roles_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8303);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72906);




/** The imports of one family of languages in one snapshot. A file is read when it is first asked for. */
class Graph {
    snapshot;
    family;
    resolver;
    /** Files that were asked for and could not be read. They have no edges; whoever judges one must report it. */
    unreadable = new Map();
    /** Among the files that have been read. */
    tally = { edges: 0, unresolved: 0 };
    #packages = new Map();
    #imports = new Map();
    constructor(snapshot, family, resolver) {
        this.snapshot = snapshot;
        this.family = family;
        this.resolver = resolver;
    }
    /** In the order of their lines. */
    importsOf(path) {
        let edges = this.#imports.get(path);
        if (!edges) {
            edges = this.resolver.importsOf(path).then((found) => this.#count(found), (error) => this.#note(path, error));
            this.#imports.set(path, edges);
        }
        return edges;
    }
    /** The imports, and the uses that need none. */
    async usesOf(path) {
        const mentions = this.resolver.mentionsOf?.(path).catch((error) => this.#note(path, error));
        return mentions ? [...(await this.importsOf(path)), ...(await mentions)] : this.importsOf(path);
    }
    async fetchAll() {
        const paths = this.snapshot.paths.filter((path) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === this.family);
        await Promise.all(paths.map((path) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrEmpty */ ._c)(this.snapshot, path)));
    }
    unitOf(path) {
        if (this.resolver.units)
            return this.resolver.units.of(path);
        return (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === this.family ? path : undefined;
    }
    /** A package's files are one list for all who import it, so they are looked at once. */
    unitsOf(files) {
        if (files.length === 1) {
            const unit = this.unitOf(files[0]);
            return unit === undefined ? [] : [unit];
        }
        const units = this.#packages.get(files) ?? [...new Set(files.flatMap((file) => this.unitOf(file) ?? []))];
        if (files.length)
            this.#packages.set(files, units);
        return units;
    }
    filesOf(unit) {
        return this.resolver.units?.files(unit) ?? [unit];
    }
    #count(edges) {
        for (const { to, kind } of edges) {
            if (to !== 'external' && kind !== 'package-init')
                this.tally[to === 'unresolved' ? to : 'edges']++;
        }
        return edges;
    }
    #note(path, error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        this.unreadable.set(path, error);
        return [];
    }
}
function graphOf(snapshot, family) {
    return snapshot.store.once(snapshot, `graph ${_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .FAMILIES */ .BU.indexOf(family)}`, async () => {
        const { createResolver } = await family.load();
        return new Graph(snapshot, family, await createResolver(snapshot, (path) => (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .conventionalRole */ .pl)(path) === 'test'));
    });
}
/** What one file imports, resolved against the snapshot. Empty for a language that we cannot read. Throws `Unreadable`. */
async function importsOf(snapshot, path) {
    const family = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path);
    if (!family)
        return [];
    const graph = await graphOf(snapshot, family);
    const edges = await graph.usesOf(path);
    if (graph.unreadable.has(path))
        throw graph.unreadable.get(path);
    return edges;
}


/***/ }),

/***/ 1223:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   importedByProduction: () => (/* binding */ importedByProduction)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32532);
/* harmony import */ var _imports_edge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28051);
/* harmony import */ var _imports_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99860);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81929);
/* harmony import */ var _testing_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82655);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72906);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8303);







const TEST_WORD = /(?<![\w-])[\w-]{0,100}test[\w-]*/gi;
/** The change's files that are named like tests, hold none, and are imported by production code. */
function importedByProduction(change) {
    const { head } = change;
    return head.store.once(change, 'imported by production', async () => {
        const named = change.subjects.filter(_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .hasDoubtfulTestName */ .zp);
        // An audit reads every file anyway, and would have to parse every test.
        const suspects = change.all ? named : await withoutTests(head, named);
        const imported = await importedAmong(head, suspects);
        return new Set(await withoutTests(head, imported));
    });
}
async function withoutTests(head, paths) {
    const tests = await Promise.all(paths.map((path) => (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessUnreadable */ .Mh)((0,_testing_discover_js__WEBPACK_IMPORTED_MODULE_2__.testsOf)(head, path), [])));
    return paths.filter((_, index) => tests[index]?.length === 0);
}
async function importedAmong(head, suspects) {
    const families = new Set(suspects.map(_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap));
    const stems = new Set(suspects.map((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path).replace(/\..*/, '')));
    const production = head.paths.filter((path) => families.has((0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path)) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .conventionalRole */ .pl)(path) === 'production');
    const reading = production.map(async (path) => {
        const mentionsOne = (await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .textOrEmpty */ ._c)(head, path)).match(TEST_WORD)?.some((word) => stems.has(word));
        const edges = mentionsOne ? await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessUnreadable */ .Mh)((0,_imports_graph_js__WEBPACK_IMPORTED_MODULE_0__.importsOf)(head, path), []) : [];
        return edges.filter(({ kind, isPackage }) => kind === 'eager' && !isPackage).flatMap(_imports_edge_js__WEBPACK_IMPORTED_MODULE_6__/* .targetsOf */ .Q);
    });
    const imported = new Set((await Promise.all(reading)).flat());
    return suspects.filter((path) => imported.has(path));
}


/***/ }),

/***/ 52122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   HK: () => (/* binding */ remembered)
/* harmony export */ });
function addTo(groups, key, value) {
    const group = groups.get(key);
    if (group)
        group.push(value);
    else
        groups.set(key, [value]);
}
/** `compute`, run once for each key. */
function remembered(compute) {
    const known = new Map();
    return (key) => {
        const value = known.get(key);
        if (value !== undefined || known.has(key))
            return value;
        return known.set(key, compute(key)).get(key);
    };
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(values, keyOf) {
    const groups = new Map();
    for (const value of values)
        addTo(groups, keyOf(value), value);
    return groups;
}


/***/ })

};
;