"use strict";
exports.id = 857;
exports.ids = [857];
exports.modules = {

/***/ 52989:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ rootOf)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);


/** A sample project kept for tests or docs has no say over the repository. */
const SAMPLE = /(^|\/)(node_modules|vendor|tests?|__tests__|testdata|fixtures?|examples?|samples?|templates?)\//;
const listings = new WeakMap();
/** The marked folder that governs the change: the nearest one above the scope, else one below it. */
function rootOf(change, snapshot, marker) {
    const roots = markedFolders(snapshot, marker);
    const above = roots.findLast((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, change.scope));
    if (above !== undefined)
        return above;
    const below = roots.filter((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(change.scope, folder) && !SAMPLE.test(`${folder}/`));
    const touched = below.filter((folder) => change.all || change.files.some(({ path }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(folder, path)));
    if (touched.length > 1) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`${touched.join(' and ')} each have their own ${marker.name}. Judge each folder by itself, with -C or working-directory.`);
    }
    return touched[0] ?? below[0];
}
/** Sorted. One search of one string is quicker than a test of each path, and every run pays for it. */
function markedFolders(snapshot, { pattern, confirm }) {
    const listing = listings.get(snapshot) ?? `\0${[...snapshot.entries.keys()].join('\0')}\0`;
    listings.set(snapshot, listing);
    const folders = new Set();
    for (const { index } of listing.matchAll(pattern)) {
        const start = listing.lastIndexOf('\0', index) + 1;
        const prefix = listing.slice(start, index);
        // The match must begin where a name does.
        if (prefix && !prefix.endsWith('/'))
            continue;
        const folder = prefix.slice(0, -1);
        if (folders.has(folder))
            continue;
        if (!confirm || confirm(snapshot, listing.slice(start, listing.indexOf('\0', index))))
            folders.add(folder);
    }
    return [...folders].sort();
}


/***/ }),

/***/ 93238:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ aliasesInUse),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   e8: () => (/* binding */ manifestRoot),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   t8: () => (/* binding */ manifestSettings)
/* harmony export */ });
/* harmony import */ var _change_roots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52989);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78706);
/* harmony import */ var _tidy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77528);



const MANIFEST = '.engineer/manifest.yml';
const SHARED_KEYS = [
    'architecture',
    'quality_thresholds',
    'duplication',
    'mutation',
    'autonomy',
    'verification',
    'git',
    'introversion',
];
/** The folder whose `.engineer/manifest.yml` governs the change. */
function manifestRoot(change, snapshot) {
    return (0,_change_roots_js__WEBPACK_IMPORTED_MODULE_0__/* .rootOf */ .I)(change, snapshot, { name: MANIFEST, pattern: /\.engineer\/manifest\.yml\0/g });
}
const ALIASES = [
    { keys: ['quality_thresholds', 'unit_coverage'], standard: 'coverage_min' },
    { keys: ['quality_thresholds', 'mutation_score'], standard: 'mutation_score_min' },
    {
        keys: ['quality', 'mutation', 'threshold'],
        standard: 'mutation_score_min',
        scale: (value) => (value <= 1 ? Math.round(value * 10_000) / 100 : value),
    },
];
function valueAt(data, keys) {
    return keys.reduce((value, key) => value?.[key], data);
}
/** The manifest's keys that gates use, in the policy's shape. */
function manifestSettings(manifest) {
    // Later kits renamed this key.
    const isHardened = String(valueAt(manifest, ['mutation', 'default_per_feature'])).toLowerCase() === 'required';
    return {
        // A key in another spelling is kept, so that it is reported and not passed over.
        ...Object.fromEntries(Object.entries(manifest).filter(([key]) => SHARED_KEYS.includes((0,_tidy_js__WEBPACK_IMPORTED_MODULE_2__/* .plainKey */ .y)(key)))),
        quality_thresholds: withAliases(manifest),
        // A stance in words sets no level.
        autonomy: typeof manifest.autonomy === 'string' ? undefined : manifest.autonomy,
        harden: { required: valueAt(manifest, ['harden', 'required']) ?? (isHardened || undefined) },
    };
}
/** The standard key wins, then the first alias that holds a number. */
function aliasesInUse(manifest) {
    const usable = ALIASES.filter(({ keys, standard }) => typeof valueAt(manifest, keys) === 'number' &&
        (valueAt(manifest, ['quality_thresholds', standard]) ?? null) === null);
    return usable.filter((alias) => alias === usable.find(({ standard }) => standard === alias.standard));
}
function withAliases(manifest) {
    const written = manifest.quality_thresholds ?? {};
    const aliased = aliasesInUse(manifest).map(({ keys, standard, scale = Number }) => [
        standard,
        scale(valueAt(manifest, keys)),
    ]);
    return (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(written) ? { ...written, ...Object.fromEntries(aliased) } : written;
}


/***/ }),

/***/ 78706:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jh: () => (/* binding */ isMap),
  fK: () => (/* binding */ policyNode),
  wh: () => (/* binding */ policySchema)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/policy/python-pattern.ts
var python_pattern = __webpack_require__(50297);
// EXTERNAL MODULE: ./src/policy/setting.ts
var setting = __webpack_require__(39102);
;// CONCATENATED MODULE: ./src/policy/sections/architecture.ts



const pattern = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* nonEmpty */.hq('must not be empty'), dist/* maxLength */.Ru6(2000), dist/* rawCheck */.H0v(({ dataset, addIssue }) => {
    try {
        if (dataset.typed)
            (0,python_pattern/* pythonPattern */.n)(dataset.value);
    }
    catch (error) {
        if (!(error instanceof python_pattern/* BadPattern */.w))
            throw error;
        addIssue({ message: error.message });
    }
}));
const paths = (0,setting/* setting */.Pe)(setting/* globs */.gV, { description: 'The files that it applies to. Empty means all.', default: [] });
const reason = (0,setting/* setting */.Pe)(setting/* text */.Qq, { description: 'Shown with each finding.' });
const maxLines = (0,setting/* setting */.Pe)(setting/* count */.U9, { description: 'The most lines that a file may have.', looser: setting/* whenRaised */.$r });
const architecture_layer = dist/* object */.Ikc({
    name: (0,setting/* setting */.Pe)(setting/* text */.Qq, { description: 'What other layers call it.' }).wrapped,
    paths: (0,setting/* setting */.Pe)(setting/* globs */.gV, { description: 'Its files. A file belongs to the first layer that matches.' }).wrapped,
    may_not_import: (0,setting/* setting */.Pe)((0,setting/* oneOrMany */.Pl)(setting/* text */.Qq), { description: 'The names of the layers that it avoids.', default: [] }),
    allow_type_imports: (0,setting/* setting */.Pe)(setting/* flag */.Jt, { description: 'It may still import types from them.', default: false }),
});
const architecture_layers = dist/* pipe */.FsL(dist/* array */.YOg(architecture_layer), dist/* rawCheck */.H0v(({ dataset, addIssue }) => {
    if (!dataset.typed)
        return;
    const names = dataset.value.map(({ name }) => name);
    const avoided = dataset.value.flatMap((each) => each.may_not_import);
    for (const name of (0,setting/* missingFrom */.fY)(names, avoided)) {
        addIssue({ message: `has no layer "${name}", which a may_not_import names; its layers are ${names.join(', ')}` });
    }
}));
function looserLayers(before, after) {
    const involved = before.filter((each) => each.may_not_import.length || before.some((other) => other.may_not_import.includes(each.name)));
    return involved.flatMap((old) => {
        const now = after.find(({ name }) => name === old.name);
        if (!now)
            return `loses the layer ${old.name}`;
        const ahead = (list, of) => list.slice(0, list.indexOf(of)).flatMap((each) => each.paths);
        const captors = (0,setting/* missingFrom */.fY)(ahead(before, old), ahead(after, now)).filter((glob) => mayOverlap(glob, old.paths));
        return [
            ...(0,setting/* missingFrom */.fY)(now.may_not_import, old.may_not_import).map((name) => `lets ${old.name} import ${name}`),
            ...lostPaths(old.paths, now.paths).map((glob) => `takes ${glob} out of ${old.name}`),
            ...captors.map((glob) => `puts ${glob} in a layer that comes before ${old.name}`),
            ...(now.allow_type_imports && !old.allow_type_imports ? [`lets ${old.name} import types from any layer`] : []),
        ];
    });
}
function lostPaths(before, after) {
    const isExcluded = (glob) => glob.startsWith('!');
    const dropped = (0,setting/* missingFrom */.fY)(after, before.length ? before : ['**']).filter((glob) => !isExcluded(glob));
    const excluded = (0,setting/* missingFrom */.fY)(before, after).filter(isExcluded);
    return [...(after.length ? dropped : []), ...excluded.map((glob) => glob.slice(1))];
}
/** Compares only what comes before the first wildcard, so it errs towards yes. */
function mayOverlap(glob, others) {
    const stem = (each) => each.replace(/^\.?\/|[*?[{].*/g, '');
    const overlaps = (other) => stem(glob).startsWith(stem(other)) || stem(other).startsWith(stem(glob));
    return !glob.startsWith('!') && (others.length === 0 || others.some(overlaps));
}
/** For rules that are a pattern and its paths. */
function looserPatterns(key) {
    return (before, after) => before.flatMap((old) => {
        const losses = after.filter((now) => now[key] === old[key]).map((now) => lostPaths(old.paths, now.paths));
        if (!losses.length)
            return `loses ${old[key]}`;
        return losses.some((lost) => !lost.length) ? [] : `no longer applies ${old[key]} to ${losses[0]?.join(', ')}`;
    });
}
const fileSize = dist/* object */.Ikc({
    max_lines: maxLines,
    overrides: (0,setting/* setting */.Pe)(dist/* array */.YOg(dist/* object */.Ikc({ paths, max_lines: maxLines.wrapped })), {
        description: 'Other limits for some files. The last that matches wins.',
        default: [],
    }),
});
function looserSizes(before, after) {
    const limits = (size) => [
        size.max_lines ?? Infinity,
        ...size.overrides.map((each) => each.max_lines),
    ];
    const kept = (old) => after.overrides.findLast((now) => !lostPaths(old.paths, now.paths).length)?.max_lines;
    const tightestOver = (wanted) => {
        const overlapping = before.overrides.filter((old) => wanted.some((glob) => mayOverlap(glob, old.paths)));
        const same = overlapping.findLast((old) => old.paths.join() === wanted.join());
        return same?.max_lines ?? Math.min(...limits(wanted.length ? { ...before, overrides: overlapping } : before));
    };
    return [
        ...(0,setting/* whenRaised */.$r)(before.max_lines, after.max_lines).map((words) => `has a max_lines that ${words}`),
        ...(0,setting/* missingFrom */.fY)(before.overrides, after.overrides)
            .filter((now) => now.max_lines > tightestOver(now.paths))
            .map((now) => `allows ${now.max_lines} lines in ${now.paths.join(', ')}`),
        ...before.overrides
            .filter((old) => kept(old) === undefined && old.max_lines < Math.max(...limits(after)))
            .map((old) => `loses the limit of ${old.max_lines} lines in ${old.paths.join(', ')}`),
    ];
}
const duplication = dist/* object */.Ikc({
    tool: (0,setting/* setting */.Pe)(dist/* picklist */.KIO(['jscpd', 'pmd-cpd', 'flay', 'dupl']), {
        description: 'Accepted for the manifest. jscpd does the work whichever is named.',
    }),
    min_tokens: (0,setting/* setting */.Pe)(setting/* count */.U9, { description: "The shortest clone in tokens. Unset: `.jscpd.json`'s, else 50." }),
    min_lines: (0,setting/* setting */.Pe)(setting/* count */.U9, { description: "The shortest clone in lines. Unset: `.jscpd.json`'s, else 5." }),
    block: (0,setting/* setting */.Pe)(setting/* flag */.Jt, { description: 'A new clone fails the gate, in place of a warning.', default: false }),
    skip: (0,setting/* setting */.Pe)(setting/* flag */.Jt, { description: 'Turns the check off.', default: false }),
});
function looserDuplication(before, after) {
    if (!before?.block || before.skip)
        return [];
    if (!after?.block || after.skip)
        return ['no longer blocks'];
    return [
        ...(0,setting/* whenRaised */.$r)(before.min_tokens ?? 50, after.min_tokens ?? 50).map((words) => `has a min_tokens that ${words}`),
        ...(0,setting/* whenRaised */.$r)(before.min_lines ?? 5, after.min_lines ?? 5).map((words) => `has a min_lines that ${words}`),
    ];
}
const architecture = (0,setting/* section */.uW)('The rules of arch-fitness. With none, it still blocks new import cycles.', {
    layers: (0,setting/* setting */.Pe)(architecture_layers, { description: 'Which code may import which.', default: [], looser: looserLayers }),
    stacked: (0,setting/* setting */.Pe)(setting/* flag */.Jt, { description: 'No layer may import one that is listed before it.', default: false }),
    count_in_cycles: (0,setting/* setting */.Pe)(dist/* array */.YOg(dist/* picklist */.KIO(['type-only', 'deferred', 'subpackage', 'package-init'])), {
        description: 'Kinds of import that also make a cycle block.',
        default: [],
        looser: setting/* whenItemRemoved */.Sz,
    }),
    forbidden_patterns: (0,setting/* setting */.Pe)(dist/* array */.YOg(dist/* object */.Ikc({
        pattern: (0,setting/* setting */.Pe)(pattern, { description: 'A Python regular expression, searched in each line.' }).wrapped,
        paths,
        reason,
    })), { description: 'What source files must not hold.', default: [], looser: looserPatterns('pattern') }),
    naming: (0,setting/* setting */.Pe)(dist/* array */.YOg(dist/* object */.Ikc({
        filename_must_match: (0,setting/* setting */.Pe)(pattern, {
            description: "A Python regular expression, searched in the file's name.",
        }).wrapped,
        paths,
        reason,
    })), { description: 'What source files must be called.', default: [], looser: looserPatterns('filename_must_match') }),
    file_size: (0,setting/* setting */.Pe)(fileSize, { description: 'How long source files may be.', default: {}, looser: looserSizes }),
});
/** Spells `stacked` out, so that the gate and the check for loosening see plain layers. */
function unstacked(rules) {
    if (!rules.stacked)
        return rules;
    const names = rules.layers.map(({ name }) => name);
    const layers = rules.layers.map((each, index) => ({
        ...each,
        may_not_import: [...new Set([...names.slice(0, index), ...each.may_not_import])],
    }));
    return { ...rules, layers };
}
const architectureSettings = {
    architecture: dist/* optional */.lqM(dist/* pipe */.FsL(architecture.wrapped, dist/* transform */.pdi(unstacked)), {}),
    duplication: (0,setting/* setting */.Pe)(duplication, {
        description: 'Where it is set, arch-fitness reports code that a change copies.',
        looser: looserDuplication,
    }),
};

;// CONCATENATED MODULE: ./src/policy/sections/mutation.ts


const SCOPES = ['changed_functions', 'changed_files', 'changed_module', 'full'];
const CADENCES = ['per_pr', 'per_merge', 'per_release', 'on_demand'];
const mutationSettings = {
    mutation: (0,setting/* section */.uW)('What differential-mutation mutates, and how.', {
        scope: (0,setting/* setting */.Pe)(dist/* picklist */.KIO(SCOPES), {
            description: 'The functions that are scored. A module is a folder.',
            default: 'changed_functions',
            looser: (0,setting/* when */.z7)((before, after) => SCOPES.indexOf(after) < SCOPES.indexOf(before)),
        }),
        cadence: (0,setting/* setting */.Pe)(dist/* picklist */.KIO(CADENCES), {
            description: 'When the gate runs without being asked for by name.',
            default: 'per_pr',
            looser: (0,setting/* when */.z7)((before, after) => CADENCES.indexOf(after) > CADENCES.indexOf(before)),
        }),
        exclude: (0,setting/* section */.uW)('Production code that is not mutated.', {
            paths: (0,setting/* setting */.Pe)(setting/* globs */.gV, { description: 'The files to leave out.', default: [], looser: setting/* whenItemAdded */.iS }),
        }),
        inert: (0,setting/* section */.uW)('Files that no test depends on, beyond the usual documents.', {
            paths: (0,setting/* setting */.Pe)(setting/* globs */.gV, { description: 'A change to them voids no verdict.', default: [], looser: setting/* whenItemAdded */.iS }),
        }),
        env: (0,setting/* setting */.Pe)((0,setting/* oneOrMany */.Pl)(setting/* text */.Qq), {
            description: 'Environment variables that steer the tests. A change to one voids every verdict.',
            default: [],
            looser: setting/* whenItemRemoved */.Sz,
        }),
        command: (0,setting/* setting */.Pe)(setting/* text */.Qq, {
            description: 'A shell command that runs the tests, in place of the runner that `package.json` shows.',
            looser: setting/* whenChanged */.p5,
        }),
        budget_seconds: (0,setting/* setting */.Pe)(setting/* count */.U9, {
            description: 'How long mutants may run, on each shard.',
            default: 600,
            looser: setting/* whenLowered */.B3,
        }),
        workers: (0,setting/* setting */.Pe)(dist/* pipe */.FsL(setting/* count */.U9, dist/* maxValue */.cGV(256)), {
            description: 'How many test processes run at once. Unset, one for each core.',
        }),
    }),
};

// EXTERNAL MODULE: ./src/policy/sections/process.ts
var process = __webpack_require__(79638);
;// CONCATENATED MODULE: ./src/policy/sections/quality.ts


const score = dist/* pipe */.FsL(dist/* number */.aig(), dist/* minValue */.Wwf(0));
const override = dist/* object */.Ikc({
    paths: (0,setting/* setting */.Pe)(setting/* globs */.gV, { description: 'The files that it covers.' }).wrapped,
    crap_max: (0,setting/* setting */.Pe)(score, { description: 'In place of the general limit.' }),
    coverage_min: (0,setting/* setting */.Pe)(setting/* percent */.KN, { description: 'In place of the general limit.' }),
});
const LOOSERS = { crap_max: setting/* whenRaised */.$r, coverage_min: setting/* whenLowered */.B3 };
const looserOverrides = (before, after, general) => ['crap_max', 'coverage_min'].flatMap((key) => looserRows(key, rowsOf(key, before), rowsOf(key, after), general?.[key]));
function rowsOf(key, overrides) {
    return overrides.flatMap(({ paths, [key]: limit }) => limit === undefined ? [] : [{ where: paths.join(', '), limit }]);
}
/**
 * Rows are paired for as long as both lists name the same paths. Globs cannot be compared, so each later row is set
 * against every limit that might decide for its files on the other side.
 */
function looserRows(key, before, after, general) {
    const loosenings = (where, from, to) => LOOSERS[key](from, to).map((words) => `for ${where}: ${key} ${words}`);
    const limitsOf = (rows) => [general, ...rows.map(({ limit }) => limit)];
    const firstUnpaired = after.findIndex(({ where }, index) => where !== before[index]?.where);
    const paired = firstUnpaired < 0 ? after.length : firstUnpaired;
    const edited = after
        .slice(0, paired)
        .map(({ where, limit }, index) => loosenings(where, before[index]?.limit, limit));
    const added = after
        .slice(paired)
        .map(({ where, limit }) => limitsOf(before).flatMap((from) => loosenings(where, from, limit)));
    const removed = before
        .slice(paired)
        .map(({ where, limit }) => limitsOf(after).flatMap((to) => loosenings(where, limit, to)));
    // One sentence on a row is enough.
    return [...edited, ...added, ...removed].flatMap((sentences) => sentences.slice(0, 1));
}
const qualitySettings = {
    quality_thresholds: (0,setting/* section */.uW)('Limits for changed code.', {
        crap_max: (0,setting/* setting */.Pe)(score, {
            description: 'The highest CRAP score that a changed function may have.',
            default: 20,
            looser: setting/* whenRaised */.$r,
        }),
        coverage_min: (0,setting/* setting */.Pe)(setting/* percent */.KN, {
            description: 'The least share of changed lines that tests must run, in percent.',
            looser: setting/* whenLowered */.B3,
        }),
        overrides: (0,setting/* setting */.Pe)(dist/* array */.YOg(override), {
            description: 'Other limits for some paths. The last row that covers a file and sets a limit wins.',
            default: [],
            looser: looserOverrides,
        }),
        mutation_score_min: (0,setting/* setting */.Pe)(setting/* percent */.KN, {
            description: "The least share of the changed functions' mutants that tests must detect, in percent.",
            default: 80,
            looser: setting/* whenLowered */.B3,
        }),
    }),
};

// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/policy/waivers.ts
var waivers = __webpack_require__(12827);
;// CONCATENATED MODULE: ./src/policy/sections/suite.ts




const suiteSettings = {
    gates: (0,setting/* setting */.Pe)(dist/* pipe */.FsL(dist/* array */.YOg(dist/* picklist */.KIO(finding/* GATE_NAMES */.rn)), dist/* nonEmpty */.hq('must name a gate')), {
        description: 'The gates to run. Each must then reach a verdict. Unset, those whose inputs are found run.',
        looser: (before, after) => after
            ? (0,setting/* missingFrom */.fY)(after, before ?? finding/* GATE_NAMES */.rn).map((gate) => `leaves out ${gate}`)
            : (before ?? []).map((gate) => `no longer requires ${gate}`),
    }),
    strict: (0,setting/* setting */.Pe)(setting/* flag */.Jt, {
        description: 'Block on evidence that cannot be verified, in place of a warning.',
        default: false,
        looser: setting/* whenOff */.Sn,
    }),
    approvals: (0,setting/* setting */.Pe)(dist/* picklist */.KIO(['off', 'required']), {
        description: 'With `required`, a stage that the methodology gives to a person needs an approving review.',
        default: 'off',
        looser: (0,setting/* when */.z7)((_, after) => after === 'off'),
    }),
    approve_by_comment: (0,setting/* setting */.Pe)(setting/* flag */.Jt, {
        description: 'For a solo maintainer: the comment `/gatehouse approve <sha>` counts as an approval.',
        default: false,
        looser: setting/* whenOn */.Ad,
    }),
    comment: (0,setting/* setting */.Pe)(dist/* picklist */.KIO(['auto', 'always', 'never']), {
        description: 'When the actions comment on the pull request.',
        default: 'auto',
    }),
    generated: (0,setting/* section */.uW)('Generated or vendored code that neither convention nor `.gitattributes` shows as such.', {
        paths: (0,setting/* setting */.Pe)(setting/* globs */.gV, { description: 'Files that the code gates leave out.', default: [], looser: setting/* whenItemAdded */.iS }),
    }),
    waivers: waivers/* waivers */.sy,
};

;// CONCATENATED MODULE: ./src/policy/sections/tests.ts

/** Any other command may prove less. */
const whenReplaced = (0,setting/* when */.z7)((before) => before !== undefined);
const testSettings = {
    introversion: (0,setting/* section */.uW)('Tests that cannot fail.', {
        skip: (0,setting/* setting */.Pe)(setting/* flag */.Jt, {
            description: 'Turns off the rules on tests that assert nothing, only constants, or only under a condition.',
            default: false,
            looser: setting/* whenOn */.Ad,
        }),
    }),
    tests: (0,setting/* section */.uW)("The checks of test-integrity that run the project's tests. Each is off until it has a command.", {
        red_proof: (0,setting/* setting */.Pe)(setting/* text */.Qq, {
            description: 'A shell command that runs tests. `{files}` stands for the test files.',
            looser: whenReplaced,
        }),
        acceptance_wiring: (0,setting/* setting */.Pe)(setting/* text */.Qq, {
            description: "A shell command that runs one spec's acceptance tests. `{spec}` is the spec and `{ir}` its JSON IR.",
            looser: whenReplaced,
        }),
        timeout: (0,setting/* setting */.Pe)(setting/* count */.U9, { description: 'The seconds that one run of either command may take.', default: 600 }),
    }),
};

;// CONCATENATED MODULE: ./src/policy/schema.ts







const policySchema = dist/* object */.Ikc({
    ...suiteSettings,
    ...process/* processSettings */.zw,
    ...architectureSettings,
    ...qualitySettings,
    ...mutationSettings,
    ...testSettings,
});
const policyNode = policySchema;
function isMap(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 79638:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ AUTONOMY_LEVELS),
/* harmony export */   oi: () => (/* binding */ isAbove),
/* harmony export */   zw: () => (/* binding */ processSettings)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39102);


const AUTONOMY_LEVELS = ['low', 'medium', 'high'];
function isAbove(level, cap) {
    return AUTONOMY_LEVELS.indexOf(level) > AUTONOMY_LEVELS.indexOf(cap);
}
const level = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .toLowerCase */ .PXX(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(AUTONOMY_LEVELS));
/** `7`, `"7"` or `CP7`. */
const checkpoint = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()]), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => Number(String(value).replace(/^cp ?/i, ''))), valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig('must be a checkpoint number'));
const pathCap = valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    paths: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .globs */ .gV, { description: 'The files that the cap is for.' }).wrapped,
    max_level: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(level, { description: 'The highest level of a feature that touches them.' }).wrapped,
});
const processSettings = {
    handoff: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('What handoff-gate asks of a pull request.', {
        through: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO([2, 3, 4, 5, 6, 7, 8]), {
            description: 'The last DAE checkpoint that a delivery needs. Unset, it is 7, or 8 with `harden.required`.',
            // Unset may mean 8.
            looser: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .when */ .z7)((before = 8, after = 7) => after < before),
        }),
        max_unplanned_lines: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf('must be a whole number'), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0)), {
            description: 'The most lines of production code that a change may add outside any pipeline.',
            default: 100,
            looser: _setting_js__WEBPACK_IMPORTED_MODULE_0__/* .whenRaised */ .$r,
        }),
    }),
    ontology: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('What ontology-check asks of documents.', {
        allowed_terms: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)((0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOrMany */ .Pl)(_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq), {
            description: "Technical words that are the product's own vocabulary, and so no leak in a step.",
            default: [],
            looser: _setting_js__WEBPACK_IMPORTED_MODULE_0__/* .whenItemAdded */ .iS,
        }),
    }),
    harden: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("DAE's checkpoint 8.", {
        required: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, {
            description: 'A delivery needs it. In the manifest, `mutation.default_per_feature: required` says the same.',
            default: false,
            looser: _setting_js__WEBPACK_IMPORTED_MODULE_0__/* .whenOff */ .Sn,
        }),
    }),
    verification: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)("Who may review a DAE feature's code.", {
        enforce_independence: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, {
            description: 'Checkpoints 6 to 8 need an agent that did not write the code.',
            default: true,
            looser: _setting_js__WEBPACK_IMPORTED_MODULE_0__/* .whenOff */ .Sn,
        }),
        apply_to_checkpoints: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)((0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOrMany */ .Pl)(checkpoint), {
            description: 'The checkpoints that this holds for.',
            default: [6, 7, 8],
            looser: (before, after) => (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .missingFrom */ .fY)(after, before).map((each) => `loses ${each}`),
        }),
    }),
    autonomy: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('How freely agents may work on a DAE feature.', {
        allowed_levels: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL((0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOrMany */ .Pl)(level), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minLength */ .BpQ(1, 'must name a level')), {
            description: "A feature's `autonomy_level` may not be above the highest of these.",
            default: [...AUTONOMY_LEVELS],
            looser: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .when */ .z7)((before, after) => after.some((each) => before.every((old) => isAbove(each, old)))),
        }),
        path_overrides: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(pathCap), {
            description: 'Lower caps for a delivery that touches certain files.',
            default: [],
            looser: (before, after) => before.flatMap(({ paths, max_level }) => {
                const kept = after.filter((cap) => !isAbove(cap.max_level, max_level)).flatMap((cap) => cap.paths);
                const excluded = (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .missingFrom */ .fY)(paths, kept).filter((glob) => glob.startsWith('!'));
                const lost = (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .missingFrom */ .fY)(kept, paths).filter((glob) => !glob.startsWith('!'));
                const known = before.flatMap((cap) => cap.paths);
                return [...lost, ...(0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .missingFrom */ .fY)(known, excluded)].map((glob) => `no longer caps ${glob} at ${max_level}`);
            }),
        }),
    }),
    git: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('How the team uses branches.', {
        manual: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt, { description: 'Turns the branch check off.', default: false, looser: _setting_js__WEBPACK_IMPORTED_MODULE_0__/* .whenOn */ .Ad }),
        long_lived: (0,_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .globs */ .gV, {
            description: 'Branches that gather merged work, beside the default one. A pull request from one is a release.',
            default: ['main', 'master', 'trunk', 'develop', 'development', 'dev', 'next', 'staging', 'release', 'release-*'],
            looser: _setting_js__WEBPACK_IMPORTED_MODULE_0__/* .whenItemAdded */ .iS,
        }),
    }),
};


/***/ }),

/***/ 39102:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ whenRaised),
/* harmony export */   Ad: () => (/* binding */ whenOn),
/* harmony export */   B3: () => (/* binding */ whenLowered),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   Pl: () => (/* binding */ oneOrMany),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Sn: () => (/* binding */ whenOff),
/* harmony export */   Sz: () => (/* binding */ whenItemRemoved),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   fY: () => (/* binding */ missingFrom),
/* harmony export */   gV: () => (/* binding */ globs),
/* harmony export */   iS: () => (/* binding */ whenItemAdded),
/* harmony export */   p5: () => (/* binding */ whenChanged),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   z7: () => (/* binding */ when)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);


function setting(schema, about) {
    const described = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(about.description));
    return Object.assign(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(described, about.default), { looser: about.looser });
}
/** A group of settings that may be left out as a whole. */
function section(description, entries) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(entries), valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description)), {});
}
/** YAML 1.2 reads `yes` and `on` as text, and people still write them. */
const flag = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['yes', 'no', 'on', 'off'])], 'must be true or false'), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => value === true || value === 'yes' || value === 'on'));
const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .trim */ .Bqr(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq('must not be empty'));
const percent = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(100));
const count = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf('must be a whole number'), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(1));
function oneOrMany(item) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item), item]), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => (Array.isArray(value) ? value : [value])));
}
const glob = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_GLOB_LENGTH */ .v7, `must have at most ${_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_GLOB_LENGTH */ .v7} characters`), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y((each) => (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .wildcardsIn */ .Pe)(each) <= _globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_WILDCARDS */ .fr, `must have at most ${_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_WILDCARDS */ .fr} of \`**\`, and as many \`*\` in a name`));
/** Keep these under a key named `paths` or `path`, so that those of a policy in a subfolder are anchored there. */
const globs = oneOrMany(glob);
const shown = (value) => (value === undefined ? 'unset' : JSON.stringify(value));
/** Looser when `isLooser` holds of two different values. */
function when(isLooser) {
    return (before, after) => shown(before) !== shown(after) && isLooser(before, after) ? [`goes from ${shown(before)} to ${shown(after)}`] : [];
}
const whenRaised = when((before = Infinity, after = Infinity) => after > before);
const whenLowered = when((before = 0, after = 0) => after < before);
const whenOn = when((_, after) => after === true);
const whenOff = when((before) => before === true);
const whenChanged = when(() => true);
/** The items of `list` that `other` lacks. */
function missingFrom(other, list) {
    const known = new Set(other.map(shown));
    return list.filter((item) => !known.has(shown(item)));
}
const whenItemAdded = (before = [], after = []) => missingFrom(before, after).map((item) => `gains ${shown(item)}`);
const whenItemRemoved = (before = [], after = []) => missingFrom(after, before).map((item) => `loses ${shown(item)}`);


/***/ }),

/***/ 77528:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ tidied),
/* harmony export */   y: () => (/* binding */ plainKey)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78706);

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;
/** Settings as people type them, in the form that the schema expects. What is ambiguous stays, for it to refuse. */
function tidied(value, node = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .policyNode */ .fK) {
    const schema = node.wrapped ?? node;
    if (typeof value === 'string')
        return tidiedText(value, schema);
    if (Array.isArray(value))
        return value.map((each) => tidied(each, schema.item ?? {}));
    if (!(0,_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(value))
        return value;
    // A key with nothing after it counts as absent.
    const filled = Object.entries(value).filter(([, each]) => each !== null && each !== undefined);
    return Object.fromEntries(filled.map(([key, each]) => [key, tidied(each, schema.entries?.[key] ?? {})]));
}
/** A number or a boolean in quotes, or one of the allowed words in another case. */
function tidiedText(text, schema) {
    if (schema.type === 'number')
        return NUMBER.test(text) ? Number(text) : text;
    return choicesOf(schema).find((choice) => String(choice) === text.trim().toLowerCase()) ?? text;
}
function choicesOf({ type, options = [] }) {
    if (type === 'boolean')
        return [true, false];
    return type === 'union' ? options.flatMap(choicesOf) : options;
}
/** `Crap-Max` as `crap_max`. */
function plainKey(key) {
    return key.toLowerCase().replace(/[- ]/g, '_');
}


/***/ }),

/***/ 12827:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _d: () => (/* binding */ isExpired),
/* harmony export */   fb: () => (/* binding */ waiverFinder),
/* harmony export */   kr: () => (/* binding */ describeWaiver),
/* harmony export */   sy: () => (/* binding */ waivers)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77934);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);
/* harmony import */ var _setting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39102);



const waiver = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    rule: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { description: 'The id of the rule.' }).wrapped,
    path: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .globs */ .gV, { description: 'The files that it covers.' }),
    subject: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { description: "The finding's `subject`: a function, criterion, test or stage." }),
    reason: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, { description: 'Why the finding is accepted.' }).wrapped,
    expires: (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .isoDate */ ._$n('must be a date such as 2030-12-31')), {
        description: 'Its last day, in UTC.',
    }),
}), valibot__WEBPACK_IMPORTED_MODULE_2__/* .check */ .z6Y(({ path, subject }) => Boolean(path?.length || subject), 'needs a `path` or a `subject`'));
const waivers = (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .setting */ .Pe)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(waiver), {
    description: 'Findings that are accepted. Each becomes a notice that shows its reason.',
    default: [],
    looser: (before, after) => (0,_setting_js__WEBPACK_IMPORTED_MODULE_1__/* .missingFrom */ .fY)(before, after)
        .filter((added) => !before.some((old) => includes(old, added)))
        .map((added) => `gains a waiver of ${describeWaiver(added)}: ${added.reason}`),
});
function includes(old, added) {
    return (old.rule === added.rule &&
        (old.subject === undefined || old.subject === added.subject) &&
        (old.path === undefined || old.path.join() === added.path?.join()) &&
        (old.expires === undefined || (added.expires !== undefined && added.expires <= old.expires)));
}
function describeWaiver({ rule, path, subject }) {
    return [rule, subject && `for ${subject}`, path && `in ${path.join(', ')}`].filter(Boolean).join(' ');
}
function isExpired({ expires }) {
    return expires !== undefined && expires < new Date().toISOString().slice(0, 10);
}
/** Makes a function that finds the waiver in force for a finding. */
function waiverFinder(list) {
    const current = list.filter((each) => !isExpired(each)).map((each) => ({ each, covers: (0,_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(each.path ?? []) }));
    return ({ rule, file, subject }) => current.find(({ each, covers }) => each.rule === rule && (each.subject ?? subject) === subject && covers(file))
        ?.each;
}


/***/ })

};
;