"use strict";
exports.id = 8000;
exports.ids = [8000,9860];
exports.modules = {

/***/ 25462:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


// `src/` and `dist/` are siblings, so this holds both for the sources and for the bundle.
const dist = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(require("url").pathToFileURL(__filename).href))), 'dist');
/** A file that `scripts/bundle.js` puts beside the bundle. */
function assetPath(name) {
    return [dist, name].join('/');
}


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

/***/ 11477:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ Pool),
  q: () => (/* binding */ failingTests)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/code/imports/edge.ts
var edge = __webpack_require__(28051);
// EXTERNAL MODULE: ./src/code/imports/graph.ts
var graph = __webpack_require__(99860);
// EXTERNAL MODULE: ./src/code/unreadable.ts
var unreadable = __webpack_require__(72906);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/source/importers.ts




/** The scripts that import a file, directly or not. */
async function importersOf({ snapshot, scripts }, path) {
    const direct = await snapshot.store.once(snapshot, 'direct importers', async () => {
        const byTarget = new Map();
        const lists = await Promise.all(scripts.map((script) => (0,unreadable/* unlessUnreadable */.Mh)((0,graph.importsOf)(snapshot, script), [])));
        for (const [at, edges] of lists.entries()) {
            for (const target of edges.filter(({ kind }) => kind !== 'type-only').flatMap(edge/* targetsOf */.Q))
                (0,collections/* addTo */.DN)(byTarget, target, scripts[at]);
        }
        return byTarget;
    });
    const found = new Set(direct.get(path));
    for (const importer of found)
        for (const next of direct.get(importer) ?? [])
            found.add(next);
    return found;
}

// EXTERNAL MODULE: ./src/scratch/child.ts
var scratch_child = __webpack_require__(33476);
// EXTERNAL MODULE: ./src/gates/differential-mutation/workers/probes.ts
var probes = __webpack_require__(80669);
// EXTERNAL MODULE: ./src/gates/differential-mutation/workers/protocol.ts
var protocol = __webpack_require__(95246);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/lane.ts
var lane = __webpack_require__(98501);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/command-lane.ts





/** Runs the test command anew for each mutant, as Stryker's command runner does. The command stands for a test file. */
class CommandLane {
    site;
    home;
    command;
    constructor(site, home, command) {
        this.site = site;
        this.home = home;
        this.command = command;
    }
    async start() {
        return [this.command];
    }
    related() {
        return this.start();
    }
    async run(job) {
        const { file, mutant, limits } = job;
        const { site } = this;
        const trace = (0,external_node_path_.join)(this.home, 'trace');
        const env = {
            ...site.env,
            // The tree's paths are never seen again, so their compiled code must not pile up in the lasting cache.
            NODE_COMPILE_CACHE: (0,external_node_path_.join)(this.home, 'compiled'),
            [probes/* TRACE_FILE */.BQ]: trace,
            [protocol/* ACTIVE_MUTANT */.pv]: mutant ?? protocol/* NO_MUTANT */.KA,
            [probes/* STEP_LIMIT */.PO]: limits && `${limits.steps}`,
        };
        const start = performance.now();
        const [left, allowed] = [site.deadline() - start, limits?.milliseconds ?? Infinity];
        if (left <= 0)
            throw new lane/* OutOfTime */.fg();
        const ending = await this.execute(job, { cwd: site.cwd, env, timeout: Math.min(left, allowed) });
        const traced = (0,lane/* takeTrace */.Jn)(trace);
        if (ending.timedOut && left < allowed)
            throw new lane/* OutOfTime */.fg();
        if (ending.timedOut)
            return (0,lane/* lostOutcome */.xw)(true, '');
        const output = ending.stdout + ending.stderr;
        const failure = ending.status === 0 ? undefined : { message: (0,lane/* lastLines */.w$)(output) };
        const isDoubtful = Boolean(failure) && protocol/* TIMED_OUT */.VP.test(output);
        const milliseconds = performance.now() - start;
        return { ...traced, ran: this.testsIn(file), failure, isDoubtful, milliseconds, realm: '', wasFresh: true };
    }
    async close() { }
    execute({ file }, options) {
        return (0,scratch_child.runChild)(file, [], { ...options, shell: true });
    }
    testsIn(command) {
        return [command];
    }
}

// EXTERNAL MODULE: ./src/assets.ts
var assets = __webpack_require__(25462);
// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/node-test-lane.ts








/** Runs one test file at a time, as `node --test` would have started it. */
class NodeTestLane extends CommandLane {
    root;
    starts;
    constructor(site, home, command, root, 
    /** Node's arguments, by test file. The first lane to start fills it for all. */
    starts) {
        super(site, home, command);
        this.root = root;
        this.starts = starts;
    }
    async start() {
        if (!this.starts.size)
            await this.#list();
        return [...this.starts.keys()];
    }
    execute({ file, survey, fresh }, options) {
        // A survey that fails is repeated `fresh`, and the watcher may have been the cause.
        const env = survey && !fresh ? preloading('contact-watcher', options.env) : options.env;
        const args = this.starts.get(file) ?? [];
        return (0,scratch_child.runChild)(process.execPath, args, { ...options, env: { ...env, NODE_TEST_CONTEXT: 'child' } });
    }
    testsIn() {
        return ['all tests'];
    }
    async #list() {
        const { cwd, env, deadline } = this.site;
        const list = (0,external_node_path_.join)(this.home, 'starts');
        (0,external_node_fs_.writeFileSync)(list, '');
        const timeout = Math.max(0, deadline() - performance.now());
        const options = { cwd, env: { ...preloading('node-test-lister', env), [protocol/* START_LIST */.U3]: list }, timeout };
        const { status } = await super.execute({ file: this.command }, options);
        const lines = (0,external_node_fs_.readFileSync)(list, 'utf8').split('\n').filter(Boolean);
        if (status !== 0 || !lines.length)
            throw new lane/* Unsupported */.O0('node --test starts no process for each file');
        for (const line of lines) {
            const args = JSON.parse(line);
            this.starts.set((0,disk_path/* pathFrom */.Iw)(this.root, args.at(-1)), args);
        }
    }
}
function preloading(worker, env = {}) {
    return {
        ...env,
        NODE_OPTIONS: `--require ${JSON.stringify((0,assets/* assetPath */.Q)(`mutation/${worker}.js`))} ${env.NODE_OPTIONS}`,
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/worker-lane.ts







/** The tracer stops a mutant in time wherever our probes are. The watchdog is for the rest. */
const WATCHDOG_GRACE = 300;
const TEARDOWN_MILLISECONDS = 30_000;
/** A test runner that stays up. One that hangs or dies is replaced. */
class WorkerLane {
    site;
    runner;
    setup;
    file;
    #worker;
    #files;
    constructor(site, runner, setup) {
        this.site = site;
        this.runner = runner;
        this.setup = setup;
    }
    start() {
        this.#files ??= this.#boot();
        return this.#files;
    }
    async related(path) {
        await this.start();
        return (await this.#listing(await this.#ask({ related: path }))).files;
    }
    warmUp(file) {
        return this.run({ file, tests: [] });
    }
    async run(job) {
        const worker = await this.#workerFor(job);
        const { child, warm, trace } = worker;
        this.file = job.file;
        warm.add(job.file);
        const reply = (await this.#ask({ run: job })) && (await this.#reply((job.limits?.milliseconds ?? Infinity) + WATCHDOG_GRACE));
        const outside = (0,lane/* takeTrace */.Jn)(trace);
        for (const number of outside.probes)
            this.site.ambient.add(number);
        worker.outcome = reply && 'outcome' in reply ? reply.outcome : undefined;
        if (worker.outcome)
            return { ...worker.outcome, reach: { ...worker.outcome.reach, ...outside.reach } };
        const { status, stderr } = await child.ended;
        return (0,lane/* lostOutcome */.xw)(status === null, stderr);
    }
    async close() {
        const worker = this.#worker;
        if (!worker)
            return;
        worker.child.process.send({ close: true });
        const timer = setTimeout(worker.child.stop, worker.listing?.hasTeardown ? TEARDOWN_MILLISECONDS : 0);
        await worker.child.ended;
        clearTimeout(timer);
    }
    async #workerFor({ file, mutant, fresh }) {
        await this.start();
        const { listing, outcome } = this.#worker;
        const isDone = listing?.hasOneRealm ? fresh || outcome?.isSpent : outcome?.isBloated;
        if (outcome && isDone)
            this.#files = this.close().then(() => this.#boot());
        await this.start();
        if (mutant && !listing?.hasOneRealm && !this.#worker?.warm.has(file))
            await this.warmUp(file);
        await this.start();
        return this.#worker;
    }
    async #boot() {
        const { cwd, env } = this.site;
        const home = (0,external_node_fs_.mkdtempSync)(this.setup.home);
        const trace = (0,external_node_path_.join)(home, 'trace');
        const args = [(0,assets/* assetPath */.Q)(`mutation/${this.runner}.js`), JSON.stringify({ ...this.setup, home })];
        const child = (0,scratch_child/* startChild */.v)(process.execPath, args, { cwd, env: { ...env, [probes/* TRACE_FILE */.BQ]: trace }, ipc: true });
        const replies = (0,external_node_events_.on)(child.process, 'message', { close: ['close'] });
        const worker = { child, replies, trace, warm: new Set() };
        this.#worker = worker;
        worker.listing = await this.#listing(await this.#reply(Infinity), child);
        return worker.listing.files;
    }
    #ask(request) {
        this.#worker?.child.process.send(request);
        return this.#reply(Infinity);
    }
    async #listing(reply, child) {
        if (reply && 'files' in reply)
            return reply;
        throw new lane/* Unsupported */.O0(`${this.runner} ended early. ${(0,lane/* lastLines */.w$)((await child?.ended)?.stderr ?? '')}`);
    }
    /** Nothing when the worker has died, or was stopped for taking longer than `allowed`. */
    async #reply(allowed) {
        const { child, replies } = this.#worker;
        const left = this.site.deadline() - performance.now();
        const timer = setTimeout(child.stop, Math.max(0, Math.min(left, allowed, 2 ** 30)));
        const [reply] = ((await replies.next()).value ?? []);
        clearTimeout(timer);
        if (reply && 'unsupported' in reply)
            throw new lane/* Unsupported */.O0(reply.unsupported);
        if (reply)
            return reply;
        this.#files = undefined;
        if (performance.now() + 2 >= this.site.deadline())
            throw new lane/* OutOfTime */.fg();
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/pool.ts








/** The lanes of one project. */
class Pool {
    project;
    isCommand;
    files = new Map();
    #lanes;
    #warmUps = new Map();
    constructor(project, 
    /** Each mutant gets a run of the project's test command. */
    isCommand, tree, site, size) {
        this.project = project;
        this.isCommand = isCommand;
        const { runner = '', args, command } = project;
        const setup = { root: tree.dir, home: (0,external_node_path_.join)(tree.aside, 'w'), cache: (0,external_node_path_.join)(tree.aside, 'cache'), args };
        const starts = new Map();
        const newLane = () => runner === 'node:test'
            ? new NodeTestLane(site, (0,external_node_fs_.mkdtempSync)(setup.home), command, tree.dir, starts)
            : new WorkerLane(site, runner, setup);
        // Two runs of a command may want one port or file, and nothing would tell that failure from a kill.
        this.#lanes = isCommand
            ? [new CommandLane(site, (0,external_node_fs_.mkdtempSync)(setup.home), command)]
            : Array.from({ length: size }, newLane);
    }
    get size() {
        return this.#lanes.length;
    }
    get first() {
        return this.#lanes[0];
    }
    /** One "file" stands for all of the project's test files. */
    get isOneFile() {
        return this.isCommand || this.project.runner === 'mocha';
    }
    /** How mutants were run, for the report. */
    get engines() {
        if (this.isCommand)
            return [`${this.project.runner ?? 'command'} (one run of the test command a mutant)`];
        if (this.project.runner === 'node:test')
            return ['node:test (one process for each test file and mutant)'];
        const isolated = [...this.files.values()].filter(({ isFresh }) => isFresh).map(({ name }) => name);
        return [`${this.project.runner} (reload)`, ...isolated.map((name) => `${this.project.runner} (isolated: ${name})`)];
    }
    async start() {
        // As with a command, until its survey shows otherwise.
        const isExclusive = this.project.runner === 'node:test';
        for (const name of (await this.first.start()).sort())
            this.files.set(name, { name, controls: new Map(), isExclusive });
    }
    /** Where no test imports the file, or a build copies it, any might load it. */
    async related(state, path, orElseAll = true) {
        const files = [...this.files.values()];
        if (orElseAll && this.project.builds.length)
            return files;
        const known = await this.first.related(path);
        if (orElseAll && !known.length)
            return files;
        // jest follows no import through a file outside its `roots`.
        const names = new Set([...known, ...(this.project.runner === 'jest' ? await importersOf(state, path) : [])]);
        return files.filter(({ name }) => names.has(name));
    }
    /** Starts the processes of so many lanes, which will soon have work. */
    wake(count) {
        for (const lane of this.#lanes.slice(1, count))
            lane.start().catch(() => { });
    }
    /** Runs the files unmutated, to see that they pass and which tests reach which mutants. `lanes` will have work afterwards. */
    async survey(files, instruments, lanes = 1) {
        const waiting = [...new Set(files)].filter(({ survey }) => !survey);
        const again = [];
        const most = waiting.some(({ isExclusive }) => isExclusive) ? 1 : Math.max(waiting.length, lanes);
        await this.spread(most, waiting[0], (lane) => {
            const file = waiting.shift();
            if (!file)
                return undefined;
            return lane.run({ file: file.name, survey: true }).then((outcome) => {
                if (outcome.failure || (outcome.keepsState && !outcome.wasFresh))
                    again.push(file);
                else
                    file.survey = outcome;
                if (file.survey?.isSelfContained)
                    file.isExclusive = false;
            });
        });
        if (again.length)
            await Promise.allSettled(this.#warmUps.values());
        // Alone, in a new realm and with fewer probes, little of ours can be the cause.
        for (const file of again.sort((a, b) => (0,finding/* compareText */.n6)(a.name, b.name))) {
            const run = () => this.first.run({ file: file.name, survey: true, fresh: true });
            let outcome = await run();
            if (outcome.failure) {
                const seen = [outcome, ...[...this.files.values()].map(({ survey }) => survey)];
                await instruments.spare(seen.flatMap((each) => each?.probes ?? []));
                outcome = await run();
            }
            if (outcome.failure)
                throw failingTests('before any mutation', file, outcome);
            file.survey = outcome;
        }
    }
    /** Gives each lane that is free to `take`, until none is busy and none gets work. A lane joins once it has loaded `sample`. */
    spread(most, sample, take) {
        if (!sample)
            return Promise.resolve();
        return new Promise((resolve, reject) => {
            const free = new Set();
            const errors = [];
            let busy = 0;
            let isOver = false;
            const offer = (lane) => {
                free.add(lane);
                for (const each of isOver || errors.length ? [] : free) {
                    const work = take(each);
                    if (!work)
                        continue;
                    free.delete(each);
                    busy += 1;
                    void work.catch((error) => errors.push(error)).then(() => release(each));
                }
                if (busy)
                    return;
                isOver = true;
                if (errors.length)
                    reject(errors[0]);
                else
                    resolve();
            };
            const release = (lane) => {
                busy -= 1;
                offer(lane);
            };
            offer(this.first);
            // The work goes on without a lane that cannot start, as when a global set-up holds a port.
            for (const lane of this.#lanes.slice(1, most))
                this.#warmUp(lane, sample).then(() => offer(lane), () => { });
        });
    }
    /** A first load takes long, and no work should wait for it. */
    #warmUp(lane, { name }) {
        const done = this.#warmUps.get(lane) ?? lane.warmUp?.(name) ?? Promise.resolve();
        this.#warmUps.set(lane, done);
        return done;
    }
    async close() {
        await Promise.all(this.#lanes.map((lane) => lane.close()));
    }
}
function failingTests(when, file, { failure }) {
    const where = failure?.test ? `"${failure.test}" in ${file.name}` : file.name;
    // The scratch tree's own path would make each report differ.
    const message = failure?.message.trim().replace(/[^\s'"(]*gatehouse-\w{6}[/\\]tree[/\\]/g, '');
    return new lane/* FailingTests */._O(`The tests fail ${when}: ${where}: ${message}\n` +
        'Make them pass. They run in a copy of the repository, on sources that hold extra code. ' +
        'A build that they need belongs in the `pretest` script.');
}


/***/ }),

/***/ 48000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ TestBed)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/scratch/tool.ts
var scratch_tool = __webpack_require__(54526);
// EXTERNAL MODULE: ./src/scratch/tree.ts + 1 modules
var tree = __webpack_require__(18018);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/directives.ts
var directives = __webpack_require__(75768);
// EXTERNAL MODULE: ./src/gates/differential-mutation/source/inputs.ts
var inputs = __webpack_require__(91383);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/assets.ts
var assets = __webpack_require__(25462);
// EXTERNAL MODULE: ./src/code/functions/read.ts
var read = __webpack_require__(67323);
// EXTERNAL MODULE: ./src/code/syntax/babel.ts
var babel = __webpack_require__(62633);
// EXTERNAL MODULE: ./src/scratch/child.ts
var child = __webpack_require__(33476);
// EXTERNAL MODULE: ./src/gates/differential-mutation/workers/probes.ts
var probes = __webpack_require__(80669);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/insertions.ts


const NO_TYPE_CHECK = '// @ts-nocheck\n';
const COMMENT = /\s+|(?:\/\/|^#!).*|\/\*[\s\S]*?\*\//y;
const DIRECTIVE = /(["'])use [\w :]+\1;?/y;
/** Puts `code` first in a script, but after the comments and directives that count only at its top. */
function openingAt(text, code, isTypeScript) {
    const afterComments = skip(text, 0, [COMMENT]);
    const start = skip(text, afterComments, [COMMENT, DIRECTIVE]);
    // The last line may be a comment.
    const lineEnd = afterComments === text.length ? '\n' : '';
    return [
        [afterComments, lineEnd + (isTypeScript ? NO_TYPE_CHECK : '')],
        [start, `${start === text.length ? '\n' : ''};${code};`],
    ];
}
function skip(text, from, patterns) {
    let at = from;
    const advances = (pattern) => {
        pattern.lastIndex = at;
        if (!pattern.test(text))
            return false;
        at = pattern.lastIndex;
        return true;
    };
    while (patterns.some(advances))
        ;
    return at;
}
/** A probe for each function and each loop. */
function insideFunctions(program, functions, numberOf) {
    const insertions = [];
    const byPlace = new Map(functions.map((fn) => [`${fn.start} ${fn.end}`, fn]));
    const visit = (node) => {
        const fn = /Function|Method|Static/.test(node.type) ? byPlace.get(`${node.start} ${node.end}`) : undefined;
        const [opening, closing] = fn || (0,probes/* isLoop */.r)(node) ? atStartOf(node, (0,probes/* probe */.dy)(fn && numberOf(fn))) : [];
        if (opening)
            insertions.push(opening);
        (0,babel/* eachChild */.q)(node, visit);
        if (closing)
            insertions.push(closing);
    };
    visit(program);
    return insertions;
}
/** What makes `code` the first thing that a function or a turn of a loop does. */
function atStartOf(node, code) {
    if (node.type === 'StaticBlock')
        return node.body[0] ? [[node.body[0].start, `${code};`]] : [];
    const { body } = node;
    if (body.type === 'BlockStatement')
        return [[body.directives.at(-1)?.end ?? body.start + 1, `;${code};`]];
    const [open, close] = (0,probes/* isLoop */.r)(node) ? [`{${code};`, '}'] : [`(${code},`, ')'];
    return [
        [body.start, open],
        [body.end, close],
    ];
}
function inserted(text, insertions) {
    const sorted = insertions.toSorted(([a], [b]) => a - b);
    const parts = sorted.map(([at, added], index) => text.slice(sorted[index - 1]?.[0] ?? 0, at) + added);
    return parts.join('') + text.slice(sorted.at(-1)?.[0]);
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/instrument.ts









const TYPESCRIPT = /\.[cm]?tsx?$/;
const INSTRUMENT_MILLISECONDS = 10 * 60_000;
/** Rewrites the scripts of a tree, so that they tell what runs and can switch mutants on. */
class Instruments {
    snapshot;
    tree;
    /** By their number. */
    probes = [];
    /** Scripts that can matter though no probe of theirs fires. */
    unseen = new Set();
    /** Written by processes that were given none of our variables. */
    strayTrace;
    #header;
    #mutated = new Set();
    #numbers = new Map();
    constructor(snapshot, tree) {
        this.snapshot = snapshot;
        this.tree = tree;
        this.strayTrace = (0,external_node_path_.join)(tree.aside, 'stray');
        this.#header = (0,probes/* headerOf */.rR)(this.strayTrace);
    }
    /** Without `isDetailed` only the loading of the script is probed, which needs no parsing. */
    async addProbes(path, isDetailed) {
        try {
            const text = await this.snapshot.read(path);
            // The compiler copies its values into other files.
            if (/\bconst enum\b/.test(text))
                this.unseen.add(path);
            const inner = isDetailed ? await this.#innerProbes(path) : [];
            const opening = openingAt(text, this.#opening(path, !isDetailed), TYPESCRIPT.test(path));
            this.tree.write(path, inserted(text, [...opening, ...inner]));
        }
        catch (error) {
            if (!(error instanceof finding/* Unreadable */.IO))
                throw error;
            this.unseen.add(path);
        }
    }
    /**
     * Starts to make the mutants of some subjects, in a process of its own, where Babel can meet no settings of the
     * project's. The function that it gives waits for them, puts them into the tree, and returns them by path.
     */
    async startMutants(files, tool, env) {
        if (!files.length)
            return async () => new Map();
        const exchange = (0,external_node_path_.join)(this.tree.aside, 'sources.json');
        (0,external_node_fs_.writeFileSync)(exchange, JSON.stringify(await Promise.all(files.map((file) => this.#sourceOf(file)))));
        const args = [(0,assets/* assetPath */.Q)('mutation/instrumenter.js'), tool, exchange];
        const ended = (0,child.runChild)(process.execPath, args, { cwd: this.tree.aside, env, timeout: INSTRUMENT_MILLISECONDS });
        return async () => {
            const { status, stderr } = await ended;
            if (status === 0)
                return this.#place(files, JSON.parse((0,external_node_fs_.readFileSync)(exchange, 'utf8')));
            throw new finding/* CannotCheck */.k_(`Stryker's instrumenter failed. Delete ${tool} and try again. ${stderr.slice(0, 500)}`);
        };
    }
    #place(files, results) {
        return new Map(files.map(({ path }, index) => {
            const result = results[index];
            if ('problem' in result)
                throw new finding/* Unreadable */.IO(path, `Stryker cannot mutate it: ${result.problem}`);
            this.tree.write(path, TYPESCRIPT.test(path) ? result.text.replace(/^(#!.*\n)?/, `$&${NO_TYPE_CHECK}`) : result.text);
            this.#mutated.add(path);
            return [path, result.mutants];
        }));
    }
    /** Gives back their own text to the scripts that nothing has loaded, since tests may read them as data. */
    async spare(fired) {
        const loaded = new Set([...fired].map((number) => this.probes[number]?.path));
        for (const path of new Set(this.probes.map((each) => each.path))) {
            if (loaded.has(path) || this.#mutated.has(path) || this.unseen.has(path))
                continue;
            this.unseen.add(path);
            this.tree.write(path, await this.snapshot.bytes(path));
        }
    }
    #number(key, meaning) {
        const number = this.#numbers.get(key) ?? this.probes.push(meaning) - 1;
        this.#numbers.set(key, number);
        return number;
    }
    #opening(path, isWhole) {
        return `${this.#header};${(0,probes/* probe */.dy)(this.#number(`${isWhole} ${path}`, { path, isWhole }))}`;
    }
    async #sourceOf({ path, text, subjects }) {
        const functions = await (0,read/* functionsOf */.T)(this.snapshot, path);
        const probes = Object.fromEntries(functions.map((fn) => [`${fn.line}:${fn.column}`, this.#number(fn, { path, name: fn.name })]));
        const ranges = subjects.map(({ fn }) => ({
            start: { line: fn.line - 1, column: fn.column },
            end: { line: fn.endLine - 1, column: fn.endColumn },
        }));
        return { path, text, ranges, probes, header: this.#opening(path, false) };
    }
    async #innerProbes(path) {
        const [{ program }, functions] = await Promise.all([
            this.snapshot.derive(path, babel/* parseScript */.t),
            (0,read/* functionsOf */.T)(this.snapshot, path),
        ]);
        return insideFunctions(program, functions, (fn) => this.#number(fn, { path, name: fn.name }));
    }
}

// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/lane.ts
var lane = __webpack_require__(98501);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/pool.ts + 4 modules
var engine_pool = __webpack_require__(11477);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/projects.ts + 2 modules
var engine_projects = __webpack_require__(72426);
// EXTERNAL MODULE: ./src/gates/differential-mutation/engine/runners.ts
var runners = __webpack_require__(69040);
;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/pools.ts







/** Starts the test processes of a tree's projects, for one project at a time. */
class Pools {
    context;
    tree;
    shared;
    #built = new Set();
    #byCommand = new Set();
    #current;
    constructor(context, tree, shared) {
        this.context = context;
        this.tree = tree;
        this.shared = shared;
    }
    async of(project) {
        if (this.#current?.project !== project) {
            const started = [];
            this.#current = { project, started, ready: this.close().then(() => this.#start(project, started)) };
        }
        return this.#current.ready;
    }
    /** From now on, each of the project's mutants gets a run of its test command. */
    fallBack(project) {
        this.#byCommand.add(project);
        return this.close().then(() => this.of(project));
    }
    async close() {
        const started = this.#current?.started ?? [];
        this.#current = undefined;
        await Promise.all(started.map((pool) => pool.close()));
    }
    async #start(project, started) {
        const { change, policy, progress } = this.context;
        if (!(0,engine_projects/* isInstalled */.j$)(change.root, project)) {
            throw new finding/* CannotCheck */.k_(`${project.runner} is not installed in ${project.folder || 'the repository'}/node_modules. Install the project's packages first.`);
        }
        const site = (0,lane/* siteOf */.zU)(project, this.tree, this.shared);
        await this.#build(project, site);
        const open = async (isCommand) => {
            const pool = new engine_pool/* Pool */.b(project, isCommand, this.tree, site, policy.mutation.workers ?? (0,external_node_os_.availableParallelism)());
            started.push(pool);
            await pool.start();
            return pool;
        };
        const isCommand = project.isWrapped || !runners/* RUNNERS */.Ir.has(project.runner ?? 'command') || this.#byCommand.has(project);
        return open(isCommand).catch((error) => {
            if (!(error instanceof lane/* Unsupported */.O0) || this.#current?.started !== started)
                throw error;
            progress(`Running the whole test command for each mutant, since ${error.message}`);
            this.#byCommand.add(project);
            return open(true);
        });
    }
    /** Mutants are switched on at run time, so one build serves them all. */
    async #build({ folder, builds }, { cwd, env, deadline }) {
        for (const command of builds) {
            const key = `${folder} ${command}`;
            if (this.#built.has(key))
                continue;
            const timeout = Math.max(0, deadline() - performance.now());
            const { status, timedOut, stdout, stderr } = await (0,child.runChild)(command, [], { cwd, env, shell: true, timeout });
            if (timedOut)
                throw new lane/* OutOfTime */.fg();
            this.#built.add(key);
            // It may be a check that rejects our probes. If it was a build that the tests need, they will show it.
            if (status !== 0)
                this.context.progress(`Going on, though "${command}" failed: ${(0,lane/* lastLines */.w$)(stdout + stderr)}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/gates/differential-mutation/engine/test-bed.ts










/** A snapshot written out with probes and mutants in it, and the processes that run its tests. */
class TestBed {
    context;
    state;
    projects;
    tool;
    /** In `performance.now()`'s terms. Work that passes it ends with `OutOfTime`. */
    deadline = Infinity;
    engines = new Set();
    instruments;
    pools;
    #ambient = new Set();
    constructor(context, state, projects, tree, tool) {
        this.context = context;
        this.state = state;
        this.projects = projects;
        this.tool = tool;
        this.instruments = new Instruments(state.snapshot, tree);
        this.pools = new Pools(context, tree, { env: this.#env, deadline: () => this.deadline, ambient: this.#ambient });
    }
    static async open(context, state, use) {
        const { change, progress } = context;
        if (change.platform.refusesCode)
            throw new finding/* CannotCheck */.k_(change.platform.refusesCode);
        const projects = await (0,engine_projects/* findProjects */.OG)(context, state.snapshot);
        const tool = await (0,scratch_tool/* installTool */.Gn)('instrumenter', progress);
        return (0,tree.withTree)(state.snapshot, async (tree) => {
            const bed = new TestBed(context, state, projects, tree, tool);
            try {
                return await use(bed);
            }
            finally {
                await bed.pools.close();
            }
        }, { mayBuild: projects.some(({ builds, runner }) => builds.length > 0 || runner === 'command') });
    }
    /** Adds probes to every script, and the mutants of the subjects. Meanwhile a runner that needs no build starts. */
    async prepare(subjects, first, isDetailed) {
        const { snapshot, scripts } = this.state;
        const files = [...new Set(subjects.map(({ path }) => path))].map(async (path) => ({
            path,
            text: (await (0,directives/* withAgreedDirectives */.p)(this.context.change, snapshot, path)).text,
            subjects: subjects.filter((subject) => subject.path === path),
        }));
        const placeMutants = await this.instruments.startMutants(await Promise.all(files), this.tool, this.#env);
        await Promise.all(scripts.map((path) => this.instruments.addProbes(path, !(0,inputs/* isTestCode */.MH)(path) && isDetailed(path))));
        // Whoever needs the pool gets the error.
        if (first && !first.builds.length)
            this.pools.of(first).catch(() => { });
        return placeMutants();
    }
    /** The scripts that any verdict may depend on, since they ran outside the tests' realm or leave no trace. */
    ambientScripts() {
        const { probes, unseen, strayTrace } = this.instruments;
        for (const number of (0,lane/* takeTrace */.Jn)(strayTrace).probes)
            this.#ambient.add(number);
        return [...new Set([...unseen, ...[...this.#ambient].flatMap((number) => probes[number]?.path ?? [])])];
    }
    get #env() {
        const NODE_COMPILE_CACHE = (0,external_node_path_.join)(this.tool, 'compiled');
        return { NODE_ENV: process.env.NODE_ENV ?? 'test', NO_COLOR: '1', FORCE_COLOR: undefined, NODE_COMPILE_CACHE };
    }
}


/***/ }),

/***/ 75768:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ newDirectives),
/* harmony export */   p: () => (/* binding */ withAgreedDirectives)
/* harmony export */ });
const DIRECTIVE = /(?<=\/[/*] ?)Stryker (disable|restore)( next-line)? [a-zA-Z, ]+/g;
function directivesIn(text) {
    return [...text.matchAll(DIRECTIVE)].map(({ 0: found, index }) => ({
        text: found.trim(),
        offset: index,
        line: text.slice(0, index).split('\n').length,
    }));
}
/** The `Stryker disable` comments of a head's file that the base did not agree to. */
async function newDirectives(change, path) {
    const all = await change.head.derive(path, directivesIn);
    if (!all.length || change.trusted === change.head || !change.touches(path))
        return [];
    const basePath = change.basePath(path);
    const before = basePath === undefined ? [] : await change.base.derive(basePath, directivesIn);
    const growth = (prefix) => all.filter(({ text }) => text.startsWith(prefix)).length -
        before.filter(({ text }) => text.startsWith(prefix)).length;
    const { added } = await change.lines(path);
    // Without its `restore`, an old `disable` reaches further.
    const isWidened = ({ text }) => growth('Stryker restore') < 0 && !text.includes('next-line');
    return all.filter((each) => each.text.includes('disable') && ((added.has(each.line) && growth(each.text) > 0) || isWidened(each)));
}
/** The text in which only the directives that count can be read. Positions are kept. */
async function withAgreedDirectives(change, snapshot, path) {
    const refused = new Set(snapshot === change.head ? await newDirectives(change, path) : []);
    const offsets = new Set([...refused].map(({ offset }) => offset));
    const original = await snapshot.read(path);
    const text = refused.size
        ? original.replace(DIRECTIVE, (found, _verb, _scope, offset) => (offsets.has(offset) ? found.toLowerCase() : found))
        : original;
    return { text, hasDirectives: (await snapshot.derive(path, directivesIn)).length > refused.size };
}


/***/ }),

/***/ 33476:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ safeEnvironment),
/* harmony export */   runChild: () => (/* binding */ runChild),
/* harmony export */   v: () => (/* binding */ startChild)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52018);
/* harmony import */ var _keeper_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79718);




const OUTPUT_LIMIT = 2 ** 20;
/** How long a process that left the group may keep the output open. */
const DRAIN_MILLISECONDS = 500;
/** The runner's own variables hold tokens, name the files that steer later steps, or lead to the real checkout. */
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_|GITHUB_|GH_|RUNNER_|GIT_|SSH_AUTH_SOCK$|SSH_ASKPASS$|INIT_CWD$|(OLD)?PWD$)/i;
/** Our environment without the token, under any name. */
function safeEnvironment() {
    const variables = Object.entries(process.env);
    const tokens = variables
        .filter(([name, value]) => WITHHELD.test(name) && /TOKEN$/i.test(name) && value.length >= 8)
        .flatMap(([, token]) => [token, Buffer.from(`x-access-token:${token}`).toString('base64')]);
    return Object.fromEntries(variables.filter(([name, value]) => !WITHHELD.test(name) && !tokens.some((token) => value.includes(token))));
}
/** An empty value makes git forget the helpers and headers that its configuration files gave. */
const NO_GIT_CREDENTIALS = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: 'credential.helper',
    GIT_CONFIG_VALUE_0: '',
    GIT_CONFIG_KEY_1: 'http.extraheader',
    GIT_CONFIG_VALUE_1: '',
};
/** Starts a program that is handed no credential and does not outlive us. */
function startChild(command, args, options) {
    const { cwd, env, shell, ipc, timeout } = options;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        cwd,
        shell,
        env: { ...safeEnvironment(), ...NO_GIT_CREDENTIALS, ...env },
        detached: process.platform !== 'win32',
        windowsHide: true,
        stdio: ipc ? ['ignore', 'pipe', 'pipe', 'ipc'] : ['ignore', 'pipe', 'pipe'],
    });
    const { pid } = child;
    const release = pid === undefined ? undefined : (0,_keeper_js__WEBPACK_IMPORTED_MODULE_3__/* .entrust */ .e)(pid);
    let isOver = pid === undefined;
    const stop = () => {
        if (!isOver)
            endGroup(pid);
    };
    const ending = { status: null, timedOut: false, stdout: '', stderr: '' };
    const expire = () => {
        ending.timedOut = true;
        stop();
    };
    let timer = timeout === undefined ? undefined : setTimeout(expire, timeout);
    for (const name of ['stdout', 'stderr']) {
        child[name]?.setEncoding('utf8').on('data', (text) => {
            ending[name] = (ending[name] + text).slice(-OUTPUT_LIMIT);
        });
    }
    child.on('exit', () => {
        // Windows has no groups, and may already have given the id to another process.
        if (process.platform !== 'win32')
            stop();
        isOver = true;
        release?.();
        clearTimeout(timer);
        timer = setTimeout(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()), DRAIN_MILLISECONDS);
    });
    const ended = new Promise((resolve, reject) => {
        child.on('close', (status) => resolve({ ...ending, status }));
        child.on('error', (error) => {
            // Otherwise a message was sent to a child that has ended, which `close` reports.
            if (pid === undefined)
                reject(new _finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotCheck */ .k_(`${command} could not be started (${error.message}).`));
        });
    }).finally(() => clearTimeout(timer));
    return { process: child, ended, stop };
}
function runChild(command, args, options) {
    return startChild(command, args, options).ended;
}
function endGroup(pid) {
    try {
        if (process.platform === 'win32')
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('taskkill', ['/T', '/F', '/PID', String(pid)], { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)() });
        else
            process.kill(-pid, 'SIGKILL');
    }
    catch {
        // Nothing of the group is left.
    }
}


/***/ }),

/***/ 54526:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gn: () => (/* binding */ installTool)
/* harmony export */ });
/* unused harmony exports cacheFolder, installLocked */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25462);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52018);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33476);
/* harmony import */ var _keeper_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79718);








const INSTALL = 'npm ci --prefix . --ignore-scripts --legacy-peer-deps --prefer-offline --no-audit --no-fund';
const INSTALL_MILLISECONDS = 10 * 60_000;
/** Where tools stay between runs. */
function cacheFolder() {
    const { GATEHOUSE_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(GATEHOUSE_CACHE || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.cache'), 'gatehouse'));
}
/** Installs `tools/<name>` from its lockfile on first use. Returns the folder that holds its `node_modules`. */
function installTool(name, progress) {
    const read = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,_assets_js__WEBPACK_IMPORTED_MODULE_4__/* .assetPath */ .Q)(`tools/${name}.${file}.json`), 'utf8');
    return installLocked(name, read('package'), read('lock'), progress);
}
/** The same, from the text of a `package.json` and of its lockfile. */
async function installLocked(name, manifest, lock, progress) {
    const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${process.platform} ${process.arch} ${lock}`).digest('hex').slice(0, 16);
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cacheFolder(), `${name}-${key}`);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(home)) {
        progress(`Installing ${name} into ${home}, once`);
        await installAt(home, manifest, lock).catch((error) => {
            // Another run got there first.
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(home))
                return;
            throw new _finding_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotCheck */ .k_(`${name} could not be installed into ${home}. That needs npm, its registry, and a folder that can be ` +
                `written, which GATEHOUSE_CACHE may name. ${error.message}`);
        });
    }
    return node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(home);
}
/** The folder appears whole or not at all. */
async function installAt(home, manifest, lock) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(cacheFolder(), { recursive: true });
    await (0,_keeper_js__WEBPACK_IMPORTED_MODULE_7__/* .withFolder */ .Z)(async (folder) => {
        const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'tool');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(cwd);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cwd, 'package.json'), manifest);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(cwd, 'package-lock.json'), lock);
        const { status, timedOut, stderr } = await (0,_child_js__WEBPACK_IMPORTED_MODULE_6__.runChild)(INSTALL, [], {
            cwd,
            shell: true,
            timeout: INSTALL_MILLISECONDS,
        });
        if (status !== 0)
            throw new Error(timedOut ? 'npm did not finish.' : stderr.trim().split('\n').slice(0, 4).join(' '));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(cwd, home);
    }, cacheFolder());
}


/***/ }),

/***/ 18018:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withTree: () => (/* binding */ withTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/disk-path.ts
var disk_path = __webpack_require__(93751);
// EXTERNAL MODULE: ./src/change/git.ts
var git = __webpack_require__(16352);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/finding.ts
var finding = __webpack_require__(52018);
// EXTERNAL MODULE: ./src/change/paths.ts
var paths = __webpack_require__(32532);
;// CONCATENATED MODULE: ./src/scratch/ignored.ts





const PACKAGES = 'node_modules';
/** Tools write to these, so the tree starts its own. */
const CACHE = /^\.(cache|vite|vite-temp|vitest|tmp|stryker-tmp)$/;
/** A larger folder, such as a virtual environment or a compiler's output, is linked and not copied, unless a build may write to it. */
const COPY_LIMIT = { files: 5000, bytes: 100 * 2 ** 20 };
/** What git ignores in the working tree. A folder is listed by its name alone. */
async function listIgnored(root) {
    const listing = await (0,git/* git */.$Y)(root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
    return (0,git/* fields */.OA)(listing).map((path) => path.replace(/\/$/, ''));
}
/** Brings what no snapshot holds from the working tree into `dir`: packages, build output and submodules. */
async function carryIgnored(snapshot, dir, mayBuild) {
    const roots = { from: external_node_fs_.realpathSync.native(snapshot.store.root), to: dir };
    const installed = snapshot.paths
        .filter((path) => (0,paths/* nameOf */.Vb)(path) === 'package.json')
        .map((path) => (0,paths/* pathIn */.lW)((0,paths/* folderOf */.yS)(path), PACKAGES));
    const submodules = [...snapshot.entries.keys()].filter((path) => !snapshot.has(path));
    for (const path of new Set([...installed, ...submodules, ...(await listIgnored(roots.from))])) {
        const move = { from: (0,external_node_path_.join)(roots.from, path), to: (0,external_node_path_.join)(dir, path) };
        if (!(0,external_node_fs_.existsSync)(move.from) || snapshot.has((0,paths/* folderOf */.yS)(path)))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(move.to), { recursive: true });
        if (mayBuild || (0,paths/* nameOf */.Vb)(path) === PACKAGES || isSmall(move.from, { ...COPY_LIMIT }))
            copy(move, roots);
        else
            ignored_link(move, roots);
    }
}
function within({ from, to }, name) {
    return { from: (0,external_node_path_.join)(from, name), to: (0,external_node_path_.join)(to, name) };
}
function copy(move, roots) {
    const { from, to } = move;
    const stats = (0,external_node_fs_.lstatSync)(from);
    if (from.endsWith(external_node_path_.sep + PACKAGES))
        linkPackages(move, roots);
    else if (stats.isSymbolicLink())
        ignored_link(move, roots);
    else if (stats.isFile() && !(0,external_node_fs_.existsSync)(to))
        (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
    else if (stats.isDirectory()) {
        (0,external_node_fs_.mkdirSync)(to, { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)(from))
            if (name !== '.git' && !CACHE.test(name))
                copy(within(move, name), roots);
    }
}
/** One link a package, so that a workspace's own packages lead into the tree and not to the user's files. */
function linkPackages(move, roots) {
    if (!(0,external_node_fs_.statSync)(move.from, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,external_node_fs_.mkdirSync)(move.to, { recursive: true });
    for (const name of (0,external_node_fs_.readdirSync)(move.from)) {
        if (name.startsWith('@') || name === '.bin')
            linkPackages(within(move, name), roots);
        else if (!CACHE.test(name))
            ignored_link(within(move, name), roots);
    }
}
function ignored_link({ from, to }, roots) {
    if (!(0,external_node_fs_.existsSync)(from) || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }))
        return;
    const real = external_node_fs_.realpathSync.native(from);
    const inner = (0,disk_path/* pathFrom */.Iw)(roots.from, real);
    const isOurs = real !== from && !(0,disk_path/* leadsOut */.qm)(inner) && !inner.split('/').includes(PACKAGES);
    makeLink(isOurs ? (0,external_node_path_.join)(roots.to, inner) : real, to, real);
}
/** `model` is a file or folder like the target, which may not be there yet. */
function makeLink(target, place, model = target) {
    // Windows lets few users link a file.
    const isCopied = process.platform === 'win32' && (0,external_node_fs_.statSync)(model, { throwIfNoEntry: false })?.isFile();
    if (isCopied)
        (0,external_node_fs_.copyFileSync)(model, place);
    else
        (0,external_node_fs_.symlinkSync)(target, place, 'junction');
}
function isSmall(path, allowance) {
    const stats = (0,external_node_fs_.lstatSync)(path);
    allowance.files -= 1;
    allowance.bytes -= stats.size;
    if (allowance.files < 0 || allowance.bytes < 0)
        return false;
    if (!stats.isDirectory())
        return true;
    return (0,external_node_fs_.readdirSync)(path).every((name) => name === PACKAGES || isSmall((0,external_node_path_.join)(path, name), allowance));
}

// EXTERNAL MODULE: ./src/scratch/keeper.ts
var keeper = __webpack_require__(79718);
// EXTERNAL MODULE: ./src/scratch/plug-n-play.ts
var plug_n_play = __webpack_require__(32846);
;// CONCATENATED MODULE: ./src/scratch/tree.ts









const BATCH = 500;
const EXECUTABLE = '100755';
const LFS_POINTER = 'version https://git-lfs';
const UNSAFE_PATH = /(^|[/\\])(\.\.|\.git)([/\\]|$)/i;
/** Lends a tree that holds the snapshot and reaches what is installed or built in the working tree. */
function withTree(snapshot, use, { mayBuild = false } = {}) {
    return (0,keeper/* withFolder */.Z)(async (aside) => {
        const dir = (0,external_node_path_.join)(aside, 'tree');
        const temp = (0,external_node_path_.join)(aside, 'tmp');
        for (const folder of [dir, temp])
            (0,external_node_fs_.mkdirSync)(folder);
        await lendHistory(snapshot.store.root, dir);
        await writeEntries(snapshot, dir);
        await carryIgnored(snapshot, dir, mayBuild);
        const env = {
            PATH: [(0,external_node_path_.join)(dir, 'node_modules', '.bin'), (0,external_node_path_.dirname)(process.execPath), process.env.PATH].join(external_node_path_.delimiter),
            TMPDIR: temp,
            TEMP: temp,
            TMP: temp,
            ...(0,plug_n_play/* adoptPlugNPlay */.l)(snapshot.store.root, dir),
        };
        const write = (path, content) => {
            // Whoever is reading the tree sees the old file or the new one.
            const [draft, file] = [(0,external_node_path_.join)(aside, 'draft'), (0,external_node_path_.join)(dir, path)];
            writeFile(draft, content, snapshot.entries.get(path)?.mode);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.renameSync)(draft, file);
        };
        return use({ dir, aside, env, write });
    });
}
/** Tests may ask git about their project. A clone has the commits, and none of the settings that hold credentials. */
async function lendHistory(root, dir) {
    await (0,git/* gitAnswer */.Hr)(dir, ['clone', '--quiet', '--shared', '--no-checkout', '--template=', '--', root, '.']);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, '.git')))
        return;
    await Promise.all([(0,git/* gitAnswer */.Hr)(dir, ['read-tree', 'HEAD']), (0,git/* gitAnswer */.Hr)(dir, ['remote', 'remove', 'origin'])]);
}
async function writeEntries(snapshot, dir) {
    const entries = [...snapshot.entries].filter(([path, { mode }]) => mode !== change_snapshot/* SUBMODULE */.NG && !UNSAFE_PATH.test(path));
    const files = entries.filter(([, { mode }]) => mode !== change_snapshot/* LINK */.ps);
    for (let at = 0; at < files.length; at += BATCH) {
        await Promise.all(files.slice(at, at + BATCH).map(([path, entry]) => writeEntry(snapshot, dir, path, entry)));
    }
    // Last, so that no file is written through one.
    for (const [path] of entries.filter(([, { mode }]) => mode === change_snapshot/* LINK */.ps)) {
        const target = (await snapshot.bytes(path)).toString();
        const place = external_node_path_.posix.join(external_node_path_.posix.dirname(path), target);
        if ((0,external_node_path_.isAbsolute)(target) || UNSAFE_PATH.test(place) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, path)))
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(dir, path)), { recursive: true });
        makeLink((0,external_node_path_.join)(dir, place), (0,external_node_path_.join)(dir, path));
    }
}
async function writeEntry(snapshot, dir, path, { mode }) {
    const checkedOut = (0,external_node_path_.join)(snapshot.store.root, path);
    const bytes = await snapshot.bytes(path).catch((error) => {
        if (error instanceof finding/* Unreadable */.IO)
            return undefined;
        throw error;
    });
    writeFile((0,external_node_path_.join)(dir, path), bytes ?? '', mode);
    // Of an oversized file, and of one in Git LFS, only the checkout has the content.
    const isElsewhere = !bytes || bytes.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER;
    if (!isElsewhere || !(0,external_node_fs_.existsSync)(checkedOut) || (0,disk_path/* linkOnTheWay */.KH)(snapshot.store.root, checkedOut))
        return;
    (0,external_node_fs_.copyFileSync)(checkedOut, (0,external_node_path_.join)(dir, path));
}
function writeFile(file, content, mode) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, content, { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
}


/***/ })

};
;