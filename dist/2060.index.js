"use strict";
exports.id = 2060;
exports.ids = [2060,8776,9860];
exports.modules = {

/***/ 82193:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}


/***/ }),

/***/ 79394:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
// EXTERNAL MODULE: ./src/policy/sources.ts
var sources = __webpack_require__(67732);
// EXTERNAL MODULE: ./src/suite/request.ts
var suite_request = __webpack_require__(84893);
// EXTERNAL MODULE: ./src/suite/run.ts
var run = __webpack_require__(86901);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/code/languages.ts + 8 modules
var code_languages = __webpack_require__(81929);
// EXTERNAL MODULE: ./src/code/roles.ts
var code_roles = __webpack_require__(43760);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var imports_edge = __webpack_require__(28051);
// EXTERNAL MODULE: ./src/code/imports/graph.ts
var graph = __webpack_require__(99860);
;// CONCATENATED MODULE: ./src/code/imports/propose.ts







const MAX_LAYERS = 12;
/** A folder with this share of the code only holds the project: its own folders are the layers. */
const DOMINANT = 0.6;
const CONTAINER = /(^|\/)(src|packages|apps|libs|crates|internal|pkg|modules|services)$/;
/**
 * Layers that the code under `scope` keeps today, top first: one for each main folder, which may not import the folders
 * that depend on it and that it does not depend on. Empty where the graph shows no such order.
 */
async function proposeLayers(snapshot, scope = '') {
    const sources = snapshot.under(scope).filter((path) => (0,code_languages/* familyOf */.Ap)(path) && (0,code_roles/* conventionalRole */.pl)(path) !== 'foreign');
    const production = sources.filter((path) => (0,code_roles/* conventionalRole */.pl)(path) === 'production');
    const folders = mainFolders(scope, production, production.length)
        .sort((a, b) => b[1].length - a[1].length || (0,finding/* compareText */.n6)(a[0], b[0]))
        .slice(0, MAX_LAYERS)
        .map(([folder]) => folder);
    const homeOf = (0,collections/* remembered */.HK)((path) => folders.find((folder) => path.startsWith(`${folder}/`)));
    const read = async (path) => (await (0,graph/* graphOf */.c)(snapshot, (0,code_languages/* familyOf */.Ap)(path))).usesOf(path);
    const edges = (await Promise.all(sources.filter(homeOf).map(read))).flat();
    // A test in a layer's folder is held to its rule, so its imports can rule one out. They are no reason for one.
    const uses = reachOf(edges, homeOf);
    const needs = reachOf(edges.filter(({ from }) => (0,code_roles/* conventionalRole */.pl)(from) === 'production'), homeOf);
    const above = (folder) => folders.filter((other) => other !== folder && needs.get(other)?.has(folder) && !uses.get(folder)?.has(other));
    const titleOf = namer(folders);
    return folders
        .filter((folder) => above(folder).length || folders.some((other) => above(other).includes(folder)))
        .sort((a, b) => above(a).length - above(b).length || (0,finding/* compareText */.n6)(a, b))
        .map((folder) => ({
        name: titleOf(folder),
        paths: [`${scope ? folder.slice(scope.length + 1) : folder}/**`],
        may_not_import: above(folder).map(titleOf).sort(),
    }));
}
/** From each folder to all that it imports, directly or not. */
function reachOf(edges, homeOf) {
    const reach = new Map();
    for (const edge of edges) {
        const home = homeOf(edge.from);
        for (const target of (0,imports_edge/* targetsOf */.Q)(edge))
            reach.set(home, (reach.get(home) ?? new Set()).add(homeOf(target)));
    }
    for (const reached of reach.values()) {
        for (const folder of reached)
            for (const further of reach.get(folder) ?? [])
                reached.add(further);
    }
    return reach;
}
function mainFolders(folder, files, total) {
    const children = new Map();
    for (const file of files.filter((path) => (0,paths/* folderOf */.yS)(path) !== folder)) {
        (0,collections/* addTo */.DN)(children, (0,paths/* pathIn */.lW)(folder, file.slice(folder ? folder.length + 1 : 0).split('/')[0]), file);
    }
    return [...children].flatMap(([child, own]) => {
        const parts = own.length > total * DOMINANT || CONTAINER.test(child) ? mainFolders(child, own, total) : [];
        return parts.length > 1 || (parts.length && CONTAINER.test(child)) ? parts : [[child, own]];
    });
}
/** A folder's own name, or its whole path where two share one. */
function namer(folders) {
    return (folder) => folders.some((other) => other !== folder && (0,paths/* nameOf */.Vb)(other) === (0,paths/* nameOf */.Vb)(folder)) ? folder : (0,paths/* nameOf */.Vb)(folder);
}

// EXTERNAL MODULE: ./src/coverage/project.ts
var project = __webpack_require__(21775);
// EXTERNAL MODULE: ./src/policy/manifest.ts
var manifest = __webpack_require__(93238);
// EXTERNAL MODULE: ./src/policy/read.ts
var read = __webpack_require__(78776);
// EXTERNAL MODULE: ./src/process/survey.ts
var survey = __webpack_require__(90287);
;// CONCATENATED MODULE: ./src/cli/init/detect.ts









/** Below `src`, or in the singular as in `com/example`, the word may name the product's own code. */
const EXAMPLES = /^(_?example|((?!src\/)[^/]+\/){0,2}?_?examples)(?=\/)/;
async function detect(change) {
    const { head, scope } = change;
    const settings = await (0,read.readSettings)(change, head);
    const policy = (0,read/* toPolicy */.i)(settings.data);
    const production = head.under(scope).filter((path) => (0,code_roles/* conventionalRole */.pl)(path) === 'production');
    const languages = code_languages/* LANGUAGES */.Yj.map(({ id }) => ({
        id,
        files: production.filter((path) => (0,code_languages/* languageOf */.eX)(path)?.id === id).length,
    }))
        .filter(({ files }) => files)
        .sort((a, b) => b.files - a.files);
    const isInManifest = (list, ...keys) => list.length > 0 && settings.placeOf(keys).file.endsWith(manifest/* MANIFEST */.e0);
    const hasLayers = isInManifest(policy.architecture.layers, 'architecture', 'layers');
    const hasOverrides = isInManifest(policy.quality_thresholds.overrides, 'quality_thresholds', 'overrides');
    const [found, surveys, layers] = await Promise.all([
        Promise.all(languages.map(({ id }) => new project/* Projects */.Jt(head, id).tested(scope))),
        (0,survey/* survey */.F)({ change, policy }),
        hasLayers ? [] : proposeLayers(head, scope),
    ]);
    const projects = (0,project/* distinct */.dM)(found.flat());
    const examples = hasOverrides || projects.length === 0 ? [] : untestedExamples(head, scope);
    return { head, scope, policy, languages, projects, surveys, layers, examples };
}
function untestedExamples(head, scope) {
    const start = (0,paths/* pathIn */.lW)(scope, '').length;
    const byFolder = (0,collections/* groupBy */.$z)(head.under(scope), (path) => EXAMPLES.exec(path.slice(start))?.[0]);
    return [...byFolder].flatMap(([folder, paths]) => {
        const roles = folder ? paths.map(code_roles/* conventionalRole */.pl) : [];
        return folder && roles.includes('production') && !roles.includes('test') ? [folder] : [];
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
;// CONCATENATED MODULE: ./src/cli/init/files.ts




/** Writes the files that are not there yet, or with `force` all. Returns a line on each. */
function writeFiles(root, files, force) {
    try {
        // First for all, so that a refusal leaves no file behind.
        for (const path of Object.keys(files))
            (0,disk_path/* refuseLinks */.UA)(root, (0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)));
        return Object.entries(files).map(([path, content]) => [path, writeOne(root, (0,external_node_path_.join)(root, path), content, force)]);
    }
    catch (error) {
        throw new finding/* CannotCheck */.k_(`The files could not be written: ${(0,finding/* messageOf */.bD)(error)}`);
    }
}
function writeOne(root, file, content, force) {
    const exists = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false }) !== undefined;
    if (exists && !force)
        return 'kept as it was; --force replaces it';
    (0,disk_path/* replaceFile */.fR)(root, file, content);
    return exists ? 'replaced' : 'written';
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/cli/init/yaml.ts

/** As a person would write it: a list of words on one line, no `null` and no anchors. */
function yamlOf(data) {
    const documents = (0,js_yaml/* jsToAst */.TV)(data, js_yaml/* CORE_SCHEMA */.OU, { noRefs: true, skipInvalid: true });
    (0,js_yaml/* visit */.YR)(documents, (node) => {
        if (node.kind === 'sequence' && node.items.every(({ kind }) => kind === 'scalar'))
            node.style = js_yaml/* COLLECTION_STYLE */.Rl.FLOW;
        if (node.kind === 'scalar' && node.tag.endsWith(':null'))
            node.value = '';
    });
    return (0,js_yaml/* present */.Eb)(documents, { schema: js_yaml/* CORE_SCHEMA */.OU, lineWidth: -1 });
}

;// CONCATENATED MODULE: ./src/cli/init/policy-file.ts


function policyFile(detection, source) {
    const { surveys, layers } = detection;
    const schema = `https://raw.githubusercontent.com/${source.replace('@', '/')}/gatehouse.schema.json`;
    const usual = surveys.map(({ settings }) => settings).reduce(read/* merge */.h, {});
    const parts = [
        `# yaml-language-server: $schema=${schema}\n# A pull request is judged on this file as its base has it.\n`,
        Object.keys(usual).length && `# The stages that most finished work here went through.\n${yamlOf(usual)}`,
        layers.length && `# The order that the imports keep today, top first.\n${yamlOf({ architecture: { layers } })}`,
        thresholds(detection),
        surveys.length && "# Have a person's review confirm the stages that need one:\n# approvals: required\n",
    ];
    return parts.filter(Boolean).join('\n');
}
/** The limits in force stand as comments, to be edited. */
function thresholds({ policy, examples }) {
    const { crap_max: limit, mutation_score_min: score } = policy.quality_thresholds;
    const limits = [`crap_max: ${limit}`, `mutation_score_min: ${score}`];
    if (examples.length === 0)
        return `# quality_thresholds:\n${limits.map((line) => `#   ${line}\n`).join('')}`;
    const overrides = [{ paths: examples.map((folder) => `${folder}/**`), crap_max: limit ** 2 + limit }];
    return (`# No test runs the examples. Their limit is the score of an untested function of complexity ${limit}.\n` +
        yamlOf({ quality_thresholds: { overrides } }) +
        limits.map((line) => `  # ${line}\n`).join(''));
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/cli/columns.ts
var columns = __webpack_require__(82193);
;// CONCATENATED MODULE: ./src/cli/init/coverage-steps.ts


/** A path as text, where a workflow would evaluate part of it. */
function literal(path) {
    return path.replace(/\$\{\{/g, "$& '$&' }}");
}
const pinned = (uses, input, file) => file ? [{ uses, with: { [input]: literal(file) } }] : [];
const java = () => [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': 21 } }];
/** The runner's own version serves unless the project pins one, so most workflows need no other action. */
const RUNTIMES = {
    node: (find) => pinned('actions/setup-node@v6', 'node-version-file', find('.nvmrc', '.node-version')),
    python: (find) => pinned('actions/setup-python@v6', 'python-version-file', find('.python-version')),
    go: (find) => pinned('actions/setup-go@v6', 'go-version-file', find('go.mod')),
    dotnet: (find) => pinned('actions/setup-dotnet@v5', 'global-json-file', find('global.json')),
    ruby: (find) => {
        const file = find('.ruby-version');
        const place = { 'working-directory': literal((0,paths/* folderOf */.yS)(file ?? '')) || undefined };
        return [{ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': file ? 'default' : 'ruby', ...place } }];
    },
    maven: java,
    gradle: java,
};
/** The steps that end with each project's coverage report. A workspace is installed and built once. */
function coverageSteps(head, projects) {
    return projects.flatMap((project, index) => {
        const { workspace, folder, addition, coverage } = project;
        const tests = runIn(folder, [addition, coverage]);
        if (!workspace)
            return [...installSteps(head, project), ...tests];
        if (workspace === projects[index - 1]?.workspace)
            return tests;
        return [...installSteps(head, workspace), ...runIn(workspace.folder, [workspace.build]), ...tests];
    });
}
function installSteps(head, { ecosystem, folder, bootstrap, install }) {
    const find = (...names) => (0,project/* pathsAbove */.wP)(head, folder, ...names)[0];
    return [...(RUNTIMES[ecosystem.id]?.(find) ?? []), ...runIn(folder, [bootstrap, install])];
}
function runIn(folder, commands) {
    return commands.filter(Boolean).map((run) => ({ run, 'working-directory': literal(folder) || undefined }));
}

;// CONCATENATED MODULE: ./src/cli/init/workflows.ts


const MUTATION_RUNNERS = ['jest', 'vitest', 'mocha'];
const RUNNER = 'ubuntu-latest';
/** For an edited comment, it is the old text that may have been an approval. */
const RECHECK_CONDITION = "github.event.review || github.event.issue.pull_request && startsWith(github.event.changes.body.from || github.event.comment.body, '/gatehouse')";
/** The gates of each job, by the job's name, which is the check to require. */
function checksOf(detection) {
    const { scope, projects } = detection;
    const isMutated = projects.some(({ testRunner = '' }) => MUTATION_RUNNERS.includes(testRunner));
    const tested = isMutated ? ['crap-diff', 'differential-mutation'] : ['crap-diff'];
    const checks = [[stemOf(scope), staticGates(detection)]];
    return projects.length ? [...checks, [`${stemOf(scope)}-tests`, tested]] : checks;
}
function staticGates({ surveys }) {
    return [...(surveys.length ? ['handoff-gate', 'ontology-check'] : []), 'arch-fitness', 'test-integrity'];
}
/** Each project of a monorepo gets files and checks of its own. */
function stemOf(scope) {
    return ['gatehouse', ...(scope.toLowerCase().match(/\w+/g) ?? [])].join('-');
}
/** By path. `source` is such as `OWNER/gatehouse@v1`. */
function workflowFiles(detection, source) {
    const stem = stemOf(detection.scope);
    const title = stem.replace('gatehouse', 'Gatehouse').replace('-', ' ');
    const action = (name) => source.replace('@', `/actions/${name}@`);
    const gates = {
        name: title,
        on: { pull_request: null, merge_group: null },
        permissions: {},
        concurrency: { group: `${stem}-${expression('github.ref')}`, 'cancel-in-progress': true },
        jobs: jobsOf(detection, source, action),
    };
    const recheck = {
        name: `${title} recheck`,
        on: {
            pull_request_review: { types: ['submitted', 'dismissed'] },
            issue_comment: { types: ['created', 'edited', 'deleted'] },
        },
        permissions: {},
        jobs: {
            recheck: {
                if: RECHECK_CONDITION,
                'runs-on': RUNNER,
                'timeout-minutes': 60,
                permissions: { actions: 'write', 'pull-requests': 'read' },
                steps: [{ uses: action('recheck'), with: { workflow: `${stem}.yml` } }],
            },
        },
    };
    const why = '# Runs the gates again when an approval is given or withdrawn. It must never check out or run any code.\n';
    return {
        [`.github/workflows/${stem}.yml`]: yamlOf(gates),
        [`.github/workflows/${stem}-recheck.yml`]: why + yamlOf(recheck),
    };
}
function jobsOf(detection, source, action) {
    const { head, scope, projects } = detection;
    const place = scope ? { 'working-directory': literal(scope) } : undefined;
    const readingSteps = (gates) => [
        checkout(),
        { uses: source, with: { gates: gates.join(', '), ...place } },
    ];
    // A gate's own action brings its Node, whichever one the project pins.
    const testingSteps = (gates) => [
        checkout(head.has('.gitmodules') ? { submodules: 'recursive' } : {}),
        ...coverageSteps(head, projects),
        ...gates.map((gate, index) => ({
            uses: action(gate),
            if: index > 0 ? expression('!cancelled()') : undefined,
            with: place,
        })),
    ];
    const jobs = checksOf(detection).map(([name, gates]) => [
        name,
        {
            'runs-on': RUNNER,
            permissions: { contents: 'read', 'pull-requests': 'write' },
            steps: gates.includes('crap-diff') ? testingSteps(gates) : readingSteps(gates),
        },
    ]);
    return Object.fromEntries(jobs);
}
function checkout(inputs = {}) {
    return { uses: 'actions/checkout@v7', with: { 'persist-credentials': false, ...inputs } };
}
function expression(text) {
    return `\${{ ${text} }}`;
}

;// CONCATENATED MODULE: ./src/cli/init/summary.ts





const LANGUAGE_NAMES = { javascript: 'typescript and javascript' };
const PLACEHOLDER = /^OWNER\//;
/** What `init` prints. `audit` is a run on the whole tree. */
function summary(detection, files, audit, source) {
    const parts = [
        block('Found', found(detection)),
        block('Files', files),
        ...detection.surveys.map(({ methodology, stages }) => block(`Stages that finished ${methodology} work completed`, stages.filter(({ of }) => of).map(({ label, completed, of }) => [label, `${completed} of ${of}`]))),
        block('Inherited debt, which blocks no pull request (`gatehouse check --all` lists it)', audit.gates.map(debt)),
        block("Checks to require in the default branch's ruleset", checksOf(detection).map(([name, gates]) => [name, gates.join(', ')])),
        PLACEHOLDER.test(source) ? `The workflows use ${source}. Put the owner of your copy in place of OWNER.` : '',
        'Merge these files in a pull request of their own: the policy applies once the base has it.',
    ];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
}
function block(title, rows) {
    // The mark keeps a name from starting a line of a runner's log.
    return rows.length ? `${title}\n${(0,columns/* columns */.Y)(rows.map(([left, right]) => [`- ${(0,plain/* plain */.pj)(left)}`, (0,plain/* plain */.pj)(right)]))}` : '';
}
function found({ surveys, languages, projects, layers }) {
    const methodologies = surveys.map(({ methodology, items }) => `${methodology} (${(0,finding/* plural */.LS)(items.length, 'work item')})`);
    const counts = languages.map(({ id, files }) => `${LANGUAGE_NAMES[id] ?? id} (${(0,finding/* plural */.LS)(files, 'file')})`);
    const rows = [
        ['Methodology', methodologies.join(', ') || 'none, so handoff-gate and ontology-check are left out'],
        ['Languages', counts.join(', ') || 'none that we read'],
        ...projects.map(testsOf),
    ];
    if (projects.length === 0)
        rows.push(['Tests', 'none, so crap-diff and differential-mutation are left out']);
    if (layers.length > 0)
        rows.push(['Layers', layers.map(({ name }) => name).join(', ')]);
    return rows;
}
function testsOf({ folder, packageManager, testRunner = 'the test script', report, needs }) {
    const tools = testRunner.startsWith(`${packageManager} `) ? testRunner : `${testRunner}, with ${packageManager}`;
    const coverage = `coverage goes to ${(0,paths/* pathIn */.lW)(folder, report)}${needs ? `, and needs ${needs}` : ''}`;
    return [folder ? `Tests in ${folder}` : 'Tests', `${tools}; ${coverage}`];
}
function debt({ gate, verdict, reason, findings }) {
    const rules = findings.filter(({ severity }) => severity !== 'notice').map(({ rule }) => rule);
    const counts = [...new Set(rules)].map((rule) => `${rules.filter((each) => each === rule).length} ${rule}`);
    return [gate, verdict === 'error' ? `not measured: ${reason}` : counts.join(', ') || 'none'];
}

;// CONCATENATED MODULE: ./src/cli/commands/init.ts









const SOURCE = 'OWNER/gatehouse@v1';
const command = {
    words: '',
    options: [
        { name: 'uses', type: 'string', value: 'OWNER/REPO@REF', description: `The action to use, in place of ${SOURCE}` },
        { name: 'force', type: 'boolean', description: 'Replace files that exist' },
    ],
    async run({ options, terminal, request }) {
        const source = String(options.uses ?? SOURCE);
        if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(source))
            throw new suite_request/* BadUsage */.p(`--uses must look like ${SOURCE}.`);
        const whole = { ...request, options: { all: true } };
        const detection = await (0,run/* withChange */.vz)(whole, detect);
        const { head, scope, projects } = detection;
        const spelled = (0,paths/* pathIn */.lW)(scope, sources/* POLICY_FILE */.C.replace(/yml$/, 'yaml'));
        const policy = head.has(spelled) ? spelled : (0,paths/* pathIn */.lW)(scope, sources/* POLICY_FILE */.C);
        const files = { [policy]: policyFile(detection, source), ...workflowFiles(detection, source) };
        const written = writeFiles(head.store.root, files, options.force === true);
        const gates = (0,suite_request/* gatesNamed */.o)([...staticGates(detection), ...(projects.length ? ['crap-diff'] : [])]);
        terminal.out(summary(detection, written, await (0,run/* runSuite */.og)({ ...whole, gates }), source));
        return 0;
    },
};


/***/ }),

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

/***/ 81929:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BU: () => (/* binding */ FAMILIES),
  Yj: () => (/* binding */ LANGUAGES),
  Ap: () => (/* binding */ familyOf),
  eX: () => (/* binding */ languageOf)
});

// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/code/languages/csharp/language.ts
const csharp = {
    id: 'csharp',
    extensions: ['cs'],
    testFile: /Tests?\.cs$/,
    grammar: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
    family: { unit: 'namespace', load: () => Promise.all(/* import() */[__webpack_require__.e(6630), __webpack_require__.e(451)]).then(__webpack_require__.bind(__webpack_require__, 40451)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 4216).then(__webpack_require__.bind(__webpack_require__, 34216)),
    loadTests: () => __webpack_require__.e(/* import() */ 8972).then(__webpack_require__.bind(__webpack_require__, 88972)),
};

;// CONCATENATED MODULE: ./src/code/languages/go/language.ts
const go = {
    id: 'go',
    extensions: ['go'],
    testFile: /_test\.go$/,
    grammar: 'tree-sitter-go/tree-sitter-go.wasm',
    family: {
        unit: 'package',
        index: /\.go$/,
        settings: { files: /(^|\/)go\.mod$/, relevantPart: (text) => String(text.match(/^[ \t]*module.*|^.*=>.*/gm)) },
        load: () => __webpack_require__.e(/* import() */ 2782).then(__webpack_require__.bind(__webpack_require__, 2782)),
    },
    loadFunctions: () => __webpack_require__.e(/* import() */ 3461).then(__webpack_require__.bind(__webpack_require__, 43461)),
    loadTests: () => __webpack_require__.e(/* import() */ 7641).then(__webpack_require__.bind(__webpack_require__, 27641)),
};

;// CONCATENATED MODULE: ./src/code/languages/java/language.ts
const java = {
    id: 'java',
    extensions: ['java'],
    testFile: /(Tests?|IT|TestCase)\.java$/,
    grammar: 'tree-sitter-java/tree-sitter-java.wasm',
    family: { unit: 'package', load: () => Promise.all(/* import() */[__webpack_require__.e(6630), __webpack_require__.e(2616)]).then(__webpack_require__.bind(__webpack_require__, 2616)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 539).then(__webpack_require__.bind(__webpack_require__, 30539)),
    loadTests: () => __webpack_require__.e(/* import() */ 71).then(__webpack_require__.bind(__webpack_require__, 20071)),
};

// EXTERNAL MODULE: ./src/code/languages/javascript/language.ts
var language = __webpack_require__(45539);
;// CONCATENATED MODULE: ./src/code/languages/kotlin/language.ts

const kotlin = {
    id: 'kotlin',
    extensions: ['kt'],
    testFile: /(Tests?|IT)\.kt$/,
    grammar: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
    family: java.family,
    loadFunctions: () => __webpack_require__.e(/* import() */ 8598).then(__webpack_require__.bind(__webpack_require__, 28598)),
    loadTests: () => __webpack_require__.e(/* import() */ 5626).then(__webpack_require__.bind(__webpack_require__, 45626)),
};

;// CONCATENATED MODULE: ./src/code/languages/php/language.ts
const php = {
    id: 'php',
    extensions: ['php'],
    testFile: /Test\.php$/,
    grammar: 'tree-sitter-php/tree-sitter-php.wasm',
    family: { unit: 'namespace', load: () => Promise.all(/* import() */[__webpack_require__.e(6630), __webpack_require__.e(528)]).then(__webpack_require__.bind(__webpack_require__, 528)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 7475).then(__webpack_require__.bind(__webpack_require__, 47475)),
    loadTests: () => __webpack_require__.e(/* import() */ 3055).then(__webpack_require__.bind(__webpack_require__, 43055)),
};

;// CONCATENATED MODULE: ./src/code/languages/python/language.ts
const python = {
    id: 'python',
    extensions: ['py'],
    testFile: /^(test_.*|.*_test|tests|conftest)\.py$/,
    grammar: 'tree-sitter-python/tree-sitter-python.wasm',
    family: { unit: 'module', index: /(^|\/)__init__\.py$/, importsAllItUses: true, load: () => __webpack_require__.e(/* import() */ 5055).then(__webpack_require__.bind(__webpack_require__, 75055)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 9409).then(__webpack_require__.bind(__webpack_require__, 9409)),
    loadTests: () => __webpack_require__.e(/* import() */ 4749).then(__webpack_require__.bind(__webpack_require__, 24749)),
};

;// CONCATENATED MODULE: ./src/code/languages/ruby/language.ts
const ruby = {
    id: 'ruby',
    extensions: ['rb'],
    testFile: /_(spec|test)\.rb$/,
    grammar: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
    family: { unit: 'file', load: () => __webpack_require__.e(/* import() */ 9072).then(__webpack_require__.bind(__webpack_require__, 79072)) },
    loadFunctions: () => __webpack_require__.e(/* import() */ 6659).then(__webpack_require__.bind(__webpack_require__, 86659)),
    loadTests: () => __webpack_require__.e(/* import() */ 4991).then(__webpack_require__.bind(__webpack_require__, 4991)),
};

;// CONCATENATED MODULE: ./src/code/languages/rust/language.ts
const rust = {
    id: 'rust',
    extensions: ['rs'],
    testFile: /^(tests?|.*_tests?)\.rs$/,
    hasInlineTests: true,
    grammar: 'tree-sitter-rust/tree-sitter-rust.wasm',
    family: {
        unit: 'crate',
        index: /(^|\/)(mod|lib)\.rs$/,
        settings: {
            files: /(^|\/)Cargo\.toml$/,
            relevantPart: (text) => String(text.match(/\b(name|path|package) *= *\S+/g)),
        },
        load: () => Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(9410), __webpack_require__.e(7941)]).then(__webpack_require__.bind(__webpack_require__, 29410)),
    },
    loadFunctions: () => __webpack_require__.e(/* import() */ 7413).then(__webpack_require__.bind(__webpack_require__, 57413)),
    loadTests: () => __webpack_require__.e(/* import() */ 6649).then(__webpack_require__.bind(__webpack_require__, 6649)),
};

;// CONCATENATED MODULE: ./src/code/languages.ts










const LANGUAGES = [language/* javascript */.Q, python, go, java, kotlin, csharp, rust, ruby, php];
const FAMILIES = [...new Set(LANGUAGES.map(({ family }) => family))];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));
/** The language of a file that we can parse. */
function languageOf(path) {
    return BY_EXTENSION.get((0,paths/* extensionOf */.je)(path));
}
/** Nothing for a file whose imports we cannot read. */
function familyOf(path) {
    return languageOf(path)?.family;
}


/***/ }),

/***/ 45539:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ javascript)
/* harmony export */ });
const PACKAGE_FIELDS = ['name', 'exports', 'imports', 'main', 'module', 'source', 'types', 'workspaces'];
/** A dependency on a folder, or on a workspace package under another name. */
const LINKED = /"[^"]*"\s*:\s*"(?:(?:file|link|portal):|workspace:[.@a-z])[^"]*"/g;
/** Takes in TypeScript, and the scripts of Vue and Svelte files. */
const javascript = {
    id: 'javascript',
    extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
    testFile: /(^|[._-])(test|test-d|tst)\.\w+$|\.(spec|e2e-spec|e2e|cy|bench|stories|steps)\.\w+$|\.(test|spec)[.-](helpers?|utils?)\.\w+$|^test-.*\.[cm]?js$|^setupTests\./,
    family: {
        unit: 'file',
        index: /(^|\/)index\.[^/]+$/,
        assets: /\.(json|s?css|sass|less|svg|png|jpe?g|webp|graphql|gql|wasm)$/,
        importsAllItUses: true,
        settings: { files: /(?<!-lock)\.json$|(^|\/)pnpm-workspace\.yaml$/, relevantPart },
        load: () => Promise.all(/* import() */[__webpack_require__.e(5484), __webpack_require__.e(2057)]).then(__webpack_require__.bind(__webpack_require__, 92057)),
    },
    loadFunctions: () => Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(8184)]).then(__webpack_require__.bind(__webpack_require__, 98184)),
    loadTests: () => Promise.all(/* import() */[__webpack_require__.e(6411), __webpack_require__.e(60)]).then(__webpack_require__.bind(__webpack_require__, 30060)),
};
/** Most edits to package.json change only versions and scripts. A tsconfig may extend a file of any name. */
function relevantPart(text, path) {
    if (!/(^|\/)package\.json$/.test(path)) {
        return /[jt]sconfig[^/]*$|\.yaml$/.test(path) || /"(compilerOptions|extends)"/.test(text) ? text : '';
    }
    try {
        const data = JSON.parse(text);
        return JSON.stringify([PACKAGE_FIELDS.map((field) => data[field]), text.match(LINKED)]);
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 72201:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ou: () => (/* binding */ hasHeader),
/* harmony export */   rZ: () => (/* binding */ isMarked),
/* harmony export */   vo: () => (/* binding */ isDeclared),
/* harmony export */   wk: () => (/* binding */ isMostlyGenerated)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32532);
/* harmony import */ var _policy_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(973);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72906);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8303);




/** Leaves room for a licence above the header. */
const HEADER_LENGTH = 2000;
const LEADING_COMMENTS = /^(?:\s|<\?php|\/\/.*|#.*|--.*|\/\*[\s\S]*?(?:\*\/|$)|'''[\s\S]*?'''|"{3}[\s\S]*?"{3})*/;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*|#|--).*/gm;
const TAG = /^[^\w\n]*(@generated\b|<auto-?generated)/im;
const GENERATED = /\b(auto)?generated\b/i;
/** Over several lines the two phrases may meet by chance, so this one must speak of the file. */
const GENERATED_FILE = /\b(file|class|code)\b.{0,30}generated\b|generated (by|from|with|file|code)\b/i;
const FORBIDS_EDITS = /\bdo not (edit|modify)\b/i;
/** Whether the policy, `.gitattributes` or a header shows a file as generated or vendored. Only the base's count. */
async function isMarked(change, policy, path) {
    return (await isDeclared(change, policy, path)) || hasTrustedHeader(change, path);
}
/** By the policy or by `.gitattributes`. */
async function isDeclared(change, { generated: { paths } }, path) {
    const { trusted } = change;
    if (paths.length > 0) {
        const isListed = await trusted.store.once(_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN, paths.join('\0'), async () => (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(paths));
        if (isListed(path))
            return true;
    }
    for (const folder of (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersUpFrom */ .tD)((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path))) {
        const file = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(folder, '.gitattributes');
        const attributes = trusted.has(file) ? await trusted.derive(file, readAttributes) : [];
        const attribute = attributes.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
        if (attribute)
            return attribute.isSet;
    }
    return false;
}
function readAttributes(text) {
    const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
    return [...lines].map(([, glob = '', unset, isFalse]) => ({
        covers: (0,_policy_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([glob.includes('/') ? glob : `**/${glob}`]),
        isSet: !unset && !isFalse,
    }));
}
async function hasHeader(snapshot, path) {
    const start = (await (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .textOrEmpty */ ._c)(snapshot, path)).slice(0, HEADER_LENGTH);
    if (!/generated/i.test(start))
        return false;
    const leading = LEADING_COMMENTS.exec(start)?.[0] ?? '';
    if (TAG.test(leading) || (GENERATED_FILE.test(leading) && FORBIDS_EDITS.test(leading)))
        return true;
    const lines = start.match(COMMENT_LINE) ?? [];
    return lines.some((line) => TAG.test(line) || (GENERATED.test(line) && FORBIDS_EDITS.test(line)));
}
/** A new file's own header counts only in a folder that a generator already fills. */
async function hasTrustedHeader(change, path) {
    const trustedPath = change.trusted === change.head ? path : change.basePath(path);
    if (trustedPath !== undefined)
        return hasHeader(change.trusted, trustedPath);
    return (await hasHeader(change.head, path)) && isMostlyGenerated(change.trusted, (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path));
}
function isMostlyGenerated(trusted, folder) {
    return trusted.store.once(isMostlyGenerated, folder, async () => {
        const isCode = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isSourceFile */ .c8)(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .conventionalRole */ .pl)(path) !== 'test';
        const files = trusted.under(folder).filter((path) => (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path) === folder && isCode(path));
        const headers = await Promise.all(files.map((path) => hasHeader(trusted, path)));
        const generated = headers.filter(Boolean).length;
        return generated > 1 && generated > files.length / 2;
    });
}


/***/ }),

/***/ 8303:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ foreignSignOf),
/* harmony export */   c8: () => (/* binding */ isSourceFile),
/* harmony export */   pl: () => (/* binding */ conventionalRole),
/* harmony export */   zp: () => (/* binding */ hasDoubtfulTestName)
/* harmony export */ });
/* harmony import */ var _change_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32532);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81929);


/** Programming languages that we count and do not parse. */
const UNPARSED = new Set(('c h cc cpp cxx hpp m mm swift scala groovy clj cljs dart ex exs erl hs ml fs vb lua pl pm r jl zig nim ' +
    'sh bash zsh ps1 sql sol astro elm').split(' '));
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|third[_-]?party|\.yarn|\.?venv|site-packages|__generated__|generated)\//;
// Under a package's own sources, `vendor` is as likely a word of the domain.
const VENDOR_FOLDER = /^(?!(.*\/)?(app|main|models|domain|modules|features)\/)(.*\/)?_?vendor(ed)?\//;
// Below `src`, and but for `dist` below `lib` or as a package, these are names like any other.
const BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(dist|\.next|\.nuxt|\.svelte-kit)\/|^((?!src\/|lib\/)[^/]+\/)*(?<!packages\/)(build|out|coverage)\/(?!src\/)/;
const SCRIPT = /\.([cm]?js|d\.[cm]?ts)$/;
const GENERATED_NAME = /[.-]min\.[cm]?js$|\.(generated|gen|pb|pb\.gw|g|designer)\.\w+$|_pb2(_grpc)?\.py$|_pb\.[jt]s$|^zz_generated|^\.pnp\./i;
const TEST_FOLDER = new RegExp([
    /(^|\/)(tests?|Tests|__tests__|__mocks__|__fixtures__|testdata|e2e|cypress|benches)\//,
    /(^|\/)(step_definitions|features\/(steps|support))\/|^(specs?|acceptance)\/|(^|\/)spec\/.*\.rb$/,
    // Gradle's source sets, and .NET's test projects.
    /(^|\/)src\/(\w+Test(Fixtures)?|(test[A-Z]\w*|it|jmh)\/(java|kotlin))\//,
    /\.\w*Tests?\//,
]
    .map(({ source }) => source)
    .join('|'));
/** Maven, Gradle, Rails and Laravel keep no tests here, so `test` is a word of the domain. */
const MAIN_SOURCES = /(^|\/)src\/(main|\w+Main)\/(java|kotlin)\/|(^|\/)app\/(models|controllers|services|jobs|Models|Http|Services|Jobs)\/.*\.(rb|php)$/;
const TOOLS = 'jest|vitest|vite|webpack|rollup|rolldown|tsup|tsdown|build|babel|eslint|prettier|stylelint|commitlint|lint-staged|' +
    'postcss|tailwind|playwright|cypress|karma|stryker|next|nuxt|svelte|astro|metro|knip|drizzle|docusaurus';
const SETTINGS = new RegExp(`^(${TOOLS})\\.([\\w-]+\\.)*(config|conf|setup|workspace)\\.([\\w-]+\\.)*[cm]?[jt]s$|^\\.[\\w.-]+\\.[cm]?[jt]s$|^(setup|noxfile)\\.py$|\\.d\\.[cm]?ts$`);
/** Where a methodology's installer, or an agent's set-up, puts its own scripts and hooks. */
const AGENT_TOOLS = /(^|\/)\.(d[ad]w|claude|codex|cursor|gemini|opencode|agents|github\/hooks)\//;
const SPHINX_SETTINGS = /(^|\/)(docs?|documentation)\/(source\/|src\/)?conf\.py$/;
function isSourceFile(path) {
    return (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path) !== undefined || UNPARSED.has((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}
/** The role that a path alone shows. */
function conventionalRole(path) {
    if (!isSourceFile(path))
        return 'other';
    if (foreignSignOf(path))
        return 'foreign';
    const name = (0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path);
    const main = MAIN_SOURCES.exec(path);
    if (main)
        return TEST_FOLDER.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)(path.slice(0, main.index), name)) ? 'test' : 'production';
    if (TEST_FOLDER.test(path) || (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path)?.testFile.test(name))
        return 'test';
    return SETTINGS.test(name) || SPHINX_SETTINGS.test(path) || AGENT_TOOLS.test(path) ? 'other' : 'production';
}
/** What shows a source file to be generated or vendored: a folder's path with its last `/`, or a part of its name. */
function foreignSignOf(path) {
    const folder = FOREIGN_FOLDER.exec(path) ?? VENDOR_FOLDER.exec(path) ?? (SCRIPT.test(path) && BUILD_OUTPUT.exec(path));
    return folder ? path.slice(0, folder.index + folder[0].length) : GENERATED_NAME.exec((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path))?.[0];
}
/** Matches names such as `test.ts`, `test-utils.js`, `ab_test.py` and `LoadTest.cs`, but not `fee.test.js`. */
const TEST_AS_A_WORD = /^test[_.-]|[_-]test\.\w+$|[a-z]Test\.\w+$/;
/** Only its name shows it to be a test, and production code may have such a name. */
function hasDoubtfulTestName(path) {
    return TEST_AS_A_WORD.test((0,_change_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) && !TEST_FOLDER.test(path) && conventionalRole(path) === 'test';
}


/***/ }),

/***/ 72906:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mh: () => (/* binding */ unlessUnreadable),
/* harmony export */   PE: () => (/* binding */ asUnreadableIfTooDeep),
/* harmony export */   Ry: () => (/* binding */ refuseIfTooLargeToParse),
/* harmony export */   _c: () => (/* binding */ textOrEmpty),
/* harmony export */   bK: () => (/* binding */ BadSyntax),
/* harmony export */   p7: () => (/* binding */ deriveOr),
/* harmony export */   pz: () => (/* binding */ orUnreadable)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);

/** The file is at fault itself, and is past no limit of ours. */
class BadSyntax extends _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO {
}
/** For a caller that reports the file and goes on with the others. */
function orUnreadable(result) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return error;
        throw error;
    });
}
/** For a file that only helps to judge others. The gate that needs the file itself reports it. */
function unlessUnreadable(result, fallback) {
    return result.catch((error) => {
        if (error instanceof _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
            return fallback;
        throw error;
    });
}
/** Empty for a file that is absent or is no text. */
async function textOrEmpty(snapshot, path) {
    return path !== undefined && snapshot.has(path) ? unlessUnreadable(snapshot.read(path), '') : '';
}
/** `snapshot.derive`, with a fallback for a file that is absent or broken. */
function deriveOr(snapshot, path, read, fallback) {
    return unlessUnreadable(snapshot.derive(path, read), fallback);
}
/** A syntax tree takes some fifty times the memory of its text. TypeScript's own checker.ts has 3 MB. */
const MAX_PARSED_CHARACTERS = 5 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
/** Up to 192 MB of the heap's limit is for short-lived objects alone. */
const SPARE_HEAP = 256 * _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg;
let parsedCharacters = 0;
function refuseIfTooLargeToParse(text, path) {
    if (text.length > MAX_PARSED_CHARACTERS) {
        throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, `it is larger than the limit of ${MAX_PARSED_CHARACTERS / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg} MB for parsing`);
    }
    parsedCharacters += text.length;
    // Most runs stay below this, and so do not load `node:v8`.
    if (parsedCharacters > _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg / 2)
        refuseIfHeapIsFull();
}
/** Better to refuse than to have Node abort with no report. The size of a tree cannot be told from its text. */
function refuseIfHeapIsFull() {
    const { used_heap_size, heap_size_limit } = process.getBuiltinModule('node:v8').getHeapStatistics();
    const spare = Math.min(Math.max(heap_size_limit / 4, SPARE_HEAP), 0.6 * heap_size_limit);
    if (heap_size_limit - used_heap_size > spare)
        return;
    throw new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotCheck */ .k_(`The syntax trees of the files nearly fill Node's heap of ${Math.floor(heap_size_limit / _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .MEGABYTE */ .pg)} MB. ` +
        'Judge one project at a time with -C, or raise --max-old-space-size in NODE_OPTIONS.');
}
/** What a recursive walk over a file's syntax throws, with an overflow of the stack put in words. */
function asUnreadableIfTooDeep(error, path) {
    return error instanceof RangeError ? new _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO(path, 'its code is nested too deeply to be read') : error;
}


/***/ }),

/***/ 973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pe: () => (/* binding */ wildcardsIn),
/* harmony export */   fr: () => (/* binding */ MAX_WILDCARDS),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   v7: () => (/* binding */ MAX_GLOB_LENGTH)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98016);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);


const MAX_GLOB_LENGTH = 500;
/** Each wildcard multiplies the ways in which a path that does not match is tried. */
const MAX_WILDCARDS = 4;
/** The most runs of `*` in one name, or the number of `**`, whichever is more. */
function wildcardsIn(glob) {
    // Of the choices in braces, one is tried at a time.
    const inNames = glob.split(/[/\\,]/).map((name) => name.match(/\*+/g)?.length ?? 0);
    const crossing = glob.split(',').map((part) => part.match(/\*\*+/g)?.length ?? 0);
    return Math.max(...inNames, ...crossing);
}
/**
 * Globs are anchored at the root: `**` crosses folders, `*` and `?` do not, and a folder's name covers all below it.
 * A glob that starts with `!` takes paths away. No globs match everything.
 */
function matcher(globs) {
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const [isWanted, isUnwanted] = [compile(wanted), compile(unwanted)];
    return (path) => (wanted.length === 0 || isWanted(path)) && !isUnwanted(path);
}
function compile(globs) {
    const patterns = globs.flatMap(spellings).map((glob) => picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default().makeRe(glob, { dot: true, noextglob: true }));
    // An accent can be one character or two, and macOS turns one form into the other.
    return (path) => patterns.some((pattern) => pattern.test(path.normalize()));
}
function spellings(glob) {
    // A backslash is Windows' separator, unless it escapes a bracket.
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(glob.normalize().replace(/\\(?![[\]{}])/g, '/'));
    const clean = path
        .replace(/^\/|\/$/g, '')
        // Parentheses are common in route folders, and picomatch would read them as a group.
        .replace(/[()|]/g, '\\$&')
        // In `src/**.ts` too, the stars cross folders.
        .replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
    if (clean === '' || clean === '.')
        return ['**'];
    return /[*?][^/]*$/.test(clean) ? [clean] : [clean, `${clean}/**`];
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

/***/ 90287:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52018);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12827);
/* harmony import */ var _agenda_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21855);
/* harmony import */ var _checks_complete_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84952);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24553);





/** Every methodology of the head, with all its items. For `gatehouse status` and `gatehouse init`. */
async function survey(context) {
    return Promise.all((await (0,_agenda_js__WEBPACK_IMPORTED_MODULE_2__/* .detect */ .o0)(context)).map((each) => surveyOne(context, each)));
}
async function surveyOne(context, { name, root, reader }) {
    const { head } = context.change;
    const isWaived = (0,_policy_waivers_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverFinder */ .fb)(context.policy.waivers);
    const items = await Promise.all((await reader.items(head)).map(async (item) => {
        const judged = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeProgress */ .$)(context, head, { reader, item, standing: 'finished' });
        return {
            ...judged,
            finished: await reader.isFinished(item),
            complete: (0,_checks_complete_js__WEBPACK_IMPORTED_MODULE_3__/* .completeStages */ .pK)(judged),
            gaps: gapsOf(judged, isWaived),
        };
    }));
    const labels = new Map(items.flatMap(({ stages }) => stages.map(({ id, label }) => [id, label])));
    const stages = [...labels].map(([id, label]) => {
        const due = items.filter((item) => item.finished && item.stages.some((stage) => stage.id === id));
        return { id, label, completed: due.filter(({ complete }) => complete.includes(id)).length, of: due.length };
    });
    const usual = stages.filter(({ completed, of }) => completed * 2 >= of).map(({ id }) => id);
    return { methodology: name, root, items, stages, settings: reader.settingsFor?.(usual) ?? {} };
}
function gapsOf({ stages, findings }, isWaived) {
    // A gap of no stage, such as an unreadable file, comes first.
    const rank = ({ subject }) => stages.findIndex(({ id }) => id === subject);
    return findings
        .filter(({ rule, severity = rule.severity, unverifiable }) => severity === 'error' && !unverifiable)
        .filter(({ rule, file, subject }) => !isWaived({ rule: rule.id, file, subject }))
        .sort((a, b) => rank(a) - rank(b) || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.file, b.file));
}


/***/ })

};
;