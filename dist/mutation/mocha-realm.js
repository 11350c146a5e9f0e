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
class MochaRealm {
    Mocha;
    files;
    modules;
    setUp;
    #realm = new _realm.Realm(globalThis);
    #names = new Map();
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
        await this.#loadAndRun().catch((error)=>this.#realm.fail(error));
        const outcome = await this.#realm.finish(this.modules.keepsPackages);
        return {
            ...outcome,
            isSpent: outcome.isSpent || !this.modules.canReload
        };
    }
    async #loadAndRun() {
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
        mocha.files = this.files;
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
