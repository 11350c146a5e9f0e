"use strict";
exports.id = 6810;
exports.ids = [6810];
exports.modules = {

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

/***/ 76810:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  foundationFindings: () => (/* binding */ foundationFindings)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var policy_manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/process/markdown.ts
var markdown = __webpack_require__(40760);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/wording.ts
var wording = __webpack_require__(45481);
// EXTERNAL MODULE: ./src/process/dae/file-check.ts
var file_check = __webpack_require__(36721);
// EXTERNAL MODULE: ./src/process/dae/layout.ts
var layout = __webpack_require__(71480);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/policy/schema.ts + 5 modules
var schema = __webpack_require__(78706);
// EXTERNAL MODULE: ./src/policy/sections/process.ts
var process = __webpack_require__(79638);
// EXTERNAL MODULE: ./src/policy/validate.ts
var validate = __webpack_require__(17766);
// EXTERNAL MODULE: ./src/process/dae/rules.ts
var rules = __webpack_require__(85739);
;// CONCATENATED MODULE: ./src/process/dae/manifest.ts








const oneOf = (...legal) => ({
    test: (value) => legal.includes(String(value).toLowerCase()),
    wanted: `one of ${legal.join(', ')}`,
});
const of = (schema, wanted) => ({ test: (value) => dist.is(schema, value), wanted });
const required = (expectation) => ({ ...expectation, required: true });
const manifest_text = of(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* trim */.Bqr(), dist/* nonEmpty */.hq()), 'text');
const texts = of(dist/* array */.YOg(dist/* string */.YjP()), 'a list of text');
const map = { test: schema/* isMap */.jh, wanted: 'a map' };
const anything = { test: () => true, wanted: 'a value' };
const teardown = oneOf('leave-running', 'session-end', 'always');
/** Keys that no gate uses. The policy's schema has the others. */
const KEYS = {
    methodology_version: required(oneOf('0.1', '0.2')),
    'roadmap.type': required(oneOf('local', 'notion', 'confluence', 'gdoc', 'github-projects', 'other', 'none')),
    'tracker.type': required(oneOf('notion', 'github-projects', 'linear', 'jira', 'local')),
    'team.default_roles': of(dist/* array */.YOg(dist/* unknown */.L5J()), 'a list'),
    'mutation.cadence': oneOf('per_pr', 'per_merge', 'per_release', 'on_demand'),
    'autonomy.default_level': oneOf(...process/* AUTONOMY_LEVELS */.Pe),
    'autonomy.stuck_loop_threshold': of(dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(2)), 'a whole number, at least 2'),
    'acceptance.impact_analysis': oneOf('on', 'off'),
    'acceptance.fixture_parity.check': manifest_text,
    'agentic_summary.format': oneOf('markdown'),
    'validation.feature_flags.tool': oneOf('launchdarkly', 'unleash', 'flagsmith', 'growthbook', 'other'),
    'validation.clis.available': texts,
    'validation.clis.suggested': texts,
    'infra.default_teardown': teardown,
    'infra_quirks.runtime_pins': map,
    'infra_quirks.recovery_commands': map,
    'infra_quirks.framework_constraints': texts,
    'infra_quirks.port_map_file': manifest_text,
    'infra_quirks.worktree_preview': manifest_text,
};
const PROBES = { http: 'url', tcp: 'port', process: 'pattern', command: 'command' };
/** The keys that other values call for. */
function dependentRows(data) {
    const rows = [];
    if ((0,policy_manifest/* valueAt */.fK)(data, ['roadmap', 'type']) === 'other') {
        const address = (0,policy_manifest/* valueAt */.fK)(data, ['roadmap', 'ref']) ? 'ref' : 'url';
        rows.push([['roadmap', 'platform'], required(manifest_text)], [['roadmap', address], required(manifest_text)]);
        rows.push([['roadmap', 'access'], required(oneOf('mcp', 'cli', 'api'))]);
    }
    const infra = (0,policy_manifest/* valueAt */.fK)(data, ['infra']);
    for (const name of Object.keys((0,schema/* isMap */.jh)(infra) ? infra : {}).filter((key) => key !== 'default_teardown')) {
        const at = (...keys) => ['infra', name, ...keys];
        const type = String((0,policy_manifest/* valueAt */.fK)(data, at('health', 'type')));
        rows.push([at(), { test: () => file_check/* KEBAB */.I.test(name), wanted: 'a name of lower-case words and hyphens' }]);
        rows.push([at('health', 'type'), required(oneOf(...Object.keys(PROBES)))], [at('start', 'command'), required(manifest_text)]);
        rows.push([at('teardown'), teardown]);
        if (Object.hasOwn(PROBES, type))
            rows.push([at('health', PROBES[type]), required(anything)]);
    }
    const repos = (0,policy_manifest/* valueAt */.fK)(data, ['repos']);
    for (const index of Array.isArray(repos) ? repos.keys() : [])
        rows.push([['repos', index, 'name'], required(manifest_text)]);
    if (['true', 'yes'].includes(String((0,policy_manifest/* valueAt */.fK)(data, ['verification', 'enforce_independence'])))) {
        const test = (roles) => /\bverifier\b/i.test(JSON.stringify(roles));
        rows.push([
            ['team', 'default_roles'],
            required({ test, wanted: 'a list with `verifier`, since independence is enforced' }),
        ]);
    }
    return rows;
}
function manifestFindings({ root }, file, { data, lineOf }) {
    const finding = (severity, keys, problem, fix) => {
        const subject = (0,validate/* spellKeys */.Zm)(keys);
        const message = `\`${subject}\` ${problem}.`;
        return {
            rule: rules.rules.ontology.manifest,
            severity,
            file,
            line: lineOf(keys),
            subject,
            identity: message,
            message,
            fix,
        };
    };
    const check = (severity, rows) => rows.flatMap(([keys, { test, wanted, required }]) => {
        const value = (0,policy_manifest/* valueAt */.fK)(data, keys) ?? undefined;
        if (value === undefined ? !required : test(value))
            return [];
        if (value === undefined)
            return [finding(severity, keys, 'is missing', `Add it, and set it to ${wanted}.`)];
        return [finding(severity, keys, `is not ${wanted}`, `Make it ${wanted}.`)];
    });
    const folder = {
        test: (value) => (0,layout/* resolvePath */.o1)(root, value) !== undefined,
        wanted: 'a folder of this repository',
    };
    const used = [
        ...layout/* FEATURE_ROOT_KEYS */.Zd.map((keys) => [keys, folder]),
        [['mutation', 'default_per_feature'], oneOf('required', 'opt_in')],
    ];
    const unused = Object.entries(KEYS).map(([key, expectation]) => [key.split('.'), expectation]);
    return [
        ...check('error', used),
        ...check('warning', [...unused, ...dependentRows(data)]),
        ...unusualKeys(data).map(([keys, problem, fix]) => finding('notice', keys, problem, fix)),
    ];
}
/** Keys that read like settings of ours, and what became of each. */
function unusualKeys(data) {
    const thresholds = (0,policy_manifest/* valueAt */.fK)(data, ['quality_thresholds']);
    const standard = Object.keys(schema/* policyNode */.fK.entries?.quality_thresholds?.wrapped?.entries ?? {});
    const repos = (0,policy_manifest/* valueAt */.fK)(data, ['repos']);
    const candidates = [
        ...Object.keys((0,schema/* isMap */.jh)(thresholds) ? thresholds : {}).flatMap((key) => standard.includes(key) ? [] : [['quality_thresholds', key]]),
        ['quality', 'mutation', 'threshold'],
        ['autonomy', 'level'],
        ...(Array.isArray(repos) ? repos.map((_, index) => ['repos', index, 'quality_thresholds']) : []),
    ];
    return candidates
        .filter((keys) => ((0,policy_manifest/* valueAt */.fK)(data, keys) ?? undefined) !== undefined)
        .map((keys) => {
        const alias = (0,policy_manifest/* aliasesInUse */.Dy)(data).find((each) => each.keys.join() === keys.join());
        return alias
            ? [keys, `is taken as \`quality_thresholds.${alias.standard}\``, 'Nothing, or use the standard key.']
            : [keys, 'is ignored', 'Use a key of the policy reference, if a gate should heed it.'];
    });
}

;// CONCATENATED MODULE: ./src/process/dae/charter.ts









const SECTIONS = ['methodology', 'architecture', 'conventions', 'scope', 'agent team', 'quality', 'autonomy'];
const ROLE = /^\s*[-*] +(?:\*\*|`)([a-z][\w /-]{0,60}?)(?:\*\*|`)/i;
/** The manifest and the charter. */
async function foundationFindings(dae, snapshot) {
    const file = (0,paths/* pathIn */.lW)(dae.root, policy_manifest/* MANIFEST */.e0);
    if (!snapshot.has(file)) {
        if (snapshot !== dae.change.head)
            return [];
        const message = 'This change removes the manifest. Once it is merged, the process gates no longer apply.';
        return [{ rule: rules.rules.ontology.manifest, file, message, fix: 'Restore it, or have a person confirm it.' }];
    }
    const check = new file_check/* FileCheck */.T((0,paths/* pathIn */.lW)(dae.root, 'CHARTER.md'));
    const [manifest, lines] = await Promise.all([
        (0,layout/* readManifest */.WI)(snapshot, dae.root),
        (0,reading/* parsed */.Yz)(snapshot, check.file, markdown/* readDocument */.u0, check.findings),
    ]);
    if (lines)
        checkCharter(check, lines, (0,policy_manifest/* valueAt */.fK)(manifest?.data, ['team', 'default_roles']));
    else if (!check.findings.length) {
        const fix = `Write it, with the sections ${(0,wording/* listed */.KE)(SECTIONS, SECTIONS.length)}.`;
        check.add(rules.rules.ontology.missingDocument, {}, 'The project has no charter.', fix, {
            area: (0,paths/* pathIn */.lW)(dae.root, '.engineer'),
        });
    }
    return [...check.findings, ...(manifest ? manifestFindings(dae, file, manifest) : [])];
}
function checkCharter(check, lines, roles) {
    const missing = SECTIONS.filter((name) => !(0,markdown/* sectionOf */.ZE)(lines, new RegExp(name, 'i')));
    if (missing.length) {
        const message = `The charter has no section on ${(0,wording/* listed */.KE)(missing, SECTIONS.length)}.`;
        const more = { identity: 'sections', size: missing.length };
        check.add(rules.rules.ontology.missingDocument, {}, message, 'Add a heading for each.', more);
    }
    const team = (0,markdown/* sectionOf */.ZE)(lines, /agent team/i);
    if (!team || !Array.isArray(roles) || !roles.every((role) => typeof role === 'string'))
        return;
    const known = roles.map((role) => role.toLowerCase());
    const words = team.map(({ text }) => text.toLowerCase()).join('\n');
    const rows = (0,markdown/* tablesOf */.tI)(team).flatMap((table) => table.slice(1).map(({ cells }) => cells[0] ?? ''));
    const named = [...team.flatMap(({ text }) => ROLE.exec(text)?.[1] ?? []), ...rows].map((role) => role.toLowerCase());
    const differing = [
        ...known.filter((role) => !words.includes(role) && !words.includes(role.replaceAll('-', ' '))),
        ...named.filter((role) => !known.some((each) => role.replaceAll(' ', '-').includes(each))),
    ];
    if (!differing.length)
        return;
    const message = `The charter's agent team and the manifest's \`team.default_roles\` differ in ${(0,wording/* listed */.KE)(differing)}.`;
    const more = { identity: 'roles', size: differing.length };
    check.add(rules.rules.ontology.manifest, { line: team[0]?.number }, message, 'List the same roles in both.', more);
}


/***/ })

};
;