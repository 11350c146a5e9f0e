"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "MochaRealm", {
    enumerable: true,
    get: function() {
        return MochaRealm;
    }
});
const _channel = require("./channel.js");
const _realm = require("./realm.js");
const HOOKS = [
    'beforeAll',
    'beforeEach',
    'afterEach',
    'afterAll'
];
class MochaRealm {
    Mocha;
    files;
    modules;
    setUp;
    #realm = new _realm.Realm(globalThis);
    #names = new Map();
    /** The files that have given the root suite a hook, which acts on the tests of the others too. */ #hooked = new Set();
    /** Then any file may be the one that starts the run. */ #isDelayed;
    #running;
    constructor(Mocha, files, modules, /** Loads the set-up files, and gives the settings with their hooks. */ setUp){
        this.Mocha = Mocha;
        this.files = files;
        this.modules = modules;
        this.setUp = setUp;
        process.on('uncaughtException', (error)=>this.#realm.failOutside(error));
        process.on('unhandledRejection', (error)=>this.#realm.failOutside(error));
    }
    async run(job) {
        this.modules.reset();
        this.#names.clear();
        this.#realm.begin(job);
        await this.#loadAndRun(this.#filesFor(job)).catch((error)=>this.#realm.fail(error));
        const outcome = await this.#realm.finish(this.modules.keepsPackages);
        const parts = job.survey && !this.#isDelayed ? this.#parts() : undefined;
        return {
            ...outcome,
            parts,
            isSpent: outcome.isSpent || !this.modules.canReload
        };
    }
    /** Declaring every test of a project takes far longer than running a few. */ #filesFor({ tests, parts }) {
        const idle = new Set(parts?.filter((part)=>!tests?.some((test)=>test.startsWith(part + _realm.TITLE_GAP))));
        return this.files.filter((file)=>!idle.has((0, _channel.nameOf)(file)));
    }
    #parts() {
        const declaring = new Set([
            ...this.#names.keys()
        ].map(({ file })=>file));
        const parts = this.files.filter((file)=>declaring.has(file) && !this.#hooked.has(file));
        return parts.length > 1 ? parts.map(_channel.nameOf) : undefined;
    }
    async #loadAndRun(files) {
        const follow = this.#follow.bind(this);
        class Reporter {
            constructor(runner){
                follow(runner);
            }
        }
        const mocha = new this.Mocha({
            ...await this.setUp(),
            reporter: Reporter,
            bail: true,
            parallel: false
        });
        mocha.files = files;
        this.#isDelayed = mocha.options.delay;
        let loading = '';
        mocha.suite.on('pre-require', (_, file)=>{
            loading = file;
        });
        for (const hook of HOOKS)mocha.suite.on(hook, ()=>this.#hooked.add(loading));
        await mocha.loadFilesAsync();
        await new Promise((done)=>mocha.run(done));
        mocha.dispose();
    }
    #follow(runner) {
        const nameFor = (test)=>this.#names.get(test.retriedTest?.() ?? test);
        runner.once('suite', (root)=>this.#select(root, (0, _realm.testNamer)()));
        // A test's `afterEach` hooks run after mocha has announced its end.
        for (const event of [
            'test',
            'suite',
            'suite end'
        ])runner.on(event, ()=>this.#leave());
        runner.on('hook', ({ originalTitle = '', title })=>{
            if ((originalTitle || title).startsWith('"after all"')) this.#leave();
        });
        runner.on('test', (test)=>{
            this.#running = nameFor(test);
            if (this.#running) this.#realm.enter(this.#running, false);
        });
        runner.on('fail', (test, error)=>this.#realm.fail(error, nameFor(test)));
    }
    #leave() {
        if (this.#running) this.#realm.leave(this.#running);
        this.#running = undefined;
    }
    /** mocha passes over a suite that is left with no test, hooks and all. */ #select(suite, unique) {
        suite.tests = suite.tests.filter((test)=>{
            const name = unique([
                (0, _channel.nameOf)(test.file ?? ''),
                ...test.titlePath()
            ]);
            this.#names.set(test, name);
            return this.#realm.wants(name);
        });
        for (const inner of suite.suites)this.#select(inner, unique);
    }
}
