"use strict";
exports.id = 4539;
exports.ids = [4539,8776];
exports.modules = {

/***/ 59777:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ standingApproval)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40377);

/** An approval given when the change's `watched` files were as they are now. */
async function standingApproval(change, byComment, watched) {
    const { approvals, tip, head } = change.platform;
    const now = tip ?? head ?? 'HEAD';
    for (const approval of (await approvals?.(byComment)) ?? []) {
        const since = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffFiles */ .pm)(change.root, [approval.commit, now]);
        // What a merge of the base brought in is no part of this change.
        if (!since.some(({ path }) => change.touches(path) && watched(path)))
            return approval;
    }
    return undefined;
}


/***/ }),

/***/ 14539:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _process_dae_ir_impact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14873);
/* harmony import */ var _report_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80206);
/* harmony import */ var _suite_gates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14522);
/* harmony import */ var _suite_governing_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50917);
/* harmony import */ var _suite_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86901);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3567);






const FORMATS = ['text', 'json'];
const command = {
    words: '',
    options: [
        { name: 'format', type: 'string', value: FORMATS.join('|'), description: 'How to print the list' },
        ..._suite_gates_js__WEBPACK_IMPORTED_MODULE_2__/* .SHARED_OPTIONS */ .TL.filter(({ name }) => name === 'base'),
    ],
    async run({ options, terminal, request }) {
        const format = (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Y)('format', options.format, FORMATS);
        const impact = await (0,_suite_run_js__WEBPACK_IMPORTED_MODULE_4__/* .withChange */ .vz)(request, async (change) => (0,_process_dae_ir_impact_js__WEBPACK_IMPORTED_MODULE_0__.impactOf)({ change, policy: (await (0,_suite_governing_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .governingPolicy */ .G)(change)).policy }));
        if ('why' in impact)
            request.progress(`Every scenario may be affected: ${impact.why}.`);
        const { scenarios } = impact;
        if (format === 'json')
            terminal.out(`${JSON.stringify(scenarios, null, 2)}\n`);
        else if (scenarios === 'ALL')
            terminal.out('ALL\n');
        else
            for (const { spec, line, scenario } of scenarios)
                terminal.out(`./${(0,_report_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(`${spec}:${line} ${scenario}`)}\n`);
        return 0;
    },
};


/***/ }),

/***/ 43760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ withRole),
/* harmony export */   c8: () => (/* reexport safe */ _roles_paths_js__WEBPACK_IMPORTED_MODULE_1__.c8),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   pl: () => (/* reexport safe */ _roles_paths_js__WEBPACK_IMPORTED_MODULE_1__.pl)
/* harmony export */ });
/* harmony import */ var _roles_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72201);
/* harmony import */ var _roles_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8303);



/** The role that the path shows, unless the change or the base's marks say otherwise. */
async function roleOf(change, policy, path) {
    const isProduction = isRenamedAsForeign(change, path) || ((0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .hasDoubtfulTestName */ .zp)(path) && (await isImported(change, path)));
    const role = isProduction ? 'production' : (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(path);
    if (role !== 'production' && role !== 'test')
        return role;
    return (await (0,_roles_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .isMarked */ .rZ)(change, policy, path)) ? 'foreign' : role;
}
/** Those of `paths` that have the role, in order. */
async function withRole(change, policy, paths, role) {
    const roles = await Promise.all(paths.map((path) => roleOf(change, policy, path)));
    return paths.filter((_, index) => roles[index] === role);
}
/** A name is a mark too: code that the change edits does not become generated by taking a new one. */
function isRenamedAsForeign(change, path) {
    const { basePath = path, before, after } = change.file(path) ?? {};
    if (basePath === path || before?.id === after?.id)
        return false;
    return (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(path) === 'foreign' && (0,_roles_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .conventionalRole */ .pl)(basePath) === 'production';
}
async function isImported(change, path) {
    const { importedByProduction } = await Promise.all(/* import() */[__webpack_require__.e(2655), __webpack_require__.e(9104)]).then(__webpack_require__.bind(__webpack_require__, 1223));
    return (await importedByProduction(change)).has(path);
}


/***/ }),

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


/***/ }),

/***/ 50917:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ governingPolicy)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/approval.ts
var change_approval = __webpack_require__(59777);
// EXTERNAL MODULE: ./src/code/roles.ts
var roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/policy/schema.ts + 5 modules
var schema = __webpack_require__(78706);
// EXTERNAL MODULE: ./src/policy/validate.ts
var validate = __webpack_require__(17766);
;// CONCATENATED MODULE: ./src/policy/loosening.ts


function loosenings(before, after) {
    return compare(schema/* policyNode */.fK, before, after, []);
}
function compare(node, before, after, keys, around) {
    if (node.looser)
        return node.looser(before, after, around).map((words) => ({ keys, words: `${(0,validate/* spellKeys */.Zm)(keys)} ${words}` }));
    return Object.entries((node.wrapped ?? node).entries ?? {}).flatMap(([key, child]) => compare(child, before?.[key], after?.[key], [...keys, key], before));
}

// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/policy/read.ts
var read = __webpack_require__(78776);
// EXTERNAL MODULE: ./src/suite/rules.ts
var rules = __webpack_require__(79699);
;// CONCATENATED MODULE: ./src/suite/governing-policy.ts








/** A broken file can have a problem on every line. */
const PROBLEMS_LISTED = 10;
/** The policy that judges a change: the base's, unless a person approved the head's. */
async function governingPolicy(change, overrides = {}) {
    const [base, head] = await Promise.all([(0,read.readSettings)(change, change.trusted), (0,read.readSettings)(change, change.head)]);
    const { isApproved, findings, error } = await judgeEdit(change, base, head);
    const settings = isApproved ? head : base;
    return { policy: (0,read/* toPolicy */.i)(settings.data, overrides), settings, findings, error };
}
async function judgeEdit(change, base, head) {
    const [broken] = base.problems;
    if (broken && head.problems.length)
        throw new finding/* CannotCheck */.k_(`The policy is broken. ${listed(head.problems)}`);
    if (broken) {
        const message = `The base's policy is broken (${broken.message}), so this change is judged on the defaults.`;
        const fix = 'Nothing: the repaired policy applies once this is merged.';
        return { findings: [{ rule: rules/* policyRules */.c.repaired, file: broken.file, message, fix }] };
    }
    if (head.problems.length) {
        // A DAE manifest is the work under review, so a broken one fails. Broken settings of ours cannot be checked.
        const ours = head.problems.filter(({ file }) => !file.endsWith(manifest/* MANIFEST */.e0));
        const error = ours.length ? `This change breaks the policy. ${listed(ours)}` : undefined;
        return { findings: head.problems.map(invalid), error };
    }
    return (0,external_node_util_.isDeepStrictEqual)(base.data, head.data) ? { findings: [] } : judgeLoosening(change, base, head);
}
async function judgeLoosening(change, base, head) {
    const before = (0,read/* toPolicy */.i)(base.data);
    const loosened = loosenings(before, (0,read/* toPolicy */.i)(head.data));
    if (!loosened.length)
        return { findings: [] };
    const drafts = (severity, outcome, fix) => loosened.map(({ keys, words }) => {
        const place = head.placeOf(keys);
        // A setting that was deleted has no place in the head.
        const edited = change.touches(place.file) ? place : { file: base.placeOf(keys).file };
        return { rule: rules/* policyRules */.c.loosened, severity, ...edited, message: `Looser policy: ${words}. ${outcome}`, fix };
    });
    const holdsCode = change.everyFile.some(({ path, basePath = path }) => (0,roles/* isSourceFile */.c8)(path) || (0,roles/* isSourceFile */.c8)(basePath));
    if (!holdsCode)
        return { findings: drafts('warning', 'It applies once this is merged.', 'Have a person confirm it.') };
    const refused = drafts('error', 'It comes beside code and no person has approved it, so it does not apply.', 'Undo it, move it to a pull request of its own, or have a person with write access approve this one.');
    const watched = (path) => base.files.includes(path) || head.files.includes(path) || (0,roles/* isSourceFile */.c8)(path);
    try {
        const approval = await (0,change_approval/* standingApproval */.A)(change, before.approve_by_comment, watched);
        if (!approval)
            return { findings: refused };
        return {
            isApproved: true,
            findings: drafts('warning', `${approval.login} approved it, so it applies.`, 'Nothing.'),
        };
    }
    catch (error) {
        if (!(error instanceof finding/* CannotCheck */.k_))
            throw error;
        return { findings: refused, error: error.message };
    }
}
function invalid({ file, line, message }) {
    return { rule: rules/* policyRules */.c.invalid, file, line, message: sentence(message), fix: 'Correct this line.' };
}
function listed(problems) {
    const first = problems
        .slice(0, PROBLEMS_LISTED)
        .map(({ file, line, message }) => `${file}:${line}: ${sentence(message)}`);
    const more = problems.length - first.length;
    return (more ? [...first, `And ${more} more.`] : first).join(' ');
}
function sentence(message) {
    return /[.?]$/.test(message) ? message : `${message}.`;
}


/***/ })

};
;