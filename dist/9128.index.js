"use strict";
exports.id = 9128;
exports.ids = [9128,8915];
exports.modules = {

/***/ 50297:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern),
/* harmony export */   w: () => (/* binding */ BadPattern)
/* harmony export */ });
/** A pattern that Python refuses too, or that has no counterpart here. The message follows the key's name. */
class BadPattern extends Error {
}
const LEADING_FLAGS = /^\(\?([aimsux]+)\)/;
const TOKEN = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:#[^)]*\)|P=\w+\)|P<|[>(]|[a-z-]+[:)])|(?:[*+?]|\{(?:\d+,?\d*|,\d*)\})\+?|[\s\S]/gu;
const ESCAPE = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])/gu;
const UNSUPPORTED = [
    [/^\(\?>/, 'an atomic group'],
    [/^\(\?\(/, 'a conditional group'],
    [/^\(\?[a-z-]/, 'flags that do not open the pattern'],
    [/^[*+?{].*\+$/, 'a possessive quantifier'],
    [/^\\N/, 'a named character'],
];
// Python's classes take in every script; JavaScript's are ASCII.
const WORD = '\\p{L}\\p{N}_';
const IN_CLASS = { '\\w': WORD, '\\d': '\\p{Nd}', '\\D': '\\P{Nd}', '\\a': '\\x07' };
const OUTSIDE_CLASS = {
    '\\w': `[${WORD}]`,
    '\\W': `[^${WORD}]`,
    '\\A': '^',
    '\\Z': '$',
    '\\z': '$',
    '(?P<': '(?<',
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
};
/** The equivalent of Python's `re.compile`, for searching one line. */
function pythonPattern(pattern) {
    const [opening = '', flags = ''] = LEADING_FLAGS.exec(pattern) ?? [];
    const body = pattern.slice(opening.length);
    const source = (flags.includes('x') ? withoutLayout(body) : body).replace(TOKEN, translate);
    try {
        return new RegExp(source, flags.includes('i') ? 'isu' : 'su');
    }
    catch (error) {
        throw new BadPattern(`is no regular expression (${error.message.split(': ').at(-1)?.toLowerCase()})`);
    }
}
function withoutLayout(pattern) {
    return pattern.replace(/(\\[\s\S]|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\])|\s|#.*/g, '$1');
}
function translate(token) {
    const unsupported = UNSUPPORTED.find(([form]) => form.test(token));
    if (unsupported)
        throw new BadPattern(`must do without ${unsupported[1]} (${token})`);
    const known = OUTSIDE_CLASS[token];
    if (known)
        return known;
    if (token.startsWith('\\'))
        return translateEscape(token);
    if (token.startsWith('['))
        return token.replace(/^(\[\^?)\](?=.)/, '$1\\]').replace(ESCAPE, translateEscape);
    if (token.startsWith('(?#'))
        return '';
    if (token.startsWith('(?P='))
        return `\\k<${token.slice(4, -1)}>`;
    return token.replace('{,', '{0,');
}
function translateEscape(token) {
    const byCode = (code) => `\\u{${code?.toString(16)}}`;
    if (token.startsWith('\\U'))
        return byCode(Number.parseInt(token.slice(2), 16));
    if (token.startsWith('\\0'))
        return byCode(Number.parseInt(token.slice(1), 8));
    // Python lets any punctuation be escaped.
    return IN_CLASS[token] ?? (/^\\[a-z\d]/i.test(token) ? token : byCode(token.codePointAt(1)));
}


/***/ }),

/***/ 37804:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zp: () => (/* binding */ invalidYaml),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   wj: () => (/* binding */ readEvents)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);


const MAX_DEPTH = 100;
/** Bounds what the aliases of a short file can expand to. */
const MAX_ALIASED_VALUES = 100_000;
/** Turns the library's error into ours. `offset` counts the file's lines above the YAML. */
function invalidYaml(error, path, offset = 0) {
    const { reason, mark, message } = error;
    return new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `invalid YAML: ${reason ?? message}`, (mark?.line ?? 0) + offset + 1);
}
function readEvents(text, path, offset = 0) {
    try {
        return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, { maxDepth: MAX_DEPTH });
    }
    catch (error) {
        throw invalidYaml(error, path, offset);
    }
}
/** Nothing for an empty document. A key that is set twice, or a second document, is refused. */
function treeOf(events, text, path, offset = 0) {
    const builder = new TreeBuilder(events, text, path, offset + 1);
    const [first, second] = builder.children().map(({ value }) => value[0]);
    if (second?.value)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'it holds more than one YAML document', second.line);
    return first?.value === '' ? undefined : first;
}
class TreeBuilder {
    events;
    text;
    path;
    line;
    #anchors = new Map();
    #next = 0;
    /** How many values the aliases so far stand for. */
    #aliased = 0;
    /** Events come in the order of the text, so lines are counted once. */
    #lineEnd;
    constructor(events, text, path, line) {
        this.events = events;
        this.text = text;
        this.path = path;
        this.line = line;
        this.#lineEnd = text.indexOf('\n');
    }
    /** Up to the end of the collection that is open. */
    children() {
        const nodes = [];
        for (;;) {
            const event = this.events[this.#next++];
            if (!event || event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP)
                return nodes;
            nodes.push(this.#node(event));
        }
    }
    #node(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT)
            return { line: this.line, value: this.children() };
        const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS)
            return this.#alias(anchor, this.#lineAt(event.anchorStart));
        const start = this.#next + this.#aliased - 1;
        // An alias inside its own anchor would never end.
        if (anchor)
            this.#anchors.set(anchor, { value: '', size: Infinity });
        const line = this.#lineAt(event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? event.valueStart : event.start);
        const value = this.#valueOf(event);
        if (anchor)
            this.#anchors.set(anchor, { value, size: this.#next + this.#aliased - start });
        return { line, value };
    }
    #valueOf(event) {
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR)
            return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event);
        return event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? this.children() : this.#entries(this.children());
    }
    /** With no such anchor, it is prose that opens with a star. */
    #alias(name, line) {
        const { value = `*${name}`, size = 0 } = this.#anchors.get(name) ?? {};
        this.#aliased += size;
        if (this.#aliased <= MAX_ALIASED_VALUES)
            return { line, value };
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, `its aliases expand to more than ${MAX_ALIASED_VALUES} values`, line);
    }
    #entries(nodes) {
        const entries = new Map();
        for (let at = 0; at < nodes.length; at += 2) {
            const { line, value: key } = nodes[at];
            // A key that is a list or a map gets a name that no other key has.
            const name = typeof key === 'string' ? key : `? ${at}`;
            const first = entries.get(name);
            if (first) {
                const problem = `invalid YAML: "${name}" is set twice, on lines ${first.line} and ${line}`;
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(this.path, problem, line);
            }
            entries.set(name, { line, value: nodes[at + 1].value });
        }
        return entries;
    }
    #lineAt(position) {
        for (; this.#lineEnd >= 0 && this.#lineEnd < position; this.line++) {
            this.#lineEnd = this.text.indexOf('\n', this.#lineEnd + 1);
        }
        return this.line;
    }
}


/***/ }),

/***/ 98915:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52018);
/* harmony import */ var _yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37804);



const MAX_CHARACTERS = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg;
/** Text from a web page may be indented with no-break spaces, which YAML would take as part of a key. */
const PASTED_SPACES = /^[ \u00a0]+|(?<=[:-])\u00a0+/gm;
/** Strict YAML 1.2, which takes in JSON too. */
function parseYaml(written, path) {
    if (written.length > MAX_CHARACTERS) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, `it is larger than the limit of ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .MEGABYTE */ .pg} MB`);
    }
    const text = written.replace(PASTED_SPACES, (spaces) => ' '.repeat(spaces.length));
    const events = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvents */ .wj)(text, path);
    const tree = (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .treeOf */ .g7)(events, text, path);
    try {
        const options = { source: text, schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ) };
        return { data: (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, options)[0], lineOf: (keys) => lineOf(tree, keys) ?? 1 };
    }
    catch (error) {
        throw (0,_yaml_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidYaml */ .Zp)(error, path);
    }
}
function lineOf(node, [key, ...rest]) {
    if (key === undefined || typeof node?.value !== 'object')
        return undefined;
    const child = Array.isArray(node.value) ? node.value[Number(key)] : node.value.get(String(key));
    return lineOf(child, rest) ?? child?.line;
}


/***/ }),

/***/ 14873:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  baseSpec: () => (/* binding */ baseSpec),
  impactOf: () => (/* binding */ impactOf),
  isSpec: () => (/* binding */ isSpec),
  isUnchanged: () => (/* binding */ isUnchanged)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var change_paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var policy_manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/process/gherkin/spec.ts + 6 modules
var gherkin_spec = __webpack_require__(27477);
// EXTERNAL MODULE: ./src/process/history.ts
var process_history = __webpack_require__(89289);
// EXTERNAL MODULE: ./src/process/reading.ts
var reading = __webpack_require__(43205);
// EXTERNAL MODULE: ./src/process/dae/ir.ts
var ir = __webpack_require__(3837);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/change/store.ts
var store = __webpack_require__(93781);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/process/json.ts
var json = __webpack_require__(85947);
// EXTERNAL MODULE: ./src/process/written-paths.ts
var written_paths = __webpack_require__(63139);
;// CONCATENATED MODULE: ./src/process/dae/ir-impact-map.ts









const schema = dist/* object */.Ikc({
    scenario_hashes: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()),
    file_map: dist/* record */.g1P(dist/* string */.YjP(), dist/* array */.YOg(dist/* string */.YjP())),
});
/** The base's committed map, or else the one that an earlier step left in the checkout. Throws `Unreadable`. */
async function readImpactMap(change, path) {
    if (change.touches(path))
        throw new finding/* Unreadable */.IO(path, 'the change edits it; have git ignore it');
    if (change.head.has(path))
        return change.head.derive(path, parse);
    const file = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(change.root), path);
    if (!(0,external_node_fs_.existsSync)(file))
        return undefined;
    if ((0,external_node_fs_.realpathSync)(file) !== file)
        throw new finding/* Unreadable */.IO(path, 'a symbolic link leads to it');
    return new snapshot/* Snapshot */.Fm(change.head.store, new Map([[path, { mode: '100644', id: (0,store/* diskId */.j)(path) }]])).derive(path, parse);
}
function parse(text, path) {
    const { scenario_hashes, file_map } = (0,json/* readJsonAs */.X)(schema, text, path, '`scenario_hashes` and `file_map`');
    const files = Object.entries(file_map).map(([file, names]) => [(0,written_paths/* plainPath */.s)(file), names]);
    return { hashes: new Map(Object.entries(scenario_hashes)), files: new Map(files) };
}
/** Whether the map was built from this scenario. JSON writers differ in spacing and in how they write accents. */
function isMapped({ hashes }, scenario) {
    const spellings = ['', ' '].map((space) => sortedJson(scenario, space)).flatMap((json) => [json, asciiOnly(json)]);
    return spellings.some((json) => (0,external_node_crypto_.hash)('sha1', json).slice(0, 12) === hashes.get(scenario.name));
}
function sortedJson(value, space) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map((item) => sortedJson(item, space)).join(`,${space}`)}]`;
    const entries = Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .sort(([a], [b]) => (0,finding/* compareText */.n6)(a, b));
    return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${space}${sortedJson(item, space)}`).join(`,${space}`)}}`;
}
function asciiOnly(json) {
    return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// EXTERNAL MODULE: ./src/process/dae/layout.ts
var layout = __webpack_require__(71480);
;// CONCATENATED MODULE: ./src/process/dae/ir-impact.ts









const PROSE = /\.(md|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|CODEOWNERS)(\.txt)?$/i;
function isSpec(path) {
    return /(^|[/.])spec\.md$/i.test(path);
}
/** Whether the base has the same scenario, with the same background. */
function isUnchanged(scenario, spec, base) {
    const whole = ({ background }, each) => JSON.stringify([background.map(ir/* stepOf */.cg), (0,ir/* scenarioOf */.CF)(each)]);
    return (base?.scenarios.some((old) => old.name === scenario.name && whole(base, old) === whole(spec, scenario)) === true);
}
/** Nothing where the base has no such spec, or a broken one. */
function baseSpec(change, path) {
    return (0,reading/* parsed */.Yz)(change.base, change.basePath(path) ?? '', gherkin_spec.readSpec);
}
async function impactOf(context) {
    const found = await (0,unreadable/* orUnreadable */.pz)(ir_impact_select(context));
    if (Array.isArray(found))
        return { scenarios: found };
    return { scenarios: 'ALL', why: typeof found === 'string' ? found : found.message };
}
/** The scenarios, or the reason why all of them must run. */
async function ir_impact_select({ change, policy }) {
    const root = (0,policy_manifest/* manifestRoot */.e8)(change, change.trusted) ?? (0,policy_manifest/* manifestRoot */.e8)(change, change.head) ?? change.scope;
    const [dae, manifest] = await Promise.all([(0,layout/* layoutOf */.aH)({ change, policy, root }), (0,layout/* readManifest */.WI)(change.trusted, root)]);
    if (change.all)
        return 'the whole tree is judged';
    if (['off', false].includes((0,policy_manifest/* valueAt */.fK)(manifest?.data, ['acceptance', 'impact_analysis']))) {
        return 'the manifest turns acceptance.impact_analysis off';
    }
    const features = await Promise.all((0,layout/* allFeatures */.zO)(dae, change.head).map(async ({ folder }) => ({
        specs: change.head.under(folder).filter(isSpec),
        map: await readImpactMap(change, `${folder}/.build/impact-map.json`),
    })));
    if (!features.some(({ map }) => map))
        return 'no feature has a .build/impact-map.json';
    const paths = (0,process_history/* bothNames */.mL)(change.everyFile);
    const namesFor = (map, path) => map?.files.get(root && (0,change_paths/* isWithin */.UO)(root, path) ? path.slice(root.length + 1) : path) ?? map?.files.get(path);
    const code = paths.filter((path) => !PROSE.test(path) && !(0,change_paths/* isWithin */.UO)((0,change_paths/* pathIn */.lW)(root, '.engineer'), path));
    const unmapped = code.find((path) => !features.some(({ map }) => namesFor(map, path)));
    if (unmapped !== undefined)
        return `no impact map names ${unmapped}`;
    const lists = features.flatMap(({ specs, map }) => {
        const reached = new Set(paths.flatMap((path) => namesFor(map, path) ?? []));
        return specs.map(async (path) => {
            const [spec, base] = await Promise.all([change.head.derive(path, gherkin_spec.readSpec), baseSpec(change, path)]);
            // What a scenario runs is unknown where no map was built from it.
            const isAffected = (scenario) => reached.has(scenario.name) ||
                !isUnchanged(scenario, spec, base) ||
                (map ? !isMapped(map, (0,ir/* scenarioOf */.CF)(scenario)) : code.length > 0);
            return spec.scenarios.filter(isAffected).map(({ name, line }) => ({ spec: path, line, scenario: name }));
        });
    });
    return (await Promise.all(lists)).flat();
}


/***/ }),

/***/ 3837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ scenarioOf),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   n6: () => (/* binding */ irOf),
/* harmony export */   vj: () => (/* binding */ irText)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

function irOf({ name, background, scenarios }, path) {
    if (name === undefined)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it has no `Feature:` line');
    return { name, background: background.map(stepOf), scenarios: scenarios.map(scenarioOf) };
}
/** The IR has no rules, so a rule's background becomes the first steps of its scenarios. */
function scenarioOf({ name, ruleBackground, steps, examples }) {
    return { name, steps: [...ruleBackground, ...steps].map(stepOf), examples };
}
function stepOf({ keyword, text, docString, table }) {
    const parameters = [...text.matchAll(/<([\p{L}\p{N}_]+)>/gu)].map(([, name]) => name);
    return { keyword, text, parameters, docString, table };
}
function irText(ir) {
    return `${JSON.stringify(ir, null, 2)}\n`;
}


/***/ }),

/***/ 71480:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ resolveFeature),
/* harmony export */   O8: () => (/* binding */ featureAt),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   ZC: () => (/* binding */ nameIn),
/* harmony export */   Zd: () => (/* binding */ FEATURE_ROOT_KEYS),
/* harmony export */   _T: () => (/* binding */ bareSlug),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   aV: () => (/* binding */ documentsIn),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   lR: () => (/* binding */ featuresAt),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   qi: () => (/* binding */ projectDocuments),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   sl: () => (/* binding */ isMarkdown),
/* harmony export */   zO: () => (/* binding */ allFeatures)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32532);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52122);
/* harmony import */ var _policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93238);
/* harmony import */ var _policy_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98915);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43205);
/* harmony import */ var _written_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63139);






/** Nothing for a broken one, which the policy reports. */
function readManifest(snapshot, root) {
    return (0,_reading_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(snapshot, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, _policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0), _policy_yaml_js__WEBPACK_IMPORTED_MODULE_1__.parseYaml);
}
/** A path that the manifest gives, unless it leaves the repository. */
function resolvePath(root, value) {
    if (typeof value !== 'string' || /^([/\\~]|\w+:)/.test(value.trim()))
        return undefined;
    const path = (0,_written_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathFrom */ .I)(root, value.trim());
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)('..', path) ? undefined : path;
}
const FEATURE_ROOT_KEYS = [['features_root'], ['paths', 'features']];
async function layoutOf(project) {
    const { change, root } = project;
    const manifests = await Promise.all([change.trusted, change.head].map((each) => readManifest(each, root)));
    const present = manifests.filter((each) => each !== undefined).map(({ data }) => data);
    const featureRoots = (present.length ? present : [{}]).map((data) => {
        const written = FEATURE_ROOT_KEYS.map((keys) => resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(data, keys)));
        return written.find((path) => path !== undefined) ?? (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, 'features');
    });
    const repos = present.flatMap((data) => [(0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(data, ['repos'])].flat());
    const roadmap = resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(present.at(-1), ['roadmap', 'ref']));
    return {
        ...project,
        featureRoots: [...new Set(featureRoots)],
        folders: [root, ...repos.flatMap((repo) => resolvePath(root, (0,_policy_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(repo, ['path'])) ?? [])],
        roadmap: roadmap?.endsWith('.md') ? roadmap : (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, '.engineer/roadmap.md'),
    };
}
/** The feature whose folder holds the path. `features/steps/` and the like are none. */
function featureAt({ featureRoots }, snapshot, path) {
    for (const root of featureRoots) {
        const start = root ? root.length + 1 : 0;
        const end = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(root, path) ? path.indexOf('/', start) : -1;
        if (end < 0)
            continue;
        const [id, folder] = [path.slice(start, end), path.slice(0, end)];
        const file = `${folder}/feature.md`;
        const isFeature = snapshot.has(file) || (/^\d+-/.test(id) && snapshot.under(folder).some(isMarkdown));
        if (isFeature)
            return { id, folder, file };
    }
    return undefined;
}
/** The features that hold any of the paths, sorted. */
function featuresAt(dae, snapshot, paths) {
    const found = new Map();
    let last;
    for (const path of paths) {
        if (last && path.startsWith(last.folder) && path[last.folder.length] === '/')
            continue;
        last = featureAt(dae, snapshot, path);
        if (last)
            found.set(last.folder, last);
    }
    return [...found.keys()].sort().map((folder) => found.get(folder));
}
const listings = new WeakMap();
function allFeatures(dae, snapshot) {
    const features = listings.get(snapshot) ?? dae.featureRoots.flatMap((root) => featuresAt(dae, snapshot, snapshot.under(root)));
    listings.set(snapshot, features);
    return features;
}
function isMarkdown(path) {
    return /\.md$/i.test(path);
}
/** Those of a folder below the root that the change touches, or under `--all` every one. */
function projectDocuments({ change, root }, snapshot, folder) {
    return documentsIn(snapshot, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, folder)).filter((path) => change.all || change.touches(path));
}
/** The Markdown files directly in a folder, less those that describe the folder. */
function documentsIn(snapshot, folder) {
    return snapshot
        .under(folder)
        .filter((path) => isMarkdown(path) && (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path) === folder && !/^(readme|_?template)\./i.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path)));
}
/** A folder's name or a reference, without its number. */
function bareSlug(name) {
    return name.replace(/^\d+-/, '');
}
function numberOf({ id }) {
    return /^\d+-/.test(id) ? Number.parseInt(id, 10) : undefined;
}
/** A reference without the folders and the file that it may be written with. */
function nameIn(reference) {
    return (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(reference.replace(/\/(feature\.md)?$/, '')).replace(/^0+(?=\d+$)/, '');
}
/** What `nameIn` gives for the references to a feature: `007-login`, `login` and `007`. */
function namesOf(feature) {
    return [...new Set([feature.id, bareSlug(feature.id), String(numberOf(feature) ?? feature.id)])];
}
const indexes = new WeakMap();
/** The features that a reference may mean. */
function resolveFeature(features, reference) {
    const index = indexes.get(features) ??
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(features.flatMap((feature) => namesOf(feature).map((name) => ({ name, feature }))), ({ name }) => name);
    indexes.set(features, index);
    const name = nameIn(reference);
    const found = (index.get(name) ?? []).map(({ feature }) => feature);
    const exact = found.filter(({ id }) => id === name);
    return exact.length ? exact : found;
}


/***/ }),

/***/ 85947:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readJson),
/* harmony export */   X: () => (/* binding */ readJsonAs)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);


const MAX_DEPTH = 50;
/** Use through `derive`. Throws `Unreadable`. */
function readJson(text, path) {
    const value = parse(text, path);
    const lines = linesOf(text, path);
    const lineOf = (...keys) => keys.length ? (lines.get(keys.join('\0')) ?? lineOf(...keys.slice(0, -1))) : 1;
    return { value, lineOf };
}
/** For a file that a tool wrote. `expected` says in words what the schema asks for. Throws `Unreadable`. */
function readJsonAs(schema, text, path, expected) {
    const { success, output } = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(schema, parse(text, path));
    if (!success)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is not JSON with ${expected}`);
    return output;
}
function parse(text, path) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // The engine's wording differs between versions of Node, and a report must not.
        const position = /position (\d+)/.exec((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))?.[1];
        const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is not valid JSON (look for a comment, a stray comma or a missing quote)', line);
    }
}
/** The text is valid JSON, so its tokens alone tell where each value starts. */
function linesOf(text, path) {
    const lines = new Map();
    const keys = [];
    let line = 1;
    // Escapes go first: a pattern that steps over them takes stack for each.
    for (const [token, key] of text.replace(/\\./g, '_').matchAll(/"([^"]*)"(?=\s*:)|"[^"]*"|[\w.+-]+|[{}[\],\n]/g)) {
        const last = keys.length - 1;
        if (token === '\n')
            line++;
        else if (token === '}' || token === ']')
            keys.pop();
        else if (token === ',')
            keys[last] = typeof keys[last] === 'number' ? keys[last] + 1 : '';
        else {
            if (key !== undefined)
                keys[last] = key;
            const place = keys.join('\0');
            if (!lines.has(place))
                lines.set(place, line);
            if (token === '{' || token === '[')
                keys.push(token === '[' ? 0 : '');
            if (keys.length > MAX_DEPTH)
                throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it nests deeper than ${MAX_DEPTH} levels`, line);
        }
    }
    return lines;
}


/***/ }),

/***/ 40760:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   Ms: () => (/* binding */ refuseOversized),
/* harmony export */   Se: () => (/* binding */ readLines),
/* harmony export */   TJ: () => (/* binding */ splitVerbatim),
/* harmony export */   Vs: () => (/* binding */ frontmatterSpan),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   nD: () => (/* binding */ sectionAt),
/* harmony export */   ow: () => (/* binding */ splitDocument),
/* harmony export */   t: () => (/* binding */ unstyled),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

const FENCE = /^\s*(`{3,}(?!`)(?!.*`)|~{3,}(?!~))\s*([\w-]*)/;
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const RULER = /^---\s*$/;
const MAX_LINES = 50_000;
const MAX_CHARACTERS = 2 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code opens with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
const NO_BREAK_SPACE = /[\u00a0\u2007\u202f]/g;
/** Without what pasting from a terminal or a web page leaves in it. */
function cleaned(text) {
    return text.replace(COLOUR_CODE, '').replace(NO_BREAK_SPACE, ' ');
}
/** Its cleaned lines. Throws `Unreadable` for a document that is past the limits. */
function splitDocument(text, path) {
    return splitVerbatim(cleaned(text), path);
}
function splitVerbatim(text, path) {
    const lines = text.length > MAX_CHARACTERS ? undefined : text.split('\n');
    if (lines && lines.length <= MAX_LINES)
        return lines;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is over the limit of ${MAX_LINES} lines or ${MAX_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB`, 1);
}
/** For a document whose ranges of ids are expanded, which can multiply it. Real ones stay under a tenth of this. */
function refuseOversized(text, path) {
    if (text.length > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'it is larger than the limit of 1 MB');
}
/** `readLines` within the limits. Use through `derive`. */
function readDocument(text, path) {
    return linesOf(splitDocument(text, path));
}
/** The indexes of the two `---` lines; `end` is -1 when the second is missing. */
function frontmatterSpan(lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (!RULER.test(lines[start] ?? ''))
        return undefined;
    return { start, end: lines.findIndex((line, index) => index > start && RULER.test(line)) };
}
/** As much of Markdown as the methodologies' documents rely on, with true line numbers. */
function readLines(text) {
    return linesOf(cleaned(text).split('\n'));
}
function linesOf(texts) {
    const bodyStart = (frontmatterSpan(texts)?.end ?? -1) + 1;
    let open;
    let inComment = false;
    return texts.map((raw, index) => {
        const number = index + 1;
        if (index < bodyStart)
            return { number, text: '' };
        if (open) {
            const { fence, mark } = open;
            const trimmed = raw.trim();
            if (trimmed.startsWith(mark) && /^(`+|~+)$/.test(trimmed)) {
                fence.end = number;
                open = undefined;
            }
            return { number, text: raw, fence };
        }
        if (inComment || raw.trimStart().startsWith('<!--')) {
            inComment = !raw.includes('-->');
            return { number, text: '' };
        }
        const [, mark, language = ''] = FENCE.exec(raw) ?? [];
        if (mark) {
            open = { fence: { language: language.toLowerCase(), start: number, end: texts.length + 1 }, mark };
            return { number, text: raw, fence: open.fence };
        }
        const [, hashes, title = ''] = HEADING.exec(raw) ?? [];
        return { number, text: raw, heading: hashes ? { level: hashes.length, title: title.trim() } : undefined };
    });
}
/** The heading at `index`, and the lines below it up to the next one of its level or above. */
function sectionAt(lines, index) {
    const level = lines[index]?.heading?.level ?? 0;
    let end = index + 1;
    while (end < lines.length && (lines[end]?.heading?.level ?? Infinity) > level)
        end++;
    return lines.slice(index, end);
}
/** The first section whose heading matches, or nothing. */
function sectionOf(lines, title) {
    const index = lines.findIndex(({ heading }) => heading && title.test(heading.title));
    return index < 0 ? undefined : sectionAt(lines, index);
}
/** Without the marks of bold, italics and code. */
function unstyled(text) {
    return text.replace(/[*`]|(?<!\w)_{1,3}|_{1,3}(?!\w)/g, '').trim();
}
/** Each table as its rows, the header first. */
function tablesOf(lines) {
    const tables = [];
    let previous = -1;
    for (const { number, text, fence } of lines) {
        if (fence || !text.includes('|') || /^\s*>/.test(text))
            continue;
        if (previous !== number - 1)
            tables.push([]);
        previous = number;
        const inner = text.trim().replace(/^\||(?<!\\)\|$/g, '');
        if (!/^[\s:|-]+$/.test(inner))
            tables.at(-1)?.push({ line: number, cells: inner.split(/(?<!\\)\|/).map(unstyled) });
    }
    return tables.filter((rows) => rows.length > 0);
}


/***/ }),

/***/ 63139:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pathFrom),
/* harmony export */   s: () => (/* binding */ plainPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** A path as a document writes it, such as `.\src\` on Windows, in git's spelling. The top folder is `.`. */
function plainPath(written) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(written.replaceAll('\\', '/'), '.');
}
/** The repository's path for one that a document gives from `root`. */
function pathFrom(root, written) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, plainPath(written));
    return path === '.' ? '' : path;
}


/***/ })

};
;