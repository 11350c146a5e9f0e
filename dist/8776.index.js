"use strict";
exports.id = 8776;
exports.ids = [8776];
exports.modules = {

/***/ 78776:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ merge),
/* harmony export */   i: () => (/* binding */ toPolicy),
/* harmony export */   readSettings: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77934);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93238);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78706);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67732);
/* harmony import */ var _tidy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77528);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17766);







async function readSettings(change, snapshot) {
    const layers = await Promise.all((0,_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .findSources */ .I)(change, snapshot).map((source) => readLayer(snapshot, source)));
    const problems = layers.flatMap((layer) => layer.problems);
    return {
        files: layers.flatMap((layer) => [layer.file, layer.realFile ?? []].flat()),
        data: problems.length ? {} : layers.map((layer) => layer.data).reduce(merge, {}),
        problems,
        placeOf(keys) {
            const layer = layers.findLast(({ data }) => (0,_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(data, keys) !== undefined) ?? layers.at(-1);
            return { file: layer?.file ?? _sources_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_FILE */ .C, line: layer?.lineOf(keys) ?? 1 };
        },
    };
}
/** `overrides` holds flags and action inputs, already validated. */
function toPolicy(settings, overrides = {}) {
    return valibot__WEBPACK_IMPORTED_MODULE_6__/* .parse */ .qgA(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .policySchema */ .wh, merge(settings, overrides));
}
async function readLayer(snapshot, { file, folder, pick }) {
    try {
        // The parser loads while git reads.
        const [{ parseYaml }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8915)]).then(__webpack_require__.bind(__webpack_require__, 98915)), snapshot.read(file)]);
        const { data: written, lineOf } = await snapshot.derive(file, parseYaml);
        const whole = written ?? {};
        const data = (0,_tidy_js__WEBPACK_IMPORTED_MODULE_4__/* .tidied */ .G)(pick && (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(whole) ? pick(whole) : whole);
        // Another tool's file may hold keys that are none of ours.
        const faults = [...(0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .misshapen */ .rt)(data).filter(({ unknown }) => !(unknown && pick)), ...(0,_validate_js__WEBPACK_IMPORTED_MODULE_5__/* .invalidValues */ .ev)(data)];
        const problems = faults.map(({ keys, message }) => ({ file, line: lineOf(keys), message }));
        problems.sort((a, b) => a.line - b.line);
        const realFile = await snapshot.realPath(file);
        return { file, realFile, data: problems.length ? {} : anchored(data, folder), problems, lineOf };
    }
    catch (error) {
        if (!(error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO))
            throw error;
        return { file, data: {}, problems: [{ file, line: error.line ?? 1, message: error.problem }], lineOf: () => 1 };
    }
}
/** Makes the globs of a file in a subfolder relative to the repository. */
function anchored(value, folder) {
    if (folder && Array.isArray(value))
        return value.map((each) => anchored(each, folder));
    if (!folder || !(0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value))
        return value;
    const anchor = (glob) => glob.replace(/^(!?)(\.?\/)?/, (_, not) => `${not}${folder}/`);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [
        key,
        key === 'paths' || key === 'path' ? [each].flat().map(anchor) : anchored(each, folder),
    ]));
}
/** Maps merge key by key; a list replaces the one below it. */
function merge(below, above) {
    const merged = { ...below };
    for (const [key, value] of Object.entries(above)) {
        const old = below[key];
        merged[key] = (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(old) && (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(value) ? merge(old, value) : value;
    }
    return merged;
}


/***/ }),

/***/ 67732:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ POLICY_FILE),
/* harmony export */   I: () => (/* binding */ findSources)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93238);


const POLICY_FILE = '.github/gatehouse.yml';
/** Later rows win. */
const SOURCES = [
    { names: ['.crap-analyzer.json'], pick: ({ threshold }) => ({ quality_thresholds: { crap_max: threshold } }) },
    { names: [_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0], root: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestRoot */ .e8, pick: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestSettings */ .t8 },
    { names: [POLICY_FILE, '.github/gatehouse.yaml'] },
];
function findSources(change, snapshot) {
    return SOURCES.flatMap((source) => {
        const folders = source.root ? [source.root(change, snapshot) ?? ''] : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)(change.scope);
        const places = folders.flatMap((folder) => source.names.map((name) => ({ folder, file: (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(folder, name) })));
        const place = places.find(({ file }) => snapshot.has(file)) ?? (source.pick ? undefined : inOtherCase(snapshot, places));
        return place ? [{ ...source, ...place }] : [];
    });
}
/** On macOS and Windows, nothing tells a user that `Gatehouse.YML` is another name. */
function inOtherCase(snapshot, places) {
    const candidates = [...snapshot.entries.keys()].filter((path) => /gatehouse\.ya?ml$/i.test(path));
    return places.flatMap(({ folder, file }) => candidates.filter((path) => path.toLowerCase() === file.toLowerCase()).map((path) => ({ folder, file: path })))[0];
}


/***/ }),

/***/ 17766:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zm: () => (/* binding */ spellKeys),
/* harmony export */   ev: () => (/* binding */ invalidValues),
/* harmony export */   rt: () => (/* binding */ misshapen)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77934);
/* harmony import */ var _nearest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19876);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78706);
/* harmony import */ var _tidy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77528);




function spellKeys(keys) {
    return keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}
function invalidValues(data) {
    return (valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .policySchema */ .wh, data).issues ?? []).map((issue) => {
        const keys = (issue.path ?? []).map(({ key }) => key);
        return { keys, message: `${spellKeys(keys) || 'the file'} ${complaint(issue)}` };
    });
}
const EXCERPT = 80;
const KINDS = { Array: 'a list', Object: 'a map', string: 'text', number: 'a number' };
function complaint({ message, expected, received, input }) {
    if (input === undefined)
        return 'is missing';
    const found = typeof input === 'object' ? '' : `, not ${received.slice(0, EXCERPT)}`;
    // Ours are written to follow the key; valibot's own start with "Invalid".
    if (!message.startsWith('Invalid'))
        return message + found;
    const choices = (expected ?? '').replace(/^\(|\)$/g, '').split(' | ');
    const wanted = choices.map((each) => KINDS[each] ?? each.replace('>=', 'at least ').replace('<=', 'at most '));
    return `must be ${wanted.join(' or ')}${found}`;
}
/** valibot passes over unknown keys, and takes a list for a map. */
function misshapen(data, node = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .policyNode */ .fK, keys = []) {
    const { entries, item } = node.wrapped ?? node;
    if (item && Array.isArray(data))
        return data.flatMap((each, index) => misshapen(each, item, [...keys, index]));
    if (entries && Array.isArray(data)) {
        return [{ keys, message: `${spellKeys(keys) || 'the file'} must be a map, not a list` }];
    }
    if (!entries || !(0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(data))
        return [];
    return Object.entries(data).flatMap(([key, value]) => {
        const here = [...keys, key];
        if (Object.hasOwn(entries, key))
            return misshapen(value, entries[key], here);
        const message = `unknown key "${spellKeys(here)}". ${(0,_nearest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggest */ .Z)(key, Object.keys(entries))}`;
        return { keys: here, message, unknown: !Object.hasOwn(entries, (0,_tidy_js__WEBPACK_IMPORTED_MODULE_2__/* .plainKey */ .y)(key)) };
    });
}


/***/ })

};
;